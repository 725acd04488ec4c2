premise: 12-2
idea: omnipotent-dork
titles: ["Spare Change", "Figures of Speech", "The Least of These"]
pitch: "Drifters rule the city, and are being very careful what they say."
truth: "Last week a god, #god#, went begging round #capital# to test its kindness, waiting three seconds at each door. Only the dock shelter's was already open. Last night its sixty drifters were rewarded: whatever they say comes true. The government fled. The drifters dread the gift, though their cook, #cook.name#, has cured twelve children. At nine #god# will turn everyone else into pigeons, unless the drifters agree to rule for ever, or the city passes another test."
choice: "Sixty people rule in silence, or twelve cures are undone, or the crew shames a god and is cursed."
question: "Who here helped you when you had nothing?"
prize: "one wish, left over, in a jam jar"
content: [body-horror, illness, children-in-peril]
themes: [weird, unreason, civilians]
roles:
  god:
    name: "Providence"
    tags: [entity]
    about: "a god in a bad disguise"
    voice: "Booms, then remembers to wheeze."
    line: "ALMS. I mean, alms. For a normal poor."
    want: "To teach somebody a lesson"
    secret: "Really was cold, and was hurt that nobody came"
    yields: "Shown that people tried to help"
    aspect: "Loves a Moral"
  cook:
    tags: [local, worker]
    about: "the shelter's cook, now head of state"
    voice: "Checks each sentence before letting it out."
    line: "I am somewhat tired. Not dead tired. Somewhat."
    want: "To chat again"
    secret: "Cured twelve children, and dreads undoing it"
    yields: "Someone else takes the decision"
    aspect: "My Word Is Law"
  nurse:
    tags: [medic, visitor]
    about: "a night nurse"
    line: "I went for a blanket. When I got back there was a scorch mark."
    want: "The children to stay well"
    secret: "Still has the blanket"
    yields: "Asked to be a witness"
    aspect: "Two Minutes Late"
revelations:
  A:
    text: "Whatever the drifters say comes true."
    fallback: "#gown# calls, says “Hold your horses,” and each of them is holding a horse."
    clues:
      scan: "the laws of physics twitch whenever one of the shelter's sixty residents speaks."
      record: "a police report says that a drifter remarked, “Well, I'm blowed,” and was found two miles downwind."
  B:
    text: "A god will punish the city at nine."
    fallback: "The clouds spell out NINE O'CLOCK, YOU INGRATES, and then, smaller, A FRIEND."
    clues:
      scan: "something all-powerful is waiting behind the moon, with a pigeon design and an alarm set for nine."
      record: "a commandment, delivered to every house, says that the unkind will be pigeons from nine."
  C:
    text: "People did try to help the god."
    fallback: "#nurse# calls, still looking for a glowing beggar who vanished while #nurse.they# fetched a blanket."
    clues:
      scan: "street cameras show the glowing beggar leaving each doorstep just before the door opens."
      record: "the night switchboard had forty calls last week about a glowing beggar who might need a doctor."
clock:
  name: "judgement at nine"
  steps:
    - {text: "17:00. A drifter comments on the weather. It rains cats, and then dogs.", optional: true}
    - {text: "18:00. Perches appear on every building, with name plates."}
    - {text: "19:00. Somebody says that time flies, and the town clock leaves.", optional: true}
    - {text: "20:00. Everyone but the drifters starts to bob their heads when walking."}
    - {text: "20:30. The shelter opens for supper. One of the queue is glowing."}
    - {text: "21:00. The citizens become pigeons."}
opening:
  with: [gown, ousted]
  log: {any: "Home, with orders to put things right. The port appears to have gone pear-shaped, literally.", freeport: "Home, hired by #ousted.formal# to put things right. The port appears to have gone pear-shaped, literally."}
  gm: "The drifter, #gown#, adds, “Just drop in,” and the ship falls. #ousted.formal#, the second caller, screams at them to hang up. If they do, the landing hurts someone. If they dictate a rescue for #gown# to say, it works too literally: the next test is hard."
  clues:
    A: "The engines are fine. The ship fell on the word “drop”, and #gown# looks horrified."
scenes:
  cabinet:
    kind: fight
    key: true
    title: "The elephant in the room"
    place: "the cabinet room"
    with: [cook]
    read: "The new cabinet sits in total silence, writing notes. The head of state, in an apron, points apologetically at the elephant that somebody mentioned. It trumpets."
    gm: "#cook# has the god's letter, but daren't speak until the elephant is gone."
    fight: {foe: beast, who: "the elephant", single: true, text: "The elephant charges if ignored. Beaten, it leaves; winning, it crushes a #scanner#, and leaves."}
    approaches:
      - {do: "Address the elephant, frankly", skill: command, win: "Satisfied, it leaves.", fail: "They talk round it; the fight starts."}
      - {do: "Draft a sentence with no second meaning", skill: science, win: "#cook# reads it out, and the elephant goes.", fail: "It goes through the wall, and someone is hurt."}
    cost: "#cook# says, “You're a brick,” and one of them has a corner."
    twist: "#cook# offers a wish from a jam jar. It passes a later test, so literally that someone is hurt."
    move: vision
    aspects: ["Nobody Say Anything", "An Actual Elephant"]
    leads: ["the new head of state sends a note from the cabinet room, reading HELP", "something is trumpeting in the cabinet room, where the drifters' leader is"]
    clues:
      B: "#cook# gave soup to a glowing beggar, who is coming back at nine “to do the others”."
    hosts: {record: "Among the cabinet's notes", scan: "A reading in the room"}
  ward:
    kind: talk
    title: "Right as rain"
    place: "the children's ward"
    with: [nurse]
    read: "Every bed in the children's ward is being jumped on. Crutches have been made into a fort. A night nurse is testing the same blood for the fifth time."
    gm: "#nurse# saw both the beggar and the cure, but won't talk until sure that the twelve children are really well."
    approaches:
      - {do: "Examine the patients", skill: medicine, win: "They are perfect.", fail: "They are perfect, and must be caught first; advance the clock."}
      - {do: "Keep them busy, as a climbing frame", skill: endure, win: "#nurse# finishes, and sits down.", fail: "They are very well indeed; someone is hurt."}
    cost: "A #communicator# is now part of the fort."
    twist: "A child asks whether it will last. Promising makes the finale's resit hard; explaining advances the clock."
    move: humanity
    aspects: ["Twelve Miracles", "A Fort Made of Crutches"]
    leads: ["the children's ward reports that it has run out of illness", "a night nurse calls from the children's ward, about a beggar"]
    clues:
      A: "#cook# came by at dawn and said, “They'll be right as rain.” They were, at once, and slightly damp."
      C: "#nurse# met a glowing beggar last week, and ran for a blanket. The beggar didn't wait."
    hosts: {record: "At the nurses' desk", gossip: "A parent says"}
  pitch:
    kind: hazard
    title: "Holy ground"
    place: "the bank's doorway"
    read: "The doorway of the bank has melted into the shape of someone sitting down. A diamond begging bowl lies beside a stone tablet and a heap of parcels. Small bolts of lightning patrol the step."
    gm: "#god# rested here. The tablet is the god's mark sheet, and the lightning keeps off readers."
    approaches:
      - {do: "Wire the lightning to the railings", skill: repair, win: "It drains away, muttering.", fail: "It prefers the engineer, who is hurt."}
      - {do: "Approach on their knees", skill: bluff, win: "It lets pilgrims by.", fail: "It lets them by, and melts a #sidearm# for insincerity."}
    cost: "They glow faintly until Tuesday."
    twist: "The bowl is worth 5,000 #money#. Taking it costs a finale setback."
    move: toys
    aspects: ["Patrolling Lightning", "A Diamond Bowl"]
    leads: ["the trouble began with a beggar in the bank's doorway, which is still smoking", "the bank calls, unable to get past some lightning and a stone tablet"]
    clues:
      B: "The tablet reads SHELTER, PASS. EVERYONE ELSE, FAIL. PIGEONS AT NINE."
      C: "The parcels are sandwiches and socks, “for the shiny person”. All were left just after the beggar went."
    hosts: {scan: "A reading at the step", record: "In the bank's night log"}
changes:
  shelter:
    add: "A drifter called it a little terror, so it is."
    clues:
      A: "The day book says, “Bed 9 said he could eat a horse. Did. Nobody is to say anything.”"
      B: "A guest has signed the book in fire: “Lovely soup. Back to smite the neighbours”, with today's date, and nine o'clock."
  laundry:
    add: "A drifter told the cabinet to get lost, and it took them all night to find this place."
    clues:
      B: "#ousted# has had a burning letter, giving the city until nine to choose its perches."
      C: "Even #ousted# went down to the glowing beggar with a coin, but stopped to find a photographer."
  ratepayers:
    add: "Its films go back a week."
    clues:
      A: "On film, a drifter looks at the hill and says, “They've got money to burn.” The fire brigade came."
      C: "On film, a glowing beggar rings each bell at four in the morning, counts to three, and storms off. Then doors open."
  stack:
    add: "Each figure of speech from the tower comes true."
    clues:
      A: "#gown# sighs, “It's a zoo up there,” and the tanker reports penguins."
      B: "Behind the moon sits a vast figure in rags, practising a speech that ends, “Pigeons! At nine!”"
  palace:
    add: "Most decrees are apologies."
    clues:
      A: "Decree 4 reads, “The Government regrets saying that walls have ears. Please do not pierce them.”"
      C: "The lost property list has 212 blankets, “brought for a beggar who had gone”."
finale:
  title: "Soup"
  with: [god, cook, nurse, ousted]
  read: "Four hundred people are queuing at the shelter, and the city is watching. Ninth in line is a beggar three metres tall, with a false beard and a halo under the hat. “PAY ME NO ATTENTION,” it says. The cook hands you the ladle."
  gm: "#god# announces the terms; #cook# begs the crew to choose. The drifters may rule for ever (ending 1, no test). The city may resit, feeding this queue without favouring the god, but that cancels the gift and its twelve cures. Or the crew may prove the test unfair, saving everyone, and be cursed."
  approaches:
    - {do: "Get the city serving, all alike", skill: command, half: "Bankers are buttering bread.", win: "#god# gets the same chipped bowl as everyone: ending 2.", fail: "Somebody curtsies."}
    - {do: "Prove that the test was unfair", skill: science, half: "#god# admits to having been cold.", win: "The halo dims: ending 3.", fail: "Whoever spoke starts cooing."}
  head_start: "For the resit, offering #ousted# the credit. For the proof, showing Handout 2, or the blanket that #nurse# fetched."
  setbacks: ["#god# hurls back the soup, and someone is hurt.", "#god# does a hundred sample pigeons: the next test is hard."]
  breaks:
    distraction: "the false beard falls in the soup, and everyone kindly ignores it"
    sympathy: "a child offers #god# a mitten"
    knowhow: "the god's own rules turn out to allow for late entries"
  cost: "One of them keeps a few feathers."
  twist: "One bowl is left. Giving it to #god#, ahead of a real beggar, is a setback."
  move: humanity
  aspects: ["Don't Look at the Halo", "Four Hundred Bowls"]
  leads: ["#cook# sends a note asking for help with supper at the shelter", "a pillar of light is moving toward the shelter, trying to shuffle"]
endings:
  - when: "leaves the drifters enthroned"
    then: "The city is spared, and wonderfully run. Sixty people live in the palace, and never again tell a joke."
    later: "#cook# sends a note, begging to be taken somewhere out of earshot."
    recap: "A god, #god#, rewards sixty drifters by making whatever they say come true, and threatens to turn the rest of #capital# into pigeons. The crew agrees that the drifters shall rule for ever."
    matter: "passage to somewhere out of everybody's earshot"
    kind: peaceful
    hook: plea
    role: cook
    fates: {god: ally}
  - when: "passes the resit"
    then: "The gift is lifted, and the drifters talk all night. The old government comes back. So do twelve children, to the ward."
    later: "#nurse# needs a medicine from a long way off."
    recap: "A god, #god#, gives the drifters of #capital# a gift: whatever they say comes true. They become the government, and cure twelve children. The crew gets the city through the god's second test of kindness."
    matter: "a distant medicine for twelve sick children in #capital#"
    kind: costly
    hook: plea
    role: nurse
    fates: {god: ally, cook: ally}
  - when: "proves the test unfair"
    then: "#god# lifts the gift, and lets the cures stand. From now on everyone at home takes the crew for beggars, their families included."
    later: "#god# has thought of a new test, for them."
    recap: "A god, #god#, tests #capital# by begging, and gives only its drifters a gift: their words come true, and cure twelve children. The crew proves the test unfair, and accepts a curse for saying so."
    matter: "the public proof that a god's test of kindness was unfair"
    kind: costly
    hook: grudge
    role: god
    fates: {god: enemy, cook: ally, nurse: ally}
  - when: "runs out of time"
    then: "The city spends a year as pigeons, fed by the drifters. The crew is spared, to explain."
    later: "#nurse#, restored early, wants to know what went wrong."
    recap: "A god, #god#, goes begging in #capital#, finds only the drifters kind, and means to turn everyone else into pigeons at nine. The crew is still trying to prevent it when nine strikes."
    matter: "the failure to stop #capital# from being turned into pigeons"
    kind: failure
    hook: inquiry
    role: nurse
    fates: {god: enemy}
off_script:
  "have a drifter wish it all away": "The gift has no power over #god#, the judgement or itself. Other wishes work, too literally."
  "shoot at the god": "The shot turns round. Whoever fired is hurt, improvingly."
  "evacuate": "Pigeonhood goes by address, wherever the resident is."
  "call for help": "#hq# was told to take a running jump, and hasn't landed."
handouts:
  banned:
    title: "Landing card"
    kind: notice
    at: opening
    heading: "Visitors! Please do not get the Government to say:"
    body:
      - "- Keep your eyes peeled"
      - "- Give me a hand"
      - "- It cost an arm and a leg"
      - "- Make yourself scarce"
      - "- Well, I never"
      - "Do not startle the Government, tread on its foot or ask it how it feels. The person who was told to pull himself together is recovering."
  letter:
    title: "The god's letter"
    kind: letter
    at: cabinet
    heading: "TO THE KIND ONES"
    body:
      - "YOUR WORD IS NOW LAW. NO NEED TO THANK ME. ONE SPARE WISH ENCLOSED, IN JAM JAR. MY FINDINGS:"
      - "| Door | Knocked | Gave up | Door opened |"
      - "| Baker | 04:00:00 | 04:00:03 | 04:00:40, TOO LATE |"
      - "| Judge | 04:01:00 | 04:01:03 | 04:01:55, TOO LATE |"
      - "| School | 04:02:00 | 04:02:03 | 04:02:20, TOO LATE |"
      - "| Shelter | 04:03:00 | – | ALREADY OPEN |"
    signed: "A POOR BEGGAR (#god#)"
    clues:
      C: "Every door did open. The god waited three seconds at each."
confidant:
  at: cabinet
  text: "#cook# passes a note, asking about #matter#. If #pc# explains without one figure of speech, #cook# is heartened, and the elephant leaves."
problems:
  1:
    effect: tax
    at: cabinet
    text: "A drifter complained about red tape, and it now fills the way to the cabinet room (#there#), citing #regulations#. Until it is cut, going there advances the clock."
    lift: {do: "Hack through it", skill: force, win: "A path.", fail: "It snaps back; someone is hurt."}
  2:
    effect: clock
    text: "A drifter said that their #superior# was breathing down their necks, and it is so. Unless the breathing stops within two scenes, advance the clock."
    lift: {do: "Give a soothing report", skill: bluff, win: "It fades.", fail: "It pants; their next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a poet, is hurrying off to read metaphors to the government. Unless he is stopped within two scenes, the results advance the clock."
    lift: {do: "Ask to hear them first", skill: endure, win: "He goes hoarse.", fail: "Their next test is hard."}
  4:
    effect: close
    at: cabinet
    text: "#gown# told the #transporter# to take its time, and whoever sets off for the cabinet room (#there#) hangs sparkling. Nobody arrives until it is hurried."
    lift: {do: "Word a correction for #gown#", skill: science, win: "They arrive.", fail: "“Step on it”; someone is hurt."}
  5:
    effect: clock
    text: "A drifter called their ship a lemon. Unless the juice is drained from the #core# within two scenes, advance the clock."
    lift: {do: "Drain it", skill: repair, win: "Just a scent remains.", fail: "It squirts; someone is hurt."}
borrows: [race, summonses, free-trial]
