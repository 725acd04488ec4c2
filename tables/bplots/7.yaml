# Someone is running an experiment.
- id: control-group
  pays: knowhow
  names: {boffin: person}
  beats:
    - "#lieutenant# #boffin# is studying luck, and has given #pc# a coin, to be obeyed once today, when it beeps. Ask what #pc# was promised for taking part."
    - "The coin beeps. Toss a real one to choose who makes the next test: heads, #pc#; tails, whoever is worst at it. Obey, or ruin #boffin.possessive# thesis?"
    - "If the coin was obeyed, it drops, rolls, and stops somewhere suggestive, and #payoff#. Luck reverses one failed test."
- id: mood-badge
  pays: sympathy
  names: {boffin: person}
  beats:
    - "#pc# has been volunteered to wear #boffin.name#'s prototype badge, which announces its wearer's feelings in a level voice. Ask what it says first."
    - "The badge clears its throat: it has something about a shipmate present. Does #pc# let it speak (the player says what), or mute it and void the trial?"
    - "If the badge had its say, it now announces what everybody here is afraid of, gently, and #payoff#. Drop one setback."
- id: the-bouncing-compound
  pays: distraction
  names: {boffin: person}
  beats:
    - "#chief# #boffin# has invented a rubber that bounces higher each time, and wants #pc# to carry a ball of it for a day. Ask what became of the laboratory."
    - "The ball escapes #pc.possessive# pocket: ankle height, knee height, waist. Catching it advances the clock. Shooting it destroys the only sample. Which is it to be?"
    - "If the ball was caught, #pc# need only drop it. Ten bounces later it is everywhere, and #payoff#. Disregard one failure."
- id: spoken-to-kindly
  pays: sympathy
  names: {boffin: person}
  beats:
    - "#ensign# #boffin# is testing whether beans grow better for being confided in. #pc# has the seedling that gets secrets, in a breast pocket. Ask what it has heard so far."
    - "The bean is wilting, and needs a real secret, spoken aloud, where the other officers can't help hearing. Does #pc# supply one, or let science down?"
    - "If the bean got its secret, it chooses this moment to flower, and #payoff#. Allow one failed test to succeed."
