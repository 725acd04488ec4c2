# Somebody claims what the crew has. The summary says what.
- id: prize-crew
  unless: [captive, cutoff]
  text: "#back# claims #matter#. Removal men arrive in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Possession"
    with: [back]
    read: "The airlock opens on some #warrior# removal men and a trolley. “I only filled in a form,” says #back.formal#, on the #viewscreen#. “We don't want any unpleasantness,” says the foreman, “but we have brought some.”"
    gm: "A court sent them for #matter#. If the crew concedes, #back# teaches them the claimant's knack of never hearing “no”: with it, one failed finale test succeeds. Passing either approach voids the claim instead."
    ship: {hazard: "the removal party", goal: "settle who owns what"}
    fight: {foe: troops, kin: warrior, who: "the removal men", text: "The men fight anyone blocking the trolley. Winning voids the claim; losing concedes it, and advances the clock."}
    approaches:
      - {do: "Bill the court for storage", skill: command, win: "The claim is dropped hastily.", fail: "The court pays, and upholds the claim; advance the clock."}
      - {do: "Run the trolley back out", skill: force, win: "The claim lapses.", fail: "Someone is run over, and hurt; the men collect."}
    cost: "The trolley takes a corner off the helm."
    twist: "The removal men take someone's #scanner# too, for good."
    move: toys
    aspects: ["Duly Stamped", "Mind the Paintwork"]
    leads: ["a trolley is being wheeled toward the bridge", "#back# is calling about the claim"]
    hosts: {scan: "Meanwhile, on the ship's sensors", record: "The foreman overheard this on the way"}
- id: auction
  unless: [captive, cutoff]
  text: "#back.possessive# claim to #matter# goes to auction in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Going, going"
    with: [back]
    read: "Six strange ships have drawn up round you, each showing a numbered paddle. “Lot one,” says the auctioneer, “currently with the previous owners.” “Do try to look unused,” says #back.formal#, on the #viewscreen#. Somebody bids."
    gm: "A court is selling #matter#. Outbidding a #android# scrap dealer costs everyone's #sidearm#. If the crew buys, or the sale collapses, the claim lapses; otherwise the lot goes, and #back# gets the proceeds."
    ship: {hazard: "the ring of bidders", goal: "buy or bury lot one"}
    fight: {foe: merchant, kin: android, single: true, who: "the scrap dealer's ship", text: "Defied, the dealer fires. Winning ends the sale; losing forfeits the lot, and advances the clock."}
    approaches:
      - {do: "Describe the lot's history, in full", skill: command, win: "The paddles go down.", fail: "Collectors love it; waiting them out advances the clock."}
      - {do: "Park in front of the bidders", skill: pilot, win: "Sold to the crew, for five #money#.", fail: "Sold to the crew, but a bidder fires; someone is hurt."}
    cost: "The auctioneer takes his commission in fuel."
    twist: "Someone scratches their nose, and buys lot two. It costs their #sidearm#."
    move: outsource
    aspects: ["Lot One", "Don't Scratch Your Nose"]
    leads: ["a catalogue has come, with something familiar on the cover", "strangers are calling to arrange a viewing"]
    hosts: {scan: "Between bids, the sensors report", record: "From the bidders' radio gossip"}
- id: small-print
  last_resort: true
  text: "#back.possessive# claim to #matter# got everything labelled yesterday, in a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Property of"
    with: [back]
    read: "Yesterday, on the bridge. “I'm only saying that I have a claim,” says #back.formal#, on the #viewscreen#. The computer is taking no chances. The label printer starts up. The helm asks whether you have the owner's permission."
    gm: "The computer freezes the ship until it knows who owns #matter#. Conceding to #back# frees her, with no test. Passing either approach ends the claim; failing means conceding."
    ship: {hazard: "the frozen helm", goal: "get the ship released"}
    approaches:
      - {do: "Find the flaw in the claim", skill: notice, win: "The claim is void.", fail: "Looking made them late; advance the clock."}
      - {do: "Steer by hand until the computer relents", skill: force, win: "The claim lapses.", fail: "Whoever steered is still hurt."}
    cost: "The labels don't come off."
    twist: "Someone signed for the labels, unread. Their #scanner# is forfeit."
    move: ship
    aspects: ["Owner's Permission Required", "Labels on Everything"]
    leads: ["a label bearing #back.possessive# name starts to flash", "somebody peels a label off their sleeve, and thinks of yesterday"]
    hosts: {scan: "Today, on the nearest instrument", record: "Today, in a stray transmission"}
- id: chalk-line
  last_resort: true
  text: "#back# claims #matter#. Yesterday's arbitration is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Half each"
    with: [back]
    read: "Yesterday, on the bridge. An arbitration robot has ruled that everything be shared equally, and is chalking a line down the middle of the ship. “I never asked for half,” says #back.formal#, on the #viewscreen#. The robot starts its saw."
    gm: "The saw stops when one side gives up #matter#. If the crew speaks first, #back# keeps it, and teaches them to hold their nerve a second longer: with that, one failed finale test succeeds."
    ship: {hazard: "the arbitrator's saw", goal: "keep the ship in one piece"}
    approaches:
      - {do: "Calmly discuss which half they want", skill: bluff, win: "#back# cracks, and drops the claim.", fail: "They cracked, too late for thanks; welding advances the clock."}
      - {do: "Move the chalk line outside", skill: sneak, win: "It halves some vacuum; the claim is closed.", fail: "#back# was awarded everything, and the chalker is still hurt."}
    cost: "The captain's chair is now two stools."
    twist: "The robot's fee was half of someone's #scanner#."
    move: ship
    aspects: ["Strictly Impartial", "Down the Middle"]
    leads: ["somebody finds a chalk line down their back, and remembers", "a boot, sawn halfway through yesterday, starts to flap"]
    hosts: {scan: "Today, an undamaged instrument shows", record: "Today, half a message gets through"}
- id: finders-keepers
  last_resort: true
  text: "#back# claims #matter#. Yesterday's race to register is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "First come, first served"
    with: [back]
    read: "Yesterday, on the bridge. Ahead is the Registry buoy, which believes whoever files first. “No hard feelings,” says #back.formal#, on the #viewscreen#, as a small rocket overtakes you with an envelope. The buoy begins lowering its shutter for lunch."
    gm: "The first form in wins #matter#. If the crew lets the rocket win, #back# teaches them to look for the loophole: finding one, they turn one failed finale test into a success. Racing forfeits the lesson."
    ship: {hazard: "the Registry's shutter", goal: "file first"}
    approaches:
      - {do: "Overtake the envelope", skill: pilot, win: "Theirs, by the thickness of a stamp.", fail: "#back# won, and the pilot, who met the shutter, is still hurt."}
      - {do: "Have the envelope sent to another window", skill: signals, win: "It is still queuing. The crew wins.", fail: "They were sent there themselves, and lost; advance the clock."}
    cost: "The form wanted everyone's real middle name."
    twist: "The pen was chained to the buoy. Towing it back made them late: advance the clock."
    move: outsource
    aspects: ["Closed for Lunch", "In Block Capitals"]
    leads: ["somebody finds a queue ticket in a pocket, and remembers", "a stamp from yesterday is still stuck to somebody's elbow"]
    hosts: {scan: "Today, the nearest sensor registers", record: "Today, a misfiled message turns up"}
