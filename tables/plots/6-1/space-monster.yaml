premise: 6-1
idea: space-monster
titles: ["Draught Excluder", "Soft Furnishings", "The Warmest Place"]
pitch: "Five people have frozen to death on a ship with working heaters. Something is still in the hold."
truth: "A huge, soft animal that feeds on heat squeezed through the hull of Hold Two, to lay its eggs. The freighter's five crew barred the door, turned off the heating so that it would not find them, and froze. It never noticed them. Its body now plugs the hole that it made. A stowaway, #stowaway.name#, was hiding in that hold, and has survived under the eggs, into which the mother pumps heat. They hatch at midnight. Then the young will eat the nearest heat, which is #stowaway#, and the mother will leave, taking the air with her. It is now eight in the evening."
choice: "Smashing through to the stowaway kills the brood. Crawling in cold spares it, but looses forty heat-eaters on the shipping lanes."
question: "Where was the warmest place in the house where you grew up?"
prize: "an empty eggshell that keeps anything cold for ever"
themes: [specimen, civilians]
content: [animals-in-peril, confinement]
roles:
  stowaway:
    tags: [worker, visitor]
    about: "stowaway"
    voice: "Whispers, and apologises."
    line: "I can pay for the duvets."
    want: "To get out without hurting the eggs"
    secret: "Feared arrest, so never told the five that the animal was harmless"
    yields: "Told that it was not #stowaway.their# fault"
    aspect: "Hates to Be a Bother"
  owner:
    tags: [trader, visitor]
    about: "the freighter's owner"
    voice: "Flat, from two nights by the radio."
    line: "I hired every one of them. Kill it."
    want: "The killer dead"
    secret: "Personally sent the advice to turn off the heating"
    yields: "Shown that cold alone killed the five; then stops interfering"
    aspect: "Needs It to Be a Monster"
  mother:
    name: "Bolster"
    pronouns: she
    tags: [creature]
    about: "the animal, as the stowaway calls her"
    voice: "Sighs, and frost forms."
    line: "Hhhhh."
    want: "Warm eggs"
    secret: "Has counted the stowaway as one"
    yields: "Offered something hot; she looks away, but won't leave"
    aspect: "Can't Resist Warmth"
revelations:
  A:
    text: "The five froze while hiding from a harmless animal."
    fallback: "The freighter's intercom replays her captain: “It hasn't moved yet. Keep the heating off. It's only cold.”"
    clues:
      scan: "the animal in Hold Two has not moved since it arrived. The freighter's heaters were switched off by hand."
      record: "the freighter's crew agreed to go without heat until “the thing in Two” left. It had not yet done anything."
  B:
    text: "A stowaway is alive in Hold Two."
    fallback: "The freighter's pipes start to tap: SORRY TO BOTHER YOU."
    clues:
      scan: "there is one slow, person-sized heartbeat in Hold Two, at floor level."
      record: "the freighter left port sixty kilos overweight, in Hold Two, and has been losing biscuits since."
  C:
    text: "Heat-eating eggs will hatch at midnight."
    fallback: "#owner# sends a page from a pest guide: the thing in Hold Two is a nesting heat-eater, and its eggs are due at midnight."
    clues:
      scan: "dozens of eggs in Hold Two are drawing in heat, faster and faster. The curve peaks at midnight."
      record: "a lane warning says that heat-eaters lay in ships. Eggs laid when the freighter's were would hatch at midnight tonight."
clock:
  name: "hatching"
  steps:
    - {text: "20:45. Every hot drink on both ships freezes solid.", optional: true}
    - {text: "21:30. #owner# calls, to ask why it is not dead yet."}
    - {text: "22:15. A ticking, like spoons on eggshells, comes over every #communicator#.", optional: true}
    - {text: "23:00. The freighter starts to whistle. The animal is shifting in its hole."}
    - {text: "23:40. The door of Hold Two shatters with cold."}
    - {text: "Midnight. The eggs hatch, and the mother backs out."}
opening:
  with: [owner]
  log: {any: "We are ordered to the freighter #freighter#, which reported something in her hold, and then that it was getting chilly.", freeport: "Her owner has hired us to search the freighter #freighter#, which reported something in her hold, and then that it was getting chilly."}
  inbound_log: {any: "We are ordered to stop and search the freighter #freighter#, which reported something in her hold, and then that it was getting chilly.", freeport: "Her owner has hired us to search the freighter #freighter#, which reported something in her hold, and then that it was getting chilly."}
  gm: "It is forty below. #owner#, the owner, calls, and offers 5,000 #money# to jettison Hold Two unopened. Agreeing earns a tenth now, but advances the clock, until someone inside taps: play #scene.hatch#. A refusal is overheard, and passes that scene's test, but loses them the deck plan: their next test elsewhere is hard."
  clues:
    A: "The five are unmarked, and wearing all their clothes. A note is taped over the heating switch: LEAVE OFF."
scenes:
  hatch:
    kind: talk
    key: true
    title: "The serving hatch"
    place: "the vent into Hold Two"
    with: [stowaway, mother]
    read: "An air vent looks into Hold Two. Something like a grey quilt, as big as a house, is stuffed into a hole in the hull. It is curled round a heap of glowing eggs. Under the heap, a sock moves."
    gm: "#stowaway# is pinned under the eggs, drowsy, and too afraid of arrest to say much. The crew must get #stowaway.them# talking, without warming the vent: the mother drinks any heat that comes near."
    approaches:
      - {do: "Promise that nobody will be arrested", skill: charm, win: "A whisper comes back.", fail: "The answer is slow; advance the clock."}
      - {do: "Crawl to the vent's narrow end, coatless", skill: endure, win: "Near enough to whisper.", fail: "#stowaway# talks, but the crawler is hurt by frostbite."}
    cost: "The mother drinks a #scanner# flat."
    twist: "#stowaway# has named the eggs, and asks the crew to spare them. A promise is the crawl's free first pass, in the finale."
    move: humanity
    aspects: ["A Quilt the Size of a House", "One Sock"]
    leads: ["an air vent leads to Hold Two, and there is breathing in it", "a trail of biscuit crumbs ends at a vent into Hold Two"]
    clues:
      B: "#stowaway# has lived under the eggs for four days, on biscuits, and tonight they have grown too heavy to shift."
    hosts: {scan: "A reading through the vent"}
  fleas:
    kind: fight
    key: true
    title: "Her fleas"
    place: "the freighter's boiler room"
    read: "The boiler room is furred with frost, and the frost is moving. Flat white things, as big as cushions, lie heaped on the last warm pipe. You breathe out, and they all lift their front ends."
    gm: "These are the animal's parasites, and go for warmth. The crew wants to read the gauges behind them."
    fight: {foe: beast, who: "the frost fleas", text: "The frost fleas jump on anyone warm who comes close. If the fleas win, they drop off, full; advance the clock."}
    approaches:
      - {do: "Shoot the far wall until it glows", skill: shoot, win: "They flock to it.", fail: "The fleas prefer the warm gun, and the fight starts."}
      - {do: "Relight the boiler", skill: repair, win: "They settle on it, purring, and drink all its heat.", fail: "It coughs, which starts the fight."}
    cost: "One flea comes along, in somebody's hood."
    twist: "A baby flea fastens on a #crewman#. Whoever pulls it off is hurt; otherwise, thawing the victim advances the clock."
    move: hurt
    aspects: ["Moving Frost", "Don't Breathe Out"]
    leads: ["the boiler room will show why the freighter is so cold", "a trail of small frosty footprints leads to the boiler room"]
    clues:
      C: "The fleas are flecked with eggshell. A gauge shows Hold Two's appetite for heat peaking at midnight."
    hosts: {record: "Clipped to the boiler"}
  eggcup:
    kind: search
    title: "The one that rolled"
    place: "the lamp store"
    read: "A glowing egg, as big as a beach ball, has rolled down a duct into the lamp store. Somebody has tied a scarf round it. As your torch touches it, the beam goes out, and the egg hops toward you."
    gm: "The crew can study this egg, if they can keep it from drinking their heat."
    approaches:
      - {do: "Look through it with a cold lamp", skill: science, win: "The chick shows clearly.", fail: "They see it, and lose a #scanner# to it."}
      - {do: "Wrap it in carpet", skill: force, win: "It lies still, and can be handled.", fail: "It is studied, and the holder is hurt by cold."}
    cost: "The egg takes one of them for its mother."
    twist: "It is cooling, and will die. Whoever rolls it back up the duct is hurt by cold, but cancels a setback."
    move: humanity
    aspects: ["An Egg in a Scarf", "Lamps Going Out"]
    leads: ["the lamps in the freighter's lamp store are going out, one by one", "something round is bumping about in the lamp store"]
    clues:
      B: "A note in the scarf, dated today, says, “Number 40, keeps rolling off. I am in Hold Two.”"
      C: "The chick is nearly through the shell, and will be out by midnight. It is mostly mouth."
    hosts: {scan: "A sweep from the lamp store"}
changes:
  bodies:
    clues:
      A: "All five died of cold, in their sleep. Nothing has touched them."
      B: "The cook's pocket book counts the biscuits: “Five crew. Six eating?”"
  aviary:
    add: "The oven's pilot light has kept him alive."
    clues:
      A: "He does the captain: “It eats heat, so we'll give it none.” Then five people's teeth, chattering."
      B: "He does a sixth voice, which came through the pipes today: “Hello? Is anyone left?”"
  movers:
    clues:
      A: "The log says, each day, “It has not come out. Our plan is working.” The writing gets slower."
      C: "The hold camera shows forty eggs being laid. By the ship's pest guide, they hatch at midnight tonight, and eat heat."
  wardrobes:
    clues:
      A: "The diary says, “Looked in. It didn't even turn round. Captain says that's its cunning.”"
      C: "The mate saw it laying, looked it up, and ringed midnight tonight: “They wake HUNGRY.”"
  hull:
    clues:
      B: "In the frost inside Hold Two's porthole, someone has written HELP, PLEASE, IF CONVENIENT."
      C: "The animal's tail hangs out of the hull, pumping heat inward to its eggs. By their pulse, they will hatch at midnight."
finale:
  title: "Forty below"
  with: [stowaway, mother, owner]
  read: "The door of Hold Two falls in. Dozens of eggs are rocking in a heap, with one hand sticking out from under them. The grey wall behind them opens an eye, and begins to ease itself out of the hole."
  gm: "Tell them: #stowaway# is under the eggs, the young will eat the nearest heat, and the mother is all that keeps the air in. #owner#, by radio, wants the eggs smashed. To spare them, the crew must crawl in coatless. The young will then make for the crew's own #core#."
  fight: {foe: beast, single: true, who: "the mother", text: "The mother fights only if smashing fails. Beaten, she cowers there: a pass toward ending 1. Losing is a setback."}
  approaches:
    - {do: "Smash a way through", skill: force, half: "Half of the eggs go dark.", win: "#stowaway# is dragged out: ending 1.", fail: "The mother lashes out, and the fight starts."}
    - {do: "Chill a rescuer, to crawl in", skill: medicine, half: "They reach the hand.", win: "They slide out together: ending 2.", fail: "An egg tastes them, and someone is hurt."}
  head_start: "For smashing, distracting the mother with something hot. For the crawl, using Handout 2's map, or having promised to spare the eggs."
  setbacks: ["The mother slips a metre, and the gale throws someone down, hurt.", "Unless won over, #owner# turns on the hold lamps by remote control, rousing the eggs: the next test is hard."]
  breaks:
    distraction: "the mother looks away, and the top of the heap rolls off"
    sympathy: "the mother lifts a fold of herself, to let them by"
    knowhow: "a mattress, carried in front, would hide their warmth from mother and eggs"
  cost: "Nobody's fingers work properly for a week."
  twist: "The heap slides, cutting off whoever is nearest, who must take the next test unaided."
  move: isolate
  aspects: ["Rocking Eggs", "The Plug Is Leaving"]
  leads: ["the door of Hold Two is cracking with cold", "a voice from Hold Two says that the eggs have started moving"]
endings:
  - when: "smashes through"
    then: "#stowaway# lives. From behind a bulkhead, the crew watches the mother turn over each dead egg, then leave. For weeks she follows the ship."
    later: "#owner# sends thanks, and a very good sofa."
    recap: "The crew finds a heat-eating animal nesting in a frozen freighter, with a stowaway, #stowaway#, pinned under her eggs. Before the hungry young can hatch, the crew smashes a way through."
    matter: "a very good sofa from the cargo of the #freighter#"
    kind: costly
    hook: gift
    role: owner
    fates: {owner: ally, mother: enemy}
  - when: "goes in cold"
    then: "#stowaway# lives. The young drink the #core# nearly flat, and stream off to breed. That shipping lane is never safe again."
    later: "#owner# holds the crew responsible for every cold ship since."
    recap: "The crew finds a stowaway, #stowaway#, pinned under a heat-eater's eggs in a frozen freighter. They crawl in coatless to the rescue, and let the eggs hatch beside their own ship."
    matter: "the loosing of forty heat-eaters on the shipping lanes"
    kind: peaceful
    hook: grudge
    role: owner
    fates: {stowaway: ally, owner: enemy}
  - when: "runs out of time"
    then: "The hold empties into space. #stowaway# is hauled in, barely alive, and takes months to wake. The brood settles on the nearest port."
    later: "#owner# wants an inquiry into why the hold was not jettisoned."
    recap: "The crew finds a heat-eating animal plugging a hole in a freighter's hold, and a stowaway, #stowaway#, pinned under her eggs. The eggs hatch before the rescue is done, and she backs out."
    matter: "the failure to jettison the infested hold of the #freighter#"
    kind: failure
    hook: inquiry
    role: owner
    fates: {owner: enemy}
off_script:
  "jettison the hold": "A voice in the pipes says, “Sorry, could you not?” Play #scene.hatch#."
  "shoot the animal": "She flinches, and air whistles out round her until they stop."
  "move the chairs": "The door is frozen until it shatters, and cutters only feed the animal. A vent is too narrow for rescue: play #scene.hatch#."
  "call for help": "A vet can come tomorrow."
  "lure her off, or move their ship": "She won't leave unhatched eggs. The young outrun any ship, and drain any trap."
  "try the obvious tech": "The animal drinks #transporter# signals, and drains heated suits."
handouts:
  advice:
    title: "The freighter's last messages"
    kind: transcript
    at: opening
    heading: "#freighter# · to and from head office"
    body:
      - "| From | Message |"
      - "| Ship | Big soft thing in Hold Two. Seems to eat heat. Advise. |"
      - "| Office | Has it attacked? |"
      - "| Ship | Not yet. |"
      - "| Office | Then turn the heating off, so it can't find you. Protect the stock. |"
      - "| Ship | Done. Bit chilly. |"
      - "| Ship | Mayday. Not so cold now, actually. Might have a nap. |"
  wrapper:
    title: "A biscuit wrapper"
    kind: note
    at: hatch
    heading: "Pushed up the vent"
    body:
      - "Where everyone is, in case it helps:"
      - "- On my legs: Gerald, Big Sue, the twins."
      - "- On my chest: 35 others. Lift from the left."
      - "- Rolled off: one."
      - "Day 1, they were quiet. Day 2, one tick an hour. Day 3, one a minute. Day 4, one a second, and my sleeve has been tasted."
    signed: "#stowaway.name#"
    clues:
      C: "The note shows the eggs ticking faster each day, and nibbling a sleeve: they hatch tonight, hungry."
confidant:
  at: hatch
  text: "#stowaway#, desperate for distraction, asks for news. If #pc# talks frankly about #matter#, #stowaway# confesses to having kept silent."
problems:
  1:
    effect: tax
    at: hatch
    text: "#regulation# 60 requires a ten-minute warm-up for every five minutes in the cold, and their #communicator.s# enforce it. Until they are excused, reaching the vent (#there#) advances the clock."
    lift: {do: "Sign everyone off as cold-blooded", skill: medicine, win: "The timers stop.", fail: "Compulsory star jumps; their next test is hard."}
  2:
    effect: clock
    text: "#hq# has a buyer for the sofas, and wants them counted before the frost spoils them. Unless a figure is sent within two scenes, stocktaking advances the clock."
    lift: {do: "Estimate it from the tonnage", skill: science, win: "Nine hundred, near enough.", fail: "They are billed 50 #money# for a missing pouffe."}
  3:
    effect: close
    at: fleas
    text: "Their passengers, a skating club, have flooded the corridor to the boiler room (#there#), and it has frozen beautifully. Nobody gets through until practice is stopped."
    lift: {do: "Skate out and take the whistle", skill: agility, win: "They clump off, sulking.", fail: "Someone is hurt, and scores 4.2."}
  4:
    effect: clock
    text: "The #transporter# is icing up, and their spare coats arrive frozen stiff. Unless it is defrosted within two scenes, they must go back to thaw: advance the clock."
    lift: {do: "Talk the operator through defrosting it", skill: repair, win: "Warm coats arrive.", fail: "A frozen coat lands on someone, who is hurt."}
  5:
    effect: tax
    at: fleas
    text: "The batteries in their torches and door openers are dying of cold. Until those are warmed, every door on the way to the boiler room (#there#) needs cranking: advance the clock."
    lift: {do: "Warm the batteries against bare skin", skill: endure, win: "The lights come up.", fail: "One sticks, and its wearer is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard of a monster, and is circling with a harpoon, rattling both ships. Unless #rival# is sent elsewhere within two scenes, the disturbance advances the clock."
    lift: {do: "Report a bigger monster elsewhere", skill: bluff, win: "#rival# races off.", fail: "A practice harpoon spears their #scanner#."}
