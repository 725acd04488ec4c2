# Someone has died, one way or another.
- id: clerical-error
  pays: distraction
  content: [death]
  matter: "the mistaken death certificate"
  beats:
    - "#hq# regrets that #pc# died on Tuesday. #pc# has been handed the certificate, and asked to vacate #pc.their# cabin. Ask who has already claimed what."
    - "#pc.possessive# #scanner# locks, its owner being officially dead. #pc.they# can do without, or sign the death certificate's “Not dead” box."
    - "If #pc# is still officially dead, #pc.their# #communicator# plays a funeral march, at parade volume. #because# #payoff#. Cancel a setback."
- id: somewhere-interesting
  pays: sympathy
  names: {late: person}
  content: [death, grief]
  matter: "the tin of ashes"
  beats:
    - "#pc.possessive# old mentor, #chief# #late#, died last month, and left #pc.them# a tobacco tin of ashes, to be scattered “somewhere interesting”. Ask what #late# taught #pc.them#."
    - "The lid is loose on #pc.possessive# tin of ashes. Scatter them here, or hold it shut for somewhere better, making #pc.their# next test one-handed (hard)?"
    - "If #pc# kept the ashes, this is the place. #pc.they(say)# a few words for #pc.their# old mentor. #because# #payoff#. One failure becomes a pass."
- id: the-bequest
  pays: knowhow
  names: {late: person}
  content: [death]
  matter: "the sealed exam paper"
  beats:
    - "#late.name#, #pc.possessive# least favourite instructor, has died, and left #pc.them# an old exam paper, finally marked, and sealed. Ask what the two of them argued about."
    - "A note on the exam paper from #pc.possessive# late instructor offers 1,000 #money# for returning it unopened. Take the money, or look?"
    - "If #pc# opened the exam paper, the margin says “You were right. Now apply it”. #because# #payoff#. One failed test succeeds."
- id: unit-nine
  pays: sympathy
  content: [death, grief]
  matter: "the floor polisher's voice chip"
  beats:
    - "Unit Nine, the ship's beloved old floor polisher, has fallen down the #lift# shaft. #pc# has its voice chip, and must give the eulogy. Ask what it said."
    - "The dead floor polisher's voice chip is fading. #pc.possessive# #sidearm# could power it, but would not fire again today."
    - "If the polisher's chip was saved, it pipes up, “Mind how you go, everybody”. #because# #payoff#. One failed test passes."
