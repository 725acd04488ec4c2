# What may be lying about in each kind of scene: ids from `prices`.
- {id: talk, items: [clothes, medikit, vest, ceramic-gun]}
- {id: search, items: [power-unit, maint-scrap, maint-robot, truc, medikit]}
- {id: hazard, items: [borer, power-unit, air-lock, spacesuit]}
- {id: ship, items: [ammo-pod, power-unit, air-lock, spacesuit]}
