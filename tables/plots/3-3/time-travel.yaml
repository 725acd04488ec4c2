premise: 3-3
idea: time-travel
titles: ["Something Going Round", "A Small Scratch", "The Wrong Tuesday"]
pitch: "A whole colony has the same mild fever, and one patient whom nobody can place."
truth: "#nurse.name#, a nurse from the next century, put a vaccine in the milk at #dairy# yesterday. It causes three days of helpless fever. The settlers' descendants will inherit the protection, and their blood will stop a plague that otherwise kills millions. But #nurse# mixed up the day and the month. Tonight a solar flare strikes, and history says that the settlers walked themselves and their herd into the cheese caves. Now they can't stand. #nurse# has an antidote that works in minutes and spoils the vaccine for good. #vet.name#, the vet, drinks no milk."
choice: "The antidote saves everything today, and dooms strangers a century off. Doing without costs the herd, or the crew's own health."
question: "What did somebody do for you before you were born?"
prize: "a first-aid kit from the next century"
content: [animals-in-peril]
themes: [civilians, thrills]
roles:
  nurse:
    tags: [medic, visitor]
    about: "a nurse from the next century"
    voice: "Bright and professional, on the edge of tears."
    line: "You may feel a slight historical discomfort."
    want: "The fever to run its three days"
    secret: "Has the antidote in a sock"
    yields: "Asked to look at the children"
    aspect: "One Trip, No Second Try"
  vet:
    tags: [medic]
    about: "the colony's new vet"
    voice: "Talks to everyone as if they were a nervous cow."
    line: "Come by, Captain. Good. Now stay."
    want: "Every creature under cover"
    secret: "Has named all two hundred cows"
    yields: "Given dogs, or people who will act as dogs"
    aspect: "Not Qualified for Bipeds"
  reeve:
    tags: [authority, local]
    about: "head of the colony, in bed"
    line: "I don't know anybody in the next century."
    want: "To get up"
    secret: "Is about to be a grandparent"
    yields: "Shown a descendant's name"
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
      scan: "a patient called #nurse# has no fever, and is hiding a drug that would cancel both it and the immunity."
      record: "a packing slip lists “antidote, 300 doses, voids protection permanently”, signed for by #nurse#."
clock:
  name: "the flare"
  steps:
    - {text: "The cows all lie down, facing away from the sun.", optional: true}
    - {text: "Every #communicator# crackles. The static is coming from the sun."}
    - {text: "#reeve# tries to get up, and calls from the floor.", optional: true}
    - {text: "Green lights ripple over the domes. The colony's flare siren starts."}
    - {text: "The sun turns white at one edge. There is one hour left."}
    - {text: "The flare arrives."}
opening:
  with: [vet, nurse]
  log: "The dairy colony of #dairy# went to bed yesterday, all at once. We have looked in to see whether it needs anything. The date is the fourth of May."
  inbound_log: "The fourth of May. A drifting dairy has stopped answering its mail, and is coming our way with nobody at the helm."
  gm: "This is #vet#, the vet, who has one more patient than the colony has people. The extra, #nurse#, asks the date, goes white, and bolts. Do they chase? The chaser is hurt by a gate, but sees #nurse.them# enter the churn shed. If they stay, #vet# hands them basins; advance the clock."
  clues:
    A: "Every patient has exactly the same temperature, and a small sticker that says I WAS BRAVE."
scenes:
  churn:
    kind: fight
    key: true
    title: "The extra patient"
    place: "the churn shed"
    with: [nurse]
    read: "In the churn shed stands a cubicle with a curtain round it, which hurts to look at. Somebody inside is pressing one button repeatedly, and saying, “April, April.” Some hovering trolleys turn toward you, needles out."
    gm: "#nurse# is trying to go back a month, but the time machine was good for one trip. Get past the trolleys, and #nurse.they(confess)#."
    fight: {foe: machines, who: "the medical trolleys", text: "The medical trolleys attack anyone without an appointment. Win or lose, #nurse# calls them off."}
    approaches:
      - {do: "Present as a colleague", skill: medicine, win: "They are shown in.", fail: "They are a century out of date; the fight starts."}
      - {do: "Roll up inside a churn", skill: sneak, win: "They pass for milk.", fail: "They arrive pasteurised, and one is hurt."}
    cost: "A trolley tells one officer what to give up, and by when."
    twist: "#nurse# recognises an officer's name, and looks sorry. Do they ask why?"
    move: vision
    aspects: ["Good for One Trip", "Do You Have an Appointment?"]
    leads: ["the runaway patient's ear tag is signalling from the churn shed", "sensors show next century in the churn shed"]
    clues:
      C: "#nurse# says, “My antidote would have them up in minutes. Then it never takes, and my whole city dies.”"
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
    twist: "#reeve# orders them to use any cure that they find. Do they promise?"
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
    read: "On the green stands a memorial that was not there yesterday. It is worn by a century of weather, and you can see the grass through it. Its lettering keeps changing. Your hand goes cold as you reach out."
    gm: "The stone has leaked back from the future, and flickers between two histories. The crew must steady it to read it."
    approaches:
      - {do: "Tune a #scanner# to it", skill: science, win: "Both versions show.", fail: "They show, and the #scanner# ages to dust. It is lost."}
      - {do: "Read it by touch", skill: endure, win: "The letters are sharp.", fail: "The reader looks up to find an hour gone; advance the clock."}
    cost: "One officer's hair goes grey at the front."
    twist: "One of the names is an officer's own surname. Do they tell the others?"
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
      C: "A stranger gave the doctor a drop of something, then cried, “No, that undoes it!”, and wiped it off."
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
      A: "Yesterday's air holds pollen from a plant that has not been bred yet, and surgical spirit."
      B: "Today's is full of the particles that come a few hours before a flare."
  tether:
    clues:
      B: "The dome's telescope shows a flare building, aimed here, for tonight."
      C: "#nurse# has tried to radio the next century: “May I use the antidote? I know that it's for ever.”"
finale:
  title: "Bringing them in"
  with: [nurse, vet, reeve]
  read: "The light through the domes has turned hard and white. Three hundred people lie in bed, two hundred cows stand in the fields, and the shelter is four airlocks away. The extra patient comes up to you, and says, “It's your century.”"
  gm: "#nurse# confesses whatever they have missed. The antidote gets everyone walking, and undoes the vaccine (ending 1, no test). Without it, they can harness cows to the beds, which leaves no time for the rest of the herd. Or their ship can shade the domes, with the officers aboard, taking the dose."
  approaches:
    - {do: "Drive the beds in, by cow", skill: command, half: "The first train of beds clears the airlocks.", win: "The door shuts on the last: ending 2.", fail: "A cow stops in an airlock, to think."}
    - {do: "Hold the ship as a sunshade", skill: pilot, half: "The shadow covers the hall.", win: "It covers everything, for long enough: ending 3.", fail: "The shadow slips, and a field catches fire."}
  head_start: "For the drive, putting #vet# in charge of the crew. For the shade, having worked out B, or using Handout 2's timing."
  setbacks: ["#reeve# crawls toward the antidote, and others follow.", "The herd stampedes, the wrong way."]
  breaks:
    distraction: "the lead cow follows the noise, and the rest follow her"
    sympathy: "#reeve# asks the name of a descendant, and lies back down"
    knowhow: "they see that the cheese conveyor runs all the way to the shelter"
  cost: "Everyone has a tan on one side."
  twist: "#reeve# says that the settlers should vote, and would vote for the antidote. Do they allow it?"
  move: outsource
  aspects: ["Four Airlocks", "Hard White Light"]
  leads: ["#vet# calls from the hall, where the light has gone strange", "#nurse# asks them to come to the hall, and decide"]
endings:
  - when: "gives the antidote"
    then: "The colony walks to shelter, herd and all, as history says. #nurse# sits on a churn, writing down names from home before they fade."
    later: "#nurse# has a hundred years to find another cure, and needs a ship."
    kind: peaceful
    hook: plea
    role: nurse
    fates: {reeve: ally}
  - when: "drives the beds in"
    then: "Every settler lives, and the vaccine takes. Forty cows pulled beds. #vet# goes out afterwards to the other hundred and sixty."
    later: "#reeve# claims the price of a herd, from the crew or the future."
    kind: costly
    hook: claim
    role: reeve
    fates: {nurse: ally, reeve: enemy}
  - when: "shades the colony"
    then: "Not a calf is lost. The officers spend two months in hospital, bald, and are told that it has cost them ten years each."
    later: "#nurse# brings a parcel that has just arrived, from nine million people."
    kind: costly
    hook: gift
    role: nurse
    fates: {nurse: ally, vet: ally, reeve: ally}
  - when: "is caught in the open"
    then: "Half the beds are under cover when it comes. #nurse# stays with the other half, holding up a tin tray."
    later: "#vet# tells an inquiry that there was a cure, and that the crew knew."
    kind: failure
    hook: inquiry
    role: vet
    fates: {nurse: gone}
off_script:
  "cure only a few": "The antidote is catching, like the fever. One cured settler cures them all."
  "arrest the nurse": "#nurse# is relieved, and explains everything, as in #scene.churn#."
  "move everyone early": "The #transporter# would filter out the vaccine, and carrying needs more hands than they have. Starting on it starts the finale."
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
