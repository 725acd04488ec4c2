[Abbolo, Addimo, Ambrolo, Annuto, Ballomi, Bellopo, Benniko, Bimbalo, Bollino, Bunnato, Callopi, Cambio,
 Cennalo, Collumi, Coppelo, Dabbino, Dellumo, Dinnaro, Dobbeli, Duccato, Ebbolo, Ellupo, Emmoli, Fannolo,
 Fellipo, Fennuto, Fiddalo, Follumi, Gabbelo, Gellumo, Gillopi, Gommalo, Gullino, Habbolo, Hemmuto, Hollipo,
 Ibbalo, Illumo, Immoli, Jabbino, Jellopo, Jinnalo, Jubbeli, Kallumo, Kemmolo, Kippali, Kollito, Labbeno,
 Lemmulo, Lippano, Lollumi, Luccaro, Mabbolo, Mellipo, Minnuto, Mollabi, Muttelo, Nabbuli, Nellopo, Nimmalo,
 Nobbeli, Nummo, Obbeli, Ollumo, Oppalo, Pabbino, Pellumi, Pennolo, Pippalo, Pollumo, Quabbo, Quellino,
 Quillopi, Rabbelo, Remmuli, Rinnalo, Robbino, Ruppelo, Sabbuli, Sellopo, Simmalo, Sollupi, Summeo, Tabbino,
 Tellumo, Tippali, Tollumi, Tuppeno, Ubbalo, Ullipo, Vannolo, Vellumi, Vippalo, Wabbeli, Wemmolo, Yabbino,
 Yollupi, Zabbelo, Zecchino, Zimmoli]
