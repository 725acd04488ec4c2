# A colony or an outpost; it has vanished.
names: {colony: town}
roles:
  digger:
    tags: [local, worker]
    about: "well-digger"
    voice: "Shouts, from habit."
    line: "Is that you up there? I said up!"
    want: "#digger.their# family back"
    secret: "Was napping down the well at noon, and feels somehow to blame"
    yields: "Anyone promises to look for the family"
    aspect: "Slept Through the End of the World"
opening:
  title: "Lunch for 412"
  inbound: "A farm drifts out of the dark and nudges your hull: a whole valley under one dome, hills, weather and all, with nobody steering. The name over its ship-sized airlock is #colony#."
  read: "You #beam# into the town square of #colony#. There is bunting. Long tables are laid for a harvest lunch, and the soup is still on the hotplates. Nothing moves but a swing. Then your #communicator# chirps."
  aspects: ["Soup Still Warm", "Too Quiet for a Party"]
  hosts: {scan: "A sweep of the square"}
scenes:
  well:
    kind: talk
    when: early
    title: "Down the well"
    place: "the well"
    with: [digger]
    read: "A rope hangs slack over the lip of the well, and a lunch pail stands by the winch. From a long way down, someone is explaining what they think of practical jokes."
    gm: "#digger#, the well-digger, has been down since morning, and will talk once out. The winch is jammed, and ore in the rock blocks the #transporter#."
    approaches:
      - {do: "Haul #digger# up", skill: force, win: "Up, and talking.", fail: "#digger# is up, the hauler is down. Hauling again advances the clock."}
      - {do: "Talk #digger# through a leg cramp", skill: medicine, win: "#digger# climbs out.", fail: "#digger# arrives with a sprained ankle and must be carried, so the next test is hard."}
    cost: "A #scanner# goes down the well for good."
    twist: "The water starts to rise. Someone must go down to hold #digger# up; their next test is hard."
    move: isolate
    aspects: ["Jammed Winch", "Thirty Metres of Echo"]
    leads: ["somebody is still here, and shouting from the town well", "sensors find one faint life sign, down the town well"]
    hosts: {gossip: "#digger# remembers", scan: "A reading taken down the shaft"}
  office:
    kind: search
    title: "The colony office"
    place: "the colony office"
    read: "One desk, one terminal, one fern in a pot marked GERALD. The printer has been running since noon, and the paper has just reached the door."
    gm: "The day's records are behind the mayor's password, and in ninety metres of printout."
    approaches:
      - {do: "Guess the password", skill: notice, win: "It is GERALD.", fail: "They get in, but the terminal shocks wrong guessers, and one is hurt."}
      - {do: "Feed the printout through a #scanner#", skill: signals, win: "It finds the place.", fail: "It finds the place, and jams for good. That #scanner# is lost."}
    cost: "The terminal prints their names and posts them to #hq#."
    twist: "The printer starts eating a #communicator#. It is lost, unless its owner is hurt saving it."
    move: toys
    aspects: ["Knee-Deep in Printout", "Everything Filed Under Turnips"]
    leads: ["the colony office should have a record of the day", "a terminal in the colony office is still on the air, and logging"]
    hosts: {record: "In the day's printout"}
  barn:
    kind: fight
    title: "Milking time"
    place: "the barn"
    read: "The barn doors bulge, and settle, and bulge. Behind them something heavy has missed two meals and a milking. The bar across the doors begins to crack."
    gm: "Tusked dairy hogs, the size of vans, stand between the crew and the barn camera."
    fight: {foe: beast, who: "the dairy hogs", text: "The dairy hogs charge anyone who comes in without a bucket. Win or lose, they trot off; a defeat advances the clock."}
    approaches:
      - {do: "Restart the milking machine", skill: repair, win: "They queue.", fail: "It starts in reverse, and so does the fight."}
      - {do: "Cross by the rafters", skill: agility, win: "The loft is reached.", fail: "The climber lands astride a hog; the fight starts."}
    cost: "One hog adopts the crew, and follows them loudly."
    twist: "A piglet is about to be trodden on. Whoever saves it is hurt; otherwise its squeal starts the fight."
    move: hurt
    aspects: ["Overdue for Milking", "Creaking Rafters"]
    leads: ["the barn has a security camera, which was running at noon", "sensors show large animals alive in the barn, and a camera watching them"]
    hosts: {record: "Pinned in the herd book", scan: "From the hayloft"}
  mast:
    kind: hazard
    title: "The weather mast"
    place: "the weather mast"
    read: "The mast stands sixty metres over the bean fields, with a recorder blinking at the top. Somebody has borrowed a third of the ladder to hang bunting. The wind gets up."
    gm: "The recorder must be fetched down: its lightning guard scrambles the #transporter#."
    approaches:
      - {do: "Climb it", skill: agility, win: "The recorder comes down.", fail: "It comes down with the climber, who is hurt."}
      - {do: "Unjam its pulley", skill: repair, win: "It glides down.", fail: "It drops into the slurry pit; advance the clock."}
    cost: "The mast leans, and every call to the ship now crackles."
    twist: "The mast starts to topple. Whoever steadies it is hurt; otherwise it smashes greenhouses worth 300 #money#."
    move: hurt
    aspects: ["Missing Rungs", "A View of Everything"]
    leads: ["the recorder on the weather mast is still sending its call sign", "the weather mast overlooks the whole valley, and must have seen what happened"]
    hosts: {scan: "On the recorder", record: "In the mast's message relay"}
  flyover:
    kind: ship
    aboard: true
    title: "A low pass"
    place: "the air over the fields"
    read: "From the bridge of the #ship#, the valley is a green stamp under a haze of crop-dusting drones. Nobody has told them to stop. They turn toward you together, nozzles first."
    gm: "A proper search means flying low. The crop dusters take the ship for an aphid."
    ship: {hazard: "the swarm of crop dusters", goal: "make one slow pass over the valley"}
    approaches:
      - {do: "Fly through them", skill: pilot, win: "One clean pass.", fail: "The pass is made, but spray coats the sensors, and the next test is hard."}
      - {do: "Send the end-of-shift signal", skill: signals, win: "They go home.", fail: "They finish the job first; advance the clock."}
    cost: "The ship smells of sheep dip for a month."
    twist: "A drone gets into the air intakes, still spraying. Flushing it out advances the clock; ignoring it makes the next test hard."
    move: ship
    aspects: ["Zealous Crop Dusters", "No Room to Turn"]
    leads: ["the ship could search the whole valley in one low pass", "tracks too faint to see on foot would show from the ship, flown low"]
    hosts: {scan: "On the ship's sensors", record: "In the drones' work log"}
