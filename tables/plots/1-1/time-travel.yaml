premise: 1-1
idea: time-travel
titles: ["Not Dead Yet", "An Advance on the Estate", "You Can Take It with You"]
pitch: "A royal tomb has been robbed on the eve of its opening. The doors never opened."
truth: "The thief is #queen.formal#, whose tomb this is. She is alive, six thousand years ago, in a city starving under siege. Her priests built a hatch in the unfinished tomb to pass offerings to the afterlife. By a fluke, it leads to the same tomb today, now a museum on a comet, until eight tonight. Yesterday #curator.name#, the curator, left a catalogue beside it. The queen saw what she would be buried with, and took it all overnight, to buy smuggled grain, since her treasury is empty. The smugglers sail at eight. The diggers' town, #diggings#, has borrowed everything against the exhibition. It is now four."
choice: "Take the treasure, and a city starves. Leave it, and the diggers lose their homes. Splitting it costs some of each."
question: "What has your family been saving for best, and never used?"
prize: "the queen's gold footbath"
content: [war, death]
themes: [shortage, weird]
roles:
  queen:
    name: "Ishmerai"
    title: "Queen"
    pronouns: she/her
    kin: new
    tags: [authority]
    about: "the tomb's owner"
    voice: "Brisk, hoarse, and hungry."
    line: "It says on the label that it is mine."
    want: "Bread for forty thousand people"
    secret: "Has read the date of her own death"
    yields: "Offered something else that smugglers would take"
    aspect: "Has Seen Her Own Coffin"
  curator:
    tags: [scientist, local]
    about: "the curator"
    line: "Eleven years, and I have a room full of labels."
    want: "Full plinths by eight"
    secret: "Talked the whole town into the loan"
    yields: "Told of the siege: then helps to haggle"
    aspect: "Signed for Everything"
  banker:
    kin: trader
    tags: [trader, visitor]
    about: "the bank's agent"
    line: "I'm only here for the buffet. And possibly the building."
    want: "The loan repaid, or the town"
    secret: "Would be sacked for bringing home a comet"
    yields: "Offered half the treasure: then takes only half the town"
    aspect: "Carries a Tape Measure"
revelations:
  A:
    text: "The treasure went through a hatch into the past."
    fallback: "A digger shouts that beyond the burial chamber's hatch, the tomb is still being built."
    clues:
      scan: "a hatch in the burial chamber is leaking air that is six thousand years out of date."
      record: "a digger complains that her sandwich fell through the burial chamber's hatch, and that she has since excavated it."
  B:
    text: "The thief is the queen herself."
    fallback: "A digger brings a wet clay tablet: “Taken, my own things. #queen#.”"
    clues:
      scan: "last night's fingerprints on the plinths match the mummy's."
      record: "the museum's visitors' book was signed last night with the queen's own seal, in fresh wax."
  C:
    text: "She needs it to feed a besieged city."
    fallback: "A very thin child, caught stealing rolls, says that the queen's gold will buy grain, despite the siege."
    clues:
      scan: "the thief's footprints in the gallery hold soot, catapult grit and crumbs of boiled harness."
      record: "a translation of the tomb's wall tells of a siege, and of smugglers who sold grain only for gold."
clock:
  name: "the hatch"
  steps:
    - {text: "A spent arrow is found in the buffet, still warm.", optional: true}
    - {text: "#banker# starts chalking lot numbers on homes, just in case."}
    - {text: "The museum's posters change, from “the Great” to “the Last”, and back.", optional: true}
    - {text: "Every loaf in #diggings# is reported missing."}
    - {text: "Ten to eight. #curator# calls: the hatch in the burial chamber is shrinking."}
    - {text: "Eight. The hatch snaps shut in mid-quarrel."}
opening:
  with: [curator, banker]
  log: "The town of #diggings# has engaged us to recover the treasures of #queen.formal#, whose tomb opens to the public at eight."
  inbound_log: "A passing museum has engaged us to recover the treasures of #queen.formal#, by eight tonight."
  gm: "#curator#, the curator, begs them to tell #banker#, the bank's agent, that the treasures are away being polished. Do they? Lie, and #banker# holds a #scanner# as security. Own up, and the clock advances. Either way, the plinths must be full by eight, or the bank takes the town."
  clues:
    A: "The doors were locked all night. Drag marks lead away from them, inward, to the burial chamber."
scenes:
  chamber:
    kind: fight
    key: true
    when: late
    title: "The burial chamber"
    place: "the burial chamber"
    read: "The queen's mummy lies under glass. In the wall beside her is a stone hatch, with sunlight coming round it. Some very thin soldiers see you, and pick up their spears."
    gm: "The queen's guards have crawled through for anything else that shines. They take the crew for demons, and leave by the hatch, barring it until the finale."
    fight: {foe: troops, kin: new, who: "the queen's guards", text: "The queen's guards fight if anyone nears the hatch. They drop a catalogue either way; losing advances the clock."}
    approaches:
      - {do: "Offer them food", skill: charm, win: "They trade a catalogue for it, and go.", fail: "The food of the dead! The fight starts."}
      - {do: "Play the demon", skill: bluff, win: "They drop a catalogue, and flee.", fail: "They have seen worse this week; the fight starts."}
    cost: "A #communicator# goes back six thousand years."
    twist: "A starving guard faints. Tend him, and the rest go home quietly, leaving the catalogue."
    move: humanity
    aspects: ["Sunlight Round the Hatch", "Armour Three Sizes Too Big"]
    leads: ["drag marks run from the plinths to the burial chamber", "a digger radios that someone is hammering in the burial chamber"]
    clues:
      A: "Through the hatch is this same room, half built, with the paint wet."
    hosts: {scan: "A reading beside the mummy"}
  mural:
    kind: search
    title: "The wall that changes"
    place: "the painted corridor"
    read: "A painted corridor tells the queen's life. The last panel shows a feast. You blink, and it shows an empty street with birds in it. The paint crawls, and a strip of plaster peels off the ceiling."
    gm: "The painting is flickering between two histories, and shaking itself off the wall."
    approaches:
      - {do: "Freeze one version on a #scanner#", skill: signals, win: "They get both, side by side.", fail: "They get both, and the #scanner# ages to dust."}
      - {do: "Hold the plaster up while others read", skill: force, win: "It holds.", fail: "It is read on the way down. The holder is hurt."}
    cost: "The queen's face is lost from the last panel."
    twist: "A new panel shows the crew tonight, horned, hauling a rope. Whoever studies it may retry one finale test."
    move: vision
    aspects: ["Two Endings", "Falling Plaster"]
    leads: ["a guide radios that the wall paintings have changed since lunch", "the painted corridor tells the queen's life, and may name her enemies"]
    clues:
      B: "One panel shows the queen with her arm through a wall, holding a glossy catalogue."
      C: "In the feast version, she pays boatmen in gold. In the other she has none, and the grain boats leave."
    hosts: {record: "On the guide's clipboard", scan: "A sweep along the barge"}
  pawn:
    kind: talk
    title: "Provenance"
    place: "the bank's shuttle"
    with: [banker]
    read: "The bank's shuttle has a carpet. Its agent, #banker.name#, is frowning at an auction list, and at a gold cup in a display case. “That wasn't there this morning,” #banker.they(say)#, and #banker.verb(slide)# a coat over it."
    gm: "The queen has already spent one cup, as a deposit, so history has changed: the bank has now owned it for centuries. #banker# fears being called the thief, and hides its papers."
    approaches:
      - {do: "Promise discretion", skill: charm, win: "Out come the papers.", fail: "They come at a price, which is a #sidearm#."}
      - {do: "Read them behind #banker.possessive# back", skill: sneak, win: "Every page.", fail: "Every page, and caught. #banker# takes statements; advance the clock."}
    cost: "The crew signs as witnesses, and may be called."
    twist: "#banker#, close to tears, offers them the cup to forget this. Take it, and the finale's first test is hard."
    move: humanity
    aspects: ["Always Been Ours", "A Coat over the Case"]
    leads: ["a caterer reports seeing one of the missing treasures in the bank's shuttle", "the ship detects one of the missing treasures, aboard the bank's shuttle"]
    clues:
      A: "The cup has six thousand years of receipts, yet under the oldest grime is the museum's sticky label: it went back in time."
      C: "Its first receipt reads: “For ten sacks of barley, run through the siege by night.”"
    hosts: {record: "In the bank's file on the museum"}
changes:
  queue:
    clues:
      A: "Nobody went in or out, #fan# swears, but at midnight there was sunshine in the burial chamber's porthole."
      B: "A woman looked out of the barge at him. It was the queen: he has her face on a souvenir mug."
  lodge:
    clues:
      A: "The alarm log shows the burial chamber's hatch opening nine hundred times, and the outer doors never."
      B: "The alarm matched the thief's face to the portrait on the coffin, and logged her as an exhibit."
  keel:
    clues:
      A: "The drum shows eleven tonnes crossing the barge to the burial chamber, and then weighing nothing."
      C: "Behind the footsteps, the drum has caught a battering ram, and a crowd chanting for bread."
  tent:
    clues:
      B: "An X-ray of the queen's mummy shows a museum pencil in her hair. #curator# lost it yesterday."
      C: "A report on the queen's bones finds that she nearly starved at thirty, in the year of a siege."
  tail:
    clues:
      A: "No wake leaves the comet. The only disturbance is a ripple in time, centred on the burial chamber."
      C: "Smoke is leaking from the barge into the tail. It reads as burning thatch, catapult pitch and boiled boots: a city starving under siege."
finale:
  title: "Closing time"
  with: [queen, curator, banker]
  read: "The hatch in the burial chamber stands open, shrinking. Beyond it are sunshine, sacks of treasure, and the woman from the posters, much thinner. “I am told that I am dead,” she says. “Be quick.”"
  gm: "#queen# explains: at eight the sacks buy grain for her starving city. Unless they come back, #banker# takes the town. The crew may simply let her keep it all (ending 1, no test). She could swap half for the ship's medicines, which buy less grain."
  approaches:
    - {do: "Drag the sacks back through", skill: force, half: "A rope is round them, and the guards take the other end.", win: "Gold skids across the floor: ending 2.", fail: "The guards pull harder, and the hauler is hurt."}
    - {do: "Haggle for half", skill: charm, half: "She sits down on the crown, and names a figure.", win: "She spits on her palm: ending 3.", fail: "She has been haggling with smugglers all week."}
  head_start: "For the sacks, having worked out A in time to fetch a winch. For haggling, #curator.possessive# help, or bringing goods to trade."
  setbacks: ["The smugglers start loading the sacks on a cart.", "The hatch shrinks to the size of a tea tray."]
  breaks:
    distraction: "the queen's guards drop flat and pray"
    sympathy: "the queen asks how many children live in #diggings#"
    knowhow: "a plinth turns out to wedge the hatch nicely"
  cost: "The mummy now wears a very dry expression."
  twist: "The queen has read the date of her death, and asks whether to tell her children. A kind answer cancels a setback."
  move: humanity
  aspects: ["A Shrinking Hatch", "It Is Her Treasure"]
  leads: ["#curator# radios that a woman in the burial chamber is asking for the manager", "a digger shouts that the burial chamber's hatch is open, and shrinking"]
endings:
  - when: "lets her keep it"
    recap: "The crew finds that #queen.formal# has robbed her own tomb through time, to feed her besieged city. The diggers' town, #diggings#, is mortgaged against the treasure, but the crew lets her keep it."
    then: "The tomb's paintings settle on a feast. The bank takes #diggings#."
    later: "#curator# asks them to find a home for three hundred diggers."
    matter: "a new home for the three hundred diggers of #diggings#"
    kind: peaceful
    hook: plea
    role: curator
    fates: {queen: gone, banker: ally}
  - when: "takes it all back"
    recap: "The crew finds that #queen.formal# has robbed the exhibition of her own tomb, through a hatch in time, to feed her besieged city. The crew drags the treasure back, to pay the diggers' debts."
    then: "The exhibition is a triumph. Its labels now describe a city that died in one winter."
    later: "#banker# sends their share of the ticket money."
    matter: "a share of the ticket money from the tomb of #queen.formal#"
    kind: costly
    hook: gift
    role: banker
    fates: {queen: gone, curator: ally}
  - when: "haggles for half"
    recap: "The crew finds that #queen.formal# has robbed her own tomb, through time, to feed her besieged city. The diggers' town is mortgaged against the treasure, so the crew buys half back with medicines."
    then: "The bank takes half the town. The city lives, on short rations, and buries five thousand."
    later: "#curator# digs up their medicine chest, and #hq# wants it explained."
    matter: "the ship's medicine chest found in an ancient city's ruins"
    kind: peaceful
    hook: inquiry
    role: curator
    fates: {queen: gone, banker: ally}
  - when: "runs out of time"
    recap: "The crew finds #queen.formal# taking sacks of her own tomb treasure through a hatch in time, to buy smugglers' grain for her starving city. The diggers' town is mortgaged against it, and the argument overruns."
    then: "The hatch shuts on the sacks, which vanish. The smugglers sail, and the bank forecloses."
    later: "#banker# holds the crew liable for eleven tonnes of gold."
    matter: "the price of eleven tonnes of lost tomb gold"
    kind: failure
    hook: debt
    role: banker
    fates: {queen: gone, curator: enemy}
off_script:
  "go straight to the burial chamber": "Play #scene.chamber#. The barred hatch can't be forced."
  "shoot the queen": "A guard takes the shot, and her price rises: one setback."
  "send food through": "A sack at a time can't feed forty thousand, but counts as something to trade."
  "call for help": "#hq# advises that anything six thousand years old can wait until Monday."
  "make copies of the gold": "Smugglers bite things, and so does #banker#."
handouts:
  ticket:
    title: "Invitation"
    kind: notice
    at: opening
    heading: "Treasures of #queen# · Grand opening, eight o'clock"
    body:
      - "Nine hundred objects, sealed in ice for six thousand years!"
      - "SEE the Crown of Herons. SEE the Offering Hatch, through which priests fed the dead. SEE the queen's own diary, in which she ends every order with the words “and no arguing”."
      - "Every household in #diggings# has a share in this museum. Please visit the shop."
  catalogue:
    title: "A marked catalogue"
    kind: docket
    at: chamber
    heading: "Catalogue, page 12, with notes in fresh ink"
    body:
      - "| No. | Object | Note |"
      - "| 88 | Crown of Herons | 400 sacks of barley |"
      - "| 89 | Ritual vessel, purpose unknown | It is for feet. 30 sacks |"
      - "| 90 | Comb, much loved | Never seen it. 2 sacks |"
      - "| 91 | Mummy | Leave that. |"
      - "Bring everything else, and no arguing."
    clues:
      B: "The notes end “and no arguing”, which Handout 1 gives as the queen's own phrase."
confidant:
  at: chamber
  text: "#queen# whispers through the hatch, asking what #pc# frets about. Told of #matter#, she softens: cancel one finale setback."
problems:
  1:
    effect: close
    at: chamber
    text: "#regulation# 7 forbids entering a royal bedroom unannounced, and makes no exception for the dead. The burial chamber (#there#) is out of bounds until someone has recited all sixty of her titles."
    lift: {do: "Recite them in one breath", skill: endure, win: "Protocol is satisfied.", fail: "The herald faints, and is hurt."}
  2:
    effect: clock
    text: "An important person at #hq# has shares in the museum, and rings constantly to ask how they are doing. Unless soothed within two scenes, he has the crew count the plinths again: advance the clock."
    lift: {do: "Explain that empty plinths are modern", skill: bluff, win: "He buys more.", fail: "They are sold a share, for 50 #money#."}
  3:
    effect: tax
    at: chamber
    text: "Their passenger, a medium, is holding a seance across the way to the burial chamber (#there#), and getting no answer. Until she gives up, going there means joining hands: advance the clock."
    lift: {do: "Knock twice, unseen", skill: sneak, win: "She leaves, terrified.", fail: "She throws the crystal ball; someone is hurt."}
  4:
    effect: clock
    text: "Near this barge, the #transporter# keeps delivering things ten minutes before they are sent. Unless it is reset within two scenes, the crew must stop and send them all: advance the clock."
    lift: {do: "Recalibrate its clock", skill: science, win: "Effects follow causes.", fail: "A #scanner# arrives last week, and is lost."}
  5:
    effect: tax
    at: chamber
    text: "The ship's computer thinks that the date is flickering, and keeps expiring their museum passes. Until it is fixed, reaching the burial chamber (#there#) means queueing for new ones: advance the clock."
    lift: {do: "Set the date by hand", skill: repair, win: "It is today again.", fail: "Overdue fines of 50 #money# are collected."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has smelt a bankruptcy, and is bidding for the town's air plant. Unless put off within two scenes, #rival# starts unbolting it; restoring it advances the clock."
    lift: {do: "Point out its every defect", skill: notice, win: "#rival# withdraws the bid.", fail: "#rival# buys their landing pad; the next test is hard."}
