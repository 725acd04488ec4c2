# A fuel depot at shift change; strangers with their own keys are moving into the ship.
names: {depot: station}
roles:
  cashier:
    tags: [local, worker]
    about: "the depot's cashier"
    voice: "Speaks through a grille, without looking up."
    line: "I'm not on for another ten minutes."
    want: "A till that balances"
    secret: "Notices everything, and has never been asked"
    yields: "Somebody buys something; then talks, with no test"
    aspect: "This Position Is Closed"
opening:
  title: "Pump four"
  inbound: "The fuel depot comes out to meet you, under its own engines. You tie up, and go in to pay."
  read: "It is shift change at #depot# Depot, and the #ship# is clamped to pump four. Coming back from the till, you find strangers carrying luggage up her gangway. The one in front takes out a key, and it fits."
  aspects: ["Clamped to the Pump", "They Have Their Own Keys"]
  hosts: {scan: "A sweep of the gangway"}
scenes:
  kiosk:
    kind: talk
    when: early
    title: "This position is closed"
    place: "the depot shop"
    with: [cashier]
    read: "The depot shop sells gaskets, pasties and flowers that have been through a lot. Its window looks straight at your gangway. The cashier, who has clearly seen everything, meets your eye and pulls down the blind."
    gm: "#cashier# served the strangers, but can't open until the till balances. It is out by three #money#."
    approaches:
      - {do: "Go through the till roll", skill: notice, win: "A pasty was rung up as a gasket.", fail: "They find it on the third count; advance the clock."}
      - {do: "Slip the difference into the drawer", skill: sneak, win: "It balances, and the blind goes up.", fail: "It balances, but the drawer snaps shut, and someone is hurt."}
    cost: "They have to buy the flowers."
    twist: "#cashier# begs for a lift off the depot. Promise one, and a staff pass makes their next test succeed."
    move: humanity
    aspects: ["Three Short in the Till", "A View of the Gangway"]
    leads: ["the cashier in the depot shop has met the strangers", "the depot shop calls about something odd that the strangers said"]
    hosts: {gossip: "#cashier# says", record: "Among the papers behind the counter"}
  luggage:
    kind: search
    aboard: true
    title: "Not wanted on voyage"
    place: "the hold"
    read: "The strangers' luggage fills your hold, in a stack three times your height. A hired porter robot adds a hatbox. The stack leans out over you."
    gm: "The bag with the strangers' papers is at the bottom, and the porter wants a ticket."
    approaches:
      - {do: "Take the weight, and pull it out", skill: force, win: "The stack settles.", fail: "They get the bag, then the rest of the luggage. Someone is hurt."}
      - {do: "Pass off the fuel receipt as a ticket", skill: bluff, win: "It fetches the bag, and waits for a tip.", fail: "It fetches the bag, and checks in a #sidearm#, which is never seen again."}
    cost: "Something in one of the cases goes crunch."
    twist: "A trunk slides toward a stranger, who came for a cardigan. Whoever takes the blow is hurt, but cancels one finale setback."
    move: hurt
    aspects: ["A Leaning Stack", "No Ticket, No Bag"]
    leads: ["the strangers' luggage is going into the hold, and luggage has labels", "the ship's manifest now lists the strangers' papers, in the hold"]
    hosts: {record: "Among the strangers' papers", scan: "A reading from the hold"}
  boom:
    kind: hazard
    title: "The fuel boom"
    place: "the fuel boom"
    read: "The fuel boom runs from the pump to your ship, forty metres up and white with frost. At its far end, a safety camera is looking in at the bridge windows. The boom shudders, and starts pumping."
    gm: "The camera has recorded the strangers, with sound."
    approaches:
      - {do: "Walk the boom", skill: agility, win: "There and back, upright.", fail: "There, and back by way of a fall. The walker is hurt."}
      - {do: "Tap its cable at the pump", skill: signals, win: "It plays on the price display.", fail: "It plays after forty adverts; advance the clock."}
    cost: "The depot charges them for the spilt fuel."
    twist: "A coupling sprays fuel, cutting off one officer. Close it, and advance the clock, or that officer jumps clear, and is hurt."
    move: isolate
    aspects: ["White with Frost", "No Naked Flames"]
    leads: ["a camera on the fuel boom has a view into their own bridge", "the pump says that its camera, on the boom, is full of strangers"]
    hosts: {scan: "On the boom's sensors", record: "In the pump's message log"}
  wardens:
    kind: fight
    title: "No waiting"
    place: "the depot's gatehouse"
    read: "In front of the gatehouse stand the depot's parking wardens, which are yellow, and run on tracks. “These persons are not with any vehicle,” says one, and opens a wheel clamp."
    gm: "The wardens have listed the strangers as the ship's crew, which makes the officers loiterers. The gate log is behind them."
    fight: {foe: machines, who: "the parking wardens", text: "The parking wardens try to clamp anyone who passes. Beaten, they give up the log. If they win, the officers read it in the pound; advance the clock."}
    approaches:
      - {do: "Issue yourselves a permit", skill: signals, win: "The wardens salute.", fail: "It expired a second ago; the fight starts."}
      - {do: "Shoot down the NO WAITING sign", skill: shoot, win: "No sign, no offence.", fail: "That is vandalism; the fight starts."}
    cost: "One officer wears a small clamp for the rest of the day."
    twist: "A warden clamps a #sidearm#. Pay 50 #money#, or it is towed away."
    move: toys
    aspects: ["Not With Any Vehicle", "Yellow Lines"]
    leads: ["the depot's gatehouse logs every arrival, and must have logged the strangers", "the gatehouse has details of the ship's “new crew”"]
    hosts: {record: "In the gatehouse files", scan: "On the gate's scanner"}
  wash:
    kind: ship
    aboard: true
    title: "Free with every fill"
    place: "the ship wash"
    read: "You are aboard when a stranger presses something, and the pump's arm swings your ship, still clamped, into the wash. Brushes the size of churches spin up. Your aerials are still out."
    gm: "The wash ends with a full scan. The arm swings loosely, and the officers must steady her with the hand-worked thrusters."
    ship: {hazard: "the giant brush", goal: "steer the ship through the wash"}
    approaches:
      - {do: "Keep her between the brushes", skill: pilot, win: "She comes out gleaming.", fail: "She jams, and goes round again; advance the clock."}
      - {do: "Crank the aerials in", skill: repair, win: "Just in time.", fail: "The main aerial goes. Their next test is hard."}
    cost: "The ship's name is now missing a letter."
    twist: "A stranger has opened a porthole. If an officer runs to shut it, this scene's test is hard; otherwise the captain's cabin floods."
    move: ship
    aspects: ["Hot Wax", "Aerials Still Out"]
    leads: ["the depot's ship wash includes a scan of everyone aboard", "the ship is about to get the depot's wash, and an inspection that misses nothing"]
    hosts: {scan: "On the inspection scan", record: "Copied with the inspection report"}
