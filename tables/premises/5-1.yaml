# A wonder of space; it is pulling the ship in.
names: {pair: star}
traits: [aboard]
roles:
  bookie:
    tags: [trader]
    about: "bookmaker"
    line: "Nothing personal. You're eight to one."
    want: "Inside information"
    secret: "Has a small bet on them, out of sentiment"
    yields: "Given a tip"
    aspect: "The Best Instruments in the Sky"
opening:
  title: "Full astern"
  inbound: "The spectacle is drifting past your anchorage, with a flotilla following. You were promised that you need only sit still."
  read: "The two dead stars of #pair# whirl round each other, three hours from becoming one. Hundreds of sightseers' boats sit in a safe ring, with picnics. Your engines are at full astern. A pencil rolls the length of the bridge, and the ship begins to slide toward the stars."
  aspects: ["Full Astern", "Everything Rolls Forward"]
  hosts: {scan: "On the ship's sensors"}
scenes:
  odds:
    kind: talk
    when: early
    aboard: true
    title: "Eight to one"
    place: "the radio room"
    with: [bookie]
    read: "A boat covered in telescopes has drawn level, and hung out a blackboard. Your ship's name is on it, with a price. As you watch, somebody leans out, looks you over, and lengthens the odds."
    gm: "#bookie#, a bookmaker, has measured their fall better than they can, and does not give information away."
    approaches:
      - {do: "Trade a false tip", skill: bluff, win: "#bookie# opens the books.", fail: "#bookie# sees through it, and charges them a #scanner#."}
      - {do: "Tap the boat's telescopes", skill: signals, win: "A lovely picture.", fail: "It comes with an hour of racing results; advance the clock."}
    cost: "The whole flotilla learns how worried they are."
    twist: "#bookie# offers 500 #money# for a look at their engines. Accept, and the crew hears the new odds: the next test is hard."
    move: outsource
    aspects: ["Lengthening Odds", "Covered in Telescopes"]
    leads: ["a bookmaker is broadcasting odds on their survival, and seems to know something", "a bookmaker's boat has been measuring them since they arrived, and is hailing"]
    hosts: {gossip: "#bookie# has heard", scan: "Through the bookmaker's telescopes", record: "In the bookmaker's form book"}
  engines:
    kind: hazard
    aboard: true
    title: "The engine room"
    place: "the engine room"
    read: "The engine room is cherry red, and uphill. The strain recorder is behind the main shaft, scribbling away on a roll of paper. A bolt the size of a loaf works loose, and comes down the room at you."
    gm: "The recorder shows exactly how the ship is being pulled. The crew must reach it without stopping the engines."
    approaches:
      - {do: "Climb through the heat", skill: endure, win: "The roll comes away.", fail: "It comes away, but whoever fetched it is hurt."}
      - {do: "Rest one engine at a time", skill: repair, win: "A cool path opens.", fail: "It opens, but the ship slips; advance the clock."}
    cost: "Somebody's eyebrows are gone."
    twist: "An exhausted stoker won't be relieved. Insisting advances the clock; otherwise the stoker faints onto an officer, who is hurt."
    move: ship
    aspects: ["Cherry Red", "Uphill Both Ways"]
    leads: ["the engine room's strain recorder would show what is pulling them", "the engine room calls to say that the pull is not behaving like gravity"]
    hosts: {scan: "On the engine room's gauges", record: "On the engine room's printer"}
  plumb:
    kind: search
    aboard: true
    title: "Which way is down"
    place: "the galley"
    read: "In the galley, the cook has hung a ladle from every hook, and no two hang the same way. The soup is standing at an angle. “It's been trying to tell me something all morning,” says the cook, and then the knife drawer opens."
    gm: "The ladles make a map of the pull on the ship. The crew must read it among drifting cutlery."
    approaches:
      - {do: "Plot the ladles", skill: science, win: "The lines meet.", fail: "They meet, after a headache that makes the next test hard."}
      - {do: "Follow a rolling pea", skill: notice, win: "It knows the way.", fail: "It does, but so does a fork; the follower is hurt."}
    cost: "Lunch is on the wall."
    twist: "The cook's pans start sliding toward an airlock. Saving them advances the clock; otherwise a #scanner# goes out with them."
    move: toys
    aspects: ["Slanting Soup", "Loose Cutlery"]
    leads: ["the cook reports that the soup is pointing at something", "things in the galley are hanging crooked, in a pattern that could be mapped"]
    hosts: {scan: "On a #scanner#, guided by the ladles", record: "On the galley's news printer"}
  salvage:
    kind: fight
    aboard: true
    title: "Early salvage"
    place: "the airlock"
    read: "There is a knock at the airlock, and then a drill. Some people in overalls come in and start putting stickers on the furniture. One has a survey of your ship, much thicker than your own."
    gm: "These salvagers regard the ship as a wreck already. Their survey says why."
    fight: {foe: troops, kin: pirate, who: "the salvagers", text: "The salvagers fight anyone who peels off a sticker. Win, and they drop the survey; lose, and they leave it as a receipt for the crew's #sidearm.s#."}
    approaches:
      - {do: "Order them off", skill: command, win: "They go, leaving the survey.", fail: "They sticker the speaker; the fight starts."}
      - {do: "Tip them back down the corridor", skill: force, win: "They slide out, shedding papers.", fail: "They hang on; the fight starts."}
    cost: "The captain's chair has gone."
    twist: "They offer a seat in their boat. If a #crewman# is allowed to go, the ship is short-handed: the next test is hard."
    move: hurt
    aspects: ["Stickers on Everything", "A Sloping Corridor"]
    leads: ["a salvage boat has surveyed them closely, and is now docking uninvited", "somebody at the airlock is asking for the next of kin, and seems well informed"]
    hosts: {record: "Clipped to the salvagers' survey", scan: "On the salvagers' instruments"}
  buoy:
    kind: ship
    aboard: true
    title: "The last buoy"
    place: "the inner marker"
    read: "Ahead is the innermost marker buoy, which says that you have gone too far. It has been watching the stars for a century. Round it races everything that sightseers have ever dropped, at a thousand miles a second."
    gm: "The buoy's instruments can see between the stars. The ship must pass close to read them, through the litter."
    ship: {hazard: "the racing litter", goal: "pass close to the marker buoy"}
    approaches:
      - {do: "Steer for a gap", skill: pilot, win: "The buoy sends its records.", fail: "They get the reading, but a bottle holes the bridge; somebody is hurt."}
      - {do: "Shoot a way through", skill: shoot, win: "A clear lane.", fail: "They get the reading, but dust makes the next test hard."}
    cost: "The buoy issues a fine."
    twist: "A dinghy has followed them in. Pushing it out advances the clock; otherwise it hits them, and somebody is hurt."
    move: ship
    aspects: ["You Have Gone Too Far", "A Century of Litter"]
    leads: ["a marker buoy ahead has instruments that can see between the stars", "the inner marker buoy is signalling that it has recorded something unusual"]
    hosts: {scan: "On the buoy's instruments", record: "In the buoy's message store"}
