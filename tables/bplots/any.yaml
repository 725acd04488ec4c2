# For a row that a pack adds to `meanwhile` as one line. #row# is that line.
- id: own-row
  pays: sympathy
  beats:
    - "#row#. Today this concerns #pc#. Ask that player how it began, and who aboard must not find out."
    - "#pc.possessive# own business catches up with #pc.them#: ask how. Dealing with it advances the clock."
    - "If #pc# dealt with it, and telling the story now wins everyone's sympathy, #payoff#. One failure becomes a pass."
