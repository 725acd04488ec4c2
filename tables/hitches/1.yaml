# A directive or a standing order.
- id: risk-assessment
  effect: tax
  text: "#regulation# 88, new this morning, requires a written risk assessment before anything interesting. Their kit nags until it gets one. Until they find an exemption, the forms for #there# advance the clock."
  lift: {do: "Find a loophole in #regulation# 88", skill: command, win: "Emergencies are exempt, if declared politely.", fail: "The reader is now Safety Officer, and wears the tabard."}
- id: footbath
  effect: tax
  target: ship
  unless: [aboard, captive]
  text: "Since the business with the moss, everyone coming aboard must stand in a footbath for twenty minutes. Until their boots are certified clean, returning for #there# advances the clock."
  lift: {do: "Culture a swab from every boot", skill: medicine, win: "Nothing grows. Certificates all round.", fail: "Something grows, and its owner goes on in socks."}
- id: protected-culture
  effect: close
  text: "A tick in the wrong box has listed #there# as an uncontacted culture, under #directive#. Their kit screams if they try to interfere: that scene is shut until the entry is corrected."
  lift: {do: "Amend the entry in their kit", skill: signals, win: "The tick comes out.", fail: "The typist is listed too; only gestures for a scene."}
- id: compulsory-rest
  effect: clock
  text: "A standing rule allows ninety hours' duty a week, and they have worked eighty-nine. Unless the timesheets are altered within two scenes, every #communicator# plays whale song through a compulsory rest: advance the clock."
  lift: {do: "Reclassify Tuesday as a hobby", skill: bluff, win: "They have eleven hours in hand.", fail: "The claimant's Tuesday is accepted, and goes unpaid."}
- id: economy-week
  effect: clock
  text: "It is Economy Week, and #hq# has capped everything that they carry at half power. The first scanning or repair test that they fail also advances the clock, unless the limiters are off by then."
  lift: {do: "Prise out the limiters, seals intact", skill: repair, win: "Full power, and nobody the wiser.", fail: "One #scanner# now works only while somebody winds it."}
- id: salute
  effect: scene
  unless: [captive, cutoff]
  text: "Every #fleet# ship must salute the Unknown Navigator, whose coffin wanders, and is wandering this way. It is guarded, and takes offence. The ceremony is #there#."
  scene:
    kind: ship
    aboard: true
    title: "The Unknown Navigator"
    read: "A black coffin tumbles past the bridge, ninety years lost and still heading the wrong way. Behind it comes its robot guard of honour, which halts, presents an enormous gun, and waits."
    gm: "The salute is one slow roll, with lights dipped. The guard shadows any ship that omits it, playing a bugle on all channels: advance the clock. Satisfied, it shares its watch log."
    ship: {hazard: "the guard of honour", goal: "salute the coffin"}
    fight: {foe: space-machine, single: true, who: "the guard of honour", text: "It fires on anyone who touches the coffin."}
    approaches:
      - {do: "Roll the ship, slowly", skill: pilot, win: "The gun is lowered.", fail: "It will do, but everything loose aboard is now broken."}
      - {do: "Give a eulogy instead", skill: charm, win: "The guard asks for a copy.", fail: "It asks for the long version; advance the clock."}
    cost: "The captain must wear black until midnight."
    twist: "Something in the coffin asks whether this is the turning."
    move: ship
    aspects: ["Full Honours", "Ninety Years Off Course"]
    leads: ["a very slow march is playing on every #communicator#", "the bridge log shows a salute overdue, and a gun approaching"]
    hosts: {scan: "The guard watches all directions, and has noted", record: "Among the signals entered in its book of condolence"}
