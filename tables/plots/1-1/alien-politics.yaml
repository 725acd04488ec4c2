premise: 1-1
idea: alien-politics
titles: ["Prior Claim", "Still Warm from the Kiln", "Here First"]
pitch: "A museum is robbed hours before an enemy ambassador's visit. Its chief archaeologist does not seem to want it solved."
truth: "#curator.name#, the chief archaeologist, robbed #curator.their# own dig at #diggings#, a town on a local comet. The finds, cleaned last week, are #tyrant# work, six thousand years old. By treaty, this system belongs to whichever people lived here first, and two million settlers live on its planet, #world#. #envoy.formal# of #tyrant_state# suspects, and is bringing a fleet to inspect the finds at eight. So #curator# ordered harmless fakes from #potter.name#, the town's potter, and last night sledged the finds to the cold store. The robbery story buys time while the fakes dry. It is now four."
choice: "Destroy a people's history, let two million settlers be evicted, or win them a lease under a police state."
question: "Who lived in your home before you did, and what did they leave behind?"
prize: "a genuine #tyrant# cradle, with a lullaby carved round it"
content: [war]
themes: [secrets, civilians]
roles:
  curator:
    tags: [scientist, authority]
    about: "chief archaeologist"
    line: "Pirates, I expect. I shouldn't look into it."
    want: "To keep #world# for its settlers"
    secret: "Can't bear to destroy the finds"
    yields: "Shown proof: then confesses"
    aspect: "A Terrible Liar"
  envoy:
    kin: tyrant
    title: "Ambassador"
    tags: [diplomat, visitor]
    about: "the #tyrant# inspector"
    voice: "Measures things with a steel ruler."
    line: "We have always been told that we came from nowhere."
    want: "A victory to send home"
    secret: "Dreads having to evict anyone"
    yields: "Allowed to hold a real find"
    aspect: "Wants to Have Had Ancestors"
  potter:
    tags: [worker, local]
    about: "the town's potter"
    line: "It's a ritual object. They're all ritual objects."
    want: "Another hour, and more clay"
    secret: "Could not resist signing them"
    yields: "Anyone admires the work: then tells all"
    aspect: "Mostly Does Mugs"
revelations:
  A:
    text: "#curator# staged the robbery."
    fallback: "#curator# calls to suggest that they stop looking, and mentions the thieves' sledge, which nobody has described."
    clues:
      scan: "sledge tracks run from the barge to the town's cold store, beside boots in #curator.possessive# size."
      record: "#curator# booked a sledge and nine hundred padded bags, three days before the robbery."
  B:
    text: "The finds prove that the #tyrant.s# lived here first."
    fallback: "A child shows them a spoon that fell off a sledge last night. It bears the #tyrant# crest, and is very old."
    clues:
      scan: "flakes left on the museum's plinths are #tyrant# enamel, and six thousand years old."
      record: "a laboratory's letter dates the finds to six thousand years ago, and asks why their inscriptions are in #tyrant#."
  C:
    text: "The first people here own the system, and may evict the settlers."
    fallback: "The #tyrant# fleet broadcasts the treaty's rule, “first come, sole owner”, and advice on packing."
    clues:
      scan: "the approaching #tyrant# fleet is mostly empty transports, with about two million bunks."
      record: "a lawyer's note warns that the border treaty gives this system, and #world#, to its earliest inhabitants."
names: {world: planet}
clock:
  name: "the inspection"
  steps:
    - {text: "The town's lights dim. Somebody is running a very large oven.", optional: true}
    - {text: "A #tyrant# fleet arrives at the system's edge, and asks about parking."}
    - {text: "A school on #world# calls, to wish the museum luck.", optional: true}
    - {text: "Posters announce that the thieves have repented."}
    - {text: "Eight. The plinths are full again, and #envoy# is on the red carpet."}
    - {text: "#envoy# loses patience, and lands troops."}
opening:
  with: [curator]
  log:
    any: "We are to see that a museum near the settled world of #world# opens smoothly at eight, before a #tyrant# ambassador."
    freeport: "The settlers of #world# are paying us to see that their museum opens smoothly at eight, before a #tyrant# ambassador."
  inbound_log: "The settlers of #world# have built a museum on their comet. We are to see it open smoothly at eight, before a #tyrant# ambassador."
  gm: "#curator#, the chief archaeologist, blames pirates, and asks the crew to chase them, a long way. Do they? If so, they find nothing, and the clock advances. If they stay, #curator# hinders them: their next test is hard."
  clues:
    A: "The thieves dusted each plinth afterwards, and left a slip of acid-free paper to mark the place."
scenes:
  store:
    kind: fight
    key: true
    when: late
    title: "The cold store"
    place: "the cold store"
    read: "Behind the frozen peas, something is stacked to the roof in padded bags. Diggers in overalls stand in front of it, holding shovels. “Peas,” says the largest. “It's all peas. Our families live on #world#, and it's peas.”"
    gm: "The real finds are here, on a rocket sledge aimed at the sun. #curator# has not had the heart to launch it."
    fight: {foe: mob, who: "the diggers", text: "A few diggers fight anyone who reaches for a bag. One bag splits either way; losing advances the clock."}
    approaches:
      - {do: "Promise to hear them out", skill: charm, win: "They open one themselves.", fail: "They have heard promises; the fight starts."}
      - {do: "Crawl in by the cooling duct", skill: endure, win: "Ten quiet minutes with the bags.", fail: "Chattering teeth give them away, and the fight starts."}
    cost: "A #scanner# freezes to the sledge, and is lost."
    twist: "A weeping digger begs them to leave. Staying makes the next test hard."
    move: humanity
    aspects: ["It's All Peas", "Thirty Below"]
    leads: ["the caterers complain that they are locked out of the cold store, on the archaeologist's orders", "the town's cold store weighs eleven tonnes more than it did yesterday"]
    clues:
      B: "The bag holds a cradle, six thousand years old, carved with a lullaby that #tyrant# parents still sing."
    hosts: {record: "Taped to the sledge", scan: "A sweep from the loading dock"}
  kiln:
    kind: talk
    title: "Antiquities while you wait"
    place: "the pottery"
    with: [potter]
    read: "The pottery is as hot as a bakery. Rows of lumpy idols are cooling on every shelf, while children beat them with chains and rub in tea. The potter looks up, and throws an apron over about four of them."
    gm: "#potter# is making nine hundred fakes, and claims that they are souvenirs. #potter# won't say who ordered them, and the kiln is failing."
    approaches:
      - {do: "Mend the kiln", skill: repair, win: "#potter# tells all, gratefully.", fail: "It belches. #potter# tells all, while bandaging someone who is hurt."}
      - {do: "Claim to be in on it", skill: bluff, win: "#potter# hands over the order.", fail: "They get the order, and a shift at the wheel; advance the clock."}
    cost: "One idol now has the captain's face."
    twist: "The last shelf of idols starts to topple. Whoever catches it is hurt; otherwise the finale starts with one setback."
    move: hurt
    aspects: ["Aged with Tea", "The Whole School Is Helping"]
    leads: ["the town potter's kiln has been drawing power since midnight, on a holiday", "a smell of hot clay is drifting through town from the potter's workshop"]
    clues:
      A: "#curator# ordered nine hundred pieces before the robbery, “in the style of nobody”."
      C: "#potter# explains the rule: whoever lived here first gets #world#, “and my mother's ninety”."
    hosts: {record: "On the potter's spike"}
  escort:
    kind: ship
    title: "The advance party"
    place: "the edge of the system"
    aboard: true
    with: [envoy]
    read: "A #tyrant# cruiser has come on ahead, and is dropping numbered marker buoys round #world#. Its passenger appears on the #viewscreen#, wrapping a small trowel in a cloth. “We are early,” #envoy.they(say)#. “May we come now?”"
    gm: "#envoy#, the ambassador, wants to land at once, and would find the plinths bare. The crew must stall the cruiser until eight."
    ship: {hazard: "the #tyrant# cruiser", goal: "keep the cruiser away from the comet until eight"}
    approaches:
      - {do: "Insist on vaccinating its crew", skill: medicine, win: "#envoy# waits, and chats.", fail: "#envoy# waits, suspiciously. The finale starts with one setback."}
      - {do: "Escort it the long way round", skill: pilot, win: "A fine tour of the moons.", fail: "It takes a very long way indeed; advance the clock."}
    cost: "#envoy# takes a careful scan of the ship."
    twist: "#envoy#, trembling with hope, asks for their word that the museum is in order. Admitting the robbery advances the clock; lying makes the finale's first test hard."
    move: humanity
    aspects: ["Early and Armed", "Numbered Buoys"]
    leads: ["a #tyrant# cruiser is calling the ship, hours early", "#world# reports that someone is putting marker buoys round it"]
    clues:
      B: "#envoy# has one blurred photograph of a find, shaped like a #tyrant# nursery toy."
      C: "The buoys are for eviction ships. #envoy# quotes the treaty: the earliest inhabitants own the system."
    hosts: {scan: "On the ship's long-range sensors", record: "In the cruiser's file of intercepts"}
changes:
  queue:
    clues:
      A: "#fan# saw #curator# make forty trips with a sledge last night, apologising to it."
      C: "He has come from #world# to learn whether he must move. Whoever lived here first gets the planet, he says."
  lodge:
    clues:
      A: "The alarm was switched off at midnight with #curator.possessive# key, and on again at five."
      B: "The attendants' list of exhibits describes each as “#tyrant#, early”. Someone has tried to delete the first word."
  keel:
    clues:
      A: "The drum shows one person walking in and out all night, from #curator.possessive# hut."
      B: "The thaw has bared a find that the diggers missed: a very old bowl, lettered in #tyrant#."
  tent:
    clues:
      B: "In last week's photographs, the cleaned finds all bear the #tyrant# crest."
      C: "The border treaty falls open at “the earliest inhabitants shall own the system”. Someone has pencilled “2,000,000”."
  tail:
    clues:
      A: "No ship came or went last night. #curator.possessive# pirates do not exist."
      C: "Far beyond the tail, empty #tyrant# transports are on their way, each labelled with a district of #world# to be cleared."
finale:
  title: "The guided tour"
  with: [envoy, curator, potter]
  read: "The plinths are full of lumpy clay idols, some of them steaming. #envoy.formal# stops at the first, takes out a steel ruler, and measures it. “Remarkable,” #envoy.they(say)#. “Will somebody tell me about this one?” The archaeologist looks at you."
  gm: "#curator# whispers whatever they have missed: these are fakes, and the real finds would give #world# to #tyrant_state#. #tyrant# troops will search the town tonight, so faking means firing the real finds, and all records, into the sun. The crew may simply hand them over (ending 1, no test)."
  approaches:
    - {do: "Pass off the fakes", skill: bluff, half: "#envoy# writes “primitive”, and looks disappointed.", win: "The claim is withdrawn: ending 2.", fail: "Wet clay sticks to the ruler."}
    - {do: "Own up, and bargain for a lease", skill: charm, half: "#envoy# admits to dreading an eviction.", win: "They shake hands: ending 3.", fail: "#envoy# asks why an owner should bargain."}
  head_start: "For the fakes, admiring #potter.possessive# work, and so learning the patter. For the lease, handing #envoy# the cradle from #scene.store#."
  setbacks: ["#envoy# asks why the idols are warm: the next test is hard.", "#envoy# orders the cold store searched: faking is hard from now on."]
  breaks:
    distraction: "the worst of the idols is smashed before #envoy# reaches it"
    sympathy: "#envoy# admits to having been evicted once, as a child"
    knowhow: "they see that #envoy# longs for ancestors, and play on it"
  cost: "The crew's remarks are recorded, and will be printed in the guidebook."
  twist: "#envoy# asks the most honest officer, alone, whether there was ever anything else here. The truth is a first pass for the lease; a lie, for the fakes."
  move: isolate
  aspects: ["Do Not Touch, Wet", "A Steel Ruler"]
  leads: ["#curator# begs them to come and lead the ambassador's tour", "a band has struck up the #tyrant# anthem at the barge"]
endings:
  - when: "hands over the finds"
    recap: "The crew finds that a museum's missing relics, hidden by its own archaeologist, give the settled planet #world# to the #tyrant.s# by treaty. The crew hands the finds to the #tyrant# inspector, #envoy.formal#."
    then: "#envoy# weeps over them, and pays handsomely for every farm. Two million people leave #world#, homeless but free."
    later: "#potter# asks them to evacuate a village that won't go."
    matter: "help in evacuating the last village on #world#"
    kind: peaceful
    hook: plea
    role: potter
    fates: {envoy: ally, curator: enemy}
  - when: "passes off the fakes"
    recap: "The crew finds that a museum's missing relics would give the settled planet #world# to the #tyrant.s#, who lived there first. The crew fools the #tyrant# inspector with clay fakes, and launches the real ones."
    then: "#world# is safe. All that a gentler #tyrant# people left behind falls into the sun."
    later: "#envoy# has had an idol dated, and has questions."
    matter: "the passing off of clay idols as ancient relics"
    kind: costly
    hook: inquiry
    role: envoy
    fates: {potter: ally, envoy: enemy}
  - when: "wins a lease"
    recap: "The crew learns that a museum's finds give the settled planet #world# to the #tyrant.s#, who lived there first. The crew owns up to the #tyrant# inspector, #envoy.formal#, and bargains for a lease."
    then: "The settlers stay, as tenants, with #tyrant# police on the corners, and no right to leave. The finds go on tour."
    later: "#curator# begs them to free the first settler arrested."
    matter: "help in freeing a settler arrested on #world#"
    kind: peaceful
    hook: plea
    role: curator
    fates: {envoy: ally}
  - when: "exhausts #envoy.possessive# patience"
    recap: "The crew learns that the archaeologist #curator.name# has swapped a museum's finds for fakes, since the real ones give the settled planet #world# to the #tyrant.s#. The #tyrant# inspector loses patience with the crew."
    then: "Troops seize the real relics. The settlers get one month, and #curator# is taken away for forgery."
    later: "#envoy# wants the crew tried as accomplices."
    matter: "the hiding of #tyrant# relics from a treaty inspection"
    kind: failure
    hook: grudge
    role: envoy
    fates: {curator: gone, envoy: enemy}
off_script:
  "accuse the archaeologist at once": "#curator# denies it badly, and is overheard warning the cold store (#scene.store#)."
  "open fire": "The ambassador is armoured, and the fleet is enormous. Each attack is one finale setback."
  "stick to the robbery story": "Under the treaty, a side that loses the evidence loses the case: ending 4."
  "call for help": "#hq# says to honour the treaty, and to tell it nothing more."
  "hide the finds on the ship": "The fleet scans everything that leaves the comet, except rubbish fired at the sun."
handouts:
  report:
    title: "Theft report"
    kind: report
    at: opening
    heading: "Report of a theft · #diggings# Museum"
    body:
      - "At about 02:00, nine hundred objects were stolen by pirates, whom I did not see, as I was asleep. There were six of them, with beards."
      - "They took great care of the textiles."
      - "I can't describe the objects, or say who made them. Please do not let this worry the ambasador."
    signed: "#curator.name#, chief archaeologist"
  ransom:
    title: "A pirates' note"
    kind: note
    at: store
    heading: "Second draft, not to be found until eight"
    body:
      - "AVAST. We have thought better of it, and return your treasure herewith."
      - "If it looks different, that is because of the sea air.¹ Do not handle it until it has cooled. Give our regards to the ambasador."
      - "¹ On corrosion generally, see my earlier paper."
    signed: "The Pirates"
    clues:
      A: "A pirates' note, on the sledge, has a scholar's footnote, and misspells “ambasador”, as #curator# does in Handout 1."
confidant:
  at: store
  text: "#curator# radios, desperate to discuss anything else, and asks about #matter#. If #pc# tells the whole story, #curator# confesses the robbery in return, and calls off the diggers: no test."
problems:
  1:
    effect: close
    at: store
    text: "#regulation# 52 bars visiting crews from food stores without a hygiene certificate, and the town's doors enforce it. The cold store (#there#) is shut to them until they have one."
    lift: {do: "Swab everyone, and certify them", skill: medicine, win: "Clean enough for peas.", fail: "The disinfectant stings; someone is hurt."}
  2:
    effect: clock
    text: "A protocol officer at #hq# wants them to rehearse the #tyrant# bow, all eleven stages, on camera. Unless they satisfy her within two scenes, she starts from the top: advance the clock."
    lift: {do: "Hold the ninth stage", skill: endure, win: "She has seen worse.", fail: "A back goes; someone is hurt."}
  3:
    effect: tax
    at: store
    text: "Their passenger, a crime novelist, is solving the robbery, and has roped off the back streets. Until she is diverted, reaching the cold store (#there#) means giving alibis: advance the clock."
    lift: {do: "Find her a better suspect", skill: notice, win: "She goes after the bandmaster.", fail: "She confiscates a #scanner# as evidence."}
  4:
    effect: clock
    text: "The #transporter#, asked to send down more red carpet, has not stopped. Unless it is shut off within two scenes, carpet blocks the town's airlocks, and rolling it up advances the clock."
    lift: {do: "Cancel the order remotely", skill: signals, win: "It ends with a fringe.", fail: "Someone is carpeted, and hurt."}
  5:
    effect: tax
    at: store
    text: "The ship's exhaust has melted the lane to the cold store (#there#), and it has refrozen like glass. Until it is roughened, getting there on hands and knees advances the clock."
    lift: {do: "Pit the ice from a distance", skill: shoot, win: "Ugly, but walkable.", fail: "A ricochet; someone is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is ringing the newspapers about the bare plinths. Unless #rival# is silenced within two scenes, reporters descend: advance the clock."
    lift: {do: "Jam the call", skill: signals, win: "#rival# reaches a laundry.", fail: "The captain is misquoted; the next test is hard."}
borrows: [salute]
