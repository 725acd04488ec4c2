premise: 10-4
idea: first-contact
titles: ["Make Yourself at Home", "Just Like Mother's", "You Shouldn't Have"]
pitch: "Far beyond the charts, one officer's old neighbours have kept lunch warm. They have slightly too many elbows."
truth: "Eleven years ago one officer's homesick letter went astray, and reached the #folk#. They had never had a guest. Led by #host#, they pulled down their only town, built the street from the letter, and have lived in costume since. The letter mentions that the street has no children now, so they put their own 200 to sleep in the cellars. By custom, the guest gives one verdict, at lunch today. Praise keeps everything as it is, for ever. Anything less, and the children are woken and the street demolished."
choice: "Praise leaves the children asleep. Honesty wakes them, homeless. Forging an extra page wakes them to a life in costume."
question: "What did you leave out of your first letter home?"
prize: "the treasure of a whole people, recast as a set of fish knives"
content: [children-in-peril]
themes: [weird, civilians, secrets]
names: {folk: people}
roles:
  fryer:
    kin: new
    tags: [local, worker]
    about: "a parent, playing the chip-shop keeper"
    line: "The usual? You'll have to remind me."
    want: "To get through the rush"
    secret: "Has never seen a fish"
    yields: "Someone lends a hand"
    aspect: "Frying Tonight"
  host:
    kin: new
    tags: [authority]
    about: "leader of the #folk#, playing the officer's aunt"
    voice: "Misuses phrases from the letter."
    line: "Look what the cat dragged in. We have built a cat."
    want: "To hear that it is just like home"
    secret: "Has a child in the cellar too"
    yields: "Asked, with real interest, what was here before"
    aspect: "Nothing Is Too Much Trouble"
  rebel:
    kin: new
    tags: [worker]
    about: "a parent, playing the postman"
    voice: "Keeps dropping out of character."
    line: "Nice weather. Mine was four. Nice weather."
    want: "The guest to hate it"
    secret: "Has been spoiling details on purpose"
    yields: "Promised that the children will wake"
    aspect: "Sick of the Hat"
  scholar:
    kin: new
    tags: [scientist]
    about: "Professor of the Letter, playing the vicar"
    line: "There are two schools of thought about ‘mustn't grumble’."
    want: "More of the Letter"
    secret: "Was unsure about the children, and said nothing"
    yields: "Shown any scrap of the officer's handwriting"
    aspect: "One Text, Eleven Years"
revelations:
  A:
    text: "Aliens built the street from the officer's letter."
    fallback: "A neighbour's face slips. Its owner apologises, and quotes the officer's old letter, by line number."
    clues:
      scan: "every neighbour is a six-armed alien, folded up small, carrying a copy of one letter."
      record: "a builder's drawing of the street cites its source, “The Letter”, by the officer, eleven years ago."
  B:
    text: "Their children are asleep in the cellars."
    fallback: "#rebel# delivers a postcard: LOOK IN THE CELLARS. THEY ARE OUR CHILDREN."
    clues:
      scan: "there are 200 small, cold, slow heartbeats under the street's houses."
      record: "a rota lists parents' visiting hours for the cellars, “to dust the children”."
  C:
    text: "Praise at lunch will make it all permanent."
    fallback: "#scholar# calls to rehearse them: whatever the guest praises at lunch can never be changed."
    clues:
      scan: "tanks of resin stand ready behind the houses, labelled “For when the guest says yes”."
      record: "a book of manners says, “What a guest has praised at table may never be altered.”"
clock:
  name: "Sunday lunch"
  steps:
    - {text: "10:30. It rains, from a hose, because the letter mentions rain.", optional: true}
    - {text: "11:00. A neighbour faints from hunger, and is tidied away. All the food is for the guests."}
    - {text: "11:45. A lullaby in no human language comes up through the drains.", optional: true}
    - {text: "12:30. Masons set up a monument, with a blank for the guest's words."}
    - {text: "13:00. A gong sounds, and the whole street escorts them to the table."}
    - {text: "14:00. The plates are cleared. Silence counts as praise."}
opening:
  with: [host]
  log: "Sunday, ten in the morning, past the last chart. A signal keeps repeating, “Your tea's getting cold.” Our job is to go down and make friends with the sender."
  inbound_log: "Sunday, ten in the morning. Something is approaching, signalling, “Your tea's getting cold.” Our job is to make friends with it."
  inbound: "A slab of rock with chimneys labours out of the dark, on home-made engines. It has air. You #beam# across."
  gm: "Choose whose street it is. #host#, waving, claims to be that officer's aunt, and has kept their letter (Handout 1). Lunch is at one. #host# wants a six-armed hug, which leaves the officer hurt. Refusing starts a panic of repainting: advance the clock."
  clues:
    A: "Whatever the officer once wrote home about is perfect. The other houses have no doors."
scenes:
  cellar:
    kind: fight
    key: true
    title: "The coal hole"
    place: "the cellars"
    with: [rebel]
    read: "The postman lifts a coal-hole cover, and stands back, whistling. Below is a frosty passage, lined with small boxes, each with a toy on top. Large neighbours come hurrying."
    gm: "#rebel#, the postman, wants them to see inside a box. The neighbours want them back upstairs."
    fight: {foe: mob, who: "the neighbours", text: "The neighbours try to carry intruders out, apologising. Beaten, they open a box; winning, they trip over one: advance the clock."}
    approaches:
      - {do: "Insist, as guests", skill: command, win: "A guest can't be refused.", fail: "They say “if it's no trouble”; the fight starts."}
      - {do: "Point out a failing cold-box", skill: medicine, win: "The neighbours rush to open it.", fail: "It looks like meddling; the fight starts."}
    cost: "#host# hears that the guests have seen the mess."
    twist: "#rebel# begs them to be rude at lunch. Promising makes the finale's forgery hard; refusing makes their next test hard."
    move: humanity
    aspects: ["A Toy on Every Box", "Dreadfully Polite"]
    leads: ["the postman has slipped them a card, reading TRY THE COAL HOLE", "there is frost on the pavement, above the cellars"]
    clues:
      B: "In each of the 200 boxes is a six-armed child, alive and fast asleep."
    hosts: {record: "On the cellar wall", scan: "A reading among the boxes"}
  church:
    kind: talk
    title: "The Institute of the Letter"
    place: "the church hall"
    with: [scholar]
    read: "The church hall holds nine thousand books, all about one letter. The vicar has a pointer, and is trembling. “The author,” the vicar tells the class. “In person. Perhaps the author would settle what is meant by ‘etc.’”"
    gm: "#scholar# will answer anything, once the officer has been examined on the letter."
    approaches:
      - {do: "Invent deep meanings", skill: bluff, win: "Three careers are made.", fail: "They start a schism; the finale starts with one setback."}
      - {do: "Trade grammar for grammar", skill: science, win: "Both sides learn a lot.", fail: "There are ninety tenses of welcome; advance the clock."}
    cost: "A spelling mistake becomes law."
    twist: "#scholar# asks why the author never went back. A true answer cancels one finale setback; evasion advances the clock."
    move: humanity
    aspects: ["Nine Thousand Commentaries", "The Author in Person"]
    leads: ["the vicar has asked them to the church hall, to settle a few questions", "chanting is coming from the church hall, and the officer recognises the words"]
    clues:
      A: "A mural shows a message capsule landing among six-armed people, who then pull down their towers."
      C: "“At lunch you will say whether it is like home,” says #scholar#. “If so, we need never change again.”"
    hosts: {record: "In a commentary", gossip: "A student whispers"}
  tip:
    kind: search
    title: "Behind the fences"
    place: "the back lane"
    read: "Behind the back fences, under tarpaulins, lies a city in pieces. It was made of blue glass, and some of it still chimes. The library is on top of the heap, which shifts."
    gm: "This is what the #folk# pulled down. The library holds their records."
    approaches:
      - {do: "Climb the glass", skill: agility, win: "It rings like a scale.", fail: "They get there, cut; someone is hurt."}
      - {do: "Find the note that it answers to", skill: signals, win: "The library slides down.", fail: "It comes down, and crushes a #scanner#."}
    cost: "They break the last whole window."
    twist: "An old neighbour is here, out of costume, crying. Comforting her advances the clock; ignoring her makes the next test hard."
    move: vision
    aspects: ["A City Under Tarpaulins", "Still Chiming"]
    leads: ["something is chiming behind the back fences", "the neighbours keep standing between them and the back lane"]
    clues:
      B: "The school is here, with 200 pegs. Its last notice says, “Bring a toy and a warm blanket. It's only until the guest has been.”"
      C: "A carving shows a guest smiling at a table, and then the same room, unchanged, as the stars burn out."
    hosts: {record: "On a glass page", scan: "A reading of the heap"}
changes:
  chips:
    add: "The queue only pretends to eat."
    clues:
      A: "#fryer# asks whether it is right. “The Letter gave only the smell. We worked backward.”"
      B: "#fryer# wraps one small portion every night, and leaves it at the cellar door, “in case she wakes”."
  bedroom:
    add: "The letter mentioned the board, but not what was under it."
    clues:
      A: "Under the board is a note: “We did not know what goes here. Sorry. Your hosts, the #folk#.”"
      C: "There is also a brush, and a tin of everlasting varnish, “to be applied throughout once the guest approves”."
  dog:
    add: "It is several of the #folk#, in one costume."
    clues:
      A: "The blinking thing is a mail capsule, eleven years old, addressed in the officer's writing."
      B: "The lost balls are alien toys. Each is tagged with a child's name, and a cellar number."
  edge:
    add: "The letter stopped here."
    clues:
      B: "The cut end of the street shows a long, frosted cellar, full of child-sized boxes."
      C: "The timetable reads, “Sunday, 13:00: guest's verdict. If favourable, Sunday from then on.”"
  under:
    add: "The sycamore is knitted."
    clues:
      A: "The bricks are alien glass, painted red. The street stands on the foundations of a quite different town."
      B: "Most of the rock's power goes to the cellars, to keep 200 small life signs asleep."
finale:
  title: "Sunday lunch"
  with: [host, rebel, scholar]
  read: "The whole street is watching through the dining-room window. The roast is the right shape. Your aunt, who is not your aunt, waits until your mouth is full, folds several hands, and asks, “Well? Is it just like home?”"
  gm: "#rebel#, the postman, blurts out anything missed. Praise makes it all permanent (ending 1, no test). The truth wakes the children, but dooms the only shelter here. Or they can forge a lost page of the Letter, mentioning children, who would be woken before the street is praised."
  approaches:
    - {do: "Tell the truth, gently", skill: charm, half: "#host# admits to a child in the cellar.", win: "“Then may we show you ours?”: ending 2.", fail: "#host# hears only that the gravy is wrong."}
    - {do: "Forge a lost page", skill: bluff, half: "#scholar#, uneasy about the children, wants to believe it.", win: "It is read from the doorstep: ending 3.", fail: "#scholar# finds a contradiction."}
  head_start: "For the truth, asking #host# what was here before. For the forgery, showing #scholar# the officer's handwriting."
  setbacks: ["#host# serves the last seed corn as pudding: the next test is hard.", "The masons start carving LOVELY; whoever stops them is hurt."]
  breaks:
    distraction: "the roast collapses, and everybody laughs in their own voices"
    sympathy: "#host# glances at the cellar door, and can't look away"
    knowhow: "they recall that, in the hosts' manners, a guest may take back one remark"
  cost: "They have to finish the roast."
  twist: "#host# asks whether the real aunt would have liked them. Without a kind answer, the next test is hard."
  move: humanity
  aspects: ["Faces at the Window", "Eleven Years' Work"]
  leads: ["#host# is calling them in to wash their hands", "the whole street is drifting toward the old house, for lunch"]
endings:
  - when: "praises it"
    then: "The #folk# weep for joy, and give the crew their treasure, recast as fish knives. It is Sunday for ever. The cellars are bricked up."
    recap: "The #folk# have rebuilt an officer's home street from a stray letter, and put their own children to sleep in the cellars to match it. Knowing that praise makes it permanent, the crew praises it."
    matter: "help in waking a child smuggled out in a cold box"
    later: "#rebel# stows away, with one cold box."
    kind: costly
    hook: plea
    role: rebel
    fates: {host: ally, rebel: enemy}
  - when: "tells the truth"
    then: "The children wake, and the street is down by dusk. Left with bare rock, the #folk# abandon their world for good."
    recap: "The #folk# have replaced their only town with an officer's home street, and put their children to sleep to match it. Asked for a verdict, the crew gently says that it is not like home."
    matter: "a host's hospitality to all the homeless #folk#"
    later: "#rebel# comes for supplies. By custom, the crew is now the host."
    kind: peaceful
    hook: debt
    role: rebel
    fates: {rebel: ally}
  - when: "forges a page"
    then: "Two hundred children are woken, and folded into two-armed school uniforms. They will grow up as someone else's memory."
    recap: "The many-armed #folk# have rebuilt an officer's home street from a letter, and put their children to sleep because it mentions none. The crew forges a lost page, with children in it."
    matter: "the forging of a page of the Letter of the #folk#"
    later: "#scholar# has found the forgery, and wants a word."
    kind: peaceful
    hook: inquiry
    role: scholar
    fates: {host: ally, scholar: enemy}
  - when: "runs out of time"
    then: "The verdict is recorded as praise. #rebel# leads the parents out with their boxes, and the #folk# split in two."
    recap: "The #folk# have rebuilt an officer's home street, and put their children to sleep in boxes to match it. #rebel.name#, a parent, begs the crew to object, but lunch ends with nothing said."
    matter: "the silence at lunch that split the #folk# in two"
    later: "#host# blames the guests for the empty houses."
    kind: failure
    hook: grudge
    role: host
    fates: {host: enemy, rebel: gone}
off_script:
  "say that it's lovely at once": "Remarks count only at table."
  "shoot first": "The #folk# take it for a custom, and politely shoot back. Someone is hurt."
  "leave, or call for help": "#hq# leaves it to them. #rebel# calls, to say who is waiting in the cellars."
  "wake the children, or ask to": "Only their parents can, and they obey the Letter. Nothing written since counts."
  "demand lunch now": "The roast needs until one. #rebel# beckons from the coal hole."
handouts:
  letter:
    title: "The Letter"
    kind: letter
    at: opening
    heading: "Page one of nine, framed, with the lines numbered"
    body:
      - "1. Dear Auntie, I hate it here."
      - "2. I keep thinking of our road, and the crooked gate."
      - "3. I can smell the chip shop if I shut my eyes."
      - "4. I even miss that dog, as big as a horse, and my loose floorboard."
      - "5. I expect it's raining. Mustn't grumble."
      - "6. It must be quiet, with no children on the street any more."
      - "7. I'd give anything for Sunday lunch, the vicar, etc."
  works:
    title: "Schedule of works"
    kind: docket
    at: cellar
    heading: "Welcoming Committee · all complete"
    body:
      - "| Line | Work | Cost |"
      - "| 2 | Road; gate, bent | The town |"
      - "| 3 | Smell | The harvest |"
      - "| 4 | Dog | Four volunteers |"
      - "| 5 | Rain | The reservoir |"
      - "| 6 | Quiet | 200 (temporary; permanent if praised) |"
      - "| 7 | Lunch | What was left |"
    clues:
      C: "The numbers are the lines of Handout 1. Line 6 is the children, and praise makes it permanent."
confidant:
  at: cellar
  text: "The neighbours hear of #matter#. If #pc# gives them a lecture on it, the others reach the boxes without a test."
problems:
  1:
    effect: close
    at: cellar
    text: "First-contact rules forbid going below ground without a written invitation. The ship will #beam# back anyone who enters the cellars (#there#) until they have one."
    lift: {do: "Get the postman to write one", skill: charm, win: "Delivered.", fail: "It invites a #scanner#, which is kept."}
  2:
    effect: clock
    text: "#hq# wants a trade treaty, and keeps ringing the street's telephone box, which terrifies the neighbours. Unless the calls stop within two scenes, lunch is hurried: advance the clock."
    lift: {do: "Answer as a wrong number", skill: bluff, win: "It stops.", fail: "A reprimand; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger reviews restaurants, and is going down the street with a notebook. Unless she is stopped within two scenes, the neighbours rebuild the chip shop: advance the clock."
    lift: {do: "Pocket the notebook", skill: sneak, win: "She sulks.", fail: "She has a hatpin; someone is hurt."}
  4:
    effect: tax
    at: cellar
    text: "The neighbours took the #transporter# sparkle for a greeting, and return it with buckets of glitter. Until they stop, wading to the cellars (#there#) advances the clock."
    lift: {do: "Teach them the handshake", skill: command, win: "It catches on.", fail: "Six hands at once; someone is hurt."}
  5:
    effect: clock
    text: "The #translator# has learned the neighbours' dialect, and turns the crew's speech into lines from Handout 1. Unless it is reset within two scenes, misunderstandings advance the clock."
    lift: {do: "Feed it a dictionary", skill: signals, win: "Words return.", fail: "“Mustn't grumble”; the next test is hard."}
borrows: [race, summonses, footbath, hourly-reports]
