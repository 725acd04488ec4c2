premise: 9-2
idea: time-travel
titles: ["Second Post", "Return to Sender", "Please Disregard Our Last"]
pitch: "The crew carries a sealed letter to the enemy's ruler. Some oddly familiar people in the queue would like it back."
truth: "Next spring, a battle with #tyrant_state# kills nine thousand people, among them the crew's junior, #junior.name#. The grieving crew get #council# to sign away the three disputed worlds, and post that surrender back through a time rift. It is the letter that they carry today. But a year after the battle, the Autarch's shaken officers mutiny, and free forty worlds. So the crew of two years hence have come back, with a later recruit, #mate.name#, to stop the letter. Its turn comes at five."
choice: "Deliver it, and three worlds are enslaved. Withdraw it, and nine thousand die to free forty. Or buy peace by betraying the mutineers."
question: "What would you write to yourself of a year ago, and would you have listened?"
prize: "next year's almanac, with the sports results"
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
    secret: "Guesses the truth before anyone says it"
    yields: "Asked for an opinion"
    aspect: "Has Plans for the Summer"
  mate:
    title: "#commander#"
    tags: [officer]
    about: "speaking for the crew's older selves"
    voice: "Knows all their habits, and is tired of some."
    line: "You haven't hired me yet. You told me you'd say that."
    want: "The letter withdrawn"
    secret: "Was freed from a labour camp when the Autarch fell"
    yields: "#junior# asks to live"
    aspect: "Owes Everything to the Battle"
  clerk:
    kin: tyrant
    title: "Secretary"
    tags: [diplomat, visitor]
    about: "who takes in the Autarch's post"
    line: "We do not mind when it was sent, provided that it is stamped."
    want: "Whatever keeps the Autarch in power"
    secret: "Has noticed the date"
    yields: "Offered news of the future"
    aspect: "Files Everything"
revelations:
  A:
    text: "The letter is a surrender, sent by themselves next year."
    fallback: "The seal lifts in the heat. Inside is a surrender, in the captain's writing, dated next year."
    clues:
      scan: "the crew's letter is minus one year old. It shows their own fingerprints, and the word “surrender”."
      record: "the crew's letter is logged as “surrender, three worlds; senders, the bearers; date, next year”."
  B:
    text: "It would prevent a battle that kills #junior#."
    fallback: "A stranger with the captain's walk hugs #junior#, says “It was the battle, I'm sorry”, and runs."
    clues:
      scan: "a stranger in the queue carries #junior.possessive# identity tag, burnt by a battle that has not happened."
      record: "a card handed in as lost property mourns #junior#, “and nine thousand more, in battle”, next spring."
  C:
    text: "That battle goes on to topple the Autarch."
    fallback: "#mate# calls: “We're you, two years on. That battle brings down the Autarch. Let it happen.”"
    clues:
      scan: "coins in the ticket machine, dated two years on, read “Free Republic, born of the battle”."
      record: "a confiscated newspaper, dated two years on, says “AUTARCH FALLS: it began with the battle”."
clock:
  name: "ticket 4,006"
  steps:
    - {text: "Now serving 3,100. Strangers of the crew's exact heights change seats.", optional: true}
    - {text: "Now serving 3,500. Someone tries to swap #junior.possessive# bag, knowing its combination."}
    - {text: "Now serving 3,800. Every officer gets a nosebleed at once.", optional: true}
    - {text: "Now serving 3,990. #mate# offers to buy their ticket, at any price."}
    - {text: "Five o'clock. Ticket 4,006 is called to the Autarch's door."}
    - {text: "Guards arrest both crews, and take everything in their pockets."}
opening:
  with: [junior, mate]
  log:
    any: "A sealed letter has appeared in our safe, with valid orders to hand it to the #tyrant# Autarch today. Nobody saw it arrive. #junior.formal# is carrying the bag."
    freeport: "A sealed letter has appeared in our safe, with a fee, for delivery to the #tyrant# Autarch today. Nobody saw it arrive. #junior.formal# is carrying the bag."
  inbound_log: "A sealed letter has appeared in our safe, for the #tyrant# Autarch, whose court passes here today. #junior.formal# is minding the bag."
  gm: "A stranger, #mate#, greets them by their nicknames, and offers to mind the letter. Do they accept? If so, #mate# burns it, and it reappears in the bag. If not, #mate# tails and hinders them; their next test is hard. Their turn comes at five."
  clues:
    A: "The letter is sealed with the captain's own seal, showing a chip that it hasn't got yet."
scenes:
  selves:
    kind: talk
    key: true
    title: "The people behind the newspapers"
    place: "the tea bar"
    with: [mate, junior]
    read: "At the tea bar sits a row of people holding newspapers in front of their faces. You know those boots. There is one for each of you, and nobody for your junior."
    gm: "These are the officers, two years older. Ask each player what has changed. They are ashamed to explain in front of #junior#."
    approaches:
      - {do: "Order yourself to own up", skill: command, win: "The newspapers come down.", fail: "It all comes out, in a row about old faults; the next test is hard."}
      - {do: "Read your own face", skill: notice, win: "It was never any good at secrets.", fail: "They learn it all, but one touches an older self, and is hurt by the spark."}
    cost: "Each learns one thing about their own hair."
    twist: "#junior# asks, “Where am I?” Who answers?"
    move: vision
    aspects: ["They Know What You'll Say", "One Chair Short"]
    leads: ["one officer's own laugh is heard, coming from the tea bar", "the stranger from the door sends a note, “tea bar, we can explain”"]
    clues:
      C: "Their older selves wear medals from a Free #tyrant# Republic, “for the battle that ended the Autarch”."
    hosts: {record: "In their older selves' scrapbook", gossip: "#mate# admits"}
  steam:
    kind: search
    title: "Steaming it open"
    place: "the washroom"
    with: [junior]
    read: "The washroom has a hot tap, and a door that locks. Held over the steam, the envelope grows drier. A tear in one corner closes up as you watch."
    gm: "The letter is travelling backward in time, so it reseals as fast as it is opened. The crew wants to read it."
    approaches:
      - {do: "Work out that it opens by being sealed", skill: science, win: "One lick, and it falls open.", fail: "It opens, and a #scanner# turns back into spare parts."}
      - {do: "Hold it open by main strength", skill: force, win: "Long enough to read.", fail: "They read it, and lose an hour doing so; advance the clock."}
    cost: "The reader has a paper cut, which will happen tomorrow."
    twist: "#junior# wants to read it too. Do they allow it?"
    move: toys
    aspects: ["Running Backward", "Someone Is Knocking"]
    leads: ["a neighbour remarks that people steam letters open in the washroom", "#junior# points out that the washroom's hot tap would steam the letter open"]
    clues:
      A: "It surrenders three worlds. It is properly signed, dated next year, and witnessed by every officer here."
      B: "A slip inside says, “Deliver this and there's no battle. Nine thousand live. #junior# lives. Love, us.”"
    hosts: {scan: "A reading in the steam"}
  wreck:
    kind: ship
    aboard: true
    title: "The other ship"
    place: "the far side of the docks"
    read: "From your bridge you can see her, hiding behind a fuel barge: the #ship#, with a new bow and two years' more dents. She sees you too. You both dodge left."
    gm: "The older ship's log would explain everything, and can be copied from close by. Her helm knows every move that theirs does."
    ship: {hazard: "their own older ship", goal: "get close enough to copy her log"}
    approaches:
      - {do: "Do something that you would never do", skill: pilot, win: "She is caught flat.", fail: "They get the log by colliding; someone is hurt."}
      - {do: "Try your own password", skill: signals, win: "They never did change it.", fail: "It works, and lets her read theirs; the finale starts with one setback."}
    cost: "A dent appears on both ships."
    twist: "The log has a private entry by each officer. Who reads theirs?"
    move: ship
    aspects: ["She Knows Your Moves", "A New Bow"]
    leads: ["the bridge reports that the #ship# has been charged for docking twice", "traffic control asks which of the two ships called #ship# is theirs"]
    clues:
      B: "Next spring's entry reads, “Battle. Nine thousand dead. Lost the bow, and #junior#.”"
      C: "A year later it reads, “Their fleet never forgave that battle. Mutiny; Autarch gone; forty worlds free.”"
    hosts: {record: "In the older ship's log", scan: "On the ship's sensors"}
changes:
  camp:
    add: "Some newcomers have been talking in their sleep."
    clues:
      B: "One, very like the captain, cries, “The battle! Get #junior# out of the bow!”"
      C: "They told #veteran# not to bother about the shed: “After the battle there's no Autarch to ask.”"
  registry:
    add: "Incoming post is X-rayed at the door."
    clues:
      A: "The X-ray of their letter shows a surrender of three worlds, dated next year, in the captain's writing."
      C: "A history book, seized today, has a chapter called “The Battle That Brought Down the Autarch”."
  ushers:
    clues:
      B: "One screen shows the officers, older, laying a wreath on an empty chair. It says “#junior#, killed in action”."
      C: "Another shows #mate# telling a cleaner, “One battle, then one year, and you'll all be free.”"
  tubes:
    add: "Two of the canisters are flying backward."
    clues:
      A: "One is from the crew, dated next year: “Our surrender follows by hand. We are bringing it last year.”"
      B: "It adds, “Anything is better than the battle. We had to write to #junior.possessive# parents.”"
  stack:
    add: "Two faint trails through time end here."
    clues:
      A: "One trail runs from their own bridge, next year, to their safe. It is labelled “Surrender”."
      C: "Down the other, from two years ahead, leaks a broadcast thanking the battle's dead for the Autarch's fall."
finale:
  title: "Now serving"
  with: [mate, junior, clerk]
  read: "“Four thousand and six,” says the loudspeaker. “Last call.” A mile away, across the chairs, a secretary is holding a door open. Between you and it, some people with your faces are folding their newspapers and standing up."
  gm: "#mate# says whatever they have missed: the letter surrenders three worlds, to prevent a battle that kills nine thousand, #junior# included, and topples the Autarch. They may withdraw it (ending 2, no test), or race to deliver it. Or they can give #clerk#, the secretary, the mutineers' names, for peace without surrender. #junior# has pocketed the list (Handout 2)."
  fight: {foe: elite, who: "their older selves", text: "Their older selves fight, on stun, if the crew draws first. Beating them is one pass at the race; losing is a setback."}
  approaches:
    - {do: "Race to the door", skill: agility, half: "They vault Room 2, a length ahead.", win: "The letter lands in the tray: ending 1.", fail: "Their older selves remembered that short cut."}
    - {do: "Bargain with #clerk#, by phone", skill: bluff, half: "#clerk# sends for a pen.", win: "The Autarch agrees: ending 3.", fail: "#clerk# wonders aloud about simply arresting them."}
  head_start: "For the race, having #junior# ask #mate# to stand aside. For the bargain, having learned C."
  setbacks: ["#mate# shouts “Free chairs!”, and the queue stampedes.", "#clerk# counts two of everybody, and rings for the guards."]
  breaks:
    distraction: "their older selves all flinch at something that hasn't happened yet"
    sympathy: "the older captain can't bear to tackle #junior#"
    knowhow: "they think of a route that they will have forgotten in two years"
  cost: "Their older selves are very disappointed in them."
  twist: "#junior# offers to withdraw the letter personally. Do they allow it?"
  move: humanity
  aspects: ["A Mile of Chairs", "Racing Yourself"]
  leads: ["the board is nearing 4,006, and the Autarch's door is a long way off", "the Autarch's secretary warns that their number is about to be called"]
endings:
  - when: "delivers the surrender"
    then: "Their older selves fade, in mid-sentence. Three worlds change flags, nobody dies, and the Autarch reigns on. #junior# has a lovely summer."
    later: "#mate#, who has never met them, writes from a labour camp."
    kind: peaceful
    hook: plea
    role: mate
    fates: {junior: ally}
  - when: "withdraws the letter"
    then: "The letter fades. Their older selves salute, and go home. The battle will come next spring, and #junior# refuses a transfer."
    later: "#junior# asks for help with a list of things to do first."
    kind: costly
    hook: debt
    role: junior
    fates: {mate: gone, junior: ally}
  - when: "sells the future"
    then: "There is no battle and no surrender. That night two hundred #tyrant# officers are arrested, for a mutiny that they had not thought of yet."
    later: "#clerk# sends a medal, publicly."
    kind: costly
    hook: gift
    role: clerk
    fates: {mate: gone, clerk: ally}
  - when: "runs out of time"
    then: "The Autarch gets both the surrender and the mutineers' names. The crew is released, with thanks."
    later: "#junior# is called to testify about whose writing it was."
    kind: failure
    hook: inquiry
    role: junior
    fates: {mate: gone}
off_script:
  "destroy the letter": "It reappears in the bag. It can only be withdrawn when its number is called."
  "jump the queue": "They are walked back; advance the clock."
  "call for help": "#hq# confirms that the letter's codes are genuine, though not yet issued."
  "plan to fight the battle better": "A smaller battle topples nobody, and #junior# always finds a way aboard."
handouts:
  cover:
    title: "The covering note"
    kind: note
    at: opening
    heading: "Found in the safe, on top of the letter"
    body:
      - "Take this to the Autarch today. Don't open it, and don't think about it; we know how you get."
      - "Bring cushions. The soup machine in Room 3 is a mistake."
      - "Let #junior# carry the bag, and say that it was well carried. Say it today. Don't leave it until there is a good moment."
    signed: "Friends"
  order:
    title: "An order of service"
    kind: notice
    at: selves
    heading: "Liberation Day · Remembering the battle"
    body:
      - "10:00. Silence for the nine thousand."
      - "10:30. Thanks to the two hundred #tyrant# officers who then mutinied (list attached)."
      - "11:00. Forty freed worlds parade their vegetables."
      - "12:00. The crew of the #ship# unveils the #junior.name# Memorial Sandwich Bar."
    clues:
      B: "The battle kills nine thousand, and the memorial is to #junior#."
