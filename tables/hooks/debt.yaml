# The crew owes somebody. The summary says what.
- id: bailiffs
  unless: [captive, cutoff]
  text: "Bailiffs arrive in #there#, over a debt to #back#: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Goods to the value"
    with: [back]
    read: "A #trader# tug has clamped your engine. #back.formal# appears on the #viewscreen#. “I didn't send them,” #back.they(say)#. Behind you, somebody is measuring the captain's chair."
    gm: "The bailiffs, freelances, demand #matter#. Arranging that advances the clock, but clears the debt, and #back# helps: one failed finale test succeeds. Otherwise they take goods, and the debt stands."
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
    hosts: {scan: "Meanwhile, at the sensor station", record: "A bailiff repeats the day's radio traffic"}
- id: called-in
  unless: [captive, cutoff]
  text: "In #there#, a courier calls for what #back# is owed: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Nothing to declare"
    with: [back]
    read: "#back.formal# is on the #viewscreen#, relayed by a courier's barge that is slowly turning end over end. “Collection,” says the courier, going past. A customs cutter is coming up behind."
    gm: "The courier needs #matter#, or a binding promise; customs would impound either. Getting the barge past clears the debt. Refusing leaves it owing, and collectors pester them: the finale's first test is hard."
    ship: {hazard: "the customs cutter", goal: "get the barge past"}
    fight: {foe: scout, kin: tyrant, single: true, who: "the #tyrant# customs cutter", text: "The cutter fires if the barge bolts. Either way the debt is cancelled; losing advances the clock."}
    approaches:
      - {do: "Tow the barge in their shadow", skill: pilot, win: "Unseen. The debt is cancelled.", fail: "Debt cancelled, but the cutter's parting shot hurts someone."}
      - {do: "Declare the barge as luggage", skill: bluff, win: "Waved through; debt cancelled.", fail: "Debt cancelled, but the inspection advances the clock."}
    cost: "The tow wrenches the #tractor# off its mount."
    twist: "The courier waves at the cutter: the next test is hard."
    move: humanity
    aspects: ["No Questions Asked", "End over End"]
    leads: ["#back# is calling about the debt", "a barge is signalling for a signature"]
    hosts: {scan: "During the tow, the sensors find", record: "The courier picked this up en route"}
- id: standing-order
  last_resort: true
  text: "Yesterday, in a flashback (#there#), a debt to #back# fell due: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Payable on demand"
    with: [back]
    read: "Yesterday, on the bridge. The engines stop. A picture of #back.formal# fills the #viewscreen#, with a reminder that one of you set weeks ago. “If you are seeing this,” it says, “you forgot.”"
    gm: "The reminder holds the engines, demanding #matter#. If everyone sells a possession to arrange that, the debt clears, and #back# helps: one failed finale test succeeds. Otherwise it stands."
    ship: {hazard: "the lock on the engines", goal: "clear the debt"}
    approaches:
      - {do: "Pledge to pay, and mean it", skill: charm, win: "The engines start.", fail: "The reminder wanted witnesses, making them late; advance the clock."}
      - {do: "Rip out the reminder", skill: force, win: "The engines start; #back# won't help.", fail: "Out, with a shock; the ripper is still hurt."}
    cost: "Interest took the ship's biscuit fund."
    twist: "There was a late fee: someone's #sidearm#."
    move: vision
    aspects: ["If You Are Seeing This", "Engines Held as Surety"]
    leads: ["yesterday's reminder has begun to chirp", "somebody finds #back.possessive# name in a pocket, and remembers"]
    hosts: {scan: "Back in the present, a sensor shows", record: "Back in the present, someone intercepts this"}
