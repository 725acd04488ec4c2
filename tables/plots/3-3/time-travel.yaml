premise: 3-3
idea: time-travel
titles: ["Something Going Round", "A Small Scratch", "The Wrong Tuesday"]
pitch: "A whole colony has the same mild fever, and one patient whom nobody can place."
truth: "#nurse.name#, a nurse from the next century, put a vaccine in the milk at #dairy# yesterday. It causes three days of helpless fever. The settlers' descendants will inherit the protection, and their blood will stop a plague that otherwise kills millions. But a solar flare strikes tonight, 05/04, which #nurse# took for the fifth of April. History says that the settlers walked themselves and their herd into the cheese caves. Now they can't stand. #nurse# has an antidote that works in minutes and spoils the vaccine for good. #vet.name#, the vet, drinks no milk, and is well."
choice: "The antidote saves everything today, and dooms strangers a century off. Doing without costs the colony's living, or ten years of each officer's life."
question: "What did somebody do for you before you were born?"
prize: "the nurse's first-aid kit, from the next century"
content: [animals-in-peril, death]
themes: [civilians, thrills]
roles:
  nurse:
    tags: [medic, visitor]
    about: "a nurse from the next century"
    voice: "Bright and professional, on the edge of tears."
    line: "You may feel a slight historical discomfort."
    want: "The fever to run its three days"
    secret: "Has the antidote in a sock"
    yields: "Made to face the sick children"
    aspect: "One Trip, No Second Try"
  vet:
    tags: [medic]
    about: "the colony's new vet"
    voice: "Talks to everyone as if they were a nervous cow."
    line: "Come by, Captain. Good. Now stay."
    want: "Every creature under cover"
    secret: "Has named all two hundred cows"
    yields: "The crew agrees to act as sheepdogs"
    aspect: "Not Qualified for Bipeds"
  reeve:
    tags: [authority, local]
    about: "head of the colony, in bed"
    line: "I don't know anybody in the next century."
    want: "To get up"
    secret: "Is about to be a grandparent"
    yields: "#nurse# is asked to name #reeve.possessive# descendants"
    aspect: "Nobody Asked Us"
revelations:
  A:
    text: "The fever is a vaccine, from the future."
    fallback: "An empty ampoule rolls up to their feet. It says VACCINE, and expires in 104 years."
    clues:
      scan: "the germ is harmless, has a batch number, and is writing an immunity into the patients' genes."
      record: "a leaflet, printed a century from now, is headed Your Ancestors' Vaccination: What to Expect."
  B:
    text: "A flare will strike tonight."
    fallback: "The bridge calls. The sun has a spot like a bruise, and it will burst tonight."
    clues:
      scan: "the sun is winding up for a flare tonight, which will go straight through glass."
      record: "a flare warning for tonight has been sent three times to a settler who is in bed."
  C:
    text: "#nurse# has an antidote, which ruins the vaccine."
    fallback: "#nurse# calls, and asks whether, hypothetically, they would cure somebody if it killed somebody else later."
    clues:
      scan: "#nurse# has no fever, and carries a drug that would cancel the settlers' fever and their new immunity."
      record: "a packing slip lists “antidote, one bottle, voids protection permanently”, signed for by #nurse#."
clock:
  name: "the flare"
  steps:
    - {text: "The cows all lie down, facing away from the sun.", optional: true}
    - {text: "Every #communicator# crackles. The static is coming from the sun."}
    - {text: "#reeve#, the colony's head, radios that the sunlight looks wrong.", optional: true}
    - {text: "Green lights ripple over the domes. The colony's flare siren starts."}
    - {text: "The sun turns white at one edge. There is one hour left."}
    - {text: "The flare arrives."}
opening:
  with: [vet, nurse]
  log: "The fourth of May. The dairy colony of #dairy# went to bed yesterday, all at once. We are to get it up."
  inbound_log: "The fourth of May. A drifting dairy has stopped answering its mail. We are to board it, and learn why."
  gm: "This is #vet#, the vet, who has one more patient than the colony has people. The extra, #nurse#, is shamming, sees today's chart dated 05/04, and bolts. Do they chase? The chaser is hurt, but snatches an appointment card, which passes the test in #scene.churn#. If not, #vet# hands them basins; advance the clock."
  clues:
    A: "Every patient has exactly the same temperature, and a sticker: I HAD MY VACCINE. It is dated next century."
scenes:
  churn:
    kind: fight
    key: true
    title: "The extra patient"
    place: "the churn shed"
    with: [nurse]
    read: "In the churn shed stands a cubicle with a curtain round it, which hurts to look at. Somebody inside is pressing one button repeatedly, and saying, “Yesterday, yesterday.” Some hovering trolleys turn toward you, needles out."
    gm: "#nurse# is trying to go back and undo it, but the time machine was good for one trip. Once the crew is past the trolleys, #nurse# confesses."
    fight: {foe: machines, who: "the medical trolleys", text: "The medical trolleys attack anyone without an appointment. Win or lose, #nurse# calls them off."}
    approaches:
      - {do: "Present as a colleague", skill: medicine, win: "They are shown in.", fail: "Their medicine is a century out of date; the fight starts."}
      - {do: "Roll up inside a churn", skill: sneak, win: "They pass for milk.", fail: "They arrive pasteurised, and one is hurt."}
    cost: "A trolley tells one officer what to give up, and by when."
    twist: "#nurse# recognises an officer's name, and looks sorry. Asking why reveals that officer's future: their next test is hard, but one in the finale passes free."
    move: vision
    aspects: ["Good for One Trip", "Do You Have an Appointment?"]
    leads: ["the runaway patient's ear tag is signalling from the churn shed", "sensors show next century in the churn shed"]
    clues:
      C: "#nurse# says, “My antidote would have them up in minutes. Then the vaccine fails, and my whole city dies.”"
    hosts: {record: "On the cubicle's clipboard", scan: "On the cubicle's screen"}
  shelter:
    kind: hazard
    title: "The shelter door"
    place: "the tunnel to the caves"
    with: [reeve]
    read: "The head of the colony has got this far on all fours, in a nightshirt, and is hanging from the wheel of a great lead door. It has opened a little way. It begins to swing back."
    gm: "#reeve# felt a flare coming, and came to open the shelter. The crew must stop the door from crushing #reeve.them#."
    approaches:
      - {do: "Hold the door", skill: force, win: "It latches open.", fail: "It latches, on a hand. That officer is hurt."}
      - {do: "Free the counterweight", skill: repair, win: "It glides back.", fail: "It jams half open, and the finale starts with one setback."}
    cost: "A #sidearm# is left as a doorstop."
    twist: "The door catches #reeve.possessive# leg. Setting it advances the clock; carrying #reeve# back makes the next test hard."
    move: hurt
    aspects: ["Six Tonnes of Door", "Too Weak to Let Go"]
    leads: ["the head of the colony has left bed, and is calling from the tunnel to the caves", "somebody is trying to open the colony's storm shelter"]
    clues:
      A: "#reeve# saw a stranger tip something into the milk, saying, “Your great-grandchildren will thank you.”"
      B: "The shelter's sun gauge is in the red, and its needle points to tonight."
    hosts: {gossip: "#reeve# gasps", record: "On the shelter's noticeboard"}
  plaque:
    kind: search
    title: "A stone out of place"
    place: "the village green"
    read: "On the green stands a memorial, worn by a century of hands on a lawn laid last spring. It hums, and you can see the grass through it. Its lettering keeps changing. Your hand goes cold as you reach out."
    gm: "The stone has leaked back from the future, and flickers between two histories. The crew must steady it to read it."
    approaches:
      - {do: "Tune a #scanner# to it", skill: science, win: "Both versions show.", fail: "They show, and the #scanner# ages to dust. It is lost."}
      - {do: "Read it by touch", skill: endure, win: "The letters are sharp.", fail: "The reader looks up to find an hour gone; advance the clock."}
    cost: "One officer's hair goes grey at the front."
    twist: "One of the nine million has an officer's surname. If that officer reads on, their next test is hard."
    move: vision
    aspects: ["Not There Yesterday", "Two Histories"]
    leads: ["a monument has appeared on the village green, dated next century", "#vet# reports that the cows are avoiding something new on the green"]
    clues:
      B: "One version reads, “To the 300, lost in their beds to the flare”, with today's date."
      C: "The other reads, “To nine million, lost to the plague, because the nurse gave the antidote.”"
    hosts: {scan: "A reading of the stone", record: "On a card among the wreaths"}
changes:
  ward:
    clues:
      A: "The doctor has written, “Too well made. It's a vaccine, but for what? Nothing like it exists yet.”"
      C: "The doctor overheard #nurse# telling a sock, “One whiff cures them all, and undoes the vaccine.”"
  caves:
    add: "The caves are also the storm shelter."
    clues:
      A: "Behind a cheese are three hundred consent forms, signed by the settlers' great-grandchildren."
      B: "The cave's sun gauge predicts a flare tonight. The drill allows an hour, with everyone walking."
  bull:
    clues:
      A: "The camera shows #nurse# stepping out of thin air, and pouring a measured dose into the milk tank."
      B: "The cows' collars are all flashing FLARE TONIGHT, BRING ME IN."
  air:
    clues:
      A: "Yesterday's air holds a whiff of vaccine, and pollen from a plant that has not been bred yet."
      B: "Today's air is full of the particles that come a few hours before a flare."
  tether:
    clues:
      B: "The dome's telescope shows a flare building, aimed here, for tonight."
      C: "#nurse# has tried to radio the next century: “May I use the antidote? I know that it ruins the vaccine.”"
finale:
  title: "Bringing them in"
  with: [nurse, vet, reeve]
  read: "The light through the domes has turned hard and white. Three hundred people lie in bed, two hundred cows stand in the fields, and the shelter is four airlocks away. The extra patient holds out a bottle in a sock, and says, “It's your century.”"
  gm: "#nurse# confesses whatever they have missed. The antidote gets everyone walking, but nine million die next century (ending 1, no test). Without it, they can harness cows to the beds, abandoning most of the herd, and the colony's living. Or the officers can shade the domes with their ship, and take the radiation: ten years off each life."
  approaches:
    - {do: "Drive the beds in, by cow", skill: command, half: "The first train of beds clears the airlocks.", win: "The door shuts on the last: ending 2.", fail: "A cow stops in an airlock, to think."}
    - {do: "Hold the ship as a sunshade", skill: pilot, half: "The shadow covers the hall.", win: "It covers everything, for long enough: ending 3.", fail: "The shadow slips, and a field catches fire."}
  head_start: "For the drive, acting as #vet.possessive# sheepdogs. For the shade, having worked out B, or using Handout 2's timing."
  setbacks: ["#reeve# crawls toward the antidote, and others follow.", "The herd stampedes, the wrong way."]
  breaks:
    distraction: "the lead cow follows the noise, and the rest follow her"
    sympathy: "#reeve# asks the name of a descendant, and lies back down"
    knowhow: "they see that the cheese conveyor runs all the way to the shelter"
  cost: "Everyone has a tan on one side."
  twist: "A bedridden settler calls a vote, which favours the antidote. Overruling it is a setback, unless #reeve# has given in."
  move: outsource
  aspects: ["Four Airlocks", "Hard White Light"]
  leads: ["#vet# calls from the hall, where the light has gone strange", "#nurse# asks them to come to the hall, and decide"]
endings:
  - when: "gives the antidote"
    then: "The colony walks to shelter, herd and all, as history says. #nurse# sits on a churn, writing down names from home before they fade."
    later: "#nurse# has a hundred years to find another cure, and needs a ship."
    recap: "#nurse#, a nurse from the future, has laid #dairy# low with a vaccine that will save millions next century. With a solar flare coming, the crew gives the antidote, which ruins the vaccine."
    matter: "help in finding another cure for next century's plague"
    kind: peaceful
    hook: plea
    role: nurse
    fates: {reeve: ally}
  - when: "drives the beds in"
    then: "Every settler lives, and the vaccine takes. #vet# buries a hundred and sixty cows, by name. The dairy never reopens, and the families scatter."
    later: "#reeve# claims the price of a herd, from the crew or the future."
    recap: "A vaccine from the future has left the settlers of #dairy# bedridden as a solar flare approaches. The crew and #vet#, the vet, haul the beds to shelter, abandoning most of the herd."
    matter: "the price of a hundred and sixty cows"
    kind: costly
    hook: claim
    role: reeve
    fates: {nurse: ally, reeve: enemy}
  - when: "shades the colony"
    then: "Not a calf is lost. The officers come out of hospital bald, and will each die ten years sooner."
    later: "#nurse# brings a thank-you card, just arrived, from nine million people."
    recap: "A vaccine that will save millions next century has left the dairy colony of #dairy# bedridden under a solar flare. The crew holds the ship overhead as a sunshade, and takes the radiation."
    matter: "a thank-you card from nine million people not yet born"
    kind: costly
    hook: gift
    role: nurse
    fates: {nurse: ally, vet: ally, reeve: ally}
  - when: "is caught in the open"
    then: "Half the beds are under cover when it comes. #nurse# stays with the other half, holding up a tin tray."
    later: "#vet# tells an inquiry that there was a cure, and that the crew knew."
    recap: "#nurse#, a nurse from the future, has left the settlers of #dairy# bedridden with a vaccine on the day of a solar flare. The crew holds back the antidote, and runs out of time."
    matter: "the withholding of an antidote before the flare at #dairy#"
    kind: failure
    hook: inquiry
    role: vet
    fates: {nurse: gone}
off_script:
  "cure only a few": "The antidote is a vapour, and the domes share one air."
  "arrest the nurse": "#nurse# is relieved, and explains everything, as in #scene.churn#."
  "move everyone early": "The shelter holds only an hour's air for so many. The #transporter# would filter out the vaccine, and the domes are too frail to tow."
  "call for help": "The nearest ship is two days off."
  "vaccinate again later": "There was one batch, and one trip. It can't be copied with this century's tools."
handouts:
  card:
    title: "A card on every pillow"
    kind: note
    at: opening
    heading: "Sorry we missed you!"
    body:
      - "You have been treated while you were having breakfast. You may feel unable to stand for three days. This is normal."
      - "We have chosen a quiet week, in which our records show that nothing happened to you."
      - "There is no need to thank us. You are, in a sense, family."
  docket:
    title: "Travel warrant"
    kind: docket
    at: churn
    heading: "District Nursing Service · Historical Visits"
    body:
      - "| Item | Detail |"
      - "| Patients | 300, with their descendants |"
      - "| Date to avoid | 05/04, the Great Flare, 19:00 to 19:20 |"
      - "| Nurse's note | Flare is 5th of April, so May should be lovely and quiet. |"
      - "All dates on this form are written month first. Please check them, as the Service can't fetch you back."
    clues:
      B: "Month first, 05/04 is the fourth of May: today."
confidant:
  at: churn
  text: "#nurse# finds #matter# wonderfully historical. If #pc# gives details, #nurse# calls off the trolleys, and shows them the antidote."
problems:
  1:
    effect: tax
    at: churn
    text: "#regulation# 19 forbids pursuing a patient without a doctor's note, and #vet# can sign only for livestock. Until that is got round, going to the churn shed (#there#) advances the clock."
    lift: {do: "Certify the runaway as a stray heifer", skill: medicine, win: "The paperwork is in order.", fail: "The certifier is fined 50 #money#."}
  2:
    effect: clock
    text: "An epidemiologist at #hq# refuses to believe three hundred identical temperatures, and wants them taken again. Unless satisfied within two scenes, she waits on the line while they do it: advance the clock."
    lift: {do: "Invent some more plausible figures", skill: bluff, win: "She admires the curve.", fail: "She sends homework; their next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a health lecturer, has drunk a pint of the local milk to prove a point, and collapsed in the airlock. Unless he is shifted within two scenes, detours advance the clock."
    lift: {do: "Winch him clear by remote control", skill: repair, win: "He lectures from bed.", fail: "The winch eats a #communicator#."}
  4:
    effect: close
    at: churn
    text: "Static has upset the #transporter#, which has delivered every bedpan in the ship's stores to the churn shed door (#there#). Nobody can get in until it takes them back."
    lift: {do: "Get a lock through the static", skill: signals, win: "They vanish, ringing.", fail: "One arrives overhead; an officer is hurt."}
  5:
    effect: clock
    text: "Nobody has done the milking, and the ship's computer has taken two hundred bellowing cows for distress calls. Unless it is reassured within two scenes, it makes them answer each: advance the clock."
    lift: {do: "Start the milking machines by radio", skill: science, win: "Two hundred sighs.", fail: "They run backward; the next test is hard."}
  6:
    effect: tax
    at: churn
    text: "#rival.formal# of the #rival_ship#, passing at speed, has opened every farm gate with a stray signal. Until the herd is called off the lane, reaching the churn shed (#there#) advances the clock."
    lift: {do: "Call the cows over the loudspeakers", skill: command, win: "They file home.", fail: "They all come; the caller is hurt."}
