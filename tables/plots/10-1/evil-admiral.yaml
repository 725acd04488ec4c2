premise: 10-1
idea: evil-admiral
titles: ["Humble Origins", "This Side Up", "A Self-Made Family"]
pitch: "The crew's oldest benefactor asks one small favour: deliver a parcel, eighty years ago."
truth: "#boss.full# got the crew their ship. #boss.possessive# grandparent, #gran.name#, was a poor rent collector who owned the ground under Tallow Street. When the Great Fire cleared it, #gran# sold up, and could afford to marry. Last week #boss# found a scorched label at home: the crew delivered that fire. So #boss# has sent them back with a parcel, a firebomb timed for one o'clock. #gran# knows nothing. The street's 400 tenants are on rent strike, led by #striker.name#, and won't step outside for fear of being locked out."
choice: "Defuse it, and #boss# is never born, and never gets them their ship. Empty the street, and 400 people lose everything to make one family rich."
question: "Who gave you your start, and what have you never asked about their money?"
prize: "the deeds to one building plot in Tallow Street"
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
    yields: "Offered any way to exist"
    aspect: "Came from Nothing, by Arrangement"
  gran:
    tags: [local]
    about: "a rent collector, aged twenty"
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
    secret: "Has not been outdoors for nine weeks, and misses dancing"
    yields: "The collector comes too, and leaves the padlocks behind"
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
      scan: "#boss.possessive# signal fades whenever the parcel moves away from Tallow Street."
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
  log: "#boss.formal#, who got us this ship, has had us sent eighty years back, to hand a parcel to a grandparent. We go home automatically at two."
  inbound_log: "#boss.formal#, who got us this ship, has sent us a parcel for a long-dead grandparent, and says that the past will be along shortly. We come home automatically at two."
  gm: "#boss# calls across the years, asking them to swear not to examine the parcel. Do they? If so, #boss# promises them a #promotion#. If not, #boss# panics and nags, and their next test is hard."
  clues:
    A: "The parcel ticks, smells of fuel, and is addressed to the very house where the fire began."
scenes:
  rent:
    kind: talk
    key: true
    title: "Number one, Tallow Street"
    place: "Tallow Street"
    with: [gran, striker]
    read: "Every door in Tallow Street is barricaded, and every upstairs window is full of faces. In the road stands a thin young rent collector with a sack of padlocks, and your #superior#'s ears. A cabbage comes down. “Who are your friends?” shouts someone."
    gm: "#striker# takes the crew for bailiffs, and warnings for tricks. #gran# asks them to keep the parcel until lunch. The crew wants a hearing from both."
    approaches:
      - {do: "Stand in the cabbages, and parley", skill: endure, win: "#striker# respects that, and talks.", fail: "Both talk, but one cabbage was a flatiron; someone is hurt."}
      - {do: "Go up in the grocery basket", skill: agility, win: "They are given tea, and both sides of it.", fail: "They hear it all, stuck halfway; advance the clock."}
    cost: "The street gives them a rude nickname, which survives to their own day."
    twist: "#gran# asks whether the sender is doing well. What do they say?"
    move: humanity
    aspects: ["Nine Weeks Indoors", "A Sack of Padlocks"]
    leads: ["the parcel's address is number one, Tallow Street", "somebody in Tallow Street is being pelted, and has the #superior#'s voice"]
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
    twist: "The slip has a line for them: “Forgive me.” Do they call #boss#?"
    move: toys
    aspects: ["Forty Clocks", "One Tick Too Many"]
    leads: ["a clock mender's shop nearby has the tools to find out what is ticking", "a passing clock mender says that their ticking is no clock, and offers the use of a bench"]
    clues:
      A: "It is a fuse for a firebomb, set for one. The slip says “1 of 2; other fitted in parcel”."
      B: "#boss# has added, “The fire made us. Without it my grandparents can't marry, and I am never born.”"
    hosts: {scan: "Under the lens", record: "Folded into the slip"}
  agents:
    kind: fight
    title: "The dock company"
    place: "the dock company's yard"
    read: "In the dock company's window is a model of a grand new harbour, standing where Tallow Street is now. In its yard, large men are being issued with crowbars. The foreman sees you looking. “Tenants?” he asks, hopefully."
    gm: "The company wants Tallow Street's ground, and has hired bailiffs. Its offer and its plans are on the foreman's table."
    fight: {foe: mob, who: "the bailiffs", text: "The bailiffs set on anyone who sounds like a tenant. Beaten, they leave the papers; if they win, the crew wakes beside the table, a clock step later."}
    approaches:
      - {do: "Apply for work", skill: bluff, win: "They are shown the plan.", fail: "Their hands are too clean; the fight starts."}
      - {do: "Bend a crowbar", skill: force, win: "The foreman answers every question.", fail: "It stays straight, and the fight starts."}
    cost: "They are seen there, and the tenants hear of it."
    twist: "The foreman offers real money for a way in. Do they take it?"
    move: hurt
    aspects: ["Crowbars All Round", "A Model Harbour"]
    leads: ["a poster says that the dock company has plans for Tallow Street, on view at its yard", "large men keep asking the way to the dock company's yard, about the Tallow Street job"]
    clues:
      B: "The company offers #gran# a fortune for the ground, once cleared. It is the sum that founded #boss.possessive# family."
      C: "The bailiffs have tried cries of flood, plague and fire. Not one of the 400 tenants came out."
    hosts: {record: "On the foreman's table"}
changes:
  corner:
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
      A: "Their parcel has left a trail of modern fuel vapour. Nothing else in Tallow Street could start such a blaze."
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
  gm: "#boss# confesses whatever they have missed: it is a firebomb, and without the fire there is no #boss#, and no ship for them. It has bolted itself down, but can now be defused. Or it can burn an empty street. The tenants ignore warnings, but might come out for a party on the quay."
  fight: {foe: mob, who: "a few strikers", text: "A few strikers fight anyone who forces a door. Beating them empties one house and no more; losing is a setback."}
  approaches:
    - {do: "Defuse the parcel", skill: repair, half: "The lid is off, and #boss# is a whisper.", win: "The ticking stops: ending 1.", fail: "The dial jumps two minutes."}
    - {do: "Throw a party that empties the street", skill: charm, half: "The children are out, and the doors are opening.", win: "#striker# dances last down the road: ending 2.", fail: "Somebody shouts that it's a trick."}
  head_start: "For the parcel, having learned A in time to study it. For the party, getting #gran# to throw away the padlocks and come too."
  setbacks: ["Bailiffs appear at the corner, and every shutter slams.", "#gran# sits down on the parcel, to guard it."]
  breaks:
    distraction: "a brewer's cart sheds its load on the quay"
    sympathy: "#boss# sees the faces at the windows, and says which wire it is"
    knowhow: "they recall a dance tune that won't be written for ten years, and can't be resisted"
  cost: "The ship's whole larder goes in the effort."
  twist: "#gran# asks what is in the parcel. Do they say?"
  move: humanity
  aspects: ["Ten Minutes", "Four Hundred at Lunch"]
  leads: ["#boss# calls, fading, to say that the parcel is due in Tallow Street", "the church clock is nearing one, and Tallow Street is still full"]
endings:
  - when: "defuses the parcel"
    then: "The strikers win, and Tallow Street still stands. Nobody at home has heard of #boss#. The crew's ship is registered to strangers, who want her back."
    later: "#striker#, now ancient, offers the street's savings toward buying her."
    kind: costly
    hook: debt
    role: striker
    fates: {boss: gone, striker: ally}
  - when: "empties the street"
    then: "Four hundred people watch from the quay, in paper hats, as everything that they own burns. #gran# is rich, and #boss# is solid."
    later: "#boss# sends a lavish present, and a request for silence."
    kind: peaceful
    hook: gift
    role: boss
    fates: {boss: ally, striker: enemy}
  - when: "runs out of time, or walks away"
    then: "The street burns with its doors nailed shut. The crew drags out whom they can. History is unchanged, and now they know the number."
    later: {any: "#boss# wants them posted a long way off.", freeport: "#boss# wants them working a long way off, and tells every other client so."}
    kind: failure
    hook: grudge
    role: boss
    fates: {boss: enemy, striker: gone}
off_script:
  "deliver it and leave": "#gran# hands it back until lunch, and mentions the 400 people upstairs. They can't go home until two."
  "dump, shoot or open the parcel": "It is armoured, and stays shut until 12:50. Then it #beams# itself to its address, from anywhere."
  "#beam# the tenants out": "Lead roofs block the #transporter#."
  "arrange the wedding another way": "#gran# hands windfalls to the police, and the sweetheart won't elope. #boss# goes on fading."
  "call for help": "The only line to the present goes to #boss#."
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
      - "Dearest #gran#,"
      - "Father says that ground with tenants on it is not a fortune, and we sail tomorrow. If only the street would somehow go away! But you are too good to wish it."
      - "I had so hoped for a family. I thought that a grandchild might be called #boss.name#."
    signed: "Your own Wilhelmina"
    clues:
      B: "The grandchild is their #superior#, who won't be born unless the street goes today."
