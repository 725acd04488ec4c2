premise: 4-1
idea: time-travel
titles: ["Overtime", "Borrowed Time", "Payment Is Now Due"]
pitch: "A laboratory has met an impossible deadline. Now there is a hole where this week should be."
truth: "#lead.full# and five colleagues had one year to cure a crop blight, and needed twenty. So they drew time out of the future through a jar, and worked nights without ageing. It worked. The loan, 120 years in all, fell due this morning, and the shimmer is the hole that it left. Events inside come in the wrong order. At midnight it will collect for itself, from whoever is nearest. The jar can be set to take twenty years from each of the six, or one day from each of the 44,000 people in the town below."
choice: "Six people can pay with twenty years each. Or a whole town can lose one remembered day apiece, unasked, and it takes the best."
question: "Which one day of your life would you least like to lose?"
prize: "a spare hour, in a small jar"
themes: [malfunction, secrets]
roles:
  lead:
    title: "Doctor"
    tags: [scientist, authority]
    about: "project leader, aged sixty-eight"
    voice: "Exhausted."
    line: "We were going to pay it back at the weekend."
    want: "The others spared"
    secret: "Would not survive twenty years"
    yields: "The other five agree to pay"
    aspect: "Just One More Night"
  junior:
    tags: [scientist, local]
    about: "the youngest of the six"
    line: "I'm twenty-four. I was told that it would look good on my record."
    want: "Not to be forty-four tomorrow"
    secret: "Has a baby, and has already set the jar for the town"
    yields: "Asked which day #junior.they# would give up"
    aspect: "Never Read the Terms"
  mayor:
    title: "Mayor"
    tags: [authority, visitor]
    about: "of the town below"
    line: "We're very grateful. What do you mean, a small contribution?"
    want: "To be asked"
    secret: "Has one good day with a late spouse, and lives on it"
    yields: "Told the whole price"
    aspect: "Speaks for 44,000"
revelations:
  A:
    text: "The staff borrowed 120 years through the jar."
    fallback: "A final demand for 120 years drops out of the air, addressed to “the six occupiers”."
    clues:
      scan: "the shimmer is a hole in time, 120 years deep, with a jar at the bottom."
      record: "six staff have each claimed twenty years of overtime, since last spring."
  B:
    text: "At midnight it collects from whoever is nearest."
    fallback: "A pot plant beside the crew grows, flowers and dies. A slip appears: “On account. Balance at midnight.”"
    clues:
      scan: "things at the shimmer's edge are ageing in sips. The curve goes vertical at midnight."
      record: "the jar's instructions say that unpaid time is taken at midnight, from those closest."
  C:
    text: "#junior# has aimed it at the town's best days."
    fallback: "#mayor# calls. Somebody has tested something on the town, and a baker has forgotten her wedding."
    clues:
      scan: "a beam, set up under #junior.possessive# password, links the jar to the happiest memory of everyone in the town below."
      record: "#junior# has divided 120 years by the town's population, got one day, and written, “Takes the best one. Sorry.”"
clock:
  name: "midnight"
  steps:
    - {text: "The crew hears a crash. Ten minutes later, somebody drops a tray.", optional: true}
    - {text: "Everyone on the station needs a haircut, suddenly."}
    - {text: "#mayor# calls to thank them for what they are about to have done.", optional: true}
    - {text: "Every clock on the station stops, and shows a bill."}
    - {text: "Ten to midnight. The six gather at the jar."}
    - {text: "The jar collects."}
opening:
  with: [lead, mayor]
  log: "We have come to #lab# to pick up a cure for the wheat blight. It was expected to take twenty years, and they have done it in one."
  inbound_log: "#lab#, with its town in tow below it, has cured the wheat blight nineteen years early."
  gm: "#lead#, the project leader, presses the cure on them, and urges them to leave before midnight. #mayor#, mayor of the town, wants them to stay. If they load the cure first, advance the clock. If not, #lead# locks doors, and the next test is hard."
  clues:
    A: "#lead.possessive# lab coat was issued last spring, and has been patched for twenty years."
scenes:
  night:
    kind: hazard
    key: true
    title: "The night shift"
    place: "the laboratory"
    read: "You come out of the laboratory, bruised. Then you are in it, among six desks worn hollow by elbows. Then you open the door. A jar stands on the bench, and some blurred figures are in the way."
    gm: "Events here come out of order. The crew wants the papers by the jar, and must get past their own echoes."
    fight: {foe: energy, who: "the echoes", text: "The echoes hit back before they are hit. Win or lose, the crew finds that it already has the papers."}
    approaches:
      - {do: "Do everything backward", skill: science, win: "They leave, read and arrive.", fail: "They meet themselves, and the fight starts."}
      - {do: "Wait for the right moment", skill: endure, win: "It comes round.", fail: "The bruise turns out to be real. One is hurt."}
    cost: "One officer has had tomorrow's breakfast, and will miss it."
    twist: "An echo mouths a warning, and points at one officer. Does that one go on?"
    move: vision
    aspects: ["Effect, Then Cause", "Desks Worn Hollow"]
    leads: ["the jar and its paperwork are still in the laboratory", "their own voices call from the laboratory, saying that it was worth coming"]
    clues:
      B: "The jar's dial reads DUE AT MIDNIGHT. PAYER, IF NONE CONFIRMED: NEAREST."
    hosts: {record: "On the bench", scan: "A reading at the jar"}
  dish:
    kind: talk
    title: "The aerial"
    place: "the station's underside"
    with: [junior]
    read: "Under the station, a young scientist is hanging by one knee from a dish aerial, tightening it. It points at the lights of the town. The knee slips."
    gm: "The crew must get #junior# in, and will then hear everything."
    approaches:
      - {do: "Go out and grab", skill: agility, win: "By the belt.", fail: "By the belt, with a wrench. The rescuer is hurt."}
      - {do: "Talk #junior.them# along the strut", skill: charm, win: "Hand over hand.", fail: "#junior# finishes the job first. The finale starts with one setback."}
    cost: "They are shown forty pictures of the baby."
    twist: "#junior# asks them to leave the dish as it is. Do they?"
    move: humanity
    aspects: ["By One Knee", "The Lights of the Town"]
    leads: ["one of the project's staff is outside, turning an aerial toward the town", "#mayor# wants to know why a dish under the station is pointing at the town"]
    clues:
      A: "#junior# says, “Twenty years of nights, all six of us. It didn't feel like spending anything.”"
      C: "“It's only one day each. It just happens to take the fullest.”"
    hosts: {gossip: "#junior# adds", scan: "A reading at the dish"}
  baker:
    kind: talk
    title: "The test case"
    place: "the town's bakery"
    with: [mayor]
    read: "In the town, a baker is holding a stranger off with a bread peel. The stranger says that they are married. The baker agrees, but can't think why, and has a photograph of a wedding that she has never seen."
    gm: "The baker lost one day this morning, in a trial run. The crew must calm her to examine her."
    approaches:
      - {do: "Examine her gently", skill: medicine, win: "The gap is quite clean.", fail: "They find it, and she finds the medic, who is hurt."}
      - {do: "Have the husband describe it", skill: charm, win: "She lowers the peel.", fail: "He includes the speeches; advance the clock."}
    cost: "#mayor# will want all this explained, in public."
    twist: "She asks whether she will get it back. What do they say?"
    move: humanity
    aspects: ["One Day Missing", "A Bread Peel"]
    leads: ["#mayor# reports a baker in the town who has lost a day", "sensors show that a thread of the shimmer touched the town's bakery"]
    clues:
      B: "She found a receipt in her apron: “1 day, with thanks. Balance at midnight, from nearest.”"
      C: "That day was her best. Just before, #junior# rang to ask whether she was sitting down."
    hosts: {gossip: "#mayor# says", scan: "A reading of the baker"}
changes:
  booth:
    clues:
      A: "Six staff go in each evening, and come out a minute later, having read all their books."
      B: "The cones that it swallows come back antique. The six have all moved their shuttles away, for midnight."
  canteen:
    clues:
      A: "The blight team have twenty years of private jokes, and met last spring."
      B: "All three schools agree that at midnight it takes 120 years from whoever is closest."
  archive:
    clues:
      A: "The project has 7,300 daily reports, all from the past year."
      C: "#junior# has taken out the town's census, and a paper called Why Happy Days Weigh More."
  spindle:
    clues:
      A: "Every night for a year, the jar has sucked in time from the future."
      B: "Today the flow reversed. It becomes a flood at midnight, centred on the jar."
  wobble:
    clues:
      B: "Shuttles that brush the shimmer rust through. The effect is building toward midnight."
      C: "A dish is aimed at the town, tuned to happy memories. #junior# signed for it."
finale:
  title: "Settling up"
  with: [lead, junior, mayor]
  read: "You have already left. Now you walk into the laboratory. Six scientists stand round the jar, and the mayor is on a screen. The youngest has a hand on a switch, and the clock says ten to midnight."
  gm: "#lead# states the debt, and whatever they have missed. The switch takes every townsperson's best day, unasked (ending 1, no test). Resetting the jar ages the six by twenty years, which kills #lead#. Or they can ask the town for volunteers, and make up the shortfall from their own lives."
  approaches:
    - {do: "Reset the jar for the six", skill: repair, half: "The last screw goes in, so they start on the first.", win: "The six join hands: ending 2.", fail: "They finish before starting, and it doesn't count."}
    - {do: "Ask the town", skill: charm, half: "#mayor# puts them on every radio.", win: "Lights come on, one by one: ending 3.", fail: "The town hears the bill before the reason."}
  head_start: "For the reset, using Handout 2's instructions. For the town, having worked out C, and telling #mayor# the whole price."
  setbacks: ["#junior# locks the switch, and has to be talked off it.", "#lead# steps toward the jar, to pay alone."]
  breaks:
    distraction: "#junior# lets go of the switch a minute ago"
    sympathy: "#mayor# describes one good day, and #junior# listens"
    knowhow: "they remember how they are about to solve it"
  cost: "Their birthdays now come in the wrong order."
  twist: "#junior# asks whether they would give their own best day. Which is it?"
  move: humanity
  aspects: ["Out of Order", "A Hand on the Switch"]
  leads: ["#lead# calls them to the jar, to witness a decision", "they remember being about to go to the laboratory, where the six are meeting"]
endings:
  - when: "lets the town pay"
    then: "Nobody ages. In the morning 44,000 people look at their photographs, politely."
    later: "#mayor# has found out what was taken, and who stood by."
    kind: peaceful
    hook: grudge
    role: mayor
    fates: {junior: ally, mayor: enemy}
  - when: "has the six pay"
    then: "#lead# dies at eighty-eight. #junior# goes home grey."
    later: "#junior# has heard of a way to get years back, and wants a lift."
    kind: costly
    hook: debt
    role: junior
    fates: {lead: gone, mayor: ally}
  - when: "asks the town"
    then: "A thousand people give a month. The remaining thirty-seven years are split between the five younger scientists and the officers."
    later: "#mayor# sends a calendar, signed by the thousand."
    kind: peaceful
    hook: gift
    role: mayor
    fates: {lead: ally, mayor: ally}
  - when: "is still there at midnight"
    then: "#lead# gets nearest, and is dust. The rest comes out of everyone in the room, seven years each."
    later: "#junior# tells an inquiry that the crew wasted the last ten minutes."
    kind: failure
    hook: inquiry
    role: junior
    fates: {lead: gone, junior: enemy}
off_script:
  "take the cure and go": "#mayor# calls: if the station is emptied, the nearest people are the town's hilltop school."
  "smash or move the jar": "It was smashed on Thursday, to no effect."
  "pay with something else": "It takes only people's time."
  "call for help": "#hq# declined yesterday."
  "borrow more": "The jar shows CARD RETAINED."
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
      - "| Borrowers | Each | Owing |"
      - "| 6 | 20 years | 120 years, or about 44,000 days |"
      - "Payment may be made from the future (ageing) or the past (best days first). Gifts from third parties are accepted."
      - "To change payer: close the lid, turn the dial, then open the lid, in the opposite order. Your life may be at risk if you do not keep up repayments."
