passed: Pass
failed: Fail
narrow: If barely passed
terms: Rulings
pool_opens: Command pool
pool_passage: Command pool
pool_finale: Command pool
pool_again: Stations
pool: Command pool
successes: Successes
people: People
crew: Crew
foes: Foes
ships: Ships
stations: Stations
actions: Actions
crises: Crises
systems: Disabled systems
skills: Skills
rules: Rules
sheets: Crew and ship
cards: Station cards
physical: Physical
mental: Mental
social: Social
skill: Skill
hits: Hits
hits_each: Hits each
experience: Experience
number: Number
bonus: Bonus
damage: Damage
trick: In a fight
armour: Armour
weapons: Weapons
helm: Helm
gunnery: Gunnery
station: Station
anyone: Any station
action: Action
cp: CP
here: Here
die: 1D
crisis: Crisis
system: System
effect: Effect
scene: Scene
twist: On a double
trouble: Trouble to hand
referee: For the referee
scene_start: To begin
scene_goal: The goal (house rule)
scene_danger: The danger (house rule)
rule_pool: The pool
rule_spending: Spending points
rule_untrained: Skills and abilities
rule_tests: Tests (house rule)
rule_fights: Fights (house rule)
rule_ships: Other ships (house rule)
rule_table: At the table
2d6: Test (2D)
1d6: Crisis or hits (1D)
