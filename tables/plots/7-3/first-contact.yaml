premise: 7-3
idea: first-contact
titles: ["Breaking Bread", "A Piece of Us", "The Middle Third"]
pitch: "Somebody has cut the ship in three, very neatly, and seems to be expecting thanks."
truth: "The #folk#, a people new to the charts, greet a ship by cutting it in three and swapping middles, residents included: nobody fires on their own family. Tonight #envoy.name#, their captain, greeted the crew, and is winching in the section with #cook#, the cook, and the breakfast shift. The #folk# middle is drifting over in exchange. A ship that takes its middle back is hunted for ever. Returning the greeting makes in-laws, who share enemies. The #folk# leave at six, when the bow's air runs out."
choice: "Accept, and lose the breakfast shift; snatch them back, and be hunted; or return the greeting, and give #union# eleven enemies."
question: "Whose cooking would you cross the galaxy for?"
prize: "a knife that cuts hulls like cake"
themes: [weird, feud]
traits: [aboard]
names: {folk: people}
roles:
  envoy:
    kin: new
    tags: [diplomat]
    about: "captain of the #folk# ship"
    voice: "Radiant, through a poor #translator#."
    line: "We have opened you! You are welcome!"
    want: "A friendship that can't be undone"
    secret: "Hates giving Mother away"
    yields: "Asked about Mother"
    aspect: "Generous With a Knife"
  lodger:
    kin: new
    pronouns: she/her
    tags: [local]
    about: "the #folk# captain's mother"
    voice: "Inspects for dust."
    line: "We gave my mother away too. She got carpets."
    want: "Not to be given to people"
    secret: "Has not unpacked, and hopes to be sent home"
    yields: "Asked what she wants"
    aspect: "Gift-Wrapped at Eighty"
  cook:
    tags: [worker, visitor]
    about: "the ship's relief cook"
    voice: "Shouts over frying."
    line: "They've asked for seconds, Captain. You never did."
    want: "To be missed"
    secret: "Would go, but the breakfast shift have families"
    yields: "An officer praises one dish"
    aspect: "Appreciated at Last"
revelations:
  A:
    text: "The cutting was a friendly greeting."
    fallback: "The #translator# finally renders the beam that cut them. It was “How do you do?”"
    clues:
      scan: "the beam that cut the ship steered round every sleeper, and carried a tune."
      record: "a message sent just before the bang reads “Hello! Hold still.”"
  B:
    text: "The strangers are swapping middles, for good."
    fallback: "#envoy# calls to ask what the cook eats, and how long cooks live."
    clues:
      scan: "the strangers have cut out their own middle, with people in it, and trimmed it to fit the crew's ship."
      record: "the strangers have sent a change of address, for twenty of their people, to the crew's ship, “for ever”."
  C:
    text: "Taking the middle back means war."
    fallback: "#lodger# calls with advice: “The last lot took theirs back. They had such a pretty ship.”"
    clues:
      scan: "the strangers' ship has a war signal ready, wired to go if the crew's middle is taken back."
      record: "the strangers' phrase book has one word for both “take back” and “war”."
clock:
  name: "the farewell"
  steps:
    - {text: "03:30. Confetti patters on the hull.", optional: true}
    - {text: "04:10. The strangers start painting the crew's middle in their own colours."}
    - {text: "04:45. The breakfast shift signal messages for their families.", optional: true}
    - {text: "05:20. The air in the bow turns stale. The air plant is in the middle."}
    - {text: "05:50. #envoy# calls to say goodbye, and warms up the engines."}
    - {text: "06:00. The strangers leave, and their gift arrives with nobody steering."}
opening:
  with: [envoy, cook]
  log: "We are charting beyond the last beacon. If anyone lives here, we hope to make a good impression."
  inbound_log: "We are to chart beyond the last beacon. If anyone lives there, we hope to make a good impression."
  gm: "#cook#, the cook, reports that the galley is being winched toward a striped ship. Its captain, #envoy#, appears on screen holding a huge knife, and waits. Do they smile, or protest? Smile, and their first test with the strangers passes. Protest, and that test is hard, but #envoy# slows down: cancel one finale setback."
  clues:
    A: "The strangers have tied a ribbon round each piece, and are applauding."
scenes:
  parlour:
    kind: talk
    key: true
    aboard: true
    title: "The new neighbours"
    place: "the strangers' middle section"
    with: [lodger]
    read: "A striped section of somebody else's ship is creeping toward you, a short spacewalk away. Inside are hammocks, pot plants and twenty people with their coats on. The eldest runs a finger along your helmet, and looks at it."
    gm: "#lodger#, the #folk# captain's mother, explains things only to people who have shared her tea. It is alive, and very hot."
    approaches:
      - {do: "Drink it", skill: endure, win: "She hands over the family album.", fail: "She hands over the album, and a cloth. The drinker is hurt."}
      - {do: "Praise it, and water a plant", skill: bluff, win: "Out comes the album.", fail: "She sees, and pours another; advance the clock."}
    cost: "She keeps one officer's slippers, as a present."
    twist: "She asks, in a small voice, whether they want her. An unkind answer starts the finale with one setback."
    move: humanity
    aspects: ["Coats On", "Living Tea"]
    leads: ["a piece of the strangers' ship is coming over, with someone waving from it", "an elderly stranger calls from the approaching section, to ask them to tea"]
    clues:
      B: "“You get us, they get yours. Nobody shoots at their own mother. No, dear, not for a visit.”"
    hosts: {record: "Among the old lady's papers", scan: "A reading in the parlour"}
  rope:
    kind: fight
    aboard: true
    title: "The guard of honour"
    place: "the tow rope"
    read: "The rope that tows your galley passes close to the bow. Strangers in splendid armour stand along it, each with a bunch of flowers in one hand. As you come nearer, they show you the other hand."
    gm: "The strangers' orders hang on the rope. The guards welcome admirers."
    fight: {foe: elite, kin: new, who: "the rope guards", text: "The rope guards fight anyone who touches the rope, calling it a dance. Either way the orders are read; losing makes the next test hard."}
    approaches:
      - {do: "Inspect the guard", skill: command, win: "They present their orders.", fail: "A salute brushes the rope; the fight starts."}
      - {do: "Read the orders from a distance", skill: signals, win: "The #translator# copes.", fail: "It takes an age; advance the clock."}
    cost: "Each officer must accept a bouquet, which bites."
    twist: "A young #crewman# is crawling home along the rope. Whoever shields the runaway from the guards is hurt; otherwise the runaway is."
    move: hurt
    aspects: ["Flowers and Axes", "A Taut Rope"]
    leads: ["the rope that tows the galley has guards on it, and a notice", "a #crewman# suggests cutting the tow rope, and somebody had better look at it first"]
    clues:
      A: "The orders begin: “These are our new friends. We have cut them as gently as we know how.”"
      C: "They end: “If they take back their gift, it is war on that ship, wherever it goes.”"
    hosts: {scan: "A reading along the rope"}
  words:
    kind: search
    aboard: true
    title: "The card"
    place: "the chart room"
    read: "An envelope the size of a door has been stuck to the bow. Brought inside, it opens into a pop-up model of two ships, with tabs to pull. One tab is red, and ticking."
    gm: "The card explains the custom in moving pictures. The tabs must be pulled in the right order."
    approaches:
      - {do: "Work out the order", skill: science, win: "It plays like a puppet show.", fail: "It plays, and the red tab goes off. Someone is hurt."}
      - {do: "Ease the mechanism open", skill: repair, win: "Every picture is laid bare.", fail: "They see it all, and it folds a #scanner# flat."}
    cost: "The card plays a tune, and can't be stopped."
    twist: "The card wants a thumbprint, and swallows the captain's #communicator#. Sign to get it back, and cutting loose in the finale is hard."
    move: toys
    aspects: ["Pull Here", "The Red Tab"]
    leads: ["the strangers have stuck an envelope to the bow", "a #crewman# has carried an enormous greetings card to the chart room"]
    clues:
      B: "The paper ships swap middles and sail apart. The paper people inside grow old, and have paper grandchildren."
      C: "Under the red tab, one ship snatches its middle back. The other chases it, and folds it flat."
    hosts: {record: "In the card's small print"}
changes:
  edge:
    clues:
      A: "The cut has been sanded smooth, sealed against leaks, and decorated with little hearts."
      B: "Permanent couplings have been fitted to it. They match a striped section that is drifting this way."
  box:
    clues:
      A: "The strangers spent an hour asking whether they might say hello. The ship's answering machine said, “Go ahead.”"
      C: "Their terms followed: “A gift taken back is war. We have had two wars, both short.”"
  galley:
    clues:
      A: "The trays say THEY CAME IN WITH FLOWERS. HUGGED EVERYONE. THINK IT IS MANNERS."
      B: "More trays say MEASURING US FOR THEIR SHIP. ASKED WHERE I WANT TO BE BURIED."
  menders:
    add: "They have been talking to the strangers' robots."
    clues:
      B: "The robots have had a delivery note: one replacement middle, striped, with twenty occupants. No returns."
      C: "They began a plan to fetch the old middle. The strangers' guns at once locked on, and a wreath arrived."
  steer:
    clues:
      B: "The strangers' ship is in three pieces too. It is making room for the crew's middle."
      C: "Its bow is hung with trophies from burnt ships, under a picture of a hand snatching back a parcel."
finale:
  title: "Some of the right pieces"
  with: [envoy, lodger, cook]
  read: "Six pieces of ship are moving at once. The striped middle is coming at you rather fast, with an old lady at the window. Your own is sliding into the strangers' ship. Their captain raises the knife in farewell."
  gm: "#lodger# radios that a ship which snatches its middle back is hunted for ever. Or the crew can carve their middle out of the strangers' hull: a return greeting, and a second swap. That makes both peoples in-laws, and the #folk# have eleven enemies."
  ship: {hazard: "the oncoming striped section", goal: "get a middle between the bow and the stern"}
  approaches:
    - {do: "Dock with the gift", skill: pilot, half: "The bow latches on.", win: "So does the stern: ending 1.", fail: "The pieces clang apart."}
    - {do: "Have the galley cut itself loose", skill: command, half: "#cook# takes a cleaver to the couplings.", win: "The middle comes home: ending 2.", fail: "#cook# hesitates."}
    - {do: "Greet them back, with the bow's one gun", skill: shoot, half: "One clean cut.", win: "Two, and #envoy# weeps for joy: ending 3.", fail: "That was nearly an insult."}
  head_start: "For docking, making #lodger# feel welcome. For cutting loose, praising #cook.possessive# food. For greeting, having spotted the double swap in Handout 2."
  setbacks: ["#envoy#, puzzled, fires a salute too close; someone is hurt.", "The strangers' ship starts to move; the next test is hard."]
  breaks:
    distraction: "#envoy# stops to take a photograph"
    sympathy: "#envoy# sees #lodger# at the window, and cuts the engines"
    knowhow: "someone notices dotted lines on the strangers' hull"
  cost: "The ship goes together with one deck out of step."
  twist: "#cook# asks to stay with the strangers, whatever happens. Refuse, and the next test is hard; agree, and #cook# stays."
  move: isolate
  aspects: ["Six Moving Pieces", "Stale Air"]
  leads: ["#envoy# announces that it is time to put the ships together", "the helm warns that the striped section is speeding up"]
endings:
  - when: "accepts the swap"
    then: "A new people are friends for ever. The ship has a striped middle and twenty lodgers. #cook# and the breakfast shift are gone."
    later: "#cook# writes that some of them are homesick."
    recap: "Strangers called the #folk# cut the ship in three, as a greeting, and swap middles, residents included. The crew accepts, although #cook#, the cook, and the breakfast shift are in the old middle."
    matter: "help in fetching the homesick breakfast shift from the #folk#"
    kind: peaceful
    hook: plea
    role: cook
    fates: {envoy: ally, lodger: ally}
  - when: "takes the middle back"
    then: "Everyone is home for breakfast. #envoy# collects #lodger# in silence. The #folk# will hunt this ship for ever, and talk to nobody again."
    later: "#envoy# returns, with a larger knife."
    recap: "#envoy#, a captain of the #folk#, greets the ship by cutting her in three and swapping middles, residents included. The crew snatches its own people back, and refuses the captain's mother, #lodger#."
    matter: "the snatching back of a middle swapped in friendship"
    kind: costly
    hook: grudge
    role: envoy
    fates: {envoy: enemy, cook: ally}
  - when: "greets them back"
    then: "Both middles go home. #union# is now family, and eleven peoples declare war on it. Within a month, an outpost burns."
    later: "#envoy# calls on the family to fight."
    recap: "Strangers called the #folk#, who have eleven enemies, greet the ship by cutting her in three and swapping middles. The crew returns the greeting with a gun, which makes the two peoples in-laws."
    matter: "an in-law's share of the fighting against eleven peoples"
    kind: peaceful
    hook: debt
    role: envoy
    fates: {envoy: ally, lodger: ally}
  - when: "runs out of time"
    then: "The gift crashes into the bow, and sticks. There is air, and many are injured. The strangers have left with the galley."
    later: "#lodger# demands to be taken home, wherever that now is."
    recap: "Strangers called the #folk# greet the ship by cutting her in three, taking her middle, and sending over their own as a gift. The crew is still in pieces when it arrives, with nobody steering."
    matter: "a passage home to the #folk#"
    kind: failure
    hook: claim
    role: lodger
    fates: {cook: gone, lodger: enemy}
off_script:
  "ask for it back": "#envoy# pretends, with great tact, not to have heard."
  "shoot first": "The bow's one gun takes until 05:50 to charge. Hand weapons are taken for fireworks."
  "fetch just the people": "The people are the gift. The strangers politely fetch them back."
  "call for help": "#hq# is a week away, and thrilled about the new people."
  "try the obvious tech": "The #transporter# is in the middle, unplugged and gift-wrapped."
handouts:
  label:
    title: "A gift tag"
    kind: note
    at: opening
    heading: "Machine translation · Confidence: fair"
    body:
      - "Dear meat of our meat,"
      - "We saw you whole, and were sorry for you. It is done now. Do not thank us until the bleeding stops."
      - "Yours is lovely. Ours needs watering twice a week, and Mother likes a window."
    signed: "#envoy.name#"
  album:
    title: "The family album"
    kind: log
    at: parlour
    heading: "Ships That We Have Met"
    body:
      - "| Who | What they did | Now |"
      - "| The Tall Ones | Kept ours | Friends |"
      - "| The Damp Ones | Took theirs back | Ashes |"
      - "| The Loud Ones | Cut us too, and swapped again | In-laws. Helped with our wars, while they lasted |"
      - "| The Clever Ones | Took theirs back, with a lawyer | Ashes |"
    clues:
      C: "Both ships that took theirs back are ashes. One that cut the strangers in return became family."
confidant:
  at: parlour
  text: "#lodger# has firm views on #matter#. If #pc# hears her out like a good grandchild, she shows the album: no test is needed."
problems:
  1:
    effect: close
    at: parlour
    text: "#directive# forbids visiting a new people before being introduced, and the spacesuits know it. Until somebody proves that being cut in three counts, the suits won't walk to the striped section (#there#)."
    lift: {do: "Define “introduced” for the suits", skill: command, win: "The knees unlock.", fail: "The suits sulk; their next test is hard."}
  2:
    effect: clock
    text: "#hq# has heard about the new people, and is dictating a speech of welcome, to be learned by heart. Unless they escape it within two scenes, advance the clock."
    lift: {do: "Fake a dying radio", skill: signals, win: "Blessed static.", fail: "A #communicator# really dies."}
  3:
    effect: clock
    text: "A passenger paid for a cabin near the galley, and wants a refund by the metre as it recedes. Unless quieted within two scenes, the passenger blockades the bridge: advance the clock."
    lift: {do: "Call it an upgrade, with a view", skill: bluff, win: "The passenger tips them.", fail: "They refund 50 #money#."}
  5:
    effect: tax
    at: parlour
    text: "The bow's airlock believes that the ship is still in one piece, and will not open on a corridor that isn't there. Until it is overruled, going to the striped section (#there#) advances the clock."
    lift: {do: "Pull the airlock's fuse", skill: repair, win: "It opens on anything.", fail: "It shuts on the mender, who is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship#, passing by, has claimed their stern as salvage, and is hitching it up. Unless #rival# is scared off within two scenes, getting it back advances the clock."
    lift: {do: "Warn that the strangers greet everyone", skill: charm, win: "#rival# leaves in one piece.", fail: "#rival# goes on hitching, and pockets their spare fuel."}
borrows: [mirrored]
