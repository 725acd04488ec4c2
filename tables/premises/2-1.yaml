# A meeting of diplomats; the talks are broken up by force.
names: {east: people, west: people}
roles:
  waiter:
    tags: [worker]
    about: "head waiter"
    line: "Was everything all right with your explosion?"
    want: "To get the soup out"
    secret: "Listens at every table, and could be sacked for it"
    yields: "Someone lends a hand; then talks"
    aspect: "Service Continues"
opening:
  title: "The pens"
  inbound: "A revolving restaurant comes by under tow, between two war fleets, and stops beside you. It signals that it is holding a peace conference, and asks whether you have any pens."
  read: "You carry the pens into the revolving restaurant. After sixty years of war, the #east# and #west# delegates are at the window, being photographed. Behind them, the treaty table blows in half."
  aspects: ["Half a Table Each", "Still Revolving"]
  hosts: {scan: "A wide sweep from the dining room"}
scenes:
  kitchen:
    kind: talk
    title: "Service"
    place: "the kitchen"
    with: [waiter]
    read: "The kitchen has plaster in the soup and a cook on the floor, who has fainted onto a grater. The head waiter steps over him with six plates. “Not now,” #waiter.they(say)#."
    gm: "#waiter#, the head waiter, sees everything here, but is a cook short, and won't stop to talk."
    approaches:
      - {do: "Patch up the cook", skill: medicine, win: "#waiter# spares five minutes.", fail: "#waiter# talks once it is done; advance the clock."}
      - {do: "Carry plates alongside", skill: agility, win: "#waiter# talks on the move.", fail: "They hear it all, and someone is hurt by soup."}
    cost: "One #uniform# is ruined."
    twist: "The kitchen ceiling sags. Getting the staff out advances the clock; propping it up hurts someone."
    move: humanity
    aspects: ["Plaster in the Soup", "Swing Doors"]
    leads: ["the head waiter, in the kitchen, overhears everything", "the kitchen is calling for help, and offers information"]
    hosts: {gossip: "#waiter# has heard", record: "Among papers left on the tables"}
  spindle:
    kind: hazard
    title: "Forty-five revolutions"
    place: "the spindle room"
    read: "The blast has jammed the restaurant's motor at full. In the spindle room, a recorder blinks behind a whirling cog. Upstairs, the cutlery starts sliding outward."
    gm: "The recorder logs everything, inside and out. The crew must stop the cog to reach it."
    approaches:
      - {do: "Unjam the throttle", skill: repair, win: "It slows to a stroll.", fail: "It stops dead, and whoever unjammed it is hurt."}
      - {do: "Lean on the brake", skill: force, win: "It squeals, and holds.", fail: "It holds at last. Everyone is giddy, and the next test is hard."}
    cost: "The restaurant now turns backwards."
    twist: "The cog catches an officer's #scanner# by its strap. They must let it go, or be hurt."
    move: hurt
    aspects: ["Whirling Cog", "Everything Slides Outward"]
    leads: ["the restaurant's recorder is in the spindle room", "the restaurant is speeding up, and its spindle room wants help"]
    hosts: {scan: "On the recorder's sensors", record: "In the recorder's copy of the mail"}
  cloakroom:
    kind: fight
    title: "Ticket, please"
    place: "the cloakroom"
    read: "Both sides' bodyguards checked their guns at the cloakroom. Now they want them back, and the attendant has fled. A large hand closes on the counter flap."
    gm: "If the bodyguards get their guns, they will shoot at each other. Once they are stopped, the crew can read the delegates' briefcases."
    fight: {foe: troops, kin: new, who: "the bodyguards", text: "A few bodyguards fight anyone who bars the way. The briefcases burst open either way; if the crew loses, advance the clock."}
    approaches:
      - {do: "Insist on tickets", skill: command, win: "They go off to look for them.", fail: "They have tickets; the fight starts."}
      - {do: "Slip in among the coats", skill: sneak, win: "The guns go down the laundry chute.", fail: "A hanger jangles, and the fight starts."}
    cost: "A #sidearm# is handed out by mistake."
    twist: "A young guard begs for his gun, or he'll be flogged. Give it, and the finale starts with one setback. Refuse, and his friends hurt someone."
    move: humanity
    aspects: ["No Ticket, No Gun", "Two Hundred Coats"]
    leads: ["the delegates' papers are lying unguarded in the cloakroom", "the cloakroom bell is ringing for help"]
    hosts: {record: "In a delegate's briefcase", scan: "On a bodyguard's surveillance kit"}
  wreck:
    kind: search
    when: early
    title: "Under the table"
    place: "the hole in the floor"
    read: "Where the table stood, a hole goes down into the wine cellar. The evidence lies at the bottom, in a metre of claret. A live cable swings lower."
    gm: "The fragments will show what exploded. The crew must fish them out before the cable touches."
    approaches:
      - {do: "Dive, and feel for them", skill: endure, win: "Every piece.", fail: "Every piece, and a shock that leaves the diver hurt."}
      - {do: "Work out where they fell", skill: science, win: "Three dips of a ladle.", fail: "Ninety dips; advance the clock."}
    cost: "They smell of claret at a peace conference."
    twist: "Each side demands the fragments. Favour one, and the next test is hard. Sharing them out, by weight, advances the clock."
    move: outsource
    aspects: ["Waist-Deep in Claret", "Live Cable"]
    leads: ["the pieces of whatever exploded fell into the wine cellar", "the cleaners are about to pump out the cellar, evidence and all"]
    hosts: {scan: "A sweep from the cellar", record: "On a floating page"}
  picket:
    kind: ship
    title: "Between the fleets"
    place: "the ceasefire line"
    aboard: true
    read: "From the bridge of the #ship#, the two fleets look like combs about to mesh. Between them, among old mines, floats the ceasefire monitor's buoy. A mine turns toward you."
    gm: "The buoy watched the restaurant from outside. The ship must reach it through the minefield."
    ship: {hazard: "the old minefield", goal: "reach the ceasefire buoy"}
    approaches:
      - {do: "Coast in, engines off", skill: pilot, win: "Nothing stirs.", fail: "They arrive with a bang, and someone is hurt."}
      - {do: "Send the mines an old password", skill: signals, win: "They part.", fail: "They part, loudly. The finale starts with one setback."}
    cost: "Both fleets laugh at their flying."
    twist: "A nervous gunboat strays toward a mine. Shielding it hurts someone; otherwise the bang advances the clock."
    move: ship
    aspects: ["Two Fleets Watching", "Elderly Mines"]
    leads: ["the ceasefire buoy saw the blast from outside", "the bridge has a signal from the ceasefire buoy, marked urgent"]
    hosts: {scan: "On the buoy's sensors", record: "Among the buoy's intercepts"}
