# Second threads: something large and alive.
- id: dream-whale
  text: "They have all been yawning. Something asleep on the hull, innocent of today's trouble, draws them into its dream in #there#."
  scene:
    kind: ship
    aboard: true
    title: "What the limpet dreams"
    read: "You nod off for a second, and are on the bridge, underwater. The ship is a small warm egg. Something with a great many soft arms is sitting on it, and has decided that it is time to help you hatch."
    gm: "A broody space limpet has settled on the real hull, and its dream reaches them anywhere. It will crack the ship open, unless the egg hatches or seems a dud."
    ship: {hazard: "the broody limpet", goal: "get the ship out from under it"}
    fight: {foe: psychic, single: true, who: "the dreaming limpet", text: "The limpet smothers anyone who struggles. Beaten, it lets go; losers wake free, but late: advance the clock."}
    approaches:
      - {do: "Hatch a dream shuttle, cheeping", skill: bluff, win: "It follows its chick away.", fail: "It feeds its chick first; the actor wakes hurt."}
      - {do: "Lie cold and still", skill: endure, win: "It sighs, and lets go.", fail: "They oversleep; advance the clock."}
    cost: "Everyone wakes up missing their mother."
    twist: "The limpet turns its egg over: someone wakes hurt."
    move: vision
    aspects: ["A Small Warm Egg", "Dream Logic"]
    leads: ["nobody can keep their eyes open", "a lullaby is coming up through everyone's feet"]
    hosts: {scan: "The real sensors leak into the dream", record: "The real radio murmurs through the shell"}
- id: fetch
  unless: [captive, cutoff]
  text: "Every probe that they launch comes back wet. The culprit, which has no part in the mystery, wants to play in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Fetch"
    read: "Something with fins, twice the size of the ship, lays your probe gently against the bridge window. It backs off. It looks at the probe, and at you. Its whole rear half begins to wag, and hits an asteroid."
    gm: "The pup will follow them all day unless something is thrown very far. It has fetched other things too."
    ship: {hazard: "the pup", goal: "throw something far enough"}
    fight: {foe: space-beast, single: true, who: "the pup", text: "Ignored, the pup shakes the ship. Beaten, it slinks off; otherwise it buries them, advancing the clock."}
    approaches:
      - {do: "Throw a #torpedo# at the next star", skill: shoot, win: "It will be gone for years.", fail: "It fetches the #torpedo#, then flees the bang; someone is hurt."}
      - {do: "Imitate its mother", skill: signals, win: "It slinks home.", fail: "It wants feeding first; advance the clock."}
    cost: "The hull is covered in slobber, which freezes."
    twist: "The pup jumps up: someone is hurt."
    move: ship
    aspects: ["Wants to Play", "No Idea of Its Own Size"]
    leads: ["the probe is back again", "something is scratching at the outside of the bridge"]
    hosts: {scan: "The chewed probe has been scanning throughout", record: "The chewed probe recorded a passing signal"}
- id: hermit
  unless: [captive, cutoff]
  text: "A derelict has been trailing the ship, and seems to be measuring it. Its tenant, a separate nuisance, makes a move in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Vacancy"
    read: "The old freighter behind you splits a seam. A pale claw comes out, then a feeler, which runs along your hull from end to end. Behind the freighter five smaller wrecks have lined up, in order of size."
    gm: "Hermit crabs are moving house, and the biggest has chosen the #ship#. It wants somewhere quiet. Once it moves anywhere, the others move up, leaving one empty wreck to search."
    ship: {hazard: "the house-hunting crab", goal: "get the ship off the market"}
    fight: {foe: space-beast, single: true, who: "the biggest crab", text: "The crab attacks a ship that lies still. Beaten, it takes a rock; otherwise evicting it advances the clock."}
    approaches:
      - {do: "Find it a hollow asteroid", skill: science, win: "The whole queue shuffles up.", fail: "It views three; advance the clock."}
      - {do: "Bang on the walls, like bad neighbours", skill: force, win: "The crab recoils, and takes a rock.", fail: "The crab leaves after a nip; someone is hurt."}
    cost: "A claw mark runs the length of the hull."
    twist: "The smallest crab takes a lifeboat, and the #scanner# inside."
    move: toys
    aspects: ["An Orderly Queue", "Desirable Residence"]
    leads: ["something is tapping along the hull, a metre at a time", "six wrecks have formed a queue behind the ship"]
    hosts: {scan: "Meanwhile, past the queue, the sensors find", record: "The empty wreck's radio is still receiving"}
- id: moth
  unless: [captive, cutoff]
  content: [insects, animals-in-peril]
  text: "The stars astern are going out in a fluttery way. It is only wildlife, unconnected with the case, and it lands in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The only lamp for miles"
    read: "The first one hits the #viewscreen# like a wet tent. Then there are millions, each with wings of foil, all circling your engines. The temperature gauge climbs. Somewhere aft, something begins eating the insulation."
    gm: "Sail moths steer by the nearest star, and the ship has outshone it. Their wings record any light or signal."
    ship: {hazard: "the swarm of sail moths", goal: "put the migration back on course"}
    fight: {foe: space-cloud, single: true, who: "the swarm", text: "The swarm smothers any lit ship. Winning scatters it; losing stalls the engines, advancing the clock."}
    approaches:
      - {do: "Go dark, and sit in the cold", skill: endure, win: "They stream away.", fail: "Restarting the #core# advances the clock."}
      - {do: "Plot a flare along their proper course", skill: science, win: "The moths follow it.", fail: "The moths go, fouling the vents; the next ship test is hard."}
    cost: "Every spare #uniform# has holes."
    twist: "Eggs hatch in the captain's chair: the next test is hard."
    move: hurt
    aspects: ["A Million Foil Wings", "Blocked Vents"]
    leads: ["the engines are overheating, and rustling", "something soft keeps bumping into the bridge"]
    hosts: {scan: "Through the swarm, the sensors glimpse", record: "One foil wing has caught a passing signal"}
