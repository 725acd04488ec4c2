# An unknown place; it is strangely familiar.
names: {street: person}
roles:
  fryer:
    tags: [local, worker]
    about: "keeper of the chip shop"
    line: "The usual? You'll have to remind me."
    want: "To get through the rush"
    secret: "Hears everything, and is burning to tell"
    yields: "Someone lends a hand"
    aspect: "Frying Tonight"
opening:
  title: "The old street"
  inbound: "Something comes tumbling out of the dark, from beyond the charts, and matches your course: a slab of rock with chimneys on it. It has air. You #beam# across."
  read: "You stand, breathing easily, in one lamplit street on a bare rock, under strange stars. It is #street# Road, where one of you grew up. The gate still hangs crooked. You can smell the chip shop. At the door of the old house, somebody is waving."
  aspects: ["Just as It Was", "Stars at the End of the Road"]
  hosts: {scan: "A sweep of the street"}
scenes:
  chips:
    kind: talk
    when: early
    title: "Frying tonight"
    place: "the chip shop"
    with: [fryer]
    read: "The chip shop has the same cracked tile and the same jar of eggs. The queue goes quiet as you come in, and then everybody orders at once. Behind the counter, the fat begins to smoke."
    gm: "#fryer# knows all the street's business, and can't stop to talk until the rush is dealt with."
    approaches:
      - {do: "Get behind the counter, and serve", skill: endure, win: "The talk comes with the vinegar.", fail: "They hear it all, and someone is hurt by the fat."}
      - {do: "Fix the fryer", skill: repair, win: "#fryer# leans on the counter.", fail: "It works, using the insides of a #scanner#."}
    cost: "They will smell of it for days."
    twist: "A childhood enemy's face is in the queue. Making peace advances the clock; a snub makes the next test hard."
    move: humanity
    aspects: ["The Same Jar of Eggs", "Hot Fat"]
    leads: ["all the street's news used to go through the chip shop", "the smell of frying is getting stronger, and somebody in the chip shop is calling their name"]
    hosts: {gossip: "In the queue", record: "Wrapped round the chips"}
  bedroom:
    kind: search
    title: "The back bedroom"
    place: "the old bedroom"
    read: "The stairs creak on the same step. The back bedroom is smaller than it should be, and has the same curtains. The secret place, under the loose board, is now beneath a wardrobe with a great many things on top."
    gm: "Somebody has been using the hiding place, and the wardrobe is in the way. Ask the officer what they kept there."
    approaches:
      - {do: "Shift the wardrobe", skill: force, win: "The board lifts.", fail: "The board lifts, and a falling suitcase leaves someone hurt."}
      - {do: "Spot another way under the floor", skill: notice, win: "The skirting board comes off.", fail: "They reach in, and stick; advance the clock."}
    cost: "The rest of the crew sees the posters."
    twist: "A lost treasure of the officer's lies deeper. Reaching it leaves them hurt, but cancels their next failure."
    move: vision
    aspects: ["Smaller than It Was", "The Loose Board"]
    leads: ["a light is on in the officer's old bedroom", "nobody else could know about the hiding place in the old bedroom, which makes it a good test"]
    hosts: {record: "Under the loose board", scan: "A reading in the bedroom"}
  dog:
    kind: fight
    title: "The dog at number nine"
    place: "the garden of number nine"
    read: "Number nine always had the dog. It seemed as big as a horse in those days, and here it really is. Behind it, in the long grass where all the lost balls went, something is blinking. The chain is one link from giving way."
    gm: "The crew wants to search the long grass. The dog is in the way."
    fight: {foe: beast, who: "the dog", single: true, text: "The dog goes for anyone who runs. Beaten, it rolls over; winning, it buries them in the long grass: advance the clock."}
    approaches:
      - {do: "Say “Sit”, at long last", skill: command, win: "It sits.", fail: "Their voice breaks; the fight starts."}
      - {do: "Use the gap in the hedge", skill: sneak, win: "It is still there.", fail: "They have grown; the fight starts."}
    cost: "Somebody loses the seat of their trousers."
    twist: "The officer's old ball is just within the dog's reach. Grabbing the ball starts the fight, but cancels their next failure."
    move: hurt
    aspects: ["As Big as You Remember", "Long Grass"]
    leads: ["something is giving off a signal in the garden of number nine", "anything lost on this street ends up behind the dog at number nine"]
    hosts: {record: "Chewed, in the long grass", scan: "On a blinking instrument in the grass"}
  edge:
    kind: hazard
    title: "Where the road stops"
    place: "the end of the street"
    read: "Past the pillar box, where the main road should be, the pavement stops. Pipes stick out over the stars. The bus shelter hangs half off the edge, with something pinned up inside it. A kerbstone comes loose, and drifts away."
    gm: "The shelter has a view of the street's cut end, but won't bear much weight."
    approaches:
      - {do: "Edge out on a washing line", skill: agility, win: "A clear view.", fail: "They see it while dangling, and someone is hurt."}
      - {do: "Work out where it will hold", skill: science, win: "Along the gas main.", fail: "They get back, but a #sidearm# doesn't."}
    cost: "The pillar box goes over the edge."
    twist: "A bicycle is rolling toward the drop. Whoever saves it is hurt, and its owner cancels one finale setback."
    move: isolate
    aspects: ["Loose Kerbstones", "No More Road"]
    leads: ["the end of the street would show what it is built on", "there is a rumble from the end of the street, where the main road ought to be"]
    hosts: {scan: "A reading over the edge", record: "Pinned in the bus shelter"}
  under:
    kind: ship
    aboard: true
    title: "Under the street"
    place: "the underside of the rock"
    read: "You take the #ship# beneath the street. Cellars hang down like teeth, among drains and the roots of one sycamore. Loose bricks and dustbins circle the rock in a thick belt. A coal bunker is coming straight at you."
    gm: "A full scan needs one slow pass underneath, through the rubbish."
    ship: {hazard: "the belt of bricks and dustbins", goal: "scan the street from below"}
    approaches:
      - {do: "Slip through the gaps", skill: pilot, win: "Not a scratch.", fail: "They meet a mangle, and someone is hurt."}
      - {do: "Calculate the dustbins' orbits", skill: science, win: "A gap comes round.", fail: "Ash coats the sensors; the next test is hard."}
    cost: "The ship comes out wearing a line of washing."
    twist: "The officer's old tree house is in the way. Going round advances the clock; ramming it makes the next test hard."
    move: ship
    aspects: ["Orbiting Dustbins", "Hanging Cellars"]
    leads: ["the ship could scan the whole street from underneath", "the bridge calls, with odd readings from below the cellars"]
    hosts: {scan: "On the ship's sensors", record: "In a drifting dustbin"}
