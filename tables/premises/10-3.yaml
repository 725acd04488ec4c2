# An unknown place; it isn't real.
names: {resort: town}
traits: [cutoff, alone, captive]
roles:
  landlady:
    tags: [local]
    about: "keeper of the guest house"
    voice: "Bright, with about nine sentences."
    line: "Turned out nice again."
    want: "Everyone in by ten"
    secret: "Has no back, if seen from the stairs"
    yields: "Asked something that has no ready answer"
    aspect: "Part of the Furnishings"
opening:
  title: "Wish you were here"
  inbound: "The last thing that you remember is your own ship. There was a smell of vinegar, and sand running out from under a door. Then a blue sky unrolled along the corridor toward you, with a gull on it."
  read: "It is noon in #resort#, and you are in deckchairs. To judge by your tans, you have been here a week. The sea is perfect. A gull goes by, and coughs. Four minutes later it goes by again, and coughs. Then you notice the seam in the horizon."
  aspects: ["Turned Out Nice Again", "The Same Gull"]
  hosts: {scan: "A #scanner#, found in a beach bag"}
scenes:
  house:
    kind: search
    when: early
    title: "Sea View"
    place: "the guest house"
    with: [landlady]
    read: "You have keys to the Sea View guest house. Every window has the same view of the sea, including those at the back. The register lies on the hall table, and the proprietor stands in front of it. “No guests indoors before five.”"
    gm: "The crew must get past #landlady# to the register, which shows how they came here."
    approaches:
      - {do: "Ask something unexpected", skill: bluff, win: "#landlady# stops, like a clock.", fail: "They get in after a full cooked breakfast; advance the clock."}
      - {do: "Climb the drainpipe", skill: agility, win: "Their window is open.", fail: "The top half is painted on; they get in, but someone is hurt."}
    cost: "They leave a #communicator# as a deposit."
    twist: "One bed is the best that an officer has ever known. A nap heals them, and advances the clock."
    move: humanity
    aspects: ["House Rules", "The Same View"]
    leads: ["they have keys to a guest house, where their luggage must be", "the guest house's register would say who booked them in"]
    hosts: {record: "Tucked in the register", scan: "A reading in their room"}
  seam:
    kind: hazard
    title: "The horizon"
    place: "the horizon"
    read: "The horizon turns out to be three hundred metres off, and you can wade most of the way. It is warm, and gives slightly. One corner of the seam has come unstuck. The waves start here, out of a slot, and a big one is due."
    gm: "They can peel back the seam far enough to look through, if they can stand up to the waves."
    approaches:
      - {do: "Haul it open", skill: force, win: "A good look, before it snaps back.", fail: "A look, and it shuts on someone, who is hurt."}
      - {do: "Time the waves", skill: notice, win: "There are just three, repeating.", fail: "They see through, then are washed ashore without a #scanner#."}
    cost: "The sky now has a crease."
    twist: "The gap would take one arm. Whoever reaches through is hurt, but touches something real: cancel their next failure."
    move: vision
    aspects: ["Where the Waves Start", "A Loose Corner"]
    leads: ["the seam in the horizon looks close enough to wade to", "a corner of the sky is flapping, out at sea, with something behind it"]
    hosts: {scan: "A reading through the gap", record: "Pinned behind the sky"}
  station:
    kind: fight
    title: "The next train"
    place: "the railway station"
    read: "The station has hanging baskets, and ten metres of track. All the trains on the board are arrivals. Behind a door marked PRIVATE, something hums. Deckchair attendants with identical moustaches step out, and ask whether you aren't enjoying yourselves."
    gm: "The private office holds the town's workings. The attendants return unhappy visitors to the beach."
    fight: {foe: machines, who: "the deckchair attendants", text: "The deckchair attendants seize anyone who frowns. Beaten, they fold flat; winning, they drag the crew through the office: advance the clock."}
    approaches:
      - {do: "Appear to be having a lovely time", skill: bluff, win: "They conga straight in.", fail: "A smile slips; the fight starts."}
      - {do: "Ride in with the luggage", skill: sneak, win: "They are delivered.", fail: "A trunk sneezes; the fight starts."}
    cost: "Each is made to wear a comic hat."
    twist: "An attendant asks what is wrong with the place. Honesty starts the fight; a compliment earns a tour, advancing the clock."
    move: isolate
    aspects: ["Arrivals Only", "Compulsory Fun"]
    leads: ["a signpost points to the railway station, which ought to be a way out", "the hum behind everything is loudest toward the railway station"]
    hosts: {record: "In the private office", scan: "On the office's dials"}
  pond:
    kind: ship
    title: "The boating pond"
    place: "the boating pond"
    read: "Among the model yachts on the pond floats the #ship#, one metre long and exact to the last dent. On the bank is a coin-operated wheel. When you touch it, you feel real engines answer, somewhere. A swan has noticed her."
    gm: "The wheel and the model are linked to their real ship. Once clear of the swan, her scans show on a little screen."
    ship: {hazard: "the swan", goal: "bring the model ship across the pond"}
    approaches:
      - {do: "Steer her through the yachts", skill: pilot, win: "She comes to the bank.", fail: "She arrives pecked, and the wheel kicks; someone is hurt."}
      - {do: "Fire her tiny #guns#", skill: shoot, win: "The swan withdraws.", fail: "It takes every coin that they have; advance the clock."}
    cost: "The real ship will have a beak mark."
    twist: "A child wants a turn. Giving one makes the test hard; refusing brings a parent, and advances the clock."
    move: ship
    aspects: ["One Metre Long", "A Swan the Size of a Cruiser"]
    leads: ["a poster for the boating pond shows their own ship", "their #communicator.s# are picking up the ship, very small, from the boating pond"]
    hosts: {scan: "On the little sensor screen", record: "From the wheel's ticket slot"}
  punch:
    kind: talk
    title: "The puppet show"
    place: "the puppet booth"
    read: "A striped booth is giving a show to nobody. The puppets are you. They have just got to last week, and something is creeping up behind them, when they see you watching, and stop. The captain puppet folds its arms."
    gm: "The show is made from the crew's buried memories, and from things overheard. The puppets won't go on without a proper audience."
    approaches:
      - {do: "Shout “Behind you!” with conviction", skill: charm, win: "The show goes on.", fail: "It goes on, with their private lives; embarrassment makes the next test hard."}
      - {do: "Put a hand in, and let it remember", skill: endure, win: "The hand knows the story.", fail: "It includes the crocodile, and someone is hurt."}
    cost: "The puppets' voices are very accurate."
    twist: "One puppet asks to come along. Its wearer's next test is hard, but its prompting cancels one finale setback."
    move: vision
    aspects: ["Our Own Small Heads", "Behind You"]
    leads: ["a puppet booth on the sands is using their voices", "a handbill offers a puppet show called What Happened Last Week"]
    hosts: {record: "Among the puppets' props", gossip: "The crocodile confides"}
