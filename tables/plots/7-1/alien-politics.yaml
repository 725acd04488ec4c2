premise: 7-1
idea: alien-politics
titles: ["Sanctuary", "A Sleeping House", "Do Not Wake"]
pitch: "The whole ship's company is asleep, and three warships are being very quiet about it."
truth: "#heir.name# is heir to a great #warrior# house, and must win its crown tomorrow by killing the other claimant, a beloved twin. #heir# ran away instead, was picked up by the #ship#, and drugged the evening cocoa, because no #warrior# may attack a sleeping house. #regent.full#, the old regent who raised both twins, is alongside with three hidden warships, waiting to storm the ship when she wakes. The officers, arriving late, count as visitors, and may stay awake. #regent# hates the custom too, but without a crowning the house will fall into civil war. The dose wears off at six. It is now two."
choice: "Handing the heir over means one twin kills the other. Escaping starts a civil war. Sparing both costs the regent's life."
question: "What did your family expect you to become?"
prize: "a small iron crown, much dented"
themes: [feud, foes, secrets]
content: [death]
roles:
  heir:
    kin: warrior
    tags: [diplomat]
    about: "runaway heir"
    voice: "A battlefield roar, kept to a whisper."
    line: "I tucked them in with honour."
    want: "Not to kill #heir.their# twin"
    secret: "Would win easily"
    yields: "Shown that others will die instead"
    aspect: "Too Good with a Sword"
  regent:
    kin: warrior
    title: "#warrior_boss#"
    tags: [authority, visitor]
    about: "the old regent"
    voice: "Whispers, in armour wrapped with towels."
    line: "Sleep well. We shall kill you when you are rested."
    want: "A crowning tomorrow"
    secret: "Could lawfully fight in the heir's place, and die"
    yields: "Asked which twin #regent.they# could bear to bury"
    aspect: "Taught Them Both to Walk"
  twin:
    kin: warrior
    tags: [officer]
    about: "the other claimant"
    voice: "Cheerful, and short-sighted."
    line: "I've been practising. I hit the post twice."
    want: "The heir to get away"
    secret: "Supplied the drug"
    yields: "Trusted with anything"
    aspect: "Certain to Lose"
revelations:
  A:
    text: "A runaway heir drugged the cocoa."
    fallback: "A note is pushed under a door: “I have drugged your people. It is good for the skin. A Fugitive Noble.”"
    clues:
      scan: "every mug aboard holds a #warrior# sleeping draught, and one #warrior# is hiding in the linen store."
      record: "last night's cocoa was made by a volunteer, who signed with eleven #warrior# titles and crossed them out."
  B:
    text: "Warships will attack when the ship wakes, at six."
    fallback: "Three warships show themselves, and hold up a sign: WE CAN WAIT UNTIL SIX."
    clues:
      scan: "three hidden #warrior# ships lie alongside, with microphones against the hull and guns timed for six."
      record: "#warrior# law forbids attacking a sleeping house. Someone outside has booked a battle for six."
  C:
    text: "To be crowned, the heir must kill a twin."
    fallback: "A #warrior# channel advertises tomorrow's crowning: “Two twins. One crown. Bring a cushion.”"
    clues:
      scan: "the #warrior# flagship alongside carries one throne and one coffin, made to the same measurements."
      record: "an invitation to tomorrow's #warrior# crowning names two twins, and promises a funeral to follow."
clock:
  name: "the dose wears off"
  steps:
    - {text: "02:45. Something large and unseen bumps the hull, and whispers an apology.", optional: true}
    - {text: "03:30. A smell of frying bacon is piped in from outside."}
    - {text: "04:15. A sleeper mutters, and every hidden gun turns toward the spot.", optional: true}
    - {text: "05:00. The snoring grows lighter. Outside, swords are being sharpened, softly."}
    - {text: "05:40. #regent# comes aboard in socks, to watch them wake."}
    - {text: "06:00. Somebody sits up, and asks the time."}
opening:
  with: [regent]
  log: "We are back very late from a dull errand, and hope that somebody has saved us some cocoa."
  inbound_log: "It is two in the morning, our errand is done, and we hope that somebody has saved us some cocoa."
  gm: "#regent.formal#, a #warrior#, whispers over the #communicator#: do they live here, or are they visiting? A house with anyone awake in it may be attacked. Visitors are wished a quiet night. If they say that they live here, #regent# pretends not to have heard, but their next test is hard."
  clues:
    A: "Each sleeper has a cocoa moustache. The blankets are tucked in with a #warrior# battle knot."
scenes:
  linen:
    kind: talk
    key: true
    aboard: true
    title: "The linen store"
    place: "the linen store"
    with: [heir]
    read: "The linen store is empty of pillows. On the top shelf, folded very small, is a young #warrior# in a cook's apron, with a ladle in one hand and a superb sword in the other. “I am asleep,” the stranger whispers."
    gm: "#heir# is ashamed, and must be befriended or outfaced."
    approaches:
      - {do: "Grant the rights of a guest", skill: charm, win: "#heir# climbs down, and tells.", fail: "#heir# tells, in the form of an epic; advance the clock."}
      - {do: "Take away the sword", skill: force, win: "#heir# is relieved to be rid of it.", fail: "Someone is hurt, and #heir# tells while bandaging them."}
    cost: "#heir# swears a life debt, loudly."
    twist: "#heir# asks them to swear never to hand #heir.them# over. Do they swear?"
    move: humanity
    aspects: ["Folded Very Small", "A Superb Sword"]
    leads: ["all those pillows came from the linen store, and its door is shut", "somebody in the linen store is pretending to snore"]
    clues:
      A: "#heir# has the empty bottle, and knows the dose. It will last until six."
    hosts: {record: "In the heir's bundle"}
  roosters:
    kind: fight
    key: true
    aboard: true
    title: "The dawn chorus"
    place: "the forward airlock"
    read: "Some young #warrior.s# have crept in by the forward airlock. They have no guns. They have cymbals, a bugle, and a live cockerel with its beak tied, and they are tiptoeing toward the sleepers."
    gm: "These hotheads want to wake the ship early, against #regent.possessive# wishes. The crew must stop them quietly."
    fight: {foe: troops, kin: warrior, who: "the young #warrior.s#", text: "The young #warrior.s# wrestle anyone in the way. If they win, the cymbals clash before they are recalled; advance the clock."}
    approaches:
      - {do: "Shame them, in a whisper", skill: command, win: "The youngsters shuffle, and explain.", fail: "The youngsters take it as a challenge, and the fight starts."}
      - {do: "Steal the cockerel", skill: sneak, win: "Its owners will say anything to get it back.", fail: "It pecks, which starts the fight."}
    cost: "The ship now has a cockerel."
    twist: "The youngest asks to stay, for fear of a civil war at home. Do they allow it?"
    move: hurt
    aspects: ["Cymbals", "Fighting in Whispers"]
    leads: ["the forward airlock has opened, and something has clucked", "a muffled cymbal has been heard near the forward airlock"]
    clues:
      B: "The youngsters come from three warships alongside, which may not attack until the house wakes. They can't bear to wait for six."
    hosts: {gossip: "One of them blurts"}
  window:
    kind: hazard
    aboard: true
    title: "At the window"
    place: "the outer hull"
    with: [twin]
    read: "Someone is tapping on a porthole, from outside. It is a #warrior# in a spacesuit and thick spectacles, holding a packed lunch, and attached to nothing. The tapping has pushed the visitor gently away."
    gm: "#twin#, the other claimant, has brought sandwiches for the heir, and is drifting off into space. The rescue must show no lights."
    approaches:
      - {do: "Jump, on a line", skill: agility, win: "Caught by the ankle.", fail: "Caught, and both hit the hull; someone is hurt."}
      - {do: "Use the #tractor#, very low", skill: signals, win: "In like a leaf.", fail: "It takes many tries; advance the clock."}
    cost: "The sandwiches are alive."
    twist: "#twin# asks for a quick lesson in losing painlessly. Does anyone give it?"
    move: humanity
    aspects: ["Attached to Nothing", "Show No Lights"]
    leads: ["something is tapping on a porthole", "a small voice on the suit channel is saying “oh dear”"]
    clues:
      B: "#twin# points out the three hidden warships, and says that they will fire at the first yawn."
      C: "#twin# is the heir's twin, and is to be killed by the heir tomorrow. No hard feelings."
    hosts: {gossip: "#twin# mentions"}
changes:
  helm:
    add: "Thrusters count as turning over in bed."
    approaches:
      - {do: "Steer with what there is", skill: pilot, win: "It slides by.", fail: "It scrapes by, and someone is hurt."}
      - {do: "Vent a hold, like a sigh", skill: science, win: "The ship rolls clear.", fail: "It takes six sighs; advance the clock."}
    clues:
      A: "The log says, “Picked up one #warrior# in a lifeboat. Very grand. Has offered to make the cocoa.”"
      B: "The rock bounces off something invisible. Three warships are out there, with a clock counting down to six."
  doctor:
    clues:
      A: "The drug is one that #warrior# nobles use for surgery. It was taken in cocoa."
      C: "The medic treated a young #warrior# for nightmares, and noted, “Has to kill twin tomorrow, for a crown. Advised rest.”"
  patrol:
    clues:
      A: "The film shows a young #warrior# in a coronet, dosing the urn, then catching each drinker as they fall."
      B: "The outside cameras show three warships arriving with guns out. They hear the snoring, swear, and vanish to wait."
  galley:
    clues:
      A: "By the cocoa urn is the wrapper of a sleeping draught, with a #warrior# royal crest. On it is a careful sum of everyone's weight."
      C: "Pinned up is a picture of two #warrior# children in one cot. On it is written, “I will not do it, for any crown.”"
  cell:
    add: "Prisoners get no cocoa, and are not counted as part of a house."
    clues:
      B: "A voice outside the hull said, “The law protects a sleeping house. We attack when they wake.”"
      C: "A stranger sat by the vent and wept, about a crown, and a twin who can't even parry."
finale:
  title: "Five more minutes"
  aboard: true
  with: [heir, regent, twin]
  read: "The old regent stands among the sleepers in stockinged feet, holding an hourglass. Behind comes a young #warrior# in spectacles, carrying a crown. Another, in a cook's apron, cannot look at either. Near your foot, a #crewman# stretches, and smacks his lips."
  gm: "#regent# whispers it outright: #heir# must come home and fight #twin# to the death, or there will be civil war. The crew may hand #heir# over (ending 1, no test). They may see the other two off, and drift, as if asleep, into a fast current that is just coming in reach. Or, as #twin# lets slip, the law allows #regent# to fight in #heir.possessive# place, and die."
  approaches:
    - {do: "Drift away, snoring", skill: pilot, half: "The ship rolls over, as sleepers do.", win: "The current takes her: ending 2.", fail: "A thruster flares; the next test is hard."}
    - {do: "Ask #regent# to stand in", skill: charm, hard: true, half: "#regent# looks at both twins.", win: "#regent# takes the sword: ending 3.", fail: "#regent# lashes out, very quietly; the speaker is hurt."}
  head_start: "For the drift, asking #twin# to distract the lookouts. For #regent#, quoting rule 4 of Handout 2, or asking which twin #regent.they# could bear to bury."
  setbacks: ["A warrior outside drops a helmet on the hull, not quite by accident. Half the snoring stops.", "A sleeper opens one eye. One officer must drop out, and sing a lullaby."]
  breaks:
    distraction: "the #warrior.s# all turn round to shush it"
    sympathy: "#regent# lays the hourglass on its side"
    knowhow: "the dregs in the urn prove good for five more minutes"
  cost: "Everyone will whisper for days."
  twist: "#heir# offers to lose on purpose. Do they allow it?"
  move: humanity
  aspects: ["Stockinged Feet", "Starting to Stir"]
  leads: ["the sleepers are beginning to stir", "#regent# asks leave to come aboard and wait"]
endings:
  - when: "hands over the heir"
    then: "The ship wakes unharmed. #heir# is crowned, after a duel of one stroke, and rules well, and never smiles."
    later: "#heir# remembers who could have helped."
    kind: costly
    hook: grudge
    role: heir
    fates: {twin: gone, regent: ally, heir: enemy}
  - when: "drifts away"
    then: "Both twins live. The ship wakes far off, with a new cook. Within a month, the house is at war with itself."
    later: "#regent# sends them the casualty lists, and is coming in daylight."
    kind: costly
    hook: grudge
    role: regent
    fates: {heir: ally, regent: enemy}
  - when: "persuades #regent#"
    then: "#regent# fights #twin# next day, and takes great care to be killed. The house has peace, and a ruler who can't parry. #heir# is banished."
    later: "#twin# is surrounded by plotters, and asks for help."
    kind: peaceful
    hook: plea
    role: twin
    fates: {regent: gone, heir: ally}
  - when: "is still there at six"
    then: "The ship is stormed by 300 well-rested warriors. They take #heir#, and the doors."
    later: "#regent# claims the ship as the spoils of a fair fight."
    kind: failure
    hook: claim
    role: regent
    fates: {twin: gone, regent: enemy}
off_script:
  "have the heir abdicate": "Half the house would fight on regardless."
  "wake everyone": "Shaking does nothing. Anything louder would only bring the attack sooner."
  "start the engines, or shoot": "That is waking. #regent# gives one warning; advance the clock."
  "drug them again": "The bottle is empty, and a second dose of anything would stop hearts."
  "slip away early": "The ship will not drift near the current until almost six."
  "call for help": "#hq# will not meddle in a #warrior# succession, and whispers too."
handouts:
  card:
    title: "A card on the door"
    kind: notice
    at: opening
    heading: "To the occupiers"
    body:
      - "We called to destroy you, but you were asleep."
      - "We will call again at 06:00. If this is not convenient, leave the item that belongs to us outside, in warm clothes."
      - "Visitors may move about quietly. Engines, guns and bright lights will be taken as getting up."
    signed: "#regent.full#"
  rules:
    title: "Order of crowning"
    kind: orders
    at: linen
    heading: "The Crowning · please keep this programme"
    body:
      - "- 1. There shall be two claimants: #heir.name# and #twin.name#, born the same hour."
      - "- 2. They shall go into the pit."
      - "- 3. One shall come out, and be crowned."
      - "- 4. Whoever reared a claimant may go in that claimant's place. (This has never been done.)"
      - "- 5. Refreshments."
    clues:
      C: "The claimants are twins, and only one comes out. Rule 4 would let #regent# take the heir's place."
