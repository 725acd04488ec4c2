# Rolled on 1D, in this order. `here` is what it looks like in one ship scene.
- id: injury
  name: Crew Injury
  effect: One of the crew takes 2D damage, or half with a physical save.
  here:
    - "A lurch to miss #hazard# throws someone the length of the gangway."
    - "Whoever is leaning closest to watch #hazard# is there when the panel blows."
    - "In the hurry to #goal#, nobody stowed the tool chest. It finds someone."
    - "The ship flinches from #hazard#, and a hatch shuts on a hand."
- id: system
  name: Disabled System
  effect: Roll on the next table. The mend takes 1D turns.
  here:
    - "One brush with #hazard#, and a row of green lights goes out."
    - "The strain of trying to #goal# finds the part that was bought second-hand."
    - "Something bangs on the side facing #hazard#, and a familiar hum stops."
    - "A breaker that has been taped shut since #home# gives way to #hazard#."
- id: breach
  name: Hull Breach
  effect: Fix it by the end of the crew's next turn, or take 2D hits.
  here:
    - "There is now a view of #hazard# from the hold, which has no window."
    - "A seam opens on the side nearest #hazard#, and the #order_sheet# sets off towards it."
    - "The turn needed to #goal# springs an old patch. Everyone's ears pop."
    - "Thanks to #hazard#, the galley has begun to whistle."
- id: fuel
  name: Fuel Loss
  effect: Fix it by the end of the crew's next turn, or lose all fuel.
  here:
    - "A bright thread of fuel, not yet paid for, trails back towards #hazard#."
    - "A feed line splits. Soon there will be enough to #goal#, and none to get home."
    - "A jolt from #hazard# knocks the dump valve open."
    - "The gauge was full before they met #hazard#. Now the needle can be seen to move."
- id: hacked
  name: OMG! H@xXorZ
  effect: The pool loses 2 points each turn until it is fixed, and may go below zero.
  here:
    - "With every port open to track #hazard#, something lets itself in."
    - "A creditor's lock-out program reads the attempt to #goal# as absconding."
    - "A free guide to #hazard# came with a passenger. Every console wants a password."
    - "Noise from #hazard# wakes a worm left by the last owner, and orders start going astray."
- id: armour
  name: Armour Loss
  effect: Lose 1 armour until it is replaced.
  here:
    - "The plate with the ship's name on it tumbles off towards #hazard#."
    - "A strip of plating stays behind with #hazard#."
    - "The effort to #goal# shows which plates the yard only glued."
    - "Where it passed #hazard#, one flank is down to primer and hope."
