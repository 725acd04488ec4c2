name: Star Wreck
setting: pfleet
credit: "For the Star Wreck Roleplaying Game by Mike Pohjola (Energia Productions, 2006), used under Creative Commons Attribution–NonCommercial–ShareAlike. Star Wreck was created by Samuli Torssonen."
stations:
  captain: Captain
  pilot: Pilot
  tactical: Tactical Officer
  ops: Ops Officer
  science: Science Officer
  engineering: Chief Engineer
  medicine: Medical Officer
departments: [Helm, Tactical, Operations, Science, Engineering, Medicine]
aliases:  # other names for entries, such as the book's
  Galaxy: P-Fleet Galaxy Class Starship
  Standard Laser Gun: Hand Twinkler
  Twinkler: Hand Twinkler
  Disturber: Plingon Disturber
  Halluwhip: Ferret Hallu Whip
  Tough Son: Tough as Old Boots
  Tough SOB: Tough as Old Boots
  Tactical Officer: Tactical
  Science Officer: Science
  Chief Engineer: Engineering
  Engineer: Engineering
  Helm: Pilot
  Medical Officer: Medicine
  Doctor: Medicine
  Ops: Operations
  Ops Officer: Operations
  Red Shirt: Points
  Away Team: Points
  Ranged combat: Shot
  Melee combat: Struck
  Screw-Up: Tests
  Triumph: Tests
