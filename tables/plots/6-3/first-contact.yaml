premise: 6-3
idea: first-contact
titles: ["Cry Wolf", "This Is Not a Drill", "Asking for a Friend"]
pitch: "Nobody answers distress calls round here any more. The crew is new, and does."
truth: "The #folk# are a painfully shy people, who live in one great ship hidden behind a comet. For ten years they have staged fake emergencies, to find out which neighbours would be kind enough to meet. They have never dared to say hello. After 200 hoaxes, the local ice haulers ignore all calls. This morning their home really caught fire, with 6,000 aboard. They are too ashamed to say so. #marker.name#, who builds the drills, has built one that copies the real fire, hoping that somebody will understand."
choice: "Naming the hoaxers brings help, and shames them for ever. Going alone saves the people but not their home. Coaxing a confession costs half their ship, and exiles their leader."
question: "When did you last need help and not ask, and who found out?"
prize: "ten years of marks for kindness, covering every ship in the region"
themes: [secrets, civilians, thrills]
names: {folk: people}
roles:
  marker:
    kin: new
    tags: [worker, visitor]
    about: "builder of the drills"
    voice: "Speaks from behind things."
    line: "Suppose that somebody had a friend, who was on fire."
    want: "To be understood without saying it"
    secret: "Was forbidden to build today's drill"
    yields: "Everyone looks the other way, and asks hypothetically"
    aspect: "Would Rather Burn Than Bother You"
  elder:
    kin: new
    title: "Elder"
    tags: [authority, local]
    about: "leader of the #folk#"
    voice: "Whispers, between coughs."
    line: "It is only a small one. Please don't get up."
    want: "That nobody should ever know"
    secret: "Ordered the first hoax, and the other 199"
    yields: "Told how hurt the neighbours are"
    aspect: "Dying of Embarrassment"
  skipper:
    tags: [local, worker]
    about: "ice hauler, who speaks for the neighbours"
    line: "Is it sandbags? It's sandbags, isn't it."
    want: "The name of whoever did this"
    secret: "Answered sixty hoaxes, and still sleeps beside the radio"
    yields: "Shown the mark book (Handout 2), which gives the hoaxers away"
    aspect: "Fooled Sixty Times"
revelations:
  A:
    text: "An unknown people stages drills to find friends."
    fallback: "A card slides under the nearest door: “You seem nice. We have been looking for someone nice. Please ignore this.”"
    clues:
      scan: "200 dummy wrecks lie round the region, each watched by a hidden camera of no known make."
      record: "a stray message from no known people begins “Dear neighbour, you passed our little test.” It is marked “Draft 200”."
  B:
    text: "Their home ship is really on fire."
    fallback: "The comet nearby starts to give off black smoke."
    clues:
      scan: "something behind the comet is eight miles long, full of life signs, and far too hot."
      record: "a stray announcement asks 6,000 residents to burn quietly, so as not to disturb the neighbours."
  C:
    text: "The neighbours could put it out, but have stopped answering."
    fallback: "#skipper#, an ice hauler, calls: thirty ships full of ice are close by, and not one will shift for a mayday."
    clues:
      scan: "thirty ice haulers lie within ten minutes' flight, with their distress receivers switched off."
      record: "the thirty local ice haulers have voted to ignore all calls until the hoaxer is named."
clock:
  name: "the fire"
  steps:
    - {text: "Soot settles on everything. Paper fires don't make soot.", optional: true}
    - {text: "Burnt apple blossom drifts past every window."}
    - {text: "A message awards the crew a million points, and adds PLEASE.", optional: true}
    - {text: "A signal from near the comet says “Sorry to”, and stops."}
    - {text: "The burning ship, eight miles long, drifts out from behind the comet."}
    - {text: "The fire reaches the deck where everyone is sheltering."}
opening:
  with: [skipper]
  log: "Our new job is to answer this region's distress calls, and a tug is on fire. Thirty ships are nearer. None has moved."
  inbound_log: "Our new job is to answer this region's distress calls. The locals advise us to switch off the receiver."
  gm: "#skipper#, a local ice hauler, sees them stop: will they kindly blow up hoax 201? The scoreboard says PLEASE STAY. Agreeing wins their test in #scene.inn#, but someone proves to be aboard: defusing the charges advances the clock. Refusing saves time, but makes that test hard."
  clues:
    B: "The paper flames have real scorch marks. The sandbags smell of smoke."
scenes:
  curtain:
    kind: talk
    key: true
    title: "Behind the curtain"
    place: "the tug's wheelhouse"
    with: [marker]
    read: "In the wheelhouse there is a curtain with five feet. The feet are of no species that you know, and badly burned. “There's nobody here,” says the curtain, and faints a little."
    gm: "This is #marker#, who can't speak while looked at, and can tell the story only as a friend's."
    approaches:
      - {do: "Dress the burns, eyes averted", skill: medicine, win: "#marker# talks about “a friend”.", fail: "Eyes meet, and #marker# is slow to recover; advance the clock."}
      - {do: "Chat loudly among themselves", skill: bluff, win: "The curtain corrects their guesses.", fail: "It answers, then bolts through someone, who is hurt."}
    cost: "#marker# keeps the curtain, and goes everywhere in it."
    twist: "#marker# asks them to swear never to tell the neighbours. Swear, and no test is needed; refuse, and the next is hard."
    move: humanity
    aspects: ["A Curtain with Feet", "Asking for a Friend"]
    leads: ["the scoreboard is worked by strings, which run to the tug's wheelhouse", "there is one real life sign on the tug, in the wheelhouse"]
    clues:
      A: "The friend's people wanted to meet somebody, but thought that they had better check first. They checked 200 times."
    hosts: {record: "In the wheelhouse log", scan: "Through the wheelhouse telescope"}
  inn:
    kind: fight
    key: true
    title: "The neighbours"
    place: "the ice haulers' canteen"
    with: [skipper]
    read: "The ice haulers' canteen is built of sandbags, all with faces. The distress receiver is being used as a dartboard. “Here come the heroes,” says somebody, and puts down a mug."
    gm: "The haulers mock all rescuers. The crew needs to learn what help they could give."
    fight: {foe: mob, who: "the ice haulers", text: "A few ice haulers swing at anyone who says “emergency”. Win or lose, #skipper# talks afterwards."}
    approaches:
      - {do: "Beat them at darts", skill: shoot, win: "They are given a seat.", fail: "A dart hits the alarm, and the fight starts."}
      - {do: "Hear out all their grievances", skill: charm, win: "#skipper# softens.", fail: "Somebody yawns, which starts the fight."}
    cost: "The crew buys a round for thirty ships."
    twist: "#skipper# missed a deathbed for a hoax. Unless they promise to name the culprit, the next test is hard."
    move: humanity
    aspects: ["Built of Casualties", "Nobody's Fool, Now"]
    leads: ["thirty ice haulers are moored at a canteen nearby, and know these hoaxes", "#skipper# is at the canteen, with the only ships that could help"]
    clues:
      C: "The thirty ships carry enough ice to drown a city. They will not move for a call until the hoaxer is named."
    hosts: {gossip: "A hauler says", record: "On the canteen wall"}
  comet:
    kind: ship
    aboard: true
    title: "Round the back"
    place: "the comet"
    read: "The comet's tail is steaming. As you edge round it, a painted canvas of stars, several miles wide, shuffles along to stay in front of you. One corner is alight."
    gm: "The #folk# are holding up a screen. The crew wants a look behind it, among boiling ice."
    ship: {hazard: "the boiling comet", goal: "see behind the painted screen"}
    approaches:
      - {do: "Feint left, and go right", skill: pilot, win: "A clear view.", fail: "A view, and a geyser; someone is hurt."}
      - {do: "Scan through the burnt corner", skill: science, win: "It is enough.", fail: "It is enough, but dazzling: the next test is hard."}
    cost: "The screen falls over, and must be handed back."
    twist: "A child waves from a smoky window, and is pulled away. Going to help at once starts the finale."
    move: humanity
    aspects: ["Painted Stars", "Steam and Soot"]
    leads: ["the nearby comet is melting on the side away from the sun", "some of the stars beside the comet have brush marks"]
    clues:
      A: "Behind the screen hangs a banner, dusty with waiting: WELCOME, NEW FRIENDS."
      B: "Behind the screen is a ship eight miles long, burning from the stern. One crew could never put it out."
    hosts: {scan: "On the ship's sensors"}
changes:
  voices:
    clues:
      A: "The papers rank every local ship by kindness, under the heading “People we might say hello to”."
      B: "The screams are recordings, but one speaker carries polite coughing, live from behind the comet."
  dummies:
    clues:
      A: "The locker holds a five-legged party suit, never worn, and a phrase book open at “How do you do”."
      C: "A chart of “neighbours with enough ice for any fire” shows attendance falling from thirty to none."
  scorer:
    clues:
      B: "The drone keeps trying to go home, behind the comet, and being told that its hangar has melted."
      C: "It has begged for ice at thirty haulers' windows today. Each pulled down the blind."
  ambulance:
    clues:
      A: "After each hoax, #medic# finds an unsigned thank-you cake, of no known chemistry."
      C: "Thirty ice haulers used to turn out, and could drown any fire. Now #medic# comes alone."
  props:
    clues:
      A: "The crates, of no known make, are numbered 1 to 201, and labelled “Making Friends”."
      B: "The newest crate is charred, and still warm. Somebody carried it out of a real fire today."
finale:
  title: "The bucket chain"
  aboard: true
  with: [elder, marker, skipper]
  read: "Eight miles of ship, covered in gardens, are burning. Thousands of faces see you, and duck. A whisper comes over the radio: “We're quite all right, thank you.”"
  gm: "#marker# radios, about some friends: they are the hoaxers, and this one is real. #elder#, their leader, begs for secrecy: whoever confesses is exiled. Alone, the crew can cut the crowded bow free. Saving the ship takes the thirty ice haulers, and #skipper# will come only if the hoaxers are named, or own up."
  ship: {hazard: "the burning ship", goal: "keep the fire from 6,000 people"}
  approaches:
    - {do: "Name them, and organise the haulers", skill: command, half: "Thirty engines start.", win: "Ice passes from ship to ship: ending 1.", fail: "Two haulers collide, and someone is hurt."}
    - {do: "Cut the bow free", skill: shoot, half: "The keel parts.", win: "The bow floats clear: ending 2.", fail: "Smoke hides the mark."}
    - {do: "Persuade #elder# to own up", skill: charm, hard: true, half: "#elder# picks up the microphone.", win: "“It was us. Help”: ending 3.", fail: "#elder# hides."}
  head_start: "For the haulers, showing #skipper# Handout 2. For the cut, using Handout 1 as a map. For #elder#, describing the neighbours' hurt."
  setbacks: ["#elder# has the lights put out, to pretend that nobody is home. The next test is hard.", "The burning ship creeps away, shedding wreckage that hurts someone."]
  breaks:
    distraction: "the #folk# forget to hide, and do as they are asked"
    sympathy: "the #folk# come to their windows, and start helping"
    knowhow: "today's drill shows where the fire goes next, which buys time"
  cost: "The #ship# is scorched black down one side."
  twist: "#skipper# calls, and asks who is on that ship. Telling gives the secret away; lying makes the next test hard."
  move: outsource
  aspects: ["Eight Miles of Gardens", "Quite All Right, Thank You"]
  leads: ["the comet is breaking up in smoke, and time is short", "a whisper from the comet asks whether they might come now, if convenient"]
endings:
  - when: "names the hoaxers"
    then: "The haulers put out the fire, then present a bill for sixty call-outs. The #folk# pay it, draw every curtain, and never speak to anyone again."
    later: "#elder# marks the crew at nought, and stages hoaxes in their name."
    recap: "The crew finds that the shy #folk#, after 200 fake distress calls, are really on fire. To bring the local ice haulers, who have stopped answering, the crew reveals who the hoaxers are."
    matter: "the naming of the #folk# as hoaxers before all the neighbours"
    kind: costly
    hook: grudge
    role: elder
    fates: {elder: enemy, skipper: ally}
  - when: "goes in alone"
    then: "All 6,000 live, packed in the bow, and watch their gardens burn. Unless told, the haulers take it for scenery."
    later: "#marker# wonders whether a friend might be found a planet."
    recap: "The crew finds that the shy #folk#, whose hoaxes have worn out the local ice haulers, are really on fire. The crew keeps their secret, and cuts the crowded bow from their great ship."
    matter: "help in finding a planet for the homeless #folk#"
    kind: costly
    hook: plea
    role: marker
    fates: {marker: ally, elder: ally}
  - when: "gets #elder# to ask"
    then: "It takes #elder# so long that half the ship burns. The haulers save the rest, and stay to tea. #elder# goes into exile that night, with one bag."
    later: "#elder# thinks that the crew owes an exile a berth."
    recap: "The crew finds the ship of the shy #folk# really burning, after 200 hoaxes. Although confessing means exile, they coax #elder.formal#, the leader, to own up and ask the local ice haulers for help."
    matter: "a berth for the exiled leader of the #folk#"
    kind: peaceful
    hook: debt
    role: elder
    fates: {skipper: ally, marker: ally}
  - when: "runs out of time"
    then: "The #folk# scatter in their old dummy wrecks. Their calls go unanswered for weeks, and some stop."
    later: "#skipper# opened one, and wants to know what the crew knew."
    recap: "The crew finds that the shy #folk#, who have staged 200 fake shipwrecks, are really on fire. The neighbours no longer answer calls, and the crew can't save the great ship in time."
    matter: "the crew's knowledge of the fire among the #folk#"
    kind: failure
    hook: inquiry
    role: skipper
    fates: {elder: gone}
content: [death]
off_script:
  "blow up the tug": "The scans show somebody in the wheelhouse (#scene.curtain#)."
  "tell the haulers early": "They take the fire for scenery. Given the hoaxers' name, they argue until the finale."
  "call for help": "#hq# lists this region as “hoaxes, ignore”."
  "try the obvious tech": "The #folk# hide from the #transporter#. Venting their ship would kill them."
handouts:
  brief:
    title: "Today's exercise"
    kind: notice
    at: opening
    heading: "Exercise 201 · Just for fun"
    body:
      - "Imagine that this tug is eight miles long. Imagine that each sandbag is 150 people."
      - "| Part | State |"
      - "| Stern (orchards, workshop) | Alight |"
      - "| Middle (homes) | Next |"
      - "| Frame 90 | Thin. Could be cut |"
      - "| Bow | Everybody |"
      - "There is no hurry. It is only pretend. Please hurry."
  marks:
    title: "The mark book"
    kind: log
    at: curtain
    heading: "Neighbours · private"
    body:
      - "| Drills | Who | Mark | Notes |"
      - "| 1 to 60 | #skipper.name# | 100 | Came every time. Wrapped a sandbag in own coat. Our favourite. Say hello next year? |"
      - "| 61 to 200 | One volunteer ambulance pilot | 98 | Say hello next year? |"
      - "| 201 | #ship# | | |"
      - "Props for drills 1 to 200: paint, paper, sand."
      - "Props for 201: whatever we could get out before the workshop burned down."
    clues:
      B: "Today's props were saved from a real fire. At 150 each (Handout 1), forty sandbags mean 6,000 people."
confidant:
  at: curtain
  text: "#marker# has a friend who wonders about #matter#. If #pc# explains, while facing the wall, #marker# tells everything: no test is needed."
problems:
  1:
    effect: close
    at: curtain
    text: "A lawyer at #hq# rules that the tug's wheelhouse (#there#) is private, and has locked it by radio. It stays shut until they find a loophole."
    lift: {do: "Tell the lawyer that screaming is an invitation", skill: command, win: "The door unlocks.", fail: "A lecture; their next test is hard."}
  2:
    effect: clock
    text: "#hq# refuses to pay for fuel spent on hoaxes, and wants this trip reclassified. Unless they supply a better reason within two scenes, stopping for forms advances the clock."
    lift: {do: "Call it a survey of sand", skill: science, win: "Approved, with a small grant.", fail: "Queried; their next test is hard."}
  3:
    effect: tax
    at: inn
    text: "Their passenger, a retired fire chief, has taken command, and is drilling the helm in ladder work. Until the chief stands down, reaching the haulers' canteen (#there#) advances the clock."
    lift: {do: "Propose a retirement speech, elsewhere", skill: charm, win: "The chief goes to write it.", fail: "Someone is carried downstairs, and hurt."}
  4:
    effect: clock
    text: "The #transporter# is rescuing sandbags on its own initiative, and #sickbay# is filling up. Unless it is stopped within two scenes, shovelling advances the clock."
    lift: {do: "Teach it what a pulse is", skill: medicine, win: "It stops, embarrassed.", fail: "It rescues a #sidearm#, permanently."}
  5:
    effect: tax
    at: inn
    text: "The ship has downloaded the local charts, on which everything is marked HOAX, and now believes in nothing. Until it is convinced, finding the haulers' canteen (#there#) advances the clock."
    lift: {do: "Steer by eye, to show it", skill: pilot, win: "It concedes that rocks exist.", fail: "One does; a jolt hurts someone."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is filming them rescuing sandbags, and broadcasting it with a laughter track. Unless that stops within two scenes, prank calls advance the clock."
    lift: {do: "Shoot down the camera", skill: shoot, win: "The laughter stops.", fail: "The miss is replayed; their next test is hard."}
borrows: [pilgrims]
