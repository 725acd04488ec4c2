premise: 2-1
idea: time-travel
titles: ["The Last Card", "Seat Four", "With Every Good Wish"]
pitch: "A well-wisher has spent years getting the crew to this dinner. There is a card by every plate."
truth: "#rival.full#, who chairs the peace talks, gets postcards from #rival.their# future self. These say that the treaty will fail unless #rival# is shot first: then each side will suspect its own people, and keep the peace for shame. So #rival# has had a clockwork gun sealed in a pillar, aimed at #rival.their# own place, seat four. It fires at the nine o'clock toast. The envoys were about to sign too early, so #rival# blew up the table. The crew is here to swear that it was murder. It is now six."
choice: "A death and a lie buy lasting peace. Saving #rival# lets the war go on. Taking the bullet lames an officer, for a mere truce."
question: "Which piece of luck in your life now looks arranged?"
prize: "a postbox that delivers to last year"
content: [death, war, grief]
themes: [secrets, weird]
roles:
  rival:
    kin: schemer
    title: "#schemer_boss#"
    tags: [diplomat]
    about: "chair of the talks"
    voice: "Answers just before the question."
    line: "Yes, I'm afraid so. Do go on and ask."
    want: "Peace, and if possible breakfast"
    secret: "Ignored the first card, and a city burned"
    yields: "Told that the cards would also stop if #rival.they# gave up writing"
    aspect: "Has Never Been Surprised"
  gunner:
    tags: [worker]
    about: "the #west# wine waiter, once a gunsmith"
    voice: "Quiet and correct."
    line: "My daughter would have been thirty."
    want: "No more dead daughters"
    secret: "Built the gun for #rival#, and can't stop it"
    yields: "Asked to save a life; then says where the bullet will strike"
    aspect: "Nothing Left to Lose"
    kin: new
  envoy:
    kin: new
    title: "Marshal"
    tags: [diplomat, visitor]
    about: "the #east# envoy"
    line: "One more insult, and we go home."
    want: "A reason to sign"
    secret: "Fears that the bomber is on #envoy.their# own staff"
    yields: "Reassured; then ignore the first setback"
    aspect: "Too Proud to Go First"
revelations:
  A:
    text: "#rival# set the bomb, to delay the signing until dinner."
    fallback: "A porter shows them #rival.possessive# order for a spare table, placed last week."
    clues:
      scan: "the table bomb was shaped to hurt nobody, and was fired from #rival.possessive# watch."
      record: "#rival# ordered a spare table last month, for delivery just after the blast."
  B:
    text: "A hidden gun will shoot #rival# during the toast."
    fallback: "#gunner#, the wine waiter, begs them not to stand near #rival# at the toast, “because of the gun”."
    clues:
      scan: "a clockwork gun is ticking in the dining room's central pillar, trained on where #rival# will sit."
      record: "the wine waiter has ordered one bullet, and asked for the time of the toast and #rival.possessive# height, seated."
  C:
    text: "#rival# means to die, on the advice of cards from the future."
    fallback: "A card arrives from #rival#: “You're stuck. My future self says that I must die tonight.”"
    clues:
      scan: "a postbox in #rival.possessive# cabin has been receiving mail from the future. The last item was a coffin catalogue."
      record: "#rival# has booked an undertaker for 21:05, enclosing a card postmarked next year."
clock:
  name: "the toast"
  steps:
    - {text: "18:40. An officer finds a card in a pocket, quoting what they just said.", optional: true}
    - {text: "19:15. Porters carry in a spare table, already laid."}
    - {text: "19:50. Allies of both sides arrive, with fleets, in case it is war.", optional: true}
    - {text: "20:20. #rival# sends each officer a small, perfectly chosen farewell present."}
    - {text: "20:50. The gong sounds for dinner."}
    - {text: "21:00. The gun fires into a scuffle."}
opening:
  with: [rival, envoy]
  log:
    any: "We are ordered to witness the end of a sixty-year war, and bring pens. Both sides asked for us, citing favours that we don't remember doing."
    freeport: "Both sides in a sixty-year war will pay us to witness their treaty, and bring pens, in thanks for favours that we don't remember doing."
  inbound_log: "A card from “a well-wisher” has booked us to wait here with a box of pens, and witness a treaty."
  gm: "#rival#, who chairs the talks, already has an umbrella up. #envoy#, the #east# envoy, gives the crew until dinner to find the bomber. #rival# hands them a sealed card, “for later”. Do they open it now? If so, it says only “Please don't interfere.” If they wait, its advice passes one test before the finale."
  clues:
    A: "#rival# called everyone to the window ten seconds before the blast."
scenes:
  cabin:
    kind: fight
    key: true
    title: "The postbox"
    place: "#rival.possessive# cabin"
    read: "Everything in #rival.possessive# cabin is packed, and a ring shows where a pot plant stood. A red postbox stands among shoeboxes of yellowed cards. The #schemer# guards beside it consult one. “You come in about now,” says their sergeant."
    gm: "#rival.possessive# guards protect the cards, which foretell the crew's every sensible move. They were told not to read the last one."
    fight: {foe: elite, kin: schemer, who: "the guards", text: "The guards fight anyone who reaches for a card. Win or lose, the crew gets the last one; losing advances the clock."}
    approaches:
      - {do: "Do something too silly to foretell", skill: bluff, win: "The baffled guards drop the last card.", fail: "That was on the back of the card; the fight starts."}
      - {do: "Ask why everything is packed", skill: charm, win: "The guards read the last card, and hand it over, stricken.", fail: "They would rather not know; the fight starts."}
    cost: "One officer reads something about their own old age."
    twist: "There is one spare stamp. Posting themselves a warning advances the clock, but allows one finale retry."
    move: vision
    aspects: ["Expected", "Shoeboxes of Tomorrow"]
    leads: ["#rival# knew when to duck, and has a cabin below", "porters report that #rival# is giving away everything in #rival.their# cabin"]
    clues:
      C: "The cards are in #rival.possessive# writing, postmarked in years to come. Each reports a broken treaty, and a wider war."
    hosts: {record: "In a shoebox", scan: "On the guards' monitor"}
  pantry:
    kind: talk
    title: "Letting it breathe"
    place: "the wine pantry"
    with: [gunner]
    read: "The wine waiter is polishing one glass, beside a photograph of a young pilot. There is gun oil on the cloth. #gunner.they(close)# a drawer with one knee."
    gm: "The pilot was #gunner.possessive# daughter, killed in the war. #gunner# built the gun to end it, has since grown fond of #rival#, and wants the crew gone."
    approaches:
      - {do: "Ask about the pilot", skill: charm, win: "It all comes out.", fail: "#gunner# tells it, then throws a bottle. Someone is hurt."}
      - {do: "Get into the drawer", skill: sneak, win: "Drawings, and a card.", fail: "They read it, and are locked in; advance the clock."}
    cost: "#gunner# gives them the photograph to keep."
    twist: "#gunner# asks them to leave #gunner.their# name out of it. If they promise, #gunner# gives in, but the cover story makes their next test hard."
    move: humanity
    aspects: ["Gun Oil", "One Clean Glass"]
    leads: ["the wine waiter was seen plastering the dining room's pillar", "the wine pantry has stopped answering its bell"]
    clues:
      B: "Drawings show a clockwork gun sealed in the pillar, set for the toast, and aimed at #rival.possessive# seat."
      C: "A card from #rival# says, “Thank you for the gun. I hear from the future that I shan't feel it.”"
    hosts: {record: "In the pantry drawer"}
  staff:
    kind: search
    title: "Small world"
    place: "the staff room"
    read: "The staff room is full of people who have changed jobs a lot lately. A piano tuner, a florist and a waiter off a ferry are comparing little white cards, and starting to shout."
    gm: "#rival# steered each of them here, with one small instruction. The crew must put the forty cards in order before the staff storm out."
    approaches:
      - {do: "Call for quiet", skill: command, win: "They line up by date.", fail: "They line up eventually; advance the clock."}
      - {do: "Spot the pattern", skill: notice, win: "It leaps out.", fail: "It does, as the staff quit. The finale starts with one setback."}
    cost: "One officer recognises the card that got them their own job."
    twist: "The florist asks whether her marriage was arranged too. It was. The truth advances the clock, in tears; a lie makes the next test hard."
    move: vision
    aspects: ["Forty Coincidences", "Nobody Applied"]
    leads: ["the staff have found that one person got them all their jobs", "a row about little white cards has broken out in the staff room"]
    clues:
      A: "The cards, all from #rival#, add up to emptying the table before the blast, and hiding the spare treaty until dinner."
      B: "The florist's card says to keep the line from the pillar to #rival.possessive# seat clear, “for the bullet”."
    hosts: {record: "On the staff noticeboard"}
changes:
  kitchen:
    clues:
      A: "#rival# told #waiter# yesterday not to use the good tablecloth."
      C: "#rival# reads tomorrow's news off postcards, has tipped everyone for life, and has ordered no breakfast."
  spindle:
    clues:
      A: "The bomb was fired from #rival.possessive# watch. A second later, the same watch moved the signing to nine."
      B: "Something gun-shaped is ticking inside the pillar overhead, pointing at #rival.possessive# seat."
  cloakroom:
    clues:
      B: "A security memo, cancelled by #rival#, warns of a gun in the pillar, aimed at #rival.possessive# own seat."
      C: "#rival.possessive# coat is labelled “Will not be collected”. The pocket holds a card postmarked next year."
  wreck:
    clues:
      A: "The bomb's casing holds a card from #rival#: “Sorry about the noise. They were about to sign too soon.”"
      B: "From below they can see a gun barrel sealed in the pillar, pointing at #rival.possessive# seat."
  picket:
    clues:
      A: "The buoy saw #rival# count the delegates clear of the table, then press a watch."
      C: "For years, mail has reached #rival# from the future. It stopped on the day that #rival.they# booked #rival.their# own funeral."
finale:
  title: "Musical chairs"
  with: [rival, gunner, envoy]
  read: "The band plays, and the delegates circle the new table, hunting for their names. #rival.formal# is already in seat four, sitting very straight. The wine waiter's tray is rattling. The pillar ticks."
  gm: "#rival# whispers whatever they have missed, and asks them to swear afterwards that it was murder. No further cards came, proving success. Tampering would fire the gun into the crowd. The crew may let it happen (ending 1, no test), empty the seat, or put in an officer, who would survive behind a tray."
  approaches:
    - {do: "Talk #rival# out of seat four", skill: charm, half: "#rival# has no card for this conversation.", win: "#rival# stands up: ending 2.", fail: "#rival# names the cities that will burn."}
    - {do: "Squeeze an officer into the seat", skill: force, half: "The officer is half on, with a tray for armour.", win: "The gun fires: ending 3.", fail: "An usher moves them back."}
  head_start: "For talking, quoting Handout 2's last line, or making #rival# give in. For the seat, asking #gunner# where the bullet will strike."
  setbacks: ["#envoy# comes over, suspecting a plot: the next test is hard.", "The delegates start shoving for places: someone is hurt."]
  breaks:
    distraction: "the band strikes up again, and everyone rises"
    sympathy: "#rival# admits to wanting very much to see tomorrow"
    knowhow: "the pillar's ticking gives the time to the second"
  cost: "#rival# will never quite forgive them."
  twist: "#rival# asks them to see that nobody else ever uses the postbox. Promising cancels a setback; refusing makes the next test hard."
  move: humanity
  aspects: ["Seat Four", "The Cards End Here"]
  leads: ["a card invites them to dinner, and says that they accept", "the band is tuning up for the toast"]
  fight: {foe: elite, kin: schemer, who: "the guards", text: "The guards fight anyone who drags #rival# away. Winning is ending 2; losing is a setback."}
endings:
  - when: "lets it happen"
    then: "#rival# dies looking relieved. The crew swears to a murder, both sides sign on the stained cloth, and the peace lasts."
    later: "#gunner# wants to confess, which would undo the treaty, and asks their advice."
    recap: "Postcards from the future have told #rival.formal#, who chairs some peace talks, that the treaty needs a martyr. A hidden gun is aimed at #rival.possessive# own seat at dinner, and the crew lets it fire."
    matter: "advice on a confession that would undo a peace treaty"
    kind: costly
    hook: plea
    role: gunner
    fates: {rival: gone, envoy: ally}
  - when: "empties the seat"
    then: "The gun kills a cushion. The envoys leave without signing, and the war goes on. Tomorrow's weather surprises #rival#."
    later: "#rival# asks for help in making peace slowly."
    recap: "Guided by postcards that foretell everything, #rival.formal# plans to be shot at a peace dinner, to shame two envoys into a treaty. The crew talks #rival.them# out of the fatal seat."
    matter: "help in ending a sixty-year war without a martyr"
    kind: peaceful
    hook: plea
    role: rival
    fates: {rival: ally}
  - when: "takes the bullet"
    then: "The officer will always limp. A wound buys a ten-year truce, spent building worse weapons. #rival#, astonished, gives up the cards."
    later: "#envoy# sends a medal, and a walking stick."
    recap: "Guided by cards from the future, #rival.formal# plans to be shot at a peace dinner, to shame both sides into a treaty. One of the crew's officers takes the bullet instead, behind a tray."
    matter: "a medal and a walking stick"
    kind: costly
    hook: gift
    role: envoy
    fates: {rival: ally, envoy: ally}
  - when: "runs out of time"
    then: "#envoy# is shoved in front of seat four, and killed. By midnight six nations are at war."
    later: "#rival# is alive, and has started writing cards again, about the crew."
    recap: "#rival.formal# aims a hidden gun at seat four, meaning to die there and seal a peace. It fires during a scuffle between the crew and the delegates, among them the envoy #envoy.formal#."
    matter: "the scuffle that ruined a martyrdom and began a war"
    kind: failure
    hook: grudge
    role: rival
    fates: {rival: enemy, envoy: gone}
off_script:
  "arrest or stun the well-wisher": "#rival# has diplomatic immunity, and took an antidote to stunning, as advised."
  "remove or screen the gun": "It is sealed in the main pillar, and fires if touched or #beamed#. #rival# has screens cleared away."
  "expose the plan, or cancel dinner": "Each side takes it for the other's trick, and insists on dining. Advance the clock."
  "call for help": "#hq# has had a card, and posted its refusal last week."
  "offer armour": "#rival# refuses: a wound buys only a truce."
handouts:
  plan:
    title: "The programme"
    kind: notice
    at: opening
    heading: "Peace conference · printed last week"
    body:
      - "| Time | Event |"
      - "| 17:59 | Photograph, at the window. Everybody, please |"
      - "| 18:01 | Sweeping up |"
      - "| 21:00 | Toast, by #rival.formal#, from seat four |"
      - "| 21:10 | Statement by the witnesses, then signing |"
      - "Pudding will be served to all seats but four. Guests near the pillar are advised not to wear white."
  card:
    title: "The last card"
    kind: note
    at: cabin
    heading: "Card 4,112 of 4,112"
    body:
      - "Dear me,"
      - "It ended in fire again. We have now tried everything except dying."
      - "They must not sign at six. Get them to the window first; the small charge will do. At the toast, sit very straight. If you hear no more from me, it worked. I can't think why else I would stop writing."
      - "Have the fish. Be kind to the crew, who will be upset."
      - "I should have liked one day that I hadn't read about."
    signed: "#rival#"
    clues:
      A: "The “small charge” was the table bomb. Handout 1, printed last week, allows time for sweeping up."
confidant:
  at: cabin
  text: "A card addressed to #pc# gives kind advice about #matter#. If #pc# pointedly does the opposite, the baffled guards give up the last card, with no test."
problems:
  1:
    effect: close
    at: cabin
    text: "#regulation# 35 forbids witnesses to visit the chair in private. #rival# has thoughtfully had a copy pasted across the cabin door (#there#), and a steward enforces it."
    lift: {do: "Make it a public visit, with the press", skill: command, win: "One reporter suffices.", fail: "They are fined 50 #money#, already paid from their account."}
  2:
    effect: clock
    text: "#hq# has had a card saying that the crew will interfere, and wants their promise not to. Unless it is satisfied within two scenes, a briefing follows: advance the clock."
    lift: {do: "Promise, with careful wording", skill: bluff, win: "That was not on the card.", fail: "That was on the card; the next test is hard."}
  3:
    effect: tax
    at: cabin
    text: "Their passenger, a harpist, was sent a ticket years ago, and told to get her harp stuck on the cabin stairs today. Until it is freed, going there (#there#) advances the clock."
    lift: {do: "Turn the harp sideways", skill: force, win: "It comes out, with a chord.", fail: "A string snaps; someone is hurt."}
  4:
    effect: clock
    text: "The #transporter# keeps delivering cards that #rival# booked years ago, each answering the crew's last remark. Unless it is stopped within two scenes, the pad jams: advance the clock."
    lift: {do: "Cancel the standing order", skill: signals, win: "The last says “Well done.”", fail: "It delivers a shoebox, from a height; someone is hurt."}
  5:
    effect: clock
    text: "A fuse sold to them last spring, by a friend of #rival#, has blown on schedule, and the ship is drifting toward the fleets. Unless it is replaced within two scenes, advance the clock."
    lift: {do: "Improvise a fuse", skill: repair, win: "A fish fork does it.", fail: "It takes the insides of a #scanner#."}
borrows: [compulsory-rest, free-trial]
