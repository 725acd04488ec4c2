# Someone is on the trail of a mystery.
- id: left-socks
  pays: knowhow
  matter: "the case of the missing socks"
  beats:
    - "Sixty-one left socks have vanished aboard, and the laundry has appointed #pc# to investigate, with a case notebook and one right sock. Ask who the chief suspect is."
    - "The dates in #pc.possessive# notebook of missing socks suddenly form a pattern. Stopping to follow it advances the clock."
    - "If #pc# solved the socks (it was the dryer), the same reasoning works here. #because# #payoff#. One failed test succeeds."
- id: the-button
  pays: distraction
  matter: "the box with the button"
  beats:
    - "#pc# has found a small box behind a panel, on no plan of the ship, with one button and a label: NOT YET. Ask what #pc.they(think)# it does."
    - "#pc.possessive# mysterious box now reads NEARLY, and is getting heavy. #pc.they# can abandon it, or lug it, arms aching: #pc.their# next test is hard."
    - "If #pc# kept the box, it reads NOW. Pressed, it sounds a colossal dinner gong. #because# #payoff#. Cancel a setback."
- id: the-biscuit-fairy
  pays: sympathy
  names: {giver: person}
  matter: "the ginger biscuit"
  beats:
    - "Whenever anyone aboard has a bad day, a ginger biscuit appears in their locker. #pc# has this morning's, with a thumbprint on the wrapper. Ask what went wrong."
    - "#pc# recognises the thumbprint on #pc.their# mystery biscuit: #chief# #giver#, the ship's fiercest officer. Handing it in as proof wins 200 #money#."
    - "If #pc# kept the biscuit, #pc.they# may offer it to whoever is having the worst day. #because# #payoff#. One failure becomes a pass."
- id: crew-member-zero
  pays: distraction
  names: {ghost: person}
  matter: "the shipmate whom nobody has seen"
  beats:
    - "#ensign# #ghost# is on the crew list, draws pay, wins raffles and has never been seen. #pc# has found #ghost.their# #communicator#. Ask what the lower decks believe."
    - "#pc# finds a confession: the night shift invented the unseen #ensign# #ghost#, for cocoa money. Tell, for a reward, or join in?"
    - "If #pc# joined the hoax, the imaginary shipmate's recorded voice booms out just behind everyone. #because# #payoff#. Cancel a setback."
