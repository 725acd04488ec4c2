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
    gm: "#back# reads out the grievance (see Unfinished business), and can afford twenty minutes of gunship. A public apology ends the grudge, and gets the captain reprimanded. Otherwise #back# lodges complaints: advance the clock."
    ship: {hazard: "the hired gunship", goal: "outlast #back.possessive# budget"}
    fight: {foe: warship, kin: pirate, single: true, who: "the hired gunship", text: "The gunship fights while paid. Beaten, it leaves; a beaten crew must apologise, and someone is hurt."}
    approaches:
      - {do: "Apologise for the right thing", skill: charm, win: "#back# pays off the gunship.", fail: "Accepted, after one broadside; someone is hurt."}
      - {do: "Dodge until the meter stops", skill: pilot, win: "The gunship goes home.", fail: "It goes, after a hit that leaves the pilot hurt."}
    cost: "The pages are published."
    twist: "#back# finds more change for the meter: the next test is hard."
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
    gm: "Chapter nine is #back.possessive# side of the grievance under Unfinished business. If it is broadcast, shame makes the finale's first test hard. #back# will cut it if one officer publicly takes the whole blame. That, or the broadcast, ends the grudge."
    ship: {hazard: "the broadcast buoy", goal: "keep chapter nine off the air"}
    approaches:
      - {do: "Tell their side, honestly", skill: charm, win: "#back# settles for a footnote.", fail: "Unless somebody takes the blame, the finale's first test is hard."}
      - {do: "Nudge the aerial askew", skill: pilot, win: "Only #back# hears it, and feels better.", fail: "Unheard, but untangling the aerial advances the clock."}
    cost: "They must buy forty copies."
    twist: "Only one of them comes out well. Sulking makes the next test hard."
    move: humanity
    aspects: ["Unfortunately Accurate", "Live in Five Minutes"]
    leads: ["a publisher wants to check some facts about the captain", "#back# is testing a microphone on their frequency"]
    hosts: {scan: "From the buoy's great aerial", record: "In #back.possessive# research for the sequel"}
- id: cold-dish
  last_resort: true
  text: "The crew is faintly green, from a booby trap that #back# sent. It is a flashback, separate from today's mystery: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Served cold"
    with: [back]
    read: "Yesterday, on the bridge. A parcel that everyone thought was somebody else's has opened, and sprayed you green. It grips the helm with little legs. “Now,” says the recorded voice of #back.formal#, “say what you did.”"
    gm: "The parcel steers for a sewage depot until someone admits the wrong under Unfinished business, ending the grudge. Smashing it leaves everyone green: the finale's first test is hard. Its spy camera, which they kept, blinks today."
    ship: {hazard: "the parcel on the helm", goal: "get the helm back"}
    approaches:
      - {do: "Confess, without a “but”", skill: charm, win: "It lets go, and supplies soap.", fail: "That took until the depot; advance the clock."}
      - {do: "Prise it off the helm", skill: force, win: "It breaks, still talking.", fail: "It broke, but bit; the officer is still hurt."}
    cost: "The carpet stays green."
    twist: "The dye itches: today's next test is hard."
    move: hurt
    aspects: ["Say What You Did", "Indelible Green"]
    leads: ["somebody catches sight of their own green ears, and remembers", "the camera from yesterday's parcel is blinking in a pocket"]
    hosts: {scan: "In the spy camera's pictures of today", record: "In a document that the camera copied"}
