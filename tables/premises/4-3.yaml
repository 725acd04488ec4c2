# A research station; the experiment is killing native life, and nobody knows.
names: {giant: planet, lab: station}
roles:
  sweep:
    tags: [local, worker]
    about: "the laboratory's gutter sweep"
    voice: "Talks without stopping work."
    line: "Nine sacks yesterday. Forty today."
    want: "Somebody upstairs to ask why"
    secret: "Has been giving them funerals"
    yields: "Somebody picks up a shovel"
    aspect: "Sees What Comes Down"
opening:
  title: "A patter on the roof"
  inbound: "You are skimming fuel from #giant# when a building blows alongside. Somebody waves you in."
  read: "#lab# Laboratory hangs from six balloons, over clouds with no bottom. The staff have a cake, for their first week of controlling the weather. Something patters on the glass roof. It is a creature like a paper kite, quite dead. A dozen more follow."
  aspects: ["Paper Hats", "Clouds With No Bottom"]
  hosts: {scan: "A sweep through the skylight"}
scenes:
  gutter:
    kind: talk
    when: early
    title: "The gutters"
    place: "the gutters"
    with: [sweep]
    read: "Outside, somebody in a paper hat is shovelling dead kites from the gutter and laying them in rows. The laboratory leans under the weight. Another drift slides down the glass."
    gm: "#sweep#, the sweep, has watched the kites for years, but can't stop to talk until the roof is level."
    approaches:
      - {do: "Take a shovel", skill: endure, win: "#sweep# talks as they work.", fail: "#sweep# talks, but the shoveller is so stiff that their next test is hard."}
      - {do: "Trim the balloons", skill: repair, win: "The drift slides off.", fail: "A #scanner# slides off with the drift; then #sweep# talks."}
    cost: "Kite dust ruins a #communicator#."
    twist: "#sweep# stops to say a few words over the kites. Waiting advances the clock; interrupting makes their next test hard."
    move: humanity
    aspects: ["Laid Out in Rows", "A Distinct Lean"]
    leads: ["the gutter sweep has been counting dead kites, and wants to tell somebody", "the sweep calls from the gutters, asking whether anyone has noticed"]
    hosts: {gossip: "#sweep# has heard", record: "On a page blown into the gutter"}
  crown:
    kind: hazard
    title: "Top of the balloon"
    place: "the top of the balloons"
    read: "A rope ladder goes up the side of the biggest balloon. From the top you could watch the living kites, far overhead. The ladder lifts away from the fabric in the wind."
    gm: "The crew needs to see what the kites do before they fall. The lookout's seat is two hundred rungs up."
    approaches:
      - {do: "Climb between gusts", skill: agility, win: "The whole sky opens out.", fail: "The climber arrives rope-burnt and hurt."}
      - {do: "Ride up on a weather balloon", skill: science, win: "It stops just level.", fail: "It overshoots, with a fine view; advance the clock."}
    cost: "Their voices are squeaky for an hour."
    twist: "The ladder blows away, stranding the climber. A climber who slides down is hurt; rescue advances the clock."
    move: isolate
    aspects: ["Two Hundred Rungs", "The Whole Sky"]
    leads: ["the living kites can be watched from the top of the balloons", "a rigger reports that the kites are behaving oddly, as seen from the top of the balloons"]
    hosts: {scan: "Through the lookout's long-range glass", record: "Among the lookout's reading matter"}
  charts:
    kind: search
    title: "The chart room"
    place: "the chart room"
    read: "The party has been through the chart room. The week's readings have been cut into paper chains, and the correspondence folded into hats. A conga line is coming back for the rest."
    gm: "The crew must read the records before the party destroys them."
    approaches:
      - {do: "Piece the chains together", skill: notice, win: "The week unrolls.", fail: "It takes a great deal of tape; advance the clock."}
      - {do: "Halt the conga, and collect the hats", skill: command, win: "The hats are handed in.", fail: "They get the hats, but one officer is trampled and hurt."}
    cost: "The staff decide that the crew are no fun, and bill them for tape."
    twist: "The conga carries off a #scanner#. Chasing it advances the clock."
    move: toys
    aspects: ["Data in Festoons", "An Approaching Conga"]
    leads: ["the chart room should show what changed when the kites began to fall", "a student calls to say that the records in the chart room are being made into hats"]
    hosts: {record: "Inside a paper hat", scan: "On the chart room's instruments"}
  net:
    kind: fight
    title: "The safety net"
    place: "the safety net"
    read: "Under the laboratory hangs a net, where everything dropped ends up: spanners, post, and tonnes of kites. Things like bagpipes with teeth have floated up to feed. One swells to twice its size, and looks at you."
    gm: "The freshest kites, and whatever the staff have thrown away, lie among the scavengers."
    fight: {foe: beast, who: "the scavengers", text: "The scavengers attack anyone who touches their meal. Win, and the net is clear; lose, and the crew is hauled up with the evidence, less a #sidearm#."}
    approaches:
      - {do: "Crawl in under the heap", skill: sneak, win: "Nothing notices.", fail: "Something bites a boot; the fight starts."}
      - {do: "Find the biggest one's valve", skill: science, win: "It zooms off, and the rest chase it.", fail: "It whistles for friends; the fight starts."}
    cost: "The smell stays with them."
    twist: "The net starts to tear. Whoever holds it is hurt; otherwise a #sidearm# falls through."
    move: hurt
    aspects: ["Bagpipes With Teeth", "Nothing Underneath"]
    leads: ["the freshest kites land in the safety net, where they could be examined", "whatever the staff throw away ends up in the safety net"]
    hosts: {record: "On a paper caught in the net", scan: "Scanning out from under the laboratory"}
  dive:
    kind: ship
    aboard: true
    title: "Round the weather"
    place: "the open sky"
    read: "The #ship# noses out of the laboratory's patch of calm. The clouds stand in cliffs a hundred miles high, with lightning walking about in them. The hull starts to tick."
    gm: "To see the whole sky at once, the ship must climb through the storms that ring the calm."
    ship: {hazard: "the wall of storms", goal: "climb high enough to survey the sky"}
    approaches:
      - {do: "Ride an updraught", skill: pilot, win: "They pop out on top.", fail: "They come out upside down, and somebody is hurt."}
      - {do: "Predict the lightning", skill: science, win: "It strikes just behind.", fail: "It strikes the bridge; the next test aboard is hard."}
    cost: "Everybody's hair stands on end until tomorrow."
    twist: "Exhausted kites settle on the hull. Carrying them advances the clock; shaking them off makes the next test hard."
    move: ship
    aspects: ["Cliffs of Cloud", "Walking Lightning"]
    leads: ["the ship could climb above the storms, and see where the kites come from", "the bridge has something large on the edge of its sensors, and wants more height"]
    hosts: {scan: "On the ship's sensors", record: "Relayed by a weather buoy"}
