premise: 5-4
idea: alien-politics
titles: ["Best Seats", "While the Colours Last", "A Homemade Sunrise"]
pitch: "Two fleets will keep the peace while a view lasts."
truth: "Two #warrior# houses, #east# and #west#, swore peace until a yearly Viewing finds the rings grey. The ice has long since faded. For eleven years two old gunners, #gunner.name# and #loader.name#, have secretly fired in a thin daily coat of comet ice, and the houses call it a miracle. Today the comet ran out. The last coat will fade before the Viewing, in four hours. #dealer.name#, an arms dealer, wants the war. The only ice left is locked inside #moon#, the home moon that both houses left under the truce, and long to return to."
choice: "Shattering #moon# refills the rings, but nobody can ever go home. Confessing ruins the gunners, and splits the houses. One last fake buys only a year."
question: "What did somebody at home do for you for years, before you noticed?"
prize: "a flask of ring ice that still shines"
content: [war, death]
themes: [feud, secrets, shortage]
names: {east: people, west: people, moon: planet}
roles:
  gunner:
    kin: warrior
    tags: [worker, local]
    about: "old gunner of House #east#"
    voice: "Whispers at parade-ground volume."
    line: "You did not see us. We are fishing."
    want: "The crew's #guns#, turned on #moon#"
    secret: "Was born there, and still has the door key"
    yields: "Asked about the door key: then backs confessing"
    aspect: "Eleven Years Without a Lie-In"
  loader:
    kin: warrior
    tags: [worker, local]
    about: "old gunner of House #west#"
    voice: "Slow, and always knitting."
    line: "We met when I shot off that ear."
    want: "To confess, and sleep"
    secret: "Can barely lift a shell"
    yields: "Offered help with the confession"
    aspect: "My Enemy Takes Two Sugars"
  heir:
    kin: warrior
    title: "#warrior_boss#"
    tags: [authority, officer]
    about: "young head of House #east#"
    line: "Naturally I long for war. The sky forbids it."
    want: "To keep the oath"
    secret: "Dreads battle"
    yields: "Peace is made to sound brave"
    aspect: "Born Under a Miracle"
  match:
    kin: warrior
    title: "#warrior_boss#"
    tags: [authority, officer]
    about: "young head of House #west#"
    line: "I long for it more."
    want: "Not to blink first"
    secret: "Dreads it too"
    yields: "Allowed the last word"
    aspect: "After You"
  dealer:
    kin: trader
    tags: [trader, visitor]
    about: "arms dealer"
    line: "Gorgeous. A shade paler than yesterday?"
    want: "A grey sunrise"
    secret: "Borrowed heavily to stock up"
    yields: "Promised another buyer: then won't attack"
    aspect: "War on Sale or Return"
revelations:
  A:
    text: "The colours fade without fresh ice."
    fallback: "Ring ice on the hull bleaches grey."
    clues:
      scan: "only the rings' newest ice is bright. The rest has bleached."
      record: "a thirty-year-old survey warns that the rings will be grey in nineteen years, unless somebody adds fresh ice."
  B:
    text: "The two gunners have been topping up the rings."
    fallback: "#loader# leaves a channel open: “Eleven years we've filled those rings.”"
    clues:
      scan: "trails of ice pellets lead from the rings back to the gunners' tug."
      record: "the gunners #gunner# and #loader# hold a licence to “scatter bait” in the rings, by the tonne."
  C:
    text: "There is more of that ice inside #moon#."
    fallback: "#gunner# calls to ask whether their #guns# could break #moon#, “for the ice”."
    clues:
      scan: "the core of the moon #moon# matches the rings' coloured ice exactly."
      record: "an old assay finds colour-bearing ice in one comet, and deep inside the moon #moon#."
clock:
  name: "the Viewing"
  steps:
    - {text: "Three hours left. A colour goes out.", optional: true}
    - {text: "Two hours. The outer ring greys. #dealer# advertises missiles."}
    - {text: "One hour. Both fleets evacuate their pets.", optional: true}
    - {text: "Half an hour. Night covers the rings. Gun ports open."}
    - {text: "Ten minutes. #heir# calls the witnesses."}
    - {text: "The sun rises on grey ice, and somebody fires."}
opening:
  with: [gunner, heir]
  log:
    any: "Two #warrior# houses keep the peace until a yearly Viewing finds the rings of #world# grey. We are today's neutral witness. It is considered a rest."
    freeport: "Two #warrior# houses keep the peace until a yearly Viewing finds the rings of #world# grey. They pay a neutral witness to look. Easiest fee of the year."
  inbound_log: {any: "Two #warrior# houses keep the peace until a yearly Viewing finds the rings of #world# grey. We are to wait here, and be its neutral witness.", freeport: "Two #warrior# houses keep the peace until a yearly Viewing finds the rings of #world# grey. They are paying us to wait here, and be its neutral witness."}
  gm: "It is #gunner#, an old gunner, sneaking a tug out of the sacred rings. Then #heir.formal# of House #east# calls: the Viewing is next sunrise, four hours off here. Did they see a tug? Lying hides the tug, but annoys #heir#: the next test is hard. Telling starts a fruitless hunt: advance the clock."
  clues:
    B: "The tug carries a siege gun, furred with coloured frost."
scenes:
  tug:
    kind: talk
    key: true
    title: "Gone fishing"
    place: "the gunners' tug"
    with: [gunner, loader]
    read: "The tug is moored to a bare rock. Inside sit two old #warrior.s# in enemy colours. One, wearing a door key, kicks a shovel under the rug. The other tries to stand, and can't."
    gm: "The gunners claim to be fishing. Won over, they admit everything. #gunner# wants the crew to shatter #moon#; #loader# would rather confess."
    approaches:
      - {do: "Treat #loader.possessive# back", skill: medicine, win: "Both talk.", fail: "#loader# roars out everything, gripping the medic, who is hurt."}
      - {do: "Match them in gunner's tea", skill: endure, win: "The rug is rolled back.", fail: "They talk, but the drinker's next test is hard."}
    cost: "Each is given a hideous scarf."
    twist: "A patrol knocks. Hiding the gunners advances the clock; their discovery is a finale setback."
    move: humanity
    aspects: ["Two Armchairs", "A Well-Kept Gun"]
    leads: ["the gunners' tug is quietly signalling for a doctor", "the gunners' tug has moored nearby, and needs explaining"]
    clues:
      C: "The rock is a comet, scraped bare. A photograph of #moon# is marked with aiming points, and “ICE”."
    hosts: {scan: "On the tug's rangefinder"}
  village:
    kind: search
    when: late
    title: "The old street"
    place: "the moon #moon#"
    read: "#moon# has one street, with #east# doors on the left and #west# doors on the right. At the far end, colours flicker in the mouth of a well. The ground ticks."
    gm: "The truce emptied the moon; both houses hope to return. Booby traps bar the way to the well."
    approaches:
      - {do: "Follow the gunners' bootprints", skill: notice, win: "They lead safely there.", fail: "A trap throws the leader the rest of the way, hurt."}
      - {do: "Spring the traps from afar", skill: shoot, win: "The way is clear.", fail: "It is, but a porch falls, burying a #sidearm#."}
    cost: "A trap flattens the house where #gunner# was born."
    twist: "#gunner# calls, picturing the street in ruins, and wants a cradle saved. Whoever fetches it is hurt, but #gunner# gives in."
    move: vision
    aspects: ["Children's Heights on the Doorposts", "Old Booby Traps"]
    leads: ["the empty moon #moon# has just glinted in the rings' colours", "sensors show that somebody has lately landed on the empty moon #moon#"]
    clues:
      C: "Miles down the well, ice blazes like the rings. Chalked on the rim: “Enough for a century. Sorry, Mother.”"
    hosts: {scan: "Scanning the sky from the street"}
  showroom:
    kind: fight
    title: "The showroom"
    place: "the arms dealer's barge"
    with: [dealer]
    read: "The arms dealer's barge is carpeted throughout. Shells stand ready in each house's wrapping paper. A graph slopes down to a drawing of a yacht. The door slides shut."
    gm: "The crew wants #dealer.possessive# study of the rings, from the office."
    fight: {foe: troops, kin: trader, who: "the sales staff", text: "The sales staff attack snoopers. Win, and the office is open; lose, and they are locked in it while the clock advances."}
    approaches:
      - {do: "Pose as investors", skill: bluff, win: "They get the full presentation.", fail: "They are recognised; the fight starts."}
      - {do: "Slip into the office", skill: sneak, win: "The files are out.", fail: "So are the staff; the fight starts."}
    cost: "#dealer# tells both houses that the witnesses came shopping."
    twist: "#dealer# has a cleaner slip them 200 #money# to fail. Taking it is a finale setback."
    move: outsource
    aspects: ["Deep Carpet", "Live Merchandise"]
    leads: ["an arms dealer, who must know something, is advertising delivery at sunrise", "#dealer#, an arms dealer, calls to bet them that the colours fail"]
    clues:
      A: "The graph shows the rings fading daily, and recovering at each “delivery”. After today they only fade."
    hosts: {record: "In the dealer's files"}
changes:
  kiosk:
    add: "#seller# also sells buns, and knows who meets whom."
    clues:
      A: "The rings in the postcards pale for nineteen years, then turn brilliant overnight."
      B: "#seller# sells two buns daily to #gunner# and #loader#, sworn enemies with ring ice on their cuffs."
  floe:
    add: "Both houses call this sacrilege."
    clues:
      A: "The bright crust is paper-thin, and fading. Beneath it, the ring is all grey."
      B: "The bright ice is in pellets, rifled by a siege gun. One has knitting wool in it."
  telescope:
    add: "Neither house would insult a miracle by reading it."
    clues:
      A: "The log shows the rings fading, and reviving whenever new ice appears."
      C: "The telescope has logged the rings' colours in two other places: a comet, now dark, and a shaft on #moon#."
  jam:
    add: "The last two rows are warships."
    clues:
      A: "From behind, the rings are grey. The colour is a coat of new ice on the audience's side, and fading."
      C: "Stray light falls down a shaft on the moon #moon#, and its core flashes the same colours."
  pound:
    add: "One whole aisle is shell cases."
    clues:
      B: "The cases, eleven years' worth, have coloured frost inside, and are initialled by #gunner# and #loader#."
      C: "A crumpled list reads “More ice: comet (finished). Shops (no). Inside #moon# (NO).” The last NO is crossed out."
finale:
  title: "The Viewing"
  aboard: true
  with: [gunner, loader, heir, match, dealer]
  read: "Two war fleets face the dark rings, like families at a wedding. An arms dealer hovers, with an escort. The moon #moon# sets behind the planet. A thread of light appears ahead."
  gm: "The gunners call: they faked the colours, and are out of ice. The crew can slip behind the planet, and shatter #moon# for its ice; confess to #heir# and #match#, the houses' heads; or blow up the tug, whose frost would colour one sunrise."
  ship: {hazard: "the dealer's escort", goal: "get a clear shot at #moon#"}
  fight: {foe: warship, kin: trader, who: "#dealer.possessive# escort", single: true, text: "#dealer.possessive# escort attacks at the second setback; the fleets stay out. Winning is a pass toward any ending; losing is the third setback."}
  approaches:
    - {do: "Shatter #moon# into the rings", skill: shoot, half: "The crust splits.", win: "The sky catches: ending 1.", fail: "The shot glances off."}
    - {do: "Confess, and argue for peace anyway", skill: charm, hard: true, half: "One fleet closes its gun ports.", win: "So does the other: ending 2.", fail: "A captain calls for the gunners' heads."}
    - {do: "Turn the tug into a firework", skill: repair, half: "It is rigged, and evacuated.", win: "Up it goes: ending 3.", fail: "The fuse is damp."}
  head_start: "For #moon#, having found its ice (C). For peace, making it sound brave. For the tug, having lied about it in scene 1."
  setbacks: ["#heir#, shaking, gives the order to load: the next test is hard.", "#dealer#, unless promised a buyer, starts the fight."]
  breaks:
    distraction: "both fleets look the wrong way for a full minute"
    sympathy: "#heir# admits, on an open channel, to being frightened"
    knowhow: "the flaw that runs through #moon# shows plainly"
  cost: "#dealer# records everything that the crew does."
  twist: "A ferry drifts across their bows. Dodging makes the next test hard; colliding hurts one officer."
  move: ship
  aspects: ["A Thread of Light", "Nobody Wants to Fire First"]
  leads: ["the Viewing can't be held without its witnesses", "both fleets are forming up for the Viewing, with a gap left for the #ship#"]
endings:
  - when: "shatters #moon#"
    then: "So much ice will shine for a century. Both houses ask no questions, and are exiles for ever, with their family graves in orbit. #gunner# keeps the door key."
    later: "#dealer#, bankrupt, finds the crew's scorch marks."
    recap: "Two #warrior# houses keep the peace only while a planet's rings shine, and the old gunner #gunner.name# has been faking the colours. The crew secretly shatters #moon#, everyone's home moon, for its bright ice."
    matter: "the shattering of #moon# that cancelled a profitable war"
    kind: costly
    hook: grudge
    role: dealer
    fates: {gunner: ally, dealer: enemy}
  - when: "argues for peace"
    then: "Both houses go home, under grey rings. The gunners are banished for sacrilege, in one tug. A dozen ships desert."
    later: "#heir# begs for help: the dozen have begun raiding."
    recap: "Two #warrior# houses keep the peace only while a planet's rings shine, and two old gunners have been faking the colours. The crew tells the truth, and talks both fleets out of war."
    matter: "help in stopping a dozen #warrior# ships turned raider"
    kind: peaceful
    hook: plea
    role: heir
    fates: {heir: ally, loader: ally, gunner: gone}
  - when: "fakes it with fireworks"
    then: "Four minutes of colour, and the crew's perjury, buy one more year. The moon and the gunners are safe. Both houses spend the year arming."
    later: "#heir# investigates why the miracle went bang."
    recap: "Two #warrior# houses keep the peace only while a planet's rings shine. Rather than shatter a moon for bright ice, the crew blows up the frosty tug of two gunners who have been faking it."
    matter: "the crew's sworn word that an exploding tug was a miracle"
    kind: costly
    hook: inquiry
    role: heir
    fates: {dealer: ally, gunner: ally}
  - when: "lets the sun rise on grey"
    then: "The fleets fight, badly. Nine ships burn. The first is a tug, parked between them."
    later: "#loader# survives, and asks the crew to carry terms."
    recap: "Two #warrior# fleets keep the peace only while a planet's rings shine, and two old gunners in a tug have run out of ice to fake the colours. The sun rises on grey."
    matter: "help in carrying peace terms between Houses #east# and #west#"
    kind: failure
    hook: plea
    role: loader
    fates: {gunner: gone, loader: ally}
off_script:
  "swear that the rings are bright": "Both fleets have windows. In the finale, that is a setback."
  "shoot first": "The fleets are too big to beat, and each blames the other; advance the clock."
  "tell the houses at once": "Custom forbids hearing witnesses before the Viewing. Insisting starts the finale."
  "call for help": "Mediators are days away, and the next comet years."
  "try the obvious tech": "Nothing artificial matches the colours. The moon's ice is too deep to #beam# or dig out."
handouts:
  programme:
    title: "Souvenir programme"
    kind: notice
    at: opening
    heading: "The Thirtieth Viewing · Houses #east# and #west#"
    body:
      - "“No shot between us, and no hearth lit on #moon#, until a Viewing finds the rings grey.”"
      - "Since the Great Brightening of Year 19, our ancestors have dimmed the rings twice, happily between Viewings:"
      - "- Year 23, days 40 to 42 (we had been proud)"
      - "- Year 27, day 200 (cause under discussion)"
      - "Should the rings be grey, war will follow the anthem. Visitors are asked to leave by the nearest exit."
  diary:
    title: "Fishing diary"
    kind: log
    at: tug
    heading: "Days missed"
    body:
      - "| Year | Day | Excuse |"
      - "| 23 | 40–42 | Both had flu. #gunner# had it first. |"
      - "| 27 | 200 | Not speaking. |"
      - "| 30 | From now on | No bait. |"
      - "Otherwise out every morning since Year 19. Total catch: nil. Whoever finishes the milk replaces the milk. This was agreed."
    clues:
      B: "The days missed are the days when the programme says that the rings dimmed."
confidant:
  at: tug
  text: "#loader# asks about #matter#, knitting. If #pc# confides, #loader# admits to being worn out, and will testify: a free pass toward peace."
problems:
  1:
    effect: tax
    at: tug
    text: "#regulation# 40 requires a neutral witness to stay exactly midway between both fleets, and the helm enforces it. Until it is overridden, reaching the tug (#there#) advances the clock."
    lift: {do: "Find a course that stays equidistant", skill: pilot, win: "Scrupulously fair.", fail: "The helm objects; one officer is hurt."}
  2:
    effect: clock
    text: "A protocol officer at #hq# wants to approve their choice of adjective for the rings. Unless given one within two scenes, he convenes a panel: advance the clock."
    lift: {do: "Coin an inoffensive word", skill: charm, win: "“Ringish” is approved.", fail: "It is obscene locally; their next test is hard."}
  3:
    effect: clock
    text: "Each house has lodged an aunt in the guest cabin, and they are duelling over its armchair. Unless they are parted within two scenes, advance the clock."
    lift: {do: "Saw the armchair exactly in half", skill: force, win: "Honour is satisfied.", fail: "Both aunts turn on the sawyer, who is hurt."}
  4:
    effect: close
    at: tug
    text: "Both fleets are jamming each other, and the #transporter# is delivering people to a souvenir shop. Until it is retuned, nobody can board the tug (#there#)."
    lift: {do: "Find a gap in the jamming", skill: signals, win: "A clear channel.", fail: "They must buy something, for 50 #money#."}
  5:
    effect: clock
    text: "The #viewscreen# has decided that the rings are a fault, and is correcting them to beige. Unless it is stopped within two scenes, rebooting advances the clock."
    lift: {do: "Turn off the improvements", skill: repair, win: "The colours return.", fail: "Everything goes beige; the next test is hard."}
  6:
    effect: tax
    at: tug
    text: "#rival.formal# of the #rival_ship#, passed over as witness, is tailing them in hope of a scandal. Until #rival# is shaken off, reaching the tug (#there#) advances the clock."
    lift: {do: "Hide behind a coach party", skill: sneak, win: "#rival# follows the coach.", fail: "They scrape it, and pay 50 #money#."}
