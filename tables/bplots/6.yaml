# Someone's family is coming to stay.
- id: slight-exaggeration
  pays: sympathy
  beats:
    - "#pc.possessive# parents arrive tomorrow, believing that their child runs #the_fleet#. #pc# is carrying their letter, which asks to see the big office. Ask how the misunderstanding began."
    - "On the letter's back: “We've told the whole street.” #pc# can record a confession now, in front of everyone, or start borrowing an office. Which?"
    - "If #pc# confessed, a postscript comes unfolded: “We know, dear. We're proud anyway,” and #payoff#. The last failure is let off."
- id: aunts-alarm
  pays: distraction
  beats:
    - "#pc.possessive# aunt is coming for a month, and has sent ahead a safety brooch, to be worn at all times. It reports to her. Ask what she disapproves of."
    - "The brooch detects a draught, and orders #pc# to sit down. Obeying means missing the next test. Removing it means that the aunt stays two months. Well?"
    - "Still worn, the brooch detects real danger, and bellows #pc.possessive# childhood nickname, and #payoff#. Rub out a setback."
- id: forty-questions
  pays: knowhow
  beats:
    - "#pc.possessive# nephew, aged seven, comes to stay tomorrow. He has sent forty numbered questions about space, and expects answers in writing. Ask what #pc# told him last time."
    - "The nephew's question 31 is “But why?”, and something here would answer it properly. Measuring it flattens #pc.possessive# #scanner# until the finale. Measure, or write “Because”?"
    - "If question 31 got its answer, question 32 is exactly the right one to ask now, and #payoff#. One failed test comes good."
- id: fathers-toolkit
  pays: knowhow
  beats:
    - "#pc.possessive# father came aboard yesterday, and has been mending things. He has done #pc.possessive# #communicator#, which now has an extra knob. Ask what he mends instead of talking about."
    - "The #communicator# starts whistling. #pc# can pull off Father's knob, which he will notice, or put up with it, and give up stealth for this scene."
    - "If the knob stayed on, turning it plays Father's recorded advice on absolutely everything, and #payoff#. Put one failure right."
