# Someone runs into an old friend.
- id: old-room-mate
  pays: knowhow
  names: {friend: person}
  beats:
    - "#friend.name#, who shared #pc.possessive# room at #academy#, turned up yesterday, vastly successful, and returned a borrowed notebook. Ask which of them was supposed to be the clever one."
    - "The old notebook holds #friend.possessive# famous idea, in #pc.possessive# handwriting. Kept clean, it would win a lawsuit. Finishing the working on that page would spoil it. Finish it?"
    - "If #pc# finished the working, it goes further than #friend# ever got, and #payoff#. Correct one failed test."
- id: the-forfeit
  pays: distraction
  names: {friend: person}
  beats:
    - "#pc# bumped into #friend.name# at the last port, and found a rubber chicken in #pc.their# kit afterwards. The game is twenty years old. Ask how it started."
    - "The chicken's tag sets a dare: wear it, visibly, until tomorrow, or concede the game to #friend#. Worn, it makes #pc.possessive# next attempt at authority a hard test."
    - "If the chicken is being worn, #friend.possessive# improvements now become apparent, including the rotor, and #payoff#. Laugh off one failure."
- id: half-a-medal
  pays: sympathy
  names: {friend: person}
  beats:
    - "#friend.name#, once #pc.possessive# closest friend, has joined the ship's galley staff, and sent up a sandwich without comment. The two haven't spoken for nine years. Ask why."
    - "Inside #friend.possessive# sandwich wrapper is an apology, with two boxes to tick. Accepting it means telling the others what #pc.possessive# own share of the blame was. Which box?"
    - "If the apology was accepted, #pc# may say what those nine years cost, and #payoff#. Mend the last failure."
- id: first-robot
  pays: sympathy
  beats:
    - "At a junk stall last week, a toy robot recognised #pc#, and used #pc.their# childhood name. The stallholder threw it in free. Ask what games they used to play."
    - "The toy robot is running down, and will forget everything. The battery in #pc.possessive# #communicator# would fit, leaving #pc.them# out of touch all day. Swap it over?"
    - "If the robot was saved, it toddles out and asks whether everyone can be friends now, and #payoff#. Take away a setback."
