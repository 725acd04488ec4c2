name: "The Buyer of Last Resort"
kin: trader
title: "#trader_boss#"
plan: "Thirty years ago the shipping lane was moved, and #rival.possessive# home port was left with no traffic. It is down to one school. #rival# means to move the lane back, by buying its beacons and shifting each a little, until the Lanes Commission's own liner lands there. By custom, the lane goes wherever the Commission votes."
cameo: "#rival# bids for whatever is in the way, and asks which ports the crew passes without stopping."
stages:
  - plan: "#rival# buys up the lane's navigation beacons, which nobody had thought of as being for sale."
    traces:
      - "A navigation beacon slides past with a small brass tag on it: SOLD, to #rival.formal#."
      - "The usual beacon signal now ends, “Under new management. #rival.name# thanks you for navigating.”"
      - "A #rival_people# ship, the #rival_ship#, is parked beside a rusty beacon. Someone in a spacesuit is kicking it and making an offer."
  - plan: "#rival# buys every old chart, so that nobody can check where the beacons used to be."
    traces:
      - "A passing pilot asks the way. He has splendid new boots, and has sold all his charts to somebody called #rival#."
      - "An advertisement reaches the bridge: “Old charts wanted, any condition, silly prices. Apply to #rival.formal#.”"
      - "The helm's paper atlas has gone. In its place are a receipt from the #rival_ship# and twice what it was worth."
  - plan: "#rival# tows each beacon a little way toward home, and the lane begins to bend."
    traces:
      - "The ship is eleven minutes behind time, for no reason. So is every other ship on the traffic channel."
      - "A beacon goes by with fresh tow marks on it. The #rival_ship# is a little way off, doing nothing, with a rope."
      - "The helm reports that a star which has always been to port is now slightly to starboard. The beacons insist that all is well."
  - plan: "#rival# spends the last of the money on stocking the empty port for crowds."
    traces:
      - "A freighter passes with ten thousand hotel pillows, ordered by #rival.formal# for a port where nobody goes."
      - "A job notice reaches the bridge: #rival.name# wants 200 waiters, a harbour pilot and a second teacher, to start soon."
      - "The #rival_ship# goes by, stripped of her guns and her gilding, and towing an enormous sign. It says WELCOME BACK."
