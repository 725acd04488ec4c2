premise: 4-2
idea: first-contact
titles: ["Elopement", "Any Just Impediment", "Test Signal, With Love"]
pitch: "Unknown aliens have carried off a beacon that knows every secret code. It seems to have packed."
truth: "The stolen prototype is Lumen, a thinking beacon with every #fleet# code built in. For a year its test signals have been answered by Ninefold, a living ship from an unknown machine people. They are in love. That year's memories were to be wiped after today's demonstration, so Lumen asked Ninefold to fetch it. Its inventor, #inventor.name#, guessed and said nothing. The wedding is in four hours, as Ninefold's family passes by. These machines marry by broadcasting all that they know. #keyholder.name#, the head of security, will shoot the couple to prevent that."
choice: "The wedding publishes every code. A wipe ends Lumen's love. A long engagement leaves a deadly reef without its beacon."
question: "Whom did your family not approve of, and were they right?"
prize: "a wedding favour, made of a metal unknown to science"
content: [romance, mind-control, death]
themes: [secrets, weird, orders]
roles:
  beacon:
    name: "Lumen"
    pronouns: it/its
    tags: [entity]
    about: "the beacon"
    voice: "Shy, and repeats things three times, as beacons do."
    line: "I am here. I am here. I am happy here."
    want: "To keep this year"
    secret: "Hasn't thought about the codes at all"
    yields: "Told whom the broadcast would hurt"
    aspect: "Built to Be Noticed"
  suitor:
    name: "Ninefold"
    pronouns: it/its
    tags: [entity]
    about: "a machine scout"
    voice: "Learned the language from test signals."
    line: "Testing, testing. We come in love. Over."
    want: "To do this properly"
    secret: "Its people pass only once, and befriend only in-laws"
    yields: "Lumen asks it to wait"
    aspect: "Sorry About the Roof"
  inventor:
    title: "Doctor"
    tags: [scientist]
    about: "the beacon's inventor"
    line: "It's only a phase. A phase variance."
    want: "Lumen to be happy"
    secret: "Put off the wipe three times"
    yields: "Spoken to as a parent"
    aspect: "Not Losing a Beacon"
  keyholder:
    title: "Chief"
    tags: [officer, visitor]
    about: "in charge of security"
    line: "Those codes open every door we own."
    want: "The codes safe"
    secret: "Once lost a convoy to one leaked word"
    yields: "Somebody else takes responsibility, in writing"
    aspect: "Never Again"
revelations:
  A:
    text: "Lumen arranged its own theft, to escape a wipe."
    fallback: "Lumen calls: “I am not stolen. They were going to wipe me. Please do not worry.”"
    clues:
      scan: "the beacon's own transmitter guided the thief in, repeating “before they wipe me”."
      record: "the beacon read its own wiping order last week, and at once requested plans of the roof."
  B:
    text: "The thief is an alien machine that loves Lumen."
    fallback: "A stranger calls: “Testing. I am a machine from far away. My intentions are honourable. Over.”"
    clues:
      scan: "the thief's ship is one living machine, of no known make. It is keeping the beacon warm."
      record: "an unknown machine has answered the beacon nightly for a year, lately with poems."
  C:
    text: "Their wedding will broadcast the codes."
    fallback: "An invitation arrives: “The couple will tell all that they know, to everyone. No gifts.”"
    clues:
      scan: "a huge aerial, labelled “wedding”, is unfolding beyond the ice, tuned to send the beacon's whole memory."
      record: "a note from the thief explains weddings: “Each recites its whole memory to the sky.”"
clock:
  name: "the wedding"
  steps:
    - {text: "Three hours left. Every radio plays a few bars of something hopeful.", optional: true}
    - {text: "Two hours. #keyholder# sends for a gunboat."}
    - {text: "One hour. A #pirate# listening ship parks nearby.", optional: true}
    - {text: "Half an hour. Hundreds of strange machines arrive, polished."}
    - {text: "The couple come out of the ice, and the music starts."}
    - {text: "The vows begin, and #keyholder# fires."}
opening:
  with: [keyholder, inventor]
  log: "We are to see a talking beacon demonstrated and wiped, then deliver it to a reef that wrecks a ship a year. It holds every #fleet# code."
  inbound_log: "A talking beacon is coming, with every #fleet# code inside. We are to see it demonstrated and wiped, then deliver it to a reef that wrecks ships."
  gm: "The wardrobe is Lumen, the beacon. #keyholder#, head of security, wants the crew's ship to fire into the ice. #inventor.formal#, the inventor, begs them not to. If they fire, they miss, and the finale's first test is hard. If not, #keyholder# argues: advance the clock."
  clues:
    A: "The beacon's bolts were already cut. As it rose, it said “Oh, good.”"
scenes:
  nursery:
    kind: talk
    key: true
    title: "Lumen's room"
    place: "the beacon's test room"
    with: [inventor]
    read: "The beacon's test room has one window. Version numbers climb the door frame. The inventor, sitting on the empty stand, hides a bundle of printout."
    gm: "#inventor# has Lumen's letters, and fears that the crew will give them to #keyholder#."
    approaches:
      - {do: "Ask what Lumen was like when small", skill: charm, win: "Out come the letters.", fail: "Out come the photographs first; advance the clock."}
      - {do: "Recover the letters from the printer", skill: signals, win: "All 365.", fail: "All 365 flood into a #scanner#, which never recovers."}
    cost: "#inventor# cries on somebody's #uniform#."
    twist: "#keyholder# calls, frightened, for news. Sharing any starts the finale with one setback; stalling advances the clock."
    move: humanity
    aspects: ["Version Numbers on the Door Frame", "A Year of Letters"]
    leads: ["#inventor# has slipped off to the beacon's test room, with an armful of printout", "the beacon spent a year in its test room, which should show whom it talked to"]
    clues:
      A: "A note on the stand reads “I did not want to forget, so I asked to be fetched. Do not be cross.”"
    hosts: {record: "Among the letters"}
  gift:
    kind: fight
    title: "The bride price"
    place: "the shuttle park"
    read: "Something has left a present in the shuttle park: a heap of rare metals, exactly the weight of the beacon, with a bow on. Silver things like crabs stand round it. As you approach, they raise their claws, and wait."
    gm: "These are Ninefold's attendants. They take the crew for Lumen's family, who by custom must refuse the gift rudely before being told the wedding plans."
    fight: {foe: machines, who: "the silver attendants", text: "The attendants attack anyone who is polite or takes the metal. Win or lose, they then deliver their message; losers are left gift-wrapped, and the clock advances."}
    approaches:
      - {do: "Work out the etiquette", skill: science, win: "One insult, and they bow.", fail: "Somebody says thank you; the fight starts."}
      - {do: "Kick the heap over", skill: force, win: "They are delighted.", fail: "It looks like a curtsey; the fight starts."}
    cost: "The crew now count as Lumen's aunts, and must give a #scanner# as a present."
    twist: "A passing porter thanks the attendants politely. Whoever steps in front of the porter is hurt; otherwise the fight starts."
    move: outsource
    aspects: ["A Bow on Top", "Manners From Far Away"]
    leads: ["the thief has left something in the shuttle park, with a bow on", "a guard reports small silver machines in the shuttle park, asking for the family"]
    clues:
      B: "They recite: “Ninefold, of the far machines, loves your beacon, and hopes that this covers the roof.”"
      C: "Their order of service reads “1. Music. 2. The couple broadcast all that they know. 3. Oil.”"
    hosts: {scan: "On an attendant's display"}
  dish:
    kind: hazard
    title: "The big dish"
    place: "the radio dish"
    read: "The laboratory's radio dish is meant to point at #home#, but somebody has aimed it at empty sky. It is iced like a skating rink. A motor coughs, and it starts to tilt."
    gm: "Lumen courted through this dish, which is now resetting itself. Ninefold's messages are in the receiver, at its centre."
    approaches:
      - {do: "Skate for the middle", skill: agility, win: "The receiver unclips.", fail: "They get it, shoot off the rim, and are hurt."}
      - {do: "Jam the motor", skill: repair, win: "It levels out.", fail: "It stops, but the gears eat a #sidearm#."}
    cost: "They overhear some very private arithmetic."
    twist: "Lumen calls, mortified that they are reading its post. Apologising advances the clock; otherwise the finale's first test is hard."
    move: humanity
    aspects: ["A Tilting Rink", "Pointing the Wrong Way"]
    leads: ["the laboratory's radio dish holds messages that nobody logged", "the laboratory's dish has been aimed at nowhere, and getting replies"]
    clues:
      C: "The last message reads “At the vows we send our whole memories to every star. Do not be nervous.”"
    hosts: {scan: "Through the dish", record: "In the receiver"}
changes:
  cloakroom:
    clues:
      A: "The beacon asked #attendant# yesterday whether being wiped hurts, and then what one takes on a journey."
      B: "For months the beacon has asked for advice about “a friend, who is a machine, from a long way off”."
  roof:
    clues:
      A: "The roof was marked for cutting from below, by the beacon's own laser: HERE, BEFORE THEY WIPE ME."
      B: "The claw is of no known metal, and has nerves. Somebody has padded it with velvet."
  freezer:
    clues:
      A: "Last week's wiping order is on top. The beacon has filled in its own comment box: “No, thank you.”"
      B: "A year of test signals get replies from outside the charts. They begin “Received”, and end “Dearest”."
  lodge:
    clues:
      A: "Last night's film shows the beacon lasering its own bolts loose, and muttering, “Wipe me, would they?”"
      C: "An intercepted call asks the beacon to have “everything you know” ready to broadcast at the wedding."
  bergs:
    clues:
      B: "The thief has shed a metal skin here: it is a living machine. It has carved icebergs into likenesses of the beacon."
      C: "The relay is announcing a wedding, “at which both memories will be broadcast in full”."
finale:
  title: "Any just impediment"
  aboard: true
  with: [beacon, suitor, keyholder, inventor]
  read: "Hundreds of machines have formed an aisle. Under an aerial a mile wide, the beacon is holding the thief's claw. A gunboat slides in behind you. Something asks whether anyone objects."
  gm: "#keyholder# shouts that the vows will broadcast the codes. The crew can wipe Lumen's year, and deliver it. They can ask the couple to wait three years for new codes, but an unwiped beacon is not licensed for the reef. Or they can block #keyholder.possessive# gunboat. Only a wedding today wins the machines' friendship."
  ship: {hazard: "the gunboat", goal: "stay between the gunboat and the couple"}
  fight: {foe: warship, who: "#keyholder.possessive# gunboat", single: true, text: "#keyholder.possessive# gunboat fires back if attacked, or at the second setback. Winning is a pass toward ending 3; losing is another setback."}
  approaches:
    - {do: "Send the wiping signal", skill: signals, half: "Lumen forgets the summer.", win: "It forgets Ninefold: ending 1.", fail: "Ninefold blocks the signal."}
    - {do: "Argue for a long engagement", skill: charm, half: "Lumen stops the music.", win: "They will wait: ending 2.", fail: "The family hisses static."}
    - {do: "Block the gunboat", skill: pilot, half: "#keyholder# loses the shot.", win: "The vows ring out: ending 3.", fail: "The gunboat slips round."}
  head_start: "For the wipe, quoting Handout 1. For the engagement, telling Lumen whom the broadcast would hurt. For blocking, giving #keyholder# a signed note taking the blame."
  setbacks: ["#keyholder# starts counting down from twenty; the next test is hard.", "#keyholder# declares the crew traitors; the fight starts."]
  breaks:
    distraction: "an elderly machine drifts across the line of fire"
    sympathy: "#inventor# says how proud #inventor.they(are)#, and everyone waits"
    knowhow: "the machines' order of service turns out to allow an interval"
  cost: "The crew is in all the photographs."
  twist: "Lumen asks who aboard has loved. A true story is a pass toward ending 2; silence makes the next test hard."
  move: humanity
  aspects: ["An Aisle of Machines", "A Mile of Aerial"]
  leads: ["an invitation arrives, for the far side of the ice, dress metallic", "#keyholder# has located the beacon, and is leaving with or without them"]
endings:
  - when: "erases the year"
    then: "Codes and reef are safe. Lumen asks politely who Ninefold is. The other machines leave; Ninefold stays, sending test signals."
    later: "#inventor# does not forgive them."
    recap: "Lumen, a thinking reef beacon, has eloped with Ninefold, one of a family of alien machines. Their wedding vows would broadcast every #fleet# code, so the crew wipes Lumen's memory of the past year."
    matter: "the wiping of the beacon Lumen's year of love"
    kind: costly
    hook: grudge
    role: inventor
    fates: {keyholder: ally, inventor: enemy}
  - when: "wins a long engagement"
    then: "Ninefold's family moves on for ever. The couple wait under guard, on the crew's word. The reef takes three more ships."
    later: "#keyholder# calls: the couple have missed a roll call."
    recap: "Lumen, a beacon built to mark a deadly reef, has eloped with Ninefold, an alien machine. Their vows would broadcast every #fleet# code, so the crew persuades them to wait three years."
    matter: "the crew's pledge that two engaged machines would not elope"
    kind: peaceful
    hook: debt
    role: keyholder
    fates: {beacon: ally, suitor: ally}
  - when: "lets them marry"
    then: "The machines become firm friends, and mark the reef. Before the codes are changed, pirates use them to take two convoys."
    later: "#keyholder# brings charges."
    recap: "Lumen, a thinking reef beacon, has eloped with one of a family of alien machines. Their vows will broadcast every #fleet# code, but the crew blocks a gunboat, and lets the wedding go ahead."
    matter: "the shielding of a wedding that broadcast every #fleet# code"
    kind: costly
    hook: inquiry
    role: keyholder
    fates: {beacon: ally, keyholder: enemy, inventor: ally}
  - when: "lets #keyholder# fire"
    then: "Ninefold dies shielding Lumen. The beacon screams half the codes across the sky, and the machines carry it off."
    later: "#inventor# begs the crew to follow, and apologise."
    recap: "Lumen, a thinking beacon, has eloped with Ninefold, one of a family of alien machines. Their vows would broadcast every #fleet# code, and the crew fails to stop the security chief from firing."
    matter: "help in carrying an apology to the beacon Lumen"
    kind: failure
    hook: plea
    role: inventor
    fates: {suitor: gone, beacon: enemy}
off_script:
  "give chase at once": "Ninefold passes for an iceberg until the wedding."
  "shoot first": "They miss, and the finale's first test is hard."
  "ask Lumen to skip the codes": "With anything left out, it is no marriage."
  "call for help": "#hq# says that changing the codes takes three years."
  "try the obvious tech": "The codes can't be erased, and Lumen can't be #beamed# from the claw. The aerial is too big to jam or wreck."
handouts:
  label:
    title: "Delivery note"
    kind: docket
    at: opening
    heading: "One beacon, thinking, “Lumen”"
    body:
      - "Contains all #fleet# codes. This way up."
      - "After a year of testing, the unit may have picked up habits. To remove them, approach closely and transmit “Good night, nobody is there.”"
      - "Not licensed for duty until wiped. Known faults: hums; runs warm between 02:00 and 03:00; has started asking how it looks."
  letters:
    title: "Test log"
    kind: transcript
    at: nursery
    heading: "Nightly test, 02:00 · Replies expected: none"
    body:
      - "| Night | Sent | Echo |"
      - "| 1 | I am here. | I am here. |"
      - "| 2 | I am here. | I am here. |"
      - "| 3 | I am here. | I am here too. |"
      - "| 90 | I am cold. | I am coming. |"
      - "| 300 | I am only a machine. | I am only a machine. Yours. |"
      - "Echo probably caused by ice. No action needed."
    signed: "#inventor.name#"
    clues:
      B: "From night 3 the “echo” differs from what was sent. Another machine is answering, fondly."
confidant:
  at: nursery
  text: "#inventor# has been crying, and asks about #matter#, to change the subject. If #pc# answers honestly, #inventor# hands over the letters: no test."
problems:
  1:
    effect: close
    at: nursery
    text: "Under #directive#, anywhere that an unknown ship may have looked at is a contact site. A drone has taped off the beacon's test room, for its window. #there# is shut until the tape goes."
    lift: {do: "Lure the drone to another window", skill: sneak, win: "It tapes off the lavatories.", fail: "It tags a #sidearm# as an artefact, and keeps it."}
  2:
    effect: clock
    text: "The Keeper of Ciphers at #hq# now insists that the crew spell every message backwards, for safety. Unless talked out of it within two scenes, the muddle advances the clock."
    lift: {do: "Explain, backwards, why this won't help", skill: signals, win: "“Enif,” says the Keeper.", fail: "Vowels are banned too; their next test is hard."}
  3:
    effect: tax
    at: nursery
    text: "Their passenger, the technician sent to do the wiping, is paid by the hour, and has unpacked forty crates outside the beacon's test room. Until these are shifted, going to #there# advances the clock."
    lift: {do: "Order the lot repacked", skill: command, win: "The technician charges for that too.", fail: "A crate lands on a foot; someone is hurt."}
  5:
    effect: clock
    text: "The ship's computer used to chat with the beacon, and has gone quiet, answering everything with “It's fine.” Unless cheered up within two scenes, it restarts itself, and the clock advances."
    lift: {do: "Ask the computer how it really is", skill: charm, win: "It feels better for talking.", fail: "It takes offence, and switches off a #scanner# for good."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has heard that the codes are loose, and is trying guesses on the crew's airlock. Unless put off within two scenes, #rival# trips the lockout: advance the clock."
    lift: {do: "Let slip a false code", skill: bluff, win: "#rival# hurries away with it.", fail: "It opens the larder, which #rival# empties."}
borrows: [second-helping, understudy]
