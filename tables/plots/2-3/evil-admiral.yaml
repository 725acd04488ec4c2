premise: 2-3
idea: evil-admiral
titles: ["Sweet Reason", "One Lump or Two", "Buyer's Remorse"]
pitch: "Three worlds have bought a fortune in fuel. The crew has only to say that it is fuel."
truth: "#boss.full#, the crew's #superior#, bought a dead smuggler's cargo unopened, found that it was sugar, and has sold it to three delegations as fuel crystal. The #warrior.s# and the #trader.s# pay only if it passes an assay tonight, so #boss# picked assayers who take orders. The fishing world of #poor# mortgaged its ocean to pay in advance, into an account that only #boss# can open. If the assay fails, the bank takes the ocean. If it passes, #poor# can sell its share on to the others. #boss# has one nagging fear: nobody smuggles sugar, so what if something precious is hidden in it?"
choice: "An honest assay ruins the poorest buyer. A false one robs the other two. Tricking a refund out of #boss# brands the crew as forgers."
question: "What did your family once buy that it couldn't afford, and was it worth it?"
prize: "a tenth of the proceeds, in a cake tin"
themes: [orders, secrets]
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#, and the seller"
    line: "Chemistry is so much a matter of opinion."
    want: "A pass, and the other two payments"
    secret: "Lies awake wondering what the smuggler knew"
    yields: "Thinks that somebody else is getting a bargain"
    aspect: "Can't Bear to Be the Mug"
  minister:
    title: "Minister"
    tags: [diplomat]
    about: "delegate of #poor#"
    voice: "Apologises before and after speaking."
    line: "It's only the one ocean, but we're fond of it."
    want: "To pay off the mortgage tonight"
    secret: "Signed it without asking parliament"
    yields: "Told the truth, and given a part to play"
    aspect: "Bet the Sea"
  warlord:
    kin: warrior
    title: "#warrior_boss#"
    tags: [officer, visitor]
    about: "the #warrior# delegate"
    line: "If it is good, I shall buy the little one's share too."
    want: "Fuel for the border patrols"
    secret: "Has emptied the veterans' fund to pay"
    yields: "Given the crew's word of honour that it is fuel"
    aspect: "Takes People at Their Word, Once"
revelations:
  A:
    text: "#boss# knowingly sold sugar."
    fallback: "#boss# calls to ask them to keep the crystal away from wasps."
    clues:
      scan: "the ink on the vault's FUEL labels is a week old, and comes from #boss.possessive# office printer."
      record: "#boss# has insured the vault's contents against ants."
  B:
    text: "A failed assay costs #poor# its ocean."
    fallback: "A bank calls the crew by mistake, to ask where it should park the tankers for #poor#."
    clues:
      scan: "a bank's beacon is calling water tankers to the ocean of #poor#."
      record: "#poor# has paid in advance, with a loan secured on “one ocean, with contents”, due tonight."
  C:
    text: "#boss# fears that the sugar hides something precious."
    fallback: "#boss# calls to ask, casually, whether they happened to test the middle of any of the grains."
    clues:
      scan: "a probe registered to #boss# keeps sneaking up to the vault, and testing it for diamonds."
      record: "#boss# has borrowed Great Smugglers' Tricks from the library, and renewed it four times."
clock:
  name: "the certificate"
  steps:
    - {text: "A wasp is reported aboard. Nobody knows how.", optional: true}
    - {text: "#boss# calls, hoping that they are finding it very like fuel."}
    - {text: "The #trader.s# advertise their share for resale, at double.", optional: true}
    - {text: "#minister# sends them a thank-you card, from every school on #poor#."}
    - {text: "A gong calls everyone to the saloon, to hear the result."}
    - {text: "#warlord# tastes the sample."}
opening:
  with: [boss, warlord]
  log:
    any: "#boss.formal# is selling some surplus fuel to three foreign powers, and has lent us to them as impartial assayers."
    freeport: "#boss.formal# is selling some fuel to three foreign powers, and has hired us as impartial assayers."
  inbound_log: "#boss.formal# has a fuel sale passing our way, and wants us to assay the goods for the buyers."
  gm: "#warlord.formal#, the #warrior# delegate, wants the result. #boss# cuts in: surely a proper assay takes until evening? If they stall, #boss# tips them 100 #money#, but suspicion makes the next test hard. If they say “sugar”, #boss# blames the #scanner#, and orders a retest tonight: advance the clock, but #warlord.possessive# respect cancels one finale setback."
  clues:
    A: "Under the sack's FUEL label is an older one, CASTER. It has been crossed out and initialled by #boss#."
scenes:
  suite:
    kind: search
    when: late
    key: true
    title: "The seller's suite"
    place: "#boss.possessive# suite"
    read: "The best cabin aboard has a bath running, and somebody singing in it. On the desk are a jeweller's eyeglass and a heap of papers. Outside, a bodyguard's footsteps turn, and start back."
    gm: "#boss# is in the bath. The crew has a minute to go through the desk before the bodyguards look in."
    fight: {foe: troops, who: "the bodyguards", text: "The bodyguards attack intruders. A beaten crew is thrown out, clutching the papers; advance the clock."}
    approaches:
      - {do: "Speed-read during the choruses", skill: notice, win: "There are six verses.", fail: "The song ends early, and the fight starts."}
      - {do: "Be delightful room service", skill: charm, win: "They are told to tidy the desk.", fail: "They get the papers, and must also do the ironing; advance the clock."}
    cost: "They leave sugary footprints on the carpet."
    twist: "There is an envelope of cash with the captain's name on it. It holds 500 #money#; if they take it, the finale starts with one setback."
    move: vision
    aspects: ["Packed and Ready", "Singing in the Bath"]
    leads: ["the seller's papers will be in #boss.possessive# suite", "a porter calls to ask why #boss# wants the luggage collected from the suite so early"]
    clues:
      B: "A receipt shows that #poor# alone has paid, by mortgaging its ocean. #boss# has noted, “No refunds.”"
    hosts: {record: "On the desk", scan: "On #boss.possessive# own terminal"}
  mate:
    kind: talk
    title: "The smuggler's parrot"
    place: "the loading bay"
    read: "In the loading bay, among the things that came with the cargo, is a mechanical parrot. It looks at you with its remaining eye, says “I'll never talk”, and starts to tick."
    gm: "The parrot belonged to the cargo's last owner, a smuggler, and repeats what it hears. Since #boss# interrogated it, it has been set to explode."
    approaches:
      - {do: "Disarm it", skill: repair, win: "It chatters with relief.", fail: "The tail goes off, and the mender is hurt. The head talks."}
      - {do: "Imitate a smuggler", skill: bluff, win: "It settles on a shoulder.", fail: "It talks, at the top of its voice, and won't stop. The next test is hard."}
    cost: "The parrot learns something that the captain said, and saves it for company."
    twist: "The parrot confides that its owner just liked sugar. Unless they wipe that, #boss# hears it, and the finale's forgery test is hard."
    move: outsource
    aspects: ["Ticking Parrot", "Unclaimed Effects"]
    leads: ["the cargo's last owner left some effects in the loading bay", "somebody in the loading bay is calling for help, in a squawk"]
    clues:
      A: "In #boss.possessive# voice, it says, “Sugar? All of it? Then get me some labels.”"
      C: "In #boss.possessive# voice, it says, “Nobody smuggles sugar. What's hidden in it? Tell me!”"
    hosts: {record: "On the bay's manifest"}
  bailiff:
    kind: ship
    aboard: true
    title: "The bank's tanker"
    place: "the shipping lane"
    read: "A tanker as long as a country is coming up the lane, empty, with a bank's name on the side. It asks you the way to #poor#. It does not slow down."
    gm: "The tanker is on its way to collect a debt. To learn more, the crew must keep alongside without being run down."
    ship: {hazard: "the bank's tanker", goal: "keep alongside the tanker and read its warrant"}
    approaches:
      - {do: "Ride its bow wave", skill: pilot, win: "The skipper is glad of a chat.", fail: "They get their chat, and a scrape that leaves someone hurt."}
      - {do: "Order it to show its papers", skill: command, win: "It does.", fail: "It does, and complains to #boss#. The finale starts with one setback."}
    cost: "The bank looks up the crew's own overdraft."
    twist: "The tanker swings at them, still wanting directions. True ones advance the clock; false ones earn a fine of 300 #money#."
    move: ship
    aspects: ["Ten Minutes to Stop", "Room for One Ocean"]
    leads: ["the bridge reports a bank's tanker, asking about the assay", "an enormous empty ship wants to know when the result is due"]
    clues:
      A: "The skipper says that #boss# told the bank to keep a tanker handy, “in case anyone tastes it”."
      B: "The warrant is for the ocean of #poor#, unless its loan is repaid tonight."
    hosts: {record: "Attached to the warrant", scan: "On the ship's sensors"}
changes:
  stacks:
    add: "Somebody has been here before them."
    clues:
      A: "Behind the last stack are a stencil reading FUEL, and #boss.possessive# monogrammed gloves."
      C: "Hundreds of grains have been cut in half, and laid out on #boss.possessive# notepaper, under the heading “Nothing yet”."
  counting:
    add: "The terms of the sale are in there."
    clues:
      A: "#boss# paid 900 #money# for the whole cargo, and claimed it as catering."
      B: "Two buyers pay after the assay. #poor# has paid already, with a mortgage on its ocean."
  guard:
    add: "The sentries have been watching #boss#."
    clues:
      B: "#warlord# has offered to buy out #poor# after a pass. “Otherwise the bank drinks their sea.”"
      C: "#boss# visits the vault every night with a tiny hammer, and comes out looking cheated."
  cabin:
    add: "Nobody knows more about the terms of the sale."
    clues:
      A: "When #minister# asked for a sample, #boss# refused, and absently stirred a spoonful of the crystal into some tea."
      B: "#minister# mortgaged the ocean, and must resell the crystal tonight to redeem it."
  weigh:
    add: "The seller's yacht is tucked in behind the vault."
    clues:
      A: "#boss.possessive# yacht has filed a flight plan for one minute after the payments clear."
      C: "The yacht's sensors are all on the vault, set to look for gems, gold and “anything else”."
finale:
  title: "The result"
  with: [boss, minister, warlord]
  read: "Three delegations line the saloon, with a saucer of the crystal on a cushion between them. #boss.formal# slides you a blank certificate, and smiles. The #warrior# delegate leans toward the saucer, sniffing."
  gm: "#minister# whispers that a bad result costs #poor# its ocean. #boss# keeps eyeing the saucer, afraid that it hides something precious. They can declare it sugar (ending 1, no test), or certify it as fuel. Or they can forge a report that it is priceless: #boss# would cancel the sale, but later expose the forgers."
  approaches:
    - {do: "Fake a demonstration, and certify it", skill: science, half: "The saucer burns a convincing blue.", win: "The payments clear: ending 2.", fail: "There is a smell of toffee."}
    - {do: "Let #boss# glimpse a forged report", skill: bluff, half: "#boss# asks whether it is too late to withdraw.", win: "#boss# refunds #poor#, and keeps the lot: ending 3.", fail: "#boss# asks to see the working."}
  head_start: "For the demonstration, blackmailing #boss# with A, or swearing to #warlord# that it is fuel. For the swindle, having worked out C, and getting #minister# to act eager."
  setbacks: ["#warlord# has the doors slammed, on an officer, who is hurt.", "The #trader.s# eye the saucer, and send for tea: the next test is hard."]
  breaks:
    distraction: "the saucer is knocked out of #warlord.possessive# reach"
    sympathy: "#minister# speaks about the sea, and #warlord# sits down to listen"
    knowhow: "this room will believe anything that has a graph"
  cost: "They are billed 50 #money# for the saucer."
  twist: "#boss#, sweating, begs them to take a tenth of the proceeds. If they do, ending 1 jails them too."
  move: humanity
  aspects: ["A Saucer on a Cushion", "Nobody Wants to Be the Mug"]
  leads: ["the delegations are gathering in the saloon for the result", "#boss# calls to say that the certificate is waiting in the saloon"]
endings:
  - when: "declares it sugar"
    recap: "The crew finds that #boss.formal# has sold sugar as fuel crystal, and banked what the fishing world of #poor# raised by mortgaging its ocean. The crew declares it sugar, and the ocean is forfeit."
    then: "#boss# is arrested, and declines to remember the account number. The tankers take eleven days over #poor#."
    later: "#minister# has traced the account, and needs somebody to rob it."
    matter: "help in robbing #boss.possessive# account to repay #poor#"
    kind: costly
    hook: plea
    role: minister
    fates: {boss: gone, warlord: ally}
  - when: "certifies it"
    recap: "The crew finds that #boss.formal# has sold sugar as fuel crystal, to #warrior# buyers and to the fishing world of #poor#, which mortgaged its ocean to pay. The crew certifies the sugar as fuel."
    then: "#poor# sells its share, and keeps its ocean. #boss# retires rich. The #warrior# border patrol seizes up with caramel, and the veterans' pensions are gone."
    later: "#warlord# has kept the certificate, and the names."
    matter: "the false certificate that passed sugar as fuel crystal"
    kind: costly
    hook: grudge
    role: warlord
    fates: {boss: ally, minister: ally, warlord: enemy}
  - when: "swindles #boss#"
    recap: "The crew finds that #boss.formal# has sold sugar as fuel crystal to the fishing world of #poor#. The crew forges a report that the sacks hide something priceless, and #boss# cancels the sale."
    then: "#poor# is repaid. #boss# goes free, with nine thousand sacks and a small hammer. The only crime on paper is the crew's: no court will take their word again."
    later: "#boss# has reached the last sack, and wants revenge."
    matter: "the forged report that made a cargo of sugar seem priceless"
    kind: peaceful
    hook: grudge
    role: boss
    fates: {boss: enemy, minister: ally}
  - when: "is found out"
    recap: "The crew finds that #boss.formal# has sold sugar as fuel crystal, and that a fishing world has mortgaged its ocean to pay. While the crew stalls, the #warrior# delegate, #warlord.name#, tastes the sample."
    then: "#warlord# swallows, and starts shooting. #boss# leaves in the smoke with the money, and the bank takes the ocean."
    later: "#warlord# convenes a tribunal, with the assayers as chief suspects."
    matter: "the crew's assay of sugar sold as fuel crystal"
    kind: failure
    hook: inquiry
    role: warlord
    fates: {boss: gone, minister: enemy}
off_script:
  "certify it at once": "A certificate counts only when read out in the saloon, this evening."
  "arrest or shoot the seller": "#boss# has bodyguards, and immunity until the assay fails. No threat gets the account number."
  "tell a delegate": "#minister# begs them to think of something. The others will believe nothing until it is certified."
  "call for help": "#hq# says that a private sale is a matter for the courts, which take ten years. The loan is due tonight."
handouts:
  prospectus:
    title: "Prospectus"
    kind: notice
    at: opening
    heading: "FOR SALE · 9,000 sacks of finest fuel crystal"
    body:
      - "A rare chance to acquire a strategic reserve, in three equal lots. One careful owner, deceased."
      - "- High in energy"
      - "- Granulated for easy pouring"
      - "- Keep dry"
      - "Tasting the crystal is extremely dangerous, and forfeits any refund. Small worlds are asked to pay in advance, as a refusal often offends."
    signed: "#boss.full#"
  list:
    title: "A list"
    kind: note
    at: suite
    heading: "Things to do"
    body:
      - "- Labels (done)"
      - "- Book assayers, not too bright (done)"
      - "- Pack (done)"
      - "- Why would a smuggler need a vault for it?"
      - "- Buy villa"
      - "- He had three guard dogs. For THAT?"
      - "- Cancel milk"
      - "- Could one coat a diamond? Ask a dentist"
      - "- Stop thinking about it"
      - "- If any buyer looks too pleased, FIND OUT WHY"
    signed: "#boss#"
    clues:
      C: "Five items are the same worry: that #boss# is selling something precious by mistake."
confidant:
  at: suite
  text: "#boss#, in the bath, takes #pc# for the valet, and demands gossip. Told about #matter#, #boss# confides fact C in return."
problems:
  1:
    effect: tax
    at: suite
    text: "#regulation# 31 says that an assayer may visit the seller only with a chaperone from each buyer. Until it is waived, rounding up three for the suite (#there#) advances the clock."
    lift: {do: "Find a loophole for social calls", skill: notice, win: "Bringing flowers is enough.", fail: "They cite the wrong clause: a fine of 100 #money#."}
  2:
    effect: clock
    text: "#boss# has arranged a seven-course lunch in the assayers' honour, and waiters are following them with it. Unless they get out of it within two scenes, the speeches advance the clock."
    lift: {do: "Eat all seven courses on foot", skill: endure, win: "The waiters withdraw, impressed.", fail: "The eater is hurt by the cheese."}
  3:
    effect: clock
    text: "Their passenger, a beekeeper, brought six hives, and every bee is now pressed against the side facing the vault. Unless they are settled within two scenes, they escape: advance the clock."
    lift: {do: "Prescribe a sedative smoke", skill: medicine, win: "The bees doze.", fail: "One finds the prescriber, who is hurt."}
  4:
    effect: close
    at: suite
    text: "To prevent pilfering, the vault ship's #transporter# returns stray crystal to the vault, and their sleeves are covered in it. Its sensor guards the stairs: until it is fooled, they can't reach #there#."
    lift: {do: "Jam the sensor", skill: signals, win: "It loses interest.", fail: "It takes somebody's jacket, and the #sidearm# inside."}
  5:
    effect: clock
    text: "The #ship# was given a complimentary scoop of the crystal, and an engineer has put it in the #core#. Unless the toffee is chipped out within two scenes, the alarms advance the clock."
    lift: {do: "Talk the engineer through it", skill: repair, win: "It comes out in one slab.", fail: "The alarms deafen everyone; the next test is hard."}
  6:
    effect: tax
    at: suite
    text: "#rival.formal# of the #rival_ship# wants to be a fourth buyer, and is camped outside the seller's door. Until #rival# is shifted, queueing for #there# advances the clock."
    lift: {do: "Hint at a better sale elsewhere", skill: bluff, win: "#rival# hurries off.", fail: "#rival# bills them 200 #money# for wasted time."}
