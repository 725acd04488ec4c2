premise: 8-4
idea: time-travel
titles: ["Maiden Voyage", "Back in an Hour", "Absent Without Leave"]
pitch: "Six people in antique jackets have let themselves into the ship, and want to know who moved the furniture."
truth: "The strangers are the ship's first crew. Sixty years ago, carrying the only warning of an ambush at #field#, they took a shuttle to supper. They returned through the depot's Gate Nine, which leaks time, and arrived today. Unwarned, 900 died. The #warrior.s#, sickened by winning, made a lasting peace. The gate reopens once, at eleven. The six will be polite passengers until 22:45; then #old.formal# will seize the ship, to deliver the warning. Their shuttle is too slow for that. If they take it anyway, they will rescue seven survivors, and be shot down, as history records."
choice: "Save 900, and undo the peace; keep the six here, and lose the seven survivors; or send six to die for seven."
question: "What were you once too late for?"
prize: "a case of sixty-year-old #drink#, from the strangers' luggage"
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
    line: "You've kept her nicely. Do carry on, for now."
    want: "To reach #field# in time"
    secret: "It was #old.their# idea to stay for pudding"
    yields: "Shown the callsign in Handout 2; then owns up, and considers the shuttle"
    aspect: "Sixty Years Late"
  nav:
    kin: human
    tags: [officer, scientist]
    about: "the first crew's navigator"
    voice: "Young, and can't stop reading."
    line: "I've looked us up. I wish I hadn't."
    want: "Someone else to decide"
    secret: "Has read about the peace, and not told the captain"
    yields: "Asked what happened after the battle; then guides them"
    aspect: "Has Read Ahead"
  vet:
    kin: warrior
    tags: [trader, visitor]
    about: "a #warrior# veteran of #field#"
    voice: "Slow, and sparing with words."
    line: "We won. Then we counted, and were sick of it."
    want: "To get home to half-#human# grandchildren"
    secret: "Shot down a rescue shuttle at #field#, and still dreams of it"
    yields: "Asked gently about the battle; then tells #old# of the shuttle's courage"
    aspect: "Remembers Winning"
revelations:
  A:
    text: "They are the ship's first crew, from sixty years ago."
    fallback: "The ship's computer announces the return of her first captain, after 21,900 days ashore."
    clues:
      scan: "the six strangers are digesting a fish that has been extinct for fifty years."
      record: "a sixty-year-old wanted notice shows the six strangers, no younger, as deserters from the #ship#."
  B:
    text: "They mean to seize the ship, and warn the fleet."
    fallback: "#old# leans on an intercom: “At eleven we take her back, and warn #field#.”"
    clues:
      scan: "the ship's oldest circuits are plotting a course through Gate Nine, sixty years back, and rehearsing the word AMBUSH."
      record: "the strangers have filed a flight plan, “Gate Nine at eleven, then warn #field#, sixty years ago.”"
  C:
    text: "Losing that battle brought the peace."
    fallback: "#vet# calls, to say that #field# ended the war."
    clues:
      scan: "as eleven o'clock nears, the depot's monument to the Peace of #field# flickers into a war grave."
      record: "a school history says that a win at #field# would have meant thirty more years of war."
clock:
  name: "Gate Nine"
  steps:
    - {text: "20:30. The ship's speakers play dance music, sixty years out of date.", optional: true}
    - {text: "21:00. A stranger borrows the helm's manual."}
    - {text: "21:40. For a moment, every #warrior# sign on the depot says KEEP OUT.", optional: true}
    - {text: "22:15. #vet# calls. The grandchildren are fading from a photograph."}
    - {text: "22:45. #old# turns a key, and the #transporter# dumps the crew in the hold."}
    - {text: "23:00. Distracted, #old# steers into the gate's rim."}
opening:
  with: [old, vet]
  log: {any: "We are ordered to refuel at #depot# Depot, and take wreaths to #field# by morning. The battle there was lost sixty years ago.", freeport: "A veterans' club is paying us to take wreaths to #field# by morning. The battle there was lost sixty years ago."}
  inbound_log: {any: "We are ordered to refuel, and take wreaths to #field#, where a battle was lost sixty years ago.", freeport: "A veterans' club is paying us to take wreaths to #field#, where a battle was lost sixty years ago."}
  gm: "It is 20:00. The crew keeps the ship, bridge and all, until the finale. #old.formal# asks only for six berths to #field#, while #vet#, an old #warrior#, stares. Settling them in advances the clock, but cancels a finale setback. Refused, they use another hatch."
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
    gm: "#nav#, the strangers' navigator, reaches for a pistol. Once calmed, both will talk, and #vet# offers a leaflet (they litter the depot)."
    approaches:
      - {do: "Order #nav# to stand easy", skill: command, win: "Habit does the rest.", fail: "The pistol goes off first, and an officer is hurt."}
      - {do: "Palm the pistol", skill: sneak, win: "#nav# points a finger, and feels silly.", fail: "There is a scuffle, and statements to give; advance the clock."}
    cost: "#nav# finds a brother's name on the wall."
    twist: "#nav# asks whether they would go back, for their own friends. Answering advances the clock, but cancels a finale setback."
    move: humanity
    aspects: ["Names in Small Letters", "Old Enemies"]
    leads: ["one stranger has slipped off to the war memorial", "#vet# asks them to the war memorial, having recognised those jackets"]
    clues:
      C: "#vet# says, “Had you been warned, we would have fought thirty years more. Winning let us stop.”"
    hosts: {record: "Among papers that #nav# drops", scan: "A #scanner# sweep from the memorial"}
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
    twist: "Through the ring comes the fleet at #field#, singing, too faint to hail. Recording it advances the clock, but passes one test to persuade #old#."
    move: vision
    aspects: ["Leaking Time", "A Warm Engine"]
    leads: ["the depot says that the strangers flew in by Gate Nine, which is shut", "every clock near Gate Nine is reporting a different year"]
    clues:
      A: "The shuttle belongs to their own ship. On its seat is last night's restaurant bill, sixty years old."
      B: "A sum on the dashboard ends: “Opens once more, 23:00. Ship will fit. #field# by dawn.”"
    hosts: {scan: "On the shuttle's sensors", record: "Among papers blown against the gate"}
  hatch:
    kind: search
    aboard: true
    title: "As built"
    place: "the old wardroom"
    read: "A panel that you have walked past for years stands open. Behind it is a forgotten wardroom, with six dusty mugs and a chart. Across the doorway, something glints."
    gm: "The strangers left a tripwire. The crew wants the chart."
    approaches:
      - {do: "Trace the wire", skill: notice, win: "It leads to a stun grenade, in a sock.", fail: "They tread on a second wire. Someone is hurt."}
      - {do: "Disarm a sixty-year-old design", skill: repair, win: "It was in the first-year exam.", fail: "It sprays marker dye. Their next test is hard."}
    cost: "A mug is knocked off the table, and smashes."
    twist: "A sixty-year-old magnetic lock grabs everything steel. Leave a #sidearm# behind, or advance the clock prising it off."
    move: toys
    aspects: ["Not on the Plans", "Six Mugs"]
    leads: ["the ship reports a light in an unknown room", "the strangers were seen taking a chart into a wall"]
    clues:
      A: "The mugs, walled up for sixty years, bear the strangers' names. Each has one fresh thumbprint in the dust."
      B: "The chart shows the ambush at #field#, with their own ship pencilled in, and “Warn them by dawn!”"
    hosts: {record: "Hidden under the navigator's cushion"}
changes:
  kiosk:
    clues:
      A: "The strangers paid with banknotes withdrawn fifty years ago, and said that they had only popped out for supper."
      B: "They read the date on a newspaper, went very quiet, and asked whether a ship would fit back through Gate Nine."
  luggage:
    add: "It has all spent sixty years in the depot's store."
    clues:
      A: "The bag holds six appointments to the newly built #ship#, sixty years old."
      C: "A new history book has been pushed to the very bottom. It falls open at “How Defeat at #field# Ended the War”."
  boom:
    read: "The fuel boom runs from the pump to your ship, forty metres up and white with frost. At its far end, a safety camera is looking in at a porthole, where the strangers are huddled. The boom shudders, and starts pumping."
    leads: ["a camera on the fuel boom points at the cabin where the strangers whisper", "the fuel boom's safety camera has been recording the strangers"]
    clues:
      B: "On the recording, #old# pats the wall: “Back through Gate Nine, and we can still warn #field#.”"
      C: "Behind #old#, the navigator reads a screen headed DEFEAT BRINGS PEACE, and quickly turns it off."
  wardens:
    clues:
      A: "The strangers signed out for supper sixty years ago, and signed in today. The parking fee is remarkable."
      C: "The gatehouse's charter begins, “Reopened to all peoples under the peace that followed our defeat at #field#.”"
  wash:
    title: "That used to be the kettle"
    with: [old]
    read: "The strange captain has dropped in to admire your bridge, and presses something. The pump's arm swings your ship into the depot's wash, with her aerials out. Brushes the size of churches spin up. “Sorry,” says your visitor. “That used to be the kettle.”"
    gm: "#old# watches how the crew works the helm, and mutters."
    twist: "#old# asks for a lesson on the new helm. Giving it advances the clock; refusing makes this scene's test hard."
    leads: ["the strangers' captain is asking for a tour of the bridge", "the strangers' captain is on the way to the bridge, pressing buttons"]
    hosts: {scan: "On the wash's inspection scan", record: "Copied with the wash's receipt"}
    clues:
      A: "“Mind the paint. She was new last week, sixty years ago.”"
      B: "“She must fit through Gate Nine at eleven. The fleet at #field# doesn't know what's coming.”"
finale:
  title: "Two crews, one ship"
  aboard: true
  with: [old, nav, vet]
  read: "You land in your own hold. The strangers have the bridge. Outside, an old docking ring fills with different stars. The young navigator beckons from a duct. “Please,” radios the old #warrior#."
  gm: "#nav# explains: the warning would save 900, and undo the peace. The strangers' shuttle, moored at the gate, would arrive too late to warn. History says that it saves seven, and is shot down. #nav#, who is twenty, would like to live. The crew may stand aside (ending 3, no test). Interfering risks a crash: the gate is narrow."
  fight: {foe: elite, kin: human, who: "the first crew", text: "Some of the first crew attack if #old# sends them. Beating them is a free first pass at either approach. Losing is another setback, and #nav# unties everyone."}
  approaches:
    - {do: "Take the bridge through the ducts", skill: sneak, half: "They are under the helm.", win: "The ship stops, and the gate closes: ending 1.", fail: "The first crew knew that duct when it was new."}
    - {do: "Persuade #old# to take the shuttle instead", skill: command, half: "#old# asks how the shuttle's crew died.", win: "#old# gives up the chair: ending 2.", fail: "“Seven? And what do I tell the nine hundred?”"}
  head_start: "For the ducts, asking #nav# what followed the battle. For the shuttle, showing #old# Handout 2, or having #vet# describe the rescue."
  setbacks: ["#old# sends a party to arrest them; the fight starts.", "The bow enters the gate, and #vet.possessive# voice fades; the next test is hard."]
  breaks:
    distraction: "#old# loses a minute, reaching for a switch that has moved"
    sympathy: "#vet# recites the names of the 900, and the strangers stop to listen"
    knowhow: "a call to supper would halt the strangers, from habit"
  cost: "The ship's bow is now sixty years newer than her stern."
  twist: "#nav# asks who will clear their names. Unless an officer swears to, the next test is hard."
  move: humanity
  aspects: ["They Know Every Duct", "Gunfire Through the Gate"]
  leads: ["#nav# whispers that it is nearly time", "the tanks are nearly full, and the strangers are putting on their caps"]
endings:
  - when: "retakes the bridge"
    then: "The peace holds, and the six live, as deserters. No shuttle reaches #field#, and the memorial gains seven names, and some wreaths."
    later: "#old# has not forgiven them."
    recap: "The ship's first crew of six arrives from sixty years ago, and seizes her, to go back and win the battle of #field#. That defeat brought peace, so the officers retake the bridge."
    matter: "the stopping of the warning that would have saved 900"
    kind: costly
    hook: grudge
    role: old
    fates: {old: enemy, vet: ally}
  - when: "sends them back in the shuttle"
    then: "The peace holds. The six save seven, and are killed, on the crew's advice. #nav# leaves a library book, half read."
    later: "#vet#, who fired the shot, asks for help in clearing their names."
    recap: "The ship's first crew arrives from sixty years ago, to undo a defeat that brought peace. The officers persuade all six, including the young navigator #nav#, to go back by shuttle and rescue survivors instead."
    matter: "help in clearing the names of six supposed deserters"
    kind: peaceful
    hook: plea
    role: vet
    fates: {old: gone, nav: gone, vet: ally}
  - when: "stands aside"
    then: "The 900 live. The crew, put off in a lifeboat, reclaims the ship from a museum. It commemorates thirty more years of war."
    later: "#vet#, who has no grandchildren, dreams of them, and blames the crew."
    recap: "The ship's first crew arrives from sixty years ago, and seizes her, to go back and save 900 from an ambush. That defeat brought a lasting peace, but the officers stand aside."
    matter: "the undoing of a peace and of a veteran's grandchildren"
    kind: costly
    hook: grudge
    role: vet
    fates: {old: gone, nav: gone, vet: enemy}
  - when: "runs out of time"
    then: "The gate shears off the bow. The crew drags #nav# clear; the other five die. Nobody at #field# is warned or rescued."
    later: "#nav# must explain it all to an inquiry."
    recap: "The ship's first crew of six, including the navigator #nav#, seizes her, to fly sixty years back through a gate and warn the fleet at #field#. The officers' struggle to stop them spoils the steering."
    matter: "the crash at Gate Nine that killed five of the first crew"
    kind: failure
    hook: inquiry
    role: nav
    fates: {old: gone}
off_script:
  "lock up or search the strangers": "Their keys override everything, and spares are hidden all over the ship."
  "leave early": "Until her tanks fill, at 22:45, the ship can only potter round the depot."
  "tell the strangers about the peace": "#old# would rather have the 900."
  "destroy the gate": "Whatever they throw at it lands in last week."
  "call for help": "#hq# can send someone by morning."
  "try the obvious tech": "The #transporter# won't move the first crew."
handouts:
  note:
    title: "A note left for you at the till"
    kind: note
    at: opening
    heading: "To whoever has been using my ship"
    body:
      - "We were gone two hours. In that time somebody has repainted her, and I don't care for the aerials."
      - "We have seen the date on the shop's newspaper, and do not wish to discuss it."
      - "We have a message for #field#, and a lot of good people need it by dawn. We shall come along, and be no trouble."
    signed: "#old.full#"
  leaflet:
    title: "Anniversary leaflet"
    kind: notice
    at: memorial
    heading: "#field# · Sixty years on"
    body:
      - "The fleet had no warning, and 900 died. Seven survivors were towed clear by an unknown shuttle, callsign PUDDING. It went back for more, and was shot down."
      - "Peace was signed within the week."
      - "We do not honour #old.full#, #nav.full# and four others of the #ship#, who went to supper and never returned. Their last message is shown as a warning: “Staying for pudding.”"
    clues:
      A: "The deserters have the strangers' names. Their last message matches the callsign: the shuttle was theirs."
confidant:
  at: memorial
  text: "#vet# hears about #matter#, and says that such things are what peace is for. If #pc# listens, so does #nav#: no test is needed."
problems:
  1:
    effect: close
    at: memorial
    text: "An anniversary rule admits nobody to the war memorial without a wreath, and theirs are crushed under the strangers' luggage. Until they come by one, a robot verger keeps them from #there#."
    lift: {do: "Weave one from fuel hose", skill: repair, win: "The verger is moved.", fail: "It leaks, and ruins a #scanner#."}
  2:
    effect: clock
    text: "#hq# has noticed two captains on one ship, and will pay only the senior. Unless the officers win the argument within the next two scenes, the paperwork advances the clock, once."
    lift: {do: "Point out the back pay involved", skill: command, win: "The matter is dropped at once.", fail: "More forms arrive. Their next test is hard."}
  3:
    effect: tax
    at: memorial
    text: "Their passengers, a re-enactment society, are following the officers round the depot to complain that the strangers' buttons are wrong. Until they are shaken off, going to the memorial (#there#) advances the clock."
    lift: {do: "Lose them among the flags", skill: sneak, win: "They corner someone else.", fail: "A replica goes off, and someone is hurt."}
  5:
    effect: clock
    text: "The ship is so glad to see the strangers that she has reset every #communicator# to a code sixty years old. Unless it is cracked within two scenes, running messages advances the clock."
    lift: {do: "Look it up in a children's history", skill: notice, win: "It is on page nine.", fail: "They order sixty suppers, which block a corridor. Their next test is hard."}
  6:
    effect: clock
    text: "#rival.formal#, who commands the #rival_ship#, collects antique jackets, and is blocking the forecourt with an auction for the strangers' six. Unless #rival# is put off within two scenes, advance the clock."
    lift: {do: "Show that the cloth is brand new", skill: science, win: "#rival# leaves, disgusted.", fail: "Somebody's nod is a bid, and costs a #sidearm#."}
