# Someone runs into an old friend.
- id: old-room-mate
  pays: knowhow
  names: {friend: person}
  beats:
    - "#friend.name#, who shared #pc.possessive# room at #academy#, turned up yesterday, vastly successful, and returned a borrowed notebook. Ask which of them was supposed to be the clever one."
    - "The notebook holds #friend.possessive# famous idea, half finished, in #pc.possessive# handwriting. Finishing it means sitting out the next test. Hint that it bears on today's trouble."
    - "If #pc# finished the working, it goes further than #friend# ever got, and #payoff#. One failed test succeeds."
- id: the-forfeit
  pays: distraction
  names: {friend: person}
  beats:
    - "#pc# bumped into #friend.name# at the last port, and found a rubber chicken in #pc.their# kit afterwards. The game is twenty years old. Ask how it started."
    - "The chicken's tag dares #pc# to wear it all day, or concede. Wearing it makes #pc.their# next test hard. Hint that #friend# has built in something useful."
    - "If the chicken is being worn, its hidden rotor starts up, and #payoff#. One failed test passes."
- id: half-a-medal
  pays: sympathy
  names: {friend: person}
  beats:
    - "#friend.name#, once #pc.possessive# closest friend, has joined the ship's galley staff, and sent up a sandwich without comment. The two haven't spoken for nine years. Ask why."
    - "The sandwich wrapper holds #friend.possessive# apology. To accept it, #pc# must tell the others #pc.their# own share of the blame. Hint that the story could help someone today."
    - "If the apology was accepted, #pc# may say what those nine years cost, and #payoff#. One failure becomes a pass."
- id: first-robot
  pays: sympathy
  beats:
    - "At a junk stall last week, a toy robot recognised #pc#, and used #pc.their# childhood name. The stallholder threw it in free. Ask what games they used to play."
    - "The toy robot is running down. #pc.possessive# #communicator# battery would save it, but then #pc.they# can't call anyone today. Hint that it was always good at ending quarrels."
    - "If the robot was saved, it toddles out and asks whether everyone can be friends now, and #payoff#. Cancel a setback."
