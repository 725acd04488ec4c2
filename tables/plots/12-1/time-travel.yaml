premise: 12-1
idea: time-travel
titles: ["Return of Fire", "You Started It", "Remember Harbour Day"]
pitch: "Home is about to be punished for an atrocity that nobody can recall."
truth: "In three hundred years, #home# will burn the planet #far#, in revenge for today. #gunner.name#, a survivor who never understood why, meant to take a giant gun back to the day before, and strike first. #gunner# mis-set the dial, and has arrived on the very afternoon being avenged. At five the gun will flatten #capital#. #hawk.full#, head of defence, means to shoot it down, though the wreck would flatten the city too. Even if nobody fires, home will swear revenge for the fright. Today, #far# has only just invented the bicycle."
choice: "Shooting makes home rich, and dooms #far#. Peace costs home its missiles, or the crew their good name."
question: "Which quarrel did your family hand down to you?"
prize: "an almanac of the next three hundred years, slightly burnt"
content: [war, grief, death]
themes: [feud, foes, civilians]
names: {far: planet}
roles:
  gunner:
    kin: new
    tags: [officer]
    about: "a gunner from the future of #far#"
    voice: "Very young, and reads from a card."
    line: "You know what you did. Will do."
    want: "#far# never to burn"
    secret: "Set the date dial personally, while crying"
    yields: "Shown Handout 2"
    aspect: "Three Centuries Early"
  hawk:
    title: "#high_admiral#"
    tags: [authority, visitor]
    about: "in charge of home's defences"
    line: "I don't bear grudges. I file them."
    want: "To shoot it down, and be remembered"
    secret: "Knows where the wreck will land, and wants its technology"
    yields: "Threatened with exposure"
    aspect: "Never Forgets"
  envoy:
    kin: new
    tags: [diplomat, visitor]
    about: "a postmaster on present-day #far#, by radio"
    voice: "Shouts into the planet's only wireless."
    line: "A war? With the sky? We're very sorry."
    want: "To know what they have done"
    secret: "Is the gunner's ancestor"
    yields: "Anyone explains slowly"
    aspect: "Has Only Just Got a Bicycle"
revelations:
  A:
    text: "The gun comes from #far#, 300 years ahead."
    fallback: "#gunner# calls to ask, casually, what year it is, and is then sick."
    clues:
      scan: "the machine's metal is from #far#, out of an ore seam that is still in the ground."
      record: "the machine's safety certificate was issued on #far#, three hundred years from now."
  B:
    text: "Home will burn #far# in revenge for today."
    fallback: "#gunner# broadcasts the attackers' battle hymn. It is about a regatta, and names today's date."
    clues:
      scan: "a dud shell lodged in the machine, made on #home#, is engraved with today's date and NEVER AGAIN."
      record: "a page from a future schoolbook says that #home# burned #far# “over something at a regatta”."
  C:
    text: "#hawk.possessive# missiles would drop the gun on the city."
    fallback: "#hawk# calls to advise them, privately, to move anything that they are fond of out of town."
    clues:
      scan: "missiles under the golf course are aimed at the machine's lifting engines. #capital# is directly underneath."
      record: "a memo from #hawk# lists the whole of #capital# under “debris area”."
clock:
  name: "the count"
  steps:
    - {text: "“240 minutes.” The voice starts reading out the names of the dead, none yet born.", optional: true}
    - {text: "“180 minutes.” #hawk# vows revenge on #far#, and orders the city cleared."}
    - {text: "“120 minutes.” Children are chalking REMEMBER HARBOUR DAY on walls.", optional: true}
    - {text: "“60 minutes.” The barrel opens. #hawk.possessive# missiles take aim."}
    - {text: "“20 minutes.” #gunner# agrees to a parley, in the tea tent."}
    - {text: "“Zero. Thank you.” Both sides fire."}
opening:
  with: [gunner, hawk]
  log: {any: "Home for Harbour Day, with orders to keep the peace. We have entered the raft race.", freeport: "Home for Harbour Day, where #council# is paying us to keep the peace. We have entered the raft race."}
  gm: "The gunner, #gunner#, drops Handout 1 and demands a reply. #hawk.formal#, head of defence, forbids one. If they answer, #hawk.possessive# obstruction makes their next test hard. If not, #gunner# hurries the count: advance the clock."
  clues:
    A: "The notice names a ministry that doesn't exist yet. #far# has no spaceships."
scenes:
  breech:
    kind: fight
    key: true
    title: "The exhibit"
    place: "the gun's memorial hall"
    read: "A ramp descends from the machine, signposted SEE WHAT YOU DID. It leads to a hall of scorched things: a door, a bicycle, an almanac, an unexploded shell. Sentry robots turn to look at your badges."
    gm: "The roped-off shell fell on #far#, where nobody dared to read its plate."
    fight: {foe: machines, who: "the sentry robots", text: "The sentry robots fire on anyone crossing the rope. Beaten, they shut down; winning, they hurt someone, and make the crew read the plate."}
    approaches:
      - {do: "Pose as mourners", skill: bluff, win: "The rope is lifted.", fail: "Their accent gives them away; the fight starts."}
      - {do: "Crawl under the exhibits", skill: sneak, win: "They reach the plate.", fail: "They reach it, the door falls, and someone is hurt."}
    cost: "The ash won't come out of their clothes."
    twist: "The shell starts ticking. Defusing it advances the clock; running hurts someone."
    move: vision
    aspects: ["Scorched Things", "Our Own Badge"]
    leads: ["the machine has lowered a ramp, and is inviting people to see the evidence", "#gunner# calls, daring them to come up and look at what they did"]
    clues:
      A: "The bicycle is labelled “Antique, 300 years old”. Its frame is stamped #far#, this year."
    hosts: {record: "In a display case", scan: "A reading in the hall"}
  battery:
    kind: search
    title: "The battery"
    place: "the missile battery"
    with: [hawk]
    read: "The missiles are under the golf course, and the greens have been rolled back. The head of defence is trying a speech on a mirror. An aide hurries past, hiding a map."
    gm: "#hawk# wants their support, and would rather that they didn't see the firing plan first."
    approaches:
      - {do: "Help with the speech", skill: charm, win: "#hawk# shares everything.", fail: "They see the plan, but improve the speech; the finale starts with one setback."}
      - {do: "Work it out from the launchers", skill: science, win: "The angles are plain.", fail: "They get it, and a guard takes their #scanner#."}
    cost: "They are photographed beside a missile."
    twist: "#hawk# offers their families the bunker. Accepting makes the finale's treaty hard; refusing makes the next test hard."
    move: humanity
    aspects: ["Missiles in the Rough", "A Speech for the Ages"]
    leads: ["the golf course has opened, and there are missiles under it", "#hawk# calls them to the missile battery, to be seen agreeing"]
    clues:
      B: "The speech ends, “Remember Harbour Day! We shall repay, if it takes three hundred years.”"
      C: "The map shows where the wreck will fall. #capital# has been rubbed out in advance."
    hosts: {record: "On the clubhouse table", scan: "On the battery's radar"}
  wireless:
    kind: talk
    title: "Calling the enemy"
    place: "the radio museum"
    with: [envoy]
    read: "The machine's flag belongs to #far#, which has one wireless set. The only thing old enough to talk to it is in the radio museum. You patch it through your ship. Through the crackle, somebody is ringing a bicycle bell."
    gm: "#envoy#, a postmaster, answers for the whole planet, and thinks that this is a prank. The valves are failing."
    approaches:
      - {do: "Nurse the valves", skill: repair, win: "Ten clear minutes.", fail: "Five, and a shock; someone is hurt."}
      - {do: "Sound official", skill: command, win: "#envoy# stands up to answer.", fail: "#envoy# fetches a committee; advance the clock."}
    cost: "#far# now knows about aliens, and has a holiday."
    twist: "#envoy# asks whether to start arming. “Yes” costs a finale setback; arguing otherwise advances the clock."
    move: outsource
    aspects: ["Glowing Valves", "An Innocent Enemy"]
    leads: ["the machine flies the flag of #far#, which can be called from the radio museum", "the radio museum calls, having picked up the machine's language from another planet"]
    clues:
      A: "#far# has no machine bigger than a mill. The shipyard named on the gun is still a field."
      C: "#hawk.possessive# missile crews cut across the call: “And when we hit it, where does it land?” “On the town.”"
    hosts: {gossip: "The curator has heard", record: "On the museum's ticker tape"}
changes:
  hut:
    add: "#hawk# has been sending instructions."
    clues:
      A: "The archives can find no attack on #far#. The date that the gunner gives is three centuries off."
      C: "#hawk# has ordered a memorial for the city, “to stand where the wreck lands”."
  pier:
    add: "The club has been reading the machine's battle scars."
    clues:
      B: "Shells stuck in the hull bear the crest of #home#, and a painted sailing dinghy, with today's date."
      C: "The club can see missiles aimed at the machine's engines, and has worked out what it will land on."
  kiosk:
    add: "It keeps apologising for being early."
    clues:
      A: "“We have arrived from #far# 109,573 days early. We are sorry for any inconvenience.”"
      B: "“Your fleet gave its reason as ‘the regatta’. We have never known what that meant.”"
  hull:
    add: "Inside is the cockpit."
    hosts: {scan: "A reading at the window", record: "On the cockpit's screen of intercepts"}
    clues:
      A: "A dial marked GO BACK is set to 300 YEARS. A note beside it says “1 day!!”"
      B: "A captured badge, hung there as a trophy, shows a regatta under a black sky, today's date, and VENGEANCE."
  topside:
    fight: {foe: space-machine, who: "the giant gun", single: true, overwhelming: true, text: "The giant gun, if fired on, swats them into the harbour, and stops: advance the clock."}
    add: "Its turrets follow them."
    clues:
      A: "Behind the machine, a tear in time is healing. Through it they see #far#, with cities, burning."
      C: "#hawk.possessive# missiles are locked on the machine's lifting engines. Without those, it falls straight on #capital#."
finale:
  title: "The peace conference"
  with: [gunner, hawk, envoy]
  read: "The two sides meet in the tea tent, among the jams. Each has a thumb on a button. A wireless crackles on the cake stand. Over the emptied city, the voice says, “Fifteen minutes.”"
  gm: "#hawk# cries, “Remember Harbour Day!” #gunner# recognises the attackers' war cry, but will stop only when the future changes. #hawk# could disarm home, and sign a peace with #envoy#, postmaster of #far#. Or the crew could announce that today was their prank, leaving no enemy to hate. Or #hawk# can fire, and salvage the future's science (ending 1, no test)."
  approaches:
    - {do: "Get #hawk# to sign the treaty", skill: command, half: "#hawk# puts down the button.", win: "It is signed on a doily: ending 2.", fail: "#hawk# asks who will stop the next one."}
    - {do: "Broadcast faked proof of the prank", skill: signals, half: "#gunner# plays along, and fires confetti.", win: "The booing starts: ending 3.", fail: "A reporter asks where they bought it."}
  head_start: "For the treaty, threatening to publish where #hawk# meant the wreck to fall. For the prank, showing #gunner# Handout 2."
  setbacks: ["#hawk# arms the missiles: the next test is hard.", "#gunner# fires a warning shot, and someone is hurt."]
  breaks:
    distraction: "both buttons end up in the trifle"
    sympathy: "#gunner# hears a family saying from #envoy#, and falters"
    knowhow: "the count turns out to have a snooze button"
  cost: "#gunner# has nowhere to go home to."
  twist: "#hawk# signals a sniper. Whoever shields #gunner# is hurt; if nobody does, the shot misses, and is a setback."
  move: humanity
  aspects: ["Two Thumbs", "Prize Jams"]
  leads: ["#gunner# calls, willing to talk in the tea tent if they will come", "#hawk# is heading for the tea tent, under a white napkin"]
endings:
  - when: "lets #hawk# fire"
    then: "#gunner# bails out, and the gun flattens the empty city. Its science makes New #capital# rich. Schoolchildren learn a song about #far#, which will burn."
    later: "#envoy# writes to ask how #far# can be forgiven."
    recap: "#gunner# brings a giant gun from the future, to flatten #capital# before #home# can burn the planet #far#. The crew lets #hawk.formal#, head of defence, shoot it down over the city."
    matter: "help in winning forgiveness for the planet #far#"
    kind: costly
    hook: plea
    role: envoy
    fates: {gunner: enemy, hawk: ally}
  - when: "makes the treaty"
    then: "The shell fades from the gun's hall, and #gunner# goes to live with #envoy#, an ancestor. #home# scraps its missiles, and loses its outer colonies to raiders."
    later: "#hawk# sends them to face the next raid."
    recap: "#gunner# brings a giant gun from the future, with a shell meant to stop #home# from burning the planet #far#. The crew changes history, by arranging a peace with #envoy#, postmaster of present-day #far#."
    matter: "the defence of the colonies that the #far# treaty left unarmed"
    kind: peaceful
    hook: debt
    role: hawk
    fates: {gunner: ally, envoy: ally}
  - when: "takes the blame"
    then: "The shell fades, and #gunner# slips away. Nobody hates #far#. For three hundred years, the crew is burnt in effigy on Harbour Day."
    later: "#hawk# opens an inquiry into the prank."
    recap: "On Harbour Day, #gunner# brings a giant gun and shell from a future in which #home# burns the planet #far#, to avenge this very visit. The crew announces that it was all a prank."
    matter: "the Harbour Day prank with a giant gun over #capital#"
    kind: costly
    hook: inquiry
    role: hawk
    fates: {gunner: ally, hawk: enemy}
  - when: "runs out of time"
    then: "The shot takes the harbour, and the missiles take the gun. The crew is dug out. The feud begins."
    later: "#hawk# blames them for the delay."
    recap: "A giant gun comes from the future of the planet #far#, to forestall a feud with #home#. Home's missiles are aimed at it, the crew cannot talk either side down, and both fire."
    matter: "the dithering that let a giant gun destroy the harbour"
    kind: failure
    hook: grudge
    role: hawk
    fates: {gunner: gone, hawk: enemy}
off_script:
  "shoot, or stun either leader": "Only #hawk.possessive# missiles can dent the gun. Both weapons fire at five, unless their owners cancel."
  "explain everything early": "#gunner# wants more than promises, and will parley when the count reaches 20."
  "call for help": "#hq# refers them to #hawk#."
  "tow it, or send it back": "It is too heavy, and its time engine is burnt out."
handouts:
  demand:
    title: "Notice of retaliation"
    kind: notice
    at: opening
    heading: "To the people of #home#"
    body:
      - "Your fleet burned our world, for no reason that we could understand. If I have set this dial correctly, it does so tomorrow."
      - "I am here to stop you. You have five hours to clear the city, which is five more than we had."
      - "Address any remarks to your Ministry of Remembrance, which knows all about it."
    signed: "#gunner.name#, Acting Gunner, for the survivors of #far#"
  plate:
    title: "The plate on the shell"
    kind: note
    at: breech
    heading: "Made on #home# · Ministry of Remembrance"
    body:
      - "REMEMBER HARBOUR DAY"
      - "Three hundredth anniversary issue."
      - "They came at noon. They put out the sun. They counted at us. We had done nothing, and some of us were holding ice creams."
      - "Paid for by the pocket money of the children of New #capital#. This end toward the enemy."
    clues:
      B: "The outrage that the shell avenges is this afternoon, ice creams and all."
confidant:
  at: breech
  text: "#gunner#, on the loudspeaker, asks about #matter#, never having heard an enemy chat. If #pc# answers honestly, the sentries stand aside."
problems:
  1:
    effect: close
    at: breech
    text: "#regulation# 12 forbids learning the future, so their visors black out near the gun's ramp (#there#). They can't enter until that is fixed."
    lift: {do: "Reset the visors' date", skill: signals, win: "It is all history now.", fail: "Dazzled; their next test is hard."}
  2:
    effect: clock
    text: "#hawk# wants them on a recruiting poster, pointing upward. Unless they escape the photographer within two scenes, advance the clock."
    lift: {do: "Slip off behind the deckchairs", skill: sneak, win: "Free.", fail: "A deckchair folds; someone is hurt."}
  3:
    effect: tax
    at: breech
    text: "Their passenger, a bookmaker, is on the gun's ramp (#there#), taking bets from a crowd. Until he is closed down, getting through advances the clock."
    lift: {do: "Claim to know tomorrow's winners", skill: bluff, win: "He bolts.", fail: "They lose a #scanner# on a wager."}
  4:
    effect: tax
    at: breech
    text: "Time is leaking from the machine, so the #transporter# delivers everyone an hour late. Until it is corrected, visiting the gun (#there#) advances the clock."
    lift: {do: "Allow for the leak", skill: science, win: "Punctual.", fail: "Time-sick; their next test is hard."}
  5:
    effect: clock
    text: "The ship's computer has caught the gun's calendar, and thinks itself three centuries overdue for service. Unless reset within two scenes, it shuts down: advance the clock."
    lift: {do: "Forge the service book", skill: repair, win: "It perks up.", fail: "It sparks; someone is hurt."}
borrows: [race, parting-gift, recorded-address]
