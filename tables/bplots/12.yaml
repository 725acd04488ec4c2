# Someone is on the trail of a mystery.
- id: left-socks
  pays: knowhow
  beats:
    - "Sixty-one left socks have vanished aboard, and the laundry has appointed #pc# to investigate, with a case notebook and one right sock. Ask who the chief suspect is."
    - "The dates in the sock notebook line up with something. Chasing the thought now advances the clock; by tonight it will be gone. Does #pc# chase it?"
    - "If #pc# solved the socks (it was the dryer), the same reasoning works here, and #payoff#. Dismiss one failure."
- id: the-button
  pays: distraction
  beats:
    - "#pc# has found a small box behind a panel, on no plan of the ship, with one button and a label: NOT YET. Ask what #pc.they(think)# it does."
    - "The box's label now reads NEARLY, and it is getting heavy. Lugging it further makes #pc.possessive# next test a hard one. Set it down for good?"
    - "If #pc# kept the box, it reads NOW. Pressed, it sounds a colossal dinner gong, and #payoff#. Scrap one setback."
- id: the-biscuit-fairy
  pays: sympathy
  names: {giver: person}
  beats:
    - "Whenever anyone aboard has a bad day, a ginger biscuit appears in their locker. #pc# has this morning's, with a thumbprint on the wrapper. Ask about the bad day."
    - "The biscuit's thumbprint matches one on #pc.possessive# kit: #chief# #giver#, the ship's terror. Naming #giver.them# wins the mess sweepstake, 200 #money#, and ends the biscuits. Tell?"
    - "If #pc# kept quiet, #pc.they# may offer the biscuit to whoever is having the worst day, and #payoff#. Pardon one failed test."
- id: crew-member-zero
  pays: distraction
  names: {ghost: person}
  beats:
    - "A certain #ensign# #ghost# draws pay, wins raffles and has never been seen. #pc# has turned up #ghost.possessive# #communicator#, still switched on. Ask what the lower decks believe."
    - "#ghost.possessive# #communicator# plays a recording: the night shift invented #ghost.them#, and the pay buys their cocoa. Does #pc# report it for the reward, or become an accomplice?"
    - "If #pc# joined in, the device's alibi setting produces #ghost#, loudly, apparently just behind everyone, and #payoff#. Write off a setback."
