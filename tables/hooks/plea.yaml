# Somebody needs the crew's help. The summary says with what.
- id: in-the-road
  unless: [captive, cutoff]
  text: "#back# has given up writing, and is coming to ask for help in person, in something barely spaceworthy: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Not moving"
    with: [back]
    read: "A very small hired pod has parked across your bow, leaking. #back.formal# is on the #viewscreen#, with a folder and a flask. “I'll wait,” #back.they(say)#. Behind #back.them#, a warning light comes on, and falls off."
    gm: "#back# makes the plea under Unfinished business, naming who suffers. Lending people and a shuttle now settles it, and advances the clock; #back# repays them in the finale, where one failed test succeeds. A refusal is final. The pod has ten minutes left."
    ship: {hazard: "the failing pod", goal: "answer #back# before it bursts"}
    approaches:
      - {do: "Patch the pod from outside", skill: repair, win: "There is time to talk.", fail: "It holds, using parts that the #transporter# will miss next scene."}
      - {do: "Find help in the folder", skill: notice, win: "One call does it: no clock step.", fail: "They find only more people who need them."}
    cost: "#back# leaves the folder, with the photographs."
    twist: "Everyone else in the folder has already said no."
    move: humanity
    aspects: ["I'll Wait", "Held Together by the Deposit"]
    leads: ["a pod is parked in front of the ship, and won't be waved away", "#back# is calling, from alarmingly close"]
    hosts: {scan: "The pod's one working instrument shows", record: "Filed in the folder by mistake, from some waiting room"}
- id: five-minutes
  unless: [captive, cutoff]
  text: "#back# has at last got a hearing, today, and needs the crew to speak at it. The call comes in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Five minutes of the committee's time"
    with: [back]
    read: "The #viewscreen# shows a committee putting on its coats. #back.formal# is holding the door shut. “They're here,” #back.they(tell)# the room, “they saw it all.” The picture breaks up as a cloud of static rolls over you."
    gm: "The committee can grant what #back# has been asking for, if an officer describes the need and stands surety with their #commission#. If so, #back# lobbies for them tonight: cancel the finale's first setback. If not, the case is closed for good."
    ship: {hazard: "the static cloud", goal: "stay on the air for five minutes"}
    fight: {foe: space-cloud, single: true, who: "the static cloud", text: "It feeds on signals, and turns on a ship that boosts one."}
    approaches:
      - {do: "Make the case", skill: command, win: "Granted.", fail: "Granted, in a second sitting; advance the clock."}
      - {do: "Hold the ship in a gap in the static", skill: pilot, win: "Every word gets through.", fail: "Half does, and so half is granted."}
    cost: "Somebody at #hq# wanted it refused."
    twist: "The chair asks whose fault it was in the first place."
    move: outsource
    aspects: ["Coats Already On", "Breaking Up"]
    leads: ["#back# is calling, and says that it is now or never", "a committee clerk has them down for item forty"]
    hosts: {scan: "Through a gap in the static, the sensors find", record: "The next item on the agenda, left on the screen"}
- id: ninth-letter
  last_resort: true
  text: "#back.possessive# letters have been piling up aboard. Yesterday the crew opened one, and what they did then is a flashback, #there#."
  scene:
    kind: ship
    aboard: true
    title: "The ninth letter"
    with: [back]
    read: "Yesterday, on the bridge. The ninth letter from #back.formal# is shorter than the others, and has stopped saying please. The last mail packet of the month is already pulling away. Somebody has to say something."
    gm: "Read the plea as a letter. The ship's emergency reserve would answer it, but without that, their first failed repair tonight advances the clock. Sending it makes #back# a friend for life; keeping it ends the letters. Enclosed was a home-made listening charm, which chimes now."
    ship: {hazard: "the departing mail packet", goal: "get an answer aboard"}
    approaches:
      - {do: "Catch the packet", skill: pilot, win: "Their answer goes aboard.", fail: "The chase made them late; advance the clock."}
      - {do: "Write to somebody richer", skill: charm, win: "It works, and they keep half the reserve.", fail: "They got a leaflet, and must choose."}
    cost: "The postage was a week's pay."
    twist: "The first eight had been propping up a console."
    move: humanity
    aspects: ["Last Post", "Has Stopped Saying Please"]
    leads: ["the charm from #back.possessive# letter is chiming", "somebody's hand finds the ninth letter in a pocket"]
    hosts: {scan: "The charm really does detect trouble, and points out", record: "The charm has overheard something today, and repeats it"}
