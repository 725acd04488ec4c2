# Somebody has something for the crew. The summary says what, or why.
- id: statue
  unless: [captive, cutoff]
  text: "#back# is on the way with something for the crew, and has asked how wide their doors are. It arrives in #there#."
  scene:
    kind: ship
    aboard: true
    title: "You shouldn't have"
    with: [back]
    read: "#back.formal# is on the #viewscreen#, delighted. Behind #back.them# comes a presentation case as big as your ship, with a bow on it. The tow rope goes slack. “It should stop by itself,” #back.they(say)#."
    gm: "Inside, under a great deal of packing, is whatever Unfinished business promises, or a token of it. Unwrapping it properly, with speeches, advances the clock, and it then makes one failed finale test succeed. Put off, #back# takes it home for good, hurt."
    ship: {hazard: "the runaway present", goal: "take delivery"}
    approaches:
      - {do: "Catch it", skill: pilot, win: "The bow isn't even creased.", fail: "They catch it with the observation lounge."}
      - {do: "Shoot off the wrapping", skill: shoot, win: "It is open, with no clock step.", fail: "It is scorched, and #back# insists on the speeches."}
    cost: "The ribbon fouls an aerial for weeks."
    twist: "By #back.possessive# custom, they now give something back. Ask what."
    move: ship
    aspects: ["Mostly Packing", "No Brakes"]
    leads: ["something gift-wrapped is on a collision course", "#back# is calling to say that they mustn't look outside yet"]
    hosts: {scan: "The case has a shock recorder, which picked up", record: "On the newspaper used as packing"}
- id: duty-payable
  unless: [captive, cutoff]
  text: "#back# has sent word of a present. So, on the same channel, have some people who read the label. Both arrive in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Signed for"
    with: [back]
    read: "A mail boat comes in fast, smoking, with a #schemer# scout behind it. #back.formal# breaks in on the #viewscreen#. “I may have insured it for too much,” #back.they(say)#. “It was meant as a compliment.”"
    gm: "The parcel holds #back.possessive# gift, as Unfinished business describes it. The #schemer.s# think that it must be a weapon. Let them have it, and they pay with help: untick one clock step. Keep it, and it makes one failed finale test succeed."
    ship: {hazard: "the pursuing scout", goal: "get the mail boat in safely"}
    fight: {foe: scout, kin: schemer, single: true, who: "the #schemer# scout", text: "It fires on whoever signs for the parcel."}
    approaches:
      - {do: "Open it in front of them", skill: charm, win: "They leave, embarrassed.", fail: "They assume a code, and questioning advances the clock."}
      - {do: "Switch it for the laundry", skill: sneak, win: "They make off with that.", fail: "They do, and it was everyone's dress #uniform#."}
    cost: "The postman wants a new boat."
    twist: "#back# went without, to afford the stamp."
    move: outsource
    aspects: ["Over-Insured", "Needs a Signature"]
    leads: ["a postman is calling for covering fire", "#back# wants to know whether it has come yet"]
    hosts: {scan: "The mail boat came the long way round, and detected", record: "Spilled from a burst mailbag"}
- id: not-until
  last_resort: true
  text: "A box from #back# has been aboard for weeks, marked with yesterday's date. What they found in it is a flashback, #there#."
  scene:
    kind: ship
    aboard: true
    title: "Do not open until"
    with: [back]
    read: "Yesterday, on the bridge. The box from #back.formal# unfolds, and a recording begins to thank you, one at a time. Then the indoor fireworks start. They have been stored next to the #core#, and have matured."
    gm: "It holds the gift named under Unfinished business, or the deeds to it, and a pocket recorder that pings now. #regulations# forbid presents. Declared, it goes to #hq#, and they are commended. Kept, it makes one failed finale test succeed, and somebody is #demoted# later."
    ship: {hazard: "the box of fireworks", goal: "save the bridge and the present"}
    approaches:
      - {do: "Get the fireworks out of an airlock", skill: agility, win: "They spell THANK YOU.", fail: "They spell it on the carrier's back."}
      - {do: "Sit through it with an extinguisher", skill: endure, win: "They hear every word.", fail: "Repainting made them late; advance the clock."}
    cost: "Nobody has eyebrows."
    twist: "#back# remembered one small thing that each of them did. Ask what."
    move: humanity
    aspects: ["Matured Fireworks", "Presents Must Be Declared"]
    leads: ["the recorder from #back.possessive# box is pinging in a pocket", "a spangle falls out of somebody's hair, and yesterday with it"]
    hosts: {scan: "The recorder, left on since then, has measured", record: "The recorder has saved something from today"}
