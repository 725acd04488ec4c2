# The whole crew has booked the simulation deck.
- id: musketeers
  pays: distraction
  beats:
    - "Everyone was called out of the #holodeck# mid-swordfight, and is still dressed as a musketeer. #pc# has the plumed hat, which stores the saved game. Ask who was winning."
    - "The plumed hat keeps falling over #pc.possessive# eyes. Taking it off erases everyone's six-month campaign; wearing it makes #pc.their# next test hard. The others may lobby."
    - "If the hat stayed on, any cry of “All for one!” sets off its trumpets, and #payoff#. Parry one setback."
- id: the-big-match
  pays: knowhow
  beats:
    - "The whole crew has the #holodeck# tonight, for cricket against a #logician# eleven who have never lost. #pc# has been handed the captaincy and the rules. Ask everyone's excuse."
    - "The cricket team sheet is blank, and nobody understands the field positions. #pc# can drill everyone here, advancing the clock, or forfeit the match. Which?"
    - "If they drilled, everyone drifts into position unasked. From there the gap is obvious, and #payoff#. Overrule one failure on appeal."
- id: the-crew-play
  pays: sympathy
  beats:
    - "The crew has booked the #holodeck# tonight for its play. #pc# has the lead, and the script, with a long speech about mercy. Ask everyone which part they got."
    - "Nobody has rehearsed act three. A run-through now, in whispers, leaves everyone distracted, and the next test hard. Otherwise #pc.possessive# big speech is cut. Rehearse?"
    - "If they rehearsed, #pc# has the mercy speech by heart, and may give it, and #payoff#. One failed test earns its applause, and succeeds."
- id: bank-job
  pays: knowhow
  beats:
    - "Everyone has the #holodeck# on Friday, for a ninth attempt at the same bank robbery. It is #pc.possessive# turn to plan, on a napkin. Ask who always ruins it."
    - "Something here needs wiping, urgently. #pc# can sacrifice the napkin, and Friday's robbery with it, or use a sleeve, and smell appalling for the rest of the day."
    - "If the napkin survived, its plan fits today with two arrows changed, and #payoff#. Get away with one failure."
