[Akrobatik, Almanak, Anorak, Antik, Arktik, Arsenik, Attik, Automatik, Balsamik, Barrak, Beatnik, Bivouak,
 Bombastik, Brikabrak, Carsik, Ceramik, Chopstik, Civik, Cognak, Cosmetik, Cryptik, Cutbak, Cynik, Deadlok,
 Diplomatik, Domestik, Drastik, Drumstik, Elastik, Elektrik, Epik, Erratik, Exotik, Fabrik, Fanatik, Feedbak,
 Flapjak, Frantik, Frolik, Gimmik, Gothik, Gridlok, Hammok, Hatrak, Havok, Haystak, Hektik, Hemlok, Hijak,
 Ikonik, Ironik, Kaustik, Klassik, Klinik, Knikknak, Komik, Kosmik, Kritik, Kubik, Lakonik, Lilak, Limerik,
 Lipstik, Majestik, Maniak, Maverik, Mekanik, Mimik, Mosaik, Mystik, Nitpik, Optik, Organik, Paddok, Padlok,
 Panik, Paprik, Paybak, Peacok, Plastik, Politik, Potluk, Publik, Ransak, Relik, Rhetorik, Rubrik, Ruksak,
 Rustik, Tarmak, Tonik, Toothpik, Topik, Trafik, Tragik, Tropik, Tunik, Wedlok, Yardstik, Zodiak]
