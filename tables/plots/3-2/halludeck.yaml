premise: 3-2
idea: halludeck
titles: ["Dress Rehearsal", "Only a Game", "Friday Night Is Revolution Night"]
pitch: "A mining town has had a revolution. The rebels are fearless, brilliant, and oddly interested in their score."
truth: "Every Friday sixty miners of #town# play Revolution in a #holodeck# copy of their town. Last night the machine broke down mid-game, and opened its door. They walked out without noticing, and overthrew the real #governor.formal#. Their leader is #rebel.name#, a timid wages clerk, who governs superbly in the belief that nothing counts. They take the crew for new characters. The game always ends with blowing up the town's engine at the evening whistle, and they have the explosives. Without the engine, the town will freeze."
choice: "The truth ends the reforms. Extending the game leaves rulers who think that nobody is real. The police would save the reforms, and jail their authors."
question: "What would you have said to somebody at home, if it didn't count?"
prize: "the Friday Club's platinum trophy"
themes: [unrest, malfunction]
roles:
  rebel:
    title: "Citizen"
    tags: [worker, local]
    about: "wages clerk, and head of state"
    voice: "Speaks in ringing tones, but mumbles at any doubt."
    line: "Aren't the new characters good? This one looks worried."
    want: "A perfect score"
    secret: "Has never dared ask for a day off"
    yields: "An officer promises to stand by #rebel.them#, should it be real"
    aspect: "Brave on Fridays"
  governor:
    title: "Governor"
    tags: [authority, local]
    about: "deposed, with a hidden radio"
    line: "They keep asking how many points I'm worth."
    want: "Order, and arrests"
    secret: "Has read the new laws, and they are better"
    yields: "Allowed the credit for them, as in ending 3"
    aspect: "The End-of-Level Boss"
  fitter:
    tags: [worker, visitor]
    about: "a travelling #holodeck# mechanic"
    line: "It's not a fault as such."
    want: "To leave before anyone asks"
    secret: "Unplugged the GAME OVER sign, to run a kettle"
    yields: "Promised no blame; then owns up in public"
    aspect: "Signed It Off as Safe"
revelations:
  A:
    text: "The rebels think that they are in a game."
    fallback: "A passing rebel pinches an officer's cheek, and says, “They've even done the pores.”"
    clues:
      scan: "the town's #holodeck# died at nine last night, with sixty players who never logged out."
      record: "the rebels' minutes give every decision a score out of ten."
  B:
    text: "They will blow up the engine at the whistle."
    fallback: "The loudspeakers invite everyone to the engine room at the whistle, for the big bang."
    clues:
      scan: "a tonne of the mine's own explosive has been stacked round the town's engine."
      record: "the rebels' timetable ends, “Evening whistle. Engine goes up. Pub.”"
  C:
    text: "#rebel# can govern only while it doesn't count."
    fallback: "#rebel# calls, asks in a tiny voice whether the graphics seem different today, then laughs it off."
    clues:
      scan: "#rebel.possessive# medical tag shows years of daily panic, and perfect calm on Friday nights."
      record: "#rebel# wrote all today's reforms years ago, for the suggestion box, and never dared post them."
clock:
  name: "the whistle"
  steps:
    - {text: "The loudspeakers announce that the housing shortage has been solved. It has.", optional: true}
    - {text: "#governor# radios that a rebel has jumped off a roof, for a short cut, and luckily hit snow."}
    - {text: "The rebels give away the town's winter fuel, as they won't need it.", optional: true}
    - {text: "#fitter# begs a lift, to anywhere, before the whistle."}
    - {text: "The rebels march to the engine room, singing."}
    - {text: "The whistle blows, and so does the engine."}
opening:
  with: [rebel, governor]
  log: "Saturday. We are to deliver mining supplies to #town#, a place known for bad management. Its traffic control has never been so efficient, or called us “comrade” before."
  inbound_log: "Saturday. We are to hand over supplies to the travelling mine of #town#. It has never been punctual before, or called us “comrade”."
  gm: "In the armband is #rebel#, the rebel leader. Do they hand over the crates? If so, the rebels' bomb grows: the finale starts with one setback. If not, #rebel# cries, “A side quest!”, and has them searched; advance the clock."
  clues:
    A: "#rebel# says “Skip dialogue” to the captain, twice, and looks puzzled."
scenes:
  cabinet:
    kind: talk
    key: true
    title: "The cabinet meets"
    place: "the council room"
    with: [rebel]
    read: "The new government is settling a twenty-year dispute about heating. It takes four minutes, and both sides weep with gratitude. Its leader spots you, and asks the room whether you are the kind that talk or the kind that drop loot."
    gm: "#rebel# will explain anything to an entertaining character. A dull one gets attacked, for points."
    fight: {foe: mob, who: "the ministers", text: "The ministers attack gleefully, with no thought of defence. Win or lose, #rebel# applauds, and chats."}
    approaches:
      - {do: "Play mysterious strangers", skill: bluff, win: "They are given seats.", fail: "“Bit wooden.” The fight starts."}
      - {do: "Set a minister's broken wrist", skill: medicine, win: "“It's so realistic!”", fail: "The patient tests it on the medic, who is hurt."}
    cost: "A minister takes somebody's #sidearm#, as loot."
    twist: "#rebel# confides a secret love, since they aren't real. Hearing it out advances the clock; interrupting starts the fight."
    move: humanity
    aspects: ["Government at Speed", "Nothing Counts"]
    leads: ["the new government is in session, and hearing all comers", "#rebel# invites the new characters to the council room"]
    clues:
      C: "#rebel# says, “In real life I'd be under that table, being sick.”"
    hosts: {record: "On the council table", gossip: "A minister says"}
  deck:
    kind: search
    title: "Out of order"
    place: "the social club"
    with: [fitter]
    read: "At the back of the social club, a door stands open on a bare, gridded room. Sixty coats hang outside it. Somebody in overalls is feeding the machine's log into a stove, and tries to look like a customer."
    gm: "#fitter#, the mechanic, is burning the evidence. The crew needs either the log or a confession."
    approaches:
      - {do: "Rescue the log", skill: endure, win: "Only singed.", fail: "It is readable, and the rescuer is hurt."}
      - {do: "Talk shop", skill: repair, win: "It all comes out.", fail: "It comes out after the history of the model; advance the clock."}
    cost: "Their names go on the service sheet."
    twist: "#fitter# begs them to blame mice. Agreeing earns 200 #money#; if they refuse, #fitter# bolts, and the next test is hard."
    move: humanity
    aspects: ["Sixty Unclaimed Coats", "Beyond Repair"]
    leads: ["all the rebels were at the social club last night", "the social club's #holodeck# is sending out a fault signal"]
    clues:
      A: "The game stopped at nine, and the door opened on an identical corridor. Nobody was told."
      B: "The last two hundred games all ended with ENGINE DESTROYED, WELL DONE."
    hosts: {record: "In the club's diary", scan: "On the machine's console"}
  roof:
    kind: hazard
    title: "The short cut"
    place: "the winding tower"
    read: "A young rebel is walking along the arm of the winding tower, forty metres up, with a reel of fuse wire and no rope. The rebel waves to you with both hands, and prepares to jump down."
    gm: "The rebel expects to bounce. The crew must prevent the landing."
    approaches:
      - {do: "Swing the crane net under", skill: pilot, win: "A clean catch.", fail: "An officer breaks the fall, and is hurt."}
      - {do: "Order the rebel to use the stairs", skill: command, win: "“Oh, a tutorial.”", fail: "The rebel comes down sulking, and reports them. The next test is hard."}
    cost: "Other rebels queue up for a go."
    twist: "The rebel cheerfully shoves someone off a ladder, to show that it is safe. That person is hurt."
    move: hurt
    aspects: ["No Rope", "Expects to Bounce"]
    leads: ["a mother radios that her child is up the winding tower, and won't listen", "sensors show a rebel laying wire from the top of the winding tower"]
    clues:
      A: "The rebel says, “It's fine, you just start again in the club.”"
      B: "The wire runs from the town whistle to a detonator in the engine room."
    hosts: {scan: "From the tower", gossip: "The rebel adds"}
changes:
  canteen:
    add: "The police are locked in the larder."
    clues:
      A: "The rebels who arrested #governor# said, “You were harder to catch last week.” There was no coup last week."
      C: "#governor# knows #rebel# only as a clerk who once fainted on being wished good morning."
  barricade:
    add: "These are Friday's players, having a lovely time."
    clues:
      A: "The miners think that it is still Friday, and that the cold is a new feature."
      B: "They have booked the best spot for watching the engine go up, at the whistle."
  tracks:
    add: "The engine is directly overhead."
    clues:
      A: "The recorder shows sixty people leaving the #holodeck# last night, one saying, “Nice, no loading screen.”"
      B: "Explosives are taped under the engine, wired to the town whistle."
  office:
    add: "They include #rebel.possessive# staff file."
    clues:
      B: "A chit signs out all the mine's explosive, to the engine room, “for the ending”."
      C: "#rebel.possessive# appraisal reads, “Has every answer, and is sick if asked for one.”"
  sling:
    clues:
      A: "The rebels radio up to compliment the ship on its textures."
      B: "The town's engine, its one source of heat, is packed round with explosives."
finale:
  title: "The big finish"
  with: [rebel, governor, fitter]
  read: "The engine is as big as a church, and hung all over with explosives. Sixty rebels stand close, for a good view. Their leader has a platinum trophy in one hand and the whistle cord in the other, and is thanking everybody for a lovely game."
  gm: "#fitter#, the mechanic, blurts out that the rebels think this is a game, and that #rebel# would collapse on learning otherwise. The crew can prove it real, or offer a new level, called Running the Place. Or, as #governor# urges by radio, they can let the police out of the larder, to storm in (ending 3, no test)."
  approaches:
    - {do: "Prove that it is real", skill: medicine, half: "#rebel# feels an officer's pulse. No character has ever had one.", win: "#rebel# lets go of the cord: ending 1.", fail: "“Ooh, a twist!”"}
    - {do: "Announce a new level", skill: bluff, half: "#rebel# asks how it is scored.", win: "They take the bombs down, for points: ending 2.", fail: "Somebody says that the old ending was better."}
  head_start: "For the proof, getting #fitter# to own up, or promising to stand by #rebel#. For the level, quoting Handout 2's last rule."
  setbacks: ["The rebels begin a countdown, loudly: the next test is hard.", "Somebody lights a spare fuse, for atmosphere. Whoever stamps it out is hurt."]
  breaks:
    distraction: "the rebels all run to see the bonus feature"
    sympathy: "a rebel's child wanders in, though the game has no children"
    knowhow: "they see that the whistle can be slowed with a sock"
  cost: "One small charge goes off, and the town pulls to the left."
  twist: "#rebel# whispers, “If it's real, don't tell me.” Going on with the proof is now a hard test."
  move: humanity
  aspects: ["A Hand on the Cord", "Everyone Expects to Survive"]
  leads: ["the loudspeakers call all players to the engine room", "#fitter# reports a crowd gathering round the engine"]
endings:
  - when: "tells them"
    then: "#rebel# is sick, apologises, and hands back the town. #governor# pardons everybody, since it was only a game, and repeals every reform, for the same reason."
    later: "#rebel# writes, very small, asking how one goes about being brave on purpose."
    recap: "#rebel#, a timid clerk, has overthrown #governor.formal# and reformed #town#, believing it all a #holodeck# game. As the rebels prepare to blow up the town's engine, the crew proves that it is real."
    matter: "lessons in being brave on purpose"
    kind: peaceful
    hook: plea
    role: rebel
    fates: {governor: ally}
  - when: "extends the game"
    then: "The town has never been so well run. Its rulers are kind to their families, as one is to good scenery, and keep walking off roofs. There is not always snow."
    later: "#fitter# reports that the rebels are planning a final level, and that this is the crew's fault."
    recap: "Sixty miners have taken over #town#, believing it a #holodeck# game in which nobody can be hurt. To stop them blowing up the engine, the crew announces a new level: Running the Place."
    matter: "a safe ending to the game that rules #town#"
    kind: peaceful
    hook: debt
    role: fitter
    fates: {rebel: ally, governor: enemy}
  - when: "lets the police in"
    then: "The engine is saved. #governor# keeps the new laws, and the credit. Sixty people charge real batons, laughing, and then stop laughing. They get five years each."
    later: "#governor# sends the crew a medal, and a standing invitation."
    recap: "Sixty miners have overthrown #governor.formal# and reformed #town#, believing it all a #holodeck# game. As they prepare to blow up the town's engine, the crew lets the police loose."
    matter: "a medal for restoring order in #town#"
    kind: costly
    hook: gift
    role: governor
    fates: {rebel: enemy, governor: ally}
  - when: "hears the whistle"
    then: "The town stops. Those who can stand wait for the score to come up. The crew evacuates everyone before the cold gets in."
    later: "#governor# wants to know who delivered explosives that day."
    recap: "Rebels have seized #town#, a town that crawls across the ice, believing it all a #holodeck# game. The crew fails to stop their last move, which is to blow up the engine."
    matter: "the bringing of blasting gel to #town# during a revolution"
    kind: failure
    hook: inquiry
    role: governor
    fates: {rebel: gone}
off_script:
  "say that it is real": "“The characters always say that.” They put their own injuries down to an upgrade. Proof must wait for the finale, with all sixty watching."
  "shoot first": "The rebels love it. Use the fight in #scene.cabinet#."
  "go for the bomb": "The rebels have two hundred games' practice at guarding it. Start the finale."
  "call for help": "#hq# recognises whichever government is there on Monday."
  "try the obvious tech": "The #holodeck# and its GAME OVER sign are past mending, and #beaming# sets off mine explosive."
handouts:
  decree:
    title: "Proclamation"
    kind: notice
    at: opening
    heading: "To the people of #town#"
    body:
      - "- Rents are halved, and paid for by sacking the consultants. (200 pts)"
      - "- The night shift gets the warm corridor. (150 pts)"
      - "- The school will have a roof by lunch. (300 pts)"
      - "- No plans have been made for tomorrow."
      - "Long live the revolution, until the evening whistle."
    signed: "#rebel# (current high score)"
  rules:
    title: "Club rules"
    kind: note
    at: cabinet
    heading: "Friday Club"
    body:
      - "- What is said in the game stays in the game."
      - "- Nobody is to mention it to #rebel# at work. You know what happens."
      - "- Play goes on until the sign says GAME OVER, however long it feels."
      - "- We finish with the engine, at the whistle, everybody standing close."
      - "- If ever a stranger offers a new level, we have to take it."
    clues:
      B: "The fourth rule says how every game ends: with the engine."
confidant:
  at: cabinet
  text: "#rebel# takes #matter# for a side quest, and gives excellent advice. If #pc# asks for #rebel.possessive# own trouble, out comes the real, terrified clerk."
problems:
  1:
    effect: close
    at: cabinet
    text: "#regulation# 21 forbids meeting a government until #hq# has recognised it, and their #communicator.s# shriek if they try. Until they find another word for it, they can't reach #there#."
    lift: {do: "Reclassify it as a social club", skill: bluff, win: "That is oddly accurate.", fail: "They are fined 100 #money# for diplomacy."}
  2:
    effect: clock
    text: "An economist at #hq# has seen the town's figures since midnight, and keeps calling to ask who the genius is. Unless satisfied within two scenes, she holds a seminar: advance the clock."
    lift: {do: "Explain the figures", skill: science, win: "She goes off to write a book.", fail: "She sets homework; the next test is hard."}
  3:
    effect: tax
    at: cabinet
    text: "Their passenger, a management consultant, is being followed by rebels who think that he drops treasure when shaken. Until he is hidden, getting him through the streets to #there# advances the clock."
    lift: {do: "Smuggle him off in an ore cart", skill: sneak, win: "The rebels lose interest.", fail: "They shake the smuggler, who drops a #scanner#."}
  4:
    effect: tax
    at: cabinet
    text: "The rebels have found the crew's #transporter# beacon, call it fast travel, and are queueing for a go. Until it is locked, pushing through them to #there# advances the clock."
    lift: {do: "Put a password on it", skill: signals, win: "“Must be a paid extra.”", fail: "A rebel lands on someone, who is hurt."}
  5:
    effect: clock
    text: "Their #translator# has developed a stutter, and repeats their last sentence whenever they stand still. The rebels are charmed. Unless it is fixed within two scenes, an audience gathers: advance the clock."
    lift: {do: "Reseat its crystal", skill: repair, win: "It is fixed. It is fixed.", fail: "It sticks on “Greetings”; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# was passing, has been hailed as a bonus villain, and keeps trying to explain. Unless removed within two scenes, #rival# draws the whole town: advance the clock."
    lift: {do: "Defeat #rival#, with a snowball", skill: shoot, win: "The rebels award fifty points.", fail: "#rival# returns it, with a stone. Someone is hurt."}
borrows: [docking-reflex]
