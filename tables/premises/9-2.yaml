# A place held by the enemy; a message must be delivered.
names: {seat: station}
roles:
  veteran:
    tags: [local]
    about: "a petitioner, in the queue for eleven years"
    line: "You'll want to get your name down for a radiator."
    want: "Permission to build a shed"
    secret: "Was called once, and pretended not to hear"
    yields: "Somebody respects the customs of the queue"
    aspect: "Nearly There Now"
opening:
  title: "Please take a ticket"
  inbound: "The #tyrant# capital, a station with engines, is making its yearly tour of the border. A docking arm takes your ship by the scruff."
  read: "#seat#, seat of the #tyrant# Autarch, is nine miles of waiting rooms. Some of the chairs have chimneys. A machine looks at your sealed message, and puts out a ticket like a tongue: 4,006."
  aspects: ["Nine Miles of Chairs", "Your Number Will Be Called"]
  hosts: {scan: "A reading by the ticket machine"}
scenes:
  camp:
    kind: talk
    when: early
    title: "The long-stay chairs"
    place: "the long-stay chairs"
    with: [veteran]
    read: "In Waiting Room 12, people have been here long enough to grow beans. An old hand in slippers is frying something on a radiator. You have stepped over a chalk line, and magazines are being lowered."
    gm: "#veteran# sees everything that passes in the queue. The crew has accidentally pushed in, and must make amends."
    approaches:
      - {do: "Apologise to each person in order", skill: charm, win: "They are offered a bean.", fail: "They are forgiven, after starting again twice; advance the clock."}
      - {do: "Treat the room's bad backs", skill: medicine, win: "Everyone stands up for them.", fail: "#veteran# talks, but their medical kit becomes common property."}
    cost: "They are put on the bean-watering rota."
    twist: "#veteran# wants help with the shed's application. Helping advances the clock; refusing makes the next test hard."
    move: humanity
    aspects: ["The Law of the Queue", "Beans up the Wall"]
    leads: ["an old hand in Room 12 is said to see everything", "a cushion seller recommends asking the queue's oldest inhabitant"]
    hosts: {gossip: "#veteran# has noticed", record: "In the queue's own newspaper"}
  registry:
    kind: search
    title: "The Registry"
    place: "the Registry"
    read: "Shelves climb into the clouds, which are real, and caused by the damp. A copy of every paper on the station ends up here. As you reach the one window, its blind comes down: BACK SOON."
    gm: "The crew wants the files that bear on their message. The clerk is behind the blind, eating a sandwich."
    approaches:
      - {do: "Announce a surprise audit", skill: bluff, win: "The files come on a trolley.", fail: "The files come, against a deposit of one #scanner#."}
      - {do: "Climb the shelves", skill: agility, win: "It is all under M, for Miscellaneous.", fail: "The files come down, with the shelf; someone is hurt."}
    cost: "A file is opened on them, and is already thick."
    twist: "They find a stranger's pardon, signed long ago and never sent. Delivering it advances the clock, but cancels one setback in the finale."
    move: outsource
    aspects: ["Indoor Weather", "Back Soon"]
    leads: ["a sign says that copies of all papers may be seen at the Registry", "a porter passes with a file about them, bound for the Registry"]
    hosts: {record: "In the Registry's copy", scan: "On the Registry's monitoring desk"}
  ushers:
    kind: fight
    title: "Staff only"
    place: "the staff corridor"
    read: "Beyond a door marked STAFF ONLY is a wall of security screens. Then the brass posts that hold the queue ropes pull up their feet, and walk toward you, paying out rope."
    gm: "The screens watch the whole station. The walking posts are its ushers, and tie up anyone who leaves the queue."
    fight: {foe: machines, who: "the ushers", text: "Beaten, the ushers leave the screens unguarded. If they win, the crew spends a while trussed up, facing the screens; advance the clock."}
    approaches:
      - {do: "Form a queue, leading to the screens", skill: command, win: "The ushers rope it off for them.", fail: "Somebody steps out of line; the fight starts."}
      - {do: "Shoot the rope hooks", skill: shoot, win: "The ushers wander off, unattached.", fail: "One hook holds, and the fight starts."}
    cost: "Their ticket is stamped RESTLESS."
    twist: "Fifty petitioners follow them in. Sending them back advances the clock; otherwise the next test is hard."
    move: hurt
    aspects: ["Velvet Ropes", "Keep in Line"]
    leads: ["a cleaner mentions that the screens in the staff corridor see the whole station", "a #scanner# traces every camera here to one staff corridor"]
    hosts: {scan: "On the security screens", record: "In the ushers' incident book"}
  tubes:
    kind: hazard
    title: "Internal post"
    place: "the sorting hall"
    read: "Every message tube on the station empties into one shaft, in a gale. Brass canisters cross it like bullets. In the middle, on a pole, hangs a wire basket marked AUTARCH, URGENT."
    gm: "The basket holds today's most important post. The crew must get out to it through the crossfire."
    approaches:
      - {do: "Learn the rhythm, and walk through", skill: notice, win: "Not a hair is touched.", fail: "They reach it, but a canister hits someone, who is hurt."}
      - {do: "Turn down the pressure", skill: repair, win: "The canisters plop to the floor.", fail: "They get the basket, and are then posted to Room 900; advance the clock."}
    cost: "Somebody's #communicator# is delivered to the Ministry of Fish."
    twist: "A sorter is stranded on the pole. Whoever goes back is hurt; left there, he raises the alarm, and the clock advances."
    move: isolate
    aspects: ["Flying Canisters", "A Permanent Gale"]
    leads: ["the Autarch's post could be read in the sorting hall", "a stray canister lands at their feet, marked “Autarch's basket, sorting hall”"]
    hosts: {record: "In the urgent basket", scan: "On the postmaster's terminal"}
  stack:
    kind: ship
    aboard: true
    title: "The holding pattern"
    place: "the holding pattern"
    read: "The #ship# has been put in a holding pattern with two thousand others, some rusty. Once a lap, it passes fairly near the Autarch's private windows."
    gm: "From the inside lane, the ship could scan the palace end of the station and hear its signals. Nobody gives way."
    ship: {hazard: "the wall of circling ships", goal: "make one lap in the inside lane"}
    approaches:
      - {do: "Cut in", skill: pilot, win: "Two thousand horns, and a clear scan.", fail: "They get the scan, and a bad fright; the next test is hard."}
      - {do: "Fake a lane closure", skill: signals, win: "The lane empties.", fail: "They get the scan, and are reported; the finale starts with one setback."}
    cost: "A bishop's yacht takes their number."
    twist: "The ship ahead runs out of fuel. Giving her some advances the clock; swerving round hurts someone."
    move: ship
    aspects: ["Nose to Tail", "Nobody Gives Way"]
    leads: ["the bridge could scan the palace from the holding pattern", "traffic control wants the #ship# moved, nearer the Autarch's windows"]
    hosts: {scan: "On the ship's sensors", record: "In the palace's intercepted signals"}
