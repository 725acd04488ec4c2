# Someone has had a letter.
- id: from-myself
  pays: sympathy
  matter: "the nine-year-old's list"
  beats:
    - "#pc# has had a letter from #pc.their# nine-year-old self, with a list of things to have done by now. Ask for the first three."
    - "The list from #pc.possessive# nine-year-old self ends “Give away something good.” Will #pc.they# give a shipmate a treasured possession, for keeps?"
    - "If the gift was made, #pc# may read out the postscript, “I hope we are nice”. #because# #payoff#. One failed test passes."
- id: final-demand
  pays: distraction
  matter: "the overdue library book"
  beats:
    - "#pc# has had a self-reading letter from a library on #home#, about a book eleven years overdue. It gets louder each time. Ask what happened to the book."
    - "The letter about #pc.possessive# overdue library book starts shouting. #pc.they# can pay 300 #money#, or let it build, drowning all speech: the next test is hard."
    - "If the fine is unpaid, the letter delivers its final demand, with sirens. #because# #payoff#. Cancel a setback."
- id: the-offer
  pays: knowhow
  matter: "the job offer"
  beats:
    - "#pc# has been offered a quiet, well-paid post ashore, and must thumb the letter today to accept. An aptitude puzzle is enclosed. Ask what is tempting about it."
    - "The aptitude puzzle in #pc.possessive# job offer looks oddly useful. Solving it commits #pc.them# to nothing, but distracts everyone, making the crew's next test hard."
    - "If #pc# solved the puzzle, today's trouble has the same shape. #because# #payoff#. One failed test succeeds. Ask: stay or go?"
- id: wrong-address
  pays: knowhow
  names: {sender: person}
  matter: "the misdirected letter"
  beats:
    - "For a year #pc# has been getting letters from #sender.name#, a retired lighthouse mechanic, meant for someone else. Today's is unopened. Ask why nobody has put #sender.them# right."
    - "#pc.possessive# misdirected letter holds fifty #money# and a sealed page. #pc.they# can pocket the cash, or own up and read on."
    - "If #pc# owned up, the sealed page begins “I know. Now, when anything jams…”, and gives excellent advice. #because# #payoff#. One failed test passes."
