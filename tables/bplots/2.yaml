# It is someone's birthday.
- id: do-not-open
  pays: distraction
  beats:
    - "It is #pc.possessive# birthday. The engine room has clubbed together for a pocket-sized parcel, marked NOT BEFORE WE SAY. It ticks. Ask what they gave last year."
    - "The birthday parcel ticks louder. #pc# can open it, which stops it and spoils the surprise, or bear it, and find #pc.their# next test a hard one."
    - "Left wrapped, the parcel goes off now, with streamers and forty recorded voices, and #payoff#. Strike out one setback."
- id: one-a-year
  pays: sympathy
  content: [death, grief]
  beats:
    - "#pc.possessive# late grandmother recorded a message for each birthday, until she ran out of time. Today's, waiting on the #communicator#, is the last. Ask what she always says."
    - "The #communicator# is full, and can keep either Grandmother's message or the day's notes. Losing the notes means going over everything again: advance the clock. Which stays?"
    - "If her message survived, it plays aloud: “Whatever it is, be kind about it,” and #payoff#. A failure becomes a success."
- id: coming-of-age
  pays: knowhow
  beats:
    - "By the #logician# calendar, #pc# comes of age today. A pen friend has sent the customary puzzle box, which toddlers open by teatime. Ask what might be inside."
    - "The puzzle box clicks, and starts to reset. Finishing it needs a thin blade, and the only one is part of #pc.possessive# #sidearm#. Wreck the weapon?"
    - "If the box was opened, its slip of paper reads TRY IT BACKWARDS, and #payoff#. Count one failed test as passed."
- id: last-slice
  pays: sympathy
  names: {junior: person}
  beats:
    - "Everyone forgot #ensign# #junior.possessive# birthday yesterday. #junior.they# baked #junior.their# own cake, and #pc# has just been handed a slice, with the candle. Ask how it tastes."
    - "Under the cake is #junior.possessive# request for a transfer, lacking one signature. #pc# can sign, or write a promise on it: a proper party, costing #pc.their# next leave."
    - "If the party was promised, #pc# may light the candle and explain it, and #payoff#. Take back the latest failure."
