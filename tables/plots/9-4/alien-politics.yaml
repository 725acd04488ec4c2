premise: 9-4
idea: alien-politics
titles: ["Worthy Foe", "As Advertised", "The Terror of the Border"]
pitch: "An enemy commander has asked the crew to stay. The servants are terrified of them, and it is not clear why."
truth: "A #tyrant# commander's rank depends on how dangerous an enemy they face. #host.full#, who dislikes fighting, has kept this border quiet for seven years by inventing battles with the crew. #deputy.full#, the second in command, has reported the fraud. So today #judge.name#, the state's Assessor of Enemies, has come to see the crew at an eight o'clock tournament. Any story is believed of an enemy who is frightening enough in person. If #host# is exposed, #deputy# inherits the command, and will burn three neutral towns to earn a real enemy. It is now four."
choice: "Live up to the legend, and be hunted for it. Or claim to have retired, and the border loses its patrols against pirates."
question: "What do people at home believe that you once did, and why have you never corrected them?"
prize: "a jewelled tournament sabre"
content: [war]
themes: [foes, secrets]
roles:
  host:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [authority, officer, visitor]
    about: "their host, and supposed arch-enemy"
    voice: "Booms in public, pleads in whispers."
    line: "So, we meet again! Please say again."
    want: "Another seven quiet years"
    secret: "Gets the battles out of novels"
    yields: "Promised their help; then teaches them the battles"
    aspect: "Author of All Your Victories"
  judge:
    kin: tyrant
    title: "Assessor"
    tags: [authority, visitor]
    about: "who grades the state's enemies"
    line: "And would you call that a typical snarl?"
    want: "A grade that will survive review"
    secret: "Is under orders to cut costs"
    yields: "Shown that closing the command saves money"
    aspect: "Marks Out of Ten"
  deputy:
    kin: tyrant
    title: "Colonel"
    tags: [officer]
    about: "the second in command"
    voice: "Quiet, and stands too close."
    line: "I looked for the wreckage. I looked for a year."
    want: "The command, and a real war"
    secret: "Has already fuelled the bombers"
    yields: "Threatened calmly, and in detail"
    aspect: "Has Never Been Allowed to Burn Anything"
revelations:
  A:
    text: "#host# has invented seven years of battles with them."
    fallback: "A footman begs them to sign a history of their victories, by #host#. They recognise none."
    clues:
      scan: "the battle scars on #host.possessive# flagship are painted on."
      record: "#host# reports a battle with the #ship# on a day that she spent in dock."
  B:
    text: "If they are found to be fakes, #host# loses the command."
    fallback: "#judge# sends them a questionnaire, headed “Review of #host.formal#: quality of enemy”."
    clues:
      scan: "the Assessor's instruments are trained on the crew, with the results filed under #host.possessive# name."
      record: "a ministry circular warns that any commander caught inventing an enemy will be replaced by the deputy."
  C:
    text: "Given the command, #deputy# will burn three towns."
    fallback: "#deputy# calls to ask, as one professional to another, whether border towns are mostly wood."
    clues:
      scan: "#deputy.possessive# bombers are fuelled, and aimed at three border towns."
      record: "#deputy# has ordered three towns' worth of firebombs, “for my first morning”."
clock:
  name: "the tournament"
  steps:
    - {text: "A maid meets the crew's eye, screams, and surrenders.", optional: true}
    - {text: "#judge# calls to ask which massacre they enjoyed most."}
    - {text: "#host# sends them spiked shoulder pads, with a note: “Please.”", optional: true}
    - {text: "#deputy.possessive# bombers roll out, and start their engines."}
    - {text: "Trumpets call everyone to the tournament lawn."}
    - {text: "#judge# writes “fraud”, and hands #deputy# the baton."}
opening:
  with: [host, judge, deputy]
  log:
    any: "#host.formal#, of #tyrant_state#, invites us to stay, under safe conduct, as “my oldest foe”. We met once, at a buoy. Our orders are to go, and keep the border quiet."
    freeport: "#host.formal#, of #tyrant_state#, calls us “my oldest foe”, and offers a fee if we will come to stay. We met once, at a buoy."
  inbound_log:
    any: "#host.formal#, of #tyrant_state#, calls us “my oldest foe”, and is bringing a house for us to stay in. We met once, at a buoy. Our orders are to accept."
    freeport: "#host.formal#, of #tyrant_state#, calls us “my oldest foe”, and is bringing a house, and a fee for staying in it. We met once, at a buoy."
  gm: "#host# sweeps downstairs, cries “You, who cost me my fleet!”, and mouths “please”. #judge.formal# is taking notes, and will grade them at tonight's tournament. Do they play along? If so, they cancel a finale setback, but servants bolt every door: the crew's next test is hard. If not, the servants help, and it passes, but #deputy.formal# takes statements: advance the clock."
  clues:
    A: "A painting shows the #ship# destroying forty warships. She has been given teeth."
scenes:
  interview:
    kind: talk
    key: true
    title: "A few questions"
    place: "the morning room"
    with: [judge]
    read: "The Assessor has laid out callipers, a stopwatch and a kitten. “Just behave as you normally would,” says the Assessor, and pushes the kitten an inch toward you."
    gm: "#judge# is measuring their menace, and keeps the case file under one elbow. The crew wants a look at it."
    approaches:
      - {do: "Demand it, monstrously", skill: bluff, win: "#judge# hands it over, thrilled.", fail: "They get it, but the kitten purrs at them; the finale starts with one setback."}
      - {do: "Slide it out during the measuring", skill: sneak, win: "Nobody sees but the kitten.", fail: "They read it, and must be measured again; advance the clock."}
    cost: "The kitten is entered as their hostage, and must be fed."
    twist: "#judge# asks for the worst thing that each has really done. A true answer is published, and earns a retry of one failed test in the finale."
    move: humanity
    aspects: ["Everything Is Marked", "The Standard Kitten"]
    leads: ["the Assessor requests ten minutes in the morning room, and has their file", "a footman has just carried a thick file with their name on it to the morning room"]
    clues:
      B: "The file is labelled “#host.formal#: is this enemy real? If not, replace with #deputy#.”"
    hosts: {record: "In the Assessor's file", scan: "On the Assessor's instruments"}
  studio:
    kind: search
    title: "The war room"
    place: "the attic"
    with: [host]
    read: "In the attic, a model of your ship hangs on fishing line before a black curtain. There is a camera, and a box of sparklers. Your host is on all fours, trying to eat a script."
    gm: "#host# fakes the battle footage here, is destroying the evidence in a panic, and has begun to choke. The crew wants an explanation."
    approaches:
      - {do: "Calm #host#, and promise not to laugh", skill: charm, win: "#host# spits it out, and explains.", fail: "The confession takes in all seven years; advance the clock."}
      - {do: "Dislodge the script", skill: medicine, win: "#host# coughs up both it and the story.", fail: "Both come up, but the rescuer is bitten, and hurt."}
    cost: "A sparkler sets fire to the model."
    twist: "#host# asks for asylum if tonight goes badly. A promise puts #host# aboard their ship in ending 3; refusal brings tears, and the next test is hard."
    move: humanity
    aspects: ["Strings Showing", "A Box of Sparklers"]
    leads: ["#host# slips them a note, “attic, alone, can explain”", "tiny explosions are coming from the lodge's attic"]
    clues:
      A: "The script is next month's battle with the crew, in #host.possessive# handwriting."
      B: "#host# says, “A commander is as big as the enemy. Tonight they measure you.”"
    hosts: {record: "Among #host.possessive# papers"}
  hangar:
    kind: hazard
    title: "The colonel's hangar"
    place: "the hangar"
    read: "Under the stables, bombers stand in rows while a conveyor feeds them canisters. The air stings. On a gantry across the hangar is a map table, and the way to it lies through the fumes."
    gm: "#deputy.possessive# plans are on the table. The ground crew wear masks, and the visitors have none."
    approaches:
      - {do: "Hold a breath and walk", skill: endure, win: "There and back, purple.", fail: "They see the map, and one of them is hurt by the fumes."}
      - {do: "Pose as fire inspectors", skill: bluff, win: "They are lent masks, and shown everything.", fail: "They see the map, but must sit through a fire drill; advance the clock."}
    cost: "They smell of fuel all evening."
    twist: "A mechanic begs them to warn her mother, in one of the towns. Calling advances the clock; otherwise she raises the alarm, and the next test is hard."
    move: isolate
    aspects: ["Stinging Fumes", "No Naked Flames"]
    leads: ["a #scanner# finds far more fuel under the stables than horses need", "the colonel keeps slipping away to a hangar under the stables"]
    clues:
      A: "A chart lists every reported battle with the crew. Beside each, #deputy# has written “no wreckage”."
      C: "Three border towns are ringed on the map, marked “tomorrow, once I command”."
    hosts: {record: "On the map table", scan: "On a bomber's sensors"}
changes:
  pantry:
    add: "#butler# has been told that the crew eats prisoners."
    clues:
      B: "#butler# has packed #host.possessive# trunks, “in case you are marked down tonight”."
      C: "#deputy# has stopped tomorrow's post to three border towns, “as they will be on fire”."
  trophies:
    add: "A whole wall is given to pieces of the #ship#."
    clues:
      A: "The pieces that #host# shot off their ship are plywood."
      B: "Each of #host.possessive# promotions cites the crew's ferocity, “subject to inspection”. That is today."
  kennels:
    add: "#deputy# has been using the hut to check on #host#."
    clues:
      A: "On the date of every famous battle with the crew, the tracker shows #host# out fishing."
      C: "#deputy# has had the tracker plot bombing runs to three border towns."
  wardrobe:
    add: "The newest are of the Assessor's room."
    clues:
      B: "#judge# dictates: “If this enemy is not as described, #host# goes.”"
      C: "#deputy# promises #judge# “three towns in ashes, and an enemy worth having”."
  clays:
    add: "Their supposed battlefields are all nearby."
    clues:
      A: "The place where they destroyed #host.possessive# fleet holds one burnt-out sparkler."
      C: "#deputy.possessive# scouts are dropping target markers over three border towns."
finale:
  title: "The tournament"
  with: [host, judge, deputy]
  read: "The household fills the stands, well back. A herald recites your crimes, and has to stop for water. The Assessor uncaps a pen, beside the prize, a jewelled sabre. Across the lawn, the colonel's picked guards are taking the corks out of their guns."
  gm: "#host# whispers whatever they have missed: the battles were invented, and a verdict of fraud gives #deputy# the command and three towns to burn. Two other grades are possible. “Dreadful” keeps #host# in post, and puts a price on their heads. “Retired” accepts the old battles, but closes the command as needless, with its bombers and its pirate patrols."
  fight: {foe: elite, kin: tyrant, who: "#deputy.possessive# guards", text: "#deputy.possessive# guards fight if the crew challenges them. Beating them is one pass toward ending 1; losers are revived, and take a setback."}
  approaches:
    - {do: "Be as terrible as advertised", skill: bluff, half: "The front row faints.", win: "#judge# writes “dreadful”: ending 1.", fail: "Somebody says sorry, from habit."}
    - {do: "Play monsters who have taken up gardening", skill: charm, half: "#judge# starts adding up the savings.", win: "#judge# writes “retired”: ending 2.", fail: "They seem never to have been monsters at all."}
  head_start: "For terror, learning their battles from #host# or Handout 2, or calmly threatening #deputy#. For retirement, telling #judge# what closing the command would save."
  setbacks: ["#deputy# reads out one of their battles, from a novel: the next test is hard.", "#deputy# lunges with a sabre, to show how slow they are: someone is hurt."]
  breaks:
    distraction: "the grandstand collapses as an officer points at it, and #judge# believes everything"
    sympathy: "#judge# admits to having seen what real enemies cost, and marks generously"
    knowhow: "the Assessor's marking scheme can be read upside down, and played to"
  cost: "The performance is broadcast at home."
  twist: "#judge# hands them a real prisoner to be cruel to. If the prisoner is coaxed into screaming convincingly, cancel a setback; open mercy causes one."
  move: humanity
  aspects: ["A Reputation to Keep Up", "Uncorked Guns"]
  leads: ["a herald summons them to the lawn to be graded", "the stands on the lawn are filling for the tournament"]
endings:
  - when: "is graded dreadful"
    then: "#host# keeps the border, and the towns sleep on. The crew's faces go up in every #tyrant# port, above a real reward, and will never come down."
    recap: "The #tyrant# commander #host.name# protects three border towns from a bloodthirsty deputy by inventing battles with the crew. When an assessor comes to check, the crew is every bit as dreadful as advertised."
    matter: "the performance that cost an honest deputy a command"
    later: "#deputy# resigns, to hunt them for the reward."
    kind: costly
    hook: grudge
    role: deputy
    fates: {host: ally, deputy: enemy}
  - when: "is graded retired"
    then: "The command is abolished, bombers and all, and #host# is pensioned off. With the patrols gone, pirates begin visiting the three towns."
    recap: "The #tyrant# commander #host.name# has invented years of battles with the crew, and a deputy would rather bomb three towns. The crew convinces an assessor that they were monsters once, but have retired."
    matter: "help in defending three unpatrolled towns from pirates"
    later: "#host#, now living in one of the towns, writes for help."
    kind: peaceful
    hook: plea
    role: host
    fates: {host: ally, deputy: gone}
  - when: "is exposed, or walks out"
    then: "#host# is arrested, but sends a warning first. The three towns empty just before #deputy# burns them."
    recap: "The #tyrant# commander #host.name# has kept three border towns safe by inventing battles with the crew. The crew fails to convince an assessor, and the command passes to the bloodthirsty #deputy.formal#."
    matter: "seven years of invented battles between #host.name# and the crew"
    later: "#judge# comes to take their statement for #host.possessive# trial."
    kind: failure
    hook: inquiry
    role: judge
    fates: {host: gone, deputy: enemy}
off_script:
  "tell the Assessor everything": "#judge# has heard monsters plead innocence before, and gives no grade until the tournament."
  "shoot the colonel": "#judge# awards a mark for it. #deputy# is up by evening, and has officers just as keen."
  "wait for the tournament": "Give them the fallback clues over tea, then play the finale."
  "call for help": "#hq# can send boats to empty the towns, but nothing that would stop bombers."
  "sabotage or shoot up the bombers": "That buys the towns a week. Whoever holds the command can order more."
handouts:
  card:
    title: "The invitation"
    kind: letter
    at: opening
    heading: "The Lodge, #moon#"
    body:
      - "To the Scourge of the Border, and colleagues."
      - "Come and stay, under safe conduct. It is seven years since we passed at that buoy, and I have thought of you daily."
      - "Tea at four. Tournament at eight. Dress: black, if you have it. Scars welcome. Kindly do not thank the servants."
    signed: "#host.full#"
  record:
    title: "Their record"
    kind: report
    at: interview
    heading: "Office of Enemies · Outrages of the #ship#, as reported by #host.formal#"
    body:
      - "| Date | Outrage | Our losses |"
      - "| 3 March | Rammed a comet into the fleet, laughing | 40 ships |"
      - "| 9 June | Stole a moon; returned it damaged | 12 ships |"
      - "| 31 June | Boarded the flagship disguised as soup | 9 ships |"
      - "Ships in this command: 6. Replacements requested: none."
      - "Closing this command would save nine million #money# a year. Assessors are reminded that savings are rewarded."
    clues:
      A: "#host# has lost 61 ships out of six, and June has no 31st."
confidant:
  at: interview
  text: "#judge# takes #matter# for an instrument of terror. If #pc# explains it in that spirit, #judge# faints pleasantly: the file needs no test."
problems:
  1:
    effect: tax
    at: interview
    text: "It is Courtesy Month in #the_fleet#, and their #translator# adds “if it's no trouble” to every threat. Until that is off, the interview in the morning room (#there#) needs retakes, and advances the clock."
    lift: {do: "Find the setting", skill: signals, win: "They can snarl again.", fail: "It adds “dear”; the next test is hard."}
  2:
    effect: clock
    text: "An auditor at #hq# has seen the enemy's reports, and wants receipts for seven years of ammunition. Unless fobbed off within two scenes, she reads out every battle: advance the clock."
    lift: {do: "Declare it all secret", skill: command, win: "She is thrilled.", fail: "She recalls one #sidearm# for counting."}
  3:
    effect: clock
    text: "Their passenger, a nun, is going round the lodge telling everyone how kind the crew has been. Unless stopped within two scenes, she reaches #deputy#, who takes it all down: advance the clock."
    lift: {do: "Persuade her to play a hostage", skill: charm, win: "She rattles a chain with gusto.", fail: "She knits them mittens, in public; the next test is hard."}
  4:
    effect: close
    at: interview
    text: "The #transporter# has delivered them smelling of lavender. The sentry at the morning room (#there#) is expecting monsters, and won't let them in until they smell the part."
    lift: {do: "Brew something sulphurous", skill: science, win: "The sentry salutes, weeping.", fail: "It catches light; the chemist is hurt."}
  5:
    effect: clock
    text: "Their ship's running lights are stuck on SEASON'S GREETINGS, in full view of the lawn. Unless they are put out within two scenes, #deputy# calls everyone out to look: advance the clock."
    lift: {do: "Talk the bridge through the fuses", skill: repair, win: "She looms darkly.", fail: "She plays a carol too; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has looked up their real record, and is offering the Assessor a frank review. Unless headed off within two scenes, #rival# gives it, with slides: advance the clock."
    lift: {do: "Hint that the dull record is a cover", skill: bluff, win: "#rival# calls them fiends.", fail: "#rival# sends one slide anyway; the next test is hard."}
borrows: [official-portrait, wedding-party, broadside, anniversary]
