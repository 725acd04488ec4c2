# A treaty banquet; one of the crew passes the salt.
names: {folk: people}
roles:
  usher:
    kin: new
    tags: [local, authority]
    about: "the hosts' master of ceremonies"
    line: "There is a correct way to panic, and that is not it."
    want: "To reach the cheese course"
    secret: "Eats alone, over the sink, with both hands"
    yields: "Asked for advice, humbly"
    aspect: "A Rule for Everything"
  cook:
    kin: new
    tags: [local, worker]
    about: "head cook"
    line: "It did not NEED salt."
    want: "An apology to the soup"
    secret: "It did need salt"
    yields: "Somebody asks for a second helping"
    aspect: "Three Hundred Covers, Going Cold"
opening:
  title: "Pass the salt"
  inbound: "The #folk# flagship draws alongside, hung with lanterns. Its banquet is a few guests short, and you are sent for."
  read: "The treaty banquet is held in a vast tent, pitched in the hold of the #folk# flagship. The soup needs something. Your neighbour glances at the salt, and one of you passes it. Three hundred guests put down their spoons, and stand up in silence."
  aspects: ["Three Hundred on Their Feet", "Nobody Will Say What You Did"]
  hosts: {scan: "A discreet reading under the table"}
scenes:
  kitchen:
    kind: hazard
    title: "The kitchens"
    place: "the kitchens"
    with: [cook]
    read: "Eleven more courses are ready, and nothing may be served. Waiters stand nose to tail, holding flaming puddings. Somebody screams. Overhead, the canvas begins to smoulder."
    gm: "#cook#, the head cook, will gossip once the fire is out."
    approaches:
      - {do: "Carry out the puddings", skill: endure, win: "Only eyebrows are lost.", fail: "The fire is out, and the carrier is hurt."}
      - {do: "Start the sprinklers", skill: repair, win: "A fine mist.", fail: "They are plumbed to the gravy. The next test is hard."}
    cost: "Somebody's best #uniform# is ruined, in front."
    twist: "#cook# wants an honest opinion of the soup. Honesty earns a ladle: someone is hurt. Flattery earns second helpings: advance the clock."
    move: hurt
    aspects: ["Flaming Puddings", "Nothing May Be Served"]
    leads: ["the kitchen staff will know who put the salt there", "a smoke alarm is sounding in the banquet's kitchens"]
    hosts: {gossip: "#cook# says", record: "On the kitchen's order spike"}
  library:
    kind: search
    title: "The library of manners"
    place: "the library"
    read: "The flagship's library is a long tent, lined with books on how to behave at table. The librarian points to a sign forbidding the subject of any current incident to consult them, and goes back to stamping."
    gm: "The books explain the salt, but the librarian has excellent hearing."
    approaches:
      - {do: "Crawl in under the canvas", skill: sneak, win: "They read by torchlight.", fail: "They find the page, and a shelf finds them. One is hurt."}
      - {do: "Find a loophole in the sign", skill: notice, win: "It says nothing about being read to.", fail: "They may apply in writing, and do; advance the clock."}
    cost: "They are fined a #scanner#, for whispering."
    twist: "The librarian spots their #communicator.s#. Unless they pay 100 #money#, those are impounded for a scene."
    move: toys
    aspects: ["Silence, Please", "Four Shelves on Salt"]
    leads: ["the flagship has a library, where they could look up what they did", "the #translator# refers them to a footnote, held in the flagship's library"]
    hosts: {record: "In the library's files"}
  guard:
    kind: fight
    title: "The guard of honour"
    place: "the avenue of tents"
    read: "Between the tents, the guard of honour is drawn up in two rows, with halberds made from very large cutlery. The sergeant decides to start by surrounding you."
    gm: "The guards overhear everything, and will gossip once the crew wins them over."
    fight: {foe: troops, kin: new, who: "the guard of honour", text: "The guard of honour attacks anyone who runs or pushes. A beaten crew is paraded about: advance the clock. Either way, the guards talk."}
    approaches:
      - {do: "Inspect them", skill: command, win: "They are so relieved.", fail: "The word for “attention” also means “charge”. The fight starts."}
      - {do: "Copy their drill", skill: agility, win: "The crew is adopted.", fail: "The crew is forgiven, after one is hurt by a spoon."}
    cost: "A guard now follows them everywhere, announcing them."
    twist: "The sergeant will be flogged unless somebody is arrested. A volunteer sits out the next scene; otherwise the fight starts."
    move: isolate
    aspects: ["Two-Metre Cutlery", "Guy Ropes Everywhere"]
    leads: ["the guard of honour overhears everything, canvas being thin", "the sergeant of the guard requests their presence, and sounds unsure why"]
    hosts: {gossip: "The sergeant mentions", record: "In the guards' order book"}
  seating:
    kind: talk
    title: "The seating plan"
    place: "the master of ceremonies' tent"
    with: [usher]
    read: "The seating plan fills a tent of its own: a model of the banquet, with three hundred dolls. The master of ceremonies is lying on the floor beside it, under a napkin, and asks you to go away."
    gm: "#usher# knows who arranged what, but must be brought round."
    approaches:
      - {do: "Revive #usher#", skill: medicine, win: "#usher# sits up, correctly.", fail: "They use smelling salts, a fresh scandal. #usher# talks, but the finale starts with one setback."}
      - {do: "Apologise in the proper form", skill: charm, win: "It is nearly adequate.", fail: "It is accepted after an hour's kneeling, and the next test is hard."}
    cost: "Their dolls are moved to a table by the lavatories."
    twist: "#usher# will lose the post unless the crew takes the blame. Agreeing makes the next test hard; refusing advances the clock."
    move: humanity
    aspects: ["Three Hundred Dolls", "Prostrate with Etiquette"]
    leads: ["the master of ceremonies decided who sat by the salt", "a page calls to say that the master of ceremonies has fainted, saying their names"]
    hosts: {gossip: "#usher# murmurs", record: "On the seating plan"}
  escort:
    kind: ship
    aboard: true
    title: "The fleet stands too"
    place: "the middle of the #folk# fleet"
    read: "From the bridge, you see that the hosts' whole fleet has stood up as well, every ship on its tail. Now they begin a slow, complicated dance, with the #ship# in the middle. A cruiser swings toward you."
    gm: "If the crew keeps in step, they can scan and overhear every ship."
    ship: {hazard: "the dancing fleet", goal: "get through the dance without a collision"}
    approaches:
      - {do: "Follow the cruiser's lead", skill: pilot, win: "It dips its lights.", fail: "They tread on a frigate, and an officer is hurt."}
      - {do: "Work out the pattern", skill: science, win: "It is a sort of waltz.", fail: "They must go round again; advance the clock."}
    cost: "The #ship# is now engaged to the cruiser."
    twist: "An empty boat drifts across their bow. Dodging advances the clock; hitting it hurts someone."
    move: ship
    aspects: ["Nobody Knows the Steps", "Every Ship on Its Tail"]
    leads: ["the bridge reports that the hosts' fleet is doing something, and talking about the crew", "the ship could listen in on the hosts' fleet, which has begun to move"]
    hosts: {scan: "On the ship's sensors", record: "In the fleet's signals"}
