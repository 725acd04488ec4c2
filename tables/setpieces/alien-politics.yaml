# Second threads: other people's quarrels.
- id: casting-vote
  text: "Each of them is wearing an I VOTED sticker. Yesterday's election, which has nothing to do with today, is a flashback in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The marginal seat"
    read: "Yesterday, on the bridge. Two #logician# campaign barges have you wedged between them. You have drifted into a constituency with no other inhabitants, the parliament is tied, and both candidates would like to hold your baby, if you have one."
    gm: "One party would dam a nebula, powering six worlds and darkening a seventh; the other would not. Either way, the crew got a news pager, which buzzes today."
    ship: {hazard: "the campaign barges", goal: "get out of the constituency"}
    approaches:
      - {do: "Question both, then vote", skill: notice, win: "The loser concedes that it was logical.", fail: "The recount made them late; advance the clock."}
      - {do: "Slip over the boundary", skill: pilot, win: "A coin toss settles the election.", fail: "They scraped out; the pilot is still hurt today."}
    cost: "They owe 50 #money# in local tax."
    twist: "A third candidate turned up in the airlock, canvassing: advance the clock."
    move: outsource
    aspects: ["The Only Voters", "Wedged Between Parties"]
    leads: ["yesterday's election souvenir has started to buzz", "a sticker is peeling off somebody's chest, and brings it all back"]
    hosts: {scan: "Today, the pager relays a nearby sensor", record: "Today, the pager picks up local traffic"}
- id: border
  unless: [captive, cutoff]
  text: "Two empires have redrawn a border, and it runs through the ship. Their quarrel is a separate one, and comes aboard in #there#."
  scene:
    kind: ship
    aboard: true
    title: "The line through the bridge"
    read: "A #schemer# surveyor is painting a stripe across the bridge carpet. A #warrior# follows, moving it four centimetres. Each has brought guards and a small barrier. The helm is now abroad, and someone asks for your passport."
    gm: "Neither side may yield a centimetre, and both long to go home. The ship can't move without exporting half of itself."
    ship: {hazard: "the international border", goal: "get the ship into one country"}
    fight: {foe: troops, kin: schemer, who: "the #schemer# border guards", text: "The guards arrest anyone who crosses. Beaten, they take the border away; losing advances the clock."}
    approaches:
      - {do: "Declare the bridge a buffer state", skill: command, win: "Both recognise it gratefully.", fail: "It needs an anthem first; advance the clock."}
      - {do: "Drift off the line unnoticed", skill: pilot, win: "The border is outside again.", fail: "They get clear, but a guard hurts the pilot."}
    cost: "Duty is payable on the captain's lunch."
    twist: "A guard asks the science station for asylum. The forms advance the clock."
    move: isolate
    aspects: ["Four Centimetres", "Papers, Please"]
    leads: ["the bridge needs somebody with a passport", "every #communicator# has welcomed its owner to #schemer_state#"]
    hosts: {scan: "Meanwhile, the sensors, now abroad, report", record: "A bored guard shares a radio intercept"}
- id: insult-by-proxy
  unless: [captive, cutoff]
  text: "Two #warrior# houses, not on speaking terms, need a neutral to pass a message. Their feud, separate from today's mystery, fills #there#."
  scene:
    kind: ship
    aboard: true
    title: "Tell my brother"
    read: "Two #warrior# cruisers lie nose to nose, with you between them. “Tell my brother,” says the left half of the #viewscreen#, “that he is a wet rope.” “Tell my sister,” says the right, “that I can hear her.”"
    gm: "Their father left one throne, and whoever speaks to the other first forfeits it. Neither wants it, or will say so."
    ship: {hazard: "the pair of cruisers", goal: "get out from between them"}
    fight: {foe: warship, kin: warrior, single: true, who: "the sister's cruiser", text: "The sister fires if insulted accurately. Beaten, she withdraws; losing advances the clock."}
    approaches:
      - {do: "Mistranslate them toward peace", skill: bluff, win: "They give a cousin the throne.", fail: "Both fire on the messenger, and leave; the speaker is hurt."}
      - {do: "Duck out, so that they collide", skill: pilot, win: "Both swear, forfeit, and cheer.", fail: "Both forfeit, but untangling three ships advances the clock."}
    cost: "The captain must send each a gift."
    twist: "The throne arrives for safe keeping, on top of someone, who is hurt."
    move: humanity
    aspects: ["Not on Speaking Terms", "In the Line of Fire"]
    leads: ["a #warrior# wants to dictate something", "two warships are asking the bridge to settle a point"]
    hosts: {scan: "Between insults, the sensors pick up", record: "The brother overheard this on the way"}
- id: hostile-bid
  unless: [captive, cutoff]
  text: "A deposed #trader# chairman has posted them one share, for safe keeping. The boardroom coup, unrelated to today's work, catches up in #there#."
  scene:
    kind: ship
    aboard: true
    title: "Any other business"
    read: "A #trader# freighter with a boardroom for a bow clamps itself to your hull. Twelve directors peer in. “The vote is tied,” says one, “and you hold the odd share. We have brought biscuits, and a cannon.”"
    gm: "The company governs three planets. The old chairman is a thief who built hospitals; the challenger is honest, and will close them. The board leaves after any valid vote."
    ship: {hazard: "the flying boardroom", goal: "close the meeting"}
    fight: {foe: merchant, kin: trader, single: true, who: "the flying boardroom", text: "The board fires if the crew abstains. Winning adjourns the meeting; losing advances the clock."}
    approaches:
      - {do: "Sell the vote for a promise about hospitals", skill: charm, win: "It is minuted.", fail: "It goes to a subcommittee; advance the clock."}
      - {do: "Slip a third name into the ballot box", skill: sneak, win: "The tea lady wins.", fail: "She wins, but security hurts the culprit."}
    cost: "The biscuits are invoiced."
    twist: "The old chairman is found in their airlock: the next test is hard."
    move: outsource
    aspects: ["The Odd Share", "Biscuits and a Cannon"]
    leads: ["the ship has been given notice of an extraordinary general meeting", "twelve people are on hold, and sending gifts"]
    hosts: {scan: "During the minutes, the sensors report", record: "A director passes on something overheard"}
