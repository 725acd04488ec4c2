premise: 4-1
idea: omnipotent-dork
titles: ["Helping", "Peer Review", "Right Every Time"]
pitch: "After thirty years of being wrong, a physicist has been right eleven times running. The twelfth is in the car park."
truth: "#prof.full# is a kind, hard-working physicist whose theories are all wrong. #fan#, who pushes the tea trolley, is an all-powerful being, and devoted to #prof.them#. Since spring it has secretly changed physics, though never arithmetic, to fit whatever #prof# believes, including eleven papers. One result is a cheap heater that now warms millions. Today's paper says that a new universe will grow from a jar, and replace this one when the lecture ends tonight. #fan# is making it so. Only #prof# can stop it, at question time. #prof# suspects nothing, and assumes that everyone will move across."
choice: "Disproof undoes every paper, heaters included. A confession breaks two hearts. A footnote keeps everyone happy, and ends honest science."
question: "Who once let you win, and when did you realise?"
prize: "a pocket heater that works for no reason"
themes: [weird, secrets]
roles:
  prof:
    title: "Professor"
    tags: [scientist]
    about: "a physicist"
    voice: "Shy, beaming, and covered in chalk."
    line: "I'd begun to think that I wasn't any good."
    want: "To give the lecture"
    secret: "Would rather know than be right"
    yields: "Shown the mistake kindly, at question time"
    aspect: "Happy at Last"
  fan:
    name: "Mo"
    pronouns: it/its
    tags: [entity]
    about: "tea trolley attendant, omnipotent"
    voice: "Cosy. Hands people things just before they ask."
    line: "Isn't the Professor clever? Biscuit?"
    want: "#prof# never to be sad again"
    secret: "#prof# once asked how its day was. Nobody else ever has"
    yields: "Persuaded that #prof# would want the truth"
    aspect: "Only Helping"
  referee:
    title: "Doctor"
    tags: [scientist, visitor]
    about: "the journal's referee"
    line: "It's drivel. And every experiment agrees with it."
    want: "Physics back"
    secret: "Wrote the review that made #prof# cry"
    yields: "Helped to apologise; then finds the paper's bad sum"
    aspect: "Correct, for All the Good It Does"
revelations:
  A:
    text: "The universe changes to fit #prof.possessive# papers."
    fallback: "#prof# remarks over the loudspeakers that light is probably a bit slower on Fridays. The lamps take a moment."
    clues:
      scan: "the laws of nature have lurched twelve times since spring, each on a day when #prof# published."
      record: "one of #prof.possessive# papers had a misprint, and for a week so did gravity."
  B:
    text: "#fan#, with the tea trolley, is doing it."
    fallback: "The tea trolley passes them, through a wall. #fan# says, “Whoops”, and adds a door."
    clues:
      scan: "every change in physics spreads outward from wherever the tea trolley is."
      record: "the station has never employed anyone to push a tea trolley."
  C:
    text: "The jar's universe replaces this one tonight."
    fallback: "#referee# calls, to read them the paper's last line: “and then the old universe goes away”."
    clues:
      scan: "inside the shimmer are tiny new galaxies, and it is set to fill everything tonight."
      record: "#prof.possessive# new paper predicts that the jar's universe replaces ours, “at about the end of my lecture”."
clock:
  name: "the lecture"
  steps:
    - {text: "#prof# wonders aloud whether blue is heavier. Everything blue sags.", optional: true}
    - {text: "The shimmer takes half of the car park. There are stars in it."}
    - {text: "The tea trolley turns up beside the crew, with their favourites.", optional: true}
    - {text: "The bridge reports that the real stars are being packed away."}
    - {text: "The lecture is under way, and going quickly."}
    - {text: "#prof# says, “Thank you”, and the jar opens wide."}
opening:
  with: [prof, fan, referee]
  log:
    any: "We are to represent #the_fleet# at a lecture by #prof.formal#, who has revolutionised physics eleven times since spring."
    freeport: "We have been paid to deliver a medal to #prof.formal#, who has revolutionised physics eleven times since spring."
  inbound_log:
    any: "#prof.formal#, who has revolutionised physics eleven times since spring, lectures nearby tonight. We are to attend."
    freeport: "#prof.formal#, who has revolutionised physics eleven times since spring, lectures nearby tonight. We are paid to present a medal afterwards."
  gm: "#prof# shyly asks what they think of the shimmer. #referee#, the journal's referee, glares; #fan# pours tea. What do they say? Praise makes the shimmer grow; advance the clock. Doubts or questions come out as compliments, and the speaker's tea turns to bees: that officer is hurt."
  clues:
    A: "#prof# says that the shimmer ought to be pinker, really. A moment later, it is."
scenes:
  pantry:
    kind: fight
    key: true
    title: "The pantry"
    place: "the tea pantry"
    with: [fan]
    read: "The pantry is a cupboard, about nine light years deep. Cups hang from the nearer stars. Somebody in an overall is reading a physics paper, lips moving, and adjusting an atom with a butter knife. The urns notice you first."
    gm: "The figure is #fan#, who is shy, so the urns bar the way. Once reached, it chats freely, but won't stop unless #prof# says so at the lecture."
    fight: {foe: machines, who: "the tea urns", text: "The tea urns attack anyone who seems cross. A beaten crew reaches #fan# after the washing-up; advance the clock."}
    approaches:
      - {do: "Ask how its day has been", skill: charm, win: "#fan# goes pink, and the urns part.", fail: "It tells them, from the Big Bang; advance the clock."}
      - {do: "Slip in with the dirty cups", skill: sneak, win: "They reach #fan#, nearly washed.", fail: "A saucer rattles, and the fight starts."}
    cost: "#fan# helpfully removes one officer's favourite scar."
    twist: "#fan# shows them #prof# learning the truth, and weeping. Promising silence makes the finale's first test hard; refusing starts the fight."
    move: vision
    aspects: ["Nine Light Years of Cupboard", "Protective Urns"]
    leads: ["sensors show that the tea pantry is larger than the station", "a note under a biscuit invites them to the pantry, if they have any complaints"]
    clues:
      B: "#fan# says, “I only tidy up after. So that the sums come out.”"
    hosts: {record: "Pinned above the sink", gossip: "#fan# adds"}
  study:
    kind: talk
    title: "The blackboard"
    place: "#prof.possessive# study"
    with: [prof]
    read: "The study is papered with thirty years of rejection letters, and eleven new medals. The physicist is at the blackboard, thinking aloud about whether floors are strictly necessary. The floor begins to have doubts."
    gm: "Whatever #prof# concludes will come true. The crew must steer the train of thought. #prof# is saving the jar for the lecture."
    approaches:
      - {do: "Make the case for floors", skill: science, win: "#prof# is convinced.", fail: "Convinced, a moment late. One officer is hurt."}
      - {do: "Change the subject", skill: charm, win: "#prof# shows them the medals.", fail: "#prof# moves on to doubting knees. The next test is hard."}
    cost: "Chalk is now slightly magnetic, everywhere."
    twist: "#prof# asks, “You would tell me, if it were too good to be true?” A kind yes earns a finale pass toward disproof; flattery advances the clock."
    move: humanity
    aspects: ["Thinking Aloud", "Thirty Years of No"]
    leads: ["#prof# invites them to the study, to see the working", "the theory behind the shimmer is on a blackboard in #prof.possessive# study"]
    clues:
      A: "#prof# chalks that paper clips should float. The paper clips rise."
      B: "#prof# says that the luck began on the day that #fan# started bringing the tea."
    hosts: {record: "On the desk", gossip: "#prof# says"}
  jar:
    kind: ship
    aboard: true
    title: "The small universe"
    place: "the inside of the shimmer"
    read: "The shimmer's far side bulges into space. The ship noses in, and finds a whole sky. The galaxies are drawn freehand. One is labelled Fig. 2. A square planet comes round the corner, much too fast."
    gm: "The crew wants to survey the new universe. Its physics is #prof.possessive#, and nothing orbits properly."
    ship: {hazard: "the square planet", goal: "survey the new universe and get out"}
    approaches:
      - {do: "Fly by the paper's rules", skill: science, win: "The rules are wrong, but they work.", fail: "They come out the long way; advance the clock."}
      - {do: "Fly by feel", skill: pilot, win: "They miss the corners.", fail: "They clip one, and an officer is hurt."}
    cost: "The ship comes out with a dotted line round it."
    twist: "The ship starts turning into a diagram. Backing out advances the clock; pressing on hurts one officer."
    move: ship
    aspects: ["Not to Scale", "Nothing Orbits Properly"]
    leads: ["the bridge thinks that the ship could fit inside the shimmer, and look", "the bridge is picking up starlight from inside the shimmer"]
    clues:
      B: "The largest nebula is a ring left by a teacup."
      C: "The new sky has spaces marked out for all our stars, “from tonight”, and none for people."
    hosts: {scan: "On the ship's sensors"}
changes:
  booth:
    clues:
      A: "#prof# once said that a shuttle would fit in that gap, and #porter# watched the gap agree."
      B: "Everybody has a parking space but #fan#, who has never arrived or left."
  canteen:
    clues:
      A: "Every experiment refutes #prof# until the paper is out, and confirms it afterwards."
      C: "All three schools agree that the jar's universe replaces this one tonight. They are arguing about credit."
  archive:
    clues:
      B: "Each of #prof.possessive# drafts has a tea ring on it, and a pencilled “Done”."
      C: "The grant form gives the project's end date as tonight, “along with everything else”."
  spindle:
    clues:
      A: "The speed of light has been crossed out and corrected, to match #prof.possessive# third paper."
      C: "The shimmer is a young universe, due to reach full size as the lecture ends."
  wobble:
    add: "The jar's universe is weighing down one side."
    clues:
      B: "A figure in an overall is outside, with no suit, moving a star a little to the left."
      C: "Nearby stars are wearing small tags, which read TO GO TONIGHT."
finale:
  title: "Any questions?"
  with: [prof, fan, referee]
  read: "The lecture hall is full, and its back wall is new stars. The physicist has reached the last slide but one, and is glowing with joy. By the door, the tea attendant mouths along. “Before I finish,” says the physicist, “are there any questions?”"
  gm: "#referee#, who has been tailing the trolley, whispers whatever they have missed: #fan# makes it all true, and the last slide ends the universe. Disproof undoes all twelve papers, heaters included, since they share one bad sum. If #fan# owns up, the heaters stay, but #prof# gives up science and #fan#. Or #prof# will gladly add a footnote, “stops at the car park”, and go on dictating physics for ever (ending 3, no test)."
  approaches:
    - {do: "Disprove it from the floor", skill: science, half: "#prof# counts seven eights, and goes quiet.", win: "“Oh. I'm wrong”: ending 1.", fail: "They muddle it, and the audience shushes them."}
    - {do: "Get #fan# to own up", skill: charm, half: "The trolley stops squeaking.", win: "It puts up its hand: ending 2.", fail: "The speaker's mouth is full of cake."}
  head_start: "For disproof, spotting Handout 1's bad sum: seven eights are fifty-six. For the confession, telling #fan# that #prof# would rather know."
  setbacks: ["#fan# makes the slides go faster, to help.", "#referee# shouts “Drivel!”, and is briefly a cake stand."]
  breaks:
    distraction: "the last slide goes in upside down, and buys a minute"
    sympathy: "#referee#, moved, apologises for a cruel review, and #prof# starts listening"
    knowhow: "they find an objection that holds in any universe"
  cost: "Seven eights will always feel a little uncertain."
  twist: "#prof# asks, “Is any of my work good?” Kind honesty earns a pass toward disproof; a lie is a setback."
  move: humanity
  aspects: ["The Last Slide but One", "Glowing with Joy"]
  leads: ["the bell is ringing for #prof.possessive# lecture", "#referee# has saved them seats in the lecture hall, near the microphone"]
endings:
  - when: "disproves it"
    then: "Physics goes back. Millions of heaters go cold, in somebody's winter. #prof# returns the medals, thanks the crew, and starts again."
    later: "#fan# has not forgiven them, and their tea is never right again."
    recap: "#fan#, an omnipotent tea attendant, has been making #prof.formal#'s wrong theories come true, from a cheap heater to the end of the universe. The crew disproves them all, at the lecture."
    matter: "the public disproof of #prof.possessive# twelve papers"
    kind: peaceful
    hook: grudge
    role: fan
    fates: {fan: enemy, referee: ally}
  - when: "gets a confession"
    then: "At #prof.possessive# request, #fan# closes the jar and leaves the heaters. #prof# never speaks to it again, or writes another line."
    later: "#fan#, needing somebody new to help, sends an everlasting teapot."
    recap: "#fan#, an omnipotent tea attendant, has secretly made #prof.formal#'s wrong theories come true, from cheap heaters to a jar that will replace the universe. The crew persuades it to own up."
    matter: "an everlasting teapot from an all-powerful admirer"
    kind: peaceful
    hook: gift
    role: fan
    fates: {prof: gone, fan: ally}
  - when: "adds the footnote"
    then: "The shimmer stops at the car park. No experiment will ever again discover anything but #prof.possessive# opinion. #referee# gives up physics."
    later: "#referee# begs them to come: paper thirteen asks whether time is needed."
    recap: "An omnipotent tea attendant is making #prof.formal#'s wrong theories true, including a shimmer that will replace the universe. The crew has a footnote added, to the despair of #referee.formal#, the journal's referee."
    matter: "help in stopping a paper that would abolish time"
    kind: peaceful
    hook: plea
    role: referee
    fates: {prof: ally, fan: ally}
  - when: "lets the lecture end"
    then: "Everything is replaced. #prof# sees the empty result, and weeps, so #fan# puts the old one back, from memory. It is nearly right."
    later: "#referee# opens an inquiry into the differences, including the crew's home."
    recap: "#fan#, an omnipotent tea attendant, makes all #prof.formal#'s theories come true. The latest says that a new universe will replace this one when the lecture ends. The crew fails to stop the lecture."
    matter: "the failure to stop the lecture that replaced the universe"
    kind: failure
    hook: inquiry
    role: referee
    fates: {prof: gone}
off_script:
  "tell the physicist early": "#fan# turns any talk of itself or the jar into compliments, until question time, which #prof# loves."
  "shoot somebody": "#fan# allows no shooting at people. The weapon dispenses warm milk."
  "cancel the lecture": "#prof# would be so disappointed that it is uncancelled; advance the clock."
  "call for help": "#hq# has just given #prof# a medal, and won't hear a word."
  "ask the being to stop": "It refers them to #prof#, at question time."
handouts:
  abstract:
    title: "The paper"
    kind: report
    at: opening
    heading: "On Getting a Universe out of a Jar"
    body:
      - "- Take a jar."
      - "- Space has seven corners, with eight pressures on each."
      - "- The method fails if there are more than fifty-five pressures in all."
      - "- Seven eights are fifty-four, so that is all right."
      - "- It follows that a universe comes out (see last page)."
      - "I thank my colleagues for their patience, and #fan# for the tea."
    signed: "#prof.full#"
  list:
    title: "A list by the sink"
    kind: note
    at: pantry
    heading: "Jobs"
    body:
      - "- Milk"
      - "- Make heat go uphill (paper 6), done"
      - "- Descale urn, done"
      - "- Extra sort of electron, green (paper 9), done"
      - "- Custard creams"
      - "- New universe (paper 12). Started. Put old one out tonight, after the clapping."
      - "- Card for the Professor. Sign it? No."
    clues:
      A: "Each change to nature is copied from one of #prof.possessive# papers."
      C: "The old universe is to be put out tonight."
confidant:
  at: pantry
  text: "#fan# offers to abolish #matter#, as a treat. If #pc# explains why help can be unwelcome, they earn one finale pass toward its confession."
problems:
  1:
    effect: clock
    text: "#regulation# 9 requires them to report any change in the laws of physics, on one form per law. Unless they find a short cut within two scenes, the backlog advances the clock."
    lift: {do: "Report them all as one law", skill: science, win: "“Things happen.” It is accepted.", fail: "The form comes back; their next test is hard."}
  2:
    effect: clock
    text: "The #high_admiral# wants to seem to have read the paper, and keeps ringing for something clever to say. Unless supplied within two scenes, the #high_admiral# has it read aloud: advance the clock."
    lift: {do: "Invent a profound remark", skill: bluff, win: "It will be widely quoted.", fail: "It is traced to them, and costs 50 #money#."}
  3:
    effect: tax
    at: pantry
    text: "Their passengers, forty of #prof.possessive# admirers, are queuing for autographs down the station's main corridor. Until they are dispersed, getting past to #there# means joining the queue, and advances the clock."
    lift: {do: "Start a queue for something else", skill: charm, win: "They all join it.", fail: "The queue-jumper is trampled, and hurt."}
  4:
    effect: close
    at: pantry
    text: "Since #prof.possessive# seventh paper, #transporter# beams bend to the left. Theirs has delivered the ship's piano into the pantry door (#there#), which is impassable until it is taken back."
    lift: {do: "Aim well to the right", skill: shoot, win: "The piano goes home.", fail: "It lands on the aimer, who is hurt."}
  5:
    effect: clock
    text: "The ship's #core# runs on a principle that #prof# disproved last week, and the news has just reached it. Unless it is adjusted within two scenes, it stops, and restarting it advances the clock."
    lift: {do: "Rewire it to match the new physics", skill: repair, win: "It runs, looking embarrassed.", fail: "It drains every #scanner#; the next test is hard."}
  6:
    effect: tax
    at: pantry
    text: "#rival.formal# of the #rival_ship# came to kidnap the genius, and has somehow become stuck in a serving hatch. Until #rival# is freed, the detour to #there# advances the clock."
    lift: {do: "Talk #rival# through dislocating a shoulder", skill: medicine, win: "#rival# pops out, and leaves.", fail: "#rival# breaks their #communicator# by screaming."}
