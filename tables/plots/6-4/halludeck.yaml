premise: 6-4
idea: halludeck
titles: ["Know Your Enemy", "As Others See Us", "Larger Than Life"]
pitch: "The crew's worst enemy has been utterly defeated, and says that the crew did it."
truth: "All year the #hunter# has trained against #holodeck# copies of the crew. #trainer.name#, her training officer, built them from propaganda, so they are brilliant, merciless and beautifully dressed. This morning they got out through the ship's projectors, seized her engine room and broke her back, showing off. The copies adore the originals, and mean to present the warship to them at six, having first put her 300 crew outside. The officers' copies can't be beaten, because their file lists no weaknesses. A weakness can be added if it is true, and sworn by its owner, but enemy intelligence reads the file. It is now two."
choice: "Accepting the warship lets the copies loose in the crew's name. Beating them means giving the enemy every real weakness that the crew has."
question: "What do they believe about you at home that isn't true?"
prize: "a magnificent black coat, in the captain's size"
themes: [foes, malfunction, weird]
roles:
  double:
    name: "Nemesis"
    pronouns: they
    tags: [officer]
    about: "the enemy's copy of the crew's captain"
    voice: "The captain's own, but lower, and lit from beneath."
    line: "You're shorter than I am. How cunning."
    want: "The original's approval"
    secret: "Has noticed that the originals seem ordinary, and is frightened"
    yields: "Told that mercy is part of a deeper scheme"
    aspect: "Everything They Say About You"
  trainer:
    kin: tyrant
    tags: [scientist, visitor]
    about: "the warship's training officer"
    line: "You kept escaping. We assumed that it was genius."
    want: "One true fault to type in"
    secret: "Designed the coats"
    yields: "Shown the crew being bad at something; then explains the file"
    aspect: "Did the Job Too Well"
  foe:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [authority, officer, visitor]
    about: "the enemy captain"
    voice: "Stiff, as if reading from a card."
    line: "Kindly call yourselves off."
    want: "The ship back"
    secret: "Knows that the copies' file is sent home as it is typed"
    yields: "Asked who reads the file; then admits it"
    aspect: "Beaten by You Every Tuesday"
revelations:
  A:
    text: "Training copies of the crew have taken the warship."
    fallback: "The crew's own faces appear on every screen, with better cheekbones, and wave from the enemy's engine room."
    clues:
      scan: "the warship's engine room is held by #hologram.s#, with the crew's faces."
      record: "the warship's training program, “The Fiends of the #ship#”, left its room at nine today."
  B:
    text: "They will put her crew outside at six."
    fallback: "A gift tag arrives: “One warship, from your admirers. Will be emptied at six.”"
    clues:
      scan: "every airlock on the warship has been set to open at six, both doors at once."
      record: "the warship's timetable has a new entry, in violet ink: “18:00. Remove crew. Tie bow.”"
  C:
    text: "True weaknesses, put in their file, will weaken them."
    fallback: "#trainer#, the training officer, calls: the copies become whatever their file says, and it needs faults, sworn and true."
    clues:
      scan: "the copies on the warship take their whole nature from one file. Its page for weaknesses is blank."
      record: "the warship's training manual says that copies gain any fault that their original confesses to the file."
clock:
  name: "the presentation"
  steps:
    - {text: "14:45. A basket of fruit arrives, with an enemy officer's hat in it.", optional: true}
    - {text: "15:30. The warship is being repainted in the crew's colours, with more skulls."}
    - {text: "16:15. Three planets surrender to the crew, having had a call.", optional: true}
    - {text: "17:00. The warship's crew are told to gather by the airlocks, without coats."}
    - {text: "17:45. The crew is invited to the engine room, for a surprise."}
    - {text: "18:00. The airlocks begin to open."}
opening:
  with: [foe]
  log: "A distress call begs us to stop. We have checked, and are not doing anything. Our job is to find out who is, and stop them."
  inbound_log: "Our worst enemy has written, begging us to stop. We are not doing anything. Our job is to find out who is, and stop them."
  gm: "#foe.formal# also asks them to give back the engine room. If they deny taking it, the listening copies grow suspicious: the first test in #scene.tea# is hard. If they take the credit, #foe# withholds the deck plans: advance the clock."
  clues:
    A: "Behind #foe#, a monitor shows the engine room. The crew are there, in long black coats, laughing."
scenes:
  tea:
    kind: talk
    key: true
    title: "Meeting your heroes"
    place: "the warship's wardroom"
    with: [double]
    read: "In the wardroom sit people exactly like you, but taller, with scars. One is stroking something. They all rise. “We have studied your every crime,” says the other captain, “and we are such admirers.”"
    gm: "Ask each player to describe their copy. Their leader, #double#, shares plans only with proper villains."
    approaches:
      - {do: "Be as wicked as expected", skill: bluff, win: "#double# shows them everything.", fail: "#double# shows them, after a playful stabbing; someone is hurt."}
      - {do: "Read the programme over a shoulder", skill: notice, win: "It is in violet ink.", fail: "They read it, and must admire the dungeon; advance the clock."}
    cost: "Each copy takes a keepsake from its original."
    twist: "#double# asks the captain, shyly, “Am I like you?” A yes is the free first pass toward ending 2; an honest no is the one toward ending 1."
    move: humanity
    aspects: ["Better Coats", "Desperate to Impress"]
    leads: ["an invitation to tea has come from the warship, in the captain's own handwriting", "someone in the warship's wardroom is laughing the captain's laugh, but longer"]
    clues:
      B: "The warship is to be a present. #double# will have “the packaging” removed at six, through the airlocks."
    hosts: {record: "Beside the teapot"}
  gym:
    kind: fight
    key: true
    title: "Level ten"
    place: "the warship's training room"
    with: [trainer]
    read: "The training room looks like your own ship, with more chains. The training officer is hanging in a cage over the control desk. On guard are your ship's cooks and cleaners, each two metres tall."
    gm: "Lesser copies, which can be beaten, guard #trainer#, who knows how the program works."
    fight: {foe: elite, who: "the copied deckhands", text: "The copied deckhands attack anyone who seems soft. If they win, the crew joins #trainer# in the cage; advance the clock."}
    approaches:
      - {do: "Dismiss them with a snarl", skill: command, win: "They grovel off.", fail: "Somebody says “please”, and the fight starts."}
      - {do: "Shoot through the cage's chain", skill: shoot, win: "The cage rolls out of the door.", fail: "Only impostors would miss, so the fight starts."}
    cost: "#trainer# sees them close up, and is let down."
    twist: "#trainer# begs to hear just one real fault. Giving one is the free first pass toward ending 1."
    move: humanity
    aspects: ["Your Ship, with Chains", "Enormous Cleaners"]
    leads: ["the warship's training officer is calling for help, from a cage", "the warship has a training room, and it is drawing half her power"]
    clues:
      C: "#trainer# tried typing in made-up faults. The file rejects them: each must be true, and sworn by the original."
    hosts: {record: "On the control desk"}
  locks:
    kind: hazard
    title: "The packaging"
    place: "the warship's main airlock"
    read: "A red carpet leads into the main airlock. Forty enemy sailors are shut inside, as a rehearsal, and the air is hissing out. The lock has been rewired, brilliantly, and signed with the name of your engineer."
    gm: "The crew can free these forty. Doing the same for every lock aboard would take days."
    approaches:
      - {do: "Outthink their engineer's copy", skill: repair, win: "It opens.", fail: "It opens, and the booby trap hurts someone."}
      - {do: "Lever the door", skill: force, win: "Nobody planned for anything so stupid.", fail: "It gives, and so does the #sidearm# used as a lever."}
    cost: "The sailors run from their rescuers, screaming."
    twist: "A copy appears, offended, and asks why they are spoiling it. Unless given a wicked reason, it hurts someone."
    move: hurt
    aspects: ["A Red Carpet", "Signed by the Artist"]
    leads: ["people are hammering inside the warship's main airlock", "the warship has just announced a rehearsal, at her main airlock"]
    clues:
      A: "The sailors were put here by the crew, they say: the ones from the training room, who flicker."
      B: "Every lock on the ship is wired to the same timer, set for six."
    hosts: {scan: "On the lock's panel"}
changes:
  turret:
    clues:
      A: "The recorder shows the crew strolling out of the warship's own training room at nine, and taking her in eleven minutes."
      B: "It has been given tonight's entry in advance: “18:00, 300 items jettisoned.”"
  break:
    clues:
      A: "The keel was cut from inside, in one stroke, and initialled by the crew's captain. The footprints are made of light."
      B: "A spout has been fitted to each airlock along the hull, with a label: “For pouring, at six.”"
  ward:
    clues:
      A: "The wounded were beaten by the crew's copies, as they are every Tuesday. This time it didn't stop at the bell."
      C: "A copy once dropped its sword, says #surgeon#, after its original's sworn accident report got into the file. The censor removed it."
  shrine:
    clues:
      A: "Propaganda posters of each officer are stamped “Loaded into trainer. Do not let it see a mirror.”"
      C: "A printout of the copies' file is here. Under Weaknesses it says, “None known. Sworn entries will be copied faithfully.”"
  holdouts:
    clues:
      B: "A signal has gone to an undertaker, in the crew's name, booking 300 for six o'clock."
      C: "The program's makers have answered a plea for help: “Add weaknesses. They must be true, and come from the subject.”"
finale:
  title: "The presentation"
  with: [double, foe, trainer]
  read: "In the engine room, your copies stand round a large lever with a bow on it. On the screens, 300 people wait in the airlocks. “For you,” says the other captain, and offers you a sword to cut the ribbon."
  gm: "#trainer# has the copies' file, and whispers: each true weakness that a character swears to goes into their copy. #foe# admits that enemy intelligence will read it too. Or the crew can accept the gift, and talk #double# into allowing lifeboats."
  fight: {foe: elite, who: "the copies", text: "The copies fight if refused. They can't lose until weaknesses are sworn. Beating them is a pass toward ending 1; losing is a setback."}
  approaches:
    - {do: "Confess, and duel", skill: agility, half: "The copies start to sweat.", win: "#double# trips on the coat: ending 1.", fail: "Someone kept a fault back, and the fight starts."}
    - {do: "Accept, and call mercy a scheme", skill: bluff, half: "“Let them live, to spread the fear. Of course!”", win: "The boats launch: ending 2.", fail: "#double# grows doubtful; the next test is hard."}
  head_start: "For the duel, a painful confession from every character. For the scheme, having impressed #double# in #scene.tea#."
  setbacks: ["#double# tries the sword on someone, who is hurt.", "The copies suspect impostors. The next test is hard."]
  breaks:
    distraction: "every copy turns to strike a pose"
    sympathy: "#double# asks what it is like to be liked"
    knowhow: "the copies prove unable to interrupt a speech"
  cost: "The ship's company hears every word, over the intercom."
  twist: "#foe#, from an airlock, confesses a weakness too, to make it fair. A reply in kind is a pass toward ending 1."
  move: humanity
  aspects: ["A Lever with a Bow", "Nothing but the Truth"]
  leads: ["a fanfare is sounding from the warship's engine room", "#double#, the captain's copy, says that their present is ready"]
endings:
  - when: "confesses, and wins"
    then: "The copies, now accurate, ask for a sit-down. #foe# gets the warship back, and salutes. Enemy intelligence has the file."
    later: "#foe# knows what each of them is afraid of, and has orders to use it."
    recap: "The crew finds the enemy warship of #foe.formal# seized by flawless training copies of themselves. They swear their real weaknesses into the copies' file, and win the duel."
    matter: "the humiliating rescue of the #hunter# from her own training program"
    kind: costly
    hook: grudge
    role: foe
    fates: {double: gone, trainer: ally, foe: enemy}
  - when: "accepts the warship"
    then: "The 300 row away, and the crew is feted for the prize. The copies leave by boat, with a projector, to make the originals proud."
    later: "#trainer# brings a list of what has been done in the crew's name."
    recap: "Merciless training copies of the crew seize an enemy warship, as a present for the originals. The crew accepts her, and talks the copies into allowing lifeboats for her 300 sailors."
    matter: "the outrages committed by copies in the crew's name"
    kind: peaceful
    hook: inquiry
    role: trainer
    fates: {double: ally, foe: enemy}
  - when: "runs out of time"
    then: "The locks open. The crew's #transporter# catches all but thirty. The copies broadcast it, with credits."
    later: "#foe# lived, and now believes the posters."
    recap: "Merciless training copies of the crew seize an enemy warship, as a present for the originals, and herd her 300 sailors into the airlocks. The crew fails to stop the presentation."
    matter: "the putting of thirty sailors out of the airlocks"
    kind: failure
    hook: grudge
    role: foe
    fates: {foe: enemy, double: enemy}
content: [death]
off_script:
  "order the copies to stop": "The copies take it for a test of their ruthlessness."
  "shoot the projectors": "The copies have spares, and are thrilled by the violence."
  "evacuate the enemy": "The copies jam the #transporter# until six."
  "call for help": "#hq# is delighted about the warship."
  "confess early": "The copies reload the file only at the presentation."
handouts:
  poster:
    title: "An enemy poster"
    kind: notice
    at: opening
    heading: "Know Your Enemy · the fiends of the #ship#"
    body:
      - "- They never sleep."
      - "- They never miss."
      - "- When they appear to be lost, it is a trap."
      - "- When they appear to be arguing about lunch, it is a code."
      - "- Their captain has no mother, and eats maps."
      - "If they have escaped us eleven times, it is because they are geniuses. Any other explanation is defeatism."
  file:
    title: "The copies' file"
    kind: report
    at: gym
    heading: "Training opponents · settings"
    body:
      - "| Setting | Value | Source |"
      - "| Sleep | Never | Poster |"
      - "| Aim | Perfect | Poster |"
      - "| Mercy | None | Poster |"
      - "| Coats | Long | Training officer |"
      - "| Weaknesses | | Subject's own sworn word only |"
      - "| Stays in room | Yes | Changed to No at 09:00, by opponents |"
      - "Results this year: opponents 412, ship's company 0."
    clues:
      A: "The settings are copied from the poster, Handout 1. The copies let themselves out at nine."
confidant:
  at: tea
  text: "#double# assumes that #matter# must be a fiendish plot, and begs for details. If #pc# plays along, #double# shares the plan without a test."
problems:
  1:
    effect: close
    at: gym
    text: "#regulation# 27 forbids the crew to be in two places at once, and their #communicator.s# believe that they are already aboard. The enemy's training room (#there#) is barred until this is cleared up."
    lift: {do: "Prove that they are themselves", skill: medicine, win: "Confirmed, with some disappointment.", fail: "One #communicator# resigns, and is lost."}
  2:
    effect: clock
    text: "#hq# has seen pictures of the crew in long black coats, and wants them for a recruiting poster. Unless they decline within two scenes, the fitting advances the clock."
    lift: {do: "Decline, in writing, very firmly", skill: command, win: "The tailor is recalled.", fail: "They are billed 100 #money# for the coats."}
  3:
    effect: tax
    at: tea
    text: "Their passenger, who is writing the captain's biography, has found a more interesting captain, and borrowed the boarding tube. Until it is recovered, reaching the warship's wardroom (#there#) advances the clock."
    lift: {do: "Steal it back during the interview", skill: sneak, win: "Nobody notices the originals.", fail: "Someone is taken for a servant, and kicked: hurt."}
  4:
    effect: tax
    at: gym
    text: "The #transporter# has been shown the enemy's posters, and won't handle such dangerous cargo. Until it is reassured, reaching the warship's training room (#there#) means spacesuits, and advances the clock."
    lift: {do: "Erase the posters from its memory", skill: repair, win: "It remembers them as harmless.", fail: "It confiscates a #sidearm#."}
  5:
    effect: clock
    text: "The ship's computer is getting orders in a better version of the captain's voice, and prefers them. Unless it is won back within two scenes, undoing the redecoration advances the clock."
    lift: {do: "Remind it of the good times", skill: charm, win: "It comes back, sheepishly.", fail: "It sulks; their next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard how terrifying they are, and keeps calling to surrender, suspiciously slowly. Unless #rival# is dismissed within two scenes, the ceremony advances the clock."
    lift: {do: "Fire one shot, and miss badly", skill: shoot, win: "#rival# leaves, feeling much better.", fail: "It hits; #rival.possessive# reply hurts someone."}
