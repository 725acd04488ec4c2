berths: 60
ship_class: 5000
astronauts: {1000: 2, 2000: 3, 3000: 3, 4000: 4, 5000: 4}  # the fewest that fly each class safely
leadership: [-1, 0, 1, 1, 2, 3]  # by a d6
skill_bonus: 3  # added to a d6
practice_days: 200
least_ransom: 100
fame:  # the lowest Reputation of each band
  0: unknown
  21: known in one port
  40: known across a system
  80: wanted by one state
  160: infamous in a quadrant
  320: infamous in two quadrants
  640: wanted wherever humans live
  1280: ready for politics
house:
  untrained: 3
  other_ship: frigate  # stands for any ship that has no block
  helped: 3  # off the die, outside a fight
  hard: 2  # back on the die
  follower_combat: 5
  robot_combat: 6
  officer_hits: 2
  ship_hits: 10
  ship_guns: 2
  odds: {easy: 0.5, standard: 0.8, hard: 1.2}  # the foes' hits for each of the crew's
  edge: {easy: -1, standard: 0, hard: 1}  # on the foes' Combat
  overwhelming: 5  # times as strong
  fee_per_officer: 400
  fee_per_reputation: 20
  advance_percent: 25
  wage: 25  # for each follower, each job
  berthing: 200
  job_days: 25
  starting_credits: 1000
  prize: [600, 800, 900, 1200, 1500, 1800, 2400]
  renown: {done: 4, failed: 1, fought: 2}  # Reputation; an arc's finale doubles it
  dread: 2  # for winning by force
  stores:  # a new ship has one of each group
    - [multi-cannon]
    - [light-shuttle, light-shuttle, medium-shuttle]
    - [combat-robot, combat-robot, support-robot]
    - [truc, maint-robot]
    - [air-lock, robot-spares, armour-spares, microgrenades, ceramic-gun]
