premise: 2-1
idea: time-travel
titles: ["The Last Card", "One Place to the Left", "With Every Good Wish"]
pitch: "A well-wisher has spent years getting the crew to this dinner. There is a card by every plate."
truth: "#rival.full#, the conference's neutral chair, owns a postbox that sends cards into the past, and obeys cards from #rival.their# future selves. Those show that this war will spread unless a neutral's death shames both sides, before witnesses whom both trust: the crew. #gunner.name#, a bereaved wine waiter, has hidden a clockwork gun, aimed at seat four, to kill #envoy.formal#, the #east# envoy, at tonight's toast. #rival# bombed the empty table so that everyone would move one seat along, putting #rival.themself# in seat four. No card now comes from after tonight."
choice: "A certain peace, for one willing life; or that life saved, and a future that nobody has read."
question: "Which piece of luck in your life now looks arranged?"
prize: "a postbox that delivers to last year"
content: [death, war, grief]
themes: [secrets, weird]
roles:
  rival:
    kin: schemer
    title: "#schemer_boss#"
    tags: [diplomat]
    about: "chair of the talks, and the crew's well-wisher"
    voice: "Answers just before the question."
    line: "Yes, I'm afraid so. Do go on and ask."
    want: "No more burned cities"
    secret: "Would very much like to see tomorrow"
    yields: "Asked how #rival.they# would spend a day with no card"
    aspect: "Has Never Been Surprised"
  gunner:
    tags: [worker]
    about: "wine waiter"
    voice: "Quiet and correct."
    line: "My daughter would have been thirty."
    want: "#envoy# dead"
    secret: "Can't stop the gun, now that it is wound"
    yields: "Told who will be in the seat"
    aspect: "Nothing Left to Lose"
  envoy:
    kin: new
    title: "Marshal"
    tags: [diplomat, visitor]
    about: "the #east# envoy"
    line: "One more insult, and we go home."
    want: "A reason to sign"
    secret: "Ordered the raid that killed #gunner.possessive# daughter"
    yields: "Someone else bleeds for the peace"
    aspect: "Too Proud to Go First"
revelations:
  A:
    text: "#rival# set the bomb, to change the seating."
    fallback: "A waiter brings the new seating plan, from #rival#. It was printed last week."
    clues:
      scan: "the table bomb was shaped to hurt nobody, and was fired from #rival.possessive# watch."
      record: "#rival# ordered a spare table last month, for delivery just after the blast."
  B:
    text: "A hidden gun will fire at seat four during the toast."
    fallback: "#gunner#, the wine waiter, begs them not to stand behind seat four at the toast."
    clues:
      scan: "a clockwork gun is ticking in the dining room's central pillar, trained on seat four."
      record: "the wine waiter has twice asked for the toast's exact time, and the height of seat four."
  C:
    text: "#rival# gets cards from the future, and expects to die tonight."
    fallback: "A card arrives, ten years old, in #rival.possessive# writing: “You're stuck. I post these backward. There are none after tonight.”"
    clues:
      scan: "a postbox in #rival.possessive# cabin is sending mail into the past, and receiving none from beyond tonight."
      record: "#rival# has booked an undertaker for this evening, by a card that arrived before it was printed."
clock:
  name: "the toast"
  steps:
    - {text: "An officer finds a card in a pocket, quoting what they just said.", optional: true}
    - {text: "A new table is announced. Everyone will sit one place along."}
    - {text: "Allies of both sides arrive, with fleets, in case it is war.", optional: true}
    - {text: "#rival# sends each officer a small, perfectly chosen farewell present."}
    - {text: "The gong sounds for dinner."}
    - {text: "The gun fires at the toast, with everyone in the wrong seat."}
opening:
  with: [rival]
  log: "Both sides in a sixty-year war have asked us to bring the pens, in thanks for favours that we don't remember doing."
  inbound_log: "We were sent a card, asking us to stop here with a box of pens. It is signed “a well-wisher”."
  gm: "#rival#, who chairs the talks, already has an umbrella up against the plaster. #rival# hands the crew a sealed card. Do they open it? If so, it says “You opened it. Please don't interfere tonight.” If not, it can be opened later to pass any one test before the finale."
  clues:
    A: "#rival# called everyone to the window ten seconds before the blast."
scenes:
  cabin:
    kind: fight
    key: true
    title: "The postbox"
    place: "#rival.possessive# cabin"
    read: "Everything in #rival.possessive# cabin is packed and labelled. A red postbox stands among shoeboxes of yellowed cards. The #schemer# guards beside it consult one. “You come in about now,” says their sergeant."
    gm: "#rival.possessive# guards protect the cards, and have been told the crew's every move."
    fight: {foe: elite, kin: schemer, who: "the guards", text: "The guards fight anyone who reaches for a card. Win or lose, the last card is left on the floor."}
    approaches:
      - {do: "Do something too silly to foretell", skill: bluff, win: "The guards stand reading, lost.", fail: "That was on the back of the card; the fight starts."}
      - {do: "Tell them that #rival# has packed to die", skill: charm, win: "They stand aside, stricken.", fail: "They won't believe it, and the fight starts."}
    cost: "One officer reads something about their own old age."
    twist: "There is one spare stamp. Does anyone post a card?"
    move: vision
    aspects: ["Expected", "Shoeboxes of Tomorrow"]
    leads: ["#rival# knew when to duck, and has a cabin below", "porters report that #rival# is giving away everything in #rival.their# cabin"]
    clues:
      C: "The old cards are in #rival.possessive# writing. Identical new ones wait to be posted into the past. They stop at tonight."
    hosts: {record: "In a shoebox", scan: "On the guards' monitor"}
  pantry:
    kind: talk
    title: "Letting it breathe"
    place: "the wine pantry"
    with: [gunner]
    read: "The wine waiter is polishing one glass, beside a photograph of a young pilot. There is gun oil on the cloth. #gunner.they(close)# a drawer with one knee."
    gm: "The pilot was #gunner.possessive# daughter, killed in a raid that #envoy# ordered. #gunner# has not heard of any new seating, and wants the crew gone."
    approaches:
      - {do: "Ask about the pilot", skill: charm, win: "It all comes out.", fail: "#gunner# tells it, then throws a bottle. Someone is hurt."}
      - {do: "Get into the drawer", skill: sneak, win: "Drawings, and a card.", fail: "They read it, and are locked in; advance the clock."}
    cost: "#gunner# gives them the photograph to keep."
    twist: "#gunner# asks whether the raid was lawful. What do they say?"
    move: humanity
    aspects: ["Gun Oil", "One Clean Glass"]
    leads: ["security notes that the wine waiter came with a very heavy corkscrew", "the wine pantry has stopped answering its bell"]
    clues:
      B: "Drawings show a clockwork gun sealed in the pillar, set for the toast and seat four."
      C: "#gunner# got this job by a card from #rival#, which ends, “I forgive you in advance.”"
    hosts: {record: "In the pantry drawer"}
  staff:
    kind: search
    title: "Small world"
    place: "the staff room"
    read: "The staff room is full of people who have changed jobs a lot lately. A piano tuner, a florist and a ferry steward are comparing little white cards, and starting to shout."
    gm: "Each was steered here by #rival#. The crew must put the forty cards in order before the staff storm out."
    approaches:
      - {do: "Call for quiet", skill: command, win: "They line up by date.", fail: "They line up eventually; advance the clock."}
      - {do: "Spot the pattern", skill: notice, win: "It leaps out.", fail: "It does, as the staff quit. The finale starts with one setback."}
    cost: "One officer recognises the card that got them their own job."
    twist: "The florist asks whether her marriage was arranged too. It was. Do they say?"
    move: vision
    aspects: ["Forty Coincidences", "Nobody Applied"]
    leads: ["the staff have found that one person got them all their jobs", "a row about little white cards has broken out in the staff room"]
    clues:
      A: "The cards, all from #rival#, add up to clearing the table before the blast, and laying a new one."
      B: "The florist's card says to keep the line from the pillar to seat four clear, “for the bullet”."
    hosts: {record: "On the staff noticeboard"}
changes:
  kitchen:
    clues:
      A: "#rival# told #waiter# yesterday not to use the good tablecloth."
      C: "#rival# has tipped everyone for life, and ordered no breakfast."
  spindle:
    clues:
      A: "The signal that fired the bomb came from #rival.possessive# watch."
      B: "Something gun-shaped is ticking inside the pillar overhead, level with seat four."
  cloakroom:
    clues:
      B: "A security memo, cancelled by #rival#, warns of a gun in the pillar, aimed at seat four."
      C: "#rival.possessive# coat is labelled “Will not be collected”, in ink ten years old."
  wreck:
    clues:
      A: "The bomb's casing holds a card from #rival#: “Sorry about the noise.”"
      B: "From below they can see a gun barrel sealed in the pillar, pointing at seat four."
  picket:
    clues:
      A: "The buoy saw #rival# count the delegates clear of the table, then press a watch."
      C: "Mail is leaving #rival.possessive# cabin for the past. None is arriving from later than tonight."
finale:
  title: "Musical chairs"
  with: [rival, gunner, envoy]
  read: "The band plays, and the delegates circle the new table, hunting for their names. #rival.formal# is already in seat four, sitting very straight. The wine waiter sees who it is, and goes white. The pillar ticks."
  gm: "#rival# explains softly: the pillar's gun fires at the toast, and #rival.their# own death will bring certain peace. Tampering fires it early, into the crowd. The crew may raise their glasses (ending 1, no test), empty the seat, or put an officer in it, who would probably survive."
  approaches:
    - {do: "Talk #rival# out of seat four", skill: charm, half: "#rival# has no card for this conversation.", win: "#rival# stands up: ending 2.", fail: "#rival# recites their next sentence."}
    - {do: "Take the seat, and the bullet", skill: endure, half: "An officer shoves in, with a tray for armour.", win: "The gun fires: ending 3.", fail: "Protocol moves them back."}
  head_start: "For talking, quoting Handout 2 or asking about tomorrow. For the seat, having worked out B in time to find armour."
  setbacks: ["#envoy# takes offence at the fuss, and demands the old seat.", "The band stops, and everyone sits where they can."]
  breaks:
    distraction: "the band strikes up again, and everyone rises"
    sympathy: "#gunner# whispers exactly where the bullet will strike"
    knowhow: "the pillar's ticking gives the time to the second"
  cost: "#rival# will never quite forgive them."
  twist: "#rival# asks them to post the last card. Will they?"
  move: humanity
  aspects: ["Seat Four", "The Cards End Here"]
  leads: ["a card invites them to dinner, and says that they accept", "the band is tuning up for the toast"]
endings:
  - when: "raises their glasses"
    then: "#rival# dies looking relieved. Both sides sign on the stained cloth, and the peace lasts."
    later: "#gunner#, awaiting trial, asks them to tell the court who arranged it."
    kind: costly
    hook: plea
    role: gunner
    fates: {rival: gone, envoy: ally}
  - when: "empties the seat"
    then: "The gun kills a cushion. The talks adjourn unsigned, with the fleets still armed. Next morning, #rival# is surprised by the weather."
    later: "#rival# asks for help in making peace the slow way."
    kind: peaceful
    hook: plea
    role: rival
    fates: {rival: ally}
  - when: "takes the bullet"
    then: "The officer lives, and will always limp. It is enough shame for a ten-year truce. The postbox falls silent."
    later: "#envoy# sends a medal, and a walking stick."
    kind: costly
    hook: gift
    role: envoy
    fates: {rival: ally, envoy: ally}
  - when: "runs out of time"
    then: "The bullet finds a #west# delegate. By midnight six nations are at war."
    later: "#rival# is alive, and has started writing cards again, about the crew."
    kind: failure
    hook: grudge
    role: rival
    fates: {rival: enemy}
off_script:
  "arrest or stun the well-wisher": "#rival# has diplomatic immunity, and a stun-proof vest, as advised."
  "remove the gun": "It is sealed in the pillar that holds the air in, and fires if disturbed or #beamed#."
  "cancel the dinner": "Each side takes it as the other's insult. #rival# rebooks it; advance the clock."
  "call for help": "#hq# has had a card, and posted its refusal last week."
  "offer armour, or a screen": "#rival# refuses. The cards say that a wound buys only a truce, and a miss buys nothing."
handouts:
  plan:
    title: "Seating plan"
    kind: notice
    at: opening
    heading: "Treaty dinner · Seating, as first arranged"
    body:
      - "| Seat | Guest |"
      - "| 2 | The #west# envoy |"
      - "| 3 | #rival.formal#, in the chair |"
      - "| 4 | #envoy.formal# |"
      - "| 5 | The bringers of the pens |"
      - "Should the table be replaced for any reason, protocol moves each guest up one number. Please remain seated for the toast."
  card:
    title: "The last card"
    kind: note
    at: cabin
    heading: "Card 4,112 of 4,112"
    body:
      - "Dear me,"
      - "Get them to the window first. The small charge will do. Afterwards you must be in four; I have tried every other number, and they all end in fire."
      - "Have the fish. Be kind to the crew, who will be upset."
      - "I should have liked to know what happens next."
    signed: "#rival#"
    clues:
      A: "It says “be in four”. Handout 1 puts #rival# in seat three, unless the table is replaced."
