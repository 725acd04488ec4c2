# Someone takes up a hobby.
- id: half-a-sleeve
  pays: knowhow
  names: {tutor: person}
  matter: "the knitting"
  beats:
    - "#chief# #tutor#, who runs the ship's knitting circle, has issued #pc# with needles, wool and half a sleeve to carry everywhere. Ask who the jumper is for."
    - "#pc.possessive# knitting has snagged, and unravelled into a huge tangle. #pc.they# can gather it up, advancing the clock, or cut it loose."
    - "If the wool was saved, its last tangle yields to an unexpected approach. #because# #payoff#. One failed test succeeds."
- id: war-whistle
  pays: distraction
  matter: "the war whistle"
  beats:
    - "The ship's music club had one instrument left, so #pc# has a #warrior# war whistle. It logs practice, and the recital is tomorrow. Ask what the piece is."
    - "#pc.possessive# war whistle buzzes: practise now, or be dropped from tomorrow's recital. Practising the formidable top note deafens everyone, making the crew's next test hard."
    - "If #pc# practised, the whistle's top note loosens every filling present. #because# #payoff#. Cancel a setback."
- id: five-faces
  pays: sympathy
  matter: "the sketchbook"
  beats:
    - "#pc# is taking a drawing class, and carries a sketchbook. This week's homework is one face, from life, without flattery. Ask which shipmate is hardest to draw."
    - "A tired shipmate's face is perfect for #pc.possessive# drawing homework. It could move anyone, but sketching stops two people working, making the crew's next test hard."
    - "If the portrait was drawn, it drops in plain view, painfully tender. #because# #payoff#. One failure becomes a pass."
- id: the-starter
  pays: distraction
  names: {baker: person}
  matter: "the jar of sourdough"
  beats:
    - "#baker.name#, the ship's baker, has given #pc# a hobby: a jar of ninety-year-old sourdough starter. It must travel in a warm pocket. Ask what it is called."
    - "#pc.possessive# sourdough, usually explosive, has gone cold. #pc.their# #scanner# can warm it, draining the battery: no more readings today."
    - "If the sourdough got its warmth, the lid leaves the jar like a bullet. #because# #payoff#. One failed test succeeds."
