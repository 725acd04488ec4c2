premise: 1-3
idea: omnipotent-dork
titles: ["You Had to Be There", "The Life and Soul", "Return to Sender"]
pitch: "A party nine thousand years old is looking for new guests. One person is having a wonderful time."
truth: "Ull is an all-powerful immortal, and has been invited to one party, ever: this one, nine thousand years ago. Today is the anniversary, so he has pressed the bathhouse tile that replays it. He improves his own part each year. He can't invent people, and his copies of the guests have worn thin, so he is replacing them with live diggers, by handing out masks. Whoever is masked at the midnight toast stays that guest for ever. He has never admitted to himself that his invitation was misdelivered: it was a call-out for a neighbour, the plumber. It is now nine."
choice: "Break a lonely god's heart, lie to him, or give him your own happiest evenings."
question: "Where did you once turn up, and find that you weren't expected?"
prize: "a spare paper hat, folded by a god"
content: [mind-control]
themes: [weird, unreason]
roles:
  god:
    name: "Ull"
    pronouns: he/him
    tags: [entity]
    about: "an immortal in a paper hat"
    voice: "Laughs just before his own jokes."
    line: "Wait, this is the bit where I come in."
    want: "To have been wanted"
    secret: "Really spent the night by the coats"
    yields: "Sincerely invited somewhere"
    aspect: "Invited Once"
  director:
    tags: [scientist, authority]
    about: "the dig's director, half masked"
    line: "Get this off me, darling. I never say darling."
    want: "The diggers back"
    secret: "Is happier as the Duchess"
    yields: "Drawn into talking shop: then is lucid, and explains fact B"
    aspect: "Turning into a Duchess"
  scribe:
    tags: [scientist, visitor]
    about: "the dig's translator"
    line: "I don't go to parties."
    want: "To stay unmasked"
    secret: "Has read the hosts' diary, and pities Ull too much to say, until the finale"
    yields: "Asked to befriend Ull: then cancels one finale setback"
    aspect: "Usually by the Coats"
revelations:
  A:
    text: "Ull made this party, to flatter himself."
    fallback: "Ull stops time, moves an officer a foot to the left, and tells his joke again."
    clues:
      scan: "every reveller is made by one small figure in a paper hat, and faces him."
      record: "tonight is billed as “My Party, by Ull. Version 9,000.”"
  B:
    text: "The masks turn people into guests. The toast makes it permanent."
    fallback: "A masked digger begs for help, then adds, “After the toast I shan't mind.”"
    clues:
      scan: "the masked diggers' minds are being overwritten, and will be finished at midnight."
      record: "each digger has been cast in a part, “permanent from the toast”."
  C:
    text: "His invitation was meant for the plumber."
    fallback: "A very faded reveller asks the crew whether the plumber ever came, since they did write."
    clues:
      scan: "in a faint trace of the real night, a messenger asks for the plumber, and hands Ull an envelope."
      record: "a line copied from the hosts' diary says, “Sent for the plumber. Got the neighbour. Nobody liked to say.”"
clock:
  name: "the toast"
  steps:
    - {text: "Ull tells a joke. The laughter lasts exactly a minute.", optional: true}
    - {text: "A masked digger goes by, growing a third arm."}
    - {text: "The ship reports a delivery of masks, one each.", optional: true}
    - {text: "The masked diggers are handed glasses for the toast."}
    - {text: "23:50. A spoon rings on a glass, and the crew is at the top table."}
    - {text: "Midnight. Ull gives the toast himself, and the diggers drink."}
opening:
  with: [god, director, scribe]
  log:
    any: "We have been invited to a party at an archaeological dig. The archaeologists didn't send it, and we are to get them out."
    freeport: "A dig has hired us to break up a party. Its director promises a bonus if we hurry, and signs off, “Kisses.”"
  inbound_log:
    any: "An invitation has appeared in the captain's soup. On the back, some archaeologists beg us to get them out."
    freeport: "An invitation has appeared in the captain's soup. On the back, some archaeologists offer a fee for their rescue."
  gm: "Ull, a small man in a paper hat, offers each of them a mask. #director#, the dig's director, is tugging at one that won't come off. #scribe#, the translator, mouths “Don't.” If anyone accepts, Ull cheerfully explains fact B, and the wearer's first finale test is hard. If all refuse, he sulks, and it rains: the next test is hard, but the party stalls, so skip the clock's next advance."
  clues:
    A: "Ull mouths everyone's lines, just before they say them."
scenes:
  coats:
    kind: search
    key: true
    title: "By the coats"
    place: "the cloakroom"
    read: "The cloakroom is the one dull thing here. A chair stands among the coats, worn to a shine. Above it is a shrine with an envelope in it. As you step closer, each coat lifts four sleeves."
    gm: "Ull keeps his true memory of the night here, guarded by living coats. The envelope holds his invitation."
    fight: {foe: mob, who: "the coats", text: "The coats attack anyone who nears the shrine. The envelope falls either way; losers are hung up, and the clock advances."}
    approaches:
      - {do: "Wear one, and blend in", skill: sneak, win: "The envelope is theirs.", fail: "Two sleeves hang empty; the fight starts."}
      - {do: "Sit in the chair, and pass for nobody", skill: bluff, win: "The coats forget them.", fail: "It is unbearable, and the fight starts."}
    cost: "Someone remembers a bad birthday."
    twist: "Ull looks in, and asks what they are reading. Shown, he hurries the evening on: advance the clock. Hiding it makes the next test hard."
    move: vision
    aspects: ["Four-Sleeved Coats", "One Worn Chair"]
    leads: ["Ull keeps steering people away from the cloakroom", "the ship finds one room that has never been altered, the cloakroom"]
    clues:
      A: "A mirror shows the real night: Ull in this chair, from start to finish, holding a drink."
    hosts: {scan: "A sweep from the quiet"}
  rehearsal:
    kind: talk
    title: "Learning the lines"
    place: "the changing room"
    with: [director]
    read: "Masked diggers sit in rows, practising a laugh. The director is at a mirror, writing #director.their# own name on one arm. “How killing,” #director.they(say)#, and #director.verb(drop)# the pen."
    gm: "The mask is turning #director# into a Duchess. The crew must bring the archaeologist back for long enough to talk."
    approaches:
      - {do: "Give a stimulant", skill: medicine, win: "Five clear minutes.", fail: "One clear minute, then a slap with a fan. Someone is hurt."}
      - {do: "Misdate a pot, on purpose", skill: science, win: "#director# surfaces, to correct them.", fail: "It takes a dozen pots; advance the clock."}
    cost: "They catch the laugh."
    twist: "One digger is happier masked, and begs to be left. Agree, and he stays in every ending. Refuse, and he tells Ull: advance the clock."
    move: humanity
    aspects: ["All Laughing Together", "Masks That Stick"]
    leads: ["the masked diggers are being led to the changing room", "#director# radios from the changing room, in two voices"]
    clues:
      A: "Every line that they must learn is a compliment to Ull."
      B: "#director# has lost all memory of school, and was told that the rest goes at the toast."
    hosts: {record: "In the director's pocket"}
  drain:
    kind: hazard
    title: "The drains"
    place: "the boiler room"
    read: "Below the party, a pipe has burst, and has been bursting for nine thousand years. A faded hostess stands in the flood, watching the door. “At last,” she says, and the water reaches your chins."
    gm: "Ull copied this corner without ever looking in it. The hostess takes them for the plumber, and will talk once the leak stops."
    approaches:
      - {do: "Mend the pipe", skill: repair, win: "She nearly weeps.", fail: "It takes three tries; advance the clock."}
      - {do: "Wrench the stopcock", skill: force, win: "It shuts.", fail: "It shuts on a hand; someone is hurt."}
    cost: "They squelch."
    twist: "The water shuts the door behind them. Diving for the plug hurts someone; bailing advances the clock."
    move: hurt
    aspects: ["Rising Water", "Worn Thin"]
    leads: ["someone is banging on the pipes from the boiler room", "a digger radios that one reveller, in the boiler room, isn't smiling"]
    clues:
      B: "She is being replaced at the toast, she says, by a digger, permanently."
      C: "She wrote to the plumber at Cave 6. A little man from Cave 9 came instead, in a paper hat."
    hosts: {scan: "A reading up the pipes"}
    content: [confinement]
changes:
  mess:
    clues:
      A: "Ull made the whole queue say “Good old Ull” again, #cook# reports, with more feeling."
      B: "The kitchen boy put on a mask, and has forgotten his mother. Ull told him that it becomes permanent at the toast."
  hotroom:
    clues:
      A: "Inside the device are no works, only a note: “Works because I say so. Ull.”"
      C: "The oldest layer of the recording has a host whispering, “That's not the plumber.”"
  parade:
    clues:
      B: "The dig's staff list is rewriting itself as a guest list, “final at the toast”."
      C: "The dig's best find is a messenger's apology: “Took the plumber's note to the immortal. Their caves are alike.”"
  door:
    clues:
      A: "Upstairs are nine thousand drafts of tonight, with Ull's part longer in each."
      C: "The original guest list has no Ull. Its last line is “Plumber (urgent)”."
  lanterns:
    clues:
      A: "The fireworks spell GOOD OLD ULL, with a correction."
      B: "The sensors count fewer diggers each minute, and more guests. Each mask will finish its work at midnight."
finale:
  title: "A few words"
  with: [god, scribe]
  read: "Every mask turns toward you, and every glass is full. Ull is pink with happiness. “I always do the toast myself,” he says, “but it would mean more from a friend. Say why they asked me.”"
  gm: "#scribe# whispers the rest: the masks become permanent when the glasses are drained, and Ull's invitation was meant for the plumber. Ull will free everyone if each officer swears to come yearly, and gives him their happiest memory to replay (ending 1, no test). Otherwise a player's speech must make him end the party."
  approaches:
    - {do: "Tell him the truth, kindly", skill: charm, half: "He takes off the hat.", win: "He says, “I think I knew”: ending 2.", fail: "He makes everyone laugh, to drown it out."}
    - {do: "Lie that he is the star, and that stars leave early", skill: bluff, half: "He asks if that is really done.", win: "He gets his coat: ending 3.", fail: "He says that he always stays to the end."}
  head_start: "For the truth, showing Handout 2, or inviting him to something real. For the lie, having worked out A, and praising his jokes."
  setbacks: ["A mask starts to grow on an officer: the next test is hard.", "Ull turns an officer into an ice sculpture, from the neck down. They are hurt, but can talk."]
  breaks:
    distraction: "Ull laughs at something unplanned, and forgets his script"
    sympathy: "#scribe# goes and stands beside Ull, who starts to listen"
    knowhow: "Ull will listen to anything that starts with his name"
  cost: "One officer keeps a third arm until Tuesday."
  twist: "Ull asks what they like about him. Silence is a setback; one true compliment cancels a setback."
  move: humanity
  aspects: ["Glasses Raised", "He Means Well"]
  leads: ["place cards for the top table appear in their hands", "Ull's voice, from everywhere, says that it is nearly time for speeches"]
endings:
  - when: "swears to come every year"
    recap: "The crew finds that Ull, a lonely immortal, is replaying his only party, with masks that turn diggers into guests. To free them, the officers promise to attend yearly, and pay in memories."
    then: "The masks drop. Each officer forgets their happiest evening, and must watch it every year, starring Ull."
    later: "Ull has decided to hold it monthly."
    matter: "an evening every month at the same ancient party"
    kind: peaceful
    hook: debt
    role: god
    fates: {god: ally}
  - when: "tells him the truth"
    recap: "The crew finds the immortal Ull replaying an ancient #folk# party, with masked diggers as guests, and their director, #director.name#, as a duchess. The crew tells him that his invitation was meant for the plumber."
    then: "He frees the diggers, and unmakes the party: the last living likeness of the #folk#. #director# never stops missing the Duchess."
    later: "#scribe# finds him sitting in a dead star, and asks them to visit."
    matter: "a visit to cheer up Ull in a dead star"
    kind: peaceful
    hook: plea
    role: scribe
    fates: {director: enemy}
  - when: "tells him that he is the star"
    recap: "The crew finds that Ull, a lonely immortal, is replaying his only party, with masks that turn diggers into guests. The crew tells him that he is the star, and stars leave early."
    then: "He sweeps out, and the masks fall. Full of confidence, he starts attending other people's weddings, and nobody can ever make him leave."
    later: "#director# reports that he has taken over a coronation, citing the crew."
    matter: "the flattery that set Ull loose on other people's weddings"
    kind: costly
    hook: inquiry
    role: director
    fates: {god: ally}
  - when: "runs out of time"
    recap: "The crew finds that Ull, a lonely immortal, is replaying his only party, with masks that turn diggers into guests. The crew fails to stop the midnight toast, which seals the spell."
    then: "Just before the toast, the crew is sent home unmasked, as bad sports. The masked diggers become guests for ever."
    later: "#scribe#, who escaped, wants to go back for them."
    matter: "help in rescuing the diggers from Ull's endless party"
    kind: failure
    hook: plea
    role: scribe
    fates: {director: gone}
off_script:
  "shoot Ull": "He takes it for a party game, and dies beautifully, twice. Advance the clock."
  "tell him early": "He says, “Save it for the speeches,” and turns up the band. Insisting skips time to the finale."
  "pull off a mask, or smash the tile": "There is another underneath. Only Ull can stop any of it."
  "leave, or #beam# people out": "They arrive back at the party, to a cheer. He lets them visit their ship, but it can't depart."
  "call for help": "The voice at #hq# is Ull's, doing an accent. It orders them to enjoy themselves."
handouts:
  invite:
    title: "Your invitation"
    kind: letter
    at: opening
    heading: "Ull, of Cave 9, is At Home"
    body:
      - "You are asked to the anniversary of the best night ever, to which I was INVITED."
      - "They wrote to me specially. They said that it was urgent, and that they could not go on without me."
      - "Masks provided. No need to arrange a journey home."
  original:
    title: "The original"
    kind: letter
    at: coats
    heading: "To the Occupier, Cave 6"
    body:
      - "Please come to the baths tonight, as early as you can. We have three thousand guests, and can't go on without you. Everyone says that you are the best in town."
      - "Things are already overflowing. Use the back door, and bring your own rods."
    clues:
      C: "It is addressed to Cave 6, and asks for drain rods, as for a plumber. Handout 1 puts Ull at Cave 9."
confidant:
  at: coats
  text: "Ull, who hears everything, calls through the coats with advice on #matter#: “Wear a hat.” If #pc# thanks him, cancel one finale setback."
problems:
  1:
    effect: close
    at: coats
    text: "#regulation# 52 forbids officers to check in any part of their #uniform#. Ull adores rules, and has bricked up the cloakroom (#there#) to help. It stays so until they find an exception."
    lift: {do: "Cite the clause on wet hats", skill: bluff, win: "The bricks bow, and leave.", fail: "He removes a #sidearm# too, as improper dress."}
  2:
    effect: clock
    text: "The #high_admiral# has heard of the party, was not invited, and keeps calling about it. Unless soothed within two scenes, the caller is fetched by Ull, and makes a speech: advance the clock."
    lift: {do: "Describe how dull it is", skill: charm, win: "That is some comfort.", fail: "Ull overhears; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a professional comedian, has followed them in, and is getting bigger laughs than Ull. Unless she is silenced within two scenes, Ull hurries the evening on: advance the clock."
    lift: {do: "Heckle her", skill: command, win: "She retires to the buffet.", fail: "She wins; the heckler's next test is hard."}
  4:
    effect: tax
    at: coats
    text: "Ull has improved their #transporter# beacons: whoever heads for a quiet corner is #beamed# to the dance floor. Until they are reset, reaching the cloakroom (#there#) advances the clock."
    lift: {do: "Reset the beacons", skill: repair, win: "They may mope where they like.", fail: "The mender lands in the drum, hurt."}
  6:
    effect: tax
    at: coats
    text: "#rival.formal# of the #rival_ship# has gatecrashed, and is holding up the cloakroom queue (#there#) with a dispute about a ticket. Until #rival# moves, going there advances the clock."
    lift: {do: "Tell Ull that #rival# loves long stories", skill: bluff, win: "#rival# is led away.", fail: "The teller hears one; the next test is hard."}
borrows: [free-trial, parting-gift]
