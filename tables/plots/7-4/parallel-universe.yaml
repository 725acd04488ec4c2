premise: 7-4
idea: parallel-universe
titles: ["Wrong Coats", "The Beatings Will Cease", "Our Better Selves"]
pitch: "The ship is spotless, the hands are brilliant, and they flinch whenever an officer moves."
truth: "The officers' shuttle slipped through a rift, and docked with their ship's twin in another universe. Their doubles slipped the other way. The doubles are cruel, and have brought this ship through a long war without losing a hand. #mate.name#, the senior hand here, saw the swap, heard a newcomer say thank you, and wiped the rift from the charts so as to keep them. The rift can be flown from 21:45 until ten, and then closes for a month. The doubles mean to come home. It is now seven."
choice: "Give these people back their bullies; maroon the bullies, and doom many hands; or buy a promise of mercy with a hostage."
question: "What would you be like, if you had never been forgiven anything?"
prize: "the doubles' black coats, which frighten everybody"
content: [war, death]
themes: [weird, unrest]
traits: [aboard, cutoff, alone]
roles:
  mate:
    title: "#chief#"
    tags: [worker]
    about: "this ship's senior hand"
    voice: "Looks at the floor, just ahead of your boots."
    line: "You said thank you, Captain. It's all over the ship."
    want: "To keep these officers"
    secret: "Has the rift's bearing written on one arm"
    yields: "Asked to think of the other ship's hands; then shows the arm"
    aspect: "Has Tasted Mercy"
  double:
    name: "the Other Captain"
    pronouns: they/them
    tags: [officer, authority]
    about: "the captain's double, by radio"
    voice: "The captain's own voice, very quiet."
    line: "I have been through your drawers. How are you alive?"
    want: "To get back before the next battle"
    secret: "Was kind once, and lost a ship by it"
    yields: "Asked about the lost ship"
    aspect: "Has Not Lost One Since"
  junior:
    title: "#ensign#"
    tags: [officer, visitor]
    about: "a junior on their own ship, by radio"
    voice: "Whispers, while polishing something."
    line: "You've been awfully strict today, Captain."
    want: "The old officers back"
    secret: "Has never done such good work"
    yields: "Given a kind word; then volunteers as hostage"
    aspect: "On Report Eleven Times"
revelations:
  A:
    text: "They have swapped universes with their cruel doubles."
    fallback: "#junior#, on their real ship, gets a call through: “If that's you, who is this, having people flogged?”"
    clues:
      scan: "every atom of this ship spins the wrong way. The officers are the only things from their own universe."
      record: "a punishment list bears the officers' own signatures, on days when they were somewhere else."
  B:
    text: "#mate# has hidden the way back."
    fallback: "#mate# reaches for something, and a sleeve rides up. The arm is inked RIFT, with a bearing."
    clues:
      scan: "the ship's sensors have a blind spot, just where the shuttle came from. #mate# made it today."
      record: "a note from #mate# to all hands says “There is no rift. It does not close at ten. Smile.”"
  C:
    text: "The doubles' skill keeps this crew alive."
    fallback: "An enemy scout sights the ship, asks who is in command, and flees on hearing the name."
    clues:
      scan: "this hull has been patched after forty battles, and its mortuary has never been switched on."
      record: "a war bulletin lists twelve sister ships as lost. This one has not lost a hand."
clock:
  name: "the rift"
  steps:
    - {text: "19:30. A hand drops a spoon, is not punished, and bursts into tears.", optional: true}
    - {text: "20:00. The shuttle is taken to pieces, for cleaning."}
    - {text: "20:40. Each officer is given a hand-knitted scarf.", optional: true}
    - {text: "21:15. An enemy squadron is reported, two days off. The hands look to the officers."}
    - {text: "21:45. The rift flares open. Their own ship is calling through it."}
    - {text: "22:00. The rift closes."}
opening:
  with: [mate]
  log: {any: "Some odd turbulence on the way home. Our orders are to inspect the ship this evening, and report anything unusual.", freeport: "Some odd turbulence on the way home. Our client pays once we have inspected the ship, and reported anything unusual."}
  inbound_log: {any: "Some odd turbulence on the way home. Our orders are to inspect the ship this evening, and report anything unusual.", freeport: "Some odd turbulence on the way home. Our client pays once we have inspected the ship, and reported anything unusual."}
  gm: "It is #mate.formal#, the senior hand, offering a cane, and a stoker who was four seconds late. If the captain plays the tyrant, the hands jump, and the next test passes. If not, everyone wants to shake hands; advance the clock."
  clues:
    A: "Coats were already hanging on their pegs: black ones, in their sizes, with their names in."
scenes:
  mess:
    kind: talk
    key: true
    aboard: true
    title: "Three cheers"
    place: "the mess deck"
    with: [mate]
    read: "The hands are holding a party, from a description. They stand in ranks, each with one balloon. The senior hand is feeding a sheet of paper toward the candles on the cake."
    gm: "#mate# has doctored the day's log, badly, and has decided to burn it. The crew wants that page."
    approaches:
      - {do: "Show them how a party goes", skill: charm, win: "#mate# laughs, and drops the page.", fail: "They get the page after every hand has been thanked; advance the clock."}
      - {do: "Snatch the page", skill: agility, win: "Only singed.", fail: "They get it, and the room dives for cover. Their next test is hard."}
    cost: "A balloon bursts, and a stoker faints into the cake."
    twist: "#mate# asks them outright to stay. A flat no makes their next test hard; a false yes starts the finale with one setback."
    move: humanity
    aspects: ["One Balloon Each", "Braced for a Blow"]
    leads: ["the hands beg to invite them to the mess deck", "#mate# has taken today's log to the mess deck"]
    clues:
      C: "The hands drink the usual toast, with hatred: “The officers. Forty battles, and all of us still here.”"
    hosts: {gossip: "A stoker whispers", record: "On the mess noticeboard"}
  mirror:
    kind: talk
    aboard: true
    title: "Speaking"
    place: "the radio room"
    with: [double, junior]
    read: "A faint call is coming in on your own ship's channel. The picture shows your real bridge, with everyone scrubbing it. In the chair sits the captain, in a better haircut. “Ah,” says the captain. “The amateur.”"
    gm: "The captain's double gives information only to equals. #junior#, a junior from their own ship, is waving a duster behind the chair."
    approaches:
      - {do: "Outstare yourself", skill: command, win: "A nod, and a briefing.", fail: "A briefing, and a list of their faults. Their next test is hard."}
      - {do: "Read #junior.possessive# duster", skill: signals, win: "It is semaphore.", fail: "They read it, slowly; advance the clock."}
    cost: "The double throws the captain's favourite mug out of the airlock, on camera."
    twist: "The double shows them their ship as she could be, and demands obedience. Defiance makes their first finale test hard."
    move: vision
    aspects: ["Your Own Face", "A Faint Signal"]
    leads: ["a faint call is coming in to the radio room, in the captain's voice", "the radio room is ignoring a call on their own ship's channel"]
    clues:
      A: "They learn that both shuttles went through a rift, in opposite directions. It closes at ten."
      B: "The other ship has sent its position nine times. #mate# signed for each message."
    hosts: {scan: "Riding on the signal"}
  drill:
    kind: hazard
    aboard: true
    title: "The evening drill"
    place: "the gun deck"
    read: "A bell rings, and the gun deck bursts into flames. It does this every evening. The hands go through the fire like dancers, in nine seconds. Then they turn, with the stopwatch, because the officers always go last."
    gm: "The doubles' drill uses real fire. The crew wants the doubles' battle diary, which is kept beyond the flames."
    approaches:
      - {do: "Go through it", skill: endure, win: "Forty seconds. The hands look away politely.", fail: "They get there alight, and one is hurt."}
      - {do: "Find the gas tap", skill: science, win: "The hands had never thought of that.", fail: "It flares first, and melts a #scanner#."}
    cost: "The diary's cover is burnt, and so are somebody's eyebrows."
    twist: "A hand goes back into the fire for the stopwatch. Whoever follows is hurt; otherwise the hands blame them, and their next test is hard."
    move: hurt
    aspects: ["Real Fire", "Nine Seconds"]
    leads: ["the officers are expected on the gun deck, where their diary is kept", "a bell summons them to a drill that they have never heard of"]
    clues:
      A: "The diary is in the captain's writing, and describes a war that never happened in their universe."
      C: "Its last entry says: “Real fire today, in battle. Nobody died. They may hate me as much as they like.”"
    hosts: {record: "Tucked in the diary", scan: "On the gun deck's scope"}
changes:
  tea:
    clues:
      A: "“You're not ours. Ours went into a rift, and you came out. Ours throw the cups.”"
      B: "“#mate# rubbed it off the chart, and says that we need only keep you happy until ten.”"
  cabin:
    clues:
      A: "The safe holds the captain's birth certificate, correct in every detail, from a country that never existed."
      C: "Under it are letters from the hands' parents: “We hear that you are a monster. Thank you for keeping our daughter alive.”"
  walls:
    clues:
      B: "The light is a jammer, blanking one patch of sky. It is tied on with #mate.possessive# lanyard."
      C: "Hands have scratched a tally in here: “Battles 40. Floggings 900. Funerals 0.”"
  door:
    add: "They would rather be flogged than lose these officers."
    clues:
      A: "It is a punishment cell, with portraits of the officers, sneering, and scars that they don't have."
      B: "The real chart is hidden here. It shows a rift, closing at ten, crossed out by #mate#."
  spin:
    clues:
      B: "The buoy has been warning the ship of a rift all evening. #mate# told it to be quiet."
      C: "The rocks are the remains of this ship's squadron. She alone came through, by superb handling."
finale:
  title: "Exchange of prisoners"
  with: [double, mate, junior]
  read: "Through a flaring hole in space you see your own dear, dented ship. A shuttle is leaving her, in a perfectly straight line. Behind you, the hands have gathered without orders. One of them is holding your coats."
  gm: "#mate# confesses: the officers swapped with their cruel doubles, who keep this ship alive in a war. A lifeboat will take the officers home. First they can let the doubles by (ending 1, no test), strand them on a habitable moon, or ask for mercy, which will cost some lives too."
  fight: {foe: elite, who: "the doubles", text: "The doubles jump across in suits at the second setback. Beating them is a pass at either approach; losing is ending 1."}
  approaches:
    - {do: "Shoot out their shuttle's steering", skill: shoot, half: "The shuttle starts to drift.", win: "The doubles come down on the moon: ending 2.", fail: "The doubles saw it coming."}
    - {do: "Make the other captain swear to mercy", skill: charm, half: "“If kindness is so safe, send me #junior# to live under it.”", win: "The cane goes out of the airlock: ending 3.", fail: "“I tried that. Sixty died.”"}
  head_start: "For the shot, the bearing on #mate.possessive# arm, which gives the shuttle's course. For mercy, asking about the lost ship in Handout 1."
  setbacks: ["The double addresses the hands, and half snap to attention; the next test is hard.", "The doubles board; the fight starts."]
  breaks:
    distraction: "the doubles stop to correct somebody's posture"
    sympathy: "#junior# thanks the double for the lessons, and means it"
    knowhow: "an officer remembers their own worst habit, and the double has it too"
  cost: "The officers' own coats are left behind."
  twist: "#mate# asks to come with them, and leave the rest. Unless they refuse kindly, the next test is hard."
  move: humanity
  aspects: ["They Think Like You", "A Shrinking Rift"]
  leads: ["#junior# says that the other officers are on their way over", "a flare has lit up a hole in space, with their own ship behind it"]
endings:
  - when: "returns the bullies"
    then: "Everyone goes home. The other ship survives her war, and her hands pay dearly for one happy evening."
    later: "#mate# deserts when the rift reopens, and finds them."
    recap: "The officers swap universes with their cruel doubles, whose skill keeps another #ship# alive in a war. Her hands, treated kindly for once, beg the officers to stay. The officers let the doubles return."
    matter: "the handing back of a ship's company to cruel officers"
    kind: costly
    hook: grudge
    role: mate
    fates: {mate: enemy, double: gone}
  - when: "maroons the doubles"
    then: "The officers go home, and #mate# takes command of a happy ship. In the next battle, a third of the hands die."
    later: "#mate# gets a message across, begging for officers."
    recap: "The officers swap universes with their cruel doubles, whose skill keeps another #ship# alive in a war. The officers maroon the doubles on a moon, to the relief of #mate.formal#, that ship's senior hand."
    matter: "officers for a ship at war in another universe"
    kind: costly
    hook: plea
    role: mate
    fates: {mate: ally, double: enemy}
  - when: "wins a promise"
    then: "The floggings stop, the drill slackens, and six hands die in the next battle. #junior# serves there as hostage until the war ends."
    later: "#junior# comes home on leave, grey-haired, and is owed a great deal."
    recap: "The officers swap universes with their cruel doubles, whose drill keeps another #ship# alive in a war. The doubles swear to show mercy, and take #junior.formal#, one of the crew's own juniors, as surety."
    matter: "back pay for a hostage's service in another universe's war"
    kind: peaceful
    hook: debt
    role: junior
    fates: {mate: ally, double: ally}
  - when: "misses the rift"
    then: "They spend a terrible month at war, and lose half the hands. At home, their ship has won prizes, and nobody smiles."
    later: "#junior# testifies to what “they” did."
    recap: "The officers swap universes with their cruel, brilliant doubles, and find themselves commanding another #ship#, in a long war. The rift closes for a month, with everyone still on the wrong side."
    matter: "a month of cruelty by people with the officers' faces"
    kind: failure
    hook: inquiry
    role: junior
    fates: {double: enemy}
off_script:
  "leave at once": "The rift is too narrow to fly until 21:45."
  "decide to stay": "The doubles keep the crew's own ship. It is ending 4."
  "shoot first": "The hands form a queue, in order of seniority."
  "call for help": "In this universe, #hq# is terrified of them, and agrees with everything."
  "take all the hands home": "The ship won't fit the rift, and their families are here."
handouts:
  standing:
    title: "Standing orders"
    kind: notice
    at: opening
    heading: "Posted in every corridor"
    body:
      - "- Lateness: six strokes."
      - "- Dust: six strokes."
      - "- Humming: four."
      - "- A hatch left open, for any reason, for anyone, however they beg: forty."
      - "- Nobody will mention the Merriweather, my first command, or the sixty who served in her."
    signed: "The Captain"
  log:
    title: "Today's log"
    kind: log
    at: mess
    heading: "Sensor log · Fair copy"
    body:
      - "| Entry | Time | Event |"
      - "| 311 | 18:40 | Officers' shuttle approaching |"
      - "| 312 | 18:41 | Shuttle vanishes |"
      - "| 315 | 18:42 | Shuttle reappears, dirtier |"
      - "| 316 | 18:50 | Pilot says “thank you” to docking control |"
      - "Nothing has been left out of this log, and nothing closes at ten."
    signed: "#mate.full#"
    clues:
      B: "Count the entries: #mate# has removed 313 and 314, which showed where the shuttle came through."
confidant:
  at: mess
  text: "#mate# has never known an officer to care about anything like #matter#. If #pc# talks about it openly, #mate# is ashamed, and hands over the page."
problems:
  1:
    effect: close
    at: mess
    text: "A standing order, in the captain's own writing, forbids officers to enter the mess deck except to punish someone. The door enforces it. Until they name a crime, they can't reach #there#."
    lift: {do: "Accuse the soup of insolence", skill: bluff, win: "The door approves.", fail: "The door stings the liar, who is hurt."}
  2:
    effect: clock
    text: "A commodore whom they have never met is on the radio, trembling, and begs to be told what orders to give them. Unless answered within two scenes, the commodore's apologies advance the clock."
    lift: {do: "Bark something", skill: command, win: "The commodore is so grateful.", fail: "It sounds kind; suspicion makes their next test hard."}
  3:
    effect: tax
    at: mess
    text: "Eleven passengers have been standing in the corridor since Tuesday, because nobody told them that they could stop. Until their legs are seen to, getting past to the mess deck (#there#) advances the clock."
    lift: {do: "Get their knees to bend", skill: medicine, win: "They sit, weeping.", fail: "They topple, and an officer is hurt."}
  5:
    effect: clock
    text: "The computer expects the captain's daily password, which is a threat, and has started locking doors. Unless it is satisfied within two scenes, getting them open advances the clock."
    lift: {do: "Guess it from the worn keys", skill: notice, win: "“Or else.”", fail: "The computer confiscates a #sidearm#."}
  6:
    effect: clock
    text: "Here, #rival.formal# of the #rival_ship# is a gentle soul who brings the hands soup, and is blocking the bow in protest at the officers. Unless moved within two scenes, advance the clock."
    lift: {do: "Apologise for everything", skill: charm, win: "#rival# leaves, astonished.", fail: "#rival# forgives them, at length; their next test is hard."}
