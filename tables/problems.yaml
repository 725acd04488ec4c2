# What else goes wrong (d8). The versions of row N are in hitches/N.
- {roll: 1, text: "A directive or a standing order"}
- {roll: 2, text: "Someone higher up"}
- {roll: 3, text: "One or more passengers"}
- {roll: 4, text: "The transporter or the simulation deck"}
- {roll: 5, text: "Another of the ship's systems"}
- {roll: 6, text: "A recurring enemy"}
- {roll: 7, text: "Two problems: roll two different results on a d6"}
- {roll: 8, text: "No further problem"}
