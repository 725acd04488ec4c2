# The move for each kind of test. An action that opens with one of a move's `cues` uses that move instead,
# and `alone` is for a scene in which the crew has only itself to talk to.
- {id: force, move: obstacles, cues: {fire: [punch, tackle, fight, wrestle, subdue, rush, charge, overpower, disarm, brawl, storm, duel]}}
- {id: agility, move: obstacles}
- {id: sneak, move: obstacles, cues: {pretences: [pose, pass, blend, mingle]}}
- {id: endure, move: obstacles}
- {id: shoot, move: fire}
- {id: pilot, move: helm}
- {id: charm, move: peace, cues: {help: [comfort, calm, keep, encourage, reassure, coach, console, steady, advise, cheer]}}
- {id: bluff, move: pretences}
- {id: command, move: peace, alone: orders, cues: {orders: [rally, organise, drill, muster, deploy, lead, direct, coordinate, marshal], threat: [threaten, intimidate, frighten, scare, menace, stare]}}
- {id: notice, move: scan}
- {id: science, move: scan, cues: {repair: [build, rig, tune, retune, modify, brew, synthesise, reverse]}}
- {id: repair, move: repair}
- {id: signals, move: repair, cues: {scan: [trace, scan, decode, listen, search, read, pull, check, translate, compare, find, locate, intercept, replay], pretences: [spoof, fake, forge]}}
- {id: medicine, move: treat, cues: {scan: [examine, diagnose, scan, study, test, read, check, compare, sample], pretences: [pass, pose, fake, feign]}}
