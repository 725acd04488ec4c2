premise: 7-1
idea: particles
titles: ["Sleep Debt", "Forty Thousand Winks", "Time Off in Lieu"]
pitch: "The whole ship's company is asleep, and a convoy needs an escort at midnight."
truth: "This morning the ship passed through a drift of particles that make people sleep off every hour that they have ever missed. The officers' drills and night alarms have left each hand five months short. #mate.full#, who keeps the rosters, saw it coming and handed out pillows. The officers, who sleep well, owe only minutes. A debt will pass to anyone who takes the sleeper's hand and offers, and falls due at the next dawn. At midnight a convoy of medicine must pass the #narrows# Narrows, where raiders wait, and this ship is its escort. It is now eight."
choice: "Waking a battle crew costs each officer a year asleep. Letting them rest means fighting short-handed, and losing part of the convoy."
question: "Who used to get up early so that you didn't have to?"
prize: "a jar of particles, good for one perfect night's sleep"
themes: [malfunction, foes, shortage]
names: {narrows: region}
roles:
  mate:
    title: "#chief#"
    tags: [worker, officer]
    about: "keeper of the rosters"
    voice: "Talks while asleep, much more frankly than usual."
    line: "No trouble at all, Captain. You great lump."
    want: "Five more minutes"
    secret: "Has been working other people's night shifts, and owes two years"
    yields: "Thanked"
    aspect: "Never Once Complained"
  convoy:
    title: "Captain"
    tags: [trader, visitor]
    about: "leader of the convoy"
    line: "We feel so much safer, knowing that you're alert."
    want: "Six ships through the Narrows"
    secret: "Will go without an escort, since the medicine won't keep"
    yields: "Told the truth early"
    aspect: "Six Slow Ships"
  raider:
    kin: pirate
    title: "#pirate_boss#"
    tags: [criminal, visitor]
    about: "raider"
    line: "Is that snoring?"
    want: "Any ship that lags"
    secret: "Will not face a fully crewed escort"
    yields: "Every gun moves at once"
    aspect: "Smells Weakness"
revelations:
  A:
    text: "Particles make people repay missed sleep."
    fallback: "Golden dust settles on an officer who was once up late. They sleep for exactly that long."
    clues:
      scan: "the ship is full of golden particles, which cling to tired brains and drop off rested ones."
      record: "a notice to shipping warns of a drift that makes people sleep off every hour that they have missed."
  B:
    text: "The officers' own orders ran up the debt."
    fallback: "#mate# recites, asleep, over the intercom, every night alarm of the past thirty months, and who ordered it."
    clues:
      scan: "every sleeper is five months short, in small pieces that match the officers' night drills."
      record: "the rosters allow four hours' sleep a night. The officers have initialled every page."
  C:
    text: "A willing person can take on a sleeper's debt."
    fallback: "An officer touches a sleeper, and says something like “I wish I could help”. The sleeper wakes, until it is taken back."
    clues:
      scan: "the particles flow between joined hands, toward whoever is willing. They then lie quiet until dawn."
      record: "an old pilots' guide says of sleeping dust, “Take their hand and say I'll have that. You pay at dawn.”"
clock:
  name: "the Narrows"
  steps:
    - {text: "20:45. All the sleepers turn over at once, and the ship rocks.", optional: true}
    - {text: "21:30. #convoy# calls: the convoy has started, and can't turn back."}
    - {text: "22:15. The alarm for the captain's surprise drill goes off. Several sleepers whimper.", optional: true}
    - {text: "23:00. #raider# sends a probe, which listens at the hull."}
    - {text: "23:45. The convoy reaches the Narrows, and the raiders light their engines."}
    - {text: "Midnight. The raiders get in among the convoy."}
opening:
  with: [convoy]
  log: "We return refreshed from a day's conference on efficiency. At midnight we escort six ships of medicine through the Narrows, so there is just time for a drill."
  inbound_log: "We are refreshed by a day's conference on efficiency. At midnight we escort six ships of medicine through the Narrows, if our own ever comes to collect us."
  gm: "Nothing wakes the sleepers. #convoy.formal# calls, to confirm the escort. What do they say? If all is well, #convoy# takes the short way, nearest the raiders. If they own up, #convoy# goes quiet, and says that the medicine must go anyway."
  clues:
    A: "Golden dust lies on the sleepers' eyelids, thickest on those who work nights. It slides off the officers."
scenes:
  office:
    kind: talk
    key: true
    aboard: true
    title: "Frankly"
    place: "the roster office"
    with: [mate]
    read: "The keeper of the rosters has fallen asleep at the desk, after seeing everyone else to bed. The golden dust is an inch deep here. “Come in,” says the sleeper, distinctly, “and wipe your feet, for once.”"
    gm: "#mate# answers questions while asleep, but has thirty months of grievances to get through first. Ask each player what they once woke the crew for."
    approaches:
      - {do: "Hear it all, without answering back", skill: endure, win: "#mate# sighs, and helps.", fail: "They argue, and it starts again; advance the clock."}
      - {do: "Pretend to be part of the dream", skill: bluff, win: "#mate# confides in them.", fail: "#mate# confides, and does what #mate.they# always #mate.verb(do)# in this dream; someone is hurt."}
    cost: "They now know their nicknames."
    twist: "#mate# murmurs, “Promise you'll let them lie.” Do they?"
    move: humanity
    aspects: ["An Inch of Dust", "Asleep, and Honest"]
    leads: ["someone is talking in their sleep, in the roster office", "the pillows were signed out from the roster office"]
    clues:
      C: "#mate# took the cook's debt by holding hands and offering, so that the cook could stay up and hand out blankets."
    hosts: {record: "Under the sleeper's elbow"}
  intake:
    kind: hazard
    aboard: true
    title: "The sandman"
    place: "the main air filter"
    read: "The main air filter is packed with golden dust, which shifts like a dune. Two mice lie in front of it, paw in paw. One wakes, as the other yawns. Then the fan starts, and the dune comes at you."
    gm: "The crew wants a sample. Clearing the filter will not wake anyone, and the fan is dangerous."
    approaches:
      - {do: "Stop the fan", skill: force, win: "The dust settles.", fail: "It stops on an arm; someone is hurt."}
      - {do: "Catch some in a field", skill: science, win: "A jarful.", fail: "A jarful, and a faceful; the next test is hard."}
    cost: "Each officer loses ten minutes, for some late night long ago."
    twist: "One officer starts to yawn badly. What has been keeping them up?"
    move: vision
    aspects: ["A Golden Dune", "Two Mice"]
    leads: ["the golden dust is coming from the main air filter", "the air system is labouring, as if full of sand"]
    clues:
      A: "In the jar, the dust clings to a tired mouse until it has caught up on its sleep, then falls off."
      C: "The dust crosses from mouse to mouse, but only when one reaches out."
    hosts: {scan: "On the filter's sensors"}
  boarders:
    kind: fight
    aboard: true
    title: "Tiptoe"
    place: "the cargo lock"
    read: "The cargo lock has been opened from outside. A few #pirate# scouts are creeping between the sleepers with their boots in their hands. Two have already lain down. The rest see you, and put their fingers to their lips."
    gm: "The scouts have come to see whether the escort is fit to fight. They know this dust well."
    fight: {foe: troops, kin: pirate, who: "the scouts", text: "The scouts fight if blocked, in whispers. Win or lose, one is left behind, and talks."}
    approaches:
      - {do: "Say that it is an ambush drill", skill: bluff, win: "They surrender to the sleepers.", fail: "A snore spoils it, and the fight starts."}
      - {do: "Stun the leader", skill: shoot, win: "The rest give up.", fail: "They hit a pillow, and the fight starts in feathers."}
    cost: "There are two more sleepers to look after."
    twist: "A scout asks to stay, and sleep. Do they allow it?"
    move: hurt
    aspects: ["Boots in Hand", "Mind the Sleepers"]
    leads: ["the cargo lock has just opened, and nobody is awake to have done it", "someone with a #pirate# accent said “shh” on the intercom"]
    clues:
      A: "The scouts call it bailiff dust. It collects whatever sleep you owe."
      B: "They have never seen a case so bad, and ask what kind of monsters run this ship."
    hosts: {gossip: "A scout says"}
changes:
  helm:
    clues:
      A: "The log says, “09:10, entered golden cloud. 09:20, night watch fell over. Everyone else going in order of tiredness.”"
      B: "The log lists 900 night alarms in thirty months. Nine were real, and the officers ordered the rest."
  doctor:
    clues:
      A: "It is healthy, natural sleep. The dust on each brain is counting down, from about five months."
      C: "The medic's last note says, “Held a patient's hand, offered to swap. Patient woke! Not sleepy yet. Due at dawn?” Then the medic's own debt struck."
  patrol:
    clues:
      B: "The cameras show thirty months of nights: the crew running about, and the officers' doors marked DO NOT DISTURB."
      C: "On today's film, two friends join hands. One says “I'll have that”, and the other sits up."
  galley:
    clues:
      A: "A notice says, “The gold stuff makes you catch up on your sleep. ALL of it. Collect a pillow.”"
      B: "Beneath it is a petition for six hours a night. An officer has used it as a coaster."
  cell:
    clues:
      A: "#owl# has done nothing but sleep since Monday, and has dodged night work for years. The dust won't stick."
      B: "As they lay down, people were adding up which officer had cost them most. #owl# has the league table."
finale:
  title: "All hands"
  aboard: true
  with: [convoy, raider, mate]
  read: "Six fat freighters enter the Narrows, in line. Raiders come off the rocks on both sides. On your bridge, every station is flashing for attention, and from the deck below comes a long, contented snore."
  gm: "#mate#, asleep, says it outright over the intercom: take our hands, and you take our debts, from dawn. Waking a gun crew would cost each officer a year. Otherwise the officers must run from station to station, and can't cover the whole convoy."
  ship: {hazard: "the raiders' ambush", goal: "bring the convoy through the Narrows"}
  fight: {foe: scout, kin: pirate, who: "the raiders", text: "The raiders attack if the escort falters. Driving them off is a pass; losing is a setback."}
  approaches:
    - {do: "Take the debt, and lead the wakers", skill: command, half: "The guns swing out together.", win: "The raiders scatter: ending 1.", fail: "The wakers are groggy; the next test is hard."}
    - {do: "Work the whole ship themselves", skill: agility, half: "Three guns fire, from one person.", win: "Five ships get through: ending 2.", fail: "A station is left empty, and the fight starts."}
  head_start: "For the wakers, having apologised to #mate#. For doing it alone, having warned #convoy# in time."
  setbacks: ["#raider# hears the snoring, and tells the others.", "A hit starts a fire, one door from the sleepers."]
  breaks:
    distraction: "the raiders' first run goes wide"
    sympathy: "a sleeper gets up, loads a gun, and lies down again"
    knowhow: "the captain's drill program turns out to be able to fire the guns"
  cost: "Nobody has had time to shut the fridge."
  twist: "#convoy# asks which ship should go last, knowing what that means."
  move: ship
  aspects: ["Every Station Flashing", "Five Months Owed"]
  leads: ["#convoy# reports the Narrows in sight, and asks where the escort is", "raiders' engines are warming up, on the long-range sensors"]
endings:
  - when: "takes on the debt"
    then: "All six ships get through. At dawn the officers lie down, and are tucked in. They wake a year later, having missed a great deal at home."
    later: "#mate# has run the ship meanwhile, better, and has a claim to keep her."
    kind: costly
    hook: claim
    role: mate
    fates: {convoy: ally, mate: ally, raider: enemy}
  - when: "lets them sleep"
    then: "The last freighter is abandoned to the raiders, and one town goes without medicine. The officers spend five months turning sleepers and watering plants."
    later: "#convoy# asks them to get that cargo back."
    kind: peaceful
    hook: plea
    role: convoy
    fates: {mate: ally}
  - when: "runs out of time"
    then: "#raider# takes four freighters, and leaves the escort a note: “Didn't like to wake you.”"
    later: "#convoy# has sent the rosters to an inquiry."
    kind: failure
    hook: inquiry
    role: convoy
    fates: {convoy: enemy, raider: enemy}
off_script:
  "sound the alarm": "The sleepers have learned to sleep through it."
  "flush out the dust": "What has settled stays until it is paid. Stimulants give the sleepers busy dreams."
  "pass the debt to someone else": "It goes only to the willing. The convoy's people can't be spared from their own ships."
  "delay the convoy": "The medicine spoils tomorrow."
  "call for help": "#hq# has no ship near, and asks how the crew came to be so tired."
handouts:
  orders:
    title: "Today's routine"
    kind: orders
    at: opening
    heading: "#ship# · daily routine, as approved by the officers"
    body:
      - "| Time | Hands | Officers |"
      - "| 01:00 | Bed | Bed |"
      - "| 03:00 | Surprise drill | Bed |"
      - "| 04:00 | Bed | Bed |"
      - "| 06:00 | Polishing | Bed |"
      - "| 09:00 | Work, until 01:00 | Conference on efficiency |"
      - "Yawning on the bridge gives a poor impression."
  account:
    title: "The roster keeper's sums"
    kind: note
    at: office
    heading: "What we are owed"
    body:
      - "Needed, each night: 8 hours. Had: 4."
      - "Four hours a night, for thirty months, comes to five months each."
      - "Lay them out in rows, heads to port. Boots off. Somebody feed the fish."
      - "The officers will be back at eight. Do not blame them. They have no idea."
    signed: "#mate.name#"
    clues:
      B: "The four hours a night are exactly what the officers' own routine allows, in Handout 1."
