# Somebody needs the crew's help. The summary says with what.
- id: in-the-road
  unless: [captive, cutoff]
  text: "In #there#, a messenger presses #back.possessive# plea for #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Not moving"
    with: [back]
    read: "A very small pod has parked across your bow, leaking. Its pilot has a folder, a flask, and #back.formal# on the line. “I'll wait,” she says. A warning light comes on, and falls off."
    gm: "She volunteered; her pod bursts in ten minutes. Arranging #matter# advances the clock, but #back# repays them: one failed finale test succeeds. Refused, #back# goes without."
    ship: {hazard: "the failing pod", goal: "answer before it bursts"}
    approaches:
      - {do: "Patch the pod from outside", skill: agility, win: "There is time to talk.", fail: "It holds, but the patcher is hurt."}
      - {do: "Find help in the folder", skill: notice, win: "One call arranges help, without delay.", fail: "It takes forty calls; advance the clock."}
    cost: "She leaves the folder, with the photographs."
    twist: "The pod's door comes off, and hits someone, who is hurt."
    move: humanity
    aspects: ["I'll Wait", "Held Together by the Deposit"]
    leads: ["a pod is parked in front of the ship, and won't be waved away", "#back.possessive# messenger is calling, from alarmingly close"]
    hosts: {scan: "Scanning the pod, they also notice", record: "She overheard this on the way"}
- id: five-minutes
  unless: [captive, cutoff]
  text: "#back# needs #matter#. A committee considers it, by radio, in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Five minutes of the committee's time"
    with: [back]
    read: "The #viewscreen# shows a committee putting on its coats. A clerk holds the door shut. “One more item,” he says, “from #back.formal#.” The picture breaks up as a cloud of static rolls over you."
    gm: "The committee will arrange #matter# if an officer vouches for #back#, staking their #commission#. Then #back# returns the favour: cancel the finale's first setback. Otherwise the plea fails for good."
    ship: {hazard: "the static cloud", goal: "stay on the air for five minutes"}
    fight: {foe: space-cloud, single: true, who: "the static cloud", text: "The cloud attacks any boosted signal. Winning clears the air; losing means redialling, which advances the clock."}
    approaches:
      - {do: "Make the case", skill: command, win: "Granted.", fail: "Granted, in a second sitting; advance the clock."}
      - {do: "Hold the ship in a gap in the static", skill: pilot, win: "Every word gets through.", fail: "Granted, but a discharge leaves the pilot hurt."}
    cost: "The call costs 100 #money#."
    twist: "The chair asks whose fault it all was: the next test is hard."
    move: outsource
    aspects: ["Coats Already On", "Breaking Up"]
    leads: ["#back# is calling about a hearing", "a committee clerk has them down for item forty"]
    hosts: {scan: "On a scan through the static", record: "Another channel bleeds through"}
- id: ninth-letter
  last_resort: true
  text: "#back# asked for #matter#. Yesterday's answer is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "The ninth reminder"
    with: [back]
    read: "Yesterday, on the bridge. The computer prints its ninth reminder about #back.formal#. It is shorter than the others, and has stopped saying please. The month's last mail packet is already pulling away."
    gm: "The ship's spare stores would pay for #matter#. Sending them makes #back# a friend, but going short makes today's next test hard. Otherwise the plea lapses."
    ship: {hazard: "the departing mail packet", goal: "get an answer aboard"}
    approaches:
      - {do: "Catch the packet", skill: pilot, win: "Their answer goes aboard.", fail: "The chase made them late; advance the clock."}
      - {do: "Write to somebody richer", skill: charm, win: "A donor pays; they keep the stores.", fail: "The donor pays, but wants a tour; advance the clock."}
    cost: "The postage was a week's pay."
    twist: "The first eight were propping up a console. It falls: someone is hurt."
    move: humanity
    aspects: ["Last Post", "Has Stopped Saying Please"]
    leads: ["someone wonders aloud how #back# is managing", "somebody's hand finds the ninth reminder in a pocket"]
    hosts: {scan: "Now, on the nearest sensor", record: "Now, in an overheard signal"}
