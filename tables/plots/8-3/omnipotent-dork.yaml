premise: 8-3
idea: omnipotent-dork
titles: ["Just One More", "The House Always Loses", "Time Off in Lieu"]
pitch: "Shore leave ended an hour ago. Nobody has come back, and they all say that they are on a winning streak."
truth: "#host.name#, the pier's immortal owner, is lonely: #host.their# last resident, #guest.name#, leaves tonight. So #host.they(have)# been playing the ship's hands at pontoon for days of holiday, and losing on purpose. Led by #hand.formal#, they have won four centuries each. Winnings must be taken on the pier, which leaves reality at midnight until they are spent; nobody aboard ages. The hands know, and have voted to go. Those with families came back. It is nine, and #dry# needs the ship's cargo of water pumps."
choice: "Losing the winnings back robs the hands of what they chose. Sailing without them leaves #dry# dry for a month."
question: "Who would notice first, if you never came home?"
prize: "a gaming chip, good for one extra Saturday"
themes: [weird, unrest]
names: {dry: town}
roles:
  host:
    tags: [entity, visitor]
    about: "the pier's immortal owner"
    voice: "Laughs early, and stands too close."
    line: "Oh, bad luck, me! Again?"
    want: "Company"
    secret: "Doubts that anyone would stay unpaid"
    yields: "Someone offers to come back, and means it"
    aspect: "Can Make Anything but a Friend"
  hand:
    title: "#chief#"
    tags: [worker]
    about: "the ship's senior hand"
    voice: "Stands to attention, in a paper hat."
    line: "We took a vote, Captain. There was candyfloss."
    want: "Rest for the hands, after fourteen months without"
    secret: "Has asked for it nine times, and kept the refusals"
    yields: "An officer admits that they were owed it"
    aspect: "Tired to the Bone"
  guest:
    tags: [local]
    about: "a postal pilot, ending ninety years' holiday"
    voice: "Unhurried. Keeps hold of a suitcase."
    line: "The first forty years fly by."
    want: "A job, and some rain"
    secret: "Is fond of #host#, and has never said so"
    yields: "Asked whether it was worth it: very nearly"
    aspect: "Thoroughly Rested"
revelations:
  A:
    text: "The hands have won four centuries of holiday."
    fallback: "A hand calls to cancel a dental appointment, and asks what is free in four hundred years."
    clues:
      scan: "each absent hand carries four hundred years of spare time, in gaming chips."
      record: "the ship's hands are booked in for 146,000 breakfasts each, “won at cards”."
  B:
    text: "#host# is losing on purpose."
    fallback: "#host# appears beside them, sneezes, and drops eleven unplayed aces."
    clues:
      scan: "cards keep changing their spots in the owner's hand, always for the worse."
      record: "the owner has ordered a book, Losing Convincingly, for the sixth time."
  C:
    text: "The pier leaves reality at midnight."
    fallback: "The loudspeakers ask anyone who is staying in the universe to be off by twelve."
    clues:
      scan: "the pier's mass is falling steadily, and will reach nothing at midnight."
      record: "the pier has given up its address from midnight. Under “moving to”, it says “not”."
clock:
  name: "midnight"
  steps:
    - {text: "21:30. Each officer finds a free gaming chip in one boot.", optional: true}
    - {text: "22:00. #dry# calls about the pumps. The school has closed for lack of water."}
    - {text: "22:40. The hands send in their resignations, on comic postcards.", optional: true}
    - {text: "23:15. The stars begin to show through the pier."}
    - {text: "23:45. #host# calls the last game, and every door opens on the bandstand."}
    - {text: "Midnight. The pier starts to go, from the far end."}
opening:
  with: [hand, host]
  log:
    any: "One day's leave at #pier# Pier, our first in fourteen months. Tonight we take water pumps to #dry#: four days with a full crew, a month without."
    freeport: "One day off at #pier# Pier, our first in fourteen months. Tonight we haul water pumps to #dry#, paid on delivery: four days with a full crew, a month without."
  inbound_log: "Fourteen months without a day off, and now water pumps to take to #dry#: four days with a full crew, a month without. We have been slightly delayed."
  gm: "It is #hand.formal#, their senior hand, who says that nobody is coming: they are winning. #host#, the owner, appears from nowhere with free wristbands. Do the officers put them on? If so, the hands will chat, but treat every order as a joke. If not, the hands salute, and hide."
  clues:
    A: "#hand# drops a gaming chip marked ONE CENTURY, and has three more. Whoever picks it up feels wonderfully rested."
scenes:
  cards:
    kind: talk
    key: true
    title: "The card room"
    with: [host, hand]
    read: "Your crew stand six deep round a green table, looking ten years younger. The owner sits alone on the other side, in a striped blazer, with a small moon for a paperweight. A chair pulls itself out for you."
    gm: "The game is pontoon: nearest to 21 wins, and over is bust. #hand# plays for everyone, in the ship's name. #host# offers the officers a friendly round."
    approaches:
      - {do: "Play badly, and watch", skill: notice, win: "#host# has to play worse, and shows how.", fail: "They see it, but win; the hands trust no officer now."}
      - {do: "Admire the pier", skill: charm, win: "#host# blushes, and forgets to hide the cards.", fail: "Out come the photographs; advance the clock."}
    cost: "#host# picks one officer as a best friend, and keeps appearing."
    twist: "#hand# asks the captain, publicly, when the next day off would have been."
    move: humanity
    aspects: ["Nobody Can Lose", "Six Deep and Cheering"]
    leads: ["every channel carries cheering from the card room", "a dove brings an invitation to the card room"]
    clues:
      A: "The slate reads SHIP'S HANDS: 400 YEARS EACH, TO BE TAKEN HERE, ALL AT ONCE."
    hosts: {scan: "A reading at the table"}
  chalet:
    kind: talk
    title: "Checking out"
    with: [guest]
    read: "Of six hundred holiday chalets, one has a worn step. Somebody in a postal uniform from your great-grandparents' day is trying to leave it with a suitcase. The path curves politely, and delivers them back to the door."
    gm: "#guest#, whose holiday ended at noon, is free to go, but the path belongs to #host# and is taking it badly. #guest.they(talk)# once past the gate."
    approaches:
      - {do: "Work out how the path bends", skill: science, win: "Walking backward does it.", fail: "It takes thirty laps; advance the clock."}
      - {do: "Break through the hedge", skill: force, win: "It lets go, sighing.", fail: "They get through, badly scratched, and it keeps a #sidearm#."}
    cost: "#guest# hands them ninety years of undelivered post."
    twist: "#guest# asks after a home town that no longer exists."
    move: vision
    aspects: ["A Clinging Path", "One Worn Step"]
    leads: ["someone in the chalets is calling for a taxi, on a frequency ninety years out of date", "a resident of the chalets has asked the ship for a lift, and offers advice"]
    clues:
      B: "“Ninety years, and I never lost a game. I don't know the rules.”"
      C: "“It goes at midnight. There's no outside after that, until your days are used up.”"
    hosts: {record: "In the chalet's welcome folder"}
  under:
    kind: hazard
    title: "Under the boards"
    read: "Beneath the pier, iron legs run down into nothing, and are bolted to it. A spanner the size of a bus is working along them with nobody holding it. It undoes another bolt, and your catwalk swings loose."
    gm: "The bolts hold the pier to the universe. The spanner can't be stopped, but its job sheet is tied to the handle, across the gap."
    approaches:
      - {do: "Jump for the handle", skill: agility, win: "One ride round, and back with the sheet.", fail: "They get it, and are flung into a girder, hurt."}
      - {do: "Hold the catwalk while a friend crosses", skill: endure, win: "It holds.", fail: "The sheet is fetched, but the catwalk takes a bolt with it; advance the clock."}
    cost: "Somebody's left boot leaves reality early."
    twist: "Gravity comes unbolted on this side."
    move: isolate
    aspects: ["Bolted to Nothing", "Swinging Catwalk"]
    leads: ["a slow clanking from under the pier can be felt even on the ship", "the ship reports huge bolts drifting out from under the pier"]
    clues:
      C: "The job sheet says: “Detach from universe by midnight. Keep bolts.”"
      A: "Tins of grease wait by each socket, labelled OPEN IN 400 YEARS, WHEN THE WINNERS GO HOME."
    hosts: {scan: "A reading at the bolts"}
changes:
  supper:
    add: "They are celebrating, a little too hard."
    clues:
      A: "The cook has drawn up a rota for the deckchairs. It covers the four centuries that they won."
      C: "The youngest hand asks them to post a letter: “There's no post after midnight. There's no anything.”"
  lost:
    add: "They list every game ever played here."
    clues:
      B: "In nine thousand years the house has won once. Beside the entry, #host# has written “Sorry”."
      A: "The crew's kit is ticketed “Owner lucky at cards. To be called for in 400 years.”"
  wheel:
    clues:
      B: "Through the card room's skylight, the lookout saw #host# draw an ace, panic, and eat it."
      C: "The far end of the pier is already transparent. At this rate, all of it will be by midnight."
  dodgems:
    add: "They are building for the long term."
    clues:
      B: "The engineers opened the card shuffler for its motor. It had two settings: LOSE and LOSE NARROWLY."
      C: "Under the floor they found a lever marked REALITY, on a timer set for midnight."
  lap:
    add: "This is how the run to #dry# would feel."
    clues:
      C: "The navigation computer plots the pier's orbit up to midnight, and then prints a blank."
      A: "From behind, they can read tonight's closing firework: WELL DONE ON WINNING 400 YEARS."
finale:
  title: "The last game"
  with: [host, hand, guest]
  read: "A card table stands on the bandstand, with four centuries heaped on it. Your missing hands have brought deckchairs. Stars shine through the floor. “Last game,” says the owner, shuffling very badly. “Anybody?”"
  gm: "#guest#, a departing resident, tells them outright: at midnight the pier leaves reality for four centuries, with the winners, who have voted to go. #host# is lonely, and loses on purpose. The winnings are in the ship's name, so any officer may stake them all. Declining is ending 2."
  fight: {foe: mob, who: "the mutineers", text: "The hands charge if threatened, or at the second setback. Beaten, they let play continue; winning, they force ending 2."}
  approaches:
    - {do: "Lose to someone who is trying to lose", skill: bluff, win: "#host# turns up 21, aghast: ending 1.", fail: "#host# goes bust first, and deals again."}
    - {do: "Offer to take the holiday in instalments", skill: charm, hard: true, win: "#host# puts down the cards: ending 3.", fail: "“Everyone says that they'll come back.”"}
  setbacks: ["#host# declares that threes are now worth nineteen, but only for the house.", "#hand# sees the winnings in danger, and calls the hands to their feet."]
  breaks:
    distraction: "#host# looks round, and plays a good card by accident"
    sympathy: "#guest# puts down the suitcase, and tells #host# that it was a lovely holiday"
    knowhow: "it becomes clear that #host# can't change a card while someone is touching it"
  cost: "Whoever sat at the table never enjoys a game again."
  twist: "#host# offers the officers a century each, no cards needed."
  move: humanity
  aspects: ["Both Sides Playing to Lose", "Stars Through the Floor"]
  leads: ["every #communicator# announces a last game at the bandstand", "#hand# calls them to the bandstand, to say goodbye"]
endings:
  - when: "loses the winnings back"
    then: "The hands file aboard in silence, and #dry# has water in four days. The pier vanishes with one figure on it, waving."
    later: "#hand# brings a complaint for the theft of four centuries, signed by everyone."
    kind: costly
    hook: grudge
    role: hand
    fates: {hand: enemy, host: gone}
  - when: "lets the hands go"
    then: "The pier leaves, with the band playing. The officers and #guest# work the ship to #dry# in a month. The orchards are dead, and half the town has left."
    later: "#guest# asks for their help in moving the rest."
    kind: peaceful
    hook: plea
    role: guest
    fates: {hand: gone, host: gone, guest: ally}
  - when: "agrees to instalments"
    then: "The pumps arrive on time. #host# gets the whole crew every Sunday, for 2,800 years, and keeps each officer's happiest memory as a deposit."
    later: "#host# comes to collect a Sunday, at the worst possible moment."
    kind: peaceful
    hook: debt
    role: host
    fates: {host: ally, hand: ally}
  - when: "is still playing at midnight"
    then: "The officers and #guest# barely escape. The pier takes the hands, and tears away the hold with the pumps."
    later: "#dry# is abandoned. #guest# testifies at the inquiry."
    kind: failure
    hook: inquiry
    role: guest
    fates: {hand: gone, host: gone}
off_script:
  "sail at once": "#host# can't seem to untie them before midnight."
  "shoot first": "#host# falls over, delighted to be included, and awards a coconut. Stunned hands carried aboard wake up in deckchairs."
  "try to lose it back now": "Play #scene.cards#. The big pot can be staked only in the last game, at 23:45."
  "call for help": "The nearest spare crew, or ship, is five weeks away. #hq# suggests a raffle."
  "try the obvious tech": "Anyone holding winnings who is #beamed# off the pier arrives back on it, with an ice cream."
  "ask the owner to deliver the pumps": "#host.possessive# powers end at the moorings."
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
      - "| Visitors held | House held | House then | Visitors' holiday, each |"
      - "| 14 | 20 | Took a card. Bust | 50 years |"
      - "| 12 | 19 | Took a card. Bust | 100 years |"
      - "| 9 | 21 | Took a card. Bust | 200 years |"
      - "| 5 | 21 | Took four cards. Bust | 400 years |"
      - "The house congratulates the visitors on their skill."
    clues:
      B: "Compare the first two columns: the house was winning every game until it took another card."
