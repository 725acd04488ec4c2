premise: 3-2
idea: alien-politics
titles: ["Foreign Aid", "The Eleventh Glorious Revolution", "Value for Money"]
pitch: "A mining town has overthrown its governor. Everybody seems to know where to stand."
truth: "The mine at #town# ran out years ago. #governor.full# keeps the town alive by staging coups: the #schemer.s# pay for each rising, and #hq# sends aid afterwards. The money runs the hospital. This time the #schemer.s# have sent #agent.formal# to see what they are paying for. And the hired figurehead, a cook called #rebel.name#, has read the manifesto and believes it. #rebel# has called a real election for tonight, promising to refuse all foreign money. The town is evenly split, and both sides trust the crew to run the hustings."
choice: "The governor offers a sham that pays for the hospital. The cook offers an honest town that can't. #agent# will pay, for a spy base."
question: "What does your home town live on, and does it admit it?"
prize: "a suitcase of #schemer# money, marked FOR SPONTANEOUS UNREST"
content: [illness]
themes: [unrest, secrets]
roles:
  governor:
    title: "Governor"
    tags: [authority, local]
    about: "deposed as usual, with a hidden radio"
    line: "Could you look more appalled? We're being watched."
    want: "To be restored by Monday"
    secret: "Longs to lose, just once, and sleep"
    yields: "Somebody else has a plan for the hospital"
    aspect: "Overthrown Eleven Times"
  rebel:
    title: "Citizen"
    tags: [worker, local]
    about: "cook, and figurehead"
    voice: "Slow and amazed, with a finger on the page."
    line: "Have you read this? It says we could just decide things."
    want: "A town that needn't lie"
    secret: "Has a father in the hospital"
    yields: "Asked which ward should close; then weeps, and asks for a plan"
    aspect: "Has Started to Mean It"
  agent:
    kin: schemer
    title: "#schemer_boss#"
    tags: [diplomat, visitor]
    about: "the sponsor's inspector"
    line: "I had expected more burning."
    want: "Something to show for eleven payments"
    secret: "Approved them all, and would be shot for a fraud"
    yields: "Given a report that can be sent home"
    aspect: "Needs It to Be Real"
revelations:
  A:
    text: "#governor# stages the coups."
    fallback: "#governor# radios the crew by mistake: “More shouting on the left, please.”"
    clues:
      scan: "the town's bullet holes are painted on, in eleven layers."
      record: "the revolution was booked in March, by the governor's secretary."
  B:
    text: "Foreign money is all that runs the hospital."
    fallback: "The hospital rings to ask whether the revolution has cleared yet, as it needs to order insulin."
    clues:
      scan: "the town's drills have been cold for years. Its ore is old stock, and its hospital is brand new."
      record: "each wing of the hospital was paid for, in #schemer# money, a week after a coup."
  C:
    text: "#rebel# really means to end it."
    fallback: "#rebel# comes on the loudspeakers, puts down the script, and says, “No, but listen.”"
    clues:
      scan: "tonight's ballot boxes, ordered by #rebel#, are the first in the town's history without false bottoms."
      record: "#rebel# has returned the figurehead's fee, with a note: “Sorry. I mean it now.”"
clock:
  name: "the poll"
  steps:
    - {text: "The loudspeakers remind rioters to hand in their time sheets.", optional: true}
    - {text: "#agent# calls, to ask why nobody has been hurt."}
    - {text: "Real posters go up, badly spelled, and a real window is broken.", optional: true}
    - {text: "#agent# sends for the town's accounts, and a calculator."}
    - {text: "The hustings open, on the main deck."}
    - {text: "The meeting becomes a brawl, and somebody shouts the truth."}
opening:
  with: [rebel, governor, agent]
  log:
    any: "We are to deliver aid to #town#, which is recovering from its tenth revolution. As usual, it has asked for blasting gel."
    freeport: "We are hauling charity goods to #town#, which is recovering from its tenth revolution. It is a regular run, and pays well."
  inbound_log: "We are to hand over aid to #town#, which is recovering from its tenth revolution, and is coming to collect."
  gm: "#rebel#, in the armband, asks them to chair tonight's election. #agent#, a #schemer# inspector, sits on a suitcase of money, taking notes. Who gets the crates? Choose #rebel#, and #governor# protests at length: advance the clock. Choose #governor#, and #agent# has them tailed: the next test is hard."
  clues:
    A: "The tablecloth has brass eyelets, well worn, and a laundry mark: FLAG, REBEL."
scenes:
  hospital:
    kind: fight
    key: true
    title: "The casualties"
    place: "the hospital"
    with: [agent]
    read: "The hospital is the finest you have seen in years. A #schemer# inspector is touring the wounded, with an escort. One of the wounded is eating a sandwich through the bandages. A nurse sees you, and mouths, “Help.”"
    gm: "The wounded are actors, but the patients upstairs are real. The nurse will talk if the crew gets #agent# through the ward unsuspecting."
    fight: {foe: troops, kin: schemer, who: "the inspector's escort", text: "The inspector's escort attacks anyone caught meddling with the wounded. Win or lose, #agent# is reassured to see some violence."}
    approaches:
      - {do: "Improve the wounds", skill: medicine, win: "#agent# has to sit down.", fail: "One comes off, and the fight starts."}
      - {do: "Wheel the worst actor away", skill: sneak, win: "Nobody sees.", fail: "The trolley finds the stairs, and the pusher is hurt."}
    cost: "#agent# now thinks that the crew did the shooting."
    twist: "#agent# asks for their word that all this is genuine. Giving it makes the next test hard; hesitating starts the fight."
    move: humanity
    aspects: ["Amateur Casualties", "Real Patients Upstairs"]
    leads: ["the revolution's wounded are in the hospital, and should know who shot them", "a nurse calls from the hospital, needing anyone who can keep a straight face"]
    clues:
      A: "Each casualty has a call sheet, initialled by #governor#."
    hosts: {record: "At the nurses' station", gossip: "The nurse whispers"}
  print:
    kind: talk
    title: "The manifesto"
    place: "the bakery"
    with: [rebel]
    read: "The leader of the revolution is printing ballot papers on a pastry roller. Two large stagehands are explaining, kindly, that this is not in the script. One of them starts to unplug it."
    gm: "The stagehands work for #governor#. If the crew gets rid of them, #rebel# will talk."
    approaches:
      - {do: "Send them off, as election officials", skill: command, win: "They know a cue.", fail: "They go, and tell #governor#. The finale starts with one setback."}
      - {do: "Carry them out", skill: force, win: "They go limp, professionally.", fail: "They go, by way of the oven door. One officer is hurt."}
    cost: "Every ballot smells of cinnamon, which is called bias."
    twist: "#rebel# asks how they would vote. If they name a side, speaking for the other in the finale is hard."
    move: humanity
    aspects: ["Not in the Script", "Flour on Everything"]
    leads: ["#rebel# asks them to come and check the ballot papers, at the bakery", "the rebel leader works at the bakery, and could say what the rebels want"]
    clues:
      A: "A stagehand says, “The governor hired you to wave.”"
      C: "#rebel.possessive# copy of the manifesto is underlined throughout, and tear-stained."
    hosts: {record: "On the bakery's spike", gossip: "#rebel# adds"}
  props:
    kind: search
    title: "The drill house"
    place: "the drill house"
    read: "The great drill is furred with frost, and a bird has nested in it. Behind it hang racks of torn banners, sorted by size. You step on a cable, and a cannon swings round, playing a drum roll."
    gm: "The drill house is now the prop store. Its stage effects have started, between the crew and the office."
    approaches:
      - {do: "Find the off switch", skill: repair, win: "The battle stops.", fail: "It stops after the fireworks; advance the clock."}
      - {do: "Walk through the battle", skill: endure, win: "It is mostly cork.", fail: "They get across, deafened. The next test is hard."}
    cost: "They are covered in stage blood."
    twist: "A rehearsal film shows the town fifty coups from now. Watching it through advances the clock."
    move: vision
    aspects: ["Cork Rubble", "A Drill with a Nest in It"]
    leads: ["sensors show that the mine's drill house is full of cannon", "for a mining town it is very quiet, and the drill house might say why"]
    clues:
      A: "The prompt book for eleven revolutions is in #governor.possessive# writing."
      B: "The last drilling report, nine years old, says, “Nothing left. What about the hospital?”"
    hosts: {record: "In the prop store's ledger", scan: "A reading at the drill"}
changes:
  canteen:
    add: "There is a camp bed, with #governor.possessive# name on."
    clues:
      A: "The drill rod is rubber, and #governor# has the door key on a ribbon."
      C: "#governor# says, “An election! That cook has gone off the script, and means it.”"
  barricade:
    add: "The barricade is on castors."
    clues:
      A: "The miners get time and a half for rioting, from the governor's office."
      C: "Half of them have heard #rebel# speak, and are now rioting for free."
  tracks:
    add: "It is the one witness that has not been rehearsed."
    clues:
      A: "The town slows down for each coup, the day before it happens, on #governor.possessive# order."
      B: "Nothing has been mined for nine years. Most of the power goes to the hospital."
  office:
    add: "They are the true accounts, which #agent# must not see."
    clues:
      B: "The accounts read: ore, nil; revolutions, two million; hospital, two million."
      C: "#rebel# has drafted a letter to both sponsors, beginning, “No, thank you.”"
  sling:
    add: "It is all for show: the same old loads fall back, and are fired again."
    clues:
      B: "The mine is empty. The one busy building is the hospital, full of #schemer# equipment."
      C: "#rebel# is on the radio, promising to send the foreign money back."
finale:
  title: "The hustings"
  with: [rebel, governor, agent]
  read: "The whole town is on deck, stamping in the cold. The governor has been let out to stand at one end, and the cook stands at the other. In front sits the #schemer# inspector, pencil ready. Somebody hands you the gavel."
  gm: "#governor# mutters that the coups are staged, to fund the hospital, and that #rebel# would refuse the money. The crew's speech will tip the vote, but #agent# must not hear of the sham. Alternatively, #agent#, needing results, will fund the hospital for ever in return for a #schemer# spy base (ending 3, no test)."
  approaches:
    - {do: "Speak for #governor#, in code", skill: bluff, half: "The crowd grasps what “our proud tradition” means.", win: "The governor is restored: ending 1.", fail: "#agent# asks what all the winking is."}
    - {do: "Speak for #rebel#", skill: charm, half: "People start taking off their costumes.", win: "The cook wins: ending 2.", fail: "A nurse asks who will pay, and there is a silence."}
  head_start: "For #governor#, reading out Handout 2's wards, or writing #agent# a glowing report. For #rebel#, offering any plan for the patients."
  setbacks: ["The hired hecklers and the real ones start shoving, and someone is hurt.", "#agent# picks up a piece of rubble, and finds that it is cork: the next test is hard."]
  breaks:
    distraction: "#agent# misses a very frank remark"
    sympathy: "#governor# straightens #rebel.possessive# armband, and whispers “good luck”"
    knowhow: "they find a way to say it all in mining slang"
  cost: "#hq# receives a photograph of the crew leading a revolution."
  twist: "#rebel.possessive# father is wheeled on from the hospital, and asks what will happen to him. Without an answer, speaking for #rebel# is hard."
  move: outsource
  aspects: ["Don't Mention the Sham", "Level Pegging"]
  leads: ["the town bell is calling everyone to the hustings", "both candidates ask them to open the meeting early"]
endings:
  - when: "restores #governor#"
    then: "The hospital stays open. #rebel# burns the manifesto, and nobody calls an election again. #agent# pays for a twelfth revolution, on condition of real casualties."
    later: "#governor# needs some foreign villains for it, and the crew knows too much to refuse."
    recap: "#governor.formal# funds the hospital of #town# by staging revolutions for a foreign paymaster, #agent.formal#. When #rebel#, a cook, stands for election on an honest manifesto, the crew swings the vote to the governor."
    matter: "a turn as foreign villains in the twelfth revolution of #town#"
    kind: peaceful
    hook: debt
    role: governor
    fates: {governor: ally, rebel: enemy}
  - when: "elects #rebel#"
    then: "#agent# reports a government toppled. #governor# sleeps at last. The town refuses all foreign money, and two of the three wards shut, one with #rebel.possessive# father in it."
    later: "#rebel# asks them to find beds for sixty patients."
    recap: "#governor.formal# funds the hospital of #town# by staging coups for a foreign paymaster, #agent.formal#. The crew swings a real election to #rebel#, a cook who wants the town honest."
    matter: "help in finding beds for sixty patients from #town#"
    kind: peaceful
    hook: plea
    role: rebel
    fates: {rebel: ally, governor: ally}
  - when: "takes the #schemer# offer"
    then: "The hospital is safe, and nobody need riot again. Aerials sprout on every roof. The town is never its own again, and people are careful what they say."
    later: "#agent# sends a gold samovar, which #hq# notices."
    recap: "The crew finds that #town# pays for its hospital by staging coups for #schemer# money. The crew strikes a deal with the sponsors: funding for ever, in return for a spy base."
    matter: "a gold samovar with thanks from the #schemer# spy service"
    kind: costly
    hook: gift
    role: agent
    fates: {agent: ally, rebel: enemy}
  - when: "lets the truth out"
    then: "The #schemer.s# repossess the hospital, bed by bed, and then the tracks. The town stands where it stopped."
    later: "#agent#, now on the run, blames the crew."
    recap: "The crawling town of #town# pays for its hospital by staging coups for #schemer# money. The crew chairs an election meeting, which becomes a brawl, and the sponsors' inspector hears the truth."
    matter: "the exposure of the sham revolutions of #town#"
    kind: failure
    hook: grudge
    role: agent
    fates: {agent: enemy, governor: gone}
off_script:
  "free the governor": "#governor# hisses that it is too early, and goes back in."
  "shoot the inspector": "#agent# wakes convinced that the unrest is real, and brings more guards. The finale starts with one setback."
  "tell the inspector": "#agent# can't afford to hear it in private, and changes the subject. Said in public, it brings ending 4."
  "ask for honest funding": "#hq# has a budget for emergencies, and none for hospitals."
  "look for more ore": "There is none. The gel is used for the explosions in coups."
handouts:
  manifesto:
    title: "The manifesto"
    kind: notice
    at: opening
    heading: "Workers of #town#, arise! (11th edition)"
    body:
      - "A people that lives on the gifts of strangers must dance to their tune. Let us choose our own leaders, and pay our own way!"
      - "[Pause for cheers. Figurehead waves.]"
      - "Added in pencil: But this is TRUE. Has anyone else read it? Real vote tonight. I'm not joking. Bring a pen."
    signed: "#rebel#"
    clues:
      C: "The printed part is a script, but #rebel.possessive# pencilled note is in earnest."
  plaque:
    title: "Staff notice"
    kind: notice
    at: hospital
    heading: "#town# General Hospital · Staff room only"
    body:
      - "| Ward | Beds | Made possible by |"
      - "| Children's | 30 | The Spring Rising |"
      - "| Miners' Lung | 40 | The Days of Rage, and the Second Days of Rage |"
      - "| Elderly | 20 | The Bloodless Tuesday |"
      - "Running costs are met by continuing instability. Please riot generously."
    clues:
      B: "Every ward was paid for by a coup."
confidant:
  at: hospital
  text: "#agent# asks whether #matter# is genuine, at least. If #pc# answers truthfully, #agent# confides that a fraud here would mean the firing squad."
problems:
  1:
    effect: close
    at: hospital
    text: "#directive# forbids taking sides in a civil war, and visiting the wounded counts. A drone from #hq# bars the hospital door: until they prove that they are neutral, they can't reach #there#."
    lift: {do: "Find one casualty from each side", skill: notice, win: "It is the same man.", fail: "The drone confiscates a #sidearm#."}
  2:
    effect: clock
    text: "The Head of Appeals at #hq# needs a picture of a suffering child by teatime, and every child here has an agent. Unless one is sent within two scenes, negotiations advance the clock."
    lift: {do: "Make a short shipmate look ill", skill: medicine, win: "Donations double.", fail: "The children's union fines them 200 #money#."}
  3:
    effect: tax
    at: hospital
    text: "Their passenger, a war poet, has waited all his life for a real revolution, and keeps throwing himself in front of things. Until he is restrained, escorting him to #there# advances the clock."
    lift: {do: "Carry him under one arm", skill: force, win: "He composes quietly.", fail: "He kicks, and the carrier is hurt."}
  4:
    effect: clock
    text: "The town has borrowed their #holodeck# projectors, no reason given, and now the same angry mob keeps coming round the same corner. Unless it is reset within two scenes, #agent# investigates: advance the clock."
    lift: {do: "Shuffle the mob remotely", skill: signals, win: "Some of them get hats.", fail: "The mob walks through a wall; the next test is hard."}
  5:
    effect: tax
    at: hospital
    text: "The ship's computer believes in the revolution, and insists that they cross every street under cover, by numbers. Until it is calmed down, getting to #there# advances the clock."
    lift: {do: "Stand in the open, unshot", skill: endure, win: "The computer is disappointed.", fail: "Frostbite: the volunteer is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard of a war, and come to sell both sides live ammunition. Unless sent off within two scenes, #rival# gives out samples; collecting them advances the clock."
    lift: {do: "Show that the samples are duds", skill: shoot, win: "#rival# leaves, muttering.", fail: "One isn't, and the shooter is hurt."}
