# Someone is in counselling.
- id: the-puppet
  pays: sympathy
  names: {therapist: person}
  beats:
    - "#therapist.name#, the visiting therapist, has issued #pc# with a glove puppet, for saying difficult things. It is a badger. Ask what the sessions are supposed to be about."
    - "Today's homework is overdue: one honest sentence to a shipmate, through the badger. Doing it here means that nobody takes #pc.possessive# orders seriously until the finale. Now?"
    - "If the badger has spoken once, it may speak again, for everyone, and #payoff#. Set aside one failed roll."
- id: count-to-ten
  pays: knowhow
  names: {therapist: person}
  beats:
    - "#therapist.name#, who counsels half the ship, wants #pc# to count to a hundred before one big decision today, and has supplied beads. Ask which incident led to this."
    - "Here is a decision worth the beads. If #pc# counts the full hundred while everybody waits, advance the clock. Otherwise it is six more sessions. Count?"
    - "If #pc# counted before, the calm comes back by the fourth bead, and #payoff#. Think better of the last failure."
- id: scream-jar
  pays: distraction
  beats:
    - "#pc# has been prescribed a jar that stores screams. The therapist empties it monthly, and is running late. Ask what most of them were about."
    - "The scream jar is full, and rattling. #pc# can leave it behind, losing a month's progress, or clamp it under one arm, making #pc.their# next test hard."
    - "If the jar came along, unscrewing it releases the whole month at once, and #payoff#. Blow away one setback."
- id: saying-no
  pays: distraction
  names: {therapist: person}
  beats:
    - "#pc# has been referred to #therapist.name# for taking on too much, and given a pocket klaxon, to be sounded instead of saying yes. Ask whose jobs #pc.they(are)# doing."
    - "The next test is plainly a job for #pc#. Does #pc# sound the therapist's klaxon, and leave it to someone less suited, or do it as usual?"
    - "If #pc# refused once, the klaxon has unlocked its advanced setting. It says NO, seismically, and #payoff#. Refuse one setback."
