# The basic moves. `partial` is what a scene prints for 7–9 where it has no price of its own. † marks house options.
- id: fire
  name: Open fire
  stat: Aggressive
  hit: "Choose two†: hurt them; drive them back; come through unhurt; break nothing else. With the advantage, taking them out is an option."
  weak: "Choose one."
  partial: ["Yes, but lightly injured.", "Yes, but exposed: −1 forward.", "Done, but nerves fray: mark Irascible.", "Yes; that weapon is now useless.", "Done, messily: mark Guilty.", "Yes; a shipmate is lightly injured."]
- id: obstacles
  name: Face obstacles
  stat: Bold
  hit: "You get there, get clear, get hold of it or manage by hand."
  weak: "You do, at a price or only in part."
  partial: ["Yes, but lightly injured.", "Done; name one item lost.", "Barely: take −1 forward.", "Yes, but shaken: mark Frightened.", "Done, slowly: advance the clock.", "Yes; a helper takes −1 forward."]
- id: pretences
  name: False pretences
  stat: Bold
  hit: "Choose two†: they let you by; they let something slip; they do one small thing for you; nobody checks afterwards."
  weak: "The same, but it won't hold for long."
  partial: ["Yes, until this scene ends.", "Yes, but flustered: −1 forward.", "Yes; the next lie takes −1.", "It works, and rankles: mark Guilty.", "Yes, but rattled: mark Frightened.", "Yes; somebody checks next scene."]
- id: threat
  name: Make a threat
  stat: Bold
  hit: "They give way†. This is a house move for threats that you mean; whatever helps you to intimidate under false pretences helps here."
  weak: "They give way, at a price."
  partial: ["Yes; later talk with them takes −1.", "Yes, until this scene ends.", "Yes, but tempers rise: mark Irascible.", "It works, shabbily: mark Guilty.", "Yes; the crew disapproves: lose 1 Morale."]
- id: peace
  name: Come in peace
  stat: Talk
  hit: "Hold 3, or one fewer with no common language. Spend one† to have them sit and talk, say what they need, or grant a small request."
  weak: "Hold 2."
  partial: ["Yes, for a promise: name it.", "Yes, after ages: advance the clock.", "Yes, but warily: −1 forward.", "Yes, if they confess one fear.", "Yes, but it grates: mark Irascible.", "Yes; ask what they give up."]
- id: help
  name: Help or encourage
  stat: Talk
  hit: "Choose two†: they take +1 forward; they set a condition aside for the scene; they tell you what is really wrong."
  weak: "Choose one."
  partial: ["Yes, but it's draining: −1 forward.", "Yes, but it stirs memories: mark Homesick.", "Yes, if they confide a secret.", "Yes, slowly: advance the clock.", "It works, and weighs: mark Depressed."]
- id: helm
  name: Take the helm
  stat: Tech
  hit: "Choose two†: get where you meant to; gain the advantage; take +1 forward to Shields; keep the ride smooth."
  weak: "Choose one."
  partial: ["Yes, but roll +Shields.", "Done, with Shields down 1.", "Yes; someone aboard is lightly injured.", "Done, but badly placed: −1 forward.", "Yes, roughly: lose 1 Morale."]
- id: scan
  name: Take a scan
  stat: Tech
  hit: "Ask a question about the situation, and get a clear answer."
  weak: "You learn where the whole answer can be had."
  partial: ["Yes, slowly: advance the clock.", "Yes, but distracted: −1 forward.", "Yes, and it's unsettling: mark Frightened.", "Yes; the next scan takes −1.", "Yes, if a shipmate stops to help.", "Yes, and overconfident: mark Reckless."]
- id: orders
  name: Give orders
  stat: Morale
  hit: "The crew does it. Read the result from whichever move fits the order."
  weak: "As that move's 7–9."
  partial: ["Obeyed, slowly: advance the clock.", "Done, but someone is lightly injured.", "Yes; the next order takes −1.", "Obeyed, under protest: mark Irascible.", "Done, and resented: lose 1 Morale."]
- id: repair
  name: Repair or modify
  stat: Tech
  hit: "You have a plan, with two drawbacks†: it is slow; it needs help; it needs a part; it won't last; another system goes down."
  weak: "Three drawbacks."
  partial: ["Yes, until next scene ends.", "Done; name the device gutted for parts.", "Yes, slowly: advance the clock.", "Yes, with burnt fingers: lightly injured.", "Yes, but frazzled: −1 forward.", "Done; the next repair takes −1."]
- id: treat
  name: Treat injuries
  stat: Tech
  hit: "A medkit needs no roll to cure a light injury or make a severe one light. Roll to operate on a lethal one (Medicine only), or for other doctoring†. The patient is soon up, lightly injured."
  weak: "The patient is stable, and will mend."
  partial: ["Yes, slowly: advance the clock.", "It works; the medkit is empty.", "Yes, but shaken: mark Frightened.", "Yes; the next treatment takes −1.", "Done, and exhausting: −1 forward."]
