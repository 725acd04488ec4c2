premise: 3-1
idea: omnipotent-dork
titles: ["Coming, Ready or Not", "Warmer, Warmer", "Home Base"]
pitch: "A whole colony has vanished in the middle of lunch. Something nearby is trying not to giggle."
truth: "#god#, a very young god, has pestered the farm colony of #colony# all summer for a game. At noon #mayor.full#, wanting to finish a speech, suggested hide-and-seek. #god# hid 412 settlers by turning them into things: spoons, turnips, a light breeze. That left nobody to seek, so it is delighted to see the crew. Everyone changes back when a seeker beats it to home base, the town pump. It is now three; at dusk it will go to bed, and forget them. Thirty tired settlers, including the mayor (now the swing), would like to stay as they are."
choice: "Winning brings everyone back, and a tantrum that flattens the town. Giving up lets #god# keep thirty settlers, or else the crew's best memories."
question: "Where did you hide as a child, and who always found you?"
prize: "a marble with a small working galaxy in it"
content: [body-horror, children-in-peril]
themes: [weird, civilians]
roles:
  god:
    name: "Pim"
    pronouns: it/its
    tags: [entity]
    about: "a god, aged about six"
    voice: "A loud whisper, from just behind something."
    line: "Colder. Colder. Ooh, you're freezing."
    want: "To be looked for properly"
    secret: "Once hid for an ice age, and nobody came"
    yields: "Somebody plays in earnest, by the rules"
    aspect: "Has Never Lost at Anything"
  mayor:
    title: "Mayor"
    tags: [authority, local]
    about: "at present the swing in the square"
    voice: "Creaks, dreamily, on the forward stroke."
    line: "Nobody has asked me about drains for three hours."
    want: "To be left hanging"
    secret: "Has two children, now teaspoons, and is ashamed of enjoying the quiet"
    yields: "Offered real help with the work"
    aspect: "Eleven Years Without a Day Off"
  carrier:
    tags: [trader, visitor]
    about: "a vegetable haulier"
    line: "I don't ask a turnip its business."
    want: "A full load by dusk"
    secret: "Has already peeled one, and it said “ow”"
    yields: "Paid for the wasted trip, or addressed by a vegetable"
    aspect: "Perishable Goods"
revelations:
  A:
    text: "The settlers have been turned into things."
    fallback: "A spoon in somebody's pocket clears its throat, and gives its name and address."
    clues:
      scan: "412 ordinary objects around the town have brainwaves."
      record: "the town's automatic stocktake is up by 412 items since noon, and its census down by the same."
  B:
    text: "It is a god's game of hide-and-seek."
    fallback: "The clouds form the words YOU ARE SUPPOSED TO BE LOOKING."
    clues:
      scan: "a child-sized gap in physics is following the crew, and ducks whenever it is scanned."
      record: "the mayor's speech ends, “Oh, very well, hide-and-seek. Go and hide everybody.”"
  C:
    text: "Some settlers would rather stay hidden."
    fallback: "A passing breeze whispers, “Please don't find me. My back has stopped hurting.”"
    clues:
      scan: "thirty minds in the valley are registering perfect contentment, and flinch from the scan."
      record: "since noon, thirty settlers have somehow cancelled all their appointments, for ever."
clock:
  name: "bedtime"
  steps:
    - {text: "A whisper says “warmer”, and everyone's boots heat up.", optional: true}
    - {text: "#carrier# calls. The turnips keep asking where they are going."}
    - {text: "A yawn bends every tree in the valley.", optional: true}
    - {text: "A voice from beyond the sky calls, “#god#! Five more minutes!”"}
    - {text: "The light turns gold. #god# breaks cover in the square."}
    - {text: "#god# is called in, and forgets them."}
opening:
  with: [carrier]
  log:
    any: "We are ordered to check on #colony#. Its last message, at noon, was somebody counting to a hundred."
    freeport: "We have seed to deliver to #colony#, cash on arrival. Its last message, at noon, was somebody counting to a hundred."
  inbound_log: "We are to board a drifting farm dome, and find its people. Its last message, at noon, was somebody counting to a hundred."
  gm: "It is #carrier#, a haulier, who has just landed for the turnips and wants a signature to start loading. Do they sign? If so, forty settlers are crated, and the finale starts with one setback. If not, #carrier# argues; advance the clock."
  clues:
    A: "There are far more spoons than bowls. One is warm, and wears a tiny wedding ring."
scenes:
  field:
    kind: fight
    key: true
    title: "No peeking"
    place: "the turnip field"
    with: [god]
    read: "A sheet of paper is pinned to the field gate, low down. Beyond it, two small feet stick out from behind a scarecrow, not quite touching the ground. Somebody whispers, “Get them.” The scarecrows climb down off their poles."
    gm: "The feet belong to #god#, who thinks that a game needs guards. Once they're past, #god# chats happily, then hides somewhere better."
    fight: {foe: machines, who: "the scarecrows", text: "The scarecrows attack anyone whom they see moving. If they win, #god# gloats at length: advance the clock."}
    approaches:
      - {do: "Move only when they look away", skill: sneak, win: "#god# applauds.", fail: "Somebody wobbles, and the fight starts."}
      - {do: "Claim that crossed fingers make them safe", skill: bluff, win: "The scarecrows sit down.", fail: "#god# checks. The liar is a hatstand for a minute, and comes back hurt."}
    cost: "One officer's hair is straw until Thursday."
    twist: "#god# asks which of them is its best friend. That one's next test needs no roll; naming nobody starts the fight."
    move: humanity
    aspects: ["Feet Showing", "Scarecrows on Guard"]
    leads: ["sensors show the scarecrows in the turnip field changing places", "a giggle on the #communicator# traces to the turnip field"]
    clues:
      A: "#god# boasts, “You'll never guess who the gate is.” The gate sighs."
    hosts: {scan: "A reading across the furrows", gossip: "#god# lets slip"}
  clinic:
    kind: talk
    title: "The waiting room"
    place: "the clinic"
    read: "The clinic's waiting room holds a grandfather clock, a sunbeam and a sleeping cat, evenly spaced. As you come in, the sunbeam edges behind a curtain."
    gm: "These were the noon patients. They can whisper, but fear being found."
    approaches:
      - {do: "Examine the clock", skill: medicine, win: "It says “ah”, and talks.", fail: "It strikes, and then apologises. The examiner is hurt."}
      - {do: "Promise not to tell", skill: charm, win: "The sunbeam comes out.", fail: "They talk, and spread word of spies; the next test is hard."}
    cost: "The cat follows them about, offering advice on leeks."
    twist: "The sunbeam is ninety, and asks them to swear to leave it be. Swearing makes racing #god# hard; refusing brings tears, and advances the clock."
    move: humanity
    aspects: ["Nothing Hurts Now", "Please Take a Number"]
    leads: ["three patients are still checked in at the clinic", "the clinic's monitors are reporting a pulse from the furniture"]
    clues:
      A: "The clock gives its name, and says that it came in about its knee."
      C: "The sunbeam has had no pain since noon, and knows of twenty-nine others who won't come back."
    hosts: {record: "On the receptionist's screen", scan: "On the clinic's monitors"}
  moon:
    kind: ship
    aboard: true
    title: "Behind the moon"
    place: "the bridge"
    read: "There is a small moon on the #viewscreen# that was not there this morning. It is coloured in, and not very neatly. When the #ship# moves to look behind it, it moves too."
    gm: "#god# drew the moon to hide the schoolteacher behind. The crew must get round it, and it keeps swinging into their path."
    ship: {hazard: "the crayon moon", goal: "see what is behind the moon"}
    approaches:
      - {do: "Feint left, and go right", skill: pilot, win: "It falls for that.", fail: "They get round with a bump, and the pilot is hurt."}
      - {do: "Bounce a signal round it", skill: signals, win: "A picture comes back.", fail: "It comes back in crayon, and takes some reading; advance the clock."}
    cost: "The hull has a long yellow wax stripe."
    twist: "The moon rolls at the ship. Backing off advances the clock; holding course gets someone hurt."
    move: ship
    aspects: ["Outside the Lines", "It Moves When You Do"]
    leads: ["the bridge reports one moon too many", "a new moon is calling the ship, and asking who has the register"]
    clues:
      A: "Behind the moon is a small comet, wearing spectacles, which says that it teaches the infants."
      B: "On the back of the moon is written NOBODY HERE, LOOK SOMEWHERE ELSE."
    hosts: {scan: "On the ship's sensors"}
changes:
  well:
    add: "#god# thought that #digger# was hidden well enough already."
    clues:
      A: "The winchman said “oh dear” at noon, and since then there has been a second bucket."
      B: "A shining child looked down the well, said “ooh, good one”, and told #digger# to keep quiet."
  office:
    add: "Until noon, the fern was Gerald, the town clerk."
    clues:
      B: "The complaints book has ninety entries about a small god who wants to play."
      C: "The fern has dropped a leaf on the key marked OUT OF OFFICE, and set the return date to NEVER."
  barn:
    add: "The milking stool is trying to help."
    clues:
      A: "On the barn camera, the cowherd folds neatly into a milking stool."
      B: "The camera shows a shining child tiptoeing out, with a finger to its lips."
  mast:
    add: "The wind is the baker, who doesn't want to be found."
    clues:
      B: "At noon the recorder heard a child count to a hundred, stop, and say, “Oh. Who's seeking?”"
      C: "It recorded the wind saying, “No more four o'clock starts. I'm never going back.”"
  flyover:
    add: "Several of the clouds look worried."
    clues:
      A: "One small cloud has a moustache, and is trying to rain on its own allotment."
      B: "Seen from above, the hedges spell COLD, WARM and VERY WARM."
finale:
  title: "Home base"
  with: [god, mayor, carrier]
  read: "In the square, a shining child is edging out from behind the haulier's crates, one eye on the town pump. The swing creaks, and says in the voice of a tired mayor, “Must you?” The child runs."
  gm: "#god# shouts the rules, and will pause for “time out”. Beat it home, and everyone comes back, but its tantrum wrecks the valley. Give up, and it keeps the thirty willing settlers as its prize (ending 2, no test). If those thirty are talked round first, it takes each officer's happiest memory instead."
  approaches:
    - {do: "Race it to the pump", skill: agility, half: "They draw level among the tables.", win: "A hand slaps the pump: ending 1.", fail: "The square gets longer."}
    - {do: "Talk the thirty round, through #mayor#", skill: charm, half: "The swing slows, and asks after its children.", win: "All thirty agree, and the crew gives up: ending 3.", fail: "The swing pretends to be a swing."}
  head_start: "For the race, quoting Handout 2's rule against flying. For #mayor#, offering help with the work."
  setbacks: ["#god# turns the cobbles to jelly, which “was always allowed”: the next test is hard.", "#carrier# takes fright, and drives off through the tables: someone is hurt."]
  breaks:
    distraction: "#god# stops dead to see what that was"
    sympathy: "two teaspoons call out to the swing, and it answers"
    knowhow: "it is plain that #god# has to stop and count to ten if told to"
  cost: "The blacksmith will always be slightly a gate."
  twist: "#god# trips, and starts to cry. Stopping to help makes the next test hard; running on, its wail hurts someone."
  move: humanity
  aspects: ["Forty Paces to the Pump", "Nearly Bedtime"]
  leads: ["a whisper says that they will never guess who is in the square", "#carrier# reports something shining behind the crates in the square"]
endings:
  - when: "wins the race"
    then: "All 412 come back, thirty of them in tears. #god# screams for a minute, and there is not a stalk or a roof left standing."
    later: "#god# has been practising, and wants a rematch."
    recap: "#god#, a child god playing hide-and-seek, has turned the 412 settlers of #colony# into things, and thirty prefer it. The crew races it to the town pump, and wins."
    matter: "the beating of a small god at hide-and-seek"
    kind: costly
    hook: grudge
    role: god
    fates: {god: enemy, mayor: enemy}
  - when: "gives up"
    then: "#god# wins graciously, and frees 382. Thirty stay as they are for good. That evening two children come and sit on the swing."
    later: "#carrier# brings a petition from the families, who want another try."
    recap: "#god#, a child god playing hide-and-seek, has turned 412 settlers into things. Thirty prefer it, including the mayor, a parent of two, who is now a swing. The crew gives up the game."
    matter: "help in winning back the thirty lost settlers of #colony#"
    kind: peaceful
    hook: plea
    role: carrier
    fates: {god: ally, mayor: gone}
  - when: "talks the thirty round"
    then: "Everyone comes back, to their knees and their drains. Each player describes their officer's happiest day, which #god# keeps. They never remember it again."
    later: "#god# has worn the memories out, and calls the crew out to play."
    recap: "#god#, a child god playing hide-and-seek, has turned 412 settlers into things. The crew talks round thirty who prefer it to their aches and chores, then gives up, and owes the winner a prize."
    matter: "another game of hide-and-seek"
    kind: peaceful
    hook: debt
    role: god
    fates: {god: ally, mayor: ally}
  - when: "is still playing at bedtime"
    then: "#god# goes in. The square is very quiet, and very well supplied with spoons."
    later: "#carrier# is accused of selling settlers by the kilo, and names the crew as witnesses."
    recap: "#god#, a child god playing hide-and-seek, has turned the 412 settlers of #colony# into spoons and turnips. The crew is still playing in the town square when its bedtime comes."
    matter: "the leaving of 412 settlers as cutlery and vegetables"
    kind: failure
    hook: inquiry
    role: carrier
    fates: {mayor: gone}
off_script:
  "give up at once": "“You haven't even looked!” #god# takes no surrender until the light turns gold, and gives them a lead."
  "shoot the god": "#god# falls over, dies at length, and asks for another go. The weapon is now liquorice."
  "go straight to the pump": "It counts only when #god# is running for it too. A whisper says “colder”, and gives them a lead."
  "try the obvious tech": "A #scanner# can tell who is what, but nothing changes them back. The #transporter# is cheating, and delivers a duck."
handouts:
  programme:
    title: "Programme"
    kind: menu
    at: opening
    heading: "#colony# Harvest Lunch"
    body:
      - "- 11:00. Judging of turnips (the Mayor)"
      - "- 11:30. Unblocking of drain (the Mayor)"
      - "- 11:55. Speech (the Mayor)"
      - "- 12:30. Soup (served by the Mayor)"
      - "- 14:00. Washing-up (volunteers, or the Mayor)"
      - "If a certain young visitor asks you to play, say “perhaps later”. Do not say “when pigs fly”. We are still getting them down."
  rules:
    title: "The rules"
    kind: note
    at: field
    heading: "THE ROOLS (in crayon)"
    body:
      - "- I do the hiding of everybody because I am best at it."
      - "- You are It."
      - "- The pump is Home. If you get there before me everyone is Out and goes back to boring."
      - "- No flying. Not even me."
      - "- If you give up I get a prize."
      - "- No telling my mum."
    signed: "#god#, aged six and three-quarters"
    clues:
      B: "These are the rules of hide-and-seek, and “You” is the crew."
confidant:
  at: field
  text: "#god# wants to know whether #matter# is a game. If #pc# lets it join in, #god# tells about the ice age, and drops the scarecrows."
problems:
  1:
    effect: tax
    at: field
    text: "#regulation# 40 requires a receipt for every object moved in an abandoned settlement, and the objects keep moving. Until they get an exemption, listing everything on the way to #there# advances the clock."
    lift: {do: "Class it all as one picnic", skill: bluff, win: "One receipt will do.", fail: "They are fined 100 #money# over a spoon."}
  2:
    effect: clock
    text: "An inspector at #hq# wants the missing persons' names, spelt out, but something keeps repeating each one in a silly voice. Unless the list gets through within two scenes, advance the clock."
    lift: {do: "Send it too fast to copy", skill: signals, win: "The inspector is satisfied.", fail: "Their #communicator# turns into a bun."}
  3:
    effect: clock
    text: "Their passenger, an antique dealer, has followed them down, and is filling his pockets with the colony's spoons. Unless he is stopped within two scenes, putting them all back advances the clock."
    lift: {do: "Pick his pockets", skill: sneak, win: "The spoons seem relieved.", fail: "He has a mousetrap in there. Someone is hurt."}
  4:
    effect: close
    at: field
    text: "Something has got at the #transporter#. Whenever they near the turnip field, it returns them to the square, with a noise like a raspberry. Until it is locked, they can't reach #there#."
    lift: {do: "Set the child lock", skill: repair, win: "A distant “Aww”.", fail: "The mender is delivered to the pond, and is hurt."}
  5:
    effect: tax
    at: field
    text: "Their maps have been redrawn in crayon, with a dragon where the turnip field should be. Until somebody works out the scale, finding #there# advances the clock."
    lift: {do: "Triangulate from the smiling sun", skill: science, win: "The dragon is north.", fail: "They go by the bog; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# came to loot the empty colony, was turned into a goose, and blames them. Unless penned within two scenes (it wears off), the goose attacks: advance the clock."
    lift: {do: "Wrestle the goose into a coop", skill: force, win: "#rival# settles on the straw.", fail: "#rival# bites. Someone is hurt."}
borrows: [pilgrims]
