# Someone has had a letter.
- id: from-myself
  pays: sympathy
  beats:
    - "#pc# has had a letter from #pc.their# nine-year-old self, with a list of things to have done by now. Ask for the first three."
    - "The nine-year-old's list ends “Give away something good.” Will #pc# give a shipmate a treasured possession, for keeps? Hint that finishing the list will matter today."
    - "If the gift was made, #pc# may read out the postscript, “I hope we are nice”, and #payoff#. One failed test passes."
- id: final-demand
  pays: distraction
  beats:
    - "#pc# has had a self-reading letter from a library on #home#, about a book eleven years overdue. It gets louder each time. Ask what happened to the book."
    - "The library's letter starts shouting. #pc# can pay 300 #money#, or let it shout: no stealth in this scene. Hint that its loudest reminder could be useful."
    - "If the fine is unpaid, the letter delivers its final demand, with sirens, and #payoff#. Cancel a setback."
- id: the-offer
  pays: knowhow
  beats:
    - "#pc# has been offered a quiet, well-paid post ashore, and must thumb the letter today to accept. An aptitude puzzle is enclosed. Ask what is tempting about it."
    - "The job offer's puzzle is rather good. Solving it keeps #pc# out of the next test, and commits #pc.them# to nothing. Hint that it resembles today's trouble."
    - "If #pc# solved the puzzle, today's trouble has the same shape, and #payoff#. One failed test succeeds. Ask: stay or go?"
- id: wrong-address
  pays: knowhow
  names: {sender: person}
  beats:
    - "For a year #pc# has been getting letters from #sender.name#, a retired lighthouse mechanic, meant for someone else. Today's is unopened. Ask why nobody has put #sender.them# right."
    - "#sender.possessive# letter holds fifty #money# and a sealed page. #pc# can keep the cash, or write back, owning up, and unseal the page. Hint that it is good advice."
    - "If #pc# owned up, the sealed page begins “I know. Now, when anything jams…”, and #payoff#. One failed test passes."
