premise: 8-1
idea: parallel-universe
titles: ["Left-Hand Thread", "One Previous Owner", "Knocking in the Pipes"]
pitch: "The ship's new air plant is knocking. It appears to be spelling something."
truth: "#owner.name#, the yard's owner, steals parts from wrecks in a parallel universe. The crew's new air plant came from a #tyrant# troopship, which their own doubles crippled on her way to invade a town. Its main duct still opens on that wreck, where forty soldiers have been living on bottled air since it was taken. They are tapping for help, and cutting through the debris that blocks the duct. Their air ends at five. It is now two."
choice: "Return the plant, and the soldiers take that town, then go home. Pull them through, and they are the crew's prisoners, exiled for ever."
question: "Whom would you least like to have to rescue?"
prize: "a set of left-handed spanners, the only one in this universe"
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
    want: "To get forty conscripts home"
    secret: "Has been giving #foe.their# air ration away"
    yields: "Told truthfully which ship this is"
    aspect: "Will Not Say Please"
  fitter:
    tags: [worker, local]
    about: "the yard's apprentice"
    voice: "Sixteen, and has not slept."
    line: "I've been tapping back. Only jokes."
    want: "Somebody grown-up to take over"
    secret: "Promised them that help was coming"
    yields: "Anyone listens"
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
      record: "the apprentice has been writing down the air plant's knocks. They say FORTY ALIVE, AIR TO FIVE."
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
    - {text: "15:40. Last letters flutter out of a vent.", optional: true}
    - {text: "16:15. The knocking grows slow, and starts making mistakes."}
    - {text: "16:45. #fitter# calls. The duct is clear, and someone is cutting its cover."}
    - {text: "17:00. Out of air, the soldiers blow the duct open."}
opening:
  with: [owner, fitter]
  log: "We have a new air plant, at a third of the usual price. We can't sail without one, and the next is a month away."
  inbound_log: "The yard is fitting a cheap new air plant. We can't sail without one, and the next is a month away."
  gm: "The air plant's valve turns itself, and its duct knocks. #owner#, the yard's owner, offers 300 #money# if they sign now, and ask no questions. #fitter#, the apprentice, mouths “don't”. If they sign, their first test is hard. If they refuse, #fitter# helps, and it passes."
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
    read: "The apprentice has fixed a funnel to the air plant's drain. Out of it comes cold air, and a voice. “Unknown vessel,” it says, “identify yourself.” A rolled paper starts to come up the pipe, and sticks."
    gm: "The voice is #foe.formal#, who won't release the paper to a stranger. The ship's true name gets it without a test, after long curses: advance the clock."
    approaches:
      - {do: "Give a false name", skill: bluff, win: "The valve turns.", fail: "It turns, but #foe# has doubts. The finale starts with one setback."}
      - {do: "Work it from this side", skill: repair, win: "It has a left-hand thread, and opens.", fail: "It comes off in a blast of cold, and someone is hurt."}
    cost: "They can hear somebody very young coughing."
    twist: "A conscript asks whether his mother is alive in this universe. Finding out advances the clock, and cancels a finale setback."
    move: humanity
    aspects: ["A Voice in the Drain", "Everything Turns the Wrong Way"]
    leads: ["#fitter# has got an answer out of the air plant's drain", "whoever is knocking could be answered from the air room"]
    clues:
      C: "“We are #tyrant# infantry, with a town to take. The #ship# did this to us. If you see her, kill her.”"
    hosts: {scan: "A reading at the drain"}
  shed:
    kind: search
    title: "The supplier"
    place: "the yard's back shed"
    read: "The yard's back shed has no back. It opens on a field of wrecks, under a red sun that isn't there from outside. A magnet on a chain swings in, with somebody's gun turret."
    gm: "This is #owner.possessive# hole into the other universe, days from the air plant's wreck. The salvage list hangs beyond the magnet."
    approaches:
      - {do: "Duck under it", skill: agility, win: "Got it.", fail: "They get it, and the magnet gets a #sidearm#."}
      - {do: "Shoot the magnet's fuse", skill: shoot, win: "The turret drops.", fail: "It drops across the door; advance the clock."}
    cost: "Their fillings ache all day."
    twist: "One wreck is an officer's old ship. Reading the names advances the clock; looking away makes their next test hard."
    move: vision
    aspects: ["The Wrong Sun", "A Swinging Magnet"]
    leads: ["no delivery ships call here, yet parts keep coming out of the back shed", "#fitter# says to look in the yard's back shed"]
    clues:
      A: "The list warns: “Other universe. Hollow parts stay joined to their wrecks. Unbolted, they snap back.”"
      C: "Their plant is listed as “From #tyrant# invasion ship, hit by the local #ship#. Not searched.”"
    hosts: {record: "On the salvage list", scan: "A reading through the hole"}
  scout:
    kind: fight
    aboard: true
    title: "Something in the laundry"
    place: "the ship's laundry"
    read: "The lid of the ship's big dryer lifts. Out climb some very thin soldiers, blue in the lips and covered in fluff. They breathe for a while. Then they read the name on the towels."
    gm: "These are the smallest survivors, who squeezed along a side duct before it collapsed. They think that they have been captured."
    fight: {foe: troops, kin: tyrant, who: "the #tyrant# scouts", text: "The #tyrant# scouts fight if cornered. Beaten, they talk. If they win, they shout it all, then faint; advance the clock."}
    approaches:
      - {do: "Offer oxygen", skill: medicine, win: "The scouts put down their guns to hold the masks.", fail: "The scouts take it for gas; the fight starts."}
      - {do: "Call them to attention", skill: command, win: "The scouts report.", fail: "The scouts know that voice from enemy broadcasts; the fight starts."}
    cost: "Everything in the wash is now grey."
    twist: "One asks to stay here. Agree, and the others mutter: the next test is hard. Refuse, and the fight starts."
    move: hurt
    aspects: ["Blue in the Lips", "Wet Floor"]
    leads: ["the laundry reports boots in the wash, with legs in them", "the knocking has moved along the ducts, toward the ship's laundry"]
    clues:
      B: "“There's forty of us, all told. The air goes at five.”"
      C: "The scouts know every officer's face: “You shot us down, an hour short of the town.”"
    hosts: {gossip: "A scout gasps", record: "In a scout's pocket"}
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
      A: "A note says: “Dropped torch in air plant. It fell a long way, into a different ship.”"
      B: "Another says: “Torch came back, with message. 40 alive, air till five Friday.” It is Friday."
  pipes:
    clues:
      B: "Through a sight glass they see dozens of people, lying still to save air, under a clock marked at five."
      C: "The plant's back has a half-filed #tyrant# invasion badge, and shot holes that match this ship's #guns#."
  trial:
    clues:
      A: "The printout says that the ship is towing a wreck, by the air plant, and that the wreck is in another universe."
      B: "When the air plant runs, forty heartbeats show inside it. The trend reaches zero at five."
finale:
  title: "Through the duct"
  aboard: true
  with: [foe, fitter, owner]
  read: "A line of sparks is creeping round the end of your new air plant, from the inside. The apprentice is holding a row of oxygen masks. The owner is holding the door. A rifle barrel pokes through, and droops."
  gm: "#fitter# fills any gaps: forty invaders are suffocating in another universe, just through this duct. Unbolted, the plant will snap back to their wreck, and #foe# will mend her and take a town. Or they can surrender and crawl through, which tears the link for good."
  fight: {foe: troops, kin: tyrant, who: "the first survivors out", text: "The first survivors out attack at the second setback. Beating them is a pass toward either ending; losing is ending 3."}
  approaches:
    - {do: "Send the air plant back", skill: repair, half: "The last bolt turns, the wrong way.", win: "It folds up and is gone: ending 1.", fail: "It jams, half in each universe; the next test is hard."}
    - {do: "Talk them into surrender", skill: charm, half: "Rifles clatter out on the deck.", win: "#foe# comes last: ending 2.", fail: "A nervous conscript fires, and someone is hurt."}
  head_start: "For the plant, making #owner# lend the left-handed tools (A). For surrender, having told #foe# honestly which ship this is (C)."
  setbacks: ["#owner# starts welding the duct shut: the next test is hard.", "A conscript recognises the captain's face, and the fight starts."]
  breaks:
    distraction: "#owner# is called away from the welding gear"
    sympathy: "#fitter# taps the end of a joke, and someone inside laughs"
    knowhow: "someone thinks of doing it all in a mirror"
  cost: "The ship's taps turn the wrong way for ever."
  twist: "#foe# offers an oath to spare the town, and will be shot for keeping it. If they accept, ending 1 costs that life instead."
  move: humanity
  aspects: ["A Hole One Person Wide", "Forty Rifles"]
  leads: ["#fitter# calls them to the air plant, and says to bring masks", "the knocking has stopped, and a cutting torch has started"]
endings:
  - when: "sends the air plant back"
    then: "The forty live, take the town, and go home to their families. The crew spends a month in dock."
    later: "#owner# presents the bill for parking."
    kind: costly
    hook: debt
    role: owner
    fates: {foe: gone, fitter: ally}
  - when: "pulls them through"
    then: "The town is safe, and the plant works. Forty conscripts will never see home. No port will take them, so they live in the hold."
    later: "#foe# asks for shelter from this universe's #tyrant.s#, who want a word."
    kind: peaceful
    hook: plea
    role: foe
    fates: {foe: ally, fitter: ally}
  - when: "loses control"
    then: "The plant bursts. Twelve get through, and steal a tug. The knocking from the rest goes on for a little while."
    later: "#foe# has a tug, eleven soldiers and one purpose."
    kind: failure
    hook: grudge
    role: foe
    fates: {foe: enemy, fitter: enemy}
off_script:
  "pay, and sail": "The ship stalls at the yard's gate: she is dragging a wreck."
  "refit the old air plant": "The yard has cut it up."
  "open it, or send it back, at once": "Debris jams the far end, until the soldiers cut it clear at 16:45."
  "send them home afterwards": "#owner.possessive# own way into that universe comes out among their enemies, who would shoot them."
  "pump air through": "The drain passes a few lungfuls. It earns thanks, and cancels one setback."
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
    text: "The ship's fans are sucking air out of the new duct, and the knocking has grown frantic. Unless they are reversed within two scenes, advance the clock."
    lift: {do: "Rewire the fans", skill: repair, win: "The knocking steadies.", fail: "A blade catches someone, who is hurt."}
borrows: [parting-gift, summonses, economy-week]
