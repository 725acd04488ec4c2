# A recurring enemy, who is meddling and is not behind the plot.
- id: summonses
  effect: tax
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, no part of today's mystery, is suing the crew. Drones with summonses wait at #where# (#there#); until they are misdirected, signing for everything there advances the clock."
  lift: {do: "Give the drones a forwarding address", skill: bluff, win: "They leave for the #rival_ship#.", fail: "One serves the speaker, who is hurt by the staple."}
- id: parked-across
  effect: tax
  target: ship
  unless: [cutoff, captive]
  text: "#rival.formal#, no part of today's mystery, has parked the #rival_ship# nine metres away, and its wake scrambles the controls. Until that ship moves, reaching #where# (#there#) means recalibrating: advance the clock."
  lift: {do: "Thank #rival# for the shelter", skill: charm, win: "#rival# leaves at once.", fail: "Six metres: the next test is hard."}
- id: victory-speech
  effect: close
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, no part of today's mystery, has barred the way to #where# (#there#) with a force field and a flag. Both stay until #rival# is lured off."
  lift: {do: "Leak a keen interest in elsewhere", skill: signals, win: "The field is packed up, and hurried off there.", fail: "#rival# broadcasts the sender's diary: their next test is hard."}
- id: parting-gift
  effect: clock
  text: "Someone's boot heel is ticking: #rival.formal# of the #rival_ship#, no part of today's mystery, hid a gloat there last time. Unless disarmed within two scenes, it glues everyone down and talks: advance the clock."
  lift: {do: "Open the ticking heel", skill: agility, win: "Out drops a tiny loudspeaker.", fail: "The heel explodes, cackling: its owner is hurt."}
- id: race
  effect: clock
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, innocent for once, has bet on the crew's failure, and rings to say so. Unless bought off within two scenes, #rival# sends a fake distress call; checking it advances the clock."
  lift: {do: "Offer #rival# a better bet", skill: charm, win: "#rival# backs them, and hates it.", fail: "The speaker somehow stakes their #sidearm#, and loses it."}
- id: anniversary
  effect: scene
  unless: [cutoff, captive]
  text: "#rival.formal#, no part of today's mystery, has brought the #rival_ship# for an anniversary rematch (#there#). If the crew skips it, #rival# heckles on every channel: the finale's first test is hard."
  scene:
    kind: ship
    aboard: true
    title: "A year to the day"
    place: "the duelling ground"
    read: "The #rival_ship# drops out of the dark with every gun polished. #rival.formal# fills the #viewscreen#, in new clothes. “You know what day it is,” #rival.they(say)#, and #rival.verb(wait)# for you to say it."
    gm: "Ask the players what they did to #rival#; whatever they guess, it was smaller. Once taken seriously, the #rival_people# leaves, boasting of what the crew has missed."
    ship: {hazard: "the #rival_ship#", goal: "send #rival# away satisfied"}
    fight: {foe: warship, kin: rival, single: true, who: "the #rival_ship#", text: "Snubbed, the #rival_ship# attacks. Beaten, it flees; if it wins, the gloating advances the clock."}
    approaches:
      - {do: "Name #rival# as their worst enemy", skill: charm, win: "#rival.they(leave)#, glowing.", fail: "#rival# asks who the others are; advance the clock."}
      - {do: "Duel at one shot each", skill: shoot, win: "Honour is satisfied.", fail: "#rival# wins, and leaves; the gunner is hurt."}
    cost: "They must promise to be free next year."
    twist: "#rival# has prepared a speech. Hearing it advances the clock."
    move: humanity
    aspects: ["A Year of Rehearsal", "Polished Guns"]
    leads: ["#rival# is counting down from a thousand on every channel", "a black-edged anniversary card has reached the bridge"]
    hosts: {scan: "#rival# gloats over a sensor reading that they missed", record: "#rival# intercepted this on the way, and reads it aloud"}
