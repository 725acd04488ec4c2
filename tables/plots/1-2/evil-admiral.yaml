premise: 1-2
idea: evil-admiral
titles: ["Live Fire", "Drawing the Teeth", "Expendable Stores"]
pitch: "Surveyors are trapped under ancient guns. The crew is urged to rescue them as many times as it takes."
truth: "#boss.full# is responsible for six frontier colonies that have no defences, and raiders come every harvest. #boss# wants to take them the guns of an ancient orchard in space. But the guns can't be moved until they have fired every shell, and they fire only at the living. Permission was refused, so it must look like an accident. At dawn #boss# woke the guns by radio, set to just miss people, with a survey party trapped in a shed as bait. Every rescue attempt uses up shells. #tug.name#, a tug skipper, waits out of range to tow the empty guns away. Trees give cover elsewhere, but splinters make the shed's lawn impassable. It is noon, and the shed will collapse at dusk."
choice: "Empty the guns, and a cruel trick pays. Wreck them, and six colonies stay defenceless. Send in the tugs, and only three colonies are armed."
question: "Who kept your home safe, and what did you not ask about how?"
prize: "one ancient gun, in working order"
content: [death]
themes: [orders, thrills]
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#"
    line: "Splendid try. Could you go again?"
    want: "Guns over six colonies"
    secret: "Buried ninety colonists last harvest"
    yields: "Faced with proof before the tug crews: then confesses"
    aspect: "Has Done the Arithmetic"
  lead:
    tags: [scientist]
    about: "the survey's leader"
    line: "They keep just missing. It's insulting."
    want: "Everyone out alive"
    secret: "Sent #boss# the guns' radio code"
    yields: "Asked who else had the code: then names #boss#, which is proof of A"
    aspect: "Under a Flowerpot"
  tug:
    tags: [worker]
    about: "tug skipper, from the colonies"
    line: "We were told that it'd be empty."
    want: "A safe harvest"
    secret: "Has not asked who is emptying it"
    yields: "Hears the voices in the shed"
    aspect: "Family on the Frontier"
revelations:
  A:
    text: "#boss# woke the guns."
    fallback: "#boss# calls, and quotes the time that the guns woke, to the second. Nobody had reported it."
    clues:
      scan: "the guns were woken by a signal from #boss.possessive# ship."
      record: "#boss# asked the survey last week for the guns' waking code, “for the files”."
  B:
    text: "The rescue is meant to use up the shells."
    fallback: "#boss# sends a message meant for someone else: “Down to 80. They are very game.”"
    clues:
      scan: "the guns' shell count is being sent to #boss#, who answers each drop with “good”."
      record: "a memo from #boss# says that the guns can be moved when empty, and fire only at the living."
  C:
    text: "The guns are wanted for six defenceless colonies."
    fallback: "#tug#, a tug skipper, calls to ask when the colonies' guns will be ready to collect."
    clues:
      scan: "six tugs are waiting beyond the guns' range, each from a colony with burnt fields."
      record: "#boss# has begged eleven times for guns for six raided colonies, and been refused."
clock:
  name: "the shed"
  steps:
    - {text: "#boss# calls to suggest a frontal dash.", optional: true}
    - {text: "The shed's chimney falls in."}
    - {text: "#lead# radios that the roof is now propped on rakes.", optional: true}
    - {text: "Six tugs creep up to the edge of range."}
    - {text: "The shed starts to lean. Forty shells are left."}
    - {text: "The shed falls, and the surveyors run into the open."}
opening:
  with: [boss, lead]
  log: "#boss.formal# wants a survey party rescued from an orchard, and says that we should not be discouraged by early failure."
  inbound_log: "#boss.formal# posted us here yesterday, and now wants a survey party rescued from a passing orchard. How lucky that we were here."
  gm: "#boss# calls, urging them to run at the shed, in a zigzag. Do they? Runners are driven back, one of them hurt, and #boss# is delighted. If they refuse, #boss# orders the surveyors to try instead; advance the clock. #lead#, the survey's leader, begs them to think first."
  clues:
    B: "#boss# asks how many shots that was, and then whether anyone is hurt."
scenes:
  magazine:
    kind: fight
    key: true
    title: "Stocktaking"
    place: "the magazine"
    read: "Under the roots lies a vault of shell racks, mostly empty. #marine.s# with the badges picked off are sitting round a mechanical counter. It clicks down by one, and they see you."
    gm: "#boss.possessive# people are counting shells, and have been told to keep everyone out. The shells explode if unloaded by hand, and one charge in here would wreck every gun."
    fight: {foe: troops, who: "the tally party", text: "The tally party fights to protect its clipboard, and drops it either way. If the crew loses, advance the clock."}
    approaches:
      - {do: "Claim to be the next shift", skill: bluff, win: "They hand over, gladly.", fail: "There is no next shift; the fight starts."}
      - {do: "Creep along the racks", skill: sneak, win: "The clipboard is theirs.", fail: "A rack rattles, and the fight starts."}
    cost: "A #sidearm# is lost down the shell hoist."
    twist: "One guard, ashamed, wants to desert. Take her along, and her testimony is proof of A."
    move: humanity
    aspects: ["Live Shells", "No Badges"]
    leads: ["all the guns feed from one magazine, under the roots", "the ship detects extra life signs in the magazine"]
    clues:
      B: "A chart plots the shells down to zero, against “rescue attempts”."
    hosts: {record: "In the tally party's kit"}
  tugs:
    kind: ship
    title: "Waiting to collect"
    place: "the tugs' anchorage"
    aboard: true
    with: [tug]
    read: "Six farm tugs are hiding behind a rock, with empty cradles on their backs. Their paint is scorched. They see the #ship#, and scatter like hens."
    gm: "#tug#, their skipper, was told to talk to nobody, and takes the crew for raiders."
    ship: {hazard: "the flock of tugs", goal: "corner the lead tug"}
    approaches:
      - {do: "Head them off", skill: pilot, win: "#tug# heaves to.", fail: "#tug# stops by hitting them. Someone is hurt."}
      - {do: "Hail them kindly", skill: charm, win: "#tug# answers.", fail: "#tug# answers at last; advance the clock."}
    cost: "They are shown photographs of the burnt farms."
    twist: "#tug# asks whether anyone is getting hurt. Tell the truth, and the tugs' first pass in the finale is free."
    move: humanity
    aspects: ["Empty Cradles", "Jumpy"]
    leads: ["the bridge has spotted tugs lurking out of range", "someone nearby is asking by radio whether it is empty yet"]
    clues:
      A: "#boss# booked the tugs a week ago, for the day that the guns would wake."
      C: "The cradles are to carry guns to six colonies. Raiders killed ninety there last harvest."
    hosts: {record: "In the tug's papers", scan: "On the ship's sensors"}
  box:
    kind: hazard
    title: "The alarm clock"
    place: "the glasshouse roof"
    read: "High on the inside of the glass, a modern radio has been clamped to an ancient cable. A vine leads up to it. The guns fire, and panes of the inner roof rain past you."
    gm: "This woke the guns, and can't put them back to sleep. The crew must get it down to learn whose it is."
    approaches:
      - {do: "Climb the vine", skill: agility, win: "Down it comes.", fail: "The climber falls with it, and is hurt."}
      - {do: "Release its clamp by radio", skill: signals, win: "It lands in the moss.", fail: "It drops, but the signal sets off a volley at the shed; advance the clock."}
    cost: "A falling pane slices a #scanner# in two."
    twist: "A pane drops toward the radio. Whoever shields it is hurt, but keeps it as proof of A."
    move: hurt
    aspects: ["Falling Glass", "A Stout Vine"]
    leads: ["the ship has traced a modern signal to the glasshouse roof", "the shed radios that somebody was up on the roof last week"]
    clues:
      A: "The radio was signed out by #boss#, and got one call, at dawn."
      B: "That call said “Fire near anything alive. Use plenty.”"
    hosts: {scan: "From the roof"}
changes:
  tree:
    clues:
      A: "#student# heard the guns wake to a voice reading a code. It was #boss.possessive#."
      C: "On a visit, #boss# patted a gun and said, “You'd stop a raid on my colonies.”"
  camp:
    add: "The guns fire on anyone in the open."
    clues:
      A: "#boss# told the survey to be in the shed at dawn, for a photograph."
      B: "The log notes that the guns can be moved only when empty. #boss# has asked how to empty them."
  turret:
    clues:
      A: "The order to wake came with #boss.possessive# call sign."
      B: "The gun is set to miss narrowly, and to fire as often as possible."
  hives:
    clues:
      A: "The film shows #boss# last week, testing a remote control on a turret."
      C: "It shows the guns being chalked with the names of six colonies."
  ring:
    clues:
      B: "After every volley, #boss# messages someone with the number of shells left."
      C: "The relay holds six colonies' pleas for guns, before the raiders come back."
finale:
  title: "Forty shells"
  with: [boss, lead, tug]
  read: "The shed is leaning on its rakes. #boss.formal# comes on every channel, with six tugs listening. “Forty left,” #boss.they(say)#. “One good run, Captain, and everybody gets what they need.”"
  gm: "The crew's comings and goings have used up most of the shells. If need be, #boss# admits it all, privately: empty guns can be towed to six defenceless colonies. The surveyors can leave once the guns are empty or wrecked. The guns narrowly miss people, but hit crewed ships. The crew can take the last shells on their own hull, blow up the magazine, or shame #tug.possessive# tugs into taking them."
  approaches:
    - {do: "Draw the fire", skill: pilot, half: "Twenty left.", win: "The guns click empty: ending 1.", fail: "A shell comes through the hull."}
    - {do: "Blow the magazine", skill: shoot, half: "The tally party runs clear, and the hatch is off.", win: "The ring goes dark: ending 2.", fail: "The shot shakes the shed."}
    - {do: "Tell the tugs, and lead them in", skill: command, half: "#tug# starts an engine.", win: "All six follow: ending 3.", fail: "#boss# calls it a lie."}
  head_start: "For drawing fire, having worked out B. For the magazine, having left a charge in #scene.magazine#. For the tugs, proof of A, or letting #tug# hear the shed."
  setbacks: ["The shed loses a wall.", "#boss# tells the surveyors to run for it."]
  breaks:
    distraction: "the guns waste a volley on it"
    sympathy: "#boss# reads out the ninety names, and falters"
    knowhow: "the guns prove to pause after every fifth shot"
  cost: "The oldest tree is hit."
  twist: "The guns find the ship's range. Whoever restores the #shields# is hurt; if nobody does, the next test is hard."
  move: ship
  aspects: ["Count the Shots", "Held Up by Rakes"]
  leads: ["#lead# radios that the shed is going", "#boss# calls for one last attempt"]
endings:
  - when: "draws the fire"
    recap: "The crew finds that #boss.formal# has trapped surveyors under an orchard's ancient guns, so that rescuers will empty the guns for towing to six defenceless colonies. The crew draws the last forty shells."
    then: "The ship is riddled, the surveyors walk free, and the colonies get every gun. Nobody will hear a word against #boss#, whose method goes in the manual."
    later: "#lead# asks them to testify, after the trick is tried elsewhere."
    matter: "the use of trapped surveyors as bait by #boss.formal#"
    kind: costly
    hook: inquiry
    role: lead
    fates: {boss: ally, tug: ally}
  - when: "wrecks the guns"
    recap: "The crew finds that #boss.formal# has trapped surveyors under an orchard's ancient guns, so that rescuers will empty the guns for tugs to tow to six raided colonies. The crew blows up the magazine."
    then: "The surveyors stroll out, and #boss#, with nothing to show, is dismissed. The tugs go home empty, a month before harvest."
    later: "#tug# calls: the raiders have come."
    matter: "help in defending six unarmed colonies from raiders"
    kind: costly
    hook: plea
    role: tug
    fates: {boss: enemy, lead: ally}
  - when: "leads the tugs in"
    recap: "The crew finds that #boss.formal# has used trapped surveyors as bait, to empty an orchard's ancient guns for six defenceless colonies. The crew shames the colonies' waiting tugs into drawing the last shells."
    then: "The surveyors walk free, and the tug crews' evidence convicts #boss#. Three tugs are wrecked, so only three colonies get guns by harvest."
    later: "#tug# wants the three wrecked tugs made good."
    matter: "the price of three tugs wrecked by the orchard's guns"
    kind: peaceful
    hook: debt
    role: tug
    fates: {boss: gone, lead: ally}
  - when: "runs out of time"
    recap: "The crew finds that #boss.formal# has trapped surveyors in a shed, as bait to empty an orchard's ancient guns for six defenceless colonies. The shed collapses before the crew can get anyone out."
    then: "The last shells are spent on the running surveyors, and two are maimed. #boss# collects the guns."
    later: "#boss# blames a bungled rescue."
    matter: "the failed rescue of the surveyors in the orchard"
    kind: failure
    hook: inquiry
    role: boss
    fates: {lead: enemy}
off_script:
  "keep charging": "Each charge is driven back, and advances the clock."
  "shoot the guns": "The guns are armoured. Their weak point is the magazine (#scene.magazine#); blowing it up starts the finale."
  "send decoys": "The guns fire only where there is a pulse."
  "call for help": "#hq# passes the call to the person in charge, who is #boss#."
  "send a sleep code": "The builders did not provide one."
  "try the #transporter#": "It works only at the compost heap, where officers can always return to the ship."
  "arrest #boss#": "#boss# is a day's flight away, on the radio."
handouts:
  orders:
    title: "#order_sheet#"
    kind: orders
    at: opening
    heading: "Rescue · Issued 05:40"
    body:
      - "The orchard's guns have woken, for reasons unknown. Rescue the surveyors."
      - "Approach often, and from many directions. Do not on any account damage the guns, which are of cultural interest. Report the number of shots after each attempt."
      - "#order_close#"
    signed: "#boss.full#"
  tally:
    title: "A tally sheet"
    kind: docket
    at: magazine
    heading: "Shells remaining"
    body:
      - "| Time | Event | Left |"
      - "| 06:00 | Guns wake | 600 |"
      - "| 06:20 | Surveyors try the door | 350 |"
      - "| 09:00 | Surveyors try the window | 120 |"
      - "| 11:00 | Surveyors have stopped trying | 120 |"
      - "Fresh people needed."
    clues:
      A: "The guns woke at 06:00. #boss# reported them awake in Handout 1, twenty minutes earlier."
confidant:
  at: magazine
  text: "#boss# radios for the count, overhears #pc# mention #matter#, and is unexpectedly kind. If #pc# asks why, #boss# speaks of burying ninety colonists, and gives away fact C."
problems:
  1:
    effect: close
    at: magazine
    text: "#regulation# 31 requires ear defenders near any ammunition, and theirs are on back order. Their #communicator.s# scream if they approach the magazine (#there#), which is out of reach until they improvise some."
    lift: {do: "Mould earplugs from beeswax", skill: medicine, win: "Approved. Pardon?", fail: "One sticks; their next test is hard."}
  2:
    effect: clock
    text: "#boss.possessive# press officer wants the rescue filmed, and keeps asking for it again with more feeling. Unless given usable footage within two scenes, she stages her own: advance the clock."
    lift: {do: "Dive heroically over a marrow", skill: agility, win: "That's the poster.", fail: "A rake is in shot; someone is hurt."}
  3:
    effect: tax
    at: magazine
    text: "Their passenger, a retired gunner, has come down to admire the barrage, and is picnicking on the magazine steps. Until he is shifted, reaching #there# means hearing about his war: advance the clock."
    lift: {do: "Order him to stand to", skill: command, win: "He marches off, happy.", fail: "He requisitions a #sidearm#, and keeps it."}
  4:
    effect: clock
    text: "The #transporter# brings up a little compost with every trip, and the heap aboard is steaming. Unless it is cleared within two scenes, the fire alarm recalls everyone: advance the clock."
    lift: {do: "Filter out the mulch", skill: science, win: "The heap goes home.", fail: "It lands on the crew; someone is hurt."}
  5:
    effect: tax
    at: magazine
    text: "The ship's computer sounds battle stations at every shot, and locks their #scanner.s# for safety. Until it is calmed, they must find the magazine (#there#) without a map, which advances the clock."
    lift: {do: "Persuade it that this is thunder", skill: signals, win: "It recommends umbrellas.", fail: "One #scanner# stays locked for good."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has parked out of range, and is selling tickets to watch them be shot at. Unless moved on within two scenes, sightseers stray close and need shepherding: advance the clock."
    lift: {do: "Put a shot through the ticket booth", skill: shoot, win: "Refunds are demanded.", fail: "#rival# bills them 50 #money#."}
