premise: 9-3
idea: omnipotent-dork
titles: ["The Missing Day", "Sweet Wednesday, Sweet Friday", "May I Have This Thursday?"]
pitch: "The enemy wants to know what the crew has done with last Thursday. Nobody else seems to have had one."
truth: "#imp#, a shy, all-powerful being, fell into the trifle last Thursday while dancing with #asker.full#. It deleted the day from #tyrant# space, leaving scraps. The crew kept theirs, having been kind when it rang them in tears. #marshal.full#, the fleet's commander, thinks that they have a weapon, and will attack #union# at midnight. #imp# is posing as their lawyer, to hush things up. But on Thursday #marshal# captured a friendly convoy of 600 people. With the day gone, they are safe at home."
choice: "Bring Thursday back, and 600 people are prisoners again. Claim the weapon, and be feared and hunted for something that doesn't exist."
question: "Which day of your life would you delete, and who else would lose something by it?"
prize: "a spare hour of Thursday, in a jar"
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
    yields: "Convinced that attacking would cost more days"
    aspect: "Counts the Days, Twice"
revelations:
  A:
    text: "Their lawyer deleted Thursday."
    fallback: "Someone says “Thursday”, and their lawyer flinches. For a moment there is no Tuesday either."
    clues:
      scan: "the crew's lawyer weighs nothing, and has something 24 hours long in its briefcase."
      record: "the calendar has a correction slip over Thursday, initialled by the crew's lawyer."
  B:
    text: "It fell over at a ball, dancing with #asker#."
    fallback: "Their lawyer bursts out that anyone might slip, at a ball, in front of an inspector, hypothetically."
    clues:
      scan: "the missing day tore outward from the ballroom, from a skid mark beside #asker.possessive# shoe prints."
      record: "#asker.possessive# dance card for Thursday's ball has one name, scorched out, and a smear of trifle."
  C:
    text: "On Thursday, a friendly convoy of 600 was captured."
    fallback: "A convoy captain calls: all 600 aboard keep dreaming that they were captured on Thursday."
    clues:
      scan: "the fortress's empty cells hold fresh traces of 600 people, all from a friendly convoy."
      record: "#marshal.possessive# plan for Thursday was to ambush a friendly convoy of 600. It is ticked off."
clock:
  name: "midnight"
  steps:
    - {text: "Someone mentions trifle. All spoons vanish for a minute.", optional: true}
    - {text: "#marshal# announces an attack at midnight, unless the day is returned."}
    - {text: "A radio plays a waltz, and turns into a hedge.", optional: true}
    - {text: "The #tyrant# fleet forms up outside, and runs out its guns."}
    - {text: "#marshal# calls a last hearing, in the ballroom."}
    - {text: "Midnight. The fleet sails."}
opening:
  with: [asker, imp]
  log: "We have been stopped by #tyrant# customs, after a dull week crossing their space. The only event was on Thursday, when a wrong number rang up in tears and we were nice to it."
  inbound_log: "We are nearly home, after a dull week crossing #tyrant# space. The only event was on Thursday, when a wrong number rang up in tears and we were nice to it."
  gm: "#asker.formal# explains that #tyrant# space went from Wednesday to Friday, and only their log has a Thursday. A lawyer, #imp#, appears, and advises denying that there is such a day. Do they? If so, questioning drags on; advance the clock. If not, it sulks, and their next test is hard. They may then roam the fortress."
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
    gm: "#imp# has Thursday in the briefcase, and is too ashamed to say why. It would put the day back if it could get through one waltz."
    approaches:
      - {do: "Tell it your own worst moment", skill: charm, win: "It winces, and tells them its own.", fail: "It confesses, but replays theirs on every screen; the next test is hard."}
      - {do: "Cross-examine it", skill: command, win: "It breaks down.", fail: "It confesses, then hides in its briefcase; advance the clock."}
    cost: "One officer has custard in both pockets."
    twist: "It offers to delete one bad day for each of them. Does anyone accept?"
    move: humanity
    aspects: ["A Bulging Briefcase", "Client Privilege"]
    leads: ["their lawyer would like a word, in the consulting room, about not asking questions", "daylight is coming from under the door of their lawyer's consulting room"]
    clues:
      B: "It says, “I asked the Inspector to dance. There was a turn. There was a trifle. Everybody saw.”"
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
    twist: "In the scrap, #asker# is reaching down to help, and smiling. Do they tell either of them?"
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
    twist: "One name on the wall is a friend's. Ask whose."
    move: humanity
    aspects: ["Warm Beds", "Fading Names"]
    leads: ["the kitchen is asking why it cooked 600 breakfasts for an empty cell block", "a #scanner# finds traces of a friendly convoy's people in the cell block"]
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
    add: "It holds things that turned up on Friday with no explanation."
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
  gm: "#imp# confesses whatever they have missed: it deleted Thursday after falling over with #asker#, and the day includes the capture of 600 friends. It will restore the day if it can get through one waltz. Or they can claim to have a weapon, and frighten #marshal# into peace."
  fight: {foe: troops, kin: tyrant, who: "#marshal.possessive# guards", text: "#marshal.possessive# guards fight if anyone draws. Beating them is one pass at claiming the weapon; losing is a setback."}
  approaches:
    - {do: "Steer a god through a waltz", skill: agility, half: "Once round the floor, with #asker#.", win: "It makes the turn: ending 1.", fail: "It treads on someone, and deletes a minute."}
    - {do: "Claim the weapon", skill: bluff, half: "#marshal# checks the date.", win: "The fleet stands down: ending 2.", fail: "#marshal# asks to see it."}
  head_start: "For the waltz, having shared a humiliation with #imp#. For the weapon, telling #marshal# what happened on Thursday, from Handout 2."
  setbacks: ["#marshal# moves the attack up by five minutes.", "A waiter wheels in a fresh trifle."]
  breaks:
    distraction: "#marshal# slips on old custard, and nobody dies of it"
    sympathy: "#asker# holds out the remaining glove"
    knowhow: "it becomes clear that the god has been counting in fours"
  cost: "One officer has two left feet, literally, for a week."
  twist: "#asker# asks what happened at the ball. Do they tell, with the lawyer listening?"
  move: humanity
  aspects: ["One, Two, Three", "A Watch on the Table"]
  leads: ["#marshal# will hear their last word in the ballroom", "their lawyer has been told that the hearing is in the ballroom, and needs to be carried"]
endings:
  - when: "gets the god through the dance"
    then: "Thursday returns, trifle and all, and the attack is called off. The crew goes free. Six hundred people vanish from their homes into the cells."
    later: "#asker# sends them the prisoners' letters, which ask for rescue."
    kind: peaceful
    hook: plea
    role: asker
    fates: {imp: ally, asker: ally}
  - when: "claims the weapon"
    then: "#marshal# backs down, and lets them go. The convoy stays free. Every power in the galaxy starts building a day-remover."
    later: "#marshal# comes to take it from them."
    kind: costly
    hook: claim
    role: marshal
    fates: {marshal: enemy, imp: gone}
  - when: "runs out of time"
    then: "The fleet burns three border stations before #imp#, in a panic, deletes the weekend too. The stations stay burnt."
    later: "#asker# is sent to take their statement about Saturday."
    kind: failure
    hook: inquiry
    role: asker
    fates: {marshal: enemy, imp: gone}
off_script:
  "denounce their lawyer": "Nobody believes them."
  "grab the briefcase": "Only #imp# can lift or open it."
  "ask it to leave out the convoy, or stop the fleet": "It can only manage whole days on purpose."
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
      - "Across the page, in the writing on their lawyer's card, is the word NO."
    clues:
      A: "The lawyer has a piece of the missing day, and has cancelled it by hand."
      C: "The “enemy” ships are a convoy from #union#."
