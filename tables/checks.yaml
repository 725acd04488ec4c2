# What `coldopen check` holds a plot to.
brief_words: [1600, 2500]  # at standard length, before the appendix
read_aloud_words: [25, 60]
fewest_candidate_scenes: 8
# Words that one setting owns, and the tag to write in their place.
owned:
  transporter: transporter
  holodeck: holodeck
  halludeck: holodeck
  hologram: hologram
  replicator: replicator
  tricorder: scanner
  drycoder: scanner
  communicator: communicator
  phaser: sidearm
  twinkler: sidearm
  torpedo: torpedo
  warp: warp
  viewscreen: viewscreen
  subspace: subspace
  wormhole: wormhole
  starfleet: the_fleet
  federation: union
  starbase: starbase
  admiral: superior
  admiralty: hq
  ensign: ensign
  sickbay: sickbay
  brig: brig
  beamed: beamed
  android: android
  earth: home
# After a pronoun, these must go in its brackets.
agreeing_verbs: [is, are, was, were, has, have, does, do, "doesn't", "don't", "isn't", "aren't"]
