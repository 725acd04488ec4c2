# The crew's own ship; nobody is behaving normally.
traits: [aboard]
roles:
  liar:
    title: "#ensign#"
    tags: [worker]
    about: "the worst liar aboard"
    voice: "Goes red from the neck up."
    line: "Nothing's the matter. Who told you? Nothing is."
    want: "To be somewhere else"
    secret: "Was told to stay out of the officers' sight"
    yields: "Anyone waits in silence"
    aspect: "A Face Like a Shop Window"
opening:
  title: "Breakfast"
  inbound: "There is a knock. The ship's company has carried the mess table to the officers' corridor, and is waiting to seat you."
  read: "Breakfast on the #ship# is perfect. Every boot is polished, and nobody is late. Somebody has made your favourite, without being asked. All the talk stopped when you appeared, and now everyone is smiling at you. A #crewman# drops a fork, and it is very loud."
  aspects: ["Terribly Kind", "The Talk Stops"]
  hosts: {scan: "A quiet scan under the table"}
scenes:
  cupboard:
    kind: talk
    when: early
    aboard: true
    title: "The weakest link"
    place: "the broom cupboard"
    with: [liar]
    read: "The worst liar aboard has been given a job in a broom cupboard, counting the broom. At the sight of you, the poor soul says “Good morning, everything is normal,” and tries to climb into a bucket."
    gm: "#liar# knows what is going on, and has sworn not to say."
    approaches:
      - {do: "Wait, and look", skill: command, win: "#liar# cracks in eleven seconds.", fail: "#liar# faints first, and tells later; advance the clock."}
      - {do: "Pretend to know already", skill: bluff, win: "“Oh, thank goodness,” says #liar#, and tells.", fail: "#liar# blurts it, and bolts over someone, who is hurt."}
    cost: "Nobody will sit with #liar# at lunch."
    twist: "#liar# begs them to act as if they had heard nothing. Refuse, and the wailing makes their next test hard."
    move: humanity
    aspects: ["One Broom", "Bright Red"]
    leads: ["#liar#, who can't keep a secret, has been hidden in a broom cupboard", "the roster has sent the ship's worst liar to count brooms"]
    hosts: {gossip: "#liar# lets out", record: "Sticking out of a pocket"}
  laundry:
    kind: search
    aboard: true
    title: "Any other business"
    place: "the laundry"
    read: "A sign on the laundry says CLOSED FOR STEAM. Behind it, over the noise of the dryers, a great many people are holding a meeting. A lookout is coming along the corridor, with a tray of tea for you."
    gm: "The meeting will stop if an officer is seen. The crew wants to overhear it."
    approaches:
      - {do: "Go in with the sheets", skill: sneak, win: "They hear it from a basket.", fail: "They hear it, and are put through the wash; someone is hurt."}
      - {do: "Listen through the intercom", skill: signals, win: "Every word.", fail: "They hear it, but feedback gives them away; their next test is hard."}
    cost: "Somebody's #uniform# shrinks."
    twist: "A speaker gets one officer's character badly wrong. If that officer answers back, their next test is hard."
    move: isolate
    aspects: ["Closed for Steam", "A Lookout with a Tray"]
    leads: ["half of the ship's company has gone to the laundry, with no washing", "a chairman's gavel can be heard from the laundry"]
    hosts: {record: "In the minutes", gossip: "A speaker says"}
  guards:
    kind: fight
    aboard: true
    title: "Wet paint"
    place: "the records room"
    read: "Several large guards are standing in front of the records room. They say that it has wet paint. There is no smell of paint. One of them offers to carry you somewhere nicer, and flexes."
    gm: "The guards mean to keep the officers from the ship's records, as gently as possible."
    fight: {foe: troops, who: "the ship's own guards", text: "The ship's own guards grapple anyone who pushes past. Beaten, they stand aside. Winning, they relent, slowly: advance the clock."}
    approaches:
      - {do: "Give a direct order", skill: command, win: "The guards step aside, from habit.", fail: "The guards apologise, and the fight starts."}
      - {do: "Duck between them", skill: agility, win: "The door locks behind.", fail: "They are caught like a ball, which starts the fight."}
    cost: "The guards look so hurt."
    twist: "A guard begs for half an hour's trust. Granting it advances the clock, and opens the door without a test."
    move: hurt
    aspects: ["No Smell of Paint", "Gentle, but Large"]
    leads: ["the records room has been put out of bounds, to officers", "guards have appeared outside the records room, and are acting casual"]
    hosts: {record: "In the ship's records", scan: "On the internal sensors"}
  bridge:
    kind: ship
    aboard: true
    title: "No need to trouble you"
    place: "the bridge"
    read: "On the bridge, a cushion has been put on your chair, and every screen shows a picture of a meadow. The watch says that there is nothing to see. Something bangs along the hull, and they all cough to cover it."
    gm: "The ship is crossing a gravel stream. To see the real screens, the officers must take the controls, and get her through it."
    ship: {hazard: "the gravel stream", goal: "take the controls, and steer clear"}
    approaches:
      - {do: "Take the helm", skill: pilot, win: "The meadows vanish.", fail: "The meadows vanish with a crash, and someone is hurt."}
      - {do: "Get behind the pictures", skill: science, win: "The real readings appear.", fail: "The readings appear, after many more meadows; advance the clock."}
    cost: "The watch applauds, which is worse."
    twist: "The watch begs for the controls back. Refuse, and nobody helps: the next test is hard."
    move: ship
    aspects: ["Pictures of Meadows", "A Cushion on the Chair"]
    leads: ["the bridge keeps saying that there is no need to come up", "the bridge has stopped passing on its sensor reports"]
    hosts: {scan: "On the real screens", record: "In the bridge log"}
  shaft:
    kind: hazard
    aboard: true
    title: "Spit and polish"
    place: "the #crawlway#"
    read: "Even the #crawlway# has been polished. It drops four decks, gleaming, and at the bottom is a heap of things that somebody has tidied out of your sight. The top rung squirts out of your hand."
    gm: "Whatever the officers were not meant to see is down there. The ladder has been waxed."
    approaches:
      - {do: "Wedge, and inch down", skill: force, win: "Slow and safe.", fail: "They arrive too fast; someone is hurt."}
      - {do: "Fish for it from above", skill: notice, win: "The right things come up.", fail: "The things come up, but a #communicator# is lost."}
    cost: "They leave handprints, which will be noticed."
    twist: "Someone kindly shuts the hatch on them. Forcing it leaves someone hurt; waiting advances the clock."
    move: isolate
    aspects: ["Waxed Rungs", "Tidied Away"]
    leads: ["a #crewman# was seen dropping an armful of things down a #crawlway#", "one #crawlway# has a vase of flowers in front of it"]
    hosts: {record: "In the heap", scan: "On a discarded #scanner#"}
