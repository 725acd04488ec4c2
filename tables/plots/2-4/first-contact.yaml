premise: 2-4
idea: first-contact
titles: ["Survived By", "The Late Ambassador", "A Few Words About the Deceased"]
pitch: "At a first banquet with a new people, the crew kills the ambassador. The ambassador takes it very well."
truth: "The #folk#, new to outsiders, salt their dead, and anyone handed salt is dead in law. Only the dead may retire. #envoy.full#, worn out by eleven years' work on a treaty, glanced at the salt on purpose, but forgot to sign first. The treaty would let grain ships cross #folk# space to a hungry colony. It is eight now. After the midnight funeral, the treaty passes to #envoy.possessive# child, #heir.formal#, who will tear it up. The dead come back only by interrupting their own funeral, and may never be salted again. #envoy# has never let a factual error pass."
choice: "Reviving #envoy# saves the treaty, and puts a worn-out friend back to work for life. #heir# signs only for a hostage. Otherwise the colony goes hungry."
question: "Who would speak at your funeral, and what would they get wrong?"
prize: "a grave offering of black pearls, which the deceased doesn't want"
content: [grief, death]
themes: [secrets, unreason]
roles:
  envoy:
    kin: new
    title: "Ambassador"
    tags: [diplomat, local]
    about: "the deceased"
    voice: "Blissful, mouth full."
    line: "Don't mind me. I've passed on."
    want: "To stay dead, and see a beach"
    secret: "Is too ashamed to admit forgetting to sign"
    yields: "Hears something inaccurate about #envoy.their# own work"
    aspect: "Cannot Let an Error Pass"
  heir:
    kin: new
    title: "Commodore"
    tags: [officer, local]
    about: "next of kin"
    voice: "Stiff with real grief, looking just past the deceased."
    line: "One dinner with you people, and I am an orphan."
    want: "The border shut"
    secret: "Blames the treaty for a lonely childhood"
    yields: "The crew admits what the treaty cost the family"
    aspect: "Brought Up by an Empty Chair"
  skipper:
    tags: [trader, visitor]
    about: "leader of the grain convoy"
    line: "Nine days straight across, or ninety round. They've food for twenty."
    want: "Leave to cross"
    secret: "Means to run the border if refused"
    yields: "Told their plan; then heckles helpfully"
    aspect: "Forty Ships of Wheat"
revelations:
  A:
    text: "#envoy# died on purpose, to get a rest."
    fallback: "A sun hat and a beach guide, ordered last week, are delivered to the crew for #envoy#."
    clues:
      scan: "#envoy.possessive# medical tag shows eleven years of strain, ending in a spike of joy just before the salt was passed."
      record: "#envoy# cancelled every appointment after tonight's soup, three weeks ago."
  B:
    text: "The dead revive by interrupting their own funeral."
    fallback: "An undertaker calls to ask what size of gag the deceased takes, since one word would undo it."
    clues:
      scan: "the #translator# reports that the #folk# word for resurrection is the same as for heckling."
      record: "a #folk# judge, once salted, was ruled alive after shouting “Rubbish!” at the funeral."
  C:
    text: "#envoy# can't bear a factual error."
    fallback: "The crew's last log comes back from nowhere, with its mistakes corrected in #envoy.possessive# green ink."
    clues:
      scan: "since dying, #envoy# has logged in nineteen times, anonymously, to correct the obituary."
      record: "#envoy# once halted a lifeboat launch to query an apostrophe."
clock:
  name: "midnight"
  steps:
    - {text: "The fleet's lanterns are changed for black ones.", optional: true}
    - {text: "#heir# announces that the unsigned treaty will be torn up at the graveside."}
    - {text: "The deceased sends out for more dessert.", optional: true}
    - {text: "#skipper# calls. The convoy has started its engines."}
    - {text: "The funeral bell rings. The killers are expected to give the address."}
    - {text: "#heir# inherits, and the convoy runs the border."}
opening:
  with: [envoy, heir, skipper]
  log:
    any: "We are to bring back a first treaty with the #folk#, so that a famine convoy can cross their space. #envoy.formal# signs tonight."
    freeport: "We get a bonus when the famine convoy crosses #folk# space. That needs tonight's treaty, which is all the work of their ambassador, #envoy.name#."
  inbound_log: "We must get a famine convoy across #folk# space. #envoy.formal# promises a treaty tonight."
  gm: "The neighbour is #envoy#. #heir.formal#, next of kin, announces that salt has made #envoy# legally dead, and that the funeral is at midnight. #skipper#, who leads the convoy, stares. Do they play along? If so, they may roam as chief mourners. If they argue, they roam without their #sidearm.s#."
  clues:
    A: "#envoy# never uses the salt, and is already wearing sandals."
scenes:
  wake:
    kind: talk
    when: late
    key: true
    title: "Lying in state"
    place: "the chapel of rest"
    with: [envoy]
    read: "The ambassador is lying in state, on one elbow, with a crossword. Veiled attendants with staves stand by, in case anyone disturbs the dead. The body waves."
    gm: "#envoy# will chat, though not come back. Conversing with the dead is sacrilege, so the crew needs an excuse."
    fight: {foe: troops, kin: new, who: "the veiled attendants", text: "The veiled attendants attack anyone caught conversing. #envoy# talks throughout. A beaten crew is thrown out: advance the clock."}
    approaches:
      - {do: "Hold a séance", skill: bluff, win: "#envoy# knocks once, then just talks.", fail: "Somebody passes the spirit a biscuit, and the fight starts."}
      - {do: "Conduct a post-mortem", skill: medicine, win: "They are given a screen.", fail: "They get their talk, and then the paperwork; advance the clock."}
    cost: "#envoy# haunts them for the rest of the evening."
    twist: "#envoy# says, “Promise that you won't try anything at the funeral.” Promising makes provoking #envoy# hard; if they refuse, #envoy# calls the attendants."
    move: humanity
    aspects: ["Speak No Word to the Dead", "Looking Very Natural"]
    leads: ["the deceased is lying in state, and could simply be asked", "a note in green ink invites them to view the body, and bring a pen"]
    clues:
      A: "#envoy# says, “I looked at that salt for ten minutes. I thought you'd never notice.”"
      C: "A mourner says “twelve years' service”. #envoy# bites through the pencil, and hisses, “Eleven.”"
    hosts: {record: "In the book of condolence"}
  dead:
    kind: talk
    title: "The afterlife"
    place: "the stern gallery"
    read: "At the stern is a lounge that the stewards walk past without seeing. A dozen elderly people are playing cards in it, lightly salted. One looks up, says, “Ugh, the living”, and puts a foot against the door."
    gm: "These are the legally dead, who know all the rules, and like their peace. The crew must get in."
    approaches:
      - {do: "Ask to be dealt in", skill: charm, win: "The dead are short of a fourth.", fail: "The dead talk, and cheat. A #scanner# is lost."}
      - {do: "Sit motionless until accepted", skill: endure, win: "They pass for new arrivals.", fail: "It works, but both legs go dead, and the next test is hard."}
    cost: "One officer gets salt on a cuff, and is thought to be poorly."
    twist: "One of the dead asks them to take a message to a living spouse, which is a crime. Delivering it advances the clock, and earns 300 #money# in pearls."
    move: outsource
    aspects: ["Officially Empty", "Nothing Left to Lose at Cards"]
    leads: ["sensors show a dozen people in a stern lounge that the hosts say is empty", "this must have happened before, and the flagship's plan marks a lounge as Afterlife"]
    clues:
      A: "#envoy# reserved a chair here a month ago, by the window."
      B: "They miss old Bunny, who answered back at the funeral, and has had to be alive ever since."
    hosts: {gossip: "A dead judge remarks", record: "On the club's noticeboard"}
  desk:
    kind: search
    title: "The estate"
    place: "the ambassador's office"
    read: "The ambassador's office has a camp bed, eleven years of draft treaties and a child's height chart with two marks on it, far apart. Executors are feeding everything into a furnace, working from left to right."
    gm: "Custom burns a dead person's papers. The crew must rescue the private file before the executors reach it."
    approaches:
      - {do: "Spot the right file", skill: notice, win: "It is under the pillow.", fail: "They spot it in the furnace, and the rescuer is hurt."}
      - {do: "Jam the furnace", skill: repair, win: "The executors go for tea.", fail: "They get the file, but #heir# hears of it. The finale starts with one setback."}
    cost: "The crew's own copy of the treaty is burnt by mistake."
    twist: "The file holds eleven unsent birthday cards to #heir#. Delivering them advances the clock, but earns the finale's free pass with #heir#."
    move: humanity
    aspects: ["Left to Right", "Green Ink Everywhere"]
    leads: ["the ambassador's papers are about to be burnt, in the office", "a secretary calls from the ambassador's office, about a file that they ought to see"]
    clues:
      B: "A note to self reads, “At funeral, SAY NOTHING, or it doesn't count.”"
      C: "#envoy# has corrected the grammar of a death threat, and sent it back."
    hosts: {record: "In the private file", scan: "On the ambassador's terminal"}
changes:
  kitchen:
    add: "The banquet is being turned into a funeral tea."
    clues:
      A: "#envoy# ordered three hundred ham sandwiches for midnight, last week."
      B: "#cook# is making the deceased a jaw-sticking toffee, since one word during the funeral would undo the death."
  library:
    add: "Salt is shelved under Bereavement."
    clues:
      B: "The law says that a corpse who interrupts its funeral is alive, and may never be salted again."
      C: "Every book that #envoy# ever borrowed has been corrected, in green ink."
  guard:
    add: "They are rehearsing as pallbearers."
    clues:
      B: "Their orders are to drum loudly if the deceased looks like speaking, since that would cancel the death."
      C: "#envoy# once stopped a parade to tell them that their motto had the wrong verb."
  seating:
    add: "#envoy.possessive# doll has been laid on its back."
    clues:
      A: "Salt is never put on a #folk# table. #envoy# insisted, “for the foreigners”, and asked to sit next to it."
      C: "#envoy# sent back the place cards four times, over a comma."
  escort:
    add: "It is #envoy.possessive# funeral march."
    clues:
      A: "#envoy.possessive# yacht has been fuelled for a week, and has a deckchair strapped to the roof."
      B: "The captains are betting on whether the deceased can keep quiet through the funeral, and so stay dead."
finale:
  title: "The funeral"
  with: [envoy, heir, skipper]
  read: "The ambassador sits in the front row, in an open coffin. The next of kin holds the treaty in both hands, ready to tear. Somebody leads you to the lectern."
  gm: "#skipper# has asked around, and passes a note: if an error provokes #envoy# to interrupt, #envoy.they(are)# alive for good, and must sign. #heir# might sign instead, in return for a hostage. Or a kind address sends the convoy round, ten weeks too late (ending 3, no test)."
  approaches:
    - {do: "Give an address full of errors", skill: bluff, half: "The coffin begins to creak.", win: "“It was a TUESDAY”: ending 1.", fail: "It is accidentally moving, and #envoy# relaxes."}
    - {do: "Speak to #heir# instead", skill: charm, half: "#heir# looks straight at the coffin, for the first time.", win: "#heir# names the terms: ending 2.", fail: "#heir# tears off a corner."}
  head_start: "For the errors, having worked out C, or using Handout 2. For #heir#, admitting what the work cost the family."
  setbacks: ["Funeral drummers start up: the next test is hard.", "#skipper# storms out, knocking over the lectern: the speaker is hurt."]
  breaks:
    distraction: "the drummers lose their place, and every word carries"
    sympathy: "#heir# puts down the treaty to find a handkerchief"
    knowhow: "they remember the one comma of which #envoy# is proudest"
  cost: "The address is printed in #folk# schoolbooks, as a warning."
  twist: "#envoy# catches the speaker's eye, and mouths “please”. Unless they change approach, the next test is hard."
  move: humanity
  aspects: ["The Deceased Is Listening", "Ready to Tear"]
  leads: ["the undertaker calls them to the banquet tent, to give the address", "#heir# offers to bring the funeral forward, and have done"]
endings:
  - when: "provokes the deceased"
    recap: "The crew learns that #envoy.formal# has become legally dead in order to retire, leaving a hungry colony's grain treaty unsigned. The crew gives a funeral address so inaccurate that the deceased interrupts."
    then: "#envoy# is alive, and signs. The grain arrives in time. #envoy# takes off the sandals, and goes back to the office, for life."
    later: "#envoy# is now a very exact enemy, and reads all their paperwork."
    matter: "the funeral address that ended a happy retirement"
    kind: costly
    hook: grudge
    role: envoy
    fates: {envoy: enemy, skipper: ally}
  - when: "wins over #heir#"
    recap: "The crew learns that #envoy.formal# has become legally dead in order to retire, leaving a hungry colony's grain treaty unsigned. At the funeral, the crew persuades the ambassador's heir to sign, at a price."
    then: "The grain crosses, and #envoy# gets the beach. The players name a junior shipmate, who stays as hostage for twenty years."
    later: "#heir# reports that the hostage has been handed some salt, and needs fetching."
    matter: "help in fetching a legally dead hostage from the #folk#"
    kind: peaceful
    hook: plea
    role: heir
    fates: {envoy: ally, heir: ally}
  - when: "lets the dead rest"
    recap: "The crew learns that #envoy.formal# has become legally dead to retire, leaving unsigned a treaty that lets grain through to a hungry colony. The crew gives a kind funeral address, and lets matters rest."
    then: "The border shuts, and #envoy# gets the beach. The colony eats its seed, buries its oldest, and is abandoned in spring."
    later: "#envoy#, conscience-stricken, sends fruit from the beach."
    matter: "a crate of beach fruit and an ambassador's apology"
    kind: peaceful
    hook: gift
    role: envoy
    fates: {envoy: ally, skipper: enemy}
  - when: "botches the funeral"
    recap: "The crew learns that an ambassador has become legally dead to retire, leaving a grain treaty to a hostile heir, #heir.formal#. With a hungry colony's convoy waiting under #skipper.name#, the crew botches the funeral."
    then: "#heir# tears up the treaty, and #skipper# runs the border. Half the convoy is captured."
    later: "#skipper# is in a #folk# prison, and has one call."
    matter: "help in getting out of a #folk# prison"
    kind: failure
    hook: plea
    role: skipper
    fates: {heir: enemy}
off_script:
  "get the ambassador to sign now": "A dead person's signature is void, however neat."
  "salt the heir": "The salt has been locked up, and foreign salt is only a mineral. The finale starts with one setback."
  "call for help": "#hq# sends a wreath. There is no other grain."
  "smuggle the convoy across": "Forty grain ships can't hide, and the #folk# fleet is right here."
handouts:
  phrases:
    title: "Briefing card"
    kind: note
    at: opening
    heading: "Dining with the #folk#"
    body:
      - "- Do admire the tent."
      - "- Do not mention feet."
      - "- If a neighbour looks at something on the table, pass it at once. Do not stop to think."
      - "- That is really the main thing."
      - "You have been a pleasure to work with, and I am sorry for any inconvenience, should there be any."
    signed: "#envoy.full#"
  obituary:
    title: "Obituary, with corrections"
    kind: report
    at: wake
    heading: "The late #envoy.name# · Proof copy"
    body:
      - "The Ambassador served for twelve years [ELEVEN], and first met the foreigners on a Monday [TUESDAY]."
      - "The treaty has about forty clauses [FORTY-ONE], and was largely the work of a committee [WHO WROTE THIS]."
      - "The Ambassador was devoted to the family, and never missed a birthday [no correction, but the paper is damp]."
      - "The deceased is reminded that corrections made aloud, at the funeral, will void the death."
    clues:
      B: "The last line says how the death can be undone."
confidant:
  at: wake
  text: "#envoy#, at leisure at last, asks about #matter#. If #pc# gets a detail wrong on purpose, #envoy# cracks, corrects it, and confesses everything."
problems:
  1:
    effect: tax
    at: wake
    text: "Under #regulation# 17, anyone who kills an ambassador must stay at the scene until a doctor confirms the death. None will. Until somebody signs, slipping off to #there# advances the clock."
    lift: {do: "Certify a death from natural seasoning", skill: medicine, win: "The form is accepted.", fail: "They are fined 200 #money# for malpractice."}
  2:
    effect: clock
    text: "The #high_admiral# has been told that the ambassador is both dead and having pudding, and wants to know which. Unless satisfied within two scenes, the #high_admiral# convenes a call: advance the clock."
    lift: {do: "Explain it with a diagram", skill: science, win: "A pause, then “Carry on.”", fail: "They are sent for counselling; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, the hungry colony's schoolteacher, has started walking toward the mourners with the class photograph. Unless gently stopped within two scenes, he causes a scene that advances the clock."
    lift: {do: "Give him sacks to count", skill: command, win: "He is glad of a job.", fail: "He leaves them the photograph. The next test is hard."}
  4:
    effect: close
    at: wake
    text: "Mourners must wear grey, and their #transporter# keeps restoring their clothes to factory colours. The chapel's ushers are firm: until it stops, nobody gets in to #there#."
    lift: {do: "Teach it what grey is", skill: signals, win: "They look suitably awful.", fail: "Somebody's #sidearm# is restored to the factory."}
  5:
    effect: clock
    text: "Their #translator# can't cope with a living corpse, and is putting everything that they say into the past tense. Unless mended within two scenes, it announces that the treaty failed: advance the clock."
    lift: {do: "Thump it", skill: force, win: "It is, and will be.", fail: "It was, and the thumper is hurt."}
  6:
    effect: tax
    at: wake
    text: "#rival.formal# of the #rival_ship# has come to be seen grieving at their victim, and has blocked the chapel with a nine-metre wreath. Until it is shifted, getting in to #there# advances the clock."
    lift: {do: "Fly a drone through its supports", skill: pilot, win: "It rolls away, with #rival#.", fail: "It rolls over someone, who is hurt."}
