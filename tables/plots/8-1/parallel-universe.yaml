premise: 8-1
idea: parallel-universe
titles: ["Left-Hand Thread", "One Previous Owner", "Knocking in the Pipes"]
pitch: "The new boiler is knocking. It appears to be spelling something."
truth: "#owner.name#, the yard's owner, buys cheap salvage from another universe, where there is war between #union# and #tyrant_state#. The crew's new boiler was cut from a #tyrant# troopship, sunk there by this ship's twin, and its inside still opens on the wreck. Forty survivors are trapped in her, under #foe.formal#. The boiler made their air, and their bottles run out at five, three hours from now. They are tapping for help, and cutting their way toward the boiler. They could crawl through it, armed. Or it could be sent back to them, stranding the crew for a month."
choice: "Send the boiler back, and forty enemies return to their war. Pull them through, and they are here for good."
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
    yields: "Made to read the tapping aloud"
    aspect: "Never Asks Where It Came From"
  foe:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [officer]
    about: "the wreck's commander, heard through the pipes"
    voice: "Short of breath, and very correct."
    line: "This is not a request for help. It is a list of our needs."
    want: "To save forty conscripts"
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
    text: "The boiler still opens on a wreck in another universe."
    fallback: "The boiler's sight glass clears. Beyond it are a ruined deck, and the wrong stars."
    clues:
      scan: "the new boiler is three metres long outside, and ends in a wreck in another universe."
      record: "the boiler was bought “from the universe next door, may still be attached”."
  B:
    text: "Forty survivors have air until five."
    fallback: "#fitter# calls with the latest tapping: FORTY ALIVE. AIR TO FIVE."
    clues:
      scan: "the air leaking from the new boiler has been breathed by forty people, and will be useless by five."
      record: "the apprentice has been writing down the boiler's knocks. They say FORTY ALIVE, AIR TO FIVE."
  C:
    text: "They are enemy troops, sunk by this ship's twin."
    fallback: "The pipes sing a #tyrant# battle hymn, with a verse about burning the #ship#."
    clues:
      scan: "the scars on the boiler, which is #tyrant# navy issue, match the crew's own #guns#."
      record: "the boiler's history reads “#tyrant# troopship, sunk by the #ship# (theirs, not ours).”"
clock:
  name: "the air"
  steps:
    - {text: "14:30. Every tap on the ship and the yard drips SOS.", optional: true}
    - {text: "15:00. #owner# sends fitters to pack the boiler with felt."}
    - {text: "15:40. A bundle of last letters comes out of the ship's hot tap.", optional: true}
    - {text: "16:15. The knocking grows slow, and starts making mistakes."}
    - {text: "16:45. #fitter# calls. Someone is cutting through the boiler from inside."}
    - {text: "17:00. The cutting splits the boiler."}
opening:
  with: [owner, fitter]
  log: "We have had a new boiler fitted, at a third of the usual price. Without one the ship can't move, and the next is a month away."
  inbound_log: "We are having a new boiler fitted, at a third of the usual price. Without one the ship can't move, and the next is a month away."
  gm: "The boiler's valve turns itself, and the pipes knock. #owner#, the yard's owner, offers a discount if they sign now, and ask no questions. #fitter#, the apprentice, shakes #fitter.their# head. Do they sign? If so, the yard stops helping, and their first test is hard. If not, #owner# argues; advance the clock."
  clues:
    B: "The knocks come in threes: short, long, short. Then there are forty, evenly, like a roll call."
scenes:
  voice:
    kind: talk
    key: true
    aboard: true
    title: "Who is that?"
    place: "the boiler room"
    with: [foe, fitter]
    read: "The apprentice has fixed a funnel to the boiler's drain. Out of it comes cold air, and a voice. “Unknown vessel,” it says, “identify yourself.” A rolled paper starts to come up the pipe, and sticks."
    gm: "The voice is #foe.formal#. The paper is stuck in a valve, which #foe# will open only for a friend. The ship's true name earns curses now, and trust in the finale."
    approaches:
      - {do: "Give a false name", skill: bluff, win: "The valve turns.", fail: "It turns, but #foe# has doubts. The finale starts with one setback."}
      - {do: "Work it from this side", skill: repair, win: "It has a left-hand thread, and opens.", fail: "It comes off in a blast of cold, and someone is hurt."}
    cost: "They can hear somebody very young coughing."
    twist: "#foe# asks again which ship this is. Do they say?"
    move: humanity
    aspects: ["A Voice in the Drain", "Everything Turns the Wrong Way"]
    leads: ["#fitter# says that the boiler has started talking", "whoever is knocking could be answered from the boiler room"]
    clues:
      C: "The voice is #tyrant#. “We were sunk by the #ship#. If you see her, kill her.”"
    hosts: {scan: "A reading at the drain"}
  shed:
    kind: search
    title: "The supplier"
    place: "the yard's back shed"
    read: "The yard's back shed has no back. It opens on a field of wrecks, under a red sun that isn't there from outside. A magnet on a chain swings in, with somebody's gun turret."
    gm: "This is #owner.possessive# hole into the other universe. The salvage list hangs beyond the swinging magnet. The boiler's wreck is days away, on that side."
    approaches:
      - {do: "Duck under it", skill: agility, win: "Got it.", fail: "They get it, and the magnet gets a #sidearm#."}
      - {do: "Shoot the magnet's fuse", skill: shoot, win: "The turret drops.", fail: "It drops across the door; advance the clock."}
    cost: "Their fillings ache all day."
    twist: "They see a wreck that one of them once served on. Do they look for names?"
    move: vision
    aspects: ["The Wrong Sun", "A Swinging Magnet"]
    leads: ["no delivery ships call here, yet parts keep coming out of the back shed", "#fitter# says to look in the yard's back shed"]
    clues:
      A: "The list warns: “Other universe. Hollow parts stay joined to their wrecks. A hard shove sends them back.”"
      C: "Their boiler is listed as “#tyrant# troopship, hit by the #ship#. Not searched.”"
    hosts: {record: "On the salvage list", scan: "A reading through the hole"}
  scout:
    kind: fight
    aboard: true
    title: "Something in the laundry"
    place: "the ship's laundry"
    read: "The lid of the ship's big washing machine lifts. Out climb some very thin soldiers, blue in the lips, who must have come along the hot pipe. They breathe for a while. Then they read the name on the towels."
    gm: "These are the survivors' smallest, sent to find air. The pipe has collapsed behind them. The scouts think that they have been captured."
    fight: {foe: troops, kin: tyrant, who: "the #tyrant# scouts", text: "The #tyrant# scouts fight if cornered. Beaten, they talk. If they win, they shout it all, then faint; advance the clock."}
    approaches:
      - {do: "Offer oxygen", skill: medicine, win: "The scouts put down their guns to hold the masks.", fail: "The scouts take it for gas; the fight starts."}
      - {do: "Call them to attention", skill: command, win: "The scouts report.", fail: "The scouts know that voice from enemy broadcasts; the fight starts."}
    cost: "Everything in the wash is now grey."
    twist: "One asks whether the war is over here. What do they say?"
    move: hurt
    aspects: ["Blue in the Lips", "Wet Floor"]
    leads: ["the laundry reports boots in the wash, with legs in them", "the knocking has moved along the hot pipe, toward the ship's laundry"]
    clues:
      B: "“There's forty of us, all told. The air goes at five.”"
      C: "The scouts know every officer's face: this ship sank theirs."
    hosts: {gossip: "A scout gasps", record: "In a scout's pocket"}
changes:
  desk:
    clues:
      A: "#owner# says, “It's imported. From another universe. Some of it may not have finished arriving.”"
      B: "“The noise will stop by itself at five. They said so. I mean, it generally does.”"
  stores:
    clues:
      A: "The crate is packed with newspapers from a universe with a different war in it."
      C: "One headline reads #ship# SINKS #tyrant# TROOPSHIP, over a picture of their captain, grinning."
  skip:
    clues:
      A: "A note says: “Dropped torch in boiler. It fell a long way, into a different ship.”"
      B: "Another says: “Torch came back, with message. 40 alive, air till five Friday.” It is Friday."
  pipes:
    clues:
      B: "Through a sight glass they see dozens of people, lying still to save air, under a clock marked at five."
      C: "The boiler's back has a half-filed #tyrant# crest, and shot holes that match this ship's #guns#."
  trial:
    clues:
      A: "The printout says that the ship is towing a wreck, by the boiler, and that the wreck is in another universe."
      B: "When the boiler runs, forty heartbeats show inside it. The trend reaches zero at five."
finale:
  title: "Through the boiler"
  aboard: true
  with: [foe, fitter, owner]
  read: "A line of sparks is creeping round the end of your new boiler, from the inside. The apprentice is holding a row of oxygen masks. The owner is holding the door. A rifle barrel pokes through, and droops."
  gm: "#fitter# fills any gaps: forty enemy soldiers are suffocating in another universe, at the far end of this boiler. Unbolted and shoved, it will snap back to their wreck, and make air for them again. Or they can be pulled through, once #foe# agrees to disarm."
  fight: {foe: troops, kin: tyrant, who: "the first survivors out", text: "The first survivors out attack at the second setback. Beating them counts as a pass; losing is ending 3."}
  approaches:
    - {do: "Send the boiler back", skill: repair, half: "The last bolt turns, the wrong way.", win: "It folds up and is gone: ending 1.", fail: "It jams, half in each universe; the next test is hard."}
    - {do: "Talk them out, unarmed", skill: charm, half: "Rifles clatter out on the deck.", win: "#foe# comes last: ending 2.", fail: "A nervous conscript fires, and someone is hurt."}
  head_start: "For the boiler, getting #owner# to confess and lend the tools. For talking, having told #foe# honestly which ship this is."
  setbacks: ["#owner# starts welding the hole shut.", "#foe# sees the ship's name, and orders an attack."]
  breaks:
    distraction: "#owner# is called away from the welding gear"
    sympathy: "#fitter# taps the end of a joke, and someone inside laughs"
    knowhow: "someone thinks of doing it all in a mirror"
  cost: "The ship's taps run the wrong way for ever."
  twist: "#foe# mentions that the troopship's next target was a city. Does that change anything?"
  move: humanity
  aspects: ["A Hole One Person Wide", "Forty Rifles"]
  leads: ["#fitter# calls them to the boiler, and says to bring masks", "the knocking has stopped, and a cutting torch has started"]
endings:
  - when: "sends the boiler back"
    then: "The forty live, mend their ship, and go back to the war. The crew sits in dock for a month."
    later: "#owner# presents the bill for parking."
    kind: costly
    hook: debt
    role: owner
    fates: {foe: gone, fitter: ally}
  - when: "pulls them through"
    then: "The wreck breaks away, and the boiler is just a boiler. Forty soldiers will never see home, and the crew must answer for them."
    later: "#foe# asks for shelter from this universe's #tyrant.s#, who want a word."
    kind: peaceful
    hook: plea
    role: foe
    fates: {foe: ally, fitter: ally}
  - when: "loses control"
    then: "The boiler splits. Twelve get through, and steal a tug. The knocking from the rest goes on for a little while."
    later: "#foe# has a tug, eleven soldiers and one purpose."
    kind: failure
    hook: grudge
    role: foe
    fates: {foe: enemy, fitter: enemy}
off_script:
  "pay, and sail": "The boiler stalls at the yard's gate, since it is dragging a wreck."
  "refit the old boiler": "The yard has cut it up."
  "open it, or send it back, at once": "Wreckage jams the far end, until the survivors cut it clear at 16:45."
  "send them home afterwards": "The yard's own way into that universe comes out in enemy space. They would be shot."
  "pump air through": "The small pipes pass a few lungfuls. It earns thanks, and cancels one setback."
  "call for help": "#hq# has no policy on other universes' enemies, and asks them not to make one."
  "shoot, or try the obvious tech": "The boiler is armoured, and the #transporter# can't aim at another universe."
handouts:
  bill:
    title: "The bill"
    kind: docket
    at: opening
    heading: "#yard# Yard · We Don't Ask, So You Don't Pay"
    body:
      - "- Boiler, nearly new, one owner (military)"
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
      - "Somebody has removed our boiler, which made the air. We require it back, or a door. Morale is compulsory. The youngest is fifteen."
    signed: "#foe.full#"
    clues:
      B: "Follow the last column: ten bottles an hour leaves none at five."
