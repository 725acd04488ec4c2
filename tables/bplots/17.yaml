# Someone is on leave.
- id: compulsory-leave
  pays: knowhow
  beats:
    - "#pc# has ninety days' untaken leave, and has been put on it as of this morning. A wristband reports any work. Ask where #pc.they(were)# meant to be."
    - "The leave wristband warns that this looks like work. #pc# can sit down and merely watch the next test, or lose all ninety days. Which?"
    - "If #pc# sat and watched, the rest has done wonders. Everything looks simple, and #payoff#. Give one failure the day off: it succeeds."
- id: beach-in-a-bag
  pays: distraction
  beats:
    - "#pc.possessive# holiday starts the minute that this is over, and #pc.they(have)# a packed bag along, including a pop-up beach hut. Ask how often the trip has been cancelled."
    - "The holiday bag is badly in the way. Hauling it makes #pc.possessive# next test hard; abandoning it means a fortnight's leave in #uniform#. Haul it?"
    - "If the bag made it this far, the beach hut pops up, with gulls, and #payoff#. Call off one setback."
- id: covering-for
  pays: sympathy
  names: {absent: person}
  beats:
    - "#chief# #absent# is on leave for the first time in twelve years, and has left #pc# a list of “small jobs”. Ask what everyone thought #absent# did all day."
    - "Item six on #absent.possessive# list: “At this hour, ask someone how they really are, and wait.” Doing that properly, here, advances the clock. Does #pc# skip it?"
    - "If item six was done, item seven reads “Now ask the difficult one”. #pc# may, and #payoff#. Make good one failure."
- id: holiday-camera
  pays: distraction
  beats:
    - "#pc# was recalled from leave this morning, still in a flowered shirt, with one shot left in an antique flash camera. Ask what #pc.they(were)# in the middle of."
    - "Here is the picture of a lifetime, worth 500 #money# to any magazine. #pc# can spend the camera's last flashbulb on it, or let the moment go."
    - "If the flashbulb was saved, it goes off now like a small sun, and #payoff#. Blot out the last failure."
