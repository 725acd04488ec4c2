premise: 8-2
idea: first-contact
titles: ["Six of One", "Body of Men", "All Together Now"]
pitch: "The six new recruits work beautifully together. When one stubs a toe, they all hop."
truth: "The six recruits are one creature with six bodies. It is #six.name#, first explorer of the #folk#, and it copied its looks from a recruiting poster. It assumes that the crew is one animal too, a sick one that argues with itself, and has come to nurse it. #clerk.name#, the recruiter, lent the ship all six on trial, but has sold five postings on other ships, which sail at two. If its bodies get a few miles apart, it dies, but it thinks that a posting is a prize. It is now eleven."
choice: "Keeping it whole means giving five old hands to the other ships. Sending it home in disgrace ends its people's exploring."
question: "Which of the people at this table could you least do without?"
prize: "the explorer's case notes, which any museum would want"
themes: [weird, orders]
traits: [aboard]
content: [death]
names: {folk: people}
roles:
  six:
    kin: new
    pronouns: it/its
    tags: [diplomat]
    about: "an explorer with six bodies"
    voice: "One mouth starts a sentence, and another ends it."
    line: "Does it hurt, having so many opinions?"
    want: "To cure the crew, and go home with a friend"
    secret: "If it fails, its people won't send another"
    yields: "Shown that the crew are separate people; then will testify"
    aspect: "Has Never Been Apart"
  clerk:
    tags: [trader, visitor]
    about: "the hiring hall's recruiter"
    line: "One each. It's only fair."
    want: "Five hands delivered by two"
    secret: "Has been paid by all five ships"
    yields: "The creature swears that it is one person"
    aspect: "Paid by the Head"
  hand:
    title: "#chief#"
    tags: [worker]
    about: "the ship's longest-serving hand"
    voice: "Slow, and fair-minded."
    line: "If it's names you need, start with mine."
    want: "To finish #hand.their# time on this ship"
    secret: "Has nowhere else that is home"
    yields: "Asked, and not ordered; then finds five volunteers"
    aspect: "Nineteen Years in One Bunk"
revelations:
  A:
    text: "The six recruits are one creature."
    fallback: "One recruit is handed a sandwich. The other five say thank you, and chew."
    clues:
      scan: "the six recruits have one pulse, and a sixth of a brain each."
      record: "the recruits filled in one application between them. Under “number of legs” it says twelve."
  B:
    text: "It thinks that the crew is one sick animal."
    fallback: "A recruit pats the nearest wall, and asks the crew how long it has been hearing voices."
    clues:
      scan: "the recruits are beaming soothing waves at the whole crew, as a single patient."
      record: "a recruit's note reads “The crew is a fine big animal, but its heads disagree. I shall nurse it.”"
  C:
    text: "Today's postings will part it, and kill it."
    fallback: "A recruit takes the station's tram, and the rest turn grey. #clerk# calls to say that five sail at two."
    clues:
      scan: "the link between the recruits fails at a few miles. Five have tickets for ships that sail at two."
      record: "five recruits are posted away at two. Their medical form says “Fatal allergies: distance.”"
clock:
  name: "the two o'clock sailings"
  steps:
    - {text: "11:30. The recruits tie two arguing hands together, to help them heal.", optional: true}
    - {text: "12:00. Five kitbags arrive, labelled for five other ships."}
    - {text: "12:40. The recruits ask the officers which of them is the stomach.", optional: true}
    - {text: "13:15. A recruit is sent to the far end of the station, and all six limp."}
    - {text: "13:50. Station police deliver five recruits to their ships, which cast off. The sixth collapses."}
    - {text: "14:00. The five ships go to #warp#."}
opening:
  with: [six, clerk, hand]
  log: {any: "Our orders are to fill one vacancy by two o'clock. We have been lent six recruits to pick from.", freeport: "Our client pays once we are fully crewed. We have one vacancy, and have been lent six recruits to pick from."}
  inbound_log: {any: "Our orders are to fill one vacancy by two o'clock. We are to be lent six recruits to pick from.", freeport: "Our client pays once we are fully crewed. We have one vacancy, and are to be lent six recruits to pick from."}
  gm: "The recruits, who all answer to #six#, ask #hand#, the oldest hand, where it hurts. #clerk#, the recruiter, calls: which one will the officers keep? If they pick, #clerk# hurries the others' papers through; advance the clock. If they stall, #clerk# keeps ringing, and their next test is hard."
  clues:
    A: "The soup burns the saluting recruit's thumb. All six suck their thumbs."
scenes:
  cure:
    kind: talk
    key: true
    aboard: true
    title: "The treatment"
    place: "the gym"
    with: [six, hand]
    read: "In the gym, the recruits have strapped your day watch into one long row, and are teaching it to breathe together. Your oldest hand is on the end, being patient. Six faces turn. “Good,” says one. “The heads,” says another."
    gm: "#six# will show its notes to the officers, whom it calls the crew's heads, if they can act as one for a minute."
    approaches:
      - {do: "Answer in unison (the players too)", skill: command, win: "#six# is so proud.", fail: "#six# shows the notes, after more exercises; advance the clock."}
      - {do: "Hum on its wavelength", skill: signals, win: "It takes that for a pulse.", fail: "It hums back, deafeningly, and their next test is hard."}
    cost: "The day watch keeps in step for a week."
    twist: "It offers to sedate whichever head causes the trouble. Anyone named is hurt; naming nobody means more exercises, and advances the clock."
    move: humanity
    aspects: ["All Together", "Six Kind Faces"]
    leads: ["#hand# calls from the gym, where the recruits are doing something to the day watch", "the recruits ask all the ship's heads to come to the gym"]
    clues:
      B: "#six# addresses everyone present as one patient, called Crew, and asks how long it has been arguing with itself."
    hosts: {scan: "A reading in the gym"}
  lift:
    kind: hazard
    title: "Going down"
    place: "the station's long lift"
    with: [six]
    read: "One recruit has wandered into the station's freight lift, which drops three miles. Down it goes. Beside you, another recruit says, “How interesting, I am going,” and slides down the wall, grey."
    gm: "Distance is killing the recruits. The crew must stop the lift, or keep this one alive until it returns."
    approaches:
      - {do: "Haul on the brake", skill: force, win: "It shrieks, and returns.", fail: "It returns, and the hauler is hurt."}
      - {do: "Keep the heart going", skill: medicine, win: "The colour comes back.", fail: "It comes back slowly; advance the clock."}
    cost: "The station bills them for the lift."
    twist: "#six# asks whether they are always that lonely. An honest answer earns a free pass at convincing #clerk# in the finale."
    move: isolate
    aspects: ["Three Miles of Shaft", "Fading Fast"]
    leads: ["two recruits have gone to look at the station's long lift, holding hands", "the station reports recruits playing by the freight lift"]
    clues:
      A: "The one who stayed describes the inside of the lift."
      C: "Two miles nearly killed it. In its pocket is a posting to another ship, for two o'clock, which it thinks is a prize."
    hosts: {scan: "A reading at the shaft", record: "In a recruit's pocket"}
  pod:
    kind: search
    title: "Long-stay parking"
    place: "the long-stay dock"
    read: "In the station's long-stay dock is a craft like a seed pod, with six parking tickets. It has six doorbells, spaced well apart. Through the window you can see a recruiting poster, and a lot of modelling clay."
    gm: "This is the explorer's ship. It opens when all six bells are pressed at once."
    approaches:
      - {do: "Use hands, feet and noses", skill: agility, win: "It opens.", fail: "It opens suddenly, and someone is hurt."}
      - {do: "Wire the bells together", skill: repair, win: "Ding.", fail: "It opens, and digests their #scanner#."}
    cost: "They are liable for the tickets."
    twist: "Its people call: has it made a friend? Answering advances the clock; ignored, they howl, and the next test is hard."
    move: vision
    aspects: ["Six Doorbells", "A Long Way From Home"]
    leads: ["the recruits came on no ferry, but there is an odd craft in long-stay parking", "the station asks their recruits to move a vehicle"]
    clues:
      A: "Inside is one chair with six seats, and one hat with six crowns."
      B: "Its log says: “Found a creature called Crew. It contradicts itself all day. I can't leave it like this.”"
    hosts: {record: "In the pod's papers"}
changes:
  hall:
    clues:
      A: "The six were interviewed in separate rooms, and each answered the question put to the next."
      C: "Five are posted to five ships, at two. They said that a few miles apart would kill them, which #clerk# thought sweet."
  bunks:
    clues:
      A: "There is one diary, one toothbrush, and one pair of pyjamas with twelve legs."
      B: "There is also a get-well card, addressed “Dear Crew”, hoping that it will soon be of one mind."
  medical:
    clues:
      A: "Tapped on the knee, the recruit does nothing. Next door, another one kicks."
      C: "Its nerves run by radio, and would fail fatally at a few miles. Its wristband says TRANSFER, 14:00."
  brawl:
    clues:
      B: "“One stroked my head, and asked whether the rest of me knew that I was unhappy.”"
      C: "“We sent one off in a tug, for a joke, and they all stopped breathing. Lucky that five get shipped off at two.”"
  drill:
    clues:
      A: "The recruit steers with closed eyes, since the other five are looking out of windows."
      B: "When the officers shout different orders, it says, “Poor thing. It is having one of its fits.”"
finale:
  title: "Five ways at once"
  aboard: true
  with: [six, clerk, hand]
  read: "Five ships are creeping out of the harbour, in five directions. Your one remaining recruit lies on the bridge, with its head in your oldest hand's lap. “I can see so many places,” it says. “I don't like it.”"
  gm: "#six# fills any gaps: it is one creature, and is dying of distance. No captain may sail short-handed, but if caught, each will swap a recruit for a trained hand, for good. Or #clerk# can recall the ships, given proof that one person signed six contracts. That is fraud: #six# would be deported, and its people won't send another."
  ship: {hazard: "the departing traffic", goal: "catch five ships before they scatter"}
  fight: {foe: merchant, who: "the last freighter", single: true, text: "The last freighter fires if fired on, or if chased after the second setback. Beating her is a pass toward ending 1; losing is a setback."}
  approaches:
    - {do: "Chase the ships, and swap hands", skill: pilot, half: "Three bodies are back, and it can sit up.", win: "All six are together: ending 1.", fail: "The ship swerves round a tug, and someone is hurt."}
    - {do: "Prove to #clerk# that it is one person", skill: science, half: "#clerk# reaches for the stamp.", win: "The ships turn back: ending 2.", fail: "“I counted six,” says #clerk#; the next test is hard."}
  head_start: "For the chase, asking #hand# for volunteers. For the proof, showing #six# that the crew are separate people (B), so that it testifies."
  setbacks: ["The recruit stops breathing: the next test is hard.", "The farthest ship stops answering, and warms up her #drive#."]
  breaks:
    distraction: "traffic control holds all five ships for a minute"
    sympathy: "#hand# is found at the airlock, already packed"
    knowhow: "someone relays its nerves through the ship's radio"
  cost: "One body never quite catches up with the rest."
  twist: "The fifth captain wants their cook as well. Unless they agree, the next test is hard."
  move: ship
  aspects: ["Five Directions", "Stretched Thin"]
  leads: ["#hand# has word that a recruit has collapsed on the bridge", "#clerk# says that five recruits have been collected, a little early"]
endings:
  - when: "trades five old hands"
    then: "#six# stays, and the #folk# send ambassadors. #hand# and four others watch their ship leave from other people's portholes."
    later: "#hand# writes from a bad ship, asking to come home."
    recap: "Six recruits prove to be one creature, #six#, an explorer of the #folk#, dying because five ships have hired its bodies. The crew buys them back with five old hands, including #hand.formal#, the longest-serving."
    matter: "a transfer home to the #ship#"
    kind: costly
    hook: plea
    role: hand
    fates: {six: ally}
  - when: "has it deported"
    then: "The crew stays together. #six# goes home whole, stamped FRAUD six times. The #folk# decide that space is not for them."
    later: "#six# slips back, with a blanket for the poor sick animal."
    recap: "Six recruits prove to be one creature, #six#, an explorer of the #folk#, dying because five ships have hired its bodies. The crew gets the ships recalled, by proving that one person signed six contracts."
    matter: "one enormous blanket for a whole crew to get well under"
    kind: peaceful
    hook: gift
    role: six
    fates: {hand: ally, clerk: enemy}
  - when: "is too late"
    then: "Two ships turn back, and three don't. Half of #six# survives, with half its words."
    later: "#clerk# blames them, when the #folk# come asking."
    recap: "Six recruits prove to be one creature, #six#, an explorer of the #folk#, who can't survive being parted. Five ships hire a body each, and sail, and the crew is too slow in stopping them."
    matter: "the parting of the six bodies of the explorer #six#"
    kind: failure
    hook: inquiry
    role: clerk
    fates: {six: gone, clerk: enemy}
off_script:
  "hide the recruits": "The five captains fetch the station police, who find five by 13:50."
  "explain the danger": "#six# thinks that this is the illness talking. #clerk# won't hear evidence until the ships cast off, and the fees clear."
  "shoot first": "Stun one, and all six sleep. They are collected on stretchers."
  "call for help": "#hq# says that five ships are owed a hand each. The station has nobody fit to hire."
  "try the obvious tech": "Scans give clue A. The #transporter# would break its link, and kill it."
handouts:
  reference:
    title: "A reference"
    kind: letter
    at: opening
    heading: "To whom it may concern (all six are identical)"
    body:
      - "I have known the applicant all my life, and have always been close. It is honest, punctual and normal. It has the usual number of heads in each place."
      - "It works well as a team."
      - "Join Today And See The Stars."
    signed: "A Real Captain"
  notes:
    title: "Case notes"
    kind: report
    at: cure
    heading: "Patient: Crew"
    body:
      - "- Large. Sheds parts at stations, and seems not to feel it."
      - "- Talks to itself constantly. Often loses."
      - "- Good news: I have won six prizes, called Postings! They are for the #ship#, the Alma, the Bruno, the Clio, the Dunlin and the Esk. All at two. These must be rooms."
    clues:
      C: "The “rooms” are six different ships. It doesn't know that it is about to be pulled apart."
confidant:
  at: cure
  text: "#six# diagnoses #matter# as a symptom. If #pc# explains why it is private, #six# grasps that they are separate people, and will testify in the finale."
problems:
  1:
    effect: close
    at: cure
    text: "#regulation# 40 makes any treatment room a quarantine ward, and the recruits have chalked CLINIC on the gym (#there#). Its doors stay sealed until the patient is discharged."
    lift: {do: "Write a discharge note for the whole crew", skill: medicine, win: "The doors open.", fail: "The doors inoculate the writer, who is hurt."}
  2:
    effect: clock
    text: "An admirer of teamwork at #hq# has heard about the six, and wants them filmed. Unless put off within two scenes, she calls a parade: advance the clock."
    lift: {do: "Make them sound dull", skill: bluff, win: "She loses interest.", fail: "She rings hourly; the next test is hard."}
  3:
    effect: tax
    at: cure
    text: "Their passengers, a divorcing couple, have been strapped together by the recruits, and are wedged in the gym's doorway (#there#). Until they are freed, squeezing past advances the clock."
    lift: {do: "Get both to step left at once", skill: charm, win: "They agree on something.", fail: "The mediator is kicked, and hurt."}
  4:
    effect: clock
    text: "The #transporter# counts six recruits aboard but only one mind, and is searching the ship for the other five. Unless stopped within two scenes, it drains the batteries: advance the clock."
    lift: {do: "Correct its head count", skill: signals, win: "It sulks, and stops.", fail: "It takes a #scanner# to be going on with."}
  5:
    effect: tax
    at: cure
    text: "The recruits have wired all the ship's doors to open together or not at all, for company. Until they are separated, reaching the gym (#there#) advances the clock."
    lift: {do: "Rewire the doors", skill: repair, win: "Each is on its own again.", fail: "All shut together, and someone is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is short-handed, and is on the dock, luring the recruits with buns. Unless #rival# leaves within two scenes, fetching them back advances the clock."
    lift: {do: "Hint that they are contagious", skill: bluff, win: "#rival# drops the buns.", fail: "#rival# tells the station; the next test is hard."}
borrows: [compulsory-rest, coolant-soup, parting-gift]
