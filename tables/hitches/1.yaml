# A directive or a standing order.
- id: risk-assessment
  effect: tax
  text: "A typing error rates #where# (#there#) Extremely Dangerous, so every #communicator# shrieks on approach until a risk assessment is filed. Unless they find an exemption, the forms advance the clock."
  lift: {do: "Find a loophole in #regulation# 88", skill: command, win: "Emergencies are exempt, if declared politely.", fail: "The reader is now Safety Officer, and wears the tabard."}
- id: footbath
  effect: tax
  target: ship
  unless: [aboard, captive]
  text: "Since the business with the moss, the ship's controls lock until everyone has stood twenty minutes in a footbath. Unless their boots are certified clean, reaching #where# (#there#) advances the clock."
  lift: {do: "Culture a swab from every boot", skill: medicine, win: "Nothing grows. Certificates all round.", fail: "Something grows, and its owner goes on in socks."}
- id: protected-culture
  effect: close
  text: "A misplaced tick lists #where# (#there#) as an uncontacted culture, under #directive#. Their regulation boots announce this, and lock at the ankle if pointed there. Nobody can go until it is corrected."
  lift: {do: "Amend the entry", skill: signals, win: "The tick comes out.", fail: "The typist is listed too; their next test is hard."}
- id: compulsory-rest
  effect: clock
  text: "The limit is ninety hours' duty a week, and they have worked eighty-nine. Unless the timesheets are altered within two scenes, every #communicator# plays whale song through a compulsory rest: advance the clock."
  lift: {do: "Reclassify Tuesday as a hobby", skill: bluff, win: "They have eleven hours in hand.", fail: "The claimant's Tuesday is accepted, and goes unpaid."}
- id: economy-week
  effect: clock
  text: "It is Economy Week: everything that they carry has a limiter, and shuts down to review any wasted effort. Until the limiters are off, their first failed test after this scene also advances the clock."
  lift: {do: "Prise out the limiters, seals intact", skill: repair, win: "Full power, and nobody the wiser.", fail: "One #scanner# now works only while somebody winds it."}
- id: salute
  effect: scene
  unless: [captive, cutoff]
  text: "The Unknown Navigator's coffin is drifting past, and every #fleet# ship must salute it (#there#). If they skip that, its robot guard bugles through every #communicator#: their first test in the finale is hard."
  scene:
    kind: ship
    aboard: true
    title: "The Unknown Navigator"
    place: "the Navigator's coffin"
    read: "A black coffin tumbles past the bridge, ninety years lost and still heading the wrong way. Behind it comes its robot guard of honour, which halts, presents an enormous gun, and waits."
    gm: "The salute is one slow roll, with lights dipped. Once satisfied, the robot guard shares its watch log."
    ship: {hazard: "the guard of honour", goal: "salute the coffin"}
    fight: {foe: space-machine, single: true, who: "the guard of honour", text: "It fires on anyone who touches the coffin. Losers must salute for an hour: advance the clock."}
    approaches:
      - {do: "Roll the ship, slowly", skill: pilot, win: "The gun is lowered.", fail: "It will do, but everything loose aboard is now broken."}
      - {do: "Give a eulogy instead", skill: charm, win: "The guard asks for a copy.", fail: "It asks for the long version; advance the clock."}
    cost: "The captain must wear black until midnight."
    twist: "Something in the coffin asks whether this is the turning."
    move: ship
    aspects: ["Full Honours", "Ninety Years Off Course"]
    leads: ["a very slow march is playing on every #communicator#", "the bridge log shows a salute overdue, and a gun approaching"]
    hosts: {scan: "The guard watches all directions, and has noted", record: "Among the signals entered in its book of condolence"}
