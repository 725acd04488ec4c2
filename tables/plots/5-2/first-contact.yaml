premise: 5-2
idea: first-contact
titles: ["Shadow Cabinet", "Room Behind You", "The Huddled Masses"]
pitch: "After a flash of green light, the officers' shadows stand up, bow, and ask to see whoever is in charge."
truth: "The star is going out, and its people are escaping in the green flashes. Outside, they can survive only in the shadow of something alive, or lived in. The first flash carried an advance party into the officers' shadows. They are polite, nosy, and decide everything by vote, including where their host walks. Nine million more will come in the last flash, in four hours. A person's shadow holds one; the ship's could hold them all. #prior.name#, the head monk, thinks them demons, and is rigging floodlights to leave no shadows."
choice: "Carrying nine million ends privacy and free command aboard, for good. Volunteers can take four hundred; the rest must sleep, and may not wake."
question: "Who came to stay with your family for a few days, and how long did it last?"
prize: "a spare shadow, folded, of somebody taller"
content: [mind-control, death, children-in-peril]
themes: [weird, civilians, unreason]
roles:
  speaker:
    name: "The Speaker"
    pronouns: it/its
    tags: [entity]
    about: "the captain's new shadow"
    voice: "A whisper from the floor, in committee language."
    line: "The motion is that we are sorry to intrude."
    want: "Room for everyone"
    secret: "Left its own children for the last flash"
    yields: "Given a straight answer"
    aspect: "Through the Chair, Please"
  prior:
    title: "Prior"
    tags: [authority, local]
    about: "head of the tea monks"
    line: "Hold still. This will only be bright."
    want: "To protect the pilgrims"
    secret: "Is terrified of the dark"
    yields: "A shadow asks permission"
    aspect: "Let There Be Floodlights"
  clerk:
    tags: [diplomat, visitor]
    about: "immigration officer, on holiday"
    line: "Whoever they land on is responsible for them."
    want: "A day off"
    secret: "Came as a refugee, aged six"
    yields: "Asked about that"
    aspect: "Brought the Stamp Anyway"
revelations:
  A:
    text: "The shadows are refugees from the dying star."
    fallback: "The captain's shadow whispers: “Point of information. We lived in that star, and it is going out.”"
    clues:
      scan: "the star is going out, and has cities in it. The officers' shadows match their inhabitants."
      record: "an astronomer notes that the star is dying, and that its flashes “look like something leaving”."
  B:
    text: "Nine million more are coming, and need shadows."
    fallback: "The shadows hold up a number, nine million, and point at the star, then at the floor."
    clues:
      scan: "the next flash holds nine million minds, each of which needs a shadow to land in."
      record: "a shadow has left a note: “Still to come, 9,000,000. Shade needed. A ship's would do.”"
  C:
    text: "#prior# means to floodlight them to death."
    fallback: "#prior# announces that the last flash will be met with lamps on all sides, and no demon will survive."
    clues:
      scan: "floodlights on the barge and its boats are being aimed to wipe out every shadow in the sky."
      record: "#prior# has ordered 600 floodlights, “for the destruction of demons”."
clock:
  name: "the last flash"
  steps:
    - {text: "Three hours left. The shadows vote to visit a window, and everyone goes.", optional: true}
    - {text: "Two hours. Part of the star goes dark. The shadows take off their hats."}
    - {text: "One hour. #clerk#, of Immigration, asks how many they are expecting.", optional: true}
    - {text: "Half an hour. The monks test their floodlights."}
    - {text: "The star begins to turn green, all over."}
    - {text: "The last flash arrives, and finds no shade."}
opening:
  with: [speaker, prior]
  log: "We have stopped to see a star flash green, twice, four hours apart. The pilgrims sit under an awning. We have been given the sunny spot."
  inbound_log: "A star is to flash green at us, twice, four hours apart. The pilgrims sit under an awning. We have been offered the sunny spot."
  gm: "The officers' shadows stand up and bow. The captain's shadow, the Speaker, whispers a request to stay until it has learned more words. #prior.formal# runs up with a lamp to burn them off. Allow it, and the shadows cling, and somebody is hurt before the lamp fails. Refuse, and #prior# declares them possessed: advance the clock."
  clues:
    A: "Each shadow is carrying a bundle, and keeps looking back at the star."
scenes:
  meeting:
    kind: talk
    key: true
    title: "Any other business"
    place: "the linen room"
    with: [speaker]
    read: "Your legs take you, by a narrow majority, into the barge's linen room. There is one bulb and a hanging sheet. Your shadows arrange themselves on it round a shadow table, and one of them taps a shadow glass."
    gm: "The shadows have enough words now, but will explain only when the crew gets onto the agenda."
    approaches:
      - {do: "Raise a point of order", skill: command, win: "They have the floor.", fail: "It goes to a subcommittee first; advance the clock."}
      - {do: "Ask in hand shadows", skill: agility, win: "Warm applause.", fail: "They are answered, but have cramp; the next test is hard."}
    cost: "The shadows read out what each officer did when last alone."
    twist: "The Speaker asks whether the crew would come, in their place. What do they say?"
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
    read: "Monks are uncrating floodlights by the hundred, and handing them out to the boats. In the middle of the floor is a test rig, a ring of lamps with no shadow in it. Your own shadows get behind you."
    gm: "#prior# wants to try the rig on an officer. The plan for tonight is on the wall."
    fight: {foe: troops, who: "the lamp monks", text: "The monks try to drag a junior officer into the ring. Win, and they scatter; lose, and that officer is hurt, and their shadow dies."}
    approaches:
      - {do: "Shoot the fuse box", skill: shoot, win: "They read the plan by torchlight.", fail: "That was the urn; the fight starts."}
      - {do: "Claim to be cured", skill: bluff, win: "The shadows lie very flat.", fail: "One waves; the fight starts."}
    cost: "They see purple spots for an hour."
    twist: "#prior# asks how they know that their kindness is their own idea. How do they?"
    move: hurt
    aspects: ["Six Hundred Floodlights", "Nowhere to Stand"]
    leads: ["the monks are carrying crates to the lamp room, and the shadows are frightened", "#prior# calls, inviting them to the lamp room to be cured"]
    clues:
      C: "The plan rings the barge and the #ship# with lamps at the last flash. “No shadow, no demon.”"
    hosts: {record: "Among the prior's evidence", scan: "On the monks' star monitor"}
  child:
    kind: hazard
    title: "One over"
    place: "the sun deck"
    with: [speaker, clerk]
    read: "On the open sun deck, a very small shadow is crouching under a moth. It came with the first flash, and missed you. The moth is walking toward a lamp. A tourist with a rubber stamp is trying to head it off."
    gm: "The shadow is a child, whom the lamp would kill. It could move to the shadow of #clerk#, the tourist, across the bright deck."
    approaches:
      - {do: "Steer the moth", skill: sneak, win: "The child hops across.", fail: "It takes ages; advance the clock."}
      - {do: "Carry it, two to a shadow", skill: endure, win: "Cold, but brief.", fail: "It crosses, but the carrier is hurt."}
    cost: "#clerk# now skips, involuntarily."
    twist: "The child asks when its parents are coming. Who answers?"
    move: humanity
    aspects: ["Under a Moth", "No Shade Anywhere"]
    leads: ["their shadows have counted themselves, and are tugging toward the sun deck", "#clerk#, a tourist, calls to report a lost shadow on the sun deck"]
    clues:
      B: "The child says that everybody else is on the next one, all nine million, and hopes that there are enough moths."
    hosts: {scan: "Scanning from the open deck"}
changes:
  deckchair:
    clues:
      A: "An ancestor's shadow once asked about lodgings, saying that its star had three centuries left."
      C: "The cable is for floodlights. “The prior means to fry the lot of them.”"
  china:
    clues:
      A: "An old pot shows a scout stepping out of the star, with a suitcase, into a monk's shadow."
      B: "Its caption reads “He said that next time they would all come, nine million, and each need shade.”"
  ward:
    clues:
      A: "Each shadow is a person, made of star stuff, and suffering from long cold and hunger."
      B: "They are all signalling the star: “One to a person. The ship's shadow would take all nine million.”"
  vestry:
    clues:
      B: "A monk has counted the specks in the coming flash, and written “Nine million, seeking shadows.”"
      C: "#prior.possessive# order for tonight reads “Lamps on all sides. Let none find a place to land.”"
  limb:
    clues:
      A: "There are streets inside the star, going dark one by one."
      B: "Nine million figures are queueing at the surface. They all turn to look at the ship's shadow."
finale:
  title: "The eclipse"
  with: [speaker, prior, clerk]
  read: "The star is green from edge to edge. Floodlights slam on, and the shadows at your feet shrink to the size of saucers. One of them whispers, “We should like to move to a vote.”"
  gm: "The Speaker puts it plainly: nine million are coming, and will die without shade. The ship can dodge the monks' lamp boats, and take them all into her shadow for good. Or the crew can get the lamps put out, and ask the 400 pilgrims to take one each, while the rest stay to sleep in the cold star."
  ship: {hazard: "the ring of lamp boats", goal: "put the ship in front of the star"}
  fight: {foe: scout, who: "the lamp boats", text: "The monks' lamp boats attack at the second setback. Winning is a pass; losing, a failure."}
  approaches:
    - {do: "Make the eclipse", skill: pilot, half: "The ship breaks out of the glare.", win: "Her shadow falls: ending 1.", fail: "A lamp boat keeps pace."}
    - {do: "Win over the barge", skill: charm, half: "#prior# puts out the lamps.", win: "The pilgrims stand up: ending 2.", fail: "Somebody shouts “Demons!”"}
  head_start: "For the eclipse, having worked out C, and so starting early. For the barge, having the Speaker ask #prior# for permission."
  setbacks: ["#clerk# warns that no port will admit them; the next test is hard.", "#prior# sends the lamp boats at the ship; the fight starts."]
  breaks:
    distraction: "a fuse blows, and half the lamps go out"
    sympathy: "#clerk# stands up, and tells of arriving somewhere at six years old"
    knowhow: "a gap shows in the ring of lamps"
  cost: "Their shadows will never quite match them again."
  twist: "The Speaker offers to make the crew's legs decide. Do they keep the vote?"
  move: ship
  aspects: ["Green From Edge to Edge", "Shadows Like Saucers"]
  leads: ["their shadows whisper that it is nearly time, and point at the star", "the gong is sounding for the last flash, and the lamps are warming up"]
endings:
  - when: "takes them all"
    then: "A whole people is saved, and lives aboard. They see everything, and outvote the captain. A third of the crew asks to leave."
    later: "#clerk# arrives, with nine million forms."
    kind: costly
    hook: inquiry
    role: clerk
    fates: {speaker: ally, prior: enemy}
  - when: "finds volunteers"
    then: "Four hundred pilgrims go home in company. The shadows send their children. The rest go to sleep in the dead star, and may never wake."
    later: "#prior#, who took one, asks for help in raising it."
    kind: peaceful
    hook: plea
    role: prior
    fates: {prior: ally, clerk: ally}
  - when: "leaves no shade"
    then: "The flash passes over, and goes on into the dark. The officers' shadows lie down, and don't speak again."
    later: "#clerk# reports what was allowed to happen."
    kind: failure
    hook: inquiry
    role: clerk
    fates: {speaker: gone}
off_script:
  "agree at once": "The Speaker insists that they first learn what it means."
  "smash the lamps": "Every boat has spares. Advance the clock."
  "walk away": "The shadows vote not to stop them: ending 3."
  "call for help": "#hq# says that whoever they land on keeps them. No other ship is near."
  "try the obvious tech": "The glass barge casts no shadow, the boats are too small, and nobody lives in a screen. After today, a shadow can't move house."
handouts:
  notice:
    title: "Notice to pilgrims"
    kind: notice
    at: opening
    heading: "From the Prior"
    body:
      - "Last time, a brother's shadow was heard to speak. Kindly remain under the awning for the first flash."
      - "For the last flash, at the Prior's own expense, there will be a Festival of Illumination, from every side at once. You may come out then. It will be perfectly safe, and afterwards there will be nothing to worry about."
    signed: "#prior.full#"
  minutes:
    title: "Minutes"
    kind: transcript
    at: meeting
    heading: "Advance Party · First meeting"
    body:
      - "- Apologies for absence: 9,000,000 (following on)."
      - "- Agreed, that our hosts are very kind, and walk oddly."
      - "- Noted, that a person holds one of us, and their ship would hold all."
      - "- Noted, that light from every side at once is fatal. Agreed, that nobody would do such a thing."
      - "- Who is to be left, if there is no room: deferred."
    clues:
      B: "Nine million are “following on”, and need room."
      C: "The minutes call light from every side fatal. That is just what Handout 1 promises."
