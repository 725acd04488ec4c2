# The transporter or the simulation deck.
- id: burnt-coil
  effect: tax
  target: ship
  unless: [aboard, captive]
  text: "Socks, left to dry on a #transporter# coil, have burnt it out and filled the ship with smoke. Until the coil is mended, reaching #where# (#there#) means groping about in masks: advance the clock."
  lift: {do: "Rig a bypass", skill: repair, win: "It hums, and smells of wool.", fail: "The bypass arcs, woollily: the repairer is hurt."}
- id: mirrored
  effect: tax
  text: "The #transporter# has swapped left and right in the crew's heads. The way to #where# (#there#) is all left turns: until they are treated, going there advances the clock."
  lift: {do: "Reset everyone's inner ear", skill: medicine, win: "Left is back where it was.", fail: "The medic also loses up and down: their next test is hard."}
- id: spoiler-guard
  effect: close
  unless: [captive]
  text: "A #holodeck# whodunnit has leaked into the crew's kit, and taken #where# (#there#) for its crime scene. A solid #hologram# constable turns back anyone who approaches, until somebody names the murderer."
  lift: {do: "Solve the whodunnit from memory", skill: notice, win: "The vicar. The constable salutes, and fades.", fail: "Wrong. Sinister chords make the guesser's next test hard."}
- id: second-helping
  effect: clock
  unless: [captive]
  text: "The #transporter# is stuck on its last delivery, a crate of leeks, and repeats it every minute. Unless it is stopped within two scenes, leeks reach the #core#, and digging out advances the clock."
  lift: {do: "Cancel the order by remote", skill: signals, win: "Only ninety crates.", fail: "A crate lands on the caller, who is hurt."}
- id: understudy
  effect: clock
  unless: [captive]
  text: "A #hologram# butler has got out of the #holodeck# and is tidying the crew's findings into the furnace. Unless he is dismissed within two scenes, redoing their notes advances the clock."
  lift: {do: "Give him notice, with a reference", skill: command, win: "“Very good.” He fades.", fail: "He stays, and tidies away the speaker's #scanner#, for good."}
- id: broadside
  effect: scene
  unless: [captive]
  text: "The #holodeck# has seized the ship's #guns#, and believes that this is 1805 (#there#). If the crew skips that, they lose a fuel tank before the finale: advance the clock."
  scene:
    kind: ship
    aboard: true
    title: "Beat to quarters"
    place: "the ship's bridge"
    read: "The bridge has grown rigging. A #hologram# midshipman hands you a telescope, and reports an enemy frigate to windward. Through the telescope it is plainly one of your own fuel tanks. The #guns# run out."
    gm: "The program ends when the frigate, their real fuel tank, sinks or surrenders. The lookouts are using the real sensors."
    ship: {hazard: "the ship's own broadside", goal: "end the battle with the fuel tank whole"}
    approaches:
      - {do: "Answer the hail as the frigate, and surrender", skill: bluff, win: "Cheers; the rigging fades.", fail: "Accepted, but the prize-giving advances the clock."}
      - {do: "Lay the guns to miss", skill: shoot, win: "A near miss, scored as a sinking.", fail: "The frigate sinks, leaking fuel: the next ship test is hard."}
    cost: "The computer goes on piping people aboard."
    twist: "The midshipman asks what becomes of him afterwards. Answering advances the clock."
    move: toys
    aspects: ["Rigging on the Consoles", "Real Ammunition"]
    leads: ["every #communicator# is playing a drum roll", "somebody on the bridge has just reported a sail"]
    hosts: {scan: "The lookout sings out a real sensor reading", record: "Meanwhile, the real radio picks up"}
