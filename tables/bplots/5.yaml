# Someone has booked the simulation deck.
- id: the-slot
  pays: distraction
  names: {rival: person}
  beats:
    - "After five months' waiting, #pc# has the #holodeck# tonight. The booking token must be squeezed whenever it shrieks, or #lieutenant# #rival# gets the slot. Ask which program."
    - "The booking token shrieks, just when #pc# needs both hands. Squeeze it, and #pc.their# next test is hard; ignore it, and #rival# gets an evening of golf."
    - "If the booking stands, the token gives its final reminder, with fireworks, and #payoff#. Treat one failed test as a pass."
- id: the-inspector
  pays: knowhow
  beats:
    - "#pc.possessive# #holodeck# whodunnit was paused mid-sentence, and Inspector Quill has followed on the #communicator#, believing all this to be chapter nine. Ask whom he suspects of taking the emeralds."
    - "Inspector Quill demands the facts of today's case, in order, omitting nothing. Obliging him advances the clock; muting him loses the saved game. What does #pc# do?"
    - "If Quill was briefed, he accuses the vicar, but for an interesting reason, and #payoff#. Overturn one failure."
- id: the-kitchen
  pays: sympathy
  beats:
    - "#pc# has tonight's #holodeck# hour, and a chip holding the kitchen where #pc.they# grew up. It lacks only the sounds. Ask what could always be heard there."
    - "Something here sounds exactly like that kitchen. #pc.possessive# #communicator# can record it, but will then be too full to take calls until the finale. Record it?"
    - "If the kitchen has its sound, the chip plays it, small and clear, and #payoff#. Remove a setback."
- id: unwinnable
  pays: knowhow
  beats:
    - "#pc# is booked to resit a famously unwinnable #holodeck# exercise tomorrow. Someone has slipped a sealed envelope, marked ANSWER, into #pc.their# pocket. Ask how the last attempt ended."
    - "The envelope is coming unstuck. Reading it guarantees tomorrow's pass. Tearing it up means failing again, before an audience of trainees. Which does #pc# prefer?"
    - "If the envelope was torn up, all those honest defeats have taught #pc# something, and #payoff#. Change one failure to a success."
