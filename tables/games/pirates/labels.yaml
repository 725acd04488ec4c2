passed: Pass
failed: Fail
narrow: Narrow pass (1 under)
terms: Rulings
grandstand: Grandstanding
job_fee: Fee
short_handed: Short-handed
job_loot: Loot
job_costs: Costs
job_fame: Reputation
people: People
officers: Officers
foes: Foes
ships: Ships
troops: Troop types
skills: Skills
equipment: Equipment
posts: Posts
rules: Rules
sheets: Officers and ship
charisma: Charisma
leadership: Leadership
dread: Dread
reputation: Reputation
ransom: Ransom
followers: Followers
kit: Kit
duty: Duty
fame: Fame
number: Number
combat: Combat
hits: Hits
hits_each: Hits each
figure: Counts as
trick: In a fight
ship_class: Class
aboard: Aboard
astronauts: Astronauts
guns: Guns
muster: Muster
stores: Stores
credits: Credits
poor: Poor
good: Good
licensed: Licensed
resale: Resale
item: Item
where: Where
each: Resale each
expense: Expense
when: When
scene: Scene
twist: On a 12
accounts: The accounts
umpire: For the umpire
trouble: Trouble to hand
rule_tests: Skill tests
rule_house_tests: Other tests (house rule)
rule_dread: Dread tests
rule_fights: Fights (house rule)
rule_ships: Ship fights (house rule)
rule_medic: Medic
rule_armourer: Armourer
rule_robots: Robot Tech
rule_autodoc: AutoDoc
rule_iff: IFF
rule_astronauts: Astronauts
rule_fame: Reputation
rule_officer: Officer
rule_charisma: Charisma
rule_leadership: Leadership
rule_resale: Resale
rule_hostages: Hostages
d12: Skill test
d100: Dread test
d6: Morale or repair
prize: the pick of the salvage
