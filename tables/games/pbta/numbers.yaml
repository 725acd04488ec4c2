stats: [Aggressive, Bold, Talk, Tech]
lowest: -2
highest: 3
experience: 5
perks: 2
# House values from here on.
spread: [2, 1, 0, -1]
moves: 2
shields: 1
morale: 1
shift: {easy: -1, standard: 0, hard: 1}
harm: [light, severe, lethal]
questions: 3
# Experience for an episode of a season.
earned: {episode: 2, spotlight: 1, failed: 1, finale: 1}
conditions: [Irascible, Frightened, Depressed, Guilty, Homesick, Reckless]
# Rules that hang on one move.
chair: The Big Chair
chair_text: "You are the captain. Once a mission, a speech to the crew raises Morale."
lost_text: "Its options are missing from the rules that we have. Agree them with the Prophets."
borrowing: {Wunderkind: [The Boomer, The Researcher]}
perk_moves: {Administrator: Well Organised}
# Not given to ready-made characters, since they need something agreed or written in first.
unready: [Wunderkind, Original Research, Intuitions, Bridge Officer, Sex Appeal]
