premise: 7-3
idea: time-travel
titles: ["Some Assembly Required", "A Friday Job", "Product Recall"]
pitch: "The ship has taken herself apart, on the instructions of a passenger who was asleep at the time."
truth: "#young.name#, a passenger, rebuilt this ship, and skipped the test on the middle section's fuel seal. It fails at six today. In her future it killed everyone but her, and she spent fifty guilty years designing lifeboats. Now ninety, she has signalled back to tonight, and fired the separation bolts, so that only one piece will explode. She has forgotten which, and guesses the stern. Her younger self denies everything. In the middle's hold is the heating plant that #colony# needs for the winter."
choice: "Abandon the middle, and sixty colonists freeze this winter. Mend it, and end a career that would one day save 900."
question: "Which corner did you once cut, that nobody has found yet?"
prize: "a page of lifeboat patents, not yet invented"
content: [illness, death, grief]
themes: [malfunction, secrets]
traits: [aboard]
names: {colony: town}
roles:
  young:
    pronouns: she/her
    tags: [scientist]
    about: "the engineer who rebuilt the ship"
    voice: "Quick, brilliant, and never finishes a denial."
    line: "Every seal was tested to a. That is, they all."
    want: "To be wrong about this"
    secret: "Skipped the test to reach her father's deathbed"
    yields: "Shown the test sheet, and asked why"
    aspect: "One Friday Afternoon"
  old:
    name: "the Caller"
    pronouns: she/her
    tags: [entity]
    about: "the same engineer at ninety, by radio"
    voice: "Loses nouns, and is furious about it."
    line: "It's in the, oh, the part with the things in."
    want: "To save them this time"
    secret: "Knows that a repair would undo her whole life"
    yields: "Asked gently about that day"
    aspect: "Fifty Years Sorry"
  cook:
    tags: [worker, visitor]
    about: "the relief cook, in the middle"
    voice: "Shouts over frying."
    line: "The floor's lovely and warm today."
    want: "To save the galley"
    secret: "Has been proving bread on the warm floor for weeks"
    yields: "Told why the floor is warm"
    aspect: "Standing on It"
revelations:
  A:
    text: "The caller is #young#, fifty years on."
    fallback: "The caller and #young# both say “Oh, for pity's sake” at once, in the same voice."
    clues:
      scan: "the caller's signal comes from fifty years ahead, and her voiceprint is #young.possessive#."
      record: "the bolts were fired with #young.possessive# private password, in a message dated fifty years from now."
  B:
    text: "#young# skipped the test on a fuel seal."
    fallback: "#young# is overheard asking the computer how long an untested fuel seal might last, for a friend."
    clues:
      scan: "#young.possessive# pulse doubles whenever anyone says “fuel seal”."
      record: "the dockyard billed for three fuel seals, and only two tests. #young# signed for it."
  C:
    text: "The bad seal is in the middle."
    fallback: "#cook# signals that an egg, dropped on the galley floor, has fried."
    clues:
      scan: "the bow and stern are cooling, but a spot under the galley is getting hotter."
      record: "the cook has reported a warm floor and a smell of fuel in the galley, three weeks running."
clock:
  name: "the seal"
  steps:
    - {text: "03:30. The caller rings again, to give the same warning.", optional: true}
    - {text: "04:10. #colony# reports the first snow, and asks after its heating."}
    - {text: "04:45. The caller reads out the crew's names, as she does every year.", optional: true}
    - {text: "05:20. The pieces start drifting back together, as they were built to."}
    - {text: "05:50. Burning fuel jets from under the galley."}
    - {text: "06:00. The seal fails, with the pieces almost touching."}
opening:
  with: [old, young, cook]
  log: "We must get a heating plant to #colony# before winter. Our passenger, #young.name#, rebuilt this ship, and keeps listening to the walls."
  inbound_log: "We await clearance to take #colony# its winter heating plant. Our passenger, #young.name#, rebuilt this ship, and keeps listening to the walls."
  gm: "An old woman's voice says that one piece will explode at six, probably the stern. #young#, the passenger, calls that nonsense. #cook#, the cook, won't leave the galley, but asks whether the hands should. Ferrying them to the bow advances the clock; otherwise the finale starts with one setback."
  clues:
    A: "The caller clicks her tongue before each sentence. So does #young#."
scenes:
  cabin:
    kind: talk
    key: true
    aboard: true
    title: "Nothing wrong with it"
    place: "the chart room"
    with: [young]
    read: "Your passenger has shut herself in the chart room with the dockyard's files. When you open the door, she is standing very straight, and chewing. The corner of a form sticks out of her mouth."
    gm: "#young# has eaten the copy, and has the original test sheet up her sleeve. She admits nothing yet."
    approaches:
      - {do: "Demand the sheet", skill: command, win: "She lays it on the table.", fail: "She gives it up, and stops speaking. Their next test with her is hard."}
      - {do: "Treat her for choking", skill: medicine, win: "It slips from her sleeve.", fail: "They get it, and an elbow. The medic is hurt."}
    cost: "She bites the sheet's corner off, and the finger holding it."
    twist: "She asks what would happen to someone who had made a mistake. If they answer harshly, their next test with her is hard."
    move: humanity
    aspects: ["Eating the Evidence", "A Brilliant Future"]
    leads: ["#young# has taken the dockyard's files into the chart room", "a #crewman# has heard paper being torn up in the chart room"]
    clues:
      B: "Nobody has accused her, but she says, “Hardly any fuel seals fail, even untested.”"
    hosts: {record: "In the dockyard's files"}
  line:
    kind: talk
    aboard: true
    title: "A bad line"
    place: "the radio room"
    with: [old]
    read: "The caller is back, with a picture. A very old woman sits in a room full of model lifeboats and medals. A nurse is trying to take the microphone away. “I know you,” she says. “You're dead.”"
    gm: "The caller may recall which piece exploded, if her memory or the signal is steadied."
    approaches:
      - {do: "Let her tell it her own way", skill: charm, win: "She gets there.", fail: "She gets there by way of her schooldays; advance the clock."}
      - {do: "Hold the signal", skill: signals, win: "Two clear minutes.", fail: "One minute, and a #scanner# burns out."}
    cost: "She tells one officer where that officer's body was found."
    twist: "She describes their memorial, and asks to be forgiven. If they forgive her, her advice cancels one finale setback."
    move: vision
    aspects: ["Fifty Years of Static", "Model Lifeboats"]
    leads: ["the old woman is calling again, and may remember more", "the radio room has found a picture in the caller's signal"]
    clues:
      A: "A medal reads “To #young.name#, whose lifeboats have saved 900.” The calendar is fifty years ahead."
      C: "“I said the stern, didn't I? But I remember that I could smell onions.”"
    hosts: {record: "Sent down the line", scan: "Riding on the signal"}
  seal:
    kind: hazard
    aboard: true
    title: "One of three"
    place: "the bow's fuel main"
    read: "Each piece of the ship has one big fuel seal. The bow's is at the end of a #crawlway#, behind a hatch that the bang has bent. Freezing vapour is filling the space, from the floor up."
    gm: "Checking this seal would rule the bow out, and its gauge shows the other two."
    approaches:
      - {do: "Wrench the hatch", skill: force, win: "It gives.", fail: "It gives suddenly, and someone is hurt."}
      - {do: "Freeze the hinges brittle", skill: science, win: "They snap.", fail: "They snap, but fingers are so numb that the next test is hard."}
    cost: "Somebody's nightclothes freeze solid, and snap."
    twist: "#young# offers to go in first, alone. If they let her, she passes the test, and is hurt."
    move: isolate
    aspects: ["Freezing Vapour", "A Bent Hatch"]
    leads: ["fuel is the likeliest thing to explode, and the bow's fuel main can be checked", "a #crewman# has seen #young# staring at the hatch to the bow's fuel main"]
    clues:
      B: "This seal is sound. Its tag, in #young.possessive# writing, says “Tested, 1 of 3. May have to skip the last.”"
      C: "The gauge's last readings were: bow steady, stern steady, middle falling."
    hosts: {scan: "A reading at the seal"}
changes:
  edge:
    clues:
      A: "The ship's own separation bolts were fired. Their display says “By order of #young.name#, aged 90.”"
      C: "Across the gap, frost is forming on the whole of the middle, except for one patch under the galley."
  box:
    clues:
      A: "The order to split came from fifty years ahead, under #young.possessive# password. She was asleep."
      B: "Every night of this trip, #young# has looked up “untested fuel seal, symptoms”."
  galley:
    clues:
      B: "The trays say PASSENGER KEPT ASKING IF I SMELT FUEL. SAID SHE SHOULD HAVE TESTED SOMETHING."
      C: "More trays say NO HEATING BUT FLOOR VERY HOT. IS THAT GOOD."
  menders:
    clues:
      B: "The robots asked to retest the fuel seals yesterday. #young# cancelled the job."
      C: "They have ordered a whole new middle section, for delivery just after six."
  steer:
    clues:
      A: "The caller's beam comes out of a pinhole in time, from the #young.name# Institute, which has not been founded."
      C: "The stern is cold and sound. The middle trails a thread of fuel."
finale:
  title: "The part with the things in"
  with: [young, old, cook]
  read: "The three pieces are closing up again. A thin blue flame stands out from under the galley. Your passenger is staring at it, with a spacesuit half on. “Tell them,” says the old voice. “No, don't. Oh, I don't know.”"
  gm: "The caller admits that she is #young#, and never tested the middle's seal. Any repair reports its cause automatically, so #young# would be struck off, and never build the lifeboats that save 900. Shoving the middle away destroys the evidence, and the heating plant: sixty will die at #colony#."
  fight: {foe: machines, who: "the ship's docking robots", text: "The ship's docking robots, bent on rejoining the pieces, attack at the first setback. Beating them is a pass at either approach; losing is a setback."}
  approaches:
    - {do: "Empty the middle, and shove it clear", skill: pilot, half: "#cook# is the last one out.", win: "It tumbles away: ending 1.", fail: "It swings back."}
    - {do: "Spacewalk to the seal", skill: repair, half: "#young# says what she did, and which bolt.", win: "The flame goes out: ending 2.", fail: "The spanner glows, and is dropped."}
  head_start: "For the shove, having warned #cook# about the floor (C). For the repair, showing #young# Handout 2, and asking why."
  setbacks: ["The docking robots haul the pieces closer; the fight starts.", "The galley window blows out; the nearest officer is hurt."]
  breaks:
    distraction: "the docking robots break off to chase a saucepan"
    sympathy: "the caller tells #young# that Father would have understood"
    knowhow: "someone sees that the flame can be starved from the bow"
  cost: "The flame scorches the ship's name off the bow."
  twist: "#young# offers to go alone, without a line. If they let her, the repair gains a pass, and she is badly burnt."
  move: hurt
  aspects: ["A Thin Blue Flame", "Closing Gaps"]
  leads: ["the caller says that it is nearly time, and to look outside", "#young# has taken a spacesuit, and is at the airlock"]
endings:
  - when: "abandons the middle"
    then: "It explodes, and the crew is blamed. #colony# buries sixty that winter. #young# learns their names, and starts sketching a lifeboat."
    later: "#young# sends them the first one, with no note."
    recap: "A caller from the future warns that #young#, an engineer, never tested a fuel seal. To spare #young.possessive# career, the crew jettisons the ship's middle, with the heating plant for the town of #colony#."
    matter: "a young engineer's first lifeboat"
    kind: peaceful
    hook: gift
    role: young
    fates: {young: ally, old: gone}
  - when: "mends the seal"
    then: "#colony# is warm, and #young# is struck off. The caller fades in mid-word, with her 900 rescues."
    later: "#young# needs someone to put their name to a lifeboat."
    recap: "#young#, an engineer, calls from fifty years ahead about a seal that she never tested. Guilt has made her a great lifeboat builder. The crew mends it, exposing her, and saves #colony#'s heating plant."
    matter: "a respectable name to put on a disgraced engineer's lifeboat"
    kind: costly
    hook: plea
    role: young
    fates: {old: gone, cook: ally}
  - when: "runs out of time"
    then: "The middle explodes, heating plant and all, battering both ends. #young# and two hands die. The caller, fading, says, “Fewer, anyway.”"
    later: "#cook# wants to know who knew."
    recap: "A caller from the future warns that her younger self, the engineer #young#, never tested a fuel seal. It lies in the ship's middle, with a town's heating plant, and the crew is too late."
    matter: "the untested fuel seal that killed three aboard the #ship#"
    kind: failure
    hook: inquiry
    role: cook
    fates: {young: gone, old: gone}
off_script:
  "push a piece away early": "It drifts back. Only a last-minute shove will do."
  "ask for the lifeboat plans": "The caller remembers one page."
  "mend it early": "The seal is under too much pressure until it vents, at 05:50."
  "call for help": "The dockyard's answering machine says that all its seals are tested."
  "unload the hold": "The plant weighs 200 tonnes. The crane and #transporter# have no power."
handouts:
  wire:
    title: "The signal"
    kind: transcript
    at: opening
    heading: "Received 02:59 · Sender's date unreadable"
    body:
      - "FIRE ALL SEPARATION BOLTS. Is it on? Sorry about the noise, dears. One piece goes up at six, and this way it won't take the others."
      - "I wrote down which. I had it in my hand. No, nurse, I have not finished."
      - "Don't be hard on the girl. Well, be a bit hard."
  sheet:
    title: "The test sheet"
    kind: docket
    at: cabin
    heading: "Fuel seals · Each test takes two hours"
    body:
      - "| Section | Begun | Passed |"
      - "| Bow | 12:00 | 14:00 |"
      - "| Stern | 14:30 | 16:30 |"
      - "| Middle | 16:50 | 16:52 |"
      - "I certify that every test was run in full. Message for the engineer: the hospital rang again, and the last ferry is at 17:00."
    signed: "#young.name#"
    clues:
      C: "Compare the times: the middle's two-hour test took two minutes."
confidant:
  at: cabin
  text: "#young# asks about #matter#, to change the subject. If #pc# admits to any mistake, she surrenders the sheet: no test is needed."
problems:
  1:
    effect: close
    at: cabin
    text: "Splitting the ship has voided her warranty, and #regulation# 19 locks the chart room, with whoever is inside, until an inspector calls. Unless they find a loophole, they can't reach #there#."
    lift: {do: "Read the warranty's small print", skill: notice, win: "The door opens.", fail: "They agree to something, and owe 50 #money#."}
  2:
    effect: clock
    text: "#hq# now counts them as three ships, and wants three sets of accounts by morning. Unless they head this off within two scenes, the paperwork advances the clock."
    lift: {do: "Declare two of them lifeboats", skill: bluff, win: "One set will do.", fail: "Three berthing fees fall due: 50 #money#."}
  3:
    effect: tax
    at: cabin
    text: "A touring brass band, woken by the bang, is lying about in the corridor with imaginary injuries. Until they are discharged, getting past to the chart room (#there#) advances the clock."
    lift: {do: "Pronounce them all fit", skill: medicine, win: "They march off.", fail: "A tuba falls on the medic, who is hurt."}
  5:
    effect: clock
    text: "The caller's signal has convinced the computer that fifty years have passed, and it wants to retire. Unless it is talked round within two scenes, its leaving speech advances the clock."
    lift: {do: "Reset its calendar", skill: signals, win: "It feels young again.", fail: "It hands in one #scanner#, for good."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has overheard the caller, and is hogging the channel to ask for racing results. Unless #rival# is shifted within two scenes, advance the clock."
    lift: {do: "Supply some winners, in a quavering voice", skill: charm, win: "#rival# hurries off to bet.", fail: "#rival# whistles down the line; their next test is hard."}
borrows: [mirrored]
