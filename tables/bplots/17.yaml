# Someone is on leave.
- id: compulsory-leave
  pays: knowhow
  matter: "the compulsory holiday"
  beats:
    - "#pc# has ninety days' untaken leave, and has been put on it as of this morning. A wristband reports any work. Ask where #pc.they(were)# meant to be."
    - "#pc.possessive# holiday wristband warns that this looks like work. #pc.they# must sit and watch, leaving the crew short-handed (next test hard), or lose ninety days' leave."
    - "If #pc# sat and watched, rested eyes spot what the busy have missed. #because# #payoff#. One failure becomes a pass."
- id: beach-in-a-bag
  pays: distraction
  matter: "the holiday bag"
  beats:
    - "#pc.possessive# holiday starts the minute that this is over, and #pc.they(have)# a packed bag along, including a pop-up beach hut. Ask how often the trip has been cancelled."
    - "#pc.possessive# holiday bag bulges, its beach hut straining. #pc.they# can abandon it, or drag it: the weight makes #pc.their# next test hard."
    - "If the bag made it this far, the beach hut pops up, with gulls. #because# #payoff#. Cancel a setback."
- id: covering-for
  pays: sympathy
  names: {absent: person}
  matter: "the list of small jobs"
  beats:
    - "#chief# #absent#, the ship's caretaker, is taking a first holiday in twelve years, and has left #pc# a list of “small jobs”. Ask what everyone thought #absent# did."
    - "Item six on #pc.possessive# list of small jobs: “Ask someone how they really are, and wait.” Doing so advances the clock."
    - "If item six was done, item seven reads “Now ask the difficult one”. #pc# asks, and waits, kindly. #because# #payoff#. One failed test passes."
- id: holiday-camera
  pays: distraction
  matter: "the antique camera"
  beats:
    - "#pc# was recalled from leave this morning, in a flowered shirt, with one shot left in an antique flash camera. Ask what was interrupted."
    - "#pc# sees a picture worth 500 #money# to any magazine. #pc.they# can take it, or save the antique camera's last flashbulb."
    - "If the flashbulb was saved, it goes off now like a small sun. #because# #payoff#. One failure becomes a pass."
