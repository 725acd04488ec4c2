# Someone has a baby on the way.
- id: birth-partner
  pays: sympathy
  names: {parent: person}
  content: [pregnancy]
  unless: [cutoff, alone]
  matter: "the baby that is due today"
  beats:
    - "#pc.possessive# friend #lieutenant# #parent# is in #sickbay#, having a baby. #pc# is birth partner, by #communicator# if need be. Ask what #pc# was made to promise."
    - "#pc.possessive# friend #parent# calls, in labour and frightened, wanting someone to count breaths. Staying on the line means missing this scene's tests."
    - "If #pc# counted breaths, the new baby's first cry goes out on every channel. #because# #payoff#. Cancel a setback."
- id: the-egg
  pays: distraction
  names: {parent: person}
  content: [pregnancy]
  matter: "the egg in the sling"
  beats:
    - "#chief# #parent#, an egg-laying shipmate, is on double shifts, so #pc# has the family egg, in a sling. It is due next week. Ask what the instructions forbid."
    - "The egg in #pc.possessive# sling is cooling. #pc.they# can cuddle it awake, taking #pc.their# next test one-handed (hard), or let it hatch next month."
    - "If the egg was cuddled, it hatches now, at tremendous volume, in perfect health. #because# #payoff#. One failure becomes a pass."
- id: some-assembly
  pays: knowhow
  content: [pregnancy]
  matter: "the instructions for the cot"
  beats:
    - "#pc.possessive# sister is expecting, and has sent the instructions for a #schemer# folding cot, with one leftover part and a plea for help. Ask why she chose #pc#."
    - "#pc# realises that the diagram for #pc.their# sister's folding cot is upside down. Working it through now advances the clock."
    - "If the cot was solved, #pc# tries turning today's problem upside down too. #because# #payoff#. One failed test succeeds."
- id: character-reference
  pays: sympathy
  names: {parent: person}
  matter: "the adoption form"
  beats:
    - "#pc.possessive# friend #lieutenant# #parent# is adopting a baby. #pc# is carrying the reference form, due tonight, which asks for the applicant's worst moment. Ask what #pc# saw."
    - "The adoption form still needs the worst moment of #pc.possessive# friend #parent#. “None” is a lie; the truth, which #pc# covered up, earns a reprimand."
    - "If #pc# put the truth on the adoption form, #pc.they# may tell everyone how #pc.their# friend made amends. #because# #payoff#. One failed test passes."
