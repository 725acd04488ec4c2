# Someone has died, one way or another.
- id: clerical-error
  pays: distraction
  content: [death]
  beats:
    - "#hq# regrets that #pc# died on Tuesday. #pc# has been handed the certificate, and asked to vacate #pc.their# cabin. Ask who has already claimed what."
    - "#pc.possessive# #scanner# locks, its owner being deceased. Signing the certificate's “Not dead” box unlocks it, but cancels Friday's memorial, and all the speeches. Sign, or stay dead?"
    - "If #pc# is still officially dead, #pc.their# #communicator# begins the last post, at parade volume, and #payoff#. Bury one setback."
- id: somewhere-interesting
  pays: sympathy
  names: {late: person}
  content: [death, grief]
  beats:
    - "#chief# #late# died last month, at a great age, and left #pc# a tobacco tin of ashes, to be scattered “somewhere interesting”. Ask what #late# taught #pc.them#."
    - "This place would do for #late.possessive# ashes, just about. Holding out for better means nursing a loose lid, and a hard next test for #pc#. Scatter them here?"
    - "If #pc# held out, this is certainly interesting. Invite a few words for #late#, and #payoff#. Lay one failure to rest."
- id: the-bequest
  pays: knowhow
  names: {late: person}
  content: [death]
  beats:
    - "#late.name#, #pc.possessive# least favourite instructor, has died, and left #pc.them# an old exam paper, finally marked, and sealed. Ask what the two of them argued about."
    - "A note on #late.possessive# envelope offers 1,000 #money# from the estate if it is returned unopened. Does #pc# take the money, or find out the mark?"
    - "If #pc# looked, the margin says “You were right. Now apply it”, and #payoff#. Re-mark one failed test as a success."
- id: unit-nine
  pays: sympathy
  content: [death, grief]
  beats:
    - "Unit Nine, the ship's oldest floor polisher, has fallen down the #lift# shaft. The crew is inconsolable. #pc# has its voice chip, and the eulogy. Ask what it always said."
    - "Unit Nine's chip is fading. Wired into #pc.possessive# #sidearm#, it would last until the funeral, but the weapon would never fire again. Wire it in?"
    - "If the chip was saved, it pipes up, “Mind how you go, everybody”, and #payoff#. Polish away the last failure."
