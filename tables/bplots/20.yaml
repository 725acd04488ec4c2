# The whole crew has booked the simulation deck.
- id: musketeers
  pays: distraction
  beats:
    - "Everyone was called out of the #holodeck# mid-swordfight, and is still dressed as a musketeer. #pc# has the plumed hat, which stores the saved game. Ask who was winning."
    - "The plumed hat keeps slipping. Removing it erases the saved game; wearing it makes #pc.possessive# next test hard. Hint that its built-in trumpets may be useful."
    - "If the hat stayed on, any cry of “All for one!” sets off its trumpets, and #payoff#. Cancel a setback."
- id: the-big-match
  pays: knowhow
  beats:
    - "The whole crew has the #holodeck# tonight, for cricket against a #logician# eleven who have never lost. #pc# has been handed the captaincy and the rules. Ask who can actually play."
    - "Nobody understands the cricket field positions. #pc# can forfeit the match, or drill everyone now, advancing the clock. Hint that the teamwork will tell today."
    - "If they drilled, everyone drifts into position unasked. From there the gap is obvious, and #payoff#. One failed test passes."
- id: the-crew-play
  pays: sympathy
  beats:
    - "The crew has booked the #holodeck# tonight for its play. #pc# has the lead, and the script, with a long speech about mercy. Ask everyone which part they got."
    - "Nobody has rehearsed #pc.possessive# mercy speech. A whispered run-through now makes the crew's next test hard. Hint that it may be needed before curtain-up."
    - "If they rehearsed, #pc# has the mercy speech by heart, and may give it, and #payoff#. One failure becomes a pass."
- id: bank-job
  pays: knowhow
  beats:
    - "Everyone has the #holodeck# on Friday, for a ninth attempt at the same bank robbery. It is #pc.possessive# turn to plan, on a napkin. Ask who always ruins it."
    - "#pc# gets something foul on one hand. Wiping it ruins the napkin; leaving it makes #pc.their# next test hard. Hint that the robbery plan could work elsewhere."
    - "If the napkin survived, its plan fits today with two arrows changed, and #payoff#. One failed test succeeds."
