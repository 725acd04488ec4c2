# Second threads: somebody senior is up to something. It is never the crew's own superior.
- id: insured
  names: {boss: person}
  text: "Each of them carries a claim form, dated yesterday, for the loss of the ship. That separate swindle is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Lost with all hands"
    read: "Yesterday, on the bridge. A wreath has been delivered, early, with the sympathy of Comptroller #boss#. While you are reading the card, the helm locks, and turns the ship toward the only rock for a million kilometres."
    gm: "#boss# insured the ship nine times, and fitted a box to crash her. The crew survived, and pocketed the box's recorder, which unlocks today."
    ship: {hazard: "the only rock in the sector", goal: "miss it"}
    approaches:
      - {do: "Wrench the box out", skill: force, win: "It comes away, with #boss.possessive# receipt attached.", fail: "The ship grazed the rock, and set out late; advance the clock."}
      - {do: "Tell the box that they have crashed", skill: signals, win: "It frees the helm, and #boss# is arrested.", fail: "It let go late; the sender is still hurt."}
    cost: "The wreath is charged to them."
    twist: "#hq# believes them dead. Proving otherwise advances the clock."
    move: ship
    aspects: ["Worth More Wrecked", "One Rock"]
    leads: ["a small recorder in somebody's pocket clicks, and yesterday comes back", "a petal from yesterday's wreath drops out of a sleeve"]
    hosts: {scan: "Today, the recorder takes a fresh reading", record: "Today, the recorder catches a stray signal"}
- id: yacht-parts
  unless: [captive, cutoff]
  names: {boss: person}
  text: "Since the refit, parts of the ship are painted wood. The real ones, stolen in an unrelated fraud, pass by in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Those are our engines"
    read: "A beautiful yacht overtakes you. It has your spare engine, your best sensor dish and, through the window, your missing sofa. Dockmaster #boss# is lying on it. “Ah,” #boss.they(say)#, and #boss.verb(reach)# for the throttle."
    gm: "#boss# built the yacht from forty ships' refits, and is retiring in it. The stolen parts still answer to their old ship."
    ship: {hazard: "the dockmaster's yacht", goal: "get their parts back"}
    fight: {foe: scout, kin: human, single: true, who: "the yacht", text: "Shot at, the yacht fires their own missing ammunition. Winning recovers everything; losing, only the dish, and advances the clock."}
    approaches:
      - {do: "Order the engine to stop", skill: signals, win: "It knows their voice.", fail: "Both ships' engines stop; advance the clock."}
      - {do: "Cut the yacht off", skill: pilot, win: "#boss# surrenders the lot.", fail: "#boss# drops the dish and escapes; the next ship test is hard."}
    cost: "They pay to have the parts refitted."
    twist: "The helm proves to be plywood too: the next test is hard."
    move: toys
    aspects: ["Painted Wood", "Built from Forty Ships"]
    leads: ["the ship has detected its own engine, going past", "a lever on the bridge has come off, and is plywood"]
    hosts: {scan: "During the chase, the sensors catch", record: "The stolen dish relays an intercept"}
- id: medal
  unless: [captive, cutoff]
  names: {boss: person}
  text: "Commodore #boss#, one victory short of a pension, has asked for their exact position. This private scheme arrives in #there#."
  scene:
    kind: ship
    aboard: true
    title: "One more victory"
    read: "A signal asks you to hold still and switch off your name lights. Then a cruiser arrives with a film crew on its hull. “Pirate vessel,” cries Commodore #boss#, facing slightly away from you, “prepare to die!”"
    gm: "#boss# has listed the crew as pirates, to be filmed defeating them. The cruiser's gunners believe it. #boss.they(leave)# once there is good footage."
    ship: {hazard: "the commodore's cruiser", goal: "survive being a famous victory"}
    fight: {foe: warship, kin: human, single: true, who: "the commodore's cruiser", text: "The cruiser fires if the shot is spoiled. Winning ends the filming; losing takes retakes, advancing the clock."}
    approaches:
      - {do: "Fake a splendid death spiral", skill: pilot, win: "#boss# leaves happy.", fail: "#boss# leaves, but the crash was partly real: someone is hurt."}
      - {do: "Hail the gunners directly", skill: command, win: "They arrest #boss#.", fail: "They do, after a vote; advance the clock."}
    cost: "Clearing the ship's name costs 200 #money#."
    twist: "The director wants it again, from the left: advance the clock."
    move: outsource
    aspects: ["Pirates for the Afternoon", "Cameras Rolling"]
    leads: ["the news has announced the ship's defeat, an hour from now", "a make-up artist is asking to come aboard"]
    hosts: {scan: "Between takes, the sensors pick up", record: "The sound man's headphones catch other traffic"}
- id: sealed-crate
  content: [imprisonment]
  unless: [captive, cutoff]
  names: {boss: person, clerk: person}
  text: "Treasurer #boss# of #hq# has had them carry a crate marked OLD FILES. It sneezes. That is another affair, settled in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Old files"
    read: "A #tyrant# prison launch docks, with a receipt for one crate. The crate, which has been brought to the bridge, clears its throat. “Before you sign,” it says, “may I show you some figures?”"
    gm: "Inside is #clerk#, a bookkeeper who found #boss.possessive# thefts, and is being posted abroad for good. The guards need a crate of the right weight. Handing #clerk# over earns a #promotion#."
    ship: {hazard: "the docked prison launch", goal: "send it off without the bookkeeper"}
    fight: {foe: troops, kin: tyrant, who: "the prison guards", text: "Refused outright, the guards attack. Winning saves #clerk#; losing leaves only the papers, and advances the clock."}
    approaches:
      - {do: "Swap in real files", skill: sneak, win: "The guards sign, and go.", fail: "Finding ninety kilos of paper advances the clock."}
      - {do: "Fault their paperwork", skill: command, win: "The guards leave to get it stamped.", fail: "They go, confiscating the speaker's #sidearm#."}
    cost: "#boss# stops their pay."
    twist: "The crate sneezes again: the next test is hard."
    move: humanity
    aspects: ["This Way Up", "Signed For by Weight"]
    leads: ["the crate in the hold has asked for a glass of water", "a #tyrant# launch is calling about a collection"]
    hosts: {scan: "Meanwhile, on the ship's own sensors", record: "#clerk# overheard this on the guards' radio"}
