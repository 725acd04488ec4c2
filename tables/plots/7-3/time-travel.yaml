premise: 7-3
idea: time-travel
titles: ["Some Assembly Required", "A Friday Job", "Product Recall"]
pitch: "The ship has taken herself apart, on the instructions of a passenger who was asleep at the time."
truth: "#young.name#, the engineer who last rebuilt the ship, is aboard as a passenger. To finish on time, she skipped the test on one fuel seal. It fails at six today, and in her future it killed everyone but her. She spent fifty guilty years designing lifeboats, then got a signal back as far as tonight, and fired the ship's separation bolts, so that only one piece would explode. She is calling at ninety, and has forgotten which. She guesses the stern. It is the middle. Her younger self knows, and denies everything."
choice: "Abandon the middle and their cargo, or mend it and end a career that would save thousands."
question: "Which corner did you once cut, that nobody has found yet?"
prize: "a page of lifeboat patents, not yet invented"
content: [illness, death, grief]
themes: [malfunction, secrets]
traits: [aboard]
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
    secret: "Is only guessing about the stern"
    yields: "Asked gently about that day"
    aspect: "Fifty Years Sorry"
  cook:
    tags: [worker, visitor]
    about: "the relief cook, in the middle"
    voice: "Shouts over frying."
    line: "The floor's lovely and warm today."
    want: "To save the galley"
    secret: "Has been proving bread on the hot patch for weeks"
    yields: "Given a direct order"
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
    - {text: "04:10. #young# is caught trying to delete the dockyard's records."}
    - {text: "04:45. The caller reads out the crew's names, as she does every year.", optional: true}
    - {text: "05:20. The pieces start drifting back together, as they were built to."}
    - {text: "05:50. Burning fuel jets from under the galley."}
    - {text: "06:00. The seal fails, with the pieces almost touching."}
opening:
  with: [old, young, cook]
  log: "A quiet night. We are giving a lift to #young.name#, who rebuilt this ship last year, and keeps listening to the walls."
  inbound_log: "We are parked, with one passenger: #young.name#, who rebuilt this ship last year, and keeps listening to the walls."
  gm: "An old woman's voice says that one piece will explode at six, probably the stern. #young#, the passenger, calls that nonsense. #cook#, the cook, asks where to put the hands. Into the middle, away from the stern? Then the finale starts with one setback. Into spacesuits, clear of both? That is slow: advance the clock."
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
    cost: "She points out four things that they have done to her ship."
    twist: "She asks what would happen to someone who had made a mistake. Do they tell the truth?"
    move: humanity
    aspects: ["Eating the Evidence", "A Brilliant Future"]
    leads: ["#young# has taken the dockyard's files into the chart room", "a hand has heard paper being torn up in the chart room"]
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
    gm: "Her memory comes and goes, and so does the signal. Steady either, and she recalls a little."
    approaches:
      - {do: "Let her tell it her own way", skill: charm, win: "She gets there.", fail: "She gets there by way of her schooldays; advance the clock."}
      - {do: "Hold the signal", skill: signals, win: "Two clear minutes.", fail: "One minute, and a #scanner# burns out."}
    cost: "She tells one officer where the body was found."
    twist: "She asks to be forgiven, and can't remember what for. Do they forgive her?"
    move: vision
    aspects: ["Fifty Years of Static", "Model Lifeboats"]
    leads: ["the old woman is calling again, and may remember more", "the radio room has found a picture in the caller's signal"]
    clues:
      A: "A medal reads “To #young.name#, whose lifeboats have saved 9,000.” The calendar is fifty years ahead."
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
      - {do: "Wriggle in under the vapour", skill: endure, win: "Cold, but quick.", fail: "They come out so numb that their next test is hard."}
    cost: "Somebody's nightclothes freeze solid, and snap."
    twist: "#young# offers to go in first, alone. Do they let her?"
    move: isolate
    aspects: ["Freezing Vapour", "A Bent Hatch"]
    leads: ["fuel is the likeliest thing to explode, and the bow's fuel main can be checked", "a hand has seen #young# staring at the hatch to the bow's fuel main"]
    clues:
      B: "This seal is sound. Its tag, in #young.possessive# writing, says “Tested, 1 of 3. No time for all?”"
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
      B: "The robots asked to retest the fuel seals last month. #young# cancelled the job."
      C: "They have ordered a whole new middle section, for delivery just after six."
  steer:
    clues:
      A: "The caller's beam comes out of a pinhole in time, from the #young.name# Institute, which has not been founded."
      C: "The stern is cold and sound. The middle trails a thread of fuel."
finale:
  title: "The part with the things in"
  with: [young, old, cook]
  read: "The three pieces are closing up again. A thin blue flame stands out from under the galley. Your passenger is staring at it, with a spacesuit half on. “Tell them,” says the old voice. “No, don't. Oh, I don't know.”"
  gm: "The caller admits that she is #young#, and never tested the middle's seal. Only #young# can direct the repair, and the ship's recorder would report her. She would be struck off, and never design the lifeboats that save 9,000. If the middle is emptied and pushed away, the evidence goes with it."
  fight: {foe: machines, who: "the ship's docking robots", text: "The ship's docking robots, intent on rejoining the pieces, attack at the first setback. Beating them counts as a pass; losing, as a failure."}
  approaches:
    - {do: "Empty the middle, and shove it clear", skill: pilot, half: "#cook# is the last across the line.", win: "It tumbles away: ending 1.", fail: "It swings back."}
    - {do: "Spacewalk to the seal", skill: repair, half: "#young# says what she did, and which bolt.", win: "The flame goes out: ending 2.", fail: "The spanner glows, and is dropped."}
  head_start: "For the shove, having warned #cook# before now. For the repair, showing #young# Handout 2, and asking why."
  setbacks: ["The docking robots take hold, and haul the pieces closer.", "The galley window blows out, with the breakfast."]
  breaks:
    distraction: "the docking robots break off to chase a saucepan"
    sympathy: "the caller tells #young# that their father would have understood"
    knowhow: "someone sees that the flame can be starved from the bow"
  cost: "Whoever went outside has no eyebrows."
  twist: "#young# offers to go alone, without a line. Do they stop her?"
  move: ship
  aspects: ["A Thin Blue Flame", "Closing Gaps"]
  leads: ["the caller says that it is nearly time, and to look outside", "#young# has taken a spacesuit, and is at the airlock"]
endings:
  - when: "abandons the middle"
    then: "It explodes, with the cargo and most of what they own. The crew is blamed for bad upkeep. #young# says nothing, and starts sketching a lifeboat."
    later: "#young# sends them the first one, with no note."
    kind: peaceful
    hook: gift
    role: young
    fates: {young: ally, old: gone}
  - when: "mends the seal"
    then: "The ship is whole, and #young# is struck off. The caller fades in mid-word, with her 9,000 rescues."
    later: "#young# needs someone to put their name to a lifeboat."
    kind: costly
    hook: plea
    role: young
    fates: {old: gone, cook: ally}
  - when: "runs out of time"
    then: "The middle explodes as the last hands jump. Three are killed, and both ends are wrecked. The caller says, “Fewer, anyway.”"
    later: "#cook# wants to know who knew."
    kind: failure
    hook: inquiry
    role: cook
    fates: {young: gone, old: gone}
off_script:
  "push a piece away early": "The pieces are built to drift back together. A shove works only at the last moment, in the finale."
  "threaten the passenger": "She asks for a lawyer. Their next test with her is hard."
  "mend it early": "The seal is inside a tank, which takes until 05:50 to drain."
  "call for help": "The dockyard's answering machine says that all its seals are tested."
  "try the obvious tech": "The #transporter# has no power. The ship's recorder is sealed, and reports to #hq#."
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
