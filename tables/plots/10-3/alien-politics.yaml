premise: 10-3
idea: alien-politics
titles: ["Diplomatic Bag", "Sleeping Partners", "A Full Dozen"]
pitch: "The crew is having a wonderful holiday. A peace treaty depends on their not waking up."
truth: "Two rival #logician# moons keep their border open while twelve hostages sleep in a vault, sharing a seaside dream. Last week, at the vault's annual airing, its keeper, #minister.full#, drugged the officers and swapped them for #minister.their# own child, #heir.name#, and friends. #heir# was married upstairs this morning. At five an auditor counts the sleepers, and reseals the vault. Fewer than twelve ends the treaty. But whoever walks backward in the dream sleepwalks in reality, and could fetch replacements."
choice: "Waking frees every hostage, but shuts the border. Otherwise someone takes their beds: the only peacemaker, or a newlywed."
question: "Whose wedding at home did you miss?"
prize: "a decanter of the knockout sherry"
content: [imprisonment, mind-control, war]
themes: [feud, secrets, weird]
roles:
  minister:
    kin: logician
    title: "#logician_boss#"
    tags: [authority]
    about: "keeper of the vault"
    line: "You were the visitors least likely to be missed. I have the figures."
    want: "One family photograph"
    secret: "Is years into talks that could free all the hostages"
    yields: "Promised that #heir# will stay free"
    aspect: "One Illogical Act"
  heir:
    kin: logician
    tags: [diplomat]
    about: "the keeper's child, a hostage for nine years"
    voice: "Keeps touching things, to see if they are real."
    line: "I was told that you had volunteered."
    want: "A second week of real life"
    secret: "Suspects a trick, and hasn't asked"
    yields: "Told that the crew never volunteered"
    aspect: "Married This Morning"
  major:
    kin: logician
    tags: [local]
    about: "the longest-serving hostage"
    voice: "Drowsy, and exact."
    line: "It is the same gull. I have named it Tuesday."
    want: "The peace to have been worth it"
    secret: "Longs to wake, after forty years"
    yields: "Asked what #major.they(want)#"
    aspect: "Forty Years in a Deckchair"
revelations:
  A:
    text: "They are asleep, as hostages for a peace."
    fallback: "#major# wanders over to thank them for serving as hostages, and to say that one of them snores."
    clues:
      scan: "their own brains are fast asleep, and wired to others, in a #logician# treaty vault."
      record: "a #logician# treaty requires twelve hostages, “kept asleep, somewhere nice”, or the border shuts."
  B:
    text: "#minister# swapped them in, for a wedding."
    fallback: "A voice from the sky says, “Forgive me. It is my only child's wedding,” and tucks them in."
    clues:
      scan: "their blood holds a #logician# sedative, from the sherry that #minister.formal# gave them."
      record: "a wedding notice says that #heir#, child of #minister#, is “unexpectedly available”."
  C:
    text: "Walking backward here makes them sleepwalk."
    fallback: "One of them steps back from a wasp, and stubs a real toe on a real bed."
    clues:
      scan: "whenever they step backward here, their real legs move, somewhere else."
      record: "a nurse's memo says, “Stop hostages walking backward in the dream. They get out of bed.”"
clock:
  name: "the count at five"
  steps:
    - {text: "13:00. Confetti falls from a clear sky.", optional: true}
    - {text: "14:00. Dance music thumps overhead. Someone unseen straightens their pillows."}
    - {text: "15:00. Two fleets of warships appear on the horizon, made of cloud.", optional: true}
    - {text: "16:00. A voice says, “The auditor has landed. Fetch the year's sealing wax.”"}
    - {text: "16:40. The vault is unlocked. Its staircase shows through the town."}
    - {text: "17:00. The auditor counts."}
opening:
  with: [major]
  log: "Our job was to deliver a cake to two #logician# moons, and leave. #minister.formal# offered us sherry. We appear to have gone on somewhere afterwards."
  inbound_log: "Our job is to deliver a cake to two #logician# moons. #minister.formal# has come aboard for it, with sherry and a lot of porters. It would be rude not to have a glass."
  gm: "#major#, an old #logician#, offers Handout 1. “Please do not pinch yourselves.” Whoever does glimpses a ceiling and a needle: their next test is hard. If nobody does, #major# thanks them at length: advance the clock."
  clues:
    A: "Just twelve people on the beach have shadows, counting the crew. All are wearing pyjamas under their clothes."
scenes:
  dance:
    kind: fight
    key: true
    title: "No dancing"
    place: "the ballroom"
    read: "The ballroom is chained shut, under a sign: NO WALTZING, ROWING OR TUG OF WAR. Inside, a notice is pinned to the bandstand. Large soft orderlies in white are patrolling the floor. They appear to be made of pillows."
    gm: "The orderlies are the vault's nurses, as dreamed. They guard the notice, which explains the bans."
    fight: {foe: psychic, who: "the pillow orderlies", text: "The pillow orderlies smother trespassers. Beaten, they burst; winning, they tuck the crew in beside the notice, and advance the clock."}
    approaches:
      - {do: "Dream themselves invisible", skill: science, win: "It is their dream too.", fail: "Only their clothes go; the fight starts."}
      - {do: "Waltz past, backward", skill: agility, win: "The orderlies rush off, after their real bodies.", fail: "A real shin hits a real trolley; someone is hurt."}
    cost: "They will wake with feathers in their mouths."
    twist: "A real hand finds a real drip. Pulling it out hurts the sleeper, but cancels one finale setback."
    move: vision
    aspects: ["Soft but Firm", "A Sprung Floor"]
    leads: ["the ballroom is the one place in town that is forbidden", "a sign says that dancing is banned, and that the reasons are posted in the ballroom"]
    clues:
      B: "Through the ceiling comes #minister.possessive# voice, toasting “my child, and the absent friends who made it possible”."
    hosts: {record: "Pinned to the bandstand", scan: "A reading on the dance floor"}
  castle:
    kind: search
    title: "Nine years of sandcastle"
    place: "the sandcastle"
    read: "At the end of the beach stands a sandcastle with four hundred rooms. Its builder has left a spade and a cardigan. Every wall is covered in tiny writing. The tide, for the first time, is coming in."
    gm: "#heir#, whose place they have taken, kept a diary on these walls. They must save it to read it."
    approaches:
      - {do: "Dig a moat", skill: force, win: "It holds.", fail: "They read the last wall as it falls on someone, who is hurt."}
      - {do: "Find the newest room", skill: notice, win: "It is still damp.", fail: "It is the four hundredth; advance the clock."}
    cost: "They read more of a stranger's love letters than they meant to."
    twist: "The tide threatens #heir.possessive# poems. Saving them advances the clock, but cancels one failure when pleading with #heir#."
    move: humanity
    aspects: ["Four Hundred Rooms", "The Tide"]
    leads: ["whoever had their deckchairs before has left a sandcastle, covered in writing", "a flag on an enormous sandcastle reads TO MY REPLACEMENT"]
    clues:
      B: "The last entry: “My parent, #minister#, has found volunteers! I am to be married on Saturday.”"
      C: "An older one: “Backed away to admire the tower, and woke a nurse by standing on her.”"
    hosts: {record: "Scratched on a wall", scan: "A reading in the sand"}
  bowls:
    kind: talk
    title: "The other hostages"
    place: "the putting green"
    with: [major]
    read: "The other real people are on the putting green, in two teams that don't speak. They have been on the ninth hole for six years. The oldest hands you a putter. “We talk between strokes,” says #major#, “and it is your stroke.”"
    gm: "The hostages come from both moons, and confide only in members."
    approaches:
      - {do: "Sink the putt", skill: shoot, win: "They are elected.", fail: "The ball turns into an exam; they are told from pity, and the next test is hard."}
      - {do: "Get the two teams talking", skill: charm, win: "It all comes out.", fail: "It starts with the causes of the war; advance the clock."}
    cost: "They owe a subscription."
    twist: "A hostage has a message for home. Learning it advances the clock; refusing makes the next test hard."
    move: humanity
    aspects: ["Two Teams", "The Ninth Hole"]
    leads: ["the other people with shadows are gathering on the putting green", "#major# has invited them to the putting green, where things can be explained"]
    clues:
      A: "“Twelve of us sleep, and two moons keep their border open. We are counted at five, and sealed in for another year.”"
      C: "Nobody here ever steps back from a shot. “One's body gets up,” says #major#. “It upsets the nurses.”"
    hosts: {gossip: "Between strokes", record: "On the scorecard"}
changes:
  house:
    add: "The proprietor keeps taking pulses, like a nurse."
    clues:
      A: "There are twelve beds, each with a drip. The house rules are a peace treaty between two moons."
      B: "In the register, “#heir# and friends” is crossed out, and their names added, initialled by #minister#."
  seam:
    add: "The seam is their own eyelids."
    clues:
      A: "They see a vault with twelve sleepers, themselves included, under the flags of two moons."
      C: "When a wave pushes one of them backward, that body in the vault sits up and puts a foot on the floor."
  station:
    add: "They are dreamed nurses, and say “Hush”."
    clues:
      B: "A docket reads, “Out: one wedding party. In: one ship's officers, same number. By order of #minister#.”"
      C: "A lever marked LEGS has a warning: “Forward gear disconnected. Reverse still live.”"
  pond:
    add: "The model wears wedding ribbons."
    clues:
      A: "The real ship is parked between two armed moons. Each keeps signalling, “Twelve asleep, so the ferries may cross.”"
      B: "#minister# has told the ship that her officers are at a spa, and borrowed her for the wedding photographs."
  punch:
    add: "One puppet has a decanter."
    clues:
      B: "A #minister# puppet pours sherry, drags them to bed, and lifts out a little puppet in wedding clothes."
      C: "The puppets walk backward, and a second set, in nightshirts, gets up and walks downstairs."
finale:
  title: "The sleepwalkers"
  with: [minister, heir, major]
  read: "A real staircase shows through the promenade. At its top, the crazy golf is also a wedding buffet. A lighthouse turns round, holding a glass of sherry, and is your host, #minister.formal#. Behind you, an auditor uncaps a pen."
  gm: "#major# explains anything missed, and admits to longing to wake. Waking now frees every hostage, but shuts the border (ending 1, no test). Or they can sleepwalk upstairs, backward, to refill their beds. They can ask #heir# and friends to return, or drug #minister# and staff, ending #minister.possessive# peace talks."
  approaches:
    - {do: "Drug #minister# and staff, and carry them down", skill: sneak, half: "The drugged sherry goes round.", win: "They are tucked in: ending 2.", fail: "They carry off a hatstand."}
    - {do: "Plead with #heir#, by sleep-talking", skill: charm, half: "#heir# puts down the cake knife.", win: "The wedding party files downstairs: ending 3.", fail: "It comes out as something about gulls."}
  head_start: "For the kidnap, promising #minister# that #heir# stays free: #minister# drinks knowingly. For #heir#, saying that the crew never volunteered."
  setbacks: ["#minister# has the band play a lullaby: the next test is hard.", "Nurses arrive, with a larger needle; someone is hurt."]
  breaks:
    distraction: "the guests take them for a traditional dance, and join in"
    sympathy: "#minister# sees their bare feet, and is ashamed"
    knowhow: "the crazy golf turns out to be an exact map of the house"
  cost: "They are in all the wedding photographs."
  twist: "#heir.possessive# new spouse bars the way. Unless they promise to visit monthly, the next test is hard."
  move: vision
  aspects: ["Two Places at Once", "Never Wake a Sleepwalker"]
  leads: ["#major# says that if they mean to leave, they must start now", "the dance music overhead is coming from a real staircase"]
endings:
  - when: "wakes up"
    then: "Every hostage goes home, and nobody will be one again. The moons shut their border for good, parting thousands of families."
    recap: "The crew's seaside holiday proves to be a dream, shared by the sleeping hostages who keep the peace between two moons. Having been drugged and swapped in, the crew wakes everyone up."
    matter: "help in smuggling family letters between two estranged moons"
    later: "#major# asks them to smuggle letters across."
    kind: costly
    hook: plea
    role: major
    fates: {minister: enemy}
  - when: "kidnaps the keeper"
    then: "The count is twelve. #minister# wakes in a deckchair, and #heir# has a honeymoon. The talks die, and the other hostages will never be freed."
    recap: "The crew has been drugged into a seaside dream, replacing treaty hostages so that #heir.name# can marry. Before twelve sleepers are counted, they fill the beds with the culprit, the peace negotiator #minister.name#, and staff."
    matter: "a mediator for two moons' broken peace talks"
    later: "#heir# says that they broke the talks, and owe the moons a mediator."
    kind: costly
    hook: debt
    role: heir
    fates: {minister: gone, heir: ally}
  - when: "persuades #heir#"
    then: "#heir# and friends lie down again, and the crew wakes. The talks crawl on for years. The marriage does not."
    recap: "The crew has been drugged into a seaside dream, replacing treaty hostages so that one, #heir.name#, can marry. With peace talks unfinished, they sleepwalk to the wedding, and plead for the hostages' return."
    matter: "the return of a newly wed hostage to the vault"
    later: "#minister# has calculated a suitable revenge."
    kind: peaceful
    hook: grudge
    role: minister
    fates: {heir: gone, minister: enemy}
  - when: "stays in bed, or runs out of time"
    then: "They are sealed in. A month later their shipmates cut them out, which breaks the treaty. The moons open fire."
    recap: "The crew's seaside holiday proves to be a dream: they are asleep in a vault, as hostages for a treaty between two moons. They are still in bed when the auditor comes to close it."
    matter: "the cost of a war between two #logician# moons"
    later: "#minister# claims the cost of the war from them."
    kind: failure
    hook: claim
    role: minister
    fates: {minister: enemy, major: ally}
off_script:
  "wake up early": "Until 16:40, the nurses just dose them again."
  "sleepwalk early": "They get as far as the vault's door, which opens at 16:40."
  "fight the dream": "Their #sidearm.s# work, if believed in."
  "tell the auditor, or call for help": "Telling ends the treaty: ending 1. Their ship thinks that they are at a spa."
  "use dummies, or volunteers": "The auditor checks for dreams. No wedding guest volunteers."
handouts:
  rules:
    title: "Visitors' card"
    kind: notice
    at: opening
    heading: "Welcome to #resort#. Thank you for your service"
    body:
      - "It is logical to enjoy yourself. Guests are asked not to:"
      - "- pinch themselves"
      - "- read anything twice"
      - "- discuss which moon started it"
      - "- walk backward."
      - "If your teeth fall out, or you must sit an examination, inform an attendant."
      - "Annual stocktaking is today at five. Please lie still."
  incidents:
    title: "Incident list"
    kind: log
    at: dance
    heading: "Night nurses · vault"
    body:
      - "| Bed | In the dream | In the vault |"
      - "| 3 | Ran a mile | Lay still |"
      - "| 7 | Waltzed, as the follower | Found in the linen cupboard |"
      - "| 2 | Swam, front crawl | Lay still |"
      - "| 2 | Swam, backstroke | Found on top of bed 6 |"
      - "| 9 | Won the tug of war | Dragged a nurse twice round the vault |"
    clues:
      C: "The bodies moved whenever the dreamer was going backward."
confidant:
  at: dance
  text: "An orderly murmurs that #pc# keeps sleep-talking about #matter#. Telling the whole story holds the orderlies spellbound: no test is needed."
problems:
  1:
    effect: clock
    text: "#regulation# 12 forbids sleeping on duty, and their consciences have appeared on the beach, as a #court_martial#. Unless it is dismissed within two scenes, the hearing advances the clock."
    lift: {do: "Plead that this is leave", skill: command, win: "It goes paddling.", fail: "Guilt makes their next test hard."}
  2:
    effect: close
    at: dance
    text: "The captain's old examiner has been dreamed up, with a desk, across the ballroom steps. Nobody reaches #there# until the captain passes navigation again."
    lift: {do: "Sit the paper, with help", skill: pilot, win: "A bare pass.", fail: "The captain's teeth fall out; their next test is hard."}
  3:
    effect: clock
    text: "Their passenger drank the sherry too, and is having a nightmare from a sofa outside the vault. Unless soothed within two scenes, its crabs overrun the town: advance the clock."
    lift: {do: "Sing a lullaby at the sky", skill: charm, win: "The crabs fade.", fail: "One pinches; someone is hurt."}
  4:
    effect: tax
    at: dance
    text: "The dream runs on a second-hand #holodeck#, which keeps repeating one stretch of promenade. Until it is jolted, walking to the ballroom (#there#) advances the clock."
    lift: {do: "Kick the lamp post where it repeats", skill: force, win: "The street moves on.", fail: "The kicker is hurt."}
  5:
    effect: clock
    text: "The ship's wake-up call is reaching their real #communicator.s#, and booms from the sky. Unless cancelled within two scenes, it brings nurses with a sedative: advance the clock."
    lift: {do: "Mumble the cancel code", skill: signals, win: "It stops.", fail: "It gets louder; their next test is hard."}
borrows: [parting-gift, scenic-route, mirrored]
