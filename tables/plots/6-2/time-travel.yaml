premise: 6-2
idea: time-travel
titles: ["Prompt Service", "First on the Scene", "Brace, Brace"]
pitch: "The crew reaches a shipwreck in record time. There is nothing there but a teaspoon."
truth: "The accident has not happened yet. At eight tonight the liner #liner#, with 800 emigrants, will drop out of #warp# here and hit the #ship#, which is waiting because of her call. The crash will crack her #drive#, blowing away the dust and throwing the call and some oddments back in time. It will also stop her short of an old minefield that drifted across the lane last week. Its keeper, #keeper.name#, was too ashamed to report that. The liner can't be called at #warp#, and is coming too fast to brake or turn. It is now three o'clock."
choice: "Being rammed stops the liner, but costs the crew's savings, and their ship never flies straight again. Catching her means dropping her hold, with everything the emigrants own."
question: "What did you bring from home that you could not replace?"
prize: "a teaspoon that is five hours older than it should be"
themes: [weird, civilians, thrills]
traits: [aboard]
roles:
  master:
    title: "Captain"
    tags: [authority, visitor]
    about: "the liner's captain"
    voice: "Level and clear, like a safety announcement."
    line: "Who parks in a shipping lane?"
    want: "To land 800 people with their belongings"
    secret: "Is speeding, for a bonus"
    yields: "Played #master.their# own mayday"
    aspect: "Never Once Late"
  keeper:
    tags: [local, worker]
    about: "keeper of the minefield"
    line: "They are all accounted for. I didn't say where."
    want: "To get the mines back before anyone notices"
    secret: "Slept through the night when the moorings broke"
    yields: "Told of the 800 aboard; then hands over the chart"
    aspect: "Nine Thousand Strays"
  steward:
    tags: [worker, visitor]
    about: "a steward from the liner, arrived early"
    voice: "Concussed, and still on duty."
    line: "Was yours the milk or the lemon?"
    want: "To finish serving table nine"
    secret: "Recognises the crew's ship, but is too polite to say"
    yields: "Served tea, for once; then tells everything"
    aspect: "Ahead of the Rest of the Ship"
revelations:
  A:
    text: "The accident happens at eight tonight."
    fallback: "A menu sticks to the hull. It is for tonight's dinner, and has gravy on it."
    clues:
      scan: "the liner's wake shows her far up the lane, undamaged, and due here at eight."
      record: "the liner left port on time, and is not due on this stretch until eight tonight."
  B:
    text: "What the liner hits is the crew's ship."
    fallback: "A bent piece of hull plate appears outside. It bears half the name of the #ship#."
    clues:
      scan: "an echo of the mayday shows two hulls locked together, and one is shaped like the #ship#."
      record: "an automatic collision claim has arrived from the liner, naming the #ship# as the other party."
  C:
    text: "Mines lie across the lane just ahead."
    fallback: "A lump of ice drifts down the lane, and explodes. So do six things near it."
    clues:
      scan: "thousands of small, cold, evenly spaced objects lie across the lane, just beyond the clean patch."
      record: "the local mine keeper has ordered nine thousand new mooring chains, in plain wrapping."
clock:
  name: "eight tonight"
  steps:
    - {text: "16:00. A saucer appears outside, then a bread roll, still warm.", optional: true}
    - {text: "17:00. The mayday gains a sentence: “We have struck a parked vessel.”"}
    - {text: "18:00. Something explodes down the lane. A voice on the radio coughs, to cover it.", optional: true}
    - {text: "19:00. Every #communicator# plays the ship's collision alarm, which is not ringing."}
    - {text: "19:55. The liner drops out of #warp#, whole, and dead on course."}
    - {text: "20:00. The liner ploughs on into the mines."}
opening:
  with: [master]
  log: "We have answered a mayday in nine minutes, which is a record. Our job is to save a liner's 800 emigrants."
  inbound_log: "Our job today is to stand by in the shipping lane, and answer any mayday."
  gm: "The voice is #master.formal#, of the liner, who can't hear replies. The call ends: “Rescue ship, whatever you do, don't move.” Lane Control, seeing no wreck, orders them on. Staying means a fine of 200 #money#. Leaving, except by shuttle, turns the call to screams until they return: advance the clock."
  clues:
    A: "The teaspoon is hot and wet, and engraved “Captain's Dinner”, with tonight's date."
scenes:
  hamper:
    kind: talk
    key: true
    aboard: true
    title: "Table nine"
    place: "the cargo lock"
    with: [steward]
    read: "An airtight dinner trolley has appeared in the cargo lock. Its door slides open. Folded inside is a steward in a white jacket, bleeding from the scalp, who offers you a mint."
    gm: "#steward# crawled into the trolley after the crash, to fill in a form, and is too concussed to make sense. The crew needs the story, and the form."
    approaches:
      - {do: "Treat the concussion", skill: medicine, win: "#steward# sits down, and remembers.", fail: "It comes back slowly; advance the clock."}
      - {do: "Pretend to be table nine", skill: bluff, win: "#steward# chats while serving.", fail: "#steward# chats while pouring tea on a lap; its owner is hurt."}
    cost: "#steward# lays every flat surface aboard for dinner."
    twist: "#steward# asks whether a friend in the galley survived. A kind answer earns the steward's help: the free first pass with #master#."
    move: humanity
    aspects: ["Still on Duty", "Dinner Is Still Hot"]
    leads: ["a dinner trolley has appeared in the cargo lock, and is knocking", "the cargo lock reports a trolley from the liner, with a pulse"]
    clues:
      A: "#steward# had just served the eight o'clock soup. #steward.their# watch shows today's date, and past eight."
    hosts: {record: "In a newspaper lining the trolley"}
  field:
    kind: fight
    when: late
    key: true
    title: "Strays"
    place: "the keeper's boat"
    with: [keeper]
    read: "Down the lane, somebody in a small boat is pushing a black sphere along with a padded pole. Seeing you, the figure tries to hide it behind the boat. Several more spheres turn to look at you."
    gm: "#keeper# is herding stray mines home, and denies it. The keeper's chart shows where they lie. The crew wants a look, without waking the mines' guard drones."
    fight: {foe: machines, who: "the guard drones", text: "The guard drones attack anything noisy. Win or lose, #keeper# then owns up."}
    approaches:
      - {do: "Drift across in spacesuits", skill: sneak, win: "The chart is on the seat.", fail: "A buckle clinks, and the fight starts."}
      - {do: "Order #keeper# to bring it over", skill: command, win: "#keeper# comes, meekly.", fail: "#keeper# drops the pole, which starts the fight."}
    cost: "One small mine follows the crew about, at a distance."
    twist: "#keeper# begs them to leave this out of the log. If they promise, #keeper# holds back the strays, and the finale's second setback does no harm."
    move: humanity
    aspects: ["A Padded Pole", "Light Sleepers"]
    leads: ["a small boat down the lane is poking at something with a pole", "someone down the lane is whispering “come back” on an open channel"]
    clues:
      C: "The chart shows 9,000 mines across the lane, beginning just past the clean patch. Clearing them would take a month."
    hosts: {scan: "On the keeper's long-range sensors", record: "In the keeper's post"}
  dent:
    kind: hazard
    aboard: true
    title: "The dent"
    place: "the port hold"
    read: "The wall of the port hold groans, bulges inward by two metres, and smooths out again. Nothing has touched it. The crates that it shoved are still sliding when it starts to groan again."
    gm: "Echoes of the crash are arriving early. The crew wants to measure the dent while it is there, among sliding cargo."
    approaches:
      - {do: "Hold back the crates", skill: force, win: "There is time for a plaster cast.", fail: "The cast is made, and the holder is hurt."}
      - {do: "Time the bulges", skill: science, win: "They step in between two.", fail: "They get the figures, and a #scanner# is crushed."}
    cost: "A crate of the good coffee is flattened."
    twist: "For a moment, one of them sees this hold open to space, with a #crewman# in it. Clearing the deck advances the clock, and is the free first pass toward ending 1."
    move: vision
    aspects: ["A Dent That Comes and Goes", "Sliding Cargo"]
    leads: ["the port hold reports a large dent, on and off", "something keeps hitting the port hold, and the sensors show nothing"]
    clues:
      A: "The bulges come faster and faster. On a graph, they meet at eight tonight."
      B: "The dent is the shape of a liner's bow. Her name can be read in it, backward."
    hosts: {scan: "A sweep outside, for whatever hit them"}
changes:
  call:
    clues:
      A: "Behind the mayday, a dining-room clock is striking eight, and a radio gives today's date."
      B: "Behind the mayday, the crew's own captain is saying, “She's hit us.”"
  buoy:
    add: "Something exploding nearby set it spinning."
    clues:
      A: "The buoy has not logged the liner at all. She is booked to pass it at eight tonight."
      C: "A splinter in the buoy's side is stamped MINE, NAVAL, DO NOT UNMOOR."
  barge:
    clues:
      A: "#sweeper# knows the liner well, and has never seen her here before eight in the evening."
      C: "#sweeper# has stopped sweeping beyond this patch, since the grit there blew up the other bag."
  wreckers:
    clues:
      B: "The wreckers have netted a scrap of the liner's bow. Crushed into it is a nameplate: #ship#."
      C: "The wreckers sent three probes on down the lane. Each met something round, and exploded."
  claim:
    clues:
      A: "The liner's automatic claim reached the insurers today. It gives the time of loss as 20:00, also today."
      B: "Under “other vessel”, the liner's claim has the crew's own registration number."
finale:
  title: "Brace"
  aboard: true
  with: [master, steward]
  read: "A star up the lane gets brighter, and grows portholes. It is the #liner#, without a scratch, and her band is playing. Her captain asks you to get out of the way."
  gm: "#steward#, a steward thrown back in time, tells them outright: the crash is about to happen, they are what she hits, and there are mines behind them. She can't brake or turn in time. A square hit on their emptied port side will stop her and kill nobody: roll no damage. The #tractor# can stop her only if #master# drops the cargo hold."
  ship: {hazard: "the oncoming liner", goal: "stop the liner short of the mines"}
  approaches:
    - {do: "Line up to be rammed", skill: pilot, half: "The port side is emptied and turned to meet her.", win: "She stops: ending 1.", fail: "The ship swings off line, and someone is hurt."}
    - {do: "Talk #master# into dropping the hold, and catch her", skill: command, half: "The hold is unbolted.", win: "It drops, and the #tractor# grips: ending 2.", fail: "#master# argues; the next test is hard."}
  head_start: "For the ramming, having worked out B beforehand. For the catch, playing #master# the mayday."
  setbacks: ["#master# wrenches uselessly at the helm, and the liner wobbles. The next test is hard.", "A stray mine goes off, and someone is hurt."]
  breaks:
    distraction: "the nearest mines chase off after it"
    sympathy: "#master#, overhearing, stops shouting and follows their directions"
    knowhow: "the liner's bow turns out to have one soft spot, the ballroom"
  cost: "Every cup aboard both ships is broken."
  twist: "A #crewman# has gone back to the port side for a photograph album. Fetching the straggler hurts someone; waiting makes the next test hard."
  move: isolate
  aspects: ["The Band Is Still Playing", "Mines Astern"]
  leads: ["the sensors show something large coming down the lane, on time", "the helm reports dance music from up the lane, getting nearer"]
endings:
  - when: "stays, and is rammed"
    then: "All 800 live, and keep their goods. Straightening the #ship# takes the crew's savings, and she will always pull to port. #master# sends the mayday, word for word."
    later: "#master# claims their ship, as damages for bad parking."
    recap: "The crew answers a mayday from a crash that has not happened yet. To keep the liner of #master.formal#, with 800 emigrants, out of a minefield, they let her ram them."
    matter: "the crew's ship as damages for the dented liner #liner#"
    kind: costly
    hook: claim
    role: master
    fates: {steward: ally, keeper: ally}
  - when: "moves, and catches her"
    then: "The liner stops, unmarked. Her hold sails into the mines, and 800 people will start a colony in evening dress. With no crash, there are two of #steward#."
    later: "The spare #steward# writes: the colony has no tools, and winter is coming."
    recap: "A mayday and a steward, #steward#, arrive from a liner's crash five hours before it happens. The crew has the liner drop her hold, with her emigrants' belongings, and catches her short of a minefield."
    matter: "tools to see the emigrants of the #liner# through winter"
    kind: peaceful
    hook: plea
    role: steward
    fates: {master: ally, steward: ally}
  - when: "fails to stop her"
    then: "The mines take off the liner's bow. The crew spends the night gathering lifeboats, and the count comes out sixty short."
    later: "#master# wants to know what they did with five hours' warning."
    recap: "The crew answers a mayday five hours before the accident, and learns that a liner with 800 emigrants is heading for a minefield. She arrives on time, and they can't stop her."
    matter: "the five hours of warning before the wreck of the #liner#"
    kind: failure
    hook: inquiry
    role: master
    fates: {master: enemy, keeper: gone}
content: [death]
off_script:
  "sit and wait": "Crockery keeps arriving. Advance the clock."
  "shoot the mines": "There are 9,000, and each blast scatters the rest."
  "go to meet the liner": "At #warp# she can't be hailed, boarded or held. She first slows here."
  "call for help": "No ship nearby is both heavy enough and willing."
  "try the obvious tech": "The #transporter# could lift a dozen people in the time. A shuttle is too light to stop her."
handouts:
  notice:
    title: "The ship's particulars"
    kind: notice
    at: opening
    heading: "Lane Control · acknowledgement"
    body:
      - "You are logged at 15:00 as the nearest vessel to the #liner#, 800 aboard. Please check your details."
      - "| Vessel | Registration | Distinguishing marks |"
      - "| #ship# | 4471-K | Port lamp mended with tape |"
      - "Stopping in the lane is permitted for rescues only. Thank you for your promptness."
  slip:
    title: "Accident slip"
    kind: note
    at: hamper
    heading: "#liner# · Report of breakages"
    body:
      - "To be filled in by the steward AT ONCE."
      - "| Item | Cause |"
      - "| Tureen, 1 | Bump |"
      - "| Teaspoon, 1 | Went through a sort of hole |"
      - "| Dining room, 1 | Other ship. Saw it through window. Number ended 71-K. Tape on lamp |"
      - "Breakages will be stopped from wages."
    clues:
      B: "The number and the taped lamp on the slip match the crew's own ship, in Handout 1."
confidant:
  at: hamper
  text: "#steward#, still on duty, asks whether everything is satisfactory. If #pc# grumbles about #matter#, the familiar sound clears the steward's head: no test."
problems:
  1:
    effect: clock
    text: "#regulation# 44 allows ships to stop in a lane only beside a visible wreck, and a robot warden is approaching. Unless it is satisfied within two scenes, getting unclamped advances the clock."
    lift: {do: "Present the teaspoon as the wreck", skill: bluff, win: "It puts a cone beside it.", fail: "It fines them 100 #money#."}
  2:
    effect: tax
    at: field
    text: "#hq# is so pleased with their response time that it wants ship and shuttles lined up for a photograph. Until it is taken, going down the lane (#there#) advances the clock."
    lift: {do: "Pose the ship heroically", skill: pilot, win: "Click.", fail: "The flash dazzles everyone; their next test is hard."}
  3:
    effect: close
    at: hamper
    text: "Their passengers, a first-aid class, have filled the cargo lock (#there#) with camp beds, and will admit only casualties. Nobody gets in until the class is stood down."
    lift: {do: "Examine the class, and pass everyone", skill: medicine, win: "They leave to celebrate.", fail: "Someone is practised on, and hurt."}
  4:
    effect: tax
    at: field
    text: "The #transporter# has started delivering things shortly before they are sent, and then sulks until they are. Until it is reset, getting kit together for a trip down the lane (#there#) advances the clock."
    lift: {do: "Work out what it is owed", skill: science, win: "The books balance.", fail: "It keeps a #scanner#, on account."}
  5:
    effect: clock
    text: "The collision mats keep inflating for no reason, filling corridors. Unless they are let down within two scenes, squeezing about the ship advances the clock."
    lift: {do: "Puncture the master mat", skill: shoot, win: "A long, rude sigh.", fail: "It bursts, and someone is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# came second to the mayday, and is disputing the result on the distress channel. Unless #rival# is pacified within two scenes, the argument advances the clock."
    lift: {do: "Concede a dead heat, graciously", skill: charm, win: "#rival# leaves, to tell people.", fail: "#rival# jams them from spite; the next test is hard."}
borrows: [docking-reflex]
