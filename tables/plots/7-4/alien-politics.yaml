premise: 7-4
idea: alien-politics
titles: ["False Colours", "A Gesture of Peace", "The Sincerest Form"]
pitch: "The ship is perfect, the hands are word-perfect, and somebody has changed course without being asked."
truth: "#schemer_state# votes tonight on war with #union#. #spy.name#, of its peace party, has lured the officers aboard a copy of their ship, crewed by actors. At noon it will shell an empty monument in the #schemer# capital, filming the officers, since actors wouldn't fool the police. Forged receipts will show that the war party hired them, and lose it the vote. The real ship, under #junior.formal#, means to destroy the copy. It is now nine."
choice: "Fire, and be disgraced; expose the plot, and let war come; or be shot down, and merely delay it."
question: "What would you let people believe of you, in a good cause?"
prize: "the actors' hamper of wigs and noses"
content: [war, death]
themes: [secrets, feud]
traits: [aboard, cutoff, alone, captive]
roles:
  steward:
    kin: schemer
    tags: [worker]
    about: "an actor, playing their steward"
    voice: "Smiles, and sweats."
    line: "Just as you always have it, Captain."
    want: "To get through tea"
    secret: "Has lost page two of the script"
    yields: "Invited to sit down"
    aspect: "Word Perfect"
  spy:
    kin: schemer
    tags: [diplomat, visitor]
    about: "a peace party agent, disguised as their senior hand"
    voice: "Uses slang from a phrase book."
    line: "All shipshape, old bean of mine."
    want: "To lose the war party tonight's vote"
    secret: "Has two children of call-up age"
    yields: "Told that the disguise has slipped; then admits A and B"
    aspect: "Lies for Peace"
  junior:
    title: "#lieutenant#"
    tags: [officer]
    about: "left minding the real ship, by radio"
    voice: "Reads from the manual, bravely."
    line: "That is just what a copy would say."
    want: "To stop the copy from starting a war"
    secret: "Has never fired at anything"
    yields: "Told a shabby secret"
    aspect: "First Day in the Chair"
  hawk:
    kin: schemer
    title: "#schemer_boss#"
    tags: [authority, visitor]
    about: "leader of the war party, on the news"
    line: "I have never met these people. Yet."
    want: "An excuse"
    secret: "Is, for once, entirely innocent"
    yields: "Handed the plotters (ending 2, no test)"
    aspect: "Three Votes Ahead"
revelations:
  A:
    text: "This ship is a #schemer# copy, crewed by actors."
    fallback: "The cook's ear comes off. There is a #schemer# ear under it."
    clues:
      scan: "the officers' ship is three weeks old, and everyone else aboard is a #schemer# in make-up."
      record: "a #schemer# theatrical agency has billed for one ship's company, with wigs."
  B:
    text: "It will fire on the #schemer# capital at noon."
    fallback: "The speakers announce: “Beginners, please, for the bombardment of the capital at noon.”"
    clues:
      scan: "the ship's guns are on a timer, aimed at an empty monument in the #schemer# capital, for noon."
      record: "a monument in the #schemer# capital has been quietly closed for noon today, “for shelling”."
  C:
    text: "The aim is to frame the war party, and keep the peace."
    fallback: "An actor drops a receipt, “From the war party, for treachery”, on peace party notepaper."
    clues:
      scan: "their own hold is full of blast-proof receipts, freshly forged, showing that the war party hired the officers."
      record: "a peace party memo says “If the war party is caught staging an attack, we win tonight's vote.”"
clock:
  name: "noon"
  steps:
    - {text: "09:30. Someone powders the captain's nose, and runs.", optional: true}
    - {text: "10:00. Bribed guards wave them across the border. The hands call it a nebula."}
    - {text: "10:40. #hawk#, the war party's leader, is on every channel, demanding war.", optional: true}
    - {text: "11:15. A ship just like this one, but dirtier, appears far astern."}
    - {text: "11:50. The capital is below. #spy# calls the officers to the bridge."}
    - {text: "12:00. Both ships fire, over the city."}
opening:
  with: [spy]
  log: {any: "The #schemer.s# vote tonight on war with us. Our orders are to rejoin the ship, and keep her off their side of the border.", freeport: "The #schemer.s# vote tonight on war with us. We are paid to watch their border, and on no account to cross it."}
  inbound_log: {any: "The #schemer.s# vote tonight on war with us. Our orders are to await the ship, and keep her off their side of the border.", freeport: "The #schemer.s# vote tonight on war with us. We are paid to watch their border, and on no account to cross it."}
  gm: "It is #spy#, disguised as their senior hand, asking the captain to test a microphone by reading Handout 1. Reading it relaxes #spy# (their next test passes), but it is broadcast. Refusing makes that test hard, but will help convince #junior#, on the real ship."
  clues:
    A: "The senior hand's famous tattoo is on the wrong arm, and is spelt correctly."
scenes:
  green:
    kind: search
    key: true
    aboard: true
    title: "The green room"
    place: "the mess"
    with: [spy]
    read: "Through the mess door you hear your shipmates' voices, saying the same sentence in several ways. Inside are mirrors with bulbs round them. The cook is gluing on the cook's nose. A running order is pinned up across the room."
    gm: "The crew wants the running order. #spy# shoos out real officers, but is easily distracted."
    approaches:
      - {do: "Pose as your own lighting stand-ins", skill: bluff, win: "“Not much of a likeness, but come in.”", fail: "They grab it, and are thrown out. One is hurt."}
      - {do: "Go behind the costume rail", skill: sneak, win: "Unpinned.", fail: "They get it, and are stuck there for a whole rehearsal; advance the clock."}
    cost: "An actor borrows the captain's hat, and keeps it."
    twist: "An actor, who expects to hang for this, asks them to post a letter. If they take it, the running order is theirs: no test."
    move: humanity
    aspects: ["Spare Noses", "Five Minutes, Please"]
    leads: ["people keep going into the mess, and coming out with straighter noses", "somebody in the mess is practising the cook's laugh"]
    clues:
      C: "Every mirror has a peace party badge on it, and a photograph of somebody of call-up age."
    hosts: {record: "On the call board", gossip: "An actor mutters"}
  guns:
    kind: hazard
    aboard: true
    title: "A present from the enemy"
    place: "the #torpedo# room"
    read: "The #torpedo# room is loading itself. Each round has a label tied to it, like luggage. The conveyor runs between you and the aiming computer, with arms that swing down every two seconds."
    gm: "The crew wants the target, and a label. The guns undo any tampering until 11:50."
    approaches:
      - {do: "Ride the conveyor", skill: agility, win: "Off just before the tube.", fail: "They see it all, and an arm catches one, who is hurt."}
      - {do: "Tap the computer's cable", skill: signals, win: "It is proud to explain.", fail: "It explains, and wipes their #scanner#."}
    cost: "Their fingerprints are now on the ammunition."
    twist: "An arm snatches a #sidearm#, and loads it. Whoever dives after it is hurt; otherwise it is lost."
    move: toys
    aspects: ["Swinging Arms", "Labelled Ammunition"]
    leads: ["the guns are being loaded, and nobody gave the order", "a rumble from the #torpedo# room says that the ship means to shoot something"]
    clues:
      B: "The target is the Column of Victory, in the #schemer# capital, at noon. The square has been cleared."
      C: "Each fireproof label says “Paid for by the war party”, in the peace party's typeface."
    hosts: {scan: "On the aiming screen"}
  call:
    kind: talk
    aboard: true
    title: "Prove it"
    place: "the radio room"
    with: [junior]
    read: "In an unguarded radio room, one channel is not quite jammed. On it is your own bridge, with the stain on the ceiling. The junior in your chair is saying, “Impostor vessel, this is my eleventh final warning.”"
    gm: "#junior#, aboard the real ship, takes the officers for actors. They have a minute before the jammers notice."
    approaches:
      - {do: "Criticise the way that #junior# is sitting", skill: command, win: "#junior# reports, from habit, then doubts again.", fail: "#junior# rants usefully, and their next test is hard."}
      - {do: "Stretch the minute", skill: signals, win: "Three minutes of accusations.", fail: "They get it in scraps; advance the clock."}
    cost: "The jammers notice, and the radio melts."
    twist: "#junior# asks what the real captain would do. Honest advice earns the clues: no test."
    move: humanity
    aspects: ["Heavy Jamming", "The Eleventh Final Warning"]
    leads: ["a familiar voice is breaking through in the radio room", "the radio room has been left unguarded, with a call waiting"]
    clues:
      A: "“You are a #schemer# copy. We found the shipyard, and the wigs.”"
      B: "“You will be over their capital at noon with your guns hot, and I shall have to shoot you.”"
    hosts: {record: "In the radio room's tray", scan: "Sent by the real ship"}
changes:
  tea:
    clues:
      A: "“I'm really a classical actor. We all are. The ship is three weeks old.”"
      C: "“You only have to look as if the war party had paid you. Then there's no war, and my son stays home.”"
  cabin:
    clues:
      B: "The safe holds a map of the #schemer# capital, with a monument ringed, and “noon” in a copy of the captain's writing."
      C: "Under it is a contract with the war party, still wet. A note says “Leave where the police will find it. Peace!”"
  walls:
    clues:
      A: "The back of every panel is labelled in #schemer# script, with notes on where to add dirt."
      B: "The light is a timer, wired to the guns and armoured. It reads CAPITAL, 12:00."
  door:
    clues:
      B: "The room is a television gallery. The caption is ready: NOON OUTRAGE IN OUR CAPITAL."
      C: "So is the next: WAR PARTY HIRED ATTACKERS. And the next: PEACE WINS VOTE."
  spin:
    clues:
      A: "The buoy logs them as a #schemer# hull, launched three weeks ago as “scenery”."
      B: "It plots their course to the #schemer# capital, arriving at noon with gun ports open."
finale:
  title: "Live from the capital"
  with: [spy, junior, hawk]
  read: "The #schemer# capital turns below you. A camera rises out of the helm. Astern, your own shabby ship is opening her gun ports, one of which sticks. “Action,” says your senior hand."
  gm: "#spy# tells all, pleads for two children of call-up age, and unlocks the controls and radio. The officers can dodge #junior# and shell the monument, framing #hawk.possessive# war party; denounce the plot (ending 2, no test); or have #junior# shoot them down, publicly saving the capital."
  ship: {hazard: "the real ship", goal: "stay in one piece until noon"}
  fight: {foe: warship, who: "their own ship", single: true, text: "Their own ship attacks at the second setback. Holding her off undoes it; losing is the third."}
  approaches:
    - {do: "Outfly your own ship", skill: pilot, half: "They find her blind side.", win: "The monument falls: ending 1.", fail: "#junior# gets lucky."}
    - {do: "Get #junior# to shoot you down gently", skill: command, half: "#junior# recognises the real officers.", win: "Everyone bails out: ending 3.", fail: "“Very good. Who trained you?”"}
  head_start: "For outflying, naming a fault of their own ship. For #junior#, having refused to read Handout 1, or admitting a shabby secret."
  setbacks: ["#hawk# has searchlights turned on them; the next test is hard.", "#junior# opens fire, eyes shut; the fight starts."]
  breaks:
    distraction: "#junior# loses the place in the manual"
    sympathy: "the actors drop their accents, and take real stations"
    knowhow: "they wrote #junior.possessive# manual, and know the next page"
  cost: "The captain's worst angle is broadcast to nine billion people."
  twist: "The cameras show a cleaner in the square. Warning her by loudspeaker makes the next test hard; otherwise ending 1 kills her."
  move: humanity
  aspects: ["On Camera", "We Know Her Faults"]
  leads: ["the speakers call the officers to the bridge, for their big scene", "their own ship is closing from astern, and can be answered from the bridge"]
endings:
  - when: "fires, and takes the blame"
    then: "The war party is disgraced, and peace wins. Both nations will always believe that the officers shelled a city for money."
    later: "#hawk#, ruined, and for once innocent, comes after them."
    recap: "The officers are lured aboard a copy of their ship by the #schemer# peace party, just before a vote on war. They agree to shell an empty monument, and frame the war party as paymasters."
    matter: "the false charge of shelling a monument"
    kind: costly
    hook: grudge
    role: hawk
    fates: {spy: ally, hawk: enemy}
  - when: "denounces the plot"
    then: "Nobody fires, and their names are clear. The peace party is arrested, and the vote is for a border war."
    later: "#spy# escapes, and asks for help in saving the actors from the gallows."
    recap: "The officers are lured aboard a copy of their ship by the #schemer# peace party, to shell a monument and frame the war party before a vote. The officers denounce the plot instead."
    matter: "help in saving a company of actors from the gallows"
    kind: costly
    hook: plea
    role: spy
    fates: {hawk: ally}
  - when: "is shot down by arrangement"
    then: "#junior# has saved the capital, so the war is put off, for one year. #spy# and the actors go to prison for life."
    later: "#junior#, now famous, claims the captain's chair."
    recap: "#spy#, a #schemer# peace agent, lures the officers aboard a copy of their ship, crewed by actors, to shell the #schemer# capital. They have #junior.formal#, who is minding the real ship, shoot them down."
    matter: "the captain's chair of the #ship#"
    kind: peaceful
    hook: claim
    role: junior
    fates: {spy: gone}
  - when: "runs out of time"
    then: "Two identical ships crash-land in the capital's lake. The vote for war is unanimous. The crew is exchanged after a month."
    later: "#junior# must tell an inquiry who fired first."
    recap: "The officers are lured aboard a copy of their ship, to shell the #schemer# capital and sway a vote on war. Their real ship gives chase, and at noon both open fire over the city."
    matter: "the battle of two identical ships over the #schemer# capital"
    kind: failure
    hook: inquiry
    role: junior
    fates: {spy: gone, hawk: enemy}
off_script:
  "turn the ship round": "The helm allows small detours, and no more, until 11:50."
  "leave in the shuttle": "Its fuel has been replaced with a very good imitation."
  "shoot first": "The actors die magnificently, and get up."
  "call for help": "Calls are jammed. “#hq#” answers, and is plainly the cook."
  "confront the senior hand": "#spy# admits the copy and the shelling, but not yet the reason."
handouts:
  test:
    title: "Microphone test"
    kind: note
    at: opening
    heading: "Ordinary words, chosen at random"
    body:
      - "Please read with a sneer."
      - "“One, two. Tremble, city. Three, four. We do this for money. Testing. Our employer, whom we shall never name, loves war and sits in the senate. Five, six. Ha, ha, ha.”"
      - "Thank you. That was a routine test."
  order:
    title: "The running order"
    kind: docket
    at: green
    heading: "One performance only"
    body:
      - "| Time | Scene | Needed |"
      - "| 09:00 | Homecoming | Full company |"
      - "| 11:50 | Over the capital | The real ones |"
      - "| 12:00 | The Column falls | Guns (live) |"
      - "| 12:10 | Receipts are found | Police |"
      - "| 20:00 | The vote | Luck |"
      - "Check that the square is empty. Check it again."
    clues:
      B: "Read the middle rows: the guns are live, the place is the capital, and “the real ones” are the officers."
confidant:
  at: green
  text: "#spy# is mortified not to have been briefed on #matter#. If #pc# explains it honestly, #spy# surrenders the running order."
problems:
  1:
    effect: close
    at: green
    text: "These hands have read every regulation, including one that bars officers from the mess without a written invitation. Without one, they can't reach #there#."
    lift: {do: "Forge an invitation", skill: sneak, win: "Nobody dares to query it.", fail: "The spelling is corrected; their next test is hard."}
  2:
    effect: clock
    text: "An “inspector from #hq#”, in a very new beard, has been sent to keep them busy, and is overdoing it. Unless the inspection ends within two scenes, advance the clock."
    lift: {do: "Ask to inspect the inspector", skill: command, win: "The inspector exits, left.", fail: "One #sidearm# is confiscated, with a flourish."}
  3:
    effect: tax
    at: green
    text: "A passenger whom nobody remembers taking on is painting the corridor outside the mess, and wants the officers to pose by it. Until they escape, going there (#there#) advances the clock."
    lift: {do: "Hold one heroic pose", skill: endure, win: "Done in one sketch.", fail: "Something goes in the captain's back; the captain is hurt."}
  4:
    effect: tax
    at: green
    text: "The #transporter# is plywood and glitter, and the hands insist on sending officers everywhere by it, with the lights off, on a trolley. Until excused, going to the mess (#there#) advances the clock."
    lift: {do: "Plead an allergy to glitter", skill: medicine, win: "They may walk.", fail: "The trolley tips, and someone is hurt."}
  5:
    effect: clock
    text: "The doors open perfectly, because someone behind each is pulling a rope, and the door-pullers are due a break. Unless it is sorted out within two scenes, every door stops: advance the clock."
    lift: {do: "Rig a counterweight", skill: repair, win: "The doors work unaided.", fail: "A sandbag falls, and someone is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has mistaken this ship for theirs, and is flying alongside, holding up orders to stop. Unless #rival# goes within two scenes, the hands put on speed: advance the clock."
    lift: {do: "Reply by torch, crushingly", skill: signals, win: "#rival# sheers off.", fail: "#rival# rattles the hull; their next test is hard."}
