premise: 7-4
idea: halludeck
titles: ["Fair Copy", "Nothing Happened While You Were Out", "A Lick of Paint"]
pitch: "The officers left the night watch in charge for two days. The ship has never looked better."
truth: "Yesterday the night watch, under #junior.formal#, reversed the ship into an asteroid, and switched off her computer before it could tell #hq#. The officers are aboard a #holodeck# barge, hired from #owner.name# and set to look like the ship. The other hands are playing along. The real ship is behind the asteroid, and will be mended by morning. Her guns need the computer, whose report would end twelve careers. #raider.formal#, a pirate, thinks the barge a ship in mint condition, and means to take it by eleven. It is now eight."
choice: "Use the real guns, and end twelve careers; bluff the pirate on to weaker prey; or give up the barge, and owe for it."
question: "What did you once break, and hide?"
prize: "one of the barge's projectors, which makes any room look tidy"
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
    secret: "A trainee was steering"
    yields: "Asked a question as a hypothetical; then answers truthfully"
    aspect: "In Much Too Deep"
  owner:
    kin: trader
    tags: [trader, visitor]
    about: "the barge's owner, posing as a new hand"
    line: "Aye aye, as we sailors say. Mind the scenery."
    want: "The barge back unscratched"
    secret: "Records everything, for later"
    yields: "Dared to put on a really big show"
    aspect: "Mostly Does Weddings"
  raider:
    kin: pirate
    title: "#pirate_boss#"
    tags: [criminal, visitor]
    about: "a #pirate# raider"
    line: "One careful owner, I see."
    want: "A ship worth selling"
    secret: "Can't afford repairs, and runs from any real fight"
    yields: "Shown something too costly to fight"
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
    text: "A pirate means to seize the ship tonight."
    fallback: "#raider#, a pirate, calls to ask about their mileage, and says, “I'll collect by eleven.”"
    clues:
      scan: "a #pirate# raider is creeping through the rocks, and will be alongside before eleven."
      record: "a pirate is already advertising the ship for sale, “mint condition, available from eleven”."
clock:
  name: "the raider"
  steps:
    - {text: "20:30. The same hand walks past three times, with the same ladder.", optional: true}
    - {text: "21:00. #junior# suggests that the officers might like an early night."}
    - {text: "21:40. For a second, everything is a wedding.", optional: true}
    - {text: "22:15. A pirate probe takes a photograph, and leaves a valuation."}
    - {text: "22:50. #raider# comes out of the rocks, and calls for their surrender."}
    - {text: "23:00. #raider.possessive# grappling hook goes straight through the bow, and the picture fails."}
opening:
  with: [junior, owner]
  log: {any: "We left the night watch in charge for two days. Our orders are to inspect the ship tonight, and certify her fit.", freeport: "We left the night watch in charge for two days. Our client pays once we have inspected the ship, and certified her fit."}
  inbound_log: {any: "We left the night watch in charge for two days. Our orders are to inspect the ship tonight, and certify her fit.", freeport: "We left the night watch in charge for two days. Our client pays once we have inspected the ship, and certified her fit."}
  inbound: "The ship calls your shuttle in early. She is parked beside an asteroid."
  gm: "It is #junior.formal#, head of the night watch, with #owner#, a “new hand”, asking the captain to sign Handout 1. If the captain signs, the hands relax: the next test passes, but ending 1 disgraces the captain too. If not, that test is hard."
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
    twist: "#owner# offers to make their cabins bigger, if they say nothing. Accept, and their next test passes, but #owner# keeps a #scanner# as deposit."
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
      - {do: "Work out its spin", skill: science, win: "They duck at the right moment.", fail: "The rope parts, and they swim the rest; advance the clock."}
    cost: "Flying scrap carries off somebody's #communicator#."
    twist: "#junior# asks, miserably, “Have you seen anything, Captain?” Answer no, and the grateful watch cancels one finale failure."
    move: humanity
    aspects: ["Flying Scrap", "Twelve Guilty Faces"]
    leads: ["hands keep leaving by one airlock, and coming back with burns", "there is a glow of welding behind the nearest asteroid"]
    clues:
      B: "It is their own ship, with her stern crushed. The night watch is mending her, beautifully. Her guns are undamaged."
      C: "From here they can see a #pirate# raider, creeping up on the shiny copy. It will be alongside before eleven."
    hosts: {scan: "On the real ship's sensors"}
  valuer:
    kind: fight
    aboard: true
    title: "Viewing by appointment"
    place: "the hold"
    read: "There are strangers in the hold, with cutlasses and a tape measure. One is writing “original features” in a notebook. Another is about to lean on a wall that you don't quite trust."
    gm: "These pirates have crept aboard to value the prize. The crew wants the notebook, and the pirates away from the walls."
    fight: {foe: troops, kin: pirate, who: "the pirate valuers", text: "The pirate valuers fight if startled, and drop the notebook either way. If they win, they report back at once; advance the clock."}
    approaches:
      - {do: "Show them round, as an agent", skill: bluff, win: "They compare notes, and leave.", fail: "They recognise the captain; the fight starts."}
      - {do: "Pick a valuer's pocket", skill: sneak, win: "They leave without it.", fail: "A crate flickers off; the fight starts."}
    cost: "The valuers leave with the captain's chair, as a sample."
    twist: "A pirate offers 100 #money# for the door codes. True codes start the finale with one setback; false ones need a hard test."
    move: outsource
    aspects: ["Don't Lean on That", "A Tape Measure"]
    leads: ["someone has docked at the hold without asking", "a #crewman# reports strangers in the hold, measuring it"]
    clues:
      B: "The notebook says: “Also a wreck of same model behind rock, reversed into it yesterday. Worthless.”"
      C: "It ends: “Take the shiny one by eleven. Boss says no fighting if it looks expensive.”"
    hosts: {record: "In the notebook"}
changes:
  tea:
    clues:
      A: "“Don't drink it for the nourishment. It's only light. The whole ship is a projection.”"
      B: "“It was only a small asteroid. The night watch backed into it. They thought that R was for Rest.”"
  cabin:
    add: "The safe is real, and the night watch hides things in it."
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
    add: "The leap is special effects: the barge is crawling. The rocks are real."
    clues:
      A: "The buoy thanks them for calling, and addresses them as “pleasure barge”."
      C: "It adds that a #pirate# raider is on course to meet them before eleven."
finale:
  title: "All guns blazing"
  with: [raider, junior, owner]
  read: "A pirate fills the #viewscreen#, and asks you to surrender without scratching anything. Your weapons panel lights up beautifully. “Captain,” says the head of the night watch, “hypothetically, suppose that those weren't connected to anything.”"
  gm: "#junior# confesses: this is an unarmed barge, and the real ship lies crashed nearby. Her guns would cripple the pirate, but end twelve careers (ending 1, no test). Scared off, #raider# will rob a family's ore boat instead. Towing the barge, #raider# would be caught by tomorrow's patrol."
  ship: {hazard: "the pirate raider", goal: "see off the pirate without being hit"}
  fight: {foe: troops, kin: pirate, who: "the pirate boarders", text: "Pirate boarders land at the second setback. Beating them is a pass toward ending 2; losing is ending 4."}
  approaches:
    - {do: "Bluff, with enormous guns", skill: bluff, half: "The barge sprouts turrets, and #raider# backs off.", win: "The pirate runs: ending 2.", fail: "One turret has a ribbon on it."}
    - {do: "Slip away, and let #raider# steal the barge", skill: sneak, half: "The hands cross to the real ship.", win: "#raider# tows off the prize: ending 3.", fail: "Someone goes back for a coat."}
  head_start: "For the bluff, daring #owner# to use Handout 2's Wrath of the Gods. For slipping away, already knowing where the real ship is (B)."
  setbacks: ["#raider# asks why their shadow is barge-shaped; the next test is hard.", "The bow turns into a marquee, and pirates board; the fight starts."]
  breaks:
    distraction: "#raider# is looking elsewhere when the walls flicker"
    sympathy: "#owner# throws in the thunder for nothing"
    knowhow: "someone finds the slider for size"
  cost: "A projector burns out, and #owner# bills them 100 #money#."
  twist: "A trainee starts owning up, on an open channel. Unless an officer talks over it, #raider# hears: count one failure."
  move: outsource
  aspects: ["Guns Made of Light", "Officially, Nothing Happened"]
  leads: ["#junior# asks them to the bridge, about a hypothetical pirate", "a #pirate# ship is hailing the bridge"]
endings:
  - when: "uses the real guns"
    then: "The pirate is caught. The computer reports to #hq#, and the twelve are dismissed as they finish the repairs."
    later: "#junior# turns up in a pirate crew."
    recap: "Twelve night hands crash the ship, silence her computer, and hide the officers aboard a #holodeck# copy. When a pirate attacks, the officers wake the computer, so as to use the real guns."
    matter: "the ending of twelve careers on the night watch"
    kind: costly
    hook: grudge
    role: junior
    fates: {junior: enemy}
  - when: "bluffs the pirate"
    then: "The crash stays secret, and the night watch would die for them. #raider# takes the ore boat, which was all that its family had."
    later: "#owner# has a recording, and a price for it."
    recap: "The night watch crashes the ship, and hides the officers aboard a #holodeck# copy. With pretend guns, the officers scare off #raider.formal#, a pirate, knowing that a family's ore boat is the next prey."
    matter: "the price of silence about the night watch's crash"
    kind: peaceful
    hook: debt
    role: owner
    fates: {junior: ally, raider: enemy}
  - when: "lets the barge be stolen"
    then: "The patrol catches #raider#, and sinks the barge doing it. The crash stays secret, and the crew will be paying for a barge for life."
    later: "#owner# claims their ship as security."
    recap: "The night watch crashes the ship, and hides the officers aboard a hired #holodeck# barge, disguised as her. The officers slip away, and let #raider.formal#, a pirate, tow the barge toward a patrol."
    matter: "the #ship# as security for a sunken barge"
    kind: peaceful
    hook: claim
    role: owner
    fates: {owner: enemy, junior: ally}
  - when: "is found out"
    then: "#raider# strips the real ship instead, and leaves everyone on a bare barge, with confetti."
    later: "#junior# tries to take all the blame at the inquiry."
    recap: "The night watch crashes the ship, and hides the officers aboard a #holodeck# barge, disguised as her. #raider.formal#, a pirate, comes to steal it, and puts a grappling hook straight through the picture."
    matter: "the night watch's crash and the barge hired to hide it"
    kind: failure
    hook: inquiry
    role: junior
    fates: {raider: enemy}
off_script:
  "say “end program”": "It takes #owner.possessive# password."
  "demand the truth": "#junior# warns that anything said to an officer must go in the log, and will answer only hypothetical questions."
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
confidant:
  at: booth
  text: "#owner# already knows all about #matter#, and offers to make it look better. If #pc# asks how #owner# knows, #owner# admits to recording everything."
problems:
  1:
    effect: close
    at: booth
    text: "The hands have discovered a regulation that closes the engine room to officers on the day of their return. The ink is wet. Until it is overturned, they can't reach #there#."
    lift: {do: "Find the spelling mistake", skill: notice, win: "It is withdrawn, with apologies.", fail: "A corrected edition appears; their next test is hard."}
  2:
    effect: clock
    text: "#hq# has seen a picture of the ship, and wants her on the calendar. A caller needs twelve more views by tonight. Unless put off within two scenes, the posing advances the clock."
    lift: {do: "Send the same picture twelve times", skill: signals, win: "Nobody notices.", fail: "They are charged 50 #money# for postage."}
  3:
    effect: tax
    at: booth
    text: "An elderly guest, left over from some wedding, has taken the captain's arm, and wants to be shown the buffet. Until she is settled, going to the engine room (#there#) advances the clock."
    lift: {do: "Dance her to a chair", skill: agility, win: "She nods off.", fail: "She leads, and the dancer is hurt."}
  4:
    effect: tax
    at: booth
    text: "The corridor to the engine room keeps repeating, with the same fire bucket every ten metres. Until they find the join, going there (#there#) advances the clock."
    lift: {do: "Walk it with eyes shut", skill: endure, win: "It is four paces long.", fail: "Someone meets a girder, and is hurt."}
  5:
    effect: clock
    text: "The #replicator# serves magnificent dinners, and nobody feels any fuller. Unless the officers find real food within two scenes, they must lie down for a while: advance the clock."
    lift: {do: "Raid the night watch's sandwiches", skill: sneak, win: "Cheese, and solid.", fail: "Those were scenery too; their next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is sick with envy, and keeps ringing to ask who did the paintwork. Unless #rival# is satisfied within two scenes, the calls advance the clock."
    lift: {do: "Recommend a terrible dockyard", skill: bluff, win: "#rival# hurries off to book.", fail: "#rival# reports them for vanity: a fine of 50 #money#."}
