# A pleasure pier in orbit; the crew who went ashore will not come back.
names: {pier: station}
traits: [alone]
roles:
  hand:
    title: "#chief#"
    tags: [worker]
    about: "the ship's senior hand"
    voice: "Stands to attention, in a paper hat."
    line: "We heard it, Captain. It's a very good siren."
    want: "To be asked, for once"
    secret: "Has never disobeyed before, and feels sick"
    yields: "An officer listens to the whole list"
    aspect: "Never Late Until Today"
opening:
  title: "Last call"
  inbound: "This morning a pleasure pier drew alongside under its own steam, and put out a gangway. You allowed everyone a few hours ashore. That was before lunch."
  read: "#pier# Pier is a mile of light bulbs, and smells of frying. All your hands are on it, bar a skeleton watch. The recall siren has been going for an hour. Now the band picks up its tune, and one figure walks toward you."
  aspects: ["All Lights and Frying", "Dancing to the Recall"]
  hosts: {scan: "A sweep from the turnstiles"}
scenes:
  supper:
    kind: talk
    when: early
    title: "Fish supper"
    place: "the fish saloon"
    read: "Your night watch has pushed the tables together in the fish saloon. Their #communicator.s# lie in a pickle jar, buzzing. The ship's cook sees you, and slowly raises a menu until it hides everything but the hat."
    gm: "The night watch won't talk to anyone on duty. To prove that they aren't, an officer must eat the Leviathan, a fish supper served on a door."
    approaches:
      - {do: "Finish the Leviathan", skill: endure, win: "They cheer, and talk.", fail: "They talk out of pity. The eater's next test is hard."}
      - {do: "See to the cook's fairground stomach", skill: medicine, win: "The cook tells all.", fail: "A queue of patients forms, gossiping; advance the clock."}
    cost: "The officers are left with the whole table's bill."
    twist: "The cook asks them the dishwasher's name. A guess is wrong, and makes their next test hard. Admitting ignorance costs only a round."
    move: humanity
    aspects: ["No Officers at This Table", "Salt and Vinegar"]
    leads: ["the gossips of the night watch are in the fish saloon", "the night watch, who hear everything, have ordered supper in the fish saloon"]
    hosts: {gossip: "The cook says", scan: "A reading under the table", record: "In the paper round the chips"}
  lost:
    kind: search
    title: "Lost property"
    place: "the lost property office"
    read: "The shelves go back into the dark: umbrellas, false teeth, one stuffed horse. Your crew's kit has a bay to itself, neatly ticketed. A clockwork attendant slides along the counter and taps a sign: DESCRIBE THE ITEM."
    gm: "The pier's books are kept here, having once been mislaid. The attendant hands over only what a claimant can describe."
    approaches:
      - {do: "Claim to have lost the books", skill: bluff, win: "“Rectangular” is enough.", fail: "It wants a #sidearm# as deposit, and loses it."}
      - {do: "Slip under the counter", skill: sneak, win: "Third shelf, behind the horse.", fail: "The finder is ticketed, and must be described; advance the clock."}
    cost: "A #scanner#, put down for a moment, is filed for ever."
    twist: "The shelves start to roll shut on one officer. Drop a #sidearm# to wedge them, or that officer is hurt."
    move: isolate
    aspects: ["Describe the Item", "Acres of Umbrellas"]
    leads: ["the hands' kit has been handed in at Lost Property", "every ticket says that the pier's books may be inspected at Lost Property"]
    hosts: {record: "In the pier's books", scan: "A reading among the shelves"}
  wheel:
    kind: hazard
    title: "The big wheel"
    place: "the big wheel"
    read: "The big wheel rises through the roof into open space, in sealed cars shaped like swans. It has stopped. In the topmost swan, your ship's lookout is flashing a torch at you. The swan tips forward."
    gm: "The lookout went up to count heads, and has news. The swan must be got down, but the brake has seized."
    approaches:
      - {do: "Climb the spokes in a hired spacesuit", skill: agility, win: "The swan is wound down.", fail: "It comes down on the climber, who is hurt."}
      - {do: "Free the brake", skill: repair, win: "A gentle landing.", fail: "The wheel spins, and the lookout reports in passing; advance the clock."}
    cost: "The wheel sheds a swan, which dents the #ship#."
    twist: "A family's swan is leaking too. Fetch the family first, and advance the clock, or rush both, and a rescuer is hurt."
    move: hurt
    aspects: ["Leaking Swan", "The Whole Pier Below"]
    leads: ["the ship's lookout calls with news, stuck on the big wheel", "the big wheel is sending the ship's own distress code"]
    hosts: {scan: "On the lookout's #scanner#", gossip: "The lookout reports"}
  dodgems:
    kind: fight
    title: "The dodgems"
    place: "the dodgem rink"
    read: "Your engine-room watch has had the covers off the dodgems. The cars now do ninety, and some are using the ceiling. One driver spots you, and shouts “Officers!” Every car turns round."
    gm: "The engineers have news, and will talk once the cars stop. The switch is across the rink."
    fight: {foe: mob, who: "the engineers, in dodgems", text: "A few engineers ram anyone who gives an order. Beaten, they talk. If the engineers win, they tell it anyway, gloating; advance the clock."}
    approaches:
      - {do: "Take a car and outdrive them", skill: pilot, win: "They pull over to ask how.", fail: "A pile-up; the fight starts."}
      - {do: "Shoot the switch", skill: shoot, win: "Everything coasts to a halt.", fail: "That was the brakes; the fight starts."}
    cost: "The ship's best welder breaks a wrist."
    twist: "A car leaves the rink with an officer on the bonnet. Jump, and be hurt, or hit the china stall, and owe 100 #money#."
    move: hurt
    aspects: ["Improved by Professionals", "Live Ceiling"]
    leads: ["the missing engineers, who notice things, are at the dodgems", "the dodgems are giving off the same readings as the ship's engines"]
    hosts: {gossip: "An engineer lets slip", scan: "Through the hole in the rink"}
  lap:
    kind: ship
    aboard: true
    title: "Round the pier"
    place: "the bridge"
    read: "The bridge of the #ship# is very quiet. A trainee is covering four stations from a chair with wheels. Outside, the pier's evening fireworks are being rolled out on rafts, all round you. The first one goes up."
    gm: "The #drive# needs more hands, but thrusters can manage one lap, to scan the pier. The rockets steer toward anything large and dull."
    ship: {hazard: "the firework display", goal: "fly one lap of the pier, short-handed"}
    approaches:
      - {do: "Thread the rafts", skill: pilot, win: "A clean lap, to applause.", fail: "The lap is made, but a rocket bursts on the bridge, and the pilot is hurt."}
      - {do: "Run every station from one console", skill: signals, win: "It holds for one lap.", fail: "The ship restarts halfway; advance the clock."}
    cost: "The pier sends a bill for eleven rockets."
    twist: "A fire alarm rings below. If an officer goes, their next test is hard; otherwise the captain's cabin burns."
    move: ship
    aspects: ["Three Jobs Each", "Rockets on Every Side"]
    leads: ["the ship's sensors could search the whole pier in one lap", "the trainee on the bridge has an odd reading from the pier, and can't fly closer alone"]
    hosts: {scan: "On the ship's sensors", record: "In the pier's radio traffic"}
