# Someone throws a party.
- id: seating-plan
  pays: knowhow
  names: {host: person}
  beats:
    - "#commander# #host# is giving a dinner for thirty tonight, and has left #pc# the seating plan. Eleven guests aren't speaking. Ask which two must never share a gravy boat."
    - "The seating plan is nearly solved, if #pc# sits out the next test and takes the chair between two bores. Hint that the method may apply elsewhere."
    - "If #pc# solved the seating, today's mess looks like one more table plan, and #payoff#. One failure becomes a pass."
- id: self-inflating
  pays: distraction
  names: {guest: person}
  beats:
    - "There is a surprise party for #chief# #guest# tonight. #pc# has been told to hide the centrepiece: a self-inflating swan, pocket-sized, four metres when roused. Ask why a swan."
    - "The swan's pin works loose. #pc# can dump it, or keep a thumb on the valve, making #pc.their# next test hard. Hint that sudden swans have uses."
    - "If #pc# still has the swan, one lifted thumb releases all four metres, and #payoff#. Cancel a setback."
- id: the-toast
  pays: sympathy
  names: {leaver: person}
  beats:
    - "#leaver.name# retires tonight after forty years in the ship's laundry, and #pc# is down to give the toast. The card is blank. Ask what #leaver# once found in #pc.possessive# pockets."
    - "#pc# finds a note from #leaver#: “No speech. Nobody noticed me.” Collecting a memory from every player advances the clock. Hint that the toast will be needed early."
    - "If the memories were collected, invite #pc# to try the toast aloud. It is good, and #payoff#. One failed test passes."
- id: the-good-cheese
  pays: distraction
  names: {host: person}
  beats:
    - "#ensign# #host# is throwing a first party, and nobody has replied. #pc# has been entrusted with the attraction: a small #warrior# cheese, triple-sealed. Ask why people are staying away."
    - "The cheese's outer seal fails. Keeping it means that #pc# can't sneak or charm in this scene. Hint that the full smell would stop anyone in their tracks."
    - "If the cheese was kept, its last seal gives way. Instruments register it, and #payoff#. Cancel a setback."
