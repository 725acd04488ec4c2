# Somewhere out of the ordinary; a different dimension.
roles:
  washer:
    kin: new
    tags: [local, worker]
    about: "the owner of the washing"
    voice: "Talks through a mouthful of pegs."
    line: "Is this your thing? It's lovely and warm."
    want: "To get the sheets dry"
    secret: "Has already let the ship's shadow to a cousin"
    yields: "Somebody takes the other end of a sheet"
    aspect: "Knows Everyone's Linen"
opening:
  title: "Indoors"
  inbound: "A panelled door, nine miles high, comes toward you through empty space. It opens politely, and shuts behind you."
  read: "The stars have been replaced by wallpaper. Your ship is wedged in a ballroom, with somebody's washing on her bow. Doors lead to more rooms, for ever. Someone knocks on the hull."
  aspects: ["Rooms for Ever", "Wedged in the Ballroom"]
  hosts: {scan: "A first sweep of the ballroom"}
scenes:
  washing:
    kind: talk
    when: early
    title: "Washing day"
    place: "the ship's bow"
    with: [washer]
    read: "Forty lines of washing now run from your bow to the picture rail. A person with a great many elbows is pegging a nightshirt to the main sensor. One line has started to slip."
    gm: "#washer# does the laundry for three hundred rooms, and knows their business. First the wash must be saved."
    approaches:
      - {do: "Catch the line, and hold it", skill: force, win: "Not a sock touches the floor.", fail: "#washer# talks while they wash it all again; advance the clock."}
      - {do: "Run warm air through the hull vents", skill: repair, win: "Dry in a minute, and #washer# is all theirs.", fail: "#washer# talks, and takes a #communicator# for the scorched sheet."}
    cost: "The ship is booked for every Monday."
    twist: "#washer# hands someone a wet quilt. Carrying it makes their next test hard; handing it back costs a #communicator#, as a peg."
    move: humanity
    aspects: ["Forty Lines of Washing", "A Great Many Elbows"]
    leads: ["the owner of the washing is on the bow, and seems chatty", "whoever hung that washing must know this place"]
    hosts: {gossip: "#washer# says", record: "On a paper found in the wash"}
  boxroom:
    kind: search
    title: "The box room"
    place: "the box room"
    read: "The box room is about the size of a county. Every mislaid paper ends up in it, newest on top. The top is a long way up, and creaks."
    gm: "The crew wants the recent papers, which are at the summit of a heap of trunks."
    approaches:
      - {do: "Climb the trunks", skill: agility, win: "They plant a flag in the in-tray.", fail: "They come down with the papers and the heap; someone is hurt."}
      - {do: "Find the one box that holds it up", skill: notice, win: "The summit settles at their feet.", fail: "They find the papers while digging out, and lose a #sidearm#."}
    cost: "Everyone sneezes for an hour."
    twist: "An officer's lost childhood toy is in the heap. Digging for it advances the clock, but cancels their next failure."
    move: vision
    aspects: ["Newest on Top", "It Might Come in Useful"]
    leads: ["mislaid papers are said to collect in the box room", "a passer-by says that anything written down ends up in the box room"]
    hosts: {record: "Near the top of the heap"}
  stairs:
    kind: hazard
    title: "The great staircase"
    place: "the great staircase"
    read: "The stairwell goes up and down for ever, with a different gravity on each flight. A newel post sticks out over the drop, and the carpet leading to it has come loose."
    gm: "The crew must get out to the post, where a #scanner# can take in this whole place."
    approaches:
      - {do: "Work out which way is down", skill: science, win: "They stroll out, sideways.", fail: "They get the reading while falling upward for some time; advance the clock."}
      - {do: "Hang by the carpet", skill: endure, win: "It holds, and so do they.", fail: "They get the reading, and such vertigo that the next test is hard."}
    cost: "One officer's down is slightly to the left until tomorrow."
    twist: "A tea trolley rolls by, three flights over. Whoever catches it is hurt; otherwise the fuss makes the next test hard."
    move: isolate
    aspects: ["A Thousand Floors", "Loose Carpet"]
    leads: ["a stairwell nearby would show how far this goes", "every #scanner# gets a clearer signal toward the great staircase"]
    hosts: {scan: "A reading down the stairwell", record: "On a paper fluttering down the stairwell"}
  sweepers:
    kind: fight
    title: "Housekeeping"
    place: "the housekeeper's room"
    read: "A door stands open on a wall of little bells and dials, one for every room. In front of it, things like carpet sweepers, as big as ponies, are grazing on the rug. They notice your footprints, and follow them up to you."
    gm: "The dials report on everything that happens in the rooms. The sweepers take the crew for dirt."
    fight: {foe: beast, who: "the sweepers", text: "The sweepers charge anything dusty. Beaten, they park; winning, they tip the crew out beside the dials: advance the clock."}
    approaches:
      - {do: "Cross under a dust sheet", skill: sneak, win: "They pass for a sofa.", fail: "The sofa has boots on; the fight starts."}
      - {do: "Ring a bell for a far-off spill", skill: signals, win: "The herd thunders away.", fail: "It was the bell for this room, and the fight starts."}
    cost: "Everyone is waxed."
    twist: "A sweeper has swallowed a cat. Whoever goes in after it is hurt, and its owner cancels their next failure."
    move: hurt
    aspects: ["You Are the Dirt", "A Bell for Every Room"]
    leads: ["bell wires from every room run to the housekeeper's", "a sign points to the housekeeper's room, for all enquiries"]
    hosts: {scan: "On the housekeeper's dials", record: "In the housekeeper's book"}
  gallery:
    kind: ship
    aboard: true
    title: "The long gallery"
    place: "the long gallery"
    read: "The #ship# wriggles loose. Double doors lead to a gallery ninety miles long. It is lined on both sides with vases, each on a very small table."
    gm: "One run down the gallery and back gives a deep scan of this place. There is a metre to spare on each side."
    ship: {hazard: "the ninety-mile avenue of vases", goal: "fly the gallery and return to the ballroom"}
    approaches:
      - {do: "Fly it on tiptoe", skill: pilot, win: "One vase rocks, and settles.", fail: "They get the scan, and the crash is heard everywhere; the finale starts with one setback."}
      - {do: "Call the clearances by eye", skill: notice, win: "Left a bit. Perfect.", fail: "They get the scan, and meet a lintel; someone is hurt."}
    cost: "The ship is trailing a curtain."
    twist: "Residents are playing skittles halfway along. Waiting advances the clock; flying over them makes the test hard."
    move: ship
    aspects: ["Mind the Vases", "A Metre to Spare"]
    leads: ["the bridge has found a gallery long enough for a deep scan", "the ship could scan properly from the long gallery"]
    hosts: {scan: "On the ship's sensors", record: "On a notice caught on the bow"}
