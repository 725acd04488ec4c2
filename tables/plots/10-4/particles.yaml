premise: 10-4
idea: particles
titles: ["Hoar Frost", "Memory Lane", "As Far as the Waterworks"]
pitch: "One officer's childhood street is growing in space, and getting less familiar."
truth: "The dust here makes solid copies of memories, and erases the originals until the copies are melted. Three nights ago it got into one officer, and began building their childhood street. Thirty shipwrecked miners have moved in, having spent their own memories on staying alive. They can't leave, as the dust in their lungs would set solid. They need water, so their foreman, #boss.name#, has built a mast that drains the officer faster. By eight the street will reach a remembered waterworks, and the childhood will be gone."
choice: "Water costs one officer's childhood, or a dear memory from everyone. Freezing the miners instead kills three."
question: "What is the first thing that you remember?"
prize: "a jar of dust that will make one memory solid"
content: [mind-control, illness, death]
themes: [weird, shortage, civilians]
roles:
  boss:
    tags: [worker, authority]
    about: "the miners' foreman"
    voice: "Gentle, and vague about names."
    line: "I had a wedding once. We ate it in March."
    want: "Water for thirty"
    secret: "Knows what the mast is doing"
    yields: "Asked outright what the mast takes"
    aspect: "Nothing Left to Spend"
  doc:
    tags: [medic, visitor]
    about: "the miners' medic"
    voice: "Reads everything from notes."
    line: "It says here that I'm against this."
    want: "Nobody else emptied"
    secret: "Has kept back one memory, of a duck pond"
    yields: "Forgiven for the pond"
    aspect: "Notes to Self"
  lad:
    tags: [worker, visitor]
    about: "the youngest miner"
    voice: "Happy, for the first time."
    line: "Is this your room? It's the best place I've ever been. I think."
    want: "To stay"
    secret: "Believes that #lad.they# grew up here"
    yields: "Told a story about the street"
    aspect: "A Borrowed Childhood"
revelations:
  A:
    text: "The street is made from the officer's lost memories."
    fallback: "A sweet shop crackles into being. In the same moment, the officer forgets having mentioned it."
    clues:
      scan: "each new brick in the street matches a fresh blank in the officer's brain."
      record: "a miner's note warns, “The dust builds what you remember, and then you don't.”"
  B:
    text: "The miners can't leave, and need water."
    fallback: "#doc# calls to read out a note: no water left, and anyone who leaves the dust will suffocate."
    clues:
      scan: "the thirty miners are badly parched, and their lungs hold dust that would set hard anywhere else."
      record: "the miners' log reads, “Tried the lifeboat. Lungs set, outside the cloud. Water all gone.”"
  C:
    text: "#boss# is speeding it up, to reach the waterworks."
    fallback: "#lad# calls to ask how far it is to the waterworks, since #boss# has turned the mast right up."
    clues:
      scan: "a miners' mast is aimed at the officer's head, and the street is growing toward a waterworks."
      record: "a work sheet from #boss# reads, “Mast to full. Waterworks by eight. Don't tell the donor.”"
clock:
  name: "the waterworks"
  steps:
    - {text: "16:00. A school appears. The officer forgets a best friend's name.", optional: true}
    - {text: "17:00. A park appears. The officer can no longer ride a bicycle."}
    - {text: "18:00. A miner collapses from thirst, and apologises.", optional: true}
    - {text: "19:00. A birthday party appears, in frost. The officer asks whose it is."}
    - {text: "19:40. The road reaches the waterworks gate, and everybody follows it."}
    - {text: "20:00. The dust takes the last of it, and starts on the rest of the crew."}
opening:
  with: [boss]
  log: "Three o'clock, on our fourth day in a cloud of glittering dust. One of my officers keeps waking with frost on the pillow."
  inbound_log: "Three o'clock. Glittering dust has surrounded us since Monday. One of my officers keeps waking with frost on the pillow."
  inbound: "A rock drifts out of the dust and nudges your hull. It is growing chimneys. You #beam# across."
  gm: "Choose whose street it is; that officer can't remember it. #boss#, a miner, offers Handout 1 and asks what lay round the corner. Does the officer try to recall? If so, it appears, and is forgotten; advance the clock. If not, #boss# says, “No hurry,” hoarsely."
  clues:
    A: "The bricks are made of dry frost. The officer can describe any part of home except the parts that are here."
scenes:
  mast:
    kind: fight
    key: true
    title: "The aerial"
    place: "the miners' mast"
    with: [lad]
    read: "On the roof of the corner shop is a mast made of drill pipe. It swings to follow one of you, and glittering dust streams along its line. Miners with picks guard the ladder, ashamed."
    gm: "The miners guard the mast's work sheet. The youngest, #lad#, will talk. A broken mast is soon mended."
    fight: {foe: mob, who: "the miners", text: "A few miners defend the ladder, weakly. Beaten, they sit and cough; winning, they explain, and say sorry."}
    approaches:
      - {do: "Offer to look at that cough", skill: medicine, win: "They put down the picks.", fail: "They take it for a trick; the fight starts."}
      - {do: "Go over the roofs", skill: agility, win: "The officer's feet still know the way.", fail: "They have forgotten it, and someone is hurt."}
    cost: "Near the mast, everyone loses the words of a song."
    twist: "#lad# tells the officer's own favourite story, as #lad.their# own. Do they correct it?"
    move: humanity
    aspects: ["It Follows Your Head", "Ashamed, and Armed"]
    leads: ["a mast on the corner shop doesn't belong, and keeps pointing at the officer", "the officer's headache is worst when facing the corner shop"]
    clues:
      B: "Their tongues are black with thirst. “Can't leave,” says #lad#. “The dust in your chest sets, outside.”"
    hosts: {record: "Tied to the mast", scan: "On the mast's dials"}
  wreck:
    kind: search
    title: "What they lived on"
    place: "the miners' wreck"
    with: [doc]
    read: "The miners' ship lies behind the gardens. Round it are the stumps of other people's pasts: half a kitchen, a gnawed orchard, a wedding marquee with the cake gone. A medic is hunting through hundreds of notes, which are blowing away."
    gm: "#doc#, the medic, wrote everything down, and can tell them nothing without the right note."
    approaches:
      - {do: "Spot the ones in red", skill: notice, win: "They are numbered.", fail: "They find them last; advance the clock."}
      - {do: "Recover the ship's log", skill: signals, win: "It reads them out.", fail: "It does, and wipes their #scanner#."}
    cost: "They read who these people used to be."
    twist: "Two miners were married, and don't know it. Do they tell them?"
    move: vision
    aspects: ["Stumps of Memories", "Notes in the Wind"]
    leads: ["a wrecked mining ship lies behind the gardens, and must have a log", "a medic calls from the miners' wreck, having found a note that says to warn them"]
    clues:
      A: "A note reads, “We each remembered a place with food, and lost it. All empty now. The street is someone new.”"
      B: "A note in red says, “Nobody can leave until a hospital ship brews a cure. Shipped water turns to dust. Only remembered water is wet.”"
    hosts: {record: "On one of the notes", scan: "On the wreck's instruments"}
  park:
    kind: hazard
    title: "The snow day"
    place: "the hill"
    read: "A side turning has just finished growing. It is the hill, on the day of the big snow, with small frost figures on sledges. One has a face that you know. At the bottom, miners are surveying. The whole hillside begins to slide."
    gm: "This memory is still setting. They must get down it to reach the surveyors' table."
    approaches:
      - {do: "Take a sledge", skill: pilot, win: "As good as the first time.", fail: "They hit the same tree, and someone is hurt."}
      - {do: "Wade down, thinking of nothing", skill: endure, win: "The frost finds no grip.", fail: "It takes a piece of their training; the next test is hard."}
    cost: "The small figure waves, and crumbles."
    twist: "The others could describe this day to the officer. Who does, and how truthfully?"
    move: vision
    aspects: ["Still Setting", "Dry Snow"]
    leads: ["a new turning is crackling into being, and miners are hurrying there with maps", "children's laughter is coming from the hill, slightly too slowly"]
    clues:
      A: "The officer starts telling the others about this day, and loses each part as it appears."
      C: "#boss.possessive# map has a red line through the officer's childhood, marked “Quickest way to waterworks”."
    hosts: {record: "On the surveyors' table", scan: "A reading of the snow"}
changes:
  chips:
    add: "#fryer# is a miner, and so is the queue."
    clues:
      B: "They are drinking the vinegar. “Taps don't run,” says #fryer#, “and we can't leave, with these lungs.”"
      C: "“#boss# says that there'll be water by eight, if the mast holds. We're not to ask whose.”"
  bedroom:
    add: "The officer can't remember."
    clues:
      A: "The officer's diary is here, in frost. They read it like a stranger's, except for the pages not yet formed."
      C: "#boss# has been through it, and underlined “Sunday walk to the waterworks”, with a bearing for the mast."
  dog:
    add: "It is made of frost."
    clues:
      A: "The officer has had a lifelong fear of dogs, until this one appeared. Now they can't think why."
      B: "The miners' distress beacon lies here, repeating, “Send water. Do not take us off; it kills us.”"
  edge:
    add: "New road is forming as fast as the old falls."
    clues:
      A: "Dust streams from the officer's head to the edge, and settles as paving stones."
      C: "The miners have put up a sign, in #boss.possessive# writing: WATERWORKS, 8 P.M. KEEP THE DONOR CALM."
  under:
    add: "All of it is frost."
    clues:
      B: "The water mains are empty. A lifeboat hangs at the cloud's edge, where its pilot's lungs set solid."
      C: "The street grew evenly until a mast was switched on. Since then it has shot out straight, toward a pumping station."
finale:
  title: "The waterworks"
  with: [boss, doc, lad]
  read: "The road ends at an iron gate. Beyond it, a pump house is forming. Thirty miners wait with cups. One of you remembers being carried here on somebody's shoulders, and it is the last thing left."
  gm: "#doc#, the miners' medic, explains anything missed. The officer can let it finish, for water (ending 1, no test). Or melt the street, restoring the childhood. Then everyone gives one dear memory, for a river, or the miners are frozen until cured; three won't wake."
  approaches:
    - {do: "Build a river from everyone's memories", skill: command, half: "Ask each player for theirs. A trickle starts.", win: "The ship's company joins in: ending 2.", fail: "Somebody holds back, and it comes out as sand."}
    - {do: "Freeze the miners, and melt the street", skill: medicine, half: "The first fifteen are asleep.", win: "The ship's #guns# thaw the rest away: ending 3.", fail: "A sleeper wakes, choking."}
  head_start: "For the river, winning #doc.possessive# duck pond. For the freezer, knowing B."
  setbacks: ["#boss# turns up the mast, and the officer forgets who carried them.", "#lad# runs back into the old house, and won't come out."]
  breaks:
    distraction: "the dust goes after something trivial, and builds that instead"
    sympathy: "#boss# finds one last memory, of rain, and gives it"
    knowhow: "the dust turns out to slow down in the cold"
  cost: "Nobody remembers whose idea this was."
  twist: "#boss# offers to go thirsty, if the officer says so. Do they?"
  move: humanity
  aspects: ["Thirty Cups", "The Last Thing Left"]
  leads: ["the miners are all walking up the new road, carrying cups", "#boss# calls them to the end of the new road, and is ready to explain"]
endings:
  - when: "lets it finish"
    then: "The taps run. The officer is shown round the town, and says that it seems nice."
    later: "#lad# writes, with a piece of the officer's childhood in each letter."
    kind: peaceful
    hook: gift
    role: lad
    fates: {boss: ally, lad: ally}
  - when: "shares the cost"
    then: "A river runs through everyone's best days. The officer remembers home. Each of the crew has a gap, and some resent it."
    later: "#doc# needs more, as the river is dropping."
    kind: peaceful
    hook: plea
    role: doc
    fates: {boss: ally, doc: ally}
  - when: "melts the street"
    then: "The officer remembers everything, in the wrong order. Months later, twenty-seven miners wake. #lad# is not among them."
    later: "#boss# remembers only those deaths, and comes to say so."
    kind: costly
    hook: grudge
    role: boss
    fates: {boss: enemy, lad: gone}
  - when: "runs out of time"
    then: "The taps run, but the dust doesn't stop. The ship gets clear, less one childhood and the whole of last year."
    later: "#doc# sends a note asking what went wrong."
    kind: failure
    hook: inquiry
    role: doc
    fates: {boss: ally}
off_script:
  "send down water, or take the miners aboard": "Water turns to dust here, and the ship's air would set their lungs."
  "fly the officer away": "Distance makes no difference now."
  "shoot the street": "Each melted house returns a memory, and costs the miners air."
  "remember something wet and trivial": "The dust takes only what is loved."
  "call for help": "A hospital ship can bring a cure in four months."
handouts:
  welcome:
    title: "A card from the tenants"
    kind: letter
    at: opening
    heading: "To whoever's this is"
    body:
      - "We are thirty miners, wrecked here last year. We have wiped our feet."
      - "It is a lovely street. We especially like the smell of toast in the mornings, and the feeling on the landing that someone will be home soon."
      - "We can't help noticing that the taps don't work. Was there a waterworks at all?"
    signed: "#boss.name# (it says on my suit)"
  sheet:
    title: "Shift sheet"
    kind: log
    at: mast
    heading: "Extraction · foreman #boss#"
    body:
      - "| Day | Mast | Street grew | Donor's age reached |"
      - "| Mon | Off | 10 metres | 4 |"
      - "| Tue | Off | 10 metres | 5 |"
      - "| Wed | Half | 200 metres | 8 |"
      - "| Thu | Full | 900 metres by eight | All |"
      - "Distance to waterworks, from the front door: 1,120 metres."
    clues:
      C: "The growth leaps when the mast is on, and adds up exactly to the distance to the waterworks."
