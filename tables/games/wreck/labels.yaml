# Headings and labels.
stupidity: Stupidity
obliviousness: Obliviousness
clumsiness: Clumsiness
repulsiveness: Repulsiveness
weakness: Weakness
points: Points
level: Level
karma: Pity Karma
crew: Crew
beams: Beams
balls: Light Balls
bursts: Bursts
deflectors: Deflectors
handle: Handle
hit: Hit
evasion: Evasion
twist: Twist
attack: Attack
damage: Damage
mode: Kind
melee: Melee
ranged: Ranged
modifiers: Modifiers
talents: Talents
power: Special power
naming: Names
known_as: In full
friction: Friction
needs: Keep low
tier: Tier
order: Order
cost: Cost
house: As met
away_team: Away team
stashes: Stashing Gadget
pass: Pass
fail: Fail
screw_up: Screw-Up
triumph: Triumph
any_screw_up: After any Screw-Up
terms: Rulings
rank: Rank at stake
test: Test
die: One die
red_shirts: Red Shirts
none: "–"
endless: endless
people: People
characters: Characters
foes: Foes
ships: Ships
classes: Classes
cultures: Cultures
ranks: Ranks
stations: Stations
weapons: Weapons
armours: Armour
enemies: Humanoid enemies
monsters: Planetary monsters
space_monsters: Space monsters
rules: Rules
reminder: Rules reminder
buys: What it buys
assumptions: What the odds assume
ready_made: Ready-made officers
own_sheets: Crew sheets
