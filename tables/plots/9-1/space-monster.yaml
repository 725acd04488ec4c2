premise: 9-1
idea: space-monster
titles: ["The Lodger", "Songs from Cell 40", "Mind the Banisters"]
pitch: "The galaxy's best-loved protest singer is in cell 40. Nobody has ever seen a photograph."
truth: "The famous Prisoner 40 is a star-whale calf, and its songs are crying. #gov.full# netted it three years ago, so that its mother, called the Moat, would circle the prison and scare off escape boats. She dares not strike the hull while it is wedged inside. Thanks to her, the other 300 prisoners need no irons. But the calf has outgrown its cell, and is being crushed. At closing time #vet.name#, the prison doctor, must give it an injection that will stunt it for life."
choice: "Slip the calf out, and 300 prisoners go into irons. Let its mother break in, and the crew must take all 300, murderers included."
question: "Which song means home to you, and what did you think the words were?"
prize: "the doctor's master recording of “Songs from Cell 40”"
content: [imprisonment, animals-in-peril, children-in-peril]
themes: [specimen, thrills]
roles:
  gov:
    kin: tyrant
    title: "Governor"
    tags: [authority, visitor]
    about: "who runs the prison"
    line: "Three hundred happy prisoners, and one sad. Show me a school that does better."
    want: "To keep the mildest prison in the service"
    secret: "Pockets the songs' royalties"
    yields: "Threatened with exposure; then holds the warders back"
    aspect: "Humane, on Average"
  vet:
    kin: tyrant
    title: "Doctor"
    tags: [medic, visitor]
    about: "the prison doctor"
    voice: "Worn out, and smells of fish."
    line: "I trained on people. It was the size of a sofa then."
    want: "Not to give the injection"
    secret: "Smuggled out the songs, hoping that someone would come"
    yields: "Told that the songs brought the crew; then helps"
    aspect: "A Syringe Like a Drainpipe"
  calf:
    name: "Forty"
    pronouns: it/its
    tags: [creature]
    about: "a star-whale calf, as big as a bus"
    voice: "Hums through your ribs, and floats a little."
    line: "Ooo-aaa."
    want: "Its mother"
    secret: "Thinks that the doctor is a sort of aunt"
    yields: "Sung to"
    aspect: "Still Growing"
revelations:
  A:
    text: "Prisoner 40 is a whale calf, outgrowing its cell."
    fallback: "The loudspeaker asks for more grease at cell 40, where the whale is stuck again."
    clues:
      scan: "cell 40 holds one young star-whale, and almost no spare room."
      record: "cell 40 has been knocked through twice, and draws two tonnes of whale feed a week."
  B:
    text: "The Moat is its mother."
    fallback: "Prisoner 40 sings a line. From outside the hull, far deeper, the Moat sings the next."
    clues:
      scan: "the Moat is a female star-whale, in milk, whose head always points at cell 40."
      record: "the Moat began circling on the day that Prisoner 40 was admitted."
  C:
    text: "Without the Moat, the prisoners go into irons."
    fallback: "A prisoner stops them: “If the Moat goes, it's irons all year for all of us. Think on.”"
    clues:
      scan: "the prison's hold contains 300 sets of irons, freshly oiled, marked “if Moat fails”."
      record: "a standing order chains all 300 prisoners to their bunks “should the Moat ever leave”."
clock:
  name: "closing time"
  steps:
    - {text: "A rivet shoots across the deck, from the direction of cell 40.", optional: true}
    - {text: "The singing cracks. Outside, something vast changes course."}
    - {text: "Two warders carry past a syringe as long as a canoe.", optional: true}
    - {text: "The Moat brushes the hull. Every tombola prize falls over."}
    - {text: "The closing bell rings, and #vet# is called to cell 40."}
    - {text: "#gov# takes the syringe, and uses it."}
opening:
  with: [gov]
  log:
    any: "Prisoner 40's wordless songs are sung at every protest in #union#. Our orders are to attend the prison's open day, and bring the singer out."
    freeport: "Prisoner 40's wordless songs are sung in every dockside bar. The fan club is paying us to attend the prison's open day, and bring the singer out. We have packed a spare coat, medium."
  inbound_log:
    any: "Prisoner 40, the great protest singer, passes today in a prison hulk. We are ordered to bring the singer out, and have packed a spare coat, medium."
    freeport: "Prisoner 40, the great protest singer, passes today in a prison hulk. The fan club is paying for a rescue. We have packed a spare coat, medium."
  gm: "#gov.formal# explains that the band's chains are for show: the real guard is the Moat, a mile-long shadow circling outside. #gov# asks whether they are fans of Prisoner 40. Fans are tailed, so their next test is hard. Anyone else gets a lecture on prison reform; advance the clock."
  clues:
    B: "A famous song rises through the deck. Outside the porthole, the Moat slows down."
scenes:
  cell:
    kind: talk
    key: true
    title: "The singer"
    place: "cell 40"
    with: [vet, calf]
    read: "Cell 40, atop the grand staircase, has hangar gates. They bulge. A doctor is pushing grease through the bars with a mop. Above the mop is an eye."
    gm: "The calf is wedged, and thrashes at strangers. #vet# will talk once it is quiet, and explains tonight's stunting injection. The gates open at closing."
    approaches:
      - {do: "Dress its sores", skill: medicine, win: "It leans on them, lovingly.", fail: "It settles, after pinning someone to the bars, hurt."}
      - {do: "Sing it one of its own songs", skill: charm, win: "It joins in.", fail: "It corrects them, so loudly that a #communicator# bursts."}
    cost: "Everyone is greased to the shoulder."
    twist: "#vet# begs them to lose the syringe's needle. That cancels one setback in the finale, but hiding it advances the clock."
    move: humanity
    aspects: ["No Room to Turn", "Grease Everywhere"]
    leads: ["the singing comes from the top of the grand staircase, where cell 40 is", "an unsigned note says, “Cell 40, quickly, bring anything slippery”"]
    clues:
      A: "The singer is a star-whale calf. The walls have printed their rivets on its sides."
    hosts: {record: "On the doctor's clipboard", scan: "On the doctor's instruments"}
  wing:
    kind: talk
    title: "The residents' committee"
    place: "C Wing"
    read: "On C Wing the cell doors are propped open with geraniums. A dozen prisoners are waiting for you round a table: pamphleteers, mostly, and one large poisoner. The door shuts behind you. “We hear you're music lovers.”"
    gm: "The prisoners have guessed why the crew is here, and won't let them leave without hearing the other side. Of the 300, twenty are murderers."
    approaches:
      - {do: "Take the chair, and hear everyone", skill: command, win: "The meeting closes in good order.", fail: "There is any other business; advance the clock."}
      - {do: "Drink the poisoner's tea, to show good faith", skill: endure, win: "It is just tea.", fail: "They are trusted, but it was not just tea; someone is hurt."}
    cost: "Their names go in the minutes."
    twist: "The poisoner asks whether a rescue would include everyone. Yes earns the free pass for clearing the prison; no makes the next test hard."
    move: humanity
    aspects: ["Geraniums and Open Doors", "One Large Poisoner"]
    leads: ["a prisoner hands them an agenda for a meeting on C Wing, where they are item one", "the prisoners of C Wing send word that there is something to hear before touching cell 40"]
    clues:
      B: "“The Moat came the night they brought the little one in. Wouldn't you, if it was yours?”"
      C: "The oldest shows the scars on her ankles. “That was every day, before the Moat. It will be again.”"
    hosts: {gossip: "A prisoner says", record: "In the committee's minutes"}
  lure:
    kind: hazard
    title: "The lure"
    place: "the end of the boom"
    read: "You edge out along a boom, in borrowed suits. At the tip, a transmitter is playing Prisoner 40's greatest hits. The stars ahead go out, and a scarred grey face, as wide as a town, comes to listen."
    gm: "This lure keeps the Moat away from the visitors' ships. The crew wants the records in its control box. She nuzzles the boom, which whips about."
    approaches:
      - {do: "Hang on, and go hand over hand", skill: force, win: "They reach the box.", fail: "They read it, then are flicked off and must be fetched; advance the clock."}
      - {do: "Turn the song down to a lullaby", skill: signals, win: "She holds still.", fail: "They read the box, but she is frantic; the finale starts with one setback."}
    cost: "A #sidearm# floats away."
    twist: "She offers a mouthful of food for her calf. Hauling it in advances the clock, but earns the free pass for the stairs."
    move: vision
    aspects: ["A Whipping Boom", "A Face Like a Town"]
    leads: ["their #communicator.s# pick up Prisoner 40's songs, coming from a boom outside the hull", "the guidebook says that the Moat can be seen closely from the end of the boom"]
    clues:
      A: "The box is labelled “Whale calf, cell 40, distress calls. Re-record as it grows.”"
      B: "The Moat tries to nurse the transmitter."
    hosts: {scan: "A reading from the boom", record: "In the control box"}
changes:
  stall:
    add: "The meals go up by forklift."
    clues:
      A: "“Forty? Lovely nature. Eleven metres, in a ten-metre cell. It's a whale, dear.”"
      C: "“If the Moat ever goes, we're all back in irons.”"
  office:
    clues:
      B: "#gov# won a prize for an essay, “One Calf, One Mother, No Walls”."
      C: "The ministry's reply allows open cells “for as long as the Moat stays. Otherwise, irons.”"
  display:
    clues:
      A: "The camera in cell 40 shows a flipper, pressed flat against the glass."
      C: "The tower's drill for “Moat departs” has one step: chain all 300 prisoners to their bunks."
  laundry:
    clues:
      A: "The hatch is filled by warm grey hide, with a baby star-whale's spots."
      B: "Each time the occupant cries, the outer hull thrums with the same notes, from the Moat."
  parking:
    add: "A lure keeps the Moat off the moorings."
    clues:
      A: "Cell 40 is filled, wall to wall, by a young star-whale."
      B: "The hull outside cell 40 is worn bright, where the Moat rubs her cheek on it."
finale:
  title: "Down the grand staircase"
  with: [gov, vet, calf]
  read: "You have lingered after the last visitor. The gates of cell 40 open, and a young whale bulges out over the top stair. The doctor lifts a huge syringe, looks at you, and drops it. “That will take minutes to refill.”"
  gm: "#vet# explains: the Moat is the calf's mother, and if she leaves, the prisoners go into irons. The crew can slide the calf down to the cargo lock. Or, now that it can dodge, it can call her to crack the hulk. Only the warders have lifeboats, so the crew must then cram in all 300 prisoners, twenty murderers included."
  fight: {foe: troops, kin: tyrant, who: "the warders", text: "The warders fight if #gov# is threatened. Beating them is a pass toward ending 1 or 2; losing is a setback."}
  approaches:
    - {do: "Get the calf down the stairs", skill: force, half: "It rounds the landing, with the banisters.", win: "Out through the lock: ending 1.", fail: "It sticks, and whoever is underneath is hurt."}
    - {do: "Call the mother, and clear the prison", skill: command, half: "She strikes, and 300 people form a line.", win: "The last one boards: ending 2.", fail: "The line becomes a scrum."}
  head_start: "For the stairs, singing to the calf. For clearing the prison, having warned any prisoner beforehand."
  setbacks: ["#gov# sends the band to block the way: the next test is hard.", "#gov# comes at the calf with the syringe; whoever blocks it is hurt."]
  breaks:
    distraction: "the grease barrel goes down the stairs ahead of everyone"
    sympathy: "the prisoners, knowing the price, put their shoulders to the whale"
    knowhow: "the staircase turns out to have its own gravity switch"
  cost: "The cake stall is a total loss."
  twist: "The calf won't go without #vet#. Unless they promise the doctor asylum, the next test is hard."
  move: humanity
  aspects: ["Three Flights, Two Landings", "A Greased Whale"]
  leads: ["the doctor is called to cell 40", "#vet# warns that cell 40 opens only at closing"]
endings:
  - when: "slides the calf out"
    then: "Mother and calf leave together, singing something new. That night, 300 people go into irons, for the rest of their sentences."
    recap: "The crew finds that a prison's famous singer is a star-whale calf, whose circling mother deters escapes so well that nobody needs chains. The crew slides the calf downstairs and out of the cargo lock."
    matter: "help in getting 300 prisoners out of irons"
    later: "#vet# brings their petition."
    kind: peaceful
    hook: plea
    role: vet
    fates: {calf: ally, vet: ally, gov: enemy}
  - when: "lets the mother in"
    then: "She opens the hulk like a nut, and takes her calf. The only port in reach won't hold foreign convicts, so twenty murderers stroll off with the rest."
    recap: "A prison hulk's famous singer proves to be a captive star-whale calf. The crew takes off all 300 convicts, murderers included, and has the calf call its mother."
    matter: "the letting loose of twenty murderers from the #hulk#"
    later: "#gov# brings a list of their new victims."
    kind: costly
    hook: inquiry
    role: gov
    fates: {calf: ally, gov: enemy}
  - when: "runs out of time, or leaves it"
    then: "The calf shrinks a little, fits its cell, and stops singing. The cell doors stay open. The Moat keeps circling."
    recap: "A prison's famous singer proves to be a star-whale calf, outgrowing its cell while its mother, the Moat, circles outside and deters escapes. The crew does not prevent the injection that stunts it."
    matter: "help in finding an antidote for a stunted star-whale calf"
    later: "#vet# resigns, and asks their help in finding an antidote."
    kind: failure
    hook: plea
    role: vet
    fates: {calf: gone}
off_script:
  "go straight to the cell": "Play #scene.cell#. The time lock holds until closing."
  "shoot the governor": "#gov# is patched up. The finale starts with one setback."
  "suggest a bigger cell": "The next wall is the hull."
  "call for help": "#hq# can lodge a protest next month."
  "smuggle out the prisoners too": "The warders hold the docks, until the hulk is breaking up."
  "#beam# it out, or fake its song": "The hull blocks the #transporter#. Once the calf is gone, no recording will keep its mother here."
handouts:
  sleeve:
    title: "Sleeve notes"
    kind: note
    at: opening
    heading: "Songs from Cell 40 · The smuggled recordings"
    body:
      - "| Track | Longest note |"
      - "| Freedom (first year) | 2 minutes, treble |"
      - "| Down with Tyranny (second year) | 9 minutes, tenor |"
      - "| The Walls Close In (this year) | 41 minutes, bass |"
      - "Titles supplied by the publisher. The artist uses no words, and no instruments, and has not yet been heard to breathe in."
    clues:
      A: "No person holds a note for 41 minutes, and the voice deepens yearly. The singer is huge, and growing."
  chart:
    title: "The doctor's chart"
    kind: report
    at: cell
    heading: "Prisoner 40 · Offence: loitering · Next of kin: outside"
    body:
      - "| Year | Length | Cell | Escapes from this prison | Others in irons |"
      - "| Before arrival | – | – | 14 | 300 |"
      - "| First | 3 m | 4 m | 0 | 0 |"
      - "| Second | 7 m | 8 m | 0 | 0 |"
      - "| Third | 11 m | 10 m | 0 | 0 |"
    signed: "#vet.formal#"
    clues:
      C: "All 300 were in irons until the calf came."
confidant:
  at: cell
  text: "The calf hums at any mention of #matter#. If #pc# tells it the whole story, it falls asleep: no test is needed."
problems:
  1:
    effect: close
    at: cell
    text: "#regulation# 73 forbids disturbing an artist during a performance, and their #communicator.s# will call the warders if they near cell 40 (#there#), until persuaded otherwise. The song has lasted three years."
    lift: {do: "Establish that this is a rehearsal", skill: bluff, win: "They may go up.", fail: "One #communicator# resigns, for good."}
  2:
    effect: clock
    text: "The #high_admiral# is a devoted fan, and keeps ringing with an interpretation of the second album. Unless stopped within two scenes, it reaches the third: advance the clock."
    lift: {do: "Promise an autograph", skill: charm, win: "A happy silence.", fail: "The #high_admiral# sings; the next test is hard."}
  3:
    effect: tax
    at: cell
    text: "Their passengers, a tribute choir, are holding a vigil on the stairs to cell 40 (#there#). Until they move, climbing through the candles advances the clock."
    lift: {do: "Lead them away in procession", skill: command, win: "They go, humming.", fail: "Someone catches fire, and is hurt."}
  4:
    effect: clock
    text: "The #transporter# was set to fetch “the singer”, and is stealing the prison band, one by one. Unless stopped within two scenes, a roll call advances the clock."
    lift: {do: "Send them back", skill: repair, win: "All but a piccolo.", fail: "A drum lands on someone, who is hurt."}
  5:
    effect: clock
    text: "The ship's #drive# idles on a note that the Moat finds insulting. Unless it is retuned within two scenes, she swats the moorings: advance the clock."
    lift: {do: "Talk the engine room down a tone", skill: science, win: "She sighs, and passes on.", fail: "It is ruder; the next test is hard."}
  6:
    effect: tax
    at: cell
    text: "#rival.formal# of the #rival_ship# is making bootleg recordings, and has filled the way to cell 40 (#there#) with microphones. Until they go, tiptoeing through advances the clock."
    lift: {do: "Ruin the take", skill: signals, win: "#rival# packs up.", fail: "The feedback bursts a #scanner#."}
borrows: [mirrored, free-trial, parting-gift]
