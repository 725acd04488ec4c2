# Someone is in counselling.
- id: the-puppet
  pays: sympathy
  names: {therapist: person}
  beats:
    - "#therapist.name#, the visiting therapist, has issued #pc# with a glove puppet, for saying difficult things. It is a badger. Ask what the sessions are supposed to be about."
    - "Therapy homework is due: one honest sentence to a shipmate, through the badger. Doing it makes #pc.possessive# next test hard. Hint that the badger could reach others too."
    - "If the badger has spoken once, it may speak again, for everyone, and #payoff#. One failure becomes a pass."
- id: count-to-ten
  pays: knowhow
  names: {therapist: person}
  beats:
    - "#therapist.name#, who counsels half the ship, wants #pc# to count to a hundred before one big decision today, and has supplied beads. Ask which incident led to this."
    - "The crew's next decision is the big one. If #pc# counts the full hundred beads first, advance the clock. Hint that the calm will be needed later."
    - "If #pc# counted before, the calm comes back by the fourth bead, and #payoff#. One failed test succeeds."
- id: scream-jar
  pays: distraction
  beats:
    - "#pc# has been prescribed a jar that stores screams. The therapist empties it monthly, and is running late. Ask what most of them were about."
    - "The scream jar is full, and rattling. #pc# can abandon it, or hold the lid, making #pc.their# next test hard. Hint that screams make a good diversion."
    - "If the jar came along, unscrewing it releases the whole month at once, and #payoff#. Cancel a setback."
- id: saying-no
  pays: distraction
  names: {therapist: person}
  beats:
    - "#pc# has been referred to #therapist.name# for taking on too much, and given a pocket klaxon, to be sounded instead of saying yes. Ask whose jobs #pc.they(are)# doing."
    - "Ask #pc# to make the next test. #pc.they# can agree, or sound the klaxon and leave it to someone worse. Hint that the klaxon improves with use."
    - "If #pc# refused once, the klaxon has unlocked its advanced setting. It says NO, seismically, and #payoff#. Cancel a setback."
