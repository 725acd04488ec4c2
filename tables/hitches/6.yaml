# A recurring enemy, who is meddling and is not behind the plot.
- id: summonses
  effect: tax
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, no part of today's mystery, is suing them. Drones with summonses have guessed that they will visit #where# (#there#); until these are misdirected, signing for everything there advances the clock."
  lift: {do: "Give the drones a forwarding address", skill: bluff, win: "They leave for the #rival_ship#.", fail: "One serves the speaker, who is due in court Thursday."}
- id: parked-across
  effect: tax
  target: ship
  unless: [cutoff, captive]
  text: "#rival.formal#, no part of today's mystery, has parked the #rival_ship# nine metres away, and its wake scrambles the controls. Until it moves, reaching #where# (#there#) means recalibrating: advance the clock."
  lift: {do: "Praise how well it shields them", skill: charm, win: "It leaves at once.", fail: "Six metres. #rival# can read the captain's post."}
- id: victory-speech
  effect: close
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, no part of today's mystery, guesses that they want #where# (#there#), and has had a force field put across the way, with a flag. It stays until #rival# is lured off."
  lift: {do: "Leak a keen interest in elsewhere", skill: signals, win: "The field is packed up, and hurried off there.", fail: "#rival# traces the call, and reads out the sender's messages."}
- id: parting-gift
  effect: clock
  text: "Someone's boot heel is ticking: #rival.formal# of the #rival_ship#, no part of today's mystery, hid a gloat there last time. Unless disarmed within two scenes, it glues everyone down and talks: advance the clock."
  lift: {do: "Open the ticking heel", skill: agility, win: "Out drops a tiny loudspeaker.", fail: "The boot is lost, cackling. Its owner hops."}
- id: race
  effect: clock
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, innocent for once, has bet on their failure, and rings to say so. Unless bought off within two scenes, #rival# sends a fake distress call; checking it advances the clock."
  lift: {do: "Offer #rival# a better bet", skill: charm, win: "#rival# backs them, and hates it.", fail: "The speaker has somehow staked a month's pay."}
- id: anniversary
  effect: scene
  unless: [cutoff, captive]
  text: "#rival.formal#, no part of today's mystery, has brought the #rival_ship# for an anniversary rematch (#there#). If they skip it, #rival# heckles on every channel: their first test in the finale is hard."
  scene:
    kind: ship
    aboard: true
    title: "A year to the day"
    place: "the duelling ground"
    read: "The #rival_ship# drops out of the dark with every gun polished. #rival.formal# fills the #viewscreen#, in new clothes. “You know what day it is,” #rival.they(say)#, and #rival.verb(wait)# for you to say it."
    gm: "Ask the players what they did to #rival#; whatever they guess, it was smaller. The #rival_people# has watched them all day, and will leave once taken seriously, boasting of what they missed."
    ship: {hazard: "the #rival_ship#", goal: "send #rival# away satisfied"}
    fight: {foe: warship, kin: rival, single: true, who: "the #rival_ship#", text: "It attacks if they are too busy, and escapes when beaten."}
    approaches:
      - {do: "Name #rival# as their worst enemy", skill: charm, win: "#rival.they(leave)#, glowing.", fail: "#rival# asks who the others are; advance the clock."}
      - {do: "Duel at one shot each", skill: shoot, win: "Honour is satisfied.", fail: "They lose an aerial, which #rival# keeps."}
    cost: "They must promise to be free next year."
    twist: "#rival# offers to help, if begged on an open channel."
    move: humanity
    aspects: ["A Year of Rehearsal", "Polished Guns"]
    leads: ["#rival# is counting down from a thousand on every channel", "a black-edged anniversary card has reached the bridge"]
    hosts: {scan: "#rival# gloats over a reading that they missed", record: "#rival# has been intercepting everything, and reads aloud"}
