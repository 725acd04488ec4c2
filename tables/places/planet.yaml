[Abrolan, Adrasta, Ahvena, Alcora, Amaranth, Anzu, Arbela, Ashkar, Avenna, Balor, Bessemer, Bolvane, Brisa,
 Calder, Caloris, Carmine, Cassava, Cerrado, Corvane, Dahlak, Damson, Delmara, Dovre, Drumlin, Ebrona, Eldava,
 Embla, Eskar, Fallon, Farrago, Fenwick, Galena, Garnet, Gorse, Halla, Harmattan, Hesper, Hilja, Ibex, Ilmar,
 Indra, Isolde, Jacaranda, Jarrah, Juniper, Kaamos, Kallio, Karoo, Kelda, Kettu, Korpi, Larkspur, Lethbridge,
 Lomond, Lumikko, Madrona, Maku, Marl, Mistral, Morrow, Nacre, Nandi, Nerida, Nokka, Obrin, Ochre, Ondine,
 Orrery, Pallas, Pampero, Perdita, Pomona, Quillon, Quince, Rauta, Rimu, Rosmar, Ruska, Sabkha, Sarn, Sedge,
 Sirocco, Suvanto, Taiga, Talvi, Tamarisk, Teasel, Tolliver, Tuuri, Umber, Usva, Valko, Verdigris, Vesper,
 Vinca, Wendover, Willa, Xanthe, Yarra, Yucca]
