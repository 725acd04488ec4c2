# Home; the captain is being promoted.
roles:
  tailor:
    tags: [local, worker]
    about: "official tailor"
    voice: "Talks through a mouthful of pins."
    line: "I only know what I'm told to leave room for."
    want: "The captain to stand still"
    secret: "Can tell any career from its measurements"
    yields: "The work is admired"
    aspect: "Has Dressed Them All"
  loser:
    title: "Captain"
    tags: [officer, local]
    about: "passed over, again"
    line: "No, I'm delighted. Look at me being delighted."
    want: "To know why it wasn't #loser.them#"
    secret: "Has been through the bins to find out"
    yields: "Told that #loser.they# deserved it"
    aspect: "Always the Runner-Up"
opening:
  title: "Congratulations"
  read: "Two o'clock, on a lawn in #capital#. There is a marquee, a band, and a cake in the shape of your ship. The banner says WELL DONE, CAPTAIN. The new job starts at sunset, at seven. You ask a waiter what it is. The waiter drops the tray."
  aspects: ["Nobody Will Say What For", "Best Behaviour"]
  hosts: {scan: "A discreet sweep of the lawn"}
scenes:
  fitting:
    kind: talk
    when: early
    title: "The fitting"
    place: "the tailor's tent"
    with: [tailor]
    read: "The captain's new outfit stands on a dummy, under a sheet. The tailor has been told that it is a surprise, and proposes to fit it with the captain blindfolded. The rest of you are handed pins to hold."
    gm: "#tailor#, the tailor, has revealing instructions, but is sworn to secrecy."
    approaches:
      - {do: "Admire the stitching", skill: charm, win: "#tailor# shows off every feature.", fail: "They see it all, button by button; advance the clock."}
      - {do: "Read the order book upside down", skill: notice, win: "It is very clear.", fail: "They read it, and back into the shears; someone is hurt."}
    cost: "The captain's old trousers have been taken away."
    twist: "#tailor# wants one more fitting. Agreeing advances the clock; leaving full of pins hurts the captain."
    move: humanity
    aspects: ["Full of Pins", "Under a Sheet"]
    leads: ["the captain is due at the tailor's tent, where the new outfit may give something away", "the tailor calls, with a strange question about the new outfit"]
    hosts: {record: "Tucked in the order book", gossip: "#tailor# has heard"}
  beer:
    kind: fight
    title: "No hard feelings"
    place: "the beer tent"
    with: [loser]
    content: [alcohol]
    read: "Every captain who wasn't chosen is in the beer tent, and has been since noon. The talk stops as you come in. One of them stands up, by stages, holding a folder of taped-together paper, and proposes your health in a threatening way."
    gm: "#loser# has pieced together some shredded papers about the appointment, and won't share them with the winner."
    fight: {foe: mob, who: "the disappointed captains", text: "A few disappointed captains swing at anyone who gloats. Beaten, they give up the folder; winning, they read it aloud: advance the clock."}
    approaches:
      - {do: "Toast each of them by name", skill: charm, win: "Everyone is friends, and the folder goes round.", fail: "They read the folder drunk; the next test is hard."}
      - {do: "Win the folder at darts", skill: shoot, win: "Double top.", fail: "They hit a captain; the fight starts."}
    cost: "The whole tent's bill is put in their name."
    twist: "#loser# asks, “Do you deserve it?” “Yes” starts the fight; “no” means a round, and advances the clock."
    move: hurt
    aspects: ["Sour Grapes", "Trestle Tables"]
    leads: ["the captains who were passed over are comparing notes in the beer tent", "a jealous captain calls from the beer tent, claiming to know what it's all about"]
    hosts: {record: "In the taped-up folder", gossip: "At the bar"}
  files:
    kind: search
    title: "Personnel"
    place: "the personnel office"
    read: "The personnel office is shut for the party. Through the glass you can see the captain's file, which has its own trolley. A robot shredder is working its way along the room, and is two desks off."
    gm: "They must get through a locked door, and reach the file before the shredder does."
    approaches:
      - {do: "Go in over the transom", skill: agility, win: "With a desk to spare.", fail: "They win a tug of war with the shredder, and someone is hurt."}
      - {do: "Send the shredder on its break", skill: signals, win: "It goes.", fail: "It goes, after eating a #scanner#."}
    cost: "They see what the captain wrote about each of them."
    twist: "The shredder turns on their own files. Saving those hurts someone; otherwise their lapsed passes make the next test hard."
    move: toys
    aspects: ["A File with Wheels", "The Shredder Advances"]
    leads: ["the reason for all this must be in the captain's file, at the personnel office", "a clerk calls to say that the captain's file is about to be shredded"]
    hosts: {record: "In the captain's file", scan: "On the office terminal"}
  flypast:
    kind: ship
    aboard: true
    title: "The fly-past"
    place: "the sky over the lawn"
    read: "The programme calls for the #ship# to fly over the lawn, trailing coloured smoke. From up here your sensors can see everything. Then the smoke comes out of the air vents, and the fireworks go up hours early."
    gm: "They can scan the town and sky, if they get through the smoke and fireworks."
    ship: {hazard: "the firework display", goal: "complete the fly-past with the sensors running"}
    approaches:
      - {do: "Weave through the rockets", skill: pilot, win: "The crowd thinks that it was planned.", fail: "One comes in by a porthole, and someone is hurt."}
      - {do: "Reverse the smoke pumps", skill: repair, win: "The bridge clears.", fail: "It clears slowly; streaming eyes make the next test hard."}
    cost: "Everybody is mauve."
    twist: "The junior crew ask whether the captain is leaving. Answering advances the clock; dodging makes the next test hard."
    move: ship
    aspects: ["Mauve Smoke", "Friendly Fire"]
    leads: ["the ship is wanted for a fly-past, which would let them use her sensors", "the bridge calls, with an odd reading that needs a look from higher up"]
    hosts: {scan: "On the ship's sensors", record: "In the ship's post"}
  presents:
    kind: hazard
    title: "The presents"
    place: "the gift table"
    read: "The presents have been stacked to the roof of the marquee, round the main pole. Those from people in the know are at the bottom, with long cards attached. Somebody's child pulls out a small one. The stack leans, and so does the pole."
    gm: "They must keep the marquee up to read the cards, which show what the givers expect."
    approaches:
      - {do: "Hold up the pole", skill: force, win: "The others browse.", fail: "It stays up, but a canteen of cutlery lands; someone is hurt."}
      - {do: "Get the band on to the ropes", skill: command, win: "They heave in time.", fail: "The cards are read under fallen canvas; advance the clock."}
    cost: "The cake loses an engine."
    twist: "One parcel is fizzing. Smothering it hurts someone; clearing the marquee advances the clock."
    move: hurt
    aspects: ["A Tower of Parcels", "One Main Pole"]
    leads: ["the cards on the gift table may say what nobody else will", "a steward calls about some very odd presents on the gift table"]
    hosts: {record: "Tucked into a parcel", scan: "On a gift-wrapped instrument"}
