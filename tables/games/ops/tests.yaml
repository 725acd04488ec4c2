# House rulings: what each of a story's skills is tested with, on foot and, if it differs, in a ship scene.
# `against` makes it a test of competition.
- {id: force, uses: Physical}
- {id: agility, uses: Physical}
- {id: sneak, uses: Physical, against: true, aboard: Helm}
- {id: endure, uses: Physical}
- {id: shoot, uses: Physical, against: true, aboard: Gunnery}
- {id: pilot, uses: Helm}
- {id: charm, uses: Social}
- {id: bluff, uses: Social, against: true}
- {id: command, uses: Social, against: true, aboard: Leader}
- {id: notice, uses: Mental, aboard: Electronics}
- {id: science, uses: Mental, aboard: Astro/Cosmo}
- {id: repair, uses: Engineer or Mechanics}
- {id: signals, uses: Electronics}
- {id: medicine, uses: Mental}
