# Someone misses home.
- id: tin-of-air
  pays: sympathy
  matter: "the tin of air"
  beats:
    - "A tin of air from #pc.possessive# home town has come in the post, dented, and is now in #pc.their# pocket. Ask what it will smell of."
    - "#pc.possessive# tin of air from home starts to leak. Sealing it takes a part from #pc.their# #scanner#, which then won't work."
    - "If the tin was sealed, #pc# may open it for everybody. Each smells their own home. #because# #payoff#. One failure becomes a pass."
- id: home-time
  pays: distraction
  matter: "the alarm clock"
  beats:
    - "#pc.possessive# family has sent an alarm clock, set to the time at home, where today is the year's great festival. Ask what everyone there is doing without #pc.them#."
    - "#pc.possessive# alarm clock rings: at home, the festival procession is starting. Stopping to dance the traditional steps advances the clock."
    - "If #pc# danced, the alarm clock strikes midnight at home, with all the town's bells. #because# #payoff#. Cancel a setback."
- id: farm-almanac
  pays: knowhow
  names: {junior: person}
  matter: "the goat farmer's almanac"
  beats:
    - "A homesick shipmate, #ensign# #junior#, has pressed the family goat farm's almanac on #pc#, hoping for someone to discuss it with. Ask what #pc# misses about home."
    - "A note falls from #pc.possessive# borrowed almanac: its homesick owner will resign unless somebody reads it. Reading its advice while working makes #pc.their# next test hard."
    - "If the almanac was read, its page on stuck goats applies precisely. #because# #payoff#. One failed test passes."
- id: the-door-key
  pays: knowhow
  matter: "the old door key"
  beats:
    - "#pc.possessive# childhood home has been sold. The buyers want the last key, which is in #pc.their# pocket, with an envelope. Ask what the knack to that door was."
    - "The buyers of #pc.possessive# childhood home send a reminder: seal the last key in its envelope now, or forfeit a month's pay."
    - "If #pc# kept the key, its knack (stop pushing, then lift) seems to apply here. #because# #payoff#. One failure becomes a pass."
