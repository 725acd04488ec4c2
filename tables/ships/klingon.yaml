[Ancestor's Wrath, Bared Blade, Battle Hymn, Blood Oath, Bloodied Banner, Broken Spear, Burning Gate,
 Death Howl, Debt of Honour, Drawn Dagger, Father's Blade, Fire Heart, First Wound, Ghor'Vak, Gor'Thal,
 Hammer Fall, Hunter's Moon, Iron Fang, K'Targh, Kor'Mazh, Krag'Tor, Last Stand, Long Hunt, Mor'Gath,
 Night Talon, Oath Keeper, Proud Scar, Qul'Dar, Red Harvest, Red Talon, Rok'Tagh, Sharpened Tooth,
 Shield Breaker, Song of Knives, Storm Bringer, Targ's Tooth, Thunder Fist, Tor'Qan, Unbowed, Unyielding,
 Vagh'Rok, Victor's Feast, War Drum, Widow's Pride, Winter Siege]
