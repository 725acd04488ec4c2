[Barnacle, Beachcomber, Bilge Rat, Black Gull, Boathook, By-Catch, Cormorant, Crab Pot, Cut and Run,
 Dirty Weather, Dogfish, Driftwood, Ebb Tide, Equal Shares, False Light, Finders Keepers, Flotsam, Fog Bank,
 Foul Anchor, Gaff, Gutting Knife, Hagfish, High and Dry, Ill Wind, Jetsam, Lamprey, Lee Shore, Low Water,
 Magpie, Moonraker, Mudlark, Neap Tide, Nobody's Fault, Red Herring, Rip Current, Salt Beef, Salvage Rights,
 Sea Wolf, Shingle, Slack Water, Spindrift, Squall, Undertow, Wet Powder, Wrecker's Lamp]
