premise: 10-4
idea: parallel-universe
titles: ["The One Who Stayed", "Last Street Standing", "Room for One"]
pitch: "One officer's old street is adrift in deep space. It is being kept alive by a version of the officer who never left."
truth: "The street is all that remains of a parallel universe. There, one officer never left home, and became a genius. This double, #double#, saved 140 neighbours with a generator in the shed. Now the street is stuck halfway into our universe, and the generator dies at midnight. Evacuating is no cure: off their own soil, the old would fade within a year. The ship can tow the street through, but whoever holds the way open from the shed is left behind. Only #double# can do that, and secretly means to."
choice: "Towing the street loses the double, or merges double and officer into one person. Abandoning it dooms thirty old people."
question: "What would you be, had you stayed at home?"
prize: "a notebook of physics that nobody here has thought of"
content: [death, grief]
themes: [weird, civilians, malfunction]
roles:
  double:
    name: "Stopathome"
    pronouns: they/them
    tags: [scientist]
    about: "the officer's double, known by a nickname"
    voice: "Imitate the officer's player, in a cardigan."
    line: "You went, then. Was it good?"
    want: "The street kept together"
    secret: "Has always envied the one who left"
    yields: "The officer admits to envy too"
    aspect: "Never Went Anywhere"
  gran:
    tags: [local]
    about: "the double's guardian, just like the officer's own"
    voice: "Brisk, and misses nothing."
    line: "Two of you, and neither's had a haircut."
    want: "Both of them indoors"
    secret: "Has guessed the plan"
    yields: "The officer promises to visit"
    aspect: "Won't Choose Between Them"
  warden:
    tags: [authority]
    about: "head of the residents' association"
    line: "The end of the universe is item four."
    want: "Nobody to be split up"
    secret: "Has kept the list of vanishing houses off the agenda"
    yields: "Put in charge of something"
    aspect: "All We Have Is Each Other"
revelations:
  A:
    text: "The street is the last of another universe."
    fallback: "#warden# brings round the minutes. Item four regrets the loss of everything beyond the pillar box."
    clues:
      scan: "the street's atoms come from another universe, and there is no signal from the rest of it."
      record: "a last newspaper reports the stars going out, and a local crank building something in a shed."
  B:
    text: "Its field fails at midnight."
    fallback: "The lamps dip, and #double# calls to mention, lightly, that the air stops at midnight."
    clues:
      scan: "the field round the street comes from a garden shed, and will fail at midnight."
      record: "a chart of the shed's generator slopes down to tonight, and stops at twelve."
  C:
    text: "#double# plans to stay behind in the shed."
    fallback: "#gran# calls. #double# has given away the bicycle, and made sandwiches for one."
    clues:
      scan: "the garden shed has been fitted with one bunk, and bolts to cut it loose from the street."
      record: "a towing plan by #double# lists 141 people at the start, and 140 at the end."
clock:
  name: "midnight"
  steps:
    - {text: "20:00. The far lamp post turns grey, and isn't there.", optional: true}
    - {text: "21:00. Number two vanishes. Its family has moved next door, with the clock."}
    - {text: "22:00. The neighbours start singing, rather loudly.", optional: true}
    - {text: "23:00. The stars show through the road. #double# goes round shaking hands."}
    - {text: "23:40. #double# throws the ship a tow line, and bolts the shed door."}
    - {text: "00:00. The generator stops."}
opening:
  with: [gran, double]
  log: "Friday, seven in the evening, off the charts. A distress call asks for one of us by a childhood nickname. Nobody will own up. Our job is to save whoever sent it."
  inbound_log: "Friday, seven in the evening. A distress call from empty space asks for one of us by a childhood nickname. Nobody will own up. Our job is to save whoever sent it."
  inbound: "A hole tears open ahead of you. A slab of rock with chimneys pushes halfway through, and sticks. You #beam# across."
  gm: "Ask whose street it is; the residents are that officer's species. #gran#, waving Handout 1, resembles whoever raised them. Their double, #double#, asks for a tow, and no snooping. Promising wins goodwill: their next test passes, but snooping adds a finale setback. Refusing starts a row: advance the clock, but #double# lets slip revelation B."
  clues:
    A: "The photographs in the hall match the officer's life until the day of leaving home. In these, the bus was missed."
scenes:
  shed:
    kind: fight
    key: true
    title: "The shed"
    place: "the garden shed"
    with: [gran]
    read: "The shed is shaking. Inside, a machine made of eleven washing machines is holding up the sky. Grey, flickering shapes have come in through the cracks, and are feeding on the wires."
    gm: "#double# is out; #gran# brings tea. The shapes, scraps of the dead universe, lie between the crew and the workbench."
    fight: {foe: energy, who: "the grey shapes", text: "The grey shapes turn on anything warm that disturbs them. Beaten, they go out; winning, they leave sated, and advance the clock."}
    approaches:
      - {do: "Seal the cracks", skill: repair, win: "They starve.", fail: "That shuts them in; the fight starts."}
      - {do: "Draw them off with a #sidearm# on low", skill: shoot, win: "They chase the beam.", fail: "They follow it home; the fight starts."}
    cost: "One officer's hair goes grey."
    twist: "The controls light up for the officer. Trying them gets the officer hurt, but teaches enough to cancel their next failure."
    move: vision
    aspects: ["Eleven Washing Machines", "Holes in Everything"]
    leads: ["every cable in the street runs to one garden shed", "the hum from the garden shed has just missed a beat"]
    clues:
      B: "Ten of the machines have burnt out, each with a date chalked on it. The last says TONIGHT, 12."
    hosts: {record: "On the workbench", scan: "On the generator's dials"}
  roof:
    kind: talk
    title: "The wash-house roof"
    place: "the wash-house roof"
    with: [double]
    read: "There was a place on the wash-house roof where one of you used to go to think. It is occupied. The double shifts along without looking, and goes on watching your ship. “How fast does it go?”"
    gm: "#double# wants to hear about space, and dodges questions in exactly the way that the officer does."
    approaches:
      - {do: "Tell the truth about life in space", skill: charm, win: "#double# returns the favour.", fail: "It all comes out in a long quarrel; advance the clock."}
      - {do: "Watch for the officer's own tell", skill: notice, win: "The left ear gives everything away.", fail: "They see it, lean too far, and someone is hurt."}
    cost: "The whole crew now knows when the officer is lying."
    twist: "#double# asks for a turn at the ship's helm. Granting it advances the clock; refusing sours things, and the next test is hard."
    move: humanity
    aspects: ["The Thinking Place", "The Same Bad Liar"]
    leads: ["the double has slipped away, and the officer knows just where they would go", "somebody is sitting on the wash-house roof, looking at the ship"]
    clues:
      A: "“It took about a week,” says #double#. “Galaxies first. I could only make the field as big as the street.”"
      C: "#double# says “when you're all through”, corrects it to “we”, and hands over the house keys."
    hosts: {record: "In the double's notebook", scan: "A reading from the roof"}
  two:
    kind: hazard
    title: "Moving house"
    place: "the end house"
    with: [warden]
    read: "The end house is going grey from the chimney down. The neighbours have formed a chain, and are passing out furniture. Somebody with a clipboard shouts that the street's archive is still upstairs, and so is the lodger."
    gm: "#warden#, who runs the residents' association, needs both fetched before the stairs stop existing."
    approaches:
      - {do: "Carry both down at once", skill: force, win: "The last stair goes behind them.", fail: "It goes under them, and someone is hurt."}
      - {do: "Organise a blanket to jump into", skill: command, win: "A perfect catch.", fail: "All land safely, eventually; advance the clock."}
    cost: "Nobody can remember the house's number."
    twist: "The last piano is still inside. Whoever fetches it is hurt; the grief of leaving it makes the next test hard."
    move: hurt
    aspects: ["Going Grey", "A Human Chain"]
    leads: ["a whistle is blowing at the end house, where the street's records are kept", "the end house is losing its colour, and people are running toward it"]
    clues:
      A: "The archive is labelled EVERYTHING ANYONE CAN REMEMBER. It has one page on the ocean."
      B: "#warden# has a list of when each house will go. Most of them say midnight."
    hosts: {record: "In the archive", gossip: "Along the chain"}
changes:
  chips:
    add: "Everything is free tonight."
    clues:
      B: "#fryer# is using up all the stock. “#double# says there's no point saving any past midnight.”"
      C: "#double# has paid off a slate going back to childhood, and ordered one large portion, to travel."
  bedroom:
    add: "The double still sleeps here."
    clues:
      A: "A star chart has been crossed out, one galaxy at a time, down to a dot marked US."
      C: "There are 140 goodbye letters, and one to the officer: “I'll be in the shed. Don't be noble, it's my turn.”"
  dog:
    add: "It can't decide which of two people to hate."
    clues:
      B: "The blinking thing is one of #double.possessive# gauges. It reads FIELD LEFT, and is counting down to twelve."
      C: "#double# has labelled the kennel, “Someone else must feed him after tonight. I'll be in the shed.”"
  edge:
    add: "The edge is nearer than it was."
    clues:
      A: "Behind the street is a hole in space, and through it is nothing whatever. The bus route goes in."
      B: "The timetable has been corrected: “After midnight, no service, and no air.”"
  under:
    add: "The rock is stuck halfway through a hole in space."
    clues:
      A: "On the far side of the hole is a universe about four hundred metres wide, and shrinking."
      C: "A towing eye has been fitted to the street. One garden shed has been sawn almost free, and has a light on."
finale:
  title: "Towing a street"
  with: [double, gran, warden]
  read: "A cable runs from the lamp post to your ship. Behind the gardens, a hole in space is closing like a mouth. From inside the shed, a familiar voice calls, “Ready when you are.”"
  gm: "Through the door, #double# admits everything. Towing loses #double#. If the officer shares the controls, both can run at the last second, but will merge into one person; ask the player first. Or they can #beam# everyone off, protesting, and the old will fade (ending 1, no test)."
  approaches:
    - {do: "Tow, with #double# in the shed", skill: pilot, half: "The street starts to slide through.", win: "The last fence clears: ending 2.", fail: "The lamp post bends."}
    - {do: "Share the controls, while the ship tows", skill: science, half: "#double# unbolts the door, and explains the dials.", win: "One figure runs from the shed: ending 3.", fail: "They select the spin cycle."}
  head_start: "For the tow, putting #warden# in charge of the cable, or promising to visit #gran#. For sharing, the officer admitting to envying #double#. Promising not to snoop, then snooping, adds a setback."
  setbacks: ["The hole closes on the gardens: the next test is hard.", "#gran# storms the shed, to fetch #double# indoors; whoever intervenes is hurt."]
  breaks:
    distraction: "a greenhouse topples into the hole, and wedges it open"
    sympathy: "the whole street takes hold of the cable"
    knowhow: "the generator's rinse-and-hold setting would buy another minute"
  cost: "Every window in the street breaks."
  twist: "#double# asks the officer, “Was it worth leaving?” Without a straight answer, the next test is hard."
  move: ship
  aspects: ["A Closing Hole", "One Has to Stay"]
  leads: ["#double# says that it is time, and could they bring the ship round", "the neighbours are all gathering by the lamp post, with a cable"]
endings:
  - when: "takes the people off"
    then: "All 141 watch their universe go out. Within a year thirty have faded, #gran# among them. #double# never forgives the officer."
    recap: "An officer's home street proves to be the last of a parallel universe, kept going by the officer's double, #double#. The crew takes everyone off, though old people like #gran.name# can't last elsewhere."
    matter: "help in reuniting the survivors of a vanished street"
    later: "#warden# asks for help with a reunion of the rest."
    kind: peaceful
    hook: plea
    role: warden
    fates: {double: enemy, gran: gone}
  - when: "leaves the double"
    then: "The street is set down on a quiet planet, with a gap in one garden. The last words from the shed were, “I was never one for going out.”"
    recap: "An officer's home street proves to be the last of a dying universe. The crew tows it into ours, while the officer's double, #double#, stays in a garden shed to hold the way open."
    matter: "a visit to the old street every Sunday"
    later: "#gran# expects the officer every Sunday."
    kind: costly
    hook: debt
    role: gran
    fates: {double: gone, gran: ally, warden: ally}
  - when: "shares the controls"
    then: "The street is saved. The officer now has half of each life; ask the player which memories are gone. #gran# lays one place fewer."
    recap: "The ship tows an officer's home street out of a dying universe. The officer shares the controls with a double, who was raised there by #gran.name#, and the two come out as one person."
    matter: "one officer's services on a residents' committee"
    later: "#warden# claims the officer as a resident, with duties."
    kind: costly
    hook: claim
    role: warden
    fates: {double: gone, warden: ally}
  - when: "runs out of time"
    then: "The ship snatches up 112 people. The rest go with the street, and so does #double#, still trying things."
    recap: "An officer's home street proves to be the last of a parallel universe, kept going by the officer's double, #double#. At midnight the generator stops, with all 141 residents still at home."
    matter: "the loss of a street and twenty-nine of its residents"
    later: "#warden# holds a hearing, with minutes."
    kind: failure
    hook: inquiry
    role: warden
    fates: {double: gone, warden: enemy}
off_script:
  "tow or evacuate at once": "The tow line won't be ready until 23:40, and nobody will leave before then."
  "stun the double": "The generator needs nursing every hour. Advance the clock."
  "automate the shed, or take #double.possessive# place": "It stalls without its inventor's hand on it."
  "#beam# the operator out afterwards": "The hole shuts too fast for a signal."
  "call for help": "#hq# can send a ship by Monday."
handouts:
  news:
    title: "The newsletter"
    kind: notice
    at: opening
    heading: "#street# Road Residents' News"
    body:
      - "Bins will not be collected, as there is nowhere."
      - "Thanks again to #double# for the air."
      - "The darts team is top of the league, by default."
      - "Would whoever has the last piano sonata please bring it back."
      - "We reach the new universe on Friday. All 141 of us should look smart."
    signed: "#warden.name#"
  plan:
    title: "The towing plan"
    kind: note
    at: shed
    heading: "Friday. Don't show anyone"
    body:
      - "1. Other me brings a ship."
      - "2. Ship pulls street through hole."
      - "3. Shed holds hole open, from the back. Needs my hand on it. (Two of me could do it and run, but only one would come out, mixed. Can't ask.)"
      - "4. Party. Other me gets the physics notebook."
      - "For party: 140 chairs, 140 buns. Nobody to sleep off the street; the over-seventies go transparent."
      - "For shed: sandwiches, good book, long book."
    clues:
      C: "The newsletter counts 141 residents, the party is for 140, and somebody has packed for the shed."
confidant:
  at: shed
  text: "#gran# asks about #matter#. If #pc# answers frankly, #gran# confides that the shapes hate soap: their next test passes."
problems:
  1:
    effect: clock
    text: "#regulation# 60 allows one of each officer, and the computer is cancelling the spare's passwords, at random. Unless corrected within two scenes, the lockout advances the clock."
    lift: {do: "Register the double as a twin", skill: bluff, win: "Congratulations.", fail: "The officer's #sidearm# locks for good."}
  2:
    effect: close
    at: shed
    text: "#hq# has heard of an unlicensed reactor, and sent a drone to seal the garden shed (#there#). Nobody gets in until it passes inspection."
    lift: {do: "Show that it is mostly laundry equipment", skill: science, win: "Approved.", fail: "The drone confiscates a #scanner#."}
  3:
    effect: clock
    text: "A passenger from their ship has found his late wife alive at number six, married to someone else. Unless he is fetched within two scenes, the row advances the clock."
    lift: {do: "Walk him round the block", skill: charm, win: "He is glad that she's well.", fail: "He swings; someone is hurt."}
  4:
    effect: tax
    at: shed
    text: "The #transporter# thinks that it has made a duplicate, and keeps recalling the officer to check. Until it is reassured, reaching the shed (#there#) advances the clock."
    lift: {do: "Find a scar that differs", skill: medicine, win: "It relaxes.", fail: "It checks again; the officer is hurt."}
  5:
    effect: clock
    text: "The ship's #drive# hums at the same pitch as the street's field, and is shaking slates off. Unless it is retuned within two scenes, advance the clock."
    lift: {do: "Drop it a semitone", skill: repair, win: "The slates settle.", fail: "One lands; someone is hurt."}
borrows: [parked-across, race, hourly-reports, second-helping]
