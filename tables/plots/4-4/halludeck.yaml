premise: 4-4
idea: halludeck
titles: ["Lost Property", "The Gospel of the Lonesome Trail", "Here's One I Made Earlier"]
pitch: "A town that has just invented the wheelbarrow has started saying “howdy”. It has also built something long, on wheels."
truth: "#fan.name#, a homesick researcher, has been running a portable #holodeck# in the hide at night. It leaks through the boulder's windowless back, and the town has taken its cookery shows and westerns for messages from heaven. The cookery taught hygiene, and halved the town's deaths. The westerns taught that people who are shot get up again. So #sheriff.name#, the blacksmith, has built a cannon to settle a quarrel about a stream, and will fire it at the village of #village# at noon, in four hours. The chairs are for the boulder's blessing."
choice: "Confessing stops the cannon, and the handwashing. A new vision leaves the town obeying a rock. A duel leaves the town its guns."
question: "Which story did you take too seriously as a child, and what did it make you do?"
prize: "a sheriff's star, in solid gold"
content: [war, death, illness]
themes: [malfunction, unreason, feud]
names: {village: town}
roles:
  fan:
    tags: [scientist]
    about: "junior researcher"
    line: "I kept the sound right down."
    want: "Nobody to look under the bunk"
    secret: "Has suspected the leak for months"
    yields: "Asked about home: then confesses"
    aspect: "Three Years From a Kitchen"
  head:
    title: "Professor"
    tags: [scientist]
    about: "head of the study"
    line: "They invented the soufflé independently. It's in my book."
    want: "A natural explanation"
    secret: "The book is already printed"
    yields: "Shown proof of the cannon: then stays out of the way"
    aspect: "Parallel Development"
  sheriff:
    kin: new
    title: "Sheriff"
    tags: [authority, local]
    about: "blacksmith and prophet"
    voice: "A careful, reverent drawl."
    line: "This valley ain't big enough. So it is written."
    want: "To do as the visions show"
    secret: "Thinks that being shot is temporary"
    yields: "Shown that the visions are faked"
    aspect: "They Always Get Up Again"
revelations:
  A:
    text: "#fan.possessive# #holodeck# leaks out of the boulder."
    fallback: "A ghostly horse walks past the crew. #fan# calls, asking whether they saw anything."
    clues:
      scan: "#holodeck# light is seeping out through the boulder, from a spot beside #fan.possessive# bunk."
      record: "a local prayer begins “O Boulder, who showest us Property of #fan.name#, Do Not Copy”."
  B:
    text: "The visions have also saved lives."
    fallback: "A mother leaves a cake at the boulder, with loud thanks for the boiled water that saved her twins."
    clues:
      scan: "the town's graveyard has almost stopped growing, and every house has a kettle and soap."
      record: "the midwife's tally shows deaths halved “since the Aproned One bade us wash”."
  C:
    text: "They will fire a cannon at #village# at noon."
    fallback: "There is a bang, and a distant tree falls. The crier announces that the next is for #village#, at noon."
    clues:
      scan: "the town has two hundredweight of gunpowder, and an iron tube aimed at #village#."
      record: "a poster reads “Cannon at #village#, high noon.”"
clock:
  name: "high noon"
  steps:
    - {text: "09:00. Somebody rolls a home-made tumbleweed across the square.", optional: true}
    - {text: "10:00. A test shot rattles every window."}
    - {text: "10:45. The town carpenter starts measuring people.", optional: true}
    - {text: "11:30. The people of #village# gather on their green, to watch."}
    - {text: "11:50. The cannon is wheeled before the boulder."}
    - {text: "Noon. The cannon fires."}
opening:
  with: [head, fan, sheriff]
  log:
    any: "We are to check that a research hide has done the locals no harm. They are advancing wonderfully, in rather specific directions."
    freeport: "A university will pay us to check that its research hide has done the locals no harm. They are advancing in rather specific directions."
  inbound_log:
    any: "Stopped for water. We are to check that a passing research hide has done the locals no harm. They are advancing in rather specific directions."
    freeport: "Stopped for water. A university will pay us to check that its passing hide has done the locals no harm. They are advancing in rather specific directions."
  gm: "It is eight o'clock. #sheriff.formal#, a local with a huge hat and a gold star, addresses the boulder: “Knock once, pardner, if you're with us at noon.” #head.formal#, the director, hisses at them to keep still. #fan#, a researcher, has gone white. Knock, and the town cheers: advance the clock. Otherwise #sheriff# posts lookouts: the next test is hard."
  clues:
    A: "The sheriff's hat is exactly like the one on #fan.possessive# pyjamas."
scenes:
  bunk:
    kind: hazard
    key: true
    title: "Under the bunk"
    place: "the researchers' bunks"
    with: [fan]
    read: "Behind the curtain of one bunk, it is sunset in a desert. A woman in an apron is beating eggs on the back of a stagecoach. The researcher says that it has never done this before. Then the cattle arrive."
    gm: "#fan# has tried to hide the machine, and jammed it on. The stampede is solid, and the switch is beyond it."
    approaches:
      - {do: "Ride a steer to the switch", skill: agility, win: "The desert folds up.", fail: "It folds up after the rider is thrown, and hurt."}
      - {do: "Cut its power from the corridor", skill: repair, win: "The cattle fade.", fail: "The cattle fade, but the surge kills a #scanner#."}
    cost: "Everyone walks bow-legged for an hour."
    twist: "#fan# begs them not to tell #head#. Refuse, and #fan# won't help: performing a vision is hard. Promise, and showing how visions are made is hard."
    move: toys
    aspects: ["Indoor Stampede", "The Only Bit of Home"]
    leads: ["#fan# has hurried off to the bunks, and hoofbeats are coming over the intercom", "the hide's meter shows something by #fan.possessive# bunk using most of its power"]
    clues:
      A: "The machine stands against the outer wall. Half of the picture is on the other side."
    hosts: {scan: "On the machine's own sensors", record: "Among offerings that #fan# has hidden"}
  forge:
    kind: fight
    title: "The forge"
    place: "the forge"
    with: [sheriff]
    read: "The forge has been fitted with swinging half doors. Inside, people in aprons are sieving black powder and folding it in gently. Something long lies under a tea towel. The music, which was a man with a bucket, stops."
    gm: "#sheriff# is proud of the work, but the visions say that strangers mean a brawl."
    fight: {foe: mob, kin: new, who: "the deputies", text: "The deputies attack strangers, devoutly, with chairs. Win or lose, the crew is shown the work; losers forfeit a #scanner#."}
    approaches:
      - {do: "Stare them down", skill: command, win: "A milk is slid along the anvil.", fail: "Somebody blinks; the fight starts."}
      - {do: "Advise on the recipe", skill: science, win: "They are honoured guests.", fail: "It is heresy; the fight starts."}
    cost: "They are sworn in as deputies."
    twist: "#sheriff# cheerfully demonstrates a pistol on a deputy. Whoever knocks it aside is hurt; otherwise he is grazed, gets up as foretold, and needs patching: advance the clock."
    move: hurt
    aspects: ["Swinging Doors", "Sieved Gunpowder"]
    leads: ["the town's forge has been working all night, and smells of sulphur", "the bridge has detected explosives at the town's forge"]
    clues:
      C: "Under the towel is a cannon, with “To #village#, noon” piped on it in icing."
    hosts: {record: "On the forge wall"}
  clinic:
    kind: talk
    title: "The Aproned One"
    place: "the midwife's house"
    read: "The midwife's house is spotless. She wears a tall white hat, and explains each step aloud to an empty corner, smiling. She has a difficult patient on the table, and looks round for an assistant."
    gm: "The patient is a gunner, burnt in a test. The midwife will talk to anyone who helps."
    approaches:
      - {do: "Dress the burns", skill: medicine, win: "She takes notes.", fail: "It takes an hour; advance the clock."}
      - {do: "Hold him still", skill: force, win: "Soon done.", fail: "He kicks, and the holder is hurt."}
    cost: "They are garnished, as a blessing."
    twist: "The midwife would stop washing if the visions were false. Teaching her about germs advances the clock, but saves her patients from ending 1's fever."
    move: humanity
    aspects: ["First, Wash Your Hands", "A Singed Patient"]
    leads: ["the town's midwife is calling for help with a kind of burn that she has never seen", "the hide's notes say that the town's new ideas began with its midwife"]
    clues:
      B: "“We lost every other baby, until the boulder showed us washing and boiling.”"
      C: "The patient hopes to be up by noon, to see the big gun fired at #village#."
    hosts: {record: "In the midwife's book"}
changes:
  market:
    clues:
      A: "“The visions come out of the boulder at bedtime. They stop when somebody inside needs the lavatory.”"
      B: "#baker# washes both hands, as the visions teach. “Hardly anyone dies of my pies now.”"
  notes:
    clues:
      A: "Hats, omelettes and “yee-haw” each appear a day after #fan# draws extra power for “personal use”."
      B: "Since the town began copying a vision of a cook washing her hands, its deaths have halved."
  top:
    clues:
      A: "Each night, the film shows cowboys riding out of the rock by #fan.possessive# bunk, before a kneeling crowd."
      C: "Yesterday's film shows a cannon being tested on a model of #village#, beside a sundial marked at noon."
  hall:
    clues:
      B: "A figure in an apron comes out of the boulder, with soap. After that, the border of little coffins stops."
      C: "Today's panel shows the sun overhead, a cannon, and the people of #village# lying down, smiling."
  cloud:
    clues:
      B: "The town, which boils its water for the boulder, is free of fever. Other villages are full of it."
      C: "A firing range has been pegged out from the square to #village#, with a sign saying NOON."
finale:
  title: "High noon"
  with: [sheriff, fan, head]
  read: "The cannon stands in the square, pointing across the stream at a village green full of people. The sheriff lights a taper, turns to the boulder, and takes off that enormous hat. “Any last words, pardner?”"
  gm: "#fan# explains anything missed: the town owes both its cannon and its hygiene to the leaking shows. The crew can walk out and debunk it all, use the machine to perform a new vision, or challenge #sheriff# to a duel, which the shows forbid refusing."
  fight: {foe: mob, kin: new, who: "the posse", text: "The sheriff's posse attacks at the second setback. Winning is a pass toward ending 3; losing is ending 4."}
  approaches:
    - {do: "Show them how the visions are made", skill: science, half: "The horse is switched off and on.", win: "The taper drops: ending 1.", fail: "It is hailed as a miracle."}
    - {do: "Perform a vision about sharing", skill: bluff, half: "The crowd kneels.", win: "The sheriff shares the stream: ending 2.", fail: "Somebody spots a continuity error."}
    - {do: "Outdraw the sheriff", skill: shoot, half: "The hat flies off.", win: "The taper is shot out: ending 3.", fail: "The sun is in their eyes."}
  head_start: "For debunking, bringing the machine out. For a vision, playing Handout 2's last-minute stranger. For the duel, never drawing first."
  setbacks: ["Unless shown proof of the cannon, #head# orders them back inside: the next test is hard.", "#sheriff# names them the bad guys; the fight starts."]
  breaks:
    distraction: "the taper goes out, and nobody has invented matches"
    sympathy: "a child from #village# wades over with a pie"
    knowhow: "they recall how that western ends"
  cost: "The town adopts one officer's walk."
  twist: "The taper drops into the powder trail. Whoever stamps it out is hurt; if nobody does, it is a setback."
  move: hurt
  aspects: ["A Lit Taper", "Everyone Knows the Script"]
  leads: ["the town bell is counting down to noon, and the chairs are full", "#fan# says that something on wheels is entering the square"]
endings:
  - when: "confesses"
    then: "The cannon is melted down, and the study closed. The town is ashamed, and burns its hats and its soap. That winter, the fever is back."
    later: "#fan#, dismissed, begs them to take a doctor there."
    recap: "Shows leaking from a research hide have taught #town# hygiene, cowboy hats and gunnery. To stop the town firing a cannon at its neighbours, the crew reveals how its holy visions are made."
    matter: "help in getting a doctor to fever-struck #town#"
    kind: costly
    hook: plea
    role: fan
    fates: {head: enemy}
  - when: "gives them a new vision"
    then: "The stream is shared, and hands are washed. The town never again decides anything without asking the boulder. #fan# must stay to answer, and never goes home."
    later: "#fan# calls for the next script."
    recap: "Shows leaked from a fake boulder by #fan#, a homesick researcher, have taught #town# hygiene and gunnery. To stop a war over a stream, the crew performs a new vision, about sharing."
    matter: "the next script for the holy boulder of #town#"
    kind: peaceful
    hook: debt
    role: fan
    fates: {fan: ally, sheriff: ally}
  - when: "wins the showdown"
    then: "The town obeys the faster gun, and spares #village#. It keeps its soap and its gunpowder. Disputes are now settled at noon."
    later: "#head# reports the crew for the first five duels."
    recap: "Shows leaking from a research hide have taught #town# hygiene and gunfighting. When its sheriff aims a cannon at the village of #village#, the crew calls a duel, and wins the draw."
    matter: "the showdown that started a fashion for duels in #town#"
    kind: costly
    hook: inquiry
    role: head
    fates: {sheriff: ally, head: enemy}
  - when: "lets it fire"
    then: "The town applauds, and waits for the people of #village# to get up. It is still waiting at dusk."
    later: "#head# needs somebody to blame."
    recap: "Westerns leaking from a research hide have taught #town# that people who are shot get up again. The crew fails to stop its sheriff firing a cannon at the neighbouring village."
    matter: "the failure to stop the cannon fired at #village#"
    kind: failure
    hook: grudge
    role: head
    fates: {sheriff: gone, head: enemy}
off_script:
  "switch off the machine": "Too late: the town takes silence for consent."
  "steal or wreck the cannon": "#sheriff# always has another that #sheriff.they# made earlier. Advance the clock."
  "call for help": "#hq# reminds them of #directive#, and asks for the soufflé recipe."
  "try the obvious tech": "Scans find the gunpowder. A vision sent early is missed, since everyone is busy until noon."
  warn either side: "#village# has never seen a cannon, and would like to. The town has seen one actor die six times."
handouts:
  paper:
    title: "The Professor's summary"
    kind: report
    at: opening
    heading: "Independent inventions of the #folk#"
    body:
      - "In three years, with no outside influence whatever, this gifted people has developed:"
      - "- Soap, and the boiling of water"
      - "- The large hat"
      - "- The omelette"
      - "- The lasso (they have nothing to catch)"
      - "Lately they have been collecting sulphur and casting a long pipe, no doubt for music."
    signed: "#head.full#"
  list:
    title: "Viewing history"
    kind: log
    at: bunk
    heading: "Most played · Property of #fan.name#"
    body:
      - "| Title | Plays |"
      - "| Clean Hands, Light Omelettes | 370 |"
      - "| The Big Hat | 260 |"
      - "| Cannon at Dry Creek (in which the neighbours dam a stream) | 198 |"
      - "From the sleeve: “In the West there are three rules. Never draw first. Never refuse a challenge. Always heed the stranger who rides in at the last minute.”"
    clues:
      C: "Handout 1's inventions follow these titles. So its “long pipe” is a cannon, meant for the neighbours."
confidant:
  at: bunk
  text: "#fan#, starved of news from home, asks about #matter#. If #pc# chats, #fan# remembers the remote control: no test is needed."
problems:
  1:
    effect: close
    at: bunk
    text: "#regulation# 61 makes a researcher's bunk private, and #fan# has invoked it in writing. The door to the bunks (#there#) stays locked until they show cause."
    lift: {do: "Declare a health inspection", skill: medicine, win: "It opens.", fail: "They are fined 50 #money#."}
  2:
    effect: clock
    text: "#head.possessive# publisher, a power at #hq#, wants the crew to endorse the book. Unless put off within two scenes, she reads them chapter one: advance the clock."
    lift: {do: "Praise it unread", skill: bluff, win: "“Unputdownable.”", fail: "She quizzes them; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a gun collector, has slipped out in rubber ears to see the forge. Unless fetched within two scenes, he offers advice: advance the clock."
    lift: {do: "Lasso him", skill: agility, win: "The town admires the technique.", fail: "The roper is dragged, and hurt."}
  4:
    effect: tax
    at: bunk
    text: "Stray #holodeck# signals have got into the #transporter#, which has delivered a solid horse into the hide's corridor. Until it moves, reaching the bunks (#there#) advances the clock."
    lift: {do: "Back it out", skill: charm, win: "It leaves.", fail: "It kicks; someone is hurt."}
  5:
    effect: clock
    text: "The #translator# has picked up the local drawl, and now pauses for ten seconds before every line. Unless it is reset within two scenes, advance the clock."
    lift: {do: "Reset it", skill: signals, win: "Much obliged.", fail: "It only says “Yup”; the next test is hard."}
borrows: [parting-gift, race, compulsory-rest]
