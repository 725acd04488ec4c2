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
    gm: "The bailiffs, freelances, demand #matter#. Arranging that advances the clock, but clears the debt, and #back# teaches them how creditors find a back way in: with that, one failed finale test succeeds. Otherwise the bailiffs take everyone's #sidearm#."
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
    read: "A courier's barge is slowly turning end over end. “Collection,” says the courier, going past. “He was the cheapest,” says #back.formal#, on the #viewscreen#. A customs cutter is coming up behind."
    gm: "The courier needs #matter#, or a binding promise; customs would impound either. Only getting the barge past clears the debt. While it stands, they lie awake doing sums: the finale's first test is hard."
    ship: {hazard: "the customs cutter", goal: "get the barge past"}
    fight: {foe: scout, kin: tyrant, single: true, who: "the #tyrant# customs cutter", text: "The cutter fires if the barge bolts. Winning gets the barge past; losing gets it impounded, and the debt stands."}
    approaches:
      - {do: "Tow the barge in their shadow", skill: pilot, win: "Unseen. The debt is cancelled.", fail: "Spotted: they must fight, or go on owing."}
      - {do: "Declare the barge as luggage", skill: bluff, win: "Waved through; debt cancelled.", fail: "Impounded. They still owe, unless they redeem it with someone's #sidearm#."}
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
    read: "Yesterday, on the bridge. The engines stop, on the orders of a reminder that one of you set weeks ago. It has also rung #back.formal#, who appears on the #viewscreen#. “How nice,” #back.they(say)#. “I thought you'd forgotten.”"
    gm: "The reminder holds the engines, demanding #matter#. If everyone sells a possession to arrange that, the debt clears, and #back# names the mistake they always make (ask what). Catching it, they turn one failed finale test into a success."
    ship: {hazard: "the lock on the engines", goal: "clear the debt"}
    approaches:
      - {do: "Pledge to pay, and mean it", skill: charm, win: "The engines start; the debt stands.", fail: "The reminder wanted witnesses, making them late; advance the clock."}
      - {do: "Rip out the reminder", skill: force, win: "The engines start; #back# saw that.", fail: "Out, with a shock; the ripper is still hurt."}
    cost: "Interest took the ship's biscuit fund."
    twist: "There was a late fee: someone's #sidearm#."
    move: vision
    aspects: ["If You Are Seeing This", "Engines Held as Surety"]
    leads: ["yesterday's reminder has begun to chirp", "somebody finds #back.possessive# name in a pocket, and remembers"]
    hosts: {scan: "Back in the present, a sensor shows", record: "Back in the present, someone intercepts this"}
- id: working-it-off
  last_resort: true
  text: "The crew had a debt to #back#: #matter#. Yesterday's fund-raising is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Children's parties catered for"
    with: [back]
    read: "Yesterday, on the bridge. To raise funds, you have hired the ship out for a #warrior# sixth birthday. “I could have waited,” says #back.formal#, on the #viewscreen#, through some jelly. The birthday girl has found the helm."
    gm: "The fee would cover #matter#, but is paid only if nobody cries. Sending the guests home is safe, but the debt stands, and lying awake over it makes the finale's first test hard."
    ship: {hazard: "the birthday girl's steering", goal: "end the party without tears"}
    approaches:
      - {do: "Lose to her in single combat", skill: bluff, win: "She is radiant. The debt is paid.", fail: "She could tell, and cried. No fee, unless someone gives her their #sidearm#."}
      - {do: "Quietly steer from another console", skill: pilot, win: "She conquers a moon. The debt is paid.", fail: "The pilot cried, and is still hurt. No fee."}
    cost: "They are booked for her seventh."
    twist: "One guest was not collected. Returning him made them late: advance the clock."
    move: humanity
    aspects: ["Nobody Must Cry", "Jelly in the Controls"]
    leads: ["somebody finds cake in a holster, and remembers", "a party squeaker goes off in somebody's boot"]
    hosts: {scan: "Today, a sticky instrument shows", record: "Today, on a channel that a child left open"}
- id: small-change
  last_resort: true
  text: "The crew had a debt to #back#: #matter#. Yesterday's whip-round is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "The swear jar"
    with: [back]
    read: "Yesterday, on the bridge. You have fetched up the engine room's swear jar, which took four people. “I'll count along with you,” says #back.formal#, on the #viewscreen#. The lid comes off. So does the gravity."
    gm: "The jar would just pay for #matter#, and the vents are swallowing it. Paid in full, #back# teaches them to count ten and start again: doing so, they turn one failed finale test into a success. Otherwise the debt stands."
    ship: {hazard: "the cloud of small change", goal: "pay in full"}
    approaches:
      - {do: "Swim after the coins with a hat", skill: agility, win: "Paid, with a button over.", fail: "Short. Gravity came back, and the swimmer is still hurt."}
      - {do: "Reverse the vents", skill: repair, win: "The ship pays out like a slot machine.", fail: "Short, until the chief's remarks refilled the jar; advance the clock."}
    cost: "The ship rattles when she turns left."
    twist: "One coin lodged in somebody's #scanner#, which is ruined."
    move: toys
    aspects: ["Exact Change Only", "Mind Your Language"]
    leads: ["a coin drops out of somebody's collar, and yesterday with it", "somebody swears, and reaches for a jar that isn't there"]
    hosts: {scan: "Today, an instrument rattles and shows", record: "Today, in a crackle of stray signal"}
