premise: 10-1
idea: time-travel
titles: ["Standing Room", "No Parking", "Everybody Who Ever Meant Well"]
pitch: "The crew lands in the past on the morning of a famous fire, and finds that they are not the first to think of stopping it."
truth: "The Great Fire killed 300 people, and two hundred time travellers have come to prevent it, dragging the crew along in their wake. The travellers are its cause: all have parked in one timber yard in Tallow Street, and at one o'clock their hot machines will light the wood. Each gets one return trip, and won't leave without saving someone. Their organiser, #first.full#, lost a little brother. Water would cool the machines, but wreck them. If they leave instead, their wake drags the crew home, with the planks still smouldering."
choice: "Send the travellers home, and a smaller fire kills twelve firefighters. Drown the yard, and two hundred are stranded for life."
question: "Who would you go back in time for?"
prize: "the watchman's takings, in coins not yet minted"
content: [death, grief]
themes: [weird, civilians]
roles:
  first:
    title: "Professor"
    tags: [scientist]
    about: "the travellers' organiser, aged 88"
    voice: "Brisk, with a whistle and a list."
    line: "I was eight. I was told to hold his hand."
    want: "To save a little brother"
    secret: "Has seen the heat readings, and blames everyone else's machines"
    yields: "Someone promises to fetch the brother out"
    aspect: "Eighty Years of Getting Ready"
  yard:
    tags: [local, worker]
    about: "the timber yard's watchman"
    line: "Left hand down. Mind the gentleman's vortex."
    want: "Enough pennies to get married"
    secret: "Has been stacking them three deep"
    yields: "Shown the scorched planks"
    aspect: "Room for One More"
  brigade:
    title: "Captain"
    tags: [officer, local]
    about: "head of the twelve-strong fire brigade"
    voice: "Calm, and smells everything."
    line: "Ninety people have warned me today. None would give an address."
    want: "To be told where"
    secret: "Will go in, whatever is foretold"
    yields: "Told where it will start"
    aspect: "First In"
revelations:
  A:
    text: "The docks are full of time travellers, come to help."
    fallback: "A stranger in a silver bonnet asks whether they are here for the fire too, and from when."
    clues:
      scan: "two hundred people near Tallow Street have fillings that haven't been invented."
      record: "two hundred fire buckets were sold this morning, to strangers, for coins with future dates."
  B:
    text: "Their parked machines will start the fire."
    fallback: "#yard#, a watchman, runs up to ask whether the visitors' carriages ought to be making the planks smoke."
    clues:
      scan: "the timber yard is packed with hot time machines, and will reach burning point at one."
      record: "a complaint says that strangers' engines in the timber yard have melted the tar next door."
  C:
    text: "Water would wreck the machines, and strand their owners."
    fallback: "A weeping traveller shows them a dead ignition key. “One splash! My children are in the next century.”"
    clues:
      scan: "the travellers' time engines are unsealed. A soaking would ruin them for good."
      record: "a time machine's warranty says, “Keep dry, or stay where you are for life.”"
clock:
  name: "one o'clock"
  steps:
    - {text: "10:40. Three people in a row warn the crew not to smoke.", optional: true}
    - {text: "11:20. A low hum sets every dog in the docks howling."}
    - {text: "12:00. Tar begins to drip from the roofs.", optional: true}
    - {text: "12:30. The whole quarter smells of hot pine."}
    - {text: "12:50. Smoke rises from the timber yard, and everyone runs there."}
    - {text: "13:00. The yard goes up."}
opening:
  with: [first]
  log:
    any: "Something has dragged us eighty years into the past, like a boat behind a liner. It should drop us home by two. Standing orders are to find it, and see that it does no harm."
    freeport: "Something has dragged us eighty years into the past. It should drop us home by two. Our client pays for anomalies found and made safe."
  inbound_log:
    any: "Instruments show a wave in time coming toward us, like the wake of heavy traffic. Our orders are to ride it, and make its source safe."
    freeport: "A wave in time is coming, like the wake of heavy traffic. Our client is paying us to ride it, and make its source safe."
  gm: "#first.formal#, a time traveller who lost a brother in the fire, offers buckets, to guard the baker whom history blames. Do they enlist? If so, bucket drill advances the clock. If not, they are suspected of arson: their next test is hard."
  clues:
    A: "Half the crowd wears period costume, from slightly different periods. All are carrying buckets."
scenes:
  park:
    kind: search
    key: true
    when: late
    title: "A penny all day"
    place: "the timber yard"
    with: [yard]
    read: "Behind a fence in Tallow Street, brass sleighs, glass eggs and humming wardrobes are stacked three deep among the planks. The air wobbles. The watchman is frying an egg on one."
    gm: "#yard# admits only customers. The crew wants to see the middle of the stack. The machines can't be switched off, and each answers only to its owner."
    approaches:
      - {do: "Say that you left something in yours", skill: bluff, win: "They are waved through.", fail: "They get in, after helping to park six more; advance the clock."}
      - {do: "Crawl in under the stack", skill: endure, win: "Hot, but they reach the middle.", fail: "They reach it, and someone is burnt and hurt."}
    cost: "One officer's hand is a week older than the other."
    twist: "One machine belongs to an officer's grandchild. Reading its diary advances the clock, and earns one retry in the finale."
    move: vision
    aspects: ["Parked Three Deep", "Seasoned Timber"]
    leads: ["strangers keep coming out of the timber yard, pocketing tickets", "a #scanner# says that the hottest place in the docks is the timber yard"]
    clues:
      B: "The planks round the machines are already brown. Even emptied, the yard would now smoulder into a small fire."
    hosts: {scan: "On a time machine's dashboard", record: "On the seat of a time machine"}
  bakery:
    kind: talk
    title: "Bakery Watch"
    place: "the bakery"
    with: [first]
    read: "Sixty people with buckets are standing round one small baker. His oven has been put out eleven times. The Professor is up a ladder with a whistle, and keeps glancing at two children playing across the street."
    gm: "History blames the baker. #first# has the travellers' research, but is busy and hates being doubted. The crew wants to see it."
    approaches:
      - {do: "Prove that this oven couldn't light a candle", skill: science, win: "#first# hands over the file, shaken.", fail: "They get the file, and sixty buckets of water, which ruin a #scanner#."}
      - {do: "Ask about the two children", skill: charm, win: "One of them is #first#, aged eight. The file is theirs.", fail: "#first# shows the file, then hardens; the finale starts with one setback."}
    cost: "The baker gives them a wet loaf, and follows them for protection."
    twist: "#first# begs them to put the small boy on a train. That advances the clock, and counts as fetching him out."
    move: humanity
    aspects: ["Sixty Buckets", "One Damp Baker"]
    leads: ["a whistle is blowing at the bakery, where the people with buckets have their headquarters", "a wet baker runs past, begging someone to reason with the Professor"]
    clues:
      A: "The rota lists two hundred volunteers, by century. Each has written down one person to save."
      C: "The file says that one volunteer's machine was rained on. She has lived here ever since, and misses her sons."
    hosts: {record: "In the Professor's file", gossip: "A volunteer says"}
  tram:
    kind: hazard
    title: "The runaway fire engine"
    place: "Chandlers' Hill"
    with: [brigade]
    read: "A fire engine comes down the hill with no horses, doing ninety. Some well-wisher has fitted a motor. The brigade's captain is at the reins, which are attached to nothing. At the bottom, people are crossing."
    gm: "The crew must stop the engine. #brigade# will then gladly compare notes."
    approaches:
      - {do: "Jump on and steer", skill: pilot, win: "It stops in a heap of cabbages.", fail: "It stops in the harbour; advance the clock."}
      - {do: "Shoot off the motor", skill: shoot, win: "It drops off, and they coast to a halt.", fail: "The engine stops dead, and the ladder doesn't; someone is hurt."}
    cost: "The brigade's only pump is dented."
    twist: "#brigade# asks whether the brigade survives. The truth earns one retry in the finale; a lie is smelt, and the next test is hard."
    move: hurt
    aspects: ["Improved by Well-Wishers", "No Brakes"]
    leads: ["a fire bell is approaching down Chandlers' Hill, much too fast", "the fire brigade's captain has been asking for anyone who understands these strangers"]
    clues:
      B: "#brigade# has smelt every street. “It's not the bakery. It's the timber yard, ever since those carriages came.”"
      C: "The motor came from a time machine. One splash from the tank has killed it, and its owner sobs, “Now I live here.”"
    hosts: {gossip: "#brigade# says", record: "Among the warnings sent to the brigade"}
changes:
  corner:
    add: "It has been a great morning for strangers."
    clues:
      A: "“Two hundred foreigners ask child what year it is! All say, good, there's still time!”"
      B: "“Timber yard full of hot wardrobes! Cat leaves!”"
  assurance:
    add: "He has never had so many strangers in."
    clues:
      A: "Ninety strangers have insured relatives today. Several gave dates of birth that have not happened."
      B: "A surveyor's note, an hour old, says “Timber yard: stacked with hot engines. Cancel policy by one.”"
  watch:
    clues:
      A: "The shelf holds forty fire extinguishers, from five different centuries."
      C: "One prisoner's time machine fell in the harbour. He can never go home, and has applied to join the police."
  tower:
    add: "Three people with binoculars are up there already."
    clues:
      A: "The watchers are from three centuries, and are arguing about whose turn it is to save everyone."
      B: "Heat shimmers over the timber yard, where the machines are parked. It is the exact centre of the map of the fire."
  gasworks:
    add: "The scan should show what dragged them here."
    clues:
      B: "Two hundred time engines are idling in the timber yard. The wood will catch at one."
      C: "A hold full of harbour water would stop the fire. It would also wreck every engine, beyond repair."
finale:
  title: "Everybody out"
  with: [first, yard, brigade]
  read: "Smoke is curling from the timber yard. Two hundred time travellers stand at its one gate, each shouting that somebody else should move. Down the street, twelve firefighters are buttoning their coats."
  gm: "#first# admits that the machines are the cause. If they leave, their wake drags the crew home, and the smouldering planks kill the twelve firefighters. Or the ship can dump harbour water on the yard. That wrecks the machines, and the crew's own ride home carries no passengers."
  fight: {foe: mob, who: "a few desperate travellers", text: "A few desperate travellers fight anyone touching their machines. Beating them clears the gate, as one pass toward ending 1; losing is a setback."}
  approaches:
    - {do: "Direct the traffic", skill: command, half: "#first# leaves first, and a lane opens.", win: "The last one pops away: ending 1.", fail: "Two machines reverse into the same Tuesday."}
    - {do: "Scoop up the harbour with the ship", skill: pilot, half: "She rises, streaming, with a full hold.", win: "The yard is a pond: ending 2.", fail: "They drench the wrong street."}
  head_start: "For the traffic, promising to fetch #first.possessive# brother out, or showing #yard# the scorched planks. For the harbour, telling #brigade# which street to clear."
  setbacks: ["Latecomers park across the gate: the next test is hard.", "The fence catches, and falls: someone is hurt."]
  breaks:
    distraction: "a machine leaves by itself, and makes a gap"
    sympathy: "an eight-year-old asks #first# why everyone is shouting"
    knowhow: "the ticket stubs turn out to give the one order in which they can all get out"
  cost: "The crew appears in a famous photograph."
  twist: "#brigade# overhears, and volunteers the brigade. Agreeing cancels a setback, but makes the harbour tests hard."
  move: humanity
  aspects: ["One Gate", "After You"]
  leads: ["a whistle calls every bucket to the timber yard", "the first thread of smoke is rising over Tallow Street"]
endings:
  - when: "clears the yard"
    then: "One street burns, instead of the whole docks. The crew comes home to a memorial with twelve names, and #brigade.possessive# is first."
    recap: "Eighty years back, the crew finds that the Great Fire is started by the parked machines of time travellers come to prevent it. They clear the yard, leaving the embers to #brigade.formal#'s twelve firefighters."
    matter: "help in tracing the families of twelve dead firefighters"
    later: "#first# brings a very old brother to thank them, and asks them to trace the twelve families."
    kind: peaceful
    hook: plea
    role: first
    fates: {brigade: gone, first: ally}
  - when: "drowns the yard"
    then: "Nobody burns, and the crew is home at two. Two hundred travellers never see their children again. Without modern medicine, thirty don't see spring."
    recap: "Eighty years back, the crew finds that the Great Fire is started by the parked machines of time travellers come to prevent it. They dump harbour water on the machines, stranding their owners."
    matter: "the delivery of two hundred stranded time travellers' farewell letters"
    later: "#first#, who was a child there and grew up, brings two hundred farewell letters for them to deliver."
    kind: costly
    hook: debt
    role: first
    fates: {first: ally}
  - when: "runs out of time"
    then: "The fire goes exactly as in the schoolbooks, and 300 die. The travellers flee, each blaming the others."
    recap: "Eighty years back, the crew finds time travellers gathered to prevent the Great Fire, with their hot machines parked in a timber yard. At one o'clock everyone is still arguing about who should move."
    matter: "the parking of two hundred time machines in a timber yard"
    later: "#first# calls them to an inquiry into who parked first."
    kind: failure
    hook: inquiry
    role: first
    fates: {brigade: gone}
off_script:
  "tell everyone the cause": "Each agrees that the others should move. They wait for smoke."
  "shoot, tow or #beam# the machines": "They only get hotter. Advance the clock."
  "evacuate, or keep the firefighters out": "The locals ignore warnings. Without the brigade, the fire spreads."
  "wet only the planks": "The machines are stacked among them."
  "call for help": "#hq# has no radio yet."
handouts:
  leaflet:
    title: "The volunteers' leaflet"
    kind: notice
    at: opening
    heading: "So you've come to stop the Great Fire"
    body:
      - "- It starts at one. The baker is generally blamed."
      - "- Survivors recalled “a great humming”. We are searching the bakery for bees."
      - "- Do not meet yourself, or bet."
      - "- Keep your bucket well away from your vehicle. One splash, and you had better like it here."
    signed: "#first.formal#"
    clues:
      C: "The volunteers' vehicles can't survive a wetting."
  slate:
    title: "The watchman's slate"
    kind: docket
    at: park
    heading: "Carriages minded, one penny · No responsibility taken"
    body:
      - "| Hour | Carriages | Come from | The yard's water butt |"
      - "| Seven | 10 | Next century | Ice on it |"
      - "| Eight | 60 | The one after | Nice for shaving |"
      - "| Nine | 130 | Would not say | Made tea |"
      - "| Ten | 200 | All over | Gone |"
    signed: "#yard.name#"
    clues:
      A: "Two hundred “carriages” have come from other centuries."
confidant:
  at: park
  text: "#yard# offers to mind #matter# for a penny. If #pc# pays, they are customers, and may go in: no test is needed."
problems:
  1:
    effect: close
    at: park
    text: "#regulation# 9 forbids looking at future technology, so their visors black out near the timber yard (#there#). They can't go in until that is overridden."
    lift: {do: "Set the visors' date forward", skill: signals, win: "All is now antique.", fail: "One stays dark; the next test is hard."}
  2:
    effect: clock
    text: "A retired #high_admiral# is among the bucket carriers, and has recognised them. Unless given a job within two scenes, she holds an inspection: advance the clock."
    lift: {do: "Put her in charge of sand", skill: charm, win: "She marches off.", fail: "She requisitions a #sidearm#."}
  3:
    effect: clock
    text: "Their passenger has met her future self, carrying a bucket, and they are quarrelling. Unless parted within two scenes, they come to blows, and the morning stutters: advance the clock."
    lift: {do: "Separate them", skill: force, win: "Both sulk.", fail: "Both kick; someone is hurt."}
  4:
    effect: tax
    at: park
    text: "Among so many time machines, their #transporter# keeps fetching them back to where they stood a minute ago. Until it is retuned, reaching the timber yard (#there#) advances the clock."
    lift: {do: "Retune it", skill: science, win: "They stay put.", fail: "Someone lands on their own foot, and is hurt."}
  5:
    effect: clock
    text: "Their ship's fire alarm has read a history book, and is going off in advance. Unless silenced within two scenes, it soaks the bridge in foam: advance the clock."
    lift: {do: "Tell it that it is yesterday", skill: bluff, win: "It relaxes.", fail: "It shrieks from a #communicator#, which must be drowned."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# was dragged back too, and is selling the travellers leaky buckets. Unless #rival# is stopped within two scenes, a riot advances the clock."
    lift: {do: "Demonstrate one in public", skill: command, win: "#rival# flees.", fail: "A refund is thrown; someone is hurt."}
borrows: [scenic-route, second-helping, school-party]
