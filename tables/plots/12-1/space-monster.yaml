premise: 12-1
idea: space-monster
titles: ["The Judas Goat", "Something Followed Us Home", "Ground Bait"]
pitch: "A stranger has hung a bomb over the crew's home port, and says that it is nothing personal."
truth: "A moon-sized animal, the Gape, eats planets, and finds them by following ships. On Monday the crew flew through its spawn, which stuck to their #core#, and it has followed the scent home. It arrives at five. #hunter.name#, a hunter whose world it ate, has raced ahead with a giant mine. The Gape's hide is too thick to harm, so the mine must be swallowed. #hunter# has therefore moored it to #home#, to go off at the first bite. That would kill the planet too, but any other plan means trusting strangers."
choice: "Killing the Gape costs the hunter's life, or home's moon. Leading it away costs someone else's world."
question: "What did you once bring home that you shouldn't have?"
prize: "a harpoon gun built for moons"
content: [death, grief, animals-in-peril]
themes: [hunted, thrills, civilians]
names: {far: planet, lost: planet}
roles:
  hunter:
    kin: new
    tags: [visitor]
    about: "last survivor of #lost#, hunting the Gape"
    voice: "Flat and courteous, like a vet with bad news."
    line: "It's a nice planet. Mine had a harbour too."
    want: "To be sure, this time"
    secret: "Was the pilot whom it followed to #lost#"
    yields: "The crew admits to bringing it here"
    aspect: "Eleven Worlds Too Late"
  reeve:
    tags: [authority, visitor]
    about: "head of the farm colony on #far#, by radio"
    line: "Happy Harbour Day! Anything coming our way?"
    want: "To get the plums in"
    secret: "Has ships for all nine thousand settlers, but none for the trees"
    yields: "Told the truth, with time to pack"
    aspect: "The Next World Along"
  gape:
    name: "Gape"
    pronouns: it/its
    tags: [creature]
    about: "a planet-eating animal"
    voice: "A slow groan, on every channel."
    line: "Hhhhhhome."
    want: "Its young, then a meal"
    secret: "Thinks that the ship is carrying them somewhere nice"
    yields: "Led to both"
    aspect: "Mostly Mouth"
revelations:
  A:
    text: "A planet-eater arrives at five."
    fallback: "#hunter# sends a film of #lost#, being eaten like an apple."
    clues:
      scan: "something as big as a moon is approaching #home#, due at five. It has a pulse."
      record: "a shipping bulletin lists three missing asteroids, in a line toward #home#, and half of a fourth."
  B:
    text: "It is following the crew's ship."
    fallback: "The engine room calls. There is jelly all over the #core#, and it is calling to something."
    clues:
      scan: "the #ship# has left a glowing trail across the sector. Something is licking it up."
      record: "a traffic report plots a huge object making every turn that the #ship# made this week."
  C:
    text: "The machine is a mine, meant to be swallowed."
    fallback: "The voice overhead adds, “This product is harmful if swallowed. That is the idea.”"
    clues:
      scan: "the machine is solid explosive, with a trigger that responds to teeth."
      record: "the machine's instructions read, “Attach to food. Useless against hide.”"
clock:
  name: "the count"
  steps:
    - {text: "“240 minutes.” Every bird in #capital# leaves.", optional: true}
    - {text: "“180 minutes.” The outermost planet's beacon stops, with a crunch."}
    - {text: "“120 minutes.” The tide goes out, and keeps going.", optional: true}
    - {text: "“60 minutes.” A second moon rises, and yawns."}
    - {text: "“20 minutes.” The Gape reaches the real moon. All hands to the bridge."}
    - {text: "“Zero. Thank you.” The Gape bites."}
opening:
  with: [hunter]
  log: {any: "Home since yesterday, with orders to keep Harbour Day safe. We took a short cut through a cloud of pink jelly, and the engines still smell.", freeport: "Home since yesterday, hired by #council# to keep Harbour Day safe. We took a short cut through a cloud of pink jelly, and the engines still smell."}
  gm: "#hunter#, the machine's owner, drops Handout 1, and calls: “This planet ends at five. I can take twelve people.” Choosing twelve impresses #hunter#, cancelling a finale setback, but the outcry makes their next test hard. Refusing means a raffle: advance the clock, but the town's goodwill passes their next test."
  clues:
    C: "The machine is dropping anchors, and basting itself with something like gravy."
scenes:
  drains:
    kind: fight
    key: true
    aboard: true
    title: "Stowaways"
    place: "the engine room"
    read: "Your engine room is ankle-deep in pink jelly. More of it hangs round the #core# in bunches, and in each bead something the size of a dog is turning over. They all hum one note. From very far away, the note is answered."
    gm: "The Gape's spawn has just burst out of the pipes. Hatchlings are nesting on the watch's unread log. Scrubbing won't shift the scent."
    fight: {foe: beast, who: "the hatchlings", text: "The hatchlings bite anyone nearing the log. Beaten, they curl up; winning, they eat a #sidearm#, and doze off."}
    approaches:
      - {do: "Lull them with a sedative", skill: medicine, win: "They doze.", fail: "It is an appetiser; the fight starts."}
      - {do: "Draw them off with scrap iron", skill: bluff, win: "They follow the bucket.", fail: "They prefer the hand, and someone is hurt."}
    cost: "They eat the spare parts."
    twist: "A hatchling adopts an officer. Kept, it eats a #scanner#; put down, it bites, and they are hurt."
    move: ship
    aspects: ["Ankle-Deep in Spawn", "Teething"]
    leads: ["the watch calls from the engine room, where something has hatched", "the machine has one sensor trained on their own engine room"]
    clues:
      A: "A hatchling is all mouth, and eats rock. Going by its growth rings, the parent is as big as a moon."
    hosts: {scan: "On the engine room's instruments", record: "In the engineer's in-tray"}
  cabin:
    kind: talk
    title: "Eleven pebbles"
    place: "the hunter's cabin"
    with: [hunter]
    read: "On the rim of the machine is a cabin the size of a garden shed, with a harpoon gun on its roof. Inside, eleven pebbles stand on a shelf, each with a label. The owner is writing a twelfth label, and asks how you spell #home#."
    gm: "#hunter# has stopped explaining things to doomed people, and must be coaxed."
    approaches:
      - {do: "Ask about each pebble, and listen", skill: charm, win: "#hunter# talks, starting with #lost#.", fail: "They hear more than they can bear; the next test is hard."}
      - {do: "Show what they can do with the harpoon", skill: shoot, win: "#hunter# looks at them properly.", fail: "#hunter# talks while splinting the gunner, who is hurt."}
    cost: "#hunter# takes a pebble from somebody's shoe, for the shelf."
    twist: "#hunter# wants an oath not to lead the Gape elsewhere. Swearing makes doing so hard; refusing makes the next test hard."
    move: humanity
    aspects: ["What Is Left of Eleven Worlds", "No Second Chair"]
    leads: ["smoke is rising from a small cabin on the machine's rim", "#hunter# calls from the machine's cabin, needing a spelling"]
    clues:
      A: "“The Gape ate each of these,” says #hunter#. “Since mine, I've been a day behind. Now I'm ahead.”"
      C: "“Nothing gets through the hide. It has to take the mine with a mouthful, and you are the mouthful.”"
    hosts: {record: "In the hunting diary", scan: "On the hunter's tracker"}
  anchor:
    kind: hazard
    title: "The mooring"
    place: "the bowling green"
    read: "One of the machine's anchors has landed on the bowling green. It is a barbed hook, taller than the town hall, and still screwing itself in. The pavilion is tilting into the hole, with the veterans' team on the veranda."
    gm: "They must get the bowlers off before they can study the hook. It can't be pulled out from this end."
    approaches:
      - {do: "Hold the pavilion with a rope", skill: force, win: "The team files off.", fail: "All are saved, and someone on the rope is hurt."}
      - {do: "Jam the screw", skill: repair, win: "It grinds to a stop.", fail: "It stops, but crushes their #scanner#."}
    cost: "The club's cup goes down the hole."
    twist: "The oldest bowler won't leave the game. Waiting advances the clock; carrying her hurts someone."
    move: hurt
    aspects: ["A Tilting Pavilion", "Barbs"]
    leads: ["one of the machine's anchors has hit the bowling green, where it can be examined", "the bowling club calls for help, from under an anchor"]
    clues:
      B: "Sniffers on the hook all point at the #ship#, and swing to follow her. Their dial is marked LURE."
      C: "It is a fish hook. A diagram shows the machine, the planet on it like a worm, and a mouth."
    hosts: {scan: "On the hook's own sensors", record: "Snagged on a barb"}
changes:
  hut:
    add: "The outer stations have been calling since dawn."
    clues:
      A: "An outpost reports that a moon came by, ate an asteroid, and will reach #home# at five."
      B: "Each station that has gone quiet is one where the #ship# stopped this week, in the same order."
  pier:
    add: "The club is looking past the machine's edge."
    clues:
      A: "Last night's photographs show a new moon, growing. In the latest it has lips."
      B: "The newcomer's course copies the crew's own, even their wrong turn on Tuesday."
  kiosk:
    add: "It is counting down to somebody else's arrival."
    clues:
      A: "“Your predator is on its way, and will be with you at five.”"
      C: "“I go off when swallowed. The planet is there to help me go down.”"
  hull:
    add: "The metal is sticky."
    clues:
      B: "A wall chart has a photograph of the #ship#, captioned “What it is following now”."
      C: "Behind the glass is explosive, for miles. The triggers are shaped to fit between teeth."
  topside:
    add: "One star is missing."
    clues:
      A: "The star is hidden by an animal as big as a moon, inbound, with its mouth open."
      C: "The machine is one enormous warhead, coated in flavouring."
finale:
  title: "Live bait"
  aboard: true
  with: [hunter, reeve, gape]
  read: "The Gape fills the #viewscreen#, and opens. There are mountain ranges in there, and part of somebody's railway. Your helm drifts a little to the left, and the whole vast face turns a little to the left."
  gm: "#hunter# can't kill a planet after all, unmoors the mine, and boards with a harpoon and three plans. They can lead the Gape to #far#, which #reeve# could evacuate. They can harpoon the mine to its tongue, but the blast destroys the moon. Or #hunter# will fly mine and #core# far out, and be swallowed (ending 1, no test)."
  approaches:
    - {do: "Lead it off, trailing spawn", skill: pilot, half: "It turns its back on #home#.", win: "It follows the last of its young toward #far#: ending 2.", fail: "It glances back at the planet."}
    - {do: "Harpoon its tongue", skill: shoot, half: "The barb holds, and the mine reels in.", win: "A second shot makes it swallow: ending 3.", fail: "The shot rings off a tooth."}
  head_start: "For leading it, telling #reeve# the truth. For the harpoon, admitting that they brought it here; #hunter# once did the same. Having chosen twelve cancels a setback."
  setbacks: ["The Gape breathes in: the next test is hard.", "A tooth grazes the bridge, and someone is hurt."]
  breaks:
    distraction: "the Gape stops to snap at a weather satellite"
    sympathy: "#hunter# tells them which way it always turns"
    knowhow: "they can time its lunges by its groans"
  cost: "The hull has a tooth mark."
  twist: "Its young stampede toward the bridge. Holding the door hurts someone; otherwise the next test is hard."
  move: ship
  aspects: ["A Mouth with Weather", "It Goes Where We Go"]
  leads: ["something huge is coming into range of the ship's #viewscreen#", "#hunter# asks to meet on their bridge, to see what is coming"]
endings:
  - when: "gives #hunter# the #core#"
    then: "#hunter# flies off, humming, and dies with the Gape. Nobody is left who remembers #lost#. A pebble from it arrives in the post."
    later: "#reeve# lends them a #core#, and wants plums hauled."
    recap: "The Gape, a planet-eating animal, follows spawn on the ship's #core# to #home#. The crew hands the #core# to #hunter#, last survivor of the planet #lost#, who has a mine and means to be swallowed."
    matter: "a season's plum hauling in payment for a borrowed #core#"
    kind: costly
    hook: debt
    role: reeve
    fates: {hunter: gone, gape: gone, reeve: ally}
  - when: "leads it away"
    then: "Nobody dies. On Tuesday nine thousand settlers watch #far# go, orchards and all, and the Gape moves on."
    later: "#hunter# brings them a pebble from each world that it eats."
    recap: "The Gape, a planet-eating animal, follows the spawn stuck to the crew's ship all the way to #home#. The crew leads it off to #far#, a farm colony with time to evacuate."
    matter: "the feeding of #far# to the planet-eating Gape"
    kind: peaceful
    hook: grudge
    role: hunter
    fates: {hunter: enemy, reeve: enemy}
  - when: "harpoons it"
    then: "The Gape bursts, and takes the moon with it. Home will never have another tide, and the harbour silts up. The young scatter, crying."
    later: "#hunter# needs help. The young are growing."
    recap: "The Gape, a planet-eating animal, follows its young, which are stuck to the crew's ship, all the way to #home#. The crew harpoons a giant mine to its tongue, and makes it swallow."
    matter: "help in hunting the young of the planet-eating Gape"
    kind: costly
    hook: plea
    role: hunter
    fates: {hunter: ally, gape: gone}
  - when: "runs out of time"
    then: "The mine drifts wide. The Gape eats the moon and a polar cap, and settles down to digest. Everyone has a week to leave."
    later: "#hunter# tells the inquiry whom it followed."
    recap: "The Gape, a planet-eating animal, follows the spawn stuck to the crew's ship all the way to #home#. A hunter has brought a giant mine to kill it, but the Gape bites first."
    matter: "the leading of the planet-eating Gape to #home#"
    kind: failure
    hook: inquiry
    role: hunter
    fates: {hunter: enemy}
off_script:
  "shoot the machine": "The voice advises against shooting a mine over a city."
  "fly off at once": "The Gape keeps to their old trail until it sees them, in the finale."
  "lead it elsewhere, or return its young": "It still needs a living world to eat. Only #far# is near enough."
  "jettison the #core#": "Unless somebody flies it away, it just seasons the planet."
  "call for help": "#hq# can send ships tomorrow. #lost# had four hundred."
handouts:
  card:
    title: "A printed card"
    kind: letter
    at: opening
    heading: "To the occupier"
    body:
      - "I am sorry about your planet. It was going to be lost today in any case, and this way it will be the last."
      - "People in your position have found it helpful to:"
      - "- eat outdoors"
      - "- ring their mothers"
      - "- not look up after four."
      - "Please do not interfere with the anchors."
    signed: "#hunter.name#, formerly of #lost#"
  route:
    title: "The watch's log"
    kind: log
    at: drains
    heading: "The #ship# · this week"
    body:
      - "| Day | Where we were | News heard since |"
      - "| Mon | Pink cloud | Something huge seen there, Tuesday |"
      - "| Tue | Wrong turn, Cobb's Rock | Cobb's Rock missing, Wednesday |"
      - "| Wed | Fuel stop, Ice Nine | Ice Nine not answering, Thursday |"
      - "| Fri | Home! | Nothing yet |"
      - "Saturday is Harbour Day. Must see about that smell."
    clues:
      B: "Trouble reached each place a day after they did. They came home yesterday."
confidant:
  at: drains
  text: "#hunter#, listening in, asks about #matter#, having had no small talk for years. If #pc# obliges, #hunter# explains where hatchlings are ticklish: their next test passes."
problems:
  1:
    effect: close
    at: drains
    text: "#regulation# 30 makes any nest aboard a nature reserve, and the engine room (#there#) has sealed itself. It stays shut until they are licensed."
    lift: {do: "Pass the ranger's exam", skill: science, win: "The door opens.", fail: "The resit leaves their next test hard."}
  2:
    effect: clock
    text: "The #high_admiral# wants the machine booked for illegal mooring. Unless a ticket is served within two scenes, the nagging advances the clock."
    lift: {do: "Serve the ticket by radio", skill: signals, win: "It values their feedback.", fail: "Hold music; their next test is hard."}
  3:
    effect: tax
    at: drains
    text: "A passenger, a chef, has been bottling the pink jelly, and his crates block the engine room (#there#). Until he gives them up, going there advances the clock."
    lift: {do: "Show him that it is alive", skill: medicine, win: "He retires.", fail: "A jar bites; someone is hurt."}
  4:
    effect: tax
    at: drains
    text: "Jelly has got into the #transporter#, which delivers everyone set in it. Until it is flushed, reaching the engine room (#there#) advances the clock."
    lift: {do: "Flush the pipes", skill: repair, win: "Clean.", fail: "It swallows a #sidearm#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard of big game nearby, and is sounding a decoy horn. Unless it stops within two scenes, advance the clock."
    lift: {do: "Report a bigger one elsewhere", skill: bluff, win: "#rival# races off.", fail: "A blast in reply; their next test is hard."}
borrows: [polite-doors, heavy-deck, recorded-address]
