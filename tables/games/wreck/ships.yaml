# `beams` and `balls` are Gun Points. Hit and Evasion already hold the Handle Bonus; leave one out for no roll.
# `both` is when it fires both weapons: `always`, or `with-balls` at `both_penalty` on the beams.
- {id: galaxy, name: P-Fleet Galaxy Class Starship, crew: 200, beams: 80, balls: 120, bursts: 5, deflectors: 150, handle: 1, hit: 4, evasion: 6, twist: [6, 9], both: with-balls, both_penalty: -2, rule: "May fire both weapons at once, one of them at −2."}
- {id: constipation, name: P-Fleet Constipation Class Starship, crew: 100, beams: 60, balls: 120, bursts: 4, deflectors: 100, handle: 1, hit: 6, evasion: 5, twist: [4, 7]}
- {id: sparrow, name: P-Fleet Sparrow Class Scout Ship, crew: 30, beams: 30, deflectors: 30, handle: 4, hit: 8, evasion: 2, twist: [7, 9]}
- {id: spacelodge, name: Vulgar Spacelodge, crew: 50, handle: 2, hit: 7, evasion: 4, twist: [4, 7], rule: "Unarmed, and surrenders at the first threat.", text: "P-Fleet ships are bound to protect one."}
- {id: war-turkey, name: Romuclan War Turkey, crew: 40, beams: 80, balls: 100, bursts: 5, deflectors: 150, handle: 2, hit: 4, evasion: 4, twist: [6, 9], stashes: true, text: "Its beams are Disturbers."}
- {id: battlebruiser, name: Plingon Heavy Battlebruiser, crew: 100, beams: 200, balls: 150, bursts: 10, deflectors: 200, handle: 1, hit: 3, evasion: 7, twist: [6, 9], both: always, stashes: true, rule: "Fires both weapons at once, with no penalty.", text: "Its beams are Disturbers. It neither runs nor gives up."}
- {id: buzzard, name: Plingon Buzzard, crew: 50, beams: 80, balls: 100, bursts: 5, deflectors: 100, handle: 2, hit: 3, evasion: 5, twist: [6, 9], stashes: true, text: "Its beams are Disturbers. It neither runs nor gives up."}
- {id: birdy, name: Plingon Birdy Scout Ship, crew: 20, beams: 50, deflectors: 20, handle: 3, hit: 4, evasion: 3, twist: [7, 9], text: "Its beams are Disturbers. It neither runs nor gives up."}
- {id: korg-box, name: Korg Box, crew: 400, beams: 200, deflectors: 400, handle: -4, hit: 3, twist: [7, 9.999], regains: 100}
- {id: sweatship, name: Ferret Sweatship, crew: 200, beams: 50, balls: 100, bursts: 10, deflectors: 200, handle: 2, hit: 6, evasion: 5, twist: [6, 9]}
- {id: freighter, name: Ferret Freighter, crew: 20, deflectors: 400, handle: 1, evasion: 8, twist: [7, 8], rule: "Unarmed. It runs while any friends cover it."}
- {id: juggernaut, name: Lardassian Juggernaut, crew: 400, beams: 150, balls: 200, bursts: 10, deflectors: 100, handle: -2, hit: 4, evasion: 9, twist: [5, 9], both: always, rule: "Fires both weapons at once, with no penalty."}
- {id: space-fighter, name: Lardassian Armored Space Fighter, crew: 250, beams: 80, balls: 120, bursts: 5, deflectors: 50, handle: -1, hit: 4, evasion: 6, twist: [5, 9]}
- {id: galleon, name: Torrion Galleon, crew: 100, beams: 100, balls: 150, bursts: 10, deflectors: 200, handle: 2, hit: 4, evasion: 4, twist: [7, 9.9]}
- {id: frigate, name: Torrion Frigate, crew: 60, beams: 80, balls: 150, bursts: 6, deflectors: 150, handle: 4, hit: 3, evasion: 3, twist: [7, 9.9]}
- {id: schooner, name: Torrion Schooner, crew: 30, beams: 60, balls: 150, bursts: 3, deflectors: 100, handle: 5, hit: 1, evasion: 1, twist: [7, 9.9], text: "Bolts from a battle as soon as it can."}
