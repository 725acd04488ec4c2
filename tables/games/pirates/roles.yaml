# House values: the skill that someone in the cast has beside Combat, and a ransom if anyone would pay one.
- {id: medic, skills: [medic], ransom: 300}
- {id: scientist, skills: [power, robots, comms, astronavigation], ransom: 400}
- {id: authority, skills: [interrogation], ransom: 2000}
- {id: diplomat, skills: [entertainer, interrogation], ransom: 1500}
- {id: officer, skills: [astronavigation, pilot, weapons], ransom: 600}
- {id: trader, skills: [entertainer, astronavigation], ransom: 800}
- {id: criminal, skills: [interrogation, pilot, armoury], ransom: 200}
- {id: worker, skills: [systems, drive, power, robots], ransom: 100}
- {id: local, skills: [nutrition, entertainer, systems], ransom: 100}
