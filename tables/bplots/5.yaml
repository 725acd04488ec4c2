# Someone has booked the simulation deck.
- id: the-slot
  pays: distraction
  names: {rival: person}
  beats:
    - "After five months' waiting, #pc# has the #holodeck# tonight. The booking token must be squeezed whenever it shrieks, or #lieutenant# #rival# gets the slot. Ask which program."
    - "The booking token shrieks. Squeezing it makes #pc.possessive# next test hard; ignoring it gives #rival# the slot. Hint that its last reminder is spectacular, and might help."
    - "If the booking stands, the token gives its final reminder, with fireworks, and #payoff#. One failed test succeeds."
- id: the-inspector
  pays: knowhow
  beats:
    - "#pc.possessive# #holodeck# whodunnit was paused mid-sentence, and Inspector Quill has followed on the #communicator#, believing all this to be chapter nine. Ask whom he suspects of taking the emeralds."
    - "Inspector Quill demands the facts of today's case, omitting nothing. #pc# can mute him, or oblige, advancing the clock. Hint that he is sometimes right by accident."
    - "If Quill was briefed, he accuses the vicar, but for an interesting reason, and #payoff#. One failed test passes."
- id: the-kitchen
  pays: sympathy
  beats:
    - "#pc# has tonight's #holodeck# hour, and a chip holding the kitchen where #pc.they# grew up. It lacks only the sounds. Ask what could always be heard there."
    - "Something here sounds exactly like that kitchen. Recording it fills #pc.possessive# #communicator#: no calls until the finale. Hint that the sound could soften a hard heart."
    - "If the kitchen has its sound, the chip plays it, small and clear, and #payoff#. Cancel a setback."
- id: unwinnable
  pays: knowhow
  beats:
    - "#pc# is booked to resit a famously unwinnable #holodeck# exercise tomorrow. Someone has slipped a sealed envelope, marked ANSWER, into #pc.their# pocket. Ask how the last attempt ended."
    - "The ANSWER envelope is coming unstuck. Reading it guarantees tomorrow's pass; tearing it up means failing again. Hint that an honest loser learns something useful today."
    - "If the envelope was torn up, all those honest defeats have taught #pc# something, and #payoff#. One failed test succeeds."
