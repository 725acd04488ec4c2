premise: 3-2
idea: parallel-universe
titles: ["The Other Fork", "Keep Right", "Thin Ice"]
pitch: "A masked stranger has seized a town on tracks, with one demand: turn right."
truth: "Tonight #town# reaches a fork in the ice, and #governor.full# means to go left. The masked rebel who has locked her up, known as Starboard, is the same woman from another universe. Her town went left, and fell through thin ice, drowning everyone else. Her lifeboat sank through a rift, surfaced here a week before the same fork, and she raised a mutiny to turn right. But her universe is a mirror image of this one. Here the thin ice is on the right. She has noticed that all our writing is backward, and can't face what that means."
choice: "Swinging left so late tears off forty homes. Stopping loses the year's ore. Carrying the town across would bend the crew's ship for good."
question: "Which turning in your life would you take the other way?"
prize: "Starboard's gold chain of office, engraved backward"
content: [death, grief, confinement]
themes: [unrest, weird]
roles:
  rebel:
    name: "Starboard"
    pronouns: she/her
    tags: [authority]
    about: "the rebel, in a welding mask"
    voice: "Flat and sleepless. Knows everybody's name."
    line: "Right. We go right. I'll explain afterwards."
    want: "To save them this time"
    secret: "Was at the wheel"
    yields: "Somebody asks about the people whom she lost"
    aspect: "Sole Survivor"
  governor:
    title: "Governor"
    pronouns: she/her
    tags: [authority, local]
    about: "deposed, with a hidden radio"
    line: "We have always gone left. I am never wrong about ice."
    want: "The ore at market on time"
    secret: "Never opened this year's ice survey"
    yields: "Asked about the survey"
    aspect: "Never Wrong Yet"
  pilot:
    tags: [scientist, visitor]
    about: "a hired ice pilot"
    line: "The governor and the rebel gave me the very same look."
    want: "One reliable measurement"
    secret: "Joined the mutiny because Starboard cried"
    yields: "Shown any measurement of the ice"
    aspect: "Agrees with the Last Speaker"
revelations:
  A:
    text: "Starboard is the governor, from a town that sank."
    fallback: "Starboard, on the loudspeakers, reads the roll of the drowned. It is everyone in town but the governor."
    clues:
      scan: "the town holds two people with the governor's genes, and one has lately been half drowned."
      record: "the rebel leader opened the governor's safe at the first try, and wept over the family photograph."
  B:
    text: "Her universe is a mirror image."
    fallback: "Starboard sends them a note. It can be read only in a mirror."
    clues:
      scan: "the rebel leader's heart is on the right, and every molecule of her is backward."
      record: "the rebel leader has asked for all reports to be brought with a shaving mirror."
  C:
    text: "Here, the thin ice is on the right."
    fallback: "Far ahead, on the right-hand road, a geyser goes up. #pilot# calls to ask whether they saw that."
    clues:
      scan: "a deep echo finds a hot spring under the right-hand road, hidden by a crust."
      record: "a trapper reports seals on the right-hand road, where there should be no way up."
clock:
  name: "the fork"
  steps:
    - {text: "The black rock that marks the fork comes over the horizon.", optional: true}
    - {text: "Starboard orders full speed, and lifejackets for everybody."}
    - {text: "#governor# radios that her loyalists are arming.", optional: true}
    - {text: "The town reaches the fork, and bears right."}
    - {text: "The ice begins to sing. #pilot# calls them to the wheelhouse."}
    - {text: "The front tracks go through."}
opening:
  with: [rebel, governor, pilot]
  log: "We are to deliver supplies to #town#, which is hauling a year's ore to market. It has sent two messages in one voice, each saying to ignore the other."
  inbound_log: "We are to hand over supplies to the travelling mine of #town#. It has sent two messages in one voice, each saying to ignore the other."
  gm: "In the armband is #pilot#, the ice pilot, sent by Starboard, a masked rebel watching from the wheelhouse. Do they hand over the crates? If so, Starboard blasts the left-hand road: the finale starts with one setback. If not, her stokers confiscate their #sidearm.s#."
  clues:
    B: "#pilot# is holding Starboard's orders, which are written neatly from right to left."
scenes:
  chart:
    kind: talk
    key: true
    title: "Behind the mask"
    place: "the chart room"
    with: [rebel]
    read: "The chart room is guarded by stokers. Inside, somebody in a welding mask is drawing the same line on the map, over and over. Her coat is stiff with salt. She reaches for her mug on the wrong side, and swears."
    gm: "Starboard has not slept for a week. She unmasks for anyone who gets past her stokers, but won't change the route."
    fight: {foe: mob, who: "the stokers", text: "The stokers attack anyone who pushes in. Win or lose, the mask comes off in the scuffle."}
    approaches:
      - {do: "Insist on treating her frostbite", skill: medicine, win: "She lifts the mask.", fail: "She lifts it, and lashes out. The medic is hurt."}
      - {do: "Climb in by the chart chute", skill: sneak, win: "They find her unmasked.", fail: "They land among the stokers; the fight starts."}
    cost: "She tells one of them how their double died, trying to help."
    twist: "She asks them to swear that the town will go right. Swearing makes turning her in the finale hard; refusing starts the fight."
    move: humanity
    aspects: ["A Week Without Sleep", "Loyal Stokers"]
    leads: ["the rebel leader is in the chart room, and could be asked why", "#pilot# says that the rebel leader needs a doctor, in the chart room"]
    clues:
      A: "She has #governor.possessive# face, and chain of office. “I went left,” she says. “It took four minutes.”"
    hosts: {record: "On the chart table", scan: "A reading in the chart room"}
  scout:
    kind: hazard
    title: "The road ahead"
    place: "the right-hand road"
    with: [pilot]
    read: "Out ahead of the town, the right-hand road lies white and perfect. The ice pilot walks on a few steps, banging it with a pole, turns to give you a thumbs-up, and gets shorter."
    gm: "#pilot# has gone through a soft patch, and needs rescuing."
    approaches:
      - {do: "Pick a path over the sound ice", skill: notice, win: "Both come back.", fail: "Both come back soaked, and the next test is hard."}
      - {do: "Dive in", skill: endure, win: "It is oddly pleasant.", fail: "#pilot# is saved, and the diver is hurt."}
    cost: "A #scanner# sinks, still reporting."
    twist: "A floe drifts off with one rescuer, who must swim back, and be hurt, or wait, and advance the clock."
    move: isolate
    aspects: ["White and Perfect", "A Long Way from the Town"]
    leads: ["nobody has actually tested the right-hand road", "#pilot# is going ahead to sound the ice, and would like company"]
    clues:
      A: "Wreckage of this very town bobs up, though none is missing. It includes the cradle of the governor's lifeboat, empty."
      C: "The water is as warm as a bath, and the ice a metre thick. The town needs twenty."
    hosts: {scan: "A reading through the hole", gossip: "#pilot# chatters"}
  pod:
    kind: search
    title: "What she came in"
    place: "the scrap bay"
    read: "Under a tarpaulin in the scrap bay is a governor's lifeboat, crushed by deep water and hung with weed. Its twin is still in its cradle overhead. Something inside is beeping, and the hatch wheel won't turn."
    gm: "The crew wants the lifeboat's recorder. Every screw on it turns the wrong way."
    approaches:
      - {do: "Work out the hatch", skill: repair, win: "Clockwise undoes it.", fail: "They tighten it thoroughly first; advance the clock."}
      - {do: "Shoot the hinges", skill: shoot, win: "It falls off.", fail: "It flies off, and one officer is hurt."}
    cost: "They hear the whole recording."
    twist: "There are messages on it for people who are alive here. Delivering them advances the clock, but earns the free pass with Starboard."
    move: humanity
    aspects: ["Everything Unscrews Backward", "Still Dripping"]
    leads: ["a distress beacon is sounding from the town's own scrap bay", "the rebel leader was fished out of the ice in something, now in the scrap bay"]
    clues:
      A: "On the recorder, the governor's voice orders a left turn. Then there is water."
      B: "The lifeboat's name and dials are all in mirror writing."
    hosts: {record: "Tucked under the tarpaulin", scan: "A reading of the lifeboat"}
changes:
  canteen:
    add: "She finds the rebel horribly familiar."
    clues:
      A: "The rebel knew #governor.possessive# childhood nickname, and said, “I'm sparing you something.”"
      B: "#governor# has a scar on her left hand. The rebel has the same scar on her right."
  barricade:
    add: "They would follow Starboard anywhere."
    clues:
      A: "Starboard won them over by knowing every name, and saying how each of them had died."
      B: "She shakes hands with her left, and says that all their clocks run backward."
  tracks:
    add: "The town's sonar reports here too."
    clues:
      A: "A week ago the town picked up a lifeboat. Its one passenger passed the governor's voice lock."
      C: "The forward sonar, which nobody has read, shows open water under the right-hand road."
  office:
    add: "They include the governor's unread post."
    clues:
      B: "The rebel has signed the governor's name on a chit, perfectly, backward."
      C: "An unopened survey warns of a new hot spring under the right-hand road."
  sling:
    clues:
      B: "A rift under the ice shows this same country, reversed, with a town-shaped hole on the left."
      C: "In this world the left-hand road is solid. The right glows with heat from below."
finale:
  title: "The wheel"
  with: [rebel, governor, pilot]
  read: "The town is on the right-hand road, and cracks are running out ahead of it. In the wheelhouse, the unmasked rebel has chained herself to the wheel. The governor bursts in with a canteen knife. They have the same face."
  gm: "#pilot# shouts that Starboard comes from a mirror world, so here the thin ice is dead ahead. A hard left will tear off the rear street, whose people have fled forward. The #ship# could carry the town by #tractor#, but would be bent for good. Dropping the anchor strands the town until spring (ending 3, no test)."
  approaches:
    - {do: "Get Starboard to turn left", skill: charm, half: "She looks at her own hands, and understands.", win: "She puts the wheel over: ending 1.", fail: "“That's what I said last time.”"}
    - {do: "Carry the town across", skill: pilot, half: "The ship takes the strain, groaning.", win: "The tracks bite on rock: ending 2.", fail: "A corner dips, and the sea comes up the high street."}
  head_start: "For Starboard, comparing Handouts 1 and 2, or asking whom she lost. For the ship, showing #pilot# any measurement of the ice."
  setbacks: ["#governor# goes for the wheel, and the town slews: someone is hurt.", "Starboard opens the throttle, and breaks it off: the next test is hard."]
  breaks:
    distraction: "both women turn, opposite ways, and let go"
    sympathy: "a child whom Starboard saw drown brings her a cup of tea"
    knowhow: "they spot a ridge of old ice, just wide enough"
  cost: "Every plate in town is broken."
  twist: "Starboard asks, “If I'd stayed away, would they have been safe?” Admitting it makes the next test hard; lying counts as a setback."
  move: humanity
  aspects: ["Chained to the Wheel", "The Ice Is Singing"]
  leads: ["#pilot# wants them in the wheelhouse, where the turn is about to be made", "#governor# says that she has a knife, and is going to the wheelhouse"]
endings:
  - when: "turns the town left"
    then: "Forty empty homes go through the ice, and the rest reach market. Starboard, who nearly drowned them all again, walks off into the snow."
    later: "#pilot# has found her, in a bad way, and needs help."
    recap: "Starboard, the governor's double from a mirror universe where the crawling town of #town# sank, is steering this one onto thin ice by mistake. The crew persuades her to swing hard left."
    matter: "help in bringing the rebel Starboard in from the snow"
    kind: peaceful
    hook: plea
    role: pilot
    fates: {governor: ally, rebel: gone}
  - when: "carries it across"
    then: "The town loses nothing, and Starboard sleeps at last. The ship will always fly slightly sideways, and never fast."
    later: "#governor# claims that the town was lifted without a permit."
    recap: "Starboard, the governor's double from a mirror universe where the crawling town of #town# sank, steers this one onto thin ice by mistake. The crew carries it across by #tractor#, bending the ship."
    matter: "damages for lifting the town of #town# without a permit"
    kind: costly
    hook: claim
    role: governor
    fates: {rebel: ally}
  - when: "drops the anchor"
    then: "Every home is saved, and Starboard is given one. The town misses the market, and must sell its mine to eat."
    later: "#governor# sends the crew the bill for a year's ore."
    recap: "Starboard, the governor's double from a mirror universe where the crawling town of #town# sank, steers this one toward thin ice by mistake. The crew drops the anchor, stranding it until spring."
    matter: "the stranding of #town# with a year's ore unsold"
    kind: peaceful
    hook: grudge
    role: governor
    fates: {governor: enemy, rebel: ally}
  - when: "is too late"
    then: "It takes four minutes. Thanks to Starboard's lifejackets, nearly everyone reaches firm ice. She counts them again and again."
    later: "Starboard has found another rift, and wants a lift to it."
    recap: "Starboard, the governor's double from a mirror universe where the crawling town of #town# sank, steers this one onto thin ice by mistake. The crew can't turn it, and it goes through."
    matter: "a lift to a rift into another universe"
    kind: failure
    hook: plea
    role: rebel
    fates: {governor: gone}
off_script:
  "tell Starboard about the ice": "She won't listen until the cracks show, in the finale."
  "stun her": "Her stokers hold the course, and she wakes within minutes. The finale starts with one setback."
  "seize the wheel early": "Her stokers have sealed the wheelhouse. Going there starts the finale."
  "call for help": "#hq# has a chart, forty years old, which recommends going straight on."
  "evacuate the town": "There are two thousand people, and their ship can hold a few hundred."
handouts:
  route:
    title: "Route card"
    kind: notice
    at: opening
    heading: "#town# · This week's journey"
    body:
      - "| Day | Look out for | Side |"
      - "| Monday | The Old Wreck | Left |"
      - "| Wednesday | Penguin Hill | Right |"
      - "| Thursday | The Blue Cliffs | Right |"
      - "| Friday | The fork | We go left, as always |"
      - "Residents are reminded not to hang washing on the tracks."
    signed: "#governor.formal#"
  diary:
    title: "A wet diary"
    kind: log
    at: chart
    heading: "Governor's diary (read in a shaving mirror)"
    body:
      - "Monday. Old Wreck to the right. Dull."
      - "Wednesday. Penguin Hill to the left. Took the school to see."
      - "Thursday. Blue Cliffs to the left. The ice survey came. No time to read it."
      - "Friday. Went left at the fork."
      - "Friday. Friday. Friday."
    clues:
      B: "Every landmark is on the opposite side from Handout 1."
confidant:
  at: chart
  text: "Starboard knows how #matter# turned out in her world. If #pc# asks, she tells, and goes on to name everyone she lost."
problems:
  1:
    effect: close
    at: chart
    text: "#regulation# 3 lets them deal with only one head of government, and their #scanner.s# keep refusing to say which is which. Until overridden, their kit shrieks at the chart room, barring #there#."
    lift: {do: "Enter the rebel as a pilot", skill: bluff, win: "The kit is content.", fail: "One #scanner# thinks too hard, and dies."}
  2:
    effect: clock
    text: "The ore's buyer is a friend of the #high_admiral#, who keeps ringing to ask whether the town could hurry. Unless put off within two scenes, the #high_admiral# rings the stokers: advance the clock."
    lift: {do: "Drown the call in static", skill: signals, win: "The line goes blessedly dead.", fail: "They deafen themselves; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger has come to see her sister, and is driving a snowmobile just ahead of the town's tracks, waving. Unless she is fetched within two scenes, the rescue advances the clock."
    lift: {do: "Scoop her up by shuttle", skill: pilot, win: "She waves from the hold.", fail: "They owe 200 #money# for the snowmobile."}
  4:
    effect: tax
    at: chart
    text: "Something under the ice is upsetting the #transporter#, and they arrived with their boots on the wrong feet, frozen on. Until these are off, hobbling to #there# advances the clock."
    lift: {do: "Thaw them without losing toes", skill: medicine, win: "Ten toes each.", fail: "One patient is hurt."}
  5:
    effect: tax
    at: chart
    text: "Their heated coats are powered from the ship, which has decided that it is summer. Until it is corrected, huddling in doorways on the way to #there# advances the clock."
    lift: {do: "Hold a thermometer up, bare-handed", skill: endure, win: "Warmth creeps back.", fail: "Numb fingers make the next test hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has bet that the ore will be late, and is laying false road signs. Unless stopped within two scenes, the town's lookouts panic: advance the clock."
    lift: {do: "Shoot the signs down", skill: shoot, win: "#rival# tears up the betting slip.", fail: "A ricochet hurts someone."}
