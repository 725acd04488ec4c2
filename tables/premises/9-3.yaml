# A place held by the enemy; the crew is questioned.
names: {post: station}
traits: [captive]
roles:
  tea:
    kin: tyrant
    tags: [local, worker]
    about: "who pushes the tea trolley"
    line: "One lump, or are you still denying it?"
    want: "To finish the round before the urn cools"
    secret: "Gets more confessions than the inspectors do"
    yields: "Somebody asks for the biscuit recipe"
    aspect: "Goes In Without Knocking"
opening:
  title: "Anything to declare?"
  inbound: "Something huge drops out of #warp#, lowers a striped pole across your bow, and swallows your ship whole."
  read: "The #tyrant# customs fortress of #post# has clamped your ship, stamped your weapons, and put you in separate rooms, with excellent biscuits. In each, a loudspeaker clears its throat. “Tell us about last Thursday.”"
  aspects: ["Separate Rooms", "Excellent Biscuits"]
  hosts: {scan: "On the interview room's monitor"}
scenes:
  trolley:
    kind: talk
    when: early
    title: "The tea round"
    place: "the tea trolley"
    with: [tea]
    read: "A tea trolley has shed a wheel in the corridor. Its owner is holding up one corner, with the urn sliding. “Don't just stand there being suspects.”"
    gm: "#tea# hears everything said in #post#, and will pass it on to anyone who gets the urn upstairs."
    approaches:
      - {do: "Mend the wheel", skill: repair, win: "It even stops squeaking.", fail: "#tea# talks, but the new axle is their #scanner#."}
      - {do: "Carry the urn", skill: endure, win: "Six floors, and all the news.", fail: "They hear it all, and the carrier is scalded and hurt."}
    cost: "They let slip something true about themselves."
    twist: "#tea# asks which of them is the weak one. Anyone named is questioned hard, and hurt. Silence ends the biscuits: the next test is hard."
    move: humanity
    aspects: ["Keys to Every Door", "A Sliding Urn"]
    leads: ["a guard says that the tea trolley knows everything", "the tea trolley, which goes everywhere, has just crashed"]
    hosts: {gossip: "#tea# confides", record: "On a paper used to line the biscuit tin"}
  store:
    kind: search
    title: "Seized goods"
    place: "the evidence store"
    read: "The evidence store holds sixty years of things that people had nothing to declare about. A parrot in a tagged cage watches you come in. On the top shelf is a new box, marked THURSDAY. The parrot draws a breath."
    gm: "The parrot imitates the alarm at intruders. The box holds the evidence so far."
    approaches:
      - {do: "Creep past the parrot", skill: sneak, win: "Not a squawk.", fail: "They get the box, then hide from the guards in a crate; advance the clock."}
      - {do: "Retrain the parrot", skill: charm, win: "It now does the all-clear.", fail: "They get the box, but the parrot repeats their plans; the next test is hard."}
    cost: "Their fingerprints are now on the evidence."
    twist: "An officer's long-lost keepsake is here. Taking it rings a bell: advance the clock."
    move: toys
    aspects: ["Sixty Years of Contraband", "The Parrot Is Listening"]
    leads: ["a clerk goes by with a box marked THURSDAY, bound for the evidence store", "their charge sheet says “see box, evidence store”"]
    hosts: {record: "In the box marked THURSDAY", scan: "In a laboratory report in the box"}
  channel:
    kind: fight
    title: "The red channel"
    place: "the red channel"
    read: "Two lanes lead to the incident room, and the green one is bricked up. In the red one, low steel machines with rubber snouts are waking, and pulling on gloves."
    gm: "The evidence is pinned up in the incident room. The machines, called sniffers, stop anyone who has not declared everything."
    fight: {foe: machines, who: "the sniffers", text: "The sniffers attack at a false declaration. Beaten, they wave the crew through; if they win, they first take every #sidearm#."}
    approaches:
      - {do: "Check every pocket, and declare it all", skill: notice, win: "Down to the fluff. They pass.", fail: "Somebody forgets a biscuit; the fight starts."}
      - {do: "Shoot open a crate of seized pepper", skill: shoot, win: "The sniffers sneeze themselves flat.", fail: "It was glue, and the fight starts."}
    cost: "They are charged duty on their own boots."
    twist: "A sniffer finds one officer's guilty secret. Unless its owner declares it aloud, the fight starts."
    move: hurt
    aspects: ["Rubber Gloves", "Nothing Gets Past"]
    leads: ["the inspectors keep hurrying to an incident room, beyond the red channel", "a floor plan shows the incident room, just past the red channel"]
    hosts: {record: "Pinned up in the incident room", scan: "On the incident room's big screen"}
  lookout:
    kind: hazard
    title: "The lookout"
    place: "the lookout tower"
    read: "The fortress watches the border from the top of a glass tower. The stairs are weightless, and a radar arm as long as a street sweeps across them every six seconds."
    gm: "The unmanned lookout records everything for light-years around. The crew must get past the arm."
    approaches:
      - {do: "Go up between sweeps", skill: agility, win: "Five seconds to spare, in total.", fail: "The arm delivers them to the top, hurt."}
      - {do: "Distract the radar", skill: signals, win: "It stops, fascinated.", fail: "It stops, and logs who did it; the finale starts with one setback."}
    cost: "Somebody's boot goes into orbit."
    twist: "The screen shows a friend's ship, sneaking over the border. Wiping it advances the clock; otherwise the friend is arrested."
    move: isolate
    aspects: ["Six Seconds", "No Gravity on the Stairs"]
    leads: ["a poster boasts that the lookout tower forgets nothing for a month", "the fortress's lookout must have recorded Thursday"]
    hosts: {scan: "In the lookout's recordings", record: "In the lookout's signal log"}
  pound:
    kind: ship
    aboard: true
    title: "The rummage dock"
    place: "the rummage dock"
    read: "You are allowed aboard the #ship# to fetch toothbrushes. She hangs by her clamp among steel arms, which are unscrewing her. One has started on the sensors."
    gm: "Her logs and sensors could explain Thursday, if the arms are kept off for ten minutes."
    ship: {hazard: "the thicket of searching arms", goal: "keep the sensors in one piece for ten minutes"}
    approaches:
      - {do: "Swing her out of reach", skill: pilot, win: "The arms grope at nothing.", fail: "They get their readings, then must put the nose back on; advance the clock."}
      - {do: "Declare the sensors a diplomatic bag", skill: bluff, win: "The arms withdraw, and salute.", fail: "They get their readings, and lose a #scanner# to the arms."}
    cost: "There are four screws left over."
    twist: "An arm reaches for a #crewman#'s locker. Whoever stops it is hurt; otherwise it finds contraband, and the next test is hard."
    move: ship
    aspects: ["Laid Out in Rows", "Clamped"]
    leads: ["customs is dismantling the ship, logs and all", "their own ship's records of Thursday are aboard, in the rummage dock"]
    hosts: {scan: "On the ship's sensors", record: "In papers served on the ship"}
