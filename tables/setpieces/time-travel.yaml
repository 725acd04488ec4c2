# Second threads: a small accident with time.
- id: last-tuesday
  text: "Everyone has a bruise that nobody remembers getting. They get it, last Tuesday, in #there#, a slip in time unconnected with the rest."
  scene:
    kind: ship
    aboard: true
    title: "Last Tuesday"
    read: "You blink, and it is last Tuesday. You are on the bridge, holding the same sandwich. You remember what comes next: a small bump, which nobody looked into. On the #viewscreen#, a whirlpool is opening."
    gm: "They clipped a time eddy, and their minds have snapped back to it. They return, to the instant that they left, once the ship hits it exactly as before. Meanwhile the sensors can see through it, to today."
    ship: {hazard: "the time eddy", goal: "have the same accident again"}
    approaches:
      - {do: "Repeat the bad steering", skill: pilot, win: "Bump. Everyone gets the bruise.", fail: "It takes three tries, and they return late; advance the clock."}
      - {do: "Work out the angle", skill: science, win: "A perfect accident.", fail: "The calculator keeps Tuesday's head cold."}
    cost: "Any warning that they leave themselves gets used as a coaster."
    twist: "Somebody could unsay a thing that they said that day. Ask what."
    move: vision
    aspects: ["The Same Sandwich", "History Needs a Bump"]
    leads: ["that bruise has started to fade backwards", "everyone can suddenly taste last Tuesday's lunch"]
    hosts: {scan: "Seen through the eddy, today gives a clear reading", record: "Through the eddy comes a scrap dated later than Tuesday"}
- id: museum
  unless: [captive, cutoff]
  text: "Small brass labels have been appearing on the ship's furniture. Their owners, who have no bearing on the main affair, arrive in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Please do not touch the crew"
    read: "A velvet rope has appeared round the captain's chair. Beyond it, #android.s# in brown coats are wrapping the helm in tissue paper. “Ignore us,” says one, “we're from the museum.” It unplugs something, and the ship tilts."
    gm: "They collect ships, five centuries on, just before each is lost. They have misread a date, and want another vessel of this name. They apologise and go once it is proved."
    ship: {hazard: "the dismantled helm", goal: "keep the ship out of a museum"}
    fight: {foe: troops, kin: android, who: "the museum's porters", text: "They pack anyone who resists."}
    approaches:
      - {do: "Find the error in their catalogue", skill: notice, win: "Everything is put back.", fail: "It is, in the wrong order; advance the clock."}
      - {do: "Pass the ship off as a reproduction", skill: bluff, win: "They leave in disgust.", fail: "They keep the captain's chair, which is good."}
    cost: "Someone reads their own label."
    twist: "A porter asks the most junior officer for an autograph."
    move: outsource
    aspects: ["Wrapped in Tissue", "Wrong Ship, Probably"]
    leads: ["a tag reading LOT 40 has appeared on somebody's wrist", "the bridge reports that its floor has been catalogued"]
    hosts: {scan: "The exhibit's display, “Their Last Readings”, shows", record: "In the catalogue, among documents of the period"}
- id: own-torpedo
  unless: [captive]
  text: "There is a fresh hole in the galley, and no sign of what made it. This side puzzle is explained, backwards, in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Effect and cause"
    read: "The hole in the galley closes. A #torpedo# backs out of it, unexploding, and sails away tail first toward your own launcher. It has your serial number. The firing button starts to blink."
    gm: "A practice round is living backwards. It must be fired, by them, at the moment when it reaches the tube, or it will exist twice in one place. Its camera has already seen the next hour."
    ship: {hazard: "the backwards #torpedo#", goal: "fire a shot that has already landed"}
    approaches:
      - {do: "Fire on the exact beat", skill: shoot, win: "It never happened.", fail: "Slightly late: the launcher is welded shut for today."}
      - {do: "Line the tube up behind it", skill: pilot, win: "It slides home.", fail: "The ship relives the attempt until it works; advance the clock."}
    cost: "Lunch has been uncooked."
    twist: "Chalked on its side is SORRY, in the writing of someone present."
    move: ship
    aspects: ["Tail First", "Already Fired"]
    leads: ["the bridge has logged the all-clear, and expects the alarm shortly", "a bang is due, having already echoed"]
    hosts: {scan: "Its camera, played in reverse, shows", record: "Its receiver has stored something that they have yet to find"}
- id: late-for-the-war
  unless: [captive, cutoff]
  content: [war, death]
  text: "An antique call sign keeps asking for the way to a battle. It is a stray from another century, and another story: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Reinforcements"
    read: "A warship out of a school history book falls from a hole in space, paint still wet. Her captain looks about nineteen. “Are we in time?” he asks. “They said that it all depends on us.”"
    gm: "The battle was two hundred years ago, and was won without them. The hole closes in ten minutes. Going back, they die in it; staying, they have nobody. He will take the crew's advice."
    ship: {hazard: "the hole in time", goal: "settle where the old ship belongs"}
    fight: {foe: warship, kin: human, single: true, who: "the antique warship", text: "Told too bluntly, he takes them for the enemy."}
    approaches:
      - {do: "Tell him how it came out", skill: charm, win: "He believes them, and asks what to do.", fail: "He wants proof; advance the clock."}
      - {do: "Hold the hole open while his crew votes", skill: science, win: "Half stay.", fail: "All stay, and the sensors are scorched."}
    cost: "They are handed ninety letters to deliver."
    twist: "His surname is the same as one of theirs."
    move: humanity
    aspects: ["Two Centuries Late", "A Closing Hole"]
    leads: ["somebody is signalling in a code last used at school", "a bugle call is coming from an empty part of the sky"]
    hosts: {scan: "His lookouts, expecting an ambush, have charted everything", record: "His wireless room took this for an enemy cipher"}
