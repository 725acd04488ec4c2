premise: 2-3
idea: parallel-universe
titles: ["Rate of Exchange", "A Cup of Sugar", "The People Next Door"]
pitch: "A fortune in fuel has left a sealed vault, one sack at a time, and somebody has kept the weight right."
truth: "A year ago #keeper.full#, the vault's caretaker, found a crack in the boiler room that leads to another universe. There this ship is a fever hospital, and the only treatment is to lie beside fuel crystal. #keeper# lent #doctor.formal# one sack, then all nine thousand, and kept the weight right with sugar, which that world has in beaches. The crack closes tonight, just as the three owners come to divide their winter fuel. The hospital can pay only in much better guns."
choice: "Taking the crystal back kills the patients. Taking guns instead sets three worlds raiding for fuel. Shutting the crack leaves them cold, and blaming the crew."
question: "What did a neighbour once lend your family, and did it ever go back?"
prize: "a pistol from another universe, which nothing here can stop"
content: [illness, death, children-in-peril]
themes: [weird, shortage]
roles:
  keeper:
    tags: [worker, local]
    about: "the vault's caretaker"
    voice: "Mops while talking."
    line: "Well, it was only sitting there."
    want: "To keep everyone out of the boiler room"
    secret: "Lent every sack, and kept a list"
    yields: "Asked who the crystal was for; then shows them the crack"
    aspect: "Couldn't Say No to the First One"
  doctor:
    title: "Doctor"
    tags: [medic]
    about: "head of the hospital next door"
    voice: "Brisk, hoarse and a year short of sleep."
    line: "Certainly. Which bed shall we start with?"
    want: "To keep the crystal"
    secret: "Can pay in guns, and has seen what they do"
    yields: "Convinced that only the guns can save the patients"
    aspect: "Nine Thousand Beds"
  warlord:
    kin: warrior
    title: "#warrior_boss#"
    tags: [officer, visitor]
    about: "the #warrior# delegate, speaking for all three"
    line: "My cities need heat. Their being ill does not make us warm."
    want: "The crystal, or its worth"
    secret: "Would rather have a weapon than an apology"
    yields: "Sees one of the other world's guns fired"
    aspect: "Cannot Go Home Empty-Handed"
revelations:
  A:
    text: "#keeper#, the caretaker, swapped the sacks."
    fallback: "#keeper# comes round a corner with a barrow of sugar, sees them, and tries to mop it."
    clues:
      scan: "every sack in the vault bears the same handprints, and traces of the caretaker's floor polish."
      record: "the vault's caretaker has worn out eleven wheelbarrows this year."
  B:
    text: "A crack in the boiler room leads to another universe."
    fallback: "A lost nurse asks them the way back to the boiler room, and which universe this is."
    clues:
      scan: "the vault ship's boiler room is four kilometres deep in one direction, and shrinking."
      record: "a fault report on the vault ship's boiler room reads “draught, from another sky”."
  C:
    text: "The crystal is keeping a hospital's patients alive."
    fallback: "A paper dart arrives: a child's drawing of a bed and a sack, marked I CAN BREATHE NOW."
    clues:
      scan: "a faint echo of the missing crystal shows nine thousand heaps, in rows, each beside a heartbeat."
      record: "a stray invoice lists “crystal, one sack per patient, not to be removed while breathing”."
clock:
  name: "the crack closes"
  steps:
    - {text: "Every loudspeaker pages a doctor whom nobody has heard of.", optional: true}
    - {text: "#warlord# announces a search of the vault ship, from the top deck down."}
    - {text: "Everyone's ears pop. There is a smell of disinfectant.", optional: true}
    - {text: "The three warships run out their guns, and each accuses the others."}
    - {text: "The search reaches the boiler room. The crack is one door wide."}
    - {text: "The delegations charge the crack, as it closes."}
opening:
  with: [warlord, keeper]
  log:
    any: "Three powers are dividing a fuel reserve before winter, and have asked us to check it, as neutrals."
    freeport: "Three powers are dividing a fuel reserve before winter, and will pay us to check it."
  inbound_log: "Three powers are bringing their winter fuel reserve our way, and want us to check it before they divide it."
  gm: "#warlord.formal#, the #warrior# delegate, wants the result. #keeper#, the caretaker, drops a mop. Do they tell? Then they have until tonight to find the thief. If they stall, #warlord# tastes it, and sets the same deadline; advance the clock."
  clues:
    B: "The sugar has tiny seashells in it, of a kind that never evolved in this universe."
scenes:
  ward:
    kind: talk
    when: late
    key: true
    title: "Next door"
    place: "the boiler room"
    with: [doctor]
    read: "Behind the boiler is a split in the air, with a doormat. Through it you can see this same ship, painted white, and full of beds. A sack glows by each. Somebody shouts for the orderlies."
    gm: "#doctor.formal# will talk only to people who have not come to grab. The fever can't infect anyone from this side."
    fight: {foe: mob, who: "the orderlies", text: "The orderlies attack, with bedpans, if anyone touches a sack. If the orderlies win, advance the clock. Then #doctor# explains."}
    approaches:
      - {do: "Lend a hand on the ward", skill: medicine, win: "#doctor# talks while they work.", fail: "They move a sack to reach a patient, and the fight starts."}
      - {do: "Walk in unarmed", skill: charm, win: "They are given tea, unsweetened.", fail: "They are scrubbed down first, with wire brushes, and one is hurt."}
    cost: "A patient keeps their medical kit."
    twist: "#doctor# asks them to hide the crack until it closes. Promising makes their first finale test hard; refusing starts the fight."
    move: humanity
    aspects: ["A Sack by Every Bed", "The Crack Is Narrowing"]
    leads: ["sensors find a trace of real crystal in the boiler room", "a cough on the #communicator# traces to the boiler room, where nobody is"]
    clues:
      B: "The ward's stars are wrong. Chalk marks show that the crack will close tonight."
      C: "When a sack is lifted for sweeping, the patient beside it turns blue."
    hosts: {gossip: "#doctor# says", record: "On the ward's noticeboard"}
  lodge:
    kind: search
    title: "The caretaker's lodge"
    place: "the caretaker's lodge"
    read: "The caretaker lives under the stairs, with a kettle and a truss. The walls are bare, and covered in fresh pinholes. A fat bundle of cards is sliding slowly into the waste chute."
    gm: "#keeper# has just thrown out the evidence. The chute ends in a shredder."
    approaches:
      - {do: "Dive in after it", skill: agility, win: "Caught by the string.", fail: "Caught, along with the diver's sleeve. The diver is hurt."}
      - {do: "Stop the shredder", skill: repair, win: "It coughs up the lot.", fail: "They must piece it together; advance the clock."}
    cost: "The kettle goes down the chute."
    twist: "A delegate's clerk looks in, and asks what they have found. Showing it advances the clock; hiding it makes the next test hard."
    move: outsource
    aspects: ["Fresh Pinholes", "Hungry Chute"]
    leads: ["the caretaker has the only key to the vault's service door, and a lodge under the stairs", "the ship's waste system reports a sudden clear-out at the caretaker's lodge"]
    clues:
      A: "A notebook in #keeper.possessive# writing lists nine thousand sacks, each marked “lent”."
      C: "The bundle is thank-you cards. “Dear #keeper#, Dad is sitting up.”"
    hosts: {record: "In the lodge's daybook", scan: "A reading in the lodge"}
  ghost:
    kind: ship
    aboard: true
    title: "The white ambulance"
    place: "the approach to the vault ship"
    read: "A white boat with a flashing light fades into view off your bow, going flat out for a dock that the #vault# does not have. It is getting more solid, and so is its escort's enormous gun."
    gm: "An ambulance from another universe has strayed across, and will hit the vault ship unless turned."
    ship: {hazard: "the half-solid ambulance", goal: "turn the ambulance aside until it fades"}
    approaches:
      - {do: "Nudge it with the #tractor#", skill: pilot, win: "It fades, safely.", fail: "Its escort fires once, straight through the #shields#. An officer is hurt."}
      - {do: "Find its frequency", skill: signals, win: "It swerves.", fail: "All three warships overhear, and the finale starts with one setback."}
    cost: "One corner of the #ship# stays faintly transparent."
    twist: "#warlord# demands their readings of that gun. Sharing advances the clock; refusing makes the next test hard."
    move: ship
    aspects: ["Not All Here", "Blue Lights"]
    leads: ["the bridge keeps hearing a siren, in a vacuum", "the bridge reports a ship that is there only every other second"]
    clues:
      B: "Its pilot says, “Wrong universe again. It's that crack in your boiler room.”"
      C: "It is radioing ahead: “Six more with the fever. Find them beds beside the crystal.”"
    hosts: {scan: "On the ship's sensors"}
changes:
  stacks:
    add: "Somebody else knows a way through."
    clues:
      A: "Barrow tracks run to a service door, marked CARETAKER ONLY, where a cardigan hangs."
      B: "A sea breeze blows from the boiler-room vent. Its atoms spin the wrong way for this universe."
  counting:
    add: "The vault's weight has never varied by a gram."
    clues:
      A: "#keeper.possessive# key has opened the service door twenty-five times a night, for a year."
      C: "Misfiled among the receipts is a hospital's: “With thanks. Deaths this month, none.”"
  guard:
    add: "The sentries think that the lower deck is haunted."
    clues:
      A: "The sentries like #keeper#, who works all night, and often help to push the barrow."
      B: "A sentry swears that the boiler room has a second ship in it."
  cabin:
    add: "#minister# has also seen a ghost."
    clues:
      B: "#minister# took a wrong turn behind the boiler, and found this same ship, painted white."
      C: "A nurse told #minister#, “Don't touch the sacks, they're all that keeps them breathing.”"
  weigh:
    add: "It is casting two shadows."
    clues:
      B: "A second, identical hull overlaps the first. They touch at one point, in the boiler room."
      C: "The real crystal shows faintly, laid out in rows, among thousands of feverish life signs."
finale:
  title: "Going, going"
  with: [keeper, doctor, warlord]
  read: "Three delegations are jammed into the boiler room, guns out. Before them is a split in the air, one door wide, with a hospital on the other side. The caretaker stands in it, holding a mop crossways."
  gm: "The crystal keeps nine thousand patients breathing, says #doctor#. #warlord# needs it to heat cities. The crew could #beam# it back through a relay, or auction the hospital's old war guns as payment. One shot would shut the crack now (ending 3, no test)."
  approaches:
    - {do: "#beam# the crystal back", skill: signals, half: "The relay locks on to every sack.", win: "The vault fills: ending 1.", fail: "An orderly kicks the relay over."}
    - {do: "Auction the guns for the debt", skill: charm, half: "The #trader.s# open the bidding.", win: "All three take payment in guns: ending 2.", fail: "Each delegation thinks that another got the bigger one."}
  head_start: "For the #transporter#, having worked out B. For the auction, getting #doctor# to demonstrate a gun."
  setbacks: ["Soldiers shove forward, and an officer is hurt.", "#keeper# is knocked down, and the orderlies pick up their guns: the next test is hard."]
  breaks:
    distraction: "the front rank turns round, and jams in the door"
    sympathy: "a small patient offers #warlord# a turn with the sack"
    knowhow: "they see how to wedge the crack for one more minute, with the mop"
  cost: "Somebody's #communicator# is left on the other side, still transmitting."
  twist: "Someone is shoved through the crack. Whoever hauls them back is hurt."
  move: isolate
  aspects: ["One Door Wide", "Everybody Is Armed"]
  leads: ["#warlord# says that the search has only the boiler room left", "#keeper# calls from the boiler room, asking them to come quickly and be neutral"]
endings:
  - when: "takes the crystal back"
    recap: "The crew finds that three worlds' winter fuel crystal has been lent, through a crack between universes, to #doctor.formal#, whose nine thousand patients need it to breathe. The crew takes back every sack."
    then: "Three worlds are warm this winter. The last thing seen through the crack is #doctor#, going from bed to bed."
    later: "#keeper# has found another crack, and wants help carrying crystal through it."
    matter: "help in carrying crystal to a hospital in another universe"
    kind: costly
    hook: plea
    role: keeper
    fates: {doctor: gone, warlord: ally}
  - when: "sells it for guns"
    recap: "The crew finds that three worlds' winter fuel crystal has been lent to a hospital in another universe, where it keeps nine thousand patients breathing. The crew persuades the owners to take weapons as payment."
    then: "The patients live. Three worlds get guns that no shield can stop, and take their winter fuel from their neighbours, who freeze."
    later: "#warlord# sends the crew a gun, as commission. Everybody wants it."
    matter: "a gun from another universe that no shield can stop"
    kind: peaceful
    hook: gift
    role: warlord
    fates: {doctor: gone, keeper: ally, warlord: ally}
  - when: "shuts the crack"
    recap: "The crew finds that a vault's caretaker, #keeper.name#, has lent three worlds' winter fuel crystal to a hospital in another universe, to keep its patients breathing. The crew shoots the crack between the universes shut."
    then: "The hospital is safe, with #keeper# in it. Three worlds bury their old people all winter, and know whom to thank."
    later: "#warlord# claims the price of nine thousand sacks from the crew."
    matter: "the price of nine thousand sacks of fuel crystal"
    kind: costly
    hook: claim
    role: warlord
    fates: {doctor: gone, keeper: gone, warlord: enemy}
  - when: "loses the room"
    recap: "The crew finds that three worlds' winter fuel has been lent, through a crack between universes, to a hospital that needs it. The crew can't restrain the owners, led by the #warrior# delegate, #warlord.name#."
    then: "#warlord# charges into the ward with sixty soldiers, and the crack shuts behind them. Three worlds go cold."
    later: "#keeper# is put on trial, and calls the crew as witnesses."
    matter: "the loan of three worlds' winter fuel to another universe"
    kind: failure
    hook: inquiry
    role: keeper
    fates: {doctor: gone, warlord: gone}
off_script:
  "arrest the caretaker": "#keeper# confesses to eating it. Nobody believes this."
  "go straight to the crack": "Play #scene.ward#. Moving any crystal brings the delegations running, and starts the finale."
  "call for help": "#hq# has no fuel to spare, and asks them not to discover any universes."
  "split it, or cure the fever": "Each sack taken kills a patient. A cure would take years, and the sick can't live on this side."
handouts:
  seal:
    title: "Vault notice"
    kind: notice
    at: opening
    heading: "#vault# · Joint Winter Reserve"
    body:
      - "This door was sealed one year ago by all three owners, and weighs its contents hourly. Nobody of any importance has access."
      - "Any shortfall will be treated as an act of war by whoever is standing closest."
      - "Cleaning is by the service door. Please lift your feet for the caretaker, who has a bad back lately."
  receipt:
    title: "Hospital receipt"
    kind: docket
    at: ward
    heading: "Hospital Ship #vault# · Goods exchanged"
    body:
      - "| In | Out | Carried by |"
      - "| Crystal, 1 sack | Beach, 1 sack | The one with the mop |"
      - "| Crystal, 24 sacks | Beach, 24 sacks | The same |"
      - "| Crystal, 8,975 sacks | Beach, 8,975 sacks | The same (sent to Osteopathy) |"
      - "Payment offered again, from the old war stores. Donor says that nobody would want a gun that goes through moons."
    clues:
      A: "The sacks add up to nine thousand, and the one with the mop is #keeper#."
confidant:
  at: ward
  text: "#doctor# diagnoses a worry, and asks about #matter#. If #pc# owns up to it, #doctor# owns up too, about the guns."
problems:
  1:
    effect: close
    at: ward
    text: "#regulation# 12 forbids entering a boiler room without a boiler certificate, and the door checks. None of them has one. Until someone passes the oral examination, they can't reach #there#."
    lift: {do: "Sit the examination by #communicator#", skill: repair, win: "A pass, with merit.", fail: "The resit costs 100 #money#."}
  2:
    effect: clock
    text: "An auditor at #hq# has seen that the weight is correct, and is drafting the all-clear to three governments. Unless stopped within two scenes, it goes out, and the retraction advances the clock."
    lift: {do: "Query the auditor's scales", skill: science, win: "The auditor starts again.", fail: "The auditor queries theirs, and impounds a #scanner#."}
  3:
    effect: clock
    text: "Their passengers are a choir from #poor#, going home to unheated houses, and practising carols of thanks on every channel. Unless hushed within two scenes, they serenade the delegates: advance the clock."
    lift: {do: "Order them to rest their voices", skill: medicine, win: "Blessed silence.", fail: "They hum instead. The next test is hard."}
  4:
    effect: tax
    at: ward
    text: "Their #transporter# insists that there are two of the vault ship, and averages them, leaving people in cupboards. Until it is made to choose, getting to the boiler room (#there#) advances the clock."
    lift: {do: "Aim it by hand", skill: pilot, win: "It picks this one.", fail: "The tester arrives among the buckets, and is hurt."}
  5:
    effect: tax
    at: ward
    text: "The ship's medical computer has smelt a fever somewhere, and has ordered everyone into inflatable quarantine suits. Until they wriggle out, squeezing down the stairs to #there# advances the clock."
    lift: {do: "Get out through the neck", skill: agility, win: "The suits deflate, sighing.", fail: "One bursts, and the wearer is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# smells a shortage, and is selling the delegations firewood and rumours. Unless seen off within two scenes, #rival# starts a panic: advance the clock."
    lift: {do: "Put a shot through the woodpile", skill: shoot, win: "#rival# shuts up shop.", fail: "#rival# charges them 200 #money# for kindling."}
