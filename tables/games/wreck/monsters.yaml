# A monster fights with the first of its `attacks`. `text` is its looks, which a brief leaves to the story.
- id: land-octopus
  name: Land Octopus
  fodder: Tough Skin
  points: 2d6+8
  clumsiness: 2
  weakness: 4
  obliviousness: 5
  attacks: [{id: tentacles, name: Grab, mode: melee, bonus: 1, damage: 2, strikes: 3}]
  text: "Eight arms, no sea, and an appetite."
- id: medusa
  name: Polpotian Medusa
  fodder: Tough Skin
  points: 1d6+10
  clumsiness: 10
  weakness: 2
  obliviousness: 2
  attacks:
    - {id: telepathy, name: Telepathy, mode: telepathy, bonus: 10, text: "The target tests Obliviousness or is lost in a dream, and tests again each hour to wake."}
    - {id: snake-hair, name: Snake Hair, mode: melee, bonus: 2, damage: 4}
  text: "A hovering head as tall as a person, mostly eye."
- id: sandworm
  name: Rigelian Sandworm
  fodder: Tough Scale
  points: 3d6+3
  clumsiness: 4
  weakness: 2
  obliviousness: 6
  attacks: [{id: bite, name: Lunge, mode: melee, bonus: 3, damage: 5}]
  text: "Comes up from below to eat buildings and parked ships. Felt long before it is seen."
- id: sorta
  name: Sorta
  fodder: Silicon
  points: 1d6+20
  clumsiness: 10
  weakness: 1
  obliviousness: 10
  attacks: [{id: smell, name: Smell, damage: 3, pierces: true, airborne: true, text: "Hits with no roll, but only those who breathe."}]
  text: "A thinking heap of silicon, peaceable until someone treads on its young."
- id: thunderer
  name: Thunderer
  fodder: Absorption
  points: 1d6+5
  clumsiness: 5
  weakness: 4
  obliviousness: 8
  energy_only: true
  attacks: [{id: lightning, name: Lightning, bonus: 1, damage: 5}]
  rule: "Only guns and Laser Swords hurt it."
  text: "Three metres of bad-tempered cloud that believes whatever it is told."
