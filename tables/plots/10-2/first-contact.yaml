premise: 10-2
idea: first-contact
titles: ["Fresh Air", "Exhibit Outside", "The Case of the Alleged Sky"]
pitch: "The crew is called as evidence that there is such a thing as outdoors. The prosecution says that they are furniture."
truth: "The #folk# live in endless rooms, and deny that there is an Outside. Yesterday #scholar.full# cut a window behind the ballroom curtains. #judge.full# secretly looked out, and was terrified. This morning #scholar# hooked the ship through, as evidence for a heresy trial at four. That jammed the window, and air is leaking into space. Shutting it takes a thousand people, who would all see the sky. To spare them, #judge# means to evict the whole wing and brick it up."
choice: "Showing the sky saves 5,000 homes, and terrifies millions. Swearing to being furniture keeps the peace, but loses the wing and exiles #scholar#."
question: "When did you first see a really big sky, and who was holding your hand?"
prize: "the Doctor's hook, which can catch a ship"
content: [confinement]
themes: [weird, unreason]
traits: [cutoff]
names: {folk: people}
roles:
  scholar:
    kin: new
    title: "Doctor"
    tags: [scientist]
    about: "a scholar who believes in Outside"
    voice: "Triumphant, in handcuffs."
    line: "And this rain of yours. Who leaves it running?"
    want: "To hear somebody say “you were right”"
    secret: "Fished for the ship with eyes shut, and has never dared look"
    yields: "Told about the leak"
    aspect: "Right, at Any Price"
  judge:
    kin: new
    title: "Justice"
    tags: [authority]
    about: "the trial judge"
    voice: "Grave, and keeps one hand on a wall."
    line: "The sideboard will confine itself to the question."
    want: "Nobody else to see it"
    secret: "Has looked, and has not slept since"
    yields: "Offered a gentle way to look, such as a keyhole"
    aspect: "It Had No Ceiling"
  usher:
    kin: new
    tags: [local, worker]
    about: "the court usher, who lives in this wing"
    voice: "Wheezes, and apologises for it."
    line: "It's not a draught. We've been told."
    want: "To keep the family's room"
    secret: "Has been stuffing socks behind the curtains"
    yields: "Asked about the wheeze"
    aspect: "Forty Generations in One Parlour"
revelations:
  A:
    text: "#scholar.possessive# window is leaking the air away."
    fallback: "Every candle leans toward the ballroom curtains, and a hat goes through them for good."
    clues:
      scan: "the air is thinning, and pouring into space through a hole behind the ballroom curtains."
      record: "complaints of a draught, all toward the ballroom, began when #scholar# fetched the ship in."
  B:
    text: "The judge has seen Outside, and is terrified."
    fallback: "#judge# calls privately, to ask whether the little lights ever fall on anyone."
    clues:
      scan: "the judge's handprints are on the ballroom's window frame, gripping hard enough to dent it."
      record: "the judge's doctor prescribes a small box to sleep in, “for dreams of no ceiling”."
  C:
    text: "The judge means to brick up the whole wing."
    fallback: "#usher# shows them a notice to quit, sent to all 5,000 in this wing, and asks what the bricks are for."
    clues:
      scan: "bricks are stacked at every door out of this wing, which is home to 5,000 people."
      record: "an order, already signed by #judge#, evicts 5,000 people and seals this wing after the verdict."
clock:
  name: "the trial"
  steps:
    - {text: "Every loose paper starts creeping toward the ballroom.", optional: true}
    - {text: "A valuer ties a label to each officer, and checks for woodworm."}
    - {text: "Ears pop. The canaries of the wing lie down.", optional: true}
    - {text: "Three o'clock. Doors slam by themselves, and old people are short of breath."}
    - {text: "Four o'clock. The court sits, in the ballroom."}
    - {text: "The curtains tear away, and the wall goes with them."}
opening:
  with: [scholar, usher]
  log: "We were in open space when a large hook, of the kind used for opening skylights, came out of nowhere and caught us by the bow. Our job now is to meet the angler, and get home."
  inbound_log: "Something has been tapping on space, just ahead of us, all morning. Our job is to find out who, and still be home tonight."
  inbound: "A sash window opens in empty space. A long hook comes out, catches your bow, and pulls."
  gm: "At noon #usher#, an usher, brings Handout 1 and the accused, #scholar.formal#. Do the crew register as witnesses, or furniture? Witnesses are shunned: their next test is hard. Furniture is inventoried: advance the clock. Neither binds them in court."
  clues:
    A: "All the washing streams one way, toward a pair of enormous curtains behind the ship."
scenes:
  chambers:
    kind: talk
    key: true
    title: "In chambers"
    place: "the judge's chambers"
    with: [judge]
    read: "The judge's chambers are a wardrobe, inside a larger wardrobe. The judge is under the desk. “I do not speak to furniture,” says a voice. “But if I did, I should ask it how far up that goes.”"
    gm: "#judge#, in shock, wants them to swear to being furniture, and won't say why until calmed."
    approaches:
      - {do: "Treat the panic", skill: medicine, win: "#judge# comes out, and talks.", fail: "#judge# talks, after an hour of breathing into a wig; advance the clock."}
      - {do: "Get under the desk too", skill: charm, win: "It all comes out, in whispers.", fail: "It comes out, but they mention infinity; the finale starts with one setback."}
    cost: "They must leave a #scanner#, because it has pictures of home on it."
    twist: "#judge# begs to hear that Outside has a ceiling. Lying makes showing the sky hard; honesty advances the clock."
    move: humanity
    aspects: ["A Wardrobe in a Wardrobe", "Officially, You Are a Sideboard"]
    leads: ["the judge has asked for the exhibits to be delivered to chambers, privately", "#usher# says that the judge has not come out of chambers since inspecting the ballroom"]
    clues:
      B: "#judge# says, “I looked behind the curtains. I screamed for an hour.”"
    hosts: {record: "On the judge's desk", gossip: "#judge# whispers"}
  curtains:
    kind: hazard
    title: "Behind the curtains"
    place: "the window"
    read: "The curtains are a mile high, and sucked flat against the wall. You squeeze behind them into a gale. There is an enormous sash window, jammed half open on your own stars. A sofa goes past you, and out."
    gm: "The crew wants a look at the frame. The gale is in the way."
    approaches:
      - {do: "Go along the sill, roped", skill: endure, win: "They see everything.", fail: "They see it, and meet a footstool; someone is hurt."}
      - {do: "Chart the eddies", skill: science, win: "A calm path.", fail: "They get across, but a #sidearm# goes home without them."}
    cost: "Everyone's pockets are emptied into space."
    twist: "A child has followed them, and loves the stars. Taking her home advances the clock; her testimony cancels one finale setback."
    move: vision
    aspects: ["A Gale Going Out", "Your Own Stars"]
    leads: ["the ship came in through the ballroom curtains, so they may be the way out", "the bridge can see starlight at the edge of the curtains behind the ship"]
    clues:
      A: "#scholar.possessive# hook is still jammed in the sash. A roomful of air goes out every second."
      B: "A judge's wig is caught on the sill. Fingernail marks lead away from it, along the floor."
    hosts: {scan: "A reading at the sill"}
  masons:
    kind: fight
    title: "The edge of the wing"
    place: "the last doorway"
    with: [usher]
    read: "At the last doorway of the wing, bailiffs are stacking bricks. The court usher is pleading with them, beside a parlour where forty generations have marked their heights on the door. A bailiff points at you. “Who left that furniture there?”"
    gm: "The bailiffs have sealed orders, which #usher# would dearly like read. They mean to put the crew into storage."
    fight: {foe: troops, who: "the bailiffs", text: "The bailiffs fight furniture that resists. Beaten, they drop their orders; winning, they store the crew with the paperwork: advance the clock."}
    approaches:
      - {do: "Be a desk, and let them put the orders on you", skill: bluff, win: "They can be read at leisure.", fail: "The desk sneezes; the fight starts."}
      - {do: "Be too heavy to move", skill: force, win: "The bailiffs go for a trolley, leaving the orders.", fail: "Somebody is lifted, and kicks; the fight starts."}
    cost: "One officer is French-polished."
    twist: "#usher# asks what the orders say. The truth starts a panic: advance the clock. Lying makes their next test hard."
    move: hurt
    aspects: ["Bricks at Every Door", "Heights on the Door Frame"]
    leads: ["barrows of bricks keep passing, toward the last doorway of the wing", "#usher# begs them to come and see what the bailiffs are doing"]
    clues:
      A: "The bailiffs hold their hats on. Their orders blame “a draught, which does not exist, from the Doctor's window”."
      C: "After the verdict, all 5,000 residents are to be turned out, and the wing bricked up, by order of #judge#."
    hosts: {record: "Among the bailiffs' orders", gossip: "#usher# says"}
changes:
  washing:
    add: "It has never dried so fast."
    clues:
      A: "“Lovely breeze, since the Doctor fetched you in. All goes behind those curtains. I've lost six sheets and an aunt's wig.”"
      B: "“The judge had a peep back there yesterday. I've had the robes to wash, and I'll say no more.”"
  boxroom:
    add: "The judge has been throwing a lot away."
    clues:
      B: "#judge# has begun a letter eleven times: “It is true. I have seen it. Nobody must ever.”"
      C: "A receipt shows that #judge# has bought enough bricks to close every door of this wing."
  stairs:
    add: "A wind that does not exist is howling up it."
    clues:
      A: "Air from a thousand floors is rushing to the ballroom, and leaving the universe there."
      C: "On every landing round this wing, masons are laying a first course of bricks, under the judge's seal."
  sweepers:
    add: "They were called to the ballroom yesterday."
    clues:
      B: "The book notes, “Ballroom, behind curtains: one judge, screaming. Mopped.”"
      C: "The bells for this whole wing have been tagged “to be walled off tonight, by order; 5,000 to go”."
  gallery:
    add: "The scan would trace the draught."
    clues:
      A: "The wind runs to #scholar.possessive# window, behind the ballroom curtains. The wing's air won't last the day."
      C: "Bricks are piled at every door out of the wing, and the judge's bailiffs are chalking numbers on the residents."
finale:
  title: "The alleged sky"
  with: [judge, scholar, usher]
  read: "Five thousand people fill the ballroom. The curtains boom. The judge looks at you imploringly. “The exhibits will state whether they come from Outside, or are a dining set.”"
  gm: "#usher# explains anything missed. If the crew opens the curtains, this crowd could shut the window, unless it stampedes. If ruled furniture, they and the ship go home by the rubbish chute, and the wing is bricked up."
  fight: {foe: troops, who: "the court's bailiffs", text: "The court's bailiffs fight anyone who runs for the curtains without leave. Beating them is one pass at showing the sky; losing is a setback."}
  approaches:
    - {do: "Open the curtains, and hold the crowd", skill: command, half: "Five thousand people see stars, and stay.", win: "They take up the sash cord: ending 1.", fail: "Somebody asks what holds it up, and the screaming starts."}
    - {do: "Testify that you are furniture", skill: bluff, half: "An expert dates the captain to the last century.", win: "Ruled a dining set: ending 2.", fail: "#scholar# asks why the sideboard is crying."}
  head_start: "For the sky, offering the frightened judge a gentle way to look, or telling #scholar# about the leak, so that #scholar# dares to look first. For furniture, showing that they fit Handout 1's definition."
  setbacks: ["The gale rises: the next test is hard.", "#judge# orders the exhibits stacked; someone is hurt."]
  breaks:
    distraction: "the judge's wig sails off, and every eye follows it"
    sympathy: "#usher# takes a stranger's hand, and it spreads along the row"
    knowhow: "the ship's lights prove able to throw a comforting ceiling across half the stars"
  cost: "The ship leaves with a doily on."
  twist: "#scholar# loses nerve, and recants. Unless someone takes the Doctor's hand, the next test is hard."
  move: humanity
  aspects: ["Hold On to Your Hats", "Under Oath"]
  leads: ["#usher# wants all exhibits in the ballroom, for the trial", "a bell is ringing for court, and thousands are walking to the ballroom"]
endings:
  - when: "shows them the sky"
    then: "The crowd lets the ship out, and shuts the window. The wing is saved. As the news spreads, millions get under their beds, and thousands never come out."
    recap: "The ship is hooked through a window into the endless rooms of the #folk#, who deny any Outside. With a whole wing's air leaking away, the crew shows a crowded courtroom the stars."
    matter: "a guide to Outside for an ambassador in a box"
    later: "#usher# arrives as ambassador, in a box, needing a guide."
    kind: costly
    hook: plea
    role: usher
    fates: {scholar: ally, usher: ally, judge: enemy}
  - when: "swears to being furniture"
    then: "The #folk# sleep soundly, though 5,000 must do it in corridors. #scholar# is ruled a hatstand, and follows the ship down the chute."
    recap: "#scholar.formal# hooks the ship into the endless rooms of the #folk#, to prove that Outside exists. The crew testifies to being furniture, and leaves by the rubbish chute while the leaking wing is bricked up."
    matter: "a way home for a scholar officially ruled a hatstand"
    later: "#scholar#, living in their cupboard, begs to be taken home."
    kind: peaceful
    hook: plea
    role: scholar
    fates: {judge: ally, usher: enemy}
  - when: "runs out of time"
    then: "The ballroom blows out into space. The ship nets the crowd, who get the whole sky at once."
    recap: "The ship is hooked through a window into the ballroom of the #folk#, who deny any Outside. While five thousand watch the crew give evidence, the leaking window takes the wall with it."
    matter: "indoor housing for five thousand of the #folk#"
    later: "#judge# holds the crew responsible for housing 5,000 people, indoors."
    kind: failure
    hook: claim
    role: judge
    fates: {judge: enemy}
off_script:
  "fly out at once": "The jammed window is too narrow now. Only the judge can open the other exit, a rubbish chute."
  "shut the window themselves": "It takes a thousand hands; engines snap the cord. Blindfolded haulers get swept out."
  "call for help": "The gale shreds their signals."
  "shoot first": "Bailiffs label them “faulty”. The finale starts with one setback."
  "swear to anything at once": "Oaths count only in court. #usher# begs them to investigate the draught first."
handouts:
  summons:
    title: "The summons"
    kind: notice
    at: opening
    heading: "The Household against #scholar.formal# · Four o'clock, in the ballroom"
    body:
      - "The accused claims that beyond the last room there is a room with no walls, floor or ceiling, and that nobody dusts it."
      - "The exhibits will attend. In law, furniture is anything that has legs, is moved about on the orders of others, and can't say what it is for."
      - "There is no draught."
  notes:
    title: "The judge's notes"
    kind: note
    at: chambers
    heading: "Order of business · Written this morning"
    body:
      - "| Time | Item |"
      - "| 4:00 | Hear the evidence, with an open mind |"
      - "| 4:20 | Guilty |"
      - "| 4:30 | Exhibits down the chute |"
      - "| 4:40 | Residents out (5,000) |"
      - "| 5:00 | Masons, all doors |"
      - "The margin has been coloured black, very hard, with small dots left white."
    clues:
      C: "The verdict is already written, and masons are booked for every door of the wing."
confidant:
  at: chambers
  text: "#judge# asks about #matter#, wanting something small to think about. If #pc# explains, #judge# calms down without a test."
problems:
  1:
    effect: close
    at: chambers
    text: "#directive# forbids telling a people about space before they discover it. Every #communicator# drowns out the crew's speech near the judge's chambers (#there#), barring the visit until they find an exemption."
    lift: {do: "Argue that being hooked counts as discovery", skill: command, win: "Exemption granted.", fail: "The reprimand makes their next test hard."}
  2:
    effect: clock
    text: "The Lord High Valuer outranks everyone here, and wants the bridge crew for his dining room. Unless put off within two scenes, he holds an auction: advance the clock."
    lift: {do: "Fake woodworm", skill: bluff, win: "He recoils.", fail: "He takes a #scanner# on approval."}
  3:
    effect: clock
    text: "Their passenger sells conservatories, and is going door to door with pictures of the view. Unless fetched back within two scenes, she is arrested, and bailing her advances the clock."
    lift: {do: "Follow the screams", skill: notice, win: "She comes quietly.", fail: "A householder throws a vase; someone is hurt."}
  4:
    effect: tax
    at: chambers
    text: "The #transporter# can't tell identical rooms apart, and delivers everyone to a pantry miles away. Until it is retuned, reaching the judge's chambers (#there#) advances the clock."
    lift: {do: "Tune it to the wallpaper patterns", skill: science, win: "The right room.", fail: "A chimney; someone is hurt."}
  5:
    effect: clock
    text: "The ship's collision alarm has noticed the walls, and won't stop. Unless it is silenced within two scenes, the neighbours get the trial brought forward: advance the clock."
    lift: {do: "Convince it that this is a dock", skill: signals, win: "Peace.", fail: "Louder; their next test is hard."}
borrows: [parting-gift, cold-sleeper, coolant-soup, recorded-address]
