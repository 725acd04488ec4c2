# Somebody has not forgiven the crew. The summary says what for.
- id: hired-guns
  unless: [captive, cutoff]
  text: "#back# has not forgiven the crew, and has been saving up. What the money bought arrives in #there#."
  scene:
    kind: ship
    aboard: true
    title: "By the hour"
    with: [back]
    read: "A #pirate# gunship blocks your way, with a taxi meter running in its window. #back.formal# comes on the #viewscreen# holding several pages. “Before they start,” #back.they(say)#, “I have a few things to read out.”"
    gm: "Read out the grievance under Unfinished business, with every detail that the players recall. #back# can afford twenty minutes. A public admission of fault ends the grudge, and costs the captain a reprimand. Any other way, #back# leaves beaten, and warns the crew's opponents: advance the clock."
    ship: {hazard: "the hired gunship", goal: "outlast #back.possessive# budget"}
    fight: {foe: warship, kin: pirate, single: true, who: "the hired gunship", text: "It fights until the money runs out."}
    approaches:
      - {do: "Apologise for the right thing", skill: charm, win: "#back# pays off the gunship.", fail: "Accepted, after one broadside."}
      - {do: "Dodge until the meter stops", skill: pilot, win: "The gunship goes home.", fail: "It takes their shuttle as a tip."}
    cost: "The pages are published."
    twist: "#back# sold the house to pay for this."
    move: ship
    aspects: ["The Meter Is Running", "Several Pages"]
    leads: ["a gunship is asking how the captain's name is spelled", "#back# has sent a note, reading only “Today”"]
    hosts: {scan: "The gunship lay in wait all day, and its sensors caught", record: "Page six is something that #back# dug up while stalking them"}
- id: memoirs
  unless: [captive, cutoff]
  text: "#back# has written a book about the crew. It is accurate, and goes out on every channel in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Chapter nine"
    with: [back]
    read: "A relay buoy drops into your path and unfolds an enormous aerial. #back.formal# appears, in a good light, with a bookmark. “Chapter nine,” #back.they(begin)#. “In Which I Meet Some Idiots.” It is still only a rehearsal."
    gm: "Chapter nine is the old grievance, as #back# saw it. Broadcast, it reaches everyone in tonight's story, and the crew's first appeal in the finale fails. #back# will cut it if one officer takes the whole blame, by name. Either way the grudge is spent."
    ship: {hazard: "the broadcast buoy", goal: "keep chapter nine off the air"}
    approaches:
      - {do: "Tell their side, honestly", skill: charm, win: "#back# settles for a footnote.", fail: "That goes in too; somebody must take the blame, or be heard."}
      - {do: "Jam the buoy", skill: signals, win: "Only #back# hears it, and feels better.", fail: "Jamming it by hand advances the clock."}
    cost: "They must buy forty copies."
    twist: "One of them comes out of it very well, and the rest notice."
    move: humanity
    aspects: ["Unfortunately Accurate", "Live in Five Minutes"]
    leads: ["a publisher wants to check some facts about the captain", "#back# is testing a microphone on their frequency"]
    hosts: {scan: "The great aerial hears everything, including", record: "#back.possessive# research for the sequel has turned up"}
- id: cold-dish
  last_resort: true
  text: "They all have a faint green tinge, from a parcel that #back# left aboard long ago. It opened yesterday, in the flashback of #there#."
  scene:
    kind: ship
    aboard: true
    title: "Served cold"
    with: [back]
    read: "Yesterday, on the bridge. A parcel that everyone thought was somebody else's has opened, and sprayed you green. It grips the helm with little legs. “Now,” says the recorded voice of #back.formal#, “say what you did.”"
    gm: "It steers for a sewage depot until someone describes the old injury from #back.possessive# side. Confessing ends the grudge, and is sent to #hq#. Smashing it leaves them green, so the finale's first test of persuasion fails. They kept its spying eye, which blinks now."
    ship: {hazard: "the parcel on the helm", goal: "get the helm back"}
    approaches:
      - {do: "Confess, without a “but”", skill: charm, win: "It lets go, and supplies soap.", fail: "That took until the depot; advance the clock."}
      - {do: "Prise it off the helm", skill: force, win: "It breaks, still talking.", fail: "It takes the helm's best lever with it."}
    cost: "The carpet stays green."
    twist: "The recording went on after #back# thought that it had stopped, and was sad."
    move: hurt
    aspects: ["Say What You Did", "Indelible Green"]
    leads: ["somebody catches sight of their own green ears, and remembers", "the eye from yesterday's parcel is blinking in a pocket"]
    hosts: {scan: "The eye has gone on spying today, and saw", record: "The eye collects anything embarrassing, and has copied"}
