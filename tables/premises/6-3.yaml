# The spot where a distress call stopped; it is a drill.
names: {tug: ship}
roles:
  medic:
    tags: [medic, visitor]
    about: "volunteer ambulance pilot"
    line: "I know it's a sandbag. I've started now."
    want: "One real patient"
    secret: "Has kept a sandbag, and named it"
    yields: "Told that it was right to come; then talks freely"
    aspect: "Always Turns Out"
opening:
  title: "Forty voices"
  inbound: "An ore tug tumbles out of the dark, straight across your path, with orange light in every window. She fetches up against your docking port, and the clamps catch."
  read: "Forty voices are screaming for help aboard the tug #tug#. You go in with hoses. The flames are orange paper, blown by a fan. The casualties are sandbags, with faces drawn on. On the wall, a scoreboard lights up with the name of your ship."
  aspects: ["Paper Flames", "Something Is Keeping Score"]
  hosts: {scan: "On a long-range scan"}
scenes:
  voices:
    kind: search
    when: early
    title: "The screaming room"
    place: "the tug's radio cabin"
    read: "The screams come from the radio cabin, where forty loudspeakers are stacked round a desk. It is like standing inside a bell. On the desk, some papers are being shaken slowly toward a waste chute."
    gm: "Whoever set up the drill worked at this desk. The noise makes it painful to go in."
    approaches:
      - {do: "Find the right plug", skill: repair, win: "Silence, and the papers.", fail: "They get the papers, and a shock; someone is hurt."}
      - {do: "Walk in and take them", skill: endure, win: "It is only noise.", fail: "They come out with the papers, deaf; their next test is hard."}
    cost: "Everyone shouts for the next hour, without noticing."
    twist: "The stack of speakers topples. Someone is hurt, unless they let it crush a #scanner#."
    move: hurt
    aspects: ["Forty Loudspeakers", "Somebody's Desk"]
    leads: ["the screams are all coming from one cabin on the tug", "the drill must be run from somewhere, and its wires lead to the tug's radio cabin"]
    hosts: {record: "Among the papers", scan: "On the cabin's long-range screen"}
  dummies:
    kind: fight
    title: "Panicking passengers"
    place: "the tug's mess deck"
    read: "The mess deck is full of padded dummies on wheels. Each wears a label: HYSTERICAL, DRUNK, WON'T LEAVE WITHOUT PIANO. Beyond them is a door marked STAFF. All the heads turn."
    gm: "The dummies are built to obstruct rescuers. The organiser's locker is behind the staff door."
    fight: {foe: machines, who: "the dummies", text: "The dummies mob anyone who runs. If they win, they carry the crew through the staff door, and a #sidearm# is lost."}
    approaches:
      - {do: "Order them to the lifeboats", skill: command, win: "They file out.", fail: "They panic, as labelled, and the fight starts."}
      - {do: "Put on labels, and mingle", skill: bluff, win: "Nobody looks twice.", fail: "They overact, which starts the fight."}
    cost: "The piano rolls over somebody's #communicator#."
    twist: "A dummy labelled LOST CHILD takes someone's hand, and won't let go. Bring it, and their next test is hard; prise it off, and the fight starts."
    move: humanity
    aspects: ["Padded, but Heavy", "The Piano Is Real"]
    leads: ["the tug's deck plan shows a room marked STAFF, beyond the mess", "something on wheels is guarding a door on the tug's mess deck"]
    hosts: {record: "In the organiser's locker", scan: "On the staff room's long-range monitor"}
  scorer:
    kind: ship
    aboard: true
    title: "The marker"
    place: "the scoring drone"
    read: "From the bridge you can see what has been watching you: a striped drone, all lenses, hiding behind the tug's funnel. It realises that it has been seen, and bolts into a cloud of spilled ore."
    gm: "The drone has seen things that its owner would never mention. The crew wants its memory."
    ship: {hazard: "the cloud of spilled ore", goal: "catch the scoring drone"}
    approaches:
      - {do: "Chase it through the ore", skill: pilot, win: "It is scooped up.", fail: "It is caught eventually; advance the clock."}
      - {do: "Shoot off its motor", skill: shoot, win: "It drifts in.", fail: "It is stopped, and flying ore hurts someone."}
    cost: "The drone marks them down for the state of the cargo bay."
    twist: "A boulder of ore swings at the ship. Dodging advances the clock; taking the blow hurts someone."
    move: ship
    aspects: ["All Lenses", "Ore Like Hail"]
    leads: ["the scoreboard is sending its marks to something just outside", "a lens is peeping from behind the tug's funnel"]
    hosts: {record: "In the drone's memory", scan: "On the drone's long-range sensors"}
  ambulance:
    kind: talk
    title: "Second on the scene"
    place: "the ambulance boat"
    with: [medic]
    read: "An elderly ambulance boat has docked on the far side of the tug. Its pilot is kneeling over a sandbag, pumping its chest and crying with rage. Sand is coming out."
    gm: "#medic# has been to other drills like this, and knows a good deal, but is too tired and angry to talk."
    approaches:
      - {do: "Help with the patient", skill: medicine, win: "It is stitched up, and #medic# laughs.", fail: "#medic# talks, scathingly; their next test is hard."}
      - {do: "Sit down and listen", skill: charm, win: "It all comes out.", fail: "It takes a flask of tea; advance the clock."}
    cost: "#medic# borrows fuel to get home."
    twist: "#medic# means to give up answering calls, and asks why not. Given a good reason, #medic# stays on call, and treats their next hurt."
    move: humanity
    aspects: ["Sand on the Floor", "Three Nights Without Sleep"]
    leads: ["an ambulance boat has arrived, and its pilot seems to have seen this before", "someone on the rescue channel is saying “not again”"]
    hosts: {gossip: "#medic# says", record: "In the ambulance's radio log", scan: "On the ambulance's long-range finder"}
  props:
    kind: hazard
    title: "The collapsing deck"
    place: "the tug's ore hold"
    read: "The floor of the ore hold falls in with a crash, waits a moment, and winches itself back up. On the far side are the crates that all this scenery came in. A bell rings, and the floor falls in again."
    gm: "The crates' labels could show who sent them. The floor is scenery, but the drop is real."
    approaches:
      - {do: "Run across between falls", skill: agility, win: "With a second to spare.", fail: "They fall, and climb out on the far side, hurt."}
      - {do: "Disconnect the timer", skill: repair, win: "The floor stays up.", fail: "It stays up, after trapping a hand; someone is hurt."}
    cost: "The scoreboard docks ten points for damage to the scenery."
    twist: "The floor sticks open, splitting the party. Waiting advances the clock; going on short-handed makes the next test hard."
    move: isolate
    aspects: ["Falls In Every Minute", "This Way Up"]
    leads: ["the scenery came in crates, which must be in the tug's hold", "something in the tug's hold crashes once a minute, like clockwork"]
    hosts: {record: "In the packing", scan: "On a long-range scan, through the open ore hatch"}
