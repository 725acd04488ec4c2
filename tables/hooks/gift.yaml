# Somebody has something for the crew. The summary says what, or why.
- id: statue
  unless: [captive, cutoff]
  text: "#back.possessive# gift arrives in #there#: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "You shouldn't have"
    with: [back]
    read: "Behind a delivery tug comes a presentation case as big as your ship, with a bow on it. “It's only a little something,” says #back.formal#, on the #viewscreen#. The tow rope goes slack. “It should stop by itself,” says the driver."
    gm: "The carriers have overpacked #matter#. Accepting means a speech from #back#, which advances the clock. Ask each player what it praises in them: when somebody lives up to that, one failed finale test succeeds. Declined, the gift goes back."
    ship: {hazard: "the runaway present", goal: "take delivery"}
    approaches:
      - {do: "Catch the case", skill: pilot, win: "The bow isn't even creased.", fail: "They stop it with the hull; someone is hurt."}
      - {do: "Signal the ribbon to untie", skill: signals, win: "The case stops, open; the speech is brief, and costs no time.", fail: "It knots; unpicking advances the clock."}
    cost: "The ribbon fouls an aerial for weeks."
    twist: "Manners require a present in return: someone gives up their #scanner#."
    move: ship
    aspects: ["Mostly Packing", "No Brakes"]
    leads: ["something gift-wrapped is on a collision course", "#back# is calling about a delivery"]
    hosts: {scan: "Tracking the case, the sensors also catch", record: "The driver heard this on the radio"}
- id: duty-payable
  unless: [captive, cutoff]
  text: "In #there#, thieves chase #back.possessive# gift: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Signed for"
    with: [back]
    read: "A mail boat comes in fast, smoking, with a #schemer# scout behind it. “Parcel,” gasps the postman. “I ticked ‘priceless’,” says #back.formal#, on the #viewscreen#. “It was meant as a compliment.”"
    gm: "The parcel holds #matter#; the #schemer.s# suspect a weapon. Handed over, it buys a short cut: turn the clock back a step. Kept, it comes with #back.possessive# advice (ask what): quoting that, they turn one failed finale test into a success."
    ship: {hazard: "the pursuing scout", goal: "get the mail boat in safely"}
    fight: {foe: scout, kin: schemer, single: true, who: "the #schemer# scout", text: "The scout fires on whoever signs. Winners keep the parcel; losers forfeit it, with no short cut."}
    approaches:
      - {do: "Open the parcel on camera", skill: charm, win: "The #schemer.s# leave, embarrassed.", fail: "The #schemer.s# assume a code; questioning advances the clock."}
      - {do: "Switch it for the laundry", skill: sneak, win: "The scout makes off with that.", fail: "The scout takes that, and a #scanner# left in a pocket."}
    cost: "The postman wants a new boat."
    twist: "The postman needs nine signatures: advance the clock."
    move: outsource
    aspects: ["Over-Insured", "Needs a Signature"]
    leads: ["a postman is calling for covering fire", "#back# wants to know whether it has come yet"]
    hosts: {scan: "Beyond the chase, the sensors notice", record: "The postman passes on the local news"}
- id: not-until
  last_resort: true
  text: "Yesterday, in a flashback (#there#), the crew unpacked #back.possessive# gift: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Do not open until"
    with: [back]
    read: "Yesterday, on the bridge. “Go on, open it,” says #back.formal#, on the #viewscreen#. The box unfolds, and the carrier's complimentary indoor fireworks start. They have been stored next to the #core#, and have matured."
    gm: "Under the fireworks they find #matter#. #regulations# forbid presents: declared, it is confiscated. If they keep it, somebody is #demoted#, but #back# teaches them a rhyme for steadying the nerves: reciting it, they turn one failed finale test into a success."
    ship: {hazard: "the box of fireworks", goal: "save the bridge and the present"}
    approaches:
      - {do: "Get the fireworks out of an airlock", skill: agility, win: "They spell THANK YOU.", fail: "They went off early; the thrower is still hurt."}
      - {do: "Work out which fuse to snip", skill: science, win: "Nothing is even singed.", fail: "Repainting made them late; advance the clock."}
    cost: "Nobody has eyebrows."
    twist: "One rocket was slow, and goes off today: someone is hurt."
    move: humanity
    aspects: ["Matured Fireworks", "Presents Must Be Declared"]
    leads: ["the ribbon from #back.possessive# box turns up in a pocket", "a spangle falls out of somebody's hair, and yesterday with it"]
    hosts: {scan: "Today, a sensor pings", record: "Today, on an open channel"}
- id: singing-telegram
  last_resort: true
  text: "#back.possessive# gift was #matter#. Yesterday's delivery is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "With musical honours"
    with: [back]
    read: "Yesterday, on the bridge. A singing telegram has reached verse nineteen, and the note that the windows dislike. “I only paid for two,” shouts #back.formal#, on the #viewscreen#. “I think it likes you.” A crack sets off across the glass."
    gm: "The robot hands over #matter# only when the song ends. Switched off, it takes the gift back. If it finishes, #back# teaches them the chorus: keeping time by that, they turn one failed finale test into a success."
    ship: {hazard: "the high note", goal: "reach the end of the song"}
    approaches:
      - {do: "Join in, and drag it down an octave", skill: charm, win: "It finishes, in tears.", fail: "It finished, after starting again; advance the clock."}
      - {do: "Brace the windows", skill: repair, win: "They hold, through the descant.", fail: "One blew. The song went unfinished, and someone is still hurt."}
    cost: "There isn't a whole glass aboard."
    twist: "Everyone's ears still ring: today's next test is hard."
    move: hurt
    aspects: ["Verse Nineteen", "All Together Now"]
    leads: ["somebody starts humming, and everyone remembers why", "a cracked watch glass gives way at last"]
    hosts: {scan: "Today, a cracked dial shows", record: "Today, under the ringing in their ears"}
- id: controlled-explosion
  last_resort: true
  text: "#back.possessive# gift was #matter#. Yesterday's security alert is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Unattended package"
    with: [back]
    read: "Yesterday, on the bridge. “Has it come?” asks #back.formal#, on the #viewscreen#. “I wanted to see your faces.” The computer murmurs that it has found a suspicious parcel, loaded it into a #torpedo# tube, and reached “six”."
    gm: "The parcel holds #matter#. If it is saved, #back# tells them what they did right last time (ask what): doing it again, they turn one failed finale test into a success. If it is fired, somebody must explain."
    ship: {hazard: "the computer's countdown", goal: "save the parcel"}
    approaches:
      - {do: "Crawl up the tube after it", skill: agility, win: "Saved, with one second left.", fail: "It went. The crawler nearly did, and is still hurt."}
      - {do: "Convince the computer that someone likes them", skill: command, win: "It unloads, unconvinced.", fail: "It fired. Fetching the parcel back advances the clock."}
    cost: "The computer now opens all their post."
    twist: "It also destroyed an unattended #scanner#."
    move: ship
    aspects: ["No Known Admirers", "Keep Smiling"]
    leads: ["somebody finds a scorched gift tag, and remembers", "somebody puts down a bag, and everyone flinches"]
    hosts: {scan: "Today, a wary instrument reports", record: "Today, in an intercepted message"}
