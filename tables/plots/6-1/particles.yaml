premise: 6-1
idea: particles
titles: ["Nobody's Fault", "Something Behind You", "High Gloss"]
pitch: "Five people barricaded themselves against an intruder, and died. The crew can feel it too."
truth: "There was no intruder. The pianos in Hold Two have a new varnish, full of particles that hum too low to hear. The hum feels exactly like someone standing behind you. After a week of it the freighter's five crew were laying traps and hiding in airtight places, and each died of a precaution. Their last call spoke of boarders. So their families, led by #sister.full#, are coming in the sister ship, with mining guns. At six they will set off to destroy #village#, a harmless village of retired pirates, one of whom has boasted of the killings. It is two in the afternoon."
choice: "The truth makes fools of the dead, and voids their insurance. A made-up monster spares the families, and leaves the varnish on sale."
question: "What were you afraid of as a child, and what did it turn out to be?"
prize: "a varnished piano stool that will empty any room"
themes: [unreason, feud, hunted]
content: [grief]
names: {village: town}
roles:
  sister:
    title: "Captain"
    tags: [trader, authority]
    about: "of the sister ship, and the dead captain's twin"
    voice: "Very quiet, and very steady."
    line: "They were not fanciful people."
    want: "Someone to have done it"
    secret: "Told them by radio to take every precaution"
    yields: "Made to feel the intruder too"
    aspect: "Five Families Are Watching"
  reeve:
    kin: pirate
    tags: [criminal, visitor]
    about: "retired pirate, who speaks for the village"
    line: "Board a ship? With this hip?"
    want: "To be believed, for once"
    secret: "Has boasted of the killings, out of habit"
    yields: "Asked for a professional opinion"
    aspect: "A Reputation to Live Down"
  widower:
    tags: [local]
    about: "spouse of the dead cook"
    voice: "Holds a hat, and turns it."
    line: "Was it quick? Was it brave?"
    want: "Something to tell the children"
    secret: "Can't keep the house without the insurance"
    yields: "Promised help with the house"
    aspect: "Three Children and a Mortgage"
revelations:
  A:
    text: "Nobody boarded the freighter."
    fallback: "The freighter's door counter announces its monthly total: five people aboard, no visitors."
    clues:
      scan: "every hair and fingerprint left on the freighter before today belongs to the five."
      record: "no other ship came near the freighter, at any time in her voyage."
  B:
    text: "The five died of their own precautions."
    fallback: "A falling-sofa trap goes off nearby. The engineer has labelled it “REMEMBER THIS IS HERE”."
    clues:
      scan: "the freighter has sixty home-made traps and hiding places. Five of them have killed their own makers."
      record: "the freighter's crew each chose a secret defence, and agreed not to tell the others what it was."
  C:
    text: "The varnish causes the feeling of an intruder."
    fallback: "A varnished piano stool rolls up. The dread comes with it, and leaves when it rolls away."
    clues:
      scan: "the varnish on the pianos in Hold Two is humming, below hearing, at the pitch that causes dread."
      record: "the piano makers mention that since they changed varnish, all their staff have asked to face the door."
clock:
  name: "the families"
  steps:
    - {text: "14:45. Each of them is sure that someone has just left the room.", optional: true}
    - {text: "15:30. #reeve# calls from #village#. The sister ship has told the village to say its prayers."}
    - {text: "16:15. A #crewman# shoots a coat.", optional: true}
    - {text: "17:00. The sister ship tests her guns on an asteroid, which disappears."}
    - {text: "17:40. The families come aboard the freighter, armed, for their dead."}
    - {text: "18:00. The families leave for #village#."}
opening:
  with: [sister]
  log: {any: "The freighter #freighter# reported boarders, and then stopped reporting. Our orders are to find out who they were.", freeport: "The freighter #freighter# reported boarders, and then stopped reporting. Her insurers are paying us to find out who they were."}
  inbound_log: {any: "The freighter #freighter# reported boarders, and is drifting our way. Our orders are to find out who they were. We have locked the back door.", freeport: "The freighter #freighter# reported boarders, and is drifting our way. Her insurers are paying us to find out who they were. We have locked the back door."}
  gm: "Everyone feels watched. #sister.formal# calls from the sister ship, vowing to flatten the pirates of #village# at six, and asks for their backing. If they give it, going back on their word makes the first finale test hard. If not, #sister# withholds the deck plans: their next test is hard."
  clues:
    B: "The freighter's captain lies under a fallen sideboard, still holding the rope that was meant to drop it on someone else."
scenes:
  pianos:
    kind: hazard
    key: true
    title: "Hold Two"
    place: "Hold Two"
    read: "Behind the chairs, 200 grand pianos stand in the dark, shining like wet beetles. There is nobody here. There is certainly somebody here. It is just behind you, and it is raising its arm."
    gm: "The dread is strongest here. The crew must stay long enough to find where it comes from."
    approaches:
      - {do: "Walk in, and don't turn round", skill: endure, win: "It never strikes.", fail: "They find it, then bolt into a piano; someone is hurt."}
      - {do: "Map the fear with a pulse meter", skill: medicine, win: "It peaks at each lid.", fail: "They find it, shaking; the next test is hard."}
    cost: "Whoever went first now always faces the door."
    twist: "A #crewman# aims at nothing, just past their heads. Whoever takes the gun away is hurt; otherwise the shot wrecks a #scanner#."
    move: hurt
    aspects: ["Two Hundred Pianos", "Just Behind You"]
    leads: ["whatever the five feared is behind the chairs, in Hold Two", "the feeling of being watched gets stronger toward Hold Two"]
    clues:
      C: "Dust dances on the varnish, though nothing can be heard. Throw a blanket over a piano, and the feeling fades."
    hosts: {record: "Taped to a piano", scan: "A sweep from among the pianos"}
  veterans:
    kind: fight
    key: true
    title: "The usual suspects"
    place: "the village of #village#"
    with: [reeve]
    read: "The village is a ring of old raiding ships, with porches. The cannon have been planted with marrows. People with eye patches are piling sandbags round a bowling green, and one of them shouts, “They're early!”"
    gm: "The pirates mistake the crew for the attackers. Once they calm down, #reeve#, who speaks for them, shows their alibi."
    fight: {foe: mob, kin: pirate, who: "the retired pirates", text: "A few retired pirates charge anyone who looks armed. Win or lose, the pirates soon need to sit down; losing advances the clock."}
    approaches:
      - {do: "Walk up with empty hands", skill: charm, win: "The kettle goes on.", fail: "The pirates know that trick, and the fight starts."}
      - {do: "Shoot the fuse off their cannon", skill: shoot, win: "Professional applause.", fail: "A prize marrow bursts, which starts the fight."}
    cost: "The crew must accept a marrow."
    twist: "#reeve# offers a false confession, to save the village. #sister# would only fire sooner: if they pass it on, advance the clock."
    move: humanity
    aspects: ["Marrows in the Cannon", "Old Habits"]
    leads: ["the accused pirates live ten minutes away, at #village#", "#reeve#, a pirate of #village#, wants to show them an alibi"]
    clues:
      A: "The village's raiding ships have no engines. Besides, says #reeve#, no boarder would have left the cash box."
    hosts: {gossip: "#reeve# has noticed", record: "In the village's scrapbook of intercepts"}
  gauntlet:
    kind: search
    title: "Every precaution"
    place: "the engineer's corridor"
    read: "The corridor to the engineer's cabin is strung with piano wire. A sofa hangs from the ceiling. There are nails, marbles, and a bucket of something. Under your foot, a floor plate clicks."
    gm: "The engineer trapped this corridor, and kept notes in the cabin at the end."
    approaches:
      - {do: "Dismantle it, trap by trap", skill: repair, win: "It is lovely work.", fail: "There are dozens; advance the clock."}
      - {do: "Follow the scuff marks", skill: notice, win: "There is one safe path.", fail: "They get there, by way of the sofa; someone is hurt."}
    cost: "The bucket was treacle, and somebody loses a boot."
    twist: "One last trap swings at a #crewman#. Whoever steps in is hurt; otherwise, first aid advances the clock."
    move: hurt
    aspects: ["A Hanging Sofa", "Click"]
    leads: ["the engineer's corridor is marked KEEP OUT, I MEAN IT", "the engineer kept notes on the intruder, in a cabin aft"]
    clues:
      B: "The trap by the cabin door has been sprung. Under it are the engineer's slippers and a glass of water."
      C: "The notes plot every sighting. All were near the pianos, or near a stool with the same varnish."
    hosts: {record: "In the engineer's notes"}
changes:
  bodies:
    clues:
      A: "There is no mark of a stranger on any of them. Their wallets are full."
      B: "Two suffocated in hiding places that they had locked, two were crushed by their own traps, and one slept in a faulty spacesuit."
  aviary:
    clues:
      A: "He does five voices, each asking “Who's there?” He has never heard a sixth."
      B: "He does the cook: “You have my blanket, bird. I'll hide in the freezer, it locks.”"
  movers:
    clues:
      A: "The robots count everything that moves. Until today, the count never rose above five."
      C: "The log is cheerful until the day when the pianos' dust covers were taken off, to let the varnish dry."
  wardrobes:
    clues:
      B: "The diary ends, “Sleeping in my spacesuit from now on. No time to check the air.”"
      C: "The mate felt safe up here, far from the pianos, until fetching a varnished stool to sit on."
  hull:
    clues:
      A: "Every outer lock still has its harbour seal, except the one that the crew came in by."
      C: "The hull round Hold Two is trembling at a note too low to hear. The note matches drying varnish."
finale:
  title: "The reconstruction"
  with: [sister, widower, reeve]
  read: "Twenty relatives stand among the chairs, in funeral clothes, with rifles. They have brought an old pirate along, tied up. They keep glancing behind them. “Well?” says their captain. “Who did it?”"
  gm: "The prisoner is #reeve#, caught coming to plead. If they haven't worked it out, #reeve# whispers that the varnish frightened the five into fatal accidents, and suggests faking a monster. #widower#, the cook's spouse, mentions that the insurers pay only for attacks."
  fight: {foe: mob, who: "the relatives", text: "A few relatives open fire if startled. Subduing them is a pass toward either ending; losing is a setback."}
  approaches:
    - {do: "Show them, with a piano and a blanket", skill: science, half: "The intruder comes and goes.", win: "The rifles sink: ending 1.", fail: "A relative panics, and the fight starts."}
    - {do: "Stage a monster, and blow Hold Two into space", skill: bluff, half: "Everybody saw it move.", win: "The dread stops: ending 2.", fail: "A relative fires, and someone is hurt."}
  head_start: "For the truth, having found the cause (C). For the monster, letting #reeve# design it."
  setbacks: ["#sister# puts a rifle to #reeve.possessive# head. The next test is hard.", "A relative springs a trap, and someone is hurt."]
  breaks:
    distraction: "every rifle swings toward an empty corner"
    sympathy: "#widower# puts down a gun, and asks the others to listen"
    knowhow: "one held piano chord turns out to cancel the hum"
  cost: "Nobody present can bear piano music again."
  twist: "#widower# privately asks for the truth. Giving it is a pass toward ending 1; lying, toward ending 2."
  move: humanity
  aspects: ["Rifles and Funeral Clothes", "Everyone Can Feel It"]
  leads: ["the sister ship is docking with the freighter", "#sister# calls them to the freighter, to give their findings"]
endings:
  - when: "shows them the truth"
    then: "The village is spared, and the varnish is banned. The insurers pay nothing. “The piano five” becomes a joke in every port, and #sister#, who urged every precaution, takes the blame."
    later: "#widower# is losing the house, and asks for help in suing the makers."
    recap: "The crew finds that humming piano varnish frightened five freighter hands into fatal accidents. They prove it to the families, whom #sister.formal# is leading against #village#, a village of retired pirates."
    matter: "help in suing the makers of the deadly piano varnish"
    kind: peaceful
    hook: plea
    role: widower
    fates: {reeve: ally, sister: enemy}
  - when: "supplies a monster"
    then: "The village is spared. The five get a statue, and their families are paid. The varnish goes on to do well in nursery furniture."
    later: "#reeve# knows what really happened, and could use a favour."
    recap: "The crew finds that humming piano varnish frightened five freighter hands into fatal accidents. The families blame #village#, a village of retired pirates, so the crew fakes a monster to blame instead."
    matter: "a favour in return for silence about the faked monster"
    kind: costly
    hook: debt
    role: reeve
    fates: {sister: ally, widower: ally}
  - when: "convinces nobody"
    then: "The sister ship flattens #village#, whose people watch from their lifeboats. She takes the pianos aboard, to finish the delivery."
    later: "#reeve# has come out of retirement."
    recap: "Five hands die on a freighter carrying pianos. Their families arrive in her sister ship, blaming the retired pirates of #village#, and the crew can't persuade them otherwise."
    matter: "the failure to save the village of #village#"
    kind: failure
    hook: grudge
    role: reeve
    fates: {reeve: enemy, sister: gone}
off_script:
  "hunt the intruder": "It is always one room away. The trail leads to #scene.pianos#."
  "call for help": "#hq# does not protect pirates."
  "fire on the sister ship": "She has children aboard. If they persist, the finale starts with one setback."
  "explain by radio": "#sister# will listen only where the five died."
  "lie, and report the varnish quietly": "A ban needs a death on record, and then the insurers would read it."
  "try the obvious tech": "Scans find no intruder. Earplugs don't help."
handouts:
  call:
    title: "The last call"
    kind: transcript
    at: opening
    heading: "#freighter# · distress channel"
    body:
      - "We have been boarded. It began on the 9th. None of us has seen them, which shows how good they are."
      - "They take nothing. They make no noise. They just stand there."
      - "We have each made our own arrangements, and are keeping them secret, in case they are listening. The engineer has not come to breakfast."
  care:
    title: "Care label"
    kind: docket
    at: pianos
    heading: "Your new piano"
    body:
      - "Finished in Everglow, the living varnish! Millions of active particles keep working, so that you don't have to."
      - "| Date | Care in transit | Done |"
      - "| 2nd | Load, with covers on | Yes |"
      - "| 9th | Remove covers, to let the shine breathe | Yes |"
      - "| 16th | Dust | NOT GOING IN THERE |"
      - "With Everglow, you are never alone."
    clues:
      A: "Handout 1's boarders were never seen, and “arrived” on the 9th, when the pianos were uncovered."
confidant:
  at: veterans
  text: "#reeve#, starved of people who listen, has advice about #matter#. If #pc# believes a word of it, the pirates stand down without a test."
problems:
  1:
    effect: close
    at: veterans
    text: "#regulation# 12 forbids calling on pirates, and says nothing about retirement. The helm refuses any course for #village# (#there#) until the villagers are reclassified."
    lift: {do: "Certify them too old for piracy", skill: medicine, win: "Reclassified as a care home.", fail: "The villagers hear of it; the next test is hard."}
  2:
    effect: clock
    text: "#hq# wants a description of the boarders for a poster, and has put an artist on the line. Unless the artist gets a face within two scenes, the sitting advances the clock."
    lift: {do: "Describe somebody's uncle", skill: bluff, win: "The poster goes to press.", fail: "It resembles the speaker, who is fined 50 #money#."}
  3:
    effect: tax
    at: pianos
    text: "Their passenger, a medium, senses a presence, and is holding a séance on the heap of chairs. Until it breaks up, getting into Hold Two (#there#) advances the clock."
    lift: {do: "Knock twice, and dismiss everyone", skill: sneak, win: "The spirits have spoken.", fail: "The heap collapses, and someone is hurt."}
  4:
    effect: tax
    at: veterans
    text: "The #transporter# operator has the horrors, and has barricaded the room, with the shuttle keys inside. Until the operator comes out, reaching #village# (#there#) advances the clock."
    lift: {do: "Order the operator out, calmly", skill: command, win: "Out, walking backward.", fail: "A thrown spanner hurts someone."}
  5:
    effect: clock
    text: "The ship's intruder alarm takes its cue from the crew's pulses, and keeps going off. Unless it is silenced within two scenes, it locks every door aboard: advance the clock."
    lift: {do: "Breathe slowly until it resets", skill: endure, win: "Peace, of a kind.", fail: "It gets louder; their next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is claiming the five killings on every channel, for the prestige, and convincing nobody. Unless #rival# is silenced within two scenes, the families' tempers advance the clock."
    lift: {do: "Jam the broadcast", skill: signals, win: "#rival# boasts to static.", fail: "The feedback burns out a #communicator#."}
