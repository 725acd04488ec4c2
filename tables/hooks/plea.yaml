# Somebody needs the crew's help. The summary says with what.
- id: in-the-road
  unless: [captive, cutoff]
  text: "#back# is coming to ask for help in person, in #there#. The plea is separate from today's mystery."
  scene:
    kind: ship
    aboard: true
    title: "Not moving"
    with: [back]
    read: "A very small hired pod has parked across your bow, leaking. #back.formal# is on the #viewscreen#, with a folder and a flask. “I'll wait,” #back.they(say)#. Behind #back.them#, a warning light comes on, and falls off."
    gm: "#back# makes the plea under Unfinished business. Stopping to arrange help advances the clock, but #back# repays them: one failed finale test succeeds. Refused, #back# never asks again. The pod bursts in ten minutes."
    ship: {hazard: "the failing pod", goal: "answer #back# before it bursts"}
    approaches:
      - {do: "Patch the pod from outside", skill: agility, win: "There is time to talk.", fail: "It holds, but the patcher is hurt."}
      - {do: "Find help in the folder", skill: notice, win: "One call arranges help, without delay.", fail: "It takes forty calls; advance the clock."}
    cost: "#back# leaves the folder, with the photographs."
    twist: "The pod's door comes off, and hits someone, who is hurt."
    move: humanity
    aspects: ["I'll Wait", "Held Together by the Deposit"]
    leads: ["a pod is parked in front of the ship, and won't be waved away", "#back# is calling, from alarmingly close"]
    hosts: {scan: "On the pod's one working instrument", record: "Misfiled in #back.possessive# folder"}
- id: five-minutes
  unless: [captive, cutoff]
  text: "#back# needs the crew to speak at a hearing, by radio, in #there#. It is separate from today's mystery."
  scene:
    kind: ship
    aboard: true
    title: "Five minutes of the committee's time"
    with: [back]
    read: "The #viewscreen# shows a committee putting on its coats. #back.formal# is holding the door shut. “They're here,” #back.they(tell)# the room, “they saw it all.” The picture breaks up as a cloud of static rolls over you."
    gm: "The committee will grant the plea under Unfinished business if an officer vouches for it, staking their #commission#. Then #back# returns the favour: cancel the finale's first setback. Otherwise the case is closed for good."
    ship: {hazard: "the static cloud", goal: "stay on the air for five minutes"}
    fight: {foe: space-cloud, single: true, who: "the static cloud", text: "The cloud attacks any boosted signal. Winning clears the air; losing means redialling, which advances the clock."}
    approaches:
      - {do: "Make the case", skill: command, win: "Granted.", fail: "Granted, in a second sitting; advance the clock."}
      - {do: "Hold the ship in a gap in the static", skill: pilot, win: "Every word gets through.", fail: "Granted, but a discharge leaves the pilot hurt."}
    cost: "The call costs 100 #money#."
    twist: "The chair asks whose fault it all was: the next test is hard."
    move: outsource
    aspects: ["Coats Already On", "Breaking Up"]
    leads: ["#back# is calling, and says that it is now or never", "a committee clerk has them down for item forty"]
    hosts: {scan: "On a scan through the static", record: "On the committee's agenda"}
- id: ninth-letter
  last_resort: true
  text: "Yesterday the crew finally opened one of #back.possessive# letters. It is a flashback, separate from today's mystery: #there#."
  scene:
    kind: ship
    aboard: true
    title: "The ninth letter"
    with: [back]
    read: "Yesterday, on the bridge. The ninth letter from #back.formal# is shorter than the others, and has stopped saying please. The last mail packet of the month is already pulling away. Somebody has to say something."
    gm: "The letter makes the plea under Unfinished business. Sending the ship's spare stores, to use or sell, makes #back# a friend, but today's next test is hard. An enclosed listening gadget chimes today."
    ship: {hazard: "the departing mail packet", goal: "get an answer aboard"}
    approaches:
      - {do: "Catch the packet", skill: pilot, win: "Their answer goes aboard.", fail: "The chase made them late; advance the clock."}
      - {do: "Write to somebody richer", skill: charm, win: "A donor pays; they keep the stores.", fail: "The donor pays, but wants a tour; advance the clock."}
    cost: "The postage was a week's pay."
    twist: "The first eight were propping up a console. It falls: someone is hurt."
    move: humanity
    aspects: ["Last Post", "Has Stopped Saying Please"]
    leads: ["the gadget from #back.possessive# letter is chiming", "somebody's hand finds the ninth letter in a pocket"]
    hosts: {scan: "In the gadget's readings", record: "In a signal that the gadget overheard"}
