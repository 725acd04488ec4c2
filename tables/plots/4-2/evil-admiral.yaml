premise: 4-2
idea: evil-admiral
titles: ["Shrinkage", "Proof Against Anything", "The Melon Trials"]
pitch: "Pirates steal the perfect shield. The person who paid for it seems in no hurry to get it back."
truth: "#boss.full# paid for a perfect shield, and sold the ships that guarded the colony of #colony#. The hostile #tyrant.s# believe that #colony# has a copy, and keep away. The shield doesn't work, as its inventor, #inventor.name#, admitted last week. To stop today's demonstration, #boss# hired a pirate, #raider.name#, to steal it and lose it. But the pirate believes in it too, and is fitting it. In four hours #raider# will attack a passing #tyrant# prison ship, to free a sister, with sixty crew and no other protection. #boss# would let them die."
choice: "Warning the pirates exposes the dud, and the colony. Silence kills sixty. Covering for the shield makes more colonies trust it."
question: "What were you told would keep you safe, and when did you stop believing it?"
prize: "the pirates' advance, in used notes"
content: [death, imprisonment, war]
themes: [orders, foes, secrets]
names: {colony: town}
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#"
    line: "A tragedy. Still, we mustn't dwell."
    want: "The shield never to be tested"
    secret: "If the pirates die, will blame their wiring"
    yields: "Shown proof of B; then confesses"
    aspect: "A Bluff Is Also a Defence"
  inventor:
    title: "Doctor"
    tags: [scientist]
    about: "the shield's inventor"
    line: "It does light up."
    want: "Nobody to stand behind it"
    secret: "Faked three trials"
    yields: "Told that lives depend on it"
    aspect: "Can't Look at a Melon"
  raider:
    kin: pirate
    title: "#pirate_boss#"
    tags: [criminal, visitor]
    about: "the pirate"
    line: "Go on, shoot. I'd like you to."
    want: "#raider.their# sister back"
    secret: "Hasn't dared to fire at it"
    yields: "Hears a confession"
    aspect: "Invulnerable Since Lunchtime"
  envoy:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [diplomat]
    about: "the #tyrant# observer"
    line: "I had so hoped to see it work."
    want: "To know whether #colony# can be taken"
    secret: "Has an invasion fleet waiting"
    yields: "Sees the shield taken seriously; then stops checking"
    aspect: "Takes Notes on Everything"
revelations:
  A:
    text: "The shield doesn't work."
    fallback: "#inventor# calls, whispering: “It has never stopped anything. It's a lamp.”"
    clues:
      scan: "the stolen shield's field, glowing far off in the ice, isn't even stopping the snow."
      record: "a parts list for the shield ends “blue bulb, humming unit”."
  B:
    text: "#boss# hired the pirates."
    fallback: "#raider# calls them by mistake: “Tell #boss# to keep my fee. I'm keeping the goods.”"
    clues:
      scan: "the laboratory's roof alarm was switched off today with #boss.possessive# own code."
      record: "#boss# has paid a #pirate# firm for “removals, one item, via roof”."
  C:
    text: "The pirates will attack a prison ship, trusting it."
    fallback: "#raider# broadcasts to a #tyrant# prison ship: “Open up, or I'm coming in. You can't hurt me.”"
    clues:
      scan: "the thieves' radio keeps asking when a #tyrant# prison ship is due."
      record: "a thief has scribbled, “Stops anything? Even a prison ship's guns? Fetch captain's sister!”"
clock:
  name: "the prison ship"
  steps:
    - {text: "Three hours left. #boss# calls, suggesting a long lunch.", optional: true}
    - {text: "Two hours. The bridge reports a blue glow, deep in the ice."}
    - {text: "One hour. #colony# sends thanks for the shield, drawn by children.", optional: true}
    - {text: "Half an hour. A #tyrant# prison ship enters the system."}
    - {text: "The pirates break cover, glowing."}
    - {text: "The prison ship opens fire."}
opening:
  with: [boss, inventor, envoy]
  log:
    any: "We are the guard of honour for #boss.formal#, who today presents a perfect shield. A copy has already replaced the squadron at #colony#."
    freeport: "#boss.formal# has hired us, cheaply, to guard a perfect shield at its unveiling. A copy has already replaced the escorts at #colony#."
  inbound_log: "#boss.formal# is bringing a perfect shield to us, to be guarded at its unveiling. A copy has already replaced the guard ships at #colony#."
  gm: "The wardrobe is the shield; the thieves are #pirate# pirates. #boss# murmurs that pursuit is hopeless. #envoy.formal#, the #tyrant# observer, asks whether they will try. If so, #envoy# gives in, but #boss.possessive# paperwork advances the clock. If not, #boss# lends a passkey, winning their next test, but the finale starts with one setback."
  clues:
    B: "#boss# put up an umbrella just before the roof broke."
scenes:
  canteen:
    kind: talk
    key: true
    title: "The inventor at lunch"
    place: "the canteen"
    with: [inventor, envoy]
    read: "The inventor, who has just been robbed of ten years' work, is eating a large pudding and humming. At the next table, the #tyrant# observer holds a newspaper, and has not turned a page for some time."
    gm: "#inventor# is relieved, and would explain why, but not while #envoy# is listening."
    approaches:
      - {do: "Send #envoy# off on a false trail", skill: bluff, win: "#inventor# talks.", fail: "#envoy# goes, and has them searched; they lose a #scanner#."}
      - {do: "Declare #inventor# to be in shock", skill: medicine, win: "They talk in the first-aid room.", fail: "They talk after a real doctor has been; advance the clock."}
    cost: "#inventor# leaves them to pay for three puddings."
    twist: "#envoy# asks them to swear that the shield works. Swearing formally advances the clock. Refusing makes the next test hard."
    move: humanity
    aspects: ["A Suspiciously Good Appetite", "The Next Table"]
    leads: ["#inventor#, the inventor, has been seen laughing in the canteen", "#inventor# sends a note from the canteen, asking whether thieves ever use what they steal"]
    clues:
      B: "“I told #boss# the bad news last week,” says #inventor#, “and was asked how thick the roof was.”"
    hosts: {record: "On a paper dropped by a waiter"}
  stray:
    kind: fight
    title: "Left behind"
    place: "the loading bay"
    read: "In the loading bay, some waiters with cutlasses are sitting on their kit bags, looking at the sky. They have all had their hair cut, as if for a family occasion. One notices you, and nudges the rest."
    gm: "These are #raider.possessive# inside team, waiting for a lift. They know the plan, and are feeling immortal."
    fight: {foe: troops, kin: pirate, who: "the false waiters", text: "The false waiters attack anyone who looks official. Beaten, they talk; winning, they gloat just as freely, and take the crew's #sidearm.s#."}
    approaches:
      - {do: "Ask to join up", skill: charm, win: "They explain the prospects.", fail: "There is an entrance exam; the fight starts."}
      - {do: "Listen from behind the crates", skill: sneak, win: "They never stop talking.", fail: "A crate topples; the fight starts."}
    cost: "#raider# learns the crew's names."
    twist: "The youngest waiter, feeling immortal, juggles a live grenade. Whoever grabs it is hurt; otherwise the blast makes their next test hard."
    move: hurt
    aspects: ["Feeling Immortal", "Stacked Crates"]
    leads: ["the caterers report some waiters whom they never hired, now in the loading bay", "somebody in the loading bay is signalling to the thieves"]
    clues:
      B: "The waiters were given their aprons and passes by #boss# in person."
      C: "“We were to lose it. But why not wear it, and get the captain's sister off that prison ship?”"
    hosts: {record: "In a kit bag"}
  range:
    kind: hazard
    title: "The test range"
    place: "the test range"
    read: "At one end of a long, cold gallery stands a cannon. At the other, an early model of the shield glows blue in front of a padlocked curtain. The floor is sticky. A recorded voice starts counting down from ten."
    gm: "The crew wants to see behind the curtain. The cannon fires automatically at anything that moves."
    approaches:
      - {do: "Run between shots", skill: agility, win: "They reach the curtain.", fail: "The runner ducks behind the shield, and is hurt."}
      - {do: "Unload the cannon", skill: repair, win: "It clicks.", fail: "It fires once more, deafeningly; their next test is hard."}
    cost: "They smell of melon."
    twist: "A guest strolls behind the shield to try it. Whoever tackles the guest is hurt; otherwise first aid advances the clock."
    move: hurt
    aspects: ["Automatic Cannon", "A Reassuring Blue"]
    leads: ["a plan of the laboratory shows a test range, where the shield was tried", "a cleaner calls to ask whether the test range is still off limits to investigators"]
    clues:
      A: "The wall behind the curtain is full of cannon holes and melon pips. Every shot went through the shield."
    hosts: {record: "In the range's rifled desk"}
changes:
  cloakroom:
    clues:
      B: "#boss# asked for an umbrella this morning, and tipped a #pirate# waiter a whole briefcase."
      C: "A #pirate# waiter asked #attendant# when the prison ship passes, and whether the shield comes with instructions."
  roof:
    clues:
      A: "The shield was switched on when taken. Yet the claw went straight through its field, and scraped paint off the casing."
      B: "The bag holds a plan of the roof, marked “here” in #boss.possessive# handwriting."
  freezer:
    clues:
      A: "The real results fill 300 pages. In the column headed Damage Prevented, somebody has used ditto marks under a nought."
      B: "#boss# has initialled the last report, and added “Cannot be demonstrated. Will arrange something.”"
  lodge:
    clues:
      A: "A camera shows a moth flying through the shield at full power, twice."
      B: "The lodge's log says that the robots were put in the freezer last night, on #boss.possessive# order."
  bergs:
    clues:
      B: "The relay holds six calls from #boss#, rising from “Well done” to “You were paid to LOSE it.”"
      C: "The pirates have dumped their armour here, with a model of a #tyrant# prison ship, much rammed."
finale:
  title: "Full speed, glowing"
  aboard: true
  with: [boss, raider, inventor, envoy]
  read: "The pirate ship bursts out of the ice, in a lovely blue light, and makes for a #tyrant# prison ship ten times her size. You can hear them singing. Gun turrets begin to turn."
  gm: "If need be, #inventor# confesses that the shield is a dud. The crew can warn the pirates, but #envoy# is watching, and will know what a retreat means. Or they can fly close behind, secretly covering the pirates with their own #shields#, and make the dud famous. #boss# says to do nothing (ending 3, no test)."
  ship: {hazard: "the prison ship's barrage", goal: "catch up with the pirates"}
  fight: {foe: warship, kin: tyrant, who: "the prison ship's escort", single: true, text: "The prison ship's escort attacks at the second setback, or if fired on. Winning cancels one setback; losing is ending 4."}
  approaches:
    - {do: "Convince #raider# to turn back", skill: command, half: "The singing stops.", win: "The pirates sheer off: ending 1.", fail: "#raider# laughs: “You would say that.”"}
    - {do: "Be the shield", skill: pilot, hard: true, half: "They slip into the blue glare, unseen.", win: "The barrage bounces: ending 2.", fail: "The pirates pull ahead."}
  head_start: "For convincing #raider#, explaining the melons, or a confession from #inventor# or #boss#. For being the shield, #envoy# giving in."
  setbacks: ["#boss# jams their channel with orders to stop; the next test is hard.", "An escort turns toward the crew; the fight starts."]
  breaks:
    distraction: "the prison ship's gunners lose their aim"
    sympathy: "#raider# thinks of the sixty aboard, and slows down"
    knowhow: "a false docking signal will delay the guns"
  cost: "Everything breakable aboard breaks."
  twist: "A ranging shot comes their way. Take it, and someone is hurt; dodge, and the next test is hard."
  move: ship
  aspects: ["A Lovely Blue Light", "The Enemy Is Taking Notes"]
  leads: ["the bridge reports the thieves' engines warming up", "#boss# tells them on no account to go near the far side of the ice"]
endings:
  - when: "warns the pirates"
    then: "Sixty pirates live, and the sister stays in prison. The #tyrant.s# know by supper. #colony# is evacuated in a week, and #boss# is ruined."
    later: "#raider# asks for help with a better plan."
    recap: "#boss.formal#'s dud shield is all that keeps the #tyrant.s# from #colony#. Pirates steal it, to storm a prison ship for their captain's sister. The crew warns them off, in full view of the enemy."
    matter: "help in freeing a sister from a prison ship"
    kind: peaceful
    hook: plea
    role: raider
    fates: {boss: enemy, raider: ally}
  - when: "takes the barrage"
    then: "The pirates board, and free the sister. The crew's ship limps off, scorched. The shield is famous, so #boss# sells six more colonies' guard ships."
    later: "#envoy# has studied the battle, and has questions."
    recap: "#boss.formal# has replaced a colony's guard ships with a dud shield. Pirates steal it, to storm a prison ship for their captain's sister. The crew flies close behind, and secretly takes the barrage."
    matter: "the crew's curious flying during the raid on the prison ship"
    kind: costly
    hook: inquiry
    role: envoy
    fates: {boss: ally, raider: ally}
  - when: "stands aside"
    then: "One shot kills all sixty. #boss# explains that they wired the shield backwards, and the #tyrant.s# believe it. #colony# is left alone."
    later: "#boss# sends the crew a handsome clock."
    recap: "Only #boss.formal#'s dud shield keeps the #tyrant.s# from the colony of #colony#. Sixty pirates steal it and, trusting it, attack a prison ship. The crew knows better, and says nothing."
    matter: "a handsome clock in thanks for keeping quiet"
    kind: costly
    hook: gift
    role: boss
    fates: {raider: gone, boss: ally}
  - when: "tries, and is too late"
    then: "The pirates are blown apart, and the crew's efforts tell #envoy# why. #colony# is occupied within days."
    later: "#boss# needs somebody to blame."
    recap: "Only a dud shield's reputation protects the colony of #colony#. Pirates steal it, and attack a prison ship. The crew tries too late to save them, watched by #envoy.formal#, the #tyrant# observer."
    matter: "the botched rescue that gave #colony# to the #tyrant.s#"
    kind: failure
    hook: grudge
    role: boss
    fates: {raider: gone, boss: enemy}
off_script:
  "give chase at once": "The ice scatters every bearing, and the pirates ignore calls until they attack."
  "shoot first": "They hit an iceberg. #raider# credits the shield, and hurries: advance the clock."
  "accuse #boss#": "“There are 9,000 people at #colony#, and that rumour is all they have.”"
  "call for help": "The guard ships were sold. #hq# refers them to #boss#."
  "try the obvious tech": "The shield is bolted to the pirates' engine, and can't be #beamed# out. Towing them off gives the secret away: ending 1."
handouts:
  programme:
    title: "Programme"
    kind: notice
    at: opening
    heading: "#lab# Laboratory presents THE SHIELD"
    body:
      - "In three private trials, a ripe melon was placed behind the shield and fired on with a cannon. Each time, a melon was afterwards shown to be unharmed."
      - "- First trial: Monday"
      - "- Second trial: Wednesday"
      - "- Third trial (very large cannon): Friday"
      - "Today, for the first time, the shield will be tested in public, on #boss.formal#."
  menu:
    title: "Canteen menu"
    kind: menu
    at: canteen
    heading: "Staff canteen · Trials week"
    body:
      - "| Day | Special |"
      - "| Monday | Melon chunks |"
      - "| Tuesday | Fish pie |"
      - "| Wednesday | Crushed melon (may contain metal) |"
      - "| Thursday | Fish pie |"
      - "| Friday | Smoked melon soup |"
      - "The cook thanks #inventor.formal# for these kind donations, and has been asked not to."
    clues:
      A: "The canteen served ruined melon on each of Handout 1's trial days: the shield never saved one."
confidant:
  at: canteen
  text: "#inventor#, longing to discuss anybody else's troubles, asks about #matter#. If #pc# confides, #inventor# whispers a confession in return: no test is needed."
problems:
  1:
    effect: close
    at: canteen
    text: "#regulation# 31 bars witnesses to a theft from the canteen, in case they confer. A steward guards both doors. Until the crew is excused, #there# is shut."
    lift: {do: "Insist that they noticed nothing", skill: command, win: "The steward finds this easy to believe.", fail: "They are fined 50 #money# for conferring."}
  2:
    effect: clock
    text: "#hq# has already printed the report of today's triumph, and a press officer keeps ringing for a matching quotation. Unless one is supplied within two scenes, there is a press conference: advance the clock."
    lift: {do: "Praise the shield's portability", skill: bluff, win: "It makes the headline.", fail: "They are misquoted; their next test is hard."}
  3:
    effect: tax
    at: canteen
    text: "Their passengers, a choir from #colony#, came to sing thanks to the shield, and are singing at the crew instead, all down the canteen corridor. Until they finish, going to #there# advances the clock."
    lift: {do: "Hear all nineteen verses, smiling", skill: endure, win: "The choir bows, and goes.", fail: "Somebody faints from cold, and is hurt."}
  4:
    effect: tax
    at: canteen
    text: "The ship's #transporter#, told to fetch back anything like a wardrobe, is stacking the staff's wardrobes against the canteen door. Until it is stopped, climbing through to #there# advances the clock."
    lift: {do: "Cancel the search", skill: signals, win: "The wardrobes go home.", fail: "One more lands on the caller, who is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship#, who meant to steal the shield tomorrow, blames the crew, and is ringing to complain. Unless soothed within two scenes, #rival# jams them for an hour: advance the clock."
    lift: {do: "Admire the plan that #rival# had", skill: charm, win: "#rival# rings off, flattered.", fail: "#rival# explains it again; their next test is hard."}
borrows: [docking-reflex, coolant-soup]
