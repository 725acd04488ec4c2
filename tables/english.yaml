# What English does irregularly. The grammar's modifiers do the rest by rule.
pronouns:
  she/her: {they: she, them: her, their: her, theirs: hers, themself: herself}
  he/him: {they: he, them: him, their: his, theirs: his, themself: himself}
  they/them: {they: they, them: them, their: their, theirs: theirs, themself: themself, plural: true}
  it/its: {they: it, them: it, their: its, theirs: its, themself: itself}
# The form that follows "they", and the form that follows "she".
verbs: {are: is, were: was, have: has, do: does, go: goes, "don't": "doesn't", "aren't": "isn't", "haven't": "hasn't", "weren't": "wasn't",
  will: will, can: can, cannot: cannot, must: must, may: may, might: might, could: could, would: would, should: should,
  shall: shall, had: had, did: did}
# Beginnings of words whose first letter misleads.
takes_an: [heir, honest, honor, honour, hour, unid, unim, unin, x-, ytt]
takes_a: [eu, ewe, once, "one-", "one ", ubi, uk, unani, uni, ura, ure, uri, usa, use, usu, ute, uti, uto]
plurals:
  analysis: analyses
  axis: axes
  Ansatzi: Ansatzi
  Borg: Borg
  Karsk: Karsk
  Veshi: Veshi
  Skerrin: Skerrin
  calf: calves
  child: children
  craft: craft
  crisis: crises
  deer: deer
  die: dice
  dwarf: dwarves
  echo: echoes
  elf: elves
  Ferengi: Ferengi
  fish: fish
  foot: feet
  fungus: fungi
  goose: geese
  half: halves
  hero: heroes
  hoof: hooves
  knife: knives
  Korg: Korg
  leaf: leaves
  life: lives
  loaf: loaves
  louse: lice
  man: men
  crewman: crewmen
  mouse: mice
  ox: oxen
  person: people
  phenomenon: phenomena
  potato: potatoes
  scarf: scarves
  self: selves
  series: series
  sheep: sheep
  shelf: shelves
  Sorta: Sorta
  species: species
  thief: thieves
  tomato: tomatoes
  tooth: teeth
  torpedo: torpedoes
  wife: wives
  wolf: wolves
  woman: women
  court-martial: courts-martial
# Plurals by a word's ending; the first that fits is used.
endings: {sman: smen, hman: hmen, dman: dmen, eman: emen, woman: women, wolf: wolves, knife: knives, fish: fish, craft: craft, narch: narchs, iarch: iarchs, garch: garchs, tech: techs, epoch: epochs, stomach: stomachs}
pasts: {be: was, do: did, go: went, have: had, run: ran, see: saw, take: took, make: made, eat: ate, stop: stopped}
