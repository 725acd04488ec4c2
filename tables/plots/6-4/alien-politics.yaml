premise: 6-4
idea: alien-politics
titles: ["Glorious Last Stand", "With All Hands", "The Late Edition"]
pitch: "The crew's worst enemy needs a tow. According to the news, she sank this morning, magnificently."
truth: "Today #tyrant_state# holds its first election in years. #minister.full# wants peace, but was losing to a general who wants total war. To win sympathy, #minister# set off the scuttling charges of the #hunter# by remote control, and announced that her 300 crew had died saving an orphanage from a comet. The nation wept, and #minister# is now ahead. But half of the charges failed, and all 300 lived. #minister.possessive# squadron will destroy her at seven, an hour before the polls close. The warship's captain, #foe.name#, has guessed, and means to die quietly. The stokers don't. It is now three."
choice: "Taking the 300 home alive elects the warmonger. Keeping them officially dead wins a peace, and exiles them for life."
question: "If home thought that you had died a hero, who would you most want to tell?"
prize: "a posthumous medal, first class, from a living owner"
themes: [foes, secrets, unrest]
content: [death, alcohol]
roles:
  foe:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [authority, officer, visitor]
    about: "the enemy captain"
    voice: "Stiff, as if reading from a card."
    line: "It is a sound policy. I voted for it by post."
    want: "Peace, even at this price"
    secret: "Asked for the tow only because the stokers had a gun"
    yields: "Shown that seeming dead would do; then orders everyone off"
    aspect: "Agrees with the Firing Squad"
  stoker:
    kin: tyrant
    tags: [worker]
    about: "who speaks for the stokers"
    line: "My mum's been given a flag. I want my tea."
    want: "To go home"
    secret: "Lost two brothers in the war, and wants it over"
    yields: "Promised that the families will be told in secret"
    aspect: "Not Dead, Thank You"
  minister:
    kin: tyrant
    title: "Minister"
    tags: [diplomat, authority, visitor]
    about: "the peace candidate"
    voice: "Hoarse from eulogies."
    line: "Three hundred, against a million. Do check my arithmetic."
    want: "To win, and end the war"
    secret: "Has learned all 300 names"
    yields: "Offered an empty wreck; then distracts the cruisers"
    aspect: "A Murderer, for Peace"
revelations:
  A:
    text: "Her own government scuttled her."
    fallback: "An automatic message reaches all ships: “Scuttling incomplete. Ministry, please advise.”"
    clues:
      scan: "the warship was broken by her own scuttling charges, fired by a signal from her capital."
      record: "the warship's obituary was sent out by #minister.possessive# office hours before the explosion."
  B:
    text: "Her death is winning the election for peace."
    fallback: "A #tyrant# broadcast fills the screen: since the tragedy, the peace candidate leads by four points."
    clues:
      scan: "every #tyrant# channel shows the warship in a black border, over a rising poll for the peace candidate."
      record: "a #tyrant# poll has the peace candidate nine points behind yesterday, and four ahead since the warship's loss."
  C:
    text: "A squadron is coming to finish her."
    fallback: "A #tyrant# squadron warns all ships to clear the area by seven, for a gun salute with live shells."
    clues:
      scan: "six #tyrant# cruisers will be here at seven. Their guns are warm, and they carry no tow ropes."
      record: "six #tyrant# cruisers have been told to reach the wreck at seven, and “confirm that there are no survivors”."
clock:
  name: "the squadron"
  steps:
    - {text: "15:30. The enemy news names a school after #foe#.", optional: true}
    - {text: "16:20. Jamming begins. No call can reach #tyrant# space."}
    - {text: "17:10. The stokers paint NOT DEAD along the warship's side.", optional: true}
    - {text: "18:00. #minister# calls the crew privately, and advises them to be elsewhere by seven."}
    - {text: "18:45. Six cruisers appear, draped in black."}
    - {text: "19:00. The squadron fires its salute, into the wreck."}
opening:
  with: [foe, stoker]
  log: "Our job is to answer a distress call at the edge of #tyrant# space, where it is election day. Nobody has shot at us since Tuesday."
  inbound_log: "Our job is to watch the #tyrant# border on election day, and help anyone in trouble. Nobody has shot at us since Tuesday."
  gm: "#foe.formal# adds that a refusal would be quite understood. A stoker, #stoker#, is holding a gun on the captain. Do they pass a rope? If so, the wreck proves too frail to tow yet: advance the clock. If not, their first test aboard is hard. Either way, #stoker# begs them to come aboard."
  clues:
    A: "The warship's plates are bent outward. Nothing hit her."
scenes:
  stokehold:
    kind: fight
    key: true
    title: "The wake"
    place: "the warship's stokehold"
    with: [stoker]
    read: "The stokers are watching their own memorial service, with the sound off, and drinking the coolant. On the screen, somebody's mother is being handed a flag. A huge stoker gets up, and looks round for someone to hit."
    gm: "The stokers are drunk, and want a fight. #stoker#, at the back, has this morning's paper."
    fight: {foe: mob, kin: tyrant, who: "the stokers", text: "A few stokers attack at any excuse. Win or lose, they feel better, and #stoker# talks."}
    approaches:
      - {do: "Drink to the departed", skill: endure, win: "They are given a crate to sit on.", fail: "They spit it out, and the fight starts."}
      - {do: "Take messages for the families", skill: charm, win: "A queue forms.", fail: "It sounds like a last request, which starts the fight."}
    cost: "The crew's rations go to the wake."
    twist: "#stoker# asks for their word that everyone will see home. Giving it is the free first pass toward ending 1, and makes smuggling hard."
    move: humanity
    aspects: ["At Their Own Funeral", "Coolant, Neat"]
    leads: ["the warship's stokers are singing a funeral hymn, with their own names in it", "#stoker#, a stoker, has something in the newspaper to show them"]
    clues:
      B: "Between hymns, the screen shows the opinion polls. #minister#, who promises peace, has led ever since the news broke."
    hosts: {gossip: "#stoker# says", record: "Pinned up by the furnace"}
  cabin:
    kind: talk
    title: "Full dress"
    place: "the enemy captain's cabin"
    with: [foe]
    read: "The enemy captain has changed into full dress, and is labelling possessions with the names of nephews. Two glasses have been set out. “I had hoped,” says the captain, “to do this over your wreck.”"
    gm: "#foe# knows what is coming, and thinks it disloyal to say."
    approaches:
      - {do: "Ask as one captain to another", skill: command, win: "#foe# unlocks a drawer.", fail: "First they must go over every battle; advance the clock."}
      - {do: "Read the blotter", skill: notice, win: "It is all there, backward.", fail: "It is, and the drink was strong; the next test is hard."}
    cost: "#foe# leaves them a hideous clock."
    twist: "#foe# asks them to leave quietly before seven. If they promise, #foe# explains what the sinking has done for the election."
    move: humanity
    aspects: ["Everything Labelled", "Two Glasses"]
    leads: ["#foe# invites them for a last drink", "#foe# has had a private signal, and has gone to change"]
    clues:
      A: "#foe# saw the scuttling light come on. Only #minister# has that key."
      C: "An old friend has signalled: “Ordered to you with six cruisers, at seven. No boats. So sorry.”"
    hosts: {record: "On the desk"}
  scout:
    kind: ship
    aboard: true
    title: "The war correspondent"
    place: "the camera ship"
    read: "A small #tyrant# ship arrives, and starts to film the wreck from its best side. It is careful to keep the lit windows out of the picture. Then it notices you, and turns to run."
    gm: "This is the Ministry's camera ship. Its script would be worth reading."
    ship: {hazard: "the fleeing camera ship", goal: "get the camera ship's script"}
    approaches:
      - {do: "Head it off", skill: pilot, win: "The director surrenders.", fail: "It is stopped by collision; someone is hurt."}
      - {do: "Offer an interview", skill: bluff, win: "They are sent the running order.", fail: "They get it, after make-up; advance the clock."}
    cost: "The crew appears on enemy television, as vultures."
    twist: "The camera ship swerves across their bow. Braking advances the clock; the collision hurts someone."
    move: ship
    aspects: ["Her Best Side", "Mind the Windows"]
    leads: ["a small ship is filming the wreck, and not helping", "someone nearby is asking the wreck to put its lights out, for the picture"]
    clues:
      B: "The director's note says, “Each minute of wreck is worth 10,000 votes for peace. No survivors in shot.”"
      C: "The running order ends, “19:00, cruisers fire. 19:01, wreck explodes. 20:00, polls close.”"
    hosts: {record: "In the script"}
changes:
  turret:
    clues:
      A: "The recorder's last entry is an order to scuttle, from #minister.possessive# own office."
      C: "Its long-range plot shows six cruisers coming, due at seven. They have marked the wreck as a target."
  break:
    clues:
      A: "Three unexploded charges are bolted to the keel. They have Ministry seals, and their receivers are lit."
      B: "Election leaflets have blown out of the mailbag: “They died for you. Let them be the last. Vote #minister#.”"
  ward:
    clues:
      B: "The patients have heard that their deaths have put the peace party ahead. Some are rather proud."
      C: "#surgeon# asked the fleet for blood, and was told that none would be needed after seven."
  shrine:
    clues:
      A: "Last week the Ministry asked for a flattering photograph of everyone aboard, and tested the scuttling circuit."
      B: "An analyst's note says that the general would invade within a month, and that only a national tragedy could stop the general winning."
  holdouts:
    clues:
      A: "The last signal before the blast came from #minister#: “The nation thanks you.”"
      C: "The log has overheard six cruisers, agreeing to open fire at seven."
finale:
  title: "The memorial parade"
  with: [foe, stoker, minister]
  read: "Six cruisers slide into line, draped in black, with their guns run out. Far behind them, just over the border, twinkle the lights of the memorial parade. The stokers are at every window."
  gm: "#minister# calls, and says it plainly: if these 300 are seen alive, the war party wins tonight. The wreck, now braced, could be towed before the parade's cameras, where the cruisers dare not fire. Or the 300 could board the crew's ship unseen, and stay dead for good."
  ship: {hazard: "the line of cruisers", goal: "get 300 people out from under the guns"}
  approaches:
    - {do: "Tow her into the parade", skill: pilot, half: "They are through the line.", win: "The dead wave to the cameras: ending 1.", fail: "A shell hits, and someone is hurt."}
    - {do: "Smuggle everyone off, as salvage", skill: bluff, half: "The wounded are across.", win: "The empty wreck blows up: ending 2.", fail: "Some stokers won't come; the next test is hard."}
  head_start: "For the tow, having expected the squadron. For the smuggling, winning over #stoker#, #foe# or #minister# (only one counts)."
  setbacks: ["#foe# orders everyone to stand still. The next test is hard.", "The cruisers fire a ranging shot, and someone is hurt."]
  breaks:
    distraction: "the cruisers' lookouts all turn to see"
    sympathy: "one cruiser's captain develops gun trouble"
    knowhow: "the warship's leaking air proves to make a fine smoke screen"
  cost: "A near miss buckles the ship's cargo doors."
  twist: "#stoker.possessive# mother comes on the broadcast, speaking for peace. #stoker# wavers: the crew's advice is a pass toward either ending."
  move: humanity
  aspects: ["Guns Draped in Black", "An Hour Until the Polls Close"]
  leads: ["six large ships are approaching, playing slow music", "#foe# has called all hands to stand at attention"]
endings:
  - when: "takes them home"
    then: "The dead march in their own parade, and 300 families scream for joy. #minister# is arrested. The general wins, and orders forty new warships."
    later: "#foe# is given one of them, and sent after the crew."
    recap: "The crew finds that #minister.formal#, the enemy's peace candidate, has declared 300 living sailors dead, to beat a warmongering general at the polls. The crew tows their wrecked warship to the memorial parade."
    matter: "the wrecking of the peace candidate's election"
    kind: costly
    hook: grudge
    role: foe
    fates: {stoker: ally, minister: gone, foe: enemy}
  - when: "keeps them dead"
    then: "#minister# wins, and signs a truce in front of their monument. Three hundred people get new names, and can never go home."
    later: "#stoker# has heard that Mum is ill, and wants one night across the border."
    recap: "The crew finds that #minister.formal#, the enemy's peace candidate, needs a warship's 300 sailors dead to win an election. The crew smuggles the sailors off, and lets the empty wreck be destroyed."
    matter: "one night across the border to visit a sick mother"
    kind: peaceful
    hook: plea
    role: stoker
    fates: {foe: ally, minister: ally}
  - when: "runs out of time"
    then: "The news becomes accurate, but for forty whom the crew pulls from the wreckage. #minister# wins."
    later: "#minister# knows that there are witnesses."
    recap: "The enemy's news reports 300 living sailors dead, to win an election for #minister.formal#, the peace candidate. The crew is still trying to save them when the minister's cruisers open fire."
    matter: "the rescue of forty witnesses from the wreck of the #hunter#"
    kind: failure
    hook: grudge
    role: minister
    fates: {foe: gone, minister: enemy}
off_script:
  "tow her away at once": "She would snap. Her crew need until the finale to brace her, and free the trapped."
  "finish her off": "#foe# stands to attention. #stoker# holds up the ship's cat. If they still fire, that is ending 3."
  "fight the cruisers": "It is six to one, and a setback."
  "broadcast the truth": "Voters ignore it, as enemy propaganda."
  "bring them back after the vote": "The fraud would annul it, and the general would take over."
  "call for help": "#hq# would very much like #minister# to win, and has not received this call."
handouts:
  signal:
    title: "The warship's damage report"
    kind: report
    at: opening
    heading: "#hunter# · to any vessel"
    body:
      - "At 09:40 today this ship experienced a loud noise. No enemy was present, nor any comet."
      - "| Item | State |"
      - "| Keel | In two parts |"
      - "| Crew | 300, all living, 60 hurt |"
      - "| Morale | Compulsory |"
      - "Our own fleet does not reply. No doubt it is busy."
    signed: "#foe.full#"
  paper:
    title: "The morning paper"
    kind: notice
    at: stokehold
    heading: "The Loyal Citizen · wired to the fleet at 06:00"
    body:
      - "ALL 300 LOST. The warship #hunter# has rammed a comet, to save an orphanage. Her crew were heard singing. Their medals were sent aboard last week."
      - "“Let them be the last to die in uniform,” said #minister.formal#, who happened to have a speech ready. The general, who wants war, was not available to weep."
      - "Polls close at eight. Commemorative mugs, page 2."
    clues:
      A: "The paper reported the loss at 06:00. Handout 1 puts the explosion at 09:40."
confidant:
  at: stokehold
  text: "#stoker#, homesick, wants to hear all about #matter#. If #pc# talks as to a friend, the stokers quieten, and hand over the paper."
problems:
  1:
    effect: close
    at: stokehold
    text: "#regulation# 19 forbids boarding an enemy ship unless she has surrendered, and her captain won't say the word. The stokehold (#there#) is out of bounds until some form of words is found."
    lift: {do: "Draft a surrender that doesn't say so", skill: charm, win: "Both sides claim victory.", fail: "Offence is taken; their next test is hard."}
  2:
    effect: clock
    text: "#hq# has heard that the #hunter# is sunk, and wants the crew to take the credit in a speech. Unless they get out of it within two scenes, rehearsals advance the clock."
    lift: {do: "Plead a sore throat, medically", skill: medicine, win: "The speech is postponed.", fail: "They are billed 50 #money# for bunting."}
  3:
    effect: tax
    at: stokehold
    text: "Their passenger, an election observer, insists on checking every enemy sailor's postal vote, starting at the airlock. Until the observer is diverted, getting past to the stokehold (#there#) advances the clock."
    lift: {do: "Report irregularities in their own galley", skill: bluff, win: "The observer hurries off.", fail: "A #communicator# is impounded, as campaign material."}
  4:
    effect: clock
    text: "Wreaths from the enemy public, addressed to the wreck, keep arriving on the crew's #transporter#. Unless they are redirected within two scenes, clearing the pad advances the clock."
    lift: {do: "Set up a forwarding address", skill: signals, win: "The wreaths go next door.", fail: "A marble one lands on someone, who is hurt."}
  5:
    effect: clock
    text: "After a year of practice, the ship's autopilot flees whenever it sees the #hunter#. Unless it is overridden within two scenes, it bolts, and coming back advances the clock."
    lift: {do: "Hold the helm until it calms", skill: pilot, win: "It stays, trembling.", fail: "It bucks, and someone is hurt."}
  6:
    effect: tax
    at: stokehold
    text: "#rival.formal# of the #rival_ship# has claimed the wreck as salvage, and parked across its airlock. Until #rival# is moved on, reaching the stokehold (#there#) the long way advances the clock."
    lift: {do: "Fire a shot across the bows", skill: shoot, win: "#rival# withdraws the claim.", fail: "#rival# fires back, and someone is hurt."}
borrows: [salute]
