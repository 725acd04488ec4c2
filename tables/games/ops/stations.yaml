# `seats` says which players take the station, `job` whose spotlight it gets, and `best` the ability that a
# ready-made character is best at. Any one of `skills` will do.
- {id: captain, name: Captain, skills: [leader], seats: [1], job: captain, best: social, duty: "You keep the pool and say who acts next. What they do is up to them."}
- {id: helm, name: Helm, skills: [helm], seats: [2], job: pilot, best: physical, duty: "You fly. Before the first station is called, roll 2D + Helm against their helm to see which ship goes first. You win ties."}
- {id: gunner, name: Gunner, skills: [gunnery], seats: [4, 8], job: tactical, best: physical, duty: "You have the weapons, and the best view of what is coming."}
- {id: engineer, name: Engineer, skills: [engineer], seats: [3], job: engineering, best: mental, duty: "You decide where the power goes, and what can wait."}
- {id: comms, name: Comms/Sensors, skills: [electronics], seats: [5], job: ops, best: mental, duty: "You see what is out there, and choose what it sees of you."}
- {id: deckhand, name: Deckhand, skills: [mechanics, astro], seats: [6, 7], job: medicine, best: physical, duty: "You go where the smoke is. Every Crisis is yours to end."}
