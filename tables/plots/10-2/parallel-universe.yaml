premise: 10-2
idea: parallel-universe
titles: ["The Extension", "Vacant Lot", "Planning Permission"]
pitch: "Somebody has built a ballroom round the ship. The paint is still wet, and they have not finished."
truth: "The universe next door is all rooms, and is full. Its master builder, #builder.name#, is extending into ours, taking it for a vacant lot. This morning's wing enclosed the ship. The next, at five, will house 80,000 families who now sleep on stairs. It will box in the sun of #world# as a boiler, freezing two million people. The only other site in reach is the Stillness, a starless gulf where the #logician.s# lay their dead. Its keeper, #keeper.full#, was walled in this morning too, and alone can give it away."
choice: "Collapse the extension, and 80,000 families stay on the stairs for good. Or give them a sacred burial ground, and ruin its keeper."
question: "Who did you share a room with, growing up, and where was the line drawn?"
prize: "a roll of the wallpaper, which makes room wherever it is hung"
content: [grief]
themes: [weird, shortage, civilians]
traits: [cutoff]
names: {world: planet}
roles:
  builder:
    kin: new
    tags: [worker, authority]
    about: "the master builder"
    voice: "Sucks air through several sets of teeth."
    line: "Who did your universe? It's all gaps."
    want: "Everyone off the stairs"
    secret: "Skipped the survey"
    yields: "Given another site, by someone entitled to give it"
    aspect: "Can't Stop Now, It's Mixed"
  keeper:
    kin: logician
    title: "#logician_boss#"
    tags: [diplomat]
    about: "keeper of the Stillness"
    voice: "Leaves a pause for the dead to speak first."
    line: "It is not unused. It is empty on purpose."
    want: "The Stillness left alone"
    secret: "Laid a daughter there last year"
    yields: "Has met a family from the stairs"
    aspect: "Guardian of Nothing at All"
  tenant:
    kin: new
    tags: [local]
    about: "a parent of five, from step 9,014"
    voice: "Keeps both elbows in, from habit."
    line: "They say that in a room you can lie flat."
    want: "A door"
    secret: "Has already told the children"
    yields: "Anyone takes the children's side"
    aspect: "Top of the List at Last"
revelations:
  A:
    text: "An overcrowded universe is building into ours."
    fallback: "#tenant# and five children come to measure the ballroom. They have waited nine years on a staircase."
    clues:
      scan: "these rooms are hours old, and stand in the crew's own space. Beyond them, older ones are packed solid with people."
      record: "a housing list promises 80,000 families rooms “in the empty universe next door”."
  B:
    text: "The next wing will take the sun of #world#."
    fallback: "A labourer asks them to sign for a boiler. The picture on the docket is the sun of #world#."
    clues:
      scan: "scaffolding is going up round the sun of #world#, leaving the planet outside."
      record: "the plan for five o'clock shows a boiler room, at the exact position of #world#'s sun."
  C:
    text: "The only other site is the sacred Stillness."
    fallback: "#keeper# calls, to ask them not to mention the Stillness to the builders, since it would fit."
    clues:
      scan: "the builders' cranes can reach just one starless region, the Stillness, where the #logician.s# lay their dead."
      record: "the builders' second choice of site is “the big gap with the little coffins”, which is the #logician# Stillness."
clock:
  name: "five o'clock"
  steps:
    - {text: "Someone paints the ship's stern magnolia.", optional: true}
    - {text: "A faint broadcast from #world# reports straight lines across the sun."}
    - {text: "Families with bundles begin queuing in every doorway.", optional: true}
    - {text: "Every radiator gurgles. #world# reports dusk, hours early."}
    - {text: "4:45. #builder# calls everyone to the topping-out, at the king post."}
    - {text: "Five o'clock. The boiler room door shuts on the sun."}
opening:
  with: [builder, keeper]
  log: "We were taking the mail to #world#, population two million, passing the #logician# burial grounds. There was a noise like hammering, and we stopped."
  inbound_log: "Our job is to collect the mail from #world#, population two million, not far from the #logician# burial grounds. We can hear hammering."
  gm: "It is noon. #builder#, a builder, brings Handout 1 and #keeper.formal#, a #logician# cemetery keeper. Is the crew here to work, or to object? Workers carry bricks: advance the clock. Objectors are obstructed: their next test is hard."
  clues:
    A: "The paint is wet. Behind a loose strip of wallpaper are this morning's stars."
scenes:
  hut:
    kind: talk
    key: true
    title: "The site office"
    place: "the site office"
    with: [builder]
    read: "The site office is a trestle in an enormous hall. The master builder has stood a mug on the interesting part of the plan. Behind, one huge wooden post goes up through the ceiling, humming."
    gm: "#builder# is too busy to show them the plan. The post is the king post, which holds the whole extension open."
    approaches:
      - {do: "Be from the planning department", skill: bluff, win: "#builder# turns pale, and shows everything.", fail: "They see it, but the builders hurry to finish first; advance the clock."}
      - {do: "Find a mistake in the sums", skill: science, win: "They are consulted as colleagues.", fail: "They see it all, and are given a hod to carry; the next test is hard."}
    cost: "They are quoted for a new galley, and seem to have accepted."
    twist: "#builder# offers them a room each to withdraw all objections. If anyone accepts, persuading #keeper# is hard."
    move: outsource
    aspects: ["The King Post", "Tea Rings on the Plan"]
    leads: ["a sign says that all visitors must report to the site office, where the plans are", "a labourer goes by with a roll of plans, asking for the site office"]
    clues:
      C: "#builder# has one other site in reach, a big gap. “Needs the owner's say-so.” It is the #logician# burial ground, the Stillness."
    hosts: {record: "Under the mug", scan: "Through the builder's theodolite"}
  step:
    kind: talk
    title: "Step 9,014"
    place: "the back stairs"
    with: [tenant, keeper]
    read: "On the back stairs, every step is a home. People cook, sleep and do homework on a strip as wide as a tray. One family has made room for you by standing on each other. The #logician# keeper has followed you, and stops at the door."
    gm: "#tenant# knows the building programme by heart, but has a feverish child and no attention to spare. #keeper# would rather not look."
    approaches:
      - {do: "Treat the child", skill: medicine, win: "#tenant# talks, and #keeper# holds the lamp.", fail: "#tenant# talks, but the medic catches the fever, and is hurt."}
      - {do: "Get the whole flight to budge up", skill: command, win: "The child lies flat, and #keeper# sees it.", fail: "#tenant# talks, once all have shuffled; advance the clock."}
    cost: "They are given the family's only spoon, and can't refuse."
    twist: "#tenant# asks them to promise that the rooms are coming. Promising makes tests against the king post hard; refusing makes their next test hard."
    move: humanity
    aspects: ["A Family to a Step", "Elbows In"]
    leads: ["the locals live on the back stairs, and would know what is being built", "a child tugs a sleeve, and asks whether they have a doctor for the back stairs"]
    clues:
      A: "“Our universe filled up in Gran's day. Then they found yours, with nobody using it.”"
      B: "The brochure promises heating from five tonight. Its picture of the boiler is the sun of #world#."
    hosts: {gossip: "#tenant# says", record: "In the family's brochure"}
  scaffold:
    kind: hazard
    title: "The end of the corridor"
    place: "the scaffolding"
    read: "The corridor stops being finished. There are joists, then chalk lines, then space. A plank runs out toward a familiar yellow sun, with a skirting board round it. A load of bricks the size of a moon is swinging your way."
    gm: "The surveyor's instrument at the plank's end shows what is to be built where. The crew must get to it past the crane."
    approaches:
      - {do: "Run between swings", skill: agility, win: "They reach the end.", fail: "They reach it, clipped by a brick, and hurt."}
      - {do: "Wave the crane off", skill: signals, win: "It waits, grumbling.", fail: "They get there, but have signalled “faster”; the finale starts with one setback."}
    cost: "A #scanner# is bricked up."
    twist: "A trawler from #world# is stuck in the wet plaster. Freeing her advances the clock; her crew cancels one finale setback."
    move: isolate
    aspects: ["One Plank", "Bricks Like Moons"]
    leads: ["real sunlight is coming down one corridor, from where the builders are working", "a draught and a sound of hammering show the way to the scaffolding"]
    clues:
      B: "The sun of #world# has BOILER chalked on it. The planet is on the wrong side of the wall."
      C: "The instrument sweeps the cranes' whole reach. The one part with no stars is the #logician# burial ground, the Stillness."
    hosts: {scan: "Through the surveyor's instrument"}
changes:
  washing:
    clues:
      A: "“This was all just nothing, yesterday. Your nothing, was it? We've eighty thousand families on the stairs.”"
      B: "“It'll dry quicker after five, when they box in that yellow thing.” #washer# points through a skylight at the sun of #world#."
  boxroom:
    add: "The builders file here."
    clues:
      A: "A survey of the crew's universe says, in full, “Looked in. Seems empty. Build.”"
      C: "A rejected plan uses the Stillness, the #logician# burial ground. It is marked “only other site; has a keeper; would have to ask”."
  stairs:
    clues:
      A: "The old floors are full to the ceilings with people. The newest ones stick out into the crew's own universe."
      B: "A huge flue is being run up the stairwell, toward the sun of #world#."
  sweepers:
    add: "Some dials are for rooms not yet built."
    clues:
      B: "A new dial reads BOILER, 5,500 DEGREES, FROM FIVE. It bears the chart number of #world#'s sun."
      C: "One spare dial is labelled OTHER SITE. It gives the position of the #logician# burial ground, the Stillness."
  gallery:
    add: "A skylight shows the stars."
    clues:
      B: "Walls are closing round the sun of #world#. The planet will freeze in a week."
      C: "Within the builders' reach, every region has an inhabited star but one: the Stillness, where the #logician.s# lay their dead."
finale:
  title: "Topping out"
  with: [builder, keeper, tenant]
  read: "Thousands of families stand round the king post. Beyond, a door is being hung in front of a sun. The master builder raises a mallet. “Any objections, before I do the boiler?”"
  gm: "#builder# confirms anything missed, and must build somewhere at five. The Stillness would do, with coal fires, if #keeper# gives it. Or they can knock out the king post, which folds the extension away for good, tipping everyone home unhurt."
  fight: {foe: mob, who: "a few bricklayers", text: "A few bricklayers fight anyone who touches the post. Beating them is one pass at knocking it out; losing is a setback."}
  approaches:
    - {do: "Knock out the king post", skill: force, half: "It shifts, and the far rooms start folding.", win: "The stars come back: ending 1.", fail: "Plaster falls on the children."}
    - {do: "Persuade #keeper# to give the Stillness", skill: charm, half: "#keeper# asks whether they would tiptoe past a daughter's grave.", win: "#keeper# hands over the key: ending 2.", fail: "#keeper# starts reciting the names of the dead."}
  head_start: "For the post, spotting its weak point in Handout 2. For the Stillness, having #keeper# hear #tenant.possessive# story."
  setbacks: ["#builder# hangs the door, and in the dusk the next test is hard.", "The families surge forward; someone is hurt."]
  breaks:
    distraction: "the builders' tea arrives, and all work stops"
    sympathy: "one of #tenant.possessive# children asks #keeper# who is buried there, and listens"
    knowhow: "the king post proves to be held by one wedge"
  cost: "The ship keeps a dado rail."
  twist: "#tenant# sits against the post, with all five children. Until they are coaxed away, striking it is hard."
  move: humanity
  aspects: ["The Mortar Is Mixed", "Everyone Has Brought Their Bedding"]
  leads: ["a handbell calls everyone to the king post, for the topping-out", "#builder# says that objections will be heard at the king post"]
endings:
  - when: "collapses the extension"
    then: "The rooms fold away, leaving the ship in open space, and #world# has its sun. The families turn round on the stairs."
    recap: "An overcrowded universe of rooms walls in the ship, and means to take the sun of #world# as a boiler for 80,000 homeless families. The crew knocks out the post that holds the extension up."
    matter: "help in finding a building site for eighty thousand families"
    later: "#tenant# writes through a crack, begging them to find another site."
    kind: costly
    hook: plea
    role: tenant
    fates: {builder: gone, keeper: ally}
  - when: "wins them the Stillness"
    then: "The sun is unwrapped, and the families move in among the coffins, in slippers. #keeper# is cast out, and the #logician.s# never forgive the crew."
    recap: "An overcrowded universe is boxing in the sun of #world#, to warm 80,000 homeless families. The crew persuades #keeper.formal# to give them the Stillness instead, where the #logician.s# lay their dead."
    matter: "a home for the outcast keeper of the Stillness"
    later: "#keeper# comes to them, having nowhere else."
    kind: peaceful
    hook: debt
    role: keeper
    fates: {builder: ally, tenant: ally}
  - when: "runs out of time"
    then: "The radiators come on. The crew is let out, to help move two million people off a darkening world."
    recap: "An overcrowded universe of rooms walls in the ship, and wants the sun of #world# as a boiler. The crew fails to stop the builder, and at five the door shuts on the sun."
    matter: "another sun to serve as a boiler"
    later: "#builder# claims another sun, and brings a tape measure."
    kind: failure
    hook: claim
    role: builder
    fates: {builder: enemy}
off_script:
  "explain that people live there": "#builder# is sorry to hear it, but has people too, and needs another site."
  "go straight for the king post": "Play #scene.hut#. The post is caged in scaffolding until the topping-out."
  "call for help": "Faint broadcasts get in, but nothing gets out through the lagging."
  "offer other space, or another boiler": "Any wing on this site walls in the sun. Only the Stillness is both empty and within reach."
  "shoot first": "The builders board up the holes, and work faster. Advance the clock."
handouts:
  notice:
    title: "A notice on the hull"
    kind: notice
    at: opening
    heading: "We apologise for any inconvenience"
    body:
      - "Another quality development by #builder# and Offspring."
      - "Phase one, ballrooms: complete. Phase two, 80,000 family rooms with central heating: five o'clock today."
      - "This notice has been displayed in your universe for the required ten minutes. No objections were received. Any small hard objects found on site will be kept as ornaments."
  snags:
    title: "The job sheet"
    kind: docket
    at: hut
    heading: "Phase two · To do by five"
    body:
      - "| Item | Remarks |"
      - "| Boiler | Found one on site. Yellow, good for years. Box it in |"
      - "| Damp blue ball going round boiler | Leave outside. Has some sort of mould, with little lights |"
      - "| King post | Still on one temporary wedge, north side. NOBODY KICK IT |"
      - "| Biscuits | More |"
    clues:
      B: "The boiler is a sun, and the “mould with little lights” is the two million people of #world#."
confidant:
  at: hut
  text: "#builder# overhears about #matter#, and has firm advice. If #pc# agrees to take it, #builder# shows the plan without a test."
problems:
  1:
    effect: close
    at: hut
    text: "#regulation# 31 requires hard hats on building sites, and the ship carries none. The computer seals the airlocks against any visit to the site office (#there#) until satisfied."
    lift: {do: "Certify the galley's saucepans", skill: bluff, win: "The airlock opens.", fail: "It tests one; the wearer is hurt."}
  2:
    effect: clock
    text: "#hq# is bawling faintly through the lagging that the ship is late, and #builder# hurries whenever shouted at. Unless the calls stop within two scenes, advance the clock."
    lift: {do: "Tap a report along the pipes", skill: signals, win: "Silence.", fail: "The pipe is hot; someone is hurt."}
  3:
    effect: clock
    text: "Their passengers, six plasterers bound for #world#, have been offered double pay here. Unless lured back within two scenes, they speed up the work: advance the clock."
    lift: {do: "Call a strike", skill: command, win: "Trowels down.", fail: "They stay, and plaster over a #scanner#."}
  4:
    effect: clock
    text: "Nine families have discovered the #holodeck#, and its endless meadows. Unless it is emptied within two scenes, word spreads, and clearing the ship's corridors advances the clock."
    lift: {do: "Program a wet Tuesday", skill: science, win: "They troop out.", fail: "A flood; the programmer is hurt."}
  5:
    effect: tax
    at: hut
    text: "A plumber has connected the #core# to the radiators, and the corridors are full of steam. Until it is disconnected, reaching the site office (#there#) advances the clock."
    lift: {do: "Find the stopcock", skill: repair, win: "The air clears.", fail: "Wrong tap; someone is hurt."}
borrows: [parting-gift, economy-week, heavy-deck, mirrored]
