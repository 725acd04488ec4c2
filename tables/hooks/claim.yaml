# Somebody claims what the crew has. The summary says what.
- id: prize-crew
  unless: [captive, cutoff]
  text: "#back# collects on an obscure court's order in #there#. It is separate from today's mystery."
  scene:
    kind: ship
    aboard: true
    title: "Possession"
    with: [back]
    read: "The airlock opens on some #warrior# removal men and a trolley. #back.formal# is on the #viewscreen#, with a document. “I don't want any unpleasantness,” #back.they(say)#. “That is why I have hired other people.”"
    gm: "#back# presses the claim under Unfinished business. Conceding costs a tenth of the crew's pay, but #back# helps: one failed finale test succeeds. Resisting takes a test."
    ship: {hazard: "the removal party", goal: "settle who owns what"}
    fight: {foe: troops, kin: warrior, who: "the removal men", text: "The men fight anyone blocking the trolley. Winning voids the claim; losing concedes it, and advances the clock."}
    approaches:
      - {do: "Bill #back# for expenses", skill: command, win: "The claim is dropped hastily.", fail: "Haggling the claim away advances the clock."}
      - {do: "Run the trolley back out", skill: force, win: "#back# gives up.", fail: "#back# gives up, but someone is run over, and hurt."}
    cost: "The trolley takes a corner off the helm."
    twist: "The removal men take someone's #scanner# too, for good."
    move: toys
    aspects: ["Duly Stamped", "Mind the Paintwork"]
    leads: ["a trolley is being wheeled toward the bridge", "#back# is calling to ask them to have it ready"]
    hosts: {scan: "On #back.possessive# valuation scan", record: "Stapled to the claim"}
- id: auction
  unless: [captive, cutoff]
  text: "#back# is auctioning a claim against the crew. The bidders, unconnected with today's mystery, gather in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Going, going"
    with: [back]
    read: "Six strange ships have drawn up round you, each showing a numbered paddle. #back.formal# appears on the #viewscreen# beside a rostrum. “Lot one,” says the auctioneer, “currently with the previous owners.” Somebody bids."
    gm: "Lot one is #back.possessive# claim (see Unfinished business). The keenest bidder, an #android# scrap dealer, would collect at once. Outbidding it costs a year's pay. If the sale collapses, #back# drops the claim."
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
    hosts: {scan: "On a bidder's survey", record: "In lot two, a box of papers"}
- id: small-print
  last_resort: true
  text: "All the crew's kit is labelled with #back.possessive# name. That claim, separate from today's mystery, is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Property of"
    with: [back]
    read: "Yesterday, on the bridge. A notice from #back.formal#, lodged in the computer weeks ago, has gone unanswered long enough to become law. The label printer starts up. The helm asks whether you have the owner's permission."
    gm: "The computer has frozen the ship over #back.possessive# claim (see Unfinished business). Conceding half frees her, with no test. The labels are tracking tags, and report today."
    ship: {hazard: "the frozen helm", goal: "get the ship released"}
    approaches:
      - {do: "Find the flaw in the notice", skill: notice, win: "The claim is void.", fail: "Voiding it made them late; advance the clock."}
      - {do: "Steer by hand until the notice lapses", skill: force, win: "The claim lapses too.", fail: "It lapsed; whoever steered is still hurt."}
    cost: "The labels don't come off."
    twist: "Someone signed for the notice, unread. Their #scanner# is forfeit."
    move: ship
    aspects: ["Owner's Permission Required", "Labels on Everything"]
    leads: ["one of #back.possessive# labels has started to flash", "somebody peels a label off their sleeve, and thinks of yesterday"]
    hosts: {scan: "In a tracking tag's readings", record: "In a document that a tag copied"}
