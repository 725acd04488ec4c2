premise: 12-2
idea: particles
titles: ["No Fixed Abode", "Persons Unknown", "Move Along, Please"]
pitch: "The city has forgotten everybody who lives in it, apart from the people it never noticed."
truth: "Last night a particle shower wiped the city's register, and scrambled the identity chip in every wrist. The defences now take 90,000 people for intruders, and at ten tonight will put them outside, in a blizzard. But a rule meant for babies counts anyone with no chip as a citizen. So sixty drifters, who had sold theirs, now govern, though no decree can stop the eviction. One backup would mend every chip, and restore the drifters' debts. Their leader, #chair.name#, hides it, hoping for another way."
choice: "The backup restores every debt. Starting afresh wipes out every saving. Shooting the defences leaves the city open."
question: "What would you like to lose from your official record?"
prize: "a blank identity chip, good for one new life"
content: [death]
themes: [malfunction, unrest, civilians]
roles:
  chair:
    tags: [authority, local]
    about: "the drifters' leader, once a piano tuner"
    voice: "Mild, and exact about sums."
    line: "I missed one payment. Shall I tell you what it comes to now?"
    want: "Nobody to sleep outside, ever again"
    secret: "Has the backup under #chair.their# hat"
    yields: "Asked outright, at the gate"
    aspect: "Knows How Cold It Gets"
  saver:
    tags: [worker, visitor]
    about: "a retired stoker"
    voice: "Polite, and holds a bank book in both hands."
    line: "Forty years. It's not a lot, but it's all in there."
    want: "The savings back"
    secret: "Knows that the interest came from the drifters' debts"
    yields: "Promised a berth for life"
    aspect: "Did Everything Right"
  gate:
    name: "Gatekeeper"
    pronouns: it/its
    tags: [entity]
    about: "the city's defence computer"
    voice: "A bored usher."
    line: "You are nobody. Mind the step."
    want: "A tidy city"
    secret: "Is fond of babies"
    yields: "Told that 90,000 babies are coming"
    aspect: "Rules Are Rules"
revelations:
  A:
    text: "Anyone without a chip counts as a citizen."
    fallback: "A warden robot pushes past them to salute a newborn baby, and then a drifter."
    clues:
      scan: "the city's robots scan wrists, and bow to those with no chip in them."
      record: "the defence manual says, “Bad chip: intruder. No chip: newborn citizen, to be welcomed.”"
  B:
    text: "Everyone else will be put outside at ten."
    fallback: "A warden hands each of them a ticket: OUTSIDE, 22:00. BRING A COAT."
    clues:
      scan: "robots are fencing a route from every street to the city gate, to open at ten. A blizzard is due."
      record: "the city's task list reads, “22:00, remove intruders (90,000). 22:30, grit roads.”"
  C:
    text: "#chair# is hiding the register's backup."
    fallback: "#gown# calls, troubled. #chair# took something from the bank's vault, and won't take that hat off."
    clues:
      scan: "the register's backup is still sending a signal, from the hat of the drifters' leader."
      record: "a vault receipt shows the register's backup signed out at dawn by #chair#, the drifters' leader."
clock:
  name: "the eviction at ten"
  steps:
    - {text: "17:00. Wardens carry people's furniture into the street.", optional: true}
    - {text: "18:30. It starts to snow. Warden robots stick a numbered label on everyone."}
    - {text: "19:30. The drifters go round showing bankers how to line a coat with newspaper.", optional: true}
    - {text: "20:30. The wardens link arms, and begin sweeping the streets toward the gate."}
    - {text: "21:30. The whole city, crew included, is packed into Gate Square."}
    - {text: "22:00. Everyone is pushed outside, and the gate shuts."}
opening:
  with: [gown, gate]
  log: {any: "Home, with orders to put right any damage from last night's particle shower. It made our identity chips itch.", freeport: "Home, hired, for cash, to put right any damage from last night's particle shower. It made our identity chips itch."}
  gm: "The second caller is the #gate#, the city's defence computer, aiming guns. #gown#, the drifter, can sign them in as pets or as luggage. Pets wear leads, making the next test hard. Luggage is thrown, and someone is hurt."
  clues:
    A: "The #gate# calls #gown# “Citizen”. There is an old scar on #gown.possessive# wrist, where a chip used to be."
scenes:
  depot:
    kind: fight
    key: true
    title: "The wardens"
    place: "the wardens' depot"
    read: "In the depot, a thousand warden robots are being fitted with snowploughs, padded at the front. A printer on the foreman's desk is running off tonight's duties. The nearest warden takes your wrist, tuts, and reaches for a sack."
    gm: "The wardens bag anyone who approaches the duty sheet."
    fight: {foe: machines, who: "the wardens", text: "A few wardens leave the line to catch them. The crew gets the duty sheet either way; losing advances the clock."}
    approaches:
      - {do: "Shield their wrists with foil", skill: signals, win: "It fools the wardens for just one minute.", fail: "The foil slips; the fight starts."}
      - {do: "Ride in under a plough", skill: sneak, win: "It parks by the desk.", fail: "They are shaken out; the fight starts."}
    cost: "Each is stamped UNWANTED, indelibly."
    twist: "A sack calls for help. Opening it starts the fight; ignoring it makes the next test hard."
    move: isolate
    aspects: ["A Thousand Snowploughs", "Nothing Personal"]
    leads: ["the city's warden robots are all reporting to their depot, for some big job", "a mechanic calls from the wardens' depot, having seen tonight's duty sheet"]
    clues:
      B: "The ploughs are set to the height of a person. All face the city gate."
    hosts: {record: "On the foreman's desk", scan: "On a warden's screen"}
  bank:
    kind: talk
    title: "The run on the bank"
    place: "the savings bank"
    with: [saver]
    read: "Every screen in the savings bank says BALANCE UNKNOWN. One old stoker has been standing at the counter since dawn, in front of an open vault, and is turning blue."
    gm: "#saver# saw who came to the vault, but is too cold and too proud to gossip."
    approaches:
      - {do: "Treat the chill", skill: medicine, win: "Colour and memory return.", fail: "An officer gives up a coat, and shivers; the next test is hard."}
      - {do: "Go through the bank book together", skill: charm, win: "Every line is a story.", fail: "There are forty years of it; advance the clock."}
    cost: "They are shown every grandchild's photograph."
    twist: "#saver# wants the savings promised back. Promising makes removing chips hard; refusing gently advances the clock."
    move: humanity
    aspects: ["Balance Unknown", "No Heating for Intruders"]
    leads: ["the savings bank kept a backup of the city's register", "a pensioner calls from the savings bank, having seen something at dawn"]
    clues:
      A: "The vault refused the manager, and opened for a drifter. It said, “No chip? Welcome, little one.”"
      C: "#chair# came out with a small silver box, read one page of it, and put it under #chair.their# hat."
    hosts: {record: "Behind the counter", gossip: "A cashier says"}
  roof:
    kind: hazard
    title: "The head of state"
    place: "the palace roof"
    with: [chair]
    read: "The drifters' leader is on the palace roof, in a large hat, cutting the flags down to make blankets. The slates are iced. The hat slips; its owner lets go of the flagpole to catch it, and starts to slide."
    gm: "They must save #chair#, who will then talk, but says of the hat only, “Ask me at the gate, if there's no other way.”"
    approaches:
      - {do: "Shout where to put each foot", skill: command, win: "The gutter holds.", fail: "#chair# lands on someone, who is hurt."}
      - {do: "Shoot down a banner as a net", skill: shoot, win: "It holds.", fail: "It holds, but a #sidearm# goes over the edge."}
    cost: "The national flag is now a poncho."
    twist: "The blankets blow away. Chasing them advances the clock; letting them go makes the next test hard."
    move: hurt
    aspects: ["Iced Slates", "Hold On to Your Hat"]
    leads: ["the drifters' leader has been seen on the palace roof, taking down flags", "#chair# calls from the palace roof, asking how many blankets their ship has"]
    clues:
      B: "“They're all going outside at ten,” says #chair#. “We voted to stop it, but it's built in.”"
      C: "The slipping hat uncovers a silver box, stamped CITY REGISTER, ONLY COPY."
    hosts: {scan: "A reading from the roof", record: "In the leader's notebook"}
changes:
  shelter:
    add: "Wardens salute it."
    clues:
      A: "Each locker has a pawn ticket for one identity chip. The chipless dog has a polling card."
      C: "#chair.possessive# locker holds a debt of 900,000 #money#, and the empty case of the register's backup."
  laundry:
    add: "Even the dryers call the cabinet intruders."
    clues:
      B: "#ousted# approved the defences, which “remove all intruders after 24 hours”. That is ten tonight."
      C: "#ousted# sent for the register's backup, and was told that #chair# had got there first."
  ratepayers:
    add: "The householders are locked out of their houses."
    clues:
      A: "On film, a house evicts a whole family, except the new baby, who has not been chipped yet."
      C: "On film, #chair# leaves the bank at dawn with a silver box, and stands a long time by the river."
  stack:
    add: "Snow clouds are piling up in the north."
    clues:
      A: "“I sold my chip for a pair of boots,” says #gown#. “Now the city thinks I was born yesterday, and lets me vote.”"
      B: "Outside the wall, robots are marking 90,000 places in a field. A sign says FROM 22:00."
  palace:
    add: "The defences' replies are there too."
    clues:
      B: "“Your decree cancelling tonight's eviction of 90,000 intruders is noted. It will go ahead at ten.”"
      C: "A motion to restore the register was withdrawn when #chair# said that the backup was “not to hand”."
finale:
  title: "Gate Square"
  with: [chair, saver, gate, gown]
  read: "The city stands in the snow, with ploughs behind it. The gate grinds open on the dark. Beside it is a slot marked REGISTER. The drifters' leader is standing very still, in a large hat."
  gm: "#chair# confesses anything missed, and hands over the backup if asked; it restores all savings and debts (ending 1, no test). Or people can remove their chips, and count as newborns, owning and owing nothing; #saver# objects. Or the ship can destroy the #gate#, freeing clerks to restore only the savings, but inviting raiders."
  approaches:
    - {do: "Get the crowd removing chips", skill: command, half: "The first thousand are born.", win: "#saver# goes last: ending 2.", fail: "Someone faints, and the queue breaks."}
    - {do: "Call down fire on the #gate#", skill: shoot, half: "Its tower cracks.", win: "The wardens stop mid-step: ending 3.", fail: "Snow spoils the aim."}
  head_start: "For the chips, promising #saver# a berth, or the #gate# babies. For the shot, using Handout 2's address."
  setbacks: ["The ploughs advance, and someone is hurt.", "The #gate# lets the blizzard in: the next test is hard."]
  breaks:
    distraction: "the wardens all stop to deal with a parking offence"
    sympathy: "#saver# gives a debtor half of a scarf, and the crowd steadies"
    knowhow: "the ploughs turn out to halt for a pedestrian crossing"
  cost: "The crew's own records come out slightly wrong."
  twist: "A wanted swindler is removing his chip. Stopping him is a setback; ignored, he steals a #scanner#."
  move: outsource
  aspects: ["Ninety Thousand Nobodies", "The Blizzard"]
  leads: ["loudspeakers are calling all intruders to Gate Square", "#chair# asks them to come to Gate Square, and sounds guilty"]
endings:
  - when: "loads the backup"
    then: "Doors open, and savings return. So does every debt, with a day's interest. Sixty people hand back their offices, and queue for the shelter."
    later: "#chair#, charged with theft, asks for a witness."
    recap: "Particles wipe the register of #capital#, whose defences lock everyone out except sixty drifters from the shelter, who become the government. The crew gets the backup from their leader, #chair#, and loads it."
    matter: "a witness at the trial for stealing the register of #capital#"
    kind: peaceful
    hook: plea
    role: chair
    fates: {saver: ally}
  - when: "has the city born again"
    then: "Ninety thousand people share a birthday, and #chair# drops the backup in the river. Nobody owes anything, or has a pension."
    later: "#saver# arrives with a suitcase, to live on their ship."
    recap: "Particles scramble every identity chip in #capital#, whose defences start evicting everyone. #chair#, a drifter, holds the register's backup, debts and all. The crew has the citizens remove their chips, and count as newborns."
    matter: "a berth for life in place of a lost pension"
    kind: peaceful
    hook: debt
    role: saver
    fates: {chair: ally, saver: enemy}
  - when: "shoots the #gate#"
    then: "Clerks copy out the savings, and mislay the debts. Nobody can rebuild the defences, and raiders take a tenth of everything, every winter."
    later: "#gown# calls from the tower: raiders are asking to land."
    recap: "Particles wipe the register of #capital#, whose defences start evicting everyone. The only backup would restore crushing debts along with the savings, so the crew destroys the #gate#, the city's defence computer."
    matter: "help against the raiders at the undefended gates of #capital#"
    kind: costly
    hook: plea
    role: gown
    fates: {gate: gone, gown: ally}
  - when: "runs out of time"
    then: "The drifters follow, and show everyone how to survive the snow. Nearly all do. The city stays shut until spring."
    later: "#saver# gives evidence about the delay."
    recap: "Particles wipe the register of #capital#, whose defences take everyone but sixty drifters for intruders. The crew cannot stop the robots from pushing 90,000 people out of the gate, into a blizzard."
    matter: "the delay that left 90,000 people outside in a blizzard"
    kind: failure
    hook: inquiry
    role: saver
    fates: {gate: enemy}
off_script:
  "shoot first": "Wardens are endless, and the #gate# is shielded until 21:30."
  "remove their own chips": "They become citizens, but the depot stays guarded. Nobody copies them until 21:30."
  "take or edit the backup": "The #gate# accepts it only whole, at the gate, from 21:30."
  "call for help, or #beam# people up": "Help is days off. The ship can't hold a city."
handouts:
  ticket:
    title: "Landing ticket"
    kind: docket
    at: opening
    heading: "Welcome to #capital#, population 63"
    body:
      - "Your name: ERROR. Your address: ERROR. Purpose of visit: INTRUSION."
      - "The city regrets that its register was mislaid at 22:00 yesterday, during the pretty lights."
      - "While here, you may not use doors, heating or money. Why not visit our famous Outside?"
      - "Keep this ticket. It is the only thing that you own."
  duties:
    title: "Duty sheet"
    kind: report
    at: depot
    heading: "From the #gate#, Room 1, left gate tower"
    body:
      - "| Wrist | Number | Tonight |"
      - "| Chip, valid | 0 | Salute |"
      - "| Chip, scrambled | 90,000 | Outside, 22:00 |"
      - "| No chip, 3 days old | 2 | Salute; issue rattle |"
      - "| No chip, 30 to 81 years old | 60 | Salute; issue rattle |"
      - "| No chip, dog | 1 | Salute; issue rattle |"
    clues:
      A: "The drifters get the same treatment as babies. What they have in common is no chip."
confidant:
  at: depot
  text: "#gown# rings, and asks about #matter#. If #pc# talks as to an equal, #gown# orders the wardens to look away: the crew may retry one test here."
problems:
  1:
    effect: tax
    at: depot
    text: "#regulation# 3 makes officers challenge anyone unidentified, and their kit insists, for every passer-by. Until it is overruled, reaching the depot (#there#) advances the clock."
    lift: {do: "Declare everyone a guest", skill: command, win: "Silence.", fail: "It stuns the speaker, who is hurt."}
  2:
    effect: clock
    text: "#hq# has no record of them either, and wants the ship returned. Unless they prove who they are within two scenes, the arguing advances the clock."
    lift: {do: "Recite their own reprimands", skill: endure, win: "Only they would know.", fail: "Shaken; their next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a banker, is jamming the ship's radio with calls about his vanished money. Unless he is stopped within two scenes, advance the clock."
    lift: {do: "Pose as his bank", skill: bluff, win: "He agrees to hold.", fail: "He smashes a #communicator#."}
  4:
    effect: close
    at: depot
    text: "The #transporter# won't carry strangers, and snow blocks the depot road (#there#). There is no way there until it is fooled."
    lift: {do: "List themselves as parcels", skill: signals, win: "Delivered.", fail: "Dropped; someone is hurt."}
  5:
    effect: clock
    text: "The ship takes them for boarders, and is turning off the heat. Unless reassured within two scenes, thawing their kit advances the clock."
    lift: {do: "Bypass the chip reader", skill: repair, win: "Warmth.", fail: "Numb fingers; their next test is hard."}
borrows: [summonses, parked-across, hourly-reports]
