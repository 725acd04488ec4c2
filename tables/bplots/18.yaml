# Someone is under probation.
- id: conduct-meter
  pays: distraction
  beats:
    - "#pc# is on probation until midnight, and wears a conduct meter, with one demerit to spare. Ask what happened, and whether it was worth it."
    - "The conduct meter objects to the crew's plan. #pc# can file an exemption, advancing the clock, or spend the spare demerit. Hint that it is worth saving."
    - "If the demerit is unspent, #pc# can swear, setting off the meter's astonishing siren, and #payoff#. Cancel a setback."
- id: the-probationer
  pays: sympathy
  names: {junior: person}
  beats:
    - "#ensign# #junior# is on probation after flooding a deck, and #pc# is carrying the final report, to be signed today. Ask what #pc.possessive# own worst early mistake was."
    - "The flood report shows that #junior# was following #pc.possessive# instructions. Admitting that costs #pc# a month's privileges. Hint that owning up will lend #pc.their# words weight later."
    - "If #pc# shared the blame, #pc.they# may speak up for second chances, and #payoff#. One failed test passes."
- id: back-to-basics
  pays: knowhow
  beats:
    - "After an incident with a docking clamp, #pc# is on probation, and must carry the beginners' safety checklist, laminated. Ask for #pc.their# version of events."
    - "The safety checklist applies here: forty steps, aloud. #pc# can skip it, or recite, making the crew's next test hard. Hint that one step will matter later."
    - "If the checklist was recited, step 23 comes back unbidden, as it was designed to, and #payoff#. One failure becomes a pass."
- id: secret-society
  pays: knowhow
  names: {elder: person}
  beats:
    - "#pc# is a probationary member of the night shift's dining club, and must carry a spoon, in hand, until tomorrow. #chief# #elder# will know. Ask why anyone joins."
    - "The next test needs both hands. #pc# can put the spoon down, and be blackballed, or sit it out. Hint that the spoon will prove useful."
    - "If the spoon was never put down, something shows up differently, reflected in its bowl, and #payoff#. Cancel a setback."
