# Ruins left by another people; the dig has been looted.
names: {diggings: town}
roles:
  fan:
    tags: [local]
    about: "retired postman, first in the queue"
    pronouns: he/him
    line: "Nine days I've been here. I notice things."
    want: "To be first through the door"
    secret: "Left the queue once, for four minutes"
    yields: "Someone keeps his place"
    aspect: "Has Brought a Flask"
opening:
  title: "Nine hundred plinths"
  inbound: "A comet swings into view, with the diggers' town of #diggings# bolted to it, under a banner: GRAND OPENING TONIGHT. You are invited down, and go."
  read: "A red carpet leads through the comet's ice to the museum, a half-buried funeral barge. Inside stand nine hundred plinths, each with a neat label. Every one is bare. Behind you, someone drops a tray."
  aspects: ["Beautifully Lit Nothing", "Doors Open at Eight"]
  hosts: {scan: "A wide sweep from the gallery"}
scenes:
  queue:
    kind: talk
    when: early
    title: "First in the queue"
    place: "the ticket queue"
    with: [fan]
    read: "The queue winds twice round the ticket hut. At its head is a deckchair with a view of the whole barge. The man in it sees you, and reaches for a whistle."
    gm: "#fan# watched the barge all night. He takes the crew for queue-jumpers."
    approaches:
      - {do: "Treat his frostbitten toes", skill: medicine, win: "He talks, and pours tea.", fail: "He talks, a toe at a time; advance the clock."}
      - {do: "Pose as queue inspectors", skill: bluff, win: "He makes a full report.", fail: "He reports, then whistles. Someone is hurt by an umbrella."}
    cost: "He keeps an officer's coat, against the cold."
    twist: "He asks whether there is anything to see. Unless they lie, the queue wants refunds: advance the clock."
    move: humanity
    aspects: ["No Pushing In", "A Deckchair with a View"]
    leads: ["the ticket hut radios that a man in the queue watched the barge all night", "whoever is first in the ticket queue must have seen something"]
    hosts: {gossip: "#fan# has heard", record: "In a paper that blew down the queue"}
  lodge:
    kind: fight
    title: "Please do not touch"
    place: "the security room"
    read: "Brass museum attendants stand round the security desk, on castors, with nothing left to guard. One of them swivels toward you. “Please,” it says, “turn out your pockets.”"
    gm: "Last night's alarm log is in the desk. The robot attendants have decided that everything the crew carries is an exhibit."
    fight: {foe: machines, who: "the attendants", text: "The attendants attack anyone seen at the desk. Losers get the log, but forfeit their #sidearm.s#."}
    approaches:
      - {do: "Stand on plinths until they pass", skill: sneak, win: "They dust the crew, and roll away.", fail: "Somebody sneezes, and the fight starts."}
      - {do: "Reset their count to zero", skill: signals, win: "All present. They go for a recharge.", fail: "The count goes to nine thousand; the fight starts."}
    cost: "One #scanner# is labelled, and locked in a case."
    twist: "An officer is carried off for display. Signing them out advances the clock; smashing the case hurts them."
    move: isolate
    aspects: ["Nothing Left to Guard", "Velvet Ropes"]
    leads: ["the security room should have a log of last night's alarms", "the security room keeps announcing that it has something to report"]
    hosts: {record: "Among the papers copied to security", scan: "On the security desk's outside sensors"}
  keel:
    kind: hazard
    title: "Under the keel"
    place: "the ice tunnel"
    read: "The diggers' tunnel runs beneath the barge, blue and dripping. At the far end a tremor gauge scratches at its drum, and an icicle as long as a lamp post lets go."
    gm: "The gauge records every footstep and bump in the barge above. The crew must fetch its drum, past the falling ice."
    approaches:
      - {do: "Wade along the meltwater drain", skill: endure, win: "The drum comes back dry.", fail: "The drum comes back, and the wader is hurt by the cold."}
      - {do: "Spot which icicles are loose", skill: notice, win: "A safe walk.", fail: "The roof falls. Digging through advances the clock."}
    cost: "Somebody's boots stay frozen to the floor."
    twist: "The barge is settling on a digger's savings. Whoever saves them is hurt, but the town's thanks cancel one finale setback."
    move: hurt
    aspects: ["Thawing Fast", "A Barge Overhead"]
    leads: ["the dig's tremor gauge, under the keel, will have felt the robbery", "a digger radios that the gauge under the keel went wild last night"]
    hosts: {scan: "On the gauge's long-range channel", record: "In a note clipped to the gauge"}
  tent:
    kind: search
    title: "The finds hut"
    place: "the finds hut"
    read: "Eleven years of digging are filed in this hut, in biscuit tins. Four thousand pastry cases cover every surface, and a cook backs toward you with more."
    gm: "The crew needs the dig's photographs and letters, which are under tonight's buffet."
    approaches:
      - {do: "Work out the filing system", skill: science, win: "It goes by depth. They lift one tray.", fail: "They lift every tray; advance the clock."}
      - {do: "Reach over the pastry", skill: agility, win: "The right tin, and not a crumb.", fail: "The right tin, and the urn. Someone is hurt."}
    cost: "The crew is put down for the washing-up."
    twist: "The cook, in tears, begs for help with the buffet. Helping advances the clock; refusing makes the next test hard."
    move: humanity
    aspects: ["Filed in Biscuit Tins", "Pastry on Everything"]
    leads: ["the finds hut holds photographs of everything that is missing", "the dig's letters are kept in the finds hut, and might show a motive"]
    hosts: {record: "In a biscuit tin", scan: "In this morning's site survey, filed here"}
  tail:
    kind: ship
    title: "The comet's tail"
    place: "the comet's tail"
    aboard: true
    read: "From the bridge of the #ship#, the comet's tail is a white road a million kilometres long. A slab of ice like a cathedral comes tumbling toward you."
    gm: "The ship must fly through the ice to look for a getaway wake."
    ship: {hazard: "the stream of loose ice", goal: "read the wakes in the comet's tail"}
    approaches:
      - {do: "Weave between the slabs", skill: pilot, win: "A clean reading.", fail: "A reading, and a thump. Someone on the bridge is hurt."}
      - {do: "Blast a lane", skill: shoot, win: "The tail lies open.", fail: "They get the reading, but ice coats the sensors; the next test is hard."}
    cost: "The ship wears a beard of icicles for a week."
    twist: "A sightseers' bus has followed them in. Towing it out advances the clock; shielding it gets someone hurt."
    move: ship
    aspects: ["A Million Kilometres of Snow", "Tumbling Slabs"]
    leads: ["any getaway ship would have left a wake in the comet's tail", "the bridge offers to search the comet's tail for tracks"]
    hosts: {scan: "Looking back with the ship's sensors", record: "In the traffic buoy's copy of the town's mail"}
