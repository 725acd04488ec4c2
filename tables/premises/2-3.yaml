# A negotiation over a fortune in fuel crystal; the crystal is sugar.
names: {vault: ship/trader, poor: planet}
roles:
  warlord:
    kin: warrior
    title: "#warrior_boss#"
    tags: [officer, visitor]
    about: "the #warrior# delegate"
    line: "I do not understand finance. I understand who is nearest."
    want: "To take home what was promised"
    secret: "Has a sweet tooth, and recognised the smell at once"
    yields: "Offered a way to go home without looking a fool"
    aspect: "Came Armed to an Audit"
  minister:
    title: "Minister"
    tags: [diplomat]
    about: "delegate of #poor#, a small fishing world"
    line: "We brought our own sandwiches. Is that all right?"
    want: "Good news to send home"
    secret: "The delegation's one warship is hired by the hour"
    yields: "Spoken to as an equal"
    aspect: "Cannot Afford to Be Here"
opening:
  title: "The assay"
  inbound: "A ship shaped like a safe draws up alongside, with three warships keeping an eye on it and on each other. They need somebody neutral."
  read: "The vault ship #vault# holds nine thousand sacks of fuel crystal. Three armed delegations watch through thick glass as you open one. Your #scanner# thinks for a moment, and offers a recipe for fudge. It is sugar. Somebody raps on the glass."
  aspects: ["Nine Thousand Sacks", "Watched Through Glass"]
  hosts: {scan: "A second reading in the vault"}
scenes:
  stacks:
    kind: hazard
    title: "The back of the vault"
    place: "the back of the vault"
    read: "The sacks go up ten storeys, under a dripping pipe. The floor is sticky, then ankle-deep. The stack on your left leans over with a sigh."
    gm: "Syrup and sliding sacks bar the way to the far wall, where delegates never go."
    approaches:
      - {do: "Go over the top", skill: agility, win: "They arrive clean.", fail: "They arrive under six sacks, and one of them is hurt."}
      - {do: "Pick a safe path", skill: notice, win: "They squelch through.", fail: "They arrive coated in syrup. The next test is hard."}
    cost: "Their boots announce every step for the rest of the day."
    twist: "A guard sees a sack burst. Unless paid 200 #money#, the guard detains someone for a scene."
    move: isolate
    aspects: ["Ten Storeys of Sacks", "Rising Syrup"]
    leads: ["nobody has inspected the back of the vault", "sensors show a warm patch at the back of the vault"]
    hosts: {scan: "A reading at the far wall", record: "On a clipboard by the far wall"}
  counting:
    kind: search
    title: "The counting house"
    place: "the counting house"
    read: "The vault's books are kept in a cage with three locks. Three clerks sit round it, one from each delegation, watching one another. As you enter, all three put a hand over their keys."
    gm: "Each clerk will unlock the books as soon as the other two have."
    approaches:
      - {do: "Tell each that the others agreed", skill: bluff, win: "Three keys turn.", fail: "The keys turn, then the clerks compare notes. The finale starts with one setback."}
      - {do: "Reach through from behind", skill: sneak, win: "Nobody looks round.", fail: "They get the ledger, and a shock from the cage. The reacher is hurt."}
    cost: "They are billed for the reading, in triplicate."
    twist: "One clerk has a life's savings in this, and asks in a whisper whether to sell. Warning the clerk advances the clock; lying makes the next test hard."
    move: humanity
    aspects: ["Three Locks", "Nobody Has Had Lunch"]
    leads: ["the counting house has a record of everything that enters the vault", "a clerk calls from the counting house, about a figure that won't add up"]
    hosts: {record: "In the vault's books"}
  guard:
    kind: fight
    title: "Turn out your pockets"
    place: "the #warrior# guard post"
    with: [warlord]
    read: "The #warrior.s# have built a guard post across the main corridor. Their delegate steps out, sniffs, and looks hard at the white dust on your sleeves. Behind, blades come out."
    gm: "#warlord.formal# suspects the crew of pocketing crystal, and wants them searched. Afterwards, #warlord# shares what the sentries have seen."
    fight: {foe: troops, kin: warrior, who: "the sentries", text: "The sentries attack if the crew refuses a search. If they win, they keep a #sidearm#. Either way, #warlord# talks."}
    approaches:
      - {do: "Demand to search them first", skill: command, win: "#warlord# approves.", fail: "It is taken as a challenge, and the fight starts."}
      - {do: "Settle it by arm-wrestling", skill: force, win: "Honour is satisfied.", fail: "Honour is satisfied, and the wrestler is hurt."}
    cost: "A #sidearm# is kept as a deposit."
    twist: "A sentry beats the dust out of them, for evidence. Someone is hurt, unless they argue: advance the clock."
    move: hurt
    aspects: ["A Barricade of Good Chairs", "Dust on Your Sleeves"]
    leads: ["the #warrior# sentries note down everyone who comes and goes", "the #warrior# delegate demands their presence, and claims to have seen something"]
    hosts: {record: "In the sentries' log", gossip: "#warlord# growls"}
  cabin:
    kind: talk
    title: "The cheap seats"
    place: "the #poor# delegation's cabin"
    with: [minister]
    read: "The delegation from #poor# has been given a broom cupboard. Its minister is sitting on a bucket, grey in the face, breathing into a sandwich bag, and tries to stand up."
    gm: "#minister.formal# has guessed that something is wrong, and is too frightened to speak."
    approaches:
      - {do: "Treat the panic", skill: medicine, win: "The colour comes back.", fail: "The dose is generous, and #minister# naps first; advance the clock."}
      - {do: "Ask about home", skill: charm, win: "Out come the photographs.", fail: "#minister# talks, and clings to the speaker's arm. The next test is hard."}
    cost: "They have to eat one of the sandwiches, which is eel."
    twist: "#minister# asks whether it is good crystal. The truth advances the clock; a lie makes the next test hard."
    move: humanity
    aspects: ["A Broom Cupboard with a Flag", "Close to Fainting"]
    leads: ["the minister from #poor# asks for a private word", "a medical alarm is sounding in the #poor# delegation's cabin"]
    hosts: {gossip: "#minister# confides", record: "Among the minister's papers"}
  weigh:
    kind: ship
    aboard: true
    title: "Once round the vault"
    place: "the space round the vault ship"
    read: "From the bridge, the #vault# hangs in a triangle of warships, each with its guns on the other two. A full scan means flying right round it, through all three lines of fire."
    gm: "A scan may explain the sugar."
    ship: {hazard: "the ring of nervous warships", goal: "scan the vault ship from every side"}
    approaches:
      - {do: "Fly it dead slow", skill: pilot, win: "Nobody fires.", fail: "One warning shot connects, and an officer is hurt."}
      - {do: "Talk all three gunners through it", skill: signals, win: "They wave.", fail: "Each wants it in writing; advance the clock."}
    cost: "All three warships now have the #ship# measured for a #torpedo#."
    twist: "The warships demand the scan. Sharing advances the clock; refusing draws a shot, and someone is hurt."
    move: ship
    aspects: ["Three Lines of Fire", "Tired Gunners"]
    leads: ["the ship's sensors could see right through the vault, from close up", "the bridge has an odd reading from the vault ship's hull"]
    hosts: {scan: "On the ship's sensors", record: "In the warships' radio traffic"}
