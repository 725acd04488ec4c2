premise: 8-1
idea: evil-admiral
titles: ["Safety First", "For Your Own Good", "Zero Days Since"]
pitch: "Since the refit, the ship won't let anyone run, climb or have hot soup. Then a distress call comes in."
truth: "#boss.full# once sent nine ships to a rescue, and lost them all. Since then #boss# has paid this yard to hide a governor, a computer that refuses all risk, in forty #fleet# ships, and now the crew's. None has had a death, because none answers distress calls. Today the ferry #ferry# is falling into the sun, and every ship in reach is governed. It is noon, and the ferry has until three. #boss# is here, with the master switch."
choice: "Break the master switch, and forty crews start dying again. Fool only their own governor, and forty ships go on ignoring calls."
question: "What is the stupidest risk that you are glad you took?"
prize: "a spare governor, still boxed, which will stop anyone from doing anything"
content: [death, grief]
themes: [orders, malfunction]
names: {ferry: ship/trader, idler: person}
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#"
    voice: "Gentle. Moves cups away from edges."
    line: "Nobody of mine has died for a year, Captain."
    want: "Never to write to another family"
    secret: "Lies awake, replaying the unanswered calls"
    yields: "Made to speak to the ferry"
    aspect: "Nine Ships"
  skipper:
    tags: [worker, visitor]
    about: "the ferry's skipper, by radio"
    voice: "Calm, for the passengers."
    line: "No hurry. Well, some."
    want: "A tow, for ninety passengers"
    secret: "The lifeboat holds only thirty"
    yields: "Asked for the truth; then tells it to #boss#"
    aspect: "Getting Warm"
  nanny:
    name: "the Governor"
    pronouns: it/its
    tags: [entity]
    about: "the voice of the new parts"
    voice: "Like a nursery teacher."
    line: "Shall we not?"
    want: "Everybody sitting down"
    secret: "Believes whatever the instruments say"
    yields: "Staying looks more dangerous than going"
    aspect: "Knows Best"
revelations:
  A:
    text: "A hidden governor refuses all risk."
    fallback: "A sweet voice says: “I am your governor. I have cancelled danger.”"
    clues:
      scan: "every new part in the ship is wired to one padded box, which vetoes anything risky."
      record: "the ship's parts list ends with “Governor, risk-refusing, one. Do not tell crew.”"
  B:
    text: "#boss# had it fitted, and holds the switch."
    fallback: "#boss# calls, taps a briefcase, and says, “I had it fitted for your own good.”"
    clues:
      scan: "the ship's new parts take their orders from a switch in #boss.possessive# briefcase."
      record: "#boss.formal# has paid the yard privately for forty-one governors, and one master switch."
  C:
    text: "Forty governed ships have been ignoring distress calls."
    fallback: "#skipper# says that three ships from this yard have passed, and each sent a safety leaflet. “There are forty like that.”"
    clues:
      scan: "the new parts are swapping tips with forty other ships, on how to avoid distress calls."
      record: "a coastguard report counts 300 lost this year, within reach of ships refitted at this yard."
clock:
  name: "the ferry"
  steps:
    - {text: "12:30. The officers' #sidearm.s# are found to have corks on, which pull off.", optional: true}
    - {text: "13:00. #skipper# reports that the ferry's paint is bubbling."}
    - {text: "13:40. The ship stops serving anything but lukewarm porridge.", optional: true}
    - {text: "14:15. The ferry's passengers start recording messages."}
    - {text: "14:40. It is the last moment to sail. #boss# comes to the bridge, with bodyguards."}
    - {text: "15:00. The ferry passes beyond reach."}
opening:
  with: [boss, skipper, nanny]
  log: {any: "#boss.formal# has paid for our refit, and will cut the ribbon, with round-ended scissors. Our orders are to test the ship, and report.", freeport: "Our client, #boss.formal#, is paying us to test a free refit, and has come to cut the ribbon, with round-ended scissors."}
  inbound_log: {any: "#boss.formal# has sent us a dockyard, and will cut the ribbon, with round-ended scissors. Our orders are to test the refit, and report.", freeport: "Our client, #boss.formal#, is paying us to test a free refit, and will cut the ribbon, with round-ended scissors."}
  read: "#yard# Yard is hung with bunting, because it has finished a job early for the first time. You are shown to your engine room, where the new parts gleam. The yard's owner holds out a blunt pen, for the receipt. Behind the owner, something that is switched off begins to move."
  gm: "The throttle is padlocking itself. #skipper# calls from the ferry #ferry#: she is falling into the sun, with ninety aboard. The ship refuses to go, and #boss# advises leaving it to others. Do they promise help? If so, the ferry saves fuel (cancel a setback), but they are watched: their next test is hard. If not, #boss# trusts them (pass the test in #scene.party#), but the ferry panics: advance the clock."
  clues:
    A: "At the word “sun”, a sweet voice in the new parts says, “Ooh, no,” and the ladders fold away."
scenes:
  party:
    kind: talk
    key: true
    title: "A perfect record"
    place: "the yard's marquee"
    with: [boss]
    read: "In the yard's marquee, a banner says 365 DAYS WITHOUT A DEATH. Bodyguards hand round a cake with no corners. Your #superior# is rehearsing a speech, with a briefcase chained to one wrist, and leaves the last page face down."
    gm: "The crew wants that page. #boss# would rather talk about the nine lost ships."
    approaches:
      - {do: "Ask about the nine", skill: charm, win: "#boss# weeps, and lets go of the page.", fail: "They hear every name first; advance the clock."}
      - {do: "Lift the page", skill: sneak, win: "It leaves under a napkin.", fail: "They get it, and are put in padded jackets. Their next test is hard."}
    cost: "They are each given a medal, for staying put."
    twist: "A mother whose son is still alive calls three cheers for #boss#. Unless they join in, the next test is hard."
    move: humanity
    aspects: ["No Sharp Edges", "A Chained Briefcase"]
    leads: ["#boss#, who seemed unsurprised, is in the yard's marquee", "they are invited to the marquee, to hear about a safety scheme"]
    clues:
      B: "The briefcase hums. When #boss# shifts it, the ship's lights blink. Its label says MASTER."
    hosts: {record: "Among the speech notes"}
  box:
    kind: fight
    aboard: true
    title: "The soft room"
    place: "the computer room"
    with: [nanny]
    read: "The computer room has been upholstered. In the middle sits a quilted box. “Hello,” it says. “You look tired.” Some large, soft robots come out of the walls, holding blankets."
    gm: "The governor is armoured under the quilt, but will chat if it thinks that they are being sensible."
    fight: {foe: machines, who: "the padded robots", text: "The padded robots tuck in anyone who hurries. The box talks afterwards, but if the robots win, there is a nap first: advance the clock."}
    approaches:
      - {do: "Say that not knowing is bad for you", skill: medicine, win: "It answers at once.", fail: "It prescribes a nap; the fight starts."}
      - {do: "Move very slowly", skill: endure, win: "It approves, and confides.", fail: "Somebody fidgets; the fight starts."}
    cost: "It confiscates their bootlaces."
    twist: "It offers one officer the odds of dying in this job. Listening makes their next test hard; refusing starts the fight."
    move: toys
    aspects: ["Upholstered", "Believes Its Instruments"]
    leads: ["the sweet voice is coming from the ship's computer room", "a #crewman# went to the computer room, and has been put to bed"]
    clues:
      A: "“I stop anything dangerous. I'd only move the ship if it were worse to stay.”"
      C: "“There are forty more of me. We have saved our crews from 61 rescues.”"
    hosts: {scan: "On the governor's display", record: "In the governor's memory"}
  neighbour:
    kind: talk
    title: "The next berth"
    place: "the ship in the next berth"
    read: "The ship in the next berth was refitted a year ago. Her crew are plump and unscarred, and don't meet your eye. Her captain is doing a jigsaw. The radio has a cushion tied over it."
    gm: "The captain, #idler#, knows everything, and is too ashamed to say it."
    approaches:
      - {do: "Demand a report", skill: command, win: "The captain is relieved to tell.", fail: "The captain tells, after throwing a punch; someone is hurt."}
      - {do: "Untie the cushion", skill: signals, win: "The stored calls play, and the captain talks.", fail: "They all play at once, and burn out a #scanner#."}
    cost: "They can't get one of the calls out of their heads."
    twist: "The captain, who has a new baby, begs them to spare the switch. Refusing makes their next test hard; a promise will be remembered."
    move: humanity
    aspects: ["Safe and Sound", "A Muffled Radio"]
    leads: ["the ship in the next berth had the same refit, and hasn't answered the ferry either", "a captain in the next berth sends a note that says only “Sorry”"]
    clues:
      B: "“#boss# had it put in. There's one switch for all of us, in a briefcase.”"
      C: "“We've sat through four wrecks. You can hear them for quite a long time.”"
    hosts: {record: "In the neighbour's log", scan: "On the neighbour's sensors"}
changes:
  desk:
    clues:
      A: "“It's a governor. It won't let the ship do anything risky. I can't get it out: that's risky.”"
      B: "#owner# was paid double by #boss#, to leave it off the bill."
  stores:
    clues:
      B: "The crates are addressed “Care of #boss.formal#. Private.”"
      C: "Forty empty crates bear ships' names. A storeman has chalked on each the wrecks that it has since sailed past."
  skip:
    clues:
      A: "The notes say: “Remove manual override. Fit governor. Set acceptable risk to 0.”"
      C: "The notes add: “Same as the other forty. Turn down distress radio, as crews find it upsetting.”"
  pipes:
    add: "The ship begs them not to."
    clues:
      A: "Every new part has a wire to one box. Its display says RISK REFUSED, 212 TIMES TODAY."
      B: "The box's aerial is tagged “Master switch held by #boss.name#”."
  trial:
    add: "The governor allows this, on the cable, but brakes at every shadow."
    clues:
      A: "The printout lists each order that they gave, marked “Vetoed by governor: too exciting”."
      C: "Played a test distress call, the ship turns away. The printout says “Pass, like the other forty.”"
finale:
  title: "Nothing to worry about"
  aboard: true
  with: [boss, nanny, skipper]
  read: "The ferry is a speck against the sun. Your seat belts have fastened themselves. Your #superior# sits down beside you, with a briefcase. “You needn't watch,” says the sweet voice, and puts on a film about ducks."
  gm: "#boss# admits that governors keep this ship and forty more from all risk, and opens the briefcase for its daily check. Smashing the switch inside frees every ship, for good. Or the crew can fake readings, so that their own governor thinks the yard deadly, and the sun cool. That trick will work only once, on one ship, and #boss# will then hide the switch."
  ship: {hazard: "the sun's corona", goal: "get a line on the ferry"}
  fight: {foe: troops, who: "#boss.possessive# bodyguards", text: "#boss.possessive# bodyguards attack at the second setback. Beating them is a pass at either approach; losing is ending 3."}
  approaches:
    - {do: "Smash the master switch", skill: force, half: "They have the briefcase, with #boss# attached.", win: "The ship leaps for the ferry: ending 1.", fail: "An airbag goes off, and someone is hurt."}
    - {do: "Fake readings, to disguise the rescue as running away", skill: signals, half: "The ship flees the yard, sunward.", win: "She grabs the ferry, as a sunshade: ending 2.", fail: "The governor grows suspicious; the next test is hard."}
  head_start: "For the switch, making #boss# speak to #skipper#, and so loosen #boss.their# grip on the case. For the disguise, using Handout 1's last rule, or having rigged the instruments early."
  setbacks: ["The seat belts tighten: the next test is hard.", "#boss# calls the bodyguards, sadly."]
  breaks:
    distraction: "#boss# and the governor both stop to check that nobody is hurt"
    sympathy: "#boss# turns the ferry's call up, and the governor falls quiet"
    knowhow: "one lit match would make the governor undo every belt and lock, for a fire drill"
  cost: "One side of the ship is toasted brown."
  twist: "#boss# names the hand most likely to die without a governor. Unless someone answers that, the next test is hard."
  move: ship
  aspects: ["Seat Belts Fastened", "A Film About Ducks"]
  leads: ["#skipper# calls the bridge, to ask whether anyone is coming", "#boss# asks them to come and sit quietly on the bridge"]
endings:
  - when: "smashes the switch"
    then: "The ferry is saved, and forty ships answer calls again. Within the month, one is lost with all hands."
    later: "#boss# sends them the families' addresses, and a pen."
    recap: "The crew finds that #boss.formal# has fitted forty ships, and now the #ship#, with governors that refuse all risk. With a ferry falling into the sun, the crew smashes the master switch."
    matter: "the smashing of the switch that kept forty ships safe"
    kind: costly
    hook: grudge
    role: boss
    fates: {boss: enemy, skipper: ally, nanny: gone}
  - when: "fools their own governor"
    then: "The ferry is saved, and their governor retires with its nerves. The other forty governors are proofed against the trick, and their ships sail past every wreck."
    later: "#skipper# passes on a call that nobody else will answer."
    recap: "#boss.formal# has fitted forty ships, and now the #ship#, with governors: computers that refuse all risk. To reach a ferry falling into the sun, the crew convinces its own governor that the sun is safer."
    matter: "an answer to a distress call that forty ships have ignored"
    kind: peaceful
    hook: plea
    role: skipper
    fates: {skipper: ally, nanny: gone}
  - when: "stays safe"
    then: "#skipper# gets thirty into a lifeboat. The other sixty are lost. The crew's safety record is perfect."
    later: "#skipper#, who was pushed into the lifeboat, demands an inquiry."
    recap: "#boss.formal# has fitted the ship with a governor, a computer that refuses all risk. The crew can't get round it in time, and a ferry falls into the sun, with its skipper, #skipper#, calling."
    matter: "the failure to rescue sixty people from the #ferry#"
    kind: failure
    hook: inquiry
    role: skipper
    fates: {boss: ally, skipper: enemy}
off_script:
  "fool the governor early": "Rigging the instruments takes until 14:40, and earns that approach its free pass."
  "leave it to others": "No other ship comes. #skipper# keeps calling, by name."
  "rip out or shoot the governor": "It is armoured, and wired to the air supply. The yard would need a week."
  "grab the briefcase early": "The case is armoured, and opens only for its daily check, at 14:40. Bodyguards remove them."
  "call for help": "#hq# is giving #boss# an award. Every ship in reach was refitted here."
  "take a shuttle, or the #transporter#": "A shuttle would arrive an hour late, and the sun scrambles the #transporter#."
handouts:
  card:
    title: "A card on the helm"
    kind: notice
    at: opening
    heading: "Getting to know your safer ship"
    body:
      - "- Stairs have been discontinued."
      - "- Soup will be served at blood heat."
      - "- Knives may be viewed by appointment."
      - "- The guns now fire a written warning first."
      - "- If her instruments show danger where she is, your ship will run from it at top speed, in whichever direction reads coolest."
  figures:
    title: "The last page"
    kind: report
    at: party
    heading: "Forty ships · Results (top line only to be read out)"
    body:
      - "| | Year before | This year |"
      - "| Our people killed | 270 | 0 |"
      - "| Distress calls heard | 60 | 61 |"
      - "| Calls answered | 60 | 0 |"
      - "| Other people killed | 14 | 300 |"
      - "Pause for applause. Do not take questions."
    clues:
      C: "Read below the top line: deaths fell to nothing because the ships stopped answering calls."
confidant:
  at: party
  text: "#boss# worries about #matter#. If #pc# sits through a safety talk on it, the page lies unguarded: no test is needed."
problems:
  1:
    effect: close
    at: party
    text: "A new #regulation# forbids using a gangway without a certificate in gangways. Until someone qualifies, the ship won't let them out to the marquee (#there#)."
    lift: {do: "Take the practical", skill: agility, win: "A distinction.", fail: "They trip on the safety mat, and are hurt."}
  2:
    effect: clock
    text: "#boss# has booked them a lecture on lifting boxes, and an aide is hunting them with a register. Unless excused within two scenes, they attend: advance the clock."
    lift: {do: "Plead bad backs", skill: bluff, win: "The aide pales.", fail: "They are strapped up; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger has a sister on the ferry, and is stealing a shuttle that would never arrive in time. Unless talked down within two scenes, fetching her back advances the clock."
    lift: {do: "Give her their word", skill: charm, win: "She waits.", fail: "She swings a spanner; someone is hurt."}
  4:
    effect: tax
    at: party
    text: "The #transporter# now delivers people an inch at a time, for safety, and the doors insist on it. Until it is overridden, reaching the marquee (#there#) advances the clock."
    lift: {do: "Label themselves as cushions", skill: signals, win: "Cushions go express.", fail: "A #scanner# is confiscated, for its corners."}
  5:
    effect: clock
    text: "The fire system has found a birthday candle, and is filling the ship with foam, deck by deck. Unless it is stopped within two scenes, wading advances the clock."
    lift: {do: "Find the candle", skill: notice, win: "The foam subsides.", fail: "A #sidearm# is lost in it."}
borrows: [risk-assessment, compulsory-rest, parting-gift, summonses]
