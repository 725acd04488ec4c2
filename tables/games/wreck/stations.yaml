# In the order that a small crew fills them. `needs` are the Inabilities best kept low. `ranks` are the usual
# ones, lowest first; a season promotes no further than `ceiling`.
- {id: captain, name: Captain, needs: [stupidity, repulsiveness], ranks: [captain], ceiling: captain, text: "Gives the orders, talks to other ships, and explains it all to the admiral afterwards."}
- {id: tactical, name: Tactical, needs: [clumsiness, stupidity], ranks: [lieutenant-junior-grade, lieutenant, lieutenant-commander], text: "Works the guns and deflector plates, and leads the away team in a fight."}
- {id: science, name: Science, needs: [obliviousness, stupidity], ranks: [lieutenant, lieutenant-commander, commander], text: "Reads the sensors aboard, and the Scientific Drycoder on the ground."}
- {id: engineering, name: Engineering, needs: [stupidity, clumsiness], ranks: [lieutenant, lieutenant-commander, commander], text: "Mends the ship, and finds the tenth of its power that was not there."}
- {id: pilot, name: Pilot, needs: [clumsiness], ranks: [ensign, lieutenant-junior-grade], text: "Plots the course, and dodges in battle."}
- {id: medicine, name: Medicine, needs: [clumsiness, stupidity], ranks: [lieutenant, lieutenant-commander, commander], text: "Patches up the wounded, improvises cures, and carries the Medical Drycoder."}
- {id: ops, name: Operations, needs: [repulsiveness, clumsiness], ranks: [ensign, lieutenant-junior-grade, lieutenant], text: "Shares out the ship's power, and answers its calls."}
