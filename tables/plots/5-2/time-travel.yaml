premise: 5-2
idea: time-travel
titles: ["Spoilers", "I Remember It Will Be Tuesday", "Fond Memories of This Evening"]
pitch: "The crew clearly remembers opening fire on a barge full of pilgrims. It is going to happen at six."
truth: "The star's light runs backward in time. Seen bare-eyed, it gave the officers memories of the next four hours. Having no place yet, these lie on top of a year of their past. Each memory that comes true moves to its proper place, uncovering some of the year. Mostly they remember destroying the barge at six. That is because its reactor is cracked, and will explode among the pilgrims' boats unless shot to pieces or patched. #abbot.name#, the abbot, is hiding the crack, because today's takings must keep the order for three centuries."
choice: "Firing as remembered destroys an ancient shrine. Mending the reactor leaves a year of each officer's past buried for good."
question: "Which year of your life would you least like to lose, and who is in it?"
prize: "a racing paper, remembered from this evening"
content: [mind-control, death]
themes: [weird, secrets, civilians]
roles:
  abbot:
    title: "Abbot"
    tags: [authority, local]
    about: "head of the tea monks"
    line: "All things pass. Ideally after six."
    want: "To finish the day"
    secret: "Looked bare-eyed too. Hopes to evacuate in five minutes"
    yields: "Told that the order can outlive the barge"
    aspect: "Twelve Generations of Overdraft"
  stoker:
    tags: [worker, local]
    about: "the monk who tends the reactor"
    voice: "Under a vow of silence, and mimes urgently."
    line: "Mm! Mm-mm!"
    want: "Somebody to look downstairs"
    secret: "Has been ordered to stop writing it down"
    yields: "Asked to point"
    aspect: "Bound to Silence"
  guide:
    tags: [trader, visitor]
    about: "tour guide"
    line: "My party has paid for both flashes."
    want: "No refunds"
    secret: "Sold the crew's smoked glasses to somebody else"
    yields: "The abbot says to go"
    aspect: "Keep Together, Please"
revelations:
  A:
    text: "Their lost year returns only if the memories come true."
    fallback: "An officer spills tea, just as remembered, and a day of the lost year comes back."
    clues:
      scan: "the officers' lost year is intact, under the memory of firing, which will lift once it happens."
      record: "the monks teach “Live what you foresaw, and it will get off your past.”"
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
    - {text: "15:00. They remember a gong falling. A moment later, it does.", optional: true}
    - {text: "16:00. Every urn on the barge boils by itself."}
    - {text: "16:45. More boats tie up, for the last flash.", optional: true}
    - {text: "17:30. The barge's deck is too hot for sandals."}
    - {text: "17:45. #stoker# breaks a lifelong silence, to scream."}
    - {text: "18:00. The reactor explodes."}
opening:
  with: [abbot, guide]
  log: "Two o'clock. We have stopped to see a star turn green. The tour guide has run out of smoked glasses, but says that it hardly matters."
  inbound_log: "Two o'clock. A star is about to turn green at us. The tour guide has run out of smoked glasses, but says that it hardly matters."
  gm: "Ask each player which year they have just forgotten. In its place, all remember their ship blowing this barge apart at six today. #abbot.formal# asks whether they saw anything. Tell, and #abbot# has #guide#, the tour guide, keep them busy: advance the clock. Lie, and they are so shaken that the next test is hard."
  clues:
    B: "In the memory, the barge's stern is already glowing white before they fire."
scenes:
  cell:
    kind: talk
    key: true
    title: "The abbot's cell"
    place: "the abbot's cell"
    with: [abbot]
    read: "The abbot's cell has a mat, a bowl and eleven cash boxes. A red lamp on the wall has had a tea cosy put over it. You remember this conversation. The abbot sighs, and seems to as well."
    gm: "#abbot# will explain the flash freely, but is sitting on the barge's engine log."
    approaches:
      - {do: "Say what they remember saying", skill: bluff, win: "#abbot# gives up, and stands.", fail: "They get the log, the long way; advance the clock."}
      - {do: "Notice that #abbot# is ill with fright", skill: medicine, win: "#abbot# lies down, leaving it.", fail: "#abbot# faints off it, onto the medic, who is hurt."}
    cost: "They are charged for the consultation."
    twist: "#abbot# asks, “Do I survive?” They don't remember. What do they say?"
    move: humanity
    aspects: ["Eleven Cash Boxes", "A Cosy on the Alarm"]
    leads: ["#abbot# knows what the flash does, and has retired to a cell", "they remember getting some answers in the abbot's cell, about now"]
    clues:
      A: "“Six o'clock is sitting in your year's chair. Make it happen, and it will move to its own.”"
    hosts: {record: "Under a cash box"}
  boiler:
    kind: hazard
    title: "Downstairs"
    place: "the barge's reactor room"
    with: [stoker]
    read: "The barge's reactor is a thousand years old, and shaped like a kettle. A silent monk is pasting prayers over one side of it, where they turn brown and drop off. The monk sees you, and points with both hands."
    gm: "The crew must get close enough to measure the crack. It could be patched only when the heat has softened it, just before six."
    approaches:
      - {do: "Walk into the heat", skill: endure, win: "They get the measure.", fail: "They get it, and are hurt."}
      - {do: "Judge it by the note", skill: science, win: "B flat, and rising.", fail: "They get it, but the #scanner# melts."}
    cost: "Their soles stay behind."
    twist: "#stoker# mimes a plea to be ordered to speak. Do they?"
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
    fight: {foe: mob, who: "the green-eyed pilgrims", text: "The pilgrims attack unless calmed. Win or lose, notes are then compared; losers have had their #sidearm.s# thrown overboard."}
    approaches:
      - {do: "Ask where they were watching from", skill: charm, win: "From a boat, they realise, and safe.", fail: "“Don't change the subject.” The fight starts."}
      - {do: "Dodge the blows from memory", skill: agility, win: "The pilgrims give up.", fail: "They misremember; the fight starts."}
    cost: "Somebody tells them how their book ends."
    twist: "One has lost the year of her marriage, and begs them to fire. Do they promise?"
    move: vision
    aspects: ["Revenge in Advance", "Deckchair Legs"]
    leads: ["some pilgrims on the promenade remember this evening too, and may have seen more", "they remember being shouted at on the promenade, and learning something"]
    clues:
      A: "Each time that something happens as they remember, a little of their own lost year comes back."
    hosts: {record: "On a leaflet that one of them waves"}
changes:
  deckchair:
    clues:
      A: "An ancestor remembered falling downstairs, took care not to, and never got back the year that he was twenty."
      C: "#pilgrim# heard the abbot tell a monk, “Not a word about the reactor until they've all paid.”"
  china:
    clues:
      A: "One pot shows a monk doing as he foresaw, and a year flying back into his ear."
      B: "The reactor's stoker has secretly painted today's pot already: the reactor bursting, and a clock at six."
  ward:
    clues:
      A: "The lost year is still there, under the new memories. One has just come true, and moved, uncovering a week."
      B: "Played slowly, the memory shows their own sensors reading REACTOR BREACH, 18:00."
  vestry:
    clues:
      B: "The engine book says “Crack longer” daily. Today it says “Six o'clock.”"
      C: "The order owes everything that today will bring in. #abbot# has written “No evacuation before the collection.”"
  limb:
    clues:
      A: "The loop rises just as they remember. That memory slips into place, uncovering a week of the lost year."
      B: "Light from six o'clock is arriving already. It shows the barge's reactor splitting open."
finale:
  title: "As remembered"
  with: [abbot, stoker, guide]
  read: "It all looks just as it did. The star is greening, the barge's stern is white hot, and your ship's #guns# are turning. But in your memory the glass deck was empty, and there are four hundred people on it."
  gm: "#stoker# shouts out anything missed: the reactor blows at six, and only firing as remembered restores their year. Shot apart, it will fizzle. They can clear the barge and fire, or patch the crack, which is now soft enough. #guide# is telling everyone to stay seated."
  fight: {foe: mob, who: "the devout", text: "A few devout pilgrims attack at the second setback. Winning is a pass; losing, a failure."}
  approaches:
    - {do: "Clear the barge, and fire", skill: command, half: "#abbot# rings the gong, and the boats fill.", win: "The shot is perfect: ending 1.", fail: "People go back for their cups."}
    - {do: "Patch the reactor", skill: repair, half: "The patch starts to take.", win: "Six o'clock passes: ending 2.", fail: "The crack forks."}
  head_start: "For clearing, showing #abbot# proof of C, or a future for the order. For patching, bringing Handout 2."
  setbacks: ["#guide# announces that the heat is a miracle; the next test is hard.", "Some pilgrims rush the crew, to save the shrine; the fight starts."]
  breaks:
    distraction: "the tea runs out, and people get up"
    sympathy: "#abbot# drops the cash boxes, to carry a child"
    knowhow: "they remember where the next crack will open"
  cost: "They have déjà vu for a month."
  twist: "#abbot# means to stay aboard. Do they allow it?"
  move: humanity
  aspects: ["Just as It Was Going to Be", "Four Hundred, Seated"]
  leads: ["they remember trouble on the glass deck, about now", "the gong is calling everyone to the glass deck for the last flash"]
endings:
  - when: "fires"
    then: "A thousand years of shrine go up, with nobody aboard. The lost years come back all at once. The monks sit in a lifeboat, with one teapot."
    later: "#abbot# asks them to find the order a home."
    kind: costly
    hook: plea
    role: abbot
    fates: {stoker: ally, guide: enemy}
  - when: "mends it"
    then: "The shrine is saved. The officers will always remember destroying it, and the years stay buried. Each gets letters from a dear friend, now a stranger."
    later: "#abbot# sends tea, and what the monks could learn of those years."
    kind: peaceful
    hook: gift
    role: abbot
    fates: {abbot: ally, stoker: ally}
  - when: "does neither in time"
    then: "The barge explodes, wrecking the boats. The ship saves most of the pilgrims, but not the abbot. The years stay buried."
    later: "#guide# tells an inquiry that the crew knew."
    kind: failure
    hook: inquiry
    role: guide
    fates: {abbot: gone, guide: enemy}
off_script:
  "fly away": "The barge will explode with everyone aboard, and their year will be lost. #stoker# hangs on to their sleeves."
  "evacuate early": "Nobody who has waited three centuries will move until the deck is smoking."
  "fire early, or at a dummy": "Only this barge, at six, matches the memory."
  "call for help": "#hq# logs their confession, and will send somebody tomorrow."
  "try the obvious tech": "Scans give clue B. The reactor is built into the keel, and can't be stopped or #beamed# out. Towing would split it."
handouts:
  order:
    title: "Order of service"
    kind: notice
    at: opening
    heading: "Flash Day aboard the #barge#"
    body:
      - "- 14:00. First flash. Wear your smoked glasses."
      - "- 15:00. Buns."
      - "- 17:40. The Great Collection (moved from 19:00)."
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
      C: "The abbot knew, and moved Handout 1's collection to just before the explosion."
