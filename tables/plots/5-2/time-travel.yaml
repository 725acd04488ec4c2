premise: 5-2
idea: time-travel
titles: ["Spoilers", "What We Did This Evening", "Fond Memories of Six O'Clock"]
pitch: "The crew clearly remembers opening fire on a barge full of pilgrims. It is going to happen at six."
truth: "The star's light carries memories backward in time. The officers saw the first flash without smoked glasses, and now remember the last one, at six, when their ship destroys the barge. They will have good reason: its reactor is cracked, and will kill everyone at six unless it is shot apart or patched. #abbot.name#, the abbot, is hiding the crack until today's collection has paid the order's debts. In the remembered future, everyone escapes but #stoker.name#, who stays to hold the reactor's valve. The future can be changed, but anyone who prevents what they foresaw forgets a year of their life."
choice: "Firing as remembered costs the barge, and #stoker.possessive# life. Patching the reactor risks everyone, and costs each officer a year of memories."
question: "Which year of your life would you least like to lose, and who is in it?"
prize: "one of the monks' teapots, a thousand years old"
content: [mind-control, death]
themes: [weird, secrets, civilians]
roles:
  abbot:
    title: "Abbot"
    tags: [authority, local]
    about: "head of the tea monks"
    line: "All things pass. Ideally after six."
    want: "To finish the day"
    secret: "Hopes to evacuate 400 people in five minutes, after the collection"
    yields: "Promised help with the debts: then orders everyone off, at 17:45"
    aspect: "Twelve Generations of Overdraft"
  stoker:
    tags: [worker, local]
    about: "the monk who tends the reactor"
    voice: "Under a vow of silence, and mimes urgently."
    line: "Mm! Mm-mm!"
    want: "Somebody to look downstairs"
    secret: "Means to stay at the valve, and die"
    yields: "Asked to point: then shows where a patch would go"
    aspect: "Bound to Silence"
  guide:
    tags: [trader, visitor]
    about: "tour guide"
    line: "My party has paid for both flashes."
    want: "No refunds"
    secret: "Sold the crew's smoked glasses to somebody else"
    yields: "Promised that the crew will cover refunds"
    aspect: "Keep Together, Please"
revelations:
  A:
    text: "Preventing what they foresaw erases a year of memories."
    fallback: "A pilgrim who foresaw dropping a cup catches it, and asks who this man is. They married last spring."
    clues:
      scan: "the new memory is rooted in a year of each officer's past, and would tear it out if proved false."
      record: "the monks teach “Who thwarts the green shall forget a year.”"
  B:
    text: "The barge's reactor will explode at six."
    fallback: "#stoker# runs up, draws a reactor, a crack and a clock at six, and eats the drawing."
    clues:
      scan: "the barge's reactor has a crack, which will reach the fuel at six."
      record: "a surveyor's note gives the barge's reactor until six o'clock on Flash Day."
  C:
    text: "#abbot# is hiding it, for the takings."
    fallback: "#abbot# calls to ask them not to mention any cracks until the collection has been taken."
    clues:
      scan: "the barge's reactor alarm has been switched off from the abbot's cell, next to the cash box."
      record: "#abbot# has cancelled a reactor repair, writing “After the takings, or we are ruined.”"
clock:
  name: "six o'clock"
  steps:
    - {text: "15:00. Tea stains the captain's sleeve. The stain is in the memory.", optional: true}
    - {text: "16:00. Every urn on the barge boils by itself."}
    - {text: "16:45. A porthole cracks, into just the shape that they remember.", optional: true}
    - {text: "17:30. The barge's deck is too hot for sandals."}
    - {text: "17:45. The collection begins. #stoker# breaks a lifelong silence, to scream."}
    - {text: "18:00. The reactor explodes."}
opening:
  read: "On the glass deck of the tea barge #barge#, four hundred pilgrims put on smoked glasses. The star #sun# flashes green, and you remember something: your bridge, six o'clock tonight, the word “Fire”. This barge comes apart, with one monk waving from the stern. The abbot touches your sleeve."
  with: [abbot, guide]
  log: {any: "Two o'clock. We are to look after a barge of pilgrims while a star turns green. The tour guide has run out of smoked glasses, but says that it hardly matters.", freeport: "Two o'clock. We are being paid to guard a tea barge while a star turns green. There are no smoked glasses left, but we are told that it hardly matters."}
  inbound_log: {any: "Two o'clock. We are to look after a passing barge of pilgrims while a star turns green. The tour guide has run out of smoked glasses, but says that it hardly matters.", freeport: "Two o'clock. A passing tea barge has hired us as guards while a star turns green. There are no smoked glasses left, but we are told that it hardly matters."}
  gm: "#abbot.formal# says that bare eyes sometimes see the future, and asks what they saw. Telling earns clue A, then a delaying tour from #guide#: advance the clock. Lying or silence saves time, but their tea is drugged: the next test is hard."
  clues:
    B: "In the memory, the barge's stern is already glowing white before they fire."
scenes:
  cell:
    kind: talk
    key: true
    title: "The abbot's cell"
    place: "the abbot's cell"
    with: [abbot]
    read: "The abbot's cell has a mat, a bowl and eleven empty cash boxes. A flashing red lamp on the wall has had a tea cosy put over it. As you come in, the abbot sits down quickly on a large book."
    gm: "#abbot# will explain the flash freely, but is sitting on the barge's engine log. The order's rule allows no collection before 17:45, so #abbot# won't evacuate sooner."
    approaches:
      - {do: "Claim to remember reading it", skill: bluff, win: "#abbot# gives up, and stands.", fail: "They get it after a sermon; advance the clock."}
      - {do: "Prescribe a lie-down", skill: medicine, win: "#abbot# lies down, leaving it.", fail: "#abbot# faints off it, onto the medic, who is hurt."}
    cost: "They are charged for the consultation."
    twist: "#abbot# offers the log, if they will hear the order's debts read out: no test, but advance the clock."
    move: humanity
    aspects: ["Eleven Cash Boxes", "A Cosy on the Alarm"]
    leads: ["#abbot# knows what the flash does, and has retired to a cell", "a novice saw #abbot# hurry to a cell, hiding a book"]
    clues:
      A: "“You can prevent what you saw, but you will forget a year of your life. Everyone does.”"
    hosts: {record: "Under a cash box"}
  boiler:
    key: true
    kind: hazard
    title: "Downstairs"
    place: "the barge's reactor room"
    with: [stoker]
    read: "The barge's reactor is a thousand years old, and shaped like a kettle. A silent monk is pasting prayers over it, which turn brown and drop off. It is the monk whom you remember waving. Both hands point at a crack."
    gm: "This is #stoker#. The crew must get close enough to measure the crack. The big tea tray would patch it, but only once the metal softens, at 17:45."
    approaches:
      - {do: "Walk into the heat", skill: endure, win: "They get the measure.", fail: "They get it, and are hurt."}
      - {do: "Judge it by the note", skill: science, win: "B flat, and rising.", fail: "They get it, but the #scanner# melts."}
    cost: "Their soles stay behind."
    twist: "#stoker# mimes, “Do I live?” The truth gets a calm nod; a lie is seen through, and makes the next test hard."
    move: hurt
    aspects: ["Browning Prayers", "Urgent Mime"]
    leads: ["a silent monk keeps beckoning them toward the barge's reactor room", "they remember aiming at the barge's stern, and might see what is there"]
    clues:
      B: "The crack grows a finger's width an hour. It reaches the fuel at six."
      C: "#stoker# acts out telling the abbot, and the abbot counting money."
    hosts: {record: "Among the prayers"}
  seers:
    kind: fight
    title: "For what you are about to do"
    place: "the promenade deck"
    read: "Some pilgrims with no smoked glasses and very green eyes are waiting on the promenade. “That's them,” says one. “They're the ones who are going to have done it.” They have brought deckchair legs."
    gm: "These few also saw the flash bare-eyed, and remember the crew firing. They mean to prevent it."
    fight: {foe: mob, who: "the green-eyed pilgrims", text: "The pilgrims attack unless calmed. Win or lose, they then compare memories; a beaten crew loses its #sidearm.s#."}
    approaches:
      - {do: "Ask where they were watching from", skill: charm, win: "From a boat, they realise, and safe.", fail: "“Don't change the subject.” The fight starts."}
      - {do: "Take away the deckchair legs", skill: force, win: "They sit down, and talk.", fail: "They have spares; the fight starts."}
    cost: "Somebody tells them how their book ends."
    twist: "One demands their #sidearm.s#, as a pledge. Handing them over ends the quarrel; otherwise the fight starts."
    move: vision
    aspects: ["Revenge in Advance", "Deckchair Legs"]
    leads: ["some pilgrims on the promenade remember this evening too, and may have seen more", "#guide# admits that a party on the promenade had no glasses either"]
    clues:
      A: "One foresaw losing his hat at six, and burned it. He has now forgotten the whole of last year."
    hosts: {record: "On a leaflet that one of them waves"}
changes:
  deckchair:
    clues:
      A: "An ancestor foresaw falling downstairs, took care not to, and forgot the year that he was twenty."
      C: "#pilgrim# heard the abbot tell a monk, “Not a word about the reactor until they've all paid.”"
  china:
    clues:
      A: "One pot shows a monk dodging a foreseen brick, and twelve months flying out of his ear."
      B: "#stoker# has left today's pot here, already painted: the reactor bursting, and a clock at six."
  ward:
    clues:
      A: "The new memory has put roots through a year of each officer's past. Proved false, it would tear that year out."
      B: "Played slowly, the memory shows their own sensors reading REACTOR BREACH, 18:00."
  vestry:
    clues:
      B: "The engine book says “Crack longer” daily. Today it says “Six o'clock.”"
      C: "The order owes everything that today will bring in. #abbot# has written “No evacuation before the collection.”"
  limb:
    clues:
      A: "An old probe foresaw its own melting, and swerved. A year of its memory went blank."
      B: "This close, they remember more: aiming at a reactor seconds from bursting."
finale:
  title: "As remembered"
  with: [abbot, stoker, guide]
  read: "The star is greening, and the barge's stern is white hot, just as you remember. But in your memory the glass deck was empty. There are four hundred people on it, and the collection plate has only reached row two."
  gm: "#stoker# shouts anything missed, up a speaking tube: the reactor blows at six. They can evacuate, and shoot it apart before its blast catches the boats; #stoker# must hold the valve to the end. Or they can patch it, while everyone sits still, so nobody can leave. That changes the future: each player picks a year to forget."
  fight: {foe: mob, who: "the devout", text: "Devout pilgrims attack at the second setback. Holding them off undoes it; losing is the third."}
  approaches:
    - {do: "Clear the barge, and fire", skill: command, half: "The boats fill, and the crew returns to the ship.", win: "The shot is perfect: ending 1.", fail: "People go back for their cups."}
    - {hard: true, do: "Patch the reactor", skill: repair, half: "The patch starts to take.", win: "Six o'clock passes: ending 2.", fail: "The crack forks."}
  head_start: "For clearing, winning over #guide#, or #abbot# (by promises or proof of C). For patching, asking #stoker# to point."
  setbacks: ["Somebody calls the heat a miracle: the next test is hard.", "Some pilgrims rush the crew, to save the shrine; the fight starts."]
  breaks:
    distraction: "the sermon stops, and everyone hears the crew's instructions"
    sympathy: "#abbot# drops the cash boxes, and helps"
    knowhow: "they can simply remember what goes wrong next"
  cost: "They have déjà vu for a month."
  twist: "#abbot# runs back for the cash boxes. Whoever fetches #abbot.them# is hurt; if nobody does, it is a setback."
  move: humanity
  aspects: ["Just as It Was Going to Be", "Four Hundred, Seated"]
  leads: ["smoke is rising through the glass deck, where the pilgrims are gathering", "the gong is calling everyone to the glass deck for the collection"]
endings:
  - when: "fires"
    then: "The pilgrims watch from their boats as the shrine comes apart. #stoker# waves from the stern. The monks have saved one teapot."
    later: "#abbot# asks them to find the order a home."
    recap: "The crew remembers, in advance, destroying a shrine: the monks' tea barge, whose reactor proves to be cracked. They evacuate it and fire, while the monk #stoker.name# stays to hold the valve."
    matter: "help in finding a new home for the tea monks"
    kind: costly
    hook: plea
    role: abbot
    fates: {stoker: gone, guide: enemy}
  - when: "mends it"
    then: "The barge and #stoker# are saved. Each officer forgets one year for good, and every friend made in it."
    later: "#abbot# sends tea, and what the monks could learn of those years."
    recap: "The crew foresees destroying a tea barge, whose cracked reactor would cost the life of the monk #stoker.name#. They patch it instead, knowing that a changed future is paid for in memories."
    matter: "some tea and the monks' notes on the officers' forgotten years"
    kind: peaceful
    hook: gift
    role: abbot
    fates: {abbot: ally, stoker: ally}
  - when: "does neither in time"
    then: "The barge explodes. The officers and half the pilgrims are found alive, but neither #abbot# nor #stoker#. Each officer forgets a year anyway."
    later: "#guide# tells an inquiry that the crew knew."
    recap: "The crew foresees the end of a pilgrim barge, whose cracked reactor #abbot.formal# is hiding and the monk #stoker.name# is nursing. Changing the future costs memories, and they neither clear the barge nor mend it."
    matter: "the crew's failure to prevent a foreseen explosion on the #barge#"
    kind: failure
    hook: inquiry
    role: guide
    fates: {abbot: gone, stoker: gone, guide: enemy}
off_script:
  "fly away": "Warn them first: the barge will explode, and each will forget a year. That is ending 3."
  "evacuate early": "The pilgrims have waited all their lives. Even warned, nobody moves until the deck smokes, at 17:45."
  "fire early, or at a dummy": "Four hundred people are aboard, and the gunners refuse. A dummy mends nothing."
  "call for help": "#hq# logs their confession, and will send somebody tomorrow."
  "try the obvious tech": "Scans give clue B. The reactor can't be stopped or moved, and only #stoker# can work its valve. Its leak limits the #transporter# to a few people, and none from the reactor room."
handouts:
  order:
    title: "Order of service"
    kind: notice
    at: opening
    heading: "Flash Day aboard the #barge#"
    body:
      - "- 14:00. First flash. Wear your smoked glasses."
      - "- 15:00. Buns."
      - "- 17:45. The Great Collection (moved from 19:00)."
      - "- 17:55. Lifeboat drill, for everyone (new)."
      - "- 18:00. Last flash."
      - "The warmth underfoot is a sign of grace. The evening concert has been cancelled, for no reason."
    signed: "#abbot.full#"
  log:
    title: "Engine log"
    kind: log
    at: cell
    heading: "Reactor · Gap between crack and fuel"
    body:
      - "| Time | Gap | Abbot's reply |"
      - "| 10:00 | 8 fingers | Have faith. |"
      - "| 12:00 | 6 fingers | Do not write these down. |"
      - "| 13:00 | 5 fingers | I shall adjust the timetable. |"
      - "It might take a patch at the very end, when it is soft. Use the big tray."
    clues:
      B: "The gap loses a finger an hour, and will be gone at 18:00."
      C: "#abbot# knew, and moved Handout 1's collection to just before the explosion."
confidant:
  at: boiler
  text: "#stoker# asks, in mime, about #matter#. If #pc# mimes an answer, #stoker# is delighted, and lends a heatproof apron: the test here passes."
problems:
  1:
    effect: clock
    text: "#regulation# 9 requires a report within the hour from any officer who remembers firing on civilians. It says nothing about tense. Unless they get an extension within two scenes, the paperwork advances the clock."
    lift: {do: "Tell #hq# that the hour starts at six", skill: command, win: "The clerk agrees to wait.", fail: "More forms; the next test is hard."}
  2:
    effect: tax
    at: cell
    text: "A holidaying #admiral# also looked bare-eyed, and is holding their #court_martial# in advance, in the abbot's corridor. Until it is adjourned, reaching #there# means giving evidence: advance the clock."
    lift: {do: "Call a witness who won't have seen it until six", skill: bluff, win: "Adjourned until seven.", fail: "The cross-examination makes their next test hard."}
  3:
    effect: clock
    text: "Their passenger peeped, remembers the six o'clock racing results, and has tied up the ship's radio with bets. Unless she is got off the line within two scenes, relaying messages advances the clock."
    lift: {do: "Cut in on her call", skill: signals, win: "She has only had time to get rich.", fail: "She keeps their #communicator# too."}
  4:
    effect: close
    at: boiler
    text: "The flash got into the #transporter#, which is delivering tonight's wreckage early, onto the reactor room stairs. There is no way down to #there# until that is cleared."
    lift: {do: "Shift the wreckage", skill: force, win: "The stairs are clear.", fail: "A scorched gong arrives on the lifter, who is hurt."}
  5:
    effect: clock
    text: "The ship's gunnery computer saw the flash too, and likes to be early. It has begun aiming at the barge. Unless it is stood down within two scenes, calming the pilgrims advances the clock."
    lift: {do: "Put its clock back", skill: repair, win: "It thinks that it is breakfast time.", fail: "It fires a ranging shot, and somebody is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# saw the future too, and is selling tickets to their atrocity. Unless stopped within two scenes, #rival# brings reporters, whose questions advance the clock."
    lift: {do: "Claim to remember #rival# giving the order", skill: bluff, win: "#rival# leaves, to arrange an alibi.", fail: "#rival# broadcasts the attempt; the next test is hard."}
borrows: [hourly-reports, free-trial]
