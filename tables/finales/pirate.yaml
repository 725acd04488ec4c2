premise: 8-4
idea: space-monster
titles: ["Original Features", "The Long Patience", "Home Is Where"]
pitch: "The pirate who steals old doors has come for one last fitting."
truth: "The Long Patience was a living ship, broken up for debt. #rival.formal# has stolen her back piece by piece, from doors to colonies' pumps. Only her heart is missing: a dockyard fitted it as the crew's #core#. Yesterday she woke without it, in agony. She is following its beat, and arrives at nine. #rival# has come ahead, with her scattered families and her doctor, #surgeon.name#, to cut it out once she is alongside. It is now six."
choice: "Healing her leaves colonies dry. Killing her destroys a people's home. Putting her to sleep leaves her in pain for decades."
question: "What became of the house that you grew up in?"
prize: "the pirates' float, a chest of exact change"
content: [animals-in-peril]
themes: [foes, specimen]
roles:
  rival:
    kin: pirate
    title: "Quartermaster"
    tags: [criminal, authority]
    about: "the pirate who pays for things"
    voice: "Ticks things off a very long list."
    line: "Item 9,114. I have the right money."
    want: "The last item"
    secret: "Woke the ship too early"
    yields: "Made to hear #mayor# out"
    aspect: "Everything Back Where It Was"
  surgeon:
    tags: [medic]
    about: "the living ship's doctor"
    voice: "Very old. Hums five falling notes."
    line: "I stayed while they cut her up."
    want: "The pain to stop, either way"
    secret: "Signed the certificate that let them cut her up"
    yields: "Asked what is best for the patient; then says where to aim"
    aspect: "Sixty Years a Ship's Doctor"
  mayor:
    tags: [authority, visitor]
    about: "mayor of a colony that lost its pump"
    voice: "Hoarse. Carries a bucket marked SORRY."
    line: "It's a good bucket. We are four thousand people."
    want: "The pump back"
    secret: "Knew that the pump was alive"
    yields: "Promised a hearing; then will address #rival#"
    aspect: "Has Followed the Pirates for Months"
  patient:
    name: "the Long Patience"
    pronouns: she/her
    tags: [creature]
    about: "the living ship"
    voice: "Calls, long and low."
    line: "Hooooom."
    want: "Her heart"
    secret: "Is trying to be gentle"
    yields: "All her families sing; then sleeps"
    aspect: "Two Miles of Pain"
revelations:
  A:
    text: "The stolen parts make up a living ship."
    fallback: "#mayor# sends a picture of the stolen pump, beating inside a ribcage."
    clues:
      scan: "the strangers all carry keepsakes of the same living tissue, cut from one animal about two miles long."
      record: "an old auction list for “one living ship, in 9,114 lots” matches every theft by #rival#."
  B:
    text: "The crew's #core# is her heart."
    fallback: "The strangers sing a lullaby over the ship's speakers, and the #core# slows to keep time."
    clues:
      scan: "under its casing, the crew's #core# has four chambers and a pulse."
      record: "a dockyard invoice gives the source of the crew's #core# as “Long Patience, lot 9,114, heart”."
  C:
    text: "She is awake, in pain, and coming for it."
    fallback: "A beacon reports something huge approaching, screaming. Then it reports being eaten."
    clues:
      scan: "a living thing two miles long is heading for the depot, with no pulse and every nerve firing."
      record: "a message to #rival# reads “She woke. She is hurting. She has broken her moorings and is following the beat.”"
clock:
  name: "the Long Patience"
  steps:
    - {text: "18:30. A long, low call comes over every #communicator#.", optional: true}
    - {text: "19:00. The ship's #core# starts to race, and her lights throb."}
    - {text: "19:40. Other ships leave the depot, without paying.", optional: true}
    - {text: "20:15. Something two miles long blots out the stars, one by one."}
    - {text: "20:45. The clamp opens, and the depot begs them to run."}
    - {text: "21:00. The Long Patience catches up, and bites."}
opening:
  with: [rival, mayor]
  log:
    any: "Our orders are to refuel, and stop #rival.formal#, who steals old fittings."
    freeport: "We are refuelling, and hired to stop #rival.formal#, who steals old fittings."
  inbound_log: "We are waiting for fuel. Our job is to stop #rival.formal#, who steals old fittings."
  gm: "This is #rival.formal#, offering a chest of exact change for their #core#. #mayor#, mayor of a robbed colony, demands an arrest. Do they take the money? If so, #mayor.possessive# protest advances the clock. If not, the strangers sulk: the next test is hard. Either way, the strangers occupy the engine room."
  clues:
    B: "The strangers hum a lullaby. The ship's #core# thumps in reply."
scenes:
  theatre:
    kind: talk
    key: true
    aboard: true
    title: "Scrubbing up"
    place: "the engine room"
    with: [surgeon]
    read: "The engine room is draped in green sheets, and there is a dotted chalk line round your #core#. A very old doctor is sharpening a scalpel the length of an oar."
    gm: "The crew wants the patient's chart, which #surgeon# shows only to colleagues."
    approaches:
      - {do: "Offer a second opinion", skill: medicine, win: "#surgeon# is glad of one.", fail: "They get the chart, and a lecture; advance the clock."}
      - {do: "Give the #core#'s history, honestly", skill: repair, win: "#surgeon# nods: it has been loved.", fail: "They get it, but mention the hammer. Their next test is hard."}
    cost: "#surgeon# makes them scrub up, and boils a #scanner#."
    twist: "#surgeon# asks them to shoot straight, if it comes to that. Promise, and #surgeon# says where to aim; refuse, and shooting is hard."
    move: humanity
    aspects: ["Green Sheets", "A Dotted Line"]
    leads: ["the strangers' doctor wants them in the engine room", "a huge scalpel has gone into the engine room"]
    clues:
      B: "Under its casing, the #core# is red, and beating."
    hosts: {scan: "On the doctor's instruments"}
  wake:
    kind: talk
    aboard: true
    title: "Who had which room"
    place: "the mess"
    with: [rival]
    read: "In your mess, the strangers have unrolled a plan shaped like a whale, and are putting buttons on their old bedrooms. Someone starts a lullaby. They all stop, and look at you."
    gm: "The families will talk to anyone who can sing the next line. #rival#, on the intercom, keeps telling them not to."
    approaches:
      - {do: "Pick out the tune", skill: notice, win: "It is the noise that the engines make at night.", fail: "They are taught it, all forty verses; advance the clock."}
      - {do: "Claim a grandmother from the stern", skill: bluff, win: "Everyone remembers her.", fail: "They are told anyway, in anger, and lose a #sidearm# to a pickpocket."}
    cost: "The families take over the officers' cabins."
    twist: "A child who has never had a bedroom shows them which will be hers. Promise it to her, and their next test passes, but shooting will be hard."
    move: humanity
    aspects: ["Buttons for Bedrooms", "Five Falling Notes"]
    leads: ["the strangers' families are singing in the ship's mess, and seem talkative", "the cook reports that the strangers have unrolled a plan in the mess"]
    clues:
      A: "Every stolen door and pump is on the plan. “She grew them for us,” says an old man."
      C: "A girl says that Home woke up yesterday, crying, and is following them."
    hosts: {gossip: "A grandmother says", record: "Pinned to the plan"}
  lice:
    kind: fight
    title: "Outriders"
    place: "the tank farm"
    with: [mayor]
    read: "Pale, round things as big as ponies have landed among the fuel tanks, trailing bandages. The mayor with the bucket is on top of a tank, kicking."
    gm: "These are the living ship's blood cells, sent ahead. They have cornered #mayor#, who smells of the stolen pump, and must be drawn off."
    fight: {foe: beast, who: "the blood cells", text: "The blood cells engulf anyone who blocks them. If they win, they spit everyone out, and leave; the next test is hard."}
    approaches:
      - {do: "Play them a heartbeat", skill: signals, win: "They gather round the speaker.", fail: "It is the wrong rhythm; the fight starts."}
      - {do: "Shoot a coolant valve", skill: shoot, win: "They go sluggish in the cold.", fail: "It only stings them; the fight starts."}
    cost: "One cell attaches itself to an officer, and tries to heal their #uniform#."
    twist: "A cell starts swallowing #mayor#. Whoever reaches in is hurt; otherwise #mayor# is."
    move: hurt
    aspects: ["Trailing Bandages", "Fuel Everywhere"]
    leads: ["#mayor# is calling for help from the tank farm", "the depot reports living things landing on its tank farm, from the way that the pirates came"]
    clues:
      A: "#mayor# has seen small ones in the stolen pump, which healed when scratched."
      C: "The cells are inflamed, and only hours old. Whatever shed them is close, moving, and badly hurt."
    hosts: {scan: "A reading from the tank top"}
changes:
  kiosk:
    clues:
      A: "The strangers bought a NEW HOME card, and a GET WELL SOON card, and wrote the same ship's name in both."
      C: "They asked for two tonnes of aspirin, and advised #cashier# to be somewhere else by nine."
  luggage:
    clues:
      A: "The bag holds receipts for doors, bellows and pumps, each filed under a part of the body."
      B: "One crate holds a padded sling, just the size of their #core#. It is stencilled LIVE HEART, THIS WAY UP."
  boom:
    approaches:
      - {do: "Walk the boom", skill: agility, win: "There and back, upright.", fail: "They fetch it, but fall, and are hurt."}
      - {do: "Time the pump, and cross between strokes", skill: science, win: "It never shakes.", fail: "They fetch it with numb hands; the next test is hard."}
    clues:
      B: "On the recording, #rival# lays an ear to the deck, listens to the #core#, and says, “That's her heart.”"
      C: "The camera has also caught a star going out, then the next one. Something is coming, and it is writhing."
  wardens:
    clues:
      A: "All sixty strangers gave the same home address: “The Long Patience (reassembled, alive).”"
      C: "#rival# has reserved parking for nine o'clock: “One vehicle, two miles, distressed, may not stop.”"
  wash:
    read: "As you reach the bridge, a stranger presses something, and the pump's arm swings your ship, still clamped, into the wash. Brushes the size of churches spin up. Your aerials are still out."
    clues:
      B: "The scan refuses to pass the #core#, and refers it to a cardiologist."
      C: "From the wash, the sensors hear a huge, distant cry. It comes after each beat of the #core#, and each time from nearer."
finale:
  title: "The last item"
  aboard: true
  with: [rival, surgeon, mayor, patient]
  read: "Your ship runs, and the Long Patience follows: two miles of ribs and stolen doors, with a hole in her chest. On the intercom, the Quartermaster says, “Please.”"
  gm: "The Long Patience will tear the ship open for her heart, the #core#. The crew can swing it across, kill her, or have her sung to sleep, still hurting. Awake, she needs the stolen pumps; asleep, she can spare them. #mayor# begs for them."
  ship: {hazard: "the Long Patience", goal: "hold station beside the wound"}
  fight: {foe: troops, kin: pirate, who: "#rival.possessive# boarders", text: "#rival.possessive# boarders rush the bridge if the crew fires on her. Beating them is a pass toward ending 2; losing is a setback."}
  approaches:
    - {do: "Swing the heart across", skill: pilot, half: "The ships run side by side, and the lights go out.", win: "It beats in her chest: ending 1.", fail: "She thrashes, and they must line up again."}
    - {do: "Put her down", skill: shoot, half: "She slows, and turns her head.", win: "She is still: ending 2.", fail: "The shot only hurts her."}
    - {do: "Make #rival# order the lullaby", skill: command, half: "#rival# puts down the list.", win: "The families sing her under: ending 3.", fail: "#rival# says, “She has waited long enough.”"}
  head_start: "For the heart, coming from the left (Handout 2). For the shot, asking #surgeon# where to aim. For sleep, making #rival# hear #mayor#."
  setbacks: ["The Long Patience mouths the ship's stern; someone is hurt.", "#rival# starts to cut the #core# free; the next test is hard."]
  breaks:
    distraction: "the Long Patience turns her head, and is quiet for a moment"
    sympathy: "the families start the lullaby, and she stops thrashing"
    knowhow: "someone sees that she moves in time with the #core#, and can be steered by it"
  cost: "The ship bears the tooth marks for good."
  twist: "Some families have crossed to their old rooms. Fetch them back, making the next test hard, or ending 2 kills them."
  move: isolate
  aspects: ["A Hole in Her Chest", "Two Ships, One Heart"]
  leads: ["#rival# wants to talk, and for once is asking for something", "the depot begs them to get aboard, and lead the thing away"]
endings:
  - when: "gives her the heart"
    then: "The Long Patience lives, and keeps the pumps. Three colonies are abandoned. The crew's ship gets the depot's spare #core#, and is never as fast."
    later: "#mayor# claims the ship's pumps, for the colonists."
    recap: "The pirate #rival.formal# has rebuilt a living ship, the Long Patience, from stolen parts, including three colonies' water pumps. Her heart is the crew's #core#, and they give it back."
    matter: "the ship's own pumps as compensation for three dry colonies"
    kind: costly
    hook: claim
    role: mayor
    fates: {rival: ally, surgeon: ally, mayor: enemy}
  - when: "puts her down"
    then: "The pain stops. She dies with her head against the hull. The parts go back, and the families scatter."
    later: "#rival# starts a new list, with the crew's names on it."
    recap: "The pirate #rival.formal# has rebuilt the Long Patience, a living ship and home to many families, from stolen parts. She comes in agony for her heart, the crew's #core#, and they kill her."
    matter: "the killing of the living ship Long Patience"
    kind: costly
    hook: grudge
    role: rival
    fates: {rival: enemy, mayor: ally}
  - when: "has her sung to sleep"
    then: "#rival# returns the pumps, and surrenders. The Long Patience will whimper in her sleep until the crew's ship retires. The old people die in lodgings."
    later: "#surgeon# comes to check on the heart, and forbids them to strain it."
    recap: "The pirate #rival.formal# has rebuilt a living ship, the Long Patience, with stolen pumps. The crew keeps her heart, their #core#, and has the families who once lived aboard sing her to sleep."
    matter: "the safe return of the Long Patience's heart"
    kind: peaceful
    hook: debt
    role: surgeon
    fates: {rival: gone, surgeon: ally, mayor: ally}
  - when: "is caught"
    then: "She bites out the engine room, and swims off with the heart lodged crooked. The crew is towed in for repairs."
    later: "#rival# asks for help in finding her, before she reaches a port."
    recap: "The pirate #rival.formal# has rebuilt a living ship, the Long Patience, from stolen parts. Her missing heart is the crew's #core#. She comes for it, in agony, and catches them."
    matter: "help in finding the living ship Long Patience"
    kind: failure
    hook: plea
    role: rival
    fates: {mayor: enemy}
off_script:
  "hand over the heart at once": "It would die. It must pass straight from ship to ship."
  "storm the engine room": "The strangers sit down round the #core#. Clearing them advances the clock, and they come back."
  "run for it": "The pump's clamp is time-locked until 20:45, and she can follow anywhere."
  "call for help": "A warship can come tomorrow."
  "try the obvious tech": "The heart won't survive the #transporter#, and she rejects artificial ones."
handouts:
  receipt:
    title: "A receipt"
    kind: docket
    at: opening
    heading: "Taken, with apologies"
    body:
      - "| Item | From | Left in its place |"
      - "| 212. Door | A freighter | 40 #money# |"
      - "| 5,030. Bellows, pair | A hospital | Fans |"
      - "| 8,871. Pump | A colony | Bucket |"
      - "| 9,114. The last | The #ship# | All that we have |"
      - "Nothing on this list was ever ours to sell, or theirs to buy."
    signed: "#rival.full#"
  chart:
    title: "The patient's chart"
    kind: report
    at: theatre
    heading: "Patient: Long Patience · Age: 300 · Length: two miles"
    body:
      - "| Day | Pulse | State | Distance from depot |"
      - "| Monday | None | Asleep | 90 |"
      - "| Tuesday | None | Asleep. Nerves joined | 90 |"
      - "| Yesterday | None | Eyes open | 55 |"
      - "| Today, noon | None | I can't write it down | 15 |"
      - "Approach from the left, between beats. She knows the lullaby."
    signed: "#surgeon.name#"
    clues:
      C: "Read down the last two columns: she has woken, and the distance is shrinking fast."
confidant:
  at: theatre
  text: "#surgeon# prescribes for #matter#, unasked. If #pc# takes the advice, #surgeon# admits to signing the patient's death certificate, and hands over the chart."
problems:
  1:
    effect: close
    at: theatre
    text: "The engine room is now an operating theatre, and #regulation# 70 bars anyone unwashed. The ship's own door is enforcing it. Until the officers pass as sterile, they can't reach #there#."
    lift: {do: "Scrub up properly", skill: medicine, win: "The door sniffs, and opens.", fail: "The disinfectant burns, and someone is hurt."}
  2:
    effect: clock
    text: "#hq# has heard that #rival# is aboard, and wants a statement for each of 9,113 thefts. Unless the officers get out of it within two scenes, advance the clock."
    lift: {do: "Dictate one, and say “ditto”", skill: command, win: "It is accepted.", fail: "The clerk reads it back; their next test is hard."}
  3:
    effect: tax
    at: theatre
    text: "The strangers' children have never had a corridor, and have laid out bedrooms along the one to the engine room. Until they are moved, tiptoeing there (#there#) advances the clock."
    lift: {do: "Offer them the captain's cabin", skill: charm, win: "They stampede.", fail: "They take it, and a #communicator# too."}
  5:
    effect: clock
    text: "The ship's lights, lifts and taps have started working in pulses, seventy to the minute. Unless the supply is smoothed within two scenes, everyone is seasick: advance the clock."
    lift: {do: "Damp the pulse with spare batteries", skill: science, win: "Almost steady.", fail: "A surge kills one #scanner#."}
borrows: [polite-doors]
