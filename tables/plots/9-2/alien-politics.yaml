premise: 9-2
idea: alien-politics
titles: ["Not at Home", "The Autarch Will See You Now", "A Short Wait"]
pitch: "The ceasefire ends at midnight unless the enemy's ruler renews it in person. The ruler is in a meeting."
truth: "The Autarch died nine years ago, behind the audience curtain, with no heir. #desk.name#, the head receptionist, told the next caller to take a seat, and has run #tyrant_state# ever since by keeping everyone waiting. No wars, executions or pardons have been signed. But the ten-year ceasefire ends at midnight, unless the Autarch renews it aloud before #general.full#, who longs to invade. Even through the royal speaking trumpet, the General knows every receptionist's voice, and locals would gossip, so #desk# needs a foreigner to play the Autarch. It is now eight."
choice: "Play the Autarch, and every prisoner waits for ever for a pardon. Announce the death, and a warlord seizes six worlds."
question: "Who really ran the place where you grew up, and who got the credit?"
prize: "the Autarch's own rubber stamp, marked GRANTED"
content: [death, war]
themes: [secrets, unrest]
roles:
  desk:
    kin: tyrant
    tags: [authority, local]
    about: "the head receptionist"
    voice: "Bright, level and unstoppable."
    line: "The Autarch can't see anyone just now."
    want: "Nothing to happen, to anybody"
    secret: "Has governed for nine years, and longs for a holiday"
    yields: "Somebody guesses, and is kind"
    aspect: "Would You Like to Take a Seat?"
  general:
    kin: tyrant
    title: "General"
    tags: [officer, visitor]
    about: "one ticket behind the crew"
    line: "Nine years I have had my boots on."
    want: "To invade something"
    secret: "Worships the Autarch, and fears being forgotten"
    yields: "The Autarch uses the old nickname, Button"
    aspect: "Ticket 4,007"
  widow:
    kin: tyrant
    pronouns: she/her
    tags: [local]
    about: "a petitioner, whose son awaits a pardon"
    voice: "Patient, and holds a worn folder."
    line: "It only wants a signature. They say it won't be long."
    want: "An answer"
    secret: "Has been elected leader of the queue"
    yields: "She is told the truth first"
    aspect: "Speaks for Everyone Waiting"
revelations:
  A:
    text: "The Autarch has been dead for nine years."
    fallback: "A porter wheels past nine years of the Autarch's birthday presents, unopened, and a fresh wreath."
    clues:
      scan: "the throne room is kept below freezing, and nothing in it is breathing."
      record: "the Autarch's doctor last called nine years ago, and prescribed cold storage."
  B:
    text: "The receptionists govern, by making everything wait."
    fallback: "#desk# leaves a microphone on, and is heard postponing a war, two hangings and a tax."
    clues:
      scan: "every government line in #tyrant_state# ends at the reception desk, on hold."
      record: "nine years of death warrants are all marked “pending”, in #desk.possessive# writing."
  C:
    text: "#general# invades at midnight, unless the Autarch speaks."
    fallback: "#general# kindly advises them to be far from the border by one minute past twelve."
    clues:
      scan: "#general.possessive# fleet is massed at the border, with its clocks counting down to midnight."
      record: "#general.possessive# orders read, “Attack at midnight, unless I hear otherwise from the Autarch's own mouth.”"
clock:
  name: "midnight"
  steps:
    - {text: "The board reaches 4,005, then goes back to 12.", optional: true}
    - {text: "#general.possessive# staff unroll a map of #home#, and start choosing houses."}
    - {text: "A receptionist hurries toward the throne room with throat sweets.", optional: true}
    - {text: "#general.possessive# engineers wheel a battering ram toward the throne room."}
    - {text: "Ten to twelve. #desk# calls ticket 4,006, in a small voice."}
    - {text: "Midnight. #general# tears down the curtain."}
opening:
  with: [desk, general, widow]
  log:
    any: "The ceasefire with #tyrant_state# ends at midnight. We carry an offer to renew it, and the Autarch must answer aloud."
    freeport: "The ceasefire with #tyrant_state# ends at midnight, and no diplomat would go. We are paid by results to deliver an offer of renewal, which the Autarch must answer aloud."
  inbound_log: "The ceasefire with #tyrant_state# ends at midnight, and ours is the nearest ship to the Autarch's route. We must deliver an offer of renewal, to be answered aloud."
  gm: "#desk#, the receptionist, says that the wait is six years. #widow#, a petitioner, makes room. #general.formal#, newly sent to the back, offers a case of #drink# to swap tickets. Accepting gets them the case, and the General's goodwill, but #desk# voids the swap, slowly: advance the clock. Refusing wins #widow.possessive# trust, but the General's staff jostle them: their next test is hard."
  clues:
    B: "A commodore begs the desk for leave to bombard somewhere. #desk# gives him a form, and he sits down."
scenes:
  backroom:
    kind: talk
    key: true
    title: "Behind the desk"
    place: "the receptionists' kitchen"
    with: [desk]
    read: "In a kitchen behind the front desk, five receptionists are eating cake round a map of the empire. “So that's the famine sorted,” says one. The head receptionist drops a tea towel over the Autarch's rubber stamp."
    gm: "#desk# needs an officer to play the Autarch tonight, but is too frightened to ask."
    approaches:
      - {do: "Ask when #desk# last had a day off", skill: charm, win: "It all comes out.", fail: "It comes out, after an hour on hold; advance the clock."}
      - {do: "Refuse to take a seat", skill: endure, win: "Nobody ever has. #desk# gives in.", fail: "#desk# explains, as they sink into a chair so deep that it keeps a #sidearm#."}
    cost: "They are now accessories to treason, and must sign a birthday card."
    twist: "#desk# asks them to settle a grain dispute. Ruling on it advances the clock; refusing makes the next test hard."
    move: outsource
    aspects: ["Government by Tea Break", "Nobody Has Lied, Exactly"]
    leads: ["ministers' messengers keep going into the receptionists' kitchen, and none to the throne room", "#desk# sends word that there may be a cancellation, if they come to the kitchen"]
    clues:
      A: "#desk# says, “I've never said that the Autarch was alive. I said, not available.”"
    hosts: {record: "On the kitchen noticeboard", scan: "On the switchboard"}
  tray:
    kind: hazard
    title: "The dinner lift"
    place: "the Autarch's dinner lift"
    read: "A covered dish goes into a hatch in the wall, under a gold crest. Yesterday's comes out, untouched, with frost on it. There is just room in the lift for a person, folded. It starts to rise."
    gm: "The lift goes to the private side of the throne room, by way of an automatic poison tester with needles."
    approaches:
      - {do: "Hide under the dish cover", skill: sneak, win: "They arrive as the main course.", fail: "Whoever rides up arrives thoroughly tested, and hurt."}
      - {do: "Persuade the tester that they are soup", skill: science, win: "It adds salt, and passes them.", fail: "They get through, but it reports a foreign body; the finale starts with one setback."}
    cost: "They smell of gravy."
    twist: "A cook asks whether the Autarch liked it. The truth starts a rumour: advance the clock. A lie earns a huge second dinner: the next test is hard."
    move: isolate
    aspects: ["Room for One, Folded", "Bitterly Cold"]
    leads: ["a waiter complains that the Autarch's dinners all come back down the lift uneaten", "the fire plan shows a dinner lift that goes straight to the throne room"]
    clues:
      A: "Behind the curtain sits a very old corpse, white with frost, with a rug over its knees."
      B: "Round the throne are stacked unsigned death warrants, each with a receptionist's note: “Ask again next year.”"
    hosts: {scan: "On the throne's own screen", record: "In the Autarch's in-tray"}
  staff:
    kind: fight
    title: "The General's chairs"
    place: "the General's camp"
    with: [general]
    read: "The General's staff have dug in across forty chairs, with sandbags. They have been ready for nine years, and have polished holes in things. A sentry shouts “Enemy!”, in a voice cracked with joy."
    gm: "#general# would love to show the invasion plan to someone who will appreciate it. The staff would rather begin now."
    fight: {foe: troops, kin: tyrant, who: "the General's staff", text: "The General's staff attack at any excuse. Either way, #general# then shows the crew the map; if they lost, advance the clock."}
    approaches:
      - {do: "Inspect them", skill: command, win: "They stand to attention, glowing.", fail: "A button is criticised; the fight starts."}
      - {do: "Win a shooting match", skill: shoot, win: "They are honoured guests.", fail: "They hit the tea urn, and the fight starts."}
    cost: "#general# learns one officer's voice, so that officer can't play the Autarch."
    twist: "#general# asks whether the Autarch ever mentions #general.them#. Kindness earns the nickname, Button; otherwise the next test is hard."
    move: hurt
    aspects: ["Nine Years at Readiness", "Sandbagged Chairs"]
    leads: ["#general# invites them to the staff's camp, to see what they are up against", "a bugle is sounding, from the chairs where the General's staff keep their plans"]
    clues:
      A: "#general# last heard the Autarch nine years ago. It was a cough, then a thud, then a receptionist."
      C: "The invasion starts at midnight. “Only that voice could stop me.”"
    hosts: {record: "Among the General's papers"}
changes:
  camp:
    clues:
      A: "“Nobody has been let in for nine years, except a man about refrigeration.”"
      B: "“Ask the desk for a school, and it somehow gets built. Ask for a hanging, and you get a ticket.”"
  registry:
    add: "The files include the ceasefire's small print."
    clues:
      A: "The Autarch's last signature is nine years old, and trails off the page."
      C: "The ceasefire must be renewed aloud, before a general. #general# has filed an invasion, to start if it isn't."
  ushers:
    add: "One screen has a doily over it."
    clues:
      A: "Under the doily is the throne room. An icicle joins the Autarch's nose to the armrest."
      B: "Another screen shows #desk# sorting the empire's business into two trays, YES and WAIT."
  tubes:
    clues:
      B: "A chute under the Autarch's basket leads to reception. The replies are all in #desk.possessive# writing."
      C: "#general# writes, “Unless I hear your voice by midnight, I shall take it as a yes, and invade.”"
  stack:
    clues:
      A: "The Autarch's rooms show no heartbeat, and years of ice inside the windows."
      C: "#general.possessive# fleet is on the border, rehearsing a countdown to midnight."
finale:
  title: "An audience"
  with: [desk, general, widow]
  read: "A black curtain hangs across the cold throne room, with a speaking trumpet poking through. The General kneels. Petitioners crowd the doorway. The receptionist opens a small side door, and looks at you."
  gm: "#desk# whispers whatever they have missed: the Autarch is dead, and #general# invades unless that voice renews the ceasefire. One officer can go behind the curtain, where the trumpet disguises an unfamiliar voice. Or they can announce the death: by law, the queue then governs, and could renew it. #general# would turn warlord."
  fight: {foe: elite, kin: tyrant, who: "the General's escort", text: "The General's escort fights if anyone threatens #general#. Beating them is a pass toward ending 2; losing is a setback."}
  approaches:
    - {do: "Be the Autarch", skill: bluff, half: "#general# bows lower, in tears.", win: "The ceasefire is witnessed: ending 1.", fail: "The Autarch says “please”."}
    - {do: "Turn the queue into a parliament", skill: command, half: "#widow# calls for a show of hands.", win: "Carried, at one minute to: ending 2.", fail: "Everyone raises their own petition first."}
  head_start: "For the Autarch, calling the General Button (Handout 2). For a parliament, telling #widow#, the queue's leader, the truth before anyone else."
  setbacks: ["#general# asks the curtain what its dog was called, and everyone waits: the next test is hard.", "The escort shoves toward the curtain; someone is hurt."]
  breaks:
    distraction: "#general# drops the ticket, and crawls off after it"
    sympathy: "#general# admits to wanting only to be noticed, and starts listening"
    knowhow: "the room's loudspeakers prove to have a setting marked TERRIBLE"
  cost: "The speaker has a cold for a month."
  twist: "#widow# asks them to promise her son's pardon. Promising makes tests toward ending 1 hard; refusing, tests toward ending 2."
  move: humanity
  aspects: ["Both Sides of the Curtain", "Ten to Twelve"]
  leads: ["the loudspeakers warn ticket 4,006 to stand by for an audience, of a sort", "#general# is marching on the throne room, and invites them to witness it"]
endings:
  - when: "plays the Autarch"
    then: "The ceasefire is renewed, and #general# sits down again, radiant. Nobody is hanged, and nobody is pardoned. #widow.possessive# son will grow old in prison."
    recap: "The enemy's Autarch proves to be nine years dead. To stop #general.formal# invading, an officer plays the ruler from behind a curtain, while petitioners like #widow.name# go on waiting for pardons."
    matter: "another performance as the voice of the Autarch"
    later: "#desk# calls: the Autarch is needed to open a bridge."
    kind: peaceful
    hook: debt
    role: desk
    fates: {desk: ally}
  - when: "announces the death"
    then: "The queue renews the ceasefire, and opens the prisons. #desk# is arrested. #general# leaves with a third of the fleet, and seizes six worlds."
    recap: "The enemy's Autarch is nine years dead, and the receptionist #desk.name# governs by keeping everyone waiting. With #general.formal# poised to invade, the crew announces the death, which puts the queue of petitioners in charge."
    matter: "the announcement that the Autarch was dead"
    later: "#general# blames the crew for the Autarch's death."
    kind: costly
    hook: grudge
    role: general
    fates: {widow: ally, general: enemy, desk: gone}
  - when: "runs out of time"
    then: "#general# finds the body, takes the throne, and invades. The crew gets out just ahead of the fleet."
    recap: "The crew learns that the enemy's Autarch is nine years dead behind a curtain. Midnight comes with the ceasefire unrenewed, and #general.formal#, who longs for war, tears the curtain down."
    matter: "shelter for the receptionist who once ran #tyrant_state#"
    later: "#desk# turns up as a refugee, with the empire's diary, needing shelter."
    kind: failure
    hook: plea
    role: desk
    fates: {general: enemy}
off_script:
  "shoot the General": "#general# wears armour, and the fleet already has its orders. The finale starts with one setback."
  "force the throne room door": "It is a metre thick. #desk# suggests a word in the kitchen (#scene.backroom#)."
  "grant pardons by trumpet or stamp": "Pardons must be signed in public. Admitting the fraud later would void the ceasefire."
  "call for help": "#hq# can't defend the border in under a week, and begs them to improvise."
  "use a recording or a machine": "#general# carries a detector for those."
handouts:
  notice:
    title: "Notice to callers"
    kind: notice
    at: opening
    heading: "Why can't I see the Autarch? · Your questions answered"
    body:
      - "- The Autarch is resting."
      - "- The Autarch has not left the building."
      - "- The Autarch's condition is stable."
      - "- The Autarch has no complaints, and has never been more at peace."
      - "- The Autarch was a great admirer of patience."
      - "Every statement on this notice is true. No flowers, please."
    signed: "#desk.name#, Reception"
    clues:
      A: "Every line is true of a corpse, and the last is in the past tense."
  card:
    title: "A caller's card"
    kind: docket
    at: backroom
    heading: "Reception index · #general.formal# (the Autarch always said “Button”)"
    body:
      - "| Year | Wanted | Told |"
      - "| 1 | To invade | Wrong form |"
      - "| 4 | To invade | Right form, wrong ink |"
      - "| 7 | To invade a bit | Lunch |"
      - "| 9 | Nothing. Says that after midnight tonight no permission is needed | Oh help |"
      - "Knows all our voices. Do not try the trumpet again."
    clues:
      C: "The General will invade at midnight. Note the nickname, Button."
confidant:
  at: backroom
  text: "#desk# overhears something about #matter#, and advises waiting. If #pc# answers that waiting solves nothing, #desk# is shamed into confessing: no test is needed."
problems:
  1:
    effect: close
    at: backroom
    text: "#regulation# 5 bars envoys from foreign kitchens, invited or not, and their boots enforce it. The receptionists' kitchen (#there#) is shut to them until it is called something else."
    lift: {do: "Get a receptionist to call it an office", skill: charm, win: "The boots unlock.", fail: "They get a form; the next test is hard."}
  2:
    effect: clock
    text: "#hq# assumes that the delay is their fault, and is drafting a sterner offer. Unless stopped within two scenes, it reads this to #general#: advance the clock."
    lift: {do: "Report excellent progress", skill: bluff, win: "#hq# goes to dinner.", fail: "#hq# stays on the line; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a portrait painter, is telling everyone that the Autarch sat for him last spring. Unless hushed within two scenes, he is questioned by #general#: advance the clock."
    lift: {do: "Commission a very large landscape", skill: charm, win: "He goes to mix green.", fail: "He wants a #scanner# as a deposit."}
  4:
    effect: clock
    text: "The #transporter# has been given a ticket too, and holds whatever it carries in a queue. Unless it is freed within two scenes, waiting for their supper and papers advances the clock."
    lift: {do: "Mark everything urgent", skill: signals, win: "It all arrives.", fail: "It all arrives on someone, who is hurt."}
  5:
    effect: tax
    at: backroom
    text: "The ship's computer rang reception, and now relays the hold music to every #communicator#, at stunning volume near the kitchen (#there#). Until it hangs up, going there advances the clock."
    lift: {do: "Cut the call", skill: repair, win: "Blessed silence.", fail: "A #communicator# melts."}
  6:
    effect: tax
    at: backroom
    text: "#rival.formal# of the #rival_ship# has come about a parking fine, and is camped across the kitchen door (#there#). Until #rival# moves, getting past the tent advances the clock."
    lift: {do: "Call #rival.possessive# number", skill: bluff, win: "#rival# sprints a mile.", fail: "#rival# throws a flask; someone is hurt."}
borrows: [recorded-address, free-trial, parting-gift]
