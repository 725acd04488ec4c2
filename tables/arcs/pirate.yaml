name: "The Quartermaster"
kin: pirate
title: "Quartermaster"
plan: "#rival# speaks for the people of the Long Patience, a living ship that was home to nine generations. She was broken up for debt, and her families were scattered with the parts. #rival# is stealing the ship back, piece by piece. The last piece is the heart, which is now the crew's #core#."
cameo: "#rival# ticks things off a very long list, and asks where the crew's ship got its older parts."
stages:
  - plan: "#rival# takes odd old fittings from ships and ports, and leaves the money. All were cut from the Long Patience."
    traces:
      - "A freighter reports being boarded by the #rival_ship#. The pirates ignored the cargo, took one old door, and left the price of a new one."
      - "The news has a short item on a harbour bar whose curved, ivory-coloured counter was stolen overnight. There were coins where it had stood."
      - "A wanted notice comes in for #rival.formal#, listing the thefts: a bell, a staircase and eleven portholes, all second-hand, all paid for."
  - plan: "#rival# sends for the scattered families, who know one another by the ship's lullaby."
    traces:
      - "A traffic controller hums five falling notes while clearing the ship, then resigns on the air. Another voice on the channel hums them back."
      - "A crowded old bus of a ship asks the way to the #rival_ship#. Behind the pilot, a great many people are singing a lullaby."
      - "An advertisement runs on every channel: five notes of a lullaby, and “If you know the rest, come home.” The #core# throbs in time."
  - plan: "#rival# needs the ship's organs, and takes them from people who now depend on them."
    traces:
      - "A colony appeals for water. Pirates have taken its big pump, which always did have a pulse, and left a bucket marked SORRY."
      - "A hospital moon is rationing air. The #rival_ship# has made off with its two great bellows, and left forty hand fans and a receipt."
      - "At the edge of sensor range, the #rival_ship# is towing something like a ribcage, two miles long. A town's stolen power cables are wound through it."
  - plan: "#rival# has traced the heart, and measures the crew's ship for its removal."
    traces:
      - "The engine room reports chalk marks round the #core#, with a dotted line and the words THIS WAY UP."
      - "A locksmith's bill reaches the bridge by mistake, for sixty copies of the ship's own key. It is made out to #rival#."
      - "A long, low call comes over the #subspace# band, like something huge turning in its sleep. The ship's #core# skips a beat."
