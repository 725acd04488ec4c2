# Someone is on the trail of a mystery.
- id: left-socks
  pays: knowhow
  beats:
    - "Sixty-one left socks have vanished aboard, and the laundry has appointed #pc# to investigate, with a case notebook and one right sock. Ask who the chief suspect is."
    - "The dates in the sock notebook suddenly form a pattern. If #pc# stops to follow it, advance the clock. Hint that the method could crack bigger cases."
    - "If #pc# solved the socks (it was the dryer), the same reasoning works here, and #payoff#. One failed test succeeds."
- id: the-button
  pays: distraction
  beats:
    - "#pc# has found a small box behind a panel, on no plan of the ship, with one button and a label: NOT YET. Ask what #pc.they(think)# it does."
    - "The box now reads NEARLY, and is getting heavy. #pc# can abandon it, or lug it, making #pc.their# next test hard. Hint that its moment is coming."
    - "If #pc# kept the box, it reads NOW. Pressed, it sounds a colossal dinner gong, and #payoff#. Cancel a setback."
- id: the-biscuit-fairy
  pays: sympathy
  names: {giver: person}
  beats:
    - "Whenever anyone aboard has a bad day, a ginger biscuit appears in their locker. #pc# has this morning's, with a thumbprint on the wrapper. Ask about the bad day."
    - "#pc# recognises the thumbprint: #chief# #giver#, the ship's terror. Handing in the biscuit as proof wins 200 #money#. Hint that somebody will need it more today."
    - "If #pc# kept the biscuit, #pc.they# may offer it to whoever is having the worst day, and #payoff#. One failure becomes a pass."
- id: crew-member-zero
  pays: distraction
  names: {ghost: person}
  beats:
    - "A certain #ensign# #ghost# draws pay, wins raffles and has never been seen. #pc# has turned up #ghost.possessive# #communicator#, still switched on. Ask what the lower decks believe."
    - "#ghost.possessive# #communicator# confesses: the night shift invented #ghost.them#, for cocoa money. #pc# can report it for a reward, or join in. Hint that imaginary officers make good decoys."
    - "If #pc# joined in, the device plays #ghost.possessive# voice, loudly, just behind everyone, and #payoff#. Cancel a setback."
