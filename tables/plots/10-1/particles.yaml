premise: 10-1
idea: particles
titles: ["Long Exposure", "The Lamplighter's Name", "One Showing Only"]
pitch: "The crew walks into the morning of the Great Fire, with a passenger whose family has been blamed for it ever since."
truth: "This is not the past. The Great Fire blew a cloud of particles into space, printed with the town's last morning. The ship has set it playing, once only. Its people answer and its flames burn, but changes spring back within a minute. History blames #lamp.name#, a lamplighter, whose family is still paying the damages. One grandchild, #heir.name#, is the crew's passenger, and wants proof. In fact #founder.name#'s illegal still started the fire. #founder# kept silent, and founded the new port and its free hospital."
choice: "Proof frees an innocent family from debt, but passes the bill to the hospital, and closes it."
question: "Whose statue stood in your home town, and what were you told about them?"
prize: "the historian's spare camera"
content: [death, grief]
themes: [secrets, thrills]
roles:
  heir:
    tags: [scientist]
    about: "their passenger, the lamplighter's grandchild"
    voice: "Dry, and braced for the usual joke."
    line: "Yes, that family. No, I haven't got a light."
    want: "Proof"
    secret: "Means to stay, with or without them"
    yields: "Given time to say goodbye to the lamplighter"
    aspect: "Eighty Years of Broken Windows"
  lamp:
    tags: [local, worker]
    about: "the lamplighter, as printed"
    voice: "Cheerful; greets them afresh every minute."
    line: "Forty lamps, and I check each one twice."
    want: "To get home to the baby"
    secret: "Knows of the still, and will take the blame to spare a youngster"
    yields: "Anyone takes an interest in lamps"
    aspect: "About to Be Blamed"
  founder:
    tags: [local, trader]
    about: "the port's future benefactor, as printed"
    voice: "Young, jumpy, and nothing like the statue."
    line: "One more batch, and I'll go straight."
    want: "To pay a debt by tonight"
    secret: "Keeps a still in the oil store"
    yields: "Asked about the bandaged hand"
    aspect: "Not Yet a Saint"
revelations:
  A:
    text: "This is a recording, and nothing can be changed."
    fallback: "They knock over a barrow. It slides back, apples and all."
    clues:
      scan: "the whole town is particles, a finger deep. The stars behind are today's."
      record: "any page that the crew marks is clean again in a minute."
  B:
    text: "The lamplighter did not start the fire."
    fallback: "#lamp# passes, and shows them the lamp that history blames. It is empty."
    clues:
      scan: "the Tallow Street lamp, which history blames, is cold and empty of oil."
      record: "#lamp.possessive# work sheet shows the Tallow Street lamp drained for repair since Monday."
  C:
    text: "The port's founder has a leaking still in the oil store."
    fallback: "A youth with the face of the founder's statue hurries into the oil store, carrying copper pipe."
    clues:
      scan: "a leaking still is alight in the Tallow Street oil store, in a back room with the founder's name on its door."
      record: "#founder.name#, the future founder, rents the oil store's back room, and buys sugar and copper pipe."
clock:
  name: "one o'clock"
  steps:
    - {text: "10:40. A pigeon sticks in the air, then catches up.", optional: true}
    - {text: "11:20. The far end of town crumbles into glitter, and stars show through."}
    - {text: "12:00. The cobbles are hot through real boots.", optional: true}
    - {text: "12:30. The bridge warns that the fire will be real enough to melt the hull."}
    - {text: "13:00. #heir# runs to the oil store, with a camera."}
    - {text: "13:05. The fire closes over Tallow Street."}
opening:
  with: [heir, lamp]
  log:
    any: "Our orders were to help a historian, #heir.name#, photograph a bright cloud, far from home. We now appear to be at home, eighty years ago."
    freeport: "A historian, #heir.name#, is paying us to help photograph a bright cloud, far from home. We now appear to be at home, eighty years ago."
  inbound_log:
    any: "Our orders are to help a historian, #heir.name#, photograph a bright cloud. It is coming our way."
    freeport: "A historian, #heir.name#, is paying us to help photograph a bright cloud. It is coming our way."
  gm: "#lamp#, the lamplighter whom history blames, says good morning. #heir#, the grandchild, begs to tag along. Do they allow it? If so, #heir# stops to look at everything: advance the clock. If not, #heir# follows anyway, arguing: their next test is hard."
  clues:
    A: "A minute later the lamplighter wishes them good morning again, in the same words. Their footprints have filled in."
scenes:
  round:
    kind: talk
    key: true
    title: "Forty lamps"
    place: "the lamplighter's round"
    with: [lamp, heir]
    read: "The lamplighter is going down Tallow Street with a ladder, polishing lamps and pinching each wick twice. “Morning!” says the lamplighter, for the fifth time. “Do I know you? You've a look of our baby.”"
    gm: "The crew wants to ask about the lamp that history blames. #lamp# forgets everything each minute, and can't stop walking."
    approaches:
      - {do: "Get it all into one minute", skill: command, win: "#lamp# shows them the lamp and the book.", fail: "It takes thirty tries; advance the clock."}
      - {do: "Ride the ladder, and look for yourself", skill: agility, win: "A clear view of both.", fail: "They see, then the ladder goes where it went that day; someone is hurt."}
    cost: "A hand that touched the lamplighter glitters for a week."
    twist: "#heir# wants to warn #lamp#. Allowing it advances the clock, and counts as their goodbye."
    move: humanity
    aspects: ["One Minute at a Time", "Checks Everything Twice"]
    leads: ["#heir# wants to follow the lamplighter's round, and see the famous lamp", "the lamplighter's whistling comes from Tallow Street, where the blamed lamp stands"]
    clues:
      B: "The lamp that history blames has been empty since Monday. There is a sparrow's nest in it."
    hosts: {gossip: "#lamp# mentions", scan: "A reading at the lamp post"}
  store:
    kind: search
    title: "The oil store"
    place: "the oil store"
    with: [founder]
    read: "Six hundred barrels of lamp oil stand in the dark. From behind them comes a drip, and a smell of plums. A young person with a bandaged hand is guarding a back door. You have seen that face on a statue, and on stamps."
    gm: "#founder# won't let anyone into the back room. The crew wants to see in."
    approaches:
      - {do: "Offer to dress the burn", skill: medicine, win: "#founder# leads them inside, to the light.", fail: "They get in, and the door shuts as it did that day, for an hour; advance the clock."}
      - {do: "Time the door, and slip in", skill: sneak, win: "They are in.", fail: "They get in, and drop a #sidearm# through a hole in the print."}
    cost: "They reek of plum brandy."
    twist: "#founder# asks whether people can make up for things. Telling #heir# about it earns one retry in the finale."
    move: vision
    aspects: ["Six Hundred Barrels", "A Face from the Stamps"]
    leads: ["a smell of hot plums is coming from the oil store in Tallow Street", "#heir# wants to see inside the oil store before it burns"]
    clues:
      A: "They turn off a tap, and it turns itself back. The barrels have no backs."
      C: "#founder# has a still here, over an open flame, dripping spirit toward the barrels."
    hosts: {scan: "A reading among the barrels", record: "On a spike by the door"}
  edge:
    kind: hazard
    title: "Worn through"
    place: "the back of the town hall"
    read: "You turn a corner, and the town hall has no back. The street thins to a glittering lace, with stars underneath. Across the gap hangs one lit window, where a magistrate is writing. Your foot goes through a cobble."
    gm: "Eighty years have worn holes in the print. To read the magistrate's papers, the crew must cross one."
    approaches:
      - {do: "Work out where it is thickest", skill: science, win: "A firm, crooked path.", fail: "They cross, but someone dips into vacuum, and is hurt."}
      - {do: "Throw a line, and haul across", skill: force, win: "It holds.", fail: "They cross, but the line drags a #sidearm# into space."}
    cost: "A #communicator# falls out of the world."
    twist: "#heir# starts across, and slips. Whoever catches #heir# is hurt; otherwise the rescue advances the clock."
    move: isolate
    aspects: ["Streets Like Lace", "Stars Underfoot"]
    leads: ["stars are showing through the wall of the town hall, where the town's reports are kept", "#heir# says that the magistrate's papers, later lost, should be at the town hall"]
    clues:
      A: "From the side, the town is a picture on a cloud. Outside it are today's stars and today's beacons."
      B: "The magistrate's list has the Tallow Street lamp as “out of use”. Yet #lamp# will plead guilty."
    hosts: {record: "On the magistrate's desk", scan: "A reading from the edge"}
changes:
  corner:
    gm: "#crier# has seen everyone in Tallow Street today, but wants paying, and forgets any bargain within a minute."
    approaches:
      - {do: "Promise a scoop, and ask quickly", skill: bluff, win: "#crier# tells all in one breath.", fail: "They get it a word at a time; advance the clock."}
      - {do: "Soothe that cough for a minute", skill: medicine, win: "#crier# breathes, amazed, and tells all.", fail: "#crier# tells all, and drops their #communicator# through the pavement."}
    twist: "#crier# asks to be remembered. Taking down the child's whole story advances the clock."
    cost: "Their coin falls through the child's hand, and out among the stars."
    clues:
      B: "“Tallow Street lamp dark all week! Lamplighter waits for part! Public falls over things!”"
      C: "“Young #founder# buys more sugar! Takes it in oil store! Comes out singing!”"
  assurance:
    cost: "Their fingers are inky with glitter."
    twist: "An officer's great-grandmother walks in. Staying to hear her voice advances the clock."
    add: "He forgets them every minute, so they must be quick."
    approaches:
      - {do: "Be inspectors from head office", skill: command, win: "The clerk lifts his elbows.", fail: "They read it, and the elbows spring back and crush a #scanner#."}
      - {do: "Read over his shoulder", skill: sneak, win: "He never looks up.", fail: "They read it, and leave by the window; someone is hurt."}
    clues:
      A: "Only the open pages have writing. The rest of the ledger is glitter."
      C: "The open page says, “Oil store: back room let to #founder.name#. Smells of distilling. Inspect tomorrow.”"
  watch:
    cost: "Their bruises glitter."
    twist: "A constable's truncheon swings where it swung that day. Someone is hurt, unless a #scanner# takes the blow."
    add: "They forget in a minute, but their truncheons hurt."
    fight: {foe: mob, who: "the constables", text: "The constables wade in if crossed. Beaten, they spring back to their pies; if they win, the crew comes round by the shelf: advance the clock."}
    clues:
      B: "On the shelf is the burner of the Tallow Street lamp, handed in by #lamp# on Monday as unsafe."
      C: "There is also a bottle of plum spirit, labelled “sold by #founder#, from the oil store; no action”."
  tower:
    add: "The lead is only a print, but it burns."
    clues:
      A: "The town ends a mile out, like the edge of a photograph. Beyond is the bright cloud, and space."
      C: "One chimney smokes on the oil store, where no flame is allowed. The founder, young, is fanning it with a hat."
  gasworks:
    read: "The #ship# is parked behind the gasworks, on top of a coal heap. Coal is appearing on her bridge. Outside, the whole yard lifts in a glittering wave, with a picture of a coal heap on it, and leans on the hull."
    gm: "No ship stood here that day, so the cloud is trying to rub her out. She needs ten minutes to scan the docks."
    ship: {hazard: "the glittering wave", goal: "hold it off long enough to scan the docks"}
    fight: {foe: space-cloud, who: "the cloud", single: true, text: "The cloud closes in if provoked. Beaten, it draws back; if it wins, they finish the scan while digging out: advance the clock."}
    approaches:
      - {do: "Back into a hole in the print", skill: pilot, win: "The wave passes by.", fail: "Her tail sticks out; the fight starts."}
      - {do: "Make the #shields# look like coal", skill: repair, win: "The wave settles.", fail: "Wrong sort of coal; the fight starts."}
    twist: "A #crewman# is being bricked into a wall. Whoever digs them out is hurt; waiting for tools advances the clock."
    aspects: ["Not in the Picture", "Coal on the Bridge"]
    leads: ["the bridge could scan the docks, but is filling with coal", "the bridge has odd readings, and wants them back aboard"]
    cost: "The ship glitters for a week."
    clues:
      A: "The ship has not moved in time at all. She is inside a cloud of particles, holding an eighty-year-old image."
      B: "Every flame in Tallow Street shows on the scan. The lamp that history blames is not among them."
finale:
  title: "One o'clock"
  with: [heir, founder, lamp]
  read: "Through the oil store's window you see a young, famous face bent over a copper still. The lamplighter eats a sandwich. Your passenger plants a tripod in the road. “It'll be bright enough in a minute.” A small blue flame sets off across the floor."
  gm: "#heir# explains anything missed: #founder# did it, and this recording plays once. Only the fire is bright enough to photograph, and #heir# will try it, or die trying. The picture would move the family's debt to the founder's free hospital, and close it."
  fight: {foe: energy, who: "the printed flames", text: "The printed flames attack if a test for the picture fails. Beating them back cancels that setback; losing leaves it standing."}
  approaches:
    - {do: "Take the picture, and run", skill: endure, half: "They have it: the pipe, the flame, the face.", win: "They reach the ship, smoking: ending 1.", fail: "A wall falls exactly where it fell."}
    - {do: "Persuade #heir# to come away", skill: charm, half: "#heir# looks away from the lens.", win: "#heir# folds the tripod: ending 2.", fail: "“It wasn't your windows that they broke,” says #heir#."}
  head_start: "For the picture, taking it from Pump Alley, which Handout 1 says was spared. For leaving, letting #heir# say goodbye to #lamp#, who chose to take the blame."
  setbacks: ["The barrels go up: someone is hurt.", "The street behind them crumbles into stars: the next test is hard."]
  breaks:
    distraction: "the print sticks for ten seconds, flames and all"
    sympathy: "#lamp# offers #heir# half the sandwich"
    knowhow: "they see that the flames follow the old map of the fire exactly, and can be dodged"
  cost: "Nobody has eyebrows."
  twist: "#lamp# runs into the fire, and carries #founder# out. Staying for that picture too hurts someone, and earns #lamp# the statue in ending 1."
  move: vision
  aspects: ["Remembered Flames", "One Showing Only"]
  leads: ["#heir# means to set up a camera outside the oil store, before one o'clock", "the light is turning orange over Tallow Street"]
endings:
  - when: "brings out the proof"
    then: "#lamp# is pardoned, and the family owes nothing. The statue comes down, and the free hospital is sold to pay the damages."
    recap: "The crew enters a recording of the Great Fire, for which the lamplighter #lamp.name#'s family is still paying. They photograph the real culprit: #founder.name#, who has a statue, and endowed a free hospital."
    matter: "passage for the patients of a closed free hospital"
    later: "#heir#, hated afresh, asks them to ferry its patients elsewhere."
    kind: costly
    hook: plea
    role: heir
    fates: {heir: ally, lamp: gone, founder: gone}
  - when: "leaves without it"
    then: "The hospital stays open, and #heir.possessive# children inherit the debt. On Fire Night, children burn the lamplighter in straw, as usual."
    recap: "In a recording of the Great Fire, the crew sees that a free hospital's founder started it, and a lamplighter was wrongly charged the damages. They persuade #heir.name#, the lamplighter's grandchild, to leave without proof."
    matter: "sworn testimony that the lamplighter #lamp.name# was innocent"
    later: "#heir# asks them to swear to what they saw, for the family alone."
    kind: peaceful
    hook: debt
    role: heir
    fates: {lamp: gone, founder: gone}
  - when: "runs out of time"
    then: "The cloud breaks up, and the ship picks them out of it, burnt. The camera has melted, and nothing is proved."
    recap: "Inside a cloud that replays the Great Fire, the crew sees that a lamplighter was wrongly blamed. The lamplighter's grandchild, #heir.name#, sets up a camera, and the flames close over them all."
    matter: "the allegation that #founder.name# started the Great Fire"
    later: "#heir# tells the story anyway, and the founder's trust sues the witnesses."
    kind: failure
    hook: inquiry
    role: heir
    fates: {lamp: gone, founder: gone}
off_script:
  "try to prevent the fire, or shoot": "Whatever they do is undone in a minute."
  "record it early, or just testify": "Every copy is blank, and no court takes their word."
  "leave a camera, or #beam# out": "The cloud swallows anything unheld, and scatters the #transporter#."
  "take the picture, and hide it": "That is ending 2, and #heir# never forgives them."
  "leave at once, or call for help": "#heir# stays, and no call gets out."
handouts:
  primer:
    title: "A page from a schoolbook"
    kind: report
    at: opening
    heading: "Our Port and Its Story · Chapter 6"
    body:
      - "Lazy #lamp# left the Tallow Street lamp burning, and at one o'clock it set fire to the oil store. The flames ran east and south. Only Pump Alley, to the north, was spared."
      - "Brave #founder.name#, who happened to be passing with a burnt hand, gave a whole life to rebuilding our port, and would never say why. Colour in the hospital."
    clues:
      C: "The founder was there, already burnt, and spent a life making amends."
  book:
    title: "The lamplighter's book"
    kind: log
    at: round
    heading: "Round six · Lying open on the ladder"
    body:
      - "| Lamp | Oil drawn this week | Remarks |"
      - "| Pump Alley | 7 pints | Moths |"
      - "| Chapel steps | 7 pints | Courting couple; came back later |"
      - "| Tallow Street | None | Burner handed in. Sparrows |"
      - "Plum smell at the oil store again. Had a quiet word with young #founder#. No need to get anyone in trouble."
    signed: "#lamp.name#"
confidant:
  at: round
  text: "#lamp# asks about #matter#, afresh every minute. If #pc# answers patiently, #heir# is moved: they earn one retry in the finale."
problems:
  1:
    effect: close
    at: round
    text: "#directive# forbids speaking to anyone in the past, and their #translator# has gone on strike to be safe. The lamplighter's round (#there#) is closed to them until it relents."
    lift: {do: "Argue that it has no proof of the date", skill: science, win: "It resumes, under protest.", fail: "It shrieks in one ear; the next test is hard."}
  2:
    effect: clock
    text: "The #high_admiral# chairs the founder's trust, and has left a recorded Fire Night speech in their #communicator.s#. Unless deleted within two scenes, it plays, and #heir# argues with every line: advance the clock."
    lift: {do: "Wipe it", skill: signals, win: "Silence.", fail: "One #communicator# is wiped with it."}
  3:
    effect: clock
    text: "Another passenger, who was a baby here, has wandered off to find her mother. Unless fetched within two scenes, she steps through a gap in the street, and needs rescuing: advance the clock."
    lift: {do: "Coax her away from the pram", skill: charm, win: "She has seen enough.", fail: "She uses her umbrella; someone is hurt."}
  4:
    effect: tax
    at: round
    text: "Their #holodeck# is joining in, and has added thirty extra lamplighters. Until it is switched off, finding the right round (#there#) advances the clock."
    lift: {do: "Pull its fuse by remote", skill: repair, win: "One lamplighter remains.", fail: "A spare ladder falls; someone is hurt."}
  5:
    effect: clock
    text: "Their ship's air filters are sucking in the town, and have had a chapel already. Unless they are reversed within two scenes, they choke, and all hands must scrub: advance the clock."
    lift: {do: "Reverse the fans", skill: repair, win: "Out comes the chapel.", fail: "Out comes grit, in their eyes; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has blundered in too, and is looting a bank, whose gold returns every minute. Unless #rival# is stopped within two scenes, the blasting spreads: advance the clock."
    lift: {do: "Make #rival# look in the sack", skill: command, win: "Glitter. #rival# leaves.", fail: "#rival# takes their #scanner# instead."}
borrows: [scenic-route, pocket-ambassador, compulsory-rest]
