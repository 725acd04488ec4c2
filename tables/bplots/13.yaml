# Someone has a scheme to make money.
- id: self-heating-soup
  pays: distraction
  names: {partner: person}
  beats:
    - "#chief# #partner# has bought nine thousand tins of self-heating soup, and made #pc# a partner without asking. The sample is pocket-sized. Ask why it was so cheap."
    - "The soup tin bulges, and is too hot to hold. Carrying it on makes #pc.possessive# next test hard. Hint that it will go off like a flare."
    - "If the soup was kept, it heats itself at last, in a column of oxtail, and #payoff#. One failed test passes."
- id: the-sweepstake
  pays: sympathy
  names: {junior: person}
  beats:
    - "#pc# has been left holding the ship's betting book on how today will go wrong. The house keeps a tenth. Ask each player for a prediction."
    - "#ensign# #junior# has bet a year's pay on “They'll manage”. #pc# can quietly refund it, losing the house's tenth. Hint that the gesture will pay off today."
    - "If the bet was refunded, #pc# may tell everyone who believed in them, and #payoff#. One failure becomes a pass."
- id: correspondence-course
  pays: knowhow
  beats:
    - "A #trader# has signed #pc# up for Wealth in Ten Lessons, which murmurs from #pc.their# #communicator#. Nine lessons have advertised the tenth. Ask what the money would be for."
    - "Lesson ten of the wealth course unlocks for one minute, at the price of #pc.possessive# savings. Hint that, against all odds, it will be useful today."
    - "If #pc# paid, lesson ten says only “Look at it from underneath”. Annoyingly, this helps, and #payoff#. One failed test succeeds."
- id: genuine-relics
  pays: knowhow
  names: {partner: person}
  beats:
    - "#lieutenant# #partner# sells “genuine souvenirs of historic events”, and has given #pc# ten labelled bags to fill today, for half the takings. Ask what sold best last time."
    - "There are real souvenirs here. Bagging and labelling them keeps #pc# out of the next test; fakes take no time. Hint that careful labels may reveal something."
    - "If the souvenirs are genuine, two of the labels, read together, explain a good deal, and #payoff#. Cancel a setback."
