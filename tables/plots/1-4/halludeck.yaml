premise: 1-4
idea: halludeck
titles: ["Period Features", "A Load-Bearing Miracle", "Pillars of the Community"]
pitch: "The crew's ship has been found in ancient rock, and two thousand pilgrims are coming to worship it."
truth: "The fossil is a fake. The quarry was bankrupt, so #mayor.name#, the mayor, stole a #holodeck# projector and made a solid image from the crew's old repair drawings, to attract visitors. It worked: #guru.name# has founded a faith on it, and two thousand pilgrims land tonight. To pay for the power, the town sold the cavern's stone pillars, so the image now holds up the roof. #tech.name#, the electrician, knows that the projector works harder for each person looking. A crowd will burn it out. The mayor won't listen."
choice: "Expose the fraud and ruin a town, be its false prophets for life, or bend their ship for good as a roof prop."
question: "What does your home town tell visitors that isn't true?"
prize: "a collection plate, heaped"
content: [confinement, death]
themes: [secrets, civilians]
roles:
  mayor:
    tags: [authority, local]
    about: "the mayor"
    line: "We were as surprised as anyone."
    want: "One good season"
    secret: "Without the takings, the school closes"
    yields: "Promised help for the school; then clears the shaft for their ship"
    aspect: "Sold the Pillars"
  tech:
    tags: [worker, local]
    about: "the quarry's electrician"
    line: "Could you not all look at it at once?"
    want: "Everyone out"
    secret: "Drew the fossil, and fears prison"
    yields: "Promised no prison; then dims the fossil on cue"
    aspect: "Smells of Burnt Fuses"
  guru:
    tags: [diplomat, visitor]
    about: "leader of the pilgrims"
    voice: "Gentle, and writes everything down."
    line: "Could you say that again, for the book?"
    want: "Proof that nothing is ever lost"
    secret: "Has doubts"
    yields: "Warned privately; then backs the truth in the finale"
    aspect: "Needs It to Be True"
revelations:
  A:
    text: "The fossil is a projection."
    fallback: "The town's lights dip, and for a moment the fossil is a green wire outline."
    clues:
      scan: "the fossil's stone is only skin deep, and flickers sixty times a second."
      record: "a note reports a #holodeck# projector stolen, the week that the mayor borrowed the crew's repair drawings."
  B:
    text: "It is all that holds up the roof."
    fallback: "The fossil blinks. The whole asteroid groans, and the cavern's roof drops a hand's breadth."
    clues:
      scan: "the cavern's pillars are gone, and its whole roof is resting on the fossil."
      record: "an invoice shows the cavern's twelve pillars sold last month, to pay for electricity."
  C:
    text: "A crowd looking at it will burn it out."
    fallback: "#tech# radios, begging them to ask the pilgrims to keep their eyes shut."
    clues:
      scan: "the fossil runs hotter with each person who looks at it."
      record: "a memo from #tech# says, “A big crowd looking will blow it.” It is stamped IGNORED."
clock:
  name: "the pilgrims"
  steps:
    - {text: "Stalls open, selling little dented doors.", optional: true}
    - {text: "The first fifty pilgrims arrive, and every light in town dims."}
    - {text: "Grit patters on everyone's shoulders.", optional: true}
    - {text: "The main fleet of pilgrims docks, singing."}
    - {text: "Two thousand people file into the cavern, and look up."}
    - {text: "The fossil goes out."}
opening:
  with: [mayor, tech, guru]
  log: {any: "The quarry town of #pit#, where we once had a door looked at, claims to have found us in a rock. We are ordered to say whether it has.", freeport: "The quarry town of #pit#, where we once had a door looked at, claims to have found us in a rock. Our insurers will pay to know whether it has."}
  inbound_log: "A wandering quarry, where we once had a door looked at, claims to have found us in a rock, and is bringing it over. Our job is to say whether it has."
  gm: "#guru#, who leads the pilgrims due tonight, kneels. #tech#, the electrician, looks ill. #mayor#, the mayor, offers 500 #money# to declare the fossil genuine. Accept, and they are paid now, but lose any free pass at telling the truth. Refuse, and #tech# trusts them, and gives in, but the town sulks: their next test is hard."
  clues:
    A: "The fossil lacks everything that the crew has added since their repairs here last year."
scenes:
  booth:
    kind: fight
    key: true
    title: "Behind the scenes"
    place: "the generator shed"
    with: [tech]
    read: "Every cable in town runs to one shed. Inside, the electrician is pouring ice over something that hums. Stone figures in your #uniform.s# step out of the wall, with your faces, roughly."
    gm: "The projector's burglar alarm makes guards out of whatever it is showing. #tech# can't call them off, but has the manual."
    fight: {foe: mineral, who: "the stone officers", text: "The stone officers attack anyone who nears the projector. Losers are thrown out, with the manual; advance the clock."}
    approaches:
      - {do: "Pull rank on them", skill: command, win: "They salute, and crumble.", fail: "They outrank the speaker; the fight starts."}
      - {do: "Pass for one of them", skill: sneak, win: "Nobody counts.", fail: "Too good a likeness; the fight starts."}
    cost: "The town now knows that they know."
    twist: "#tech# offers, in tears, to take all the blame. Accept, and #tech# goes to prison, whatever the ending."
    move: humanity
    aspects: ["Melting Ice", "Poor Likenesses"]
    leads: ["the ship finds all the town's power going to one shed", "the electrician has sent out for more ice, to the generator shed"]
    clues:
      A: "The humming thing is a #holodeck# projector, running a program called FOSSIL."
    hosts: {record: "Pinned up in the shed", scan: "On the projector's monitor"}
  stumps:
    kind: hazard
    title: "Twelve round tables"
    place: "the back of the cavern"
    read: "At the back of the cavern is a café with twelve huge round tables, each growing out of the floor. The ceiling has twelve matching marks. A crack runs between two of them, and lets go."
    gm: "A slab is coming down on the waitress. Afterwards the crew can see why."
    approaches:
      - {do: "Pull her clear", skill: agility, win: "Tray and all.", fail: "She is safe, and the rescuer is hurt."}
      - {do: "Spot where it will land", skill: notice, win: "She steps left.", fail: "Everyone is dug out unhurt; advance the clock."}
    cost: "The waitress tells everyone that it was a miracle."
    twist: "A second slab falls. Someone is hurt, unless they abandon a #scanner# to it."
    move: hurt
    aspects: ["Falling Slabs", "Teas"]
    leads: ["the ship hears rock cracking at the back of the cavern", "a waitress radios that there is gravel in the sugar again"]
    clues:
      B: "The tables are the stumps of pillars. The roof now touches nothing but the fossil."
      C: "The slab fell just as a tour party turned to look at the fossil, which dimmed."
    hosts: {scan: "A sweep of the cavern"}
  school:
    kind: talk
    title: "Rehearsal"
    place: "the school"
    read: "The town's nine children are rehearsing. “We were playing,” they chant, “when we found it by accident.” Their teacher sees you, and stands in front of the blackboard."
    gm: "The whole town has learned its lines. The crew must get someone to drop them."
    approaches:
      - {do: "Pretend that the mayor has confessed", skill: bluff, win: "Everyone talks at once.", fail: "The children talk, but the teacher warns the mayor. The finale starts with one setback."}
      - {do: "See to the children's coughs", skill: medicine, win: "The teacher gives way.", fail: "It takes all nine; advance the clock."}
    cost: "They see the school's closure notice."
    twist: "A child asks if lying is all right when it's for everybody. Yes makes the finale's truth-telling hard; no brings tears, and advances the clock."
    move: humanity
    aspects: ["Word Perfect", "Nine Desks"]
    leads: ["the children who found the fossil are at the school", "every local tells the story in the same words, learned at the school"]
    clues:
      A: "The children helped to colour the fossil in, on a computer."
      C: "The blackboard says, “Take turns to look. Too many eyes make it go bang.”"
    hosts: {record: "On the teacher's desk"}
changes:
  bridge:
    clues:
      A: "Inside a stone locker are the words NOT TO SCALE."
      B: "The hull above is bowing, under the whole weight of the cavern's roof."
  pub:
    clues:
      A: "#hand# ate lunch on that very spot in the spring, and there was no ship."
      B: "“Twelve pillars we had,” says #hand#. “I don't go in there now.”"
  face:
    add: "Nobody has dared cancel it, for fear of explaining why."
    clues:
      B: "The gear shows a million tonnes of roof, with one support: the fossil."
      C: "The fossil goes soft at every guided tour, and softer for big ones."
  office:
    clues:
      A: "The crew's repair drawings are filed under Attractions."
      C: "The fuse bills rise with the visitor numbers. #tech# has written “2,000 = BANG”."
  sounding:
    clues:
      A: "From this close, the fossil is made of very small triangles."
      B: "It is wedged between floor and roof, and no other pillar is left."
finale:
  title: "The sermon"
  with: [mayor, tech, guru]
  read: "Two thousand pilgrims gaze at the stone ship. It flickers, and they sigh with joy. Dust sifts from the roof. Their leader hands you a microphone, and the whole cavern kneels."
  gm: "#tech# whispers it all: the fossil is an image, it holds up the roof, and all these eyes have already burnt it past saving. A panic would jam the one stairway. The crew can lead everyone out as prophets, tell the truth calmly, or fly the real ship in as a prop, which alone saves the cavern."
  approaches:
    - {do: "Preach them out of the door", skill: bluff, half: "Every eye closes in prayer.", win: "They process outside: ending 1.", fail: "They press closer."}
    - {do: "Tell the truth, and keep order", skill: command, half: "#guru# stands, and repeats it.", win: "Out, row by row: ending 2.", fail: "They take it as a parable."}
    - {do: "Fly the ship under the roof", skill: pilot, half: "She is down the main shaft.", win: "She takes the weight: ending 3.", fail: "Everyone stares harder."}
  head_start: "For preaching, #tech# giving in. For the truth, warning #guru# first, unless they took the bribe. For the ship, #mayor# giving in."
  setbacks: ["The fossil's stern vanishes, and falling rock hurts an officer.", "The back rows climb on chairs for a better look: the next test is hard."]
  breaks:
    distraction: "two thousand people look the other way, and the fossil steadies"
    sympathy: "#mayor# relents, and throws open every door and shaft"
    knowhow: "turning off the fossil's colour will buy another minute"
  cost: "Something that they said by accident becomes a commandment."
  twist: "A widower asks whether this means that his wife is still somewhere. Yes makes truth-telling hard; no makes preaching hard."
  move: humanity
  aspects: ["Four Thousand Eyes", "One Exit"]
  leads: ["#guru# calls them to the cavern, to address the pilgrims", "#tech# says that the mayor is opening the cavern doors"]
endings:
  - when: "preaches"
    recap: "The crew finds that a quarry town's holy fossil of the ship is a failing projection, and all that holds up a cavern's roof. Posing as prophets, the officers preach two thousand pilgrims outside."
    then: "The projector dies, and the roof falls on an empty cavern, as foretold. The town thrives on the lie. Pilgrims give up jobs and medicine over the crew's chance remarks, and no denial will ever be believed."
    later: "#guru# claims berths for followers who sold their homes."
    matter: "berths aboard for pilgrims who have sold their homes"
    kind: peaceful
    hook: claim
    role: guru
    fates: {mayor: ally, guru: ally}
  - when: "tells the truth"
    recap: "The crew finds that the fossil of its ship, which draws pilgrims to the bankrupt town of #pit#, is a failing projection that holds up a cavern's roof. The crew calmly tells the crowd so."
    then: "Everyone gets out, undeceived, and asks for a refund. The cavern falls, and #pit# is abandoned."
    later: "#mayor# is out on bail, and blames them."
    matter: "the exposure of the fake fossil that kept #pit# alive"
    kind: peaceful
    hook: grudge
    role: mayor
    fates: {tech: ally, mayor: enemy}
  - when: "props the roof"
    recap: "The crew finds that a quarry town's fossil of the ship is a failing projection, which holds a cavern's roof over two thousand pilgrims. The crew flies the real ship in, as a prop."
    then: "The cavern stands, and the town earns an honest living from the rescue. New pillars free the ship in a month. Her keel is bent, and she never flies straight again."
    later: "#mayor# claims her as a listed building."
    matter: "the crew's ship as a listed building of #pit#"
    kind: costly
    hook: claim
    role: mayor
    fates: {tech: ally}
  - when: "runs out of time"
    recap: "The crew finds that a quarry town's fossil of the ship is a failing projection, and all that holds up a cavern's roof. Two thousand pilgrims are still inside when the image dies."
    then: "The roof comes down on the back rows. The digging takes nine days, and not everyone is found."
    later: "#guru# asks the inquiry when the crew knew."
    matter: "the failure to warn the pilgrims under the roof at #pit#"
    kind: failure
    hook: inquiry
    role: guru
    fates: {mayor: gone}
off_script:
  "switch it off": "#tech# throws #tech.themself# across the switch, and points at the roof."
  "shut the pilgrims out": "They have been told to expect a test of faith, and have brought crowbars."
  "put out the lights": "The fossil glows in the dark. Everyone looks harder."
  "lend it more power": "Power is what burns it out. Advance the clock."
  "shoot the fossil": "It heals, the lights dim, and the clock advances."
  "scan it": "A quick scan says old stone, as it was meant to. Careful ones give the clues."
  "call for help": "#hq# asks whether the older ship has a claim to the name."
handouts:
  flyer:
    title: "Pilgrims' flyer"
    kind: notice
    at: opening
    heading: "Come to #pit#, and see the Ship Eternal"
    body:
      - "She was, and is, and is in a rock!"
      - "Tonight only: all 2,000 pilgrims admitted together. Our cavern has recently been opened up, for an uninterrupted view."
      - "Ask about our range of handsome stone columns, now sold out."
  manual:
    title: "Page from a manual"
    kind: note
    at: booth
    heading: "Caring for your projector"
    body:
      - "Your projector draws a separate picture for every viewer."
      - "| Viewers | Runs for |"
      - "| 2 | Years |"
      - "| 20 | Weeks |"
      - "| 200 | Hours |"
      - "| 2,000 | Minutes |"
      - "Images feel solid, but must not be used as ladders, jacks or architecture. If stolen, please return."
    clues:
      C: "Handout 1 admits 2,000 viewers at once. By this table, the projector will last only minutes."
confidant:
  at: booth
  text: "#tech#, who badly needs to confide in someone, asks about #matter#. If #pc# confides first, #tech# explains all about the roof (B)."
problems:
  1:
    effect: clock
    text: "#regulation# 31 forbids being worshipped without a permit, and each #communicator# logs every bow as an offence. Unless they stop the count within two scenes, the forms advance the clock."
    lift: {do: "Diagnose the bowing as bad backs", skill: medicine, win: "The offences are struck out.", fail: "Fined 50 #money#, for healing the sick."}
  2:
    effect: clock
    text: "An accountant at #hq# has noticed that they now have two ships, and wants the stone one inventoried, spoon by spoon. Unless put off within two scenes, the counting advances the clock."
    lift: {do: "Spot why it isn't on the books", skill: notice, win: "Over-age vessels are exempt.", fail: "They are billed 50 #money# for its mooring."}
  3:
    effect: tax
    at: booth
    text: "Their passengers have converted, and follow them everywhere on their knees. Until the procession is shaken off, going to the generator shed (#there#) is done at its pace: advance the clock."
    lift: {do: "Slip away during a hymn", skill: sneak, win: "The faithful follow a dustcart.", fail: "Someone's boots are taken as relics; their next test is hard."}
  4:
    effect: close
    at: booth
    text: "The #transporter# thinks that the town's back streets look rough, and keeps rescuing them, even when switched off. Until it is calmed, nobody gets as far as the generator shed (#there#)."
    lift: {do: "Send it an all-clear", skill: signals, win: "It lets them wander.", fail: "It fetches one officer upside down, and hurt."}
  5:
    effect: clock
    text: "Souvenir hunters are unscrewing the real ship, starting with the air plant's handles. Unless the hull is cleared within two scenes, buying the bits back from stalls advances the clock."
    lift: {do: "Run a mild current through the hull", skill: repair, win: "They drop off, feeling blessed.", fail: "They cling on, and get the galley door."}
  6:
    effect: tax
    at: booth
    text: "#rival.formal# of the #rival_ship# is preaching in the street that they are false gods. Until #rival# is shouted down, crossing town to the generator shed (#there#) advances the clock."
    lift: {do: "Outlast the sermon, loudly", skill: endure, win: "#rival# goes hoarse.", fail: "Someone is hurt by a thrown souvenir."}
borrows: [pilgrims]
