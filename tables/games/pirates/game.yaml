name: Space Pirates
setting: freeport
credit: >-
  Crews, skills and prices follow the space pirate Campaign Rules, © Jim Wallman 2003–4, whose fights use
  Starship Marine. Fees, foes and anything marked as a house value are Cold Open's own.
stations:
  captain: Captain
  pilot: First Officer
  tactical: Combat Officer
  ops: Communications Tech
  science: Astronavigator
  engineering: Technical Officer
  medicine: Medic
departments: [Astronauts, Combat crew, Technicians, Shuttle bay, Med bay, Galley]
aliases:  # other names for entries, such as the book's
  PBD: Plasmatic boring device
  AutoDoc Medical Unit: AutoDoc Medic Unit
  Identification Friend or Foe: IFF
  LRGM: LRGM missile
  ATGW: ATGW missile
  One shot of MAD: Shot of MAD
  Hostages ransomed: Hostages
