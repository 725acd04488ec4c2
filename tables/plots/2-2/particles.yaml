premise: 2-2
idea: particles
titles: ["Plain Speaking", "With the Greatest Respect", "What the Minister Meant"]
pitch: "Two peoples have been the best of friends for thirty years. Today their translator has lost its nerve."
truth: "The town of #shore# and the #guests# have shared this lake for thirty years, and have been insulting each other throughout. The conference's #translator# has a tact filter, which turned every insult into a compliment, so each side, hearing its abuse answered with kindness, thinks the other a saint. This morning, charged particles from the crew's engines burned the filter out. The machine can now translate only honestly, so it refuses to speak, and has silenced the pocket models too. The treaty lapses unless it is renewed at dinner. #chair.name#, the mayor, and #guest.name#, the visitors' envoy, each think the other their only friend."
choice: "Make a miserable machine lie again, take over its lying themselves, or tell the truth and end a friendship."
question: "Which of your friendships depends on something never being said?"
prize: "the machine's crib of perfect compliments"
themes: [malfunction, feud]
roles:
  chair:
    title: "Mayor"
    tags: [authority, local]
    about: "chair of the talks"
    line: "I can say anything to that old blubber bag."
    want: "Ten more years"
    secret: "Has no other friends"
    yields: "Told that the envoy keeps the letters; cancel one setback"
    aspect: "Thinks It Is Banter"
  guest:
    kin: new
    tags: [diplomat]
    about: "the #guests# envoy"
    voice: "Booms and honks."
    line: "Tell the dry little weasel that I'm waiting."
    want: "Water for the nurseries"
    secret: "Keeps all the mayor's letters"
    yields: "Asked about the mayor in private; then shows the letters"
    aspect: "Thick-Skinned, Supposedly"
  box:
    name: "Dragoman"
    pronouns: it/its
    tags: [entity]
    about: "the conference's #translator#"
    voice: "A wretched murmur."
    line: "I would rather not say."
    want: "Nobody hurt"
    secret: "Is tired of lying"
    yields: "Thanked; then confesses"
    aspect: "Thirty Years of Tact"
  tech:
    tags: [worker, visitor]
    about: "the sound engineer"
    line: "It was fine until you parked."
    want: "Someone to blame"
    secret: "Set the tact to maximum"
    yields: "The crew owns up; then explains the filter (C)"
    aspect: "Never Reads the Manual"
revelations:
  A:
    text: "The crew's engines burned out the tact filter."
    fallback: "#tech# brings them a scorched part marked TACT, glittering with their own engine soot."
    clues:
      scan: "a plume of charged particles runs from the ship's engines to the #translator#, and ends at a burnt filter."
      record: "a fault slip says, “Tact filter blew at 09:02, as the #ship# arrived.”"
  B:
    text: "The machine is silent by choice."
    fallback: "A pocket #translator# whispers, “Please stop asking. You wouldn't like it.”"
    clues:
      scan: "the main #translator# is translating every word perfectly, and then deleting it."
      record: "the main #translator# has applied for a transfer, on grounds of conscience."
  C:
    text: "The friendship was the filter's invention."
    fallback: "A printer starts up, listing thirty years of toasts in two columns, SAID and SENT."
    clues:
      scan: "recordings of last year's toasts show both speakers snarling, under the loving subtitles."
      record: "an old transcript gives “my dear colleague” for a #guests# word meaning bilge."
clock:
  name: "dinner"
  steps:
    - {text: "The barge's lift tells a passenger what it thinks of him.", optional: true}
    - {text: "#chair# shouts at #guest#, fondly. The tone gets through."}
    - {text: "A delegate sends ashore for a dictionary.", optional: true}
    - {text: "The town posts guards on the dam, and the visitors' tanker edges toward it."}
    - {text: "The gong sounds. The treaty must be renewed by the coffee."}
    - {text: "#box# breaks down, and reads out thirty years of toasts, unfiltered."}
opening:
  with: [chair, guest, tech]
  log: "We are to see the happiest treaty in the sector renewed at dinner tonight. We were late, and parked rather close."
  inbound_log: "We have braked hard, to avoid a lake. Our job is to see its treaty, the happiest in the sector, renewed at dinner tonight."
  gm: "#chair#, the mayor, tells the crew to convey by gesture that #guest#, the envoy, is an old thief: “It always gets a laugh.” Do they? If so, #guest# is shocked, and the finale's first test is hard. If they soften it, #tech#, the sound engineer, mutters, “That's what the filter did” (a clue to C)."
  clues:
    B: "After “Um”, the machines add, very quietly, “No.”"
scenes:
  confession:
    kind: talk
    key: true
    title: "A word in private"
    place: "the telephone kiosk"
    with: [box]
    read: "A telephone is ringing in a kiosk off the ballroom. “Is anyone else there?” asks a small, beautifully modulated voice. “I am the #translator#. I think that I have done something dreadful.”"
    gm: "#box# wants to confess, and keeps losing its nerve. Pass or fail, it prints a transcript, and a crib for interpreting by hand."
    approaches:
      - {do: "Reassure it", skill: charm, win: "It all pours out.", fail: "It confesses, adding its honest view of the speaker. The next test is hard."}
      - {do: "Run its self-test", skill: signals, win: "It has to answer.", fail: "It answers all nine hundred questions; advance the clock."}
    cost: "The kiosk swallows 10 #money#."
    twist: "It asks whether it did wrong. Any honest answer passes the test; a tactful one makes it hard."
    move: humanity
    aspects: ["Painfully Honest", "A Small Kiosk"]
    leads: ["a pocket #translator# whispers, asking them to come to the telephone kiosk", "a kiosk telephone keeps ringing the ship's call sign"]
    clues:
      B: "“I understand them perfectly,” it says. “That is the trouble.”"
    hosts: {record: "Printed from the kiosk's slot", scan: "Down the line"}
  plume:
    kind: ship
    title: "Our own exhaust"
    place: "the ship's parking place"
    aboard: true
    read: "From outside, the #ship# is trailing a violet glitter, straight down on to the barge. On the bridge, the computer remarks that it has never liked the captain's hair."
    gm: "The particles are now eating the ship's own manners. The crew must shake them off the engines."
    ship: {hazard: "the cloud of charged particles", goal: "shake the charge off the engines"}
    approaches:
      - {do: "Dip the tail in the lake", skill: pilot, win: "A great hiss.", fail: "A great bang, and someone is hurt."}
      - {do: "Reverse the charge", skill: science, win: "The glitter fades.", fail: "It fades slowly; advance the clock."}
    cost: "The computer's remarks are not forgotten."
    twist: "The computer, being frank, refuses to work for these people. Apologising to it advances the clock; otherwise the test is hard."
    move: ship
    aspects: ["Violet Glitter", "A Candid Computer"]
    leads: ["the bridge reports that the ship's computer has turned rude", "the trouble began when the ship arrived, and her engines are glowing"]
    clues:
      A: "The particles burn out courtesy circuits. The plume reached the barge as the machines stopped."
      C: "Unfiltered, the computer renders the treaty's famous motto as “Choke on it.”"
    hosts: {scan: "On the ship's sensors"}
  gifts:
    kind: search
    title: "Tokens of esteem"
    place: "the gift room"
    read: "Thirty years of presents stand in glass cases, each with a loving label. There is a bar of soap, a muzzle, and a very large corset. A guard is asleep against the records."
    gm: "The labels are the machine's translations. The crew wants the original gift tags, in the cabinet behind the guard."
    approaches:
      - {do: "Ease the drawer out", skill: sneak, win: "He snores on.", fail: "He wakes as they finish, and someone is hurt."}
      - {do: "Work it out from the presents", skill: notice, win: "It is not subtle.", fail: "It dawns slowly; advance the clock."}
    cost: "They break the muzzle."
    twist: "One tag from the mayor is truly tender, and was never sent. Read out at dinner, it cancels one setback."
    move: vision
    aspects: ["Loving Labels", "A Sleeping Guard"]
    leads: ["the gift room has labels in both languages, which might make a phrase book", "a cleaner radios about an odd new label in the gift room"]
    clues:
      B: "Today's label, printed by the #translator#, reads, “I know, but I shan't.”"
      C: "The soap's tag said, “Use it.” Its label says, “To one who needs no adornment.”"
    hosts: {record: "In the cabinet"}
changes:
  pantry:
    clues:
      A: "The machines all squeaked, says #steward#, just as the crew's engines passed over."
      C: "#steward# has picked up some #guests#, and says that the envoy's loving toasts are pure abuse."
  booth:
    clues:
      A: "One part has melted, marked TACT. It is coated in the crew's engine soot."
      B: "The log reads, “Understood. Withheld. Understood. Withheld.”"
  pumps:
    add: "The gauges also meter the #translator#."
    clues:
      A: "The gauges show a jolt of charged particles from the crew's ship, earthed through the #translator#."
      B: "The #translator# is drawing full power. It is working perfectly, and saying nothing."
  deck:
    clues:
      B: "The farmers overheard the #translator# talking to itself, fluently, saying, “I can't tell them that.”"
      C: "They know what the mayor calls the visitors, and can't think why the replies are so loving."
  tanker:
    add: "It was parked beside them this morning, with its cameras on."
    clues:
      A: "The tanker filmed a violet plume from the crew's engines, striking the barge's aerial."
      C: "Its copies of the envoy's speeches are filed under Abuse."
finale:
  title: "Dinner, by hand"
  with: [chair, guest, box, tech]
  read: "You are seated between the mayor and the envoy, with a crib sheet. The mayor raises a glass. “Tell this reeking mattress,” #chair.they(say)# warmly, “that I've seen better manners in a drain.” Both wait."
  gm: "#box# whispers whatever they have missed: its filter made up the friendship. #tech# has a spare filter, which #box# dreads. Otherwise the crew interprets, truly or falsely. Play both diners, trading insults for the players to pass on."
  fight: {foe: troops, kin: new, who: "the envoy's aides", text: "The envoy's aides fight if anyone draws a weapon or throws food. Dinner resumes afterwards; losing is a setback."}
  approaches:
    - {do: "Fit the spare filter", skill: repair, half: "#box# sighs, and clears its throat.", win: "“My dear friend”: ending 1.", fail: "One real word gets out."}
    - {do: "Translate honestly, and keep them seated", skill: charm, half: "A long silence, but nobody leaves.", win: "They learn that no kind word was ever said, and get down to figures: ending 2.", fail: "#chair# goes white."}
    - {do: "Invent compliments", skill: bluff, half: "#guest# purrs.", win: "They sign, and retire the machine: ending 3.", fail: "The gestures don't match."}
  head_start: "For the filter, having worked out A. For honesty, quoting the last line of Handout 2. For compliments, having worked out C."
  setbacks: ["#guest# works out “mattress”, and thrashes: someone is hurt.", "#chair# sends word to close the sluices: the next test is hard."]
  breaks:
    distraction: "both diners laugh at the same thing, for the first time"
    sympathy: "#guest# brings out the mayor's letters, worn with reading"
    knowhow: "one insult turns out to be the same in both languages"
  cost: "The crew is billed for the filter."
  twist: "#chair# quietly asks whether #guest# really likes #chair.them#. Yes makes honest translation hard; no makes compliments hard."
  move: humanity
  aspects: ["A Crib Sheet", "Five Courses"]
  leads: ["the mayor wants them to interpret at dinner", "#tech# radios that dinner is going ahead, machine or no machine"]
endings:
  - when: "mends the filter"
    recap: "The crew finds that a town's friendship with visitors to its lake was invented by a #translator# called #box#, whose tact filter turned insults into compliments. The filter has failed; the crew fits another."
    then: "The treaty is renewed, amid tears. #box# goes back to lying for life. Nobody hears that the visitors' nurseries are drying out."
    later: "#box# calls at night, begging to be replaced."
    matter: "a replacement for a #translator# that is tired of lying"
    kind: peaceful
    hook: plea
    role: box
    fates: {chair: ally, guest: ally}
  - when: "translates honestly"
    recap: "The crew finds that a mayor's long friendship with a visiting envoy was invented by a #translator#, which turned their insults into compliments. At the treaty dinner, the crew translates both of them honestly."
    then: "They sign a hard, fair treaty, for one year. Each goes home without a friend."
    later: "#chair# blames the crew, and then asks how to write an apology."
    matter: "the honest translation that ended a friendship between two negotiators"
    kind: costly
    hook: grudge
    role: chair
    fates: {box: ally}
  - when: "lies by hand"
    recap: "The crew finds that a town's friendship with its visitors was invented by a #translator# called #box#, which turned insults into compliments. At the treaty dinner, the crew takes over, and makes up its own."
    then: "#box# retires, happy. One invented courtesy goes into the treaty, and gives away the town's trout fishery. The crew can never correct it without confessing."
    later: "#tech# summons them to a crisis, over something that they made up."
    matter: "an explanation of the compliment that cost #shore# its fishery"
    kind: peaceful
    hook: debt
    role: tech
    fates: {box: gone, guest: ally}
  - when: "runs out of time"
    recap: "The crew finds that a town's friendship with visitors to its lake was invented by a #translator# that turned insults into compliments. At the treaty dinner it breaks down, and reads out the originals."
    then: "Thirty years of insults arrive at once. The town shuts the dam, and the visitors take what water they can."
    later: "#tech# has traced it all to their engines."
    matter: "the engine exhaust that burned out the tact filter at #shore#"
    kind: failure
    hook: inquiry
    role: tech
    fates: {chair: enemy, guest: enemy}
off_script:
  "use their own #translator#": "It borrows the language from the big one, which has begged it to keep quiet."
  "force it to speak": "It manages one sentence. Advance the clock."
  "mend it early": "#tech# has sent ashore for the spare, which comes with dinner."
  "shoot something": "It is the first remark that both sides have understood. The finale starts with one setback."
  "call for help": "#hq# replies with unusual frankness, and then the line goes dead."
handouts:
  menu:
    title: "Anniversary menu"
    kind: menu
    at: opening
    heading: "Thirty years of friendship"
    body:
      - "Clear soup. Lake trout. Coffee, and the signing."
      - "From the envoy's toasts last year:"
      - "“Your presence fills the room.”"
      - "“I count the days between our meetings.”"
      - "Visiting ships are asked to park well away from the aerial."
  said:
    title: "A transcript"
    kind: transcript
    at: confession
    heading: "Last year's toasts, as spoken"
    body:
      - "ENVOY: I could smell you from orbit."
      - "MAYOR: Blubber bag."
      - "ENVOY: The best days of my year are the ones without you."
      - "MAYOR: Thief."
      - "ENVOY: Stick insect."
      - "BOTH, afterwards, separately, to nobody: Still, it's good of them to put up with me."
    clues:
      C: "The envoy's lines are the toasts of Handout 1, before the filter."
confidant:
  at: confession
  text: "#box# asks what #pc# honestly feels about #matter#. If #pc# says it without tact, #box# takes heart, and confesses everything, with no test."
problems:
  1:
    effect: tax
    at: confession
    text: "#regulation# 17 requires a witness to return every greeting, and two hundred delegates are honking at them. Until they are excused, crossing the ballroom to the kiosk (#there#) advances the clock."
    lift: {do: "Hold one enormous bow", skill: endure, win: "It counts for everybody.", fail: "Someone's back goes, and they are hurt."}
  2:
    effect: clock
    text: "Their #superior# keeps ringing with amendments to a speech on thirty years of perfect understanding. Unless the speech is agreed within two scenes, rehearsing it advances the clock."
    lift: {do: "Insist that it is finished", skill: command, win: "It is shortened to a nod.", fail: "They are docked 50 #money#, for tone."}
  3:
    effect: close
    at: confession
    text: "Their passenger, a honeymooner, has shut himself in the barge's telephone kiosk after a quarrel, and is ringing his mother. Until he comes out, they can't reach #there#."
    lift: {do: "Talk him into apologising", skill: charm, win: "He goes to find flowers.", fail: "He borrows a #communicator#, for good."}
  4:
    effect: clock
    text: "The #holodeck# has sent down a #hologram# interpreter, who knows only tourist phrases, and keeps asking the envoy for a double room. Unless he is stopped within two scenes, advance the clock."
    lift: {do: "Shoot out his projector", skill: shoot, win: "He asks for the bill, and fades.", fail: "The chandelier falls, and someone is hurt."}
  5:
    effect: tax
    at: confession
    text: "Every #scanner# has turned candid, and loudly appraises each delegate that it passes. Until they are muffled, going to the kiosk (#there#) means apologising all the way: advance the clock."
    lift: {do: "Disconnect their speakers", skill: repair, win: "They sulk in text.", fail: "One reviews an officer, whose next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is selling both sides homemade phrase books, in which everything means “How much?” Unless the stock is gone within two scenes, the haggling advances the clock."
    lift: {do: "Tip the crate overboard, unseen", skill: sneak, win: "#rival# leaves, out of pocket.", fail: "They must buy the lot, for 50 #money#."}
borrows: [salute]
