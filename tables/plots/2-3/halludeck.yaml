premise: 2-3
idea: halludeck
titles: ["The Gold Standard", "Promise to Pay the Bearer", "A Run on the Bank"]
pitch: "Three currencies rest on one heap of fuel crystal. It was perfectly good until the crew looked at it."
truth: "Sixty years ago the peacemaker #founder.name# ended a war between the #warrior.s#, the #trader.s# and the world of #poor# by “finding” a hoard for them to guard together. It was sugar, disguised by a #holodeck# under the vault floor. All three print money against it. Today the crew's modern #scanner# crashed the program. #founder# is dead, but left a #hologram# copy in charge, who is sick of lying. It is noon, and three nervous worlds expect the result by four."
choice: "Restarting the lie costs the crew's #holodeck#, and the copy's mind. The truth halves everyone's savings. A tip-off ruins only the poorest."
question: "What kind lie were you told as a child, and when did you find out?"
prize: "banknote number one, signed by all three sides"
content: [war]
themes: [secrets, malfunction]
roles:
  founder:
    tags: [entity, diplomat]
    about: "a #hologram# of the dead peacemaker"
    voice: "Gentle and dry."
    line: "It was only meant to last until they calmed down."
    want: "To be allowed to own up"
    secret: "Dreads a restart, which wipes all memory"
    yields: "Convinced that the war would come back"
    aspect: "Sixty Years Under the Floor"
  banker:
    kin: trader
    title: "#trader_boss#"
    tags: [trader, visitor]
    about: "the #trader# delegate"
    line: "I am perfectly calm. Where is the nearest telephone?"
    want: "An hour's warning of any bad news"
    secret: "Has a #warrior# grandchild, and dreads a war"
    yields: "Shown that the three worlds need each other"
    aspect: "First to the Exit"
  warlord:
    kin: warrior
    title: "#warrior_boss#"
    tags: [officer]
    about: "the #warrior# delegate"
    line: "My mother guarded this door, and her knees never recovered."
    want: "Sixty years of sentry duty to have mattered"
    secret: "Has never been in a battle"
    yields: "Told what the sentries really kept safe"
    aspect: "Third-Generation Doorkeeper"
revelations:
  A:
    text: "The crystal was a simulation, which their scan crashed."
    fallback: "Their #scanner# chirps, “Device found: #holodeck#. Device has stopped working. Send report?”"
    clues:
      scan: "a #holodeck# under the vault floor stopped at the instant of the crew's first reading."
      record: "the vault, which has no machinery, has always used as much power as a large #holodeck#."
  B:
    text: "#founder# faked the hoard to stop a war."
    fallback: "#founder# flickers up through the deck: “I faked it, and they stopped shooting.”"
    clues:
      scan: "the vault's sacks were sewn shut sixty years ago, on the war's last night, all by the peacemaker #founder#."
      record: "the day before finding the hoard, the peacemaker #founder# bought a sugar refinery's whole stock."
  C:
    text: "The three worlds now need each other more than the crystal."
    fallback: "All three delegations' families call at once, from the same wedding, to ask when they are coming."
    clues:
      scan: "long-range sensors count two thousand freighters running between the three worlds, and none to the vault."
      record: "nobody has ever asked to withdraw any crystal. Each world buys most of its food from the other two."
clock:
  name: "four o'clock"
  steps:
    - {text: "The ship's canteen stops taking banknotes.", optional: true}
    - {text: "#banker# calls, offering a fortune for a tip-off."}
    - {text: "The news asks what is taking so long.", optional: true}
    - {text: "Each warship, distrusting the others, fixes a tow cable to the vault."}
    - {text: "The cables tighten. The delegates run to withdraw their shares."}
    - {text: "The vault tears open, live on three worlds."}
opening:
  with: [banker, warlord]
  log:
    any: "We are to be the first outsiders ever to test the Peace Hoard, on which three worlds base their money."
    freeport: "We have been hired as the first outsiders ever to test the Peace Hoard, on which three worlds base their money. We are being paid in that money."
  inbound_log: "The Peace Hoard, on which three worlds base their money, passes this way today. We are to be its first outside assayers."
  gm: "#banker#, the #trader# delegate, asks why they have gone pale. #warlord# glares. What do they say? Any excuse buys them until four. The truth is dismissed as a fault, but unsettles everyone: advance the clock."
  clues:
    A: "For one instant the #scanner# did read perfect crystal. Then every sack blinked, and something under the floor wound down."
scenes:
  cellar:
    kind: fight
    when: late
    key: true
    title: "Under the floor"
    place: "the space under the vault"
    with: [founder]
    read: "Under the vault is a low room full of old projectors, all smoking. Among them, in a cardigan, flickers the figure from the banknotes. “Do mind the lions,” it says. “They're automatic.”"
    gm: "#founder.possessive# #hologram# would love to talk, but projected lions bar the way. Both run on batteries."
    fight: {foe: energy, who: "the projected lions", text: "The projected lions attack anyone who approaches. A beaten crew must wait for them to run down: advance the clock."}
    approaches:
      - {do: "Shoot out their projector", skill: shoot, win: "They fold up.", fail: "They get bigger, and the fight starts."}
      - {do: "Tell them to sit", skill: command, win: "They sit.", fail: "They sit on the speaker, who is hurt."}
    cost: "The fuss burns out a circuit, and #founder# forgets a favourite song."
    twist: "#founder# asks them to promise not to press restart. Promising makes restarting hard; refusing makes the next test hard."
    move: humanity
    aspects: ["Smoking Projectors", "The Face on the Money"]
    leads: ["sensors show something overheating under the vault floor", "an old voice on the #communicator# asks whether somebody could pop down under the vault"]
    clues:
      A: "The console reads CRYSTAL (9,000) HALTED BY UNKNOWN DEVICE, and gives the number of their #scanner#."
      B: "#founder# says, “They would stop for nothing but money. So I made some.”"
    hosts: {record: "In the machine's log", gossip: "#founder# adds"}
  museum:
    kind: search
    title: "The Peace Museum"
    place: "the museum deck"
    read: "The museum is one room, with a waxwork of the peacemaker pointing at a sack. The real desk stands behind a rope. A school party is coming round the corner."
    gm: "#founder.possessive# diary is hidden in the desk, and thirty children are watching."
    approaches:
      - {do: "Find the secret drawer", skill: notice, win: "It clicks.", fail: "It is spring-loaded, and the finder is hurt."}
      - {do: "Take over the tour", skill: bluff, win: "Opening the desk is the highlight.", fail: "There are a great many questions; advance the clock."}
    cost: "The waxwork's arm comes off."
    twist: "A child asks whether the crystal is as lovely as they say. The truth advances the clock; a fib makes the next test hard."
    move: outsource
    aspects: ["Do Not Touch", "Thirty Witnesses, Aged Nine"]
    leads: ["the peacemaker who found the hoard left a desk, now in the vault's museum", "the museum deck has the only account of where the crystal came from"]
    clues:
      B: "The diary's last page reads, “Eleven years of war. Tomorrow I try sugar.”"
      C: "The children come from all three worlds, share one school, and can't say who fought whom."
    hosts: {record: "In a display case"}
  mint:
    kind: ship
    aboard: true
    title: "The first to run"
    place: "the lane to the vault ship"
    read: "A flock of small boats is coming up the lane: bakers' vans, school buses, a hearse. The long assay has scared them, and they want their crystal. The warships swing round to face them."
    gm: "These savers will talk, once stopped short of the guns."
    ship: {hazard: "the flock of savers' boats", goal: "halt the boats short of the warships"}
    approaches:
      - {do: "Park across the lane", skill: pilot, win: "They brake.", fail: "The hearse doesn't brake, and someone is hurt."}
      - {do: "Tell them to form a queue", skill: command, win: "It is instinctive.", fail: "They queue, and ring their friends. The finale starts with one setback."}
    cost: "The captain is quoted on the news as saying that there is no cause for alarm."
    twist: "A pensioner offers them a life's savings for one cup of crystal. Selling earns 800 #money#, but word spreads: advance the clock."
    move: humanity
    aspects: ["Amateur Pilots", "No News Is Bad News"]
    leads: ["the bridge reports small boats heading for the warships' guns", "a crowd of savers is calling the ship, and some remember the hoard being found"]
    clues:
      B: "An old carter remembers delivering nine thousand sacks to #founder#, from a sugar works, and being told to forget it."
      C: "The savers of all three worlds came in each other's boats. Most are in business together."
    hosts: {scan: "On the ship's sensors"}
changes:
  stacks:
    add: "The oldest sacks are there, flickering."
    clues:
      A: "One last sack reads as crystal, then sugar, then crystal, in time with a sparking projector in the floor."
      B: "A note is sewn into the oldest sack: “Forgive me. It was this or the war. #founder#.”"
  counting:
    add: "The books go back sixty years."
    clues:
      A: "Every year the vault buys #holodeck# bulbs, on a standing order that nobody has queried."
      C: "Trade between the three worlds is now worth forty times the hoard."
  guard:
    add: "Guarding this door is a family trade."
    clues:
      A: "The vault has hummed for sixty years. It stopped when the crew pointed that thing at it."
      C: "The sentries' boots are #trader#, their rations are from #poor#, and so are most of their in-laws."
  cabin:
    add: "#minister.possessive# grandmother was the peacemaker's secretary."
    clues:
      B: "The grandmother said that #founder# found the hoard just before the big attack, and smelled of toffee."
      C: "#poor# sells the other two all their fish, and buys all its engines from them."
  weigh:
    add: "None of the warships has fired in sixty years."
    clues:
      A: "The vault ship is built round a #holodeck#, which is flashing an error."
      C: "The three warships share one mechanic and one laundry boat, and could not fight for a day apart."
finale:
  title: "The run"
  with: [founder, banker, warlord]
  read: "Three warships are pulling the vault ship three ways, and the walls are groaning. The delegates burst in with shovels and a camera crew. Behind the sacks, the face from the banknotes flickers."
  gm: "#founder# whispers that the hoard was faked to stop a war. Wiring in the crew's #holodeck# for good would restore it, and wipe #founder.possessive# memory. Announcing the truth halves everyone's savings. Tipped off, #banker# would halt the run, and dump the rich worlds' banknotes on #poor# (ending 3, no test)."
  approaches:
    - {do: "Restart the crystal", skill: repair, half: "The nearest sacks begin to read true.", win: "The whole hoard gleams: ending 1.", fail: "For a second, the sacks are lions."}
    - {do: "Announce it, and hold the peace", skill: command, half: "#warlord# puts down the shovel.", win: "All three agree to honour each other's notes: ending 2.", fail: "Somebody asks who is to blame."}
  head_start: "For the restart, winning over #founder#. For the announcement, quoting any proof of C."
  setbacks: ["#banker# starts selling on camera: in ending 1, savers now lose a tenth.", "A cable snaps, and #warlord.possessive# ship loads its guns: the next test is hard."]
  breaks:
    distraction: "the camera swings away for a vital minute"
    sympathy: "#banker# and #warlord# find that they are holding the same sack, and feel silly"
    knowhow: "they see how to make the tow cables let go"
  cost: "The crew's own pay, in the local money, is frozen for a year."
  twist: "#founder# starts to step out in front of the camera, to confess. Unless they prevent it, ending 1 is lost."
  move: humanity
  aspects: ["Pulled Three Ways", "Live on Three Worlds"]
  leads: ["the delegates announce that they are going to the vault, with shovels", "the vault ship's hull alarm is sounding on every channel"]
endings:
  - when: "restarts the crystal"
    recap: "The crew learns from a #hologram# of the peacemaker #founder.name# that the crystal behind three worlds' money is sugar, disguised to stop a war. The crew wires in its own #holodeck#, and restarts the lie."
    then: "The money holds. The crew's #holodeck# is gone for good. A fresh #founder#, who doesn't know them, says that it need only last until everyone calms down."
    later: "#banker# noticed, and would like a favour."
    matter: "a favour in return for silence about the sugar hoard"
    kind: peaceful
    hook: debt
    role: banker
    fates: {founder: gone, warlord: ally}
  - when: "tells three worlds"
    recap: "The crew finds that the hoard of crystal behind three worlds' banknotes is sugar, disguised sixty years ago to stop a war. The crew announces it, and persuades the three to honour each other's money."
    then: "Savings halve, and the old go back to work. Nobody fires. The new notes are backed by fish, engines and habit."
    later: "#founder# is to be tried for fraud, and wants the crew there."
    matter: "the sixty-year fraud that passed sugar as a hoard of crystal"
    kind: peaceful
    hook: inquiry
    role: founder
    fates: {founder: ally, banker: enemy}
  - when: "tips off #banker#"
    recap: "The crew finds that the crystal behind three worlds' banknotes is sugar, disguised to stop a war. The crew tips off the #trader# delegate, who halts the panic by cheating the fishing world, #poor#."
    then: "The rich worlds spend their doomed notes on every boat and harbour on #poor#. Then the news breaks. The peace holds, among those who can afford it."
    later: "#banker# sends the crew their cut, by a very public courier."
    matter: "the crew's cut of the profit from ruining #poor#"
    kind: costly
    hook: gift
    role: banker
    fates: {banker: ally, founder: enemy}
  - when: "lets the vault tear"
    recap: "The crew finds that the crystal behind three worlds' money is sugar, disguised sixty years ago to stop a war. The crew fails to calm the owners, whose warships tear the vault open on camera."
    then: "Each world says that the others stole the real crystal. By night they are looking for the old war's maps."
    later: "#warlord# has been ordered to attack, and begs the crew for a reason not to."
    matter: "a reason not to restart a sixty-year-old war"
    kind: failure
    hook: plea
    role: warlord
    fates: {founder: gone}
off_script:
  "certify it anyway": "The delegates will check at four, and find sugar."
  "look under the floor": "Play #scene.cellar#. Any repair sets off alarms, and starts the finale."
  "call for help": "#hq# hasn't that much crystal, and nor has anyone."
  "cut the cables": "The warships attach more, and blame each other: advance the clock."
  "copy the peacemaker first": "#founder.possessive# memories are scratches on the old machine, and won't copy."
handouts:
  note:
    title: "A banknote"
    kind: notice
    at: opening
    heading: "TEN PEACE CROWNS"
    body:
      - "I promise to pay the bearer one spoonful of the Hoard, should the bearer really insist."
      - "Printed by the #trader.s#, on #warrior# paper, with ink from the squid of #poor#. Good in all three worlds for bread, rent and each other's football. None can make it without the other two."
    signed: "#founder.name#, Finder of the Hoard"
    clues:
      C: "Even the banknote takes all three worlds to make."
  manual:
    title: "Restart card"
    kind: note
    at: cellar
    heading: "If it stops"
    body:
      - "- Do not panic, or let anybody else."
      - "- The projectors will have burnt out. Borrow a whole #holodeck#. You will not be giving it back."
      - "- Press the green button. The attendant will forget everything since the first day, which may be a mercy."
      - "- Before pressing, look out of the window, and see whether it is still needed. I do hope not."
    signed: "#founder#"
confidant:
  at: cellar
  text: "#founder#, starved of news, asks about #matter#. If #pc# answers honestly, #founder# admits to dreading the restart."
problems:
  1:
    effect: close
    at: cellar
    text: "The vault ship is a listed monument, and #regulation# 60 forbids lifting so much as a floorboard. A curator is standing on the hatch: until persuaded off it, nobody can reach #there#."
    lift: {do: "Diagnose dry rot", skill: science, win: "The curator fetches a crowbar.", fail: "The curator confiscates a #scanner#."}
  2:
    effect: clock
    text: "The #high_admiral# has a pension in Peace Crowns, and keeps ringing to ask, hypothetically, how it is going. Unless soothed within two scenes, the #high_admiral# sells, noticeably: advance the clock."
    lift: {do: "Sound bored", skill: bluff, win: "The #high_admiral# goes to lunch.", fail: "Their voices wobble; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, aged ninety, fought in the war, and has come to see what it was stopped for. Unless put off within two scenes, she sets out for the vault: advance the clock."
    lift: {do: "Prescribe a lie-down", skill: medicine, win: "She will see it tomorrow.", fail: "She still has her stick. Someone is hurt."}
  4:
    effect: tax
    at: cellar
    text: "Something aboard the vault ship is confusing their #transporter#, which snatches anyone going below the vault, and puts them in the gift shop. Until it is retuned, reaching #there# advances the clock."
    lift: {do: "Retune it by ear", skill: signals, win: "It lets them be.", fail: "They land on the souvenirs, and owe 100 #money#."}
  5:
    effect: clock
    text: "The ship's computer does the crew's banking, overheard the #scanner#, and is drafting an order to sell everything. Unless it is stopped within two scenes, the markets notice: advance the clock."
    lift: {do: "Lose the order in the outbox", skill: sneak, win: "The computer sulks.", fail: "It freezes their accounts; the next test is hard."}
  6:
    effect: tax
    at: cellar
    text: "#rival.formal# of the #rival_ship# has come to rob the hoard, and is drilling in from below. Until #rival# is scared off, dodging the drill to reach #there# advances the clock."
    lift: {do: "Shoot out the drill, by remote", skill: shoot, win: "#rival# retreats, empty-handed.", fail: "The recoil throws the shooter, who is hurt."}
