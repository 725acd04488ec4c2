# Someone has a scheme to make money.
- id: self-heating-soup
  pays: distraction
  names: {partner: person}
  matter: "the tin of soup"
  beats:
    - "#chief# #partner#, from stores, has bought nine thousand tins of self-heating soup, made #pc# a partner without asking, and handed over a sample. Ask why it was cheap."
    - "#pc.possessive# tin of self-heating soup bulges, promising to erupt. #pc.they# can dump it, or keep juggling it: scalded fingers make #pc.their# next test hard."
    - "If the soup was kept, it heats itself at last, in a column of oxtail. #because# #payoff#. One failed test passes."
- id: the-sweepstake
  pays: sympathy
  matter: "the betting book"
  beats:
    - "#pc# has been left holding the ship's betting book on how today will go wrong, for a tenth of the stakes. Ask each player for a prediction."
    - "#pc.possessive# betting book shows that a young shipmate has staked a year's pay on “They'll manage”. Quietly refunding it costs #pc# 200 #money#."
    - "If the bet was refunded, #pc# may tell everyone that somebody staked a year's pay on them. #because# #payoff#. One failure becomes a pass."
- id: correspondence-course
  pays: knowhow
  matter: "the course on getting rich"
  beats:
    - "A #trader# has signed #pc# up for Wealth in Ten Lessons, which murmurs from #pc.their# #communicator#. Nine lessons have advertised the tenth. Ask what the money is for."
    - "The last lesson of #pc.possessive# get-rich course unlocks for one minute only. The price is all #pc.their# savings."
    - "If #pc# paid, lesson ten says only “Look at it from underneath”. Annoyingly, this helps. #because# #payoff#. One failed test succeeds."
- id: genuine-relics
  pays: knowhow
  names: {partner: person}
  matter: "the souvenir bags"
  beats:
    - "#lieutenant# #partner#, a shipmate, sells “genuine souvenirs of historic events”, and has given #pc# ten bags to fill today, for half the takings. Ask what sold best before."
    - "#pc# still has ten souvenir bags to fill. Real ones may prove informative, but clanking pockets make the next test hard; fakes weigh nothing."
    - "If the souvenirs are genuine, two of the labels, read together, explain a good deal. #because# #payoff#. Cancel a setback."
