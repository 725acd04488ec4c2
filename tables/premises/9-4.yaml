# A place held by the enemy; the crew has an invitation.
names: {moon: planet}
roles:
  butler:
    kin: tyrant
    tags: [local, worker]
    about: "the lodge's butler"
    voice: "Disapproves in a murmur."
    line: "Will the enemy be wanting an egg?"
    want: "One house party without a stain"
    secret: "Reads everything left on a desk"
    yields: "A guest helps with the work"
    aspect: "Has Seen Better Enemies"
opening:
  title: "The best bedrooms"
  inbound: "An armoured moonlet with a house on top slides across your course. Your invitation has come to collect you."
  read: "You #beam# into the hall of the #tyrant# hunting lodge on the moonlet #moon#. Outside, the guns are dipped in welcome. Inside are antlers, a fire, and your names chalked against the best bedrooms. On the stairs, somebody strikes a gong."
  aspects: ["Guests of the Enemy", "Antlers Everywhere"]
  hosts: {scan: "A discreet reading in the hall"}
scenes:
  pantry:
    kind: talk
    when: early
    title: "Below stairs"
    place: "the butler's pantry"
    with: [butler]
    read: "Two hundred forks lie on green baize. The butler is polishing them in order of rank, with a bandaged thumb. “Guests,” the butler tells a fork, “are upstairs.”"
    gm: "#butler#, the butler, knows the household's business, but is too busy to gossip."
    approaches:
      - {do: "Take a cloth, and chat", skill: charm, win: "By the fish forks, they are colleagues.", fail: "#butler# talks once every fork is done; advance the clock."}
      - {do: "Lance that thumb", skill: medicine, win: "Relief loosens the tongue.", fail: "#butler# tells all, in a faint, and a footman confiscates their medical kit."}
    cost: "They are put down to hand round the sprouts."
    twist: "#butler# asks them to smuggle a letter out. Agreeing earns a retry of one failed test, and a search that costs a #sidearm#."
    move: humanity
    aspects: ["Forks in Order of Rank", "Servants Hear Everything"]
    leads: ["a maid whispers that the butler knows everything, and is alone in the pantry", "the butler sends word that a guest's question is best asked below stairs"]
    hosts: {gossip: "#butler# murmurs", record: "Among papers that the butler has tidied away", scan: "On the pantry's household monitor"}
  trophies:
    kind: search
    title: "The trophy room"
    place: "the trophy room"
    read: "Heads line the walls, and so do the nose cones of ships. The lodge's private papers lie in a glass case at the far end, beneath a stuffed bear. As you step on the carpet, the bear's head turns."
    gm: "The crew wants the papers. The bear is a burglar alarm, and swipes at anything that it sees moving."
    approaches:
      - {do: "Creep from plinth to plinth", skill: sneak, win: "The case opens quietly.", fail: "They reach the case, and the bear reaches them; someone is hurt."}
      - {do: "Unplug the bear", skill: repair, win: "It sags, and sighs sawdust.", fail: "It stops after one roar. Footmen now watch them, so the next test is hard."}
    cost: "The bear keeps a sleeve."
    twist: "One nose cone is from a friend's ship. Whoever takes it down is mauled by the bear, and hurt."
    move: hurt
    aspects: ["Glass Eyes", "The Bear Is Wired"]
    leads: ["a footman mentions that the lodge's private papers are kept in the trophy room", "the house plan marks the trophy room “archive, no guests”"]
    hosts: {record: "Filed in the glass case", scan: "On the security monitor behind the bear"}
  kennels:
    kind: fight
    title: "The kennels"
    place: "the kennels"
    read: "The gamekeeper's hut bristles with aerials. Between you and its door lies a yard of six-legged hounds, asleep round a chewed #uniform# like yours. One nose lifts."
    gm: "The hut records everything that moves on or near #moon#. To reach it, the crew must cross the yard."
    fight: {foe: beast, who: "the hounds", text: "The hounds attack anyone who runs. Beaten, they slink off; if they win, they drag the crew into the hut and sit on them: advance the clock."}
    approaches:
      - {do: "Order them to heel", skill: command, win: "They sit, astonished.", fail: "That was the word for “fetch”; the fight starts."}
      - {do: "Stand still and be sniffed", skill: endure, win: "The hounds lose interest.", fail: "Somebody is ticklish, and the fight starts."}
    cost: "A hound buries one #communicator#."
    twist: "A puppy stows away in a kit bag. Returning it advances the clock; otherwise it yaps, and the next test is hard."
    move: hurt
    aspects: ["Trained on Your Scent", "Slippery Cobbles"]
    leads: ["the gamekeeper's hut, past the kennels, tracks everything near #moon#", "a burst of signals comes from the hut behind the kennels"]
    hosts: {scan: "On the gamekeeper's long-range tracker", record: "Copied into the gamekeeper's diary"}
  wardrobe:
    kind: hazard
    title: "Behind the wardrobe"
    place: "the listening room"
    read: "Your bedroom has a four-poster, a bowl of fruit, and a microphone in every pear. The wires run into the wardrobe. Behind the coats is a shaft with no ladder, and four floors down, a tape is flapping on its reel."
    gm: "The lodge's listening room, at the bottom, records every room and call. The crew wants the tapes."
    approaches:
      - {do: "Climb down the wires", skill: agility, win: "They land in the operator's chair.", fail: "They land beside it, and the climber is hurt."}
      - {do: "Play the tapes back through a pear", skill: signals, win: "The fruit tells all.", fail: "It does, then feeds back and ruins a #scanner#."}
    cost: "Their own remarks about the wallpaper stay on file."
    twist: "One tape holds an officer's private call home. Wiping it advances the clock; otherwise the enemy quotes it, and that officer's next test is hard."
    move: isolate
    aspects: ["The Fruit Is Listening", "Four Floors, No Ladder"]
    leads: ["a #scanner# shows wires running from their bedrooms to a room full of recordings", "their #communicator.s# echo, because something behind the bedroom wardrobe is taping the whole house"]
    hosts: {record: "Read aloud on one of the tapes", scan: "On the listening room's instruments"}
  clays:
    kind: ship
    aboard: true
    title: "Pull!"
    place: "the shooting range behind #moon#"
    read: "You take the #ship# round the back of the moonlet. A sign lights up: GUESTS' RANGE. A trap the size of a stadium swings toward you, and throws a clay pigeon as big as a bus."
    gm: "From here the ship can scan the whole system and tap the lodge's signals. The range is automatic, and throws fifty clays at any visitor."
    ship: {hazard: "the barrage of clay pigeons", goal: "hold position long enough for a full scan"}
    approaches:
      - {do: "Shoot the clays", skill: shoot, win: "Fifty out of fifty.", fail: "The scan finishes as one hits the bridge; someone is hurt."}
      - {do: "Tuck in behind the trap", skill: pilot, win: "The clays sail overhead.", fail: "They get the scan, and get stuck; advance the clock."}
    cost: "Orange dust coats every window."
    twist: "A keeper's boat strays into the line of fire. Shielding it hurts someone; otherwise the rescue advances the clock."
    move: ship
    aspects: ["Clays Like Buses", "A Clear View at Last"]
    leads: ["the bridge could get a clear scan from round the back of the moonlet", "the ship could tap the lodge's aerials from the shooting range"]
    hosts: {scan: "On the ship's sensors", record: "In the lodge's intercepted signals"}
