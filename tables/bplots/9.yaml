# Someone is keeping a pet.
- id: biscuit
  pays: distraction
  names: {owner: person}
  content: [animals-in-peril]
  beats:
    - "#pc# is minding #chief# #owner.possessive# pet: Biscuit, a six-legged moss hound that eats insulation. It has come along in #pc.their# kit bag. Ask what it has eaten already."
    - "Biscuit has bolted into a gap, and sits there, frightened. Going in after it advances the clock; left alone, it will find its way home by Thursday. Anyone?"
    - "If anyone went in after Biscuit, it gets loose at the best moment, and #payoff#. One failed test succeeds."
- id: the-mimic
  pays: knowhow
  beats:
    - "#pc# has been left with Professor, a thumb-sized parrot that spent twelve years in a lecture hall at #academy#. Pets are forbidden. Ask where it is hidden."
    - "Professor, the parrot, starts a lecture. Covering it brings a week's sulk. Letting it run means that nobody can sneak or bluff in this scene. Cover it?"
    - "If Professor was heard out, it squawks “as we saw last week”, adds one sentence, and #payoff#. Mark one failed test correct."
- id: old-cat
  pays: sympathy
  beats:
    - "The ship's cat, Ballast, is nineteen, and has never liked anyone. Today she has climbed inside #pc.possessive# jacket and gone to sleep. Ask what #pc# did to deserve it."
    - "Ballast has shifted, and is asleep on #pc.possessive# good arm. Leave her, and #pc.their# next test is hard. Move her, and she will never do this again."
    - "If Ballast slept on, she puts her grey head out and purrs, rustily, and #payoff#. Let the last failure go."
- id: pet-rock
  pays: knowhow
  names: {owner: person}
  beats:
    - "#ensign# #owner# has lent #pc# a pet rock, with feeding instructions. Everyone assumes that this is a joke. It is slightly warm. Ask what it answers to."
    - "The rock has moved to another pocket, and is leaning on #pc.possessive# #sidearm#. The instructions say “one power cell daily”. Feed it, and go unarmed?"
    - "If the rock was fed, it shuffles round to point at something that everyone had missed, and #payoff#. Erase a setback."
