premise: 8-4
idea: time-travel
titles: ["Maiden Voyage", "Back in an Hour", "Absent Without Leave"]
pitch: "Six people in antique jackets have let themselves into the ship, and want to know who moved the furniture."
truth: "The strangers were the ship's first officers, when she was a new warship. Sixty years ago they took a shuttle to supper, flew back through Gate Nine, which leaks time, and arrived today. Without them the Battle of #field# was lost, leaving 900 in the wrecks; an unknown shuttle saved 200. That defeat brought lasting peace with the #warrior.s#. #old.formal# means to take the ship, with her modern guns, back through the gate and win. It opens once more, at eleven."
choice: "Let them save 900 friends and undo the peace, or stop six heroes."
question: "What were you once too late for?"
prize: "a case of sixty-year-old #drink#, bought last night"
content: [war, death]
themes: [weird, foes]
names: {field: star}
roles:
  old:
    title: "Captain"
    kin: human
    tags: [officer, authority]
    about: "the ship's first captain"
    voice: "Cheerful, like an old newsreel."
    line: "You've kept her nicely. Now hop it."
    want: "To reach #field# in time"
    secret: "It was #old.their# idea to stay for pudding"
    yields: "Shown a way to save some of the 900 without winning"
    aspect: "Sixty Years Late"
  nav:
    kin: human
    tags: [officer, scientist]
    about: "the first crew's navigator"
    voice: "Young, and can't stop reading."
    line: "I've looked us up. I wish I hadn't."
    want: "Someone else to decide"
    secret: "Has read about the peace, and not told the captain"
    yields: "Asked what happened after the battle"
    aspect: "Has Read Ahead"
  vet:
    kin: warrior
    tags: [trader, visitor]
    about: "a #warrior# veteran of #field#"
    voice: "Slow, and sparing with words."
    line: "We won. Then we counted, and were sick of it."
    want: "To get home to half-#human# grandchildren"
    secret: "Shot down a rescue shuttle at #field#, and still dreams of it"
    yields: "Anyone asks about the battle without cheering"
    aspect: "Remembers Winning"
revelations:
  A:
    text: "They are the ship's first officers, from sixty years ago."
    fallback: "The ship's computer announces the return of her first captain, after 21,900 days ashore."
    clues:
      scan: "the six strangers are digesting a fish that has been extinct for fifty years."
      record: "a sixty-year-old wanted notice shows the six strangers, no younger, as deserters from the #ship#."
  B:
    text: "They mean to take the ship back to win the battle."
    fallback: "#old# announces: “At eleven we go back and win #field#.”"
    clues:
      scan: "the ship's #guns# are being loaded, and her helm is set for Gate Nine, which leads sixty years into the past."
      record: "the strangers have filed a flight plan, “Gate Nine at eleven, then the Battle of #field#, sixty years ago.”"
  C:
    text: "Losing that battle brought the peace."
    fallback: "#vet# calls, to say that #field# ended the war."
    clues:
      scan: "whenever the strangers load a gun, the depot's monument to the Peace of #field# flickers into a war grave."
      record: "a school history says that a win at #field# would have meant thirty more years of war."
clock:
  name: "Gate Nine"
  steps:
    - {text: "20:30. The ship's speakers play dance music, sixty years out of date.", optional: true}
    - {text: "21:00. The strangers run out the ship's #guns#, and cheer at the size of them."}
    - {text: "21:40. For a moment, every #warrior# sign on the depot says KEEP OUT.", optional: true}
    - {text: "22:15. #vet# calls. The grandchildren are fading from a photograph."}
    - {text: "22:45. The engines start. #nav# #beams# the officers aboard."}
    - {text: "23:00. The ship hits the closing gate, with two crews fighting for the helm."}
opening:
  with: [old, vet]
  log: "A stop for fuel at #depot# Depot, where the ship began her first voyage. It is sixty years since the Battle of #field#, and the flags are out."
  inbound_log: "We are waiting for fuel. It is sixty years since the Battle of #field#."
  gm: "The one in front, #old.formal#, claims this ship, then draws a gun on #vet#, an old #warrior# at the next pump. Do the officers step in? If so, one is hurt. If not, their first test with #vet# is hard. The strangers then seize the bridge."
  clues:
    A: "Their jackets are sixty years out of date, and brand new."
scenes:
  memorial:
    kind: talk
    key: true
    title: "Those who were there"
    place: "the depot's war memorial"
    with: [vet, nav]
    read: "At the depot's war memorial, the old #warrior# is laying a wreath. The youngest stranger has slipped ashore, and is reading the names with one finger. They notice each other."
    gm: "#nav#, the strangers' navigator, reaches for a pistol. Once calmed, both will talk, and #vet# offers a leaflet."
    approaches:
      - {do: "Order #nav# to stand easy", skill: command, win: "Habit does the rest.", fail: "The pistol goes off first, and an officer is hurt."}
      - {do: "Palm the pistol", skill: sneak, win: "#nav# points a finger, and feels silly.", fail: "There is a scuffle, and statements to give; advance the clock."}
    cost: "#nav# finds a brother's name on the wall."
    twist: "#nav# asks whether they would go back, if it were their friends. What do they say?"
    move: humanity
    aspects: ["Names in Small Letters", "Old Enemies"]
    leads: ["one stranger has slipped off to the war memorial", "#vet# asks them to the war memorial, having recognised those jackets"]
    clues:
      C: "#vet# says, “Had you won, we would have fought thirty years more, for pride. Winning let us stop.”"
    hosts: {record: "In the memorial's display case", scan: "A reading at the memorial"}
  gate:
    kind: hazard
    title: "Gate Nine"
    place: "Gate Nine"
    read: "Gate Nine is a rusty docking ring, long closed. An antique shuttle is tied up beside it, still warm. A dropped spanner falls upward past you, getting shinier."
    gm: "The shuttle's log would explain the strangers. The walkway to it crosses patches where time runs backward, or very fast."
    approaches:
      - {do: "Map the patches", skill: science, win: "A safe path, with one hop.", fail: "They cross in a minute, which takes half an hour; advance the clock."}
      - {do: "Run for it", skill: agility, win: "They arrive slightly before they left.", fail: "They get there, and their #scanner# dies of old age."}
    cost: "Someone's hair is now grey on one side."
    twist: "Through the ring comes a distress call from #field#, live. Do they answer?"
    move: vision
    aspects: ["Leaking Time", "A Warm Engine"]
    leads: ["the depot says that the strangers flew in by Gate Nine, which is shut", "every clock near Gate Nine is reporting a different year"]
    clues:
      A: "The shuttle belongs to their own ship. On its seat is last night's restaurant bill, sixty years old."
      B: "A sum on the dashboard ends: “Opens once more, 23:00. Ship will fit. #field# by dawn.”"
    hosts: {scan: "A reading at the gate", record: "In the shuttle's log"}
  hatch:
    kind: search
    aboard: true
    title: "As built"
    place: "the old wardroom"
    read: "A panel that you have walked past for years stands open. Behind it is a forgotten wardroom, with six dusty mugs and a chart. Across the doorway, something glints."
    gm: "The strangers left a tripwire. The crew wants the chart."
    approaches:
      - {do: "Trace the wire", skill: notice, win: "It leads to a stun grenade, in a sock.", fail: "They find the second wire the other way. Someone is hurt."}
      - {do: "Disarm a sixty-year-old design", skill: repair, win: "It was in the first-year exam.", fail: "It sprays marker dye. Their next test against the strangers is hard."}
    cost: "They learn that the captain's cabin used to be the boot store."
    twist: "Six farewell letters lie on the table, stamped. Do they post them, or read them?"
    move: toys
    aspects: ["Not on the Plans", "Six Mugs"]
    leads: ["the ship reports a light in an unknown room", "the strangers were seen taking a chart into a wall"]
    clues:
      A: "The mugs, walled up for sixty years, bear the strangers' names. Each has one fresh thumbprint in the dust."
      B: "The chart shows the Battle of #field#, with their own ship pencilled in, and “New guns!” underlined."
    hosts: {record: "Among the books on the table"}
changes:
  kiosk:
    clues:
      A: "The strangers paid with banknotes withdrawn fifty years ago, and said that they had only popped out for supper."
      B: "They read the date on a newspaper, went very quiet, and asked whether a ship would fit back through Gate Nine."
  luggage:
    add: "It has been in the depot's store for sixty years."
    clues:
      A: "The bag holds six appointments to the newly built #ship#, sixty years old."
      C: "A new history book has been pushed to the very bottom. It falls open at “How Defeat at #field# Ended the War”."
  boom:
    clues:
      B: "On the recording, #old# pats the gun controls: “Back through Gate Nine with these, and #field# is ours.”"
      C: "Behind #old#, the navigator reads a screen headed DEFEAT BRINGS PEACE, and quickly turns it off."
  wardens:
    clues:
      A: "The strangers signed out for supper sixty years ago, and signed in today. The parking fee is remarkable."
      C: "The gatehouse's charter begins, “Reopened to all peoples under the peace that followed our defeat at #field#.”"
  wash:
    clues:
      A: "The scan matches the strangers to the handprints in the ship's launching plate."
      B: "It notes that all guns are loaded, and that the course is set for #field#, with a minus sign on the date."
finale:
  title: "Two crews, one ship"
  aboard: true
  with: [old, nav, vet]
  read: "The ship tears free of the pump. Ahead, an old docking ring fills with distant gunfire. The bridge is sealed, but the young navigator has opened a duct. “Please,” radios the old #warrior#."
  gm: "#nav# explains: winning at #field# would save 900 and undo the peace. The strangers' shuttle, in tow, could be the one that history says saved 200 and was shot down. The crew may also stand aside (ending 3, no test)."
  fight: {foe: elite, kin: human, who: "the first crew", text: "Some of the first crew attack at the first setback. Beating them is a pass at the ducts; losing is a setback."}
  approaches:
    - {do: "Take the bridge through the ducts", skill: sneak, half: "They are under the helm.", win: "The ship stops, and the gate closes: ending 1.", fail: "The first crew knew that duct when it was new."}
    - {do: "Persuade #old# to take the shuttle instead", skill: command, half: "#old# asks how the shuttle's crew died.", win: "#old# gives up the chair: ending 2.", fail: "“And the other seven hundred? Name them.”"}
  head_start: "For the ducts, having won over #nav# in #scene.memorial#. For the shuttle, showing #old# the callsign in Handout 2."
  setbacks: ["#old# clears the ducts; the fight starts.", "The bow enters the gate, and #vet.possessive# voice begins to fade."]
  breaks:
    distraction: "#old# reaches for a switch that was moved forty years ago"
    sympathy: "#vet# recites the names of the 900, having learned them all"
    knowhow: "someone remembers a hatch that was added in the last refit"
  cost: "The ship's bow is now sixty years newer than her stern."
  twist: "#nav#, who is twenty, asks to be left behind. Do they agree?"
  move: ship
  aspects: ["They Know Every Duct", "Gunfire Through the Gate"]
  leads: ["#nav# calls in a whisper, offering a way to the bridge", "the ship's engines are warming up, with the strangers at the helm"]
endings:
  - when: "retakes the bridge"
    then: "The peace holds, and the six are tried as deserters. No shuttle comes to #field#, so all 900 die."
    later: "#old# is released, and has not forgiven them."
    kind: costly
    hook: grudge
    role: old
    fates: {old: enemy, vet: ally}
  - when: "sends them back in the shuttle"
    then: "The six save 200 and are killed, as they always were. The peace holds."
    later: "#vet#, who fired the shot, asks for help in clearing their names."
    kind: peaceful
    hook: plea
    role: vet
    fates: {old: gone, nav: gone, vet: ally}
  - when: "stands aside"
    then: "The 900 live. The officers, put off in a lifeboat, find the ruins of thirty more years of war, and their ship in a museum."
    later: "#vet#, who has no grandchildren, dreams of them, and blames the crew."
    kind: costly
    hook: grudge
    role: vet
    fates: {old: gone, nav: gone, vet: enemy}
  - when: "is still fighting at the gate"
    then: "The gate closes on the bow, and takes five of the six. The battle is lost anyway."
    later: "#nav# must explain it all to an inquiry."
    kind: failure
    hook: inquiry
    role: nav
    fates: {old: gone}
off_script:
  "storm the bridge at once": "The first crew's codes outrank theirs. The ducts stay sealed until 22:45."
  "tell the strangers about the peace": "#old# would rather have the 900."
  "destroy the gate": "Shots come out last week, and explain a dent."
  "call for help": "#hq# can send someone by morning."
  "try the obvious tech": "The #transporter# obeys the first crew."
handouts:
  note:
    title: "A note on the gangway"
    kind: orders
    at: opening
    heading: "To whoever has been using my ship"
    body:
      - "We were gone two hours. In that time somebody has repainted her, moved the galley and lost the piano."
      - "The shop's newspaper has a misprint in the date, which we are looking into."
      - "We are expected at #field# by dawn, and a lot of good people are counting on it. Kindly keep out of the way."
    signed: "#old.full#"
  leaflet:
    title: "Anniversary leaflet"
    kind: notice
    at: memorial
    heading: "#field# · Sixty years on"
    body:
      - "Of 900 given up for lost, 200 were pulled from the wrecks by an unknown shuttle, callsign PUDDING. It went back once more, and was shot down."
      - "Peace was signed within the week."
      - "We do not honour the six officers of the #ship#, who went to supper and never returned. Their last message is shown as a warning: “Staying for pudding.”"
      - "Pictured: the six, in their new jackets."
    clues:
      A: "The picture shows the strangers. Their last message matches the callsign: the shuttle was theirs."
