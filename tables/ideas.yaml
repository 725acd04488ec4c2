# What caused the complication (d9).
- {roll: 1, id: omnipotent-dork, text: "Omnipotent Dork"}
- {roll: 2, id: first-contact, text: "First Contact"}
- {roll: 3, id: time-travel, text: "Time Travel"}
- {roll: 4, id: halludeck, text: "Simulation Trouble"}
- {roll: 5, id: evil-admiral, text: "Evil Higher-Up"}
- {roll: 6, id: parallel-universe, text: "Parallel Universe"}
- {roll: 7, id: alien-politics, text: "Alien Politics"}
- {roll: 8, id: space-monster, text: "Space Monster"}
- {roll: 9, id: particles, text: "Strange Particles"}
