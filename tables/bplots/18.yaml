# Someone is under probation.
- id: conduct-meter
  pays: distraction
  matter: "the conduct meter"
  beats:
    - "#pc# is on probation until midnight, and wears a conduct meter, with one demerit to spare. Ask what happened, and whether it was worth it."
    - "#pc.possessive# conduct meter objects to the crew's plan. #pc.they# can file an exemption, advancing the clock, or spend #pc.their# last spare demerit."
    - "If the demerit is unspent, #pc# can swear, setting off the meter's astonishing siren. #because# #payoff#. Cancel a setback."
- id: the-probationer
  pays: sympathy
  names: {junior: person}
  matter: "the probation report"
  beats:
    - "#ensign# #junior#, a trainee, is on probation after flooding a deck. #pc# is carrying the final report, to sign today. Ask about #pc.possessive# own worst early mistake."
    - "The probation report shows that young #junior# flooded that deck by following #pc.possessive# instructions. Admitting it costs #pc# a month's privileges."
    - "If #pc# shared the blame for the flood, #pc.they# may speak up for second chances. #because# #payoff#. One failed test passes."
- id: back-to-basics
  pays: knowhow
  matter: "the laminated checklist"
  beats:
    - "After an incident with a docking clamp, #pc# is on probation, and must carry the beginners' safety checklist, laminated. Ask for #pc.their# version of events."
    - "#pc.possessive# safety checklist applies here: forty steps, aloud. #pc.they# can skip it, or refresh #pc.their# memory, boring everyone stupid and making the crew's next test hard."
    - "If the checklist was recited, step 23 comes back unbidden: “Check the obvious”. #because# #payoff#. One failure becomes a pass."
- id: secret-society
  pays: knowhow
  names: {elder: person}
  matter: "the spoon"
  beats:
    - "To join the night shift's dining club, #pc# must carry a spoon, in hand, until tomorrow. Its president, #chief# #elder#, will know. Ask why anyone joins."
    - "The next test needs both hands. #pc# can sit it out, or put down #pc.their# spoon and forfeit the dining club."
    - "If the spoon was never put down, its bowl reflects the whole problem, helpfully upside down. #because# #payoff#. Cancel a setback."
