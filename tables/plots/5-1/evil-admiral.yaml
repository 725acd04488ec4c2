premise: 5-1
idea: evil-admiral
titles: ["Excess Baggage", "One Crate, Scientific", "The Weight of the Evidence"]
pitch: "The crew need only drop one crate into a pair of colliding stars. The ship seems keen to go with it."
truth: "Six years ago #boss.full# had two collapsed-matter bombs made, tested one on the mining moon of #moon#, and called the 200 deaths an earthquake. The other is the only proof. Only merging stars can destroy it, so #boss# has crated it as a probe for the crew to drop. Its designer, #maker.name#, tipped off #widow.name#, who speaks for the bereaved, then stowed away and welded #maker.their# spacesuit to the bomb and the bomb to the deck. That broke the cradle that cancels its weight, so the ship is sinking. The stars merge in three hours."
choice: "Dropping the bomb buries 200 deaths. Keeping it costs everything else aboard. Blackmail gets the families money, and no justice."
question: "What is the one thing aboard that you would not throw out, and who gave it to you?"
prize: "the bomb's broken cradle, which is full of rare parts"
content: [death, grief]
themes: [orders, secrets, thrills]
names: {moon: planet}
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#"
    line: "If you're heavy, Captain, drop something."
    want: "The crate gone, unopened"
    secret: "Guessed that the mine was empty"
    yields: "Convinced that the bomb could reach a court"
    aspect: "Nearly Tidied Up"
  maker:
    title: "Doctor"
    tags: [scientist]
    about: "the bomb's designer"
    voice: "Apologises, muffled."
    line: "I'm afraid I am attached to it."
    want: "To be tried"
    secret: "Didn't mean to break the cradle"
    yields: "Promised justice or money for the families: then helps"
    aspect: "Exhibit B"
  widow:
    tags: [diplomat]
    about: "speaker for the bereaved"
    voice: "Level, and has every date by heart."
    line: "It was a moon with no faults. I looked it up."
    want: "The truth, in court"
    secret: "The families are destitute, and would take money"
    yields: "Asked what the families need: then names a sum"
    aspect: "Six Years of Letters"
revelations:
  A:
    text: "The crate holds a bomb, whose weight is sinking them."
    fallback: "#maker# calls from the hold: “Sorry. This is a bomb, and it's what is sinking you.”"
    clues:
      scan: "the crate in the hold weighs 9,000 tonnes, and has a detonator."
      record: "the crate's packing code means “collapsed-matter weapon, do not shake”."
  B:
    text: "Its twin destroyed the mine on #moon#."
    fallback: "#widow# calls: “Your ship is humming the note that we heard before #moon# fell in.”"
    clues:
      scan: "the crate gives off the same rare radiation as the ruins of #moon#."
      record: "the “earthquake” on #moon# left a perfectly round hole, and a fin stamped 1 OF 2."
  C:
    text: "#boss# ordered that test, and is hiding it."
    fallback: "#boss# calls to say that whatever anyone has told them about #moon#, it was within #boss.their# authority."
    clues:
      scan: "the crate's firing key, #boss.possessive# own, was last used at #moon#."
      record: "#boss# booked #moon# for “a test” on the day of its earthquake, then sealed the file."
clock:
  name: "the merger"
  steps:
    - {text: "The deck sags. Every door swings toward the hold.", optional: true}
    - {text: "Two hours left. #boss# asks whether the crate has gone yet."}
    - {text: "One hour. #widow# starts broadcasting 200 names.", optional: true}
    - {text: "Half an hour. #boss.possessive# cutter arrives, guns ready."}
    - {text: "The last weld can be cut. It is now or never."}
    - {text: "The bomb tears out through the keel."}
opening:
  with: [boss, widow]
  log:
    any: "#boss.formal# has ordered us to drop one crated probe into two colliding stars. We are not to open it, as it is sensitive to light."
    freeport: "#boss.formal# is paying us to drop one crated probe into two colliding stars. There is a bonus for not opening it."
  inbound_log: {any: "Two colliding stars will pass us today. #boss.formal# has sent over a crated probe, for us to drop in. We are not to open it.", freeport: "Two colliding stars will pass us today. #boss.formal# is paying us to drop a crated probe in, with a bonus for not opening it."}
  gm: "Two calls come. #boss# says to drop the crate now. #widow#, a stranger in a hired boat, has an unsigned letter saying that it is evidence. Do they press the release? If so, it is jammed, and the jolt costs height: advance the clock. If not, #boss# bellows from every speaker: the next test is hard."
  clues:
    A: "The pencil turns a corner, and rolls toward the hold."
scenes:
  hold:
    kind: talk
    key: true
    aboard: true
    title: "The stowaway"
    place: "the hold"
    with: [maker]
    read: "The floor of the hold has become a funnel. At the bottom, among the splinters of the crate, lies a black ball with fins. Somebody in a spacesuit is welded to it, spread out like a starfish, and says good afternoon."
    gm: "#maker#, its designer, is being slowly crushed, and can talk only if helped. Cutting suit and bomb free will take until the finale."
    approaches:
      - {do: "Ease #maker.their# breathing", skill: medicine, win: "It all pours out.", fail: "It comes a word at a time; advance the clock."}
      - {do: "Jack up the suit", skill: force, win: "A grateful gasp.", fail: "It lifts, but the jack kicks, and somebody is hurt."}
    cost: "Whatever was in their pockets is now stuck to the bomb."
    twist: "#maker# begs them to promise a trial. Unless they do, #maker# kicks at the cutting torch: advance the clock."
    move: humanity
    aspects: ["A Funnel in the Floor", "Welded On"]
    leads: ["somebody in the hold is knocking, and apologising", "the hold's floor is bending under the crate, and needs looking at"]
    clues:
      A: "“It's a collapsed-matter bomb. I broke the thing that makes it light.”"
    hosts: {record: "In #maker.possessive# folder", scan: "A reading at arm's length"}
  movers:
    kind: fight
    aboard: true
    title: "Technical support"
    place: "the shuttle bay"
    read: "A launch docks without asking. The people who get out say that they are from the probe's manufacturer. They have very short hair, a cutting torch, and a bag about the size of a person."
    gm: "#boss# has sent them to dump the crate, and any witness attached to it."
    fight: {foe: elite, who: "the technicians", text: "The false technicians attack if obstructed. Beaten, they surrender their papers. If they win, they can't shift crate or stowaway, and leave, dropping the papers: advance the clock."}
    approaches:
      - {do: "Say that it is about to go off", skill: bluff, win: "They run, shedding papers.", fail: "They know better; the fight starts."}
      - {do: "Lock them in the #lift#", skill: signals, win: "They bargain through the door.", fail: "They have the torch; the fight starts."}
    cost: "#boss# now knows that they know."
    twist: "One asks to be hidden. Agree, and she testifies to C; refuse, and the fight starts."
    move: hurt
    aspects: ["Very Short Hair", "A Person-Sized Bag"]
    leads: ["technicians are docking in the shuttle bay, and must know what is in the crate", "the shuttle bay reports armed visitors asking the way to the crate"]
    clues:
      C: "Their note, in #boss.possessive# writing, reads “Nothing must connect me with #moon#.”"
    hosts: {record: "In the technicians' papers"}
  boat:
    kind: search
    title: "Six years of letters"
    place: "the hired boat"
    with: [widow]
    read: "The hired boat is meant for two people and a hamper. It holds one person and ninety box files. As it follows you down, the files are starting to slide, and the little engine is starting to scream."
    gm: "#widow# has everything known about #moon#. The crew must find the right file before the boat has to turn back."
    approaches:
      - {do: "Skim the files", skill: notice, win: "It is the worn one.", fail: "It turns up when the pile falls; the finder is hurt."}
      - {do: "Nurse the boat along", skill: pilot, win: "#widow# has time to find it.", fail: "It is found, but a #sidearm# must go overboard as ballast."}
    cost: "They are shown the photographs."
    twist: "#widow# faints from the strain. Flying the boat to safety advances the clock; docking it with their ship leaves somebody hurt."
    move: humanity
    aspects: ["Ninety Box Files", "A Very Small Engine"]
    leads: ["#widow# invites them to the hired boat, to see why the crate matters", "the stranger's hired boat is following them down, signalling that it has documents"]
    clues:
      B: "A bomb fin from the ruins of #moon# has the same maker's mark as their crate."
      C: "Every refusal to investigate is signed by #boss#. The first is dated before the news broke."
    hosts: {record: "In a box file"}
changes:
  odds:
    clues:
      A: "#bookie# has weighed them by their orbit. “You're 9,000 tonnes over, all in one crate. Only bombs come that dense.”"
      C: "#boss# has bet heavily on the drop, and once asked #bookie# the odds of the mine on #moon# being empty."
  engines:
    clues:
      A: "The ship gained 9,000 tonnes this morning, when something in the crate broke. The gauge suggests “collapsed-matter weapon”."
      B: "The crate's hum has tripped an automatic warning, last issued at #moon#, a second before the mine fell in."
  plumb:
    clues:
      A: "The ladles point at the crate. Only weapons-grade collapsed matter is that heavy."
      B: "The cook was a rescuer on #moon#, and saw spoons bent just this way round the crater."
  salvage:
    clues:
      A: "The survey says “Take everything but the crate, which is a bomb.”"
      C: "The salvagers cleared up #moon# for #boss#, who paid extra for silence about the fins."
  buoy:
    clues:
      B: "The buoy has matched the crate's radiation with one other event: the earthquake on #moon#."
      C: "It has relayed a call from #boss#: “Once the second one's gone, nobody can prove that I fired the first.”"
finale:
  title: "Everything must go"
  aboard: true
  with: [boss, maker, widow]
  read: "The stars fill the #viewscreen#. Your crew have carried everything that they own to the airlocks, and are standing beside it, waiting. From the hold comes word that the last weld is ready to cut. Two calls are flashing."
  gm: "#maker# explains anything missed: this bomb is the only proof that #boss# destroyed the mine on #moon#. They can cut #maker# free and drop it (ending 1, no test). They can dump everything else, so that the engines can barely lift it. Or they can threaten that, and drop it once #boss# pays the bereaved."
  ship: {hazard: "the whirling stars", goal: "swing round the stars and out"}
  fight: {foe: warship, who: "#boss.possessive# cutter", single: true, text: "#boss.possessive# cutter fires at the second setback, or if attacked. Beating it is a pass toward ending 2 or 3; losing is the third setback."}
  approaches:
    - {do: "Strip the ship, and climb", skill: pilot, half: "Out go the cargo, the beds and the piano.", win: "She claws free: ending 2.", fail: "Still too heavy, and lower."}
    - {do: "Make #boss# pay", skill: bluff, half: "#boss# asks how much.", win: "The money clears: ending 3.", fail: "“You'll never lift it.”"}
  head_start: "For climbing, each officer giving up something dear. For #boss#, quoting proof of C, or #widow.possessive# sum."
  setbacks: ["#boss# announces that the crew has stolen a bomb; the next test is hard.", "#boss.possessive# cutter tries to shoot the hold open; the fight starts."]
  breaks:
    distraction: "the cutter must dodge a jettisoned wardrobe"
    sympathy: "the sightseers start reading out the names too"
    knowhow: "the broken cradle gives one last minute of lift"
  cost: "The hold will always be funnel-shaped."
  twist: "A #crewman# won't part with a box of letters. Unless an officer gives up something instead, the next test is hard."
  move: ship
  aspects: ["Everything They Own", "The Last Weld"]
  leads: ["the helm says that it is now or never for climbing out", "#boss# is calling the bridge, with a final offer"]
endings:
  - when: "drops the bomb"
    then: "The ship bobs up like a cork. #maker# confesses, and is not believed. #boss# is grateful, and the captain is #promoted#."
    later: "#widow# names the crew as accomplices."
    recap: "The crew's cargo is a bomb, the only proof that their superior, #boss.formal#, killed 200 miners. As it drags them toward colliding stars, they cut free its designer, #maker.formal#, and drop it."
    matter: "the destruction of the only proof of the massacre on #moon#"
    kind: costly
    hook: grudge
    role: widow
    fates: {boss: ally, widow: enemy}
  - when: "brings it out"
    then: "#boss# and #maker# are convicted. The families get the truth, and the lawyers get the money. The crew owns nothing but a bare ship."
    later: "#widow# sends round some second-hand furniture."
    recap: "#maker.formal# built the bomb in the hold, and the crew's superior, #boss.formal#, killed 200 miners with its twin. The crew dumps everything else, to haul it to court for the bereaved families."
    matter: "some second-hand furniture from the bereaved families of #moon#"
    kind: costly
    hook: gift
    role: widow
    fates: {boss: gone, widow: ally}
  - when: "makes #boss# pay"
    then: "Two hundred families get pensions, and the bomb is dropped. It stays an earthquake. #widow# signs, and won't shake hands."
    later: "#boss# is poorer, still powerful, and unforgiving."
    recap: "The crew's cargo is a bomb, proof that #boss.formal# caused the “earthquake” that killed 200 miners. They blackmail #boss.them# on behalf of #widow.name#, who speaks for the bereaved."
    matter: "the crew's blackmail over the deaths on #moon#"
    kind: peaceful
    hook: grudge
    role: boss
    fates: {boss: enemy}
  - when: "holds on too long"
    then: "The bomb goes through the keel, with #maker# still attached. The ship is thrown clear, and towed home."
    later: "#boss# chairs the inquiry."
    recap: "The crew's cargo is a bomb of collapsed matter, with its designer, #maker.formal#, welded to it. It drags them toward two colliding stars, and they hold on too long."
    matter: "the loss of a secret cargo with #maker.formal# attached"
    kind: failure
    hook: inquiry
    role: boss
    fates: {maker: gone, boss: enemy}
off_script:
  "drop it at once": "It is welded to the deck, and a stowaway to it. Cutting takes until the finale."
  "shoot the crate": "The shot goes into orbit round it. Advance the clock."
  "broadcast the evidence": "Scans can be faked, and #maker# has been discredited. A court needs the bomb."
  "call for help": "#hq# passes the call to #boss#. No boat here could tow them."
  "try the obvious tech": "Nothing near the bomb can be #beamed#, and the cradle is past mending. Anything dumped falls into the stars."
handouts:
  waybill:
    title: "Waybill"
    kind: docket
    at: opening
    heading: "One crate, scientific"
    body:
      - "| Contents | Probe, harmless |"
      - "| Serial | CM-2 |"
      - "| Weight | 40 kg (while plugged in) |"
      - "| Deliver to | The middle of #pair# |"
      - "Do not open, scan, unplug or discuss. No readings are expected from the probe. Burn this waybill on completion, and stir the ashes."
    signed: "#boss.full#"
  chit:
    title: "Stores receipt"
    kind: docket
    at: hold
    heading: "Special stores · Six years ago"
    body:
      - "| Item | Taken to | Returned |"
      - "| CM-1 | #moon#, for one afternoon | No (used) |"
      - "| CM-2 | Back of cupboard | – |"
      - "Storekeeper's query: isn't there a mine on #moon#?"
      - "Reply: it is a public holiday, and they will probably be out."
    signed: "#boss.full#"
    clues:
      B: "The waybill's “probe” is CM-2. CM-1 was used on #moon#."
      C: "#boss# signed both papers, and brushed aside a warning about the mine."
confidant:
  at: hold
  text: "#maker# asks to hear about #matter#, as a distraction from the pain. If #pc# obliges, #maker# breathes easier: no test is needed."
problems:
  1:
    effect: close
    at: hold
    text: "Under #regulation# 31, only the sender may unlock a hold with sealed cargo in it, and the door knows this. The hold (#there#) stays shut until they find an exception."
    lift: {do: "Declare the knocking inside to be livestock", skill: bluff, win: "Livestock must be watered. The door opens.", fail: "The door confiscates a #scanner#."}
  2:
    effect: clock
    text: "#boss.possessive# aide has remote control of their helm, and keeps nudging them lower, to help with the drop. Unless the aide is locked out within two scenes, advance the clock."
    lift: {do: "Change the helm's password", skill: signals, win: "The aide is left steering a chair.", fail: "The ship lurches, and somebody is hurt."}
  3:
    effect: tax
    at: hold
    text: "Their passengers, a bowls club, have discovered that every ball now curves toward the hold, and are playing a championship outside it. Until they are moved, reaching #there# advances the clock."
    lift: {do: "Beat their champion, for the corridor", skill: agility, win: "They retire for tea.", fail: "A ball comes back; the bowler is hurt."}
  4:
    effect: tax
    at: hold
    text: "The crate's pull has set off the cargo #transporter#, which is delivering all the ship's furniture to the door of the hold. Until it is stopped, digging through to #there# advances the clock."
    lift: {do: "Pull its fuse between deliveries", skill: repair, win: "The way clears.", fail: "A wardrobe arrives; the mender is hurt."}
  5:
    effect: clock
    text: "The ballast pumps believe the crate's label, and are trying to level the ship by pouring fuel overboard. Unless they are corrected within two scenes, advance the clock."
    lift: {do: "Work out the ship's true balance", skill: science, win: "The pumps stop.", fail: "The deck tilts; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# reasons that any crate so secret is worth stealing, and has put a line on their ship from the #rival_ship#, fouling the engines. Unless it is shed within two scenes, advance the clock."
    lift: {do: "Shoot the line away", skill: shoot, win: "#rival# retires, spinning.", fail: "It whips back, and somebody is hurt."}
borrows: [heavy-deck, coolant-soup, cold-sleeper, economy-week]
