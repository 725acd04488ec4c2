premise: 9-2
idea: particles
titles: ["Errata", "Fire at Noon", "Many Happy Reruns"]
pitch: "The crew is delivering a birthday card to the enemy's ruler. It was perfectly polite when they set out."
truth: "At the border, the crew's ship picked up particles that nest in writing, change a letter here and there, and keep it changed. They are now spreading through #seat#. They have turned the crew's birthday greeting to the Autarch into a threat, and the order for the birthday salute from FIRE AT NOON to FIRE AT MOON. Twenty thousand people live on the moon. #gunner.full# dares not disobey, and will fire at twelve, as every year. The Autarch never admits a mistake, and will cancel the order only if a foreigner takes the blame."
choice: "Take the blame, and #council# pays with a border outpost. Purge the particles, and a people's only library is wiped too."
question: "Which piece of writing from home do you know by heart, and who taught you it?"
prize: "the only postage stamp to say HAPPY MIRTHDAY"
content: [war]
themes: [malfunction, civilians]
roles:
  ruler:
    kin: tyrant
    title: "Autarch"
    tags: [authority]
    about: "the enemy's ruler, ninety today"
    voice: "Tiny, dry and wide awake."
    line: "Read it again. I liked the part where you were sorry."
    want: "One sincere birthday card"
    secret: "Can no longer see to read"
    yields: "Hears most of the true greeting"
    aspect: "Has Never Cancelled an Order"
  gunner:
    kin: tyrant
    title: "Master Gunner"
    tags: [officer, visitor]
    about: "in charge of the salute"
    voice: "Wretched, and at attention."
    line: "It is not for me to say that it's a funny order."
    want: "To be told not to"
    secret: "Has a sister on the moon"
    yields: "Asked about the sister; then shows the order"
    aspect: "It Is in Writing"
  books:
    kin: tyrant
    tags: [scientist, local]
    about: "the state librarian"
    voice: "Whispers, even when shouting."
    line: "Our national epic now begins by invoking the mouse."
    want: "A month to clean the books by hand"
    secret: "Keeps the last copies of every banned poet"
    yields: "The crew admits bringing the particles; then explains the pulse"
    aspect: "The Only Copies"
revelations:
  A:
    text: "Particles from the crew's ship are changing written words."
    fallback: "The bridge calls: the ship's labels have been changing ever since that border glitter."
    clues:
      scan: "specks are hopping between letters on every sign, in a trail that starts at the crew's airlock."
      record: "a list of today's misprints follows the crew's route exactly, from the dock onward."
  B:
    text: "The salute's order now says to fire at the moon."
    fallback: "The loudspeaker invites everyone to watch the birthday guns fire at moon. It repeats the last word."
    clues:
      scan: "the station's saluting guns are loaded with live shell, and turning toward the inhabited moon."
      record: "the gunners' copy of today's order reads ALL GUNS FIRE AT MOON."
  C:
    text: "Purging the particles would blank the station's library."
    fallback: "#books#, the librarian, calls: “A pulse would kill them, and wipe every book we have. Please don't.”"
    clues:
      scan: "specks fill the station's library. A static pulse would kill them, and blank every page."
      record: "the librarian warns that a pulse against misprints would blank two million books, all sole copies."
clock:
  name: "noon"
  steps:
    - {text: "The signs now say WAILING ROOM. People oblige.", optional: true}
    - {text: "The deck trembles as the saluting guns swing downward."}
    - {text: "The crew's passes now say ENVY, not ENVOY. Guards are sympathetic.", optional: true}
    - {text: "The moon's schools broadcast a birthday song, and wave."}
    - {text: "Five to twelve. Guards fetch the crew to read their greeting."}
    - {text: "Noon. The guns fire."}
opening:
  with: [books]
  log:
    any: "The #tyrant# Autarch is ninety today, and we are to deliver a card from #council#. Apart from some glitter at the border, the trip has been without indecent."
    freeport: "The #tyrant# Autarch is ninety today, and #council# is paying us to deliver a card. Apart from some glitter at the border, the trip has been without indecent."
  inbound: "The #tyrant# capital is touring the border, towing its moon. A docking arm takes your ship by the scruff."
  inbound_log: "The #tyrant# Autarch turns ninety today, and is passing, so we are to hand in a card. Apart from some border glitter, the week was without indecent."
  gm: "It is nine; birthday callers go in just before noon. Handout 1 is the greeting as they remember it: allow one reading, then take it back. #books#, the librarian, begs for help with some misprints. Helping advances the clock, but cancels a finale setback. Rehearsing instead earns a second reading, but the next test is hard."
  clues:
    A: "As they pass a sign saying PLEASE WAIT, glitter drifts from their sleeves, and it says PLEASE WILT."
scenes:
  censor:
    kind: search
    key: true
    title: "The censor's lamp"
    place: "the censor's booth"
    read: "All cards for the Autarch go under the censor's lamp, which shows the writing through the envelope. The censor is hunting for his spectacles. On the screen behind him, your greeting comes up, a metre high. Something in it wriggles. The postage stamp says HAPPY MIRTHDAY."
    gm: "The card goes to the throne room regardless. The crew must stop the censor from reporting it."
    approaches:
      - {do: "Palm his spectacles", skill: sneak, win: "He passes it unread.", fail: "He reads one line, and makes a call; the next test is hard."}
      - {do: "Explain it as traditional humour", skill: bluff, win: "He laughs, uncertainly.", fail: "He passes it after sending for a dictionary; advance the clock."}
    cost: "Their passes are marked PASTED, which takes some explaining."
    twist: "The censor will be punished for passing the card. Writing him an excuse advances the clock; otherwise the next test is hard."
    move: toys
    aspects: ["A Metre High", "Where Are My Spectacles?"]
    leads: ["a notice says that the censor's lamp can read a card without opening it", "their sealed card is rustling, and the censor's booth has a lamp that would show why"]
    clues:
      B: "The censor's next item is the salute order, ALL GUNS FIRE AT MOON. He has already stamped it."
    hosts: {scan: "On the censor's scanner", record: "In the censor's tray"}
  battery:
    kind: talk
    title: "The saluting battery"
    place: "the gun deck"
    with: [gunner]
    read: "Ninety guns stand in a row, wearing rosettes. Their crews are taking out the blanks and putting in shells, in silence. The master gunner is reading one sheet of paper over and over, and hides it as you come in."
    gm: "#gunner# may not show orders to the enemy, and badly wants to. Every gun has a copy, and will obey it unless the Autarch speaks or the page goes blank."
    approaches:
      - {do: "Demand to see it, as safety inspectors", skill: command, win: "#gunner# thrusts it at them.", fail: "They see it, and are marched out without their #sidearm.s#."}
      - {do: "Treat the gunner's shaking hands", skill: medicine, win: "The paper drops, face up.", fail: "It drops, and so does a shell; someone is hurt."}
    cost: "They are deaf in one ear from the test cap."
    twist: "#gunner# begs them to warn a sister on the moon. Calling advances the clock, but cancels one setback in the finale."
    move: humanity
    aspects: ["Ninety Guns", "Orders Are Orders"]
    leads: ["live shells are being wheeled to the gun deck, for what should be a salute", "a gunner runs past, asking whether anyone knows how to query an order"]
    clues:
      A: "The order glitters, like their sleeves. It passed them at the dock, going to be copied."
      B: "It reads FIRE AT MOON. In past years, it always said NOON."
    hosts: {record: "On the gunner's clipboard", scan: "On the battery's scanner"}
  library:
    kind: hazard
    title: "The library"
    place: "the state library"
    with: [books]
    read: "Two million books are rustling by themselves. The shelves run on rails, steered by their labels, and the labels are changing. Far down an aisle, the librarian waves a jar at you. The aisle begins to close."
    gm: "#books# has caught some particles, and tested a cure. The crew must get down the aisle to hear about it."
    approaches:
      - {do: "Hold the shelves apart", skill: force, win: "Everyone squeezes through.", fail: "Everyone does, but the holder is hurt."}
      - {do: "Correct the labels on the run", skill: notice, win: "The shelves roll back.", fail: "They get there, by way of Fiction; advance the clock."}
    cost: "One officer's name tag changes, and sticks as a nickname."
    twist: "#books# asks each to memorise a banned poem. That advances the clock, but those poems survive any pulse."
    move: isolate
    aspects: ["Moving Shelves", "The Only Copies"]
    leads: ["#books# calls from the library, having caught something in a jar", "the loudspeaker asks anyone who can spell to report to the library"]
    clues:
      A: "The specks in the jar eat a letter and lay another. They carry flakes of the crew's hull paint."
      C: "#books# tried a static pulse on one book. The specks died, and every page is white."
    hosts: {scan: "On the library's scanner", record: "In today's deposits"}
changes:
  camp:
    add: "Everyone's petitions have gone wrong this morning."
    clues:
      A: "“I'd applied for a shed. Since you lot walked by, shedding glitter, it's a sled.”"
      B: "A gunner's wife has just left the queue, to get her mother off the moon before the salute."
  registry:
    add: "He is hiding from this morning's misprints."
    clues:
      B: "The salute order was typed as FIRE AT NOON. The gunners' receipt quotes it as FIRE AT MOON."
      C: "An old report on “spelling mites” says that a ship's pulse cured them, and blanked every book in the port."
  ushers:
    add: "Their signs now say KEEP IN LIME."
    clues:
      A: "Played back, the screens show signs changing one by one, just behind the crew."
      B: "The gun deck's screen shows ninety barrels trained on the moon, under a chalked FIRE AT MOON."
  tubes:
    clues:
      B: "#gunner# has written three times, asking the Autarch to confirm “moon”. The letters lie unopened."
      C: "#books# writes, “The misprints have reached the library. On no account pulse them; it wipes the page.”"
  stack:
    add: "The pattern's signs now say GIVE WAX."
    clues:
      A: "Their own hull is furred with particles from the border, which stream toward anything written."
      C: "A trial pulse kills the particles, and blanks the galley's recipes. The thickest swarm is in the station's library."
finale:
  title: "In your own words"
  with: [ruler, gunner, books]
  read: "The Autarch is a very small person in a paper crown. A chamberlain opens your card, reads it, and goes white. Rifles come up. “Well?” says the Autarch. “What does it say?” On a screen, a gunner raises a flag."
  gm: "#books# hisses whatever they have missed: their particles changed the card, and aimed the salute at the moon. The Autarch will cancel it if they recite the true greeting, take the blame, and forfeit an outpost. Or their ship's static pulse can blank every page here, library included. No gunner fires without a written order."
  fight: {foe: elite, kin: tyrant, who: "the Autarch's guards", text: "The Autarch's guards fire if anyone draws or runs. Beating them is a pass toward ending 2; losing is a setback."}
  approaches:
    - {do: "Recite the greeting, and own up", skill: charm, half: "The rifles dip.", win: "“Gunner, stop that”: ending 1.", fail: "The chamberlain reads out the written version."}
    - {do: "Talk the ship through a pulse", skill: signals, half: "Everyone's hair stands up.", win: "Every page turns white: ending 2.", fail: "The ship's manual now says “purse”."}
  head_start: "For the greeting, the players recalling three of its five original words (toast, laughter, words, friends, treat). For the pulse, having ordered it charged beforehand."
  setbacks: ["The guards take aim: the next test is hard.", "The guards use their rifle butts: someone is hurt."]
  breaks:
    distraction: "the cake arrives, iced with something unrepeatable, and the guards arrest it"
    sympathy: "#gunner# lowers the flag, and slowly checks it for creases"
    knowhow: "glitter would change the guards' orders from SHOOT to SHOO"
  cost: "The ship's name is misspelt for good."
  twist: "The Autarch asks whether they mean a word of the greeting. Unless somebody finds a sincere wish, the next test is hard."
  move: humanity
  aspects: ["Levelled Rifles", "From Memory"]
  leads: ["birthday callers are summoned to the throne room, where the salute could be cancelled", "the board shows 4,006, or possibly 4,OO6, and the Autarch is waiting"]
endings:
  - when: "owns up"
    then: "The guns stand down, and the books are cleaned by hand. The crew's confession costs #council# a border outpost, and four hundred settlers their homes."
    recap: "Particles from the crew's ship infest the enemy's books, and change a birthday salute from FIRE AT NOON to FIRE AT MOON. The crew goes before the Autarch, and takes the blame."
    matter: "the proofreading of two million misprinted books"
    later: "#books# brings them the first volume to proofread, of two million."
    kind: peaceful
    hook: debt
    role: books
    fates: {books: ally, gunner: ally}
  - when: "purges the station"
    then: "#gunner# holds a blank sheet, and weeps with relief. Three thousand years of poetry, banned and otherwise, are clean white paper."
    recap: "Particles from the crew's ship misprint an order, telling the enemy's #gunner.formal# to fire on an inhabited moon. The crew blanks every page on the station, including the state library."
    matter: "the erasing of three thousand years of #tyrant# poetry"
    later: "#books# comes to erase the crew's own records."
    kind: costly
    hook: grudge
    role: books
    fates: {books: enemy, gunner: ally}
  - when: "runs out of time"
    then: "#gunner# aims as badly as honour allows. The moon loses its harbour and its air plant, and twenty thousand people take to the boats."
    recap: "Particles from the crew's ship change the order for an enemy birthday salute from FIRE AT NOON to FIRE AT MOON. The crew fails to get it cancelled, and #gunner.formal# dares not disobey."
    matter: "the misprinted order that turned ninety guns on a moon"
    later: "#gunner#, on trial, calls the crew as witnesses."
    kind: failure
    hook: inquiry
    role: gunner
    fates: {ruler: enemy}
off_script:
  "rewrite the card or the order": "The misprints return. The Autarch, who can't see to read, won't sign another."
  "steal the order": "Each of the ninety guns has a copy, and its own guards. Advance the clock."
  "shoot the gunner, or a gun": "There are eighty-nine more. Advance the clock."
  "pulse at once": "It must be aimed from the throne room. They can start charging; #books# calls to plead."
  "warn the moon": "It has boats, but needs a day to fill them."
  "call for help": "#hq# can't get a ship here before tomorrow."
handouts:
  copy:
    title: "The greeting, as written"
    kind: letter
    at: opening
    heading: "To the Autarch, at ninety"
    body:
      - "We have come a long way to toast you."
      - "Let this be a day of laughter, from one end of your realm to the other."
      - "Our people have no words too fine for you, and you will find us the best of friends."
      - "Please accept this small treat."
    signed: "On behalf of #council#"
  sealed:
    title: "The greeting, as it now reads"
    kind: letter
    at: censor
    heading: "To the Autarch, at ninety"
    body:
      - "We have come a long way to roast you."
      - "Let this be a day of slaughter, from one end of your realm to the other."
      - "Our people have no swords too fine for you, and you will find us the best of fiends."
      - "Please accept this small threat."
    signed: "On behalf of #council#"
    clues:
      A: "Five words have changed by one letter, inside their own sealed bag."
confidant:
  at: censor
  text: "The censor asks #pc# to declare #matter# in writing. If that is done, the misprints make him weep with laughter: no test is needed."
problems:
  1:
    effect: close
    at: censor
    text: "Their copy of #regulation# 9 said that envoys must be unarmed, and now says unnamed. Until it is corrected, the guard at the censor's booth (#there#) admits nobody who has a name."
    lift: {do: "Show him the letters moving", skill: science, win: "He waves them in, shuddering.", fail: "He enforces both versions, and takes a #sidearm#."}
  2:
    effect: clock
    text: "#hq# asked for a report, and received a retort. Unless soothed aloud within two scenes, it summons them to a disciplinary call: advance the clock."
    lift: {do: "Apologise, without writing anything", skill: charm, win: "#hq# is mollified.", fail: "They follow up by letter; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger's tonic said “one pill daily”, and now says “one pail”. Unless he is stopped within two scenes, pumping him out advances the clock."
    lift: {do: "Talk him through the proper dose", skill: medicine, win: "He puts down the bucket.", fail: "He sings down the line; the next test is hard."}
  4:
    effect: tax
    at: censor
    text: "The #transporter# was told to send their kit, and has sent a kilt, forty metres of it, across the way to the censor (#there#). Until it is cleared, going there advances the clock."
    lift: {do: "Roll it up", skill: force, win: "The way is clear.", fail: "The pin finds someone, who is hurt."}
  5:
    effect: clock
    text: "The ship's checklist said to test the #core# hourly, and now says to rest it. Unless the engineers are told within two scenes, restarting it advances the clock."
    lift: {do: "Dictate the real checklist from memory", skill: repair, win: "The lights come back up.", fail: "The argument runs on; the next test is hard."}
  6:
    effect: tax
    at: censor
    text: "#rival.formal# of the #rival_ship# is ahead of them at the censor's booth (#there#), with a birthday ode in ninety verses. Until #rival# withdraws it, waiting advances the clock."
    lift: {do: "Point out what verse six now says", skill: notice, win: "#rival# eats it.", fail: "#rival# reads it aloud; the next test is hard."}
borrows: [recorded-address, mirrored, parting-gift]
