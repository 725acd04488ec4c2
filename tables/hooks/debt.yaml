# The crew owes somebody. The summary says what.
- id: bailiffs
  unless: [captive, cutoff]
  text: "#back# has called in the crew's debt, and sent bailiffs. They are no part of today's mystery, and arrive in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Goods to the value"
    with: [back]
    read: "A #trader# tug has fitted a clamp to your engine. #back.formal# appears on the #viewscreen#, not quite meeting your eye. “I did write,” #back.they(say)#. Behind you, somebody is measuring the captain's chair."
    gm: "#back# states the debt (see Unfinished business), and who has gone short meanwhile. Honouring it now advances the clock, but #back# helps: one failed finale test succeeds. Otherwise the bailiffs take goods."
    ship: {hazard: "the bailiffs' clamp", goal: "settle up and get under way"}
    fight: {foe: merchant, kin: trader, single: true, who: "the bailiffs' tug", text: "It fires if the clamp is touched."}
    approaches:
      - {do: "Offer something else; ask what", skill: charm, win: "Accepted, and the debt is closed.", fail: "Accepted, with the speaker's #sidearm# on top."}
      - {do: "Dispute the sum", skill: command, win: "Halved: they lose only the chair.", fail: "The #guns# go, until the finale."}
    cost: "The clamp's removal is extra."
    twist: "#back# has borrowed against their promise, and the bailiffs are going there next."
    move: toys
    aspects: ["Yellow Stickers", "Clamped"]
    leads: ["a final demand has arrived, in red", "the bridge reports that its chairs are being counted"]
    hosts: {scan: "On the bailiffs' valuation scan", record: "In the bailiffs' file"}
- id: called-in
  unless: [captive, cutoff]
  text: "#back# wants an old debt repaid with a favour. It is separate from today's mystery, and comes up in #there#."
  scene:
    kind: ship
    aboard: true
    title: "In kind"
    with: [back]
    read: "#back.formal# is on the #viewscreen#, from a hired barge that is slowly turning end over end. “You owe me,” #back.they(say)#, going past. “I'll take it in towing.” A customs cutter is coming up behind."
    gm: "#back# will cancel the debt (see Unfinished business) for a tow past the cutter. The cargo is unlicensed medicine. If they refuse, collectors hound them: the finale's first test is hard."
    ship: {hazard: "the customs cutter", goal: "get the barge past"}
    fight: {foe: scout, kin: tyrant, single: true, who: "the #tyrant# customs cutter", text: "It fires on a barge that it has seen running."}
    approaches:
      - {do: "Tow the barge in their shadow", skill: pilot, win: "Unseen. The debt is cancelled.", fail: "Debt cancelled, but the cutter's parting shot hurts someone."}
      - {do: "Declare it as their own luggage", skill: bluff, win: "Waved through; debt cancelled.", fail: "Debt cancelled, but the inspection advances the clock."}
    cost: "The tow wrenches the #tractor# off its mount."
    twist: "#back# would sooner keep the debt, and the excuse to call."
    move: humanity
    aspects: ["No Questions Asked", "End over End"]
    leads: ["#back# is calling, and has begun with “You remember”", "a barge is signalling the amount that they owe"]
    hosts: {scan: "On the barge's scanner", record: "In a message that #back# picked up"}
- id: standing-order
  last_resort: true
  text: "A debt to #back# fell due yesterday, and they carry the receipt. It is a flashback, separate from today's mystery: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Payable on demand"
    with: [back]
    read: "Yesterday, on the bridge. The engines stop. A recording of #back.formal#, which has sat in the computer since you last met, unfolds on the #viewscreen#. “If you are seeing this,” it says, “you forgot.”"
    gm: "The recording holds the engines until the debt (see Unfinished business) is settled. If each gives up a possession, #back# helps: one failed finale test succeeds. Either way they got a receipt chip, which has been recording today."
    ship: {hazard: "the lock on the engines", goal: "clear the debt"}
    approaches:
      - {do: "Pledge to pay, and mean it", skill: charm, win: "The engines start.", fail: "It wanted witnesses, and they left late; advance the clock."}
      - {do: "Delete the recording", skill: signals, win: "The engines start; #back# won't help.", fail: "It went, but shocked the deleter, who is still hurt."}
    cost: "Interest took the ship's biscuit fund."
    twist: "It ended with an invitation to dinner, for last week."
    move: vision
    aspects: ["If You Are Seeing This", "Engines Held as Surety"]
    leads: ["yesterday's receipt has begun to chirp", "somebody finds #back.possessive# bill in a pocket, and remembers"]
    hosts: {scan: "In the receipt chip's readings", record: "In a message that the chip copied"}
