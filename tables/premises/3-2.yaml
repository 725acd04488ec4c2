# A colony or an outpost; there has been a coup.
names: {town: town}
roles:
  governor:
    title: "Governor"
    tags: [authority, local]
    about: "deposed"
    line: "I am still in charge. Could somebody tell them?"
    want: "To be let out"
    secret: "Had never been in the canteen before"
    yields: "Called Governor"
    aspect: "In Office, Not in Power"
opening:
  title: "Two governments"
  inbound: "A slab of ice the size of a country drifts across your bow, with a town driving about on it. The town hails you, and asks for its delivery."
  read: "#town# is a mining town on caterpillar tracks, crossing the ice at walking pace. You arrive on its deck with twelve crates of blasting gel. The flag is a tablecloth. Somebody in an armband offers to sign for the crates, and your #communicator# whispers, “Don't. This is the governor.”"
  aspects: ["A Tablecloth for a Flag", "Twelve Crates of Blasting Gel"]
  hosts: {scan: "A sweep of the deck"}
scenes:
  canteen:
    kind: talk
    title: "The government in exile"
    place: "the canteen"
    with: [governor]
    read: "The canteen doors are barred with a drill rod. Every table is bare but one, at which the governor sits, signing napkins. A sentry with a pickaxe says that visiting hours have been abolished."
    gm: "#governor# will talk to anyone who gets past the sentry."
    approaches:
      - {do: "Pose as health inspectors", skill: bluff, win: "They are waved in.", fail: "They must inspect the whole kitchen first; advance the clock."}
      - {do: "Ride the dumb waiter", skill: agility, win: "They arrive with the soup.", fail: "They arrive in the soup, and one is hurt."}
    cost: "They are seen, and chalked up as reactionaries."
    twist: "#governor# asks to borrow a #sidearm#. If lent, it is gone for good; if not, #governor# sulks, and the next test is hard."
    move: toys
    aspects: ["Barred with a Drill Rod", "Decrees on Napkins"]
    leads: ["the governor is locked in the canteen, and saw the coup from close up", "the governor whispers over the #communicator#, asking them to come to the canteen"]
    hosts: {gossip: "#governor# says", record: "In the governor's briefcase"}
  barricade:
    kind: fight
    title: "The barricade"
    place: "the barricade"
    read: "The high street is blocked with ore carts and a piano. Miners sit along the top, singing a song that so far has one verse. They stop, and somebody asks whose side you are on."
    gm: "The miners were there when it began, and will tell any friend of the revolution about it."
    fight: {foe: mob, who: "the miners", text: "A few miners attack anyone who backs the governor. Win or lose, there is tea afterwards, and talk."}
    approaches:
      - {do: "Supply a second verse", skill: charm, win: "It catches on.", fail: "It rhymes with something rude; the fight starts."}
      - {do: "Help lift the piano", skill: force, win: "They are comrades.", fail: "They are comrades, and one is hurt."}
    cost: "They are issued with armbands, which don't come off."
    twist: "They are asked to swear loyalty, on camera. Swearing gets them fined 200 #money# by #hq#; refusing starts the fight."
    move: outsource
    aspects: ["Ore Carts and a Piano", "Whose Side Are You On?"]
    leads: ["the miners at the barricade saw how it started", "the rebels' radio invites all strangers to explain themselves at the barricade"]
    hosts: {gossip: "A miner says", record: "Pasted on the piano"}
  tracks:
    kind: hazard
    title: "Under the town"
    place: "the track bay"
    read: "Beneath the streets, track links as big as barn doors come down one after another. The town's recorder is bolted up between them, with everything that has fallen through the gratings. The catwalk ends early."
    gm: "The recorder logs everything that happens in town. The moving tracks are in the way."
    approaches:
      - {do: "Ride a link", skill: agility, win: "There and back.", fail: "There, and back the long way. The rider is hurt."}
      - {do: "Read it from here", skill: signals, win: "It answers.", fail: "It answers, and the #scanner# is lost under a track."}
    cost: "They are black with grease to the eyebrows."
    twist: "A greaser's sleeve is caught. Whoever frees it is hurt; stopping the tracks instead advances the clock."
    move: hurt
    aspects: ["Links Like Barn Doors", "Half a Catwalk"]
    leads: ["the town's recorder, down among the tracks, logs everything", "sensors find a recorder under the town, which neither government has touched"]
    hosts: {scan: "On the recorder", record: "On a paper caught in the grating"}
  office:
    kind: search
    title: "The pay office"
    place: "the pay office"
    read: "The revolution has liberated the town's files, by opening a window. Thirty years of paper are going round the pay office in a freezing gale. A page slaps against your face, looks important, and leaves."
    gm: "The crew must catch this week's papers before they blow away."
    approaches:
      - {do: "Pick out the fresh ones", skill: notice, win: "They are whiter.", fail: "It takes three sackfuls; advance the clock."}
      - {do: "Block the window bodily", skill: endure, win: "The paper settles.", fail: "It settles. The blocker is numb, and the next test is hard."}
    cost: "Their own delivery note goes out of the window."
    twist: "A #scanner# blows out of the window. Chasing it advances the clock."
    move: toys
    aspects: ["A Blizzard of Files", "Forty Below"]
    leads: ["the town's records are in the pay office, unguarded", "a clerk radios that the evidence is blowing out of the pay office"]
    hosts: {record: "On a flying page"}
  sling:
    kind: ship
    aboard: true
    title: "The ore sling"
    place: "the sky over the town"
    read: "The town has a catapult, for loading ore ships. Its operator has joined the revolution, and left it running. From the bridge you watch ten tonnes of nickel rise gracefully toward you, with more behind."
    gm: "To scan the town and its road, the ship must stay in the line of fire."
    ship: {hazard: "the stream of flying ore", goal: "scan the town from overhead"}
    approaches:
      - {do: "Weave between loads", skill: pilot, win: "A clean scan.", fail: "They get the scan, and a load. One officer is hurt."}
      - {do: "Shoot them down", skill: shoot, win: "It rains nickel.", fail: "The town thinks that it is war. The finale starts with one setback."}
    cost: "Both governments bill them for the ore."
    twist: "One load is falling back on the town. Blocking it hurts someone aboard; otherwise they owe 300 #money# for a roof."
    move: ship
    aspects: ["Ten Tonnes a Minute", "Nobody Aiming"]
    leads: ["the ship could scan the whole town from overhead", "the bridge has an odd reading from the town, and is being pelted with ore"]
    hosts: {scan: "On the ship's sensors", record: "In the town's radio traffic"}
