# Second threads: a being with every power and no sense.
- id: bottle
  text: "Everything has looked slightly curved since breakfast. An unrelated immortal has taken up a hobby, and borrows them, from anywhere, for #there#."
  scene:
    kind: ship
    aboard: true
    title: "Ship in a bottle"
    read: "You are on the bridge, whatever you were doing. The stars are bent, and one of them is a cork. An eye the size of a moon comes close. “Hold still,” it says. “I'm doing the glue.”"
    gm: "Ombry has bottled the ship between two ticks of time, and is proud. He puts everyone back exactly as they were once he doubts the model, or they get out."
    ship: {hazard: "the neck of the bottle", goal: "get the ship uncorked"}
    approaches:
      - {do: "Fly out through the neck", skill: pilot, win: "Pop.", fail: "They lose both aerials on the way."}
      - {do: "Explain that real hobbyists build their own", skill: charm, win: "He goes off to buy matchsticks.", fail: "He returns them a little late; advance the clock."}
    cost: "The captain's chair is glued facing left."
    twist: "He shakes the bottle, to see whether it snows."
    move: toys
    aspects: ["Curved Stars", "Wet Glue"]
    leads: ["a huge thumbprint has appeared on the air", "there is a strong smell of glue, and a feeling of being picked up"]
    hosts: {scan: "His magnifying glass, turned on today's trouble, shows", record: "On the scrap paper that lines his workbench"}
- id: thank-you
  unless: [captive]
  text: "Last week the ship's wake freed a minor god from a pebble. She knows nothing of today's business, and says thank you in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Anything you like"
    read: "A small, radiant person is sitting on the helm. “I could murder a tea,” someone mutters, and a teapot appears, with a knife beside it. “Next?” she says. Outside, something very large is condensing."
    gm: "She grants figures of speech, and can't do anything useful. Someone said “when pigs fly”. She leaves, with her works, once she believes that she has repaid them."
    ship: {hazard: "the winged pig", goal: "convince a god that they are even"}
    fight: {foe: space-beast, single: true, who: "a winged pig, a kilometre long", text: "It roots at the hull if the ship runs."}
    approaches:
      - {do: "Ask for something tiny, and weep with joy", skill: bluff, win: "She goes, content.", fail: "The actor is “over the moon”; fetching them advances the clock."}
      - {do: "Steer under the pig in silence", skill: pilot, win: "Hearing no wishes, she assumes bliss.", fail: "She goes, but the pilot swore, and it stays."}
    cost: "Somebody's lips are sealed for a scene."
    twist: "She asks whether anyone has ever wanted just her company."
    move: humanity
    aspects: ["Mind Your Language", "Pig to Starboard"]
    leads: ["it is raining cats, so far, on the bridge", "someone's foot has gone to sleep, and is snoring"]
    hosts: {scan: "Somebody says “let's see”, and they do", record: "Somebody says “for the record”, and it lands in their lap"}
- id: driving-lesson
  unless: [captive, cutoff]
  text: "A nearby moon has a large L on it. A young immortal's driving lesson, nothing to do with the main affair, reaches them in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Mirror, signal, moon"
    read: "A moon goes by in a series of jerks, stops, and begins to reverse toward you. A voice fills the bridge, close to tears. “Is anything behind me? I can't look. Dad's going to kill me.”"
    gm: "Ixby has borrowed the moon without asking, and must park it where it was. He could do anything if he stopped panicking. The ship is caught in its pull."
    ship: {hazard: "the reversing moon", goal: "get the moon parked"}
    approaches:
      - {do: "Talk him into the space", skill: command, win: "It slots in, nearly straight.", fail: "It takes eleven goes; advance the clock."}
      - {do: "Calculate where it came from", skill: science, win: "Nobody will ever know.", fail: "It goes back upside down, and he leaves their name as the driver."}
    cost: "A mountain scrapes the paint off one side."
    twist: "His father calls, and asks the captain whether they have seen a moon."
    move: ship
    aspects: ["Learner Driver", "No Mirrors"]
    leads: ["everything loose is sliding to the left", "an enormous voice has just said “oops”"]
    hosts: {scan: "Ixby was looking everywhere but ahead, and saw", record: "By way of thanks he produces something from a locked file"}
- id: fair-fight
  unless: [captive, cutoff]
  text: "Somebody has painted a white line across space. A bored immortal, with no interest in the real trouble, kicks off in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The Cup"
    read: "A whistle blows, in vacuum. There are goalposts at either end of the sky, and a comet on the centre spot. Opposite you hangs a #hive# vessel, wearing a bib. “We were not consulted,” it says."
    gm: "The Referee keeps both ships until somebody wins, and has promised to turn the losers into oranges. He has no rule for a draw, and would give up. The other side wants to leave too."
    ship: {hazard: "the opposing side", goal: "finish the match"}
    fight: {foe: warship, kin: hive, single: true, who: "the #hive# vessel", text: "It tackles with live weapons once it is behind."}
    approaches:
      - {do: "Fix a nil-nil draw", skill: charm, win: "Everyone is sent home.", fail: "It goes to extra time; advance the clock."}
      - {do: "Shoot for goal", skill: shoot, win: "The opposition are oranges until Monday.", fail: "Own goal: the shooter is an orange for one scene."}
    cost: "The captain is booked, permanently."
    twist: "The comet asks to be substituted."
    move: outsource
    aspects: ["Invented Rules", "Reluctant Opponents"]
    leads: ["a number has appeared on everybody's back", "a crowd is chanting the ship's name, from nowhere"]
    hosts: {scan: "The action replay takes in the whole neighbourhood, and shows", record: "Printed in the match programme, under Other News"}
