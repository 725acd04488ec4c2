premise: 8-1
idea: parallel-universe
titles: ["Left-Hand Thread", "One Previous Owner", "Knocking in the Pipes"]
pitch: "The ship's new air plant is knocking. It appears to be spelling something."
truth: "#owner.name#, the yard's owner, bought the crew's new air plant from a passing scavenger. It was cut from a #tyrant# troopship in a parallel universe, which the crew's doubles had crippled on her way to invade a town. Only a clamp holds it here. Its duct still opens on the wreck, and is the one way between the universes. Forty soldiers there are living on bottled air, tapping for help, and clearing the debris from the duct. Their air ends at five. It is now two."
choice: "Return the plant, and the soldiers take that town. Pull them through, and they are exiled for ever, and the crew's to keep."
question: "Whom would you least like to have to rescue?"
prize: "the yard's left-handed spanners, the only set in this universe"
content: [war, confinement, death, children-in-peril]
themes: [malfunction, foes]
roles:
  owner:
    tags: [trader, visitor]
    about: "the dockyard's owner"
    line: "That's just air in the pipes."
    want: "To be paid before five"
    secret: "Heard the tapping on Tuesday, and fitted thicker lagging"
    yields: "Threatened with forty deaths on the premises"
    aspect: "Never Asks Where It Came From"
  foe:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [officer]
    about: "the wreck's commander, heard through the pipes"
    voice: "Short of breath, and very correct."
    line: "This is not a request for help. It is a list of our needs."
    want: "To get the conscripts home"
    secret: "Has been giving #foe.their# air ration away"
    yields: "Told this ship's name, since one may surrender to the victor"
    aspect: "Will Not Say Please"
  fitter:
    tags: [worker, local]
    about: "the yard's apprentice"
    voice: "Sixteen, and has not slept."
    line: "I've been tapping back. Only jokes."
    want: "Somebody grown-up to take over"
    secret: "Promised them that help was coming"
    yields: "Anyone listens; then gives clue B"
    aspect: "Made a Promise"
revelations:
  A:
    text: "The air plant opens on a wreck in another universe."
    fallback: "The air plant's sight glass clears. Beyond it are a ruined deck, and the wrong stars."
    clues:
      scan: "the new air plant is three metres long outside, and ends in a wreck in another universe."
      record: "the air plant was bought “from the universe next door, may still be attached”."
  B:
    text: "Forty survivors have air until five."
    fallback: "#fitter# calls with the latest tapping: FORTY ALIVE. AIR TO FIVE."
    clues:
      scan: "the air leaking from the new air plant has been breathed by forty people, and will be useless by five."
      record: "a note from the apprentice says that the air plant's knocks spell FORTY ALIVE, AIR TO FIVE."
  C:
    text: "They are invaders, stopped by the crew's doubles."
    fallback: "The ducts sing a #tyrant# hymn, about the town that they will burn, and the #ship#, which stopped them."
    clues:
      scan: "the air plant is from a #tyrant# invasion ship. Its scars match the crew's own #guns#."
      record: "the air plant's history reads “#tyrant# troopship, stopped short of a town by the #ship# (theirs, not ours).”"
clock:
  name: "the air"
  steps:
    - {text: "14:30. Every vent on the ship puffs SOS.", optional: true}
    - {text: "15:00. #owner# sends fitters to pack the air plant with felt."}
    - {text: "15:40. Farewell notes flutter out of a vent.", optional: true}
    - {text: "16:15. The knocking grows slow, and starts making mistakes."}
    - {text: "16:45. #fitter# calls. The duct is clear, and someone is cutting its cover."}
    - {text: "17:00. Out of air, the soldiers blow the duct open."}
opening:
  with: [owner, fitter]
  log: {any: "Our orders are to test our cheap new air plant, and sail tonight. We can't leave without one, and the next is a month away.", freeport: "Our client pays if we sail tonight. First we must test our cheap new air plant. The next one is a month away."}
  inbound_log: {any: "The yard is fitting a cheap air plant. Our orders are to test it, and sail tonight. The next one is a month away.", freeport: "Our client pays if we sail tonight. First we must test the cheap air plant being fitted. The next one is a month away."}
  gm: "The air plant's valve turns itself, and its duct knocks. #owner#, the yard's owner, offers free left-handed spanners if they sign Handout 1 now. #fitter#, the apprentice, mouths “don't”. Signing silences the fitters: the crew's next test is hard. Refusing wins #fitter.possessive# help: it passes."
  clues:
    B: "The knocks spell SOS. Then come forty single knocks, each different, like a roll call."
scenes:
  voice:
    kind: talk
    key: true
    aboard: true
    title: "Who is that?"
    place: "the air room"
    with: [foe, fitter]
    read: "In the air room, under the new plant, the apprentice has fixed a funnel to a drain. Out of it comes a voice. “Unknown vessel,” it says, “identify yourself.” A rolled paper comes up the pipe, and a valve shuts on it."
    gm: "The voice is #foe.formal#, who won't open the valve to a stranger. The ship's true name gets a long silence (advance the clock), then respect, and the paper."
    approaches:
      - {do: "Give a false name", skill: bluff, win: "The valve turns.", fail: "It turns, after much questioning; advance the clock."}
      - {do: "Work the valve from this side", skill: repair, win: "It has a left-hand thread, and opens.", fail: "It comes off in a blast of cold, and someone is hurt."}
    cost: "They can hear somebody very young coughing."
    twist: "A conscript asks whether his mother is alive in this universe. Finding out advances the clock, and cancels a finale setback."
    move: humanity
    aspects: ["A Voice in the Drain", "Everything Turns the Wrong Way"]
    leads: ["#fitter# has got an answer out of the air plant's drain", "whoever is knocking could be answered from the air room"]
    clues:
      C: "“We are #tyrant# infantry, with a town to take. The #ship# crippled us. It was correctly done.”"
    hosts: {scan: "A #scanner# sweep of the air room"}
  shed:
    kind: search
    title: "The job lot"
    place: "the yard's back shed"
    read: "The yard's back shed holds the rest of the scrap that came with your air plant. All of it is scorched, and every screw turns the wrong way. A magnet on a chain swings past, unattended, with somebody's gun turret."
    gm: "The scavenger is long gone, but left a list, which hangs beyond the magnet."
    approaches:
      - {do: "Duck under it", skill: agility, win: "Got it.", fail: "They get it, and the magnet gets a #sidearm#."}
      - {do: "Find the magnet's fuse", skill: repair, win: "The turret drops.", fail: "It drops across the door; advance the clock."}
    cost: "Their fillings ache all day."
    twist: "One scrap is the nameplate of an officer's old ship. Searching for more advances the clock; looking away makes their next test hard."
    move: vision
    aspects: ["Left-Handed Scrap", "A Swinging Magnet"]
    leads: ["the scrap that came with the air plant is in the yard's back shed", "#fitter# says to look in the yard's back shed"]
    clues:
      A: "The list warns: “Air plant, from other universe. Duct still joined to wreck. Keep clamp on, or it snaps home.”"
      C: "It goes on: “Wreck is #tyrant# invasion ship, hit by their version of the #ship#. Not searched.”"
    hosts: {record: "Pinned to the salvage list", scan: "A #scanner# sweep from the shed"}
  scout:
    kind: fight
    aboard: true
    title: "Something in the laundry"
    place: "the ship's laundry"
    read: "The lid of the ship's big dryer lifts. Out slide some robots as thin as eels, covered in fluff. They start filling pillowcases with air, and knotting them. Then they read the name on the towels."
    gm: "The soldiers sent these pipe robots up the air plant's drain, to fetch air. The pillowcases won't fit back down. Each carries a message."
    fight: {foe: machines, who: "the pipe robots", text: "The pipe robots fight if cornered. Beaten, they play their message. If they win, they play it in triumph, for ages; advance the clock."}
    approaches:
      - {do: "Offer an oxygen bottle", skill: medicine, win: "The robots hug it, and play their message.", fail: "The robots take it for a bomb; the fight starts."}
      - {do: "Call them to attention", skill: command, win: "The robots report.", fail: "The robots know that voice from enemy broadcasts; the fight starts."}
    cost: "Everything in the wash is now grey."
    twist: "A robot drags a laundry hand toward the drain. Whoever pulls him free is hurt; otherwise prising him out advances the clock."
    move: hurt
    aspects: ["Pillowcases of Air", "Wet Floor"]
    leads: ["the laundry reports something alive in the dryer", "the knocking has moved along the ducts, toward the ship's laundry"]
    clues:
      B: "The message says: “Air required for forty, before five o'clock.”"
      C: "The robots know every officer's face: “Enemy! You shot us down, an hour short of the town that we were to take.”"
    hosts: {record: "On a paper in the robots' fluff"}
changes:
  desk:
    clues:
      A: "#owner# says, “It's imported. From another universe. Some of it may not have finished arriving.”"
      B: "“The noise will stop by itself at five. They said so. I mean, it generally does.”"
  stores:
    clues:
      A: "The crate is packed with newspapers from a universe with a different war in it."
      C: "One headline reads “#ship# stops #tyrant# invasion; town saved”, over a picture of their captain, with a different haircut."
  skip:
    clues:
      A: "A note says: “Dropped torch down air plant's drain. It fell a long way, into a different ship.”"
      B: "Another says: “Torch came back, with message. 40 alive, air till five Friday.” It is Friday."
  pipes:
    clues:
      B: "Through a sight glass they see dozens of people, lying still to save air, under a clock marked at five."
      C: "The plant's back has a half-filed #tyrant# invasion badge, and shot holes that match this ship's #guns#."
  trial:
    clues:
      A: "The printout says that the air plant's duct leaves this universe, and ends in a wreck. Its tugging causes the lurches."
      B: "The instruments pick up forty heartbeats in the duct. The trend reaches zero at five."
finale:
  title: "Through the duct"
  aboard: true
  with: [foe, fitter, owner]
  read: "A line of sparks is creeping round the end of your new air plant, from the inside. The apprentice is holding a row of oxygen masks. The owner is holding the door. A rifle barrel pokes through, and droops."
  gm: "#fitter# fills any gaps: forty invaders are suffocating in another universe, just through this duct. Unclamped, the plant will snap back to their wreck, and #foe# will mend her and take a town. Or they can surrender and crawl through, which wears out the link. Either way, it closes for good."
  fight: {foe: troops, kin: tyrant, who: "the first survivors out", text: "The first survivors out attack at the second setback. Driving them back is a pass toward either ending; losing is ending 3."}
  approaches:
    - {do: "Send the air plant back", skill: repair, half: "The clamp loosens.", win: "The plant folds up and is gone: ending 1.", fail: "It jams, half in each universe; the next test is hard."}
    - {do: "Talk them into surrender", skill: charm, half: "Rifles clatter out on the deck.", win: "#foe#, who gave away #foe.their# air, is carried out last: ending 2.", fail: "A nervous conscript fires, and someone is hurt."}
  head_start: "For the plant, getting #owner.possessive# left-handed spanners, by signature or threat. For surrender, telling #foe# this ship's name."
  setbacks: ["The duct buckles: the next test is hard.", "The cover falls, and a conscript recognises the captain; the fight starts."]
  breaks:
    distraction: "the soldiers stop cutting to listen, which buys a minute"
    sympathy: "#fitter# taps the end of a joke, and the soldiers laugh, and cooperate"
    knowhow: "the soldiers will obey anything tapped out as a drill"
  cost: "The ship's taps turn the wrong way for ever."
  twist: "The youngest conscript begs to be pulled through first, whatever they decide. Refusing makes the next test hard; agreeing leaves someone hurt."
  move: humanity
  aspects: ["A Hole One Person Wide", "Forty Rifles"]
  leads: ["#fitter# wants them at the air plant, and says to bring masks", "the knocking has stopped, and a cutting torch has started"]
endings:
  - when: "sends the air plant back"
    then: "The forty live, burn the town, and go home to their families. The crew spends a month in dock, knowing it."
    later: "#owner# presents the bill for parking."
    recap: "The ship's new air plant proves to be cut from a wreck in another universe, where forty soldiers, sent to invade a town, are suffocating. The crew gives the plant back, and goes without."
    matter: "a month's parking fees at #yard# Yard"
    kind: costly
    hook: debt
    role: owner
    fates: {foe: gone, fitter: ally}
  - when: "pulls them through"
    then: "The town is safe, and the plant works. Forty soldiers will never see their families again, and no port wants them."
    later: "#foe# asks for shelter from this universe's #tyrant.s#, who want a word."
    recap: "The ship's new air plant opens on a wreck in another universe, where forty soldiers, sent to invade a town, are suffocating. The crew talks them into surrendering, and crawling through for good."
    matter: "shelter for forty soldiers from another universe"
    kind: peaceful
    hook: plea
    role: foe
    fates: {foe: ally, fitter: ally}
  - when: "loses control"
    then: "The plant bursts. Twelve get through, carrying #foe#, and steal a tug. The knocking from the rest goes on for a little while."
    later: "#foe# has a tug, twelve soldiers and one purpose."
    recap: "The ship's new air plant opens on a wreck in another universe, where #foe.formal# and forty invading soldiers are suffocating. The crew has settled nothing when the air runs out, and the soldiers use explosives."
    matter: "the leaving of trapped soldiers to suffocate in a wreck"
    kind: failure
    hook: grudge
    role: foe
    fates: {foe: enemy, fitter: enemy}
off_script:
  "pay, and sail": "The blocked plant makes no air, so they soon turn back."
  "refit the old air plant": "The yard has cut it up."
  "open it, or send it back, at once": "Debris jams both duct and clamp, until the soldiers clear it at 16:45."
  "ask them to spare the town": "#foe# will obey orders while #foe.they(have)# a ship."
  "pump air through": "Neither drain nor duct passes enough for forty. Trying earns thanks, and cancels one setback."
  "call for help": "#hq# has no policy on other universes' enemies, and asks them not to make one."
  "shoot, or try the obvious tech": "The air plant is armoured, and the #transporter# can't aim at another universe."
handouts:
  bill:
    title: "The bill"
    kind: docket
    at: opening
    heading: "#yard# Yard · We Don't Ask, So You Don't Pay"
    body:
      - "- Air plant, nearly new, one owner (military)"
      - "- Filing off crest"
      - "- Filling holes"
      - "- Adaptors, left-hand to right-hand, 212"
      - "- Extra lagging, for noise"
      - "- More lagging"
      - "Any contents are the property of the customer. Noises that stop by themselves are not covered."
      - "Total: 900 #money#. Sign here: ……………"
  list:
    title: "Up the pipe"
    kind: note
    at: voice
    heading: "Statement of requirements"
    body:
      - "| Time | Persons | Air bottles left |"
      - "| 11:00 | 40 | 60 |"
      - "| 12:00 | 40 | 50 |"
      - "| 13:00 | 40 | 40 |"
      - "Somebody has removed our air plant, which made the air. We require it back, or a door. Morale is compulsory. The youngest is fifteen."
    signed: "#foe.full#"
    clues:
      B: "Follow the last column: ten bottles an hour leaves none at five."
confidant:
  at: voice
  text: "#foe# overhears talk of #matter#, and asks for more, to distract the conscripts. If #pc# obliges, the paper comes without a test."
problems:
  1:
    effect: close
    at: voice
    text: "Customs has sealed the air room (#there#), since the plant has no country of origin. It stays sealed until one is declared."
    lift: {do: "Invent a country", skill: bluff, win: "It is stamped.", fail: "That one is embargoed; a #scanner# is seized."}
  2:
    effect: clock
    text: "An #admiral# wants the berth, and has sent a tug. Unless it is turned away within two scenes, its pulling opens a leak behind the knocking: advance the clock."
    lift: {do: "Order the tug off", skill: command, win: "It goes to lunch.", fail: "The line snaps; someone is hurt."}
  3:
    effect: clock
    text: "Their passenger, a medium, takes the knocking for a late uncle, and keeps knocking back. Unless she is stopped within two scenes, the muddle advances the clock."
    lift: {do: "Tap out Uncle's farewell", skill: signals, win: "She is comforted.", fail: "She holds a vigil; the next test is hard."}
  4:
    effect: tax
    at: voice
    text: "The #transporter# has new parts too, and has swapped their left and right. Until they are treated, finding the air room (#there#) advances the clock."
    lift: {do: "Reset their inner ears", skill: medicine, win: "Left returns.", fail: "Someone falls over, and is hurt."}
  5:
    effect: clock
    text: "The ship's fans have started knocking too, which garbles the message. Unless they are rewired within two scenes, advance the clock once."
    lift: {do: "Rewire the fans", skill: repair, win: "The knocking steadies.", fail: "A blade catches someone, who is hurt."}
borrows: [parting-gift, summonses, economy-week]
