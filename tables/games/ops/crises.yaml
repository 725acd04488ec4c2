# Rolled on 1D, in this order. `here` is what it looks like in one ship scene. A hazard may be a storm, a ship,
# a creature or a lock, so it is only ever what has the crew's attention.
- id: injury
  name: Crew Injury
  effect: One of the crew takes 2D damage, or half with a physical save.
  here:
    - "In the hurry to #goal#, nobody stowed the tool chest. It finds someone."
    - "As they try to #goal#, a lurch throws someone down the gangway."
    - "In the rush to #goal#, a hatch shuts on a hand."
- id: system
  name: Disabled System
  effect: Roll on the next table. The mend takes 1D turns.
  here:
    - "While all eyes are on #hazard#, a row of green lights goes out."
    - "While the crew is busy with #hazard#, a taped-up breaker gives way."
    - "In the middle of dealing with #hazard#, a second-hand part fails."
- id: breach
  name: Hull Breach
  effect: Fix it by the end of the crew's next turn, or take 2D hits.
  here:
    - "As they work to #goal#, an old patch springs. Everyone's ears pop."
    - "While they try to #goal#, a seam in the galley begins to whistle."
    - "In the effort to #goal#, they overstrain a seam, and it opens."
- id: fuel
  name: Fuel Loss
  effect: Fix it by the end of the crew's next turn, or lose all fuel.
  here:
    - "As they try to #goal#, a fuel line splits."
    - "With everyone intent on #hazard#, nobody sees the fuel gauge falling."
    - "Distracted by #hazard#, someone leans on the fuel dump valve."
- id: hacked
  name: OMG! H@xXorZ
  effect: The pool loses 2 points each turn until it is fixed, and may go below zero.
  here:
    - "While they are occupied with #hazard#, a virus wakes in the ship's computer."
    - "As they try to #goal#, a creditor's lock-out program seizes the consoles."
    - "Just when they need to #goal#, every console wants a password."
- id: armour
  name: Armour Loss
  effect: Lose 1 armour until it is replaced.
  here:
    - "The strain shows which plates the yard only glued."
    - "The plate that says #vessel# tumbles past the bridge."
    - "One flank of the #vessel# is down to primer and hope."
