# Someone higher up.
- id: time-and-motion
  effect: tax
  unless: [cutoff]
  names: {auditor: person}
  text: "Auditor #auditor#, on the #communicator# with a stopwatch, has picked the journey to #where# (#there#) as today's sample, and wants it made three times. Until #auditor# is distracted, going there advances the clock."
  lift: {do: "Hint that the spoons don't tally", skill: bluff, win: "The auditor goes quiet, and happy.", fail: "They really don't; the speaker is docked forty #money#."}
- id: official-portrait
  effect: tax
  target: ship
  unless: [cutoff, captive]
  names: {painter: person}
  text: "#painter# is painting the crew for the #high_admiral#, and has wired posed dummies into every seat and doorway aboard. Until the sitting ends, reaching #where# (#there#) means shifting them: advance the clock."
  lift: {do: "Persuade #painter# that it is finished", skill: charm, win: "It is signed, and carried out.", fail: "The critic is painted in, for ever, mid-sneeze."}
- id: second-signature
  effect: close
  unless: [cutoff]
  names: {deputy: person}
  text: "Deputy Comptroller #deputy# has declared #where# (#there#) over budget, sent a drone to bar the way with red tape, and gone to lunch. The drone lets nobody by until #deputy# signs."
  lift: {do: "Get through to the restaurant", skill: signals, win: "Signed, on a napkin.", fail: "They reach the waiter, and are charged for the wine."}
- id: recorded-address
  effect: clock
  text: "The #high_admiral#'s annual address is counting down on every #communicator#, and can't be paused. Unless deleted within two scenes, it plays, over everything, with a quiz: advance the clock."
  lift: {do: "Mark the address as already heard", skill: signals, win: "They all scored ninety per cent.", fail: "The meddler's #communicator# plays the opening joke, hourly."}
- id: hourly-reports
  effect: clock
  unless: [cutoff]
  names: {director: person}
  text: "#director#, newly Head of Progress at #hq#, calls constantly to ask why things are so slow. Unless satisfied within two scenes, #director# holds a meeting about it, which advances the clock."
  lift: {do: "Invent a graph that goes up", skill: science, win: "It is taken away and framed.", fail: "Its author must present it at #hq#, during their leave."}
- id: surprise-drill
  effect: scene
  unless: [cutoff, captive]
  names: {inspector: person/logician}
  text: "Inspector #inspector# has sent a card giving the time of a surprise attack (#there#). If they skip it, the drill is held anyway, just before the finale: advance the clock."
  scene:
    kind: ship
    aboard: true
    title: "Surprise inspection"
    place: "the inspector's cruiser"
    read: "A #logician# cruiser draws up with PIRATE on its side, on a neat removable sign. “I am attacking you,” says the inspector, consulting a list. “Please behave as you normally would.”"
    gm: "#inspector# passes any ship that survives three dye shells or finds a fault in the test. A pass earns the cruiser's survey notes with compliments; a failure gets them as remedial reading."
    ship: {hazard: "the inspector's cruiser", goal: "pass the readiness test"}
    fight: {foe: warship, kin: logician, single: true, who: "the inspector's cruiser", text: "Live fire is returned, and marked."}
    approaches:
      - {do: "Dodge the shells", skill: pilot, win: "“Adequate.”", fail: "The ship is violet, and resits at once; advance the clock."}
      - {do: "Point out that pirates don't book", skill: command, win: "The test is void.", fail: "The speaker is declared a casualty, and may only groan until the next test."}
    cost: "The report lists everyone's reaction times, slowest first."
    twist: "The third shell is live, by a clerical error."
    move: ship
    aspects: ["Marked Out of Twenty", "Dye on the Windows"]
    leads: ["an inspector is calling to say that the surprise is now ready", "the bridge has been sent a ten-minute warning of an ambush"]
    hosts: {scan: "Under “Things the candidate failed to notice”", record: "In the inspector's background reading"}
