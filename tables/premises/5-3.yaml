# A wonder of space; it pulls the ship in, and does odd things to the crew.
names: {cloud: region}
traits: [aboard]
roles:
  keeper:
    tags: [local, worker]
    about: "lighthouse keeper"
    voice: "Gets one sentence in on each lap."
    line: "As I was saying, last time you came round."
    want: "Some conversation"
    secret: "Writes the obituaries in advance"
    yields: "Asked a personal question"
    aspect: "Has Watched a Lot of Ships Go By"
opening:
  title: "Round we go"
  inbound: "The tide turns in the nebula, and your anchor begins to drag."
  read: "The whirlpool in the #cloud# Nebula opens exactly on time, a violet funnel a million miles across. The #ship# was meant to be outside it. A lighthouse goes past the window, and a little later goes past again. Your tea climbs one side of its cup."
  aspects: ["A Little Lower Every Lap", "Not Quite Themselves"]
  hosts: {scan: "On the ship's sensors"}
scenes:
  light:
    kind: talk
    when: early
    aboard: true
    title: "The lighthouse"
    place: "the signal deck"
    with: [keeper]
    read: "The lighthouse stands on a rock at the whirlpool's rim. Somebody is out on the gallery with a loudhailer and a large book. “What you want to do,” they call, “is on no account to,” and you are swept out of range."
    gm: "#keeper#, in the lighthouse, has watched every ship that went down. The crew must hold a signal long enough to hear about it."
    approaches:
      - {do: "Bounce a signal across the funnel", skill: signals, win: "Whole paragraphs.", fail: "It comes a sentence a lap; advance the clock."}
      - {do: "Fire a line, for the book", skill: shoot, win: "It slides down to them.", fail: "It arrives at speed, and the catcher is hurt."}
    cost: "#keeper# asks how to spell their names."
    twist: "#keeper# offers to take down one last message each. Dictating advances the clock; refusing upsets the hands, and the next test is hard."
    move: isolate
    aspects: ["One Sentence a Lap", "The Book of Wrecks"]
    leads: ["the lighthouse keeper is signalling, and has seen all this before", "the lighthouse is coming round again, with its keeper waving a book"]
    hosts: {gossip: "#keeper# shouts", record: "In the keeper's book", scan: "Through the lighthouse's lens"}
  wreck:
    kind: search
    title: "One lap ahead"
    place: "the old mail ship"
    read: "An old mail ship is caught in an eddy just below you, going round and round on the spot. Her lights are on. She has been here for years, and whatever is happening to you has had time to finish."
    gm: "The crew wants the log from her bridge. The eddy, which has no room for another ship, spins her like a drum."
    approaches:
      - {do: "Run along the turning corridor", skill: agility, win: "There and back.", fail: "They come back with it, tumbled and hurt."}
      - {do: "Stop the spin with her thrusters", skill: repair, win: "A minute's calm.", fail: "It reverses; they get the log, and lose a #scanner#."}
    cost: "They walk in curves for an hour."
    twist: "There are forty sacks of undelivered post, with a reward of 400 #money#. Fetching them advances the clock."
    move: vision
    aspects: ["Spinning Like a Drum", "The Lights Are On"]
    leads: ["an old mail ship is trapped just below, and her log may say what comes next", "a wreck in a nearby eddy is still sending its call sign"]
    hosts: {record: "Picked up by the mail ship's receiver", scan: "On the mail ship's sensors"}
  lead:
    kind: hazard
    aboard: true
    title: "Taking a sounding"
    place: "the outer hull"
    read: "Outside, the nebula goes by like a warm river. The sounding winch is at the end of the keel, with a probe on ten thousand miles of wire. The current takes hold of your boots, and lifts."
    gm: "A probe lowered down the funnel will show what the whirlpool is doing. It must be wound by hand."
    approaches:
      - {do: "Wind the winch", skill: force, win: "Up comes the probe.", fail: "It comes up, and the handle kicks; the winder is hurt."}
      - {do: "Read the wire's hum instead", skill: science, win: "It says enough.", fail: "They learn enough, but are giddy: the next test is hard."}
    cost: "Their suits are dyed violet."
    twist: "The wire snags, and drags at the ship. Whoever climbs down to free it is hurt; otherwise, advance the clock."
    move: hurt
    aspects: ["A Warm Current", "Miles of Wire"]
    leads: ["a probe, lowered from the keel, would show what is at work in the funnel", "the helm is asking for a sounding, which must be taken from the hull"]
    hosts: {scan: "On the probe"}
  crabs:
    kind: fight
    aboard: true
    title: "Beachcombers"
    place: "the cargo lock"
    read: "Something is unscrewing the cargo lock from outside. In come crabs as big as armchairs, each wearing a piece of some lost ship. The largest has a flight recorder for a shell, and it is still blinking."
    gm: "The crabs live on wrecks, and have come early. That recorder has been all over the whirlpool."
    fight: {foe: beast, who: "the wreck crabs", text: "The crabs attack anyone who grabs a shell. Win, and the recorder is theirs; lose, and the big one swaps it for the crew's #sidearm.s#."}
    approaches:
      - {do: "Offer it a better shell", skill: charm, win: "It moves into a bin.", fail: "It prefers a helmet; the fight starts."}
      - {do: "Plug in from behind", skill: sneak, win: "It never notices.", fail: "It is ticklish; the fight starts."}
    cost: "The crabs leave with the door."
    twist: "A small crab makes off with a #scanner#. Chasing it advances the clock."
    move: hurt
    aspects: ["Dressed in Wreckage", "An Open Lock"]
    leads: ["a flight recorder is signalling from their own cargo lock, and moving about", "the cargo lock reports visitors, wearing bits of earlier ships"]
    hosts: {record: "Overheard by the recorder", scan: "In the recorder's latest readings"}
  wall:
    kind: ship
    aboard: true
    title: "The standing wave"
    place: "the wall of the funnel"
    read: "Once in every lap, the current heaps up into a wave a thousand miles high. From its crest you could see the whole whirlpool, and your own wake. It is full of broken ships, and here it comes."
    gm: "Riding up the wave won't free the ship, but will give the sensors one clear look."
    ship: {hazard: "the wave of wreckage", goal: "ride to the crest of the wave"}
    approaches:
      - {do: "Surf it", skill: pilot, win: "The view is tremendous.", fail: "They see it all, then drop a long way; advance the clock."}
      - {do: "Call the wreckage as it comes", skill: notice, win: "Nothing touches.", fail: "They get their look, but an anchor hits the bridge; the next test is hard."}
    cost: "Everybody is seasick."
    twist: "A strongbox tumbles past. Whoever grabs it is hurt, and 300 #money# richer."
    move: ship
    aspects: ["A Thousand Miles High", "Full of Broken Ships"]
    leads: ["a great wave is coming round, and from its crest the sensors could see everything", "the helm thinks that the ship could climb the standing wave, for a proper look"]
    hosts: {scan: "From the crest", record: "In a signal caught at the crest"}
