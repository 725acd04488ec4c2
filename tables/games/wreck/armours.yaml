# `melee` and `ranged` come off Damage. Modifiers apply to new characters, never to printed foes.
- {id: leather, name: Leather Clothes, melee: 1, modifiers: {repulsiveness: -1}}
- {id: metal, name: Metal Armor, melee: 2, modifiers: {clumsiness: 2}}
- {id: plingon-metal, name: Plingon Metal Armor, melee: 3, modifiers: {repulsiveness: -1, clumsiness: 1}}
- {id: body-suit, name: Lardassian Body Suit, melee: 2, modifiers: {repulsiveness: 1}}
- {id: kevlar, name: Kevlar Armor, melee: 1, ranged: 1, text: "No use when wet."}
- {id: power, name: Power Armor, melee: 2, ranged: 2, modifiers: {weakness: -2, clumsiness: -2}}
- {id: bio, name: Bio Armor, modifiers: {weakness: -6}}
