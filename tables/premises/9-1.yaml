# A place held by the enemy; someone must be got out.
names: {hulk: ship/tyrant}
roles:
  trusty:
    tags: [local, criminal]
    about: "a forger, minding the craft stall"
    line: "It's all handmade. So is the receipt."
    want: "To sell out, and win a week's jam"
    secret: "Was due for release years ago, and forged an extension"
    yields: "Somebody admires the workmanship"
    aspect: "At Home Inside"
opening:
  title: "Open day"
  inbound: "A black hulk heaves into your path, under tow and strung with flags. The #tyrant# prison service is touring its open day, and you are the next stop."
  read: "You file aboard the prison hulk #hulk# behind a school party. A brass band is playing, chained at the ankle, under a banner that says JUSTICE: COME AND SEE. At the turnstile, a warder holds out a hand."
  aspects: ["Just Visiting", "The Band Plays On"]
  hosts: {scan: "A quiet reading in the queue"}
scenes:
  stall:
    kind: talk
    when: early
    title: "The craft stall"
    place: "the craft stall"
    with: [trusty]
    read: "The stall sells things made by prisoners: soap pistols, papier-mâché heads, a very long ladder for a doll. The stallholder looks at your shoes, then at you. “Forty, is it?”"
    gm: "#trusty#, a trusted prisoner, delivers meals to cell 40 and will talk to good customers. A warder stands within earshot."
    approaches:
      - {do: "Haggle in double meanings", skill: bluff, win: "The warder hears only shopping.", fail: "They learn it all, but the warder takes an interest; the next test is hard."}
      - {do: "Drum up a crowd of buyers", skill: charm, win: "#trusty# talks under the din.", fail: "They must buy the stock themselves, and pay with a #scanner#."}
    cost: "They now own a papier-mâché head."
    twist: "#trusty# wants forged passports smuggled out. Carrying them makes the next test hard; refusing costs a #scanner#, in hush money."
    move: humanity
    aspects: ["Everything Is Handmade", "A Warder in Earshot"]
    leads: ["the prisoner on the craft stall is said to know cell 40", "a flyer for the craft stall has “ask me about 40” pencilled on it"]
    hosts: {gossip: "#trusty# mutters", record: "On a paper used to wrap their purchase"}
  office:
    kind: search
    title: "The governor's office"
    place: "the governor's office"
    read: "The office is on the tour, behind a velvet rope. A waxwork of the governor sits at the desk, signing something. The filing cabinets are real. The next party is coming."
    gm: "The crew wants the file on cell 40, but tours pass every three minutes."
    approaches:
      - {do: "Pose as waxworks between rummages", skill: endure, win: "A child calls them unconvincing.", fail: "They get the file, but a visitor tests one with a hatpin; someone is hurt."}
      - {do: "Take over the tour", skill: command, win: "They are tipped.", fail: "They read it, but must finish the tour; advance the clock."}
    cost: "The waxwork's head comes off."
    twist: "There is a file on the crew. Stealing it advances the clock; leaving it makes the next test hard."
    move: vision
    aspects: ["Behind the Velvet Rope", "Tours Every Three Minutes"]
    leads: ["the guidebook says that every prisoner's file is kept in the governor's office", "the loudspeaker announces a tour of the governor's office, files and all"]
    hosts: {record: "In the governor's files", scan: "On the governor's security monitor"}
  display:
    kind: fight
    title: "Volunteers from the audience"
    place: "the exercise yard"
    read: "The riot squad is giving a display, and wants volunteers to be the riot. Winners may visit the watchtower. The crowd steps back, leaving you in front."
    gm: "The watchtower's instruments see into every cell, and scan every visitor."
    fight: {foe: troops, kin: tyrant, who: "the riot squad", text: "The riot squad charges anyone still in the ring at the whistle. Win or lose, the crew reaches the tower; losing advances the clock."}
    approaches:
      - {do: "Push their shield wall over", skill: force, win: "Applause, and the tower.", fail: "It holds, the whistle blows, and the fight starts."}
      - {do: "Volunteer somebody else, and take the stairs", skill: bluff, win: "A grocer has the time of his life, and they reach the tower.", fail: "They are marched back to the ring; the fight starts."}
    cost: "Their picture is taken for the prison newsletter."
    twist: "The sergeant fetches a real prisoner to demonstrate on. Whoever steps in is hurt; watching makes the next test hard."
    move: hurt
    aspects: ["All in Good Fun", "Real Truncheons"]
    leads: ["whoever beats the riot squad may visit the watchtower", "the guidebook boasts that the tower in the exercise yard sees into every cell"]
    hosts: {scan: "On the watchtower's instruments", record: "Copied into the watchtower's day book"}
  laundry:
    kind: hazard
    title: "The laundry"
    place: "the laundry"
    read: "Behind a door marked NOT PART OF THE FUN, striped shirts ride a rail through the steam, and into a mangle two decks high. On the far side is an inspection hatch, stencilled CELLS 31–40."
    gm: "The hatch, beyond the mangle, gives a view into cell 40, but is too small to enter."
    approaches:
      - {do: "Ride the rail, and drop off in time", skill: agility, win: "Damp, but across.", fail: "Across, and partly ironed; someone is hurt."}
      - {do: "Stop the mangle", skill: repair, win: "It sighs to a halt.", fail: "It stops when it has eaten a #sidearm#."}
    cost: "Somebody's #uniform# is swapped for stripes."
    twist: "A prisoner is escaping in a hamper. Helping advances the clock; otherwise he is caught, and the alarm makes the next test hard."
    move: isolate
    aspects: ["Blinding Steam", "The Great Mangle"]
    leads: ["the fire plan shows a hatch behind cell 40, reached through the laundry", "a passing hamper is labelled “cell 40, by the laundry hatch”"]
    hosts: {scan: "A reading through the hatch", record: "On a paper left in a shirt pocket"}
  parking:
    kind: ship
    aboard: true
    title: "Visitors' parking"
    place: "the visitors' moorings"
    read: "Back aboard the #ship#, you are moored in row F, a mile from cell 40. Between the rows cruise small yellow tugs, each carrying an enormous clamp."
    gm: "From close under the wall, the ship could scan the cell and tap the prison's signals. The parking tugs pounce on anything that leaves its bay."
    ship: {hazard: "the pack of parking tugs", goal: "drift past the wall of cell 40"}
    approaches:
      - {do: "Pretend to be parking badly", skill: pilot, win: "Eleven attempts, each past the cell.", fail: "They get the scan, and a clamp; advance the clock."}
      - {do: "Forge a catering permit", skill: signals, win: "The tugs wave them on.", fail: "They get the scan, and are searched; the finale starts with one setback."}
    cost: "They lose their space, and must moor in row Z."
    twist: "A clamped family is running out of air. Helping advances the clock; otherwise rescuers crowd in, and the next test is hard."
    move: ship
    aspects: ["Zealous Parking Tugs", "Row F"]
    leads: ["the bridge could scan cell 40 from the moorings", "the #ship# must be reparked, and could pass cell 40"]
    hosts: {scan: "On the ship's sensors", record: "In the prison's intercepted signals"}
