premise: 5-4
idea: alien-politics
titles: ["Best Seats", "While the Colours Last", "A Homemade Sunrise"]
pitch: "Two war fleets have sworn to keep the peace while a view lasts. The crew need only say that it is still lovely."
truth: "Thirty years ago two #warrior# houses, #east# and #west#, swore peace for as long as the rings were coloured at each yearly Viewing. Their children think the colours a miracle. But sunlight bleaches the ice, and the supply ended eleven years ago. Since then two old gunners, #gunner.name# of #east# and #loader.name# of #west#, have secretly fired in fresh ice daily, cut from a comet. Today they hit rock. The Viewing is next sunrise, in four hours. The only such ice left is #moon#, the empty home moon of both houses."
choice: "Shattering #moon# buys a century's colour, and destroys two houses' home. Confessing saves it, ruins the gunners, and leaves the peace to the young."
question: "What did somebody at home do for you for years, before you noticed?"
prize: "a flask of ring ice that still shines, if kept in the dark"
content: [war]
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
    yields: "Shown that the young would choose peace"
    aspect: "Eleven Years Without a Lie-In"
  loader:
    kin: warrior
    tags: [worker, local]
    about: "old gunner of House #west#"
    voice: "Slow, and always knitting."
    line: "We met when I shot off that ear."
    want: "To confess, and sleep"
    secret: "Can no longer lift a shell"
    yields: "#gunner# asks nicely, for once"
    aspect: "My Enemy Takes Two Sugars"
  heir:
    kin: warrior
    title: "#warrior_boss#"
    tags: [authority, officer]
    about: "young head of House #east#"
    line: "Naturally I long for war. The sky forbids it."
    want: "To keep the oath exactly"
    secret: "Has never seen a battle, and dreads it"
    yields: "Peace can be made to sound brave"
    aspect: "Born Under a Miracle"
  dealer:
    kin: trader
    tags: [trader, visitor]
    about: "arms dealer"
    line: "Gorgeous. A shade paler than last year?"
    want: "A grey sunrise"
    secret: "Measured the fading, and borrowed heavily to stock up"
    yields: "Somebody buys the stock"
    aspect: "War on Sale or Return"
revelations:
  A:
    text: "The colours fade without fresh ice."
    fallback: "A chip of ring lodges on the crew's hull, blazing, and turns grey as they watch."
    clues:
      scan: "all the coloured ice arrived today, and sunlight is bleaching it fast."
      record: "a survey gave the colours nineteen years. It is thirty years old."
  B:
    text: "The two gunners have been topping up the rings."
    fallback: "#loader# leaves a channel open: “Eleven years we've filled that ring. Tell them.”"
    clues:
      scan: "lines of ice pellets lead back to the gunners' tug."
      record: "#gunner# and #loader# share a fishing licence. There are no fish."
  C:
    text: "Only #moon# has more of that ice."
    fallback: "#gunner# calls to ask whether their #guns# could break #moon#, “for the ice”."
    clues:
      scan: "just one body within reach matches the coloured ice: the moon #moon#."
      record: "an assay finds colour-bearing ice in one comet, and in #moon#."
clock:
  name: "the Viewing"
  steps:
    - {text: "Three hours left. A colour goes out. Everyone groans.", optional: true}
    - {text: "Two hours. The outer ring greys. #dealer# broadcasts a price list."}
    - {text: "One hour. Both fleets send their cooks and pets away.", optional: true}
    - {text: "Half an hour. The rings go into shadow, grey. Gun ports open."}
    - {text: "Ten minutes. #heir# calls the witnesses."}
    - {text: "The sun rises on grey ice, and somebody fires."}
opening:
  with: [gunner, heir]
  log:
    any: "Two #warrior# houses keep the peace while the rings of #world# stay coloured. We are this year's neutral witness. It is considered a rest."
    freeport: "Two #warrior# houses keep the peace while the rings of #world# stay coloured. They pay a neutral witness to look. Easiest fee of the year."
  inbound_log: "Two #warrior# houses keep the peace while the rings of #world# stay coloured. Since it is passing us, they have named us neutral witness."
  gm: "It is #gunner#, an old gunner, whose unlit tug is sneaking out of the forbidden rings and wants cover. Then #heir.formal#, their host, calls: the Viewing is in four hours, and did they see something move? Hide the tug, and they are invited aboard. Report it, and it escapes, but both fleets cry sabotage: advance the clock."
  clues:
    B: "The tug carries a siege gun, furred with coloured frost."
scenes:
  tug:
    kind: talk
    key: true
    title: "Gone fishing"
    with: [gunner, loader]
    read: "The tug is moored to a bare black rock. Inside are a siege gun, two armchairs and two old #warrior.s# in enemy colours. One kicks a shovel under the rug. The other tries to stand, and can't."
    gm: "#gunner# insists that they are fishing. #loader# has a ruined back. Once trusted, they argue: break #moon#, or confess?"
    approaches:
      - {do: "Treat #loader.possessive# back", skill: medicine, win: "Both talk.", fail: "#loader# roars out everything, and breaks the medic's finger."}
      - {do: "Match them in gunner's tea", skill: endure, win: "The rug is rolled back.", fail: "They talk once the drinker wakes; advance the clock."}
    cost: "The crew must swear on the teapot to warn them before telling anyone."
    twist: "A patrol knocks, and one gunner must be hidden."
    move: humanity
    aspects: ["Two Armchairs", "A Well-Kept Gun"]
    leads: ["the gunners' tug is signalling for a doctor, quietly", "sensors find the unlit tug again, moored to a rock"]
    clues:
      C: "The rock is a comet, scraped bare. On the wall, a photograph of #moon# is marked with aiming points."
    hosts: {scan: "A reading in the hold"}
  village:
    kind: search
    when: late
    title: "The old street"
    read: "#moon# has one street, carved from ice, with #east# doors on the left and #west# doors on the right. All are empty, and freshly swept. Where your lamps touch the walls, colours wake. The ground ticks."
    gm: "The truce emptied the moon; both houses hope to return. Wartime mines lie between the crew and the ice cellar."
    approaches:
      - {do: "Follow the broom marks", skill: notice, win: "They lead safely down.", fail: "A mine hurls the leader into the cellar, hurt."}
      - {do: "Set off the mines from afar", skill: shoot, win: "The way is clear.", fail: "It is, but #heir.possessive# family house falls in, and #heir# hears."}
    cost: "Their bootprints stay on forbidden ground, for anyone to find."
    twist: "A crack runs the length of the street, singing."
    move: vision
    aspects: ["Children's Heights on the Doorposts", "Old Mines"]
    leads: ["the empty moon #moon# has just glinted in the rings' own colours", "sensors show fresh footprints on #moon#, where nobody may land"]
    clues:
      C: "The cellar's ice blazes like the rings. Chalked on it: “No more anywhere. Sorry, Mother.”"
    hosts: {scan: "A reading in the cellar"}
  showroom:
    kind: fight
    title: "The showroom"
    with: [dealer]
    read: "The arms dealer's barge is carpeted throughout. Two equal stacks of shells stand ready, one in each house's wrapping paper. A graph on the office wall slopes down to a drawing of a yacht. The door slides shut."
    gm: "#dealer# has studied the rings, and guards the results."
    fight: {foe: troops, kin: trader, who: "the sales staff", text: "They attack snoopers. Win, and the office is open; lose, and the crew is locked in it while the clock advances."}
    approaches:
      - {do: "Pose as investors", skill: bluff, win: "They get the full presentation.", fail: "They get half, then the fight."}
      - {do: "Slip into the office", skill: sneak, win: "The files are out.", fail: "So are the staff; the fight starts."}
    cost: "#dealer# tells both houses that the witnesses came shopping."
    twist: "#dealer# offers them a tenth share to do nothing."
    move: outsource
    aspects: ["Deep Carpet", "Live Merchandise"]
    leads: ["an arms dealer is advertising delivery one minute after sunrise", "#dealer#, an arms dealer, calls to bet them that the colours fail"]
    clues:
      A: "The graph shows the colour sinking daily, then jumping back. After today it only sinks."
    hosts: {record: "In the dealer's files"}
changes:
  kiosk:
    add: "Young officers of both houses share the back table, holding hands under it."
    clues:
      A: "The postcards pale for nineteen years, then turn brilliant overnight."
      B: "#seller# sells two buns daily to #gunner# and #loader#, sworn enemies with the same glittering cuffs."
  floe:
    add: "Both houses call this sacrilege."
    clues:
      A: "The sample greys in the sun. Beneath the bright crust, the ring is all grey."
      B: "The bright ice is in pellets, rifled by a gun barrel. One has knitting wool in it."
  telescope:
    add: "Neither house would insult a miracle by reading it."
    clues:
      A: "For eleven years the colour has dwindled all day, and jumped back at breakfast."
      C: "It has logged the same colours in just two other places: a comet, now dark, and #moon#."
  jam:
    add: "The last two rows are warships."
    clues:
      A: "From behind, the rings are grey. The colour is a coat on the audience's side, and thinning."
      C: "Stray light touches the moon #moon#, and it flashes the same colours. Nothing else does."
  pound:
    add: "One whole aisle is shell cases."
    clues:
      B: "The cases, a batch a day for eleven years, are wet inside and initialled by #gunner# and #loader#."
      C: "A crumpled list reads “More ice: comet (finished). Shops (no). #moon# (NO).” The last NO is crossed out."
finale:
  title: "The Viewing"
  with: [gunner, loader, heir, dealer]
  read: "Two war fleets face the dark rings, like families at a wedding. #heir.formal# asks the witnesses to make ready. The tug creeps alongside. A thread of light appears on the planet's edge."
  gm: "The gunners say it privately: they have faked the colours for eleven years, and are out of ice. Grey means war. The crew can shatter #moon#, now hidden behind the planet, or put the gunners on the air. Or they can simply blow up the frosted tug, faking one sunrise: ending 3."
  ship: {hazard: "the dealer's escort", goal: "get a clear shot at #moon#"}
  fight: {foe: warship, kin: trader, who: "#dealer.possessive# escort", single: true, text: "The arms dealer wants a war, and sends an escort to stop any run at #moon#. Winning is a pass; losing, a failure."}
  approaches:
    - {do: "Shatter #moon# into the rings", skill: shoot, win: "The sky catches: ending 1.", fail: "The shot glances off, and a picket turns to look."}
    - {do: "Argue that a homemade peace counts", skill: charm, hard: true, win: "#heir# closes the gun ports: ending 2.", fail: "Another captain calls for the gunners' heads."}
  setbacks: ["#dealer# tells both fleets that the witnesses are bribed.", "#heir#, shaking, gives the order to load."]
  breaks:
    distraction: "both fleets look the wrong way for a full minute"
    sympathy: "#heir# admits, on an open channel, to being frightened"
    knowhow: "the flaw that runs through #moon# shows plainly"
  cost: "#dealer# records everything that the crew does."
  twist: "A sightseers' ferry parks between the fleets, for the view."
  move: ship
  aspects: ["A Thread of Light", "Nobody Wants to Fire First"]
  leads: ["#heir# calls the witnesses to their places", "both fleets are forming up for the Viewing, with a gap left for the #ship#"]
endings:
  - when: "shatters #moon#"
    then: "The sky blazes, and the rubble will shed fresh ice for a century. Both houses mourn, blaming the tides. #gunner# keeps the door key."
    later: "#dealer#, bankrupt, finds scorch marks on the ice, and knows whose."
    kind: costly
    hook: grudge
    role: dealer
    fates: {gunner: ally, dealer: enemy}
  - when: "wins the young over"
    then: "Most hold their fire, under grey rings. The gunners are banished for sacrilege, in one tug. A dozen ships leave to fight elsewhere."
    later: "#heir# begs for help: the dozen have begun raiding."
    kind: peaceful
    hook: plea
    role: heir
    fates: {heir: ally, loader: ally, gunner: gone}
  - when: "fakes it with fireworks"
    then: "The gunners watch their tug become four minutes of colour. The crew commits perjury. The truce holds for one year, and both houses spend it arming."
    later: "#heir# opens an inquiry into why the miracle went bang."
    kind: costly
    hook: inquiry
    role: heir
    fates: {dealer: ally, gunner: ally}
  - when: "lets the sun rise on grey"
    then: "The fleets fight, badly, for want of practice. Nine ships burn. The first is a tug, parked between them."
    later: "#loader# survives, and asks the crew to carry terms."
    kind: failure
    hook: plea
    role: loader
    fates: {gunner: gone, loader: ally}
off_script:
  "swear at once": "Only the Viewing counts, and both fleets have windows."
  "shoot first": "Each house blames the other; advance the clock. Pickets watch #moon# until the Viewing."
  "tell the houses at once": "Custom forbids hearing evidence before the Viewing. #heir# goes pale."
  "call for help": "#hq# can send a mediator by Friday. More ice is a month away."
  "try the obvious tech": "No #replicator# or #hologram# can match the colours. #moon# is strained like toughened glass: quarry or #beam# out a load, and all of it shatters."
handouts:
  programme:
    title: "Souvenir programme"
    kind: notice
    at: opening
    heading: "The Thirtieth Viewing · Houses #east# and #west#"
    body:
      - "“No shot between us, and no foot on #moon#, while the rings are coloured.”"
      - "Since the Great Brightening of Year 19, our ancestors have dimmed the rings only twice:"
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
      - "| 30 | Tomorrow | No bait. |"
      - "Otherwise out every morning since Year 19. Total catch: nil. Whoever finishes the milk replaces the milk. This was agreed."
    clues:
      B: "The days missed are the days when the programme says that the rings dimmed."
