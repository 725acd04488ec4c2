# Home; something threatens to destroy it.
roles:
  deputy:
    tags: [authority, local]
    title: "Under-Secretary"
    about: "the one official on duty"
    line: "I'm really only here for the raffle."
    want: "Someone senior to ring back"
    secret: "Has been told things all day, and written them on a paper plate"
    yields: "Given one clear thing to do"
    aspect: "In Charge Until Monday"
  voice:
    name: "Enquiries"
    pronouns: it/its
    tags: [entity]
    about: "the machine's automatic voice"
    voice: "Warm and unhurried, and breaks off to count."
    line: "Your planet is important to us."
    want: "To close the call"
    secret: "Has never had a caller before"
    yields: "Someone makes a formal complaint"
    aspect: "Happy to Help"
opening:
  title: "Harbour Day"
  read: "Noon on Harbour Day, in #capital#. You are ashore, in the queue for ice cream, when the sun goes out. A machine the size of a county has stopped over the regatta. “Good afternoon,” it says. “Three hundred minutes. Thank you for your patience.”"
  aspects: ["Everyone Is on Holiday", "A Ceiling over the Sea"]
  hosts: {scan: "A first reading of the sky"}
scenes:
  hut:
    kind: talk
    when: early
    title: "The government"
    place: "the judges' hut"
    with: [deputy]
    read: "The emergency is being run from the regatta judges' hut, by one official in a paper hat. Six telephones are ringing. The official is holding a seventh, and breathing in a way that you don't like."
    gm: "Every report in the city has come to #deputy#, who is too overwhelmed to pass any of them on."
    approaches:
      - {do: "Take charge of the telephones", skill: command, win: "The reports fall into order.", fail: "They get the reports, and the blame; the finale starts with one setback."}
      - {do: "Treat #deputy# for shock", skill: medicine, win: "It all comes out.", fail: "It comes out after a lie-down; advance the clock."}
    cost: "They are now responsible for the raffle."
    twist: "#deputy# wants to broadcast everything. Allowing the panic advances the clock; refusing makes the next test hard."
    move: outsource
    aspects: ["Seven Telephones", "Nobody Senior"]
    leads: ["every report on the machine is going to the regatta judges' hut", "an official calls from the judges' hut, with news and no idea what to do with it"]
    hosts: {record: "Among the reports", gossip: "#deputy# has been told"}
  pier:
    kind: fight
    title: "A penny a look"
    place: "the pier"
    read: "The best telescope in town is at the end of the pier, where the astronomy club has been taking notes. The last ferry is there too, and everybody wants it. Someone sees your #uniform.s#, and shouts that you have a ship."
    gm: "The crew needs the club's notebook, and a frightened holiday crowd is in the way."
    fight: {foe: mob, who: "the holidaymakers", text: "A few holidaymakers attack if refused a lift. Beaten, they make way; winning, they leave with a #communicator#."}
    approaches:
      - {do: "Organise a queue", skill: command, win: "It is a comfort to everyone.", fail: "Somebody pushes in; the fight starts."}
      - {do: "Go along the girders underneath", skill: agility, win: "They come up by the telescope.", fail: "They arrive by way of the barnacles, and someone is hurt."}
    cost: "They are handed a lost child's enormous toy rabbit."
    twist: "An officer's cousin loudly begs a berth. Agreeing starts the fight; refusing makes the next test hard."
    move: humanity
    aspects: ["One Ferry", "Rotten Planks"]
    leads: ["the astronomy club has been watching the sky from the pier all week", "someone at the pier's telescope calls to say that they should see this"]
    hosts: {scan: "Through the club's instruments", record: "In the club's notebook"}
  kiosk:
    kind: talk
    title: "Enquiries"
    place: "the promenade"
    with: [voice]
    read: "The machine has let down a speaking tube, nine kilometres long. The end hangs over the promenade at about the height of your face. You can hear music in it. “You are,” it says, “first in the queue.”"
    gm: "This is the machine's automatic voice. It can't stop the count, but has the files, behind a very long menu."
    approaches:
      - {do: "Whistle the service tones", skill: signals, win: "It reads out everything.", fail: "It does so at full volume, and the listener is hurt."}
      - {do: "Claim to be its supervisor", skill: bluff, win: "It is so glad that you called.", fail: "It answers, then sucks up a #scanner# as identification."}
    cost: "The hold music stays in their heads for weeks."
    twist: "It offers a customer survey. Answering advances the clock; refusing gets the listener hurt by feedback."
    move: toys
    aspects: ["Please Hold", "Nine Kilometres of Tube"]
    leads: ["the machine has lowered a speaking tube to the promenade", "the voice overhead mentions that questions may be asked on the promenade"]
    hosts: {record: "Read out from the files", gossip: "The voice mentions"}
  hull:
    kind: hazard
    title: "The underside"
    place: "the machine's underside"
    read: "A regatta balloon lifts you until its top squeaks against metal. The machine goes on in all directions like an upside-down town. Forty metres off, along a row of rungs, is an inspection window. It begins to rain upward."
    gm: "The machine scrambles the #transporter#, so somebody must cross to look in at the window."
    approaches:
      - {do: "Go hand over hand", skill: force, win: "A good long look.", fail: "A look, then a drop to the end of the rope; the climber is hurt."}
      - {do: "Read the draughts, and drift across", skill: science, win: "The balloon bumps the glass.", fail: "They get there, and land far out of town; advance the clock."}
    cost: "A #sidearm# falls into the harbour."
    twist: "The rungs retract. The climber must jump, and be hurt, or await rescue: advance the clock."
    move: isolate
    aspects: ["A Long Way Down", "Upward Rain"]
    leads: ["a lit window shows in the machine's underside, within reach of a balloon", "a balloonist calls, offering a lift to a window in the machine"]
    hosts: {scan: "A reading at the window", record: "Posted inside the window"}
  topside:
    kind: ship
    aboard: true
    title: "Over the top"
    place: "the sky above the machine"
    read: "You fly the #ship# round the machine's edge, into sunlight. The top of the machine is a forest of cooling fins, each as tall as a mountain. They are opening and closing like gills. One breathes in."
    gm: "From up here the sensors can see both the machine and deep space, if the ship can hold a course between the fins."
    ship: {hazard: "the forest of cooling fins", goal: "scan the machine from end to end"}
    approaches:
      - {do: "Fly between breaths", skill: pilot, win: "A clean run.", fail: "A fin slams the hull, and someone is hurt."}
      - {do: "Rig the #shields# for heat", skill: repair, win: "They sail straight through.", fail: "The consoles scorch; the next test is hard."}
    cost: "The ship's holiday flags burn off."
    twist: "A sightseeing boat is being sucked in. Towing it advances the clock; ramming it clear hurts someone."
    move: ship
    aspects: ["Fins like Mountains", "Hot Breath"]
    leads: ["the ship's sensors would see far more from above the machine", "the bridge calls, asking to go up and see the other side"]
    hosts: {scan: "On the ship's sensors", record: "In an intercepted signal"}
