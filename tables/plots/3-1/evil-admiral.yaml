premise: 3-1
idea: evil-admiral
titles: ["Vacant Possession", "Subject to Survey", "Turnips (Large)"]
pitch: "The crew is asked to certify a colony abandoned. Lunch is still on the tables."
truth: "#boss.full#, the crew's #superior#, sold the farm colony of #colony# as empty land to #buyer.formal#, of #trader_state#, and has spent the deposit. At noon #boss.they# had its freight #transporter# sweep up 412 settlers and hold them in its buffer, meaning to put them back somewhere cheaper. The sale closes at six, once a #fleet# crew signs the survey. #boss# doesn't know that the buffer was built for turnips, and empties itself after six hours. It is now three."
choice: "#boss.possessive# release code costs the settlers their valley. Forcing the buffer open burns out the crew's #core#. Blackmailing #buyer# saves only half the valley."
question: "Which place would you go back to, if you could, and who has it now?"
prize: "the deposit on the valley, in a gift-wrapped case"
themes: [orders, civilians]
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#"
    line: "No need to be thorough, Captain."
    want: "One signature by six"
    secret: "Put the settlers in the buffer. Told of its time limit, goes grey, then uses it to hurry the crew"
    yields: "The form is signed, or the buyer backs down"
    aspect: "Has Already Spent the Deposit"
  buyer:
    kin: trader
    title: "#trader_boss#"
    tags: [trader, visitor]
    about: "the buyer"
    voice: "Prices things aloud."
    line: "Lovely #uniform#. Nine #money#."
    want: "A sale that no court can undo"
    secret: "Has seen what is in the buffer, and hopes that it keeps quiet"
    yields: "Shown proof that #boss# removed the settlers"
    aspect: "Knows the Price of Silence"
  teacher:
    tags: [local]
    about: "schoolteacher, leaking out of the buffer"
    voice: "Flickers in for five words at a time."
    line: "Is it still Tues"
    want: "To count the class"
    secret: "Saw the sale notice last week, and took it for a joke"
    yields: "Asked yes-or-no questions"
    aspect: "Only Partly Here"
revelations:
  A:
    text: "The settlers were #beamed# away."
    fallback: "The town loudspeaker replays its last minute: a speech, a #transporter# hum, and hundreds of spoons dropping."
    clues:
      scan: "the valley's air holds #transporter# residue, in 412 person-shaped patches."
      record: "the town's freight #transporter# used a year's power in forty seconds, at 12:04."
  B:
    text: "#boss# arranged it."
    fallback: "#boss# calls to say that they need not look in the freight yard, which nobody had mentioned."
    clues:
      scan: "the town's freight pad took a remote command at 12:03, from #boss.possessive# private channel."
      record: "#boss.formal# wrote last month, asking how many people the freight pad could hold."
  C:
    text: "They are in the freight yard's buffer."
    fallback: "The loudspeaker offers 412 large turnips, cheap, buyer collects from the yard."
    clues:
      scan: "one cabinet in the freight yard is drawing enough power to run 412 hearts."
      record: "an automatic notice warns that the freight buffer is full, and fidgeting."
clock:
  name: "six o'clock"
  steps:
    - {text: "15:45. The town's lamps dim, and every #communicator# hums one note.", optional: true}
    - {text: "16:20. #trader# drones start painting parking bays across the bean fields."}
    - {text: "16:50. #boss# calls, all warmth, and mentions a #promotion#.", optional: true}
    - {text: "17:20. #teacher#, the schoolteacher, flickers into view beside them, reaches out, and is gone."}
    - {text: "17:50. The buffer's time lock opens. #boss# and #buyer# land in the square."}
    - {text: "18:04. The buffer starts to empty itself."}
opening:
  with: [boss]
  log:
    any: "#hq# has asked for us by name. We are to visit #colony#, confirm that nobody lives there, and sign a form."
    freeport: "#boss.formal# is paying double for an afternoon's work: visit #colony#, confirm that nobody lives there, and sign a form."
  inbound_log: "#boss.formal# says that an abandoned farm dome will drift past us today. We are to confirm that nobody lives there, and sign a form."
  gm: "It is #boss.formal#, asking whether they have seen anybody. What do they say? “Nobody” books the signing for six. Any doubt, and #boss# explains at length that surveyors often imagine soup: advance the clock."
  clues:
    A: "Pairs of boots stand in the mud, still laced. Cheap freight #transporter.s# skip whatever is stuck to the ground."
scenes:
  yard:
    kind: fight
    when: late
    key: true
    title: "The freight yard"
    place: "the freight yard"
    read: "Behind the silos stands a freight pad the size of a tennis court, and beside it a grey cabinet, too hot to touch. Something large has wrapped itself round the cabinet. It opens one eye."
    gm: "A marsh animal has come for the warmth, and lies across the control panel."
    fight: {foe: beast, who: "the marsh animal", single: true, text: "The marsh animal fights if shoved or shot. If it wins, advance the clock. Either way, it uncovers the panel."}
    approaches:
      - {do: "Lure it off with the soup", skill: agility, win: "It settles in the tureen.", fail: "It prefers the waiter; the fight starts."}
      - {do: "Read the panel between its coils", skill: notice, win: "It sleeps on.", fail: "They read it while held upside down, and lose a #sidearm#."}
    cost: "The cabinet's fan is torn off, and the humming gets higher."
    twist: "A small hand presses against the inside of the display. Staying to comfort the child advances the clock; leaving makes the next test hard."
    move: vision
    aspects: ["Too Hot to Touch", "Built for Turnips"]
    leads: ["all the town's power is going to the freight yard", "sensors show something very hot in the freight yard"]
    clues:
      C: "The panel reads TURNIPS: 412. PULSE: YES. LOCKED UNTIL 17:50. DISCARD AT 18:04."
    hosts: {record: "In the yard's terminal", scan: "A reading at the pad"}
  sale:
    kind: ship
    aboard: true
    title: "The buyer"
    place: "the #trader# ship"
    with: [buyer]
    read: "Back on the bridge, you watch a #trader# ship slide into view with a ribbon tied round it. Its master calls, holding very large scissors, and steps smartly in front of a monitor."
    gm: "This is #buyer.formal#, who is buying the valley. #buyer# would rather show neither contract nor monitor."
    ship: {hazard: "the #trader# ship", goal: "get a look at the buyer's sensors"}
    fight: {foe: merchant, kin: trader, who: "#buyer.possessive# ship", single: true, text: "#buyer.possessive# ship fires only if fired on. A beaten crew pays 300 #money#, but still sees the contract."}
    approaches:
      - {do: "Threaten an audit", skill: command, win: "Out comes the contract.", fail: "Out it comes, but #buyer# warns #boss#, and the finale starts with one setback."}
      - {do: "Fly close enough to tap the sensors", skill: pilot, win: "Everything downloads.", fail: "It does, but the ships touch; advance the clock."}
    cost: "#buyer# takes a copy of the crew's own accounts."
    twist: "#buyer# offers each of them, privately, a plot with a view. If anyone accepts, threatening #buyer# in the finale is hard."
    move: humanity
    aspects: ["Gift-Wrapped Freighter", "Something on the Monitor"]
    leads: ["a #trader# ship is measuring the fields from above", "a #trader# ship is asking when it may take delivery"]
    clues:
      B: "#boss# signed the contract three weeks ago, promising “vacant possession by noon on the day”."
      C: "The monitor behind #buyer# shows 412 life signs in one grey cabinet."
    hosts: {scan: "On the buyer's sensors"}
  school:
    kind: talk
    title: "The register"
    place: "the school"
    with: [teacher]
    read: "The schoolroom smells of chalk and hot wiring. A stick of chalk lifts off the floor, in a hand that isn't quite there, writes half a letter on the board, and drops."
    gm: "#teacher#, the schoolteacher, was mending the school's radio at noon, and keeps leaking back through it, five words at a time."
    approaches:
      - {do: "Tune the aerial", skill: repair, win: "#teacher# comes through.", fail: "#teacher# comes through, with a spark. The tuner is hurt."}
      - {do: "Keep #teacher# calm", skill: charm, win: "The chalk steadies.", fail: "The answers come a letter at a time; the next test is hard."}
    cost: "Whoever touches #teacher# is see-through to the elbow until tomorrow."
    twist: "#teacher# writes PROMISE THE CHILDREN ARE SAFE. Unless they promise, #teacher# panics, and the next test is hard."
    move: humanity
    aspects: ["Five Words at a Time", "Small Chairs"]
    leads: ["a life sign keeps coming and going at the school", "the school's radio is sending SOS"]
    clues:
      A: "#teacher# gets out: “Looked outside. Everybody was sparkling.”"
      B: "On the wall is a class drawing, “#boss.formal# counts us”, dated last month."
    hosts: {record: "On the school's terminal", scan: "A reading at the aerial"}
changes:
  well:
    add: "The same ore hid #digger# at noon."
    clues:
      A: "A hum woke #digger# at noon, in time to look up and see the winchman sparkle."
      B: "#boss# visited last month, asked how many lived here, winced, and asked to see the freight pad."
  office:
    add: "Among them are eleven unread eviction notices."
    clues:
      B: "Each eviction notice is copied to #boss.formal#, “the vendor”."
      C: "Every minute since 12:04, the printer has typed FREIGHT BUFFER FULL, CONTENTS RESTLESS."
  barn:
    clues:
      A: "The barn camera shows the cowherd sparkle and vanish at 12:04. The bucket stays."
      C: "Whenever the freight yard hums, every hog turns to it and grunts, as if hearing the cowherd."
  mast:
    clues:
      A: "At 12:04 the recorder saw the whole square glitter, then empty."
      B: "At 12:03 the mast relayed a command to the freight pad, under #boss.possessive# personal code."
  flyover:
    clues:
      A: "From above, the scorch of one enormous #transporter# sweep covers the valley from end to end."
      C: "A hot line runs from the square to a cabinet in the freight yard, and no further."
finale:
  title: "Sign here"
  with: [boss, buyer, teacher]
  read: "#boss.formal# has cleared a space among the soup bowls and laid out the form, with little flags where you should sign. A #trader# buyer is holding a large pair of scissors. Across town, something begins to beep."
  gm: "#teacher# flickers in: “We're in the freight buffer.” The yard's loudspeaker adds that it empties at 18:04. #boss# offers the release code for a signature (ending 1, no test). The ship's #core# could force the buffer open, and would burn out. Or they can threaten #buyer# with scandal."
  approaches:
    - {do: "Force the buffer", skill: repair, half: "The #core# locks on, and the ship goes dark.", win: "The square fills with people: ending 2.", fail: "A relay blows, and the beeping doubles."}
    - {do: "Threaten #buyer# with scandal", skill: command, half: "#buyer# stops smiling, and calls a lawyer.", win: "#buyer# settles for half: ending 3.", fail: "#buyer# laughs, and prices the speaker's boots."}
  head_start: "For the buffer, having read its panel in #scene.yard#. For #buyer#, showing Handout 2, or any other proof of B."
  setbacks: ["#boss# revokes their access codes: the next test is hard.", "#buyer.possessive# bulldozer starts toward the yard: whoever stops it is hurt."]
  breaks:
    distraction: "#buyer# drops the scissors through the bulldozer's remote control"
    sympathy: "#boss# can't meet anyone's eye, and lets slip half the code"
    knowhow: "the cabinet's wiring suddenly makes sense"
  cost: "The settlers come back in one another's clothes."
  twist: "#buyer.possessive# lawyer steps in with an injunction. Unless they pay 300 #money#, the next test is hard."
  move: outsource
  aspects: ["Little Flags Where You Sign", "Something Is Beeping"]
  leads: ["#boss# calls them to the square to sign", "#boss.possessive# shuttle signals that it is bringing the form to the square"]
endings:
  - when: "signs, and takes the code"
    then: "All 412 step out unharmed, and are shipped to a salt flat. The captain is #promoted#."
    later: "#teacher# writes every week, asking for help to get the valley back."
    recap: "The crew finds that #boss.formal# has hidden 412 settlers in a freight buffer, to sell their valley as empty. The crew signs the survey, in return for the release code."
    matter: "help in winning back the valley of #colony#"
    kind: peaceful
    hook: plea
    role: teacher
    fates: {boss: ally, buyer: ally}
  - when: "forces the buffer"
    then: "The settlers keep their valley, and #boss# is arrested. The ship drifts for a week, until #buyer# tows it to port."
    later: "#buyer# claims it as salvage."
    recap: "#boss.formal# has hidden 412 settlers in a freight buffer, to sell their valley as empty to #buyer.formal#. The crew forces the buffer open, and burns out the ship's #core#."
    matter: "the crew's ship as salvage for a tow to port"
    kind: costly
    hook: claim
    role: buyer
    fates: {boss: gone, buyer: enemy, teacher: ally}
  - when: "frightens #buyer#"
    then: "#boss# gives up the code, but can't repay the deposit. #buyer# keeps half the valley, and the crew must swear to silence."
    later: "#boss# is still in post, and knows who knows."
    recap: "#boss.formal# has locked 412 settlers in a freight buffer, and taken a deposit on their empty valley from #buyer.formal#. The crew, needing the release code, threatens the buyer with scandal."
    matter: "the wrecking of the sale of #colony#"
    kind: peaceful
    hook: grudge
    role: boss
    fates: {boss: enemy, teacher: ally}
  - when: "runs out of time"
    then: "#boss# panics and enters the code, late: 371 settlers come back, and 41 turnips."
    later: "#teacher# demands an inquiry, and keeps the turnips cool."
    recap: "The crew finds that #boss.formal# has hidden 412 settlers in a turnip buffer, to sell their valley as empty. Before anyone enters the release code, the buffer starts to empty itself."
    matter: "the loss of 41 settlers in the buffer at #colony#"
    kind: failure
    hook: inquiry
    role: teacher
    fates: {boss: gone, teacher: enemy}
off_script:
  "sign at once": "The form is void until #boss# comes to countersign. It can still be torn up. Give them a lead."
  "shoot first": "#boss# and #buyer# wake from a stun in minutes, and no kinder. The finale starts with one setback."
  "go straight to the yard": "Play #scene.yard#. Neither code nor force opens the buffer until its time lock ends at 17:50."
  "call for help": "#hq# refers the call to whoever is handling the matter: #boss#. Advance the clock."
  "try the obvious tech": "Scans find heat in the yard. The ship's #transporter# can't read a freight buffer, and unplugging it would empty it."
handouts:
  orders:
    title: "#order_sheet#"
    kind: orders
    at: opening
    heading: "#hq# · #order_sheet# 7731-K"
    body:
      - "Survey #colony#. Confirm that it is uninhabited. Sign form 12-B by 18:00."
      - "A walk round the square will be ample. #scanner.s# are expensive, and may be left on the ship. Fewer than five people count as wildlife."
      - "#order_close#"
    signed: "#boss.full#"
  docket:
    title: "Freight docket"
    kind: docket
    at: yard
    heading: "#colony# Growers' Co-operative · Outbound"
    body:
      - "| Time | Goods | Count | Deliver to | Remote order |"
      - "| 09:15 | Turnips | 2,000 | #capital# market | – |"
      - "| 12:04 | Turnips (large) | 412 | HOLD IN BUFFER | 7731-K |"
      - "Held produce is discarded after six hours. Not for livestock."
    clues:
      B: "The remote order has the same number as #boss.possessive# #orders# to them."
confidant:
  at: yard
  text: "#teacher# flickers in, and asks about #matter#. If #pc# stops to answer kindly, #teacher# points out the panel: no test is needed."
problems:
  1:
    effect: tax
    at: yard
    text: "#regulation# 88 bars surveyors from freight premises without the owner's consent, and every owner has vanished. Until they find a way round it, going to the freight yard (#there#) advances the clock."
    lift: {do: "Argue that abandoned land has no owner", skill: command, win: "The yard gate agrees.", fail: "The gate fines them 50 #money#."}
  2:
    effect: clock
    text: "#boss.possessive# secretary has been told to keep them busy, and rings with a forty-page questionnaire on the soil. Unless they get rid of it within two scenes, advance the clock."
    lift: {do: "Invent the answers", skill: bluff, win: "The secretary is delighted.", fail: "A supplement arrives; their next test is hard."}
  3:
    effect: clock
    text: "Their passenger has come a long way to judge the colony's turnips, and won't believe that the show is off. Unless diverted within two scenes, she starts a search party: advance the clock."
    lift: {do: "Find her a turnip to judge", skill: notice, win: "It will take hours.", fail: "It is a swede. She throws it; someone is hurt."}
  4:
    effect: close
    at: yard
    text: "The freight pad is leaking. Anyone who walks toward the yard is #beamed# back to the square, holding a turnip. Until the leak is damped, they can't reach #there#."
    lift: {do: "Damp it from the town's fuse box", skill: repair, win: "The way is open.", fail: "The mender is delivered to the soup, and is hurt."}
  5:
    effect: tax
    at: yard
    text: "The ship's computer has been told that #colony# is empty land, and has helpfully wiped the town from their maps. Until it is corrected, finding the freight yard (#there#) advances the clock."
    lift: {do: "Resurvey the streets by drone", skill: pilot, win: "The town is back.", fail: "The drone hits a silo, with their #scanner# aboard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard that #colony# is empty, and is helping #rival.themself# to the harvest, jamming their #scanner.s# for cover. Unless seen off within two scenes, advance the clock."
    lift: {do: "Announce a turnip blight", skill: bluff, win: "#rival# leaves at speed.", fail: "#rival# takes their lunch too; the next test is hard."}
borrows: [cold-sleeper, wedding-party, coolant-soup, heavy-deck]
