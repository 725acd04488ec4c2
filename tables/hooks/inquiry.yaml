# Somebody wants to know what the crew did. The summary says about what.
- id: reconstruction
  unless: [captive, cutoff]
  text: "In #there#, a court examines #matter#, with #back# attending."
  scene:
    kind: ship
    aboard: true
    title: "The reconstruction"
    with: [back]
    read: "A #logician# court ship has laid out your old adventure in traffic cones. #back.formal# is on the #viewscreen#, as a witness. “In your own time,” says the examiner. “Just as you did it before.”"
    gm: "Have the players re-enact #matter#. Honesty closes the case with one officer reprimanded, and the court's help: one failed finale test succeeds. Flattery clears them, but loses #back.possessive# trust."
    ship: {hazard: "the course of cones", goal: "show the court what happened"}
    fight: {foe: warship, kin: logician, single: true, who: "the court ship", text: "The court ship fires on departing witnesses. Winning adjourns the case; losing advances the clock."}
    approaches:
      - {do: "Fly it as it happened", skill: pilot, win: "The finding is “understandable”.", fail: "They make a new mistake, which is also examined; advance the clock."}
      - {do: "Improve the story", skill: bluff, win: "No case to answer.", fail: "The court has footage; the speaker's #sidearm# is forfeit."}
    cost: "The cones are charged to the ship."
    twist: "Somebody clips a cone. Starting again advances the clock."
    move: vision
    aspects: ["Traffic Cones", "Under Oath"]
    leads: ["a summons has arrived, with a diagram", "somebody is putting out cones round the ship"]
    hosts: {scan: "Beyond the cones, the sensors find", record: "During a recess, the radio picks up"}
- id: black-box
  unless: [captive, cutoff]
  text: "#back# has raised #matter#. A court's drone wants the log, in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Discovery"
    with: [back]
    read: "A machine like a steel tick lands on the hull and drills for the log. #back.formal# is on the #viewscreen#. “If there's nothing in it,” says the machine, “you won't mind.”"
    gm: "Ask what their report of #matter# left out. Surrendering the log gets a junior blamed, unless an officer steps in and is #demoted#. Withholding it means a search: advance the clock. Either closes the case."
    ship: {hazard: "the evidence drone", goal: "decide what it takes away"}
    fight: {foe: space-machine, single: true, who: "the evidence drone", text: "The drone defends itself, taking notes. Winning withholds the log; losing surrenders it."}
    approaches:
      - {do: "Walk #back# through the log", skill: charm, win: "#back# asks that nobody be punished.", fail: "The speaker is blamed instead: their next test is hard."}
      - {do: "Steer the drill into a different day", skill: agility, win: "Closed, for lack of evidence.", fail: "Closed, but the charts go too; the next ship test is hard."}
    cost: "The drill leaves a draught on the bridge."
    twist: "The drone finds somebody's poetry: their next test is hard."
    move: toys
    aspects: ["Nothing to Hide", "Drilling for the Truth"]
    leads: ["something is drilling toward the ship's computer, with a warrant", "#back# is calling about the inquiry"]
    hosts: {scan: "Meanwhile, the sensors log something new", record: "The drone has tapped every nearby channel"}
- id: written-questions
  last_resort: true
  text: "#back# has raised #matter#. Yesterday's inquiry is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Question forty"
    with: [back]
    read: "Yesterday, on the bridge. A witness box has locked the helm, read out a statement from #back.formal#, and reached its last question. “Who, in your own words, was responsible?” It hands each of you a separate pencil."
    gm: "Each player secretly writes who was responsible for #matter#. If all match, that person is reprimanded. If not, second interviews made them late: advance the clock. Either closes the case."
    ship: {hazard: "the witness box", goal: "free the helm"}
    approaches:
      - {do: "Confer unnoticed", skill: sneak, win: "They may agree on an answer first.", fail: "They may confer, but the box confiscates a #scanner#."}
      - {do: "Object to the question", skill: command, win: "“Nobody” becomes a valid answer.", fail: "Overruled; the objector's next test today is hard."}
    cost: "The pencils must be returned."
    twist: "There were more questions overleaf, making them late: advance the clock."
    move: isolate
    aspects: ["Separate Pencils", "In Your Own Words"]
    leads: ["a witness tag bleeps, and yesterday's questions come back", "somebody still has one of the inquiry's pencils"]
    hosts: {scan: "Today, an instrument bleeps", record: "Today, a misdirected message brings news"}
