[Anvil, Avalanche, Axe Time, Black Ice, Blood Price, Bone Winter, Breaker of Gates, Cairn Builder, Cold Forge,
 Crag Bear, Dead Man's Boast, Deep Frost, Elder's Hammer, Feud, Flint Heart, Frostbite, Glacier's Pace,
 Granite Oath, Grey Wolf, Hailstone, Hall Burner, Hard Weather, Hearth Guard, High Pass, Horn Blast,
 Iron Ration, Kin Debt, Landslide, Long Night, Ninth Scar, North Wall, Notched Blade, Old Wound, Pyre Light,
 Raven's Supper, Rockfall, Shield Wall, Slag and Ember, Split Helm, Standing Stone, Stone Fist, Thaw's End,
 Toll Taker, Whetstone, Wolf Month]
