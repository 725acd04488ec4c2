premise: 7-4
idea: halludeck
titles: ["Fair Copy", "Nothing Happened While You Were Out", "A Lick of Paint"]
pitch: "The officers left the night watch in charge for two days. The ship has never looked better."
truth: "Yesterday the night watch, under #junior.formal#, reversed the ship into an asteroid. They hired a #holodeck# barge from #owner.name#, and set it to look like the ship, inside and out. The officers are aboard the barge, and the other hands are playing along. The real ship is behind the asteroid, and will be mended by morning. If she fires a gun before then, her computer will wake and report the crash to #hq#, ending the watch's twelve careers. #raider.formal#, a pirate, takes the barge for a ship in mint condition, and attacks at eleven."
choice: "Use the real guns and end twelve careers, or face a pirate with imaginary ones and share in the lie."
question: "What did you once break, and hide?"
prize: "a pocket projector that makes any room look tidy"
themes: [secrets, foes]
traits: [aboard]
roles:
  junior:
    title: "#ensign#"
    tags: [officer]
    about: "head of the night watch"
    voice: "Answers before the question is finished."
    line: "Nothing, Captain. Sorry, you were saying?"
    want: "To last until morning"
    secret: "Wasn't steering, and is covering for a trainee"
    yields: "Asked a question as a hypothetical"
    aspect: "In Much Too Deep"
  owner:
    kin: trader
    tags: [trader, visitor]
    about: "the barge's owner, posing as a new hand"
    line: "Aye aye, as we sailors say. Mind the scenery."
    want: "The barge back unscratched"
    secret: "Records everything, for later"
    yields: "Challenged to put on a really big show"
    aspect: "Mostly Does Weddings"
  raider:
    kin: pirate
    title: "#pirate_boss#"
    tags: [criminal, visitor]
    about: "a #pirate# raider"
    line: "One careful owner, I see."
    want: "A ship worth selling"
    secret: "Can't afford repairs, and runs from any real fight"
    yields: "Convinced that the prize is worthless, or dangerous"
    aspect: "Judges by Appearances"
revelations:
  A:
    text: "This ship is a simulation, on a hired barge."
    fallback: "The walls flicker, and ask for another coin."
    clues:
      scan: "the whole ship, guns included, is made of light, projected on an unarmed barge."
      record: "the night watch has hired “one #holodeck# barge, dressed as a ship, guns for display only”."
  B:
    text: "The night watch crashed the real ship."
    fallback: "The real ship's bent stern drifts out from behind an asteroid, and is hauled back with ropes."
    clues:
      scan: "a second #ship# is hidden behind the asteroid, with a crushed stern, and the night watch welding it."
      record: "#junior# has ordered one stern, urgently, and a book called Reversing Made Easy."
  C:
    text: "A pirate will attack at eleven."
    fallback: "#raider#, a pirate, calls to ask about their mileage, and says, “See you at eleven.”"
    clues:
      scan: "a #pirate# raider is creeping through the rocks, and will have them in range at eleven."
      record: "a pirate is already advertising the ship for sale, “mint condition, available from eleven”."
clock:
  name: "the raider"
  steps:
    - {text: "20:30. The same hand walks past three times, with the same ladder.", optional: true}
    - {text: "21:00. #junior# suggests that the officers might like an early night."}
    - {text: "21:40. For a second, everything is a wedding.", optional: true}
    - {text: "22:15. A pirate probe takes a photograph, and leaves a valuation."}
    - {text: "22:50. #raider# comes out of the rocks, and calls for their surrender."}
    - {text: "23:00. #raider# fires, and the shot goes straight through."}
opening:
  with: [junior, owner]
  log: "Home after two days. We left the night watch in charge, with instructions to touch nothing."
  inbound_log: "Two days in the shuttle. We left the night watch in charge of the ship, with instructions to touch nothing."
  inbound: "The ship calls your shuttle in early. She is parked beside an asteroid."
  gm: "It is #junior.formal#, head of the night watch, with #owner#, a “new hand”. #junior# asks the captain to sign Handout 1. Do they? If so, their first test passes, but any report of the crash names the captain too. If not, that test is hard."
  clues:
    A: "A coat slides off its peg, through the peg. #owner# thumps the wall, and it stays up."
scenes:
  booth:
    kind: talk
    key: true
    aboard: true
    title: "The new hand"
    place: "the engine room"
    with: [owner]
    read: "The #core# is humming a waltz. The new hand sits inside it, on a stool, eating a sandwich and moving sliders. One slider goes up, and so does the smell of engine oil."
    gm: "#owner# is paid to stay in character, but is vain about the work. The crew wants the bill, which is on the stool."
    approaches:
      - {do: "Praise the detail", skill: charm, win: "#owner# shows them the bill, with pride.", fail: "They get it after the full tour; advance the clock."}
      - {do: "Pull a plug", skill: repair, win: "#owner# gives in at once.", fail: "That was the floor. They get the bill, and someone is hurt."}
    cost: "The officers are added to the bill, as guests."
    twist: "#owner# offers to make their cabins bigger, if they say nothing. Do they accept?"
    move: toys
    aspects: ["Sliders for Everything", "A Waltz in the Engines"]
    leads: ["the new hand has gone to the engine room, carrying a fuse and a sandwich", "the engines are making a noise like dance music"]
    clues:
      A: "The dial on the desk has three settings: WEDDING, JUNGLE and #ship#."
    hosts: {scan: "On the owner's monitor", record: "In the owner's messages"}
  wreck:
    kind: hazard
    title: "Next door"
    place: "the far side of the asteroid"
    with: [junior]
    read: "A rope leads from an airlock, round the back of an asteroid. You follow it in spacesuits. Ahead is a glow of welding, and a familiar dent. Then a loose hull plate comes cartwheeling along the rope."
    gm: "The crew must get past the flying scrap to see what is there. #junior# follows, suggesting other things to look at."
    approaches:
      - {do: "Swing round it", skill: agility, win: "It sails by.", fail: "They arrive with the plate, and one is hurt."}
      - {do: "Shoot it aside", skill: shoot, win: "It rings like a gong.", fail: "The rope parts, and they swim the rest; advance the clock."}
    cost: "The night watch has seen them looking, and knows that they know."
    twist: "#junior# asks, “Have you seen anything, Captain?” What is the answer?"
    move: isolate
    aspects: ["Flying Scrap", "Twelve Guilty Faces"]
    leads: ["hands keep leaving by one airlock, and coming back with burns", "there is a glow of welding behind the nearest asteroid"]
    clues:
      B: "It is their own ship, with her stern crushed. The night watch is mending her, beautifully. Her guns are undamaged."
      C: "From here they can see a #pirate# raider, creeping up on the shiny copy. It will be in range at eleven."
    hosts: {scan: "On the real ship's sensors"}
  valuer:
    kind: fight
    aboard: true
    title: "Viewing by appointment"
    place: "the hold"
    read: "There are strangers in the hold, with cutlasses and a tape measure. One is writing “original features” in a notebook. Another is about to lean on a wall that you don't quite trust."
    gm: "These pirates have crept aboard to value the prize. The crew wants the notebook, and the pirates away from the walls."
    fight: {foe: troops, kin: pirate, who: "the pirate valuers", text: "The pirate valuers fight if startled, and drop the notebook either way. If they win, the finale starts with one setback."}
    approaches:
      - {do: "Show them round, as an agent", skill: bluff, win: "They compare notes, and leave.", fail: "They recognise the captain; the fight starts."}
      - {do: "Pick a valuer's pocket", skill: sneak, win: "They leave without it.", fail: "A crate flickers off; the fight starts."}
    cost: "The officers learn what they would fetch, as extras."
    twist: "A pirate offers a finder's fee for the door codes. Does anyone play along?"
    move: outsource
    aspects: ["Don't Lean on That", "A Tape Measure"]
    leads: ["someone has docked at the hold without asking", "a hand reports strangers in the hold, measuring it"]
    clues:
      B: "The notebook says: “Also a wreck of same model behind rock, reversed into it yesterday. Worthless.”"
      C: "It ends: “Take the shiny one at eleven. #raider# says no fighting if it looks expensive.”"
    hosts: {record: "In the notebook"}
changes:
  tea:
    clues:
      A: "“Don't drink it for the nourishment. It's only light. It all is.”"
      B: "“It was only a small asteroid. The night watch thought that R was for Rest.”"
  cabin:
    add: "The night watch uses it for things that are real."
    clues:
      B: "Inside are twelve resignations, in case, each beginning “I alone reversed the ship.”"
      C: "With them is a pirate's demand for surrender by eleven. #junior# has written on it, “Oh no.”"
  walls:
    clues:
      A: "The light is a projector. Behind it are bare girders, and old confetti."
      C: "A pirate's tracking beacon has been drilled through the hull, counting down to eleven."
  door:
    clues:
      A: "The room is a barge's wheelhouse, with a plate: LICENSED FOR WEDDINGS. NO WEAPONS CARRIED."
      B: "Its window shows their real ship behind an asteroid, with her stern crushed."
  spin:
    add: "The leap is special effects, and the buoy is close, but the rocks are real."
    clues:
      A: "The buoy thanks them for calling, and addresses them as “pleasure barge”."
      C: "It adds that a #pirate# raider is on course to meet them at eleven."
finale:
  title: "All guns blazing"
  with: [raider, junior, owner]
  read: "A pirate fills the #viewscreen#, and asks you to surrender without scratching anything. Your weapons panel lights up beautifully. “Captain,” says the head of the night watch, “hypothetically, suppose that those weren't connected to anything.”"
  gm: "#junior# confesses: this is an unarmed barge, which can look like anything. The real ship is behind the asteroid, crashed. Her guns would rout the pirate, and automatically report the crash (ending 1, no test)."
  ship: {hazard: "the pirate raider", goal: "see off the pirate without being hit"}
  fight: {foe: troops, kin: pirate, who: "a pirate boarding party", text: "A pirate boarding party lands at the second setback. Beating it counts as a pass; losing is ending 4."}
  approaches:
    - {do: "Bluff, with enormous guns", skill: bluff, half: "The barge sprouts turrets, and #raider# backs off.", win: "The pirate runs: ending 2.", fail: "One turret has a ribbon on it."}
    - {do: "Slip away, and let #raider# steal the barge", skill: sneak, half: "The hands leave by the back.", win: "#raider# tows off the prize: ending 3.", fail: "Someone goes back for a coat."}
  head_start: "For the bluff, daring #owner# to use the big effect in Handout 2. For slipping away, knowing beforehand where the real ship is."
  setbacks: ["#raider# asks why their shadow is barge-shaped.", "The bow turns into a marquee, and pirates board; the fight starts."]
  breaks:
    distraction: "#raider# is looking elsewhere when the walls flicker"
    sympathy: "#owner# throws in the thunder for nothing"
    knowhow: "someone finds the slider for size"
  cost: "The real ship's door sticks worse than ever."
  twist: "A trainee owns up to the crash, on an open channel. Do the officers talk over it?"
  move: ship
  aspects: ["Guns Made of Light", "Officially, Nothing Happened"]
  leads: ["#junior# asks them to the bridge, about a hypothetical pirate", "a #pirate# ship is hailing the bridge"]
endings:
  - when: "uses the real guns"
    then: "The pirate flees. The report goes to #hq#, and the twelve are dismissed as they finish the repairs."
    later: "#junior# turns up in a pirate crew."
    kind: costly
    hook: grudge
    role: junior
    fates: {junior: enemy}
  - when: "bluffs the pirate"
    then: "By morning the ship is mended, and nobody has noticed anything. The night watch would die for them. The false log is now the officers' crime."
    later: "#owner# has a recording, and a favour to ask."
    kind: peaceful
    hook: debt
    role: owner
    fates: {junior: ally, raider: enemy}
  - when: "lets the barge be stolen"
    then: "#raider# tows it away, and it becomes a wedding at dawn. The crash stays secret, and the crew owes for one barge."
    later: "#owner# claims their ship as security."
    kind: peaceful
    hook: claim
    role: owner
    fates: {owner: enemy, junior: ally}
  - when: "is found out"
    then: "The picture goes off. #raider# strips the real ship, and leaves everyone on a bare barge, with confetti."
    later: "#junior# tries to take all the blame at the inquiry."
    kind: failure
    hook: inquiry
    role: junior
    fates: {raider: enemy}
off_script:
  "say “end program”": "It takes #owner.possessive# password."
  "demand the truth": "#junior# warns that anything said to an officer must go in the log, and asks whether they are sure."
  "run for it": "The barge does walking pace, and the real ship can't move until morning."
  "call for help": "A patrol can come tomorrow, and will want to see the ship."
  "shoot first": "Their own #sidearm.s# are real, and make holes with girders behind them."
handouts:
  report:
    title: "The handover log"
    kind: log
    at: opening
    heading: "While You Were Away · Captain to sign"
    body:
      - "- Yesterday, 02:00. All quiet."
      - "- 02:14. Practised parking."
      - "- 02:15. All quiet."
      - "- 02:16. All very quiet."
      - "- 03:00. Held a collection, for charity."
      - "- Today. Cleaned everything, which is why it looks different."
      - "I have inspected this ship, and it is this ship."
  bill:
    title: "The bill"
    kind: docket
    at: booth
    heading: "#owner.name# · Any Occasion, Anywhere"
    body:
      - "| Item | Note |"
      - "| Barge, two nights | Booked yesterday, 02:20, by a caller in tears |"
      - "| Ship, copied from brochure | Stern from memory, original being flat |"
      - "| Extra hands, twelve | To stand in for those welding |"
      - "| Wrath of the Gods, with thunder | Not ordered. Nobody ever does |"
    clues:
      B: "Compare Handout 1: the barge was booked six minutes after the night watch “practised parking”."
