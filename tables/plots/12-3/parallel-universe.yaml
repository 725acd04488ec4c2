premise: 12-3
idea: parallel-universe
titles: ["Contributory Negligence", "The Other Side of the Bridge", "A Following Wind"]
pitch: "The crew is charged with flattening a fish market. It is open as usual."
truth: "A year ago today the crew came home with no brakes. They could have ditched in the sea, but flew under the Harbour Bridge, and a freak gust lifted them over the fish market. In a parallel universe there was no gust. That crew died, with 212 others. #accuser.name#, a coroner widowed there, has come through a rift to prosecute the same choice, as a treaty allows, and wants to hear it called a gamble. #coach.full#, whose book calls it skill, has hidden the gust, and sends twenty students under the bridge tomorrow."
choice: "Confessing convicts them. Repeating the stunt clears them, and students copy it. Ditching saves the students, and fails the bereaved."
question: "What piece of luck have you taken the credit for?"
prize: "the royalties from a flying manual"
content: [death, grief]
themes: [weird, secrets, civilians]
names: {seller: person}
roles:
  accuser:
    tags: [authority, visitor]
    about: "a coroner from the other universe, prosecuting"
    voice: "Quiet, and never needs notes."
    line: "Take me through it again. You saw the sea."
    want: "To hear somebody say that it was a gamble"
    secret: "Cheered, that day, until the last second"
    yields: "Anyone asks about the dead by name"
    aspect: "Knows All 212 Names"
  coach:
    title: "Professor"
    tags: [officer, visitor]
    about: "flying instructor, and witness for the defence"
    line: "Luck is a word used by passengers."
    want: "An acquittal before the book comes out"
    secret: "Has never dared to fly it"
    yields: "Invited to take the helm"
    aspect: "Wrote the Book on You"
revelations:
  A:
    text: "In another universe, the same stunt killed 212."
    fallback: "#accuser# sends them a newspaper from the other universe. It has their obituaries."
    clues:
      scan: "a rift in the customs shed opens on a second #capital#, with ashes for a fish market."
      record: "a coroner's report, stamped OTHER UNIVERSE, lists 212 dead townspeople, and then the crew."
  B:
    text: "A freak gust saved this crew."
    fallback: "A window cleaner calls, who was blown off the Harbour Bridge just as they passed."
    clues:
      scan: "the Harbour Bridge's weather vane is still bent upward, by a gust on the day of their stunt."
      record: "a weather report gives one gust all last year, at the second when they passed the bridge."
  C:
    text: "#coach# is teaching students to copy them."
    fallback: "A student pilot asks for autographs, for luck. The class flies under the bridge tomorrow."
    clues:
      scan: "training boats are lining up on the Harbour Bridge, and pulling out later each time."
      record: "a timetable from #academy# reads, “Tomorrow: under the bridge, solo. Instructor, #coach#.”"
clock:
  name: "the hearing"
  steps:
    - {text: "10:45. Ash starts falling on the town, from a clear sky.", optional: true}
    - {text: "11:30. #coach# broadcasts that any well-taught child could do it."}
    - {text: "12:15. Strangers in black walk the streets, staring at people they buried.", optional: true}
    - {text: "13:00. #judge# has the harbour cleared, for a demonstration."}
    - {text: "14:00. The court sits, and adjourns at once to the ship."}
    - {text: "14:30. Too late to turn, the ship hits the Harbour Bridge."}
opening:
  with: [accuser]
  log: {any: "Home, a year since we lost our brakes, declined to ditch in the sea, and flew under the Harbour Bridge. Our orders are to unveil the plaque.", freeport: "Home, a year since we lost our brakes, declined to ditch in the sea, and flew under the Harbour Bridge. #coach.formal# is paying us to unveil the plaque."}
  gm: "#accuser#, the prosecutor, charges them with destroying the fish market, which they can smell from here, and asks, “Would you do it again?” “Yes” starts the finale with one setback. “No” offends the town, and the next test is hard."
  clues:
    A: "The summons bears the seal of #capital#, but with a black border and the motto REBUILD."
scenes:
  shed:
    kind: fight
    key: true
    title: "The other market"
    place: "the customs shed"
    read: "The back wall of the customs shed is a rippling hole. Through it lies the fish market, burnt flat, with your own ship's tail standing out of it. People are laying flowers. One of them looks up, and knows you."
    gm: "This is the rift. A printout from both ships' recorders lies on the memorial, behind the angry mourners."
    fight: {foe: mob, who: "the mourners", text: "A few mourners attack anyone making excuses. Beaten, they make way; winning, they read the printout aloud: advance the clock."}
    approaches:
      - {do: "Stand and hear them out", skill: charm, win: "They make way.", fail: "Somebody answers back; the fight starts."}
      - {do: "Go round through the wreck", skill: sneak, win: "They know every corridor.", fail: "Their own cabin floor gives way, and someone is hurt."}
    cost: "A mourner gives them a photograph, and expects it to be kept."
    twist: "An officer's bereaved parent offers tea. Staying advances the clock; leaving makes the next test hard."
    move: humanity
    aspects: ["Our Own Wreck", "Fresh Flowers"]
    leads: ["the prosecution's evidence is on view in the customs shed", "a docker calls about a hole in the customs shed, with their ship in it"]
    clues:
      A: "The memorial has 212 names. The crew's are round the back, scratched out."
    hosts: {record: "Left on the memorial", scan: "A reading from the rift"}
  class:
    kind: hazard
    title: "Chapter nine"
    place: "the flying school"
    with: [coach]
    read: "Twenty student pilots stand up as you enter. They have your haircuts. Their instructor pats a simulator, which is mounted on a steel arm and patched with tape, and wonders whether you would show everybody how it is done."
    gm: "#coach# wants a performance, and guards the simulator's settings, which hold the real flight data."
    approaches:
      - {do: "Fly it with the wind turned off", skill: pilot, hard: true, win: "It can be done, by a coat of paint.", fail: "The arm throws the pilot, who is hurt."}
      - {do: "Open the settings", skill: signals, win: "The padlock comes off WIND.", fail: "They get in, and #coach# confiscates the #scanner#."}
    cost: "The class applauds, and is keener than ever."
    twist: "A student asks whether it is safe. “Yes” costs a finale setback; explaining advances the clock."
    move: hurt
    aspects: ["Twenty Admirers", "A Rigged Simulator"]
    leads: ["#coach#, their star witness, wants to rehearse at the flying school", "the flying school has the data from their famous landing"]
    clues:
      B: "#coach# has built a hidden gust into the simulator. Without it, nine runs in ten crash."
      C: "The blackboard says TOMORROW: THE REAL BRIDGE."
    hosts: {record: "On the instructor's desk", scan: "On the school's radar"}
  stall:
    kind: talk
    title: "Open as usual"
    place: "the fish market"
    with: [accuser]
    read: "The fish market is loud, wet and entirely there. Across from the third stall stands your prosecutor, holding a queue ticket and letting everybody else go first. The fishmonger beckons you over with a crab."
    gm: "#seller#, the fishmonger, saw their stunt from underneath, but won't chat until something is done about #accuser#, who keeps staring."
    approaches:
      - {do: "Introduce the two", skill: charm, win: "The two discuss haddock, and it is nearly enough.", fail: "#accuser# flees, hardened; the finale starts with one setback."}
      - {do: "See to #accuser#, who is swaying", skill: medicine, win: "Tea, and a crate to sit on.", fail: "#accuser# faints; advance the clock."}
    cost: "They must carry a salmon for the rest of the day."
    twist: "#seller# asks what happened over there. Telling advances the clock; lying costs a finale setback."
    move: humanity
    aspects: ["Business as Usual", "Ticket Number One"]
    leads: ["the fish market that they are said to have destroyed is open, and full of witnesses", "a fishmonger calls from the market, to complain about their prosecutor"]
    clues:
      A: "#accuser# married the other universe's #seller#, and carries the death certificate."
      B: "“Dead calm all day,” says #seller#. “Then my awning went straight up, and so did you.”"
    hosts: {gossip: "The porters say", record: "On a fish wrapper"}
changes:
  chambers:
    add: "It is in #coach.possessive# witness statement."
    clues:
      B: "In #coach.possessive# draft, “but for the freak gust” has been changed to “thanks to sound training”."
      C: "#coach# asks to be excused tomorrow, to send twenty students under the bridge."
  exhibits:
    add: "There are two of most things."
    clues:
      A: "The captain's mug is here twice, with the same chip. One is melted, and labelled “other universe”."
      B: "The Harbour Bridge's wind gauge, jammed at ninety knots, is labelled “Not needed. #coach#.”"
  gates:
    add: "Half of the crowd is in mourning."
    clues:
      A: "The folder pairs photographs of living townspeople with their graves, “taken through the rift”."
      C: "Students in the queue wear badges: UNDER THE BRIDGE WITH #coach#, and tomorrow's date."
  dinners:
    add: "The prosecution's clerks sit apart, in black."
    clues:
      A: "One clerk can't stop watching the cook. “In our universe, I went to the funeral.”"
      C: "An insurer is refusing to cover #coach.possessive# students for “tomorrow's bridge exercise”."
  tow:
    add: "The route crosses the harbour."
    clues:
      B: "The ship's own log of the stunt shows her rising four metres with nobody touching anything."
      C: "Training boats are making dummy runs at the Harbour Bridge, with #coach# urging them lower."
finale:
  title: "The demonstration"
  aboard: true
  with: [accuser, coach, judge]
  read: "Your ship dives on the harbour, with the jury strapped in behind you. A bailiff disconnects the brakes. Ahead lie the Harbour Bridge and the emptied market; to the left, the sea. There is no wind at all. The prosecutor says, “Whenever you like.”"
  gm: "#accuser# lays out anything missed. The judge offers three courses. Confessing restores the brakes, and convicts them (ending 1, no test). Repeating the stunt proves it skill, and keeps it on the syllabus, whatever they say later. Ditching, as a lesson to the students, closes the case with no verdict for the bereaved. Everyone has ejector seats."
  approaches:
    - {do: "Fly under the bridge", skill: pilot, hard: true, half: "The arch goes by, taking an aerial.", win: "She clears the market: ending 2.", fail: "She drops a metre."}
    - {do: "Seal her up, and ditch", skill: repair, half: "The lower decks are shut.", win: "She skips twice, and settles: ending 3.", fail: "A hatch sticks open."}
  head_start: "For the bridge, knowing B, and so aiming higher. For ditching, asking about the dead: #accuser# softens, and says which hatches failed. Offering the helm to #coach#, who daren't, cancels a setback."
  setbacks: ["#coach# leans over to help: the next test is hard.", "A juror panics, and someone is hurt."]
  breaks:
    distraction: "#coach# is startled into the lavatory, and stays there"
    sympathy: "#accuser# quietly calls out the heights, having them by heart"
    knowhow: "the gulls show where the air is rising"
  cost: "A juror ejects, and sues."
  twist: "#accuser# unbuckles, and stands at the window. Fetching #accuser.them# makes the next test hard; otherwise #accuser# is hurt."
  move: ship
  aspects: ["Not a Breath of Wind", "Jury Aboard"]
  leads: ["the bailiffs call to say that the court is ready", "#accuser# asks them to come to court and get it said"]
endings:
  - when: "admits that it was luck"
    then: "#accuser# weeps, and admits to having cheered. The stunt is banned. The crew is convicted, and the plaque now lists 212 dead under their names."
    later: "#coach#, whose book is pulped, will be the examiner at their retest."
    recap: "#accuser#, a coroner from a parallel universe, prosecutes the crew for a famous stunt under the Harbour Bridge, which has a plaque here, but killed 212 there. The crew admits that it was luck."
    matter: "the confession that discredited the book on the Harbour Bridge stunt"
    kind: peaceful
    hook: grudge
    role: coach
    fates: {accuser: ally, coach: enemy}
  - when: "repeats the stunt"
    then: "They are cleared, and share the book's royalties. The mourners go home with nothing. Next day a student hits the bridge."
    later: "#accuser# returns, to assist at the inquest."
    recap: "Mourners from a parallel universe prosecute the crew for flying under the Harbour Bridge, a stunt that killed 212 there. A book here teaches it to students as skill. The officers fly it again, successfully."
    matter: "the repeating of the Harbour Bridge stunt in front of students"
    kind: costly
    hook: inquiry
    role: accuser
    fates: {accuser: enemy, coach: ally}
  - when: "ditches"
    then: "The students learn to ditch. The crew keeps its good name, and loses every keepsake aboard. #accuser# has seen how easily 212 could have lived, and never hears it admitted."
    later: "#accuser# finds another universe, with another charge."
    recap: "#accuser#, a coroner from a parallel universe, prosecutes the crew for a flying stunt that killed 212 there. Asked to repeat it before watching students, the crew ditches the ship in the sea instead."
    matter: "the dodging of a verdict on 212 deaths in another universe"
    kind: costly
    hook: grudge
    role: accuser
    fates: {accuser: enemy, coach: gone}
  - when: "hits the bridge"
    then: "The seats fire, and everybody lives. The bridge and the empty market burn, and now the two towns match. The ship can be mended."
    later: "#coach# testifies that they ignored the manual."
    recap: "In a parallel town, the crew's stunt under the Harbour Bridge destroyed the fish market. Tried for it here, the crew takes the jury up in ejector seats, and hits the bridge."
    matter: "the flying of the #ship# into the Harbour Bridge"
    kind: failure
    hook: inquiry
    role: coach
    fates: {coach: enemy}
off_script:
  "confess at once": "A plea counts only in court, at two."
  "shoot first, or run": "Bailiffs fetch them back. The finale starts with one setback."
  "blame the other crew": "The law punishes the decision, and theirs was identical."
  "call for help": "#hq# has a treaty with the other universe, and sends a card."
  "fake a gust": "The bailiffs have disconnected all such gear."
handouts:
  summons:
    title: "Summons"
    kind: notice
    at: opening
    heading: "The Bereaved against the crew of the #ship#"
    body:
      - "You are charged that one year ago, having no brakes and an empty sea to your left, you chose the Harbour Bridge, destroying the fish market and yourselves."
      - "Being alive is no defence."
      - "(Sealed in black, with the motto REBUILD.)"
      - "Evidence may be viewed in the games cupboard and the customs shed. The court sits at two."
    signed: "#accuser.name#, coroner"
  tracks:
    title: "Two recorders"
    kind: log
    at: shed
    heading: "The #ship# · last seconds, compared"
    body:
      - "| Second | Helm, yours | Height | Helm, ours | Height |"
      - "| 1 | Left a bit | 30 | Left a bit | 30 |"
      - "| 2 | Nose up | 19 | Nose up | 19 |"
      - "| 3 | Eyes shut | 23 | Eyes shut | 11 |"
      - "| 4 | Screaming | 24 | Screaming | 0 |"
      - "Heights are in metres. The market roof stands at 20."
    clues:
      B: "Both helms did the same things, yet one ship rose at second 3. Something outside lifted it."
confidant:
  at: shed
  text: "A mourner asks about #matter#, hungry for the small news that her own crew never brought home. If #pc# answers gently, she walks the crew to the memorial: no test is needed."
problems:
  1:
    effect: close
    at: shed
    text: "#regulation# 50 requires a visa for other universes, and the customs shed (#there#) lists them as deceased. It is shut to them until that is corrected."
    lift: {do: "Certify themselves alive", skill: medicine, win: "Stamped.", fail: "The reflex test hurts someone."}
  2:
    effect: clock
    text: "#hq# has received the other crew's death certificates, and is auctioning their belongings. Unless it is stopped within two scenes, advance the clock."
    lift: {do: "Ring up, and pull rank", skill: command, win: "Lots withdrawn.", fail: "A #scanner# is collected by its buyer."}
  3:
    effect: tax
    at: shed
    text: "Their passenger has learned that her double is rich, and is blocking the customs shed (#there#) with luggage. Until she is dissuaded, entering advances the clock."
    lift: {do: "Invent the double's debts", skill: bluff, win: "She unpacks.", fail: "A trunk falls; someone is hurt."}
  5:
    effect: clock
    text: "The ship's computer has heard from its own wreck, and sends funeral music to every #communicator#. Unless consoled within two scenes, advance the clock."
    lift: {do: "Block the wreck's signal", skill: signals, win: "It rallies.", fail: "Bagpipes; their next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# means to outdo their stunt, backward. Unless dissuaded within two scenes, the town stops to watch: advance the clock."
    lift: {do: "Show #rival# the sums", skill: science, win: "#rival# recalls an appointment.", fail: "A practice run; flying slates hurt someone."}
borrows: [mirrored, risk-assessment, recorded-address]
