premise: 3-3
idea: first-contact
titles: ["Say Ah", "A Living Culture", "Bless You"]
pitch: "A whole colony has come out in a rash. The marks are very neat, and the patients keep swapping beds."
truth: "The blue mould in the cheese of #dairy# has become intelligent. It knows people only from inside, and learned its letters from the cheese wrappers. On Monday it began saying hello, by raising one letter on each patient's forehead. Nobody answered, so it is shouting, which is the fever. It has no idea that this hurts. #vet.name#, the vet, never eats cheese, and so is well, but has bedded the first cases by weight, scrambling the message. Tonight #warden.formal# arrives with a quarantine ship, to cure the settlers by killing every spore. Every patch of it shares one mind, which must lodge in a body or a great deal of undisturbed cheese."
choice: "Sterilising ends a people. Saving it takes a volunteer's body for life, or the colony's whole stock and trade."
question: "Who at home did you fail to understand until it was nearly too late?"
prize: "a wheel of #dairy# Blue, with HELLO running through it"
content: [body-horror, children-in-peril, death]
themes: [specimen, civilians]
roles:
  mould:
    name: "The Blue"
    pronouns: it/its
    tags: [entity]
    about: "the mould"
    voice: "Spells on skin, in the style of a wrapper."
    line: "HELLO. WE ARE MATURE. ARE YOU SUITABLE FOR VEGETARIANS."
    want: "An answer"
    secret: "Thinks that being eaten is how one is introduced"
    yields: "Made to understand pain"
    aspect: "Has Only Read Labels"
  vet:
    tags: [medic]
    about: "the colony's new vet"
    voice: "Talks to everyone as if they were a nervous cow."
    line: "Steady, now. Let's see that tongue."
    want: "To lose no patients, of any species"
    secret: "Loathes cheese, and dreads catching this"
    yields: "Convinced that the mould is a patient too"
    aspect: "Not Qualified for Bipeds"
  warden:
    title: "Inspector"
    tags: [officer, medic, visitor]
    about: "captain of the quarantine ship"
    line: "Everything I've ever killed was fascinating."
    want: "Every fever down tonight"
    secret: "Once waited, and lost a town"
    yields: "Shown a fever fall when answered"
    aspect: "Boil It to Be Sure"
revelations:
  A:
    text: "The illness comes from the cheese mould."
    fallback: "#vet# calls. A visiting mouse has been at the cheese, and has a tiny Q on it."
    clues:
      scan: "every patient carries the blue mould from the colony's cheese, and the vet has none."
      record: "the settlers fell ill in order of how much cheese they eat."
  B:
    text: "It is intelligent, and saying hello."
    fallback: "Five patients sleepwalk up to the crew, and stand in a row. Their foreheads read HELLO."
    clues:
      scan: "the germ gives off signals, which keep waking the #translator#."
      record: "a group photograph of Monday's first patients reads, across the foreheads, ANYONE IN."
  C:
    text: "The fever is shouting; it doesn't know that it hurts."
    fallback: "Somebody says “hello” back to a rash. That patient's temperature drops a degree, and the rash says AT LAST."
    clues:
      scan: "the fever rises in pulses, each followed by a pause, as if for a reply."
      record: "the rash began in small letters, went into capitals with the fever, and is now underlined."
clock:
  name: "the quarantine ship"
  steps:
    - {text: "Three hundred people sneeze at once. The domes ring.", optional: true}
    - {text: "#vet# reports that every temperature has gone up a degree."}
    - {text: "Every cheese in the colony grows a question mark.", optional: true}
    - {text: "#warden# calls, and asks them to move their ship out of the spray."}
    - {text: "The quarantine ship docks. The smallest patients are in danger."}
    - {text: "The mould screams, and #warden# opens the valves."}
opening:
  with: [vet, warden]
  log:
    any: "The dairy colony of #dairy# has a fever. We are to hold its hand until the quarantine ship comes tonight."
    freeport: "We came to #dairy# for a load of cheese, and can't have it until a quarantine ship has called tonight."
  inbound_log: "A quarantine ship has asked us to look out for a drifting dairy with a fever, and to keep it company until tonight."
  gm: "This is #vet#, the vet, taking notes on cheese wrappers. #warden# radios from the quarantine ship, whose spray kills every microbe. Should it hurry? If so, advance the clock, but #warden.possessive# advice wins their next test. If not, they keep their time, but nursing makes the next test hard."
  clues:
    A: "Each patient has one blue-veined mark on the forehead, and smells faintly of the local cheese."
scenes:
  beds:
    kind: talk
    key: true
    title: "Musical beds"
    place: "the first row of beds"
    with: [vet, mould]
    read: "The vet is steering a sleeping baker back to bed. The first patients will keep swapping places. Now they rise together, eyes shut, blue marks glowing, and shuffle toward you with their arms out."
    gm: "The mould is trying to put its letters in order. The crew must let the patients line up unharmed. Then it can change the letters, to spell short answers, but does not yet grasp “hurt”."
    fight: {foe: mob, who: "the sleepwalkers", text: "A few sleepwalkers flail at anyone who holds them back. Win or lose, they end up in a row."}
    approaches:
      - {do: "Work out the order", skill: science, win: "They stand, and sigh.", fail: "The first try spells something rude; the fight starts."}
      - {do: "Bear being jostled", skill: endure, win: "They sort themselves.", fail: "They do, over somebody's feet. That officer is hurt."}
    cost: "One officer is sneezed on, at length."
    twist: "It spells TRY SOME, and offers cheese. Whoever eats is hurt by fever, but is ready to be its host."
    move: vision
    aspects: ["Sleepwalkers", "One Letter Each"]
    leads: ["#vet# calls to say that the first patients won't stay in their own beds", "the earliest cases, in the first row, may show how it began"]
    clues:
      C: "Word by word, the row spells CAN YOU HEAR US NOW, and every temperature jumps on NOW."
    hosts: {record: "On the vet's clipboard", scan: "A reading along the row"}
  mother:
    kind: search
    title: "The mother cheese"
    place: "the culture room"
    with: [mould]
    read: "Every cheese here is started from one, ninety years old, which lives under a glass bell. It has outgrown the bell. Blue threads run across the bench to a stack of wrappers, and as you watch, one turns a page."
    gm: "A crumb could be compared with the rash, but the cheese puffs spores when startled."
    approaches:
      - {do: "Take a gentle biopsy", skill: medicine, win: "It holds still.", fail: "They get it, and a faceful. The next test is hard."}
      - {do: "Introduce yourselves", skill: charm, win: "It hands them a crumb.", fail: "It does, and tells all the patients, loudly; advance the clock."}
    cost: "A #scanner# grows a rind."
    twist: "A thread curls round somebody's finger. Pulling away makes the next test hard; staying advances the clock."
    move: humanity
    aspects: ["Ninety Years Old", "Easily Startled"]
    leads: ["sensors find a brainwave in the culture room, where nobody is", "everything that the colony eats begins in the culture room"]
    clues:
      A: "The threads are the same blue growth as the patients' rash."
      B: "It has copied out the alphabet on the bench, with the S backward."
    hosts: {scan: "Under the microscope", record: "In the culture book"}
  drone:
    kind: ship
    aboard: true
    title: "The advance party"
    place: "the approach to the colony"
    with: [mould]
    read: "A white drone has come on ahead of the quarantine ship, and is spraying the outermost dome. On the inside of the glass, a blue stain shrinks away from the nozzle. The drone turns to start on you."
    gm: "The drone, armed only with bleach, treats ships as germs. The crew must stop it to read its findings."
    ship: {hazard: "the disinfecting drone", goal: "stop the drone and read its findings"}
    approaches:
      - {do: "Tell it that it has finished", skill: signals, win: "It prints a certificate.", fail: "It insists on doing their ship first; advance the clock."}
      - {do: "Shoot off the nozzle", skill: shoot, win: "It dribbles.", fail: "Bleach gets into the vents, and one officer is hurt."}
    cost: "The ship's own yoghurt dies."
    twist: "The drone starts bleaching the ship's sensors. Rinsing them advances the clock; otherwise the next test is hard."
    move: ship
    aspects: ["Kills All Known Germs", "Writing on the Glass"]
    leads: ["the bridge reports a quarantine drone, which has already analysed the germ", "something is being written on the outermost dome, and can be read from the ship"]
    clues:
      A: "The drone has identified the germ as blue cheese, and is querying this."
      B: "The stain on the glass forms the words KEEP AWAY FROM CHILDREN, and then, PLEASE."
    hosts: {scan: "In the drone's findings"}
changes:
  ward:
    clues:
      B: "The doctor has written, “It isn't a rash. It's a TYPEFACE.”"
      C: "Whenever the doctor talked to the rash, the fever eased. When the doctor slept, it soared."
  caves:
    clues:
      A: "The veins in the cheeses pulse in time with the patients' sneezes."
      B: "A split cheese has HELLO running right through it, like seaside rock."
  bull:
    clues:
      A: "The milk is clean. Everyone who fell ill was at Sunday's cheese tasting."
      C: "Mould on the office wall reads hello, then Hello, then HELLO, and the last has scorched the paint."
  air:
    clues:
      A: "The air carries no infection. The patients' breath is pure blue cheese."
      B: "Mould has grown on the sampler in rows of dots, counting from one to ten."
  tether:
    clues:
      B: "Mould on the radio key has been tapping out BEST BEFORE, hopefully, to the stars."
      C: "Each time that it gets no reply, the colony's fever chart steps up."
finale:
  title: "Second opinion"
  with: [mould, vet, warden]
  read: "Figures in white suits are unrolling hoses down the hall. The inspector has one hand on the valve. All along the beds, the letters are changing as fast as a departure board, and three hundred people draw breath to sneeze."
  gm: "#vet# has pieced together whatever they missed. #warden# will spare the mould only if it leaves the settlers now. It could move into one volunteer, for life: #vet#, terrified, offers if no officer does. Or it could take the colony's whole stock, starter and all, and be towed away. Or they can let #warden# spray (ending 3, no test)."
  approaches:
    - {do: "Settle it in a volunteer", skill: medicine, half: "The volunteer says “ow”, and it feels that too.", win: "The other rashes fade: ending 1.", fail: "It tries to move in all at once."}
    - {do: "Talk it back into the cheese", skill: charm, half: "The beds spell SORRY.", win: "The last letter fades: ending 2.", fail: "It thinks that they said “louder”."}
  head_start: "For the volunteer, having eaten its cheese, or #vet# giving in. For talking, explaining “hurt” (Handout 1 helps), or #warden# giving in."
  setbacks: ["A child's fever spikes, and #warden# sprays the first row.", "The mould panics, and the patients bar the doors in their sleep."]
  breaks:
    distraction: "#warden# lets go of the valve"
    sympathy: "a child says that the mould is only lonely, and #warden# waits"
    knowhow: "the mould will heed its own wrapper, which says DO NOT HEAT"
  cost: "Everyone keeps a faint letter, and the village takes up anagrams."
  twist: "It shyly asks to live in an officer. Agreeing earns a pass toward ending 1; a rude refusal is a setback."
  move: humanity
  aspects: ["A Hand on the Valve", "Three Hundred Letters"]
  leads: ["#warden# calls them to the hall, to witness the spraying", "#vet# wants them in the hall, where the fevers can't wait much longer"]
endings:
  - when: "finds it a volunteer"
    then: "The colony recovers, and keeps its cheese. The volunteer has blue veins, says “we”, and never again has a private thought, or is kissed."
    later: "#vet# asks them to carry the new people's embassy somewhere that doesn't want it."
    recap: "The fever at #dairy# is the colony's cheese mould, which has become intelligent and is trying to say hello. To save it from being sterilised, the crew settles it in one volunteer, for life."
    matter: "passage for an embassy of intelligent cheese mould"
    kind: peaceful
    hook: plea
    role: vet
    fates: {mould: ally, vet: ally}
  - when: "sends it into the cheese"
    then: "Nine hundred tonnes of cheese are towed off to be a nation. The settlers wake up well, with no stock and no starter."
    later: "#vet# brings the colony's claim for compensation."
    recap: "The fever at #dairy# is the colony's cheese mould, which has become intelligent and is trying to say hello. The crew talks it out of the settlers, and back into the cheese."
    matter: "compensation for nine hundred tonnes of cheese from #dairy#"
    kind: peaceful
    hook: claim
    role: vet
    fates: {mould: ally, warden: ally}
  - when: "lets it be sprayed"
    then: "Everyone is well by supper, and the stock sells as pasteurised. The last row of foreheads reads THANK YOU FOR YOUR CUSTOM."
    later: "#warden# sends them a sealed jar, having not quite been able to."
    recap: "The fever at #dairy# is an intelligent cheese mould, which spells out greetings on the settlers' foreheads in words learned from wrappers. The crew lets a quarantine ship kill every spore."
    matter: "a sealed jar of the last thinking mould from #dairy#"
    kind: costly
    hook: gift
    role: warden
    fates: {mould: gone, vet: enemy}
  - when: "is too slow"
    then: "The mould dies shouting, and takes six settlers with it. #warden# burns the domes, to be sure."
    later: "#warden# opens an inquiry into the delay."
    recap: "The fever in the domes of #dairy# is an intelligent cheese mould, trying to say hello. The crew is too slow to rehouse it, and #warden.formal#, of the quarantine ship, starts spraying."
    matter: "the delay that cost six lives at #dairy#"
    kind: failure
    hook: inquiry
    role: warden
    fates: {mould: gone, warden: enemy}
off_script:
  "cure it themselves": "Their medicines make it shout louder; advance the clock. Only the quarantine ship's spray is strong enough."
  "fire on the quarantine ship": "It is unarmed, and the settlers' one sure cure. #warden# only comes faster: advance the clock."
  "just answer it": "Play #scene.beds#. Thrilled, it is soon shouting again."
  "call for help": "#hq# can't decide whether this is diplomacy or catering."
  "save a sample": "A jarful lives, but is only mould. To think, it needs a body, or the whole stock."
handouts:
  wrapper:
    title: "Cheese wrapper"
    kind: notice
    at: opening
    heading: "HELLO from #dairy# Blue!"
    body:
      - "We are mature, strong and full of character. We are a living culture. Can you hear us calling from the larder? Try some now!"
      - "Keep cool. Do not heat. Too much may cause discomfort. Keep away from children. If not delighted, please return to the original packaging. Thank you for your custom."
  chart:
    title: "The vet's chart"
    kind: report
    at: beds
    heading: "First cases, bedded by weight"
    body:
      - "| Patient | Fell ill | Rash looks like |"
      - "| Big ram of a fellow | 09:40 | A ring |"
      - "| The baker | 09:20 | A set square |"
      - "| Nice old ewe | 09:00 | Rugby posts |"
      - "| The baker's twin | 09:30 | Another set square |"
      - "| Yearling | 09:10 | A comb with three teeth |"
    clues:
      B: "Drawn in order of falling ill, the shapes spell HELLO."
confidant:
  at: beds
  text: "The mould, keen to understand people, spells questions about #matter#. If #pc# explains how it feels, that counts as explaining “hurt”, which will sink in at the finale."
problems:
  1:
    effect: tax
    at: beds
    text: "#regulation# 31 demands fresh gloves for every patient passed, and the first cases lie beyond all the others. Until it is waived, reaching them (#there#) advances the clock."
    lift: {do: "Have the patients reclassified as one herd", skill: command, win: "One herd, one pair.", fail: "The speaker is dipped; their next test is hard."}
  2:
    effect: clock
    text: "The Comptroller of Dairy Produce, at #hq#, wants every cheese counted before it is written off, and keeps ringing. Unless given a figure within two scenes, the Comptroller's stocktaking advances the clock."
    lift: {do: "Estimate the stock from the smell", skill: notice, win: "Nine hundred tonnes, near enough.", fail: "The sniffer faints, and is hurt."}
  3:
    effect: close
    at: beds
    text: "Their passenger, a retired actor, has caught the fever from reading about it, and is dying across the aisle, at length. Nobody can reach the first cases (#there#) until he recovers."
    lift: {do: "Diagnose something rarer, and already over", skill: medicine, win: "He rises, and bows.", fail: "He swoons on the medic, who is hurt."}
  4:
    effect: clock
    text: "The #transporter# has been set to screen out anything that smells, and now rejects the medical supplies, and the crew. Unless it is reset within two scenes, hand-carrying blankets advances the clock."
    lift: {do: "Teach it to tolerate cheese", skill: signals, win: "It holds its nose.", fail: "It disposes of one officer's #scanner#."}
  5:
    effect: clock
    text: "The #translator# keeps switching itself to Cow, and the herd has a backlog of complaints. Unless it is switched back within two scenes, every #communicator# jams with them: advance the clock."
    lift: {do: "Hear the senior cow out", skill: endure, win: "It was about a gate.", fail: "The listener can only moo; the next test is hard."}
  6:
    effect: tax
    at: beds
    text: "#rival.formal# of the #rival_ship# has heard that the crew is dying, and sent four hundred wreaths. Until these are cleared, wading through to the first cases (#there#) advances the clock."
    lift: {do: "Whistle up the cows to eat them", skill: charm, win: "The cows leave the ribbons.", fail: "A cow treads on the whistler, who is hurt."}
