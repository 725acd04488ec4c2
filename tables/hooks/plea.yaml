# Somebody needs the crew's help. The summary says with what.
- id: in-the-road
  unless: [captive, cutoff]
  text: "In #there#, a messenger presses #back.possessive# plea for #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Not moving"
    with: [back]
    read: "A very small pod has parked across your bow, leaking. Its pilot has a folder and a flask. “I'll wait,” she says. “I told her to write,” says #back.formal#, on the #viewscreen#. A warning light comes on, and falls off."
    gm: "Her pod bursts in ten minutes. Arranging #matter# advances the clock, but #back# teaches them a trick for keeping their heads (ask what): using it, they turn one failed finale test into a success. Refused, #back# goes without."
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
    read: "The #viewscreen# shows a committee putting on its coats. A clerk holds the door shut. “I have brought character witnesses,” says #back.formal#, meaning you. The picture breaks up as a cloud of static rolls over the ship."
    gm: "The committee will arrange #matter# if an officer stakes their #commission#, forfeit if today's #mission# fails. In thanks, #back# teaches them to see trouble coming: cancel the finale's first setback. Otherwise the plea fails for good."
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
    read: "Yesterday, on the bridge. The computer prints its ninth reminder, which has stopped saying please, and puts #back.formal# through. “I expect you've been busy,” #back.they(say)#. The month's last mail packet is already pulling away."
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
- id: sponsored
  last_resort: true
  text: "#back# asked for #matter#. Yesterday's appeal is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "A hundred a lap"
    with: [back]
    read: "Yesterday, on the bridge. One of you has signed the ship up for a sponsored spin, and this is turn ninety. “You really needn't,” says #back.formal#, going past on the #viewscreen#. “But it's only ten more.” Something large comes loose below."
    gm: "A hundred turns pays for #matter#; ninety-nine pays nothing. If they finish, #back# teaches them to fix on one still point: doing so, they turn one failed finale test into a success. Stopping is safe, and the plea fails."
    ship: {hazard: "the sponsored spin", goal: "finish a hundred turns"}
    approaches:
      - {do: "Stay at the helm, and keep lunch down", skill: endure, win: "A hundred, and one for luck.", fail: "Ninety-nine, and no money. The pilot is still hurt."}
      - {do: "Find the loose thing, and sit on it", skill: force, win: "It holds. The sponsors pay.", fail: "They had to stop, and start again from one; advance the clock."}
    cost: "All the soup is on one wall."
    twist: "Everyone still veers left: today's next test is hard."
    move: ship
    aspects: ["All in a Good Cause", "Only Ten More"]
    leads: ["somebody walks in a small circle, and remembers why", "a sponsorship form falls out of somebody's sleeve"]
    hosts: {scan: "Today, a needle stops spinning and shows", record: "Today, a signal comes round again"}
- id: on-hold
  last_resort: true
  text: "#back# asked for #matter#. Yesterday's call to #hq# is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Your call is important"
    with: [back]
    read: "Yesterday, on the bridge. You have been on hold to #hq# for eleven hours, parked in the one spot with a signal. “You are second in the queue,” says the music. “I hate to mention it,” says #back.formal#, on the other line, “but is that a comet?”"
    gm: "One word from #hq# would arrange #matter#. Moving drops the call, and the plea. If they get through, #back# teaches them how to wait for the right moment: doing so, they turn one failed finale test into a success."
    ship: {hazard: "the comet", goal: "stay on the line"}
    approaches:
      - {do: "Dodge without leaving the spot", skill: pilot, win: "It passes. Somebody answers, and says yes.", fail: "Granted, on impact; the pilot is still hurt."}
      - {do: "Persuade the caller ahead to hang up", skill: bluff, win: "It was a #admiral#. Granted.", fail: "They were sent to the back, and ran for it. Redialling advances the clock."}
    cost: "Nobody can stop humming the music."
    twist: "There was a satisfaction survey, making them late: advance the clock."
    move: outsource
    aspects: ["Second in the Queue", "Please Do Not Hang Up"]
    leads: ["somebody catches themself humming the hold music", "a chip of comet falls out of somebody's cuff"]
    hosts: {scan: "Today, with no waiting, a sensor shows", record: "Today, on a crossed line"}
