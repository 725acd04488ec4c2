# A colony or an outpost; a god has turned up.
names: {rafts: town}
roles:
  diver:
    tags: [local, worker]
    about: "the colony's diver"
    line: "I asked it for a bigger boat. Don't ask where my house is."
    want: "One quiet day's fishing"
    secret: "Has been back in the queue four times"
    yields: "Somebody else goes in the water"
    aspect: "Got What I Asked For"
opening:
  title: "Since Tuesday"
  inbound: "A round sea, with no planet in it, drifts across your course, weather and reefs and all. There is a town afloat on top, and it invites you to come and see something."
  read: "#rafts# is a fishing town built on rafts. In its harbour, up to the knees, stands a shining figure forty metres tall. A queue of rowing boats leads up to it. Somebody asks for a piano, and there is a piano. Then the great face turns toward you."
  aspects: ["Forty Metres of Glory", "One Request Each"]
  hosts: {scan: "A reading from the quay"}
scenes:
  queue:
    kind: fight
    title: "The queue"
    place: "the queue of boats"
    read: "The queue is half a mile of rowing boats, and has been here long enough to have a newspaper. Those coming back are low in the water with harps and hams. Somebody shouts that you are pushing in."
    gm: "These people have watched the figure for days, but take the crew for queue-jumpers. Reassured, they talk."
    fight: {foe: mob, who: "the petitioners", text: "A few petitioners attack queue-jumpers, with oars. Win or lose, they gossip while everyone dries."}
    approaches:
      - {do: "Issue numbered tickets", skill: command, win: "They are grateful.", fail: "There are two number ones; the fight starts."}
      - {do: "Treat the sunburn", skill: medicine, win: "Patients talk.", fail: "Everybody has something; advance the clock."}
    cost: "They are given a harp to look after."
    twist: "A tearful old man offers his story. Hearing it out advances the clock; otherwise the next test is hard."
    move: humanity
    aspects: ["Half a Mile of Boats", "No Pushing In"]
    leads: ["the people in the queue have watched the figure since Tuesday", "a call for help comes from the queue, where a witness is being hit with an oar"]
    hosts: {gossip: "Somebody in the queue says", record: "In the queue's newspaper"}
  under:
    kind: hazard
    title: "Feet of the god"
    place: "the water under the rafts"
    with: [diver]
    read: "The colony's diver lends you a helmet, and points down. Under the rafts the water is lit gold. Mooring chains swing through it, and two vast shins go down into the glare. The current takes hold of you."
    gm: "The crew wants to see what the figure stands on. #diver# holds the air line, but the current runs straight through the chains."
    approaches:
      - {do: "Swim for it", skill: endure, win: "They get a good look.", fail: "They get a look, and a chain. One is hurt."}
      - {do: "Send a #scanner# on a line", skill: signals, win: "Clear pictures.", fail: "Clear pictures, then teeth. The #scanner# is lost."}
    cost: "They glow faintly until Sunday."
    twist: "The air line snags. Whoever frees it is swept off; fetching them back advances the clock."
    move: isolate
    aspects: ["Swinging Chains", "Golden Water"]
    leads: ["nobody has looked at the figure from below", "the colony's diver calls, having seen something under the rafts"]
    hosts: {scan: "A reading under water", gossip: "#diver# says"}
  loft:
    kind: search
    title: "The book of requests"
    place: "the net loft"
    read: "Every request has been written down in the net loft, where the unwanted gifts are also kept. The book is on the far side of nine pianos and a stuffed horse. The raft tilts, and the pianos start to roll."
    gm: "The crew wants the book. The gifts are in the way, and moving."
    approaches:
      - {do: "Cross on the lids", skill: agility, win: "With a flourish.", fail: "With a chord. One officer is hurt."}
      - {do: "Work out what to move, to trim the raft", skill: science, win: "The raft settles.", fail: "They get the book, and bad backs. The next test is hard."}
    cost: "The horse goes through the wall, and floats off."
    twist: "A piano bears down on the town clerk. Whoever stops it is hurt; otherwise first aid advances the clock."
    move: hurt
    aspects: ["Nine Loose Pianos", "Everything Written Down"]
    leads: ["every request and its answer is written in a book, in the net loft", "the town clerk calls from the net loft, having noticed a pattern"]
    hosts: {record: "In the book of requests"}
  fish:
    kind: fight
    title: "The one that got away"
    place: "the fish dock"
    read: "Somebody has asked for a fish as big as the one in his story. It is lying across the fish dock, with the harbour office under its chin. It is in excellent health, and has seen you."
    gm: "The harbour's log and instruments are in the office. The crew must shift the fish."
    fight: {foe: beast, who: "the fish", single: true, text: "The fish snaps at anyone in reach. Win or lose, it thrashes itself back into the sea."}
    approaches:
      - {do: "Find the spot where it likes tickling", skill: notice, win: "It slides off, dreaming.", fail: "It is ticklish; the fight starts."}
      - {do: "Shoot away the dock's props", skill: shoot, win: "It is launched.", fail: "So is the office, which must be fetched; advance the clock."}
    cost: "Nobody will ever believe them about the size."
    twist: "The fish swallows a #communicator#. Reaching in starts the fight; otherwise it is lost."
    move: toys
    aspects: ["This Big", "Slippery Planks"]
    leads: ["the harbour office has instruments trained on the figure", "the harbour office is calling for help, from under a fish"]
    hosts: {record: "In the harbour log", scan: "On the harbour's instruments"}
  halo:
    kind: ship
    aboard: true
    title: "Eye level"
    place: "the air round the figure's head"
    read: "The enormous face fills the #viewscreen#, and the nose goes by like a headland. Gifts are appearing in the air around it, and dropping to the boats. A wardrobe goes past the window. Then comes a flock of anvils."
    gm: "The ship's best sensors need one close circuit of the head, through the falling gifts."
    ship: {hazard: "the rain of gifts", goal: "circle the figure's head with the sensors open"}
    approaches:
      - {do: "Fly the circuit", skill: pilot, win: "Not a scratch.", fail: "They collect an anvil, and one officer is hurt."}
      - {do: "Predict the drops", skill: science, win: "There is a gap.", fail: "They get round, but clip the halo before the whole town. The finale starts with one setback."}
    cost: "The ship is now in a stained-glass window, as a fly."
    twist: "A bathtub lodges in an engine. Stopping to clear it advances the clock; otherwise the next test is hard."
    move: ship
    aspects: ["Falling Furniture", "A Very Large Face"]
    leads: ["the ship's sensors could examine the figure from close up", "the bridge has a strange reading from just above the figure's head"]
    hosts: {scan: "On the ship's sensors"}
