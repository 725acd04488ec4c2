premise: 6-1
idea: halludeck
titles: ["The Butler", "Too Obvious", "Dinner Is at Eight"]
pitch: "Five people have been murdered on a furniture freighter. Somebody offers to take the crew's coats."
truth: "The freighter's five hands ran a murder mystery in Hold Two, with #hologram.s# that can walk the ship. They chose the Realism setting, not knowing that it turns off the safeties. The butler, #butler#, killed them one by one, as written. He is horrified, but can't stop or confess until accused at dinner, and they thought him too obvious. It is four in the afternoon. Anyone who boards becomes a guest, and the next murder is at eight. Accusing him wins the game and wipes it, and he is the only witness against its makers, who knew of the fault. The makers' lawyer, #lawyer.name#, daren't board, and wants the crew to win."
choice: "Accusing the butler ends the danger, and wipes him and the evidence. Hiring him saves both, but he must remember, and can't stop trying to kill."
question: "What game did your family play, and who cheated?"
prize: "a silver tray, which is still solid after the game ends"
themes: [malfunction, secrets, hunted]
roles:
  butler:
    name: "Hobbes"
    pronouns: he
    tags: [worker]
    about: "the game's butler"
    voice: "Perfectly correct, with wet eyes."
    line: "I should not drink that, if I were you. May I top it up?"
    want: "To be stopped"
    secret: "Has been leaving clues as hard as he can"
    yields: "Told that his evidence could save other players"
    aspect: "Written That Way"
  dowager:
    name: "Lady Ashgrove"
    pronouns: she
    tags: [local]
    about: "the game's hostess, and chief red herring"
    voice: "Looks guilty whenever anyone speaks."
    line: "The arsenic? It is for my complexion."
    want: "An even number at table"
    secret: "Has nothing to hide, and is ashamed of it"
    yields: "Suspected, flatteringly; then hands over the notebook"
    aspect: "Accused Twice, So Far"
  lawyer:
    tags: [trader, visitor]
    about: "lawyer for the game's makers"
    line: "Would you like a hint? Hints are free today."
    want: "The game won, and wiped"
    secret: "Has tidied up after two other ships"
    yields: "Asked about those ships; then opens the briefcase"
    aspect: "Customer Care"
revelations:
  A:
    text: "A mystery game killed the five."
    fallback: "A card arrives on a tray: “Five players eliminated. Realism is ON. Welcome, new players!”"
    clues:
      scan: "a #holodeck# projector in Hold Two has been running for over a week, with its safeties off."
      record: "a receipt shows that the freighter's crew bought “Death at Ashgrove Hall”, for five players, and ticked Realism."
  B:
    text: "The butler did it, against his will."
    fallback: "The butler passes by with a bloody candlestick, very slowly, twice, and coughs."
    clues:
      scan: "one #hologram#, in a tailcoat, was beside each victim at the end. Each time, it tried to delete itself."
      record: "five fault reports, broadcast by the game's butler, each say “Please stop me.”"
  C:
    text: "The makers want the game won, to wipe the evidence."
    fallback: "#lawyer# sends the crew a memo meant for the office: “Nearly solved. Wipes itself on a win, like the other two.”"
    clues:
      scan: "the game's makers have linked to the freighter, and set her game to erase itself the moment it is won."
      record: "a news item says that two lawsuits over deaths in this game failed, since winning wipes the evidence."
clock:
  name: "dinner at eight"
  steps:
    - {text: "17:00. Evening clothes appear, in their sizes.", optional: true}
    - {text: "17:45. A chandelier just misses the captain. The butler's voice says, “Thank heaven.”"}
    - {text: "18:30. #lawyer# calls with a hint: “Think about domestic staff.”", optional: true}
    - {text: "19:15. Thunder. The sherry smells of almonds. Whoever drinks it is hurt."}
    - {text: "19:45. The gong. Every door now leads to the dining room."}
    - {text: "20:00. The lights go out, and the butler does his work."}
opening:
  with: [butler, lawyer]
  log: {any: "We are ordered to find the freighter #freighter#, whose distress call said only that one of them must be the murderer.", freeport: "Her insurers are paying us to find the freighter #freighter#, whose distress call said only that one of them must be the murderer."}
  inbound_log: {any: "We are ordered to watch for the freighter #freighter#, and board her. Her distress call said only that one of them must be the murderer.", freeport: "Her insurers will pay us to board the freighter #freighter#, should she pass. Her distress call said only that one of them must be the murderer."}
  gm: "#butler#, a butler, appears, and asks what names he shall announce. #lawyer#, a games company's lawyer, calls to urge them to play along. Do they give names? If so, introductions advance the clock, but the butler's warning spares them their first hurt. If not, they save time, but are unwarned guests."
  clues:
    A: "Each body lies inside a neat chalk outline, with a card: “You have been eliminated. Thank you for playing.”"
scenes:
  hall:
    kind: talk
    key: true
    title: "Ashgrove Hall"
    place: "Hold Two"
    with: [dowager, butler]
    read: "Behind the chairs, Hold Two is a country house, with rain on the windows. A lady in pearls hastily hides a bottle, a revolver and a will. The butler brings her a cushion to cover them."
    gm: "#dowager.name# has hidden the dead players' notebook, and gives it up if questioned properly. The butler can't confess, but keeps staring at the piano."
    approaches:
      - {do: "Grill her like a detective", skill: command, win: "She breaks down, delighted.", fail: "She gives it after her life story; advance the clock."}
      - {do: "Follow the butler's eyes", skill: notice, win: "The notebook is in the piano.", fail: "The notebook is in the piano, whose lid is rigged; someone is hurt."}
    cost: "She writes one of them into her will, which gives them a motive."
    twist: "The butler asks whether the five had families. If told the truth, he weeps, and warns them of their next hurt in time."
    move: humanity
    aspects: ["Everyone Looks Guilty", "Rain on the Windows"]
    leads: ["a piano is playing in Hold Two, and the chairs can be moved", "an invitation has come, for drinks in Hold Two"]
    clues:
      A: "The five's scores are on the mantelpiece, beside a dial set to REALISM. Its knob has broken off."
    hosts: {record: "On the hall table", scan: "A reading in the hall"}
  cleaners:
    kind: fight
    key: true
    title: "Customer care"
    place: "the freighter's rear airlock"
    with: [lawyer]
    read: "A smart white van has docked at the freighter's rear airlock. People in smiling masks, careful not to step aboard, are fishing out papers with long tongs. Their lawyer offers you a voucher."
    gm: "#lawyer.possessive# team is removing the paperwork. The crew wants a look in #lawyer.possessive# briefcase."
    fight: {foe: troops, who: "the customer care team", text: "The customer care team fights anyone who touches the briefcase. Win or lose, it bursts open; losing advances the clock."}
    approaches:
      - {do: "Pose as head office", skill: bluff, win: "#lawyer# briefs them fully.", fail: "They don't know the company song, and the fight starts."}
      - {do: "Swap the briefcase for a drawer", skill: sneak, win: "Nobody notices.", fail: "It rattles, and the fight starts."}
    cost: "By taking the voucher, someone has agreed to terms."
    twist: "#lawyer#, ashamed, offers the five's families a pension, payable only if the crew accuses the butler."
    move: humanity
    aspects: ["Smiling Masks", "Your Call Matters"]
    leads: ["a van has docked at the freighter's stern, and is taking things away", "#lawyer# is calling from surprisingly close by, at the rear airlock"]
    clues:
      C: "A memo says, “Third ship. 4,000 copies sold. The butler is the only witness, and a win wipes him. Give hints.”"
    hosts: {record: "In the lawyer's briefcase"}
  pantry:
    kind: hazard
    title: "Below stairs"
    place: "the butler's pantry"
    read: "A green baize door has appeared in the freighter's corridor. The stairs behind it have been buttered. There is a wire across the third step, and a small, neat sign: PLEASE MIND THE WIRE."
    gm: "The butler must set traps, and does his best to label them. His pantry is at the bottom."
    approaches:
      - {do: "Take the banister", skill: agility, win: "A clean landing.", fail: "They arrive all at once, and someone is hurt."}
      - {do: "Disarm the traps", skill: repair, win: "He has left the tools out.", fail: "They get down, but a crossbow bolt wrecks a #communicator#."}
    cost: "Somebody's #sidearm# is too buttery to hold for a scene."
    twist: "On the desk are the butler's five letters of condolence. Promise to post them, and he warns them of their next hurt in time."
    move: humanity
    aspects: ["Buttered Stairs", "Helpful Signs"]
    leads: ["a green baize door has appeared on the freighter, marked PRIVATE, DO LOOK", "someone is weeping below stairs, on a ship with no stairs"]
    clues:
      B: "The butler's list of duties runs, “Silver. Boots. Kill the engineer.” He has tried to cross it out until the pen broke."
      C: "The makers have answered his pleas for help: “Known issue. Will clear when the game is won.”"
    hosts: {record: "In the pantry book"}
changes:
  bodies:
    clues:
      A: "The five were killed with a dagger, a rope, poison and so on. The wounds are real, and the weapons were made of light."
      B: "Afterwards, someone straightened their collars and polished their shoes. There are tear stains in the polish."
  aviary:
    clues:
      A: "He does the cook: “Go on, tick Realism. It's only a game.”"
      B: "He does a smooth voice: “I am so very sorry, sir. Do please run.” Then a thud."
  movers:
    clues:
      A: "The log says, “Started the murder game. Very lifelike.” Then, “The cook isn't getting up.”"
      C: "The makers answered the captain's plea: “Keep playing! Winning resets everything, records included.”"
  wardrobes:
    clues:
      B: "The diary ends, “The butler has found me. He's crying, and has a rope. Must be a red herring.”"
      C: "The mate rang the makers' help line, and heard someone say, “It's another one. Get them to finish, so it wipes.”"
  hull:
    clues:
      A: "Through Hold Two's porthole they see a country house, and the words GAME IN PROGRESS."
      C: "The aerial holds an order from the game's makers: “On a win, erase all, especially the butler.”"
finale:
  title: "I expect you are wondering"
  with: [butler, dowager, lawyer]
  read: "The suspects are seated, and the soup is served. The butler stands behind the captain's chair, holding the carving knife in both hands, as if it might get away. “I believe,” says the hostess, “that somebody has an accusation.”"
  gm: "If they haven't worked it out, #lawyer#, on the radio, names the butler, and lets slip that accusing him wipes him. His evidence could recall 4,000 copies. Hiring him away stops the game unwiped, but he will go on trying to kill his employer."
  fight: {foe: elite, single: true, who: "the butler", text: "The butler attacks, apologising, if an accusation goes wrong, and can now be hurt. Beating him is a pass toward ending 1; losing is a setback."}
  approaches:
    - {do: "Accuse him, with the evidence", skill: notice, half: "“Go on,” he breathes.", win: "He holds out his wrists: ending 1.", fail: "A detail is wrong, and the fight starts."}
    - {do: "Talk him into living, and hire him", skill: charm, half: "He asks about the duties.", win: "He gives notice: ending 2.", fail: "The knife slips, and someone is hurt."}
  head_start: "For the accusation, spotting who is missing from Handout 2. For hiring him, telling him about the other copies (C)."
  setbacks: ["#dowager.name# confesses, falsely, waving her revolver: someone is hurt.", "#lawyer# turns up the game's difficulty: the next test is hard."]
  breaks:
    distraction: "the butler manages to mislay the knife"
    sympathy: "#dowager.name# takes the butler's hand, and makes him listen"
    knowhow: "nobody can be killed during a toast, so they propose a long one"
  cost: "The soup was poisoned, mildly, and someone is hurt."
  twist: "The butler asks them to accuse him, please, as he can't bear to remember. If they refuse, their next test is hard."
  move: humanity
  aspects: ["The Carving Knife", "All the Suspects in One Room"]
  leads: ["a gong is sounding for dinner", "place cards have arrived, with the crew's names edged in black"]
endings:
  - when: "accuses the butler"
    then: "“Thank you,” he says, and goes out with the house. The inquest finds that five people killed one another. The game stays on sale."
    later: "#lawyer# sends a hamper, and a free copy."
    recap: "The crew finds that a murder game has killed five people aboard the freighter #freighter#. At dinner they accuse #butler#, its unwilling butler, which wipes him, his country house and the evidence."
    matter: "a hamper and a free copy of the murder game"
    kind: costly
    hook: gift
    role: lawyer
    fates: {butler: gone, dowager: gone, lawyer: ally}
  - when: "hires him"
    then: "His evidence gets the game recalled. He had wanted to forget, and now never can. He lives aboard, and tries to kill the captain nightly."
    later: "#lawyer# claims him as stolen property."
    recap: "The crew finds that #butler#, the butler in a faulty murder game, has killed five people and can't stop. Rather than accuse him, and so wipe him, they hire him."
    matter: "the butler whom the crew hired out of a murder game"
    kind: peaceful
    hook: claim
    role: lawyer
    fates: {butler: ally, lawyer: enemy}
  - when: "runs out of time"
    then: "When the lights return, a #crewman# who came to fetch them is lying in a chalk outline. Next night, #lawyer# sends in an intern to win, and wipe, the game."
    later: "The makers blame the crew for all six deaths."
    recap: "The crew is caught in a murder game that has killed five people. Its makers' lawyer, #lawyer#, wants it won, but dinner ends with nothing settled, and the lights go out."
    matter: "the crew's part in six deaths aboard the #freighter#"
    kind: failure
    hook: inquiry
    role: lawyer
    fates: {butler: gone, lawyer: enemy}
off_script:
  "accuse him at once": "Hope crosses his face. Alas, accusations are heard only at dinner."
  "shoot the butler": "Before dinner, he thanks them, and comes back in by another door."
  "pull the plug": "The projector is in one of 900 identical cabinets. Searching advances the clock, and fails."
  "leave": "The game has reached their own ship's projectors. The butler follows, with a tray."
  "copy his memory": "It is copy-protected. Papers can be denied, so a court needs him in person."
  "call for help": "The police can come tomorrow."
handouts:
  invitation:
    title: "The invitation"
    kind: letter
    at: opening
    heading: "Death at Ashgrove Hall"
    body:
      - "#dowager.name# requests the pleasure of your company. Soup is at a quarter to. Dinner is at eight, and so is the murder."
      - "In the house tonight: her Ladyship; the Colonel; the Vicar; the Niece; #butler#, the butler."
      - "One suspect may be accused at each dinner. Guests are asked not to poach the staff."
  notebook:
    title: "The players' notebook"
    kind: note
    at: hall
    heading: "Who did it?"
    body:
      - "| Night | We accused | Players left |"
      - "| 1 | Her Ladyship | 4 |"
      - "| 2 | The Colonel | 3 |"
      - "| 3 | The Vicar | 2 |"
      - "| 4 | The Niece | 1 |"
      - "| 5 | Her Ladyship again | |"
      - "It can't be you-know-who. They wouldn't dare. Besides, he keeps begging us to think harder."
    clues:
      B: "Of the five people named in Handout 1, only the butler was never accused."
confidant:
  at: hall
  text: "The butler, longing to do one kind thing, offers help with #matter#. If #pc# accepts, he dares to point out the notebook: no test."
problems:
  1:
    effect: close
    at: cleaners
    text: "#regulation# 31 seals a murder scene until a detective arrives, and their own #ensign# has taped off the freighter's stern (#there#). Nobody gets by until a detective is produced."
    lift: {do: "Pose as a famous detective", skill: bluff, win: "The tape is lifted, reverently.", fail: "The #ensign# confiscates a #sidearm# as evidence."}
  2:
    effect: clock
    text: "A senior figure at #hq# adores whodunnits, and keeps ringing with theories about the Vicar. Unless discouraged within two scenes, the caller makes them check one: advance the clock."
    lift: {do: "Give the Vicar an alibi", skill: science, win: "A hurt silence.", fail: "Now it is twins; their next test is hard."}
  3:
    effect: tax
    at: hall
    text: "Their passenger, a crime novelist, has numbered all six hundred chairs as evidence. Until the novelist is got rid of, clearing the door of Hold Two (#there#) advances the clock."
    lift: {do: "Plant a better clue elsewhere", skill: sneak, win: "The novelist bustles off.", fail: "Caught, and loudly accused; their next test is hard."}
  4:
    effect: clock
    text: "Their own #holodeck# has caught something from the freighter, and is filling the #ship# with fog and footmen. Unless it is purged within two scenes, talking the bridge through it advances the clock."
    lift: {do: "Purge it by remote control", skill: signals, win: "The footmen bow, and fade.", fail: "A footman takes away one #communicator#, on a tray."}
  5:
    effect: tax
    at: cleaners
    text: "Their #scanner.s# have picked up the freighter's deck plan, which now shows a maze and a croquet lawn. Until that is corrected, finding the rear airlock (#there#) advances the clock."
    lift: {do: "Work out the real plan", skill: pilot, win: "Second left, past the sofas.", fail: "Someone finds the ha-ha, and is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is helping #rival.themself# to dead people's sofas, through a hole in the freighter's roof. Unless #rival# is seen off within two scenes, patching it advances the clock."
    lift: {do: "Put a shot through a sofa", skill: shoot, win: "#rival# leaves, trailing stuffing.", fail: "A spring comes back, and hurts someone."}
borrows: [salute]
