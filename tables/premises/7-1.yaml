# The crew's own ship; the crew is out of action.
traits: [aboard, alone]
roles:
  owl:
    tags: [worker]
    about: "a #crewman#, locked up since Monday over a practical joke"
    line: "I've been shouting for hours. Is it still funny?"
    want: "Breakfast, and a pardon"
    secret: "Has known how to open the door since Tuesday, but it was peaceful"
    yields: "Pardoned for the joke"
    aspect: "Left Out of Everything"
opening:
  title: "Lights out"
  inbound: "You have waited three hours in the shuttle for your ship. At last she drifts up to you, slightly sideways."
  read: "Nobody answers your hail. The docking lights of the #ship# are off, and you have to wind the door open by hand. Inside, the ship's company is lying on the deck in tidy rows, with pillows. Their boots are lined up beside them. Somebody begins to snore."
  aspects: ["Tidy Rows", "Nobody at the Wheel"]
  hosts: {scan: "A sweep from the shuttle bay"}
scenes:
  helm:
    kind: ship
    when: early
    aboard: true
    title: "Nobody at the wheel"
    place: "the bridge"
    read: "The bridge is dark, and someone has put a cloth over the #viewscreen#, as if it were a parrot. You pull it off. A rock the size of a cathedral is turning over, quite close, and getting closer."
    gm: "The engines are cold, so they have only thrusters. Once the rock is dealt with, they can read the log and the sensors."
    ship: {hazard: "the oncoming rock", goal: "nudge the ship clear on thrusters"}
    approaches:
      - {do: "Steer with what there is", skill: pilot, win: "It slides by.", fail: "It scrapes by, and someone is hurt."}
      - {do: "Load and fire a gun by hand", skill: shoot, win: "The rock becomes gravel.", fail: "It takes six tries; advance the clock."}
    cost: "The swerve rolls all the sleepers to one side."
    twist: "A sleeper slides toward an open shaft. Whoever dives to the rescue is hurt; rigging a net advances the clock."
    move: ship
    aspects: ["Thrusters Only", "Twelve Empty Chairs"]
    leads: ["the collision alarm is ticking on the bridge, with a sock over it", "the bridge log would show when everyone lay down"]
    hosts: {record: "In the bridge log", scan: "On the ship's sensors"}
  doctor:
    kind: search
    aboard: true
    title: "Doctor's notes"
    place: "the medical ward"
    read: "The duty medic is asleep on the examination table, wired to every monitor in the room, with both arms round a clipboard. When you touch it, the medic growls, and rolls toward the edge."
    gm: "The crew needs the readings and the notes, and the sleeping medic lashes out."
    approaches:
      - {do: "Read the monitors", skill: medicine, win: "The traces are plain.", fail: "It takes a full sleep cycle; advance the clock."}
      - {do: "Swap the clipboard for a pillow", skill: sneak, win: "A contented sigh.", fail: "They get it, and a fist; someone is hurt."}
    cost: "They also see their own medical notes, with remarks."
    twist: "A sleeper's heart falters. Treating it advances the clock, unless they leave a #scanner# strapped on for good."
    move: humanity
    aspects: ["Every Monitor Beeping Slowly", "A Firm Grip"]
    leads: ["the medical monitors are running, and have been recording a sleeper", "the duty medic is missing from the rows, and may have left notes"]
    hosts: {record: "On the clipboard", scan: "On the ward's instruments"}
  patrol:
    kind: fight
    aboard: true
    title: "The night patrol"
    place: "the security office"
    read: "The security watch is coming down the corridor, in step, in pyjamas, with its eyes shut. It has done this round so often that it does not need to be awake. “Halt,” one of them mumbles."
    gm: "The sleepwalkers are guarding the security office, where the ship's camera records are."
    fight: {foe: troops, who: "the sleepwalking guards", text: "The sleepwalking guards attack anyone who bumps them, and don't wake. If they win, they lock the crew in the office, with the records; advance the clock."}
    approaches:
      - {do: "Murmur that they are relieved", skill: command, win: "They lie down where they are.", fail: "They dream of mutiny, and the fight starts."}
      - {do: "Slip between them", skill: agility, win: "Not a sleeve touched.", fail: "A bare toe is trodden on, which starts the fight."}
    cost: "A guard will wake with a black eye, and questions."
    twist: "One sleepwalker heads for an airlock. A tackle leaves someone hurt; gentle steering advances the clock."
    move: hurt
    aspects: ["Armed, in Pyjamas", "Eyes Shut"]
    leads: ["the security cameras will have seen what happened", "slippered feet are marching, near the security office"]
    hosts: {record: "In the security files", scan: "On the security sensors"}
  galley:
    kind: hazard
    aboard: true
    title: "Something left on"
    place: "the galley"
    read: "Nobody told the #replicator# to stop. Porridge has filled the galley to waist height, and is steaming gently. Across the room, the crew's notice board is about to go under."
    gm: "The notice board holds the hands' last messages. The crew must get past the hot porridge to read it."
    approaches:
      - {do: "Wade", skill: endure, win: "They reach it in time.", fail: "They reach it, scalded; someone is hurt."}
      - {do: "Turn it off from the hatch", skill: repair, win: "The tide goes down.", fail: "It drains, very slowly; advance the clock."}
    cost: "It will be porridge for a month."
    twist: "The cook floats by, asleep on a tipping table. A rescue advances the clock; otherwise the cook is hurt."
    move: toys
    aspects: ["Waist-Deep in Porridge", "The Notice Board"]
    leads: ["there is a smell of burning oats, from where the crew last gathered", "the crew's notice board is in the galley, and might explain things"]
    hosts: {record: "On the notice board"}
  cell:
    kind: talk
    aboard: true
    title: "Wide awake"
    place: "the #brig#"
    with: [owl]
    read: "One of the hands is awake. It is the #crewman# whom you locked up on Monday, and meant to let out on Tuesday. The prisoner looks at you, folds both arms, and turns to face the wall."
    gm: "#owl# heard everything through the air vent, and wants an apology first."
    approaches:
      - {do: "Apologise", skill: charm, win: "#owl# opens the door, and tells all.", fail: "It is wanted in writing; advance the clock."}
      - {do: "Pretend to know already", skill: bluff, win: "#owl# can't resist correcting them.", fail: "#owl# tells, but slips itching powder down a collar; the crew's next test is hard."}
    cost: "The joke must be struck from the record, and admitted to be funny."
    twist: "#owl# offers help for a #promotion#. Agree, and the next test passes, but the jokes resume."
    move: outsource
    aspects: ["Forgotten Since Monday", "Ear to the Vent"]
    leads: ["somebody is banging a mug on the door of the #brig#", "the head count is one short, and the #brig# is drawing power"]
    hosts: {gossip: "#owl# overheard", record: "On the guard's desk"}
