premise: 9-3
idea: first-contact
titles: ["What Did You Say to Them?", "Bin Day", "With Compliments"]
pitch: "The enemy's best interrogators have one question for the crew: what exactly was in the bins?"
truth: "Last Thursday the crew dumped their rubbish in #tyrant# space. An unknown people, the #folk#, took it for a gift. They return gifts much enlarged, so they have built a working copy, forty miles wide, and are lowering it on to the #tyrant# capital, which they take for the crew's home. The #tyrant# fleet will shoot it down at sunset, just before it lands, and #asker.full#, of customs, must first learn what is in it. Only #hand.name#, the crew's junior, knows about the cracked power cell. Its giant copy would explode if hit. It is now noon."
choice: "Claim the gift, and it hangs over their own home for ever. Help to destroy it, and beggar a friendly people for nothing."
question: "What did you throw away when you left home, and who fished it out?"
prize: "an alien biscuit, the size of a table"
themes: [weird, civilians]
names: {folk: people}
roles:
  asker:
    kin: tyrant
    title: "Inspector"
    tags: [officer, visitor]
    about: "of customs, their interrogator"
    voice: "Has not slept, and is very gentle."
    line: "This yoghurt. Was it meant as a threat?"
    want: "A complete list"
    secret: "Has parents living under the teabag"
    yields: "Told about the power cell"
    aspect: "Out of My Depth in Peelings"
  hand:
    title: "#ensign#"
    tags: [worker]
    about: "the junior who did the bins"
    voice: "Too helpful, too quickly."
    line: "Just normal rubbish. Why, did it glow?"
    want: "Not to be thrown off the ship"
    secret: "Cracked a power cell, and binned it"
    yields: "An officer promises to share the blame"
    aspect: "It Was Only a Small Crack"
  envoy:
    kin: new
    pronouns: it/its
    tags: [diplomat]
    about: "envoy of the #folk#"
    voice: "Radiant, and holds things up in place of nouns."
    line: "You said (eggshell). We have thought of nothing else."
    want: "To find the givers, and thank them"
    secret: "Their people spent everything on the reply"
    yields: "Given something that the giver will miss"
    aspect: "Nobody Ever Wrote to Us Before"
revelations:
  A:
    text: "The object is a giant working copy of their rubbish."
    fallback: "A screen shows the object close up. It includes the captain's shopping list, a mile long."
    clues:
      scan: "the object over the homeworld matches the crew's rubbish in everything but size."
      record: "a pilot who flew through the object reports a sock like a valley, with the #ship#'s laundry mark."
  B:
    text: "It is meant as a thank-you."
    fallback: "#envoy#, the builders' envoy, gets on the loudspeakers: “You gave. We give back, bigger. Is this the right house?”"
    clues:
      scan: "the object's builders carry no weapons, and have tied a ribbon round it."
      record: "the builders' one signal has been translated as “you shouldn't have”."
  C:
    text: "It includes a cracked power cell, which could explode."
    fallback: "#hand# comes to them in tears, about a cracked power cell that went out with Thursday's bins."
    clues:
      scan: "deep in the object is a power cell a mile long, charged, and cracked down one side."
      record: "the #ship#'s stores are one cracked power cell short, last seen on Thursday with #hand#."
clock:
  name: "sunset"
  steps:
    - {text: "The news shows a capital city in the shadow of a teabag.", optional: true}
    - {text: "The object sinks through the clouds, playing a fanfare."}
    - {text: "One coffee ground falls off, and flattens a tram shed.", optional: true}
    - {text: "The #tyrant# fleet takes aim at the middle of the object."}
    - {text: "#asker# unclamps their ship, and rushes everyone to the capital."}
    - {text: "Sunset. The fleet fires at will."}
opening:
  with: [asker, hand]
  log:
    any: "#tyrant# customs has stopped us. Our orders are to cooperate. We did empty the bins in their space last Thursday, but eleven warships seems excessive."
    freeport: "Customs has stopped us, and our client pays only on delivery. We did empty the bins in #tyrant# space last Thursday, but eleven warships seems excessive."
  inbound_log:
    any: "Our orders are to patrol the border, and annoy nobody. We did empty the bins on the #tyrant# side of the line last Thursday, but nobody could possibly have noticed."
    freeport: "One delivery to make, then we get paid. We did empty the bins in #tyrant# space last Thursday, but nobody could possibly have noticed."
  gm: "#asker.formal# says that an object forty miles wide is descending on the #tyrant# capital, and will be shot at sunset. What did they throw away? Each player names something embarrassing. Admitting it means forms: advance the clock. Denial earns an escort: their next test is hard. They may then roam the fortress."
  clues:
    A: "The Inspector's photograph shows part of it: their own broken mug, above the clouds."
scenes:
  guest:
    kind: talk
    key: true
    title: "Room nine"
    place: "interview room nine"
    with: [envoy, asker]
    read: "In room nine sits something like a tall, delighted umbrella. It has been given a biscuit, and has made one the size of a table, which it is trying to give back. It sniffs you, and all its ribs spring open."
    gm: "#envoy#, the builders' envoy, asked for directions, and was arrested. It talks mostly by swapping objects."
    approaches:
      - {do: "Converse with the contents of your pockets", skill: charm, win: "They grow fluent.", fail: "They understand it, but it takes a #communicator# for a remark, and keeps it."}
      - {do: "Teach the #translator# to read objects", skill: signals, win: "It gets a voice.", fail: "It works, after everyone is buried in huge replies; advance the clock."}
    cost: "They now own a button as big as a door."
    twist: "#envoy# asks what the gift meant. Saying “rubbish” starts the finale with one setback. A kind lie advances the clock."
    move: humanity
    aspects: ["Everything Comes Back Bigger", "So Happy to Meet You"]
    leads: ["one of the object's builders is being held in room nine", "#asker# asks them to try talking to the stranger in room nine"]
    clues:
      B: "#envoy# hugs one of their old eggshells, points to a picture of the giant copy, and bows."
      C: "The survey's seventh part is not on Handout 1. Any engineer would call it a cracked power cell."
    hosts: {record: "Among the Inspector's notes", scan: "On a picture that the envoy carries"}
  probe:
    kind: hazard
    title: "Through the peelings"
    place: "the probe room"
    read: "They strap you into the controls of a probe, far away over the homeworld. You feel what it feels. Cliffs of potato peel slide by, then a sock like a valley. Somewhere ahead is a blue glow, and a slope of coffee grounds starts to move."
    gm: "Customs has lost six probes in the object. The crew must reach the glow."
    approaches:
      - {do: "Fly ahead of the landslide", skill: pilot, win: "They come out by the glow.", fail: "They see it as the probe is crushed, and the feedback leaves someone hurt."}
      - {do: "Remember how the bin was packed", skill: notice, win: "Left at the yoghurt.", fail: "They get there through the fish; the next test is hard, from nausea."}
    cost: "The whole control room reads one officer's discarded poem."
    twist: "They pass one officer's torn-up letter about another. Stopping to read it advances the clock."
    move: vision
    aspects: ["Cliffs of Peel", "A Blue Glow"]
    leads: ["the loudspeaker asks for anyone who could guide a probe through the object", "#asker# offers them a close look at the object, from the probe room"]
    clues:
      A: "Everything that they threw away is here, and works. Their old torch, the size of a mountain, still flickers."
      C: "The glow is a power cell, a mile long, with a spitting crack. It is wrapped in #hand.possessive# vest."
    hosts: {scan: "On the probe's instruments"}
  junior:
    kind: talk
    title: "The one who did the bins"
    place: "the lifeboat bay"
    with: [hand]
    read: "Your junior is sitting in a customs lifeboat, with a packed bag and the hatch locked, reading the launch instructions. One hand is wrapped in a towel. The towel is glowing slightly."
    gm: "#hand# has a burnt hand and a guilty secret, and will launch as soon as page nine makes sense. The crew must get the hatch open."
    approaches:
      - {do: "Talk about that hand, through the hatch", skill: medicine, win: "#hand# opens up, in both senses.", fail: "#hand# confesses, then faints, and must be cut out; advance the clock."}
      - {do: "Order #hand# out", skill: command, win: "Out, and talking.", fail: "#hand# confesses over an open radio, and the fleet panics; the finale starts with one setback."}
    cost: "The lifeboat inflates its raft, and they are billed."
    twist: "#hand# begs them not to log this. If they agree, #hand# helps: they may retry one failed test. If not, #hand# hides, and the search advances the clock."
    move: humanity
    aspects: ["A Packed Bag", "A Glowing Towel"]
    leads: ["#hand#, who did the bins, has slipped off toward the lifeboat bay", "a note from #hand# says “sorry about everything, have taken a lifeboat”"]
    clues:
      B: "#hand# saw strangers collect the bag on Thursday. They held it up, and danced."
      C: "“I dropped a power cell, and it cracked. So I put it in the middle, where nobody would look.”"
    hosts: {gossip: "#hand# admits", record: "On a paper in the junior's bag"}
changes:
  trolley:
    clues:
      A: "“That's no warship, I told them, that's a teabag. Your brand. It's even been squeezed.”"
      B: "“I gave that stranger a sugar lump, and got one back like a suitcase. It's only manners, with them.”"
  store:
    add: "That includes their bin bag, seized from the object's builders."
    clues:
      B: "The builders had framed the bag, and hung it with flowers."
      C: "The bag has a blue burn, of the kind left by a cracked power cell."
  channel:
    clues:
      A: "The “Doom Ring” and the “Great Claw” are their own jar lid and broken fork, miles long."
      C: "The fleet's aiming point is a hot cylinder in the middle. Any engineer knows a cracked power cell."
  lookout:
    clues:
      A: "On Thursday, strange ships collect the crew's rubbish. On Friday they start building it again, enormous."
      B: "They work without rest, melting their own ships for material, and finish by adding a ribbon."
  pound:
    clues:
      A: "A long-range scan of the object finds their own galley's stamp on a tin as big as a town."
      C: "The waste chute logged a radiation alarm on Thursday, for a cracked power cell. #hand# cancelled it."
finale:
  title: "The second bag"
  with: [asker, envoy, hand]
  read: "Your ship hangs beneath forty miles of your own rubbish, tied with a ribbon. The #tyrant# fleet has its guns raised. On your bridge, the envoy quivers with pride. “Do they like it?”"
  gm: "#hand# and #envoy# supply whatever they have missed: the object is a thank-you, and holds a cracked power cell that a broadside would set off. A second bag of gifts, packed to mean “wrong house”, would redirect it to #home#. Or one exact shot can drain the cell, so that the fleet can safely burn the rest."
  fight: {foe: warship, kin: tyrant, who: "a #tyrant# picket ship", single: true, text: "A #tyrant# picket ship attacks if they fire without warning #asker#. Beating it is one pass toward ending 2; losing is a setback."}
  approaches:
    - {do: "Pack a second bag", skill: science, half: "#envoy# reads it, and slows the descent.", win: "The gift turns to follow them: ending 1.", fail: "They seem to have said “lower”."}
    - {do: "Shoot off the cell's terminal", skill: shoot, half: "They have a hole through the peelings.", win: "The glow dies: ending 2.", fail: "A mile of eggshell falls into the sea."}
  head_start: "For the bag, adding something that an officer will really miss. For the shot, having told #asker# about the cell earlier."
  setbacks: ["The #folk# eagerly speed up: the next test is hard.", "A nervous gunner bursts the yoghurt over their ship: someone is hurt."]
  breaks:
    distraction: "the giant teabag bursts, and hides everything from the fleet"
    sympathy: "#asker# holds the fleet back, on no authority at all"
    knowhow: "the order of things in the first bag turns out to be a grammar"
  cost: "It rains cold tea on the capital for a week."
  twist: "#hand# offers to go out and mark the cell by hand. Allowing it cancels a setback, but #hand# is badly burnt."
  move: humanity
  aspects: ["Forty Miles of Rubbish", "It's the Thought That Counts"]
  leads: ["#asker# will free their ship, if they tackle the object", "the fleet's commander gives them until sunset to come and explain the object"]
endings:
  - when: "claims the gift"
    then: "The #folk# tow it to #home#, and become firm friends. It hangs there for ever, cracked cell and all. The crew is fined a year's earnings for dumping."
    recap: "The #folk# mistake the crew's rubbish for a gift, and lower a forty-mile copy, explosive power cell included, toward the #tyrant# capital. The crew claims it, with a second bag meaning “wrong house”."
    matter: "a much enlarged reply to the crew's second bag"
    later: "#envoy# arrives with the reply to the second bag."
    kind: peaceful
    hook: gift
    role: envoy
    fates: {envoy: ally, asker: ally}
  - when: "helps to shoot it down"
    then: "The gift burns harmlessly, and a grateful #asker# loses the file. The #folk#, who spent everything on it, fold up, and go home ruined."
    recap: "The #folk# mistake the crew's rubbish for a gift, and lower a forty-mile copy toward the #tyrant# capital. Under investigation by #asker.formal# of customs, the crew drains its power cell, so the fleet can fire."
    matter: "the shooting down of a thank-you gift from the #folk#"
    later: "#envoy# comes to return the shot, much enlarged."
    kind: costly
    hook: grudge
    role: envoy
    fates: {envoy: enemy, asker: ally, hand: ally}
  - when: "runs out of time"
    then: "The fleet hits the cell. The blast buries the capital in warm peelings, and scatters the #folk#. The crew is deported."
    recap: "The #folk# mistake the crew's rubbish for a gift, and lower a forty-mile copy, explosive power cell included, toward the #tyrant# capital. The crew has not dealt with it when the defending fleet opens fire."
    matter: "the dumping that buried the #tyrant# capital in peelings"
    later: "#asker# comes with the bill, and a warrant."
    kind: failure
    hook: inquiry
    role: asker
    fates: {asker: enemy, envoy: gone}
off_script:
  "confess everything at once": "#asker# still needs something hot in the object explained."
  "ask the envoy to stop": "Only another gift, made beneath the object, can redirect it, and only to their home."
  "drain the cell, then take it home": "Any shot means “no, thank you”: ending 2."
  "shoot their way out": "The clamp holds, and they lose their #sidearm.s#."
  "ask the fleet to hold fire": "It can't: the gift would flatten the capital."
  "call for help": "#hq# asks whether anything hazardous was dumped."
handouts:
  list:
    title: "The bin list"
    kind: docket
    at: opening
    heading: "The #ship# · Waste put out, Thursday"
    body:
      - "- Peelings, eggshells and coffee grounds"
      - "- One teabag"
      - "- One mug, no handle"
      - "- One sock"
      - "- One yoghurt, unopened, bulging"
      - "- Odds and ends, and officers' private rubbish"
      - "That is everything. There was nothing else. I have checked, and there was definitely nothing in the middle."
    signed: "#hand.formal#"
  survey:
    title: "The fleet's survey"
    kind: report
    at: guest
    heading: "Most secret · Parts of the hostile object"
    body:
      - "| Part | Believed to be |"
      - "| Brown and white debris field | Armour |"
      - "| Damp sack on a cable | Troop carrier |"
      - "| Open tower, with stumps | Main gun |"
      - "| Woollen tunnel | Hangar |"
      - "| Swelling drum | Germ weapon |"
      - "| Small odd items | Too horrible to guess |"
      - "| Hot blue cylinder, split, in the middle | Aim here |"
    clues:
      A: "The first six parts match Handout 1, in order."
confidant:
  at: guest
  text: "#envoy# is fascinated by #matter#. If #pc# explains why it matters, the finale's second bag gets its free pass."
problems:
  1:
    effect: close
    at: guest
    text: "#directive# forbids meeting a new people without a trained diplomat, and #asker# is a stickler for other people's rules. Room nine (#there#) stays locked until they produce one."
    lift: {do: "Appoint one another as diplomats", skill: bluff, win: "#asker# accepts the napkin.", fail: "The applicant is examined on cutlery; the next test is hard."}
  2:
    effect: clock
    text: "The Director of Waste at #hq# has seen the news, and wants the rubbish sorted, in retrospect, by radio. Unless put off within two scenes, she goes through it item by item: advance the clock."
    lift: {do: "Certify it all as compost", skill: science, win: "She sends a green sticker.", fail: "She asks about the sock; the next test is hard."}
  3:
    effect: clock
    text: "Their passenger, a novelist, binned a bad first draft on Thursday. It is now legible from the ground. Unless consoled within two scenes, he confesses to being the mastermind, and customs listens: advance the clock."
    lift: {do: "Praise chapter one", skill: charm, win: "He asks for a pen.", fail: "He throws the typewriter; someone is hurt."}
  4:
    effect: tax
    at: guest
    text: "Customs switched on the crew's #transporter# to inspect it, and it is delivering this week's rubbish to the corridor outside room nine (#there#). Until it is stopped, wading there advances the clock."
    lift: {do: "Cancel bin day by remote", skill: signals, win: "The last eggshell drops.", fail: "It collects their #scanner# instead."}
  5:
    effect: clock
    text: "Their ship's waste chute empties itself every week, and customs has wound its calendar forward. Unless it is jammed within two scenes, it fires inside the fortress, causing a full alert: advance the clock."
    lift: {do: "Talk a guard through jamming it", skill: repair, win: "A mop does it.", fail: "It coughs on the guard, who takes a #sidearm# as evidence."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is on the news, claiming the object as a secret weapon. Unless #rival# is discredited within two scenes, the frightened fleet hurries its plans: advance the clock."
    lift: {do: "Ring in, and ask what the sock does", skill: command, win: "#rival# rings off.", fail: "#rival# names them as accomplices; the next test is hard."}
borrows: [recorded-address, hourly-reports, free-trial]
