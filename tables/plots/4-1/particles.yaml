premise: 4-1
idea: particles
titles: ["Rounding Error", "Nothing to Hold On To", "A Slight Slip"]
pitch: "Something has leaked in a laboratory, and nothing near it will stay done up."
truth: "#director.full# has spent twenty years studying one irreplaceable jar of particles that abolish friction. This morning #tech.name#, a technician, cut it a new lid, and rounded 9.4 centimetres down to 9. #tech# hid the leak, because one more mistake means the sack. Inside the spreading shimmer, knots, screws and shoes all let go. Tonight it reaches the bolts of the station's reactor. Nobody can grip the jar to close it. It could be knocked down the main corridor and out of the far airlock, taking the shimmer with it: into the sun, or into the crew's hold."
choice: "The sun destroys a great discovery. Catching the jar costs the crew everything loose aboard. Evacuating saves the jar, and loses the station."
question: "What small mistake did you once hide at home, and how big did it get?"
prize: "a ball bearing that will never stop spinning"
themes: [malfunction, thrills]
roles:
  tech:
    tags: [worker, local]
    about: "a junior technician"
    voice: "Too helpful, and sweating."
    line: "Could it have been like that already?"
    want: "To keep the job"
    secret: "Has the right lid in a pocket, cut too late"
    yields: "Somebody admits a mistake of their own"
    aspect: "On a Final Warning"
  director:
    title: "Professor"
    tags: [scientist, authority]
    about: "the inventor"
    line: "No engine need ever wear out again. Mind the step."
    want: "The jar saved"
    secret: "Made it by accident, and can't make more"
    yields: "Made to choose between the jar and the staff"
    aspect: "Twenty Years in One Jar"
  assessor:
    tags: [authority, visitor]
    about: "from Personnel"
    line: "And where do you see yourself in five minutes?"
    want: "A name for the form"
    secret: "Misses curling terribly, and hates this job"
    yields: "Asked for help as a curling champion"
    aspect: "Somebody Must Be Responsible"
revelations:
  A:
    text: "#tech# cut the lid too small."
    fallback: "#tech# calls to ask, for a friend, whether four millimetres is a lot."
    clues:
      scan: "the leak comes from a four-millimetre gap round the jar's new lid, which bears #tech.possessive# prints."
      record: "#tech# drew one blank lid from stores at eight, and another, in a hurry, at nine."
  B:
    text: "It will undo the reactor's bolts tonight."
    fallback: "The station's reactor announces that it is held together by 600 bolts, and would like to mention this."
    clues:
      scan: "the shimmer will reach the station's reactor tonight. The reactor is bolted, not welded."
      record: "the reactor's manual says, “Perfectly safe while the bolts are tight.” The leak is due there tonight."
  C:
    text: "The shimmer follows the jar, which can be slid out."
    fallback: "A sliding chair nudges the jar a metre. The whole shimmer moves a metre too."
    clues:
      scan: "the shimmer is centred on the jar, which sits in line with the main corridor and its airlock."
      record: "a cleaner reports knocking the jar this morning, and that the whole shimmer moved with it."
clock:
  name: "the reactor"
  steps:
    - {text: "Every shoelace on the station comes undone.", optional: true}
    - {text: "The laboratory block's furniture slides out, and starts circling the car park."}
    - {text: "Personnel announces that sliding past one's desk does not count as attendance.", optional: true}
    - {text: "A ring of screws rises from the deck, like mushrooms."}
    - {text: "The shimmer touches the reactor. The first bolt turns."}
    - {text: "The reactor comes apart."}
opening:
  with: [director, tech]
  log:
    any: "#lab# says that there is no emergency, and asks for string, or glue, or anything really. We are to find out why, and fix it."
    freeport: "#lab# says that there is no emergency, and asks for string, or glue, or anything really. Its insurers are paying us to fix it."
  inbound_log:
    any: "A research station has slipped all its moorings at once. It reports no emergency, and asks for glue. We are to make it safe."
    freeport: "A research station has slipped all its moorings at once. It reports no emergency, and asks for glue. Its insurers are paying us to make it safe."
  gm: "#director#, the inventor, says that there is no friction in there, and begs them not to tell #hq#. #tech#, a technician, agrees warmly. Do they report it? Reporting means forms; advance the clock. Silence means no safety advice: the next test is hard."
  clues:
    A: "#tech# has a fresh cut on one thumb, and something round in a pocket, and says “it wasn't the lid” unasked."
scenes:
  rink:
    kind: hazard
    key: true
    title: "Inside"
    place: "the laboratory"
    read: "Inside the shimmer, the floor is more slippery than anything has ever been. Your seams start to let go. Far off, a jar sits alone on the floor, where its bench has come apart. The floor polishers have got loose, and can't stop."
    gm: "The crew wants a close look at the jar. Nobody can grip it, or stop except by hitting something."
    fight: {foe: machines, who: "the floor polishers", text: "The floor polishers ram anything that drifts near. Win or lose, the crew is knocked past the jar, and out."}
    approaches:
      - {do: "Steer by #sidearm# recoil", skill: shoot, win: "A graceful fly-past.", fail: "They hit a polisher, and the fight starts."}
      - {do: "Calculate a rebound", skill: science, win: "They bounce off the fridge, past the jar.", fail: "One officer hits the fridge, and is hurt."}
    cost: "They come out holding their #uniform.s# on."
    twist: "The professor's notebooks are sliding toward a drain. Whoever saves them sits out the next scene, but #director# gives in."
    move: isolate
    aspects: ["No Friction at All", "Rogue Polishers"]
    leads: ["the jar is still in the laboratory, and needs a closer look", "#director# asks them to fetch the job sheet from the laboratory"]
    clues:
      C: "A draught shifts the jar, and the whole shimmer with it. The main corridor runs straight from here to an airlock."
    hosts: {scan: "A reading at the jar", record: "On a passing clipboard"}
  review:
    kind: talk
    title: "The annual review"
    place: "the interview room"
    with: [tech, assessor]
    read: "The review is going ahead. A technician sits rigid on a chair, being asked about weaknesses. Behind the person from Personnel, the wall has started to shimmer, and a loaded bookcase is quietly shedding its screws."
    gm: "#assessor# won't stop for anything, and #tech# won't speak in front of #assessor.them#. The crew must get #assessor# out."
    approaches:
      - {do: "Call a fire drill", skill: bluff, win: "#assessor# leads the way.", fail: "There is a roll call; advance the clock."}
      - {do: "Hold up the bookcase", skill: force, win: "#assessor# finally notices, and runs.", fail: "Both get out. The holder is hurt."}
    cost: "#assessor# opens a file on each of them."
    twist: "#tech# begs them to blame a meteor. If they agree, #tech# hands over the right lid; refusing makes the next test hard."
    move: humanity
    aspects: ["Any Weaknesses?", "Behind You"]
    leads: ["the last person to touch the jar is in the interview room, being reviewed", "#tech# sends a message from the interview room, reading only HELP"]
    clues:
      A: "#tech# whispers, “It said 9.4. I thought, that's basically nine.”"
      B: "#tech# has worked out, on a cuff, that it reaches the reactor's bolts tonight."
    hosts: {record: "In the personnel file", gossip: "#tech# adds"}
  boiler:
    kind: search
    title: "Six hundred bolts"
    place: "the reactor room"
    read: "The reactor is an old one, like a giant's pressure cooker. Its engineer is going round it with a pot of jam, doing each bolt in turn. A stray wisp of shimmer drifts by, and a steam pipe unscrews itself."
    gm: "The engineer has measurements, and will share them once the steam is stopped."
    approaches:
      - {do: "Weld the pipe", skill: repair, win: "Welds hold.", fail: "It holds, and the welder is scalded and hurt."}
      - {do: "Find the stopcock", skill: notice, win: "It is behind the calendar.", fail: "It was the coolant. The finale starts with one setback."}
    cost: "They are sticky to the elbows."
    twist: "The engineer is scalded, and won't leave. First aid advances the clock; otherwise the finale starts with one setback."
    move: hurt
    aspects: ["Bolted, Not Welded", "Live Steam"]
    leads: ["the reactor's engineer has been measuring the shimmer, and sounds worried", "the reactor room has ordered all the station's jam"]
    clues:
      B: "Chalk marks show the shimmer reaching the bolts tonight. The reactor takes three days to cool."
      C: "The marks all jumped back once, when somebody's sneeze moved the jar."
    hosts: {record: "In the engineer's log", scan: "On the reactor's gauges"}
changes:
  booth:
    clues:
      A: "#tech# ran out at nine, screamed in a parked shuttle, and went back in with a ruler."
      C: "When the station tilted, the jar slid, and the shimmer moved from bay nine to bay six."
  canteen:
    clues:
      B: "All three schools agree that it reaches the reactor's bolts tonight. They differ on the size of the bang."
      C: "A student keeps saying that it is centred on the jar, so why not shove the jar outside?"
  archive:
    clues:
      A: "The jar was sound for twenty years. Today's one entry is “New lid, #tech#”."
      B: "The risk assessment says, “On no account let it reach the reactor's bolts.” At this rate, it will tonight."
  spindle:
    clues:
      A: "The tape shows #tech# fitting a lid, seeing it drop inside the rim, and putting a hat over it."
      B: "At its present growth, the shimmer reaches the reactor's bolts tonight."
  wobble:
    add: "Its stabilisers have unscrewed themselves."
    clues:
      B: "The shimmer's edge is closing on the reactor, whose outer panels are already drifting off."
      C: "As the station tilts, the jar slides, and the shimmer goes with it."
finale:
  title: "The last stone"
  with: [tech, director, assessor]
  read: "The main corridor runs dead straight, from the laboratory to an airlock force screen, full of sun. The jar sits at the near end. Behind you, a bolt drops out of the reactor, and slides away. Somebody hands you a fire extinguisher."
  gm: "#tech# explains whatever they have missed. Slide the extinguisher into the jar, as in curling, and the shimmer leaves with it. It can go into the sun. Or their ship can catch it and float the right lid on, but will come apart, spilling everything they own. Or they can evacuate, losing the station but not the jar (ending 3, no test)."
  approaches:
    - {do: "Curl it into the sun", skill: shoot, half: "The extinguisher strikes, and the jar glides off.", win: "It clears the airlock: ending 1.", fail: "It clips a door frame, and comes back."}
    - {do: "Catch it in the ship", skill: pilot, half: "The jar is sent, and the hold lines up.", win: "It drifts in: ending 2.", fail: "It bounces off the hull, and in again."}
  head_start: "For the sun, asking #assessor# to coach (Handout 1), or making #director# put the staff first. For the catch, getting the right lid from #tech#."
  setbacks: ["#director# slips, and becomes an obstacle.", "The reactor's lid lifts, and the lights go out."]
  breaks:
    distraction: "#director# looks round, and misses the chance to interfere"
    sympathy: "#assessor# tears up the form, and picks up a broom"
    knowhow: "they see how the station's spin will bend the shot"
  cost: "Everyone's trousers come apart, on the station's cameras."
  twist: "#assessor# demands a name for the form. Unless an officer takes the blame, #tech# is sacked, and the next test is hard."
  move: humanity
  aspects: ["Dead Straight", "Bolts Dropping"]
  leads: ["#tech# has an idea about the jar, and wants them in the main corridor", "#director# is in the main corridor, guarding the jar from suggestions"]
endings:
  - when: "sends it into the sun"
    then: "The station tightens its screws. Engines everywhere go on wearing out. #director# sits in the car park, looking at the sun."
    later: "#director# denounces the crew at every conference."
    recap: "#director.formal#'s irreplaceable jar of particles, which abolish friction, is leaking, and undoing every bolt on #lab#. The crew slides it down a corridor and out of an airlock, like a curling stone."
    matter: "the throwing of a life's work into the sun"
    kind: peaceful
    hook: grudge
    role: director
    fates: {director: enemy, tech: ally}
  - when: "catches it"
    then: "Station and jar are saved. The crew floats in spacesuits among ninety thousand parts. The #ship# is rebuilt, but every keepsake aboard has slid away for good."
    later: "#tech# did the rebuilding, and needs help with leftover pieces."
    recap: "A leaking jar of particles that abolish friction is undoing every bolt on #lab#. The crew slides it out of an airlock and catches it in the ship, which comes apart."
    matter: "help in finding where the ship's leftover parts belong"
    kind: costly
    hook: plea
    role: tech
    fates: {director: ally, tech: ally}
  - when: "evacuates"
    then: "Everyone gets off, and watches their homes and life's work go up. #director# tracks the unscratched jar to a bare moon."
    later: "#director# sends the crew a share in the patent, and its creditors."
    recap: "#director.formal#'s jar of particles, which abolish friction, is leaking, and undoing the bolts of the reactor on #lab#. The crew leaves the jar where it is, and evacuates the station."
    matter: "a share in a debt-ridden patent for abolishing friction"
    kind: peaceful
    hook: gift
    role: director
    fates: {director: ally, assessor: enemy}
  - when: "runs out of bolts"
    then: "Everyone reaches the lifeboats, barely. The station is gone, and nobody saw where the blast threw the jar."
    later: "#assessor# still needs a name for the form."
    recap: "A leaking jar of particles that abolish friction is undoing every bolt on #lab#. The crew is still trying to get it off the station when the reactor comes apart."
    matter: "the loss of #lab# to one leaking jar"
    kind: failure
    hook: inquiry
    role: assessor
    fates: {tech: gone}
off_script:
  "put the right lid on": "Nothing can grip it. It can only be floated on, in a ship's weightless hold: ending 2."
  "shoot the jar": "Shots skid off wildly, and nudge it toward the reactor; advance the clock."
  "shut down the reactor": "It takes three days to cool, and has too many bolts to weld."
  "aim for empty space": "It would drift into the shipping lanes."
  "call for help": "#hq# wants everything saved, and is sending nobody."
  "try the obvious tech": "The #transporter# and the #tractor# both slip off. To look closer, play #scene.rink#."
handouts:
  notice:
    title: "Staff notice"
    kind: notice
    at: opening
    heading: "#lab# · Today"
    body:
      - "Some colleagues may be experiencing difficulty with knots, screws, stairs or remaining where they are. Please do not run, as you will not stop."
      - "Annual reviews go ahead. Remember our policy: one more mistake and you're out!"
      - "The Curling Club has closed. Our sympathy to #assessor#, of Personnel, three times sector champion."
  sheet:
    title: "Job sheet"
    kind: docket
    at: rink
    heading: "Workshop · This morning"
    body:
      - "| Job | Asked for | Cut to | By |"
      - "| Shelf | 80.2 cm | 80 cm | #tech# |"
      - "| Doorstop | 5.3 cm | 5 cm | #tech# |"
      - "| Lid for the jar | 9.4 cm | 9 cm | #tech# |"
      - "Supervisor's note: Very tidy figures. Keep it up."
    clues:
      A: "#tech# rounds everything down, including the lid."
confidant:
  at: rink
  text: "#tech# radios, asking whether #matter# was anybody's fault. If #pc# owns up to any mistake, #tech# confesses, and will hand over the right lid."
problems:
  1:
    effect: close
    at: rink
    text: "#regulation# 14 forbids entering a slippery area until a Wet Floor sign is standing in it. The signs keep sliding away, and the laboratory's door (#there#) won't open until one stays put."
    lift: {do: "Pin a sign with a well-aimed shot", skill: shoot, win: "It melts on, and stays.", fail: "The sign comes back; the shooter is hurt."}
  2:
    effect: clock
    text: "An insurance assessor at #hq# wants every screw on the #ship# counted, before and after. Unless given a number within two scenes, she suspends their cover until they count: advance the clock."
    lift: {do: "Work it out from the ship's weight", skill: science, win: "She accepts it, to the screw.", fail: "Their premium rises by 50 #money#."}
  3:
    effect: tax
    at: rink
    text: "Their passengers, a junior skating team, have found the shimmer, and are hurtling about in it, unable to stop. Until they are collected, reaching the laboratory (#there#) means dodging them: advance the clock."
    lift: {do: "Call them into a cargo net", skill: command, win: "Twelve skaters, bagged.", fail: "All arrive at once; the caller is hurt."}
  4:
    effect: clock
    text: "The #transporter# has lost its grip, and things sent by it arrive still moving. Their toolkit is lapping the station. Unless it is caught within two scenes, replacing it advances the clock."
    lift: {do: "Catch it on its next lap", skill: agility, win: "Caught, like a bouquet.", fail: "It collects a #scanner#, and goes on."}
  5:
    effect: clock
    text: "The ship's parking clamps have had a whiff of the shimmer, and it is creeping toward the ramp. Unless it is secured within two scenes, they must run after it: advance the clock."
    lift: {do: "Park it again by remote control", skill: pilot, win: "Nose to the wall.", fail: "It flattens a barrier, costing 50 #money#."}
  6:
    effect: tax
    at: rink
    text: "#rival.formal# of the #rival_ship# came to steal a sample, and is now revolving in the laboratory doorway (#there#), asking for a push once a turn. Until #rival# is removed, squeezing past advances the clock."
    lift: {do: "Throw a line, and haul", skill: force, win: "#rival# shoots off, still spinning.", fail: "#rival# arrives boots first; the hauler is hurt."}
borrows: [anniversary]
