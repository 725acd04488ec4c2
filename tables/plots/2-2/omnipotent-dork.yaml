premise: 2-2
idea: omnipotent-dork
titles: ["Sounds Like", "Two Words, First Word", "No Talking"]
pitch: "Words are going missing from a conference, one kind at a time. It has never gone so well."
truth: "Pim is an all-powerful being who discovered charades last week. Finding these talks miserable, Pim has been confiscating words, spoken and written, to make everyone play. Words for wet things went first, which left the visitors' speech empty. It is working: #chair.name#, the mayor of #shore#, and #guest.name#, the #guests# envoy, are friends after twenty years of quarrelling. But the barge has slipped its anchor, and is drifting toward the dam. Its pilot, #helm.name#, sits below decks and steers by spoken directions, and can't tell anyone what is wrong. Pim hasn't noticed."
choice: "Get the words back, and the old quarrel with them; or keep a peace in which nobody can count."
question: "Which word from home does nobody else use?"
prize: "a jar containing the word for something that has never had one"
content: [mind-control]
themes: [weird, unreason]
roles:
  god:
    name: "Pim"
    pronouns: they/them
    tags: [entity]
    about: "an omnipotent party guest"
    voice: "Claps, and taps their nose."
    line: "Ooh! Is it a book?"
    want: "Everyone joining in"
    secret: "Is very bad at guessing"
    yields: "Beaten fairly"
    aspect: "Rules Are Rules"
  chair:
    title: "Mayor"
    tags: [authority, local]
    about: "the host"
    line: "I haven't laughed like this since school."
    want: "It to last"
    secret: "Can't forgive, when able to say what for"
    yields: "Shown the dam"
    aspect: "Better Without Words"
  guest:
    kin: new
    tags: [diplomat]
    about: "the #guests# envoy"
    voice: "Flippers, mostly."
    line: "Again! Do the teapot!"
    want: "A fair share"
    secret: "Came to declare war"
    yields: "Made to laugh"
    aspect: "A Natural Mime"
  helm:
    tags: [worker, visitor]
    about: "the barge's pilot"
    line: "We're going to hit the thing, in the stuff!"
    want: "To be understood"
    secret: "Dropped the anchor with no chain on"
    yields: "Somebody guesses"
    aspect: "Steers Blind"
revelations:
  A:
    text: "Pim is taking the words, for a game."
    fallback: "Pim appears with a jar, takes a word off an officer's lips, and says, “Act it out!”"
    clues:
      scan: "missing words are streaming toward one guest, Pim, who weighs nothing."
      record: "the agenda has a new item, in gold: “Games, with Pim. No talking.”"
  B:
    text: "The barge is drifting toward the dam."
    fallback: "#helm# runs up, mimes a boat, a wall and a long fall, and is applauded."
    clues:
      scan: "the barge has no anchor, and is gathering speed toward the dam."
      record: "a note from the pilot shows a little barge, a big dam, and an arrow."
  C:
    text: "The quarrel will come back with the words."
    fallback: "An insult slips out of Pim's jar. The mayor uses it at once, and three people draw knives."
    clues:
      scan: "the delegates' tempers have dropped with each lost word, and leap when one is nearly remembered."
      record: "the visitors' undelivered speech, full of gaps, ends “or it is war.”"
clock:
  name: "the dam"
  steps:
    - {text: "Insults go. From now on, the players must mime them.", optional: true}
    - {text: "“Yes” and “no” go, for the players too. A distant roar begins."}
    - {text: "People's names go, except Pim's.", optional: true}
    - {text: "Numbers go. Spray is falling on the barge."}
    - {text: "Directions go. The dam is dead ahead."}
    - {text: "The barge goes over the spillway."}
opening:
  with: [god, chair, guest]
  log: "We are to keep order at talks between #shore# and the #guests#. Last year's ended in a stabbing. The subject is on the tip of my tongue."
  inbound_log: "A quiet day. I had meant to note something about the stuff that comes out of taps, but the word escapes me."
  gm: "Nobody can say any word for wet things, the players included; you may. #guest#, the envoy, mimes a wave, and #chair#, the mayor, guesses it. A stranger called Pim cries, “Your turn!” Does an officer play? If so, Pim adores them. If not, that player loses a word of your choice."
  clues:
    A: "Pim holds a jam jar, in which the word “lake” is swimming."
scenes:
  wheel:
    kind: talk
    key: true
    title: "The pilot's turn"
    place: "the steering room"
    with: [helm]
    read: "The steering room is below decks, with a wheel, a speaking tube and no window. The pilot seizes you, points at the floor, rocks from side to side, and falls off a chair."
    gm: "#helm# steers by a lookout's calls, and is trying to report an emergency. Mime it for the players."
    approaches:
      - {do: "Guess", skill: notice, win: "#helm# kisses them.", fail: "They get there, by way of “horse”; advance the clock."}
      - {do: "Calm #helm.them# enough to draw it", skill: medicine, win: "A clear picture.", fail: "A clear picture, then a faint. The finale starts with one setback."}
    cost: "Pim awards the point to the other team."
    twist: "#helm# wants to sound the alarm, and spoil the peace. Do they allow it?"
    move: humanity
    aspects: ["No Window", "Frantic Gestures"]
    leads: ["the barge's pilot is shouting “The thing!” from the steering room", "the ship reports that the barge is not where it was"]
    clues:
      B: "The anchor is gone, and the engine is too weak for the current. The one way past the dam is a narrow lock."
    hosts: {record: "In the pilot's rack", scan: "On the pilot's one dial"}
  jars:
    kind: fight
    title: "Lost for words"
    place: "the cloakroom"
    read: "The cloakroom is full of jam jars, each buzzing with words. Figures in striped jerseys and white faces stand guard. One leans on a wall that isn't there, and draws a sword that isn't either."
    gm: "Pim's mimes guard the jars, which only Pim can open. The labels are worth reading."
    fight: {foe: psychic, who: "the mimes", text: "The mimes attack anyone who speaks. Losers are shut in an invisible box, beside the labels, and the clock advances."}
    approaches:
      - {do: "Mime a pass", skill: bluff, win: "They stamp it.", fail: "It has expired; the fight starts."}
      - {do: "Tiptoe", skill: sneak, win: "Not a sound.", fail: "Somebody says “ow”, and the fight starts."}
    cost: "One officer walks against the wind until morning."
    twist: "A jar holds something that an officer never managed to say. Do they take it?"
    move: vision
    aspects: ["Invisible Walls", "Buzzing Jars"]
    leads: ["the missing words can be heard, faintly, from the cloakroom", "Pim keeps popping into the cloakroom with a jar"]
    clues:
      A: "The jars are labelled “Pim's. Back after the game, if you win.”"
      C: "The angriest jar holds the delegates' grievances. It is straining toward the ballroom."
    hosts: {scan: "A sweep from among the jars"}
  teams:
    kind: hazard
    title: "The team round"
    place: "the deep end"
    with: [god, chair, guest]
    read: "The delegates have made a pyramid in the deep end, walruses on top, to convey a film title. They are weeping with laughter. The floor lurches, and the pyramid leans your way."
    gm: "The crew must save both leaders from being squashed, and can then see how they are getting on."
    approaches:
      - {do: "Hold up the bottom row", skill: force, win: "Pim guesses, wrongly.", fail: "It lands on the holder, who is hurt."}
      - {do: "Wave them down in order", skill: command, win: "A neat dismount.", fail: "They take it for a clue; advance the clock."}
    cost: "They are put on Pim's team."
    twist: "#chair# signs, “Please leave us like this.” Do they nod?"
    move: hurt
    aspects: ["Helpless Laughter", "A Lurching Floor"]
    leads: ["both leaders are in the deep end, and the cheering is getting dangerous", "Pim's voice invites them to the deep end for the team round"]
    clues:
      B: "The lurch was a marker buoy going under the hull. It was the last before the dam."
      C: "#chair# nearly recalls the word “thief”, and for a second looks murderous."
    hosts: {scan: "A sweep from the bandstand"}
changes:
  pantry:
    clues:
      A: "#steward# offered Pim a drink, and Pim took the word for it."
      C: "Before the words went, both sides had #steward# hide knives under their napkins. The knives are still there."
  booth:
    clues:
      A: "The machine is sound. Its dictionary has holes, each marked “Borrowed, Pim”."
      C: "Twenty years of minutes show every fight starting over the same words and figures."
  pumps:
    clues:
      A: "The labels have lost their words. Pim has left a sticker: “No peeking!”"
      B: "The anchor chain is empty, and the gauges show the current that runs to the dam."
  deck:
    clues:
      B: "The farmers point past the bow. The dam is much bigger than it was."
      C: "They have forgotten the words on their own banners, and are angry only when they nearly remember."
  tanker:
    clues:
      B: "From above, the barge is trailing a loose chain, and heading for the dam."
      C: "The tanker's guns are loaded, awaiting a word that its captain has mislaid."
finale:
  title: "Sounds like “dam”"
  with: [god, helm, chair, guest]
  read: "Ahead is the edge of the lake, and one narrow lock. The delegates line up from the bow to the pilot's hatch, ready to pass on signs. Pim settles into a deckchair. “Ooh,” says Pim. “Is it a disaster?”"
  gm: "#helm# can't see, and needs directions. Pim offers terms: beat Pim, and every word returns, quarrel included. Dock by mime, and Pim keeps the lake's words for good, as a tribute. Or Pim will lend back directions and numbers, in exchange for the officers' names (ending 1, no test). Have the players really mime."
  approaches:
    - {do: "Beat Pim at charades", skill: bluff, half: "One round to the crew.", win: "The jars burst, and they shout the barge in: ending 2.", fail: "Pim guesses it, by accident."}
    - {do: "Mime the barge into the lock", skill: pilot, half: "The sign goes down the line, and the bow comes round.", win: "A gentle bump: ending 3.", fail: "It arrives as “chicken”."}
  head_start: "For charades, using Handout 1's last rule. For docking, having agreed signs with #helm# in #scene.wheel#."
  setbacks: ["The barge strikes a rock, and starts to spin.", "Pim, to add excitement, confiscates pointing."]
  breaks:
    distraction: "Pim looks away, and somebody whispers"
    sympathy: "the mayor and the envoy link arms, and the line steadies"
    knowhow: "the band proves able to play left and right"
  cost: "One word never comes back. The players choose it."
  twist: "Pim asks whether everyone has had fun. What do they signal?"
  move: humanity
  aspects: ["A Chain of Mimes", "One Narrow Lock"]
  leads: ["the barge's hooter is sounding, and everyone is running to the bow", "Pim announces the last round, on deck"]
endings:
  - when: "pays with their names"
    then: "The barge docks, and a sound treaty is drawn up by people who still can't insult each other. The officers are known by gestures."
    later: "Pim offers a rematch, for the names."
    kind: peaceful
    hook: debt
    role: god
    fates: {chair: ally, guest: ally}
  - when: "wins the words back"
    then: "Everybody is saved, and says so. By supper they are saying other things, and #guest# has declared war."
    later: "#chair# asks them to find Pim again."
    kind: costly
    hook: plea
    role: chair
    fates: {guest: enemy}
  - when: "docks by mime"
    then: "The peace is sealed with a hug. The crew's words return as they leave, but nobody on the lake can count, or read a prescription."
    later: "#helm# arrives, miming that the water is running out."
    kind: peaceful
    hook: plea
    role: helm
    fates: {god: ally}
  - when: "runs out of time"
    then: "Pim catches the people, but not the barge, which breaks the dam. The words come back in time for the blame."
    later: "#helm# is on trial, and calls the crew."
    kind: failure
    hook: inquiry
    role: helm
    fates: {god: gone, chair: enemy}
off_script:
  "use the #tractor# or the #transporter#": "Pim says, “No props,” and it becomes a mime of itself."
  "write it down": "The same words are missing from the page. Drawings work."
  "shoot Pim": "Pim guesses, “Is it a western?”"
  "tell Pim about the dam": "Pim thinks it a splendid subject for the last round."
  "call for help": "#hq# can't make out what they are in, or on."
handouts:
  rules:
    title: "The rules"
    kind: notice
    at: opening
    heading: "How to play, in gold ink"
    body:
      - "- Everybody plays."
      - "- No props."
      - "- More words go when it gets too easy."
      - "- Nobody is to be cross."
      - "- The game stops when the host is beaten."
      - "- The host has been to every star, but has never seen a film, read a book, or done any housework."
  log:
    title: "The pilot's log"
    kind: log
    at: wheel
    heading: "Log of the barge"
    body:
      - "| Time | The big wall looks like |"
      - "| Breakfast | A thread |"
      - "| Speeches | A kerb |"
      - "| Games | A house |"
      - "We are meant to be keeping still. The heavy hook is at the bottom of the ______. Told the mayor, who guessed “fishing”, and gave me a point."
    clues:
      B: "The “big wall” is the dam, and it looks bigger at each entry."
