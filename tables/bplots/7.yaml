# Someone is running an experiment.
- id: control-group
  pays: knowhow
  names: {boffin: person}
  beats:
    - "#lieutenant# #boffin# is studying luck, and has given #pc# a coin, to be obeyed once today, when it beeps. Ask what #pc# was promised for taking part."
    - "The coin beeps. Toss one for who makes the next test: heads, #pc#; tails, whoever is worst at it. #pc# may refuse, but hint that obeying is lucky."
    - "If the coin was obeyed, it drops, rolls, and stops somewhere suggestive, and #payoff#. One failure becomes a pass."
- id: mood-badge
  pays: sympathy
  names: {boffin: person}
  beats:
    - "#pc# has been volunteered to wear #boffin.name#'s prototype badge, which announces its wearer's feelings in a level voice. Ask what it says first."
    - "The badge wants to announce how #pc# feels about a shipmate. The player can say what, or mute it for good. Hint that its frankness will help later."
    - "If the badge had its say, it now announces what everybody here is afraid of, gently, and #payoff#. Cancel a setback."
- id: the-bouncing-compound
  pays: distraction
  names: {boffin: person}
  beats:
    - "#chief# #boffin# has invented a rubber that bounces higher each time, and wants #pc# to carry a ball of it for a day. Ask what became of the laboratory."
    - "The ball escapes #pc.possessive# pocket: ankle height, knee height, waist. Catching it advances the clock; otherwise it is gone. Hint that it would make a fine diversion."
    - "If the ball was caught, #pc# need only drop it. Ten bounces later it is everywhere, and #payoff#. One failed test passes."
- id: spoken-to-kindly
  pays: sympathy
  names: {boffin: person}
  beats:
    - "#ensign# #boffin# is testing whether beans grow better for being confided in. #pc# has the seedling that gets secrets, in a breast pocket. Ask what it has heard so far."
    - "The bean is wilting. It needs a real secret from #pc#, spoken where the others can hear. Hint that it may flower when most needed."
    - "If the bean got its secret, it chooses this moment to flower, and #payoff#. One failure becomes a pass."
