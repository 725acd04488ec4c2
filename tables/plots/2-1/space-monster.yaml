premise: 2-1
idea: space-monster
titles: ["The Camp Follower", "Table Scraps", "Who Ordered the Shell?"]
pitch: "A shell hits a peace conference. Both fleets have counted their ammunition, and none is missing."
truth: "The shell was spat by an animal. It is three kilometres long, looks like wreckage, and has grazed on this war's wrecks and mines for sixty years. That has kept the shipping lanes clear. But mines are only crumbs, and five months of ceasefire have starved it. It has learned that one bang brings a battle. So it spat an old shell through the restaurant's self-sealing window. #salvor.name#, a scrap dealer, has always known of it, and keeps quiet for fear of hunters. Each fleet blames the other, and the ceasefire ends at midnight. The animal has more shells."
choice: "Kill the animal that keeps the lanes safe, or find it something to eat, such as two navies."
question: "Who at home did well out of a bad time?"
prize: "a pearl of pure armour plate"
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
    secret: "Has no idea that ships have people in them"
    yields: "Offered metal"
    aspect: "Raised on War"
  salvor:
    tags: [worker, visitor]
    about: "scrap dealer"
    line: "Shells wander. It's well known."
    want: "The animal left alone"
    secret: "Has fed it #salvor.their# whole stock"
    yields: "Promised that it won't be shot"
    aspect: "Soft on Monsters"
  marshal:
    kin: new
    title: "Marshal"
    tags: [officer, authority]
    about: "the #east# commander"
    line: "Somebody fired that."
    want: "A culprit"
    secret: "Can't afford the fleet's wages"
    yields: "The other side disarms ship for ship"
    aspect: "Never Goes First"
  other:
    kin: new
    title: "Commodore"
    tags: [officer]
    about: "the #west# commander"
    line: "We would not have missed."
    want: "An apology"
    secret: "Half the fleet is rust"
    yields: "#marshal# goes first"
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
    text: "Its grazing keeps the shipping lanes clear."
    fallback: "A ferry pilot calls to thank whoever has swept the lanes for sixty years. Neither fleet has."
    clues:
      scan: "the shipping lanes have been cleared of mines, in long, curved bites."
      record: "neither navy has ever owned a minesweeper, yet no ferry has been lost."
clock:
  name: "midnight"
  steps:
    - {text: "Every hull in the system hums with a long rumble.", optional: true}
    - {text: "A second old shell hits an #east# cruiser."}
    - {text: "One of the restaurant's tugs is missing its back half. Its hands escaped.", optional: true}
    - {text: "Both fleets run out their guns."}
    - {text: "A wreck unfolds between the fleets, and takes a deep breath."}
    - {text: "It spits at both flagships, and both return fire at each other."}
opening:
  with: [marshal, other, salvor]
  log: "We are delivering pens to a peace conference. The ceasefire has held for five months, and runs out at midnight."
  inbound_log: "We have stopped beside an old battlefield, which is oddly tidy. The local ceasefire runs out at midnight."
  gm: "It was a shell, from outside. The commanders, #marshal# and #other#, each demand that the crew search the other's fleet. #salvor#, a scrap dealer, calls it a stray. Whom do they back? Back a commander, and the other takes offence: the finale's first test is hard. Back neither, and the quarrel grows; advance the clock."
  clues:
    A: "The window has sealed itself round a hole. The edges are wet with spit."
scenes:
  yard:
    kind: talk
    key: true
    title: "The empty scrapyard"
    place: "the scrap barge"
    with: [salvor]
    read: "The scrap dealer's barge has no scrap in it, and no inside doors. #salvor.name# is pushing the cooker toward the airlock, and stands in front of it."
    gm: "#salvor# is feeding the animal, and fears that the crew will kill it. The crew wants the feeding book that #salvor# is hiding."
    approaches:
      - {do: "Help with the cooker", skill: force, win: "#salvor# hands over the book.", fail: "They get the book, and a crushed foot. Someone is hurt."}
      - {do: "Pose as animal lovers", skill: bluff, win: "Out come the book and the photographs.", fail: "The book costs them a #sidearm#, as fodder."}
    cost: "They are talked out of their belt buckles."
    twist: "#salvor# asks them to swear not to shoot it. Do they?"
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
    gm: "These parasites came in on the shell. The crew must get them off the boiler to examine one."
    fight: {foe: burrower, who: "the lice", text: "The lice attack anyone carrying metal. Beaten, they curl up; if they win, they eat the crew's #sidearm.s#."}
    approaches:
      - {do: "Lay a trail of forks", skill: science, win: "They file into a cupboard.", fail: "They prefer buckles; the fight starts."}
      - {do: "Go in without any metal", skill: sneak, win: "One is picked up, unresisting.", fail: "Somebody has fillings, and the fight starts."}
    cost: "The heating is off."
    twist: "The smallest follows an officer. Do they keep it?"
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
    twist: "The ferry asks for an escort home. Who can be spared?"
    move: ship
    aspects: ["Six Hundred Commuters", "One Mine"]
    leads: ["a ferry is calling about something odd in the lane", "the bridge has found a trail of bites, leading to the ferry lane"]
    clues:
      B: "Something has tried to crawl here from the battlefield, and turned back, shedding starved scales."
      C: "The pilot says that mines drift in daily, and something has always eaten them by morning."
    hosts: {scan: "On the ship's sensors"}
changes:
  kitchen:
    clues:
      A: "#waiter# saw a wreck purse its lips just before the bang."
      B: "Since the ceasefire, something has been taking the empty tins, and lately the bins."
  spindle:
    clues:
      A: "The recorder heard no gun, only an enormous cough."
      B: "It has logged a stomach rumbling outside, louder each week of the ceasefire."
  cloakroom:
    clues:
      B: "Both sides' files show that every long lull ended with one unexplained shell, after the wrecks ran out."
      C: "Each side's notes thank the other for sweeping the lanes. Neither has."
  wreck:
    clues:
      A: "The shell is fifty years old, was never fired, and is half digested."
      C: "Stuck to it are the chewed fuses of a dozen mines from the ferry lane."
  picket:
    clues:
      A: "The buoy saw a wreck open one end, and spit."
      C: "Its old films show that same wreck going down the ferry lane, swallowing mines."
finale:
  title: "Feeding time"
  aboard: true
  with: [beast, salvor, marshal, other]
  read: "From your bridge, you watch three kilometres of wreckage stretch, and open its eyes. Its ribs show. It rolls a shell round its mouth, and looks from one flagship to the other."
  gm: "#salvor# radios the rest: the animal starts battles to eat the wrecks, and without it the lanes fill with mines. Each commander thinks that it is the other's weapon. The crew can kill it, get it fed on empty warships, or lead it to a distant war."
  fight: {foe: space-beast, who: "the animal", single: true, text: "The animal fights if wounded. Beating it is ending 1; losing is a setback."}
  approaches:
    - {do: "Lead a joint hunt", skill: shoot, half: "Both fleets follow their aim.", win: "It stops moving: ending 1.", fail: "It eats the #torpedo#."}
    - {do: "Get both navies to feed it", skill: command, half: "#marshal# gives up one old cruiser.", win: "#other# gives two: ending 2.", fail: "Each says, “After you.”"}
    - {do: "Lure it away", skill: pilot, half: "It sniffs the hull.", win: "It follows: ending 3.", fail: "It takes a bite."}
  head_start: "For the hunt, proof of A. For feeding, proof of C, or a ship-for-ship offer. For luring, Handout 2's dinner call."
  setbacks: ["It spits, and holes a #west# frigate.", "#marshal# starts a countdown."]
  breaks:
    distraction: "the animal swallows its shell"
    sympathy: "it whimpers on every channel, and the gunners hesitate"
    knowhow: "its cheeks plainly bulge before it spits"
  cost: "It eats the ship's best aerial."
  twist: "#salvor# parks the barge in the line of fire. Do they wait?"
  move: ship
  aspects: ["Ribs Showing", "Two Fingers on Two Triggers"]
  leads: ["the bridge reports that a wreck is moving between the fleets", "both commanders have called the ship, to say goodbye"]
endings:
  - when: "kills it"
    then: "The hunters sign the treaty as comrades. The lanes silt up with mines, and the ferries stop."
    later: "#salvor# has not forgiven them."
    kind: costly
    hook: grudge
    role: salvor
    fates: {beast: gone, marshal: ally}
  - when: "gets it fed"
    then: "Both navies go down its throat, a ship a week. Forty thousand sailors lose their living, and pirates take an interest."
    later: "#marshal# asks the crew to guard two unarmed worlds."
    kind: peaceful
    hook: plea
    role: marshal
    fates: {salvor: ally, beast: ally}
  - when: "leads it away"
    then: "The treaty is signed, though mines close the ferry lanes. The animal settles happily beside somebody else's war."
    later: "#salvor# reports that a ceasefire there has mysteriously failed."
    kind: peaceful
    hook: debt
    role: salvor
    fates: {beast: gone}
  - when: "runs out of time"
    then: "The battle lasts six hours. Afterwards, something moves among the wrecks, getting fat."
    later: "#other# wants to know what the crew knew."
    kind: failure
    hook: inquiry
    role: other
    fates: {marshal: gone}
off_script:
  "go looking for it": "It lies still, and scans as one huge old wreck. Landing on it starts the finale."
  "shoot at the wreck": "Both fleets assume the worst. Advance the clock."
  "feed it rocks": "It eats only worked metal, by the shipload."
  "tell the commanders": "Each decides that the other side trained it, and neither stands down."
  "call for help": "#hq# can send a zoologist in the spring."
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
      - "Comes if you bang a hull three times. Do not let her see a battle starting. She picks things up."
    clues:
      B: "The last real meal was in March, the date of the last battle in Handout 1."
