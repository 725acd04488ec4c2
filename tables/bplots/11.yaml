# Someone misses home.
- id: tin-of-air
  pays: sympathy
  beats:
    - "A tin of air from #pc.possessive# home town has come in the post, dented, and is now in #pc.their# pocket. Ask what it will smell of."
    - "The tin of air starts to hiss. Sealing it takes a part from #pc.possessive# #scanner#, which then won't work. Hint that others may need a breath of home."
    - "If the tin was sealed, #pc# may open it for everybody. It smells of home, and #payoff#. One failure becomes a pass."
- id: home-time
  pays: distraction
  beats:
    - "#pc.possessive# family has sent an alarm clock, set to the time at home, where today is the year's great festival. Ask what everyone there is doing without #pc.them#."
    - "The alarm rings: at home, the procession is starting. If #pc# stops to dance the traditional steps, advance the clock. Hint that the custom brings luck at midnight."
    - "If the custom was kept, midnight strikes at home, with all the town's bells, and #payoff#. Cancel a setback."
- id: farm-almanac
  pays: knowhow
  names: {junior: person}
  beats:
    - "#ensign# #junior# is homesick for a goat farm, and has pressed its almanac on #pc#, hoping for someone to discuss it with. Ask what #pc# misses about home."
    - "A note falls from the almanac: #junior# will resign unless somebody reads it. Skimming it makes #pc.possessive# next test hard. Hint that goat lore applies surprisingly widely."
    - "If the almanac was read, its page on stuck goats applies precisely, and #payoff#. One failed test passes."
- id: the-door-key
  pays: knowhow
  beats:
    - "#pc.possessive# childhood home has been sold, and the buyers want the last key back. It is in #pc.their# pocket, with the envelope. Ask what the knack to that door was."
    - "#pc# finds the buyers' terms: seal the old key in the envelope now, or forfeit a month's pay. Hint that it has one more thing to teach."
    - "If #pc# kept the key, it recalls the knack (stop pushing, then lift), and #payoff#. One failure becomes a pass."
