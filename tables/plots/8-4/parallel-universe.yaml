premise: 8-4
idea: parallel-universe
titles: ["Next of Kin", "Personal Effects", "Wrap Up Warm"]
pitch: "The crew's relatives have all turned up at once, with keys to the ship. They keep bursting into tears."
truth: "The strangers are the crew's families, from another universe, a year ahead. There, tonight's speed trial broke the ship in half, killing everyone. #expert.name#, the crash investigator, blamed a cracked keel, and found a way across. This ship has the same crack. Led by #aunt.name#, the captain's aunt, the families have come to scuttle her. The crack can be welded only at full speed, when it opens, and they won't leave while the crew might try. Their way home closes at eight."
choice: "Let the ship be wrecked and rebuilt; mend her at speed, stranding the families; or never use full speed again."
question: "Which relative would come to fetch you, and when did you last call them?"
prize: "the crew's posthumous medals, from the relatives' luggage"
content: [grief, death]
themes: [malfunction, civilians]
roles:
  aunt:
    tags: [local]
    kin: human
    pronouns: she/her
    about: "the captain's aunt, from another universe"
    voice: "Brisk. Keeps touching people's sleeves."
    line: "You look thin. You look wonderful. Get off the ship."
    want: "Never to get that letter again"
    secret: "Didn't come to see the ship off, the last time"
    yields: "The captain lets her say a proper goodbye"
    aspect: "Has Buried You Once"
  expert:
    tags: [scientist, visitor]
    about: "the crash investigator"
    voice: "Refers to the officers in the past tense."
    line: "You were standing just there. Mostly."
    want: "One report with no names in it"
    secret: "Passed this keel as sound, two years ago"
    yields: "Forgiven for that; then guides the weld"
    aspect: "Knows Every Piece of This Ship"
  rating:
    tags: [worker]
    about: "the ship's welder"
    voice: "Dazed, and holding a packed lunch."
    line: "My dad died when I was ten. Where they come from, he didn't."
    want: "More time with him"
    secret: "Let the families into the engine room"
    yields: "Given time with him; then welds superbly"
    aspect: "Has a Father Until Eight"
revelations:
  A:
    text: "The families come from a universe where the crew died."
    fallback: "A relative calls, just to hear their voices, and lets slip how nice the funeral was."
    clues:
      scan: "the relatives' atoms are tuned to another universe, and each carries a black-edged photograph of one of the crew."
      record: "a relative has dropped the programme of the crew's memorial service, printed in a universe with different stamps."
  B:
    text: "A crack in the keel will open at full speed."
    fallback: "#expert# calls by mistake, rehearsing a lecture: “At full speed, the keel parted.”"
    clues:
      scan: "the ship's keel rings slightly flat. Somewhere in it is a crack, shut tight until she reaches full speed."
      record: "a page of #expert.possessive# report reads “Cause of loss, cracked keel. Opens only at full speed.”"
  C:
    text: "The families mean to scuttle the ship."
    fallback: "The depot asks why their relatives have booked a berth for “the debris”."
    clues:
      scan: "the cake tins that the relatives have placed round the ship each hold a demolition charge."
      record: "the relatives have applied for a permit to blow up one ship, empty, at eight."
clock:
  name: "eight o'clock"
  steps:
    - {text: "17:30. Each officer is brought their favourite childhood meal, and watched.", optional: true}
    - {text: "18:00. The relatives start coaxing the hands ashore, with their baby photographs."}
    - {text: "18:40. The officers' belongings appear on the forecourt, beautifully packed.", optional: true}
    - {text: "19:10. A doorway of grey light, behind the depot's bins, begins to narrow."}
    - {text: "19:45. #aunt# calls the officers to the bridge, for a family talk."}
    - {text: "20:00. The doorway closes, and #aunt# panics and presses the button."}
opening:
  with: [aunt, rating]
  log: {any: "We are ordered to refuel at #depot# Depot, and at eight to try full speed, for the first time in years.", freeport: "A client will pay us to refuel at #depot# Depot, and at eight to prove the ship at full speed."}
  inbound_log: {any: "We are ordered to refuel, and at eight to try full speed, for once.", freeport: "A client will pay us to prove the ship at full speed, at eight tonight."}
  gm: "It is 17:00. The strangers are family: ask each player who has come. #rating#, the welder, carries their bags. #aunt#, the captain's aunt, begs the officers to stay ashore for tea. Accepting advances the clock. Refusing makes the finale's oath hard."
  clues:
    A: "The aunt's key is the captain's own, scorched, and labelled PERSONAL EFFECTS."
scenes:
  keel:
    kind: hazard
    key: true
    aboard: true
    title: "Along the keel"
    place: "the keel"
    with: [expert]
    read: "Along the keel, somebody has chalked outlines, and one is your size. A stranger with a clipboard is wedged at the far end, among cake tins. One tin slides toward a shaft."
    gm: "#expert#, the crash investigator, is stuck, and once freed hands over a report. The tin is explosive."
    approaches:
      - {do: "Dive for the tin", skill: agility, win: "Caught. It ticks.", fail: "It bursts in the shaft, and the diver is hurt."}
      - {do: "Talk #expert# into breathing out", skill: medicine, win: "#expert# pops free, and catches the tin.", fail: "The tin goes off, and the rubble takes a while to shift; advance the clock."}
    cost: "Each officer learns where they were found."
    twist: "#expert# has a recording of their last minute. Listening advances the clock, but passes one welding test."
    move: vision
    aspects: ["Chalk Outlines", "Cake Tins"]
    leads: ["a stranger is calling for help from the ship's keel", "the relatives keep carrying cake tins down to the keel"]
    clues:
      C: "Each tin holds a sponge cake, hollowed out round a demolition charge."
    hosts: {scan: "On the investigator's instruments"}
  tea:
    kind: talk
    aboard: true
    title: "A proper meal"
    place: "the galley"
    with: [aunt, rating]
    read: "Your families have taken the galley. There are eleven dishes on the table, and each is somebody's favourite. Nobody mentions how seldom you write. A chair appears."
    gm: "#aunt# keeps the talk off the truth, while #rating# carves. A relative will crack if the officers keep eating, or start an old row."
    approaches:
      - {do: "Eat everything", skill: endure, win: "Somebody sobs at the sight, and it all comes out.", fail: "It comes out over the fourth pudding. The eater's next test is hard."}
      - {do: "Pick the usual quarrel", skill: bluff, win: "The relative gives in at once, weeps, and explains.", fail: "It comes out in a real row, which takes ages; advance the clock."}
    cost: "A relative says something loving that can't be unsaid."
    twist: "#rating# asks leave to go home with #rating.their# father. Refuse, and the finale starts with one setback."
    move: humanity
    aspects: ["Everyone's Favourite", "Nobody Is Nagging"]
    leads: ["#aunt# calls them to the galley, where the relatives might let something slip", "#rating# reports from the galley that the relatives are saying odd things"]
    clues:
      A: "“It's been a year, dear, in our universe. We scattered you at the seaside.”"
      C: "#aunt# asks whether the ship is insured, and whether that covers relatives with explosives."
    hosts: {gossip: "An uncle blurts out", record: "In a relative's handbag"}
  door:
    kind: search
    title: "Behind the bins"
    place: "the yard behind the depot's bins"
    read: "Behind the depot's bins stands a doorway of grey light. Through it you see the same bins, and beyond them pump four, heaped with old wreaths. A large plaque is bolted to that pump. The doorway flickers."
    gm: "The plaque tells what happened, but faces the wrong way. The doorway is tuned to the relatives, and stings anyone else."
    approaches:
      - {do: "Retune the doorway for a minute", skill: science, win: "One of them strolls through and back.", fail: "They read it, and leave a #scanner# in the other universe."}
      - {do: "Lean through, and bear it", skill: endure, win: "It is like nettles.", fail: "They read it, and are pulled back hurt."}
    cost: "The other depot's cashier sees them, and faints."
    twist: "Someone on the far side is laying flowers for one of them. Call out, and advance the clock, but #aunt# hears of it: one test of the oath passes."
    move: vision
    aspects: ["Old Wreaths", "Tuned to Someone Else"]
    leads: ["no ship brought the relatives, who all came from behind the depot's bins", "the depot reports a strange light behind its bins"]
    clues:
      A: "The weathered plaque lists the whole crew as dead, on today's date."
      B: "Underneath it says, “Their keel broke at full speed. Have yours checked.”"
    hosts: {scan: "A reading through the doorway"}
changes:
  kiosk:
    clues:
      A: "The relatives paid in coins dated next year, with the wrong head on them. One said, “Ours is dead, you see.”"
      C: "They bought all the fuse wire, and asked how far back one should stand from a ship."
  luggage:
    clues:
      A: "The bag holds a letter of condolence for each officer, dated next week and yellow with handling."
      B: "A photograph shows their ship in two halves. An arrow points to the keel: “Crack. Opened at full speed.”"
  boom:
    clues:
      B: "On the recording, the investigator breaks a breadstick: “The keel, at full speed. Until then the crack is too tight to weld.”"
      C: "On the recording, #aunt# says, “Get them ashore, then blow her up. If they won't go, nor will we.”"
  wardens:
    gm: "The wardens have listed the relatives as the ship's owners, by inheritance, and the officers as litter. The gate log is behind them."
    clues:
      A: "The relatives showed the crew's death certificates. Under “arriving from”, they put “here, but not this one”."
      C: "They declared sixty demolition charges, “for the ship”, and sixty cakes."
  wash:
    add: "The relatives want her looking nice."
    clues:
      B: "The scan reports a crack somewhere in the keel, and advises finding it by going very fast."
      C: "It also finds sixty demolition charges, tucked all over the ship, and wired to one button."
finale:
  title: "A family talk"
  aboard: true
  with: [aunt, expert, rating]
  read: "Your families are sitting all over the bridge, on their suitcases, with their arms folded. The captain's aunt has the big chair, and a button on a long wire. “Either we all get off,” she says, “or nobody does.”"
  gm: "#expert# explains: in another universe, a cracked keel killed the crew. It can be welded only at full speed. The families won't get off, so that run strands them, as #rating# hopes. The crew may instead swear to go slowly, with #expert# staying to check, or let her be scuttled (ending 1, no test)."
  fight: {foe: mob, who: "the relatives", text: "A few relatives wade in with umbrellas if anyone grabs for the button. Beating them is a pass toward ending 2; losing is ending 1."}
  approaches:
    - {do: "Make the run, and weld the keel", skill: repair, half: "The crack gapes.", win: "The weld holds: ending 2.", fail: "The deck bends. Somebody's mother says that she knew it."}
    - {do: "Swear never to fly fast, and send them home", skill: charm, half: "#aunt# puts down the button.", win: "They pick up their cases: ending 3.", fail: "“You said that you'd be careful last time.”"}
  head_start: "For the run, having seen from Handout 2 where the crack starts. For the oath, letting #aunt# say a proper goodbye."
  setbacks: ["#aunt# blows up the captain's cabin, as a warning; someone is hurt.", "The relatives link arms and sing; the next test is hard."]
  breaks:
    distraction: "#aunt# puts down the button to straighten someone's collar"
    sympathy: "#rating.possessive# father says that he would trust any weld of #rating.theirs#"
    knowhow: "someone sees that the cake tins would make excellent patches"
  cost: "Every officer has to promise to call home weekly."
  twist: "This universe's aunt calls, about nothing much. Answer kindly, and #aunt# softens: cancel one setback."
  move: humanity
  aspects: ["Everyone's Family Is Watching", "A Button on a Long Wire"]
  leads: ["#aunt# wants them on the bridge, and uses their full names", "#rating# says that the relatives are sitting in on the bridge"]
endings:
  - when: "lets the ship be scuttled"
    then: "She goes up in a cloud of sponge, and the families go home. Rebuilding takes six months, and half the hands sign on elsewhere."
    later: "#expert#, who stayed to take notes, is the only witness at the inquiry."
    recap: "The crew's families arrive from another universe, where a cracked keel killed everyone aboard. This ship has the same crack, and the crew lets the families scuttle her, so that she must be rebuilt."
    matter: "the scuttling of the #ship# by the crew's own families"
    kind: peaceful
    hook: inquiry
    role: expert
    fates: {aunt: gone, expert: ally}
  - when: "welds the keel at speed"
    then: "The ship is sound at last. The families are stranded in a universe where other people have their names, houses and spouses."
    later: "#aunt# needs somewhere for them all to live."
    recap: "The crew's families arrive from another universe, where a cracked keel killed everyone aboard. The crew welds the same crack at full speed, with the families still aboard, and their way home closes."
    matter: "a home for the families stranded from another universe"
    kind: costly
    hook: plea
    role: aunt
    fates: {aunt: ally, expert: ally}
  - when: "swears to go slowly"
    then: "The families go home, and #rating# goes too. The crack stays. The ship can never use full speed, whoever is calling for help."
    later: "#expert#, who stayed behind with the button, comes to check their speed."
    recap: "The crew's families arrive from another universe, where a cracked keel killed everyone, including #rating#, the welder. This ship has the same crack, and to save her from scuttling, the crew swears to go slowly."
    matter: "the keeping of an oath never to fly at full speed"
    kind: peaceful
    hook: debt
    role: expert
    fates: {aunt: gone, rating: gone}
  - when: "runs out of time"
    then: "Half the charges go off, with everyone aboard. The ship needs months in dock, and the families are stranded."
    later: "#aunt# has not forgiven them for making her do it."
    recap: "The crew's families arrive from another universe, where a cracked keel killed everyone, and lay charges to scuttle this ship first. Nothing is agreed when their way home closes, and the captain's aunt panics."
    matter: "the dithering that stranded the families and set off the charges"
    kind: failure
    hook: grudge
    role: aunt
    fates: {aunt: enemy}
off_script:
  "stay ashore": "Relatives keep coming out to look at them, and letting things slip."
  "throw the relatives off": "They have keys. Stunning one makes the finale's oath hard."
  "call for help": "No dock can weld a shut crack, and the insurers buy new keels only for wrecks."
  "collect the charges": "There are sixty, hidden by the people who hid the officers' birthday presents."
handouts:
  list:
    title: "A dropped list"
    kind: note
    at: opening
    heading: "Reminders for everyone"
    body:
      - "- Act normally."
      - "- Do not stare."
      - "- One hug each, of ordinary length."
      - "- Say “is”, not “was”."
      - "- Do not tell them who got their things."
      - "- Carry the cakes LEVEL."
      - "- Back behind the bins by eight, or we are here for good."
    signed: "#aunt.name#"
  report:
    title: "Summary of findings"
    kind: report
    at: keel
    heading: "Loss of the #ship# · Strain on the keel, from her recorder"
    body:
      - "| Speed | Forward | Under the galley | Aft |"
      - "| At rest | 0 | 0 | 0 |"
      - "| Half | 2 | 2 | 2 |"
      - "| Three-quarters | 3 | 3 | 3 |"
      - "| Full | 4 | 90 | 4 |"
      - "The record ends forty seconds later. The crew behaved well, and somebody had just put the kettle on."
    signed: "#expert.name#, investigator"
    clues:
      B: "One number is out of line: the keel fails under the galley, and shows nothing until full speed."
confidant:
  at: keel
  text: "#expert# knows of #matter# from the flight recorder. If #pc# asks how it ended, #expert# breaks down, and admits to having passed this keel."
problems:
  1:
    effect: tax
    at: keel
    text: "#regulation# 14 requires every visiting relative to be signed in by the person visited, and they each want to keep the pen. Until that is done, going down to the keel (#there#) advances the clock."
    lift: {do: "Sign them in as one family", skill: bluff, win: "The register accepts it.", fail: "Everyone is hugged again; their next test is hard."}
  2:
    effect: clock
    text: "#hq# wants tonight's speed trial brought forward, and keeps ringing. Each time, a relative answers, and shouts. Unless the line is dealt with within two scenes, apologising advances the clock."
    lift: {do: "Divert the calls to the depot shop", skill: signals, win: "Nobody ever answers there.", fail: "The shouting costs them 50 #money#."}
  3:
    effect: close
    at: keel
    text: "Somebody's grandmother has put her chair on the hatch to the keel, and is knitting a scarf for each officer. Until she is coaxed off it, they can't reach #there#."
    lift: {do: "Admire the scarf, and wear it", skill: charm, win: "She goes for more wool.", fail: "A needle slips, and someone is hurt."}
  5:
    effect: clock
    text: "The relatives have turned every safety setting aboard to maximum, and the lifts now move at a crawl, with warnings. Unless these are reset within two scenes, advance the clock."
    lift: {do: "Get past the childproof lock", skill: repair, win: "The lifts sigh with relief.", fail: "It confiscates a #sidearm#, as sharp."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has stopped for fuel, and been set upon by mothers, for something said in a eulogy. Unless #rival# is rescued within two scenes, the brawl advances the clock."
    lift: {do: "Haul #rival# out by the boots", skill: force, win: "#rival# flees, bewildered.", fail: "A handbag lands, and someone is hurt."}
