# A beautiful sight; nothing seems wrong.
names: {world: planet}
roles:
  seller:
    tags: [local, trader]
    about: "postcard seller"
    line: "That one's Nearly Thursday. I named it. Two for five."
    want: "One colour in a dictionary"
    secret: "Is colour-blind, and so notices everything else"
    yields: "Somebody uses one of the names"
    aspect: "Never Looks at the View"
opening:
  title: "Sunrise"
  inbound: "You have anchored in the path of a ringed planet. It arrives overnight, with a tail of sightseers."
  read: "The sun clears the edge of #world#, and the rings light up in colours that you have no words for. Three hundred ships have stopped to look. A #crewman# is crying quietly into a sandwich. Then somebody hails you, in a whisper."
  aspects: ["No Word for That Colour", "Everyone Is Looking the Same Way"]
  hosts: {scan: "On the ship's sensors"}
scenes:
  kiosk:
    kind: talk
    when: early
    title: "Wish you were here"
    place: "the tea barge"
    with: [seller]
    read: "The tea barge has a glass roof and one stall that faces the wall. Its postcards go back years, a sunrise to each, all dated. The seller slaps your hand away from the rack."
    gm: "#seller#, the postcard seller, has the pictures and the gossip that the crew needs, but is sick of browsers and busy with a jammed printer."
    approaches:
      - {do: "Pose as dictionary editors", skill: bluff, win: "Out come the albums.", fail: "The albums come with all 900 colour names; advance the clock."}
      - {do: "Unjam the printer", skill: repair, win: "#seller# chats over the till.", fail: "It bites. #seller# talks while bandaging the mender, who is hurt."}
    cost: "They have to buy forty postcards."
    twist: "#seller# shyly asks them to rename their ship after a colour. Agreeing opens the albums, with no test."
    move: humanity
    aspects: ["Every Sunrise, Dated", "No Browsing"]
    leads: ["an advert says that the tea barge sells a picture of every past sunrise", "the tea barge's postcard seller calls, offering gossip with any purchase"]
    hosts: {gossip: "#seller# has heard", record: "Among the cuttings in the stall's albums"}
  floe:
    kind: hazard
    title: "On the ice"
    place: "the ring ice"
    read: "Close to, the ring is a slow river of ice, in pieces from peas to cathedrals. Colour runs up your spacesuits like water. Ahead, two of the cathedrals begin to close."
    gm: "The glare spoils fine readings from outside. A clean sample must be cut by hand, from the bright ice beyond the gap."
    approaches:
      - {do: "Jump the gap", skill: agility, win: "There and back, with a bucketful.", fail: "The sample comes back, but the gap closes on the jumper, who is hurt."}
      - {do: "Predict the gap's next opening", skill: science, win: "They stroll through.", fail: "They get the sample after a wait so cold that their next test is hard."}
    cost: "The sampler sees everything in mauve until tomorrow."
    twist: "A tether parts. Fetching its owner now advances the clock; otherwise that officer drifts back later, hurt."
    move: isolate
    aspects: ["Ice the Size of Cathedrals", "Too Bright to Judge Distance"]
    leads: ["the science station can't explain the colours without a piece of the ring", "sensors show one patch of ring unlike the rest, and near enough to walk on"]
    hosts: {scan: "On a long-range scan, clear of the glare"}
  telescope:
    kind: search
    title: "The coin telescope"
    place: "the public observatory"
    read: "The public observatory is a tin drum with one eyepiece and a slot. It has measured the rings hourly since it was built, and nobody has ever emptied it. You open the hatch, and the coins start coming."
    gm: "The crew wants the recorder, which is at the far end, behind four tonnes of weightless small change."
    approaches:
      - {do: "Burrow through", skill: force, win: "The recorder comes free.", fail: "It does, but a #sidearm# is lost in the change."}
      - {do: "Read it through the eyepiece", skill: science, win: "The figures are legible, backwards.", fail: "They get it all, and a squint that makes the reader's next test hard."}
    cost: "They jingle for the rest of the day."
    twist: "The meter runs out, and the hatch closes. Wedging it costs a #scanner#; otherwise advance the clock."
    move: toys
    aspects: ["Four Tonnes of Small Change", "Insert Coin"]
    leads: ["the chart shows a public observatory that has measured the rings for decades", "the public observatory is bleeping that it has an unread result"]
    hosts: {record: "In the observatory's reference files", scan: "Through the telescope"}
  jam:
    kind: ship
    aboard: true
    title: "Down in front"
    place: "the back of the rings"
    read: "The #ship# is parked in. There is a liner above you, a school outing below, and a yacht across your bows with its washing out. You touch the thrusters, and forty ships flash their lights."
    gm: "Everyone sees the rings from the sunny side. To see the back, the ship must get through the audience."
    ship: {hazard: "the crush of parked ships", goal: "get round to the back of the rings"}
    approaches:
      - {do: "Edge out", skill: pilot, win: "Not a scratch.", fail: "They get there with washing over the sensors; the next test is hard."}
      - {do: "Direct the traffic", skill: command, win: "A lane opens.", fail: "It opens after speeches; advance the clock."}
    cost: "Somebody takes their parking place, and a new one costs 50 #money#."
    twist: "The school outing follows them, and bumps the stern. Turning it back advances the clock; otherwise the next test is hard."
    move: ship
    aspects: ["Parked In", "Nobody Looks at the Back"]
    leads: ["the helm points out that nobody has looked at the back of the rings", "the parked ships are blocking the sensors, which would see more from behind the rings"]
    hosts: {scan: "On the sensors, once clear of the crowd", record: "In the traffic beacon's public files"}
  pound:
    kind: fight
    title: "Lost property"
    place: "the litter wardens' hulk"
    read: "The litter wardens' hulk is full of everything ever fished out of the rings, bagged and dated. Machines with long spikes are sorting it. One looks you over, and prints a label."
    gm: "The wardens are robots. The crew wants a look in the bags, but anything aboard without a claim ticket is litter."
    fight: {foe: machines, who: "the litter wardens", text: "The robot wardens attack anyone caught opening a bag. Win, and the shelves are open; lose, and the crew is bagged beside the evidence, less their #sidearm.s#."}
    approaches:
      - {do: "Ride in on the conveyor", skill: sneak, win: "They are shelved in the right aisle.", fail: "Somebody sneezes; the fight starts."}
      - {do: "Forge a claim ticket", skill: signals, win: "The bags are brought to them.", fail: "The ticket is litter too; the fight starts."}
    cost: "A #communicator# is bagged, and can be claimed in ninety days."
    twist: "The compactor starts, with a child's lost bear on the belt. Whoever saves it is hurt; otherwise the wailing makes the next test hard."
    move: hurt
    aspects: ["Bagged and Dated", "Long Spikes"]
    leads: ["the litter wardens broadcast that odd finds from the rings await an owner at their hulk", "a notice to shipping says that whatever falls in the rings ends up in the litter wardens' hulk"]
    hosts: {record: "On a page that the wardens fished out", scan: "On the wardens' long-range litter radar"}
