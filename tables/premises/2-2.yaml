# A meeting of diplomats; there is no common language.
names: {shore: town, guests: people}
roles:
  steward:
    tags: [worker]
    about: "the barge's steward"
    line: "Mind the step. It's under there somewhere."
    want: "Dry socks"
    secret: "Listens at doors, and could be sacked for it"
    yields: "Someone takes a tray; then talks"
    aspect: "Wading Since Six"
opening:
  title: "The visitors reply"
  inbound: "A lake sails out of the dark, under a dome, with a town on its shore and a dam at one end. A barge in the middle signals that its conference needs a neutral witness."
  read: "The barge's ballroom has been half flooded for the #guests# delegation, who have come about a share of the lake. Something like a walrus in a sash rises from the shallow end, and makes a long noise. Every #translator# in the room says, “Um.”"
  aspects: ["Chandeliers and Wet Feet", "Um"]
  hosts: {scan: "A sweep of the barge"}
scenes:
  pantry:
    kind: talk
    when: early
    title: "Below stairs"
    place: "the pantry"
    with: [steward]
    read: "The pantry is knee-deep, and the trays are floating. The steward is trying to steer nine of them at once. A tureen sets off on its own toward the stairs."
    gm: "#steward# has been in every room today, and can't attend to the crew until lunch is rounded up."
    approaches:
      - {do: "Herd the trays", skill: agility, win: "#steward# is all theirs.", fail: "#steward# talks while helping them up. Someone is hurt."}
      - {do: "Treat #steward.possessive# feet", skill: medicine, win: "Bliss, and gossip.", fail: "It takes both feet; advance the clock."}
    cost: "Somebody's #scanner# sails off on a tray."
    twist: "#steward#, near tears, expects the sack. A promise to put in a word gets the clues, with no test."
    move: humanity
    aspects: ["Floating Lunch", "Knee-Deep"]
    leads: ["the steward, in the pantry, has been in and out of every room", "the steward rings from the pantry, having seen something odd"]
    hosts: {gossip: "#steward# has noticed", record: "On a paper used as a doily"}
  booth:
    kind: search
    title: "The translation room"
    place: "the translation room"
    read: "The conference's main #translator# fills a cupboard behind the bandstand. It has been printing its difficulties all morning. The damp has reached the bottom shelf, and something in there is spitting."
    gm: "The machine's log shows why it said “Um”. The crew must get it from a live, wet cabinet."
    approaches:
      - {do: "Isolate the bottom shelf", skill: repair, win: "The log unrolls.", fail: "It unrolls with a flash, and someone is hurt."}
      - {do: "Read it by radio", skill: signals, win: "A clean copy.", fail: "It comes in nine languages; advance the clock."}
    cost: "A #communicator# now speaks only in proverbs."
    twist: "The cabinet arcs, and kills every #communicator# in the room until after the next scene."
    move: toys
    aspects: ["Live and Damp", "Yards of Printout"]
    leads: ["the main #translator# keeps a log, in the translation room", "a fault light is flashing for the translation room"]
    hosts: {record: "In the machine's copy of the conference papers", scan: "On the machine's microphones and sensors"}
  pumps:
    kind: hazard
    title: "A slight list"
    place: "the pump room"
    read: "Flooding a ballroom has done the barge no good. In the pump room, the gauges that watch the boat and the lake are going under. The floor tilts, and a piano arrives."
    gm: "The crew must get the pump going, to read the gauges."
    approaches:
      - {do: "Dive, and clear the intake", skill: endure, win: "It was a sash.", fail: "It clears, and swallows a #scanner#."}
      - {do: "Rewire the drowned motor", skill: repair, win: "The level drops.", fail: "It starts with a flash, and someone is hurt."}
    cost: "The piano is lost."
    twist: "The pianist is still attached. Whoever goes in after him is hurt; waiting for a lifeguard advances the clock."
    move: hurt
    aspects: ["Listing", "Loose Piano"]
    content: [confinement]
    leads: ["the pump room's gauges record everything aboard", "the barge is tilting, and the pump room is ringing for help"]
    hosts: {scan: "On the gauges"}
  deck:
    kind: fight
    title: "Interested parties"
    place: "the promenade deck"
    read: "Farmers from the shore have rowed out to protest, and are coming over the rail with hoes. They have been watching through the portholes all day. Their leader has the conference's postbag."
    gm: "The farmers fear for their lake. The crew wants the postbag, and to know what they saw."
    fight: {foe: mob, who: "the farmers", text: "A few farmers fight anyone who bars the way. They share what they know afterwards; if they win, advance the clock."}
    approaches:
      - {do: "Hear their grievance", skill: charm, win: "Hoes are lowered.", fail: "They have been heard before; the fight starts."}
      - {do: "Shoot away their ladder", skill: shoot, win: "They parley from the boat.", fail: "That was the rail, and the fight starts."}
    cost: "The crew is handed a petition, and a goat."
    twist: "An old farmer offers a truce, for a seat at the talks. Agree, and the hoes are lowered, but the finale's first test is hard."
    move: outsource
    aspects: ["Hoes", "Slippery Deck"]
    leads: ["protesters have been watching through the portholes from the promenade deck", "a lookout reports that farmers have seized the conference's post"]
    hosts: {record: "In the postbag"}
  tanker:
    kind: ship
    title: "The visitors' tanker"
    place: "the visitors' ship"
    aboard: true
    read: "The #guests# ship is a glass tanker, hanging over the lake. It answers your hails with gurgles. It lowers a hose as wide as a street, and begins to swing."
    gm: "The tanker has had no word from its delegation, and is drifting. The crew must steady it from their own ship, and can then study its records, which are mostly pictures."
    ship: {hazard: "the swinging tanker", goal: "steady the tanker"}
    approaches:
      - {do: "Nudge it straight", skill: pilot, win: "It settles.", fail: "It settles on them. Someone is hurt."}
      - {do: "Guide it with lamps", skill: signals, win: "It blinks its thanks.", fail: "It obeys, offended. The finale starts with one setback."}
    cost: "The ship is drenched, inside."
    twist: "The hose swings at the town. Either the ship takes the blow, hurting someone, or the town loses its pier."
    move: ship
    aspects: ["A Million Tonnes, Sloshing", "No Common Signal"]
    leads: ["the bridge reports that the visitors' tanker is drifting", "the visitors' own ship may know what is wrong"]
    hosts: {scan: "On the ship's sensors", record: "On a paper seen through the barge's skylight"}
