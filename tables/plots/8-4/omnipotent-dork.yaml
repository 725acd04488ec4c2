premise: 8-4
idea: omnipotent-dork
titles: ["If the Cap Fits", "Pink Slips", "Keep It Under Your Hat"]
pitch: "The ship has stopped obeying her officers. She is being very helpful to a pump attendant."
truth: "#imp.name#, an all-powerful being, got bored in the depot's queue, and invented a game. The ship now obeys whoever wears the captain's hat. #wearer.name#, a pump attendant, got it from the laundry, and is taking home forty old workmates, who are held here by debts to the depot. #raider.formal#, a pirate, is coming for it too. If the captain is wearing the hat at the ten o'clock hooter, the game ends. If not, the rule stands for good."
choice: "Leave the debtors; carry them, and inherit their debts; or let #wearer# do it, and be ruled by a hat for ever."
question: "What do you wear that you would hate to see on someone else?"
prize: "the referee's whistle, which stops any one machine"
themes: [weird, thrills]
roles:
  imp:
    tags: [entity, visitor]
    about: "an all-powerful being, dressed as a referee"
    voice: "Commentates, and blows a whistle."
    line: "And the captain looks furious! Lovely to see."
    want: "A close finish"
    secret: "Can't change a rule once it has been announced"
    yields: "Told that it is a good game; then awards a free kick"
    aspect: "Never Picked for a Team"
  wearer:
    tags: [local, worker]
    about: "a pump attendant, in the captain's hat"
    voice: "Says please to the ship."
    line: "I'll bring her back with a full tank."
    want: "To take forty old workmates home"
    secret: "Is free to go, and stayed for them"
    yields: "The captain swears to carry them; then will pass the hat"
    aspect: "The Hat Is Too Big"
  raider:
    kin: pirate
    title: "#pirate_boss#"
    tags: [criminal, visitor]
    about: "a #pirate# raider"
    line: "I have never stolen a ship legally before."
    want: "The hat"
    secret: "Has had #raider.their# head measured, and brought glue"
    yields: "Reported for the glue; then is sent off for a minute"
    aspect: "Plays to the Whistle"
revelations:
  A:
    text: "The ship obeys whoever wears the hat."
    fallback: "#wearer# lifts the hat to scratch, and the ship goes dark."
    clues:
      scan: "every control circuit in the ship now runs, through thin air, to the captain's dress hat."
      record: "a new edition of the laws of physics has one extra line, “The #ship# obeys the hat.”"
  B:
    text: "The passengers are debtors, escaping home."
    fallback: "The depot posts a reward for forty missing workers, aged 70 to 91, who still owe for their overalls."
    clues:
      scan: "the forty passengers are all over seventy, and each wears a depot tag marked IN DEBT, NOT TO LEAVE."
      record: "the depot lists forty old workers who may not go home until they have paid for their air."
  C:
    text: "Pirates are coming for the hat."
    fallback: "#raider#, a #pirate# raider, calls to ask the captain's hat size."
    clues:
      scan: "a #pirate# raider is heading for the depot. Its crew are in the hold, practising tackles on a hatstand."
      record: "a #pirate# raider has booked a berth for just before ten. Under “purpose of visit” it says “hat”."
clock:
  name: "the ten o'clock hooter"
  steps:
    - {text: "19:30. Numbers appear on the backs of the officers' #uniform.s#.", optional: true}
    - {text: "20:00. The depot warns that a captain who carries off its workers takes on their debts."}
    - {text: "20:40. #imp# brings round orange quarters, for half time.", optional: true}
    - {text: "21:15. A #pirate# ship docks at pump five, and its crew start warming up."}
    - {text: "21:50. #imp# whistles everyone onto the forecourt."}
    - {text: "22:00. The hooter goes, with the hat on a pirate."}
opening:
  with: [wearer, imp]
  log: "We must refuel at #depot# Depot, and sail at ten for an inspection. The captain's dress hat is ashore, being cleaned."
  inbound_log: "We must refuel, and sail at ten. The captain's hat goes to the depot's cleaners."
  gm: "It is 19:00. The leader, #wearer#, wears the captain's hat. #imp#, a glowing referee, asks whether the officers are playing. Saying yes cancels one finale setback. Protesting reassures #wearer#, and passes the test in #scene.bridge#."
  clues:
    A: "The ship ignores the officers. #wearer# touches the hat, and she lights up."
scenes:
  bridge:
    kind: talk
    key: true
    aboard: true
    title: "Under new management"
    place: "the bridge"
    with: [wearer]
    read: "The bridge is full of very old people in overalls. The pump attendant sits in the captain's chair, on a newspaper, to keep it clean. The ship drops a force field in front of you."
    gm: "The ship guards whoever wears the hat. #wearer# fears officers, but will show a kind one a pay slip."
    approaches:
      - {do: "Ask where they are going", skill: charm, win: "Forty people answer at once.", fail: "They get the slip, then #wearer# panics and has them thrown out; advance the clock."}
      - {do: "See to an old welder's cough", skill: medicine, win: "#wearer# lets the medic through, a little way.", fail: "They get the slip, but brush the field, and are hurt."}
    cost: "The ship gives the captain's cabin to a pensioner."
    twist: "#wearer# asks how to leave a dock without hitting it. A lesson cancels one finale setback."
    move: humanity
    aspects: ["The Ship Takes Sides", "Forty Old Hands"]
    leads: ["#wearer# calls from the bridge, wanting to explain", "the hat has gone to the bridge, and so have the passengers"]
    clues:
      A: "#wearer# touches the hat's brim, says “Lights, please”, and the ship obeys. She ignores the captain."
    hosts: {scan: "On the bridge's sensors", record: "In the ship's incoming messages"}
  box:
    kind: talk
    title: "The commentary box"
    place: "the commentary box"
    with: [imp]
    read: "A commentary box now hangs over the depot, attached to nothing. Inside, the referee describes your arrival to an audience of several galaxies. A microphone swings toward you. “Talk us through how it went so wrong.”"
    gm: "#imp# knows who else is playing, and will trade the team sheet for a good interview."
    approaches:
      - {do: "Give a stirring interview", skill: command, win: "Somewhere, a nebula cheers.", fail: "They get the sheet, and a yellow card for dullness. Their next test is hard."}
      - {do: "Read the desk upside down", skill: notice, win: "It is all there.", fail: "They read it, and are sent to the sin bin; advance the clock."}
    cost: "The interview is repeated for ever, on a channel that their enemies get."
    twist: "#imp# previews the finale, in which one officer is a duck. If anyone agrees to be, cancel one setback there."
    move: vision
    aspects: ["Live to Several Galaxies", "Action Replay"]
    leads: ["#imp# invites them up to the commentary box, to see the team sheet", "a voice from the commentary box is discussing their chances against “the visitors”"]
    clues:
      A: "A replay shows the depot's cat asleep under the hat, and the ship opening every tin in the galley."
      C: "The team sheet lists three sides: Officers, Attendant, and #raider.formal#'s Pirates (arriving)."
    hosts: {record: "In the referee's notes", scan: "On the commentary monitors"}
  cleaner:
    kind: fight
    title: "Same-day service"
    place: "the depot's laundry"
    read: "In the depot's laundry, several large people with cutlasses are trying on every hat in the place, and ordering your ship to come here. One of them, in a shower cap, turns round."
    gm: "These are #pirate# scouts. The crew wants their written instructions, and the laundry's staff book."
    fight: {foe: troops, kin: pirate, who: "the #pirate# scouts", text: "The #pirate# scouts attack if challenged, and drop their papers either way. If they win, they take a #sidearm#."}
    approaches:
      - {do: "Sell them the wrong hat", skill: bluff, win: "They run off with it, dropping their papers.", fail: "They test it first; the fight starts."}
      - {do: "Shoot the steam main", skill: shoot, win: "They flee, pink.", fail: "It was the starch; the fight starts."}
    cost: "The captain's other clothes are ruined."
    twist: "A scout grabs a laundress as a shield. Let the scouts go, and the finale starts with one setback; rush them, and someone is hurt."
    move: hurt
    aspects: ["Clouds of Steam", "A Great Many Hats"]
    leads: ["the laundry, where the hat was sent, is calling for help", "whoever else wants the hat will look first at the depot's laundry"]
    clues:
      B: "The staff book has a last entry from the pressers: “Fifty years, and we owe more than when we came. Gone home on pump four.”"
      C: "The scouts' instructions read “Find hat. Rest of us land before ten. Bring glue.”"
    hosts: {record: "Pinned to the laundry's counter"}
changes:
  kiosk:
    clues:
      B: "The passengers are the depot's oldest workers. They can't legally leave until they clear their slate at this shop, and nobody ever has."
      C: "A #pirate# ship rang to ask whether the hat was still available, and to order thirty pasties for ten o'clock."
  luggage:
    clues:
      B: "The bag holds forty tickets home, bought fifty years ago, each stamped REFUSED: IN DEBT TO DEPOT."
      A: "#wearer# has left a note for the passengers: “If I drop the hat, hold on to something. She only listens to the hat.”"
  boom:
    clues:
      A: "On the recording, the passengers take turns with the hat. The ship flashes her lights for each wearer, and nobody else."
      C: "Behind them, the ship's own screen shows a #pirate# raider closing, with a hat painted on its bow."
  wardens:
    clues:
      B: "The log has stopped the same forty workers at the gate every year, for debt. Today they said that they were cleaning the ship."
      C: "A #pirate# crew has applied to land before ten, as a visiting sports team."
  wash:
    add: "#wearer# wants to borrow her clean."
    clues:
      A: "The scan gives the ship's controlling computer as “hat, one, size seven”."
      B: "It lists forty elderly passengers as “depot property, unpaid for”, heading for their home world."
finale:
  title: "Scrum down"
  with: [imp, wearer, raider]
  read: "A whistle blows, and you are on the forecourt. On your left are forty pensioners. On your right are a great many pirates. The captain's hat drops out of the air, and bounces."
  gm: "#imp# explains: the ship obeys the hat for ever, unless the captain is wearing it at the hooter. #wearer# wants it, to take the debtors home. A captain who wins may leave them (ending 1), or carry them and inherit their debts (ending 3)."
  fight: {foe: troops, kin: pirate, who: "the #pirate# forwards", text: "The #pirate# forwards pile in at the first setback. Beating them is a pass toward whichever ending the crew is attempting; losing is a setback."}
  approaches:
    - {do: "Get the hat to the captain", skill: agility, half: "An officer comes out of the heap with it.", win: "It is on as the hooter goes: ending 1 or 3.", fail: "#raider# intercepts."}
    - {do: "Marshal the pensioners round #wearer#", skill: command, half: "The pensioners form a wedge.", win: "#wearer# strolls through: ending 2.", fail: "The line gives, and a pirate gets a hand to the brim."}
  head_start: "For the captain, swearing to carry the debtors. For the pensioners, having warned #wearer# about the pirates."
  setbacks: ["#raider# has the hat for a second, and the ship fires; someone is hurt.", "#imp# tilts the forecourt; the next test is hard."]
  breaks:
    distraction: "the pirates all chase a pasty that looked like the hat"
    sympathy: "an old pump hand trips #raider# with a stick, and apologises"
    knowhow: "someone notices that the rules don't forbid using the fuel hose"
  cost: "The hat will never be the same shape again."
  twist: "A pensioner falls as the hat rolls free. Go for the hat, and the pensioner is hurt; help, and the next test is hard."
  move: hurt
  aspects: ["Three Sides, One Hat", "Slippery Forecourt"]
  leads: ["#imp# wants all players in the forecourt", "white lines are appearing on the forecourt, and a crowd is gathering"]
endings:
  - when: "wins the hat, and sails"
    then: "The game ends, and the ship is theirs. Forty old people carry their luggage back down the gangway, and clock on."
    later: "#wearer# has been sacked, and has doctored their fuel."
    recap: "An all-powerful being invents a game: the ship obeys whoever wears the captain's hat. A pump attendant uses it to take forty old debtors home from a depot. The crew wins it, and leaves them."
    matter: "the leaving of forty old debtors at #depot# Depot"
    kind: costly
    hook: grudge
    role: wearer
    fates: {wearer: enemy, raider: enemy}
  - when: "wins it for the attendant"
    then: "The debtors go home on a stolen ship, so the captain owes nothing. #wearer# returns her. She will always obey the hat, whoever steals it."
    later: "#raider# comes for it, with a fishing rod."
    recap: "An all-powerful being rules that the ship obeys whoever wears the captain's hat. #wearer#, a pump attendant, wants to take forty old debtors home from a depot, and the crew helps #wearer# win the hat."
    matter: "the captain's hat and the ship that obeys it"
    kind: peaceful
    hook: claim
    role: raider
    fates: {wearer: ally, raider: enemy, imp: ally}
  - when: "wins the hat, and carries the debtors"
    then: "The game ends, and forty people see home again. The depot takes a third of the officers' earnings, for life."
    later: "The depot sues for interest. #wearer# is a witness, and means to help."
    recap: "An all-powerful being invents a game: the ship obeys whoever wears the captain's hat. The crew wins the hat back, then gives passage to forty old workers, and takes on their debts to a depot."
    matter: "the carrying off of forty debtors from #depot# Depot"
    kind: costly
    hook: inquiry
    role: wearer
    fates: {wearer: ally}
  - when: "loses the scrum"
    then: "#raider# sails off in the ship. She is found a month later, stripped, with the hat on the chair. The debtors clock on."
    later: "#imp# arrives to claim a rematch."
    recap: "An all-powerful being rules that the ship obeys whoever wears the captain's hat. Forty old debtors hope to escape a depot in her, but the crew loses the hat to #raider.formal#, a pirate."
    matter: "a rematch for the captain's hat"
    kind: failure
    hook: claim
    role: imp
    fates: {raider: enemy}
off_script:
  "snatch the hat, or shoot": "The ship guards the wearer until the finale, when #imp# throws the hat in."
  "let the attendant go": "The pump won't release the ship until she is full, at ten."
  "pay the debts": "They come to more than the ship is worth, and #imp# can't add a rule to cancel them."
  "call for help": "#hq# says that the debts are legal, and that the captain signed for the hat."
  "try the obvious tech": "The #transporter# obeys the hat, which can't be copied or destroyed."
handouts:
  rules:
    title: "The rules"
    kind: notice
    at: opening
    heading: "HAT! A game for any number"
    body:
      - "- 1. Whoever has the hat is It. You will soon see what that does."
      - "- 2. Anyone may play. I have told absolutely everyone."
      - "- 3. Keys are free."
      - "- 4. If the old captain has it on at the ten o'clock hooter, everything goes back to normal (boring)."
      - "- 5. Otherwise we play for ever."
    signed: "#imp.name#, referee"
  slip:
    title: "A pay slip"
    kind: docket
    at: bridge
    heading: "#depot# Depot · Pump hand · Week 2,600"
    body:
      - "| Item | Amount |"
      - "| Wages | 100 |"
      - "| Less bunk | 40 |"
      - "| Less air | 45 |"
      - "| Less hire of overalls | 14 |"
      - "| Less printing of this slip | 2 |"
      - "Staff may go home as soon as their account is clear. Thank you for fifty years!"
    clues:
      B: "Add up the deductions: 101. The passengers owe more every week, and can never legally leave."
confidant:
  at: bridge
  text: "#wearer# offers to have the ship see to #matter#. If #pc# says thank you, #wearer# admits to being free to go, and hands over the slip."
problems:
  1:
    effect: close
    at: bridge
    text: "Under #regulation# 6, whoever has lost the captain's hat is improperly dressed, and may not appear on the bridge. The doors agree. Until the officers find some headgear that counts, they can't reach #there#."
    lift: {do: "Fold hats from the fuel receipt", skill: repair, win: "The doors salute.", fail: "The doors nip someone, who is hurt."}
  2:
    effect: clock
    text: "#hq# is sending tomorrow's instructions to the hat, and wants the officers to confirm in writing who they are. Unless they prove it within two scenes, the forms advance the clock."
    lift: {do: "Recite their own disciplinary records", skill: endure, win: "Nobody would invent that.", fail: "One more is added: a fine of 50 #money#."}
  3:
    effect: tax
    at: bridge
    text: "Their one paying passenger has been taken for a substitute, and is being warmed up, protesting, across the gangway. Until the passenger is excused, going to the bridge (#there#) advances the clock."
    lift: {do: "Write a sick note", skill: medicine, win: "Excused games.", fail: "The medic must do the laps, and is hurt."}
  4:
    effect: clock
    text: "#imp# has borrowed the #transporter# for action replays, and keeps putting the officers back where they were a minute ago. Unless it is unplugged within two scenes, advance the clock."
    lift: {do: "Jam its signal", skill: signals, win: "Play continues.", fail: "Slow motion; their next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has not come to play, but has bought a seat and a horn, and follows them about, supporting everyone else. Unless ejected within two scenes, advance the clock."
    lift: {do: "Complain to the referee", skill: charm, win: "#rival# is shown a red card.", fail: "Booked for dissent; their next test is hard."}
borrows: [polite-doors]
