# Somebody claims what the crew has. The summary says what.
- id: prize-crew
  unless: [captive, cutoff]
  text: "#back# claims #matter#. Removal men arrive in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Possession"
    with: [back]
    read: "The airlock opens on some #warrior# removal men and a trolley. #back.formal# is on the #viewscreen#. “We don't want any unpleasantness,” says the foreman, “but we have brought some.”"
    gm: "A court sent them, unasked, for #matter#. Conceding settles the claim, and #back# helps: one failed finale test succeeds. Either approach voids it instead."
    ship: {hazard: "the removal party", goal: "settle who owns what"}
    fight: {foe: troops, kin: warrior, who: "the removal men", text: "The men fight anyone blocking the trolley. Winning voids the claim; losing concedes it, and advances the clock."}
    approaches:
      - {do: "Bill the court for storage", skill: command, win: "The claim is dropped hastily.", fail: "Haggling the claim away advances the clock."}
      - {do: "Run the trolley back out", skill: force, win: "The claim lapses.", fail: "It lapses, but someone is run over, and hurt."}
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
    read: "Six strange ships have drawn up round you, each showing a numbered paddle. #back.formal# watches from the #viewscreen#. “Lot one,” says the auctioneer, “currently with the previous owners.” Somebody bids."
    gm: "A court is selling #matter#. Outbidding an #android# scrap dealer costs a year's pay. If the crew buys, or the sale collapses, the claim lapses; otherwise #back# gets the proceeds."
    ship: {hazard: "the ring of bidders", goal: "buy or bury lot one"}
    fight: {foe: merchant, kin: android, single: true, who: "the scrap dealer's ship", text: "Defied, the dealer fires. Winning ends the sale; losing costs that year's pay, and advances the clock."}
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
    read: "Yesterday, on the bridge. The computer has heard that #back.formal# has a claim, and is taking no chances. The label printer starts up. The helm asks whether you have the owner's permission."
    gm: "The computer freezes the ship until it knows who owns #matter#. Conceding to #back# frees her, with no test; either approach ends the claim instead."
    ship: {hazard: "the frozen helm", goal: "get the ship released"}
    approaches:
      - {do: "Find the flaw in the claim", skill: notice, win: "The claim is void.", fail: "Voiding it made them late; advance the clock."}
      - {do: "Steer by hand until the computer relents", skill: force, win: "The claim lapses.", fail: "It lapsed; whoever steered is still hurt."}
    cost: "The labels don't come off."
    twist: "Someone signed for the labels, unread. Their #scanner# is forfeit."
    move: ship
    aspects: ["Owner's Permission Required", "Labels on Everything"]
    leads: ["a label bearing #back.possessive# name starts to flash", "somebody peels a label off their sleeve, and thinks of yesterday"]
    hosts: {scan: "Today, on the nearest instrument", record: "Today, in a stray transmission"}
