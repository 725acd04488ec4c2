# Someone has a baby on the way.
- id: birth-partner
  pays: sympathy
  names: {parent: person}
  content: [pregnancy]
  unless: [cutoff, alone]
  beats:
    - "#lieutenant# #parent#, back in #sickbay#, is having a baby today, and has named #pc# as birth partner, by #communicator# if need be. Ask what #pc# was made to promise."
    - "#parent# calls, frightened, and wants someone to count breaths. If #pc# stays on the line, the others must get through this scene without #pc.them#. Stay?"
    - "If #pc# counted, #parent# calls again. A first cry goes out on every channel, and #payoff#. Wipe away one setback."
- id: the-egg
  pays: distraction
  names: {parent: person}
  content: [pregnancy]
  beats:
    - "#chief# #parent# is on double shifts, so #pc# has the family egg, in a sling. It is not due for a week. Ask what the written instructions forbid."
    - "The egg is cooling, and tapping. #pc# can hold it close, one-handed, making #pc.their# next test hard, or switch the sling to pause, delaying the birthday a month."
    - "If the egg was held, it hatches now, at tremendous volume, in perfect health, and #payoff#. Ignore one failed roll."
- id: some-assembly
  pays: knowhow
  content: [pregnancy]
  beats:
    - "#pc.possessive# sister is expecting, and has sent the instructions for a #schemer# folding cot, with the part that she can't place. Ask what #pc# is known for at home."
    - "Seen from here, the cot diagram has been upside down all along. Working it through before the thought goes will advance the clock. Does #pc# stop?"
    - "If the cot was solved, nothing else will ever seem complicated. #pc# has only to look, and #payoff#. Reverse one failure."
- id: character-reference
  pays: sympathy
  names: {parent: person}
  beats:
    - "#lieutenant# #parent# is adopting a baby, and #pc# is carrying the reference form, due tonight. Question nine asks for the applicant's worst moment. Ask what #pc# saw."
    - "The adoption form is still blank at question nine. “None” is safe, and false. The truth means admitting #pc.possessive# own part, and a reprimand. What goes down?"
    - "If #pc# wrote the truth, #pc.they# may tell how #parent# made amends, and #payoff#. Let one failed test stand as a success."
