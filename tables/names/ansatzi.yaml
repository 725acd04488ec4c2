[Abelon, Adjun, Aleth, Algon, Ampron, Analon, Apeiron, Axiel, Basion, Bijon, Cardion, Catenon, Cauchon,
 Conion, Corol, Cosion, Cubion, Decion, Deduon, Deltion, Diadon, Domion, Dualon, Eigen, Ellion, Enton, Epion,
 Equon, Ergon, Eulon, Exion, Facton, Finion, Fluxion, Gammion, Genion, Geodon, Gnomon, Gradion, Hedron,
 Helion, Hexion, Holon, Homion, Hypon, Idemon, Infion, Integon, Inveron, Iotion, Isomon, Kappion, Kardon,
 Lambdon, Lattion, Lemmon, Limion, Lineon, Logion, Manion, Maxion, Medion, Modion, Monadon, Morphon, Nablon,
 Normion, Nullon, Oction, Omicon, Ordion, Orthon, Paron, Pention, Planion, Polyon, Postulon, Primion, Quadron,
 Quotion, Radion, Rhombon, Rhoon, Scalon, Secton, Sequon, Sigmon, Sinion, Spinon, Summion, Tangon, Tauon,
 Tenson, Tetron, Theton, Topon, Torion, Trigon, Unaron, Vecton]
