# Someone is unwell.
- id: hiccups
  pays: distraction
  beats:
    - "#pc# has had hiccups since a #transporter# trip on Tuesday. Each one makes nearby lights flicker. There is one pill, in #pc.their# pocket. Ask which cures shipmates have tried."
    - "The hiccups worsen. #pc# can take the pill, or hold out, making #pc.their# next test hard. Hint that a really big one could be useful."
    - "If the pill is still unswallowed, the great hiccup arrives. Every lamp blinks, and #payoff#. Cancel a setback."
- id: lost-voice
  pays: sympathy
  content: [illness]
  beats:
    - "#pc# has Truthful Throat, a mild infection that makes lying painful. There is a lozenge for emergencies. Ask which small untruth #pc.they(rely)# on most."
    - "Have another player ask #pc# an awkward question. #pc.they# can answer truthfully, or take the lozenge. Hint that being unable to lie will help later."
    - "If #pc# went without the lozenge, whatever #pc.they(say)# now is audibly true, and #payoff#. One failure becomes a pass."
- id: fever-maths
  pays: knowhow
  content: [illness]
  beats:
    - "#pc# has Surveyor's Fever, which brings a slight temperature and the ability to see diagrams round things. The injector is in #pc.their# pocket. Ask what a shipmate's diagram shows."
    - "The diagrams acquire labels. #pc# can take the cure, or keep reading, too dizzy for the next test. Hint that they are starting to explain today."
    - "If the fever ran on, it peaks now, with arrows and a key, and #payoff#. One failed test succeeds."
- id: visiting-hours
  pays: sympathy
  names: {patient: person}
  content: [illness]
  unless: [cutoff, alone]
  beats:
    - "#chief# #patient# is stuck in #sickbay#, awaiting test results, and playing chess with #pc# by #communicator# in order not to discuss them. Ask who usually wins."
    - "#patient# calls with a dreadful chess move, then doesn't hang up. Asking what is wrong advances the clock. Hint that the kindness will come back."
    - "If #pc# asked, #patient# calls on the open channel, crying: it is treatable. Everything pauses, and #payoff#. Cancel a setback."
