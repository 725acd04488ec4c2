premise: 6-4
idea: space-monster
titles: ["After You", "Second Helping", "The Ship Behind"]
pitch: "Something has bitten the crew's worst enemy in half. It was aiming at somebody else."
truth: "A hull-borer, a grub as long as a train, has grazed in the blind spot of the #ship# for months, because a galley leak has flavoured her exhaust, and everything on the officers' deck, with toffee. The #hunter# was following too. Yesterday the grub lunged at last, and she got in the way. It bit through her spine, and has spun a cocoon in her magazine. It is now two. At six, newly hatched, it will leap at the #ship#, setting off the shells. The enemy captain, #foe.name#, has called the crew to take off the warship's 300, and has standing orders to seize any rescuer."
choice: "Feeding the borer costs the crew their cabins and belongings, and saves their hunter. Blowing it up ends the hunt, but brings 300 enemies aboard."
question: "Who once took the blame, or the blow, that was meant for you?"
prize: "a bale of borer silk, stronger than hull plate"
themes: [foes, specimen, hunted]
content: [insects, animals-in-peril]
roles:
  gunner:
    kin: tyrant
    tags: [worker, visitor]
    about: "keeper of the warship's magazine"
    voice: "Murmurs, and moves very slowly."
    line: "Soft shoes, please. Baby's sleeping."
    want: "Nothing to go bang"
    secret: "Has grown fond of it"
    yields: "Anyone shares the singing; then talks"
    aspect: "Thirty Hours of Lullabies"
  foe:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [authority, officer, visitor]
    about: "the enemy captain"
    voice: "Stiff, as if reading from a card."
    line: "I believe that this is yours."
    want: "A ship, and either will do"
    secret: "Hates the order to seize a rescuer"
    yields: "Asked, before both crews, to swear not to seize the ship"
    aspect: "Orders Are Orders"
  borer:
    name: "Baby"
    pronouns: it
    tags: [creature]
    about: "the hull-borer"
    voice: "A noise like a tin opener, felt through the feet."
    line: "Krrrk?"
    want: "One good meal, then the open sky"
    secret: "Did not enjoy the warship"
    yields: "Sung to by the crew, who smell right"
    aspect: "Knows What It Likes"
revelations:
  A:
    text: "A borer will hatch in the magazine by six."
    fallback: "#gunner#, in the warship's magazine, calls in a whisper: the cocoon will split by six, so could they stop banging?"
    clues:
      scan: "the warship's magazine holds one huge heartbeat, wrapped in silk. At this rate it will wake at six."
      record: "the warship's magazine is closed “owing to a cocoon”, which is expected to open at six."
  B:
    text: "It was hunting the crew's ship."
    fallback: "The #ship# vents a puff of exhaust. The whole wreck lurches toward it, and drools."
    clues:
      scan: "a trail of slime runs back for light years, along every turn that the #ship# has made since spring."
      record: "for months, the warship's lookouts have reported something else following the #ship#, and licking her wake."
  C:
    text: "The enemy means to seize the crew's ship."
    fallback: "A young enemy officer calls to ask, for no reason, how many doors their bridge has."
    clues:
      scan: "the warship's small arms have all moved from her armoury to her evacuees' luggage."
      record: "Standing Order 9 tells any rescued #tyrant# crew to capture the rescuer. #foe# has initialled it today."
clock:
  name: "hatching"
  steps:
    - {text: "14:45. The wreck turns, by itself, to face the #ship#.", optional: true}
    - {text: "15:30. #foe# asks, idly, how many of the crew carry guns."}
    - {text: "16:15. A shell rolls out of the wreck, gummed with silk, and bursts.", optional: true}
    - {text: "17:00. A noise like a tin opener comes over every channel."}
    - {text: "17:45. The cocoon splits. The enemy crew lines up at the airlocks."}
    - {text: "18:00. The borer kicks off from the magazine, and the shells go up."}
opening:
  with: [foe]
  log: "We are bound to answer a distress call. It comes from just behind us, where we generally keep our enemy."
  inbound_log: "Our job this week is to help any ship in distress. Ours smells faintly of toffee. For once, nobody is chasing us."
  gm: "#foe.formal# says that there has been a slight mechanical fault, and that 300 people would like to come aboard at 17:45, once their boarding tube is mended. Agreeing means sharing door codes, which matters in the finale. If they insist on inspecting first, #foe# stalls, then recommends soft shoes: advance the clock."
  clues:
    B: "The break has tooth marks. Whenever the #ship# moves, something inside the wreck shifts to follow."
scenes:
  magazine:
    kind: hazard
    key: true
    title: "Soft shoes"
    place: "the warship's magazine"
    with: [gunner, borer]
    read: "A cocoon fills the magazine from end to end, with live shells woven into it like currants. A gunner sits beside it, singing hoarsely. The cocoon sniffs, and leans toward you. A shell works loose."
    gm: "#gunner# has kept the borer calm since yesterday, and can't stop to talk unless someone helps."
    approaches:
      - {do: "Take over the lullaby", skill: charm, win: "It settles, and #gunner# talks.", fail: "It thrashes, and someone is hurt. #gunner# talks between verses."}
      - {do: "Catch the shells as they drop", skill: agility, win: "All are laid down gently.", fail: "One must be defused; advance the clock."}
    cost: "The silk pulls off somebody's #communicator#, for good."
    twist: "#gunner# asks them not to let it be killed. A promise is the free first pass toward ending 1."
    move: humanity
    aspects: ["Shells Like Currants", "Keep Singing"]
    leads: ["somebody in the warship's magazine has been singing since yesterday", "strands of silk lead down to the warship's magazine"]
    clues:
      A: "Wings show through the silk. #gunner# has been measuring the split, and it will reach the end just before six."
    hosts: {record: "On the gunner's clipboard", scan: "A very quiet scan"}
  luggage:
    kind: fight
    key: true
    title: "Hand luggage"
    place: "the warship's boat deck"
    read: "The first evacuees are waiting on the boat deck, wrapped in blankets. They are all large, and all have a broken arm, in a long, straight splint. One sneezes, and shoots the ceiling."
    gm: "These are assault troops, posing as wounded. The crew wants to know their plan."
    fight: {foe: elite, kin: tyrant, who: "the false wounded", text: "A few of the false wounded fight if exposed loudly. Win or lose, the crew finds the plan, and #foe# calls it a misunderstanding."}
    approaches:
      - {do: "Insist on checking the splints", skill: medicine, win: "The troops blush, and own up.", fail: "One goes off, and the fight starts."}
      - {do: "Pick the sergeant's pocket", skill: sneak, win: "It holds the plan.", fail: "It holds a mousetrap, which starts the fight."}
    cost: "The troops steal a #sidearm# in the confusion."
    twist: "A real casualty is among them, fading. Stopping to help advances the clock, and shames #foe#, who hears of it: the free first pass toward ending 2."
    move: hurt
    aspects: ["Long, Straight Splints", "Suspiciously Healthy"]
    leads: ["the warship's first evacuees are ready, and are clanking", "the warship's boat deck is full of wounded who are doing press-ups"]
    clues:
      C: "Each splint is a rifle. The sergeant has a plan of the #ship#, with the bridge ringed."
    hosts: {record: "In the sergeant's orders"}
  exhaust:
    kind: search
    aboard: true
    title: "Something in the fuel"
    place: "the ship's exhaust duct"
    read: "Your own exhaust duct is coated in something brown and glossy, and smells like a fairground. Near the outlet, the coating has been licked clean. The next purge is due in two minutes."
    gm: "A leak from the #replicator# has been caramelising here since spring. The crew wants samples before the duct fires."
    approaches:
      - {do: "Chip some off, fast", skill: force, win: "A slab comes away.", fail: "They get it, and are singed; someone is hurt."}
      - {do: "Delay the purge", skill: repair, win: "There is time to look round.", fail: "They get their look, and a #scanner# is glazed for ever."}
    cost: "Everything that they touch today sticks to them."
    twist: "The toffee catches fire. Venting the duct advances the clock; beating it out hurts someone."
    move: ship
    aspects: ["Smells Like a Fairground", "Two Minutes to Purge"]
    leads: ["the ship's own exhaust smells of toffee, and the wreck leans toward it", "an engineer has found tongue marks on the ship's stern"]
    clues:
      A: "A shed skin is caught on the outlet. It is a hull-borer's, and by its age the owner will hatch by six."
      B: "The lick marks go back months, and get bigger."
    hosts: {scan: "On the stern sensors"}
changes:
  turret:
    clues:
      A: "The recorder shows a huge grub going into the magazine, and starting to spin. The computer predicts wings by six."
      B: "The grub was lunging at the #ship# when the warship, closing for a shot, cut in front."
  break:
    clues:
      A: "A tunnel lined with silk runs to the magazine. The pulse in it is quickening, toward six o'clock."
      B: "Every mouthful of the warship has been spat out. A lost hatch cover from the #ship# has been sucked thin."
  ward:
    clues:
      B: "A huge grub came through, say the patients, and stopped only to lick a souvenir scrap of the crew's hull."
      C: "All of #surgeon.possessive# splints have been taken by soldiers, “for when we get aboard”."
  shrine:
    clues:
      B: "There are two threads of wool behind the #ship#. One is the warship. The other is labelled “Rival?”"
      C: "A model of the crew's ship has been filled with toy soldiers, in little blankets."
  holdouts:
    clues:
      A: "#foe# signalled home: “Cocoon in magazine. Hatches 18:00. Advise.”"
      C: "Home replied, “Get rescued. Then apply Standing Order 9, and take their ship.”"
finale:
  title: "First choice"
  aboard: true
  with: [foe, gunner, borer]
  read: "The warship's side unzips. Something wet and golden, as long as a train, climbs halfway out, its hind legs braced on live shells. It spreads its wings to dry. Then it smells you, and its whole face opens."
  gm: "#gunner# tells them outright: it wants the toffee that has leaked through their officers' deck, and if it jumps, the shells will go off. They can ease alongside, let it walk across, and hold steady while it eats that deck, belongings and all. Or they can take off the 300, who have rifles and orders to seize the ship, and then blow up the magazine."
  ship: {hazard: "the hatching borer", goal: "get the borer or the people off the wreck"}
  approaches:
    - {do: "Take it on their own hull, and hang on", skill: pilot, half: "It steps across, and bucks.", win: "It is full: ending 1.", fail: "It bites the wrong deck, and someone is hurt."}
    - {do: "Take the 300 aboard, and keep them in order", skill: command, half: "Everyone is across.", win: "The magazine is blown: ending 2.", fail: "A rifle goes off; the next test is hard."}
  head_start: "For the feeding, singing to it, now or earlier. For the evacuation, confiscating the splints and peaches, or getting #foe.possessive# oath."
  setbacks: ["A shell bursts, and someone is hurt.", "An enemy sergeant raids the ship alone. The next test is hard; if they shared door codes, someone is hurt too."]
  breaks:
    distraction: "the borer stops to stare"
    sympathy: "#foe# tells the troops to drop their rifles and help"
    knowhow: "a bucket of toffee keeps the borer still for a minute"
  cost: "The ship is covered in golden dust, which itches."
  twist: "The borer sniffs at the officers' cabins. Each officer may run to save one keepsake; if any does, the next test is hard."
  move: ship
  aspects: ["Wings Still Wet", "Shells Underfoot"]
  leads: ["the warship's side is starting to bulge", "#gunner# has stopped singing, and says that it is time"]
endings:
  - when: "feeds the borer"
    then: "It eats the officers' deck, with all that they own, and flies off toward the nearest sun. The 300 stop their leaks, and mend the warship. #foe# sends a note, giving them a day's start."
    later: "#foe# is behind them again, and hates being in their debt."
    recap: "A giant hull-borer, chasing the crew's toffee-soaked ship, cripples the enemy warship of #foe.formal# and nests among her shells. To save the 300 aboard, the crew lets the borer walk across and feed."
    matter: "the humiliating rescue of the #hunter# from a hull-borer"
    kind: peaceful
    hook: grudge
    role: foe
    fates: {gunner: ally, foe: enemy}
  - when: "takes the enemy aboard"
    then: "The borer burns with the warship. After nine crowded, sleepless days, the guests are put ashore, knowing every corridor and code."
    later: "#foe# must account for a lost ship, and claims theirs as a lawful prize."
    recap: "The crew finds a giant hull-borer hatching among the shells of the enemy warship #hunter#. They take her 300 sailors aboard as guests, despite a plot to seize their ship, and blow up the wreck."
    matter: "the crew's ship as a prize of war"
    kind: costly
    hook: claim
    role: foe
    fates: {borer: gone, gunner: enemy}
  - when: "runs out of time"
    then: "The magazine explodes. The crew picks up 200 survivors, while the singed borer eats the officers' deck anyway."
    later: "#gunner# gives evidence that the crew led it there."
    recap: "A giant hull-borer, chasing the crew's toffee-soaked ship, nests in the magazine of an enemy warship with 300 aboard. The crew can't get it or them off before it jumps."
    matter: "the leading of a hull-borer to the warship #hunter#"
    kind: failure
    hook: inquiry
    role: gunner
    fates: {foe: enemy}
off_script:
  "take everyone off now": "#foe# waits for the tube, since the #transporter# would detect weapons."
  "shoot the cocoon": "It is full of shells, and 300 people are sitting on it."
  "run away": "It smells them going, and thrashes. #gunner# begs them to come back. Advance the clock."
  "try a decoy, a wash or emptying the cabins": "The toffee is in everything. It wants the deck, and will dig for their belongings."
  "remove the shells": "They are woven into the cocoon, and pulling one wakes it."
  "call for help": "The nearest ship is #tyrant#, and two days off."
handouts:
  request:
    title: "The enemy's request"
    kind: letter
    at: opening
    heading: "#hunter# · without prejudice"
    body:
      - "Owing to wear and tear, I require passage for 300 persons, before 18:00. They will bring:"
      - "| Item | Number |"
      - "| Blankets | 300 |"
      - "| Splints, long | 120 |"
      - "| Tins of peaches, do not shake | 400 |"
      - "Our wounded number 60."
    signed: "#foe.full#"
  chart:
    title: "The gunner's chart"
    kind: log
    at: magazine
    heading: "Baby's likes and dislikes"
    body:
      - "| Offered | Result |"
      - "| Our hull | Spat out |"
      - "| Our rations | Spat further |"
      - "| The anthem | Kicked |"
      - "| Lullaby | Slept |"
      - "| Scrap that we shot off the #ship# | Cried for more |"
      - "Also issued today, on captain's orders: 120 rifles, 400 grenades. Asked why. Told to keep singing."
    clues:
      C: "The 120 rifles and 400 grenades match the splints and tins of peaches in Handout 1."
confidant:
  at: magazine
  text: "#gunner# has run out of lullabies, and begs for another. If #pc# makes one up about #matter#, the cocoon settles: no test is needed."
problems:
  1:
    effect: tax
    at: luggage
    text: "#regulation# 52 requires a customs form from every enemy who might come aboard, and the ship's airlock is counting. Until it is satisfied, leaving for the warship's boat deck (#there#) advances the clock."
    lift: {do: "Declare all 300 as one item", skill: bluff, win: "“Assorted foes.” The airlock opens.", fail: "Duty is charged: 100 #money#."}
  2:
    effect: clock
    text: "#hq# wants the #hunter# measured for a museum before anything else happens to her. Unless they send figures within two scenes, the tape-measure work advances the clock."
    lift: {do: "Estimate both halves, and add", skill: science, win: "The museum is satisfied.", fail: "They must do it again; the next test is hard."}
  3:
    effect: close
    at: magazine
    text: "Their passengers, a brass band, are playing victory marches at the wreck. #foe#, oddly anxious about noise, has sealed her lower decks (#there#) until it stops."
    lift: {do: "Quietly remove the mouthpieces", skill: sneak, win: "The band mimes on.", fail: "A trombone hurts someone."}
  4:
    effect: tax
    at: magazine
    text: "The #transporter# is clogged with some kind of silk, and arrivals come out gift-wrapped. Until it is combed out, reaching the warship's magazine (#there#) advances the clock."
    lift: {do: "Tear the silk out by hand", skill: force, win: "It comes away in skeins.", fail: "A #scanner# is cocooned for good."}
  5:
    effect: clock
    text: "The ship's guns have waited a year for this, and keep locking on to the wreck by themselves. Unless they are disarmed within two scenes, apologising advances the clock."
    lift: {do: "Let them shoot some debris instead", skill: shoot, win: "They settle down, content.", fail: "A fragment flies back, and hurts someone."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has come to apply for the vacancy of chief enemy, with a demonstration. Unless #rival# is put off within two scenes, the dodging advances the clock."
    lift: {do: "Promise to keep the application on file", skill: command, win: "#rival# leaves, hopeful.", fail: "A sample shot lands; their next test is hard."}
