# Someone higher up.
- id: time-and-motion
  effect: tax
  unless: [cutoff]
  names: {auditor: person}
  text: "Auditor #auditor# is following by #communicator# with a stopwatch, and wants #there# approached three ways, for comparison. Going there advances the clock until #auditor# is given something else to count."
  lift: {do: "Hint that the spoons don't tally", skill: bluff, win: "The auditor goes quiet, and happy.", fail: "They really don't; the speaker is docked forty #money#."}
- id: official-portrait
  effect: tax
  target: ship
  unless: [cutoff, captive]
  names: {painter: person}
  text: "The #high_admiral#'s office has sent #painter# to paint the bridge, and every seat holds a posed dummy. Until the sitting is called off, clearing them out for #there# advances the clock."
  lift: {do: "Persuade #painter# that it is finished", skill: charm, win: "It is signed, and carried out.", fail: "The critic is painted in, for ever, mid-sneeze."}
- id: second-signature
  effect: close
  unless: [cutoff]
  names: {deputy: person}
  text: "Deputy Comptroller #deputy# has frozen all business touching #there# pending a second signature, locked their equipment to make sure, and gone to a leaving lunch. That scene is closed until someone signs."
  lift: {do: "Get through to the restaurant", skill: signals, win: "Signed, on a napkin.", fail: "They reach the waiter, and are charged for the wine."}
- id: recorded-address
  effect: clock
  text: "The #high_admiral#'s annual address, recorded last month, is loaded in every #communicator# and can't be paused. Unless deleted before their third scene, it plays, over everything, with a quiz: advance the clock."
  lift: {do: "Mark the address as already heard", skill: signals, win: "They all scored ninety per cent.", fail: "The meddler's #communicator# plays the opening joke, hourly."}
- id: hourly-reports
  effect: clock
  unless: [cutoff]
  names: {director: person}
  text: "#director#, newly Head of Progress at #hq#, calls constantly to ask why things are so slow. If still unsatisfied when their second scene ends, #director# holds a meeting about it, which advances the clock."
  lift: {do: "Invent a graph that goes up", skill: science, win: "It is taken away and framed.", fail: "Its author must present it at #hq#, during their leave."}
- id: surprise-drill
  effect: scene
  unless: [cutoff, captive]
  names: {inspector: person/logician}
  text: "Inspector #inspector# has come to test the ship's readiness with a surprise attack, and has sent a card giving the time. It can't be put off: see #there#."
  scene:
    kind: ship
    aboard: true
    title: "Surprise inspection"
    read: "A #logician# cruiser draws up with PIRATE on its side, on a neat removable sign. “I am attacking you,” says the inspector, consulting a list. “Please behave as you normally would.”"
    gm: "#inspector# passes any ship that survives three dye shells or finds a fault in the test. A pass earns the cruiser's survey notes with compliments; a failure gets them as remedial reading."
    ship: {hazard: "the inspector's cruiser", goal: "pass the readiness test"}
    fight: {foe: warship, kin: logician, single: true, who: "the inspector's cruiser", text: "Live fire is returned, and marked."}
    approaches:
      - {do: "Dodge the shells", skill: pilot, win: "“Adequate.”", fail: "The ship is violet, and resits at once; advance the clock."}
      - {do: "Point out that pirates don't book", skill: command, win: "The test is void.", fail: "The speaker is declared a casualty, and may not speak next scene."}
    cost: "The report lists everyone's reaction times, slowest first."
    twist: "The third shell is live, by a clerical error."
    move: ship
    aspects: ["Marked Out of Twenty", "Dye on the Windows"]
    leads: ["an inspector is calling to say that the surprise is now ready", "the bridge has been sent a ten-minute warning of an ambush"]
    hosts: {scan: "Under “Things the candidate failed to notice”", record: "In the inspector's background reading"}
