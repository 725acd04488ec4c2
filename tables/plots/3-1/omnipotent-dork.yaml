premise: 3-1
idea: omnipotent-dork
titles: ["Coming, Ready or Not", "Warmer, Warmer", "Home Base"]
pitch: "A whole colony has vanished in the middle of lunch. Something nearby is trying not to giggle."
truth: "#god#, a very young god, has pestered the farm colony of #colony# all summer for a game. At noon #mayor.full#, wanting to finish a speech, suggested hide-and-seek. #god# hid 412 settlers by turning them into things: spoons, turnips, a light breeze. That left nobody to seek, so it is delighted to see the crew. Everyone changes back when a seeker beats it to home base, the town pump. At dusk it will be called in to bed, and forget them. Thirty tired settlers, including the mayor, who is the swing, would like to stay as they are."
choice: "Winning brings everyone back, and a tantrum that flattens the harvest. Giving up lets #god# keep the thirty who like it."
question: "Where did you hide as a child, and who always found you?"
prize: "a marble with a small working galaxy in it"
content: [body-horror]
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
    about: "the mayor, at present a swing"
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
    - {text: "#carrier# calls. The load keeps asking where it is going."}
    - {text: "A yawn bends every tree in the valley.", optional: true}
    - {text: "A voice from beyond the sky calls, “#god#! Five more minutes!”"}
    - {text: "The light turns gold. #god# breaks cover in the square."}
    - {text: "#god# is called in, and forgets them."}
opening:
  with: [carrier]
  log:
    any: "We are making a routine call at #colony#. Its last message, at noon, was somebody counting to a hundred."
    freeport: "We have seed to deliver to #colony#, cash on arrival. Its last message, at noon, was somebody counting to a hundred."
  inbound_log: "A farm dome is drifting toward us with its helm unattended. Its last message, at noon, was somebody counting to a hundred."
  gm: "It is #carrier#, a haulier, who has just landed for the turnips and wants a signature to start loading. Do they sign? If so, forty settlers go into the hold, and the finale starts with one setback. If not, #carrier# argues; advance the clock."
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
    gm: "The feet are #god.possessive#, who thinks that a game needs guards. Reach the gate, and #god# chats happily, then vanishes to hide somewhere better."
    fight: {foe: machines, who: "the scarecrows", text: "The scarecrows attack anyone whom they see moving. They are only straw, and win or lose, they stop when #god# gets bored."}
    approaches:
      - {do: "Move only when they look away", skill: sneak, win: "#god# applauds.", fail: "Somebody wobbles, and the fight starts."}
      - {do: "Announce that you have crossed fingers", skill: bluff, win: "The scarecrows sit down.", fail: "#god# checks. The liar is a hatstand for a minute, and comes back hurt."}
    cost: "One officer's hair is straw until Thursday."
    twist: "#god# asks which of them is its best friend, and waits."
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
    gm: "These were the noon patients. They can whisper, but are keeping quiet for fear of being found. The crew needs one to talk."
    approaches:
      - {do: "Examine the clock", skill: medicine, win: "It says “ah”, and gives in.", fail: "It strikes, and then apologises. The examiner is hurt."}
      - {do: "Promise not to tell", skill: charm, win: "The sunbeam comes out.", fail: "They talk, and spread word of spies; the next test is hard."}
    cost: "The cat follows them about, offering advice on leeks."
    twist: "The sunbeam is ninety, and asks them to swear to leave it be. Do they?"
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
    twist: "The comet begs to be towed home, where it would melt. Do they refuse?"
    move: ship
    aspects: ["Outside the Lines", "It Moves When You Do"]
    leads: ["the bridge reports one moon too many", "a new moon is calling the ship, and asking who has the register"]
    clues:
      A: "Behind the moon is a small comet, wearing spectacles, which says that it teaches the infants."
      B: "On the back of the moon is written NOBODY HERE, LOOK SOMEWHERE ELSE."
    hosts: {scan: "On the ship's sensors"}
changes:
  well:
    add: "#god# thought that #digger.they(were)# hidden well enough already."
    clues:
      A: "The winchman said “oh dear” at noon, and since then there has been a second bucket."
      B: "A shining child looked down the well, said “ooh, good one”, and told #digger# to keep quiet."
  office:
    add: "The fern is the town clerk, and has been a fern since noon. The pot was a coincidence."
    clues:
      B: "The complaints book has ninety entries about a small god who wants to play."
      C: "The fern has dropped a leaf on the key marked OUT OF OFFICE, and set the return date to NEVER."
  barn:
    add: "The milking stool is trying to help."
    clues:
      A: "On the barn camera, the cowherd folds neatly into a milking stool."
      B: "The camera shows a shining child tiptoeing out, with a finger to its lips."
  mast:
    add: "The wind is the baker, who doesn't want it fetched."
    clues:
      B: "At noon the recorder heard a child count to a hundred, stop, and say, “Oh. Who's seeking?”"
      C: "It has the wind saying, “No more four o'clock starts. I'm never going back.”"
  flyover:
    add: "Several of the clouds look worried."
    clues:
      A: "One small cloud has a moustache, and is trying to rain on its own allotment."
      B: "Seen from above, the hedges spell COLD, WARM and VERY WARM."
finale:
  title: "Home base"
  with: [god, mayor, carrier]
  read: "In the square, a shining child is edging out from behind the haulier's crates, one eye on the town pump. The swing creaks, and says in the voice of a tired mayor, “Must you?” The child runs."
  gm: "#god# shouts the rules. Beat it to the pump and everyone comes back, though it warns that it will scream. Give up, and it frees all but the thirty who want to stay (ending 2, no test). If those change their minds first, it will want the crew as playmates instead. It stops for anyone who calls “time out”."
  approaches:
    - {do: "Race it to the pump", skill: agility, half: "They draw level among the tables.", win: "A hand slaps the pump: ending 1.", fail: "The square gets longer."}
    - {do: "Talk the thirty round, through #mayor#", skill: charm, half: "The swing slows, and asks after its children.", win: "They agree, and the crew can give up: ending 3.", fail: "Another settler decides to stay a hedge."}
  head_start: "For the race, having read Handout 2, and quoting its rule against flying. For #mayor#, having worked out C, and offering help with the work."
  setbacks: ["#god# turns the cobbles to jelly, and says that this was always allowed.", "#carrier# takes fright, and starts the engines with settlers in the crates."]
  breaks:
    distraction: "#god# stops dead to see what that was"
    sympathy: "two teaspoons call out to the swing, and it answers"
    knowhow: "it is plain that #god# has to stop and count to ten if told to"
  cost: "The blacksmith will always be slightly a gate."
  twist: "#god# trips, and starts to cry. Does anyone stop?"
  move: humanity
  aspects: ["Forty Paces to the Pump", "Nearly Bedtime"]
  leads: ["a whisper says that they will never guess who is in the square", "#carrier# reports something shining behind the crates in the square"]
endings:
  - when: "wins the race"
    then: "All 412 come back, thirty of them in tears. #god# screams for a minute, and there is not a stalk or a roof left standing."
    later: "#god# has been practising, and wants a rematch."
    kind: costly
    hook: grudge
    role: god
    fates: {god: enemy, mayor: enemy}
  - when: "gives up"
    then: "#god# wins graciously, and frees 382. Thirty stay as they are for good. That evening two children come and sit on the swing."
    later: "#carrier# brings a petition from the families, who want another try."
    kind: peaceful
    hook: plea
    role: carrier
    fates: {god: ally, mayor: gone}
  - when: "talks the thirty round"
    then: "Everyone comes back, to their knees and their drains. The crew swears to come out and play whenever #god# calls."
    later: "#god# calls, at the worst possible moment."
    kind: peaceful
    hook: debt
    role: god
    fates: {god: ally, mayor: ally}
  - when: "is still playing at bedtime"
    then: "#god# goes in. The square is very quiet, and very well supplied with spoons."
    later: "#carrier# is accused of selling settlers by the kilo, and names the crew as witnesses."
    kind: failure
    hook: inquiry
    role: carrier
    fates: {mayor: gone}
off_script:
  "give up at once": "“You haven't even looked!” #god# takes no surrender until the light turns gold, and gives them a lead."
  "shoot the god": "#god# falls over, dies at length, and asks for another go. The weapon is now liquorice."
  "go straight to the pump": "It counts only when #god# is running for it too. A whisper sends them to #scene.field#."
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
      - "If a certain young visitor asks you to play, say “perhaps later”. Do not say “in a minute”. We all remember how long that minute was."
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
    signed: "#god#, aged six and three-quarter billion"
    clues:
      B: "These are the rules of hide-and-seek, and “You” is the crew."
