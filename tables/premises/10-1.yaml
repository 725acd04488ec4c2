# Somewhere out of the ordinary; a different time.
traits: [cutoff]
roles:
  crier:
    tags: [local]
    about: "a newspaper seller, aged eleven"
    voice: "Speaks in headlines."
    line: "Strangers in pyjamas baffle city!"
    want: "One really big story"
    secret: "Can't read, so shouts gossip as headlines"
    yields: "Paid in something that can be eaten"
    aspect: "Sees Everything, Sells It"
opening:
  title: "The morning of the fire"
  inbound: "A bank of yellow fog rolls over your ship in open space, smelling of coal. When it thins, there are rooftops below."
  read: "You leave the ship behind a gasworks, and walk into the old docks of #capital#, eighty years ago. All is wood and tar. You know this morning from school: the Great Fire starts in Tallow Street at one o'clock. A church strikes ten."
  aspects: ["All Wood and Tar", "Your Money Is No Good Yet"]
  hosts: {scan: "A reading in the street"}
scenes:
  corner:
    kind: talk
    when: early
    title: "Read all about it"
    place: "the newspaper pitch"
    with: [crier]
    read: "On the corner of Tallow Street, a child in a man's cap is selling newspapers. The child bites your coin, reads the date on it with a thumb, and takes a deep breath to shout."
    gm: "#crier# has seen everyone who came down Tallow Street today. The crew's money is eighty years too new, so they must pay for the news some other way."
    approaches:
      - {do: "Sell the rest of the papers", skill: bluff, win: "Sold out, and #crier# talks.", fail: "#crier# talks, once they have sold every one; advance the clock."}
      - {do: "Cure that cough", skill: medicine, win: "#crier# breathes, amazed, and tells all.", fail: "#crier# tells all, and leaves with their #communicator#."}
    cost: "One officer's boots are taken in part payment."
    twist: "#crier# asks what happens today. The truth draws a crowd: advance the clock. A lie is spotted: the next test is hard."
    move: humanity
    aspects: ["Coins from the Future", "A Voice Like a Foghorn"]
    leads: ["the child selling newspapers must see everyone who passes", "a passer-by says that the newspaper seller knows all Tallow Street's business"]
    hosts: {gossip: "#crier# reports", record: "In the morning paper"}
  assurance:
    kind: search
    title: "The Phoenix Assurance"
    place: "the fire insurance office"
    read: "The fire insurance office keeps a ledger on every building in the docks. The clerk looks at your clothes, and turns a sign round so that it says NO THEATRICALS."
    gm: "The crew wants the Tallow Street ledger, which is chained to the desk under the clerk's elbows."
    approaches:
      - {do: "Be inspectors from head office", skill: command, win: "The clerk turns the pages for them.", fail: "They read it, but must leave a #scanner# as security."}
      - {do: "Read over his shoulder", skill: sneak, win: "He never looks up.", fail: "They read it, and leave by the window; someone is hurt."}
    cost: "They have somehow bought a policy."
    twist: "An officer's family is in the ledger, uninsured. Adding a line makes them rich, and advances the clock."
    move: outsource
    aspects: ["Chained Ledgers", "No Theatricals"]
    leads: ["the fire insurance office keeps files on every house", "an insurance man hurries by, muttering about Tallow Street, toward his office"]
    hosts: {record: "Pinned into the ledger"}
  watch:
    kind: fight
    title: "The dock police"
    place: "the police station"
    read: "The dock police station has a window full of things taken from suspicious persons. Constables sit outside, eating pies. They look at your #uniform.s#, and put the pies down."
    gm: "The crew wants the charge book and property shelf. The constables, who arrest strangers on principle, are in the way."
    fight: {foe: mob, who: "the constables", text: "The constables wade in if crossed. Beaten, they run; if they win, the crew is locked up beside the charge book: advance the clock."}
    approaches:
      - {do: "Report a lost dog, at length", skill: charm, win: "They are left alone at the desk.", fail: "They give an address that isn't built yet; the fight starts."}
      - {do: "Shoot the bell on a distant roof", skill: shoot, win: "The constables run toward it.", fail: "They hit a pie, and the fight starts."}
    cost: "Their descriptions go into the history books, as suspects."
    twist: "The youngest constable's name is on the fire's memorial. Sending him out of town saves him, and advances the clock."
    move: hurt
    aspects: ["Truncheons and Pies", "Arrest First"]
    leads: ["the police have been confiscating odd things all morning", "a police whistle sounds, and someone from Tallow Street is marched to the station"]
    hosts: {record: "On the property shelf", gossip: "A drunk in the cells says"}
  tower:
    kind: hazard
    title: "The shot tower"
    place: "the shot tower"
    read: "The shot tower stands over the whole quarter. Its stair winds up the inside, with no rail. Somebody above shouts “Pouring!”, and it begins to rain molten lead."
    gm: "From the top, a #scanner# can cover all of Tallow Street. The crew must climb between pourings."
    approaches:
      - {do: "Run for it", skill: agility, win: "Three hundred steps, and not a splash.", fail: "They reach the top, but one is spattered and hurt."}
      - {do: "Time the pourings", skill: notice, win: "They stroll up during the tea break.", fail: "They finish under a dustbin lid, deafened; the next test is hard."}
    cost: "A #sidearm# is sealed in lead."
    twist: "One officer can see their family's old house from here. Going to look advances the clock."
    move: vision
    aspects: ["Raining Lead", "The Whole Doomed Quarter"]
    leads: ["the shot tower overlooks every yard", "a chimney sweep recommends the view from the shot tower"]
    hosts: {scan: "From the top of the tower"}
  gasworks:
    kind: ship
    aboard: true
    title: "Behind the gasworks"
    place: "the gasworks"
    read: "The #ship# is hidden behind the biggest gasholder. But the city has begun cooking lunch, and as the gas goes, the holder sinks. A man on a ladder is looking at your aerial."
    gm: "The ship needs ten minutes unseen to scan the docks, and her cover is sinking."
    ship: {hazard: "the sinking gasholder", goal: "stay hidden long enough to scan the docks"}
    approaches:
      - {do: "Ease her down into the coal basin", skill: pilot, win: "She passes for a heap.", fail: "They get the scan, and stick in the mud; advance the clock."}
      - {do: "Pump the holder up again", skill: repair, win: "It rises, and so does every oven.", fail: "They get the scan, but gas leaks through the docks; the finale starts with one setback."}
    cost: "The ship is black with coal dust."
    twist: "The man on the ladder wants a #scanner# for his silence. Otherwise he fetches a crowd: the next test is hard."
    move: ship
    aspects: ["Sinking Cover", "No Naked Engines"]
    leads: ["the ship could scan the docks from behind the gasworks", "the bridge has odd readings, and wants them back aboard"]
    hosts: {scan: "On the ship's sensors", record: "In a paper that the ship's library turns up"}
