[Akrenor, Allegiance, Bolkar, Civic Virtue, Confession, Dakarel, Due Sentence, Dutiful Son, Ekrasar,
 Exemplary, Faithful Daughter, Firm Hand, Galkoret, Ghemarak, Grey Bastion, Guardian of Order, Hakorel,
 Inquest, Iron Archive, Just Verdict, Kelrassa, Korvanet, Lakresh, Long Memory, Loyal Servant, Malkoret,
 Necessary Measure, Norvakar, Obedience, Orrasket, Pacifier, Perfect Record, Prakoret, Public Order,
 Sacrifice, Selkarat, State's Witness, Stern Parent, Tolvaret, Tribunal, Unblinking, Union's Reach, Vekarra,
 Vigilance, Zarrakel]
