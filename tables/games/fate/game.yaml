name: "Fate Accelerated Starships"
setting: starfleet
credit: "For Fate Accelerated, by Evil Hat Productions, with fan-made rules for Star Trek starships. Unofficial fan material."
clock: "Countdown"
clock_steps: 6
stations:
  captain: "Captain"
  pilot: "Helm Officer"
  tactical: "Tactical Officer"
  ops: "Communications Officer"
  science: "Science Officer"
  engineering: "Engineer"
  medicine: "Doctor"
departments: [Tactical, Helm, Engineering, Communications, Science, Medical]
aliases:  # other names for entries, such as the book's
  Zones: Ranges
  Zones in Space: Ranges
  Stress: Damage
  Consequences: Damage
  Bridge Positions: Who rolls
