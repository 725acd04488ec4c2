premise: 7-2
idea: time-travel
titles: ["Many Happy Returns", "A Nice Day", "Two Hundred Breakfasts"]
pitch: "Everyone aboard is being lovely to the officers, and passes the salt before it is asked for."
truth: "At seven tonight the #core# will crack. The officers will shut it down by hand, and die. This has happened 200 times: each night #junior.full#, a junior engineer, winds the day back with an alien clock, and everyone still alive remembers. Unable to prevent the crack, the hands have settled for giving them a nice day. The clock broke on its last winding, so today counts. One plan is untried, because the officers always forbid it: everybody goes in for ten seconds, sharing the radiation. It is now eight in the morning."
choice: "One volunteer can die for certain. Or everyone shares the dose, which maims six hands, unless each officer gives up twenty years."
question: "If you had one ordinary day left, whom at home would you call?"
prize: "the mainspring of an alien clock, good for about four seconds"
themes: [secrets, malfunction, weird]
content: [death, grief, illness]
roles:
  junior:
    title: "#ensign#"
    tags: [worker, scientist]
    about: "junior engineer"
    voice: "Exhausted, and finishes your sentences."
    line: "You're going to say that it isn't my fault."
    want: "One evening when the officers live"
    secret: "Means to go in alone, with no clock left to wind"
    yields: "An officer says something new"
    aspect: "Two Hundred Funerals"
  cook:
    tags: [worker]
    about: "the cook, who organises the nice day"
    voice: "Bright, with red eyes."
    line: "Have another. It can't hurt."
    want: "The officers not to know"
    secret: "Has volunteered to go first in the relay"
    yields: "Told that the breakfast was perfect"
    aspect: "Has Got the Eggs Right at Last"
  doctor:
    title: "Doctor"
    tags: [medic, visitor]
    about: "a passenger, and an expert on radiation"
    voice: "Gives the odds, gently."
    line: "I only booked as far as Thursday."
    want: "An informed choice"
    secret: "Thinks that the relay is a mistake, and has signed up"
    yields: "Asked what the relay would cost"
    aspect: "Won't Round Up"
revelations:
  A:
    text: "Everyone else has lived today 200 times."
    fallback: "A #crewman# mouths the captain's next three sentences, and then says, “Sorry. Two hundred times.”"
    clues:
      scan: "everyone aboard has 200 more days of memories than they should, except the officers."
      record: "today's roster is headed “Tuesday (201)”."
  B:
    text: "The officers die at seven, saving the ship."
    fallback: "#cook# breaks down, and sobs that they always look so brave, at seven, going into the #core#."
    clues:
      scan: "a flaw in the #core# will open at seven. The workshop has built one coffin for each officer."
      record: "a much-polished speech begins, “At seven, our officers walked into the #core#, so that we might live.”"
  C:
    text: "There is an untried plan, which risks everyone."
    fallback: "A list is left where they will find it. Everyone aboard has signed up for ten seconds in the #core#."
    clues:
      scan: "numbered footprints are chalked outside the #core#, one pair for everyone aboard, ten seconds apart."
      record: "a plan called “Everybody Goes In” is marked “Never tried. Officers said no (11 times).”"
clock:
  name: "seven tonight"
  steps:
    - {text: "11:00. Each officer is handed a call home, already connected.", optional: true}
    - {text: "13:00. A #crewman# catches a cup before it falls, without looking."}
    - {text: "15:00. There is a concert, of the officers' favourite songs. The singers break down.", optional: true}
    - {text: "17:00. The smiling stops. The hands are writing their wills."}
    - {text: "18:55. The ship's company lines the way to the engine room."}
    - {text: "19:05. The #core# splits wide open."}
opening:
  with: [cook]
  log: "Tuesday. We are taking a doctor to a conference, and are days from anywhere. I expect that we shall forget today entirely."
  inbound_log: "Tuesday. We have a doctor to deliver, and are days from anywhere. I intend to have a lie-in."
  gm: "#cook#, the cook, says that all duties are covered, and asks how each would most like to spend the morning. If they accept, it is ready already, and wonderful: advance the clock. If they insist on working, people hurry to hide things, and their first test is hard."
  clues:
    A: "Someone was reaching for the fork before it fell, and mutters, “Two hundred times, and I still miss.”"
scenes:
  clock:
    kind: talk
    key: true
    aboard: true
    title: "The winder"
    place: "the salvage locker"
    with: [junior]
    read: "A junior engineer is sitting on the floor of the salvage locker, with an alien clock in pieces all around. “Hello,” says the engineer. “No, I haven't slept. No, it's not a bomb. You're going to sit on that crate.”"
    gm: "#junior# has had this talk too often, and won't explain until the crew does something new."
    approaches:
      - {do: "Do something that they never would", skill: bluff, win: "#junior# stares, and tells them.", fail: "That was day 60. #junior# tells, dully; advance the clock."}
      - {do: "Look at the clock", skill: repair, win: "It is past mending, and #junior# admits it.", fail: "A spring lashes out, and someone is hurt. #junior# explains."}
    cost: "They hear what their last words usually are."
    twist: "#junior# asks for one hour's sleep, with someone keeping watch. Granting it advances the clock, and cancels a finale setback."
    move: humanity
    aspects: ["A Clock in Pieces", "Heard It All Before"]
    leads: ["one junior engineer missed breakfast, and is shut in the salvage locker", "something in the salvage locker was ticking backward, and has stopped"]
    clues:
      A: "#junior# has wound today back 200 times. Last night the spring snapped, and there will be no more."
    hosts: {record: "In the engineer's notebook"}
  rehearsal:
    kind: fight
    key: true
    aboard: true
    title: "For your own good"
    place: "the cargo bay"
    with: [doctor]
    read: "In the cargo bay, people are running one at a time into a room made of boxes, turning a wheel, and running out. Your passenger is timing them. Somebody sees you, and says, “Get the sacks.”"
    gm: "The hands are rehearsing their relay. The real door needs an officer's palm, so they mean to kidnap one."
    fight: {foe: mob, who: "the hands with sacks", text: "The hands with sacks rush anyone who argues. Then #doctor# explains; if the crew lost, untying them advances the clock."}
    approaches:
      - {do: "Ask to see the dose tables", skill: medicine, win: "#doctor# waves the sacks away.", fail: "The hands take it for another refusal, and the fight starts."}
      - {do: "Dodge the way they never do", skill: agility, win: "The sacks close on air.", fail: "It is the way they always do; the fight starts."}
    cost: "The box room is flattened, and must be rebuilt."
    twist: "The youngest hand begs for a turn. Refuse, and the line must be retimed: the next test is hard."
    move: humanity
    aspects: ["A Room Made of Boxes", "They Know All Your Moves"]
    leads: ["a whistle is blowing in the cargo bay, every ten seconds", "the passenger, #doctor.formal#, has borrowed a stopwatch and the cargo bay"]
    clues:
      C: "If everyone takes ten seconds in the #core#, nobody gets a fatal dose, but all will be ill. Six are too frail to recover."
    hosts: {record: "On the doctor's clipboard"}
  core:
    kind: hazard
    aboard: true
    title: "The door"
    place: "the #core# housing"
    read: "Fresh flowers stand outside the door of the #core#. Inside the housing, something goes tink, like a cooling oven. The inspection hatch is too hot to touch, and someone has left oven gloves in your size."
    gm: "The flaw can be seen through the hatch, by anyone who can stand the heat."
    approaches:
      - {do: "Put a head in", skill: endure, win: "A good, short look.", fail: "A good look, and a burn; someone is hurt."}
      - {do: "Send in a #scanner#", skill: science, win: "A clear picture.", fail: "One picture, and the #scanner# melts."}
    cost: "The flowers wilt."
    twist: "One officer finds their own farewell letter, copied out from memory. Unless they read it aloud, their next test is hard."
    move: vision
    aspects: ["Fresh Flowers", "Tink"]
    leads: ["people keep carrying flowers toward the engine room", "the #core# has started to make a small, regular noise"]
    clues:
      B: "A crack will reach the surface at seven. The shut-off wheel is inside, and the cards on the flowers have the officers' names."
      C: "Ten-second marks have been painted round the wheel, each with a different hand's initials."
    hosts: {scan: "On the engine room's instruments"}
changes:
  cupboard:
    clues:
      A: "“You always find me,” says #liar#. “Two hundred cupboards.”"
      B: "“You're always so brave, at seven, in the #core#. We give you a lovely funeral.”"
  laundry:
    clues:
      B: "Item one is who will carry which officer's body out of the #core#, after seven."
      C: "Item two is whether to ask them again about everybody going in. “They'll only say no.”"
  guards:
    clues:
      A: "The records hold 200 short logs for today, typed from memory."
      B: "Each log ends, “19:00, officers entered #core#. 19:05, ship saved. Officers dead.”"
  bridge:
    clues:
      A: "The watch calls out each stone before it appears, by nickname."
      B: "The hidden screen shows a crack in the #core#, and a countdown to seven labelled THEM."
  shaft:
    clues:
      A: "The heap is paintings of the officers, done this morning, by people who could not paint yesterday. One is signed “Day 201”."
      C: "There is a scroll of names, headed “We would each like ten seconds. Please say yes this time.”"
finale:
  title: "Seven o'clock"
  aboard: true
  with: [junior, cook, doctor]
  read: "The whole ship's company lines the corridor, in order of height, with their sleeves rolled up. At the end is a door with a palm lock. Somebody counts down from three, and the alarm goes off."
  gm: "#doctor# says that the officers have died here 200 times, and that today is final. #junior# has practised, and asks to turn the shut-off wheel alone: certain, and fatal (ending 1, no test). A relay of ten-second turns needs everyone, and will cripple the six frailest. Or the officers can take those turns too, and lose twenty years each."
  approaches:
    - {do: "Call the relay", skill: command, half: "Half have been through, and the wheel is moving.", win: "It shuts: ending 2.", fail: "#cook# stumbles, and an officer is hurt in the rescue."}
    - {do: "Take the frail hands' turns too", skill: endure, hard: true, half: "Their skin prickles.", win: "It shuts: ending 3.", fail: "An officer drops, hurt, and is dragged out."}
  head_start: "For the relay, proposing it before they are asked (C). For extra turns, kicking the wheel, as in Handout 2."
  setbacks: ["The wheel sticks: the next test is hard.", "#junior# runs for the door, out of turn. Whoever makes the tackle is hurt."]
  breaks:
    distraction: "something happens that has never happened before, and everyone takes heart"
    sympathy: "the whole line starts to count aloud together"
    knowhow: "the wheel proves to turn more easily if it is lifted"
  cost: "Everybody's hair falls out."
  twist: "#cook# freezes at the door. Unless an officer goes in too, and is hurt, the next test is hard."
  move: humanity
  aspects: ["Sleeves Rolled Up", "This One Counts"]
  leads: ["everyone is walking toward the engine room, without hurrying", "#cook# says that it is nearly time, and takes off the apron"]
endings:
  - when: "lets #junior# go in"
    then: "It takes four minutes, and is perfectly done. Everyone else sees Wednesday, unharmed. #junior# has left a note: “My turn.”"
    later: "#cook# has heard of another clock, and begs them to fetch it."
    recap: "The officers learn that they have died shutting down the #core# on 200 repeats of one Tuesday, and that this Tuesday is the last. They let #junior.formal#, a junior engineer, die in their place."
    matter: "help in fetching an alien clock that might save #junior#"
    kind: costly
    hook: plea
    role: cook
    fates: {junior: gone, cook: ally}
  - when: "lets everyone go in"
    then: "Nobody dies. The whole company is sick for a month, and six will never fly again. Wednesday's breakfast is burnt, and everyone is rude."
    later: "#doctor# has to report who gave the order."
    recap: "The officers learn that they have died shutting down the #core# on 200 repeats of one Tuesday. On the last, they send the whole company into the radiation, for ten seconds each."
    matter: "the order that sent a whole ship's company into the radiation"
    kind: peaceful
    hook: inquiry
    role: doctor
    fates: {junior: ally, cook: ally}
  - when: "takes the larger share"
    then: "The hands all recover. The officers live, white-haired, with twenty years less to come. Ask each player what their officer will now never see."
    later: "#junior# has run up a terrible bill for the officers' medicine."
    recap: "The officers learn that they have died shutting down the #core# on 200 repeats of one day. On the last, everyone shares the radiation, and the officers take the frailest hands' turns as well."
    matter: "the price of the officers' radiation medicine"
    kind: costly
    hook: debt
    role: junior
    fates: {doctor: ally}
  - when: "runs out of time"
    then: "The door bursts, and the nearest hands run in unasked, and turn the wheel. Nine die, and #junior# is the first."
    later: "#cook# can't forgive them for hesitating."
    recap: "#junior.formal#, a junior engineer, has rewound one day 200 times, because the officers die shutting down the #core#. On the last repeat, the officers hesitate at its door, and nobody turns the shut-off wheel."
    matter: "the hesitation at the #core# that cost nine lives"
    kind: failure
    hook: grudge
    role: cook
    fates: {junior: gone}
off_script:
  "shut down or eject the #core# early": "Days 2 to 4. The ejector is jammed, and the wheel won't turn until the crack eases the pressure."
  "abandon ship": "Days 5 to 30. The boats are too slow, so the officers always turned back."
  "call for help": "The nearest ship arrives on Thursday."
  "send a robot, or use the #transporter#": "Days 31 to 90. The radiation stops both."
  "go in alone, as always": "Not today. The hands follow, and haul them out alive: play for ending 3."
handouts:
  menu:
    title: "Today's menu"
    kind: menu
    at: opening
    heading: "Tuesday · officers' table"
    body:
      - "| Time | Meal |"
      - "| 08:00 | Eggs, the way you turn out to like them |"
      - "| 13:00 | That thing your grandmother made. We got the recipe out of you eventually |"
      - "| 16:00 | Cake. It is nobody's birthday |"
      - "| 18:00 | The good bottle |"
      - "| 20:00 | Supper (hands only) |"
  tried:
    title: "The list"
    kind: log
    at: clock
    heading: "Things tried"
    body:
      - "| Days | Idea | At 19:05 |"
      - "| 1 | Nothing | Lost them |"
      - "| 2–90 | Repairs, boats, robots | Lost them |"
      - "| 91–101 | Told them. Asked to share it | Said no. Lost them |"
      - "| 102–140 | Oiled wheel. Quicker if you kick it | Lost them |"
      - "| 141–200 | Nice day | Lost them. They liked the eggs |"
    signed: "#junior.name#"
    clues:
      B: "“Them” is the officers. Handout 1 lays no supper for them after seven."
confidant:
  at: clock
  text: "#junior# has never heard #pc# speak of #matter#. Doing so now counts as something new: no test is needed."
problems:
  1:
    effect: close
    at: rehearsal
    text: "The hands have had months to read #regulations#, and have found one that bars officers from the cargo bay (#there#) on Tuesdays. It holds until disproved."
    lift: {do: "Find the amendment", skill: notice, win: "It was Thursdays.", fail: "They are out-quoted; the next test is hard."}
  2:
    effect: clock
    text: "An #admiral# calls about the paint budget. The hands mouth every word. Unless the call is ended within two scenes, it runs its usual two hours: advance the clock."
    lift: {do: "Read out the hands' crib of answers", skill: bluff, win: "A record.", fail: "Wrong page; the next test is hard."}
  3:
    effect: clock
    text: "#doctor#, their passenger, wants fresh blood samples from every officer, and won't say why. Unless it is done within two scenes, #doctor# orders full examinations: advance the clock."
    lift: {do: "Take their own", skill: medicine, win: "#doctor# looks away, blinking.", fail: "Someone faints, and is hurt."}
  4:
    effect: tax
    at: clock
    text: "The #holodeck# has laid each officer's childhood home along the way to the salvage locker (#there#). Until it is switched off, getting past the relatives advances the clock."
    lift: {do: "Switch off Grandmother", skill: endure, win: "She waves.", fail: "They can't; the next test is hard."}
  5:
    effect: clock
    text: "The hands have set a reminder for everything that happens today, and the computer is delivering them all. Unless they are cleared within two scenes, it seizes up: advance the clock."
    lift: {do: "Delete the duplicates", skill: signals, win: "One remains: “Flowers”.", fail: "A #scanner# burns out."}
borrows: [parting-gift]
