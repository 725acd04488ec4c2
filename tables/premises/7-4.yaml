# The officers come back aboard; the ship is perfect, and it isn't theirs.
roles:
  steward:
    tags: [worker]
    about: "the officers' steward"
    voice: "Smiles, and sweats."
    line: "Just as you always have it, Captain."
    want: "To get through tea"
    secret: "Has been told what to say, and has lost the second page"
    yields: "Invited to sit down"
    aspect: "Word Perfect"
opening:
  title: "Home again"
  inbound: "Your shuttle has been sitting at the meeting point for ten minutes when the ship comes to fetch you. She has never been early before."
  read: "After two days away in the shuttle, you hang up your coats aboard the #ship#. You put a shoulder to the door that always sticks, and fall through it. The corridor is spotless. The stain has gone from the ceiling. Someone is hurrying to meet you."
  aspects: ["Nothing Sticks", "Too Clean"]
  hosts: {scan: "A sweep of the corridor"}
scenes:
  tea:
    kind: talk
    aboard: true
    when: early
    title: "The usual"
    place: "the wardroom"
    with: [steward]
    read: "Tea is laid in the wardroom. The chipped pot has no chip. The steward pours without spilling, steps back, and watches your first sip like someone defusing a bomb."
    gm: "#steward#, the steward, knows what is going on, and has been told to say that everything is as usual."
    approaches:
      - {do: "Reminisce about something that never happened", skill: bluff, win: "#steward# agrees, sees the trap, and talks.", fail: "It takes an hour of lies; advance the clock."}
      - {do: "Take #steward.possessive# pulse", skill: medicine, win: "#steward# sits down, and talks.", fail: "#steward# talks, after dropping the pot on someone, who is hurt."}
    cost: "#steward# is shaking so much that tea ruins a #communicator#."
    twist: "#steward# begs them not to say who told. If they promise, #steward# whispers what to expect, and their next test passes."
    move: humanity
    aspects: ["No Chip in the Pot", "A Shaking Hand"]
    leads: ["the steward, who can't keep a secret, announces tea in the wardroom", "the steward has called twice from the wardroom, and lost nerve both times"]
    hosts: {gossip: "#steward# blurts out", record: "On a paper under the tray"}
  cabin:
    kind: search
    aboard: true
    title: "The captain's safe"
    place: "the captain's cabin"
    read: "The captain's cabin has everything in the right place, which it never has. The books are in order of height. Behind the picture is the safe, and the usual combination makes it buzz angrily."
    gm: "The crew wants the papers in the safe, but somebody else chose the combination."
    approaches:
      - {do: "Look for worn keys", skill: notice, win: "Four are shiny.", fail: "It opens, and gives a shock. Someone is hurt."}
      - {do: "Tear it out of the wall", skill: force, win: "The back is thinner.", fail: "It takes a great deal of tearing; advance the clock."}
    cost: "The safe's alarm squirts the captain with purple dye."
    twist: "A hand comes to turn down the bed, and tidies away their #scanner#. Chase it, and advance the clock, or lose it."
    move: toys
    aspects: ["Suspiciously Tidy", "The Wrong Combination"]
    leads: ["the ship's papers, in the captain's safe, would say what ship this is", "the computer mentions that the captain's safe was last opened this morning"]
    hosts: {record: "In the safe"}
  walls:
    kind: hazard
    aboard: true
    title: "Behind the panels"
    place: "the space behind the panels"
    read: "You take off a panel, and crawl in where nobody tidies. It is tidy. Some way along, there is a light that shouldn't be there. Behind you, an automatic scrubber fills the #crawlway#, and starts up."
    gm: "Whatever this ship is, it will show from the inside. The crew must reach the far end ahead of the scrubber."
    approaches:
      - {do: "Outcrawl it", skill: agility, win: "By a boot's length.", fail: "They arrive polished, and one is hurt."}
      - {do: "Jam its brushes", skill: repair, win: "It whines, and stops.", fail: "It stops once it has eaten a #sidearm#."}
    cost: "They all smell strongly of lemon."
    twist: "A shutter drops, and traps one officer with the scrubber. Go back, and advance the clock, or that officer is hurt."
    move: isolate
    aspects: ["No Dust at All", "The Scrubber"]
    leads: ["if this ship is a fake, it will show behind the panels", "an unfamiliar hum is coming from behind the panels"]
    hosts: {scan: "A reading inside the wall"}
  door:
    kind: fight
    aboard: true
    title: "Wet paint"
    place: "the door on the lowest deck"
    read: "On the lowest deck is a door where your ship has a drinks machine. Some large hands are standing in front of it, casually, in a row. “Wet paint, Captain,” says one. They close ranks."
    gm: "The room behind holds what the officers aren't meant to see. The sentries will go a long way to keep them out."
    fight: {foe: troops, who: "the sentries", text: "The sentries fight, apologising, if pushed. Beaten, they open up. If they win, the officers are locked in that very room; advance the clock."}
    approaches:
      - {do: "Order them aside", skill: command, win: "Their legs obey.", fail: "They pretend to be deaf; the fight starts."}
      - {do: "Shoot the fire alarm", skill: shoot, win: "They run to their stations.", fail: "It was the light; the fight starts."}
    cost: "The paint really is wet."
    twist: "A sentry expects to suffer for this. If the officers promise to cover for the sentries, their next test passes."
    move: humanity
    aspects: ["A Door Too Many", "A Casual Row"]
    leads: ["the deck plan shows a room on the lowest deck that their ship doesn't have", "an announcement asks officers to avoid the lowest deck, for no reason"]
    hosts: {record: "On a desk in the room", scan: "On a monitor in the room"}
  spin:
    kind: ship
    aboard: true
    title: "Once round the buoy"
    place: "the bridge"
    read: "Every light on the bridge works. There is a survey buoy ahead, among some rocks, which could take a good look at you. You give the helm the usual hard shove, and the ship leaps like a salmon."
    gm: "A close pass would get the buoy's scan of the ship and her surroundings. These controls have none of the slack that the officers are used to."
    ship: {hazard: "the belt of rocks", goal: "pass close to the survey buoy"}
    approaches:
      - {do: "Fly with two fingers", skill: pilot, win: "A perfect pass.", fail: "They pass it backward, and someone is thrown down and hurt."}
      - {do: "Wake the buoy from here", skill: signals, win: "It sends everything.", fail: "It sends a year of weather first; advance the clock."}
    cost: "The buoy reports them for dangerous flying."
    twist: "A hand “accidentally” leans on the helm, and a rock looms. Swerve, and someone is hurt, or stop, and advance the clock."
    move: ship
    aspects: ["No Slack in the Helm", "Rocks"]
    leads: ["a survey buoy nearby could scan this ship from outside", "the hands seem anxious to avoid a survey buoy, which could scan the ship"]
    hosts: {scan: "On the buoy's scan", record: "In the buoy's message log"}
