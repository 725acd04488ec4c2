# Someone has fallen for somebody.
- id: ghost-writer
  pays: sympathy
  names: {suitor: person}
  content: [romance]
  matter: "the love letter"
  beats:
    - "#chief# #suitor#, a lovesick mechanic, has asked #pc# to improve a love letter. So far it compares the beloved to a reliable pump. Ask what #pc# advises."
    - "The love letter that #pc# promised to improve is clumsy, but moving. Substitute a poem, or copy it out, cramping #pc.their# hand (next test hard)?"
    - "If the love letter was copied, #pc# may read out the pump part. Nobody laughs. #because# #payoff#. Cancel a setback."
- id: singing-locket
  pays: distraction
  names: {admirer: person}
  content: [romance]
  matter: "the roaring locket"
  beats:
    - "#admirer.name#, from stores, has fallen for #pc#, and sent a #warrior# courting locket, which roars poetry hourly until answered. Ask whether the interest is welcome."
    - "#pc.possessive# courting locket starts roaring poetry. Answering silences it; awaiting the big finish means shouting over it, making the crew's next test hard."
    - "If the locket is still unanswered, it reaches verse nine, the one with the drums. #because# #payoff#. One failed test passes."
- id: margin-notes
  pays: knowhow
  content: [romance]
  matter: "the notes in the manual"
  beats:
    - "Someone has been leaving #pc# affectionate, unsigned notes in the margins of a maintenance manual. #pc.they(have)# it along today. Ask who #pc# hopes it is, or isn't."
    - "The affectionate notes in #pc.possessive# manual are page references, spelling the writer's name (the player chooses). Looking them up advances the clock."
    - "If #pc# traced the name, the last page consulted describes something very like today's trouble. #because# #payoff#. One failure becomes a pass."
- id: the-ring
  pays: distraction
  names: {suitor: person}
  content: [romance]
  matter: "the engagement ring"
  beats:
    - "#pc.possessive# friend #lieutenant# #suitor# proposes to the ship's cook tonight. #pc# is minding the ring, whose stone is brighter than is legal. Ask why #suitor# can't be trusted."
    - "The engagement ring that #pc# is minding drops into a crack. Buy a copy later, or break #pc.their# #scanner# levering it out?"
    - "If the real ring was rescued, its box springs open like a lighthouse, dazzling everyone. #because# #payoff#. Cancel a setback."
