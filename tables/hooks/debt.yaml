# The crew owes somebody. The summary says what.
- id: bailiffs
  unless: [captive, cutoff]
  text: "#back# has called in the crew's debt, and bailiffs arrive in #there#. That is separate from today's mystery."
  scene:
    kind: ship
    aboard: true
    title: "Goods to the value"
    with: [back]
    read: "A #trader# tug has fitted a clamp to your engine. #back.formal# appears on the #viewscreen#, not quite meeting your eye. “I did write,” #back.they(say)#. Behind you, somebody is measuring the captain's chair."
    gm: "#back# states the debt (see Unfinished business). Honouring it now advances the clock, but #back# helps: one failed finale test succeeds. Otherwise the bailiffs take goods."
    ship: {hazard: "the bailiffs' clamp", goal: "settle up and get under way"}
    fight: {foe: merchant, kin: trader, single: true, who: "the bailiffs' tug", text: "The tug fires if it sees the clamp touched. Winning defers the debt; losing costs everyone's #sidearm#."}
    approaches:
      - {do: "Offer something else; ask what", skill: charm, win: "Accepted, and the debt is closed.", fail: "Accepted, with the speaker's #sidearm# on top."}
      - {do: "Slip the clamp unseen", skill: sneak, win: "Away, still owing.", fail: "Away, but dented: the next ship test is hard."}
    cost: "The clamp's removal is extra."
    twist: "The bailiffs have already taken the chairs: the next test is hard."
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
    gm: "#back# will cancel the debt (see Unfinished business) for a tow past the cutter. The cargo is unlicensed medicine. If the crew refuses, collectors call: the finale's first test is hard."
    ship: {hazard: "the customs cutter", goal: "get the barge past"}
    fight: {foe: scout, kin: tyrant, single: true, who: "the #tyrant# customs cutter", text: "The cutter fires if the barge bolts. Either way the debt is cancelled; losing advances the clock."}
    approaches:
      - {do: "Tow the barge in their shadow", skill: pilot, win: "Unseen. The debt is cancelled.", fail: "Debt cancelled, but the cutter's parting shot hurts someone."}
      - {do: "Declare the barge as luggage", skill: bluff, win: "Waved through; debt cancelled.", fail: "Debt cancelled, but the inspection advances the clock."}
    cost: "The tow wrenches the #tractor# off its mount."
    twist: "#back# waves at the cutter: the next test is hard."
    move: humanity
    aspects: ["No Questions Asked", "End over End"]
    leads: ["#back# is calling, and has begun with “You remember”", "a barge is signalling the amount that they owe"]
    hosts: {scan: "On the barge's scanner", record: "In a message that #back# picked up"}
- id: standing-order
  last_resort: true
  text: "A debt to #back# fell due yesterday, and the crew carries the receipt. It is a flashback, separate from today's mystery: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Payable on demand"
    with: [back]
    read: "Yesterday, on the bridge. The engines stop. A recording of #back.formal#, which has sat in the computer since you last met, unfolds on the #viewscreen#. “If you are seeing this,” it says, “you forgot.”"
    gm: "The recording holds the engines until the debt (see Unfinished business) is settled. If everyone gives up a possession, #back# helps: one failed finale test succeeds. Either way, the receipt chip is still recording."
    ship: {hazard: "the lock on the engines", goal: "clear the debt"}
    approaches:
      - {do: "Pledge to pay, and mean it", skill: charm, win: "The engines start.", fail: "The recording wanted witnesses, making them late; advance the clock."}
      - {do: "Rip out the recording", skill: force, win: "The engines start; #back# won't help.", fail: "Out, with a shock; the ripper is still hurt."}
    cost: "Interest took the ship's biscuit fund."
    twist: "There was a late fee: someone's #sidearm#."
    move: vision
    aspects: ["If You Are Seeing This", "Engines Held as Surety"]
    leads: ["yesterday's receipt has begun to chirp", "somebody finds #back.possessive# bill in a pocket, and remembers"]
    hosts: {scan: "In the receipt chip's readings", record: "In a message that the chip copied"}
