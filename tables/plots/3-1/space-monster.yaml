premise: 3-1
idea: space-monster
titles: ["Mouthbrooder", "For Their Own Good", "The Hill Is Alive"]
pitch: "The crew is invited to a harvest lunch. The hosts are missing, and the scenery is not where the map left it."
truth: "The hill behind the farm colony of #colony# is an animal. Its warmth keeps frost off the valley, and it thinks that the settlers are its young. At noon the crew's ship came into sight, shaped just like the thing that eats its kind. So it put out its tongues and gathered 412 settlers into its mouth, where they are damp but unhurt. It won't open until it has seen the predator dead. It is now three; at dusk it will burrow, and sleep until spring. #driller.full#, a travelling quarry contractor, wants to cut them out."
choice: "Cutting in cripples the animal that warms the valley. Playing dead lames the ship for good. Wintering inside costs the settlers their farms."
question: "Who at home still tries to protect you, and from what?"
prize: "a shed tooth, four tonnes of flawless opal"
content: [animals-in-peril, confinement, insects]
themes: [specimen, civilians]
roles:
  hill:
    name: "Old Sunny"
    pronouns: it/its
    tags: [creature]
    about: "the hill"
    voice: "A slow breath, felt through the boots."
    line: "Mmmmm."
    want: "Its young kept safe"
    secret: "Its own brood was eaten, long before the settlers came"
    yields: "Sees the ship dead (ending 1)"
    aspect: "Will Not Lose Another"
  mayor:
    title: "Mayor"
    tags: [authority, local]
    about: "calling from inside the hill"
    voice: "Muffled, and determined to keep order."
    line: "We have formed a committee, by the molars."
    want: "Everybody out, and the hill unharmed"
    secret: "Has known for years that it breathes, and feared for house prices"
    yields: "Asked directly what the hill is"
    aspect: "Left It Off the Prospectus"
  driller:
    tags: [worker, visitor]
    about: "a quarry contractor, late for lunch"
    line: "Forty minutes with the big bit. I've done worse to nicer hills."
    want: "To get people out, this time"
    secret: "Once waited for permission at a cave-in, and was too late"
    yields: "Hears from a settler that everyone is safe"
    aspect: "Never Waits Twice"
revelations:
  A:
    text: "The hill is an animal."
    fallback: "The hill sneezes. A flock of sheep lands in the reservoir, and swims ashore."
    clues:
      scan: "the hill behind the town is at blood heat, and has a pulse of two a minute."
      record: "three surveys put the hill in three places, each sunnier than the last."
  B:
    text: "The settlers are alive in its mouth."
    fallback: "The harvest hymn comes over every #communicator#, in four parts, from inside the hill."
    clues:
      scan: "412 faint heartbeats are coming from a wet cave inside the hill."
      record: "a message from the mayor, sent at 12:20, reads ALL WELL, VERY DARK, FLOOR IS LICKING US."
  C:
    text: "It thinks that their ship is a predator."
    fallback: "The ship's shadow crosses the hill, which screams, and flattens its trees like ears."
    clues:
      scan: "the hill trembles whenever the #ship# moves, and in proportion."
      record: "a school project shows a fossil hill, with a fossil attacker shaped exactly like the #ship#."
clock:
  name: "dusk"
  steps:
    - {text: "A long groan rolls round the valley, and sets off every #scanner#.", optional: true}
    - {text: "#driller# calls to say that the big drill is unloaded."}
    - {text: "Frost forms on the beans. The hill is saving its heat.", optional: true}
    - {text: "The hill turns round twice, like a dog, and starts to dig."}
    - {text: "The sun dims. #driller# drives the drill up to the hill."}
    - {text: "The hill goes under, with its mouth full."}
opening:
  with: [driller]
  log:
    any: "We are to show the flag at the #colony# harvest lunch. We have been in plain view since noon, with all our lights on, and nobody has waved."
    freeport: "We have a contract to haul the #colony# harvest, lunch included. We have been in plain view since noon, with all our lights on, and nobody has waved."
  inbound_log: "A travelling farm has asked us to its harvest lunch. It came in sight at noon, we put on all our lights, and it stopped answering."
  gm: "It is #driller#, a quarry contractor who has just arrived, suspects a sinkhole, and wants to fire a sounding charge. Do they allow it? If so, the hill yelps, giving away fact A; advance the clock. If not, it stays calmer, cancelling one finale setback, but #driller# lends no tools: the next test is hard."
  clues:
    B: "Broad wet trails lead from every chair toward the hill. There is no blood."
scenes:
  nostril:
    kind: talk
    when: late
    key: true
    title: "The warm cave"
    place: "the cave on the hillside"
    with: [hill, mayor]
    read: "Halfway up the hill is a hole the width of a dinner plate, fringed with ferns. The ferns lean in, wait, and lean out. From deep inside, a voice asks whether that is the caterers. Several boulders near you put out legs."
    gm: "This is a nostril, and the voice is #mayor.formal#. The boulders are ticks, which guard it."
    fight: {foe: mob, who: "the ticks", text: "The ticks attack anything warm that stays by the hole. A beaten crew is rolled downhill, where #mayor# must shout the news: advance the clock."}
    approaches:
      - {do: "Creep up between breaths", skill: sneak, win: "The ticks doze.", fail: "#mayor# shouts a welcome, and the fight starts."}
      - {do: "Mix a tick repellent", skill: medicine, win: "They leave in a line.", fail: "They leave, over the mixer, who is hurt."}
    cost: "The hill inhales somebody's #sidearm#."
    twist: "#mayor# asks them to keep the hill's nature out of their report. Agreeing earns 300 #money#; refusing starts a row that advances the clock."
    move: humanity
    aspects: ["Wind In, Wind Out", "Boulders with Legs"]
    leads: ["a scrap of radio chatter is coming from a cave on the hill", "sensors show warm air puffing from a cave on the hill"]
    clues:
      B: "#mayor# reports 412 present, and says that the tongue keeps counting them."
      C: "#mayor# says that the jaws tighten whenever the crew's engines are heard."
    hosts: {scan: "A reading at the hole", gossip: "#mayor# adds"}
  quarry:
    kind: search
    title: "The old quarry"
    place: "the quarry"
    read: "The quarry was given up in a hurry. Ribs as tall as pylons curve out of its wall, under a sagging tarpaulin marked NOTHING OF INTEREST. As you step in, the scree begins to slide."
    gm: "The settlers dug into a second hill, long dead, and covered it up. The crew must get under the tarpaulin without bringing the face down."
    approaches:
      - {do: "Prop up the ribs", skill: force, win: "They hold.", fail: "They hold, on somebody's foot. That officer is hurt."}
      - {do: "Map it by echo", skill: science, win: "The whole skeleton shows.", fail: "It shows, and the exit caves in; advance the clock."}
    cost: "The tarpaulin tears, and the secret is out for good."
    twist: "The hill has been laying fresh turf on the small skeletons. If they disturb it, it howls: advance the clock."
    move: humanity
    aspects: ["Nothing of Interest", "Sliding Scree"]
    leads: ["the colony's map has a quarry on it, scribbled out", "sensors show a great deal of bone in the old quarry"]
    clues:
      A: "The skeleton is the size and shape of the hill behind the town, and has little ones in its jaws."
      C: "A winged fossil has its beak in the spine. In outline, it is the #ship#."
    hosts: {record: "In the foreman's hut", scan: "A reading from the quarry's rim"}
  volley:
    kind: ship
    aboard: true
    title: "Incoming scenery"
    place: "the bridge"
    with: [hill]
    read: "The bridge reports a small object rising from the valley. It is a boulder, with a gate still attached. It misses by a length. Down below, a ridge draws back like an arm."
    gm: "The hill is throwing things at the ship. The crew must survive long enough to see how."
    ship: {hazard: "the hail of boulders", goal: "get a close look at the thrower"}
    approaches:
      - {do: "Dodge, and watch", skill: pilot, win: "It runs out of rocks.", fail: "One lands, and somebody on the bridge is hurt."}
      - {do: "Pick them off", skill: shoot, win: "Gravel falls on the beans.", fail: "The flashes terrify it, and the finale starts with one setback."}
    cost: "There is a five-barred gate in the hull."
    twist: "The next boulder has a sheep on it. Catching it gets someone hurt; dodging costs 100 #money#, for the sheep."
    move: ship
    aspects: ["A Good Arm", "Nowhere to Hide in the Sky"]
    leads: ["the bridge reports that somebody is throwing rocks at it", "the ship has a new dent, with grass in it, and the bridge wants advice"]
    clues:
      A: "The ridge that throws the boulders has an elbow."
      C: "The hill ignores the birds, and throws only at the ship, trembling."
    hosts: {scan: "On the ship's sensors"}
changes:
  well:
    add: "Something tried to fetch #digger# at noon, and couldn't reach."
    clues:
      A: "#digger# once struck a warm, hairy root, and the hill said “oof”."
      B: "At noon a huge tongue lifted the winchman off toward the hill, very gently, still arguing."
  office:
    add: "The mayor keeps a private file, called Subsidence."
    clues:
      A: "The Subsidence file records the hill's pulse, weekly, for nineteen years."
      C: "The tremor alarm went off at 12:00, the same second that traffic control first sighted the #ship#."
  barn:
    add: "The hogs were left behind, and resent it."
    clues:
      A: "On the barn camera, the hill stands up, and walks toward the town."
      B: "A tongue is seen tucking the cowherd into the hill's cheek, then going back for the cowherd's hat."
  mast:
    add: "Its camera faces the hill."
    clues:
      B: "The recorder shows the settlers being lifted into the hill's mouth, children first. It does not chew."
      C: "At noon the #ship# glints overhead. An eye opens in the hill, sees it, and goes wide."
  flyover:
    add: "The hill behind the town watches them come."
    clues:
      A: "From above, the hill has four legs, folded, and a footpath up its tail."
      C: "As the ship nears, the hill edges round to keep its back between the ship and its mouth."
finale:
  title: "Playing dead"
  with: [hill, mayor, driller]
  read: "The hill is shoulder-deep in its own hole, cheeks bulging, one enormous eye fixed on your ship. The contractor's drill starts up, and the mayor's voice crackles out, asking what that noise is."
  gm: "#mayor# radios that the settlers are in the hill's mouth, sheltering from the ship, which it takes for a predator. If the ship plays dead, the hill will stamp on the #drive#, and open up. Drilling would cripple the hill, and chill the valley. Or they can heap up the harvest for its tongues, and let everyone winter inside (ending 3, no test)."
  approaches:
    - {do: "Stage the ship's death", skill: pilot, half: "The ship takes a thrown rock, and spirals into the beans.", win: "The ship lies still through the stamping: ending 1.", fail: "A light blinks, and the hill digs faster."}
    - {do: "Guide the drill through its cheek", skill: medicine, half: "The bit finds a way between the nerves.", win: "The jaw drops: ending 2.", fail: "It flinches, and the settlers are thrown about."}
  head_start: "For playing dead, having worked out C, and letting #mayor# calm #driller#. For the drill, showing #driller# any proof of A."
  setbacks: ["#driller# loses patience, and drills blind: the hill kicks, and someone is hurt.", "The hill sinks to its eyebrows, and the next test is hard."]
  breaks:
    distraction: "the hill stops digging to look"
    sympathy: "the settlers start a lullaby, and the great jaw loosens"
    knowhow: "the hill will stop digging while somebody scratches its ridge"
  cost: "The town hall is sat on."
  twist: "The hill puts out a tongue for the smallest officer. Going quietly leaves them in its mouth, working by radio; struggling gets them hurt."
  move: isolate
  aspects: ["One Enormous Eye", "The Drill Is Running"]
  leads: ["#driller# calls, meaning to drill the hill by dusk, with them or without", "sensors show the hill getting shorter"]
endings:
  - when: "plays dead"
    then: "The hill stamps the #drive# flat, and proudly spits out 412 people. Mended by night, under turf, the ship never makes top speed again."
    later: "#driller# supplied the parts, and calls in the favour."
    recap: "The hill behind #colony# is an animal, and is sheltering the settlers in its mouth from the crew's ship, which it takes for a predator. The crew has the ship play dead."
    matter: "the price of the parts that mended the #drive#"
    kind: peaceful
    hook: debt
    role: driller
    fates: {hill: ally, mayor: ally}
  - when: "cuts in"
    then: "Everyone walks out through the wound. The hill drags itself off to the far end of the valley, and the frost takes the orchards."
    later: "#mayor# begs them to find a vet who does hills."
    recap: "The hill that warms #colony# is an animal, and has taken 412 settlers into its mouth to protect them. The crew guides a quarry drill through its cheek."
    matter: "help in finding a vet for a wounded hill"
    kind: costly
    hook: plea
    role: mayor
    fates: {hill: enemy, driller: ally}
  - when: "provisions them for the winter"
    then: "The settlers go under with lamps, a radio and the whole harvest. They come up in spring with nothing to sell, and the bank takes their farms."
    later: "#mayor# claims the price of the farms from the crew."
    recap: "The hill behind #colony# is an animal, and is about to hibernate with 412 settlers held safe in its mouth. The crew leaves them there, with the harvest to live on."
    matter: "the price of the lost farms of #colony#"
    kind: peaceful
    hook: claim
    role: mayor
    fates: {driller: enemy}
  - when: "is too late"
    then: "The hill burrows, and the settlers have only the bread rolls in their pockets. The ground closes. There is a faint sound of a committee."
    later: "#driller# has sunk a feeding shaft, and needs a ship to keep up with the hill."
    recap: "The hill behind #colony# is an animal, and has gathered 412 settlers from lunch into its mouth, to protect them. At dusk, when it hibernates, the crew has not got them out."
    matter: "help in feeding 412 settlers inside a burrowing hill"
    kind: failure
    hook: plea
    role: driller
    fates: {mayor: gone}
off_script:
  "fly the ship away": "Predators always do that. The hill keeps its mouth shut, and digs sooner; advance the clock."
  "shoot the hill": "It is like shooting a hill. It clenches, and the finale starts with one setback."
  "go straight to the hill": "Play #scene.nostril#. The lips are ten metres thick, and shut."
  "try the obvious tech": "Ore in its hide stops the #transporter#. Sedating it would take a lake, and it can smell a decoy."
handouts:
  invitation:
    title: "Invitation"
    kind: letter
    at: opening
    heading: "#colony# Harvest Lunch"
    body:
      - "Do come! Soup at twelve, speeches until dusk."
      - "Afterwards, why not stroll up Old Sunny, our famous warm hill? It is just north of the town, or was on Monday. No frost in forty years!"
      - "Visitors are asked not to use tent pegs, and not to fly kites, especially the pointed sort."
    signed: "#mayor.formal#"
  survey:
    title: "Survey marker"
    kind: notice
    at: nostril
    heading: "Old Sunny · Official height, taken every fifteen seconds"
    body:
      - "| Reading | Height | Wind at this cave |"
      - "| 1 | 210 m | Outward |"
      - "| 2 | 213 m | Inward |"
      - "| 3 | 210 m | Outward |"
      - "| 4 | 213 m | Inward |"
      - "| 5 | 210 m | Outward, smelling of clover |"
      - "The council regards these differences as clerical. Please do not put pepper in the cave."
    clues:
      A: "It is nailed up by the hole. The hill swells when air goes in, and shrinks when it comes out."
confidant:
  at: nostril
  text: "#mayor# begs for outside news. If #pc# mentions #matter#, #mayor# confides in return: the council has always known about the hill."
problems:
  1:
    effect: close
    at: nostril
    text: "The hill is a Site of Scenic Interest under #regulation# 55, and a robot ranger turns back anyone without soft shoes and a permit. Until it is dealt with, they can't reach #there#."
    lift: {do: "Tiptoe round and switch it off", skill: sneak, win: "It admires the view.", fail: "It confiscates a #sidearm#, as litter."}
  2:
    effect: clock
    text: "#hq# wants a publicity picture of the #ship# swooping low over a happy farm, and keeps calling the helm. Unless it is put off within two scenes, the ship swoops: advance the clock."
    lift: {do: "Fake the picture", skill: signals, win: "It makes the calendar.", fail: "They are billed 200 #money# for a photographer."}
  3:
    effect: tax
    at: nostril
    text: "Their passengers, a rambling club, have set off up the hill in spiked boots, and the ground keeps twitching. Until they are called back, the climb to #there# advances the clock."
    lift: {do: "Announce that tea is served", skill: command, win: "They descend at once.", fail: "One more tremor, and someone is hurt."}
  4:
    effect: tax
    at: nostril
    text: "Their #transporter# aims by the map, and the hill is not where the map says. Until the map is corrected, any trip to #there# starts in the reservoir, and advances the clock."
    lift: {do: "Plot the hill's new position", skill: science, win: "It has moved ninety metres.", fail: "The test trip soaks a #scanner#, for good."}
  5:
    effect: clock
    text: "The ship's horn has stuck, and lets out a hawk-like shriek every ten minutes. The ground shudders each time. Unless it is silenced within two scenes, advance the clock."
    lift: {do: "Go in and gag it", skill: endure, win: "Peace returns to the valley.", fail: "The gagger is deafened; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# means to claim the empty valley, and is about to hammer a flagpole into the hilltop. Unless stopped within two scenes, #rival# does: the earthquake advances the clock."
    lift: {do: "Shoot the mallet", skill: shoot, win: "#rival# withdraws, sucking a thumb.", fail: "#rival# throws it, and someone is hurt."}
