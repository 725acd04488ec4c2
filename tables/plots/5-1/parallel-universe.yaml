premise: 5-1
idea: parallel-universe
titles: ["Counterweight", "After You", "The Other Bucket"]
pitch: "The harder the crew pulls away from two colliding stars, the harder something pulls back. It has their handwriting."
truth: "The merging stars have worn a hole between two universes, and roped the ship's port engine to her twin's, with gravity. Like buckets in a well, when one climbs, the other sinks. The twin, crewed by the officers' slightly nicer doubles, carries 600 war refugees, and began climbing without knowing whom she was sinking. The rope holds until one end falls in, or the stars merge, in three hours. Both ships can escape if the crew dives, and the twin spends all her fuel swinging them out. #purser.name#, the crew's purser, would rather outpull her."
choice: "Outpulling the twin drops 600 refugees. Diving strands them without fuel, in a war. Dropping the engine lames the ship for good."
question: "What would a slightly better version of you have done differently last year?"
prize: "a tin of the other captain's biscuits, unique in this universe"
content: [war, death, children-in-peril]
themes: [weird, thrills, civilians]
roles:
  twin:
    name: "The other captain"
    pronouns: they/them
    tags: [officer]
    about: "the captain's double"
    voice: "The captain's own, but gentler."
    line: "No, please. You were saying."
    want: "To get 600 people to a safe port"
    secret: "Will outpull them if forced, and hate it"
    yields: "The crew offers to go first"
    aspect: "You, but Nicer"
  purser:
    tags: [officer]
    about: "the ship's purser"
    line: "I know us. I wouldn't trust us."
    want: "To pull, and live"
    secret: "Has a dead brother, who is alive over there"
    yields: "Speaks to him, through the mirror"
    aspect: "Somebody Has to Count"
  pilot:
    tags: [worker, visitor]
    about: "tug pilot, once an acrobat"
    line: "The flyer does nothing. That's the hard part."
    want: "To see one perfect catch"
    secret: "Once dropped somebody"
    yields: "Asked to call the dive's timing"
    aspect: "Retired From the Trapeze"
revelations:
  A:
    text: "The ship is tied to her twin from another universe."
    fallback: "The captain's own voice comes over the radio, asking whoever is pulling to please stop."
    clues:
      scan: "beyond the stars is a second #ship#, in another universe, rising exactly as fast as this one sinks."
      record: "a distress call, stamped with another universe's date, comes from the #ship#. Nobody here sent it."
  B:
    text: "The twin is carrying 600 refugees."
    fallback: "A child comes on the radio: “There's 600 of us, and we've been good. Why are we going down?”"
    clues:
      scan: "an echo of the ship, beyond the stars, has 600 extra heartbeats, many of them small."
      record: "a stray page from another #ship# lists 600 refugees, and 90 blankets."
  C:
    text: "If one ship dives, the other can swing her out."
    fallback: "#pilot# calls: “It's a trapeze. One drops, the other flies, then turns and catches.”"
    clues:
      scan: "tethered rocks near the stars escape in pairs: one dives, and the other swings it out."
      record: "two tethered ships can both escape, says a textbook, if one dives and the other burns all her fuel."
clock:
  name: "the merger"
  steps:
    - {text: "Every mirror aboard shows a tidier room.", optional: true}
    - {text: "Two hours left. The ship rises a little, and there is distant screaming."}
    - {text: "One hour. #purser# starts a petition to pull harder.", optional: true}
    - {text: "Half an hour. The boats are told to stand by for survivors."}
    - {text: "The stars turn clear, and the twin comes into view."}
    - {text: "The stars merge, with both ships still tied."}
opening:
  with: [purser, pilot]
  log: {any: "We are ordered to film two stars colliding. It is a rare chance to see a disaster that is nothing to do with us.", freeport: "A client is paying for pictures of two stars colliding. It is a rare chance to see a disaster that is nothing to do with us."}
  inbound_log: {any: "We are to film two stars colliding as they pass us. It is a rare chance to see a disaster that is nothing to do with us.", freeport: "Two stars are to collide as they pass us, and a client will pay for pictures. For once, the disaster is nothing to do with us."}
  gm: "#purser#, their purser, wants to burn the reserve fuel. #pilot#, on a nearby tug, says that they are moving like a weight on a rope, and should wait. Do they burn it? If so, they rise, and are hauled down harder: advance the clock. If not, #purser# spreads panic: the next test is hard."
  clues:
    A: "Under the engines' noise is the same noise again, with the same rattle, pulling the other way."
scenes:
  mirror:
    kind: talk
    key: true
    aboard: true
    title: "The washroom mirror"
    place: "the officers' washroom"
    with: [twin]
    read: "The captain in the washroom mirror has a better haircut. Behind, a family is living in the shower. The reflection holds up a note: CAN YOU HEAR ME?"
    gm: "This is the other captain. The crew must get sound through the glass. #purser.possessive# brother, dead in this universe, passes in the background."
    approaches:
      - {do: "Wire up the mirror", skill: signals, win: "“I'm so sorry,” says the double.", fail: "It works, and burns out a #communicator#."}
      - {do: "Read the double's lips", skill: notice, win: "It is easy.", fail: "Both keep speaking at once; advance the clock."}
    cost: "The double notices the state of their washroom."
    twist: "The double proposes half an hour without pulling. Agreeing advances the clock; refusing starts the finale with one setback."
    move: vision
    aspects: ["A Better Haircut", "Both Speaking at Once"]
    leads: ["a #crewman# reports that the washroom mirror is asking for the captain", "somebody is knocking from inside the washroom mirror, in the captain's rhythm"]
    clues:
      A: "“We're you, one universe over. When we go up, you go down.”"
    hosts: {record: "Held up to the glass", scan: "Scanning through the mirror"}
  mutiny:
    kind: fight
    aboard: true
    title: "The throttle party"
    place: "the auxiliary controls"
    with: [purser]
    read: "Some of your own crew have barricaded the auxiliary controls with mattresses. They are very frightened, and have a hand on the emergency throttle. Faint figures with bundles are walking through the barricade, and they are trying not to look."
    gm: "They mean to outpull whatever is dragging them down, and would only blow the fuses. #purser# is with them."
    fight: {foe: mob, who: "the frightened hands", text: "The frightened hands fight anyone who climbs the barricade. Beaten, they give up; winning, they blow the fuses: advance the clock."}
    approaches:
      - {do: "Talk them out", skill: command, win: "They come, ashamed.", fail: "A boot is thrown; the fight starts."}
      - {do: "Crawl in by the #crawlway#", skill: sneak, win: "The throttle is unplugged.", fail: "The grating drops; the fight starts."}
    cost: "Nobody meets anybody's eye at supper."
    twist: "They want a promise that this ship comes first. Given, it ends the siege, but makes diving in the finale hard."
    move: humanity
    aspects: ["Mattresses", "Ghosts With Bundles"]
    leads: ["some of the crew have seen something, and seized the auxiliary controls", "#purser# calls from the auxiliary controls, to say that the hands have taken a vote"]
    clues:
      B: "The figures are refugees on another ship. One wears a ticket numbered 598 OF 600."
    hosts: {scan: "On the auxiliary screens", record: "On a paper that a ghost has dropped"}
  swing:
    kind: hazard
    aboard: true
    title: "A small rehearsal"
    place: "the cargo bay"
    with: [pilot]
    read: "In the cargo bay, every crate is bobbing up and down like a yo-yo. The tug pilot has come aboard, taken off both shoes, and chalked a cross on the floor. “Somebody jump off that gantry. I want to try something.”"
    gm: "Everything here has its own small rope to another universe. #pilot# thinks that a falling person's double can swing them back up."
    approaches:
      - {do: "Jump, and go limp", skill: endure, win: "They swoop up to the roof.", fail: "It works at the second try; the jumper is hurt."}
      - {do: "Calculate it with a crate", skill: science, win: "Both crates land on the gantry.", fail: "They do, on top of a #scanner#."}
    cost: "The volunteer has somebody else's bruises."
    twist: "The jumper's double wants a turn at being caught. Obliging advances the clock; refusing makes the next test hard."
    move: hurt
    aspects: ["Bobbing Crates", "No Net"]
    leads: ["#pilot#, the tug pilot, has an idea, and wants to show them in the cargo bay", "the cargo has begun to behave just like the ship, and could be experimented on"]
    clues:
      C: "One drops, and the other shoots up. If that one then pulls with everything it has, both end at the top."
    hosts: {scan: "Scanning along a crate's tether"}
changes:
  odds:
    clues:
      A: "#bookie# is offering odds on two ships of the same name. “The clean one's favourite.”"
      C: "There is a long price on Both Survive. “One dives, the other spends her fuel on the catch. Nobody's that trusting.”"
  engines:
    clues:
      A: "Every change of throttle is answered by an identical engine, with the same bad bearing."
      B: "The other engine is labouring under the weight of about 600 extra people."
  plumb:
    clues:
      A: "The ladles point through the stars, at a second galley. Its soup slopes the other way."
      B: "A ghostly cook is in the same spot, dividing one loaf among a queue of 600."
  salvage:
    clues:
      A: "The survey shows two identical ships on one tether, and values the other higher."
      B: "The survey rules out boarding the second ship: “Full of refugees. Nothing left to take.”"
  buoy:
    clues:
      B: "The buoy has a call from beyond the stars: “600 civilians aboard. Please, whoever you are.”"
      C: "This morning it saw two tethered probes escape. One dived, and the other emptied its tanks to swing it out."
finale:
  title: "The catch"
  aboard: true
  with: [twin, purser, pilot]
  read: "The stars go clear as water. A bright rope runs from your port engine to another #ship#, freshly painted, with faces at every porthole. Her captain appears on the #viewscreen#, and you both say, “Look,” and both stop."
  gm: "The other captain explains anything missed. If the crew dives, the twin can swing them out, using the fuel that would get her refugees out of the war. Or they can outpull her. Or they can drop their irreplaceable port engine, rope and all (ending 3, no test)."
  ship: {hazard: "the closing stars", goal: "come out on the upward swing"}
  fight: {foe: warship, who: "the twin", single: true, text: "At the second setback, the twin fires through the hole. Beating her is a pass toward ending 1 or 2; losing is the third setback."}
  approaches:
    - {do: "Dive, and wait to be caught", skill: pilot, half: "The twin soars, and for a moment keeps going.", win: "She turns, and hauls: ending 1.", fail: "Somebody touches the brakes."}
    - {do: "Outpull her", skill: repair, half: "The portholes start to sink.", win: "The rope goes slack: ending 2.", fail: "She knows that trick too."}
  head_start: "For the dive, offering to go first. For pulling, forcing the twin above nine-tenths power, where her engine sticks (Handout 2)."
  setbacks: ["Unless already won over, #purser# grabs the throttle: the next test is hard.", "The other captain panics; the fight starts."]
  breaks:
    distraction: "the same thing happens on both ships, and both captains laugh"
    sympathy: "#purser.possessive# brother comes on the radio"
    knowhow: "they know exactly what their doubles will do next"
  cost: "Everybody's parting has changed sides."
  twist: "The other captain asks, “Would you catch us?” A double can always tell: a lie makes the next test hard."
  move: humanity
  aspects: ["Faces at Every Porthole", "One Rope"]
  leads: ["the bridge reports that the stars are turning transparent", "#pilot# says that there is time for one more swing"]
endings:
  - when: "dives, and is caught"
    then: "Both ships fly clear. The twin drifts, out of fuel, and a patrol interns everybody until the war ends."
    later: "#purser# has a plan to reopen the hole, and free them."
    recap: "Two colliding stars rope the ship to her twin from another universe, which carries 600 war refugees. The crew dives, trusting the twin to burn all she has in swinging them out."
    matter: "help in freeing 600 interned refugees from another universe"
    kind: peaceful
    hook: plea
    role: purser
    fates: {twin: ally, pilot: ally}
  - when: "outpulls the twin"
    then: "The ship is unscratched. The twin falls in, with lifeboats for half. Her captain quite understands."
    later: "#pilot# reports what #pilot.they# saw."
    recap: "Two colliding stars rope the ship to her twin from another universe, which carries 600 refugees. Neither can climb without sinking the other, and the crew pulls harder."
    matter: "the sinking of a twin ship with 600 refugees aboard"
    kind: costly
    hook: inquiry
    role: pilot
    fates: {twin: gone, pilot: enemy}
  - when: "drops the engine"
    then: "The twin sails to safety with full tanks. #pilot# tows the crew out. Their ship will never be fast again."
    later: "#pilot# finds them a worse engine, on credit."
    recap: "Colliding stars rope the ship's port engine to her twin from another universe, which carries 600 refugees. The crew drops the engine, and signals to #pilot.name#, a tug pilot."
    matter: "the price of a second-hand port engine"
    kind: peaceful
    hook: debt
    role: pilot
    fates: {twin: ally, purser: enemy}
  - when: "is still tied at the end"
    then: "The rope snaps. Their ship is flung out, with some of the twin's portholes in her side. Nobody knows about the rest."
    later: "#purser# blames the captain."
    recap: "Two colliding stars tie the ship, by a rope of gravity, to her twin from another universe, which carries 600 refugees. Both are still tied when the stars merge."
    matter: "the dithering that lost a twin ship and 600 refugees"
    kind: failure
    hook: grudge
    role: purser
    fates: {twin: gone, purser: enemy}
off_script:
  "pull flat out at once": "So does the twin, in a panic. Advance the clock."
  "shoot first": "Shots pass through the rope. The twin is out of reach."
  "ask the twin to dive": "She is too heavy to catch, and refugees sleep in her port engine. Nobody can dive or drop anything until the finale shows the rope."
  "call for help": "Any tow is matched on the other side."
  "try the obvious tech": "Scans give clue A. Light, sound and scraps cross over, but nothing can be #beamed#."
handouts:
  ours:
    title: "Today's notices"
    kind: notice
    at: opening
    heading: "The #ship# · Daily notices"
    body:
      - "- Stars collide at three. Deckchairs from the purser."
      - "- The cargo bay is free for badminton."
      - "- Lunch: soup, pie, pudding. One sitting."
      - "- The port engine still sticks above nine-tenths power. Kick it."
      - "- Whoever took the captain's biscuits will be found."
  theirs:
    title: "The notices in the mirror"
    kind: notice
    at: mirror
    heading: "The #ship# · Daily notices"
    body:
      - "- Stars collide at three. Please keep the children from the windows."
      - "- The cargo bay is now Streets 1 to 9."
      - "- Lunch: soup. Twelve sittings of fifty guests."
      - "- The port engine still sticks above nine-tenths power. Please don't kick it, as people are sleeping there."
      - "- The captain's biscuits are for everyone."
    clues:
      B: "Compared with their own notices, the other ship is a refugee camp. Twelve sittings of fifty makes 600."
confidant:
  at: mirror
  text: "The other captain knows all about #matter#, and offers advice. If #pc# takes it with good grace, their next test passes."
problems:
  1:
    effect: close
    at: mirror
    text: "The computer has detected another civilisation in the officers' washroom, and sealed it under #directive#. Nobody gets into #there# until the computer is argued round."
    lift: {do: "Argue that the washroom has had visitors before", skill: command, win: "The sign turns to VACANT.", fail: "It seals the others too; the next test is hard."}
  2:
    effect: clock
    text: "An inspector at #hq# is receiving two sets of reports from the #ship#, one much politer, and demands to know which is forged. Unless answered within two scenes, she orders engines stopped: advance the clock."
    lift: {do: "Claim the polite ones", skill: bluff, win: "She commends their progress.", fail: "She sets an essay; the next test is hard."}
  3:
    effect: tax
    at: mirror
    text: "Their passenger, an actor, has found that the washroom mirror shows a more successful self, and has bolted the door. Until he is coaxed out, getting into #there# advances the clock."
    lift: {do: "Ask for his autograph", skill: charm, win: "He emerges, with a pen.", fail: "He throws the soap dish; somebody is hurt."}
  4:
    effect: clock
    text: "The #transporter# is picking up another ship's laundry, six hundred people's worth, and the weight is telling. Unless it is retuned within two scenes, advance the clock."
    lift: {do: "Retune it", skill: repair, win: "One last small sock arrives.", fail: "It takes a #sidearm# in exchange."}
  5:
    effect: clock
    text: "The autopilot has found another autopilot on its own frequency, and they keep giving way to each other. Unless they are separated within two scenes, the ship loses height: advance the clock."
    lift: {do: "Take the helm by hand", skill: pilot, win: "It lets go, apologising.", fail: "Both swerve at once, and somebody is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has detected a second #ship#, suspects an ambush, and is jamming both. Unless #rival# is seen off within two scenes, the static upsets the engines: advance the clock."
    lift: {do: "Hint that a third is on its way", skill: bluff, win: "#rival# withdraws.", fail: "A warning shot leaves somebody hurt."}
borrows: [heavy-deck, compulsory-rest]
