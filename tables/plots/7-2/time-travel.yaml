premise: 7-2
idea: time-travel
titles: ["Many Happy Returns", "A Nice Day", "Two Hundred Breakfasts"]
pitch: "Everyone aboard is being lovely to the officers, and passes the salt before it is asked for."
truth: "At seven tonight the ship's #core# will crack. The officers will go in and shut it down by hand, saving everyone, and die. This has happened 200 times. Each night #junior.full#, a junior engineer, winds the day back with a salvaged alien clock, and everyone but the dead officers remembers. The hands have failed to prevent the crack, and have settled for giving the officers a nice day. The clock broke on its last winding, so today counts. One plan is untried: a relay, in which everybody goes in for ten seconds, sharing the radiation. The officers have forbidden it eleven times."
choice: "Going in alone is certain, and kills the officers. The relay may fail, and somebody's health must pay for it."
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
    secret: "Was next on the rota to go in, the first time"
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
    yields: "Asked directly"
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
      scan: "a flaw deep in the #core# will open at seven. One freezer for each officer has been switched on."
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
    - {text: "17:00. Word goes round that today can't be done again. The smiling stops."}
    - {text: "18:50. The ship's company lines the way to the engine room."}
    - {text: "19:05. The #core# splits wide open."}
opening:
  with: [cook]
  log: "Tuesday. We are in empty space, days from anywhere, with one passenger and nothing to do. I expect that we shall forget today entirely."
  inbound_log: "Tuesday. We are days from anywhere, with one passenger and nothing to do. I intend to have a lie-in."
  gm: "#cook#, the cook, says that all duties are covered, and asks how each of them would most like to spend the day. Do they take the day off? If so, it is ready already, whatever it is. If they insist on working, people hurry off to hide things, and the next test is hard."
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
    twist: "#junior# asks to be allowed to go in instead. What do they say?"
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
    gm: "This is a rehearsal of the relay. The real door needs an officer's palm, and some hands have finally resolved to kidnap an officer."
    fight: {foe: mob, who: "the hands with sacks", text: "A few hands with sacks rush anyone who argues. Win or lose, #doctor# stops it, and explains."}
    approaches:
      - {do: "Ask to see the dose tables", skill: medicine, win: "#doctor# waves the sacks away.", fail: "The hands take it for another refusal, and the fight starts."}
      - {do: "Dodge the way they never do", skill: agility, win: "The sacks close on air.", fail: "It is the way they always do; the fight starts."}
    cost: "The box room is flattened, and must be rebuilt."
    twist: "The youngest hand aboard asks not to be left out. Do they agree?"
    move: humanity
    aspects: ["A Room Made of Boxes", "They Know All Your Moves"]
    leads: ["a whistle is blowing in the cargo bay, every ten seconds", "the passenger, #doctor.formal#, has borrowed a stopwatch and the cargo bay"]
    clues:
      C: "If everyone takes ten seconds in the #core#, nobody gets a fatal dose, but all will be ill. Too many stumbles would lose the ship."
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
    twist: "One of them suddenly remembers the far side of this door. What did they see?"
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
  gm: "#doctor# tells them outright: the #core# has cracked, they have died here 200 times, and today is final. If the officers go in, it works (ending 1, no test). If everyone takes ten seconds in a relay, all will be ill, some for life, and it may fail."
  approaches:
    - {do: "Call the relay", skill: command, half: "Half have been through, and the wheel is moving.", win: "It shuts: ending 2.", fail: "#cook# stumbles, and an officer is hurt in the rescue."}
    - {do: "Join the relay, and take long turns to spare the hands", skill: endure, hard: true, half: "Their skin prickles.", win: "It shuts: ending 3.", fail: "An officer drops, hurt, and is dragged out."}
  head_start: "For the relay, knowing the plan beforehand (C). For long turns, using what Handout 2 says about the wheel."
  setbacks: ["The wheel sticks, which it has never done.", "#junior# breaks from the line, and runs in out of turn."]
  breaks:
    distraction: "something happens that has never happened before, and everyone takes heart"
    sympathy: "the whole line starts to count aloud together"
    knowhow: "the wheel proves to turn more easily if it is lifted"
  cost: "Everybody's hair falls out."
  twist: "#cook# has learned their farewell letters by heart. Do they want to hear them?"
  move: humanity
  aspects: ["Sleeves Rolled Up", "This One Counts"]
  leads: ["everyone is walking toward the engine room, without hurrying", "#cook# says that it is nearly time, and takes off the apron"]
endings:
  - when: "goes in alone"
    then: "It works, as always, and Wednesday comes. The officers die, and #doctor# freezes them within the minute. One clinic, far off, might revive them."
    later: "#junior# has pledged the ship to pay for it."
    kind: costly
    hook: debt
    role: junior
    fates: {cook: ally}
  - when: "lets everyone go in"
    then: "Nobody dies. The whole company is sick for a month, and six will never fly again. Wednesday's breakfast is burnt, and everyone is rude."
    later: "#doctor# has to report who gave the order."
    kind: peaceful
    hook: inquiry
    role: doctor
    fates: {junior: ally, cook: ally}
  - when: "takes the larger share"
    then: "The hands all recover. The officers live too, and #doctor# tells each of them, privately, how many years it cost."
    later: "#junior# has heard of another clock, and wants to go after it."
    kind: costly
    hook: plea
    role: junior
    fates: {doctor: ally}
  - when: "runs out of time"
    then: "The door bursts, and the nearest hands run in unasked, and turn the wheel. Nine die, and #junior# is the first."
    later: "#cook# can't forgive them for hesitating."
    kind: failure
    hook: grudge
    role: cook
    fates: {junior: gone}
off_script:
  "enjoy the day": "It is wonderful. People keep leaving the room to cry; follow any lead."
  "shut down the #core# early": "That was day 2. It cracks as it cools, with the same result."
  "abandon ship": "Days 5 to 30. The boats are too slow, so the officers always turned back."
  "call for help": "The nearest ship arrives on Thursday."
  "send a robot, or use the #transporter#": "Days 31 to 90. The radiation stops both."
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
