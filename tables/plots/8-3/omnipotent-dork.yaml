premise: 8-3
idea: omnipotent-dork
titles: ["Just One More", "The House Always Loses", "Time Off in Lieu"]
pitch: "Shore leave is over, but the hands are on a winning streak."
truth: "#host.name#, the pier's all-powerful owner, is lonely, because #host.their# last resident, #guest.name#, leaves tonight. So #host# has been playing cards with the ship's hands, and losing on purpose. The hands have won 400 years of holiday, without ageing. At midnight the pier leaves the universe for that long. Led by #hand.formal#, they are worn out, and have voted to go. The town of #dry# needs the ship's cargo of pumps, and without hands the trip takes a month."
choice: "Rob the hands of their holiday; let thirsty #dry# pay for it; or take it in instalments, late and for life."
question: "Who would notice first, if you never came home?"
prize: "a gaming chip, good for one extra Saturday"
themes: [weird, unrest]
names: {dry: town}
roles:
  host:
    tags: [entity, visitor]
    about: "the pier's all-powerful owner"
    voice: "Laughs early, and stands too close."
    line: "Oh, bad luck, me! Again?"
    want: "Company"
    secret: "Doubts that anyone would stay unpaid"
    yields: "Someone sincerely offers to come back; then will discuss instalments"
    aspect: "Can Make Anything but a Friend"
  hand:
    title: "#chief#"
    tags: [worker]
    about: "the ship's senior hand"
    voice: "Stands to attention, in a paper hat."
    line: "We took a vote, Captain. There was candyfloss."
    want: "Rest for the hands"
    secret: "Never dared ask for leave"
    yields: "An officer admits that rest was owed; then calms the hands, cancelling a setback"
    aspect: "Tired to the Bone"
  guest:
    tags: [local]
    about: "a postal pilot, ending ninety years' holiday"
    voice: "Unhurried. Yawns between clauses."
    line: "The first forty years fly by."
    want: "A job, and some rain"
    secret: "Is fond of #host#, and has never said so"
    yields: "Asked what #guest.they# will miss; then admits to being fond of #host#"
    aspect: "Thoroughly Rested"
revelations:
  A:
    text: "The hands have won 400 years of holiday."
    fallback: "A hand calls to move a dental appointment by 400 years."
    clues:
      scan: "each of the ship's missing hands carries 400 years of spare time, in gaming chips."
      record: "the ship's hands are booked in at the pier for 400 years of breakfasts, “won at cards”."
  B:
    text: "#host# is losing on purpose."
    fallback: "#host# appears beside them, sneezes, and drops eleven unplayed aces."
    clues:
      scan: "waves of rigged luck are coming from the card room, all of it against the owner."
      record: "the pier's owner has ordered a book, Losing Convincingly, for the sixth time."
  C:
    text: "The pier leaves the universe at midnight."
    fallback: "Loudspeakers ask those staying in the universe to leave by twelve."
    clues:
      scan: "the whole pier's mass is falling steadily, and will reach nothing at midnight."
      record: "the pier has given up its address from midnight. Under “moving to”, it says “outside the universe”."
clock:
  name: "midnight"
  steps:
    - {text: "21:30. Each officer finds a ticket for a free ice cream in one boot.", optional: true}
    - {text: "22:00. #dry# calls about the pumps. The school has closed for lack of water."}
    - {text: "22:40. The hands send in their resignations, on comic postcards.", optional: true}
    - {text: "23:15. The stars begin to show through the pier."}
    - {text: "23:45. #host# calls the last game, and every door opens on the bandstand."}
    - {text: "Midnight. The pier leaves the universe."}
opening:
  with: [hand, host]
  log: "One day off at #pier# Pier, our first in fourteen months. Tonight we take water pumps to #dry#: four days with a full crew, a month without."
  inbound_log: "Fourteen months without a day off. Next we take water pumps to #dry#: four days with a full crew, a month without."
  gm: "It is 21:00. #hand.formal#, their senior hand, says that the hands are winning at cards and won't be back. #host#, the owner, offers paper hats: “Friends may see the score card!” Wearing them passes the test in #scene.cards#, but starts a parade: advance the clock. Refusing saves time, but #host# sulks: that test is hard."
  clues:
    A: "#hand# drops a gaming chip marked HOLIDAY, ONE CENTURY, and has three more."
scenes:
  cards:
    kind: talk
    key: true
    title: "The card room"
    place: "the card room"
    with: [host, hand]
    read: "Some of your hands crowd round a green table, looking ten years younger. Opposite sits the owner, with a small moon for a paperweight. A chair pulls itself out for you."
    gm: "#hand# plays pontoon (blackjack) for all the hands. The officers need the score card, which #host# is sitting on."
    approaches:
      - {do: "Play badly, and watch", skill: notice, win: "#host# stands up to hide an ace.", fail: "They tug it free, rudely. Their next test is hard."}
      - {do: "Admire the pier", skill: charm, win: "#host# jumps up to point things out.", fail: "#host# fetches nine photograph albums; advance the clock."}
    cost: "#host# picks one officer as a best friend, and keeps appearing."
    twist: "#hand# asks when the next day off would have been. Unless the captain names a date, the finale starts with one setback."
    move: humanity
    aspects: ["Nobody Can Lose", "A Cheering Crowd"]
    leads: ["every channel carries the missing hands' cheers from the card room", "a dove brings an invitation to watch the hands play in the card room"]
    clues:
      A: "The slate reads SHIP'S HANDS: 400 YEARS EACH, TO BE TAKEN HERE, ALL AT ONCE."
    hosts: {scan: "A reading at the table"}
  chalet:
    kind: talk
    title: "Checking out"
    place: "the chalets"
    with: [guest]
    read: "One chalet has a worn step. Inside, somebody in an antique postal uniform is kneeling on a suitcase. The lid bursts open, and out comes a gift-wrapped canoe."
    gm: "#guest#, a departing resident, will talk to anyone who shuts the suitcase, which #host# keeps filling with presents."
    approaches:
      - {do: "Work out where the presents get in", skill: science, win: "Through the lining. A pin stops it.", fail: "They find out, and a #scanner# goes the other way for good."}
      - {do: "Force the lid", skill: force, win: "It shuts, sighing.", fail: "It shuts on the second try. The first was a piano, and someone is hurt."}
    cost: "#guest# hands them ninety years of undelivered post."
    twist: "#guest# offers them a diary of ninety identical years. Reading it advances the clock; quoting it to the hands cancels a setback."
    move: vision
    aspects: ["Too Many Leaving Presents", "One Worn Step"]
    leads: ["the pier's only resident is calling for a taxi from the chalets", "a resident of the chalets has asked the ship for a lift, and offers advice"]
    clues:
      B: "#guest# says, “I won every game that I played here. I don't know the rules.”"
      C: "#guest# warns, “After a big win it goes at midnight. There's no outside until your days are used up. Mine ended this morning.”"
    hosts: {record: "In the chalet's welcome folder"}
  under:
    kind: hazard
    title: "Under the boards"
    place: "the catwalk under the pier"
    read: "Beneath the pier, iron legs run down into nothing, and are bolted to it. A spanner the size of a bus is working along them with nobody holding it. It undoes another bolt, and your catwalk swings loose."
    gm: "The bolts hold the pier to the universe. The spanner can't be stopped, but its job sheet is tied to the handle, across the gap."
    approaches:
      - {do: "Jump for the handle", skill: agility, win: "One ride round, and back with the sheet.", fail: "They get it, and are flung into a girder, hurt."}
      - {do: "Work out where it will stop next", skill: science, win: "It comes to them.", fail: "They guess right at the ninth try; advance the clock."}
    cost: "Somebody's left boot leaves the universe early."
    twist: "Gravity comes unbolted on this side. Each officer must let go of a #sidearm# or a #scanner#."
    move: toys
    aspects: ["Bolted to Nothing", "Swinging Catwalk"]
    leads: ["a slow clanking says that something is being dismantled under the pier", "the ship's watch reports huge nuts drifting out from under the pier"]
    clues:
      C: "The job sheet says: “Detach from universe by midnight. Keep bolts.”"
      A: "Tins of grease wait by each socket, labelled OPEN IN 400 YEARS, WHEN THE WINNERS GO HOME."
    hosts: {scan: "A reading at the bolts"}
changes:
  supper:
    add: "This is their farewell dinner."
    clues:
      A: "The cook has drawn up a rota for the deckchairs. It covers the 400 years that they won."
      C: "The youngest hand asks them to post a letter home: “There's no post after midnight. There's no anything.”"
  lost:
    add: "The books list every card game played here."
    clues:
      B: "In nine thousand years the house has won just once, by mistake. Beside the entry, #host# has written “Sorry”."
      A: "The hands' kit is ticketed “Won a holiday. To be called for in 400 years.”"
  wheel:
    clues:
      B: "Through the card room's skylight, the lookout saw #host# draw an ace, panic, and eat it."
      C: "From up there, the far end of the pier is plainly fading. At this rate, all of it will be gone at midnight."
  dodgems:
    clues:
      B: "The engineers opened the owner's card shuffler for its motor. It had two settings: LOSE and LOSE NARROWLY."
      C: "Under the floor they found a lever marked LEAVE UNIVERSE, on a timer set for midnight. It bent their crowbar."
  lap:
    clues:
      C: "The navigation computer plots the pier's orbit up to midnight, and then prints a blank."
      A: "From behind, they can read tonight's closing firework: WELL DONE ON WINNING 400 YEARS OFF."
finale:
  title: "The last game"
  with: [host, hand, guest]
  read: "A card table stands on the bandstand, heaped with chips. Your hands have brought deckchairs. Stars shine through the floor. “Last game,” says the owner, shuffling very badly. “Anybody?”"
  gm: "#guest#, the departing resident, explains: #host# loses on purpose, and at midnight the hands go for 400 years. House rules let an officer take the hands' seat, and gamble the lot away, bargain, or wave the hands off (ending 2, no test)."
  fight: {foe: mob, who: "the angriest hands", text: "A few of the angriest hands charge at the second setback. Only the skeleton watch backs the officers. Beaten, the hands sit down, and the game resumes; losing is ending 4."}
  approaches:
    - {do: "Lose to someone who is trying to lose", skill: bluff, half: "Half the chips go back.", win: "#host# turns up 21, aghast: ending 1.", fail: "#host# goes bust first, and deals again."}
    - {do: "Offer to take the holiday in instalments", skill: charm, half: "#host# names the terms: a fortnight now, then every Sunday.", win: "The hands vote for it: ending 3.", fail: "“They all say that they'll come back.”"}
  head_start: "For losing, having seen from Handout 2 how #host# throws a game. For instalments, sincerely promising #host# a visit, or getting #guest# to admit to being fond."
  setbacks: ["#host# panics, and changes the rules; the next test is hard.", "The hands fear for their holiday; the fight starts."]
  breaks:
    distraction: "#host# forgets to cheat, and notices that nobody has left"
    sympathy: "#guest# puts down the suitcase, and tells #host# that it was a lovely holiday"
    knowhow: "#host# is too shy to cheat or haggle while being smiled at"
  cost: "#host# keeps the captain's hat, to remember them by."
  twist: "#host# offers the officers the same holiday. A curt refusal makes the next test hard; a regretful one cancels a setback."
  move: humanity
  aspects: ["Both Sides Playing to Lose", "Stars Through the Floor"]
  leads: ["every #communicator# announces a last game at the bandstand", "#hand# wants them at the bandstand, to say goodbye"]
endings:
  - when: "loses the winnings back"
    then: "#dry# has water in four days. The hands file aboard in silence, and a third resign at the next port."
    later: "#hand# brings a complaint for the theft of 400 years."
    recap: "The hands win 400 years of holiday at cards, from the lonely, all-powerful owner of a pleasure pier. The town of #dry# needs the ship's cargo of pumps, so the officers gamble the holiday away."
    matter: "the gambling away of the hands' 400 years of holiday"
    kind: costly
    hook: grudge
    role: hand
    fates: {hand: enemy, host: gone}
  - when: "lets the hands go"
    then: "The hands leave happy, and their families get one last postcard. Short-handed, the ship reaches #dry# in a month. Half the town has left."
    later: "#guest# asks for their help in bringing the townspeople home."
    recap: "The hands win 400 years of holiday on a pleasure pier that is leaving the universe. The officers let them go, although the town of #dry# is waiting for the ship's cargo of water pumps."
    matter: "help in bringing the people of #dry# home"
    kind: peaceful
    hook: plea
    role: guest
    fates: {hand: gone, host: gone, guest: ally}
  - when: "agrees to instalments"
    then: "The pumps arrive a fortnight late, and #dry# loses its orchards. #host# gets the whole ship's company every Sunday, for life."
    later: "#host# comes to collect a Sunday, at the worst possible moment."
    recap: "#host#, the lonely, all-powerful owner of a pleasure pier, lets the hands win 400 years of holiday. The town of #dry# is waiting for the ship's water pumps, so the officers arrange instalments."
    matter: "one Sunday of the whole ship's company on #pier# Pier"
    kind: peaceful
    hook: debt
    role: host
    fates: {host: ally, hand: ally}
  - when: "runs out of time"
    then: "The officers and #guest# barely escape. The pier takes the hands, and tears away the hold with the pumps."
    later: "#dry# is abandoned. #guest# testifies at the inquiry."
    recap: "The hands win 400 years of holiday on a pleasure pier, while a town waits for the ship's pumps. #guest#, a departing resident, warns that the pier leaves the universe at midnight. Midnight comes."
    matter: "the loss of the hands and of the pumps for #dry#"
    kind: failure
    hook: inquiry
    role: guest
    fates: {hand: gone, host: gone}
off_script:
  "sail at once": "Rigging the #drive# short-handed takes until the last game. Sailing then is ending 2."
  "shoot first": "#host# falls over, delighted to be included, and awards a coconut."
  "try to lose it back now": "The whole pot can be staked only in the last game: go to the finale."
  "call for help": "The nearest spare crew or ship is five weeks away."
  "drag the hands aboard": "They reappear on the pier, with ice creams. It is all of them or none."
  "ask the owner to help the town": "The last town that #host# helped is now a sea."
handouts:
  programme:
    title: "Tonight's programme"
    kind: notice
    at: opening
    heading: "#pier# Pier · Why Go Home?"
    body:
      - "- 21:00 Knobbly Knees (species with knees only)"
      - "- 22:00 Meet the Owner"
      - "- 22:30 Meet the Owner Again"
      - "- 23:45 Last game, at the bandstand. All stakes accepted"
      - "- 24:00 Departure"
      - "Patrons are reminded that the pier does not travel to any place. Please finish all calls, quarrels and library books."
    signed: "Your friend (I hope!), #host.name#"
  score:
    title: "Score card"
    kind: docket
    at: cards
    heading: "Pontoon · Nearest to 21 wins · Over 21 is bust"
    body:
      - "| Visitors held | House held | House then | Running total, per visitor |"
      - "| 14 | 20 | Took a card. Bust | 50 years |"
      - "| 12 | 19 | Took a card. Bust | 100 years |"
      - "| 9 | 21 | Took a card. Bust | 200 years |"
      - "| 5 | 21 | Took four cards. Bust | 400 years |"
      - "The house congratulates the visitors on their skill."
    clues:
      B: "Compare the first two columns: the house was winning every game until it took another card."
confidant:
  at: cards
  text: "#host#, longing to be confided in, asks about #matter#. If #pc# stays to chat, #host# jumps up to make tea, and the score card falls."
problems:
  1:
    effect: tax
    at: cards
    text: "#regulation# 52 forbids officers to enter a gaming room in working clothes, and the pier's only other clothes are bathing costumes, with a queue. Until exempted, going to the card room (#there#) advances the clock."
    lift: {do: "Declare it a safety inspection", skill: command, win: "They go as they are.", fail: "Stripes are issued; their next test is hard."}
  2:
    effect: clock
    text: "#hq# has sent a morale survey, to be completed by every hand tonight. Unless the officers deal with it within two scenes, chasing the forms round the pier advances the clock."
    lift: {do: "Fill them all in, in different writing", skill: sneak, win: "Morale is excellent.", fail: "All spell “happy” alike: a fine of 50 #money#."}
  3:
    effect: clock
    text: "A plumber from #dry#, travelling with the pumps, has won a toy giraffe four metres high, and is wedged in the gangway with it. Unless freed within two scenes, advance the clock."
    lift: {do: "Pull", skill: force, win: "The plumber pops out.", fail: "The giraffe bursts, and someone is hurt."}
  4:
    effect: close
    at: cards
    text: "#host# has improved the #transporter#, and their doors with it. Anyone who sets off for the card room arrives at the top of the helter-skelter. Until that is undone, they can't reach #there#."
    lift: {do: "Work out the helter-skelter's geometry", skill: science, win: "Go in backward.", fail: "Someone goes down without a mat, and is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard that nobody loses here, and has parked across their berth to queue. Unless sent away within two scenes, untangling the ships advances the clock."
    lift: {do: "Whisper that the prize is friendship", skill: bluff, win: "#rival# leaves at once.", fail: "#rival# takes a #scanner# as a stake."}
borrows: [scenic-route, free-trial]
