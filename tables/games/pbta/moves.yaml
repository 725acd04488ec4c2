# The basic moves. `partial` is what a scene prints for 7–9 where it has no price of its own. † marks house options.
- id: fire
  name: Open fire
  stat: Aggressive
  hit: "Choose two†: hurt them; drive them back; come through unhurt; break nothing else. With the advantage, taking them out is an option."
  weak: "Choose one."
  partial: ["Yes, but hurt.", "Yes; −1 forward.", "Yes; mark Irascible.", "Yes; mark Guilty.", "Yes; weapon ruined."]
- id: obstacles
  name: Face obstacles
  stat: Bold
  hit: "You get there, get clear, get hold of it or manage by hand."
  weak: "You do, at a price or only in part."
  partial: ["Yes; mark Irascible.", "Yes; −1 forward.", "Yes; mark Frightened.", "Yes; lose a tricorder."]
- id: pretences
  name: False pretences
  stat: Bold
  hit: "Choose two†: they let you by; they let something slip; they do one small thing for you; nobody checks afterwards."
  weak: "The same, but it won't hold for long."
  partial: ["Yes; −1 forward.", "Yes; mark Guilty.", "Yes; mark Frightened.", "Yes; mark Reckless."]
- id: threat
  name: Make a threat
  stat: Bold
  hit: "They give way†. This is a house move for threats that you mean; whatever helps you to intimidate under false pretences helps here."
  weak: "They give way, at a price."
  partial: ["Yes; −1 forward.", "Yes; mark Irascible.", "Yes; mark Guilty.", "Yes; lose 1 Morale."]
- id: peace
  name: Come in peace
  stat: Talk
  hit: "Hold 3, or one fewer with no common language. Spend one† to have them sit and talk, say what they need, or grant a small request."
  weak: "Hold 2."
  partial: ["Yes; mark Guilty.", "Yes; −1 forward.", "Yes; mark Irascible.", "Yes, but they owe a favour."]
- id: help
  name: Help or encourage
  stat: Talk
  hit: "Choose two†: they take +1 forward; they set a condition aside for the scene; they tell you what is really wrong."
  weak: "Choose one."
  partial: ["Yes; −1 forward.", "Yes; mark Homesick.", "Yes; mark Depressed."]
- id: helm
  name: Take the helm
  stat: Tech
  hit: "Choose two†: get where you meant to; gain the advantage; take +1 forward to Shields; keep the ride smooth."
  weak: "Choose one."
  partial: ["Yes; roll +Shields.", "Yes; lose 1 Shields.", "Yes; −1 forward.", "Yes; lose 1 Morale."]
- id: scan
  name: Take a scan
  stat: Tech
  hit: "Ask a question about the situation, and get a clear answer."
  weak: "You learn where the whole answer can be had."
  partial: ["Yes; −1 forward.", "Yes; mark Frightened.", "Yes; mark Reckless."]
- id: orders
  name: Give orders
  stat: Morale
  hit: "The crew does it. Read the result from whichever move fits the order."
  weak: "As that move's 7–9."
  partial: ["Yes; −1 forward.", "Yes; mark Irascible.", "Yes; lose 1 Morale."]
- id: repair
  name: Repair or modify
  stat: Tech
  hit: "You have a plan, with two drawbacks†: it is slow; it needs help; it needs a part; it won't last; another system goes down."
  weak: "Three drawbacks."
  partial: ["Yes; mark Frightened.", "Yes; −1 forward.", "Yes; mark Irascible."]
- id: treat
  name: Treat injuries
  stat: Tech
  hit: "A medkit needs no roll to cure a light injury or make a severe one light. Roll to operate on a lethal one (Medicine only), or for other doctoring†. The patient is soon up, lightly injured."
  weak: "The patient is stable, and will mend."
  partial: ["Yes; −1 forward.", "Yes; mark Frightened.", "Yes; medkit emptied."]
