premise: 2-1
idea: space-monster
titles: ["The Camp Follower", "Table Scraps", "Who Ordered the Shell?"]
pitch: "A shell hits a peace conference. Both fleets have counted their ammunition, and none is missing."
truth: "The table was hit by a shell, spat by an animal. It is three kilometres long, looks like wreckage, and has lived on this war's wrecks for sixty years. It also snacks on drifting mines, which nobody else can sweep from the ferry lanes. Five months of ceasefire have starved it, and it has learned that one bang brings a battle. So it spat an old shell through the restaurant's self-sealing roof. #salvor.name#, a scrap dealer, has always known of it, and keeps quiet for fear of hunters. Each fleet blames the other, and the ceasefire ends at midnight. It is now eight, and the animal has more shells."
choice: "Killing the animal, or luring it to another war, leaves the ferry lanes mined. Feeding it leaves two worlds defenceless."
question: "Who at home did well out of a bad time?"
prize: "the scrap dealer's pearl of armour plate"
content: [war, animals-in-peril]
themes: [specimen, feud]
roles:
  beast:
    name: "Old Mother Rust"
    pronouns: it/its
    tags: [creature]
    about: "a wreck-eater"
    voice: "Groans like a hull."
    line: "A long, hollow rumble"
    want: "Dinner"
    secret: "Is too weak to fight for long"
    yields: "Called to dinner, as in Handout 2"
    aspect: "Raised on War"
  salvor:
    tags: [worker, visitor]
    about: "scrap dealer"
    line: "Shells wander. It's well known."
    want: "The animal left alone"
    secret: "Has fed it #salvor.their# whole stock"
    yields: "Promised that it won't be shot; then hands over the feeding book"
    aspect: "Soft on Monsters"
  marshal:
    kin: new
    title: "Marshal"
    tags: [officer, authority]
    about: "the #east# commander"
    line: "Somebody fired that."
    want: "A culprit"
    secret: "Can't afford the fleet's wages"
    yields: "Offered a deal to scrap ship for ship"
    aspect: "Never Goes First"
  other:
    kin: new
    title: "Commodore"
    tags: [officer]
    about: "the #west# commander"
    line: "We would not have missed."
    want: "An apology"
    secret: "Half the fleet is fit only for scrap"
    yields: "#marshal# gives up a ship first"
    aspect: "Proud of Old Ships"
revelations:
  A:
    text: "An animal spat the shell."
    fallback: "The bridge reports that a large wreck has just yawned."
    clues:
      scan: "the shell's path leads back to a wreck that is breathing."
      record: "a sentry was punished for reporting that a wreck coughed at the restaurant."
  B:
    text: "It is starving, because the battles have stopped."
    fallback: "#salvor# calls, begging for any spare metal: “She's had nothing since the ceasefire.”"
    clues:
      scan: "a living mass on the old battlefield has lost a third of its weight since the ceasefire."
      record: "a survey finds the last battle's wrecks gone, and tooth marks on the marker buoys."
  C:
    text: "Its grazing keeps the ferry lanes clear of mines."
    fallback: "A ferry pilot calls to thank whoever has swept the lanes for sixty years. Neither fleet has."
    clues:
      scan: "the shipping lanes have been cleared of mines, in long, curved bites."
      record: "neither navy has ever owned a minesweeper, yet no ferry has been lost."
clock:
  name: "midnight"
  steps:
    - {text: "20:45. Every hull in the system hums with a long rumble.", optional: true}
    - {text: "21:30. A second old shell, a dud, dents an #east# cruiser."}
    - {text: "22:15. Something bites the back off an empty tug.", optional: true}
    - {text: "23:00. Both commanders return to their flagships, and run out the guns."}
    - {text: "23:50. A wreck unfolds between the fleets, and takes a deep breath."}
    - {text: "Midnight. It spits at both flagships, and they fire on each other."}
opening:
  with: [marshal, other, salvor]
  log:
    any: "We are to deliver pens to a peace conference, and see the treaty signed. The ceasefire, five months old, runs out at midnight."
    freeport: "We are delivering pens to a peace conference, payment on signature. The ceasefire runs out at midnight."
  inbound_log:
    any: "We have stopped beside an old battlefield, which is oddly tidy. We are to see a treaty signed before the local ceasefire ends at midnight."
    freeport: "We stopped at an old battlefield for salvage, and found one wreck. The locals will pay anyone who helps their ceasefire past midnight."
  gm: "It was a shell, from outside. The commanders, #marshal# and #other#, each demand that the crew, as neutrals, declare the other guilty. #salvor#, a scrap dealer, calls it a stray. Whom do they back? Back a commander, and the other takes offence: the finale's first test is hard. Back neither, and the quarrel grows; advance the clock."
  clues:
    A: "The roof has sealed itself round a hole. The edges are dripping with spit."
scenes:
  yard:
    kind: talk
    key: true
    title: "The empty scrapyard"
    place: "the scrap barge"
    with: [salvor]
    read: "The scrap dealer's barge has no scrap in it, and no inside doors. A huge steel pearl holds down the tablecloth. The dealer is pushing the cooker toward the airlock, sees you, and sits on a book."
    gm: "#salvor# is feeding the animal, and fears that the crew will kill it. The book records its meals; the pearl is something that it coughed up."
    approaches:
      - {do: "Heave the cooker out for #salvor#", skill: force, win: "#salvor# hands over the book.", fail: "They get the book, and a crushed foot. Someone is hurt."}
      - {do: "Pose as animal lovers", skill: bluff, win: "Out come the book and the photographs.", fail: "The book costs them a #sidearm#, as fodder."}
    cost: "They are talked out of their belt buckles."
    twist: "#salvor# asks them to swear not to shoot it. Swear, and the finale's hunt is hard. Refuse, and luring it away is hard."
    move: humanity
    aspects: ["Nothing Left to Sell", "No Doors"]
    leads: ["the scrap dealer seemed to know that shell, and has a barge alongside", "the bridge sees furniture being thrown off the scrap barge"]
    clues:
      A: "Out goes the cooker. A distant wreck puts out a tongue."
    hosts: {record: "On the dealer's spike", scan: "On the barge's radar"}
  lice:
    kind: fight
    title: "Passengers"
    place: "the restaurant's boiler room"
    read: "Things like iron woodlice, as big as cats, are eating the restaurant's boiler. They are so thin that they rattle. One smells your #scanner#, and they all turn round."
    gm: "These parasites fell off the shell. The crew must get them off the boiler to examine one."
    fight: {foe: burrower, who: "the lice", text: "The lice attack anyone carrying metal. If they win, they eat the crew's #sidearm.s#. Either way they then curl up, and can be examined."}
    approaches:
      - {do: "Lay a trail of forks", skill: science, win: "They file into a cupboard.", fail: "They prefer buckles; the fight starts."}
      - {do: "Go in without any metal", skill: sneak, win: "One is picked up, unresisting.", fail: "Somebody has fillings, and the fight starts."}
    cost: "The heating is off."
    twist: "The smallest follows an officer. If kept, it eats a #communicator#; if shooed, it bites, and they are hurt."
    move: toys
    aspects: ["Hungry for Metal", "Scalding Pipes"]
    leads: ["something crawled away from the blast, toward the boiler room", "the restaurant's engineer reports chewing"]
    clues:
      A: "They are tongue lice, from a mouth two hundred metres wide."
      B: "Their growth rings show a feast after every battle, then five months of nothing."
    hosts: {scan: "A sweep for more of them"}
  ferry:
    kind: ship
    title: "The evening ferry"
    place: "the shipping lane"
    aboard: true
    read: "The evening ferry is calling the #ship#. It has stopped, with six hundred aboard, because there is a mine in the lane. In thirty years, its pilot has never had to stop."
    gm: "Mines drift in from the old fields daily, and this week the animal is too weak to graze so far. The crew must clear this one."
    ship: {hazard: "the drifting mine", goal: "get the ferry past the mine"}
    approaches:
      - {do: "Shoot it", skill: shoot, win: "A clean pop.", fail: "The fleets hear; advance the clock."}
      - {do: "Nudge it away", skill: pilot, win: "Off it goes.", fail: "It goes off, and someone is hurt."}
    cost: "The ship loses a hull plate, and something eats it."
    twist: "The ferry begs for an escort home. Going advances the clock; refusing makes the news, and the next test hard."
    move: ship
    aspects: ["Six Hundred Commuters", "One Mine"]
    leads: ["a ferry is calling about something odd in the lane", "the evening ferry has stopped dead, and its pilot is asking for help"]
    clues:
      B: "Something has tried to crawl here from the battlefield, and turned back, shedding starved scales."
      C: "The pilot says that mines drift in daily, and something has always eaten them by morning."
    hosts: {scan: "On the ship's sensors"}
changes:
  kitchen:
    clues:
      A: "#waiter# saw a wreck purse its lips just before the bang."
      B: "Since the ceasefire, something outside has been eating the empty tins, and lately the bins."
  spindle:
    clues:
      A: "The recorder heard no gun, only an enormous cough."
      B: "The recorder has logged a stomach rumbling outside, louder each week of the ceasefire."
  cloakroom:
    clues:
      B: "Both sides' files show that every long lull ended with one unexplained shell, after the wrecks ran out."
      C: "Each side's notes thank the other for sweeping the lanes. Neither has."
  wreck:
    clues:
      A: "The shell is fifty years old, was never fired, and is half digested."
      C: "Stuck to the shell are the chewed fuses of a dozen mines from the ferry lane."
  picket:
    clues:
      A: "The buoy saw a wreck open one end, and spit."
      C: "Its old films show that same wreck going down the ferry lane, swallowing mines."
    add: "The animal dares not graze here, under the searchlights."
finale:
  title: "Feeding time"
  aboard: true
  with: [beast, salvor, marshal, other]
  read: "From your bridge, you watch three kilometres of wreckage stretch, and open its eyes. Its ribs show. It rolls a shell round its mouth, and looks from one flagship to the other."
  gm: "#salvor# radios the rest: the animal starts battles to eat the wrecks, and without it the lanes fill with mines. Each commander thinks that it is the other's weapon. The crew can kill it, have both navies scrapped to feed it, or lead it to a distant war."
  fight: {foe: space-beast, who: "the animal", single: true, text: "The animal fights if the crew attacks it without the fleets. Beating it is ending 1; losing is a setback."}
  approaches:
    - {do: "Lead a joint hunt", skill: shoot, half: "Both fleets follow their aim.", win: "It stops moving: ending 1.", fail: "It catches the shot, and swallows."}
    - {do: "Get both navies to feed it", skill: command, half: "#marshal# gives up one old cruiser.", win: "#other# gives two: ending 2.", fail: "Each says, “After you.”"}
    - {do: "Lure it away", skill: pilot, half: "It sniffs the hull.", win: "It follows: ending 3.", fail: "It looks back at the flagships."}
  head_start: "For the hunt, showing both commanders proof of A. For feeding, proof of C, or a ship-for-ship deal. For luring, Handout 2's dinner call."
  setbacks: ["It spits at the crew's ship: someone is hurt.", "#marshal# starts a countdown on every channel: the next test is hard."]
  breaks:
    distraction: "the animal swallows its shell"
    sympathy: "the gunners hesitate, hearing the animal whimper"
    knowhow: "the animal's cheeks plainly bulge before it spits"
  cost: "It eats the ship's best aerial."
  twist: "#salvor# parks the barge in the way. Towing it clear is a setback; working round it makes the next test hard."
  move: ship
  aspects: ["Ribs Showing", "Two Fingers on Two Triggers"]
  leads: ["the bridge reports that a wreck is moving between the fleets", "both commanders have called the ship, to say goodbye"]
endings:
  - when: "kills it"
    recap: "The crew finds that two navies' peace talks were shelled by a starving animal, which eats their wrecks, and also keeps the ferry lanes clear of mines. The crew leads both fleets in killing it."
    then: "Both sides have their culprit, and sign. The lanes silt up with mines, and the ferries stop for good."
    later: "#salvor# has not forgiven them."
    matter: "the killing of the wreck-eater that kept the ferry lanes clear"
    kind: costly
    hook: grudge
    role: salvor
    fates: {beast: gone, marshal: ally}
  - when: "gets it fed"
    recap: "The crew finds that two navies' peace talks were shelled by a starving animal, which eats wrecks, and keeps the ferry lanes clear of mines. The crew persuades both commanders to feed it their fleets."
    then: "The treaty is signed, and both navies go down its throat, a ship a month. The ferries run. Forty thousand sailors lose their living, and raiders sack the outer towns."
    later: "#marshal# asks the crew to guard two unarmed worlds."
    matter: "help in guarding two disarmed worlds from raiders"
    kind: peaceful
    hook: plea
    role: marshal
    fates: {salvor: ally, beast: ally}
  - when: "leads it away"
    recap: "The crew finds that two navies' peace talks were shelled by a starving animal, which starts battles to eat the wrecks, and also sweeps up mines. The crew lures it far away."
    then: "The treaty is signed, though mines close the ferry lanes. The animal lives, beside somebody else's war, which now will never end."
    later: "#salvor# testifies about a ceasefire there that mysteriously failed."
    matter: "the luring of a wreck-eater into somebody else's war"
    kind: peaceful
    hook: inquiry
    role: salvor
    fates: {beast: gone}
  - when: "runs out of time"
    recap: "The crew finds that two navies' peace talks were shelled by a starving animal, which starts battles to eat the wrecks. Before the crew can stop it, it spits at both flagships."
    then: "The battle lasts six hours. Afterwards, something moves among the wrecks, getting fat."
    later: "#other# wants to know what the crew knew."
    matter: "the failure to stop the wreck-eater from restarting a war"
    kind: failure
    hook: inquiry
    role: other
    fates: {marshal: gone}
off_script:
  "go looking for it": "It lies still, and scans as one huge, warm wreck. Watching it reveals A, and advances the clock."
  "shoot at the wreck": "Both fleets assume the worst. Advance the clock."
  "feed it rocks": "It eats only worked metal, by the shipload. Nothing aboard would last it an hour."
  "tell the commanders": "Each decides that the other side trained it, and neither stands down. Proof still earns the hunt's free pass."
  "call for help": "#hq# can send a zoologist in the spring, and no ships."
handouts:
  notice:
    title: "Ceasefire notice"
    kind: notice
    at: opening
    heading: "To all ships · Five months without a shot"
    body:
      - "The last battle was on 3 March. Its wrecks had gone by April, and each side is asked to give them back."
      - "Ferries run as usual. The ceasefire ends at midnight unless the treaty is signed."
      - "Will whoever is biting the buoys please stop."
  book:
    title: "A feeding book"
    kind: log
    at: yard
    heading: "Old Mother Rust, her meals"
    body:
      - "| Month | Had | Looks |"
      - "| March | Nine cruisers | Glossy |"
      - "| April | Mines from the lane | Peckish |"
      - "| June | All my stock | Thin |"
      - "| August | My doors | Thoughtful |"
      - "Comes if you bang a hull three times. Has started collecting shells, and not eating them."
    clues:
      B: "The animal has been wasting away since March, the month of the last battle in Handout 1."
confidant:
  at: yard
  text: "#salvor# knows about caring for awkward things, and asks after #matter#. If #pc# is honest, #salvor# hands over the book: no test is needed."
problems:
  1:
    effect: close
    at: yard
    text: "#regulation# 27 forbids docking with any vessel that lacks fire doors. The scrap barge (#there#) has no inside doors at all, and their airlock refuses to go near it."
    lift: {do: "Reclassify the barge as a skip", skill: bluff, win: "Skips are exempt.", fail: "They are charged 50 #money# for tipping."}
  2:
    effect: clock
    text: "A quartermaster at #hq# thinks that the shell might be one of theirs, and wants every #torpedo# counted. Unless satisfied within two scenes, she tells both fleets so: advance the clock."
    lift: {do: "Count them from memory", skill: notice, win: "All present.", fail: "One over. The fuss makes the next test hard."}
  3:
    effect: tax
    at: yard
    text: "Their passenger, a sculptor in scrap, heard that the barge was sold out, and has chained herself across its hatch in protest. Until she moves, boarding (#there#) advances the clock."
    lift: {do: "Offer her half a treaty table", skill: charm, win: "She sees possibilities.", fail: "She swings the chain; someone is hurt."}
  5:
    effect: clock
    text: "Something has licked the ship's main aerial off, and she is now signalling rude noises to both fleets. Unless this is stopped within two scenes, they take offence: advance the clock."
    lift: {do: "Rig an aerial from a soup ladle", skill: repair, win: "Silence.", fail: "The spit burns; someone is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has smelled a war, and is selling ammunition to both fleets. Unless sent packing within two scenes, #rival# gives a demonstration: advance the clock."
    lift: {do: "Show each fleet the other's discount", skill: signals, win: "#rival# leaves, pursued.", fail: "#rival# jams them; the next test is hard."}
borrows: [mirrored, second-helping, parting-gift]
