# Someone has a scheme to make money.
- id: self-heating-soup
  pays: distraction
  names: {partner: person}
  beats:
    - "#chief# #partner# has bought nine thousand tins of self-heating soup, and made #pc# a partner without asking. The sample is pocket-sized. Ask why it was so cheap."
    - "The soup tin bulges. Ditching it ends the partnership at no loss. Keeping it, for the refund, means wrapping it in #pc.possessive# jacket and looking disreputable all day."
    - "If the soup was kept, it heats itself at last, in a column of oxtail, and #payoff#. Mop up one failure."
- id: the-sweepstake
  pays: sympathy
  names: {junior: person}
  beats:
    - "#pc# has been left holding the ship's betting book on how today will go wrong. The house keeps a tenth. Ask each player for a prediction."
    - "Deep in the betting book, #ensign# #junior# has staked a year's pay on “They'll manage”. Does #pc# let it ride, or void it and forfeit the house's tenth?"
    - "If the bet was voided, #pc# may tell everyone who believed in them, and #payoff#. They do manage: one failure succeeds."
- id: correspondence-course
  pays: knowhow
  beats:
    - "A #trader# has signed #pc# up for Wealth in Ten Lessons, which murmurs from #pc.their# #communicator#. Nine lessons have advertised the tenth. Ask what the money would be for."
    - "Lesson ten of the wealth course unlocks, for one minute only, at the price of #pc.possessive# savings. The #communicator# counts down. Pay, or never know?"
    - "If #pc# paid, lesson ten says only “Look at it from underneath”. Annoyingly, this helps, and #payoff#. Refund one failed test."
- id: genuine-relics
  pays: knowhow
  names: {partner: person}
  beats:
    - "#lieutenant# #partner# sells “genuine souvenirs of historic events”, and has given #pc# ten labelled bags to fill today, for half the takings. Ask what sold best last time."
    - "There is excellent debris here. Bagging it properly, with notes, keeps #pc# out of the next test. #partner# would happily use floor sweepings instead. Do it properly?"
    - "If the souvenirs are genuine, two of the labels, read together, explain a good deal, and #payoff#. Recover from one setback."
