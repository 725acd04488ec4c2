# `cost` is in command points, and `earns` goes to the pool. A row with no `station` is open to all. The game
# leaves most effects to the referee, so those marked `house` are ours. `here` is the action in one ship scene.
- id: support
  name: Support
  station: captain
  cost: 0
  effect: Once a turn, lend one station 2 free points, to be spent at once.
  here: ["Lend one station 2 free points, once a turn."]
- id: crisis-instead
  name: Take a Crisis
  station: captain
  cost: 0
  effect: Cancel a round of hits, and roll 1D for a Crisis instead.
  here: ["Cancel this round's hits, and roll on the Crisis table."]
- id: evade
  name: Evade Incoming Fire
  station: helm
  cost: 2
  house: true
  effect: Halve this turn's hits.
  here: ["Halve this turn's hits.", "Put the thickest plating in the way: half hits this turn."]
- id: pursue
  name: Pursue an Escaping Target
  station: helm
  cost: 3
  house: true
  effect: Close the gap. Counts as two successes.
  here: ["Take a risk to save time: two successes."]
- id: escape
  name: Escape a Pursuer
  station: helm
  cost: 4
  house: true
  effect: Break clear, and take no hits this turn.
  here: ["Buy a breathing space: no hits this turn."]
- id: lock
  name: Target Lock
  station: gunner
  cost: 1
  house: true
  effect: The next shot, or the next Helm test, is 2 better.
  here: ["Get exact ranges: the next shot or Helm test is 2 better."]
- id: single
  name: Fire Single Weapon
  station: gunner
  cost: 2
  house: true
  effect: One weapon deals its hits, less armour. With no foe, it clears the way, for 2 fewer hits this turn.
  here: ["One shot, to hit, warn or light the way: deal one weapon's hits, or take 2 fewer this turn."]
- id: all
  name: Fire All Weapons
  station: gunner
  cost: 3
  house: true
  effect: Every weapon deals its hits, less armour. With no foe, they clear the way, for 4 fewer hits this turn.
  here: ["Deal every weapon's hits; or fire wide, and take 4 fewer this turn. Everyone for miles notices."]
- id: boost
  name: Boost Thrusters
  station: engineer
  cost: 2
  house: true
  effect: The Helm's next test is 2 better.
  here: ["The Helm's next test is 2 better."]
- id: divert
  name: Divert Power to Another Station
  station: engineer
  cost: 3
  house: true
  effect: That station acts again at once, and pays nothing.
  here: ["Black out the galley, and one station gets a free action."]
- id: repair
  name: Emergency Repair
  station: engineer
  cost: 3
  house: true
  effect: Bring a disabled system back now, or mend 2D hits.
  here: ["Bring back one disabled system, or mend 2D hits."]
- id: hack
  name: OMG! H@xX!!!
  station: comms
  cost: 2
  house: true
  effect: Learn one fact from a computer in range, or shut off one of its systems for a turn.
  here: ["Search the sensor logs, or any computer in range, to answer one question; or shut off one system of another ship for a turn."]
- id: lockdown
  name: Local Lockdown
  station: comms
  cost: 2
  house: true
  effect: No signal gets in or out this turn, and any hack on the ship ends.
  here: ["No signal gets in or out this turn. Ends Crisis 5."]
- id: ghost
  name: Project Sensor Ghost
  station: comms
  cost: 2
  house: true
  effect: On a 1D of 4 or more, this turn's hits fall on a ship that is not there.
  here: ["Project a false #vessel#, as bait or as a rehearsal: on a 1D of 4+, no hits this turn."]
- id: control
  name: Damage Control
  station: deckhand
  cost: 2
  house: true
  effect: Mend 1D hits.
  here: ["Patch 1D hits.", "Follow the draught, and mend 1D hits."]
- id: deal
  name: Deal with a Crisis
  station: deckhand
  cost: 0
  effect: Pass a Mechanics or Astro/Cosmo test to end one Crisis.
  here: ["Pass a Mechanics or Astro/Cosmo test to end one of the Crises below."]
- id: standby
  name: Stand-by
  station: deckhand
  earns: 1
  effect: Add 1 to the pool.
  here: ["Wait by the lockers, and add 1 to the pool."]
- id: hold
  name: Hold Position
  earns: 1
  effect: Add 1 to the pool without rolling; or make a test of self, for 2 on a pass and nothing on a failure.
  here: ["Add 1 to the pool; or make a test of self, for 2 or nothing."]
