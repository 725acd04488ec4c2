# One or more passengers.
- id: pocket-ambassador
  effect: tax
  text: "Their passenger, an ambassador the size of a pea, travels in someone's pocket and must greet each new place in full. Until talked into the short form, the greeting at #there# advances the clock."
  lift: {do: "Request the short form, very softly", skill: charm, win: "The ambassador settles for a nod.", fail: "The ambassador moves, offended, into the speaker's ear."}
- id: school-party
  effect: tax
  target: ship
  unless: [alone, captive]
  text: "Thirty schoolchildren, getting a lift home, have been shown the bridge and have each changed one setting. Until they own up, putting it all back for #there# advances the clock."
  lift: {do: "Call the class and wait, silently", skill: command, win: "Thirty confessions, and a tooth.", fail: "The caller gains a nickname, which the whole ship adopts."}
- id: lawyer
  effect: close
  unless: [alone]
  names: {judge: person}
  text: "Their passenger, retired Judge #judge#, is bored, and has issued a perfectly valid injunction against #there#. The ship's systems and their own kit obey it. That scene is barred until they appeal successfully."
  lift: {do: "Argue the appeal before #judge#", skill: command, win: "Overturned, with evident enjoyment.", fail: "Counsel is fined fifty #money# for slouching."}
- id: cold-sleeper
  effect: clock
  unless: [captive]
  names: {tenor: person}
  text: "#tenor#, an opera singer travelling frozen, is thawing early. Unless the casket is reset by their second scene's end, #tenor# wakes, wants an audience and finds the intercom; restoring order advances the clock."
  lift: {do: "Adjust the casket's dose by remote", skill: medicine, win: "The humming stops.", fail: "One arm is awake, and keeps ringing for service."}
- id: wedding-party
  effect: clock
  unless: [alone, captive]
  content: [romance]
  text: "Two passengers were promised a wedding today, and both mothers have the captain's #communicator# number. Marry them within three scenes, or the families occupy the engine room and the clock advances."
  lift: {do: "Conduct the wedding remotely, while busy", skill: charm, win: "Not a dry eye.", fail: "Wrong names: two cousins are married, and want a word."}
- id: pilgrims
  effect: scene
  unless: [alone, captive]
  text: "Forty pilgrims aboard have paid to be put off at a holy spot in empty space. Their abbess has just recalculated it, and borrowed a lifeboat: #there#."
  scene:
    kind: ship
    aboard: true
    title: "The exact spot"
    read: "A lifeboat drifts across the #viewscreen#, full of singing. It is making for a patch of nothing just behind your main exhaust. “Don't move,” calls the abbess. “You're parked on it.”"
    gm: "The exhaust vents in four minutes, and holding it in would crack the #core#. The pilgrims need one minute on the spot. They have surveyed the whole neighbourhood to find it."
    ship: {hazard: "the ship's own exhaust", goal: "get the pilgrims back unscorched"}
    approaches:
      - {do: "Ease the ship aside on thrusters", skill: pilot, win: "They get their minute, and bring back a jar of it.", fail: "The lifeboat is singed, and towing it in advances the clock."}
      - {do: "Check the abbess's arithmetic", skill: science, win: "The spot is in the galley.", fail: "It is on the bridge, where they settle for the day."}
    cost: "The ship is now a shrine, and gets post."
    twist: "Something on the spot sings back."
    move: humanity
    aspects: ["Forty-Part Harmony", "Four Minutes to Venting"]
    leads: ["a lifeboat has launched itself, to a hymn", "the abbess is calling to ask whether the ship could move a bit"]
    hosts: {scan: "The abbess took bearings on everything nearby, and found", record: "Copied into the pilgrims' book of omens"}
