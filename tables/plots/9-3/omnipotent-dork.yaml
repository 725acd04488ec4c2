premise: 9-3
idea: omnipotent-dork
titles: ["The Missing Day", "Sweet Wednesday, Sweet Friday", "May I Have This Thursday?"]
pitch: "The enemy wants to know what the crew has done with last Thursday. Nobody else seems to have had one."
truth: "#imp#, a shy, all-powerful being, fell into the trifle at last Thursday's ball, while waltzing with #asker.full#. Mortified, it tore the day out of #tyrant# space. It let the crew keep theirs, because they were kind when it rang them in tears. So #marshal.full# thinks that they have a day-stealing weapon, and will attack #union# at midnight. #imp# is posing as their lawyer, with Thursday in its briefcase. But on Thursday #marshal# captured a convoy of 600 of the crew's own side. While the day is missing, the convoy is safe in port. It is now six."
choice: "Bring Thursday back, and 600 people are prisoners again. Claim the weapon, and be hunted, while billions lose the day for good."
question: "Which day of your life would you delete, and who else would lose something by it?"
prize: "a jar of Thursday's leaked daylight"
content: [war, romance]
themes: [weird, foes]
roles:
  imp:
    name: "Mr Ampersand"
    pronouns: it/its
    tags: [entity]
    about: "a god, posing as their lawyer"
    voice: "Mumbles, and blushes in colours that hum."
    line: "My clients feel that nobody was even looking."
    want: "Never to think of it again"
    secret: "Thinks of nothing else"
    yields: "Someone shares a worse humiliation"
    aspect: "Omnipotent, Except from the Ankles Down"
  asker:
    kin: tyrant
    title: "Inspector"
    tags: [officer, local]
    about: "of customs, their interrogator"
    line: "I had a new outfit for Thursday. It has been worn."
    want: "An explanation, before the shooting"
    secret: "Has felt since Friday that something nice nearly happened"
    yields: "Asked to dance"
    aspect: "One Glove Missing"
  marshal:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [authority, visitor]
    about: "commanding the border fleet"
    line: "Today a Thursday. Tomorrow, the weekend."
    want: "To strike before it is used again"
    secret: "Is terrified"
    yields: "Shown that the crew knows what happened on Thursday"
    aspect: "Counts the Days, Twice"
revelations:
  A:
    text: "Their lawyer removed Thursday."
    fallback: "Someone says “Thursday”, and their lawyer flinches. For a moment there is no Tuesday either."
    clues:
      scan: "the crew's lawyer weighs nothing, and has something 24 hours long in its briefcase."
      record: "the calendar has a correction slip over Thursday, initialled by the crew's lawyer."
  B:
    text: "It was ashamed of falling over, dancing with #asker#."
    fallback: "Their lawyer bursts out that anyone might slip, at a ball, in front of an inspector, hypothetically."
    clues:
      scan: "the missing day tore outward from the ballroom, from a skid mark beside #asker.possessive# shoe prints."
      record: "#asker.possessive# dance card for Thursday's ball has one name, scorched out, and a smear of trifle."
  C:
    text: "Thursday includes the capture of 600 friends."
    fallback: "A convoy captain calls: all 600 aboard keep dreaming that they were captured on Thursday."
    clues:
      scan: "the fortress's empty cells hold fresh traces of 600 people, all from a friendly convoy."
      record: "#marshal.possessive# plan for Thursday was to ambush a friendly convoy of 600. It is ticked off."
clock:
  name: "midnight"
  steps:
    - {text: "Someone mentions trifle. All spoons vanish for a minute.", optional: true}
    - {text: "#marshal# has the rest of the week put under armed guard."}
    - {text: "A radio plays a waltz, and turns into a hedge.", optional: true}
    - {text: "The #tyrant# fleet forms up outside, and runs out its guns."}
    - {text: "#marshal# calls a last hearing, in the ballroom."}
    - {text: "Midnight. The fleet sails."}
opening:
  with: [asker, imp]
  log:
    any: "#tyrant# customs has stopped us. Our orders are to get home quietly. A dull week, except on Thursday, when a wrong number rang up in tears and we were nice to it."
    freeport: "Customs has stopped us, and our client pays only on delivery. A dull week, except on Thursday, when a wrong number rang up in tears and we were nice to it."
  inbound_log:
    any: "Our orders are to cross #tyrant# space quietly. A dull week, except on Thursday, when a wrong number rang up in tears and we were nice to it."
    freeport: "One delivery to make in #tyrant# space, then we get paid. A dull week, except on Thursday, when a wrong number rang up in tears and we were nice to it."
  gm: "#asker.formal# explains that #tyrant# space went from Wednesday to Friday, and only their log has a Thursday. Unless the day is returned, there will be war at midnight. A lawyer, #imp#, appears, and advises denying everything. Do they? If so, questioning drags on: advance the clock. If not, it sulks, and their next test is hard. They are then paroled, to find the day."
  clues:
    A: "The lawyer is in all their rooms at once, and has the voice of Thursday's wrong number."
scenes:
  counsel:
    kind: talk
    key: true
    title: "A word with our lawyer"
    place: "the consulting room"
    with: [imp]
    read: "Your lawyer is sitting on its briefcase, which bulges, and leaks a little daylight. From inside come faint sounds of traffic, lunch and a dance band. “I think we should plead,” it says, “that weeks vary.”"
    gm: "#imp# is too ashamed to say what it is sitting on, or why. It could face Thursday again after one successful waltz."
    approaches:
      - {do: "Tell it your own worst moment", skill: charm, win: "It winces, and tells them its own.", fail: "It confesses, but replays theirs on every screen; the next test is hard."}
      - {do: "Cross-examine it", skill: notice, win: "It breaks down.", fail: "It confesses, then hides in its briefcase; advance the clock."}
    cost: "One officer has custard in both pockets."
    twist: "It offers to remove one bad day from each of their lives. Whoever accepts forgets what it taught them: their next test is hard."
    move: humanity
    aspects: ["A Bulging Briefcase", "Client Privilege"]
    leads: ["their lawyer would like a word, in the consulting room, about not asking questions", "dance music is coming from their lawyer's consulting room"]
    clues:
      B: "It says, “I asked the Inspector to dance. There was a turn. There was a trifle. Everybody saw.”"
      C: "The bulletin's “enemy” ships are a convoy from #union#."
    hosts: {record: "On a paper sticking out of the briefcase", scan: "A reading of the briefcase"}
  crater:
    kind: hazard
    title: "The scene of the crime"
    place: "the buffet"
    read: "The ballroom's buffet has been taped off. Above the table is a ragged hole in the air, with Wednesday on one side and Friday on the other. A glass bowl hangs in the middle, upside down, still falling."
    gm: "The day was torn out here, and scraps of it remain in the hole. Whoever leans in sees them, and is pulled two ways."
    approaches:
      - {do: "Put your head in", skill: endure, win: "Ten clear seconds of Thursday.", fail: "They see it, and come out with a wrenched neck, hurt."}
      - {do: "Fish with a #scanner#", skill: science, win: "It records the lot.", fail: "It shows them, then drops into last Wednesday."}
    cost: "The looker is a day older than their birthday."
    twist: "The scrap shows #asker# reaching down to help, and smiling. Telling #imp# this earns a retry of one failed test in the finale."
    move: vision
    aspects: ["Between Wednesday and Friday", "A Trifle, Falling"]
    leads: ["guards are taping off the ballroom's buffet, where the clocks disagree most", "a cleaner refuses to go near the buffet, because it is still partly Thursday"]
    clues:
      A: "Their lawyer, covered in custard, says “No, no, no”, and pulls the day off the wall like a poster."
      B: "Just before, it is waltzing with #asker#, and attempts a turn."
    hosts: {scan: "A reading through the hole", record: "On a scrap caught in the hole"}
  cells:
    kind: search
    title: "Six hundred breakfasts"
    place: "the cell block"
    read: "The cell block is empty, and the beds are warm. A jailer is walking up and down with a huge bunch of keys, trying to remember what he came in for. There is writing on the walls, fading as you look."
    gm: "Thursday's prisoners left traces here. The jailer is washing them off, and wants no visitors."
    approaches:
      - {do: "Read the walls ahead of the mop", skill: notice, win: "Every name.", fail: "They read them, and get locked in for a while; advance the clock."}
      - {do: "Treat the jailer for memory loss", skill: medicine, win: "It comes back to him, in bits.", fail: "He remembers, and lashes out in fright; someone is hurt."}
    cost: "They all dream of these cells tonight."
    twist: "One name on the wall is a friend's; ask whose. Ringing to check on them advances the clock."
    move: humanity
    aspects: ["Warm Beds", "Fading Names"]
    leads: ["the kitchen is asking why it cooked 600 breakfasts for an empty cell block", "a jailer keeps asking who unmade all the beds in the cell block"]
    clues:
      A: "The jailer recalls someone in a lawyer's gown running through, rolling up the daylight."
      C: "The walls bear 600 names from a friendly convoy, under “Captured Thursday”."
    hosts: {record: "In the jailer's book", scan: "A reading in the cells"}
changes:
  trolley:
    clues:
      A: "“That lawyer of yours wasn't here before Friday. I said ‘roll on Thursday’, and it turned my sugar to salt.”"
      B: "“I made a trifle for Thursday's ball. Come Friday, it's all over your lawyer, and the Inspector's dancing shoes.”"
  store:
    add: "All of it turned up on Friday, unexplained."
    clues:
      B: "Here is a dancing pump full of custard, in their lawyer's size, tangled in #asker.possessive# glove."
      C: "Here are 600 identity tags from a friendly convoy, receipted “prisoners, Thursday”."
  channel:
    clues:
      A: "A chart of the missing day's edge shows a thumb and finger. The prints match those on their lawyer's card."
      C: "Here is a medal that nobody remembers awarding: “To #marshal#, for taking 600 prisoners on Thursday”."
  lookout:
    add: "Thursday's reel is blank, but old light from far off is still arriving."
    clues:
      B: "Reflected in a distant comet, their lawyer waltzes #asker# past the ballroom window, and drops from view."
      C: "Light from Thursday shows #marshal# capturing a friendly convoy of 600. Today it is safe in port."
  pound:
    add: "Theirs is the only log with a Thursday in it."
    clues:
      A: "The wrong number is on tape, in their lawyer's voice: “I'm getting rid of today. You can keep yours.”"
      C: "Unread in Thursday's inbox is a friendly convoy's last call: “Surrendering. Six hundred aboard.”"
finale:
  title: "The dance, again"
  with: [imp, asker, marshal]
  read: "The hearing is in the ballroom, under last week's streamers. The fleet's commander lays a watch on the table. “Give back the day, or tell me what you did it with.” Your lawyer has seen the dance floor, and is trying to get inside its own briefcase."
  gm: "#imp# whispers whatever they have missed. It will restore Thursday, and so imprison 600 friends, after one good waltz with #asker#, an officer steering. Or they can pretend to own the weapon, and frighten #marshal# into peace."
  fight: {foe: troops, kin: tyrant, who: "#marshal.possessive# guards", text: "#marshal.possessive# guards fight if anyone draws a weapon. Beating them is one pass toward ending 2; losing is a setback."}
  approaches:
    - {do: "Steer a god through a waltz", skill: agility, half: "Once round the floor, with #asker#.", win: "It makes the turn: ending 1.", fail: "It treads on someone, and deletes a minute."}
    - {do: "Claim the weapon", skill: bluff, half: "#marshal# checks the date.", win: "The fleet stands down: ending 2.", fail: "#marshal# asks to see it."}
  head_start: "For the waltz, having shared a humiliation with #imp#. For the weapon, describing the convoy's capture, which only the day's thief could do."
  setbacks: ["#marshal# fires at the band: whoever shields them is hurt.", "A waiter wheels in a fresh trifle, and #imp# whimpers: the next test is hard."]
  breaks:
    distraction: "#marshal# slips on old custard, and #imp# sees that it can happen to anyone"
    sympathy: "#asker# holds out the remaining glove"
    knowhow: "it becomes clear that the god has been counting in fours"
  cost: "One officer has two left feet, literally, for a week."
  twist: "#asker# asks what happened at the ball. A kind version cancels a setback; laughing causes one."
  move: humanity
  aspects: ["One, Two, Three", "A Watch on the Table"]
  leads: ["#marshal# will hear their last word in the ballroom", "their lawyer has been told that the hearing is in the ballroom, and needs to be carried"]
endings:
  - when: "gets the god through the dance"
    then: "Thursday returns, trifle and all, and the attack is called off. The crew goes free. Six hundred people vanish from their homes into the cells."
    recap: "The god #imp# removed last Thursday after falling into a trifle, undoing 600 friends' capture. With a #tyrant# fleet blaming the crew and about to attack, they win the day back by coaching a waltz."
    matter: "the rescue of 600 prisoners captured on a restored Thursday"
    later: "#asker# sends them the prisoners' letters, which ask for rescue."
    kind: peaceful
    hook: plea
    role: asker
    fates: {imp: ally, asker: ally}
  - when: "claims the weapon"
    then: "#marshal# backs down, and lets them go. The convoy stays free. Thursday's weddings never happened, and every power starts building a day-remover."
    recap: "An embarrassed god has removed last Thursday, and with it a friendly convoy's capture. Arrested for the theft, the crew tells the enemy's #marshal.formal# that they do own a day-removing weapon."
    matter: "the day-removing weapon that the crew claimed to own"
    later: "#marshal# comes to seize their weapon."
    kind: costly
    hook: claim
    role: marshal
    fates: {marshal: enemy, imp: gone}
  - when: "runs out of time"
    then: "The fleet burns three border stations. #imp#, more ashamed than ever, leaves the galaxy with the briefcase."
    recap: "The crew's lawyer, #imp#, proves to be an embarrassed god with last Thursday in its briefcase. The #tyrant# fleet blames the crew for the missing day, and at midnight it is still missing."
    matter: "the disappearance of a Thursday from #tyrant# space"
    later: "#asker# is sent to reopen the case."
    kind: failure
    hook: inquiry
    role: asker
    fates: {marshal: enemy, imp: gone}
off_script:
  "confess at once": "#marshal# will want proof, at tonight's hearing."
  "denounce their lawyer": "Everyone who hears it finds that it is five minutes ago. Advance the clock."
  "shoot the lawyer, or grab the briefcase": "Shots turn to custard. Only #imp# can lift the case."
  "ask for a smaller miracle": "On purpose, it can only move whole days."
  "bargain for the 600": "#marshal# never gives up a prisoner."
  "call for help": "#hq# asks whether the weapon is for sale."
handouts:
  card:
    title: "Their lawyer's card"
    kind: note
    at: opening
    heading: "#imp# · A normal lawyer"
    body:
      - "Qualified since the beginning of time, or Friday."
      - "Wills, boundaries, and things that could happen to anyone."
      - "| Open | Hours |"
      - "| Monday to Wednesday | All |"
      - "| Friday to Sunday | All |"
      - "Six days a week, as is usual. No dancing matters. Please excuse the stain, which is not custard."
  page:
    title: "A corner of Thursday"
    kind: report
    at: counsel
    heading: "The #post# Evening Bulletin · Thursday · Found sticking out of the briefcase"
    body:
      - "CONVOY TAKEN. #marshal.formal# today captured nine enemy ships and 600 persons, who will be staying with us indefinitely."
      - "WEATHER. None."
      - "STOP PRESS. At the Customs Ball, a guest has just had the most extraordinary accid"
      - "NO. DID NOT HAPPEN. Cancelled by a normal lawyer."
    clues:
      A: "The lawyer has a piece of the missing day, and has cancelled it by hand."
confidant:
  at: counsel
  text: "#imp# asks whether #matter# is at all embarrassing. If #pc# admits that it is, and says why, #imp# tells all: no test is needed."
problems:
  1:
    effect: tax
    at: counsel
    text: "#regulations# allow only approved lawyers, and theirs gives its date of birth as “before dates”. Until it is registered, every visit to the consulting room (#there#) needs a waiver, which advances the clock."
    lift: {do: "Fill in its form plausibly", skill: bluff, win: "It is now forty-one.", fail: "The form screams; the next test is hard."}
  2:
    effect: clock
    text: "The Paymaster at #hq# has heard that Thursday is in doubt, and is docking it from their pay. Unless satisfied within two scenes, he rings to go through the day by the minute: advance the clock."
    lift: {do: "Send him proof of Thursday's lunch", skill: notice, win: "A stain is accepted.", fail: "He reclaims a #scanner# against the debt."}
  3:
    effect: clock
    text: "Their passenger turned a hundred on Thursday, and customs has ruled that she didn't. Unless she gets a party within two scenes, she barricades the fortress's only lift: advance the clock."
    lift: {do: "Improvise a birthday", skill: charm, win: "The guards sing.", fail: "She uses her stick; someone is hurt."}
  4:
    effect: close
    at: counsel
    text: "Their #transporter# logged them a day ahead of the fortress, so the consulting room's door (#there#) believes that they are already inside. It won't open until the dates agree."
    lift: {do: "Reset their patterns to local time", skill: science, win: "The door apologises.", fail: "One officer gets jet lag; the next test is hard."}
  5:
    effect: clock
    text: "Their ship's computer is arguing with the fortress's about the date, on every loudspeaker. Unless one gives way within two scenes, both restart, with the doors shut: advance the clock."
    lift: {do: "Offer them a leap day", skill: signals, win: "Both are satisfied.", fail: "Both turn on the mediator, and melt a #communicator#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is bidding for the crew's weapon on an open channel, and has a Monday in mind. Unless #rival# is silenced within two scenes, #marshal# panics: advance the clock."
    lift: {do: "Threaten #rival.possessive# birthday", skill: command, win: "The bid is withdrawn.", fail: "The bid doubles, and so do their guards; the next test is hard."}
borrows: [compulsory-rest, hourly-reports, parting-gift]
