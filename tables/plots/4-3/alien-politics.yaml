premise: 4-3
idea: alien-politics
titles: ["Beneath Notice", "What Comes After Six", "The Census"]
pitch: "The landlords have been very generous to the weather laboratory. They even chose where it should point."
truth: "A million #logician.s# live in floating cities on #giant#. Their law gives a planet to any native species that can count to seven, and the kites, papery sky animals, have reached six. #governor.name#, the #logician# governor, knew that the laboratory's weather ray would kill kites, and lent it a site right under the flock that is learning. #director.name#, the laboratory's head, thinks the deaths seasonal. At the census, in four hours, #assessor.name#, an honest assessor, will test one kite, chosen by the crew as neutral witnesses. If it fails, kites are legally weather, for good."
choice: "Teaching a kite seven evicts a million people. A reserve keeps kites as animals. Exposing #governor# jails #director# too."
question: "Who taught you something that they had been told not to bother with?"
prize: "the deeds to a flat in a floating city"
content: [animals-in-peril, death]
themes: [secrets, specimen, civilians]
roles:
  governor:
    kin: logician
    title: "#logician_boss#"
    tags: [authority, local]
    about: "governor of the floating cities"
    voice: "Calm, and gives exact figures."
    line: "I have compared the two numbers. Mine is larger."
    want: "A million people left in their homes"
    secret: "Knows how many kites have died, to the last one"
    yields: "Shown proof of the plan"
    aspect: "The Arithmetic Was Correct"
  director:
    title: "Doctor"
    tags: [scientist, visitor]
    about: "head of the laboratory"
    line: "They wouldn't even take rent."
    want: "To have done no harm"
    secret: "Signed the lease unread, and is liable"
    yields: "Shown what the ray does; then testifies"
    aspect: "Never Reads the Small Print"
  assessor:
    kin: logician
    tags: [diplomat, local]
    about: "the census assessor"
    line: "I shall need to see the working."
    want: "A correct result"
    secret: "Lives here, and has packed"
    yields: "Given evidence, never pleas"
    aspect: "The Law Is the Law"
  kite:
    name: "Tatters"
    pronouns: it/its
    tags: [creature]
    about: "a scorched young kite"
    voice: "Ties knots in its tail."
    line: "Knot, knot, knot?"
    want: "To know what comes next"
    secret: "Counts the dead"
    yields: "Given something that matters to count"
    aspect: "Stuck on Six"
revelations:
  A:
    text: "The kites are learning to count."
    fallback: "A kite drifts up and counts somebody's fingers in knots, as far as six."
    clues:
      scan: "the flock over the laboratory is flashing in order: one, two, three, up to six, then a pause."
      record: "a #logician# survey of kites reads “Four, last spring. Five, in autumn. Now six.”"
  B:
    text: "If one reaches seven, the #logician.s# must leave."
    fallback: "#assessor# calls to explain that if a kite counts to seven, the #logician.s# must leave."
    clues:
      scan: "every #logician# city has removal ships standing by, under the notice IN CASE OF SEVEN."
      record: "#logician# law gives any planet to a native species that can count to seven."
  C:
    text: "#governor# put the ray there to kill them."
    fallback: "#director# calls, shaken: “The ray kills them, and #governor# says that it's meant to.”"
    clues:
      scan: "tugs belonging to #governor# keep nudging the laboratory's ray back under the flock."
      record: "#governor# tested a copy of the ray on kites last year, and marked the result “sufficient”."
clock:
  name: "the census"
  steps:
    - {text: "Three hours left. Six dead kites fall, tied together.", optional: true}
    - {text: "Two hours. #governor# takes remote control of the ray, and turns it up."}
    - {text: "One hour. A #logician# school sends the crew drawings of home.", optional: true}
    - {text: "Half an hour. No kite but Tatters will now come near the census."}
    - {text: "#assessor# lands on the laboratory roof, with a box of pebbles."}
    - {text: "The light goes, and the census closes."}
opening:
  with: [governor, director, kite]
  log:
    any: "We are guests at a weather laboratory, on a site lent by the #logician.s#. We are to witness their wildlife census at dusk."
    freeport: "We are guests at a weather laboratory, on a site lent by the #logician.s#. They are paying us to witness their wildlife census at dusk."
  inbound_log: "Refuelling at #giant#. Its #logician# settlers hold some sort of wildlife census at dusk, and want us as witnesses, at a weather laboratory."
  gm: "One scorched kite flutters in and clings to an officer. #director.formal# names it Tatters. #governor.formal#, the governor, holds out a bag for it. If handed over, it wriggles back to them, fretting: their next test is hard. If they refuse, there are quarantine forms: advance the clock."
  clues:
    A: "The kite looks at the three slices of cake left, and ties three knots in its tail."
scenes:
  registry:
    kind: search
    key: true
    title: "The land registry"
    place: "the #logician# registry"
    read: "The nearest #logician# city is full of people labelling their furniture. At the registry, a clerk says that the laboratory's lease may be seen by anyone who can find it."
    gm: "The crew wants the lease, which #governor# has had misfiled among nine million others."
    approaches:
      - {do: "Deduce where one would hide it", skill: science, win: "It is under Drains.", fail: "They find it last; advance the clock."}
      - {do: "Pose as the governor's auditors", skill: bluff, win: "It is fetched.", fail: "It is fetched, and a #communicator# is kept as a fine."}
    cost: "The search fee is 50 #money#."
    twist: "The clerk, born here, asks where everyone would go. Answering properly advances the clock; otherwise their next test is hard."
    move: humanity
    aspects: ["Labelled Furniture", "Nine Million Files"]
    leads: ["the laboratory's lease is at the #logician# registry, and should say why this site was chosen", "#assessor#, the census assessor, suggests that witnesses read the law at the registry"]
    clues:
      B: "Carved over the door: WHOEVER IS BORN OF A WORLD, AND COUNTS TO SEVEN, OWNS IT."
    hosts: {record: "In the next file"}
  school:
    kind: hazard
    title: "The school"
    place: "the flock"
    with: [kite]
    read: "Your skiff rises into the flock. Old kites hang in a ring, with young ones round them, all tying and untying their tails in unison. They get to the same place, and stop. Then the weather ray sweeps toward you."
    gm: "The crew can watch a lesson, if they can keep the class out of the ray for a few minutes. Tatters leads the way."
    approaches:
      - {do: "Herd the class aside", skill: pilot, win: "The ray misses.", fail: "It clips the skiff, and the pilot is hurt."}
      - {do: "Shade them with the sail", skill: endure, win: "It only stings.", fail: "The holder is dazzled, and their next test is hard."}
    cost: "The oldest teacher does not get clear."
    twist: "The class gathers round hopefully. Giving a lesson advances the clock, but earns coaching's free pass in the finale."
    move: humanity
    aspects: ["All Together Now", "The Sweeping Ray"]
    leads: ["Tatters, the kite, keeps tugging them toward the flock overhead", "the bridge reports that the flock overhead is arranged in rows"]
    clues:
      A: "The kites are reciting: one knot, two knots, up to six. Then everyone looks at the teacher, who looks away."
      C: "Whenever the flock moves, tugs in #governor.possessive# livery tow the ray back under it."
    hosts: {scan: "Looking toward the cities"}
  catchers:
    kind: fight
    title: "Pest officers"
    place: "the landing stage"
    with: [kite]
    read: "On the landing stage, some #logician.s# in grey are going through the fallen kites with tweezers, and examining the tails. Most go in a bin, and a few in a locked box. An official points a net at your shoulder."
    gm: "These are #governor.possessive# staff, destroying evidence, and they demand Tatters. The crew wants the box."
    fight: {foe: troops, kin: logician, who: "the pest officers", text: "The pest officers attack if refused. Win, and the box is theirs; lose, and they only read its lid, and recovering Tatters advances the clock."}
    approaches:
      - {do: "Find the flaw in their warrant", skill: command, win: "They concede, and hand over the box.", fail: "There is none; the fight starts."}
      - {do: "Swap the box for the bin", skill: sneak, win: "Nobody notices.", fail: "They count the boxes; the fight starts."}
    cost: "Tatters loses the tip of its tail."
    twist: "A pest officer grabs at Tatters, near the edge. Whoever intervenes is hurt; otherwise the fight starts."
    move: hurt
    aspects: ["Nets and Tweezers", "No Railing"]
    leads: ["#logician# officials are collecting certain dead kites from the landing stage", "#director# calls to ask why the governor's people are on the landing stage with nets"]
    clues:
      C: "The lid reads “Any with six knots, burn. The ray should get the rest by dusk. #governor#.”"
    hosts: {record: "On an officer's clipboard"}
changes:
  gutter:
    clues:
      A: "#sweep# lays the dead in rows. Live kites come down, and tie a knot for each, as far as six."
      C: "#governor# visits every morning, asks how many sacks, and says “Not enough.”"
  crown:
    clues:
      A: "Overhead, big kites are showing small ones how to tie one knot, then two, then three."
      B: "A banner on the nearest city reads CENSUS TONIGHT. IF THEY REACH SEVEN, LEAVE CALMLY."
  charts:
    clues:
      B: "A circular says that, should any kite count to seven, all tenants must quit the planet."
      C: "The laboratory asked for a sector without kites. #governor# replied that the ray must go here, under the flock."
  net:
    clues:
      A: "The scorched kites have knotted their own tails. Some have two knots, some five, and many six. None has seven."
      C: "A dropped #logician# meter is set to measure “lethal dose, kite”. It is on loan from #governor#."
  dive:
    clues:
      B: "Removal ships for a million people wait in orbit, booked “in the event of seven”."
      C: "There is one flock in thousands of miles. #governor.possessive# tugs keep the laboratory exactly under it."
finale:
  title: "Seven pebbles"
  with: [assessor, governor, director, kite]
  read: "On the roof, the assessor lays out seven pebbles. A million people are watching from their windows. Tatters ties six quick knots, and then hangs there, trembling."
  gm: "#assessor# states the law: seven, and the kites own the planet. Coaching is allowed. #governor# whispers an offer: the killing stops, and the kites get a reserve, if they withdraw Tatters. Denouncing #governor# voids the census, but also convicts #director#, who is liable under the lease."
  fight: {foe: troops, kin: logician, who: "the governor's guards", text: "The governor's guards try to clear the roof at the second setback. Winning is a pass toward ending 3; losing is another setback."}
  approaches:
    - {do: "Coach Tatters to seven", skill: science, half: "It makes a loop.", win: "It pulls the knot tight: ending 1.", fail: "It starts again from one."}
    - {do: "Bargain for a reserve", skill: charm, half: "#governor# stops the ray.", win: "#governor# signs: ending 2.", fail: "#governor# offers an aviary."}
    - {do: "Prove the crime", skill: command, half: "#assessor# puts down the pen.", win: "The census is void: ending 3.", fail: "#assessor# calls that an anecdote."}
  head_start: "For coaching, letting Tatters count its dead friends instead of pebbles. For the others, showing Handout 2."
  setbacks: ["#governor# has the cities' children sing of home; the next test is hard.", "#governor# declares the roof unsafe; the fight starts."]
  breaks:
    distraction: "the assessor's watch is knocked off the roof, and time is added"
    sympathy: "a #logician# child holds up seven fingers at a window"
    knowhow: "it becomes clear that Tatters has simply run out of tail"
  cost: "A million people learn the crew's names."
  twist: "#governor# weeps, precisely once. A kind word earns a pass toward ending 2."
  move: humanity
  aspects: ["A Million at Their Windows", "Failing Light"]
  leads: ["#assessor# calls the witnesses to the roof, with any kite that they have", "the census barge is approaching the laboratory roof"]
endings:
  - when: "gets it to seven"
    then: "The kites own a planet, and don't know it. A million #logician.s# leave for camps. Tatters reaches eight."
    later: "#assessor#, now homeless, asks for their help."
    recap: "The #logician# governor of #giant# is killing the kites, native sky animals, since the planet is legally theirs if one counts to seven. The crew coaches a kite called Tatters through the test."
    matter: "help in rehousing a million people evicted from #giant#"
    kind: costly
    hook: plea
    role: assessor
    fates: {kite: ally, governor: enemy}
  - when: "settles for a reserve"
    then: "The killing stops. The kites get a tenth of the sky, as wildlife. Teaching them is made an offence."
    later: "#governor# sends an abacus, of exactly the right value."
    recap: "The governor of #giant# is killing the kites, native sky animals, since the planet is legally theirs if one counts to seven. The crew withdraws its star pupil, in return for a reserve."
    matter: "a silver abacus from the grateful governor of #giant#"
    kind: peaceful
    hook: gift
    role: governor
    fates: {governor: ally}
  - when: "voids the census"
    then: "The ray is scrapped, and the question put off for ten years. #governor# goes to prison, and so does #director#, who signed."
    later: "#assessor# summons them to the appeal."
    recap: "#governor.formal# leased #director.formal# a site where a weather ray would kill the kites, sky animals close to winning their planet by learning to count. The crew proves the crime, and voids the census."
    matter: "the evidence that jailed #governor# and #director#"
    kind: costly
    hook: inquiry
    role: assessor
    fates: {governor: gone, director: enemy}
  - when: "runs out of light"
    then: "The result is six. Kites are weather, and the ray stays on. Tatters unties its tail."
    later: "#director# begs them to smuggle out some eggs."
    recap: "A weather ray is killing the kites, sky animals who will own #giant# if one counts to seven. The crew's pupil, Tatters, is still knotting its answer when the census closes."
    matter: "help in smuggling kite eggs away from #giant#"
    kind: failure
    hook: plea
    role: director
    fates: {kite: gone}
off_script:
  "switch off the ray": "#governor# starts up a spare."
  "shoot first": "They are held for questioning. Advance the clock."
  "teach Tatters early": "It nearly gets there: coaching earns its free first pass."
  "propose sharing the planet": "The law forbids renting from anyone who can't yet read a lease."
  "call for help": "#hq# won't interfere with other people's wildlife."
  "try the obvious tech": "#assessor# can detect a faked answer. The flock is too big to #beam# away."
handouts:
  guide:
    title: "Visitors' guide"
    kind: notice
    at: opening
    heading: "The kites of #giant#: where to look"
    body:
      - "| Sky | What you will see |"
      - "| Sector 12 | Nothing |"
      - "| Sector 30 | Storms, all year |"
      - "| Sector 41 | The great flock, tying its tails |"
      - "| Sector 55 | Storms, and nothing else |"
      - "The knots have no meaning. Visitors must not show the kites their fingers."
  lease:
    title: "The lease"
    kind: letter
    at: registry
    heading: "Site for a storm-calming ray"
    body:
      - "Your request for Sector 30 or 55 is refused. You will have Sector 41, free."
      - "The ray will point upward, and run day and night until the census. After that you may do as you like."
      - "The tenant is liable for any effect on wildlife, of which I foresee none that I shall mention."
    signed: "#governor.full#"
    clues:
      C: "Compare Handout 1: #governor# refused both stormy sectors, and insisted on the one with the flock."
confidant:
  at: registry
  text: "The clerk, packing up a whole life, asks about #matter#. If #pc# answers truthfully, the clerk fetches the lease: no test."
problems:
  1:
    effect: close
    at: registry
    text: "#directive# forbids visitors to show numerals to the wildlife, and the crew's clothes and kit are covered in them. Until every one is hidden, no ferry will take them to the registry (#there#)."
    lift: {do: "Find and tape over every numeral", skill: notice, win: "They are fit to travel.", fail: "A #scanner# is confiscated for displaying the time."}
  2:
    effect: clock
    text: "#hq# is courting the #logician.s#, and an attaché keeps ringing to make the crew rehearse being neutral. Unless satisfied within two scenes, the attaché holds a workshop: advance the clock."
    lift: {do: "Have no opinion, convincingly", skill: bluff, win: "The attaché is moved.", fail: "An eyebrow is noted; their next test is hard."}
  3:
    effect: tax
    at: registry
    text: "Their passenger, a retired infant teacher, has been arrested at the ferry for singing a counting song out of a window. Until she is freed, going to the registry (#there#) advances the clock."
    lift: {do: "Stand bail for her by radio", skill: charm, win: "She is released, humming.", fail: "Bail is a #sidearm#, and is not returned."}
  4:
    effect: tax
    at: registry
    text: "The weather ray bends the ship's #transporter#, which lands people in a different floating city each time. Until that is corrected, reaching the registry (#there#) takes three ferries, and advances the clock."
    lift: {do: "Calculate the bend", skill: science, win: "It lands them on the mat.", fail: "The test parcel was their lunch and a #communicator#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is netting fallen kites to sell as lampshades, and keeps bumping the balloons. Unless seen off within two scenes, #rival# bursts one: advance the clock."
    lift: {do: "Put a shot through the net", skill: shoot, win: "#rival# leaves, with dignity.", fail: "The net falls on the marksman, who is hurt."}
borrows: [school-party, free-trial]
