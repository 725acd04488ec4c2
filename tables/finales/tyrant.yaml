premise: 9-4
idea: particles
titles: ["All for Nothing", "A Perfectly Good Sun", "The Last Day of the Emergency"]
pitch: "The Protector's arks are finished, and sail tonight. The crew is invited to watch a sun die."
truth: "Nineteen years ago, this system's sun seemed to be fading. The Protectorate cancelled elections, seized metal and kidnapped experts to build sixty arks. Last spring #seer.name#, the state astronomer, found that the sun is healthy, behind a cloud of particles. #rival.full# padlocked the telescopes, unable to tell nine million people that they had suffered for nothing. At ten the arks sail, and a bomb from #rival.possessive# lodge will destroy the sun behind them. The crew is invited to certify a natural death. It is now seven."
choice: "The truth brings freedom and a bloodbath. A confession leaves the warders in power. Lying costs nine million people their world."
question: "What did you give up for something that turned out not to matter?"
prize: "the Protector's chain of office, made of rivets"
content: [death, imprisonment]
themes: [secrets, unrest, civilians]
roles:
  rival:
    kin: tyrant
    title: "Protector"
    tags: [authority]
    about: "ruler of the arks"
    voice: "Tired, courteous, exact about numbers."
    line: "I know what it cost. I signed for all of it."
    want: "For it to have been necessary"
    secret: "Has no berth, and means to stay behind"
    yields: "Shown a use for the arks, such as housing"
    aspect: "Too Late to Be Wrong"
  seer:
    kin: tyrant
    title: "Doctor"
    tags: [scientist]
    about: "the state astronomer, under guard"
    voice: "Whispers, and apologises."
    line: "It was good news. I ran all the way."
    want: "To correct the paper"
    secret: "Made the original mistake"
    yields: "Promised protection; then will speak on the air"
    aspect: "Wrong Once, Right Once"
  keeper:
    tags: [worker, visitor]
    about: "a kidnapped beekeeper, speaking for the passengers"
    voice: "Slow and level."
    line: "They took my roof, then me. It had better be a very bad sun."
    want: "Somebody to answer for it"
    secret: "The passengers have made knives, and listed the warders"
    yields: "Asked to speak for the kidnapped; then cancels one setback"
    aspect: "Keeping Nine Million People Calm"
revelations:
  A:
    text: "The sun is healthy; a particle cloud dims it."
    fallback: "A gap opens in a passing haze, and for ten seconds the sun is dazzling."
    clues:
      scan: "the sun is at full strength, behind a thin cloud of particles."
      record: "a probe that flew beyond the local dust reports “sun normal”, and is marked faulty."
  B:
    text: "#rival# has known since spring."
    fallback: "#seer#, the astronomer, gets a call through: “I told the Protector last spring. Ask why I'm locked up.”"
    clues:
      scan: "every telescope in the system was shut down on one day last spring, by #rival.possessive# code."
      record: "last spring's report, “Good News About the Sun”, is initialled by #rival#."
  C:
    text: "#rival# will destroy the sun with a bomb."
    fallback: "A loudspeaker asks staff to avoid the silo “until the sun has been dealt with”."
    clues:
      scan: "a star-killing bomb stands in a silo under the lodge, aimed at the sun."
      record: "an invoice to #rival# lists one star-killing bomb, “to look natural”."
clock:
  name: "departure"
  steps:
    - {text: "19:30. The last city on the planet turns off its lights.", optional: true}
    - {text: "20:15. Sixty arks light their engines, and start a hymn."}
    - {text: "21:00. #keeper# calls: a warder has been stabbed on Ark 31, over a rumour.", optional: true}
    - {text: "21:30. The lodge's croquet lawn slides open, over a silo."}
    - {text: "21:50. #rival# summons them to the balcony."}
    - {text: "22:00. The bomb launches."}
opening:
  with: [rival, keeper]
  log: "#rival.formal# has stripped roofs and carried off experts, to flee a dying sun. The arks sail tonight. Our job is to certify the death."
  inbound_log: "#rival.formal# has stripped roofs and carried off experts, to flee a dying sun. We are to be collected tonight, to certify the death."
  gm: "#rival# shows them sixty arks, presents #keeper#, a kidnapped beekeeper, and asks them to sign the sun's death certificate in advance. Do they? If so, their first try at broadcasting proof in the finale is hard. If not, guards trail them: their next test is hard."
  clues:
    C: "Their programme times the sun's “natural” death to the minute. No astronomer could."
scenes:
  dome:
    kind: fight
    key: true
    title: "The padlocked telescope"
    place: "the observatory"
    with: [seer]
    read: "The lodge's observatory wears a padlock as big as a suitcase. Guards sit outside, on their luggage. Behind them, a sheet of figures is being pushed slowly under the door."
    gm: "#seer#, the state astronomer, is locked in with the evidence. The guards are anxious about missing their ark."
    fight: {foe: troops, kin: tyrant, who: "the guards", text: "The guards fight anyone who touches the padlock. Beaten, they give up the key. If they win, the crew is shut in with #seer# awhile: advance the clock."}
    approaches:
      - {do: "Announce final boarding", skill: bluff, win: "They run, leaving the key.", fail: "They ask which ark; the fight starts."}
      - {do: "Go in by the telescope's slit", skill: agility, win: "#seer# holds the ladder.", fail: "They drop in noisily, and the fight starts."}
    cost: "#seer.possessive# berth is cancelled."
    twist: "#seer# made the first mistake, and begs them to hide it. Rewriting the paper advances the clock; refusing makes the next test hard."
    move: humanity
    aspects: ["Government Padlock", "Guards with Luggage"]
    leads: ["someone in the lodge's observatory is flashing WRONG with a mirror", "the one telescope here is padlocked, and meals are being taken in"]
    clues:
      B: "#seer# told #rival# last spring. The Protector wept, and sent for padlocks."
    hosts: {record: "Among the astronomer's notes", scan: "Through the telescope"}
  ark:
    kind: talk
    title: "Ark 31"
    place: "Ark 31"
    with: [keeper]
    read: "The ark is built of other people's roofs; one wall still says PLATFORM 2. Bunks rise out of sight, full of dentists, piano tuners and homecoming exiles with numbered passes. Among the beehives, somebody stops sharpening a spoon."
    gm: "The kidnapped experts have each noticed something, and take the crew for informers. They will turn on their warders if the voyage proves needless."
    approaches:
      - {do: "Hold a clinic", skill: medicine, win: "Patients talk.", fail: "They talk, and keep the medical kit."}
      - {do: "Stand among the bees, as a test", skill: endure, win: "#keeper# vouches for them.", fail: "They are believed, but someone is stung and hurt."}
    cost: "They are given four hundred letters to post."
    twist: "A young warder begs to be smuggled off. Hiding him advances the clock; refused, he reports them, and the next test is hard."
    move: humanity
    aspects: ["Built from Roofs", "Sharpened Spoons"]
    leads: ["#keeper# invites them to Ark 31, where the experts have been comparing notes", "a jar of honey arrives from Ark 31, labelled “come and ask us”"]
    clues:
      A: "#keeper.possessive# bees steer by a light that passes through dust. They find nothing wrong with the sun."
      C: "A kidnapped clockmaker was made to build one timer, heatproof to a million degrees, set for tonight."
    hosts: {gossip: "A passenger says", record: "In a copy passed from bunk to bunk"}
  silo:
    kind: hazard
    title: "Under the croquet lawn"
    place: "the silo"
    read: "Steps lead down from the summerhouse into freezing fog. Something tall stands in it, ticking. A catwalk runs out to a small lit panel, and the handrail has been requisitioned."
    gm: "The crew wants to read the panel. The bomb is sealed, and launches at once if cut; #rival.possessive# key on the balcony controls it."
    approaches:
      - {do: "Cross the icy catwalk", skill: agility, win: "The panel is in reach.", fail: "Someone reads it while falling past, and is hurt."}
      - {do: "Query it from the steps", skill: signals, win: "It is proud to explain.", fail: "It explains, and runs a lengthy drill with the doors shut; advance the clock."}
    cost: "A #scanner# freezes to the rail posts."
    twist: "A camp bed shows that #rival# means to stay and die. Mentioning it kindly earns the abdication's free pass."
    move: vision
    aspects: ["No Handrail", "Ticking"]
    leads: ["frost has formed on the croquet lawn, in a perfect circle", "a #scanner# finds something very large and cold under the croquet lawn"]
    clues:
      B: "#rival# ordered it last spring, specifying “for use on a healthy star”."
      C: "The panel reads TARGET: SUN. LAUNCH: 22:00."
    hosts: {scan: "On the bomb's own sights", record: "In the delivery papers"}
changes:
  pantry:
    add: "The silver is being packed for the arks."
    clues:
      B: "The astronomer called last spring, laughing. #rival# has not slept since, and keeps the curtains shut."
      C: "#butler# signed for a huge crate, marked KEEP AWAY FROM STARS."
  trophies:
    add: "The shelves hold a receipt for every roof and person taken."
    clues:
      A: "Nineteen years of sun photographs are filed here. The stars beside the sun have dimmed just as much, so something is in the way."
      B: "A speech by #rival#, dated last spring, begins “I have wonderful news”. It has forty drafts, and was never given."
  kennels:
    add: "Nobody thought to padlock its tracker."
    clues:
      A: "The gamekeeper has tracked a cloud of particles between here and the sun for nineteen years, as “midges”."
      C: "Tonight's diary has one shot booked, from under the lawn. Under “quarry” it says “sun”."
  wardrobe:
    add: "It has taped the Protector's own study."
    clues:
      B: "Last spring, #rival# says: “Healthy? Then what did I do it all for?”"
      C: "A month later, #rival# asks a dealer whether the explosion will look natural."
  clays:
    add: "The view of the sun is clearer here."
    clues:
      A: "Seen past the edge of a particle cloud, the sun is good for five billion years."
      C: "The lodge's aerials are feeding the sun's position to a missile under the lawn."
finale:
  title: "The farewell broadcast"
  with: [rival, seer, keeper]
  read: "On the balcony are a microphone, a launch key and the Protector, in a chain of rivets. The astronomer and the beekeeper have been fetched, to nod. Sixty arks hang overhead, listening. “Five minutes,” says the Protector. “Our guests will now tell you what they see.”"
  gm: "Off the air, #rival# admits whatever they have missed. The key stops the bomb. #keeper# warns that the truth will set the passengers on their warders. #rival# could calm everyone by confessing, but demands safe passage, and the warders left in charge. Or the crew can say that the sun is dying (ending 3, no test)."
  approaches:
    - {do: "Rush the bodyguards, and broadcast the proof", skill: force, half: "They have the microphone.", win: "They have the key: ending 1.", fail: "The bodyguards close ranks; someone is hurt."}
    - {do: "Talk #rival# into abdicating", skill: charm, half: "#rival# lets go of the key.", win: "“I have wonderful news”: ending 2.", fail: "#rival# recites the names of those who died building."}
  head_start: "For the proof, having #seer# read out Handout 2. For abdication, naming a good use for the arks."
  setbacks: ["#rival# has the anthem played over them: the next test is hard.", "The bomb rises from the lawn, and its steam hurts someone."]
  breaks:
    distraction: "a swarm of #keeper.possessive# bees settles on the bodyguards"
    sympathy: "a child on the open channel thanks the Protector, who can't answer"
    knowhow: "one pulse from the ship proves able to part the cloud, and let the sun through"
  cost: "Nine million people learn the crew's names."
  twist: "#keeper# lunges at #rival# with a knife. Whoever steps between is hurt; if nobody does, that is a setback."
  move: humanity
  aspects: ["Nine Million Listening", "One Small Key"]
  leads: ["#rival# asks the witnesses to come up to the balcony", "every channel announces the farewell broadcast, live from the balcony"]
endings:
  - when: "broadcasts the proof"
    then: "The arks turn home. Four thousand die in the first night's fighting. #rival# and the warders are tried, and free elections follow."
    later: "#keeper# asks them to guard the first election."
    recap: "#rival.formal# has had warders drive nine million people into arks, to flee a sun that proves to be healthy. The crew stops the bomb meant to hide the mistake, and broadcasts the truth."
    matter: "help in guarding the Protectorate's first free election"
    kind: costly
    hook: plea
    role: keeper
    fates: {rival: gone, seer: ally, keeper: ally}
  - when: "wins an abdication"
    then: "#rival# confesses, and leaves on the crew's ship. Everyone goes home alive, to roofless houses. The warders keep power, nobody is tried, and elections are postponed again."
    later: "#keeper# comes with a warrant, demanding to know where they took #rival#."
    recap: "#rival.formal# has stripped a nation's roofs, and had warders drive its people into arks, to flee a sun that proves healthy. The crew trades safe passage for an abdication."
    matter: "custody of the runaway #rival.formal#"
    kind: peaceful
    hook: claim
    role: keeper
    fates: {rival: gone, seer: ally, keeper: enemy}
  - when: "says that the sun is dying"
    then: "The crew gets clear. The sun dies on time, and takes #rival# with it. The arks sail for two hundred years, united and grateful."
    later: "#seer#, left aboard the crew's ship, means to publish."
    recap: "#rival.formal# has put nine million people into arks, to flee a healthy sun, and will bomb it to hide the mistake. The crew tells the passengers that it is dying naturally."
    matter: "the false certificate of a healthy sun's natural death"
    kind: costly
    hook: inquiry
    role: seer
    fates: {rival: gone, seer: enemy}
  - when: "runs out of time"
    then: "The bomb flies with the microphone live. The crew and the arks outrun the blast, and everybody aboard knows why it happened."
    later: "#keeper# begs them to end the arks' civil war."
    recap: "#rival.formal# has put nine million people into arks, to flee a healthy sun, and has a bomb ready to destroy it. During the farewell broadcast, the crew fails to seize the launch key."
    matter: "help in ending the civil war aboard sixty arks"
    kind: failure
    hook: plea
    role: keeper
    fates: {rival: gone}
off_script:
  "tell the arks early": "Only the balcony can broadcast. Rumours start a scuffle; advance the clock."
  "attack the Protector early": "Bodyguards stop them. The finale starts with one setback."
  "scan the sun": "From the lodge it looks dim. A probe sent past the cloud proves A; advance the clock."
  "go for the bomb": "It launches if cut, shot or #beamed#. Only the key stops it."
  "take the key, but say nothing": "The sun survives, and the passengers guess: ending 1."
  "call for help": "#hq# can have ships here in three days."
handouts:
  programme:
    title: "The programme"
    kind: notice
    at: opening
    heading: "Departure Day · Year 19 of the Temporary Emergency"
    body:
      - "| 19:00 | Reception for foreign witnesses |"
      - "| 21:55 | The Protector's farewell |"
      - "| 22:00 | Arks depart |"
      - "| 23:08 | The sun fails, of natural causes |"
      - "Borrowed roofs and persons can't now be returned. Exiles must show a numbered pass. Elections will be held on arrival."
  figures:
    title: "The astronomer's figures"
    kind: report
    at: dome
    heading: "State Observatory · Brightness, as seen from here"
    body:
      - "| Object | Should be | Measured last spring |"
      - "| Our sun | 100 | 70 |"
      - "| A far star, just beside it | 10 | 7 |"
      - "| Our own probe's lamp, near the sun | 20 | 14 |"
      - "| A star in the other direction | 10 | 10 |"
      - "I have checked the lamp. It is a new lamp."
    signed: "#seer.full#"
    clues:
      A: "Everything in the sun's direction has dimmed equally, even a lamp. A cloud is in the way."
confidant:
  at: dome
  text: "#seer# asks about #matter#, through the door. If #pc# admits to some mistake, #seer# takes heart, and sends the guards for tea: no test is needed."
problems:
  1:
    effect: close
    at: dome
    text: "#regulation# 30 requires witnesses to stay impartial, and their #communicator.s# sound an alarm near any evidence. They can't approach the observatory (#there#) until they are excused."
    lift: {do: "Reclassify it as sightseeing", skill: bluff, win: "The alarm wishes them a pleasant visit.", fail: "One #communicator# has to be drowned."}
  2:
    effect: clock
    text: "#hq# has already written its condolences on the sun, and wants them read to the whole household. Unless stopped within two scenes, the reading advances the clock."
    lift: {do: "Ask to wait for the death", skill: charm, win: "#hq# agrees that it is usual.", fail: "#hq# adds a poem; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger has let slip that she can thatch, and the arks have no thatcher. Unless she is exempted within two scenes, getting her back advances the clock."
    lift: {do: "Certify her allergic to straw", skill: medicine, win: "She is crossed off.", fail: "The collectors settle for a #scanner#."}
  4:
    effect: tax
    at: dome
    text: "The #transporter# has been requisitioned to load the arks, and is stacking pianos on the observatory path (#there#). Until it stops, climbing them advances the clock."
    lift: {do: "Cancel the requisition", skill: signals, win: "The pianos go.", fail: "One more arrives; someone is hurt."}
  5:
    effect: clock
    text: "The ship's computer believes the programme, and wants to flee the dying sun at once. Unless calmed within two scenes, it leaves orbit, and recalling it advances the clock."
    lift: {do: "Talk it through the timings", skill: science, win: "It stays, with its engines running.", fail: "It counts down in their ears; the next test is hard."}
borrows: [recorded-address, free-trial, mirrored]
