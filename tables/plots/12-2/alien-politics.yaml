premise: 12-2
idea: alien-politics
titles: ["Government in Exile", "Point of Order", "The Member for Nowhere"]
pitch: "The drifters from the dock shelter have seized the government. They are oddly good at procedure."
truth: "Twenty years ago #tyrant_state# conquered #lost#. Its parliament fled here, and ended up in the dock shelter, cleaning offices. At nine tonight the Assembly of Worlds will legalise the conquest, unless a sitting government objects. By law, whoever holds the state seal is the government, so last night the cleaners took it. Their Speaker, #speaker.name#, means to broadcast one objection and resign. #envoy.full#, the #tyrant# ambassador, would then cut off the cheap grain that bought home's silence."
choice: "The speech costs home a third of its bread. Silence pays well. Freeing the prisoners ends #lost# for ever."
question: "Whom did you pass here daily, without asking their name?"
prize: "the ambassador's gold bread knife"
content: [war, imprisonment]
themes: [unrest, foes, shortage]
names: {lost: planet}
roles:
  speaker:
    tags: [authority]
    about: "office cleaner, and Speaker of the parliament of #lost#"
    voice: "Beautiful vowels, few teeth."
    line: "The chair recognises you. You never recognised the chair."
    want: "Four minutes of the Assembly's time"
    secret: "Has a daughter among the prisoners on #lost#"
    yields: "Shown her name in Handout 2"
    aspect: "Twenty Years Drafting One Speech"
  envoy:
    kin: tyrant
    title: "#tyrant_boss#"
    tags: [diplomat, visitor]
    about: "the #tyrant# ambassador"
    voice: "Purrs, and butters things."
    line: "Do have a roll. While there are rolls."
    want: "A quiet evening"
    secret: "May free 3,000 prisoners to get it"
    yields: "Warned that the microphone is live"
    aspect: "Feeds You, and Mentions It"
revelations:
  A:
    text: "The drifters are the parliament of #lost#."
    fallback: "#gown# calls, and absent-mindedly signs off as the Member for the Northern Lakes of #lost#."
    clues:
      scan: "all sixty drifters have bones formed in the gravity of #lost#, a conquered planet."
      record: "a photograph of the last parliament of #lost# shows the shelter's residents, twenty years younger."
  B:
    text: "They took power to object to the conquest tonight."
    fallback: "#speaker# calls to ask how one switches on a transmitter, for a vote on #lost# at nine."
    clues:
      scan: "the state transmitter is warming up, aimed at the Assembly of Worlds, which votes on #lost# at nine."
      record: "a news cutting reads, “Assembly approves conquest of #lost# at nine, unless a government objects.”"
  C:
    text: "Home's grain is the price of its silence."
    fallback: "#envoy# sends each of them a loaf, with a card: “Yours, while #lost# goes unmentioned.”"
    clues:
      scan: "the #tyrant# grain ships have stopped short of port, signalling, “Awaiting tonight's vote.”"
      record: "a #tyrant# grain contract, for a third of home's bread, is void “if #lost# is mentioned”."
clock:
  name: "the vote at nine"
  steps:
    - {text: "17:00. The new government repairs the buses, in passing.", optional: true}
    - {text: "18:00. #envoy# announces a delay to the grain ships. Queues form at the bakers'."}
    - {text: "19:00. The drifters are heard practising a foreign anthem.", optional: true}
    - {text: "20:00. #tyrant# embassy guards go out for a walk, in armour."}
    - {text: "20:45. #speaker# enters the broadcasting studio, and calls for the crew."}
    - {text: "21:00. Fresh guards storm the studio, and the vote passes."}
opening:
  with: [gown, ousted]
  log: {any: "Home, with orders to keep the capital calm. The Assembly of Worlds votes tonight, about somewhere called #lost#.", freeport: "Home, hired by #ousted.formal# to keep the town calm. The Assembly of Worlds votes tonight, about somewhere called #lost#."}
  gm: "The drifter, #gown#, sends Handout 1, and asks for patience. The second caller, #ousted.formal#, wants the squatters out. Backing the drifters angers officials: the crew's next test is hard. Otherwise they are parked miles out: advance the clock."
  clues:
    A: "Someone behind #gown# calls, “Order!” and the whole room says, “Hear, hear,” with long practice."
scenes:
  embassy:
    kind: fight
    key: true
    title: "Bread and butter"
    place: "the #tyrant# embassy"
    with: [envoy]
    read: "The #tyrant# embassy smells of fresh bread. The ambassador has laid out nine kinds. A black folder lies under a gold bread knife. Behind you, a guard locks the door."
    gm: "#envoy# jams the #transporter#, and holds them until they swear to stop the drifters. The folder has the ambassador's instructions."
    fight: {foe: troops, kin: tyrant, who: "the embassy guards", text: "The embassy guards attack anyone who forces the door. The crew escapes with the folder either way; losing advances the clock."}
    approaches:
      - {do: "Pretend to agree", skill: bluff, win: "#envoy# goes to celebrate, leaving the folder.", fail: "They are asked to sign; the fight starts."}
      - {do: "Take the folder down the bread hoist", skill: agility, win: "Floury, but free.", fail: "It sticks; the fight starts."}
    cost: "They are photographed accepting a bun."
    twist: "A kitchen hand begs for rescue. Taking her starts the fight; leaving her makes the next test hard."
    move: isolate
    aspects: ["Nine Kinds of Bread", "Foreign Soil"]
    leads: ["the #tyrant# ambassador invites them to tea, and seems to know what the drifters want", "the #tyrant# embassy has been in uproar since the drifters took over"]
    clues:
      B: "“They needed to be a government, to object to our owning #lost#,” says #envoy#. “Any government.”"
    hosts: {record: "On the ambassador's desk", gossip: "A footman murmurs"}
  chamber:
    kind: talk
    title: "Strangers in the house"
    place: "the debating chamber"
    with: [speaker]
    read: "Dozens of people in donated coats are sitting in the chamber, as if born there. They have mopped it first. In the Speaker's chair, a cleaner is reading from the backs of soup labels, while another holds a stopwatch."
    gm: "#speaker#, their leader, is rehearsing, and will answer questions only if they are properly put."
    approaches:
      - {do: "Raise a point of order", skill: command, win: "The house is delighted.", fail: "It is answered after a debate; advance the clock."}
      - {do: "Treat #speaker.possessive# cough", skill: medicine, win: "The voice comes back like a bell.", fail: "#speaker# answers in a croak; the finale starts with one setback."}
    cost: "They are appointed Minister for Drains, jointly."
    twist: "An officer once lost #speaker.possessive# petition. Owning up advances the clock; denial makes persuading #speaker# hard."
    move: humanity
    aspects: ["Perfect Procedure", "Soup-Label Notes"]
    leads: ["the new government is sitting in the chamber, and the gallery is open", "the drifters' leader calls from the chamber, needing someone to time a speech"]
    clues:
      A: "They address one another as the members for towns on #lost#. The mace is a table leg, saved from the fire."
      B: "The speech begins, “As a sitting government, we object,” and ends, “and we now resign.”"
    hosts: {record: "On the clerk's table", gossip: "A backbencher says"}
  silo:
    kind: hazard
    title: "The national reserve"
    place: "the grain silos"
    read: "The city's grain reserve is a tower with FULL painted on the gauge. From the gantry inside, you can see a small heap, a long way down, with a #tyrant# crate on it. The gantry has been economised on too, and tips."
    gm: "They need to get down to the crate, to see what home is living on."
    approaches:
      - {do: "Slide down the chute", skill: agility, win: "A soft landing.", fail: "The heap is too small; someone is hurt."}
      - {do: "Mend the bucket lift", skill: repair, win: "They descend in state.", fail: "It gets them there, and eats a #sidearm#."}
    cost: "They will sneeze until morning."
    twist: "The storekeeper begs for secrecy. Reassuring him advances the clock; refused, he stops the lift, and someone is hurt."
    move: hurt
    aspects: ["A Painted Gauge", "Chaff in the Air"]
    leads: ["the new government's first act was to ask about the grain silos", "a storekeeper calls from the grain silos, wanting to confess to somebody"]
    clues:
      A: "The sacks say “Grown on #lost#”. The shelter's residents come on Sundays to smell them, says the storekeeper."
      C: "The #tyrant# delivery note reads, “One third of your bread. Price: next to nothing, while you say nothing about #lost#.”"
    hosts: {record: "In the storekeeper's book", scan: "A reading from the gantry"}
changes:
  shelter:
    add: "It answers to “Serjeant-at-Arms”."
    clues:
      A: "The lockers hold sixty robes of the parliament of #lost#, and minutes of a meeting every night for twenty years."
      B: "Here are 240 refusals from the Assembly of Worlds: “Only a sitting government may object to a conquest.”"
  laundry:
    add: "One file is labelled BREAD."
    clues:
      A: "The parliament of #lost# asked for a meeting twenty years ago, and was given the shelter's address to wait at."
      C: "#ousted# promised the #tyrant.s# never to mention #lost#, in return for grain. “People like toast.”"
  ratepayers:
    add: "It also steams open letters."
    clues:
      B: "On last night's film, a cleaner lifts the state seal and says, “Just until the vote on #lost#.”"
      C: "A letter warns the bakers that #tyrant# grain will stop if anyone here speaks at the Assembly."
  stack:
    add: "Six grain ships are hanging back."
    clues:
      A: "#gown# lets slip that this was easier on #lost#, “when I was Minister of Transport”."
      C: "The grain ships are #tyrant#, and have instructions to turn round if #home# objects to tonight's vote."
  palace:
    add: "There are only six decrees."
    clues:
      B: "One decree books the state transmitter for 20:55, “to object”. The next, dated 21:05, is a resignation."
      C: "A #tyrant# note threatens to stop the grain. The drifters have replied with a ration plan, giving themselves least."
finale:
  title: "Four minutes"
  with: [speaker, envoy, ousted]
  read: "The studio has one microphone and one door. The drifters' Speaker stands at the first, in a moth-eaten robe. The #tyrant# ambassador is knocking at the second, with guards. On a monitor, the Assembly of Worlds is yawning. “Any objections?” says its chair."
  gm: "#speaker# explains anything missed. #envoy# calls through the door: a speech stops the grain, but if the exiles sign away #lost#, and all appeals, 3,000 prisoners go free. #ousted# phones, offering 5,000 #money# for the state seal, on the desk (ending 1, no test)."
  fight: {foe: troops, kin: tyrant, who: "the embassy guards", text: "The embassy guards fight if attacked. Beating them is one pass at holding the door; losing is a setback."}
  approaches:
    - {do: "Hold the door through the speech", skill: endure, half: "Two minutes. The Assembly looks up.", win: "“We object”: ending 2.", fail: "A hinge goes."}
    - {do: "Persuade #speaker# to sign", skill: charm, half: "#speaker# asks to hear the terms again.", win: "The speech is folded up: ending 3.", fail: "#speaker# rules them out of order."}
  head_start: "For the door, promising #ousted# the credit, or warning #envoy# about the microphone. For signing, showing #speaker# Handout 2."
  setbacks: ["#envoy# has the lights cut: the next test is hard.", "Bread rioters stone the window, and someone is hurt."]
  breaks:
    distraction: "the guards break into the wrong studio, during a cookery programme"
    sympathy: "a baker phones in to say that people can manage on less"
    knowhow: "the studio's soundproof shutter turns out to be armoured"
  cost: "Every home on the planet sees whose side they took."
  twist: "#speaker.possessive# voice fails. Unless someone stops to treat it, that is a setback."
  move: humanity
  aspects: ["One Door", "Live to Ninety Worlds"]
  leads: ["#gown# wants them at the broadcasting studio, where it will all be settled", "both governments are hurrying toward the broadcasting studio"]
endings:
  - when: "hands back the seal"
    then: "The conquest is approved. Bread stays cheap, and the crew is paid. Sixty cleaners go back to work, and start drafting an appeal."
    later: "#envoy# sends a hamper every month, with a request in it."
    recap: "Sixty homeless cleaners, the exiled parliament of #lost#, take home's state seal so as to object to their planet's conquest. The conquerors supply home's bread. The crew sells the seal back to the old government."
    matter: "a hamper of #tyrant# bread with a request tucked inside"
    kind: costly
    hook: gift
    role: envoy
    fates: {envoy: ally, speaker: enemy}
  - when: "holds the door"
    then: "The vote fails, and #lost# is still a country, on paper. The prisoners stay in prison. Rationing starts on Monday."
    later: "#ousted# sends them to find more grain."
    recap: "The exiled parliament of #lost# borrows home's government, to block a vote approving their planet's conquest. The conquerors offer to free prisoners, and threaten home's grain, but the crew guards the door throughout the speech."
    matter: "grain to replace what the speech for #lost# cost #home#"
    kind: costly
    hook: debt
    role: ousted
    fates: {speaker: ally, envoy: enemy}
  - when: "makes the trade"
    then: "#lost# ceases to exist, beyond appeal. Three thousand prisoners land at the docks, and the shelter puts out more beds."
    later: "#speaker# asks for help: one name on the list never arrived."
    recap: "The drifters from the dock shelter prove to be the exiled parliament of #lost#, a conquered planet. The crew persuades their Speaker, #speaker#, to sign away their claim, in return for the conquerors' prisoners."
    matter: "help in finding the one prisoner who never came from #lost#"
    kind: peaceful
    hook: plea
    role: speaker
    fates: {speaker: ally}
  - when: "runs out of time"
    then: "The vote passes. #envoy# takes the parliament away in a grain ship, and doubles the price of bread."
    later: "#gown#, who hid, comes to ask for a rescue."
    recap: "The exiled parliament of #lost# borrows home's government, to block a vote approving their planet's conquest. Guards sent by #envoy#, the #tyrant# ambassador, who controls home's grain, storm the studio before the crew can act."
    matter: "the rescue of the parliament of #lost# from #tyrant# hands"
    kind: failure
    hook: plea
    role: gown
    fates: {speaker: gone, envoy: enemy}
off_script:
  "evict them at once": "The seal moves between sixty coats, until it reaches the studio at 20:45."
  "shoot first": "Shooting at drifters is now treason. The finale starts with one setback."
  "call for help": "#hq# is staying out of it, and has no spare grain."
  "send the speech from the ship": "It must go live from the state studio."
handouts:
  decree:
    title: "Proclamation"
    kind: notice
    at: opening
    heading: "From the Government (the new one)"
    body:
      - "We have the state seal, which was left on a desk. See the Seal Act, section 1."
      - "Nobody need be alarmed. Offices have been cleaned as usual. We shall require the country until shortly after nine, and will leave it as we found it."
      - "Carried by 59 votes to 1."
    signed: "#speaker.name#, Speaker (and second-floor lavatories)"
  terms:
    title: "The black folder"
    kind: note
    at: embassy
    heading: "To the ambassador · tonight's prices"
    body:
      - "| If #home#… | Grain | Prisoners on #lost# |"
      - "| says nothing | As usual | Kept |"
      - "| objects | None | Kept |"
      - "| gets the exiles to sign away their claim | As usual | 3,000 freed |"
      - "The list of prisoners begins: Abara, T., teacher; Osk, P., bus driver; Miss #speaker#, student when arrested."
    clues:
      C: "The grain stops if home objects. One prisoner has the surname on Handout 1."
confidant:
  at: embassy
  text: "#envoy#, whose spies miss nothing, asks about #matter#. If #pc# talks at length, nobody watches the folder, and taking it needs no test."
problems:
  1:
    effect: close
    at: embassy
    text: "#regulation# 6 forbids entering an embassy (#there#) without the government's leave, and the gate accepts neither government. It stays shut until both sign."
    lift: {do: "Get both signatures on one form", skill: charm, win: "The gate opens.", fail: "Both shout; their next test is hard."}
  2:
    effect: clock
    text: "#hq# wants to know which government to salute, and rings until told. Unless answered within two scenes, advance the clock."
    lift: {do: "Draft a reply that fits both", skill: bluff, win: "#hq# is reassured.", fail: "Both take offence; their next test is hard."}
  3:
    effect: tax
    at: embassy
    text: "Their passengers, a convention of bakers, are picketing the embassy (#there#) about late flour. Until they disperse, getting through advances the clock."
    lift: {do: "Send them to their ovens", skill: command, win: "They go.", fail: "A stale loaf; someone is hurt."}
  5:
    effect: clock
    text: "The #replicator# has heard about the grain, and is hoarding bread in the corridors. Unless it is stopped within two scenes, digging out advances the clock."
    lift: {do: "Tunnel to its switch", skill: force, win: "Crumbs.", fail: "A cave-in; someone is hurt."}
  6:
    effect: clock
    text: "#rival.formal# of the #rival_ship#, hearing that governments are going spare, is hunting for the seal. Unless diverted within two scenes, the uproar advances the clock."
    lift: {do: "Plant a fake seal", skill: sneak, win: "#rival# leaves with it.", fail: "#rival# takes a #sidearm# instead."}
borrows: [mirrored, protected-culture]
