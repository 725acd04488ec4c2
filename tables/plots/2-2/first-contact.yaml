premise: 2-2
idea: first-contact
titles: ["Plus One", "Still or Sparkling", "The Ambassador Is Served"]
pitch: "A new people's envoys have nothing to say, and seem mainly interested in fish."
truth: "The creatures in sashes are livestock. The real #guests# are living water, and their twelve envoys came in a glass tank that the animals carried. Nobody knew. At breakfast, the staff took the tank for a gift, and served it in jugs. Eleven envoys have since gone down the sinks into the barge's waste tank, which empties into the lake at sunset; that would dilute them to death. #chair.name#, the mayor of #shore#, drank the twelfth, who is alive and in no hurry to leave. The envoys' fleet expects all twelve back at sunset."
choice: "Confess, and the town forfeits its lake. Hush it up, and either the twelfth envoy or the mayor never goes home."
question: "Whom have you mistaken for the staff?"
prize: "the envoys' glass travelling tank"
content: [body-horror, death]
themes: [specimen, secrets]
roles:
  chair:
    title: "Mayor"
    tags: [authority, local]
    about: "chair of the talks"
    line: "I feel very well. We both do."
    want: "To keep the lake"
    secret: "Has been hearing a voice since breakfast"
    yields: "Told that it will save the lake; then agrees to leave with the fleet"
    aspect: "Sixty Per Cent Ambassador"
  twelfth:
    name: "Ripple"
    pronouns: it/its
    tags: [entity]
    about: "the twelfth envoy, inside the mayor"
    voice: "Speaks in hiccups."
    line: "Is this the conference?"
    want: "Its colleagues safe"
    secret: "Loves having legs"
    yields: "Asked politely; then tells all, in the mayor's language"
    aspect: "Drunk"
  tide:
    name: "High Water"
    pronouns: it/its
    tags: [entity, diplomat]
    about: "commander of the #guests# fleet"
    voice: "A slow pouring."
    line: "We sent twelve."
    want: "Twelve back"
    secret: "Forgot to label them"
    yields: "Asked why the tank had no label; cancel one setback"
    aspect: "Counts Every Drop"
  clerk:
    tags: [worker, visitor]
    about: "head of protocol"
    line: "I addressed the one with the biggest sash."
    want: "No incident"
    secret: "Ordered the jugs"
    yields: "Promised no blame; then admits to the jugs (A)"
    aspect: "By the Book"
revelations:
  A:
    text: "The real envoys are water."
    fallback: "A drip runs up the wall, and writes EXCUSE ME."
    clues:
      scan: "the sashed visitors have the brains of cows. The dregs in their glass tank are thinking."
      record: "the #guests# passenger list reads, “Envoys, 12 litres. Bearers, 6 head.”"
  B:
    text: "Eleven are in the waste tank, which empties at sunset."
    fallback: "The barge's pipes begin knocking, in eleven different rhythms, from the waste tank."
    clues:
      scan: "eleven minds are going round in the barge's waste tank, whose valve opens at sunset."
      record: "the barge's rota says, “Eleven jugs, untouched, down the sink. Waste tank empties at sunset.”"
  C:
    text: "The mayor drank the twelfth."
    fallback: "#chair# calls, hiccups, and says in another voice, “Greetings to your people.”"
    clues:
      scan: "#chair# has two brainwaves, one of them liquid."
      record: "the breakfast bill shows one whole jug drunk, at #chair.possessive# place."
clock:
  name: "sunset"
  steps:
    - {text: "The visitor with the biggest sash eats the agenda.", optional: true}
    - {text: "Every tap on the barge gurgles the same three notes."}
    - {text: "#chair# is found gazing at #chair.their# own feet, in wonder.", optional: true}
    - {text: "A fleet of glass ships arrives, and the lake leans toward it."}
    - {text: "The fleet learns to speak, and asks for its envoys."}
    - {text: "The waste tank empties."}
opening:
  with: [chair, clerk]
  log: "Our job is to see that #shore# and the #guests#, meeting for the first time, agree to share a lake. Nobody knows what the visitors look like."
  inbound_log: "A town is meeting a new people, the #guests#. Our job is to witness an agreement by sunset."
  gm: "It is noon. #chair#, the mayor, asks the crew to make the reply. #clerk#, head of protocol, offers them a fish. Fish or speech? The fish wins the visitors' love: the test in #scene.scullery# passes. A speech is ignored, but #chair# hiccups, “How kind,” in another voice (a clue to C)."
  clues:
    A: "The visitors keep nosing an empty glass tank, on a throne, and lowing."
scenes:
  scullery:
    kind: fight
    key: true
    title: "Washing up"
    place: "the scullery"
    read: "The sashed visitors have broken into the scullery, and are standing round the sink, howling down the plughole. Twelve jugs stand on the rack. The largest visitor turns, and shows its tusks."
    gm: "The animals are guarding the drain that their masters went down. The crew wants the steward's list, pinned over it."
    fight: {foe: beast, who: "the fiercer animals", text: "The fiercer animals attack anyone who nears the sink. The list floats free either way; losing advances the clock."}
    approaches:
      - {do: "Say “Sit”", skill: command, win: "The delegation sits.", fail: "One begs, on top of them; the fight starts."}
      - {do: "Lay a trail of sardines", skill: sneak, win: "Off they flop.", fail: "They smell the tin, and the fight starts."}
    cost: "One animal adopts them, and eats a #communicator#."
    twist: "A scullion is about to pour in bleach. Unless somebody stops her at once, the finale starts with one setback."
    move: outsource
    aspects: ["Tusks", "Twelve Jugs"]
    leads: ["the visitors have followed a scent to the scullery", "the kitchen radios that the delegation is in the sink"]
    clues:
      B: "Small voices come up the plughole. The pipe is marked TO WASTE TANK, EMPTIES AT SUNSET."
    hosts: {scan: "A reading at the sink"}
  cabin:
    kind: talk
    title: "A slight indisposition"
    place: "the mayor's cabin"
    with: [chair, twelfth]
    read: "The mayor is lying down with a towel on #chair.their# face. One hand is exploring the wallpaper by itself. “It's nothing,” #chair.they(say)#, and then, in a wetter voice, “It's wonderful.”"
    gm: "#chair# fears being thought mad, and won't let the other voice speak."
    approaches:
      - {do: "Listen with a stethoscope", skill: medicine, win: "It introduces itself.", fail: "It does, and the hand slaps someone, who is hurt."}
      - {do: "Greet the other voice formally", skill: charm, win: "It replies.", fail: "It replies with its full speech; advance the clock."}
    cost: "#chair# will never trust a drink again."
    twist: "#chair# begs them to tell nobody in town. A promise wins #chair# round for the finale."
    move: humanity
    aspects: ["Two in One", "Hiccups"]
    leads: ["the mayor has gone to lie down, arguing with nobody", "the mayor's cabin has rung for a doctor, and then cancelled in another voice"]
    clues:
      A: "The voice says that it is an envoy, and asks why everyone talks to the cattle."
      C: "The voice remembers a jug, a slice of lemon, and #chair.possessive# tonsils."
    hosts: {record: "On the mayor's desk"}
  stable:
    kind: search
    title: "The state apartments"
    place: "the visitors' suite"
    read: "The visitors have eaten their suite. Their luggage is untouched: twelve tiny glass beds, and one sack of feed. A robot mop is working toward a damp patch that looks like writing."
    gm: "The envoys left a note on the floor before breakfast. The crew must read it before the mop arrives."
    approaches:
      - {do: "Decipher it", skill: science, win: "It is very courteous.", fail: "They must breathe on it for an hour; advance the clock."}
      - {do: "Stop the cleaning robot", skill: shoot, win: "The mop drops.", fail: "They read it in the foam. The next test is hard."}
    cost: "They tread in the signature."
    twist: "The patch shows a picture of the lake, drained to mud. Whoever studies it learns what confessing would cost."
    move: vision
    aspects: ["Drying Fast", "Twelve Little Beds"]
    leads: ["the visitors' luggage, in their suite, may include a phrase book", "housekeeping reports that the visitors have eaten their curtains"]
    clues:
      A: "It reads, “We twelve will attend in the tank. Please have our animals fed.”"
      C: "The animals' homing collar, left on a hook, points wherever #chair# goes."
    hosts: {scan: "On the visitors' own tracker"}
changes:
  pantry:
    clues:
      B: "#steward# served the visitors' water in twelve jugs, and tipped eleven into the waste tank, which empties at sunset."
      C: "#chair# drank a whole jug at breakfast, and said that it had a lot of character."
  booth:
    clues:
      A: "The machine rates the visitors' speech as “moo”. It was getting fluent grammar from their tank."
      C: "The machine is still hearing fluent grammar, from inside #chair#."
  pumps:
    clues:
      A: "Some of the water in the pipes has been flowing uphill, and trying the valves."
      B: "The waste tank's gauge is being tapped from inside, eleven times. Its timer is set for sunset."
  deck:
    clues:
      A: "The farmers know cattle when they see them. It was the tank that bowed, they say."
      C: "They saw #chair# drain a jug, while the water clung to the handle."
  tanker:
    clues:
      A: "The tanker has no crew. Its cargo is working the controls."
      B: "It last heard eleven envoys entering the barge's waste tank, which they took for the conference room. That tank empties at sunset."
finale:
  title: "Twelve out, twelve back"
  with: [chair, twelfth, tide, clerk]
  read: "A column of water stands on the barge's deck, with the sunset through it. It has been practising. “We have come for our twelve,” it says. Under your feet, a valve starts to creak."
  gm: "#twelfth# hiccups the facts, aside: eleven envoys are in the waste tank, whose lid has just unlocked, and one is in the mayor. If the crew confesses, #tide#, the column, calls out all twelve, but takes the lake for the insult (ending 1, no test). Otherwise they must fish out the eleven, then fake the twelfth, or claim that drinking it was an honour. Such honours are for life."
  approaches:
    - {do: "Rescue eleven, and fake the twelfth", skill: repair, half: "Eleven are in a bucket.", win: "A jug of tap water passes as asleep: ending 2.", fail: "The valve slips a notch."}
    - {do: "Call it a ceremony, and present the mayor", skill: bluff, half: "The eleven are ladled out, to music.", win: "#chair# is accepted as the twelfth's vessel, and must travel with it: ending 3.", fail: "#tide# asks about the tea leaves."}
  head_start: "For the rescue, having worked out B, and brought a bucket. For the ceremony, having worked out C and won #chair# round."
  setbacks: ["#tide# lifts the lake to look under it, and someone is thrown and hurt.", "The valve begins to drip: the next test is hard."]
  breaks:
    distraction: "#tide# turns to look, which takes a while"
    sympathy: "#twelfth# speaks up for its hosts"
    knowhow: "a jam funnel proves to fit the valve"
  cost: "The envoys smell of washing-up."
  twist: "#tide# admits that the twelfth is its child. The next lie told to it is a hard test."
  move: humanity
  aspects: ["A Creaking Valve", "One Short"]
  leads: ["#clerk# radios that a waterspout is asking for the mayor", "the glass fleet is lowering something on to the barge's deck"]
endings:
  - when: "confesses"
    recap: "The crew finds that twelve envoys, come to share a town's lake, are living water, and were served at breakfast; the mayor drank one. The crew confesses to their fleet's commander, #tide#."
    then: "#tide# sings, and all twelve come out, one by way of the mayor's ears. The lake goes with them, and the town's farms die."
    later: "#chair# asks them to haul water for a dry town."
    matter: "help in hauling water to the dry town of #shore#"
    kind: peaceful
    hook: plea
    role: chair
    fates: {tide: ally}
  - when: "returns them one short"
    recap: "The crew finds that twelve envoys, come to share a lake, are living water, and were served at breakfast. The crew rescues eleven, and passes off a jugful as #twelfth#, whom the mayor drank."
    then: "The lake is shared. #twelfth# stays in the mayor, and its family sits for years beside a litre of tap water."
    later: "#clerk# can't bear it, and means to tell."
    matter: "the passing off of tap water as a sleeping envoy"
    kind: costly
    hook: inquiry
    role: clerk
    fates: {chair: ally}
  - when: "sends the mayor"
    recap: "The crew finds that twelve envoys, come to share a lake, are living water, and that the mayor, #chair.name#, drank one. The crew rescues the rest, and calls the drinking a lifelong honour."
    then: "The lake is shared. #chair# leaves home for good, as an embassy, in a diving suit."
    later: "#chair# writes, homesick, asking to be rescued."
    matter: "rescue from life as an embassy in a diving suit"
    kind: peaceful
    hook: plea
    role: chair
    fates: {tide: ally, twelfth: ally}
  - when: "runs out of time"
    recap: "The crew finds that a visiting fleet's envoys are living water, and were served at a conference breakfast. Most have gone down the sinks, and the waste tank empties before the crew can act."
    then: "Eleven envoys thin away into the lake. The fleet takes all of it, as a grave."
    later: "#tide# wants the crew, who are mostly water, tried under its law."
    matter: "custody of the water in the crew's bodies under #guests# law"
    kind: failure
    hook: claim
    role: tide
    fates: {tide: enemy}
off_script:
  "keep negotiating": "The delegation agrees to anything, for fish. Advance the clock."
  "open the waste tank early": "Its lid and valve share a time lock. Cutting in would spill it into the lake."
  "use the #transporter#": "It can't tell envoy from dishwater, and would average them."
  "pump the mayor's stomach": "#twelfth# is in the bloodstream by now. Only its own people can call it out."
  "shoot": "Water is not much bothered."
  "call for help": "#hq# reminds them to drink plenty of fluids."
handouts:
  letter:
    title: "The visitors' letter"
    kind: letter
    at: opening
    heading: "From the #guests#, translated with difficulty"
    body:
      - "We are sending twelve envoys, of great clarity and depth. They are used to being carried, and take up very little room."
      - "They need no chairs. Kindly keep them out of the sun, and do not let them freeze. Six attendants will need a wallow."
  list:
    title: "The steward's list"
    kind: docket
    at: scullery
    heading: "Breakfast"
    body:
      - "| Item | Out | Left over |"
      - "| Visitors, in sashes | 6 | 6 |"
      - "| Kippers | 90 | 0 |"
      - "| Jugs of their lovely clear water | 12 | 11 |"
      - "Would not go in the ice tray. Kept climbing out."
    clues:
      A: "Handout 1 promises twelve envoys and six attendants. There were twelve jugs, and six sashes: the envoys were in the jugs."
confidant:
  at: scullery
  text: "#clerk# radios, desperate to discuss anything but breakfast, and picks #matter#. If #pc# chats a while, #clerk# blurts out who drank a jug (C)."
problems:
  1:
    effect: close
    at: scullery
    text: "By #regulation# 40, nobody may turn their back on a foreign dignitary, and one has wandered into the service corridor. Until it is moved, ushers let nobody through to the scullery (#there#)."
    lift: {do: "Shove the dignitary, respectfully", skill: force, win: "It slides off, gratified.", fail: "It rolls on someone, who is hurt."}
  2:
    effect: clock
    text: "#hq# wants the visitors' historic first words for the evening news, and won't accept “Hurrngh”. Unless it gets something better within two scenes, the calls advance the clock."
    lift: {do: "Supply a noble translation", skill: bluff, win: "It will go on a stamp.", fail: "They are misquoted, and docked 50 #money#."}
  3:
    effect: tax
    at: scullery
    text: "Their passenger, a retired linguist, has picked a walrus to study, and lies across the stairs, honking at it. Until she is shifted, going to the scullery (#there#) advances the clock."
    lift: {do: "Show her a flaw in her grammar", skill: science, win: "She retires to rewrite.", fail: "She honks something rude; someone is bitten, and hurt."}
  4:
    effect: clock
    text: "The #transporter# sent down their dry clothes, and has not stopped. Socks are clogging the ballroom's pumps. Unless it is cancelled within two scenes, bailing advances the clock."
    lift: {do: "Jam the delivery signal", skill: signals, win: "One last sock falls.", fail: "It takes a #sidearm# back in exchange."}
  5:
    effect: tax
    at: scullery
    text: "Every #translator# has begun guessing, and renders each gurgle on the barge as an urgent summons upstairs. Until they are muted, getting down to the scullery (#there#) advances the clock."
    lift: {do: "Turn down their confidence", skill: repair, win: "They go back to “Um”.", fail: "They guess at the crew too; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has turned up with better fish, to win the new people first. Unless #rival# is seen off within two scenes, the stampede advances the clock."
    lift: {do: "Declare the fish unfit to eat", skill: medicine, win: "#rival# is escorted out.", fail: "The inspector must taste it, and is hurt."}
