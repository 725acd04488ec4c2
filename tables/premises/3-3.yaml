# A colony or an outpost; everybody is ill.
names: {dairy: town}
content: [illness]
roles:
  vet:
    tags: [medic, visitor]
    about: "the colony's new vet"
    voice: "Talks to everyone as if they were a nervous cow."
    line: "Steady, now. Who's a good captain?"
    want: "A real doctor, and an hour's sleep"
    secret: "Can't stand milk or cheese, and has never touched either"
    yields: "Somebody else takes a shift"
    aspect: "Not Qualified for Bipeds"
opening:
  title: "Everybody is in bed"
  inbound: "A bunch of glass domes, roped together like onions, drifts into your path. There are cows in it. It is flying a yellow flag, and a tired voice asks you aboard."
  read: "The domes of #dairy# smell of grass and cheese. Three hundred people lie in rows in the packing hall, each with a numbered tag on one ear. One figure is upright, in rubber boots, and comes at you with a very long thermometer."
  aspects: ["Three Hundred in Bed", "The Vet Is in Charge"]
  hosts: {scan: "A sweep of the beds"}
scenes:
  ward:
    kind: talk
    title: "The night round"
    place: "the far end of the ward"
    read: "At the far end of the hall, the colony's doctor is sitting up in bed, delirious, and trying to diagnose a pillow. The doctor has a notebook, and a scalpel, and will not be parted from either."
    gm: "The doctor studied the outbreak before falling ill. The crew wants the notes, or a lucid minute."
    approaches:
      - {do: "Treat the delirium", skill: medicine, win: "The doctor makes sense.", fail: "It clears slowly; advance the clock."}
      - {do: "Pose as a consultant", skill: bluff, win: "The notes are handed over.", fail: "So is the scalpel, point first. One officer is hurt."}
    cost: "One officer is tagged, and put down as a heifer."
    twist: "A frightened patient asks for company. Staying advances the clock; refusing makes the next test hard."
    move: humanity
    aspects: ["Delirious and Armed", "Rows of Beds"]
    leads: ["the colony's doctor took notes before falling ill", "the colony's doctor is shouting “I've got it!” over the ward radio"]
    hosts: {record: "In the doctor's notebook", scan: "On the bedside monitor"}
  caves:
    kind: search
    title: "The cheese caves"
    place: "the cheese caves"
    read: "The cheeses ripen in a hollow rock at the colony's heart, on racks thirty high. Nobody has turned them. Somewhere above you a wedge slips, and a cheese the size of a tractor wheel starts down the ramp."
    gm: "The crew wants the cellar book and instruments at the top of the ramp. More cheeses are coming down."
    approaches:
      - {do: "Dodge upward", skill: agility, win: "They reach the top.", fail: "They reach it, one of them hurt by a mature cheddar."}
      - {do: "Work out which rack to chock", skill: notice, win: "It holds.", fail: "It holds while somebody leans on it, and the next test is hard."}
    cost: "The smell will never leave their #uniform.s#."
    twist: "The founder's first cheese is rolling toward a shaft. Whoever saves it is hurt; otherwise the mourning advances the clock."
    move: hurt
    aspects: ["Racks Thirty High", "Runaway Cheeses"]
    leads: ["everything that the colony eats or breathes is logged in the cheese caves", "the instruments in the cheese caves are sending an alarm"]
    hosts: {record: "In the cellar book", scan: "On the cave's instruments"}
  bull:
    kind: fight
    title: "The top pasture"
    place: "the top pasture"
    read: "The gravity is off in the top dome. Cows turn slowly overhead, chewing. The dairy office is on the far side, and between you and it floats the bull, who has learned to kick off from the walls."
    gm: "The crew wants the dairy's records and camera. The bull objects."
    fight: {foe: beast, who: "the bull", single: true, text: "The bull charges anyone who flails. Win or lose, he ends up stuck in a hayrack."}
    approaches:
      - {do: "Drift across behind a cow", skill: sneak, win: "He sees only cow.", fail: "The cow rotates, and the fight starts."}
      - {do: "Ease the gravity on", skill: repair, win: "The herd settles like snow.", fail: "It comes on all at once, and one officer is hurt."}
    cost: "A #communicator# is eaten, and goes on working."
    twist: "A calf is drifting toward the fan. Whoever catches it is carried off; fetching them back advances the clock."
    move: isolate
    aspects: ["Weightless Cattle", "A Bull Who Has Practised"]
    leads: ["the dairy office, across the top pasture, recorded the day that it began", "the cows in the top pasture are not ill, and it might help to know why"]
    hosts: {record: "In the dairy office", scan: "On the herd monitor"}
  air:
    kind: hazard
    title: "The air plant"
    place: "the air plant"
    read: "All the colony's air goes through one duct, and a sampler hangs in the middle of it. The fan behind is as tall as a house. You open the hatch, and somebody's hat leaves at once."
    gm: "The crew wants the sampler, which records everything in the air. The fan takes an hour to stop."
    approaches:
      - {do: "Crawl out against the gale", skill: endure, win: "They bring it back.", fail: "They bring it back, and a #scanner# is lost in the fan."}
      - {do: "Tilt the vanes, to blow it loose", skill: repair, win: "The sampler flies into their hands.", fail: "It flies into a face. That officer is hurt."}
    cost: "Three hundred invalids complain of a draught."
    twist: "The gale takes a #communicator#. Fetching it advances the clock; otherwise it is lost."
    move: toys
    aspects: ["A Fan as Tall as a House", "One Duct for Everybody"]
    leads: ["the air plant keeps a sample of every day's air", "the air plant's computer is asking for somebody to come and look at something"]
    hosts: {scan: "In the sampler", record: "In the air plant's log"}
  tether:
    kind: ship
    aboard: true
    title: "A dome adrift"
    place: "the colony's moorings"
    read: "From the bridge you see a rope part between the floating domes. The smallest, with the radio mast and nine goats, sails away. Nobody has been well enough to check the knots."
    gm: "The dome holds the colony's sensors and mail. The crew must bring it back without cracking it."
    ship: {hazard: "the runaway dome", goal: "nudge the dome back to its mooring"}
    approaches:
      - {do: "Nose it home", skill: pilot, win: "The goats barely notice.", fail: "It takes four tries; advance the clock."}
      - {do: "Fire a line through its ring", skill: shoot, win: "Threaded.", fail: "It comes home hard, and shakes the colony. The finale starts with one setback."}
    cost: "There is now a goat aboard."
    twist: "The dome swings at the ship. Dodging advances the clock; taking the blow hurts one officer."
    move: ship
    aspects: ["Made of Glass", "Nine Goats"]
    leads: ["the dome with the colony's sensors and mail is working loose", "the bridge reports a fraying rope on the colony's radio dome"]
    hosts: {scan: "On the dome's sensors", record: "In the colony's mail"}
