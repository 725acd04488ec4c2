# For a row that a pack adds to `problems` as one line. #row# is that line.
- id: own-row
  effect: tax
  text: "#row#. Ask the players how this gets in their way. Until it is dealt with, going to #where# (#there#) advances the clock."
  lift: {do: "Deal with it", skill: command, win: "The way is clear.", fail: "It gets worse: the next test is hard."}
