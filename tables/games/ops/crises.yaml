# Rolled on 1D, in this order. Where the game says to fix something at once, the crew has a turn (house rule).
# `here` is what it looks like in one ship scene. A hazard may be a storm, a ship,
# a creature or a lock, so it is only ever what has the crew's attention.
- id: injury
  name: Crew Injury
  effect: One of the crew takes 2D damage, or half with a physical save.
  here:
    - "The #vessel# swerves from #hazard#, and a loose tool chest finds someone."
    - "Running for a look at #hazard#, someone falls down the gangway."
    - "Alarmed by #hazard#, the #vessel# slams her hatches on somebody's fingers."
- id: system
  name: Disabled System
  effect: Roll on the next table. The mend takes 1D turns.
  here:
    - "While all eyes are on #hazard#, a row of green lights goes out."
    - "While the crew is busy with #hazard#, a taped-up breaker gives way."
    - "One jolt from #hazard# finishes off a second-hand part."
- id: breach
  name: Hull Breach
  effect: Fix it by the end of the crew's next turn, or take 2D hits.
  here:
    - "An old patch springs, on the side facing #hazard#. Everyone's ears pop."
    - "A seam in the galley of the #vessel# begins to whistle."
    - "A hard turn away from #hazard# opens a seam."
- id: fuel
  name: Fuel Loss
  effect: Fix it by the end of the crew's next turn, or lose all fuel.
  here:
    - "The #vessel# shudders, and a fuel line splits."
    - "With everyone intent on #hazard#, nobody sees the fuel gauge falling."
    - "Distracted by #hazard#, someone leans on the fuel dump valve."
- id: hacked
  name: OMG! H@xXorZ
  effect: The pool loses 2 points each turn until it is fixed, and may go below zero.
  here:
    - "While they are occupied with #hazard#, a virus wakes in the ship's computer."
    - "A creditor's lock-out program picks this moment to seize the #vessel#."
    - "With #hazard# filling the screen, every console wants a password."
- id: armour
  name: Armour Loss
  effect: Lose 1 armour until it is replaced.
  here:
    - "The strain shows which plates the yard only glued."
    - "The plate that says #vessel# tumbles past the bridge."
    - "One flank of the #vessel# is down to primer and hope."
