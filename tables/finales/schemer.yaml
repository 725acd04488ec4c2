premise: 2-1
idea: time-travel
titles: ["The Last Card", "One Place to the Left", "With Every Good Wish"]
pitch: "A well-wisher has spent years getting the crew to this dinner. There is a card by every plate."
truth: "#rival.full#, the talks' neutral chair, gets postcards from #rival.their# future self, all warning that the war will spread. The last one says that if the chair is killed, with the trusted crew as witnesses, both sides will sign for shame. So #rival# hired #gunner.name#, a bereaved #west# wine waiter, foreseeing revenge. #gunner# has hidden a clockwork gun, to shoot the #east# envoy in seat four at the nine o'clock toast. #rival# bombed the empty table because a new table moves everyone along, putting the chair in seat four. It is now six."
choice: "Letting #rival# die buys lasting peace. Emptying the seat settles nothing. Taking the bullet buys a truce, and lames an officer."
question: "Which piece of luck in your life now looks arranged?"
prize: "a postbox that delivers to last year"
content: [death, war, grief]
themes: [secrets, weird]
roles:
  rival:
    kin: schemer
    title: "#schemer_boss#"
    tags: [diplomat]
    about: "chair of the talks"
    voice: "Answers just before the question."
    line: "Yes, I'm afraid so. Do go on and ask."
    want: "No more burned cities"
    secret: "Would very much like to see tomorrow"
    yields: "Told that the cards would also stop if #rival.they# gave up writing"
    aspect: "Has Never Been Surprised"
  gunner:
    tags: [worker]
    about: "the #west# wine waiter"
    voice: "Quiet and correct."
    line: "My daughter would have been thirty."
    want: "#envoy# dead"
    secret: "Can't stop the gun, now that it is wound"
    yields: "Told who has the seat: then says where the bullet strikes"
    aspect: "Nothing Left to Lose"
    kin: new
  envoy:
    kin: new
    title: "Marshal"
    tags: [diplomat, visitor]
    about: "the #east# envoy"
    line: "One more insult, and we go home."
    want: "A reason to sign"
    secret: "Ordered the raid that killed #gunner.possessive# daughter"
    yields: "Told who is dying instead: then causes no setback"
    aspect: "Too Proud to Go First"
revelations:
  A:
    text: "#rival# set the bomb, to change the seating."
    fallback: "A waiter shows them a new seating plan, which #rival# had printed last week."
    clues:
      scan: "the table bomb was shaped to hurt nobody, and was fired from #rival.possessive# watch."
      record: "#rival# ordered a spare table last month, for delivery just after the blast."
  B:
    text: "A hidden gun will fire at seat four during the toast."
    fallback: "#gunner# begs them not to stand behind seat four at the toast, “because of the gun”."
    clues:
      scan: "a clockwork gun is ticking in the dining room's central pillar, trained on seat four."
      record: "the wine waiter has twice asked for the toast's exact time, and the height of seat four."
  C:
    text: "#rival# obeys cards from the future, and means to die tonight."
    fallback: "A card arrives from #rival#: “You're stuck. My future self says that I must die tonight.”"
    clues:
      scan: "a postbox in #rival.possessive# cabin has been receiving mail from the future. The last item was a coffin catalogue."
      record: "#rival# has booked an undertaker for 21:05, enclosing a card postmarked next year."
clock:
  name: "the toast"
  steps:
    - {text: "18:40. An officer finds a card in a pocket, quoting what they just said.", optional: true}
    - {text: "19:15. Porters carry in a spare table, already laid."}
    - {text: "19:50. Allies of both sides arrive, with fleets, in case it is war.", optional: true}
    - {text: "20:20. #rival# sends each officer a small, perfectly chosen farewell present."}
    - {text: "20:50. The gong sounds for dinner."}
    - {text: "21:00. #envoy# reclaims seat four, and the gun fires."}
opening:
  with: [rival, envoy]
  log:
    any: "Both sides in a sixty-year war have asked us to witness their treaty, and bring pens, in thanks for favours that we don't remember doing."
    freeport: "Both sides in a sixty-year war will pay us to witness their treaty, and bring pens, in thanks for favours that we don't remember doing."
  inbound_log: "We were sent a card, asking us to stop here with a box of pens. It is signed “a well-wisher”."
  gm: "#rival#, the chair, already has an umbrella up against the plaster. #envoy#, the #east# envoy, gives the crew until nine to find the bomber. #rival# hands them a sealed card. Opened now, it says only “It was me. Please don't interfere.” Kept sealed, its advice later passes one test before the finale."
  clues:
    A: "#rival# called everyone to the window ten seconds before the blast."
scenes:
  cabin:
    kind: fight
    key: true
    title: "The postbox"
    place: "#rival.possessive# cabin"
    read: "Everything in #rival.possessive# cabin is packed and labelled. A red postbox stands among shoeboxes of yellowed cards. The #schemer# guards beside it consult one. “You come in about now,” says their sergeant."
    gm: "#rival.possessive# guards protect the cards, which foretell the crew's every sensible move. They haven't read the last one."
    fight: {foe: elite, kin: schemer, who: "the guards", text: "The guards fight anyone who reaches for a card. Win or lose, the crew gets the last one; losing advances the clock."}
    approaches:
      - {do: "Do something too silly to foretell", skill: bluff, win: "The guards stand reading, lost.", fail: "That was on the back of the card; the fight starts."}
      - {do: "Ask why everything is packed", skill: charm, win: "They read the last card, and stand aside, stricken.", fail: "They would rather not know; the fight starts."}
    cost: "One officer reads something about their own old age."
    twist: "There is one spare stamp. Posting themselves a warning advances the clock, but allows one finale retry."
    move: vision
    aspects: ["Expected", "Shoeboxes of Tomorrow"]
    leads: ["#rival# knew when to duck, and has a cabin below", "porters report that #rival# is giving away everything in #rival.their# cabin"]
    clues:
      C: "The cards are in #rival.possessive# writing, postmarked in years to come. Each reports a wider war. The last proposes dying tonight."
    hosts: {record: "In a shoebox", scan: "On the guards' monitor"}
  pantry:
    kind: talk
    title: "Letting it breathe"
    place: "the wine pantry"
    with: [gunner]
    read: "The wine waiter is polishing one glass, beside a photograph of a young pilot. There is gun oil on the cloth. #gunner.they(close)# a drawer with one knee."
    gm: "The pilot was #gunner.possessive# daughter, killed in a raid that #envoy# ordered. #gunner# believes that #envoy# will be in seat four, and wants the crew gone."
    approaches:
      - {do: "Ask about the pilot", skill: charm, win: "It all comes out.", fail: "#gunner# tells it, then throws a bottle. Someone is hurt."}
      - {do: "Get into the drawer", skill: sneak, win: "Drawings, and a card.", fail: "They read it, and are locked in; advance the clock."}
    cost: "#gunner# gives them the photograph to keep."
    twist: "#gunner# asks whether the raid was lawful. Defend it, and someone is hurt by a bottle. Condemn it, and #envoy# hears: the next test is hard."
    move: humanity
    aspects: ["Gun Oil", "One Clean Glass"]
    leads: ["the wine waiter was seen plastering the dining room's pillar", "the wine pantry has stopped answering its bell"]
    clues:
      B: "Drawings show a clockwork gun sealed in the pillar, set for the toast and seat four."
      C: "An unopened card from #rival# says, “I have had word from the future. I forgive you for killing me tonight.”"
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
    twist: "The florist asks whether her marriage was arranged too. It was. The truth advances the clock, in tears; a lie makes the next test hard."
    move: vision
    aspects: ["Forty Coincidences", "Nobody Applied"]
    leads: ["the staff have found that one person got them all their jobs", "a row about little white cards has broken out in the staff room"]
    clues:
      A: "The cards, all from #rival#, add up to clearing the table before the blast, and laying a new one with the names moved."
      B: "The florist's card says to keep the line from the pillar to seat four clear, “for the bullet”."
    hosts: {record: "On the staff noticeboard"}
changes:
  kitchen:
    clues:
      A: "#rival# told #waiter# yesterday not to use the good tablecloth."
      C: "#rival# reads tomorrow's news off postcards, has tipped everyone for life, and has ordered no breakfast."
  spindle:
    clues:
      A: "The bomb was fired from #rival.possessive# watch. A second later, the same watch sent for a new seating plan."
      B: "Something gun-shaped is ticking inside the pillar overhead, level with seat four."
  cloakroom:
    clues:
      B: "A security memo, cancelled by #rival#, warns of a gun in the pillar, aimed at seat four."
      C: "#rival.possessive# coat is labelled “Will not be collected”. The pocket holds a card postmarked next year."
  wreck:
    clues:
      A: "The bomb's casing holds a card from #rival#: “Sorry about the noise. I needed a different chair.”"
      B: "From below they can see a gun barrel sealed in the pillar, pointing at seat four."
  picket:
    clues:
      A: "The buoy saw #rival# count the delegates clear of the table, then press a watch."
      C: "For years, mail has reached #rival# from the future. It stopped on the day that #rival.they# booked a funeral for tomorrow."
finale:
  title: "Musical chairs"
  with: [rival, gunner, envoy]
  read: "The band plays, and the delegates circle the new table, hunting for their names. #rival.formal# is already in seat four, sitting very straight. The wine waiter sees who it is, and goes white. The pillar ticks."
  gm: "#rival# explains: a gun in the pillar will fire at this seat during the toast, and shame both sides into peace. The cards have stopped, so it must work. Tampering would fire it into the crowd. The crew may let it happen (ending 1, no test), empty the seat, or put an officer in it, who would live."
  approaches:
    - {do: "Talk #rival# out of seat four", skill: charm, half: "#rival# has no card for this conversation.", win: "#rival# stands up: ending 2.", fail: "#rival# recites their next sentence."}
    - {do: "Squeeze an officer into the seat", skill: force, half: "The officer is half on, with a tray for armour.", win: "The gun fires: ending 3.", fail: "Protocol moves them back."}
  head_start: "For talking, quoting Handout 2's last line, or making #rival# give in. For the seat, having worked out B, or made #gunner# give in."
  setbacks: ["#envoy# takes offence, and demands the old seat: the next test is hard.", "The delegates start shoving for places: someone is hurt."]
  breaks:
    distraction: "the band strikes up again, and everyone rises"
    sympathy: "#gunner# whispers exactly where the bullet will strike"
    knowhow: "the pillar's ticking gives the time to the second"
  cost: "#rival# will never quite forgive them."
  twist: "#rival# asks them to burn the postbox. Promising cancels a setback; refusing makes the next test hard."
  move: humanity
  aspects: ["Seat Four", "The Cards End Here"]
  leads: ["a card invites them to dinner, and says that they accept", "the band is tuning up for the toast"]
  fight: {foe: elite, kin: schemer, who: "the chair's guards", text: "The chair's guards fight anyone who drags #rival# away. Winning is ending 2; losing is a setback."}
endings:
  - when: "lets it happen"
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
    then: "The officer will always limp. It is enough shame for a ten-year truce. #rival#, astonished, gives up the cards."
    later: "#envoy# sends a medal, and a walking stick."
    kind: costly
    hook: gift
    role: envoy
    fates: {rival: ally, envoy: ally}
  - when: "runs out of time"
    then: "The bullet kills #envoy#, as #gunner# intended. By midnight six nations are at war."
    later: "#rival# is alive, and has started writing cards again, about the crew."
    kind: failure
    hook: grudge
    role: rival
    fates: {rival: enemy, envoy: gone}
off_script:
  "arrest or stun the well-wisher": "#rival# has diplomatic immunity, and wore a stun-proof vest, as advised. Arresting #gunner# doesn't stop the clockwork."
  "remove or screen the gun": "It is sealed in the main pillar, and fires if touched or #beamed#. #rival# has screens cleared away."
  "warn the envoy, or cancel dinner": "#envoy# will not be seen to hide, and the #west# resent the accusation. Advance the clock."
  "call for help": "#hq# has had a card, and posted its refusal last week."
  "offer armour": "#rival# refuses: a mere wound would buy only a truce."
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
      - "This seating took a year to negotiate, and may not be changed. Should the table itself be replaced, each guest moves up one number."
  card:
    title: "The last card"
    kind: note
    at: cabin
    heading: "Card 4,112 of 4,112"
    body:
      - "Dear me,"
      - "It ended in fire again. We have now tried everything except dying."
      - "Get them to the window first. The small charge will do. Afterwards you must be in four. If you hear no more from me, it worked. I can't think why else I would stop writing."
      - "Have the fish. Be kind to the crew, who will be upset."
      - "I should have liked one day that I hadn't read about."
    signed: "#rival#"
    clues:
      A: "It says “be in four”. Handout 1 puts #rival# in seat three, unless the table is replaced."
confidant:
  at: cabin
  text: "A card addressed to #pc# gives kind advice about #matter#. If #pc# pointedly does the opposite, the guards are lost: no test is needed."
problems:
  1:
    effect: close
    at: cabin
    text: "#regulation# 35 forbids witnesses to visit the chair in private. #rival# has thoughtfully had a copy pasted across the cabin door (#there#), and a steward enforces it."
    lift: {do: "Make it a public visit, with the press", skill: command, win: "One reporter suffices.", fail: "They are fined 50 #money#, already paid from their account."}
  2:
    effect: clock
    text: "#hq# has had a card saying that the crew will interfere, and wants their promise not to. Unless it is satisfied within two scenes, a briefing follows: advance the clock."
    lift: {do: "Promise, with careful wording", skill: bluff, win: "That was not on the card.", fail: "That was on the card; the next test is hard."}
  3:
    effect: tax
    at: cabin
    text: "Their passenger, a harpist, was sent a ticket years ago, and told to get her harp stuck on the cabin stairs today. Until it is freed, going there (#there#) advances the clock."
    lift: {do: "Turn the harp sideways", skill: force, win: "It comes out, with a chord.", fail: "A string snaps; someone is hurt."}
  4:
    effect: clock
    text: "The #transporter# keeps delivering cards that #rival# booked years ago, each answering the crew's last remark. Unless it is stopped within two scenes, the pad jams: advance the clock."
    lift: {do: "Cancel the standing order", skill: signals, win: "The last says “Well done.”", fail: "It delivers a shoebox, from a height; someone is hurt."}
  5:
    effect: clock
    text: "A fuse sold to them last spring, by a friend of #rival#, has blown on schedule, and the ship is drifting toward the fleets. Unless it is replaced within two scenes, advance the clock."
    lift: {do: "Improvise a fuse", skill: repair, win: "A fish fork does it.", fail: "It takes the insides of a #scanner#."}
borrows: [compulsory-rest, free-trial]
