premise: 2-4
idea: alien-politics
titles: ["Below the Salt", "After You", "Monarch of the Cruet"]
pitch: "One of the crew passes the salt at a state banquet, and everybody starts bowing."
truth: "Among the #folk#, whoever hands out the royal salt is monarch. #monarch.full# put it by the crew's elbow on purpose. A century ago an ancestor, teased about a hat, swore the family to war on the #logician.s#. It is midnight, and the oath falls due at dawn, but it dies if a foreigner is reigning. First the heir, #heir.formal#, must duel the new monarch; the winner reigns for life. #heir# means to lose, knowing that #heir.they# would declare the war, never fire a shot, and never give up the emergency powers."
choice: "Winning the duel makes a free people a colony. Losing crowns a very able dictator. Breaking the oath breaks up the realm."
question: "What job does your family expect you to come home and take over?"
prize: "the second-best royal salt cellar, which rules a small moon"
content: [war]
themes: [feud, unrest]
roles:
  monarch:
    kin: new
    title: "Sovereign"
    tags: [authority, local]
    about: "monarch until the soup"
    voice: "Light-headed with relief."
    line: "Oh, don't ask me. I'm a member of the public."
    want: "To keep bees, and start no war"
    secret: "Could break the oath aloud, at the price of exile"
    yields: "Offered somewhere to go"
    aspect: "Forty Years of Opening Things"
  heir:
    kin: new
    title: "Marshal"
    tags: [officer, local]
    about: "the heir"
    voice: "Very quiet."
    line: "I would be extremely good at it. That is the trouble."
    want: "To lose"
    secret: "Has already drafted the decrees"
    yields: "Somebody promises to come back and say when to stop"
    aspect: "Never Lost Anything Before"
  envoy:
    kin: logician
    title: "#logician_boss#"
    tags: [diplomat, visitor]
    about: "the #logician# envoy, who was passed the salt"
    line: "Our ancestor's remark about the hat was accurate."
    want: "A treaty before dawn"
    secret: "Glanced at the salt by arrangement"
    yields: "Asked a direct question"
    aspect: "Incapable of Apology"
revelations:
  A:
    text: "#monarch# gave away the throne on purpose."
    fallback: "A removal firm calls the new monarch about #monarch.possessive# beehives, which were booked a month ago."
    clues:
      scan: "the royal salt cellar is tracked, and #monarch# carried it to the crew's place an hour before dinner."
      record: "#monarch# ordered new coins last week, with the head marked “any foreigner”."
  B:
    text: "A native monarch must declare war at dawn."
    fallback: "A herald brings a hundred-year-old declaration of war, due at dawn, sees a foreigner, and leaves."
    clues:
      scan: "every #folk# warship has a course laid in for #logician# space, timed for dawn, marked “if the monarch is one of ours”."
      record: "the royal diary for tomorrow reads “Dawn, war (inherited; family only)”."
  C:
    text: "#heir# fears the throne, and means to lose."
    fallback: "A parcel arrives from #heir#. It is a chart of #heir.their# own weak spots."
    clues:
      scan: "the duelling sword registered to #heir#, the heir, has been sawn nearly through, by its owner."
      record: "#heir#, the heir, has booked six lessons in falling over."
clock:
  name: "dawn"
  steps:
    - {text: "A page brings the new monarch ninety things to sign.", optional: true}
    - {text: "#heir# sends a formal challenge, for just before dawn."}
    - {text: "#envoy# reports that a #logician# fleet has gathered.", optional: true}
    - {text: "The #folk# generals announce that if nobody reigns at dawn, they will attack by themselves."}
    - {text: "The tables are pushed back for the duel."}
    - {text: "Dawn comes, with the throne undecided."}
opening:
  with: [monarch, envoy, heir]
  log:
    any: "We are to witness a friendship treaty between the #folk# and the #logician.s#. Our orders are to eat what we are given, and touch nothing."
    freeport: "We are paid to supply the wine, and two witnesses, for a treaty between the #folk# and the #logician.s#."
  inbound_log: "The #folk# are bringing a treaty with the #logician.s# our way, and want us as witnesses."
  gm: "Ask who passed it. #monarch.formal# crowns that officer, explaining that the salt confers the throne. The neighbour, #envoy#, and the heir, #heir#, bow. What is the first royal command? It is obeyed, too thoroughly. If none comes, everyone stays standing; advance the clock."
  clues:
    A: "The crown has already been padded for a foreign head, and there is a packed suitcase under #monarch.possessive# chair."
scenes:
  practice:
    kind: fight
    when: late
    key: true
    title: "The heir at practice"
    place: "the fencing tent"
    with: [heir]
    read: "In the fencing tent, the heir cuts a falling feather in three, sighs, and tries again to miss it. Some adoring young officers notice the usurper, and draw."
    gm: "#heir# would like a private word. The young officers are in the way."
    fight: {foe: elite, kin: new, who: "the young officers", text: "The young officers attack if the crew comes closer uninvited. If they win, #heir# calls them off, but the finale starts with one setback."}
    approaches:
      - {do: "Dismiss them, as monarch", skill: command, win: "They go, backwards.", fail: "They call it tyranny, and the fight starts."}
      - {do: "Ask #heir# for a lesson", skill: agility, win: "They talk between strokes.", fail: "#heir# talks, and tries to miss. The pupil is hurt."}
    cost: "The young officers take against them, and spread it about."
    twist: "#heir# asks, “If I won, and went too far, would you come and stop me?” Yes earns the free pass for losing the duel; no makes that test hard."
    move: humanity
    aspects: ["Adoring Subalterns", "Cannot Seem to Miss"]
    leads: ["#heir#, the heir, asks them to call at the fencing tent", "the heir is in the fencing tent, and must have a view on being displaced"]
    clues:
      C: "#heir# says, “I would keep the peace, and never hold another election. Please aim for my left.”"
    hosts: {record: "On the heir's camp table", gossip: "#heir# adds"}
  shrine:
    kind: search
    title: "The ancestor"
    place: "the royal shrine"
    read: "The royal shrine holds a stuffed monarch in a remarkable hat, shaking one fist. In the fist is a scroll. A clock in the plinth has been counting down for a century, and as you step on the carpet, the eyes light up."
    gm: "The scroll is the family's oath. The ancestor is fitted with a motor, and hits anyone who reaches for it."
    approaches:
      - {do: "Prise the fist open", skill: force, win: "The scroll comes free.", fail: "It comes free on the backswing, and the priser is hurt."}
      - {do: "Admire the hat", skill: bluff, win: "The fist unclenches.", fail: "It hands over the scroll, and bellows for the generals. The finale starts with one setback."}
    cost: "The hat falls off, and is worse underneath."
    twist: "The plinth projects the coming war, in detail. Watching advances the clock; smashing it hurts someone."
    move: vision
    aspects: ["A Remarkable Hat", "A Century of Ticking"]
    leads: ["something in the royal shrine is counting down to dawn", "a page reminds the new monarch to call on the ancestor, in the royal shrine"]
    clues:
      A: "In the scroll's margin, #monarch# has pencilled, “Doesn't say anything about foreigners!”"
      B: "The scroll reads, “In a hundred years, at dawn, my blood shall make war on the #logician.s# for what they said.”"
    hosts: {record: "In the shrine's visitors' book", scan: "A reading from the plinth"}
  bees:
    kind: ship
    aboard: true
    title: "The removal van"
    place: "the flagship's tradesmen's dock"
    with: [monarch]
    read: "The bridge has spotted a removal van creeping out of the flagship's back dock, with its lights off. It is towing forty beehives. The driver is wearing a false beard and royal slippers, and has not noticed the minefield."
    gm: "#monarch# is slipping away early. The crew must stop the van before it reaches the fleet's mines. #monarch# then goes back meekly."
    ship: {hazard: "the fleet's minefield", goal: "fetch the removal van back"}
    approaches:
      - {do: "Head it off", skill: pilot, win: "It pulls over.", fail: "It stops in their cargo bay, and the hives open. One officer is hurt."}
      - {do: "Clear the mines ahead of it", skill: shoot, win: "The driver takes the hint.", fail: "The fleet goes to battle stations; advance the clock."}
    cost: "There are bees in the #crawlway.s#."
    twist: "#monarch# asks whether they have a spare cabin, just in case. Offering one earns the finale's free pass for breaking the oath."
    move: humanity
    aspects: ["Forty Hives in Tow", "A Very Bad Driver"]
    leads: ["the bridge reports somebody sneaking away from the flagship", "the old monarch owes them an explanation, and has been seen hiring a van"]
    clues:
      A: "#monarch# admits to rehearsing with the salt for a month."
      B: "#monarch# says, “Any of my family would have to declare war at dawn. You needn't. You're welcome.”"
    hosts: {scan: "On the ship's sensors", record: "Among the van's papers"}
changes:
  kitchen:
    add: "#cook# calls the new monarch Your Majesty, through gritted teeth."
    clues:
      A: "#monarch# came down in person, and ordered the soup to be left unsalted."
      B: "Breakfast is either field rations for the war, or, if the monarch is still foreign at dawn, eggs."
  library:
    add: "Monarchs are not exempt."
    clues:
      A: "#monarch# has had Abdication by Condiment out on loan for a year."
      B: "An old royal oath promises war on the #logician.s# this very dawn. It binds only the family."
  guard:
    add: "They are unsure whether to salute the new monarch, or arrest the foreigner."
    clues:
      B: "The guards were told to pack for an invasion at dawn, unless the foreigner is still on the throne."
      C: "They heard #heir# through the canvas, rehearsing, “Alas, I am beaten.”"
  seating:
    add: "The salt-passer's doll already wears a crown."
    clues:
      A: "#monarch# moved the crew up from table forty, and the salt six inches left."
      C: "#heir# begged to be seated as far from the salt as possible, and wore mittens."
  escort:
    add: "It is the coronation dance, and the ships are fully armed."
    clues:
      B: "The captains are asking whether the hundred-year war is still on for dawn, now that the monarch is foreign."
      C: "#heir# has bet a year's pay, over an open channel, on losing the duel."
finale:
  title: "The duel"
  with: [heir, monarch, envoy]
  read: "The tent's roof is turning grey. The salt stands on a stool, for the winner. The heir salutes you, takes one step, and falls down, crying, “What a blow!”"
  gm: "#envoy# sets out the position. Accept the win, and the oath dies, but #hq# claims whatever the crew conquers (ending 1, no test). Lose, and #heir# becomes dictator, under a war that is never fought. Or #monarch# could take back the salt and break the oath, which would end the monarchy."
  approaches:
    - {do: "Lose the duel", skill: bluff, half: "The officer trips over #heir#, and is disarmed.", win: "#heir# is left standing: ending 2.", fail: "#heir# runs onto the officer's sword hilt, and swoons."}
    - {do: "Talk #monarch# into breaking the oath", skill: charm, half: "#monarch# picks up the salt, and looks at it.", win: "“It was a silly hat”: ending 3.", fail: "#monarch# hides behind a waiter."}
  head_start: "For losing, promising to come back if #heir# goes too far. For the oath, offering #monarch# a home in exile."
  setbacks: ["The generals leave for their ships: the next test is hard.", "#heir.possessive# admirers rush the floor, and the crew's duellist is hurt."]
  breaks:
    distraction: "#heir# parries by reflex, brilliantly, and everyone sees"
    sympathy: "#envoy# concedes that the hat had some merit"
    knowhow: "they recall that a duellist who sits down has lost"
  cost: "The duel becomes a popular comic ballet."
  twist: "A child runs out with flowers for the new monarch, and asks them to stay. Promising makes the next test hard; refusing counts as a setback."
  move: outsource
  aspects: ["Both Trying to Lose", "The Roof Is Turning Grey"]
  leads: ["a herald summons the monarch to the banquet tent, to be challenged", "#heir# says that the duel may as well be got over with"]
endings:
  - when: "keeps the throne"
    recap: "By passing the salt at a treaty banquet, an officer becomes monarch of the #folk#. The crew learns that any native ruler is bound by oath to declare war at dawn, and keeps the throne."
    then: "The oath dies, and the treaty is signed. The officer reigns by post. #hq# sends a governor, and the #folk# never rule themselves again."
    later: "#monarch# sends honey, and another title."
    matter: "a jar of royal #folk# honey and a new title"
    kind: peaceful
    hook: gift
    role: monarch
    fates: {heir: ally, envoy: ally}
  - when: "loses the duel"
    recap: "By passing the salt, an officer becomes monarch of the #folk#, whose native rulers are sworn to start a war. The officer contrives to lose a duel for the throne to the reluctant heir, #heir.formal#."
    then: "#heir# declares war, orders the fleet to stay put, and suspends parliament. The realm is whole, prosperous, and afraid to complain."
    later: "#heir# writes, “I believe that I have gone too far. Please come.”"
    matter: "help in giving up a dictatorship over the #folk#"
    kind: costly
    hook: plea
    role: heir
    fates: {heir: ally, monarch: gone}
  - when: "has the oath broken"
    recap: "Passing the salt at a banquet wins an officer the #folk# throne, which #monarch.formal# has shed to escape a family oath of war on the #logician.s#. The crew persuades #monarch# to break the oath instead."
    then: "The #logician.s# are spared. #monarch# is banished for life, and the generals carve the realm into five, none of which will sign the treaty."
    later: "#envoy# opens an inquiry into how the crew overthrew a government at dinner."
    matter: "the overthrow of the #folk# monarchy at dinner"
    kind: peaceful
    hook: inquiry
    role: envoy
    fates: {monarch: ally, heir: ally}
  - when: "is still duelling at dawn"
    recap: "Passing the salt wins an officer the #folk# throne, whose family swore war on the #logician.s# for teasing an ancestor about a hat. The oath falls due with the duel for the crown undecided."
    then: "With nobody on the throne, the generals keep the oath themselves. Two worlds go to war over a hat."
    later: "#envoy# comes to arrest the crew."
    matter: "the bungled duel that started a war over a hat"
    kind: failure
    hook: grudge
    role: envoy
    fates: {envoy: enemy}
off_script:
  "shoot the heir": "#heir# ducks by reflex, and apologises. Only the duel counts. Advance the clock."
  "give the salt away": "Everyone keeps their hands behind them. It must be taken willingly, or won."
  "cancel the war by decree": "A monarch may do anything but alter the oath or the duel."
  "simply leave": "The throne falls vacant, and the generals attack at dawn."
handouts:
  menu:
    title: "Menu"
    kind: menu
    at: opening
    heading: "Banquet of Eternal Friendship"
    body:
      - "- Clear soup, entirely unseasoned"
      - "- A short pause"
      - "- Coronation chicken"
      - "- Sorbet"
      - "- Retirement cake, in the shape of a beehive"
      - "- Coffee, and single combat"
      - "Guests from abroad are warmly encouraged to help their neighbours to anything within reach. Menu chosen personally by #monarch.formal#, and printed last month."
    clues:
      A: "The menu was printed last month, and already has a coronation and a retirement in it."
  decrees:
    title: "Draft decrees"
    kind: note
    at: practice
    heading: "If I should be so unlucky as to win"
    body:
      - "- Dawn. Declare the war, as the oath requires of any of our family."
      - "- Five past. Forget to send the fleet."
      - "- Ten past. Suspend parliament, while the war lasts."
      - "- Quarter past. Mend the schools, the drains and the newspapers."
      - "- Note: a war that is never fought need never end."
      - "- Note: stop enjoying this."
    signed: "#heir#"
    clues:
      B: "The first line says what any native monarch must do at dawn."
confidant:
  at: practice
  text: "#heir# offers to settle #matter# by decree, and looks horrified at enjoying the idea. If #pc# says no, #heir# gratefully calls off the officers."
problems:
  1:
    effect: tax
    at: practice
    text: "#regulation# 9 forbids the crew to hold foreign office without declaring it as a gift. Until the kingdom has been valued, the forms for any royal visit to #there# advance the clock."
    lift: {do: "Value the kingdom at under ten #money#", skill: bluff, win: "It counts as a souvenir.", fail: "They owe 300 #money# in duty."}
  2:
    effect: clock
    text: "The #high_admiral# has realised that one of the crew now takes precedence at dinners, and keeps calling to sulk. Unless mollified within two scenes, the #high_admiral# demands a meeting: advance the clock."
    lift: {do: "Confer a dukedom", skill: charm, win: "The Duke rings off.", fail: "It is a swamp; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a lifelong republican, has chained herself to the royal chair, and is calling for the new tyrant's head. Unless removed within two scenes, she gathers a following: advance the clock."
    lift: {do: "Winch her out, chair and all", skill: force, win: "She goes, singing.", fail: "She bites. Someone is hurt."}
  4:
    effect: tax
    at: practice
    text: "Royalty must be moved by #transporter#, with a fanfare, and the crew's keeps delivering the fanfare alone. Until it is fixed, waiting for a litter to #there# advances the clock."
    lift: {do: "Unhook the trumpets", skill: signals, win: "The monarch arrives, quietly.", fail: "A trumpet arrives at speed, and someone is hurt."}
  5:
    effect: close
    at: practice
    text: "Their #translator# has switched to the royal “we”, so the fencing tent's doorkeeper thinks that hundreds are coming, and says that it is full. Until this is corrected, #there# is shut."
    lift: {do: "Find the setting for “I”", skill: notice, win: "There is room after all.", fail: "It chooses “one”; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# can't bear to see them crowned, and is going round the tables handing people pepper. Unless stopped within two scenes, #rival# claims a duchy, and the hearing advances the clock."
    lift: {do: "Have a waiter swap the pots", skill: sneak, win: "#rival# is now Keeper of Drains.", fail: "The sneezing makes the next test hard."}
borrows: [salute]
