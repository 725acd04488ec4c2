premise: 4-1
idea: time-travel
titles: ["Overtime", "Borrowed Time", "Payment Is Now Due"]
pitch: "A laboratory has met an impossible deadline. Now everything near it is getting old."
truth: "#lead.full# and five colleagues had one year to cure a wheat blight, and needed twenty. So they borrowed time through a jar, and did twenty years' work without ageing. The loan is due at midnight. The shimmer is the jar starting to collect: things left in it grow old. Unless a payer is confirmed, it will take the whole debt from whoever is nearest. The six could pay, by ageing twenty years each. But #junior.name#, the youngest, has secretly aimed the jar at the town that hangs below the station. One switch would take instead every townsperson's memory of their best day."
choice: "The six age, and one dies; or a town loses its best memories; or volunteers share it, including the officers and the very old."
question: "Which one day of your life would you least like to lose?"
prize: "a spare hour, in a small jar"
content: [death, mind-control]
themes: [malfunction, secrets]
roles:
  lead:
    title: "Doctor"
    tags: [scientist, authority]
    about: "project leader, aged sixty-eight"
    voice: "Exhausted."
    line: "We were going to pay it back at the weekend."
    want: "The others spared"
    secret: "Has a heart that could bear five more years, but not twenty"
    yields: "Shown that one life would not cover the debt"
    aspect: "Just One More Night"
  junior:
    tags: [scientist, local]
    about: "the youngest of the six"
    line: "I'm twenty-four. I was told that it would look good on my record."
    want: "Not to be forty-four tomorrow"
    secret: "Has a baby, and has aimed the jar at the town"
    yields: "Asked which day #junior.they# would give up"
    aspect: "Never Read the Terms"
  mayor:
    title: "Mayor"
    tags: [authority, visitor]
    about: "the town's leader"
    line: "We're very grateful. What do you mean, a small contribution?"
    want: "To be asked"
    secret: "Has one good day with a late spouse, and lives on it"
    yields: "Told the whole price"
    aspect: "Speaks for the Town"
revelations:
  A:
    text: "Six scientists each borrowed twenty years through the jar."
    fallback: "A final demand drops out of the air: “To the six borrowers. Twenty years each.”"
    clues:
      scan: "six scientists have each drawn twenty extra years through the jar."
      record: "six staff have each claimed twenty years of overtime, since last spring."
  B:
    text: "At midnight it collects from whoever is nearest."
    fallback: "A pot plant beside the crew grows, flowers and dies. A slip appears: “On account. Balance at midnight.”"
    clues:
      scan: "things at the shimmer's edge are ageing, the nearest fastest. The effect will peak at midnight."
      record: "the jar's instructions say that unpaid time is taken at midnight, from those closest."
  C:
    text: "#junior# has aimed it at the town's best days."
    fallback: "#mayor# calls. #junior# was testing a beam on the town, and now a baker has forgotten her wedding."
    clues:
      scan: "a beam, set up under #junior.possessive# password, links the jar to the happiest memory of everyone in the town below."
      record: "#junior# has written, “If the town pays, it's one day each. Takes the best one. Sorry.”"
clock:
  name: "midnight"
  steps:
    - {text: "All the milk on the station turns to cheese.", optional: true}
    - {text: "Everyone on the station needs a haircut, suddenly."}
    - {text: "#mayor# calls: the town's tallest tree has shed its leaves.", optional: true}
    - {text: "Every screen on the station shows FINAL DEMAND."}
    - {text: "Ten to midnight. The six gather at the jar."}
    - {text: "The jar collects."}
opening:
  with: [lead, mayor]
  log:
    any: "Six in the evening. We are to collect a cure for the wheat blight from #lab#. It should have taken twenty years, and took one."
    freeport: "Six in the evening. We are paid to collect a cure for the wheat blight from #lab#. It should have taken twenty years, and took one."
  inbound_log: "Six in the evening. #lab#, towing its town, is bringing a cure for the wheat blight, nineteen years early. Our job is to collect it."
  gm: "#lead#, the project leader, urges them to load the cure and leave before midnight. #mayor.formal# radios from the town below, begging them to investigate the shimmer. Which first? Loading advances the clock. If they investigate, #lead# locks doors: the next test is hard."
  clues:
    A: "#lead.possessive# lab coat was issued last spring, and has twenty years of patches."
scenes:
  night:
    kind: hazard
    key: true
    title: "The night shift"
    place: "the laboratory"
    read: "Inside the shimmer, six desks have been worn hollow by elbows. A bunch of flowers wilts as you look at it. The jar stands on the far bench, with a label on. Blurred figures in lab coats race up and down the aisle, and one comes straight at you."
    gm: "A short visit is safe, but speeded-up echoes of the scientists stand between the crew and the jar's label."
    fight: {foe: energy, who: "the echoes", text: "The echoes attack anyone who bumps into them. Win or lose, they stop for tea, and the crew reaches the jar."}
    approaches:
      - {do: "Work out the echoes' routine", skill: science, win: "They stroll through a gap.", fail: "They bump into one, and the fight starts."}
      - {do: "Push straight through", skill: endure, win: "It only stings.", fail: "They get there, one of them trampled and hurt."}
    cost: "Their boots come out ten years older."
    twist: "One officer is reflected in the jar, aged ninety. That officer's next test is hard."
    move: vision
    aspects: ["Twenty Years at Speed", "Desks Worn Hollow"]
    leads: ["the jar and its paperwork are still in the laboratory", "sensors show a label on the jar in the laboratory, with small print"]
    clues:
      B: "The jar's dial reads DUE AT MIDNIGHT. PAYER, IF NONE CONFIRMED: NEAREST."
    hosts: {record: "On the bench", scan: "A reading at the jar"}
  dish:
    kind: talk
    title: "The aerial"
    place: "the station's underside"
    with: [junior]
    read: "The town hangs below the station, in a bubble of air. High above its lights, a young scientist dangles by one knee from a dish aerial, tightening it. The knee slips."
    gm: "#junior# is checking the beam's aim, and confesses once rescued."
    approaches:
      - {do: "Go out and grab", skill: agility, win: "Caught by the belt.", fail: "Caught, but the rescuer is hurt."}
      - {do: "Talk #junior.them# along the strut", skill: charm, win: "Hand over hand.", fail: "#junior# is safe, but frantic. The finale starts with one setback."}
    cost: "They are shown forty pictures of the baby."
    twist: "#junior# begs them not to tell the town. Agreeing makes the finale's “Ask the town” hard; refusing starts the finale with one setback."
    move: humanity
    aspects: ["By One Knee", "The Lights of the Town"]
    leads: ["one of the project's staff is outside, turning an aerial toward the town", "#mayor# wants to know why a dish under the station is pointing at the town"]
    clues:
      A: "#junior# says, “Twenty years of nights, all six of us. It didn't feel like spending anything.”"
      C: "#junior# says, “The town would lose only one day each. It just happens to take the best.”"
    hosts: {gossip: "#junior# adds", scan: "A reading at the dish"}
  baker:
    kind: talk
    title: "The test case"
    place: "the town's bakery"
    with: [mayor]
    read: "In the town, a baker is holding somebody off with a bread peel. It is a photographer, who wants paying for her wedding. She says that she never had one. Her husband holds up the album, and she swings."
    gm: "#junior.possessive# trial run took her memory of the day. #mayor# wants her examined, but she is frightened and armed."
    approaches:
      - {do: "Examine her gently", skill: medicine, win: "Exactly one day is missing.", fail: "She lashes out; the examiner is hurt."}
      - {do: "Have the husband describe it", skill: charm, win: "She lowers the peel.", fail: "He includes the speeches; advance the clock."}
    cost: "#mayor# will want all this explained, in public."
    twist: "She asks whether she will get it back. The truth makes #mayor# give in; a lie is a finale setback."
    move: humanity
    aspects: ["One Day Missing", "A Bread Peel"]
    leads: ["#mayor# reports a baker in the town who has lost a day", "sensors show that a thread of the shimmer touched the town's bakery"]
    clues:
      B: "She found a receipt in her apron: “1 day, with thanks. Balance at midnight, from nearest.”"
      C: "It was her best day. Just before it went, #junior# rang from the station, to say, “Testing.”"
    hosts: {gossip: "#mayor# says", scan: "A reading of the baker"}
changes:
  booth:
    clues:
      A: "Six staff go in to the jar each evening, and come out a minute later with weeks of laundry."
      B: "Cones near the jar turn antique. #lead# has warned #porter# not to be the nearest at midnight."
  canteen:
    clues:
      A: "The blight team have twenty years of private jokes, and met last spring."
      B: "All three schools agree that at midnight the jar takes its time back from whoever is closest."
  archive:
    clues:
      A: "The project has twenty years of daily reports, all filed since last spring."
      C: "#junior# has taken out the town's census, and a paper called Why Happy Days Weigh More."
  spindle:
    clues:
      A: "Every night for a year, the jar has sucked in time from the future."
      B: "Today the flow reversed. It becomes a flood at midnight, centred on the jar."
  wobble:
    add: "Its stabilisers have died of old age."
    clues:
      B: "Shuttles that brush the shimmer rust through. The nearest go first, and it peaks at midnight."
      C: "A dish is aimed at the town, tuned to happy memories. #junior# signed for it."
finale:
  title: "Settling up"
  with: [lead, junior, mayor]
  read: "The laboratory's paint is peeling as you watch. Six scientists stand round the jar, and the mayor is on a screen. The clock says ten to midnight. The youngest scientist puts a hand on a switch."
  gm: "#lead# states the debt, and whatever they have missed. The switch takes every townsperson's best day, unasked (ending 1, no test). Resetting the jar ages the six twenty years, which kills #lead#. Or they can ask for volunteers: the six and each officer give five years, and townspeople a month, which some are too old to spare."
  approaches:
    - {do: "Reset the jar for the six", skill: repair, half: "The dial turns to BORROWERS.", win: "The six join hands: ending 2.", fail: "The screwdriver rusts away."}
    - {do: "Ask the town", skill: charm, half: "#mayor# puts them on every radio.", win: "Lights come on, one by one: ending 3.", fail: "The town hears the bill before the reason."}
  head_start: "For the reset, using Handout 2's instructions, or asking which day #junior# would give up. For the town, telling #mayor# the whole price."
  setbacks: ["#junior# panics, and is pulled off the switch.", "#lead# steps toward the jar, to pay alone."]
  breaks:
    distraction: "#junior# lets go of the switch"
    sympathy: "#mayor# describes one good day, and #junior# listens"
    knowhow: "they find the catch that frees the jar's dial"
  cost: "Each officer gains a grey streak."
  twist: "#junior# asks whether they would give their own best day. Whoever describes theirs loses it, and earns a pass."
  move: humanity
  aspects: ["Ten to Midnight", "A Hand on the Switch"]
  leads: ["#lead# calls them to the jar, to witness a decision", "the six scientists are gathering at the jar, to settle who pays"]
endings:
  - when: "lets the town pay"
    then: "Nobody ages. In the morning a whole town looks at its photographs, politely."
    later: "#mayor# has found out what was taken, and who stood by."
    recap: "Six scientists have each borrowed twenty years through a jar, to cure a blight, and the loan is due. The crew lets it take the memory of every nearby townsperson's best day instead, unasked."
    matter: "the theft of a whole town's best days"
    kind: peaceful
    hook: grudge
    role: mayor
    fates: {junior: ally, mayor: enemy}
  - when: "has the six pay"
    then: "The town keeps its memories. #lead# dies of old age, at the bench. #junior# goes home grey."
    later: "#junior# has heard of a way to get years back, and wants a lift."
    recap: "Six scientists, led by old #lead.formal#, have each borrowed twenty years through a jar. #junior#, the youngest, would repay it with a town's memories. The crew makes the six pay for themselves."
    matter: "help in winning back twenty lost years"
    kind: costly
    hook: debt
    role: junior
    fates: {lead: gone, mayor: ally}
  - when: "asks the town"
    then: "Hundreds of townspeople give a month each. Three had less than that left. The officers and the six wake five years older."
    later: "#mayor# sends a calendar, signed by the volunteers."
    recap: "Six scientists have each borrowed twenty years through a jar, to cure a blight, and the loan is due. The crew offers to share it, and asks the town below for volunteers."
    matter: "a calendar signed by hundreds who each gave a month"
    kind: peaceful
    hook: gift
    role: mayor
    fates: {lead: ally, mayor: ally}
  - when: "is still there at midnight"
    then: "#lead# gets nearest, and is dust. The rest of the debt ages everyone in the room by ten years."
    later: "#junior# tells an inquiry that the crew wasted the last ten minutes."
    recap: "#lead.formal# and five colleagues have each borrowed twenty years through a jar, which will collect at midnight from whoever is nearest. When midnight comes, the crew has not settled who pays."
    matter: "the wasting of the last ten minutes before midnight on #lab#"
    kind: failure
    hook: inquiry
    role: junior
    fates: {lead: gone, junior: enemy}
off_script:
  "take the cure and go": "#mayor# calls: if the station is emptied, the nearest people are in the town's boarding school."
  "wreck or move the jar or dish": "The jar puts everything back, and adds a call-out charge; advance the clock."
  "pay some other way": "It takes only people's years or memories, and the six must pay equal shares."
  "call for help": "#hq# can send a debt adviser on Monday."
  "borrow more": "The jar shows CREDIT REFUSED."
handouts:
  press:
    title: "Press release"
    kind: notice
    at: opening
    heading: "Blight beaten in a single year!"
    body:
      - "#lab# is proud to announce a cure that will feed eleven worlds. It was found by breeding forty generations of wheat, at two generations a year."
      - "Asked how six people did so much since last spring, #lead.formal# said, “We just found the time.”"
      - "The team will not be available tomorrow."
    clues:
      A: "Forty generations, at two a year, take twenty years."
  terms:
    title: "The jar's label"
    kind: docket
    at: night
    heading: "Statement of account"
    body:
      - "| Borrowers | Owing | Due |"
      - "| Six | Twenty years each | Midnight |"
      - "Pay by ageing, or in memories (best days first). Borrowers must pay equal shares. Gifts of time from third parties are accepted."
      - "To change payer: close the lid, press down, and turn the dial. It is childproof. Your life may be at risk if you do not keep up repayments."
    clues:
      A: "The label lists six borrowers."
confidant:
  at: night
  text: "#lead# radios, wistful about #matter#, having missed twenty years of such things. If #pc# makes time to talk, #lead# admits to the weak heart."
problems:
  1:
    effect: tax
    at: night
    text: "Under #regulation# 60, time spent in the shimmer is overtime, and must be approved in advance. Until they find a loophole, going to the laboratory (#there#) means applying, and advances the clock."
    lift: {do: "Book the visit as a holiday", skill: bluff, win: "Approved, with a brochure.", fail: "It comes out of their pay: 50 #money#."}
  2:
    effect: clock
    text: "A manager at #hq# has heard that twenty years' work can be done in one, and is drafting the crew's new targets. Unless discouraged within two scenes, the manager presents them: advance the clock."
    lift: {do: "Find the flaw in the spreadsheet", skill: notice, win: "It goes back to committee.", fail: "Targets double; their next test is hard."}
  3:
    effect: close
    at: night
    text: "Their passenger, a wine merchant, has noticed that the shimmer ages things, and has stacked ninety barrels in the laboratory door (#there#). Nobody gets in until he shifts them."
    lift: {do: "Persuade him that it has peaked", skill: charm, win: "He runs to bottle it.", fail: "He demands a tasting; the taster is hurt."}
  4:
    effect: clock
    text: "A wisp of shimmer has touched the #transporter#, whose warranty has expired, loudly. Unless it is silenced within two scenes, it shuts down the ship's power for a service: advance the clock."
    lift: {do: "Wind back its calendar by radio", skill: signals, win: "It feels young again.", fail: "The #communicator# used crumbles with age."}
  5:
    effect: tax
    at: night
    text: "The ship's computer has set its clock by the station, and is sending them twenty years of reminders. Until it stops, their maps are buried: finding the laboratory (#there#) advances the clock."
    lift: {do: "Dismiss every last one", skill: endure, win: "Silence, and a sore thumb.", fail: "They accept forty dental appointments, at 50 #money#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# wants the cure, to sell, and is impersonating the crew at the loading bay, badly. Unless exposed within two scenes, they must all prove their identities: advance the clock."
    lift: {do: "Order the impostor to recite the manifest", skill: command, win: "#rival# leaves, shedding a wig.", fail: "The guards prefer #rival#; the next test is hard."}
