# Somebody claims what the crew has. The summary says what.
- id: prize-crew
  unless: [captive, cutoff]
  text: "#back# has had a claim stamped by an obscure court, and collects in #there#. It is separate from today's mystery."
  scene:
    kind: ship
    aboard: true
    title: "Possession"
    with: [back]
    read: "The airlock opens on some #warrior# removal men and a trolley. #back.formal# is on the #viewscreen#, with a document. “I don't want any unpleasantness,” #back.they(say)#. “That is why I have hired other people.”"
    gm: "#back# demands the thing named under Unfinished business. If they concede, it is leased back for a tenth of their pay, and #back# helps: one failed finale test succeeds. If they resist, #back# loses the claim, and won't help."
    ship: {hazard: "the removal party", goal: "settle who owns what"}
    fight: {foe: troops, kin: warrior, who: "the removal men", text: "They fight anyone who stands in front of the trolley."}
    approaches:
      - {do: "Bill #back# for its upkeep", skill: command, win: "The claim is dropped hastily.", fail: "Haggling it away advances the clock."}
      - {do: "Show that it is worthless", skill: bluff, win: "#back# withdraws.", fail: "#back# withdraws, but the demonstration leaves someone hurt."}
    cost: "The trolley takes a corner off the helm."
    twist: "#back# has already promised it to somebody who needs it."
    move: toys
    aspects: ["Duly Stamped", "Mind the Paintwork"]
    leads: ["a trolley is being wheeled toward the bridge", "#back# is calling to ask them to have it ready"]
    hosts: {scan: "On #back.possessive# valuation scan", record: "Stapled to the claim"}
- id: auction
  unless: [captive, cutoff]
  text: "#back# is auctioning what #back.they(claim)# from the crew. The bidders, unconnected with today's mystery, gather in #there#."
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
      - {do: "Jam the other bids", skill: signals, win: "Theirs, for five #money#.", fail: "Theirs, but angry bidders open fire; someone is hurt."}
    cost: "The auctioneer takes his commission in fuel."
    twist: "#back# looks sick, and is trying to catch their eye."
    move: outsource
    aspects: ["Lot One", "Don't Scratch Your Nose"]
    leads: ["a catalogue has come, with something familiar on the cover", "strangers are calling to arrange a viewing"]
    hosts: {scan: "On a bidder's survey", record: "In lot two, a box of papers"}
- id: small-print
  last_resort: true
  text: "Everything of theirs is labelled with #back.possessive# name. That claim, separate from today's mystery, is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Property of"
    with: [back]
    read: "Yesterday, on the bridge. A notice from #back.formal#, lodged in the computer weeks ago, has gone unanswered long enough to become law. The label printer starts up. The helm asks whether you have the owner's permission."
    gm: "The computer has frozen the ship over #back.possessive# claim (see Unfinished business). Conceding half of what is claimed frees her at once; otherwise they must pass a test. The labels are tracking tags, and report today."
    ship: {hazard: "the frozen helm", goal: "get the ship released"}
    approaches:
      - {do: "Find the flaw in the notice", skill: notice, win: "The claim is void.", fail: "Voiding it made them late; advance the clock."}
      - {do: "Bargain with the notice's automatic clerk", skill: charm, win: "It settles for a plaque.", fail: "It settles for half, and the speaker's #scanner#."}
    cost: "The labels don't come off."
    twist: "One of the crew had signed for the notice, and used it as a bookmark."
    move: ship
    aspects: ["Owner's Permission Required", "Labels on Everything"]
    leads: ["one of #back.possessive# labels has started to flash", "somebody peels a label off their sleeve, and thinks of yesterday"]
    hosts: {scan: "In a tracking tag's readings", record: "In a document that a tag copied"}
