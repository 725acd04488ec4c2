# Someone higher up.
- id: time-and-motion
  effect: tax
  unless: [cutoff]
  names: {auditor: person}
  text: "Auditor #auditor#, on the #communicator# with a stopwatch, wants the journey to #where# (#there#) made three times, for the average. Until #auditor# is distracted, going there advances the clock."
  lift: {do: "Hint that the spoons don't tally", skill: bluff, win: "The auditor goes quiet, and happy.", fail: "They really don't: the speaker's #scanner# is impounded."}
- id: official-portrait
  effect: tax
  target: ship
  unless: [cutoff, captive]
  names: {painter: person}
  text: "#painter# is painting the crew for the #high_admiral#, and has wired posed dummies into every seat and doorway aboard. Until the sitting ends, reaching #where# (#there#) means shifting them: advance the clock."
  lift: {do: "Persuade #painter# that the portrait is finished", skill: charm, win: "The dummies are carried out.", fail: "The critic must pose, mid-sneeze: their next test is hard."}
- id: second-signature
  effect: close
  unless: [cutoff]
  names: {deputy: person}
  text: "Deputy Comptroller #deputy# has declared #where# (#there#) over budget, sent a drone to bar the way with red tape, and gone to lunch. The drone lets nobody by until #deputy# signs."
  lift: {do: "Get through to the restaurant", skill: signals, win: "Signed, on a napkin.", fail: "The waiter puts them on hold: advance the clock."}
- id: recorded-address
  effect: clock
  text: "The #high_admiral#'s annual address is counting down on every #communicator#. Unless deleted within two scenes, it plays, with a quiz: advance the clock."
  lift: {do: "Mark the address as already heard", skill: signals, win: "They all scored ninety per cent.", fail: "The opening joke loops: the meddler's next test is hard."}
- id: hourly-reports
  effect: clock
  unless: [cutoff]
  names: {director: person}
  text: "#director#, newly Head of Progress at #hq#, calls constantly to ask why things are so slow. Unless satisfied within two scenes, #director# holds a meeting about it, which advances the clock."
  lift: {do: "Invent a graph that goes up", skill: science, win: "It is taken away and framed.", fail: "#director# wants slides: the author's next test is hard."}
- id: surprise-drill
  effect: scene
  unless: [cutoff, captive]
  names: {inspector: person/logician}
  text: "Inspector #inspector# has sent a card giving the time of a surprise attack (#there#). If the crew skips it, the drill is held just before the finale: advance the clock."
  scene:
    kind: ship
    aboard: true
    title: "Surprise inspection"
    place: "the inspector's cruiser"
    read: "A #logician# cruiser draws up with PIRATE on its side, on a neat removable sign. “I am attacking you,” says the inspector, consulting a list. “Please behave as you normally would.”"
    gm: "#inspector# passes any ship that dodges three dye shells or faults the test. Pass or fail, the crew gets the cruiser's survey notes, as homework."
    ship: {hazard: "the inspector's cruiser", goal: "pass the readiness test"}
    fight: {foe: warship, kin: logician, single: true, who: "the inspector's cruiser", text: "The cruiser returns live fire, and marks it. Winning is a pass; losers resit, advancing the clock."}
    approaches:
      - {do: "Dodge the shells", skill: pilot, win: "“Adequate.”", fail: "The ship is violet, and resits at once; advance the clock."}
      - {do: "Point out that pirates don't book", skill: command, win: "The test is void.", fail: "Void, but the speaker is declared dead: their next test is hard."}
    cost: "The report lists everyone's reaction times, slowest first."
    twist: "One shell is live, by clerical error: someone is hurt."
    move: ship
    aspects: ["Marked Out of Twenty", "Dye on the Windows"]
    leads: ["an inspector is calling to say that the surprise is now ready", "the bridge has been sent a ten-minute warning of an ambush"]
    hosts: {scan: "Under “Readings the candidate failed to notice”", record: "The inspector overheard this on the way"}
