# Somebody has not forgiven the crew. The summary says what for.
- id: hired-guns
  unless: [captive, cutoff]
  text: "#back# has not forgiven the crew, and has hired a gunship. Unconnected with today's mystery, it arrives in #there#."
  scene:
    kind: ship
    aboard: true
    title: "By the hour"
    with: [back]
    read: "A #pirate# gunship blocks your way, with a taxi meter running in its window. #back.formal# comes on the #viewscreen# holding several pages. “Before they start,” #back.they(say)#, “I have a few things to read out.”"
    gm: "#back# reads out the grievance (see Unfinished business), and can afford the gunship for twenty minutes. A public apology ends the grudge, and gets the captain reprimanded. Otherwise #back# leaves beaten, and makes trouble for them: advance the clock."
    ship: {hazard: "the hired gunship", goal: "outlast #back.possessive# budget"}
    fight: {foe: warship, kin: pirate, single: true, who: "the hired gunship", text: "It fights until the money runs out."}
    approaches:
      - {do: "Apologise for the right thing", skill: charm, win: "#back# pays off the gunship.", fail: "Accepted, after one broadside; someone is hurt."}
      - {do: "Dodge until the meter stops", skill: pilot, win: "The gunship goes home.", fail: "It goes, after a hit that leaves the pilot hurt."}
    cost: "The pages are published."
    twist: "#back# sold the house to pay for this."
    move: ship
    aspects: ["The Meter Is Running", "Several Pages"]
    leads: ["a gunship is asking how the captain's name is spelled", "#back# has sent a note, reading only “Today”"]
    hosts: {scan: "On the gunship's sensors", record: "On page six of #back.possessive# grievances"}
- id: memoirs
  unless: [captive, cutoff]
  text: "#back# has written an accurate book about the crew, and broadcasts it in #there#. It is separate from today's mystery."
  scene:
    kind: ship
    aboard: true
    title: "Chapter nine"
    with: [back]
    read: "A relay buoy drops into your path and unfolds an enormous aerial. #back.formal# appears, in a good light, with a bookmark. “Chapter nine,” #back.they(begin)#. “In Which I Meet Some Idiots.” It is still only a rehearsal."
    gm: "Chapter nine is #back.possessive# side of the grievance under Unfinished business. If it is broadcast, shame makes the finale's first test hard. #back# will cut it if one officer publicly takes the whole blame. Either way the grudge ends."
    ship: {hazard: "the broadcast buoy", goal: "keep chapter nine off the air"}
    approaches:
      - {do: "Tell their side, honestly", skill: charm, win: "#back# settles for a footnote.", fail: "It is broadcast, unless somebody takes the blame."}
      - {do: "Jam the buoy", skill: signals, win: "Only #back# hears it, and feels better.", fail: "Jamming it by hand advances the clock."}
    cost: "They must buy forty copies."
    twist: "One of them comes out of it very well, and the rest notice."
    move: humanity
    aspects: ["Unfortunately Accurate", "Live in Five Minutes"]
    leads: ["a publisher wants to check some facts about the captain", "#back# is testing a microphone on their frequency"]
    hosts: {scan: "From the buoy's great aerial", record: "In #back.possessive# research for the sequel"}
- id: cold-dish
  last_resort: true
  text: "They are all faintly green, from a booby trap that #back# left aboard. It is a flashback, separate from today's mystery: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Served cold"
    with: [back]
    read: "Yesterday, on the bridge. A parcel that everyone thought was somebody else's has opened, and sprayed you green. It grips the helm with little legs. “Now,” says the recorded voice of #back.formal#, “say what you did.”"
    gm: "It steers for a sewage depot until someone admits the wrong under Unfinished business. Confessing ends the grudge. Smashing it leaves them green, so the finale's first test of persuasion is hard. They kept its spy camera, which blinks today."
    ship: {hazard: "the parcel on the helm", goal: "get the helm back"}
    approaches:
      - {do: "Confess, without a “but”", skill: charm, win: "It lets go, and supplies soap.", fail: "That took until the depot; advance the clock."}
      - {do: "Prise it off the helm", skill: force, win: "It breaks, still talking.", fail: "It broke, but bit; the officer is still hurt."}
    cost: "The carpet stays green."
    twist: "The recording went on after #back# thought that it had stopped, and was sad."
    move: hurt
    aspects: ["Say What You Did", "Indelible Green"]
    leads: ["somebody catches sight of their own green ears, and remembers", "the camera from yesterday's parcel is blinking in a pocket"]
    hosts: {scan: "In the spy camera's pictures of today", record: "In a document that the camera copied"}
