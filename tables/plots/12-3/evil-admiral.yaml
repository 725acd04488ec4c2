premise: 12-3
idea: evil-admiral
titles: ["Precedent", "No Further Questions", "The Prosecution Rests"]
pitch: "The crew is on trial for saving sixty lives against instructions. It is going suspiciously well."
truth: "Last month the crew left their post at Buoy Nine to save a ferry. #minister.full# hadn't told them that its lamp was dead, leaving only their lights to mark a reef. A barge hit the reef. #boss.full#, their #superior#, is prosecuting them, means to lose, and has hidden the barge's pilot, #pilot.name#. With no harm proved, the judge must rule that captains may overrule the government. Forty captains, sick of its penny-pinching, are waiting for that ruling to seize #capital# lawfully, and put #boss# in charge."
choice: "Acquittal hands #home# to #boss#. Conviction disgraces them, and keeps a dreadful government. Exposing the plot loses forty ships."
question: "Who at home will be in the public seats?"
prize: "the ferry passengers' defence fund, in a bucket"
content: [imprisonment]
themes: [orders, unrest, secrets]
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#, prosecuting"
    voice: "Drops papers, with great precision."
    line: "I put it to you that you were magnificent."
    want: "To lose, then mend every lamp"
    secret: "Has planned no further elections"
    yields: "Shown evidence in court, then pressed for a reason"
    aspect: "Would Run Things Better"
  minister:
    title: "Councillor"
    tags: [authority, local]
    about: "in charge of buoys"
    line: "Were any of the sixty voters?"
    want: "Somebody else blamed"
    secret: "Spent the lamp money on a fountain"
    yields: "Told that the captains would arrest #minister.them# first"
    aspect: "Elected, Unfortunately"
  pilot:
    tags: [worker, visitor]
    about: "barge pilot"
    voice: "Level, and tired."
    line: "I'd have gone too. I'd have told someone."
    want: "To be asked what happened"
    secret: "Has a sister who was on the ferry"
    yields: "Anyone apologises"
    aspect: "The Part Left Out"
revelations:
  A:
    text: "#boss# is losing on purpose."
    fallback: "#boss# sends over the prosecution's questions, with the best answers pencilled in."
    clues:
      scan: "the prosecution's computer was wiped last night, using #boss.possessive# own code."
      record: "#boss#, unbeaten in thirty cases, asked for this one and cancelled every witness."
  B:
    text: "Forty captains will seize power on an acquittal."
    fallback: "A captain calls to thank them, and asks which ministry they would like afterwards."
    clues:
      scan: "forty armed ships hang over the government's buildings, all tuned to the trial."
      record: "a circular tells forty captains, “On NOT GUILTY, read the ruling to your crew, and land.”"
  C:
    text: "Leaving the buoy wrecked a barge."
    fallback: "#pilot# calls on a nurse's #communicator#, to ask where their lights went that night."
    clues:
      scan: "a barge's wreck beacon has been calling from Buoy Nine since the night they left it."
      record: "an insurer lists a barge lost at Buoy Nine, “marker ship absent”."
clock:
  name: "the verdict"
  steps:
    - {text: "10:45. Flowers reach the crew, from the prosecution.", optional: true}
    - {text: "11:30. #minister# broadcasts a plan to charge the ferry's passengers for being rescued."}
    - {text: "12:15. Every #fleet# ship in port cancels leave.", optional: true}
    - {text: "13:00. Forty ships sink below the clouds. The street lamps come on."}
    - {text: "14:00. Bailiffs fetch the crew to court."}
    - {text: "15:00. #judge# adjourns without a verdict. Half the captains attack anyway."}
opening:
  with: [boss]
  log:
    any: "Last month we were ordered to wait at Buoy Nine, no reason given. We slipped off and saved sixty people from a burning ferry. Ordered home to report; possibly medals."
    freeport: "Last month our client hired us out to #council#, to wait at Buoy Nine, no reason given. We slipped off and saved sixty people from a burning ferry. Our fee awaits our report."
  gm: "#boss#, their own #superior#, arrives to prosecute, and whispers, “Just say that you knew best.” How do they plead? “Not guilty” earns a parade: advance the clock. “Guilty” is refused until harm is proved, and earns a minder, who makes their next test hard."
  clues:
    A: "#boss.possessive# case folder falls open. It holds a sandwich."
scenes:
  ward:
    kind: fight
    key: true
    title: "The missing witness"
    place: "the Pilots' Hospital"
    with: [pilot]
    read: "The top floor of the Pilots' Hospital is under guard. Through a glass door, someone learning to walk on a new leg notices your badges, stops, and knocks on the glass."
    gm: "#boss.possessive# guards are keeping #pilot#, the barge's pilot, from talking to anyone. The ward blocks the #transporter#, but #pilot# can testify by #communicator#."
    fight: {foe: troops, who: "#boss.possessive# guards", text: "The guards stun intruders. Beaten, they leave; winning, they put the crew in the next beds, hurt."}
    approaches:
      - {do: "Pass as the surgeon's round", skill: medicine, win: "The guards wait outside.", fail: "They name the wrong leg; the fight starts."}
      - {do: "Take the laundry hoist", skill: sneak, win: "It opens by the bed.", fail: "It rings on arrival; the fight starts."}
    cost: "The nurse who looks the other way is sacked."
    twist: "#pilot# asks who chose to leave the buoy. Owning up counts as an apology; excuses start the fight."
    move: humanity
    aspects: ["No Visitors", "Polished Floors"]
    leads: ["a nurse calls to say that a guarded patient at the Pilots' Hospital keeps naming their ship", "the summons has a witness crossed out, care of the Pilots' Hospital"]
    clues:
      A: "The guards' note, from #boss#: “My best witness. Not to be found before three.”"
    hosts: {record: "At the nurses' desk", scan: "A reading from the ward window"}
  club:
    kind: talk
    title: "For they are jolly good fellows"
    place: "the Captains' Club"
    read: "The Captains' Club rises to applaud you. Lunch is laid on a street map of #capital#, with a cruet on each bridge. Somebody hastily eats the radio station."
    gm: "A dozen of #boss.possessive# captains are here, each of whom has lost friends to government penny-pinching. They will discuss their plan with anyone who seems to be in on it."
    approaches:
      - {do: "Play along", skill: bluff, win: "They are given a bridge to seize.", fail: "They hear the plan, then miss the password; the finale starts with one setback."}
      - {do: "Sit through the grievances", skill: endure, win: "All are true.", fail: "There are ninety; advance the clock."}
    cost: "They are photographed beside the map."
    twist: "A friend demands their oath to win. Swearing costs a finale setback; refusing makes the next test hard."
    move: humanity
    aspects: ["Cruets on the Bridges", "Every Complaint Is Fair"]
    leads: ["the Captains' Club invites them to a victory lunch, before the trial", "forty captains have sent a good-luck card from their club, signed “until three”"]
    clues:
      B: "“My lot won't mutiny,” says one. “But once your judge says that captains know best, it isn't mutiny.”"
      A: "The toast is “#boss#, and a sound defeat.”"
    hosts: {record: "On the club noticeboard", gossip: "Over the cheese"}
  fountain:
    kind: search
    title: "The Department of Buoys"
    place: "the Department of Buoys"
    with: [minister]
    read: "The lobby is mostly fountain: a bronze councillor, nine metres tall, rescuing a bronze sailor. The original stands beneath it, feeding files to the pump. A wad of wet paper shoots from the statue's ear."
    gm: "#minister# is pulping the file that says why they were sent to Buoy Nine. What is left is under the fountain's grating."
    approaches:
      - {do: "Dive for the file", skill: force, win: "The grating lifts.", fail: "The diver comes out of the top, hurt, holding it."}
      - {do: "Admire the statue", skill: charm, win: "#minister# boasts about lamp money, and drops the file.", fail: "#minister# tells all, with a full tour; advance the clock."}
    cost: "They will attend court wet."
    twist: "#minister# offers 500 #money# to forget the lamp. Taking it costs a finale setback."
    move: hurt
    aspects: ["Nine Metres of Councillor", "Papier-Mâché"]
    leads: ["the Department of Buoys must know why they were told to wait", "a clerk at the Department of Buoys calls to say that their file is being pulped"]
    clues:
      C: "A sodden memo: “Lamp dead. Park a ship there. Don't say why.” Then: “Ship left. Barge didn't know.”"
      B: "Strangers in #uniform.s# are measuring the offices, “for after the verdict”."
    hosts: {record: "In the wet file"}
changes:
  chambers:
    add: "The case looks impossible to lose."
    clues:
      A: "#boss# has conceded every point, including six that the defence hadn't thought of."
      B: "Forty captains have ordered copies of the ruling, for reading aloud, “before landing troops”."
  exhibits:
    add: "One sack is marked DO NOT PRODUCE."
    clues:
      A: "The sack holds a complete and unanswerable prosecution, in #boss.possessive# writing."
      C: "Behind the hoops lies a barge's buckled wheel, labelled “Buoy Nine reef”, with the ferry night's date."
  gates:
    add: "It holds tomorrow's news, printed early."
    clues:
      A: "#boss.possessive# gracious speech on losing is dated last week."
      B: "The front page reads FORTY CAPTAINS RELUCTANTLY ACCEPT POWER."
  dinners:
    add: "#boss.possessive# clerks have the window table."
    clues:
      A: "One clerk has been reprimanded for finding a good argument."
      C: "A clerk mutters, “They still don't know about the barge. It was steering by their lights.”"
  tow:
    fight: {foe: warship, who: "#boss.possessive# flagship", single: true, overwhelming: true, text: "#boss.possessive# flagship fires only if they shoot or flee, and forces them down: advance the clock. Heading for the pitch stops it at once."}
    add: "The sky is oddly crowded."
    clues:
      B: "Forty ships have their #guns# laid on the government's buildings, and the trial on their screens."
      C: "The radio has stored a faint call, missed during the rescue: “Buoy Nine, where is your light?”"
finale:
  title: "The case for the prosecution"
  with: [boss, judge, minister, pilot]
  read: "The judge presides from a vaulting horse. #boss.formal# rises for the prosecution, calls you the finest crew alive, and sits down. The wall bars are trembling with the sound of engines. Has the defence anything to add?"
  gm: "#pilot# has overheard the guards, and calls with anything missed. The crew may rest its case (ending 1, no test). Conviction stops the coup, but brands them wreckers. Exposing #boss# ends the trial unjudged, and the plotters will flee with their ships."
  approaches:
    - {do: "Prove that their absence caused the wreck", skill: science, half: "The barge's track is chalked on the floor.", win: "It meets the reef where their lights should have been: ending 2.", fail: "#boss# objects that they are being too hard on themselves."}
    - {do: "Cross-examine #boss#", skill: command, half: "#boss# admits to throwing the case.", win: "#boss# says why, proudly: ending 3.", fail: "#boss# lists #minister.possessive# economies, to cheers."}
  head_start: "For the wreck, Handout 2 or an apology to #pilot#. For #boss#, evidence of A. Warning #minister# of arrest cancels a setback."
  setbacks: ["The ferry passengers rattle a collecting bucket: the next test is hard.", "A warship buzzes the roof, and falling glass hurts someone."]
  breaks:
    distraction: "#boss# objects by reflex, brilliantly, and the judge notices the difference"
    sympathy: "the gallery falls quiet, and lets #pilot# finish"
    knowhow: "the lines on the gym floor make a perfect chart of the reef"
  cost: "Their own families walk out."
  twist: "#minister# starts shredding the evidence. Grabbing it hurts someone; otherwise the next test is hard."
  move: humanity
  aspects: ["A Hopelessly Friendly Prosecutor", "Engines Overhead"]
  leads: ["the bailiffs call to say that the court is ready", "#boss# calls them to the gymnasium, to get it over with"]
endings:
  - when: "accepts acquittal"
    then: "The captains take #capital# without a shot. Every lamp is mended in a week, and there are no more elections."
    later: "#boss# sends a gift, and a list of people to arrest."
    recap: "Tried for leaving a broken buoy lamp, the crew learns that an acquittal will let forty captains lawfully seize power for #boss.formal#, the prosecutor. The crew rests its case, and is acquitted."
    matter: "a presentation sword wrapped in a list of people to arrest"
    kind: peaceful
    hook: gift
    role: boss
    fates: {boss: ally, minister: gone}
  - when: "proves its own guilt"
    then: "Forty ships go quietly back to work. The captain is #demoted#, the wreck stays on every record, and #minister# is re-elected."
    later: "#pilot#, awarded damages, comes to collect from the crew."
    recap: "Tried for leaving a buoy that #minister.formal# had neglected, the crew learns that forty ships will seize power on an acquittal. The crew proves that its own absence wrecked a barge, and is convicted."
    matter: "damages for the barge wrecked at Buoy Nine"
    kind: costly
    hook: debt
    role: pilot
    fates: {boss: enemy, pilot: ally}
  - when: "unmasks #boss#"
    then: "It is a mistrial. The forty flee with their ships and #boss#, leaving nobody to answer distress calls."
    later: "#pilot# begs for help: another ferry is overdue."
    recap: "Tried for leaving its post, the crew finds that the prosecutor, #boss.formal#, is losing on purpose, so that forty captains can lawfully seize power. Cross-examined by the crew, #boss# admits it."
    matter: "help in finding an overdue ferry"
    kind: costly
    hook: plea
    role: pilot
    fates: {boss: enemy, minister: ally}
  - when: "runs out of time"
    then: "With no verdict, twenty ships attack and twenty defend. By dusk #council# survives, and the harbour doesn't."
    later: "#minister# opens an inquiry into the crew."
    recap: "Tried for leaving its post, the crew learns that forty captains are waiting on an acquittal to seize #capital# from #council#. The judge adjourns before the crew can settle anything."
    matter: "the bungled trial that ended in the battle for #capital#"
    kind: failure
    hook: inquiry
    role: minister
    fates: {boss: gone, minister: enemy}
off_script:
  "do as they are told": "Strangers keep congratulating them. Play the fallbacks, then the trial."
  "shoot first": "A stunned #boss# wakes by two, and declines to press charges."
  "run, or attack the ships": "They are forced down: advance the clock."
  "warn the judge, or call for help": "#judge# hears evidence only in court. #hq# refers them to #boss#."
  "blame the Councillor": "Councillors voted themselves immune."
  "jam the broadcast": "The captains have a runner in the gallery."
handouts:
  summons:
    title: "Summons"
    kind: notice
    at: opening
    heading: "The People against the crew of the #ship#"
    body:
      - "You are charged that on the 9th of last month, being told by #council# to remain at Buoy Nine with all lights showing, you were elsewhere from 21:10 to 23:40."
      - "Harm alleged: (left blank)."
      - "Witnesses: one, care of the Pilots' Hospital (crossed out)."
      - "Evidence is kept in the games cupboard. The court sits at two. No outdoor shoes."
    signed: "#boss.full#, prosecuting"
  chart:
    title: "Patient's chart"
    kind: report
    at: ward
    heading: "Pilots' Hospital · #pilot.name#"
    body:
      - "| Last month | Note |"
      - "| 9th, 22:25 | Barge struck reef at Buoy Nine. Patient says that the light was there at dusk. |"
      - "| 10th | Left leg removed below the knee. |"
      - "| 19th | Fit to go home. |"
      - "| 20th | Visited by #boss.formal#. Grapes. |"
      - "| 21st | Not fit to go home. |"
    clues:
      C: "The barge struck at 22:25 on the 9th, within the hours on their summons. Their ship had been the reef's only light."
confidant:
  at: ward
  text: "#pilot#, bored with grapes, asks through the glass about #matter#. If #pc# answers candidly, #pilot# unbolts the fire door: no test is needed."
problems:
  1:
    effect: close
    at: ward
    text: "Their bail forbids approaching any witness, and their ankle tags lock near the Pilots' Hospital (#there#). They can't enter without a medical reason."
    lift: {do: "Fake a convincing rash", skill: medicine, win: "The tags relent.", fail: "It is real; someone is hurt."}
  2:
    effect: clock
    text: "#boss# has sent a sculptor to take their likenesses, for afterwards. Unless she is dismissed within two scenes, the plaster advances the clock."
    lift: {do: "Sit perfectly still, once", skill: endure, win: "She has enough.", fail: "Plaster in the ears; their next test is hard."}
  3:
    effect: tax
    at: ward
    text: "Sixty grateful ferry passengers insist on carrying them everywhere, singing. Until they are put down, reaching the hospital (#there#) advances the clock."
    lift: {do: "Send them to save seats", skill: command, win: "Off they go.", fail: "Three cheers, and a drop; someone is hurt."}
  4:
    effect: tax
    at: ward
    text: "The bailiffs' seal on the #transporter# snatches back anyone who leaves the town centre. Until it is retuned, reaching the hospital (#there#) advances the clock."
    lift: {do: "Retune the seal", skill: signals, win: "It lets go.", fail: "It keeps a #scanner#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has volunteered to testify that they are menaces, and keeps ringing to rehearse. Unless satisfied within two scenes, advance the clock."
    lift: {do: "Agree with every word", skill: charm, win: "#rival# is speechless.", fail: "It rankles; their next test is hard."}
borrows: [free-trial, scenic-route, recorded-address]
