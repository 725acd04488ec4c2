# Wording printed before the appendix is kept short, or has many variants.
fate_roll: "#approach# #action#, #level#"
fate_one:
  - "For #who#, use one #foe# from the appendix."
  - "Run #who# as one #foe#, in the appendix."
fate_many:
  - "For #who# (#count# of them), use the appendix's #foe#."
  - "Run #who# (#count# of them) as #foe#, in the appendix."
fate_mob:
  - "For #who# (#count#, acting together), use the appendix's #foe#."
  - "Run #who# (#count#, acting together) as #foe#, in the appendix."
fate_range: "They start #zones# zones apart."
fate_overwhelming:
  - "Unwinnable; offer a concession early."
  - "Nobody wins this; conceding pays."
  - "Unbeatable: tell the players so."
  - "No attack can win this."
  - "Unwinnable; let them concede."
  - "They can't win by fighting."
fate_milestone:
  - "Minor; #fate_significant#"
  - "A minor one, or #fate_significant#"
  - "Minor for everyone, but #fate_significant#"
fate_significant:
  - "significant if you rule that it ends a story arc."
  - "significant if tonight closes a story arc."
  - "significant every third session."
# Sheets and appendix.
fate_stunt: "Because #because#, #who# +2 to #adverb# #action# when #when#."
fate_stunt_special: "Because #because#, #effect#."
fate_stunt_ship: "it gets"
fate_stunt_self: "I get"
fate_consequences: "Mild\u00a0(2)\u00a0____\u00a0· Moderate\u00a0(4)\u00a0____\u00a0· Severe\u00a0(6)\u00a0____"
fate_beyond: "Beyond Any Weapon They Have"
fate_beyond_rule: "Attacks mark no stress on it. The scene's tests are the way past."
fate_mook_rule: "+0 at anything else. No consequences: a hit that its stress can't absorb takes it out."
fate_mob_rule: "Roll once for the group, which has one stress box for every two members."
fate_zone_caption: "Each row is a line of zones, for when the ship has to move. The crew starts in the first. For close work, shrink the zones to suit (house rule); use the terrain only in open space."
fate_zone_start: "#ship.name#"
fate_zone_goal: "where the crew can #goal#"
fate_zone_empty: "open space"
fate_zone_feature:
  - "a drift of ice (Cover, of a Sort)"
  - "a band of ionised dust (Sensor Ghosts)"
  - "a gravity eddy (Sluggish Helm)"
  - "the star's glare (Blinding From One Side)"
  - "an old ion trail (Easy to Follow)"
  - "a subspace ripple (Garbled Signals)"
  - "a swarm of micrometeoroids (Shields Hiss and Spark)"
  - "a pocket of plasma (One Spark Would Do It)"
fate_compel_caption: "Offer a fate point with each, citing one of the scene's aspects or a character's trouble. The first scenes print their own."
fate_compel_ship: "When the countdown next advances, offer the ship a fate point to have this weakness make the next test hard."
fate_ask_caption: "Ask one player, and write the answer down as an aspect with a free invocation."
fate_pool: "GM's fate points"
fate_sheets: "Character and ship sheets"
fate_minor: "Minor milestone: each player may swap two approaches, rename an aspect or change a stunt."
fate_raised: "Significant milestone: #name# raises #approach# to #score#."
fate_major: "Major milestone: everyone gains a point of refresh, and may rename their high concept."
fate_repaired: "#name# is repaired, and clears: #damage#."
fate_scarred: "#name# carries a moderate consequence into the next episode: #damage#."
fate_mild: [Consoles Spitting Sparks, Bruises on Every Deck, Gravity Plating Hiccups, Smoke on the Bridge]
fate_moderate: [Sickbay Is Overflowing, Forward Shields Gone, Port Nacelle Venting, Sensors Half Blind]
fate_severe: [Core Containment Failing, The Air Is Running Out, Hull Open to Space, Dead in the Water]

# What the story's plain words mean in this game. Short parts, so that two briefs seldom match.
fate_terms: "#terms_clues# #fate_terms_pass# #fate_terms_hurt# #fate_terms_hard#"
fate_terms_pass:
  - "A tie or better passes."
  - "Ties count as passes."
  - "Success or a tie passes."
  - "Tying is a pass."
fate_terms_hurt:
  - "Hurt: a mild (2) consequence."
  - "Hurt means a mild (2) consequence."
  - "Anyone hurt takes a mild (2) consequence."
fate_terms_hard:
  - "Hard: #hard# to difficulty."
  - "Hard adds #hard# to difficulty."
  - "Hard means #hard# to opposition."
  - "Hard tests: #hard# to difficulty."

# A ship's weapon range.
fate_reach: "#zones# zones"
