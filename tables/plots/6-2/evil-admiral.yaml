premise: 6-2
idea: evil-admiral
titles: ["Paper Boat", "Lost with All Hands", "The Ship That Never Was"]
pitch: "A liner is lost with 300 hands, and the public wants revenge. It is oddly hard to find anyone who has seen her."
truth: "The liner never existed. #boss.full# invented her nine years ago, and has used the wages of her 300 imaginary crew to run a home for 300 veterans whose pensions were stopped. The home is an old hulk nearby. The liner was due for inspection today, so #boss# faked her loss, with a swept patch of space and a mayday recorded by the veterans. But the news will blame pirates. It is now three. At nine #hawk.full# will lead a squadron to burn #haven#, a #pirate# harbour full of families, unless the liner turns up or is proved a fiction."
choice: "The truth stops the attack, and turns 300 veterans out. Faking a liner stops it too, and makes the crew perjurers, who must pay toward the fraud for good."
question: "Who looked after the old people where you grew up?"
prize: "a month's wages for 300 people who don't exist"
themes: [secrets, orders, civilians]
content: [war]
names: {haven: station}
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#"
    line: "A tragedy. No need to look for bodies."
    want: "The liner's insurance, for the home"
    secret: "Would let the harbour burn before closing the home"
    yields: "Offered a fake liner; then vouches for her"
    aspect: "Nine Years of Beautiful Accounts"
  hawk:
    title: "#commander#"
    tags: [officer, visitor]
    about: "leader of the avenging squadron"
    line: "Three hundred souls. I have had them read to me."
    want: "To punish someone by nine"
    secret: "Has never fired on anyone, and dreads it"
    yields: "Offered, off camera, a dignified way out"
    aspect: "The Cameras Are Watching"
  gunner:
    tags: [local]
    about: "veteran gunner, aged 84, and the voice of the mayday"
    voice: "Projects to the back row."
    line: "I thought my drowning was rather good."
    want: "To die in the same bed as last night"
    secret: "Supplied the teaspoon, for pathos"
    yields: "Told of the harbour's families; then testifies"
    aspect: "Leading Light of the Drama Club"
revelations:
  A:
    text: "The liner never existed."
    fallback: "The news shows the liner's only picture: the lid of a biscuit tin."
    clues:
      scan: "the lane holds the engine trails of every ship for ten years back, and none is the liner's."
      record: "in nine years, the liner has never bought fuel or paid a harbour fee."
  B:
    text: "Her wages keep a home for veterans."
    fallback: "A veterans' home calls, by mistake, to ask whether the liner money will still come on Friday."
    clues:
      scan: "an old hulk near the lane, listed as empty, holds 300 elderly life signs and answers to the liner's bank code."
      record: "the liner's 300 wage packets all go to one address, a rest home in an old hulk."
  C:
    text: "#boss# staged the sinking."
    fallback: "#boss# sends the crew a letter of condolence. It is dated yesterday."
    clues:
      scan: "the mayday comes from a transmitter the size of a pea, switched on by #boss.possessive# private code."
      record: "#boss.formal# ordered a wreath for the liner two days before she was lost."
clock:
  name: "the attack at nine"
  steps:
    - {text: "16:00. The news names the #pirate.s# as the killers, on no evidence.", optional: true}
    - {text: "17:00. #hawk.formal# vows to burn #haven#, a #pirate# harbour, at nine."}
    - {text: "18:30. #boss# calls, and asks them to hurry up and find nothing.", optional: true}
    - {text: "19:30. #haven# broadcasts that it has 2,000 people, and boats for 200."}
    - {text: "20:30. The squadron stops at the clean patch, to lay a wreath."}
    - {text: "21:00. The squadron leaves for #haven#, and opens fire."}
opening:
  with: [boss]
  log:
    any: "The liner #liner# has been lost, with 300 crew and no passengers. #boss.formal# has ordered us to take a brief look."
    freeport: "The liner #liner# has been lost, with 300 crew and no passengers. #boss.formal#, who manages her, is paying for a brief look."
  inbound_log: "#boss.formal# has asked us to wait here for the liner #liner#, bound for her first inspection with 300 crew. If she vanishes, we are to look, briefly."
  gm: "#boss# calls, already in black, and asks them to tell the waiting press “lost with all hands”. Do they? If so, the outcry comes sooner: advance the clock. If not, #boss# smears them: their first finale test is hard."
  clues:
    B: "The teaspoon has a thick rubber grip, for arthritic hands. It is stamped DAY ROOM."
scenes:
  home:
    kind: fight
    key: true
    title: "Visiting hours"
    place: "the old hulk"
    with: [gunner]
    read: "The hulk is listed as scrap, but there are tomatoes in the gun ports. Round the first corner comes a line of wheelchairs in perfect assault formation."
    gm: "The veterans take the crew for inspectors, and mean to keep them out of the day room. #gunner# commands, in a voice that the crew knows from the mayday."
    fight: {foe: mob, who: "the veterans", text: "A few veterans charge if pushed, with sticks and great skill. Win or lose, everyone ends up in the day room."}
    approaches:
      - {do: "Pose as the visiting doctors", skill: medicine, win: "A queue forms, and chats.", fail: "They are asked about a knee, get it wrong, and the fight starts."}
      - {do: "Praise #gunner.possessive# performance", skill: charm, win: "They get the full tour.", fail: "They get an encore first; advance the clock."}
    cost: "The crew is put down for the Sunday visiting rota."
    twist: "One resident taught the captain, and asks for silence. A promise earns the veterans' best acting: the free first pass toward ending 1."
    move: humanity
    aspects: ["Tomatoes in the Gun Ports", "Old, and Very Well Trained"]
    leads: ["a scrap hulk near the lane has just reported a missing teaspoon", "a voice very like the mayday's is calling bingo from a nearby hulk"]
    clues:
      B: "Three hundred veterans live here without pensions. Each gets a weekly wage packet from the #liner#."
    hosts: {record: "In the matron's office", gossip: "A resident confides"}
  office:
    kind: search
    title: "Head office"
    place: "the shipping line's office"
    read: "The liner's owners have their head office on a nearby mail platform. It is locker 212. Behind the little door you can hear a shredder, working through something thick."
    gm: "A timer has started to destroy the line's records. The crew must open the locker quickly."
    approaches:
      - {do: "Tear off the door", skill: force, win: "Most of a ledger is saved.", fail: "The ledger is saved by hand, and the hand is hurt."}
      - {do: "Tell the clerk that they are the directors", skill: bluff, win: "The clerk has longed to meet them.", fail: "They get the key, and must leave a #scanner# against the unpaid rent."}
    cost: "The platform's camera gets a good picture of them."
    twist: "The shredder catches a strap. They can lose a #scanner#, or pull it free and be hurt."
    move: toys
    aspects: ["Locker 212", "The Shredder Is Running"]
    leads: ["the liner's head office is on a mail platform close by, and is not answering", "the liner's owners have an address nearby, where her records must be"]
    clues:
      A: "A notebook lists things to remember about the liner: “Two funnels. Or did I say three?”"
      C: "The last entry, in #boss.possessive# handwriting, is “Inspection Thursday. Sink her.”"
    hosts: {record: "Half shredded"}
  envoy:
    kind: ship
    aboard: true
    title: "The accused"
    place: "the #pirate# boat"
    read: "A patched #pirate# boat comes down the lane with a bedsheet tied to its aerial. “We didn't do it,” it says, “and we can prove it.” Behind it, a yacht full of angry volunteers opens fire."
    gm: "The boat brings evidence from the harbour of #haven#. The crew must get it aboard before the volunteers hit something."
    ship: {hazard: "the volunteers' yacht", goal: "bring the #pirate# boat in safely"}
    fight: {foe: scout, single: true, who: "the volunteers' yacht", text: "The volunteers' yacht fights if provoked, and flees when scratched. The evidence gets across either way."}
    approaches:
      - {do: "Put the ship in between", skill: pilot, win: "The boat docks.", fail: "It docks, and a shot hurts someone."}
      - {do: "Order the yacht home", skill: command, win: "It goes, muttering.", fail: "It calls them traitors, and the fight starts."}
    cost: "The news shows the crew sheltering pirates."
    twist: "The pirates beg shelter for their harbour's children. Fetching them advances the clock, but shames #hawk#: the free first pass toward ending 2."
    move: humanity
    aspects: ["A Bedsheet on the Aerial", "Amateurs with Guns"]
    leads: ["a #pirate# boat is calling, with evidence about the liner", "somebody under a white flag wants to talk about the liner, and is being chased"]
    clues:
      A: "The pirates have lain in wait for the liner forty times, by her timetable. She has never come."
      C: "Their lookout filmed #boss.possessive# launch at this spot last night, putting out something small."
    hosts: {scan: "In the pirates' lookout log", record: "In post that the pirates stole"}
changes:
  call:
    clues:
      B: "Behind the screams there is a tea trolley, and someone asking whether the liner money covers cake."
      C: "At the very start, #boss.possessive# voice whispers, “And, action.”"
  buoy:
    clues:
      A: "The liner's timetable has her passing this buoy weekly. It has never once logged her."
      C: "The only vessel to stop here last night was #boss.possessive# launch."
  barge:
    clues:
      A: "Every ship drops something, says #sweeper#, and in nine years the liner has not dropped a crumb."
      C: "#boss# paid #sweeper# to do this patch twice yesterday, “so that it looks vaporised”."
  wreckers:
    clues:
      A: "The wreckers looked up the liner's builders, to price the metal. The yard has never heard of her."
      B: "They traced her bank code to a nearby hulk, and were driven off by pensioners."
  claim:
    clues:
      B: "The liner's insurance, like her wages, is payable to a rest home for veterans."
      C: "#boss# posted the claim yesterday, before the mayday."
finale:
  title: "Survivors"
  aboard: true
  with: [boss, hawk, gunner]
  read: "Twelve warships lay a wreath on the empty place. Their leader asks you, on camera, what you found. On a private channel, an old voice says, “We have costumes.”"
  gm: "The voice is #gunner#, who confesses: the liner is #boss.possessive# invention, and her wages keep 300 veterans in a nearby hulk. #hawk# will call off the attack for proof of that, or for a liner. The hulk could be dressed as one."
  approaches:
    - {do: "Pass off the hulk as the liner", skill: bluff, half: "She limps into view, with cardboard funnels.", win: "#hawk# salutes the survivors: ending 1.", fail: "A funnel drifts off, and its rope hurts someone."}
    - {do: "Prove that there was no liner", skill: command, half: "#hawk# has the cameras turned off, and listens.", win: "Gun ports close: ending 2.", fail: "#hawk# calls it slander; the next test is hard."}
  head_start: "For the hulk, #boss# vouching for it. For the proof, #gunner.possessive# testimony, or matching the names in the two handouts."
  setbacks: ["#boss# calls the crew unhinged. The next test is hard.", "A warship shoves past toward #haven#, and the jolt hurts someone."]
  breaks:
    distraction: "the cameras all swing the wrong way"
    sympathy: "#hawk# admits to hoping for a reason not to go"
    knowhow: "the squadron's sensors prove to be too dazzled by the press lights to see much"
  cost: "The crew's faces are on the news for a week."
  twist: "#hawk# recognises #gunner# as an old instructor, and falters. Owning up now is a pass toward ending 2."
  move: humanity
  aspects: ["Live on Every Channel", "We Have Costumes"]
  leads: ["#hawk#, who leads a squadron, wants their report before attacking", "warships are gathering at the clean patch, with a wreath"]
endings:
  - when: "produces a liner"
    then: "Three hundred very old deckhands are cheered home, and the attack is off. The crew has sworn to a false rescue, and half their pay now goes on bribing the inspector."
    later: "#boss# needs them to be seen escorting the liner, from time to time."
    recap: "The crew learns that #boss.formal# invented a lost liner, to fund a veterans' home. With an inspection due and a squadron about to avenge her, they pass off the veterans' hulk as the liner."
    matter: "an escort for the imaginary liner #liner#"
    kind: peaceful
    hook: debt
    role: boss
    fates: {boss: ally, gunner: ally}
  - when: "tells the truth"
    then: "The harbour is spared, and #boss# is arrested. The hulk is sold, and the veterans are split among thirty charity wards."
    later: "#gunner# is planning a break-out, and needs a ship."
    recap: "The crew learns that #boss.formal# invented a lost liner, whose wages keep 300 veterans in an old hulk. They say so, before a squadron can avenge her by burning the harbour of #haven#."
    matter: "a ship for the veterans' break-out from the charity wards"
    kind: costly
    hook: plea
    role: gunner
    fates: {boss: gone, hawk: ally}
  - when: "stays silent, or is not believed"
    then: "#haven# burns, though most of its people get into the shelters. The insurance is paid."
    later: "#hawk# has tried to write to the liner's bereaved, can't find any, and has questions."
    recap: "The crew learns that #boss.formal# invented a lost liner, and insured her, to fund a veterans' home. They fail to stop a squadron from setting off to avenge her on the harbour of #haven#."
    matter: "the crew's report on the loss of the liner #liner#"
    kind: failure
    hook: inquiry
    role: hawk
    fates: {boss: ally, gunner: enemy}
off_script:
  "report her lost, and leave": "They are recalled as witnesses. Advance the clock."
  "fire on the squadron": "Twelve warships barely notice, and blame pirates. It is a setback."
  "call for help": "#hq# passes anything about the liner to #boss#. #hawk# takes no calls until the finale."
  "call it an accident": "With no wreck to show, nobody believes it."
  "ask for real pensions": "#council# has refused nine times."
handouts:
  roll:
    title: "The liner's crew list"
    kind: notice
    at: opening
    heading: "#liner# · Her 300 crew"
    body:
      - "The list begins:"
      - "- Captain A. Cribbage"
      - "- First Officer Rhu Barb"
      - "- Chief Engineer C. Hiropodist"
      - "- Purser Ty Chee"
      - "- Cabin boy Matt Ron"
      - "None has any family. In the event of a tragedy, no flowers, please. Donations may be sent to the usual account."
    signed: "#boss.full#"
  week:
    title: "This week at the home"
    kind: notice
    at: home
    heading: "Day Room · What's On"
    body:
      - "| Day | Morning | Pudding |"
      - "| Monday | Cribbage | Rhubarb |"
      - "| Tuesday | Chiropodist | Rhubarb |"
      - "| Wednesday | Drama club (screaming), with our kind patron | Jelly |"
      - "| Thursday | Tai chi. Keep away from the windows | Rhubarb |"
      - "Will whoever took a teaspoon outside please tell Matron."
    clues:
      A: "The crew in Handout 1 are all named after things on this notice: cribbage, rhubarb, tai chi."
confidant:
  at: home
  text: "#gunner# scents a play in #matter#. If #pc# will act it out for the day room, the veterans stand down: no test is needed."
problems:
  1:
    effect: tax
    at: home
    text: "#regulation# 9 requires a minute's silence, engines off, for each hand lost: three hundred minutes. Until it is waived, going anywhere as far as the old hulk (#there#) advances the clock."
    lift: {do: "Have the silences run concurrently", skill: command, win: "One very deep minute.", fail: "Called heartless; their next test is hard."}
  2:
    effect: clock
    text: "The #high_admiral# is to give the eulogy, and wants a touching story about the liner's captain. Unless one is supplied within two scenes, the fruitless research advances the clock."
    lift: {do: "Make one up", skill: bluff, win: "The #high_admiral# weeps.", fail: "It is the #high_admiral#'s own; they are fined 50 #money#."}
  3:
    effect: clock
    text: "Their passenger, a reporter, is interviewing the teaspoon, and using every channel to do it. Unless the reporter is cut off within two scenes, missed calls advance the clock."
    lift: {do: "Reroute the broadcast to the laundry", skill: signals, win: "The channels clear.", fail: "Their own remarks go out; the next test is hard."}
  4:
    effect: close
    at: home
    text: "Mourners are sending lilies by #transporter#, faster than they can be shovelled. Pad and shuttle bay are buried: nobody can visit the old hulk (#there#) until a way is dug."
    lift: {do: "Dig through the lilies", skill: force, win: "A fragrant tunnel.", fail: "Someone is hurt, by hay fever."}
  5:
    effect: tax
    at: home
    text: "The ship's computer has gone into mourning, and will fly only at a funeral pace. Until it is consoled, reaching the old hulk (#there#) advances the clock."
    lift: {do: "Let it talk about its feelings", skill: charm, win: "It blows its vents, and recovers.", fail: "It dims the lights; their next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is selling genuine wreckage to sightseers, whose boats are jamming the lane. Unless the stall is shut within two scenes, the traffic advances the clock."
    lift: {do: "Prove that the wreckage is saucepans", skill: science, win: "#rival# flees the refunds.", fail: "They have to buy one, for 50 #money#."}
borrows: [salute]
