premise: 3-4
idea: evil-admiral
titles: ["Cargo Cult", "One Commandment", "Act of God"]
pitch: "A god is handing out presents in a fishing town. Some of them have stock numbers."
truth: "A storm will destroy #rafts# tonight. #boss.full# told the settlers so a month ago, and they threw #boss.them# in the harbour. So #boss.they# came back in a hidden supply ship, projected a god, and has been #beaming# down presents. At dusk, with their trust bought, the god will command them to leave. To pay for the gifts, #boss# sold their fishing reef to the #trader.s#. That sale takes effect if no resident spends tonight there. #reeve.name#, the town's leader, has been tricked out of three homes, and believes only people with nothing to gain."
choice: "Obeying the god loses the reef. Unmasking it keeps the reef, and some drown. Replacing it saves everything, but leaves the crew in debt, and worshipped, for life."
question: "What warning did your people ignore, and were they right to?"
prize: "a projector that makes its owner forty metres tall"
content: [death]
themes: [orders, civilians]
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the voice of the god"
    voice: "Booms, then forgets, and asks somebody for a biscuit."
    line: "I tried graphs. They don't respond to graphs."
    want: "Everyone off by dark"
    secret: "Has come to like being loved"
    yields: "Another plan gets everyone out"
    aspect: "Right, and Unbearable"
  reeve:
    tags: [authority, local]
    about: "leader of the town"
    line: "Every year somebody wants us off this reef for our own good."
    want: "To keep the reef"
    secret: "Has seen the birds leave, and is frightened"
    yields: "Told everything, including the sale"
    aspect: "Moved On Three Times Already"
  buyer:
    kin: trader
    title: "#trader_boss#"
    tags: [trader, visitor]
    about: "the reef's buyer"
    line: "I'm only here for the weather."
    want: "One empty night"
    secret: "Supplies the pianos"
    yields: "Warned that drowned settlers are bad for trade; then holds the ferries"
    aspect: "Reads the Small Print Aloud"
revelations:
  A:
    text: "The god is #boss#, in a hidden ship."
    fallback: "The god booms, in a steward's voice, “Tea's ready, #boss.formal#.”"
    clues:
      scan: "the figure is only light, thrown from a hidden ship that is registered to #boss.formal#."
      record: "everything that the god has given was ordered on Monday from one depot catalogue, by #boss.formal#."
  B:
    text: "A real storm will wreck the town tonight."
    fallback: "The bridge calls. There is a storm over the horizon, as wide as the horizon, and due tonight."
    clues:
      scan: "a storm with sixty-metre waves will reach the town after dark."
      record: "three separate forecasts agree that no raft will survive tonight."
  C:
    text: "If everyone leaves, the reef is sold."
    fallback: "#buyer.formal# calls, to ask when everyone is leaving: “The reef's mine once it's empty.”"
    clues:
      scan: "#trader# claim buoys ring the reef, set to switch on after one night with no life signs."
      record: "#boss# has sold the reef to #buyer#, “on its being left empty from dusk to dawn”."
clock:
  name: "the storm"
  steps:
    - {text: "Every seabird leaves, in one direction.", optional: true}
    - {text: "The god announces that it will have a small favour to ask, at dusk."}
    - {text: "A long, oily swell lifts the whole town, and puts it down.", optional: true}
    - {text: "Empty #trader# ferries land nearby, and open their doors."}
    - {text: "The horizon turns black. The god clears its throat."}
    - {text: "The first wave arrives, with the town still arguing."}
opening:
  with: [reeve, boss]
  log:
    any: "We are to find out why #rafts# has stopped complaining. #boss.formal#, who usually deals with it, went on leave with a supply ship."
    freeport: "A wholesaler is paying us to learn why #rafts# has stopped ordering. #boss.formal#, who usually deals with it, has vanished."
  inbound_log: "#boss.formal# has gone missing, with a supply ship, while dealing with a wandering colony. We are to find all three."
  gm: "The god booms, “OH, NOT YOU,” and then, “BEHOLD, MY MESSENGERS.” #reeve#, the town's leader, asks whether that is so. If they agree, they are garlanded for an hour; advance the clock. If not, the town distrusts them, and the next test is hard."
  clues:
    A: "The piano arrives with a #transporter# hum, and has a stock number filed off."
scenes:
  heaven:
    kind: fight
    key: true
    title: "Heaven"
    place: "the hidden ship"
    with: [boss]
    read: "You arrive on nothing, high over the harbour, beside a gull. The nothing has a hatch in it. Inside is a hold full of pianos, and somebody in a bedsheet on a small stage, arms raised. The storemen put down their tea."
    gm: "The #transporter# can put them on the invisible hull, but not inside. In the bedsheet is #boss#, who explains the storm to anyone who gets past the storemen. The accounts lie on a desk."
    fight: {foe: troops, who: "the storemen", text: "The storemen attack intruders, in whispers. Win or lose, #boss# calls a break, and talks."}
    approaches:
      - {do: "Carry in a crate", skill: bluff, win: "They are told where to put it.", fail: "It has no docket; the fight starts."}
      - {do: "Creep behind the stage", skill: sneak, win: "They reach the desk.", fail: "They appear over the town, forty metres tall. The finale starts with one setback."}
    cost: "They are issued with wings, and must sign for them."
    twist: "#boss# drops the act, and begs for their silence. Swearing makes unmasking the god hard; refusing starts the fight."
    move: humanity
    aspects: ["Live to the Harbour", "A Hold Full of Pianos"]
    leads: ["the gifts are all coming from one empty patch of sky", "a voice on a private channel says that they had better come up to the hidden ship"]
    clues:
      B: "#boss# shows them the storm, on three instruments. It is real, and due after dark."
    hosts: {record: "On #boss.possessive# desk", scan: "On the hidden ship's screens"}
  light:
    kind: hazard
    title: "The reef light"
    place: "the lighthouse"
    with: [reeve]
    read: "The one thing here that doesn't float is a stone lighthouse, on the reef. The town's leader is at the top, tapping a barometer. The swell is already breaking over the steps that you must climb."
    gm: "#reeve# comes here to worry, and will talk frankly to anyone who makes the climb."
    approaches:
      - {do: "Time the waves", skill: notice, win: "Dry to the knee.", fail: "They are delivered by a wave, and one is hurt."}
      - {do: "Go up roped, through the waves", skill: endure, win: "#reeve# is impressed.", fail: "They arrive, less a #communicator#, which is lost."}
    cost: "They have to drink #reeve.possessive# seaweed spirit."
    twist: "A wave strands one officer at the top. Waiting advances the clock; jumping down hurts that officer."
    move: isolate
    aspects: ["Solid Stone", "Waves on the Stairs"]
    leads: ["the town's leader has gone to the lighthouse, to look at the weather", "somebody is signalling from the lighthouse for a second opinion"]
    clues:
      B: "The barometer's needle has gone past STORM, and is bending."
      C: "A plaque gives the town the reef “so long as one resident sleeps here”. A #trader# has been taking rubbings."
    hosts: {record: "In the keeper's log", gossip: "#reeve# says"}
  dredger:
    kind: ship
    aboard: true
    title: "The early bird"
    place: "the far side of the reef"
    with: [buyer]
    read: "Beyond the reef, a #trader# dredger is hovering with its jaws open, and a napkin tied under them. Its master waves to your bridge, and says that they are not doing anything yet."
    gm: "The crew wants to know what #buyer# is waiting for. The dredger swings its buckets at anyone who comes close."
    ship: {hazard: "the dredger's bucket chain", goal: "get close enough to read the dredger's permit"}
    approaches:
      - {do: "Slip under the buckets", skill: pilot, win: "The permit is in the window.", fail: "They read it, and are dredged. One officer is hurt."}
      - {do: "Demand its papers", skill: command, win: "#buyer# is proud of them.", fail: "#buyer# reads out every clause; advance the clock."}
    cost: "#buyer# notes their ship's scrap value."
    twist: "#buyer# hooks their ship with a bucket. Release costs 100 #money#; tearing free hurts one officer."
    move: ship
    aspects: ["Not Doing Anything Yet", "Swinging Buckets"]
    leads: ["the bridge reports a #trader# dredger, waiting behind the reef", "a #trader# calls to ask what time everybody is leaving"]
    clues:
      A: "#buyer# has an invoice for pianos, made out to “#boss.formal#, trading as God”."
      C: "The permit gives #buyer# the reef, once it has stood empty for a night."
    hosts: {scan: "On the dredger's weather radar", record: "Stapled to the permit"}
changes:
  queue:
    clues:
      A: "The god has the same cough as #boss.formal#, whom they threw in the harbour."
      B: "Whatever they ask for, they also get a lifejacket. The old folk's knees say that a big one is coming."
  under:
    clues:
      A: "The figure stops just below the waterline, at a line of small print: “Licensed to #boss.formal#”."
      B: "Every fish has left, and the crabs are tying themselves down."
  loft:
    clues:
      A: "The god grants only what is in the depot catalogue, and initials its refusals as #boss# does."
      C: "Asked to bless the reef, it said, “THAT IS SPOKEN FOR, ONCE YOU'VE GONE.”"
  fish:
    add: "It has a zoo's tag on its fin."
    clues:
      B: "The harbour's wave gauge predicts sixty metres tonight. Somebody has hung a hat on it."
      C: "A #trader# has booked every mooring from tomorrow, as “new owner, if vacated”."
  halo:
    clues:
      A: "Above the halo is a ship-shaped gap in the rain, using #boss.possessive# call sign."
      B: "From this height they can see the storm. It fills a third of the sky."
finale:
  title: "The commandment"
  with: [boss, reeve, buyer]
  read: "The town stands on its rafts, in new hats, under a black sky. The figure spreads its arms. “I HAVE ONE COMMANDMENT,” it says. “GET ON THE FERRIES.” People start to move. Their leader turns to you, and says, “You get nothing out of this. Is it straight?”"
  gm: "#boss# hisses whatever they have missed: the storm is real, and an empty reef goes to #buyer#. They can vouch for the god (ending 1, no test). They can unmask it, and some will refuse to go. Or they can outshine it, become the town's resident gods, and hold the reef from its tiny lighthouse. That voids the sale, and they inherit the old god's debts."
  approaches:
    - {do: "Tell the whole truth", skill: charm, half: "#reeve# decides that anyone who admits the sale isn't lying about the storm.", win: "Most board the ferries: ending 2.", fail: "Somebody says that the storm is a projection too."}
    - {do: "Outdo the god's miracles", skill: signals, half: "The crew appears, sixty metres tall.", win: "The town boards the ferries, leaving them the reef: ending 3.", fail: "#boss# replies with a pillar of fire."}
  head_start: "For the truth, showing #reeve# Handout 2. For miracles, convincing #boss# that everyone will get out."
  setbacks: ["#boss# denounces the crew as devils.", "The ferry pilots lose their nerve, and start casting off."]
  breaks:
    distraction: "the god is seen for a moment from the side, and is flat"
    sympathy: "#boss# drops the voice, and just says please"
    knowhow: "they find the god's volume control"
  cost: "The pianos are all lost."
  twist: "A fisherman rallies his neighbours to stay, whatever is said. Unless an officer talks him down, it is a setback."
  move: outsource
  aspects: ["A Black Horizon", "The Ferries Are Waiting"]
  leads: ["the god calls everyone to the harbour, for an announcement", "#reeve# wants them at the harbour, to hear what the god is after"]
endings:
  - when: "backs the god"
    then: "Everybody lives. They come back to find a dredger, and go off to work in a cannery, still singing hymns."
    later: "#reeve# has found a stock number on a piano."
    recap: "The god of #rafts# is #boss.formal# in disguise, luring the settlers away from a real storm, having sold their fishing reef to pay for miracles. The crew vouches for the god."
    matter: "the lie that cost #rafts# a fishing reef"
    kind: peaceful
    hook: grudge
    role: reeve
    fates: {boss: ally, reeve: enemy}
  - when: "unmasks it"
    then: "Forty stay, to hold the reef, and thirty-one are there at dawn. The town rebuilds, owing nothing to anyone."
    later: "#boss#, disgraced, names the crew at the inquest on the nine."
    recap: "The god of #rafts# is #boss.formal# in disguise, luring the settlers away from a real storm. If they all leave, their reef is sold. The crew tells them the whole truth."
    matter: "the unmasking that left nine to drown at #rafts#"
    kind: costly
    hook: inquiry
    role: boss
    fates: {boss: enemy, reeve: ally}
  - when: "outshines it"
    then: "Everybody lives, and keeps the reef. The officers owe #buyer# a tenth of their pay for life. The town, which once argued with everyone, never again thinks for itself."
    later: "#buyer# calls for the first instalment."
    recap: "A false god is luring the settlers of #rafts# from a storm, having sold their reef to #buyer.formal#. The officers outshine it, hold the reef as the town's new gods, and inherit its debts."
    matter: "a tenth of every officer's pay for life"
    kind: costly
    hook: claim
    role: buyer
    fates: {buyer: enemy, reeve: ally}
  - when: "is still arguing"
    then: "The god goes out like a lamp. #boss# lands the supply ship in the surf, and saves half the town before it rolls over."
    later: "#reeve# needs a home for the survivors."
    recap: "The god of #rafts# is #boss.formal#, in a hidden supply ship, trying to lure the settlers away from a real storm. Crew and town are still arguing when the first wave arrives."
    matter: "help in finding a home for the survivors of #rafts#"
    kind: failure
    hook: plea
    role: reeve
    fates: {boss: gone}
off_script:
  "warn the town themselves": "Until the sky turns black, nobody listens. They are thrown in the harbour; advance the clock."
  "shoot the god": "The shot goes through, and something above says “Oi!” That leads to #scene.heaven#."
  "leave one settler behind": "If one stays, forty do, and the lighthouse holds a handful. Outsiders don't count, unless the town adopts them: ending 3."
  "call for help": "#hq# has no money for evacuations, which is how this began. The sale is legal."
  "stop the storm": "It is a thousand miles wide. Their ship can't shield the rafts, or hold a tenth of the people."
handouts:
  hymn:
    title: "Hymn sheet"
    kind: notice
    at: opening
    heading: "Sayings of the Shining One"
    body:
      - "- Ask, and it shall be given, subject to availability."
      - "- Blessed are they who keep a small bag packed."
      - "- Consider the seabirds, how they leave."
      - "- Be not proud, nor throw visiting experts in the harbour, for they may have had a point."
      - "- Allow two to three minutes for delivery."
  bill:
    title: "The god's accounts"
    kind: docket
    at: heaven
    heading: "Operation Shepherd · Private"
    body:
      - "| Item | Out | In |"
      - "| Pianos, hams, sundry blessings | 600,000 | – |"
      - "| Hire of ferries | 300,000 | – |"
      - "| Grant from #hq# | – | 0 |"
      - "| Advance from #buyer#, for one reef (once empty overnight) | – | 900,000 |"
      - "They will be alive to hate me."
    signed: "#boss#"
    clues:
      C: "The last row shows the reef sold, to pay for the gifts and ferries."
confidant:
  at: heaven
  text: "#boss#, enjoying godhood, offers a miracle for #matter#. If #pc# accepts, and is grateful, #boss# admits to loving this, and confesses the sale."
problems:
  1:
    effect: tax
    at: heaven
    text: "#regulation# 7 forbids rising higher than a local deity's head, and their ship and #transporter# both enforce it. Until they find an exemption, reaching #there# means a permit, and advances the clock."
    lift: {do: "Prove that the halo counts as head", skill: science, win: "That gains them ample room.", fail: "They are fined 50 #money# for theology."}
  2:
    effect: clock
    text: "An accountant at #hq# wants to know whether miracles are taxable, and requires a list. Unless put off within two scenes, the accountant has them count the hams: advance the clock."
    lift: {do: "Declare the whole town a church", skill: bluff, win: "Exempt.", fail: "Their own books are audited, costing 50 #money#."}
  3:
    effect: clock
    text: "Their passenger, a professor of atheism, has rowed out to tell the figure that it doesn't exist, and lost both oars. Unless he is retrieved within two scenes, the search advances the clock."
    lift: {do: "Spot him among the boats", skill: notice, win: "He is holding a ham, thoughtfully.", fail: "They hail the wrong man; the next test is hard."}
  4:
    effect: close
    at: heaven
    text: "The harbour air is so thick with arriving furniture that the #transporter# keeps delivering the crew into wardrobes. Until it is retuned, they can't get to #there#."
    lift: {do: "Find a clear channel", skill: signals, win: "No more coat hangers.", fail: "One officer arrives in a drawer, hurt."}
  5:
    effect: clock
    text: "Converts have taken the ship's landing lights for a lesser god, and are stuffing its vents with herring. Unless they stop within two scenes, clearing the vents advances the clock."
    lift: {do: "Issue a commandment about herring", skill: command, win: "They switch to flowers.", fail: "They try eels; the next test is hard."}
  6:
    effect: tax
    at: heaven
    text: "#rival.formal# has parked the #rival_ship# over the harbour, to jump the queue, and is demanding an empire. Until it moves, getting round it to #there# advances the clock."
    lift: {do: "Fake a thunderbolt across its bows", skill: shoot, win: "#rival# repents, and leaves.", fail: "#rival# fires back; one officer is hurt."}
borrows: [pilgrims]
