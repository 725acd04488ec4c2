# Somebody wants to know what the crew did. The summary says about what.
- id: reconstruction
  unless: [captive, cutoff]
  text: "The inquiry that #back# is concerned in has caught up with the ship, and wants to see exactly what happened: #there#."
  scene:
    kind: ship
    aboard: true
    title: "The reconstruction"
    with: [back]
    read: "A #logician# court ship has laid out your old adventure in traffic cones. #back.formal# is on the #viewscreen#, correcting the position of one. “In your own time,” says the examiner. “Just as you did it before.”"
    gm: "Have the players retell the episode under Unfinished business, while #back# objects. An honest account gets one officer reprimanded, and the court's help tonight: one failed finale test succeeds. A flattering one clears them, and makes #back# an enemy."
    ship: {hazard: "the course of cones", goal: "show the court what happened"}
    fight: {foe: warship, kin: logician, single: true, who: "the court ship", text: "It disables witnesses who leave early."}
    approaches:
      - {do: "Fly it as it happened", skill: pilot, win: "The finding is “understandable”.", fail: "They make a new mistake, which is also examined; advance the clock."}
      - {do: "Improve the story", skill: bluff, win: "No case to answer.", fail: "#back# has a recording; all are reprimanded."}
    cost: "The cones are charged to the ship."
    twist: "The examiner asks #back# a question that #back.they# had hoped to avoid."
    move: vision
    aspects: ["Traffic Cones", "Under Oath"]
    leads: ["a summons has arrived, with a diagram", "somebody is putting out cones round the ship"]
    hosts: {scan: "The court measured the whole area, and entered in evidence", record: "In the bundle, misfiled from another case"}
- id: black-box
  unless: [captive, cutoff]
  text: "#back# has an order for the ship's log of their last meeting, and has brought a machine to fetch it, in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Discovery"
    with: [back]
    read: "A machine like a steel tick lands on the hull and starts to drill for the log. #back.formal# appears on the #viewscreen#, holding up a warrant. “If there's nothing in it,” #back.they(say)#, “you won't mind.”"
    gm: "Ask what the log shows about that affair that their report left out. Surrendered, it closes the inquiry and gets a junior blamed, unless an officer steps in and is #demoted#. Withheld, it gets the ship searched: advance the clock."
    ship: {hazard: "the evidence drone", goal: "decide what it takes away"}
    fight: {foe: space-machine, single: true, who: "the evidence drone", text: "It defends itself, and takes notes."}
    approaches:
      - {do: "Walk #back# through the log", skill: charm, win: "#back# asks that nobody be punished.", fail: "The finding stands, and is published."}
      - {do: "Feed the drone a different day", skill: signals, win: "Closed, for lack of evidence.", fail: "It takes everybody's diaries too."}
    cost: "The drill leaves a draught on the bridge."
    twist: "The log shows something kind that one of them never mentioned."
    move: toys
    aspects: ["Nothing to Hide", "Drilling for the Truth"]
    leads: ["something is drilling toward the ship's computer, with a warrant", "#back# wants to know where they keep the log"]
    hosts: {scan: "The drone shakes loose a reading from today", record: "The drone sorts out, as irrelevant to the case"}
- id: written-questions
  last_resort: true
  text: "Yesterday was the deadline for #back.possessive# written questions, which had been aboard for weeks. The crew's answers are a flashback in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Question forty"
    with: [back]
    read: "Yesterday, on the bridge. The sealed witness box has locked the helm until you finish. It has the voice of #back.formal#, and has reached the last question. “Who, in your own words, was responsible?” It hands each of you a separate pencil."
    gm: "Name the old affair, and have each player write an answer in secret. If all match, the inquiry closes, and whoever is named is reprimanded. If not, their second interviews made them late: advance the clock. Each was given a witness tag, which has been recording since."
    ship: {hazard: "the witness box", goal: "free the helm"}
    approaches:
      - {do: "Confer unnoticed", skill: sneak, win: "They may agree on an answer first.", fail: "They may, but the box notes who whispered."}
      - {do: "Object to the question", skill: command, win: "“Nobody” becomes a valid answer.", fail: "The objector's name is filled in for them, once."}
    cost: "The pencils must be returned."
    twist: "#back# has answered it too, and wrote “Me”."
    move: isolate
    aspects: ["Separate Pencils", "In Your Own Words"]
    leads: ["a witness tag bleeps, and yesterday's questions come back", "somebody still has one of the inquiry's pencils"]
    hosts: {scan: "A witness tag, recording everything today, has caught", record: "The tags copy any paperwork nearby, and now hold"}
