premise: 12-1
idea: alien-politics
titles: ["Relief of the Garrison", "Until Relieved", "A Worthy Enemy"]
pitch: "A forgotten regiment has come to destroy the crew's home world."
truth: "Forty years ago the #warrior# Ninth Rearguard was posted to an empty moon, and forgotten. Its 300 old soldiers can go home with honour only if beaten by a worthy enemy, or relieved. To save the back pay, their government's auditor, #clerk.name#, will strike them off as deserters at five today. Their commander, #rival.full#, is too proud to beg for relief, and has spent a year coaching the crew to win. To make them fight properly, #rival# has hired a planet-breaker. Only the Ninth's defeat or relief can stop it destroying #home#, also at five."
choice: "A true defeat kills old soldiers. A false one breaks their commander. Relieving them costs the crew every holiday for life."
question: "Which hard teacher did you never thank?"
prize: "the colours of the Ninth Rearguard, much darned"
content: [war, death]
themes: [foes, orders, thrills]
names: {rival_ship: ship/warrior}
roles:
  rival:
    kin: warrior
    title: "#warrior_boss#"
    tags: [authority, officer]
    about: "commander of the Ninth Rearguard"
    voice: "Threatens like a teacher before an exam."
    line: "I shall destroy all that you love. Have you had lunch?"
    want: "To get the regiment home"
    secret: "Has grown proud of the crew"
    yields: "Addressed in the words of the regiment's own order"
    aspect: "Until Relieved"
  sergeant:
    kin: warrior
    title: "Sergeant"
    tags: [officer]
    about: "the regiment's oldest soldier"
    voice: "Deaf on the gun side."
    line: "Gave you a six, first time. That was generous."
    want: "To find out about any grandchildren"
    secret: "Could rig the damage dials to fake a defeat"
    yields: "Promised that the others will never know"
    aspect: "Too Old to Duck"
  clerk:
    kin: warrior
    tags: [diplomat, visitor]
    about: "auditor for #warrior_state#"
    line: "Glorious. Is there a receipt?"
    want: "The file closed, cheaply"
    secret: "Found the regiment's pleas for relief, and refiled them"
    yields: "Asked who read the regiment's mail; then ignore the second setback"
    aspect: "Death Before Expenditure"
revelations:
  A:
    text: "#rival# has trained the crew in order to lose to them."
    fallback: "#rival# calls to mention, twice, where the regiment's ship is weakest."
    clues:
      scan: "the regiment's ship has a gap cut in her armour, to fit the guns of the #ship#."
      record: "a year of report cards on the crew, signed by #rival#, ends, “Ready to beat us. Just.”"
  B:
    text: "At five the regiment will be branded deserters."
    fallback: "#clerk#, an auditor, calls to ask whether they expect to win by five, as there is a list to close."
    clues:
      scan: "a #warrior# government launch is standing by, with 300 dismissals queued to send at five."
      record: "a #warrior# gazette says that the Ninth, unless beaten or relieved, become deserters at five today."
  C:
    text: "Anyone who takes over their post can relieve them."
    fallback: "#sergeant# calls, grumbling that any fool could relieve them, if any fool would take the moon."
    clues:
      scan: "a beacon on the Ninth's moon still repeats, “Relief wanted. Any armed ship.”"
      record: "a #warrior# drill book says that a post may be handed to “whoever will swear to keep it”."
clock:
  name: "the count"
  steps:
    - {text: "“240 minutes.” The machine removes an empty island, to show that it works.", optional: true}
    - {text: "“180 minutes.” A parcel reaches the crew, with sandwiches and last-minute advice."}
    - {text: "“120 minutes.” Three hundred cracked voices sing a song about going home.", optional: true}
    - {text: "“60 minutes.” #clerk#, the auditor, broadcasts a final reminder."}
    - {text: "“20 minutes.” #rival# calls them to their ship for battle."}
    - {text: "“Zero. Thank you.” The regiment is struck off, and the machine fires."}
opening:
  with: [rival]
  log: "Home for Harbour Day, after an odd year of feeling marked out of ten. Our job is to guard the regatta."
  gm: "#rival.formal#, of the #warrior# Ninth Rearguard, hired it, and sends Handout 1. Do they accept the challenge? If so, a deafening salute makes their next test hard. If not, #rival# says, “Nerves,” and shells the ice-cream van; someone is hurt."
  clues:
    A: "An antique scout hovers nearby, and marks their answer out of ten. Its pilot mouths, “You can do it.”"
scenes:
  picket:
    kind: fight
    key: true
    title: "The beachhead"
    place: "the beach"
    with: [sergeant]
    read: "The enemy has taken the beach, and is having a sit-down. The soldiers are very old, and their tunics have dark patches where medals used to be. A sergeant is helped upright, and levels a beautifully kept rifle."
    gm: "#sergeant# carries the regiment's original order, and will show it to anyone who gets past the picket."
    fight: {foe: troops, kin: warrior, who: "the old soldiers", text: "The old soldiers attack if threatened, calling out tips. Beaten, they share their papers; winning, they add a lecture: advance the clock."}
    approaches:
      - {do: "Inspect them, as an officer should", skill: command, win: "Nobody has in forty years.", fail: "It sounds like pity; the fight starts."}
      - {do: "Hold a sick parade", skill: medicine, win: "A queue forms, and talks.", fail: "There are a great many knees; advance the clock."}
    cost: "They are given 300 last letters to post."
    twist: "#sergeant# offers to help fake the battle. Swearing secrecy earns that free pass, but makes relieving them hard."
    move: humanity
    aspects: ["Old, and Very Good", "Where the Medals Were"]
    leads: ["enemy troops have landed on the beach, and might be questioned", "a lifeguard calls about some elderly invaders on the beach, asking for the crew"]
    clues:
      B: "“Beaten by five, or we're deserters,” says #sergeant#. “They take your name off your children.”"
    hosts: {record: "In the sergeant's pack", gossip: "Over the tea"}
  launch:
    kind: talk
    title: "The auditor"
    place: "the auditor's launch"
    with: [clerk]
    read: "A small grey #warrior# launch is moored among the yachts. Inside, an official in ceremonial armour and sleeve protectors is ruling a line through a long list, in pencil, for practice. A ticket machine offers you number 1."
    gm: "#clerk# knows every legal way out for the regiment, and volunteers none, since all of them cost money."
    approaches:
      - {do: "Pose as senior auditors", skill: bluff, win: "The file is handed over.", fail: "They see it, but #clerk# will be watching; the finale starts with one setback."}
      - {do: "Win the file by arm-wrestling, as is the custom", skill: force, win: "#clerk# stamps it with the other hand.", fail: "The loser may read it too, but is hurt."}
    cost: "There is a search fee of 200 #money#."
    twist: "#clerk# offers 500 #money# for being late. Taking it advances the clock; refusing makes the next test hard."
    move: outsource
    aspects: ["Armour and Sleeve Protectors", "Forty Years' Back Pay"]
    leads: ["a #warrior# government launch is in the marina, doing nothing to stop this", "an auditor calls from the marina, needing their names for a form"]
    clues:
      B: "The list is headed “Deserters, as of five o'clock”, with the saving in back pay underlined."
      C: "A memo warns, “Any foreigner could relieve them. Luckily, none would.”"
    hosts: {record: "In the auditor's file"}
  study:
    kind: search
    title: "The schoolroom"
    place: "the regiment's map room"
    read: "A lift takes you up into the machine, to a doormat. Beyond is a room papered with pictures of you. There are models of all your fights, and a shelf of pawn tickets. Red beams criss-cross the floor. A card says FINAL EXERCISE."
    gm: "#rival# has left the battle plans on the far table, behind an obstacle course built for them."
    approaches:
      - {do: "Thread the beams", skill: agility, win: "A sign pops up, marked 9.", fail: "They get across singed; someone is hurt."}
      - {do: "Look for the switch", skill: notice, win: "A sign pops up, marked 10.", fail: "They cross, and a magnet keeps a #sidearm#."}
    cost: "They read what #rival# thought of them at first."
    twist: "A list names the soldiers on the front gun deck. Whoever reads it finds firing on them hard."
    move: vision
    aspects: ["A Year of Our Mistakes", "Built to Be Passed"]
    leads: ["the machine has lowered a lift, with their names on it", "an unsigned note, in red ink, suggests that a competent crew would look inside the machine"]
    clues:
      A: "Here are a year's lesson plans for the crew. The last is headed “They beat us.”"
      C: "The moon's key hangs by a handover form, blank for forty years. The space for “nation” says “any”."
    hosts: {record: "On the map table", scan: "On the room's instruments"}
changes:
  hut:
    add: "The #warrior# embassy has been evasive."
    clues:
      A: "The police hold six of the crew's old enemies, delivered in bootlaces, “to keep them fresh for Harbour Day”."
      B: "The embassy says that the Ninth is its problem until five, and after that is a band of deserters."
  pier:
    add: "One member collects foreign regiments."
    clues:
      B: "The collector bought the Ninth's medals from a pawnshop. At five they become deserters' medals, and worthless."
      C: "The collector knows of a #warrior# fort that was once relieved by a passing fishing boat."
  kiosk:
    add: "They include the machine's hire agreement."
    clues:
      A: "“The hirer has prepaid for damage by the #ship#, and booked 300 seats home, for the honourably defeated.”"
      C: "“This hire ends if the customer is defeated, or if any person takes over the customer's post.”"
  hull:
    approaches:
      - {do: "Go hand over hand", skill: force, win: "A good long look.", fail: "A look, then a drop to the end of the rope; the climber is hurt."}
      - {do: "Read the draughts, and drift across", skill: science, win: "The balloon nudges the glass.", fail: "They get there, by way of the next county; advance the clock."}
    add: "Someone has freshly sanded the rungs for them."
    clues:
      A: "Inside, soldiers are rehearsing a surrender to dummies dressed as the crew."
      B: "A calendar has forty years crossed off. Today says, “5:00, home or deserters.”"
  topside:
    add: "The planet-breaker is real, and armed."
    clues:
      A: "The regiment's ship is docked here, her weak spot ringed in paint: “#ship#, HERE.”"
      C: "The regiment is still sending its daily signal: “Will anyone take over? Anyone will do.”"
finale:
  title: "The last stand of the Ninth"
  aboard: true
  with: [rival, sergeant, clerk]
  read: "The #rival_ship# casts off from the machine, darned colours flying, with the whole regiment aboard. An auditor follows. “Ninth Rearguard,” says #rival.formal#, “holding as ordered. Shields up, please. Left one too.”"
  gm: "#sergeant# radios the three ways to stop the machine. Real hits will kill soldiers. A staged win must fool #rival# and #clerk#. Relief means swearing to spend every leave guarding the moon."
  ship: {hazard: "the regiment's broadside", goal: "end the regiment's watch"}
  fight: {foe: warship, kin: warrior, who: "the #rival_ship#", single: true, text: "The #rival_ship# fights in earnest, if they prefer a full battle. Winning is ending 1; losing is ending 4."}
  approaches:
    - {do: "Beat them in earnest", skill: shoot, half: "Her shields fall, to cheers from inside.", win: "She strikes her colours: ending 1.", fail: "#rival# calls out, “Four out of ten.”"}
    - {do: "Fake the damage on her instruments", skill: signals, half: "Her dials show fires.", win: "#rival# surrenders a sound ship: ending 2.", fail: "#clerk# asks why there is no smoke."}
    - {do: "Relieve them, under fire", skill: command, half: "The guns falter.", win: "“I stand relieved”: ending 3.", fail: "#rival# takes it for pity."}
  head_start: "For the battle, knowing that #rival# wants to lose. For the fake, promising #sergeant# secrecy. For relief, saying the words on Handout 2."
  setbacks: ["A broadside hurts someone, unless they raised their left shield.", "#clerk# starts striking off names: the next test is hard."]
  breaks:
    distraction: "#clerk# looks away at the vital moment"
    sympathy: "#rival# forgets to be the enemy, and calls out a hint"
    knowhow: "her next move turns out to be straight from the old drill book"
  cost: "The regatta's boats are swamped."
  twist: "#rival# asks for their word that they are really trying. Giving it makes faking hard; refusing is a setback."
  move: ship
  aspects: ["Every Patch Polished", "Taught by the Enemy"]
  leads: ["#rival# calls them to their ship, if they are quite ready", "a bugle on every channel is sounding the call to battle"]
endings:
  - when: "beats them in earnest"
    then: "Nineteen soldiers die, #sergeant# among them. The rest march home as heroes. #rival# hands over a sword, and a card marked 10."
    later: "#clerk# brings the dead soldiers' bequests."
    recap: "#rival.formal# threatens #home#, after a year of marking the crew out of ten, so that a forgotten regiment can lose with honour. The crew fires in earnest on its veterans, including #sergeant.formal#."
    matter: "the bequests of nineteen dead soldiers of the Ninth Rearguard"
    kind: costly
    hook: gift
    role: clerk
    fates: {rival: ally, sergeant: gone}
  - when: "fakes it"
    then: "All 300 go home, boasting of a battle that never happened. #rival# finds the hull unmarked, tells nobody, and goes back to hold the moon alone, for life."
    later: "#clerk# opens an audit."
    recap: "#rival.formal# threatens #home#, because a regiment forgotten on an empty moon can go home only if beaten. The crew rigs the damage dials on its ship, and wins without a hit."
    matter: "the faked defeat of the Ninth Rearguard"
    kind: costly
    hook: inquiry
    role: clerk
    fates: {rival: enemy, sergeant: ally}
  - when: "relieves them"
    then: "The Ninth goes home. The crew owes every leave to an empty moon, for life. This was their last Harbour Day."
    later: "#clerk# arrives to inspect the garrison."
    recap: "On the Harbour Day holiday, #rival.formal# threatens #home# with the Ninth Rearguard, a regiment forgotten for forty years on an empty moon. The crew swears to take over its post."
    matter: "guard duty on the Ninth Rearguard's empty moon"
    kind: peaceful
    hook: debt
    role: clerk
    fates: {rival: ally, sergeant: ally}
  - when: "runs out of time"
    then: "#rival# dies ramming the barrel, and the shot takes the emptied harbour instead of the world. The survivors are deserters, with nowhere to go."
    later: "#sergeant# leads them as raiders, and blames the crew."
    recap: "#rival.formal# aims a planet-breaking gun at #home#, so that a forgotten regiment can be honourably beaten before it is struck off. The crew neither beats nor relieves it in time."
    matter: "the disgrace of the Ninth Rearguard as deserters"
    kind: failure
    hook: grudge
    role: sergeant
    fates: {rival: gone, sergeant: enemy}
off_script:
  "attack at once": "The machine is invulnerable. Attacking the regiment's ship starts the finale."
  "offer relief early, or a substitute": "#rival# accepts only the crew, under fire."
  "surrender": "#rival# tells them to stand up."
  "call for help": "Help is a day away. #clerk# refuses a recall."
  "relieve them, then abandon the moon": "#clerk# brands the Ninth deserters."
handouts:
  challenge:
    title: "The challenge"
    kind: letter
    at: opening
    heading: "Ninth Rearguard, to the crew of the #ship#"
    body:
      - "Of forty crews examined, you were the least discouraging."
      - "At five I shall destroy your world. The weapon is real. You may bring any guns, and should attempt all parts of the battle."
      - "You hesitate before firing, you talk too much, and you drop your left shield. Otherwise I have no more to teach you."
    signed: "#rival.full#"
  order:
    title: "The regiment's order"
    kind: notice
    at: picket
    heading: "To the Ninth Rearguard · forty years old, much folded"
    body:
      - "Hold this moon, or deny it to the enemy by any sortie, until:"
      - "- beaten, by a worthy foe"
      - "- recalled, by an officer of #warrior_state#"
      - "- relieved, by anyone who says, “I have the watch. Go and eat.”"
      - "We expect to be back by Thursday. Leave the stove in."
    clues:
      C: "Recall takes one of their own officers, but relief takes “anyone”."
confidant:
  at: picket
  text: "#sergeant# has heard no gossip in forty years, and asks about #matter#. If #pc# tells all, the picket opens without a test."
problems:
  1:
    effect: close
    at: picket
    text: "A by-law bans weapons and boots from the beach on Harbour Day. The warden has lost to the invaders, and won't let the crew reach #there# without a permit."
    lift: {do: "Enter as a fancy-dress team", skill: bluff, win: "Third prize.", fail: "She impounds a #sidearm#."}
  2:
    effect: clock
    text: "The #high_admiral#, on a yacht, is dictating a surrender. Unless it is stopped within two scenes, #rival# takes offence, and shortens the exercises: advance the clock."
    lift: {do: "Jam the yacht", skill: signals, win: "Nobody hears it.", fail: "The reprimand makes their next test hard."}
  3:
    effect: clock
    text: "Their passenger fought the Ninth forty years ago, and is rowing out to finish it. Unless he is caught within two scenes, fishing him out advances the clock."
    lift: {do: "Outrow him", skill: endure, win: "He settles for shouting.", fail: "He has an oar; someone is hurt."}
  4:
    effect: tax
    at: picket
    text: "#rival# thinks that the #transporter# makes them soft, and has diverted it to an assault course. Until it is freed, reaching the beach (#there#) advances the clock."
    lift: {do: "Trace the diversion", skill: science, win: "“Good.”", fail: "The water jump; someone is hurt."}
  5:
    effect: clock
    text: "The ship's #guns# are loaded with Harbour Day fireworks, on a timer. Unless unloaded within two scenes, they go off, and #rival.possessive# critique advances the clock."
    lift: {do: "Draw the fuses", skill: repair, win: "Real shot goes in.", fail: "A green one; someone is hurt."}
borrows: [parting-gift, recorded-address, polite-doors]
