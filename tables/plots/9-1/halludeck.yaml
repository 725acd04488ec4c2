premise: 9-1
idea: halludeck
titles: ["Time Served", "The Inn at Cell 40", "Wood Is for Five Years"]
pitch: "The crew has come to free a prisoner who is quite sure of having escaped six years ago."
truth: "#pilot.name# flew six thousand refugees to a hidden port, was caught, and would not say where it is. So #gov.full# made cell 40 a #holodeck# and staged an escape. For six years #pilot# has happily kept a mountain inn, and has married its cook, #cook.name#, who is really a warder. #cook# now loves #pilot# in earnest, and never asks. But tonight is their fifth anniversary, and #pilot# will name the port at dinner, as a present. #gov# will be listening, with gunboats ready."
choice: "Wake #pilot#, and destroy six happy years. Or protect the secret from inside, and leave a prisoner deceived for life."
question: "Where have you been happiest, and would you want to know if it had been arranged?"
prize: "a copy of the program for a perfect mountain inn"
content: [imprisonment, romance, mind-control]
themes: [secrets, civilians]
roles:
  pilot:
    tags: [worker]
    about: "the prisoner, keeping an inn"
    voice: "Easy, sunburnt, always drying a glass."
    line: "I was in prison once. You'd never think it, would you?"
    want: "To have no secrets from #cook#"
    secret: "Has noticed that the goat never ages, and won't think about it"
    yields: "#cook# admits that the inn is a cell"
    aspect: "Happy, on the Evidence"
  cook:
    kin: tyrant
    tags: [officer, local]
    about: "a warder, playing a defector and the prisoner's spouse"
    voice: "Changes the subject to food."
    line: "Don't tell me now, love. The dumplings."
    want: "For nothing to change"
    secret: "Is really in love"
    yields: "Asked what #pilot# would want; then confesses at dinner"
    aspect: "Married on Duty"
  gov:
    kin: tyrant
    title: "Governor"
    tags: [authority, visitor]
    about: "who runs the prison"
    line: "We have not laid a finger on anyone since the carpets went in."
    want: "The refugees' port"
    secret: "Is fond of the inn, and would keep it running"
    yields: "Fed a plausible false port; then listens less carefully"
    aspect: "Cruelty Is Old-Fashioned"
revelations:
  A:
    text: "#pilot# believes that a simulated inn is real."
    fallback: "The loudspeaker invites visitors to see the prisoner who thinks that cell 40 is a mountain."
    clues:
      scan: "cell 40 is six metres square, and contains a simulated mountain, an inn and a contented pulse."
      record: "a bill for cell 40 lists “snow, goat, sunsets; prisoner still unaware”."
  B:
    text: "#pilot# will reveal the refugees' port at dinner."
    fallback: "#gov# announces tonight's highlight: a live confession over dinner, followed by a gunboat display."
    clues:
      scan: "the prison's gunboats are fuelled for tonight, with their destination set to “await cell 40”."
      record: "a governor's memo says, “Anniversary dinner, cell 40. Prisoner names the refugee port at last.”"
  C:
    text: "The warder playing the spouse is really in love."
    fallback: "#cook#, a warder in an apron, stops them to ask what to buy someone who deserves better."
    clues:
      scan: "Warder #cook.possessive# heart races on entering cell 40, and the warder sleeps there off duty."
      record: "Warder #cook#, who plays the prisoner's spouse, has refused three promotions and all leave."
clock:
  name: "the anniversary dinner"
  steps:
    - {text: "A warder hurries by with a real cake, and a fake moon.", optional: true}
    - {text: "The lights dip all over the prison. Cell 40 is having a sunset."}
    - {text: "#cook# is reprimanded over the loudspeaker for trying to cancel dinner.", optional: true}
    - {text: "Gunboat crews are called to their boats."}
    - {text: "Eight. The crew is called to dinner in cell 40."}
    - {text: "#pilot# leans across the table, and names the port."}
opening:
  with: [gov]
  log:
    any: "#pilot.name# hid six thousand refugees, and has never told #tyrant_state# where. Our orders are to visit the prison's open day, and leave with the occupant of cell 40."
    freeport: "#pilot.name# hid six thousand refugees, and has never told #tyrant_state# where. Their relatives have hired us. We are to visit the prison's open day, and empty cell 40."
  inbound_log:
    any: "#pilot.name# hid six thousand refugees, and has never told #tyrant_state# where. The prison passes us today, and our orders are to empty cell 40."
    freeport: "#pilot.name# hid six thousand refugees, and has never told #tyrant_state# where. The prison passes us today, and their relatives will pay us to empty cell 40."
  gm: "It is four. #gov.formal#, distributing Handout 1, wants hikers for cell 40 later. Volunteers rehearse (advance the clock), but get staff badges: their next test passes. Otherwise it is hard, but going unnoticed cancels a finale setback."
  clues:
    A: "A warder comes off shift from cell 40, stamping snow from his boots. It vanishes as it falls."
scenes:
  inn:
    kind: talk
    key: true
    title: "The Halfway Inn"
    place: "cell 40"
    with: [pilot, cook]
    read: "You step through a steel door on to a mountain. Outside a wooden inn, the prisoner whom you came for is hanging paper lanterns, and laughing with the cook. “Hikers!” the prisoner calls. “You'll stay for dinner?”"
    gm: "#pilot# laughs off talk of prisons. #cook#, the spouse, sticks close. The crew wants a word with each alone."
    approaches:
      - {do: "Play hikers, and ask about the lanterns", skill: bluff, win: "Both talk freely.", fail: "They talk, but the governor notes the bad acting; the finale starts with one setback."}
      - {do: "Follow the cook to the woodshed", skill: sneak, win: "#cook# is there, crying.", fail: "They overhear plenty, then walk into the sky, which is a wall; someone is hurt."}
    cost: "They are given a cheese, which vanishes at the door."
    twist: "#pilot# asks after the refugees. Any real news alerts #gov#: the next test is hard. Evading takes time: advance the clock."
    move: humanity
    aspects: ["A Perfect Afternoon", "The Walls Have Ears, and Are Sky"]
    leads: ["the loudspeaker calls for more hikers in cell 40", "a sign to cell 40 says “please do not tell the prisoner”"]
    clues:
      B: "#pilot# says, “Five years married. Tonight I'm giving #cook# the one thing I've kept back, a place name.”"
      C: "#cook# flinches, and begs for socks instead. No warder was ordered to say that."
    hosts: {scan: "A #scanner# sees through the mountain", record: "In the cook's apron pocket"}
  writers:
    kind: search
    title: "The writers' room"
    place: "the script office"
    read: "Three interrogators in cardigans sit round a model of a mountain, arguing about whether the postman should have a limp. Six years of scripts fill the shelves. One looks up. “Are you the new ideas people?”"
    gm: "This is where life in cell 40 is written. The crew wants tonight's script, which is under the head writer's mug."
    approaches:
      - {do: "Pitch a storyline", skill: charm, win: "They are handed the script, for notes.", fail: "They get it after a long meeting; advance the clock."}
      - {do: "Read it upside down", skill: notice, win: "Every word.", fail: "They read it, and are thrown out without a #communicator#, kept as a prop."}
    cost: "Their idea is used, and the goat gets a cough."
    twist: "A writer asks for help with a speech. Helping advances the clock; refusing makes the next test hard."
    move: outsource
    aspects: ["Six Years of Scripts", "Creative Differences"]
    leads: ["a runner drops a page marked “cell 40, tonight, return to script office”", "the staff directory lists a script office, for one prisoner"]
    clues:
      B: "Tonight's last page reads, “PRISONER names refugee port. Gunboats.”"
      C: "#cook# stopped using the scripts four years ago. A writer complains, “It's all just sincere.”"
    hosts: {record: "Pinned to the storyboard"}
  weather:
    kind: hazard
    title: "The weather loft"
    place: "the loft over cell 40"
    read: "Above cell 40, you crawl out along a girder among the projectors. Below is a tiny, sunlit valley. Beside you a hopper marked AVALANCHE, DO NOT LEAN begins to tick."
    gm: "The simulation's controls are at the girder's end, past the weather machines. They have no off switch."
    approaches:
      - {do: "Crawl through the blizzard nozzle", skill: endure, win: "Frosted, they reach the controls.", fail: "They get there, so numb that the next test is hard."}
      - {do: "Set the weather to mild", skill: science, win: "A pleasant crawl.", fail: "They get there by way of the lightning, and someone is hurt."}
    cost: "It snows in the inn's kitchen."
    twist: "#pilot# looks straight up at them. Freezing advances the clock; passing as eagles makes the next test hard."
    move: vision
    aspects: ["Above the Sky", "Weather on Tap"]
    leads: ["snow is falling from a ceiling hatch marked “cell 40, controls”", "a #scanner# traces a third of the prison's power to a loft over cell 40"]
    clues:
      A: "The program's first scene is “The Escape”, six years ago. A dial marked SUSPICION rests near zero."
      C: "#cook# has been paying for extra sunsets, out of a warder's wages."
    hosts: {scan: "On the loft's monitors", record: "In the loft's paperwork"}
changes:
  stall:
    add: "#trusty# plays the inn's postman on Tuesdays."
    clues:
      A: "“Forty thinks it's an inn. They let the poor soul tunnel out of one cell into another, with scenery.”"
      C: "“The warder who plays the spouse bought a ring off me. Own money. Wanted it real.”"
  office:
    add: "The file is called Operation Honeymoon."
    clues:
      B: "#gov# has promised the ministry the refugees' port “by the dessert course, tonight”."
      C: "#cook.possessive# reports used to run to ten pages. For four years they have said, “Nothing yet. Slept well.”"
  display:
    clues:
      A: "Cell 40 appears twice: as a bare room where #pilot# mimes pouring drinks, and as an inn."
      B: "A microphone in the inn's table is wired to the gunboats, and labelled “tonight: name of port”."
  laundry:
    clues:
      A: "Through the hatch they see the back of a mountain, and #pilot# whistling on an inn's porch."
      C: "A warder's shirt, marked #cook#, holds an unsent note: “I was ordered to meet you. The rest was me.”"
  parking:
    add: "The prison's gunboats are moored on that side."
    clues:
      A: "Inside cell 40, #pilot# is walking to market, on a floor that slides."
      B: "The gunboats are told to expect a target “when the prisoner gives the anniversary present”."
finale:
  title: "Dinner for two, and hikers"
  with: [pilot, cook, gov]
  read: "The cook has made eleven courses, to put off the end, and this is the eleventh. The innkeeper taps a glass. “I've a present for someone. It's only a few words.” Behind the mountains, somebody shushes."
  gm: "#cook# mutters that #pilot# is about to whisper the port's name, at a bugged table. If #pilot# can be woken to the truth, #cook# will hold the door while they run. Or the crew can rig the microphone to give a false name. #gov# would suppose that the refugees had moved, and keep the inn running."
  fight: {foe: troops, kin: tyrant, who: "warders dressed as villagers", text: "Warders dressed as villagers attack if anyone grabs #pilot#. Beating them is a pass toward ending 1; losing is a setback."}
  approaches:
    - {do: "Wake #pilot# to the truth", skill: command, half: "#pilot# looks hard at the goat.", win: "#pilot# puts a hand through the sky: ending 1.", fail: "#pilot# kindly moves the wine away."}
    - {do: "Rig the microphone", skill: signals, half: "They have the wire, under the cloth.", win: "#gov# hears the wrong name: ending 2.", fail: "The moon flickers."}
  head_start: "For waking #pilot#, asking #cook# what #pilot# would want. For the microphone, hinting at a false port to #gov#."
  setbacks: ["#gov# sends in a violinist: the next test is hard.", "#gov# starts an avalanche, to prompt last words: someone is hurt."]
  breaks:
    distraction: "the goat sticks halfway through a wall, and every warder runs to help"
    sympathy: "#cook# unties the apron, and does whatever the crew asks"
    knowhow: "one wire, under the salt, runs both microphone and sky"
  cost: "#gov# keeps a recording of their faces."
  twist: "#pilot# asks, “Would you want to know?” Saying yes makes rigging the microphone hard. Saying no makes waking #pilot# hard."
  move: humanity
  aspects: ["The Eleventh Course", "Painted Stars"]
  leads: ["a dinner bell rings in cell 40, and hikers are wanted at table", "#cook# says that dinner can't be put off much longer"]
endings:
  - when: "wakes the prisoner"
    then: "#pilot# escapes among the visitors, and doesn't speak for a month. The port is safe. #cook# holds the door against the warders, and is given the cell."
    recap: "The crew finds the prisoner #pilot.name# living in a simulated inn, about to betray a refugees' hidden port to #cook.name#, a loving spouse who is really a warder. The crew shows #pilot# the truth."
    matter: "help in freeing the warder #cook.name# from cell 40"
    later: "#pilot# asks them to go back for #cook#, without saying why."
    kind: costly
    hook: plea
    role: pilot
    fates: {gov: enemy, pilot: ally}
  - when: "fakes the answer"
    then: "The gunboats raid an empty rock. #cook# keeps the true name secret, and #pilot# grows old on a mountain six metres wide. The crew goes home empty-handed."
    recap: "The prisoner #pilot.name#, happy in a simulated mountain inn, names a refugees' hidden port to #cook.name#, a spouse who is really a warder. The crew rigs the governor's microphone to send the gunboats elsewhere."
    matter: "a real cheese with a prison key inside"
    later: "#cook# sends them a real cheese, with a prison key inside."
    kind: peaceful
    hook: gift
    role: cook
    fates: {cook: ally}
  - when: "runs out of time"
    then: "The mountain is switched off in mid-kiss. The crew's warning gets six thousand people into ships, an hour ahead of the gunboats, with nowhere to go."
    recap: "The crew finds the prisoner #pilot.name# happily married on a simulated mountain, with the governor listening. Before the crew can interrupt dinner, #pilot# names the port where six thousand refugees are hiding."
    matter: "the warning that let six thousand refugees escape the gunboats"
    later: "#gov# comes to ask where they went."
    kind: failure
    hook: grudge
    role: gov
    fates: {gov: enemy, pilot: gone}
off_script:
  "tell the prisoner at once": "#gov# has sent in three raving hikers already, as a precaution. #pilot# offers a lie-down."
  "stun the prisoner and run": "The cell door won't pass a sleeper. #pilot# wakes, and blames the altitude."
  "go straight to the cell": "Play #scene.inn#. #pilot# won't leave before the anniversary dinner."
  "bring the cook too": "Somebody must stay to hold the door, which obeys only staff."
  "warn the refugees": "Only #pilot# knows where they are."
  "attack the gunboats": "#gov# can send for more."
  "#beam# the prisoner out": "The hull blocks the #transporter#."
handouts:
  rules:
    title: "Notes for extras"
    kind: notice
    at: opening
    heading: "Cell 40 · Thank you for being a hiker"
    body:
      - "- You have come over the pass. It was bracing."
      - "- Do not lean on the distance."
      - "- Do not mention the band, the tombola or the government."
      - "- The cook is staff. Do not salute."
      - "- If asked about the goat, it has always been that age."
    signed: "#gov.formal#"
  book:
    title: "The visitors' book"
    kind: log
    at: inn
    heading: "The Halfway Inn · Tell us what you thought!"
    body:
      - "| Guest | Remarks |"
      - "| A pedlar | Lovely view. Where did you use to fly? |"
      - "| Two nuns | Good soup. Been anywhere remote? |"
      - "| A painter | Soft beds. Know any quiet ports? |"
      - "| The cook | All of the above are barred. |"
    clues:
      A: "In the visitors' book, every guest is fishing for the port. They are interrogators."
confidant:
  at: inn
  text: "#cook# asks about #matter#, hungry for anything unscripted. If #pc# answers truthfully, #cook# will confess at dinner."
problems:
  1:
    effect: tax
    at: inn
    text: "#directive# protects any world that doesn't know about space, and their #communicator.s# have decided that cell 40 (#there#) is one. Until overruled, their warnings on entry advance the clock."
    lift: {do: "Prove that it is a room", skill: science, win: "They fall silent.", fail: "One locks itself for good."}
  2:
    effect: clock
    text: "#hq# wants #pilot.possessive# signature on a consent form before any rescue. Unless put off within two scenes, it sends a courier to the cell: advance the clock."
    lift: {do: "Forge it", skill: sneak, win: "Filed.", fail: "Misspelt, and queried; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger writes hotel guides, and has gone looking for the prison's inn. Unless fetched within two scenes, she starts tapping its sky: advance the clock."
    lift: {do: "Recommend the canteen", skill: charm, win: "She gives it one star.", fail: "She makes a scene; the next test is hard."}
  4:
    effect: close
    at: inn
    text: "Their own #holodeck# is leaking into the prison's, and has put a volcano in the doorway of cell 40 (#there#). Nobody can enter until it goes."
    lift: {do: "Retune it remotely", skill: signals, win: "Snow again.", fail: "It erupts; someone is hurt."}
  5:
    effect: tax
    at: inn
    text: "The ship's #replicator# has supplied hiking boots, all left feet. Until they find others, crossing the mountain in cell 40 (#there#) advances the clock."
    lift: {do: "Raid lost property", skill: sneak, win: "Nearly pairs.", fail: "They leave a #scanner# behind."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has signed on as a hiker, and is overacting. Unless #rival# is dismissed within two scenes, #gov# brings dinner forward: advance the clock."
    lift: {do: "Complain to the director", skill: bluff, win: "#rival# is cut.", fail: "#rival# sings; the next test is hard."}
borrows: [hourly-reports, free-trial, parting-gift]
