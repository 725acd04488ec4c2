premise: 4-2
idea: parallel-universe
titles: ["Second Opinion", "The Thirty-First Wardrobe", "Prior Experience"]
pitch: "Two hundred people saw the assistant steal the generator. She was standing next to the crew at the time."
truth: "#inventor.name# has built a generator that could beam heat to #moon#, a freezing moon nearby. The thief is the double of the inventor's assistant, #aide.name#, from a universe where the demonstration cracked that moon and killed 900 people. Other universes run late, so she has caught thirty on demonstration day, dropping each generator into the sun. She doesn't know that here #aide# found the flaw, and fitted a brake, still untested. She is hiding while her crossing engine recharges. In four hours she will burn this generator, and go."
choice: "A test warms #moon#, but strands the double who saves other moons. Giving up the generator means evacuating #moon#."
question: "Which mistake would you go back for, and who would tell you to stop?"
prize: "a pocketful of coins from thirty universes"
content: [death, grief]
themes: [weird, shortage, thrills]
names: {moon: planet}
roles:
  inventor:
    title: "Professor"
    tags: [scientist, visitor]
    about: "the generator's inventor"
    line: "Flaw is a strong word. It was a tendency."
    want: "A test at full power"
    secret: "Called the brake a waste of brass"
    yields: "Told what happened to the other #moon#"
    aspect: "Almost Certainly Safe"
  aide:
    pronouns: she/her
    tags: [scientist, local]
    about: "the assistant"
    line: "I only checked because I couldn't sleep."
    want: "Heat for her parents, on #moon#"
    secret: "Is only nine-tenths sure of her brake"
    yields: "Asked for the honest odds"
    aspect: "Checks Everything Twice"
  thief:
    name: "The double"
    pronouns: she/her
    tags: [scientist, criminal]
    about: "the assistant from elsewhere"
    voice: "Finishes people's sentences, wearily."
    line: "You always say that."
    want: "To save 900 people, again"
    secret: "Fears that some of the thirty were safe"
    yields: "Shown what is different here"
    aspect: "I Pulled the Lever"
revelations:
  A:
    text: "The thief is #aide#, from another universe."
    fallback: "The thief calls, with #aide.possessive# face: “I'm her, from another universe. Go home.”"
    clues:
      scan: "a hair shed by the thief is #aide.possessive#, but its atoms are foreign to this universe."
      record: "the thief's ship is registered to #aide#, by a government that has never existed here."
  B:
    text: "In her universe, the generator cracked #moon#."
    fallback: "The thief broadcasts a recording of today's demonstration. It ends with #moon# in two halves."
    clues:
      scan: "grit shed by the thief's ship comes from the core of #moon#, which is still in one piece."
      record: "a headline, dated tomorrow, reads “Generator splits #moon#: 900 dead.”"
  C:
    text: "This generator has a brake, untested."
    fallback: "#aide# calls: “Does she know that I fitted a brake? We were going to try it today.”"
    clues:
      scan: "filings shed by the generator come from a brake, newly fitted and never run."
      record: "#aide# signed out parts last month for “generator brake, urgent, will test on the day”."
clock:
  name: "the double's engine"
  steps:
    - {text: "Three hours left. For a moment, everyone has two shadows.", optional: true}
    - {text: "Two hours. #moon# reports another boiler failed, and asks for news."}
    - {text: "One hour. The news names #aide# as the thief.", optional: true}
    - {text: "Half an hour. The thief signals: “Don't follow. You always follow.”"}
    - {text: "The thief's ship leaves the ice, heading for the sun."}
    - {text: "The generator is jolted, and starts by itself."}
opening:
  with: [inventor, aide]
  log: "We are to see that a new generator beams its heat safely to the moon #moon#, where 900 people are burning their furniture."
  inbound_log: "A laboratory is bringing us a new generator. We are to see it beam heat to #moon#, where 900 people are burning their furniture."
  gm: "The wardrobe is the generator. Everybody saw #aide#, the assistant, flying that ship, yet she is standing beside the crew. Guards seize her. Will the crew vouch for her? If so, she comes along, after statements: advance the clock. If not, they start at once, while she helps coldly by radio, confined to her cabin: the next test is hard."
  clues:
    A: "The pilot had #aide.possessive# face, a year older, and the same mended sleeve."
scenes:
  locker:
    kind: search
    key: true
    title: "The assistant's bunk"
    place: "the assistant's cabin"
    with: [aide]
    read: "The assistant's cabin is neat, except that somebody has slept on the floor, and turned a family photograph to the wall. A strange strongbox sits under the bunk. It asks for a password."
    gm: "The double hid here last night, while #aide# was working, and forgot her box. Its password is whatever #aide# herself would choose."
    approaches:
      - {do: "Coax out #aide.possessive# most private memory", skill: charm, win: "That is the password.", fail: "It is the fiftieth that she offers; advance the clock."}
      - {do: "Prise it open", skill: force, win: "The lid gives.", fail: "It gives, with a shock; the opener is hurt."}
    cost: "#aide# finds her parents' names on the memorial card."
    twist: "#aide# admits that she doubts her brake. Recheck her sums, and advance the clock; don't, and the finale's first test is hard."
    move: humanity
    aspects: ["Somebody Who Knew Where Things Were", "A Face to the Wall"]
    leads: ["#aide# says that somebody has been in her cabin, using her key", "the door log shows #aide# in her cabin last night, and also at work"]
    clues:
      B: "The box holds a memorial card: “#moon#, 900 souls, killed by the generator.” On the back: “I pulled the lever.”"
    hosts: {record: "On the cabin's desk"}
  bench:
    kind: hazard
    title: "The scale model"
    place: "the workshop"
    read: "Two thimble-sized generators stand on a workshop bench, each on a paving stone. The shock of the robbery has started them both. The one with a small brass collar purrs. The one without is beginning to scream."
    gm: "These are #aide.possessive# models, with and without her brake. The crew must deal with the screaming one before it goes through the floor."
    approaches:
      - {do: "Starve it of power", skill: science, win: "It stops, having split its stone.", fail: "It stops, after swallowing a #scanner#."}
      - {do: "Throw it down the waste chute", skill: agility, win: "An iceberg splits outside.", fail: "It goes, but the thrower is hurt."}
    cost: "Every clock in the room now runs a little slow."
    twist: "The models drain power nearby. The crew loses a #scanner# or a #sidearm#, as they choose."
    move: toys
    aspects: ["With and Without", "A Rising Scream"]
    leads: ["an alarm is ringing in the workshop, where the generator's models are kept", "#inventor# says that the workshop's models would show them how the generator works"]
    clues:
      C: "The collared model runs sweetly. Its label reads “Brake. Fitted to the big one. Not yet tried at full size.”"
    hosts: {scan: "On the workshop's long-range meter", record: "Among the workshop's papers"}
  pursuer:
    kind: fight
    title: "Officers from elsewhere"
    place: "the goods lift"
    read: "The goods lift opens, although it was already open. Out step some tired police with the buttons on the wrong side. They hold up a picture of the assistant, and draw their batons."
    gm: "These police have chased the double from the twelfth universe that she robbed, and will settle for arresting #aide#, or anyone helping her. The crew wants their file."
    fight: {foe: troops, who: "the police from elsewhere", text: "The police attack anyone who argues. Beaten, they explain; winning, they explain while confiscating the crew's #sidearm.s#, and then fade."}
    approaches:
      - {do: "Dispute their jurisdiction", skill: command, win: "They sit down, and compare notes.", fail: "The police have heard that one; the fight starts."}
      - {do: "Reverse the lift", skill: signals, win: "They vanish, dropping their file.", fail: "It only closes; the fight starts."}
    cost: "The crew is now wanted in another universe."
    twist: "The lift attendant offers to hide #aide.possessive# records from the police, for 50 #money#. Refuse, and the paperwork advances the clock."
    move: outsource
    aspects: ["Buttons on the Wrong Side", "A Long Way Off Their Beat"]
    leads: ["the goods lift is arriving from a floor that doesn't exist", "somebody in the goods lift is calling for the thief to surrender"]
    clues:
      A: "Their warrant names #aide#, “of another universe”, for stealing their generator and burning it."
    hosts: {record: "In the police file", scan: "On the police tracker"}
changes:
  cloakroom:
    clues:
      A: "#aide# handed in the same coat twice today. The second has a label from a country that doesn't exist."
      C: "#attendant# heard #aide# and #inventor# quarrel over “trying the new brake for the first time in public”."
  roof:
    clues:
      A: "The tools bear #aide.possessive# initials and fingerprints. All their screws turn the wrong way."
      B: "Taped inside the bag is a photograph of #moon# in halves, captioned “What it does. Don't listen to them.”"
  freezer:
    clues:
      B: "A sum of #aide.possessive# shows that the first design would split the nearest moon. The same handwriting, in foreign ink, adds “Mine did.”"
      C: "The last page, still stuck down and unread, adds a brake: “Should work. No time for a full test.”"
  lodge:
    clues:
      A: "Two cameras show #aide# in two places at once. The one on the roof drops a passport from another universe."
      C: "Last month's film shows #aide# bolting a brake to the generator, and labelling it UNTESTED."
  bergs:
    gm: "The double hid her ship in that hollow before the raid, and left a radio relay."
    clues:
      A: "The trail begins at a healing slit in space. Beside it floats a mug with #aide.possessive# name."
      B: "The relay plays one recording, over and over: the generator starting, and #moon# breaking."
finale:
  title: "Arm's length"
  aboard: true
  with: [thief, aide, inventor]
  read: "You catch up with the thief where the sun fills half the sky. The generator dangles from her claw. “This is where you tell me it's different,” she says, and reaches for the release."
  gm: "#aide# explains the brake. The double will allow one test, aimed at #moon#. Off its mountings, the generator needs both ships to hold it; that will burn out her engine, so she can save no more moons. Or she could take it to show other universes the brake, though #inventor# needs ten years to build another. Or she burns it (ending 3, no test)."
  ship: {hazard: "the generator's surge", goal: "hold the generator steady"}
  fight: {foe: scout, who: "the double's ship", single: true, text: "The double's ship fights at the second setback, or if they grab the generator. She yields before it is crippled, which is a pass toward ending 1; losing is another setback."}
  approaches:
    - {do: "Run it up to full power, by radio", skill: science, half: "The ship groans, and the brake bites.", win: "It holds: ending 1.", fail: "A glacier splits on #moon#."}
    - {do: "Persuade the double to take it with her", skill: charm, half: "She asks to see the brake.", win: "She stows it gently: ending 2.", fail: "She finishes their sentence."}
  head_start: "For the test, asking #aide# for the honest odds, or telling #inventor# about the other #moon#. For persuasion, showing the double the brass collar on Handout 1."
  setbacks: ["#inventor# shouts about patents; the next test is hard.", "The double has heard enough; the fight starts."]
  breaks:
    distraction: "the double, who has never seen this happen before, forgets herself and helps"
    sympathy: "#aide# puts her parents on the line, and the double will try anything for them"
    knowhow: "#aide.possessive# sums, read aloud, would steady both the generator and the double"
  cost: "The sunward paint boils off."
  twist: "A flare rises under the ship. Hold position, and someone is hurt; back off, and the next test is hard."
  move: ship
  aspects: ["Half the Sky Is Sun", "She Has Heard It All"]
  leads: ["the bridge reports the thief's engine nearly charged, and her bows toward the sun", "#inventor# calls to say that something is stirring on the sunward side of the ice"]
endings:
  - when: "tests it"
    then: "#moon# is warm by morning. The double is stranded here. In the next universe, somebody pulls the lever."
    later: "#aide# asks them to speak at her double's trial."
    recap: "A generator meant to heat #moon# is stolen by a lab assistant's double, who crosses universes to stop it cracking that moon. The crew proves this one safe, in a test that wrecks her engine."
    matter: "testimony at the trial of a double from another universe"
    kind: costly
    hook: plea
    role: aide
    fates: {aide: ally, inventor: ally}
  - when: "sends it with her"
    then: "The double leaves to spread a brake that will probably work. #moon# is evacuated, for good."
    later: "#aide# says that they owe 900 people a home."
    recap: "A generator meant to heat #moon# is stolen by a lab assistant's double, in whose universe it cracked that moon. This one has an untested brake, and the crew persuades her to keep it."
    matter: "a home for the 900 people of #moon#"
    kind: peaceful
    hook: debt
    role: aide
    fates: {thief: gone, inventor: enemy}
  - when: "lets it burn"
    then: "Nobody gambles on the brake. #moon# is evacuated, for good. The double goes on to rob the next universe."
    later: "#inventor# blames the crew, in print."
    recap: "A generator meant to heat #moon# is stolen by a lab assistant's double, in whose universe it cracked that moon. Although this one has an untested brake, the crew lets her burn it."
    matter: "the burning of the generator that could have warmed #moon#"
    kind: costly
    hook: grudge
    role: inventor
    fates: {thief: gone, inventor: enemy}
  - when: "fumbles it"
    then: "The generator runs wild, with nobody holding it. The double wraps her ship round it, and crosses to nowhere. Its last surge blacks out #moon#."
    later: "#inventor# demands an inquiry."
    recap: "A generator meant to heat #moon# is stolen by a lab assistant's double, in whose universe it cracked that moon. The crew catches her near the sun, and a jolt switches it on."
    matter: "the fumbling of the generator that blacked out #moon#"
    kind: failure
    hook: inquiry
    role: inventor
    fates: {thief: gone}
off_script:
  "give chase at once": "The double has dodged thirty versions of them, and stays hidden in the ice."
  "shoot first": "The double expected that, and has already moved. Advance the clock."
  "call the thief": "She believes nobody, even #aide#, until the finale."
  "evacuate the moon": "Nobody will leave while there is hope of heat."
  "call for help": "#hq# is satisfied that the culprit has been identified."
  "try the obvious tech": "The generator can't be #beamed# or copied, and no other universe would trust a mere drawing."
handouts:
  card:
    title: "Souvenir card"
    kind: notice
    at: opening
    heading: "Know your generator!"
    body:
      - "From top to bottom, see if you can spot:"
      - "- The lifting ring"
      - "- The crystal (ten years in the growing)"
      - "- The cooling fins"
      - "- The brass collar"
      - "- The big lever"
      - "- The feet"
      - "Our assistant, #aide.name#, will pull the lever at noon. Wave to her parents, watching from #moon#!"
  list:
    title: "The thief's checklist"
    kind: note
    at: locker
    heading: "No. 31. Same as ever."
    body:
      - "Five parts: ring, crystal, fins, lever, feet. No need to look. Hook the ring. Don't touch the lever."
      - "- Roof, just before noon"
      - "- Ice, four hours"
      - "- Sun"
      - "- Eat something"
      - "Do not talk to the Professor. Do not talk to the people from the ship. Do not ring Mum."
    clues:
      C: "The thief lists five parts, and the souvenir card six. #aide# can explain the collar: it is her new, untested brake."
confidant:
  at: locker
  text: "#aide#, who checks everything twice, spots #pc# fretting over #matter#. If #pc# lets her help, she blurts out the password."
problems:
  1:
    effect: close
    at: locker
    text: "#regulation# 12 says that a suspect's cabin may be searched only while the suspect is both present and at large. The guards are thinking about it. Until they decide, #there# is sealed."
    lift: {do: "Argue that she is plainly both", skill: bluff, win: "The guards are relieved.", fail: "They are fined 50 #money# for being clever."}
  2:
    effect: clock
    text: "The governor of #moon# rings every ten minutes, from under a blanket, to ask what to burn next. Unless given a plan within two scenes, the governor reads out the inventory: advance the clock."
    lift: {do: "Work out what burns longest", skill: science, win: "The tax records will last days.", fail: "It was the piano; their next test is hard."}
  3:
    effect: tax
    at: locker
    text: "Twelve heating engineers, riding with the crew to #moon#, have nothing to install, and have taken up the floor outside the assistant's cabin. Until it is relaid, going to #there# advances the clock."
    lift: {do: "Get them to put it back", skill: command, win: "They suck their teeth, and do.", fail: "Somebody steps through a joist, and is hurt."}
  4:
    effect: clock
    text: "Since the theft, the ship's #transporter# keeps delivering other people's luggage, with the crew's names on, slightly misspelt. Unless it is retuned within two scenes, clearing the heap advances the clock."
    lift: {do: "Retune it by #communicator#", skill: signals, win: "The luggage stops.", fail: "A #scanner# goes the other way, for good."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is selling #moon# blankets at fifty times their price, and jamming the crew's sensors to prolong the season. Unless stopped within two scenes, the static advances the clock."
    lift: {do: "Have the gunner shoot the jammer off", skill: shoot, win: "#rival# announces a closing-down sale.", fail: "Burning blankets foul the sensors; the next test is hard."}
borrows: [heavy-deck, polite-doors]
