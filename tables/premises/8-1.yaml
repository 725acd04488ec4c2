# A cut-price dockyard; the refit is finished early, and the new parts are doing things that nobody asked.
names: {yard: station}
roles:
  owner:
    tags: [trader, visitor]
    about: "the dockyard's owner"
    line: "They all do that."
    want: "The ship gone before the warranty starts"
    secret: "Never asks where anything comes from"
    yields: "Other customers are listening"
    aspect: "No Refunds"
opening:
  title: "Ready early"
  inbound: "The dockyard does house calls. It arrived on Monday, with all its sheds, cranes and other customers, and folded itself round the ship."
  read: "#yard# Yard is hung with bunting, because it has finished a job early for the first time. You are shown to your engine room, where the new parts gleam. The yard's owner holds out the bill. Behind the owner, something that is switched off begins to move."
  aspects: ["Finished Suspiciously Early", "That New Part Smell"]
  hosts: {scan: "A sweep of the engine room"}
scenes:
  desk:
    kind: talk
    when: early
    title: "Customer care"
    place: "the yard's showroom"
    with: [owner]
    read: "The complaints desk is a painting of a desk. You find the owner in the showroom instead, about to sell a refit to a party of nuns. The owner sees you, and starts talking faster."
    gm: "#owner#, the yard's owner, knows something about the new parts, and will tell only to get a sale, or to save one."
    approaches:
      - {do: "Complain, loudly", skill: command, win: "They are hurried into a corner, and told.", fail: "They are told after the nuns have gone; advance the clock."}
      - {do: "Ask to buy ten more", skill: bluff, win: "#owner# boasts.", fail: "#owner# boasts, and keeps a #scanner# as deposit."}
    cost: "They sign up for the newsletter."
    twist: "A nun asks whether they recommend the yard. “Yes” earns 100 #money#; “no” earns a blessing, and their next test passes."
    move: outsource
    aspects: ["Customers Present", "Small Print"]
    leads: ["the yard's owner, who chose the parts, has retreated to the showroom", "the yard sends a message asking them to rate their refit, in the showroom"]
    hosts: {gossip: "#owner# admits", record: "In the order book"}
  stores:
    kind: fight
    title: "Goods inward"
    place: "the yard's stores"
    read: "The stores are a canyon of crates. The ones that your parts came in are at the far end, with their labels on. Between you and them, the yard's forklifts raise their heads, like cattle."
    gm: "The packing would show where the parts came from. The forklifts shelve anything that has no pass."
    fight: {foe: machines, who: "the forklifts", text: "The forklifts charge whoever they see. Beaten, they park. If they win, the crew is shelved beside the crates; advance the clock."}
    approaches:
      - {do: "Go in a crate", skill: sneak, win: "They are delivered to the spot.", fail: "The crate sneezes; the fight starts."}
      - {do: "Drive a forklift", skill: pilot, win: "The herd follows.", fail: "It bucks; the fight starts."}
    cost: "One officer now has a stock number."
    twist: "A stack topples toward a storeman. Shouting starts the fight; diving in leaves someone hurt."
    move: hurt
    aspects: ["Half-Wild Forklifts", "This Way Up"]
    leads: ["the crates that the new parts came in are still in the yard's stores", "a storeman calls to ask whether they want their packing, which is odd stuff"]
    hosts: {record: "Stapled to a crate", scan: "A #scanner# sweep from the stores"}
  skip:
    kind: search
    title: "The old parts"
    place: "the scrap heap"
    read: "Your old parts are on the yard's scrap heap, along with the fitters' lunch wrappers and job notes. The heap is on a conveyor. At the end of the conveyor, a crusher clears its throat."
    gm: "The fitters threw away their notes on the job. The crew must find them before the crusher does."
    approaches:
      - {do: "Spot the right clipboard", skill: notice, win: "Under the old kettle.", fail: "They get it at the very lip, and lose a #sidearm#."}
      - {do: "Jam the crusher with a girder", skill: force, win: "It chokes.", fail: "It stops, and spits the girder back. Someone is hurt."}
    cost: "The old parts are crushed, so there is no going back."
    twist: "The ship's old bell is about to be crushed. Whoever dives for it saves it, and is hurt."
    move: toys
    aspects: ["A Moving Heap", "The Crusher"]
    leads: ["the fitters' notes have gone to the scrap heap, with the old parts", "an apprentice sends word to look on the scrap heap, quickly"]
    hosts: {record: "In the fitters' notes"}
  pipes:
    kind: hazard
    aboard: true
    title: "No serviceable parts inside"
    place: "the new pipework"
    read: "The new work runs back into the ship, behind a sticker that says DO NOT LOOK. The gap is as wide as a coffin, and much hotter. Every few seconds, a jet of steam crosses it."
    gm: "Someone must crawl past the steam, to see the new parts from behind."
    approaches:
      - {do: "Bear the heat", skill: endure, win: "Pink, but informed.", fail: "Informed, but scalded. The crawler is hurt."}
      - {do: "Bypass the steam", skill: repair, win: "It whistles elsewhere.", fail: "It fills the deck with fog, and their next test is hard."}
    cost: "The warranty is void."
    twist: "The crawler sticks. They can leave their #sidearm# behind, or wait for butter and advance the clock."
    move: isolate
    aspects: ["Do Not Look", "Jets of Steam"]
    leads: ["the ship's own gauges show something going on behind the new pipework", "a #crewman# reports noises from behind the new pipework"]
    hosts: {scan: "A reading behind the pipes"}
  trial:
    kind: ship
    aboard: true
    title: "On the lead"
    place: "the test tether"
    read: "The yard tests ships by flying them in circles on a long cable, with instruments attached. You open the throttle a crack. The ship does something else, and the yard's biggest crane comes round to meet you."
    gm: "One full circuit will give a printout of everything that the new parts do, but the ship lurches."
    ship: {hazard: "the yard's crane", goal: "finish one circuit on the test cable"}
    approaches:
      - {do: "Fly her as she is", skill: pilot, win: "Round, with a wobble.", fail: "Round the crane, several times; advance the clock."}
      - {do: "Predict the next lurch", skill: science, win: "There is a pattern.", fail: "They finish, with someone thrown across the bridge and hurt."}
    cost: "The ship comes back wearing all the bunting."
    twist: "The cable frays, above the canteen. Slowing down advances the clock; racing on makes the next test hard."
    move: ship
    aspects: ["A Mind of Her Own", "A Long Cable"]
    leads: ["a run on the yard's test cable would measure everything that the new parts do", "the yard reminds them that their free test flight expires today"]
    hosts: {scan: "On the test instruments", record: "Attached to the test report"}
