# The appendix's house rules for the story's own words, in every game. A row with a `setting` is for that one alone.
- id: finale
  name: "The finale"
  text: "Setbacks from the tally, two at most, strike as the scene opens. Cancelling a setback rubs one out, or else the next to come. A free pass can only be an approach's first; a failure turned into a pass can be either. A retry rolls a failed test again, and only the second roll counts."
- id: clock
  name: "The clock"
  text: "It stops at the step that starts the finale; only the third setback moves it further. Each extra advance can cost the crew a scene, so tell them when time is short. If the finale starts with something still unlearned, use “If they are stuck”."
- id: giving-in
  name: "Giving in"
  text: "Someone who gives in helps as far as they can, and passes a middle scene's test for the crew. It never ends the story early. In the finale it counts only as the cast table or “Free first pass” says."
- id: problems
  name: "Problems"
  text: "A problem's test may be tried once a scene, by any means that the players can justify. Failing it leaves the problem in force."
- id: hard
  name: "The next test"
  text: "This is the next by anyone in the crew, unless the text says whose. Being made hard twice spoils two tests, and does not double."
- id: meanwhile
  name: "Meanwhile"
  text: "When the subplot offers its choice, tell the player that seeing it through will count in the finale."
- id: short-routes
  name: "Short routes"
  text: "The running time is for every scene, with talk and planning. Earlier leads stay open, so remind them of any that they have not followed before the finale. If they still skip a Meanwhile, play it on the way; if a handout, someone tells them its gist. Show jumped clock steps as quick cuts, leaving out any that their actions have made untrue."
- id: losing
  name: "Losing a fight"
  text: "The crew has lost when all of them are down, their ship can't fight on, or they yield. The scene says what follows. Nobody dies, and no ship is destroyed, unless the table wants it."
- id: stand-ins
  name: "Stand-ins"
  text: "A stat block gives the numbers; describe its weapons, armour and habits as the story has them. One block may stand for a whole swarm. Any ship without a block uses “Any other ship”, though a small craft is out at the first hit, and an unarmed one makes no attack. Anyone else without a block can't be beaten by force."
- id: kit
  name: "Kit"
  text: "Everyone also carries a #sidearm#, a #scanner# and a #communicator#, and the ship has a #transporter#, a #tractor# and a #holodeck#. When kit is lost, the next test that it would have helped is hard. Lost money, or a price with no rule, is for the players to live with."
- id: peaceful
  name: "Peaceful"
  text: "This marks the story's way out by consent, which has a price like the rest. Other endings may also be reached without a fight."
- id: freeport
  setting: freeport
  name: "Freeport"
  text: "The crew's home world, whose capital is Ballast Town. The Guild licenses independent ships from its Charter House, and finds them work: where the log names no client, the Guild pays the fee. A matter gate teleports, a sim room makes solid illusions, and a stunner fights like any weapon, but only knocks out. The fee is held by the Guild, so even a ruined client pays. The neighbours are trading Tallians, warlike Karsk, scheming Veshi, scholarly Ansatzi, the despotic Ordinate, and Skerrin pirates."
