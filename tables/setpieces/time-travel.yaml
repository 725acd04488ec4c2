# Second threads: a small accident with time.
- id: last-tuesday
  text: "Everyone has a bruise that nobody remembers getting. A slip back to last Tuesday, unconnected with the main mystery, explains it in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Last Tuesday"
    read: "You blink, and it is last Tuesday. You are on the bridge, holding the same sandwich. You remember what comes next: a small bump, which nobody looked into. On the #viewscreen#, a whirlpool is opening."
    gm: "A time eddy has pulled the crew's minds back to the day that the ship hit it. Hitting it again, exactly as before, returns them to the instant that they left."
    ship: {hazard: "the time eddy", goal: "have the same accident again"}
    approaches:
      - {do: "Repeat the bad steering", skill: pilot, win: "Bump. Everyone gets the bruise.", fail: "It takes three tries, and they return late; advance the clock."}
      - {do: "Work out the angle", skill: science, win: "A perfect accident.", fail: "They hit too hard; whoever did the sums is hurt."}
    cost: "Any warning that they leave themselves gets used as a coaster."
    twist: "Somebody puts down the sandwich. History wobbles: the next test is hard."
    move: vision
    aspects: ["The Same Sandwich", "History Needs a Bump"]
    leads: ["that bruise has started to fade backwards", "everyone can suddenly taste last Tuesday's lunch"]
    hosts: {scan: "Through the eddy, the sensors read today", record: "Through the eddy, today's radio traffic"}
- id: museum
  unless: [captive, cutoff]
  text: "Small brass labels have been appearing on the ship's furniture. Their owners, who have no bearing on the main affair, arrive in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Please do not touch the crew"
    read: "A velvet rope has appeared round the captain's chair. Beyond it, #android.s# in brown coats are wrapping the helm in tissue paper. “Ignore us,” says one, “we're from the museum.” It unplugs something, and the ship tilts."
    gm: "The porters collect ships, five centuries on, just before each is lost. They have misread a date, and want another vessel of this name. They apologise and go once it is proved."
    ship: {hazard: "the dismantled helm", goal: "keep the ship out of a museum"}
    fight: {foe: troops, kin: android, who: "the museum's porters", text: "The porters pack anyone who resists. Beaten, they leave; losers are returned with apologies, advancing the clock."}
    approaches:
      - {do: "Find the error in their catalogue", skill: notice, win: "Everything is put back.", fail: "It is, in the wrong order; advance the clock."}
      - {do: "Hide the nameplate", skill: sneak, win: "The porters leave, baffled.", fail: "The porters leave, keeping someone's #scanner# for the shop."}
    cost: "They must buy a guidebook."
    twist: "A porter wants the most junior officer's autograph, and #sidearm#. Both go."
    move: outsource
    aspects: ["Wrapped in Tissue", "Wrong Ship, Probably"]
    leads: ["a tag reading LOT 40 has appeared on somebody's wrist", "the bridge reports that its floor has been catalogued"]
    hosts: {scan: "The sensors, half wrapped, still report", record: "A porter lets slip something from today's archives"}
- id: own-torpedo
  unless: [captive]
  text: "There is a fresh hole in the galley, and no sign of what made it. It is separate from the main mystery, and explained in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Effect and cause"
    read: "The hole in the galley closes. A #torpedo# backs out of it, unexploding, and sails away tail first toward your own launcher. It has your serial number. The firing button starts to blink."
    gm: "A practice round is travelling backwards in time. The crew must press the firing button just as it re-enters the tube, or it explodes there. Its camera and receiver can then be read."
    ship: {hazard: "the backwards #torpedo#", goal: "fire a shot that has already landed"}
    approaches:
      - {do: "Fire on the exact beat", skill: shoot, win: "It never happened.", fail: "Slightly late: the bang leaves the gunner hurt."}
      - {do: "Calculate the moment, and set a timer", skill: science, win: "The round slides home.", fail: "The ship relives the attempt until it works; advance the clock."}
    cost: "Lunch has been uncooked."
    twist: "A burn arrives ahead of its cause: someone is hurt."
    move: ship
    aspects: ["Tail First", "Already Fired"]
    leads: ["the bridge has logged the all-clear, and expects the alarm shortly", "a bang is due, having already echoed"]
    hosts: {scan: "In passing, the round's sensors caught", record: "In passing, the round's receiver overheard"}
- id: late-for-the-war
  unless: [captive, cutoff]
  content: [war, death]
  text: "An antique call sign keeps asking for the way to a battle. This stray from another century, unconnected with today's mystery, appears in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Reinforcements"
    read: "A warship out of a school history book falls from a hole in space, paint still wet. Her captain looks about nineteen. “Are we in time?” he asks. “They said that it all depends on us.”"
    gm: "The battle was two hundred years ago, and was won without him. The hole closes in ten minutes. Going back, his people die; staying, they have nobody. He wants advice."
    ship: {hazard: "the hole in time", goal: "settle where the old ship belongs"}
    fight: {foe: warship, kin: human, single: true, who: "the antique warship", text: "Told too bluntly, he attacks. Beaten, he stays; winning, he goes back, and repairs advance the clock."}
    approaches:
      - {do: "Tell him how it came out", skill: charm, win: "He believes them, and asks what to do.", fail: "He wants proof; advance the clock."}
      - {do: "Wedge the hole open while his people vote", skill: pilot, win: "Half stay.", fail: "All stay; scorched sensors make the next test hard."}
    cost: "They are handed ninety letters to deliver."
    twist: "He has one officer's surname. Working out the cousins advances the clock."
    move: humanity
    aspects: ["Two Centuries Late", "A Closing Hole"]
    leads: ["somebody is signalling in a code last used at school", "a bugle call is coming from an empty part of the sky"]
    hosts: {scan: "Scanning the hole, they also pick up", record: "He overheard this, and took it for cipher"}
