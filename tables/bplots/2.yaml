# It is someone's birthday.
- id: do-not-open
  pays: distraction
  beats:
    - "It is #pc.possessive# birthday. The engine room has clubbed together for a pocket-sized parcel, marked NOT BEFORE WE SAY. It ticks. Ask what they gave last year."
    - "The birthday parcel ticks louder. #pc# can open it (streamers), or bear the ticking, making #pc.their# next test hard. Hint that it is timed for later."
    - "Left wrapped, the parcel goes off now, with streamers and forty recorded voices, and #payoff#. Cancel a setback."
- id: one-a-year
  pays: sympathy
  content: [death, grief]
  beats:
    - "#pc.possessive# late grandmother recorded a message for each birthday, until she ran out of time. Today's, waiting on the #communicator#, is the last. Ask what she always says."
    - "The #communicator# is full: Grandmother's message or the day's notes must go. Redoing the notes advances the clock, but hint that somebody will need to hear her."
    - "If her message survived, it plays aloud: “Whatever it is, be kind about it,” and #payoff#. One failed test succeeds."
- id: coming-of-age
  pays: knowhow
  beats:
    - "By the #logician# calendar, #pc# comes of age today. A pen friend has sent the customary puzzle box, which toddlers open by teatime. Ask what might be inside."
    - "The puzzle box is one move from opening. Finishing it keeps #pc# out of the next test; otherwise it resets. Hint that there is good advice inside."
    - "If the box was opened, its slip of paper reads TRY IT BACKWARDS, and #payoff#. One failed test passes."
- id: last-slice
  pays: sympathy
  names: {junior: person}
  beats:
    - "Everyone forgot #ensign# #junior.possessive# birthday yesterday. #junior.they# baked #junior.their# own cake, and #pc# has just been handed a slice, with the candle. Ask how it tastes."
    - "Under the cake is #junior.possessive# transfer request. #pc# can sign it, or give up #pc.their# next leave to throw a party. Hint that kindness will count later."
    - "If the party was promised, #pc# may light the candle and tell #junior.possessive# story, and #payoff#. One failure becomes a pass."
