# Rolled on 1D, in this order. The effects are house rulings.
- id: weapon
  name: Weapon
  effect: One weapon can't fire.
  here: ["A turret on the #vessel# jams, pointing at nothing.", "The #vessel# chews a shell, and keeps it."]
- id: reactor
  name: Reactor
  effect: Every action that has a cost takes 1 more point.
  here: ["The #core# trips, and the #vessel# must face #hazard# on batteries."]
- id: sensors
  name: Sensors
  effect: Helm tests are 2 worse, and there can be no sensor ghost.
  here: ["Just as they need a reading on #hazard#, the sensors freeze.", "They must deal with #hazard# blind: every screen turns to snow."]
- id: targeting
  name: Targeting
  effect: No Target Lock, and shots are 2 worse.
  here: ["The sights lock on the tail of the #vessel#.", "The computer lists the #vessel# as a target, and won't discuss it."]
- id: comms
  name: Comms
  effect: No hacking or hailing, and the Captain can't support.
  here: ["The intercom dies, halfway through a warning about #hazard#.", "Orders go round the #vessel# by runner."]
- id: helm
  name: Helm
  effect: The Helm can only hold position.
  here: ["The stick goes slack, and the #vessel# drifts.", "The #vessel# starts a slow roll of its own."]
