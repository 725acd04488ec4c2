premise: 8-2
idea: halludeck
titles: ["Extras", "Act Three", "The Scarlet Tide"]
pitch: "The new recruits are brave, handsome and keen. They keep asking when the mutiny is."
truth: "#clerk.name#, the recruiter, was six short of a quota, and so enlisted six characters from The Scarlet Tide, a pirate romance in the station library's #holodeck#. They run on projectors in their belt buckles. They love having real jobs, but can't help following their plot, in which they burn the ship at seven. Their leader, Dashing Jack, dreads it. The library wiped their story this morning, so switching them off would kill them. Only a duel and a burning vessel can end the plot and free them. It is now four."
choice: "Switch off six people, trap them in act one for ever, or free them by burning everything that the hands brought from home."
question: "Which story did you want to live in, and as whom?"
prize: "Jack's treasure map, which turns out to fit a real moon"
themes: [thrills, unreason]
traits: [aboard]
content: [death, mind-control, alcohol]
roles:
  jack:
    name: "Dashing Jack"
    pronouns: he/him
    kin: human
    tags: [criminal]
    about: "the recruits' leader, a fictional pirate"
    voice: "Declaims, then looks embarrassed."
    line: "Ha HA! Sorry. Where do the mops go?"
    want: "One ordinary day, after the story ends"
    secret: "His hands have been spreading lamp oil without him"
    yields: "Given a better last line"
    aspect: "Written That Way"
  clerk:
    tags: [trader, visitor]
    about: "the hiring hall's recruiter"
    line: "They have years of experience at sea."
    want: "Nobody to look at the buckles"
    secret: "Has the remote control, and can't bring #clerk.themself# to use it"
    yields: "Promised that nobody will be told"
    aspect: "Six Short on Friday"
  fan:
    tags: [worker]
    about: "the ship's storekeeper, who reads romances"
    voice: "Blushes, and quotes page numbers."
    line: "It's just that he's taller than I imagined."
    want: "A different ending"
    secret: "Recognised them at once, and left the oil store unlocked"
    yields: "Asked how the story ends; then gives B"
    aspect: "Has Read It Eleven Times"
revelations:
  A:
    text: "The recruits are projected characters from a pirate story."
    fallback: "A recruit's belt slips, and for a moment there is only a belt. #fan# blurts, “They're out of a pirate story!”"
    clues:
      scan: "the six recruits are #hologram.s#, projected from their belt buckles, with a faint soundtrack."
      record: "the recruits' names match the cast list of a pirate romance, The Scarlet Tide."
  B:
    text: "Their plot makes them burn the ship at seven."
    fallback: "#fan# calls, in tears, and reads them the chapter in which the ship burns at seven."
    clues:
      scan: "the recruits' belt buckles are counting down to “19:00, burn ship”."
      record: "a review of the recruits' story says “As always, they burn the ship at seven.”"
  C:
    text: "Their story is wiped, so switching off kills them."
    fallback: "The station library announces that The Scarlet Tide has been deleted, with no copies."
    clues:
      scan: "the recruits' belt buckles are signalling STORY WIPED, ONLY COPY, DO NOT SWITCH OFF."
      record: "the station library wiped The Scarlet Tide this morning, apart from six characters “out on loan”."
clock:
  name: "act three"
  steps:
    - {text: "16:30. A parrot has appeared. Nobody signed for it.", optional: true}
    - {text: "17:00. The captain is handed a black spot, with an apology."}
    - {text: "17:40. Thunder rolls, indoors, whenever anyone says “tonight”.", optional: true}
    - {text: "18:15. The ship's sprinklers are found to be full of rum."}
    - {text: "18:50. Music swells. Dashing Jack calls the captain out, to the hold."}
    - {text: "19:00. Jack drops the torch."}
opening:
  with: [jack, fan]
  log: {any: "Our orders are to settle in six new hands, and sail at eight. All of them list “rigging” as a skill.", freeport: "Our client pays if we sail at eight, fully crewed. Our six new hands all list “rigging” as a skill."}
  inbound_log: {any: "Our orders are to take on six new hands, and sail at eight. All of them list “rigging” as a skill.", freeport: "Our client pays if we sail at eight, fully crewed. Our six applicants all list “rigging” as a skill."}
  gm: "The saluter is Dashing Jack. #fan#, the storekeeper, is staring at him. Jack asks hopefully whether the captain is a cruel tyrant. If yes, he will talk freely in #scene.mop#, but the old hands sulk: the next test is hard. If no, they rally, and it passes, but the plot hurries: advance the clock."
  clues:
    A: "The recruits' hair blows in a wind that isn't there. Their belt buckles hum."
scenes:
  mop:
    kind: talk
    key: true
    aboard: true
    title: "Between scenes"
    place: "the lower corridor"
    with: [jack, fan]
    read: "Dashing Jack is mopping a corridor, blissfully. His left hand, unnoticed, is pouring something from a can. Your storekeeper follows at a distance, clutching a torn page. Jack sees you, and draws the mop."
    gm: "Jack can't speak frankly until he has had a duel or a speech. Then he awards them a treasure map, and #fan# shows the page."
    approaches:
      - {do: "Fence with mops", skill: agility, win: "He yields, delighted.", fail: "He wins, and talks. The loser is hurt."}
      - {do: "Make a longer speech", skill: charm, win: "He applauds.", fail: "He replies, at length; advance the clock."}
    cost: "One officer now has a theme tune."
    twist: "Jack asks them to switch him off if he can't stop. Unless they promise, he panics: advance the clock."
    move: humanity
    aspects: ["Mops at Dawn", "His Hands Know the Plot"]
    leads: ["#fan# asks them to the lower corridor, about a book", "there is a smell of lamp oil from the lower corridor, where Jack is mopping"]
    clues:
      C: "Jack says, “I used to feel the story behind me, like a room. Since this morning there's nothing to go back to.”"
    hosts: {scan: "A reading from Jack's buckle"}
  library:
    kind: search
    title: "Withdrawn from stock"
    place: "the station library"
    read: "In the station library's #holodeck#, a tropical harbour is being painted out. Only a jetty is left, and some sea. A ledger lies at the end of the jetty. The planks are vanishing, one at a time."
    gm: "The story is gone, and this is the last of its scenery. The crew must reach the loan ledger before the jetty goes."
    approaches:
      - {do: "Run the planks", skill: agility, win: "There and back.", fail: "They get it, and drop to the real floor; someone is hurt."}
      - {do: "Stall the eraser", skill: signals, win: "It pauses.", fail: "It pauses to erase their #scanner#."}
    cost: "They owe the library a fine."
    twist: "Jack's dog is on the last plank. Its rescuer is hurt, but earns a free pass in the finale's duel."
    move: vision
    aspects: ["The Last of the Sea", "Vanishing Planks"]
    leads: ["the recruits' home address is a shelf in the station library", "the station library says that the ship has six items overdue"]
    clues:
      A: "The ledger shows six pirates, borrowed by #clerk# on portable projectors."
      C: "It is stamped STORY WIPED. LOANS WILL BE LOST WHEN SWITCHED OFF."
    hosts: {record: "In the library's ledger"}
  powder:
    kind: fight
    aboard: true
    title: "Act two"
    place: "the ship's stores"
    read: "Some of the recruits are rolling barrels out of your stores, singing. They look wretched. “We'd much rather not,” one calls, between verses, and swings toward you on a cable."
    gm: "The plot requires the recruits to steal lamp oil. They explain once the scene is played."
    fight: {foe: elite, kin: human, who: "the pirate recruits", text: "The pirate recruits fight anyone who says “stop”. They talk afterwards, but if they win, the plot speeds up: advance the clock."}
    approaches:
      - {do: "Play the sleepy sentry", skill: bluff, win: "The pirates tiptoe by, and whisper thanks.", fail: "The snore is unconvincing; the fight starts."}
      - {do: "Shoot the cable", skill: shoot, win: "A comic fall ends the scene.", fail: "The pirate lands superbly; the fight starts."}
    cost: "The song is very catchy."
    twist: "The youngest always dies in act three. Comforting her advances the clock; otherwise the next test is hard."
    move: hurt
    aspects: ["Something to Swing On", "Unwilling Villains"]
    leads: ["a sea shanty is coming from the ship's stores", "six barrels are missing from the stores, and an X marks the spot"]
    clues:
      A: "Hit or jostled, the recruits flicker, and a caption says ACT TWO."
      B: "“We burn her at seven. We always do. It doesn't stop until there's been a duel and a blaze.”"
    hosts: {gossip: "A pirate sighs", record: "On a paper in a pirate's sash"}
changes:
  hall:
    clues:
      A: "#clerk# got the six out of a library's pirate story, and thought that nobody would mind."
      C: "#clerk# meant to put them back, but the story was wiped this morning. Switched off, they would be gone."
  bunks:
    clues:
      A: "The locker holds six battery chargers, and a treasure chest that is painted on one side only."
      B: "It also holds torches, and a plan of the ship marked SEVEN O'CLOCK. Someone has written “must we?”"
  medical:
    clues:
      A: "The recruit has no insides, since the author never mentioned any."
      C: "All of the recruit is in the buckle, whose display says ONLY COPY."
  brawl:
    clues:
      B: "“One told me to be ashore by seven, because of the fire. Then she begged me to stop her.”"
      C: "“I reached for his buckle, and he screamed. Said there's no book to go back to.”"
  drill:
    clues:
      A: "The recruit calls for more sail. Violins start up, from the belt."
      B: "Asked to log the evening's duties, the recruit writes “19:00, burn ship”, and stares at it."
finale:
  title: "The end of a ship"
  aboard: true
  with: [jack, fan, clerk]
  read: "Your hold is awash with oil. Your shipmates' trunks are stacked in the shuttle. Dashing Jack stands on a crate, with a sword and a lit torch. “At last, tyrant!” he cries. His eyes say “help”."
  gm: "#fan# fills any gaps: these characters must burn a vessel. #clerk#, who enlisted them fraudulently, brings the remote that would kill them (ending 1, no test). A duel aboard the shuttle would free them, but burn it, and everyone's keepsakes. Or the buckles could be looped back to act one, for ever."
  fight: {foe: elite, kin: human, who: "Jack's pirates", text: "Jack's pirates attack if anyone draws a gun. Beating them is a pass toward ending 2; losing is a setback."}
  approaches:
    - {do: "Duel him into the shuttle", skill: agility, half: "Up the ramp, blade to blade.", win: "It burns, and he leaps clear: ending 2.", fail: "Jack is superb, and the duellist is hurt."}
    - {do: "Splice the end to the beginning", skill: signals, half: "The music stumbles.", win: "Jack salutes the soup: ending 3.", fail: "The story skips, and the next test is hard."}
  head_start: "For the duel, writing Jack a new last line. For the splice, promising #clerk# silence in return for help."
  setbacks: ["The pirates swing down, apologising: the next test is hard.", "A spark lights a puddle, and whoever stamps it out is hurt."]
  breaks:
    distraction: "Jack is obliged to stop and laugh, with his eyes shut"
    sympathy: "#fan# steps in as the long-lost sweetheart, and Jack holds still"
    knowhow: "Jack must stand still for any villain's last speech"
  cost: "The captain has a duelling scar."
  twist: "The script calls for one pirate to die. She does, unless an officer takes the blow, and is hurt."
  move: hurt
  aspects: ["Awash With Oil", "The Plot Must Be Served"]
  leads: ["a dagger arrives, with a note inviting the captain to the hold", "#fan# says that act three is starting in the hold"]
endings:
  - when: "switches them off"
    then: "Six belts drop to the deck. Jack had time to say thank you. The ship is unharmed, and very quiet."
    later: "#fan# has kept the buckles, and can't forgive them."
    recap: "Six recruits prove to be characters from a pirate romance, projected from their belt buckles. Their plot will make their leader, Dashing Jack, burn the ship, so the crew switches them off for good."
    matter: "the switching off of Dashing Jack and five shipmates"
    kind: costly
    hook: grudge
    role: fan
    fates: {jack: gone, fan: enemy}
  - when: "supplies the climax"
    then: "The six are free, with no plot and no skills. The shuttle burns, and so does every letter, heirloom and photograph that the hands owned."
    later: "Jack has tried real piracy, and needs rescuing."
    recap: "Six recruits prove to be characters from a pirate romance, whose plot demands a burning vessel. The crew duels their leader, Dashing Jack, into the shuttle, where the hands' trunks are stacked."
    matter: "the rescue of Dashing Jack from a career in real piracy"
    kind: costly
    hook: plea
    role: jack
    fates: {jack: ally, fan: ally}
  - when: "loops the story"
    then: "Nothing burns. The six join the ship afresh every afternoon, delighted, and remember nothing. Jack never gets his ordinary day."
    later: "#clerk# claims six new fees, for every day."
    recap: "Six recruits prove to be characters from a pirate romance, whose plot ends with burning the ship. Their leader, Dashing Jack, longs for ordinary life. The crew loops the story back to its first act."
    matter: "six recruiting fees for every day of a looped story"
    kind: peaceful
    hook: claim
    role: clerk
    fates: {jack: ally}
  - when: "lets the torch fall"
    then: "Three decks burn. The six carry everybody out, and melt their buckles doing it."
    later: "#clerk# swears to the inquiry that they were human."
    recap: "Six recruits prove to be characters from a pirate romance, projected from their belt buckles, and bound by their plot to burn the ship. The crew fails to stop their leader from dropping the torch."
    matter: "the fire that six recruits set aboard the #ship#"
    kind: failure
    hook: inquiry
    role: clerk
    fates: {jack: gone}
off_script:
  "lock them up, or put them ashore": "They escape, being written for it. Advance the clock."
  "switch them off early": "The buckles have no switch. #clerk# has the remote, and dithers until 18:50."
  "offer a wreck, or clear the hold": "The plot wants a real loss. Whatever they move is back by 18:50."
  "shoot first": "Pirates fall, but it is only ever a flesh wound. Advance the clock."
  "call for help": "The author is dead, and the publisher has no copy."
  "try the obvious tech": "The buckles can't be copied. Mopped-up oil is replaced as soon as nobody is looking."
handouts:
  reference:
    title: "A reference"
    kind: letter
    at: opening
    heading: "What people say about the applicants"
    body:
      - "- “Unforgettable. I stayed up all night.”"
      - "- “Six of the liveliest rogues afloat.”"
      - "- “I have been with them on nine ships, and was sorry each time that it ended as it did.”"
      - "- “Suitable for ages twelve and up.”"
      - "Previous employers could not be reached."
  page:
    title: "A torn page"
    kind: note
    at: mop
    heading: "The Scarlet Tide · Contents"
    body:
      - "| Act | Hour | In which |"
      - "| One | Three | Six strangers sign aboard |"
      - "| Two | Five | The black spot. Oil is procured |"
      - "| Three | Seven | A duel, and the end of a ship |"
      - "…and as the flames took her, Jack cried, “So perish all who keep regular hours!”"
    clues:
      B: "The recruits signed aboard at three today. They are keeping to this timetable, so the fire is at seven."
confidant:
  at: mop
  text: "Jack asks what part #matter# will play in act three. If #pc# admits to not knowing, he is enchanted, and yields: no test is needed."
problems:
  1:
    effect: tax
    at: mop
    text: "#regulation# 12 forbids officers to cross a wet floor, and Jack has mopped all round the lower corridor (#there#). Until it dries, getting there advances the clock."
    lift: {do: "Turn up the deck heating", skill: repair, win: "Bone dry.", fail: "The oil flares; someone is hurt."}
  2:
    effect: clock
    text: "#hq# has read the word “mutiny” in a recruit's timesheet. Unless reassured within two scenes, it orders a loyalty oath, deck by deck: advance the clock."
    lift: {do: "Call it amateur theatre", skill: bluff, win: "#hq# wants tickets.", fail: "#hq# listens in; the next test is hard."}
  3:
    effect: clock
    text: "The recruits have cast a passenger, a retired dentist, as the governor's daughter, and keep abducting him. Unless he is recast within two scenes, the ransom talks advance the clock."
    lift: {do: "Find an understudy", skill: charm, win: "A stoker is thrilled.", fail: "The ransom is a #sidearm#."}
  4:
    effect: close
    at: mop
    text: "The ship's #holodeck# has caught the recruits' scenery, and filled the stairs to the lower corridor (#there#) with sea. Nobody can pass until it is drained."
    lift: {do: "Cut the feed", skill: signals, win: "The tide goes out.", fail: "There is a shark; someone is hurt."}
  5:
    effect: tax
    at: mop
    text: "The ship's computer has taken up pirate talk, and gives directions only as riddles. Until it is cured, finding the lower corridor (#there#) advances the clock."
    lift: {do: "Order it to speak plainly", skill: command, win: "“Aye. Yes.”", fail: "It sings; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has docked next door, and the recruits have cast #rival.them# as the villain. Unless #rival# leaves within two scenes, their hissing advances the clock."
    lift: {do: "Warn #rival# off", skill: command, win: "#rival# exits, left.", fail: "The recruits boo louder; the next test is hard."}
borrows: [coolant-soup, recorded-address, wedding-party]
