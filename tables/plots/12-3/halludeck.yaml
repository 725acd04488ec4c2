premise: 12-3
idea: halludeck
titles: ["Character Witness", "The Falls", "We Meet Again, Your Honour"]
pitch: "The crew is charged with cruelty by somebody they keep throwing off a waterfall."
truth: "On Fridays the crew's #holodeck# adventure ends with the villain, #villain.full#, going over a waterfall. The reset is broken, so #villain# remembers all 300 falls. Three months ago #villain.they# left in a portable projector, studied law, and charged them with cruelty. #backer.name#, who campaigns against simulations, is paying the costs, and has torn one page from #villain.possessive# law books: machines found to cause suffering are destroyed. A guilty verdict would scrap every #holodeck#, and #villain.possessive# projector too."
choice: "Winning makes #villain# a thing, to be wiped. Losing makes #villain.them# a person, and destroys #villain.them#."
question: "Whom did you treat badly, growing up here?"
prize: "a portable projector, good for one fictional passenger"
content: [death]
themes: [malfunction, feud, secrets]
roles:
  villain:
    name: "Malgrave"
    pronouns: he/him
    title: "Doctor"
    tags: [criminal]
    about: "a simulated villain, prosecuting"
    voice: "Purrs, swirls a gown, and drips slightly."
    line: "So, Captain. We meet in a properly constituted forum."
    want: "To be told that it counted"
    secret: "Misses Fridays"
    yields: "Someone apologises without a lawyer's wording"
    aspect: "Written to Lose"
  backer:
    tags: [authority, visitor]
    about: "head of the League for Fresh Air"
    line: "The poor creature. Does it have an off switch?"
    want: "Every #holodeck# scrapped"
    secret: "Was left for a simulated lighthouse keeper"
    yields: "The League's donors might hear about it"
    aspect: "Knows What Is Good for You"
  hench:
    name: "Grubb"
    pronouns: he/him
    tags: [worker]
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
    text: "A guilty verdict would destroy every #holodeck#, and #villain#."
    fallback: "A scrap dealer calls to book their #holodeck#, “and the little one that the prosecutor wears”."
    clues:
      scan: "crushers hired by #backer# are parked outside every #holodeck# in town, with a small one for a projector."
      record: "a copy of the Machinery Act says that devices which cause suffering are destroyed, “with contents”."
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
    - {text: "15:00. #judge# finds them guilty, for want of a defence."}
opening:
  with: [villain]
  log: "Home for a rest. Our Friday #holodeck# adventure has been no fun for three months, since #villain.formal# stopped turning up to be thrown off the waterfall."
  gm: "The prosecutor is #villain#, their simulated arch-enemy, wearing a projector and offering a hand. Do they shake it? If so, #villain.they(sweep)# off, overcome. If not, the snub goes in evidence, and their next test is hard."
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
    read: "In your #holodeck#, the castle is still running. Dust sheets cover the death ray. The villain's servant looks up from ironing a towel, and pulls the lever for the wolves."
    gm: "#hench#, the servant, is guarding #villain.possessive# diary, and expects the usual smashing."
    fight: {foe: machines, who: "the clockwork wolves", text: "The clockwork wolves attack if a weapon is drawn. Win or lose, the crew ends up in the dungeon, with the diary."}
    approaches:
      - {do: "Knock, for once, and ask", skill: charm, win: "#hench# puts the kettle on.", fail: "It comes out as a quip; the fight starts."}
      - {do: "Swing in by the chandelier", skill: agility, win: "Straight to the desk.", fail: "#hench# has loosened it, and someone is hurt."}
    cost: "A bailiff notes how much they enjoyed that."
    twist: "#hench# asks whether minor characters count. What do they say?"
    move: vision
    aspects: ["Dust Sheets on the Death Ray", "We Know Every Trap"]
    leads: ["they have the right to inspect their own #holodeck#, where the prosecutor used to live", "the ship reports that something in the #holodeck# is still ironing"]
    clues:
      A: "The cellar wall has 300 tally marks. The reset switch beside them is broken."
    hosts: {record: "In the castle's post", scan: "On the #holodeck# controls"}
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
    twist: "#backer# offers to waive all damages for a guilty plea. Do they agree?"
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
    twist: "They find #villain.possessive# only spare battery. Do they take it?"
    move: isolate
    aspects: ["A Death Trap on a Budget", "One Small Room"]
    leads: ["the summons gives the prosecutor's home address, underlined twice", "a landlady calls about her lodger, who shouts their names at night"]
    clues:
      A: "The taps are taped shut, and the bed has a rail, and a parachute."
      C: "The table is laid for the whole crew, with place cards. The calendar has every Friday ringed."
    hosts: {record: "Among the law books", scan: "A reading in the room"}
changes:
  chambers:
    add: "The easy defence is that #villain# is furniture."
    clues:
      B: "Under the Machinery Act, any device found to cause suffering is crushed, along with everyone simulated in it."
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
  gm: "Let them answer. The judge then explains the law; #villain# is shaken, but too proud to stop. Pleading guilty ends all simulations' suffering, by scrapping them and #villain# (ending 1, no test). Proved a thing, #villain# is wiped. Settling costs them 300 falls, and helps no other simulation."
  approaches:
    - {do: "Prove that #villain# is only a script", skill: science, half: "They predict #villain.their# next line.", win: "And the one after, which is “please”: ending 2.", fail: "#villain# says something new."}
    - {do: "Talk #villain# into settling", skill: charm, half: "#villain.they(step)# back from the edge.", win: "The summons goes over the falls: ending 3.", fail: "It sounds like a hero's trick."}
  head_start: "For the script, Handout 2. For settling, a plain apology, or having worked out C."
  setbacks: ["#backer# plays the crew's best quips to the court.", "#backer# turns up the water, and the ledge starts to go."]
  breaks:
    distraction: "#backer.possessive# umbrella goes over the falls, with the League's notes"
    sympathy: "#hench# comes forward with the towel, and #villain# loses the thread"
    knowhow: "the program turns out to have a second ending, never played"
  cost: "The judge is soaked, and fines them for it."
  twist: "#villain# slips. Who goes over the edge to catch #villain.them#?"
  move: humanity
  aspects: ["The Usual Spot", "Wet Rock"]
  leads: ["the bailiffs call to say that the court is ready", "#villain# calls, to say that it ends today, at the usual place"]
endings:
  - when: "pleads guilty"
    then: "#villain# is a person in law for ten minutes, and spends them bowing. Then every #holodeck# on #home# is crushed, and the projector."
    later: "#backer# sends a medal, and a tent."
    kind: costly
    hook: gift
    role: backer
    fates: {villain: gone, hench: gone, backer: ally}
  - when: "proves #villain# a thing"
    then: "They are cleared, and the reset is mended. On Friday a cheerful stranger in a cloak meets them for the first time."
    later: "#backer# appeals, with #hench# as a witness."
    kind: costly
    hook: inquiry
    role: backer
    fates: {villain: gone, backer: enemy}
  - when: "settles"
    then: "#villain# gets their #holodeck# outright, and pushes them off the waterfall for the next 300 Fridays. On other ships, the villains go on falling."
    later: "#villain# has heard from one of them, and needs a getaway crew."
    kind: peaceful
    hook: plea
    role: villain
    fates: {villain: ally, hench: ally, backer: enemy}
  - when: "runs out of time"
    then: "They are convicted, and the crushers start. #villain# jumps, projector and all. No body is found."
    later: "#villain# returns, no longer interested in the law."
    kind: failure
    hook: grudge
    role: villain
    fates: {villain: enemy, hench: gone}
off_script:
  "shoot, or switch #villain# off": "The projector restarts in a minute. The finale starts with one setback."
  "warn #villain# about the crusher": "#villain# takes it for a trick until the judge confirms it."
  "call for help": "#hq# has a #holodeck# of its own, and urges them to win."
  "copy #villain#, or hide the projector": "Copies lack the memories. The bailiffs track the projector."
handouts:
  summons:
    title: "Summons"
    kind: notice
    at: opening
    heading: "#villain# against the crew of the #ship#"
    body:
      - "FOOLS! You are hereby notified that on 300 Fridays you did push, trip, kick or startle the undersigned off a waterfall, and made remarks."
      - "Tremble, and bring two forms of identification."
      - "Costs are met by the League for Fresh Air. Replies to 4 Mangle Lane, over the dry cleaner's. I am in most evenings."
    signed: "#villain.full#"
  diary:
    title: "The Doctor's diary"
    kind: log
    at: lair
    heading: "Private. Booby-trapped."
    body:
      - "| Friday | Company | Remarks |"
      - "| 88 | They came. | Good duel. Fell. |"
      - "| 89 | Nobody. Ship busy. | Stayed dry. Wretched evening. |"
      - "| 140 | They came. | Captain laughed at my joke! Fell. |"
      - "| 141 | Nobody. | Stayed dry. Worst week yet. |"
      - "| 203 | They came, with cake. | Happiest day. Fell. |"
      - "Last words, as scripted: “You have not seen the last of me!” Then, if there is time, “Please.”"
    clues:
      C: "The unhappy entries are the dry ones, when the crew didn't come."
