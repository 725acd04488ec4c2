name: "Star Trek, Powered by the Apocalypse"
setting: starfleet
credit: "For Holothuroid's Star Trek hack of Apocalypse World, by D. Vincent Baker and Meguey Baker. Unofficial fan material."
clock: "Danger clock"
clock_steps: 4
stations:
  captain: "Commanding Officer"
  pilot: "Flight Controller"
  tactical: "Security Officer"
  ops: "Diplomatic Officer"
  science: "Science Officer"
  engineering: "Engineer"
  medicine: "Doctor"
departments: [Command, Engineering, Medicine, Security, Science, Flight Control, Counselling, Diplomacy, Exploration, Covert Operations]
aliases:  # other names for entries, such as the book's
  Isolate them, alone or in pairs: Isolate them
  The Captain's Move: The Big Chair
  Covert Ops: Covert Operations
  Epilogue: Experience
  Give orders to NPC crew: Give orders
