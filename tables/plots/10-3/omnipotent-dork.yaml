premise: 10-3
idea: omnipotent-dork
titles: ["Air Holes", "Care and Feeding", "Fit for Release"]
pitch: "Somebody has gone to a lot of trouble to make the crew comfortable, and has punched holes in the sky."
truth: "A week ago a meteor holed the ship. #keeper#, a godlike child, nursed the officers in a tank copied from a postcard. Their ship and shipmates sleep in a shoebox. Today #keeper# adds twelve rescued pirates, under #raider.full#. At five #keeper# leaves for ten years of school, and will first release whichever group can fend for itself. The pirates know this, and are hiding how badly hurt they are."
choice: "Strand injured people, flee with them before they are fit to travel, or lose everything at home while nursing them."
question: "What did you once try to keep in a box?"
prize: "one of the giant food pellets, which would feed a town"
content: [death, imprisonment, illness]
themes: [specimen, weird, foes]
roles:
  keeper:
    name: "Little Vast"
    tags: [entity]
    about: "a godlike child, who rescues things"
    voice: "A whisper that rattles windows."
    line: "Don't be frightened. Look, I got you a friend."
    want: "Them to be all right in the wild"
    secret: "Released the last ones too soon; they died"
    yields: "Shown one creature mending another"
    aspect: "Means Well, Enormously"
  raider:
    kin: pirate
    title: "#pirate_boss#"
    tags: [criminal, visitor]
    about: "leader of the rescued pirates"
    line: "It's a scratch. The other arm's the bad one."
    want: "To get #raider.their# people out"
    secret: "The pirates' guns are empty"
    yields: "The wounded are treated, unconditionally"
    aspect: "Can't Afford to Look Weak"
  hermit:
    tags: [scientist]
    about: "a surveyor, kept here thirty years"
    voice: "Very tanned, and very calm."
    line: "Run on the wheel a bit. It likes that."
    want: "Someone to talk to"
    secret: "Fails the test on purpose"
    yields: "Promised that #hermit.they# can stay"
    aspect: "Thoroughly Tame"
revelations:
  A:
    text: "They are rescued pets, in a child's tank."
    fallback: "An eye looks in through the sky, and a lettuce leaf like a tennis court is lowered."
    clues:
      scan: "the town is in a glass tank, on a shelf, near something warm and nine kilometres tall."
      record: "a huge label reads, in crayon, “MY SPACE PEOPLE. Found hurt. Do not tap.”"
  B:
    text: "At five, just the fitter group will be freed."
    fallback: "A whisper shakes the town: “School at five. I can let the strongest ones go.”"
    clues:
      scan: "one travelling box is waiting beyond the sky, with room for one crew, and a timer set for five."
      record: "a page from a pet book says, “Release only the group that can fend for itself.” Five o'clock is pencilled in."
  C:
    text: "The pirates are too hurt to win."
    fallback: "A pirate sent to threaten them gets halfway through, and faints."
    clues:
      scan: "of the twelve pirates in town, nine have fevers, and none has a charged gun."
      record: "a dropped pirate sick list has twelve names. The fittest is marked “can stand”."
clock:
  name: "school at five"
  steps:
    - {text: "13:00. Food pellets the size of barrels fall on the promenade.", optional: true}
    - {text: "14:00. A finger comes down, and nudges the crew toward the pirates."}
    - {text: "15:00. A voice like a distant galaxy calls, “Have you packed?”", optional: true}
    - {text: "16:00. Ten years of food is stacked behind the town hall."}
    - {text: "16:40. Everyone is scooped on to the beach, and the lid comes off."}
    - {text: "17:00. The lid goes back on."}
opening:
  with: [raider]
  log: "I recall a meteor, a bang, and being picked up. Since then we seem to have been on holiday. Somebody has put a splint on my hat. Our first job is to find the ship."
  inbound_log: "We have been holed by a meteor, and the air is going. Something very large is approaching, and making soothing noises. Our one job is to get home."
  gm: "A jam jar descends through a hatch in the sky, tipping out Handout 1 and twelve pirates. #raider# aims a pistol, and demands their kit. Complying loses a #scanner#. Refusing gets someone hurt by a thrown bucket. Either way, the pirates limp off."
  clues:
    A: "There is a row of ragged holes in the top of the sky, as if made with a pencil."
scenes:
  train:
    kind: fight
    key: true
    title: "The ghost train"
    place: "the ghost train"
    with: [raider]
    read: "The pirates have made camp in the ghost train. Gun barrels poke from every window. There is a good deal of groaning inside, and not all of it is the ride. A car rattles out, with a note on the seat: COME AND GET US."
    gm: "#raider# is bluffing, to hide the wounded and a page from #keeper.possessive# pet book."
    fight: {foe: mob, kin: pirate, who: "the walking wounded", text: "The walking wounded fight with crutches. Beaten, they surrender the page; winning, they collapse, and reviving them advances the clock."}
    approaches:
      - {do: "Walk in with a medical kit", skill: medicine, win: "#raider# lowers the pistol.", fail: "It looks like a weapon; the fight starts."}
      - {do: "Ride through, posing as skeletons", skill: bluff, win: "They see everything.", fail: "Somebody screams; the fight starts."}
    cost: "They use up their own bandages."
    twist: "#raider# begs their medical kit. Giving it cancels one finale setback, but nobody heals until then."
    move: humanity
    aspects: ["Real Groans", "Empty Guns"]
    leads: ["the pirates are moving into the ghost train, and seem to know something", "a trail of bandages leads to the ghost train"]
    clues:
      C: "Most of the guns are propped on sticks. Their owners are lying in the cars, grey with fever."
    hosts: {record: "Among the pirates' things", scan: "A reading in the tunnel"}
  wheel:
    kind: talk
    title: "The big wheel"
    place: "the big wheel"
    with: [hermit]
    read: "The big wheel has no seats, and somebody is running inside it. The runner wears the remains of a survey uniform, thirty years out of date, and waves. “Hop on! Can't stop until the treat comes.”"
    gm: "#hermit# knows how the place works, and talks to anyone who can keep up."
    approaches:
      - {do: "Run alongside", skill: endure, win: "A treat comes for them too.", fail: "They hear it all while going round, and someone is hurt."}
      - {do: "Rig the wheel to turn itself", skill: repair, win: "#hermit# sits down, amazed.", fail: "It works, with a #scanner# for a motor."}
    cost: "They are stroked."
    twist: "#hermit# wants thirty years' news. Telling it advances the clock; refusing makes the next test hard."
    move: humanity
    aspects: ["No Seats", "Thirty Years of Holiday"]
    leads: ["somebody real is running inside the big wheel", "a note in a bottle says, “New? Come to the wheel.”"]
    clues:
      A: "“It's a child,” says #hermit#. “It finds us by the road. It copied all this off a postcard in my wallet.”"
      B: "“It lets one lot go before each term, whoever looks fiercest. Term starts at five, and lasts ten years.”"
    hosts: {record: "In the surveyor's diary", gossip: "The surveyor adds"}
  filter:
    kind: hazard
    title: "The filter"
    place: "the harbour"
    read: "In the harbour, a plastic diver as tall as a lighthouse is blowing bubbles. Behind it, the whole sea is draining through a grating. A line of pedalos is moored nearby. The current takes hold of your legs."
    gm: "A pedalo could slip between the bars when the pump stops, as it does whenever the lid is off. The crew must cross the current to see that."
    approaches:
      - {do: "Find the slack water", skill: science, win: "A close look.", fail: "A very close one; someone is hurt."}
      - {do: "Go down the diver's hose", skill: agility, win: "It is like a banister.", fail: "They are stuck to the grating a while; advance the clock."}
    cost: "They taste of water conditioner."
    twist: "A pirate is caught in the grating. Whoever goes in is hurt, but earns the free first pass for the pedalos in the finale."
    move: hurt
    aspects: ["A Strong Current", "Pedalos for Hire"]
    leads: ["the sea is flowing toward the harbour, and must go somewhere", "a giant diver is blowing bubbles in the harbour, beside some sort of outlet"]
    clues:
      A: "The grating is stamped SUITABLE FOR SMALL CIVILISATIONS. Beyond it is a shelf, and a shoebox with their ship in it."
      C: "The filter is clogged with the pirates' dressings, and their flat power packs."
    hosts: {scan: "A reading at the grating", record: "On the filter's label"}
changes:
  house:
    add: "The proprietor is a glove puppet."
    clues:
      A: "The beds are shredded newspaper. A water bottle as big as a bus is wired to the wall, with a spout."
      B: "The register says, in crayon, “Checking out at five: WINNERS. Staying ten years: the others.”"
  seam:
    add: "It is sticky tape, over glass."
    clues:
      A: "Outside is a bedroom the size of a solar system, with posters of small animals."
      B: "A school trunk stands packed. Beside it is one little box, marked FOR THE STRONG ONES, 5 O'CLOCK."
  station:
    add: "They are clockwork tank ornaments."
    clues:
      B: "A chart has two columns, SHINY ONES and HAIRY ONES, under “Who can go at five?”"
      C: "The pirates' vet card reads, “Twelve. Burns, fever, off their food. Claws don't work.”"
  pond:
    add: "A wrecked pirate model floats beside her."
    clues:
      A: "The real ship is in a shoebox, on cotton wool, with a plaster over the hole and her crew asleep."
      C: "The pirates' ship is burnt through. Her log lists every survivor as a stretcher case, or nearly."
  punch:
    add: "One puppet is just an enormous hand."
    clues:
      B: "The hand holds a race between the puppets and some pirates, lifts out the winners, and waves goodbye to the rest."
      C: "The pirate puppets roar, then go behind the curtain and are quietly sick."
finale:
  title: "Fending for themselves"
  with: [keeper, raider, hermit]
  read: "The sky has been lifted off, and a face fills the gap, wearing a school hat. Across a ring in the sand, the pirates are holding one another upright. “Go on,” whispers the face. “Show me.”"
  gm: "#keeper# explains anything missed, and admits that the last pets, released too soon, died. Beating the pirates, who can barely stand, strands them here (ending 1, no test). #hermit#, an older pet, says that the harbour drain leads to the ship, but the trip would kill the weakest pirates. Or the crew can nurse the pirates, and be freed with them, months from now."
  approaches:
    - {do: "Lead everyone out by pedalo", skill: command, half: "The flotilla reaches the drain.", win: "They shoot into the shoebox: ending 2.", fail: "A finger turns them round."}
    - {do: "Treat the pirates, in the ring", skill: medicine, half: "#keeper# fetches a magnifying glass.", win: "“Oh! You're one herd”: ending 3.", fail: "It looks like biting."}
  head_start: "For the pedalos, having helped a pirate, or promising #hermit#, who knows the currents, that #hermit.they# can stay. For the nursing, quoting Handout 2."
  setbacks: ["#keeper# shakes the tank: the next test is hard.", "#raider# panics, and charges; someone is hurt."]
  breaks:
    distraction: "#keeper# is called away to find a sock"
    sympathy: "#keeper# remembers being ill, and who came"
    knowhow: "the tank's tide turns out to have a switch"
  cost: "Each of them has been ringed on the ankle."
  twist: "#keeper# asks for a keepsake. Unless someone gives up something dear, the next test is hard."
  move: isolate
  aspects: ["A Face for a Sky", "A Ring in the Sand"]
  leads: ["a huge finger is drawing a ring on the beach", "a whisper from overhead asks everybody to come to the beach"]
endings:
  - when: "beats the pirates"
    then: "The crew is released, with a mended ship and a lettuce leaf. The pirates get ten years of sunshine."
    recap: "The crew's seaside resort proves to be a tank, where a godlike child keeps rescued pets. Only the fitter group will be freed, so the crew beats twelve injured pirates in the ring."
    matter: "the stranding of twelve injured pirates in a child's tank"
    later: "#raider# digs out early, and remembers."
    kind: costly
    hook: grudge
    role: raider
    fates: {raider: enemy, keeper: ally}
  - when: "escapes by pedalo"
    then: "Both crews get away in one patched ship, where three pirates die of the journey. Behind them, something enormous is crying. It will never rescue another wreck."
    recap: "The crew's seaside resort proves to be a tank, where an enormous, godlike child nurses shipwrecked people. They lead their fellow pets, twelve badly injured pirates, down the drain by pedalo."
    matter: "a share of a pirate crew's latest haul"
    later: "#raider# brings them a share of the next haul."
    kind: costly
    hook: gift
    role: raider
    fates: {raider: ally, keeper: gone}
  - when: "nurses the pirates"
    then: "#keeper# smuggles the tank to school, and frees both crews three months later. The crew has been declared dead, and their belongings sold."
    recap: "The crew's seaside resort proves to be a tank, where the godlike child #keeper# nurses shipwrecked people. Told to compete for release against twelve injured pirates, the crew treats their wounds instead."
    matter: "help in mending another hurt creature"
    later: "#keeper# brings them another hurt thing to mend."
    kind: peaceful
    hook: plea
    role: keeper
    fates: {raider: ally, keeper: ally}
  - when: "runs out of time"
    then: "Months later a parent finds the tank, and tips everyone out, a long limp from home. Half the pirates have died, and the crew's belongings are sold."
    recap: "The crew's seaside resort proves to be a godlike child's tank, shared with twelve injured pirates. Nobody has got out when the child puts the lid back on, and leaves for school."
    matter: "a berth for a surveyor evicted from a child's tank"
    later: "#hermit#, evicted, moves in with them."
    kind: failure
    hook: debt
    role: hermit
    fates: {keeper: gone, raider: enemy}
off_script:
  "beat the pirates at once": "#keeper# missed it, and wants a repeat at 16:40."
  "shout at the sky": "#keeper# hears only squeaks until the lid comes off."
  "shoot the sky": "A vast thumb puts tape over the mark."
  "call for help, or #beam# out": "Their shipmates are asleep, and the glass stops beams."
  "stage a draw": "Both groups stay: ending 4."
handouts:
  label:
    title: "A fallen note"
    kind: note
    at: opening
    heading: "MY DIARY (in crayon, on a sheet as big as a sail)"
    body:
      - "Monday. Found some. Their shell was cracked."
      - "Tuesday. Put them somewhere nice, with the old one."
      - "Wednesday. They lie in the chairs and go red. Is that normal?"
      - "Friday. One looked at me!"
      - "Saturday. Found some hairy ones. Will put them in together and see."
  page:
    title: "A torn page"
    kind: report
    at: train
    heading: "Caring for Small Travellers, page 31"
    body:
      - "Never release two herds together. Watch which is stronger, let that one go, and keep the other safe until the holidays."
      - "A herd is fit for the wild if it can:"
      - "- drive off rivals, or"
      - "- mend its own sick."
      - "Creatures that groom one another are one herd, however different they look."
      - "In the margin: SCHOOL, SATURDAY, 5."
    clues:
      B: "One herd goes at five. But if they tend the pirates, the book makes them all one herd."
confidant:
  at: train
  text: "A feverish pirate asks about #matter#. If #pc# sits and talks, #raider# lets everyone in without a test."
problems:
  1:
    effect: close
    at: train
    text: "Standing orders forbid visiting pirates without a flag of truce. Their boots lock outside the ghost train (#there#) until they have one."
    lift: {do: "Steal a tablecloth", skill: sneak, win: "The boots relent.", fail: "Tea spills; someone is hurt."}
  2:
    effect: clock
    text: "#keeper.possessive# mother is dusting, and keeps moving the horizon. Unless she is scared off within two scenes, she cleans the tank: advance the clock."
    lift: {do: "Imitate a spider", skill: bluff, win: "A distant shriek.", fail: "A duster; someone is hurt."}
  3:
    effect: clock
    text: "Their passenger has woken in the shoebox, and is climbing out. Unless talked down within two scenes, he is found and fussed over: advance the clock."
    lift: {do: "Signal through the glass", skill: signals, win: "He hides.", fail: "The #communicator# burns out."}
  4:
    effect: tax
    at: train
    text: "The #transporter# keeps trying to rescue them, and bouncing them off the sky. Until it stops, reaching the ghost train (#there#) advances the clock."
    lift: {do: "Mask their life signs", skill: medicine, win: "It gives up.", fail: "Someone lands badly, hurt."}
  5:
    effect: clock
    text: "The ship's distress beacon is cheeping beyond the sky. Unless it is silenced within two scenes, #keeper# gives everyone medicine: advance the clock."
    lift: {do: "Send the all-clear", skill: signals, win: "Quiet.", fail: "Louder; the next test is hard."}
borrows: [parting-gift, scenic-route, pocket-ambassador]
