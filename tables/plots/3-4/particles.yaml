premise: 3-4
idea: particles
titles: ["By Popular Demand", "As Expected", "Word of Mouth"]
pitch: "A town's new god has been generous all week. Since last night's sermon, it has started to frown."
truth: "The figure at #rafts# is a bloom of motes: mindless plankton, which take whatever shape most people nearby expect. On Monday a child's story made the town expect a kind giant. The motes make their gifts from the nearest material, the rafts' floats, so the town is sinking. One gift is a new heart for that child, #child.name#. Last night #preacher.name#, the lay preacher, said that such luck must be paid for, and that judgement would come at this evening's bell. Now the town expects it, and the figure is growing a hammer."
choice: "Dispersing the motes destroys every gift, including a child's heart. Keeping them means lying to the town for ever, or trusting its nerves."
question: "What did everyone at home expect you to become?"
prize: "a jar of motes, which holds whatever you think it does"
content: [children-in-peril]
themes: [unreason, weird]
roles:
  preacher:
    tags: [authority, local]
    about: "the lay preacher"
    voice: "Hoarse, gentle and sure of the worst."
    line: "Nobody gets a piano for nothing."
    want: "To be punished, and have it over"
    secret: "Asked for a rival's boat to sink, and it did"
    yields: "Forgiven for the boat"
    aspect: "Waiting for the Bill"
  child:
    tags: [local]
    about: "a storyteller, aged eight"
    voice: "Matter-of-fact, and newly able to run."
    line: "He didn't have a hammer when I made him up."
    want: "The giant to be nice again"
    secret: "Thinks that it is all #child.their# fault"
    yields: "Asked what happens next"
    aspect: "A Heart Made on Wednesday"
  doctor:
    title: "Doctor"
    tags: [scientist, visitor]
    about: "a visiting marine biologist"
    line: "It's plankton. I keep saying that it's plankton."
    want: "To disperse it, with one sonic pulse"
    secret: "Would rather not think about the child's heart"
    yields: "Made to listen to that heart"
    aspect: "Nobody Listens to Biologists"
revelations:
  A:
    text: "It is mindless, and does what people expect."
    fallback: "Somebody shouts, “It's going to sneeze!” The crowd looks up, and it does."
    clues:
      scan: "the figure is a cloud of plankton, with no brain, and moves just after the crowd's brainwaves do."
      record: "the figure had no beard until somebody painted it with one."
  B:
    text: "The gifts are made from the rafts' floats."
    fallback: "Somebody is given a wardrobe, and the street beside the crew sinks by a wardrobe's worth."
    clues:
      scan: "the floats under the town have lost exactly the weight of all the gifts."
      record: "the town has sat lower in the water after every miracle."
  C:
    text: "The sermon made them expect judgement at the bell."
    fallback: "The loudspeakers repeat last night's sermon. At the word “hammer”, the hammer gets bigger."
    clues:
      scan: "the figure began to darken at eight last night, ten minutes into the sermon."
      record: "since last night's sermon, nine people in ten have cancelled everything after the evening bell."
clock:
  name: "the evening bell"
  steps:
    - {text: "The figure's eyes turn red.", optional: true}
    - {text: "People start confessing over the loudspeakers. The hammer grows."}
    - {text: "A street goes under to the ankles.", optional: true}
    - {text: "#doctor# calls. A pulse from their ship could soon disperse the figure."}
    - {text: "The town kneels on the quay. The hammer goes up."}
    - {text: "The bell rings."}
opening:
  with: [doctor, child]
  log: "On Wednesday #rafts# told everyone that it had a god, and was very happy. This morning it returned its library books. We are to find out why."
  inbound_log: "On Wednesday a wandering fishing colony announced a god. This morning it asked whether anyone would take its cats. We are to find out why."
  gm: "It scowls, and holds a small hammer. #doctor#, a biologist, and #child#, aged eight, ask them to tell the crowd that it is harmless. If they do, the scowl eases, and they are mobbed; advance the clock. If not, it thunders: the next test is hard."
  clues:
    A: "It turned only after the crowd had turned to look at the crew."
scenes:
  chapel:
    kind: fight
    key: true
    title: "Things with wings"
    place: "the chapel"
    with: [preacher]
    read: "The chapel's outside wall has a mural of the Last Day, with things in it that have too many beaks. By the door, the water glitters, and the things climb out."
    gm: "The congregation expects demons, so there are some. The crew must get past them to question #preacher#, inside."
    fight: {foe: energy, who: "the beaked things", text: "The beaked things attack whoever looks frightened. Win or lose, they then fall into wet glitter."}
    approaches:
      - {do: "Stroll through, visibly bored", skill: bluff, win: "They wilt.", fail: "Somebody flinches, and the fight starts."}
      - {do: "Get the congregation singing", skill: command, win: "They turn into ducks.", fail: "Large ducks. One officer is hurt."}
    cost: "The town now expects great things of the crew."
    twist: "The water shows the town in splinters, as everyone pictures it. Unless an officer laughs aloud, the next test is hard."
    move: vision
    aspects: ["Too Many Beaks", "Up All Night"]
    leads: ["the figure's mood changed during last night's service at the chapel", "a call from the chapel reports demons, exactly as predicted"]
    clues:
      A: "The things have no backs, because the mural doesn't show any."
    hosts: {record: "On the lectern", gossip: "#preacher# says"}
  school:
    kind: talk
    title: "The author"
    place: "the school raft"
    with: [child]
    read: "The school raft is down at one corner, and the sea is coming in among the desks. A child is sitting on top of the cupboard, rubbing out a drawing as hard as possible. The cupboard starts to float."
    gm: "#child# invented the giant, and is trying to unmake it. The crew must get #child# out before the room floods."
    approaches:
      - {do: "Wade in", skill: endure, win: "#child# rides out, talking.", fail: "The floor gives. #child# is safe, and the wader is hurt."}
      - {do: "Ask to hear the story", skill: charm, win: "#child# paddles over.", fail: "It is a long story; advance the clock."}
    cost: "#child# draws the crew, and their noses change slightly."
    twist: "#child# asks whether the new heart is real. Any doubt makes it falter: advance the clock while they reassure #child#."
    move: humanity
    aspects: ["Down at One Corner", "Nearly Rubbed Out"]
    leads: ["a story pinned up at the school describes the figure, and is dated Monday", "the school raft is sinking, with one life sign aboard"]
    clues:
      A: "The drawing is dated Monday. The figure has the same six fingers."
      B: "The school's floats vanished on the day that every pupil asked for a bicycle."
    hosts: {record: "On the classroom wall", gossip: "#child# says"}
  lab:
    kind: search
    title: "The sample"
    place: "the biologist's boat"
    with: [doctor]
    read: "The biologist has a bucket of the harbour under a lid, with a brick on it. “Whatever you do,” says the biologist, “don't think of a snake.” The brick begins to move."
    gm: "The crew wants to test the sample. It becomes whatever they are all thinking of; ask them."
    approaches:
      - {do: "Run a blind trial", skill: science, win: "It becomes a neat graph.", fail: "It becomes the snake, and one is hurt."}
      - {do: "Think hard of nothing", skill: endure, win: "It lies there, glittering.", fail: "It becomes somebody's mother, with remarks. The next test is hard."}
    cost: "Everyone now knows what the captain was thinking of."
    twist: "It becomes something that one officer lost long ago. It melts in a minute, and that officer's next test is hard."
    move: vision
    aspects: ["Don't Think of It", "A Brick on the Lid"]
    leads: ["#doctor# has a piece of the figure in a bucket, on the research boat", "#doctor# calls, needing some calm people for an experiment"]
    clues:
      B: "It makes things by eating the bucket. #doctor# says that the big one is eating the town's floats."
      C: "A tape of last night's sermon, played to the crew, turns it into a little hammer."
    hosts: {scan: "Under the microscope", record: "In the biologist's notes"}
changes:
  queue:
    add: "Many are queueing to give things back."
    clues:
      A: "People get what their neighbours expect them to get, whatever they ask for."
      C: "Everyone can quote #preacher#: “At the evening bell, the hammer.” It had no hammer before that."
  under:
    clues:
      A: "Below the waterline, where nobody looks, the figure frays into plankton."
      B: "The floats are eaten to lace. One has a piano-shaped hole."
  loft:
    clues:
      B: "Every gift, even the hams, has a core of cork and tar."
      C: "Since last night's sermon, most entries are apologies, marked “before the bell”."
  fish:
    clues:
      A: "The fish grows whenever the angler tells the story, and has no insides."
      B: "The harbour log has the town sinking by ten centimetres a day, since the gifts began."
  halo:
    clues:
      A: "The head is hollow, and has no back. Nobody has ever imagined it from behind."
      C: "The hammer is engraved with a line from last night's sermon, and the time of the evening bell."
finale:
  title: "Judgement"
  with: [preacher, child, doctor]
  read: "The whole town is kneeling on the quay. Above it hangs a hammer the size of a church. The preacher has hold of the bell rope. A whisper goes along the rows, and the hammer twitches with it."
  gm: "#doctor# explains whatever they have missed. One pulse from the ship would melt the figure and its gifts, leaving #child# on a heart machine for life (ending 3, no test). Or the crew can change what the crowd expects: with a rumour that must be kept up for ever, or with the truth, which will make neighbours fear each other's thoughts."
  approaches:
    - {do: "Spread a rumour of mercy", skill: bluff, half: "The back rows hear that the hammer is for mending.", win: "It kneels, and mends the rafts: ending 1.", fail: "By the front row, it has become two hammers."}
    - {do: "Tell them what it is, and hold them steady", skill: command, half: "They try thinking of it smaller, and it is.", win: "It sinks into the sea: ending 2.", fail: "Everyone tries not to think of something."}
  head_start: "For the rumour, having #child#, or a forgiven #preacher#, start it. For the truth, giving a demonstration, or winning #doctor# over."
  setbacks: ["Somebody screams, and the figure takes a step.", "#preacher# cries, “Take me first!”, and everybody expects it to."]
  breaks:
    distraction: "for a moment nobody is expecting anything"
    sympathy: "a neighbour forgives #preacher#, aloud, and the hammer shrinks"
    knowhow: "they spot the one gossip whom everybody believes"
  cost: "The figure briefly has the captain's face, and people remember."
  twist: "#child# says, “You can do the pulse. I don't mind.” If the crew refuses aloud, the crowd softens: that earns one pass."
  move: humanity
  aspects: ["Whatever They Expect", "A Whisper Along the Rows"]
  leads: ["#preacher# wants the town on the quay, to be judged", "#doctor# reports that the hammer is moving, over the quay"]
endings:
  - when: "spreads the rumour"
    then: "The pianos go back into the floats. The heart remains. So does the god, and #preacher# must keep the town cheerful, by any lie, for life."
    later: "#preacher# has run out of good news, and needs some made."
    recap: "The god of #rafts# is plankton that does whatever people expect, turning raft floats into pianos and a child's new heart. When #preacher#, the preacher, foretells doom, the crew spreads a rumour of mercy."
    matter: "a fresh supply of good news for #rafts#"
    kind: peaceful
    hook: debt
    role: preacher
    fates: {preacher: ally, child: ally}
  - when: "tells the truth"
    then: "They mend the floats, and keep the heart. Now everyone knows that a neighbour's fears can kill. The gloomy are asked to leave, #preacher# first."
    later: "#doctor# begs them to take off the next boatload."
    recap: "The god of #rafts# is plankton that does whatever people expect, turning raft floats into gifts, including a child's heart. When #preacher#, the preacher, foretells doom, the crew tells the town the truth."
    matter: "passage for a boatload of gloomy exiles from #rafts#"
    kind: peaceful
    hook: plea
    role: doctor
    fates: {preacher: gone, doctor: ally}
  - when: "fires the pulse"
    then: "Figure and pianos run into the sea, and the town may safely think what it likes. #child# wakes attached to a trolley, and never runs again."
    later: "#doctor# has heard of a heart, a long way off, and owes the child one."
    recap: "The giant figure threatening #rafts# is plankton that does whatever people expect. It has made pianos, and a new heart for #child#, aged eight. The crew disperses it with a sonic pulse."
    matter: "help in fetching a new heart for young #child#"
    kind: costly
    hook: plea
    role: doctor
    fates: {preacher: enemy}
  - when: "hears the bell"
    then: "The hammer falls, and the town goes to matchwood. Everyone expected to be left clinging to wreckage, and is."
    later: "#preacher# now has a following, and names the crew as the cause."
    recap: "The giant over #rafts# is plankton that does whatever people expect, and a sermon has made them expect judgement, by hammer, at the evening bell. The crew can't change their minds before it rings."
    matter: "the meddling that brought the hammer down on #rafts#"
    kind: failure
    hook: grudge
    role: preacher
    fates: {preacher: enemy}
off_script:
  "shoot it": "The crowd expects that to make it angry. The finale starts with one setback."
  "steal the bell": "Everybody expects to hear it, so the motes provide one."
  "fire the pulse at once": "It takes until evening to tune, and would melt #child.possessive# new heart."
  "call for help": "#hq# could lift the town off in a week. No ordinary spare heart will suit #child#."
handouts:
  story:
    title: "A school story"
    kind: note
    at: opening
    heading: "The Kind Giant, by #child#, aged 8 (read out at Monday's concert)"
    body:
      - "Once there was a giant who was all shiny. He stood in the harbour and gave everybody what they wanted. He was never cross. He gave one person a heart that worked."
      - "He is coming tomorrow. It is TRUE."
      - "Teacher's note: You had us all believing it!"
  sermon:
    title: "Sermon notes"
    kind: note
    at: chapel
    heading: "Thursday, 7.50 p.m."
    body:
      - "- Have we deserved this? (No.)"
      - "- He smiles now. But He will FROWN."
      - "- His eyes shall be as coals."
      - "- He shall take up a sword. (Crossed out.) A hammer. More nautical."
      - "- When? Say tomorrow, at the evening bell, so that they have time to tidy."
      - "- Notices. Jumble sale cancelled."
    signed: "#preacher#"
    clues:
      C: "The preacher invented the frown, the hammer and the hour. The figure copied them afterwards."
confidant:
  at: chapel
  text: "#preacher# asks whether #matter# is a punishment for something. If #pc# argues that it isn't, #preacher# confesses to the sunken boat, and will help."
problems:
  1:
    effect: close
    at: chapel
    text: "#directive# forbids disturbing a religion in its first week, and their #communicator.s# sound an alarm if they near the chapel (#there#). They can't go until it is reclassified."
    lift: {do: "Show that it is an old religion", skill: science, win: "It has a jumble sale; it qualifies.", fail: "The alarm deafens one officer, who is hurt."}
  2:
    effect: clock
    text: "A press officer at #hq# is broadcasting to the town that there is No Cause for Alarm, every ten minutes. Unless this is stopped within two scenes, the panic advances the clock."
    lift: {do: "Jam the reassurance", skill: signals, win: "Everyone feels much better.", fail: "Only “Alarm” gets through; the next test is hard."}
  3:
    effect: tax
    at: chapel
    text: "Their passenger, a horror novelist, is giving a reading on the only gangway to the chapel (#there#), and the water is getting tentacles. Until she stops, the detour advances the clock."
    lift: {do: "Heckle her with the ending", skill: bluff, win: "The audience drifts off.", fail: "A tentacle objects; the heckler is hurt."}
  4:
    effect: clock
    text: "The townsfolk are sending their cats to safety on the #transporter#, and it has a backlog of ninety. Unless they are sorted out within two scenes, cats reach the bridge: advance the clock."
    lift: {do: "Direct the round-up by radio", skill: command, win: "Ninety cats, in one hold.", fail: "One arrives in an officer's collar, hurting them."}
  5:
    effect: tax
    at: chapel
    text: "Somebody remarked that the crew's boat didn't look very watertight, and word has got round. Until it stops leaking, crossing to the chapel (#there#) means bailing, and advances the clock."
    lift: {do: "Patch it, loudly and confidently", skill: repair, win: "The onlookers approve; the leak stops.", fail: "A #sidearm# goes through the hole."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is selling the town places in a lifeboat that doesn't exist. Unless the stall is closed within two scenes, the crush advances the clock."
    lift: {do: "Have the cash box quietly stolen", skill: sneak, win: "#rival# leaves, appalled at the dishonesty.", fail: "#rival# blames them publicly; the next test is hard."}
