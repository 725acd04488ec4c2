premise: 10-2
idea: space-monster
titles: ["Room for One More", "What Did We Come In For?", "The Comfortable Chair"]
pitch: "The ship is stuck in an endless, cosy house. The crew was on the way to do something, and it will come back to them in a minute."
truth: "The rooms are the gut of the House, a creature that swallows crews and digests only their sense of purpose. It keeps 300 ageing castaways happy and alive, under #mayor.full#. Today it swallowed the crew, whose air pump #town# needs by tomorrow. At seven it opens its mouth for a school ferry. #knot.name#, a courier, came looking for the castaways with their post. Read aloud together, those letters would revive more purpose than the House can stomach."
choice: "Deliver the letters, and the House dies, with its frailest castaways. Slip out, and it goes on feeding."
question: "What did you leave home meaning to do, and when did you last think of it?"
prize: "the rare stamps in the courier's bag"
content: [death, mind-control, children-in-peril]
themes: [specimen, unreason]
traits: [cutoff]
names: {town: town}
roles:
  mayor:
    title: "Captain"
    tags: [authority, local]
    about: "head of the castaways"
    voice: "Trails off, contentedly."
    line: "We were taking something to somebody. Have a crumpet."
    want: "Nobody upset"
    secret: "Was bringing medicine to a plague, thirty years ago"
    yields: "Promised company on the journey home"
    aspect: "It Can't Have Been Important"
  knot:
    tags: [worker, visitor]
    about: "a postal courier, covered in reminders"
    voice: "Checks both sleeves before each sentence."
    line: "It says here that I'm furious."
    want: "To deliver the post"
    secret: "Is afraid of what the letters will do to their readers"
    yields: "Someone offers to share the round"
    aspect: "String on Every Finger"
  house:
    name: "the House"
    pronouns: it/its
    tags: [creature]
    about: "the creature that has swallowed them"
    voice: "Creaks, gurgles, and moves a chair up behind your knees."
    line: "Tick. Tock."
    want: "People who are going somewhere"
    secret: "Can't stomach much purpose at once"
    yields: "Told something urgent; then gags, briefly"
    aspect: "Sickened by Urgency"
revelations:
  A:
    text: "The rooms are the inside of an animal."
    fallback: "Somebody drops a fork, point down. The floor flinches, and every door swallows."
    clues:
      scan: "the wallpaper has a pulse, and the corridors all squeeze gently in one direction."
      record: "a castaway doctor's plan of the rooms is labelled gullet, crop and first stomach."
  B:
    text: "It feeds on people's sense of purpose."
    fallback: "An officer says, “We must get out.” The fire burns brighter, and the wish has gone."
    clues:
      scan: "whenever anyone decides something, the thought drains into the floor, and the rooms grow warmer."
      record: "one captain's entries run from “Must escape” to “Must see about escaping” to “Crumpets”, as the walls thicken."
  C:
    text: "It opens at seven, to swallow a school ferry."
    fallback: "A wireless picks up children singing on a ferry, nearer and nearer. Far off, the front door unbolts."
    clues:
      scan: "the whole place is stalking a school ferry, and its front door will reach her at seven."
      record: "somebody has written, “Front door opens at seven. Ninety young guests expected, by ferry.”"
clock:
  name: "seven o'clock"
  steps:
    - {text: "Slippers appear beside each officer, in the right size.", optional: true}
    - {text: "The bridge calls, and can't think what about."}
    - {text: "Ask each player which ambition their officer has just forgotten.", optional: true}
    - {text: "Ninety small beds push up through the floor, like teeth."}
    - {text: "The floors tilt. Far below, the front door begins to open."}
    - {text: "The door shuts behind the ferry."}
opening:
  with: [mayor, knot]
  log: "We are making all speed to #town#, with a pump. They need it by tomorrow, because… well, it is a good pump. There was some reason for the hurry."
  inbound_log: "We are rushing a pump to #town#, which needs it by tomorrow. Something ahead smells of crumpets."
  gm: "It is noon. #mayor.formal#, a castaway in slippers, offers armchairs. #knot#, a courier with the castaways' unread letters, signals “no”. Do they sit? Sitters are so rested that their next failed test passes, but advance the clock. Standing wins #knot.possessive# trust, but the effort makes the next test hard."
  clues:
    B: "The castaways wear the uniforms of racers, pilgrims and rescuers. Whenever one tries to recall an errand, the walls swell and purr."
scenes:
  post:
    kind: talk
    key: true
    title: "The dead letter office"
    place: "the cold pantry"
    with: [knot]
    read: "The courier lives in the one uncomfortable room, on a stool with a nail in it. A mailbag hangs from a hook, and the ceiling above it has come out in a rash. “Who are you?” says the courier. “Did I send for you?”"
    gm: "#knot# knows a lot, but keeps losing the thread. The bag holds letters from people who waited for the castaways. #knot# warns that the sixty oldest have taken root, and would die with the House."
    approaches:
      - {do: "Order a full report", skill: command, win: "#knot# reports in full.", fail: "It all comes out, between naps; advance the clock."}
      - {do: "Put the notes in order", skill: science, win: "They make a clear account.", fail: "They get it, but the effort is eaten; the next test is hard."}
    cost: "One officer forgets a lifelong ambition, until they are outside."
    twist: "The bag has the ship's post too; ask an officer who has written. Reading the letter advances the clock, but cancels their next failure."
    move: humanity
    aspects: ["Uncomfortable on Purpose", "A Bag of Urgent Letters"]
    leads: ["a length of string leads away to the cold pantry, labelled FOLLOW THIS", "the courier has gone to the cold pantry, muttering “I know what this is”"]
    clues:
      A: "#knot# reads one urgent letter aloud. The room gags, and a wet red wall shows behind the shelves."
    hosts: {record: "Among the courier's notes", gossip: "#knot# reads off a sleeve"}
  lounge:
    kind: hazard
    title: "The residents' lounge"
    place: "the lounge"
    with: [mayor]
    read: "Three hundred people are dozing round a fire, in the best armchairs that you have ever seen. Their ships' logs are stacked at the far end, propping up a jigsaw. As you start across, a chair nudges the backs of your knees."
    gm: "The crew wants the logs. The chairs are where the creature feeds fastest, and the people in them are truly happy."
    approaches:
      - {do: "Walk across without sitting down", skill: endure, win: "Heroic.", fail: "They read the logs sitting down, for quite a while; advance the clock."}
      - {do: "Mix something to keep everyone jumpy", skill: medicine, win: "They twitch safely across.", fail: "It works too well, and someone is hurt falling over the fender."}
    cost: "Somebody leaves a #sidearm# down the side of a chair."
    twist: "#mayor#, briefly clear-headed, begs never to be reminded. Promising makes the first finale test hard; refusing advances the clock."
    move: humanity
    aspects: ["The Best Chairs in Creation", "Nobody Is Unhappy"]
    leads: ["a smell of crumpets comes from the lounge, where the castaways keep their ships' logs", "#mayor# sends word that the old logs are in the lounge, if anyone can be bothered"]
    clues:
      B: "Each log starts with a desperate errand, and fades in a day. The fire flares whenever the crew mentions the pump."
      C: "#mayor# is buttering ninety extra crumpets. “The door opens at seven. It's a school ferry, by the rumbling.”"
    hosts: {record: "In a castaway's log", gossip: "A sleeper murmurs"}
  hall:
    kind: search
    title: "The front hall"
    place: "the front hall"
    read: "At the foot of a staircase as wide as a river is a front door, miles high and tight shut. The doormat is wet, and moves. Two rows of white umbrella stands line the walls, very sharp. There is a spyhole above one of them."
    gm: "This is the mouth. The crew wants a look through the spyhole, without being tasted by the mat."
    approaches:
      - {do: "Climb the teeth", skill: agility, win: "They reach the spyhole.", fail: "They see out, but a tooth shifts; someone is hurt."}
      - {do: "Cross the mat, wanting nothing", skill: bluff, win: "It takes them for residents.", fail: "They see out, but it has tasted their plan; the finale starts with one setback."}
    cost: "Everyone is thoroughly licked."
    twist: "They could stamp on the mat. Whoever does is hurt, but the House slows: cancel one finale setback."
    move: vision
    aspects: ["The Mat Is a Tongue", "WELCOME"]
    leads: ["a cold draught suggests a front door, somewhere downstairs", "a sign says WAY OUT, and someone has added “if you like”"]
    clues:
      A: "The umbrella stands have roots, and one has a filling made of old hull."
      C: "Through the spyhole is a school ferry, getting nearer. At this speed they will meet at seven."
    hosts: {scan: "A reading at the door"}
changes:
  washing:
    add: "#washer# is a castaway too, formerly an invasion."
    clues:
      A: "“Nothing dries, because the walls breathe on it. And don't put a nail in. It bleeds.”"
      B: "“I came in all of a rush about something. It draws that out of you, like a stain, and the rooms get bigger.”"
  boxroom:
    clues:
      B: "Here are thousands of orders, vows and lists. From each, the part saying what to do has been sucked out."
      C: "The newest paper is a school ferry's timetable, wet with drool. Seven o'clock has a tooth mark."
  stairs:
    clues:
      A: "Seen whole, the staircase has ribs. A long way down, something the size of a city beats once a minute."
      C: "Everything is tensing toward a front door at the bottom. Outside it is a school ferry, due at seven."
  sweepers:
    add: "They are the creature's gut flora."
    clues:
      A: "The bell wires are nerves. The dials are growing out of the wall, and one has a scab."
      B: "The ballroom's dial is marked with a pump. It drains a little each time the crew forgets to hurry."
  gallery:
    clues:
      A: "The deep scan shows a single animal, four hundred miles long, with the ship in its second stomach."
      C: "It is swimming after a school ferry, with ninety aboard, and will catch her at seven."
finale:
  title: "Down the stairs"
  with: [mayor, knot, house]
  read: "The floors tip you back aboard your ship. She slides down a staircase, among castaways in armchairs. Far below, a door is opening on stars, and one small ferry. The courier holds up the mailbag. “Was this for something?”"
  gm: "#knot# reads anything missed off a sleeve. That door is the mouth. They can fly out, shoving the ferry clear. Or they can read the castaways their letters by loudhailer, and the House will vomit everyone out, and die. So would the sixty oldest, who have taken root, beyond any surgery."
  fight: {foe: beast, who: "the armchairs", text: "The armchairs swarm aboard when the mailbag opens, before any reading. Beating them is the first pass at delivering the post; losing is a setback."}
  approaches:
    - {do: "Fly down the stairs and out", skill: pilot, half: "Over the first landing, with a piano.", win: "Out, with the ferry on their bow: ending 1.", fail: "They spin into a cloakroom."}
    - {do: "Deliver the post, aloud", skill: command, half: "#mayor# stands up, stricken, and the walls heave.", win: "Everything comes up: ending 2.", fail: "The reader loses interest in mid-sentence."}
  head_start: "For the stairs, reading Handout 1 aloud to the ship's company. For the post, offering #knot# help, or #mayor# company going home."
  setbacks: ["The House dims the lamps, and lights a fire: the next test is hard.", "The doormat, a tongue, slaps the ship; someone is hurt."]
  breaks:
    distraction: "a grand piano goes down the wrong way, and the House chokes"
    sympathy: "#mayor# sits up, and gets the castaways to lend a hand"
    knowhow: "the House loses its grip whenever anyone shouts “Urgent!”"
  cost: "The captain's chair is never quite comfortable again."
  twist: "A #crewman# from below decks asks to stay. Agreeing loses them for good; refusing makes the next test hard."
  move: ship
  aspects: ["White-Water Furniture", "No Idea Why"]
  leads: ["the bridge reports that the ballroom is tilting toward a way out", "#knot# says that a sleeve says “seven, ship, stairs, bring bag”"]
endings:
  - when: "flies out"
    then: "The ferry is saved, and #town# gets its pump. The House, glad to lose such restless guests, keeps its three hundred, and goes hunting."
    recap: "Rushing a pump to #town#, the crew is swallowed by the House, a creature that feeds on 300 castaways' sense of purpose. When it opens for a school ferry, they fly out."
    matter: "help in finding the ships that the House has swallowed since"
    later: "#knot#, who jumped aboard, brings a list of ships missing since."
    kind: peaceful
    hook: plea
    role: knot
    fates: {knot: ally, mayor: gone}
  - when: "delivers the letters"
    then: "The House brings up forty ships, and shrivels to a shed. The ferry and #town# are saved. Sixty castaways die. The rest hurry off, decades too late."
    recap: "Rushing a pump to #town#, the crew is swallowed by the House, which eats purpose. As it opens for a school ferry, they read its castaways their long-lost letters, and make it sick."
    matter: "the reading of the letters that killed sixty castaways"
    later: "#mayor# survived to bury the sixty, and blames the crew."
    kind: costly
    hook: grudge
    role: mayor
    fates: {house: gone, mayor: enemy, knot: ally}
  - when: "runs out of time"
    then: "The ferry settles in the nursery. A month later the crew is sneezed out, well rested. #town# has been abandoned."
    recap: "Rushing an air pump to #town#, the crew is swallowed by the House, a cosy creature that eats purpose. It opens to swallow a school ferry, and they don't get round to leaving."
    matter: "the loss of a school ferry with ninety children aboard"
    later: "#knot#, sneezed out too, delivers a summons from the parents."
    kind: failure
    hook: inquiry
    role: knot
    fates: {mayor: gone}
off_script:
  "shoot the walls": "It flinches, but the hole leads to another room. Their determination was delicious; advance the clock."
  "hand out the letters early": "Until the mouth opens, the House just swallows hard."
  "carry or #beam# the castaways away": "Nothing gets outside, and they wander back to their chairs."
  "call for help": "Signals come in faintly, but none gets out."
  "sit down, and stay": "#knot# tips them out, and points down a length of string. Advance the clock."
  "go straight for the exit": "The front door won't budge until seven. Dozing until then starts the finale."
handouts:
  job:
    title: "The delivery note"
    kind: docket
    at: opening
    heading: "One pump, for #town# · Urgent"
    body:
      - "The town's air plant has failed. Its 700 people must abandon it at noon tomorrow."
      - "Fit the pump at Number Three shaft. Ask for Mrs Okonkwo-Lind. Stop for nothing."
      - "Added below, in the captain's writing: “Very urgent.” Below that: “Fairly urgent.” Below that: “Nice cushions here.”"
  sleeve:
    title: "The courier's sleeve"
    kind: note
    at: post
    heading: "READ THIS, YOU"
    body:
      - "| Day | How much I want to leave | Size of this room |"
      - "| 1 | Desperately | 2 paces |"
      - "| 2 | Very much | 4 paces |"
      - "| 3 | On the whole | 7 paces |"
      - "| 4 | Sat on nail. Desperately | 7 paces |"
      - "| 5 | Quite | 11 paces |"
      - "Do NOT try the armchair. You have tried the armchair."
    clues:
      B: "The room grows whenever the courier's wish to leave shrinks. It is eating the wish."
confidant:
  at: post
  text: "#pc# keeps forgetting about #matter#. If #pc# lets #knot# tie on a reminder, their next failed test passes."
problems:
  1:
    effect: clock
    text: "Standing orders require a rest whenever morale is “dangerously high”, and it is. Unless the figures drop within two scenes, the computer declares shore leave: advance the clock."
    lift: {do: "Hold a kit inspection", skill: command, win: "Everyone is miserable.", fail: "Nobody comes; the next test is hard."}
  2:
    effect: close
    at: post
    text: "A castaway #admiral#, who outranks them all, has moved a sofa across the pantry passage, and is not to be disturbed. Until it shifts, nobody reaches #there#."
    lift: {do: "Carry it off without waking him", skill: sneak, win: "He snores on.", fail: "He confiscates a #sidearm#."}
  3:
    effect: clock
    text: "Their passenger, the pump's fitter, has wandered off to find a nice chair. Unless she is fetched within two scenes, she forgets her trade; reteaching it advances the clock."
    lift: {do: "Insult her welding, by #communicator#", skill: bluff, win: "She storms back.", fail: "She throws a spanner; someone is hurt."}
  4:
    effect: tax
    at: post
    text: "The #transporter# loses interest halfway, and sets people down on the nearest sofa. Until it is reset, reaching the cold pantry (#there#) advances the clock."
    lift: {do: "Make it repeat the destination", skill: signals, win: "It remembers.", fail: "It keeps a #scanner#."}
  5:
    effect: clock
    text: "The #replicator# now makes only cocoa, and the engine room is nodding off. Unless there is coffee within two scenes, the #core# goes out; relighting it advances the clock."
    lift: {do: "Brew a stimulant", skill: medicine, win: "Eyes open.", fail: "The taster is hurt."}
borrows: [parting-gift, compulsory-rest, cold-sleeper, scenic-route]
