premise: 4-4
idea: first-contact
titles: ["The Boulder Show", "Will They, Won't They", "The Last Episode"]
pitch: "The crew comes to collect two scientists from a secret hide. The natives have come to see them off."
truth: "The hide's one-way window turns clear when its lamps are lit, and its vents carry every shout. For nine years the town has watched from behind its shutters as two scientists, #senior.name# and #junior.name#, quarrelled, and has taken it for a great love story. In fact the pair loathe each other. Last night the town saw them packing. So #reeve.name#, the mayor, has had their shuttle hidden, until they declare their love. The last performance is at dusk, in four hours. Without an ending, the crowd will break the boulder open."
choice: "A staged kiss teaches a town that love is shouting. The truth breaks #directive#. Fleeing destroys nine years' work."
question: "Which two people did everyone at home think should marry, and what happened?"
prize: "a pair of carved puppets of the scientists, with working jaws"
content: [romance]
themes: [secrets, feud, civilians]
roles:
  senior:
    title: "Professor"
    tags: [scientist]
    about: "head of the study"
    line: "Nine years of that humming."
    want: "To publish, alone"
    secret: "Has nobody else to talk to"
    yields: "Promised first place on the title page"
    aspect: "Labels the Milk"
  junior:
    title: "Doctor"
    tags: [scientist]
    about: "the other scientist"
    line: "I would sooner kiss the goat."
    want: "To go home"
    secret: "Has the spoon, and is engaged to somebody nice, who watches the hide's live feed"
    yields: "Allowed one honest insult"
    aspect: "Hums on Purpose"
  reeve:
    kin: new
    title: "Mayor"
    tags: [authority, local]
    about: "the town's leader"
    line: "The business with the teaspoon! We wept."
    want: "A proper ending"
    secret: "Stays in a bitter marriage, because the scientists make it look like love"
    yields: "Asked about that marriage, kindly: then is ready to hear the truth"
    aspect: "Has Never Missed a Night"
revelations:
  A:
    text: "The town can see into the hide."
    fallback: "A note arrives, tied to a stone: “Please move the tall lamp. We can't see from the left.”"
    clues:
      scan: "the hide's window turns clear from outside whenever its lamps are on."
      record: "a local drawing shows the inside of the hide, correct to the mugs."
  B:
    text: "They think that the scientists are in love."
    fallback: "Under the boulder's microphone, a choir rehearses “They Only Shout Because They Care”."
    clues:
      scan: "a hedge outside town has been clipped into the two scientists, holding hands."
      record: "a bookmaker's slip offers two to one on the scientists kissing by winter."
  C:
    text: "The mayor is holding the shuttle to ransom."
    fallback: "The town crier announces that #reeve# will return the sky cart after the kiss."
    clues:
      scan: "the scientists' shuttle is down the town's iron mine, under a seal bearing the mayor's mark."
      record: "a bill charges #reeve# for forty oxen, “to keep the sky cart until they say it”."
clock:
  name: "the last performance"
  steps:
    - {text: "Three hours left. People arrive from other villages, with cushions.", optional: true}
    - {text: "Two hours. Somebody delivers a wedding cake to the boulder."}
    - {text: "One hour. A band starts practising a wedding march.", optional: true}
    - {text: "Half an hour. The quarrymen take seats, with their hammers."}
    - {text: "Dusk. The town starts a slow handclap."}
    - {text: "The crowd breaks the boulder open."}
opening:
  with: [senior, junior]
  log:
    any: "We are to collect two scientists and their shuttle from a nine-year study, leaving no trace. Each has asked for a cabin far from the other."
    freeport: "A university will pay us to collect two scientists, and leave no shuttle behind. Each demands a cabin far from the other."
  inbound_log:
    any: "Stopped for water. Two scientists nearby want collecting with their shuttle, leaving no trace. Each asks for a cabin far from the other."
    freeport: "Stopped for water. Two scientists nearby will pay to be collected, in cabins far apart, provided that no shuttle is left behind."
  gm: "The shuttle, with the study's results aboard, vanished overnight. #senior.formal# wants the lamps off; #junior.formal# wants to wave. Wave, and the square waves back, proving A: advance the clock. In the dark, they stumble on #senior.possessive# long-lost spoon in #junior.possessive# luggage, but the town sulks: the next test is hard."
  clues:
    A: "Arguing, #senior# knocks over a lamp. Outside, somebody winces."
scenes:
  club:
    kind: talk
    key: true
    title: "The appreciation society"
    place: "the inn"
    with: [reeve]
    read: "The inn is called The Two Doctors. Half of the customers are dressed as one scientist, and half as the other. Carved puppets of both hang over the bar. The mayor looks you up and down, and turns to the room in delight. “New characters!”"
    gm: "The town thinks that boulder people are real, but local, so #directive# holds. #reeve# discusses the shuttle once they have a part."
    approaches:
      - {do: "Claim to be long-lost relatives", skill: bluff, win: "Gasps, and a seat by the fire.", fail: "They are cast as villains, and one is hurt by a turnip."}
      - {do: "Win the quiz", skill: notice, win: "The answers are all on the walls.", fail: "They are told the whole story so far; advance the clock."}
    cost: "Each of them now has a catchphrase."
    twist: "A couple ask whether hating each other is enough to marry on. “Yes” gets someone hurt by crockery; “no” advances the clock."
    move: humanity
    aspects: ["Everyone in Costume", "Strong Opinions"]
    leads: ["the mayor is holding a meeting about the boulder, at the inn", "a note addressed to “the new ones” invites them to the inn"]
    clues:
      C: "“We have their sky cart,” says #reeve#. “They get it back when they say what they feel.”"
    hosts: {record: "Framed over the bar"}
  mine:
    kind: fight
    title: "The sky cart"
    place: "the iron mine"
    read: "Deep ruts lead into the town's iron mine. Far inside, through a gap in a new wall, you see the shuttle in a ring of candles. Its guards have been promised front seats, and are taking this seriously."
    gm: "Miners guard the gap. Only the town's oxen can shift the shuttle, or its tonnes of results."
    fight: {foe: mob, kin: new, who: "the miners", text: "The miners swing shovels at intruders. Win or lose, they then explain themselves; losers are carried home, and the clock advances."}
    approaches:
      - {do: "Trade gossip about the scientists", skill: charm, win: "They are shown round.", fail: "It is a spoiler; the fight starts."}
      - {do: "Go in by the air shaft", skill: agility, win: "They land on its roof.", fail: "They land on a miner; the fight starts."}
    cost: "They are rust red from head to foot."
    twist: "A miner is levering at the fuel cap. Explaining why not advances the clock; grabbing him hurts someone."
    move: hurt
    aspects: ["A Ring of Candles", "Walled In"]
    leads: ["the bridge has traced the missing shuttle's tracks to the iron mine", "the missing shuttle's alarm is sounding faintly, from the iron mine"]
    clues:
      B: "The shuttle has been decorated with old boots, and JUST MARRIED."
      C: "A notice on it reads NOT TO BE RETURNED UNTIL THEY SAY IT. BY ORDER OF THE MAYOR."
    hosts: {record: "In a miner's lunch tin"}
  line:
    kind: hazard
    title: "The chalk line"
    place: "the hide's kitchen"
    with: [senior, junior]
    read: "A chalk line divides the hide's kitchen, and the kettle, in half. The scientists have reached the stage of packing where they find out who owns the crockery. A saucer goes past your ear. From outside comes a happy sigh."
    gm: "The crew must stop the fight to ask what has been going on."
    approaches:
      - {do: "Order a ceasefire", skill: command, win: "Both sulk, and answer.", fail: "They unite against the speaker, whose next test is hard."}
      - {do: "Walk between them", skill: endure, win: "They run out of plates.", fail: "They stop once the walker is hurt."}
    cost: "The last mug is broken."
    twist: "Each scientist privately asks the crew to leave the other behind. Agree, and the next test is hard. Refuse, and both sulk: advance the clock."
    move: hurt
    aspects: ["Half a Kettle", "Flying Crockery"]
    leads: ["the scientists have gone to pack the kitchen, and one is shouting “Murder!”", "the scientists, packing the hide's kitchen, may have noticed something"]
    clues:
      A: "When #junior# ducks, the people outside duck too."
      B: "After every big row, they say, somebody leaves two roses at the boulder. They put it down to ritual."
    hosts: {record: "In today's sample of town litter"}
changes:
  market:
    clues:
      B: "The pies come in pairs, shaped like the scientists. “Made for each other,” says #baker#."
      C: "#baker# fed the ox drivers who took the sky cart. The mayor paid, and says “No kiss, no cart.”"
  notes:
    add: "These rough notes can't replace the results in the shuttle."
    hosts: {record: "Among the town's litter, filed daily", scan: "On a spare monitor"}
    clues:
      A: "Nine years ago, every house turned its best room to face the boulder. They fill when the hide's lamps are lit."
      B: "Local couples now court by arguing about milk, in the scientists' own words."
  top:
    clues:
      A: "At night the film shows the hide's window shining like a stage, and a face at every shutter."
      C: "Last night's film shows #reeve# leading off the shuttle with oxen, and leaving a ransom note. The bird has it."
  hall:
    clues:
      A: "The last nine years of the tapestry are all set inside the hide."
      B: "The final panel, sketched in chalk, shows the two scientists kissing."
  cloud:
    gm: "A close survey needs the ship overhead, without causing panic."
    clues:
      B: "The barley has been sown to show the scientists' initials, in a heart."
      C: "The shuttle's tracks run to the iron mine, where the mayor's banner reads NO KISS, NO CART."
finale:
  title: "Live"
  with: [senior, junior, reeve]
  read: "The lamps are lit. Beyond the window sit two thousand people, with handkerchiefs ready. The mayor stands, coughs, and says to the boulder, “In your own time.” Both scientists look at you."
  gm: "#reeve# states the terms: the scientists declare their love, or the shuttle stays walled up. The crew can direct a love scene, or tell the truth, stars and all; #senior# warns that #directive# bans such contact, on pain of an inquiry. Or they can trigger the shuttle's self-destruct, now that its guards are in the audience, and #beam# everyone out (ending 3, no test)."
  fight: {foe: mob, kin: new, who: "the front row", text: "The front row storms the door with cushions at the second setback, once. Holding it gently cancels one setback; losing, or drawing blood, is ending 4."}
  approaches:
    - {do: "Direct the love scene", skill: bluff, half: "“I have always… noticed you.”", win: "They kiss, like people taking medicine: ending 1.", fail: "#senior# corrects #junior.possessive# grammar."}
    - {do: "Go out, and explain", skill: charm, hard: true, half: "#reeve# asks, “Not even a bit?”", win: "The town takes it in: ending 2.", fail: "It is taken for a plot twist."}
  head_start: "For the love scene, getting either scientist to give in, or returning #senior.possessive# spoon from #junior.possessive# luggage. For the truth, asking #reeve# about #reeve.their# own marriage."
  setbacks: ["#junior# mentions being engaged, to boos; the next test is hard.", "The front row comes to knock their heads together; the fight starts."]
  breaks:
    distraction: "the audience misses the worst of it, and assumes the best"
    sympathy: "#senior# says one true thing, about being lonely, and the town listens"
    knowhow: "the lamps' sunset setting would soften any audience"
  cost: "The crew's performance gets poor reviews."
  twist: "The town demands a second couple, from the crew. Unless two officers quarrel convincingly, the next test is hard."
  move: humanity
  aspects: ["Two Thousand Handkerchiefs", "They Really Do Hate Each Other"]
  leads: ["a handbell is calling the town to its seats", "#senior# wants them at the hide, because the chairs are filling up"]
endings:
  - when: "stages the kiss"
    then: "The shuttle comes back full of flowers, and the study is published. The town will go on believing that love is shouting. The kiss goes out on the live feed, and ends #junior.possessive# engagement."
    later: "#junior# holds the crew responsible."
    recap: "The town of #town# has watched its hidden observers, #senior.formal# and #junior.formal#, quarrel for nine years, and holds their shuttle until they declare their love. The crew directs a love scene."
    matter: "the staged kiss that ended a happy engagement"
    kind: costly
    hook: grudge
    role: junior
    fates: {reeve: ally, junior: enemy}
  - when: "tells the truth"
    then: "First contact is made, in tears. The shuttle is returned, the study is void, and thirty marriages end, including the mayor's."
    later: "#senior# reports them for breaking #directive#."
    recap: "The town of #town# takes two hidden scientists' nine-year quarrel for a model romance, and holds their shuttle until they declare their love. The crew walks out, and explains everything, stars included."
    matter: "the breaking of #directive# before two thousand people at #town#"
    kind: peaceful
    hook: inquiry
    role: senior
    fates: {junior: ally, senior: enemy}
  - when: "cancels the show"
    then: "Nine years' results go up with a thud. The town finds a deserted boulder, and splits into two sects over what would have happened."
    later: "#senior# begs for a lift back, to stop the feud."
    recap: "The town of #town# takes two scientists quarrelling in a fake boulder for lovers, and holds their shuttle until they say so. The crew blows up the shuttle, research and all, and removes the pair."
    matter: "a lift back to #town# to stop a feud between sects"
    kind: costly
    hook: plea
    role: senior
    fates: {reeve: enemy}
  - when: "loses the house"
    then: "The boulder is cracked like an egg. Its gadgets go for souvenirs, and the scientists are married by force."
    later: "#junior# begs for help in getting an annulment."
    recap: "The town of #town# takes two scientists quarrelling in a fake boulder for lovers, and gathers to hear them say so. The crew fails to give the audience an ending."
    matter: "help in annulling the forced marriage of two scientists"
    kind: failure
    hook: plea
    role: junior
    fates: {senior: enemy}
off_script:
  "leave at once": "The shuttle would teach the town about reactors, and can't safely be blown up until its guards leave, at dusk."
  "shoot first": "The town applauds the effects. Advance the clock."
  "stage it early": "It doesn't count until dusk, when the whole district has arrived."
  "call for help": "#hq# follows the hide's live feed, and also thinks that they are in love."
  "try the obvious tech": "The shuttle is walled up in an iron mine, where the #transporter# can't reach. The town would spot a #hologram# at once."
handouts:
  report:
    title: "Final report"
    kind: report
    at: opening
    heading: "Nine years among the #folk#"
    body:
      - "The subjects remain unaware of us. They have three festivals, of unknown origin:"
      - "- Spoon Day, when a spoon is hidden and denied"
      - "- The Long Silence (six weeks)"
      - "- Damp Towel Night"
      - "I received no help from my colleague, who took my spoon in Year 2, and then sulked for six weeks."
    signed: "#senior.full#"
    clues:
      A: "Two of the town's festivals copy the private quarrel in the last line."
  bill:
    title: "Playbill"
    kind: notice
    at: club
    heading: "TONIGHT! THE BOULDER! LAST EVER!"
    body:
      - "The story so far: they have not touched since the Fuse Box. But why does the Cross One keep the Humming One's old sock?"
      - "We, the audience, require:"
      - "- The spoon returned"
      - "- An apology for the towel"
      - "- The Words"
      - "No refunds. Hammers will be provided in the event of an open ending."
    clues:
      B: "The playbill treats nine years of spite as a courtship."
confidant:
  at: club
  text: "#reeve# begs the new characters for a subplot. If #pc# tells the inn about #matter#, they are hooked: no test is needed."
problems:
  1:
    effect: close
    at: club
    text: "#regulation# 23 forbids entering licensed premises in disguise, and #directive# forbids entering them without one. #senior# has set the #transporter# to fetch back anyone who enters the inn (#there#)."
    lift: {do: "Mention that #junior# agrees with #senior#", skill: bluff, win: "#senior# reverses the ruling.", fail: "A lecture; the next test is hard."}
  2:
    effect: clock
    text: "The study's dean wants both scientists to agree on a title before they leave. Unless fobbed off within two scenes, she asks them directly, and the row advances the clock."
    lift: {do: "Compose one that means nothing", skill: science, win: "It has two colons.", fail: "They must redraft it; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger is engaged to #junior#, and wants to come down as a surprise. Unless kept aboard for two scenes, the passenger is seen, and booed: advance the clock."
    lift: {do: "Declare a short quarantine", skill: medicine, win: "The flowers go in water.", fail: "The flowers have thorns; someone is hurt."}
  4:
    effect: tax
    at: club
    text: "The #transporter# sparkles, and the town has started following the crew about in hope of an encore. Until they shake off the crowd, reaching the inn (#there#) advances the clock."
    lift: {do: "Leave through a hen house", skill: sneak, win: "The crowd watches the hens.", fail: "A fan takes a #communicator#."}
  5:
    effect: clock
    text: "The #translator# learned the local tongue from the scientists' notes, and adds an insult to every sentence. Unless it is fixed within two scenes, a farmer takes it for courtship, and proposes: advance the clock."
    lift: {do: "Delete nine years of margin notes", skill: signals, win: "Civility returns.", fail: "It sulks; the next test is hard."}
borrows: [parting-gift, race, compulsory-rest]
