# Second threads: somebody new.
- id: mug
  text: "A mug was left on the bridge three weeks ago. Its contents, quite separately from today's events, make contact in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The people of the mug"
    read: "A tiny voice speaks inside your head, and you see the bridge from very low down. A rocket the size of a grain of rice stands on the rim of a mug. “Great Ones,” it says, “we come in peace.”"
    gm: "The mould in the mug has invented telepathy, and reaches the crew anywhere. Its scholars have studied the consoles closely. The automatic cleaner, which they take for heaven, arrives in five minutes."
    ship: {hazard: "the automatic cleaner", goal: "save a civilisation in a mug"}
    approaches:
      - {do: "Talk their astronaut to the cancel button", skill: pilot, win: "She presses it; the mug is saved.", fail: "She lands on the alarm first; advance the clock."}
      - {do: "Break the news about the cleaner", skill: charm, win: "They evacuate to a saucer.", fail: "They evacuate, wailing telepathically; the speaker's next test is hard."}
    cost: "The bridge must stay warm and unwashed."
    twist: "The mould asks why it was made. Answering advances the clock."
    move: vision
    aspects: ["Nine Thousand Generations", "The Cleaner Cometh"]
    leads: ["a very small choir is praying inside somebody's head", "everyone has the same sudden, guilty thought about a mug"]
    hosts: {scan: "The mould has been watching the sensors", record: "The mould reverently recites an incoming message"}
- id: indicator
  unless: [captive, cutoff]
  text: "One running light has been flickering for days. That is a separate matter, but somebody has been reading it, and replies in #there#."
  scene:
    kind: ship
    aboard: true
    title: "What the port light said"
    read: "A ship like a chandelier settles alongside, and blinks. The #translator# takes its time. “We have crossed eleven light years,” it says, “to meet the poet.” Your faulty port light flickers. The visitors gasp."
    gm: "The visitors speak in light, and want to take the poet home. It is a loose wire, about to fail."
    ship: {hazard: "the visitors' ship", goal: "greet them without silencing the poet"}
    fight: {foe: warship, kin: new, single: true, who: "the chandelier", text: "The visitors attack anyone repairing the poet. Beaten, they leave; losing costs the lamp, and advances the clock."}
    approaches:
      - {do: "Unbolt the lamp, still flickering", skill: agility, win: "They carry it home in triumph.", fail: "It goes out, and the funeral advances the clock."}
      - {do: "Tell them the truth", skill: charm, win: "They decide that it is found poetry.", fail: "They leave in a blinding huff; the speaker is hurt."}
    cost: "The ship flies unlit to port, and will be fined."
    twist: "The lamp says something unforgivable about the visitors' queen: the next test is hard."
    move: humanity
    aspects: ["A Loose Wire of Genius", "Devoted Readers"]
    leads: ["something outside is blinking back at the ship", "the #translator# has started reciting verse"]
    hosts: {scan: "Between blinks, the sensors report", record: "The visitors overheard this on their way in"}
- id: slow-hello
  unless: [captive, cutoff]
  text: "A glittering rock has followed the ship since Tuesday, humming one note. It is a separate matter, and gets to the point in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The rest of the word"
    read: "The crystal is as big as a cathedral, and has been saying “H” for three days. Now it moves on to the vowel. Every glass aboard bursts, and a crack starts across the #viewscreen#."
    gm: "The crystal is saying hello, which takes a month. The hull will last ten minutes. Any reply stops it: it never interrupts."
    ship: {hazard: "the crystal's voice", goal: "get a word in"}
    fight: {foe: space-crystal, single: true, who: "the crystal", text: "The crystal takes gunfire for speech, and replies. Winning silences it; losing does too, but advances the clock."}
    approaches:
      - {do: "Ring the hull like a bell", skill: force, win: "It stops to listen, for a year.", fail: "It stops, but the ringing makes their next test hard."}
      - {do: "Find a faster way to talk", skill: science, win: "It also does flashes, and chats.", fail: "The first sentence advances the clock."}
    cost: "There is nothing left aboard to drink out of."
    twist: "The crystal's family arrives, all saying hello: someone is hurt."
    move: ship
    aspects: ["One Long Vowel", "Spreading Cracks"]
    leads: ["everybody's fillings are humming", "the bridge windows have begun to sing"]
    hosts: {scan: "During the vowel, the sensors find", record: "Meanwhile, faintly, on another channel"}
- id: discovered
  unless: [captive, cutoff]
  text: "A very small capsule is approaching at a very low speed. Its pilot, unconnected with anything else today, discovers the ship in #there#."
  scene:
    kind: ship
    aboard: true
    title: "I name this moon"
    read: "There is a clank. On the hull outside, someone in a suit made of rubber and wicker plants a flag, through a coolant pipe. “It is barren and ugly,” she radios home, “but it is ours.”"
    gm: "She is her people's first astronaut, blown off course, with an hour's air. They aren't ready to learn of aliens. Her capsule needs a push home."
    ship: {hazard: "the explorer on the hull", goal: "send her home none the wiser"}
    approaches:
      - {do: "Fling her home by rolling the ship", skill: pilot, win: "She credits a volcano.", fail: "She gets home, but the roll leaves one officer hurt."}
      - {do: "Radio a course home, as her mission control", skill: bluff, win: "She never knows.", fail: "She goes, after many questions; advance the clock."}
    cost: "The flag has to stay."
    twist: "She drills for samples, through the ceiling: someone is hurt."
    move: humanity
    aspects: ["Wicker Spacesuit", "Pretend to Be a Moon"]
    leads: ["footsteps are crossing the outside of the hull", "somebody has claimed the ship, on long wave"]
    hosts: {scan: "Behind her, the sensors find", record: "Her wireless caught this in passing"}
