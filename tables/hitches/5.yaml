# Another of the ship's systems.
- id: scenic-route
  effect: tax
  text: "An update has set their maps to Scenic, indoors included, and given #where# (#there#) five stars. Until the setting is found, the only route shown takes in three viewpoints, and advances the clock."
  lift: {do: "Find the setting, nine menus down", skill: signals, win: "It was under Wellbeing.", fail: "The searcher's #scanner# now gives a guided commentary, loudly."}
- id: heavy-deck
  effect: tax
  target: ship
  unless: [captive]
  text: "Gravity round the bridge has stuck at four times normal, and a dropped sandwich has dented the deck. While it lasts, reaching #where# (#there#) starts with a long crawl: advance the clock."
  lift: {do: "Rebalance the deck plates from afar", skill: repair, win: "The sandwich can be lifted.", fail: "The weight moves to the repairer's cabin, and its ornaments."}
- id: polite-doors
  effect: close
  target: ship
  unless: [captive]
  text: "The bridge door has been sworn at once too often, and the ship's controls are striking in sympathy. Until it gets a sincere apology, there is no reaching #where# (#there#)."
  lift: {do: "Apologise to the door", skill: charm, win: "It opens, slowly, to show hurt.", fail: "It plays back what the speaker called it, shipwide."}
- id: free-trial
  effect: clock
  text: "Their #translator# licence has lapsed, and advertisements are creeping into their speech. Unless it is fixed within two scenes, they can only mime until the commercial break ends: advance the clock."
  lift: {do: "Sign up as a new customer", skill: bluff, win: "Thirty days free.", fail: "The applicant must end every sentence with a slogan."}
- id: coolant-soup
  effect: clock
  unless: [captive]
  text: "The #replicator# has been plumbed into the cooling system, and the #core# is running on broth. Unless the pipes are swapped within three scenes, it thickens, everything stops for straining, and the clock advances."
  lift: {do: "Work the valves by remote", skill: repair, win: "The #core# runs clear.", fail: "The ship's drinking water is minestrone until next refit."}
- id: docking-reflex
  effect: scene
  unless: [captive, cutoff]
  text: "The #tractor# has jammed on, and one of the things collected is complaining (#there#). If they skip releasing her, she bellows challenges through every #communicator#: their first test in the finale is hard."
  scene:
    kind: ship
    aboard: true
    title: "Everything that we picked up"
    place: "the towed patrol boat"
    read: "Behind the ship trail two buoys, some gravel, a glove and a #warrior# patrol boat, backwards. Its pilot appears on the #viewscreen#. “Nobody,” she says, “is ever to hear of this.”"
    gm: "She has been towed for three hours with her sensors on. She will trade their contents for any version of events in which she was not captured."
    ship: {hazard: "the towed patrol boat", goal: "let her go with her pride intact"}
    fight: {foe: scout, kin: warrior, single: true, who: "the patrol boat", text: "If anyone laughs, she opens fire."}
    approaches:
      - {do: "Swear that she was pushing", skill: bluff, win: "She accepts their thanks.", fail: "She wants it in writing, in verse; advance the clock."}
      - {do: "Cut the #tractor# gently", skill: repair, win: "She appears to break free.", fail: "The whole collection arrives at the stern, and dents it."}
    cost: "The log must record a defeat."
    twist: "Her commander calls, and asks why she is flying backwards."
    move: ship
    aspects: ["Towed Backwards", "A Tail of Rubbish"]
    leads: ["somebody just behind the ship is demanding single combat", "the ship weighs ninety tonnes more than it did at breakfast"]
    hosts: {scan: "Facing backwards all morning, her sensors caught", record: "One of the buoys was storing messages, among them"}
