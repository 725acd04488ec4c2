premise: 3-4
idea: omnipotent-dork
titles: ["Work Experience", "Could Do Better", "The Customer Is Always Right"]
pitch: "A god has come to a fishing town, and says yes to everything. It is wearing a lanyard."
truth: "The figure at #rafts# is #god#, a trainee god on a week's placement. It is too anxious to refuse anybody, and has granted high tide and low tide at once, which is pulling the rafts apart. On Wednesday it brought back #skipper.name#, a skipper, and five hands, who drowned last winter. At sunset #examiner#, its examiner, will test it. To pass, it must say no to one heartfelt request. If it passes, it is posted here for ever. If it fails, everything that it did is undone, including the six."
choice: "A pass leaves the town helplessly dependent for ever. A fail drowns six people again, unless each officer pays ten years of life."
question: "Whom would you ask to have back, and what would they say about it?"
prize: "the examiner's flask, which never empties"
content: [death, grief]
themes: [weird, civilians]
roles:
  god:
    name: "Ombriel"
    pronouns: it/its
    tags: [entity]
    about: "a trainee god"
    voice: "Thunderous, and going up at the end."
    line: "BEHOLD? IF THAT'S ALL RIGHT?"
    want: "Everyone to be pleased with it"
    secret: "Would rather have done beetles"
    yields: "Convinced that it can refuse, and be liked"
    aspect: "Can't Say No"
  examiner:
    name: "The Moderator"
    pronouns: it/its
    tags: [entity, authority]
    about: "its examiner"
    voice: "A small grey person, with a flask."
    line: "Pretend that I'm not omnipresent."
    want: "The books to balance"
    secret: "Failed this exam twice, from kindness"
    yields: "Quoted its own rules"
    aspect: "Has Seen Every Excuse"
  skipper:
    tags: [worker, local]
    about: "a skipper, lately drowned"
    voice: "Calm, and always slightly damp."
    line: "I don't like to make a fuss. I've had two extra days."
    want: "The boat's five hands to live"
    secret: "Took the boat out against advice"
    yields: "Asked to plead for the five"
    aspect: "On Borrowed Time"
  buyer:
    tags: [trader, visitor]
    about: "a fish buyer"
    line: "Nobody's been to sea since Tuesday. Why would they?"
    want: "The town as it was"
    secret: "Asked for one of the tides"
    yields: "Made to face the six"
    aspect: "Ruined by Plenty"
revelations:
  A:
    text: "It is a trainee, examined at sunset."
    fallback: "A card ten metres wide flutters down. It says GOOD LUCK AT SUNSET, FROM ALL IN YEAR TWO."
    clues:
      scan: "the figure has the answers to something written on its wrist, under the heading EXAM, FRIDAY, SUNSET."
      record: "every miracle comes with a slip: “I am in training. How did I do?”"
  B:
    text: "To pass, it must refuse somebody."
    fallback: "The figure is heard practising, very quietly: “N. Nnn. NOT AT ALL, HERE YOU ARE.”"
    clues:
      scan: "a checklist hangs over the figure, in ultraviolet. The one box unticked is REFUSAL."
      record: "the figure has had 4,000 requests and refused none. A note in grey ink says, “Needs one, to pass.”"
  C:
    text: "A fail undoes everything, including six lives."
    fallback: "#skipper# calls. All six have turned briefly to seawater, and a grey person said that it was just a drill."
    clues:
      scan: "all the gifts, and six living people, are marked PROVISIONAL, SUBJECT TO RESULT."
      record: "six death certificates have been amended, in grey ink, to “alive, if candidate passes”."
clock:
  name: "sunset"
  steps:
    - {text: "Two people ask for different weather, and get it.", optional: true}
    - {text: "The tide goes in and out together. A street breaks loose."}
    - {text: "A small grey person appears beside the crew, ticks something, and goes.", optional: true}
    - {text: "#god# is sick with nerves. It comes out as rainbows."}
    - {text: "A desk rises from the harbour. The examination begins."}
    - {text: "#god# panics, and grants everything that anyone ever wanted."}
opening:
  with: [god, buyer]
  log:
    any: "Friday. The fishing colony of #rafts# reports a god. We are to find out whether it needs a licence."
    freeport: "Friday. We are paid to fetch fish from #rafts#. Nobody has caught any, because they have a god."
  inbound_log: "Friday. Our sensors report a large drop of water ahead, with a god in it. We are to ask its business."
  gm: "#god# asks what they would like. #buyer#, a fish buyer, begs them not to encourage it. Do they wish? Any wish is granted, tenfold, and the clutter makes the next test hard. If they decline, it frets, and the sea gets up; advance the clock."
  clues:
    A: "It wears a lanyard. The badge, far overhead, says TRAINEE."
scenes:
  six:
    kind: talk
    key: true
    title: "The late crew"
    place: "the skipper's house"
    with: [skipper]
    read: "Six people are sitting at a kitchen table, under their own memorial wreath, dripping. Their families have nailed the door shut from inside, and are at the windows with gaffs. One shouts that you can't have them back."
    gm: "The families take the crew for the examiner's bailiffs. The crew must get in to #skipper#, who has had a letter."
    fight: {foe: mob, who: "the relatives", text: "A few relatives attack anyone who forces the door. Win or lose, #skipper# stops it, and makes tea."}
    approaches:
      - {do: "Offer a check-up", skill: medicine, win: "All six are perfectly alive.", fail: "Somebody says “remains”, and the fight starts."}
      - {do: "Come up through the floor", skill: agility, win: "They are handed a towel.", fail: "They are gaffed first, and one is hurt."}
    cost: "A child gives them her savings, to make it stay true."
    twist: "#skipper# quietly offers to go back, if the five can stay. Promising to help earns the appeal's free pass."
    move: humanity
    aspects: ["Nailed Shut", "Home Since Wednesday"]
    leads: ["six people who drowned last winter are at home, and have had a letter", "#skipper#, who is listed as dead, asks them to call at the house"]
    clues:
      A: "#skipper# says that it brought them back out of a textbook, and asked them to mention it to its examiner."
    hosts: {record: "Behind the clock", gossip: "#skipper# adds"}
  ear:
    kind: talk
    title: "A word in its ear"
    place: "the figure's shoulder"
    with: [god]
    read: "There is a ladder up the figure's back, left by somebody who wanted a private word. From the shoulder you can hear it muttering dates. It notices you, and politely turns its head, which is like a house turning."
    gm: "#god# confides in anyone who can stay on."
    approaches:
      - {do: "Hang on to the lanyard", skill: force, win: "It apologises, and talks.", fail: "It catches them, too firmly. One is hurt."}
      - {do: "Talk it through its breathing", skill: charm, win: "The wind drops.", fail: "It talks, in a gale. The finale starts with one setback."}
    cost: "It gives them each a halo, which can't be switched off."
    twist: "It pockets one officer, for luck. Asking nicely advances the clock; climbing out hurts that officer."
    move: isolate
    aspects: ["A Long Way Up", "Exam Nerves"]
    leads: ["the figure is muttering to itself, and could be overheard from its shoulder", "a huge whisper asks whether one of them could come up for a second"]
    clues:
      A: "It is revising. “PLAGUES, TIDES, ORAL AT SUNSET.”"
      B: "“THEY WANT ME TO TURN SOMEBODY DOWN. BUT THEIR LITTLE FACES.”"
    hosts: {gossip: "#god# whispers", scan: "A reading from the shoulder"}
  bench:
    kind: search
    title: "The grey visitor"
    place: "the end of the pier"
    with: [examiner]
    read: "At the end of the pier, where the two tides meet, a small grey person is eating a sandwich in the only dry spot. A clipboard lies on the bench."
    gm: "This is the examiner, who can't discuss a candidate. The crew wants a look at the clipboard."
    approaches:
      - {do: "Read it upside down", skill: notice, win: "It is tilted, slightly, to help.", fail: "They read it, and are put in the corner for an hour; advance the clock."}
      - {do: "Claim to be the parents", skill: bluff, win: "They are shown the marks.", fail: "They are shown, then both tides arrive. A #sidearm# is lost."}
    cost: "They are each given a mark, and it is not high."
    twist: "The examiner shows them the town after a century of miracles, too idle to stand. Their next test is hard."
    move: vision
    aspects: ["Two Tides", "Cannot Discuss Candidates"]
    leads: ["one person on the pier has asked for nothing, and is taking notes", "sensors show somebody on the pier who weighs more than the sun"]
    clues:
      B: "The mark sheet reads, “Power, good. Refusal, not attempted (compulsory).”"
      C: "A form is ready: “On failure, reverse all works. Pianos, 9. Persons, 6.”"
    hosts: {record: "On the clipboard"}
changes:
  queue:
    clues:
      A: "It asks everyone to fill in a feedback form, before its assessment at sunset."
      B: "A child asked for a shark in the school. It wept, said “I'M SUPPOSED TO SAY NO TO ONE”, and did it."
  under:
    clues:
      A: "It is standing on a box, and on a textbook, Miracles for the Intermediate Certificate."
      C: "A boat's wreck is still there, faintly, with six places marked RESERVED PENDING RESULT."
  loft:
    clues:
      B: "Beside every “granted”, a grey pen has written, “Should have refused. One would do.”"
      C: "Each gift is labelled, “Void if candidate fails.” So is the entry for six drowned fishers."
  fish:
    clues:
      A: "The fish has a label on its tail: COURSEWORK."
      C: "The harbour log says that the last such god failed, elsewhere, and all its works vanished, even the people."
  halo:
    clues:
      A: "The halo has learner's plates, and a sticker: TEST AT SUNSET."
      B: "Inside the halo is a crib: “TO PASS, SAY NO. YOU CAN DO THIS.”"
finale:
  title: "The oral"
  with: [god, examiner, skipper, buyer]
  read: "A small grey examiner sits at a desk on the water. A skipper's little girl is rowed forward, looks up forty metres, and asks that nobody should ever die again. The figure's lip trembles."
  gm: "#examiner# reads the rules aloud. If #god# refuses her, it passes, stays for ever, and need never refuse again. Otherwise its works are undone. The crew may coach it; or let it fail, and buy the six for ten years of each officer's life; or have it withdraw, as #buyer# urges, losing the six (ending 3, no test)."
  approaches:
    - {do: "Coach it to say no", skill: command, half: "It gets as far as “N”.", win: "“NO. I'M SORRY”: ending 1.", fail: "It gives her a pony, to gain time."}
    - {do: "Appeal for the six", skill: charm, half: "#examiner# sympathises, and finds the page.", win: "The exchange is allowed: ending 2.", fail: "#examiner# has heard that one."}
  head_start: "For coaching, showing #god# that they would still like it. For the appeal, quoting Handout 2's rule 9, or having #skipper# plead."
  setbacks: ["The whole town starts calling out requests.", "The six begin to drip faster, and #skipper# says goodbye."]
  breaks:
    distraction: "#examiner# looks away, and they can prompt"
    sympathy: "#skipper# tells the girl why it has to be no"
    knowhow: "they notice that the rules say nothing against holding its hand"
  cost: "The girl cries, and they have to row her home."
  twist: "The girl asks the crew why people have to die. An honest answer earns a pass; dodging it is a setback."
  move: humanity
  aspects: ["You May Begin", "Her Little Face"]
  leads: ["#god# begs them to come and watch its exam", "a grey voice announces that the candidate may be examined early"]
endings:
  - when: "gets it through"
    then: "The six live, and the tides are put right. The town has a god for ever. Within a year nobody can mend a net, or make up their own mind."
    later: "#buyer# brings a petition from those who want out."
    recap: "#god#, a trainee god who can't refuse anyone, has tangled the tides of #rafts# and revived six drowned fishers. The crew coaches it to say no, once, and it passes its examination."
    matter: "help for those who want to escape the god of #rafts#"
    kind: peaceful
    hook: plea
    role: buyer
    fates: {god: ally, skipper: ally}
  - when: "appeals"
    then: "The god and the pianos vanish, and the six remain. Each officer is ten years older."
    later: "#god#, now doing beetles, has named one after each of them, and they are enormous."
    recap: "A trainee god has given #rafts# pianos, and revived six drowned fishers. When it fails its examination, and its works must be undone, the officers buy the six with years of their own."
    matter: "a crate of enormous beetles named after the officers"
    kind: costly
    hook: gift
    role: god
    fates: {skipper: ally, buyer: ally}
  - when: "withdraws it"
    then: "The town is its own again. Six people have time to finish their tea, and to say what they had not said last winter."
    later: "#god# has run away from college, and blames the crew."
    recap: "A trainee god has swamped #rafts# with granted wishes, and revived six fishers who drowned last winter. The crew has it withdraw from its examination, knowing that all its works will be undone."
    matter: "the ending of a promising career as a god"
    kind: peaceful
    hook: grudge
    role: god
    fates: {skipper: gone, buyer: ally}
  - when: "lets it panic"
    then: "For a second everybody has everything. Then it is all undone, the six too, and the wave takes half the rafts."
    later: "#examiner# calls the crew to a misconduct hearing."
    recap: "A trainee god has revived six drowned fishers at the raft town of #rafts#. Its examination requires it to refuse one request. The crew can't steady it, and it grants every wish at once."
    matter: "the coaching of a trainee god who wrecked #rafts#"
    kind: failure
    hook: inquiry
    role: examiner
    fates: {god: gone, skipper: gone}
off_script:
  "wish it all right": "Granted, until somebody wishes otherwise. Wishes about the exam count as cheating: the finale starts with one setback."
  "shoot it": "It thanks them for the feedback."
  "ask it to refuse them": "It agrees at once, which is not refusing. Only the examiner's chosen request counts."
  "take the six away": "They would be undone anywhere."
  "call for help": "#hq# has no department for this."
handouts:
  form:
    title: "Feedback form"
    kind: note
    at: opening
    heading: "HOW WAS YOUR MIRACLE?"
    body:
      - "Please tick one."
      - "- Awesome"
      - "- Fairly awesome"
      - "- I am sorry, I will do it again"
      - "Did the deity (a) smite you, (b) test you, or (c) give you exactly what you asked for, straight away, and a spare?"
      - "Would you recommend this religion to a friend? PLEASE RETURN BY SUNSET. NO PRESSURE."
  letter:
    title: "A grey letter"
    kind: letter
    at: six
    heading: "To the Occupier (of this body)"
    body:
      - "You have been restored as part of a student project. Please note these rules."
      - "- 7. A successful candidate remains at its post in perpetuity."
      - "- 8. The works of an unsuccessful candidate are returned to their previous condition."
      - "- 9. Works may be bought by a third party, for the equivalent in years."
      - "Do not start any long books."
    signed: "#examiner#"
    clues:
      C: "Under rule 8, their previous condition is drowned."
confidant:
  at: six
  text: "#skipper#, with unfinished business of #skipper.their# own, asks about #matter#. If #pc# answers frankly, #skipper# has the door opened, and admits sailing against advice."
problems:
  1:
    effect: clock
    text: "#regulation# 23 requires them to declare every gift, and #god# keeps slipping things into their pockets. Unless they get ahead of it within two scenes, the declarations advance the clock."
    lift: {do: "Plant the gifts on passers-by", skill: sneak, win: "Nothing to declare.", fail: "It replaces them with anvils; one officer is hurt."}
  2:
    effect: tax
    at: six
    text: "A registrar at #hq# has six people down as dead, and insists that calling on them is an exhumation. Until the register is corrected, visiting their house (#there#) needs forms: advance the clock."
    lift: {do: "Certify six pulses by radio", skill: medicine, win: "They are entered as births.", fail: "The medic is entered as dead, forfeiting 50 #money#."}
  3:
    effect: close
    at: six
    text: "Their passenger, a travel writer, said that the town could do with a mountain. It now stands across the way to the skipper's house (#there#), which can't be reached until she withdraws the remark."
    lift: {do: "Convince her that mountains are overdone", skill: charm, win: "It goes, apologising.", fail: "She adds a glacier; one officer slips, hurt."}
  4:
    effect: clock
    text: "#god# has overheard the #transporter# wishing for a rest, and given it a beach. Unless it is coaxed back to work within two scenes, rowing everywhere advances the clock."
    lift: {do: "Get the sand out, by remote control", skill: repair, win: "It returns, tanned.", fail: "A #scanner# is sent to the beach for good."}
  5:
    effect: tax
    at: six
    text: "The ship's computer asked for clearer directions, and now every street has four hundred signposts. Until the right ones are picked out, finding the skipper's house (#there#) advances the clock."
    lift: {do: "Spot the one weathered signpost", skill: notice, win: "Second on the left.", fail: "They walk off a raft; one is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has wished the crew ill, and #god#, mortified, has given them all slight colds. Unless they shake these off within two scenes, the sneezing advances the clock."
    lift: {do: "Sweat it out", skill: endure, win: "#rival# goes to the back of the queue.", fail: "It goes to the chest; the next test is hard."}
