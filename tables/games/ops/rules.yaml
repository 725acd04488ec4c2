untrained: 4  # against a starship skill that a character lacks
house:
  abilities: [2, 1, 0]  # dealt to Physical, Mental and Social
  target: 6  # for a test of self
  hard: 2
  hits: 12
  opposition: {easy: 0, standard: 1, hard: 2}  # added to the other side's 2D
  successes: {easy: 3, standard: 4, hard: 5}  # to reach a ship scene's goal with four players
  turns: 3
  other_ship: frigate  # stands for any ship that has no block
  danger: {easy: 1D, standard: 1D+2, hard: 2D}  # hits from the hazard each turn
  odds: {easy: 0.4, standard: 0.65, hard: 1}  # the foes' hits for each of the crew's
  overwhelming: 5  # times as strong
  experience_per_rank: 2  # times the rank being bought
