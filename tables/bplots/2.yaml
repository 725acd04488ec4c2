# It is someone's birthday.
- id: do-not-open
  pays: distraction
  matter: "the ticking parcel"
  beats:
    - "It is #pc.possessive# birthday. The engine room has clubbed together for a pocket-sized parcel, marked NOT BEFORE WE SAY. It ticks. Ask what they gave last year."
    - "#pc.possessive# birthday parcel ticks louder. #pc.they# can open it early (streamers), or await the surprise, with nerves making #pc.their# next test hard."
    - "If the birthday parcel is still wrapped, it goes off, with streamers and forty recorded voices. #because# #payoff#. Cancel a setback."
- id: one-a-year
  pays: sympathy
  content: [death, grief]
  matter: "the last birthday message"
  beats:
    - "#pc.possessive# late grandmother recorded a message for each birthday. Today's, waiting on the #communicator#, is the last. Ask what she always says."
    - "#pc.possessive# #communicator# is full: either Grandmother's last birthday message or today's notes must go. Redoing the notes advances the clock."
    - "If Grandmother's message survived, it plays aloud: “Whatever it is, be kind about it.” #because# #payoff#. One failed test succeeds."
- id: coming-of-age
  pays: knowhow
  matter: "the puzzle box"
  beats:
    - "By the #logician# calendar, #pc# comes of age today. A pen friend has sent the customary puzzle box, which toddlers open by teatime. Ask what might be inside."
    - "#pc.possessive# puzzle box is one move from opening, and about to reset. Finishing it borrows everyone's fingers, making the crew's next test hard."
    - "If the puzzle box was opened, the slip inside reads TRY IT BACKWARDS. #because# #payoff#. One failed test passes."
- id: last-slice
  pays: sympathy
  names: {junior: person}
  matter: "the slice of birthday cake"
  beats:
    - "Everyone forgot the birthday of #ensign# #junior#, from stores, who baked #junior.their# own cake. #pc# has just been handed a slice, with the candle. Ask how it tastes."
    - "Under #pc.possessive# cake is a transfer request from its forgotten baker, #junior#. Sign it, or give up leave to throw a party?"
    - "If the party was promised, #pc# may light the candle and get everybody here singing for the forgotten baker. #because# #payoff#. One failure becomes a pass."
