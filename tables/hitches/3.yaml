# One or more passengers.
- id: pocket-ambassador
  effect: tax
  text: "Their passenger, a pea-sized ambassador in someone's pocket, believes that an ancestor died at #where# (#there#), and will mourn for an hour on arrival, piercingly. Unless shortened, the rite advances the clock."
  lift: {do: "Request the short form, very softly", skill: charm, win: "The ambassador settles for a nod.", fail: "The ambassador bites: the speaker is hurt."}
- id: school-party
  effect: tax
  target: ship
  unless: [alone, captive]
  text: "Thirty schoolchildren, getting a lift home, have each changed one setting on the ship's helm, lifts and doors. Until the class owns up, reaching #where# (#there#) means finding all thirty: advance the clock."
  lift: {do: "Call the class and wait, silently", skill: command, win: "Thirty confessions, and a tooth.", fail: "A nickname sticks: the caller's next test is hard."}
- id: lawyer
  effect: close
  unless: [alone, captive]
  names: {judge: person}
  text: "Their passenger, retired Judge #judge#, is bored, and has picked #where# (#there#) with a pin for a perfectly valid injunction. A robot bailiff carries back anyone who sets off, until the crew wins an appeal."
  lift: {do: "Argue the appeal before #judge#", skill: command, win: "Overturned, with evident enjoyment.", fail: "The bailiff confiscates counsel's #sidearm#, for slouching."}
- id: cold-sleeper
  effect: clock
  unless: [captive]
  names: {tenor: person}
  text: "#tenor#, an opera singer travelling frozen, is thawing early, and humming on the intercom. Unless the casket is reset within two scenes, #tenor# sings on every channel; restoring order advances the clock."
  lift: {do: "Adjust the casket's dose by remote", skill: medicine, win: "The humming stops.", fail: "A top C: the medic is hurt."}
- id: wedding-party
  effect: clock
  unless: [alone, captive]
  content: [romance]
  text: "Two passengers were promised a wedding today, and both mothers have the captain's #communicator# number. Marry the couple within three scenes, or the families occupy the engine room and the clock advances."
  lift: {do: "Conduct the wedding remotely, while busy", skill: charm, win: "Not a dry eye.", fail: "Wrong names: two cousins are married. The speaker's next test is hard."}
- id: pilgrims
  effect: scene
  unless: [alone, captive]
  text: "Forty pilgrims aboard have borrowed a lifeboat to visit a holy spot behind the ship's exhaust (#there#). If the crew skips that, treating scorched pilgrims before the finale advances the clock."
  scene:
    kind: ship
    aboard: true
    title: "The exact spot"
    place: "the pilgrims' lifeboat"
    read: "A lifeboat drifts across the #viewscreen#, full of singing. It is making for a patch of nothing just behind your main exhaust. “Don't move,” calls the abbess. “You're parked on it.”"
    gm: "The exhaust vents in four minutes, and holding it in would crack the #core#. The pilgrims need one minute on the spot. Their abbess has surveyed the neighbourhood."
    ship: {hazard: "the ship's own exhaust", goal: "get the pilgrims back unscorched"}
    approaches:
      - {do: "Ease the ship aside on thrusters", skill: pilot, win: "The pilgrims bring back a jar of the spot.", fail: "The lifeboat is singed, and towing it in advances the clock."}
      - {do: "Check the abbess's arithmetic", skill: science, win: "The spot is in the galley.", fail: "It is on the bridge. Hymns make the next test hard."}
    cost: "The ship is now a shrine, and gets post."
    twist: "Something on the spot sings back. Listening advances the clock."
    move: humanity
    aspects: ["Forty-Part Harmony", "Four Minutes to Venting"]
    leads: ["a lifeboat has launched itself, to a hymn", "the abbess is calling to ask whether the ship could move a bit"]
    hosts: {scan: "Checking the spot, the sensors also find", record: "The abbess repeats what her radio picked up"}
