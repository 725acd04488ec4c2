premise: 9-4
idea: omnipotent-dork
titles: ["Play Nicely", "Best Enemies", "The Three-Legged Peace"]
pitch: "The crew accepts an enemy's invitation. The enemy is under the impression that they invited themselves."
truth: "#imp#, a young and all-powerful being, has watched the crew trade threats with #host.full# for five years, and thinks that they are shy best friends. It has been turning their shots aside. Today is the anniversary of their first battle, so it forged letters to both, and has sealed the lodge and the crew's ship in a bubble until they admit their friendship. Outside, ships from each side suspect a kidnapping, and will try to shoot it open at dusk. The bubble stops people, but not shots. #imp# thinks that they have brought fireworks."
choice: "Swap real secrets, and be tried for it; fake a friendship, and be held to it; or tell the truth, and the shots stop missing."
question: "Who were you made to play with as a child, and what became of them?"
prize: "a friendship bracelet that can't be cut"
content: [war]
themes: [weird, foes]
traits: [cutoff]
roles:
  host:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [officer, authority, visitor]
    about: "their old enemy"
    line: "I have never liked you, and I have it in writing."
    want: "These people out of the house"
    secret: "Has kept all their messages"
    yields: "Done a real kindness"
    aspect: "Nobody Else Writes"
  imp:
    name: "Bobbin"
    pronouns: it/its
    tags: [entity]
    about: "an all-powerful child, dressed as a footman"
    voice: "Breathless, with clasped hands."
    line: "You said you'd follow them to the ends of space!"
    want: "To see a friendship close up"
    secret: "Has never had one"
    yields: "Asked kindly about its own friends"
    aspect: "Means So Well"
  rescuer:
    title: "Captain"
    tags: [officer, visitor]
    about: "leading the crew's rescuers, by radio"
    line: "If you are being forced to say that, say that you're fine."
    want: "To get them out by dusk"
    secret: "Has never fired in anger, and is frightened"
    yields: "The crew is outside the bubble"
    aspect: "Hears a Code in Everything"
revelations:
  A:
    text: "The small footman, #imp#, sealed them in."
    fallback: "#imp# appears with lemonade, through a wall, and asks whether they like its bubble."
    clues:
      scan: "the bubble round #moon# draws all its power from the smallest footman."
      record: "the lodge's wage list has “#imp#, footman and bubbles”, added today in crayon."
  B:
    text: "It wants the crew and #host# to admit friendship."
    fallback: "Letters a mile high appear on the bubble: NOT UNTIL YOU SAY YOU'RE FRIENDS."
    clues:
      scan: "the bubble thins whenever the crew is polite to #host#."
      record: "a crayon timetable ends, “Dusk. They admit they are best friends. Everyone can go home.”"
  C:
    text: "It has been making both sides' shots miss."
    fallback: "#imp# proudly brings them a #torpedo# that they once fired at #host#, caught by hand."
    clues:
      scan: "every shot ever traded by the crew and #host# is parked behind #moon#, covered in small fingerprints."
      record: "a gunnery report says that #host.possessive# shots at the #ship# “swerve, with a giggle”."
clock:
  name: "dusk"
  steps:
    - {text: "Everyone is suddenly wearing a paper hat.", optional: true}
    - {text: "#rescuer# calls. Both sides' ships will shell the bubble at dusk."}
    - {text: "The crew's jackets now match #host.possessive#.", optional: true}
    - {text: "A warning shot passes straight through the bubble, and removes a turret."}
    - {text: "Dusk. Everyone is on the lawn, and the ships open fire."}
    - {text: "A full broadside falls toward the lodge."}
opening:
  with: [host, imp, rescuer]
  log: "#host.formal#, of #tyrant_state#, has shot at us for five years and never hit. Now we are asked to tea. We have told friends where we are."
  inbound_log: "#host.formal#, of #tyrant_state#, has shot at us for five years and never hit. Now we are asked to tea. We have told friends where we are."
  gm: "#host# storms down, asking why they invited themselves. A small footman grins. A pink bubble closes round moonlet and ship, and #rescuer.formal#, a friend outside, calls: is it a trap? “Yes” brings both sides' warships at once; advance the clock. “No” is taken for a code, and brings them slowly."
  clues:
    A: "As the bubble closed, the small footman was blowing through a wire hoop."
scenes:
  den:
    kind: search
    key: true
    title: "No grown-ups"
    place: "the cupboard under the stairs"
    read: "The cupboard under the stairs is about nine miles deep. Pictures of you hang on strings between small, tame stars. A scrapbook lies on a cushion, some way out, where there is no floor."
    gm: "This is #imp.possessive# den. The crew wants the scrapbook. The missing floor holds anyone who pretends hard enough."
    approaches:
      - {do: "Stroll out as if there were a floor", skill: bluff, win: "There is.", fail: "They grab the book in passing, and fall for an hour; advance the clock."}
      - {do: "Swing out along the strings", skill: agility, win: "Book in hand.", fail: "They get it, but someone brushes a star, and is hurt."}
    cost: "They come out covered in glitter glue."
    twist: "One picture shows an officer's loneliest evening. Do they take it down?"
    move: vision
    aspects: ["Bigger Than the House", "Glitter Glue"]
    leads: ["a #scanner# says that the cupboard under the stairs is nine miles deep", "the small footman keeps vanishing into the cupboard under the stairs"]
    clues:
      B: "The cover reads “BEST FRIENDS (they don't know yet), by #imp#”, over the crew and #host#."
    hosts: {record: "Pasted into the scrapbook", scan: "A reading between the stars"}
  maze:
    kind: fight
    title: "Party games"
    place: "the hedge maze"
    with: [host]
    read: "The lodge has grown a hedge maze. In the middle, your enemy stands blindfolded, holding a paper tail and swearing. Tin soldiers as tall as doors march round the corner. “HELP YOUR FRIEND,” they shout."
    gm: "#imp# has arranged a peril, so that the crew can rescue #host#, who will compare notes once free."
    fight: {foe: machines, who: "the tin soldiers", text: "The tin soldiers attack if #host# is left or insulted. Win or lose, everybody gets a balloon, and #host# is freed."}
    approaches:
      - {do: "Talk #host# out of the maze", skill: command, win: "#host# obeys, and hates it.", fail: "#host# goes left out of spite; the fight starts."}
      - {do: "Shoot the keys out of their backs", skill: shoot, win: "They run down.", fail: "That winds them up, and the fight starts."}
    cost: "One officer has the tail, until tomorrow."
    twist: "#host# drops a code book. Do they hand it back?"
    move: toys
    aspects: ["Compulsory Fun", "Hedges That Cheat"]
    leads: ["#host# calls from a maze that wasn't there at lunch, offering information for help", "tin drums and #tyrant# curses are coming from the garden"]
    clues:
      A: "#host# has never employed a small footman, and saw this one unfold the maze from a pocket."
      C: "#host# once fired at them from ten metres, and watched the shell go round."
    hosts: {record: "In #host.possessive# pocket book"}
  edge:
    kind: hazard
    title: "The edge of the bubble"
    place: "the end of the drive"
    with: [imp]
    read: "The lopsided bubble dips to the ground at the gates, pink and faintly sticky. Beyond it, warships are gathering. The small footman is sitting on the gatepost, swinging its legs. “Go on,” it says. “It's bouncy.”"
    gm: "The crew can test the bubble here. It throws them back, while #imp# chatters about whatever they ask."
    approaches:
      - {do: "Lean in and keep it talking", skill: endure, win: "Ten useful minutes.", fail: "They hear it all, then are fired into the rhododendrons, and hurt."}
      - {do: "Measure what the bubble responds to", skill: science, win: "Compliments make it thinner.", fail: "They find out, and the #scanner# becomes a rabbit."}
    cost: "They are sticky for the rest of the day."
    twist: "#imp# asks which of the crew likes which best. Who answers?"
    move: humanity
    aspects: ["Pink and Unbreakable", "An Audience of Warships"]
    leads: ["the bubble touches ground at the end of the drive, where it could be tested", "the small footman has been seen at the gates, polishing the bubble"]
    clues:
      A: "The footman mends a thin patch by breathing on it."
      B: "It says, “It pops when you and #host# say you're friends. Properly. Friends tell secrets.”"
    hosts: {scan: "A reading at the gate"}
changes:
  pantry:
    add: "#butler# is upset about the new footman."
    clues:
      A: "Nobody hired #imp#. It spent the morning in the scullery, practising unbreakable bubbles."
      B: "It has changed the place cards, so that the captain and #host# share a chair."
  trophies:
    clues:
      B: "A mount reserved for their ship holds a drawing of the crew and #host# holding hands, marked SAY IT."
      C: "The game book lists 312 shots at the crew. Beside each miss is a gold star, in crayon."
  kennels:
    clues:
      A: "The tracker shows the bubble growing from a single point: the small footman."
      C: "Old battle tracks show both sides' shots being pushed aside by a small hand."
  wardrobe:
    add: "One has caught the small footman playing with dolls."
    clues:
      B: "The footman does two voices: “I like you really, Captain.” “I like you too, #host#.” “Now you can go home.”"
      C: "It sighs, “They do throw things. I always have to catch them.”"
  clays:
    add: "The range lies just inside the bubble."
    clues:
      A: "The bubble bears one thumbprint, a mile wide. It matches a smudge that the footman left on their coats."
      C: "Five years of shots, theirs and #host.possessive#, hang here in mid-flight, sorted by colour."
finale:
  title: "The three-legged race"
  with: [host, imp, rescuer]
  read: "You are on the lawn, and the captain's ankle is tied to the enemy's. A tape is stretched between two trees. Overhead, both rows of warships open fire, and the summerhouse explodes. “Ooh,” says the small footman. “Fireworks!”"
  gm: "#imp# explains happily that it made the bubble, and has always made the crew and #host# miss. The bubble pops, ending the barrage, when they prove their friendship. Trading defence codes with #host# is proof (ending 1, no test). So is finishing the race. Or they can convince #imp# that they are enemies."
  approaches:
    - {do: "Run the race, smiling", skill: agility, half: "Halfway, in step, between craters.", win: "They breast the tape: ending 2.", fail: "They fall, and say what they think."}
    - {do: "Make #imp# understand enemies", skill: charm, half: "Its lip trembles.", win: "It lets go of everything: ending 3.", fail: "“That's just what a friend would say.”"}
  head_start: "For the race, having done #host# any real kindness. For the truth, asking #imp# about its own friends, or explaining Handout 2."
  setbacks: ["#rescuer# takes the race for torture, and doubles the barrage.", "#imp# adds eggs and spoons."]
  breaks:
    distraction: "#imp# looks away, and misses a very unfriendly remark"
    sympathy: "#host# quietly takes the captain's weight"
    knowhow: "the shells turn out to be falling in a pattern, with a lane through it"
  cost: "Both fleets get a photograph."
  twist: "#host# is hit, and says to cut the rope. Do they?"
  move: hurt
  aspects: ["Tied at the Ankle", "Lovely Fireworks"]
  leads: ["a child's voice announces, from everywhere, that the last game is on the lawn", "#rescuer# reports somebody marking out lanes on the lawn"]
endings:
  - when: "swaps real secrets"
    then: "The bubble pops, and #imp# goes home content. #host# can now get through the #shields# of any ship from #home#, and both fleets heard who told."
    later: "#rescuer# is sent to bring them before a #court_martial#."
    kind: costly
    hook: inquiry
    role: rescuer
    fates: {host: ally, imp: gone}
  - when: "wins the race"
    then: "The bubble pops, and the guns stop. #imp# is so pleased that it will fetch them all back every month, whatever they are doing, for ever."
    later: "#host# calls, needing to rehearse."
    kind: peaceful
    hook: debt
    role: host
    fates: {host: ally, imp: ally}
  - when: "makes it understand"
    then: "#imp# says “oh”, and goes, taking the bubble. From now on, shots between the crew and #host# will hit."
    later: "#host# comes to find out who is better."
    kind: costly
    hook: grudge
    role: host
    fates: {host: enemy, imp: gone}
  - when: "runs out of time"
    then: "The lodge is flattened. #imp# saves the people, bursts into tears, and flees. Each side blames the other, and the border closes."
    later: "#host# demands the price of a house."
    kind: failure
    hook: claim
    role: host
    fates: {host: enemy, imp: gone}
off_script:
  "say that they are friends": "#imp# wants it done properly, at dusk, after the games."
  "shoot #host#": "The shot goes round, with a giggle."
  "ask #imp# to stop the ships": "It won't spoil other people's fireworks."
  "call off the ships": "Each side assumes that its people are speaking at gunpoint."
  "#beam# or fly out": "They arrive in the hall, in a paper hat. Travel inside the bubble works."
handouts:
  ours:
    title: "Two letters"
    kind: letter
    at: opening
    heading: "One received by the crew, one waved by #host#"
    body:
      - "Dear Captain, please come to my house on Saturday. There will be cake and no tricks. I have been thinking about you alot. Yours fiercely, #host.formal#."
      - "Dear #host.formal#, please can we come to your house on Saturday. We like cake. We have been thinking about you alot. Yours bravely, the #ship#."
  scrapbook:
    title: "A scrapbook page"
    kind: note
    at: den
    heading: "Nice things they have said"
    body:
      - "| They said | It means |"
      - "| “You will never get away from me.” | Loyal |"
      - "| “We know where you live.” | Might visit |"
      - "| “Prepare to be boarded.” | Sleepover |"
      - "Presents they have thrown: 624. Presents I caught so nobody got bumped: 624. It is alot of catching."
    signed: "#imp#"
    clues:
      A: "#imp# spells “alot” as both letters in Handout 1 do, and so forged them."
      C: "The “presents” are shots, and it has caught every one."
