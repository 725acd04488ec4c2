premise: 7-1
idea: alien-politics
titles: ["Sanctuary", "A Sleeping House", "Do Not Wake"]
pitch: "The whole ship's company is asleep, and three warships are being very quiet about it."
truth: "#heir.name#, heir to a great #warrior# house, must win its crown tomorrow by killing a beloved twin. #heir# ran away, was picked up by the #ship#, and drugged the evening cocoa, because no #warrior# may attack a sleeping ship. #regent.full#, the regent, waits alongside with three hidden warships, to storm the ship when the dose wears off at six. #regent# raised both twins and hates the duel, but half the house would rebel against a ruler crowned without one. It is now two in the morning."
choice: "Handing over the heir kills the twin. Escaping starts a civil war. The only other way costs the regent's life."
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
    secret: "Would win easily, and fears enjoying it"
    yields: "Promised that the twin will live"
    aspect: "Too Good with a Sword"
  regent:
    kin: warrior
    title: "#warrior_boss#"
    tags: [authority, visitor]
    about: "the old regent"
    voice: "Whispers, in armour wrapped with towels."
    line: "Sleep well. We shall kill you when you are rested."
    want: "A crowning tomorrow"
    secret: "Has thought about rule 4 (Handout 2), and is afraid"
    yields: "Asked which twin #regent.they# could bear to bury"
    aspect: "Taught Them Both to Walk"
  twin:
    kin: warrior
    tags: [officer]
    about: "the other claimant"
    voice: "Cheerful, and short-sighted."
    line: "I've been practising. I hit the post twice."
    want: "The heir to get away"
    secret: "Supplied the drug, and will gladly help again"
    yields: "Trusted with any job"
    aspect: "Certain to Lose"
revelations:
  A:
    text: "A runaway heir drugged the cocoa."
    fallback: "A note is pushed under a door: “I have drugged your people. It is good for the skin. A Fugitive Noble.”"
    clues:
      scan: "every mug aboard holds a #warrior# sleeping draught, and one #warrior# is hiding in the linen store."
      record: "last night's cocoa was made by a volunteer, who signed with eleven #warrior# titles and crossed them out."
  B:
    text: "The regent outside raised both twins."
    fallback: "#regent# calls, to ask whether the fugitive is wearing a vest: “I brought those two up. That one catches cold.”"
    clues:
      scan: "in the regent's cabin, on the flagship outside, stand two old cots, freshly dusted."
      record: "a #warrior# almanac lists #regent# as “regent, and foster parent to the royal twins”."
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
  log: "It is two in the morning. We are shuttling home to take over the night watch, and hope that somebody has saved us some cocoa."
  inbound_log: "It is two in the morning, we are due to take over the night watch, and we hope that somebody has saved us some cocoa."
  gm: "#regent.formal#, a #warrior# regent, whispers by #communicator# that three hidden warships will attack when the ship wakes. Latecomers count as visitors, and may stay up. Will they swear not to flee? If so, #regent# trusts them: cancel one finale setback, but fleeing is hard."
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
    gm: "#heir# is ashamed, and won't explain until befriended or disarmed."
    approaches:
      - {do: "Grant the rights of a guest", skill: charm, win: "#heir# climbs down, and tells.", fail: "#heir# tells, in the form of an epic; advance the clock."}
      - {do: "Take away the sword", skill: force, win: "#heir# is relieved to be rid of it.", fail: "Someone is hurt, and #heir# tells while bandaging them."}
    cost: "#heir# swears a life debt, loudly."
    twist: "#heir# begs them to swear protection. If they refuse, #heir# sulks, and the next test is hard."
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
    fight: {foe: troops, kin: warrior, who: "the young #warrior.s#", text: "The young #warrior.s# wrestle anyone in the way. Beaten, they talk. Winning, they boast, clash the cymbals once, and flee; resettling the sleepers advances the clock."}
    approaches:
      - {do: "Shame them, in a whisper", skill: command, win: "The youngsters shuffle, and explain.", fail: "The youngsters take it as a challenge, and the fight starts."}
      - {do: "Steal the cockerel", skill: sneak, win: "Its owners will say anything to get it back.", fail: "It pecks, which starts the fight."}
    cost: "The ship now has a cockerel."
    twist: "The youngest begs for shelter. Grant it, and a cousin comes searching: advance the clock. Refuse, and the fight starts."
    move: hurt
    aspects: ["Cymbals", "Fighting in Whispers"]
    leads: ["the forward airlock has opened, and something has clucked", "a muffled cymbal has been heard near the forward airlock"]
    clues:
      {B: "“#regent# has gone soft. It comes of rearing both twins from the cradle.”"}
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
    twist: "#twin# asks for a fencing lesson. Giving it advances the clock, but cancels the finale's first setback."
    move: humanity
    aspects: ["Attached to Nothing", "Show No Lights"]
    leads: ["something is tapping on a porthole", "a small voice on the suit channel is saying “oh dear”"]
    clues:
      B: "#regent# cut the sandwiches, as #regent.they(have)# done for both twins since they were babies."
      C: "#twin# is the heir's twin, and is to be killed by the heir tomorrow. No hard feelings."
    hosts: {gossip: "#twin# mentions"}
changes:
  helm:
    add: "Thrusters don't count as waking."
    approaches:
      - {do: "Steer with what there is", skill: pilot, win: "It slides by.", fail: "It scrapes by, and someone is hurt."}
      - {do: "Vent a hold, like a sigh", skill: science, win: "The ship rolls clear.", fail: "It takes six sighs; advance the clock."}
    clues:
      A: "The log says, “Picked up one #warrior# in a lifeboat. Very grand. Has offered to make the cocoa.”"
      B: "The log holds a whispered call from #regent#: “Come home. I raised you both. Do you think that I like it?”"
  doctor:
    clues:
      A: "The drug is one that #warrior# nobles use for surgery. It was taken in cocoa."
      C: "The medic treated a young #warrior# for nightmares, and noted, “Has to kill twin tomorrow, for a crown. Advised rest.”"
  patrol:
    add: "Sleepwalking doesn't count as waking."
    clues:
      A: "The film shows a young #warrior# in a coronet, dosing the urn, then catching each drinker as they fall."
      B: "The airlock camera shows #regent# leaving a card, then weeping over two pairs of baby shoes."
  galley:
    add: "The fugitive made the cocoa here."
    clues:
      A: "By the cocoa urn is the wrapper of a sleeping draught, with a #warrior# royal crest. On it is a careful sum of everyone's weight."
      C: "Pinned up is a picture of two #warrior# children in one cot. On it is written, “I will not do it, for any crown.”"
  cell:
    add: "Prisoners get no cocoa, and don't count as awake."
    clues:
      B: "A stranger muttered, “#regent# taught us both to walk, and must now hold the coats.”"
      C: "A stranger sat by the vent and wept, about a crown, and a twin who can't even parry."
finale:
  title: "Five more minutes"
  aboard: true
  with: [heir, regent, twin]
  read: "The old regent stands among the sleepers in stockinged feet, holding an hourglass. Behind comes a young #warrior# in spectacles, carrying a crown. Another, in a cook's apron, cannot look at either. Near your foot, a #crewman# stretches, and smacks his lips."
  gm: "#regent# whispers that #heir# must come home and kill #twin#, or there will be civil war. The crew may hand #heir# over (ending 1, no test). They may send #regent# back to the warships, then drift with #heir# into a fast current, now just in reach. Or, #twin# blurts, #regent# could lawfully take #heir.possessive# place in the duel, and die."
  approaches:
    - {do: "Drift away, snoring", skill: pilot, half: "The ship rolls over, as sleepers do.", win: "The current takes her: ending 2.", fail: "A thruster flares; the next test is hard."}
    - {do: "Ask #regent# to stand in", skill: charm, hard: true, half: "#regent# looks at both twins.", win: "#regent# takes the sword: ending 3.", fail: "#regent# lashes out, very quietly; the speaker is hurt."}
  head_start: "For the drift, asking #twin# to distract the lookouts. For #regent#, pointing out that rule 4 (Handout 2) covers whoever raised the twins (B)."
  setbacks: ["A helmet is dropped on the hull, and the snoring falters: the next test is hard.", "A sleeper opens one eye. One officer must drop out, and sing a lullaby."]
  breaks:
    distraction: "the #warrior.s# all turn round to shush it"
    sympathy: "#regent# lays the hourglass on its side"
    knowhow: "the dregs in the urn prove good for five more minutes"
  cost: "Everyone will whisper for days."
  twist: "#heir# offers to lose on purpose. If they agree, ending 1 follows with the twins' fates swapped."
  move: humanity
  aspects: ["Stockinged Feet", "Starting to Stir"]
  leads: ["the sleepers are beginning to stir", "#regent# asks leave to come aboard and wait"]
endings:
  - when: "hands over the heir"
    then: "The ship wakes unharmed. #heir# is crowned, after a duel of one stroke, and rules well, and never smiles."
    later: "#heir# remembers who could have helped."
    recap: "The crew finds that #heir#, a runaway #warrior# heir, has drugged the ship's company, to escape a duel to the death with a beloved twin. The crew hands #heir# over to the regent."
    matter: "the handing over of an heir to kill a twin"
    kind: costly
    hook: grudge
    role: heir
    fates: {twin: gone, regent: ally, heir: enemy}
  - when: "drifts away"
    then: "Both twins live. The ship wakes far off, with a new cook. Within a month, the house is at war with itself."
    later: "#regent# sends them the casualty lists, and is coming in daylight."
    recap: "#heir#, a #warrior# heir, drugs the ship's company and hides as a cook, sooner than kill a twin for the crown. The crew lets the ship drift away from the regent's warships, with #heir# aboard."
    matter: "the carrying off of an heir and the civil war that followed"
    kind: costly
    hook: grudge
    role: regent
    fates: {heir: ally, regent: enemy}
  - when: "persuades #regent#"
    then: "#regent# fights #twin# next day, and takes great care to be killed. The house has peace, and a ruler who can't parry. #heir#, as the losing side, is banished for life."
    later: "#twin# is surrounded by plotters, and asks for help."
    recap: "The crew finds #heir#, a #warrior# heir, hiding aboard from a duel to the death with a twin, #twin#. The crew persuades #regent#, the old regent who raised both, to take the runaway's place."
    matter: "help against the plotters round a newly won throne"
    kind: peaceful
    hook: plea
    role: twin
    fates: {regent: gone, heir: ally}
  - when: "is still there at six"
    then: "The ship is stormed by 300 well-rested warriors. They take #heir#, and the doors. #twin# dies next day."
    later: "#regent# claims the rest of the fittings, as the spoils of a fair fight."
    recap: "#heir#, a #warrior# heir, drugs the ship's company to escape a duel with a twin, #twin#. The regent's warriors may not attack a sleeping ship. The crew is still there when the sleepers wake."
    matter: "every fitting that the warriors left aboard the #ship#"
    kind: failure
    hook: claim
    role: regent
    fates: {twin: gone, regent: enemy}
off_script:
  "fake the duel, or have the heir abdicate": "The house inspects the body. Without one, half of it rebels."
  "wake everyone": "Shaking does nothing. Anything louder brings the attack nearer: advance the clock."
  "start the engines, shoot, or seize the regent": "That is waking. The warships give one warning (advance the clock), then board: ending 4."
  "drug them again": "The bottle is empty, and a second dose of anything would stop hearts."
  "slip away early": "The ship won't reach the current that could carry her off until 05:40."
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
    kind: notice
    at: linen
    heading: "The Crowning · please keep this programme"
    body:
      - "- 1. There shall be two claimants: #heir.name# and #twin.name#, born the same hour."
      - "- 2. They shall go into the pit."
      - "- 3. One shall come out, and be crowned. If they will not fight, neither shall come out."
      - "- 4. Whoever reared a claimant may go in that claimant's place. (This has never been done.)"
      - "- 5. Refreshments."
    clues:
      C: "The claimants are twins, and only one comes out. Let the players find rule 4."
confidant:
  at: linen
  text: "#heir# asks about #matter#. If #pc# answers frankly, #heir# trades secret for secret: no test is needed."
problems:
  1:
    effect: close
    at: linen
    text: "#regulation# 40 seals the linen store (#there#) whenever ten pillows go missing. It stays shut until all are accounted for."
    lift: {do: "Count pillows without disturbing heads", skill: sneak, win: "The lock clicks.", fail: "A sleeper kicks; someone is hurt."}
  2:
    effect: clock
    text: "A duty officer at #hq# wants the overdue midnight report, and threatens to sound the ship's reveille remotely. Unless it is filed within two scenes, blocking the bugle advances the clock."
    lift: {do: "Report a quiet night", skill: bluff, win: "It is filed.", fail: "One bugle note escapes; the next test is hard."}
  3:
    effect: clock
    text: "A passenger who dislikes cocoa is awake, and means to practise the trombone. Unless stopped within two scenes, the sleepers stir: advance the clock."
    lift: {do: "Suggest a silent hobby", skill: charm, win: "Knitting begins.", fail: "They must trade a #scanner# for ten minutes' peace."}
  5:
    effect: tax
    at: roosters
    text: "Every door announces its user's name, heartily. Until they are hushed, reaching the forward airlock (#there#) means crawling through ducts: advance the clock."
    lift: {do: "Pull the doors' voice fuse", skill: repair, win: "They mime.", fail: "One shuts on someone, who is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship#, passing by chance, has heard snoring, and is coming to investigate, loudly. Unless #rival# is turned away within two scenes, advance the clock."
    lift: {do: "Point out the hidden warships", skill: signals, win: "#rival# tiptoes off.", fail: "#rival# asks “What warships?” aloud; the next test is hard."}
borrows: [second-helping, understudy, cold-sleeper, parting-gift]
