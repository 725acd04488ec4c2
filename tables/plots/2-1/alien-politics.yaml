premise: 2-1
idea: alien-politics
titles: ["Honours Even", "A Common Enemy", "By Joint Agreement"]
pitch: "A bomb wrecks a peace conference. For the first time in sixty years, both sides agree on who is to blame."
truth: "The two ambassadors planted the bomb together. #amb.name# speaks for the #east#, and #opp.name# for the #west#. Over nine years of talks they have become friends. Both peoples vote on the treaty at eight tonight, and polls say that they will reject it unless they have someone else to hate. So the ambassadors blew up an empty table, and framed the crew, who come from far away and have a fast ship. It is working. Just before the vote, they will ask the crew to lose a battle against both fleets, and run. It is now two."
choice: "Clearing their names restarts the war. Playing the villain brands them bombers for life. Casting the ambassadors as warmongers jails the only two peacemakers."
question: "What were you once blamed for at home, and why did you let it stand?"
prize: "a first printing of the captain's wanted poster"
content: [war]
themes: [secrets, hunted]
roles:
  amb:
    kin: new
    title: "Ambassador"
    tags: [diplomat]
    about: "the #east# envoy"
    line: "Monsters! Have you eaten?"
    want: "A yes vote"
    secret: "Has fuelled the crew's ship for the getaway"
    yields: "Reminded that #opp# can't live with the lie"
    aspect: "Denounces Beautifully"
  opp:
    kin: new
    title: "Ambassador"
    tags: [diplomat]
    about: "the #west# envoy"
    line: "I agree with my loathsome colleague."
    want: "No more funerals"
    secret: "Can't sleep for guilt"
    yields: "Told what outlawry will cost the crew"
    aspect: "A Conscience, Inconveniently"
  sleuth:
    title: "Inspector"
    tags: [officer, visitor]
    about: "the conference's detective"
    line: "I've never had so much evidence. It worries me."
    want: "The right culprit"
    secret: "Doubts the whole case"
    yields: "Sent proof of A, at any time; then keeps the police out of the battle"
    aspect: "Suspicious of Good Luck"
revelations:
  A:
    text: "The crew was framed, days in advance."
    fallback: "A printer's boy asks them to check the spelling on their wanted poster, ordered last week."
    clues:
      scan: "the ship's badge on the bomb was painted on three days ago, in the restaurant."
      record: "wanted posters of the crew were ordered a week before the blast."
  B:
    text: "Both ambassadors did it, together."
    fallback: "A #communicator# picks up both ambassadors, rehearsing their outrage and giving each other notes."
    clues:
      scan: "the bomb was fired by two keys at once, one in each ambassador's pocket."
      record: "the ambassadors have split a bill for “one small device”, exactly in half."
  C:
    text: "Peace will pass only if both peoples share an enemy."
    fallback: "The news reports that support for peace has doubled since everyone began hating the crew."
    clues:
      scan: "the two fleets have stopped aiming at each other, now that they can aim at the #ship#."
      record: "a secret poll gives the treaty 31 per cent, or 68 “if attacked by foreigners”."
clock:
  name: "the vote"
  steps:
    - {text: "15:00. Wanted posters show the captain, with the eyebrows altered.", optional: true}
    - {text: "16:30. #east# and #west# crowds burn a model of the ship, sharing matches."}
    - {text: "18:00. An unsigned note gives the crew the best route out of the system.", optional: true}
    - {text: "19:00. The two fleets form one line, rather shyly."}
    - {text: "19:45. #sleuth# has a warrant. A waiter whispers that the crew should get to their bridge."}
    - {text: "20:00. The fleets quarrel, and fire on each other. The vote fails."}
opening:
  with: [amb, opp, sleuth]
  log:
    any: "The #east# and the #west# vote on peace tonight. Our part is to deliver the pens. It is hard to see what could go wrong."
    freeport: "Two ambassadors are paying us handsomely to deliver pens to a peace conference. They asked only how fast our ship is."
  inbound_log:
    any: "Our orders, a week old, are to wait at the #east# border, and hand a box of pens to a passing peace conference."
    freeport: "Two ambassadors are paying us handsomely to wait at the #east# border with a box of pens. They asked how fast our ship is."
  gm: "The ambassadors, #amb# and #opp#, both point at the crew. #sleuth#, the detective, finds their ship's badge on a fragment, gives them until the vote at eight to explain it, and asks for their #sidearm.s#. Comply, and the receipts advance the clock, but a police pass wins their next test. Refuse, and they stay armed, but shadowed: their next test is hard."
  clues:
    A: "The ambassadors read their cries of horror from typed cards."
scenes:
  suite:
    kind: search
    key: true
    title: "Adjoining rooms"
    place: "the ambassadors' suites"
    read: "The ambassadors' suites are at opposite ends of a circular corridor, and therefore back to back. A sentry guards each. Through the wall comes the chime of one shared clock."
    gm: "The two suites share a door, through a wardrobe, and one desk. The crew must pass a sentry to search it."
    approaches:
      - {do: "Arrive as room service", skill: bluff, win: "They are waved in.", fail: "They get in, and are thrown out with the proof, one of them hurt."}
      - {do: "Go by the dumb waiter", skill: sneak, win: "In and out.", fail: "It sticks on the way back; advance the clock."}
    cost: "They leave real fingerprints, for once."
    twist: "Both ambassadors' lists of dead relatives lie on the desk. Reading them makes the next test hard, but quoting them later makes #amb# give in."
    move: humanity
    aspects: ["A Door in the Wardrobe", "Bored Sentries"]
    leads: ["the ambassadors accused them very promptly, and their suites are empty now", "a maid says that both ambassadors have forbidden her to clean their suites"]
    clues:
      C: "A chart shows the yes vote losing, then soaring after a pencilled line marked BLAME FOREIGNERS."
    hosts: {record: "On the shared desk"}
  witness:
    kind: talk
    title: "The eyewitness"
    place: "the press room"
    read: "In the press room, a tearful man is telling the cameras how he saw you light the fuse. He finishes, and asks a reporter which way the bombers went. She points at you."
    gm: "He is a hired actor, who needs the work. The crew must get him to admit it."
    approaches:
      - {do: "Cross-examine him", skill: command, win: "He forgets his lines, and confesses in private.", fail: "He shames them on camera, then confesses in private. The next test is hard."}
      - {do: "Examine his wound", skill: medicine, win: "It is jam. He talks.", fail: "He talks, after screaming for a guard. Someone is hurt."}
    cost: "Their scowls are broadcast."
    twist: "A war widow thanks them for uniting everyone. If they protest their innocence, she weeps on camera: the next test is hard."
    move: humanity
    aspects: ["Word Perfect", "Live to Both Worlds"]
    leads: ["a man in the press room says that he saw them do it", "the news promises an eyewitness, live from the press room"]
    clues:
      A: "He was given his script on Monday, with photographs of the crew."
      B: "Both ambassadors attended the audition."
    hosts: {record: "On a reporter's desk"}
  cake:
    kind: hazard
    title: "The spares"
    place: "the dessert trolley"
    read: "The peace cake waits in a corridor, with a sugar dove on each tier. Both tiers are ticking, slightly out of step. A waiter comes to light the candles."
    gm: "Each ambassador hid a tiny spare bomb, in case the other lost heart. Both chose the cake, and the blast has started both timers."
    approaches:
      - {do: "Defuse them", skill: repair, win: "Two clicks.", fail: "One click, and one bang. Someone is hurt, and iced."}
      - {do: "Run the trolley to an airlock", skill: agility, win: "Out it goes. They keep the bombs' labels.", fail: "They are filmed doing it; explaining advances the clock."}
    cost: "There is no cake."
    twist: "A child runs up for a sugar dove. Whoever shields her is hurt; clearing the corridor instead advances the clock."
    move: hurt
    aspects: ["Two Tiers, Two Timers", "A Wobbly Wheel"]
    leads: ["a pastry cook reports that the cake is ticking", "the ship detects more explosive, on the dessert trolley"]
    clues:
      A: "Both bombs bear the ship's name, under icing three days old."
      B: "Each came by diplomatic bag, one from each ambassador, with the same shop's receipt."
    hosts: {scan: "A sweep for more bombs"}
    content: [children-in-peril]
changes:
  kitchen:
    clues:
      B: "The ambassadors dine together nightly, says #waiter#. Last night they both crawled under the table."
      C: "The #east# and #west# cooks have stopped fighting since they had the crew to curse."
  spindle:
    clues:
      A: "The bomb was fixed under the table last night, before the crew had arrived."
      B: "Both ambassadors' door keys were used on the dining room at three this morning."
  cloakroom:
    gm: "The bodyguards, united at last, want their guns in order to shoot the crew. Once they are stopped, the crew can read the delegates' briefcases."
    clues:
      A: "One briefcase holds a speech about the bombing, dated last week."
      C: "Another holds a poll: voters will accept peace only “against somebody”."
  wreck:
    clues:
      A: "Every single piece bears the ship's name, in the same stencil as the restaurant's bins."
      B: "The detonator has two keyholes, each with one ambassador's crest."
  picket:
    add: "The fleets let them move about, but not leave."
    clues:
      B: "The buoy filmed both ambassadors carrying a parcel to the table, one end each."
      C: "Its tally of insults between the fleets fell to nothing when the crew was accused."
finale:
  title: "The battle of the pens"
  aboard: true
  with: [amb, opp, sleuth]
  read: "You are on your bridge, facing both fleets, live on two worlds. The ambassadors call privately, from one sofa. “We're so sorry,” says one. “Could you possibly fire first, and then lose?”"
  gm: "The ambassadors admit the frame-up: without a villain, the vote fails. They have fuelled the ship, and left a gap in the line. #sleuth# is hailing, to demand surrender. The crew can broadcast this call (ending 1, no test), or play the villain and flee. Or they can talk the pair into being the villains, and claiming to have bombed the table to prolong the war."
  fight: {foe: warship, kin: new, who: "the joint flagship", single: true, text: "The joint flagship fights if the crew fires to hit. Losing after taking damage is one pass toward ending 2, and they can still flee. Winning is a setback."}
  approaches:
    - {do: "Lose a battle convincingly", skill: pilot, half: "A ship of one fleet saves a ship of the other, on camera.", win: "The crew flees, trailing smoke: ending 2.", fail: "The commentators say that it looks rehearsed."}
    - {do: "Make the ambassadors confess as warmongers", skill: command, half: "#opp# agrees, if #amb# will.", win: "Both face the cameras: ending 3.", fail: "#amb# asks who else would keep the peace."}
  head_start: "For the battle, sending #sleuth# proof of A. For the confession, showing Handout 2, or making either ambassador give in."
  setbacks: ["A real shot hits the bridge: someone is hurt.", "The fleets quarrel over who leads, and jam the channel: the next test is hard."]
  breaks:
    distraction: "the cameras swing away, and the crew gets a second take"
    sympathy: "both ambassadors, ashamed, start doing as they are told"
    knowhow: "some magnificent smoke will keep both fleets busy for a minute"
  cost: "The ship's paint will never recover."
  twist: "The news asks the captain for a last word. A villainous one is a pass toward ending 2; a sincere one is a setback."
  move: ship
  aspects: ["Live on Two Worlds", "Allies Since Lunch"]
  leads: ["the ambassadors want a private word, on the ship's own channel", "both fleets are turning toward the ship"]
endings:
  - when: "clears their names"
    recap: "The crew finds that two ambassadors have bombed their own peace talks and framed the crew, so that their peoples will have a common enemy, and vote for peace. The crew broadcasts the pair's admission."
    then: "The crew receives a full apology. The voters, furious at being tricked toward peace, vote no. The war resumes."
    later: "#opp# asks them to carry refugees."
    matter: "passage for refugees from the war between the #east# and the #west#"
    kind: costly
    hook: plea
    role: opp
    fates: {amb: enemy, sleuth: ally}
  - when: "plays the villain"
    recap: "The crew finds that two ambassadors have framed it for bombing their peace talks, so that their peoples will share an enemy before voting. The crew plays the wanted villain, loses a battle, and flees."
    then: "Peace passes by a landslide. The crew can never deny the bombing without undoing the peace. Somebody sends their families the poster."
    later: "#sleuth# comes after them, with a warrant and a doubt."
    matter: "the bombing of the talks between the #east# and the #west#"
    kind: costly
    hook: inquiry
    role: sleuth
    fates: {amb: ally, opp: ally}
  - when: "gets a confession"
    recap: "The crew finds that two ambassadors have framed it for bombing their peace talks, to give their warring peoples a common enemy. The crew talks the pair into posing as the villains themselves, on camera."
    then: "Both peoples unite in hating their diplomats, who get life. A bare ceasefire passes, with nobody left to tend it."
    later: "#amb# writes from prison that it is failing, and whose fault that is."
    matter: "the confession that put two peacemaking ambassadors in prison"
    kind: peaceful
    hook: grudge
    role: amb
    fates: {opp: gone, sleuth: ally}
  - when: "runs out of time"
    recap: "The crew finds that two ambassadors have framed it for bombing their peace talks, to give their peoples a common enemy. The crew is still between the fleets when the treaty vote fails."
    then: "The war restarts on live television, and the crew is blamed for that too."
    later: "#sleuth# has two governments' warrants."
    matter: "the bombing that restarted the war of the #east# and #west#"
    kind: failure
    hook: inquiry
    role: sleuth
    fates: {amb: enemy, opp: enemy}
off_script:
  "run at once": "Both fleets turn them back, since the chase is booked for 19:45. Advance the clock."
  "shoot first": "The ambassadors are thrilled, and have it replayed hourly. Advance the clock."
  "show their proof early": "The press won't run it without the ambassadors' own voices, and the ambassadors see nobody until 19:45."
  "call for help": "#hq# believes them, but would rather have the peace, and sends nobody."
  "blame someone else": "Anyone nearer would really be invaded. The crew's home is too far to invade."
handouts:
  programme:
    title: "Programme"
    kind: notice
    at: opening
    heading: "Peace conference · Order of the day"
    body:
      - "- 14:00. Arrival of the pens."
      - "- 14:01. Photograph, well away from the table."
      - "- 14:05. Statements of outrage."
      - "- 20:00. Both peoples vote."
      - "The ambassadors have never met in private. #amb# writes only in capitals, and #opp# only in questions, as their customs require."
  list:
    title: "A shopping list"
    kind: note
    at: suite
    heading: "On the back of a crossword"
    body:
      - "ONE BOMB, SMALL."
      - "Will it mark the floor?"
      - "ONE STENCIL. ONE WITNESS."
      - "Must it be these people? Don't they look rather nice?"
      - "THEY HAVE A FAST SHIP. THEY WILL BE FINE."
      - "Did you take your pills?"
      - "YES. SEVEN ACROSS IS “SCAPEGOAT”."
    clues:
      B: "One writer uses capitals and the other questions, as Handout 1 says that the ambassadors do."
confidant:
  at: suite
  text: "#opp#, guessing who is in the suite, rings to ask, guiltily, what outlaws would have to give up. If #pc# explains #matter#, #opp# gives in."
problems:
  1:
    effect: close
    at: suite
    text: "#regulation# 40 keeps anyone accused of a crime fifty metres from the accuser's bedroom. Their #communicator.s# report every step, so the ambassadors' suites (#there#) are out of reach."
    lift: {do: "Prove that a revolving room has no fixed distance", skill: science, win: "The order is void.", fail: "They are fined 50 #money#."}
  2:
    effect: clock
    text: "A press officer at #hq# has drafted the crew's apology for the bombing, and wants it read out. Unless stalled within two scenes, she issues it herself: advance the clock."
    lift: {do: "Query the commas", skill: bluff, win: "It goes to a committee.", fail: "A draft leaks; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a crime novelist, is telling reporters that they always seemed such a quiet crew. Unless hushed within two scenes, he publishes, and denying it advances the clock."
    lift: {do: "Promise him the true story", skill: charm, win: "He waits, pen raised.", fail: "He sells their promise; the next test is hard."}
  4:
    effect: tax
    at: suite
    text: "The police have seized a #holodeck# likeness of the captain, which has got loose in the hotel corridor, cackling. Until it is off, passing the cordon to the suites (#there#) advances the clock."
    lift: {do: "Switch it off by remote", skill: signals, win: "It goes, vowing revenge.", fail: "It names accomplices; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# believes the news, is impressed, and wants to join their gang. Unless put off within two scenes, #rival# fires a salute: advance the clock."
    lift: {do: "Say that they work alone", skill: command, win: "#rival# respects that.", fail: "A gift of dynamite arrives; someone is hurt."}
borrows: [free-trial, scenic-route, recorded-address]
