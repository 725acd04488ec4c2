# Second threads: a being with every power and no sense.
- id: bottle
  text: "Everything has looked slightly curved since breakfast. An unrelated immortal has taken up a hobby, and borrows them, from anywhere, for #there#."
  scene:
    kind: ship
    aboard: true
    title: "Ship in a bottle"
    read: "You are on the bridge, whatever you were doing. The stars are bent, and one of them is a cork. An eye the size of a moon comes close. “Hold still,” it says. “I'm doing the glue.”"
    gm: "Ombry, an immortal hobbyist, has stopped time and bottled the ship. He puts everyone back if they escape, or make him doubt the model."
    ship: {hazard: "the neck of the bottle", goal: "get the ship uncorked"}
    approaches:
      - {do: "Fly out through the neck", skill: pilot, win: "Pop. Everyone is put back.", fail: "They scrape out; the pilot is hurt."}
      - {do: "Explain that real hobbyists build their own", skill: charm, win: "He goes off to buy matchsticks.", fail: "He returns them a little late; advance the clock."}
    cost: "The captain's chair is glued facing left."
    twist: "Ombry shakes the bottle, to see whether it snows: someone is hurt."
    move: toys
    aspects: ["Curved Stars", "Wet Glue"]
    leads: ["a huge thumbprint has appeared on the air", "there is a strong smell of glue, and a feeling of being picked up"]
    hosts: {scan: "Through the glass, the sensors still read", record: "A passing signal hangs frozen in the bottle"}
- id: thank-you
  unless: [captive]
  text: "Last week the ship's wake freed a minor god from a pebble. She knows nothing of today's business, and says thank you in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Anything you like"
    read: "A small, radiant person is sitting on the helm. “I could murder a tea,” someone mutters, and a teapot appears, with a knife beside it. “Next?” she says. Outside, something very large is condensing."
    gm: "She makes figures of speech come true. Someone said “when pigs fly”, so one is forming outside. God and pig vanish once she feels that they are even."
    ship: {hazard: "the winged pig", goal: "convince a god that they are even"}
    fight: {foe: space-beast, single: true, who: "a winged pig, a kilometre long", text: "The pig attacks a fleeing ship. Beaten, it vanishes with the god; losing advances the clock first."}
    approaches:
      - {do: "Ask for something tiny, and weep with joy", skill: bluff, win: "She goes, content.", fail: "The actor is “over the moon”; fetching them advances the clock."}
      - {do: "Steer under the pig in silence", skill: pilot, win: "Hearing no wishes, she assumes bliss.", fail: "She goes, but the pilot said “blow me”, and is hurt."}
    cost: "Somebody's lips are sealed for a scene."
    twist: "Somebody says “time flies”: advance the clock."
    move: humanity
    aspects: ["Mind Your Language", "Pig to Starboard"]
    leads: ["it is raining cats, so far, on the bridge", "someone's foot has gone to sleep, and is snoring"]
    hosts: {scan: "Somebody says “let's see”, and the sensors oblige", record: "At “what's the news?”, the radio obliges"}
- id: driving-lesson
  unless: [captive, cutoff]
  text: "A nearby moon has a large L on it. A young immortal's driving lesson, nothing to do with the main affair, reaches them in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Mirror, signal, moon"
    read: "A moon goes by in a series of jerks, stops, and begins to reverse toward you. A voice fills the bridge, close to tears. “Is anything behind me? I can't look. Dad's going to kill me.”"
    gm: "Ixby, a young immortal, has borrowed the moon without asking, and must park it where it was. The ship is caught in its pull."
    ship: {hazard: "the reversing moon", goal: "get the moon parked"}
    approaches:
      - {do: "Talk him into the space", skill: command, win: "It slots in, nearly straight.", fail: "It takes eleven goes; advance the clock."}
      - {do: "Nudge the moon in with the ship", skill: pilot, win: "Nobody will ever know.", fail: "It is parked with a bump; one officer is hurt."}
    cost: "Repainting the scraped side costs 100 #money#."
    twist: "Ixby's father calls, looking for a moon. Stalling him advances the clock."
    move: ship
    aspects: ["Learner Driver", "No Mirrors"]
    leads: ["everything loose is sliding to the left", "an enormous voice has just said “oops”"]
    hosts: {scan: "Checking behind Ixby, the sensors find", record: "Ixby overhears everything, and blurts out"}
- id: fair-fight
  unless: [captive, cutoff]
  text: "Somebody has painted a white line across space. A bored immortal's football match, separate from today's trouble, starts in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The Cup"
    read: "A whistle blows, in vacuum. There are goalposts at either end of the sky, and a comet on the centre spot. Opposite you hangs a #hive# vessel, wearing a bib. “We were not consulted,” it says."
    gm: "The Referee, an immortal, keeps both ships until the match ends, and turns the losers into oranges. A draw frees everyone. The other side wants to leave too."
    ship: {hazard: "the opposing side", goal: "finish the match"}
    fight: {foe: warship, kin: hive, single: true, who: "the #hive# vessel", text: "Once behind, the vessel opens fire. Losers are briefly oranges; if the crew loses, advance the clock."}
    approaches:
      - {do: "Fix a nil-nil draw", skill: charm, win: "Everyone is sent home.", fail: "It goes to extra time; advance the clock."}
      - {do: "Shoot for goal", skill: shoot, win: "The opposition are oranges until Monday.", fail: "Own goal. Briefly oranges, they find their next test hard."}
    cost: "The captain is fined 50 #money# for dissent."
    twist: "The comet asks to be substituted. Injury time advances the clock."
    move: outsource
    aspects: ["Invented Rules", "Reluctant Opponents"]
    leads: ["a number has appeared on everybody's back", "a crowd is chanting the ship's name, from nowhere"]
    hosts: {scan: "At half time, the sensors report", record: "The other side shares an intercept"}
