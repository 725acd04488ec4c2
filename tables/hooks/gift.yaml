# Somebody has something for the crew. The summary says what, or why.
- id: statue
  unless: [captive, cutoff]
  text: "#back# is bringing the crew a very large present. It has nothing to do with today's mystery, and arrives in #there#."
  scene:
    kind: ship
    aboard: true
    title: "You shouldn't have"
    with: [back]
    read: "#back.formal# is on the #viewscreen#, delighted. Behind #back.them# comes a presentation case as big as your ship, with a bow on it. The tow rope goes slack. “It should stop by itself,” #back.they(say)#."
    gm: "Inside is the gift under Unfinished business, or a token of it. Unwrapping it, with speeches, advances the clock, but the glow makes one failed finale test succeed."
    ship: {hazard: "the runaway present", goal: "take delivery"}
    approaches:
      - {do: "Catch the case", skill: pilot, win: "The bow isn't even creased.", fail: "They stop it with the hull; someone is hurt."}
      - {do: "Signal the ribbon to untie", skill: signals, win: "The case stops, open; no speeches are needed.", fail: "It knots; unpicking advances the clock."}
    cost: "The ribbon fouls an aerial for weeks."
    twist: "Manners require a present in return: someone gives up their #scanner#."
    move: ship
    aspects: ["Mostly Packing", "No Brakes"]
    leads: ["something gift-wrapped is on a collision course", "#back# is calling to say that they mustn't look outside yet"]
    hosts: {scan: "On the case's flight recorder", record: "On the newspaper used as packing"}
- id: duty-payable
  unless: [captive, cutoff]
  text: "#back# has posted the crew a present, and thieves are after it. This is separate from today's mystery: see #there#."
  scene:
    kind: ship
    aboard: true
    title: "Signed for"
    with: [back]
    read: "A mail boat comes in fast, smoking, with a #schemer# scout behind it. #back.formal# breaks in on the #viewscreen#. “I may have insured it for too much,” #back.they(say)#. “It was meant as a compliment.”"
    gm: "The parcel holds #back.possessive# gift (see Unfinished business), or a token of it. The #schemer.s# suspect a weapon. Handed over, it buys their help: turn the clock back a step. Kept, it makes one failed finale test succeed."
    ship: {hazard: "the pursuing scout", goal: "get the mail boat in safely"}
    fight: {foe: scout, kin: schemer, single: true, who: "the #schemer# scout", text: "The scout fires on whoever signs. Winners keep the parcel; losers get nothing for it."}
    approaches:
      - {do: "Open the parcel on camera", skill: charm, win: "The #schemer.s# leave, embarrassed.", fail: "The #schemer.s# assume a code; questioning advances the clock."}
      - {do: "Switch it for the laundry", skill: sneak, win: "The scout makes off with that.", fail: "The scout takes that, and a #scanner# left in a pocket."}
    cost: "The postman wants a new boat."
    twist: "The postman needs nine signatures: advance the clock."
    move: outsource
    aspects: ["Over-Insured", "Needs a Signature"]
    leads: ["a postman is calling for covering fire", "#back# wants to know whether it has come yet"]
    hosts: {scan: "On the mail boat's sensors", record: "In a burst mailbag"}
- id: not-until
  last_resort: true
  text: "Yesterday the crew opened a box that #back# sent weeks ago. It is a flashback, separate from today's mystery: #there#."
  scene:
    kind: ship
    aboard: true
    title: "Do not open until"
    with: [back]
    read: "Yesterday, on the bridge. The box from #back.formal# unfolds, and a recording begins to thank you, one at a time. Then the indoor fireworks start. They have been stored next to the #core#, and have matured."
    gm: "The box holds the gift under Unfinished business, or a token of it, and a pocket recorder that pings today. #regulations# forbid presents. Declared, the gift is confiscated. Kept, it makes one failed finale test succeed, but somebody is #demoted# later."
    ship: {hazard: "the box of fireworks", goal: "save the bridge and the present"}
    approaches:
      - {do: "Get the fireworks out of an airlock", skill: agility, win: "They spell THANK YOU.", fail: "They went off early; the carrier is still hurt."}
      - {do: "Work out which fuse to snip", skill: science, win: "They hear every word.", fail: "Repainting made them late; advance the clock."}
    cost: "Nobody has eyebrows."
    twist: "One rocket was slow, and goes off today: someone is hurt."
    move: humanity
    aspects: ["Matured Fireworks", "Presents Must Be Declared"]
    leads: ["the recorder from #back.possessive# box is pinging in a pocket", "a spangle falls out of somebody's hair, and yesterday with it"]
    hosts: {scan: "In the recorder's readings from today", record: "In a message that the recorder saved"}
