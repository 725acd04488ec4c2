premise: 10-4
idea: particles
titles: ["Hoar Frost", "Memory Lane", "We All Grew Up Here"]
pitch: "One officer's childhood street is growing in space. Thirty strangers remember it better than the officer does."
truth: "The dust here takes memories and makes them solid. Thirty wrecked miners survived by remembering meals and eating them, until they had no pasts left. On Monday one officer dreamed of home, and the dust built this street. The miners moved in, and most now believe that they grew up here. Their foreman, #boss.name#, who caused the wreck, can't bear to see them blank again, and has aimed a mast at the officer to draw out the rest. At eight the street sets for good, unless the mast is reversed."
choice: "The officer loses a childhood, or thirty people lose the only one that they have, or everyone aboard gives up their best memory."
question: "What is the first thing that you remember?"
prize: "a jar of dust that will make one memory solid"
content: [mind-control, illness]
themes: [weird, shortage, civilians]
roles:
  boss:
    tags: [worker, authority]
    about: "the miners' foreman"
    voice: "Gentle, and never meets the officer's eye."
    line: "I'm told that I had a wedding. We ate it in March."
    want: "A past for all thirty"
    secret: "Knows that the street is stolen, and remembers causing the wreck"
    yields: "Told that the miners won't be abandoned"
    aspect: "Nothing Left to Spend"
  doc:
    tags: [medic]
    about: "the miners' medic"
    voice: "Reads everything from notes."
    line: "It says here that I'm against this."
    want: "Nobody else emptied"
    secret: "Has hidden one memory, of a duck pond"
    yields: "An officer offers a memory first"
    aspect: "Notes to Self"
  lad:
    tags: [worker]
    about: "the youngest miner"
    voice: "Tells the officer's stories, happily."
    line: "I broke my arm on that wall. Why have you got the scar?"
    want: "To stay at home"
    secret: "Suspects that it all happened to somebody else"
    yields: "Given somebody else's story to keep"
    aspect: "A Borrowed Childhood"
revelations:
  A:
    text: "The street is made of memories taken from the officer."
    fallback: "The officer mentions a sweet shop. It crackles into being, and the officer asks what it is."
    clues:
      scan: "each new brick in the street matches a fresh blank in the officer's brain."
      record: "somebody has written, “The dust builds what you remember, and then you don't. Melt it to get it back.”"
  B:
    text: "The neighbours are miners, with no other memories."
    fallback: "#doc# calls to read out a note: “We are miners. We ate our pasts. This one isn't ours.”"
    clues:
      scan: "all thirty neighbours have miners' lungs, and brains that hold nothing but one identical childhood."
      record: "a mining ship's log ends, “Ate the last birthday. Nobody knows their name.”"
  C:
    text: "#boss# is draining the officer on purpose, with a mast."
    fallback: "#lad# calls to ask why #boss# keeps the mast pointed at the officer, and what happens at eight."
    clues:
      scan: "a mast is pumping dust through the officer's head, under #boss.possessive# code."
      record: "a work order from #boss# reads, “Mast to full. Sets at eight. Don't tell the donor.”"
clock:
  name: "the street sets"
  steps:
    - {text: "16:00. The big school appears. The officer forgets a best friend's name.", optional: true}
    - {text: "17:00. A park appears. Thirty neighbours can suddenly ride a bicycle, and the officer can't."}
    - {text: "18:00. Everyone hums the officer's favourite song. It is new to the officer.", optional: true}
    - {text: "19:00. A birthday party appears. The officer asks whose it is."}
    - {text: "19:40. A bus starts to form, and everybody walks toward it."}
    - {text: "20:00. The street sets. The mast jams on, and drains everyone."}
opening:
  with: [boss]
  log: "Thursday, three o'clock. Our job since Monday: search this glittering dust for thirty lost miners. One officer keeps waking with frost on the pillow."
  inbound_log: "Thursday, three o'clock. Dust has surrounded us since Monday. Our job is to find thirty miners lost in it. One officer's pillow keeps frosting over."
  inbound: "A rock drifts out of the dust and nudges your hull. It is growing chimneys. You #beam# across."
  gm: "Ask which player will risk their officer's childhood. #boss#, waving, asks what lay round the corner. Answering builds it, and wins the neighbours' love: advance the clock. Resisting keeps that memory, with a headache: their next test is hard."
  clues:
    A: "The bricks are dry frost. The officer knows everything here by sight, but recalls nothing that happened before the age of twelve."
scenes:
  mast:
    kind: fight
    key: true
    title: "The aerial"
    place: "the corner shop"
    with: [lad]
    read: "On the roof of the corner shop is a mast made of drill pipe, with a clipboard tied to it. It swings to follow one of you. Neighbours with pickaxes guard the ladder. The youngest waves. “You can't come up. It's our den.”"
    gm: "#lad# and friends think that guarding the clipboard is a game."
    fight: {foe: mob, who: "the neighbours", text: "The neighbours fight anyone who forces the ladder. Beaten, they cry, and surrender the clipboard. If they win, they show it off slowly: advance the clock."}
    approaches:
      - {do: "Dare them to race to the pillar box", skill: bluff, win: "The ladder is deserted.", fail: "They remember that trick; the fight starts."}
      - {do: "Go over the roofs", skill: agility, win: "The old short cut still works.", fail: "They arrive through a skylight, and someone is hurt."}
    cost: "Everyone loses the words of a song."
    twist: "#lad# tells the officer's favourite story. Claiming it back starts the fight; letting it go makes the officer's next test hard."
    move: humanity
    aspects: ["It Follows Your Head", "Grown Adults, Playing Dens"]
    leads: ["a mast on the corner shop is the one thing that doesn't belong", "the officer's headache is worst when facing the corner shop"]
    clues:
      B: "Each wears a miner's name tag, and answers only to the officer's childhood nickname."
    hosts: {record: "Tied to the mast", scan: "A sweep from the shop roof"}
  wreck:
    kind: search
    title: "What they lived on"
    place: "the wreck"
    with: [doc]
    read: "A mining ship lies behind the gardens. Round it stand half a kitchen, a gnawed orchard, and a wedding marquee with the cake gone. Someone in a medic's tabard is chasing hundreds of notes, which are blowing toward the edge."
    gm: "#doc# writes everything down before it fades, and can tell them nothing without the right notes."
    approaches:
      - {do: "Spot the important notes", skill: notice, win: "The red ones tell the story.", fail: "Those are caught last; advance the clock."}
      - {do: "Recover the copies in the ship's log", skill: signals, win: "It reads them out.", fail: "It does, and wipes their #scanner#."}
    cost: "They read who these people used to be."
    twist: "Two miners are married, and don't know it. Telling them advances the clock, but their grateful help cancels one finale setback."
    move: vision
    aspects: ["Stumps of Memories", "Notes in the Wind"]
    leads: ["a wrecked ship lies behind the gardens, and must have a log", "someone calls from a wreck behind the gardens, having found a note that says to warn visitors"]
    clues:
      A: "One note reads, “The dust builds memories, and keeps them. This street is from somebody on that ship.”"
      B: "A red one says, “We are thirty miners. We have eaten everything that we remembered. Without the street we just sit.”"
    hosts: {record: "Among the notes", scan: "On the wreck's instruments"}
  park:
    kind: hazard
    title: "The snow day"
    place: "the hill"
    read: "A side turning has just finished growing. It is a hill in deep snow, with small frost figures on sledges. One has a face that you know. At the bottom stands a surveyor's table. The whole hillside begins to slide."
    gm: "This memory is still forming. They must get down it to see the map on the table."
    approaches:
      - {do: "Take a sledge", skill: pilot, win: "As good as the first time.", fail: "They hit the same tree, and someone is hurt."}
      - {do: "Wade down, thinking of nothing", skill: endure, win: "The frost finds no grip.", fail: "It takes a piece of their training; the next test is hard."}
    cost: "The small figure waves, and crumbles."
    twist: "Melting the small figure would return this day to the officer, cancelling their next failure. The neighbours' weeping advances the clock."
    move: vision
    aspects: ["Still Forming", "Dry Snow"]
    leads: ["a new turning is crackling into being, and somebody has been surveying it", "children's laughter is coming from the hill, slightly too slowly"]
    clues:
      A: "The officer starts telling the others about this day, and loses each part as it appears."
      C: "#boss.possessive# map divides the officer's childhood into seams, each with a mast bearing and a time."
    hosts: {record: "On the surveyor's table", scan: "A sweep from the hilltop"}
changes:
  chips:
    add: "Everyone wears pit boots."
    clues:
      B: "The whole queue had the same seventh birthday. Asked about the boots, or last year, they go blank."
      C: "“#boss# says that we'll remember being teenagers by eight,” says #fryer#, “if the mast holds.”"
  bedroom:
    add: "The answer slips away as they give it."
    clues:
      A: "The officer's diary is here, in frost. When one page melts in their hand, they remember that day."
      C: "#boss# has been through it, underlining the best days, and noting a mast bearing for each."
  dog:
    add: "It is made of frost."
    clues:
      A: "The officer has always been afraid of this dog, and now can't think why."
      B: "A distress beacon repeats, “Thirty miners, wrecked. Living on memories. Nearly out.”"
  edge:
    add: "New road forms as fast as the old falls."
    clues:
      A: "Dust streams from the officer's head to the edge, and settles as paving stones."
      C: "The timetable is in #boss.possessive# writing: “Mast on donor all day. Last memory, 8 p.m.”"
  under:
    read: "You take the #ship# beneath the street. Cellars of frost hang down, still growing. The dust is thickest here, and moves like a shoal. It turns toward you, and for a moment none of the buttons means anything."
    gm: "A full scan needs one slow pass through the dust, which is drawn to busy minds."
    ship: {hazard: "the dust cloud", goal: "scan the street from below"}
    fight: {foe: space-cloud, single: true, who: "the dust cloud", text: "The dust cloud smothers a ship that stirs it. Beaten, it scatters; winning, it eats an hour's memories: advance the clock."}
    approaches:
      - {do: "Decoy it with recorded gossip", skill: signals, win: "It swims off.", fail: "Somebody reminisces; the fight starts."}
      - {do: "Draw it off with a flare from the #guns#", skill: shoot, win: "The way is clear.", fail: "It closes in; the fight starts."}
    cost: "Nobody can remember the ship's registration."
    aspects: ["Hungry Dust", "Cellars of Frost"]
    clues:
      B: "A mining ship is wrecked on the rock. Her thirty crew match the neighbours, whose brains are almost blank."
      C: "The street grew slowly until yesterday, when a mast locked on to the officer, under #boss.possessive# code."
finale:
  title: "The last bus"
  with: [boss, doc, lad]
  read: "A frost bus is forming, and a small suitcase, and somebody to wave goodbye. This is the last memory: the day that one of you left home. Thirty neighbours have carried the mast here, and are already crying."
  gm: "#doc#, the miners' medic, reads out anything missed. Before any test, they may let the street set (ending 1). Reversing the mast melts it, leaving the miners blank. Or everyone aboard can give the miners their best memory instead."
  approaches:
    - {do: "Reverse the mast", skill: science, half: "The gutters drip, and names come back.", win: "The street runs away like rain: ending 2.", fail: "It takes the officer's middle name."}
    - {do: "Talk the ship's company into giving", skill: command, half: "Each player describes a memory, which appears.", win: "#boss# gladly reverses the mast: ending 3.", fail: "Somebody offers a dull one, and it crumbles."}
  head_start: "For the mast, promising #boss# to care for the miners. For giving, an officer going first."
  setbacks: ["The mast surges: the next test is hard.", "#lad# panics, with a pickaxe; someone is hurt."]
  breaks:
    distraction: "the mast is knocked off its aim, and every head clears"
    sympathy: "#doc# gives up a hoarded duck pond, and the neighbours ask how they can help"
    knowhow: "the mast is only a pump, and moves memories either way, from anyone"
  cost: "Nobody remembers whose idea this was."
  twist: "#lad# begs to keep the first bicycle. Unless the officer gives it up for good, the next test is hard."
  move: humanity
  aspects: ["A Small Suitcase", "The Last Thing Left"]
  leads: ["the neighbours are all walking up the new road, with handkerchiefs", "#boss# calls them to the end of the new road, and is ready to explain"]
endings:
  - when: "lets it set"
    then: "Thirty people are rescued, sharing one happy childhood. The officer has none, and says that it sounds nice."
    recap: "The crew finds thirty wrecked miners, with no pasts of their own, living in a street that strange dust has built from one officer's stolen memories. The crew lets them keep it."
    matter: "a bundle of letters describing an officer's lost childhood"
    later: "#lad# writes, with a piece of it in each letter."
    kind: peaceful
    hook: gift
    role: lad
    fates: {boss: ally, lad: ally}
  - when: "melts the street"
    then: "The officer remembers everything. Thirty polite, empty people are led aboard, and have to be told their names."
    recap: "The crew finds thirty wrecked miners, with no pasts of their own, living in a street built from one officer's stolen memories. The crew reverses the mast that took them, and the street melts."
    matter: "the melting of the only past that thirty miners had"
    later: "#boss# visits them weekly, and blames the crew."
    kind: costly
    hook: grudge
    role: boss
    fates: {boss: enemy, lad: gone}
  - when: "shares the cost"
    then: "The miners get a patchwork past, and the officer's childhood returns. Everyone aboard has lost their best day. One of the hands no longer knows why she married."
    recap: "The crew finds thirty wrecked miners, with no pasts of their own, living in one officer's stolen childhood. They persuade the whole ship's company to give a memory each instead."
    matter: "the giving away of the whole crew's best memories"
    later: "#doc# brings a complaint from the crew's families."
    kind: peaceful
    hook: inquiry
    role: doc
    fates: {boss: ally, doc: ally}
  - when: "runs out of time"
    then: "The ship gets clear, less one childhood and the whole of last year. The miners stay, in a growing town."
    recap: "The crew finds wrecked miners living in a street that strange dust has built from one officer's childhood. At eight the street sets, and the miners' mast begins drawing memories out of everyone."
    matter: "help for thirty miners who are eating their own town"
    later: "#doc# sends a note: they are eating it."
    kind: failure
    hook: plea
    role: doc
    fates: {boss: enemy}
off_script:
  "take the miners aboard": "Until the street sets, they go blank off the rock."
  "fly the officer away": "The dust is already in the officer's head. Advance the clock."
  "shoot the street": "One memory returns, and thirty people scream. #boss# rebuilds; the finale starts with one setback."
  "stop, shoot or reverse the mast at once": "Its dials show that this would wipe the officer. The first safe pause comes in the finale."
  "call for help": "A hospital ship can come next month."
handouts:
  welcome:
    title: "An invitation"
    kind: letter
    at: opening
    heading: "#street# Road reunion · Tonight at eight"
    body:
      - "All thirty of us grew up at the house with the crooked gate, in the back bedroom."
      - "Come and talk over old times! The day we were sick at the seaside. Our first tooth. The feeling on the landing that someone would be home soon."
      - "We don't seem to have been twelve yet, but are told that it is coming."
    signed: "Everybody"
  sheet:
    title: "The clipboard"
    kind: log
    at: mast
    heading: "Extraction · Foreman #boss#"
    body:
      - "| Day | Mast | Seam worked |"
      - "| Mon | Not built | Age 4 |"
      - "| Tue | Not built | Age 5 |"
      - "| Wed | Half | Ages 6 to 8 |"
      - "| Thu | Full | Age 9 to leaving home |"
      - "Sets hard at eight. Until then, reverse gear sends it all back where it came from. DO NOT TOUCH before the pause at 19:40, or donor will be wiped."
      - "Be nice to the donor. Present them with a jar of dust."
    clues:
      C: "The seams are years of the officer's life, and the pace leapt when #boss# started the mast."
confidant:
  at: mast
  text: "#lad# longs for a new story. If #pc# tells about #matter#, the guards leave the ladder."
problems:
  1:
    effect: clock
    text: "#regulation# 19 requires memory checks, and the computer wants the name of the officer's first pet. Unless told within two scenes, it runs the long test: advance the clock."
    lift: {do: "Get the answer from a neighbour", skill: charm, win: "Everyone knows it.", fail: "Wrong pet; the officer's #sidearm# locks."}
  2:
    effect: clock
    text: "#hq# wants the officer's life story for a vetting form, and whatever is recited gets built. Unless the interviewer is put off within two scenes, advance the clock."
    lift: {do: "Invent a childhood", skill: bluff, win: "Cleared.", fail: "A true bit slips out; the next test is hard."}
  3:
    effect: tax
    at: mast
    text: "Their passenger is dictating her memoirs, and chapter three, a swamp, has appeared across the road. Until it is melted, reaching the corner shop (#there#) advances the clock."
    lift: {do: "Shoot out the frost that holds it up", skill: shoot, win: "She remembers, and complains.", fail: "It had a crocodile; someone is hurt."}
  4:
    effect: close
    at: mast
    text: "Dust has got into the #transporter#, which remembers a cargo of girders, and has built them round the corner shop. Nobody reaches #there# until they are cleared."
    lift: {do: "Find the one that holds the rest", skill: science, win: "They shatter.", fail: "One falls; someone is hurt."}
  5:
    effect: clock
    text: "The ship's fans are sucking in dust, and the galley has forgotten soup. Unless the filters are changed within two scenes, retraining the engine room advances the clock."
    lift: {do: "Change them, thinking of nothing", skill: endure, win: "Clean air.", fail: "They forget where the #scanner# is."}
borrows: [race, parked-across, footbath, understudy]
