# Ruins left by another people; a device shows its makers' way of life, too vividly.
names: {folk: people}
roles:
  cook:
    tags: [worker]
    about: "the dig's cook"
    line: "I catered for thirty."
    want: "The mess tent back"
    secret: "Has been enjoying the compliments"
    yields: "Someone deals with the queue"
    aspect: "Down to the Last Onion"
opening:
  title: "Somebody pressed a tile"
  inbound: "A slab of a dead world drifts up, under an archaeologists' air dome. You can hear the drums through your hull."
  read: "The #folk# died out nine thousand years ago, leaving this bathhouse. Somebody has pressed a tile in it, and their carnival is pouring through the diggers' camp. The revellers are four-armed, masked, and quite solid. One puts a garland on you, and pulls."
  aspects: ["Extinct, and Dancing", "Too Loud to Think"]
  hosts: {scan: "A sweep over the crowd"}
scenes:
  mess:
    kind: talk
    when: early
    title: "Catering"
    place: "the mess tent"
    with: [cook]
    read: "Two hundred revellers are queuing at a mess tent meant for thirty. The cook is holding them off with a ladle. The tent pole begins to bend."
    gm: "#cook#, the cook, has watched the carnival from the start, and will talk once the queue is dealt with."
    approaches:
      - {do: "Announce better food elsewhere", skill: bluff, win: "They conga away.", fail: "They stampede, and whoever spoke is hurt."}
      - {do: "Serve them", skill: endure, win: "Two hundred omelettes.", fail: "They want seconds; advance the clock."}
    cost: "The crew's own rations go in the pot."
    twist: "A reveller offers a ring worth 200 #money# for the last egg. If they trade, the queue riots, and someone is hurt."
    move: outsource
    aspects: ["Four Hands Each", "A Bending Pole"]
    leads: ["the dig's cook saw it start, and is radioing for help", "a gong is being beaten in the mess tent, in distress"]
    hosts: {gossip: "#cook# has noticed", record: "On a paper left in the mess"}
  hotroom:
    kind: search
    title: "The tile"
    place: "the hot room"
    read: "In the hot room, one blue tile is pushed in, and glowing. Revellers step out of the steam beside it, two by two. A panel under the scalding pool has come loose."
    gm: "The device's workings are under the water. The tile won't come out by hand."
    approaches:
      - {do: "Dive for a look", skill: endure, win: "The diver surfaces, pink but informed.", fail: "The diver sees it all, and is hurt by the heat."}
      - {do: "Drain the pool", skill: repair, win: "It gurgles away.", fail: "It drains at a trickle; advance the clock."}
    cost: "A #scanner# is poached."
    twist: "The door swings shut, and the steam thickens. Forcing it hurts someone; waiting for rescue advances the clock."
    move: hurt
    aspects: ["Thick Steam", "One Blue Tile"]
    leads: ["the carnival is coming from the hot room, where the tile was pressed", "the ship traces the power to the bathhouse's hot room"]
    hosts: {scan: "On the device's own sensors"}
  parade:
    kind: hazard
    title: "Crossing the parade"
    place: "the site office"
    read: "The site office is on the far side of the parade. Stilt walkers go by, then fire-eaters, then a golden fish on wheels, as big as a house. Its brakes have gone."
    gm: "The dig's records are in the office, and the fish is rolling toward it."
    approaches:
      - {do: "Dance across, and grab the files", skill: agility, win: "Out, to applause.", fail: "Out, under a stilt. Someone is hurt."}
      - {do: "Board the fish, and steer", skill: pilot, win: "It parks.", fail: "It parks in the office. Sorting the files advances the clock."}
    cost: "They will never be rid of the glitter."
    twist: "One officer is crowned, and carried off. Fetching them back advances the clock; otherwise they jump, and are hurt."
    move: isolate
    aspects: ["Runaway Fish", "Stilts"]
    leads: ["the dig's records are in the site office, across the parade", "a digger radios that the site office, with all its records, is in the parade's way"]
    hosts: {record: "In the office files", scan: "From the office roof"}
  door:
    kind: fight
    title: "Not on the list"
    place: "the upper baths"
    read: "A rope bars the stairs to the upper baths, where the best masks are going. The doormen fold all four arms. One looks at your shoes, and shakes his head."
    gm: "The party's organisers are upstairs, with their papers and their gossip. The crew must get past the doormen."
    fight: {foe: troops, kin: new, who: "the doormen", text: "The doormen fight gatecrashers. Winners walk up. Losers are thrown in the pool, which is upstairs, and the clock advances."}
    approaches:
      - {do: "Claim to be the band", skill: bluff, win: "The rope lifts.", fail: "They are asked to play; the fight starts."}
      - {do: "Go up in a towel basket", skill: sneak, win: "Delivered.", fail: "The basket sneezes, and the fight starts."}
    cost: "Their boots are taken at the door."
    twist: "The doormen will let only one officer stay upstairs. That officer makes the next test alone, and it is hard."
    move: isolate
    aspects: ["Velvet Rope", "Wet Marble"]
    leads: ["the best-informed guests are in the upper baths", "the diggers say that the revellers take orders from the upper baths"]
    hosts: {record: "Among papers swept upstairs", scan: "From the balcony"}
  lanterns:
    kind: ship
    title: "The regatta"
    place: "the space round the dig"
    aboard: true
    read: "The carnival has spread to space. From the bridge of the #ship#, you see paper boats by the hundred, all letting off fireworks. A very large rocket tips your way."
    gm: "To see the whole carnival, the ship must circle it, through the regatta."
    ship: {hazard: "the firework regatta", goal: "make one circuit of the dig"}
    approaches:
      - {do: "Join the procession", skill: pilot, win: "Second prize.", fail: "They get round, alight. Someone is hurt."}
      - {do: "Pick off the rockets", skill: shoot, win: "Everyone says “Ooh.”", fail: "They get round, dazzled; the next test is hard."}
    cost: "The ship is hung with lanterns."
    twist: "A burning boatload asks to come aboard. Taking them in advances the clock; refusing is remembered, and the next test is hard."
    move: ship
    aspects: ["Paper Boats", "Rockets"]
    leads: ["the bridge reports that the carnival has reached space", "the ship could scan the whole carnival in one circuit"]
    hosts: {scan: "On the ship's sensors", record: "In the dig's mail, relayed to the ship"}
