# Someone's family is coming to stay.
- id: slight-exaggeration
  pays: sympathy
  beats:
    - "#pc.possessive# parents arrive tomorrow, believing that their child runs #the_fleet#. #pc# is carrying their letter, which asks to see the big office. Ask how the misunderstanding began."
    - "The letter adds: “We've told the whole street.” #pc# can keep pretending, or record a confession before the whole crew. Hint that honesty will be repaid today."
    - "If #pc# confessed, a postscript comes unfolded: “We know, dear. We're proud anyway,” and #payoff#. One failed test passes."
- id: aunts-alarm
  pays: distraction
  beats:
    - "#pc.possessive# aunt is coming for a month, and has sent ahead a safety brooch, to be worn at all times. It reports to her. Ask what she disapproves of."
    - "The brooch detects a draught, and orders #pc# to sit out the next test. #pc.they# can obey, or remove it. Hint that its full alarm could be handy."
    - "Still worn, the brooch detects real danger, and bellows #pc.possessive# childhood nickname, and #payoff#. Cancel a setback."
- id: forty-questions
  pays: knowhow
  beats:
    - "#pc.possessive# nephew, aged seven, comes to stay tomorrow. He has sent forty numbered questions about space, and expects answers in writing. Ask what #pc# told him last time."
    - "Something here would answer the nephew's question 31, “But why?” Measuring it drains #pc.possessive# #scanner# until the finale. Hint that question 32 looks important."
    - "If question 31 got its answer, question 32 is exactly the right one to ask now, and #payoff#. One failed test succeeds."
- id: fathers-toolkit
  pays: knowhow
  beats:
    - "#pc.possessive# father came aboard yesterday, and has been mending things. He has done #pc.possessive# #communicator#, which now has an extra knob. Ask what he is avoiding talking about."
    - "The #communicator# starts whistling. #pc# can pull off the new knob, or give up stealth for this scene. Hint that Father fitted it for a reason."
    - "If the knob stayed on, turning it plays Father's recorded advice on absolutely everything, and #payoff#. One failed test passes."
