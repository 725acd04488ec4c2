# Someone takes up a hobby.
- id: half-a-sleeve
  pays: knowhow
  names: {tutor: person}
  beats:
    - "#chief# #tutor# has enrolled #pc# in the knitting circle, and issued needles, wool and half a sleeve to carry everywhere. Ask who the jumper is meant for."
    - "The knitting snagged on something a while ago, and has been unravelling since. Does #pc# wind it all in, advancing the clock, or cut the wool?"
    - "If the wool was saved, its last tangle looks oddly like today's trouble, and #payoff#. Undo one failure."
- id: war-whistle
  pays: distraction
  beats:
    - "The music club had one instrument left, so #pc# has a #warrior# war whistle. It logs practice, and the recital is tomorrow. Ask what the piece is called."
    - "The whistle buzzes: no practice logged today, and #pc# will be dropped from the recital. Practising here makes the crew's next test a hard one. Well?"
    - "If #pc# practised, the high note is there for the asking. It loosens fillings, and #payoff#. Cancel a setback."
- id: five-faces
  pays: sympathy
  beats:
    - "#pc# has been given a sketchbook and an evening class. This week's homework is one face, drawn from life, without flattery. Ask whose has defeated #pc.them# so far."
    - "A shipmate, off guard, looks exactly as tired as they are. #pc# can get it into the sketchbook only by sitting out the next test. Draw?"
    - "If the portrait was drawn, the sketchbook falls open at it. It is painfully good, and #payoff#. Redraw one failure as a success."
- id: the-starter
  pays: distraction
  names: {baker: person}
  beats:
    - "#baker.name# thinks that #pc# needs an interest, and has handed over a jar of ninety-year-old sourdough starter. It must travel in a warm pocket. Ask what it is called."
    - "The sourdough has gone cold and flat. Only the power cell from #pc.possessive# #scanner# would warm it, and that means no more readings today. Which matters more?"
    - "If the sourdough got its warmth, the lid leaves the jar like a bullet, and #payoff#. The last failure doesn't count."
