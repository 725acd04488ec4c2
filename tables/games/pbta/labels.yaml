# Headings and labels.
epilogue: Epilogue
running_it: Running it
specialty: Specialty
overwhelming: overwhelming
hits_left: hits left
wants: Wants
manner: Manner
dice: Dice
people: People
move: Move
roll: Roll
hit: "10+"
weak_hit: "7–9"
moves: Moves
experience_triggers: Experience triggers
closing_log: Closing log
ask_about_home: Ask about home
experience: Experience
rulings: Rulings
in_the_opening: In the opening
shields: Shields
morale: Morale
playbooks: Playbooks
basic_moves: Basic moves
gm_moves: GM moves
playbook_moves: Playbook moves
file: File
specialties: Specialties
mission_types: Mission types
classes: Classes
names: Names
perks: Perks
issues: Issues
advancements: Advancements
rules: Rules
harm: Harm
drive: Drive
weak_spot: Weak spot
threats: Threats
stopped_by: Stopped by
instinct: Instinct
miss: Miss
mission_log: Mission log
tell_the_prophets: Tell the Prophets
personal_trigger: Personal trigger
shared_trigger: Shared trigger
crew: Crew
injuries: Injuries
conditions: Conditions
enemy: Enemy
ships: Ships
mission: Mission
class: Class
perk: Perk
issue: Issue
department_heads: Department heads
