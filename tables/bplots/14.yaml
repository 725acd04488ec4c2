# Someone is in counselling.
- id: the-puppet
  pays: sympathy
  names: {therapist: person}
  matter: "the badger puppet"
  beats:
    - "#therapist.name#, the visiting therapist, has issued #pc# with a glove puppet, for saying difficult things. It is a badger. Ask what the sessions are supposed to be about."
    - "#pc.possessive# therapy homework is due: one honest sentence to a shipmate, through the badger puppet. It might help, but blushing makes #pc.their# next test hard."
    - "If the badger has spoken once, it may now voice everybody's feelings. #because# #payoff#. One failure becomes a pass."
- id: count-to-ten
  pays: knowhow
  names: {therapist: person}
  matter: "the counting beads"
  beats:
    - "#therapist.name#, the ship's counsellor, wants #pc# to count to a hundred before one big decision today, and has supplied beads. Ask which incident led to this."
    - "A big decision looms, and #pc# promised #pc.their# counsellor to count a hundred beads first. Doing so advances the clock."
    - "If #pc# counted before, four beads now bring calm enough to notice the obvious. #because# #payoff#. One failed test succeeds."
- id: scream-jar
  pays: distraction
  matter: "the jar of screams"
  beats:
    - "#pc# has been prescribed a jar that stores screams. The therapist empties it monthly, and is running late. Ask what most of them were about."
    - "#pc.possessive# jar of screams is full, and rattling. #pc.they# can abandon it, or save them, holding the lid: #pc.their# next test is one-handed, and hard."
    - "If the jar came along, unscrewing it releases the whole month at once. #because# #payoff#. Cancel a setback."
- id: saying-no
  pays: distraction
  names: {therapist: person}
  matter: "the pocket klaxon"
  beats:
    - "#pc# takes on too much. #therapist.name#, the ship's counsellor, has prescribed a pocket klaxon, to be sounded instead of saying yes. Ask whose jobs #pc.they(are)# doing."
    - "Ask #pc#, who is learning to refuse, to make the next test. #pc.they# can agree, or sound the klaxon: someone worse tries."
    - "If #pc# refused once, the klaxon has unlocked its advanced setting. It says NO, seismically. #because# #payoff#. Cancel a setback."
