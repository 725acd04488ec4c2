name: "The Last of the Rearguard"
kin: warrior
title: "#warrior_boss#"
plan: "Forty years ago the Ninth Rearguard was told to hold an empty moon until relieved, and was forgotten at the armistice. Its ageing soldiers can go home with honour only if relieved, or beaten by a worthy enemy. No relief is coming, so #rival#, who commands them, means to find such an enemy, and if necessary to make one."
cameo: "#rival# threatens like a teacher before an exam, and afterwards gives the crew a mark out of ten."
stages:
  - plan: "#rival# is auditioning opponents, and sends scouts to watch likely crews at work."
    traces:
      - "An antique #warrior# scout has been watching from a distance. It holds up a large painted 6, and leaves."
      - "A questionnaire arrives, asking whether the crew has ever run away, and if so how far. It is stamped with a 9."
      - "A practice shell, forty years old, bounces off the hull. On an open channel, someone stops a stopwatch and sighs."
  - plan: "#rival# has chosen the crew, and sets about training them by post."
    traces:
      - "An unsigned parcel holds a diagram of the crew's last adventure, corrected in red. “You drop your left shield.”"
      - "A crate of #warrior# exercise clubs is delivered, with a note: “Twenty minutes daily. We shall know.”"
      - "An old voice on an old frequency says, “Better. Sit up straight,” and signs off as the Ninth."
  - plan: "#rival# removes the crew's other enemies, so that nobody else gets them first."
    traces:
      - "A raider who once threatened the crew drifts by, trussed in regimental bootlaces, with a compliments slip."
      - "A minefield on the ship's course has been swept, and the mines stacked by size. A sign says NOT YET."
      - "A bounty hunter calls to apologise and withdraw. Some very old soldiers came round, and said that the crew was spoken for."
  - plan: "#rival# sells all that the regiment owns to hire a planet-breaker, and settles its affairs."
    traces:
      - "A pawnshop's broadcast offers three hundred sets of medals, all from the Ninth Rearguard, and one regimental goat."
      - "A scrap dealer calls, celebrating. Someone has finally hired the planet-breaker, for one day, and paid in gold teeth."
      - "A card from #rival# asks whether the crew will be at home on Harbour Day, and hopes that they are keeping well."
