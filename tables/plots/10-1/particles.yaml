premise: 10-1
idea: particles
titles: ["Long Exposure", "The Lamplighter's Name", "One Showing Only"]
pitch: "The crew walks into the morning of the Great Fire, with a passenger whose family has been blamed for it ever since."
truth: "This is not the past. Light from the day of the Great Fire has just reached a particle cloud, eighty light-years out, and made a solid print that plays once. Its people answer and its flames burn, but any change springs back within a minute. History blames #lamp.name#, a lamplighter, whose grandchild, #heir.name#, is the crew's passenger. In fact #founder.name# started the fire by accident, with an illegal still, kept silent, and is honoured as the founder of the rebuilt port. Only the fire itself is bright enough to photograph."
choice: "Stay in the flames for proof, which clears one family and ruins the founder's free hospital. Or leave, and let the lie stand."
question: "Whose statue stood in your home town, and what were you told about them?"
prize: "a jar of particles, showing one minute of a lost street"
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
    secret: "Smelt the still, and was too kind to report it"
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
      scan: "the whole town is particles, a finger deep, printed by one flash. The stars behind are today's."
      record: "any page that the crew marks is clean again in a minute, and is blank where no light fell."
  B:
    text: "The lamplighter did not start the fire."
    fallback: "#lamp# passes, and shows them the lamp that history blames. It is cold, and has no wick."
    clues:
      scan: "the Tallow Street lamp, which history blames, is cold and empty of oil."
      record: "#lamp.possessive# work sheet shows the Tallow Street lamp drained for repair since Monday."
  C:
    text: "The port's founder has a leaking still in the oil store."
    fallback: "A youth with the face of the founder's statue hurries into the oil store, carrying copper pipe."
    clues:
      scan: "a leaking still is alight in the Tallow Street oil store, tended by the face on the founder's statue."
      record: "#founder.name#, the future founder, rents the oil store's back room, and buys sugar and copper pipe."
clock:
  name: "one o'clock"
  steps:
    - {text: "10:40. A pigeon sticks in the air, then catches up.", optional: true}
    - {text: "11:20. The far end of town crumbles into glitter, and stars show through."}
    - {text: "12:00. The cobbles are hot through real boots.", optional: true}
    - {text: "12:30. The bridge warns that the fire will be real enough to melt the hull."}
    - {text: "12:55. #heir# runs for the oil store, with a camera."}
    - {text: "The fire closes over Tallow Street."}
opening:
  with: [heir, lamp]
  log: "We were carrying a historian, #heir.name#, through a bright cloud eighty light-years from home. We now appear to be at home, eighty years ago."
  inbound_log: "We are eighty light-years from home, with a historian, #heir.name#, as passenger. A bright cloud is coming our way."
  gm: "#lamp#, the lamplighter whom history blames, says good morning. #heir# says, “That's my grandparent,” and begs their help in learning the truth. Do they agree? If so, #heir.possessive# notes let them retry one failed test. If not, #heir# keeps straying, and their next test is hard."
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
    twist: "#heir# wants to tell #lamp# what is coming. Do they allow it?"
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
      - {do: "Slip in when the door opens", skill: sneak, win: "They are in.", fail: "They get in, and drop a #sidearm# through a hole in the print."}
    cost: "They reek of plum brandy."
    twist: "#founder# asks whether they think that people can make up for things. What do they say?"
    move: vision
    aspects: ["Six Hundred Barrels", "A Face from the Stamps"]
    leads: ["a smell of hot plums is coming from the oil store in Tallow Street", "#heir.possessive# map puts the fire's heart in the oil store, some way from the lamp"]
    clues:
      A: "They turn off a tap, and it turns itself back. The shadowed side of everything is missing."
      C: "#founder# has a still here, over an open flame, dripping spirit toward the barrels."
    hosts: {scan: "A reading among the barrels", record: "On a spike by the door"}
  edge:
    kind: hazard
    title: "Where the light didn't reach"
    place: "the back of the town hall"
    read: "You turn a corner, and the town hall has no back. The street thins to a glittering lace, with stars underneath. Across the gap hangs one lit window, where a magistrate is writing. Your foot goes through a cobble."
    gm: "The print has holes where buildings cast shadows. To read the magistrate's papers, the crew must cross one."
    approaches:
      - {do: "Work out where the light fell", skill: science, win: "A firm, crooked path.", fail: "They cross, but someone dips into vacuum, and is hurt."}
      - {do: "Throw a line, and haul across", skill: force, win: "It holds.", fail: "They cross, and tear the print badly; the finale starts with one setback."}
    cost: "A #communicator# falls out of the world."
    twist: "#heir# wants to try the crossing too. Do they allow it?"
    move: isolate
    aspects: ["Streets Like Lace", "Stars Underfoot"]
    leads: ["stars are showing through the wall of the town hall, where the town's reports are kept", "#heir# says that the magistrate's papers, later lost, should be at the town hall"]
    clues:
      A: "From the side, the town is a picture on a cloud. Outside it are today's stars and today's beacons."
      B: "The magistrate's list has the Tallow Street lamp as “out of use”. The same magistrate will convict #lamp#."
    hosts: {record: "On the magistrate's desk", scan: "A reading from the edge"}
changes:
  corner:
    gm: "#crier# has seen everyone in Tallow Street today, but wants paying, and forgets any bargain within a minute."
    approaches:
      - {do: "Promise a scoop, and ask quickly", skill: bluff, win: "#crier# tells all in one breath.", fail: "They get it a word at a time; advance the clock."}
      - {do: "Soothe that cough for a minute", skill: medicine, win: "#crier# breathes, amazed, and tells all.", fail: "#crier# tells all, and drops their #communicator# through the pavement."}
    cost: "Their coin falls through the child's hand, and out among the stars."
    clues:
      B: "“Tallow Street lamp dark all week! Lamplighter waits for part! Public falls over things!”"
      C: "“Young #founder# buys more sugar! Takes it in oil store! Comes out singing!”"
  assurance:
    cost: "Their fingers are inky with glitter."
    twist: "An officer's family is in the ledger, uninsured. Do they read on?"
    add: "He forgets them every minute, so they must be quick."
    approaches:
      - {do: "Be inspectors from head office", skill: command, win: "The clerk lifts his elbows.", fail: "They read it, and the elbows spring back and crush a #scanner#."}
      - {do: "Read over his shoulder", skill: sneak, win: "He never looks up.", fail: "They read it, and leave by the window; someone is hurt."}
    clues:
      A: "Only the open pages have writing. The rest of the ledger, which no light reached, is glitter."
      C: "The open page says, “Oil store: back room let to #founder.name#. Smells of distilling. Inspect tomorrow.”"
  watch:
    cost: "Their bruises glitter."
    add: "They forget in a minute, but their truncheons hurt."
    fight: {foe: mob, who: "the constables", text: "The constables wade in if crossed, and spring back to their pies afterward. A beaten crew comes round by the shelf; advance the clock."}
    clues:
      B: "On the shelf is the burner of the Tallow Street lamp, handed in by #lamp# on Monday as unsafe."
      C: "There is also a bottle of plum spirit, labelled “sold by #founder#, from the oil store; no action”."
  tower:
    clues:
      A: "The town ends a mile out, like the edge of a photograph. Beyond is the bright cloud, and space."
      C: "One chimney smokes on the oil store, where no flame is allowed. The founder, young, is fanning it with a hat."
  gasworks:
    twist: "The man on the ladder asks whether he will be all right. What do they say?"
    gm: "The ship needs ten minutes to scan the docks. The falling walkway is solid."
    read: "The #ship# is parked behind the biggest gasholder. But the city has begun cooking lunch, and as the gas goes, the holder sinks. An iron walkway is coming down with it, toward your hull. A man on a ladder waves."
    ship: {hazard: "the sinking gasholder", goal: "keep clear long enough to scan the docks"}
    approaches:
      - {do: "Ease her down into the coal basin", skill: pilot, win: "The walkway misses by a hand.", fail: "They get the scan, and stick in the mud; advance the clock."}
      - {do: "Brace the hull, and take the weight", skill: repair, win: "She groans, and holds.", fail: "They get the scan, but the print tears; the finale starts with one setback."}
    cost: "The ship glitters for a week."
    clues:
      A: "The ship has not moved in time at all. She is inside a cloud of particles, holding an eighty-year-old image."
      B: "Every flame in Tallow Street shows on the scan. The lamp that history blames is not among them."
finale:
  title: "One o'clock"
  with: [heir, founder, lamp]
  read: "Through the oil store's window you see a young, famous face bent over a copper still. The lamplighter eats a sandwich. Your passenger plants a tripod in the road. “It'll be bright enough in a minute.” A small blue flame sets off across the floor."
  gm: "#heir# says whatever they have missed: this recording plays once, and only the fire is bright enough to photograph. Proof means staying, then outrunning real flames. #heir# would publish it, clearing #lamp# and bankrupting the founder's trust, which runs the port's free hospital."
  fight: {foe: energy, who: "the printed flames", text: "The printed flames attack anyone who stays for the picture and fails a test. Beating them cancels that setback."}
  approaches:
    - {do: "Take the picture, and run", skill: endure, half: "They have it: the pipe, the flame, the face.", win: "They reach the ship, smoking: ending 1.", fail: "A wall falls exactly where it fell."}
    - {do: "Persuade #heir# to come away", skill: charm, half: "#heir# looks away from the lens.", win: "#heir# folds the tripod: ending 2.", fail: "“It wasn't your windows that they broke,” says #heir#."}
  head_start: "For the picture, standing in Pump Alley (Handout 1). For leaving, having given #heir# time with the lamplighter."
  setbacks: ["The barrels go up, and the fire leaps the street.", "The street behind them crumbles into stars."]
  breaks:
    distraction: "the print sticks for ten seconds, flames and all"
    sympathy: "#lamp# offers #heir# half the sandwich"
    knowhow: "they see that the flames follow the old map of the fire exactly, and can be dodged"
  cost: "Nobody has eyebrows."
  twist: "They see #lamp# run into the fire, and carry #founder# out. Do they stay for that picture too?"
  move: vision
  aspects: ["Remembered Flames", "One Showing Only"]
  leads: ["#heir# calls from outside the oil store, and is setting up a camera", "the light is turning orange over Tallow Street"]
endings:
  - when: "brings out the proof"
    then: "#lamp# is pardoned, eighty years late. The statue comes down, the trust is sued to nothing, and the free hospital closes its doors."
    later: "#heir#, hated afresh, asks them to help reopen it."
    kind: costly
    hook: plea
    role: heir
    fates: {heir: ally, lamp: gone, founder: gone}
  - when: "leaves without it"
    then: "The hospital stays open. On Fire Night, children burn the lamplighter in straw, as usual."
    later: "#heir# asks them to swear to what they saw, for the family alone."
    kind: peaceful
    hook: debt
    role: heir
    fates: {lamp: gone, founder: gone}
  - when: "runs out of time"
    then: "The cloud breaks up, and the ship picks them out of it, burnt. The camera has melted, and #heir# has lost the use of both hands."
    later: "#heir# tells the story anyway, and the founder's trust sues the witnesses."
    kind: failure
    hook: inquiry
    role: heir
    fates: {lamp: gone, founder: gone}
off_script:
  "try to prevent the fire": "Whatever they move or say is undone in a minute."
  "record the evidence early": "Instruments can read the print, but every copy comes out blank. Souvenirs crumble, and no court will take their word."
  "leave a camera, or #beam# out": "An unheld camera slides back to where it was. The cloud scatters the #transporter#, so they must walk."
  "leave at once, or call for help": "#heir# stays; going back costs a clock step. No call gets out."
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
