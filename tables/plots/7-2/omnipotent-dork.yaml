premise: 7-2
idea: omnipotent-dork
titles: ["Understudies", "Mint Condition", "A Cast of Hundreds"]
pitch: "The ship has never run better. It is odd that no two of the hands ever speak at once."
truth: "#fan#, an all-powerful being, is the ship's greatest fan. Last night #fan# shrank the hands, to admire them, put them somewhere safe, and forgot where. #fan# is now playing all their parts, absently, while searching the galaxy. The hands are sealed in the captain's ship in a bottle, with air until noon. Only #fan# can open it. Caught out, #fan# will flee for 300 years, too ashamed to restore them. Uncaught, #fan# will keep #senior.full# as a souvenir. It is now eight in the morning."
choice: "Confronting #fan# frees everyone, but some stay tiny for life. Playing along restores all but #senior#, who is kept for ever."
question: "What did you once break or lose at home, and never own up to?"
prize: "a fan's scrapbook of the ship's adventures, with tomorrow's page in it"
themes: [weird, unreason, secrets]
traits: [alone]
content: [confinement, body-horror]
roles:
  fan:
    kin: new
    tags: [entity, visitor]
    about: "an all-powerful fan, playing everybody"
    voice: "Has six voices, including a pirate."
    line: "Aye aye, Captain, as I so often say!"
    want: "Not to be found out"
    secret: "Longs to stay aboard, playing #senior#"
    yields: "Given a way to find them by accident"
    aspect: "Would Die of Shame, If Possible"
  senior:
    title: "#chief#"
    tags: [worker]
    about: "the real senior hand, now as tall as a grain of rice"
    voice: "A tiny, level squeak."
    line: "No hurry, Captain. We're taking turns to breathe."
    want: "Air first, and height second"
    secret: "Is tagged KEEP, and has a daughter at home"
    yields: "Asked about the tag"
    aspect: "Keeping Order in a Bottle"
  courier:
    tags: [worker, visitor]
    about: "this morning's mail pilot, who has met #fan# before"
    line: "Whatever you do, don't notice."
    want: "A signature from a real person"
    secret: "Spent a month as a bookmark"
    yields: "Taken somewhere private"
    aspect: "Has Been Collected"
revelations:
  A:
    text: "One being is playing the whole company."
    fallback: "Every hand in sight sneezes at once. One of them says, “Bless me.”"
    clues:
      scan: "apart from the officers, the ship's company has one life sign between them, and it is off the scale."
      record: "everyone aboard has signed this morning's roster in the same handwriting, with little stars."
  B:
    text: "The real company is in the ship in a bottle."
    fallback: "A tiny voice reaches a #communicator#: “We're in the bottle, in your cabin. Air until noon.”"
    clues:
      scan: "the ship in a bottle, in the captain's cabin, is full of very small heartbeats and stale air."
      record: "a faint distress call has been logged. It gives its position as “captain's shelf, in the bottle”."
  C:
    text: "If embarrassed, the being will flee for centuries."
    fallback: "An officer frowns at a hand. The whole company turns transparent, until the frown stops."
    clues:
      scan: "whenever an officer looks suspicious, everyone else aboard starts to leave the universe."
      record: "a warning to shipping describes #fan#: “Harmless. If caught in a mistake, vanishes for 300 years, leaving things as they are.”"
clock:
  name: "the air in the bottle"
  steps:
    - {text: "08:45. All over the ship, people are looking under cushions.", optional: true}
    - {text: "09:30. Voices are running short. The whole engine room talks like a pirate."}
    - {text: "10:15. The same #crewman# walks past three times, in different hats.", optional: true}
    - {text: "11:00. A tiny voice on the #communicator# reports that the cook has fainted."}
    - {text: "11:45. The weekly roll call is piped, and can't be put off."}
    - {text: "Noon. The air in the bottle gives out."}
opening:
  with: [fan, courier]
  log: "Today's duties are to sign for the mail, and call the roll at 11:45. All departments report perfection, in the same words."
  inbound_log: "I slept badly, and dreamed of an enormous eye saying “oh, they're even better close up”. We must sign for the mail, and call the roll at 11:45."
  gm: "The #crewman# (#fan#, like all the hands) asks whether everyone seems just as usual. #courier#, a visiting mail pilot, nods hard. “Yes” earns a delighted encore of breakfast: advance the clock. Anything else turns everyone briefly transparent, and makes their first test hard."
  clues:
    A: "No two people speak at once. When one chews, they all swallow."
scenes:
  bottle:
    kind: search
    key: true
    aboard: true
    title: "The captain's shelf"
    place: "the captain's cabin"
    with: [senior]
    read: "The ship in a bottle on the captain's shelf has misted up. It has a new gold seal on the cork. In the mist, from the inside, someone has written something too small to read. A steward comes in, dusting."
    gm: "The crew must hear from #senior#, inside, without alarming the steward: #fan#, too distracted to notice the bottle."
    approaches:
      - {do: "Rig a tiny microphone", skill: signals, win: "A squeak comes through.", fail: "It works, after deafening the hands; advance the clock."}
      - {do: "Read the mist while admiring the shelf", skill: notice, win: "It is a full report.", fail: "They read it, and the steward flickers; the next test is hard."}
    cost: "The bottle gets tilted, and there are tiny screams."
    twist: "#senior# reports panic below decks. A speech to calm it advances the clock; otherwise the next test is hard."
    move: humanity
    aspects: ["Misted Glass", "A Steward, Dusting"]
    leads: ["a very small light is flashing SOS from the captain's cabin", "something is squeaking in the captain's cabin"]
    clues:
      B: "The whole real company is on the model's deck, as small as rice. They have air until noon."
    hosts: {scan: "A scan from the cabin"}
  episode:
    kind: fight
    key: true
    aboard: true
    title: "A classic episode"
    place: "the main corridor"
    with: [fan]
    read: "The alarm sounds. Boarders burst into the corridor, exactly as they did on your finest day, years ago. They have the same faces as the galley staff. “Curse you,” says their leader, happily, and waits for your line."
    gm: "#fan# has staged a favourite adventure, to keep them busy. Playing along gets #fan.them# chatting, over a scrapbook. Ask the players what they said that day."
    fight: {foe: troops, kin: pirate, who: "the pretend boarders", text: "The pretend boarders attack if the scene drags, then stay to chat. If the crew loses, #fan# wants a retake: advance the clock."}
    approaches:
      - {do: "Give the famous speech", skill: command, win: "The boarders mouth along, and gush.", fail: "They misquote it, and the fight starts."}
      - {do: "Repeat the famous shot", skill: shoot, win: "Everyone dies beautifully, then chats.", fail: "It was a fluke the first time; the fight starts."}
    cost: "They must sign several things."
    twist: "A boarder asks whether they could forgive a friend who lost something. “Yes” cancels the finale's first setback."
    move: vision
    aspects: ["Just as It Happened", "Waiting for Your Line"]
    leads: ["the intruder alarm is sounding, with theme music", "boarders are waiting in the main corridor, and ask when would suit"]
    clues:
      C: "A boarder had “a friend” who was once laughed at, and hid for 300 years. The friend could not help it, and would again."
    hosts: {record: "On a corridor screen"}
  mailboat:
    kind: talk
    aboard: true
    title: "Somewhere private"
    place: "the mail boat"
    with: [courier]
    read: "The mail pilot is sitting in the mail boat with the engine running. Six of your crew are washing its windows, with the same circular motion. The pilot holds up a parcel, on which is written GET RID OF THEM."
    gm: "#courier# knows this being, and will talk once the window cleaners have been sent away happy."
    approaches:
      - {do: "Invent a special mission", skill: bluff, win: "The cleaners run off, thrilled.", fail: "The cleaners are back in a moment, and need ten more; advance the clock."}
      - {do: "Take the boat once round the ship", skill: pilot, win: "Five private minutes.", fail: "They talk, then land badly; someone is hurt."}
    cost: "#courier# charges for the time."
    twist: "#courier# wants to leave now. Unless they pay 200 #money#, #courier# frets aloud, and the next test is hard."
    move: outsource
    aspects: ["Very Clean Windows", "Engine Running"]
    leads: ["#courier#, the mail pilot, keeps winking, and pointing to the mail boat", "a parcel has come for the officers, containing a note that says SEE ME"]
    clues:
      A: "#courier# says that every hand is #fan#, a collector who loses things, and always keeps one of a set."
      C: "A mayor once told #fan# off. #fan# fled for 300 years, and left the town inside a paperweight."
    hosts: {record: "In the mailbag"}
changes:
  cupboard:
    gm: "#liar# is #fan#, like everyone else, and is trying not to give anything away."
    clues:
      A: "“We are all fine,” says #liar#, “every one of me.”"
      C: "“If I'd done something silly, and you knew, I'd just go. For centuries. You don't know, do you?”"
  laundry:
    clues:
      A: "It is one voice, going round the room: “Think! Where did I have them last?”"
      B: "“It was somewhere safe. It was glass. It had a dear little ship in it, so they'd feel at home.”"
  guards:
    clues:
      A: "The night film shows a glow gathering up the sleeping hands, then coming back and getting into all their beds."
      B: "On the film, a glow tips the hands into the captain's ship in a bottle, corks it, and is distracted by the captain's slippers."
  bridge:
    clues:
      B: "The hidden screen shows a search of the whole galaxy. It has skipped the captain's ship in a bottle, whose life signs are “too small”."
      C: "When an officer points out a mistake, the whole watch starts to fade. A dial shows “Back in: 300 years”."
  shaft:
    clues:
      A: "The heap is crib cards, one for each hand: “Cook. Grumpy. Says blimey.”"
      C: "A diary has one entry every 300 years. Each says, “Somebody noticed. Never going out again.”"
finale:
  title: "Roll call"
  aboard: true
  with: [fan, senior, courier]
  read: "The ship's company stands in ranks, sweating, all in the same place on the forehead. You have the list. The mail pilot has fetched the bottle from the captain's cabin, and holds it out of sight. Nothing squeaks."
  gm: "#courier# whispers that the ranks are all one being, #fan#, and the real hands are in the bottle. Confronted, #fan# will pull the cork and flee, and some will never regrow. Or the officers can leave it in view, and study the roll while #fan#, attentive at last, “finds” the bottle and restores everyone but #senior#, the souvenir."
  approaches:
    - {do: "Confront #fan#, firmly", skill: command, half: "Every face falls.", win: "The cork pops: ending 1.", fail: "#fan# half vanishes; the next test is hard."}
    - {do: "Call the roll, and notice nothing", skill: bluff, half: "#fan# spots the bottle, and a gasp runs along the ranks.", win: "The ranks fill with real people: ending 2.", fail: "Somebody laughs, is briefly turned into a hatstand, and is hurt."}
  head_start: "For confronting, using the name on Handout 2. For the roll call, first owning up to a blunder of their own, to ease the shame (C)."
  setbacks: ["#fan# answers one name with a moo. Keeping a straight face makes the next test hard.", "The back row fades out, and gravity wavers: someone is hurt."]
  breaks:
    distraction: "everyone has a good excuse to look the other way"
    sympathy: "an officer's own blunder makes the being feel much better"
    knowhow: "the being proves unable to resist a cue from an old adventure"
  cost: "Two of the hands come back with each other's accents."
  twist: "#fan# asks whether they like the crew better today. “Yes” tempts #fan# to carry on: the next test is hard."
  move: humanity
  aspects: ["Notice Nothing", "One Forehead, Sweating"]
  leads: ["the pipe is sounding for roll call", "#courier#, the mail pilot, says that it is now or never"]
endings:
  - when: "confronts #fan#"
    then: "The cork pops, and #fan# is gone for 300 years. Most hands regrow within a month. Five never do, and retire to a doll's house."
    later: "#courier# carries the tiny pensioners' post, and wants the postage."
    recap: "The officers find that #fan#, an all-powerful admirer, has shrunk the hands, mislaid them in a corked bottle, and been playing all their parts. With the air running out, the officers confront #fan#."
    matter: "a year's postage for five very small pensioners"
    kind: costly
    hook: debt
    role: courier
    fates: {fan: gone, senior: ally}
  - when: "notices nothing"
    then: "The company is back, gasping, except #senior#, who is on a shelf somewhere for ever. #fan# plays the part, and writes to the daughter."
    later: "#fan#, having got away with it, has brought them a present: somebody else's crew."
    recap: "#fan#, an all-powerful admirer, has shrunk the ship's company, and mislaid them in a bottle. The officers tactfully let #fan# find it, and keep one souvenir: #senior.formal#, the senior hand, who has a daughter."
    matter: "a corked bottle with somebody else's crew inside"
    kind: peaceful
    hook: gift
    role: fan
    fates: {fan: ally, senior: gone}
  - when: "runs out of time"
    then: "#fan# sees the still little figures, stops time inside the bottle, and flees. The officers hire new hands, and dust the old ones carefully."
    later: "#courier# has heard where #fan# is hiding, and thinks that they should go and beg."
    recap: "The officers find that #fan#, an all-powerful admirer, has shrunk the hands, mislaid them in a bottle, and been playing all their parts. The cork is still in when the air runs out."
    matter: "a voyage to find #fan# and get the bottled hands restored"
    kind: failure
    hook: plea
    role: courier
    fates: {fan: gone, senior: gone}
off_script:
  "say that they know": "Everyone fades, until #courier# shouts “Rehearsing a play!” Advance the clock. If they insist, start the finale."
  "break the bottle": "The seal keeps it in mint condition. Only light, sound and radio get through."
  "hand over the bottle, or hint": "#fan.possessive# mind is off searching the galaxy, and misses hints until roll call. Anything plainer is a confrontation."
  "play along, then confront": "#fan# flees, with #senior# in a pocket."
  "shoot someone": "The victim dies splendidly, then serves lunch."
  "call for help": "#hq# can't match #fan#, and advises tact."
handouts:
  report:
    title: "The morning report"
    kind: report
    at: opening
    heading: "#ship# · all departments"
    body:
      - "| Department | Reports |"
      - "| Engines | All well, and what an honour! |"
      - "| Galley | All well, blimey, and what an honour! |"
      - "| Guards | All well, arr, and what an honour! |"
      - "Lost property: has anyone seen a small, safe place? It does not matter."
      - "Nobody is missing."
  seal:
    title: "The label on the bottle"
    kind: docket
    at: bottle
    heading: "From the collection of #fan#"
    body:
      - "Item: one ship's company, complete, less officers."
      - "Condition: mint. What an honour!"
      - "This seal is airtight, and can be opened by the owner only. Contents keep for twelve hours from midnight."
      - "Note to self: just a quick look, then PUT THEM BACK. (Keep the senior hand? Nobody will know, if I do the voice.) You will remember where they are, because it is so obvious."
    clues:
      A: "The owner writes “what an honour”, just as every department does in Handout 1."
confidant:
  at: episode
  text: "A boarder is agog to hear about #matter#. If #pc# shares something that no fan knows, the chat starts without a test."
problems:
  1:
    effect: close
    at: bottle
    text: "The hands adore #regulations#, and have roped off the captain's cabin (#there#) as a historic site. Nobody enters without a tour booking."
    lift: {do: "Offer to guide the tour", skill: charm, win: "The rope drops.", fail: "Admission costs one signed #sidearm#."}
  2:
    effect: clock
    text: "#hq# has seen the perfect reports, and wants to interview a typical hand. Unless it is put off within two scenes, #fan# panics: advance the clock."
    lift: {do: "Pose as a typical hand", skill: bluff, win: "#hq# is bored.", fail: "Suspicious questions make the next test hard."}
  3:
    effect: clock
    text: "A real passenger has noticed that two stewards share a wart, and wants to complain. Unless hushed within two scenes, #fan# overhears: advance the clock."
    lift: {do: "Diagnose double vision", skill: medicine, win: "The passenger lies down.", fail: "An umbrella is used; someone is hurt."}
  4:
    effect: tax
    at: bottle
    text: "The #transporter# operator, eager to please, keeps sending them to scenes of past triumphs. Until it is unplugged, reaching the captain's cabin (#there#) advances the clock."
    lift: {do: "Unplug it unseen", skill: sneak, win: "They may walk.", fail: "Someone revisits the volcano, and is hurt."}
  5:
    effect: clock
    text: "The engineers know the #core# only from stories, and keep reversing its polarity. Unless it is quietly put right within two scenes, the blackout advances the clock."
    lift: {do: "Mend it while praising them", skill: repair, win: "They glow.", fail: "A spark leaves the mender hurt."}
borrows: [parting-gift, race]
