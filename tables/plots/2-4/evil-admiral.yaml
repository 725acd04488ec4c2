premise: 2-4
idea: evil-admiral
titles: ["Local Colour", "As Is Traditional", "The Ordeal of the Spoons"]
pitch: "The crew has given mortal offence at a peace banquet. It is hard to find out to whom."
truth: "Twenty years ago #boss.full# was sent to stop a war between the #folk# and the #warrior.s#. #boss# invented a set of table manners, and gave each side a guidebook saying that they were the other's sacred customs. Both have been too busy apologising to fight, and #boss# lives well as mediator. Tonight's treaty would end the job. So this morning #boss.they# added a rule that passing salt is a deadly insult, and sat the crew beside it. Each side thinks that the other is offended. The crew must pass an impossible Ordeal, or the treaty waits ten years."
choice: "Exposing #boss# ends a friendship between two proud peoples. Inventing rival customs makes the nonsense law. Conceding delays the treaty ten years."
question: "Which of your family's traditions do you suspect that somebody made up?"
prize: "a first edition of the guidebook, with the author's crossings-out"
content: [war]
themes: [orders, feud]
roles:
  boss:
    title: "#admiral#"
    tags: [authority, diplomat, visitor]
    about: "the mediator"
    voice: "Gravely names customs after whatever is in view."
    line: "I fear that this calls for the Rite of the… Curtain."
    want: "Ten more years"
    secret: "Truly believes that the war will resume without a referee"
    yields: "Someone invents a custom in public, which can't safely be denied"
    aspect: "Makes It Up as Required"
  host:
    kin: new
    title: "First Speaker"
    tags: [authority, local]
    about: "leader of the #folk#"
    line: "We don't mind, ourselves. But you know how they are."
    want: "The treaty, and to sit down"
    secret: "Loathes tents"
    yields: "Learns that the other side has suffered equally"
    aspect: "Twenty Years in a Draught"
  guest:
    kin: warrior
    title: "#warrior_boss#"
    tags: [officer, visitor]
    about: "leader of the #warrior.s#"
    line: "I have hopped into this tent for twenty years, out of RESPECT."
    want: "Never to be laughed at"
    secret: "Has grown fond of #host#"
    yields: "The hopping is called an act of courage"
    aspect: "Dignity Above All"
revelations:
  A:
    text: "Each side thinks that the customs are the other's."
    fallback: "#host# and #guest# call, a minute apart, each to apologise for the other's absurd religion."
    clues:
      scan: "on both sides' private channels, people are complaining about the other lot's thing with the salt."
      record: "the #folk# budget lists the tent under “humouring the #warrior.s#”. The #warrior.s# list it under “humouring the #folk#”."
  B:
    text: "#boss# invented them all."
    fallback: "#boss# sends them a memo by mistake, headed “Ideas for ancient customs”."
    clues:
      scan: "a search of both peoples' archives finds no table custom older than #boss.possessive# arrival."
      record: "#boss# is paid royalties on the sacred traditions of both peoples, as author."
  C:
    text: "The salt rule was added today, to stop the treaty."
    fallback: "A printer's bill reaches the crew in error. It is for one rush page on salt, “before they sign”."
    clues:
      scan: "every guidebook aboard was updated at nine this morning, with one page, on salt."
      record: "the mediator's post ends when the treaty is signed, yet #boss# has just ordered ten years' stationery."
clock:
  name: "the Ordeal"
  steps:
    - {text: "Both sides send the crew a fruit basket, in sympathy.", optional: true}
    - {text: "#boss# sends out for eels."}
    - {text: "The oldest guests, still standing, begin to topple.", optional: true}
    - {text: "#guest# offers to shoot the crew, if it would comfort #host#."}
    - {text: "A gong sounds. The Ordeal is ready in the banquet tent."}
    - {text: "Each side draws weapons, to avenge the insult to the other."}
opening:
  with: [boss, host, guest]
  log:
    any: "After twenty years, #boss.formal# has brought the #folk# and the #warrior.s# to a treaty. We are ordered to attend, and see it signed."
    freeport: "#boss.formal#, mediator between the #folk# and the #warrior.s#, is paying us to fill some seats at their treaty dinner. No experience is needed."
  inbound_log: "#boss.formal#, mediator between the #folk# and the #warrior.s#, wants us to fill some seats at their treaty dinner."
  gm: "The neighbour is #boss#, who whispers that this insult means an Ordeal tonight. To whom do they apologise: #host.formal#, of the #folk#, or #guest.formal#, of the #warrior.s#? Whichever they pick looks baffled, and points to the other. Refusing to apologise makes the next test hard."
  clues:
    A: "Nobody looks angry. Each side is anxiously watching the other, and the hosts are consulting a guidebook."
scenes:
  camp:
    kind: fight
    key: true
    title: "The other guidebook"
    place: "the #warrior# camp"
    with: [guest]
    read: "In their own tent, the #warrior.s# are taking turns to sit down, and salting everything in sight. A book lies on a drum. They see you, and get wearily up on one leg."
    gm: "#guest# fears that the crew will report this lapse. The book is a state secret."
    fight: {foe: troops, kin: warrior, who: "the #warrior# escort", text: "The #warrior# escort attacks, hopping, if the book is snatched. If the escort wins, advance the clock. Either way, #guest# throws the book at them."}
    approaches:
      - {do: "Join in, and praise their courage", skill: charm, win: "A fellow sufferer may borrow the book.", fail: "The speaker hops into a brazier, and is hurt. The book is lent."}
      - {do: "Palm the book", skill: sneak, win: "Nobody looks down.", fail: "The drum booms, and the fight starts."}
    cost: "They must drink a pint of something to swear secrecy."
    twist: "#guest# asks whether the hopping looks foolish. “Yes” starts the fight; “no” means a long demonstration, which advances the clock."
    move: humanity
    aspects: ["On One Leg", "Contraband Salt"]
    leads: ["the #warrior.s# have a camp behind the tent, and could say how offended they are", "#guest# sends for them, to the #warrior# camp, in private"]
    clues:
      C: "The page on salt is glued in, and still wet. #boss# brought it round this morning, mentioning delays."
    hosts: {gossip: "#guest# grumbles", record: "Among #guest.possessive# papers"}
  press:
    kind: search
    title: "The Institute"
    place: "the mediator's office"
    read: "The door says Institute of Comparative Tradition. Inside are a sunbed, a wine rack and a printing press, running by itself. Three dartboards hang on the wall, covered in words. The press notices you, and starts to eat its own output."
    gm: "This is #boss.possessive# office. Unless stopped, the press will destroy today's work."
    approaches:
      - {do: "Slip the drive belt", skill: repair, win: "It stops dead.", fail: "It stops, and bursts. They are blinded with ink, and the next test is hard."}
      - {do: "Drag the pages out", skill: force, win: "They win the tug.", fail: "They get the pages, and one is hurt, and printed on."}
    cost: "Ink stains their hands, and #boss# will notice."
    twist: "A drawer holds the casualty lists from before #boss# came. If they read these, exposing #boss# in the finale is hard."
    move: vision
    aspects: ["Three Dartboards", "A Press with Instructions"]
    leads: ["the guidebooks are published from the mediator's office, two decks down", "sensors show a printing press running in the mediator's office"]
    clues:
      B: "The dartboards are labelled BODY PART, UTENSIL and HOW LONG FOR."
      C: "Today's proof is the page on salt. #boss# has written on it, “That should hold them ten years.”"
    hosts: {record: "In the out-tray", scan: "On the office terminal"}
  nurse:
    kind: talk
    title: "The oldest guest"
    place: "the first-aid tent"
    read: "A #folk# general of a hundred and four has been carried to the first-aid tent, still in the standing position. The general is trying to say something about the old days. A nurse says “hush”, and fills a syringe."
    gm: "The general remembers the time before the customs, and is thought to be raving. The crew must put off the sedative."
    approaches:
      - {do: "Give a second opinion", skill: medicine, win: "The patient is perfectly sane.", fail: "The general talks, but the nurse's needle finds the doctor. The next test is hard."}
      - {do: "Ask for the general's report", skill: command, win: "The nurse is outranked.", fail: "It begins in childhood; advance the clock."}
    cost: "The general takes one of them for a long-dead friend."
    twist: "The general says that the silly rules saved a million lives, and asks them to leave well alone. Promising makes exposing #boss# hard; arguing advances the clock."
    move: humanity
    aspects: ["Thought to Be Raving", "A Loaded Syringe"]
    leads: ["the oldest guest has collapsed, shouting that it is all nonsense", "somebody in the first-aid tent remembers dinners before the war"]
    clues:
      A: "“We never had tents. I once dined with a captured #warrior#, and nor had they.”"
      B: "“It all began the week that #boss# came. I saw #boss.them# think of the hopping.”"
    hosts: {gossip: "The general adds", record: "In the nurse's magazine"}
changes:
  kitchen:
    add: "#cook# blames the #warrior.s# for all of it."
    clues:
      A: "The #folk# pass salt all day long. #cook# understands that it is the guests who can't bear it."
      C: "Salt was on the table last year, with no fuss. Today #boss# moved it next to the crew, saying, “No signing tonight, I think.”"
  library:
    add: "The books are all oddly new."
    clues:
      A: "All the table manners are shelved under Foreign. A #warrior# has left a slip, asking why."
      B: "Every book cites another, and the trail ends at “#boss#, personal communication”."
  guard:
    add: "They hate the cutlery, which is supposed to be traditional."
    clues:
      A: "They carry it to please the #warrior.s#, who keep saying that it must mean a lot to them."
      B: "They once heard #boss# trying out sacred chants in the bath, and giggling."
  seating:
    add: "#usher# learned it all from the guidebook."
    clues:
      B: "Whenever #usher# asks about a custom, #boss# goes away for ten minutes, and comes back with an ancient answer."
      C: "The salt rule arrived at nine today, an hour after #boss# was sent a retirement card."
  escort:
    add: "The #warrior# ships are doing it too, badly."
    clues:
      A: "Each fleet is signalling, “Are we doing your dance right?”"
      B: "The dance traces out #boss.possessive# signature."
finale:
  title: "The Ordeal"
  with: [boss, host, guest]
  read: "In the middle of the tent stand a ladder, a tub of eels and a tray of spoons. #boss.formal# looks over the equipment, and says, “First, the offender must balance…”"
  gm: "#host# and #guest# each tell the other, “We do this for you”, and #boss# coughs over it. Plainly #boss# is making it all up, and will add stages for ever. Conceding puts the treaty off ten years (ending 1, no test). They can expose #boss#, or invent customs back, which #boss# can't deny."
  approaches:
    - {do: "Expose the fraud", skill: command, half: "#host# and #guest# swap guidebooks, and go very quiet.", win: "Both sit down: ending 2.", fail: "#boss# explains that denial is the Ordeal's second stage."}
    - {do: "Out-invent the mediator", skill: bluff, half: "#boss# has to agree that the mediator goes in the tub first.", win: "Custom demands an instant signing: ending 3.", fail: "#boss# recalls an exception, involving the eels."}
  head_start: "For exposure, laying Handouts 1 and 2 side by side. For invention, having worked out B, and making up a custom aloud."
  setbacks: ["#boss# declares that the Ordeal must begin again, blindfolded: the next test is hard.", "#guest# thinks that #host# is being mocked, and throws a ladle: someone is hurt."]
  breaks:
    distraction: "an eel gets into #boss.possessive# notes"
    sympathy: "#guest# quietly gives #host# an arm to lean on"
    knowhow: "they notice that every custom is named after something in #boss.possessive# line of sight"
  cost: "Whatever they did with the spoons is now done at weddings."
  twist: "#boss# mutters, “Nobody has died in twenty years. Can you say that?” Without an answer, their next test is hard."
  move: humanity
  aspects: ["Made Up on the Spot", "A Tub of Eels"]
  leads: ["#boss# calls them to the banquet tent, for the Ordeal", "#host# begs them to get the Ordeal over"]
endings:
  - when: "concedes"
    recap: "The crew finds that the mediator, #boss.formal#, has invented two old enemies' absurd sacred customs, and made passing salt an insult, to delay their treaty. Facing an endless ordeal with eels, the crew concedes."
    then: "The crew is banished, damp. The treaty is put off for ten years. Nobody is shot, the prisoners of war stay prisoners, and everybody hops."
    later: "#boss# sends a case of wine."
    matter: "a case of wine with the mediator's compliments"
    kind: peaceful
    hook: gift
    role: boss
    fates: {boss: ally}
  - when: "exposes #boss#"
    recap: "The crew finds that the mediator, #boss.formal#, invented the sacred customs that two old enemies have kept for twenty years, each to please the other. The crew proves it to their leaders, #host# and #guest#."
    then: "The two peoples jail #boss#, sign a bare ceasefire, and close their borders in shame. #host# and #guest# never meet again."
    later: "#guest# has heard that the crew tells the story at parties."
    matter: "the humiliation of two peoples over invented table manners"
    kind: costly
    hook: grudge
    role: guest
    fates: {boss: gone, guest: enemy}
  - when: "out-invents #boss#"
    recap: "The crew finds that the mediator, #boss.formal#, has invented two old enemies' sacred customs, and made passing salt an insult, to delay their treaty. The crew invents customs back, including one demanding an instant signing."
    then: "The treaty is signed, on one leg. It makes every custom law, and people go to prison over salt. #boss# retires with honours, and the crew can never tell."
    later: "#host# needs an urgent ruling on royal funerals."
    matter: "a ruling on the #folk# custom for royal funerals"
    kind: peaceful
    hook: debt
    role: host
    fates: {boss: enemy, host: ally, guest: ally}
  - when: "lets it get out of hand"
    recap: "The crew passes the salt at peace talks, breaking a custom invented by the mediator, #boss.formal#. Each side believes that the other has been insulted, and the crew's ordeal of atonement gets out of hand."
    then: "Each side attacks the crew on the other's behalf, and hits the other. The war has resumed."
    later: "#boss#, sincerely horrified, begs their help to stop it."
    matter: "help in stopping the war between the #folk# and the #warrior.s#"
    kind: failure
    hook: plea
    role: boss
    fates: {host: enemy, guest: enemy}
off_script:
  "ask for the Ordeal at once": "#boss# hasn't invented it yet, and pleads an hour of sacred preparation."
  "shoot the mediator": "On waking, #boss# says that this is traditional. The finale starts with one setback."
  "call for help": "#hq# refers them to its expert on these peoples, who is #boss#."
  "tell one side privately": "Their guidebook says that the others always deny their customs. Both must be told together, in the finale."
handouts:
  ours:
    title: "The hosts' guidebook"
    kind: note
    at: opening
    heading: "Understanding the #warrior.s# · A guide for the #folk#"
    body:
      - "- They will eat only in a tent, in memory of their ancestors."
      - "- They enter a room hopping. Hop too."
      - "- NEW! To pass salt is to curse their mothers. Stand in silence until it is purged."
      - "Never ask them about these customs. They are too proud to admit to them."
  theirs:
    title: "The guests' guidebook"
    kind: note
    at: camp
    heading: "Understanding the #folk# · A guide for the #warrior.s#"
    body:
      - "- They will eat only in a tent, in memory of their ancestors."
      - "- They enter a room hopping. Hop too."
      - "- NEW! To pass salt is to curse their fathers. Stand in silence until it is purged."
      - "Never ask them about these customs. They are too shy to admit to them. All enquiries to the author."
    signed: "#boss.full#"
    clues:
      A: "It is Handout 1, almost word for word, with the peoples swapped."
      B: "This copy is signed by its author, #boss#."
confidant:
  at: camp
  text: "#guest# asks, gruffly, whether anyone laughs at #pc# over #matter#. If #pc# admits it, #guest# lends a fellow sufferer the book: no test."
problems:
  1:
    effect: close
    at: camp
    text: "#directive# obliges them to honour local custom, and the guidebook says that offenders may approach the #warrior# camp only backwards, on stilts. Until someone masters this, nobody can reach #there#."
    lift: {do: "Practise on two tent poles", skill: agility, win: "The sentries are moved.", fail: "The student comes down, and is hurt."}
  2:
    effect: clock
    text: "#hq# has a Head of Protocol, who wrote a thesis on these customs, and wants to lecture them on their crime. Unless shaken off within two scenes, the lecture advances the clock."
    lift: {do: "Spot an error in the thesis", skill: notice, win: "A long, wounded silence.", fail: "They are set reading; the next test is hard."}
  3:
    effect: tax
    at: camp
    text: "Their passengers are folklore students, thrilled to witness a real insult, and interviewing the crew at every step. Until they are given something else to study, reaching #there# advances the clock."
    lift: {do: "Send them to measure the tent", skill: command, win: "It will take days.", fail: "They borrow a #scanner#, for good."}
  4:
    effect: clock
    text: "Their #holodeck# was running an etiquette tutor, who has heard about the salt, and is howling on every #communicator#. Unless switched off within two scenes, he apologises to everyone individually: advance the clock."
    lift: {do: "Cut his power remotely", skill: signals, win: "He bows out.", fail: "He whimpers on; the next test is hard."}
  5:
    effect: tax
    at: camp
    text: "The ship's #replicator# has been asked for a peace offering, and is sending over pretzels, heavily salted, by the crate. Until it stops, hiding them on the way to #there# advances the clock."
    lift: {do: "Reprogram it for buns", skill: science, win: "Everyone likes a bun.", fail: "A crate is seen, and they are fined 200 #money#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship#, a guest at table nine, is delighted, and is selling tickets for their punishment. Unless stopped within two scenes, the crowd demands an early start: advance the clock."
    lift: {do: "Plant a salt cellar on #rival#", skill: sneak, win: "#rival# leaves hurriedly.", fail: "#rival# slams a lid on the planter, who is hurt."}
