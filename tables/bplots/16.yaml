# Someone has had a letter.
- id: from-myself
  pays: sympathy
  beats:
    - "#pc# has had a letter from #pc.their# nine-year-old self, with a list of things to have done by now. Ask for the first three."
    - "The last item on the nine-year-old's list is “Give away something good.” #pc# can hand a shipmate a treasured possession, for keeps, or leave it unticked. What possession?"
    - "If the list is complete, #pc# may read out its ending, “I hope we are nice”, and #payoff#. Tick one failure as passed."
- id: final-demand
  pays: distraction
  beats:
    - "#pc# has had a self-reading letter from a library on #home#, about a book eleven years overdue. It gets louder each time. Ask what happened to the book."
    - "The library's letter starts up again. Thumbing the corner pays 300 #money#, and ends it. Disputing the fine means no stealth for anyone in this scene. Pay?"
    - "If the fine is unpaid, the letter delivers its final demand, with sirens, and #payoff#. Waive one setback."
- id: the-offer
  pays: knowhow
  beats:
    - "#pc# has been offered a quiet, well-paid post ashore, and must thumb the letter today to accept. An aptitude puzzle is enclosed. Ask what is tempting about it."
    - "The job offer's puzzle is tomorrow's real work, and rather good. Solving it occupies #pc# through the next test, and commits #pc.them# to nothing. Have a go?"
    - "If #pc# solved the puzzle, today's trouble has the same shape, and #payoff#. Redeem one failure, then ask: stay or go?"
- id: wrong-address
  pays: knowhow
  names: {sender: person}
  beats:
    - "For a year #pc# has been getting letters from #sender.name#, a retired lighthouse mechanic, meant for someone else. Today's is unopened. Ask why nobody has put #sender.them# right."
    - "#sender.possessive# letter encloses fifty #money# “for your studies”, and a sealed page of trade secrets. Does #pc# keep the cash, or own up, return it, and read on?"
    - "If #pc# owned up, the sealed page begins “I know. Now, when anything jams…”, and #payoff#. Fix one failed test."
