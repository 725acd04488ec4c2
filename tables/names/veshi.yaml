[Aleshe, Anesse, Ashiel, Assith, Avesh, Celesh, Cishai, Delisse, Elosh, Emeshe, Eshiel, Essai, Evesh, Felisse,
 Feshai, Fissel, Halesh, Heshiel, Hissai, Ilesse, Inesh, Ishiel, Issith, Ivesh, Jeshai, Kelisse, Keshiel,
 Lashiel, Lessith, Levesh, Lishai, Lissel, Lyshe, Malisse, Meshai, Messith, Mishiel, Nashiel, Nessith, Nevesh,
 Nishai, Nolesh, Nyssel, Olisse, Omisse, Oshiel, Ossith, Pheshai, Phisse, Ravisse, Reshiel, Ressith, Rishai,
 Sashiel, Savesh, Selisse, Seshai, Sessith, Shael, Shalisse, Shavesh, Shessai, Shiel, Shilith, Shivesse,
 Shyle, Silesh, Sishai, Sivesse, Solisse, Sylesh, Talisse, Teshai, Thalesh, Thessai, Thishel, Tishiel, Tovesh,
 Ulesse, Unesse, Ushiel, Valisse, Vashiel, Vassith, Velesh, Vishai, Vissel, Vyshe, Welisse, Weshai, Whissel,
 Yalesh, Yeshiel, Ysheth, Yssai, Zashiel, Zelisse, Zeshai, Zhiel, Zissith]
