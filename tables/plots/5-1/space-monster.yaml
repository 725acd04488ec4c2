premise: 5-1
idea: space-monster
titles: ["Catch and Release", "The One That Got Away", "Tight Lines"]
pitch: "Of three hundred ships watching two stars collide, one is being pulled in. The pull comes in jerks."
truth: "The last animal of its kind lives between the two stars, and will be crushed when they merge, in three hours. It has thrown out a line of gravity, hooked the strongest engine in sight, and is climbing. Its weight is dragging the ship in. It eats engine fuel, and is starving: once out, it will strip the sightseers' boats. #angler.name#, a passenger who fishes, recognises the tugging. #steward.name#, who marshals the boats, wants the ship loose at any price. The line can't be cut until the strain turns it solid, near the end."
choice: "Cutting the line kills the last of a kind. Landing it wrecks ninety boats. Feeding it costs their #core#, and the ship's memory."
question: "Who once hung on to you when you could barely manage yourself?"
prize: "an offcut of the solid line, in a jam jar"
content: [animals-in-peril]
themes: [specimen, thrills, civilians]
roles:
  angler:
    tags: [visitor]
    about: "a passenger, who fishes"
    line: "Give it slack. Now take it back. Feel that?"
    want: "To see what it is"
    secret: "Has never landed anything big"
    yields: "Asked for advice: then helps to land it"
    aspect: "Forty Years of Nearly"
  steward:
    title: "Marshal"
    tags: [authority, local]
    about: "in charge of the sightseers"
    line: "You are outside the viewing area."
    want: "No incidents"
    secret: "Sold twice as many moorings as is safe, so the boats can't scatter"
    yields: "The crew offers to take the blame"
    aspect: "Three Hundred Boats and a Whistle"
  beast:
    name: "The climber"
    pronouns: it/its
    tags: [creature]
    about: "the animal"
    voice: "Tugs. Copies any rhythm."
    line: "Tug. Tug?"
    want: "Out, then food"
    secret: "Its mate's line broke yesterday"
    yields: "Fed"
    aspect: "Hand Over Hand"
revelations:
  A:
    text: "Something alive has hooked the ship."
    fallback: "The ship jerks three times. #angler# calls: “That's no current. You've been hooked.”"
    clues:
      scan: "a thread of gravity runs from the ship to something between the stars, which has a pulse."
      record: "an old pilots' guide warns of an animal between the stars, which casts lines at passing ships."
  B:
    text: "It is climbing out, to escape the merger."
    fallback: "The bridge reports that the thing on the line is coming up it, and screams whenever the stars close."
    clues:
      scan: "the gap between the stars is closing, and a shape is scrambling away from it, up the line."
      record: "a naturalist predicts that anything living between the stars must get out today, or die."
  C:
    text: "It eats engine fuel, and is starving."
    fallback: "#steward# calls: a robot camera boat touched the line, and was sucked dry of fuel."
    clues:
      scan: "the thing between the stars is nearly hollow, and licks at the ship's exhaust."
      record: "every probe sent between the stars has come back with its fuel tank bitten out."
clock:
  name: "the merger"
  steps:
    - {text: "The ship jerks, and everything loose slides forward.", optional: true}
    - {text: "Two hours left. The stars touch edges. A wail comes through the hull."}
    - {text: "One hour. #steward# tries to move the boats, and causes a jam.", optional: true}
    - {text: "Half an hour. Something with many elbows shows against the glare."}
    - {text: "The line turns solid, and shines."}
    - {text: "The stars merge."}
opening:
  with: [steward, angler]
  log: {any: "We are to give a passenger a good view of two stars colliding. Ours is the biggest engine here, and we have been a little smug about it.", freeport: "Our client has paid for a good view of two stars colliding. Ours is the biggest engine here, and we have been a little smug about it."}
  inbound_log: {any: "Two stars are to collide as they pass our anchorage, and we are to give our passenger a good view. Ours is much the biggest engine here.", freeport: "Two stars are to collide as they pass our anchorage, and a client is paying for a window. Ours is much the biggest engine here."}
  gm: "#steward.formal#, who is in charge of the boats, orders them to use emergency power. #angler#, their passenger, says to ease off instead, and feel what happens. Which? More power, and something pulls back harder: advance the clock. Ease off, and the pull eases too, with a lurch that leaves somebody hurt."
  clues:
    A: "The pull comes in heaves, with rests between, like breathing."
scenes:
  bows:
    kind: hazard
    key: true
    aboard: true
    title: "The hook"
    place: "the bows"
    with: [angler, beast]
    read: "Out on the bows, starlight bends round something that you can't see. It is as thick as a tree, and has been passed twice round the hull and tied. Your passenger lays a glove on it. It twitches."
    gm: "The crew can feel the far end through this line, if they can keep their footing. It is not yet solid enough to cut."
    approaches:
      - {do: "Hold on, and tug back", skill: force, win: "It answers.", fail: "It answers so eagerly that the holder is hurt."}
      - {do: "Take its pulse", skill: medicine, win: "Fast, and frightened.", fail: "They get it, but the #scanner# goes down the line."}
    cost: "One arm is now slightly longer."
    twist: "The animal taps a rhythm, and waits. Unless they tap back, it heaves in fright: advance the clock."
    move: vision
    aspects: ["Bent Starlight", "Tied With a Bow"]
    leads: ["the hull is dented at the bows, as if something were tied round it", "#angler# wants to go out on the bows, where the pull seems to be fastened"]
    clues:
      A: "The knot has claw marks, and the line flinches when touched."
    hosts: {scan: "Sighting down the line"}
  lice:
    kind: fight
    aboard: true
    title: "First up the rope"
    place: "the fuel store"
    read: "Things like glass woodlice, the size of dogs, are dropping through the forward bulkhead and running aft. Some are carrying eggs. They pour into the fuel store, and there is a sound of drinking."
    gm: "These are the animal's lice, which have run up the line ahead of it. They must be got off the tanks."
    fight: {foe: beast, who: "the glass lice", text: "The lice bite anyone between them and fuel. Win, and they scatter; lose, and they drink a tank, and the clock advances."}
    approaches:
      - {do: "Lay a trail of fuel to an airlock", skill: sneak, win: "Out they file.", fail: "Whoever lays it smells delicious; the fight starts."}
      - {do: "Electrify the tanks", skill: repair, win: "They drop off.", fail: "They like it; the fight starts."}
    cost: "One is never found."
    twist: "A dying one offers its eggs. Take them, and the rest leave quietly; refuse, and the fight starts."
    move: hurt
    aspects: ["Leaving a Sinking Home", "Fuel on the Floor"]
    leads: ["the fuel store reports visitors, who seem to have come from the stars", "the fuel gauge is dropping in gulps, and something is moving in the store"]
    clues:
      B: "They are singed, and have brought their young. Whatever they live on is fleeing too."
      C: "They are parasites, shrivelled from a starving host. They go for fuel, and nothing else."
    hosts: {scan: "Tracing their route back"}
  wreck:
    kind: search
    title: "Yesterday's catch"
    place: "the drifting tanker"
    read: "A robot tanker is tumbling past, with a groove round its middle. A snapped thread of bent light trails from it, and one enormous claw is still holding on. The tanker's recorder is flashing."
    gm: "The animal's mate climbed to this tanker yesterday, but its line broke, and it fell. The recorder is inside the spinning hull."
    approaches:
      - {do: "Jump across", skill: agility, win: "There and back.", fail: "They get it, so dizzy that the next test is hard."}
      - {do: "Wake its radio", skill: signals, win: "It tells all.", fail: "It tells all from its launch onward; advance the clock."}
    cost: "The crew hears how the recording ends."
    twist: "The animal strains toward its mate's claw. Sending that down the line advances the clock; otherwise it thrashes, and somebody is hurt."
    move: isolate
    aspects: ["A Snapped Line", "Still Holding On"]
    leads: ["a robot tanker was hooked yesterday, and its wreck is drifting near", "#steward# admits that this happened yesterday too, to a tanker that is now in reach"]
    clues:
      A: "The recorder shows an animal between the stars, casting a line. A second one watches."
      C: "The claw has torn into the tanks, and they are licked clean."
    hosts: {record: "In the tanker's library", scan: "On the tanker's sensors"}
changes:
  odds:
    clues:
      A: "#bookie# has a picture of a line from their ship to something with eyes, and is taking bets on its weight."
      C: "#bookie# is betting against the pleasure boats too. “It ate the tanks off three probes. What do you think it'll want next?”"
  engines:
    clues:
      A: "The trace shows a heave, a rest and a change of grip. It is getting tired."
      C: "Something is sucking the unburnt fuel from the exhaust, in desperate gulps."
  plumb:
    clues:
      A: "The ladles point along one thin line, to a spot between the stars. The spot fidgets."
      B: "The source of the pull is creeping outward, and hurries whenever the stars close."
  salvage:
    clues:
      A: "The survey reads “Cause of loss: hooked by animal.”"
      C: "The salvagers have left their boat's tanks nearly empty, “so as not to smell like dinner”."
  buoy:
    clues:
      B: "The buoy shows a nest between the stars, half crushed, and its owner leaving by a rope."
      C: "The animal used to graze on gas much like ship's fuel. The last of that burned off a month ago."
finale:
  title: "The wrong end of the rod"
  aboard: true
  with: [angler, steward, beast]
  read: "The stars are a single blur. The line stands out from your bows like a white-hot wire, and halfway up it is something like a starved spider crab, a mile across. It looks at you. Then it looks past you, at all the little boats."
  gm: "#angler# sums up: the animal is climbing for its life, and starving for fuel. They can cut the line. They can haul it out, hungry, among boats too packed to scatter. Or they can feed it their #core#, which will wipe the ship's memory, and be pulled clear as it leaps."
  ship: {hazard: "the thrashing line", goal: "get clear before the stars merge"}
  fight: {foe: space-beast, who: "the climber", single: true, text: "The climber grabs the ship at the second setback. Beating it off is a pass toward any ending; losing is the third setback."}
  approaches:
    - {do: "Cut the line", skill: shoot, half: "It frays.", win: "It parts: ending 1.", fail: "The shot glances off."}
    - {do: "Play it, and land it", skill: pilot, half: "It gains a hundred miles.", win: "Out it comes: ending 2.", fail: "They pull against its stroke."}
    - {do: "Send the #core# down the line", skill: repair, half: "The bolts are out.", win: "It eats, and leaps: ending 3.", fail: "A clamp sticks."}
  head_start: "For cutting, aiming at the knot (#scene.bows#). For landing, pulling when it rests (Handout 1). For feeding, knowing C."
  setbacks: ["Unless already won over, #steward# jams the radio with orders: the next test is hard.", "The animal panics, and lunges up the line; the fight starts."]
  breaks:
    distraction: "the animal pauses to snap up some litter"
    sympathy: "a dozen little boats throw tow ropes"
    knowhow: "the rhythm of its climbing becomes plain"
  cost: "The ship is a metre longer than she was."
  twist: "The animal starts untying the line, to spare them. Letting it is ending 1; stopping it leaves somebody hurt."
  move: ship
  aspects: ["A White-Hot Line", "All the Little Boats"]
  leads: ["#angler# wants them on the bridge, because the line is starting to glow", "the bridge can see the far end of the line at last"]
endings:
  - when: "cuts the line"
    then: "The ship springs free. The animal falls without a sound, still making climbing movements."
    later: "#steward# sends them a safety award."
    recap: "A starving animal has hooked the ship with a line of gravity, and is climbing out from between two colliding stars. Its weight is dragging them in, so the crew cuts the line."
    matter: "a safety award for cutting the line at #pair#"
    kind: costly
    hook: gift
    role: steward
    fates: {beast: gone, steward: ally, angler: enemy}
  - when: "lands it"
    then: "It ignores their drained tanks, shells ninety boats like peas, and swims off. Everyone is rescued, but many boats were homes."
    later: "#steward# presents ninety claims."
    recap: "A huge, fuel-eating animal has hooked the ship, to climb out from between two colliding stars. The crew hauls it up, starving, into the middle of the sightseers' boats."
    matter: "compensation for ninety sightseers' boats wrecked at #pair#"
    kind: costly
    hook: claim
    role: steward
    fates: {angler: ally, steward: enemy}
  - when: "feeds it"
    then: "It soars over the boats, full, and is gone. The ship goes dark, and wakes without her logs or anyone's letters from home."
    later: "#angler# lends them the price of a new #core#, and will want a favour."
    recap: "A starving animal has hooked the ship, to climb from between colliding stars. To save both it and the sightseers' boats, the crew feeds it their #core#, at the cost of the ship's memory."
    matter: "a favour in return for the price of a new #core#"
    kind: peaceful
    hook: debt
    role: angler
    fates: {angler: ally, beast: ally}
  - when: "is still hooked at the end"
    then: "The blast kills the animal, and throws the ship through the flotilla, wrecking a dozen boats."
    later: "#steward# opens an inquiry."
    recap: "A starving animal has hooked the ship, to climb out from between two colliding stars. With a flotilla of sightseers watching, the crew is still on its line when the stars merge."
    matter: "the wrecking of a dozen sightseers' boats at #pair#"
    kind: failure
    hook: inquiry
    role: steward
    fates: {beast: gone, steward: enemy}
off_script:
  "cut the line at once": "Until it turns solid, shots pass through it."
  "shoot the animal": "The stars swallow the shot. It flinches, and the ship slips; advance the clock."
  "abandon ship": "With the engines untended, ship and animal will both be lost. #angler# says so, and stays."
  "call for help": "#steward# won't risk a tow, and can't clear the boats before tomorrow."
  "try the obvious tech": "Scans give clue A. The #drive# won't start this near the stars, and spare fuel would be only a mouthful."
handouts:
  tips:
    title: "A page from the passenger's book"
    kind: note
    at: opening
    heading: "Know your bite"
    body:
      - "| Feels like | It is |"
      - "| Steady drag | Weed |"
      - "| Long pulls, getting longer | Something taking you home |"
      - "| Short pulls, getting shorter | Something coming up to you |"
      - "To land anything heavier than yourself, rest when it pulls and pull when it rests. Have ready whatever it eats."
  strain:
    title: "Strain gauge"
    kind: log
    at: bows
    heading: "Forward hull · Automatic record"
    body:
      - "| Pull | Lasted | Gauge's comment |"
      - "| 1 | 40 seconds | Within limits |"
      - "| 20 | 31 seconds | Outside limits |"
      - "| 40 | 22 seconds | Please advise |"
      - "| 60 | 14 seconds | This gauge was not designed for this |"
      - "Warranty void if the ship is tied to anything."
    clues:
      B: "The pulls are getting shorter. By Handout 1, something is climbing toward them."
confidant:
  at: bows
  text: "#angler# asks about #matter#, and listens as only an angler can. If #pc# talks it through, the line quietens too: no test is needed."
problems:
  1:
    effect: close
    at: bows
    text: "A ship with a line attached counts as fishing, and #regulation# 60 requires a permit. The airlock won't let anyone out to the bows (#there#) until they have one."
    lift: {do: "Plead that they are the bait", skill: command, win: "Bait needs no permit.", fail: "A warden drone confiscates a #sidearm#."}
  2:
    effect: clock
    text: "The #high_admiral# is picnicking on a yacht nearby, and wants them to stop spoiling the view. Unless soothed within two scenes, the #high_admiral# has their bright engines dimmed by remote control: advance the clock."
    lift: {do: "Call it a display in the #high_admiral#'s honour", skill: bluff, win: "There is distant applause.", fail: "A loop is requested; somebody is hurt."}
  3:
    effect: tax
    at: bows
    text: "#angler.possessive# fishing club has come too, and set up forty rods in the forward airlock. Until they reel in, untangling a way to the bows (#there#) advances the clock."
    lift: {do: "Report a bite at the stern", skill: bluff, win: "They stampede aft.", fail: "One casts; the speaker is hooked, and hurt."}
  4:
    effect: clock
    text: "#angler# left a fishing program running in the #holodeck#. It has taken the real tugging for its own, and is paying out the ship to give better sport. Unless it is stopped within two scenes, advance the clock."
    lift: {do: "Land the simulated pike", skill: force, win: "The program ends, with a rosette.", fail: "The pike wins; somebody is hurt."}
  5:
    effect: clock
    text: "The jerking has cracked a fuel pipe, and the ship is leaving a trail. Each time that it spurts, the pull gets keener. Unless it is plugged within two scenes, advance the clock."
    lift: {do: "Clamp it between jerks", skill: repair, win: "The pull eases, sadly.", fail: "The fumes make their next test hard."}
  6:
    effect: clock
    text: "#rival.formal# is sure that they have caught something valuable, and keeps fouling their line with the #rival_ship#'s own. Unless #rival# is shaken off within two scenes, the tangle advances the clock."
    lift: {do: "Swing the ship across #rival.possessive# bows", skill: pilot, win: "#rival# reels in a deckchair.", fail: "The hulls scrape, and somebody is hurt."}
borrows: [parked-across, heavy-deck, wedding-party]
