premise: 1-3
idea: parallel-universe
titles: ["The Late Us", "On Loan", "Exit Through the Gift Shop"]
pitch: "An extinct people has turned up alive. They are thrilled to see the crew, whom they believe to be extinct."
truth: "A tile in the bathhouse opens a door to another universe, where the #folk# survived and #human.s# died out. There, this bathhouse is a museum, and the carnival is the gala for its new #human# gallery. Its keeper, #keeper.name#, takes the diggers for working models left by the dead, and has had eleven put in glass cases. At midnight the door shuts for ever, unless someone who has always loved the other side freely stays there for life. Then it will stay open just wide enough for letters. #elder.name#, the oldest captive, wants to be that person. #kid.name#, #elder.their# only child, wants everyone home. It is now nine."
choice: "Bring everyone home, and lose the living #folk#; or keep in touch by exiling #elder# there, or #keeper# here, for life."
question: "Which of your belongings would a museum get completely wrong?"
prize: "a plush #human#, with the wrong number of knees"
content: [imprisonment]
themes: [specimen, weird]
roles:
  keeper:
    kin: new
    tags: [scientist, authority]
    about: "keeper of the other side's museum"
    line: "Listen! It says ‘Put me down.’"
    want: "A perfect opening night"
    secret: "Has mourned #human.s# since childhood"
    yields: "An exhibit corrects a label on Handout 2"
    aspect: "World Authority on You"
  elder:
    tags: [scientist, local]
    about: "the oldest digger"
    line: "Fifty years I've studied their spoons."
    want: "To live among the #folk#"
    secret: "Has not told #kid#"
    yields: "Begged by #kid#, face to face"
    aspect: "Already Packed"
  kid:
    tags: [worker, local]
    about: "#elder.possessive# grown-up child"
    line: "We're all going home. All of us."
    want: "#elder# back"
    secret: "Has no other family"
    yields: "Told how happy #elder# is, after #scene.gallery#"
    aspect: "Counts Heads"
  porter:
    kin: new
    tags: [worker, visitor]
    about: "the museum's head porter"
    line: "Mind its corners."
    want: "A signature for the loan"
    secret: "Noticed that they are warm"
    yields: "Offered tea: then will look the other way"
    aspect: "Only Moves Things"
revelations:
  A:
    text: "The revellers are alive, and from another universe."
    fallback: "A reveller drops a newspaper. It is today's, and the star map on it is backwards."
    clues:
      scan: "the revellers have pulses, and their atoms spin the way of another universe."
      record: "a reveller's ticket bears today's date, nine thousand years after the #folk# died."
  B:
    text: "They have taken eleven diggers as museum exhibits."
    fallback: "A digger radios: “I'm in a glass case. It says that I am a hunter.”"
    clues:
      scan: "eleven diggers' radios lie beyond the hot room's steam, evenly spaced, under spotlights."
      record: "a receipt thanks the dig for the loan of “eleven #human.s#, working”."
  C:
    text: "The door shuts at midnight, unless someone stays for life."
    fallback: "#elder# radios a will to the crew: the door shuts at midnight, unless somebody stays behind it for life."
    clues:
      scan: "the door in the hot room will shut at midnight. Only a lifelong volunteer on the wrong side would hold it ajar."
      record: "the tile's inscription is translated as “Open until midnight, or while one willing guest stays. That guest stays always.”"
clock:
  name: "closing time"
  steps:
    - {text: "A reveller sticks a catalogue number on an officer.", optional: true}
    - {text: "Porters measure the crew, and go to find a bigger case."}
    - {text: "A digger radios, “They're varnishing us.”", optional: true}
    - {text: "The carnival starts filing back into the steam."}
    - {text: "23:50. A gong. The steam swallows the crew, wherever they are."}
    - {text: "Midnight. The crowd shoves the crew home, and the door shuts."}
opening:
  with: [porter, kid]
  log:
    any: "A dig had thirty staff at lunch. Now, at nine, it can find nineteen. We are to fetch back the rest."
    freeport: "A dig had thirty staff at lunch. Now, at nine, it can find nineteen. It will pay us to fetch the rest."
  inbound_log:
    any: "A drifting dig has mislaid eleven of its staff. We are to fetch them back."
    freeport: "A drifting dig has mislaid eleven of its staff, and will pay us to fetch them back."
  gm: "#porter#, a reveller in a brown coat, tries to load an officer onto a trolley. #kid#, a digger, shouts that porters took old #elder# and ten more that way. If the officer goes along, #porter# chats, giving away fact B, then sends them back as surplus: advance the clock. If they resist, they are labelled DANGEROUS: the next test is hard, but the porters' caution cancels one finale setback."
  clues:
    A: "The garland is fresh. Its label has today's date, and shows this dead world covered in cities."
scenes:
  gallery:
    kind: talk
    key: true
    title: "Under glass"
    place: "the gallery beyond the steam"
    with: [elder]
    read: "Through the steam is the same bathhouse, with carpets. Eleven diggers stand in glass cases, in wrong hats. Ten are hammering on the glass. The oldest is taking notes, and waves."
    gm: "The crew must get past the attendants to speak to #elder#. The cases are behind force fields until closing time, at 23:50."
    approaches:
      - {do: "Walk stiffly, like models", skill: bluff, win: "They are admired, and get through.", fail: "They get through, after a long dusting; advance the clock."}
      - {do: "Take charge of a school party", skill: command, win: "Nobody counts arms.", fail: "They get through, tripping an alarm. The finale starts with one setback."}
    cost: "A #sidearm# is put on show, as a whisk."
    twist: "#elder# says, “Don't tell #kid# that I'm staying.” Silence makes their first finale test hard; radioing #kid# starts a row, advancing the clock."
    move: humanity
    aspects: ["Please Do Not Tap", "Wrong Hats"]
    leads: ["trolley tracks lead into the steam, where the diggers were taken", "a missing digger's radio is calling from beyond the steam"]
    clues:
      C: "#elder# has read the tile: the door shuts at midnight, unless someone who has always loved this side freely stays for life."
    hosts: {scan: "A sweep from the gallery"}
  crate:
    kind: hazard
    title: "Packing"
    place: "the loading bay"
    read: "In the dig's loading bay, porters have left a twelfth digger in a crate, and a machine is filling it with foam. It has reached her chin. She raises her eyebrows at you."
    gm: "She was caught only minutes ago, and the porters don't think that models need air. The crew must stop the machine."
    approaches:
      - {do: "Reverse the pump", skill: repair, win: "It dribbles.", fail: "It bursts. Chipping everyone out advances the clock."}
      - {do: "Break the crate", skill: force, win: "Out she pops.", fail: "Out she pops, and a nail leaves someone hurt."}
    cost: "She is cube-shaped until morning."
    twist: "She wants to hit a porter. Let her, and the finale starts with one setback. Whoever stops her is hurt."
    move: hurt
    aspects: ["Quick-Setting Foam", "Fragile"]
    content: [confinement]
    leads: ["a muffled digger is radioing from the loading bay", "porters keep carrying flat crates to the loading bay"]
    clues:
      B: "The crate is labelled “#human#, spare. For the museum, with the other eleven.”"
      C: "The porters' sheet says “Door shuts midnight, unless a person volunteers to stay for life. Models don't count.”"
    hosts: {record: "In the packing"}
  memorial:
    kind: search
    title: "In memoriam"
    place: "the revellers' shrine"
    read: "The revellers have set up a quiet tent, with candles round a model of #home#. It is grey. A mourner is crying into two handkerchiefs, and sees you, and looks for your wind-up key."
    gm: "The book of remembrance explains who the revellers are. The mourners won't let a model touch it."
    approaches:
      - {do: "Read it over a shoulder", skill: notice, win: "Every word.", fail: "Every word, and it shakes them; the next test is hard."}
      - {do: "Comfort the mourner", skill: charm, win: "She reads it aloud.", fail: "She reads all of it; advance the clock."}
    cost: "They learn how their own town ended."
    twist: "The mourner hugs an officer, and won't let go. Waiting advances the clock; pulling free of four arms hurts."
    move: humanity
    aspects: ["Our Own Funeral", "Candles"]
    leads: ["a digger radios that one tent has a model of #home# in it", "some revellers are wearing black, and heading for one tent"]
    clues:
      A: "In this book, the #folk# survived, and it was #human.s# who died out."
      B: "It thanks the museum for “eleven lifelike models, acquired today”."
    hosts: {scan: "A sweep from the tent"}
changes:
  mess:
    clues:
      A: "They really eat, #cook# says. One paid with this year's coin, from an empire that doesn't exist here."
      B: "Porters took the kitchen boy, saying that he would look well in the museum, with the other ten."
  hotroom:
    clues:
      A: "The device projects nothing. It holds open a hole, with another hot room behind it."
      C: "A dial runs down to midnight. A picture shows it stopping, while one figure grows old on the far side."
  parade:
    clues:
      B: "On the director's desk is a loan form for eleven staff, “to be kept dry”."
      C: "#elder.possessive# notes say that one lifelong guest keeps the door from shutting at midnight. A will is attached."
  door:
    clues:
      A: "The guests upstairs are discussing next year's holidays, and a war that never happened here."
      B: "They are toasting the absent keeper, for finding eleven exhibits that move."
  lanterns:
    gm: "The boats blew out through the bathhouse's vents. To measure the door that they came by, the ship must circle it."
    leads: ["the ship could find where the diggers went, by circling the bathhouse", "the bridge reports paper boats, coming from wherever the diggers went"]
    clues:
      A: "Through the bathhouse's vents, the sensors see another sky, full of #folk# shipping."
      C: "Every sail is printed, “Door shuts at midnight, unless one willing guest stays for life.”"
finale:
  title: "The gift shop"
  with: [keeper, porter, elder, kid]
  read: "At closing time, the way out is through the museum's gift shop, past shelves of plush #human.s#. The diggers' cases are lined up by the till, bound for storage. The keeper holds the key. Beyond, the steam is thinning."
  gm: "The force fields are off. #elder# explains: at midnight the door shuts, unless someone who has always loved the other side freely stays there for life. Then only letters will pass. #elder# wants to; #kid# says no. #keeper# still takes them all for models. Once convinced, #keeper# could hold the door from the crew's side instead."
  fight: {foe: troops, kin: new, who: "the porters", text: "The porters fight anyone who draws a weapon. Beating them is a pass toward ending 1; losing is a setback."}
  approaches:
    - {do: "Break out, with everyone", skill: force, half: "The cases are open.", win: "All eleven are through: ending 1.", fail: "A shelf of mugs comes down."}
    - {do: "Prove that they are people, and offer #elder#", skill: charm, half: "#keeper# looks for batteries, and finds a pulse.", win: "Ten go free: ending 2.", fail: "“It even pleads!”"}
    - {do: "Tempt #keeper# over, with real #human# history", skill: science, hard: true, half: "#keeper# unlocks the cases, weeping.", win: "#keeper# follows them home: ending 3.", fail: "#keeper# corrects them, from a textbook."}
  head_start: "For the break-out, giving #porter# tea, or having #kid# beg #elder#. For offering #elder#, telling #kid# how happy #elder# is. For tempting #keeper#, correcting a label on Handout 2."
  setbacks: ["The shop's shutter comes down: whoever holds it up is hurt.", "Porters start wheeling the cases to a van: the next test is hard."]
  breaks:
    distraction: "every plush #human# starts talking, and the porters go to hush them"
    sympathy: "#porter# stops work, and tells #keeper# that the exhibits are warm"
    knowhow: "nothing can be moved while somebody is queuing at the till"
  cost: "They are charged for breakages."
  twist: "#kid# lies down in front of the cases. Unless a player talks #kid.them# round, the next test is hard."
  move: humanity
  aspects: ["Everything Must Go", "Thinning Steam"]
  leads: ["a loudspeaker says that the museum is closing, and the exhibits are going into storage", "#kid# has run into the steam with a crowbar"]
endings:
  - when: "brings everyone home"
    recap: "The crew follows eleven diggers through a steamy bathhouse to another universe, where the #folk# survive, and exhibit them. The oldest, #elder.name#, wants to stay as a link, but the crew extracts everyone."
    then: "The steam clears on a ruin. The two peoples have lost each other again, and #elder# sits down among the spoons."
    later: "#elder# wants the crew's help to find another tile."
    matter: "help in finding another door to the universe of the #folk#"
    kind: costly
    hook: plea
    role: elder
    fates: {keeper: gone, kid: ally}
  - when: "lets #elder# stay"
    recap: "The crew finds eleven diggers exhibited in another universe's museum. The door will pass letters if one stays for life, and the crew lets the oldest, #elder.name#, volunteer, against the wishes of #elder.their# child, #kid#."
    then: "Ten come home, and two peoples begin writing to each other. #kid#, who has no other family, never sees #elder# again."
    later: "#kid# blames the crew, a little more with each letter."
    matter: "the leaving of #elder.name# in another universe"
    kind: peaceful
    hook: grudge
    role: kid
    fates: {keeper: ally, elder: gone}
  - when: "brings #keeper# back"
    recap: "The crew finds eleven diggers exhibited in another universe's museum. The door will pass letters if someone changes sides for life. The digger #elder.name# volunteers, but the crew tempts the museum's keeper, #keeper#, across instead."
    then: "All eleven come home, and letters pass. #keeper# never sees home again, and #elder# never forgives them for the lost chance."
    later: "An institute has put #keeper# behind glass. #keeper# asks for rescue."
    matter: "rescue from a glass case at a research institute"
    kind: peaceful
    hook: plea
    role: keeper
    fates: {kid: ally, elder: enemy}
  - when: "runs out of time"
    recap: "The crew finds that a bathhouse tile opens a door to another universe, whose museum has put eleven diggers in glass cases. One volunteer could hold the door ajar, but midnight comes too soon."
    then: "The van takes all eleven into storage. Captives can't hold the door, not even #elder#. Where it was, there is only a tile."
    later: "#kid# is still pressing the tile, and asks for a bigger power supply."
    matter: "enough power to reopen the door to eleven lost diggers"
    kind: failure
    hook: plea
    role: kid
    fates: {elder: gone, keeper: gone}
off_script:
  "explain that they are alive": "The revellers applaud. All the best models say that. Only #keeper#, shut in a board meeting until closing, could rule otherwise."
  "shoot, before the finale": "Porters confiscate one #sidearm#, and put up a sign saying that the display may startle children."
  "go straight into the steam": "Play #scene.gallery#. Neither guns nor the #transporter# can open the cases, so there is time to learn more."
  "volunteer, or offer to take turns": "Only #elder# and #keeper# have loved the other side long enough, and it is for life."
  "call for help": "#hq# wants the diggers back, and also the door kept open. It can send nobody before midnight."
handouts:
  roll:
    title: "The missing"
    kind: note
    at: opening
    heading: "Not at tea · Eleven in all"
    body:
      - "- #elder.name#, last seen with a trowel."
      - "- The surveyor, with a striped pole."
      - "- The kitchen boy, with a colander."
      - "- Eight students, in a heap, asleep."
      - "If found, please return to #kid#. Somebody has left us a receipt. We do not want a receipt."
  guide:
    title: "Gallery guide"
    kind: notice
    at: gallery
    heading: "The #human.s# · Gone too soon"
    body:
      - "- Case 1. Priest, with sacred flat spoon."
      - "- Case 2. Hunter, with striped spear."
      - "- Case 3. King, with ventilated crown."
      - "- Case 4. Nest of eight young."
      - "With only two arms, they could not hug and cook at once, and so died out."
    clues:
      B: "The exhibits match Handout 1, item for item: trowel, pole, colander and eight students."
confidant:
  at: gallery
  text: "Once reached, #elder# asks for news from outside. If #pc# mentions #matter#, #elder# trades a tip about the porters: cancel one finale setback."
problems:
  1:
    effect: tax
    at: gallery
    text: "#regulation# 6 requires a passport stamp at every border, and the steam counts. Until they get a stamp, going through (#there#) means forms, and advances the clock."
    lift: {do: "Have a reveller stamp their hands", skill: charm, win: "It allows re-entry, too.", fail: "It says EXHIBIT; the next test is hard."}
  2:
    effect: clock
    text: "A registrar at #hq# has been sent a receipt for eleven staff, and wants them valued. Unless given figures within two scenes, he holds a stocktaking: advance the clock."
    lift: {do: "Price the diggers convincingly", skill: bluff, win: "Students come cheaper in eights.", fail: "He bills the crew 50 #money# for depreciation."}
  3:
    effect: clock
    text: "A retired actor, getting a lift with them, has followed them in, and is posing for the porters. Unless he is removed within two scenes, unpacking him advances the clock."
    lift: {do: "Carry him back aboard", skill: force, win: "He goes, bowing.", fail: "He does his own stunts; someone is hurt."}
  4:
    effect: tax
    at: gallery
    text: "The #transporter# has found two bathhouses in one place, and snatches back anyone who enters the steam. Until it is calmed, getting through (#there#) advances the clock."
    lift: {do: "Give it two sets of coordinates", skill: science, win: "It lets go.", fail: "It leaves a #scanner# in between."}
  5:
    effect: clock
    text: "The ship's computer has picked up a broadcast saying that #human.s# are extinct, and is settling the crew's estates. Unless convinced within two scenes, it cancels their air: restoring it advances the clock."
    lift: {do: "Certify everyone alive", skill: medicine, win: "It withdraws the wreath.", fail: "It wants a large sample; someone is hurt."}
borrows: [parting-gift, race, recorded-address]
