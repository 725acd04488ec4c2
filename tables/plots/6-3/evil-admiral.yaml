premise: 6-3
idea: evil-admiral
titles: ["Response Time", "Ninety Minutes", "Forty Marines"]
pitch: "It is the crew's fifth surprise drill this month. Somebody is very interested in how long they take."
truth: "The crew guards #depot#, a depot that holds the winter fuel for six colonies. Four months ago #raider.full#, a #pirate# raider, captured twelve people who once sailed with #boss.full#. #hq# refused a ransom, so #boss# is paying with the fuel. Stealing it takes ninety minutes, and #boss# has staged drills to find a spot that far away. Today's, at one, holds the crew there for the raid, at four. Meanwhile the raiders' den is barely guarded. #raider# means to keep the prisoners: #boss# is too useful."
choice: "One flat-out run can save the fuel or the twelve prisoners, not both. A deal saves half of each, and the crew picks who stays."
question: "Which old shipmate would you break the rules for?"
prize: "a gold stopwatch, engraved by twelve grateful shipmates"
themes: [orders, foes, secrets]
content: [imprisonment]
names: {depot: station}
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#"
    voice: "Brisk, with one eye on a stopwatch."
    line: "Again, please. And do take your time."
    want: "Twelve people back"
    secret: "Has begun to doubt that they will be freed"
    yields: "Shown what Handout 2's postscript means; then supplies the den's door plan"
    aspect: "Never Left Anyone Behind"
  raider:
    kin: pirate
    title: "#pirate_boss#"
    tags: [criminal, visitor]
    about: "raider"
    line: "I never fight. I make appointments."
    want: "The fuel, with no shooting"
    secret: "Has a crew who run from soldiers"
    yields: "Shown that the crew knew the timetable; then fears a trap"
    aspect: "Robs by the Clock"
  cook:
    tags: [worker]
    about: "ship's cook, and eldest of the prisoners"
    voice: "Tired, and practical."
    line: "Tell #boss# not to do anything silly."
    want: "The other eleven out first"
    secret: "Has built a radio in the den's oven"
    yields: "Promised that the others go first; then unbolts the den's kitchen"
    aspect: "Keeps Eleven Others Going"
revelations:
  A:
    text: "#boss# is passing the crew's times to a raider."
    fallback: "A #pirate# voice calls, by mistake, to ask #boss# whether that ninety minutes includes docking."
    clues:
      scan: "each score goes out under #boss.possessive# code, on a tight line to a #pirate# ship."
      record: "#boss# has sent the crew's drill times to one #raider.name#, with the words “as agreed”."
  B:
    text: "The raider holds #boss.possessive# old crew."
    fallback: "#cook#, a cook, gets a call out: twelve of #boss.possessive# old crew are in a pirates' den, with few guards today."
    clues:
      scan: "a hollow asteroid, known as a #pirate# den, holds twelve #fleet# identity tags from #boss.possessive# old ship."
      record: "#hq# has refused, for the ninth time, #boss.possessive# plea to ransom twelve old shipmates."
  C:
    text: "The depot will be raided at four."
    fallback: "The depot calls to ask whether it should be expecting six empty tankers at four."
    clues:
      scan: "six empty #pirate# tankers are hiding near the depot, with their engines timed to start at four."
      record: "a #pirate# dealer is advertising six colonies' worth of fuel, available from this evening."
clock:
  name: "the raid"
  steps:
    - {text: "13:30. The scoreboard adds a written paper to the drill.", optional: true}
    - {text: "14:15. The depot mentions that #boss# had its guns sent away for cleaning."}
    - {text: "15:00. A colony calls to confirm its fuel. It has started to snow there.", optional: true}
    - {text: "15:30. The scoreboard wants the sandbags rescued again, alphabetically."}
    - {text: "16:00. The depot's alarm sounds, and a second call comes in with it."}
    - {text: "17:30. The raiders leave the depot, loaded, and warn their den."}
opening:
  with: [boss]
  log:
    any: "We are posted to guard the winter fuel at #depot#. A tug is on fire at the far end of our beat. The last four were drills, but one can't assume."
    freeport: "We are paid to guard the winter fuel at #depot#. A tug is on fire at the far end of our beat. The last four were drills, but one can't assume."
  inbound_log: "We guard the winter fuel at #depot#. Today #boss.formal# has asked us to wait at the far end of our beat, and be surprised."
  gm: "#boss.formal# calls, with a stopwatch: they are to stay until six, carrying out sandbags. Obeying advances the clock once, but lulls the raiders: cancel a setback. Snooping saves that time, but #boss# says “please”, for the first time ever, and hovers: their next test is hard."
  clues:
    C: "The scoreboard does not count lives saved. Its one column is MINUTES FROM DEPOT AT 16:00, WHEN UNGUARDED."
scenes:
  launch:
    kind: talk
    key: true
    title: "The umpire"
    place: "#boss.possessive# launch"
    with: [boss]
    read: "The umpire's launch is moored under the tug. Inside are a camp bed, a month of cold coffee, and a crew photograph worn soft with handling. #boss.formal# pushes a letter under the pillow."
    gm: "#boss# is close to breaking, and denies that anything is wrong. The crew wants the letter."
    approaches:
      - {do: "Insist on a medical check", skill: medicine, win: "#boss# gives way, and hands it over.", fail: "#boss# sleeps, and they read it; advance the clock."}
      - {do: "Lift it while someone talks", skill: sneak, win: "Unnoticed.", fail: "They get it, and #boss# stuns the thief, who is hurt."}
    cost: "#boss# marks them down, in a shaking hand."
    twist: "#boss# asks what they would pay for their own crew. An honest answer earns the den's door plan: the free first pass there."
    move: humanity
    aspects: ["A Month of Cold Coffee", "Twelve Faces"]
    leads: ["#boss# is umpiring from a launch under the tug, and sounds unwell", "the stopwatch signal comes from a launch, moored out of sight"]
    clues:
      B: "The photograph shows #boss.possessive# old crew. Beside it is a new one of the same twelve, thinner, with a #pirate# guard."
    hosts: {record: "In #boss.possessive# desk"}
  spotter:
    kind: fight
    key: true
    title: "The forty-first sandbag"
    place: "the tug's funnel"
    read: "There is one sandbag too many. It is up in the funnel housing, with a good view of your ship, and it is eating a sandwich. Some of the ballast beside it reaches for a gun."
    gm: "#pirate# lookouts are hiding here, to watch the crew. The crew wants their instructions."
    fight: {foe: troops, kin: pirate, who: "the lookouts", text: "The lookouts fight if cornered. Win or lose, they bolt for their skiff and leave their instructions."}
    approaches:
      - {do: "Rescue them, very firmly", skill: force, win: "They are strapped to stretchers.", fail: "One wriggles out, and the fight starts."}
      - {do: "Claim to be the next shift", skill: bluff, win: "They hand over, and go.", fail: "There is a password; the fight starts."}
    cost: "Somebody's #communicator# falls down the funnel."
    twist: "A homesick lookout offers the den's door plan (the free first pass there) for a lift home."
    move: humanity
    aspects: ["Dressed as Ballast", "Half a Sandwich"]
    leads: ["there are forty voices and forty-one sandbags, and the spare is in the tug's funnel", "somebody in the tug's funnel has just sneezed"]
    clues:
      C: "Their instructions say, “Depot 16:00 to 17:30. Shout if the guard ship looks like hurrying.”"
    hosts: {record: "On the lookouts' radio pad", scan: "On the lookouts' long-range screen"}
  oven:
    kind: search
    aboard: true
    title: "A voice in the static"
    place: "the radio room"
    with: [cook]
    read: "Under the screams there is another voice, very faint, and perfectly calm. It is giving a recipe for twelve. Then it says the name of your ship, and starts to fade."
    gm: "#cook# is calling from the raiders' den, on a home-made radio, and talks in recipes when a guard is near."
    approaches:
      - {do: "Hold the signal", skill: signals, win: "Two clear minutes.", fail: "They hear it all, and burn out the ship's spare aerial."}
      - {do: "Decode the recipe", skill: notice, win: "Each ingredient is a fact.", fail: "It takes several recipes; advance the clock."}
    cost: "A guard hears, and #cook# loses a day's food."
    twist: "#cook# tells them not to come, if it would cost anyone else. If they promise to think about it, #cook# counts the guards for them: the free first pass at the den."
    move: humanity
    aspects: ["Serves Twelve", "A Radio in an Oven"]
    leads: ["the radio room has found one calm voice among the screams", "someone far away is reading a recipe, and has mentioned the #ship#"]
    clues:
      A: "The guards get the crew's drill times from #boss#, says #cook#, and bet on them."
      B: "Twelve of #boss.possessive# old crew are held in the den. Most of their guards went out this morning."
    hosts: {record: "In the radio log"}
changes:
  voices:
    clues:
      A: "A list of four drill times, in #boss.possessive# writing, is addressed to “#raider.name#, by hand”."
      B: "The screams were copied from a ransom message. Twelve of the voices ask for #boss# by first name."
  dummies:
    clues:
      B: "The locker holds twelve clean #uniform.s#, with name tapes, and a ransom note four months old."
      C: "A plan of the depot is marked with parking places for six tankers, and today's date."
  scorer:
    clues:
      A: "The drone belongs to #boss#, and delivers its scores to a #pirate# ship."
      C: "The last reply was, “Ninety minutes will do. Depot, four o'clock.”"
  ambulance:
    clues:
      A: "After each drill, #medic# has seen #boss.possessive# launch meet a #pirate# boat."
      B: "#boss# has booked the ambulance for tonight: twelve patients, underfed, “old friends”."
  props:
    clues:
      A: "The scenery was signed for by #boss#, and paid for in #pirate# coin."
      C: "The tug is hired until six today. A note adds, “Depot will be empty by then.”"
finale:
  title: "Two calls"
  with: [boss, raider, cook]
  read: "Two calls reach the bridge together. One is the depot, where raiders are coupling up hoses. The other is a whisper: “There are hardly any guards here, if anyone was thinking of it.” #boss.formal# puts down the stopwatch."
  gm: "The whisper is #cook#, a prisoner. #boss# confesses anything still secret. By burning out her #drive#, the ship can reach depot or den in an hour, but not both. The sandbags, in helmets, could pass for troops. #raider# sees the engines warming, and offers half the fuel and six prisoners if they stay put (ending 3, no test). Setting off ends the offer, and fixes their approach."
  fight: {foe: troops, kin: pirate, who: "the raiders", text: "The raiders fight on foot, at the second setback. Beating them is a pass; losing is ending 4."}
  approaches:
    - {do: "Surround the depot with sandbag troops", skill: bluff, half: "#raider# counts forty helmets.", win: "The raiders drop the hoses: ending 1.", fail: "A soldier leaks sand."}
    - {do: "Break into the den", skill: sneak, half: "They reach the kitchen.", win: "Twelve walk out: ending 2.", fail: "A guard hears something."}
  head_start: "For the depot, quoting #raider# the raid's timetable. For the den, a door plan from #boss# or a lookout, or #cook.possessive# help."
  setbacks: ["#raider# threatens the prisoners. The next test is hard.", "The raiders draw their guns, and the fight starts."]
  breaks:
    distraction: "every raider looks round at once"
    sympathy: "a young raider lowers a gun, and looks elsewhere"
    knowhow: "the drill's forty recorded screams, played on the raiders' channel, would scatter the guards"
  cost: "The dash shakes every pipe aboard loose."
  twist: "#raider# puts a sick prisoner on the radio, and offers the deal once more. Refusing makes the next test hard."
  move: humanity
  aspects: ["Opposite Directions", "Forty Sandbags in Helmets"]
  leads: ["the depot's alarm is sounding on every channel", "#boss# begs to see them on the bridge, at once"]
endings:
  - when: "saves the depot"
    then: "Six colonies stay warm. #raider# gets away, and by night has moved the twelve prisoners elsewhere."
    later: "#boss#, dismissed, has a rumour of where they are, and no ship."
    recap: "The crew learns that #boss.formal# has lured them from their post, so that the raider #raider# can take six colonies' winter fuel as ransom for twelve prisoners. They race back, and save the fuel."
    matter: "a ship to search for the twelve prisoners of #raider#"
    kind: costly
    hook: plea
    role: boss
    fates: {raider: enemy}
  - when: "frees the prisoners"
    then: "#boss# counts all twelve aboard, then surrenders. The depot is dry, and six colonies spend the winter burning furniture."
    later: "#boss.possessive# trial wants to know why the guard ship went the other way."
    recap: "The crew learns that #boss.formal# is letting raiders rob a depot of six colonies' winter fuel, as ransom for twelve old shipmates. The crew leaves the depot, and breaks into the raiders' den instead."
    matter: "the leaving of the fuel depot #depot# to raiders"
    kind: costly
    hook: inquiry
    role: boss
    fates: {cook: ally, boss: ally, raider: enemy}
  - when: "takes the deal"
    then: "Nobody fires. Three colonies go cold. #raider# has the crew choose six prisoners, and tells the other six who chose."
    later: "#raider# wants a job done, in return."
    recap: "The crew learns that the raider #raider# holds twelve prisoners, and is stealing six colonies' winter fuel. They agree to stay put, in return for half of the fuel and half of the prisoners."
    matter: "a job promised in return for six freed prisoners"
    kind: peaceful
    hook: debt
    role: raider
    fates: {boss: ally}
  - when: "runs out of time"
    then: "The fuel is gone, and so are the prisoners. #raider# leaves a card, giving the crew's time to the second."
    later: "#boss# blames them for both."
    recap: "The crew learns that #boss.formal# has been timing them with drills, so that the raider #raider# can take a depot's fuel as ransom for twelve prisoners. Their last dash comes too late."
    matter: "the loss of the winter fuel and twelve prisoners"
    kind: failure
    hook: grudge
    role: boss
    fates: {boss: enemy, raider: enemy}
off_script:
  "do the drill": "It covers the whole tug, and costs no further time. Use any lead."
  "leave early": "#boss# has locked their #drive#, for realism. Freeing it takes until 16:00: start the finale."
  "use the ship's guns": "Any shot would hit the fuel or the prisoners, as #raider# points out."
  "arrest #boss#": "#boss# comes quietly, and keeps the stopwatch."
  "call for help": "The nearest armed ship is a day away."
  "split up": "A shuttle would reach either place long after the raiders have gone."
handouts:
  times:
    title: "Drill results"
    kind: report
    at: opening
    heading: "Readiness drills · #ship#"
    body:
      - "| Drill | Place | Minutes to get back | Umpire's remark |"
      - "| 1 | Near the depot | 20 | Too quick |"
      - "| 2 | Further | 45 | Still too quick |"
      - "| 3 | Further | 70 | Better |"
      - "| 4 | Far end of beat | 90 | Excellent |"
      - "Drill 5 will be exactly like drill 4."
    signed: "#boss.full#"
  letter:
    title: "The letter under the pillow"
    kind: letter
    at: launch
    heading: "To our valued partner"
    body:
      - "Ninety minutes is ample. Thank you for your care over the figures."
      - "Your twelve friends are well, and will be released directly after the fifth drill, as promised."
      - "P.S. What sizes do they take in winter coats? And do any of them mind a top bunk, long term?"
    signed: "#raider.name#"
    clues:
      A: "The raider quotes the ninety minutes from Handout 1. The postscript shows that the prisoners will not be freed."
confidant:
  at: launch
  text: "#boss#, who lies awake over twelve people, asks gruffly about #matter#. If #pc# admits to worrying, #boss# hands over the letter, without a test."
problems:
  1:
    effect: tax
    at: spotter
    text: "Under #regulation# 70, anyone who touches a paper flame is dead, and must lie down for twenty minutes. The way to the tug's funnel (#there#) is ablaze: until exempted, going there advances the clock."
    lift: {do: "Certify everyone miraculously recovered", skill: medicine, win: "The scoreboard allows it.", fail: "One #communicator# is confiscated, as personal effects."}
  2:
    effect: clock
    text: "#hq# has noticed their worsening drill times, and has sent a motivational speaker to every #communicator#. Unless the speaker is cut off within two scenes, the group exercise advances the clock."
    lift: {do: "Lose the signal, convincingly", skill: signals, win: "Blessed static.", fail: "They must share a weakness; the next test is hard."}
  3:
    effect: close
    at: launch
    text: "Their passengers, actors getting a lift to the depot, think the sandbags wooden, and are dying all over the ladder to the umpire's launch (#there#). Nobody can pass until they have been rescued."
    lift: {do: "Carry them off, mid-speech", skill: force, win: "Scattered applause.", fail: "A death throe hurts someone."}
  4:
    effect: tax
    at: launch
    text: "The #transporter# is in drill mode, and delivers a sandbag in place of each traveller. Until it is reset, reaching the umpire's launch (#there#) means a spacewalk: advance the clock."
    lift: {do: "Find the drill switch", skill: repair, win: "People arrive as people.", fail: "A sandbag lands on someone, who is hurt."}
  5:
    effect: clock
    text: "The ship's fire system believes in the paper flames, and is pumping foam into the tug. Unless it is stopped within two scenes, wading advances the clock."
    lift: {do: "Dive for the stopcock", skill: endure, win: "The foam sighs, and sinks.", fail: "A #scanner# is lost in the suds."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has come to beat their drill time, and keeps stealing their sandbags. Unless #rival# is got rid of within two scenes, the recount advances the clock."
    lift: {do: "Award #rival# a home-made cup", skill: bluff, win: "#rival# leaves in triumph.", fail: "#rival# takes a #sidearm# instead."}
