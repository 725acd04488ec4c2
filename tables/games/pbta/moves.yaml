# The basic moves. `partial` is what a scene prints for 7–9 where it has no price of its own. † marks house options.
- id: fire
  name: Open fire
  stat: Aggressive
  hit: "Choose two†: hurt them; drive them back; come through unhurt; break nothing else. With the advantage, taking them out is an option."
  weak: "Choose one."
  partial: ["Yes, but lightly injured.", "Done, with collateral damage.", "Yes, and left exposed.", "Done, but nerves fray: Irascible.", "Yes; the weapon is spent.", "It works, but someone's hurt."]
- id: obstacles
  name: Face obstacles
  stat: Bold
  hit: "You get there, get clear, get hold of it or manage by hand."
  weak: "You do, at a price or only in part."
  partial: ["Yes, but lightly injured.", "Done; some equipment is lost.", "Barely: take −1 forward.", "Yes, and shaken: Frightened.", "Done, but cut off briefly.", "Yes, with someone's help."]
- id: pretences
  name: False pretences
  stat: Bold
  hit: "Choose two†: they let you by; they let something slip; they do one small thing for you; nobody checks afterwards."
  weak: "The same, but it won't hold for long."
  partial: ["It works, briefly.", "Believed, until somebody checks.", "Yes, for a few minutes.", "It holds for this scene.", "Yes, but suspicion is growing.", "It works; leave quickly."]
- id: peace
  name: Come in peace
  stat: Talk
  hit: "Hold 3, or one fewer with no common language. Spend one† to have them sit and talk, say what they need, or grant a small request."
  weak: "Hold 2."
  partial: ["Yes, for a promise.", "Agreed, on one condition.", "Yes, but warily.", "Yes, after a frank answer.", "Yes; a favour is owed.", "Only with a token of trust."]
- id: help
  name: Help or encourage
  stat: Talk
  hit: "Choose two†: they take +1 forward; they set a condition aside for the scene; they tell you what is really wrong."
  weak: "Choose one."
  partial: ["Yes, but it's draining: −1 forward.", "It helps, for now.", "Yes, if you stay close.", "Yes, after confiding something.", "It works; share their risk."]
- id: helm
  name: Take the helm
  stat: Tech
  hit: "Choose two†: get where you meant to; gain the advantage; take +1 forward to Shields; keep the ride smooth."
  weak: "Choose one."
  partial: ["Yes, but roll +Shields.", "Done, with Shields down 1.", "Yes; someone aboard is hurt.", "Done, but badly placed afterwards.", "Yes, with the engines strained."]
- id: scan
  name: Take a scan
  stat: Tech
  hit: "Ask a question about the situation, and get a clear answer."
  weak: "You learn where the whole answer can be had."
  partial: ["Yes, but only from closer.", "Half now; the rest needs labs.", "Yes, after taking a sample.", "It takes a second look.", "Yes, with the ship's computer.", "Only by handling it."]
- id: orders
  name: Give orders
  stat: Morale
  hit: "The crew does it. Read the result from whichever move fits the order."
  weak: "As that move's 7–9."
  partial: ["Obeyed, slowly.", "Done, but someone is hurt.", "Yes, under formal protest.", "Obeyed, to the letter only.", "Done, and resented."]
- id: repair
  name: Repair or modify
  stat: Tech
  hit: "You have a plan, with two drawbacks†: it is slow; it needs help; it needs a part; it won't last; another system goes down."
  weak: "Three drawbacks."
  partial: ["Yes, but it won't last.", "Done, by gutting another system.", "Yes, slowly and with help.", "It works exactly once.", "Yes, if someone holds it.", "Done; the spares are gone."]
- id: treat
  name: Treat injuries
  stat: Tech
  hit: "A medkit needs no roll to cure a light injury or make a severe one light. Roll to operate on a lethal one (Medicine only), or for other doctoring†. The patient is soon up, lightly injured."
  weak: "The patient is stable, and will mend."
  partial: ["Yes, but slowly.", "It works; the medkit is empty.", "Yes, with sickbay's help.", "Yes, under constant watch.", "Done, and exhausting: −1 forward."]
