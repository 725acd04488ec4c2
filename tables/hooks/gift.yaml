# Somebody has something for the crew. The summary says what, or why.
- id: statue
  unless: [captive, cutoff]
  text: "#back.possessive# gift arrives in #there#: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "You shouldn't have"
    with: [back]
    read: "#back.formal# is on the #viewscreen#. Behind a delivery tug comes a presentation case as big as your ship, with a bow on it. The tow rope goes slack. “It should stop by itself,” says the driver."
    gm: "The carriers have overpacked #matter#. Accepting, with speeches, advances the clock, but the glow makes one failed finale test succeed. Declined, the gift goes back."
    ship: {hazard: "the runaway present", goal: "take delivery"}
    approaches:
      - {do: "Catch the case", skill: pilot, win: "The bow isn't even creased.", fail: "They stop it with the hull; someone is hurt."}
      - {do: "Signal the ribbon to untie", skill: signals, win: "The case stops, open; no speeches are needed.", fail: "It knots; unpicking advances the clock."}
    cost: "The ribbon fouls an aerial for weeks."
    twist: "Manners require a present in return: someone gives up their #scanner#."
    move: ship
    aspects: ["Mostly Packing", "No Brakes"]
    leads: ["something gift-wrapped is on a collision course", "#back# is calling about a delivery"]
    hosts: {scan: "Tracking the case, the sensors also catch", record: "The driver heard this on the radio"}
- id: duty-payable
  unless: [captive, cutoff]
  text: "In #there#, thieves chase #back.possessive# gift: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Signed for"
    with: [back]
    read: "A mail boat comes in fast, smoking, with a #schemer# scout behind it. “Parcel from #back.formal#,” gasps the postman, putting the sender on the #viewscreen#. “I ticked ‘priceless’. It was meant as a compliment.”"
    gm: "The parcel holds #matter#; the #schemer.s# suspect a weapon. Handed over, it buys their help: turn the clock back a step. Kept, it makes one failed finale test succeed."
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
    hosts: {scan: "Beyond the chase, the sensors notice", record: "The postman passes on the local news"}
- id: not-until
  last_resort: true
  text: "Yesterday, in a flashback (#there#), the crew unpacked #back.possessive# gift: #matter#."
  scene:
    kind: ship
    aboard: true
    title: "Do not open until"
    with: [back]
    read: "Yesterday, on the bridge. The box from #back.formal# unfolds, and the carrier's complimentary indoor fireworks start. They have been stored next to the #core#, and have matured."
    gm: "Under the fireworks they find #matter#. #regulations# forbid presents. Declared, the gift is confiscated. Kept, it makes one failed finale test succeed, but somebody is #demoted# later."
    ship: {hazard: "the box of fireworks", goal: "save the bridge and the present"}
    approaches:
      - {do: "Get the fireworks out of an airlock", skill: agility, win: "They spell THANK YOU.", fail: "They went off early; the thrower is still hurt."}
      - {do: "Work out which fuse to snip", skill: science, win: "Nothing is even singed.", fail: "Repainting made them late; advance the clock."}
    cost: "Nobody has eyebrows."
    twist: "One rocket was slow, and goes off today: someone is hurt."
    move: humanity
    aspects: ["Matured Fireworks", "Presents Must Be Declared"]
    leads: ["the ribbon from #back.possessive# box turns up in a pocket", "a spangle falls out of somebody's hair, and yesterday with it"]
    hosts: {scan: "Today, a sensor pings", record: "Today, on an open channel"}
