[Bad Temper, Blood Pudding, Blunt Instrument, Broken Furniture, Compound Fracture, Disproportionate,
 Drum Solo, Excessive Force, Family Feud, Fighting Talk, Flesh Wound, Forehead of Doom, Glorious Headache,
 Grievous Harm, Head First, Headbutt, Heavy Metal, Honourable Tantrum, Indoor Voice, Last Orders,
 Loud Opinion, Mortal Insult, Mosh Pit, Mother's Axe, No Brakes, Old Grudge, Outside Now, Overkill,
 Power Ballad, Ramming Speed, Raw Dinner, Say That Again, Second Helping, Short Fuse, Skull Collector,
 Sore Loser, Spilt Pint, Splendid Wound, Strong Smell, Table Flipper, Third Encore, Unprovoked, Unwashed Fury,
 Who's Asking, You Started It]
