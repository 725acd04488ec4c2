lengths:
  short: {middles: 3, clock_steps: 5}
  standard: {middles: 4, clock_steps: 6}
  long: {middles: 6, clock_steps: 6}
minutes: {opening: 20, talk: 25, search: 25, hazard: 30, fight: 35, ship: 30, finale: 45}
# Whose moment a test of each skill is.
stations:
  force: tactical
  agility: pilot
  sneak: ops
  endure: medicine
  shoot: tactical
  pilot: pilot
  charm: captain
  bluff: ops
  command: captain
  notice: science
  science: science
  repair: engineering
  signals: ops
  medicine: medicine
# The peoples that a recurring enemy may come from.
rivals: [trader, warrior, schemer, tyrant, pirate]
