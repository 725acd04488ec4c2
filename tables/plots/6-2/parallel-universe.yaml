premise: 6-2
idea: parallel-universe
titles: ["Finders Keepers", "Rescued", "Room for Eight Hundred"]
pitch: "A liner reports a small fire in the galley, and is never seen again."
truth: "In the universe next door, an old plague has left one town, #town#, with 200 people and thousands of empty houses. A seam between universes opens for a week every thirty years. Three days ago the town's lifeboat, under #cox.full#, came through and “rescued” the #liner#, dust and all, from a pan fire. Her mayday still echoes in the seam. Her 800 emigrants have been given houses, heated by her engines, and half want to stay. They vote tonight. It is now six, and the seam closes at midnight."
choice: "Letting each choose splits sixty families, and strands the liner with everything that the leavers own. Taking her home overrules 400 people, and dooms the town."
question: "If you were offered a house tomorrow, far from everyone you know, who would you ask first?"
prize: "a canteen of silver from one of the town's empty houses"
themes: [civilians, weird]
content: [grief]
names: {town: town}
roles:
  cox:
    title: "Coxswain"
    tags: [authority, local]
    about: "of the other universe's lifeboat"
    voice: "Hearty, and tucks blankets round people."
    line: "You're safe now. No, don't argue, that's the shock."
    want: "Enough people to keep the town alive"
    secret: "Knew that the fire was already out"
    yields: "Shown the handouts' times; then, ashamed, unplugs the liner"
    aspect: "Will Rescue You Regardless"
  engineer:
    tags: [worker]
    about: "the liner's engineer"
    line: "It has a shed. Nobody has ever given me a shed."
    want: "To stay"
    secret: "Wired the liner to the town personally"
    yields: "Promised a free choice; then pleads with #purser#"
    aspect: "Has Already Planted Beans"
  purser:
    tags: [officer, visitor]
    about: "the liner's purser"
    line: "I counted 800 on, and I shall count 800 off."
    want: "Everyone home, willing or not"
    secret: "Longs for the house with the blue door"
    yields: "Asked about the blue door"
    aspect: "The List Must Tally"
revelations:
  A:
    text: "A lifeboat took the liner into another universe."
    fallback: "An orange boat leans out of nowhere, asks whether the crew is in difficulties, and withdraws, disappointed."
    clues:
      scan: "the clean patch has a slit down its middle, showing stars that are on no chart."
      record: "the liner's last message thanks a lifeboat, and says that there is really no need."
  B:
    text: "Half of the passengers want to stay."
    fallback: "A bundle of change-of-address cards drifts up to the ship. There are 400."
    clues:
      scan: "beyond the clean patch, 400 of the liner's passenger tags are in houses, and 400 are sitting by their luggage."
      record: "400 of the liner's passengers have written to cancel their onward tickets."
  C:
    text: "The way between closes at midnight."
    fallback: "#cox#, a lifeboat coxswain, broadcasts last call: any vessel wishing to be rescued should apply by midnight."
    clues:
      scan: "the clean patch is shrinking steadily, and will be gone at midnight."
      record: "an old lane notice says that this patch turns up for a week every thirty years. The week ends tonight."
clock:
  name: "midnight"
  steps:
    - {text: "19:00. The mayday fades, as if behind a closing door.", optional: true}
    - {text: "20:00. #purser#, the liner's purser, broadcasts: “We are not hurt. Somebody please be firm.”"}
    - {text: "21:00. A parcel of blankets is delivered to the crew, with their names sewn in.", optional: true}
    - {text: "22:00. The bridge reports that the clean patch has shrunk by half."}
    - {text: "23:15. The liner's bell calls everyone aboard to vote."}
    - {text: "Midnight. The seam starts to shut, with nothing settled."}
opening:
  with: [cox]
  log:
    any: "The liner #liner# is three days overdue, with 800 emigrants. We are ordered to find them, and bring back every one."
    freeport: "The liner #liner# is three days overdue, with 800 emigrants. Her owners will pay us by the head for bringing them back."
  inbound_log: "The liner #liner# is three days overdue, with 800 emigrants. Our job is to bring back every one."
  gm: "#cox.formal# calls from nowhere, asking whether they need rescuing, even slightly. If so, a lifeboat appears, bandages everyone and vanishes: advance the clock, but give a fallback clue. If not, #cox# rings off."
  clues:
    A: "A label is tied to the teaspoon: “Sorry, dropped this. All saved. #town# Lifeboat.” No such town is on the charts."
scenes:
  street:
    kind: talk
    key: true
    title: "Welcome home"
    place: "the town beyond the seam"
    with: [engineer, purser]
    read: "Through a slit in space lies a harbour town under strange stars, with the liner at the quay. Her engineer is painting a garden gate, while her purser calls the roll, gazing at a blue door."
    gm: "#engineer# won't leave. #purser# won't leave anyone behind. Both are too busy quarrelling to explain."
    approaches:
      - {do: "Hear them separately", skill: charm, win: "Both talk, over tea.", fail: "Both talk, at length; advance the clock."}
      - {do: "Call them to order", skill: command, win: "They report, in turn.", fail: "They answer, and turn the street against the crew; the next test is hard."}
    cost: "A neighbour puts the crew's names on a house."
    twist: "A #crewman# asks permission to stay here. Granting it sets an example: the free first pass with #purser#."
    move: outsource
    aspects: ["Wet Paint", "Thousands of Dark Windows"]
    leads: ["the helm has found a slit in space, with the liner's beacon behind it", "someone beyond the clean patch is reading out the liner's passenger list"]
    clues:
      B: "Half the passengers have put up curtains. The rest sit on packed trunks, often outside the same houses."
    hosts: {record: "In the purser's papers", gossip: "A neighbour says"}
  boathouse:
    kind: fight
    title: "Saved"
    place: "the lifeboat house"
    read: "Just inside a slit in space hangs an orange boathouse, with a tide table on the wall. You catch a sleeve on the door. A bell rings, and stretchers on legs come galloping down the slip."
    gm: "The rescue machines put anyone with a scratch to bed for an hour. The crew wants to read the notice boards behind them."
    fight: {foe: machines, who: "the walking stretchers", text: "The walking stretchers seize anyone who seems unwell. If they win, the crew reads the boards from bed; advance the clock."}
    approaches:
      - {do: "Certify everyone fit", skill: medicine, win: "The stretchers droop, and go.", fail: "Somebody coughs, and the fight starts."}
      - {do: "Creep along under the slip", skill: sneak, win: "They reach the boards.", fail: "A bumped head starts the fight."}
    cost: "One of them has an arm set in plaster, needlessly."
    twist: "A stretcher runs off with a #crewman#. Chasing it advances the clock; otherwise the patient returns in plaster, and carrying them makes the next test hard."
    move: isolate
    aspects: ["Eager Stretchers", "Polished Daily, Seldom Used"]
    leads: ["an orange building is showing through a slit in space", "a lifeboat bell is ringing on the distress channel, and can be traced"]
    clues:
      A: "The honours board reads: “#liner#, of the other universe. Pan fire. 800 saved.”"
      C: "The tide table says that the seam shuts at midnight, and next opens in thirty years."
    hosts: {record: "In the lifeboat's radio log", scan: "On the lookout's screen"}
  seam:
    kind: ship
    aboard: true
    title: "Taking soundings"
    place: "the seam"
    read: "Seen from one side, the clean patch has a bright line down it, like the gap under a door. Your probe goes halfway in. The line twitches, and you get half a probe back."
    gm: "This is the seam between universes. Its middle is safe, but the crew must measure its edges, which snap."
    ship: {hazard: "the snapping edge of the seam", goal: "measure the seam from end to end"}
    approaches:
      - {do: "Fly along the edge", skill: pilot, win: "One clean run.", fail: "It is measured, and it bites; someone is hurt."}
      - {do: "Work out its rhythm", skill: science, win: "It is as regular as breathing.", fail: "They get it, at the price of every probe aboard."}
    cost: "The ship's longest aerial is now in another universe."
    twist: "The lifeboat sees them wobble, and throws a line. Taking it means cocoa, and advances the clock; cutting it hurts someone."
    move: ship
    aspects: ["Like the Gap Under a Door", "Half a Probe"]
    leads: ["a bright line has appeared in the clean patch, and could be measured", "the bridge reports a draught in space, and wants to find its source"]
    clues:
      A: "A tow rope's scrape runs into the seam. Beyond it, the constellations are wrong."
      C: "The seam is narrowing at a steady rate, which comes to nothing at midnight."
    hosts: {scan: "On the ship's sensors"}
changes:
  call:
    clues:
      A: "Behind the mayday, a cook shouts that it's out now. Then a stranger says, “Hold on, we've got you.”"
      B: "Newer voices are leaking in behind the call. Some are crying to go home, and as many are discussing wallpaper."
  buoy:
    clues:
      A: "The buoy's camera shows an orange boat come out of nowhere, net the liner and go back in."
      C: "The buoy logged this same clean patch thirty years ago. It lasted a week. This week is up at midnight."
  barge:
    clues:
      A: "#sweeper# was nearly rescued on Monday, by an orange boat that came out of a slit with other stars in it."
      C: "#sweeper# saw the patch as an apprentice, and says that it shuts on the seventh midnight, which is tonight."
  wreckers:
    clues:
      B: "The wreckers raised the liner on the radio, and offered a tow. Half the voices said yes, and half said go away."
      C: "The wreckers have been measuring the clean patch. It is shrinking, and will vanish at midnight."
  claim:
    clues:
      A: "The insurers have had a polite note from a lifeboat service, waiving its fee. Its address ends “Other Universe”."
      B: "Four hundred passengers have written since the loss, asking to change to house insurance."
finale:
  title: "All ashore"
  with: [cox, engineer, purser]
  read: "All 800 are aboard the liner. The townspeople wait on the quay, holding casseroles. The purser counts the hands twice, and gets 400 each way. Everybody looks at you."
  gm: "Tell them outright: the seam shuts at midnight, and sixty families are divided. The town dies without newcomers, who would freeze without the liner's engines. If #purser# agrees, the crew's ship can carry 400 home, without luggage. Or they can steal the liner, with everyone aboard."
  fight: {foe: mob, who: "the passengers", text: "A few passengers attack anyone caught at the engines. Beating them is a pass toward ending 2; losing is a setback."}
  approaches:
    - {do: "Persuade #purser# to let each person choose", skill: charm, half: "The families begin to talk.", win: "The list is torn in two: ending 1.", fail: "#purser# demands a recount; the next test is hard."}
    - {do: "Start the liner with everyone aboard", skill: repair, half: "The engines turn over.", win: "She sails: ending 2.", fail: "They are heard, and the fight starts."}
  head_start: "For persuading, #engineer.possessive# support. For the engines, getting #cox# to unplug the liner."
  setbacks: ["#cox# hands out puppies. The next test is hard.", "#purser# locks the saloon, and the shoving hurts someone."]
  breaks:
    distraction: "the whole saloon looks the other way for a minute"
    sympathy: "an old couple, one staying and one going, shake hands and quiet the room"
    knowhow: "the seam proves to be widest near the top, which saves ten minutes"
  cost: "The crew's shuttle is left on the wrong side."
  twist: "A grandmother asks the captain to decide for her. “Stay” is a pass toward ending 1; “come home” is one toward ending 2."
  move: humanity
  aspects: ["Four Hundred Each Way", "Casseroles on the Quay"]
  leads: ["#purser#, the liner's purser, calls them to witness a vote", "the liner's bell is ringing on every channel, for a meeting"]
endings:
  - when: "lets each person choose"
    then: "The town lives. Four hundred come home destitute, and sixty families wave until the seam shuts. The liner's owners bill the crew for her."
    later: "#purser# must account for half a passenger list, and names the crew."
    recap: "The crew follows a lost liner through a seam between universes, to a dying town that needs her engines and her 800 emigrants. They let each passenger choose, and leave the liner behind."
    matter: "the leaving of a liner and 400 passengers in another universe"
    kind: peaceful
    hook: inquiry
    role: purser
    fates: {cox: gone, engineer: gone}
  - when: "makes off with the liner"
    then: "All 800 come home, with their goods and every family whole. Half are hammering on the portholes. Behind them, the town turns its lamps off, street by street."
    later: "#engineer# kept a door key, and has not forgiven anyone."
    recap: "The crew finds a lost liner in another universe, where her engines heat a dying town. Half of her 800 emigrants vote to stay, but the crew steals her, with everyone aboard."
    matter: "the dragging home of 400 emigrants who had voted to stay"
    kind: costly
    hook: grudge
    role: engineer
    fates: {cox: gone, engineer: enemy, purser: ally}
  - when: "runs out of time"
    then: "The crew scrapes through with the ninety people nearest the door, some of whom wanted to stay."
    later: "#purser# is among them, and demands a hearing for the other 710."
    recap: "The crew follows a lost liner through a seam into another universe, where half of her 800 emigrants want to stay. Everyone is still arguing in her saloon when the seam starts to close."
    matter: "the stranding of 710 emigrants in another universe"
    kind: failure
    hook: inquiry
    role: purser
    fates: {cox: gone, engineer: gone, purser: enemy}
off_script:
  "start ferrying early": "Nobody will leave, or unload, before the vote."
  "shoot first": "#cox# sends blankets."
  "invite the town to move here": "Its people won't leave their family graves."
  "tow the liner": "She would foul the seam's edges."
  "call for help": "Help is a day away."
  "wedge the seam open": "The wedge is cut in half."
handouts:
  signals:
    title: "The liner's last signals"
    kind: log
    at: opening
    heading: "#liner# · signals received"
    body:
      - "| Time | Message |"
      - "| 12:02 | Mayday. Fire in galley. |"
      - "| 12:03 | Fire is in one pan. |"
      - "| 12:04 | Cook has put lid on pan. Fire out. Cancel mayday. |"
      - "| 12:09 | Hello, who are you? No, really, we are quite all |"
      - "Nothing further. The first message continues to repeat."
  leaflet:
    title: "Welcome leaflet"
    kind: notice
    at: street
    heading: "So You Have Been Rescued"
    body:
      - "Our lifeboat was launched at 12:06, on hearing all your signals, and snatched you from the flames."
      - "Please choose a house. Any house. The beds are aired, and the silver is yours. You may find other people's photographs, which we would be glad to have back."
      - "There is no hurry to decide, until midnight, three days after your rescue. After that, the next sailing is in thirty years."
    signed: "#cox.full#"
    clues:
      C: "The leaflet's deadline is tonight. Also, the lifeboat launched after hearing that the fire was out (Handout 1)."
confidant:
  at: street
  text: "#purser# seizes on #matter#, to avoid looking at a certain blue door. If #pc# confides, #purser# admits to wanting to stay too."
problems:
  1:
    effect: tax
    at: street
    text: "#regulation# 5 forbids the ship to go anywhere that is not on a chart, except at a crawl. Until they have one, following the liner (#there#) advances the clock."
    lift: {do: "Draw a plausible chart", skill: pilot, win: "The helm is satisfied.", fail: "It includes a reef; their next test is hard."}
  2:
    effect: clock
    text: "The liner's owners are on the line, wanting each of the 800 names checked for spelling. Unless they are put off within two scenes, the roll call advances the clock."
    lift: {do: "Send them a telephone directory", skill: signals, win: "That will occupy them.", fail: "The call is charged to the crew: 50 #money#."}
  3:
    effect: tax
    at: street
    text: "Their passenger, whose fiancé was on the liner, keeps seizing the helm to search in spirals. Until the passenger is calmed, following the liner (#there#) advances the clock."
    lift: {do: "Prescribe cocoa and a lie-down", skill: medicine, win: "The helm is free.", fail: "The cocoa is thrown, and someone is hurt."}
  4:
    effect: clock
    text: "Near the clean patch, the #transporter# keeps delivering strangers' casseroles, hot. Unless it is retuned within two scenes, clearing the corridors advances the clock."
    lift: {do: "Retune it between dishes", skill: repair, win: "One last crumble, then silence.", fail: "A hotpot lands on someone, who is hurt."}
  5:
    effect: clock
    text: "The ship's distress beacon has caught the mayday, and now reports every stubbed toe aboard. Unless it is silenced within two scenes, fending off rescuers advances the clock."
    lift: {do: "Shoot the beacon off its mast", skill: shoot, win: "It reports that, and stops.", fail: "The ricochet wrecks a #scanner#."}
  6:
    effect: tax
    at: street
    text: "#rival.formal# of the #rival_ship# has claimed the clean patch as a parking space, and is sitting in it. Until #rival# moves, squeezing past to follow the liner (#there#) advances the clock."
    lift: {do: "Mention what happened to the liner", skill: command, win: "#rival# reverses smartly.", fail: "#rival# charges them 100 #money# for the advice."}
