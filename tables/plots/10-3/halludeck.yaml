premise: 10-3
idea: halludeck
titles: ["Do Not Disturb", "Nothing to Declare", "Having a Lovely Time"]
pitch: "The crew is on a holiday that they don't remember booking."
truth: "The officers know where 4,000 refugees are hiding. A week ago a #tyrant# patrol boarded, with a mind-reader, #reader.full#. So they built a seaside in the #holodeck#, moved that memory into its fortune-telling machine, and made themselves forget. #reader# has followed them in, posing as a guest, and is encouraging them to investigate. The search warrant expires at five. But the program is wearing out, and will hand the memory back two minutes too soon."
choice: "To keep the secret, they must lose their dearest memories, sacrifice their home depot, or become outlaws."
question: "Which one memory of home would you keep?"
prize: "a #tyrant# search warrant, with the name left blank"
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
    secret: "Hears only what they are thinking now, and can't tell belief from fact"
    yields: "Given an answer that they believe"
    aspect: "Never Had a Holiday"
  oracle:
    name: "Madame Zenith"
    pronouns: she/her
    tags: [entity]
    about: "the fortune-telling machine, and the ship's computer"
    voice: "The ship's computer, in a shawl."
    line: "I see a tall stranger. I cannot stress this enough."
    want: "To hold out until five"
    secret: "Was told by them to disobey them"
    yields: "The captain says please"
    aspect: "Running Out of Memory"
  child:
    tags: [visitor]
    about: "a refugee, in a recorded message"
    voice: "Formal, and very tired."
    line: "You said that nobody would get it out of you."
    want: "One winter without moving"
    secret: "Has nowhere else to try"
    yields: "Told the truth"
    aspect: "Four Thousand to Feed"
revelations:
  A:
    text: "They built this place, and wiped their own memories."
    fallback: "A plane tows a banner past, in the captain's writing: WE DID THIS ON PURPOSE."
    clues:
      scan: "the town is a program on their own #holodeck#, locked with their own passwords."
      record: "a consent form for memory removal bears all their signatures, and a doodle of the pier."
  B:
    text: "Their fellow guest is a #tyrant# mind-reader."
    fallback: "#reader# strolls up and answers a question that one of them was only thinking. There are #tyrant# boots under the flannels."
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
  log: "Day seven of our holiday, apparently. I don't recall days one to six, and feel strongly that I shouldn't try."
  inbound_log: "We are returning from somewhere, with a great many used blankets. I feel strongly that I shouldn't wonder where."
  gm: "#reader#, a friendly guest, has found Handout 1 under the crew's towels, and proposes solving the mystery together. Do they agree? If so, #reader.possessive# help passes their next test, but the finale starts with one setback. If not, #reader# lurks, with a choc ice."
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
    gm: "The crew left an explanation here, a recording of #child#, a refugee, and guards to put themselves off."
    fight: {foe: elite, who: "the lifeguards", text: "The lifeguards tackle anyone who touches the padlock. Win or lose, they declare an emergency, and open up."}
    approaches:
      - {do: "Guess their own combination", skill: notice, win: "It is always the same one.", fail: "They foresaw that; the fight starts."}
      - {do: "Do something wholly out of character", skill: bluff, win: "The lifeguards freeze, baffled.", fail: "It was in character; the fight starts."}
    cost: "They find out what they think their own weaknesses are."
    twist: "#reader# strolls up, and asks what they have found. What do they think about?"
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
    twist: "#reader# asks, sincerely, whether this is what holidays are like. Are they kind?"
    move: humanity
    aspects: ["Don't Think of It", "Jam First"]
    leads: ["#reader# has invited them to the tea rooms, to compare notes", "#reader# keeps writing in a puzzle book, and takes it to the tea rooms every day"]
    clues:
      B: "The puzzle book is a #tyrant# notebook. It lists their private thoughts since Monday, with times."
      C: "Every page is headed “Where did they put the 4,000 refugees?” and ends, “They really don't know.”"
    hosts: {record: "In the puzzle book", gossip: "The waitress recites"}
  mirrors:
    kind: hazard
    title: "The hall of mirrors"
    place: "the funfair"
    read: "The mirrors here are running a week slow. In them you are wearing #uniform.s#, and building a seaside in a tearing hurry. The last mirror is at the far end of the hall. The floor between is going out, a square at a time."
    gm: "The failing program is leaking its own making. They must cross the gaps to see the end."
    approaches:
      - {do: "Jump from square to square", skill: agility, win: "They make it.", fail: "They make it by way of the real floor; someone is hurt."}
      - {do: "Patch the program", skill: signals, win: "The floor holds.", fail: "It holds, at the sky's expense; advance the clock."}
    cost: "One of them comes out slightly wider."
    twist: "Their reflections see them, and wave at them to go away. Do they?"
    move: isolate
    aspects: ["A Week Slow", "Missing Floor"]
    leads: ["the funfair's hall of mirrors is flashing, and showing their ship", "their reflections keep pointing toward the funfair"]
    clues:
      A: "In the last mirror they shake hands, say, “See you Saturday,” and press a button marked FORGET."
      B: "Behind their reflections the door is forced by #reader#, in #tyrant# uniform, changing into flannels."
    hosts: {scan: "A reading at the glass", record: "Backward, in a mirror"}
changes:
  house:
    add: "#landlady# has the voice of the ship's #lift#."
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
    add: "A grey model is clamped to her side."
    clues:
      B: "The grey ship is #tyrant#. She is asking #reader.formal#, by name, for a report on the prisoners' thoughts."
      C: "The log shows 4,000 refugees ferried, in many trips. The destination has been wiped."
  punch:
    add: "The crocodile wears a #tyrant# cap."
    clues:
      A: "The puppets paint a seaside, then hit each other with a stick marked FORGET."
      C: "They hide a crowd of tiny refugees under a hat. The crocodile asks the audience which hat."
finale:
  title: "The end of the pier"
  with: [reader, oracle]
  read: "The pier stands on a bare grid. A mechanical fortune-teller is shaking with the effort of not printing a card. Your fellow guest puts on a #tyrant# cap. “Go on,” says #reader#. “Have your fortune told.”"
  gm: "#oracle# jams #reader# for a minute, and explains anything missed. The card is the address. She can destroy it, along with their dearest memories (ending 1, no test). She can make them believe a false one, if it is a place they love: their own depot. Or they can fight."
  fight: {foe: troops, kin: tyrant, who: "the boarding party", text: "The boarding party comes in if #reader# is attacked. Beating it is ending 3; losing is a setback."}
  approaches:
    - {do: "Talk one another into a wrong answer", skill: bluff, half: "It begins to seem obvious.", win: "#reader# writes it down: ending 2.", fail: "Somebody thinks, “This will fool them.”"}
    - {do: "Rush the door without a plan", skill: force, half: "#reader# can't read what they haven't thought.", win: "The boarders are bundled off: ending 3.", fail: "Somebody has a plan."}
  head_start: "For the wrong answer, having worked out B. For the door, the last line of Handout 2."
  setbacks: ["#reader# puts a penny in the slot, and the card shows an edge.", "#reader# has the #holodeck# power turned down."]
  breaks:
    distraction: "#reader# gets a headful of something else entirely"
    sympathy: "#reader# feels what they feel, and misses a thought"
    knowhow: "the gull can be aimed at #reader#"
  cost: "None of them can enjoy a beach again."
  twist: "#reader# offers to arrest just the refugees' leaders. Do they consider it?"
  move: humanity
  aspects: ["Don't Read the Card", "It Can Hear You Planning"]
  leads: ["everything in town has begun to point toward the end of the pier", "the ship's computer is calling them, faintly, from the end of the pier"]
endings:
  - when: "destroys the card"
    then: "The warrant expires. Each officer has lost one dear memory. The refugees are safe, and nobody knows where to take their supplies."
    later: "#child# gets a call through, needing food."
    kind: peaceful
    hook: plea
    role: child
    fates: {child: ally}
  - when: "believes a lie"
    then: "The patrol races off and burns the depot, with everything that the crew owns. Too late for #reader#, they remember: #haven#."
    later: "#reader# has been demoted, and has leisure to think."
    kind: costly
    hook: grudge
    role: reader
    fates: {reader: enemy, child: ally}
  - when: "breaks out"
    then: "The boarders are set adrift before the memory returns. #tyrant_state# closes its border to every #fleet# ship, and names the crew as the reason."
    later: "#reader# arrives with extradition papers."
    kind: costly
    hook: claim
    role: reader
    fates: {reader: enemy, child: ally}
  - when: "runs out of time"
    then: "They all think, “#haven#.” #reader# thanks them for a lovely week. Their warning gets there an hour ahead of the patrol."
    later: "#child#, who got away, asks how it happened."
    kind: failure
    hook: inquiry
    role: child
    fates: {reader: enemy, child: enemy}
off_script:
  "attack #reader# early": "#reader# hears them planning it, and steps aside."
  "say “end program”": "A voice replies, “You said that you'd say that.”"
  "call the ship": "The others, never told the address, are locked up."
  "think of something else": "Nobody can, for two whole minutes."
  "go straight to the pier": "The fortune-teller is marked BACK AT 16:45."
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
      - "- Forget all this (Medical)"
      - "- Hide this list"
      - "If it comes to a fight, the real door is behind the lifebelt on the pier."
    clues:
      A: "The jobs are shared among their own stations, and include writing Handout 1."
