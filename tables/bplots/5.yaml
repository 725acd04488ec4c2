# Someone has booked the simulation deck.
- id: the-slot
  pays: distraction
  matter: "the shrieking token"
  beats:
    - "After five months' waiting, #pc# has the #holodeck# tonight. The booking token must be squeezed whenever it shrieks, or the slot is lost. Ask which program."
    - "#pc.possessive# #holodeck# booking token shrieks. Squeezing it quiet, for now, occupies a hand, making #pc.their# next test hard; ignoring it loses tonight's slot."
    - "If the #holodeck# booking stands, the token gives its final reminder, with fireworks. #because# #payoff#. One failed test succeeds."
- id: the-inspector
  pays: knowhow
  matter: "the detective on the #communicator#"
  beats:
    - "Inspector Quill, from #pc.possessive# paused #holodeck# whodunnit, has followed on the #communicator#, believing all this to be chapter nine. Ask whom he suspects of taking the emeralds."
    - "Quill, the fictional detective on #pc.possessive# #communicator#, demands every fact of today's case. #pc# can mute him, or oblige, advancing the clock."
    - "If Inspector Quill was briefed, he accuses the vicar, by reasoning that really does apply here. #because# #payoff#. One failed test passes."
- id: the-kitchen
  pays: sympathy
  matter: "the kitchen on the chip"
  beats:
    - "#pc# has tonight's #holodeck# hour, and a chip holding the kitchen where #pc.they# grew up. It lacks only the sounds. Ask what could always be heard there."
    - "Something here sounds exactly like #pc.possessive# childhood kitchen. Recording it for the #holodeck# fills #pc.their# #communicator#: no calls until the finale."
    - "If the kitchen's sound was recorded, it plays aloud, and everyone thinks of home. #because# #payoff#. Cancel a setback."
- id: unwinnable
  pays: knowhow
  matter: "the envelope marked ANSWER"
  beats:
    - "Tomorrow #pc# resits a famously unwinnable #holodeck# exercise. Someone has slipped a sealed envelope, marked ANSWER, into #pc.their# pocket. Ask how the last attempt ended."
    - "The envelope holding the answer to #pc.possessive# resit is coming unstuck. Reading it guarantees a pass; tearing it up means failing again."
    - "If the envelope was torn up, #pc# recalls the one move left untried in all those defeats. #because# #payoff#. One failed test succeeds."
