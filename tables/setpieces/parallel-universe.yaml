# Second threads: the universe next door.
- id: next-door
  text: "Their reflections have been looking worried. In #there#, separate from the main mystery, the players play their mirror doubles."
  scene:
    kind: ship
    aboard: true
    title: "The other side of the glass"
    read: "You are on the bridge, and everybody has a beard. This is normal. In the dark of the #viewscreen# you can see yourselves, clean-shaven and in some sort of trouble. Then the glass begins to bulge."
    gm: "The players play their bearded doubles; ask how each differs. The two ships are drifting into one place. The doubles must back away, and can show the real crew what they have learned."
    ship: {hazard: "the overlapping ship", goal: "back out of the other universe"}
    approaches:
      - {do: "Reverse out of the overlap", skill: pilot, win: "The universes part.", fail: "Both ships lurch, and ours loses time; advance the clock."}
      - {do: "Tune the glass flat", skill: science, win: "It rings, and holds.", fail: "It cracks as they part; one real officer is hurt."}
    cost: "Our crew all have stubble."
    twist: "Somebody's real #sidearm# falls through the glass, for good."
    move: vision
    aspects: ["Beards Are Normal", "Bulging Glass"]
    leads: ["in the nearest shiny surface, a reflection is waving both arms", "somebody's reflection has walked off, toward a bridge"]
    hosts: {scan: "The doubles hold up their own sensor reading", record: "The doubles hold up a message they intercepted"}
- id: borrowed-sugar
  unless: [captive, cutoff]
  text: "Fuel keeps vanishing, and polite notes appear in the tank. The borrowers, who are no part of the main trouble, call in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Only borrowing"
    read: "Your own ship slides out of a slit in space, patched with doors and baking trays. Your own faces appear, thinner. “We'll pay it back,” says the captain, as a hose snakes toward your tank."
    gm: "These doubles made one different decision years ago: ask the players which. They need fuel to get home. Giving it ends the scene, and advances the clock. They leave notes regardless."
    ship: {hazard: "the borrowers' hose", goal: "keep enough fuel to go on"}
    fight: {foe: warship, kin: human, single: true, who: "the patched double", text: "Refused flatly, the doubles attack. Beaten, they leave; losing costs the fuel, and advances the clock."}
    approaches:
      - {do: "Crawl out and plug the doubles' leak", skill: agility, win: "They need no more.", fail: "Plugged, but the crawler is hurt."}
      - {do: "Shame them, knowing just how", skill: command, win: "The hose withdraws.", fail: "They go, after some home truths; the speaker's next test is hard."}
    cost: "They take the good kettle."
    twist: "One double stows away. Finding out which advances the clock."
    move: humanity
    aspects: ["There but for One Decision", "Patched with Baking Trays"]
    leads: ["another IOU has appeared, in the captain's writing", "the ship is being hailed by its own call sign"]
    hosts: {scan: "The doubles scanned this universe on arrival", record: "The doubles overheard this on arriving"}
- id: nice-tyrants
  unless: [captive, cutoff]
  text: "A #tyrant# ship has sent them a fruit basket. It is from another universe, unconnected with today's mystery, and docks in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The nice ones"
    read: "A #tyrant# battleship, painted yellow, is flying a banner that says FREE SOUP. Her commander sees your faces, and goes white. “It's them,” he whispers. “Get the children below.” He holds up a very small white flag."
    gm: "In his universe, the crew are the terror of the galaxy; the basket was tribute. The way home is closing, just behind their ship, and he daren't pass."
    ship: {hazard: "the terrified battleship", goal: "get it home before the gap shuts"}
    fight: {foe: warship, kin: tyrant, single: true, who: "the yellow battleship", text: "Any sudden move starts the battleship's last stand. Either way he flees home; losing advances the clock."}
    approaches:
      - {do: "Play the monster, and order him home", skill: bluff, win: "He flees through it.", fail: "He surrenders, and refusing the ship advances the clock."}
      - {do: "Back away, very slowly", skill: pilot, win: "He leaves soup.", fail: "He goes, ramming them with his eyes shut; someone is hurt."}
    cost: "They must send back the fruit."
    twist: "He begs one officer to return his moon. Explaining advances the clock."
    move: humanity
    aspects: ["Our Reputation Precedes Us", "Free Soup"]
    leads: ["a #tyrant# commander is calling to beg for mercy", "more fruit has arrived, with a note saying PLEASE"]
    hosts: {scan: "As tribute, he offers his latest scan", record: "He confesses to overhearing this on arrival"}
- id: lost-property
  unless: [captive]
  text: "Odd socks are turning up all over the ship, none of them anybody's. This leak, a separate matter, bursts in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Where it all goes"
    read: "A pen drops out of the air over the helm. Then some keys. Outside, a grey cloud of socks, receipts and single gloves is pouring from a hole in space, and the intakes begin to cough."
    gm: "Everything mislaid by a thousand other versions of the ship is draining into this universe. The hole can be turned round, or plugged with something precious."
    ship: {hazard: "the cloud of lost property", goal: "stop the leak"}
    fight: {foe: space-cloud, single: true, who: "the cloud of lost property", text: "The cloud clings to a fleeing ship. Winning plugs the hole; losing means shovelling, which advances the clock."}
    approaches:
      - {do: "Fire a keepsake into the hole; ask whose", skill: shoot, win: "It closes.", fail: "It closes, swallowing the shooter's #sidearm# too."}
      - {do: "Turn the hole round", skill: science, win: "It is someone else's problem.", fail: "First it empties; shovelling advances the clock."}
    cost: "Every left boot aboard goes with it."
    twist: "Somebody's unsent letter arrives, opened: their next test is hard."
    move: toys
    aspects: ["A Thousand Ships' Socks", "Choked Intakes"]
    leads: ["somebody else's keys have landed in a pocket", "the bridge is ankle-deep in pens"]
    hosts: {scan: "Between the socks, the sensors make out", record: "Meanwhile, the radio catches something local"}
