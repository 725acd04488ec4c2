# Someone misses home.
- id: tin-of-air
  pays: sympathy
  beats:
    - "A tin of air from #pc.possessive# home town has come in the post, dented, and is now in #pc.their# pocket. Ask what it will smell of."
    - "The tin of air starts to hiss. #pc# can breathe it now, alone, or seal it with the battery cap from #pc.their# #scanner#, which then won't work."
    - "If the tin was sealed, #pc# may open it for everybody. It smells of home, and #payoff#. Undo the most recent failure."
- id: home-time
  pays: distraction
  beats:
    - "#pc.possessive# family has sent an alarm clock, set to the time at home, where today is the year's great festival. Ask what everyone there is doing without #pc.them#."
    - "The alarm rings: at home, the procession is starting. Stopping to do the traditional steps, here, in front of everyone, advances the clock. Does #pc# keep the custom?"
    - "If the custom was kept, midnight strikes at home, with all the town's bells, and #payoff#. One setback never happened."
- id: farm-almanac
  pays: knowhow
  names: {junior: person}
  beats:
    - "#ensign# #junior# is homesick for a goat farm, and has pressed its almanac on #pc#, hoping for someone to discuss it with. Ask what #pc# missed, that first year."
    - "A note falls from the almanac: #junior# will resign tonight unless somebody has read it. Skimming it now makes #pc.possessive# next test hard. Read, or let #junior.them# go?"
    - "If the almanac was read, its page on stuck goats applies precisely, and #payoff#. A failed test passes after all."
- id: the-door-key
  pays: knowhow
  beats:
    - "#pc.possessive# childhood home has been sold, and the buyers want the last key back. It is in #pc.their# pocket, with the envelope. Ask what the knack to that door was."
    - "The old door key has worn through its envelope. Keeping it forfeits the deposit, which is a month of #pc.possessive# pay. Wrap it up again, or keep it?"
    - "If #pc# kept the key, its weight recalls the knack: stop pushing, then lift, and #payoff#. Let one failure become a success."
