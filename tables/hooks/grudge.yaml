# Somebody has not forgiven the crew. The summary says what for.
- id: hired-guns
  unless: [captive, cutoff]
  text: "#back# has not forgiven #matter#. A gunship takes up the cause in #there#."
  scene:
    kind: ship
    aboard: true
    title: "By the hour"
    with: [back]
    read: "A #pirate# gunship blocks your way, a taxi meter running in its window. Its captain has #back.formal# on the line, and several pages. “First,” she says, “a few things to read out.”"
    gm: "A well-wisher, unknown to #back#, has bought twenty minutes' revenge for #matter#. A public apology ends the grudge, and gets the crew reprimanded. Otherwise it stands, and complaints advance the clock."
    ship: {hazard: "the hired gunship", goal: "outlast the meter"}
    fight: {foe: warship, kin: pirate, single: true, who: "the hired gunship", text: "The gunship fights while paid. Beaten, it leaves; a beaten crew must apologise, and someone is hurt."}
    approaches:
      - {do: "Apologise for the right thing", skill: charm, win: "#back# calls off the gunship.", fail: "Accepted, after one broadside; someone is hurt."}
      - {do: "Dodge until the meter stops", skill: pilot, win: "The gunship goes home.", fail: "It goes, after a hit that leaves the pilot hurt."}
    cost: "The pages are published."
    twist: "The well-wisher finds more change: the next test is hard."
    move: ship
    aspects: ["The Meter Is Running", "Several Pages"]
    leads: ["a gunship is asking how the captain's name is spelled", "#back# is calling about last time"]
    hosts: {scan: "Meanwhile, a routine sweep finds", record: "The gunship overheard this while waiting"}
- id: memoirs
  unless: [captive, cutoff]
  text: "#back.possessive# grievance over #matter# has inspired a book, broadcast in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Chapter nine"
    with: [back]
    read: "A relay buoy unfolds an enormous aerial. An author appears, in a good light, with #back.formal# on the line. “Chapter nine,” she rehearses. “In Which #back# Meets Some Idiots.”"
    gm: "The chapter describes #matter#, accurately. If it is broadcast, shame makes the finale's first test hard. She will cut it if one officer publicly takes the whole blame. Either way, the grudge ends."
    ship: {hazard: "the broadcast buoy", goal: "keep chapter nine off the air"}
    approaches:
      - {do: "Tell their side, honestly", skill: charm, win: "#back# settles for a footnote.", fail: "Unless somebody takes the blame, the finale's first test is hard."}
      - {do: "Nudge the aerial askew", skill: pilot, win: "Only #back# hears it, and feels better.", fail: "Unheard, but untangling the aerial advances the clock."}
    cost: "They must buy forty copies."
    twist: "Only one of them comes out well. Sulking makes the next test hard."
    move: humanity
    aspects: ["Unfortunately Accurate", "Live in Five Minutes"]
    leads: ["a publisher wants to check some facts about the captain", "an author is testing a microphone on their frequency"]
    hosts: {scan: "Behind the rehearsal, the sensors pick up", record: "The buoy relays other traffic too"}
- id: cold-dish
  last_resort: true
  text: "#back# has not forgiven #matter#. A flashback (#there#) explains why the crew is faintly green."
  scene:
    kind: ship
    aboard: true
    title: "Served cold"
    with: [back]
    read: "Yesterday, on the bridge. A parcel from some admirer of #back.formal# has sprayed you green. It grips the helm with little legs. “Now,” says a recorded voice, “say what you did.”"
    gm: "The parcel steers for a sewage depot until someone apologises to #back# for #matter#, ending the grudge. Smashing it leaves the grudge, and everyone conspicuously green: the finale's first test is hard."
    ship: {hazard: "the parcel on the helm", goal: "get the helm back"}
    approaches:
      - {do: "Confess, without a “but”", skill: charm, win: "It lets go, and supplies soap.", fail: "That took until the depot; advance the clock."}
      - {do: "Prise it off the helm", skill: force, win: "It breaks, still talking.", fail: "It broke, but bit; the officer is still hurt."}
    cost: "The carpet stays green."
    twist: "The dye itches: today's next test is hard."
    move: hurt
    aspects: ["Say What You Did", "Indelible Green"]
    leads: ["somebody catches sight of their own green ears, and remembers", "a leg from yesterday's parcel is twitching in a pocket"]
    hosts: {scan: "In the present, a fresh reading", record: "In the present, a crossed line"}
