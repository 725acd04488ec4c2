[Arsk, Baldrek, Barsk, Berrag, Borsk, Brakka, Brandrek, Brodsk, Brunja, Dagrun, Darsk, Dorrag, Dreska, Drovik,
 Durnag, Eskrag, Falgrim, Farsk, Fendrek, Forsk, Frekka, Garsk, Gerdrak, Gorsk, Grallag, Greska, Grimrek,
 Grodda, Gundrak, Haldrek, Harsk, Hedrag, Horsk, Hrakka, Hrodrek, Hulgra, Ingrak, Irsk, Jarnag, Jorsk, Jundra,
 Kaldrek, Keldrag, Kerska, Kjarra, Koldrun, Kraska, Krundag, Landrek, Lorsk, Lundrag, Maldrek, Marsk, Mordrag,
 Murska, Naldrag, Njarsk, Nordrek, Odrag, Orska, Ostrek, Pardrag, Raldrek, Ranska, Rekdra, Roskag, Rundrek,
 Skadra, Skarrag, Skeldrek, Skorra, Skuldag, Starsk, Stendrag, Storska, Sundrek, Svarra, Svedrak, Taldrek,
 Tarsk, Thordag, Threska, Tordrek, Trondag, Tursk, Uldrek, Ulfrag, Urska, Valdrag, Varsk, Vendrek, Vorska,
 Vrakka, Vuldrag, Waldrek, Yarsk, Yndrag, Yorska, Zarsk, Zoldrek]
