premise: 2-1
idea: alien-politics
titles: ["Honours Even", "A Common Enemy", "By Joint Agreement"]
pitch: "A bomb wrecks a peace conference. For the first time in sixty years, both sides agree on who is to blame."
truth: "The two ambassadors planted the bomb together. #amb.name# speaks for the #east#, and #opp.name# for the #west#. Over nine years of talks they have become friends. Both peoples vote on the treaty tonight, and polls say that they will reject it unless they have someone else to hate. So the ambassadors blew up an empty table, and framed the crew, who come from far away and have a fast ship. It is working. #sleuth.name#, the conference's detective, will arrest the crew just before the vote, with both fleets behind the warrant."
choice: "Clear their names and restart the war, or be outlawed as the villains who ended it."
question: "What were you once blamed for at home, and why did you let it stand?"
prize: "a reward poster of the captain, signed by both ambassadors"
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
    yields: "#opp# offers to take the blame alone"
    aspect: "Denounces Beautifully"
  opp:
    kin: new
    title: "Ambassador"
    tags: [diplomat]
    about: "the #west# envoy"
    line: "I agree with my loathsome colleague."
    want: "No more funerals"
    secret: "Can't sleep for guilt"
    yields: "Shown what outlawry will cost the crew"
    aspect: "A Conscience, Inconveniently"
  sleuth:
    title: "Inspector"
    tags: [officer, visitor]
    about: "the conference's detective"
    line: "I've never had so much evidence. It worries me."
    want: "The right culprit"
    secret: "Doubts the whole case"
    yields: "Shown one forgery"
    aspect: "Suspicious of Good Luck"
revelations:
  A:
    text: "The evidence against the crew was prepared in advance."
    fallback: "A printer's boy asks them to check the spelling on their wanted poster, ordered last week."
    clues:
      scan: "the ship's badge on the bomb was painted on three days ago, in this restaurant."
      record: "wanted posters of the crew were ordered a week before the blast."
  B:
    text: "Both ambassadors did it, together."
    fallback: "A #communicator# picks up both ambassadors, rehearsing their outrage and giving each other notes."
    clues:
      scan: "the bomb was fired by two keys at once, one in each ambassador's pocket."
      record: "the ambassadors have split a bill for “one small device”, exactly in half."
  C:
    text: "The peace vote will pass only if both peoples share an enemy."
    fallback: "The news reports that support for peace has doubled since everyone began hating the crew."
    clues:
      scan: "the two fleets have stopped aiming at each other, now that they can aim at the #ship#."
      record: "a secret poll gives the treaty 31 per cent, or 68 “if attacked by foreigners”."
clock:
  name: "the vote"
  steps:
    - {text: "The news shows the captain's face, with the eyebrows altered.", optional: true}
    - {text: "#east# and #west# crowds burn a model of the ship, sharing matches."}
    - {text: "An unsigned note gives the crew the best route out of the system.", optional: true}
    - {text: "The two fleets form one line, rather shyly."}
    - {text: "#sleuth# issues the warrant. The ambassadors have the crew hurried to their ship."}
    - {text: "The fleets collide in the chase, and open fire on each other."}
opening:
  with: [amb, opp, sleuth]
  log: "The #east# and the #west# vote on peace tonight. Our part is to deliver the pens. It is hard to see what could go wrong."
  inbound_log: "Last week we were asked to wait at the #east# border, on the day of a peace vote that has nothing to do with us."
  gm: "Both ambassadors point at the crew. #sleuth#, the detective, finds their ship's badge on a fragment, and asks for their weapons. Do they comply? If so, they may go anywhere until the vote. If not, they are shadowed by police, and their first test is hard."
  clues:
    A: "The ambassadors read their cries of horror from typed cards."
scenes:
  suite:
    kind: search
    key: true
    title: "Adjoining rooms"
    place: "the ambassadors' suites"
    read: "The ambassadors' suites are at opposite ends of a circular corridor, and therefore back to back. A sentry guards each. Through the wall comes the chime of one shared clock."
    gm: "The proof is inside, and the crew must pass a sentry to reach it."
    approaches:
      - {do: "Arrive as room service", skill: bluff, win: "They are waved in.", fail: "They get in, and are thrown out with the proof, one of them hurt."}
      - {do: "Go by the dumb waiter", skill: sneak, win: "In and out.", fail: "It sticks on the way back; advance the clock."}
    cost: "They leave real fingerprints, for once."
    twist: "They find both envoys' lists of dead relatives. Do they still take the proof?"
    move: humanity
    aspects: ["A Door in the Wardrobe", "Bored Sentries"]
    leads: ["the ambassadors accused them very promptly, and their suites are empty now", "a maid reports a smell of gunpowder in the ambassadors' suites"]
    clues:
      C: "A chart shows the yes vote failing, until a pencilled line marked BANG."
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
    twist: "A war widow thanks them for uniting everyone. Do they correct her?"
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
    gm: "Each ambassador hid a tiny spare bomb, in case the other lost heart, and forgot it. Both chose the cake. Together they could hurt someone."
    approaches:
      - {do: "Defuse them", skill: repair, win: "Two clicks.", fail: "One click. The mender is hurt, and iced."}
      - {do: "Run the trolley to an airlock", skill: agility, win: "Out it goes, less the labels.", fail: "They are filmed doing it. The finale starts with one setback."}
    cost: "There is no cake."
    twist: "A child asks for a dove. Who gets her away?"
    move: hurt
    aspects: ["Two Tiers, Two Timers", "A Wobbly Wheel"]
    leads: ["a pastry cook reports that the cake is ticking", "the ship detects more explosive, on the dessert trolley"]
    clues:
      A: "Both bombs bear the ship's name, under icing three days old."
      B: "Each came by diplomatic bag, one from each ambassador, with the same shop's receipt."
    hosts: {scan: "A sweep for more bombs"}
changes:
  kitchen:
    clues:
      B: "The ambassadors dine together nightly, says #waiter#. Last night they both crawled under the table."
      C: "The #east# and #west# cooks have stopped fighting since they had the crew to curse."
  spindle:
    clues:
      A: "The bomb's weight was added to the table in the night, before the crew came."
      B: "Both ambassadors' door keys were used on the dining room at three this morning."
  cloakroom:
    clues:
      A: "One briefcase holds a speech about the bombing, dated last week."
      C: "Another holds a poll: voters will accept peace only “against somebody”."
  wreck:
    clues:
      A: "The bomb says PROPERTY OF THE #ship#, on every piece, in the same stencil as the restaurant's bins."
      B: "It has two keyholes, each with one ambassador's crest."
  picket:
    clues:
      B: "The buoy filmed both ambassadors carrying a parcel to the table, one end each."
      C: "Its tally of insults between the fleets fell to nothing when the crew was accused."
finale:
  title: "The battle of the pens"
  aboard: true
  with: [amb, opp, sleuth]
  read: "You are on your bridge, facing both fleets, live on two worlds. The ambassadors call privately, from one sofa. “We're so sorry,” says one. “Could you possibly fire first, and then lose?”"
  gm: "The ambassadors admit the frame-up: without a villain, the vote fails. The crew can broadcast this call and be cleared (ending 1, no test), or play the villain. Or they can make the ambassadors play it, by claiming to have bombed the table to prolong the war. Showing #sleuth# a forgery cancels one setback."
  fight: {foe: warship, kin: new, who: "the joint flagship", single: true, text: "The joint flagship fights in earnest if the crew does. Losing to it is ending 2; beating it adds a setback."}
  approaches:
    - {do: "Lose a battle convincingly", skill: pilot, half: "A ship of one fleet saves a ship of the other, on camera.", win: "The crew flees, trailing smoke: ending 2.", fail: "It looks rehearsed."}
    - {do: "Make the ambassadors confess as traitors", skill: command, half: "#opp# stands up.", win: "Both face the cameras: ending 3.", fail: "#amb# reads out the war dead."}
  head_start: "For the battle, having worked out C in time to plan. For the confession, Handout 2, or telling #opp# what outlawry will cost the crew."
  setbacks: ["A real shot hits the galley.", "The two fleets start quarrelling over who leads."]
  breaks:
    distraction: "the cameras look the wrong way at the right moment"
    sympathy: "#sleuth# mislays the warrant for five minutes"
    knowhow: "the ship proves able to make magnificent smoke"
  cost: "The ship's paint will never recover."
  twist: "The news asks the captain for a villainous last word. What is it?"
  move: ship
  aspects: ["Live on Two Worlds", "Allies Since Lunch"]
  leads: ["the ambassadors ask the crew to go to their bridge, for a private call", "both fleets are turning toward the ship"]
endings:
  - when: "clears their names"
    then: "The crew receives a full apology. The vote fails, and the war resumes on Monday."
    later: "#opp# asks them to carry refugees."
    kind: costly
    hook: plea
    role: opp
    fates: {amb: enemy, sleuth: ally}
  - when: "plays the villain"
    then: "Peace passes by a landslide. The crew is outlawed on both worlds, and burned in effigy each year."
    later: "#sleuth# comes after them, with a warrant and a doubt."
    kind: costly
    hook: inquiry
    role: sleuth
    fates: {amb: ally, opp: ally}
  - when: "gets a confession"
    then: "Both peoples unite in hating their diplomats, who get life. A bare ceasefire passes, with nobody left to tend it."
    later: "#amb# writes from prison that it is failing, and whose fault that is."
    kind: peaceful
    hook: grudge
    role: amb
    fates: {opp: gone, sleuth: ally}
  - when: "runs out of time"
    then: "The war restarts on live television, and the crew is blamed for that too."
    later: "#sleuth# has two governments' warrants."
    kind: failure
    hook: inquiry
    role: sleuth
    fates: {amb: enemy, opp: enemy}
off_script:
  "run at once": "Both fleets bar the way out of the system. Trying to break through starts the finale."
  "shoot first": "The ambassadors are thrilled, and have it replayed hourly."
  "show their proof early": "The press won't run it without the ambassadors' own voices."
  "call for help": "#hq# believes them, but would rather have the peace."
  "blame someone else": "Anyone nearer would really be invaded. The crew was chosen for living far away."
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
