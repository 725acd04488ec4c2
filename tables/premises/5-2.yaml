# A wonder of space; its radiation does odd things to the crew.
names: {sun: star, barge: ship/trader}
roles:
  pilgrim:
    tags: [local]
    about: "the oldest pilgrim"
    voice: "Deaf, when it suits."
    line: "My family has had this deckchair since the last time."
    want: "A fresh pot, and the view"
    secret: "Sneezed, and missed the first flash"
    yields: "Somebody describes the flash"
    aspect: "Three Centuries in the Queue"
opening:
  title: "The first flash"
  inbound: "A star has turned its spotlight on your route. The barge that follows the light has tied up alongside, and invited you over."
  read: "You are on the glass deck of the tea barge #barge#, among four hundred pilgrims. Once in three centuries, the star #sun# flashes green twice in an afternoon. A gong sounds. Everything turns the colour of a bottle, and back. You feel as if somebody has been through your pockets."
  aspects: ["Green Behind the Eyes", "Four Hundred Teacups"]
  hosts: {scan: "A sweep of the deck"}
scenes:
  deckchair:
    kind: talk
    when: early
    title: "The family deckchair"
    place: "the front row"
    with: [pilgrim]
    read: "The best place on the barge is held by a very old pilgrim in a much older deckchair, with a family diary on one knee. The stewards are trying to move the chair to lay a cable. It is chained down."
    gm: "#pilgrim.possessive# ancestors kept a diary of the flashes, three centuries ago. The crew must get rid of the stewards to read it."
    approaches:
      - {do: "Overrule the stewards", skill: command, win: "The diary is opened.", fail: "It is opened after an appeal; advance the clock."}
      - {do: "Reroute the cable", skill: repair, win: "Everyone is content.", fail: "It is live, and the mender is hurt; #pilgrim# reads aloud to them."}
    cost: "They must fetch the next three pots."
    twist: "#pilgrim# asks them to describe the flash. Doing it justice advances the clock; refusing earns a rap with a stick, and somebody is hurt."
    move: humanity
    aspects: ["Chained to the Best View", "The Family Diary"]
    leads: ["the oldest pilgrim, in the front row, has a diary of the previous flashes", "a steward says that the old pilgrim in the front row predicted all this"]
    hosts: {gossip: "#pilgrim# has noticed", record: "Tucked into the diary"}
  china:
    kind: search
    title: "The china store"
    place: "the barge's china store"
    read: "The monks who run the barge keep their history on teapots, one to a day. There are hundreds of thousands, on narrow shelves, and the one that you want is at the top. The barge rolls slightly, and everything chimes."
    gm: "The crew wants the pots from the previous flashes."
    approaches:
      - {do: "Climb the shelves", skill: agility, win: "Not a chip.", fail: "The right pot comes down with a century of others; the climber is hurt."}
      - {do: "Read them from below, by mirror", skill: notice, win: "The glaze is clear.", fail: "They read it all, with a crick that makes their next test hard."}
    cost: "A Tuesday gets broken."
    twist: "A pot falls, and a novice is blamed. Owning up, and gluing it, advances the clock; silence brings a glare that makes the next test hard."
    move: toys
    aspects: ["History on Teapots", "Everything Chimes"]
    leads: ["the monks' records of the previous flashes are in the china store", "a novice says that whatever the monks know is kept in the china store"]
    hosts: {record: "On a paper inside a teapot"}
  ward:
    kind: hazard
    aboard: true
    title: "Under the scanner"
    place: "the ship's medical bay"
    read: "Back aboard, the medical scanner takes one look at you and asks for a second opinion. A green spark is running round and round inside each of your heads. It jumps to the machine, and the couch begins to fold."
    gm: "The crew needs a full reading of what the flash did. Somebody must stay on the couch until it finishes."
    approaches:
      - {do: "Take the reading by hand", skill: medicine, win: "A clear picture.", fail: "It is clear at the fifth try; advance the clock."}
      - {do: "Lie still and be folded", skill: endure, win: "It prints the result.", fail: "It prints the result, and the patient is hurt."}
    cost: "The machine finds something else, and recommends less salt."
    twist: "The machine declares them unfit for duty. Appealing advances the clock; ignoring it locks away their #sidearm.s#."
    move: toys
    aspects: ["A Green Spark", "The Folding Couch"]
    leads: ["the ship's medical scanner could show what the flash has done to them", "the ship calls to say that their life signs look wrong, and should be checked"]
    hosts: {scan: "On the medical scanner's widest setting", record: "In the medical library's latest bulletin"}
  vestry:
    kind: fight
    title: "Staff only"
    place: "the monks' pantry"
    read: "Behind the urns is a door marked SILENCE, and behind that the monks' pantry, where the barge's books are kept. Some large monks are sitting in the way. They have spent their lives carrying full trays, and it shows."
    gm: "The books record everything on the barge. The monks have vowed to keep customers out."
    fight: {foe: troops, who: "the tray monks", text: "The monks attack intruders, with trays. Win, and the books are open; lose, and the crew reads them while washing up: advance the clock."}
    approaches:
      - {do: "Come in carrying dirty cups", skill: sneak, win: "Nobody looks twice.", fail: "They carry them wrongly; the fight starts."}
      - {do: "Report a cold urn", skill: bluff, win: "The monks run.", fail: "It is blasphemy; the fight starts."}
    cost: "They are served last from now on."
    twist: "One monk will show them the books if they wash up: no test, but advance the clock."
    move: hurt
    aspects: ["Forearms Like Hams", "Scalding Urns"]
    leads: ["the monks keep a book of everything that happens aboard, in their pantry", "the monks have hurried into their pantry, as if they expected this"]
    hosts: {record: "In the monks' books", scan: "On the pantry's monitors"}
  limb:
    kind: ship
    aboard: true
    title: "Close to the lamp"
    place: "the edge of the star"
    read: "Close to, #sun# is the colour of weak tea, with something green turning over inside. The barge has fallen far behind. A loop of fire rises ahead of the #ship#, taking its time."
    gm: "From here the crew can see how the flashes are made, and look back at their effect on the barge."
    ship: {hazard: "the loop of fire", goal: "take a reading from the star's edge"}
    approaches:
      - {do: "Fly through the loop", skill: pilot, win: "Dead centre.", fail: "It brushes the hull, and somebody is hurt."}
      - {do: "Shoot a probe through", skill: shoot, win: "It reports, and melts.", fail: "The third one reports; advance the clock."}
    cost: "The ship is faintly green on one side."
    twist: "A pilgrim has stowed away, and is sunbathing in the airlock. Turning back advances the clock; whoever fetches her in is hurt."
    move: ship
    aspects: ["A Loop of Fire", "Something Green Inside"]
    leads: ["the ship could get close enough to see how the star makes its flashes", "the bridge has seen the next flash forming, and wants a closer look"]
    hosts: {scan: "On the ship's sensors", record: "In the barge's files, copied to a relay buoy"}
