# Home; it has been taken over by drifters.
roles:
  gown:
    tags: [local]
    about: "a drifter, now running traffic control"
    voice: "Kind, hoarse, and eating toast."
    line: "Put her anywhere, love. You used to step over me."
    want: "Not to let the others down"
    secret: "Has been too nervous to sleep in the official bed"
    yields: "Anyone remembers #gown.their# name"
    aspect: "Minister in a Dressing Gown"
  ousted:
    title: "#president#"
    tags: [authority, local]
    about: "head of the government until last night"
    line: "I have always taken a close interest in these people. Who are they?"
    want: "The office back"
    secret: "Was going to close the shelter on Friday"
    yields: "Offered a way to take the credit"
    aspect: "Locked Out"
opening:
  title: "Cleared to land"
  read: "Four in the afternoon, over #capital#. Traffic control appears on the #viewscreen#, in a dressing gown. You know the face: it usually asks you for change outside the dock shelter. “We're the government now,” it says. “Since last night.” A second call starts flashing."
  aspects: ["Under New Management", "Faces We Walked Past"]
  hosts: {scan: "A sweep of the city"}
scenes:
  shelter:
    kind: search
    title: "Sixty beds"
    place: "the dock shelter"
    read: "The dock shelter is empty for the first time. Sixty camp beds are neatly made. Everything that the residents own is in the lockers at the far end, and in front of the lockers lies a three-legged dog, who has been told to stay."
    gm: "The lockers and the shelter's day book show how this began, but the dog guards both."
    approaches:
      - {do: "See to the dog's sore paw", skill: medicine, win: "It shows them round.", fail: "It was the other paw, and someone is hurt."}
      - {do: "Spot where its biscuits are kept", skill: notice, win: "It takes the bribe.", fail: "They are besieged on top of the lockers; advance the clock."}
    cost: "They pick up fleas."
    twist: "The dog tries to follow them. Taking it makes the next test hard; settling it advances the clock."
    move: humanity
    aspects: ["All That They Own", "A Dog on Duty"]
    leads: ["whatever happened last night began at the dock shelter", "the new government has left its belongings at the dock shelter"]
    hosts: {record: "In the shelter's day book", scan: "A reading among the beds"}
  laundry:
    kind: talk
    when: early
    title: "The old government"
    place: "the launderette"
    with: [ousted]
    read: "The former government is meeting in a launderette, because it is warm. The Treasurer is hunting for a coin. At the head of the folding table sits #ousted.formal#, on a box of state papers, asking you to wait until called."
    gm: "#ousted# is too embarrassed to discuss last night, or to show the papers."
    approaches:
      - {do: "Treat #ousted# as still in charge", skill: charm, win: "They are briefed in full.", fail: "The briefing has slides; advance the clock."}
      - {do: "Start a machine without coins", skill: repair, win: "The grateful cabinet tells all.", fail: "The papers float out on the flood, which ruins a #scanner#."}
    cost: "They lend the Treasurer their last small change."
    twist: "#ousted# asks to sleep aboard. Moving the cabinet in advances the clock; refusing costs a finale setback."
    move: outsource
    aspects: ["A Cabinet Without Coins", "Spin Cycle"]
    leads: ["the old government is in a launderette, with the state papers", "a former minister calls from a launderette, reversing the charges"]
    hosts: {record: "In the state papers", gossip: "A former minister admits"}
  ratepayers:
    kind: fight
    title: "The better sort"
    place: "the hill road"
    read: "The residents of the hill have built a barricade out of garden furniture. They have golf clubs, and a rota. Behind them is the Neighbourhood Watch hut, bristling with cameras. A voice asks whether you live round here."
    gm: "The Watch records everything in town, and has last night on file. It takes the crew for more drifters."
    fight: {foe: mob, who: "the householders", text: "A few householders attack anyone touching the furniture. Beaten, they show the files; winning, they lock the crew in the hut: advance the clock."}
    approaches:
      - {do: "Claim to be buying a house", skill: bluff, win: "There is sherry.", fail: "They name the wrong school; the fight starts."}
      - {do: "Go through the hedges", skill: endure, win: "They come out behind the hut.", fail: "It is prize holly, and someone is hurt."}
    cost: "They are put on the rota."
    twist: "An officer's aunt demands their support. Sentry duty advances the clock; refusing starts the fight."
    move: hurt
    aspects: ["Wrought-Iron Barricade", "Twitching Curtains"]
    leads: ["the Neighbourhood Watch on the hill films everything, including last night", "a householder calls from the hill road, with evidence and a complaint"]
    hosts: {record: "In the Watch's files", scan: "On the Watch's cameras"}
  stack:
    kind: ship
    aboard: true
    title: "Anywhere you like"
    place: "the sky over the port"
    with: [gown]
    read: "Traffic control has been saying yes to everybody. Thirty ships are now landing on the same pad, and yours is wanted aloft to sort them out. A tanker slides past your window, sideways. “Was that wrong?” asks the dressing gown."
    gm: "If they untangle the traffic, #gown# has time to talk, and their sensors get a clear view of the city."
    ship: {hazard: "the tangle of landing ships", goal: "lead thirty ships safely down"}
    approaches:
      - {do: "Lead them down in a line", skill: pilot, win: "Like ducklings.", fail: "The tanker nudges them, and someone is hurt."}
      - {do: "Coach #gown# through it", skill: command, win: "#gown# is a natural.", fail: "All land, on the wrong pads; the radio uproar makes the next test hard."}
    cost: "The ship loses a stripe of paint."
    twist: "A yacht offers 500 #money# to land first. Accepting advances the clock; refused, it barges past, hurting someone."
    move: ship
    aspects: ["Thirty Ships, One Pad", "A Beginner in the Tower"]
    leads: ["traffic control calls, offering to explain things if they will help with a small pile-up", "the ship would get a view of the whole city from the traffic jam overhead"]
    hosts: {scan: "On the ship's sensors", record: "In the tower's messages"}
  palace:
    kind: hazard
    title: "The tradesmen's entrance"
    place: "the government's cellars"
    read: "The queue to see the new government goes twice round the square, but there is a coal chute. It leads to the post room, where today's decrees are hurtling about in brass tubes. Nobody has been minding the pressure. A pipe begins to bulge."
    gm: "The tubes are about to burst, with copies of the new government's decrees inside."
    approaches:
      - {do: "Wrench the main valve shut", skill: force, win: "The post drops at their feet.", fail: "It arrives at speed, and someone is hurt."}
      - {do: "Pick out the urgent canisters", skill: notice, win: "They are the red ones.", fail: "They get them, and a #communicator# is posted to the provinces."}
    cost: "They are black with coal dust."
    twist: "A blank decree arrives, sealed. Using it passes one later test, but the forgery costs a finale setback."
    move: toys
    aspects: ["Flying Canisters", "Rising Pressure"]
    leads: ["copies of the new government's decrees all go to its post room", "a clerk calls from the government's cellars, about the post and a hissing noise"]
    hosts: {record: "In a brass canister", gossip: "The post clerk says"}
