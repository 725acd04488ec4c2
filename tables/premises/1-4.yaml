# Ruins left by another people; it all looks very familiar.
names: {pit: town}
roles:
  hand:
    tags: [worker, local]
    about: "the oldest hand in the quarry"
    line: "Seventy years I've been hitting this rock."
    want: "A quiet pint"
    secret: "Is longing to be asked"
    yields: "Stood a drink, and asked about the old days"
    aspect: "Remembers Everything, Slowly"
opening:
  title: "The ship in the rock"
  inbound: "A hollow asteroid rolls up alongside you, with cranes on it and a town inside. Its biggest crane beckons. You dock, and are led downstairs."
  read: "In the great cavern of #pit#, floodlights come on. Half out of the rock face, ninety thousand years old, is your ship. Through a hole in her side you can see the galley door, with the same dent. It swings open."
  aspects: ["Our Ship, Fossilised", "The Same Dent"]
  hosts: {scan: "A sweep from the cavern floor"}
scenes:
  bridge:
    kind: search
    title: "The stone bridge"
    place: "the fossil's bridge"
    read: "You know the way. The fossil's bridge lies on its side, furred with crystal, with a stalactite through the captain's chair. Something creaks, and a stone mug rolls past you."
    gm: "The crew wants a close look at the consoles, which are now ten metres up a wall."
    approaches:
      - {do: "Climb the seats", skill: agility, win: "They reach the helm.", fail: "They reach it, and it comes off. Someone is hurt."}
      - {do: "Chip out the flight recorder", skill: repair, win: "It is where it always is.", fail: "It takes an age; advance the clock."}
    cost: "A #scanner# falls into the depths."
    twist: "One officer's cabin is next door, in stone. Whoever looks is shaken: their next test is hard."
    move: vision
    aspects: ["On Its Side", "Horribly Familiar"]
    leads: ["the fossil's bridge should say whose ship it was", "a quarry worker radios that a light is on in the fossil's bridge"]
    hosts: {scan: "A sweep from the fossil's bridge"}
  pub:
    kind: talk
    title: "The Pick and Shovel"
    place: "the quarry's pub"
    with: [hand]
    read: "The pub is cut from one block, tables and all. Talk stops as you come in. The oldest drinker puts an elbow on the bar, and opens a hand like a shovel."
    gm: "#hand# knows the town's business, and tells it only to those who can arm-wrestle, or tell a taller tale."
    approaches:
      - {do: "Arm-wrestle", skill: force, win: "#hand# is delighted.", fail: "#hand# talks, while the loser nurses a hurt wrist."}
      - {do: "Tell a taller tale", skill: bluff, win: "#hand# tops it with the truth.", fail: "#hand# talks, after a forfeit of the local drink. The teller's next test is hard."}
    cost: "It is their round."
    twist: "The pub asks whether the town will be all right. An honest answer earns a guide, and their next test passes."
    move: humanity
    aspects: ["Stone Furniture", "Everyone Listening"]
    content: [alcohol]
    leads: ["the oldest hand in the quarry is telling the tale in the pub", "the pub sends word that somebody there has a story"]
    hosts: {gossip: "#hand# remembers", record: "On a paper behind the bar"}
  face:
    kind: hazard
    title: "The afternoon blast"
    place: "the blasting gallery"
    read: "A side gallery runs along the fossil's flank, where the quarry's sounding gear is set up. The wall is full of neat holes, with wires in them. A hooter sounds, and a door shuts behind you."
    gm: "The crew wants the gear's readings of the fossil. They are shut in with today's automatic blast, due in a minute."
    approaches:
      - {do: "Shoot through the firing wire", skill: shoot, win: "Silence.", fail: "Half goes off. Digging out the gear advances the clock."}
      - {do: "Grab the gear, and find cover", skill: notice, win: "There is a niche.", fail: "The niche is one short, and someone is hurt."}
    cost: "They are grey from head to foot."
    twist: "A quarry worker is asleep by the charges. Whoever fetches her is hurt; if nobody does, she loses a leg."
    move: hurt
    aspects: ["The Hooter Has Gone", "Loose Rock"]
    leads: ["the quarry's sounding gear, in the blasting gallery, can see inside the rock", "the ship could use the readings from the blasting gallery"]
    hosts: {scan: "On the sounding gear"}
  office:
    kind: fight
    title: "Bookworms"
    place: "the quarry office"
    read: "The quarry office has a new hole in its floor. The town's tame rock borers, upset by the fuss, have come up among the filing cabinets. One is starting on the letter A."
    gm: "The crew wants the quarry's file on the fossil, before the borers eat as far as F."
    fight: {foe: burrower, who: "the rock borers", text: "The rock borers attack anyone who takes their food. The files are saved either way; losing advances the clock."}
    approaches:
      - {do: "Order them to heel", skill: command, win: "They slink down the hole.", fail: "That was the word for “dig”; the fight starts."}
      - {do: "Dose them with chalk", skill: medicine, win: "They belch, and sleep.", fail: "Wrong end, and the fight starts."}
    cost: "The wages book is eaten."
    twist: "A borer swallows a #scanner#. Waiting to get it back advances the clock."
    move: toys
    aspects: ["Holes in the Floor", "Eaten Alphabetically"]
    leads: ["the quarry office has records of everyone who has dug here", "a clerk radios that something is eating the quarry office"]
    hosts: {record: "In the quarry's files"}
  sounding:
    kind: ship
    title: "Side by side"
    place: "the quarry's main shaft"
    aboard: true
    read: "The main shaft is four metres wider than the #ship#. At the bottom, in the cavern, lies her stone twin. As you ease in to compare them, an ore bucket comes swinging up the other way."
    gm: "The ship's sensors can check the fossil rivet by rivet, but only from alongside, past the moving buckets."
    ship: {hazard: "the narrow shaft", goal: "lie alongside the fossil, and scan it"}
    approaches:
      - {do: "Squeeze past", skill: pilot, win: "Not a bump.", fail: "A bump, and someone on the bridge is hurt."}
      - {do: "Stop the bucket line", skill: signals, win: "It halts.", fail: "So does the whole quarry; advance the clock."}
    cost: "The ship's good side is scratched."
    twist: "A worker is riding in the bucket. Either back out, advancing the clock, or let it smash the ship's aerial."
    move: ship
    aspects: ["Two Metres Each Side", "Ore Buckets"]
    leads: ["the bridge wants to compare the two ships, side by side", "the ship's sensors could read the fossil from the main shaft"]
    hosts: {scan: "On the ship's sensors", record: "In the quarry's mail, overheard by the ship"}
