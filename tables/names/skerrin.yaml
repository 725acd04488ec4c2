[Ailsa, Bannock, Barra, Birlin, Bothy, Brack, Braddy, Brannoch, Brill, Burra, Cadder, Calloo, Carrick, Clatty,
 Cobble, Corrie, Crannog, Creel, Cuddy, Cullen, Dabber, Darroch, Dinnet, Dorrie, Drookit, Dulse, Dunlin,
 Eddery, Elver, Errie, Fallow, Fankle, Farrie, Fetlar, Firth, Flotta, Foula, Fulmar, Gairn, Gannet, Garvie,
 Gillick, Girnel, Gowan, Grilse, Guddle, Haar, Harrick, Hirple, Hoy, Inchie, Islay, Jarrie, Jinker, Jura,
 Kelpie, Kerrow, Kipper, Kittle, Kyloe, Laggan, Larrick, Limpet, Linnock, Lugger, Machair, Marram, Merrow,
 Mirk, Muckle, Nairn, Nessock, Noddy, Orrock, Oxter, Partan, Peerie, Pirrie, Pollock, Quarrie, Rannoch, Rona,
 Ruckle, Saithe, Scarrow, Scaup, Scunner, Selkie, Skelf, Skua, Smirr, Solan, Sprat, Stroma, Tarbet, Tirrick,
 Tystie, Unst, Whaup, Whelk]
