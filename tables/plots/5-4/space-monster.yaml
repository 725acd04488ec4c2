premise: 5-4
idea: space-monster
titles: ["Swan Song", "Held Over by Popular Demand", "The Forty-First Season"]
pitch: "A resort calls in the crew to jump-start its famous view."
truth: "The brightest ring of #world# is a very old serpent, curled round the planet. Its kind shine as they die, without pain. The resort of #resort# has shocked it back to life every year for forty years, which keeps it dying and shining, because 3,000 people live off the view. The shocks hurt. This year #vet.name#, the vet who always gave them, quit and wrecked the generator, so #mayor.full# has sent for the crew and called it maintenance. The serpent's heart will stop in four hours. #boss.name#, a tug boss, is standing by to do the job roughly."
choice: "Reviving the serpent hurts it again. Letting it die in peace ruins a town, which will consent only if it may sell the body."
question: "What did your family keep going for too long, and who finally said so?"
prize: "a shed scale the size of a door, still faintly lit"
content: [death, grief, animals-in-peril]
themes: [specimen, civilians, secrets]
names: {resort: town}
roles:
  mayor:
    title: "Mayor"
    tags: [authority, local]
    about: "head of the resort"
    line: "One more season. Then we'll diversify."
    want: "The shock given on time"
    secret: "Has never been able to watch it done"
    yields: "Promised the body, and homes for half the town"
    aspect: "Three Thousand Mouths"
  vet:
    tags: [medic, local]
    about: "the resort's vet, just resigned"
    voice: "Quiet, and keeps checking a watch."
    line: "I told myself that it was a reflex."
    want: "To sit with it until the end"
    secret: "Has known for ten years that it hurts"
    yields: "Promised that this shock is the last"
    aspect: "Forty Successful Operations"
  boss:
    tags: [worker, visitor]
    about: "tug boss"
    line: "I've started worse. Stand clear."
    want: "To be given the job, and paid"
    secret: "Owes the tug hands two months' wages"
    yields: "Paid 500 #money#: then won't fight"
    aspect: "Paid by the Volt"
  serpent:
    name: "The serpent"
    pronouns: it/its
    tags: [creature]
    about: "the brightest ring"
    voice: "One slow pulse of light a minute."
    line: "Thud."
    want: "To finish"
    secret: "Recognises #vet#, and bears no grudge"
    yields: "Somebody stays close: then lies still for the shock"
    aspect: "Very Tired"
revelations:
  A:
    text: "The brightest ring is a living animal."
    fallback: "The brightest ring opens an eye, and shuts it."
    clues:
      scan: "the brightest ring has ribs, and a pulse of one beat a minute."
      record: "the resort of #resort# lists the brightest ring in its accounts under “livestock”."
  B:
    text: "It shines because it is dying."
    fallback: "#vet# calls: “They only shine when they're dying. Did nobody tell you?”"
    clues:
      scan: "the brightest ring's pulse is slowing, and its light grows with each missed beat."
      record: "a naturalist notes that ring serpents are grey all their lives, and shine at the end."
  C:
    text: "The resort's yearly shock revives it, and hurts."
    fallback: "#boss#, a rival bidder, sends film of last year's shock. The ring screams."
    clues:
      scan: "the brightest ring has forty years of electrical burns over its heart. It cringes from passing cables."
      record: "the resort orders earplugs every year, for “the screaming after the restart”."
clock:
  name: "the last heartbeat"
  steps:
    - {text: "Three hours left. A new colour appears. The audience applauds.", optional: true}
    - {text: "Two hours. The brightest ring shivers from end to end."}
    - {text: "One hour. #mayor# sends a card, signed by the school.", optional: true}
    - {text: "Half an hour. #boss.possessive# tugs start unreeling cable."}
    - {text: "Ten minutes. The light gathers in one spot."}
    - {text: "The tugs fire their cables, all at once."}
opening:
  with: [mayor, vet]
  log:
    any: "The resort of #resort# has asked #hq# for a ship with a strong #core#, to help maintain the view at #world#. We have been lent."
    freeport: "The resort of #resort# will pay well for one jolt from our #core#, to help maintain the view at #world#. We didn't ask how."
  inbound_log: {any: "The resort of #resort# has called ahead of its planet. We are to give it one jolt from our #core#, to help maintain the view.", freeport: "The resort of #resort# has called ahead of its planet. It will pay for one jolt from our #core#, to help maintain the view."}
  gm: "It is #mayor.formal#, sending over two paddles the size of barn doors, to be pressed to the brightest ring in four hours. #vet#, the resort's vet, says “Don't take them”, and is cut off. Do they take them? If so, charging them dims the ship: the next test is hard. If not, #mayor# leaves them anyway, and hurries some tugs along: advance the clock."
  clues:
    A: "The paddles are stamped FOR VETERINARY USE."
scenes:
  surgery:
    kind: talk
    key: true
    title: "The surgery"
    place: "the vet's surgery"
    with: [vet]
    read: "Somebody has painted TRAITOR on the surgery door. Inside, the vet is packing, and a loudspeaker on the desk gives one soft thud a minute."
    gm: "#vet# meant to show them the case notes, but is ashamed, and is burning them in a stove."
    approaches:
      - {do: "Talk as one medic to another", skill: medicine, win: "#vet# hands them over, and sits down.", fail: "They get the notes after a long quarrel; advance the clock."}
      - {do: "Snatch them from the stove", skill: agility, win: "Barely singed.", fail: "The notes are saved, and the snatcher is hurt."}
    cost: "The neighbours see them, and the resort's cafés stop serving them."
    twist: "A waiter's child asks whether the family must move. Honesty takes time, and advances the clock; a lie makes the next test hard."
    move: humanity
    aspects: ["One Thud a Minute", "Half-Packed Boxes"]
    leads: ["#vet#, the vet, sends an address, and the words “ask me why”", "the resort's news says that its vet resigned today, and won't say why"]
    clues:
      B: "The first note reads: “Ring serpent. Dying of age, comfortably. The shining is normal at this stage.”"
    hosts: {record: "In the vet's files", scan: "On the vet's monitor"}
  heart:
    kind: hazard
    when: late
    title: "The usual spot"
    place: "the paddle site"
    with: [serpent]
    read: "The resort has painted two targets on the brightest ring, with a handrail. The ground between them is warm, and made of overlapping plates. As your shadows fall across the paint, the whole landscape tenses."
    gm: "This is the serpent's chest. It expects a shock, and will buck unless the crew can show that they have come only to look."
    approaches:
      - {do: "Creep in without lamps", skill: sneak, win: "It slowly relaxes.", fail: "It bucks, and the leader is hurt."}
      - {do: "Soothe it, like a horse", skill: charm, win: "It sighs.", fail: "It shudders, and a #scanner# sails away."}
    cost: "Their suits glow for a week."
    twist: "An old electrode festers under a plate. Whoever pulls it out is hurt, but earns a pass toward ending 1."
    move: hurt
    aspects: ["Warm Ground", "Braced for It"]
    leads: ["the resort's chart marks where the paddles go, and the spot could be inspected", "sensors show one warm spot on the brightest ring, with a handrail"]
    clues:
      A: "The ground thuds once a minute. Far along the ring, an eye opens."
      C: "Forty years of burns overlap on the targets. The skin shrinks from any cable."
    hosts: {scan: "A reading through the plates"}
  depot:
    kind: fight
    title: "The other tender"
    place: "the tug depot"
    with: [boss]
    read: "At the tug depot, people in rubber boots are welding barbs onto jump leads. Their boss is watching an old recording with the sound turned down, and taking notes. A spanner stops tapping, and then they all do."
    gm: "#boss# will do the job if the crew won't. The recording shows last year's shock, and the tug hands don't want competitors to see it."
    fight: {foe: mob, who: "the tug hands", text: "A few tug hands swing spanners at trespassers. Win, and the recording is theirs; lose, and they see it while tied up, and the clock advances."}
    approaches:
      - {do: "Pose as safety inspectors", skill: bluff, win: "#boss# turns up the sound.", fail: "The hands hate inspectors; the fight starts."}
      - {do: "Copy the recording from the doorway", skill: signals, win: "It plays in their helmets.", fail: "It plays on every speaker; the fight starts."}
    cost: "A #scanner# is fried by a stray lead."
    twist: "#boss# offers to take the job off their conscience. Agreeing is a finale setback; refusing starts the fight."
    move: outsource
    aspects: ["Barbed Jump Leads", "Two Months Unpaid"]
    leads: ["a tug depot is hiring for the same job as theirs, and seems to know what it is", "#boss#, a tug boss, calls to say that they haven't the stomach for it"]
    clues:
      C: "In the recording, the ring goes still, the paddles fire, and it thrashes and howls for an hour."
    hosts: {record: "In the job file"}
changes:
  kiosk:
    add: "Like everyone here, #seller# has no other living."
    clues:
      A: "Flicked through quickly, the postcards show the brightest ring breathing."
      C: "One day is missing from every year. “After the shock,” says #seller#. “Nobody wants a card of it crying.”"
  floe:
    add: "That ice is the edge of the brightest ring, and it is warm."
    clues:
      A: "Under its frost, the sample is a scale, with growth rings."
      B: "The living part of the sample is grey. Each cell lights up as it dies."
  telescope:
    add: "The resort would rather that nobody read it."
    clues:
      B: "Each year the brightest ring's pulse slows and its light climbs, peaking as the pulse stops."
      C: "Each peak ends in a power surge from the resort, and an hour of howling on every band."
  jam:
    add: "The resort sells no tickets for that side."
    clues:
      A: "From behind, the brightest ring has a belly, and is holding its own tail in its mouth."
      B: "The ring shines most where its flesh is dying."
  pound:
    add: "The resort dumps its medical waste here."
    clues:
      A: "One bag, as long as a bus, is labelled “Eyelash. From ring.”"
      C: "Forty pairs of burnt-out paddles hang in date order. The labels read “Restart. Subject struggled.”"
finale:
  title: "The vigil"
  aboard: true
  with: [mayor, vet, boss, serpent]
  read: "All the colour in the sky is draining toward one spot, just under your bows. The paddles hang ready. Behind you, tugs are spreading into a line, trailing barbed cable. The ring gives one slow beat."
  gm: "#vet# explains anything missed: this is a dying animal, and the yearly shock hurts it. #mayor# answers that 3,000 people need the view, or else the body to sell and homes for half. If the crew holds back, #boss.possessive# tugs will give the shock, far too hard."
  ship: {hazard: "the line of tugs", goal: "keep the cables off the serpent"}
  fight: {foe: scout, who: "#boss.possessive# tugs", text: "#boss.possessive# tugs, unless paid, attack at the second setback. Winning thins the line, a pass toward ending 1 or 2; losing is the third setback."}
  approaches:
    - {do: "Give the shock, as gently as possible", skill: medicine, half: "They find the lowest setting.", win: "The heart catches: ending 1.", fail: "It flinches off the paddles."}
    - {do: "Block the tugs until it is over", skill: pilot, half: "The first cables fall short.", win: "The last beat comes: ending 2.", fail: "A barb scrapes along the hull."}
    - {do: "Talk #mayor# into letting go", skill: charm, hard: true, half: "#mayor# looks at the serpent, at last.", win: "The tugs are called off: ending 3.", fail: "#mayor# reads out the school register."}
  head_start: "For the shock, promising #vet# that it is the last. For blocking, paying #boss#. For #mayor#, promising the body and homes."
  setbacks: ["#mayor# offers the tugs double pay, and they crowd in: the next test is hard.", "The tugs close in; unless #boss# was paid, the fight starts."]
  breaks:
    distraction: "two tugs tangle their cables"
    sympathy: "the sightseers dim their lights, one after another"
    knowhow: "the rhythm of the heart becomes easy to predict"
  cost: "The crew's windows are stained those colours for good."
  twist: "#vet# goes out in a spacesuit, to sit on the heart. Unless an officer goes too, the next test is hard."
  move: humanity
  aspects: ["Waiting for the Next Beat", "Barbed Cables"]
  leads: ["#mayor# calls them to bring the paddles to the ring", "the tugs are casting off, and will reach the ring first"]
endings:
  - when: "revives it"
    then: "The serpent cries for ten minutes, then shines. The resort opens for a forty-first season."
    later: "#mayor# sends season tickets, and next year's date, whatever was promised."
    recap: "A resort's famous shining ring is a dying serpent, painfully shocked back to life every year for the view. The crew gives this year's shock, as gently as they can."
    matter: "a set of season tickets to the resort of #resort#"
    kind: costly
    hook: gift
    role: mayor
    fates: {mayor: ally, vet: gone}
  - when: "holds off the tugs"
    then: "The serpent dies in one last colour, and drifts away whole. The resort is bankrupt by morning, and 3,000 people are homeless."
    later: "#boss#, now jobless, is hunting them."
    recap: "A resort's famous shining ring is a dying serpent, painfully shocked back to life every year for the view. The crew refuses the job, and blocks the tugs sent to do it instead."
    matter: "the blockade that cost a tug firm its contract at #resort#"
    kind: costly
    hook: grudge
    role: boss
    fates: {vet: ally, mayor: enemy, boss: enemy, serpent: gone}
  - when: "persuades #mayor#"
    then: "The town comes out to watch it go. Half will stay, and quarry the body for souvenirs. The crew must find homes for the rest."
    later: "#mayor# calls in the promise: 1,500 people need homes."
    recap: "A resort town lives off the view of a shining, dying serpent, which it painfully shocks back to life every year. The crew persuades #mayor.formal# to let it die."
    matter: "new homes for half the people of the resort of #resort#"
    kind: peaceful
    hook: debt
    role: mayor
    fates: {vet: ally, mayor: ally, serpent: gone}
  - when: "lets the tugs through"
    then: "The shock is ten times too strong. The serpent dies thrashing, and its tail takes off the resort's promenade."
    later: "#vet# demands an inquiry, starting with #vet.themself#."
    recap: "A resort's famous shining ring is a dying serpent, shocked back to life every year for the view. The crew fails to stop some tugs from doing the job with barbed cables."
    matter: "the botched shock that killed the ring serpent of #world#"
    kind: failure
    hook: inquiry
    role: vet
    fates: {serpent: gone, mayor: gone}
off_script:
  "use the paddles at once": "They work only as the heart stops."
  "shoot first": "The ring is unmarked, and #mayor# hires more tugs; advance the clock."
  "leave": "The tugs give the shock: ending 4."
  "call for help": "#hq# finds that the ring is legally scenery."
  "try the obvious tech": "Scans give clue A. Painkillers would kill it, and a #hologram# can't make these colours."
handouts:
  brochure:
    title: "Resort brochure"
    kind: notice
    at: opening
    heading: "Come to #resort#! Forty glorious seasons!"
    body:
      - "Three thousand friendly residents await you. Our rings are brightest in the last days before the annual Maintenance, so book early."
      - "- Vintage years: Seasons 12, 25 and 38"
      - "- Guests may notice some noise after Maintenance. This is the ice settling."
      - "- Please do not feed the view."
  chart:
    title: "Case notes"
    kind: report
    at: surgery
    heading: "Patient 1 · Extracts"
    body:
      - "| Season | Shocks needed | Remarks |"
      - "| 11 | 1 | Some vocalising. Reflex. |"
      - "| 12 | 4 | Nearly lost it. Reflex. |"
      - "| 25 | 5 | Nearly lost it. Reflex? |"
      - "| 30 | 2 | Saw me coming, and tried to move away. |"
      - "| 38 | 7 | Nearly lost it. Wish I had. |"
    signed: "#vet.name#, veterinary surgeon"
    clues:
      C: "The brochure's vintage years are those when the patient needed most shocks. By Season 30 it was trying to get away."
confidant:
  at: surgery
  text: "#vet# asks about #matter#, to change the subject. If #pc# answers honestly, #vet# admits to having known for years, and surrenders the notes."
problems:
  1:
    effect: close
    at: surgery
    text: "Under #regulation# 27, contractors may not fraternise with a client's former staff, and the resort's turnstiles know it. The surgery (#there#) is barred until they have another reason to visit."
    lift: {do: "Produce a convincingly sick pet", skill: medicine, win: "The turnstile wishes it well.", fail: "It bites its handler, who is hurt."}
  2:
    effect: clock
    text: "The #high_admiral# honeymooned here, and keeps ringing to have the view described. Unless satisfied within two scenes, the #high_admiral# reminisces: advance the clock."
    lift: {do: "Describe it properly, once", skill: charm, win: "A long silence, then thanks.", fail: "They are corrected at length; the next test is hard."}
  3:
    effect: tax
    at: surgery
    text: "Their passengers, a couple who come every year, have lost each other on the promenade. Until they are reunited, crossing it to the surgery (#there#) advances the clock."
    lift: {do: "Think where they first met", skill: notice, win: "Both are on the same bench.", fail: "Wrong couple; apologies cost 50 #money#."}
  4:
    effect: clock
    text: "The #transporter# keeps receiving welcome baskets from anxious shopkeepers, each with a photograph of the family. Unless it is closed within two scenes, clearing the pad advances the clock."
    lift: {do: "Block the resort's frequency", skill: signals, win: "One last jar of fudge.", fail: "A hamper lands on somebody, who is hurt."}
  5:
    effect: clock
    text: "The paddles have shorted the #core#, and everything aboard gives static shocks. Unless it is earthed within two scenes, a fuse blows: advance the clock."
    lift: {do: "Hold the earthing strap", skill: endure, win: "Everyone's hair comes down.", fail: "A #communicator# melts."}
  6:
    effect: tax
    at: surgery
    text: "#rival.formal# of the #rival_ship# is here on holiday, and has reserved the whole promenade with towels, and guards. Until they are shifted, reaching the surgery (#there#) advances the clock."
    lift: {do: "Move the towels unseen", skill: sneak, win: "The guards follow the towels.", fail: "A guard flicks one; an officer is hurt."}
borrows: [salute]
