# A research station; the experiment has got out of hand.
names: {lab: station}
roles:
  porter:
    tags: [worker, local]
    about: "the car park attendant"
    line: "I don't care what it is. It hasn't got a permit."
    want: "Bay nine back"
    secret: "Reads everything left on a dashboard"
    yields: "Somebody takes the parking seriously"
    aspect: "Sees Everyone Come and Go"
opening:
  title: "Bay nine"
  inbound: "A research station comes wobbling across your path, well off its moorings. It asks you in, and says that there is plenty of parking, for now."
  read: "You arrive in the car park of #lab#, a top-shaped research station. A shimmering wall bulges out of the laboratory block, humming. It began in a jar. Traffic cones have been put round it, and as you watch, it swallows another cone."
  aspects: ["It Began in a Jar", "Running Out of Cones"]
  hosts: {scan: "A reading at the edge"}
scenes:
  booth:
    kind: talk
    title: "Permit holders only"
    place: "the attendant's booth"
    with: [porter]
    read: "The shimmer is a metre from the attendant's booth. The attendant has written it a ticket, and is leaning out to stick it on. The booth, which is on legs, begins to tip."
    gm: "#porter# sees everyone come and go, and will talk once rescued, but won't desert the post."
    approaches:
      - {do: "Drag the booth clear", skill: force, win: "#porter# rides along.", fail: "It lands on a foot, and that officer is hurt."}
      - {do: "Formally relieve #porter# of duty", skill: command, win: "The cap is handed over.", fail: "There is a stocktake first; advance the clock."}
    cost: "Their own ship gets a ticket."
    twist: "#porter# wants to go back for a lifetime's ticket stubs. Whoever goes instead is hurt; refusing makes the next test hard."
    move: humanity
    aspects: ["Will Not Leave the Booth", "A Metre to Spare"]
    leads: ["the car park attendant saw who came and went", "the attendant's booth is calling for somebody to move an obstruction"]
    hosts: {gossip: "#porter# says", record: "In the attendant's book"}
  canteen:
    kind: talk
    title: "The working party"
    place: "the staff canteen"
    read: "Sixty scientists have been evacuated to the canteen, and have split into three schools of thought. The tables are covered in equations. Somebody says “with respect”, and a bun flies past your ear."
    gm: "The scientists have studied the shimmer, but the crew must get them to speak one at a time."
    approaches:
      - {do: "Chair the meeting", skill: command, win: "Hands go up.", fail: "They get an answer, and a tray. One officer is hurt."}
      - {do: "Say something wrong", skill: science, win: "All sixty correct it.", fail: "It is so wrong that word spreads, and the next test is hard."}
    cost: "They are put on a subcommittee."
    twist: "A cleaner offers to explain it properly. Listening advances the clock, and earns a free pass in the finale."
    move: outsource
    aspects: ["Three Schools of Thought", "Buns"]
    leads: ["the station's scientists are all in the canteen, comparing notes", "the canteen calls for a neutral chair, having found something out"]
    hosts: {gossip: "A scientist says", record: "On the canteen noticeboard"}
  archive:
    kind: fight
    title: "Safety first"
    place: "the records office"
    read: "The records office has been sealed by the safety robots, who have wrapped it in yellow tape. They have also wrapped the clerk. They turn to you, and one says that you appear to be a trip hazard."
    gm: "The experiment's file is inside, behind the robots."
    fight: {foe: machines, who: "the safety robots", text: "The safety robots attack anyone who crosses the tape. A beaten crew is wrapped, and filed next to what it wanted."}
    approaches:
      - {do: "Report a worse hazard elsewhere", skill: bluff, win: "They hurry off.", fail: "Lying is a hazard; the fight starts."}
      - {do: "Go in by the ceiling", skill: sneak, win: "Nothing looks up.", fail: "They arrive with the ceiling, and one is hurt."}
    cost: "A #sidearm# is confiscated, as sharp."
    twist: "The robots tape up one officer's #scanner#. Cutting it free starts the fight; otherwise it is lost."
    move: toys
    aspects: ["Yellow Tape", "For Your Own Safety"]
    leads: ["the experiment's file is in the records office", "a muffled clerk calls from the records office, offering information"]
    hosts: {record: "In the experiment's file"}
  spindle:
    kind: hazard
    title: "The spindle"
    place: "the station's spindle"
    read: "The station's instruments are mounted on its axis, at the top of a shaft that turns once a second. The ladder turns with it. The whole place has developed a wobble, and so has your lunch."
    gm: "The instruments have recorded the shimmer from the start. The crew wants the tape, and the spinning shaft is in the way."
    approaches:
      - {do: "Climb, eyes shut", skill: endure, win: "They fetch the tape.", fail: "They get it, and can't walk straight. The next test is hard."}
      - {do: "Tap the cable as it passes", skill: signals, win: "A clean copy.", fail: "It comes a second at a time; advance the clock."}
    cost: "Everything in their pockets is now in orbit."
    twist: "A hatch spins shut on one officer. Freeing them now advances the clock; otherwise that officer squeezes out, hurt."
    move: isolate
    aspects: ["Once a Second", "A Growing Wobble"]
    leads: ["the instruments in the station's spindle have recorded it from the start", "an alarm in the spindle says that it has a result"]
    hosts: {scan: "On the spindle's tape"}
  wobble:
    kind: ship
    aboard: true
    title: "Steadying the top"
    place: "the station's rim"
    read: "From the bridge you can see the station leaning, like a top near the end of its spin. Parked shuttles are sliding off the rim, one by one, and coming at you with their alarms going."
    gm: "The crew must nudge the station upright, which also gives the sensors a steady look at it."
    ship: {hazard: "the shower of parked shuttles", goal: "nudge the station upright"}
    approaches:
      - {do: "Match its spin, and push", skill: pilot, win: "It straightens.", fail: "It straightens with a jerk. The finale starts with one setback."}
      - {do: "Shoot a path to the rim", skill: shoot, win: "They push it upright. Only hire cars are lost.", fail: "A shuttle hits them as they push; an officer is hurt."}
    cost: "The ship is dented, and a car alarm is lodged in it."
    twist: "A shuttle with a dog in it is about to hit. Catching it gently advances the clock; dodging makes the next test hard."
    move: ship
    aspects: ["A Leaning Top", "Car Alarms"]
    leads: ["the bridge reports that the station is tipping, and can't be scanned until it is steady", "the ship could see the whole shimmer at once, from the station's rim"]
    hosts: {scan: "On the ship's sensors", record: "In the station's outgoing mail"}
