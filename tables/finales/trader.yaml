premise: 6-2
idea: alien-politics
titles: ["Passing Trade", "The Long Way Round", "Welcome Back"]
pitch: "The liner carrying the Lanes Commission is calling for help from a place where she plainly isn't."
truth: "#rival.full#, a #trader# magnate, comes from #port#, which has dwindled to one school since the shipping lane was moved to #junction#. Tonight the Lanes Commission will fix the lane through whichever port it lands at. So #rival# bought the lane's beacons and old charts, and shifted the beacons to lead home. The Commission's liner, the #liner#, followed them into an ice reef outside #port#. She takes her position from a moved beacon, so her mayday names its old place. #rival# is too ashamed to tell. The ice will crush her at ten; it is now five."
choice: "Landing the Commission at #port# rights an old wrong, and costs #junction# 5,000 jobs. Backing out finishes #port#."
question: "What has closed down, in the place that you come from?"
prize: "the deeds to 140 navigation beacons"
themes: [secrets, civilians, feud]
names: {port: town, junction: station}
roles:
  rival:
    kin: trader
    title: "#trader_boss#"
    tags: [trader]
    about: "owner of the lane's beacons"
    voice: "Bids for whatever is in the way."
    line: "I have stolen nothing. I have receipts for all of it."
    want: "Ships at #port# again"
    secret: "Is penniless, and has tried to reach the liner alone"
    yields: "Promised a hearing; then helps, cancelling one setback"
    aspect: "Bought Everything but Time"
  chair:
    title: "Commissioner"
    tags: [authority, diplomat, visitor]
    about: "head of the Lanes Commission, aboard the liner"
    line: "We are exactly where the chart says. It is the ice that is wrong."
    want: "To vote, and go to bed"
    secret: "Bypassed #port# by a slip of the ruler"
    yields: "Shown that the beacons were moved"
    aspect: "Has Never Looked Out of the Window"
  teacher:
    kin: trader
    tags: [local]
    about: "the last teacher at #port#"
    line: "We have been practising the welcome song since spring."
    want: "A tenth pupil"
    secret: "Saw flares, and called them fireworks"
    yields: "Asked to mark a channel for the liner"
    aspect: "Nine Pupils and Forty Pegs"
  agent:
    tags: [local, diplomat]
    about: "harbour agent for #junction#"
    line: "We have schools too, you know. Six."
    want: "The lane left where it was"
    secret: "Has already drafted the dismissal notices"
    yields: "Promised a hearing; then ignore the first setback"
    aspect: "Five Thousand Jobs to Lose"
revelations:
  A:
    text: "#rival# has moved the lane's beacons."
    fallback: "A beacon goes past on the end of a rope. At the other end is one of #rival.possessive# tugs."
    clues:
      scan: "the lane's beacons disagree with the stars, each by a little more, and all bear #rival.possessive# brass tag."
      record: "#rival.formal# has bought 140 beacons, every old chart of the lane, and a great deal of rope."
  B:
    text: "The liner is in the reef beside #port#."
    fallback: "#teacher#, the teacher at #port#, calls to say that there are flares in the reef, whatever anyone says."
    clues:
      scan: "distress flares are going up from the ice reef beside #port#, far off the lane."
      record: "a fisherman at #port# has complained of a liner in the reef, frightening the catch."
  C:
    text: "The plan is to win the lane back for #port#."
    fallback: "An advertisement goes out early: “#port#, on the main lane from tomorrow. Rooms available.”"
    clues:
      scan: "the forgotten town of #port# is heating ten thousand empty hotel rooms."
      record: "#rival# has booked a banquet at #port# tonight, for “the Commission, arriving unexpectedly”."
clock:
  name: "the reef closes"
  steps:
    - {text: "18:00. #chair# reports ice at the windows, and asks what is keeping them.", optional: true}
    - {text: "19:00. #agent# calls from #junction#: the Commission is late, and 5,000 jobs depend on its vote."}
    - {text: "20:00. #rival# calls, and offers to buy the crew's ship, on credit.", optional: true}
    - {text: "21:00. The liner reports that ice has smashed her sensors."}
    - {text: "21:40. #rival# calls: a gap has opened in the reef, with the liner inside."}
    - {text: "22:00. The reef closes on the liner."}
opening:
  with: [chair, rival]
  log:
    any: "Our orders are to find the Lanes Commission's liner, and get her to a port."
    freeport: "We are hired to find the Lanes Commission's liner, and get her to a port."
  inbound_log: "Our job is to wait for the Lanes Commission's liner, and see her into port."
  gm: "#chair.formal# insists that the liner is right here, in ice. #rival.formal#, who owns the beacons, offers the deeds if they will stay out of it. Do they? If so, #rival.possessive# own rescue fails: advance the clock. If not, #rival# jams their sensors: the next test is hard."
  clues:
    C: "The teaspoon is brand new, and stamped GRAND HOTEL, #port#. No ship has called there for thirty years."
scenes:
  town:
    kind: talk
    key: true
    title: "Ten thousand pillows"
    place: "the quay at #port#"
    with: [teacher]
    read: "#port# has been painted, on the side that faces the harbour. Pillows fill every window. Under a WELCOME BACK sign, nine children take a deep breath, and their teacher raises a baton, then lowers it. “You aren't them.”"
    gm: "#teacher#, the teacher, has seen flares, but promised #rival# to say nothing."
    approaches:
      - {do: "Tell #teacher# what is at stake", skill: charm, win: "#teacher# sends the children indoors, and points.", fail: "#teacher# tells, after a town meeting; advance the clock."}
      - {do: "Pose as the Commission's advance party", skill: bluff, win: "They are shown everything.", fail: "They are shown everything, and fed six courses; the next test is hard."}
    cost: "They must hear all nine verses of the welcome song."
    twist: "A child asks whether ships are coming. A yes makes #teacher# give in, but makes backing the liner out hard."
    move: humanity
    aspects: ["Painted on One Side", "Nine Children and a Song"]
    leads: ["the teaspoon comes from a hotel at #port#, twenty minutes away", "the dead town of #port# has just switched on its landing lights"]
    clues:
      B: "The children have drawn this afternoon's “fireworks”. They are distress flares, over the reef, with two funnels underneath."
    hosts: {record: "At the hotel desk", gossip: "A waiter whispers"}
  gang:
    kind: fight
    key: true
    title: "The last beacon"
    place: "the towed beacon"
    read: "A lane beacon hangs far from its proper place, with a gang of #trader# riggers picnicking on top. One of them sees you coming, and picks up a very large spanner."
    gm: "The riggers, who dropped the teaspoon, guard a work sheet inside the beacon."
    fight: {foe: troops, kin: trader, who: "the riggers", text: "The riggers fight anyone who forces the hatch. Win or lose, the crew gets the sheet; losers pay with their boots."}
    approaches:
      - {do: "Pose as the next shift", skill: bluff, win: "The sheet is handed over.", fail: "There is no next shift; the fight starts."}
      - {do: "Shoot their tug's mooring rope", skill: shoot, win: "Stranded, they bargain.", fail: "The rope whips back, and the shooter is hurt. The riggers bargain."}
    cost: "The riggers send the crew a bill for the delay."
    twist: "The riggers are all from #port#, and beg not to be reported. A promise earns directions: give fallback B."
    move: humanity
    aspects: ["Riding a Beacon", "Short of One Teaspoon"]
    leads: ["a lane beacon is on the sensors, in the wrong place, with people on it", "the beacon that belongs in the clean patch is signalling from somewhere else"]
    clues:
      A: "The beacon has #rival.possessive# brass SOLD tag, and a new tow ring."
    hosts: {record: "In the foreman's pocket", scan: "On the beacon's long-range sensors"}
  charts:
    kind: search
    title: "The chart room"
    place: "#rival.possessive# store ship"
    read: "The store ship has pale patches where the furniture was sold. Her hold is stacked to the roof with star charts, thousands of them, each with a receipt. Your footsteps start a slow slide at the top."
    gm: "#rival# has left this ship unguarded, being unable to pay guards. Somewhere in the heap is the master plan."
    approaches:
      - {do: "Spot the one that is well thumbed", skill: notice, win: "It is under a mug.", fail: "It is at the bottom; the finder is buried, and hurt."}
      - {do: "Dig", skill: endure, win: "It turns up.", fail: "It turns up, and a #communicator# is lost in the heap."}
    cost: "A till by the door charges them for browsing."
    twist: "They find a school photograph with 600 children in it, and another with nine. Showing them to #chair# is the free first pass toward ending 1."
    move: vision
    aspects: ["Every Old Chart There Is", "Even the Chairs Are Sold"]
    leads: ["one of #rival.possessive# ships is parked nearby, full of paper", "every old chart of this lane was delivered to a store ship close by"]
    clues:
      B: "The master chart is thirty years old. Its pencilled route to #port# crosses a reef that has since doubled in size."
      C: "On the master chart, #port# is ringed, with tonight's date and the words “They vote HERE.”"
    hosts: {record: "Among the receipts"}
changes:
  call:
    clues:
      A: "The mayday is being passed along by the beacons, each of which adds “a #rival# company” and a wrong position."
      B: "Behind the mayday, ice is grinding, and a local station is giving the weather for #port#."
  buoy:
    add: "It is too old to steer by, so nobody has bought it."
    clues:
      A: "The buoy has watched its neighbours, the beacons, being towed away one by one by #rival.possessive# tugs."
      B: "Its last bearing on the liner has her curving off the lane, toward the reef at #port#."
  barge:
    clues:
      A: "#rival# paid #sweeper# to clean up here this morning. Until then, there was a beacon."
      C: "#rival# also offered #sweeper# fifty years' work, sweeping the approach to #port#."
  wreckers:
    clues:
      A: "The wreckers came by the beacons, and got lost. Each beacon that they passed had tow marks and #rival.possessive# tag."
      B: "Their metal finder shows one liner's worth, in the reef at #port#. They assumed that it was broken."
  claim:
    clues:
      B: "The liner's hull alarm has sent the insurers a sample of ice. It matches just one reef, at #port#."
      C: "#rival# has insured ten thousand pillows at #port#, against heavy use from tomorrow."
finale:
  title: "Every light in town"
  aboard: true
  with: [rival, chair, teacher, agent]
  read: "Bergs are turning round the liner like millstones. Then, on the far side, one window lights up, and another, until a whole small town is shining through the ice."
  gm: "#rival# confesses everything. #chair# admits that #port# lost the lane by mistake, and confirms that it will run wherever the liner lands. Ahead is #port#. Behind is the way to #junction#, whose agent, #agent#, pleads by radio."
  ship: {hazard: "the closing reef", goal: "lead the liner out of the ice"}
  approaches:
    - {do: "Lead her in by the town's lights", skill: pilot, half: "The lights line up.", win: "She docks: ending 1.", fail: "A berg strikes, and someone is hurt."}
    - {do: "Back her out along her own wake", skill: science, half: "The wake shows, faintly.", win: "She is in open space: ending 2.", fail: "The wake breaks up; the next test is hard."}
  head_start: "For the lights, asking #teacher# to mark a channel. For the wake, showing #chair# Handout 2."
  setbacks: ["#agent# and #rival# shout opposite directions. The next test is hard.", "The town's lights flicker, and an unseen berg hurts someone."]
  breaks:
    distraction: "two bergs collide, and leave a gap"
    sympathy: "#agent# falls quiet, and lets them work"
    knowhow: "the bergs prove to turn in step, with a pause every minute"
  cost: "The ship leaves most of her paint on the reef."
  twist: "A berg swings between the two ships. Ramming it hurts someone; going round makes the next test hard."
  move: ship
  aspects: ["Bergs Like Millstones", "One Small Town, Shining"]
  leads: ["flares are rising from the reef at #port#", "#rival# calls from the reef, begging for help"]
endings:
  - when: "brings her in to #port#"
    then: "The children sing, and the Commission votes for the lane as it now lies. At #junction#, 5,000 people lose their living."
    later: "#agent# has been seen pricing beacons."
    recap: "#rival.formal# has moved the beacons to steal a shipping lane from #junction#, stranding the Lanes Commission's liner in ice. The crew leads her in to #rival.possessive# dying home town, #port#."
    matter: "the loss of the shipping lane that fed #junction#"
    kind: peaceful
    hook: grudge
    role: agent
    fates: {rival: ally, teacher: ally, agent: enemy}
  - when: "backs her out"
    then: "The Commission has the beacons put back, and #junction# is safe. #rival# is bankrupt. At #port#, the children wait on the quay until morning, and the school closes."
    later: "#teacher# asks for passage for nine children and a piano."
    recap: "#rival.formal# has moved the beacons, to steal a shipping lane from #junction# for the dying town of #port#. The Lanes Commission's liner is trapped in ice, and the crew backs her out."
    matter: "passage from #port# for nine children and a piano"
    kind: costly
    hook: plea
    role: teacher
    fates: {rival: enemy, agent: ally}
  - when: "runs out of time"
    then: "The liner is crushed. Everyone is dug out alive. The lane is closed as unsafe, and both ports go dark."
    later: "#chair# opens an inquiry, from a hospital bed."
    recap: "#rival.formal# has moved the beacons, to steal a shipping lane from #junction# for the town of #port#. The Lanes Commission's liner follows them into ice, and the crew can't free her in time."
    matter: "the failed rescue of the Lanes Commission's liner"
    kind: failure
    hook: inquiry
    role: chair
    fates: {rival: gone, agent: enemy}
off_script:
  "leave it to #rival#": "The tugs are too light for ice."
  "shoot first": "#rival# has sold the guns, and surrenders."
  "propose two lanes": "There is traffic for only one port."
  "vote somewhere else": "#chair# won't break the custom."
  "follow the beacons": "They lead to the reef, which has no gap until 21:40. Play #scene.town#."
  "call for help": "Help steers by the beacons, and gets lost."
  "try the obvious tech": "The ice scatters the #transporter#."
handouts:
  agenda:
    title: "The Commission's agenda"
    kind: notice
    at: opening
    heading: "Lanes Commission · tonight, at the first port reached"
    body:
      - "- Apologies for lateness (all ships, all year)."
      - "- Why nobody can find an old chart."
      - "- Letter from #port#, asking for the lane back. This is the thirtieth. Not to be read out."
      - "- Vote to fix the lane for fifty years. By custom, it runs through the port where the vote is taken."
      - "- Dinner."
  sheet:
    title: "The riggers' work sheet"
    kind: docket
    at: gang
    heading: "Beacon maintenance · do not show to anyone"
    body:
      - "| Beacon | Move by | Distance from the school gate, #port# |"
      - "| 1 | A whisker | 900 |"
      - "| 70 | A fair bit | 450 |"
      - "| 139 | A lot | 6 |"
      - "| 140 | All the way | 0 |"
      - "Finish before the vote. Sweep up after you. Count the hotel's spoons back in."
    signed: "#rival.name#"
    clues:
      C: "The beacons now end at #port#. By Handout 1, the lane goes wherever the vote is taken."
confidant:
  at: town
  text: "#teacher#, short of material for nine pupils, asks #pc# to tell the class about #matter#. If #pc# does, #teacher# admits to seeing the flares."
problems:
  1:
    effect: close
    at: town
    text: "#regulation# 14 requires ships to keep to the charted lane, and #port# was taken off the charts thirty years ago. The helm won't visit it (#there#) until persuaded that it exists."
    lift: {do: "Plot it from an old postcard", skill: pilot, win: "The helm grudgingly agrees.", fail: "The helm reports them: a fine of 100 #money#."}
  2:
    effect: clock
    text: "The Commission's secretary, at #hq#, wants the mayday resubmitted as an agenda item. Unless they deal with the secretary within two scenes, approving the minutes advances the clock."
    lift: {do: "Table it under Any Other Business", skill: command, win: "Carried.", fail: "They are ruled out of order; next test hard."}
  3:
    effect: tax
    at: gang
    text: "Their passenger, a beacon spotter, is upset about something in a notebook, and keeps pulling the emergency cord. Until the spotter is soothed, reaching any beacon (#there#) advances the clock."
    lift: {do: "Sit through the whole notebook", skill: endure, win: "The spotter naps, understood.", fail: "Another emergency stop hurts someone."}
  4:
    effect: tax
    at: town
    text: "The #transporter# takes its bearings from the lane, and today sets people down a mile to the left. Until it is corrected, getting to #port# (#there#) advances the clock."
    lift: {do: "Aim a mile to the right", skill: science, win: "Near enough.", fail: "The test crate, with a #scanner#, is never found."}
  5:
    effect: clock
    text: "The autopilot and the stars disagree, and the ship is going round in small, anxious circles. Unless the autopilot is unplugged within two scenes, the dizziness advances the clock."
    lift: {do: "Reach the plug while spinning", skill: agility, win: "The stars hold still.", fail: "Someone is flung into a locker, and hurt."}
