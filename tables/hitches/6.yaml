# A recurring enemy, who is meddling and is not behind the plot.
- id: summonses
  effect: tax
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, no part of today's mystery, is suing over last time. Drones with summonses line the way to #there#; until they are misdirected, signing for everything there advances the clock."
  lift: {do: "Give the drones a forwarding address", skill: bluff, win: "They leave for the #rival_ship#.", fail: "One serves the speaker, who is due in court Thursday."}
- id: parked-across
  effect: tax
  target: ship
  unless: [cutoff, captive]
  text: "#rival.formal# knows nothing of today's business, but has parked the #rival_ship# nine metres off their bow, on principle. Until it moves, edging round it for #there# advances the clock."
  lift: {do: "Praise how well it shields them", skill: charm, win: "It leaves at once.", fail: "Six metres. #rival# can read the captain's post."}
- id: victory-speech
  effect: close
  unless: [cutoff]
  text: "#rival.formal# assumes that whatever they want must be valuable, and has the #rival_ship# jamming everything to do with #there#, without knowing why. They can't find their way to that scene until the jamming stops."
  lift: {do: "Leak a keen interest in elsewhere", skill: signals, win: "The #rival_ship# hurries off there.", fail: "#rival# traces the call, and reads out the sender's messages."}
- id: parting-gift
  effect: clock
  text: "At their last meeting, #rival.formal# of the #rival_ship# hid a gloat in someone's boot heel, timed, by coincidence, for today. Unless disarmed within two scenes, it glues everyone down and talks: advance the clock."
  lift: {do: "Open the ticking heel", skill: agility, win: "Out drops a tiny loudspeaker.", fail: "The boot is lost, cackling. Its owner hops."}
- id: race
  effect: clock
  unless: [cutoff]
  text: "#rival.formal# of the #rival_ship#, innocent for once, has bet on their failure and is ringing round with bad advice. Unless the #rival_people# is bought off by their third scene's start, advance the clock."
  lift: {do: "Offer #rival# a better bet", skill: charm, win: "#rival# backs them, and hates it.", fail: "The speaker has somehow staked a month's pay."}
- id: anniversary
  effect: scene
  unless: [cutoff, captive]
  text: "#rival.formal# has brought the #rival_ship# for a rematch, a year to the day since some slight. It has nothing to do with the mystery, and won't wait: #there#."
  scene:
    kind: ship
    aboard: true
    title: "A year to the day"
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
