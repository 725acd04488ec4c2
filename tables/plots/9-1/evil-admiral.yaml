premise: 9-1
idea: evil-admiral
titles: ["Advance Copy", "The Spy Who Came In by Tuba", "Casting Off"]
pitch: "The crew must smuggle an old spy out of an enemy prison, in a tuba case, during the open day."
truth: "Twelve years ago #boss.full# sold a spy, #spy.name#, to #tyrant_state#. In prison, #spy# has knitted the story into a scarf, in code, naming thirty witnesses who are still under cover. Tomorrow an amnesty frees #spy# to publish. So #boss# wants #spy# dead at today's closing concert, and buried in the scarf. The crew's escape capsule has no air. Should they not use it, the conductor, #baton.name#, one of the thirty, has a poison dart."
choice: "Save the book, and thirty agents must run for their lives. Give it up, and #boss# is never punished."
question: "Who at home knows a story about you that you would pay to keep out of print?"
prize: "the first metre of a notorious scarf, signed"
content: [imprisonment, confinement, death]
themes: [orders, secrets]
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#, by radio"
    line: "Once the lid is shut, ignore any knocking. It's nerves."
    want: "The book never to appear"
    secret: "Sold #spy# to the enemy"
    yields: "Promised the scarf; then calls off one setback"
    aspect: "Metre Six"
  spy:
    tags: [criminal]
    about: "the old spy in cell 40"
    voice: "Knits throughout, without looking."
    line: "I've left nobody out. People get so hurt."
    want: "To be believed"
    secret: "Thinks that the thirty all retired long ago"
    yields: "Sees one of the thirty at the concert"
    aspect: "Twelve Years, Nine Metres"
  baton:
    title: "Maestro"
    tags: [criminal, visitor]
    about: "guest conductor, and assassin"
    voice: "Beats time while talking."
    line: "I only need one rest, in the right place."
    want: "The scarf or its author, silenced"
    secret: "Is one of the thirty, and hates this job"
    yields: "Asked about home; then plays slowly, cancelling one setback"
    aspect: "Can't Actually Read Music"
revelations:
  A:
    text: "#boss# means the rescue to kill #spy#."
    fallback: "A moth flies into the capsule as the lid drops. When next opened, it is lying on its back."
    clues:
      scan: "the air bottle in the crew's escape capsule is a painted block of foam."
      record: "#boss# has already booked #spy.possessive# funeral, with burial “in all knitwear”."
  B:
    text: "#spy.possessive# scarf is a memoir that damns #boss#."
    fallback: "A publisher calls, asking whether they have the rest of the scarf with #boss# in it."
    clues:
      scan: "the knitting in cell 40 is in code. One row reads “#boss# sold me”."
      record: "a publisher at home thanks #spy# for the sample of scarf, and longs for “the part about #boss#”."
  C:
    text: "The memoir names thirty working agents."
    fallback: "A frightened voice calls: “I'm in that knitting. Thirty of us are, and we still live here.”"
    clues:
      scan: "the fringe of #spy.possessive# scarf encodes thirty agents' names. All thirty are in today's #tyrant# directory."
      record: "the thirty “retired” agents whom #spy# thanks in the knitting all still work in #tyrant# ministries."
clock:
  name: "the closing anthem"
  steps:
    - {text: "The loudspeaker reminds everyone of tomorrow's amnesty for prisoners over seventy.", optional: true}
    - {text: "#boss# calls, to check that nobody has tested the capsule."}
    - {text: "A pigeon drops dead, near where the conductor was practising.", optional: true}
    - {text: "#baton# moves the triangle, #spy.possessive# instrument, to the front row."}
    - {text: "Everyone is called to the closing concert."}
    - {text: "The anthem reaches its cymbal crash, and the baton points."}
opening:
  with: [boss, baton]
  log:
    any: "#boss.formal# orders us to rescue #spy.name#, an old spy, from cell 40 of a #tyrant# prison. At the open day's closing concert, we are to use an escape capsule shaped like a tuba case."
    freeport: "#boss.formal# is paying us to fetch #spy.name#, an old spy, from cell 40 of a #tyrant# prison. At the open day's closing concert, we are to use an escape capsule shaped like a tuba case."
  inbound_log: "#boss.formal# wants an old spy, #spy.name#, out of cell 40 of a passing prison. At its closing concert, we are to use an escape capsule shaped like a tuba case."
  gm: "The warder wants the tuba case opened. #boss#, by #communicator#, forbids it. If they open it, the lack of tuba is noted: their next test is hard. If not, #baton#, the conductor, vouches for them, at length: advance the clock."
  clues:
    A: "The capsule can't be opened from inside."
scenes:
  cell:
    kind: talk
    key: true
    title: "Cell 40"
    place: "cell 40"
    with: [spy]
    read: "In cell 40, an elderly prisoner is knitting a very long scarf. A loudspeaker announces that Odalys, the Minister's dentist, will draw the raffle. “If you're the rescue,” says the prisoner, “I'm out tomorrow anyway.”"
    gm: "#spy# distrusts rescuers, but longs for readers. The cell stays locked until the concert, where #spy# plays the triangle."
    approaches:
      - {do: "Hold the wool, and listen", skill: charm, win: "#spy# reads them the best bits.", fail: "#spy# starts from chapter one; advance the clock."}
      - {do: "Read the stitches unaided", skill: signals, win: "#spy# is delighted to have a reader.", fail: "They read it, but pull a thread. #spy# sulks, and the next test is hard."}
    cost: "They are going to be in the book."
    twist: "#spy# asks who sent them. The truth brings a tirade, and advances the clock; a lie makes the next test hard."
    move: humanity
    aspects: ["The Model Cell", "Knit One, Name One"]
    leads: ["the guidebook says that visitors may talk to the prisoner in cell 40", "a strand of grey wool runs along the deck, toward cell 40"]
    clues:
      B: "The scarf is a memoir, in plain and purl. Metre six tells how #boss# sold #spy# to the enemy."
    hosts: {record: "Among the prisoner's letters", scan: "A reading through the bars"}
  bandroom:
    kind: search
    title: "The band room"
    place: "the band room"
    read: "The band room is full of empty cases, and a sleeping warder. The guest conductor's locker has a better lock than any cell. A hair has been stuck across its door."
    gm: "#baton# keeps an assassin's kit in the locker, behind a needle trap. The crew wants to see inside."
    approaches:
      - {do: "Find the trap first", skill: notice, win: "It is in the handle.", fail: "It finds them as the door opens; someone is hurt."}
      - {do: "Lift the door off during a loud passage", skill: force, win: "The warder snores on.", fail: "It comes off, and won't go back; the finale starts with one setback."}
    cost: "A sousaphone is trodden flat."
    twist: "#baton# is coming. Hiding advances the clock; being seen makes the next test hard."
    move: hurt
    aspects: ["A Sleeping Warder", "Too Good a Lock"]
    leads: ["a bandsman complains that the new conductor can't read music, and guards a locker in the band room", "a #scanner# picks up a radio in the band room, tuned to #boss.possessive# private channel"]
    clues:
      A: "A spare baton is a dart gun. A note from #boss# says, “If the case doesn't do it, the anthem.”"
      C: "The note goes on, “Thirty of you are named in that thing. Remember your own neck.”"
    hosts: {record: "In the conductor's locker"}
  escapes:
    kind: hazard
    title: "Can you escape?"
    place: "the Museum of Escapes"
    read: "The Museum of Escapes shows everything that has been tried. A curator spots your tuba case, cries “Oh, a new one!”, and has it on a plinth. “In you get,” he tells the nearest of you, and shuts the lid."
    gm: "One of the crew is locked in the capsule, and the catch has jammed. There is air for about two minutes."
    approaches:
      - {do: "Free the catch", skill: repair, win: "Out, gasping.", fail: "Out, blue, and hurt."}
      - {do: "Lie still, and save air", skill: endure, win: "A burglar is fetched in time.", fail: "Out, but kept in the infirmary a while; advance the clock."}
    cost: "The curator takes a plaster cast."
    twist: "The curator calls a warder over to admire the case: the next test is hard."
    move: isolate
    aspects: ["Everything Has Been Tried", "Two Minutes of Air"]
    leads: ["the Museum of Escapes offers expert opinions on luggage, no questions asked", "a poster for the Museum of Escapes promises “new this year, the secret of cell 40”"]
    clues:
      A: "The capsule's air tap is glued on, and connects to nothing. The seal bears #boss.possessive# initials."
      B: "A mitten by #spy# is on show. In a code unknown to the warders, it reads “How #boss# Sold Me”."
    hosts: {record: "In a display case", scan: "On the curator's X-ray"}
changes:
  stall:
    add: "#trusty# also supplies #spy.possessive# wool."
    clues:
      B: "“That's no scarf, it's a book. Somebody called #boss# gets a whole metre, in very tight stitches.”"
      C: "“Thirty tassels, and each one an old colleague. One's here today, with the Minister.”"
  office:
    clues:
      A: "#boss# has written twice, under a thin alias, offering money if #spy# should die before the amnesty."
      B: "The arrest sheet credits a tip from #boss#. Told so, #spy# “asked for wool, and said that everyone would read about it”."
  display:
    clues:
      A: "The gate's X-ray of their capsule shows that it is airtight, and has no air supply."
      C: "A camera shows the scarf's fringe, which spells thirty agents' names. Several are on today's list of official guests."
  laundry:
    add: "#spy.possessive# rough drafts come here as socks."
    clues:
      B: "One sock reads, in their own side's code, “Metre six. #boss# names a price.”"
      C: "Its pair begins, “I must thank thirty dear agents”, and gives a name from this morning's #tyrant# news."
  parking:
    add: "The band's conductor is using #boss.possessive# private channel."
    clues:
      A: "#boss# is telling the conductor, “They think it's a rescue. Just see that the lid stays shut.”"
      C: "The conductor replies, “If that book gets out, thirty of us hang.”"
finale:
  title: "The closing concert"
  with: [spy, baton, boss]
  read: "The band strikes up the anthem, all nine verses. The old spy stands in the front row, wound in grey scarf, holding a triangle. The conductor fits something small into the baton."
  gm: "#baton#, the conductor, would rather not kill, and whispers on #boss.possessive# channel: the capsule is airless, and the scarf exposes #boss# and thirty working agents. Unless #spy# unravels it, the cymbal crash will cover a dart. Offstage, in a borrowed coat, #spy# could leave among the visitors."
  fight: {foe: troops, kin: tyrant, who: "the warders", text: "The warders fight if anyone attacks, or at the second setback. Beating them clears the exit, as a pass toward ending 1; losing is another setback."}
  approaches:
    - {do: "Switch #spy# for a dummy, and walk out", skill: sneak, half: "A coat stand has the triangle.", win: "Author and scarf are aboard: ending 1.", fail: "The scarf snags on a trombone."}
    - {do: "Persuade #spy# to give up the scarf", skill: charm, half: "The needles stop.", win: "#spy# pulls the thread: ending 2.", fail: "“Twelve years,” says #spy#, and knits on."}
  head_start: "For the switch, sending the warders after the empty capsule. For the scarf, pointing out Odalys (Handout 2) in the audience."
  setbacks: ["#baton# doubles the tempo: the next test is hard.", "#boss# tips off the warders; the fight starts."]
  breaks:
    distraction: "the tombola drum breaks loose, and rolls through the woodwind"
    sympathy: "#baton# takes the repeat, to give them time"
    knowhow: "the score shows eight bars in which the conductor must face the other way"
  cost: "The crew is barred from all future open days."
  twist: "#boss# offers a #promotion# for standing still. If anyone accepts, that is a setback."
  move: outsource
  aspects: ["Nine Verses", "A Loaded Baton"]
  leads: ["the loudspeaker announces the closing concert, with the prisoner from cell 40 on triangle", "#boss# reminds them that the concert is the one time that #spy# is out of the cell"]
endings:
  - when: "gets author and book away"
    then: "The book is a sensation, and #boss# is arrested. Thirty agents abandon their homes overnight. Twenty-six reach the border."
    recap: "The crew learns that #boss.formal# betrayed the spy #spy.name#, who has knitted a book about it, naming thirty agents still under cover. The crew smuggles author and book out of an enemy prison."
    matter: "the publishing of a memoir that cost four agents their lives"
    later: "#baton#, one of the thirty, comes to avenge the other four."
    kind: costly
    hook: grudge
    role: baton
    fates: {boss: gone, spy: ally, baton: enemy}
  - when: "has the scarf unravelled"
    then: "#baton# lowers the baton. #spy# walks free next day, with a ball of wool and a story that nobody believes. #boss# stays in post."
    recap: "The jailed spy #spy.name# has knitted a memoir that damns #boss.formal# and exposes thirty agents. With the conductor #baton.name# aiming a poisoned baton, the crew persuades #spy# to unravel it."
    matter: "help in proving that #boss.formal# sold a spy"
    later: "#spy# asks them to find other proof."
    kind: peaceful
    hook: plea
    role: spy
    fates: {boss: enemy, baton: ally}
  - when: "runs out of time, or uses the capsule"
    then: "#spy# dies, and is buried in the scarf. The death is put down to a bungled rescue."
    recap: "#boss.formal# sends the crew to fetch the spy #spy.name# from prison. #spy# has knitted a memoir into a scarf, and the crew fails to get its author safely past the closing concert."
    matter: "the bungled prison rescue in which #spy.name# died"
    later: "#boss# chairs the inquiry into the bunglers."
    kind: failure
    hook: inquiry
    role: boss
    fates: {spy: gone, boss: enemy}
off_script:
  "drill air holes": "The capsule is armoured."
  "wait for the amnesty": "The concert comes first, and #baton# will strike there."
  "stun the conductor": "The warders revive their star guest, who has spare darts. The finale starts with one setback."
  "cut out the thirty names": "Without its witnesses it proves nothing, so #spy# unravels the rest: ending 2."
  "get the thirty out first": "That takes a year, and #baton# won't trust #spy# for a day."
  "go straight to the cell": "Play #scene.cell#. Its time lock opens only for the concert."
  "report #boss#": "#hq# asks for proof, such as a book."
  "#beam# the spy out": "The hull blocks the #transporter#."
handouts:
  capsule:
    title: "Capsule instructions"
    kind: docket
    at: opening
    heading: "Escape capsule, tuba pattern · Packed personally by #boss.formal#"
    body:
      - "| Part | Weight |"
      - "| Armoured shell | 20 kg |"
      - "| Soundproofing | 6 kg |"
      - "| Catch | 4 kg |"
      - "| Air bottle, full | 15 kg |"
      - "| Weight as shipped | 30 kg |"
      - "Insert passenger. Close lid. Do not open until home. There is no need to test it."
    clues:
      A: "The parts come to 45 kg. It was shipped 15 kg light, which is the air bottle."
  thanks:
    title: "The acknowledgements"
    kind: note
    at: cell
    heading: "The scarf's fringe, decoded"
    body:
      - "No spy works alone. I thank dear Pim, who got a job in the #tyrant# navy's post room; Odalys, so convincing as the Minister's dentist; and twenty-eight more, whose addresses follow."
      - "They will all have come home years ago. Nobody is left in place for more than five."
    signed: "#spy.name#"
    clues:
      C: "Odalys is drawing today's raffle, so the thirty have not gone home."
confidant:
  at: cell
  text: "#spy# asks about #matter#, for the sequel. If #pc# talks frankly about it, #spy# returns the confidence: no test is needed."
problems:
  1:
    effect: tax
    at: cell
    text: "#regulation# 19 forbids visiting a prisoner without bringing grapes, and the warders have a copy. Until they have grapes, arguing their way to cell 40 (#there#) advances the clock."
    lift: {do: "Win some at the shooting gallery", skill: shoot, win: "Seedless.", fail: "The stallholder keeps their #sidearm#."}
  2:
    effect: clock
    text: "#boss.possessive# aide wants hourly photographs of the capsule, undamaged. Unless satisfied within two scenes, the aide orders a full inventory: advance the clock."
    lift: {do: "Send one picture on a loop", skill: signals, win: "The aide is content.", fail: "It shows a thumb; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a real tuba player, has followed them in to demand his case back. Unless he is quietened within two scenes, the warders take statements: advance the clock."
    lift: {do: "Get him into the band", skill: charm, win: "He has a solo.", fail: "He swings the tuba; someone is hurt."}
  4:
    effect: clock
    text: "The ship's #transporter# keeps trying to lock on to the capsule, which rings like a gong. Unless stopped within two scenes, it draws a crowd: advance the clock."
    lift: {do: "Talk the operator through a reset", skill: repair, win: "Silence.", fail: "It burns out a #scanner# instead."}
  5:
    effect: close
    at: cell
    text: "The ship's #translator# has rendered “visitors” as “inmates” on their badges, and the gate to cell 40 (#there#) says that they belong in another wing. It stays shut until they are corrected."
    lift: {do: "Reprint the badges", skill: signals, win: "They are free citizens.", fail: "They now say “violent”; the next test is hard."}
  6:
    effect: tax
    at: cell
    text: "#rival.formal# of the #rival_ship# is here for the tombola, and waits by cell 40 (#there#) to ask for a tune. Until #rival# moves, going round advances the clock."
    lift: {do: "Call #rival.possessive# winning number", skill: bluff, win: "#rival# runs for the prize.", fail: "They must play; the next test is hard."}
borrows: [hourly-reports, free-trial, parting-gift]
