premise: 9-2
idea: time-travel
titles: ["Second Post", "The People in Front", "Please Disregard Our Last"]
pitch: "The crew carries a letter to the enemy's ruler. The people ahead of them in the queue look oddly familiar."
truth: "The crew's letter refuses to give the Autarch three border worlds. It will lead to a battle next spring, which kills nine thousand, including their junior, #junior.name#. So the crew's own grieving selves have come back from two years ahead, with a forged surrender and the ticket before theirs. At five, whichever letter reaches the Autarch first will count. But the battle also starts a mutiny, which topples the Autarch and frees forty worlds. #mate.name#, who replaced #junior#, comes from one of those, and secretly wants the forgery stopped. It is now two."
choice: "The true letter kills nine thousand, and frees forty worlds. The forgery enslaves three more. A bargain betrays the mutineers."
question: "What would you tell yourself of two years ago, and would you have listened?"
prize: "one of next year's newspapers, with the sports results"
content: [war, death, grief]
themes: [weird, orders]
roles:
  junior:
    title: "#ensign#"
    tags: [officer]
    about: "the crew's junior, carrying the bag"
    voice: "Keen, and has brought sandwiches for everyone."
    line: "Why do those people keep looking at me?"
    want: "To be trusted with something"
    secret: "Is guessing the truth, and is terrified"
    yields: "Told the truth, and asked for an opinion"
    aspect: "Has Plans for the Summer"
  mate:
    title: "#lieutenant#"
    tags: [officer]
    about: "their older selves' newest officer"
    voice: "Knows all their habits, and is tired of some."
    line: "You haven't hired me yet."
    want: "The true letter delivered"
    secret: "Was in a labour camp until the Autarch fell"
    yields: "Asked about home"
    aspect: "Owes Everything to the Battle"
  clerk:
    kin: tyrant
    title: "Secretary"
    tags: [diplomat, visitor]
    about: "who takes in the Autarch's post"
    line: "One answer per government, please."
    want: "To keep the Autarch in power"
    secret: "Already suspects the navy"
    yields: "Shown proof that the Autarch will fall"
    aspect: "Files Everything"
revelations:
  A:
    text: "Their older selves are here, with a forged surrender."
    fallback: "Someone with the captain's face, but greyer, drops a letter headed WE SURRENDER."
    clues:
      scan: "the holders of ticket 4,005 have the crew's fingerprints, two years more worn, and a letter headed WE SURRENDER."
      record: "ticket 4,005 is booked in the crew's own names, with their ages two years out. Business: “to surrender”."
  B:
    text: "The true letter starts a battle that kills #junior#."
    fallback: "A hooded stranger hugs #junior#, says “That letter got you killed, and nine thousand more”, and runs."
    clues:
      scan: "someone in the queue carries #junior.possessive# identity tag, burnt, and engraved “Battle of the Letter”."
      record: "a dropped card mourns #junior#, “one of nine thousand, killed next spring for a letter”."
  C:
    text: "That battle goes on to topple the Autarch."
    fallback: "#mate# calls: “That battle brings down the Autarch, and frees forty worlds.”"
    clues:
      scan: "a coin in the ticket machine, dated two years on, reads “Free Republic, born of the battle”."
      record: "a confiscated newspaper, dated two years on, says “AUTARCH FALLS: it began with the battle”."
clock:
  name: "five o'clock"
  steps:
    - {text: "14:30. A sandwich vanishes from #junior.possessive# box. Nearby, someone sobs.", optional: true}
    - {text: "15:15. They are paged to a false emergency, in the captain's voice."}
    - {text: "15:50. #junior# is handed an unsigned offer of a desk job.", optional: true}
    - {text: "16:30. Ushers start asking why some callers have been counted twice."}
    - {text: "16:55. To save time, tickets 4,005 and 4,006 are called together."}
    - {text: "17:00. Guards arrest both crews, and empty their pockets."}
opening:
  with: [junior, mate]
  log:
    any: "The #tyrant# Autarch has demanded three border worlds. We carry the answer from #council#, which is no. #junior.formal# has asked to hold the bag."
    freeport: "The #tyrant# Autarch has demanded three border worlds. We are paid to deliver the answer from #council#, which is no. #junior.formal# has asked to hold the bag."
  inbound_log: "The #tyrant# Autarch, passing today, has demanded three border worlds. We carry the answer, which is no. #junior.formal# has the bag."
  gm: "Their turn comes at five. #mate#, a stranger who knows their nicknames, passes them a note, whispers “Watch that bag”, and goes. Who carries it? If #junior# does, a hooded figure grabs it, and winning it back advances the clock. Otherwise #junior# mopes, and the next test is hard."
  clues:
    A: "The note is in the captain's handwriting, and dated two years hence."
scenes:
  selves:
    kind: talk
    key: true
    title: "The people behind the newspapers"
    place: "the tea bar"
    with: [mate, junior]
    read: "At the tea bar sits a row of people holding newspapers in front of their faces. You know those boots. There is a pair for each of you, except your junior. One newspaper begins to tremble."
    gm: "These are the officers, two years older, with next year's newspapers. They hate explaining. Ask each player what has changed."
    approaches:
      - {do: "Order yourself to own up", skill: command, win: "The newspapers come down.", fail: "It all comes out, in a row about old faults; the next test is hard."}
      - {do: "Read your own face", skill: notice, win: "It was never any good at secrets.", fail: "They learn it all, but touch an older self, and are hurt by the spark."}
    cost: "Each learns one thing about their own hair."
    twist: "#junior# asks, “Where's the older me?” The truth takes time, and advances the clock; a lie makes the next test hard."
    move: vision
    aspects: ["They Know What You'll Say", "One Chair Short"]
    leads: ["the holders of ticket 4,005 are at the tea bar, and one has a familiar laugh", "#mate# sends word that the note's authors are at the tea bar"]
    clues:
      B: "The older captain says, “We delivered that letter. Nine thousand died in the spring. I had to write to #junior.possessive# parents.”"
    hosts: {record: "In their older selves' scrapbook", scan: "A reading at the tea bar"}
  steam:
    kind: search
    title: "Out of order"
    place: "the washroom"
    with: [junior]
    read: "OUT OF ORDER, says the washroom door, in handwriting that you know. Inside, copies of a letter hang drying on a string. There is a tripwire, exactly where you would have put it. Something clicks."
    gm: "The older crew did their forging here, and set a trap for each officer's habits. They couldn't bear to set one for #junior#."
    approaches:
      - {do: "Disarm your own handiwork", skill: repair, win: "They still can't solder.", fail: "They reach the letters, but a second trap hurts someone."}
      - {do: "Talk #junior# across", skill: charm, win: "#junior# fetches the lot, glowing.", fail: "#junior# fetches them, and stops to read; advance the clock."}
    cost: "One officer is dyed blue."
    twist: "They find letters of apology to #junior#. Showing them earns the race's free pass, but advances the clock."
    move: toys
    aspects: ["Traps Made to Measure", "Wet Ink"]
    leads: ["a cleaner asks why they have been in the washroom all night", "a trail of the ship's own sealing wax leads to the washroom"]
    clues:
      A: "These are practice forgeries of their letter, with “no” changed to “we surrender”. The thumbprints are their own."
      B: "On the mirror is written, “No letter, no battle. Nine thousand live. #junior# lives.”"
    hosts: {scan: "A reading in the washroom", record: "Among the forgers' papers"}
  wreck:
    kind: ship
    aboard: true
    title: "The other ship"
    place: "the far side of the docks"
    read: "From your bridge you can see her, hiding behind a fuel barge: the #ship#, with a new bow, a war's worth of armour, and three times the guns. You both dodge left."
    gm: "The older ship's log can be copied from close by. She dares not destroy her younger self."
    ship: {hazard: "their own older ship", goal: "get close enough to copy her log"}
    fight: {foe: warship, who: "their older ship", single: true, overwhelming: true, text: "Their older ship only returns fire, then sends the log; the finale starts with one setback."}
    approaches:
      - {do: "Fly straight at her", skill: pilot, win: "She has to give way.", fail: "They get the log by colliding; someone is hurt."}
      - {do: "Try your own password", skill: signals, win: "They never did change it.", fail: "It works, on the ninetieth variation; advance the clock."}
    cost: "A dent appears on both ships."
    twist: "The log has a private entry by each officer. Whoever reads theirs finds the next test hard."
    move: ship
    aspects: ["She Knows Your Moves", "Refitted for War"]
    leads: ["the bridge reports that the #ship# has been charged for docking twice", "traffic control asks which of the two ships called #ship# is theirs"]
    clues:
      B: "Next spring's entry reads, “Our letter has had its answer. Nine thousand dead. Lost the bow, and #junior#.”"
      C: "A later one reads, “Their fleet never forgave that battle. Mutiny; Autarch gone; forty worlds free. Not worth it.”"
    hosts: {record: "In the older ship's log", scan: "On the ship's sensors"}
changes:
  camp:
    clues:
      A: "“You were here yesterday, only greyer, asking how to spell ‘capitulate’.”"
      C: "#mate# told #veteran# not to bother about the shed: “After the battle there's no Autarch to ask.”"
  registry:
    add: "Incoming post is X-rayed at the door."
    clues:
      A: "Two letters are logged under the crew's names. The other surrenders the three worlds, in ink not yet on sale."
      C: "A history book, seized yesterday, has a chapter called “The Battle That Brought Down the Autarch”."
  ushers:
    clues:
      A: "One screen shows the officers, older, rehearsing a speech of surrender."
      B: "On another they toast a photograph of #junior#: “No letter, no battle, no funeral.”"
  tubes:
    clues:
      A: "A note in the captain's writing, sent yesterday, says, “Expect our surrender. Ignore any younger people claiming to be us.”"
      B: "An unsigned plea begs the Autarch not to answer the crew's letter with a battle: “Nine thousand die. #junior# was twenty-two.”"
  stack:
    add: "A faint trail through time ends here."
    clues:
      A: "The trail was left by their own engines, two years older. Along it echoes, “Did anyone pack the fake surrender?”"
      C: "Down it leaks a broadcast from two years ahead, thanking the battle's dead for the Autarch's fall."
finale:
  title: "Now serving"
  with: [mate, junior, clerk]
  read: "“Four thousand and five, and six,” says the loudspeaker. Three rooms away, across the chairs, a secretary holds out a tray with space for one letter. Some people with your faces fold their newspapers, and start to run."
  gm: "#mate# explains everything, labour camp included, and begs them to race. They can let the forgery win (ending 2, no test). Or they can phone #clerk#: given the mutineers' names (Handout 2), the Autarch would drop the demand."
  fight: {foe: elite, who: "the older crew's guards", text: "The older crew's guards return fire, on stun. Beating them is a pass toward ending 1; losing is a setback."}
  approaches:
    - {do: "Race to the tray", skill: agility, half: "They vault the last bench, level.", win: "The true letter lands first: ending 1.", fail: "Someone knows their bad knee, and kicks it."}
    - {do: "Bargain with #clerk#", skill: bluff, half: "#clerk# sends for a pen.", win: "The Autarch agrees: ending 3.", fail: "#clerk# wonders aloud about simply arresting them."}
  head_start: "For the race, telling #junior# everything: #junior# volunteers to run, and nobody dares tackle. For the bargain, proving the Autarch's fall."
  setbacks: ["An older officer shouts “Free chairs!” The stampede makes the next test hard.", "#clerk# counts two of everybody, and rings for the guards."]
  breaks:
    distraction: "their older selves all duck at a noise like gunfire"
    sympathy: "#junior# offers the older captain a sandwich, and the captain stops dead"
    knowhow: "they spot a short cut that they will have forgotten in two years"
  cost: "Their older selves are very disappointed in them."
  twist: "#junior# falters: “Do I have to?” Unless somebody answers honestly, the next test is hard."
  move: humanity
  aspects: ["One Tray, Two Letters", "Racing Yourself"]
  leads: ["the board is nearing 4,006, and the Autarch's door is a long way off", "the Autarch's secretary warns that their number is about to be called"]
endings:
  - when: "delivers the true letter"
    then: "Their older selves go home without a word. The battle will come next spring, and then the Autarch will fall. #junior# refuses a transfer."
    recap: "The crew's older selves bring a forged surrender, to prevent a battle that will kill #junior.formal# but topple the enemy's Autarch. The crew outruns them, and delivers the true letter of defiance."
    matter: "help with a list of things to do before spring"
    later: "#junior# asks for help with a list of things to do first."
    kind: costly
    hook: debt
    role: junior
    fates: {mate: gone, junior: ally}
  - when: "lets the forgery win"
    then: "Their older selves fade, smiling. Three worlds change flags, and the crew is blamed. Nobody dies, and the Autarch reigns on. #junior# has a lovely summer."
    recap: "The crew's older selves bring a forged surrender, to prevent a battle that would kill #junior.formal# but topple the enemy's Autarch. The crew stands aside, and lets the forgery be delivered."
    matter: "help in getting out of a labour camp"
    later: "#mate#, who has never met them, writes from a labour camp."
    kind: peaceful
    hook: plea
    role: mate
    fates: {junior: ally}
  - when: "sells the names"
    then: "There is no battle, no surrender and no liberation. Two hundred #tyrant# officers are shot, for a mutiny that they had not thought of yet."
    recap: "The crew learns from their older selves that defying the enemy's Autarch will bring a battle, and then a liberating mutiny. They buy off the Autarch with the future mutineers' names."
    matter: "a #tyrant# medal for informing on two hundred officers"
    later: "#clerk# sends a medal, publicly."
    kind: costly
    hook: gift
    role: clerk
    fates: {mate: gone, clerk: ally}
  - when: "runs out of time"
    then: "The Autarch keeps the surrender, and the mutineers' names. The crew is released, with thanks."
    recap: "The crew's older selves bring the enemy's Autarch a forged surrender, to head off a battle and the mutiny that follows. Guards arrest both crews, and find a list of mutineers in their pockets."
    matter: "the surrender of three worlds in the crew's own handwriting"
    later: "#junior# is called to testify about whose writing it was."
    kind: failure
    hook: inquiry
    role: junior
    fates: {mate: gone}
off_script:
  "jump the queue, or post it": "Only delivery by hand, in turn, counts. Advance the clock."
  "stun or rob their older selves": "The older crew has armour, and spare forgeries. The finale starts with one setback."
  "call for help": "#hq# says that the answer is still no."
  "keep #junior# out of the battle": "Someone else would die at that post, so #junior# refuses."
  "plan a smaller battle": "Fewer deaths start no mutiny."
handouts:
  cover:
    title: "The note"
    kind: note
    at: opening
    heading: "Torn from a diary for the year after next"
    body:
      - "Go home. Lose the letter on the way. Don't argue; we know how you get."
      - "The soup machine in Room 3 is a mistake."
      - "Tell #junior# that the bag was well carried. Say it today. Don't leave it until there is a good moment."
    signed: "Friends (ticket 4,005)"
  order:
    title: "An order of service"
    kind: notice
    at: selves
    heading: "First Liberation Day · Remembering the Battle of the Letter"
    body:
      - "- 10:00. Silence for the nine thousand."
      - "- 10:30. Thanks to the two hundred #tyrant# officers who said “never again” (names attached)."
      - "- 11:00. Forty worlds parade their own flags."
      - "- 12:00. Opening of the #junior.name# Memorial Sandwich Bar, in the former throne room."
    clues:
      C: "#mate# slips it to them. After the battle, a mutiny frees forty worlds."
confidant:
  at: selves
  text: "Their older selves remember how #matter# went, and wince. If #pc# humbly asks for advice, the newspapers come down: no test is needed."
problems:
  1:
    effect: close
    at: selves
    text: "#regulation# 200 forbids officers to meet themselves, and their boots, without saying why, won't walk toward the tea bar (#there#)."
    lift: {do: "Set the boots' calendar back", skill: signals, win: "The boots relent.", fail: "They kick; someone is hurt."}
  2:
    effect: clock
    text: "#hq# has had two sets of expenses from them today. Unless they explain within two scenes, an audit by radio advances the clock."
    lift: {do: "Disown the larger one", skill: bluff, win: "It is referred to next year.", fail: "Both are docked; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger has bought next year's racing results from a stranger, and is telling the queue. Unless he is hushed within two scenes, the riot advances the clock."
    lift: {do: "Expose him as a fraud", skill: bluff, win: "The queue sits down.", fail: "His horse wins; someone is trampled, and hurt."}
  4:
    effect: tax
    at: selves
    text: "The #transporter# finds two of each officer, and keeps pulling back whichever one nears the tea bar (#there#). Until it is corrected, getting there advances the clock."
    lift: {do: "Teach it to count grey hairs", skill: science, win: "It lets them be.", fail: "It keeps a #scanner#."}
  5:
    effect: clock
    text: "The ship's computer is obeying somebody else with the captain's voice, and packing to leave. Unless overruled within two scenes, it undocks: advance the clock."
    lift: {do: "Sound more like the captain", skill: command, win: "It apologises.", fail: "It locks them out; the next test is hard."}
  6:
    effect: tax
    at: selves
    text: "#rival.formal# of the #rival_ship# was thanked by a stranger for a favour not yet done, and blocks the tea bar (#there#), demanding to know what. Until #rival# goes, getting by advances the clock."
    lift: {do: "Invent something noble", skill: bluff, win: "#rival# leaves to get it over with.", fail: "#rival# follows them; the next test is hard."}
borrows: [recorded-address, free-trial, parting-gift]
