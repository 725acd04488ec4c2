premise: 7-3
idea: space-monster
titles: ["Vacant Shell", "The Housing Ladder", "No Onward Chain"]
pitch: "The ship is in three pieces, and something has moved into the one with the engines."
truth: "Hull hermits are huge, soft animals that live in wrecks. Every ten years they queue here by size, and each moves into the next one's shell. #hunter.possessive# village, a hunting ship, lives on their oil. From six today the law lets hunters harpoon bare hermits, and smoke out any that is squatting in an engine room. So #hunter# towed away the wreck meant for the biggest hermit, which then snipped the crew's ship in three and took the stern. Evicted, it will want its old shell back, and so on down the queue, leaving all thirty bare."
choice: "Evict it, and the hermits are slaughtered. Rehouse it, and lose the ship's middle, or make the hunters homeless."
question: "What was the worst place that you ever lived in, and why did you stay?"
prize: "a hermit pearl, formed round a lost spanner"
content: [animals-in-peril]
themes: [specimen, hunted]
traits: [aboard]
roles:
  stoker:
    title: "#chief#"
    tags: [worker]
    about: "the night engineer, in the stern"
    voice: "Whispers, from inside a cupboard."
    line: "It's got its bottom round the #core#."
    want: "The engine room back"
    secret: "Has been stroking it"
    yields: "Promised that it won't be hurt; then mentions that it likes kitchens"
    aspect: "Sharing With a Lodger"
  hunter:
    tags: [trader, visitor]
    about: "skipper of a hunting ship"
    line: "One morning's work in ten years. Don't spoil it."
    want: "Oil enough to keep a village"
    secret: "Is ashamed: expected it to take an unmanned barge"
    yields: "Confronted about the missing wreck"
    aspect: "Four Hundred Mouths to Feed"
  hermit:
    name: "the Lodger"
    pronouns: it/its
    tags: [creature]
    about: "the biggest hull hermit"
    voice: "Taps things twice, and peers."
    line: "Tap, tap."
    want: "Room to grow"
    secret: "Chose in haste, and finds the stern tight"
    yields: "Shown something roomier"
    aspect: "Soft All Over"
revelations:
  A:
    text: "An animal has taken the stern as a shell."
    fallback: "The stern puts out six legs, turns round, and settles again."
    clues:
      scan: "the ship's stern now has a heartbeat, and nine hundred tonnes of something soft coiled inside it."
      record: "a pilots' guide warns of hull hermits, which snip ships to size and wear them."
  B:
    text: "A queue of hermits is changing shells behind it."
    fallback: "Thirty wrecks drift into view, in order of size, each holding the one in front."
    clues:
      scan: "thirty wrecks are lined up behind the stern, by size. Soft animals are each moving up one."
      record: "a naturalist's note says that hermits change shells in a queue. If one backs out, all are left bare."
  C:
    text: "Hunters will kill any hermit caught without a shell."
    fallback: "#hunter# broadcasts to the boats: “Six o'clock. Anything pink, harpoon it.”"
    clues:
      scan: "the approaching ship carries harpoons too light for a hull, and thirty empty oil tanks."
      record: "a notice licenses #hunter# to take “any hermit out of its shell”, from six today."
clock:
  name: "the hunt"
  steps:
    - {text: "03:30. Something taps twice on the bow, and decides against it.", optional: true}
    - {text: "04:10. The stern shuffles about, getting comfortable."}
    - {text: "04:45. #stoker#, hiding in a cupboard, reports that it is being licked.", optional: true}
    - {text: "05:20. #hunter.possessive# ship arrives, and lowers its boats."}
    - {text: "05:50. #hunter# calls, and offers to smoke out their stern for nothing."}
    - {text: "06:00. The hunters fire smoke into the stern, and the queue stampedes."}
opening:
  with: [stoker, hunter]
  log: "We are checking the charts. This spot is marked “Avoid, one day in ten years”. Nobody says which."
  inbound_log: "We are here to check the charts. This spot is marked “Avoid, one day in ten years”."
  gm: "#stoker.formal#, the night engineer, whispers that something is in the engine room. Then #hunter#, a distant skipper, offers help, if they will light a beacon. Rigging one advances the clock, but wins #hunter.possessive# trust for the finale. Refusing saves time; #hunter# comes anyway."
  clues:
    A: "A feeler as long as a street comes out of the stern, and pulls the door shut."
scenes:
  queue:
    kind: fight
    key: true
    aboard: true
    title: "The small end"
    place: "the forward airlock"
    read: "Something is knocking at the airlock. Outside is a row of creatures wearing a dustbin, an oven and a lifeboat. The smallest has a tag on its leg. They look at your spacesuits, and start measuring."
    gm: "These are young hermits, from the tail of the queue. The crew needs the tag, which holds a naturalist's chart, and the hermits want the suits."
    fight: {foe: beast, who: "the young hermits", text: "The young hermits tug at suits, and never kill. Win or lose, the tag comes off; losing advances the clock."}
    approaches:
      - {do: "Offer a roomy locker", skill: charm, win: "They all move up one, and drop the tag.", fail: "They prefer the suit; the fight starts."}
      - {do: "Snatch the tag", skill: agility, win: "It hardly notices.", fail: "It nips; the fight starts."}
    cost: "One young hermit leaves wearing the captain's bath."
    twist: "One is left bare, and shivering. Give it a helmet, and the tag is theirs: no test."
    move: humanity
    aspects: ["In Order of Size", "Nippers"]
    leads: ["something with a scientist's tag on it is knocking at the forward airlock", "a #crewman# reports smaller versions of the thing in the stern, at the airlock"]
    clues:
      B: "When one backs out of a home, every one behind it is pushed out too, pink and helpless."
    hosts: {scan: "A reading from the airlock", record: "Stored on the tag"}
  cupboard:
    kind: talk
    aboard: true
    title: "From the cupboard"
    place: "the intercom"
    with: [stoker, hermit]
    read: "The engine room camera shows a wall of pink, breathing. A cupboard door opens an inch, and your night engineer waves. An eye on a stalk comes round to see who is being waved at."
    gm: "#stoker# could reach the stern's instruments, if the animal were soothed or distracted."
    approaches:
      - {do: "Say where to scratch it", skill: medicine, win: "It purrs, and shifts over.", fail: "It rolls over on #stoker#, who reports later; advance the clock."}
      - {do: "Tap a greeting through the speakers", skill: signals, win: "It taps back.", fail: "It shrieks in every earphone. #stoker# gets there, but the officers' next test is hard."}
    cost: "It eats the engine manuals."
    twist: "#stoker# has named it, and asks them to promise not to hurt it. Refuse, and their next test is hard."
    move: humanity
    aspects: ["A Wall of Pink", "One Curious Eye"]
    leads: ["#stoker# has got a camera working in the stern", "#stoker# whispers that the stern's instruments are almost in reach"]
    clues:
      A: "It has hooked its tail round the #core#, and hung its old doorknobs along the wall."
      C: "Its back is scarred by old harpoons. The stern's scope shows a ship coming, with more of the same."
    hosts: {scan: "On the stern's instruments"}
  scout:
    kind: talk
    aboard: true
    title: "A professional opinion"
    place: "the radio room"
    with: [hunter]
    read: "The skipper who offered help is on the #viewscreen#, with a whetstone. Behind, whole families are scrubbing out barrels. “How big would you say it was?” the skipper asks. “In litres?”"
    gm: "#hunter# wants the crew to evict the animal at six exactly, but only tells partners why."
    approaches:
      - {do: "Ask for a share", skill: bluff, win: "#hunter# talks business.", fail: "#hunter# talks, but smells a rat; the next test is hard."}
      - {do: "Study the chart on the wall", skill: notice, win: "It is a plan of attack.", fail: "They make it out after a long chat; advance the clock."}
    cost: "#hunter# bills them 50 #money# for the advice."
    twist: "#hunter# shows them the village school, which the oil pays for. Unless they promise not to interfere, the next test is hard."
    move: humanity
    aspects: ["Clean Barrels", "A Village Afloat"]
    leads: ["#hunter# is calling, and seems to know what has happened to them", "the skipper who offered help knew just when to call, and could be asked how"]
    clues:
      B: "The plan: evicted, the big one wants its old shell back. So does the next. That makes thirty bare."
      C: "Harpoons bounce off a hull. The hunters get only those caught between homes."
    hosts: {record: "Among the skipper's papers"}
changes:
  edge:
    clues:
      A: "The hull was snipped by a pincer. Something tried the bow for size first, and left slime."
      B: "From here they see thirty wrecks lined up by size, with pink things clambering from each to the next."
  box:
    clues:
      A: "The last picture shows an animal bulging out of an old tanker, measuring the stern with its feelers."
      C: "An unread notice says: “Hermit season opens 06:00. Bare animals only. Keep clear of harpoons.”"
  galley:
    clues:
      A: "The trays say BIG CRAB. CUT US UP. BACKED INTO ENGINES. LOOKS PLEASED."
      B: "More trays say NEXT CRAB TOOK ITS OLD SHIP. AND SO ON. THIRTY OF THEM."
  menders:
    clues:
      A: "The survey lists the stern as “occupied (shellfish)”."
      C: "The robots have collected old harpoons from the debris, each stamped FOR SOFT TARGETS, with #hunter.possessive# name."
  steer:
    clues:
      B: "A line of wrecks trails from the stern, largest first. Each has legs, and has just moved up one."
      C: "A hunting ship is closing, with its harpoons trained on the gaps between the wrecks."
finale:
  title: "Moving day"
  with: [hunter, stoker, hermit]
  read: "Thirty wrecks hang in a line behind your stern, each with its eyes out on stalks. Harpoon boats are spreading along the line. Their big, roomy home ship waits behind, with only the skipper aboard. “Say the word,” says the skipper."
  gm: "Letting #hunter# smoke out the hermit bares the whole queue to the harpoons (ending 1, no test). #stoker# says that the hermit would trade the stern for anything roomier, and the rest, being settled, would stay put. Only the ship's middle and the hunters' home are roomier."
  ship: {hazard: "the line of harpoon boats", goal: "bring the hermit a bigger shell"}
  approaches:
    - {do: "Nudge the ship's middle up to it", skill: pilot, half: "The hands jump clear, and it taps twice.", win: "It moves in: ending 2.", fail: "The middle spins away."}
    - {do: "Lure the hunters' ship alongside", skill: bluff, half: "#hunter# comes in for a closer look.", win: "The hermit swaps ships: ending 3.", fail: "#hunter# backs off."}
  head_start: "For the middle, knowing that it likes a kitchen (Handout 2). For the lure, having lit the beacon, or raising the missing wreck."
  setbacks: ["A stray harpoon hits the bow; someone is hurt.", "#hunter# tests a smoke shell; the next test is hard."]
  breaks:
    distraction: "the boats chase an empty oven, leaving the way clear"
    sympathy: "a young harpooner refuses to fire, and the boats hang back"
    knowhow: "two taps on a hull will tell the hermit “vacant”"
  cost: "The engine room smells of low tide for ever."
  twist: "#hunter# sends the boats at the bow. Unless they promise to pay for the catch, the next test is hard."
  move: ship
  aspects: ["Thirty in the Chain", "Harpoons Ready"]
  leads: ["#hunter# says that it is nearly six", "#stoker# reports that the animal has seen something, and is trembling"]
endings:
  - when: "evicts it"
    then: "The ship is bolted together by noon, with the hunters' help. Thirty hermits go into barrels, and the village eats for ten years."
    later: "#stoker# reports the crew to a wildlife court."
    recap: "A hull hermit, a huge soft animal, snips off the ship's stern for a shell. The crew lets a village of oil hunters smoke it out, which leaves its whole herd bare to the harpoons."
    matter: "the giving up of thirty hull hermits to the harpoons"
    kind: costly
    hook: inquiry
    role: stoker
    fates: {hunter: ally, hermit: gone, stoker: enemy}
  - when: "gives it the middle"
    then: "The herd leaves, with the galley and all the cargo. The crew eats cold, in a much shorter ship. The hunters may not smoke a kitchen, and catch nothing."
    later: "#hunter# asks them to feed a village."
    recap: "A hull hermit, a huge soft animal, takes the ship's stern for a shell. Hunters may smoke it out of an engine room, and kill its herd, so the crew gives it the middle instead."
    matter: "food for a village of hunters who caught nothing"
    kind: peaceful
    hook: plea
    role: hunter
    fates: {hermit: ally, stoker: ally}
  - when: "gives it the hunters' ship"
    then: "The crew's ship is made whole. The hunters pick up their skipper, and watch their home walk away, with all their smoke aboard."
    later: "#hunter# claims the crew's ship in its place."
    recap: "A hull hermit, a huge soft animal, takes the ship's stern for a shell. Sooner than let hunters smoke it out and kill its herd, the crew lures it into the hunters' own home ship."
    matter: "the #ship# as a new home for the hermit hunters"
    kind: costly
    hook: claim
    role: hunter
    fates: {hunter: enemy, hermit: ally}
  - when: "lets the queue stampede"
    then: "All thirty die, too trampled for oil. The big one crushes the engines as #stoker# leaps clear. The hunters tow the crew to port."
    later: "#hunter# sends the bill."
    recap: "The biggest of thirty hull hermits takes the ship's stern for a shell, with #stoker.formal#, the night engineer, inside. The crew finds it nothing better before oil hunters fire smoke, and the herd stampedes."
    matter: "the hermit hunters' fee for a tow to port"
    kind: failure
    hook: debt
    role: hunter
    fates: {hermit: gone}
off_script:
  "evict it at once": "Only the hunters' smoke will shift it, and they wait for six."
  "shoot it, or the hunters": "The guns draw their power from the stern."
  "let it keep the stern": "The other pieces' batteries die at noon, and #hunter# will smoke it out at six anyway."
  "call for help": "#hq# can send a tug next week. The hunt is legal."
  "try the obvious tech": "The #transporter# was cut in two. Spacesuits work."
handouts:
  almanac:
    title: "Notices to pilots"
    kind: notice
    at: opening
    heading: "Notices to pilots · Recent changes"
    body:
      - "- The large wreck, a landmark here for nine years, has been towed away by #hunter.name#, skipper, who gave no reason."
      - "- Pilots who hear tapping should not tap back."
      - "- Vessels of about the same size as the wreck are advised not to stop."
  tag:
    title: "The naturalist's chart"
    kind: report
    at: queue
    heading: "Hull hermits · Head of the queue"
    body:
      - "| Animal | Has outgrown | Will move into |"
      - "| No. 3 | Tug | Ferry |"
      - "| No. 2 | Ferry | Tanker |"
      - "| No. 1 | Tanker | The large wreck |"
      - "No. 1 likes a wide hold and a warm kitchen. So long as nobody moves the wreck, I foresee no trouble."
    clues:
      A: "Compare Handout 1: #hunter# removed No. 1's next home, so it took their stern."
confidant:
  at: queue
  text: "#stoker#, lonely in the cupboard, asks over the intercom about #matter#. If #pc# chats, #stoker# explains where hermits like being scratched: no test is needed."
problems:
  1:
    effect: close
    at: queue
    text: "#regulation# 40 makes any hull with wildlife in it a nature reserve, and the ship has locked her airlocks for the nesting season. Until they find an exemption, they can't reach #there#."
    lift: {do: "Prove that it isn't nesting", skill: science, win: "The locks open.", fail: "The computer impounds one #sidearm#."}
  2:
    effect: clock
    text: "An assessor from #hq# is on the radio, and must know whether the thing in the stern is damage, cargo or crew. Unless answered within two scenes, the forms advance the clock."
    lift: {do: "Sign it on as a stoker", skill: bluff, win: "The assessor is satisfied.", fail: "It needs references; their next test is hard."}
  3:
    effect: tax
    at: queue
    text: "A passenger, an estate agent, has set up a desk across the forward airlock, and is taking viewings. Until the desk is shifted, going there (#there#) advances the clock."
    lift: {do: "Order the desk folded", skill: command, win: "The agent leaves a card.", fail: "Brochures everywhere; their next test is hard."}
  5:
    effect: clock
    text: "The bow's heating is in the stern, and something is sitting on it. Unless they find some warmth within two scenes, they must stop to thaw the controls: advance the clock."
    lift: {do: "Run the heating off the kettle", skill: repair, win: "Tepid, but enough.", fail: "The mender is scalded, and hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has stopped at a safe distance to film their embarrassment, with floodlights. Unless the lights are out within two scenes, the dazzle advances the clock."
    lift: {do: "Shine a signal laser at the camera", skill: shoot, win: "#rival# leaves, blinking.", fail: "The film is broadcast; their next test is hard."}
borrows: [mirrored]
