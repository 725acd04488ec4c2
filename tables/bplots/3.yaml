# Someone has a baby on the way.
- id: birth-partner
  pays: sympathy
  names: {parent: person}
  content: [pregnancy]
  unless: [cutoff, alone]
  beats:
    - "#lieutenant# #parent#, back in #sickbay#, is having a baby today, and has named #pc# as birth partner, by #communicator# if need be. Ask what #pc# was made to promise."
    - "#parent# calls, frightened, wanting someone to count breaths. Staying on the line keeps #pc# out of this scene's tests. Hint that the next call will be worth having."
    - "If #pc# counted, #parent# calls again. A first cry goes out on every channel, and #payoff#. Cancel a setback."
- id: the-egg
  pays: distraction
  names: {parent: person}
  content: [pregnancy]
  beats:
    - "#chief# #parent# is on double shifts, so #pc# has the family egg, in a sling. It is not due for a week. Ask what the written instructions forbid."
    - "The egg is cooling. #pc# can cuddle it, making #pc.their# next test hard, or pause the sling for a month. Hint that hatchlings are usefully loud."
    - "If the egg was held, it hatches now, at tremendous volume, in perfect health, and #payoff#. One failure becomes a pass."
- id: some-assembly
  pays: knowhow
  content: [pregnancy]
  beats:
    - "#pc.possessive# sister is expecting, and has sent the instructions for a #schemer# folding cot, and one leftover part. Ask what #pc# is known for at home."
    - "#pc# realises that the cot diagram is upside down. Working it through now advances the clock. Hint that it is good training for what lies ahead."
    - "If the cot was solved, nothing else will ever seem complicated. #pc# has only to look, and #payoff#. One failed test succeeds."
- id: character-reference
  pays: sympathy
  names: {parent: person}
  beats:
    - "#lieutenant# #parent# is adopting a baby, and #pc# is carrying the reference form, due tonight. Question nine asks for the applicant's worst moment. Ask what #pc# saw."
    - "Question nine is still blank. “None” is a safe lie; the truth earns #pc# a reprimand for helping. Hint that the true story could soften someone later."
    - "If #pc# wrote the truth, #pc.they# may tell how #parent# made amends, and #payoff#. One failed test passes."
