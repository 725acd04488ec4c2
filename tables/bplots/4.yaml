# Someone throws a party.
- id: seating-plan
  pays: knowhow
  names: {host: person}
  beats:
    - "#commander# #host# is giving a dinner for thirty tonight, and has left #pc# the seating plan. Eleven guests aren't speaking. Ask which two must never share a gravy boat."
    - "The seating plan has one solution: #pc# sits between the two worst bores aboard, at every dinner this year. Take that chair, or let the feuds run?"
    - "If #pc# took the chair, today's mess looks like one more table plan, and #payoff#. One failed attempt works after all."
- id: self-inflating
  pays: distraction
  names: {guest: person}
  beats:
    - "There is a surprise party for #chief# #guest# tonight. #pc# has been told to hide the centrepiece: a self-inflating swan, pocket-sized, four metres when roused. Ask why a swan."
    - "The swan's pin works loose. #pc# can dump it, or keep a thumb on the valve and hand #pc.their# #sidearm# to someone else for the day. Which?"
    - "If #pc# still has the swan, one lifted thumb releases all four metres, and #payoff#. That cancels a setback."
- id: the-toast
  pays: sympathy
  names: {leaver: person}
  beats:
    - "#leaver.name# retires tonight after forty years in the ship's laundry, and #pc# is down to give the toast. The card is blank. Ask what #leaver# once found, and never mentioned."
    - "A note turns up in #pc.possessive# cuff: “No speech, please. Nobody noticed me.” Collecting a memory of #leaver# from every player advances the clock. Worth it?"
    - "If the memories were collected, invite #pc# to try the toast aloud. It is good, and #payoff#. Forgive the last failure."
- id: the-good-cheese
  pays: distraction
  names: {host: person}
  beats:
    - "#ensign# #host# is throwing a first party, and nobody has replied. #pc# has been entrusted with the attraction: a small #warrior# cheese, triple-sealed. Ask why people are staying away."
    - "The cheese's outer seal fails. If #pc# keeps it, #pc.they# can't sneak or charm for the rest of this scene. Without it, #host# has only crackers. Keep it?"
    - "If the cheese was kept, its last seal gives way. Instruments register it, and #payoff#. One setback is forgotten."
