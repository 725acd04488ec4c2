# Home; the crew is on trial.
traits: [captive]
roles:
  judge:
    title: "Judge"
    tags: [authority, local]
    about: "hearing the case"
    voice: "Uses the games whistle."
    line: "We have this room until badminton."
    want: "A verdict by three"
    secret: "Was always picked last, in this very room"
    yields: "Shown evidence, briefly"
    aspect: "Bound by What Is Put Before Me"
  bailiff:
    tags: [local, worker]
    about: "head bailiff"
    line: "Is that your own leg, or the ship's?"
    want: "A label on everything"
    secret: "Has never left the ground, and sits in the captain's chair at lunch"
    yields: "Offered a ride"
    aspect: "Everything Is Evidence"
  counsel:
    tags: [local]
    about: "the crew's free lawyer"
    line: "Until today I have mostly done hedges."
    want: "To get through it without fainting"
    secret: "Has read every page, and is afraid to have understood it"
    yields: "Anyone asks for #counsel.their# opinion, and waits"
    aspect: "First Case with People in It"
opening:
  title: "Exhibit A"
  read: "#capital#, ten in the morning. The welcoming party ties a label to your ship: EXHIBIT A. They are bailiffs. The courthouse has dry rot, so you will be tried at two in the school gymnasium. One holds out a summons."
  aspects: ["Out on Bail", "Everyone Here Knows You"]
  hosts: {record: "Stapled to the summons"}
scenes:
  chambers:
    kind: talk
    when: early
    title: "Counsel for the defence"
    place: "the infants' classroom"
    with: [counsel]
    read: "The defence has been given the infants' classroom. Nine boxes of court papers stand in the sandpit. Your lawyer, wedged in a very small chair, looks up, recognises you, and starts breathing into a lunch bag."
    gm: "#counsel#, their lawyer, has found the page that matters, and is panicking too hard to say which."
    approaches:
      - {do: "Treat the panic", skill: medicine, win: "Out comes the page.", fail: "#counsel# points to the page, then dozes off; without advice, the next test is hard."}
      - {do: "Search the boxes", skill: notice, win: "It is marked with a crayon.", fail: "It is in the ninth; advance the clock."}
    cost: "#counsel# takes a #scanner# as a retainer."
    twist: "The infants want their room back. Moving advances the clock; staying makes the next test hard."
    move: humanity
    aspects: ["Very Small Chairs", "Nine Boxes"]
    leads: ["their lawyer calls from the infants' classroom, having found something", "the court papers have all gone to their lawyer, in the infants' classroom"]
    hosts: {record: "In the court papers", gossip: "#counsel# has heard"}
  exhibits:
    kind: search
    title: "Exhibits B to Z"
    place: "the games cupboard"
    with: [bailiff]
    read: "The evidence is locked in the games cupboard, among the hoops. Through the mesh you can see your ship's recorder, several sealed sacks and your own laundry. The head bailiff unfolds a chair across the doorway."
    gm: "The crew needs a look at the evidence, and #bailiff#, the head bailiff, keeps defendants out. The cupboard has a skylight."
    approaches:
      - {do: "Drop through the skylight", skill: sneak, win: "Ten quiet minutes.", fail: "Five, then the hurdles fall, and someone is hurt."}
      - {do: "Claim to be exhibits", skill: bluff, win: "They are labelled and shelved.", fail: "They are shelved and locked in; advance the clock."}
    cost: "A #sidearm# is catalogued, and stays behind."
    twist: "#bailiff# catches them. Promising a ride in the ship settles it; otherwise it costs a finale setback."
    move: toys
    aspects: ["Everything Labelled", "Badly Stacked Hurdles"]
    leads: ["a bailiff calls to say that the evidence is in the school games cupboard, and not to look", "the ship's recorder is pinging from the school games cupboard"]
    hosts: {record: "In an evidence sack", scan: "On the ship's recorder"}
  gates:
    kind: fight
    title: "The school gates"
    place: "the school gates"
    read: "Three hundred people are queuing for forty seats. Someone is selling models of your ship, with a little label. A reporter waves a folder at you from the far side of the crowd, and then the crowd turns round."
    gm: "The crowd wants souvenirs, and stands between the crew and the reporter's folder."
    fight: {foe: mob, who: "the souvenir hunters", text: "A few souvenir hunters pile in if anyone shoves. Beaten, they scatter; winning, they leave with a #communicator#. The reporter waits."}
    approaches:
      - {do: "Make a speech from the climbing frame", skill: command, win: "The crowd parts.", fail: "It gives offence; the fight starts."}
      - {do: "Walk through, and bear it", skill: endure, win: "Egg washes out.", fail: "They arrive bruised, and without a #communicator#."}
    cost: "Their quote is the noon headline, with one word missing."
    twist: "An officer's old teacher wants escorting to the front. Obliging advances the clock; refusing starts the fight."
    move: hurt
    aspects: ["Forty Seats", "Souvenir Hunters"]
    leads: ["a reporter calls from the school gates, offering a folder", "the news shows a reporter at the school gates, who knows more than they do"]
    hosts: {record: "In the reporter's folder", gossip: "The queue says"}
  dinners:
    kind: talk
    title: "School dinners"
    place: "the school canteen"
    read: "The lawyers and clerks are eating in the school canteen, off trays. A line of cones keeps defendants out of earshot. Behind the hatch, a cook is shouting that the dishwasher has flooded and nobody has come to serve."
    gm: "To overhear the other side, the crew must get past the cones. An apron would do it."
    approaches:
      - {do: "Serve lunch", skill: bluff, win: "Nobody looks above the ladle.", fail: "They hear it all, and are reported for it; the finale starts with one setback."}
      - {do: "Mend the dishwasher", skill: repair, win: "The cook tells all.", fail: "The cook tells all, while bandaging the mender, who is hurt."}
    cost: "One of them must stand trial in a hairnet."
    twist: "The judge comes for seconds. Hiding in the freezer hurts someone; being seen costs a finale setback."
    move: outsource
    aspects: ["Invisible in an Apron", "Wet Floor"]
    leads: ["the other side is lunching in the school canteen, and talking", "a cook calls from the school canteen, having overheard something"]
    hosts: {gossip: "Over the custard", record: "Left on a tray"}
  tow:
    kind: ship
    aboard: true
    title: "Produced in court"
    place: "the ship's bridge"
    read: "Exhibits must be visible from the bench, so you are let aboard to park the #ship# on the football pitch. Two court tugs take up the slack, and set off round opposite sides of a clock tower."
    gm: "The trip gives them the ship's full sensors and records, if they can stop the robot tugs from wrecking her."
    ship: {hazard: "the pair of court tugs", goal: "set the ship down on the school football pitch"}
    approaches:
      - {do: "Fly her in, tugs and all", skill: pilot, win: "Between the posts.", fail: "She lands on the bicycle shed, and someone aboard is hurt."}
      - {do: "Take over the tugs", skill: signals, win: "They come to heel.", fail: "They go by the ring road; advance the clock."}
    cost: "The ship loses an aerial to the clock tower."
    twist: "Children run on to the pitch. Circling advances the clock; landing in the pond hurts someone."
    move: ship
    aspects: ["Tugs That Disagree", "Rooftop Height"]
    leads: ["the bailiffs want the ship moved, and will unseal her sensors for it", "the court calls for a pilot, which would get them at their own computer"]
    hosts: {scan: "On the ship's sensors", record: "In the ship's message queue"}
