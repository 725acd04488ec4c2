# Someone is keeping a pet.
- id: biscuit
  pays: distraction
  names: {owner: person}
  content: [animals-in-peril]
  beats:
    - "#pc# is minding #chief# #owner.possessive# pet: Biscuit, a six-legged moss hound that eats insulation. It has come along in #pc.their# kit bag. Ask what it has eaten already."
    - "Biscuit has bolted into a gap. Fetching it advances the clock; left alone, it gets home by Thursday. Hint that a loose moss hound could be useful later."
    - "If anyone went in after Biscuit, it gets loose at the best moment, and #payoff#. One failed test passes."
- id: the-mimic
  pays: knowhow
  beats:
    - "#pc# has been left with Professor, a thumb-sized parrot that spent twelve years in a lecture hall at #academy#. Pets are forbidden. Ask where it is hidden."
    - "Professor, the parrot, starts a lecture. Unless #pc# covers it, nobody can sneak or bluff in this scene. Hint that the subject is becoming relevant."
    - "If Professor was heard out, it squawks “as we saw last week”, adds one sentence, and #payoff#. One failure becomes a pass."
- id: old-cat
  pays: sympathy
  beats:
    - "The ship's cat, Ballast, is nineteen, and has never liked anyone. Today she has climbed inside #pc.possessive# jacket and gone to sleep. Ask what #pc# did to deserve it."
    - "Ballast is asleep on #pc.possessive# good arm. Moved, she stalks off; left, she makes #pc.their# next test hard. Hint that nobody can stay angry near her."
    - "If Ballast slept on, she puts her grey head out and purrs, rustily, and #payoff#. One failed test succeeds."
- id: pet-rock
  pays: knowhow
  names: {owner: person}
  beats:
    - "#ensign# #owner# has lent #pc# a pet rock, with feeding instructions. Everyone assumes that this is a joke. It is slightly warm. Ask what it answers to."
    - "The rock is hungry, and leaning on #pc.possessive# #sidearm#. Feeding it the power cell leaves #pc.them# unarmed. Hint that a fed rock notices things."
    - "If the rock was fed, it shuffles round to point at something that everyone had missed, and #payoff#. Cancel a setback."
