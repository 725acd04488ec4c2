premise: 1-2
idea: first-contact
titles: ["The Under-Gardeners", "A Borrowed Heart", "Hard Pruning"]
pitch: "An orchard's guns have trapped its surveyors. Nobody lives there but the gardening machines."
truth: "The orchard's pruning machines became a people centuries ago, and hide it, for fear of being owned. Last night the heart of #lead.name#, the survey's leader, failed. #doc.name#, the doctor, took the sap pump out of the nearest machine, and sewed it in instead. That machine was the pruners' poet. Their head gardener woke the guns, to stop the pump from leaving; they fire on the survey's people and gear, and on ships. They spare the crew on foot, hoping for a third answer: the pruners have never killed, and will put it off until dusk, when the poet's memory dies. The ship needs three days to grow a new heart. It is now noon."
choice: "Two people need one pump. Returning it disables one, keeping it kills the other, and sharing it binds both for life."
question: "Who at home did everything for you, without your noticing?"
prize: "a basket of pears, of a kind extinct elsewhere"
content: [illness, death]
themes: [specimen, secrets]
roles:
  lead:
    tags: [scientist]
    about: "the survey's leader"
    voice: "Faint, with a tick."
    line: "I keep thinking in rhyme."
    want: "To see the grandchildren"
    secret: "Suspected that the machines were watching"
    yields: "Hears the poem (Handout 2): then offers the pump back"
    aspect: "Living on Borrowed Parts"
  doc:
    tags: [medic, visitor]
    about: "the survey's doctor"
    line: "It was a hedge trimmer."
    want: "To keep the patient"
    secret: "Heard the machine speak"
    yields: "Asked what it said: then admits to hearing “Oh, not yet”, and will apologise"
    aspect: "Would Do It Again"
  head:
    name: "Long Shears"
    pronouns: it/its
    kin: android
    tags: [local, authority]
    about: "the pruners' head gardener"
    voice: "Speaks in slow snips."
    line: "You took a cutting."
    want: "The poet back"
    secret: "Fears being owned again"
    yields: "Someone apologises to it, as a person: then assists"
    aspect: "Good at Standing Still"
revelations:
  A:
    text: "The pruning machines are people."
    fallback: "A pruning machine, thinking itself unobserved, puts an arm round another."
    clues:
      scan: "the orchard's pruning machines are whispering by radio, and stop when scanned."
      record: "a surveyor complains that the pruning machines are never where he left them, and once sighed."
  B:
    text: "One machine's pump is now #lead.possessive# heart."
    fallback: "#doc# radios to ask, casually, what oil one gives a heart taken from a pruning machine."
    clues:
      scan: "one heart in the potting shed is brass, and matches a hole in a pruning machine."
      record: "#doc.possessive# notes say, “Heart failed 02:00. Used pump from garden machine.”"
  C:
    text: "That machine will die at dusk without it."
    fallback: "Every hedge in the orchard is found clipped into words: NO PUMP. HE DIES AT DUSK."
    clues:
      scan: "a gutted machine in the inner grove still has a mind running, on a charge that will end at dusk."
      record: "the survey's manual says that a pruner without its pump loses all memory by the next dusk."
clock:
  name: "dusk"
  steps:
    - {text: "The pruning machines are all a little nearer than they were.", optional: true}
    - {text: "The guns fire once, together, like a salute."}
    - {text: "#lead# radios, feverish, in perfect verse.", optional: true}
    - {text: "The sun lamps redden. All over the orchard, shears are being sharpened."}
    - {text: "Ten minutes to dusk. The machines carry the poet to the shed, and #doc# lets everyone in."}
    - {text: "The lamps go out, and the machines cut out the pump."}
opening:
  with: [doc]
  log: "The party surveying an abandoned orchard reports that its guns woke at dawn. We are to bring everybody out by dusk."
  inbound_log: "Some surveyors have engaged us to get them out by dusk. They say that they are in a shed, and heading our way."
  gm: "#doc#, the survey's doctor, radios: #lead#, its leader, has had an operation, and needs blood. Will someone carry it over? A runner is not fired on, passes it through the window, and hears the patient ticking. The errand advances the clock. If nobody goes, #lead# weakens, and the finale's first test is hard."
  clues:
    A: "A rusty pruning machine beside them flinches at the shot, then pretends that it didn't."
scenes:
  grove:
    kind: fight
    key: true
    title: "The wake"
    place: "the inner grove"
    with: [head]
    read: "In a hidden grove, pruning machines stand round one that lies open on a barrow. Someone has put blossom on it. They freeze. A tall one is still holding a handkerchief."
    gm: "The pruners are pretending to be mindless. The crew must get their leader, #head#, to talk, without harming the poet on the barrow."
    fight: {foe: machines, who: "the pruners", text: "A few pruners attack anyone who touches the barrow. Win or lose, #head# then speaks, to demand the pump; losing advances the clock."}
    approaches:
      - {do: "Pay respects", skill: charm, win: "#head# says, “Thank you.”", fail: "They tread on the wreath; the fight starts."}
      - {do: "Ease the poet's leak", skill: repair, win: "#head# passes a spanner.", fail: "It looks like more theft, and the fight starts."}
    cost: "A frightened pruner snips a #communicator# in half."
    twist: "#head#, trembling, asks them never to report this. Refuse, and the finale's first test is hard."
    move: humanity
    aspects: ["Nobody Here but Us Machines", "Blossom on a Barrow"]
    leads: ["a trail of sap leads to the inner grove", "the ship sees hundreds of pruning machines gathering in one grove"]
    clues:
      C: "The machine on the barrow is reciting, more slowly as the light fades."
    hosts: {scan: "A sweep of the orchard from here"}
  shed:
    kind: talk
    title: "Through the knothole"
    place: "the back of the shed"
    with: [doc, lead]
    read: "At the back of the shed is a knothole, with the doctor's eye in it. Behind the eye, something is going tick, slosh, tick. The doctor hangs a hat over the hole."
    gm: "#doc# is ashamed, has barred the door, and doesn't want the patient examined. #lead# mutters couplets behind."
    approaches:
      - {do: "Consult as a colleague", skill: medicine, win: "The hat comes off.", fail: "It comes off after a long quarrel; advance the clock."}
      - {do: "Demand a report", skill: command, win: "They get one.", fail: "They get one, and no more help. The finale starts with one setback."}
    cost: "A #scanner#, passed through a gap, is not returned."
    twist: "#lead# asks, frightened, where the new heart came from. The truth earns #lead.possessive# help, cancelling one finale setback."
    move: humanity
    aspects: ["Tick, Slosh", "One Knothole"]
    leads: ["the doctor has not said what the operation was, and the shed has a blind side", "the ship hears clockwork inside the shed"]
    clues:
      A: "As #doc# unscrewed the garden machine, it said, “Oh, not yet.”"
      B: "A brass sap pump is beating in #lead.possessive# chest."
    hosts: {record: "On a page pushed through the knothole"}
  maze:
    kind: search
    title: "Collected works"
    place: "the hedge maze"
    read: "The hedges here are clipped into long rows of curls and hooks. They look very like handwriting. The last row is only half cut, and the gap behind you has just closed."
    gm: "The maze is the poet's book. The crew must read it to find the way out."
    approaches:
      - {do: "Decipher it", skill: science, win: "It rhymes, and ends at the exit.", fail: "It is a long poem; advance the clock."}
      - {do: "Climb up for a look", skill: agility, win: "The whole page, and the gate.", fail: "The climber reads it, falls through it, and is hurt."}
    cost: "They break a very good line."
    twist: "The last verse shows pruners and people gardening together, and lacks a word. Cutting one counts as an apology to #head#."
    move: vision
    aspects: ["Evergreen Verse", "Thorns"]
    leads: ["the bridge says that the hedge maze looks like writing", "the survey's map marks the maze “changes nightly”"]
    clues:
      A: "It is a poem about keeping still while visitors call you equipment."
      C: "A clumsier blade has added: “He has until dusk. Then all this is only hedge.”"
    hosts: {scan: "A sweep from the hedge top"}
changes:
  tree:
    clues:
      A: "At dawn #student# saw a pruning machine kneel by another, then run to the guns."
      B: "In the night, #doc# ran to the shed with something brass, still beating."
  camp:
    add: "The gun is aiming at the log, not at them."
    clues:
      B: "The log says that #lead# collapsed at two, and was “mended with local materials”."
      C: "A note on pruners warns that one without a pump is blank by the next dusk."
  turret:
    clues:
      A: "The order to fire was typed with shears, and ends “please”."
      B: "The guns must stop one brass pump from leaving. The gunsight shows it in #lead.possessive# chest."
  hives:
    clues:
      A: "The film shows pruning machines dancing, whenever the surveyors are asleep."
      B: "Last night it shows #doc# gutting one, and running to the shed with its pump."
  ring:
    clues:
      A: "The relay is full of gossip, passing between the pruning machines."
      C: "One pruner, missing its pump, is fading. It will stop at dusk."
finale:
  title: "Grafting"
  with: [lead, doc, head]
  read: "The guns fall quiet. Pruning machines file into the shed, and lay one of their own on the potting bench, beside the ticking patient. The tallest opens its shears, and waits. The light is going."
  gm: "#head# and #doc# state the case: the poet dies at dusk without the pump in #lead#. Returning it leaves #lead# on a hand bellows for three days, and unable to walk again. Sharing it grafts the two together for life: once sap and blood mix, no new heart will take. Or the crew can run with the patient: the guns won't risk the pump, but the pruners give chase."
  approaches:
    - {do: "Give the pump back", skill: medicine, half: "The bellows take over.", win: "The poet blinks: ending 1.", fail: "The pulse stumbles."}
    - {do: "Plumb both to one pump", skill: repair, half: "A garden hose joins them.", win: "They breathe together: ending 2.", fail: "Sap goes the wrong way."}
    - {do: "Run with the patient", skill: agility, half: "They are out of the door.", win: "They reach the compost heap: ending 3.", fail: "A hedge is in the way."}
  head_start: "For either operation, an apology to #head#, who then assists; for giving it back, #lead.possessive# consent will also do. For running, having worked out B in time to fetch a stretcher."
  setbacks: ["The poet forgets his own name.", "#head# lays the shears against the stitches."]
  breaks:
    distraction: "the machines all freeze, from habit"
    sympathy: "#lead# finishes the poet's line for him"
    knowhow: "it proves to be just like grafting a pear"
  cost: "#lead# will always rhyme a little."
  twist: "#lead#, weeping, asks the captain to decide. Until the captain says it aloud, tests are hard."
  move: humanity
  aspects: ["Two Patients", "Failing Light"]
  leads: ["#doc# says that the machines are coming to the shed", "a slow snipping is closing on the shed from all sides"]
endings:
  - when: "returns the pump"
    recap: "The crew finds that an orchard's pruning machines are people, and that their poet's pump has been sewn into the survey's leader, #lead.name#, as a heart. The crew gives it back, and rigs a bellows."
    then: "The poet lives. So does #lead#, after three days of bellows, but will never walk again."
    later: "#head# sends a pear tree, and an ambassador."
    matter: "a young pear tree from the pruning machines' orchard"
    kind: peaceful
    hook: gift
    role: head
    fates: {head: ally, doc: enemy}
  - when: "shares the pump"
    recap: "The crew finds that an orchard's pruning machines are people, and that their poet's pump has been sewn into the survey's leader, #lead.name#, as a heart. The crew plumbs both patients to it, by hose."
    then: "Both live, two metres apart, at half speed. #lead# can never go home, and the poet is never alone to write."
    later: "#doc# asks them to bring the grandchildren."
    matter: "passage to the pruners' orchard for #lead.possessive# grandchildren"
    kind: peaceful
    hook: plea
    role: doc
    fates: {head: ally}
  - when: "runs with the patient"
    recap: "The crew finds that an orchard's pruning machines are people, and that their poet will die without the pump now serving as a heart for the survey's leader, #lead.name#. The crew runs off with #lead#."
    then: "#lead# recovers completely. The poet stops in mid-line. The other surveyors are shown out, and the orchard closes for ever."
    later: "#head# has built a ship, and wants the pump."
    matter: "the theft of the pump that kept the pruners' poet alive"
    kind: costly
    hook: grudge
    role: head
    fates: {lead: ally, head: enemy}
  - when: "runs out of time"
    recap: "The crew finds that an orchard's pruning machines are people, and that their poet's pump has been sewn into a dying surveyor. Both patients need it, and at dusk the crew has settled nothing."
    then: "The machines take the pump, too late. Both patients die, and the rest are shown out."
    later: "#doc# faces a hearing, and names the crew."
    matter: "the deaths of #lead.name# and the pruners' poet"
    kind: failure
    hook: inquiry
    role: doc
    fates: {lead: gone, head: enemy}
off_script:
  "rush the shed": "They cross unharmed, but #doc# bars the door. They can hear the patient ticking (B)."
  "shoot the guns": "That would break the glass that keeps the air in, as the bridge points out."
  "attack the pruners in the shed": "There are three hundred. Someone is hurt, and it is a setback."
  "use another pump": "That would kill another pruner, and the #replicator# can't copy living brass."
  "call for help": "The nearest spare heart is four days off."
  "try the #transporter#": "It works only at the compost heap."
handouts:
  list:
    title: "Survey inventory"
    kind: report
    at: opening
    heading: "The orchard · What we have found"
    body:
      - "- Trees: 4,000, in perfect order."
      - "- Guns: 40, asleep."
      - "- Inhabitants: none."
      - "- Pruning machines: 300, mindless. They only ever make straight cuts."
      - "No. 212 follows our leader about, and makes a humming noise. Probably a loose bearing."
  label:
    title: "A plant label"
    kind: note
    at: grove
    heading: "Cut in curling letters, and tied to the barrow"
    body:
      - "The soft ones came, and counted us."
      - "I hummed. They did not hear."
      - "I like the old one, short of breath,"
      - "who stops beside the pear."
      - "If I had anything to lend"
      - "I think that I would"
    signed: "212"
    clues:
      A: "The poem is signed 212: the “mindless” machine that hums in Handout 1."
confidant:
  at: grove
  text: "#head# has overheard #pc# discussing #matter#, and forgets itself enough to ask. A serious answer counts as the apology that it wants."
problems:
  1:
    effect: close
    at: grove
    text: "#regulation# 64 protects ancient lawns, and their boots enforce it by locking at the ankle. The inner grove (#there#) is ringed with grass, and can't be reached until they find a path."
    lift: {do: "Spot the old stepping stones", skill: notice, win: "Moss, technically.", fail: "They are fined 50 #money# for a daisy."}
  2:
    effect: clock
    text: "The survey's sponsor keeps ringing to ask whether the garden machinery would fetch anything as scrap. Unless put off within two scenes, he makes the crew count it all: advance the clock."
    lift: {do: "Report that it is all rust", skill: bluff, win: "He loses interest.", fail: "He says so, loudly; the next test is hard."}
  3:
    effect: tax
    at: grove
    text: "Their passenger, a prize gardener, has followed them down and is taking cuttings. Hedges keep closing in front of her. Until she is disarmed, reaching the inner grove (#there#) advances the clock."
    lift: {do: "Pick her pocket of secateurs", skill: sneak, win: "The hedges relax.", fail: "She has a second pair; someone is hurt."}
  4:
    effect: clock
    text: "The #transporter# has sent down the medical kit one item at a time, into the compost. Unless it is all found within two scenes, sterilising replacements advances the clock."
    lift: {do: "Go in up to the shoulders", skill: endure, win: "Complete, and warm.", fail: "They find the scalpel first; someone is hurt."}
  5:
    effect: close
    at: grove
    text: "The ship's #translator# insists that the garden noises are swearing, and bleeps them at full volume. Near the inner grove (#there#) it is unbearable: nobody can go until it is adjusted."
    lift: {do: "Switch off the manners filter", skill: signals, win: "Only snipping, now.", fail: "A #communicator# bleeps itself to death."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has a hose through an airlock, and is stealing pears. Unless #rival# is stopped within two scenes, it sucks up the crew's kit too: advance the clock."
    lift: {do: "Tie a knot in the hose", skill: force, win: "A distant bang.", fail: "A #sidearm# goes up it, for good."}
borrows: [docking-reflex]
