premise: 5-3
idea: parallel-universe
titles: ["Roads Not Taken", "Once More Round", "The Life Next Door"]
pitch: "With every lap of the whirlpool, the crew's pasts get better. Somebody has tied a rope to the ship."
truth: "The whirlpool passes through neighbouring universes, and each lap swaps a piece of one's past with another self's. It normally shuts in minutes. #diver.name#, a salvage pilot, has hooked a cable to the crew's ship and dragged her in, because a ship's weight holds it open longer. #diver.they(are)# circling below, looking for the life in which #diver.they# stayed married to #ex.name#, who keeps the rescue boat at the rim. The officers have gained better pasts, and left their other selves the worse ones. In six laps the funnel will crush both vessels."
choice: "Unwinding the laps costs them their better pasts. Keeping those robs the selves who earned them."
question: "What did you nearly do, and who would you be if you had?"
prize: "a medal for something that they never did"
content: [romance, grief, mind-control]
themes: [weird, thrills, secrets]
roles:
  diver:
    tags: [worker, visitor]
    about: "salvage pilot"
    voice: "Hoarse, and counts under the words."
    line: "One more. It's always the next one."
    want: "The life in which the marriage lasted"
    secret: "Has tried forty lives, and left in every one"
    yields: "#ex# says what really went wrong"
    aspect: "Can't Leave a Wreck Alone"
  ex:
    tags: [local, officer]
    about: "skipper of the rescue boat"
    line: "It wasn't one thing. I wish it had been."
    want: "Everybody out alive"
    secret: "Is happy now. What went wrong is that #diver# was never home"
    yields: "Asked directly"
    aspect: "Still the Emergency Contact"
  cook:
    tags: [worker]
    about: "the ship's cook"
    voice: "Dazed with happiness."
    line: "I've got a daughter. She's nine. She likes frogs."
    want: "To keep her"
    secret: "Has guessed whose she was"
    yields: "Hears from the other cook"
    aspect: "A Parent Since Lunchtime"
revelations:
  A:
    text: "Their new pasts were taken from other selves."
    fallback: "The cook's own voice comes over the radio, from somewhere else, asking where its daughter has gone."
    clues:
      scan: "copies of the #ship# are circling in other universes. Whatever appears aboard this one vanishes from one of those."
      record: "a message in the captain's own style reads “To whoever has my life: I was using that.”"
  B:
    text: "#diver# dragged them in, to find a lost marriage."
    fallback: "#ex# calls: “That's my ex on your cable, looking for a life where we worked.”"
    clues:
      scan: "the boat towing them is #diver.possessive#. After each lap, its pilot checks one finger for a ring."
      record: "#diver# has filed a salvage claim on the whirlpool, for “one marriage, lost with all hands”."
  C:
    text: "Flying the laps backward would undo the swaps."
    fallback: "An eddy spins the ship backward for a moment, and one officer's new past flickers out."
    clues:
      scan: "wreckage that drifts against the current changes back, one lap at a time."
      record: "an old pilots' rhyme runs “With the stream, another's dream; against the flow, the life you know.”"
clock:
  name: "the laps"
  steps:
    - {text: "Five laps left. An officer finds a medal, and remembers winning it.", optional: true}
    - {text: "Four laps. Ask each player for one more regret, now mended."}
    - {text: "Three laps. Loving messages arrive, from people they lost touch with.", optional: true}
    - {text: "Two laps. Their reflections look at them with hatred."}
    - {text: "The last lap. The cable draws tight, and the boat is in reach."}
    - {text: "The funnel closes."}
opening:
  with: [cook, ex]
  log: "We have stopped to watch a whirlpool that opens for five minutes a year. There was a clang astern just now, but it was probably nothing."
  inbound_log: "At anchor, near a whirlpool that opens for five minutes a year. There was a clang astern just now, but it was probably nothing."
  gm: "Ask each player for a regret: it now never happened. #cook#, their cook, bursts in with a photograph of a daughter who didn't exist at breakfast. #ex#, the rescue boat's skipper, calls to tell them to brake hard. #cook# begs them not to. Brake, and the jolt leaves somebody hurt. Coast, and it feels wonderful: advance the clock."
  clues:
    B: "A cable runs from their stern down the funnel, to a small salvage boat at full throttle."
scenes:
  cable:
    kind: talk
    key: true
    aboard: true
    title: "The other end"
    place: "the stern"
    with: [diver]
    read: "A salvage hook is buried in your stern, with a telephone taped to it and a note saying SORRY. Your hand goes through the cable. The telephone is playing a wedding dance, very worn."
    gm: "#diver# is on the line, and doesn't want to talk. The cable is spread across universes, and can't be cut until the last lap."
    approaches:
      - {do: "Ask about the tune", skill: charm, win: "It all comes out.", fail: "It comes out from the first date onward; advance the clock."}
      - {do: "Tap the boat's log through the line", skill: signals, win: "It prints.", fail: "It prints, and the shock leaves the tapper hurt."}
    cost: "They remember being at the wedding."
    twist: "#diver# asks whether they would give theirs back. What do they say?"
    move: humanity
    aspects: ["A Ghostly Cable", "A Worn-Out Tune"]
    leads: ["a telephone is ringing at the stern, where the cable is hooked on", "whoever is towing them has left a line open, at the stern"]
    clues:
      B: "“Your weight holds it open. I only need the one where #ex# and I lasted.”"
    hosts: {record: "Read out by #diver#", scan: "Sighting down the cable"}
  robbed:
    kind: fight
    aboard: true
    title: "The previous owners"
    place: "the mess"
    read: "Some people are climbing out of the polished side of the tea urn. They have your faces, and the tired look that you had this morning. One points at you, and says, “That's mine. I worked for that.”"
    gm: "These are the officers' other selves, who can stay for a few minutes, and want their lives back."
    fight: {foe: troops, who: "their other selves", text: "Their other selves attack unless heard. Win or lose, they say their piece and fade; if they win, they take the crew's #sidearm.s#."}
    approaches:
      - {do: "Hear what it cost them", skill: endure, win: "It is hard listening.", fail: "Somebody answers back; the fight starts."}
      - {do: "Swear to put it right", skill: bluff, win: "They want to believe it.", fail: "They know that face; the fight starts."}
    cost: "Each now knows that it could have been done."
    twist: "One double would rather not swap back. Do they ask why?"
    move: vision
    aspects: ["Their Own Faces", "A Fair Grievance"]
    leads: ["the mess reports that the officers are in there too, and angry", "their own voices are calling from the mess, demanding a word"]
    clues:
      A: "Each double made the hard choice that the officer ducked, and woke today with the officer's regret."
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
    twist: "#cook# asks them to promise not to turn back. Do they?"
    move: humanity
    aspects: ["Frogs on the Door", "Something Under the Pillow"]
    leads: ["the ship has one more cabin than she had, and #cook# is in it", "#cook# has gone quiet, after finding something in a cabin by the galley"]
    clues:
      A: "The note is in the cook's own writing: “Her room has gone from my ship. Whoever has her, she can't eat nuts.”"
    hosts: {scan: "Scanning from the new porthole", record: "On the child's radio"}
changes:
  light:
    clues:
      B: "“That's #diver#. Comes every year since the divorce. Never had a ship to wedge it open before.”"
      C: "“One skipper got her own past back. She flew the laps backwards.”"
  wreck:
    add: "It has saved her from each closing."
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
      B: "The boat on their cable is #diver.possessive#. Its name, a spouse's, has been painted out and painted in again."
      C: "Sliding backward off the crest, the ship briefly gets her old dents back."
finale:
  title: "Against the current"
  aboard: true
  with: [diver, ex, cook]
  read: "The funnel's walls are full of ships, all yours, with people watching from the windows. The cable has turned solid. The little boat reaches for one more lap."
  gm: "#ex# tells them anything missed: their new pasts belong to those watchers, and #diver# is hunting a lost marriage. Flying every lap backward would return everything, #cook.possessive# daughter included. Or they can keep it all: cutting the cable frees the ship and drops #diver#; talking #diver# round frees both."
  ship: {hazard: "the current", goal: "climb back up the funnel"}
  fight: {foe: scout, who: "#diver.possessive# boat", single: true, text: "#diver.possessive# boat attacks with cutting gear at the second setback. Winning is a pass; losing, a failure."}
  approaches:
    - {do: "Fly the laps backward", skill: pilot, half: "The old regrets return.", win: "They drag the boat over the rim: ending 1.", fail: "The current wins a lap back."}
    - {do: "Cut the cable", skill: shoot, half: "It frays.", win: "It parts: ending 2.", fail: "They hit it in the wrong universe."}
    - {do: "Talk #diver# into stopping", skill: charm, hard: true, half: "The throttle eases.", win: "The hook lets go: ending 3.", fail: "“One more.”"}
  head_start: "For flying, knowing C. For cutting, having examined the cable. For #diver#, getting #ex# to speak."
  setbacks: ["#cook# clings to the helm; the next test is hard.", "#diver# turns on them; the fight starts."]
  breaks:
    distraction: "#diver# stops to look at a life that came close"
    sympathy: "the other cook appears at a window, holding a toy frog"
    knowhow: "their other selves signal the way through the current"
  cost: "They will always remember both versions."
  twist: "One watcher signals “Keep it. You need it more.” Does that change anything?"
  move: humanity
  aspects: ["Themselves, Watching", "One More Lap"]
  leads: ["#ex# calls to say that the next lap is the last", "the stern reports that the cable is turning solid"]
endings:
  - when: "unwinds every lap"
    then: "Everyone gets their own life back, regrets and all. #diver# is towed out, alive. #cook# has no daughter."
    later: "#cook# asks for leave, to look up somebody from ten years ago."
    kind: peaceful
    hook: plea
    role: cook
    fates: {ex: ally, diver: enemy}
  - when: "cuts loose"
    then: "They keep their better pasts. #diver# goes down, still counting."
    later: "#ex# reports them for abandoning a boat."
    kind: costly
    hook: inquiry
    role: ex
    fates: {diver: gone, ex: enemy, cook: ally}
  - when: "talks #diver# round"
    then: "Both vessels are flung clear, with their stolen pasts. #cook# has a daughter, and somewhere another cook hasn't. Mirrors are uncomfortable."
    later: "#diver# brings word that their other selves are coming to collect."
    kind: costly
    hook: claim
    role: diver
    fates: {diver: ally, cook: ally}
  - when: "is inside when it shuts"
    then: "The ship is spat out, wrecked, with everybody's pasts shuffled."
    later: "#ex# begs them to search for #diver#."
    kind: failure
    hook: plea
    role: ex
    fates: {diver: gone}
off_script:
  "cut the cable, or shoot, at once": "Cable and boat are spread across universes until the last lap. Everything passes through."
  "turn back at once": "The boat has the current with it. They need the narrow last lap to swing round."
  "return only some of it": "The laps unwind in order, and for everyone aboard."
  "call for help": "#ex# can't come in without being caught."
  "try the obvious tech": "The #transporter# might fetch the wrong #diver#, and refuses. Scans give clue A."
handouts:
  letter:
    title: "A letter in the captain's pocket"
    kind: letter
    at: opening
    heading: "It wasn't there this morning"
    body:
      - "My dear old friend,"
      - "Ten years today since you came back and apologised! It can't have been easy, with your arm in plaster. I think of it whenever I see that scar. Most people would have let it slide, and we should never have spoken again."
      - "Come on Sunday, as always."
    signed: "You know who"
    clues:
      A: "The captain remembers this now, but has no such scar. The memory is another self's."
  tally:
    title: "The salvage pilot's tally"
    kind: log
    at: cable
    heading: "Lives tried"
    body:
      - "| No. | What was different | Result |"
      - "| 1 | Remembered the birthday | I left in May |"
      - "| 12 | Sold the boat | I left in June |"
      - "| 29 | We had the house by the sea | I left in May |"
      - "| 40 | #ex# did everything right | I left in April |"
      - "Must be something that I'm missing. Need more laps. Need something heavy."
    signed: "#diver.name#"
