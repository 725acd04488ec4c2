# Someone has died, one way or another.
- id: clerical-error
  pays: distraction
  content: [death]
  beats:
    - "#hq# regrets that #pc# died on Tuesday. #pc# has been handed the certificate, and asked to vacate #pc.their# cabin. Ask who has already claimed what."
    - "#pc.possessive# #scanner# locks, its owner being deceased. Signing the certificate's “Not dead” box unlocks it. Hint that staying dead brings a usefully noisy send-off."
    - "If #pc# is still officially dead, #pc.their# #communicator# plays a funeral march, at parade volume, and #payoff#. Cancel a setback."
- id: somewhere-interesting
  pays: sympathy
  names: {late: person}
  content: [death, grief]
  beats:
    - "#chief# #late# died last month, at a great age, and left #pc# a tobacco tin of ashes, to be scattered “somewhere interesting”. Ask what #late# taught #pc.them#."
    - "#pc# could scatter #late.possessive# ashes here, or nurse the tin's loose lid, making #pc.their# next test hard. Hint that a better moment is coming, and will matter."
    - "If #pc# kept the ashes, this is the place. #pc.they(say)# a few words for #late#, and #payoff#. One failure becomes a pass."
- id: the-bequest
  pays: knowhow
  names: {late: person}
  content: [death]
  beats:
    - "#late.name#, #pc.possessive# least favourite instructor, has died, and left #pc.them# an old exam paper, finally marked, and sealed. Ask what the two of them argued about."
    - "A note on #late.possessive# envelope offers #pc# 1,000 #money# to return it unopened. Hint that the comments inside would help with today's trouble."
    - "If #pc# opened the exam paper, the margin says “You were right. Now apply it”, and #payoff#. One failed test succeeds."
- id: unit-nine
  pays: sympathy
  content: [death, grief]
  beats:
    - "Unit Nine, the ship's oldest floor polisher, has fallen down the #lift# shaft. The crew is inconsolable. #pc# has its voice chip, and the eulogy. Ask what it always said."
    - "Unit Nine's chip is fading. #pc.possessive# #sidearm# could power it, but would not fire again today. Hint that its voice could calm anybody."
    - "If the chip was saved, it pipes up, “Mind how you go, everybody”, and #payoff#. One failed test passes."
