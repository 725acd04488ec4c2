premise: 7-1
idea: particles
titles: ["Sleep Debt", "Forty Thousand Winks", "Time Off in Lieu"]
pitch: "The whole ship's company is asleep, and a convoy needs an escort at midnight."
truth: "For sixty nights, the officers' efficiency drive has allowed the hands four hours' sleep. This morning the ship met golden particles that make people sleep off all that they have missed: about ten days each. The well-rested officers are safe. Scrubbing off the dust wakes a sleeper, who will never sleep properly again. At midnight the ship must escort six freighters of medicine past raiders, in the nearby #narrows# Narrows. It is now eight in the evening."
choice: "Waking the gunners ruins their sleep for life. Letting them rest means losing a freighter, and one town's medicine."
question: "Who used to get up early so that you didn't have to?"
prize: "a jar of particles, good for one perfect night's sleep"
themes: [malfunction, foes, shortage]
content: [illness]
names: {narrows: region}
roles:
  mate:
    title: "#chief#"
    tags: [worker, officer]
    about: "keeper of the rosters"
    voice: "Talks while asleep, much more frankly than usual."
    line: "No trouble at all, Captain. You great lump."
    want: "Five more minutes"
    secret: "Has been doing other people's polishing, to spare them"
    yields: "An officer apologises for the drills"
    aspect: "Never Once Complained"
  convoy:
    title: "Captain"
    tags: [trader, visitor]
    about: "leader of the convoy"
    line: "We feel so much safer, knowing that you're alert."
    want: "Six ships through the Narrows"
    secret: "Will go without an escort, since the medicine won't keep"
    yields: "Told that the escort is asleep"
    aspect: "Six Slow Ships"
  raider:
    kin: pirate
    title: "#pirate_boss#"
    tags: [criminal, visitor]
    about: "raider"
    line: "Is that snoring?"
    want: "Any ship that lags"
    secret: "Will not face a fully crewed escort"
    yields: "Faced with real gunners"
    aspect: "Smells Weakness"
revelations:
  A:
    text: "Particles make people repay missed sleep."
    fallback: "Golden dust settles on an officer who was once up late. They sleep for exactly that long."
    clues:
      scan: "the ship is full of golden particles, which cling to tired brains and drop off rested ones."
      record: "a notice to shipping warns of a drift that makes people sleep off every hour that they have missed."
  B:
    text: "The officers' own drills cost the hands that sleep."
    fallback: "#mate# recites, asleep, over the intercom, every drill of the past sixty nights, and who ordered it."
    clues:
      scan: "every sleeper is ten days short of sleep, in small pieces that match the officers' night drills."
      record: "the rosters allow four hours' sleep a night. The officers have initialled every page."
  C:
    text: "Scrubbing wakes a sleeper, but ruins their sleep for life."
    fallback: "#mate#, asleep, reads a warning over the intercom: “Scrub it off and we'll wake, and never sleep properly again.”"
    clues:
      scan: "the golden dust would scrub off, waking the sleeper, but would tear out the part of the brain that dozes off."
      record: "an old pilots' guide says of sleeping dust, “Soap will wake them. I was scrubbed forty years ago, and have not had a good night since.”"
clock:
  name: "the Narrows"
  steps:
    - {text: "20:45. All the sleepers turn over at once, and the ship rocks.", optional: true}
    - {text: "21:30. #convoy# calls: the convoy has passed its last turning point."}
    - {text: "22:15. The alarm for the captain's surprise drill goes off. Several sleepers whimper.", optional: true}
    - {text: "23:00. #raider# sends a probe, which listens at the hull."}
    - {text: "23:45. The convoy reaches the Narrows, and the raiders light their engines."}
    - {text: "Midnight. The raiders get in among the convoy."}
opening:
  with: [convoy]
  log: {any: "We return refreshed from a conference on efficiency. At midnight we escort six ships of medicine through the Narrows, so there is just time for a drill.", freeport: "We return refreshed from a conference on efficiency. At midnight we earn our fee, escorting six ships of medicine through the Narrows."}
  inbound_log: "Our conference on efficiency is over. At midnight we escort six ships of medicine through the Narrows, if our own ever collects us."
  gm: "Shaking wakes nobody. #convoy.formal#, the convoy's leader, calls to confirm the escort. Owning up, now or later, advances the clock while the convoy closes ranks, but earns the finale's free pass for working alone. Bluffing saves that time."
  clues:
    A: "Golden dust lies on the sleepers' eyelids, thickest on the most haggard. It slides off the officers."
scenes:
  office:
    kind: talk
    key: true
    aboard: true
    title: "Frankly"
    place: "the roster office"
    with: [mate]
    read: "The keeper of the rosters has fallen asleep at the desk, after seeing everyone else to bed. The golden dust is an inch deep here. “Come in,” says the sleeper, distinctly, “and wipe your feet, for once.”"
    gm: "#mate# answers questions while asleep, but has sixty nights of grievances to get through first. Ask each player what they once woke the crew for."
    approaches:
      - {do: "Hear it all, without answering back", skill: endure, win: "#mate# sighs, and helps.", fail: "They argue, and it starts again; advance the clock."}
      - {do: "Pretend to be part of the dream", skill: bluff, win: "#mate# confides in them.", fail: "#mate# confides, then throws the stapler, as always in this dream; someone is hurt."}
    cost: "They now know their nicknames."
    twist: "#mate# murmurs, “Promise you'll let them lie.” Unless they do, the next test is hard."
    move: humanity
    aspects: ["An Inch of Dust", "Asleep, and Honest"]
    leads: ["someone is talking in their sleep, in the roster office", "the pillows were signed out from the roster office"]
    clues:
      C: "#mate# has hidden the soap, having looked it up. Scrub off the dust and a sleeper wakes, but never sleeps properly again."
    hosts: {record: "Under the sleeper's elbow"}
  intake:
    kind: hazard
    aboard: true
    title: "The sandman"
    place: "the main air filter"
    read: "The main air filter is packed with golden dust, which shifts like a dune. One mouse lies asleep in it. Another, soaked by a dripping pipe, paces up and down with red eyes. Then the fan starts, and the dune comes at you."
    gm: "The crew must get past the blowing dust to study it, and the mice. Clearing the filter wakes nobody."
    approaches:
      - {do: "Dive for the fan's switch", skill: agility, win: "The dust settles.", fail: "It stops on an arm; someone is hurt."}
      - {do: "Watch for a lull, and scoop", skill: notice, win: "A jarful.", fail: "A jarful, and a faceful; the next test is hard."}
    cost: "Each officer loses ten minutes, for some late night long ago."
    twist: "One officer starts to yawn. Unless the player says what has been keeping them up, their next test is hard."
    move: vision
    aspects: ["A Golden Dune", "Two Mice"]
    leads: ["the golden dust is coming from the main air filter", "the air system is labouring, as if full of sand"]
    clues:
      A: "The dust clings to the sleeping mouse until it has caught up on its sleep, then falls off."
      C: "The wet mouse woke when its dust was washed off. A scan shows that it will never sleep properly again."
    hosts: {scan: "On the filter's sensors"}
  boarders:
    kind: fight
    aboard: true
    title: "Tiptoe"
    place: "the cargo lock"
    read: "The cargo lock has been opened from outside. A few #pirate# scouts are creeping between the sleepers with their boots in their hands. Two have already lain down. The rest see you, and put their fingers to their lips."
    gm: "The scouts know this dust well, and have come to see whether the escort can fight."
    fight: {foe: troops, kin: pirate, who: "the scouts", text: "The scouts fight if blocked. Beaten, they talk. Winning, they jeer out the clues, and lock the crew in: advance the clock."}
    approaches:
      - {do: "Say that it is an ambush drill", skill: bluff, win: "The scouts surrender to the sleepers.", fail: "A snore spoils it, and the fight starts."}
      - {do: "Stun the leader", skill: shoot, win: "The rest give up.", fail: "The shot hits a pillow, and the fight starts in feathers."}
    cost: "There are two more sleepers to look after."
    twist: "A scout asks to stay, and sleep. If allowed, the scout mumbles the clues: no test is needed."
    move: hurt
    aspects: ["Boots in Hand", "Mind the Sleepers"]
    leads: ["the cargo lock has just opened, and nobody is awake to have done it", "someone with a #pirate# accent said “shh” on the intercom"]
    clues:
      A: "The scouts call it bailiff dust. It collects whatever sleep you owe."
      C: "One scout was scrubbed awake from this dust, years ago, and has not slept an hour together since."
    hosts: {gossip: "A scout says"}
changes:
  helm:
    add: "The engines will warm up in time for the convoy."
    clues:
      A: "The log says, “09:10, entered golden cloud. 09:20, cook fell over. Everyone else going in order of tiredness.”"
      B: "The log lists sixty night alarms in sixty nights. The officers ordered every one, as a drill."
  doctor:
    clues:
      A: "It is healthy, natural sleep. The dust on each brain is counting down, from about ten days."
      C: "The medic's last note says, “It scrubs off, and they wake. DO NOT. The textbook cases never slept properly again.”"
  patrol:
    clues:
      B: "The cameras show sixty nights of drills: the hands running about, and the officers' doors marked DO NOT DISTURB."
      C: "On today's film, the medic snatches a sponge from someone, shouting, “Wake her like that, and she'll never sleep again!”"
  galley:
    clues:
      A: "A notice says, “The gold stuff makes you catch up on your sleep. ALL of it. Collect a pillow.”"
      B: "There is a petition for six hours a night. An officer has used it as a coaster."
  cell:
    clues:
      A: "#owl# has dodged every drill, and slept since Monday. The dust sticks only to people who are short of sleep."
      B: "As they lay down, people were adding up which officer had cost them most. #owl# has the league table."
finale:
  title: "All hands"
  aboard: true
  with: [convoy, raider, mate]
  read: "Six fat freighters enter the Narrows, in line. Raiders come off the rocks on both sides. On your bridge, every station is flashing for attention, and from the deck below comes a long, contented snore."
  gm: "#mate#, asleep, says over the intercom that scrubbed gunners will wake and fight, but never sleep properly again. Any win after scrubbing is ending 1. Alone, the officers can work only the forward guns, which leave the last freighter uncovered."
  ship: {hazard: "the raiders' ambush", goal: "bring the convoy through the Narrows"}
  fight: {foe: scout, kin: pirate, who: "the raiders", text: "The raiders attack at the second setback. Beating them off undoes it; losing is the third. Hits kill no sleepers."}
  approaches:
    - {do: "Scrub the gunners awake, and lead them", skill: command, half: "The guns swing out together.", win: "The raiders scatter: ending 1.", fail: "The gunners are groggy."}
    - {do: "Work the whole ship themselves", skill: agility, half: "One officer swings three guns, and the raiders hang back.", win: "Five ships get through: ending 2.", fail: "Two officers collide in a doorway."}
  head_start: "For the gunners, apologising for the drills (B): #mate# then names the steadiest. For working alone, having owned up to #convoy#."
  setbacks: ["#raider# broadcasts the snoring, and the convoy scatters: the next test is hard.", "The raiders turn on the escort; the fight starts."]
  breaks:
    distraction: "the raiders' first run goes wide"
    sympathy: "a sleeper smiles, gets up, loads a gun, and lies down again"
    knowhow: "the drill siren, broadcast, would make any raider flinch"
  cost: "Nobody has had time to shut the fridge."
  twist: "#convoy# asks which ship should go last, and be risked. Unless they name one, the next test is hard."
  move: ship
  aspects: ["Every Station Flashing", "Ten Days Owed"]
  leads: ["#convoy# reports the Narrows in sight, and asks where the escort is", "raiders' engines are warming up, on the long-range sensors"]
endings:
  - when: "wakes the gunners"
    then: "All six ships get through. The rest of the hands wake in ten days, looking years younger. The gunners walk the corridors every night for life, and are very polite about it."
    later: "#mate# has found the gunners a rest home, and expects the officers to pay."
    recap: "Golden dust makes the hands sleep off sixty nights of drills, just as six freighters of medicine need an escort past raiders. The officers scrub the gunners awake, knowing that it ruins sleep for good."
    matter: "the fees of a rest home for the sleepless gunners"
    kind: costly
    hook: debt
    role: mate
    fates: {convoy: ally, mate: ally, raider: enemy}
  - when: "lets them sleep"
    then: "The last freighter is abandoned to the raiders, and one town goes without medicine. The officers spend ten days turning sleepers and watering plants."
    later: "#convoy# asks them to rescue that freighter's crew."
    recap: "Golden dust makes the hands sleep off sixty nights of drills. Waking them would ruin their sleep for life, so the officers fight alone, escorting six freighters of medicine past raiders."
    matter: "the rescue of a freighter's crew from the raiders"
    kind: peaceful
    hook: plea
    role: convoy
    fates: {mate: ally}
  - when: "runs out of time"
    then: "#raider# takes four freighters, and leaves the escort a note: “Didn't like to wake you.”"
    later: "#convoy# has sent the rosters to an inquiry."
    recap: "Golden dust makes the hands sleep off sixty nights of drills, just as six freighters of medicine need an escort. The officers fail to hold off the raiders, who are led by #raider.formal#."
    matter: "the sixty nights of drills that left a convoy unguarded"
    kind: failure
    hook: inquiry
    role: convoy
    fates: {convoy: enemy, raider: enemy}
off_script:
  "sound the alarm": "The sleepers have learned to sleep through it."
  "try stimulants, or the #transporter#": "Stimulants give the sleepers busy dreams. Removing the dust by any means does the same harm as scrubbing."
  "scrub someone at once": "#mate#, asleep, shouts a warning first (C). If they go on, that sleeper wakes, and will not forgive it."
  "borrow gunners from the convoy": "The freighters have barely enough people to steer."
  "delay the convoy": "The medicine spoils tomorrow, and there is no other route."
  "call for help": "#hq# has no ship near, and asks how the crew came to be so tired."
handouts:
  orders:
    title: "Today's routine"
    kind: notice
    at: opening
    heading: "#ship# · daily routine, as approved by the officers"
    body:
      - "| Time | Hands | Officers |"
      - "| 01:00 | Bed | Bed |"
      - "| 03:00 | Surprise drill | Bed |"
      - "| 04:00 | Bed | Bed |"
      - "| 06:00 | Polishing | Bed |"
      - "| 09:00 | Work, until 01:00 | Think about efficiency |"
      - "Yawning on the bridge gives a poor impression."
  account:
    title: "The roster keeper's sums"
    kind: note
    at: office
    heading: "What we are owed"
    body:
      - "Needed, each night: 8 hours. Had: 4."
      - "Four hours a night, for sixty nights, comes to ten days each."
      - "Lay them out in rows, heads to port. Boots off. Somebody feed the fish."
      - "The officers will be back this evening. Do not blame them. They have no idea."
    signed: "#mate.name#"
    clues:
      B: "The four hours a night are exactly what the officers' own routine allows, in Handout 1."
confidant:
  at: office
  text: "#mate#, asleep, has views on #matter#. If #pc# listens without arguing, #mate# skips the grievances: no test is needed."
problems:
  1:
    effect: close
    at: office
    text: "Under the officers' own standing order, the roster office (#there#) opens only by appointment. Appointments are made inside. It stays locked until the order is cancelled."
    lift: {do: "Overrule themselves", skill: command, win: "The door agrees.", fail: "It demands reasons; the next test is hard."}
  2:
    effect: clock
    text: "#hq# loves their efficiency figures, and wants a live tour of the busy crew. Unless it is put off within two scenes, propping up sleepers advances the clock."
    lift: {do: "Fake a bad signal", skill: signals, win: "Next week, then.", fail: "It rings back; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a lifelong insomniac, is sweeping dust off the sleepers' blankets to keep, and getting near their faces. Unless the passenger is stopped within two scenes, advance the clock."
    lift: {do: "Prescribe a safe dose", skill: medicine, win: "Bliss.", fail: "The jar spills; the next test is hard."}
  4:
    effect: tax
    at: office
    text: "The #holodeck# is running tonight's fire drill, with solid smoke. Until it is cancelled, groping to the roster office (#there#) advances the clock."
    lift: {do: "Find the pretend fire", skill: notice, win: "Drill over.", fail: "It feels real; someone is hurt."}
  5:
    effect: clock
    text: "The cleaning system has noticed the dust, and is filling its buckets. Unless it is shut off within two scenes, shielding the sleepers advances the clock."
    lift: {do: "Close the water main", skill: force, win: "The mops droop.", fail: "Someone slips, and is hurt."}
borrows: [parting-gift, race, economy-week]
