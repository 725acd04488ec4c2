# Rolled on 1D, in this order. The effects are house rulings.
- id: weapon
  name: Weapon
  effect: One weapon can't fire.
  here: ["A turret jams, pointing well away from #hazard#.", "The feed chews a shell just as #hazard# fills the sights."]
- id: reactor
  name: Reactor
  effect: Every action that has a cost takes 1 more point.
  here: ["The #core# trips, and they must #goal# on batteries.", "The cabin goes dark, which improves the view of #hazard#."]
- id: sensors
  name: Sensors
  effect: Helm tests are 2 worse, and there can be no sensor ghost.
  here: ["Someone must watch #hazard# through a porthole, and shout.", "The #viewscreen# freezes on #hazard# as it was a minute ago."]
- id: targeting
  name: Targeting
  effect: No Target Lock, and shots are 2 worse.
  here: ["The sights can't tell #hazard# from the ship's own tail.", "The computer files #hazard# as a friend, and won't discuss it."]
- id: comms
  name: Comms
  effect: No hacking or hailing, and the Captain can't support.
  here: ["The mast is lost to #hazard#, and orders go by runner.", "The intercom dies halfway through the plan to #goal#."]
- id: helm
  name: Helm
  effect: The Helm can only hold position.
  here: ["The stick goes slack with #hazard# dead ahead.", "The ship starts a slow roll, and #hazard# comes round once a minute."]
