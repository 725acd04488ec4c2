# The spot where a distress call stopped; what killed them is still on board.
names: {freighter: ship}
content: [death]
roles:
  bird:
    name: "Mister Dovetail"
    pronouns: he
    tags: [creature]
    about: "the freighter's mynah bird"
    voice: "Repeats the dead, in their own voices."
    line: "Who's a good boy? What was that?"
    want: "His dinner"
    secret: "Heard everything"
    yields: "Offered fruit"
    aspect: "The Only Witness"
opening:
  title: "Every chair"
  inbound: "A freighter comes out of the dark on automatic pilot, with all her lights on. She stops beside you, extends her boarding tube, and rings the delivery bell."
  read: "The #freighter# carries furniture, and her distress call stopped two days ago. You walk through rooms of wrapped sofas, and find her five crew in five places, all dead. Every chair in the cargo has been piled against the door of Hold Two. One slides off the top."
  aspects: ["Six Hundred Chairs", "All the Lights Are On"]
  hosts: {scan: "A sweep of the freighter"}
scenes:
  bodies:
    kind: search
    when: early
    title: "The five"
    place: "the mattress store"
    read: "You carry the five to the mattress store, and lay them on new mattresses, still in their plastic. As you turn back the first sheet, the lights go over to night setting."
    gm: "The crew needs to know how these people died, and what was in their pockets. They must work by torchlight."
    approaches:
      - {do: "Examine them", skill: medicine, win: "Each cause of death is plain.", fail: "It must be done twice; advance the clock."}
      - {do: "Go through their things", skill: notice, win: "Their clothes and pockets tell the story.", fail: "They also find a child's birthday card; the finder's next test is hard."}
    cost: "The searcher's hands shake for an hour."
    twist: "One of the five left a letter marked “private”. Reading it earns a fallback clue, and shame: the reader's next test is hard."
    move: humanity
    aspects: ["Five New Mattresses", "Torchlight"]
    leads: ["nobody has yet examined the five bodies", "the five bodies could show how they died"]
    hosts: {record: "In the dead captain's pocket", scan: "A wide sweep with the medical #scanner#"}
  aviary:
    kind: talk
    title: "The witness"
    place: "the freighter's galley"
    with: [bird]
    read: "“Put the kettle on,” says somebody in the galley. There is nobody there but a black bird, on top of the cupboards, in a nest of oven gloves. It looks at you, and screams in a man's voice."
    gm: "The mynah, #bird.name#, can repeat the five's last days. He is too frightened to come down."
    approaches:
      - {do: "Coax him with fruit", skill: charm, win: "He eats, and performs.", fail: "He performs, after taking a piece of ear; someone is hurt."}
      - {do: "Climb up to him", skill: agility, win: "He steps onto a wrist.", fail: "The cupboards come down on a #scanner#. He talks from the wreckage."}
    cost: "He learns one of the captain's ruder remarks."
    twist: "He does one of the five saying goodbye to a child. Promise to take him to the family, and he repeats a clue that they missed."
    move: humanity
    aspects: ["Five Voices, One Beak", "Out of Reach"]
    leads: ["somebody is talking in the freighter's galley", "there is one very small life sign in the freighter's galley"]
    hosts: {record: "Lining the birdcage"}
  movers:
    kind: fight
    title: "Handle with care"
    place: "the freighter's office"
    read: "The way to the ship's office is blocked by removal robots, in brown coats. They have run out of furniture to wrap. One measures you with its arms, and pulls out a length of tape."
    gm: "The robots pack anything that has no delivery label. The log and the post are in the office behind them."
    fight: {foe: machines, who: "the removal robots", text: "The removal robots seize anyone unlabelled. If they win, the crew is delivered to the office in crates; advance the clock."}
    approaches:
      - {do: "Print labels for everyone", skill: signals, win: "They are carried in, gently.", fail: "The labels say FLAT-PACK, and the fight starts."}
      - {do: "Go through inside a wardrobe", skill: sneak, win: "It is set down by the desk.", fail: "The door swings open, which starts the fight."}
    cost: "Somebody's #sidearm# is wrapped too well to use for a scene."
    twist: "A robot sets off toward the five with its tape. Whoever stops it is hurt; otherwise the families get parcels."
    move: hurt
    aspects: ["Brown Coats", "Miles of Tape"]
    leads: ["the freighter's log will be in her office", "a message light is blinking in the freighter's office"]
    hosts: {record: "In the office post", scan: "On the office monitor"}
  wardrobes:
    kind: hazard
    title: "Heavy goods"
    place: "Hold One"
    read: "The gravity has failed in Hold One, and ninety wardrobes are drifting about like cattle. High among them, someone has built a hiding place out of tables. Two wardrobes meet, and a bedside cabinet between them bursts."
    gm: "The freighter's mate hid up there for a time, and kept a diary. The wardrobes are in the way."
    approaches:
      - {do: "Jump from one to the next", skill: agility, win: "Like stepping stones.", fail: "They arrive squeezed, and hurt."}
      - {do: "Watch for a gap", skill: notice, win: "The herd parts.", fail: "They get through, and a #communicator# is crushed."}
    cost: "They now owe somebody for eleven wardrobes."
    twist: "The gravity starts to come back, with someone underneath. Whoever stays to save the mate's keepsakes is hurt."
    move: hurt
    aspects: ["Drifting Wardrobes", "A Den of Tables"]
    leads: ["a torch is still burning, high up in Hold One", "the mate's bunk is empty, and a trail of blankets leads to Hold One"]
    hosts: {record: "Tucked into the diary", scan: "On the mate's #scanner#"}
  hull:
    kind: ship
    aboard: true
    title: "Once round the outside"
    place: "the freighter's hull"
    read: "Seen from your bridge, the freighter is half hidden by her own deck cargo, which has come loose. A mile of dining tables turns slowly in the starlight. A sideboard bounces off the #viewscreen#."
    gm: "A close pass would show the outside of Hold Two."
    ship: {hazard: "the cloud of loose furniture", goal: "make a close pass round the freighter"}
    approaches:
      - {do: "Thread the tables", skill: pilot, win: "Not a scratch.", fail: "The pass is made, and a bump hurts someone."}
      - {do: "Shoot a lane clear", skill: shoot, win: "Matchwood.", fail: "The sawdust is slow to clear; advance the clock."}
    cost: "A hatstand is lodged in the hull for good."
    twist: "A wardrobe tumbles toward the ship's aerial. Dodging advances the clock; taking the blow hurts someone."
    move: ship
    aspects: ["A Mile of Dining Tables", "Close Quarters"]
    leads: ["the ship could look at Hold Two from outside", "the freighter's loose deck cargo is hiding the far side of Hold Two"]
    hosts: {scan: "On the ship's sensors", record: "Stored in the freighter's aerial"}
