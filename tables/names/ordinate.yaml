[Abt, Ambrecht, Arndek, Bract, Brandeck, Brocht, Castigan, Clerrick, Cordt, Corvect, Dact, Decht, Dekret,
 Dictan, Dockett, Dracht, Eckt, Edikt, Enakt, Erdt, Fecht, Fiatt, Formek, Gacht, Gerrect, Grect, Haltek,
 Hecht, Holdt, Indikt, Injunk, Inspekt, Jacht, Jurdik, Kandt, Kaptek, Klept, Kodek, Kolt, Kompt, Konskript,
 Korrekt, Kract, Kurfew, Lacht, Lekt, Licent, Lodt, Mandat, Marcht, Mekt, Monit, Mulkt, Nardt, Nekt, Normek,
 Notar, Obdur, Objekt, Okt, Ordt, Pakt, Permitt, Plakt, Prakt, Precht, Prefek, Prokt, Protokol, Quordt, Rakt,
 Redakt, Regist, Restrikt, Revokt, Rigor, Sankt, Schedt, Sekt, Serdt, Stampt, Statut, Strakt, Subjekt, Takt,
 Tardt, Tekt, Trakt, Tribun, Ukaz, Urdt, Vakt, Verdikt, Vetok, Vordt, Warrant, Wedekt, Yekt, Zacht, Zensor]
