# The spot where a distress call stopped; nothing remains.
names: {liner: ship}
roles:
  sweeper:
    tags: [local, worker]
    about: "lane sweeper"
    line: "I do grit, and I do ice. I don't do liners."
    want: "Not to be blamed"
    secret: "Has been through the dust bag twice, just in case"
    yields: "Anyone admires the barge; then talks freely"
    aspect: "Thirty Years of Other People's Grit"
  adjuster:
    tags: [trader, visitor]
    about: "insurance assessor"
    line: "Lost is a strong word. We prefer mislaid."
    want: "A reason not to pay"
    secret: "Has never left the office before"
    yields: "Told that the liner may turn up; then opens the file"
    aspect: "Reads the Small Print Aloud"
opening:
  title: "One teaspoon"
  inbound: "Your ship is idling in a shipping lane when every receiver starts to shout."
  read: "“Mayday, mayday, this is the liner #liner#.” The position given is exactly where you are. It is a clean patch of space, with no liner, no wreck, and no dust. Something small taps on the hull. It is a teaspoon."
  aspects: ["Swept Perfectly Clean", "The Call Keeps Coming"]
  hosts: {scan: "On the long-range sensors"}
scenes:
  call:
    kind: search
    when: early
    aboard: true
    title: "Behind the voice"
    place: "the signals room"
    read: "The signals room has recorded the mayday forty times. Behind the voice there are other noises, very faint. A #crewman# turns up the volume to hear them, and the amplifier begins to smoke."
    gm: "The crew wants the faint parts of the call. The mayday drowns them, and the amplifier will not last long."
    approaches:
      - {do: "Filter out the voice", skill: signals, win: "The background comes up clear.", fail: "It comes clear as the amplifier bursts; the operator is hurt."}
      - {do: "Listen at full volume", skill: endure, win: "The ear picks it out.", fail: "They hear it, and then only ringing; their next test is hard."}
    cost: "The mayday gets into the ship's intercom, and stays there."
    twist: "The amplifier catches fire. They can smother it, and someone is hurt, or lose a #scanner# to the flames."
    move: toys
    aspects: ["Forty Copies of a Mayday", "Smoking Amplifier"]
    leads: ["the signals room has noticed faint sounds behind the mayday", "a recording of the call could be taken apart in the signals room"]
    hosts: {record: "In a message picked up with the call", scan: "On the long-range aerial"}
  buoy:
    kind: hazard
    title: "The lane buoy"
    place: "the lane buoy"
    read: "The nearest lane buoy is a red iron drum as big as a house, and it is spinning. Its one hatch goes past every three seconds. On the next turn, the handle flies off."
    gm: "The buoy logs all traffic and messages on this lane. The log is inside, and the spin defeats the #transporter#."
    approaches:
      - {do: "Jump for the hatch", skill: agility, win: "In, first time.", fail: "In, head first; the jumper is hurt."}
      - {do: "Shut off its thruster by radio", skill: signals, win: "It slows to a stop.", fail: "It stops at the ninetieth password; advance the clock."}
    cost: "The buoy reports the #ship# for vandalism."
    twist: "The hatch slams on whoever is inside. Cutting it open means a fine of 200 #money#; waiting advances the clock."
    move: isolate
    aspects: ["Twenty Turns a Minute", "Logs Everything"]
    leads: ["a lane buoy nearby logs everything that passes", "the lane buoy is flashing that its log is full"]
    hosts: {record: "Among the messages that the buoy has relayed", scan: "On the buoy's long-range sensors"}
  barge:
    kind: talk
    title: "The sweeper"
    place: "the sweeper's barge"
    with: [sweeper]
    read: "The sweeper's barge is mostly bag. In the cabin, geraniums grow in things that have fallen off ships. The lane sweeper takes one look at you, says “It wasn't me,” and sits down on the logbook."
    gm: "#sweeper# sees all that passes here, but is afraid of being blamed for tidying away a liner, and won't talk."
    approaches:
      - {do: "Reassure #sweeper#", skill: charm, win: "Out come the logbook and the biscuits.", fail: "#sweeper# talks, starting thirty years back; advance the clock."}
      - {do: "Search the bag, to prove it innocent", skill: force, win: "No liner. #sweeper# weeps, and talks.", fail: "#sweeper# talks while digging out the searcher, who is hurt."}
    cost: "Grit gets into everything that the crew is carrying."
    twist: "#sweeper# wants the teaspoon for the collection. If they give it up, #sweeper# remembers something more: give a fallback clue."
    move: humanity
    aspects: ["Mostly Bag", "Geraniums in Lost Property"]
    leads: ["a sweeper's barge works this lane, and must have seen something", "a sweeper's barge is creeping away with its lights off"]
    hosts: {gossip: "#sweeper# has heard", record: "In the sweeper's copy of the lane notices", scan: "On the barge's long-range grit finder"}
  wreckers:
    kind: ship
    aboard: true
    title: "First come"
    place: "the wreckers' tug"
    read: "A #pirate# wrecking tug pulls up with its cutting arms already open. It looks at the empty space. It looks at you. “All right,” says its radio, “where have you put her?”"
    gm: "The wreckers have scanned the whole lane, and won't share their logs."
    ship: {hazard: "the wrecking tug", goal: "get the wreckers' sensor logs"}
    fight: {foe: scout, kin: pirate, single: true, who: "the wrecking tug", text: "The wrecking tug attacks if cheated. The crew gets the logs either way, but losing costs a shuttle."}
    approaches:
      - {do: "Trade a false tip for the logs", skill: bluff, win: "They race off.", fail: "They check the tip first, and start the fight."}
      - {do: "Slip behind them and tap their aerial", skill: pilot, win: "The logs are copied.", fail: "The logs are copied, and a cutting arm takes one #torpedo#."}
    cost: "The wreckers chalk a lot number on the hull."
    twist: "The wreckers offer to join the search, for 500 #money#. If paid, they turn up a fallback clue."
    move: outsource
    aspects: ["Cutting Arms Open", "Nothing to Salvage"]
    leads: ["a wrecking tug has searched the whole lane, and is coming this way", "wreckers are on the radio, comparing what their sensors have found"]
    hosts: {scan: "In the wreckers' long-range scans", record: "In a message that the wreckers intercepted"}
  claim:
    kind: talk
    aboard: true
    title: "Mislaid"
    place: "the shuttle bay"
    with: [adjuster]
    read: "A very small shuttle lands in your bay. An insurance assessor climbs out, pale green, with a fat file chained to one wrist, and asks you to confirm that the teaspoon is the liner."
    gm: "#adjuster# has the insurers' file on the #liner#, but is too spacesick to be helpful."
    approaches:
      - {do: "Cure the spacesickness", skill: medicine, win: "The file opens in gratitude.", fail: "#adjuster# nods off, file open. The medical kit is used up."}
      - {do: "Read the file over a shoulder", skill: sneak, win: "Every page.", fail: "Every page, until the file snaps shut on a hand; the reader is hurt."}
    cost: "The crew's own premium goes up."
    twist: "#adjuster# offers 500 #money# for a statement that the liner is merely damaged. Whoever signs is thought a liar: their first finale test is hard."
    move: outsource
    aspects: ["A File on a Chain", "Pale Green"]
    leads: ["the liner's insurers have sent an assessor, with a file", "an insurance assessor is asking to land, and has papers on the liner"]
    hosts: {record: "In the insurers' file", gossip: "#adjuster# lets slip"}
