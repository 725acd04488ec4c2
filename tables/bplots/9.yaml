# Someone is keeping a pet.
- id: biscuit
  pays: distraction
  content: [animals-in-peril]
  matter: "the moss hound in the kit bag"
  beats:
    - "#pc# is minding a shipmate's pet: Biscuit, a six-legged moss hound that eats insulation. It has come along in #pc.their# kit bag. Ask what it has eaten already."
    - "Biscuit, the moss hound in #pc.possessive# care, bolts into a gap. Fetching it advances the clock; otherwise it gets home by Thursday."
    - "If anyone fetched Biscuit, the moss hound gets loose, and under everybody's feet. #because# #payoff#. One failed test passes."
- id: the-mimic
  pays: knowhow
  matter: "the tiny parrot"
  beats:
    - "#pc# has been left with Professor, a thumb-sized parrot that spent twelve years in a lecture hall at #academy#. Pets are forbidden. Ask where it is hidden."
    - "Professor, #pc.possessive# hidden parrot, starts a rather useful lecture, loudly. Unless it is covered, nobody can sneak or bluff in this scene."
    - "If the parrot was heard out, it squawks “as we saw last week”, and cites a similar case. #because# #payoff#. One failure becomes a pass."
- id: old-cat
  pays: sympathy
  matter: "the sleeping cat"
  beats:
    - "Ballast, the ship's cat, is nineteen, and has never liked anyone. Today she has gone to sleep inside #pc.possessive# jacket. Ask what #pc# did to deserve it."
    - "Ballast, the ship's cat, is asleep on #pc.possessive# good arm. Moved, she stalks off; left, she mellows, but #pc.their# next test is one-handed (hard)."
    - "If the cat slept on, she puts her grey head out and purrs at everyone, rustily. #because# #payoff#. One failed test succeeds."
- id: pet-rock
  pays: knowhow
  names: {owner: person}
  matter: "the pet rock"
  beats:
    - "A shipmate, #ensign# #owner#, has lent #pc# a pet rock, with feeding instructions. Everyone assumes that this is a joke. It is warm. Ask what it answers to."
    - "#pc.possessive# pet rock is hungry, and leaning on #pc.their# #sidearm#. Feeding it the power cell leaves #pc.them# unarmed."
    - "If the rock was fed, it shuffles round to point at something that everyone had missed. #because# #payoff#. Cancel a setback."
