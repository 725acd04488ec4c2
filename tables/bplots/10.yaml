# Someone is unwell.
- id: hiccups
  pays: distraction
  beats:
    - "#pc# has had hiccups since a #transporter# trip on Tuesday. Each one makes nearby lights flicker. There is one pill, in #pc.their# pocket. Ask which cures shipmates have tried."
    - "The hiccups worsen. The pill would stop them, and erase the evidence for #pc.possessive# complaint. Holding out means that #pc.their# next test is hard. Swallow it?"
    - "If the pill is still unswallowed, the great hiccup arrives. Every lamp blinks, and #payoff#. Skip the next setback."
- id: lost-voice
  pays: sympathy
  content: [illness]
  beats:
    - "#pc# has #logician# throat, a mild infection that makes lying painful. There is a lozenge for emergencies. Ask which small untruth #pc.they(rely)# on most."
    - "Have another player ask #pc# an awkward question. #pc.they# can answer truthfully, and live with it, or take the lozenge, and be cured."
    - "If #pc# went without the lozenge, whatever #pc.they(say)# now is audibly true, and #payoff#. Turn a failed test into a pass."
- id: fever-maths
  pays: knowhow
  content: [illness]
  beats:
    - "#pc# has Surveyor's Fever, which brings a slight temperature and the ability to see diagrams round things. The injector is in #pc.their# pocket. Ask what a shipmate's diagram shows."
    - "The fever climbs, and the diagrams acquire labels. #pc# can use the injector and feel fine, or keep reading, too dizzy to attempt the next test."
    - "If the fever ran on, it peaks now, with arrows and a key, and #payoff#. One botched test is a success instead."
- id: visiting-hours
  pays: sympathy
  names: {patient: person}
  content: [illness]
  unless: [cutoff, alone]
  beats:
    - "#chief# #patient# is stuck in #sickbay#, awaiting test results, and playing chess with #pc# by #communicator# in order not to discuss them. Ask who usually wins."
    - "#patient# calls with a dreadful chess move, then doesn't hang up. #pc# can take the queen, or ask what is wrong, which advances the clock."
    - "If #pc# asked, #patient# calls on the open channel, crying: it is treatable. Everything pauses, and #payoff#. Lift one setback."
