premise: 5-2
idea: first-contact
titles: ["Shadow Cabinet", "Room Behind You", "The Huddled Masses"]
pitch: "After a flash of green light, the officers' shadows stand up, bow, and ask to see whoever is in charge."
truth: "The star is going out, and its people are escaping in the green flashes. Outside it, they can live only in shadows. The first flash lodged their polite, nosy committee in the officers' shadows. The other 400 come in the last flash, in four hours, when the rite brings the pilgrims out from their awning. All stay for life wherever they land. Each pilgrim's shadow could hold one, or the ship's could hold them all. #prior.name#, the head monk, thinks them demons, and will floodlight the deck from all sides, so that they find no shadows and die."
choice: "Lodging them with the pilgrims scatters a people for ever. Keeping them together costs the crew its privacy, and months in quarantine."
question: "Who came to stay with your family for a few days, and how long did it last?"
prize: "the committee's gavel, which is only a shadow"
content: [death, children-in-peril]
themes: [weird, civilians, unreason]
roles:
  speaker:
    name: "The Speaker"
    pronouns: it/its
    tags: [entity]
    about: "the captain's new shadow"
    voice: "A whisper from the floor, in committee language."
    line: "The motion is that we are sorry to intrude."
    want: "To keep its people together"
    secret: "Its own children are among the 400"
    yields: "Told honestly that the ship won't take them: then pleads with the pilgrims"
    aspect: "Through the Chair, Please"
  prior:
    title: "Prior"
    tags: [authority, local]
    about: "head of the tea monks"
    line: "Hold still. This will only be bright."
    want: "To protect the pilgrims"
    secret: "Is terrified of the dark"
    yields: "An officer promises to stay close when the lamps go out"
    aspect: "Let There Be Floodlights"
  clerk:
    tags: [diplomat, visitor]
    about: "immigration officer, on holiday"
    line: "Unlisted passengers mean quarantine. I don't make the rules."
    want: "A day off"
    secret: "Came as a refugee, aged six"
    yields: "Asked why #clerk.they# took the job: then addresses the pilgrims"
    aspect: "Brought the Stamp Anyway"
revelations:
  A:
    text: "The shadows are refugees from the dying star."
    fallback: "The captain's shadow whispers: “Point of information. We lived in that star, and it is going out.”"
    clues:
      scan: "the star is going out, and has cities in it. The officers' shadows match their inhabitants."
      record: "an astronomer notes that the star is dying, and that its flashes “look like something leaving”."
  B:
    text: "Another 400 are coming, and need shadows."
    fallback: "The captain's shadow whispers: “Four hundred to follow. One to a pilgrim, or all in your ship's shadow.”"
    clues:
      scan: "the next flash holds 400 minds, each steering for a shadow."
      record: "a shadow has left a note: “Still to come, 400. Shade needed. A ship's would do.”"
  C:
    text: "#prior# means to floodlight them to death."
    fallback: "#prior# announces that the last flash will be met with lamps on all sides, and no demon will survive."
    clues:
      scan: "floodlights are being aimed to wipe out every shadow on the barge's deck."
      record: "#prior# has ordered 600 floodlights, “for the destruction of demons”."
clock:
  name: "the last flash"
  steps:
    - {text: "Three hours left. The shadows start commenting on the officers' private habits.", optional: true}
    - {text: "Two hours. Part of the star goes dark. The shadows take off their hats."}
    - {text: "One hour. Frost forms on the barge's glass.", optional: true}
    - {text: "Half an hour. Floodlights flicker on deck, and the shadows cry out."}
    - {text: "The star begins to turn green, all over."}
    - {text: "The last flash arrives, and finds no shade."}
opening:
  read: "On the glass deck of the tea barge #barge#, four hundred pilgrims wait under an awning. You are out in the open when the star #sun# flashes green. Your shadows stand up, dust themselves off, and bow. “Please,” whispers the captain's. A monk is running at you with two lamps."
  with: [speaker, prior]
  log: {any: "We are ordered to film a star flashing green, twice, four hours apart. The pilgrims sit under an awning. We have been given the sunny spot.", freeport: "An astronomer is paying us to film a star flashing green, twice, four hours apart. The pilgrims sit under an awning. We have taken the sunny spot."}
  inbound_log: {any: "We are to film a star flashing green at us, twice, four hours apart. The pilgrims sit under an awning. We have been offered the sunny spot.", freeport: "A star is to flash green at us, twice, four hours apart, and an astronomer will pay for film. We shall want an open view."}
  gm: "The captain's shadow is the Speaker, and has few words yet. The monk, #prior.formal#, wants to burn the shadows off. Do they allow it? If so, the shadows survive by clinging so hard that somebody is hurt. If not, #prior# has the officers prayed over: advance the clock."
  clues:
    A: "Each shadow is carrying a bundle, and keeps looking back at the star."
scenes:
  meeting:
    kind: talk
    key: true
    title: "Any other business"
    place: "the linen room"
    with: [speaker, clerk]
    read: "The barge's linen room has one bulb and a hanging sheet. Your shadows arrange themselves on it, round a shadow table. A tourist has followed you in, and is reluctantly getting out a rubber stamp. One shadow bangs a shadow gavel."
    gm: "The shadows will explain once the crew gets onto the agenda. The tourist, #clerk#, warns that any ship with more than a handful will be quarantined."
    approaches:
      - {do: "Raise a point of order", skill: command, win: "They have the floor.", fail: "It goes to a subcommittee first; advance the clock."}
      - {do: "Ask in hand shadows", skill: agility, win: "Warm applause.", fail: "They are answered, but have cramp; the next test is hard."}
    cost: "The shadows recite what each officer muttered today."
    twist: "The Speaker wants a promise to keep its people together. Refusing makes the next test hard; promising makes winning over the barge hard."
    move: humanity
    aspects: ["One Bulb and a Sheet", "Standing Orders"]
    leads: ["their shadows are all pointing to the linen room, and miming a meeting", "the captain's shadow whispers that it could explain, given a white wall in the linen room"]
    clues:
      A: "On the sheet they act out a city in a star, the cold coming, and a queue."
    hosts: {record: "Traced by the shadows, from something that they saw"}
  lamps:
    kind: fight
    title: "The lamp room"
    place: "the lamp room"
    with: [prior]
    read: "Monks are uncrating floodlights by the hundred. In the middle of the floor is a test rig, a ring of lamps with no shadow in it. The prior beckons you toward it. Your own shadows get behind you."
    gm: "#prior# wants to try the rig on an officer. The plan for the last flash is on the wall."
    fight: {foe: troops, who: "the lamp monks", text: "If provoked, the monks drag an officer, not the captain, toward the ring. Beaten, they scatter; if they win, that officer is hurt, and their shadow dies."}
    approaches:
      - {do: "Shoot the fuse box", skill: shoot, win: "They read the plan by torchlight.", fail: "That was the urn; the fight starts."}
      - {do: "Claim to be cured", skill: bluff, win: "The shadows lie very flat.", fail: "One waves; the fight starts."}
    cost: "They see purple spots for an hour."
    twist: "#prior# offers a truce for an hour's questioning. Accepting avoids the test, and advances the clock."
    move: hurt
    aspects: ["Six Hundred Floodlights", "Nowhere to Stand"]
    leads: ["the monks are carrying crates to the lamp room, and the shadows are frightened", "#prior# calls, inviting them to the lamp room to be cured"]
    clues:
      C: "The plan rings the glass deck with lamps at the last flash. “No shadow, no demon.”"
    hosts: {record: "Among the prior's evidence", scan: "On the monks' star monitor"}
  child:
    kind: hazard
    title: "One over"
    place: "the sun deck"
    with: [speaker]
    read: "On the open sun deck, a very small shadow is crouching under a moth. It came with the first flash, and missed you. Your own shadows stretch toward it, and can't reach. The moth is walking toward a pair of lamps."
    gm: "The shadow is a child who stowed away, and the lamps would kill it. The moth is now its home, and must not be harmed."
    approaches:
      - {do: "Lure the moth into a teacup", skill: science, win: "Moth and child are safe.", fail: "It takes ages; advance the clock."}
      - {do: "Smother the hot lamps", skill: endure, win: "The moth settles on a sleeve.", fail: "It works, but the smotherer is hurt."}
    cost: "The moth eats a #uniform#."
    twist: "The child wants a story. Telling one advances the clock; otherwise its crying makes the next test hard."
    move: humanity
    aspects: ["Under a Moth", "No Shade Anywhere"]
    leads: ["their shadows have heard crying, and are tugging toward the sun deck", "a steward reports a shadow with no owner on the sun deck"]
    clues:
      B: "The child says that the other 400 are on the next flash, and hopes that there are enough moths."
    hosts: {scan: "Scanning from the open deck"}
changes:
  deckchair:
    clues:
      A: "An ancestor's shadow once asked about lodgings, saying that its star had three centuries left."
      C: "The cable is for floodlights. “The prior means to fry the lot of them.”"
  china:
    clues:
      A: "An old pot shows a scout stepping out of the star, with a suitcase, into a monk's shadow."
      B: "Its caption reads “He said that 400 would come next time, each needing a shadow.”"
  ward:
    clues:
      A: "Each shadow is a person, made of star stuff, and suffering from long cold and hunger."
      B: "They are signalling the star: “One to a person, or all 400 in the ship's shadow.”"
  vestry:
    clues:
      B: "A monk has counted the specks in the coming flash, and written “400, seeking shadows.”"
      C: "#prior.possessive# order for the last flash reads “Lamps on all sides. Let none find a place to land.”"
  limb:
    clues:
      A: "There are streets inside the star, going dark one by one."
      B: "Four hundred figures are queueing at the surface. They all turn to look at the ship's shadow."
finale:
  title: "The eclipse"
  with: [speaker, prior, clerk]
  read: "The star is green from edge to edge. The pilgrims file into the open, floodlights warm up, and the shadows at your feet shrink to the size of saucers. One of them whispers, “We should like to move to a vote.”"
  gm: "The Speaker sums up: 400 are coming, and the lamps will kill them. A pilot can #beam# to the ship and fly her between star and barge, so that all land in her shadow, short of the lamps. #clerk# warns that this means quarantine. Or the crew can get the lamps put out, and ask each pilgrim to take one home."
  ship: {hazard: "the crowd of pilgrims' boats", goal: "put the ship in front of the star"}
  fight: {foe: troops, who: "the lamp monks", text: "The lamp monks rush the officers at the second setback. Beating them is a pass toward ending 1 or 2; losing is the third setback."}
  approaches:
    - {do: "Make the eclipse", skill: pilot, half: "The ship threads the pilgrims' boats.", win: "Her shadow falls: ending 1.", fail: "A boat blunders across her bows."}
    - {do: "Win over the barge", skill: charm, half: "#prior# puts out the lamps.", win: "The pilgrims offer their shadows: ending 2.", fail: "Somebody shouts “Demons!”"}
  head_start: "For the eclipse, having put the ship on standby. For the barge, winning over #prior#, #clerk# or the Speaker."
  setbacks: ["#prior# turns a floodlight in their eyes: the next test is hard.", "#prior# orders them dragged into the lamps; the fight starts."]
  breaks:
    distraction: "a fuse blows, and half the lamps go out"
    sympathy: "#clerk# stands up, and tells of arriving somewhere at six years old"
    knowhow: "it is plain just where the flash will fall"
  cost: "Their shadows will never quite match them again."
  twist: "The officers' own shadows are dying in the glare. Whoever shields them is hurt; if nobody does, it is a setback."
  move: ship
  aspects: ["Green From Edge to Edge", "Shadows Like Saucers"]
  leads: ["their shadows whisper that it is nearly time, and point at the star", "the gong is sounding for the last flash, and the lamps are warming up"]
endings:
  - when: "takes them all"
    then: "A whole people lives aboard for good, and remarks on everything that anyone does. The ship spends three months in quarantine."
    later: "#clerk# arrives, with 400 forms."
    recap: "The officers' shadows turn out to be polite, nosy refugees from a dying star, with 400 more coming. The crew flies across the star's last flash, and catches them all in the ship's shadow."
    matter: "the unlicensed immigration of 400 living shadows"
    kind: costly
    hook: inquiry
    role: clerk
    fates: {speaker: ally, prior: enemy}
  - when: "finds volunteers"
    then: "All are saved, and leave for four hundred different homes. The Speaker, staying with the captain, waves its children off."
    later: "#prior#, who took one, asks for help in raising it."
    recap: "The captain's shadow is the Speaker for 400 refugees from a dying star, who can live only in shadows. The crew persuades a bargeful of pilgrims to take in one each."
    matter: "help in raising a young refugee who lives in a shadow"
    kind: peaceful
    hook: plea
    role: prior
    fates: {prior: ally, clerk: ally}
  - when: "leaves no shade"
    then: "The flash finds nowhere to land, and goes on into the dark. The officers' shadows lie down, and don't speak again."
    later: "#clerk# reports what was allowed to happen."
    recap: "The officers' shadows house refugees from a dying star, with 400 more coming in its last flash. Frightened monks floodlight their barge to leave no shade, and the crew fails to stop them."
    matter: "the failure to find shade for 400 refugees from #sun#"
    kind: failure
    hook: inquiry
    role: clerk
    fates: {speaker: gone}
off_script:
  "agree at once": "The Speaker insists on a meeting first: #scene.meeting#. Nobody can land before the last flash."
  "smash the lamps": "The monks have spares. Advance the clock."
  "walk away": "The shadows plead, and can't stop them: ending 3."
  "call for help": "#hq# says that whoever they land on keeps them. No other ship is near."
  "try the obvious tech": "Scans give clue A. Only a living thing or a big, solid ship casts shadow enough. The barge is glass, and the boats too small."
handouts:
  notice:
    title: "Notice to pilgrims"
    kind: notice
    at: opening
    heading: "From the Prior"
    body:
      - "Three centuries ago, a brother's shadow began to talk, and he never had a quiet night again. Kindly remain under the awning for the first flash."
      - "For the last flash, at the Prior's own expense, there will be a Festival of Illumination, from every side at once. You may come out then. It will be perfectly safe, and afterwards there will be nothing to worry about."
    signed: "#prior.full#"
  minutes:
    title: "Minutes"
    kind: transcript
    at: meeting
    heading: "Advance Party · First meeting"
    body:
      - "- Apologies for absence: 400 (following on)."
      - "- Agreed, that our hosts are very kind, and walk oddly."
      - "- Noted, that a person holds one of us, and their ship would hold all. There is no moving afterwards."
      - "- Noted, that light from every side at once is fatal. Agreed, that nobody would do such a thing."
      - "- How to hold meetings if we are separated: no suggestions."
    clues:
      B: "Another 400 are “following on”, and need room."
      C: "The minutes call light from every side fatal. That is just what Handout 1 promises."
confidant:
  at: meeting
  text: "The Speaker has overheard everything about #matter#, and adds it to the agenda. If #pc# submits to questions, the crew has the floor without a test."
problems:
  1:
    effect: close
    at: meeting
    text: "#directive# forbids talks with a new people until its territory has been surveyed. Their #translator.s# won't work in the linen room (#there#) until somebody files a survey."
    lift: {do: "Survey the floor behind the captain", skill: science, win: "Flat, with a mild climate.", fail: "It keeps moving; the next test is hard."}
  2:
    effect: clock
    text: "A #admiral# at #hq# wants a photograph of the historic handshake, and keeps ringing to say that there is nobody in it. Unless satisfied within two scenes, she orders retakes: advance the clock."
    lift: {do: "Stage it against a wall", skill: charm, win: "It will be on a stamp.", fail: "The shadow flinches at the flashbulb, and its officer is hurt."}
  3:
    effect: tax
    at: meeting
    text: "Their passenger, a puppeteer, thinks that the shadows are the best act that he has ever seen, and is selling tickets at the linen room. Until the queue is dispersed, reaching #there# advances the clock."
    lift: {do: "Announce that the show is cancelled", skill: command, win: "They drift off.", fail: "Refunds cost 100 #money#."}
  4:
    effect: clock
    text: "The #transporter# has classed their shadows as dirt, and keeps trying to #beam# them off, with the officers' boots. Unless its filter is changed within two scenes, finding more boots advances the clock."
    lift: {do: "List the shadows as crew", skill: signals, win: "They are issued bunks.", fail: "It cleans away a #scanner#."}
  5:
    effect: clock
    text: "The ship has sensed the star dimming, and is helpfully following the officers with her searchlight, which terrifies the shadows. Unless she is stopped within two scenes, coaxing them out from underfoot advances the clock."
    lift: {do: "Override the light sensor", skill: repair, win: "A restful gloom.", fail: "It brightens; dazzled, they find the next test hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard that their shadows are spies, and is broadcasting offers to recruit them. Unless #rival# is silenced within two scenes, the shadows stop to debate it: advance the clock."
    lift: {do: "Jam the broadcast", skill: signals, win: "The motion is withdrawn.", fail: "The feedback burns out a #communicator#."}
borrows: [summonses, compulsory-rest]
