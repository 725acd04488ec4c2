premise: 9-4
idea: omnipotent-dork
titles: ["Play Nicely", "Best Enemies", "Many Happy Returns"]
pitch: "The crew accepts an enemy's invitation. The enemy is under the impression that they invited themselves."
truth: "#imp#, a lonely, all-powerful child, has watched the crew and #host.full# shoot at each other for five years. It thinks that they are best friends throwing presents, and has secretly caught all 624 shots, so that none got broken. Today is the anniversary of their first battle. Dressed as a footman, it has tricked both sides into a party, inside a bubble. At dusk it will give the presents back, by breaking a crystal piñata over the lodge. Every #torpedo# inside is live. It is now three."
choice: "Play best friends, and both governments call it treason. Tell the child the truth, and it stops catching the shots, which were all on target."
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
    yields: "Paid a sincere compliment"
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
  gunner:
    kin: tyrant
    title: "Private"
    tags: [worker]
    about: "the enemy's gunner, demoted for missing"
    voice: "Hollow, and measures everything by thumb."
    line: "Ten metres. You were parked."
    want: "To know what went wrong"
    secret: "Is the best shot alive"
    yields: "Told that the shots were caught"
    aspect: "Used to Be a Colonel"
revelations:
  A:
    text: "The small footman is all-powerful, and arranged all this."
    fallback: "The small footman walks through a wall with lemonade, and asks whether they like its bubble."
    clues:
      scan: "the bubble and the donkey draw all their power from the small footman."
      record: "the lodge's wage list has “#imp#, footman and miracles”, added today in crayon."
  B:
    text: "It thinks that the crew and #host# are best friends."
    fallback: "Letters a mile high appear on the bubble: HAPPY FIVE YEARS, BEST FRIENDS."
    clues:
      scan: "the small footman glows whenever the crew and #host# speak, even to swear."
      record: "a crayon seating plan puts the captain and #host# on one chair, marked “best friends”."
  C:
    text: "The piñata holds every shot that they ever traded, still live."
    fallback: "A #torpedo# drops out of the donkey, and removes the summerhouse. The tail fin bears their ship's name."
    clues:
      scan: "the crystal donkey holds 624 armed warheads, half of them from the #ship#."
      record: "a crayon packing list reads “In donkey: everything they threw. Still fizzing!”"
clock:
  name: "dusk"
  steps:
    - {text: "Everyone's clothes change to match #host.possessive#.", optional: true}
    - {text: "The donkey's ticking starts to rattle the windows."}
    - {text: "The lodge's guns fire at the bubble, and produce jelly.", optional: true}
    - {text: "A stick as tall as a church appears on the lawn."}
    - {text: "Dusk. Everyone is suddenly on the lawn."}
    - {text: "#imp# swings the stick."}
opening:
  with: [host, imp, gunner]
  log:
    any: "#host.formal#, of #tyrant_state#, has traded shots with us for five years, and nobody has ever hit. Now we are asked to tea. #hq# says go."
    freeport: "#host.formal#, of #tyrant_state#, has traded shots with us for five years, and nobody has ever hit. Now we are asked to tea. Our client will pay for a truce."
  inbound_log:
    any: "#host.formal#, of #tyrant_state#, has traded shots with us for five years, without a hit. Now we are asked to tea, and ordered to accept."
    freeport: "#host.formal#, of #tyrant_state#, has traded shots with us for five years, without a hit. Now we are asked to tea. Our client wants a truce."
  gm: "#host# storms down, asking why they invited themselves. A pink bubble closes round moonlet and ship, and a mile-long crystal donkey appears overhead. “Piñata at dusk!” says a small footman. #host# offers a truce. Do they shake hands? If so, the footman squeals, and the sun jumps: advance the clock. If not, #gunner.formal# shadows them, and their next test is hard."
  clues:
    A: "As the bubble closed, the footman was blowing through a wire hoop."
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
    twist: "One picture shows #imp# alone at a table laid for twenty. Asking it about this later earns a retry of one failed test."
    move: vision
    aspects: ["Bigger Than the House", "Glitter Glue"]
    leads: ["a #scanner# says that the cupboard under the stairs is nine miles deep", "the small footman keeps vanishing into the cupboard under the stairs"]
    clues:
      B: "The cover shows the crew and #host# holding hands, under BEST FRIENDS."
      C: "The scrapbook counts “presents”. They have only ever thrown #torpedo.s#."
    hosts: {record: "Pasted into the scrapbook", scan: "A reading between the stars"}
  maze:
    kind: fight
    key: true
    title: "Party games"
    place: "the hedge maze"
    with: [host, gunner]
    read: "The lodge has grown a hedge maze. In the middle, your enemy stands blindfolded, holding a paper tail and swearing, beside a sad private. Tin soldiers as tall as doors march round the corner. “HELP YOUR FRIEND,” they shout."
    gm: "#imp# has arranged a peril, so that the crew can rescue #host#. Once free, #host# will compare notes."
    fight: {foe: machines, who: "the tin soldiers", text: "The tin soldiers attack if #host# is left or insulted. Win or lose, #host# is freed; losing advances the clock."}
    approaches:
      - {do: "Talk #host# out of the maze", skill: command, win: "#host# obeys, and hates it.", fail: "#host# goes left out of spite; the fight starts."}
      - {do: "Shoot out the soldiers' keys", skill: shoot, win: "They run down.", fail: "That winds them up, and the fight starts."}
    cost: "One officer has the tail, until tomorrow."
    twist: "#host# drops a bundle of their old threats, tied with ribbon. Tact earns a retry of one failed test; teasing starts the fight."
    move: toys
    aspects: ["Compulsory Fun", "Hedges That Cheat"]
    leads: ["#host# calls from a maze that wasn't there at lunch, offering information for help", "tin drums and #tyrant# curses are coming from the garden"]
    clues:
      A: "#host# has never employed a small footman, and saw this one unfold the maze from a pocket."
      C: "#gunner# listens to the donkey tick. “Those are my warheads. All 312. And yours.”"
    hosts: {record: "In #host.possessive# pocket book"}
  donkey:
    kind: ship
    aboard: true
    title: "The donkey"
    place: "the crystal donkey"
    read: "From the bridge, the donkey fills the sky, pink crystal with a paper fringe. Rows of dark shapes hang in its belly, too blurred to make out. As you edge closer, an ear swivels, and a hoof the size of a dock draws back."
    gm: "The crew needs a close scan of the belly. The donkey kicks anyone who peeks. Only #imp.possessive# stick can break it."
    ship: {hazard: "the kicking donkey", goal: "get close enough to scan its belly"}
    fight: {foe: space-crystal, who: "the crystal donkey", single: true, text: "The crystal donkey fights if shot or bumped. Beaten, it holds still; if it wins, it sits on them, giving a fine view: advance the clock."}
    approaches:
      - {do: "Fly in between the hooves", skill: pilot, win: "A perfect view.", fail: "They clip a fetlock; the fight starts."}
      - {do: "Hum the note that soothes crystal", skill: signals, win: "It dozes off.", fail: "That note means “giddy-up”; the fight starts."}
    cost: "The hull is wrapped in streamers."
    twist: "One warhead slips out, and falls toward the kitchens. Blocking it hurts someone; otherwise the finale starts with one setback."
    move: ship
    aspects: ["No Peeking", "Hooves Like Docks"]
    leads: ["the bridge hears ticking from the donkey, and could fly up for a look", "the donkey rattles when the wind blows, and only the ship can get near it"]
    clues:
      B: "Its label reads “To the best friends I ever saw, from #imp#”."
      C: "Inside hang five years of shots, theirs and #host.possessive#, stopped in mid-flight with their fuses lit."
    hosts: {scan: "On the ship's sensors"}
changes:
  pantry:
    clues:
      A: "Nobody hired #imp#. Asked to fetch ice, it fetched a comet."
      B: "It asked #butler# how long the crew and #host# have been best friends, and how one starts."
  trophies:
    add: "The papers have been crayoned on."
    clues:
      B: "The mount reserved for their ship now holds a drawing of the crew and #host# on a seesaw."
      C: "The game book lists 312 shots at the crew. Beside each, in crayon, is “Caught! In donkey.”"
  kennels:
    add: "The hounds are wearing paper hats."
    clues:
      A: "The tracker shows the bubble growing from a single point: the small footman."
      C: "In old battle tracks, a small hand plucks away every shot. The same engine traces now come from the donkey."
  wardrobe:
    add: "One has caught the small footman playing with dolls."
    clues:
      B: "The footman does two voices: “I got you a #torpedo#, Captain.” “Oh, #host#, I got you one too.”"
      C: "Then it counts 624 heavy things into the donkey, saying, “No going bang until dusk.”"
  clays:
    add: "It has a fine view of bubble and donkey."
    clues:
      A: "The bubble bears one thumbprint, a mile wide. It matches the footman's smudge on their invitation."
      C: "Against the sun, the donkey is full of #torpedo.s#, with their motors running."
finale:
  title: "The three-legged race"
  with: [host, imp, gunner]
  read: "You are on the lawn, under the donkey. A friendship bracelet ties the captain's ankle to the enemy's. Pairs of tin soldiers are limbering up. The small footman lifts an enormous stick. “One last game,” it says, “and then presents!”"
  gm: "#imp# explains whatever they have missed: the donkey holds every shot that these best friends ever threw. The race's winners may keep it unopened, and will be proclaimed friends everywhere. Any officer may roll, as coach. Or they can explain what the shots were for, and lose #imp.possessive# protection."
  fight: {foe: machines, who: "the tin runners", text: "The tin runners fight anyone who cheats, or grabs the stick. Beating them is one pass toward ending 1; losing is a setback."}
  approaches:
    - {do: "Win the race with #host#", skill: agility, half: "Halfway, in step, and level.", win: "They breast the tape: ending 1.", fail: "They fall, and say what they think."}
    - {do: "Make #imp# understand enemies", skill: charm, half: "Its lip trembles.", win: "It puts down the stick: ending 2.", fail: "“That's just what a friend would say.”"}
  head_start: "For the race, paying #host# a sincere compliment. For the truth, asking #imp# about its own friends, or calling #gunner# as an expert witness."
  setbacks: ["A practice swing dislodges one warhead: someone is hurt.", "#imp# adds blindfolds: the next test is hard."]
  breaks:
    distraction: "the tin runners turn to look, and fall in a heap"
    sympathy: "#host# quietly takes the captain's weight"
    knowhow: "the tin runners prove to need winding every twenty paces"
  cost: "Everyone is sick on jelly."
  twist: "#host# turns an ankle. Whoever carries #host# is hurt; refusing causes a setback."
  move: hurt
  aspects: ["Tied at the Ankle", "A Ticking Donkey"]
  leads: ["a child's voice announces, from everywhere, that the last game is on the lawn", "tin soldiers are marking out lanes on the lawn"]
endings:
  - when: "wins the race"
    then: "The donkey stays shut, and #imp# goes on catching. It writes BEST FRIENDS across both capitals' skies, with names. #host# is exiled, and the crew is never quite trusted again."
    recap: "#imp#, an all-powerful child, has caught every shot between the crew and their enemy #host.name#, and stored them, live, in a donkey piñata. The supposed friends play along, and win its three-legged race."
    matter: "a spare room for an exiled arch-enemy"
    later: "#host# arrives with luggage, needing a spare room."
    kind: peaceful
    hook: plea
    role: host
    fates: {host: ally, imp: ally}
  - when: "makes it understand"
    then: "#imp# says “oh”, and goes away for good, dragging the donkey. Nobody will catch anything now. #gunner# is made a colonel again."
    recap: "#imp#, an all-powerful child, has caught every shot that the enemy gunner #gunner.name# fired at the crew, and kept them in a donkey piñata, as presents between friends. The crew explains what enemies are."
    matter: "the friendship that cost a gunner five years of disgrace"
    later: "#gunner# comes to fire shot 313."
    kind: costly
    hook: grudge
    role: gunner
    fates: {host: enemy, gunner: enemy, imp: gone}
  - when: "runs out of time"
    then: "The lodge explodes. #imp# snatches everyone clear, and flees, sobbing. Each government blames the other. War follows, with nobody catching."
    recap: "#imp#, an all-powerful child, has caught every shot between the crew and their old enemy, and stored them, live, in a piñata over the enemy's lodge. The crew fails to stop it swinging the stick."
    matter: "the price of a lodge destroyed by a piñata"
    later: "#host# demands the price of a house."
    kind: failure
    hook: claim
    role: host
    fates: {host: enemy, imp: gone}
off_script:
  "say that they are friends, or aren't": "#imp# giggles, and won't listen until the last game, at dusk."
  "shoot a person": "A small hand catches the shot."
  "ask for no piñata": "#imp# knows that polite people always say that."
  "call for help": "A child's voice says that everyone is out."
  "try to leave the bubble": "They arrive in the hall, in paper hats."
handouts:
  ours:
    title: "Two letters"
    kind: letter
    at: opening
    heading: "Two letters, in the same morning's post"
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
      - "Presents they have thrown: 624. Presents I caught before they got broken: 624. It is alot of catching. Tonight they get them ALL BACK AT ONCE."
    signed: "#imp#"
    clues:
      A: "#imp# spells “alot” as both letters in Handout 1 do."
confidant:
  at: maze
  text: "#host# sneers at #matter#, then asks rather wistfully about it. If #pc# answers as to a friend, the finale's race gets its free pass."
problems:
  1:
    effect: close
    at: maze
    text: "#regulation# 31 forbids aiding an enemy, and the footman, who loves rules, has made it a real wall round the maze (#there#). The wall stands until they find a loophole."
    lift: {do: "Define the rescue as a capture", skill: command, win: "The wall becomes a gate.", fail: "It drops a brick on the speaker, who is hurt."}
  2:
    effect: clock
    text: "Sealed #orders# from #hq# open themselves, and demand a survey of the lodge's defences, bleeping until it is done. Unless they get something within two scenes, guards trace the noise: advance the clock."
    lift: {do: "Count the guns from a window", skill: notice, win: "The bleeping stops.", fail: "A sentry takes their #scanner#."}
  3:
    effect: clock
    text: "Their passenger, a children's conjuror, is furious at being upstaged by a footman. Unless calmed within two scenes, he challenges it, and must be got back out of the hat: advance the clock."
    lift: {do: "Ask to see his card trick", skill: charm, win: "It was their card.", fail: "He saws a #sidearm# in half."}
  4:
    effect: tax
    at: den
    text: "The footman has been playing with their #transporter#, and now the cupboard under the stairs (#there#) is in a different place whenever they look. Until that is undone, finding it advances the clock."
    lift: {do: "Clear the crayon off the controls", skill: repair, win: "It is under the stairs.", fail: "The mender arrives on the roof, and is hurt getting down."}
  5:
    effect: clock
    text: "Their ship's #replicator# has been told that there is a party, and is filling the decks with blancmange. Unless it is stopped within two scenes, everyone is called back to bail: advance the clock."
    lift: {do: "Tell it that the guests have left", skill: bluff, win: "It starts on the washing-up.", fail: "It sends some down, on them; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# was caught in the bubble, and resents having no invitation. Unless soothed within two scenes, #rival# complains to the footman, and it hurries the party along: advance the clock."
    lift: {do: "Make #rival# guest of honour", skill: charm, win: "#rival# is touched.", fail: "#rival# sulks on every channel; the next test is hard."}
borrows: [polite-doors, understudy, parting-gift]
