# House values: the book gives none of these.
hard: -2  # on the dice, for a hard test
skills:
  force: weakness
  endure: weakness
  agility: clumsiness
  sneak: clumsiness
  shoot: clumsiness
  pilot: clumsiness
  medicine: clumsiness
  charm: repulsiveness
  bluff: repulsiveness
  command: repulsiveness
  notice: obliviousness
  science: stupidity
  repair: stupidity
  signals: stupidity
# Used instead, where a scene's approaches would otherwise all test one Inability.
second_choice: {medicine: stupidity, sneak: obliviousness, bluff: stupidity, signals: obliviousness}
other_ship: constipation  # stands for any ship that has no block
armed: [officer, authority, criminal]  # the roles that carry weapons and have fodder points
# After changing anything below, run scripts/odds_table.py.
bands:  # the crew's chance of winning
  easy: [0.85, 1]
  standard: [0.6, 0.9]
  hard: [0.3, 0.6]
officer: officer  # the standard party is this enemy's block, with these Red Shirts and this ship
red_shirts: 5
ship: galaxy
most_humanoids: 16
most_monsters: 4
most_ships: 8
most_humanoid_points: 15
most_monster_points: 36
most_turns: 6
most_crew: 4  # times the printed Crew
