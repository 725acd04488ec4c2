# The spot where a distress call stopped; those who need rescuing are the enemy.
names: {hunter: ship/tyrant}
content: [war]
roles:
  foe:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [authority, officer, visitor]
    about: "the enemy captain"
    voice: "Stiff, as if reading from a card."
    line: "This is not a surrender. It is a request for a rope."
    want: "To save the ship's company"
    secret: "Would miss the crew"
    yields: "Treated as an equal"
    aspect: "A Year Behind You"
  surgeon:
    kin: tyrant
    tags: [medic, visitor]
    about: "the enemy's surgeon"
    line: "Hold this. No, you can be the enemy later."
    want: "Another pair of hands"
    secret: "Is a dentist"
    yields: "Anyone rolls up a sleeve; then talks"
    aspect: "Sixty Patients, Twelve Beds"
opening:
  title: "A request for a rope"
  inbound: "The ship that you have been avoiding all year has caught up at last. She comes out of the dark sideways, end over end, and slows to a stop off your bow."
  read: "The #tyrant# warship #hunter# has hunted you for a year. Now her back is broken, and her air is pouring out in a long white feather. One turret still follows you. Her captain appears on the #viewscreen#, bandaged, and asks stiffly whether you happen to have a tow rope."
  aspects: ["Broken-Backed", "The Guns Still Follow You"]
  hosts: {scan: "On the ship's sensors"}
scenes:
  turret:
    kind: ship
    when: early
    aboard: true
    title: "Old habits"
    place: "the warship's rear turret"
    read: "The warship's rear turret has been cut off from her bridge, and has only its last instruction to go on. Beside it blinks her flight recorder. You edge closer, and it puts a shot across your bow."
    gm: "The turret is automatic, and nobody aboard can stop it. The crew wants the recorder."
    ship: {hazard: "the runaway turret", goal: "pick up the warship's flight recorder"}
    approaches:
      - {do: "Fly in below its guns", skill: pilot, win: "The recorder is plucked off.", fail: "They get it, but a hit hurts someone."}
      - {do: "Shoot away its sights", skill: shoot, win: "It droops.", fail: "It takes a long duel; advance the clock."}
    cost: "A shell scorches off the ship's name."
    twist: "The turret finds the ship's range. Backing off advances the clock; staying close hurts someone."
    move: ship
    aspects: ["One Stubborn Turret", "Wreckage Everywhere"]
    leads: ["the warship's flight recorder is blinking, beside her rear turret", "the warship's recorder would show what hit her"]
    hosts: {scan: "On the flight recorder", record: "In the recorder's message file"}
  break:
    kind: hazard
    title: "The break"
    place: "the break in the warship's spine"
    read: "The corridor ends in stars. Twenty metres away it starts again, with the same carpet. The two halves of the ship are joined by a few cables, and are slowly opening and closing, like a jaw."
    gm: "The cause of the damage can be seen from the far edge. The crew must cross in suits."
    approaches:
      - {do: "Go hand over hand", skill: agility, win: "Across, between bites.", fail: "Across, and nipped; someone is hurt."}
      - {do: "Rig a winch to steady the halves", skill: repair, win: "They hold.", fail: "They hold, and the winch eats a #sidearm#."}
    cost: "A suit is torn, and patched with an enemy flag."
    twist: "An enemy sailor is drifting away on a broken line. A rescue advances the clock, and earns a fallback clue in thanks."
    move: isolate
    aspects: ["Opens and Closes", "The Same Carpet"]
    leads: ["the break in the warship's spine would show what did it", "the edges of the warship's wound look wrong for gunfire"]
    hosts: {scan: "A sweep from the break", record: "In papers drifting from a split cabin"}
  ward:
    kind: talk
    title: "The wounded"
    place: "the warship's mess"
    with: [surgeon]
    read: "The wounded lie on the mess tables, under a poster of your captain with fangs. Those who can move try to crawl away from you. The surgeon, without looking up, holds out a clamp."
    gm: "The wounded saw what happened, but believe that the crew eats prisoners. #surgeon# has no time to talk."
    approaches:
      - {do: "Take the clamp", skill: medicine, win: "#surgeon# talks while stitching.", fail: "#surgeon# talks, and uses up their medical kit."}
      - {do: "Go round with water", skill: charm, win: "The patients start to chat.", fail: "They chat, after one has stabbed a visitor, who is hurt."}
    cost: "They are asked to sign the poster."
    twist: "A sailor, lamed by the crew months ago, asks for an apology. Giving one earns a fallback clue."
    move: humanity
    aspects: ["A Poster with Fangs", "Not Enough Hands"]
    leads: ["the warship's surgeon is calling for any pair of hands", "the warship's wounded saw what happened, and are in her mess"]
    hosts: {gossip: "A patient says", record: "In a wounded signaller's pocket"}
  shrine:
    kind: search
    title: "The hunting room"
    place: "the warship's intelligence room"
    read: "One whole compartment is about you. There are charts of your year, joined with red wool, and a glass case of things that you have thrown away. The door has triggered something: a shelf of files bursts into flame."
    gm: "The room burns its secrets when strangers enter. The newest papers are at the back."
    approaches:
      - {do: "Stop the self-destruct", skill: signals, win: "The password is their ship's name.", fail: "It stops late, and the smoke makes the next test hard."}
      - {do: "Go through the flames", skill: endure, win: "An armful is saved.", fail: "An armful is saved, and the arm is hurt."}
    cost: "They learn what the enemy calls each of them."
    twist: "There is a letter from home here, intercepted months ago, for one of them. Saving it from the fire hurts the reader."
    move: hurt
    aspects: ["Red Wool", "Your Own Rubbish, Labelled"]
    leads: ["the warship's deck plan has a room named after the #ship#", "the warship's secret papers are in a room that has lost its guard"]
    hosts: {record: "In the newest file", scan: "On the room's long-range screen"}
  holdouts:
    kind: fight
    title: "Nobody told them"
    place: "the warship's signal office"
    read: "Outside the signal office, a few soldiers have built a wall of ration boxes. Their intercom is dead. They have trained all year for the day when you would board, and one of them says, “Oh, at last.”"
    gm: "These troops have not heard about the tow. They are guarding the warship's signal log."
    fight: {foe: troops, kin: tyrant, who: "the cut-off soldiers", text: "The cut-off soldiers fire on anyone who advances. If they win, they lock the crew in the signal office; advance the clock."}
    approaches:
      - {do: "Mend their intercom", skill: repair, win: "#foe# stands them down.", fail: "It plays their battle hymn, and the fight starts."}
      - {do: "Get round them by the ducts", skill: sneak, win: "The soldiers never notice.", fail: "The duct gives way, which starts the fight."}
    cost: "The soldiers will never live it down, and know whom to blame."
    twist: "Their air is failing, and they won't leave without a fight to report. Staging one gets them out, and someone is hurt."
    move: hurt
    aspects: ["A Wall of Rations", "Trained for This"]
    leads: ["the warship's signal log is in an office that has stopped answering", "some of the warship's soldiers are cut off, beside her signal office"]
    hosts: {record: "In the signal log"}
