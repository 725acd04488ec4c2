# Ruins left by another people; the old defences still work.
roles:
  student:
    tags: [scientist]
    about: "the survey's student, up a tree"
    line: "I only came out for a pear."
    want: "To get down"
    secret: "Has been eating the specimens"
    yields: "Both feet are on the ground"
    aspect: "Out on a Limb"
opening:
  title: "Keep off the grass"
  inbound: "An orchard under glass comes wheeling out of the dark, its builders ten thousand years dead. A ring of guns runs round it, inside and out. Somebody inside is calling for help."
  read: "You #beam# in by the compost heap, the one spot free of jamming. Across a lawn, the survey party is pinned in a potting shed. Someone leans out, waving a white coat, and a gun overhead shoots it to ribbons."
  aspects: ["Guns Overhead", "A Lovely Day for It"]
  hosts: {scan: "A sweep from the compost heap"}
scenes:
  tree:
    kind: talk
    when: early
    title: "Up a pear tree"
    place: "the tall pear tree"
    with: [student]
    read: "A young person in pyjamas is clinging to the top of a pear tree, with a fine view of everything. “Don't mind me,” says a small voice. The branch cracks."
    gm: "#student# has been up there since the guns woke at dawn, hidden by leaves, and is too frightened to climb down or make sense."
    approaches:
      - {do: "Talk #student# down", skill: charm, win: "Down, and chattering.", fail: "Down, a twig at a time; advance the clock."}
      - {do: "Catch #student#", skill: force, win: "A neat armful.", fail: "#student# is fine. The catcher is hurt."}
    cost: "A branch older than writing comes off."
    twist: "Once down, #student# bolts for the shed. Whoever makes the tackle is hurt; if nobody does, #student# is."
    move: hurt
    aspects: ["A Cracking Branch", "Saw It All"]
    leads: ["the survey's student is radioing from up a tree, and saw the guns wake", "the ship finds one surveyor outside the shed, twelve metres up"]
    hosts: {gossip: "#student# remembers", scan: "From the treetop"}
  camp:
    kind: search
    title: "Breakfast, abandoned"
    place: "the survey camp"
    read: "The survey's tents are full of holes. Its log lies open on a table, in the middle of bare grass. Overhead, a gun swings idly toward the flapping pages."
    gm: "The log covers the last fortnight. The crew must cross twenty metres of open ground to get it."
    approaches:
      - {do: "Crawl under a wheelbarrow", skill: sneak, win: "There and back.", fail: "They get the log. A near miss leaves someone hurt."}
      - {do: "Read it through a zoom lens", skill: notice, win: "The wind turns the pages.", fail: "The wind takes its time; advance the clock."}
    cost: "The survey's kettle is killed."
    twist: "A surveyor radios, begging for some letters in the far tent. Fetching them advances the clock, but cancels one finale setback."
    move: isolate
    aspects: ["No Cover", "Flapping Canvas"]
    leads: ["the survey's log was left at its camp", "the shed radios that the survey's log is still at the camp"]
    hosts: {record: "Tucked into the survey's log"}
  turret:
    kind: hazard
    title: "Inside the gun"
    place: "the nearest turret"
    read: "A ladder leads up through the ivy into a turret. Inside, shells as big as marrows ride past on a belt. The whole room swings round, and the breech slams back."
    gm: "The gun's memory of its orders is behind the recoiling breech. It can be read there, but not changed."
    approaches:
      - {do: "Dart in between shots", skill: agility, win: "Out with the memory.", fail: "They get the memory, but the breech leaves someone hurt."}
      - {do: "Tap the cable, through the din", skill: signals, win: "It all comes through.", fail: "It comes through. They are deafened, and the next test is hard."}
    cost: "Everyone shouts for an hour."
    twist: "The gun lines up on the shed. They lose a #sidearm# jamming it, or the clock advances."
    move: toys
    aspects: ["Recoil", "Ten Thousand Years of Ivy"]
    leads: ["a turret would have a record of what it was told to shoot", "the bridge has spotted a ladder up to one of the turrets"]
    hosts: {scan: "Through the gunsight", record: "Among the signals that the gun overheard"}
  hives:
    kind: fight
    title: "The bee house"
    place: "the bee house"
    read: "The bee house is the size of a chapel, and so is the noise. The survey's camera hangs inside the door. A bee like a spaniel walks out, and looks you over."
    gm: "The crew wants the camera, which has filmed the orchard all fortnight. The gunfire has upset the bees."
    fight: {foe: beast, who: "the bees", text: "A few bees attack anyone who hurries. The camera falls in the scuffle; if the crew loses, advance the clock."}
    approaches:
      - {do: "Mix a calming smoke", skill: medicine, win: "They doze.", fail: "It is a tonic; the fight starts."}
      - {do: "Walk in very slowly", skill: endure, win: "They are only licked.", fail: "Somebody flinches, and the fight starts."}
    cost: "Everything they carry is sticky."
    twist: "The swarm settles on one officer. Waiting for it to leave advances the clock; brushing it off gets that officer hurt."
    move: isolate
    aspects: ["Enormous Bees", "No Sudden Moves"]
    content: [insects]
    leads: ["the survey left a camera running in the bee house", "the bee house camera is bleeping that its memory is full"]
    hosts: {scan: "On the survey's camera", record: "In the camera's copy of the survey's mail"}
  ring:
    kind: ship
    title: "Once round the ring"
    place: "the ring of guns"
    aboard: true
    read: "From the bridge of the #ship#, the guns look like thorns on a hoop. Behind them hangs the survey's relay satellite. As you edge closer, the thorns turn outward."
    gm: "The relay holds the survey's scans and messages. The ship must dip into range to read it."
    ship: {hazard: "the ring of guns", goal: "get close enough to read the relay"}
    approaches:
      - {do: "Dash in and out", skill: pilot, win: "Not a scratch.", fail: "They get it, and a hit. Someone is hurt."}
      - {do: "Whisper to it from the edge", skill: signals, win: "It answers.", fail: "It answers slowly; advance the clock."}
    cost: "A shell lodges in the galley, unexploded."
    twist: "A shell holes the ship. Patching it at once hurts someone; doing it safely advances the clock."
    move: ship
    aspects: ["Thorns on a Hoop", "Just in Range"]
    leads: ["the survey's relay satellite recorded the guns waking", "the bridge wants a closer look at the guns"]
    hosts: {scan: "On the ship's sensors", record: "In the relay"}
