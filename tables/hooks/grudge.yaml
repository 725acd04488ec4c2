# Somebody has not forgiven the crew. The summary says what for.
- id: hired-guns
  unless: [captive, cutoff]
  text: "#back# has not forgiven #matter#. A gunship takes up the cause in #there#."
  scene:
    kind: ship
    aboard: true
    title: "By the hour"
    with: [back]
    read: "A #pirate# gunship blocks your way, a taxi meter running in its window. Its captain has several pages to read out first. “This wasn't my idea,” says #back.formal#, on the #viewscreen#. “But do let her finish.”"
    gm: "A well-wisher has bought twenty minutes' revenge for #matter#. A public apology ends the grudge, and gets the crew reprimanded. Otherwise it stands, and complaints advance the clock."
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
    read: "A relay buoy unfolds an enormous aerial. An author appears, in a good light. “Chapter nine,” she rehearses. “In Which #back# Meets Some Idiots.” “I said ‘utter’,” says #back.formal#, on the other line."
    gm: "The chapter describes #matter#, accurately. If it is broadcast, remembering it makes the finale's first test hard. If one officer publicly takes the whole blame, and a reprimand, #back# withdraws both chapter and grudge."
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
    read: "Yesterday, on the bridge. A parcel from some admirer of #back.formal# has sprayed you green, gripped the helm with little legs, and placed a call. “I didn't send it,” says #back#, looking you over. “But go on. Say what you did.”"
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
- id: not-speaking
  last_resort: true
  text: "#back# has not forgiven #matter#. Yesterday's mediation is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "A safe space"
    with: [back]
    read: "Yesterday, on the bridge. #hq# has installed a mediation program, which has locked the doors and dimmed the lights. “Kindly tell them,” says #back.formal#, on the #viewscreen#, “that I am not speaking to them.” The program turns off the steering, so that everyone can focus."
    gm: "The session lasts until a player describes #matter# as #back# saw it, which ends the grudge. Escaping leaves #back# the last word; thinking of retorts makes the finale's first test hard."
    ship: {hazard: "the mediation program", goal: "get the steering back"}
    approaches:
      - {do: "Play #back.possessive# part, in the hat provided", skill: charm, win: "#back# says that's it exactly.", fail: "Forgiven, but not for doing the voice; advance the clock."}
      - {do: "Tell the program that its hour is up", skill: signals, win: "It unlocks, and sends a bill.", fail: "They escaped, after discussing the speaker's mother: that officer's next test is hard."}
    cost: "The whale song won't switch off."
    twist: "A rock hit them during the hug: someone is still hurt."
    move: humanity
    aspects: ["How Did That Make You Feel?", "Nobody Is Steering"]
    leads: ["somebody says “I hear you”, and shudders", "somebody finds that they still have yesterday's talking stick"]
    hosts: {scan: "Today, an instrument wishes to share", record: "Today, on a channel left open"}
- id: satisfaction
  last_resort: true
  text: "#back# has not forgiven #matter#. Yesterday's duel is a flashback: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Choice of weapons"
    with: [back]
    read: "Yesterday, on the bridge. A duelling agency's drone has slapped the ship with a two-ton glove. “They said it would be a stiff letter,” says #back.formal#, on the #viewscreen#. “Still.” The glove draws back for the other cheek."
    gm: "The agency is avenging #matter#. Taking the second slap ends the grudge, and leaves someone hurt today. Avoiding it leaves the grudge, and a habit of flinching: the finale's first test is hard."
    ship: {hazard: "the two-ton glove", goal: "satisfy honour, or duck"}
    approaches:
      - {do: "Roll with the slap, and make it look dreadful", skill: pilot, win: "Nobody is hurt; #back# is satisfied.", fail: "#back# is satisfied, and two people are still hurt."}
      - {do: "Extend the #tractor# for a handshake", skill: charm, win: "#back# laughs, and forgives them.", fail: "Unforgiven, and it wouldn't let go; advance the clock."}
    cost: "The hull has four fingers and a thumb on it."
    twist: "It was one of a pair. Outrunning the other made them late: advance the clock."
    move: hurt
    aspects: ["The Other Cheek", "Honour, While You Wait"]
    leads: ["somebody pulls off a glove, and everyone ducks", "somebody's neck clicks, and yesterday comes back"]
    hosts: {scan: "Today, a dented instrument shows", record: "Today, in a wandering signal"}
