premise: 12-1
idea: first-contact
titles: ["Controlled Explosion", "Please Stand Well Back", "The Blue Wire"]
pitch: "Strangers have come to make the crew's home world safe. They would like everybody to stand a light-year back."
truth: "#home# formed round an unexploded bomb, whose motor gives the planet its magnetic field. Last month #driller.name#, an engineer, drilled a heating well into its trigger, started the fuse, and told nobody. The bomb will soon destroy six star systems. The #folk#, whose ancestors built it, have sent #sapper.name#, a bomb officer. #sapper# takes the cities for rust. Rather than risk touching the fuse for an empty planet, #sapper# will break it up with a smaller charge at five."
choice: "Abandon home, kill the bomb and lose its shield against the sun, or live on it as outcasts."
question: "Which spot on this planet would you save?"
prize: "a pair of alien wire cutters that will cut anything"
themes: [civilians, thrills, weird]
names: {folk: people}
roles:
  sapper:
    kin: new
    tags: [officer, visitor]
    about: "bomb disposal officer of the #folk#"
    voice: "Whispers, and moves very slowly inside a padded suit."
    line: "You live on it? Do you jump about at all?"
    want: "One fewer bomb"
    secret: "Has cleared nine others, and is starting to wonder about the rust"
    yields: "Shown something that the rust has made"
    aspect: "Apologising for the Ancestors"
  driller:
    tags: [scientist, local]
    about: "engineer of the town's heating well"
    line: "Lots of planets tick."
    want: "It to be a coincidence"
    secret: "Heard the clang, and drilled a bit more"
    yields: "Asked for help instead of a confession"
    aspect: "Only Wanted Cheap Hot Water"
  mayor:
    title: "#president#"
    tags: [authority]
    about: "head of the government, calling from a caravan"
    line: "Which option can be announced after the holiday?"
    want: "The crew to decide"
    secret: "Is already towing the caravan to the spaceport"
    yields: "The crew takes the blame in writing"
    aspect: "Away from My Desk"
revelations:
  A:
    text: "The planet's core is a bomb."
    fallback: "The machine drops leaflets showing #home# cut in half, with the fins and fuse labelled."
    clues:
      scan: "an echo from the planet's core shows a casing, four fins and a serial number."
      record: "a geologist's rejected paper asks why the planet's core has a screw thread."
  B:
    text: "The heating well started its fuse."
    fallback: "#driller# calls to ask, for a friend, whether a drill could set a planet off."
    clues:
      scan: "the planet is ticking, loudest at the foot of the town's new heating well."
      record: "an earthquake chart shows a clang under the heating well last month, and ticking ever since."
  C:
    text: "The visitors don't know that anyone lives here."
    fallback: "A nozzle comes down and gently sprays the crew with rust remover."
    clues:
      scan: "the machine's sensors are set to ignore anything soft, or smaller than a hill."
      record: "the machine's survey reads, “Occupants: none, obviously. Some rust, lit up at night.”"
clock:
  name: "the count"
  steps:
    - {text: "“240 minutes.” Striped tape unrolls across the sky, right round the planet.", optional: true}
    - {text: "“180 minutes.” The ground's ticking shakes down a steeple."}
    - {text: "“120 minutes.” Sandbags the size of islands are laid along the horizon.", optional: true}
    - {text: "“60 minutes.” A shaft opens in the harbour, and a charge is lowered."}
    - {text: "“20 minutes.” The shaft reaches the fuse. #sapper#, now sure that the rust is people, takes the crew down."}
    - {text: "“Zero. Thank you.” The charge fires."}
opening:
  with: [mayor]
  log: {any: "Home for Harbour Day, with orders to stand by for emergencies. There have been tremors all month, closer and closer together.", freeport: "Home for Harbour Day, on a small fee from #council# to stand by for emergencies. There have been tremors all month, closer and closer together."}
  gm: "The machine drops Handout 1. #mayor.formal# calls from a caravan: should the harbour guns fire? If so, they jolt the ground, and the finale starts with one setback. If not, #mayor# puts the crew in charge, with forms: advance the clock."
  clues:
    A: "The machine has no guns. It presses a stethoscope to the ground, and backs away slightly."
scenes:
  works:
    kind: fight
    key: true
    title: "The heating well"
    place: "the heating works"
    with: [driller]
    read: "At the heating works, somebody has piled mattresses over the well. They bounce once a second. Padded alien robots are wrapping the building in striped tape, and have wrapped most of an engineer."
    gm: "The robots are tidying away anything that vibrates. The crew must get past them to #driller#, the engineer, and the drilling log."
    fight: {foe: machines, who: "the padded robots", text: "The padded robots grab whatever runs or shouts. Beaten, they drop #driller#; winning, they wrap the crew alongside, within chatting distance: advance the clock."}
    approaches:
      - {do: "Creep in very slowly", skill: sneak, win: "They carry #driller# out like a vase.", fail: "Someone sneezes; the fight starts."}
      - {do: "Start a pump as a decoy", skill: repair, win: "The robots rush to hush it.", fail: "It works, and bursts; someone is hurt."}
    cost: "The whole town's hot water goes off."
    twist: "#driller# begs to go unnamed. Promising earns the finale's free pass at the wire; refusing makes the next test hard."
    move: hurt
    aspects: ["No Sudden Movements", "Bouncing Mattresses"]
    leads: ["the machine's robots are all heading for the town's heating works", "an engineer calls from the heating works, muffled, asking for help"]
    clues:
      A: "The drill's tip has brought up a curl of painted metal, with part of a warning label."
    hosts: {record: "In the engineer's desk", scan: "A reading down the well"}
  cab:
    kind: talk
    title: "The rust would like a word"
    place: "the machine's cab"
    with: [sapper]
    read: "A rock sample is being hoisted from the beach, and you ride up on it. At the top, a figure in a padded suit as big as a bus bends over you with a lens. It sighs, and reaches for a wire brush."
    gm: "#sapper#, the bomb officer, takes them for rust. Even convinced, #sapper# won't cancel the charge until the fuse is safe, and can't reach it until the count is at 20."
    approaches:
      - {do: "Lay out prime numbers in pebbles", skill: science, win: "The brush stops.", fail: "It stops after one stroke, and someone is hurt."}
      - {do: "Sing something from home", skill: charm, win: "#sapper# sits down slowly.", fail: "It takes all eleven verses; advance the clock."}
    cost: "They smell of metal polish."
    twist: "#sapper# asks whether night lights always mean people. After “yes”, comforting #sapper# advances the clock; a lie makes the next test hard."
    move: humanity
    aspects: ["Under the Lens", "Whispers Only"]
    leads: ["the machine is hoisting rocks from the beach, and they could ride up to its driver", "something large is moving in a cab on the machine, and might be talked to"]
    clues:
      A: "A manual lies open at a picture of #home#, without the soil. It is a bomb, Mark Four."
      C: "#sapper# whispers, “But who would live on one? How many? Ten?”"
    hosts: {record: "On the cab's clipboard", scan: "On the cab's dials"}
  caves:
    kind: search
    title: "The show caves"
    place: "the show caves"
    read: "The famous caves are open for the holiday. Their chief attraction, the Giant's Hairpin, is a loop of bright metal as tall as a church, going down into the floor. It has lately begun to move. Stalactites are coming down like darts."
    gm: "This is the top of the bomb's safety pin, long since snapped. To read its markings, they must cross the cave."
    approaches:
      - {do: "Work out when the next will fall", skill: notice, win: "They cross between ticks.", fail: "Someone is off the beat, and hurt."}
      - {do: "Shoot down the loose rock first", skill: shoot, win: "A clear path.", fail: "They get across, and a #scanner# is buried."}
    cost: "A much-loved stalagmite is broken."
    twist: "A tour is trapped further in. Digging it out advances the clock; crawling through hurts someone."
    move: isolate
    aspects: ["Falling Stalactites", "Older than the Rock"]
    leads: ["the markings on the machine match some in the town's show caves", "a guide calls from the show caves, where the main exhibit has started moving"]
    clues:
      A: "The #translator# reads the famous cave markings as PULL, THEN THROW."
      B: "The guide's tremor chart is flat for a century, until the day that drilling stopped at the heating well."
    hosts: {scan: "A reading at the pin", gossip: "The guide says"}
changes:
  hut:
    add: "Several reports are about the ground."
    clues:
      B: "The heating company has rung three times, unasked, to say that the ticking is nothing to do with its well."
      C: "The machine has sent warnings to the moon, two comets and a large iceberg, but none to any city."
  pier:
    add: "The club also keeps an earthquake needle."
    clues:
      A: "The needle's echoes draw the planet's core: a cylinder, with fins."
      B: "The needle's first tick came last month, from directly under the new heating well."
  kiosk:
    add: "It assumes that they are calling from another planet."
    clues:
      A: "“The device is four billion years old, and has collected some rock and water. Please don't touch it.”"
      C: "“Your address can't be right, caller. That is the device.”"
  hull:
    add: "Inside is a planning room."
    clues:
      B: "On a model of the planet, one red arrow marks “fuse struck here”. It points at the heating works."
      C: "A photograph of #capital# by night is pinned up beside a tin of rust remover."
  topside:
    add: "The machine is shaped like a lid."
    clues:
      A: "The machine is a blast shield, facing down. What it expects to explode is the planet's core."
      C: "Its beacon tells shipping, “Uninhabited hazard. No cause for concern.”"
finale:
  title: "The fuse"
  with: [sapper, driller, mayor]
  read: "The lift opens on a brass room at the centre of the world. A hammer as big as a house is drawing back, tick by tick. Beside it runs one blue wire. The bomb officer offers you wire cutters."
  gm: "#sapper# explains anything missed, and will cancel the charge once the fuse is safe. A clamp buys ten years to move everyone (ending 1, no test). Cutting the wire kills the bomb, and the field that screens out the sun. Only their ship's #core# is tough enough to jam the hammer, but other worlds will shun a live bomb. #driller# has come too. #mayor#, by radio, approves anything that they take the blame for."
  approaches:
    - {do: "Cut the wire", skill: repair, half: "The booby trap comes away.", win: "The ticking stops: ending 2.", fail: "The hammer jumps a notch."}
    - {do: "Wedge their #core# under the hammer", skill: force, half: "It is dragged into place.", win: "The hammer leans on it, and rests: ending 3.", fail: "It rolls back."}
  head_start: "For the wire, asking #driller# for help. For the #core#, showing #sapper# something made here, which earns a crane."
  setbacks: ["The bomb turns off its gravity: the next test is hard.", "#sapper# panics, and drags someone toward the lift, hurting them."]
  breaks:
    distraction: "the bomb's tamper guard goes after the wrong thing"
    sympathy: "#sapper# takes off the padded gloves, and helps"
    knowhow: "the fuse turns out to work like a kitchen timer"
  cost: "Every clock on the planet loses a minute."
  twist: "The hammer slips. Someone holds it, and is hurt, or it is a setback."
  move: isolate
  aspects: ["The Centre of the World", "One Blue Wire"]
  leads: ["the machine is setting down a lift beside the harbour, marked FUSE", "whatever is ticking is straight down, and the machine has a lift"]
endings:
  - when: "takes the clamp"
    then: "The #folk# find everyone a new world, with no history. Home has ten more Harbour Days."
    later: "#mayor# begs them to fetch those who won't go."
    recap: "The crew finds that the core of #home# is a ticking bomb, built by the #folk#. On Harbour Day, their bomb officer #sapper# clamps the fuse, buying ten years to move everyone."
    matter: "help in fetching the people who refuse to leave #home#"
    kind: peaceful
    hook: plea
    role: mayor
    fates: {sapper: ally}
  - when: "cuts the wire"
    then: "Home is safe, and every compass spins. Without the field, daylight burns; the regatta is held at night from now on."
    later: "#mayor# wants to know who authorised it."
    recap: "On regatta day, the crew finds that the core of #home# is a ticking bomb, whose motor makes the magnetic field that screens out the sun. The crew cuts the wire."
    matter: "the cutting of the wire that shielded #home# from the sun"
    kind: costly
    hook: inquiry
    role: mayor
    fates: {sapper: ally, mayor: enemy}
  - when: "wedges the hammer"
    then: "Life goes on, on top of a live bomb, and the neighbouring systems close their ports to #home# for ever."
    later: "#sapper# lends them a #core#, to be worked off in bomb disposal."
    recap: "The crew finds that the core of #home# is a ticking bomb, big enough to destroy six star systems, and jams its hammer with the ship's own #core#."
    matter: "a spell of bomb disposal in payment for a borrowed #core#"
    kind: costly
    hook: debt
    role: sapper
    fates: {sapper: ally, driller: ally}
  - when: "runs out of time"
    then: "#sapper# clamps the fuse, and smothers the charge with the whole machine. The planet holds, for ten years. #capital#, just evacuated, is a volcano."
    later: "#sapper# returns to condemn what is left."
    recap: "The crew finds that the core of #home# is a ticking bomb. #sapper#, an alien bomb officer, has brought a huge machine to blow up the planet first, and its demolition charge fires."
    matter: "the right to demolish what is left of #home#"
    kind: failure
    hook: claim
    role: sapper
    fates: {driller: gone, mayor: enemy}
off_script:
  "shoot at it": "It is built to have planets go off under it. Advance the clock."
  "hail it": "#sapper# takes it for static, until they meet."
  "evacuate, or call for help": "There are ships enough for one city."
  "clamp it now, and cut it later": "The clamp seals the fuse, and can't be renewed."
  "#beam# to the fuse": "It is shielded. The only way is #sapper.possessive# shaft, finished when the count reaches 20."
handouts:
  notice:
    title: "Leaflet"
    kind: notice
    at: opening
    heading: "To passing ships, from the #folk#"
    body:
      - "We are working in your area. There will be one loud noise."
      - "Please keep a light-year back, and bring in any moons. Do not land on, drill into or skim stones across the object."
      - "This is job 10 of 4,000. We are sorry about our ancestors."
    signed: "#sapper.name#, officer in charge"
  log:
    title: "Drilling log"
    kind: log
    at: works
    heading: "#capital# Cheap Heat · last month"
    body:
      - "| Day | Drill | Ground |"
      - "| 1 | Rock | Quiet |"
      - "| 2 | Hot rock | Quiet |"
      - "| 3 | Very hot rock | Quiet |"
      - "| 4 | Clang. Tried again. Click. | One tremor an hour |"
      - "| 12 | Off | One a minute |"
      - "| 25 | Off, honestly | One a second |"
      - "Bought mattresses."
    clues:
      B: "The tremors start on the day of the click, and are speeding up."
confidant:
  at: works
  text: "#driller#, desperate to change the subject, asks about #matter#. If #pc# chats, #driller# relaxes, earning the finale's free pass at the wire."
problems:
  1:
    effect: close
    at: works
    text: "#directive# forbids contact with new species, so their boots lock at any approach to the alien robots (#there#), until an exemption is found."
    lift: {do: "Argue that the aliens started it", skill: command, win: "The boots concede.", fail: "They tighten; someone is hurt."}
  2:
    effect: clock
    text: "#mayor# keeps ringing for help reversing the caravan. Unless it is parked within two scenes, advance the clock."
    lift: {do: "Talk #mayor# through it", skill: pilot, win: "Parked, and silent.", fail: "A ditch; the shouting makes their next test hard."}
  3:
    effect: tax
    at: works
    text: "Their passengers, a clog-dancing team, follow them everywhere, and draw the machine's robots. Until the clogs are off, reaching the heating works (#there#) advances the clock."
    lift: {do: "Propose a dance in socks", skill: charm, win: "Blessed quiet.", fail: "A demonstration; someone is hurt."}
  4:
    effect: tax
    at: works
    text: "The ticking ground shakes the #transporter# off its aim. Until it is retimed, trips to the heating works (#there#) end in the harbour: advance the clock."
    lift: {do: "Time it between ticks", skill: science, win: "Dead on.", fail: "A #scanner# arrives inside a wall."}
  5:
    effect: clock
    text: "The ship's #core# has started ticking in sympathy. Unless it is calmed within two scenes, the machine sandbags the ship: advance the clock."
    lift: {do: "Damp the #core#", skill: repair, win: "It purrs.", fail: "It kicks; someone is hurt."}
borrows: [parting-gift, race, hourly-reports, pocket-ambassador]
