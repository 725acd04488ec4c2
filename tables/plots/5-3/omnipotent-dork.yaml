premise: 5-3
idea: omnipotent-dork
titles: ["Bath Night", "Suitable for Ages Nought and Up", "Don't Wake Mother"]
pitch: "The ship is going down a whirlpool, and the crew are turning into wood. They feel marvellous about it."
truth: "The nebula is an infant god's bath, and the whirlpool is its plughole. The baby is steering the ship into the current, to watch it go round. Since its toys keep breaking, it is kindly turning the crew to wood. In six laps they reach the drain, which toys survive. The baby would let go if it slept, but its mother dozed off before the last word of its lullaby. Woken, she would help, but she gets up like a tidal wave."
choice: "Waking the mother floods the shipping lanes. The drain leaves everyone partly wooden. A sleeping baby will keep one shipmate, as a toy."
question: "Which toy did you love to pieces, and where is it now?"
prize: "a bucket of a god's bath foam"
content: [body-horror]
themes: [weird, thrills, unreason]
roles:
  baby:
    name: "The baby"
    pronouns: it/its
    tags: [entity]
    about: "an infant god"
    voice: "One word at a time, through the hull."
    line: "Boat!"
    want: "Again"
    secret: "Is very, very tired"
    yields: "Sung its own song"
    aspect: "Doesn't Know Its Own Strength"
  hand:
    title: "#chief#"
    tags: [worker]
    about: "the ship's oldest hand"
    voice: "Clacks, cheerfully."
    line: "First day in thirty years that my knees haven't hurt."
    want: "To stay wooden"
    secret: "Is to be retired next month, to nobody"
    yields: "Asked how to turn wooden"
    aspect: "Freshly Painted"
  nanny:
    tags: [medic, visitor]
    about: "a passenger, and children's nurse"
    line: "I know that noise. That's five minutes from tears."
    want: "Everyone to lower their voices"
    secret: "Can't sing"
    yields: "Asked for advice"
    aspect: "Has Handled Worse"
revelations:
  A:
    text: "A giant baby is making them into bath toys."
    fallback: "An eye the size of a moon looks in. A voice says “Boat!”, and somebody's arm turns to pine."
    clues:
      scan: "five soft fingers, each as long as a continent, are holding the ship. The wood spreads from their touch."
      record: "an old pilot's last message reads “It's a baby. We are the duck.”"
  B:
    text: "It lets go when it is sung to sleep."
    fallback: "Somebody hums. There is a vast yawn, and the ship rises a mile. “Again,” says #nanny#."
    clues:
      scan: "the grip on the ship slackens whenever anyone aboard hums, and something yawns."
      record: "a ship that escaped the whirlpool was carrying a choir, which was rehearsing something slow."
  C:
    text: "Waking its mother would flood the shipping lanes."
    fallback: "Something far larger turns over in its sleep. The ripple alone sinks a beacon in the shipping lanes."
    clues:
      scan: "a much bigger being is asleep, half in the nebula. If she rose, it would slop over the shipping lanes."
      record: "the Great Flood of the shipping lanes followed a ship's siren, and a huge voice saying “What is it, darling?”"
clock:
  name: "the laps"
  steps:
    - {text: "Five laps left. Everybody has round red cheeks.", optional: true}
    - {text: "Four laps. Elbows become pegs. The #guns# now squirt."}
    - {text: "Three laps. It is hard to stop smiling.", optional: true}
    - {text: "Two laps. An enormous voice starts to grizzle."}
    - {text: "The last lap. The drain is in sight."}
    - {text: "The baby has a tantrum, and throws the ship."}
opening:
  with: [hand, nanny]
  log: {any: "We are taking a children's nurse to a new post, by way of a famous whirlpool. The chart shows a safe distance.", freeport: "We are taking a children's nurse to a new post, fare on arrival, by way of a famous whirlpool. The chart shows a safe distance."}
  inbound_log: {any: "We are taking a children's nurse to a new post, and have anchored near a famous whirlpool. The chart shows a safe distance.", freeport: "We are paid to deliver a children's nurse, and have anchored near a famous whirlpool. The chart shows a safe distance."}
  gm: "Their fingers have turned to varnished wood. #hand.formal#, their oldest hand, is wooden to the neck, and reaches for the distress siren. #nanny#, their passenger, begs for quiet. Do they sound it? If so, something squeals with joy and spins them: advance the clock. If not, everybody panics in whispers: the next test is hard."
  clues:
    A: "The nebula is at blood heat, and is slightly soapy. Something outside giggles."
scenes:
  face:
    kind: talk
    key: true
    aboard: true
    title: "Peekaboo"
    place: "the observation deck"
    with: [baby, nanny]
    read: "The observation window is filled by something wet and blue, which blinks. It draws back until you can see that it is an eye, with a rubbed, red rim. “Boat,” says everything. A mouth begins to open."
    gm: "The baby is about to taste the ship. The crew must distract it, while #nanny# takes a professional look."
    approaches:
      - {do: "Play peekaboo with the lights", skill: signals, win: "It gurgles.", fail: "It wants forty more turns; advance the clock."}
      - {do: "Say “No”, firmly", skill: command, win: "The lip wobbles, and holds.", fail: "The ship is gummed, and somebody is hurt."}
    cost: "Whoever it liked best now has a string in their back."
    twist: "It offers them a chewed moon. Taking it in tow advances the clock; refusing brings a wail, and somebody is hurt."
    move: vision
    aspects: ["An Eye at the Window", "Everything Goes in the Mouth"]
    leads: ["#nanny# calls from the observation deck, having found out who is doing this", "something is tapping on the observation window, quite gently for its size"]
    clues:
      A: "It pokes the ship, says “Not break,” and the deck turns to painted wood."
    hosts: {scan: "Scanning past its ear"}
  soldiers:
    kind: fight
    aboard: true
    title: "The finished article"
    place: "the lower deck"
    with: [hand]
    read: "The lower deck is further along. Its people have painted-on buttons, and are marching up and down with every sign of joy. They have found some drums, and are heading for the hull to give a concert."
    gm: "The crew must stop the concert: something huge is asleep outside. #hand# is among the drummers."
    fight: {foe: machines, who: "the wooden hands", text: "The wooden hands fight merrily for their drums, and can be glued afterwards. Win, and it is quiet; lose, and the baby dances: advance the clock."}
    approaches:
      - {do: "Start a game of statues", skill: bluff, win: "They freeze.", fail: "They prefer soldiers; the fight starts."}
      - {do: "Find what is left of their nerves", skill: medicine, win: "They sit down, puzzled.", fail: "It tickles; the fight starts."}
    cost: "Somebody gets a splinter from a friend."
    twist: "#hand# asks not to be changed back. Agree, and #hand# collects the drums; refuse, and the fight starts."
    move: humanity
    aspects: ["Painted Smiles", "Far Too Many Drums"]
    leads: ["the lower deck has stopped answering, and started drumming", "#hand# calls from the lower deck, to say that they should all come and try it"]
    clues:
      C: "At one drumbeat, a far bigger shape stirs outside, and a wave rolls off toward the shipping lanes."
    hosts: {scan: "Through a porthole", record: "On a page folded into a hat"}
  duck:
    kind: ship
    aboard: true
    title: "The duck"
    place: "the duck"
    read: "A yellow shape comes round the funnel, nine miles long, with a smile. It has portholes. It used to be a battleship, and someone on its bridge is flashing a lamp at you. It is on a collision course."
    gm: "The duck is too big for the drain, and can't steer. Its wooden crew want to warn others."
    ship: {hazard: "the duck", goal: "pass close enough to read the duck's lamp"}
    approaches:
      - {do: "Slip under its beak", skill: pilot, win: "The message is clear.", fail: "They read it, and collide; somebody is hurt."}
      - {do: "Predict its bobbing", skill: science, win: "It passes alongside.", fail: "They read the lamp next lap; advance the clock."}
    cost: "The ship has a yellow stripe."
    twist: "The duck's captain asks for three centuries of news. Giving it advances the clock; refusing gets them rammed, and somebody is hurt."
    move: ship
    aspects: ["Nine Miles of Duck", "Can't Steer"]
    leads: ["something large and yellow is signalling that it has been through this", "the bridge reports another ship in the whirlpool, with a beak, and advice"]
    clues:
      B: "The lamp says IT DROPS YOU WHEN IT NODS OFF. TRY SINGING."
      C: "The lamp adds DO NOT WAKE MOTHER. LAST TIME SHE FLOODED SIX PORTS."
    hosts: {scan: "In the duck's lee"}
changes:
  light:
    clues:
      B: "“It shuts early if I play the slow side of my record. You can hear the yawn from here.”"
      C: "“Don't wake the big one. She stood up once, and the shipping lanes were under for a year.”"
  wreck:
    clues:
      A: "Her crew are smiling pegs in round holes. The hull has the marks of two enormous teeth."
      B: "The log ends “Cook sang, and it nearly dropped off and let go. Cook didn't know its song.”"
  lead:
    clues:
      A: "At the bottom is a plughole. The plug is being waved about by a fat, dimpled hand."
      C: "The probe hears the slow snore of something bigger. Each snore sends a wave to the edge of the shipping lanes."
  crabs:
    clues:
      A: "The recorder has turned into a building block. Its last sound is a baby saying “Mine.”"
      B: "It also holds a woman's huge voice singing, a yawn, and a dropped ship bobbing free."
  wall:
    approaches: [{do: "Surf under the foam", skill: pilot, win: "The view is tremendous.", fail: "Straight into it; the fight starts."}, {do: "Spot a gap in the bubbles", skill: notice, win: "Nothing touches.", fail: "It closes; the fight starts."}]
    fight: {foe: space-cloud, who: "the living foam", single: true, text: "The foam smothers the ship. Win or lose, they get their look; losing advances the clock."}
    add: "The crest is living bubble bath."
    clues:
      A: "The nebula has a rim, and taps. A baby sits in it, with one hand round the ship's stern."
      C: "Its mother is asleep with one arm in the water. The shipping lanes lie just where it would spill."
finale:
  title: "Hush"
  aboard: true
  with: [baby, hand, nanny]
  read: "The drain is dead ahead, and roaring. Above you, a face the size of a giant planet is crumpling with tiredness. Beyond it, something far larger breathes slowly in its sleep. Your own faces will now do only smiles."
  gm: "#nanny#, who can't sing, whispers the options. A lullaby will free the ship, but the baby must keep one toy: #hand# volunteers, from loneliness. Or they can turn wholly wooden, ride the drain, and never quite recover. Or sirens will wake its mother, flooding the shipping lanes (ending 3, no test)."
  ship: {hazard: "the drain", goal: "keep the ship level on the last lap"}
  fight: {foe: space-machine, who: "the clockwork shark", single: true, text: "The clockwork shark attacks at the second setback. Beating it is a pass toward ending 1 or 2; losing is the third setback."}
  approaches:
    - {do: "Sing a lullaby through the hull", skill: charm, half: "It yawns.", win: "The fingers open: ending 1.", fail: "A wrong note, and its eyes fly open."}
    - {do: "Be good toys, and go down", skill: endure, half: "The last of them turns to wood.", win: "They bob up: ending 2.", fail: "Somebody clings to being flesh, and creaks."}
  head_start: "For the lullaby, singing Handout 2 with its last word. For the drain, asking #hand# how it is done."
  setbacks: ["The baby starts to splash: the next test is hard.", "It winds up a clockwork shark; the fight starts."]
  breaks:
    distraction: "the baby discovers its own foot"
    sympathy: "the whole crew joins in, very softly"
    knowhow: "the engines turn out to throb like a heartbeat"
  cost: "The tune is stuck in their heads for life."
  twist: "The baby grabs for the captain. Whoever gets in the way is hurt; if nobody does, it is a setback."
  move: humanity
  aspects: ["Five Minutes From Tears", "The Roar of the Drain"]
  leads: ["#nanny# wants them on the bridge, because it is now or a tantrum", "the helm reports that the bottom of the whirlpool is in sight"]
endings:
  - when: "sings it to sleep"
    then: "The ship floats free, and the crew turn back to flesh. #hand# stays in one fist, a toy for ever, and has already forgotten their names."
    later: "#nanny# wants to go back, and check on them both."
    recap: "An infant god is turning the crew into wooden bath toys. They sing it to sleep, but it must keep one, and the ship's oldest hand, #hand.formal#, volunteers."
    matter: "help in visiting an infant god and its toy #hand.name#"
    kind: peaceful
    hook: plea
    role: nanny
    fates: {hand: gone, baby: ally}
  - when: "goes down the drain"
    then: "They pop up a month from anywhere, all present. Most of it wears off. Each keeps one wooden part, and can't quite feel sad."
    later: "#hand#, retired to an antique shop, claims their wooden parts."
    recap: "A whirlpool proves to be the plughole of an infant god, who is turning the crew into cheerful wooden bath toys. They let it finish, and ride down the drain."
    matter: "the wooden parts left on the crew by an infant god"
    kind: costly
    hook: claim
    role: hand
    fates: {hand: ally}
  - when: "wakes the mother"
    then: "She cures them, and apologises. Her wave closes the shipping lanes for a year, and six ports go hungry."
    later: "#nanny# is called as a witness against them."
    recap: "An infant god is turning the crew into wooden toys, and steering them down the plughole of its bath. They sound the sirens, and wake its enormous mother."
    matter: "the waking of a god whose wave closed the shipping lanes"
    kind: costly
    hook: inquiry
    role: nanny
    fates: {hand: enemy}
  - when: "lets it cry"
    then: "The ship is thrown across the sector, and lands in pieces, which slot together. The screaming wakes the mother anyway."
    later: "#hand# asks for help in finding the rest of the crew."
    recap: "An infant god is turning the ship and crew into wooden bath toys, while its enormous mother dozes. The crew fails to settle it, and it has a tantrum."
    matter: "help in finding the shipmates scattered by an infant god's tantrum"
    kind: failure
    hook: plea
    role: hand
    fates: {baby: gone}
off_script:
  "use full power, or the boats": "The baby fetches them back. This is a wonderful game; advance the clock."
  "shoot first": "It tickles, and the baby kicks. Somebody is hurt."
  "sing, or wake her, at once": "Until the last lap, the baby is too lively, and the mother too far off."
  "offer another toy": "It wants a new one, and alive."
  "call for help": "#hq# advises keeping away from naked flames."
  "try the obvious tech": "The #transporter# lists them as furniture. Scans give clue A."
handouts:
  tides:
    title: "Tide table"
    kind: notice
    at: opening
    heading: "Notice to shipping · The #cloud# Whirlpool"
    body:
      - "The nebula fills, warms, and is disturbed by splashing. Then the whirlpool opens. Mariners should expect:"
      - "- Foam"
      - "- A smell of lavender"
      - "- A slow, falling sound, known as the Hush, after which all is calm and trapped vessels are released"
      - "The Hush is overdue this season. Do not sound horns."
  song:
    title: "What the baby is singing"
    kind: transcript
    at: face
    heading: "From the #translator# · Sung by the baby, in a grown-up's voice"
    body:
      - "Slow, and falling:"
      - "- Down goes the water, and down goes the sun,"
      - "- Down go the little worlds, one by one."
      - "- Open your fingers, the stars will keep."
      - "- Let go the boat, now, and go to"
      - "(Here it does a snore, waits hopefully, and starts again.)"
    clues:
      B: "This is the tide table's overdue “Hush”, which frees ships. It is a lullaby, lacking the word “sleep”."
confidant:
  at: face
  text: "The baby overhears them discussing #matter#, and says “Story!” If #pc# tells it, with voices, the mouth closes: no test is needed."
problems:
  1:
    effect: close
    at: face
    text: "The ship is now largely timber, so #regulation# 3 has shut the fire doors. They can't reach the observation deck (#there#) until she passes a fire inspection."
    lift: {do: "Demonstrate how damp everything is", skill: science, win: "The doors open.", fail: "The demonstrator smoulders, and is hurt."}
  2:
    effect: clock
    text: "A #admiral# keeps ringing to bellow about their painted cheeks, and something outside finds the voice hilarious. Unless the #admiral# is hushed within two scenes, it spins them for more: advance the clock."
    lift: {do: "Tell a superior to use an indoor voice", skill: command, win: "A furious whisper.", fail: "The reply makes their ears ring; the next test is hard."}
  3:
    effect: tax
    at: face
    text: "Their other passengers, a rowing eight, have turned into skittles, and keep falling down the stairs to the observation deck. Until they are boxed, reaching #there# advances the clock."
    lift: {do: "Catch all nine, with the cox", skill: agility, win: "They cheer from the box.", fail: "A strike; the catcher is hurt."}
  4:
    effect: clock
    text: "The #transporter# has become a jack-in-the-box, and is slowly playing its tune. Unless it is latched within two scenes, it goes off, and something outside shakes the ship for another go: advance the clock."
    lift: {do: "Sit on the lid", skill: force, win: "The catch clicks.", fail: "Pop. The sitter is hurt."}
  5:
    effect: clock
    text: "The #core# is now a large key, and is running down. Unless somebody winds it within two scenes, the engines stop for a lap: advance the clock."
    lift: {do: "Wind up the ship", skill: endure, win: "She ticks along.", fail: "The spring kicks, and swallows a #sidearm#."}
  6:
    effect: clock
    text: "#rival.formal# has brought the #rival_ship# to the rim, and is firing off rockets to mark a claim to the salvage. Something outside loves the bangs. Unless they stop within two scenes, its splashing advances the clock."
    lift: {do: "Shoot the rockets down before they burst", skill: shoot, win: "#rival# runs out, and goes.", fail: "One falls on their wooden deck; somebody is hurt."}
borrows: [cold-sleeper, economy-week]
