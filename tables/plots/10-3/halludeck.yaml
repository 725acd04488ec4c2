premise: 10-3
idea: halludeck
titles: ["Do Not Disturb", "Nothing to Declare", "Having a Lovely Time"]
pitch: "The crew is on a holiday that they don't remember booking."
truth: "Only the officers know where 4,000 refugees are hiding. A week ago a #tyrant# patrol boarded, with a mind-reader, #reader.full#. The officers built a seaside in the #holodeck#, moved the address into its fortune-telling machine, and forgot everything. It opens only for them, so #reader# poses as a guest, and urges them to investigate. At five the search warrant expires, and the patrol must leave. But the program is failing, and will return their memories at 16:58."
choice: "To keep the secret, they must lose the address and leave the refugees unsupplied, sacrifice their own depot, or fight and close a border."
question: "Which one memory of home would you keep?"
prize: "the Inspector's search warrant, barely used"
content: [mind-control, imprisonment]
themes: [secrets, foes, weird]
names: {haven: planet}
roles:
  reader:
    kin: tyrant
    title: "Inspector"
    tags: [officer, visitor]
    about: "a mind-reader, posing as a holidaymaker"
    voice: "Chummy, and answers things that weren't said aloud."
    line: "Isn't it a puzzle? Do go on thinking."
    want: "An address by five"
    secret: "Hears only present thoughts, and can't tell belief from fact"
    yields: "Given an answer that they believe"
    aspect: "Never Had a Holiday"
  oracle:
    name: "Madame Zenith"
    pronouns: she/her
    tags: [entity]
    about: "the ship's computer, as a fortune-teller"
    voice: "Dry, under a shawl."
    line: "I see a tall stranger. I cannot stress this enough."
    want: "To hold out until five"
    secret: "Was ordered to stay silent until 16:45"
    yields: "The captain says please"
    aspect: "Running Out of Memory"
  child:
    tags: [local]
    about: "a refugee, in a recorded message"
    voice: "Formal, and very tired."
    line: "You said that nobody would get it out of you."
    want: "One winter without moving"
    secret: "Has nowhere else to try"
    yields: "Never, being a recording"
    aspect: "Four Thousand to Feed"
revelations:
  A:
    text: "They built this place, and wiped their own memories."
    fallback: "A plane tows a banner, in the captain's writing: WE DID THIS ON PURPOSE."
    clues:
      scan: "the town is a program on their own #holodeck#, locked with their own passwords."
      record: "a consent form for memory removal bears all their signatures, and a doodle of the pier."
  B:
    text: "Their fellow guest is a #tyrant# mind-reader."
    fallback: "#reader# answers an unspoken question. There are #tyrant# boots under the flannels."
    clues:
      scan: "one other person in town is real, a #tyrant#, whose brain echoes whatever the crew thinks."
      record: "a #tyrant# warrant lets #reader.formal#, telepath, search the crew's minds until five today."
  C:
    text: "They are hiding the whereabouts of 4,000 refugees."
    fallback: "A seashell plays a stranger's voice: “Four thousand of us thank you. Tell nobody where.”"
    clues:
      scan: "one locked file, “Where the refugees are”, is stored in the fortune-telling machine on the pier."
      record: "a cargo note lists 4,000 refugees, delivered last week. The address has been cut out."
clock:
  name: "the program fails"
  steps:
    - {text: "13:00. The gull goes by without its feathers.", optional: true}
    - {text: "14:00. The sea stops. #reader# calls out that they must be getting warm."}
    - {text: "15:00. They each remember carrying somebody's luggage, and a lot of children.", optional: true}
    - {text: "16:00. Streets start switching off. Boots can be heard beyond the sky."}
    - {text: "16:45. Everything has gone but the pier, and they are on it."}
    - {text: "16:58. The program ends, and they remember."}
opening:
  with: [reader]
  log: "Day seven of our holiday, apparently. I don't recall days one to six, but our orders, found in my hat, are to relax until five."
  inbound_log: "We have finished a job that I had better not write down, and need only get home. Somebody is signalling us to stop. I have had an idea."
  gm: "#reader#, a fellow guest, has found Handout 1, and proposes investigating together. Agreeing passes their next test, but adds a finale setback. Refusing cancels one, but being trailed makes their next test hard."
  clues:
    B: "#reader# says, “No, I'm not,” to an officer who hasn't spoken."
scenes:
  hut:
    kind: fight
    key: true
    title: "Beach hut 9"
    place: "the beach huts"
    with: [child]
    read: "One beach hut has been padlocked, boarded up and labelled NOTHING IN HERE, in several of your handwritings. Lifeguards are sitting on the roof. They stand exactly as you do."
    gm: "The crew left a checklist here, a recording of #child#, and guards to put themselves off."
    fight: {foe: elite, who: "the lifeguards", text: "The lifeguards attack anyone who forces the padlock. Beaten, they open up; winning, they open up for bandages: advance the clock."}
    approaches:
      - {do: "Guess their own combination", skill: notice, win: "It is always the same one.", fail: "They foresaw that; the fight starts."}
      - {do: "Do something wholly out of character", skill: bluff, win: "The lifeguards freeze, baffled.", fail: "It was in character; the fight starts."}
    cost: "They find out what they think their own weaknesses are."
    twist: "#reader# strolls up. Unless every player names a distracting thought, the next test is hard."
    move: vision
    aspects: ["Built to Stop Us", "Nothing in Here"]
    leads: ["each of them has a sunburn in the shape of the words NOT HUT 9", "one of the beach huts is under guard, and labelled in their own writing"]
    clues:
      C: "On the recording, #child# thanks them for hiding 4,000 people from #tyrant_state#. It doesn't say where."
    hosts: {record: "On the hut's shelf", scan: "A reading in the hut"}
  tea:
    kind: talk
    title: "A cream tea"
    place: "the tea rooms"
    with: [reader]
    read: "Your fellow guest has ordered for everybody, and got it exactly right. There is a pencil and a puzzle book beside the jam. “Word association!” says #reader#. “Such fun. I say ‘hiding place’, and you say?”"
    gm: "#reader# is fishing. To learn anything back, they must keep their minds busy and look at the puzzle book."
    approaches:
      - {do: "Think of one maddening tune", skill: endure, win: "#reader# flees to the lavatory, humming.", fail: "They see the book, but give away a plan; the next test is hard."}
      - {do: "Dose the tea with seasick pills", skill: medicine, win: "Done absent-mindedly, it works.", fail: "#reader# swaps cups. They see the book, and someone is hurt."}
    cost: "#reader# now knows what they think of each other."
    twist: "#reader# asks, sincerely, how holidays are done. Showing #reader.them# advances the clock, but cancels their next failure."
    move: humanity
    aspects: ["Don't Think of It", "Jam First"]
    leads: ["#reader# has invited them to the tea rooms, to compare notes", "#reader# keeps writing in a puzzle book, and takes it to the tea rooms every day"]
    clues:
      B: "The puzzle book is a #tyrant# notebook. It lists their private thoughts since Monday, with times."
      C: "Every page is headed “Where did they put the 4,000 refugees?” and ends, “They really don't know.”"
    hosts: {record: "Tucked in the puzzle book", gossip: "The waitress recites"}
  mirrors:
    kind: hazard
    title: "The hall of mirrors"
    place: "the funfair"
    read: "The mirrors here are running a week slow. In them you are wearing #uniform.s#, and building a seaside in a tearing hurry. The last mirror is at the far end of the hall. The floor between is going out, a square at a time."
    gm: "They must cross the gaps to see the end."
    approaches:
      - {do: "Jump from square to square", skill: agility, win: "They make it.", fail: "They make it by way of the real floor; someone is hurt."}
      - {do: "Patch the program", skill: signals, win: "The floor holds.", fail: "It holds, at the sky's expense; advance the clock."}
    cost: "One of them comes out slightly wider."
    twist: "Their reflections wave at them to go away. Watching makes the next test hard; shutting their eyes leaves someone hurt."
    move: isolate
    aspects: ["A Week Slow", "Missing Floor"]
    leads: ["the funfair's hall of mirrors is flashing, and showing their ship", "their reflections keep pointing toward the funfair"]
    clues:
      A: "In the last mirror they shake hands, say, “See you Saturday,” and press a button marked FORGET."
      B: "Behind their reflections the door is forced by #reader#, in #tyrant# uniform, changing into flannels."
    hosts: {scan: "A reading at the glass", record: "Backward, in a mirror"}
changes:
  house:
    add: "The proprietor has the voice of the ship's #lift#."
    clues:
      A: "The booking is in the captain's writing: “One week. If we ask questions, give us more breakfast.”"
      B: "#reader.possessive# room holds a #tyrant# uniform, with a telepath's badge, and a warrant that ends at five."
  seam:
    add: "Beyond it is a familiar grid."
    clues:
      A: "It is their own #holodeck#. The door has been welded from inside, in their engineer's style, and since forced."
      B: "#tyrant# soldiers wait in the corridor. One asks whether Inspector #reader# has read anything yet."
  station:
    add: "They hit like the ship's gym equipment."
    clues:
      A: "The office is a #holodeck# control panel: “SEASIDE, by the officers. Time taken, nine minutes. Memories removed.”"
      C: "A left-luggage slip reads, “One address, 4,000 refugees. Deposited with the fortune-teller.”"
  pond:
    add: "A grey model, unshakeable and shotproof, is clamped alongside."
    clues:
      B: "The grey ship is #tyrant#. She is asking #reader.formal#, by name, for a report on the prisoners' thoughts."
      C: "The log shows 4,000 refugees ferried, with the portholes covered. The destination is blank."
  punch:
    add: "The crocodile wears a #tyrant# cap."
    clues:
      A: "The puppets paint a seaside, then hit each other with a stick marked FORGET."
      C: "They hide a crowd of tiny refugees under a hat. The crocodile asks the audience which hat."
finale:
  title: "The end of the pier"
  with: [reader, oracle]
  read: "The pier stands on a bare grid. A mechanical fortune-teller is shaking with the effort of not printing a card. Your fellow guest puts on a #tyrant# cap. “Have your fortune told.”"
  gm: "#oracle#, the fortune-teller, jams the mind-reading just while she explains everything. She can burn the address, but their dearest memories are filed with it, and the refugees need supplies (ending 1, no test). She can help them believe a false address, but only their own depot is familiar enough. Or they can fight."
  fight: {foe: troops, kin: tyrant, who: "the boarding party", text: "The boarding party comes in if anyone shoots. Beating it is ending 3; losing, ending 4."}
  approaches:
    - {do: "Talk one another into a wrong answer", skill: bluff, half: "It begins to seem obvious.", win: "#reader# writes it down: ending 2.", fail: "Somebody thinks, “This will fool them.”"}
    - {do: "Rush the door without a plan", skill: force, half: "#reader# can't read what they haven't thought.", win: "The boarders are bundled off: ending 3.", fail: "Somebody has a plan."}
  head_start: "For the wrong answer, asking #oracle# nicely. For the door, looking behind the lifebelt, as Handout 2 says. Joining #reader# earlier adds a setback; refusing cancels one."
  setbacks: ["#reader# puts a penny in the slot: the next test is hard.", "#reader# stamps on the failing pier. Planks vanish; someone is hurt."]
  breaks:
    distraction: "#reader# gets a headful of something else entirely"
    sympathy: "#reader# feels what they feel, and misses a thought"
    knowhow: "the gull can be aimed at #reader#, to break #reader.their# concentration"
  cost: "None of them can enjoy a beach again."
  twist: "#reader# offers a reward for the card. Accepting is ending 4; refusing makes the next test hard."
  move: humanity
  aspects: ["Don't Read the Card", "It Can Hear You Planning"]
  leads: ["everything in town has begun to point toward the end of the pier", "a fortune-teller's sign has lit up at the end of the pier"]
endings:
  - when: "burns the address"
    then: "The warrant expires. Each player names a dear memory, now lost. The refugees stay hidden, and face the winter without supplies."
    recap: "The crew finds that they built a simulated seaside, to hide 4,000 refugees' address from a mind-reader with a search warrant. They have the address burned, along with the memories filed beside it."
    matter: "seed for four thousand hidden and hungry refugees"
    later: "#child# gets a call through in spring, begging for seed."
    kind: peaceful
    hook: plea
    role: child
    fates: {child: ally}
  - when: "believes a lie"
    then: "The patrol races off and burns the unstaffed depot, with everything that the crew owns. Alone at last, they remember: #haven#."
    recap: "The crew has deliberately forgotten which world shelters 4,000 refugees, because a #tyrant# patrol has brought a mind-reader aboard. They talk one another into believing that the answer is their own depot."
    matter: "the false address that wrecked a mind-reader's career"
    later: "#reader# has been demoted, and has leisure to think."
    kind: costly
    hook: grudge
    role: reader
    fates: {reader: enemy, child: ally}
  - when: "breaks out"
    then: "The boarders are set adrift before the memory returns. #tyrant_state# closes its border to every #fleet# ship, and names the crew as the reason."
    recap: "The crew has deliberately forgotten where 4,000 refugees are hiding, because #tyrant# boarders have brought a mind-reader. With the memory about to return, they rush the door without a plan."
    matter: "custody of the officers who set a #tyrant# patrol adrift"
    later: "#reader# arrives with extradition papers."
    kind: costly
    hook: claim
    role: reader
    fates: {reader: enemy, child: ally}
  - when: "runs out of time"
    then: "They all think, “#haven#.” #reader# thanks them for a lovely week. Their warning beats the patrol by an hour, and half the refugees escape."
    recap: "The crew has hidden in a simulated seaside, and forgotten which world shelters 4,000 refugees, to foil a #tyrant# patrol's mind-reader, #reader.formal#. Two minutes too soon, the program ends and they remember."
    matter: "the betrayal of the refugees' hiding place on #haven#"
    later: "#child#, who got away, asks how it happened."
    kind: failure
    hook: inquiry
    role: child
    fates: {reader: enemy, child: enemy}
off_script:
  "attack #reader# early": "#reader# hears them planning it, and steps aside."
  "say “end program”": "A voice replies, “You said that you'd say that.”"
  "call the ship": "Their shipmates, never told the address, are locked up."
  "go straight to the pier": "It opens at 16:45. Waiting starts the finale."
  "knock themselves out": "#reader# reads sleepers too."
  "obey the postcard": "The town fails anyway. Advance the clock."
handouts:
  card:
    title: "A postcard"
    kind: letter
    at: opening
    heading: "Greetings from #resort#"
    body:
      - "Dear all,"
      - "Having a lovely time. Nothing is the matter. Do not look into anything, especially the beach huts. If you notice something odd, have an ice cream until it passes."
      - "It is only until five on Saturday. Try to be stupid. You can do it."
    signed: "Some friends"
  list:
    title: "Things to do"
    kind: note
    at: hut
    heading: "Before they get the door open"
    body:
      - "- Sea (Engineering)"
      - "- Gull (just the one, no time)"
      - "- Put the address in the fortune-teller"
      - "- Write ourselves a postcard. Sign it “Some friends”"
      - "- Forget all this (everybody)"
      - "- Hide this list"
      - "If it comes to a fight, the real door is behind the lifebelt on the pier."
    clues:
      A: "It is in their writing, and mentions Handout 1."
confidant:
  at: hut
  text: "The lifeguards demand a password: what #pc# really feels about #matter#. Honesty opens the hut."
problems:
  1:
    effect: clock
    text: "Regulations limit #holodeck# sessions to a week, and a deckchair attendant keeps presenting the form. Unless it is countersigned within two scenes, a street is switched off: advance the clock."
    lift: {do: "Forge the doctor's signature", skill: bluff, win: "Extended.", fail: "He confiscates a #scanner#."}
  2:
    effect: clock
    text: "The patrol's commander wants results, and has sent in a brass band playing questions. Unless it is silenced within two scenes, the strain on the program advances the clock."
    lift: {do: "March it into the sea", skill: command, win: "Bubbles.", fail: "It follows them; their next test is hard."}
  3:
    effect: tax
    at: hut
    text: "A passenger was in the #holodeck# all along, believes in the holiday, and insists on beach cricket. Until she is out, crossing to the huts (#there#) advances the clock."
    lift: {do: "Bowl her out", skill: shoot, win: "Middle stump.", fail: "She hits it back; someone is hurt."}
  4:
    effect: close
    at: hut
    text: "The program is short of room, and has stopped drawing the sand before the beach huts. Until something else is deleted, nobody can reach #there#."
    lift: {do: "Delete the donkeys, at a telescope's coin slot", skill: signals, win: "Sand.", fail: "It deletes a #sidearm#."}
  5:
    effect: clock
    text: "The ship's air conditioning has given out after a week of noon, and the sky is dripping. Unless cooled within two scenes, the program skips: advance the clock."
    lift: {do: "Rewire the ice-cream cart", skill: repair, win: "A breeze.", fail: "A shock; someone is hurt."}
borrows: [parting-gift, scenic-route, recorded-address]
