premise: 3-3
idea: particles
titles: ["Land Legs", "Something in the Air", "A Clean Break"]
pitch: "A month ago the crew brought a colony the cleanest air that it has ever had. Now nobody can stand."
truth: "For three generations the air of #dairy# has been full of glittering comet dust. It ripens the famous cheese, and the settlers' bodies have come to need it, which is why those who leave hurry home. Last month the crew delivered new air filters, which have slowly burnt it all. The sickness is withdrawal, and peaks tonight. #vet.name#, the vet, is new, and unaffected. Fresh dust from the comet, now passing, would cure everyone, but a second habit can never be broken. #rep.name#, who sold the filters, planned this, and offers a substitute tonic in exchange for the colony's deeds."
choice: "Dust saves the cheese, but nobody can ever leave. Nursing frees them, but ends their living. The tonic costs them the colony."
question: "What did you have to get out of your system before you could leave home?"
prize: "a vintage wheel of #dairy# Glitter"
content: [children-in-peril, death]
themes: [shortage, civilians]
roles:
  elder:
    tags: [authority, local]
    about: "head cheesemaker"
    voice: "Gives orders through chattering teeth."
    line: "Leave? What for? We've got everything."
    want: "The cheese saved"
    secret: "Tried to leave at twenty, and got as far as the next port"
    yields: "Asked about that journey"
    aspect: "Three Generations of Rind"
  youth:
    tags: [local, worker]
    about: "dairy hand, aged nineteen"
    voice: "Shivering, and doing sums."
    line: "Term starts on the ninth. I'll be fine by the ninth."
    want: "To take up a place at #academy#"
    secret: "Hasn't told the family"
    yields: "Shown that others would suffer for it"
    aspect: "Packed Since Spring"
  rep:
    tags: [trader, visitor]
    about: "sales rep for the filter company"
    line: "As it happens, we do a tonic."
    want: "The colony's deeds"
    secret: "Has done this to two other places"
    yields: "Threatened with publicity: cancel one finale setback"
    aspect: "Sells Both Ends"
revelations:
  A:
    text: "The settlers are in withdrawal from comet dust."
    fallback: "#vet# calls. A patient licked an old, glittery picture frame, and was well for ten minutes."
    clues:
      scan: "the patients have no germs at all. Their nerves are lined with comet dust, which is wearing off."
      record: "nearly everyone who ever left the colony came back within a week, with these same shakes."
  B:
    text: "The crew's filters removed it, as #rep# intended."
    fallback: "#rep# sends round a price list for the cure. It was printed before the filters were fitted."
    clues:
      scan: "the filters that the crew brought have been specially tuned to burn one kind of glitter."
      record: "#rep# booked today's visit, “about the illness”, on the day that the filters were sold."
  C:
    text: "Going back on the dust is permanent."
    fallback: "#vet# calls, having tried it on mice. Weaned once, they recover. Given it again, they die without it."
    clues:
      scan: "the patients' nerves are healing, and can do so only once. A second coat of dust would never come off."
      record: "the founders' doctor wrote, “One can be weaned from the dust once. Never twice.”"
clock:
  name: "the crisis"
  steps:
    - {text: "#vet# reports that the shaking has loosened a row of beds.", optional: true}
    - {text: "The bridge reports that the colony's old comet will be out of reach after tonight."}
    - {text: "#rep# starts handing out free samples, and pens.", optional: true}
    - {text: "The oldest patients begin to have fits."}
    - {text: "#vet# calls everyone to the hall. It must be decided now."}
    - {text: "The comet is gone, and the worst fits find nobody ready."}
opening:
  with: [vet, rep]
  log: "We are to check the excellent air filters that we delivered to #dairy# last month. We expect thanks, and possibly cheese."
  inbound_log: "Last month we delivered some excellent air filters to the travelling dairy of #dairy#. We are to meet it, and check them."
  gm: "This is #vet#, the vet. Behind comes #rep#, from the filter company, with a free dose of tonic. Do they let a shaking patient take it? It works, and the ward clamours for more: the finale starts with one setback. If not, they must nurse that patient; advance the clock."
  clues:
    A: "In every photograph on the walls, the air sparkles. Today it is perfectly clear."
scenes:
  stand:
    kind: fight
    key: true
    title: "The trade stand"
    place: "the company's van"
    with: [rep]
    read: "The filter company's van is parked in the orchard, with its awning out. Through the door you can see crates of tonic, and a filing cabinet. Smiling sales robots roll forward to ask whether you are just looking."
    gm: "The crew wants the company's file on the colony. #rep# would rather they had a brochure."
    fight: {foe: machines, who: "the sales robots", text: "The sales robots attack anyone caught behind the counter. Win or lose, the cabinet bursts."}
    approaches:
      - {do: "Ask about a franchise", skill: bluff, win: "#rep# shows off the file.", fail: "They see it after the full presentation; advance the clock."}
      - {do: "Slip in at the back", skill: sneak, win: "The file is under Prospects.", fail: "A bell rings, and the fight starts."}
    cost: "They are on the mailing list."
    twist: "#rep# offers them 200 #money# for the delivery. If they take it, the settlers hear: the finale starts with one setback."
    move: humanity
    aspects: ["Just Looking", "Crates of Tonic"]
    leads: ["the filter company's van arrived with a cure before anyone called it", "#rep# invites them to the company's van, to see the range"]
    clues:
      B: "The file says, “Filters in by the 3rd (use some passing crew). Symptoms by the 30th.”"
    hosts: {record: "In the company's file", scan: "On the van's test bench"}
  attic:
    kind: talk
    title: "The old mattress"
    place: "the farmhouse attic"
    with: [elder]
    read: "The head cheesemaker has crawled out of bed and up a ladder, and is beating an old mattress with a stick. A few sparkles come out. The cheesemaker breathes them in, stands up straight, and sees you. The floor cracks."
    gm: "#elder#, the cheesemaker, is ashamed, and backing away across rotten boards. The crew must get #elder.them# down."
    approaches:
      - {do: "Coax #elder.them# back", skill: charm, win: "#elder# sits, and talks.", fail: "#elder# talks, but the dust is spilt, and so is the goodwill. The next test is hard."}
      - {do: "Catch #elder.them# below", skill: force, win: "Caught.", fail: "Caught, with the mattress. The catcher is hurt."}
    cost: "One officer breathes some, and feels wonderful."
    twist: "#elder# weeps, and begs them to tell nobody. A promise wins #elder# over; refusing makes the next test hard."
    move: humanity
    aspects: ["Rotten Boards", "The Last of the Glitter"]
    leads: ["one bed is empty, and sensors find its owner in the farmhouse attic", "#vet# calls to say that the head cheesemaker has strayed, and was walking"]
    clues:
      A: "#elder# stops shaking for exactly as long as the sparkles last."
      C: "#elder.possessive# sister got over the shakes abroad, came home to the dust, and died on leaving again."
    hosts: {record: "In a trunk", gossip: "#elder# admits"}
  lock:
    kind: hazard
    title: "Checking out"
    place: "the main airlock"
    with: [youth]
    read: "A teenager in pyjamas and half a spacesuit is in the airlock, with a suitcase, shaking too hard to fasten the helmet. The outer door has begun its countdown."
    gm: "#youth# means to reach the crew's ship before anyone brings the dust back, but is too ill to survive the trip. The crew must stop the door."
    approaches:
      - {do: "Short the lock", skill: repair, win: "It stops at two.", fail: "It stops, with a flash. The mender is hurt."}
      - {do: "Order #youth.them# to hit abort", skill: command, win: "#youth# salutes, and does.", fail: "#youth# does, and faints. Carrying #youth.them# back makes the next test hard."}
    cost: "The suitcase goes on ahead."
    twist: "#youth# locks one officer in too. Talking the door open advances the clock; forcing it hurts that officer."
    move: isolate
    aspects: ["Ten Seconds", "Half a Spacesuit"]
    leads: ["somebody has started the colony's main airlock from inside", "a young voice calls, says that it knows what the illness is, and asks to be met at the airlock"]
    clues:
      A: "#youth# had the same shakes on a school trip, until a parcel came from home, with dust in it."
      C: "#youth# has tested it on mice. “You get one chance to come off it. This is mine.”"
    hosts: {gossip: "#youth# adds", record: "In the suitcase"}
changes:
  ward:
    clues:
      A: "The doctor has written, “Not catching anything. MISSING something. Where's the glitter?”"
      C: "The last page says, “If we go back on the dust, it's for life.”"
  caves:
    clues:
      A: "The old cheeses glitter with comet dust. Mice that gnaw the rinds stop shaking, briefly."
      B: "The cheese stopped ripening on the day that the crew's filters were switched on."
  bull:
    add: "The herd was bought in this year."
    clues:
      A: "The bought cows are well. The cat, born here, has the shakes, and is licking comet glitter off the skirting."
      B: "The camera shows #rep# adjusting the crew's filters, then measuring the dairy for company signs."
  air:
    add: "The crew's own stickers are on the filters."
    clues:
      A: "Every day's air for ninety years glitters. As the glitter fades, the sick list grows."
      B: "The filters have an extra part, for burning comet dust, signed out by #rep#."
  tether:
    clues:
      B: "Another colony has written, “Don't buy from #rep#. First the filters, then the tonic.”"
      C: "A medical school replies that a second course of the dust binds for life."
finale:
  title: "Kill or cure"
  with: [vet, elder, youth, rep]
  read: "Three hundred beds are rattling on the floor. Through the dome you can see a comet, going away. The head cheesemaker points at it. A young dairy hand says, “Please don't.” The sales rep uncaps a pen."
  gm: "#vet# explains whatever they have missed. The settlers, evenly split, leave it to the crew, who have hands for only one remedy. Dust cures them, keeps the cheese, and binds them here for life. Nursing frees them, and the cheese dies. #rep.possessive# tonic saves their health, freedom and cheese, but the company gets the colony (ending 3, no test)."
  approaches:
    - {do: "Trawl the comet's tail", skill: pilot, half: "The ship's nets begin to glitter.", win: "It snows gold in the hall: ending 1.", fail: "A lump of ice goes through the net."}
    - {do: "Nurse them through the night", skill: medicine, half: "The children's fits ease.", win: "Somebody asks for breakfast: ending 2.", fail: "A heart stops, and has to be restarted."}
  head_start: "For the trawl, getting #youth# to give in. For nursing, using Handout 2's doses, or getting #elder# or #vet# to give in."
  setbacks: ["#rep# doubles the price, and goes from bed to bed.", "#vet# falls asleep, standing up."]
  breaks:
    distraction: "#rep# drops the contract in a basin"
    sympathy: "#elder# reaches across, and holds #youth.possessive# hand"
    knowhow: "they see that old cheese rind will take the edge off the fits"
  cost: "Their own ship's stores of coffee and blankets are used up."
  twist: "#youth# shows them an acceptance letter, and asks, “Will I get there?” Without an honest answer, the next test is hard."
  move: humanity
  aspects: ["One Air for Everybody", "The Comet Is Leaving"]
  leads: ["#vet# calls them to the hall, where the worst is starting", "#elder# has called a meeting in the hall, lying down"]
endings:
  - when: "brings back the dust"
    then: "Everyone is up by morning, and the cheese is the best in years. None of them can ever leave. #youth# unpacks."
    later: "#youth# writes to every ship but theirs, and has started building something in the barn."
    recap: "New air filters have cut off the comet dust on which the cheesemakers of #dairy# depend. The crew fetches more, though the habit will be permanent, and #youth#, a dairy hand, longs to go."
    matter: "the cure that made it impossible ever to leave #dairy#"
    kind: peaceful
    hook: grudge
    role: youth
    fates: {elder: ally, youth: enemy}
  - when: "nurses them through"
    then: "They all live, and can go anywhere. The cheese tastes of soap. Within a year, half the domes are dark."
    later: "#elder# turns up, with forty cows and nowhere to put them."
    recap: "The settlers of #dairy# are in withdrawal from the comet dust that ripens their cheese and keeps them at home. The crew lets the comet go, and nurses them through the night."
    matter: "help in finding a home for forty cows"
    kind: costly
    hook: plea
    role: elder
    fates: {youth: ally, rep: enemy}
  - when: "signs for the tonic"
    then: "The settlers may travel, with a bottle, and the cheese ripens in half the time. They make it as employees, in paper hats."
    later: "#rep# sends a bonus, and another load of filters to deliver."
    recap: "A company's air filters have cut off the comet dust that the cheesemakers of #dairy# need to live. The crew accepts the company's substitute tonic, and the price is the colony's deeds."
    matter: "a sales bonus and a crate of suspect air filters"
    kind: peaceful
    hook: gift
    role: rep
    fates: {rep: ally, elder: enemy}
  - when: "runs out of night"
    then: "Eleven of the oldest die before dawn. The rest sign whatever #rep# puts in front of them."
    later: "#vet# demands an inquiry into who delivered the filters."
    recap: "#rep#, a sales rep, has used air filters to cut off the comet dust that the settlers of #dairy# need, and wants their deeds for a tonic. The crew finds no remedy in time."
    matter: "the delivery of the air filters that sickened #dairy#"
    kind: failure
    hook: inquiry
    role: vet
    fates: {elder: gone, rep: enemy}
off_script:
  "switch off the filters": "The dust is already burnt. There is no more, nearer than the comet."
  "steal the tonic": "Use the fight in #scene.stand#. The van holds a day's supply, and the recipe is at head office."
  "dose only the willing": "A cure must fill the air, which all the domes share. Nobody would survive being moved tonight."
  "call for help": "#hq# can send a hospital ship in nine days. The filters were perfectly legal."
  "go for the comet at once": "#vet# insists on asking the settlers first. Start the finale."
handouts:
  label:
    title: "Cheese label"
    kind: notice
    at: opening
    heading: "#dairy# Glitter · Matured in starlight"
    body:
      - "Ninety years ago our founders drifted through the tail of a comet, and never quite got it out of the curtains. We have been making cheese ever since."
      - "People ask why everyone born here comes back. We just don't feel right anywhere else!"
      - "May contain comet."
  plan:
    title: "Sales plan"
    kind: report
    at: stand
    heading: "Account: #dairy# · Not for customers"
    body:
      - "| Customer | Can walk away? | Action |"
      - "| On the dust | With difficulty | Sell filters |"
      - "| Off it, first time | Yes, after one bad night | Sell tonic, quickly |"
      - "| Back on it | Never | No further sales |"
      - "Do not mention that warm milk, and a spoonful of cattle sedative hourly, would get them through."
    clues:
      C: "The last row shows that nobody comes off the dust twice."
confidant:
  at: stand
  text: "#rep# scents a customer, and offers a product for #matter#. If #pc# hears the whole pitch, #rep# boasts of ruining two other colonies."
problems:
  1:
    effect: close
    at: stand
    text: "Under #regulation# 52, anyone who has carried a firm's goods must declare an interest before visiting it. The crew's own #communicator.s# wail if they try: the company's van (#there#) is barred until they file."
    lift: {do: "Find the exemption in the small print", skill: notice, win: "Couriers count as packaging.", fail: "They are fined 50 #money# for looking."}
  2:
    effect: clock
    text: "A publicist from #hq# wants a picture of the crew with the grateful settlers, upright and not blurred. Unless one is sent within two scenes, the publicist directs a sitting by radio: advance the clock."
    lift: {do: "Fake the photograph", skill: signals, win: "Everyone looks radiant, and identical.", fail: "The flash starts a stampede; one officer is hurt."}
  3:
    effect: tax
    at: stand
    text: "Their passengers, a cheese appreciation society, were promised a tasting, and are picnicking mutinously across the orchard path. Until they are moved, reaching the company's van (#there#) advances the clock."
    lift: {do: "Pass off ship's rations as a rarity", skill: bluff, win: "They detect hazelnuts, and follow.", fail: "A connoisseur throws it back, hurting the server."}
  4:
    effect: clock
    text: "The #transporter# can't lock on to anything that shakes, and is delivering the blankets as loose wool. Unless it is retuned within two scenes, everyone must carry bedding: advance the clock."
    lift: {do: "Retune it to the patients' rhythm", skill: science, win: "Blankets arrive whole.", fail: "One officer's #sidearm# arrives knitted, and is useless."}
  5:
    effect: clock
    text: "The rattle of three hundred beds has travelled up the mooring, and is undoing the ship's screws. Unless it is damped within two scenes, the galley falls off: advance the clock."
    lift: {do: "Talk the bridge through slackening the mooring", skill: pilot, win: "The teaspoons fall silent.", fail: "The jolt floors one officer, who is hurt."}
  6:
    effect: tax
    at: stand
    text: "#rival.formal# of the #rival_ship# has sent camera drones to film the crew's disgrace. They swarm in the orchard: until they are gone, reaching the company's van (#there#) means interviews, and advances the clock."
    lift: {do: "Pick off the drones from afar", skill: shoot, win: "No further questions.", fail: "The footage airs; their next test is hard."}
borrows: [docking-reflex]
