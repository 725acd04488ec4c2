# Someone runs into an old friend.
- id: old-room-mate
  pays: knowhow
  names: {friend: person}
  matter: "the old notebook"
  beats:
    - "#friend.name#, who shared #pc.possessive# room at #academy#, turned up yesterday, vastly successful, and returned a borrowed notebook. Ask which of them was supposed to be the clever one."
    - "#pc.possessive# old notebook holds the idea that made #pc.their# room-mate famous, unfinished, in #pc.their# own handwriting. Finishing it might pay, but preoccupies #pc.them#, making the crew's next test hard."
    - "If #pc# finished the notebook's working, its last line applies to today's trouble. #because# #payoff#. One failed test succeeds."
- id: the-forfeit
  pays: distraction
  names: {friend: person}
  matter: "the rubber chicken"
  beats:
    - "#pc# met an old friend, #friend.name#, in port, and later found a rubber chicken in #pc.their# kit. They have played this game for years. Ask how it started."
    - "The suspiciously heavy rubber chicken's tag dares #pc# to wear it all day, or concede. It flops over #pc.their# eyes, making #pc.their# next test hard."
    - "If the chicken is being worn, its hidden rotor starts up. #because# #payoff#. One failed test passes."
- id: half-a-medal
  pays: sympathy
  names: {friend: person}
  matter: "the uneaten sandwich"
  beats:
    - "#friend.name#, once #pc.possessive# closest friend, has joined the ship's galley staff, and sent up a sandwich without comment. The two haven't spoken for nine years. Ask why."
    - "#pc.possessive# sandwich is wrapped in an apology from #pc.their# estranged friend, #friend#. Accepting means telling the others #pc.their# share of the blame."
    - "If the apology was accepted, #pc# may tell everyone what nine years of not speaking cost. #because# #payoff#. One failure becomes a pass."
- id: first-robot
  pays: sympathy
  matter: "the toy robot"
  beats:
    - "At a junk stall last week, a toy robot recognised #pc#, and used #pc.their# childhood name. It is now in #pc.their# pocket. Ask what games they played."
    - "#pc.possessive# childhood toy robot is running down. #pc.their# #communicator# battery would save it, but then #pc.they# can't call anyone today."
    - "If the robot was saved, it toddles out and asks whether everyone can be friends now. #because# #payoff#. Cancel a setback."
