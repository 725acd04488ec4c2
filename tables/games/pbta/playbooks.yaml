# The personal files. `theme` is the kind of episode that fires the shared trigger, and `stat` (a house value)
# is what a ready-made character is good at. A move with no text has lost its options, and goes by name.
- id: agent
  name: The Agent
  about: "Came to Starfleet from soldiering or police work."
  stat: Aggressive
  ask: "Where did you learn to fight: on a front line, or in alleys?"
  personal: "old caution makes you doubt the crew or its friends"
  shared: "something delicate goes wrong aboard"
  short: "trouble aboard"
  theme: secrets
  moves:
    Absolute Loyalty: "Pick Security or Covert Operations: it counts as your specialty while you follow orders. Defying a direct order gives you a condition."
    Forensics: ""
    Military Tactics: "Directing ships or troops, you may give them +1 forward and roll +Aggressive. 7–9: some are wounded. Miss: some die."
    Section 31: ""
    Weapons Specialty: "You count as Engineering for weapons, shields and explosives."
- id: alien
  name: The Alien
  about: "The only one of your kind that anybody here has met."
  stat: Talk
  no_chair: true
  kin: [new]
  ask: "What fascinates you about Federation people?"
  personal: "you feel that you will never be one of them"
  shared: "a local feud or an ancient enemy puts the ship at risk"
  short: "old feuds"
  theme: feud
  moves:
    Hospitality: "Feed a shipmate and ask them something. An honest answer clears one of their conditions."
    From the Neighbourhood: "Roll +Talk to recall this region. 10+: something interesting and useful. 7–9: interesting, and the use is up to you."
    Intuitions: "Pick another file's shared trigger. You get warning just before it happens, and it earns experience as usual."
    Private Shuttle: ""
    Customised Design: "Describe what you have done to your workplace or cabin. There you roll at +1, and everyone else at −2."
    Weird Biology: "On first meeting something that harms humans, roll +0. 7+: you are immune. 7–9: some day, something harmless to them will harm you."
- id: boomer
  name: The Boomer
  about: "Born aboard ship, and wary of planets."
  stat: Tech
  ask: "Whose ships did you fly on before this one?"
  personal: "you think hard about another line of work"
  shared: "machinery fails or supplies are nearly gone"
  short: "shortages"
  theme: shortage
  moves:
    All the Spacers Everywhere: "Coming in peace to spacefarers, you also learn what they need, whatever you roll."
    Keep Her Flying: "Your work always gets the ship moving, if slowly. On 7+ the repairs are quick too."
    Kick It: "Kick a dead system and roll +Aggressive. 7+: it runs once more. 7–9: you are also Angry."
    Shuttle Pilot: "You count as Flight Control in small craft."
    Well Travelled: "Tell a traveller's tale for +1 to a roll. It recharges when you next mark experience."
    Zero G: "+1 ongoing to Bold and Aggressive in vacuum or free fall."
- id: career-officer
  name: The Career Officer
  about: "Never wanted anything but the uniform."
  stat: Talk
  ask: "Whom do you model yourself on?"
  personal: "you and your role model let each other down, either way round"
  shared: "obeying costs somebody dearly"
  short: "costly orders"
  theme: orders
  moves:
    Bridge Officer: "Instead of a fixed specialty you may, once a session, adopt that of the bridge post you take."
    By the Book: "For strictly regulation orders, Morale may count as 1 higher, but 7–9 is the best you can get."
    Movie Night: ""
    Redirect Energy: "Shut one ship's system down to make work on another far quicker."
    Security Training: "Given time to prepare, open fire with +Tech. Defending your own ship, you always have."
- id: former-enemy
  name: The Former Enemy
  about: "Your people and theirs were shooting not long ago."
  stat: Aggressive
  kin: [warrior, schemer, tyrant, trader]
  ask: "What draws you to the Federation, and what about your people repels it?"
  personal: "your two worlds pull you apart"
  shared: "the crew clashes with a known enemy"
  short: "known foes"
  theme: foes
  moves:
    Credible Threats: "False pretences that intimidate may use +Aggressive, with +1 if you plainly could do it."
    Don't Trust Coincidences: "Suspect someone, and the Prophets say where proof would be. Take +1 forward to follow it up."
    Lobes for Business: "Roll +Talk to learn someone's price. 10+: you have it with you. 7–9: you know where it is."
    People in Power: ""
    Warrior's Honour: "Mark experience the first time you challenge each worthy foe alone. Formal duels and contests are at +1."
- id: maverick
  name: The Maverick
  about: "Goes boldly, and reads the briefing afterwards."
  stat: Bold
  ask: "What do you long to try?"
  personal: "the work turns to routine"
  shared: "somebody's taste for novelty gets the ship into trouble"
  short: "thrill-seeking"
  theme: thrills
  moves:
    Fisticuffs: "In a bare-handed fight you can take them out without having the advantage."
    Ripped Shirts: "Facing a light injury, roll +Bold. 7+: only your uniform suffers. 7–9: also −1 forward, unless the next roll is Aggressive."
    Sex Appeal: "Anyone who might fancy you will sit down and talk, at no cost in hold."
    The Riker Manoeuvre: "One of your helm options is to tuck the ship behind a moon or over a pole, unseen until it moves."
    What Regulations?: "Be reckless in public, and a 7+ raises Morale as well. A miss comes back on you."
- id: normal
  name: The Normal
  about: "Likes the job and the company. It happens to be in space."
  stat: Tech
  ask: "Which people in your life matter most?"
  personal: "duty makes you neglect those you love"
  shared: "faults or pests overrun the ship"
  short: "malfunctions"
  theme: malfunction
  moves:
    Buddies: "Name a best friend aboard. Once a mission, each of you can clear a condition by honestly answering the other's personal question."
    Common Sense: "Appeal to sense or decency and roll +Talk. 7+: they waver, and your side takes +1 forward. 10+: Morale rises too."
    Cybernetics: ""
    Shut Up, Computer!: "Ignore a readout to reroll a Tech move. 7–9 is the best you can get, and the Prophets may make a move."
    Specialist: "Morale counts as 1 higher for orders to your own department, and 1 lower for the rest."
    In the Trenches: "Tell of a time like this, and act as though a lethal injury were severe. Untreated, it still kills you."
- id: politician
  name: The Politician
  about: "Sees Starfleet as a means to a better galaxy."
  stat: Talk
  ask: "What is your cause?"
  personal: "you have to bend your ideals"
  shared: "something that can't be reasoned with menaces the ship"
  short: "the unreasoning"
  theme: unreason
  moves:
    Administrator: "While you keep up the paperwork, the ship has the perk Well Organised."
    Archaeology: ""
    Friends in High Places: ""
    Spiritual: "Meditate, and roll +Aggressive; low is good. Miss: a hint, and clear a condition. 7–9: a hint. 10+: only a condition. Following a hint is +1 forward."
    Throw Their Book at Them: "Study someone's laws or customs and roll +Talk. 7+: learn what they must or can't do. 10+: you can easily bring it about."
    Zeal: "Orders against a menace to civilisation may use +Aggressive. On 7–9, Morale falls."
- id: primitive
  name: The Primitive
  about: "Got out of a place that the galaxy forgot."
  stat: Bold
  ask: "What held your people back?"
  personal: "you find others held back as your people were"
  shared: "the crew runs into crime or unrest"
  short: "unrest"
  theme: unrest
  moves:
    Getting the Girl Out of the Streets: "Passing yourself off among the poor, you pick one option even after a miss."
    Just Like Home: "Fighting on a planet, you can always lay hands on a weapon, and have +1 ongoing to flee a lost cause."
    Pagh: "Reroll one Bold or Talk roll a session. If asked how, say what you sensed."
    Pickpocket: ""
    Sponsor: "Name whoever got you into Starfleet; they always advise you. Follow good advice and clear a condition. Follow bad, and gain a condition and experience."
- id: researcher
  name: The Researcher
  about: "Joined for the laboratories."
  stat: Tech
  ask: "What do you hope to study?"
  personal: "your work goes unappreciated"
  shared: "a new specimen turns out to be a danger"
  short: "dangerous specimens"
  theme: specimen
  moves:
    Expert: "Name a field. Meeting anything in it, ask a question at once as though you had scanned."
    I'm a Doctor, Not a…: "Given a job outside your field, grumble about it and clear a condition."
    In Theory: "Once a mission, say that you have read about this, and face obstacles at +1."
    Original Research: "You have made a discovery. The ship gains a perk, and you may boast."
    Professional Standards: "+1 ongoing while you fight a misuse of your science. Fail, and the Prophets make a move."
    Technobabble: "Baffling a layman with jargon, your false pretences count 7–9 as 10+."
- id: sensitive
  name: The Sensitive
  about: "Loves people, and the stranger the better."
  stat: Talk
  ask: "What draws you to someone, and what sends you running?"
  personal: "you have had all you can bear of the crew"
  personal_rule: "You may take a condition and mark experience when #when#."
  shared: "the uncanny or the psychic endangers the ship"
  short: "the uncanny"
  theme: weird
  moves:
    Communications Specialty: "You count as Engineering for communications and codes."
    Computer, Dear…: "Arguing with a half-clever computer that has refused you counts as false pretences."
    Empathy: ""
    Imzadi: "You and one shipmate can't lie to each other. Either may roll +0 to reach the other from afar. 10+: clearly. 7–9: a few words."
    Linguist: "Having no common language never costs you hold. Mark experience for studying a new one properly."
    Wild Power: "In extremity, roll +Aggressive to move matter or energy by thought. 7+: it moves. 7–9: take a condition too."
- id: superior
  name: The Superior
  about: "Made or born to be more, and among them for now."
  stat: Tech
  kin: [android, logician, hive, human]
  ask: "What sets you apart, and who wants you for it?"
  personal: "the crew shuts you out"
  shared: "someone who is after you puts the ship at risk"
  short: "being hunted"
  theme: hunted
  moves:
    Great Strength: "You lift huge loads, and always have the advantage hand to hand against ordinary people."
    Looking into the Abyss: "Consult knowledge that isn't yours, and roll +0. 7+: you see an easy way out. 7–9: something notices you."
    Nerve Pinch: "Against one person, taking them out is among your options for false pretences."
    New Hobby: "Once a mission, try a pastime and ask a shipmate how you did. Praise is +1 forward; anything else, a condition."
    Superior Intellect: "You need no computers or sensors, and take +1 when you do have them."
    Unfazed: "Just after Morale falls, tell them to bear it, and give one order at the old value."
- id: brat
  name: The Brat
  about: "Aboard because your parents are, or were. Its author marks this file as untested."
  stat: Bold
  no_chair: true
  civilian: true
  ask: "Who are your parents? What do you love here, and what do you hate?"
  personal: "you feel lost or left behind"
  shared: "civilians make trouble"
  short: "civilians"
  theme: civilians
  moves:
    Crew Mascot: "You can't give orders, but you can ask sweetly, with +Talk in place of +Morale."
    Just a Kid: "Look innocent and roll +Talk. 7+: nobody thinks you a threat. 10+: they also let you stay, or give you an opening."
    Intern: "Mark experience when an officer tells you off for help that went wrong."
    Sweet Spot: "Roll +Bold for a hiding place or a way through. 7+: you know one. 7–9: it is hard going, needs a system shut off, or fits only two."
    Wunderkind: "Take one of the Boomer's or the Researcher's moves."
