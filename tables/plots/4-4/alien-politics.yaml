premise: 4-4
idea: alien-politics
titles: ["Unspoilt", "A Simple People", "The Grand Summer Fête"]
pitch: "An enemy inspector is coming to check that a primitive town is still primitive. The town has picked today to be odd."
truth: "The #folk# only pretend to be peasants, and buried their starships sixty years ago. By treaty, the #tyrant.s# must leave primitives alone, but may annex any world caught hiding ships. One that launches openly, before an inspector, is merely blockaded. Inspections come every twenty years, and the young are sick of mud. Their leader, #rebel.name#, set out the chairs to get the visitors' attention, and will launch from the tithe barn at four, during the fête, with #inspector.name#, the inspector, as witness. #elder.name#, the mayor, is desperate to stop it. It is now noon."
choice: "No launch means twenty more years of mud. An open launch brings a blockade. A secret one exiles the young."
question: "What did your family pretend to be, and for whose benefit?"
prize: "a butter churn containing a spare star drive"
content: [war]
themes: [secrets, unrest, foes]
roles:
  elder:
    kin: new
    title: "Mayor"
    tags: [authority, local]
    about: "the town's leader"
    voice: "Broad rustic, slipping into technical."
    line: "Arr. That be a, what you'd call, barn."
    want: "One more dull inspection"
    secret: "Was going to be an astronomer"
    yields: "Asked what #elder.they# gave up: then promises to end the act at the next inspection"
    aspect: "Sixty Years in Character"
  rebel:
    kin: new
    tags: [local, worker]
    about: "goatherd and pilot"
    line: "I can do orbital mechanics. I am holding a goat."
    want: "To fly, and be seen to"
    secret: "Has only flown a simulator"
    yields: "The mayor promises to end the act"
    aspect: "Sick of Mud"
  inspector:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [officer, visitor]
    about: "treaty inspector"
    line: "What a very straight furrow."
    want: "To find a hidden ship"
    secret: "Adores a village fête"
    yields: "Asked to judge something"
    aspect: "Sure That They Are Laughing"
  head:
    title: "Professor"
    tags: [scientist]
    about: "head of the study"
    line: "They have no word for metal."
    want: "Not to have wasted a life"
    secret: "Wondered who kept mending the hide"
    yields: "Told that the study protected a world: then distracts #inspector#, cancelling a setback"
    aspect: "Fooled for Decades"
revelations:
  A:
    text: "The peasants have starships."
    fallback: "A local cuts in on their private channel, to say that it is badly encrypted."
    clues:
      scan: "the town's haystacks are sensor baffles, and each has a starship under it."
      record: "a local shopping list reads “Turnips, string, coolant”."
  B:
    text: "They pretend, to avoid being annexed."
    fallback: "#elder# calls, without the accent: “If that inspector learns what we are, we're a province.”"
    clues:
      scan: "a #tyrant# occupation fleet waits at the border. The town's weathercocks are all tracking it."
      record: "a nursery rhyme runs “Muddy and slow, muddy and slow, or in come the #tyrant.s#, and off we go.”"
  C:
    text: "The young will launch one during the fête."
    fallback: "#rebel# calls, asking them to keep their ship clear of the sky over the barn at four."
    clues:
      scan: "an engine is warming up in the tithe barn, at a rate that will be ready at four."
      record: "a note passed among the young reads “Barn, four o'clock. One bag each. Don't tell Gran.”"
clock:
  name: "the fête"
  steps:
    - {text: "13:00. Every goat in town turns to face the barn.", optional: true}
    - {text: "14:00. #inspector# finds a screw, and puts it in an envelope."}
    - {text: "14:45. Young people are hugging their parents, without explanation.", optional: true}
    - {text: "15:30. The ground begins to hum. The band plays louder."}
    - {text: "15:50. #inspector# asks what is in the barn."}
    - {text: "#inspector# opens the barn, with the ship still in it."}
opening:
  with: [head, inspector, rebel]
  log:
    any: "The #tyrant.s# may annex any world that is only pretending to be primitive. We are to escort their inspector round a town of harmless peasants."
    freeport: "A university is paying us to escort a #tyrant# inspector, who may annex its pet planet if the natives prove less primitive than they look."
  inbound_log:
    any: "Stopped for water, and asked to escort a #tyrant# inspector round a passing island. If it is only pretending to be primitive, they may annex it."
    freeport: "Stopped for water, and hired to escort a #tyrant# inspector round a passing island. If it is only pretending to be primitive, they may annex it."
  gm: "#head.formal#, the director, is telling #inspector.formal#, the inspector, that chairs are a ritual. Outside, a goatherd, #rebel#, posts a programme through the vent, and holds up a placard: COME TO THE BARN. If the crew blocks the inspector's view, #inspector# grows suspicious: the next test is hard. If not, #inspector# glimpses it: advance the clock."
  clues:
    A: "The placard is in the crew's language, and has been laminated."
scenes:
  barn:
    kind: talk
    key: true
    title: "The tithe barn"
    place: "the tithe barn"
    with: [rebel, elder]
    read: "In the barn stands a sixty-year-old starship, with hens on it. Young people in smocks are loading luggage, and a butter churn that hums. The mayor is lying down in front of the ramp."
    gm: "#rebel# and #elder# are too busy shouting to explain. Each wants the crew to stop the other."
    approaches:
      - {do: "Chair the argument", skill: command, win: "They take turns.", fail: "They take very long turns; advance the clock."}
      - {do: "Fix the coolant leak that both are ignoring", skill: repair, win: "Both are impressed.", fail: "Both rush to help the mender, who is hurt."}
    cost: "They come out smelling of rocket fuel."
    twist: "#rebel# asks whether they would stay, in #rebel.their# place. “Yes” makes the next test hard; “no” makes talking #rebel# down hard."
    move: humanity
    aspects: ["Hens on a Starship", "Two Generations"]
    leads: ["#rebel#, the goatherd, sends word to come to the tithe barn without the inspector", "the bridge sees young people carrying suitcases into the tithe barn"]
    clues:
      B: "“Primitives can't be annexed,” says #elder#. “Why do you think we've been eating turnips for sixty years?”"
    hosts: {record: "Taped to the ramp"}
  tour:
    kind: hazard
    title: "A typical cottage"
    place: "the show cottage"
    with: [inspector]
    read: "The inspector, in rubber ears, has picked a cottage at random. An old woman is spinning by the fire. As the inspector bends to examine the floor, the loaf on the table lights up and begins to ring."
    gm: "The cottage is full of hidden gadgets. The crew must get #inspector# out none the wiser."
    approaches:
      - {do: "Claim the loaf as their own", skill: bluff, win: "#inspector# notes a breach, and moves on.", fail: "#inspector# confiscates it, and a #communicator#."}
      - {do: "Smother each gadget in turn", skill: agility, win: "Just in time.", fail: "One must be sat on, and the sitter is hurt."}
    cost: "The old woman slips them a bill for the loaf."
    twist: "#inspector# asks whether they saw anything odd. Lying makes the next test hard; admitting it advances the clock."
    move: toys
    aspects: ["The Loaf Is Ringing", "An Eye for Detail"]
    leads: ["#inspector# is setting off to search a cottage, and should not go alone", "#head# calls to say that the inspector has got into somebody's house"]
    clues:
      A: "The spinning wheel is a flight simulator, with the old woman's high score on it."
      C: "The loaf has a message: “Gran, we launch at four. Sorry. Feed the goat.”"
    hosts: {record: "Under the hearthrug"}
  dancers:
    kind: fight
    title: "The stick dance"
    place: "the village green"
    read: "On the green, some very old men in bells are rehearsing a dance with sticks. They move with oddly military precision. They have surrounded a cart full of cabbages, and now they are surrounding you."
    gm: "These are the town's secret police, who have caught a load of ship's stores, and suspect the crew of helping the young."
    fight: {foe: troops, kin: new, who: "the dancers", text: "The dancers attack with stun sticks, in time to the music. Win or lose, they then explain; losers forfeit their #sidearm.s#."}
    approaches:
      - {do: "Join in the dance", skill: agility, win: "They are briefed between figures.", fail: "A wrong step; the fight starts."}
      - {do: "Swear to keep the secret", skill: charm, win: "The bells are lowered.", fail: "“What secret?” The fight starts."}
    cost: "They must wear bells until the fête."
    twist: "The dancers want the ringleader's name. Give it, and talking #rebel# down is hard. Refuse, and someone is hurt."
    move: hurt
    aspects: ["Bells and Stun Sticks", "Suspicious Cabbages"]
    leads: ["the hide's microphones have caught the dancers on the green using call signs", "a cart has been stopped on the green, and its driver is shouting for the sky people"]
    clues:
      B: "Their leader saw the #tyrant.s# take the next planet. “They had radio. We buried ours that night.”"
      C: "Under the cabbages are forty spacesuits, labelled BARN, BY FOUR."
    hosts: {record: "In the cart"}
changes:
  market:
    clues:
      A: "#baker# reheats the pie in two seconds, in a basket, and says “Magic.”"
      C: "The young have ordered 400 pies, in tubes, for the barn by four."
  notes:
    clues:
      A: "Somebody has corrected the scientists' star charts, in local ink."
      B: "The town's mud huts were all built sixty years ago, the week that the #tyrant.s# signed the treaty."
  top:
    add: "It may show who is behind the chairs."
    clues:
      A: "The film shows locals servicing the hide's reactor at night, and tutting."
      C: "The film shows young people carrying fuel to the barn, past a slate reading TODAY, 4."
  hall:
    clues:
      A: "The tapestry begins with starships, and works up to the wheelbarrow."
      B: "One panel shows the town burying its machines, and a #tyrant# invasion fleet turning away, bored."
  cloud:
    clues:
      A: "From above, the strip fields are a spaceport."
      C: "The barn's roof has hinges, freshly oiled. A flight plan has been filed for four o'clock."
finale:
  title: "Any other attractions"
  with: [elder, rebel, inspector, head]
  read: "The fête has a band, a greased pig and a cart of home-made fireworks. Dust is jumping off the barn roof. The inspector puts down a toffee apple, and starts to walk toward the doors."
  gm: "#elder# explains anything missed. A ship found in the barn means annexation; one flown openly, a blockade. The crew can radio #rebel# to lower it back underground, stall #inspector# until it flies, or hide the launch in the fireworks, so that the young escape unseen."
  fight: {foe: troops, kin: tyrant, who: "the inspector's guards", text: "The inspector's guards rush the barn at the second setback. Holding them off is a pass toward any ending; losing is ending 4."}
  approaches:
    - {do: "Talk #rebel# down", skill: charm, half: "The engine drops to idle.", win: "The barn holds only hens: ending 1.", fail: "#rebel# turns up the engine."}
    - {do: "Stall #inspector#", skill: bluff, half: "#inspector# agrees to judge the marrows.", win: "The ship rises in plain sight: ending 2.", fail: "#inspector# walks faster."}
    - {do: "Hide the launch in the fireworks", skill: science, hard: true, half: "The smoke is tremendous.", win: "One rocket doesn't come down: ending 3.", fail: "The wind changes."}
  head_start: "For #rebel#, the mayor's promise, or asking whether #rebel.they(have)# ever really flown. For stalling, offering Handout 1's marrows to judge. For the fireworks, having worked out C."
  setbacks: ["A weightless hen floats past; the next test is hard.", "#inspector# whistles up guards; the fight starts."]
  breaks:
    distraction: "the greased pig gets loose among the #tyrant.s#"
    sympathy: "#elder# drops the accent, and tells #rebel# about the stars"
    knowhow: "the old ship turns out to have a quiet setting"
  cost: "The crew wins the pig."
  twist: "#inspector# asks for the captain's word that the barn is empty. Lying makes the next test hard; refusing is a setback."
  move: outsource
  aspects: ["The Band Plays Louder", "Twenty Paces to the Barn"]
  leads: ["the fête is beginning, and #inspector# expects an escort", "#head# calls to say that the hide's instruments show an earthquake, under the fête"]
endings:
  - when: "stops the launch"
    then: "The town is certified primitive. Forty young people go back to the goats, for twenty years."
    later: "#rebel# writes, begging for a berth."
    recap: "The peasants of #town# have buried their starships, since the #tyrant.s# must leave primitives alone. Their young people mean to launch one in front of the inspector, and the crew talks them out of it."
    matter: "a berth for a goatherd who longs to fly"
    kind: peaceful
    hook: plea
    role: rebel
    fates: {elder: ally}
  - when: "lets it fly openly"
    then: "The haystacks open, and the #folk# declare themselves a power. The blockade brings rationing, and sixty years' peace is over."
    later: "#elder# expects the crew to run supplies."
    recap: "The #folk# pose as peasants, with their starships hidden, since the #tyrant.s# must leave primitives alone. The crew stalls an inspector until the young people launch a ship in plain sight."
    matter: "a supply run through the blockade to the #folk#"
    kind: costly
    hook: debt
    role: elder
    fates: {rebel: ally, inspector: enemy}
  - when: "hides the launch"
    then: "#inspector# applauds, and signs. The young are free, but landing again would betray everyone. The town grows old without them."
    later: "#inspector# notices forty people missing from the photographs."
    recap: "The peasants of #town# hide their starships from #inspector.formal#, a treaty inspector who must certify them primitive. When their young people launch one, the crew disguises it among the fête's fireworks."
    matter: "the disappearance of forty young people during the fireworks at #town#"
    kind: costly
    hook: inquiry
    role: inspector
    fates: {rebel: ally}
  - when: "lets the barn be opened"
    then: "#inspector# is very happy. The planet is annexed by nightfall."
    later: "#rebel# escapes, and blames the crew."
    recap: "The #folk# pose as peasants, since the #tyrant.s# may annex any world caught hiding starships. The crew fails to stop #inspector.formal#, the treaty inspector, from opening a barn with one inside."
    matter: "the blunder that let the #tyrant.s# annex the #folk#"
    kind: failure
    hook: grudge
    role: rebel
    fates: {elder: gone, rebel: enemy}
off_script:
  "tell the inspector": "#inspector# needs to see a ship, and starts searching. Advance the clock."
  "shoot first": "#inspector# wears armour, and takes notes. The finale starts with one setback."
  "ask the young to wait a day": "An open launch needs an inspector, and the next is in twenty years."
  "call for help": "#hq# will honour the treaty, and sends nobody."
  "try the obvious tech": "The starship is too big to #beam#. Sabotage is mended in minutes."
handouts:
  fete:
    title: "Fête programme"
    kind: notice
    at: opening
    heading: "Ye Grand Summer Fête · Villagers' copy"
    body:
      - "| Sundial | Attraction |"
      - "| Two | Staring at a wheel |"
      - "| Three | Fleeing from an eclipse (bring own pan) |"
      - "| Half past three | Marrows (judge wanted) |"
      - "| Four | Fireworks |"
      - "All under-thirties are excused the fireworks, at their own request, to tidy ye barn. Remember, everybody: we are amazed by buttons."
  check:
    title: "Chore list"
    kind: note
    at: barn
    heading: "Tidying the barn"
    body:
      - "- 15:00. Milk goat. Pressurise tanks."
      - "- 15:30. Hens off."
      - "- 15:50. Forty aboard. Smocks in the bin."
      - "- 15:59. Open roof."
      - "- 16:00. Finish tidying, at eleven kilometres a second."
      - "If anybody's gran asks, it is a surprise for the harvest."
    signed: "#rebel#"
    clues:
      C: "The “tidying” is a launch, at the same time as the programme's fireworks."
confidant:
  at: barn
  text: "#rebel#, who has never been anywhere, asks about #matter#. If #pc# admits that space has its drudgery too, cancel one finale setback."
problems:
  1:
    effect: close
    at: barn
    text: "Under #directive#, nobody may enter a native holy place, and #head# has listed the tithe barn (#there#) as a temple. The ship's computer will #beam# back anyone who goes near."
    lift: {do: "Prove that it is a barn", skill: science, win: "A footnote is amended.", fail: "The rebuttal is long; the next test is hard."}
  2:
    effect: clock
    text: "An envoy at #hq#, anxious to please the #tyrant.s#, wants to send the inspector the ship's scans. Unless dissuaded within two scenes, she does: advance the clock."
    lift: {do: "Send her last year's", skill: bluff, win: "Nothing but mud.", fail: "She has questions; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a folk-song collector, has recorded the town's harvest hymn, which is a countdown. Unless stopped within two scenes, he sings it to the inspector: advance the clock."
    lift: {do: "Teach him a better song", skill: charm, win: "It has forty verses.", fail: "He keeps a #scanner#, to record it."}
  4:
    effect: tax
    at: barn
    text: "The town's secret jammers have upset the #transporter#, which keeps moving the crew to the duck pond. Until it is retuned, reaching the barn (#there#) advances the clock."
    lift: {do: "Retune it round the jamming", skill: signals, win: "They stay put.", fail: "The pond is shallow; someone is hurt."}
  5:
    effect: clock
    text: "The ship's autopilot has found traffic control in a scarecrow, and is asking it for a landing slot. Unless overruled within two scenes, it gets one: advance the clock."
    lift: {do: "Take the helm by remote", skill: pilot, win: "The scarecrow signs off.", fail: "The scarecrow fines them 50 #money#."}
borrows: [parting-gift, race, compulsory-rest]
