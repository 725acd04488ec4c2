premise: 2-2
idea: omnipotent-dork
titles: ["Sounds Like", "Two Words, First Word", "No Talking"]
pitch: "Words are going missing from a conference, one kind at a time. It has never gone so well."
truth: "Pim is an all-powerful being who discovered charades last week. Finding these talks miserable, Pim has been confiscating words, spoken and written, to make everyone play. Insults went first, then words for wet things, which left the visitors' speech empty. Nobody forgets anything, but grudges fade unspoken: #chair.name#, the mayor of #shore#, and #guest.name#, the #guests# envoy, are friends after twenty years of quarrelling. But the barge has slipped its anchor, and is drifting toward the dam. Its pilot, #helm.name#, steers from below decks by spoken directions, and sends up warnings that everyone takes for a turn."
choice: "Win back the words, and the quarrel; keep a peace in which nobody can count; or give up the officers' own names."
question: "Which word from home does nobody else use?"
prize: "a rare word in a jar"
content: [mind-control]
themes: [weird, unreason]
roles:
  god:
    name: "Pim"
    pronouns: they/them
    tags: [entity]
    about: "an omnipotent party guest"
    voice: "Claps, and taps their nose."
    line: "Ooh! Is it a book?"
    want: "Everyone joining in"
    secret: "Has nobody else to play with"
    yields: "Set any housework to guess"
    aspect: "Rules Are Rules"
  chair:
    title: "Mayor"
    tags: [authority, local]
    about: "chair of the talks"
    line: "I haven't laughed like this since school."
    want: "The fun to last"
    secret: "Can't forgive, when able to say what for"
    yields: "Shown the dam; then drills the delegates in signs"
    aspect: "Better Without Words"
  guest:
    kin: new
    tags: [diplomat]
    about: "the #guests# envoy"
    voice: "Flippers, mostly."
    line: "Again! Do the teapot!"
    want: "A fair share"
    secret: "Came to declare war"
    yields: "Asked what the speech said; then mimes a war (C)"
    aspect: "A Natural Mime"
  helm:
    tags: [worker, visitor]
    about: "the barge's pilot"
    line: "We're going to hit the thing, in the stuff!"
    want: "To be understood"
    secret: "Forgot to tie the anchor to its chain"
    yields: "Offered steering signs, in case more words go"
    aspect: "Steers Blind"
revelations:
  A:
    text: "Pim is taking the words, for a game."
    fallback: "Pim appears with a jar, takes a word off an officer's lips, and says, “Act it out!”"
    clues:
      scan: "missing words are streaming toward one guest, Pim, who weighs nothing."
      record: "the agenda has a new item, in gold: “Games, with Pim. No talking.”"
  B:
    text: "The barge is drifting toward the dam."
    fallback: "The lookout runs up, mimes a boat, a wall and a long fall, and is applauded."
    clues:
      scan: "the barge has no anchor, and is gathering speed toward the dam."
      record: "a note from the pilot shows a little barge, a big dam, and an arrow."
  C:
    text: "The quarrel will come back with the words."
    fallback: "Pim lets one insult out, as a treat. The mayor uses it at once, and three people draw knives."
    clues:
      scan: "the delegates' tempers have dropped with each lost word, and leap when one is nearly said."
      record: "the visitors' undelivered speech, full of gaps, ends “or it is war.”"
clock:
  name: "the dam"
  steps:
    - {text: "Colours go. From now on, the players must point.", optional: true}
    - {text: "“Yes” and “no” go, for the players too. A distant roar begins."}
    - {text: "Words for food go. Lunch is a surprise.", optional: true}
    - {text: "Numbers go. Spray is falling on the barge."}
    - {text: "Directions go. The dam is dead ahead."}
    - {text: "The barge goes over the spillway."}
opening:
  with: [god, chair, guest]
  log: "We are to see #shore# and the #guests# safely through their talks. Last year's ended in a stabbing. The subject is on the tip of my tongue."
  inbound_log: "We are to witness some talks, and see everyone safely home. They concern the stuff that comes out of taps. The word escapes me."
  gm: "Nobody can say insults, or words for wet things, such as “lake” or “dam”. That includes the players, but not you. #guest#, the envoy, mimes a wave, and #chair#, the mayor, guesses it. A stranger called Pim cries, “Your turn!” Playing advances the clock, but Pim, delighted, makes their next test pass. Refusing saves time, but the captain loses a word of your choice."
  clues:
    A: "Pim holds a jam jar, in which the word “lake” is swimming."
scenes:
  wheel:
    kind: talk
    key: true
    title: "The pilot's turn"
    place: "the steering room"
    with: [helm]
    read: "The steering room is below decks, with a wheel, a speaking tube and no window. The pilot seizes you, points at the floor, rocks from side to side, and falls off a chair."
    gm: "#helm# steers by a lookout's calls. Mime a boat going over a dam. If the players get it, in any words, skip the test."
    approaches:
      - {do: "Guess", skill: notice, win: "#helm# kisses them.", fail: "They get there, by way of “horse”; advance the clock."}
      - {do: "Calm #helm# enough to draw it", skill: medicine, win: "A clear picture.", fail: "A clear picture, then a faint; the next test is hard."}
    cost: "Pim fines the guesser a word, of your choice."
    twist: "#helm# sobs. Giving comfort advances the clock; otherwise the wheel spins loose, and hurts someone."
    move: humanity
    aspects: ["No Window", "Frantic Gestures"]
    leads: ["the barge's pilot is shouting “The thing!” from the steering room", "the ship reports that the barge is moving, and its pilot should know why"]
    clues:
      B: "The anchor is gone, and the engine can steer, but not beat the current. The one way past the dam is a narrow lock."
    hosts: {record: "In the pilot's rack", scan: "A sweep from below decks"}
  jars:
    kind: fight
    title: "Lost for words"
    place: "the cloakroom"
    read: "The cloakroom is full of jam jars, each buzzing with words. Figures in striped jerseys and white faces stand guard. One leans on a wall that isn't there, and draws a sword that isn't either."
    gm: "Pim's mimes guard the jars, which only Pim can open. The crew must get past them to read the labels."
    fight: {foe: mob, who: "the mimes", text: "The mimes attack intruders. If the crew loses, they read the labels from inside an invisible box; advance the clock."}
    approaches:
      - {do: "Mime a pass", skill: bluff, win: "They stamp it.", fail: "It has expired; the fight starts."}
      - {do: "Tiptoe", skill: sneak, win: "Not a sound.", fail: "Somebody says “ow”, and the fight starts."}
    cost: "One officer walks against the wind until morning."
    twist: "A jar mutters something that an officer never managed to say; ask what. Shaken, they find their next test hard."
    move: vision
    aspects: ["Invisible Walls", "Buzzing Jars"]
    leads: ["the missing words can be heard, faintly, from the cloakroom", "Pim keeps popping into the cloakroom with a jar"]
    clues:
      A: "The jars are labelled “Pim's. Back after the game, if you win.”"
      C: "The angriest jar holds the delegates' grievances. It is straining toward the ballroom."
    hosts: {scan: "A sweep from among the jars"}
  teams:
    kind: hazard
    title: "The team round"
    place: "the deep end"
    with: [god, chair, guest]
    read: "The delegates have made a pyramid in the deep end, walruses on top, to convey a film title. They are weeping with laughter. The floor lurches, and the pyramid leans your way."
    gm: "The crew must save both leaders from being squashed, and can then see how they are getting on."
    approaches:
      - {do: "Hold up the bottom row", skill: force, win: "It holds, and Pim guesses the film.", fail: "It lands on the holder, who is hurt."}
      - {do: "Catch them as they topple", skill: agility, win: "A neat dismount.", fail: "They climb back for another go; advance the clock."}
    cost: "A #scanner# is sat on, and ruined."
    twist: "#guest# topples toward #chair#. An officer can take the weight, and be hurt, or the mayor is."
    move: hurt
    aspects: ["Helpless Laughter", "A Lurching Floor"]
    leads: ["both leaders are in the deep end, and the cheering is getting dangerous", "Pim's voice invites them to the deep end for the team round"]
    clues:
      B: "The lurch was a marker buoy going under the hull. It bore a picture of a boat going over a dam."
      C: "#chair# nearly gets out the word “thief”, and for a second looks murderous."
    hosts: {scan: "A sweep from the bandstand"}
changes:
  pantry:
    clues:
      A: "#steward# offered Pim a drink, and Pim took the word for it."
      C: "Before the words went, both sides hid knives under their napkins. They finger them whenever a word nearly returns."
  booth:
    clues:
      A: "The machine is sound. Its dictionary has holes, each marked “Borrowed, Pim”."
      C: "Twenty years of minutes show every fight starting over the same words and figures."
  pumps:
    clues:
      A: "The labels have lost their words. Pim has left a sticker: “No peeking!”"
      B: "The anchor is missing, and the gauges show the current that runs to the dam."
  deck:
    clues:
      B: "The farmers point past the bow. The dam is much bigger than it was."
      C: "Their banners have gone blank. They are angriest when a slogan nearly comes out."
  tanker:
    add: "Its crew is losing words too."
    clues:
      B: "From above, the barge is trailing a loose chain, and heading for the dam."
      C: "The tanker's guns are aimed at the town. They droop with each word that its captain loses."
finale:
  title: "Sounds like “dam”"
  with: [god, helm, chair, guest]
  read: "Ahead is the edge of the lake, and one narrow lock. The mayor and the envoy line everyone up, from the bow to the pilot's hatch, ready to pass on signs. Pim settles into a deckchair. “Ooh,” says Pim. “Is it a disaster?”"
  gm: "#helm# can't see, and “left” and “right” have gone. Pim offers terms. If the crew mimes something that Pim can't guess, every word returns, quarrel included. If they dock by mime, the lake's people never get their words back. If they give Pim their own first names, all but the angry words return (ending 1, no test). The players mime, but the roll decides."
  approaches:
    - {do: "Beat Pim at charades", skill: bluff, half: "One round to the crew.", win: "The jars burst, and they shout the barge in: ending 2.", fail: "Pim guesses it, by accident."}
    - {do: "Mime the barge into the lock", skill: pilot, half: "The sign goes down the line, and the bow comes round.", win: "A gentle bump: ending 3.", fail: "It arrives as “chicken”."}
  head_start: "For charades, miming housework (see Handout 1). For docking, agreeing signs with #helm#, or showing #chair# the dam."
  setbacks: ["The barge strikes a rock, and someone is hurt.", "Pim, to add excitement, confiscates pointing: the next test is hard."]
  breaks:
    distraction: "Pim looks away, and they sneak in a prop"
    sympathy: "the mayor and the envoy link arms, and everyone mimes as one"
    knowhow: "the band can play whatever hands can't show"
  cost: "One officer loses a favourite word for good; ask which."
  twist: "Pim asks, in a small voice, whether anyone has had fun. A sincere nod cancels one setback."
  move: humanity
  aspects: ["A Chain of Mimes", "One Narrow Lock"]
  leads: ["the barge's hooter is sounding, and everyone is running to the bow", "Pim announces the last round, on deck"]
endings:
  - when: "pays with their names"
    recap: "The crew finds that the all-powerful Pim is confiscating words for charades, while a peace conference's barge drifts toward a dam. The officers trade Pim their own names for all but the angry words."
    then: "The barge docks, and a treaty is signed, by people who can never complain again. The officers' first names are gone for good, even from their mothers' letters."
    later: "Pim turns up, answering to the captain's name, and has run up bills."
    matter: "the bills run up in the captain's name"
    kind: peaceful
    hook: debt
    role: god
    fates: {chair: ally, guest: ally}
  - when: "wins the words back"
    recap: "The crew finds that the all-powerful Pim has confiscated a conference's words, quarrel included, while its barge drifts toward a dam. The crew beats Pim at charades, and everyone can speak, including the envoy, #guest.name#."
    then: "Everybody is saved, and says so. By supper they are saying other things, and #guest# has declared war."
    later: "#chair# asks them to find Pim again."
    matter: "help in finding Pim to stop the war at #shore#"
    kind: costly
    hook: plea
    role: chair
    fates: {guest: enemy}
  - when: "docks by mime"
    recap: "The crew finds that the all-powerful Pim has confiscated a lakeside conference's words, quarrel and numbers included, while its barge drifts toward a dam. The crew lets Pim keep them, and docks by mime."
    then: "The peace is sealed with a hug. The crew's words return as they leave, but nobody on the lake can count, or read a prescription."
    later: "#helm# mimes for help: the water is running out."
    matter: "help in rationing water for a town that can't count"
    kind: peaceful
    hook: plea
    role: helm
    fates: {god: ally}
  - when: "runs out of time"
    recap: "The crew finds that the all-powerful Pim is keeping a peace conference's words in jars, to make everyone play charades. Nobody can give the pilot directions, and the conference's barge drifts over a dam's spillway."
    then: "Pim catches the people, but not the barge, which breaks the dam, and the jars. The words come back in time for the blame."
    later: "#helm# is on trial, and calls the crew."
    matter: "the wreck of the barge that broke the dam at #shore#"
    kind: failure
    hook: inquiry
    role: helm
    fates: {god: gone, chair: enemy}
off_script:
  "use the #tractor# or the #transporter#": "Pim says, “No props.” Nothing will tow the barge, or take the delegates off it."
  "write it down": "The same words are missing from the page. Drawings work, but the delegates take them for part of the game."
  "stump Pim early": "Pim is delighted, but only the last round counts."
  "shoot Pim": "Pim guesses, “Is it a western?”"
  "tell Pim about the dam": "Pim thinks it a splendid subject for the last round."
  "call for help": "#hq# can't make out what they are in, or on."
handouts:
  rules:
    title: "The rules"
    kind: notice
    at: opening
    heading: "How to play, in gold ink"
    body:
      - "- Everybody plays."
      - "- No props."
      - "- More words go when it gets too easy."
      - "- Nobody is to be cross."
      - "- The game stops if Pim is beaten in the last round. Pim says when that is."
      - "- Pim has been to every star, and seen every film, but has never done any housework."
  log:
    title: "The pilot's log"
    kind: log
    at: wheel
    heading: "Log of the barge"
    body:
      - "| Time | Lookout says the big ______ is like |"
      - "| Breakfast | A thread |"
      - "| Speeches | A kerb |"
      - "| Games | A house |"
      - "We are meant to be keeping still. The heavy hook is at the bottom of the ______. Sent the lookout to mime it to the mayor, who guessed “fishing”, and gave us a point."
    clues:
      B: "The big blank is the dam, and it looks bigger at each entry."
confidant:
  at: wheel
  text: "#helm#, who knows how it feels not to be understood, asks about #matter#. If #pc# mimes it, they go on to agree steering signs."
problems:
  1:
    effect: clock
    text: "#regulation# 9 requires an hourly report of their position, and the word for what they are floating on has gone. Unless one is accepted within two scenes, a roll call advances the clock."
    lift: {do: "Send it as a chemical formula", skill: science, win: "Accepted, coldly.", fail: "They are listed as lost, and fined 50 #money#."}
  2:
    effect: clock
    text: "Someone senior at #hq# hears all the gaps in their speech, and concludes that they are drunk. Unless cleared within two scenes, they must walk a line on camera: advance the clock."
    lift: {do: "Transmit clean blood tests", skill: medicine, win: "Sober, to general surprise.", fail: "The needle slips, and someone is hurt."}
  3:
    effect: tax
    at: wheel
    text: "Their passengers, a touring drama club, have found their calling, and are doing all of “War and Peace” on the stairs. Until it is guessed, going down to the steering room (#there#) advances the clock."
    lift: {do: "Spot the title", skill: notice, win: "They bow, and disperse.", fail: "The guesser is cast as a horse, and hurt."}
  4:
    effect: close
    at: wheel
    text: "The #holodeck# has joined in from afar, and is doing “wall”, very well, across the barge's lower corridor. Until its turn ends, nobody can reach the steering room (#there#)."
    lift: {do: "Mime a door, and squeeze through", skill: agility, win: "The wall concedes.", fail: "It mimes a slam, and someone is hurt."}
  5:
    effect: clock
    text: "The ship's computer has lost the word “coolant”, and keeps ringing to say that it is low on you-know. Unless it is understood within two scenes, an overheating scare advances the clock."
    lift: {do: "Talk the engine room through it", skill: repair, win: "The you-know is topped up.", fail: "They use soup; the next ship test is hard."}
  6:
    effect: tax
    at: wheel
    text: "#rival.formal# of the #rival_ship# came to complain, can't, and is following them about, miming it. Until they lose #rival#, reaching the steering room (#there#) advances the clock."
    lift: {do: "Slip behind the bandstand", skill: sneak, win: "#rival# is picked for a team.", fail: "One gesture lands; their next test is hard."}
