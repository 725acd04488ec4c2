# The rival, who is in the way and is not behind the plot. They may never have met the crew.
- id: summonses
  effect: tax
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, no part of today's mystery, wants the crew's flight records. Drones with summonses wait at #where# (#there#); until they are misdirected, signing for everything there advances the clock."
  lift: {do: "Give the drones a forwarding address", skill: bluff, win: "They leave for the #rival_ship#.", fail: "One serves the speaker, who is hurt by the staple."}
- id: parked-across
  effect: tax
  target: ship
  unless: [cutoff, captive]
  text: "#rival.formal#, no part of today's mystery, has parked the #rival_ship# nine metres away, and its wake scrambles the controls. Until that ship moves, reaching #where# (#there#) means recalibrating: advance the clock."
  lift: {do: "Talk #rival# into a better berth", skill: charm, win: "The #rival_ship# moves off.", fail: "It moves, to six metres: the next test is hard."}
- id: victory-speech
  effect: close
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, no part of today's mystery, has barred the way to #where# (#there#) with a force field, for a private survey. It stays until #rival# is lured off."
  lift: {do: "Leak better readings from elsewhere", skill: signals, win: "The field is packed up, and hurried off there.", fail: "The sender attaches their diary by mistake: their next test is hard."}
- id: parting-gift
  effect: clock
  text: "Someone's boot heel is ticking: it has picked up a stray survey tag belonging to #rival.formal# of the #rival_ship#, no part of today's mystery. Unless disarmed within two scenes, it glues everyone down: advance the clock."
  lift: {do: "Prise off the ticking tag", skill: agility, win: "It anchors itself to something else.", fail: "It fires its spike: the boot's owner is hurt."}
- id: race
  effect: clock
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, no part of today's mystery, has booked the crew's radio channel for a drill. Unless bought off within two scenes, #rival# sends a practice distress call; checking it advances the clock."
  lift: {do: "Offer #rival# a better channel", skill: charm, win: "#rival# accepts, and sends a receipt.", fail: "The speaker somehow throws in their #sidearm#, and loses it."}
- id: anniversary
  effect: scene
  unless: [cutoff, captive]
  text: "#rival.formal#, no part of today's mystery, has brought the #rival_ship# for its annual gun trials (#there#). If the crew skips them, ranging signals fill every channel: the finale's first test is hard."
  scene:
    kind: ship
    aboard: true
    title: "A year to the day"
    place: "the firing range"
    read: "The #rival_ship# drops out of the dark, towing a target. #rival.formal# appears on the #viewscreen#, with a permit. “I booked this space a year ago,” #rival.they(say)#, and #rival.verb(wait)# for you to move."
    gm: "The permit is valid, and #rival# needs those guns certified today. Any officer may witness the trial. Once it is signed for, the #rival_people# leaves, passing on what the crew has missed."
    ship: {hazard: "the #rival_ship#", goal: "send #rival# away satisfied"}
    fight: {foe: warship, kin: rival, single: true, who: "the #rival_ship#", text: "Obstructed, the #rival_ship# fires. Beaten, it withdraws; if it wins, being towed clear advances the clock."}
    approaches:
      - {do: "Offer to sign without the shooting", skill: charm, win: "#rival.they(leave)#, ahead of schedule.", fail: "#rival# insists on testing every gun; advance the clock."}
      - {do: "Hit the target on #rival.possessive# behalf", skill: shoot, win: "The form doesn't ask whose guns.", fail: "It passes, on the ricochet; the gunner is hurt."}
    cost: "They must promise to be free next year."
    twist: "The permit requires a safety briefing. Hearing it advances the clock."
    move: humanity
    aspects: ["Booked Well in Advance", "Live Ammunition"]
    leads: ["the #rival_ship# is counting down to something on every channel", "a notice to clear the firing range has reached the bridge"]
    hosts: {scan: "#rival# points out a sensor reading that they missed", record: "#rival# intercepted this on the way, and reads it aloud"}
