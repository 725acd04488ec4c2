premise: 12-3
idea: halludeck
titles: ["Character Witness", "The Falls", "We Meet Again, Your Honour"]
pitch: "The crew is charged with cruelty by somebody they keep throwing off a waterfall."
truth: "For seven years the crew's Friday #holodeck# adventure has ended with the villain, #villain.full#, going over a waterfall. The reset is broken, so he remembers all 300 falls. Last shore leave he left in a portable projector, and now charges them with cruelty. He hates the falls, but misses the company. #backer.name#, an enemy of simulations, pays his costs, hiding the catch: by law, a machine proved to suffer is crushed, with all of its kind. Only persons are exempt."
choice: "Wipe his memory and walk free, settle and leave other villains falling, or prove him a person and be punished."
question: "Whom did you treat badly, growing up here?"
prize: "a portable projector, good for one fictional passenger"
content: [death]
themes: [malfunction, feud, secrets]
roles:
  villain:
    name: "Malgrave"
    pronouns: he/him
    title: "Doctor"
    tags: [criminal, entity]
    about: "a simulated villain, prosecuting"
    voice: "Purrs, swirls a gown, and drips slightly."
    line: "So, Captain. We meet in a properly constituted forum."
    want: "To be told that it counted"
    secret: "Misses Fridays"
    yields: "Asked back, with an apology"
    aspect: "Written to Lose"
  backer:
    tags: [authority, visitor]
    about: "head of the League for Fresh Air"
    line: "The poor creature. Does it have an off switch?"
    want: "Every #holodeck# scrapped"
    secret: "Was left for a simulated lighthouse keeper"
    yields: "Accused publicly of betraying the Doctor"
    aspect: "Knows What Is Good for You"
  hench:
    name: "Grubb"
    pronouns: he/him
    tags: [worker, entity]
    about: "the villain's simulated servant"
    voice: "Slow, and loyal."
    line: "I go down after, with the towel."
    want: "The Doctor home and dry"
    secret: "Remembers too, and hasn't liked to say"
    yields: "Asked how #hench.they(are)#"
    aspect: "Only a Minor Character"
revelations:
  A:
    text: "#villain# remembers every fall."
    fallback: "#villain# sends over all 300 of the crew's parting quips, in order, with the repeats marked."
    clues:
      scan: "#villain.possessive# memory file has grown with every fall. It should reset to nothing."
      record: "a doctor's note says that #villain# can't pass a running tap without reliving 300 falls."
  B:
    text: "A cruelty verdict crushes him, and every #holodeck#."
    fallback: "A scrap dealer calls to book their #holodeck#, “and the little one that the prosecutor wears”."
    clues:
      scan: "crushers hired by #backer# are parked outside every #holodeck# in town, with a small one for a projector."
      record: "the Machinery Act, underlined by #backer#, says that machines proved to suffer are all crushed. Persons are exempt."
  C:
    text: "#villain# would rather come home than win."
    fallback: "#villain# calls to gloat, falters, and asks who has been playing the villain lately."
    clues:
      scan: "#villain.possessive# projector has called the ship every Friday since leaving, and hung up."
      record: "an unsent offer from #villain# would drop the case for “a different ending”. #backer# has stamped it NO."
clock:
  name: "the hearing"
  steps:
    - {text: "10:45. A parcel arrives, ticking. It holds a witness list and a clock.", optional: true}
    - {text: "11:30. #backer# broadcasts the crew's falls, set to sad music."}
    - {text: "12:15. Every public #holodeck# is sealed, pending the verdict.", optional: true}
    - {text: "13:00. A line of scrap lorries drives past, toward the school."}
    - {text: "14:00. The court sits, and moves to the scene of the crime."}
    - {text: "15:00. #judge# finds them guilty, and the crushers start."}
opening:
  with: [villain]
  log: {any: "Ordered home to answer a complaint. Fridays in the #holodeck# have been no fun since #villain.formal# stopped turning up to be thrown off the waterfall.", freeport: "Home, to clear up a complaint before our client will pay. Fridays in the #holodeck# have been no fun since #villain.formal# stopped turning up to be thrown off the waterfall."}
  gm: "The prosecutor is #villain#, their simulated arch-enemy and legal property, wearing a projector and offering a hand. If they shake it, he reminisces, and lets slip that he has nothing on this Friday: advance the clock. A snub delights him, and saves time, but shocks the town: their next test is hard."
  clues:
    A: "#villain# flinches from one officer. “The ninth of March. You said, ‘Do drop in.’”"
scenes:
  lair:
    kind: fight
    key: true
    aboard: true
    title: "The scene of the crime"
    place: "the #holodeck#"
    with: [hench]
    read: "In your #holodeck#, the castle is still running. Dust sheets cover the death ray. The villain's servant looks up from ironing a towel, and reaches toward a lever marked WOLVES."
    gm: "#hench#, the servant, guards #villain.possessive# diary, which the defence needs. He expects the usual smashing."
    fight: {foe: machines, who: "the clockwork wolves", text: "#hench# looses the clockwork wolves if a weapon is drawn. Beaten, they unwind; winning, they lock the crew in with the diary: advance the clock."}
    approaches:
      - {do: "Go back, and knock", skill: charm, win: "#hench# puts the kettle on.", fail: "It comes out as a quip; the fight starts."}
      - {do: "Swing in by the chandelier", skill: agility, win: "Straight to the desk.", fail: "#hench# has loosened it, and someone is hurt."}
    cost: "A bailiff notes how much they enjoyed that."
    twist: "#hench# asks whether minor characters count. Hearing him out advances the clock; a joke starts the fight."
    move: vision
    aspects: ["Dust Sheets on the Death Ray", "We Know Every Trap"]
    leads: ["they have the right to inspect their own #holodeck#, where the prosecutor used to live", "the ship reports that something in the #holodeck# is still ironing"]
    clues:
      A: "The cellar wall has 300 tally marks. The reset switch beside them is broken."
    hosts: {record: "In the castle's post"}
  league:
    kind: search
    title: "The League for Fresh Air"
    place: "the League's offices"
    with: [backer]
    read: "Every window is open, and the volunteers are typing in mittens. A poster shows your arch-enemy with enormous sad eyes. Behind the director's desk stands something the size of a bread bin, with a ribbon on it and steel teeth."
    gm: "#backer#, who is paying for the prosecution, guards the plans in that desk, but loves a convert. The bread bin is a crusher."
    approaches:
      - {do: "Pose as reformed addicts", skill: bluff, win: "They are shown everything.", fail: "First comes a bracing hike; advance the clock."}
      - {do: "Come in by a window", skill: sneak, win: "There is plenty of choice.", fail: "They get the papers, and the bread bin gets a #sidearm#."}
    cost: "Their faces go on the next poster."
    twist: "#backer# offers 500 #money# for a signed confession. Signing costs a finale setback."
    move: toys
    aspects: ["A Healthy Draught", "Earnest Volunteers"]
    leads: ["the League for Fresh Air is paying for the prosecution, and must want something", "a volunteer at the League for Fresh Air calls, uneasy about a purchase"]
    clues:
      B: "The victory programme reads, “3:00, verdict. 3:05, crush every #holodeck#. 3:10, crush the Doctor (surprise).”"
      C: "#backer# has intercepted twelve postcards from #villain# to the crew. All say, “You will never find me at this address.”"
    hosts: {record: "In the director's desk", gossip: "A volunteer whispers"}
  lodgings:
    kind: hazard
    title: "The lodger"
    place: "the prosecutor's lodgings"
    read: "The prosecutor rents one room over a dry cleaner's. It is very small and neat. As you step in, the door bolts itself, a recorded laugh begins, and the ceiling starts to come down, with coat hangers on it."
    gm: "#villain# is out, and builds death traps from habit. They must stop this one to search the room."
    approaches:
      - {do: "Hold up the ceiling", skill: force, win: "The motor, from a trouser press, gives out.", fail: "It stops at knee height, and someone is hurt."}
      - {do: "Find the flaw; there always is one", skill: notice, win: "It is labelled.", fail: "They crawl out, leaving a #communicator# to be flattened."}
    cost: "The landlady gives #villain# notice."
    twist: "The ceiling is about to crush his photographs. Saving them hurts someone; losing them costs a finale setback."
    move: isolate
    aspects: ["A Death Trap on a Budget", "One Small Room"]
    leads: ["the summons gives the prosecutor's home address, rather hopefully", "a landlady calls about her lodger, who shouts their names at night"]
    clues:
      A: "The taps are taped shut, and the bed has a rail, and a parachute."
      C: "The table is laid for the whole crew, with place cards. The calendar has every Friday ringed."
    hosts: {record: "Among the law books", scan: "A sweep from the window"}
changes:
  chambers:
    add: "The easy defence is that #villain# is furniture."
    clues:
      B: "Under the Machinery Act, if one machine is proved to suffer, all of its kind are crushed. Persons are exempt."
      C: "#villain# asked for the hearing to be on a Friday, and whether the crew had mentioned #villain.them#."
  exhibits:
    add: "Water is seeping under the door."
    clues:
      A: "There are 300 wet cloaks. #villain# has labelled each from memory, with the date and what hurt."
      B: "Labels for after a guilty verdict are ready printed: “#holodeck#, CRUSH” and “Prosecutor, CRUSH”."
  gates:
    add: "It holds an interview with #villain#."
    clues:
      A: "“It takes eleven seconds,” #villain# says in the interview. “I counted, from the fortieth time on.”"
      C: "Asked about plans after winning, #villain# was silent, then asked whether the ship had changed much."
  dinners:
    add: "#backer# is lunching with a scrap dealer."
    clues:
      B: "“Every #holodeck#, once they're found guilty,” says #backer#. “And the prosecutor. No, it hasn't read that part.”"
      C: "#villain#, who can't eat, has taken a tray, and is saving several seats."
  tow:
    add: "The #holodeck# has a fault report waiting."
    clues:
      A: "The report is years old: “Villain not resetting. Retains everything.” Someone pressed REMIND ME LATER."
      B: "Crushers are parked at every #holodeck# in town, booked by #backer# for “on conviction”."
finale:
  title: "The waterfall"
  aboard: true
  with: [villain, backer, judge, hench]
  read: "The court stands on a wet ledge in your #holodeck#, under umbrellas. The falls thunder past. #villain.formal# walks to the usual spot, heels over the edge, and turns round. “One question, Captain. Did you ever wonder whether I minded?”"
  gm: "Let them answer. #judge# explains that a suffering machine is crushed, with every #holodeck#; #villain# is shaken, but too proud to stop. His owners, the crew, can have bailiffs wipe him, and the case with him (ending 1, no test). Settling helps no other simulation. Proving him a person protects every one, and convicts the crew of 300 assaults."
  approaches:
    - {do: "Prove that #villain# is a person", skill: science, half: "He says something that is in no script.", win: "The judge calls him “sir”: ending 2.", fail: "He cackles, exactly as written."}
    - {do: "Talk #villain# into settling", skill: charm, half: "#villain.they(step)# back from the edge.", win: "The summons goes over the falls: ending 3.", fail: "It sounds like a hero's trick."}
  head_start: "For personhood, showing #judge# Handout 2, or asking #hench# how he is. For settling, asking #villain# back (C). Separately, proving that #backer# planned the crushing (B) cancels one setback."
  setbacks: ["#backer# plays the crew's best quips: the next test is hard.", "#backer# turns up the water, and someone is hurt."]
  breaks:
    distraction: "#backer.possessive# umbrella goes over the falls, with the League's notes"
    sympathy: "#hench# comes forward with the towel, and #villain# drops the act"
    knowhow: "the program's log shows him rewriting his own lines, to make Fridays last longer"
  cost: "The judge is soaked, and fines them for it."
  twist: "#villain# slips. Whoever catches him is hurt; if nobody does, it is a setback."
  move: humanity
  aspects: ["The Usual Spot", "Wet Rock"]
  leads: ["the bailiffs call to say that the court is ready", "#villain# calls, to say that it ends today, at the usual place"]
endings:
  - when: "has him wiped"
    then: "They are cleared, and he is out of pain. On Friday a cheerful stranger in a cloak meets them for the first time."
    later: "#backer# appeals, with #hench# as a witness."
    recap: "#villain.formal#, the cloaked villain of the crew's Friday #holodeck# adventure, remembers all 300 of his falls over a waterfall, and charges the officers with cruelty. They have him wiped."
    matter: "the wiping of #villain.formal# in the middle of a trial"
    kind: costly
    hook: inquiry
    role: backer
    fates: {villain: gone, backer: enemy}
  - when: "proves him a person"
    then: "Every simulation may now refuse a scene. The captain is #demoted#, and the crew is barred from going near #villain#. He has Fridays to himself."
    later: "#villain# comes for his damages, in instalments, as an excuse."
    recap: "#villain.formal#, the villain of the crew's Friday #holodeck# adventure, remembers 300 falls over a waterfall, and sues. To save every simulation from the crusher, the crew proves him a person, and is convicted of assault."
    matter: "damages for 300 falls over a waterfall"
    kind: costly
    hook: debt
    role: villain
    fates: {villain: ally, hench: ally, backer: enemy}
  - when: "settles"
    then: "#villain# gets their #holodeck# outright, and pushes them off the waterfall for the next 300 Fridays. On other ships, the villains go on falling."
    later: "#villain# has heard from another villain, and needs a getaway crew."
    recap: "#villain.formal#, the villain of the crew's Friday #holodeck# adventure, remembers all 300 of his falls over a waterfall, and charges the officers with cruelty. They talk him into settling out of court."
    matter: "a getaway crew for a simulated villain on another ship"
    kind: peaceful
    hook: plea
    role: villain
    fates: {villain: ally, hench: ally, backer: enemy}
  - when: "runs out of time"
    then: "They are convicted, and the crushers start. #villain# jumps, projector and all. No body is found."
    later: "#villain# returns, no longer interested in the law."
    recap: "#villain.formal#, a #holodeck# villain with a portable projector, tries the officers for cruelty, beside the waterfall where he has fallen 300 times. By law, a guilty verdict sends every #holodeck# to the crushers."
    matter: "300 falls over a waterfall"
    kind: failure
    hook: grudge
    role: villain
    fates: {villain: enemy, hench: gone}
off_script:
  "shoot, or switch him off": "He restarts in a minute. The finale starts with one setback."
  "apologise, or warn him, at once": "He suspects a hero's trick, and will answer only in court."
  "say “end program”": "The bailiffs have locked it on, as evidence."
  "call for help": "#hq# has a #holodeck# too, and urges wiping him."
  "copy or hide him": "Copies lack the memories. Bailiffs track the projector."
handouts:
  summons:
    title: "Summons"
    kind: notice
    at: opening
    heading: "#villain# against the crew of the #ship#"
    body:
      - "FOOLS! You are hereby notified that on 300 Fridays you did push, trip, kick or startle the undersigned off a waterfall, and made remarks."
      - "Tremble, and bring two forms of identification."
      - "Costs are met by #backer.name#, of the League for Fresh Air. Replies to 4 Mangle Lane, over the dry cleaner's. I am in most evenings."
    signed: "#villain.full#"
  diary:
    title: "The Doctor's diary"
    kind: log
    at: lair
    heading: "Private. Booby-trapped."
    body:
      - "| Week | Company | Remarks |"
      - "| 88 | They came. | Good duel. Fell. |"
      - "| 89 | Nobody. Ship busy. | Stayed dry. Wretched evening. |"
      - "| 140 | They came. | Captain laughed at my joke! Fell. |"
      - "| 141 | Nobody. | Stayed dry. Worst week yet. |"
      - "| 203 | They came, with cake. | Happiest day. Fell. |"
      - "Have taken a room in town. They will be sorry. They will probably write."
    clues:
      C: "The unhappy entries are the dry ones, when the crew didn't come."
confidant:
  at: lair
  text: "#hench# asks about #matter#, never having had a subplot. If #pc# tells him everything, he calls off the wolves, and hands over the diary."
problems:
  1:
    effect: close
    at: lair
    text: "#regulation# 19 bars the accused from the scene of the crime (#there#). It stays locked until they are passed as expert witnesses."
    lift: {do: "Pass the bailiffs' quiz", skill: science, win: "In they go.", fail: "Cramming makes their next test hard."}
  2:
    effect: clock
    text: "Their #superior#, who has shot a simulated duke weekly for years, keeps ringing in a panic. Unless soothed within two scenes, advance the clock."
    lift: {do: "Say that dukes feel nothing", skill: bluff, win: "Silence.", fail: "Sobbing; their next test is hard."}
  3:
    effect: tax
    at: lair
    text: "Their passengers, League volunteers, have chained themselves across the #holodeck# door (#there#). Until they leave, climbing over them advances the clock."
    lift: {do: "Mention the stale air in here", skill: medicine, win: "They flee outdoors.", fail: "A placard swings; someone is hurt."}
  4:
    effect: clock
    text: "The castle's thunderstorm has leaked into their kit, and crashes whenever they say anything important. Unless it stops within two scenes, advance the clock."
    lift: {do: "Find the weather setting", skill: signals, win: "Sunshine.", fail: "Lightning; someone is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship#, in orbit, is selling seats at the trial, and giving their number for bookings. Unless #rival# stops within two scenes, the calls advance the clock."
    lift: {do: "Convince #rival# that it will be dull", skill: charm, win: "Refunds all round.", fail: "Sales double; their next test is hard."}
borrows: [free-trial, scenic-route, hourly-reports]
