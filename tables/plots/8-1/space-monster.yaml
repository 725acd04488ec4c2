premise: 8-1
idea: space-monster
titles: ["Cuckoo", "Feed Me", "Empty Nest"]
pitch: "The new fuel pump is the best that the ship has ever had. The parts next to it keep going missing."
truth: "The new fuel pump is a chick. Its mother, a dock cuckoo, passes for a crane, and lets ships raise her young, which pass for spare parts. #owner.name#, the yard's owner, found it in the stores on Monday, and fitted it. It pumps beautifully, drinks a share, and pushes neighbouring parts out of the airlock. It is now one on Friday. At four it will eat the #drive#, to power its wings, and leave through the hull. #greaser.name#, the hand who oils it, has guessed, and is covering for it."
choice: "Unbolted, the chick dies. Fed, it costs the #drive#. Taught to glide unfed, it is theirs for life."
question: "Who fed you when they didn't have to?"
prize: "an eggshell of pure engine-grade alloy"
content: [animals-in-peril]
themes: [specimen, malfunction]
roles:
  owner:
    tags: [trader, visitor]
    about: "the dockyard's owner"
    line: "It's meant to cheep. That's the seal."
    want: "The pump back, now that it may be rare"
    secret: "Has a buyer for it, stuffed"
    yields: "Reminded what the mother might do to the yard"
    aspect: "Never Ordered It"
  greaser:
    tags: [worker]
    about: "the hand who oils the pump"
    voice: "Stands in front of things."
    line: "What beak?"
    want: "To see it fly"
    secret: "Has been giving it the spares"
    yields: "An officer calls it “her”"
    aspect: "It Thinks That I'm Its Mother"
  chick:
    name: "Number Two Pump"
    pronouns: it/its
    tags: [creature]
    about: "a chick, disguised as machinery"
    voice: "Holds very still when looked at."
    line: "Cheep. (Clank.)"
    want: "More"
    secret: "Is afraid of heights"
    yields: "Shown how, by something large"
    aspect: "Always Hungry"
revelations:
  A:
    text: "The pump is a live chick."
    fallback: "The ship's intercom carries a huge yawn, and #greaser# saying, “Who's a good pump?”"
    clues:
      scan: "the new pump has a skeleton, a stomach and the beginnings of feathers."
      record: "a trade circular warns of dock cuckoos, whose chicks pass for pumps."
  B:
    text: "It is throwing out the other parts."
    fallback: "The ship's other pump sails past, outside, with peck marks on it."
    clues:
      scan: "a trail of the ship's parts leads from the airlock, each dented by the new pump's intake."
      record: "the ship's airlock has been opened nine times today, by a user called “pump”."
  C:
    text: "At four it will eat the #drive# and fly."
    fallback: "#greaser# calls to ask, in general, whether the ship could do without her #drive# after four."
    clues:
      scan: "the new pump is growing toward the #drive#, and has folded wings that will be ready at four."
      record: "a wreck report describes a pump that ate a ship's #drive# on its fifth day, at four, and flew off. This is the fifth day."
clock:
  name: "fledging"
  steps:
    - {text: "13:30. The ship's kettle is seen leaving by the airlock.", optional: true}
    - {text: "14:00. The ship's fuel gauge drops by half, followed by a burp."}
    - {text: "14:40. Steel feathers blow out of the ship's vents.", optional: true}
    - {text: "15:15. One of the yard's cranes opens an eye. It is the mother."}
    - {text: "15:45. #greaser# calls for help. The pump has stood up."}
    - {text: "16:00. The chick swallows the #drive#, and bursts out through the hull."}
opening:
  with: [owner, greaser, chick]
  log: "The refit is done. The new fuel pump is rated at 300 per cent, and the yard can't remember what it charged."
  inbound_log: "The refit is nearly done. The new fuel pump is rated at 300 per cent, and the yard can't remember what it charged."
  gm: "The new pump shuffles sideways, and a valve falls off the wall. #owner#, the yard's owner, offers to buy it back, and saw it out now. #greaser#, the hand who oils it, begs them not to. Do they sell? If so, it eats the saw, and their first test with #greaser# is hard. If not, that test passes."
  clues:
    A: "When #greaser# lifts the oil can, the pump's intake opens wide. It is yellow inside."
scenes:
  feed:
    kind: talk
    key: true
    aboard: true
    title: "Routine maintenance"
    place: "the engine room"
    with: [greaser, chick]
    read: "The pump is bigger than it was. Somebody has put a blanket on it. Your oiler is making aeroplane noises with a bucket of ball bearings, and hides a notebook on seeing you. The pump hisses."
    gm: "The crew wants the notebook. #greaser# fears that they will kill the chick, and it pecks anyone who upsets #greaser.them#."
    approaches:
      - {do: "Give it a check-up", skill: medicine, win: "#greaser# hands over the notes, proudly.", fail: "They get the notes, and a peck. Someone is hurt."}
      - {do: "Take a turn with the bucket", skill: agility, win: "It gulps, and #greaser# softens.", fail: "#greaser# softens, but it has swallowed a #sidearm#."}
    cost: "It is sick on the captain, in solder."
    twist: "#greaser# asks for their word that it won't be harmed. Do they give it?"
    move: humanity
    aspects: ["A Pump in a Blanket", "Protective Oiler"]
    leads: ["#greaser# has taken another bucket of spares to the engine room", "somebody in the engine room is singing a lullaby"]
    clues:
      B: "While they talk, it backs up against a gauge, works it loose, and shoves it toward the airlock."
    hosts: {scan: "A reading from the pump"}
  crane:
    kind: hazard
    title: "The extra crane"
    place: "the tallest crane"
    read: "The yard has six cranes on its letterhead, and seven outside. The seventh has no cab. It has been leaning over your ship all week. As you climb it, the rungs ruffle."
    gm: "This is the mother, dozing. The crew must not rouse her, and wants a wrecked ship's log that is caught on her back."
    approaches:
      - {do: "Climb softly", skill: sneak, win: "She snores.", fail: "She scratches. They fall with the log, and someone is hurt."}
      - {do: "Play her an engine's purr", skill: signals, win: "She settles.", fail: "She tucks them under a wing for a while; advance the clock."}
    cost: "They have lice, the size of rivets."
    twist: "There is another egg here, shaped like a radio. Do they take it, break it or leave it?"
    move: vision
    aspects: ["Not a Crane", "A Long Way Down"]
    leads: ["the yard has one more crane than it owns, and that one is watching their ship", "the pump's cheeps are being answered from the tallest crane"]
    clues:
      A: "Close to, she is alive, and has the same beak as their pump."
      C: "The log ends: “Fifth day, four o'clock. Pump has eaten the #drive#, and has wings.” This is their fifth day."
    hosts: {scan: "A reading from the top", record: "Caught in her feathers"}
  buyer:
    kind: fight
    title: "A collector"
    place: "the gangway"
    read: "Some people in leather aprons are wheeling a glass case up your gangway. It has a brass label, and a painted sky. One carries a sack of sawdust, and another a very large pair of glass eyes."
    gm: "#owner# has promised the pump to these taxidermists, whatever the crew said. The crew must turn them away, and get their handbook."
    fight: {foe: mob, who: "the taxidermists", text: "The taxidermists fight if barred, and drop the handbook either way. If they win, the finale starts with one setback."}
    approaches:
      - {do: "Send them to the wrong ship", skill: bluff, win: "The taxidermists leave their handbook, as thanks.", fail: "The pump cheeps; the fight starts."}
      - {do: "Shoot the case", skill: shoot, win: "The taxidermists flee, dropping the handbook.", fail: "It is bulletproof; the fight starts."}
    cost: "The gangway is ankle-deep in sawdust."
    twist: "The taxidermists offer a year's fuel for the pump, dead. Does the crew take their card?"
    move: outsource
    aspects: ["A Glass Case", "Sharp Little Tools"]
    leads: ["strangers at the gangway say that they have come for the specimen", "#owner# has been heard selling something of theirs, for collection at the gangway"]
    clues:
      B: "The handbook says: “The chick clears the nest of rival machinery, smallest first.”"
      C: "It goes on: “Collect before four on the fifth day, when it eats the #drive# and flies. It dies if unbolted.”"
    hosts: {record: "Tucked in the handbook"}
changes:
  desk:
    clues:
      A: "#owner# never ordered it. It turned up in the stores, in a round white crate with no lid."
      B: "#owner# has been finding their other new parts outside, and selling them again."
  stores:
    clues:
      A: "The pump's crate is an eggshell, broken from inside."
      B: "Every other pump on its shelf has been pushed off, and lies smashed."
  skip:
    clues:
      B: "Half the heap is their new parts. A note says: “Refitted valve. Pump threw it out again.”"
      C: "Another says: “Pump keeps leaning toward #drive#, and dribbling. Will reach it today at four.”"
  pipes:
    clues:
      A: "Behind the wall, the pump has feet."
      C: "The pump has wings, still in their wrappers. Its neck will be long enough to reach the #drive# by four."
  trial:
    clues:
      B: "At each turn, the pump takes the chance to tip another part overboard."
      C: "It flaps whenever the ship banks. The printout predicts “take-off at four, after consuming #drive#”."
finale:
  title: "Flying lesson"
  aboard: true
  with: [greaser, chick, owner]
  read: "The pump is standing up, with its head against the ceiling and its beak round your #drive#. The cargo doors are open behind it. Outside, something the size of a crane is watching. “She's only hungry,” says your oiler."
  gm: "#greaser# fills any gaps: it is a chick, and must eat the #drive# to fly. The crew can let it, and steer it out by the doors (ending 1, no test), or unbolt it, which kills it. Or they can teach it to glide, unfed, behind the ship. It would then never be able to feed itself."
  ship: {hazard: "the mother cuckoo", goal: "coax the chick out into the ship's wake"}
  approaches:
    - {do: "Unbolt it", skill: force, half: "Two bolts, and it cries.", win: "It goes quiet: ending 2.", fail: "It tosses someone across the room, who is hurt."}
    - {do: "Show it how to glide", skill: pilot, half: "It teeters in the doorway, copying.", win: "It jumps: ending 3.", fail: "It sees the drop, and hides; the next test is hard."}
  head_start: "For unbolting, having borrowed #owner.possessive# tools. For gliding, humming to it, as in Handout 2."
  setbacks: ["#greaser# chains #greaser.themself# to the chick.", "The mother takes hold of the ship, and shakes."]
  breaks:
    distraction: "the chick lets go of the #drive#, to look"
    sympathy: "#greaser# steps out of the doors on a line, flapping"
    knowhow: "someone finds the spot that makes it open its beak"
  cost: "The engine room is knee-deep in droppings, which are magnetic."
  twist: "#owner# offers a free refit for the chick's body. Do they deal?"
  move: ship
  aspects: ["Beak Round the Engines", "Mother Is Watching"]
  leads: ["#greaser# calls from the engine room, to say that it has started", "the ship has begun to rock, as if something were trying its wings"]
endings:
  - when: "feeds it the engines"
    then: "It spreads sixty metres of wing, and leaves with its mother, without a backward look. The ship is in dock for a month."
    later: "#owner# sells them a new #drive#, on terrible terms."
    kind: peaceful
    hook: debt
    role: owner
    fates: {chick: gone, greaser: ally}
  - when: "unbolts it"
    then: "The ship sails on time, with an ordinary pump. The mother flattens the empty showroom, and calls for days."
    later: "#greaser# resigns, and tells everyone why."
    kind: costly
    hook: grudge
    role: greaser
    fates: {chick: gone, greaser: enemy}
  - when: "teaches it to glide"
    then: "The #drive# is saved. A stunted cuckoo follows the ship everywhere, takes a third of her fuel, and gets her barred from good ports."
    later: "#greaser# asks for help: it has started to lay."
    kind: peaceful
    hook: plea
    role: greaser
    fates: {chick: ally, greaser: ally}
  - when: "is too slow"
    then: "It eats the #drive#, and leaves through the side of the ship, then the side of the yard."
    later: "#owner# sues, as it was their pump."
    kind: failure
    hook: claim
    role: owner
    fates: {chick: gone, owner: enemy}
off_script:
  "cut it out at once": "It is sitting on its bolts, and won't stand up until 15:45."
  "shoot it": "It eats the charge, and asks for more. Advance the clock."
  "feed it something else": "It takes scrap gladly, but wings need a working #drive#, and the yard has none."
  "call for help": "#hq# says that the pump's figures are excellent, and asks for twelve more."
  "try the obvious tech": "It is plumbed into the fuel, so #beaming# it out would blow up the ship."
handouts:
  manual:
    title: "The pump's manual"
    kind: notice
    at: opening
    heading: "Written by the yard, as none was supplied"
    body:
      - "- Make: unknown. Serial number: a sort of speckle."
      - "- Keep warm."
      - "- To start, show it some fuel. To stop, put a cloth over it."
      - "- Do not install next to anything that you want to keep."
      - "- Dimensions: see Monday's figure, and add some."
  notes:
    title: "The oiler's notebook"
    kind: log
    at: feed
    heading: "Number Two Pump · Her Book"
    body:
      - "| Day | Ate | Neck short of #drive# by |"
      - "| Monday | Washers | 4 metres |"
      - "| Tuesday | A torch | 3 |"
      - "| Wednesday | A motor | 2 |"
      - "| Thursday | A bigger motor | 1 |"
      - "Measured daily at four. Today is Friday. Wing buds coming! Copies anything that the ship does, if I hum."
    clues:
      C: "Continue the last column: it reaches the #drive# today at four, just as its wings come."
