# Someone is under probation.
- id: conduct-meter
  pays: distraction
  beats:
    - "#pc# is on probation until midnight, and wears a conduct meter, with one demerit to spare. Ask what happened, and whether it was worth it."
    - "The conduct meter objects to the crew's plan, citing #regulation# 114. Filing for an exemption advances the clock; ignoring it spends #pc.possessive# spare demerit. Which?"
    - "If the demerit is unspent, #pc# can afford one oath. The meter's siren is astonishing, and #payoff#. Quash a setback."
- id: the-probationer
  pays: sympathy
  names: {junior: person}
  beats:
    - "#ensign# #junior# is on probation after flooding a deck, and #pc# is carrying the final report, to be signed today. Ask what #pc.possessive# own worst early mistake was."
    - "The flood report shows that #junior# was following #pc.possessive# instructions, and has never said so. Adding that costs #pc# a month's privileges. Add it, or just sign?"
    - "If #pc# shared the blame, #pc.they# may speak up for second chances, and #payoff#. The last failed test is now a success."
- id: back-to-basics
  pays: knowhow
  beats:
    - "After an incident with a docking clamp, #pc# is on probation, and must carry the beginners' safety checklist, laminated. Ask for #pc.their# version of events."
    - "The checklist applies here: all forty steps, aloud. Reciting it makes the crew's next test hard; skipping it adds a month to #pc.possessive# probation. Recite?"
    - "If the checklist was recited, step 23 comes back unbidden, as it was designed to, and #payoff#. Clear one failure."
- id: secret-society
  pays: knowhow
  names: {elder: person}
  beats:
    - "#pc# is a probationary member of the night shift's dining club, and must carry a spoon, in hand, until tomorrow. #chief# #elder# will know. Ask why anyone joins."
    - "This needs both hands. #pc# can put down the club's spoon, and be blackballed, or hang on to it and let someone else do the job."
    - "If the spoon was never put down, something shows up differently, reflected in its bowl, and #payoff#. One setback is void."
