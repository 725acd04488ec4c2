# Someone takes up a hobby.
- id: half-a-sleeve
  pays: knowhow
  names: {tutor: person}
  beats:
    - "#chief# #tutor# has enrolled #pc# in the knitting circle, and issued needles, wool and half a sleeve to carry everywhere. Ask who the jumper is meant for."
    - "The knitting has snagged and unravelled, in an oddly instructive tangle. Hint that it is worth keeping. #pc# can gather it up, advancing the clock, or cut it."
    - "If the wool was saved, its last tangle looks oddly like today's trouble, and #payoff#. One failed test succeeds."
- id: war-whistle
  pays: distraction
  beats:
    - "The music club had one instrument left, so #pc# has a #warrior# war whistle. It logs practice, and the recital is tomorrow. Ask what the piece is called."
    - "The whistle buzzes: practise now, or be dropped from the recital. Practising makes the crew's next test hard, but hint that so loud a note has uses."
    - "If #pc# practised, the whistle's top note loosens fillings, and #payoff#. Cancel a setback."
- id: five-faces
  pays: sympathy
  beats:
    - "#pc# has been given a sketchbook and an evening class. This week's homework is one face, drawn from life, without flattery. Ask which shipmate is hardest to draw."
    - "A shipmate, off guard, looks exactly as tired as they are. Sketching them keeps #pc# out of the next test. Hint that the portrait could move someone."
    - "If the portrait was drawn, the sketchbook falls open at it. It is painfully good, and #payoff#. One failure becomes a pass."
- id: the-starter
  pays: distraction
  names: {baker: person}
  beats:
    - "#baker.name# thinks that #pc# needs an interest, and has handed over a jar of ninety-year-old sourdough starter. It must travel in a warm pocket. Ask what it is called."
    - "The sourdough has gone cold. #pc.possessive# #scanner# can warm it, but then takes no more readings today. Hint that a warm jar builds up useful pressure."
    - "If the sourdough got its warmth, the lid leaves the jar like a bullet, and #payoff#. One failed test succeeds."
