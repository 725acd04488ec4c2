[Azhrak, B'Kara, B'Lorra, B'Rekka, B'Tava, Bargh, Borvak, Ch'Vok, Chargh, Chorrak, D'Garr, D'Kora, Dezhra,
 Dorgath, Drakka, Drogh, Durvek, G'Rath, G'Vora, Garvok, Ghorrak, Ghurza, Gorrath, Grathka, Grezha, Gurnak,
 Hadrok, Hargoth, Hurrak, J'Dora, J'Karr, J'Mogh, Jurgath, K'Darra, K'Gorr, K'Lorn, K'Marra, K'Nagh, K'Ravok,
 K'Torra, K'Vash, K'Zhar, Kadrok, Kalgor, Karrag, Kazhra, Kelgath, Khorva, Klovak, Kolgar, Korvath, Kozhak,
 Kragoth, Krenna, Krevash, Krothar, Kurgath, Kuvrak, L'Karra, L'Vagh, Largoth, Lorgha, Lurgan, M'Darr,
 M'Ketha, M'Rogh, Margok, Mazhka, Molgath, Morzha, N'Gara, N'Torr, Nargoth, Nurrak, Ogrek, Orgath, Porrag,
 Qarrok, Qelgar, Qorva, R'Kath, Ragoth, Rekhla, Rovagh, Shurrak, Sirgha, T'Grel, T'Morgh, Tazhrak, Thokk,
 Torgath, Tuvrag, Ulgath, Urzha, V'Karra, Vargha, Vekhra, Vorgath, W'Korr, Wurgath]
