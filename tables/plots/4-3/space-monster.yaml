premise: 4-3
idea: space-monster
titles: ["Pest Control", "The Warm Side of the Monster", "Drovers"]
pitch: "The storms have stopped, the local monster has gone, and everybody is delighted. It is raining dead kites."
truth: "The laboratory calms storms with a deep note from a horn. #director.name#, its director, chose a note that also drives off the leviathan, a mile-long animal that ate #director.their# last station and eleven friends. But the kites, papery sky animals, can only fly on its warm wake. After a week without it they are falling, and the last flock will sink at dusk, in four hours. #herder.name#, who gathers their shed silk for the balloon town of #town#, has been ignored all week, and has set a bomb in the horn for dusk, not realising that the town has drifted into the leviathan's way home."
choice: "The leviathan's return saves the kites, and endangers the town. Banishing it kills them. Moving it saves a tenth, and endangers strangers."
question: "What was everyone at home glad to be rid of, and then missed?"
prize: "a bolt of kite silk that weighs less than nothing"
content: [animals-in-peril, grief, death]
themes: [specimen, civilians, thrills]
names: {town: town}
roles:
  director:
    title: "Director"
    tags: [scientist, authority]
    about: "head of the laboratory"
    voice: "Cheerful, and sits facing the window."
    line: "Listen to that. Nothing coming."
    want: "The leviathan kept away"
    secret: "Chose the note on purpose"
    yields: "Somebody asks about the eleven"
    aspect: "The Only One in the Lifeboat"
  herder:
    tags: [local, worker]
    about: "silk gatherer"
    line: "It took my barn once. I never took it personally."
    want: "The kites back up"
    secret: "Has dropped a time bomb down the horn"
    yields: "Shown a plan that saves the flock"
    aspect: "Knows Every Kite by Sight"
  agent:
    tags: [trader, visitor]
    about: "the town's insurer"
    line: "A week without a claim. I hardly know myself."
    want: "The note kept on"
    secret: "Has just insured all 4,000 townsfolk, cheaply"
    yields: "Somebody else bears the risk"
    aspect: "Acts of Monster Not Excluded"
  beast:
    name: "The leviathan"
    pronouns: it/its
    tags: [creature]
    about: "a mile of warm appetite"
    voice: "Felt through the feet."
    line: "Hoom."
    want: "Its old feeding ground"
    secret: "Mistakes balloons for food"
    yields: "Shown something brighter to chase"
    aspect: "Doesn't Steer Much"
revelations:
  A:
    text: "The kites need the leviathan's warm wake."
    fallback: "#herder# calls: “They can't flap, you know. They sit on the big one's heat.”"
    clues:
      scan: "the last flock is crowding into a fading streak of warm air, left by the leviathan."
      record: "an old field guide says that kites have no muscles, and are found only above a leviathan."
  B:
    text: "The laboratory's note was chosen to drive it off."
    fallback: "#director#, tipsy, calls to confide: “Plenty of notes stop storms. Mine stops that thing.”"
    clues:
      scan: "the leviathan is circling far off, flinching in time with the laboratory's note."
      record: "#director# tried four notes on the leviathan, and ringed the one that made it scream."
  C:
    text: "#herder# means to blow up the horn."
    fallback: "#herder# broadcasts a warning to stand clear of the laboratory's horn at dusk."
    clues:
      scan: "#herder.possessive# skiff has been to the laboratory's horn, and left without its blasting charges."
      record: "#herder# has written to the laboratory: “Stop that horn by dusk, or I will.”"
clock:
  name: "dusk"
  steps:
    - {text: "Three hours left. Kites fall as thick as leaves.", optional: true}
    - {text: "Two hours left. From beyond the horizon, something lows."}
    - {text: "One hour left. #town# reports that it has taken down its lookouts.", optional: true}
    - {text: "Half an hour left. The last flock sinks toward #town#."}
    - {text: "Unless already silenced, the horn blows up."}
    - {text: "The leviathan reaches #town#."}
opening:
  with: [director, herder]
  log: "We are to confirm that #lab# Laboratory can stop storms with a hum. Even the local monster has left."
  inbound_log: "Refuelling at #giant#. A drifting laboratory wants us to confirm that it can stop storms with a hum. Even the local monster has left."
  gm: "#herder#, a silk gatherer, tips dead kites over the cake, and blames the laboratory's horn. #director.formal# asks the crew to throw #herder# out. Refusing wins #herder.possessive# trust, but the staff sulk: the next test is hard. Obeying advances the clock, but the office (#scene.office#) will need no test."
  clues:
    A: "The dead kites are unmarked, and ice cold. “Started the day the leviathan left,” says #herder#."
scenes:
  office:
    kind: talk
    key: true
    title: "Eleven mugs"
    place: "the director's office"
    with: [director]
    read: "The director's office has a harpoon over the desk and eleven mugs on a shelf, all clean. The storm horn hums through the floor, and the director is tuning it."
    gm: "The crew wants the horn's tuning notes. #director# has not slept properly since the leviathan ate the last station, and won't discuss it."
    approaches:
      - {do: "Treat the sleeplessness", skill: medicine, win: "#director# tells the whole story.", fail: "The story comes out slowly; advance the clock."}
      - {do: "Lift the notes from the desk", skill: sneak, win: "Unseen.", fail: "They get them, and the harpoon falls on the thief, who is hurt."}
    cost: "A mug gets broken, and #director# won't look at them again."
    twist: "#director# begs them to swear that the leviathan won't return. Swearing makes the finale's “Be the bait” hard; refusing means an argument: advance the clock."
    move: humanity
    aspects: ["A Shelf of Mugs", "The Hum in the Floor"]
    leads: ["#director# has left the party to tune the horn, and could explain how it works", "a student calls to say that #director# keeps the horn's tuning notes in the office"]
    clues:
      C: "In the bin is a note from #herder#: “The horn stops at dusk, one way or another.”"
    hosts: {record: "In the desk"}
  loft:
    kind: fight
    title: "The silk loft"
    place: "the gatherers' loft"
    read: "The silk gatherers of #town# have filled their loft with stoves. Over each one, a few kites turn in the rising air, alive. Under the stoves are some crates marked BLASTING, empty. The gatherers put down their coal shovels, and pick them up again differently."
    gm: "The gatherers know #herder.possessive# plan, and take the crew for the laboratory's police."
    fight: {foe: mob, who: "the silk gatherers", text: "A few gatherers attack anyone who pries. Beaten, they talk; winning, they boast, and keep the crew's #sidearm.s#."}
    approaches:
      - {do: "Help to stoke", skill: force, win: "They are accepted.", fail: "A stove goes over; the fight starts."}
      - {do: "Claim that #herder# sent them", skill: bluff, win: "Everyone relaxes.", fail: "There is a password; the fight starts."}
    cost: "They are charged 20 #money# for coal."
    twist: "The coal runs out. They must give up a #sidearm# as a heater, or the fight starts."
    move: toys
    aspects: ["Forty Stoves", "Empty Crates"]
    leads: ["the silk gatherers of #town# are said to be keeping some kites alive", "sensors show a loft in #town# that is very hot, and full of kites"]
    clues:
      A: "The kites stay up only in warm air. “The leviathan did this for millions,” says a stoker."
      C: "“#herder# took the charges to the horn. It'll be quiet by dusk.”"
    hosts: {record: "Nailed to the loft door"}
  exile:
    kind: ship
    aboard: true
    title: "The edge of the noise"
    place: "the far clouds"
    with: [beast]
    read: "Thirty miles out, the hum fades, and a cloud bank turns over and has a mouth. The leviathan is a mile long, and steaming. It starts toward home, winces, and turns back. Then it notices your lights."
    gm: "The crew can study the animal, if they can avoid being tasted."
    ship: {hazard: "the leviathan's mouth", goal: "get a close reading of the animal"}
    approaches:
      - {do: "Tuck in behind it", skill: pilot, win: "The wake carries them.", fail: "The swell throws somebody, who is hurt."}
      - {do: "Rig a decoy flare", skill: signals, win: "It chases that instead.", fail: "It sucks the ship for a while; advance the clock."}
    cost: "The hull is licked clean of paint."
    twist: "It takes the ship in its lips. Tear free, and someone is hurt; wait, and advance the clock."
    move: ship
    aspects: ["A Mile Long", "Chases Anything Bright"]
    leads: ["the bridge has found the leviathan, pacing up and down thirty miles off", "something huge is calling from the far clouds, and the kites turn toward it"]
    clues:
      A: "Its wake is a column of hot air. A few stray kites ride there, thriving."
      B: "The leviathan has a sore patch over each ear, throbbing at exactly the pitch of the laboratory's horn."
    hosts: {scan: "Looking back with the ship's sensors"}
changes:
  gutter:
    clues:
      A: "“Kites always came over with the leviathan, riding on its heat. Never once without.”"
      C: "#sweep# saw #herder# lower a ticking crate into the storm horn last night."
  crown:
    clues:
      A: "The kites never flap. They glide along the leviathan's old track, feeling for warm air, and sinking."
      C: "Below, #herder.possessive# skiff is hanging DANGER flags round the laboratory's horn."
  charts:
    clues:
      A: "The kites' height matches the warmth of the leviathan's wake. Both have fallen all week."
      B: "The design called for a C. #director# changed it, writing “This one hurts it.”"
  net:
    clues:
      A: "The kites have no flight muscles, only a sail for catching warm air. They froze."
      C: "Among them lie wrappers from blasting charges, sold to #herder#, and a sketch of the horn."
  dive:
    clues:
      A: "The only kites not sinking are a handful, far off, directly above the leviathan."
      B: "The leviathan paces round a perfect circle, just where the laboratory's note becomes inaudible."
finale:
  title: "The drive"
  aboard: true
  with: [director, herder, agent, beast]
  read: "The hum has stopped. The last flock is sliding down toward the dark. A distant cloud bank opens its mouth and starts for home. In its path hang the lamps of #town#."
  gm: "#herder#, aghast, wants the leviathan lured round the town by the ship's lights, and home to the kites for good. #director# and #agent#, who has just insured the whole town, want it driven off with the horn's note. Or engine heat could carry a tenth of the kites to other towns' skies, with the leviathan chasing the glow."
  ship: {hazard: "the leviathan", goal: "turn the animal before the town"}
  fight: {foe: space-beast, who: "the leviathan", single: true, text: "The leviathan bites if shot, or at the second setback. Winning is a pass toward ending 2; losing is another setback."}
  approaches:
    - {do: "Be the bait, round the town", skill: pilot, half: "It swerves after them.", win: "It passes under the flock: ending 1.", fail: "It prefers the town."}
    - {do: "Sound the note from the hull", skill: signals, half: "It winces.", win: "It flees: ending 2.", fail: "The note is flat."}
    - {do: "Lift the flock away on engine heat", skill: repair, hard: true, half: "Kites gather overhead.", win: "The leviathan follows them off: ending 3.", fail: "The heat scorches them."}
  head_start: "For the bait, outshining the town, which #agent# darkens if they sign for any damage. For the note, Handout 2's low D. For the flock, #herder.possessive# trust."
  setbacks: ["#town# panics, and fires off rockets; the next test is hard.", "The leviathan catches up; the fight starts."]
  breaks:
    distraction: "the leviathan forgets the town, and attends to the ship"
    sympathy: "#director# and #herder# stop arguing, and call out its moves together"
    knowhow: "they can time everything by the animal's breathing"
  cost: "The ship smells of its breath for weeks."
  twist: "#director# sets out in a skiff with a harpoon. Going after the skiff makes the next test hard; otherwise its lamp draws the leviathan off course: a setback."
  move: isolate
  aspects: ["The Lamps of the Town", "A Sinking Flock"]
  leads: ["#herder# calls, advising them to be aboard their ship by dusk", "the last flock is sinking near #town#, and the ship could reach it"]
endings:
  - when: "brings it home"
    then: "The kites go up like a cheer. #town# posts its lookouts again, and will lose a house or two a year, not always empty."
    later: "#agent# sends the crew the first claim."
    recap: "A laboratory's horn has driven off a balloon-eating leviathan, without whose warm wake the kites, papery sky animals, can't fly. The crew lures it home, round the balloon town of #town#."
    matter: "the price of the first house eaten at #town#"
    kind: peaceful
    hook: claim
    role: agent
    fates: {herder: ally, director: enemy}
  - when: "drives it off"
    then: "The ship hums until the horn is rebuilt. #town# is safe, and has no more silk. The flock falls that night, while #director# sleeps soundly."
    later: "#herder# leaves a dead kite at their airlock, in every port."
    recap: "#director.formal#'s horn keeps a leviathan from #town#, but the silk-shedding kites can't fly without its warm wake. When the horn is silenced, the crew drives the beast off with the same note."
    matter: "the driving off of the leviathan that kept the kites aloft"
    kind: costly
    hook: grudge
    role: herder
    fates: {director: ally, herder: enemy}
  - when: "leads both away"
    then: "A tenth of the flock survives, far away, among towns that have never needed lifeboats. #town# has no more silk."
    later: "#herder# asks for help in moving 4,000 people."
    recap: "The kites, sky animals whose silk supports #town#, can fly only in the wake of a town-eating leviathan. The crew lifts some away on engine heat, and the beast follows."
    matter: "help in moving the four thousand people of #town#"
    kind: costly
    hook: plea
    role: herder
    fates: {beast: gone}
  - when: "fails to turn it"
    then: "It eats a third of #town#, just behind the lifeboats. Above the wreckage, the kites rise beautifully."
    later: "#agent# opens an inquiry."
    recap: "The kites, papery sky animals, can fly only in the wake of a banished leviathan. When it heads home, with a balloon town in its path, the crew fails to turn it."
    matter: "the failure to turn the leviathan away from #town#"
    kind: failure
    hook: inquiry
    role: agent
    fates: {director: gone, agent: enemy}
off_script:
  "stop or retune the horn": "#director# warns that the town lies in the leviathan's way home. If they persist, start the finale."
  "look for the bomb": "Not even #herder# can stop it. Clearing the staff away cancels one setback."
  "give the town a horn": "Any D empties the whole feeding ground."
  "shoot the leviathan early": "It takes offence. Advance the clock."
  "call for help": "#hq# can send a naturalist next month."
  "try the obvious tech": "The kites are too many to #beam#, and the town too frail to tow."
handouts:
  invite:
    title: "Invitation"
    kind: notice
    at: opening
    heading: "One week without a storm!"
    body:
      - "Join us for cake. Our horn sounds a low D, day and night, and the clouds lie down."
      - "Why D? Our Director explains: “It was simply the best note for storms.”"
      - "By a happy chance, the leviathan has not been seen either. #town# has drifted right into its old path, and guests from there may leave their lifeboats at the door."
  tuning:
    title: "Tuning notes"
    kind: report
    at: office
    heading: "Horn trials · Private"
    body:
      - "| Note | Miles of calm | Power used | L. |"
      - "| B | 45 | Low | Ignores it |"
      - "| C | 50 | Low | Yawns |"
      - "| D | 30 | Very high | Screams |"
      - "| E | 45 | Low | Ignores it |"
      - "Decided: D. Reasons to follow."
    signed: "#director.name#"
    clues:
      B: "Handout 1 calls D the best note for storms, but it is the worst. It was picked because it hurts “L.”, the leviathan."
confidant:
  at: office
  text: "#director# notices #pc# brooding over #matter#. If #pc# explains, #director# talks of eleven dead friends, and hands over the notes."
problems:
  1:
    effect: close
    at: office
    text: "Under #regulation# 19, nobody may go nearer the horn without ear defenders, and the staff are wearing them all as party hats. Until some are found, the director's office (#there#) is out of bounds."
    lift: {do: "Improvise earplugs from the cake", skill: medicine, win: "Marzipan meets the standard.", fail: "It won't come out; their next test is hard."}
  2:
    effect: clock
    text: "#agent#, who insures the town, wants the crew's signatures on a certificate that the sky is now safe. Unless put off within two scenes, #agent# reads them the policy: advance the clock."
    lift: {do: "Find a misprint in the certificate", skill: notice, win: "It goes back for retyping.", fail: "They have somehow bought insurance, for 50 #money#."}
  3:
    effect: tax
    at: office
    text: "Their passenger, a big-game hunter, came for the leviathan, and is sitting against the director's door until it is produced. Until she moves, going to #there# advances the clock."
    lift: {do: "Report a monster in the laundry", skill: bluff, win: "She stalks off.", fail: "Her gun goes off, and somebody is hurt."}
  5:
    effect: clock
    text: "The horn's note is exactly that of the ship's plumbing, and every bolt aboard is slowly unscrewing. Unless the hum is damped within two scenes, the bridge doors fall off: advance the clock."
    lift: {do: "Retune the pipes by running baths", skill: science, win: "The ship goes slightly sharp.", fail: "A #scanner# is shaken to bits."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is enjoying the calm by water-skiing on the clouds, and the wash rocks the laboratory. Unless stopped within two scenes, #rival# upsets all the furniture: advance the clock."
    lift: {do: "Cut the tow rope with one shot", skill: shoot, win: "#rival# is fished out, sulking.", fail: "The wash throws somebody, who is hurt."}
borrows: [mirrored, spoiler-guard]
