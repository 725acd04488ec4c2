premise: 1-4
idea: first-contact
titles: ["Patent Pending", "Product Recall", "Some Models May Explode"]
pitch: "The crew's ship turns out to be a copy. The manufacturers would like a word."
truth: "Sixty years ago #maker.name#, now the most honoured designer in #the_fleet#, found this wreck down a shaft, copied it exactly, and buried it again. Forty ships were built to the plan, including the crew's. Last week the quarry uncovered the wreck, and its beacon called its long-lived builders, the #firm#. Their agent, #agent.name#, has come to recall the model: its flywheel cracks with age, then bursts, at a speed that nobody has measured. At midnight #agent# will switch off all forty by signal. The forty escort the grain convoys, and the raiding season has just begun."
choice: "Ground forty ships in the raiding season, fly them knowing the risk, or maim their own to find the limit."
question: "Whose work have you been given the credit for?"
prize: "a ninety-thousand-year warranty"
content: [death]
themes: [malfunction, secrets]
names: {firm: people}
roles:
  agent:
    kin: new
    tags: [diplomat, visitor]
    about: "recall agent of the #firm#"
    voice: "Slow, warm, and scripted."
    line: "Your safety is important to us."
    want: "No more wrecks"
    secret: "Passed this model as safe, and dreads another signature"
    yields: "Shown that the crew understands the fault; then offers the waiver"
    aspect: "Ninety Thousand Years on the Case"
  maker:
    title: "Doctor"
    tags: [scientist, authority]
    about: "the ship's famous designer"
    line: "Great minds think alike."
    want: "To die respected"
    secret: "Never understood the engine"
    yields: "Shown that crews will die; then confesses"
    aspect: "Has a Statue"
  skipper:
    title: "Captain"
    tags: [officer]
    about: "master of a sister ship, by radio"
    line: "I've twelve grain barges to get home."
    want: "To keep flying"
    secret: "Has heard a knocking"
    yields: "Told what the knocking is; then slows down"
    aspect: "Always Flat Out"
revelations:
  A:
    text: "#maker# copied the wreck."
    fallback: "A worker brings them a tape measure from inside the fossil, engraved to #maker#."
    clues:
      scan: "the fossil is covered in sixty-year-old pencil marks, in #maker.possessive# writing."
      record: "#maker# rented a shaft here sixty years ago, and bought a mile of tracing paper."
  B:
    text: "The design's flywheel bursts at speed."
    fallback: "The ship calls: something has knocked on the galley door, from inside the wall."
    clues:
      scan: "the fossil's flywheel burst at speed, and the crew's has the same crack."
      record: "the fossil's last log entry is translated as “What is that knocking? Go faster.”"
  C:
    text: "The builders will switch off all forty copies at midnight."
    fallback: "Every screen shows a polite notice: forty units will be retired at midnight, for your safety."
    clues:
      scan: "the strangers' ship is tuning a midnight signal to forty engines, the crew's among them."
      record: "a notice from the #firm# lists forty ships, “to be made safe at midnight”."
clock:
  name: "the recall"
  steps:
    - {text: "Soothing music starts on every channel.", optional: true}
    - {text: "#skipper#, of a sister ship, calls to ask about a new warning light."}
    - {text: "Raiders are reported gathering along the grain route.", optional: true}
    - {text: "The ship's controls grow little tags, saying DO NOT USE."}
    - {text: "#agent# comes to the crew's bridge, with the switch."}
    - {text: "The switch is thrown, with the convoys in mid-voyage."}
opening:
  with: [agent, maker]
  log: {any: "We are ordered to take #maker.formal#, who designed our ship, to identify a fossil, and to report by midnight. Our passenger has twice suggested going somewhere else.", freeport: "We are paid to have a fossil identified by midnight. We have brought #maker.formal#, who designed our ship, and has twice suggested going somewhere else."}
  inbound_log: "Our job is to keep #maker.formal#, who designed our ship, out of trouble until tomorrow. A quarry is approaching, and our passenger has asked us to hide."
  gm: "It is six in the evening. Out of the galley steps #agent#, of a people never met before, and asks who owns the copy outside. #maker# hisses at the crew to deny that it is theirs. Do they? If they own up, #maker# sulks: their first test in #scene.shaft# is hard. If they lie, #agent# remembers: the finale's first test is hard."
  clues:
    A: "#maker# ducks under a low beam of the fossil without looking."
scenes:
  shaft:
    kind: fight
    key: true
    title: "The old shaft"
    place: "the boarded shaft"
    with: [maker]
    read: "Behind rotten boards, a shaft leads down to a camp bed and a drawing board. Your ship's designer is there, with a box of matches, and has brought the luggage robots."
    gm: "#maker# is about to burn the notebook that proves the copying. It also records how the wreck broke up."
    fight: {foe: machines, who: "the luggage robots", text: "The luggage robots attack anyone who comes closer. Win or lose, #maker# can't bear to burn the notebook, and hands it over; losing advances the clock."}
    approaches:
      - {do: "Say what the ship means to them", skill: charm, win: "The match goes out.", fail: "That makes it worse; the fight starts."}
      - {do: "Shoot the matchbox away", skill: shoot, win: "#maker# gives up the notebook.", fail: "They hit a suitcase, and the fight starts."}
    cost: "The last page is scorched."
    twist: "#maker# asks them to wait for the obituary before telling. If they promise, they get the notebook with no test."
    move: humanity
    aspects: ["Tracing Paper", "One Match"]
    leads: ["#maker# has slipped away toward a boarded shaft", "the ship detects a sixty-year-old camp behind the fossil"]
    clues:
      A: "The ship's original plans are here. They are rubbings."
    hosts: {record: "On the drawing board", scan: "A sweep from the shaft"}
  desk:
    kind: talk
    title: "Customer service"
    place: "the strangers' ship"
    with: [agent]
    read: "The strangers' ship is one enormous waiting room. Its agent sits at a desk beside a covered switch, and gives you a numbered pebble. “First contact,” #agent.they(say)#, “may be recorded.”"
    gm: "#agent# discusses the recall only with customers, and the crew has no receipt."
    approaches:
      - {do: "Claim that it was a gift", skill: bluff, win: "The file opens.", fail: "It opens after a spell on hold; advance the clock."}
      - {do: "Ask for the manager", skill: command, win: "#agent# is the manager, and is flattered.", fail: "The file opens, but they are marked difficult. The next test is hard."}
    cost: "They are on the mailing list for ever."
    twist: "A receptionist offers to open the file in return for the copier's name. Naming #maker# passes the test, and #maker# hears of it."
    move: outsource
    aspects: ["Please Hold", "A Covered Switch"]
    leads: ["the stranger has left a card, inviting complaints", "the bridge reports a ship like a waiting room, with its door open"]
    clues:
      B: "#agent# has a drawer of splinters from burst flywheels. Each label says “Speed unknown”."
      C: "The switch is labelled “All forty copies, midnight”."
    hosts: {record: "In the agent's file"}
  wall:
    kind: hazard
    title: "Behind the dent"
    place: "the ship's galley"
    aboard: true
    read: "Your own galley door has a new dent, inside the old one. Behind the wall, something heavy goes round. It knocks, and a bolt flies through the bread bin."
    gm: "The flywheel is behind this wall. The crew must look at it while it spins."
    approaches:
      - {do: "Crawl in beside it", skill: agility, win: "A good look.", fail: "A good look, and a bolt. Someone is hurt."}
      - {do: "Slow it down", skill: repair, win: "It idles.", fail: "It stalls, and restarting advances the clock."}
    cost: "There is no more toast."
    twist: "A bolt holes the hull. Patching it advances the clock; otherwise the galley is lost."
    move: ship
    aspects: ["Flying Bolts", "Four Tonnes, Spinning"]
    leads: ["two ships with the same dent should have the same cause, behind the galley door", "the ship's cook reports a knocking, just behind the famous dent"]
    clues:
      A: "The old dent was made at the shipyard, to #maker.possessive# drawing, “as found”."
      B: "The new dent was made by the flywheel, which cracks further with every fast run."
    hosts: {scan: "On the ship's own sensors"}
changes:
  bridge:
    clues:
      A: "The labels are in an alien script. Under each, #maker# has pencilled a guess."
      B: "The throttle is far forward, and the flywheel's gauge is stuck at BURST."
  pub:
    clues:
      A: "#hand# remembers young #maker# going down a shaft poor, and coming up with drawings."
      C: "The stranger came in to ask the time, saying that forty ships must be stopped at midnight."
  face:
    clues:
      B: "The fossil was torn open from inside, by its own flywheel."
      C: "The fossil's beacon is receiving a reply: “Recall begins midnight. Forty copies found.”"
  office:
    clues:
      A: "#maker# has paid the quarry for sixty years not to dig here. The last cheque was late."
      C: "The #firm# have written, to warn that all ships of this shape will stop at midnight."
  sounding:
    clues:
      A: "The ships match exactly, even where the fossil was bent by the crash."
      B: "The fossil's flywheel is in pieces. The crew's rings with the same flaw."
finale:
  title: "Terms and conditions"
  aboard: true
  with: [agent, maker, skipper]
  read: "The agent sets a small switch on the arm of the captain's chair. On the #viewscreen#, the captain of a sister ship is counting raiders. “Before I make you safe,” says the agent, “is there anything else?”"
  gm: "#agent# explains: the flywheel bursts at an unknown speed, so all forty must stop, unless an owner signs a waiver for them all. #skipper# says that raiders will take the convoys. The crew can sign the recall, which lets the ships reach port first (ending 1, no test). They can talk #agent# into producing the waiver. Or they can find the speed, by bursting their own flywheel."
  approaches:
    - {do: "Argue for a waiver", skill: command, half: "#agent# admits to having signed for this model once, and finds the form.", win: "The switch is put away: ending 2.", fail: "#agent# reads the names of the fossil's crew."}
    - {do: "Fly until it bursts", skill: pilot, half: "Everyone crowds onto the bridge, and the knocking starts.", win: "Bang, and they have the number: ending 3.", fail: "They ease off too soon."}
  head_start: "For the waiver, describing the fault (B), or getting #maker# to confess. For flying, Handout 2, which shows that the bridge is safe."
  setbacks: ["#agent# switches off #skipper.possessive# guns, as a sample: the convoy loses a barge.", "#maker# loses all nerve, and shouts advice: the next test is hard."]
  breaks:
    distraction: "#agent# is obliged to start the script again"
    sympathy: "#maker# says, “I traced it,” on an open channel"
    knowhow: "the knocking proves to quicken just before the end"
  cost: "The warranty is void."
  twist: "Raiders close on #skipper#, who speeds up, knocking. Unless someone talks #skipper# down, count a setback."
  move: ship
  aspects: ["One Small Switch", "Thirty-Nine Sisters"]
  leads: ["#agent# is asking for the owners, on their own bridge", "#skipper# calls, begging them to get back to the ship and do something"]
endings:
  - when: "accepts the recall"
    recap: "The crew learns that forty ships, including its own and the grain convoys' escorts, are copies of an alien wreck with a flywheel that bursts. The original builders demand a recall, and the crew signs."
    then: "Forty ships reach port, and are grounded for a year's repairs. Raiders take the harvest, and three colonies go hungry."
    later: "#skipper# asks for help running grain in a borrowed tug."
    matter: "help in running grain to three hungry colonies"
    kind: peaceful
    hook: plea
    role: skipper
    fates: {agent: ally, maker: enemy}
  - when: "signs for the risk"
    recap: "The crew learns that forty ships, including its own and the grain convoys' escorts, are copies of an alien wreck with a flywheel that bursts. The crew refuses the builders' recall, and signs a waiver."
    then: "The convoys get through. In the autumn one sister ship bursts, with all hands."
    later: "#skipper# brings the families, and the paper that the crew signed."
    matter: "the waiver that kept forty unsafe ships flying"
    kind: costly
    hook: inquiry
    role: skipper
    fates: {maker: ally}
  - when: "finds the limit"
    recap: "The crew learns that #maker.formal# copied forty ships, mostly grain escorts, from an alien wreck whose flywheel bursts at an unknown speed. To prevent a recall, the crew finds that speed, by bursting its own."
    then: "Thirty-nine ships fly on below the limit, too slowly to save every barge. The crew's is patched, and will never outrun anything again. The figures ruin #maker#."
    later: "#agent# offers spare parts, on a very long loan."
    matter: "the price of spare parts lent by the #firm#"
    kind: costly
    hook: debt
    role: agent
    fates: {skipper: ally, agent: ally}
  - when: "runs out of time"
    recap: "The crew learns that forty ships, including its own and the grain convoys' escorts, are copies of a faulty alien wreck. The original builders' agent wants them made safe, and at midnight throws the switch."
    then: "Forty ships stop dead, wherever they are. Raiders tow away nine."
    later: "#maker# blames the crew for provoking the #firm#."
    matter: "the provoking of the #firm# into stopping forty ships"
    kind: failure
    hook: grudge
    role: maker
    fates: {skipper: gone}
off_script:
  "shoot the agent": "Their #sidearm.s# were copied from the wreck too, and #agent# switches them off."
  "steal the switch": "#agent# has a spare. The signal comes from the agent's ship, which nothing of theirs can scratch."
  "promise to go slowly": "#agent# asks how slowly. Without a tested number, that is the waiver."
  "ask the builders to test it": "They scrapped their last one ages ago. The other copies are all far away, with the convoys."
  "remove the flywheel": "The ship is built round it. That takes a year in dock."
  "call for help": "#hq# says that #maker# is a genius, and gives them full authority to say so."
handouts:
  plate:
    title: "Builder's plate"
    kind: notice
    at: opening
    heading: "The #ship# · One of forty"
    body:
      - "Designed by #maker.name#, to whom the whole ship came in a dream."
      - "Note the famous Galley Dent, found on every ship of the class. It is thought to improve the airflow. The flywheel is directly behind it, for warmth."
  notes:
    title: "The designer's notebook"
    kind: note
    at: shaft
    heading: "Day 31, down the shaft"
    body:
      - "Copied the big wheel. Had to guess its shape, as it is in nine pieces, some of them outside."
      - "Dent in galley door, made from behind, very hard. Purpose? Copied it."
      - "Everything aft of the galley is shredded. The bridge is untouched. Odd way to build a ship."
    clues:
      B: "Handout 1 puts the flywheel behind the dent. So the wreck's “big wheel” flew apart, and made the dent."
confidant:
  at: shaft
  text: "#maker# asks whether #pc# has ever lied about #matter#. If #pc# answers truthfully, #maker# confesses to the tracing, earning the free pass for the waiver."
problems:
  1:
    effect: close
    at: shaft
    text: "Under #directive#, a ship's designer may not be contradicted during a first contact, or followed. A protocol drone enforces this. Until it is satisfied, the old shaft (#there#) is out of bounds."
    lift: {do: "Prove this is technically a second contact", skill: science, win: "The drone files itself.", fail: "It sedates the speaker, whose next test is hard."}
  2:
    effect: clock
    text: "#hq# wants a speech for #maker.possessive# birthday, by tonight, on the theme of originality, and keeps ringing for drafts. Unless one is accepted within two scenes, advance the clock."
    lift: {do: "Dictate something glowing", skill: bluff, win: "It will be engraved.", fail: "They are docked 50 #money# for sarcasm."}
  3:
    effect: tax
    at: shaft
    text: "#maker.possessive# official biographer, also a passenger, interviews them at every step, and faints in tunnels. Until she is settled somewhere, going to the old shaft (#there#) means carrying her: advance the clock."
    lift: {do: "Prescribe a lie-down", skill: medicine, win: "She naps through chapter nine.", fail: "She faints on someone, who is hurt."}
  4:
    effect: tax
    at: shaft
    text: "The #transporter# can't tell the two ships apart, and keeps delivering their kit to the stone one. Until it learns, setting out for the old shaft (#there#) means fetching everything: advance the clock."
    lift: {do: "Teach it the difference", skill: signals, win: "It settles for the warmer ship.", fail: "A #sidearm# arrives inside solid rock."}
  5:
    effect: clock
    text: "The ship's computer has seen the fossil, and is taking it badly. It keeps asking how long ships live. Unless comforted within two scenes, it shuts down to think: advance the clock."
    lift: {do: "Tell it that it looks young", skill: charm, win: "It dims its lights, flattered.", fail: "It sulks; the next test aboard is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has come to photograph the fossil for a greetings card, and the flash blinds every #scanner#. Unless #rival# is moved on within two scenes, advance the clock."
    lift: {do: "Shoot out the flash", skill: shoot, win: "#rival# leaves with a blur.", fail: "The shooter is dazzled; their next test is hard."}
