premise: 7-2
idea: evil-admiral
titles: ["Mystery Shopper", "Act Naturally", "A Quiet Word"]
pitch: "An important guest is aboard, and the ship's company has started asking the officers about their childhoods."
truth: "#boss.full# promised to rescue thirty interpreters, hiding on a moon inside #tyrant# space. They will be found tonight, and #hq# has refused a ship. Crossing under lawful officers means war, but a mutiny can be apologised for. So #boss#, a guest aboard, has told each hand privately that one officer is a shape-changing impostor. At noon the hands will rise. #boss# will say that the real officer is held on that moon, lead them there, and take the blame. It is now eight in the morning."
choice: "Keeping command abandons thirty people. Losing it saves them, but disgraces the officers, and puts loyal hands on trial."
question: "What do you know that would prove to your family that you are you?"
prize: "a blank certificate of being genuine, signed"
themes: [orders, unrest, secrets]
content: [imprisonment, children-in-peril]
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#, aboard as a guest"
    line: "Might I have a quiet word? Not you, Captain."
    want: "To keep one promise"
    secret: "Chose this ship because its hands love their officers"
    yields: "Asked for the thirty names"
    aspect: "A Word in Every Ear"
  senior:
    title: "#chief#"
    tags: [worker]
    about: "senior hand, and unwilling ringleader"
    voice: "Casual, in a way that has been rehearsed."
    line: "Remind me, what did we get you for your birthday?"
    want: "The real officers back"
    secret: "Has been sick twice this morning"
    yields: "An officer recalls something that only they two know"
    aspect: "Loyal Enough to Mutiny"
  exile:
    kin: tyrant
    tags: [diplomat]
    about: "eldest of the stranded interpreters"
    voice: "Exact, and too polite to beg."
    line: "We were told soon, and took it in the ordinary sense."
    want: "A ship by tonight"
    secret: "Has told the children that it is on its way"
    yields: "Told honestly whether a ship is coming"
    aspect: "Took a Promise Literally"
revelations:
  A:
    text: "The hands think that an officer is an impostor."
    fallback: "A #crewman# pulls hard at the captain's nose, says “Sorry, had to check,” and runs."
    clues:
      scan: "the officers' cups and hairbrushes are all in the laboratory, being tested for shape-changers."
      record: "the most borrowed book aboard this morning is “Is Your Officer Real?”"
  B:
    text: "#boss# spread the story, to cause a mutiny."
    fallback: "#boss# takes an officer aside by mistake, and begins, “One of your officers is not what they seem.”"
    clues:
      scan: "#boss.possessive# badge visited every cabin last night, for two minutes each, and then the armoury."
      record: "#boss# has drafted a log entry for noon: “The hands having risen, I reluctantly took charge.”"
  C:
    text: "#boss# wants the ship for a forbidden rescue."
    fallback: "#exile#, an interpreter, calls from across the border, to ask whether #boss.possessive# ship is still coming."
    clues:
      scan: "a moon just over the border holds thirty people, who are signalling #boss.possessive# name. Patrols will reach it tonight."
      record: "#hq# has refused #boss# a ship to fetch thirty interpreters: “Any vessel under lawful command would mean war.”"
clock:
  name: "noon"
  steps:
    - {text: "08:45. Someone drops a tray behind each officer, and notes how they jump.", optional: true}
    - {text: "09:30. The officers' #sidearm.s# come back from cleaning. They now squeak."}
    - {text: "10:15. The ship edges closer to the border, by nobody's order.", optional: true}
    - {text: "11:00. Every hand is wearing a white armband, and says that it is for a sprain."}
    - {text: "11:45. The officers are called to the bridge, and the corridors fill behind them."}
    - {text: "Noon. The bridge door is cut through, and somebody fires."}
opening:
  with: [boss, senior]
  log:
    any: "We are patrolling the #tyrant# border, with strict orders not to cross it. #boss.formal# is aboard, and has been wonderful with the junior ranks."
    freeport: "We are carrying #boss.formal# along the #tyrant# border, which no Guild ship may cross. Our client has been wonderful with the hands."
  inbound_log: "We are lying off the #tyrant# border, which we must on no account cross. #boss.formal# is aboard, and was up late, chatting to the hands."
  gm: "#senior.formal#, the senior hand, casually asks the name of the captain's first pet, pencil ready. #boss# listens, buttering toast. An answer brings forty more questions: advance the clock. A refusal empties the nearest tables, and makes their first test hard."
  clues:
    A: "The spoons are silver today, and everyone watches the officers touch them. Shape-changers are said to dislike it."
scenes:
  suite:
    kind: search
    key: true
    aboard: true
    title: "The guest cabin"
    place: "the guest cabin"
    with: [exile]
    read: "Your guest has brought one small bag and thirty blankets. Under the bed, a radio is murmuring in several languages. Footsteps stop outside the door, and a steward begins, very slowly, to polish the handle."
    gm: "#boss# is out. The crew must search, and radio #exile#, without alerting the steward."
    approaches:
      - {do: "Search in silence", skill: sneak, win: "The steward moves on.", fail: "They find it all, and are seen; the next test is hard."}
      - {do: "Answer the radio as #boss#", skill: bluff, win: "#exile# reports fully.", fail: "#exile# is not fooled, and explains from the beginning; advance the clock."}
    cost: "The steward reports that they were behaving oddly."
    twist: "#exile# asks, “Shall the children put their shoes on?” Say yes, and keeping command in the finale is hard."
    move: humanity
    aspects: ["Thirty Blankets", "Someone at the Door"]
    leads: ["#boss# has left the guest cabin empty, and a radio is on in there", "stores has delivered thirty blankets to the guest cabin"]
    clues:
      C: "#exile# speaks for thirty interpreters, on a moon over the border. #boss# promised them a ship, and the patrols will reach them tonight."
    hosts: {record: "In the desk"}
  test:
    kind: fight
    key: true
    aboard: true
    title: "Just a routine test"
    place: "the gymnasium"
    with: [senior]
    read: "You have been invited to a fitness check. The gymnasium contains a ducking stool, a large magnet and a goat. The door shuts behind you, and the senior hand asks who would like to go first."
    gm: "The hands mean to find the impostor by home-made tests. Passing makes #senior# talk, but clears nobody: a good impostor would pass too."
    fight: {foe: mob, who: "the testers", text: "The testers pounce on anyone who refuses. Then #senior# explains, in tears; if the crew lost, advance the clock."}
    approaches:
      - {do: "Take every test", skill: endure, win: "#senior#, ashamed, explains.", fail: "The goat dislikes someone, and the fight starts."}
      - {do: "Offer a proper blood test", skill: medicine, win: "The testers gather round, and talk.", fail: "An impostor would know how to fake it; the fight starts."}
    cost: "Everyone is wet."
    twist: "#senior# asks the others to hold one officer down. Agree, and that officer is hurt; refuse, and the fight starts."
    move: hurt
    aspects: ["A Magnet and a Goat", "Nothing Personal"]
    leads: ["#senior#, the senior hand, has invited the officers to a fitness check", "something is bleating in the gymnasium"]
    clues:
      A: "The hands believe that one officer has been replaced, and that the real one is tied up somewhere, frightened."
    hosts: {gossip: "#senior# admits"}
  armoury:
    kind: talk
    aboard: true
    title: "A quiet word"
    place: "the armoury"
    with: [boss]
    read: "You find your guest in the armoury, alone, going along the racks with a small screwdriver. Every weapon is being fixed on its lowest setting. “Ah,” says your guest. “I wonder which of you it is.”"
    gm: "#boss# won't speak plainly while the room's recorder runs: the mutiny must look real."
    approaches:
      - {do: "Switch off the room's recorder", skill: signals, win: "#boss# talks freely.", fail: "It shorts out, and someone is hurt. #boss# talks."}
      - {do: "Discuss an imaginary case", skill: charm, win: "#boss# imagines it in detail.", fail: "It is very roundabout; advance the clock."}
    cost: "They are seen leaving the armoury."
    twist: "#boss# asks who could best bear to be hated. A volunteer is coached: cancel one finale setback."
    move: outsource
    aspects: ["Lowest Setting", "Nothing on Record"]
    leads: ["#boss# has borrowed the armoury key, and a screwdriver", "someone is working through the armoury's racks, one click at a time"]
    clues:
      B: "#boss# has a list of every hand aboard, ticked off, and does not want anyone hurt at noon."
      C: "#boss# carries a photograph of thirty interpreters, and says that a ship in mutiny may go where a lawful one can't."
    hosts: {record: "In #boss.possessive# notebook"}
changes:
  cupboard:
    clues:
      A: "“Please don't absorb me,” says #liar#, to one officer in particular."
      B: "#boss# told #liar# about the impostor, in strict confidence, and said that someone ought to do something by noon."
  laundry:
    clues:
      A: "The meeting agrees that there is an impostor, but nobody will say which, having been sworn to secrecy."
      B: "Each speaker has it from “a very senior guest”, who has offered to take charge afterwards."
  guards:
    clues:
      B: "The records show no alert about shape-changers. #boss# looked up “mutiny, how long does it take” last night."
      C: "#boss# has asked #hq# nine times to fetch thirty interpreters from over the border. The last reply is “No, and do not ask the captain.”"
  bridge:
    clues:
      A: "The meadows hide a chart of the officers' habits, headed “Which one is it?”"
      C: "#boss# has laid in a course for 12:05, to a moon over the border, where thirty life signs are hiding."
  shaft:
    clues:
      A: "The heap is posters of each officer, captioned HAVE YOU SEEN THE REAL ONE?"
      C: "There are thirty new passports, for #tyrant# interpreters, with a note by #boss#: “Collect today. Do not tell #hq#.”"
finale:
  title: "The siege of the bridge"
  aboard: true
  with: [boss, senior, exile]
  read: "The bridge door is locked, and a cutting torch is working its way round the edge. “We know that one of you isn't you,” calls the senior hand. “Send it out.” Your guest sits in the corner, looking at the border."
  gm: "#boss# admits, off the record, that there is no impostor: only a ship in mutiny can fetch thirty stranded interpreters without a war. #exile#, their eldest, is listening by radio. The officers can prove themselves. Or one can play the monster while the rest defend it, and all lose convincingly."
  approaches:
    - {do: "Prove that they are themselves", skill: charm, half: "The torch stops.", win: "#senior# salutes: ending 1.", fail: "They get a birthday wrong; the next test is hard."}
    - {do: "Play the impostor, and be overthrown", skill: bluff, half: "The hissing goes down well.", win: "They are tied up: ending 2.", fail: "A hand hits harder than expected, and someone is hurt."}
  head_start: "For the proof, reading out Handout 2 (B), so that the hands compare stories. For the act, having refused a test or question earlier."
  setbacks: ["The hands cut off the air, apologising: the next test is hard.", "#boss# screams, “It's got me!” A shot comes through the door, and someone is hurt."]
  breaks:
    distraction: "the besiegers run off to deal with it, briefly"
    sympathy: "#senior# slides a sandwich under the door, for whichever ones are real"
    knowhow: "the bridge lights prove able to make anyone look green, or honest"
  cost: "The bridge needs a new door."
  twist: "#exile# starts dictating last messages. Cutting the radio leaves #boss# shouting: the next test is hard."
  move: humanity
  aspects: ["A Torch at the Door", "One of You Isn't You"]
  leads: ["the bridge asks all officers to come up, together, unarmed", "cutting gear is being wheeled toward the bridge"]
endings:
  - when: "keeps command"
    then: "The hands are mortified, and #boss# is confined to the guest cabin. That night the radio under the bed stops in the middle of a word."
    later: "#boss# has learned which prison holds the thirty, and does not forgive."
    recap: "#boss.formal# stirs up a mutiny, to borrow the ship and rescue thirty interpreters, who are calling a hidden radio from a #tyrant# moon. The officers prove to the hands that nobody is an impostor."
    matter: "the abandoning of thirty interpreters on a #tyrant# moon"
    kind: peaceful
    hook: grudge
    role: boss
    fates: {boss: enemy, exile: gone, senior: ally}
  - when: "is mutinied against"
    then: "The thirty are fetched, without a war. #boss# goes to prison. The officers are #demoted# for losing their ship, six hands are charged, and nobody can ever be told why."
    later: "#senior# faces a hearing, and still thinks that it was real."
    recap: "#boss.formal# tells the hands that an officer is an impostor, since only a ship in mutiny can rescue thirty interpreters from #tyrant# space without a war. The officers secretly play along, and are overthrown."
    matter: "the mutiny aboard the #ship#"
    kind: costly
    hook: inquiry
    role: senior
    fates: {exile: ally, boss: gone}
  - when: "runs out of time"
    then: "The fight wrecks the helm. The ship drifts over the border with her officers still in charge, and is towed back with an ultimatum. The moon is raided, and #boss# arrested."
    later: "#exile# got out alone, and asks them to go back for the rest."
    recap: "#boss.formal# stirs up a mutiny, to borrow the ship and rescue thirty interpreters from a moon across the #tyrant# border. The officers are still arguing when the hands cut through the bridge door."
    matter: "the rescue of the captured interpreters from a #tyrant# prison"
    kind: failure
    hook: plea
    role: exile
    fates: {boss: gone}
off_script:
  "announce that there is no impostor": "An impostor would say that. Sworn to secrecy, the hands won't compare stories before the finale."
  "arrest #boss#": "The guards, warned that an impostor would try this, lose the key."
  "cross the border themselves": "That means war. A shuttle would be shot down."
  "let the hands in on it": "The hands, unlike officers, will face lie detectors. A staged mutiny means war."
  "call for help": "#hq# has had forty calls from the ship today, and would like to know their first pet."
handouts:
  quiz:
    title: "A fun quiz"
    kind: note
    at: opening
    heading: "Just for fun! (Officers only)"
    body:
      - "- What was your first pet called?"
      - "- How many bones have you got, roughly?"
      - "- What did you say to the cook last spring, and are you sorry?"
      - "- Do you ever feel like being a different shape?"
      - "Please answer before noon, and lick the corner of the page. Winners get a certificate of being genuine."
  slips:
    title: "Notes for a quiet word"
    kind: note
    at: suite
    heading: "Who has been told what"
    body:
      - "“You are the only one that I can trust. Act naturally. Noon.”"
      - "| Told to | That it is |"
      - "| Galley | The captain |"
      - "| Engine room | The doctor |"
      - "| Guards | The engineer |"
      - "| Laundry | The pilot |"
      - "| Night watch | The captain (or did I say pilot?) |"
      - "Remember to look grave."
    signed: "#boss.name#"
    clues:
      B: "#boss# has named a different impostor to each part of the ship."
confidant:
  at: test
  text: "#senior# asks about #matter#, as a trap. If #pc# tells the whole embarrassing story, it rings true: no test is needed."
problems:
  1:
    effect: close
    at: suite
    text: "#regulation# 9 makes the guest cabin (#there#) private, except in an emergency. Its door won't open until there is one."
    lift: {do: "Arrange a small leak", skill: repair, win: "The door yields.", fail: "It is steam; someone is hurt."}
  2:
    effect: clock
    text: "#boss# has set the officers an essay each, to keep them apart. Unless these are handed in within two scenes, there is a tutorial: advance the clock."
    lift: {do: "Copy from the manual", skill: bluff, win: "Full marks.", fail: "Identical essays look sinister; the next test is hard."}
  3:
    effect: clock
    text: "A passenger who writes detective stories is following them, and means to assemble everyone for a solution. Unless diverted within two scenes, the passenger does so: advance the clock."
    lift: {do: "Plant a false trail", skill: sneak, win: "It leads to the bilges.", fail: "Their #scanner# is seized as evidence."}
  4:
    effect: tax
    at: suite
    text: "Nervous hands have set the #transporter# to return stray officers to breakfast. Until it is reset, reaching the guest cabin (#there#) advances the clock."
    lift: {do: "Mask their badges", skill: signals, win: "It loses them.", fail: "Someone lands in the urn, and is hurt."}
  5:
    effect: clock
    text: "The doors have been told to doubt everyone, and demand childhood memories. Unless they are reset within two scenes, the delays advance the clock."
    lift: {do: "Pull rank on the computer", skill: command, win: "It sulks, and opens.", fail: "A door shuts on someone, who is hurt."}
borrows: [parting-gift, race]
