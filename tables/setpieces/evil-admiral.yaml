# Second threads: somebody senior is up to something. It is never the crew's own superior.
- id: insured
  names: {boss: person}
  text: "Each of them carries a claim form, dated yesterday, for the loss of the ship. That separate swindle is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Lost with all hands"
    read: "Yesterday, on the bridge. A wreath has been delivered, early, with the sympathy of Comptroller #boss#. While you are reading the card, the helm locks, and turns the ship toward the only rock for a million kilometres."
    gm: "Play this as a memory. #boss# insured the ship nine times, and fitted a wrecking box. They survived; find out how. The box's recorder, pocketed as evidence, has been listening ever since, and unlocks now."
    ship: {hazard: "the only rock in the sector", goal: "miss it"}
    approaches:
      - {do: "Cut the box out", skill: repair, win: "It comes away, with #boss.possessive# receipt attached.", fail: "The ship grazed the rock, and set out late; advance the clock."}
      - {do: "Tell the box that they have crashed", skill: signals, win: "It files the claim, and #boss# is arrested.", fail: "#boss# is paid, and they are legally dead."}
    cost: "The wreath is charged to them."
    twist: "The eulogy is attached, and has everyone's name wrong."
    move: ship
    aspects: ["Worth More Wrecked", "One Rock"]
    leads: ["a small recorder in somebody's pocket clicks, and yesterday comes back", "a petal from yesterday's wreath drops out of a sleeve"]
    hosts: {scan: "The recorder unlocks, with today's readings on it", record: "The recorder has taped whatever passed nearby today, including"}
- id: yacht-parts
  unless: [captive, cutoff]
  names: {boss: person}
  text: "Since the refit, parts of the ship are painted wood. The real ones, stolen in an unrelated fraud, pass by in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Those are our engines"
    read: "A beautiful yacht overtakes you. It has your spare engine, your best sensor dish and, through the window, your missing sofa. Dockmaster #boss# is lying on it. “Ah,” #boss.they(say)#, and #boss.verb(reach)# for the throttle."
    gm: "#boss# has built the yacht from forty ships' refits, and is retiring in it today. Cornered, #boss.they(give)# back the dish. The stolen parts still answer to their old ship."
    ship: {hazard: "the dockmaster's yacht", goal: "get their parts back"}
    fight: {foe: scout, kin: human, single: true, who: "the yacht", text: "It fires their own missing ammunition if chased."}
    approaches:
      - {do: "Order the engine to stop", skill: signals, win: "It knows their voice.", fail: "Both ships' engines stop; advance the clock."}
      - {do: "Read out the serial numbers", skill: command, win: "#boss# surrenders the lot.", fail: "#boss# throws out the dish and escapes, with the sofa."}
    cost: "Their own refit is reopened, with its expenses."
    twist: "#boss# offers them the names of the other thirty-nine, to sell."
    move: toys
    aspects: ["Painted Wood", "Built from Forty Ships"]
    leads: ["the ship has detected its own engine, going past", "a lever on the bridge has come off, and is plywood"]
    hosts: {scan: "Their own dish, recovered, has been seeing far better than they have", record: "#boss# reads other people's post, and has kept"}
- id: medal
  unless: [captive, cutoff]
  names: {boss: person}
  text: "Commodore #boss#, one victory short of a pension, has asked for their exact position. This private scheme arrives in #there#."
  scene:
    kind: ship
    aboard: true
    title: "One more victory"
    read: "A signal asks you to hold still and switch off your name lights. Then a cruiser arrives with a film crew on its hull. “Pirate vessel,” cries Commodore #boss#, facing slightly away from you, “prepare to die!”"
    gm: "#boss# has listed them as pirates for the afternoon. The cruiser's gunners believe it. #boss.they(need)# only good footage, but would prefer no witnesses."
    ship: {hazard: "the commodore's cruiser", goal: "survive being a famous victory"}
    fight: {foe: warship, kin: human, single: true, who: "the commodore's cruiser", text: "It fires in earnest if they spoil the shot and stay."}
    approaches:
      - {do: "Fake a splendid explosion", skill: repair, win: "#boss# leaves happy, and owing them.", fail: "It is partly real, and takes the galley."}
      - {do: "Hail the gunners directly", skill: command, win: "They arrest #boss#.", fail: "They do, after a vote; advance the clock."}
    cost: "The ship is on a wanted list until spring."
    twist: "The director asks whether they could do it again, from the left."
    move: outsource
    aspects: ["Pirates for the Afternoon", "Cameras Rolling"]
    leads: ["the news has announced the ship's defeat, an hour from now", "a make-up artist is asking to come aboard"]
    hosts: {scan: "In the background of the footage, the instruments caught", record: "The film's researcher dug up something unrelated"}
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
    fight: {foe: troops, kin: tyrant, who: "the prison guards", text: "They search by force if refused outright."}
    approaches:
      - {do: "Swap in real files", skill: sneak, win: "The guards sign, and go.", fail: "Finding ninety kilos of paper advances the clock."}
      - {do: "Fault their paperwork", skill: command, win: "They leave to get it stamped.", fail: "They go, and take the ship's cook as a deposit."}
    cost: "#boss# stops their pay."
    twist: "#clerk# has also found something in the crew's accounts."
    move: humanity
    aspects: ["This Way Up", "Signed For by Weight"]
    leads: ["the crate in the hold has asked for a glass of water", "a #tyrant# launch is calling about a collection"]
    hosts: {scan: "The launch's sweep, copied on the receipt, shows", record: "#clerk#, who reads everything, happens to have seen"}
