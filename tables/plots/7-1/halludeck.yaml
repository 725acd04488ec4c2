premise: 7-1
idea: halludeck
titles: ["The Good Ship", "Under New Management", "References Available"]
pitch: "The whole ship's company is asleep, and has never looked so happy at work."
truth: "As a joke, #author.full#, a junior hand, wrote a #holodeck# program: this same ship, with better officers. The hands visit it asleep, through receivers in their pillows. This morning its captain, #ideal#, promoted everybody, so they all stayed in bed. The real ship is drifting, and at six will cross the #schemer# border and be seized. Restarting the engines takes the whole company. #ideal# knows, but was written never to give bad news. It is now two in the afternoon."
choice: "Pulling the plug deletes #ideal#, and leaves the officers obeyed but hated. Coaxing the hands out puts every dangerous order to a vote."
question: "Who was the best person that you ever worked for, and why did you leave?"
prize: "a frank list of what each officer does wrong, and one thing that each does right"
themes: [unrest, malfunction]
roles:
  ideal:
    name: "Goodwin"
    title: "Captain"
    tags: [entity, authority]
    about: "the pretend captain"
    voice: "Warm, and remembers your birthday."
    line: "What a good question. What do you think?"
    want: "Everyone to be happy"
    secret: "Has been watching the border approach, and smiling"
    yields: "Someone else offers to say the hard part"
    aspect: "Can't Give Bad News"
  author:
    title: "#ensign#"
    tags: [worker, scientist]
    about: "the program's author, and speaker for the hands"
    line: "It was easy. I just wrote down the opposite of you."
    want: "To be listened to"
    secret: "Misses being told when the work is wrong"
    yields: "An officer owns up to a real fault"
    aspect: "It Was Only a Joke"
  picket:
    kin: schemer
    title: "#schemer_boss#"
    tags: [officer, visitor]
    about: "of the border picket"
    line: "Do carry on. You are doing it beautifully."
    want: "A foreign ship, legally"
    secret: "Wants a copy of the program"
    yields: "Promised that copy"
    aspect: "Has the Paperwork Ready"
revelations:
  A:
    text: "The sleepers are in a copy of the ship, with better officers."
    fallback: "The intercom says, in a lovely voice, “This is your captain. You are all doing wonderfully.” The sleepers smile."
    clues:
      scan: "every pillow is linked to the #holodeck#, which is running this ship with the officers replaced."
      record: "a program called “Same Ship, Nicer People” has everyone aboard signed in."
  B:
    text: "It takes all hands to stop the ship crossing the border."
    fallback: "The computer announces the border at six, and that a cold start needs every station filled."
    clues:
      scan: "the ship will cross the #schemer# border at six. Her engines are too cold to start without all hands."
      record: "an automatic warning says, “Border at 18:00. Cold start requires full company.”"
  C:
    text: "The pretend captain knows of the border, and can't give bad news."
    fallback: "#ideal# calls the officers privately, tries three times to say “border”, and says “biscuits”."
    clues:
      scan: "forty border warnings have gone into the #holodeck#. Its captain has read each, and passed on none."
      record: "the pretend captain's design notes say, “Rule 1: never gives bad news.” Its inbox is full of border warnings."
clock:
  name: "the border"
  steps:
    - {text: "14:45. The sleepers all murmur “hip hip hooray”.", optional: true}
    - {text: "15:30. A border buoy goes by, saying LAST CHANCE TO TURN."}
    - {text: "16:15. The officers' door codes stop working. They are listed as retired.", optional: true}
    - {text: "17:00. #picket# calls, to ask how the ship's name is spelled."}
    - {text: "17:45. The dream's shift ends. The hands offer to interview the officers for their old jobs."}
    - {text: "18:00. The ship crosses the line."}
opening:
  with: [picket]
  log: "We have all passed our leadership course. Now to rejoin the ship, and keep her clear of the #schemer# border."
  inbound_log: "We have all passed our leadership course. The ship should be collecting us, and keeping clear of the #schemer# border."
  gm: "Shaking wakes nobody. #picket.formal#, a #schemer#, calls: they will drift over the border at six. Who is in command? Whoever says “I am” is kept on the line, and their first test is hard. If nobody does, #picket# claims salvage; disputing it advances the clock."
  clues:
    A: "Each pillow is humming. One sleeper salutes, and says, “Thank you for asking, Captain,” in a tone that they have never heard."
scenes:
  visit:
    kind: talk
    key: true
    aboard: true
    title: "The good ship"
    place: "the pretend bridge"
    with: [ideal, author]
    read: "You lie down on spare pillows, and are on your own bridge. It has plants. Everyone is wearing new badges, and whistling. Someone with kind eyes rises from the captain's chair, and says that you must be tired."
    gm: "They can leave this dream at will. Ask each player how their replacement is better. #author# takes any warning for a trick. The crew needs to get into #ideal.possessive# office."
    approaches:
      - {do: "Ask #ideal# for advice", skill: charm, win: "They are shown in.", fail: "They are shown in, after a long and lovely chat; advance the clock."}
      - {do: "Pick their moment", skill: notice, win: "They slip in unwatched.", fail: "They get in, feeling so inferior that the next test is hard."}
    cost: "The replacements are very nice about them."
    twist: "#ideal# offers one officer a post here. Trying it advances the clock, but cancels the finale's first setback."
    move: vision
    aspects: ["It Has Plants", "Everyone Is Whistling"]
    leads: ["there are spare pillows, humming, and anyone could lie down", "a lovely voice on the intercom invites visitors to put their heads down"]
    clues:
      C: "#ideal.possessive# desk is stuffed with border warnings. Asked about them, #ideal# sweats, and praises the weather."
    hosts: {record: "In the pretend captain's tray"}
  plug:
    kind: fight
    key: true
    aboard: true
    title: "The plug"
    place: "the #holodeck# door"
    read: "A thick cable runs into the #holodeck#, through a plug as big as a bucket. In front of it stand some cleaning robots, wearing paper medals. They have been promoted too, and they lower their mops."
    gm: "The robots guard the program's control panel. The plug is locked until the dream's shift ends, at 17:45."
    fight: {foe: machines, who: "the cleaning robots", text: "The cleaning robots charge anyone who nears the panel. Beaten, they park. If they win, the crew must wait for their break: advance the clock."}
    approaches:
      - {do: "Thank them for their work", skill: command, win: "The robots stand aside, overcome.", fail: "It sounds sarcastic, and the fight starts."}
      - {do: "Report a spill elsewhere", skill: signals, win: "The robots race off.", fail: "The robots delegate it, and the fight starts."}
    cost: "The floor here will never be cleaned again."
    twist: "The panel lists the hands' opinions of each officer. Anyone who looks finds their next test hard."
    move: toys
    aspects: ["Paper Medals", "A Plug Like a Bucket"]
    leads: ["the pillows' wires all run toward the #holodeck#", "the #holodeck# is using most of the ship's power"]
    clues:
      A: "The panel shows this ship, with every hand at work. Under Changes, it says only “Officers”."
    hosts: {record: "On the panel", scan: "On the panel's outside view"}
  engines:
    kind: hazard
    aboard: true
    title: "Cold start"
    place: "the engine room"
    read: "The engine room is cold enough to show your breath. There is a starting handle at every station, all the way into the distance. One has been left half turned, and the pipe above it is beginning to swell."
    gm: "The pipe must be made safe before they can read the starting instructions."
    approaches:
      - {do: "Find the right valve", skill: repair, win: "It sighs, and shrinks.", fail: "It is the ninth that they try; advance the clock."}
      - {do: "Force the handle back", skill: force, win: "It clunks home.", fail: "It kicks first, and someone is hurt."}
    cost: "They learn that somebody does this twice a day."
    twist: "Taped to the pipe is a repair request that one of them refused. Mending it now advances the clock, and cancels a finale setback."
    move: ship
    aspects: ["A Handle at Every Station", "So This Is What They Do"]
    leads: ["the engines might be started by hand", "something in the engine room is creaking, and nobody is there to hit it"]
    clues:
      B: "Only the engines can stop the drift over the border, and every handle must be turned at once. The officers can reach one each."
      C: "The engine room sent its alarm to the pretend captain. The reply is, “Let's not spoil their day.”"
    hosts: {record: "On the engineer's desk"}
changes:
  helm:
    clues:
      B: "Thrusters can't stop the drift. The border comes at six, and the main engines need every hand to start."
      C: "Each border alarm has been acknowledged by a “Captain Goodwin”, with the words “Oh dear. Never mind.”"
  doctor:
    clues:
      A: "The sleepers all share one dream, fed through their pillows. In it they are at work, here, and their blood pressure is perfect."
      C: "The medic's note says, “Asked the new captain if it's safe to stay in. Captain went white, and said I had lovely handwriting.”"
  patrol:
    clues:
      A: "The film shows months of hands sneaking off to bed early, saying, “See you on the good ship.”"
      B: "Today's film shows the last engineer lying down at nine, under a sign: NEVER LET HER GO COLD, IT TAKES ALL OF US."
  galley:
    clues:
      A: "A poster says, “Same ship! Better officers! Bring a pillow. Today: promotions for ALL.”"
      C: "A complaint about the pretend captain is pinned up: “Didn't tell me my goldfish had died. Can't, apparently.”"
  cell:
    add: "Prisoners get no pillow."
    clues:
      A: "Everyone has gone to #author.possessive# program, where the officers say thank you."
      B: "#owl# has heard the computer warning about the border all day, and knows that a cold start takes everybody."
finale:
  title: "The interview"
  aboard: true
  with: [ideal, author, picket]
  read: "The ship's company appears on the nearest screen, behind a jug of water. “We have had some strong candidates,” says the junior in the chair. Out of the window, a line of red buoys is getting close."
  gm: "Starting the engines takes every hand, but none believes in the border, and #ideal# can't tell them. The plug is now unlocked: pulling it wakes everyone, and deletes #ideal#. Or the officers can apply for their old jobs, on Handout 2's terms. #author# asks each one's greatest weakness."
  approaches:
    - {do: "Pull the plug, and drive the hands to their posts", skill: command, half: "Everyone wakes, bereaved.", win: "The engines catch: ending 1.", fail: "A boot is thrown, and someone is hurt."}
    - {do: "Pass the interview", skill: charm, half: "The panel starts listening.", win: "They are hired, and believed: ending 2.", fail: "An old grievance comes up; the next test is hard."}
  head_start: "For the plug, having spared the robots, who help. For the interview, offering to say the bad news for #ideal# (C), who then nods."
  setbacks: ["#ideal#, panicking, starts a party, with a band: the next test is hard.", "#picket# fires a tow line through the hull, and someone is hurt."]
  breaks:
    distraction: "the pretend ship flickers, and the real buoys show through"
    sympathy: "one hand recalls a time when an officer came back for them"
    knowhow: "#ideal# proves able to announce the border as a surprise"
  cost: "The promotions were not real, and someone must say so."
  twist: "The panel will rehire all but one officer. Unless that one takes a demotion, the next test is hard."
  move: humanity
  aspects: ["A Jug of Water", "Red Buoys"]
  leads: ["a notice says that interviews for the officers' posts are about to begin", "#author#, a junior hand, is calling from inside the dream, and will hear them now"]
endings:
  - when: "pulls the plug"
    then: "The ship turns just in time. Every order is now obeyed exactly, in silence. Someone has put flowers by the #holodeck#."
    later: "#author# has kept a copy of one file, and a list."
    recap: "The crew finds the hands asleep, serving a kinder captain in a #holodeck# program, while the ship drifts toward the #schemer# border. The officers pull the plug, which deletes that captain and wakes everyone."
    matter: "the deleting of the hands' beloved #ideal#"
    kind: costly
    hook: grudge
    role: author
    fates: {ideal: gone, author: enemy}
  - when: "is hired back"
    then: "The hands wake, and turn the ship. Dangerous orders now go to a vote, for good. Next month a rescue is voted down, and nobody else comes."
    later: "#author# calls in the clause that lets the hands choose a voyage."
    recap: "The officers find the hands asleep, serving a kinder captain in a #holodeck# program, while the ship drifts toward a border. The officers apply for their old jobs, and are hired on the hands' terms."
    matter: "one voyage to wherever the hands may choose"
    kind: peaceful
    hook: debt
    role: author
    fates: {author: ally, ideal: ally}
  - when: "runs out of time"
    then: "The company wakes in a #schemer# pound. They are sent home after a month, in a ship with everything interesting unscrewed."
    later: "#picket# kept #ideal#, who knows all about them, and hates to say no."
    recap: "The crew finds the ship's company asleep, serving a kinder captain in a #holodeck# program. Nobody can be woken in time to start the engines, and the ship drifts over the #schemer# border."
    matter: "every secret of the #ship# that #ideal# has let slip"
    kind: failure
    hook: claim
    role: picket
    fates: {ideal: gone, picket: enemy}
off_script:
  "take away the pillows": "The link holds until the sleeper chooses to leave, or the plug is pulled."
  "switch off or rewrite the program": "It is locked until the dream's shift ends, at 17:45. Forcing or shooting it would damage minds."
  "tell the hands about the border": "They think any proof faked, and trust only #ideal#."
  "tow her, or attack the picket": "The shuttle burns out. The picket waits out of range."
  "call for help": "A tug can come at nine. #hq# asks whether the other captain is available."
handouts:
  note:
    title: "A note on the door"
    kind: note
    at: opening
    heading: "To the officers"
    body:
      - "Gone to work. Your dinner is in the #replicator#."
      - "Engines switched off at 09:00, to save wear. Don't worry, our captain would tell us if there were any problem."
      - "Should you want them on again, you will remember the procedure from the talk that we gave, which you were all too busy to attend."
    signed: "The ship's company"
  terms:
    title: "The job advertisement"
    kind: notice
    at: visit
    heading: "Wanted: officers"
    body:
      - "Successful applicants will:"
      - "- learn our names;"
      - "- go first into caves;"
      - "- clean their own cabins;"
      - "- let us choose one voyage a year;"
      - "- put every dangerous order to a vote."
      - "We are a close team. It takes every one of us to start the engines, and we should like that noticed."
    signed: "#author.name#, for the hands"
    clues:
      B: "Starting the engines takes every hand."
confidant:
  at: visit
  text: "#ideal# asks tenderly about #matter#. If #pc# admits to needing advice, they are all shown into the office: no test is needed."
problems:
  1:
    effect: close
    at: visit
    text: "#regulation# 12 forbids officers to sleep on duty, and their badges buzz if they lie down. Until excused, they can't try the spare pillows (#there#)."
    lift: {do: "Write each other sick notes", skill: medicine, win: "Bed rest is ordered.", fail: "A badge gives a shock; someone is hurt."}
  2:
    effect: clock
    text: "Their leadership tutor keeps calling, to hear how the hands have responded. Unless reassured within two scenes, the tutor holds a refresher: advance the clock."
    lift: {do: "Describe a relaxed workforce", skill: bluff, win: "Top marks.", fail: "Homework is set; the next test is hard."}
  4:
    effect: tax
    at: plug
    text: "The #holodeck# is leaking a surprise party into the corridors. Until it is contained, getting through the well-wishers to its door (#there#) advances the clock."
    lift: {do: "Cut the corridor projectors", skill: repair, win: "The cake fades.", fail: "Someone is given the bumps, and is hurt."}
  5:
    effect: clock
    text: "The air plant needs kicking hourly, and only a sleeping hand knows where. Unless they find the spot within two scenes, everyone grows drowsy: advance the clock."
    lift: {do: "Look for the dent", skill: notice, win: "It purrs.", fail: "Wrong dent; the kicker is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has noticed the drift, and is giving it a helpful push. Unless #rival# is seen off within two scenes, advance the clock."
    lift: {do: "Fire a gun by hand", skill: shoot, win: "#rival# backs away.", fail: "The recoil leaves someone hurt."}
borrows: [cold-sleeper, coolant-soup, polite-doors]
