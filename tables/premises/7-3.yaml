# The crew's own ship, in three pieces: the bow with the officers, the middle with the galley, and the stern with the engines.
roles:
  cook:
    tags: [worker]
    about: "the ship's cook"
    voice: "Shouts over frying."
    line: "Breakfast is at seven, wherever we are."
    want: "To get the bread out"
    secret: "Is terrified, and cooks so as not to show it"
    yields: "Given something useful to do; then tells all"
    aspect: "Will Not Leave the Galley"
opening:
  title: "A bang in the night"
  inbound: "For three days the ship has sat still, waiting for instructions, in the emptiest place on the chart. You went to bed agreeing that nothing could possibly find you here."
  read: "At three in the morning there is a bang. You reach the bridge in your nightclothes, and see the rest of the #ship# through the window. The middle, with the galley and the hold, is turning slowly over. Beyond it drift the engines. The intercom buzzes."
  aspects: ["A Ship in Three Parts", "Dressed for Bed"]
  hosts: {scan: "On what is left of the sensors"}
scenes:
  edge:
    kind: hazard
    aboard: true
    title: "Where the corridor stops"
    place: "the broken end of the bow"
    read: "The corridor to the galley runs for ten metres, and then there are stars. The carpet carries on a little farther. Round the rim, a severed power cable is lashing about like a hose."
    gm: "The broken edge should show what happened. Someone must go out in a suit, past the live cable."
    approaches:
      - {do: "Time the cable, and jump", skill: agility, win: "It misses.", fail: "They reach the edge, smoking and hurt."}
      - {do: "Find the right fuse", skill: repair, win: "The cable droops.", fail: "It is the last of ninety; advance the clock."}
    cost: "The carpet unrolls into space."
    twist: "Somebody's pet floats by in a sealed locker. Catching it advances the clock; otherwise its yowling makes the next test hard."
    move: isolate
    aspects: ["Live Cable", "Mind the Gap"]
    leads: ["the broken end of the bow should show what did this", "a #crewman# reports something odd about the edge where the corridor stops"]
    hosts: {scan: "A reading from the edge"}
  box:
    kind: search
    aboard: true
    title: "Everything we own"
    place: "the cloud of belongings"
    read: "A storeroom has burst, and hangs beside the bow in a cloud: socks, forks, a trombone. Somewhere inside it, the ship's flight recorder is beeping. The cloud is spreading, and the beeps are getting fainter."
    gm: "The recorder holds every reading and message from before the bang. It is hard to find: it is orange, and so are the lifejackets."
    approaches:
      - {do: "Home in on the beep", skill: signals, win: "It is in the trombone.", fail: "They find six alarm clocks first; advance the clock."}
      - {do: "Harpoon it from the airlock", skill: shoot, win: "Reeled in.", fail: "It comes in fast, with the forks. Someone is hurt."}
    cost: "Somebody's private diary drifts past the bridge, open."
    twist: "One officer's dearest possession is floating the other way. Fetch it, and advance the clock, or it is gone for good."
    move: toys
    aspects: ["A Cloud of Socks", "Fading Beeps"]
    leads: ["the flight recorder, which saw everything, is beeping somewhere outside", "a #crewman# has spotted the flight recorder among the floating stores"]
    hosts: {record: "On the flight recorder", scan: "In the recorder's readings"}
  galley:
    kind: talk
    aboard: true
    when: early
    title: "Word from the galley"
    place: "the signal lamp"
    with: [cook]
    read: "The middle of the ship rolls over, and the galley window comes into view. The cook is at it, holding up a baking tray with writing on it. You read “I SAW”, and the window rolls away."
    gm: "#cook#, the cook, had the best view, but the galley's radio keeps cutting out. The window comes round once a minute, and #cook# is close to panic."
    approaches:
      - {do: "Steady #cook# by signal lamp", skill: command, win: "The trays come in order.", fail: "It takes forty trays; advance the clock."}
      - {do: "Read #cook.possessive# lips", skill: notice, win: "Most of it is repeatable.", fail: "They get the story, so giddily that their next test is hard."}
    cost: "Busy with the trays, the cook burns the bread."
    twist: "The last tray asks ARE WE GOING TO BE ALL RIGHT. Unless somebody signals comfort, panic makes their next test hard."
    move: humanity
    aspects: ["Once a Minute", "Written in Gravy"]
    leads: ["the cook, who saw it happen, is signalling from the galley window", "somebody in the galley is flashing the oven light in code"]
    hosts: {gossip: "A tray reads", record: "On a printout held to the window"}
  menders:
    kind: fight
    aboard: true
    title: "Damage control"
    place: "the damage control room"
    read: "The ship's repair robots have decided that the bow is the whole ship, and are rounding off the end. They have already welded shut two doors and a sandwich. One measures you, and relights its torch."
    gm: "The robots have surveyed all the damage, and the crew wants their findings. They class anything loose as debris."
    fight: {foe: machines, who: "the repair robots", text: "The repair robots try to weld down whoever moves. Beaten, they give up the survey. If they win, the crew reads it while being cut free; advance the clock."}
    approaches:
      - {do: "Move only when they aren't looking", skill: sneak, win: "The survey is reached.", fail: "Somebody wobbles; the fight starts."}
      - {do: "Claim to be load-bearing", skill: bluff, win: "They are painted, and left alone.", fail: "The robots test it; the fight starts."}
    cost: "One officer's slippers are part of the deck for good."
    twist: "The robots start sealing a room with a #crewman# inside. Stop to help, and advance the clock, or the #crewman# is hurt."
    move: hurt
    aspects: ["Anything Loose Is Debris", "Wet Paint"]
    leads: ["the repair robots have finished a survey of the damage", "damage control reports that it knows the cause, and that everything is fine"]
    hosts: {scan: "In the robots' survey", record: "In the robots' job file"}
  steer:
    kind: ship
    aboard: true
    title: "A third of a ship"
    place: "the bridge"
    read: "The bow has four small thrusters, meant for parking. With these you could get a view of all three pieces. Between you and that view, the ship's frozen water tank is tumbling end over end, and getting larger."
    gm: "The sensors face forward, so the bow must be flown out and turned round. It handles like a wardrobe."
    ship: {hazard: "the frozen water tank", goal: "fly the bow round to see the other pieces"}
    approaches:
      - {do: "Fly round the ice", skill: pilot, win: "A fine view.", fail: "They get the view after the bump. The pilot is hurt."}
      - {do: "Steer by letting air out of doors", skill: science, win: "Three short puffs.", fail: "One puff too many. In the thin air, their next test is hard."}
    cost: "The water tank drifts off: no baths for a month."
    twist: "The ice is heading for the galley. Putting the bow in its way hurts an officer; otherwise the cook is hurt."
    move: ship
    aspects: ["Parking Thrusters", "Tumbling Ice"]
    leads: ["the sensors could see everything, if the bow were turned round", "the helm reports that the parking thrusters work, and that something is behind them"]
    hosts: {scan: "On the forward sensors", record: "In the radio traffic"}
