# yaml-language-server: $schema=schemas/plot.schema.json
# A whole plot, to play as it is or to rewrite. After each change, run `coldopen check` on this folder.
# Keep double quotes round all text. docs/plots.md explains every key.

# The premise supplies the place, the first read-aloud and five scenes: see `coldopen tables premises/3-1`.
premise: 3-1
# The cause: see `coldopen tables ideas`. A built-in plot with the same premise and idea gives way to yours.
idea: particles
titles: ["Small Print", "Mind Your Feet", "A Reduced Crop"]
# Safe to tell the players.
pitch: "The crew brings fertiliser to a harvest lunch, and finds nobody there to sign for it."
# Who did what, why, and why today. Write this first: all else follows from it.
# A tag such as #grower# is a role's name; #grower.they(want)# gives "she wants" or "they want".
truth: "#grower.name#, the agronomist of #colony#, built a lamp that makes crops grow by borrowing size from whatever is near. At noon #grower.they# switched it on, to have a prize marrow ready for lunch. The 412 settlers are now three millimetres tall, and sheltering under the top table. The marrow is as big as a barn, and would clear the colony's debt to #agent.formal#. The sprinklers wash the square at six."
choice: "Reversing the lamp shrinks the marrow, and the farm is lost. Keeping it leaves everyone small for a year."
question: "What did your family grow, or make, and was it any good?"
prize: "a jar of seeds from the giant marrow"
content: []  # tags for --avoid: see `coldopen tables`
themes: [specimen, civilians]

# Names, pronouns and mannerisms are dealt afresh each time, unless you fix them.
roles:
  grower:
    tags: [scientist, local]
    about: "agronomist, three millimetres tall"
    voice: "A very high voice, through a borrowed radio."
    line: "Before you say anything, look at the marrow."
    want: "To save the farm"
    secret: "Knew that the size had to come from somewhere"
    yields: "The settlers are asked what they want"
    aspect: "Meant Well, in Bulk"
  agent:
    kin: trader
    title: "#trader_boss#"
    tags: [trader, visitor]  # a visitor can be played by someone from earlier in a season
    about: "holder of the colony's debt"
    line: "I only ask to weigh it."
    want: "The marrow or the farm, by six"
    secret: "Will be sacked for coming home with neither"
    yields: "Offered something to show head office"
    aspect: "Paid by the Tonne"

# Three facts that the crew must learn. Each has a fallback, and portable clues for scenes that are short of one.
revelations:
  A:
    text: "The settlers have shrunk."
    fallback: "A spoon crosses the square, carried by sixty people."
    clues:
      scan: "the town square holds 412 heartbeats, all very fast and within one square metre."
      record: "the colony's door counter shows that nobody has left the square since noon."
  B:
    text: "#grower.possessive# lamp gave their size to a marrow."
    fallback: "The lamp flickers. A bench dwindles to a toy, and far off a marrow creaks."
    clues:
      scan: "the marrow in the glasshouse has gained the weight of 412 people since noon."
      record: "#grower# booked all the colony's power for noon, for “lamp, marrow”."
  C:
    text: "The sprinklers will flood the square at six."
    fallback: "The loudspeaker asks everyone to clear the square for its six o'clock wash."
    clues:
      scan: "pressure is building in the pipes under the square, on a timer set for six."
      record: "the cleaning rota ends “18:00, sluice square”, and the override is missing."

# Six steps. Short games drop the optional ones; the fifth starts the finale, and the sixth is failure.
clock:
  name: "the evening wash"
  steps:
    - {text: "15:30. Every #communicator# picks up a noise like angry gnats.", optional: true}
    - {text: "16:10. #agent# calls, asking who is in charge of the vegetables."}
    - {text: "16:50. The glasshouse roof goes, with a long tinkle.", optional: true}
    - {text: "17:20. Pipes begin to knock, all over the valley."}
    - {text: "17:50. #agent# lands in the square with a crane."}
    - {text: "18:00. The sprinklers come on."}

opening:
  with: [agent]
  log: "We have nine tonnes of fertiliser for #colony#, and an invitation to lunch. We are told to bring an appetite."
  inbound_log: "The farm dome of #colony# is due to pass us today, and has asked for fertiliser. Lunch was mentioned."
  # End on a decision.
  gm: "The caller is #agent.formal#, who holds the colony's debt, and asks them to declare the place abandoned. Do they? If so, #agent.they(thank)# them with a hamper, and the clock advances. If not, #agent.they(set)# out to see."
  clues:
    A: "Someone has spelled HELP in breadcrumbs on a side plate, and run out before the next word."

# Your own scenes. The engine picks among these and the premise's, so each must work in any order.
scenes:
  glasshouse:
    kind: fight  # talk, search, hazard, fight or ship
    key: true  # in every episode; there is room for two
    title: "Best in show"
    place: "the glasshouse"
    read: "A marrow fills the glasshouse from end to end, with a rosette already pinned to it. Over it hangs a violet lamp. Something that was a slug this morning comes round the corner, at about the height of a cow."
    gm: "The lamp's controls and #grower.possessive# notebook are on a bench beyond the slug."
    # Say what sort of foe it is. Each game supplies the numbers.
    fight: {foe: beast, who: "the slug", single: true, text: "The slug fights anyone who comes between it and the marrow. Beaten, it leaves."}
    # Two ways past. Failure costs something, but never the clue.
    approaches:
      - {do: "Lay a line of fertiliser", skill: science, win: "The slug won't cross it.", fail: "The slug likes it; the fight starts."}
      - {do: "Climb over the marrow", skill: agility, win: "They slide down to the bench.", fail: "The climber arrives by way of a cold frame, hurt."}
    cost: "One officer is left a hand shorter until tomorrow."
    twist: "The lamp swings toward the crew, and somebody must hold it."
    move: toys
    aspects: ["Slippery Underfoot", "Violet Light"]
    # Reasons to come to this scene, from any other.
    leads: ["a violet light is shining from the glasshouse", "the glasshouse is creaking like a ship"]
    clues:
      B: "The lamp's dial runs from GIVE to TAKE. Its cable leads to the square, and its beam to the marrow."
    # How a portable clue is introduced here.
    hosts: {record: "On the glasshouse terminal", scan: "The lamp's own sensors cover the valley"}
  table:
    kind: talk
    title: "Under the top table"
    place: "the top table"
    with: [grower]
    read: "Beneath the tablecloth, somebody has built a camp out of sugar cubes. Smoke rises from a matchstick. You have one foot in the air when several hundred specks begin to wave."
    gm: "The settlers are too high-pitched to hear. #grower# is standing on a dropped radio, trying to work the button."
    approaches:
      - {do: "Slow the signal down", skill: signals, win: "They all talk at once.", fail: "They can be heard, but the #scanner# burns out."}
      - {do: "Lie very still and listen", skill: endure, win: "#grower# climbs into an ear.", fail: "Someone sneezes; gathering everyone up advances the clock."}
    cost: "The sugar town hall is crushed."
    twist: "An ant arrives, and the settlers ask for a champion."
    move: humanity
    aspects: ["Mind Your Feet", "Sugar-Cube Town"]
    leads: ["a thread of smoke is rising from under the top table", "a radio in the square keeps clicking on and off"]
    clues:
      A: "Under a lens, the specks are wearing their best hats."
      C: "They are building a raft from a cracker, and keep pointing at the town clock."
    hosts: {record: "On the mayor's dropped notepad", scan: "A sweep from ground level"}
  pumps:
    kind: hazard
    title: "The pump house"
    place: "the pump house"
    read: "The pump house shakes on its footings. Inside, a brass timer ticks beside a stopcock that has shrunk to the size of an earring. A rivet pops, and a jet of water crosses the room."
    gm: "The pumps can't be stopped without bursting the main. The timer and its log are beyond the jets."
    approaches:
      - {do: "Patch the leaks", skill: repair, win: "The room dries out.", fail: "A pipe bursts; the next test is hard."}
      - {do: "Push through the jets", skill: force, win: "Soaked, but there.", fail: "They get there, hurt."}
    cost: "A #communicator# is drowned."
    twist: "The door jams with one of them inside, and the water rising."
    move: isolate
    aspects: ["Popping Rivets", "A Doll's-House Stopcock"]
    leads: ["the pump house has started to shake", "water is running from under the pump house door"]
    clues:
      B: "The stopcock is scorched violet, on the side that faces the glasshouse."
      C: "The timer is set to sluice the square at six."
    hosts: {record: "In the pump house log", scan: "The pipes carry sound from all over town"}

# What this plot adds to each of the premise's scenes.
changes:
  well:
    clues:
      A: "#digger# saw the winchman dwindle, “like a man walking away, but staying put”."
      C: "The water is dropping, as it always does before the square gets its evening wash."
  office:
    clues:
      B: "A minute of the council warns #grower# not to try the lamp again, after the business with the goat."
      C: "The diary reads “Tables in by six! Sprinklers!”"
  barn:
    clues:
      A: "The barn camera, which faces the square, shows the whole crowd sink into the cobbles, still clapping."
      B: "The same picture turns violet at noon, from the glasshouse side."
  mast:
    clues:
      B: "At noon the recorder saw a violet ray join the square to the glasshouse."
      C: "Its forecast for the square is “18:00, artificial downpour”."
  flyover:
    clues:
      A: "The ship finds 412 life signs, and draws them all as one dot."
      B: "One marrow is visible from the air, and wasn't on yesterday's pictures."

# Each approach takes two passes, and leads to an ending.
finale:
  title: "The weigh-in"
  with: [agent, grower]
  read: "A crane swings over the square, its hook heading for the glasshouse. All round you, little brass nozzles rise from between the cobbles. On the top table, a radio clears its throat."
  gm: "#grower# explains whatever they have missed. The lamp can give the size back tonight, if the marrow stays. If #agent# takes the marrow, the debt is paid, and the settlers must be moved before six, to regrow over a year."
  approaches:
    - {do: "Reverse the lamp", skill: science, half: "Everyone is knee-high.", win: "Everyone is back: ending 1.", fail: "A bench becomes enormous."}
    - {do: "Talk the settlers onto a tea tray", skill: charm, half: "The children go first.", win: "All are aboard: ending 2.", fail: "They stop to hold a vote."}
  head_start: "For the lamp, showing #grower# Handout 2. For the tray, having asked the settlers what they want."
  setbacks: ["The crane takes hold of the marrow.", "The nozzles begin to spit."]
  # How a B-plot can help here.
  breaks:
    distraction: "the crane driver lets go of the levers"
    sympathy: "#agent# takes off #agent.their# hat, and watches where #agent.they(tread)#"
    knowhow: "the lamp's dial turns out to be on backwards"
  cost: "The soup is lost."
  twist: "The settlers ask the crew to decide for them."
  move: outsource
  aspects: ["Rising Nozzles", "A Very Large Hook"]
  leads: ["#agent# calls them to the square, to witness a weighing", "a crane is coming down over the square"]

# A hook brings someone back in a season: debt, grudge, plea, inquiry, gift or claim.
endings:
  - when: "reverses the lamp"
    then: "The settlers shoot up through the tablecloth. The marrow would fit in a pocket, and #agent# forecloses."
    later: "#grower# asks the crew to find 412 people a home."
    # Optional, for seasons: what is read out next week before `then`, and what the sequel is about.
    recap: "The crew finds the settlers of #colony# shrunk by the lamp that grew their prize marrow, and reverses it."
    matter: "help in finding 412 people a home"
    kind: costly
    hook: plea
    role: grower
    fates: {grower: ally}
  - when: "pays with the marrow"
    then: "The farm is saved. Its owners spend the winter in a seed drawer, growing."
    later: "#agent# sends a share of the prize money, in chutney."
    kind: peaceful
    hook: gift
    role: agent
    fates: {agent: ally}
  - when: "runs out of time"
    then: "The settlers go down the drain on a cracker. It takes a month to find them all."
    later: "#agent# blames the crew for a waterlogged marrow."
    kind: failure
    hook: grudge
    role: agent
    fates: {agent: enemy}

# Each key completes "They…".
off_script:
  "unload and leave": "#agent# calls again: without a signature, nobody pays for the fertiliser."
  "shoot the lamp": "It cracks, and reversing it becomes hard."
  "go straight to the glasshouse": "Play #scene.glasshouse#. The lamp must cool until nearly six."
  "call for help": "#hq# offers a microscope, by post."
  "try the obvious tech": "The #transporter# files anything so small as dust. Shutting off the water bursts the main under the square."

handouts:
  invitation:
    title: "Invitation"
    kind: letter
    at: opening
    heading: "#colony# Harvest Committee"
    body:
      - "You are warmly invited to lunch, at noon, in the square. There will be soup, a short speech, and a surprise from our agronomist."
      - "Please be on time. We have a debt to celebrate the end of."
  notebook:
    title: "Notebook"
    kind: log
    at: glasshouse
    heading: "Lamp trials"
    body:
      - "| Day | Gained | Lost |"
      - "| Monday | Radish, 2 kg | Can't find my mug |"
      - "| Thursday | Leek, 40 kg | Has anyone seen the goat? |"
      - "| Today | Marrow, full power | |"
    signed: "#grower.name#"
    clues:
      A: "Whenever a vegetable gained, something of the same weight went missing."
