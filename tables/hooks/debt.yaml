# The crew owes somebody. The summary says what.
- id: bailiffs
  unless: [captive, cutoff]
  text: "Yellow stickers have appeared on the ship's better fittings. #back# has called in what the crew owes, and the bailiffs come in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Goods to the value"
    with: [back]
    read: "A #trader# tug has fitted a clamp to your engine. #back.formal# appears on the #viewscreen#, not quite meeting your eye. “I did write,” #back.they(say)#. Behind you, somebody is measuring the captain's chair."
    gm: "Have #back# state the debt under Unfinished business, and who has gone short meanwhile. Honouring it now advances the clock, but #back# helps in the finale: one failed test succeeds. Otherwise it is settled in goods."
    ship: {hazard: "the bailiffs' clamp", goal: "settle up and get under way"}
    fight: {foe: merchant, kin: trader, single: true, who: "the bailiffs' tug", text: "It fires if the clamp is touched."}
    approaches:
      - {do: "Offer something else; ask what", skill: charm, win: "Accepted, and the debt is closed.", fail: "Accepted, with a shuttle on top."}
      - {do: "Dispute the sum", skill: command, win: "Halved: they lose only the chair.", fail: "The #guns# go, until the finale."}
    cost: "The clamp's removal is extra."
    twist: "#back# has borrowed against their promise, and the bailiffs are going there next."
    move: toys
    aspects: ["Yellow Stickers", "Clamped"]
    leads: ["a final demand has arrived, in red", "the bridge reports that its chairs are being counted"]
    hosts: {scan: "The bailiffs valued everything in range, and noted", record: "In the bailiffs' file on who else is hereabouts"}
- id: called-in
  unless: [captive, cutoff]
  text: "#back# has sent the crew's own promise back to them, with one word underlined. The favour is called in during #there#."
  scene:
    kind: ship
    aboard: true
    title: "In kind"
    with: [back]
    read: "#back.formal# is on the #viewscreen#, from a hired barge that is slowly turning end over end. “You owe me,” #back.they(say)#, going past. “I'll take it in towing.” A customs cutter is coming up behind."
    gm: "#back# names the debt exactly, and will cancel it for a tow past the cutter, no questions asked. The cargo is unlicensed medicine. Refuse, and the debt is sold to the crew's opponents: the finale's first test fails."
    ship: {hazard: "the customs cutter", goal: "get the barge past"}
    fight: {foe: scout, kin: tyrant, single: true, who: "the #tyrant# customs cutter", text: "It fires on a barge that it has seen running."}
    approaches:
      - {do: "Tow the barge in their shadow", skill: pilot, win: "Quits.", fail: "Quits, but the ship is now a known smuggler."}
      - {do: "Declare it as their own luggage", skill: bluff, win: "Waved through, and quits.", fail: "Quits, after an inspection that advances the clock."}
    cost: "The tow wrenches the #tractor# off its mount."
    twist: "#back# would sooner keep the debt, and the excuse to call."
    move: humanity
    aspects: ["No Questions Asked", "End over End"]
    leads: ["#back# is calling, and has begun with “You remember”", "a barge is signalling the amount that they owe"]
    hosts: {scan: "The tumbling barge has scanned in every direction, and caught", record: "#back# throws in something picked up on the way"}
- id: standing-order
  last_resort: true
  text: "Everyone carries a receipt from yesterday, when a recorded demand from #back# fell due. What they did about it is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Payable on demand"
    with: [back]
    read: "Yesterday, on the bridge. The engines stop. A recording of #back.formal#, which has sat in the computer since you last met, unfolds on the #viewscreen#. “If you are seeing this,” it says, “you forgot.”"
    gm: "The recording recites the debt, and holds the engines. Ask how they made it good: each gives up something, which they lack tonight. If they paid, #back# helps: one failed finale test succeeds. Either way it issued a receipt, a listening chip that opens now."
    ship: {hazard: "the lock on the engines", goal: "clear the debt"}
    approaches:
      - {do: "Pledge to pay, and mean it", skill: charm, win: "The engines start.", fail: "It wanted witnesses, and they left late; advance the clock."}
      - {do: "Delete the recording", skill: signals, win: "The debt is gone, and so is a friend.", fail: "It told #hq# first."}
    cost: "Interest took the ship's biscuit fund."
    twist: "It ended with an invitation to dinner, for last week."
    move: vision
    aspects: ["If You Are Seeing This", "Engines Held as Surety"]
    leads: ["yesterday's receipt has begun to chirp", "somebody finds #back.possessive# bill in a pocket, and remembers"]
    hosts: {scan: "The chip has been sampling today, and shows", record: "The chip has copied something that passed near it"}
