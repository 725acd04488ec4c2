[Achernar, Acrux, Adhara, Albireo, Alcor, Alcyone, Alderamin, Algieba, Algol, Alhena, Alioth, Alkaid, Almach,
 Alnair, Alnilam, Alnitak, Alphard, Alphecca, Alsafi, Aludra, Ankaa, Arneb, Ascella, Atria, Avior, Azha,
 Baten, Beid, Bellatrix, Botein, Caph, Castula, Cebalrai, Chara, Cursa, Dabih, Denebola, Diadem, Diphda,
 Dubhe, Electra, Elnath, Eltanin, Enif, Errai, Furud, Gacrux, Gienah, Gomeisa, Grumium, Hadar, Hamal, Heze,
 Homam, Izar, Jabbah, Keid, Kitalpha, Kochab, Kraz, Kurhah, Lesath, Maasym, Maia, Markab, Matar, Mebsuta,
 Megrez, Meissa, Menkar, Merak, Merope, Mimosa, Mirach, Mirfak, Mirzam, Muphrid, Naos, Nashira, Nekkar, Nihal,
 Nunki, Okab, Phact, Phecda, Porrima, Propus, Rastaban, Rotanev, Sabik, Sadr, Saiph, Sargas, Sheratan,
 Sualocin, Suhail, Syrma, Tarazed, Tejat, Thuban]
