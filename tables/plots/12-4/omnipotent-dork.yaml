premise: 12-4
idea: omnipotent-dork
titles: ["Higher Office", "The Gravity of the Situation", "What Goes Up"]
pitch: "The captain is going up in the world. Small objects have started to follow."
truth: "Gravity on #home# is done by hand, by #god#, who has had no day off in four billion years. #god# retires at sunset, and has frightened #hq# into appointing the captain, who once caught a falling cup. The job can be done from a ship, but allows no sleep, ever. If the captain refuses, it goes to #foe.full#, a #tyrant# officer. It could be shared in shifts, but #god# hides this, ashamed of having worked alone for nothing."
choice: "The captain never sleeps again, everybody does it badly, or #god# never gets a holiday."
question: "Who at home does a job that nobody notices?"
prize: "the gold clock meant for #god.possessive# leaving present"
themes: [weird, unreason, foes]
roles:
  god:
    name: "Old Down"
    tags: [entity]
    about: "the being who does gravity"
    voice: "A stooped caretaker, who twitches whenever anything is dropped."
    line: "Every leaf. Every crumb. Not one thank-you."
    want: "To see what up is like"
    secret: "Was offered help at the start, and was too proud"
    yields: "Somebody says thank you"
    aspect: "Never Had a Day Off"
  foe:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [officer, visitor]
    about: "the other applicant"
    line: "Under me, things will fall when they are told to."
    want: "To make dissent heavy"
    secret: "Hasn't read the hours"
    yields: "#god# confirms the hours, in the finale"
    aspect: "Born to Hold People Down"
  clerk:
    tags: [diplomat, visitor]
    about: "master of ceremonies"
    line: "It's a sort of sideways move. Well, downward."
    want: "Everything to stay on the tables"
    secret: "Has been roped to a tent peg since Tuesday"
    yields: "Asked a direct question twice"
    aspect: "Sworn to Tact"
revelations:
  A:
    text: "The captain is to become gravity, for ever."
    fallback: "#clerk# calls to ask who should have the captain's bed, since gravity never sleeps."
    clues:
      scan: "the planet's pull is being transferred, a little each hour, to the captain."
      record: "a staff list for next year, and all later years, gives the captain's post as “Gravity”."
  B:
    text: "If the captain refuses, #foe# gets it."
    fallback: "#foe# calls, urging the captain to think of the family and turn it down."
    clues:
      scan: "a thin second thread of the planet's gravity runs to #foe#, a #tyrant# officer, tagged RESERVE."
      record: "a #tyrant# dispatch says, “If their captain declines, #foe# gets gravity. Prepare list of people to flatten.”"
  C:
    text: "The job can be shared."
    fallback: "The captain sneezes, and for a minute another officer is holding up the rain. #god# says, too fast, “That can't happen.”"
    clues:
      scan: "a little of the captain's new pull rubs off on whoever offers to carry something."
      record: "an astronomer's note says that other planets' gravity changes shift every eight hours."
clock:
  name: "sunset"
  steps:
    - {text: "15:00. Teaspoons go into orbit round the captain.", optional: true}
    - {text: "16:00. The captain can feel every falling leaf on the planet, and must let each one land."}
    - {text: "17:00. The tide comes up the high street, looking for the captain.", optional: true}
    - {text: "18:00. #god# starts packing. Everything weighs half as much."}
    - {text: "18:40. The marquee lifts off, and a draught carries the crew into it."}
    - {text: "19:00. #god# lets go, and #foe# catches it."}
opening:
  with: [god, clerk]
  log: {any: "Ordered home, to be #promoted#. The letter mentions a position of great weight. Things that I drop have started waiting for permission.", freeport: "Home, where #hq# will pay us just to turn up, and discuss a position of great weight. Things that I drop have started waiting for permission."}
  gm: "The tray stops in mid-air. An old caretaker, #god#, tells the captain, “You do it,” and vanishes. Willing the tray down gives the captain the knack: their next failed test passes, but advance the clock. Otherwise it drops, hurting an officer, and #clerk#, the master of ceremonies, blurts out that there is another candidate."
  clues:
    A: "Every drink on the lawn is tilting toward the captain."
scenes:
  cellar:
    kind: fight
    key: true
    title: "Downstairs"
    place: "the bottom of the stairs"
    with: [foe]
    read: "A staircase that wasn't there before goes down to a small room with one chair. Threads run from the chair to everything in the world. A #tyrant# officer is trying the cushion, while soldiers take down the notices."
    gm: "This is #god.possessive# workplace. #foe#, the other applicant, is pocketing the job sheet unread, and wants to frighten the captain off."
    fight: {foe: troops, kin: tyrant, who: "#foe.possessive# soldiers", text: "#foe.possessive# soldiers attack anyone reaching for the sheet, while #foe# watches. Beaten, they surrender it; winning, they take a #sidearm#, but the sheet falls toward the captain anyway."}
    approaches:
      - {do: "Pluck the soldiers' threads", skill: science, win: "The soldiers drift to the ceiling.", fail: "Wrong threads; the fight starts."}
      - {do: "Pick #foe.possessive# pocket", skill: sneak, win: "The sheet floats out.", fail: "It is on a thread; the fight starts."}
    cost: "Somewhere, a shelf falls down."
    twist: "The chair tugs at the captain. Sitting advances the clock; pulling free hurts."
    move: vision
    aspects: ["A Thread to Everything", "One Chair"]
    leads: ["a new staircase has opened beside the marquee, marked STAFF, and everything is rolling toward it", "a steward calls to say that #tyrant# soldiers have gone down a staircase under the lawn"]
    clues:
      B: "#foe# wears a badge marked RESERVE CANDIDATE, and has tied red labels to the threads of certain journalists."
    hosts: {record: "On the noticeboard", scan: "A reading of the threads"}
  orchard:
    kind: hazard
    title: "Training"
    place: "the orchard"
    with: [god]
    read: "The old caretaker is waiting in an orchard. “We'll start you on apples,” says #god#, and lets go of the whole hillside. Ten thousand apples, a ladder and a surprised cow rise gently into the air."
    gm: "#god# wants the captain to bring it all down alone, and scolds anyone who helps."
    approaches:
      - {do: "Steady the captain, apple by apple", skill: endure, win: "Cow last.", fail: "All at once; someone is hurt."}
      - {do: "Call the drops, as a team", skill: command, win: "It is much easier.", fail: "It works, but a #scanner# is still going up."}
    cost: "The captain no longer needs to blink."
    twist: "#god# asks what a weekend is like. Describing one advances the clock; refusing drops the ladder on someone, who is hurt."
    move: humanity
    aspects: ["Ten Thousand Apples", "A Rising Cow"]
    leads: ["the old caretaker has left a note, asking the captain to the orchard for training", "a farmer calls from the orchard, where the fruit is falling the wrong way"]
    clues:
      A: "“Then it's rain, then tides,” says #god#. “After a century you stop missing sleep.”"
      C: "An officer who reaches for an apple brings it down from ten metres off. #god# pretends not to have seen."
    hosts: {scan: "A reading among the trees", gossip: "The farmer says"}
  moon:
    kind: talk
    title: "The neighbours"
    place: "the observatory"
    read: "The observatory's dish has been taking messages for the captain. They are from the next planet, and are very slow and deep. Several voices seem to be passing the receiver round. The dish is starting to fold under the weight of the call."
    gm: "These are the beings who do gravity next door, ringing to welcome a colleague. The crew must keep the line open."
    approaches:
      - {do: "Shore up the dish", skill: force, win: "It holds.", fail: "It holds for long enough, then someone is hurt."}
      - {do: "Speed up the voices", skill: signals, win: "They are quite chatty.", fail: "They must listen at full length; advance the clock."}
    cost: "Everyone's voice is an octave lower for an hour."
    twist: "The neighbours want to sing. Listening advances the clock; hanging up makes the next test hard."
    move: outsource
    aspects: ["A Very Heavy Call", "Buckling Struts"]
    leads: ["the observatory has a call for the captain, from a planet", "an astronomer reports that the next planet is waving"]
    clues:
      B: "“Do take it, dear. Otherwise it's that #foe#, who asked at the interview about crushing.”"
      C: "“There are nine of us here, and we each get weekends. We did offer, but #god# wouldn't hear of it.”"
    hosts: {scan: "On the observatory's instruments", record: "On the message pad"}
changes:
  fitting:
    add: "The tape measure keeps bending."
    clues:
      A: "The outfit is 40,000 kilometres round the waist, with GRAVITY on the pocket. “It has to last for ever.”"
      B: "A second is on order, “in case of refusal”, in #tyrant# grey, with #foe.possessive# initials."
  beer:
    add: "None of them was even interviewed."
    clues:
      B: "The shortlist has two names: the captain (“caught a cup”) and #foe#, a #tyrant# (“very keen”)."
      C: "#loser# grudgingly holds the captain's coat, and some of the captain's new pull goes with it. The beer leans toward both."
  files:
    add: "The newest page is carved in stone."
    clues:
      A: "It reads, “Transferred to Gravity. Leave: none. Retirement date: when the sun goes out.”"
      B: "#foe# has sent in forty complaints about the captain, each ending, “so it had better be me”."
  flypast:
    add: "The rockets curve toward the captain."
    clues:
      A: "The sensors list the captain as a planet, provisional until seven and permanent after."
      C: "The neighbouring planets' gravity shows several different hands at work, in eight-hour shifts."
  presents:
    add: "The pole leans toward the captain."
    clues:
      A: "Every parcel is coffee. One card reads, “We shall think of you whenever we drop something.”"
      C: "The next planet has sent a blank rota, signed by nine beings: “It's how we manage. Don't tell #god#.”"
finale:
  title: "The leaving do"
  with: [god, foe, clerk]
  read: "The marquee is two hundred metres up, and so are the band, the cake and the lake. #god# floats in the middle, in a sun hat, holding out a great bundle of threads. A #tyrant# officer is swimming toward it, with a strong overarm stroke."
  gm: "#clerk# explains anything missed. The captain may take the threads, and never sleep again (ending 1, no test). Anyone else can hold just one, so sharing takes the whole town, and gravity will be amateur for good. Or #god#, too proud for part-time, might stay on, heavy-hearted."
  approaches:
    - {do: "Swim through the air, sharing the job out", skill: agility, half: "The band takes charge of rain.", win: "Everyone has a thread: ending 2.", fail: "A handful gets away, with the lake."}
    - {do: "Ask #god# to stay", skill: charm, half: "The sun hat comes off.", win: "“Well, if I'm needed”: ending 3.", fail: "#god# mentions the crumbs."}
  head_start: "For sharing, having worked out C. For staying, thanking #god#. Separately, having #god# confirm the hours (Handout 2) to #foe# cancels one setback."
  setbacks: ["#foe# grabs a thread, and one officer, suddenly a ton, is hurt.", "#god# lets go of the sea: the next test is hard."]
  breaks:
    distraction: "#foe# swims into the cake"
    sympathy: "the guests start thanking #god#, for particular things that stayed put, and offer to help"
    knowhow: "one thread, passed round, shows everybody what the job is like"
  cost: "Everything lands a metre to the left."
  twist: "#foe# offers help, for the night shift. Accepting cancels a setback, and makes nights heavy for good."
  move: isolate
  aspects: ["Nothing Weighs Anything", "A Bundle of Threads"]
  leads: ["#clerk# calls them to the marquee, while it is still within reach", "#god# is about to make a leaving speech in the marquee"]
endings:
  - when: "lets the captain take it"
    then: "Everything settles, very gently. The captain keeps the ship, but never sleeps or dreams again, and flinches whenever a child at home falls over."
    later: "#god# sends a postcard, and a ticket for one day's cover."
    recap: "The crew finds that gravity on #home# is done by hand, by a being called #god#, who is retiring. With the whole party floating away, the captain takes the job, for ever."
    matter: "a postcard and a voucher for one night's sleep"
    kind: costly
    hook: gift
    role: god
    fates: {god: ally, foe: enemy}
  - when: "shares it out"
    then: "Gravity goes on a rota. Tuesdays are light, and the tall buildings have to come down. #god# leaves, having had to admit that the lonely years were needless."
    later: "#clerk# comes about their missed shifts."
    recap: "#god#, the being who has done gravity on #home# alone for four billion years, is retiring, and wants the captain to take over. The crew shares the job among the whole town."
    matter: "a backlog of shifts on the gravity rota of #home#"
    kind: peaceful
    hook: debt
    role: clerk
    fates: {god: gone, foe: enemy}
  - when: "talks #god# into staying"
    then: "#god# unpacks, and goes back downstairs for another four billion years. Everything on #home# is a fifth heavier, out of disappointment."
    later: "#god# asks them to go and see up, and describe it."
    recap: "#god#, the being who does gravity by hand from underneath #home#, has packed to retire, and wants the captain to take over. The crew talks #god# into staying on."
    matter: "a description of up for the being who does gravity"
    kind: peaceful
    hook: plea
    role: god
    fates: {god: ally, foe: enemy}
  - when: "runs out of time"
    then: "#foe# gets the job, and hates the hours. Critics of #tyrant_state# find stairs very hard."
    later: "#clerk# crawls aboard, begging them to find #god#."
    recap: "#god#, the being who does gravity on #home#, retires, and offers the captain the sleepless job. Nothing is settled by sunset, and the other applicant is #foe.formal#, an officer of #tyrant_state#."
    matter: "help in bringing #god# back to do gravity on #home#"
    kind: failure
    hook: plea
    role: clerk
    fates: {god: gone, foe: enemy}
off_script:
  "accept, refuse or ask questions": "#god# takes answers only at the ceremony. #clerk#, asked twice, whispers, “Gravity.”"
  "shoot at #god#, or in the marquee": "Shots drop out of the air. #god# looks tired."
  "fly the captain away": "The moon follows, and #god# fetches both back."
  "use the captain's powers": "Once, before the finale, this passes a test. Advance the clock."
  "call for help, or build a machine": "#hq# is bolting down its desks. Machines only borrow gravity from #god#."
handouts:
  programme:
    title: "Programme"
    kind: menu
    at: opening
    heading: "A leaving party, and a welcome"
    body:
      - "14:00. Drinks (lids provided)."
      - "16:00. Sack race. High jump cancelled."
      - "18:00. Guests are asked to hold on to children."
      - "18:40. Presentation of a clock to #god#, for long service."
      - "19:00. Sunset. The captain takes over."
      - "19:01. Dancing, if applicable."
      - "The captain is advised to have a last nap."
  sheet:
    title: "The job sheet"
    kind: notice
    at: cellar
    heading: "GRAVITY · duties"
    body:
      - "Bring down everything that goes up. Keep the sea in. Toast: butter side."
      - "Hours: all. Breaks: none. Sleep: none. Chair: optional."
      - "| Shift | Name |"
      - "| Mornings | #god# |"
      - "| Afternoons | (scratched out) #god# |"
      - "| Nights | (scratched out) #god# |"
      - "| Weekends and holiday cover | (scratched out) I CAN MANAGE |"
    clues:
      C: "The sheet has shifts for several people. #god# scratched out the other names."
confidant:
  at: cellar
  text: "#foe# overhears something about #matter#, and fears that it qualifies them for the job. If #pc# explains at length, #foe# takes notes, and drops the job sheet."
problems:
  1:
    effect: close
    at: cellar
    text: "#regulation# 22 bars anyone over ten tonnes from the new staircase (#there#), and the captain now weighs eleven. A barrier stays down until they are reweighed."
    lift: {do: "Fix the scales", skill: repair, win: "Nine tonnes.", fail: "They burst; someone is hurt."}
  2:
    effect: clock
    text: "The #high_admiral# keeps ringing, hoping to weigh less under the new management. Unless put off within two scenes, advance the clock."
    lift: {do: "Promise to look into it", skill: charm, win: "Gratitude.", fail: "Diet details; their next test is hard."}
  3:
    effect: tax
    at: cellar
    text: "Their passenger, a small diplomat, has gone into orbit round the captain. Until he is landed, taking the stairs (#there#) advances the clock."
    lift: {do: "Catch him as he passes", skill: agility, win: "Touchdown.", fail: "An eclipse; someone is hurt."}
  4:
    effect: tax
    at: cellar
    text: "The #transporter# beam bends round the captain, and keeps dumping cargo on the staircase (#there#). Until it is corrected, climbing past advances the clock."
    lift: {do: "Plot the curve", skill: science, win: "Spot on.", fail: "A #scanner# goes into orbit."}
  5:
    effect: clock
    text: "An empty shuttle's autopilot takes the captain for a planet, and keeps trying to land. Unless stopped within two scenes, advance the clock."
    lift: {do: "Park her by remote", skill: pilot, win: "She settles.", fail: "A near thing; their next test is hard."}
borrows: [race, parting-gift, heavy-deck]
