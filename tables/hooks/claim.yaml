# Somebody claims what the crew has. The summary says what.
- id: prize-crew
  unless: [captive, cutoff]
  text: "#back# has had the claim stamped by a court that nobody has heard of, and comes to collect in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Possession"
    with: [back]
    read: "The airlock opens on some #warrior# removal men and a trolley. #back.formal# is on the #viewscreen#, with a document. “I don't want any unpleasantness,” #back.they(say)#. “That is why I have hired other people.”"
    gm: "#back# names what is claimed, as under Unfinished business, and why it is fair. Conceded, it is leased back to them, for a tenth of their pay, and #back# protects the investment: one failed finale test succeeds. Defeated, the claim is dead, and so is any goodwill."
    ship: {hazard: "the removal party", goal: "settle who owns what"}
    fight: {foe: troops, kin: warrior, who: "the removal men", text: "They fight anyone who stands in front of the trolley."}
    approaches:
      - {do: "Bill #back# for its upkeep", skill: command, win: "The claim is dropped hastily.", fail: "Haggling it away advances the clock."}
      - {do: "Show that it is worthless", skill: bluff, win: "#back# withdraws.", fail: "#back# withdraws, once they have really broken it."}
    cost: "The trolley takes a corner off the helm."
    twist: "#back# has already promised it to somebody who needs it."
    move: toys
    aspects: ["Duly Stamped", "Mind the Paintwork"]
    leads: ["a trolley is being wheeled toward the bridge", "#back# is calling to ask them to have it ready"]
    hosts: {scan: "#back.possessive# valuer surveyed everything nearby, and found", record: "Stapled to the claim, from the same court's files"}
- id: auction
  unless: [captive, cutoff]
  text: "#back# has put what #back.they(claim)# from the crew up for sale, sight unseen. The bidders gather in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Going, going"
    with: [back]
    read: "Six strange ships have drawn up round you, each showing a numbered paddle. #back.formal# appears on the #viewscreen# beside a rostrum. “Lot one,” says the auctioneer, “currently with the previous owners.” Somebody bids."
    gm: "Lot one is whatever #back# claims under Unfinished business. The keenest bidder, an #android# scrap dealer, collects at once. The crew may buy it, with a year's pay, and own it beyond dispute. If the sale collapses, #back# is ruined, and drops the claim."
    ship: {hazard: "the ring of bidders", goal: "keep lot one"}
    fight: {foe: merchant, kin: android, single: true, who: "the scrap dealer's ship", text: "It takes by force what it has paid for."}
    approaches:
      - {do: "Describe the lot's history, in full", skill: command, win: "The paddles go down.", fail: "Collectors love it; outbidding them advances the clock."}
      - {do: "Jam the other bids", skill: signals, win: "Theirs, for five #money#.", fail: "Theirs, but the angry bidders make off with a shuttle."}
    cost: "The auctioneer takes his commission in fuel."
    twist: "#back# looks sick, and is trying to catch their eye."
    move: outsource
    aspects: ["Lot One", "Don't Scratch Your Nose"]
    leads: ["a catalogue has come, with something familiar on the cover", "strangers are calling to arrange a viewing"]
    hosts: {scan: "A bidder's survey of the district, passed round, shows", record: "Lot two is a box of papers, including"}
- id: small-print
  last_resort: true
  text: "Everything of theirs bears a small label with #back.possessive# name. The claim matured yesterday, and is fought out in a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Property of"
    with: [back]
    read: "Yesterday, on the bridge. A notice from #back.formal#, lodged in the computer weeks ago, has gone unanswered long enough to become law. The label printer starts up. The helm asks whether you have the owner's permission."
    gm: "The computer has frozen the ship as security for #back.possessive# claim; quote it. Conceding a half share freed her, and #back# now has a veto on its use. Contesting it ended the claim, but they left late: advance the clock. The labels are tracking tags, and report now."
    ship: {hazard: "the frozen helm", goal: "get the ship released"}
    approaches:
      - {do: "Find the flaw in the notice", skill: notice, win: "Void, with no clock step.", fail: "They found only a fee for looking."}
      - {do: "Bargain with the notice's automatic clerk", skill: charm, win: "It settles for a plaque.", fail: "It settles for the half share, and the plaque."}
    cost: "The labels don't come off."
    twist: "One of the crew had signed for the notice, and used it as a bookmark."
    move: ship
    aspects: ["Owner's Permission Required", "Labels on Everything"]
    leads: ["one of #back.possessive# labels has started to flash", "somebody peels a label off their sleeve, and thinks of yesterday"]
    hosts: {scan: "The labels monitor their surroundings for the owner, and report", record: "The labels note any document that comes near, such as"}
