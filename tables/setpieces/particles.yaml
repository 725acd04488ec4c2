# Second threads: something in the air.
- id: entangled
  text: "The crew sneezes whenever the ship's lights blink. Last week's dust cloud, a side issue, takes full effect in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Sympathetic pains"
    read: "You feel a chill along your port side. You haven't got a port side. One of you can taste the fuel, another has the sensors behind their eyes, and all of you have an itch, just aft of the #core#, getting hotter."
    gm: "The dust has linked each of them to part of the ship, at any distance; ask which. The itch is a clot of dust, about to burn through. Shifting it ends the link."
    ship: {hazard: "the clot of dust", goal: "shift the clot"}
    approaches:
      - {do: "Wriggle, so that the ship does", skill: agility, win: "It shakes loose.", fail: "It shifts, but the wriggler is hurt."}
      - {do: "Treat the ship by treating a person", skill: medicine, win: "The fever breaks in both.", fail: "The patient purges the fuel tanks; advance the clock."}
    cost: "Somebody's ears still pop when an airlock opens."
    twist: "A meteor dents the hull, and whoever is the hull is hurt."
    move: hurt
    aspects: ["I Am the Port Engine", "An Itch Amidships"]
    leads: ["somebody's stomach is making a noise like the #drive#", "one of them has begun blinking red and green"]
    hosts: {scan: "Whoever has the sensors feels a reading arrive", record: "Whoever has the radio overhears this"}
- id: candour
  unless: [captive]
  text: "The computer has called somebody's haircut a mistake. A shower of particles, unrelated to the main problem, peaks in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Frank exchange"
    read: "Gold specks drift through the bridge. The label on the captain's chair now reads ADEQUATE. The fuel gauge admits that it has been guessing. “While we're being honest,” says the #core#, “I don't think that I can go on.”"
    gm: "The specks, candrons, make machines tell the truth. The #core# feels unappreciated, and shuts down in five minutes, unless it has its say or the ship leaves the shower."
    ship: {hazard: "the candron shower", goal: "keep the engines running"}
    approaches:
      - {do: "Hear the #core# out", skill: charm, win: "It feels better, and speeds up.", fail: "It starts from its childhood; advance the clock."}
      - {do: "Coast clear on the last of the power", skill: pilot, win: "The gauges go back to lying.", fail: "Clear, but the helm's frank review makes the pilot's next test hard."}
    cost: "Everyone learns what the #replicator# makes things from."
    twist: "The lifeboats have something to confess. Hearing it advances the clock."
    move: humanity
    aspects: ["Honest Instruments", "A Core with Grievances"]
    leads: ["somebody's #scanner# says that it has never liked them", "the #core# has asked for a word with the captain"]
    hosts: {scan: "The sensors own up to a reading", record: "The radio confesses to eavesdropping"}
- id: frost
  unless: [captive]
  text: "The ship is slightly heavier every time that anyone puts something off. This separate affliction crystallises in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Pending"
    read: "Blue crystals have grown over the in-tray, the unwashed mugs and the light that someone was going to look at. Outside, a spike as long as the ship is sprouting from the overdue engine service, and curving toward the bridge."
    gm: "The crystals grow on anything postponed. Ask each player what their character has been putting off. Doing it melts the crystals."
    ship: {hazard: "the crystal spike", goal: "clear the backlog"}
    fight: {foe: space-crystal, single: true, who: "the great spike", text: "The spike attacks anyone who says “later”. Winning shatters it; losing means chipping out, which advances the clock."}
    approaches:
      - {do: "Climb out and service the engine", skill: agility, win: "The spike slides off.", fail: "It needs a part; improvising advances the clock."}
      - {do: "Say something long put off", skill: charm, win: "The whole ship thaws.", fail: "It thaws, but the row makes their next test hard."}
    cost: "The in-tray held a fine: 100 #money#."
    twist: "An overdue dental appointment crystallises: someone is hurt."
    move: ship
    aspects: ["We'll Do It Tomorrow", "Growing by the Minute"]
    leads: ["a blue crystal has grown on somebody's list of things to do", "the bridge is tinkling"]
    hosts: {scan: "In a sensor alert that nobody got round to", record: "In an intercept that nobody got round to"}
- id: prospector
  unless: [captive, cutoff]
  text: "The hull has started to glitter. The dust is no part of today's mystery, but is valuable, and prospectors land in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Gold rush"
    read: "There is a tent on the hull. There are nine more behind it, and a saloon. A #pirate# in a spacesuit knocks on the bridge window, holds up a mining claim, and starts a drill."
    gm: "The ship has flown through precious dust, which sticks to paint. The prospectors will dig until it is gone, and the hull with it."
    ship: {hazard: "the mining camp", goal: "clear the hull before it is dug through"}
    fight: {foe: troops, kin: pirate, who: "the prospectors", text: "The prospectors fight claim-jumpers. Beaten, they decamp; otherwise they dig the hull bare, and the clock advances."}
    approaches:
      - {do: "Shake off the dust with a spin", skill: pilot, win: "The town chases it.", fail: "The town goes, with the fuses; advance the clock."}
      - {do: "Start a rumour of a richer strike", skill: bluff, win: "Gone in a minute.", fail: "They leave, blasting; one officer is hurt."}
    cost: "The crew's own share blows away."
    twist: "A shaft breaks through the ceiling: someone is hurt."
    move: toys
    aspects: ["Boom Town on the Hull", "Thin Seams"]
    leads: ["somebody is playing a piano on the outside of the ship", "the captain has been sent an offer for the mineral rights"]
    hosts: {scan: "Despite the tents, the sensors report", record: "A prospector repeats the local radio gossip"}
