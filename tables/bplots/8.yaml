# Someone has fallen for somebody.
- id: ghost-writer
  pays: sympathy
  names: {suitor: person, beloved: person}
  content: [romance]
  beats:
    - "#chief# #suitor# loves #lieutenant# #beloved#, and has asked #pc# to improve the letter. So far it compares #beloved.them# to a reliable pump. Ask what #pc# knows about love."
    - "#suitor.possessive# love letter has a second page, clumsy and true. #pc# can substitute something polished, or copy it out fair, and miss the next test doing so."
    - "If the clumsy page was kept, #pc# may read out the part about the pump, and #payoff#. A setback melts away."
- id: singing-locket
  pays: distraction
  names: {admirer: person}
  content: [romance]
  beats:
    - "#admirer.name#, from stores, has fallen for #pc#, and sent a #warrior# courting locket, which roars poetry hourly until answered. Ask whether the interest is welcome."
    - "The locket draws breath. A yes or no through its grille silences it. Waiting to answer #admirer# in person makes the crew's next test hard. Answer now?"
    - "If #pc# waited, the locket reaches verse nine, the one with the drums, and #payoff#. Cross off the latest failure."
- id: margin-notes
  pays: knowhow
  content: [romance]
  beats:
    - "Someone has been leaving #pc# affectionate notes in the margins of a maintenance manual, unsigned. Volume two has come along today. Ask who #pc# hopes it is, or isn't."
    - "The margin notes are page references, spelling a name. Following them through the manual's dullest chapters advances the clock. Does #pc# want to know? The player chooses who."
    - "If #pc# traced the name, one of those dull chapters turns out to apply, and #payoff#. Amend one failure to a pass."
- id: the-ring
  pays: distraction
  names: {suitor: person}
  content: [romance]
  beats:
    - "#lieutenant# #suitor# proposes to the ship's cook tonight, and #pc# is minding the ring, whose stone is brighter than is legal. Ask why #suitor# can't be trusted with it."
    - "The ring slips out, and drops into a crack. Levering it free will snap #pc.possessive# #scanner#. A copy from the #replicator# might fool the cook. Lever, or leave?"
    - "If the real ring was rescued, its box springs open like a lighthouse, and #payoff#. Knock one setback off the count."
