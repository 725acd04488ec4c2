premise: 1-3
idea: halludeck
titles: ["Carriages at Midnight", "The Last Night of the Season", "A Better Picture"]
pitch: "An extinct people's carnival has come back to life. Nobody has asked why they are extinct."
truth: "A tile in the bathhouse ship plays a flat recording of the last carnival of the #folk#. They were moored under a volcano, which erupted at midnight. #pupil.name#, a student, wanted a better picture, and patched it through the crew's #holodeck#. That made everything solid, and gave the revellers minds. The recording can't be edited, and at midnight the volcano will be solid too. Stopping it would erase the revellers, so #pupil# has locked it with a password. #host.name#, the carnival's host, has begun to suspect. Saving the revellers would fill the ship's computer for good. It is now nine."
choice: "Erase three thousand new people, or give up the ship's computer to house them."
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
    secret: "The password, which is “sorry”"
    yields: "The crew takes the decision"
    aspect: "Good with Cables"
  host:
    kin: new
    tags: [authority, local]
    about: "the carnival's host"
    line: "Odd. I can't recall this morning."
    want: "A night to remember"
    secret: "Ignored a warning about the mountain"
    yields: "Told the truth, in private"
    aspect: "The Show Goes On"
  director:
    tags: [scientist, authority]
    about: "the dig's director"
    line: "They are data, and they're in my tent."
    want: "The diggers safe"
    secret: "Has danced"
    yields: "A reveller asks #director.their# name"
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
    fallback: "Warm ash starts to fall. A reveller says that the mountain always does that, lately."
    clues:
      scan: "a mountain is forming beside the camp, full of something at a thousand degrees."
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
    - {text: "The ship reports that its doors are opening very slowly.", optional: true}
    - {text: "A mountain appears beside the camp, with a pretty plume."}
    - {text: "The band stops, and a drummer asks why he knows what comes next.", optional: true}
    - {text: "The ground shakes. Every bath begins to boil."}
    - {text: "Ten to midnight. #host# calls the last dance."}
    - {text: "The mountain opens."}
opening:
  with: [director, pupil]
  log: "We are lending some archaeologists a little computer time. They have asked us over to see what they've found, and to bring earplugs."
  inbound_log: "A passing dig has borrowed a little of our computer time by radio. It now wishes to come alongside and complain about the noise."
  gm: "#director#, the dig's director, shouts at them to clear the camp with their #sidearm.s#. #pupil#, a student, begs them not to. Do they fire? A shot reveller bursts into sparks, and the rest scream; the next test is hard. If they dance instead, they make friends, but the clock advances."
  clues:
    A: "Inside the garland, very small, is the maker's mark of the crew's own #holodeck#."
scenes:
  deck:
    kind: fight
    key: true
    aboard: true
    title: "The end of the reel"
    place: "the #holodeck#"
    read: "Your own #holodeck# is jammed open, and hot. Inside, it is rehearsing a later scene: black snow, and a red light on the walls. Something made of embers turns round."
    gm: "The control panel is beyond the flames. It wants a password, but shows the running order."
    fight: {foe: energy, who: "the rehearsal flames", text: "The rehearsal flames attack anyone who walks in. Win or lose, the running order prints; losing advances the clock."}
    approaches:
      - {do: "Call up a rainstorm", skill: signals, win: "A path hisses clear.", fail: "It rains oil; the fight starts."}
      - {do: "Run for the panel", skill: agility, win: "There and back.", fail: "The fire is quicker, and the fight starts."}
    cost: "Everyone's saved programs are gone."
    twist: "The reveller who gave them the garland lies in the ash. Do they warn her living self?"
    move: vision
    aspects: ["Black Snow", "Password, Please"]
    leads: ["the ship reports smoke under the #holodeck# door", "the ship's computer is spending nearly all its effort on the #holodeck#"]
    clues:
      A: "The panel reads CARNIVAL, 3,000 CHARACTERS, LOCKED BY #pupil#."
    hosts: {scan: "On the panel's monitor"}
  fortune:
    kind: talk
    title: "The fortune teller"
    place: "the fortune teller's booth"
    read: "A fortune teller has read forty palms tonight, four to a customer, and is staring at her own. She seizes yours. “Oh,” she says. “Yours goes on.”"
    gm: "She is close to panic, and will tell what she has seen if she is calmed."
    approaches:
      - {do: "Give her something for shock", skill: medicine, win: "It works, which is odd.", fail: "She talks, then screams. The finale starts with one setback."}
      - {do: "Sit, and listen", skill: charm, win: "She tells it steadily.", fail: "It takes a long time; advance the clock."}
    cost: "She follows them about."
    twist: "She asks whether she is real. What do they say?"
    move: humanity
    aspects: ["Short Life Lines", "Bead Curtain"]
    leads: ["a digger radios that one reveller is asking for whoever is in charge", "word is going round that the fortune teller is giving refunds"]
    clues:
      B: "Every life line ends at midnight, in a burn. She keeps glancing at the mountain."
      C: "She says, “I was meant to laugh just then, and I decided not to.”"
    hosts: {record: "On a paper that a digger left here"}
  trench:
    kind: search
    title: "Trench four"
    place: "the covered trench"
    with: [pupil]
    read: "The student is sitting on a tarpaulin, to stop revellers from lifting it. A thick cable runs out from underneath. A small masked child picks up one corner."
    gm: "#pupil# is hiding both the patch cable and what the dig found. The crew must look without the child seeing."
    approaches:
      - {do: "Send the child on an errand", skill: bluff, win: "Off she skips.", fail: "She sees. The news spreads, and the next test is hard."}
      - {do: "Slide under the far edge", skill: sneak, win: "Unseen.", fail: "It is a long drop, and someone is hurt."}
    cost: "#pupil# cries."
    twist: "The child's mask is down there too. Do they take it away?"
    move: humanity
    aspects: ["Don't Look", "A Borrowed Cable"]
    content: [children-in-peril]
    leads: ["the student ran off to a covered trench when the crew arrived", "the ship detects its own equipment in trench four"]
    clues:
      A: "The cable joins the tile to a transmitter, tuned to the crew's #holodeck#."
      B: "Below lie plaster casts of these same dancers, dug out of volcanic ash."
    hosts: {scan: "A sweep from the trench"}
changes:
  mess:
    clues:
      A: "It was a little flat picture, says #cook#, until #pupil# rang the crew's ship."
      C: "At first they all said the same lines. Now one has asked for the recipe."
  hotroom:
    clues:
      A: "The device is a simple projector. A new cable links it by radio to the crew's #holodeck#."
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
    clues:
      A: "The boats flicker whenever the ship's computer is asked to do anything else."
      B: "From above, the carnival is laid out round the foot of a volcano, which is being filled in."
finale:
  title: "The last dance"
  with: [host, pupil, director]
  read: "The mountain is glowing, and three thousand revellers applaud it. Their host comes through the dancers, mask in hand. “You keep looking at the clock,” #host.they(say)#. “Is there something that I should know?”"
  gm: "#pupil# confesses: these are thinking people, on the crew's computer, and a solid volcano comes at midnight. The password will erase them unawares (ending 1, no test). Revellers who row the carnival's paper boats over to the ship leave the recording, and fill its computer for good. Or the revellers can be told, and asked."
  approaches:
    - {do: "Get the party into the boats", skill: command, half: "The band goes first, still playing.", win: "The last boat leaves, and #pupil# stops the reel: ending 2.", fail: "Nobody wants to leave early."}
    - {do: "Tell the revellers, and let them choose", skill: charm, half: "#host# stops the music.", win: "They vote to end it themselves: ending 3.", fail: "Someone laughs, and it spreads."}
  head_start: "For the boats, showing #host# Handout 2. For telling them, having worked out C, and speaking to #host# first."
  setbacks: ["Hot cinders set the tents alight.", "#director# tries to shake the password out of #pupil#."]
  breaks:
    distraction: "the whole carnival falls in behind, in a conga"
    sympathy: "#host# remembers the warning, and believes them"
    knowhow: "the ship's computer finds room for one more minute"
  cost: "The dig's finds are buried again."
  twist: "A reveller asks an officer for this dance. Do they accept?"
  move: humanity
  aspects: ["Applauding the Volcano", "Ten Minutes"]
  leads: ["trumpets announce the last dance", "#pupil# radios, asking them to come before midnight"]
endings:
  - when: "erases them unawares"
    then: "The music stops in mid-bar. The camp is very quiet, and they never knew."
    later: "#pupil# has reported it as three thousand deaths."
    kind: costly
    hook: inquiry
    role: pupil
    fates: {host: gone, director: ally}
  - when: "fills the boats"
    then: "The #folk# see a morning. They take up the whole computer, and the ship is flown by pencil from now on."
    later: "#host# asks for somewhere bigger."
    kind: peaceful
    hook: plea
    role: host
    fates: {pupil: ally, host: ally}
  - when: "lets them choose"
    then: "They won't live as lodgers. Frightened, they dictate their songs and names, and then ask the captain to say the password."
    later: "#director# sends them the printed book of songs."
    kind: peaceful
    hook: gift
    role: director
    fates: {host: gone}
  - when: "runs out of time"
    then: "The revellers die again, knowing it. The #holodeck# burns out, and the diggers are pulled from the ash, injured."
    later: "#director# sues the crew, as owners of the volcano."
    kind: failure
    hook: debt
    role: director
    fates: {host: gone, pupil: enemy}
off_script:
  "pull the plug": "That would cut the ship's life support too. #pupil# hides the password until the finale."
  "delete the volcano": "The recording can't be changed, only left."
  "evacuate the diggers": "Sensible. But the lava will also fill the ship's #holodeck#, and the revellers will feel it."
  "shoot the revellers": "Each bursts into sparks, and is missed by friends."
  "call for help": "#hq# suggests turning it off and on again."
handouts:
  card:
    title: "Dance card"
    kind: menu
    at: opening
    heading: "The Carnival of the Warm Springs"
    body:
      - "- Nine: the Parade of the Fish."
      - "- Ten: bathing. The water is unusually hot this year!"
      - "- Eleven: paper boats."
      - "- Midnight: the last dance."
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
      - "| 21:00 | Fish, golden, 1 |"
      - "| 22:00 | Steam |"
      - "| 23:00 | Boats, 300 |"
      - "| 00:00 | Rock, liquid, 2,000,000 tonnes |"
      - "| 00:04 | Characters no longer required |"
      - "Safety limits: off, for picture quality."
    clues:
      B: "Handout 1 goes on until dawn. This stops at midnight, with liquid rock."
