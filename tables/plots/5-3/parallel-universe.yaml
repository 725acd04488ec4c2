premise: 5-3
idea: parallel-universe
titles: ["Roads Not Taken", "Once More Round", "The Life Next Door"]
pitch: "With every lap of the whirlpool, the crew's pasts get better. Somebody has tied a rope to the ship."
truth: "The whirlpool runs through neighbouring universes. Anyone who circles it takes a happier past from another self, who gets their regret in exchange. #diver.name#, a tug pilot, comes every year to look for a past in which #ex.name# never divorced #diver.them#. The whirlpool stays open for only one lap, unless something big is in it, so today #diver# has hooked the crew's ship and towed her in. No such past exists, and #diver# won't stop. In six laps both vessels will be crushed. Backing out against the current would return everything; being flung clear would keep it."
choice: "Backing out gives up their happier pasts, and the cook's new daughter. Keeping those robs their other selves, who will come to collect unless #diver# dies."
question: "What did you nearly do, and who would you be if you had?"
prize: "a medal for something that they never did"
content: [romance, grief, mind-control, death]
themes: [weird, thrills, secrets]
roles:
  diver:
    tags: [worker, visitor]
    about: "tug pilot"
    voice: "Hoarse, and counts under the words."
    line: "One more. It's always the next one."
    want: "The life in which the marriage lasted"
    secret: "Suspects that no such life exists"
    yields: "Told, on the last lap, what went wrong"
    aspect: "Can't Leave a Wreck Alone"
  ex:
    tags: [local, officer]
    about: "rescue boat skipper"
    line: "It wasn't one thing. I wish it had been."
    want: "Everybody out alive"
    secret: "Left because #diver# was never home, and is happy now"
    yields: "Asked why the marriage ended"
    aspect: "Still the Emergency Contact"
  cook:
    tags: [worker]
    about: "the ship's cook"
    voice: "Dazed with happiness."
    line: "I've got a daughter. She's nine. She likes frogs."
    want: "To keep her"
    secret: "Has guessed whose she was"
    yields: "Meets the other cook, in #scene.robbed#"
    aspect: "A Parent Since Lunchtime"
revelations:
  A:
    text: "Their new pasts were taken from other selves."
    fallback: "The cook's voice comes over the radio, from another #ship#: “Who has taken my daughter?”"
    clues:
      scan: "copies of the #ship# are circling in other universes. Whatever appears aboard this one vanishes from one of those."
      record: "a message in the captain's own style reads “To whoever has my life: I was using that.”"
  B:
    text: "#diver# dragged them in, to find a lost marriage."
    fallback: "#ex# calls: “That's my ex on your cable, looking for a life where we worked.”"
    clues:
      scan: "the tug towing them is #diver.possessive#. After each lap, its pilot checks one finger for a ring."
      record: "#diver# has filed a salvage claim on the whirlpool, for “one marriage, lost with all hands”."
  C:
    text: "Backing out against the current undoes the swaps."
    fallback: "An eddy spins the ship backward for a moment, and one officer's new past flickers out."
    clues:
      scan: "wreckage that drifts against the current changes back, one lap at a time."
      record: "an old pilots' rhyme runs “With the stream, another's dream; against the flow, the life you know.”"
clock:
  name: "the laps"
  steps:
    - {text: "Five laps left. An officer finds a medal, and remembers winning it.", optional: true}
    - {text: "Four laps. Each player names one more regret, now mended."}
    - {text: "Three laps. Loving messages arrive, from people they lost touch with.", optional: true}
    - {text: "Two laps. Their reflections look ten years older, and glare."}
    - {text: "The last lap. The tug's boosters run dry."}
    - {text: "Both vessels reach the bottom."}
opening:
  with: [cook, ex]
  log: {any: "We have stopped to chart a whirlpool that opens for five minutes a year. There was a clang astern just now, but it was probably nothing.", freeport: "A client is paying us to chart a whirlpool that opens for five minutes a year. There was a clang astern just now, but it was probably nothing."}
  inbound_log: {any: "At anchor, with orders to time a whirlpool that opens for five minutes a year. There was a clang astern just now, but it was probably nothing.", freeport: "At anchor, being paid to time a whirlpool that opens for five minutes a year. There was a clang astern just now, but it was probably nothing."}
  inbound: "The anchor begins to drag. Something is towing you backwards."
  gm: "Ask each player for a regret: they now remember it going right, and may each draw on that to pass one test today. #cook#, their childless cook, bursts in with a letter from a daughter. #ex#, in a rescue boat at the rim, says to brake. #cook# begs them not to spoil it. Brake, and the jolt leaves somebody hurt. Coast, and advance the clock."
  clues:
    B: "A cable runs from their stern to a tug, which is towing them down. It has JUST MARRIED on it, very faded."
scenes:
  cable:
    kind: talk
    key: true
    aboard: true
    title: "The other end"
    place: "the stern"
    with: [diver]
    read: "A salvage hook is buried in your stern, with a note saying SORRY. Its cable hums away down the funnel. Taped to the hook is a telephone, and when you lift it, somebody is playing a wedding dance, very worn."
    gm: "#diver# is on the line, and doesn't want to talk. Nothing will stop #diver# before the last lap."
    approaches:
      - {do: "Ask about the tune", skill: charm, win: "It all comes out.", fail: "It comes out from the first date onward; advance the clock."}
      - {do: "Tap the tug's log through the line", skill: signals, win: "It prints.", fail: "It prints, and the shock leaves the tapper hurt."}
    cost: "They remember being at the wedding."
    twist: "#diver# asks whether they would give their new pasts back. Unless they answer honestly, talking in the finale is hard."
    move: humanity
    aspects: ["A Humming Cable", "A Worn-Out Tune"]
    leads: ["a telephone is ringing at the stern, where the cable is hooked on", "whoever is towing them has left a line open, at the stern"]
    clues:
      B: "“It stays open while your ship's in it. I only need the life where #ex# and I lasted.”"
    hosts: {record: "Read out by #diver#", scan: "Sighting down the cable"}
  robbed:
    with: [cook]
    key: true
    kind: fight
    aboard: true
    title: "The previous owners"
    place: "the mess"
    read: "People are climbing out of the polished side of the tea urn. They have your faces, and the tired look that you had this morning. Last comes a second cook, holding a toy frog. Your double points at you. “That's mine. I worked for that.”"
    gm: "Their other selves can stay a few minutes, and want their lives back. #cook# hides in the pantry, unless somebody fetches #cook.them#."
    fight: {foe: troops, who: "their other selves", text: "Their other selves attack unless heard. Win or lose, they say their piece and fade; if they win, they take the crew's #sidearm.s#."}
    approaches:
      - {do: "Hear what it cost them", skill: endure, win: "It is hard listening.", fail: "Somebody answers back; the fight starts."}
      - {do: "Swear to put it right", skill: bluff, win: "They want to believe it.", fail: "They know that face; the fight starts."}
    cost: "Each now knows that it could have been done."
    twist: "One double begs for news of the stolen life. Giving it advances the clock; refusing starts the fight."
    move: vision
    aspects: ["Their Own Faces", "A Fair Grievance"]
    leads: ["the mess reports that the officers are in there too, and angry", "their own voices are calling from the mess, demanding a word"]
    clues:
      A: "Each double earned the happy past, and has been left with the officer's regret instead."
      C: "“Go round the other way, and it all comes back. We would.”"
    hosts: {record: "On a paper that a double throws"}
  room:
    kind: search
    aboard: true
    title: "A cabin that wasn't there"
    place: "the new cabin"
    with: [cook]
    read: "There is a new door beside the galley, with frogs on it. Inside is the bedroom of a child who is away at school. The cook is sitting on the bed, and quickly puts something under the pillow."
    gm: "#cook# has found a note, and doesn't want it seen."
    approaches:
      - {do: "Sit down, and wait", skill: charm, win: "It is handed over.", fail: "It takes a lap; advance the clock."}
      - {do: "Slip it out", skill: sneak, win: "Unnoticed.", fail: "They get it, and #cook.possessive# look makes their next test hard."}
    cost: "They remember her birthday parties."
    twist: "#cook# asks them to promise not to turn back. Promising gets the note, but makes backing out hard."
    move: humanity
    aspects: ["Frogs on the Door", "Something Under the Pillow"]
    leads: ["the ship has one more cabin than she had, and #cook# is in it", "#cook# has gone quiet, after finding something in a cabin by the galley"]
    clues:
      A: "The note is in the cook's own writing: “Her room has gone from my ship. Whoever has her, she can't eat nuts.”"
    hosts: {scan: "Scanning from the new porthole", record: "On the child's radio"}
changes:
  light:
    clues:
      B: "“That's #diver#. Comes every year since the divorce, looking for a life where it lasted.”"
      C: "“One skipper got her own past back. She flew the laps backwards.”"
  wreck:
    add: "It outlasts every closing. Her crew left long ago."
    clues:
      A: "Her captain's log gloats over a new fortune, then records a call from himself, begging for it back."
      C: "The last entry reads “One lap astern undid one swap. Crew refuse to do the rest.”"
  lead:
    clues:
      A: "The probe comes up newer than it went down, with a label: “Ours. Please return. The other #ship#.”"
      C: "Dragged against the current, it turns back into their own."
  crabs:
    clues:
      A: "The recorder is from another #ship#, whose officers are reporting the best parts of their lives stolen."
      B: "It has overheard #diver#: “Sorry, big ship. I need you until I'm married again.”"
  wall:
    clues:
      B: "Through the tug's window they see #diver#, checking one finger for a wedding ring, and groaning."
      C: "Sliding backward off the crest, the ship briefly gets her old dents back."
finale:
  title: "Against the current"
  aboard: true
  with: [diver, ex, cook]
  read: "The funnel's walls are full of ships, all yours, with people watching from the windows. Below is a black point, grinding wreckage to powder. The tug coughs, slows, and reaches for one more lap."
  gm: "#ex# radios anything missed. The ship can now outpull the tug and back out, returning every past. Or, off the cable, she will be flung clear, keeping everything. If #diver# lets go willingly, both vessels escape. Cutting the cable drops the tug, sealing the whirlpool for ever (ending 2, no test)."
  ship: {hazard: "the current", goal: "climb back up the funnel"}
  fight: {foe: scout, who: "#diver.possessive# tug", single: true, text: "#diver.possessive# tug rams them at the second setback. Disabling it is a pass toward ending 1 or 3; losing is the third setback."}
  approaches:
    - {do: "Back out, towing the tug", skill: pilot, half: "The old regrets start to return.", win: "Over the rim: ending 1.", fail: "The current wins."}
    - {do: "Talk #diver# into letting go", skill: charm, half: "The throttle eases.", win: "The hook opens: ending 3.", fail: "“One more.”"}
  head_start: "For backing out, having learned C beforehand. For #diver#, naming the real trouble, from Handout 2 or #ex#: never being home."
  setbacks: ["Unless the two cooks have met, #cook# grabs the helm: the next test is hard.", "#diver# turns on them; the fight starts."]
  breaks:
    distraction: "#diver# stops to look at a life that came close"
    sympathy: "the other cook appears at a window, holding a toy frog"
    knowhow: "their other selves signal the way through the current"
  cost: "They will always remember both versions."
  twist: "The watching ships offer a tow. Accepting is a pass toward ending 1; refusing makes the next test hard."
  move: humanity
  aspects: ["Themselves, Watching", "One More Lap"]
  leads: ["#ex# calls to say that the next lap is the last", "the bridge reports that the tug is faltering"]
endings:
  - when: "backs out"
    then: "Everyone gets their own life back, regrets and all. #diver# is towed out, alive. #cook# has no daughter."
    later: "#cook# asks for leave, to look up somebody from ten years ago."
    recap: "#diver.name#, a tug pilot, drags the ship into a whirlpool that steals happier pasts from other selves, and gives the cook, #cook.name#, a daughter. The crew backs out, undoing it all."
    matter: "help in finding a sweetheart from ten years ago"
    kind: peaceful
    hook: plea
    role: cook
    fates: {ex: ally, diver: enemy}
  - when: "cuts loose"
    then: "They keep their happier pasts, and #cook# a daughter. #diver# goes down, still counting. Nobody can ever come to collect."
    later: "#ex# reports them for abandoning a boat."
    recap: "#diver.name#, a tug pilot, tows the ship round a whirlpool that steals happier pasts from other selves, even for their childless cook, #cook.name#. The crew cuts the cable, dropping the tug and sealing the whirlpool."
    matter: "the abandoning of #diver.possessive# tug in a whirlpool"
    kind: costly
    hook: inquiry
    role: ex
    fates: {diver: gone, ex: enemy, cook: ally}
  - when: "talks #diver# round"
    then: "Both vessels are flung clear, with their stolen pasts. #cook# has a daughter, and another cook hasn't. The whirlpool will open again."
    later: "#diver# comes to collect, on behalf of their other selves."
    recap: "A tug drags the ship round a whirlpool that steals happier pasts from other selves, even for their childless cook, #cook.name#. The crew talks the tug's pilot, #diver.name#, into letting go."
    matter: "the happier pasts that the crew took from other selves"
    kind: costly
    hook: claim
    role: diver
    fates: {diver: ally, cook: ally}
  - when: "reaches the bottom"
    then: "The ship is spat out, battered, with everybody's pasts shuffled. The tug is not seen again."
    later: "#ex# begs them to search for #diver#."
    recap: "A tug drags the ship into a whirlpool that swaps pasts between universes, because its pilot, #diver.name#, is hunting for a lost marriage. Both vessels go to the bottom."
    matter: "help in searching a whirlpool for the tug pilot #diver.name#"
    kind: failure
    hook: plea
    role: ex
    fates: {diver: gone}
off_script:
  "cut the cable, or shoot, at once": "Before the last lap they are too slow to be flung clear. #diver# dodges, and fires a spare hook: advance the clock."
  "turn back at once": "The tug outpulls them until its boosters run dry, on the last lap."
  "return only some of it": "The laps unwind in order, and for everyone aboard."
  "call for help": "#ex# can't come in without being caught."
  "try the obvious tech": "The #transporter# might fetch the wrong #diver#, and refuses. Scans give clue A."
handouts:
  letter:
    title: "The cook's letter"
    kind: letter
    at: opening
    heading: "From school, to the galley of the #ship#"
    body:
      - "I am nine and a quarter now. I came second in sums."
      - "Please feed my frogs. They are in the big pond behind the captain's chair. Do not pick them up with your metal hand, it is cold."
      - "I told everybody how you nearly didn't go to the dance, and then you did, and that is why there is me."
    signed: "Your daughter (Pim)"
    clues:
      A: "Their bridge has no pond, and #cook# no metal hand. The girl is writing to another cook, on another #ship#."
  tally:
    title: "The tug pilot's tally"
    kind: log
    at: cable
    heading: "Lives tried"
    body:
      - "| Year | What was better | How #ex# left |"
      - "| 1 | I remembered the birthday | Note on the table, when I got back from a job |"
      - "| 2 | We had the house by the sea | Told me by radio |"
      - "| 3 | We were rich | Gone a month before I noticed |"
      - "| 4 | We never once quarrelled | Heard about it from a customer |"
      - "Can't see the pattern. One lap a year is too slow. Need something big, to wedge it open."
    signed: "#diver.name#"
confidant:
  at: cable
  text: "#diver# has seen what becomes of #matter# in another life, and offers to tell. If #pc# listens, #diver# goes on talking: no test is needed."
problems:
  1:
    effect: clock
    text: "Their service records no longer match their memories, so #regulation# 40 treats them as impostors. Unless they prove who they are within two scenes, the helm locks for an identity check: advance the clock."
    lift: {do: "Recall their old failures, in detail", skill: endure, win: "That's them, all right.", fail: "It is so lowering that the next test is hard."}
  2:
    effect: tax
    at: cable
    text: "Their laundry hand has acquired a past as a #admiral#, with papers to prove it, and is inspecting the stern. Until she is diverted, reaching #there# means a parade: advance the clock."
    lift: {do: "Invite her to inspect the bows", skill: charm, win: "She sweeps off.", fail: "She confiscates a dirty #sidearm#."}
  3:
    effect: close
    at: robbed
    text: "Their two passengers, strangers at breakfast, have now been married for thirty years, and have locked the mess for an anniversary dinner. Nobody gets into #there# until they open up."
    lift: {do: "Arrive as the band", skill: bluff, win: "The door is unbolted.", fail: "A cork comes through the hatch; somebody is hurt."}
  4:
    effect: clock
    text: "The #transporter# now remembers never having lost anything, and is returning it all: eleven years of luggage. Unless it is stopped within two scenes, the weight advances the clock."
    lift: {do: "Climb over the trunks to the switch", skill: agility, win: "One last umbrella arrives.", fail: "A trunk lands on the climber, who is hurt."}
  5:
    effect: clock
    text: "In its new past, the navigation computer followed its heart and became a composer. Unless it is coaxed back to work within two scenes, the ship drifts lower, to music: advance the clock."
    lift: {do: "Set the course as a fugue", skill: science, win: "It steers, with feeling.", fail: "It plays its symphony; the next test is hard."}
  6:
    effect: clock
    text: "The #rival_ship# has clipped the whirlpool, and #rival.formal# now remembers being their dearest friend. Unless talked out of it within two scenes, #rival# attempts a rescue, and rams them: advance the clock."
    lift: {do: "Be unforgivably rude", skill: command, win: "#rival# leaves, heartbroken.", fail: "#rival# forgives them, at length; the next test is hard."}
borrows: [compulsory-rest, heavy-deck]
