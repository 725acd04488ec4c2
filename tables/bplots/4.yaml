# Someone throws a party.
- id: seating-plan
  pays: knowhow
  names: {host: person}
  matter: "the seating plan"
  beats:
    - "#commander# #host#, a shipmate, is giving dinner for thirty tonight, and has left #pc# the seating plan. Eleven guests aren't speaking. Ask which two are worst."
    - "#pc# suddenly sees how to seat tonight's quarrelling dinner guests. Noting the trick means missing the crew's discussion: their next test is hard."
    - "If #pc# solved the seating, the same trick (move one thing) fits here. #because# #payoff#. One failure becomes a pass."
- id: self-inflating
  pays: distraction
  matter: "the inflatable swan"
  beats:
    - "The ship's cook gets a surprise party tonight. #pc# must hide the centrepiece: a self-inflating swan, pocket-sized, four metres when roused. Ask why a swan."
    - "The inflatable swan in #pc.possessive# pocket starts to swell. #pc.they# can dump it, or save it, pinching the valve: #pc.their# next test is one-handed, and hard."
    - "If #pc# still has the swan, letting go of the valve releases all four metres. #because# #payoff#. Cancel a setback."
- id: the-toast
  pays: sympathy
  names: {leaver: person}
  matter: "the retirement toast"
  beats:
    - "#leaver.name# retires tonight after forty years in the ship's laundry. #pc# must give the toast, and has a blank card. Ask what #leaver# once found in #pc.possessive# pockets."
    - "#pc.possessive# toast for #leaver#, who is retiring from the laundry, is still blank. Collecting a memory from every player advances the clock."
    - "If the memories were collected, invite #pc# to try the retirement toast aloud. Even strangers get damp-eyed. #because# #payoff#. One failed test passes."
- id: the-good-cheese
  pays: distraction
  names: {host: person}
  matter: "the smell of cheese"
  beats:
    - "#ensign# #host#, new aboard, is throwing a party, and nobody has replied. #pc# is carrying the attraction: a small #warrior# cheese, triple-sealed. Ask why people are staying away."
    - "The outer seal fails on #pc.possessive# party cheese. Unless #pc.they(dump)# it, the stench means that #pc.they# can't sneak or charm in this scene."
    - "If the cheese was kept, its last seal gives way. Everyone reels, eyes streaming. #because# #payoff#. Cancel a setback."
