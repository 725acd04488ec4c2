premise: 8-3
idea: particles
titles: ["Fumigation", "Anywhere but Here", "Reasons for Leaving"]
pitch: "The hands have resigned, on the same evening, each for a different and deeply personal reason."
truth: "Last week, motes from a dust cloud infested the ship. Breathe them for days, and you long to leave. Only the officers have air filters, so every hand has found a reason to resign. #master.name#, the harbourmaster, once saw motes empty a pier, and will tow the ship through the sun's edge at midnight, to scorch her clean. Venting her air would cure ship and hands, but infest the pier. Empty space is a week away, and the #drive# needs half the hands."
choice: "Vent the motes here and ruin the pier, or sail with half the hands and lose the others for good."
question: "What would you be doing now, if you had not signed on?"
prize: "a jar of the motes, worth a fortune to anyone with guests"
content: [mind-control, illness]
themes: [malfunction, unreason]
roles:
  hand:
    title: "#chief#"
    tags: [worker]
    about: "the ship's senior hand"
    voice: "Edges away from the ship while talking."
    line: "It's nothing personal, Captain. I've always wanted to sell whelks."
    want: "To be anywhere but aboard"
    secret: "Hates whelks, and can't think why it seemed so urgent"
    yields: "Asked about whelks; then confesses, and volunteers to sail"
    aspect: "Loyal, From a Distance"
  master:
    tags: [authority, visitor]
    about: "the pier's harbourmaster"
    voice: "Speaks through a handkerchief."
    line: "Nobody is accusing your ship of being dirty."
    want: "The ship gone, with her vents shut"
    secret: "The motes, for fear of panic"
    yields: "Shown a volunteer; then lets the officers address the hands"
    aspect: "Saw It Happen to Another Pier"
  stoker:
    tags: [worker]
    about: "the ship's youngest stoker"
    voice: "Quiet, and has rehearsed this."
    line: "I know it's the dust. It's also true."
    want: "To go home to a sick father"
    secret: "Was too scared of the captain to ask in spring"
    yields: "Promised a discharge; then volunteers for one last week"
    aspect: "Has a Real Reason"
revelations:
  A:
    text: "Motes in the ship's air make people want to leave."
    fallback: "The watch reports that the ship's mice have left by the gangway, sneezing glitter."
    clues:
      scan: "the missing hands have glittering motes in their lungs, and flinch whenever they face the ship."
      record: "a health circular describes glittering motes that settle in ships' ducts and make crews desert."
  B:
    text: "The officers' air filters spared them."
    fallback: "The watch calls to ask who should change the officers' air filters, which are solid with glitter."
    clues:
      scan: "the ship glitters in every compartment except the bridge and the officers' cabins, which have filters."
      record: "the ship's last order from the pier's chandler was for air filters, “officers' quarters only”."
  C:
    text: "The ship is to be towed to the sun at midnight."
    fallback: "A tug skipper calls to ask whether their ship has anything aboard that goes off when very hot."
    clues:
      scan: "the pier's tugs are fuelled for a trip to the sun, towing something of just the ship's weight."
      record: "the harbour has booked tugs for midnight, from the crew's berth to “sun, the”."
clock:
  name: "the midnight tow"
  steps:
    - {text: "21:30. The pier moves its other visiting boats to the far side.", optional: true}
    - {text: "22:00. Two of the skeleton watch call to resign. They are taking up the harp."}
    - {text: "22:40. #master# sends each officer a voucher for a hotel, and a toothbrush.", optional: true}
    - {text: "23:15. Tugs gather round the ship, with their portholes taped over."}
    - {text: "23:45. #master# orders everyone off the ship, and calls the officers to the gangway."}
    - {text: "Midnight. The tugs take the strain."}
opening:
  with: [hand, master]
  log: "A day's leave at #pier# Pier. The hands have been restless since last week's dust cloud. We sail tonight, so I must fetch them back."
  inbound_log: "The hands have been restless since last week's dust cloud. I must have them all aboard tonight."
  gm: "It is 21:00. #hand.formal#, their senior hand, brings a sack of resignations. #master#, the harbourmaster, in rubber gloves, demands the key to the ship's vents. Surrender it, and venting in the finale is hard. Refuse, and the harbour hurries: advance the clock."
  clues:
    A: "#hand# sneezes glitter, and takes a step back each time that anyone mentions the ship."
scenes:
  ducts:
    kind: hazard
    key: true
    aboard: true
    title: "The air plant"
    place: "the ship's air plant"
    read: "The ship's main air duct sparkles like a salt mine. On the far side of the big fan hangs a clipboard. The fan, which had stopped, begins to turn."
    gm: "The maintenance sheet, beyond the fan, shows where the glitter has spread. Here, one breath is enough."
    approaches:
      - {do: "Hold the fan, and your breath", skill: endure, win: "A friend fetches the sheet.", fail: "It is fetched, but the holder bolts for the pier and must be found; advance the clock."}
      - {do: "Stop the motor", skill: repair, win: "The glitter settles.", fail: "It stops on the mender, who gets the sheet, and is hurt."}
    cost: "Whoever went in starts pricing small farms."
    twist: "The motes show one officer the life that they might have had. Describe it aloud, or the next test is hard."
    move: vision
    aspects: ["Glitter in the Ducts", "The Big Fan"]
    leads: ["the watch reports that the ship's air plant is sparkling", "whatever upset all the hands may be in the ship's air"]
    clues:
      A: "One breath of the glitter, and each officer briefly longs to leave the ship."
    hosts: {scan: "On the air plant's monitor", record: "In the air plant's message tray"}
  booth:
    kind: talk
    title: "The ticket office"
    place: "the ferry ticket office"
    with: [stoker]
    read: "Your hands are queueing at the ferry office, for tickets to anywhere. Near the front stands your youngest stoker, who has a properly packed bag, and an envelope gone soft with carrying. The shutter goes up."
    gm: "#stoker#, a stoker, has a real reason to go: a sick father. Whoever notices is shown #stoker.possessive# diary."
    approaches:
      - {do: "Check the queue for symptoms", skill: medicine, win: "All are frantic, except #stoker#.", fail: "They examine #stoker# last of all; advance the clock."}
      - {do: "Ask about the envelope", skill: charm, win: "It is six months old.", fail: "#stoker# throws the diary at them. Their next test is hard."}
    cost: "The officers end up paying for the ticket."
    twist: "#stoker# is afraid to travel alone. Pay 100 #money# for a companion, or the finale's speech is hard."
    move: humanity
    aspects: ["Tickets to Anywhere", "One Good Reason"]
    leads: ["the ferry office is asking why so many of the ship's hands want tickets", "#stoker#, a stoker, sends word from the ferry office about a diary"]
    clues:
      A: "The diary says that the air turned sparkly after the dust cloud. Three days later, the whole mess deck was reading atlases."
      B: "One steward felt fine all week. He had been sleeping in the officers' linen cupboard, behind their filters."
    hosts: {record: "On the ferry office's noticeboard"}
  tugs:
    kind: search
    title: "The tug shed"
    place: "the tug shed"
    with: [master]
    read: "In a shed marked PRIVATE, tug crews are bolting on heat shields. The harbourmaster is briefing them with a model of your ship and an orange. The model is pressed slowly into the orange."
    gm: "#master# holds the briefing in secret, for fear of a panic. The officers need to get near enough to hear it."
    approaches:
      - {do: "Creep in behind the heat shields", skill: sneak, win: "They hear every word.", fail: "They hear it, are caught, and have a #sidearm# burnt as infested."}
      - {do: "Pass as a relief tug crew", skill: bluff, win: "They are given sun hats.", fail: "They hear it, then are recognised and hosed down. Their next test is hard."}
    cost: "Their coats are taken away in tongs, and burnt."
    twist: "A tug hand offers to distract the guards, for 100 #money#. Paying makes one venting test pass."
    move: outsource
    aspects: ["Heat Shields", "A Model and an Orange"]
    leads: ["the pier's tugs have all been called to their shed, about the crew's ship", "a tug hand calls from the tug shed to ask what the ship weighs"]
    clues:
      C: "“Midnight, through the sun's edge. If she vents here, we get the lot, and our visitors go for good.”"
      B: "#master# explains why the officers seem normal: “Filters. They always have their own filters.”"
    hosts: {scan: "On a tug's sensors", record: "On the harbourmaster's clipboard"}
changes:
  supper:
    add: "Each of them has a new career planned."
    clues:
      A: "They all decided to leave soon after the ship's air turned sparkly. They are coughing glitter on the chips."
      B: "“You wouldn't have noticed,” says the cook. “You've got filters up your end.”"
  lost:
    add: "The harbour's orders are filed in them."
    clues:
      A: "The hands' kit is sealed in bags marked MOTES: CAUSE URGE TO LEAVE."
      C: "Their own ship has been entered in advance, as “lost, midnight, near the sun”."
  wheel:
    add: "The lookout chose the spot farthest from the ship."
    clues:
      B: "The lookout's scan shows the ship full of glitter, stopping dead at the filters on the officers' quarters."
      C: "The lookout has watched marker buoys being laid, from the ship's berth toward the sun."
  dodgems:
    add: "They plan to join the fair."
    clues:
      B: "The engineers asked for air filters below decks last year. There were just enough for the officers."
      C: "They overheard the harbourmaster booking tugs: “Midnight, the sun. Bring hats.”"
  lap:
    add: "The tugs would catch her if she ran."
    clues:
      A: "The trainee, who bunks below decks, sneezes glitter and keeps steering the chair toward the door."
      C: "Traffic control has already filed their next voyage: depart midnight, under tow, to the sun."
finale:
  title: "All those in favour"
  with: [master, hand, stoker]
  read: "Your hands have come to see the ship off, from as far back as the railings allow. The harbourmaster's guards close across the gangway. Somebody hands you the bingo caller's microphone."
  gm: "#master# explains: motes drive the hands away, and the sun will gut the ship. Venting here cures everyone, and empties the pier. To vent elsewhere, half the hands must volunteer for a wretched week; the rest will scatter. #stoker#, a stoker with a sick father, asks for a discharge."
  fight: {foe: troops, who: "the harbour guards", text: "The harbour guards fight at the second setback. Beating them is a pass toward ending 1; losing is ending 3."}
  approaches:
    - {do: "Slip aboard and open the vents", skill: sneak, half: "They reach the valve.", win: "The ship sneezes over the pier: ending 1.", fail: "A guard marches them back."}
    - {do: "Make a speech for volunteers", skill: command, half: "#hand# takes one step forward, sweating.", win: "Half the hands follow: ending 2.", fail: "Someone calls out a grievance, and it is accurate."}
  head_start: "For venting, naming the valve from Handout 2. For the speech, offering the officers' filtered cabins."
  setbacks: ["#master# has the tow lines made fast; the next test is hard.", "The guards move to clear the quay; the fight starts."]
  breaks:
    distraction: "the guards turn to look, and leave the gangway open"
    sympathy: "#stoker# puts down the bag, and offers one more week"
    knowhow: "someone sees how to make dust masks from candyfloss bags"
  cost: "The harbour fines them 100 #money# for the disturbance."
  twist: "#stoker# asks whether leavers will be listed as deserters. Say yes, and the speech is hard; say no, and pay 200 #money# in wages."
  move: humanity
  aspects: ["The Bingo Microphone", "Everyone Edging Away"]
  leads: ["#master# asks them to come to the gangway, and to bring any valuables", "#hand# says that the hands are gathering near the gangway, to wave"]
endings:
  - when: "vents the motes at the pier"
    then: "The hands hurry aboard, puzzled; only #stoker# goes home. Within a week the pier is deserted for good, and three hundred stallholders are ruined."
    later: "#master# follows them from port to port, warning harbours."
    recap: "Motes in the ship's air make every hand resign at #pier# Pier, though #stoker#, a young stoker, really does have a sick father. The officers cure the ship by venting the motes over the pier."
    matter: "the venting of the motes that emptied #pier# Pier"
    kind: costly
    hook: grudge
    role: master
    fates: {master: enemy, hand: ally}
  - when: "sails with volunteers"
    then: "After a wretched week the ship is vented in empty space. The other hands have scattered on the ferries, and never come back. #stoker# goes home."
    later: "#hand# calls in a month's leave, for those who came."
    recap: "Motes in the ship's air make every hand resign, though #stoker#, a young stoker, really does have a sick father. Sooner than infest a pier, the officers talk half the hands into sailing."
    matter: "a month's leave for the volunteers who sailed with the motes"
    kind: peaceful
    hook: debt
    role: hand
    fates: {hand: ally, master: ally, stoker: gone}
  - when: "runs out of time"
    then: "The tugs take her, empty. She is back in a month, clean and gutted. The hands have all gone."
    later: "#master# testifies at the inquiry into the desertions."
    recap: "Motes in the ship's air make every hand resign at #pier# Pier. The harbourmaster orders tugs to drag her through the edge of the sun, and the officers find no other cure by midnight."
    matter: "the desertion of every hand at #pier# Pier"
    kind: failure
    hook: inquiry
    role: master
    fates: {hand: gone, stoker: gone}
off_script:
  "drag the hands aboard": "They go, apologising, and leave again by the next hatch."
  "shoot first": "#master# has a deputy, and the tugs have their instructions. The finale starts with one setback."
  "vent the ship at once": "Everyone must leave her first, which alerts the guards: go to the finale."
  "call for help": "#hq# recommends the sun. No tug will risk a longer tow."
  "try the obvious tech": "There are no spare filters, and the #transporter# misses the motes. Only venting or great heat works."
handouts:
  reasons:
    title: "From the sack"
    kind: letter
    at: opening
    heading: "Resignations, a selection"
    body:
      - "- Since Tuesday I have felt called to the priesthood. Any priesthood."
      - "- On Tuesday I remembered an aunt."
      - "- I have never liked the colour of deck three. It came to a head on Tuesday."
      - "- I wish to see the sea. I don't mind which. (Tuesday.)"
      - "- My father is ill, and I have been meaning to ask since the spring."
  sheet:
    title: "Air plant sheet"
    kind: report
    at: ducts
    heading: "Air plant · Weekly check"
    body:
      - "| Space | Filter | Air | Asked to leave |"
      - "| Mess deck | None | Sparkly | All |"
      - "| Bridge | Yes | Clear | None |"
      - "| Engine room | None | Sparkly | All |"
      - "| Officers' cabins | Yes | Clear | None |"
      - "To vent ship, turn the red valve on deck three. Will finish tomorrow, unless I have become a shepherd."
    clues:
      B: "Compare the columns: the only spaces where nobody asked to leave are the officers', which have filters."
confidant:
  at: ducts
  text: "#hand# radios from a whelk stall, oddly anxious about #matter#. If #pc# asks for help with it, #hand# admits to hating whelks, and gives in."
problems:
  1:
    effect: close
    at: ducts
    text: "Under #regulation# 31, nobody may enter the air plant without a second person from Maintenance, and Maintenance has left to keep bees. Until someone qualifies, they can't reach #there#."
    lift: {do: "Pass the Maintenance exam", skill: repair, win: "The hatch congratulates them.", fail: "The resit costs 50 #money#."}
  2:
    effect: clock
    text: "#hq# requires a leaving interview for each resignation, and is ringing the captain with them in alphabetical order. Unless this is stopped within two scenes, advance the clock."
    lift: {do: "Do all the voices, quickly", skill: bluff, win: "Everyone had a lovely time.", fail: "The captain is left hoarse; the next test is hard."}
  3:
    effect: tax
    at: ducts
    text: "Their passenger in steerage has urgently remembered another appointment, and is moving a grand piano down the gangway. Until it is unstuck, getting aboard to the air plant (#there#) advances the clock."
    lift: {do: "Take the heavy end", skill: force, win: "It rolls off down the pier.", fail: "It rolls over someone, who is hurt."}
  4:
    effect: clock
    text: "The #transporter# operator resigned in the middle of a job, and the hands' luggage keeps arriving a metre above the officers. Unless it is stopped within two scenes, digging out advances the clock."
    lift: {do: "Cancel the queue remotely", skill: signals, win: "One last sock.", fail: "A trunk lands, and someone is hurt."}
  5:
    effect: clock
    text: "Nobody has told the galley, which is still cooking for a full crew, and stacking it in the gangway. Unless it is stopped within two scenes, clearing the dumplings advances the clock."
    lift: {do: "Persuade it that everyone has eaten", skill: charm, win: "It washes up, wounded.", fail: "They must eat some; their next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has set up a recruiting booth, and is taking the credit for all this by loudhailer. Unless silenced within two scenes, the crowd advances the clock."
    lift: {do: "Pot the loudhailer from the rifle range", skill: shoot, win: "They also win a goldfish.", fail: "The stallholder confiscates a #sidearm#."}
