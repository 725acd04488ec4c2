# The appendix's house rules for the story's own words, in every game. A row with a `setting` is for that one alone.
- id: finale
  name: "The finale"
  text: "Start from the tally, with two setbacks at most. A free pass, from any source, can only be an approach's first: the second must be played. The third setback brings the clock's last step, and the ending marked failure."
- id: giving-in
  name: "Giving in"
  text: "Someone who gives in before the finale passes that scene's test for the crew. In the finale, it is a free first pass at the approach that they bear on, unless the cast table gives another effect."
- id: problems
  name: "Problems"
  text: "A problem's test may be tried once a scene, by any means that the players can justify. Failing it leaves the problem in force."
- id: hard
  name: "The next test"
  text: "This is the next by anyone in the crew, unless the text says whose. Being made hard twice spoils two tests, and does not double."
- id: short-routes
  name: "Short routes"
  text: "If they skip the scene with a handout or a Meanwhile, move that to the next scene that they play. Show any clock steps that they jump as quick cuts, and leave out any that their actions have made untrue."
- id: losing
  name: "Losing a fight"
  text: "The crew has lost when half of them are down, their ship can't fight on, or they yield. The scene says what follows. Nobody dies, and no ship is destroyed, unless the table wants it."
- id: stand-ins
  name: "Stand-ins"
  text: "A stat block gives the numbers; describe its weapons, armour and habits as the story has them. One block may stand for a whole swarm. Any ship without a block uses “Any other ship”, and holds its fire if it is unarmed. Anyone else without a block can't be beaten by force."
- id: kit
  name: "Kit"
  text: "Everyone also carries a #sidearm#, a #scanner# and a #communicator#, and the ship has a #transporter#, a #tractor# and a #holodeck#. When kit is lost, the next test that it would have helped is hard."
- id: peaceful
  name: "Peaceful"
  text: "This marks an ending that the crew reaches without violence of their own, whatever it costs."
- id: freeport
  setting: freeport
  name: "Freeport"
  text: "The crew's home world, whose capital is Ballast Town. The Guild licenses independent ships from its Charter House, and finds them work: where the log names no client, the Guild pays the fee. A matter gate teleports, a sim room makes solid illusions, and a stunner knocks out."
