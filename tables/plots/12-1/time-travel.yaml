premise: 12-1
idea: time-travel
titles: ["Return of Fire", "You Started It", "Remember Harbour Day"]
pitch: "Home is about to be punished for an atrocity that nobody can recall."
truth: "Three hundred years from now, #home# burns the planet #far#. #gunner.name#, a survivor, set out in a giant gun to strike first, one day earlier, and overshot by three centuries. #gunner.their# instructions are to fire on #capital# five hours after arriving. #hawk.full#, head of defence, plans to shoot the gun down, onto the city. Either way #home# will blame #far#, whose people have just invented the bicycle, and nurse the grudge. Neither knows that the future attack is revenge for today."
choice: "Shooting the gun down starts the feud. Ending it costs home its warships, or the crew their good name."
question: "Which quarrel did your family hand down to you?"
prize: "an almanac of the next three hundred years, slightly burnt"
content: [war, grief, death]
themes: [feud, foes, civilians]
names: {far: planet}
roles:
  gunner:
    kin: new
    tags: [officer]
    about: "a gunner from the future of #far#"
    voice: "Very young, and reads from a card when frightened."
    line: "You know what you did. Will do."
    want: "#far# never to burn"
    secret: "Set the date dial personally, while crying"
    yields: "Shown that today causes the attack"
    aspect: "Three Centuries Early"
  hawk:
    title: "#high_admiral#"
    tags: [authority, visitor]
    about: "in charge of home's defences"
    line: "I don't bear grudges. I file them."
    want: "To shoot it down, and be remembered"
    secret: "Is proud of a new slogan, “Remember Harbour Day”"
    yields: "Shown that slogan on a future shell"
    aspect: "Never Forgets"
  envoy:
    kin: new
    tags: [diplomat, visitor]
    about: "a postmaster on present-day #far#, by radio"
    voice: "Shouts into the only wireless on the planet."
    line: "A war? With the sky? Is there a form of apology?"
    want: "To know what they have done"
    secret: "Is the gunner's ancestor"
    yields: "Anyone explains slowly"
    aspect: "Has Only Just Got a Bicycle"
revelations:
  A:
    text: "The gun comes from #far#, 300 years ahead."
    fallback: "#gunner# calls to ask, casually, what year it is, and is then sick."
    clues:
      scan: "the machine's metal is from #far#, out of an ore seam that is still in the ground."
      record: "the machine's safety certificate was issued on #far#, three hundred years from now."
  B:
    text: "Home will burn #far# in revenge for today."
    fallback: "#gunner# broadcasts the attackers' battle hymn. It is about a regatta, and names today's date."
    clues:
      scan: "a dud shell lodged in the machine, made on #home#, is engraved with today's date and NEVER AGAIN."
      record: "a page from a future schoolbook says that #home# burned #far# “over something at a regatta”."
  C:
    text: "#hawk.possessive# missiles would drop the gun on the city."
    fallback: "#hawk# calls to advise them, privately, to move anything that they are fond of out of town."
    clues:
      scan: "missiles in the hills are aimed at the machine's lifting engines. #capital# is directly underneath."
      record: "a memo from #hawk# lists the whole of #capital# under “debris area”."
clock:
  name: "the count"
  steps:
    - {text: "“240 minutes.” The voice starts reading out the names of the dead, none yet born.", optional: true}
    - {text: "“180 minutes.” #hawk# vows revenge on #far#, and orders the city cleared."}
    - {text: "“120 minutes.” Children are chalking REMEMBER HARBOUR DAY on walls.", optional: true}
    - {text: "“60 minutes.” The barrel opens overhead. Missiles rise from the hills on their launchers."}
    - {text: "“20 minutes.” #gunner# agrees to a parley, in the tea tent."}
    - {text: "“Zero. Thank you.” Both sides fire."}
opening:
  with: [gunner, hawk]
  log: "Home for Harbour Day. We are at peace with nearly everybody, and have entered the raft race."
  gm: "#gunner#, the machine's gunner, drops Handout 1 and demands a confession. #hawk.formal#, head of defence, forbids any reply. Do they answer? If so, #gunner# opens a private channel, and #hawk.possessive# anger makes their next test hard. If not, #gunner# sulks; advance the clock."
  clues:
    A: "The notice dates the attack “tomorrow”, and names a ministry that doesn't exist yet."
scenes:
  breech:
    kind: fight
    key: true
    title: "The exhibit"
    place: "the gun's memorial hall"
    read: "A ramp has come down from the machine, signposted SEE WHAT YOU DID. It leads to a hall of scorched things: a door, a school bench, a bicycle. In the middle lies an unexploded shell. Sentry robots turn to look at your badges."
    gm: "The shell fell on #far#, and nobody has dared to read the plate underneath. The sentries guard it against anyone from #home#."
    fight: {foe: machines, who: "the sentry robots", text: "The sentry robots fire on anyone who crosses the rope. Beaten, they shut down; winning, they hold the crew's faces to the shell."}
    approaches:
      - {do: "Take off their badges, and pose as mourners", skill: bluff, win: "The rope is lifted.", fail: "Their accent gives them away; the fight starts."}
      - {do: "Crawl under the exhibits", skill: sneak, win: "They reach the plate.", fail: "They reach it, the door falls, and someone is hurt."}
    cost: "The ash won't come out of their clothes."
    twist: "The shell's maker has one officer's surname. Do they tell #gunner#?"
    move: vision
    aspects: ["Scorched Things", "Our Own Badge"]
    leads: ["the machine has lowered a ramp, and is inviting people to see the evidence", "#gunner# calls, daring them to come up and look at what they did"]
    clues:
      A: "The bicycle is labelled “Antique, 300 years old”. Its frame is stamped #far#, this year."
    hosts: {record: "In a display case", scan: "A reading in the hall"}
  battery:
    kind: search
    title: "The battery"
    place: "the missile battery"
    with: [hawk]
    read: "The missiles are under the golf course, and the greens have been rolled back. In the clubhouse, the head of defence is trying out a speech on a mirror. An aide hurries past with a map, folding it so that you can't see."
    gm: "#hawk# wants their support, and would rather that they didn't see the firing plan first."
    approaches:
      - {do: "Help with the speech", skill: charm, win: "#hawk# shares everything.", fail: "They see the plan, but improve the speech; the finale starts with one setback."}
      - {do: "Work it out from the launchers", skill: science, win: "The angles are plain.", fail: "They get it, and a guard takes their #scanner#."}
    cost: "They are photographed beside a missile."
    twist: "#hawk# offers room in the bunker for one family. Whose?"
    move: humanity
    aspects: ["Missiles in the Rough", "A Speech for the Ages"]
    leads: ["the golf course has opened, and there are missiles under it", "#hawk# calls them to the missile battery, to be seen agreeing"]
    clues:
      B: "The speech ends, “Remember Harbour Day! We shall repay, if it takes three hundred years.”"
      C: "The map shows where the wreck will fall. #capital# has been rubbed out in advance."
    hosts: {record: "On the clubhouse table", scan: "On the battery's radar"}
  wireless:
    kind: talk
    title: "Calling the enemy"
    place: "the radio museum"
    with: [envoy]
    read: "The machine's flag belongs to #far#, which has one wireless set. The only thing old enough to talk to it is in the radio museum. You patch it through your ship. Through the crackle, somebody is ringing a bicycle bell."
    gm: "#envoy#, a postmaster, answers for the whole planet, and thinks that this is a prank. The valves are failing."
    approaches:
      - {do: "Nurse the valves", skill: repair, win: "Ten clear minutes.", fail: "Five, and a shock; someone is hurt."}
      - {do: "Sound official", skill: command, win: "#envoy# stands up to answer.", fail: "#envoy# fetches a committee; advance the clock."}
    cost: "#far# now knows about aliens, and has a holiday."
    twist: "#envoy# asks whether they ought to start building weapons. What do they say?"
    move: outsource
    aspects: ["Glowing Valves", "An Innocent Enemy"]
    leads: ["the machine flies the flag of #far#, which can be called from the radio museum", "the radio museum calls, having picked up the machine's language from another planet"]
    clues:
      A: "#far# has no machine bigger than a mill. The gunner's home town is a field, though there are plans."
      C: "The curator has a bill to send to #far#, from #hawk#: “One city, crushed when we shot down your gun.”"
    hosts: {gossip: "The curator has heard", record: "On the museum's ticker tape"}
changes:
  hut:
    add: "#hawk# has been sending instructions."
    clues:
      A: "The archives can find no attack on #far#. The date that the gunner gives is three centuries off."
      C: "#hawk# has ordered a memorial for the city, “to stand where the wreck lands”."
  pier:
    add: "The club has been reading the machine's battle scars."
    clues:
      B: "Shells stuck in the hull bear the crest of #home#, and a painted sailing dinghy, with today's date."
      C: "The club can see missiles aimed at the machine's engines, and has worked out what it will land on."
  kiosk:
    add: "It keeps apologising for being early."
    clues:
      A: "“We have arrived from #far# 109,573 days early. We are sorry for any inconvenience.”"
      B: "“Your fleet gave its reason as ‘the regatta’. We have never known what that meant.”"
  hull:
    add: "It looks into the cockpit."
    clues:
      A: "A dial marked GO BACK is set to 300 YEARS. A note beside it says “1 day!!”"
      B: "A captured banner, stuffed behind the seat, shows this harbour, these boats, and this machine overhead, above the word VENGEANCE."
  topside:
    add: "Targeting beams from the ground keep crossing them."
    clues:
      A: "Behind the machine, a tear in time is healing. Through it they see #far#, with cities, burning."
      C: "#hawk.possessive# beams are locked on its lifting engines. Without them, it falls straight on #capital#."
finale:
  title: "The peace conference"
  with: [gunner, hawk, envoy]
  read: "The two sides meet in the tea tent, among the jams. Each has a thumb on a button. A wireless crackles on the cake stand. Outside, the emptied city is very quiet, and the voice says, “Fifteen minutes.”"
  gm: "#hawk# cries, “Remember Harbour Day!” #gunner# knows it as the attackers' war cry. #envoy#, a postmaster, listens from #far#. #gunner# will leave in peace if #home# scraps its warships, or if the crew illegally wipes #far# from every chart. Or they can let #hawk# fire first (ending 1, no test)."
  approaches:
    - {do: "Get #hawk# to sign away the warships", skill: command, half: "#hawk# puts down the button.", win: "It is signed on a doily: ending 2.", fail: "#hawk# asks who will stop the next one."}
    - {do: "Wipe #far# from the charts", skill: signals, half: "#gunner# lends them a future password.", win: "It is a name with no address: ending 3.", fail: "A backup wakes up."}
  head_start: "For the treaty, showing #hawk# Handout 2. For the charts, proving B to #gunner#."
  setbacks: ["#hawk# arms the missiles, to concentrate minds.", "#gunner# starts reading the firing drill off the card."]
  breaks:
    distraction: "both buttons end up in the trifle"
    sympathy: "#gunner# hears a family saying from #envoy#, and falters"
    knowhow: "the gunner's instructions prove to allow for a surrender"
  cost: "#gunner# has no future to go back to, and nowhere to sleep."
  twist: "#hawk# murmurs that they need only keep the gunner talking. Do they warn #gunner#?"
  move: humanity
  aspects: ["Two Thumbs", "Prize Jams"]
  leads: ["#gunner# calls, willing to talk in the tea tent if they will come", "#hawk# is heading for the tea tent, under a white napkin"]
endings:
  - when: "lets #hawk# fire"
    then: "Everyone #beams# clear but #gunner#. The gun falls on the empty city. Schoolchildren learn a new song about #far#, which will burn."
    later: "#envoy# writes to ask how #far# can be forgiven."
    kind: costly
    hook: plea
    role: envoy
    fates: {gunner: gone, hawk: ally}
  - when: "makes the treaty"
    then: "The scorch marks fade from the gun. #home# starts cutting up its warships, beginning with the crew's #guns#, and the neighbours take an interest."
    later: "#hawk# needs someone to face raiders unarmed."
    kind: peaceful
    hook: debt
    role: hawk
    fates: {gunner: ally, envoy: ally}
  - when: "wipes the charts"
    then: "#gunner# sails away to guard #far#, which will get no trade or medicine for centuries. The crew is arrested in the tea tent."
    later: "#hawk# reopens the case, wanting the address."
    kind: costly
    hook: inquiry
    role: hawk
    fates: {gunner: ally, hawk: enemy}
  - when: "runs out of time"
    then: "The shot takes the harbour and the missiles take the gun. The crew is dug out, and put on a poster."
    later: "#hawk# blames them for the delay."
    kind: failure
    hook: grudge
    role: hawk
    fates: {gunner: gone, hawk: enemy}
off_script:
  "shoot first, or stun #gunner#": "Their #guns# just scratch it, and stopping the count needs #gunner# awake."
  "tell #gunner# the date": "#gunner# reasons that early will do, and wants more than promises."
  "call for help": "#hq# has left #hawk# full powers, treaties included."
  "tow it, or send it forward": "It outweighs them a millionfold, and its time engine is burnt out."
handouts:
  demand:
    title: "Notice of retaliation"
    kind: notice
    at: opening
    heading: "To the people of #home#"
    body:
      - "Tomorrow, without warning or any reason that we could discover, your fleet burned our world."
      - "This is our reply. You have five hours to clear the city, which is five more than we had."
      - "Address any remarks to your Ministry of Remembrance, which knows all about it."
    signed: "#gunner.name#, Acting Gunner, for the survivors of #far#"
  plate:
    title: "The plate on the shell"
    kind: note
    at: breech
    heading: "Made on #home# · Ministry of Remembrance"
    body:
      - "REMEMBER HARBOUR DAY"
      - "Three hundredth anniversary issue."
      - "They came at noon. They put out the sun. They counted at us. We had done nothing, and some of us were holding ice creams."
      - "Paid for by the pocket money of the children of New #capital#. This end toward the enemy."
    clues:
      B: "The outrage that the shell avenges is this afternoon, ice creams and all."
