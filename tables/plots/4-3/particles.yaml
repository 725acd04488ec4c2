premise: 4-3
idea: particles
titles: ["Moths", "A Brighter Suitor", "The Wrong Shade of Pink"]
pitch: "A laboratory is steering a hurricane round a city. It is going perfectly, apart from the bodies on the roof."
truth: "The laboratory's ray is steering a hurricane round the floating city of #city#. To aim it, #chemist.name#, a young chemist, adds harmless tracer particles. By bad luck they glow the exact pink of a courting kite, a papery sky animal, so kites fly into the ray and burn. The whole species gathers to breed at dusk, in four hours, just as the hurricane passes. #mayor.name#, the mayor, has cleared the city's lower decks, but without the ray the storm will tear off the homes of 20,000 people."
choice: "Switching off leaves 20,000 homeless. Playing decoy saves half the kites and half the homes. Keeping every home leaves 300 kites."
question: "What is the most foolish thing that you ever did to be noticed?"
prize: "a drum of pink tracer, which perfumers would kill for"
content: [animals-in-peril, romance]
themes: [civilians, specimen, thrills]
names: {city: town}
roles:
  chemist:
    tags: [scientist, visitor]
    about: "the tracer's inventor"
    line: "I tested it on everything. I drank some."
    want: "To be blameless"
    secret: "Saw a test kite flirt with the tracer"
    yields: "Told that anyone could have missed it"
    aspect: "Perfectly Harmless"
  mayor:
    title: "Mayor"
    tags: [authority, local]
    about: "the floating city's leader"
    line: "The lower decks aren't insured. They never are."
    want: "The ray kept on"
    secret: "Grew up down there, and flew with the kites"
    yields: "Somebody pledges to rebuild"
    aspect: "Promised Them Their Homes"
  watcher:
    tags: [scientist, local]
    about: "amateur kite watcher"
    voice: "Whispers, as if in a hide."
    line: "Thirty years I've waited. Last time I had mumps."
    want: "To see the breeding flight"
    secret: "Has a home on the lower decks, and would trade it"
    yields: "Promised that some kites will survive"
    aspect: "A Notebook and a Flask"
revelations:
  A:
    text: "The kites mistake the ray's tracer for a mate."
    fallback: "#watcher# calls: “Who made your ray that colour? That's what a kite does when it's willing.”"
    clues:
      scan: "the tracer in the laboratory's ray glows exactly the pink of a courting kite."
      record: "a field guide warns against wearing pink near kites, who will propose."
  B:
    text: "The whole species arrives at dusk."
    fallback: "The bridge reports every kite on the planet in one cloud, due at dusk."
    clues:
      scan: "every kite on the planet is flying toward the laboratory, to arrive at dusk."
      record: "an almanac says that all kites meet here to breed, once in thirty years, tonight."
  C:
    text: "Without tracer, the hurricane hits the lower decks."
    fallback: "The tracer hiccups for a second. #mayor# calls to ask why the hurricane just lunged at the lower decks."
    clues:
      scan: "whenever the ray's tracer thins, the ray wanders, and the hurricane swings at the city's lower decks."
      record: "the ray's manual says “No tracer, no aim”, over a picture of #city# without its lower decks."
clock:
  name: "dusk"
  steps:
    - {text: "Three hours left. The patter becomes a drumming.", optional: true}
    - {text: "Two hours. The hurricane fills the western sky."}
    - {text: "One hour. #mayor# broadcasts a promise that every home is safe.", optional: true}
    - {text: "Half an hour. The eastern horizon turns pink, and rustles."}
    - {text: "The breeding flight sees the ray."}
    - {text: "The flight burns. #mayor# cuts the ray, too late."}
opening:
  with: [chemist, mayor]
  log:
    any: "#lab# Laboratory is steering a hurricane round the floating city of #city#. It passes at dusk. We are to see that nothing comes to harm."
    freeport: "#lab# Laboratory is steering a hurricane round the floating city of #city#. It passes at dusk. We are paid to see that nothing comes to harm."
  inbound_log: "Refuelling at #giant#. A laboratory is steering a hurricane round the city of #city# at dusk. Our job is to see that nothing comes to harm."
  gm: "A pink ray runs from the roof to the hurricane. #chemist#, who makes the glowing tracer that aims it, wants the tracer dimmed for ten seconds, as a test. #mayor.formal# forbids it. The crew is nearest the dial. Dim it, and the kites stop falling, but the storm lurches: advance the clock. Leave it, and a skylight gives way: somebody is hurt."
  clues:
    A: "Each dead kite is scorched, blushing pink, and holding a small gift of fluff."
scenes:
  hide:
    kind: talk
    key: true
    title: "The kite watcher"
    place: "the watcher's basket"
    with: [watcher]
    read: "A laundry basket hangs under a balloon painted like a cloud. Somebody inside has a telescope, a flask, and a sign saying QUIET PLEASE. Just overhead, two kites are beginning to circle each other."
    gm: "#watcher# knows more about kites than anyone, and won't say a word if the crew disturbs this pair."
    approaches:
      - {do: "Drift up silently", skill: sneak, win: "Room is made in the basket.", fail: "#watcher# talks only when the pair have settled; advance the clock."}
      - {do: "Mime an intelligent question", skill: science, win: "#watcher# beckons them over.", fail: "The mime falls in, and is hurt; #watcher# talks while bandaging."}
    cost: "They must buy a sketch, for 20 #money#."
    twist: "One of the pair sets off for the ray. Whoever lunges to save it is hurt; otherwise #watcher# weeps, and the clock advances."
    move: hurt
    aspects: ["Quiet Please", "A Laundry Basket"]
    leads: ["#watcher#, a kite watcher, has been trying to ring the laboratory all week", "somebody in a basket nearby is flashing STOP IT at the laboratory"]
    clues:
      A: "The courting pair light up pink. It is exactly the pink of the distant ray."
    hosts: {record: "Among the watcher's cuttings", scan: "Through the watcher's telescope"}
  decks:
    kind: fight
    title: "The lower decks"
    place: "the lower decks"
    read: "The lower decks of #city# are tin, rope and window boxes, hanging under the city like a swallow's nest. Everyone has been sent upstairs. A few have crept back with boathooks, to mind the street. One asks whether you are the people who want the ray off."
    gm: "The residents have heard rumours. Their storm warden has the figures that the crew needs."
    fight: {foe: mob, who: "the residents", text: "A few residents attack anyone who speaks up for kites. Win or lose, the warden then shows them the figures; a beaten crew loses its #sidearm.s#."}
    approaches:
      - {do: "Hear them out", skill: charm, win: "They are given tea, and the figures.", fail: "Somebody says “only houses”; the fight starts."}
      - {do: "Help to lash down a roof", skill: force, win: "They are neighbours now.", fail: "It blows away; the fight starts."}
    cost: "A #communicator# drops through the planks."
    twist: "An old man won't leave his pigeons. Moving them all advances the clock; otherwise persuading #mayor# is hard."
    move: humanity
    aspects: ["Tin and Rope", "Window Boxes"]
    leads: ["#mayor# asks them to see the lower decks before they touch anything", "a storm warden on the lower decks has worked out what happens if the ray slips"]
    clues:
      C: "The warden's chart shows the hurricane missing by a mile. Without tracer to aim the ray, these decks go."
    hosts: {record: "On the street's notice board"}
  tank:
    kind: hazard
    title: "The tracer tank"
    place: "the tracer tank"
    with: [chemist]
    read: "The tracer tank has sprung a pinhole, and the pump room is full of pink mist. Hundreds of kites have squeezed in through the vents, and are embracing the pipes. One wraps itself tenderly round your face."
    gm: "The crew must plug the leak through a blizzard of suitors. #chemist# is buried in them."
    approaches:
      - {do: "Plug it by feel", skill: repair, win: "The mist clears.", fail: "It clears, but the mender glows, and their next test is hard."}
      - {do: "Lead the kites out, daubed in tracer", skill: agility, win: "They follow, and #chemist# plugs the leak.", fail: "They follow, and the leader runs into a door, hurt."}
    cost: "Somebody is left with an egg in their pocket."
    twist: "#chemist# asks whether this is all #chemist.their# fault. Unless comforted, which advances the clock, #chemist# goes to pieces: the finale's first test is hard."
    move: humanity
    aspects: ["Pink Mist", "Unwanted Attention"]
    leads: ["#chemist# calls for help from the tracer tank, sounding muffled", "kites are pouring into one vent of the laboratory, by the tracer tank"]
    clues:
      A: "The kites court whatever the tracer touches, including a mop."
      C: "While the pressure is down, a screen flashes AIM LOST, and shows the storm veering at the lower decks."
    hosts: {record: "Among #chemist.possessive# hasty reading"}
changes:
  gutter:
    clues:
      A: "“They dance at that pink ray first. Bow to it, and everything. Then in they go.”"
      B: "“These are only the keen ones. My gran saw the last flight. It's all of them, and it's tonight.”"
  crown:
    clues:
      A: "Kites pass each other without a glance, bow to the pink ray, and dive in."
      B: "Through the lookout's glass, the eastern sky is solid with kites. They will be here at dusk."
  charts:
    clues:
      B: "A radar plot marked “interference?” shows every flock on the planet converging here at dusk."
      C: "Sixty other tracers were tried, and blew away. Each of those forecasts ends with the lower decks gone."
  net:
    clues:
      A: "The kites died with their courting lamps lit, and their mouths full of tracer."
      B: "They are all small, fast males. The whole species follows such males, and its breeding night is tonight."
  dive:
    clues:
      B: "The planet's kites have left every other sky, and formed one cloud, due here at dusk."
      C: "The hurricane leans on the ray like a cow on a gate. Where the tracer thins, it slips toward the lower decks."
finale:
  title: "The breeding flight"
  aboard: true
  with: [chemist, mayor, watcher]
  read: "The pink ray is pressing the hurricane past the city. Then every kite in the world comes over the clouds, sees the most beautiful thing that it has ever seen, and turns."
  gm: "If need be, #watcher# explains that the kites are courting the tracer. #mayor# can switch the ray off, losing the lower decks. #chemist# can paint the ship with half the tracer, drawing off half the kites, but spoiling the ray's aim. Or the crew can scoop up 300, and let the rest burn."
  ship: {hazard: "the edge of the hurricane", goal: "outshine the ray"}
  fight: {foe: scout, who: "the city's police boats", text: "The city's police boats attack at the second setback. Winning is a pass toward ending 2 or 3; losing is another setback."}
  approaches:
    - {do: "Persuade #mayor# to switch off", skill: charm, half: "#mayor# looks at the kites.", win: "The ray goes out: ending 1.", fail: "#mayor# starts naming streets."}
    - {do: "Dance the ship like a kite", skill: pilot, hard: true, half: "Heads turn.", win: "Half the sky follows: ending 2.", fail: "In kite, that was rude."}
    - {do: "Scoop up a breeding stock", skill: signals, half: "The #tractor# takes hold, gently.", win: "The hold is full: ending 3.", fail: "The kites slip through."}
  head_start: "For #mayor#, pledging to rebuild. For the dance, following Handout 2. For the scoop, promising #watcher# that some will survive."
  setbacks: ["The first thousand kites burn, and the smoke makes the next test hard.", "#mayor# sends police boats to keep the crew clear; the fight starts."]
  breaks:
    distraction: "the leading kites stop to court a lighthouse"
    sympathy: "people from the lower decks call in, asking about the kites"
    knowhow: "the rhythm of the kites' dance falls into place"
  cost: "Everything aboard is faintly pink."
  twist: "Lightning from the hurricane finds the ship. Hold course, and someone is hurt; veer, and the next test is hard."
  move: ship
  aspects: ["Every Kite in the World", "A Mile From the Hurricane"]
  leads: ["#watcher# says that the kites are coming, all of them", "#mayor# wants the ship in the air as the hurricane passes"]
endings:
  - when: "gets the ray switched off"
    then: "The kites find each other, and the night is pink. The hurricane takes the lower decks, and all that 20,000 people owned."
    later: "#mayor# expects the crew to help rebuild."
    recap: "The pink ray that steers a hurricane round the floating city of #city# is luring the kites, courting sky animals, to their deaths. The crew persuades the mayor to switch it off."
    matter: "help in rebuilding the lower decks of #city#"
    kind: peaceful
    hook: debt
    role: mayor
    fates: {watcher: ally, chemist: ally}
  - when: "plays the suitor"
    then: "Half the kites burn, and the hurricane tears off half the lower decks. The surviving kites lay their eggs on the hull."
    later: "#watcher# claims the ship as a nature reserve."
    recap: "The ray that steers a hurricane round #city# is luring the kites, courting sky animals, to their deaths. The crew paints the ship the same pink, as a decoy, which spoils the ray's aim."
    matter: "the crew's ship as a nature reserve for kites"
    kind: costly
    hook: claim
    role: watcher
    fates: {mayor: ally}
  - when: "saves a few"
    then: "The city is untouched. The species is now 300 kites in a hangar."
    later: "#chemist# begs them to find the survivors a sky."
    recap: "The ray that steers a hurricane round #city# is luring the kites, courting sky animals, to their deaths. The crew leaves it on, scoops up a breeding stock, and lets the rest burn."
    matter: "help in finding a sky for the last 300 kites"
    kind: costly
    hook: plea
    role: chemist
    fates: {mayor: ally, watcher: enemy}
  - when: "is too slow"
    then: "The whole flight burns. #mayor#, horrified, cuts the ray too late, and the hurricane takes the lower decks as well."
    later: "#mayor# opens an inquiry."
    recap: "The ray that steers a hurricane round #mayor.formal#'s floating city is luring the kites, courting sky animals, to their deaths. The crew is still undecided when the entire species arrives to breed."
    matter: "the delay that burned the kites and wrecked #city#"
    kind: failure
    hook: inquiry
    role: mayor
    fates: {chemist: gone, mayor: enemy}
off_script:
  "switch off at once": "#mayor# has the master switch, and turns it on again. Advance the clock."
  "change the colour": "Only this tracer survives the storm. A new one would take #chemist# a month. No decoy smaller than the ship would be noticed."
  "shoot first": "The ray is armoured against lightning. #mayor# takes offence: the finale starts with one setback."
  "call for help": "#hq# can send tents."
  "try the obvious tech": "The city is too heavy to tow, the ray too long to screen, and the kites too many to #beam#."
handouts:
  sheet:
    title: "Safety sheet"
    kind: report
    at: opening
    heading: "Tracer 61 (“Blush”)"
    body:
      - "Makes the ray visible, so that it can be aimed. Pulses twice, pauses, and pulses again."
      - "- Effect on people: none"
      - "- Effect on balloons: none"
      - "- Effect on one kite, in a jar: none. Seemed cheerful."
      - "In use until the hurricane has passed, at dusk on the 9th of Gale, Year 120."
    signed: "#chemist.name#"
  notes:
    title: "The watcher's notebook"
    kind: note
    at: hide
    heading: "The great flight (all of them!)"
    body:
      - "Recorded at this very spot, at dusk:"
      - "- 9th of Gale, Year 30"
      - "- 9th of Gale, Year 60"
      - "- 9th of Gale, Year 90 (I had mumps)"
      - "The dance: glow twice, pause, glow again. Dip the nose. Roll left. Run away, but slowly."
      - "Bring sandwiches."
    clues:
      B: "The flight comes every thirty years, so the next is on the safety sheet's date: tonight."
confidant:
  at: hide
  text: "#watcher#, who knows about waiting, asks in a whisper about #matter#. If #pc# whispers back, they are welcomed into the basket without a test."
problems:
  1:
    effect: close
    at: hide
    text: "#regulation# 40 grounds all small craft within sight of a hurricane. The laboratory's boatman can see it if he stands on a chair, and does. Until he relents, the watcher's basket (#there#) is unreachable."
    lift: {do: "Remove the chair unnoticed", skill: sneak, win: "The boatman sees no hurricane.", fail: "He falls on the remover, who is hurt."}
  2:
    effect: clock
    text: "The laboratory's patron wants the crew in a photograph, each pointing at the hurricane. Unless the patron is put off within two scenes, there are ninety exposures: advance the clock."
    lift: {do: "Take charge of the group photograph", skill: command, win: "One shot, and done.", fail: "The flash dazzles them; their next test is hard."}
  3:
    effect: tax
    at: hide
    text: "Two honeymooners, riding with the crew, think that the pink sky is laid on for them, and have taken the only skiff. Until they return, reaching the watcher's basket (#there#) advances the clock."
    lift: {do: "Talk the couple back in", skill: charm, win: "They dock, holding hands.", fail: "They return at speed, and somebody is hurt."}
  5:
    effect: clock
    text: "Dead kites are blocking the ship's air intakes, and every vent aboard is blowing confetti. Unless the intakes are cleared within two scenes, the engines choke, and restarting advances the clock."
    lift: {do: "Have the fans reversed", skill: repair, win: "The ship sneezes.", fail: "The fans swallow a #scanner#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is selling seats to watch the hurricane, and keeps parking in front of the ray. Unless moved on within two scenes, #rival# spoils its aim: advance the clock."
    lift: {do: "Announce a better view elsewhere", skill: bluff, win: "The tour moves off.", fail: "#rival# charges them 50 #money# for looking."}
borrows: [pilgrims, second-helping]
