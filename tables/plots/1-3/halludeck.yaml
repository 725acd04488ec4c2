premise: 1-3
idea: halludeck
titles: ["Carriages at Midnight", "The Last Night of the Season", "A Better Picture"]
pitch: "An extinct people's carnival has come back to life. Nobody has asked why they are extinct."
truth: "A tile in the bathhouse plays a flat film of the last carnival of the #folk#, ending at midnight, when a volcano killed them all. Tonight #pupil.name#, a student, wanted a better picture, and ran it through the crew's #holodeck#, which is projecting it into the camp. That has made the three thousand revellers solid, and given them minds. At midnight the lava will be solid too, in the camp and aboard the ship. The film takes no commands until 23:50. #pupil# keeps quiet, because #director.name#, the dig's director, would then stop it, and so erase them. It is now nine."
choice: "Erase three thousand people, free only a thousand, or trap them all in one evening."
question: "Which evening would you live again, knowing what came after?"
prize: "a carnival mask, nine thousand years old and still warm"
content: [death]
themes: [malfunction, civilians]
roles:
  pupil:
    tags: [scientist, visitor]
    about: "a student on the dig"
    line: "It was only meant to be in colour."
    want: "Not to kill anyone"
    secret: "Made the link, and has seen how the film ends"
    yields: "Promised that the revellers will get a hearing: then confesses"
    aspect: "Good with Cables"
  host:
    kin: new
    tags: [authority, local]
    about: "the carnival's host"
    line: "Odd. I can't recall this morning."
    want: "A night to remember"
    secret: "Hushed up a warning about the mountain, to save the party"
    yields: "Shown Handout 2, or warned by a dancing partner"
    aspect: "The Show Goes On"
  director:
    tags: [scientist, authority]
    about: "the dig's director"
    line: "They are data, and they're in my tent."
    want: "The diggers safe, and the carnival switched off"
    secret: "Has danced with one, and liked it"
    yields: "Introduced to a reveller by name"
    aspect: "Prefers Them Dead"
revelations:
  A:
    text: "The carnival is running on the crew's #holodeck#."
    fallback: "A reveller hiccups, and says in the ship's voice, “Memory nearly full.”"
    clues:
      scan: "a data beam runs from the bathhouse to the crew's own #holodeck#."
      record: "#pupil# borrowed a link to the crew's #holodeck#, “for five minutes”."
  B:
    text: "It ends at midnight, with a volcano."
    fallback: "Warm ash falls. #pupil# blurts out that the film ends at midnight, with a volcano."
    clues:
      scan: "a solid volcano is being assembled beside the camp, and will be full at midnight."
      record: "the dig found the bathhouse full of volcanic ash, with its clocks stopped at midnight."
  C:
    text: "The revellers have begun to think."
    fallback: "A reveller takes an officer aside, and asks, “Am I all right? I feel like a picture.”"
    clues:
      scan: "the revellers are leaving their recorded paths, and each now uses as much memory as a person."
      record: "a reveller has handed in a note to the dig: “What are we, please?”"
clock:
  name: "midnight"
  steps:
    - {text: "21:40. The ship reports that its computer is too busy to open doors.", optional: true}
    - {text: "22:15. A mountain appears beside the camp, with a pretty plume."}
    - {text: "22:50. The band stops, and a drummer asks why he knows what comes next.", optional: true}
    - {text: "23:20. The ground shakes. Birds stream away from the mountain."}
    - {text: "23:50. #host# calls the last dance. The film will now take commands."}
    - {text: "Midnight. The mountain opens."}
opening:
  with: [director, pupil, host]
  log:
    any: "We are lending some archaeologists a little computer time. Now we are to quell a disturbance at their dig, with earplugs."
    freeport: "We have rented some archaeologists a little computer time. Now they are paying us to quell a disturbance, with earplugs."
  inbound_log:
    any: "A passing dig has borrowed a little of our computer time by radio. Now we are to quell a disturbance there."
    freeport: "A passing dig has rented a little of our computer time by radio. Now it is paying us to quell a disturbance."
  gm: "This is #host#, the carnival's host, asking for a dance. #director#, the dig's director, demands warning shots. #pupil#, a student, begs them not to fire. Dancing advances the clock, but #host# will believe them later. Firing clears a path, but their first finale test is hard. Doing neither pleases nobody."
  clues:
    A: "Inside the garland, very small, is the maker's mark of the crew's own #holodeck#."
scenes:
  deck:
    kind: fight
    key: true
    aboard: true
    title: "The end of the reel"
    place: "the #holodeck#"
    read: "Your own #holodeck# is hot as an oven. Inside, it is rehearsing a later scene: black snow, and a red light on the walls. Between you and the control panel, something made of embers turns round."
    gm: "The #holodeck# is practising its fire for midnight. The panel shows what is coming, if they can reach it."
    fight: {foe: energy, who: "the rehearsal flames", text: "The rehearsal flames attack anyone who walks in. Win or lose, they reach the panel; losing advances the clock."}
    approaches:
      - {do: "Call up a rainstorm", skill: signals, win: "A path hisses clear.", fail: "It rains oil; the fight starts."}
      - {do: "Run for the panel", skill: agility, win: "There and back.", fail: "The fire is quicker, and the fight starts."}
    cost: "Everyone's saved programs are gone."
    twist: "A copy of #host# lies in the ash, calling for help. Going back hurts someone; leaving makes the next test hard."
    move: vision
    aspects: ["Black Snow", "Safety Limits Off"]
    leads: ["the ship reports smoke under the #holodeck# door", "the ship's fire alarm is ringing, near the #holodeck#"]
    clues:
      A: "The panel reads CARNIVAL, 3,000 CHARACTERS, PROJECTING TO CAMP. NO COMMANDS UNTIL 23:50."
    hosts: {scan: "On the panel's monitor"}
  fortune:
    kind: talk
    title: "The fortune teller"
    place: "the fortune teller's booth"
    read: "A fortune teller has read forty palms tonight, four to a customer, and is staring at her own. She seizes yours. “Oh,” she says. “Yours goes on.”"
    gm: "She has remembered the end of the film, and is about to scream it to the crowd. The crew must calm her to hear it first."
    approaches:
      - {do: "Give her something for shock", skill: medicine, win: "It works, which is odd.", fail: "She talks, then screams. The finale starts with one setback."}
      - {do: "Sit, and listen", skill: charm, win: "She tells it steadily.", fail: "It takes a long time; advance the clock."}
    cost: "She follows them about."
    twist: "She asks whether she is real. If they say yes, she helps: cancel one finale setback. If not, she screams: advance the clock."
    move: humanity
    aspects: ["Short Life Lines", "Bead Curtain"]
    leads: ["a digger radios that one reveller is asking for whoever is in charge", "word is going round that the fortune teller is giving refunds"]
    clues:
      B: "Every life line ends at midnight. She remembers a mountain opening, and fire coming down."
      C: "She says, “I was meant to laugh just then, and I decided not to.”"
    hosts: {record: "On a paper that a digger left here"}
  trench:
    kind: search
    title: "Trench four"
    place: "the covered trench"
    with: [pupil]
    read: "The student is sitting on a tarpaulin, to stop revellers from lifting it. A thick cable runs out from underneath. A small masked child picks up one corner."
    gm: "#pupil# is hiding both the link and what the dig found. The crew must look without the child seeing."
    approaches:
      - {do: "Send the child on an errand", skill: bluff, win: "Off she skips.", fail: "She sees. The news spreads, and the next test is hard."}
      - {do: "Slide under the far edge", skill: sneak, win: "Unseen.", fail: "It is a long drop, and someone is hurt."}
    cost: "#pupil# cries."
    twist: "The child's own mask is down there, scorched. Unless someone hides it (advance the clock), she finds it, and the next test is hard."
    move: humanity
    aspects: ["Don't Look", "A Borrowed Cable"]
    content: [children-in-peril]
    leads: ["the student keeps slipping away to a covered trench", "the diggers say that their worst find is in trench four"]
    clues:
      A: "The cable joins the tile to a transmitter, tuned to the crew's #holodeck#."
      B: "Below lie plaster casts of these same dancers, dug out of volcanic ash. Their watches say midnight."
    hosts: {scan: "A sweep from the trench"}
changes:
  mess:
    clues:
      A: "It was a little flat picture, says #cook#, until #pupil# rang the crew's ship."
      C: "At first they all said the same lines. Now one has asked for the recipe."
  hotroom:
    clues:
      A: "The device is a simple projector. A new transmitter links it to the crew's #holodeck#."
      B: "Its reel ends at midnight, with a mountain bursting, and a melted edge."
  parade:
    clues:
      B: "The site report says that the #folk# died in one night, under a volcano, in costume."
      C: "The fish's driver swerves to miss a digger. In the original film, he goes straight on."
  door:
    clues:
      B: "The organisers are using a geologist's warning, “Leave before midnight”, as a coaster."
      C: "They are quietly comparing memories, and have found that none has any before tonight."
  lanterns:
    read: "The carnival has spread to space. From the bridge of the #ship#, you see paper boats by the hundred, all letting off fireworks. Behind them rolls a black cloud, full of lightning. It turns toward you."
    gm: "To see the whole carnival, the ship must circle it. The cloud is the volcano's ash, loaded early, and drawn to engines."
    ship: {hazard: "the ash cloud", goal: "make one circuit of the dig"}
    fight: {foe: space-cloud, who: "the ash cloud", single: true, text: "The ash cloud strikes any ship that it catches. Win or lose, they finish the circuit; losing advances the clock."}
    approaches:
      - {do: "Drift among the boats", skill: pilot, win: "The cloud loses them.", fail: "An engine coughs; the fight starts."}
      - {do: "Set off rockets as decoys", skill: shoot, win: "Everyone says “Ooh.”", fail: "It follows the shots back; the fight starts."}
    aspects: ["Paper Boats", "Ash and Lightning"]
    clues:
      A: "The boats flicker whenever the ship's computer is asked to do anything else."
      B: "The cloud is volcanic ash. Every flake is stamped FOR USE AT MIDNIGHT."
finale:
  title: "The last dance"
  with: [host, pupil, director]
  read: "The mountain is glowing, and three thousand revellers applaud it. Their host comes through the dancers, in a golden mask. “You keep looking at the clock,” #host.they(say)#. “Is there something that I should know?”"
  gm: "#pupil# confesses: these are thinking people, run by the crew's #holodeck#, and solid lava comes at midnight. One word now stops the film, and erases them (ending 1, no test). Revellers who accept the truth and unmask can live on in the ship's computer, which holds only a thousand. Or the film can loop for ever, if the #holodeck# projector stays here."
  approaches:
    - {do: "Persuade the carnival to unmask", skill: charm, half: "#host# confesses to hushing up the warning, and unmasks.", win: "The crowd draws lots for the places: ending 2.", fail: "Someone laughs, and it spreads."}
    - {do: "Loop the film at the tile", skill: repair, half: "The smoke runs back into the mountain.", win: "It is nine o'clock: ending 3.", fail: "It skips forward a minute."}
  head_start: "For unmasking, #host# giving in. For the loop, #pupil# giving in."
  setbacks: ["Cinders set the tents alight: someone is hurt.", "#director# runs for the tile, to stop the film. Holding #director# back makes the next test hard."]
  breaks:
    distraction: "#director# is swept off in a conga"
    sympathy: "#host# remembers the warning, and believes them"
    knowhow: "the ship's computer finds room for one more minute"
  cost: "The dig's finds are buried again."
  twist: "A reveller asks for the last dance. Whoever accepts is hurt by cinders; refusing makes the next test hard."
  move: humanity
  aspects: ["Applauding the Volcano", "Ten Minutes"]
  leads: ["trumpets announce the last dance", "#pupil# begs them to come to the last dance"]
endings:
  - when: "stops the film"
    recap: "The crew finds that its own #holodeck# has brought an ancient carnival film to life at a dig's camp, with thinking revellers, and a solid volcano due at midnight. The crew stops the film."
    then: "The music ends in mid-bar. The camp and the ship are safe, and three thousand people never knew."
    later: "#pupil# has reported it as three thousand deaths."
    matter: "the erasing of three thousand thinking revellers"
    kind: costly
    hook: inquiry
    role: pupil
    fates: {host: gone, director: ally}
  - when: "unmasks them"
    recap: "The crew finds that its own #holodeck# has brought a film of three thousand doomed revellers to life. Before their volcano erupts, the crew tells them the truth, and they draw lots for refuge."
    then: "A thousand see a morning, from inside the ship's computer. The other two thousand are switched off, knowing it."
    later: "#host# asks for somewhere bigger."
    matter: "a bigger home for a thousand simulated revellers"
    kind: peaceful
    hook: plea
    role: host
    fates: {pupil: ally, host: ally}
  - when: "loops the film"
    recap: "The crew finds that its own #holodeck# has brought to life a film of the last carnival of the #folk#, which ends in a volcano. The crew loops the film, just short of the eruption."
    then: "The #holodeck# projector stays behind. Every three hours, the #folk# wake, dance, begin to be afraid, and forget."
    later: "#director#, whose dig is now a dance floor, claims damages."
    matter: "damages for a dig buried under an endless carnival"
    kind: costly
    hook: claim
    role: director
    fates: {pupil: ally, director: enemy}
  - when: "runs out of time"
    recap: "The crew finds that its own #holodeck# has filled a dig's camp with thinking revellers, from an ancient film that ends in a volcano. The film is still running at midnight, when the lava comes."
    then: "The revellers die again, knowing it. The #holodeck# burns out, and the diggers are pulled from the ash, injured."
    later: "#director# sues the crew, as owners of the volcano."
    matter: "damages for a dig destroyed by a simulated volcano"
    kind: failure
    hook: debt
    role: director
    fates: {host: gone, pupil: enemy}
off_script:
  "pull the plug": "The film has spread through the ship's computer, and life support would stop with it. Jamming the link only brings the carnival aboard."
  "go straight to the #holodeck#": "Play #scene.deck#. It takes no commands until 23:50."
  "evacuate the diggers": "It saves the diggers, and advances the clock. The lava will still fill the ship's #holodeck#."
  "shoot the revellers": "Each bursts into sparks, and is mourned by name: give them fact C. The finale starts with one setback."
  "call for help": "#hq# suggests turning it off and on again, and leaves the decision to them."
handouts:
  card:
    title: "Dance card"
    kind: menu
    at: opening
    heading: "The Carnival of the Warm Springs"
    body:
      - "- From nine: the Parade of the Fish, and paper boats."
      - "- Ten: bathing. The water is unusually hot this year!"
      - "- Ten to midnight: the last dance."
      - "- One: fried things."
      - "- Dawn: breakfast on the mountain."
      - "The committee regrets the smell of eggs, and the departure of the birds."
  order:
    title: "Running order"
    kind: log
    at: deck
    heading: "Program in progress · Scenery required"
    body:
      - "| Time | Load |"
      - "| 21:00 | Fish, golden, 1; boats, 300 |"
      - "| 22:00 | Steam |"
      - "| 23:20 | Tremors, assorted |"
      - "| 00:00 | Rock, liquid, 2,000,000 tonnes |"
      - "| 00:04 | Characters no longer required |"
      - "Safety limits: off, for picture quality."
    clues:
      B: "Handout 1 promises breakfast. This stops at midnight, with lava."
confidant:
  at: deck
  text: "#host# calls through the #holodeck# speaker, hungry for anything outside tonight. If #pc# explains #matter#, #host# is enthralled: cancel one finale setback."
problems:
  1:
    effect: close
    at: deck
    text: "#regulation# 31 limits the #holodeck# to twelve occupants. Its door has counted three thousand, won't say why, and admits nobody (#there#) until they get an events licence."
    lift: {do: "Declare a religious festival", skill: bluff, win: "Licence granted.", fail: "They are fined 50 #money#."}
  2:
    effect: clock
    text: "The dig's patron at #hq# has heard drums, and wants to know who authorised a party. Unless satisfied within two scenes, she has every officer breathalysed: advance the clock."
    lift: {do: "Present it as experimental archaeology", skill: science, win: "She asks for a copy.", fail: "She sets questions; the next test is hard."}
  3:
    effect: tax
    at: deck
    text: "Their passengers, a bowls team, booked the #holodeck# for nine, and are picketing its corridor. Until they are placated, getting there (#there#) advances the clock."
    lift: {do: "Arrange a match against the revellers", skill: charm, win: "They lose, to four arms.", fail: "A bowl is thrown; someone is hurt."}
  4:
    effect: tax
    at: deck
    text: "The #transporter# can't tell officers from revellers, and keeps fetching stilt walkers. Until it is retuned, getting back aboard (#there#) advances the clock."
    lift: {do: "Filter by number of arms", skill: signals, win: "Two each.", fail: "It fetches a fire-eater; someone is hurt."}
  5:
    effect: clock
    text: "The ship's computer, oddly short of memory, is forgetting things to make room. Unless given something to delete within two scenes, it forgets how to park: advance the clock."
    lift: {do: "Find something that nobody will miss", skill: notice, win: "The captain's memoirs.", fail: "That ran a #scanner#, which is now dead."}
borrows: [parting-gift, race, compulsory-rest, free-trial]
