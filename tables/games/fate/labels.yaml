# Headings and labels.
fate_at_the_table: Fate at the table
space_combat: Space combat
ship_points: fate points
stress_tracker: stress boxes
dice: Fate dice
overwhelming: overwhelming
warship: Warship
scout: Scout
merchant: Merchant
mild: Mild
moderate: Moderate
severe: Severe
zone: Zone
npc_ships: NPC ships
ships: Ships
class: class
ship_classes: Ship classes
ship_stunts: Ship stunts
stunts: Stunts
stations: Stations
best_at: Best at
high_concepts: High concepts
rules: Rules
home: Home
more_compels: More compels
rulings: Rulings
milestone: Milestone
people: People
stress: Stress
high_concept: High concept
trouble: Trouble
foes: Foes
aspects: Aspects
stunt: Stunt
skilled: "Skilled (+2) at"
bad: "Bad (−2) at"
stress_boxes: Stress boxes
mooks: Mooks
group: Group
success: Success
failure: Failure
tie: Tie
compel: Compel
consequences_to_hand: Consequences to hand
where: Where
crew: Crew
refresh: Refresh
aspect: Aspect
consequences: Consequences
range: Range
classification: Classification
assets: Assets
weakness: Weakness
reputation: Reputation
still_damaged: Still damaged
