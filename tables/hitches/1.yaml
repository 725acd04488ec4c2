# A directive or a standing order.
- id: risk-assessment
  effect: tax
  text: "A typing error rates #where# (#there#) Extremely Dangerous, so every #communicator# shrieks on approach. Unless the crew finds an exemption, filing a risk assessment advances the clock."
  lift: {do: "Find a loophole in #regulation# 88", skill: command, win: "Emergencies are exempt, if declared politely.", fail: "The reader must wear the tabard: their next test is hard."}
- id: footbath
  effect: tax
  target: ship
  unless: [aboard, captive]
  text: "Since the business with the moss, the ship's controls lock until everyone has stood twenty minutes in a footbath. Unless their boots are certified clean, reaching #where# (#there#) advances the clock."
  lift: {do: "Culture a swab from every boot", skill: medicine, win: "Nothing grows. Certificates all round.", fail: "Something grows, and bites: the medic is hurt."}
- id: protected-culture
  effect: close
  text: "A misplaced tick lists #where# (#there#) as an uncontacted culture, under #directive#. Until that is corrected, the crew's regulation boots lock at the ankle if pointed there."
  lift: {do: "Amend the entry", skill: signals, win: "The tick comes out.", fail: "The typist is listed too; their next test is hard."}
- id: compulsory-rest
  effect: clock
  text: "The limit is ninety hours' duty a week, and the crew has worked eighty-nine. Unless the timesheets are altered within two scenes, every #communicator# plays whale song through a compulsory rest: advance the clock."
  lift: {do: "Reclassify Tuesday as a hobby", skill: bluff, win: "They have eleven hours in hand.", fail: "Tuesday is audited: the claimant's next test is hard."}
- id: economy-week
  effect: clock
  text: "It is Economy Week: all the crew's kit has a limiter, and shuts down to review any wasted effort. Until the limiters are off, their first failed test after this scene also advances the clock."
  lift: {do: "Prise out the limiters, seals intact", skill: repair, win: "Full power, and nobody the wiser.", fail: "One #scanner# is ruined."}
- id: salute
  effect: scene
  unless: [captive, cutoff]
  text: "The Unknown Navigator's coffin is drifting past, and every #fleet# ship must salute it (#there#). If the crew doesn't, its robot guard bugles through every #communicator#: the finale's first test is hard."
  scene:
    kind: ship
    aboard: true
    title: "The Unknown Navigator"
    place: "the Navigator's coffin"
    read: "A black coffin tumbles past the bridge, ninety years lost and still heading the wrong way. Behind it comes its robot guard of honour, which halts, presents an enormous gun, and waits."
    gm: "The salute is one slow roll. Once satisfied, the robot guard shares its watch log."
    ship: {hazard: "the guard of honour", goal: "salute the coffin"}
    fight: {foe: space-machine, single: true, who: "the guard of honour", text: "The guard fires if the coffin is touched. Beaten, it yields the log; a beaten crew salutes until the clock advances."}
    approaches:
      - {do: "Roll the ship, slowly", skill: pilot, win: "The gun is lowered.", fail: "Accepted, but loose crockery hurts someone."}
      - {do: "Give a eulogy instead", skill: charm, win: "The guard asks for a copy.", fail: "The guard wants the long version; advance the clock."}
    cost: "The captain must wear black until midnight."
    twist: "The coffin asks the way. Giving directions advances the clock."
    move: ship
    aspects: ["Full Honours", "Ninety Years Off Course"]
    leads: ["a very slow march is playing on every #communicator#", "the bridge log shows a salute overdue, and a gun approaching"]
    hosts: {scan: "During the roll, the sensors sweep up", record: "The guard logs every passing signal, including"}
