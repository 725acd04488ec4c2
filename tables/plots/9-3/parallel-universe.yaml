premise: 9-3
idea: parallel-universe
titles: ["Alibi", "Taking the Credit", "Number Four, Step Forward"]
pitch: "The crew is accused of the most daring rescue of the century. They were doing the laundry."
truth: "Last Thursday the crew's doubles, from a mirror-image universe, came through a rift and freed 140 people from a #tyrant# labour camp. The rift was closing, so they left everyone in the cellar of #post# with a sympathiser, #asker.full#, and went home. #hunter.full#, of the secret police, has a warrant to search it from eight tonight, unless convinced that the escapees are abroad. So #asker# has arrested the crew, knowing them innocent, and hopes that they will confess to the raid, and to flying everyone out. It is now two."
choice: "Confess, and serve time for someone else's heroism. Run with the escapees, and #asker# is caught."
question: "What brave thing did you once nearly do, and who would be different if you had?"
prize: "Exhibit A, a double's left-handed pistol"
content: [imprisonment, children-in-peril]
themes: [secrets, civilians]
roles:
  asker:
    kin: tyrant
    title: "Inspector"
    tags: [officer, local]
    about: "of customs, their interrogator"
    voice: "Feeds them the answers, with eyebrows."
    line: "And then you flew them all over the border. Didn't you."
    want: "A confession by eight"
    secret: "Has 140 people under the floor"
    yields: "Asked away from the microphones"
    aspect: "Buying a Great Deal of Bread"
  hunter:
    kin: tyrant
    title: "Colonel"
    tags: [authority, visitor]
    about: "of the secret police"
    line: "I like a confession. I just like to check it."
    want: "To close the case, correctly"
    secret: "Will be shot if it is still open tomorrow"
    yields: "Reminded of tomorrow; then overlooks discrepancies"
    aspect: "Taps on Walls"
  witness:
    kin: tyrant
    title: "Corporal"
    tags: [officer]
    about: "the camp guard who saw it all"
    voice: "Starry-eyed."
    line: "Nobody ever tied me up so considerately."
    want: "To meet them again"
    secret: "Held the gate open"
    yields: "They use their left hands"
    aspect: "Never Forgets a Hero"
revelations:
  A:
    text: "The raiders were the crew's mirror-image doubles."
    fallback: "A delayed message arrives, in the captain's voice, played backward: “Sorry, other us. Had to dash.”"
    clues:
      scan: "Thursday's raider was the #ship#, reversed left to right, and left through a rift."
      record: "the raiders' fingerprints match the crew's exactly, if held up to a mirror."
  B:
    text: "#asker# is hiding the escapees in the cellar."
    fallback: "A small child in camp stripes comes up through a floor hatch, asking for #asker#."
    clues:
      scan: "the fortress's cellar, listed as empty, holds 140 heartbeats. #asker.possessive# key opened it last."
      record: "since Thursday, #asker# has had 140 breakfasts a day sent to the cellar, “for mice”."
  C:
    text: "Without a confession, #hunter# searches the fortress."
    fallback: "#hunter# announces a search of every deck at eight, “unless somebody tells me that they are abroad”."
    clues:
      scan: "#hunter.possessive# launch is unloading drills and listening gear, for use on the fortress at eight."
      record: "#hunter.possessive# warrant to search the fortress lapses “if the fugitives are shown to be abroad”."
clock:
  name: "the search"
  steps:
    - {text: "Somebody sneezes, under the floor. A guard coughs loudly.", optional: true}
    - {text: "#hunter.possessive# police carry crates of drills along the corridors."}
    - {text: "#asker# sends the crew a typed confession, with a biscuit.", optional: true}
    - {text: "#witness#, the camp guard, docks, and asks for autographs."}
    - {text: "Half past seven. The crew is called to an identity parade."}
    - {text: "Eight. #hunter# orders the cellar opened."}
opening:
  with: [asker]
  log:
    any: "#tyrant# customs has stopped us. Our orders are to cooperate. For once there is nothing to find: we spent Thursday at a laundry."
    freeport: "Customs has stopped us, and our client pays only on delivery. For once there is nothing to find. We spent Thursday at a laundry."
  inbound_log:
    any: "Our orders are to patrol the border. We spent Thursday at a laundry. Something large is now flashing a blue light at us."
    freeport: "One delivery to make, near the border, then we get paid. We spent Thursday at a laundry. Something large is flashing a blue light at us."
  gm: "#asker.formal# says that they freed 140 people from a labour camp, and almost begs them to admit it. Do they? If so, they cancel a finale setback, but are tailed: their next test is hard. If not, the pleading advances the clock, but its hints pass that test. With their ship clamped, they may wander until tonight's identity parade."
  clues:
    A: "A photograph shows the captain carrying two children through a fence. Every badge is on the wrong side."
scenes:
  statement:
    kind: talk
    key: true
    title: "Helping with enquiries"
    place: "the Inspector's office"
    with: [asker, hunter]
    read: "The Inspector's office contains a left-handed pistol, forty loaves, and a colonel of the secret police, who is measuring the floor. “Do sit,” says the Inspector, and slides a witness statement toward you, tapping it hard."
    gm: "#asker# can't explain while #hunter# is listening. The crew must get rid of the Colonel, or talk in code."
    approaches:
      - {do: "Send the Colonel after a false lead", skill: bluff, win: "Five minutes alone with #asker#.", fail: "They get their five minutes, and an enemy; the finale starts with one setback."}
      - {do: "Read what the Inspector spells in biscuits", skill: notice, win: "The whole story, in shortbread.", fail: "They get it, after the Colonel eats a word; advance the clock."}
    cost: "They must each carry out a loaf, unexplained."
    twist: "#hunter# offers them a denial to sign. Signing makes the next test hard; refusing advances the clock."
    move: humanity
    aspects: ["Forty Loaves", "The Colonel Is Listening"]
    leads: ["#asker# asks them to step into the office and read a witness statement", "a baker's boy asks them the way to the Inspector's office, again"]
    clues:
      B: "#asker.possessive# message is “140 IN CELLAR. PLEASE CONFESS.”"
      C: "#hunter# says, “If you flew them abroad, I go home. If not, they are here, and at eight I take up the floors.”"
    hosts: {record: "On the Inspector's desk", gossip: "#asker# whispers"}
  cellar:
    kind: hazard
    title: "Under the floor"
    place: "the cellar"
    read: "A bread basket on a rope goes down a ventilation shaft, and comes up empty. A long way below, a great many people are being quiet. Halfway down, the shaft passes a grille, with a secret policeman's ear against it."
    gm: "The cellar door is locked, so the only way to the 140 escapees is past the grille."
    approaches:
      - {do: "Climb down in socks", skill: sneak, win: "They land like dust.", fail: "They drop the last ten metres to avoid a noise; someone is hurt."}
      - {do: "Ride the basket, imitating plumbing", skill: bluff, win: "They arrive with the rolls.", fail: "They arrive, but the gurgling is reported; advance the clock."}
    cost: "A baby has been named after one of them, backward."
    twist: "An old man insists on thanking one officer properly. Hearing him out advances the clock; hushing him starts a sob, and the next test is hard."
    move: humanity
    aspects: ["An Ear at the Grille", "A Hundred and Forty People Not Coughing"]
    leads: ["a trail of crumbs leads to a shaft marked CELLAR, EMPTY", "somebody in the cellar is tapping the captain's name on the pipes"]
    clues:
      A: "The escapees hug them. “You're right-handed today! How did you get back from your universe?”"
      B: "All 140 are here, in customs blankets. They call #asker# “the landlord”."
    hosts: {gossip: "An escapee whispers", record: "On a paper wrapped round a loaf"}
  locker:
    kind: search
    title: "Left luggage"
    place: "the left-luggage lockers"
    read: "Locker 88 has the captain's name on it, written from right to left. The numbers on its dial run the wrong way. Inside, something is ticking anticlockwise."
    gm: "The doubles left a message for the crew, guessing that they would be blamed. The lock is a mirror image of their own."
    approaches:
      - {do: "Reverse your own usual code", skill: science, win: "It opens, from the hinge side.", fail: "It opens, and sprays dye in their eyes; the next test is hard."}
      - {do: "Wrench it open", skill: force, win: "The screws turn the other way, but they turn.", fail: "It opens, and a #sidearm# is bent in the process."}
    cost: "They eat a reversed mint, which tastes of caraway all day."
    twist: "Each double has left a line of personal advice; ask what. Taking it to heart advances the clock, but passes the next test."
    move: vision
    aspects: ["Everything Backward", "From You, to You"]
    leads: ["the loudspeaker says that the captain's left luggage is overdue, though they have left none", "a guard returns a locker ticket that they “dropped on Thursday”, printed backward"]
    clues:
      A: "A note in mirror writing says, “We're you, from next door. Rift closing, can't come back. Sorry.”"
      B: "It goes on, “The border was too far. Left all 140 in the cellar with the nice Inspector.”"
    hosts: {record: "On the attendant's desk", scan: "On the attendant's monitor"}
changes:
  trolley:
    clues:
      B: "“A hundred and forty extra cups, left at the cellar door. The Inspector says it's evaporation.”"
      C: "“That Colonel's having the floors up at eight, unless somebody owns to flying those people abroad.”"
  store:
    add: "Most of it was dropped at the camp."
    clues:
      A: "Here is the captain's own watch, with the same scratch. Its face is reversed, and it runs anticlockwise."
      B: "#asker# has signed out 140 seized overcoats, “for destruction”, to the cellar."
  channel:
    clues:
      A: "A photograph shows the #ship# at the camp, with her name backward and every dent on the wrong side."
      C: "A map shows every hiding place crossed off but #post#. A note says “search at eight, unless flown abroad”."
  lookout:
    add: "Somebody has hidden Thursday's reel behind a radiator."
    clues:
      A: "Their own ship, reversed left to right, comes out of a rift on Thursday and later goes back in."
      B: "In between, she stops at this fortress's cellar door, where #asker# counts 140 people in."
  pound:
    gm: "Her sensors could search the fortress, if the arms are kept off for ten minutes."
    leads: ["customs is dismantling the ship, whose sensors could still be useful", "their own ship, in the rummage dock, could scan the fortress"]
    clues:
      B: "Directly under the dock, the fortress's cellar is as warm as a crowd, and #asker# is going in with bread."
      C: "#hunter# is on the radio: “Unless they confess convincingly, we search the fortress at eight.”"
finale:
  title: "The identity parade"
  with: [asker, hunter, witness]
  read: "You stand against a striped wall, holding numbers, among some customs officers in wigs. A young corporal walks along the line, and stops, puzzled. “They were more sort of dashing,” says the corporal. The Colonel looks at the clock, and then at the floor."
  gm: "#asker# whispers whatever they have missed: doubles did it, and the 140 are in the cellar. If they can make #witness# pick them out, #hunter#, who must close the case tonight, will accept that they flew everyone abroad, and jail them instead of searching. Or they can run with the 140, while #asker# stays to hold their ship's clamp open. #asker# warns them not to show Handout 1: that is ending 3."
  fight: {foe: elite, kin: tyrant, who: "the secret police", text: "The secret police fight if an escape test fails. Beating them is one pass toward ending 2; losing is a setback."}
  approaches:
    - {do: "Be as dashing as your doubles", skill: bluff, half: "#witness# begins to blush.", win: "“That's them!”: ending 1.", fail: "Somebody mentions the laundry."}
    - {do: "Cut the lights, and get 140 people aboard", skill: sneak, half: "The cellar empties, in socks.", win: "The clamp opens: ending 2.", fail: "A baby wakes."}
  head_start: "For the parade, acting left-handed, like their doubles. For the escape, having told #asker# in private to get the 140 ready."
  setbacks: ["A secret policeman gets rough: the nearest officer is hurt.", "The drills start up outside: the next test is hard."]
  breaks:
    distraction: "a wig catches fire, and #hunter# misses a crucial minute"
    sympathy: "#witness# glances at the floor, understands, and decides to help"
    knowhow: "the secret police will believe anything on a stamped customs form"
  cost: "The doubles' catchphrase will follow them for life."
  twist: "#hunter# says that one culprit would do. If anyone steps forward alone, only that officer serves time in ending 1."
  move: humanity
  aspects: ["More Sort of Dashing", "A Hollow Floor"]
  leads: ["the loudspeaker calls all suspects to the identity parade", "#asker# says that the witness is ready for the identity parade"]
endings:
  - when: "takes the credit"
    then: "The search is called off, and the 140 slip away by twos. The crew breaks rocks for three months, missing a birth and a funeral at home, and must keep up the lie for life."
    recap: "The crew's mirror-image doubles have freed 140 people from a labour camp, and left them in a customs cellar. To stop the secret police searching it, the crew confesses to the raid."
    matter: "a daring raid on a second #tyrant# labour camp"
    later: "#witness# deserts, and begs them to do it again at another camp."
    kind: peaceful
    hook: plea
    role: witness
    fates: {asker: ally, witness: ally}
  - when: "runs with the escapees"
    then: "The ship crosses the border with people in every cupboard. #asker# is arrested at the clamp lever, and sent to the camp."
    recap: "The crew finds #asker.formal#, of customs, hiding 140 escapees from a labour camp. They hurry everyone aboard ahead of the secret police, while #asker# stays behind to hold the docking clamp open."
    matter: "the snatching of 140 escapees from the secret police"
    later: "#hunter#, spared and demoted, comes after them."
    kind: costly
    hook: grudge
    role: hunter
    fates: {asker: gone, hunter: enemy}
  - when: "proves the alibi, or runs out of time"
    then: "#hunter# has the cellar opened, and deports the crew as time-wasters. As they undock, #asker# and 140 others are being led away."
    recap: "The crew learns that #asker.formal#, of customs, has 140 escaped prisoners in the cellar. Only a false confession would stop #hunter.formal#, of the secret police, from searching, and the crew supplies no convincing one."
    matter: "the key to the gate of a #tyrant# labour camp"
    later: "#witness# brings them the key to the camp's gate."
    kind: failure
    hook: gift
    role: witness
    fates: {asker: gone}
off_script:
  "confess at once": "#hunter# will believe it only if the witness picks them out tonight."
  "show the laundry ticket": "#asker# mislays it until the parade."
  "shoot their way out, or run early": "The clamp opens only while #asker.possessive# hand is on its lever. Asking for that starts the finale."
  "call for help": "#hq# could arrange an exchange in three months."
  "#beam# the escapees out": "The clamp cuts the power to their #transporter#."
handouts:
  ticket:
    title: "Their alibi"
    kind: docket
    at: opening
    heading: "Suds of the Void · Fleet and family laundry"
    body:
      - "Customer: the #ship#, hull number 1088. Thursday, 09:00 to 17:00."
      - "| Item | Count |"
      - "| Sheets | 212 |"
      - "| Socks | 301 |"
      - "| Curtain, scorched | 1 |"
      - "All officers waited on the premises, and argued about the sock. Signed for by the captain, right-handed, with our pen, which we would like back."
  witness:
    title: "The witness statement"
    kind: transcript
    at: statement
    heading: "Statement of #witness.formal#, gate guard"
    body:
      - "It was noon on Thursday. The ship came out of nowhere, hull number 8801. They swung across the yard on a cable, each with a pistol in the left hand. The captain shook my left hand, said “Mind how you go, tyranny”, and tied me up. Then they took all 140 off toward the border. I have not washed the hand."
    clues:
      A: "Hull number 8801 is their own 1088, from Handout 1, seen in a mirror. The raiders were left-handed, too."
confidant:
  at: statement
  text: "#hunter# suspects that #matter# is a code. If #pc# explains at length, the Colonel leaves to check: no test is needed."
problems:
  1:
    effect: close
    at: statement
    text: "Under #regulation# 12, a prisoner may give sentries only name and number. Their #translator# enforces this, and the sentry at the Inspector's office (#there#) admits nobody who can't state their business."
    lift: {do: "Reclassify themselves as tourists", skill: signals, win: "They can speak again.", fail: "It keeps asking him for the beach; the next test is hard."}
  2:
    effect: clock
    text: "The #high_admiral# has heard about the raid, and wants a heroic interview for the evening news. Unless put off within two scenes, the call comes through, with retakes: advance the clock."
    lift: {do: "Plead modesty", skill: charm, win: "It only adds to the legend.", fail: "A trailer goes out, and their guard is doubled; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a bishop, was at the laundry too, and is determined to clear their names. Unless sidetracked within two scenes, he reaches #hunter#, who starts checking early: advance the clock."
    lift: {do: "Send him to the wrong queue", skill: bluff, win: "His ticket is number 900.", fail: "He borrows a #communicator#, to ring a lawyer, and keeps it."}
  4:
    effect: tax
    at: statement
    text: "Their #holodeck# has made the raid into a swashbuckler, and is projecting it in the corridor. Until it stops, pushing through the audience to the Inspector's office (#there#) advances the clock."
    lift: {do: "Skip it to the credits", skill: repair, win: "The guards drift off, humming.", fail: "The mender is hit by a cutlass, and hurt."}
  5:
    effect: clock
    text: "Their ship's #replicator# is taking bread orders from somewhere in the fortress, and loaves are piling up on the dock. Unless it is stopped within two scenes, the police notice: advance the clock."
    lift: {do: "Cancel the orders by radio", skill: signals, win: "One last bun.", fail: "It switches to kippers, and they are all searched; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# can't bear their new fame, and is offering #hunter# proof that they are too dull to have done it. Unless #rival# is stopped within two scenes, advance the clock."
    lift: {do: "Hint that #rival# was the mastermind", skill: bluff, win: "#rival# leaves, flattered and pursued.", fail: "#rival# sends their school reports; the next test is hard."}
borrows: [mirrored, recorded-address, summonses]
