# Someone's family is coming to stay.
- id: slight-exaggeration
  pays: sympathy
  matter: "the letter about the big office"
  beats:
    - "#pc.possessive# parents arrive tomorrow, believing that their child runs #the_fleet#. #pc# is carrying their letter, which asks to see the big office. Ask how the misunderstanding began."
    - "#pc.possessive# parents write again: the whole street now knows who runs #the_fleet#. #pc.they# can keep pretending, or confess, with the crew listening."
    - "If #pc# confessed, #pc.their# parents' reply plays aloud: “We know, dear. We're proud anyway.” #because# #payoff#. One failed test passes."
- id: aunts-alarm
  pays: distraction
  matter: "the safety brooch"
  beats:
    - "#pc.possessive# aunt is coming for a month, and has sent ahead a safety brooch, to be worn always. It reports to her. Ask what she disapproves of."
    - "The safety brooch from #pc.possessive# aunt detects a draught, and orders #pc.them# to keep still. Unpin it, or stay protected, leaving the crew short-handed (next test hard)?"
    - "If the brooch is still on, it detects real danger, bellowing #pc.possessive# childhood nickname. #because# #payoff#. Cancel a setback."
- id: forty-questions
  pays: knowhow
  matter: "the nephew's forty questions"
  beats:
    - "#pc.possessive# nephew, aged seven, comes to stay tomorrow. He has sent forty numbered questions about space, and expects answers in writing. Ask what #pc# told him last time."
    - "Something here would answer question 31 from #pc.possessive# small nephew: “But why?” Measuring it drains #pc.their# #scanner# until the finale."
    - "If the nephew's question 31 got its answer, question 32 (“What haven't you tried?”) hits the spot. #because# #payoff#. One failed test succeeds."
- id: fathers-toolkit
  pays: knowhow
  matter: "the #communicator# with the extra knob"
  beats:
    - "#pc.possessive# father came aboard yesterday, and has been mending things. He has done #pc.possessive# #communicator#, which now has an extra knob. Ask what he is avoiding talking about."
    - "The knob that #pc.possessive# father added to #pc.their# #communicator# starts whistling. #pc.they# can pull it off, or trust him: the whistling drowns speech, making the next test hard."
    - "If the knob stayed on, turning it plays Father's advice on exactly this. #because# #payoff#. One failed test passes."
