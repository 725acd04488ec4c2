[Akrel, Alomar, Ardok, Bekrin, Belkar, Berrat, Borrel, Brenet, Casker, Corbat, Dakrin, Dalket, Darvel, Dejat,
 Delmor, Dessar, Dorrat, Drassik, Dukrel, Edrak, Ekoret, Elmat, Enkar, Entrak, Erket, Galmor, Gedrin, Ghelor,
 Ghoret, Gilkar, Gorrat, Hadrel, Halkat, Hekrin, Hovet, Ilkat, Indar, Irret, Iskar, Jaskar, Jelket, Jorrat,
 Kadrel, Kalset, Kelmor, Kerrat, Kotrel, Lakrin, Lasket, Lemrak, Lorrat, Lusket, Madrel, Makret, Malkor,
 Mavat, Mekrin, Mirrat, Morset, Nadrak, Nalset, Nekor, Norrat, Odrel, Okret, Ormat, Pakrel, Parset, Pelkar,
 Prenat, Rakmor, Rasket, Reldar, Rennat, Rokrin, Rusmar, Sakrel, Selmat, Serkat, Siltar, Sorrat, Takret,
 Talmor, Teklar, Temrat, Tolket, Torrel, Trakor, Ulket, Urrat, Vakrel, Velmat, Verrak, Vosket, Yalkar, Yekrin,
 Yorrat, Zarket, Zelmor, Zorrat]
