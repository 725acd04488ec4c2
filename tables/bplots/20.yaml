# The whole crew has booked the simulation deck.
- id: musketeers
  pays: distraction
  matter: "the plumed hat"
  beats:
    - "Everyone was called out of the #holodeck# mid-swordfight, still dressed as musketeers. #pc# has the plumed hat, which stores the saved game. Ask who was winning."
    - "#pc.possessive# musketeer hat slips over #pc.their# eyes. Removing it erases the saved game, fanfares included; wearing it makes #pc.their# next test hard."
    - "If the hat stayed on, any cry of “All for one!” sets off its trumpets. #because# #payoff#. Cancel a setback."
- id: the-big-match
  pays: knowhow
  matter: "the rules of cricket"
  beats:
    - "The crew has the #holodeck# tonight, for cricket against an unbeaten #logician# eleven. #pc# has been handed the captaincy and the rule book. Ask who can actually play."
    - "Nobody understands the field positions for tonight's cricket match. #pc# can forfeit it, or drill everyone now, advancing the clock."
    - "If they drilled for the cricket, everyone drifts into position. From there the gap is obvious. #because# #payoff#. One failed test passes."
- id: the-crew-play
  pays: sympathy
  matter: "the script of the play"
  beats:
    - "The crew stages its play in the #holodeck# tonight. #pc# has the lead, and the script, with a long speech about mercy. Ask everyone which part they got."
    - "#pc.possessive# mercy speech for tonight's play could melt anyone, once rehearsed. Prompting #pc.them# distracts everybody, making the crew's next test hard."
    - "If they rehearsed, #pc# may give the mercy speech by heart, and mean it. #because# #payoff#. One failure becomes a pass."
- id: bank-job
  pays: knowhow
  matter: "the plan on the napkin"
  beats:
    - "On Friday the crew makes a ninth attempt at the same #holodeck# bank robbery. It is #pc.possessive# turn to plan, on a napkin. Ask who always ruins it."
    - "#pc# gets grease on one hand. Wiping it ruins the napkin with the ingenious bank-robbery plan; otherwise slippery fingers make #pc.their# next test hard."
    - "If the napkin survived, its plan fits today with two arrows changed. #because# #payoff#. One failed test succeeds."
