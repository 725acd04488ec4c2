# A hiring hall on a transfer station; six recruits with flawless references are behaving oddly.
names: {hall: station}
roles:
  clerk:
    tags: [trader, visitor]
    about: "the hiring hall's recruiter"
    line: "Six in one morning! I didn't like to ask."
    want: "To meet this month's quota"
    secret: "Has never checked a reference"
    yields: "Promised that the six won't be sent back to the hall"
    aspect: "Paid by the Head"
opening:
  title: "New hands"
  inbound: "You did not even have to go ashore. Six figures came marching along the dock to your ship, with labels on their coats."
  read: "The hiring hall at #hall# Station has sent you six recruits, with the best references that you have ever seen. They have been aboard for an hour, and you have come to the mess to welcome them. One of them is saluting the soup."
  aspects: ["Flawless References", "First Day Aboard"]
  hosts: {scan: "A sweep of the mess"}
scenes:
  hall:
    kind: talk
    when: early
    title: "No returns"
    place: "the hiring hall"
    with: [clerk]
    read: "The hiring hall has two hundred chairs, and one applicant, who is asleep. A chart on the wall shows recruitment falling all year, then leaping by six. The recruiter sees you, and puts up a sign that says LUNCH."
    gm: "#clerk#, the recruiter, remembers signing the six, and is afraid of losing the commission."
    approaches:
      - {do: "Say how pleased you are", skill: bluff, win: "#clerk# relaxes, and chats.", fail: "#clerk# chats, and tries to sell them the sleeping applicant; advance the clock."}
      - {do: "Read the file during lunch", skill: sneak, win: "It is under the sandwich.", fail: "They read it, and security takes a #sidearm#."}
    cost: "They have agreed to speak at a careers evening."
    twist: "#clerk# offers one officer a better ship. Accepting the card makes the next test hard; refusing starts a sales talk, and advances the clock."
    move: outsource
    aspects: ["Two Hundred Empty Chairs", "Closed for Lunch"]
    leads: ["the recruiter at the hiring hall met the six first", "the hiring hall, which has the recruits' files, sends a nervous note that there are no returns"]
    hosts: {gossip: "#clerk# recalls", record: "In the recruiter's files"}
  bunks:
    kind: search
    aboard: true
    title: "Kit inspection"
    place: "the recruits' bunkroom"
    read: "The recruits' bunkroom is empty. All their kit is in one locker, which is bulging, and has been tied shut with a knot the size of a cabbage. Footsteps are coming along the corridor."
    gm: "The crew has a minute to get into the locker, before a recruit comes back."
    approaches:
      - {do: "Find the end of the knot", skill: notice, win: "It falls open.", fail: "They see inside, and are seen. The recruits turn wary: the next test is hard."}
      - {do: "Take the door off", skill: force, win: "Quietly, even.", fail: "Everything comes out at once, and someone is hurt."}
    cost: "The old hands hear that officers search lockers."
    twist: "They also find an old hand's still. Reporting it advances the clock; left alone, it bursts, and someone is hurt."
    move: toys
    aspects: ["One Bulging Locker", "Footsteps"]
    leads: ["the recruits have left their kit in the bunkroom", "a cleaner refuses to go back into the recruits' bunkroom"]
    hosts: {record: "Among the recruits' papers", scan: "A #scanner# sweep from the bunkroom"}
  medical:
    kind: talk
    aboard: true
    title: "Say ah"
    place: "the examination room"
    read: "One of the recruits has reported for the routine medical, and is looking at the couch as if it might be a trick. The orderly has taken one reading, shaken the instrument, and gone to lie down."
    gm: "An examination would show what the recruits are. This one would very much rather not have it."
    approaches:
      - {do: "Examine briskly", skill: medicine, win: "It is over before the objection.", fail: "They get a result, and the patient breaks a #scanner#."}
      - {do: "Go first, to show that it's safe", skill: endure, win: "The recruit follows suit.", fail: "The recruit follows, but the officer is woozy, and their next test is hard."}
    cost: "The officer is told to cut down on something."
    twist: "The recruit begs them to wipe the results. Wiping advances the clock; refusing makes the next test hard."
    move: humanity
    aspects: ["A Nervous Patient", "Impossible Readings"]
    leads: ["the recruits are due for their medicals, and keep putting them off", "the medical orderly calls, wanting a second opinion on a recruit"]
    hosts: {scan: "On the medical scanner", record: "In the patient's pocket"}
  brawl:
    kind: fight
    title: "A word with the new lot"
    place: "the station bar"
    read: "Your old hands are in the station bar, comparing notes on the recruits. They have got as far as choosing pool cues. “We're only going to welcome them,” says one, chalking the tip."
    gm: "The old hands are frightened, and mean to beat up the recruits. Once stopped, they tell what they have seen."
    fight: {foe: mob, who: "the old hands", text: "A few old hands swing at anyone who blocks the door. Beaten, they talk. If they win, they talk when sober; advance the clock."}
    approaches:
      - {do: "Call each hand by full name", skill: command, win: "The cues go back.", fail: "One name is wrong; the fight starts."}
      - {do: "Settle it at darts", skill: shoot, win: "Treble twenty, and they sit.", fail: "The dart finds a stoker; the fight starts."}
    cost: "The officers buy the next round."
    twist: "An old hand says, “It's them or me.” Talking him round advances the clock; otherwise he leaves, with a #scanner#."
    move: hurt
    aspects: ["Pool Cues", "We Were Here First"]
    leads: ["the old hands have gone to the station bar, to discuss the recruits", "the station's barman calls to say that their hands are plotting something"]
    hosts: {gossip: "An old hand says", record: "On a paper that the hands have found"}
  drill:
    kind: ship
    aboard: true
    title: "Under instruction"
    place: "the bridge"
    read: "New hands always get one turn at the controls, moving the ship to the next berth. A recruit takes the helm, with shining eyes. The station's greenhouse slides into the middle of the #viewscreen#, and stays there, growing."
    gm: "The officers must let the recruit steer long enough to give something away, and still miss the greenhouse."
    ship: {hazard: "the station's greenhouse", goal: "bring the ship to the next berth"}
    approaches:
      - {do: "Take over at the last second", skill: pilot, win: "One pane rattles.", fail: "They spend a while picking tomatoes off the hull; advance the clock."}
      - {do: "Trim the thrusters on the quiet", skill: repair, win: "The recruit is thrilled.", fail: "The ship stops dead, and someone is hurt."}
    cost: "The station puts them on a list."
    twist: "The recruit asks how that went. Praise brings another go, which advances the clock; honesty makes the next test hard."
    move: ship
    aspects: ["A Learner at the Helm", "A Great Deal of Glass"]
    leads: ["a recruit is due to take the helm, where it is hard to pretend", "the station wants the ship moved, which is a chance to watch a recruit work"]
    hosts: {scan: "On the bridge's monitors", record: "In the station's traffic"}
