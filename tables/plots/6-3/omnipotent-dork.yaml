premise: 6-3
idea: omnipotent-dork
titles: ["Trolley Problems", "The Outlier", "Further Research Is Needed"]
pitch: "The crew rushes to a rescue, and is told that it has done so incorrectly."
truth: "#student#, a being of almost unlimited power, is a student with a thesis due at six today. The thesis says that mortals don't really mind who dies. #student# built the burning tug as an experiment, and 99 crews obligingly shrugged at the sandbags. This crew came with hoses and tried, which spoils the graph. #student# blames the sandbags for being unrealistic, and will run the test again with real people: a runaway ore train, aimed at the town of #town#, and a lever that turns it onto one lighthouse keeper. It is now two o'clock."
choice: "Swearing indifference licenses experiments on all mortals. Sinking the thesis makes an all-powerful enemy. Volunteering as a new subject costs fifty years' privacy."
question: "Whom did you once have to leave behind, and who at home knows?"
prize: "the experiment's brass lever, which fits any dilemma"
themes: [weird, unreason, civilians]
content: [death]
names: {town: town}
roles:
  student:
    kin: new
    tags: [entity, visitor]
    about: "an all-powerful student"
    voice: "Has not slept for an age, literally."
    line: "Could you do that again, but feel less?"
    want: "A straight line by six"
    secret: "Has never spoken to a mortal, except to give instructions"
    yields: "Promised help with the typing"
    aspect: "Nine Thousand Years Overdue"
  examiner:
    kin: new
    title: "Professor"
    tags: [entity, authority]
    about: "the student's examiner"
    voice: "A slow voice, from slightly above."
    line: "This is more of a comment than a question."
    want: "Lunch"
    secret: "Has not read it"
    yields: "Shown a flaw in the method"
    aspect: "Older Than the Subject"
  keeper:
    tags: [worker, visitor]
    about: "lighthouse keeper"
    line: "Somebody has painted a big 1 on my roof."
    want: "To know why there are rails outside"
    secret: "Would tell them to pull the lever, and hopes not to be asked"
    yields: "Asked for an opinion; then speaks up, cancelling a setback"
    aspect: "The One"
revelations:
  A:
    text: "The drill is a higher being's student project."
    fallback: "A consent form appears in everyone's hand, in letters of fire. It is already ticked."
    clues:
      scan: "the tug was made from nothing, in a hurry. Its far side has not been coloured in."
      record: "a library in a higher dimension wants “Mortals for Beginners” back from #student#, a student."
  B:
    text: "By caring, the crew spoiled the result."
    fallback: "A graph appears across the stars. One dot is far off the line, and a huge thumb tries to rub it out."
    clues:
      scan: "99 small moons have been arranged in a straight line. A hundredth, well off it, bears the name of the #ship#."
      record: "a list of 100 ships has “didn't mind” beside 99 of them, and a sad face beside the #ship#."
  C:
    text: "The test will be rerun on a real town."
    fallback: "The mayor of #town# calls. Rails have appeared, and everyone there has a number on their forehead."
    clues:
      scan: "rails now run through space, and fork. One branch ends at the town of #town#, and one at a lighthouse."
      record: "someone has ordered “sandbags, realistic, 5,000”, and given the address of the town of #town#."
clock:
  name: "the thesis is due"
  steps:
    - {text: "14:45. The crew's tea is replaced with a placebo.", optional: true}
    - {text: "15:30. #keeper#, a lighthouse keeper, calls to report railway lines."}
    - {text: "16:15. A lever appears beside the captain, and follows at heel.", optional: true}
    - {text: "17:00. A whistle sounds, very far off. An ore train has started."}
    - {text: "17:45. The crew is summoned to an examination room, as an appendix."}
    - {text: "18:00. The train reaches the fork."}
opening:
  with: [student]
  log: "An ore tug is on fire, with forty aboard. Our job is to get them out. How pleasant to have no moral complications."
  inbound_log: "Our job today is to stand by for rescues. The watch reports a feeling of being counted."
  gm: "A voice, #student#, says that 39 sandbags will drop into the paper fire, unless a lever drops the fortieth instead. Pulling it brings a questionnaire (advance the clock); refusing, a sulk (their next test is hard). Each earns a different free pass in the finale. They brought hoses, so the board says MINDED, and the voice says, “Oh, no.”"
  clues:
    A: "The lever has a footnote, on the floor: “Student project. Do not feed the mortals.”"
scenes:
  study:
    kind: talk
    key: true
    title: "The night before"
    place: "the student's room"
    with: [student]
    read: "A cupboard on the tug opens on a bedroom a light year across. Galaxies are growing mould in the mugs. Something made of eyes and cardigan is hunched over a desk, hitting a graph."
    gm: "#student# does not talk to data. The crew must get #student.possessive# attention, or a look at the thesis."
    approaches:
      - {do: "Offer to check the sums", skill: science, win: "#student# hands it over, sniffing.", fail: "They read it, and it has eleven dimensions; their next test is hard."}
      - {do: "Take a page from the floor", skill: sneak, win: "It is the summary.", fail: "They get it, and are swatted; someone is hurt."}
    cost: "One of them is labelled Figure 3, indelibly."
    twist: "#student# asks what minding feels like. An honest answer cancels a setback."
    move: humanity
    aspects: ["Unwashed Galaxies", "Does Not Talk to Data"]
    leads: ["a cupboard on the tug is bigger than the solar system, and someone is sobbing in it", "the voice that set the test can be heard typing, behind a door on the tug"]
    clues:
      B: "The graph has 99 dots in a line, and one by itself. That one has the crew's faces."
    hosts: {record: "On the desk"}
  light:
    kind: hazard
    title: "The one"
    place: "the lighthouse"
    with: [keeper]
    read: "The lighthouse stands on a rock in space. New railway lines run up to its front door. Its keeper waves from the step, and can't do more, being tied to the rails with a neat bow."
    gm: "The crew wants to read the label on the bow, but the rails are live. #keeper# reappears here if taken away."
    approaches:
      - {do: "Step between the rails", skill: agility, win: "#keeper# is sat up, and grateful.", fail: "They arrive smoking, and hurt."}
      - {do: "Drain off the current", skill: repair, win: "The humming stops.", fail: "It stops, through a #communicator#, which melts."}
    cost: "The lighthouse lamp goes out."
    twist: "#keeper# asks whether they will pull the lever. The truth advances the clock; a lie makes their next test hard."
    move: humanity
    aspects: ["Live Rails", "A Neat Bow"]
    leads: ["a lighthouse keeper is calling, about some railway lines", "the nearest lighthouse is flashing WHY ME"]
    clues:
      A: "The label says, “Student project. Please do not move. #student#, Top Floor.”"
      C: "From the step, the rails can be seen to fork. The other branch runs into the main street of #town#."
    hosts: {scan: "From the lamp room"}
  controls:
    kind: fight
    key: true
    title: "The control group"
    place: "the waiting room"
    read: "Behind the scoreboard is a waiting room, where the last crew to take the test is still waiting for its free biscuit. They are #warrior.s#, armed to the teeth, and have been here nine days. One sniffs your pockets."
    gm: "The #warrior.s# have overheard a great deal, and are too hungry to be civil."
    fight: {foe: troops, kin: warrior, who: "the waiting #warrior.s#", text: "The waiting #warrior.s# attack if laughed at. They talk afterwards, win or lose."}
    approaches:
      - {do: "Share rations, with ceremony", skill: charm, win: "They eat, and tell.", fail: "It is taken for charity, and the fight starts."}
      - {do: "Break open the biscuit machine", skill: force, win: "A cheer goes up.", fail: "It falls on their captain, which starts the fight."}
    cost: "The #warrior.s# take the crew's rations."
    twist: "Their captain admits to having minded about the sandbags, and will sign a statement, for a biscuit. Producing it cancels a setback."
    move: humanity
    aspects: ["Nine Days Without a Biscuit", "Old Magazines"]
    leads: ["other people who took this test are singing, behind the scoreboard", "a #warrior# voice from the tug is demanding to know how much longer"]
    clues:
      C: "They heard the voice say, “It must be the sandbags. I'll use that town, at six.”"
    hosts: {record: "On the notice board"}
changes:
  voices:
    clues:
      A: "The papers are drafts of a title page: “Do Mortals Mind? A thesis by #student#, aged 4 billion.”"
      C: "A note says, “For rerun, no speakers needed. #town# has own voices.”"
  dummies:
    clues:
      A: "The locker holds a student card for #student#. The photograph hurts to look at."
      B: "A tally of crews is chalked inside: 99 under SHRUGGED, and one under RUINED EVERYTHING."
  scorer:
    clues:
      B: "The drone has replayed the crew's rescue 4,000 times, looking for a way to count it as indifference."
      C: "Its next booking is at six, over #town#, population 5,000."
  ambulance:
    add: "#medic# always arrives too late to be counted."
    clues:
      A: "#medic# once saw a huge hand reset the sandbags, and heard it mutter about a deadline and a professor."
      B: "Every other crew shrugged, says #medic#, and the voice said “good”. It has never said “oh, no”."
  props:
    clues:
      A: "The crates are stamped DEPARTMENT OF LOWER LIFE, STUDENT USE ONLY."
      C: "One new, empty crate is five miles long inside. It is marked “Train, for #town#, 6 p.m.”"
finale:
  title: "The defence"
  with: [student, examiner, keeper]
  read: "You are sitting on small chairs at the end of a very long table. Something old puts on its spectacles. Through the window you can see a town, a lighthouse, and a train. “Candidate,” says the examiner, “explain this dot.”"
  gm: "#student# explains: the thesis says that mortals don't mind who dies, and the crew is the exception. Unless the exception is settled now, the test is rerun: the train hits the town's 5,000 people, or a lever turns it onto #keeper#, a lighthouse keeper, who is listening. #examiner# lets the crew speak."
  approaches:
    - {do: "Swear that they felt nothing", skill: bluff, half: "The dot slides toward the line.", win: "The thesis passes: ending 1.", fail: "#keeper# sniffs, and they flinch; the next test is hard."}
    - {do: "Demolish the method", skill: science, half: "#examiner# opens the thesis at last.", win: "The thesis fails: ending 2.", fail: "The speaker is briefly a sandbag, and is hurt."}
    - {do: "Offer themselves as a new subject", skill: charm, half: "#student# starts taking notes.", win: "An extension is granted: ending 3.", fail: "#student# panics; the next test is hard."}
  head_start: "For the oath, having pulled the tug's lever, or ticked “did not mind” on Handout 1. For the method, the flaw in Handout 2. For the offer, having refused the lever, or promising help with the typing."
  setbacks: ["#student# demonstrates with a small train, and someone is hurt.", "#examiner# starts packing up. The next test is hard."]
  breaks:
    distraction: "#examiner# loses the place, and must begin the page again"
    sympathy: "#student# looks at #keeper# properly, for the first time"
    knowhow: "the graph, turned upside down, would support whatever they are saying"
  cost: "They will dream of this examination for years."
  twist: "#examiner# shows them the town after the train. Looking away makes the next test hard; whoever watches is hurt."
  move: vision
  aspects: ["Very Small Chairs", "A Train in the Window"]
  leads: ["a door marked EXAMINATION IN PROGRESS has appeared beside them", "a voice asks all data to take their seats"]
endings:
  - when: "swears that it felt nothing"
    then: "The train vanishes, and #student# graduates. Higher beings now take it as proved that mortals don't mind being experimented on."
    later: "#student# sends a bound copy, with thanks. Other researchers are citing it."
    recap: "The crew spoils the thesis of #student#, an all-powerful student, by minding who dies in a drill. To stop a rerun with a real train and a real town, they swear that they felt nothing."
    matter: "a bound copy of the thesis that mortals do not mind"
    kind: peaceful
    hook: gift
    role: student
    fates: {student: ally}
  - when: "sinks the thesis"
    then: "#examiner# puts the train away, and fails nine thousand years of work. #student# looks at each of the crew, learning their faces."
    later: "#student# now has free time, and plans revenge."
    recap: "The crew finds that #student#, an all-powerful student, has aimed a train at a town, to prove that mortals don't mind who dies. They demolish the thesis before its examiner, #examiner.formal#."
    matter: "the sinking of a thesis nine thousand years in the writing"
    kind: costly
    hook: grudge
    role: student
    fates: {student: enemy, keeper: ally}
  - when: "becomes the new thesis"
    then: "The rails fade. For the next fifty years, whenever one of the crew is grieving or afraid, a voice will ask them to rate it out of ten."
    later: "#student# needs them for a follow-up study."
    recap: "The crew finds that #student#, an all-powerful student, has laid rails to run a train at a town, for a thesis on mortals' feelings. They offer themselves as a better subject."
    matter: "a day as the subjects of a follow-up study"
    kind: peaceful
    hook: debt
    role: student
    fates: {student: ally, keeper: ally}
  - when: "runs out of time"
    then: "#student# pulls the lever, unless an officer does, and #keeper# sees who. The train hits the lighthouse. #examiner# puts #keeper# back together afterwards, nearly right."
    later: "#keeper# remembers all of it, and wants someone held to account."
    recap: "For a thesis, the all-powerful #student# aims a train at a town, with a lever to turn it onto #keeper#, a lighthouse keeper. The crew pleads with the examiner, #examiner.formal#, until too late."
    matter: "the running down of a lighthouse keeper by an experimental train"
    kind: failure
    hook: inquiry
    role: keeper
    fates: {keeper: enemy}
off_script:
  "ask to take the test again": "It only counts once. #student# has checked."
  "shoot first": "The shot is thanked, and entered in a table. The train is indestructible."
  "pull or guard the lever": "It works only at six, and #student# has spares. Pulling one then is ending 4."
  "leave": "Any course that leaves the area loops back."
  "call for help": "#hq# says that it was one of the 99."
  "evacuate anyone": "They reappear where they were, with a note: “Please don't touch the apparatus.”"
handouts:
  survey:
    title: "Feedback card"
    kind: note
    at: opening
    heading: "Thank you for attending this disaster"
    body:
      - "You are participant 100 of 100. Please tick one."
      - "- I did not mind."
      - "- I did not mind at all."
      - "- Other (please do not tick this)."
      - "About how long do you expect to exist? Answers are anonymous, as we can't tell you apart. You may claim one biscuit."
  summary:
    title: "A page of the thesis"
    kind: report
    at: study
    heading: "Do Mortals Mind? (No.)"
    body:
      - "Submitted to the Department of Lower Life, for the degree of Deity."
      - "| Crews | What happened | Counted as |"
      - "| 71 | Saw that they were sandbags, and left | Did not mind people dying |"
      - "| 28 | Saw that they were sandbags, and laughed | Did not mind people dying |"
      - "| 1 | Brought hoses. Seemed to mind | Faulty |"
      - "I thank #examiner.formal#, whom I hope to meet."
    signed: "#student.name#"
    clues:
      A: "It is a thesis, with a flaw: all 99 crews knew that the victims were sandbags, so it proves nothing."
confidant:
  at: study
  text: "#student# is muttering that #matter# fits no category. If #pc# explains it patiently, #student# hands over the thesis, with no test."
problems:
  1:
    effect: close
    at: study
    text: "#regulation# 3 forbids entering any room that is bigger than the ship that contains it. The tug has one (#there#), and their #communicator.s# bar the way until it is remeasured."
    lift: {do: "Measure it from the outside only", skill: science, win: "Officially, a cupboard.", fail: "The tape runs out; their next test is hard."}
  2:
    effect: clock
    text: "#hq# has seen the scoreboard, and wants to know why other crews did better. Unless they explain within two scenes, a remedial lecture advances the clock."
    lift: {do: "Blame a faulty sandbag", skill: bluff, win: "An inquiry into sand is opened.", fail: "Their pay is docked 50 #money#."}
  3:
    effect: tax
    at: controls
    text: "Their passenger, a moral philosopher, has waited a lifetime for that lever, and is lecturing in front of the scoreboard. Until the lecture ends, getting behind it (#there#) advances the clock."
    lift: {do: "Drag the lectern away, for the greater good", skill: force, win: "The philosopher follows it.", fail: "A pointer hurts someone."}
  4:
    effect: tax
    at: study
    text: "The #transporter# has been randomised, and sends half of all travellers to a placebo destination. Until it is put right, gathering everyone at the tug's cupboard (#there#) advances the clock."
    lift: {do: "Spot the pattern in the randomness", skill: notice, win: "It was just alternating.", fail: "Someone arrives in the fan, and is hurt."}
  5:
    effect: clock
    text: "The ship's doors have heard about the lever, and won't open for one person if it might inconvenience five. Unless they are overruled within two scenes, the queues advance the clock."
    lift: {do: "Take full moral responsibility", skill: command, win: "The doors open, relieved.", fail: "One shuts on principle, and on a #communicator#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# scored better than they did, and is circling, reading out the marks. Unless #rival# is silenced within two scenes, the distraction advances the clock."
    lift: {do: "Hear it out without reacting", skill: endure, win: "#rival# leaves, unsatisfied.", fail: "Somebody snaps; their next test is hard."}
