# Each can be taken once. `gives` is what it adds, and `catch` what comes with it.
- {id: stat, name: "Raise a stat", gives: stat}
- {id: move, name: "Take a move", gives: move}
- {id: stat-condition, name: "Raise a stat and gain a condition", gives: stat, catch: condition}
- {id: other-move, name: "Borrow a move", gives: borrowed}
- {id: stat-enemy, name: "Raise a stat and name an enemy", gives: stat, catch: enemy}
- {id: move-issue, name: "Take a move and give the ship an issue", gives: move, catch: issue}
- {id: other-move-trigger, name: "Borrow a move and its trigger", gives: borrowed, catch: trigger}
- {id: specialty, name: "Change specialty", gives: specialty}
- {id: promotion, name: "Be promoted off the ship", gives: promotion}
