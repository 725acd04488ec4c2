# Someone is unwell.
- id: hiccups
  pays: distraction
  matter: "the bout of hiccups"
  beats:
    - "#pc# has had hiccups since a #transporter# trip on Tuesday. Each makes nearby lights flicker. #pc.they(carry)# one pill for it. Ask which cures shipmates have tried."
    - "#pc.possessive# hiccups worsen, and the lights flicker. #pc.they# can take #pc.their# one pill, or let them build, the jolts making #pc.their# next test hard."
    - "If #pc# never took the pill, the great hiccup arrives. Every lamp blows. #because# #payoff#. Cancel a setback."
- id: lost-voice
  pays: sympathy
  content: [illness]
  matter: "the sore throat"
  beats:
    - "#pc# has Truthful Throat, a mild infection that makes lying painful. There is a lozenge for emergencies. Ask which small untruth #pc.they(rely)# on most."
    - "Have another player ask #pc# an awkward question. #pc.their# sore throat makes lying hurt: #pc.they# can answer truthfully, or take the lozenge."
    - "If #pc# went without the lozenge, #pc.their# appeal to everyone now is audibly sincere. #because# #payoff#. One failure becomes a pass."
- id: fever-maths
  pays: knowhow
  content: [illness]
  matter: "the fever"
  beats:
    - "#pc# has Surveyor's Fever, which brings a slight temperature and visions of diagrams round things. The cure is in #pc.their# pocket. Ask what a shipmate's diagram shows."
    - "The diagrams that #pc.possessive# fever draws round things acquire useful labels. #pc.they# can take the cure, or read on, too dizzy for the next test (hard)."
    - "If the fever ran on, it diagrams today's trouble, with arrows. #because# #payoff#. One failed test succeeds."
- id: visiting-hours
  pays: sympathy
  names: {patient: person}
  content: [illness]
  unless: [cutoff, alone]
  matter: "the game of chess"
  beats:
    - "#pc.possessive# friend #chief# #patient# is in #sickbay#, awaiting test results, and playing chess by #communicator# in order not to discuss them. Ask who usually wins."
    - "#pc.possessive# sick friend #patient# calls with a dreadful chess move, then doesn't hang up. Asking what is wrong advances the clock."
    - "If #pc# asked, #pc.their# sick friend calls on the open channel, crying: it is treatable. Everything pauses. #because# #payoff#. Cancel a setback."
