# Someone has fallen for somebody.
- id: ghost-writer
  pays: sympathy
  names: {suitor: person, beloved: person}
  content: [romance]
  beats:
    - "#chief# #suitor# loves #lieutenant# #beloved#, and has asked #pc# to improve the letter. So far it compares #beloved.them# to a reliable pump. Ask what #pc# knows about love."
    - "#suitor.possessive# letter is clumsy and true. #pc# can substitute a stock poem, or miss the next test copying it out. Hint that it could move more people than #beloved#."
    - "If the letter was copied, #pc# may read out the part about the pump, and #payoff#. Cancel a setback."
- id: singing-locket
  pays: distraction
  names: {admirer: person}
  content: [romance]
  beats:
    - "#admirer.name#, from stores, has fallen for #pc#, and sent a #warrior# courting locket, which roars poetry hourly until answered. Ask whether the interest is welcome."
    - "The locket starts roaring. An answer silences it; waiting to tell #admirer# in person makes the crew's next test hard. Hint that later verses could stop a battle."
    - "If #pc# waited, the locket reaches verse nine, the one with the drums, and #payoff#. One failed test passes."
- id: margin-notes
  pays: knowhow
  content: [romance]
  beats:
    - "Someone has been leaving #pc# affectionate notes in the margins of a maintenance manual, unsigned. Volume two has come along today. Ask who #pc# hopes it is, or isn't."
    - "The margin notes are page references, spelling a name that the player chooses. Looking them up advances the clock. Hint that those pages may bear on today."
    - "If #pc# traced the name, one of those dull chapters turns out to apply, and #payoff#. One failure becomes a pass."
- id: the-ring
  pays: distraction
  names: {suitor: person}
  content: [romance]
  beats:
    - "#lieutenant# #suitor# proposes to the ship's cook tonight, and #pc# is minding the ring, whose stone is brighter than is legal. Ask why #suitor# can't be trusted with it."
    - "The ring drops into a crack. #pc# can buy a copy later, or break #pc.their# #scanner# levering it out. Hint that so bright a stone could be useful."
    - "If the real ring was rescued, its box springs open like a lighthouse, and #payoff#. Cancel a setback."
