[Aelvarex, Ashen Wing, Black Plume, Closed Eye, Cold Ember, D'Varrun, Dark Aerie, Dhaelan, Distant Talon,
 Dusk Raptor, Emerald Shade, Exile's Memory, Folded Wing, Green Flame, Grey Harrier, Haelvek, Hidden Nest,
 Imperial Silence, Khavrex, Long Shadow, Mirror Hawk, Narvalis, Night Heron, Pale Shrike, Patient Hunter,
 Praetor's Hand, Quiet Knife, Rhaevex, Sealed Order, Second Face, Senate's Eye, Shrouded Star, Silent Stoop,
 Still Water, T'Varex, Terrivax, Thin Veil, Third Secret, Twin Moons, Unseen Hand, Unspoken, Valkarex,
 Veiled Intent, Vorathis, Watchful Eyrie]
