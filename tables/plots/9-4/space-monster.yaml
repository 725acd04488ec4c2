premise: 9-4
idea: space-monster
titles: ["Plenty of Room", "Guest of Honour", "After You, I Insist"]
pitch: "The enemy wishes to give one of the crew a medal. Everybody is being very nice about it."
truth: "The lodge on #moon# and its 900 tenants are heated by a warm boulder, found forty years ago. It is the egg of a space creature, the Caller, who comes every ten years. She can't smell it underground, and would dig up every cottage. But she follows a medal chipped from its shell, and carries off the wearer for good. #host.full#, due to wear it, knows only that the medal works, and has invited foreigners to honour. #stoker.name#, the boiler keeper, has guessed, and keeps quiet for the tenants' sake. It is eight; the Caller arrives at midnight."
choice: "Return the egg, and 900 people lose their homes. Keep it, and either the Caller is killed or #host# is carried off."
question: "What were you once given that you didn't deserve, and where is it now?"
prize: "a chip of shell that stays warm for ever"
content: [death, animals-in-peril]
themes: [hunted, specimen]
roles:
  host:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [authority, visitor]
    about: "their host"
    voice: "Hearty, and can't look at them."
    line: "The back door is never locked. I mention it as architecture."
    want: "To survive the night, and deserve to"
    secret: "Has been leaving them hints"
    yields: "Praised for the hints"
    aspect: "A Coward with a Conscience"
  stoker:
    kin: tyrant
    tags: [local, worker]
    about: "the boiler keeper"
    voice: "Speaks softly, as in a nursery."
    line: "All boilers kick a bit."
    want: "Warm homes for 900 tenants"
    secret: "Sings to it"
    yields: "Promised that the tenants will be rehoused"
    aspect: "Forty Years of Not Saying"
  mother:
    name: "the Caller"
    pronouns: she/her
    tags: [creature]
    about: "a winged creature, a mile across"
    voice: "Two notes, rising, then a wait."
    line: "Hoo-ee?"
    want: "Her chick"
    secret: "Tried to feed the last three guests"
    yields: "She sees her egg"
    aspect: "Gentle, and Far Too Big"
revelations:
  A:
    text: "A creature takes the medal's wearer at midnight."
    fallback: "A note arrives in #host.possessive# writing: “It comes at twelve for the medal. A friend.”"
    clues:
      scan: "something alive, a mile wide, is approaching, and turns whenever the medal's wearer moves."
      record: "three past medallists are listed, ten years apart, each “collected at midnight”."
  B:
    text: "The medal is a chip off the lodge's boiler stone."
    fallback: "#stoker# calls, asking them to keep the medal warm, “like the boiler it came off”."
    clues:
      scan: "the medal and the stone in the lodge's boiler are the same material."
      record: "a jeweller's bill reads “to chipping one medal off the boiler stone, as usual”."
  C:
    text: "The boiler stone is the creature's egg."
    fallback: "Two notes sound from the sky. From the lodge's boiler, two small notes answer."
    clues:
      scan: "the stone in the lodge's boiler has a heartbeat, and small folded wings."
      record: "the lodge's builders found their boiler stone “in a sort of huge nest”."
clock:
  name: "midnight"
  steps:
    - {text: "A tailor asks the medal's wearer about next of kin.", optional: true}
    - {text: "Stars begin going out, in the shape of wings."}
    - {text: "Every radiator in the lodge starts knocking.", optional: true}
    - {text: "Two huge notes sound through every #communicator#. The servants hide."}
    - {text: "Dinner is served on the open terrace."}
    - {text: "The Caller reaches down for the medal's wearer."}
opening:
  with: [host]
  log:
    any: "#host.formal#, of #tyrant_state#, wishes to decorate one of us for gallantry. #hq# calls it a thaw, and has told us to be gracious."
    freeport: "#host.formal#, of #tyrant_state#, wishes to give one of us a medal, with a purse attached. We have only ever smuggled past the place."
  inbound_log:
    any: "#host.formal#, of #tyrant_state#, is so keen to give one of us a medal that the ceremony is coming to us. We are ordered to be gracious."
    freeport: "#host.formal#, of #tyrant_state#, is so keen to give one of us a medal, and a purse, that the ceremony is coming to us."
  gm: "#host# brings a medal, and a menu for dinner at midnight. Which of them is the most distinguished? Whoever they name is decorated, and the weeping servants help: that officer may retry one failed test. If they name nobody, #host# lassoes the captain with the ribbon."
  clues:
    B: "The medal is a curved flake of speckled stone, warm as toast, with soot on the back."
scenes:
  boiler:
    kind: talk
    key: true
    when: late
    title: "The boiler room"
    place: "the boiler room"
    with: [stoker]
    read: "Every pipe on the moonlet runs to one speckled boulder, as big as a barn. Somebody has tucked a blanket round it. The boiler keeper steps in front of you, holding a shovel."
    gm: "#stoker# fears for the 900 tenants whom the stone keeps warm, and lets nobody near it. The crew wants a close look."
    approaches:
      - {do: "Ask about the blanket", skill: charm, win: "#stoker# lowers the shovel, and shows them.", fail: "They are shown, after a tour of every cottage's radiator; advance the clock."}
      - {do: "Offer the stone a check-up", skill: medicine, win: "It is in excellent health.", fail: "They examine it, until it kicks; someone is hurt."}
    cost: "The examiner's eyebrows are singed off."
    twist: "#stoker# asks them to swear to tell nobody. Refusing gets them locked in: advance the clock. Swearing makes the first test toward ending 1 hard."
    move: humanity
    aspects: ["Nine Hundred Radiators", "Tucked In"]
    leads: ["the medal tugs gently on its ribbon, toward the boiler room", "somebody in the boiler room is singing a lullaby over the house intercom"]
    clues:
      C: "With a lamp behind it, the stone shows a curled shape with wings. It turns over."
    hosts: {record: "On the boiler keeper's shelf", scan: "A reading among the pipes"}
  suite:
    kind: search
    title: "The Honour Suite"
    place: "the Honour Suite"
    read: "The finest bedroom has a hinged roof. Three suitcases stand in a row, under different depths of dust. On the pillow, where a chocolate might be, someone has left a running shoe."
    gm: "Earlier medallists slept here, and left their luggage. The cases are locked, and the housekeeper is coming along the corridor."
    approaches:
      - {do: "Force the cases", skill: force, win: "Three diaries fall out.", fail: "The diaries fall out, and a booby trap goes off; someone is hurt."}
      - {do: "Find where the host hid the keys", skill: notice, win: "In the shoe. The cases hold diaries.", fail: "They read the diaries, but the housekeeper locks them in; advance the clock."}
    cost: "The roof swings open, and won't shut."
    twist: "One case holds a letter home, never posted. Showing it to #host# earns a retry of one failed test in the finale."
    move: vision
    aspects: ["A Hinged Roof", "Unclaimed Luggage"]
    leads: ["#host# remarks, twice, that past medallists left things in the Honour Suite", "a key to the Honour Suite has been slipped into someone's pocket, labelled LOOK"]
    clues:
      A: "All three diaries mention a medal. The last ends, “Midnight. What a large bird.”"
      B: "One guest, a geologist, wrote, “My medal matches the stone in their boiler.”"
    hosts: {record: "Tucked into a diary"}
  crater:
    kind: hazard
    title: "The old diggings"
    place: "the crater"
    read: "Beyond the lawns lies a crater, neatly woven out of girders and old satellites. It is lined with grey feathers as long as boats. You start down the side, and the weave begins to slide."
    gm: "This is the nest. The crew wants a look at the bottom, where the builders' crane stands, but the sides are loose."
    approaches:
      - {do: "Ride a feather down", skill: agility, win: "A soft landing.", fail: "A fast one, and a #sidearm# vanishes into the weave."}
      - {do: "Work out which girders bear weight", skill: science, win: "It is a staircase, of sorts.", fail: "They arrive with the landslide, so shaken that the next test is hard."}
    cost: "Everyone is covered in down."
    twist: "A late guest's watch glints deep in the weave. Whoever fetches it for the family is hurt."
    move: isolate
    aspects: ["Woven from Wreckage", "Feathers Like Boats"]
    leads: ["a feather as long as a boat drifts past, from the crater beyond the lawns", "the guest map has one crater inked out, and an arrow added by their host"]
    clues:
      A: "Three old medal ribbons lie in the feathers, snipped by a beak."
      C: "The nest has one egg-shaped hollow. Drag marks run from it to the lodge's boiler room."
    hosts: {record: "Blown into the crane's cab", scan: "A reading from the rim"}
changes:
  pantry:
    add: "#butler# keeps calling the medal's wearer “the late”."
    clues:
      A: "Breakfast is laid for one fewer. “The Caller takes the medallist at midnight.”"
      B: "#butler# sends to the boiler room for each new medal, with a chisel."
  trophies:
    add: "The biggest mount on the wall is empty, and labelled THE CALLER."
    clues:
      A: "Three photographs show a medal being presented. In each, a vast claw is entering the frame."
      C: "The oldest shows builders hauling a speckled boulder out of a nest, captioned “Our new boiler”."
  kennels:
    add: "The hounds keep glancing upward."
    clues:
      A: "The tracker shows a winged thing on a ten-year orbit, due at midnight. A note says “medal on guest”."
      C: "The gamekeeper has recorded its call, and a faint reply from inside the lodge's boiler."
  wardrobe:
    add: "One microphone is in the boiler room."
    clues:
      B: "A tape has chiselling, and a voice: “There's your medal. Now leave my boiler alone.”"
      C: "On the boiler room tape, when nobody is there, something cheeps."
  clays:
    add: "Something big is hiding the stars out here."
    clues:
      A: "A creature a mile wide will arrive at midnight. Her head follows the medal's wearer."
      C: "The creature glows with the same rare heat as the stone in the lodge's boiler, and is calling like a bird to its chick."
finale:
  title: "The toast"
  with: [host, stoker, mother]
  read: "The table is laid on the terrace, with one chair a long way from the rest. Your host rises to praise you, in a shaking voice. Overhead, an eye the size of a lake opens, and every pipe in the house begins to cheep."
  gm: "#stoker# confesses whatever they have missed: the boiler is the Caller's egg, and she takes whoever last wore a chip of it. The crew can winch the egg up to her, leaving 900 tenants without heat. Or they can shame #host#, by praise, into taking the medal and dying. Or their ship can shoot her."
  fight: {foe: space-beast, who: "the Caller", single: true, text: "The Caller fights only if their ship fires on her. Killing her is ending 3; losing is ending 4."}
  approaches:
    - {do: "Winch the egg up to her", skill: repair, half: "The pipes come away, and frost forms.", win: "She takes it: ending 1.", fail: "A steam main bursts."}
    - {do: "Insist that #host# deserves it more", skill: charm, half: "#host# admits to one small virtue.", win: "#host# bows for the ribbon: ending 2.", fail: "#host# recalls another of their triumphs."}
  head_start: "For the egg, promising #stoker# to rehouse the tenants. For the medal, thanking #host# for the warning in Handout 1."
  setbacks: ["The servants bolt every door: the next test is hard.", "A claw feels along the terrace: the wearer is hurt."]
  breaks:
    distraction: "the Caller turns her head to look at the dessert trolley"
    sympathy: "the tenants come out in their coats, and take hold of the rope"
    knowhow: "the old coal hoist proves to run straight from boiler to terrace"
  cost: "A wingbeat takes the roof off the best bedrooms."
  twist: "The tenants chain themselves to the boiler. Unless someone tells them the truth about the medals, the next test toward ending 1 is hard."
  move: humanity
  aspects: ["No, You Are Too Kind", "An Eye Like a Lake"]
  leads: ["the gong sounds for dinner on the terrace", "#host# calls, wretchedly, to say that the toast can't be put off"]
endings:
  - when: "returns the egg"
    then: "It hatches in her claws, and both fly off. By morning #moon# is freezing, and 900 tenants are queuing for the crew's ship with their bedding."
    recap: "The crew finds that the boiler warming 900 tenants on #moon# is the egg of the Caller, a mile-wide creature who keeps coming back for it. They winch the egg up to her."
    matter: "a warm home for the 900 tenants of #moon#"
    later: "#stoker# holds the crew to finding them a home."
    kind: peaceful
    hook: debt
    role: stoker
    fates: {host: ally, mother: gone}
  - when: "passes the medal to #host#"
    then: "#host# walks out to the far chair, and is lifted away, very straight. The cottages stay warm for ten more years."
    recap: "#host.formal# offers the crew a medal whose wearer is carried off by a creature seeking her egg, which heats the local cottages. The crew insists, over dinner, that #host# deserves it more."
    matter: "the deeds to #host.possessive# lodge and the next fatal medal"
    later: "#stoker# sends them #host.possessive# bequest: the lodge, and the next medal."
    kind: costly
    hook: gift
    role: stoker
    fates: {host: gone}
  - when: "kills the Caller"
    then: "The lodge is safe, and warm. The boiler calls two notes, every night, and waits."
    recap: "The crew finds that the boiler of their host's lodge is a living egg. Its mother, the mile-wide Caller, comes to carry off a dinner guest, and the crew's ship shoots her dead."
    matter: "help with the hatching of a mile-wide creature's orphan"
    later: "#host# comes to ask what to do now that it is hatching."
    kind: costly
    hook: plea
    role: host
    fates: {host: ally, mother: gone, stoker: enemy}
  - when: "runs out of time"
    then: "By luck the ribbon snaps, dropping the wearer in a pond. She flattens every cottage, searching, and leaves without her egg."
    recap: "The crew is awarded a medal chipped from the egg that heats a lodge and its cottages. At midnight the egg's mile-wide mother reaches down, and seizes the officer who is wearing it."
    matter: "the cost of the flattened cottages on #moon#"
    later: "#host# bills them for the cottages."
    kind: failure
    hook: claim
    role: host
    fates: {host: enemy}
off_script:
  "remove the medal, or hide": "She digs for whoever wore it last. Dummies and hounds don't hold the scent."
  "shoot their host, or force the medal on": "Footmen revive #host#, and hang it back on the officer. Advance the clock."
  "leave at once": "The Caller changes course, and is faster than the ship."
  "call for help": "No machine could heat a whole moonlet."
  "#beam# or lift the egg early": "It would die in the open before she came."
handouts:
  menu:
    title: "The menu"
    kind: menu
    at: opening
    heading: "Dinner at midnight · Dishes chosen personally by #host.formal#"
    body:
      - "- Radishes, carved"
      - "- Union of two soups"
      - "- Noodles in the old style"
      - "- Ices"
      - "- Toast, to our guest"
      - "- Eels"
      - "- Apples, baked"
      - "- Truffles"
      - "- Sorbet"
      - "Your host hopes that you will attend to the beginning of every course."
    clues:
      A: "The dishes' first letters spell RUN IT EATS."
  log:
    title: "Boiler log"
    kind: log
    at: boiler
    heading: "Lodge boiler · Fuel used to date: none"
    body:
      - "| Year | Work done | Remarks |"
      - "| 10 | Chip taken, ribbon fitted | Restless after |"
      - "| 20 | Chip taken, ribbon fitted | Hiccups |"
      - "| 30 | Chip taken, ribbon fitted | Off its song |"
      - "| 40 | Chip taken, ribbon fitted | Said sorry to it |"
    signed: "#stoker#"
    clues:
      B: "A chip is taken every ten years. This year's is their medal."
confidant:
  at: boiler
  text: "#stoker# asks who looks after #matter#. If #pc# answers with real tenderness, the shovel comes down: no test is needed."
problems:
  1:
    effect: tax
    at: boiler
    text: "#regulation# 60 says that a newly decorated officer must return every salute, and the boiler room (#there#) lies past two hundred sorrowful servants. Until they are dismissed, going there advances the clock."
    lift: {do: "Give them the evening off", skill: command, win: "They go to buy flowers.", fail: "They file past to shake hands; the next test is hard."}
  2:
    effect: clock
    text: "A senior officer at #hq# thinks that the medal should have been his, and keeps ringing to say so. Unless put off within two scenes, he lodges an appeal, with a hearing: advance the clock."
    lift: {do: "Promise him the next one", skill: charm, win: "He marks his diary.", fail: "He has a #communicator# cut off, from spite."}
  3:
    effect: clock
    text: "Their passenger, a birdwatcher, has seen one enormous feather, and gone out with a duck call. Unless fetched back within two scenes, she gets an answer, and it speeds up: advance the clock."
    lift: {do: "Track her across the lawns", skill: notice, win: "She is in a hedge, radiant.", fail: "The seeker finds the ha-ha, and is hurt."}
  4:
    effect: close
    at: boiler
    text: "Their #transporter# has classed the medal as livestock, and put a quarantine field round its source, somewhere in the boiler room (#there#). Nobody gets in until the filter is overruled."
    lift: {do: "Reclassify it as jewellery", skill: science, win: "The field drops.", fail: "It disinfects the operator, who is hurt."}
  5:
    effect: clock
    text: "Their ship's proximity alarm has begun hooting two rising notes, on all frequencies. Something far off is replying. Unless it is silenced within two scenes, advance the clock."
    lift: {do: "Change the alarm's tune", skill: signals, win: "It now plays a polka.", fail: "The reply deafens the listener; the next test is hard."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship# has come to shoot something big for the wall, and is letting off flares to attract it. Unless #rival# is sent away within two scenes, they work: advance the clock."
    lift: {do: "Report a bigger one elsewhere", skill: bluff, win: "#rival# roars off.", fail: "A flare lands among them; someone is hurt."}
borrows: [official-portrait, heavy-deck, cold-sleeper, salute]
