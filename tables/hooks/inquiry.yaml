# Somebody wants to know what the crew did. The summary says about what.
- id: reconstruction
  unless: [captive, cutoff]
  text: "In #there#, a court examines #matter#, with #back# attending."
  scene:
    kind: ship
    aboard: true
    title: "The reconstruction"
    with: [back]
    read: "A #logician# court ship has laid out your old adventure in traffic cones. “In your own time,” says the examiner. “Just as you did it before.” “There was more shouting,” says #back.formal#, on the #viewscreen#."
    gm: "Have the players re-enact #matter#. Honesty gets one officer reprimanded, but #back# shows them where they went wrong: not repeating it, they turn one failed finale test into a success. A successful lie clears them, and teaches them nothing."
    ship: {hazard: "the course of cones", goal: "show the court what happened"}
    fight: {foe: warship, kin: logician, single: true, who: "the court ship", text: "The court ship fires on departing witnesses. Winning adjourns the case; losers are all reprimanded, which advances the clock."}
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
    read: "A machine like a steel tick lands on the hull and drills for the log. “I only asked for a copy,” says #back.formal#, on the #viewscreen#. “If there's nothing in it,” says the machine, “you won't mind.”"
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
    read: "Yesterday, on the bridge. A witness box has locked the helm, and reached its last question. “Who, in your own words, was responsible?” “I've been looking forward to this one,” says #back.formal#, on the #viewscreen#. The box hands out separate pencils."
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
- id: lie-detector
  last_resort: true
  text: "#back# has raised #matter#. Yesterday's testimony is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Nothing but the truth"
    with: [back]
    read: "Yesterday, on the bridge. The court's lie detector needed a socket, and has been wired into the #core#. “Just a few questions,” says #back.formal#, on the #viewscreen#. One of you says that it's no trouble at all. The temperature rises nine degrees."
    gm: "#back# asks three questions about #matter#; each lie heats the #core#. Three true answers get one officer reprimanded, but teach them each other's weak spots: covering for one, they turn one failed finale test into a success."
    ship: {hazard: "the overheating #core#", goal: "get through three questions"}
    approaches:
      - {do: "Mislead, using only facts", skill: bluff, win: "Cleared, and none the wiser.", fail: "Reprimanded; cooling the ship made them late. Advance the clock."}
      - {do: "Rewire it to the kettle", skill: repair, win: "Cleared, with a great deal of tea.", fail: "Caught and reprimanded; the rewirer is still hurt."}
    cost: "Everyone knows who has been taking the biscuits."
    twist: "Someone said “I'm fine”. The blast took their #scanner#."
    move: vision
    aspects: ["Every Fib a Degree", "No Trouble at All"]
    leads: ["somebody tells a small lie, and listens for the bang", "somebody finds an electrode still stuck behind one ear"]
    hosts: {scan: "Today, a truthful instrument shows", record: "Today, in an unguarded transmission"}
- id: star-witness
  last_resort: true
  text: "#back# has raised #matter#. Yesterday's hearing is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "The ship takes the stand"
    with: [back]
    read: "Yesterday, on the bridge. “I have only one witness,” says #back.formal#, on the #viewscreen#, and calls your computer. It has never been asked for its opinion before. It diverts all power from life support, and says that it will begin with its launch."
    gm: "The computer will reach #matter# shortly after the air runs out. It would sooner perjure itself than blame them, and be wiped for it. An officer who confesses first is reprimanded, which closes the case."
    ship: {hazard: "the computer's testimony", goal: "close the case while there is air"}
    approaches:
      - {do: "Lead the witness gently to the point", skill: charm, win: "#back# accepts that they meant well.", fail: "It lied, and was wiped. Teaching it again advances the clock."}
      - {do: "Object that the witness is furniture", skill: command, win: "Case dismissed. The doors are curt for weeks.", fail: "Overruled and reprimanded; the objector fainted, and is still hurt."}
    cost: "The transcript includes what they sing in the shower."
    twist: "The #replicator# asked to testify too, making them late: advance the clock."
    move: isolate
    aspects: ["Loyal to a Fault", "Since You Ask"]
    leads: ["somebody yawns, and remembers yesterday's air", "page 900 of a transcript turns up in a pocket"]
    hosts: {scan: "Today, an instrument volunteers", record: "Today, off the record"}
