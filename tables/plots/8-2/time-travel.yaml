premise: 8-2
idea: time-travel
titles: ["Living History", "The Famous Blunder", "Exit Through the Gift Shop"]
pitch: "The new recruits know everybody's name, want everybody's autograph, and keep checking the time."
truth: "The recruits are tourists from two centuries ahead, led by #guide.name#. They have paid to see the Great Blunder: at four today, the ship leaves dock still moored, and pulls the front off the station. Nobody dies, but the crew is a joke for ever. The tourists cause it, by stealing the mooring alarms as souvenirs. The story frightens every port into fitting safety doors, which save 30,000 lives, including one tourist, #pilgrim.name#. It is now one."
choice: "Be a joke for ever, and save 30,000; spend their savings, and save half; or keep both, and save nobody."
question: "What would you hate to be remembered for?"
prize: "the tour's guidebook to the next two hundred years, mostly restaurants"
themes: [weird, secrets]
traits: [aboard]
content: [death]
roles:
  guide:
    tags: [trader, visitor]
    about: "a tour guide, posing as a recruit"
    voice: "Walks backward, with an umbrella up."
    line: "And here we see the captain, still confident."
    want: "The Blunder, on time"
    secret: "Buys the stolen parts, to resell"
    yields: "Threatened with a bad review; then stands aside"
    aspect: "No Refunds on History"
  pilgrim:
    tags: [local]
    about: "a tourist who isn't laughing"
    voice: "Shy, and serious."
    line: "I only came to say thank you. In advance."
    want: "To shake the captain's hand"
    secret: "Without the doors, would have died as a child"
    yields: "Asked why #pilgrim.they# came; then gives C"
    aspect: "Saved by a Door"
  warden:
    tags: [authority, visitor]
    about: "the station's dockmaster"
    line: "We have never had an accident, so we don't need precautions."
    want: "To stay within budget"
    secret: "Has plans for safety doors in a drawer"
    yields: "Shown how easily the alarms were stolen"
    aspect: "An Unblemished Record"
revelations:
  A:
    text: "The recruits are tourists, here for a famous blunder at four."
    fallback: "A recruit's jacket falls open. The shirt says I SAW THE BLUNDER, 4 P.M., with a date two centuries off."
    clues:
      scan: "the recruits carry cameras that won't be invented for two centuries, all set to start at four."
      record: "a recruit's ticket reads “Time tour. The #ship# wrecks the dock, 16:00. Includes lunch.”"
  B:
    text: "Their souvenir hunting will cause it."
    fallback: "A recruit asks the captain to sign a red bulb. It is the bridge's STILL MOORED lamp."
    clues:
      scan: "the ship's mooring alarms are missing from their sockets, which bear the recruits' fingerprints."
      record: "a recruit's list of souvenirs to get has the ship's mooring lamp, buzzer and warning flag."
  C:
    text: "The Blunder leads to doors that save thousands."
    fallback: "#pilgrim# sends a card: “Thank you for crashing. The doors saved me, and 30,000 in all.”"
    clues:
      scan: "whenever the officers are careful, one recruit fades a little. That one wears a locket engraved “Saved by a Blunder Door”."
      record: "a page from a future schoolbook says that the Blunder brought in safety doors, which have saved 30,000."
clock:
  name: "the Blunder"
  steps:
    - {text: "13:30. The captain's mug disappears, and then the spare.", optional: true}
    - {text: "14:00. The recruits put out folding chairs, facing the mooring."}
    - {text: "14:40. A recruit mouths an officer's next words, along with them.", optional: true}
    - {text: "15:15. The station's front hall closes for cleaning. #guide# ticks it off."}
    - {text: "15:50. #warden# orders them out of the berth. The tourists take their seats."}
    - {text: "16:00. #guide# shoves the throttle, and the ship lurches out crooked."}
opening:
  with: [guide, pilgrim, warden]
  log: {any: "Our orders are to settle in six new hands, and leave dock at four. I don't suppose that anyone will remember today.", freeport: "Our client pays if we leave dock at four, with six new hands. I don't suppose that anyone will remember today."}
  inbound_log: {any: "Our orders are to take on six new hands, and leave dock at four. I don't suppose that anyone will remember today.", freeport: "Our client pays if we leave dock at four, with six new hands. I don't suppose that anyone will remember today."}
  gm: "“It's the actual soup,” whispers #pilgrim#, a recruit. #warden#, the dockmaster, calls to confirm their departure. #guide#, the eldest recruit, asks whether they may see the bridge. If so, the visit drags; advance the clock. If not, the recruits sulk underfoot, and the next test is hard."
  clues:
    A: "One recruit asks the captain to say, “What could go wrong?” The rest hold up very small cameras."
scenes:
  thanks:
    kind: talk
    key: true
    aboard: true
    title: "The quiet one"
    place: "the airlock"
    with: [pilgrim, guide]
    read: "One recruit has left the others, and is laying flowers against an ordinary airlock. There is a booklet under one arm. The eldest recruit is hurrying up, with an umbrella raised. “We don't talk to the exhibits!”"
    gm: "#pilgrim# wants to show them the booklet. First #guide#, the tour guide, must be got out of the way."
    approaches:
      - {do: "Give #guide# a fatigue duty", skill: command, win: "A recruit can't refuse.", fail: "#guide# goes, with a #sidearm# as a souvenir."}
      - {do: "Say that something historic is happening upstairs", skill: bluff, win: "#guide# runs.", fail: "#guide# goes, after a lecture; advance the clock."}
    cost: "They learn that one of their names is now a verb."
    twist: "#pilgrim# offers to tell one officer how they die. Whoever listens finds the next test hard, but can't be hurt today."
    move: vision
    aspects: ["Flowers at the Airlock", "Keep With the Group"]
    leads: ["one recruit has slipped away to the airlock, with flowers", "#pilgrim# sends a note, asking to meet at the airlock before four"]
    clues:
      C: "#pilgrim# says, “When I was six, our dock blew out, and a door shut. Ports only fit those doors because of your crash.”"
    hosts: {record: "Folded in the booklet"}
  clamp:
    kind: hazard
    title: "The very spot"
    place: "the mooring"
    read: "The mooring cable is as thick as a tree, and is bolted to the front of the station. A recruit has climbed out along it with a screwdriver, and is now hanging by one hand, still taking pictures."
    gm: "The tourist must be fetched in, and will babble with gratitude."
    approaches:
      - {do: "Go out along the cable", skill: agility, win: "Caught by the collar.", fail: "Both get back, and the rescuer is hurt."}
      - {do: "Talk the tourist back", skill: command, win: "Hand over hand, thrilled.", fail: "Every word is written down first; advance the clock."}
    cost: "The rescue is left out of the history books."
    twist: "The tourist's camera is falling. Whoever catches it is hurt; otherwise the wailing advances the clock."
    move: isolate
    aspects: ["A Dangling Tourist", "Bolted to the Station"]
    leads: ["the station reports one of their recruits out on the mooring cable", "the recruits keep photographing the mooring, so something is special about it"]
    clues:
      A: "“Two hundred years I've come, to see you pull this off the wall at four!”"
      B: "The tourist was unscrewing the cable's warning flag, “since you famously never saw it anyway”."
    hosts: {scan: "A reading at the mooring", record: "In the tourist's bag"}
  shop:
    kind: fight
    title: "The gift shop"
    place: "the broom cupboard on the dock"
    read: "A broom cupboard on the dock has a queue rope. Inside, it is a large shop. There are tea towels of your ship, and models that come apart. A chrome security guard looks up from the till."
    gm: "This is the tour's time machine. The crew must get past the robot guards to see the shelves."
    fight: {foe: machines, who: "the shop's guards", text: "The shop's guards attack anyone without a ticket. The crew sees the shelves either way, but losing advances the clock."}
    approaches:
      - {do: "Pose as lookalikes", skill: bluff, win: "They get a staff discount.", fail: "They are too lifelike; the fight starts."}
      - {do: "Browse from behind the postcards", skill: sneak, win: "Unseen.", fail: "The rack spins; the fight starts."}
    cost: "They hear the song about themselves."
    twist: "Their own biography is on sale. Reading it advances the clock, but earns a free pass at blundering in the finale."
    move: toys
    aspects: ["Bigger Than a Cupboard", "Tea Towels"]
    leads: ["the recruits keep carrying bits of the ship into a broom cupboard on the dock", "the station asks why their recruits are queueing for a broom cupboard"]
    clues:
      B: "A sign says, “We buy genuine mooring alarms, as mysteriously missing on the day. Borrow a screwdriver.”"
      C: "A charity tin says: “Blunder Doors have saved 30,000. It took a laughing stock to get them fitted.”"
    hosts: {record: "On the bookstall", scan: "A reading in the shop"}
changes:
  hall:
    clues:
      A: "The six paid #clerk# to be hired, in coins from two centuries ahead, and asked for seats facing the accident."
      C: "One asked where the Blunder Doors were, then said, “Of course, not yet. All those poor people.”"
  bunks:
    clues:
      A: "The locker holds six return tickets to a year two centuries off, for just after four."
      B: "There are screwdrivers, and empty gift boxes labelled “Genuine Mooring Lamp” and “Genuine Mooring Buzzer”."
  medical:
    clues:
      A: "The recruit is vaccinated against diseases that don't exist yet, and asks to be done by four, for the crash."
      B: "The scan shows the ship's mooring buzzer, swallowed, to get it through customs."
  brawl:
    clues:
      B: "“They've had the mooring lamp off the bridge. How's anyone to know if we're tied up?”"
      C: "“One bought me a drink, for saving thirty thousand people. By being an idiot, she said. Something about doors.”"
  drill:
    add: "The ship swings on her mooring cable, which stays on."
    clues:
      B: "The STILL MOORED lamp never lights. The recruit blushes, and asks whether they would autograph a bulb."
      C: "The recruit shudders at the station's open hallways: “No safety doors! Well, you'll soon fix that.”"
finale:
  title: "Four o'clock"
  aboard: true
  with: [guide, pilgrim, warden]
  read: "The recruits sit along the back of the bridge, on cushions. The station's front hall is empty. Where the mooring lamp should be, there is a hole. “Clear to depart,” says the dockmaster. The cameras rise."
  gm: "#pilgrim# explains: the ship is still moored, and wrecking the empty hall brings in doors that save 30,000. The crew can do it on purpose, or cast off by hand (ending 2, no test). Or their savings can buy #warden# doors. The tour's guidebook, rewriting itself, says that those would catch on slowly, and save half."
  ship: {hazard: "the mooring cable", goal: "leave the dock without hurting anyone"}
  approaches:
    - {do: "Blunder, precisely", skill: pilot, half: "The cable comes taut.", win: "Off comes the front: ending 1.", fail: "The pull shifts toward the crowded canteen; the next test is hard."}
    - {do: "Argue #warden# into the doors", skill: charm, half: "#warden# gets out the plans.", win: "It is signed: ending 3.", fail: "#warden# takes offence; the next test is hard."}
  head_start: "For the Blunder, copying the power and course in Handout 2. For the argument, showing #warden# how easily the alarms were stolen (B)."
  setbacks: ["#pilgrim# starts to fade, and the tourists scream.", "#guide#, fearing refunds, lunges for the throttle: whoever is in the way is hurt."]
  breaks:
    distraction: "the tourists all turn to photograph the wrong thing"
    sympathy: "the tourists lower their cameras, and hand back the alarms"
    knowhow: "someone sees which bolts will give first"
  cost: "The captain's expression goes on a stamp."
  twist: "History needs a name for the fool at the helm. Until somebody volunteers, tests are hard."
  move: ship
  aspects: ["Still Moored", "History Is Watching"]
  leads: ["#warden# calls them to the bridge, since the berth is needed", "the recruits have all gone to the bridge, with cushions"]
endings:
  - when: "commits the Blunder"
    then: "Nobody is hurt, and every port fits the doors. The officers are #demoted#, and the ship's name means “idiot” from now on."
    later: "#warden# holds an inquiry, and sells tickets."
    recap: "Tourists from the future come to watch the ship leave dock still moored, and pull the front off a station. The blunder will bring in safety doors, saving 30,000, so the officers commit it deliberately."
    matter: "the pulling of the front off #hall# Station"
    kind: costly
    hook: inquiry
    role: warden
    fates: {pilgrim: ally, warden: enemy}
  - when: "sails cleanly"
    then: "It is a lovely departure, and no doors are fitted. Five visitors go home. Nobody but the crew remembers a sixth."
    later: "#guide# returns, with a list of 30,000 names."
    recap: "Six visitors from the future come to watch the ship wreck a station, a blunder that brings in safety doors and saves 30,000 lives, including one visitor's. The crew casts off properly instead."
    matter: "the tidy departure that will cost thirty thousand lives"
    kind: costly
    hook: grudge
    role: guide
    fates: {pilgrim: gone, guide: enemy}
  - when: "pays for the doors"
    then: "It takes all their savings, but they keep their good name. The doors come in time for #pilgrim#, and too late for 15,000 others."
    later: "#warden# bills them for the hinges."
    recap: "Tourists from the future come to watch the ship wreck a station, a blunder that brings in safety doors and saves 30,000, including the tourist #pilgrim#. The officers skip the blunder, and buy the doors."
    matter: "the price of the hinges for #hall# Station's safety doors"
    kind: peaceful
    hook: debt
    role: warden
    fates: {pilgrim: ally, guide: enemy}
  - when: "botches it"
    then: "The ship tears open the canteen, and forty are injured. It isn't funny, so it is hushed up, and no doors are fitted."
    later: "#guide#, sacked, demands a berth."
    recap: "Tourists from the future come to watch the ship wreck a station's empty hall, a comic blunder that brings in life-saving safety doors. When the crew dithers, the tour guide shoves the throttle."
    matter: "a berth aboard the #ship# for a sacked tour guide"
    kind: failure
    hook: claim
    role: guide
    fates: {pilgrim: gone, warden: enemy}
off_script:
  "leave early, or late": "#warden# has one slot, at four, and tugs to enforce it."
  "throw the recruits off": "They come back five minutes earlier, with the same tickets."
  "replace the alarms": "The new ones are stolen too. They can still cast off by hand, at four."
  "call for help": "#hq# advises against blunders."
  "shoot first": "The tourists queue to be stunned. Advance the clock."
  "say that it was deliberate": "Nobody believes them. It becomes the song's last verse."
handouts:
  rules:
    title: "A dropped card"
    kind: notice
    at: opening
    heading: "Blending in · Please memorise"
    body:
      - "- You are a “recruit”. Salute anything that you are unsure of."
      - "- The people are real, and may be startled by laughter."
      - "- Do not say “so young”."
      - "- Do not hum the song."
      - "- There will be a jolt. Please hold on to your drink."
      - "- Please take nothing but photographs. (We know that you will.)"
  booklet:
    title: "The souvenir booklet"
    kind: report
    at: thanks
    heading: "The Great Blunder · An enduring mystery"
    body:
      - "At 16:00 she left at one-quarter power, dead straight, still tied up. Why did nobody notice? Her mooring lamp, buzzer and warning flag were never found."
      - "Collect them all! The souvenirs that every visitor wants:"
      - "- a red lamp"
      - "- a buzzer"
      - "- a small flag"
    clues:
      B: "Compare the two lists: the souvenirs are the missing alarms."
confidant:
  at: thanks
  text: "#pilgrim# has read what becomes of #matter#. If #pc# declines to be told, #pilgrim# is impressed, and sends #guide# packing: no test is needed."
problems:
  1:
    effect: close
    at: thanks
    text: "The tourists have put a plaque on the airlock (#there#), and #regulation# 61 protects historic monuments. Its corridor stays locked until the listing is overturned."
    lift: {do: "Prove that nothing has happened there yet", skill: science, win: "It is only an airlock.", fail: "They pay for the plaque with a #scanner#."}
  2:
    effect: clock
    text: "#hq# has received two hundred years of complaints about today, early, and wants an explanation. Unless given one within two scenes, it holds a hearing: advance the clock."
    lift: {do: "Blame the postmarks", skill: bluff, win: "The post office is investigated.", fail: "They are told to be careful; the next test is hard."}
  3:
    effect: tax
    at: thanks
    text: "Their passenger, a bishop, has heard that he isn't in the history books, and is blocking the way to the airlock (#there#), being memorable. Until he stops, passing him advances the clock."
    lift: {do: "Ask for his autograph", skill: charm, win: "He retires, content.", fail: "He tries juggling; someone is hurt."}
  4:
    effect: clock
    text: "The #transporter# has noticed that the recruits aren't born yet, and keeps trying to deliver them to #sickbay#. Unless corrected within two scenes, it jams: advance the clock."
    lift: {do: "Give it false birthdays", skill: signals, win: "It sends cards.", fail: "It delivers the officer, who is hurt."}
  5:
    effect: tax
    at: thanks
    text: "The recruits have pocketed every button from the ship's #lift.s#. Until some are found, reaching the airlock (#there#) means ladders, and advances the clock."
    lift: {do: "Listen for rattling pockets", skill: notice, win: "Eleven buttons.", fail: "They lose a #communicator# while looking."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard that something embarrassing is due, and is selling seats on the dock. Unless the crowd goes within two scenes, clearing it advances the clock."
    lift: {do: "Announce a postponement", skill: bluff, win: "#rival# must give refunds.", fail: "The crowd chants; the next test is hard."}
borrows: [compulsory-rest, cold-sleeper, race]
