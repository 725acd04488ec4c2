premise: 6-3
idea: evil-admiral
titles: ["Unfit for Purpose", "The Grey Fleet", "Two Hundred and Twelve Letters"]
pitch: "Every ship on the frontier is taking the same rescue test today, and every one is failing."
truth: "#rival.full# heads the safety office, which once wrote 212 condolence letters after an unanswered mayday. #rival# has built a superb grey rescue fleet by condemning good gear and sacking good people, then taking both. Today's drill is rigged so that all #fleet# ships fail. At six, #council# will hand the frontier to #rival#, who will close it. But the grey fleet took every spare pump, and for want of one the settler ferry #ferry# is losing her air, with 300 aboard. #rival# banned all travel today, and so is sure that her mayday is pretend. It is now two."
choice: "Beating #rival# breaks up the best rescuers alive. Letting #rival# win closes the frontier. A mutiny makes the rescuers outlaws for life."
question: "Who asked you not to go to space, and what did you tell them?"
prize: "a roll of red UNFIT stickers, which any dockyard will obey"
themes: [orders, civilians, secrets]
content: [death, grief, confinement, children-in-peril]
names: {ferry: ship}
roles:
  rival:
    kin: human
    title: "Inspector"
    tags: [authority, officer]
    about: "head of the safety office"
    voice: "Gentle, and counts the exits."
    line: "Nobody ever died of staying at home."
    want: "No more letters to write"
    secret: "Dreads being the next to ignore a real call"
    yields: "Handout 1 is quoted back, with the ferry in sight"
    aspect: "Never Again"
  grey:
    title: "Captain"
    tags: [officer, visitor]
    about: "sacked engineer, now leading the grey fleet"
    line: "Officially, this ship is a heap of scrap, and so am I."
    want: "To rescue people"
    secret: "Did not join to shut a frontier"
    yields: "Shown, in the finale, who took the ferry's pump"
    aspect: "Owes Everything to the Inspector"
  pilot:
    tags: [worker, visitor]
    about: "the ferry's pilot"
    voice: "Short sentences, to save air."
    line: "Stop giving me marks. Send someone."
    want: "A pump"
    secret: "Sailed despite the ban"
    yields: "Promised no blame; then describes the ferry's spin"
    aspect: "The Forty-First Voice"
revelations:
  A:
    text: "#rival# rigged the drill, to take over the frontier."
    fallback: "The results are broadcast early, by mistake. Ships that have not yet started have failed too."
    clues:
      scan: "every ship's score was sent from #rival.possessive# office last night, with a map of a closed frontier."
      record: "a decree, drafted by #rival# last month, begins “All ships having failed, the frontier is closed.”"
  B:
    text: "One of today's maydays is real."
    fallback: "#pilot#, a ferry pilot, breaks in on every #communicator#: “I am not a sandbag.”"
    clues:
      scan: "the mayday from the ferry #ferry# is live. Behind it, 300 people are breathing too fast."
      record: "the drill has forty scripted voices. The one from the ferry #ferry# is not among them."
  C:
    text: "The grey fleet is built from what #rival# condemned."
    fallback: "A grey ship passes close. Under its paint are hundreds of red UNFIT stickers."
    clues:
      scan: "twenty grey ships wait nearby. Their parts answer to serial numbers that #rival# listed as scrapped."
      record: "every spare air pump on the frontier was condemned by #rival#, and delivered to “Grey Fleet Stores”."
clock:
  name: "the ferry's air"
  steps:
    - {text: "15:00. Another ship is failed, for rescuing the sandbags in the wrong order.", optional: true}
    - {text: "15:45. One voice on the drill channel says that the children are getting sleepy."}
    - {text: "16:30. Grey ships take station across the routes out of the frontier.", optional: true}
    - {text: "17:10. The voice that mentioned children starts reading out names."}
    - {text: "17:40. Both fleets parade for the result. A ferry drifts into view."}
    - {text: "18:00. The ferry's air runs out."}
opening:
  with: [rival]
  log:
    any: "#rival.formal# is testing every ship on the frontier today. Our orders are to pass, and to answer every call. The first is a burning tug."
    freeport: "#rival.formal# is testing every ship on the frontier today. Our client pays us to answer every call. The first is a burning tug."
  inbound_log: "#rival.formal# is testing every frontier ship today. Our job is to answer all calls."
  gm: "The board says FAILED. #rival# calls, kindly: today's maydays are all pretend, and at six the failed ships will be ordered off the frontier. Will they sign for their mark? If so, the forms advance the clock. If not, #rival# confiscates a #scanner#."
  clues:
    A: "The word FAILED is painted on the scoreboard, and the paint is dry."
scenes:
  cutter:
    kind: fight
    key: true
    title: "The grey ship"
    place: "the grey cutter"
    with: [grey]
    read: "A grey cutter with no name lies behind the tug. Inside are 200 made beds. People whom you last heard of being sacked come toward you, holding blankets like nets."
    gm: "#grey#, who leads the grey fleet, has visitors removed, for their own safety. The crew wants to see the engine room."
    fight: {foe: elite, kin: human, who: "the grey rescuers", text: "The grey rescuers tackle anyone who pushes past. Losers are tucked into bed, with a view of the engine room."}
    approaches:
      - {do: "Talk shop with #grey#", skill: repair, win: "#grey# can't resist showing them.", fail: "They are shown round slowly; advance the clock."}
      - {do: "Come aboard as casualties", skill: bluff, win: "They are wheeled right past it.", fail: "Their pulses are taken, and the fight starts."}
    cost: "Their #sidearm.s# come back with safety corks on."
    twist: "#grey# shows them photographs of 900 people saved this year, and asks for their silence. A promise is the free first pass toward ending 3."
    move: humanity
    aspects: ["Two Hundred Made Beds", "The Best in the Business"]
    leads: ["a grey ship with no name is lying behind the tug", "someone nearby is doing the drill perfectly, in an unregistered ship"]
    clues:
      C: "Every part of the ship is sound, and has one of #rival.possessive# red UNFIT stickers. A spare roll hangs nearby."
    hosts: {record: "In the cutter's files", scan: "On the cutter's long-range sensors"}
  voice:
    kind: search
    key: true
    aboard: true
    title: "The forty-first voice"
    place: "the ship's radio desk"
    with: [pilot]
    read: "The drill's voices repeat every five minutes, all but one. That one is hoarse. Each time it speaks, a recording cuts in, thanks it for taking part, and moves it to another channel."
    gm: "The drill's switchboard keeps cutting #pilot# off. The crew needs a minute on the line. #pilot#, a ferry pilot, is lost."
    approaches:
      - {do: "Outwit the switchboard", skill: signals, win: "The line holds.", fail: "It holds, then blows; the operator is hurt."}
      - {do: "Catch the scraps on every channel", skill: notice, win: "They fit together.", fail: "They fit, after an hour; advance the clock."}
    cost: "They lose ten marks for talking to the scenery."
    twist: "#pilot# asks whether to tell the passengers that help is coming. A yes calms them: the crew may ignore one finale failure."
    move: humanity
    aspects: ["Thank You for Taking Part", "Short of Breath"]
    leads: ["one voice in the drill never says the same thing twice", "the radio desk counts forty-one voices, and forty sandbags"]
    clues:
      B: "#pilot# answers questions, which no recording does. The #ferry# has 300 aboard, a dead pump, and air until six."
    hosts: {record: "In the switchboard's files"}
  letters:
    kind: talk
    title: "The letters"
    place: "the Inspector's ship"
    with: [rival]
    read: "The Inspector's cabin has rounded corners, and two fire buckets. One wall is pigeonholes, 212 of them, each with a copy of a letter. You are given tea, not too hot."
    gm: "#rival# will explain the plan to anyone who seems able to bear it."
    approaches:
      - {do: "Ask about the letters", skill: charm, win: "#rival# explains everything.", fail: "#rival# reads them aloud first; the next test is hard."}
      - {do: "Read the desk upside down", skill: notice, win: "It is all there.", fail: "It is, and their #scanner# is condemned and taken."}
    cost: "#rival# now knows the names of their next of kin."
    twist: "#rival# shows them the letters to their own families, ready written, and begs them to retire. Whoever reads theirs is shaken: their next test is hard."
    move: vision
    aspects: ["No Sharp Corners", "212 Pigeonholes"]
    leads: ["#rival# will hear appeals in person, over tea", "the marks come from the Inspector's ship, whose door is open"]
    clues:
      A: "The marks were filled in last night. The speech closing the frontier is already typed."
      C: "A ledger has two columns, “Condemned” and “Issued to grey fleet”. They are identical."
    hosts: {record: "On the desk"}
changes:
  voices:
    clues:
      A: "The marking scheme, signed by #rival#, gives 40 marks in all. The pass mark is 41."
      B: "There are forty speakers, and forty scripts. A forty-first voice is coming from the ordinary radio."
  dummies:
    clues:
      A: "The locker holds FRONTIER CLOSED signs, ordered by #rival# a month ago."
      C: "The locker holds grey overalls, with the name tapes of people whom #rival# dismissed."
  scorer:
    clues:
      A: "The drone's lenses are dummies. #rival# loaded the marks last night."
      B: "It has filed 61 calls from the ferry #ferry# under “very realistic”."
  ambulance:
    clues:
      B: "One voice today has the slur of real suffocation, says #medic#. That can't be acted."
      C: "#rival# condemned #medic.possessive# new boat. #medic# saw it last week, painted grey."
  props:
    clues:
      B: "The packing list names every wreck in today's drill. The ferry that keeps calling is not on it."
      C: "The crates once held air pumps. Labels reading “UNFIT, scrap” are pasted over with “Grey Fleet Stores”."
finale:
  title: "Two fleets"
  aboard: true
  with: [rival, grey, pilot]
  read: "Twenty grey ships face a ragged line of failed ones, while #council# watches by relay. The Inspector rises to speak. Behind, unlit, a ferry tumbles slowly into view. Somebody is knocking on the inside of a window."
  gm: "The ferry is real, and lacks a pump that #rival# took. The Inspector calls her a trick, and holds the grey fleet still. #council# will give the frontier to whichever fleet saves her."
  ship: {hazard: "the tumbling ferry", goal: "get air to the ferry"}
  approaches:
    - {do: "Dock with her themselves, on camera", skill: pilot, half: "They match her tumble.", win: "The failed ships pass air across: ending 1.", fail: "The hulls slam, and someone is hurt."}
    - {do: "Make #rival# hear her", skill: signals, half: "#pilot# comes through, gasping.", win: "#rival# says “Go”: ending 2.", fail: "The line drops; the next test is hard."}
    - {do: "Get #grey# to disobey", skill: command, hard: true, half: "One grey engine lights.", win: "Both fleets go in: ending 3.", fail: "#grey# refuses, and the next test is hard."}
  head_start: "For docking, learning the ferry's spin from #pilot#. For #rival#, quoting Handout 1, “No call must ever be doubted”. For #grey#, pointing to the pump in Handout 2."
  setbacks: ["#rival# has the crew's ship held with a #tractor#, for safety. The next test is hard.", "The ferry sheds a hatch, whose impact hurts someone."]
  breaks:
    distraction: "the drill's switchboard drops out, and every channel is clear"
    sympathy: "a grey crew stands up, unasked, and starts putting on suits"
    knowhow: "the ferry's tumble proves to have a still point, at the galley hatch"
  cost: "The ship gives her spare air to the ferry."
  twist: "#rival# asks the captain, privately, to swear that it is real. Swearing is a pass toward ending 2."
  move: humanity
  aspects: ["Whoever Saves Her", "Knocking on the Glass"]
  leads: ["all ships are called to parade for the result", "something unlit is drifting toward the parade ground"]
endings:
  - when: "makes the rescue itself"
    then: "All 300 live. #rival# is arrested over the pump. The frontier stays open. The grey fleet is broken up as stolen goods, and maydays take hours again."
    later: "#grey# sends them the name of each person who is reached too late."
    recap: "#rival.formal# rigs a drill to win the frontier for a grey rescue fleet, built from confiscated gear. A real ferry, with 300 aboard, is suffocating for want of a pump. The crew reaches her first."
    matter: "the breaking up of the grey rescue fleet"
    kind: costly
    hook: grudge
    role: grey
    fates: {rival: gone, pilot: ally}
  - when: "makes #rival# listen"
    then: "The grey fleet saves everyone in four minutes, and is given the frontier. #rival# closes it. Nobody dies there, or goes there."
    later: "#pilot# has 300 settlers who still want to go, quietly."
    recap: "#rival.formal# rigs a drill to win the frontier for a grey rescue fleet, and takes a suffocating ferry's mayday for pretence. The crew makes the Inspector hear that it is real."
    matter: "help in slipping 300 settlers across the closed frontier"
    kind: peaceful
    hook: plea
    role: pilot
    fates: {rival: ally}
  - when: "turns the grey fleet"
    then: "Both fleets save her. #rival# resigns, leaving the frontier open. The grey crews flee as mutineers, answering calls while their ships last, and never see their families again."
    later: "#grey# says that the crew owes them fuel and parts."
    recap: "#rival.formal# rigs a drill to win the frontier for a grey rescue fleet, and ignores a real ferry's mayday. The crew gets the grey ships to disobey, and join the regular fleet."
    matter: "fuel and parts for the grey crews who mutinied"
    kind: peaceful
    hook: debt
    role: grey
    fates: {rival: gone, grey: ally}
  - when: "runs out of time"
    then: "The grey fleet goes in at last, and saves 240. #rival# sits down to write sixty letters."
    later: "#pilot# demands to know who heard the call, and when."
    recap: "#rival.formal#, rigging a drill, takes a suffocating ferry's mayday for pretence, and holds back the grey rescue fleet. There are 300 aboard, and the crew runs out of time."
    matter: "the late answer to the mayday of the ferry #ferry#"
    kind: failure
    hook: inquiry
    role: pilot
    fates: {rival: gone}
off_script:
  "play the call to the Inspector": "Until the ferry is in sight, #rival# takes it for cheating."
  "shoot first": "Grey ships carefully disarm them. Advance the clock."
  "go straight to the ferry": "She is unlit, and her relayed call gives no bearing."
  "call for help": "Everyone admires their acting."
  "try the obvious tech": "The ferry's tumble defeats the #transporter#."
handouts:
  rules:
    title: "Notice to candidates"
    kind: notice
    at: opening
    heading: "Safety Office · Frontier Rescue Test"
    body:
      - "Some years ago a liner called for nine hours. Eleven ships heard her. Each assumed that it was an exercise."
      - "There were 212 letters to write. No call must ever be doubted again."
      - "Candidates are reminded that all calls heard today are an exercise."
    signed: "#rival.full#"
  stores:
    title: "The cutter's stores list"
    kind: docket
    at: cutter
    heading: "Grey Fleet Stores · received with thanks"
    body:
      - "| Item | From | Condition | Note on box |"
      - "| Blankets, 900 | Various | Perfect | – |"
      - "| Engineer, 1 | Dismissed | Perfect | – |"
      - "| Air pump, 1 | Last depot on the frontier | Perfect | Reserved for ferry #ferry#. Hers won't last the month |"
      - "Spare pumps now in stock: 340. Left in depots: 0."
    clues:
      B: "The last pump was reserved for the ferry #ferry#, whose own was failing. She is one of today's callers."
confidant:
  at: cutter
  text: "#grey#, who can't see trouble without wanting to rescue somebody, offers help with #matter#. If #pc# accepts, #grey# opens the engine room: no test."
problems:
  1:
    effect: close
    at: cutter
    text: "#regulation# 2 confines failed candidates to the test area, and the tug's doors enforce it. Nobody can visit the grey ship behind her (#there#) until an appeal has been lodged."
    lift: {do: "Lodge it, in the proper language", skill: command, win: "The doors open, pending.", fail: "The fee is 100 #money#, and not returnable."}
  2:
    effect: clock
    text: "#hq# has seen their mark, and wants a written apology, with lessons learned. Unless it gets one within two scenes, a compulsory refresher course advances the clock."
    lift: {do: "Sound sorry, at length", skill: bluff, win: "Lessons are noted.", fail: "They sound sarcastic; the next test is hard."}
  3:
    effect: tax
    at: voice
    text: "Their passenger, a safety-poster artist, has taped off the radio desk (#there#) as a trip hazard, and is sketching it. Until the artist leaves, getting to it advances the clock."
    lift: {do: "Stage a better accident elsewhere", skill: agility, win: "The artist hurries over.", fail: "It is too convincing, and someone is hurt."}
  4:
    effect: tax
    at: cutter
    text: "The #transporter# has been given a red UNFIT sticker, and has lost its confidence. Until it is coaxed back to work, reaching the grey ship (#there#) means a spacewalk: advance the clock."
    lift: {do: "Steam the sticker off", skill: repair, win: "It hums again.", fail: "The steam ruins a #scanner#."}
  5:
    effect: clock
    text: "The ship has been fitted with airbags, which go off at raised voices. Unless they are disarmed within two scenes, repacking advances the clock."
    lift: {do: "Creep up on the sensor", skill: sneak, win: "They may shout again.", fail: "One goes off, and someone is hurt."}
