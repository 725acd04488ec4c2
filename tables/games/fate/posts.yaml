# Filled in this order. `leads` are the approaches that may be the officer's best.
- id: captain
  name: Captain
  leads: [Flashy, Clever, Forceful]
  concepts: [Youngest Captain in the Sector, Diplomat With a Starship, Old Explorer on One Last Tour, Captain Who Came Up From Engineering, Border Veteran Sick of War]
- id: tactical
  name: Tactical
  leads: [Forceful, Quick]
  concepts: [Tactical Officer Who Counts the Exits, Academy Marksmanship Champion, Soft-Spoken Siege Survivor, Security Chief and Amateur Poet, Strategist With a Long Memory]
- id: engineering
  name: Engineering
  leads: [Clever, Careful]
  concepts: [Engineer Raised on a Scrap Hauler, Warp Theorist With Dirty Hands, The Only One Who Understands This Ship, Shipyard Foreman Gone Roving, Incurable Tinkerer]
- id: pilot
  name: Helm
  leads: [Quick, Flashy]
  concepts: [Former Shuttle Racer, Pilot Born Between Stars, Test Pilot Grounded Twice, Navigator Who Distrusts Charts, Steadiest Hands in the Fleet]
- id: science
  name: Science
  leads: [Clever, Careful]
  concepts: [Xenobiologist in Love With Everything, Astrophysicist With a Heresy to Prove, Archaeologist of Dead Empires, Patient Cataloguer of the Impossible, Prodigy on a First Posting]
- id: ops
  name: Communications
  leads: [Sneaky, Clever, Flashy]
  concepts: [Linguist With Forty Tongues, Codebreaker on Loan From Intelligence, First Contact Specialist, Hears Everything and Repeats Little, Embassy Child Turned Officer]
- id: medicine
  name: Medical
  leads: [Careful, Clever]
  concepts: [Frontier Doctor in a Clean Uniform, Surgeon Who Treats Both Sides, Epidemiologist Who Never Sleeps, The Ship's Conscience, Field Medic With a Late Degree]
