premise: 10-3
idea: alien-politics
titles: ["Diplomatic Bag", "Sleeping Partners", "A Full Dozen"]
pitch: "The crew is having a wonderful holiday. Two million lives depend on their not waking up."
truth: "Two #logician# moons keep the peace by holding twelve hostages asleep in a vault, sharing a dream of the seaside. #minister.full#, the minister responsible, drugged the officers last week, and swapped them for #minister.their# own child, #heir.name#, and friends. #heir# is getting married upstairs. At five an auditor counts heads, not names, and seals the vault for a year. Fewer than twelve means war. The dream stops real legs from moving, but its makers forgot reverse: whoever walks backward in it sleepwalks."
choice: "Waking starts a war, unless someone takes their beds: the minister who keeps the peace, or a newlywed."
question: "Whose wedding at home did you miss?"
prize: "a pillow that gives any dream you ask for"
content: [imprisonment, mind-control, war]
themes: [feud, secrets, weird]
roles:
  minister:
    kin: logician
    title: "#logician_boss#"
    tags: [authority, visitor]
    about: "keeper of the treaty"
    line: "You were the visitors least likely to be missed. I have the figures."
    want: "One family photograph"
    secret: "Is the only person to whom both moons will speak"
    yields: "#heir# asks in person"
    aspect: "One Illogical Act"
  heir:
    kin: logician
    tags: [diplomat]
    about: "the minister's child, a hostage for nine years"
    voice: "Keeps touching things, to see if they are real."
    line: "I was told that you had volunteered."
    want: "A second week of real life"
    secret: "Suspects, and hasn't asked"
    yields: "Told that they never agreed"
    aspect: "Married This Morning"
  major:
    kin: logician
    tags: [local]
    about: "the longest-serving hostage"
    voice: "Drowsy, and exact."
    line: "It is the same gull. I have named it Tuesday."
    want: "The peace to have been worth it"
    secret: "Has refused release four times"
    yields: "Asked what the war was like"
    aspect: "Forty Years in a Deckchair"
revelations:
  A:
    text: "They are asleep, as hostages for a peace."
    fallback: "#major# wanders over to thank them for serving as hostages, and to say that one of them snores."
    clues:
      scan: "their own brains are fast asleep, and wired to others, in a #logician# treaty vault."
      record: "a #logician# treaty requires twelve hostages, “kept asleep, somewhere nice”, or the war resumes."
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
  log: "We were paying a courtesy call on two #logician# moons, and #minister.formal# offered us sherry. We appear to have gone on somewhere afterwards."
  inbound_log: "#minister.formal#, of the #logician# moons, has come aboard unannounced, with a bottle of sherry and some porters. It would be rude not to have a glass."
  gm: "#major#, an old #logician# nearby, offers Handout 1. “Please do not pinch yourselves.” Does anyone? A pinch brings a glimpse of a ceiling, sirens, and a fresh dose that makes the next test hard. If they refrain, #major# thanks them, on behalf of two million people."
  clues:
    A: "Just twelve people on the beach have shadows, counting the crew. All are wearing pyjamas under their clothes."
scenes:
  dance:
    kind: fight
    key: true
    title: "No dancing"
    place: "the ballroom"
    read: "The ballroom is chained shut, under a sign: NO WALTZING, ROWING OR TUG OF WAR. Inside, a notice is pinned to the bandstand. Large soft orderlies in white are patrolling the floor. They appear to be made of pillows."
    gm: "The orderlies are how the dream sees the vault's nurses. They guard the notice, which explains the bans."
    fight: {foe: psychic, who: "the pillow orderlies", text: "The pillow orderlies smother trespassers. Beaten, they burst; winning, they tuck the crew in beside the notice, and advance the clock."}
    approaches:
      - {do: "Dream themselves invisible", skill: science, win: "It is their dream too.", fail: "Only their clothes go; the fight starts."}
      - {do: "Waltz past", skill: agility, win: "The orderlies rush off, after their real bodies.", fail: "A real shin hits a real trolley; someone is hurt."}
    cost: "They will wake with feathers in their mouths."
    twist: "A real hand brushes a real alarm button. Do they press it?"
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
    twist: "One tower can be saved: the poems, or the calendar. Which?"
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
    twist: "A hostage asks them to carry a message to someone who has surely remarried. Will they?"
    move: humanity
    aspects: ["Two Teams", "The Ninth Hole"]
    leads: ["the other people with shadows are gathering on the putting green", "#major# has invited them to the putting green, where things can be explained"]
    clues:
      A: "“Twelve of us sleep, and two moons don't fight. We are counted at five, and sealed in for another year.”"
      C: "Nobody here ever steps back from a shot. “One's body gets up,” says #major#. “It upsets the nurses.”"
    hosts: {gossip: "Between strokes", record: "On the scorecard"}
changes:
  house:
    add: "#landlady# keeps taking pulses, like a nurse."
    clues:
      A: "There are twelve beds, each with a drip. The house rules are a peace treaty between two moons."
      B: "In the register, “#heir# and friends” is crossed out, and their names added, initialled by #minister#."
  seam:
    add: "The seam is their own eyelids."
    clues:
      A: "They see a vault with twelve sleepers, themselves included, under the flags of two moons."
      C: "When a wave pushes one of them backward, that body in the vault sits up and puts a foot on the floor."
  station:
    add: "They say “Hush” as they come."
    clues:
      B: "A docket reads, “Out: one wedding party. In: one ship's officers, same number. By order of #minister#.”"
      C: "A lever marked LEGS has a warning: “Forward gear disconnected. Reverse still live.”"
  pond:
    add: "She has white ribbons on."
    clues:
      A: "The real ship is parked between two armed moons. Each keeps signalling, “Twelve asleep, so we hold our fire.”"
      B: "#minister# has told the ship that her officers are at a spa, and borrowed her for the wedding photographs."
  punch:
    add: "One puppet has a decanter."
    clues:
      B: "A #minister# puppet pours sherry, drags them to bed, and lifts out a little puppet in wedding clothes."
      C: "The puppets walk backward, and a second set, in nightshirts, gets up and walks downstairs."
finale:
  title: "The sleepwalkers"
  with: [minister, heir, major]
  read: "You are backing along the promenade, and also climbing a real staircase, in pyjamas, with your arms out. The crazy golf is a wedding buffet. A lighthouse turns round, holding a glass of sherry, and is your host, #minister.formal#. Downstairs, someone starts to count beds."
  gm: "Walking backward moves their real bodies, which hear and speak. #major#, in the dream, explains anything missed. To fill their beds, they can drug #minister# and staff, costing the peace its best diplomat, or ask #heir#, the newlywed, to go back. Or they can wake, and let war come (ending 1, no test)."
  approaches:
    - {do: "Drug #minister# and staff, and carry them down", skill: sneak, half: "The drugged sherry goes round.", win: "They are tucked in: ending 2.", fail: "They carry off a hatstand."}
    - {do: "Plead with #heir#, by sleep-talking", skill: charm, half: "#heir# puts down the cake knife.", win: "The wedding party files downstairs: ending 3.", fail: "It comes out as something about gulls."}
  head_start: "For the kidnap, having worked out C in time to practise. For #heir#, saying plainly that they never volunteered."
  setbacks: ["#minister# has the band play a lullaby.", "#minister# calls the nurses, with a larger needle."]
  breaks:
    distraction: "the guests take them for a traditional dance, and join in"
    sympathy: "#minister# sees their bare feet, and is ashamed"
    knowhow: "the crazy golf turns out to be an exact map of the house"
  cost: "They are in all the wedding photographs."
  twist: "#heir.possessive# new spouse begs them for one more day. What do they say?"
  move: vision
  aspects: ["Two Places at Once", "Never Wake a Sleepwalker"]
  leads: ["#major# sends word that if they mean to leave, they must start now", "the dance music overhead is coming from a real staircase"]
endings:
  - when: "wakes up"
    then: "The count is short, and all the hostages go home. The crew gets away as the two moons open their silos."
    later: "#major# asks them to carry out the wounded."
    kind: costly
    hook: plea
    role: major
    fates: {minister: enemy}
  - when: "kidnaps the minister"
    then: "The count is twelve. #minister# wakes in a deckchair, and #heir# has a honeymoon. With nobody to soothe them, the moons start trading insults."
    later: "#heir# says that they broke the peace, and must mediate."
    kind: costly
    hook: debt
    role: heir
    fates: {minister: gone, heir: ally}
  - when: "persuades #heir#"
    then: "#heir# lies down, still in wedding clothes, after six hours of marriage. The count is twelve, and the peace is safe."
    later: "#minister# has calculated a suitable revenge."
    kind: peaceful
    hook: grudge
    role: minister
    fates: {heir: gone, minister: enemy}
  - when: "runs out of time"
    then: "The nurses get them back to bed, and the vault is sealed. They wake a year later to find their ship sold."
    later: "#minister# offers to buy her back, for their silence."
    kind: failure
    hook: claim
    role: minister
    fates: {minister: enemy, major: ally}
off_script:
  "wake up early": "Until step 5, the nurses just dose them again."
  "sleepwalk early": "They get as far as the vault's door, which opens at step 5."
  "fight the dream": "Their #sidearm.s# are sticks of rock, but work if believed in."
  "tell the auditor, or call for help": "Proof of cheating voids the treaty too. Their ship thinks that they are at a spa."
  "use dummies, or volunteers": "The auditor checks for dreams, and no guest will volunteer for a year."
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
