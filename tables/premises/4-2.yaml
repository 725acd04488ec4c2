# A research station; someone is stealing the experiment.
names: {lab: station}
roles:
  attendant:
    tags: [local, worker]
    about: "cloakroom attendant"
    line: "No ticket, no coat. I don't care whose navy."
    want: "An orderly queue"
    secret: "Goes through the pockets, out of interest"
    yields: "Somebody helps with the rush"
    aspect: "Invisible Behind a Counter"
opening:
  title: "The cloth comes off"
  inbound: "A tug parks a frosty warehouse beside you, trailing icebergs. You have seats inside."
  read: "The #lab# Laboratory used to be a cold store, and the audience can see its breath. The inventor unveils something like a wardrobe. A claw comes through the roof, and hoists it to a small ship, which darts in among the icebergs outside. Foam plugs the hole."
  aspects: ["A Hole in the Roof", "Two Hundred Cold Witnesses"]
  hosts: {scan: "A sweep of the stage"}
scenes:
  cloakroom:
    kind: talk
    when: early
    title: "The cloakroom"
    place: "the cloakroom"
    with: [attendant]
    read: "Two hundred important people want their coats at once. Behind the counter, one small attendant is serving them in strict numerical order, and missing nothing. Somebody starts to climb over."
    gm: "#attendant#, the attendant, overhears staff and guests alike, but won't chat until the crush is dealt with."
    approaches:
      - {do: "Make them queue", skill: command, win: "They are almost grateful.", fail: "They queue after trampling the speaker, who is hurt."}
      - {do: "Match coats to owners", skill: notice, win: "Done in five minutes.", fail: "Done, but a #communicator# leaves in a stranger's pocket."}
    cost: "The crew's own coats are given away."
    twist: "#attendant# is shouted at, and bursts into tears. Stopping to give comfort advances the clock; otherwise their next test is hard."
    move: humanity
    aspects: ["Strict Numerical Order", "Other People's Pockets"]
    leads: ["the cloakroom attendant sees everyone come and go, and nobody has asked", "a guard calls to say that the cloakroom attendant knows something"]
    hosts: {gossip: "#attendant# has overheard", record: "On a paper from somebody's pocket"}
  roof:
    kind: hazard
    title: "The roof"
    place: "the laboratory roof"
    read: "The roof is an acre of sheet ice under the stars. One finger of the thief's claw has snapped off, and stands in the foam at the edge of the hole, with a tool bag hooked on it. The foam creaks."
    gm: "The crew, in spacesuits, wants the finger and the bag. The foam will bear one person, briefly."
    approaches:
      - {do: "Slide out and grab them", skill: agility, win: "There and back.", fail: "The grabber falls through to the stage with them, and is hurt."}
      - {do: "Rig a fishing line", skill: repair, win: "They reel both in.", fail: "They land both, but unplug the hole; advance the clock."}
    cost: "A glove stays frozen to the roof."
    twist: "The foam starts to split. Whoever holds it shut is hurt; if nobody does, clearing the hall advances the clock."
    move: hurt
    aspects: ["Sheet Ice", "Creaking Foam"]
    leads: ["the bridge can see a piece of the thief's claw, left on the roof", "the thief must have spent some time on the roof, and may have dropped something"]
    hosts: {scan: "Scanning from the roof, clear of the walls", record: "Copied on a slate in the tool bag"}
  freezer:
    kind: search
    title: "The deep archive"
    place: "the archive freezer"
    read: "The laboratory files its papers in the old meat freezer, on hooks. The project's notes hang at the far end, past eighty metres of other people's theses, at sixty below. Your eyelashes begin to freeze."
    gm: "The crew wants the prototype's file, which is frozen into a block."
    approaches:
      - {do: "Read it where it hangs", skill: endure, win: "Page by brittle page.", fail: "They finish so numb that the reader's next test is hard."}
      - {do: "Thaw it with a #sidearm#", skill: science, win: "It opens like a lettuce.", fail: "It opens, and the #sidearm# burns out."}
    cost: "A thesis shatters, and they are billed for it."
    twist: "The door seals one of them in. Forcing it hurts that officer; waiting advances the clock."
    move: isolate
    aspects: ["Sixty Below", "Theses on Hooks"]
    leads: ["the project's file is in the archive freezer, and might say why anyone would steal it", "a clerk calls to ask whether they want the project's file, down in the freezer"]
    hosts: {record: "In the project's file", scan: "On the archive's spare instruments"}
  lodge:
    kind: fight
    title: "After the horse"
    place: "the security lodge"
    read: "The laboratory's security robots have finally thawed out. They have arrested a coat stand and most of the band, and are drawn up outside the lodge where the camera records are kept. Their heads turn."
    gm: "The crew wants the records. The robots have orders to detain anyone who shows an interest in the theft."
    fight: {foe: machines, who: "the security robots", text: "The security robots grab anyone who asks questions. Win, and the lodge is open; lose, and the crew is locked in with the records while the clock advances."}
    approaches:
      - {do: "Seem utterly uninterested", skill: bluff, win: "They are waved in.", fail: "Somebody glances at a screen; the fight starts."}
      - {do: "Turn the thermostat down again", skill: repair, win: "The robots slow, and stop.", fail: "It goes up; the fight starts."}
    cost: "The crew is entered in the log as suspects."
    twist: "A robot takes a #sidearm# as evidence. They can do without, or claim it back and advance the clock."
    move: toys
    aspects: ["Zealous and Late", "A Cell Full of Trombones"]
    leads: ["the security lodge records everything that moves or transmits here", "an announcement says that the camera records are in the security lodge, and none of their business"]
    hosts: {record: "In the lodge's copies of the post", scan: "On the security sensors"}
  bergs:
    kind: ship
    aboard: true
    title: "Among the icebergs"
    place: "the ice field"
    read: "Fifty years of defrosting have left the laboratory in a cloud of icebergs, some with peas in. The thief's trail winds between them, to a hollow where a ship has lately been parked. The bergs ahead begin to close."
    gm: "The thief waited in that hollow before the raid, and left rubbish and a radio relay."
    ship: {hazard: "the grinding ice", goal: "reach the thief's old hiding place"}
    approaches:
      - {do: "Thread the gap", skill: pilot, win: "With a metre to spare.", fail: "They scrape through, and somebody is thrown and hurt."}
      - {do: "Blast a channel", skill: shoot, win: "It snows.", fail: "Slush coats the sensors; the next test aboard is hard."}
    cost: "The hull smells of old fish."
    twist: "A guest's yacht has followed them in, and is stuck. Towing it advances the clock; otherwise its wailing makes their next test hard."
    move: ship
    aspects: ["Icebergs With Peas In", "A Cooling Trail"]
    leads: ["the thief's trail into the icebergs is still warm enough to follow", "the bridge has found a radio relay hidden among the icebergs"]
    hosts: {scan: "On the ship's sensors", record: "Stored in the thief's relay"}
