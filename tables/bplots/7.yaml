# Someone is running an experiment.
- id: control-group
  pays: knowhow
  names: {boffin: person}
  matter: "the beeping coin"
  beats:
    - "#lieutenant# #boffin#, a shipmate studying luck, has given #pc# a coin, to be obeyed once today, when it beeps. Ask what #pc# was promised for taking part."
    - "#pc.possessive# experimental coin beeps. If #pc.they(obey)#, toss for who makes the next test: heads, #pc#; tails, whoever is worst at it."
    - "If the coin was obeyed, it rolls up to something that everyone overlooked. #because# #payoff#. One failure becomes a pass."
- id: mood-badge
  pays: sympathy
  names: {boffin: person}
  matter: "the talking badge"
  beats:
    - "#boffin.name#, the ship's inventor, has pinned a prototype badge on #pc#. It announces its wearer's feelings in a level voice. Ask what it says first."
    - "#pc.possessive# mood badge wants to announce how #pc.they(feel)# about a shipmate. The player can say what, or mute it for good."
    - "If the badge had its say, it now announces what everybody here is afraid of, gently. #because# #payoff#. Cancel a setback."
- id: the-bouncing-compound
  pays: distraction
  names: {boffin: person}
  matter: "the rubber ball"
  beats:
    - "#chief# #boffin#, from engineering, has invented a ball that bounces higher each time, and wants #pc# to carry it for a day. Ask what became of the workshop."
    - "The ever-bouncier ball escapes #pc.possessive# pocket: ankle height, knee height, waist. Catching it advances the clock; otherwise it is gone."
    - "If the ball was caught, #pc# need only drop it. Ten bounces later it is everywhere. #because# #payoff#. One failed test passes."
- id: spoken-to-kindly
  pays: sympathy
  names: {boffin: person}
  matter: "the bean seedling"
  beats:
    - "#ensign# #boffin#, the ship's gardener, is testing whether beans grow better for being confided in. #pc# carries a seedling in a breast pocket. Ask what it has heard."
    - "The bean seedling in #pc.possessive# pocket is wilting. It needs to be told a real secret, where the others can hear."
    - "If the bean got its secret, it flowers now, and everyone stops to look. #because# #payoff#. One failure becomes a pass."
