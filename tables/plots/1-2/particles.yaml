premise: 1-2
idea: particles
titles: ["Scarecrow", "Blossom Time", "Boil Wash"]
pitch: "An orchard's guns have pinned down its surveyors, and seem to have a grudge against their coats."
truth: "The orchard's guns are scarecrows, built to shoot blight: tiny motes that live in cloth and paper, and kill plants. The motes arrived a fortnight ago, in straw that the crew packed round the survey's supplies. They have bred in the surveyors' coats, and in the ten years of pressed flowers that #lead.name#, the survey's leader, takes everywhere; those may cure marsh fever. At dawn the motes grew thick enough to wake the guns. The trees, the last of their kind, blossom at dusk, when blight would kill them all. The guns can shred the stray scraps, and have spared the people so far, but at dusk they will flatten the shed, where the albums are. The crew's own clothes are clean. It is now noon."
choice: "Burn ten years' work, lose the last orchard, or take the blight aboard their own ship, for good."
question: "What did you bring from home that you shouldn't have?"
prize: "a bag of pears from the last orchard"
themes: [malfunction, specimen]
roles:
  lead:
    tags: [scientist]
    about: "the survey's leader"
    line: "The specimens leave first."
    want: "To save the pressed flowers"
    secret: "Saw spots on them, and said nothing"
    yields: "Shown what the blight does: then steps aside"
    aspect: "Ten Years in One Shed"
  voice:
    name: "The Scarecrow"
    pronouns: it/its
    tags: [entity]
    about: "the guns' mind"
    voice: "A slow, rustic boom."
    line: "Shoo."
    want: "No blight at blossom"
    secret: "Has been trying to miss the people"
    yields: "Sees the first coat boiled or carried off: then allows more time"
    aspect: "One Job"
  clerk:
    tags: [worker, visitor]
    about: "the survey's storekeeper"
    line: "I signed for it in good faith."
    want: "Not to be blamed"
    secret: "Skipped fumigating the crew's crates"
    yields: "The crew shares the blame: then fetches a barrow"
    aspect: "Keeps the Receipts"
revelations:
  A:
    text: "The guns are shooting at a blight in cloth and paper."
    fallback: "A surveyor's sock blows across the orchard, and is shot eleven times. It is grey with mould, and so is the grass where it lands."
    clues:
      scan: "every shot has hit cloth or paper swarming with tiny motes."
      record: "the survey translates the word on the guns as “pest control”."
  B:
    text: "The crew's own delivery brought it."
    fallback: "The ship's cook calls: the pot plant beside the spare packing straw has turned to slime."
    clues:
      scan: "a trail of blight motes leads back to crates from the #ship#."
      record: "a surveyor notes grey spots on everything packed in the #ship# crates' straw."
  C:
    text: "At blossom, the guns will destroy the shed."
    fallback: "A voice booms from the turrets: “Blossom at dusk. Shed goes then. Shoo.”"
    clues:
      scan: "the guns are loading heavy shells, aimed at the shed and timed to the opening buds."
      record: "the builders' almanac says, “At blossom, burn whatever is still infected.”"
clock:
  name: "blossom"
  steps:
    - {text: "The guns shoot a washing line.", optional: true}
    - {text: "A sapling by the shed turns grey, and slumps."}
    - {text: "The whole orchard begins to smell of honey.", optional: true}
    - {text: "Every gun turns to face the shed."}
    - {text: "The first bud opens. A huge voice gives the shed ten minutes."}
    - {text: "The orchard blossoms, and the guns open fire."}
opening:
  with: [lead, clerk]
  log: "A fortnight ago we delivered supplies to a survey party in an orchard. They now want us to get them out, and mention gunfire."
  inbound_log: "The drifting orchard that we supplied a fortnight ago is back, rather noisily. Its surveyors have engaged us to get them out."
  gm: "#lead#, the survey's leader, radios a plan: throw the specimen albums across, for the crew to catch. #clerk#, the storekeeper, is against it. Do they agree? If so, one album is shot to confetti, and the catcher is hurt. If not, #lead# stops trusting them, and the finale's first test is hard."
  clues:
    A: "The gun goes on shooting the coat after it is dropped. It ignores the bare arm."
scenes:
  crates:
    kind: fight
    key: true
    title: "This way up"
    place: "the supply dump"
    read: "The survey's empty crates stand in a circle of dead grass. Weeding machines are setting fire to them, one by one. The crates bear your own ship's stencil. A weeder lifts the last delivery note."
    gm: "The weeders are burning the source of the blight, and the evidence with it. The crew wants that note."
    fight: {foe: machines, who: "the weeders", text: "The weeders attack anyone who interferes. The note blows clear either way; if the crew loses, advance the clock."}
    approaches:
      - {do: "Snatch it from the fire", skill: endure, win: "Only singed.", fail: "They are taken for weeds; the fight starts."}
      - {do: "Send the weeders to lunch", skill: signals, win: "They trundle off.", fail: "Wrong signal, and the fight starts."}
    cost: "Their gloves have to be burned."
    twist: "#clerk#, in tears, radios a plea to burn the note. Agree, and #clerk# helps later, cancelling one finale setback."
    move: humanity
    aspects: ["Dead Grass", "Our Stencil"]
    leads: ["smoke is rising from the survey's supply dump", "#clerk# radios that the first shots were at the supply dump"]
    clues:
      A: "Under a lens, the straw and paper crawl with motes. Leaves that they touch go grey."
    hosts: {scan: "A sweep from the dump"}
  scarecrow:
    kind: talk
    title: "The Scarecrow"
    place: "the middle of the orchard"
    with: [voice]
    read: "At the orchard's centre stands an iron figure in an iron hat, with cables running to every gun. Its head grinds round. It sniffs each of you in turn."
    gm: "This is the guns' mind. It has few words, and must be made to explain."
    approaches:
      - {do: "Talk gardening", skill: science, win: "It warms to them.", fail: "It explains, and covers slugs too; advance the clock."}
      - {do: "Pose as the owners", skill: bluff, win: "It touches its hat.", fail: "It answers, then sees through them. The finale starts with one setback."}
    cost: "It confiscates a handkerchief."
    twist: "It asks, wistfully, when the owners are coming back. Told gently that they are dead, it slows: cancel one finale setback."
    move: humanity
    aspects: ["Iron Hat", "Few Words"]
    leads: ["the guns' cables all run to the middle of the orchard", "a huge voice is saying “Shoo” from the middle of the orchard"]
    clues:
      A: "“Blight,” it says. “In coats. In books. Not in people. People get in the way.”"
      C: "“Blossom at dusk. Then no more missing.”"
    hosts: {scan: "Through the Scarecrow's eyes"}
  hold:
    kind: hazard
    title: "The rest of the straw"
    place: "the ship's hold"
    aboard: true
    read: "In your own hold, one sealed bale of packing straw is left over. It has swollen like a pillow, and turned grey inside. The wrapping creaks, and a seam starts to go."
    gm: "The crew must get a sample, and put the bale out of the airlock before it bursts."
    approaches:
      - {do: "Draw a sample by needle", skill: medicine, win: "Not a mote escapes.", fail: "A puff escapes. Scrubbing advances the clock."}
      - {do: "Heave it into the lock first", skill: force, win: "Sampled, and gone.", fail: "Sampled and gone, and the heaver is hurt."}
    cost: "The hold's tarpaulins must be burned."
    twist: "A vent starts sucking at the bale. Whoever blocks it is hurt; otherwise scrubbing the ducts advances the clock."
    move: ship
    aspects: ["About to Burst", "A Bargain at the Time"]
    leads: ["the ship reports that something in the hold is swelling", "the trouble followed their delivery, and some packing is still in the hold"]
    clues:
      B: "The bale is full of tree blight. Its twin went round the survey's supplies."
      C: "Pollen makes the motes multiply. To save the trees, the guns must destroy the shed by blossom time."
    hosts: {record: "In the survey's mail, copied to the hold"}
changes:
  tree:
    clues:
      A: "The guns shot #student.possessive# coat off its peg, and have ignored the pyjamas, which are rubber, and have no grey spots."
      C: "The buds up here will open by dusk. As they swell, more guns turn to the shed."
  camp:
    add: "The gun is aiming at the log, not at them."
    clues:
      A: "Every hole is in canvas, cloth or paper, wherever it has grey spots."
      B: "The log dates the spots from the day that the crew's crates were opened."
  turret:
    clues:
      A: "The gunsight shows people as blanks, and their coats as clouds of motes."
      C: "Its next order is “At blossom, level the shed.”"
  hives:
    clues:
      A: "The bees throw out any scrap of the surveyors' cloth, and a gun shoots it."
      B: "The film shows a grey haze spreading from the crew's crates, day by day."
  ring:
    add: "The guns detect a whiff of the same blight in the ship's hold."
    clues:
      B: "The guns first twitched a fortnight ago, as the crew's crates were carried in."
      C: "Heavy shells are moving up to every gun that can see the shed."
finale:
  title: "Wash day"
  with: [lead, clerk, voice]
  read: "The shed holds the surveyors, a copper boiler, a fuse box and two hundred albums of pressed flowers. The leader stands in front of the albums. Outside, something booms, “Last chance. Shoo.”"
  gm: "#voice# spells it out: the coats and albums carry blight, and it fires at full blossom. #clerk# can boil the coats. The albums, #lead.possessive# cure for marsh fever, must burn or go into quarantine aboard the ship. Or an engineer could switch off the guns at the fuse box, and the trees would die."
  approaches:
    - {do: "Boil the coats, and burn the albums", skill: command, half: "The coats are in, and #lead# steps aside.", win: "The last page curls: ending 1.", fail: "#lead# sits on the albums."}
    - {do: "Switch off the guns", skill: repair, half: "Half the ring droops.", win: "Silence: ending 2.", fail: "A shell takes the porch."}
    - {do: "Barrow it all to the ship", skill: agility, half: "Halfway, under a wet sheet.", win: "It is #beamed# up: ending 3.", fail: "A page blows loose."}
  head_start: "For burning, telling #lead# of the dead grass from #scene.crates#. For the guns, having worked out C. For the barrow, admitting to #clerk# that the straw was the crew's fault."
  setbacks: ["The guns take off the roof.", "A breeze gets up, toward the trees."]
  breaks:
    distraction: "the guns all chase one flying hat"
    sympathy: "#lead# smells the blossom, and lets go of an album"
    knowhow: "steam turns out to stun the motes"
  cost: "Everybody's clothes shrink."
  twist: "#lead#, weeping, hides one album in a shirt. Unless a player talks #lead.them# out of it, the next test is hard."
  move: humanity
  aspects: ["Steam and Shellfire", "Two Hundred Albums"]
  leads: ["#lead# radios that the buds are opening, and begs them to come to the shed", "the buds are splitting, and every gun faces the shed"]
endings:
  - when: "burns the albums"
    recap: "The crew finds that an orchard's guns are shooting at a blight, brought by the ship's delivery. The crew boils the surveyors' infected clothes, and burns their pressed flowers, which might have cured a fever."
    then: "The orchard flowers over a row of surveyors in towels. The cure for marsh fever is put back ten years."
    later: "#lead# blames the crew's straw, in print."
    matter: "the infecting and burning of ten years' pressed flowers"
    kind: peaceful
    hook: grudge
    role: lead
    fates: {voice: ally}
  - when: "switches off the guns"
    recap: "The crew finds that guns are guarding the last orchard of its kind from a blight, which infests a survey's albums of medicinal pressed flowers. The crew switches the guns off at the fuse box."
    then: "The albums are saved. The orchard blossoms once, gloriously, and is grey in a week."
    later: "#lead# sends the cure, bearing their name."
    matter: "a bottle of fever cure named after the crew"
    kind: costly
    hook: gift
    role: lead
    fates: {voice: gone, lead: ally}
  - when: "takes the albums aboard"
    recap: "The crew finds that an orchard's guns are shooting at a tree-killing blight, which lives in paper, and infests a survey's albums of medicinal flowers. The crew takes the albums aboard, into quarantine."
    then: "Trees and albums survive. Every letter, book and keepsake aboard is burned, yet the blight never quite leaves. The ship will carry a plague flag in every port."
    later: "#clerk# brings word that farm worlds want the ship banned."
    matter: "the carrying of orchard blight from port to port"
    kind: peaceful
    hook: inquiry
    role: clerk
    fates: {lead: ally}
  - when: "runs out of time"
    recap: "The crew finds that an orchard's guns are shooting at a blight, brought by the ship's delivery, in a shed full of surveyors and pressed flowers. It is still there when the guns' deadline passes."
    then: "Everyone dives clear as the shed explodes. Infected confetti settles on every tree."
    later: "#clerk# sends the crew the bill for one orchard."
    matter: "the price of one blighted orchard"
    kind: failure
    hook: debt
    role: clerk
    fates: {lead: enemy}
off_script:
  "tell the surveyors to strip": "It would work, but the surveyors won't leave #lead#, who won't leave the albums."
  "walk to the shed": "The guns ignore clean clothes. #lead# fears for the albums, and keeps the door barred until the finale."
  "shoot the guns": "The guns are armoured, and answer with a warning shot. Someone is hurt."
  "copy the albums": "The cure is in the petals themselves. Anything that kills the motes ruins them."
  "call for help": "#hq# can send a gardener in a week."
  "leave the albums in space": "Vacuum turns them to powder. They need a warm hold."
handouts:
  rules:
    title: "The orchard gate"
    kind: notice
    at: opening
    heading: "Notice, as translated by the survey"
    body:
      - "Welcome to the last orchard. There were nine hundred."
      - "Visitors will kindly bring in no soil, no cuttings, and nothing that ever grew in a field. Next blossom: today, at dusk."
      - "Our staff are armed for your enjoyment."
  note:
    title: "Delivery note"
    kind: docket
    at: crates
    heading: "From the #ship#, with compliments"
    body:
      - "| Goods | Packed in |"
      - "| Tinned stew, 200 | Foam |"
      - "| Batteries, 40 | Foam |"
      - "| Blotting paper, 12 reams | Straw (ran out of foam) |"
      - "| White coats, 6 | Straw |"
      - "Fumigated on arrival: (blank)."
    clues:
      B: "Straw grew in a field, which Handout 1 forbids. The crew packed the coats and paper in it."
confidant:
  at: crates
  text: "#clerk# radios, guilty, and wants to talk about anything else. If #pc# explains #matter#, #clerk# admits to not fumigating the crates, and will fetch a barrow in the finale."
problems:
  1:
    effect: clock
    text: "#regulation# 12 says that rescuers must wear clean white coats, and the ship keeps sending more down. Unless excused within two scenes, the crew must sign for sixty: advance the clock."
    lift: {do: "Certify an allergy to starch", skill: medicine, win: "Excused coats.", fail: "The test rash is real; someone is hurt."}
  2:
    effect: tax
    at: crates
    text: "An auditor at #hq# wants the deposit back on the survey's crates. Until she is satisfied, going to the supply dump (#there#) means reading her every serial number, which advances the clock."
    lift: {do: "Declare them lost to enemy action", skill: command, win: "She has a box for that.", fail: "She docks them 50 #money#."}
  3:
    effect: close
    at: crates
    text: "Their passenger, a painter, has set up his easel in the only gate to the supply dump (#there#), to catch the buds. Nobody passes until he has finished."
    lift: {do: "Hold a pose for the foreground", skill: endure, win: "He packs up, content.", fail: "Cramp; their next test is hard."}
  4:
    effect: clock
    text: "The #transporter# has hay fever: pollen in the filter makes it sneeze their kit across the orchard. Unless it is cleaned within two scenes, collecting everything advances the clock."
    lift: {do: "Talk someone through changing the filter", skill: repair, win: "Bless it.", fail: "A #scanner# lands in the pond, for good."}
  5:
    effect: tax
    at: crates
    text: "The ship's laundry has shrunk everything that they are wearing. Until the seams are let out, they can take only very small steps, and reaching the supply dump (#there#) advances the clock."
    lift: {do: "Flex until something gives", skill: force, win: "Draughty, but mobile.", fail: "What gives is a muscle; someone is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# wants the survey's supply contract, and is jamming the shed's radio with advertisements. Unless #rival# is silenced within two scenes, shouting across the lawn advances the clock."
    lift: {do: "Drown out the jingle", skill: signals, win: "#rival# goes off the air.", fail: "Everyone hums it; the next test is hard."}
