premise: 10-1
idea: evil-admiral
titles: ["Humble Origins", "This Side Up", "A Self-Made Family"]
pitch: "The crew's oldest benefactor asks one small favour: deliver a parcel, eighty years ago."
truth: "#boss.full# got the crew their ship, and owes everything to the Great Fire. It cleared Tallow Street, so that its penniless owner, #gran.name#, could sell the ground, marry, and become #boss.possessive# grandparent. Last week #boss# found a scorched label, showing that the crew delivered the fire. Afraid of never being born, #boss# has sent them back by time machine with a firebomb, set for one, and fades while they might still stop it. #gran# knows nothing. The 400 tenants are on rent strike, and won't step outside for fear of being locked out."
choice: "Defuse it, and #boss# is never born. Let it burn an emptied street, and 400 people lose everything."
question: "Who gave you your start, and what have you never asked about their money?"
prize: "the rent collector's padlocks, now antiques"
content: [death]
themes: [orders, civilians]
roles:
  boss:
    title: "#admiral#"
    tags: [authority]
    about: "their benefactor, calling from the present"
    voice: "Warm, and a little faint."
    line: "I have never asked you for anything, have I?"
    want: "To have been born"
    secret: "Has not dared look up how many died"
    yields: "Told about the 400 tenants"
    aspect: "Came from Nothing, by Arrangement"
  gran:
    tags: [local]
    about: "owner and rent collector, aged twenty"
    voice: "Apologises to doors."
    line: "A parcel? I've never had a parcel."
    want: "To afford to marry"
    secret: "Hasn't the heart to evict anyone"
    yields: "Asked to do something for the street"
    aspect: "Owns Only the Ground"
  striker:
    tags: [local, worker]
    about: "leader of the rent strike"
    line: "Fire, is it? Last week it was plague."
    want: "To keep 400 people housed"
    secret: "Misses dancing"
    yields: "#gran# throws away the padlocks"
    aspect: "We Shall Not Be Moved"
revelations:
  A:
    text: "The parcel is the bomb that starts the fire."
    fallback: "The parcel's wrapping slips. Under it is a dial, set for one, and a flame symbol."
    clues:
      scan: "the crew's parcel holds a timer, set for one, and enough fuel to light a street."
      record: "a carrier's advice, sent ahead to Tallow Street, lists the crew's parcel as “incendiary, 13:00”."
  B:
    text: "#boss.possessive# existence depends on the fire."
    fallback: "#boss# calls, nearly transparent: “No fire, no fortune, no wedding, no me. Do get on.”"
    clues:
      scan: "#boss.possessive# signal fades whenever anyone talks of preventing the fire."
      record: "#gran#, #boss.possessive# grandparent, may marry only when rich, and owns ground worth a fortune if cleared."
  C:
    text: "The street's 400 tenants refuse to leave their houses."
    fallback: "A leaflet blows by: “400 tenants of Tallow Street! Stay indoors, whatever they tell you.”"
    clues:
      scan: "Tallow Street holds 400 people, behind doors nailed shut from inside."
      record: "a notice says that any striking tenant who steps out of Tallow Street's houses will be locked out."
clock:
  name: "one o'clock"
  steps:
    - {text: "10:40. The parcel is warm.", optional: true}
    - {text: "11:20. #boss# calls, and is slightly transparent."}
    - {text: "12:00. The name on their ship's papers flickers to someone else's.", optional: true}
    - {text: "12:30. Tallow Street hauls up its ladders, and sits down to lunch."}
    - {text: "12:50. The parcel jumps to its address, and unfolds a dial."}
    - {text: "13:00. The parcel opens."}
opening:
  with: [boss]
  log:
    any: "#boss.formal#, who got us this ship, has had us sent eighty years back, to hand a parcel to a grandparent. We snap home at two."
    freeport: "#boss.formal#, who got us this ship, is paying us to take a parcel eighty years back, to a grandparent. We snap home at two."
  inbound_log: "#boss.formal#, who got us this ship, has a delivery job: one parcel, to a long-dead grandparent. The past will collect us, and return us at two."
  gm: "#boss# calls across the years. Will they swear to deliver the parcel, come what may? Swearing makes the first try at defusing it hard. Refusing earns a lecture on gratitude: advance the clock."
  clues:
    A: "The parcel ticks, smells of fuel, and is addressed to the very house where the fire began."
scenes:
  rent:
    kind: talk
    key: true
    title: "Number one, Tallow Street"
    place: "Tallow Street"
    with: [gran, striker]
    read: "Every door in Tallow Street is barricaded, and every window is full of faces. In the road stands a thin young rent collector with a sack of padlocks, and your #superior#'s ears. A cabbage comes down."
    gm: "#striker# takes the crew for bailiffs, and warnings for tricks. #gran# asks them to keep the parcel until lunch. The crew wants a hearing from both."
    approaches:
      - {do: "Stand in the cabbages, and parley", skill: charm, win: "#striker# respects that, and talks.", fail: "Both talk, but one cabbage was a flatiron; someone is hurt."}
      - {do: "Go up in the grocery basket", skill: agility, win: "They are given tea, and both sides of it.", fail: "They hear it all, stuck halfway; advance the clock."}
    cost: "The street gives them a rude nickname, which survives to their own day."
    twist: "#gran# asks who sent the parcel. The truth causes a faint: advance the clock. #striker# spots any lie: the next test is hard."
    move: humanity
    aspects: ["Nine Weeks Indoors", "A Sack of Padlocks"]
    leads: ["the parcel's address is number one, Tallow Street", "somebody in Tallow Street is being pelted, and has their #superior#'s voice"]
    clues:
      C: "#striker# says, “Four hundred of us, and whoever steps out gets padlocked out. We'd not leave if it was on fire.”"
    hosts: {gossip: "#gran# confides", record: "In the rent book"}
  mender:
    kind: search
    title: "The clock mender's"
    place: "the clock mender's shop"
    read: "The clock mender is out, leaving a bench, a lens and forty clocks. Under the lens, you find a small packet taped beneath your parcel's string. It is marked SPARE, and is also ticking."
    gm: "The packet is a spare fuse, wrapped in a packing slip. It flares if forced."
    approaches:
      - {do: "Take it apart", skill: repair, win: "It lies in eleven harmless pieces.", fail: "They save the slip, and the flare leaves someone hurt."}
      - {do: "Read it through the lens, unopened", skill: notice, win: "Every word.", fail: "They read it, and it melts their #scanner#."}
    cost: "All forty clocks strike one."
    twist: "The slip is tear-stained. Calling #boss# about it advances the clock, and cancels one finale setback."
    move: toys
    aspects: ["Forty Clocks", "One Tick Too Many"]
    leads: ["a clock mender's shop nearby has the tools to find out what is ticking", "a passing clock mender says that their ticking is no clock, and offers the use of a bench"]
    clues:
      A: "It is a fuse for a firebomb, set for one. The slip says “1 of 2; other fitted in parcel”."
      B: "On its back is an unfinished apology from #boss#: “The fire made us. Without it my grandparents can't marry, and I am never born.”"
    hosts: {scan: "Under the lens", record: "Folded into the slip"}
  agents:
    kind: fight
    title: "The dock company"
    place: "the dock company's yard"
    read: "In the dock company's window is a model of a grand new harbour, standing where Tallow Street is now. In its yard, large men are being issued with crowbars. The foreman sees you looking. “Tenants?” he asks, hopefully."
    gm: "The company wants Tallow Street's ground, and has hired bailiffs. Its offer and its plans are on the foreman's table."
    fight: {foe: mob, who: "the bailiffs", text: "The bailiffs attack suspected tenants. Beaten, they leave the papers; if they win, the crew wakes beside the table: advance the clock."}
    approaches:
      - {do: "Apply for work", skill: bluff, win: "They are shown the plan.", fail: "Their hands are too clean; the fight starts."}
      - {do: "Bend a crowbar", skill: force, win: "The foreman answers every question.", fail: "It stays straight, and the fight starts."}
    cost: "They are seen there, and the tenants hear of it."
    twist: "The foreman offers them gold to spy on the tenants. If they take it, the finale's party tests are hard."
    move: hurt
    aspects: ["Crowbars All Round", "A Model Harbour"]
    leads: ["a poster says that the dock company has plans for Tallow Street, on view at its yard", "large men keep asking the way to the dock company's yard, about the Tallow Street job"]
    clues:
      B: "The company offers #gran# a fortune for the ground, once cleared. #boss# has often boasted of that very sum."
      C: "The bailiffs have tried cries of flood, plague and fire. Not one of the 400 tenants came out."
    hosts: {record: "On the foreman's table"}
changes:
  corner:
    add: "The child knows all about number one."
    clues:
      B: "“Rent collector #gran# can't wed until rich! Sweetheart sails tomorrow! No grandchildren expected!” #gran# is #boss.possessive# grandparent."
      C: "“Four hundred stay indoors ninth week! Would only come out for a really good party, says source!”"
  assurance:
    clues:
      B: "#boss.possessive# grandparent, #gran#, owns ground worth nothing with houses on it, and a million without. A note adds, “Can't marry until it sells.”"
      C: "The surveyor could not inspect: “400 tenants, doors nailed up, will not come out for anything.”"
  watch:
    add: "The station dog won't stop pointing at them."
    clues:
      A: "The dog is trained to find arsonists. It goes for whichever hand last held the parcel."
      C: "The charge book says that Tallow Street's 400 strikers sat through a real chimney fire rather than step outside."
  tower:
    clues:
      A: "The only modern fuel in the docks is inside their own parcel. There is enough to light a street."
      C: "Tallow Street holds 400 people, and every door is boarded from within. Food goes up in baskets."
  gasworks:
    add: "The ship's library has #boss.possessive# memoirs."
    clues:
      A: "The cargo scan of the parcel, which #boss# had marked private, shows a firebomb with a timer."
      B: "The memoirs begin, “But for the Great Fire, my grandparents could never have married.” The page keeps fading."
finale:
  title: "The best party in the docks"
  with: [boss, gran, striker]
  read: "The parcel sits on the step of number one, Tallow Street, where it has unfolded a small dial. The rent collector is admiring it. Above, four hundred people are having lunch. Your #communicator# crackles, very faintly. “Please,” says your #superior#."
  gm: "#boss# confesses whatever they have missed: the parcel is a firebomb, and no fire means no #boss#, and no ship for them. The bomb has bolted itself down, but its dial exposes the wiring, so it can be defused. Or it can burn an empty street: the tenants ignore warnings, but might come out for a party."
  fight: {foe: mob, who: "a few strikers", text: "A few strikers fight anyone who forces a door. Beating them earns a hearing, and cancels a setback; losing adds one."}
  approaches:
    - {do: "Defuse the parcel", skill: repair, half: "The lid is off, and #boss# is a whisper.", win: "The ticking stops: ending 1.", fail: "The dial spits sparks."}
    - {do: "Throw a party that empties the street", skill: charm, half: "The children are out, and the doors are opening.", win: "#striker# dances last down the road: ending 2.", fail: "Somebody shouts that it's a trick."}
  head_start: "For the parcel, telling #boss# who would die, until #boss# names the wire. For the party, asking #gran# to throw away the padlocks."
  setbacks: ["Bailiffs charge down the street: someone is hurt.", "#gran# sits on the parcel, frightening everyone: the next test is hard."]
  breaks:
    distraction: "a brewer's cart sheds its load on the quay"
    sympathy: "#boss# hears children at lunch, and stops the dial for a minute"
    knowhow: "the parcel ticks in waltz time, which helps with wires and dancers alike"
  cost: "The ship's whole larder goes in the effort."
  twist: "#gran# asks what is in the parcel. Told, #gran# helps: cancel a setback."
  move: humanity
  aspects: ["Ten Minutes", "Four Hundred at Lunch"]
  leads: ["#boss# calls, fading, to say that the parcel is due in Tallow Street", "the church clock is nearing one, and Tallow Street is still full"]
endings:
  - when: "defuses the parcel"
    then: "Tallow Street still stands. Nobody at home has heard of #boss#, and the crew's ship is registered to strangers, who want her back."
    recap: "#boss.formal#, who got the crew their ship, sends them eighty years back with a parcel. It is the bomb that burns Tallow Street, without which #boss# is never born. The crew defuses it."
    matter: "the savings that Tallow Street lent to buy back the #ship#"
    later: "#striker#, now a hundred and five, lends them the street's savings to buy her."
    kind: costly
    hook: debt
    role: striker
    fates: {boss: gone, striker: ally}
  - when: "empties the street"
    then: "Four hundred people watch from the quay, in paper hats, as everything that they own burns. #gran# is rich, and #boss# is solid."
    recap: "#boss.formal# will never be born unless the crew's parcel burns Tallow Street, eighty years ago, and enriches its owner, #gran.name#, #boss.possessive# grandparent. The crew lures the tenants out with a party."
    matter: "a gold dinner service with a request for silence"
    later: "#boss# sends a gold dinner service, and requests silence."
    kind: peaceful
    hook: gift
    role: boss
    fates: {boss: ally, striker: enemy}
  - when: "runs out of time, or walks away"
    then: "The street burns with its doors nailed shut. Eleven people get out."
    recap: "#boss.formal# sends the crew eighty years back with a parcel, which proves to be a firebomb. At one o'clock it opens in Tallow Street, where 400 striking tenants are barricaded indoors."
    matter: "the crew's discovery of a family fortune founded on arson"
    later: {any: "#boss# wants them posted a long way off.", freeport: "#boss# wants them working a long way off, and tells every other client so."}
    kind: failure
    hook: grudge
    role: boss
    fates: {boss: enemy, striker: gone}
off_script:
  "deliver it and leave": "#gran# hands it back until lunch, and mentions the 400 tenants."
  "dump, shoot or open the parcel": "It is armoured, and #beams# itself back to the captain. At 12:50 it goes to its address."
  "#beam# the tenants out": "Lead roofs block the #transporter#."
  "pay for the wedding": "#gran# hands windfalls to the police. #boss# goes on fading."
  "call for help": "Only #boss# answers."
handouts:
  label:
    title: "The label"
    kind: docket
    at: opening
    heading: "To #gran.name#, 1 Tallow Street · By hand"
    body:
      - "Carriers: the officers of the #ship#."
      - "Contents: a warm gesture."
      - "Deliver before one. Keep dry. Stand near curtains if possible. Carriers need not wait for a reply, and should not."
      - "This label is eighty years old, and burnt round the edges. It has been stuck to new brown paper with tape."
  letter:
    title: "A love letter"
    kind: letter
    at: rent
    heading: "Dropped from the rent collector's hat"
    body:
      - "My dearest,"
      - "Father says that ground with tenants on it is not a fortune, and we sail tomorrow. If only the street would somehow go away! But you are too good to wish it."
      - "I had so hoped for a family, and one day a grandchild with your ears."
    signed: "Your own Wilhelmina"
    clues:
      B: "The grandchild is their #superior#, who won't be born unless the street goes today."
confidant:
  at: rent
  text: "#striker# shouts down to ask about #matter#. If #pc# answers honestly, they are plainly no bailiffs: no test is needed."
problems:
  1:
    effect: close
    at: rent
    text: "#regulation# 9 forbids carrying parcels through time without a customs form. Their boots lock at the corner of Tallow Street (#there#) until the contents are declared."
    lift: {do: "Declare it as “a clock”", skill: bluff, win: "The boots relax.", fail: "The boots pinch; someone is hurt."}
  2:
    effect: clock
    text: "#boss# wants a photograph of the parcel every ten minutes, beside a clock. Unless this is stopped within two scenes, advance the clock."
    lift: {do: "Send one picture on a loop", skill: signals, win: "#boss# is soothed.", fail: "#boss# notices, and nags; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger has slipped ashore with eighty years of racing results. Unless he is fetched within two scenes, the bookmakers riot: advance the clock."
    lift: {do: "Pick his pocket", skill: sneak, win: "He loses everything.", fail: "A bookmaker takes their #scanner#."}
  4:
    effect: tax
    at: rent
    text: "The #holodeck# made their period clothes, and chose bailiffs' coats. Until these are altered, reaching Tallow Street (#there#) means dodging mobs: advance the clock."
    lift: {do: "Retailor them as chimney sweeps", skill: repair, win: "Nobody looks twice.", fail: "A brick arrives first; someone is hurt."}
  5:
    effect: clock
    text: "Their ship keeps forgetting that she is theirs, and challenging them as pirates. Unless reassured within two scenes, she sounds her siren: advance the clock."
    lift: {do: "Recite her faults, fondly", skill: charm, win: "She remembers.", fail: "She locks a #sidearm# for good."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has followed them back, sure that the parcel is treasure. Unless fooled within two scenes, #rival# has them arrested: advance the clock."
    lift: {do: "Let #rival# steal a decoy", skill: bluff, win: "#rival# gets a cabbage.", fail: "There is a scuffle; someone is hurt."}
borrows: [economy-week, mirrored, free-trial]
