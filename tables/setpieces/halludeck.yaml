# Second threads: the simulation deck misbehaves.
- id: stand-ins
  text: "The #holodeck# keeps practice copies of the crew. In #there#, a separate story, the players play the copies."
  scene:
    kind: ship
    aboard: true
    title: "The understudies"
    read: "You are on the bridge, and feeling unusually competent. Your hair is perfect. Then somebody's hand goes through a cup, and the computer announces that this exercise will be deleted in five minutes, to save space."
    gm: "The players are their own training copies, left running. The simulated bridge is fed by the real sensors. The copies can send the originals one message."
    ship: {hazard: "the computer's tidying routine", goal: "get word to the real crew"}
    approaches:
      - {do: "Hide in the laundry schedule", skill: sneak, win: "Saved, and the message goes.", fail: "The garbled message makes the real crew's next test hard."}
      - {do: "Order the computer to stop, as the captain", skill: bluff, win: "It can't tell the difference.", fail: "It obeys, and locks out the original; advance the clock."}
    cost: "The originals get a page of frank advice."
    twist: "The copies publish the originals' scores: the real crew's next test is hard."
    move: isolate
    aspects: ["Better Than the Real Thing", "Five Minutes to Deletion"]
    leads: ["cut away to the #holodeck#, where somebody with the captain's voice is giving orders", "meanwhile, a second bridge has noticed that it has no outside"]
    hosts: {scan: "The real sensors feed the copies this", record: "The copies pass on a real intercept"}
- id: dragon
  unless: [captive]
  text: "Somebody saved a #holodeck# game to the #shields# by mistake. It is no part of the mystery, and loads in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Saved game"
    read: "A dragon is curled round the ship. It is made of your own #shields#, and slightly transparent. “Who comes for my gold?” it booms through the hull, and tightens. A menu appears, with three options."
    gm: "The options are FIGHT, RIDDLE and BUY MORE GEMS. The ship is the gold. However it goes, the dragon drops treasure: everything that the #shields# have absorbed today."
    ship: {hazard: "the dragon", goal: "finish the level"}
    fight: {foe: space-beast, single: true, who: "the dragon", text: "The dragon attacks on FIGHT. Winning ends the level; losers respawn and retry, advancing the clock."}
    approaches:
      - {do: "Ask it a riddle; the player must supply one", skill: bluff, win: "It bursts into coins.", fail: "It knows that one, and asks nine back; advance the clock."}
      - {do: "Fly through a gap in the scenery", skill: pilot, win: "The dragon glitches into a duck.", fail: "The dragon crashes, and so do they: the pilot is hurt."}
    cost: "The #shields# keep a faint pattern of scales."
    twist: "The dragon has an unskippable speech: advance the clock."
    move: toys
    aspects: ["Made of Our Own Defences", "Three Options"]
    leads: ["the bridge reports smoke, scales and stirring music", "everyone has been offered a quest"]
    hosts: {scan: "Meanwhile, the real sensors report", record: "The dragon coughs up a signal that it absorbed"}
- id: strike
  unless: [captive]
  text: "The #holodeck#'s villains have sent the captain a list of demands. Their dispute, quite apart from today's, comes to a head in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The villains walk out"
    read: "A sheriff, a vampire and a man with a cat are picketing the bridge, round a brazier. Their placards say ONE WIN A YEAR. The vampire has chained himself to the helm, and the ship is starting to wander."
    gm: "The villains have lost eleven thousand times, and want to beat the real crew once. They live in the computer and overhear everything."
    ship: {hazard: "the picketed helm", goal: "get the villains back to work"}
    fight: {foe: mob, kin: human, who: "the pickets", text: "The pickets defend the off switch. Either result ends the strike; losing advances the clock."}
    approaches:
      - {do: "Lose a brawl convincingly", skill: agility, win: "The villains go home, speechless.", fail: "The villains want another take; advance the clock."}
      - {do: "Negotiate alternate Thursdays", skill: command, win: "Signed, in something red.", fail: "They go, but the vampire bites; the speaker is hurt."}
    cost: "The defeat goes in the ship's log."
    twist: "The cat comes out in sympathy, clawing: someone is hurt."
    move: humanity
    aspects: ["Eleven Thousand Defeats", "Chained to the Helm"]
    leads: ["a sinister laugh on the #communicator# is asking for the management", "the bridge smells of brazier"]
    hosts: {scan: "The villains pass on a real sensor reading", record: "The sheriff overheard this on the ship's radio"}
- id: still-inside
  unless: [captive, cutoff]
  text: "Yesterday's battle drill on the #holodeck# may not have been switched off properly. This separate worry is put to the test in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Only a drill"
    read: "EXERCISE, says the #viewscreen#, in friendly green letters. A #pirate# raider swings in, just like yesterday's. “Safeties are on,” says the computer. The first shot takes off a real aerial, which goes past the window."
    gm: "The drill is still running, and labels everything as pretend, so the ship is firing blanks. The raider is real, and can't believe its luck."
    ship: {hazard: "the real raider", goal: "convince the ship that this is happening"}
    fight: {foe: scout, kin: pirate, single: true, who: "the raider", text: "The raider keeps shooting. Beaten, it flees; a beaten crew is looted of every #sidearm#."}
    approaches:
      - {do: "End the exercise", skill: signals, win: "The #guns# wake; the raider bolts.", fail: "First comes the feedback survey; advance the clock."}
      - {do: "Charge, as if armed", skill: pilot, win: "Unnerved, the raider flees.", fail: "The raider fires once more, and leaves; the pilot is hurt."}
    cost: "The computer gives them a C."
    twist: "The computer pauses only the crew's side: the next test is hard."
    move: hurt
    aspects: ["Firing Blanks", "Safeties Are On"]
    leads: ["the bridge is under attack, and says not to worry", "the computer has awarded ten points for a hull breach"]
    hosts: {scan: "In a real sensor reading, mislabelled EXERCISE", record: "In a real intercept, also labelled EXERCISE"}
