premise: 12-1
idea: first-contact
titles: ["Controlled Explosion", "Please Stand Well Back", "The Blue Wire"]
pitch: "Strangers have come to make the crew's home world safe. They would like everybody to stand a light-year back."
truth: "#home# formed round an unexploded bomb, whose motor gives the planet its magnetic field. The #folk#, whose ancestors built it, now clear such things. Last month #driller.name#, an engineer, struck its casing with a deep heating well, started its fuse, and told nobody. Left alone, it would soon destroy six star systems. So #sapper.name#, a #folk# bomb officer, has come to crack it with a smaller charge at five, losing just the planet. #sapper# has never heard of anyone living on a bomb, and takes the cities for rust."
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
    yields: "Someone else takes responsibility"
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
    - {text: "“180 minutes.” Everybody feels the ground tick."}
    - {text: "“120 minutes.” Sandbags the size of islands are laid along the horizon.", optional: true}
    - {text: "“60 minutes.” A shaft opens in the harbour, and a charge is lowered."}
    - {text: "“20 minutes.” #sapper#, now aware of people, sends a lift to the fuse."}
    - {text: "“Zero. Thank you.” The charge fires."}
opening:
  with: [mayor]
  log: "Home for Harbour Day. There have been small tremors all month, closer and closer together. Apparently it is good for the drains."
  gm: "#mayor.formal# calls from a caravan: should the harbour guns open fire? If they say yes, a padded arm confiscates the guns, and the finale starts with one setback. If no, they are put in charge. Either way, the machine drops Handout 1."
  clues:
    A: "The machine has no guns. Its instruments are all pressed to the ground, like a doctor's."
scenes:
  works:
    kind: fight
    key: true
    title: "The heating well"
    place: "the heating works"
    with: [driller]
    read: "At the heating works, somebody has piled mattresses over the well. They bounce once a second. Padded alien robots are wrapping the building in striped tape, and have wrapped most of an engineer."
    gm: "The robots are tidying away anything that vibrates. The crew must get past them to #driller#, the engineer, and the drilling log."
    fight: {foe: machines, who: "the padded robots", text: "The padded robots grab whatever runs or shouts. Beaten, they withdraw; if they win, getting unwrapped advances the clock."}
    approaches:
      - {do: "Creep in very slowly", skill: sneak, win: "They carry #driller# out like a vase.", fail: "Someone sneezes; the fight starts."}
      - {do: "Start a pump as a decoy", skill: repair, win: "The robots rush to hush it.", fail: "It works, and bursts; someone is hurt."}
    cost: "The whole town's hot water goes off."
    twist: "#driller# begs them to leave #driller.their# name out of it. Will they?"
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
    gm: "#sapper#, the bomb officer, takes them for rust. Once convinced, #sapper# is appalled, but can't cancel the charge until the fuse is dug out, at step 5."
    approaches:
      - {do: "Lay out prime numbers in pebbles", skill: science, win: "The brush stops.", fail: "It stops after one stroke, and someone is hurt."}
      - {do: "Sing something from home", skill: charm, win: "#sapper# sits down slowly.", fail: "It takes all eleven verses; advance the clock."}
    cost: "They smell of metal polish."
    twist: "#sapper# asks whether lights at night always mean people. Do they say so?"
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
      - {do: "Run between ticks", skill: agility, win: "The rhythm is easy.", fail: "Someone is off the beat, and hurt."}
      - {do: "Shoot down the loose rock first", skill: shoot, win: "A clear path.", fail: "They get across, and a #scanner# is buried."}
    cost: "A much-loved stalagmite is broken."
    twist: "A guided tour is stuck further in. Who goes for them?"
    move: isolate
    aspects: ["Falling Stalactites", "Older than the Rock"]
    leads: ["the markings on the machine match some in the town's show caves", "a guide calls from the show caves, where the main exhibit has started moving"]
    clues:
      A: "The #translator# reads the famous cave markings as PULL, THEN THROW."
      B: "The guide's tremor chart is flat for a century, until the day that drilling stopped at the heating well."
    hosts: {scan: "A reading at the pin", gossip: "The guide says"}
changes:
  hut:
    add: "Several are about the ground."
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
  read: "The lift opens on a brass room at the centre of the world. A hammer as big as a house is drawing back, tick by tick. Beside it runs one blue wire. The bomb officer offers you tools."
  gm: "#sapper# explains anything missed, and will cancel the charge once the fuse is safe. A clamp buys ten years to move everyone (ending 1, no test). Cutting the wire kills the bomb, and the field that screens out the sun. Their ship's #core# could jam the hammer for good, but the neighbours will shun a live bomb. #driller# comes too; #mayor# won't choose."
  approaches:
    - {do: "Cut the wire", skill: repair, half: "The booby trap comes away.", win: "The ticking stops: ending 2.", fail: "The hammer jumps a notch."}
    - {do: "Wedge their #core# under the hammer", skill: force, half: "It is dragged into place.", win: "The hammer leans on it, and rests: ending 3.", fail: "It rolls back."}
  head_start: "For the wire, getting #driller# to say what the drill hit. For the #core#, showing #sapper# something made here, which earns a crane."
  setbacks: ["The bomb turns off its gravity, to discourage tampering.", "#sapper# loses nerve, and starts carrying people to the lift."]
  breaks:
    distraction: "the bomb's tamper guard goes after the wrong thing"
    sympathy: "#sapper# takes off the padded gloves, and helps"
    knowhow: "the fuse turns out to work like a kitchen timer"
  cost: "Every clock on the planet loses a minute."
  twist: "One person must stay by the hammer while the rest stand back. Who?"
  move: isolate
  aspects: ["The Centre of the World", "One Blue Wire"]
  leads: ["the machine is setting down a lift beside the harbour, marked FUSE", "whatever is ticking is straight down, and the machine has a lift"]
endings:
  - when: "takes the clamp"
    then: "The #folk# find everyone a new world, with no history. Home has ten more Harbour Days."
    later: "#mayor# begs them to fetch those who won't go."
    kind: peaceful
    hook: plea
    role: mayor
    fates: {sapper: ally}
  - when: "cuts the wire"
    then: "Home is safe, and every compass spins. Without the field, daylight burns; the regatta is held at night from now on."
    later: "#mayor# wants to know who authorised it."
    kind: costly
    hook: inquiry
    role: mayor
    fates: {sapper: ally, mayor: enemy}
  - when: "wedges the hammer"
    then: "Life goes on, on top of a live bomb, and the neighbouring systems close their ports. The ship is towed to a yard."
    later: "#sapper# lends them a #core#, to be worked off in bomb disposal."
    kind: costly
    hook: debt
    role: sapper
    fates: {sapper: ally, driller: ally}
  - when: "runs out of time"
    then: "#sapper# gets them out, clamps the fuse, and smothers the charge with the whole machine. The planet holds. #capital#, just evacuated, is a volcano."
    later: "#sapper# returns to condemn what is left."
    kind: failure
    hook: claim
    role: sapper
    fates: {driller: gone, mayor: enemy}
off_script:
  "shoot at it": "It is built to have planets go off under it."
  "hail it": "#sapper# takes it for static, until met in person or step 5."
  "evacuate": "There is time to clear one city."
  "clamp it now, and cut it later": "The clamp seals the fuse, and can't be renewed."
  "call for help": "Ships are being waved past."
  "#beam# the bomb out": "It is a third of the planet. The fuse is shielded until the lift opens it."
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
