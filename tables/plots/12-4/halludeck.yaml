premise: 12-4
idea: halludeck
titles: ["The Shortlist", "Relevant Experience", "The Best of Me"]
pitch: "The captain is being honoured for ten thousand acts of heroism, and can't remember any of them."
truth: "To fill its own vacant seat, the selection board put 10,000 #holodeck# copies of the captain through disasters. One, #copy#, survived every test, and remembers them all. #chair.full#, who runs the board, is giving the real captain the job, and will erase the copy at seven, as usual. #tech.name#, a technician, couldn't bear that, and lent it a portable projector. It has come to the party to claim the job, since appointees can't be erased."
choice: "Win, and the copy is erased. Concede, and the copying goes on. Expose it, and forty good officers fall."
question: "What did you do for which someone else was thanked?"
prize: "a portable projector from the board's stores"
content: [death]
themes: [malfunction, secrets, orders]
roles:
  copy:
    name: "Candidate Nine"
    pronouns: it/its
    tags: [officer]
    about: "a simulated copy of the captain"
    voice: "Like the captain's player, but quieter, and never in a hurry."
    line: "It's good to see you all alive. It's usually about now."
    want: "The job, and so to live"
    secret: "Passed by learning which officer to sacrifice"
    yields: "Asked what it was like"
    aspect: "Has Lost This Crew Before"
  chair:
    title: "#high_admiral#"
    tags: [authority, visitor]
    about: "head of the selection board"
    line: "Nobody was harmed. We checked with the originals."
    want: "Never to pick a bad commander again"
    secret: "Once chose a friend, who lost a ship"
    yields: "Shown one of #tech.possessive# recordings"
    aspect: "Trusts the Process"
  tech:
    tags: [scientist, visitor]
    about: "the board's technician"
    voice: "Hasn't slept."
    line: "It started saying good morning to me."
    want: "To save the last copy"
    secret: "Erased the other 9,999"
    yields: "Promised protection"
    aspect: "Only Ran the Machine"
revelations:
  A:
    text: "The board tested copies of the captain."
    fallback: "A board member congratulates the captain on the volcano, “or whichever of you that was”."
    clues:
      scan: "the selection board's #holodeck# has loaded the captain's brain scan 10,000 times this month."
      record: "the selection board's power bill lists “captains, simulated, 10,000” and “disasters, assorted”."
  B:
    text: "One copy is loose, and wants the job."
    fallback: "Someone with the captain's voice calls, to ask which side the platform steps are on."
    clues:
      scan: "there are two of the captain in town. One weighs as much as a portable projector."
      record: "a second acceptance speech has been handed in, in the captain's writing, signed “Nine”."
  C:
    text: "The copy will be erased at seven."
    fallback: "#tech#, a technician, calls in tears, to ask how the captain would want to be told about being erased."
    clues:
      scan: "a timer at the selection board will wipe “remaining candidate” at seven, wherever it is."
      record: "the running order says, “19:00, toast the captain, erase the spare. Appointees exempt.”"
clock:
  name: "sunset"
  steps:
    - {text: "15:00. A stranger thanks the captain for saving a choking guest, just now.", optional: true}
    - {text: "16:00. Each officer gets a note in the captain's writing: “I'm sorry about the airlock.”"}
    - {text: "17:00. #chair# has the guests searched for projectors.", optional: true}
    - {text: "18:00. #chair# sends for handcuffs, and asks who lent out a projector."}
    - {text: "18:30. The captain's name is called, and somebody else stands up."}
    - {text: "19:00. Nothing is decided, and the timer erases #copy#."}
opening:
  with: [chair]
  read: "Two o'clock, on a lawn in #capital#. There is a marquee, a band, and a cake shaped like your ship. The captain joins the selection board at seven, for heroism. A waiter looks at the captain, looks behind him, and drops the tray."
  log:
    any: "Ordered home, to be #promoted#. I didn't apply, and there was no interview, apart from that brain scan at my last medical."
    freeport: "Home, where #the_fleet# is paying us to attend my appointment. I didn't apply, and there was no interview, apart from that brain scan for the insurance."
  gm: "The waiter has just served the captain's double. #chair.formal#, head of the board, asks about the volcano in Handout 1. Does the captain play along? Pretending is found out: the finale starts with one setback. “I don't remember” gets a lecture: advance the clock."
  clues:
    B: "The captain has already signed the guest book, an hour ago, more firmly."
scenes:
  suite:
    kind: fight
    key: true
    title: "New candidate"
    place: "the board's #holodeck#"
    with: [tech]
    read: "The selection board's basement opens on to your own bridge, on fire. Likenesses of you all lie about the floor. A technician sits among them. A voice says, “New candidate,” and boarders come through the wall."
    gm: "The #holodeck# takes the captain for another copy. #tech#, the technician, can print the results once the test stops."
    fight: {foe: troops, kin: pirate, who: "the simulated boarders", text: "The simulated boarders attack unless the test is stopped. Beaten, they vanish; if they win, the resit advances the clock."}
    approaches:
      - {do: "Pull the fuses", skill: repair, win: "Bare walls.", fail: "That was the safety fuse; the fight starts."}
      - {do: "Play dead among their doubles", skill: bluff, win: "“Candidate failed. Next.”", fail: "Somebody peeks; the fight starts."}
    cost: "Each has now seen how they would die."
    twist: "#tech# begs for a berth. Promising counts as protection; refusing makes the next test hard."
    move: vision
    aspects: ["Our Own Bridge, Burning", "No Way to Win"]
    leads: ["the selection board's basement is where the captain was chosen", "a technician calls from the board's basement, wanting to apologise to the captain"]
    clues:
      A: "A counter on the wall reads CAPTAINS USED: 10,000. CAPTAINS LEFT: 1."
    hosts: {record: "On the technician's desk", scan: "On the test controls"}
  cabin:
    kind: talk
    aboard: true
    title: "The captain's cabin"
    place: "the captain's cabin"
    with: [copy]
    read: "The ship's computer lists the captain as aboard twice. In the cabin, someone is sitting on the bunk, holding the captain's mug in both hands. It has the captain's face, with about thirty more years behind the eyes."
    gm: "#copy#, the copy, wanted to see the ship not on fire. It knows all the captain's tricks, and expects to be turned in."
    approaches:
      - {do: "Convince it that it is safe", skill: charm, win: "It talks, and leaves for the party.", fail: "It describes their deaths, and leaves; the next test is hard."}
      - {do: "Mend its flickering projector", skill: repair, win: "It talks while they work, then goes.", fail: "It talks, and goes, and the mender is hurt by the shock."}
    cost: "It lets slip the captain's childhood nickname."
    twist: "It asks which captain they prefer. Choosing the copy costs a finale setback; otherwise guilt makes the next test hard."
    move: humanity
    aspects: ["The Same Face", "Nothing Is on Fire"]
    leads: ["a steward has heard somebody moving in the captain's cabin", "somebody has just opened the captain's cabin, with the right password"]
    clues:
      B: "“I earned it,” it says. “You'd have died in test 19. You go back for the cat.”"
      C: "It keeps checking the time. “They erase me at seven, unless I hold a post.”"
    hosts: {record: "In the copy's pocket", scan: "A reading of the projector"}
  home:
    kind: search
    title: "The roll of honour"
    place: "the board's gallery"
    read: "Portraits of every senior officer line the board's gallery. Under each is a little brass drawer. The last frame has the captain in it, still wet, and its drawer is open and empty. An attendant with a large bunch of keys wakes up."
    gm: "The drawers hold what is left of each officer's best copy. The attendant allows no touching."
    approaches:
      - {do: "Pick the locks, between rounds", skill: sneak, win: "Forty drawers slide out.", fail: "They see inside, and forfeit a #scanner#."}
      - {do: "Ask for the guided tour", skill: charm, win: "The attendant is thrilled.", fail: "It is the long tour; advance the clock."}
    cost: "They set off a recording of somebody's last words."
    twist: "One portrait is a friend's. Warning her costs a finale setback; keeping quiet makes the next test hard."
    move: humanity
    aspects: ["Forty Brass Drawers", "Wet Paint"]
    leads: ["everyone whom the board has chosen is on show in its gallery, with their marks", "an attendant calls from the board's gallery, about the captain's drawer"]
    clues:
      A: "Each drawer holds a wiped memory crystal, labelled “Best of 10,000”, with the officer's name."
      C: "The captain's drawer has its label ready: “Candidate Nine. Erased”, today's date, and 19:00."
    hosts: {record: "In the gallery's catalogue", gossip: "The attendant says"}
changes:
  fitting:
    add: "This seems to be the second fitting."
    clues:
      A: "#tailor# got the measurements from the board, “averaged over ten thousand of you, before the lava”."
      B: "“You came in at noon, Captain, and said that you'd be wearing it tonight. You didn't feel the pins.”"
  beer:
    add: "They were all tested too."
    clues:
      A: "The marks list reads, “#loser#: all copies dead by test 30.” The captain's reads, “One finished.”"
      B: "“You were in here an hour ago,” says #loser#, “asking for our support. You were much nicer.”"
  files:
    add: "Last month the file was thin."
    clues:
      A: "The file holds 9,999 death certificates, all the captain's, all stamped SIMULATED."
      C: "A memo says, “Erase the last copy at 19:00. If it gets the post first, we can't.”"
  flypast:
    add: "A calm voice on the radio talks them through it."
    clues:
      B: "The voice is the captain's own. It signs off, “May the better one get it.”"
      C: "The board's aerial is tracking one portable projector, with an erase command queued for seven."
  presents:
    add: "One parcel is wrapped just as the captain would do it."
    clues:
      B: "It holds a list of each officer's blind spots, and a card: “In case you beat me to the job. Nine.”"
      C: "The board's gift is a memory crystal on a stand, “to be emptied at seven, and kept as a paperweight”."
finale:
  title: "The practical"
  with: [copy, chair, tech]
  read: "Two captains reach the platform together. “I sat the tests,” says the other. “I'd like the job.” The head of the board nods to a technician. The marquee becomes your bridge, and the cake a burning liner."
  gm: "#chair# explains anything missed, and sets a tie-break: save the liner. Conceding, or losing on purpose, spares #copy# (ending 1, no test). Afterwards, the new member can veto all copying; #copy#, proud of passing, won't. #tech# offers the test recordings: broadcasting them would shut the board down, timer and all, and unseat forty officers whom it chose."
  approaches:
    - {do: "Save the liner, with everyone helping", skill: command, half: "#copy# sacrifices an officer; the crew finds another way.", win: "All are saved: ending 2.", fail: "The fire beats both captains back."}
    - {do: "Broadcast the recordings", skill: signals, half: "The guests fall silent.", win: "Every screen in town has them: ending 3.", fail: "#chair# pulls a plug."}
  head_start: "For the liner, asking #copy# what it was like, or spotting its weakness on Handout 2. For the broadcast, promising to protect #tech#, or showing #chair# a recording."
  setbacks: ["#copy# gives orders in the captain's voice: the next test is hard.", "#chair# turns off the safeties, and someone is hurt."]
  breaks:
    distraction: "#copy#, never tested on this, freezes"
    sympathy: "#copy# can't bring itself to sacrifice anyone again"
    knowhow: "the liner turns out to share their own ship's layout"
  cost: "The guests have seen the captain's worst moment."
  twist: "The liner's boiler blows. Whoever goes in is hurt; if nobody does, it is a setback."
  move: humanity
  aspects: ["Two Captains", "It Has Done This Before"]
  leads: ["#chair# calls them to the marquee, where the captain seems to have arrived already", "the band has started the captain's march, without them"]
endings:
  - when: "concedes"
    then: "#copy# gets the post, and is superb. The captain stays a captain. The board, proved right, orders another 10,000."
    later: "#copy# sends them a job that only they could survive."
    recap: "The selection board has tested 10,000 simulated copies of the captain, for a post. The survivor, #copy#, will be erased unless it gets the job, so the captain concedes."
    matter: "one mission of the selection board's choosing"
    kind: peaceful
    hook: debt
    role: copy
    fates: {copy: ally, chair: ally}
  - when: "wins the test"
    then: "The captain takes the seat, keeps the ship, and vetoes the copying. #copy# shakes hands with each of them, and goes out like a lamp."
    later: "#tech# brings them the copy's notebook."
    recap: "The selection board has tested 10,000 simulated copies of the captain, for a seat. The survivor, #copy#, will be erased unless it gets the job. With the crew's help, the captain beats it."
    matter: "the notebook of the captain's erased copy"
    kind: costly
    hook: gift
    role: tech
    fates: {copy: gone, tech: ally}
  - when: "broadcasts it"
    then: "The copying and the timer stop. #copy# lives on as evidence, in a locked room. Forty good officers lose their posts, and the captain's seat is abolished."
    later: "#chair# blames them for the next ship lost."
    recap: "The selection board picks officers by killing simulated copies of them. A timer is about to erase the captain's last copy, #copy#, when the crew broadcasts the recordings, on the day of the captain's appointment."
    matter: "the broadcast that cost forty good officers their posts"
    kind: costly
    hook: grudge
    role: chair
    fates: {chair: enemy, tech: ally}
  - when: "runs out of time"
    then: "#copy# vanishes in the middle of a sentence. The board starts again, with 10,000 of each officer."
    later: "#tech# begs them to break in."
    recap: "The selection board has tested 10,000 simulated copies of the captain. The survivor, #copy#, claims the captain's new job, to escape being erased at seven. At seven, nothing has been decided."
    matter: "a raid to stop the selection board from copying officers"
    kind: failure
    hook: plea
    role: tech
    fates: {copy: gone, chair: enemy}
off_script:
  "turn the copy in": "It escapes. It has had practice."
  "shoot first": "It flickers, unharmed, and says that it tried that too."
  "smuggle it away, or stop the timer": "Its mind is in the board's sealed computer."
  "give it a post on their ship": "Only the board's own appointments count."
  "call for help": "Everyone senior at #hq# was chosen this way."
handouts:
  citation:
    title: "The citation"
    kind: notice
    at: opening
    heading: "The board honours the captain of the #ship#"
    body:
      - "For coolness in the volcano. For holding the reactor shut by hand, twice. For the long winter on the raft, and the decision about the rations."
      - "For going on after the loss of the entire crew (see also pages 2 to 60)."
      - "All this in one month, and without leaving the building."
      - "The captain will join the board at seven. It meets monthly."
    signed: "#chair.full#"
  results:
    title: "Results sheet"
    kind: report
    at: suite
    heading: "Selection board · stock check"
    body:
      - "| Copies | Got as far as | Method | Now |"
      - "| 7,200 | Test 3 | Made a speech | Erased |"
      - "| 2,790 | Test 19 | Went back for somebody | Erased |"
      - "| 9 | Test 59 | Gave own life | Erased |"
      - "| 1 | Passed all 60 | Sacrifices officers; never asks for their ideas | See stores |"
      - "Stores: one portable projector missing, and one party invitation."
    clues:
      B: "One copy isn't marked erased, and a projector and an invitation have gone."
confidant:
  at: suite
  text: "#tech# asks about #matter#, which was in none of the simulations. If #pc# explains, the surprise crashes the test, and the boarders vanish."
problems:
  1:
    effect: close
    at: suite
    text: "#regulation# 14 allows each candidate into the board's basement (#there#) once, and the captain has been 10,000 times. The door is shut until corrected."
    lift: {do: "Reset its counter", skill: signals, win: "It opens.", fail: "It bites; someone is hurt."}
  2:
    effect: clock
    text: "The board's biographer wants every detail of the volcano. Unless he is satisfied within two scenes, advance the clock."
    lift: {do: "Make it up", skill: bluff, win: "He weeps, and goes.", fail: "He checks; their next test is hard."}
  3:
    effect: tax
    at: suite
    text: "Their passenger, the captain's aunt, met a much politer captain just now, and follows them, saying so. Until she is seated, reaching the basement (#there#) advances the clock."
    lift: {do: "Be politer still", skill: charm, win: "She takes tea.", fail: "Her umbrella hurts someone."}
  4:
    effect: clock
    text: "The board's disasters are leaking into the ship's #holodeck#. Unless the link is cut within two scenes, lava advances the clock."
    lift: {do: "Cut the link", skill: repair, win: "It cools.", fail: "They lose a #scanner#."}
  5:
    effect: clock
    text: "The ship's computer has two captains logged in, and prefers the other. Unless won back within two scenes, it locks them out: advance the clock."
    lift: {do: "Give a typical order", skill: command, win: "It knows that tone.", fail: "It sulks; their next test is hard."}
borrows: [race, summonses, mirrored]
