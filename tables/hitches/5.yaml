# Another of the ship's systems.
- id: scenic-route
  effect: tax
  text: "An update has set the crew's maps to Scenic, indoors included, and given #where# (#there#) five stars. Until the setting is found, the only route shown takes in three viewpoints, and advances the clock."
  lift: {do: "Find the setting, nine menus down", skill: signals, win: "It was under Wellbeing.", fail: "Loud guided commentary makes the searcher's next test hard."}
- id: heavy-deck
  effect: tax
  target: ship
  unless: [captive]
  text: "Gravity round the bridge has stuck at four times normal, and a dropped sandwich has dented the deck. While it lasts, reaching #where# (#there#) starts with a long crawl: advance the clock."
  lift: {do: "Rebalance the deck plates from afar", skill: repair, win: "The sandwich can be lifted.", fail: "The weight moves to the repairer, who is hurt."}
- id: polite-doors
  effect: close
  target: ship
  unless: [captive]
  text: "The bridge door has been sworn at once too often, and the ship's controls are striking in sympathy. Until the door gets a sincere apology, there is no reaching #where# (#there#)."
  lift: {do: "Apologise to the door", skill: charm, win: "It opens, pointedly slowly.", fail: "It shuts on the speaker, who is hurt."}
- id: free-trial
  effect: clock
  text: "The crew's #translator# licence has lapsed, and advertisements are creeping into their speech. Unless renewed within two scenes, they can only mime until the commercial break ends: advance the clock."
  lift: {do: "Sign up as a new customer", skill: bluff, win: "Thirty days free.", fail: "The applicant speaks in slogans: their next test is hard."}
- id: coolant-soup
  effect: clock
  unless: [captive]
  text: "The #replicator# has been plumbed into the cooling system, and the #core# is running on broth. Unless the pipes are swapped within three scenes, the broth thickens, and straining it advances the clock."
  lift: {do: "Work the valves by remote", skill: repair, win: "The #core# runs clear.", fail: "Minestrone gets into everything: the next test is hard."}
- id: docking-reflex
  effect: scene
  unless: [captive, cutoff]
  text: "The #tractor# has jammed on, and one of the things collected is complaining (#there#). Unless the crew releases her, she bellows challenges through every #communicator#: the finale's first test is hard."
  scene:
    kind: ship
    aboard: true
    title: "Everything that we picked up"
    place: "the towed patrol boat"
    read: "Behind the ship trail two buoys, some gravel, a glove and a #warrior# patrol boat, backwards. Its pilot appears on the #viewscreen#. “Nobody,” she says, “is ever to hear of this.”"
    gm: "She has been towed for hours, sensors on, and will trade the readings for any story in which she was not captured."
    ship: {hazard: "the towed patrol boat", goal: "let her go with her pride intact"}
    fight: {foe: scout, kin: warrior, single: true, who: "the patrol boat", text: "If anyone laughs, the boat fires. Win or lose, she leaves content; losing advances the clock."}
    approaches:
      - {do: "Swear that she was pushing", skill: bluff, win: "She accepts their thanks.", fail: "She wants it in writing, in verse; advance the clock."}
      - {do: "Shake her loose, as if struggling", skill: pilot, win: "She appears to break free.", fail: "She is free, but the gravel arrives: someone is hurt."}
    cost: "The log must record a defeat."
    twist: "Her commander asks why she is flying backwards. The next test is hard."
    move: ship
    aspects: ["Towed Backwards", "A Tail of Rubbish"]
    leads: ["somebody just behind the ship is demanding single combat", "the ship weighs ninety tonnes more than it did at breakfast"]
    hosts: {scan: "Running all morning, her sensors caught", record: "With nothing to do, she monitored the local channels"}
