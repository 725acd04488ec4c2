[Amber Smile, Bright Dagger, Broken Seal, Captain's Share, Crooked Star, Cutpurse, Dancing Knife, Easy Prize,
 Emerald Wake, False Colours, Fast Talker, Fickle Fortune, Gilded Hook, Green Fire, Hidden Hold, Honeyed Word,
 Jade Serpent, King's Ransom, Laughing Thief, Light Fingers, Loaded Dice, Long Odds, Lucky Cut, Midnight Toll,
 Night Market, Perfumed Blade, Plunder's Child, Poisoned Cup, Quick Silver, Rich Pickings, Rogue's Bargain,
 Sable Sail, Second Skin, Silk Noose, Sly Wink, Smoke Dancer, Spice Runner, Stolen Hour, Sweet Deceit,
 Syndicate's Due, Tribute, Velvet Claw, Viper's Purse, Wild Card, Winning Hand]
