premise: 2-1
idea: time-travel
titles: ["Clause Nine", "A Slip of the Pen", "Errors and Omissions"]
pitch: "Somebody keeps sabotaging a peace treaty, and taking great care that nobody is killed."
truth: "#young.name#, the conference's young interpreter, mistranslated one word. The #west# copy of clause nine lets the #east# “draw water from” the valley town of #vale#; the #east# copy says “fill with water”. Each side likes its own version, so both will sign at midnight. In forty years the #east# will finish their dam, and drown nine thousand people who refuse to leave. The interpreter, grown old, has come back in time three times to stop the signing: with a letter, which was ignored; by stealing the pens; and now with a bomb. She is too ashamed to name the mistake. All three old selves are aboard, posing as one cleaner. It is now eight."
choice: "Signing buys peace, and dooms #vale#. Correcting the word leaves only a truce. Emptying the town uproots nine thousand people."
question: "Which sentence would you go back and unsay?"
prize: "a newspaper from forty years ahead"
content: [war, death]
themes: [secrets, civilians]
names: {vale: town}
roles:
  young:
    pronouns: she/her
    tags: [diplomat]
    about: "the interpreter, aged 24"
    voice: "Eager. Tugs her left ear."
    line: "It's my first treaty!"
    want: "To have ended a war"
    secret: "Guessed at one word"
    yields: "Asked kindly which word; then will own up"
    aspect: "Top of Her Class"
  old:
    name: "The Old Interpreter"
    pronouns: she/her
    tags: [criminal]
    about: "the same woman at 64, three times over"
    voice: "Tired. Tugs her left ear."
    line: "I tried being reasonable. That one wrote the letter."
    want: "#vale# alive"
    secret: "Dares not tell the envoys"
    yields: "The crew swears to save #vale#; then the second setback does no harm"
    aspect: "Knows All Nine Thousand Names"
  envoy:
    kin: new
    title: "Minister"
    tags: [diplomat, visitor]
    about: "the #east# envoy"
    line: "Clause nine is why we came."
    want: "A reservoir"
    secret: "Thinks that #vale# has agreed"
    yields: "Shown the death toll, in Handout 2"
    aspect: "Speaks for a Thirsty People"
  mayor:
    kin: new
    title: "Governor"
    tags: [authority, local]
    about: "the #west# envoy, from #vale#"
    line: "They may have all the buckets they like."
    want: "To retire to #vale#"
    secret: "Would sooner drown than leave"
    yields: "Hears #young# admit the mistake"
    aspect: "Will Never Leave"
revelations:
  A:
    text: "The saboteur is the interpreter, from the future."
    fallback: "An old woman hurries past with a fuse, tugging her left ear. Then she does so twice more."
    clues:
      scan: "the interpreter's life sign is aboard four times, and three of them are forty years older."
      record: "the restaurant's doors have admitted #young# four times today, three on a pensioner's pass."
  B:
    text: "The two copies of clause nine disagree."
    fallback: "The envoys are heard toasting clause nine, one “to buckets” and one “to boating”."
    clues:
      scan: "the two copies of the treaty, compared by machine, differ by one verb in clause nine."
      record: "#young.possessive# draft of clause nine is marked “draw water? fill with water? ask someone”."
  C:
    text: "Signing it will drown #vale#."
    fallback: "A wreath is delivered to the crew, “for the drowned of #vale#”, dated forty years ahead."
    clues:
      scan: "the saboteur's footprints hold lake mud from forty years ahead, full of roof tile from #vale#."
      record: "an #east# engineer's sketch shows a future dam, with #vale# sixty metres under."
clock:
  name: "the signing"
  steps:
    - {text: "20:45. The fire alarm is set off, by an elderly thumb.", optional: true}
    - {text: "21:30. Carpenters start mending the table. The signing will go ahead."}
    - {text: "22:15. The crew's pens are found in the soup.", optional: true}
    - {text: "23:00. Both fleets announce that they will fire unless it is signed tonight."}
    - {text: "23:50. The crew is called to witness the signing. Three old women bar the doors."}
    - {text: "Midnight. Both sides' guards storm the room, and meet in the middle."}
opening:
  with: [young, envoy, mayor]
  log:
    any: "We are to bring spare pens to a peace conference, and see it through to the signing at midnight. The first set was stolen, and there has been a crank letter."
    freeport: "A peace conference has had its pens stolen, and a crank letter. We are bringing spares, payment on signature."
  inbound_log:
    any: "A peace conference is being towed our way. We are to see its treaty signed, despite a crank letter and the theft of its pens."
    freeport: "A peace conference is being towed our way. Its pens have been stolen, and it will pay anyone who gets its treaty signed."
  gm: "The envoys, #envoy# and #mayor#, accuse each other, and ask the crew to find the bomber. #young#, the interpreter, whispers: should she translate the insults? If they say yes, the envoys storm off: advance the clock. If no, the envoys find out, and distrust the crew: the finale's first test is hard."
  clues:
    A: "An old cleaner pulled #young# clear just beforehand. Both are tugging their left ears."
scenes:
  linen:
    kind: fight
    key: true
    when: late
    title: "Three of her"
    place: "the linen room"
    with: [old]
    read: "In the linen room, three identical old women are arguing. One has a bag of pens, and one has no eyebrows. The third says “Oh, it's them,” and switches on the laundry robots."
    gm: "The interpreter's three old selves expect arrest. They explain to anyone who passes the robots, then escape by the laundry chute, dropping a cutting."
    fight: {foe: machines, who: "the laundry robots", text: "The laundry robots attack anyone who advances. Losers hear the women out while neatly folded; advance the clock."}
    approaches:
      - {do: "Offer to listen", skill: charm, win: "They all talk at once, then go.", fail: "They have heard that for forty years; the fight starts."}
      - {do: "Shoot the fuse box", skill: shoot, win: "The robots droop, and the women talk.", fail: "That was the starch; the fight starts."}
    cost: "A #communicator# goes through the mangle."
    twist: "One offers to tell an officer's future. Whoever listens finds the next test hard, but may retry one failure in the finale."
    move: vision
    aspects: ["Outvoted by Herself", "Steam"]
    leads: ["housekeeping reports one woman quarrelling in three voices in the linen room", "the stolen pens have leaked through the linen room's floor"]
    clues:
      A: "All three wear #young.possessive# conference badge, worn smooth."
    hosts: {record: "In the old women's bag"}
  booth:
    kind: talk
    title: "The fair copies"
    place: "the interpreter's booth"
    with: [young]
    read: "The interpreter is sitting on both copies of the treaty, with a dictionary open on her knee. She sees you, shuts it rather fast, and reaches for the door."
    gm: "#young# has begun to doubt one word, and is afraid to let anyone compare the copies."
    approaches:
      - {do: "Admit a blunder of your own", skill: charm, win: "She shows them.", fail: "She shows them, after a long cry; advance the clock."}
      - {do: "Read the dictionary's thumbed page", skill: notice, win: "There it is.", fail: "They find it, and she bolts. The finale starts with one setback."}
    cost: "She resigns, in writing, to the crew."
    twist: "She begs to tell the envoys herself. Agree, and she will own up in the finale. Refuse, and she hides: advance the clock."
    move: humanity
    aspects: ["One Accent Mark", "Soundproof"]
    leads: ["the interpreter has taken both copies of the treaty to her booth, and shut the door", "the interpreter has sent out for a bigger dictionary"]
    clues:
      A: "The crank letter to the conference is in her own handwriting, grown shaky."
      B: "In clause nine, one accent turns “draw water from” into “fill with water”."
    hosts: {record: "In the interpreter's tray"}
  pod:
    kind: hazard
    title: "Parked on the roof"
    place: "the restaurant's roof"
    read: "Three identical capsules are tied to the restaurant's roof, dripping pondweed into space. They whirl past you once a minute. One of the ropes is down to its last strand."
    gm: "These are the saboteur's time machines. The crew must board one as it swings by."
    approaches:
      - {do: "Jump for it", skill: agility, win: "In at the hatch.", fail: "In at the windscreen. The jumper is hurt."}
      - {do: "Call one in by remote", skill: signals, win: "It parks at their feet.", fail: "It arrives yesterday, and takes some finding; advance the clock."}
    cost: "One capsule drifts off into last week."
    twist: "The rope parts. Whoever grabs it is hurt. If nobody does, the stranded saboteur is desperate: the finale starts with one setback."
    move: hurt
    aspects: ["A Fraying Rope", "Pondweed"]
    leads: ["the bridge sees three capsules on the restaurant's roof", "something is bumping on the restaurant's roof, once a turn"]
    clues:
      B: "Clause nine is taped to the dashboard in both languages, with two different verbs ringed."
      C: "A photograph shows the spire of #vale#, sticking out of a lake."
    hosts: {scan: "On the capsule's sensors"}
changes:
  kitchen:
    clues:
      A: "#waiter# has seen the same old cleaner in three rooms at once. She has the interpreter's laugh."
      C: "The old cleaner wept over the #vale# cheese, saying that you can't get it since the flood."
  spindle:
    clues:
      A: "Three arrivals are logged from forty years ahead, each with #young.possessive# palm print."
      C: "Someone has scratched names all over the casing, under “Drowned at #vale#”."
  cloakroom:
    clues:
      B: "The #west# notes call clause nine “a few buckets”. The #east# notes call it “the reservoir”."
      C: "An #east# plan puts a dam below #vale#, to be finished in forty years."
  wreck:
    clues:
      A: "The bomb's battery expires in forty-five years. It bears #young.possessive# thumbprint, wrinkled."
      B: "It was wrapped in both versions of clause nine, with different verbs underlined."
  picket:
    clues:
      B: "Each fleet has sent clause nine home, in code. One says “draw water”, and the other “fill with water”."
      C: "The buoy has caught a broadcast from forty years ahead: a minute's silence for drowned #vale#."
finale:
  title: "Redrafting"
  with: [young, old, envoy, mayor]
  read: "Three old women have barricaded the dining room, with you, the envoys and the interpreter inside. One of them beckons you into a corner. Outside, both sides' guards pick up a sideboard, and take a run at the door."
  gm: "The old women explain: the #east# copy of clause nine permits flooding #vale#, and nine thousand will drown. The crew can unbar the door, and let the treaty be signed as it is (ending 1, no test). Or they can reveal the mistake, and make one envoy give way: #envoy# on the reservoir, or #mayor# on the town, which must then be cleared at once, before it can arm."
  approaches:
    - {do: "Make #envoy# accept “draw water from”", skill: command, half: "#envoy# had thought that the town was willing, and picks up a pen.", win: "The dam is struck out: ending 2.", fail: "#envoy# describes a drought."}
    - {do: "Persuade #mayor# to empty #vale#", skill: charm, half: "#mayor# asks where they would go.", win: "A price is agreed: ending 3.", fail: "#mayor# describes an orchard."}
  head_start: "For #envoy#, showing Handout 2. For #mayor#, having #young# own up, or showing proof of B."
  setbacks: ["The sideboard splits the door: whoever braces it is hurt.", "One old woman lights another fuse. Smothering it makes the next test hard."]
  breaks:
    distraction: "the guards drop the sideboard"
    sympathy: "the young interpreter takes an old one's hand, and speaks up"
    knowhow: "a form of words turns up that means one thing only"
  cost: "The crew is named in the treaty, as answerable for it."
  twist: "The old women will vanish if anything changes, and one is afraid. Unless an officer sits out a test with her, she screams: a setback."
  move: humanity
  aspects: ["One Verb", "A Sideboard at the Door"]
  leads: ["the envoys are going back in to sign", "someone is dragging furniture against the dining room doors"]
endings:
  - when: "lets the treaty be signed"
    recap: "The crew finds three old women, all the interpreter from the future, sabotaging a peace treaty whose mistranslated clause will one day drown the town of #vale#. The crew lets it be signed unchanged."
    then: "Bells ring in both capitals. The old women are led away, and #vale# has forty years."
    later: "#young# asks for help with a time machine."
    matter: "help in building a time machine to save #vale#"
    kind: peaceful
    hook: plea
    role: young
    fates: {old: enemy}
  - when: "corrects the word"
    recap: "The crew learns from three old women, all the interpreter from the future, that a mistranslated peace treaty lets the #east# drown the town of #vale#. The crew has the dam struck out."
    then: "#vale# is safe, and the old women fade. Without the reservoir, the #east# will sign only a one-year truce."
    later: "#envoy# blames the crew for the drought."
    matter: "the striking of the #east# reservoir from the peace treaty"
    kind: costly
    hook: grudge
    role: envoy
    fates: {old: gone, mayor: ally}
  - when: "gets the town emptied"
    recap: "The crew learns from three old women, all the interpreter from the future, that a mistranslated peace treaty will drown #vale# in forty years. The crew persuades the town's governor to empty it now."
    then: "The peace is signed, and the old women fade. #vale# is cleared this winter, by soldiers. Its people lose forty good years, and many of the old die in the camps."
    later: "#mayor# wants the crew to carry the graves."
    matter: "the moving of the graves of #vale# to dry ground"
    kind: peaceful
    hook: debt
    role: mayor
    fates: {old: gone, envoy: ally}
  - when: "runs out of time"
    recap: "The crew learns that a mistranslated peace treaty will one day drown the town of #vale#. The interpreter's future selves barricade the signing, and both sides' guards break in before the crew can settle anything."
    then: "The guards fire on each other, and the war resumes. #vale# is shelled within the month."
    later: "#young# is charged with the bombing, and calls the crew as witnesses."
    matter: "the bombing of the talks between the #east# and the #west#"
    kind: failure
    hook: inquiry
    role: young
    fates: {old: gone}
off_script:
  "arrest or shoot the old women": "The one with no eyebrows has seen tonight twice already, and has them away in minutes. Advance the clock."
  "tell the envoys early": "Each trusts their own copy, and won't meet the other until 23:50."
  "sign, and warn the town": "The interpreter warned it for forty years. It trusted its own copy, and clause twelve forbids amendments."
  "fight the guards": "Two hundred guards win. Someone is hurt."
  "call for help": "#hq# wants the treaty signed, and has no opinion on verbs."
  "use the #translator#": "It learned both languages from #young#, and makes the same mistake."
handouts:
  treaty:
    title: "The treaty in brief"
    kind: notice
    at: opening
    heading: "Highlights, from the #west# copy"
    body:
      - "- Clause 1. The war is over."
      - "- Clause 4. Neither side started it."
      - "- Clause 9. The #east# may draw water from #vale#."
      - "- Clause 12. Nothing herein may ever be amended."
      - "Translated overnight, without help, by #young.name#."
  cutting:
    title: "A newspaper cutting"
    kind: report
    at: linen
    heading: "The #east# Courier, forty years from today"
    body:
      - "The sluices closed on Tuesday, on the anniversary of our long peace. Nine thousand residents, led by a retired governor, stayed on their roofs, waving their own copy of the treaty."
      - "“Clause nine is perfectly clear,” said the ministry. “The #east# may fill #vale# with water.”"
      - "Boats may be hired from Saturday."
    clues:
      B: "It quotes clause nine differently from Handout 1."
      C: "The nine thousand were still at home when the water came."
confidant:
  at: linen
  text: "One old woman has seen tonight before, and knows how #matter# turns out. If #pc# asks her advice, the robots are called off."
problems:
  1:
    effect: close
    at: linen
    text: "#regulation# 112 forbids contact with the future. Their #scanner.s# have detected some in the linen room (#there#), and have locked its door, without saying why."
    lift: {do: "Argue that everything is the future eventually", skill: science, win: "The lock gives up.", fail: "One #scanner# shuts down for good."}
  2:
    effect: clock
    text: "A protocol officer at #hq# wants the crew to stand guard over the pens. Unless talked round within two scenes, he holds an inspection of nibs: advance the clock."
    lift: {do: "Appoint a waiter Keeper of the Pens", skill: command, win: "Protocol is satisfied.", fail: "The waiter wants 50 #money#."}
  3:
    effect: tax
    at: linen
    text: "Their passengers, a choir from #vale#, have come to sing at the signing, and are rehearsing on the service stairs. Until they stop, reaching the linen room (#there#) advances the clock."
    lift: {do: "Conduct them to a finish", skill: charm, win: "“Our Valley Shall Stand For Ever” ends.", fail: "Nine more verses; the next test is hard."}
  4:
    effect: tax
    at: linen
    text: "The #transporter# has caught something from the saboteur, and puts the crew back where they were ten minutes ago. Until it is cured, reaching the linen room (#there#) advances the clock."
    lift: {do: "Reset its clock by remote", skill: signals, win: "Time moves on.", fail: "Someone lands on their earlier self, and is hurt."}
  5:
    effect: clock
    text: "The ship's computer has heard a time signal from forty years ahead, and thinks that everything aboard is overdue for service. Unless corrected within two scenes, it shuts down: advance the clock."
    lift: {do: "Show it the date on the milk", skill: repair, win: "It feels young again.", fail: "It condemns a #sidearm#, which locks for good."}
borrows: [parting-gift, race, recorded-address]
