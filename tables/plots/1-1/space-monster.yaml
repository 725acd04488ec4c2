premise: 1-1
idea: space-monster
titles: ["Something Blue", "Object of Affection", "The Last Bachelor"]
pitch: "Nine hundred priceless relics have vanished overnight. So has the night watchman, and so has the hut."
truth: "The thief is a space-going bowerbird, a kilometre long, and the last male of his kind. He courts with blue things, and the relics in the comet's museum are all blue glass. Last night he picked them out through the skylight, and took the blue hut of #watch.name#, the night watchman, with #watch# inside. He has laid it all out on a nearby rock. The last female passes at eight. If he pleases her, she will cement the display into her nest for good. #agent.name#, the insurer's agent, has brought a gunboat, to shoot the thief rather than pay. It is now four."
choice: "Take the relics, and a species ends. Leave them, and a people's last trace goes. Swapping them costs the ship's #drive#, and much glass."
question: "What is the most foolish thing that you ever did to impress somebody?"
prize: "one barb of a giant feather"
content: [animals-in-peril]
themes: [specimen, thrills]
roles:
  bird:
    name: "The Bachelor"
    pronouns: he/him
    tags: [creature]
    about: "a bowerbird the size of a town"
    voice: "Tilts his head. Moves one thing an inch. Moves it back."
    line: "Click?"
    want: "To be good enough"
    secret: "His display has no centrepiece"
    yields: "Shown something bigger and bluer"
    aspect: "No Taste Whatever"
  watch:
    tags: [worker, local]
    about: "night watchman"
    line: "I have not left my post. My post has left."
    want: "To be relieved, in both senses"
    secret: "Has begun to take the bird's side"
    yields: "Formally relieved of duty: then unglues the glass"
    aspect: "Part of the Display"
  curator:
    tags: [scientist]
    about: "the curator"
    line: "That glass is the only proof that they ever lived."
    want: "Every piece back"
    secret: "Floodlit the glass, attracting the bird"
    yields: "Asked to be the bird's curator: then helps rearrange"
    aspect: "Speaks for the Dead"
  agent:
    tags: [trader, visitor]
    about: "the insurer's agent, with a gunboat"
    line: "We find that it's cheaper to shoot than to pay."
    want: "To avoid a claim, and bag a trophy"
    secret: "Has never read the policy to the end"
    yields: "Shown that Handout 1 excludes birds"
    aspect: "Loss Adjuster, Armed"
revelations:
  A:
    text: "An enormous bird took the relics."
    fallback: "The stars go out for a moment. A blue feather settles across the town."
    clues:
      scan: "the barge's skylight has been scratched by a beak about forty metres long."
      record: "a digger reports that last night the sky over the barge had feathers, and blinked."
  B:
    text: "He has arranged them on a nearby rock, to court a mate."
    fallback: "#watch# gets through by radio: “I'm on a rock. It's put me with the vases. Now it's dancing.”"
    clues:
      scan: "the missing glass is on a nearby rock, laid out in a neat spiral."
      record: "a pilots' notice warns that a nearby rock is a courting ground."
  C:
    text: "He and tonight's female are the last of their kind."
    fallback: "A naturalists' society calls, asking everyone to keep quiet at eight for the last two void bowerbirds."
    clues:
      scan: "a mating call is going out on a band that once held thousands. One voice answers."
      record: "a wildlife census lists void bowerbirds as “2 (not on speaking terms)”."
clock:
  name: "her arrival"
  steps:
    - {text: "Every radio picks up a long, wobbling coo.", optional: true}
    - {text: "A shadow passes, and the town's blue water tower is gone."}
    - {text: "#watch# radios, faintly, that the hut's air will last until about eight.", optional: true}
    - {text: "#agent# locates the thief's rock."}
    - {text: "Ten to eight. The female appears. The gunboat sets off."}
    - {text: "Eight. The gunboat fires at the male, and hits the display."}
opening:
  with: [curator, agent]
  log: "The museum at #diggings# has engaged us to recover a vanished people's only relics, all blue glass, by eight tonight."
  inbound_log: "A passing museum has engaged us to recover a vanished people's only relics, all blue glass, by eight tonight."
  gm: "#curator#, the curator, says that the watchman is gone too, hut and all. #agent#, the insurer's agent, wants them to sign a warrant naming the watchman, #watch#, as the thief. If they do, #agent# pays 50 #money#, but the town takes offence: their next test is hard. Refusing starts an argument: advance the clock."
  clues:
    A: "The skylight has been put back upside down. Caught in it is one barb of a feather, as long as an oar."
scenes:
  hut:
    kind: talk
    key: true
    title: "The watchman's round"
    place: "the radio shack"
    with: [watch]
    read: "In the town's radio shack, a handset is whispering. “All's well,” it says, “in the sense that I'm alive. Hold on. It's moving me again.”"
    gm: "#watch# is calling from the stolen hut, which is airtight. The signal is feeble, and #watch# whispers."
    approaches:
      - {do: "Boost the receiver", skill: repair, win: "Every word is clear.", fail: "Every word, then a flash. The mender is hurt."}
      - {do: "Coax #watch# to the window", skill: charm, win: "A full report.", fail: "#watch# reports, and faints. The finale starts with one setback."}
    cost: "The call drains a #communicator# for good."
    twist: "#watch# begs them not to hurt the bird. Promise, and #watch# helps from the hut, cancelling one finale setback."
    move: humanity
    aspects: ["Whispering on the Night Channel", "One Eye Fills the Window"]
    leads: ["the town's radio shack reports whispering on the watchman's channel", "the watchman had a handset, and the radio shack might raise it"]
    clues:
      A: "#watch# describes an eye the size of a boating lake, and “a good deal of beak”."
    hosts: {record: "In the shack's pile of messages", scan: "On the shack's direction finder"}
  paint:
    kind: hazard
    title: "Anything blue"
    place: "the diggers' street"
    read: "The diggers' street has a roof of clear plastic, and one blue front door. Something comes down through the roof and closes on the door with great delicacy. The air begins to leave."
    gm: "The thief is back for more. The street must be saved."
    approaches:
      - {do: "Haul a marquee over the hole", skill: force, win: "It sucks tight.", fail: "It seals on the hauler, who is hurt."}
      - {do: "Herd everyone into the pub", skill: command, win: "All in, and a round bought.", fail: "All in, at the third count; advance the clock."}
    cost: "Anything blue that the crew was wearing is gone."
    twist: "A child's blue tricycle is going up. Whoever hangs on to it is hurt, but the grateful town cancels one finale setback."
    move: hurt
    aspects: ["A Hole in the Sky", "Surprisingly Gentle"]
    leads: ["the diggers' street reports that blue things keep disappearing", "a pressure alarm is chirping in the diggers' street"]
    clues:
      A: "It is a beak. Far above it are an eye and a great many feathers."
      B: "He flies the door to a nearby rock and bows to nobody."
    hosts: {scan: "Through the hole in the roof"}
  bowers:
    kind: ship
    title: "The old bowers"
    place: "the ring of old nests"
    aboard: true
    read: "The #ship# noses into a ring of rocks, each with an avenue of woven girders on top. A dead ship's mast swings out from the nearest, trailing cable across your bow."
    gm: "These are abandoned courting grounds. A naturalist's beacon in the middle holds their history, if the ship can reach it."
    ship: {hazard: "the tangle of old bowers", goal: "reach the naturalist's beacon"}
    approaches:
      - {do: "Thread the avenues", skill: pilot, win: "Not a twig moves.", fail: "They arrive wearing a nest. The next test is hard."}
      - {do: "Wake the beacon from here", skill: signals, win: "It sends everything.", fail: "It sends everything, in verse; advance the clock."}
    cost: "A girder takes off the ship's best aerial."
    twist: "A bower collapses across the ship. Cutting free advances the clock; tearing free hurts someone."
    move: ship
    aspects: ["Nobody Home", "Woven from Shipwrecks"]
    leads: ["the bridge has spotted rocks nearby with something built on them", "an old naturalist's beacon is calling from a ring of rocks"]
    clues:
      B: "The beacon explains that males court with blue things, and that a pleased female cements the lot into her nest."
      C: "Its count of birds falls from six thousand to two."
    hosts: {record: "In the beacon's mailbox", scan: "On the ship's long-range sensors"}
changes:
  queue:
    clues:
      A: "At midnight the stars went out, #fan# says, and something pecked the barge nine hundred times."
      B: "His blue flask went too. Through his binoculars it is on a nearby rock, in a pattern, being danced at."
  lodge:
    clues:
      A: "The roof camera shows a beak coming through the skylight, like tongs."
      C: "The alarm identified the intruder as a protected species, “one of two”."
  keel:
    clues:
      A: "The drum shows something landing on the comet at midnight, on two feet."
      B: "The feet practised a courtship dance (step, step, hop, bow), then took off toward a nearby rock."
  tent:
    clues:
      B: "A photograph of a relic shows a giant bird laying blue things before another."
      C: "A naturalist's letter begs the dig not to open tonight, when the last two void bowerbirds will meet."
  tail:
    clues:
      A: "The wake in the tail is a row of wingbeats."
      C: "One more set of wingbeats is approaching from far off. The sensors find no third, anywhere in range."
finale:
  title: "The proposal"
  aboard: true
  with: [bird, watch, curator, agent]
  read: "The #ship# rounds the rock. The relics glitter in a spiral, with a hut at one end and a gap in the middle. A bird the size of a town is bowing. A larger one looks at it all, and starts to yawn."
  gm: "#watch# radios: these birds are the last two, and if the female accepts the display she keeps it for good. The male would swap all the glass for the ship's glowing #drive#. Any approach also rescues #watch#. #agent# shoots at eight, unless the glass is back or the female has landed: nests are protected."
  fight: {foe: scout, who: "the insurer's gunboat", single: true, text: "The insurer's gunboat fights if attacked. Winning is one pass toward any ending; losing is a setback."}
  approaches:
    - {do: "Snatch the relics with the #tractor#", skill: pilot, half: "Half the spiral is in the hold.", win: "The rock is bare: ending 1.", fail: "A wing cuffs the ship aside."}
    - {do: "Rearrange the glass to the female's taste", skill: notice, half: "Her yawn stops.", win: "She lands: ending 2.", fail: "She looks at her feet."}
    - {do: "Unbolt the #drive#, and light it blue", skill: repair, half: "He drops a vase, staring.", win: "She lands on it: ending 3.", fail: "It comes up green."}
  head_start: "For snatching, #watch.possessive# help. For rearranging, #curator.possessive# help. For the #drive#, having worked out B."
  setbacks: ["#agent# fires a warning shot.", "The female spreads her wings to leave, and #agent# takes aim."]
  breaks:
    distraction: "both birds turn to look, and so does the gunner"
    sympathy: "#agent# remembers a dance of #agent.their# own, and holds fire"
    knowhow: "the female's eye is plainly drawn to the darkest blue"
  cost: "The ship is preened, thoroughly."
  twist: "#watch# walks out in a spacesuit to straighten a vase. Fetching #watch# back hurts someone; otherwise the next test is hard."
  move: outsource
  aspects: ["Hard to Impress", "A Gap in the Middle"]
  leads: ["the bridge sees blue glass glittering on a nearby rock", "#agent# announces that the gunboat is ready"]
endings:
  - when: "takes back the relics"
    recap: "The crew finds that a giant space bowerbird, the last male alive, has stolen a museum's blue glass and laid it out on a rock, to court the last female. The crew snatches it back."
    then: "The museum opens late, and complete. The female flies on. The male stays on his rock, moving one pebble about."
    later: "#watch# has resigned, and asks for help finding the bird something blue."
    matter: "help in finding something blue for the last male bowerbird"
    kind: costly
    hook: plea
    role: watch
    fates: {curator: ally, agent: ally}
  - when: "perfects the display"
    recap: "The crew finds that a giant space bowerbird has stolen a museum's blue glass, to court the last female of his kind. The crew improves his display, and she starts building her nest on it."
    then: "A people's whole art disappears under cement. In spring there are three eggs."
    later: "#curator# names the crew in every lecture, as vandals."
    matter: "the loss of a museum's glass to a bird's nest"
    kind: peaceful
    hook: grudge
    role: curator
    fates: {curator: enemy, watch: ally}
  - when: "gives up the #drive#"
    recap: "The crew finds that a giant space bowerbird has stolen a museum's blue glass, to court the last female of his kind. The crew offers the pair the ship's own #drive# instead, lit blue."
    then: "She nests on it, and he tosses the glass aside, smashing half of it. The ship is towed home, and its next #drive# is never as good."
    later: "#agent# did the towing, and has sent the bill."
    matter: "the bill for a tow home from the bowerbird's rock"
    kind: costly
    hook: debt
    role: agent
    fates: {watch: ally}
  - when: "runs out of time"
    recap: "The crew traces a museum's glass relics, and its watchman, #watch.name#, to the courtship display of the last two giant bowerbirds. Before the crew can settle matters, the insurer's gunboat opens fire."
    then: "The shot turns the relics to blue sand, and the birds flee in opposite directions. #watch# survives."
    later: "#agent# has told the insurers that the crew fired first."
    matter: "the shot that destroyed a museum's blue glass"
    kind: failure
    hook: inquiry
    role: agent
    fates: {agent: enemy, curator: enemy}
off_script:
  "go straight to the rock": "The male sits on everything, hut included, until ten to eight. Waiting there starts the finale."
  "shoot the bird": "He takes it for a rival, and cuffs the ship. Someone is hurt."
  "make blue copies": "He tastes each one, and drops it."
  "call for help": "#hq# has one office for relics and one for wildlife. They disagree."
  "try the #transporter#": "The bird glues things down with spit, which scatters the beam."
handouts:
  policy:
    title: "Insurance policy"
    kind: notice
    at: opening
    heading: "Policy and claim form · The #diggings# Museum"
    body:
      - "Insured: 900 objects, glass, blue. Also reported missing today:"
      - "- Watchman's hut (blue)"
      - "- Tarpaulin (blue)"
      - "- One cheese (Stilton)"
      - "Not missing: the cash box, the gold railings, the curator's diamond saw."
      - "The company may recover goods by any means, including artillery. This policy excludes war, damp, and acts of poultry or other birds."
  book:
    title: "The watchman's book"
    kind: log
    at: hut
    heading: "Night book, as dictated"
    body:
      - "00:10. Hut rose. Challenged it."
      - "02:00. Set down on a rock, next to the vases."
      - "05:30. Moved to the left of the vases."
      - "05:35. Moved back."
      - "09:00. It bowed to an empty patch of sky, and offered it a jug."
      - "12:00. Same again, with a hop."
      - "15:00. It has groomed itself twice. I was like this before my wedding."
    clues:
      B: "Arranging, bowing, gifts and grooming add up to a rehearsal for a courtship."
confidant:
  at: hut
  text: "#watch#, lonely, asks for news, and dwells on #matter#. If #pc# talks it through, #watch# forgets to whisper: no test is needed."
problems:
  1:
    effect: tax
    at: hut
    text: "#regulation# 19 presumes that any missing watchman is asleep. Until they file proof otherwise, using the town's radio shack (#there#) means an hour of knocking politely first: advance the clock."
    lift: {do: "Show that the hut left too", skill: science, win: "The presumption is withdrawn.", fail: "They are fined 50 #money# for flippancy."}
  2:
    effect: clock
    text: "The #high_admiral# lent the museum a blue ribbon to cut. It has gone too, and an aide keeps ringing. Unless they produce one within two scenes, a statement is taken: advance the clock."
    lift: {do: "Dye a bandage", skill: medicine, win: "It passes, on camera.", fail: "Blue to the elbows; the next test is hard."}
  3:
    effect: close
    at: hut
    text: "Their passengers, a glass-collectors' club, came a long way for this, and are occupying the radio shack (#there#) to complain to everyone they know. Nobody gets in until they leave."
    lift: {do: "Announce a sale in the gift shop", skill: bluff, win: "The shack empties.", fail: "Someone is trampled, and hurt."}
  4:
    effect: clock
    text: "The #transporter# has delivered the crew in one another's boots, and keeps trying to correct this. Unless it is stopped within two scenes, it takes every boot back: advance the clock."
    lift: {do: "Swap boots between pulses", skill: agility, win: "It is satisfied.", fail: "A toenail goes too; someone is hurt."}
  5:
    effect: close
    at: hut
    text: "Something has plucked the blue lamp off the ship's mast, and the shorted cable is howling on every channel. The radio shack (#there#) is useless until that stops."
    lift: {do: "Shoot the cable off the mast", skill: shoot, win: "Blessed quiet.", fail: "A #communicator# burns out for good."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# is falsely claiming the robbery, for the prestige. Unless the boast is disproved within two scenes, the town makes the crew negotiate a ransom: advance the clock."
    lift: {do: "Catch #rival# out on a detail", skill: notice, win: "#rival# guessed green.", fail: "#rival# extracts a deposit of 50 #money#."}
