approaches: {Careful: carefully, Clever: cleverly, Flashy: flashily, Forceful: forcefully, Quick: quickly, Sneaky: sneakily}
spread: [3, 2, 2, 1, 1, 0]
best_approach: 5
ladder: [Mediocre, Average, Fair, Good, Great, Superb, Fantastic, Epic, Legendary]
refresh: 3
free_stunts: 2
stress: 3
weapon_range: 3
# In the order in which a small bridge keeps them when scores are level. The first two are always crewed.
positions: [Tactical, Helm, Captain, Engineering, Communications]
best_position: 3
# House values from here on.
other_positions: [1, 1, 2, 2]
test: 2
finale_test: 3
finale_action: overcome  # whatever the skill, since an advantage settles nothing
hard_test: 4
shift: {easy: -1, standard: 0, hard: 1}
overwhelming: 3
significant_every: 3
compels: 3 # scenes with a compel in the text; the rest go in the appendix
