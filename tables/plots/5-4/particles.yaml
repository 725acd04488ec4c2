premise: 5-4
idea: particles
titles: ["Red Sky at Morning", "School of the Exhaust Pipe", "Artist Unknown"]
pitch: "A dull planet has been a wonder ever since the crew parked beside it."
truth: "The rings of #world# were grey until three weeks ago, when the crew's ship arrived to chart them. A cracked valve has been leaking her fuel ever since, and the particles glow where they settle on the ice. #mechanic.name#, the ship's mechanic, found the crack last night and is afraid to say. A crowd has followed #painter.name#, a painter who calls the colours a miracle. Enough fuel has built up to catch fire at noon, in four hours, when the crowd will be among the ice. #warden.name#, the park ranger, may order the crowd out only if somebody signs for the hazard."
choice: "Confessing clears the crowd, and ends the mechanic's career. Keeping the secret means feeding a cult, or breaking a painter's heart."
question: "What did you once break at home, and who got the blame?"
prize: "an oil sketch of the rings, signed by #painter.name#"
themes: [malfunction, civilians, unreason]
roles:
  painter:
    tags: [visitor]
    about: "famous painter, aged ninety"
    voice: "Looks past people, at the light."
    line: "I had given up. And then somebody did this."
    want: "To finish one last picture"
    secret: "Suspects the ship, and would rather not know"
    yields: "Told the truth, in private"
    aspect: "One Picture Left"
  warden:
    title: "Ranger"
    tags: [authority, local]
    about: "keeper of the rings"
    line: "Twenty years I had no visitors. Now look."
    want: "To register a natural wonder"
    secret: "Has not run a single test"
    yields: "Given proof, and somebody to bill"
    aspect: "Needs a Cause in Box Four"
  mechanic:
    title: "#ensign#"
    tags: [worker]
    about: "the ship's junior mechanic"
    voice: "Stands in front of things."
    line: "Gauges are mostly a matter of opinion."
    want: "Nobody to look at valve nine"
    secret: "Fitted that valve"
    yields: "An officer shares the blame"
    aspect: "It Was Only a Drip"
revelations:
  A:
    text: "The colours are ship's fuel, settled on the ice."
    fallback: "A passing trucker calls to ask why the miracle smells of fuel."
    clues:
      scan: "the rings are plain grey ice, under a glowing film of starship fuel."
      record: "a safety sheet says that spilt starship fuel glows on ice, in colours “hard to describe”."
  B:
    text: "It leaked from the crew's own ship."
    fallback: "#mechanic# calls in tears: valve nine has been leaking since they arrived."
    clues:
      scan: "a thin glowing thread runs from the rings to the stern of the #ship#."
      record: "the rings first lit up three weeks ago, an hour after the #ship# parked."
  C:
    text: "The rings will catch fire at noon."
    fallback: "A floe explodes. The computer expects the rest at noon."
    clues:
      scan: "the film on the rings is warming, and will reach its flash point at noon."
      record: "an automatic fire forecast for the rings reads “Morning, fine. Noon, total.”"
clock:
  name: "noon"
  steps:
    - {text: "08:45. Pilgrims broadcast their first hymn.", optional: true}
    - {text: "09:30. A floe pops in a ball of flame. Applause."}
    - {text: "10:15. A hospital ship arrives, bringing patients to be cured.", optional: true}
    - {text: "11:00. Smoke rises all round the rings. The crowd moves closer."}
    - {text: "11:45. #painter# leads the crowd in among the ice."}
    - {text: "Noon. The rings catch fire."}
opening:
  with: [warden, mechanic]
  log: {any: "Our orders are to chart the rings of #world#, which the guidebook calls grey. After three weeks, we disagree. Fuel consumption is a little high.", freeport: "We are paid to chart the rings of #world#, which the guidebook calls grey. After three weeks, we disagree. Fuel consumption is a little high."}
  inbound_log: {any: "Three weeks at anchor, under orders to chart the rings of #world#, which the guidebook calls grey. Fuel consumption is a little high.", freeport: "Three weeks at anchor, paid to chart the rings of #world#, which the guidebook calls grey. Fuel consumption is a little high."}
  inbound: "Overnight, sightseers have parked all round you."
  gm: "It is #warden.formal#, of the parks service, at eight in the morning. Will they certify the colours as natural? #mechanic#, their mechanic, drops a tray. Signing pays 100 #money#, but makes confessing in the finale hard. Declining means forms: advance the clock."
  clues:
    B: "The fuel gauge has a postcard taped over it. Underneath, it is down by a third."
scenes:
  valve:
    kind: hazard
    key: true
    aboard: true
    title: "Valve nine"
    place: "the aft #crawlway#"
    with: [mechanic]
    read: "Frost on the pipes of the aft #crawlway# blazes in every colour of the rings. Your mechanic is sitting against one pipe, very casually, and turning blue."
    gm: "#mechanic# has been plugging a fuel leak with #mechanic.their# back, and has frozen to it. The leak must be stopped."
    approaches:
      - {do: "Clamp the pipe upstream", skill: repair, win: "The hiss stops.", fail: "It stops after spraying the mender, who is hurt."}
      - {do: "Thaw #mechanic# off, and cap it", skill: medicine, win: "Only the #uniform# is lost.", fail: "It is capped, but more fuel escapes; advance the clock."}
    cost: "Their hands glow for a week."
    twist: "#mechanic# offers to resign. Sharing the blame earns a free pass toward confessing; accepting makes the next test hard."
    move: humanity
    aspects: ["Glorious Frost", "No Naked Flames"]
    leads: ["#mechanic# has stopped answering calls, and was last seen going aft", "the ship's cook reports pretty lights in the aft #crawlway#"]
    clues:
      A: "Where the leaking fuel touches frost, it makes exactly the colours of the rings."
    hosts: {scan: "On the engineering repeater", record: "In #mechanic.possessive# panicky research"}
  studio:
    kind: talk
    title: "The last picture"
    place: "the painter's barge"
    with: [painter]
    read: "The canvas is nine metres long, and nearly finished. Disciples tiptoe round it with soup. The old painter has put in everything that can be seen from the window, but keeps one corner under a cloth."
    gm: "#painter# has watched the rings for weeks. The cloth is never lifted for flatterers."
    approaches:
      - {do: "Say something honest about the picture", skill: charm, win: "The cloth comes off.", fail: "It comes off after a long sitting; advance the clock."}
      - {do: "Peep while serving soup", skill: sneak, win: "#painter# sees, and is amused.", fail: "They see it, and are thrown downstairs; one is hurt."}
    cost: "The captain is now in the picture, looking shifty."
    twist: "#painter# asks whether somebody meant the colours. The truth makes #painter# give in; a lie is a finale setback."
    move: humanity
    aspects: ["Paints Exactly What Is There", "Disciples With Soup"]
    leads: ["#painter#, the famous painter, has watched the rings for weeks, and invites them over", "a disciple calls to say that #painter#, the painter, needs to check a detail of their ship"]
    clues:
      B: "The covered corner shows the #ship#, with a thread of colour running from her stern to the rings."
      C: "#painter# has sketched the rings every noon. Each sketch has more smoke than the last, and yesterday's has sparks."
    hosts: {record: "Among the painter's cuttings"}
  chapel:
    kind: fight
    title: "First Church of the Rings"
    place: "the pilgrims' ferry"
    read: "The pilgrims have a car ferry, a new religion and an altar of ring ice, under sun lamps set to the strength of noon. It has begun to fizz. The congregation leans in."
    gm: "The altar will explode in a minute. The crew must get people clear, past ushers who resent interruptions."
    fight: {foe: mob, who: "the ushers", text: "A few ushers attack anyone who meddles. Win, and the deck is cleared in time; lose, and the blast hurts one of the crew."}
    approaches:
      - {do: "Announce a procession, outward", skill: bluff, win: "Everyone files out before the bang.", fail: "It is heresy; the fight starts."}
      - {do: "Shove the altar out of the bow doors", skill: force, win: "It goes off outside.", fail: "It sticks; the fight starts."}
    cost: "The pilgrims declare the crew prophets, and follow them about."
    twist: "A pilgrim runs back to hug the altar. Whoever drags her clear is hurt; otherwise first aid advances the clock."
    move: hurt
    aspects: ["A Fizzing Altar", "New and Keen"]
    leads: ["pilgrims are broadcasting a test of what noon will do to ring ice", "a fire alarm is ringing on the pilgrims' ferry, where they keep a piece of the ring"]
    clues:
      C: "At the strength of noon, one tonne of ring ice goes up like a bomb."
    hosts: {scan: "Scanning out through the bow doors", record: "Pinned up among the heresies"}
changes:
  kiosk:
    add: "Until lately, #seller# sold one card a year."
    clues:
      A: "The bright cards are printed with real ring frost. #seller# also runs the stove on it: it smells just like ship's fuel."
      B: "Every card is grey until three weeks ago. On the first bright one, the colour starts behind the #ship#."
  floe:
    add: "The ice is oddly warm."
    clues:
      A: "The colour wipes off the sample, and smells like an engine room."
      C: "A crumb of it, held in full sun, explodes. The rings get full sun at noon."
  telescope:
    add: "Nearly all of it has been paid in since the colours came."
    clues:
      B: "After decades of grey, the colour began three weeks ago, in the wake of the #ship#."
      C: "The rings have been hotter each noon. Today's forecast is above the flash point of fuel."
  jam:
    add: "Nobody in this crowd could leave in a hurry."
    clues:
      B: "Behind the rings, the colour fans out from the spot where the #ship# has been parked."
      C: "The ice nearest the sun is already smouldering. The rest gets full sun at noon."
  pound:
    add: "The newest bags glow."
    clues:
      A: "The wardens have bagged some coloured ice, and labelled it SPILT FUEL."
      B: "A chip of valve, caked in colour, bears the serial number of the #ship#."
finale:
  title: "High noon"
  aboard: true
  with: [painter, warden, mechanic]
  read: "Smoke stands off the rings in gold feathers. The crowd noses in among the ice, singing, behind the painter's barge. At the sunward edge, something sparks."
  gm: "#mechanic# blurts out whatever they missed: the colour is their fuel, and burns at noon. #warden# can order everyone out, given a signed confession. #painter# could lead the crowd out, but only by disowning the miracle. Or the ship, no longer parked in, can burn a firebreak, and explain nothing."
  ship: {hazard: "the burning ice", goal: "cut a firebreak ahead of the crowd"}
  fight: {foe: scout, who: "the pilgrims' boats", text: "Pilgrims' boats attack at the second setback. Winning is a pass toward any ending; losing is the third setback."}
  approaches:
    - {do: "Own up, and run the evacuation", skill: command, half: "#warden# sounds the siren.", win: "The last ship clears: ending 1.", fail: "Two liners lock bumpers."}
    - {do: "Cut the firebreak", skill: pilot, half: "Half the gap is burnt.", win: "The fire stops short: ending 2.", fail: "Flames get in at the stern."}
    - {do: "Get #painter# to lead them away", skill: charm, hard: true, half: "The brush goes down.", win: "The barge turns, and all follow: ending 3.", fail: "#painter# wants five more minutes."}
  head_start: "For owning up, showing Handout 2. For the firebreak, having foreseen the fire (C). For #painter#, telling the truth in private."
  setbacks: ["The pilgrims lash their ships together: the next test is hard.", "Some pilgrims decide that the crew are devils; the fight starts."]
  breaks:
    distraction: "the hymn breaks down, and people look about them"
    sympathy: "#mechanic# apologises on an open channel, and the crowd goes quiet"
    knowhow: "a thin place in the ring shows, where little will burn"
  cost: "Soot blacks out the ship's name."
  twist: "A dinghy stalls among the smoking ice. Fetching it makes the next test hard; leaving it is a setback."
  move: ship
  aspects: ["Never Looked Better", "Three Hundred Ships, Singing"]
  leads: ["#painter# is inviting every ship into the rings for noon", "#warden# calls, worried by smoke at the sunward edge"]
endings:
  - when: "confesses"
    then: "The rings burn, with nobody in them. The crew is billed for cleaning a planet, and #mechanic# may never touch an engine again."
    later: "#warden# comes for the first instalment."
    recap: "The famous colours in a planet's rings are the crew's own leaking fuel, about to catch fire. With their mechanic, #mechanic.formal#, they own up, and evacuate the sightseers."
    matter: "the first instalment of the bill for cleaning #world#"
    kind: peaceful
    hook: debt
    role: warden
    fates: {mechanic: ally, warden: ally}
  - when: "cuts the firebreak"
    then: "The crowd is saved, and the ship is scorched. Thousands take the fire as a sign, and sell their homes."
    later: "#warden# has found a piece of valve, and has questions."
    recap: "The miraculous colours in a planet's rings are the crew's own leaking fuel, about to catch fire around a crowd of admirers. The crew burns a firebreak, and explains nothing."
    matter: "the unreported fuel leak that set fire to the rings of #world#"
    kind: costly
    hook: inquiry
    role: warden
    fates: {painter: ally, warden: enemy}
  - when: "persuades #painter#"
    then: "#painter# announces that the colours are vulgar, slashes the picture, and leads everyone away. The crew's secret is safe, and #painter# never paints again."
    later: "#painter# sends them one corner of the canvas."
    recap: "The colours in a planet's rings are the crew's own leaking fuel, about to catch fire. They beg #painter.name#, the old painter whose picture drew the crowd, to disown the miracle."
    matter: "one corner of a slashed masterpiece"
    kind: peaceful
    hook: gift
    role: painter
    fates: {painter: ally}
  - when: "is still talking at noon"
    then: "Fire circles the planet. Sixty ships are wrecked, and the lifeboats watch the picture burn."
    later: "#painter#, bandaged, remembers exactly where the colour came from."
    recap: "The colours in a planet's rings, which a crowd has come to see painted, are the crew's own leaking fuel. It will ignite at noon, and at noon the crew is still talking."
    matter: "the fuel leak that burned sixty ships and a masterpiece"
    kind: failure
    hook: grudge
    role: painter
    fates: {painter: enemy, warden: enemy}
off_script:
  "slip away": "They are parked in. Advance the clock."
  "shoot the rings": "One patch burns, to applause. Advance the clock."
  "confess or warn people early": "The crowd laughs. #warden# takes until the finale to check; owning up then gets its free pass."
  "call for help": "A fire tender can come tomorrow."
  "try the obvious tech": "Charting took only cameras; a chemical scan gives clue A. The rings are too big to clean."
handouts:
  tract:
    title: "Pilgrims' leaflet"
    kind: notice
    at: opening
    heading: "HAVE YOU SEEN THE LIGHT?"
    body:
      - "For ages the rings were grey, as are we. Then came the Three Gifts:"
      - "- On the 2nd, the First Blush"
      - "- On the 9th, the Great Doubling"
      - "- On the 17th, the Colour Like Remembering a Dog"
      - "Who has done this for us? What do they want? Join us among the ice at noon on the 23rd, and ask. Bring a cushion."
  chit:
    title: "Engine-room log"
    kind: log
    at: valve
    heading: "The #ship# · Fuel line, valve nine"
    body:
      - "| Date | Work done | Remarks |"
      - "| 2nd | New valve fitted | Bargain. Slight whistle. |"
      - "| 9th | Pressure doubled | To cure whistle. |"
      - "| 17th | Switched to reserve tank | Main tank oddly light. |"
      - "| 22nd | Looked behind valve | Oh no. |"
      - "| 23rd | None needed | Everything is fine. |"
    signed: "#mechanic.name#"
    clues:
      B: "The first three jobs fall on the dates of the leaflet's Three Gifts."
confidant:
  at: valve
  text: "#mechanic# asks about #matter#, to change the subject. If #pc# answers frankly, #mechanic# confesses to fitting the valve."
problems:
  1:
    effect: close
    at: valve
    text: "#regulation# 12 orders quiet at beauty spots, so the ship has locked every hatch that squeaks. The aft #crawlway# (#there#) is shut until its hinge is silenced."
    lift: {do: "Oil it through the ventilation", skill: repair, win: "Not a whisper.", fail: "The oil finds a ladder; one officer is hurt."}
  2:
    effect: clock
    text: "A cartographer at #hq# has rejected their chart, since the form allows only “grey”. Unless she is satisfied within two scenes, redrawing it advances the clock."
    lift: {do: "Define the colours as kinds of grey", skill: science, win: "Nine hundred greys are accepted.", fail: "She docks them 50 #money#."}
  3:
    effect: tax
    at: valve
    text: "Sixty pilgrims came aboard to use the lavatory, and are holding a vigil in the corridor. Until they leave, getting aft (#there#) advances the clock."
    lift: {do: "Announce a better view elsewhere", skill: bluff, win: "They file out, humming.", fail: "They stampede; one officer is hurt."}
  4:
    effect: clock
    text: "The #transporter# has been listed in a pilgrims' guide as a shrine, and offerings keep arriving. Unless it is delisted within two scenes, shovelling marigolds advances the clock."
    lift: {do: "Post a terrible review", skill: signals, win: "The marigolds stop.", fail: "A #communicator# is taken as a relic."}
  5:
    effect: clock
    text: "The ship's computer has seen the rings, and answers every query in verse. Unless it is sobered within two scenes, it begins an epic: advance the clock."
    lift: {do: "Give it honest criticism", skill: command, win: "It returns to prose.", fail: "It sulks; the next test is hard."}
  6:
    effect: tax
    at: valve
    text: "#rival.formal# has parked the #rival_ship# against their stern, to steal their view, and buckled a corridor. Until it backs off, getting aft (#there#) advances the clock."
    lift: {do: "Nudge it away with the thrusters", skill: pilot, win: "#rival# loses the space.", fail: "#rival# nudges back, hurting one officer."}
