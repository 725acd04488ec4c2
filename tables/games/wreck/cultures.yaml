# An id is the kin that plots use. `serves` is how many tickets a culture has in the draw for a P-Fleet bridge.
# `fodder` names its points, and `points` is what an opposing team rolls. `style` makes a ceremonial name.
- id: human
  name: Human
  modifiers: {stupidity: 1, repulsiveness: -1}
  power: "Can pass for any other culture, given a rubber forehead and a few minutes."
  fodder: Red Shirt
  points: 1d6
  naming: "A given name and a family name, from anywhere on Earth."
  weapons: [hand-twinkler]
  ships: [galaxy, constipation, sparrow]
  serves: 9
  member: true
- id: warrior
  name: Plingon
  modifiers: {repulsiveness: 1, stupidity: 1, weakness: -2}
  power: "Always has one more weapon tucked away. Only a Plingon can find the lot."
  fodder: Imperial Guard
  points: 1d6-1
  naming: "Their own name, then a parent's, then their House's."
  style: "#given#, child of #parent#, of the House of #house#"
  weapons: [disturber, sado-sword]
  armour: plingon-metal
  ships: [battlebruiser, buzzard, birdy]
  serves: 2
- id: logician
  name: Vulgar
  modifiers: {weakness: 1, clumsiness: 1, stupidity: -2}
  power: "Mind Swap: trades personalities with another humanoid for an hour at most."
  fodder: Initiate
  points: 2d6-2
  naming: "One name. Women's begin with T'; men's begin with S and end in k."
  weapons: [pacifier]
  ships: [spacelodge]
  serves: 3
  member: true
- id: hive
  name: Korg
  modifiers: {obliviousness: 1, repulsiveness: 1, weakness: -2}
  power: "Is in wireless touch with every other Korg."
  fodder: Adaptability
  points: 1d6+2
  naming: "Four numbers with dots between: Box, Drive, Folder and place in the Folder."
  weapons: [assimilator]
  ships: [korg-box]
- id: trader
  name: Ferret
  modifiers: {weakness: 2, repulsiveness: 1, clumsiness: -2, stupidity: -1}
  power: "Can always learn which object someone needs most, though not where to get it."
  fodder: Guest Worker
  points: 1d6
  naming: "One short name. A captain is called CEO."
  weapons: [hand-twinkler, hallu-whip]
  ships: [sweatship, freighter]
  serves: 1
- id: android
  name: Android
  modifiers: {obliviousness: 1, repulsiveness: 1, clumsiness: -1, stupidity: -1}
  power: "Has no need to breathe."
  fodder: Self Diagnostic
  points: 1d6+2
  naming: "Whatever amused the maker; often a gadget."
  weapons: [hand-twinkler]
  ships: [galaxy, constipation, sparrow]
  serves: 2
  member: true
  breathes: false
- id: schemer
  name: Romuclan
  modifiers: {clumsiness: 1, obliviousness: 1, stupidity: -1, weakness: -1}
  power: "Knows somebody who knows you, whoever you are."
  fodder: Volunteer
  points: 1d6+1
  naming: "One name, ending in k."
  weapons: [disturber]
  ships: [war-turkey]
  serves: 1
- id: tyrant
  name: Lardassian
  modifiers: {weakness: 2, repulsiveness: 1, stupidity: -1, obliviousness: -1, clumsiness: -1}
  power: "Cooks meals that no flesh-and-blood humanoid can refuse."
  fodder: Trooper
  points: 1d6+1
  naming: "One name, never far from a condiment."
  weapons: [defense-gun, pain-rifle]
  armour: body-suit
  ships: [juggernaut, space-fighter]
  serves: 1
- id: pirate
  name: Torrion
  modifiers: {weakness: 2, clumsiness: -1, repulsiveness: -1}
  power: "Starts with one more talent."
  talents: 1
  fodder: Prisoner
  points: 1d6
  naming: "One name, with nicknames fore and aft."
  style: "#nickname_fore# #given# #nickname_aft#"
  weapons: [electro-revolver, laser-sword]
  armour: kevlar
  ships: [galleon, frigate, schooner]
  serves: 1
