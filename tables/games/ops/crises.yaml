# Rolled on 1D, in this order. `here` is what it looks like in one ship scene.
- id: injury
  name: Crew Injury
  effect: One of the crew takes 2D damage, or half with a physical save.
  here:
    - "In the hurry to #goal#, nobody stowed the tool chest. It finds someone."
    - "A lurch, as they try to #goal#, throws someone down the gangway."
    - "Someone runs to help #goal#, and a hatch shuts on a hand."
- id: system
  name: Disabled System
  effect: Roll on the next table. The mend takes 1D turns.
  here:
    - "While all eyes are on #hazard#, a row of green lights goes out."
    - "A breaker, taped shut since #home#, was never rated for #hazard#."
    - "Coping with #hazard# finds the part that was bought second-hand."
- id: breach
  name: Hull Breach
  effect: Fix it by the end of the crew's next turn, or take 2D hits.
  here:
    - "The effort to #goal# springs an old patch. Everyone's ears pop."
    - "Just as they might #goal#, the galley begins to whistle."
    - "A seam opens, and the plan to #goal# is sucked off the table."
- id: fuel
  name: Fuel Loss
  effect: Fix it by the end of the crew's next turn, or lose all fuel.
  here:
    - "A feed line splits. Soon there will be enough to #goal#, and none to get home."
    - "The gauge was full before #hazard#. Now the needle can be seen to move."
    - "Someone busy with #hazard# leans on the dump valve."
- id: hacked
  name: OMG! H@xXorZ
  effect: The pool loses 2 points each turn until it is fixed, and may go below zero.
  here:
    - "With every port open to study #hazard#, something lets itself in."
    - "A creditor's lock-out program reads the attempt to #goal# as absconding."
    - "A free guide to #hazard# came with a passenger. Every console wants a password."
- id: armour
  name: Armour Loss
  effect: Lose 1 armour until it is replaced.
  here:
    - "The strain shows which plates the yard only glued."
    - "The plate that says #vessel# tumbles past the bridge."
    - "One flank of the #vessel# is down to primer and hope."
