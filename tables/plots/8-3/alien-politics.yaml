premise: 8-3
idea: alien-politics
titles: ["Floating Voters", "Last Orders", "A Nation of Waiters"]
pitch: "The hands won't come back from shore leave. Not one of them has been allowed to pay for a drink."
truth: "#pier# Pier belongs to #tyrant_state#. By treaty, it becomes independent if tonight's census finds 1,000 people ashore at midnight. Without the ship's hands, it falls short. So #waiter.name#, head waiter and secret rebel leader, is detaining them with free drinks. The new nation will call them up for a year, with their ship as its navy. If the count fails, #clerk.formal#, the census officer, will arrest the waiters."
choice: "Fetch the hands, and the waiters are jailed; leave them, and be a navy; or exile the waiters, ending the pier's hopes."
question: "Where are you from, and would it have you back?"
prize: "the rebels' first flag, sewn from hotel napkins"
content: [alcohol]
themes: [unrest, secrets]
roles:
  waiter:
    tags: [local, diplomat]
    about: "head waiter, and leader of the rebels"
    voice: "Murmurs, at your elbow."
    line: "The same again, Captain? And perhaps a small republic?"
    want: "A thousand people ashore at midnight"
    secret: "Has spent the staff's pensions"
    yields: "Asked who is paying; then confesses, and will consider exile"
    aspect: "Thirty Years of Saying “Certainly”"
  clerk:
    kin: tyrant
    title: "Inspector"
    tags: [authority, visitor]
    about: "the #tyrant# census officer"
    voice: "Clicks a counter at everyone."
    line: "Are you enjoying yourself, or do you live here?"
    want: "A count of 999 or less, honestly made"
    secret: "Arrest warrants for the waiters"
    yields: "Shown that without the waiters the pier can never reach 1,000"
    aspect: "Has Never Miscounted"
  hand:
    title: "#chief#"
    tags: [worker]
    about: "the ship's senior hand"
    voice: "Very dignified, holding a coconut with a straw in it."
    line: "We keep trying to leave, Captain. It keeps being someone's round."
    want: "To finish this one, and then come"
    secret: "Has accepted a ministry"
    yields: "Shown Handout 2; then resigns, and helps to march the hands aboard"
    aspect: "Too Polite to Leave a Full Glass"
revelations:
  A:
    text: "The waiters are keeping the hands ashore on purpose."
    fallback: "A waiter's order pad is delivered to them by mistake. It says “Ship's crew, table 9, DETAIN (gin)”."
    clues:
      scan: "wherever one of the ship's hands moves toward an exit, three waiters close in with trays."
      record: "the hands' drinks are all being charged to the waiters' own pension fund."
  B:
    text: "With 1,000 people ashore at midnight, the pier is independent."
    fallback: "The loudspeakers rehearse an anthem, whose chorus is “A thousand at midnight, and free”."
    clues:
      scan: "a hidden counter at the turnstiles is wired to raise a new flag, if it reads 1,000 at midnight."
      record: "a treaty clause is underlined in gravy. Any place with 1,000 people at the midnight census is a free state."
  C:
    text: "The new nation will call up the hands and their ship."
    fallback: "A tailor calls to confirm the hands' measurements, for a year's worth of naval jackets."
    clues:
      scan: "someone has stencilled PIER NAVY, NO. 1 on the far side of the crew's ship."
      record: "a printer has billed the waiters for one-year call-up papers, in the names of the ship's hands."
clock:
  name: "the census"
  steps:
    - {text: "21:30. A tray of drinks finds the officers, wherever they are.", optional: true}
    - {text: "22:00. #clerk# announces a tax on sitting down. The hands stand, and stay."}
    - {text: "22:40. The waiters declare it to be everybody's birthday.", optional: true}
    - {text: "23:15. #tyrant# police land, and begin closing the bars one by one."}
    - {text: "23:45. The hands are driven into the last open bar, the Jolly Astronaut. #waiter# begs the officers to come."}
    - {text: "Midnight. The count is taken, in the middle of a riot."}
opening:
  with: [hand, waiter, clerk]
  log: "A day's leave at #pier# Pier, in #tyrant# territory. We must collect the hands, and stay out of politics."
  inbound_log: "On the #tyrant# border. We must keep the hands together, and stay out of politics."
  gm: "It is 21:00. #hand.formal#, their senior hand, says that everyone is just coming. #waiter#, the head waiter, offers free drinks. #clerk.formal#, the census officer, offers free fuel for sailing by midnight. Whose gift do they take? Each helps in the finale."
  clues:
    A: "A waiter keeps filling #hand.possessive# glass. Another is taking down the EXIT sign."
scenes:
  kitchen:
    kind: search
    key: true
    title: "Staff only"
    place: "the hotel kitchen"
    with: [waiter]
    read: "In the hotel kitchen, nobody is cooking. Two chambermaids are hemming a flag, and a pastry chef is practising a salute. The head waiter slides a document under a dish cover."
    gm: "The document is the rebels' constitution. #waiter# stays between them and it."
    approaches:
      - {do: "Carry the dish out as a waiter", skill: sneak, win: "Nobody looks at a waiter.", fail: "They get it, after serving a party of forty; advance the clock."}
      - {do: "Announce a hygiene inspection", skill: bluff, win: "Every cover is lifted.", fail: "They get it, and a frightened chef's frying pan. One of them is hurt."}
    cost: "A #tyrant# informer photographs them beside the flag."
    twist: "#waiter# offers the document for their promise not to tell the hands. Promising makes it hard to march the hands aboard."
    move: humanity
    aspects: ["A Flag Made of Napkins", "Swing Doors"]
    leads: ["the waiters take their instructions from the hotel kitchen", "the free drinks are being charged to the hotel kitchen"]
    clues:
      B: "The specials board reads NEEDED AT MIDNIGHT FOR INDEPENDENCE: 1,000. The tally includes the ship's hands."
    hosts: {record: "On the kitchen's order spike"}
  census:
    kind: talk
    title: "Any other occupants"
    place: "the census booth"
    with: [clerk]
    read: "The fortune-teller's booth has been taken over by the state. Inside, the census officer has ruled that a ventriloquist is one person, and is hearing the dummy's appeal. A finger points at you. “Next.”"
    gm: "#clerk# questions the officers as suspected rebels, and once satisfied, explains the count."
    approaches:
      - {do: "Sit through the long form", skill: endure, win: "All ninety questions.", fail: "They pass at the second sitting. Their next test is hard."}
      - {do: "Find a slip in the arithmetic", skill: science, win: "There is none, but #clerk# is touched that they checked.", fail: "#clerk# explains, coldly, and fines them a #sidearm#."}
    cost: "Their home addresses are now on file with #tyrant_state#."
    twist: "#clerk# asks for the ringleader's name, in return for a year's fuel. Naming #waiter# makes the finale's pub crawl hard."
    move: humanity
    aspects: ["Ninety Questions", "A Confiscated Crystal Ball"]
    leads: ["#clerk# calls from the census booth, with something that they ought to know", "the census booth keeps a list of who is ashore, and where"]
    clues:
      B: "“At 1,000 residents, the treaty sets them free. Without your people, they fall short.”"
      C: "“A free state needs a navy. They mean to call up yours, for a year.”"
    hosts: {record: "In the census file", scan: "On the census officer's head counter"}
  tunnel:
    kind: hazard
    title: "The way out"
    place: "the ghost train"
    read: "A row of new signs says THIS WAY TO YOUR SHIP. They lead into the ghost train. Several of your hands go by in a car, for what is clearly not the first time. A skeleton leans out and tops up their glasses."
    gm: "These hands tried to obey the recall, and the track has been joined into a loop. The points are in the dark, among the moving cars."
    approaches:
      - {do: "Ride in, and jump for the points", skill: agility, win: "The car rolls out.", fail: "It rolls out over the jumper, who is hurt."}
      - {do: "Rewire the points from outside", skill: repair, win: "A bell rings, and the car rolls out.", fail: "It takes eleven laps; advance the clock."}
    cost: "The rescued hands need a drink, and are at once given one."
    twist: "A car carries one officer off into the dark. Wait, and advance the clock, or that officer jumps, and is hurt."
    move: isolate
    aspects: ["Helpful New Signs", "Table Service in the Dark"]
    leads: ["some hands call for help from the ghost train", "every sign to the ship has been turned to point at the ghost train"]
    clues:
      A: "The track has been joined up with corkscrews and apron strings."
      C: "On each lap a ghost has measured the hands for something. Its notebook is headed NAVY, ONE YEAR, TROUSERS."
    hosts: {gossip: "A giddy hand says", scan: "A reading in the tunnel"}
changes:
  supper:
    add: "They have been watching the waiters."
    clues:
      A: "The cook has asked for the bill six times. Each time, the waiter went pale and brought pudding."
      B: "The staff keep counting heads, and whispering, “A thousand at midnight, and we're a country.”"
  lost:
    add: "The books include the old census returns."
    clues:
      B: "The books show every census for a century falling just short of 1,000, beside the words “needed for independence”."
      C: "The hands' kit has been ticketed “Navy stores. Not to be returned for one year.”"
  wheel:
    add: "The brake was jammed with a fish knife."
    clues:
      A: "From above, the lookout saw waiters herding the hands away from the turnstiles, like sheepdogs."
      C: "The lookout also saw painters on the ship's far side. They have got as far as PIER NAV."
  dodgems:
    add: "Their rides are free until five past midnight."
    clues:
      A: "The engineers found the exit turnstile's motor hidden here, in a waiter's napkin."
      B: "They also found crates of fireworks, labelled INDEPENDENCE: LIGHT AT MIDNIGHT IF WE GET TO 1,000."
  lap:
    clues:
      B: "The last raft holds a set piece, unlit: 1,000 RESIDENTS! FREE AT LAST!"
      C: "Traffic control addresses them as “flagship”, then apologises and says, “Not until midnight.”"
finale:
  title: "Time, please"
  with: [waiter, clerk, hand]
  read: "Your hands are packed into the Jolly Astronaut, singing. The head waiter is pouring the last bottle on the pier. Outside, the census officer leads up a line of police. A truncheon knocks."
  gm: "#waiter# owns up: with the hands ashore at midnight, the pier is free, and calls them up for a year. Otherwise the waiters are arrested. The police mean to push the hands aboard."
  fight: {foe: troops, kin: tyrant, who: "the #tyrant# police", text: "A few #tyrant# police break in at the second setback. Beating them is a pass toward ending 2; losing is ending 1."}
  approaches:
    - {do: "March the hands aboard", skill: command, half: "They put down their glasses.", win: "They clear the turnstiles: ending 1.", fail: "Somebody starts another verse."}
    - {do: "Dodge the police, on a pub crawl through the cellars", skill: sneak, half: "They gain three cellars.", win: "Midnight strikes: ending 2.", fail: "A straggler sings, and the police turn round."}
    - {do: "Get #clerk# to let the waiters leave too", skill: charm, half: "#clerk# pockets the warrants.", win: "The waiters fetch their coats: ending 3.", fail: "#clerk# adds a name to the warrants."}
  head_start: "For marching, having accepted the fuel. For the crawl, the drinks. For exile, #clerk# giving in."
  setbacks: ["#clerk# has the lights cut; the next test is hard.", "The police break in; the fight starts."]
  breaks:
    distraction: "the police raid the wrong bar"
    sympathy: "a #tyrant# sergeant, whose mother was a waitress, takes a long time over a bootlace"
    knowhow: "someone recalls that police may not enter a private party"
  cost: "The ship's bell is left behind the bar, against breakages."
  twist: "#waiter# weeps over the spent pensions. Unless they give 200 #money#, the next test is hard."
  move: humanity
  aspects: ["The Last Bottle", "Connecting Cellars"]
  leads: ["#hand# calls from the Jolly Astronaut, where all the hands are heading", "#waiter# sends a note on a saucer, asking them to the Jolly Astronaut"]
endings:
  - when: "marches the hands aboard"
    then: "The count falls short. The waiters get five years, in their aprons. The pier may try again at the next census."
    later: "#waiter# escapes, and turns up serving at the crew's table."
    recap: "The waiters of #pier# Pier are detaining the hands with free drinks, since a census count of 1,000 would free the pier from #tyrant_state#. The officers march the hands back aboard before midnight."
    matter: "the spoiling of the census that would have freed #pier# Pier"
    kind: costly
    hook: grudge
    role: waiter
    fates: {waiter: enemy, clerk: ally}
  - when: "keeps them ashore"
    then: "#clerk# counts past 1,000, and salutes. The pier is free. For a year the ship must come whenever it calls, and #tyrant_state# treats her as hostile."
    later: "President #waiter# sends for the navy."
    recap: "#pier# Pier will be free of #tyrant_state# if #clerk.formal#, the census officer, finds 1,000 people there. The officers keep their hands ashore to be counted, knowing that the new nation will want a navy."
    matter: "a year's service as the navy of #pier# Pier"
    kind: costly
    hook: debt
    role: waiter
    fates: {waiter: ally, clerk: enemy}
  - when: "takes the waiters into exile"
    then: "Forty waiters follow the hands aboard, without their families. The pier, now far short of 1,000, will never be free."
    later: "#waiter# asks for help in getting the families out."
    recap: "The waiters of #pier# Pier are detaining the hands, since a census count of 1,000 would free the pier from #tyrant_state#. The officers talk the census officer into exiling the waiters, instead of arresting them."
    matter: "help in getting forty waiters' families off #pier# Pier"
    kind: peaceful
    hook: plea
    role: waiter
    fates: {waiter: ally}
  - when: "lets it come to a riot"
    then: "The census is void. The pier is closed, the waiters are jailed, and the hands spend a month in the cells."
    later: "#clerk# summons the officers, as the ringleaders."
    recap: "The waiters of #pier# Pier are detaining the hands, since a census count of 1,000 would free the pier from #tyrant_state#. The police arrive, and the officers fail to prevent a riot."
    matter: "the census night riot on #pier# Pier"
    kind: failure
    hook: inquiry
    role: clerk
    fates: {waiter: gone, clerk: enemy}
off_script:
  "round up the hands at once": "They are in thirty bars. For each one fetched or warned, a waiter lures back another."
  "shoot first": "The police take notice, and the finale starts with one setback."
  "ask to strike out the call-up": "The treaty requires a navy, and theirs is the only ship."
  "call for help": "#hq# sympathises, and will disown them."
  "try the obvious tech": "Customs jam the #transporter#. A #hologram# doesn't count: #clerk# pinches everyone to check."
handouts:
  menu:
    title: "Cocktail list"
    kind: menu
    at: opening
    heading: "#pier# Pier · Tonight only · Free to visiting crews"
    body:
      - "- The Long Goodbye. Served in a bucket."
      - "- The Stay Put. Gin, treacle and more treacle."
      - "- The What's Your Hurry. Takes forty minutes to pour."
      - "- The Glorious Dawn. Ask your waiter, quietly."
      - "Glasses may not be taken aboard ship. Offer ends at one minute past midnight."
  charter:
    title: "Draft constitution"
    kind: note
    at: kitchen
    heading: "The Free State of #pier# Pier · Set Menu"
    body:
      - "- 1. All persons are created equal, whether or not they have booked."
      - "- 2. A resident is anyone ashore at the census."
      - "- 3. Nobody shall snap their fingers at anybody."
      - "- 4. Service is included."
      - "- 5. Residents who own or work a ship shall give, with it, one year of the service mentioned above."
    clues:
      C: "Put articles 2 and 5 together: the hands will be residents, and owe a year's service with their ship."
confidant:
  at: kitchen
  text: "#waiter#, who overhears everything, offers the new nation's help with #matter#. If #pc# accepts, that is diplomatic recognition, and #waiter# proudly hands over the document."
problems:
  1:
    effect: close
    at: kitchen
    text: "#directive# forbids meddling in local affairs, and their #communicator.s# have decided that this includes doors marked STAFF ONLY. Until they have business there, the shrieking keeps them from the hotel kitchen (#there#)."
    lift: {do: "Get hired to wash up", skill: charm, win: "Now it is a job.", fail: "The uniform's deposit is 50 #money#."}
  2:
    effect: clock
    text: "An accountant at #hq# can't reconcile a bar bill of nothing, and keeps ringing for receipts. Unless given some within two scenes, the accountant starts an audit: advance the clock."
    lift: {do: "Forge a night's receipts", skill: bluff, win: "They are approved.", fail: "They are believed, and docked 100 #money#."}
  3:
    effect: tax
    at: kitchen
    text: "Their passenger, a temperance lecturer, is picketing the hotel with a drum, and has chained herself to the kitchen door. Until she is moved, going there (#there#) advances the clock."
    lift: {do: "Tell her about the casino", skill: command, win: "She marches on the casino.", fail: "The drumstick lands, and someone is hurt."}
  5:
    effect: clock
    text: "The recall siren has stuck, and the band is now taking requests on it. Unless it is silenced within two scenes, the officers are swept into a conga: advance the clock."
    lift: {do: "Shoot the siren", skill: shoot, win: "The band carries on bravely.", fail: "That was a tuba. It costs 50 #money#."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard that they have no crew, and is ringing round the bars with job offers. Unless stopped within two scenes, answering them advances the clock."
    lift: {do: "Leak what #rival# really pays", skill: signals, win: "The hands laugh.", fail: "It is more; their next test is hard."}
borrows: [second-helping]
