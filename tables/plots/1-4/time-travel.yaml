premise: 1-4
idea: time-travel
titles: ["Dead Reckoning", "Something in the Fridge", "Mother Ship"]
pitch: "The crew's ship has been found as a fossil. The locals are being terribly nice about it."
truth: "The fossil really is the #ship#. At midnight a rift will open in the quarry's dock, and throw whatever is moored there ninety thousand years back, into solid rock. Her warm #core#, and an old yoghurt in her galley fridge, will start life here. The three hundred quarry folk evolved from it, very fast. #boss.name#, their foreman, read this in the fossil's log last month. Afraid that the crew would refuse, #boss.they(have)# sent fitters to give the ship a free service, and quietly disable her engines. No bones were found: nobody need be aboard."
choice: "Let the ship become the fossil, send a barge and change the townsfolk, or shelter them and erase their past."
question: "Whom do you owe your existence to, who never knew it?"
prize: "the captain's own mug, fossilised"
themes: [weird, secrets]
roles:
  boss:
    kin: new
    tags: [authority, local]
    about: "the quarry's foreman, faintly green"
    line: "No charge. It's the least we can do."
    want: "To have existed"
    secret: "Is too ashamed to go through with it"
    yields: "Asked outright; then confesses, and explains the rift"
    aspect: "An Apologetic Saboteur"
  fitter:
    kin: new
    tags: [worker, local]
    about: "a young fitter"
    line: "It's an honour to break her. Service her."
    want: "To do right by the ancestor"
    secret: "Has kept all the parts"
    yields: "Promised that the town will be saved; then downs tools"
    aspect: "Pockets Full of Engine"
  hand:
    kin: new
    tags: [worker, local]
    about: "the oldest hand in the quarry"
    line: "Seventy years I've been hitting this rock."
    want: "A quiet pint"
    secret: "Is longing to be asked"
    yields: "Stood a drink, and asked about the old days"
    aspect: "Remembers Everything, Slowly"
  prof:
    tags: [scientist, visitor]
    about: "a visiting fossil expert"
    line: "The past isn't fussy. It only wants the gist."
    want: "To watch"
    secret: "Thinks that a barge might do instead"
    yields: "Promised the credit; then says so before the finale"
    aspect: "Fairly Sure"
revelations:
  A:
    text: "The ship falls into the past at midnight."
    fallback: "The bridge calls: the ship's calendar says that after midnight comes ninety thousand years ago."
    clues:
      scan: "a rift is forming in the dock, round the ship. It opens at midnight, on the distant past."
      record: "a copy of the fossil's log ends at midnight tonight, in this dock."
  B:
    text: "The quarry folk descend from the ship's fridge."
    fallback: "A quarry child shows them her school family tree. At its root is a drawing of their fridge."
    clues:
      scan: "the quarry folk share their genes with a yoghurt in the ship's galley."
      record: "the town's oldest hymn tells of a cold white box, and a light that came on."
  C:
    text: "#boss# is sabotaging the engines."
    fallback: "#boss# sends a fruit basket, with a card: “Sorry about the engines.” It is signed by all the fitters."
    clues:
      scan: "pieces of the ship's engines are in #boss.possessive# shed, neatly wrapped."
      record: "#boss.possessive# job sheet for the ship says, “Wash, polish, immobilise.”"
clock:
  name: "midnight"
  steps:
    - {text: "A quarry worker bows to the ship's cook.", optional: true}
    - {text: "The ship reports a new scratch. The fossil has always had it."}
    - {text: "The town delivers packing cases for the crew's belongings.", optional: true}
    - {text: "The ship's engine alarm plays a short, recorded apology."}
    - {text: "Midnight nears. The rift yawns along the dock."}
    - {text: "The rift snaps shut on half a ship."}
opening:
  with: [boss, prof]
  log: "Our job is to identify a fossil for the quarry town of #pit#. It has thrown in a free service, and its fitters are already aboard."
  inbound_log: "A passing quarry wants a fossil identified, and we have taken the job. It has sent fitters ahead, to give us a free service."
  gm: "It is six in the evening. #prof#, a fossil expert, has found no bones in the wreck. #boss#, the foreman, begs them to bring the whole crew ashore for a supper lasting past midnight. Do they accept? If so, the fitters work unwatched: advance the clock. If not, the fitters barricade the engine room: the first test in #scene.engines# is hard."
  clues:
    A: "On the fossil galley's wall, turned to stone, is this week's menu."
scenes:
  engines:
    kind: fight
    key: true
    aboard: true
    title: "A free service"
    place: "the engine room"
    with: [fitter]
    read: "Your engine room has never been so clean, or so roomy. Green-faced fitters are passing parts out of a hatch. The youngest hides a crankshaft behind #fitter.their# back, and says, “Nearly done.”"
    gm: "#fitter# and the rest are stripping the engines. Even if stopped now, refitting will take until nearly midnight."
    fight: {foe: mob, kin: new, who: "the fitters", text: "The fitters fight, apologising, if anyone grabs a part. They drop their instructions either way. Losing advances the clock, and the fitters keep the parts until the finale."}
    approaches:
      - {do: "Order tools down", skill: command, win: "They obey, as one would an ancestor.", fail: "They daren't; the fight starts."}
      - {do: "Follow the parts", skill: sneak, win: "The crew finds the heap, and work stops.", fail: "They tread on a spring, and the fight starts."}
    cost: "Three screws are left over."
    twist: "#fitter# asks what not being born is like. A gentle answer stops the fitters, with no test."
    move: humanity
    aspects: ["Spotless", "Missing Parts"]
    leads: ["the ship reports that the fitters are taking out more than they put in", "the bridge says that the engine lights have gone off"]
    clues:
      C: "The fitters say that #boss# told them to cripple her, and to be gentle."
    hosts: {scan: "On the engine room's monitor", record: "In a fitter's toolbox"}
  chapel:
    kind: talk
    title: "The cold white box"
    place: "the chapel"
    read: "The town's chapel is a tall white box, with wire shelves for pews. A light comes on as you open the door. The verger sees your #uniform.s#, and throws a cloth over the altar."
    gm: "The verger has been told to keep the crew from seeing the holy relic."
    approaches:
      - {do: "Ask to be converted", skill: bluff, win: "The cloth comes off.", fail: "It comes off after the full service; advance the clock."}
      - {do: "Make out its shape", skill: notice, win: "Unmistakable.", fail: "They lean too close, and knock it off the altar. The finale starts with one setback."}
    cost: "They are anointed with milk."
    twist: "A window shows the town fading away, should the Ship not go. Whoever studies it learns the finale's three choices."
    move: vision
    aspects: ["Chilly", "The Light Comes On"]
    leads: ["the chapel's bell sounds exactly like the galley's fridge alarm", "the townsfolk keep slipping off to the chapel"]
    clues:
      A: "The chapel's calendar counts down to tonight, “when the Ship goes to the Beginning”."
      B: "The relic, from which all life came, is a stone yoghurt pot. Its lid says BEST BEFORE, and a date last spring."
    hosts: {record: "In the vestry"}
  dock:
    kind: hazard
    title: "A draught from the past"
    place: "the dock"
    read: "In the dock, a hairline crack hangs in the air beside your ship. A spanner slides into it, and a rusty lump appears in the wall. Then the gangway starts to slide."
    gm: "The rift is testing its grip. The crew must get off the gangway with their readings."
    approaches:
      - {do: "Hang on, and measure", skill: endure, win: "It lets go.", fail: "It lets go of a badly hurt hand."}
      - {do: "Work out its pulse", skill: science, win: "They step off between beats.", fail: "They lose an hour in it; advance the clock."}
    cost: "A #communicator# turns up in the wall, fossilised."
    twist: "The crack swallows a #sidearm#. Whoever reaches in after it is hurt."
    move: toys
    aspects: ["A Crack in the Air", "Sliding Gangway"]
    leads: ["the ship reports that loose things in the dock are vanishing", "the bridge has noticed extra mooring chains in the dock"]
    clues:
      A: "The crack leads ninety thousand years back. By midnight it will be ship-sized."
      C: "The berth was moved to this exact spot, and the chains doubled, on #boss.possessive# order."
    hosts: {scan: "A sweep from the gangway"}
changes:
  bridge:
    clues:
      A: "The fossil's clock stopped at midnight, on today's date."
      C: "Its last fault report reads, “Engines removed by local foreman.”"
  pub:
    clues:
      B: "“We all came out of the Fridge,” says #hand#. “Everyone knows that.”"
      C: "#boss# has been asking who knows how to break an engine, nicely."
  face:
    clues:
      A: "The fossil made no crater. It appeared inside the rock, moored with the quarry's own chains."
      B: "Smaller fossils spread out from its galley in layers: slime, worms, things with legs, things with picks."
  office:
    clues:
      B: "The town doctor's notes class all three hundred residents as a dairy product."
      C: "#boss# ordered a manual of the ship's engines last month, and three hundred sympathy cards."
  sounding:
    add: "The engines won't answer, so the quarry's tug tows her there and back, on a short chain."
    clues:
      A: "The fossil is this very ship, down to today's scratches. A rift in time is forming at her berth."
      B: "Every living thing in the rock traces back to the fossil's fridge."
finale:
  title: "The Beginning"
  with: [boss, fitter, prof]
  read: "The whole town has come to the dock, holding hands. The rift is opening along your ship's side. The foreman comes forward with a barrow of engine parts. “It ought to be your choice,” #boss.they(say)#."
  gm: "#boss# explains: unless a warm #core# and that fridge go back now, the quarry folk never evolve. The crew can send the ship, empty, and have the fossil in exchange (ending 1, no test). #prof# thinks that an ore barge carrying both would do, though not everyone would be born. Or the ship's #shields# could shelter all three hundred, while their history vanishes."
  approaches:
    - {do: "Disguise a barge as the ship", skill: repair, half: "The #core# and fridge are in.", win: "Someone kicks a dent in its door, and off it goes: ending 2.", fail: "The town flickers."}
    - {do: "Load the town, and fly clear", skill: pilot, half: "Three hundred aboard, the last parts in, and the engines catch.", win: "The rift closes on nothing: ending 3.", fail: "A chain holds."}
  head_start: "For the barge, having worked out B in time to pack the right yoghurt. For flying, having got the engine parts back in #scene.engines#."
  setbacks: ["#fitter# goes transparent, and drops a crankshaft on an officer, who is hurt.", "The rift takes hold of the ship's tail: the next test is hard."]
  breaks:
    distraction: "the rift swallows a crane instead, and pauses"
    sympathy: "the whole town takes up the ropes"
    knowhow: "the fossil shows just which parts matter"
  cost: "Somebody's diary goes back too, and becomes scripture."
  twist: "The rift starts peeling off hull plates. Unless an officer leaves the work to lash them down, count a setback."
  move: ship
  aspects: ["Three Hundred Descendants", "Old Starlight"]
  leads: ["#boss# asks them to come to the dock, and to bring their things", "the town has begun singing, at the dock"]
endings:
  - when: "sends the ship"
    recap: "The crew learns that a quarry town's fossil really is the #ship#, and that the townsfolk will never evolve unless a rift takes her, and her fridge, into the past. The crew sends her, empty."
    then: "She goes with her lights on. The town chips out the fossil, and spends its savings making her fly. She is part stone now, and her computer remembers none of them."
    later: "#boss# has dug up the rest of the crockery, as a present."
    matter: "the ship's own crockery turned to stone"
    kind: peaceful
    hook: gift
    role: boss
    fates: {boss: ally, fitter: ally}
  - when: "sends a barge"
    recap: "The crew learns that a quarry's people, including the fitter #fitter.name#, evolved from the ship's fridge, after a fall through time. The crew sends a barge back instead, carrying the fridge and the ship's #core#."
    then: "The ship limps off on a second-hand #core#. The town survives, slightly different: there has never been anyone called #fitter#."
    later: "#prof# remembers too, and has published."
    matter: "the change to history that erased #fitter.name#"
    kind: costly
    hook: inquiry
    role: prof
    fates: {fitter: gone}
  - when: "flies clear"
    recap: "The crew learns that a quarry town's people evolved from the ship's fridge, after a rift threw the ship into the past. The crew takes the whole town aboard, and flies clear of the rift."
    then: "Three hundred people look back at a bare rock, where their parents never lived."
    later: "#boss# asks them to find the town a home."
    matter: "a new home for the three hundred people of #pit#"
    kind: costly
    hook: plea
    role: boss
    fates: {fitter: ally}
  - when: "runs out of time"
    recap: "The crew learns that a quarry town's three hundred people will never evolve unless a rift takes the ship, and her fridge, into the past. The ship is only halfway in when it shuts."
    then: "The rift takes half the galley, and the ship needs a new stern. Forty townsfolk remain, and don't know one another."
    later: "#prof# is called as a witness against the crew."
    matter: "the erasing of most of the people of #pit#"
    kind: failure
    hook: inquiry
    role: prof
    fates: {boss: gone}
off_script:
  "leave at once": "The engines are already in pieces, and no tug will take her out of the quarry. Play #scene.engines#."
  "shoot the fossil": "It chips. The townsfolk take off their hats."
  "send only the fridge": "It would freeze. Life needs a #core# to keep it warm, and the quarry has none."
  "clean the fridge": "The town flickers, until #fitter# gets the pot out of the bin."
  "call for help": "#hq# notes that the ship is ninety thousand years overdue for inspection."
handouts:
  menu:
    title: "Galley notice"
    kind: menu
    at: opening
    heading: "The #ship# · This week"
    body:
      - "Monday, stew. Tuesday, stew pie. Today, leftovers."
      - "Will whoever owns the GREEN YOGHURT on the bottom shelf please deal with it. It has been there since the spring, and yesterday it had moved."
      - "The door is dented because people kick it. Stop kicking it."
  sheet:
    title: "Fitters' instructions"
    kind: note
    at: engines
    heading: "Free service · Read, then eat"
    body:
      - "- Wipe your feet."
      - "- Remove anything that makes her go."
      - "- Leave the #core# warm."
      - "- Nobody is to touch the bottom shelf. You may look at Grandmother, in small groups, but do not lift her lid."
    signed: "#boss.name#, foreman"
    clues:
      B: "“Grandmother” is on the bottom shelf, and has a lid: the yoghurt of Handout 1."
confidant:
  at: engines
  text: "#fitter#, who thinks everything aboard is family history, asks reverently about #matter#. If #pc# tells the whole story, #fitter# gives the engine parts back, earning the free pass for flying."
problems:
  1:
    effect: close
    at: engines
    text: "Under #regulation# 12, customers may not enter a workshop during a service, and the ship's own doors agree. Until they are persuaded otherwise, the engine room (#there#) is shut."
    lift: {do: "Pass as apprentices", skill: bluff, win: "The doors ask for tea.", fail: "A door closes on someone, who is hurt."}
  2:
    effect: clock
    text: "#hq# has seen the fossil, listed the ship as lost, and begun cancelling the crew's passwords. Unless they prove within two scenes that they are alive, logging in again advances the clock."
    lift: {do: "Send in everybody's pulse", skill: medicine, win: "They are provisionally alive.", fail: "One officer stays dead, and unpaid this month."}
  3:
    effect: clock
    text: "A passenger, a retired health inspector, has smelt the galley, and is advancing on it with bleach. The locals are oddly hysterical. Unless he is stopped within two scenes, the riot advances the clock."
    lift: {do: "Confine him to his cabin", skill: command, win: "He starts on the bathroom.", fail: "He bleaches a #scanner#, which dies."}
  4:
    effect: tax
    at: engines
    text: "The #transporter# has caught something from the dock, and now delivers people an hour late. The corridors are full of ladders. Until it is retuned, reaching the engine room (#there#) advances the clock."
    lift: {do: "Work out where the hour goes", skill: science, win: "Everyone arrives on time.", fail: "The tester's #communicator# arrives as a fossil."}
  5:
    effect: tax
    at: engines
    text: "The fitters have waxed every deck aboard, lovingly, nine times. Nobody can stand up. Until the floors are roughened, getting to the engine room (#there#) advances the clock."
    lift: {do: "Have the gravity turned up", skill: repair, win: "Boots grip again.", fail: "Someone slides the length of the ship, and is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard that they died ninety thousand years ago, and is broadcasting an inaccurate eulogy over every channel. Unless it ends within two scenes, advance the clock."
    lift: {do: "Cut in, as their own ghosts", skill: signals, win: "#rival# signs off, pale.", fail: "The eulogy gets personal; their next test is hard."}
