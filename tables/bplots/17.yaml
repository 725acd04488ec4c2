# Someone is on leave.
- id: compulsory-leave
  pays: knowhow
  beats:
    - "#pc# has ninety days' untaken leave, and has been put on it as of this morning. A wristband reports any work. Ask where #pc.they(were)# meant to be."
    - "The wristband warns that this looks like work. #pc# must sit out the next test, or lose the leave. Hint that a rested mind will help later."
    - "If #pc# sat and watched, the rest has done wonders. Everything looks simple, and #payoff#. One failure becomes a pass."
- id: beach-in-a-bag
  pays: distraction
  beats:
    - "#pc.possessive# holiday starts the minute that this is over, and #pc.they(have)# a packed bag along, including a pop-up beach hut. Ask how often the trip has been cancelled."
    - "The holiday bag is in the way. #pc# can abandon it, or haul it, making #pc.their# next test hard. Hint that a sudden beach hut would turn heads."
    - "If the bag made it this far, the beach hut pops up, with gulls, and #payoff#. Cancel a setback."
- id: covering-for
  pays: sympathy
  names: {absent: person}
  beats:
    - "#chief# #absent# is on leave for the first time in twelve years, and has left #pc# a list of “small jobs”. Ask what everyone thought #absent# did all day."
    - "Item six on #absent.possessive# list: “Ask someone how they really are, and wait.” If #pc# does, advance the clock. Hint that it is practice for later."
    - "If item six was done, item seven reads “Now ask the difficult one”. #pc# asks, and #payoff#. One failed test passes."
- id: holiday-camera
  pays: distraction
  beats:
    - "#pc# was recalled from leave this morning, still in a flowered shirt, with one shot left in an antique flash camera. Ask what #pc.they(were)# in the middle of."
    - "#pc# sees a picture worth 500 #money# to any magazine. Taking it uses the last flashbulb. Hint that a blinding flash may be worth more later."
    - "If the flashbulb was saved, it goes off now like a small sun, and #payoff#. One failure becomes a pass."
