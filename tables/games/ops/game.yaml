name: Starship Ops
setting: freeport
credit: >-
  Stations, command points and crises follow the Starship Ops playtest rules. Abilities, hits, the effects of
  actions and anything marked as a house value are Cold Open's own.
stations:
  captain: Captain
  pilot: Helm
  tactical: Gunner
  ops: Comms Operator
  science: Sensor Operator
  engineering: Engineer
  medicine: Deckhand
departments: [Helm, Gunnery, Engineering, Comms and sensors, Deck]
aliases:  # other names for entries, such as the book's
  Command Pool: The pool
