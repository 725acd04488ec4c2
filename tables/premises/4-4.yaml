# A research station; the people under study find out.
names: {town: town, folk: people}
roles:
  baker:
    kin: new
    tags: [local, trader]
    about: "pie seller"
    line: "You're not from round here. It's the number of fingers."
    want: "To sell out"
    secret: "Doesn't know what is in the pies either"
    yields: "Somebody finishes one"
    aspect: "Hears Everything Twice"
opening:
  title: "Chairs"
  inbound: "You are taking on water at sea when a floating island drifts up, with fields, villages and one boulder. The boulder radios, and asks you in."
  read: "The research hide is disguised as a boulder, beside the market square of #town#. From here, scientists have secretly watched the #folk#, who have just got as far as the wheelbarrow. You look out through the one-way window. The townspeople are setting out chairs, in rows, facing you."
  aspects: ["Inside a Boulder", "Rows of Chairs"]
  hosts: {scan: "On the hide's instruments"}
scenes:
  market:
    kind: talk
    when: early
    title: "Market day"
    place: "the market"
    with: [baker]
    read: "The hide has lent you smocks and rubber ears. The market smells of wet goat, and everybody is carefully not staring. A pie seller steps into your path, and holds out something grey, with a foot."
    gm: "#baker#, the pie seller, knows all the town's business, and shares it only with customers."
    approaches:
      - {do: "Eat the pie", skill: endure, win: "#baker# is moved, and talks.", fail: "#baker# talks, but the eater's next test is hard."}
      - {do: "Pose as pie inspectors", skill: bluff, win: "#baker# informs on everybody.", fail: "#baker# talks, for the price of a #communicator#."}
    cost: "An ear comes off, and is politely handed back."
    twist: "A child asks where they come from. The truth draws a crowd: advance the clock. A lie makes the next test hard."
    move: humanity
    aspects: ["Rubber Ears", "Carefully Not Staring"]
    leads: ["the hide's notes say that the pie seller in the market knows everybody's business", "the market has opened, and its gossip might explain the chairs"]
    hosts: {gossip: "#baker# confides", record: "On the paper round the pie"}
  notes:
    kind: search
    title: "The field notes"
    place: "the hide's store room"
    read: "The back of the boulder is packed to the roof with notebooks. The scientists have written down everything that the town has ever done, and have not had time to read any of it. The nearest stack leans toward you."
    gm: "The crew wants the pages that explain the chairs. Whatever the scientists didn't understand is filed under Ritual."
    approaches:
      - {do: "Work through Ritual", skill: science, win: "A pattern appears.", fail: "It appears in the last box; advance the clock."}
      - {do: "Spot the fattest notebook, and pull", skill: notice, win: "It is the right one.", fail: "It is right, but held up the stack; the puller is hurt."}
    cost: "They will be thanked in a footnote, misspelt."
    twist: "A stack falls across the door. Digging out advances the clock; barging through hurts someone."
    move: isolate
    aspects: ["Filed Under Ritual", "Leaning Stacks"]
    leads: ["the hide's store room holds years of notes, which may show when this began", "the old notebooks in the hide's store room may record something like this"]
    hosts: {record: "Tucked into a notebook", scan: "On a spare monitor"}
  top:
    kind: hazard
    title: "On the boulder"
    place: "the top of the boulder"
    read: "A hatch lets you out on top of the boulder, among plastic moss. The hide's outside camera has not been emptied for years, because a large bird has nested on it. She stands up, and goes on standing up."
    gm: "The camera has seen both the town and the outside of the hide. The crew must get its film from under the bird."
    approaches:
      - {do: "Pose as a chick", skill: bluff, win: "They get the film, and a worm.", fail: "They get the film, and a peck that leaves them hurt."}
      - {do: "Stun her, gently", skill: shoot, win: "She nods off.", fail: "They get the film, and she gets the #sidearm#."}
    cost: "Somebody in the square waves."
    twist: "An egg rolls off. Whoever dives for it is hurt; otherwise the bird's screaming makes the next test hard."
    move: hurt
    aspects: ["Plastic Moss", "A Very Tall Bird"]
    leads: ["the camera on top of the boulder would show what the town sees", "a light on the hide's panel says that the roof camera has filmed something odd"]
    hosts: {scan: "On the roof camera's sensors", record: "On a scrap woven into the nest"}
  hall:
    kind: fight
    title: "The town chronicle"
    place: "the town hall"
    read: "The town keeps its history on a tapestry, which runs three times round the inside of the hall. The newest part is behind a curtain. The town watch is sitting in front of it, with cudgels, eating buns."
    gm: "The crew wants to see the newest panels, which are not for strangers."
    fight: {foe: mob, kin: new, who: "the town watch", text: "The watch cudgels anyone who touches the curtain. Win, and it opens; lose, and the crew is put in the stocks, facing it, while the clock advances."}
    approaches:
      - {do: "Arrive as the relief watch", skill: command, win: "They go home gladly.", fail: "They ask whose cousins the crew are; the fight starts."}
      - {do: "Go along behind the tapestry", skill: agility, win: "It reads well enough backwards.", fail: "A bulge is noticed; the fight starts."}
    cost: "By evening the crew is in the tapestry."
    twist: "The weaver demands a sitting. Posing advances the clock; refusing makes the next test hard."
    move: vision
    aspects: ["History in Wool", "Buns and Cudgels"]
    leads: ["the town records everything on a tapestry in its hall, and the scientists have never seen the end", "a bell announces that a new panel has been added to the town hall's tapestry"]
    hosts: {record: "Among the papers on the hall's table"}
  cloud:
    kind: ship
    aboard: true
    title: "A passing cloud"
    place: "the sky over the town"
    read: "The #ship# comes in over the fields, wrapped in her own steam, doing her best to look like weather. Below, a shepherd glances up, and holds out a hand for rain. Then the wind starts to take the steam away."
    gm: "A close survey needs the ship right over the town, unseen."
    ship: {hazard: "the rising wind", goal: "survey the town from inside a cloud"}
    approaches:
      - {do: "Drift with the wind", skill: pilot, win: "A convincing cumulus.", fail: "They get their survey once the wind drops; advance the clock."}
      - {do: "Make more steam", skill: repair, win: "It even drizzles.", fail: "It works, but a pipe bursts, and somebody is hurt."}
    cost: "There is no hot water for a week."
    twist: "A haystack is on fire. Raining on it advances the clock; otherwise smoke makes the next test hard."
    move: ship
    aspects: ["Disguised as Weather", "A Freshening Wind"]
    leads: ["the ship could survey the whole town, from inside a cloud", "the bridge offers a view of the town from above, disguised as weather"]
    hosts: {scan: "On the ship's sensors", record: "Photographed through a window"}
