premise: 8-1
idea: space-monster
titles: ["Cuckoo", "Feed Me", "Empty Nest"]
pitch: "The new fuel pump is the best that the ship has ever had. The parts next to it keep going missing."
truth: "The new fuel pump is a chick. Its mother, a dock cuckoo, passes for a crane, and leaves her young for ships to raise. #owner.name#, the yard's owner, found it in the stores on Monday, and fitted it. It lives on the fuel line, and copies the ship, which it takes for its parent. At four today it will eat the #drive#, to power its wings, and leave through the hull. #greaser.name#, who oils it, is covering for it. It is one o'clock on Friday."
choice: "Cut off, the chick dies. Fed, it costs an irreplaceable #drive#. Taught to glide instead, it stays stunted, and on their fuel, for ever."
question: "Who fed you when they didn't have to?"
prize: "the chick's eggshell, of pure engine-grade alloy"
content: [animals-in-peril]
themes: [specimen, malfunction]
roles:
  owner:
    tags: [trader, visitor]
    about: "the dockyard's owner"
    line: "It's meant to cheep. That's the seal."
    want: "The pump back, now that it may be rare"
    secret: "Has a buyer for it, stuffed"
    yields: "Promised the body; then lends the cutters"
    aspect: "Never Ordered It"
  greaser:
    tags: [worker]
    about: "the hand who oils the pump"
    voice: "Stands in front of things."
    line: "What beak?"
    want: "To see it fly"
    secret: "Has been giving it the spares"
    yields: "An officer calls it “her”; then shows the notebook"
    aspect: "Has Got Attached"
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
    text: "It copies whatever the ship does."
    fallback: "The ship rolls at her mooring. #greaser# calls to report, proudly, that the pump has rolled too."
    clues:
      scan: "every movement of the ship is repeated by the new pump, a second later."
      record: "a fitter complains that when the ship's lights blink, or her flaps move, the pump does its best to join in."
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
  log: {any: "Our orders are to test the refit, and sail tonight. The new fuel pump is rated at 300 per cent, and nobody remembers ordering it.", freeport: "Our client pays if we sail tonight. First we must test the new fuel pump, which nobody remembers ordering."}
  inbound_log: {any: "Our orders are to test the refit, and sail tonight. The new fuel pump is rated at 300 per cent, and nobody remembers ordering it.", freeport: "Our client pays if we sail tonight. First we must test the new fuel pump, which nobody remembers ordering."}
  gm: "The new pump shuffles sideways, and shoves a valve off the wall. #owner#, the yard's owner, offers 300 #money# for leave to saw it out. #greaser#, who oils it, begs them to refuse. If they accept, it eats the saw, and grows: they keep the money, but advance the clock."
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
    gm: "The crew wants the notebook. #greaser# fears that they will kill the chick, and it pecks anyone who upsets its oiler."
    approaches:
      - {do: "Give it a check-up", skill: medicine, win: "#greaser# hands over the notes, proudly.", fail: "They get the notes, and a peck. Someone is hurt."}
      - {do: "Take a turn with the bucket", skill: agility, win: "It gulps, and #greaser# softens.", fail: "#greaser# softens, but it has swallowed a #sidearm#."}
    cost: "It is sick on the captain, in solder."
    twist: "#greaser# asks for their word that it won't be harmed. Given, it wins the notebook, but cutting its fuel line in the finale is hard."
    move: humanity
    aspects: ["A Pump in a Blanket", "Protective Oiler"]
    leads: ["#greaser# has taken another bucket of spares to the engine room", "somebody in the engine room is singing a lullaby"]
    clues:
      B: "The ship sounds her hooter. The pump listens adoringly, and hoots the same note."
    hosts: {scan: "A reading from the pump"}
  crane:
    kind: hazard
    title: "The extra crane"
    place: "the tallest crane"
    read: "The yard has six cranes on its letterhead, and seven outside. The seventh has no cab. It has been leaning over your ship all week. As you climb it, the rungs ruffle."
    gm: "This is the mother, dozing. A wrecked ship's log is caught on her back, and the crew must reach it without waking her."
    approaches:
      - {do: "Climb softly", skill: sneak, win: "She snores.", fail: "She scratches. They fall with the log, and someone is hurt."}
      - {do: "Play her an engine's purr", skill: signals, win: "She settles.", fail: "She tucks them under a wing for a while; advance the clock."}
    cost: "They have lice, the size of rivets."
    twist: "Here is another egg, shaped like a radio. Taking it angers the mother: the finale starts with one setback."
    move: vision
    aspects: ["Not a Crane", "A Long Way Down"]
    leads: ["the yard has one more crane than it owns, leaning over their ship", "the pump's cheeps are being answered from the tallest crane"]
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
    fight: {foe: mob, who: "the taxidermists", text: "The taxidermists fight if barred, and drop the handbook either way. If they win, they panic the chick before it pecks them off; advance the clock."}
    approaches:
      - {do: "Send them to the wrong ship", skill: bluff, win: "The taxidermists leave their handbook, as thanks.", fail: "The pump cheeps; the fight starts."}
      - {do: "Shoot the case", skill: shoot, win: "The taxidermists flee, dropping the handbook.", fail: "It is bulletproof; the fight starts."}
    cost: "The gangway is ankle-deep in sawdust."
    twist: "The taxidermists offer 500 #money# for the body, paid on ending 2. If the crew agrees, #greaser# hears: the next test is hard."
    move: outsource
    aspects: ["A Glass Case", "Sharp Little Tools"]
    leads: ["strangers at the gangway say that they have come for the specimen", "#owner# has been heard selling something of theirs, for collection at the gangway"]
    clues:
      B: "The handbook says: “The chick takes the ship for its parent, and will follow her example in anything.”"
      C: "It goes on: “Collect before four on the fifth day, when it eats the #drive# and flies. Cut its fuel line, and it dies.”"
    hosts: {record: "Tucked in the handbook"}
changes:
  desk:
    clues:
      A: "#owner# never ordered it. It turned up in the stores, in a round white crate with no lid."
      B: "“It does whatever your ship does. When we tilted her for painting, it leaned over too.”"
  stores:
    clues:
      A: "The pump's crate is an eggshell, broken from inside."
      B: "A storeman's note says: “Pump imitates any vehicle that it is left with. Has been beeping like a forklift.”"
  skip:
    clues:
      B: "A note says: “Tested ship's flaps. Pump flapped too. Copies her every time.”"
      C: "Another says: “Pump keeps leaning toward #drive#, and dribbling. Will reach it today at four.”"
  pipes:
    clues:
      A: "Behind the wall, the pump has feet."
      C: "The pump has wings, still in their wrappers. Its neck will be long enough to reach the #drive# by four."
  trial:
    add: "The lurches come from the pump."
    clues:
      B: "Whenever the ship banks, the pump banks too, a second later."
      C: "The printout predicts “take-off of pump at four, after consuming #drive#”."
finale:
  title: "Flying lesson"
  aboard: true
  with: [greaser, chick, owner]
  read: "The pump is standing up, with its head against the ceiling and its beak round your #drive#. The engine room's loading doors are open behind it. Outside, something the size of a crane is watching. “She's only hungry,” says your oiler."
  gm: "#greaser# fills any gaps: it is a chick, and must eat the #drive# to fly. The crew can let it, and steer it out by the doors (ending 1, no test), or cut its fuel line, which kills it. Or they can teach it to glide behind the ship, on that line, for life."
  ship: {hazard: "the mother cuckoo", goal: "coax the chick out into the ship's wake"}
  approaches:
    - {do: "Cut its fuel line", skill: force, half: "Halfway through, it cries.", win: "It goes quiet: ending 2.", fail: "It tosses someone across the room, who is hurt."}
    - {do: "Show it how to glide", skill: pilot, half: "It teeters in the doorway, copying.", win: "It jumps: ending 3.", fail: "It sees the drop, and hides; the next test is hard."}
  head_start: "For cutting, promising #owner# the body, in return for proper cutters. For gliding, humming while the ship demonstrates, as in Handout 2."
  setbacks: ["#greaser# chains #greaser.themself# to the chick: the next test is hard.", "The mother hears it crying, and seizes the ship; the fight starts."]
  breaks:
    distraction: "the chick lets go of the #drive#, to look"
    sympathy: "#greaser# steps out of the doors on a line, flapping"
    knowhow: "someone finds the spot that makes it open its beak"
  cost: "The engine room is knee-deep in droppings, which are magnetic."
  twist: "#owner# goes for the fuel line with a saw. Whoever steps in is hurt; otherwise cutting gains a pass."
  move: ship
  aspects: ["Beak Round the Engines", "Mother Is Watching"]
  leads: ["#greaser# says that it has started, in the engine room", "the ship has begun to rock, as if something were trying its wings"]
  fight: {foe: space-beast, single: true, who: "the mother cuckoo", text: "The mother cuckoo attacks at the second setback. Driving her off is a pass at either approach; losing is ending 4."}
endings:
  - when: "feeds it the engines"
    then: "It spreads sixty metres of wing, and leaves without a backward look. Their #drive# is no longer made, and the ship will never be fast again."
    later: "#owner# finds them a slow replacement, on terrible terms."
    recap: "The ship's new fuel pump turns out to be the chick of a dock cuckoo, which must eat the #drive# in order to fly. The crew lets it, and steers it out of the doors."
    matter: "the instalments on a slow second-hand #drive#"
    kind: peaceful
    hook: debt
    role: owner
    fates: {chick: gone, greaser: ally}
  - when: "cuts it off"
    then: "The ship sails on time, with an ordinary pump. The mother flattens the empty showroom, and calls for days."
    later: "#greaser# resigns, and tells everyone why."
    recap: "The ship's new fuel pump turns out to be a chick, left at the dockyard by a mother as big as a crane. Before it can eat the #drive#, the crew cuts its fuel line."
    matter: "the killing of the chick in the engine room"
    kind: costly
    hook: grudge
    role: greaser
    fates: {chick: gone, greaser: enemy}
  - when: "teaches it to glide"
    then: "The #drive# is saved. A stunted cuckoo follows the ship everywhere, takes a third of her fuel, and gets her barred from good ports."
    later: "#greaser# asks for help: it has started to lay."
    recap: "The ship's new fuel pump turns out to be the chick of a dock cuckoo, which must eat the #drive# in order to fly. The crew teaches it to glide on its fuel line instead."
    matter: "help with a dock cuckoo that has started to lay"
    kind: peaceful
    hook: plea
    role: greaser
    fates: {chick: ally, greaser: ally}
  - when: "is too slow"
    then: "It eats the #drive#, and leaves through the side of the ship, then the side of the yard."
    later: "#owner# sues, as it was their pump."
    recap: "The fuel pump that a dockyard has just fitted turns out to be the chick of a dock cuckoo. The crew is still deciding what to do when it gets hungry enough to fly."
    matter: "damages for the hole that a chick made in #yard# Yard"
    kind: failure
    hook: claim
    role: owner
    fates: {chick: gone, owner: enemy}
off_script:
  "cut it out at once": "It sits on its fuel line, and eats any tool, until it stands up at 15:45."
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
      - "- To start, show it some fuel. To stop: not yet known."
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
confidant:
  at: feed
  text: "#greaser# asks about #matter#, to change the subject. If #pc# confides something, #greaser# hands over the notebook without a test."
problems:
  1:
    effect: close
    at: feed
    text: "A sensor has found droppings in the engine room (#there#), and sealed it under the #regulation# on vermin. It stays shut until certified clear."
    lift: {do: "Prove that they are solder", skill: science, win: "They mostly are.", fail: "The fumigator goes off; someone is hurt."}
  2:
    effect: clock
    text: "An engineer at #hq# admires the pump's figures, and is remotely turning up its fuel. Unless stopped within two scenes, the pump grows faster: advance the clock."
    lift: {do: "Send duller figures", skill: signals, win: "Interest fades.", fail: "Forms arrive; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a birdwatcher, has heard something thrilling, and is putting out bowls of rivets. Unless diverted within two scenes, the extra feeding advances the clock."
    lift: {do: "Report a rarer bird ashore", skill: bluff, win: "Off she runs.", fail: "She takes a #scanner# for her hide."}
  4:
    effect: tax
    at: feed
    text: "Something has thrown the #transporter# coils into the corridor, still live. Until they are discharged, the way to the engine room (#there#) keeps ending in the galley: advance the clock."
    lift: {do: "Discharge the coils", skill: repair, win: "The corridor stays put.", fail: "The mender is hurt."}
  6:
    effect: clock
    text: "#rival.formal# has docked the #rival_ship# next door, and is testing her engines. It makes the pump dribble. Unless #rival# stops within two scenes, advance the clock."
    lift: {do: "Call the harbour warden", skill: command, win: "#rival# is clamped.", fail: "The din makes their next test hard."}
borrows: [coolant-soup, heavy-deck, economy-week]
