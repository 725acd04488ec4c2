premise: 5-2
idea: particles
titles: ["Transferable Skills", "Milk, No Sugar, Hard to Port", "A Light Hand"]
pitch: "After a flash of green light, the crew's pilot has lost the knack of flying, and makes the best tea that anyone has ever tasted."
truth: "Particles in each flash swap the best skills of any two people who are touching. #server.name#, a tea server bound to the barge by a parent's debt, learned this, and took the hand of the crew's pilot. #server# has the flying now, and the pilot has the tea. #skipper.name#, a freighter captain, will pay the debt and take #server# aboard, but only once the swap is permanent. Touching at the last flash, in four hours, would undo it, so #server# will hide, then bolt in a launch."
choice: "Taking the skill back returns #server# to bondage. Leaving it costs the pilot a gift. Buying #server# out puts the crew in debt."
question: "What are you good at that you never chose, and what would you swap it for?"
prize: "a brick of three-hundred-year-old tea"
content: [mind-control, imprisonment]
themes: [weird, civilians, thrills]
roles:
  server:
    tags: [local, worker]
    about: "tea server"
    voice: "Quick, and keeps looking at the sky."
    line: "You've had it for years. I've had it since lunch."
    want: "To leave"
    secret: "Also took the memory of the pilot's first solo"
    yields: "Offered freedom, and flying lessons"
    aspect: "Born Owing"
  bursar:
    title: "Bursar"
    tags: [authority, local]
    about: "the monk who keeps the debts"
    line: "We don't own anyone. We are merely owed them."
    want: "9,000 #money#, or a good tea server"
    secret: "Has been repaid twice over"
    yields: "Shamed with Handout 2: then halves ending 2's debt"
    aspect: "Compound Interest"
  skipper:
    title: "Captain"
    tags: [trader, visitor]
    about: "owner of a freighter"
    line: "I don't ask where talent comes from."
    want: "A cheap genius"
    secret: "Means to pay fairly, on a dangerous route"
    yields: "Offered help in finding another pilot: then won't fight"
    aspect: "Short of a Pilot"
revelations:
  A:
    text: "A flash swaps skills between people touching."
    fallback: "A dentist and a yodeller, who were holding hands, announce that they have swapped."
    clues:
      scan: "pilgrims who were touching at the flash have traded patches of brain activity."
      record: "an old warning reads “Hold no hands in the green, or go home with another's trade.”"
  B:
    text: "#server# took the flying on purpose, to escape a debt."
    fallback: "#skipper# calls to ask for a reference for #server#, who is buying freedom with some sudden piloting."
    clues:
      scan: "the pilot's brain pattern is in #server#, who is below the barge's decks, dodging from cupboard to cupboard."
      record: "#server#, who owes 9,000 #money#, applied for a pilot's job last week, “skills to follow”."
  C:
    text: "The last flash is the only chance to swap back."
    fallback: "A monk announces the last flash, and asks anyone with the wrong skills to find their partner."
    clues:
      scan: "the star has enough green left for one flash, which would reverse any swap."
      record: "the monks' rule says “What the first flash lends, the last returns, hand in hand, or never.”"
clock:
  name: "the last flash"
  steps:
    - {text: "Three hours left. The pilot starts warming cups, without noticing.", optional: true}
    - {text: "Two hours. #bursar# offers the pilot a job, making tea."}
    - {text: "One hour. The pilot can't recall which side is port.", optional: true}
    - {text: "Half an hour. #skipper.possessive# freighter starts its engines."}
    - {text: "A launch leaves the barge, flown beautifully."}
    - {text: "The last flash comes, with the wrong hands touching."}
opening:
  with: [server, bursar]
  log: {any: "We are to film a star turning green, twice, four hours apart, and leave promptly after tea. Our pilot has earned the rest.", freeport: "We have delivered buns to a tea barge, and are paid tonight. Meanwhile a star will turn green twice, four hours apart. Our pilot has earned the rest."}
  inbound_log: {any: "We are to film a star turning green at us, twice, four hours apart. Our pilot wants tea.", freeport: "A client is paying us to film a star turning green, twice, four hours apart. Our pilot wants tea."}
  gm: "Pick the best pilot, who now makes sublime tea, and finds flying tests hard. #server#, a tea server, drops that officer's hand and vanishes below. #bursar.formal#, a monk, blocks the way with the bill. Push past, and an urn falls: somebody is hurt. Stop to pay, and advance the clock."
  clues:
    A: "The pilot has just poured six perfect cups. The server takes the corner with a trolley in a flawless banked turn."
scenes:
  bunk:
    kind: search
    key: true
    title: "Under the urns"
    place: "the servers' quarters"
    with: [bursar]
    read: "The servers sleep under the boilers, in drawers. One drawer is papered with pictures of ships, cut from biscuit tins. It has just been emptied, except for an account book, which the bursar is reaching for."
    gm: "This is #server.possessive# bed. #bursar# wants the accounts kept private."
    approaches:
      - {do: "Get there first", skill: agility, win: "The book is theirs.", fail: "They get it, and a scald; somebody is hurt."}
      - {do: "Let the pilot make #bursar# a cup", skill: charm, win: "#bursar# weeps, and lets go.", fail: "It takes a whole pot; advance the clock."}
    cost: "Another server asks to hold somebody's hand."
    twist: "#bursar# offers to hunt #server# with dogs. The dogs find nothing, but agreeing makes talking #server# in hard."
    move: humanity
    aspects: ["Beds in Drawers", "Ships From Biscuit Tins"]
    leads: ["the runaway server sleeps under the boilers, and may have left something", "#bursar# has been seen hurrying to the servers' quarters"]
    clues:
      C: "A rubbing from an old teapot is underlined: “Touch again at the last flash, and all goes back.”"
    hosts: {record: "Under the pillow"}
  hiring:
    kind: fight
    title: "The new employer"
    place: "the freighter's gangway"
    with: [skipper]
    read: "A dented freighter is moored at the stern. On the gangway, her captain is showing people a film of a tea trolley being reversed through a crowd, and laughing for joy. The deckhands see your #uniform.s#, and stand up."
    gm: "#skipper# has signed #server#, and doesn't want the crew reclaiming the skill."
    fight: {foe: troops, who: "the deckhands", text: "The deckhands attack anyone who tries to board. Win or lose, #skipper# then waves the contract at them; losers forfeit a #sidearm#."}
    approaches:
      - {do: "Pose as rival bidders", skill: bluff, win: "#skipper# boasts of the terms.", fail: "The pilot is recognised; the fight starts."}
      - {do: "Read the contract from afar", skill: notice, win: "It is in large type.", fail: "They lean too close; the fight starts."}
    cost: "#skipper# raises the offer."
    twist: "#skipper# offers 2,000 #money# to drop the matter. If they take it and carry on, the finale starts with one setback."
    move: outsource
    aspects: ["A Narrow Gangway", "Finders Keepers"]
    leads: ["a freighter captain is boasting of a wonderful new pilot", "the freighter at the stern has just cancelled its advertisement for a pilot"]
    clues:
      B: "The contract clears #server.possessive# debt. It was drawn up last week, at #server.possessive# suggestion."
      C: "It takes effect “after the last flash, when the skill can't be reclaimed”."
    hosts: {record: "Pinned to the contract"}
  galley:
    kind: hazard
    title: "Wrong hands"
    place: "the barge's kitchen"
    read: "In the kitchen, a stoker is icing a cake exquisitely, and crying. The pastry cook, who was shaking his hand at the time, is staring at a boiler gauge with horrified understanding, and is too small to turn the wheel."
    gm: "The boiler is about to burst. The cook knows what to do, and the crew must do it."
    approaches:
      - {do: "Turn the wheel", skill: force, win: "The needle drops.", fail: "It drops, after a jet of steam; somebody is hurt."}
      - {do: "Follow the cook's instructions", skill: repair, win: "It sighs, and settles.", fail: "They are in ounces; advance the clock."}
    cost: "Everything that they wear shrinks."
    twist: "The stoker bolts with the icing bag. Fetching him back advances the clock; without his weight, turning the wheel is hard."
    move: hurt
    aspects: ["A Rising Needle", "Exquisite Icing"]
    leads: ["the barge's kitchen is calling for help, with the same complaint as their pilot", "a steward says that two people in the kitchen changed at the flash too"]
    clues:
      A: "The two were shaking hands at the flash. Each now has the other's trade."
    hosts: {record: "On the kitchen's notice board", scan: "A sweep from the kitchen"}
changes:
  deckchair:
    clues:
      A: "An ancestor held a stranger's arm at the flash, went in a plumber, and came out a soprano."
      C: "“She could have changed back at the last flash, but he'd gone home. So that was that.”"
  china:
    clues:
      B: "The pot that tells of swapped skills is free of dust. #server# has signed it out eleven times."
      C: "Its lid reads “The last flash undoes the first, if the same hands meet. Then no more for 300 years.”"
  ward:
    clues:
      A: "The pilot's flying has left by the right hand, and nineteen years of tea have come in."
      C: "The new skill is still loose. One more flash would shift it; by tomorrow it will have set."
  vestry:
    clues:
      A: "The monks' rule forbids touching during a flash, “since the abbot became a juggler”."
      B: "#server# gave up a year's days off to be put on the crew's table, and asked which was the pilot."
  limb:
    clues:
      A: "The green is a spray of particles, which carry patterns between any two brains in contact."
      C: "One last flash is forming. After it, the star will be empty for three centuries."
finale:
  title: "Docking by committee"
  aboard: true
  with: [server, skipper, bursar]
  read: "The star is turning green at the edges. A little launch dances away from the barge, in your pilot's style. On your bridge, everybody takes hold of a different control."
  gm: "#server# calls, and explains anything missed: unless hands touch at this flash, the swap is for life. The crew can catch the launch, offer to pay #server.possessive# debt, or wave goodbye (ending 3, no test)."
  ship: {hazard: "the crush of pilgrims' boats", goal: "corner the launch before the flash"}
  fight: {foe: merchant, who: "#skipper.possessive# freighter", single: true, text: "#skipper.possessive# freighter attacks at the second setback, unless promised another pilot. Beating it is a pass toward ending 1; losing is the third setback."}
  approaches:
    - {do: "Call the moves, and dock", skill: command, half: "The launch is cornered.", win: "A hand is seized: ending 1.", fail: "Left and up disagree."}
    - {do: "Talk #server# in", skill: charm, half: "The launch slows.", win: "A hand is offered: ending 2.", fail: "“And then back to the urns?”"}
  head_start: "For docking, the pilot naming a bad flying habit, which #server# now has. For talking, offering flying lessons too."
  setbacks: ["#bursar# broadcasts threats at #server#; the next test is hard.", "#skipper#, if still short of a pilot, starts the fight."]
  breaks:
    distraction: "the launch stops to avoid a pilgrim's dinghy"
    sympathy: "#server# remembers the pilot's first solo, and falters"
    knowhow: "the launch has the pilot's habits, and can be headed off"
  cost: "The ship loses a wing mirror."
  twist: "#server# asks whether the pilot loves flying. A heartfelt answer is a pass toward ending 2; a shrug is a setback."
  move: ship
  aspects: ["One Control Each", "Flown With Their Own Skill"]
  leads: ["the bridge reports somebody untying one of the barge's launches", "they are wanted on the bridge, because a launch is warming up"]
endings:
  - when: "takes it back"
    then: "The pilot is whole. #server# goes back to the urns, able to remember what flying was like."
    later: "#server# has escaped another way, and bears a grudge."
    recap: "#server.name#, a tea server in debt to some monks, steals the pilot's flying by holding hands during a star's green flash. The crew runs down #server.possessive# launch, and swaps it back by force."
    matter: "a forced return to bondage on a tea barge"
    kind: costly
    hook: grudge
    role: server
    fates: {bursar: ally, server: enemy}
  - when: "buys #server# out"
    then: "The skills go home. The crew signs for 9,000 #money#, and gains an apprentice who remembers genius, and will never have it."
    later: "#bursar# calls about the interest."
    recap: "#server.name#, a tea server, swaps skills with the crew's pilot during a star's green flash, to escape a debt to some monks. The crew offers to pay it, and #server# agrees to swap back."
    matter: "the price of buying #server.name# out of bondage"
    kind: peaceful
    hook: debt
    role: bursar
    fates: {server: ally, skipper: enemy}
  - when: "lets #server# go"
    then: "The freighter leaves like a swallow. The pilot finds flying hard for three episodes, and the memory of a first solo is gone for good."
    later: "#server# sends a first month's wages."
    recap: "#server.name#, a tea server, steals the pilot's flying during a star's green flash, to escape a debt and get a job on a freighter. The crew waves goodbye."
    matter: "a first month's wages from a tea server turned pilot"
    kind: peaceful
    hook: gift
    role: server
    fates: {server: ally, skipper: ally}
  - when: "bungles it"
    then: "The launch crash-lands on the barge. At the flash, #server# is holding the barge's cat, which gets the flying. The pilot must learn again."
    later: "#bursar# claims for the damage."
    recap: "#server.name#, a server on a tea barge, steals the pilot's flying by touch during a star's green flash, and bolts in a launch. With one flash left to undo it, the crew's chase goes wrong."
    matter: "the cost of a crashed launch and a dented tea barge"
    kind: failure
    hook: claim
    role: bursar
    fates: {server: enemy}
off_script:
  "search, or post guards": "#server# knows every cupboard, and there are thirty launches."
  "shoot first": "They hit an urn. Advance the clock."
  "promise early to pay the debt": "#server# stays hidden, but it earns a pass toward ending 2."
  "call for help": "#hq# says that the debt is legal."
  "try the obvious tech": "The #transporter# can't pick #server# out. Skills can't be copied."
handouts:
  menu:
    title: "Menu"
    kind: menu
    at: opening
    heading: "The #barge# · Flash Day teas"
    body:
      - "| Item | Price |"
      - "| Green tea | 4 |"
      - "| Greener tea | 6 |"
      - "| Bun of Contemplation | 3 |"
      - "| Brick of tea, from the last Flash Day | Ask |"
      - "For their own good, guests will sit well apart during both flashes, hands in laps. Servers must wear gloves at all times."
      - "Your server today is No. 31, who asked for your table specially!"
  account:
    title: "Account book"
    kind: docket
    at: bunk
    heading: "Server No. 31 · #server.name#"
    body:
      - "| Item | Total owing |"
      - "| Inherited from mother | 3,000 |"
      - "| Nineteen years' interest | 14,940 |"
      - "| Less 6,000, repaid from wages | 8,940 |"
      - "| Fine, looking out of window | 8,950 |"
      - "| Fine, asking a guest which was the pilot | 8,970 |"
      - "| Fine, today, one glove “lost” | 9,000 |"
      - "At this rate you will be free in: (does not apply)."
    clues:
      B: "#server# is deep in debt, picked out the pilot, and shed the glove that Handout 1 requires."
confidant:
  at: bunk
  text: "#bursar# overhears them mention #matter#, and offers a loan. If #pc# borrows 100 #money#, at dreadful interest, #bursar# is too busy to guard the book."
problems:
  1:
    effect: clock
    text: "#regulation# 12 requires any pilot who feels odd to resit the flying test, and an examiner is calling. Unless it is put off within two scenes, the test takes place, disastrously: advance the clock."
    lift: {do: "Write the pilot a sick note", skill: medicine, win: "Postponed for a week.", fail: "The author is examined instead; the next test is hard."}
  2:
    effect: tax
    at: bunk
    text: "A visiting #admiral# has tasted the pilot's tea, and follows them about with an empty cup, telling anecdotes. Until they shake him off, going to the servers' quarters (#there#) advances the clock."
    lift: {do: "Lose him among the urns", skill: sneak, win: "He finishes the story to an urn.", fail: "Somebody backs into a tap, and is hurt."}
  3:
    effect: close
    at: bunk
    text: "Their passenger, a timid librarian, brushed against a doorkeeper at the flash, and is now holding the stairs against all comers. Nobody reaches the servers' quarters (#there#) until she stands down."
    lift: {do: "Convince her that they are on the list", skill: bluff, win: "She unhooks the rope.", fail: "The speaker is thrown out, beautifully, and hurt."}
  4:
    effect: clock
    text: "The #transporter# has noticed that the pilot's brain doesn't match its records, and keeps trying to return the pilot to sender. Unless it is reassured within two scenes, it succeeds: advance the clock."
    lift: {do: "Update the pilot's record", skill: signals, win: "Occupation: tea.", fail: "It takes a #scanner# as a deposit."}
  5:
    effect: clock
    text: "The ship's parking brake is sticking, and only the pilot knew the knack. Unless somebody else finds it within two scenes, it seizes, and must be cut free: advance the clock."
    lift: {do: "Jiggle the lever", skill: repair, win: "Up, left, and swear.", fail: "It kicks back, and somebody is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard that they have no pilot, and has challenged them to a race. Unless put off within two scenes, #rival# starts buzzing the barge: advance the clock."
    lift: {do: "Send over a pot of the pilot's tea", skill: charm, win: "#rival# forgets all about it.", fail: "It is thrown back, hot; somebody is hurt."}
borrows: [free-trial, recorded-address]
