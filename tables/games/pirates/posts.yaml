# `seats` says which players hold the post. An officer has Combat and one of `skills`, and draws
# followers from `troops` once the ship has its astronauts and a pilot.
- {id: captain, name: Captain, seats: [1], station: captain, skills: [astronavigation], troops: [crewman, crewman, technician], duty: Has the last word.}
- {id: first, name: First Officer, seats: [2], station: pilot, skills: [astronavigation, pilot], troops: [crewman, astronaut, pilot], duty: Takes over if the Captain falls.}
- {id: technical, name: Technical Officer, seats: [3, 6, 8], station: engineering, skills: [systems, drive, power, comms, robots, weapons], troops: [technician, technician, crewman], duty: Keeps the ship in one piece.}
- {id: combat, name: Combat Officer, seats: [4, 5, 7], station: tactical, skills: [interrogation, medic, entertainer, armoury, nutrition], troops: [crewman], duty: Leads the boarding party.}
