premise: 12-4
idea: evil-admiral
titles: ["Kicked Upstairs", "With Immediate Effect", "The Buck Stops at Eight"]
pitch: "The captain is being given a splendid new job. Its present holder has already cleared the desk."
truth: "A mile-wide mirror in orbit lights #capital# in winter. Its thrusters are worn out, and at eight tonight it will fall on the village of #village#. #boss.full#, its Warden, asked for repairs eleven times, then hid the readings. The Warden pays for whatever it hits, or for commandeering every ship in port to stop it. Either bill means ruin. So #boss# is handing the post at seven to the captain, who has been away and heard nothing. All 900 villagers are invited to the party, to keep them safe."
choice: "Refuse, and a village is flattened. Save it, and the captain pays for a flood, or a closed port."
question: "When were you last blamed unfairly at home?"
prize: "the Warden's baton, which stops traffic"
themes: [orders, malfunction, civilians]
names: {village: town}
roles:
  boss:
    title: "#admiral#"
    tags: [authority, visitor]
    about: "the crew's #superior#, and Warden of the Mirror"
    voice: "Hearty, and keeps glancing at the sky."
    line: "You've earned this. Nobody can say that you haven't."
    want: "To be retired by eight"
    secret: "Has a flight plan for towing it away"
    yields: "Told that the repair requests were right"
    aspect: "Tired of Asking"
  elder:
    tags: [local]
    about: "oldest resident of #village#"
    line: "Which one are we proud of?"
    want: "To be home by eight, for the hens"
    secret: "Has never slept anywhere else"
    yields: "Told the truth"
    aspect: "Born in That House"
  master:
    tags: [trader, visitor]
    about: "head of the port's shipowners"
    line: "By all means borrow my tugs. Initial each one."
    want: "The port open, and someone to bill"
    secret: "Lobbied against the repairs"
    yields: "Reminded of that in public"
    aspect: "Somebody Will Pay for This"
revelations:
  A:
    text: "The mirror will fall on #village# at eight."
    fallback: "A thruster from the orbital mirror lands beside them. Its last display reads IMPACT 20:00, #village#."
    clues:
      scan: "the orbital mirror is losing height. Its path ends at #village#, at eight."
      record: "tomorrow's bus timetable, approved by #boss#, replaces #village# with “Mirror Crater”."
  B:
    text: "#boss# is passing the blame to the captain."
    fallback: "#boss# sends over a statement for the captain to sign in advance. It begins, “I deeply regret”."
    clues:
      scan: "#boss.possessive# name is being deleted from the mirror's records, and the captain's put in."
      record: "a press release from #boss#, dated tomorrow, blames “the new Warden's inexperience”."
  C:
    text: "The Warden can commandeer every ship in port."
    fallback: "#master#, a shipowner, calls to beg the captain never to use Clause 12, and explains it."
    clues:
      scan: "every ship in port is listening on an emergency channel, for compulsory orders from the Warden of the Mirror."
      record: "the port's by-laws say that all vessels must obey the Warden of the Mirror in an emergency."
clock:
  name: "the fall at eight"
  steps:
    - {text: "15:00. A patch of bright sunlight wanders across town, and sets fire to a hedge.", optional: true}
    - {text: "16:00. #boss# sends the guests' coaches away, so that nobody can go home."}
    - {text: "17:00. Small pieces of glass begin to tinkle on the roofs.", optional: true}
    - {text: "18:00. There are two suns, and one is getting bigger."}
    - {text: "19:00. The band strikes up, and the captain is called to the platform."}
    - {text: "20:00. The mirror comes down."}
opening:
  with: [boss, elder]
  log:
    any: "Ordered home, to attend a party and be #promoted#. I can only assume that there has been a lot of illness."
    freeport: "Called home, where #boss.formal# has put me up for a #promotion#, with a salary. I have gone through our recent jobs, and can't see why."
  gm: "#boss#, their #superior#, wants Handout 1 signed now. Signing opens doors, so their next test passes, but forewarns the shipowners: a finale setback. Otherwise #boss# sets #elder#, a talkative guest, on them: advance the clock, but they hear of #boss.possessive# eleven requests for repairs."
  clues:
    A: "Nine hundred guests share one village, #village#. Their invitations said to bring photograph albums."
scenes:
  control:
    kind: fight
    key: true
    title: "Your new office"
    place: "the mirror's control room"
    read: "The mirror's control room has been freshly decorated. Somebody has hung a party hat over each warning light, and the room glows like a grotto. Removal staff with sidearms are carrying out the last filing cabinet."
    gm: "#boss.possessive# guards are removing the evidence."
    fight: {foe: troops, who: "#boss.possessive# guards", text: "The guards fight anyone who grabs the cabinet. Beaten, they leave it. If they win, advance the clock; they drop Handout 2."}
    approaches:
      - {do: "Speak as the incoming Warden", skill: command, win: "They put it down.", fail: "“Not until seven”; the fight starts."}
      - {do: "Slip in among the carriers, and steer", skill: sneak, win: "The guards hold the door.", fail: "The drawers slide out; the fight starts."}
    cost: "The captain's fingerprints are now on everything."
    twist: "An operator wants to warn the guests. The panic advances the clock; forbidding it makes the next test hard."
    move: outsource
    aspects: ["Hats on the Warning Lights", "Fresh Paint"]
    leads: ["the captain might like to see the new office, in the mirror's control room", "an operator calls from the mirror's control room, whispering over an alarm"]
    clues:
      A: "Under the biggest hat, a screen shows the mirror's path. It meets the ground at #village#, at 20:00."
    hosts: {record: "In the filing cabinet", scan: "On the control desk"}
  glass:
    kind: hazard
    title: "A mile of glass"
    place: "the mirror"
    read: "You stand in spacesuits on a mile of mirror, with the planet above your heads and also under your feet. The nearest thruster has been mended with a belt. A crack runs between your boots."
    gm: "The maintenance hut is across a field of loose panes. The thrusters are past repair."
    approaches:
      - {do: "Skate across", skill: agility, win: "It is rather lovely.", fail: "A pane tips, and someone is hurt."}
      - {do: "Work out which ribs still hold", skill: science, win: "A safe path.", fail: "They cross, but a rib snaps; advance the clock."}
    cost: "Seven years' bad luck each."
    twist: "A pane drifts toward a ferry. Catching it hurts someone; warning the ferry advances the clock."
    move: isolate
    aspects: ["Held On with a Belt", "Dazzling"]
    leads: ["the orbital mirror is wobbling, and they could #beam# up to inspect it", "a passing pilot calls to ask whether the mirror should be that low"]
    clues:
      B: "The belt has #boss.possessive# name in it. The new plate on the hut has the captain's, after RESPONSIBLE PERSON."
      C: "The rim has sixty towing eyes, labelled “For ships summoned by the Warden”."
    hosts: {scan: "On the maintenance terminal", record: "In the maintenance hut"}
  hens:
    kind: search
    title: "Nobody home"
    place: "the village"
    read: "#village# has a pond, a pump and three hundred front doors, all shut. Someone has been round putting a numbered peg in each garden. A valuer's van stands on the green, its driver trapped on the roof by geese."
    gm: "The valuer has papers from #boss#, and will share them if rescued."
    approaches:
      - {do: "Walk through the geese", skill: endure, win: "They respect that.", fail: "The geese give ground slowly, and someone is hurt."}
      - {do: "Broadcast a gander from the pond", skill: signals, win: "The geese go to have words.", fail: "The geese go, after a long debate; advance the clock."}
    cost: "They are now responsible for the geese."
    twist: "#elder.possessive# hens are still here. Catching them advances the clock, but the village's gratitude cancels their next failure."
    move: humanity
    aspects: ["Three Hundred Front Doors", "Geese"]
    leads: ["most of the guests come from #village#, and somebody wanted it empty", "a valuer calls from #village#, asking for the captain's bank details and for help"]
    clues:
      A: "The pegs form rings round the pump, marked VAPORISED, FLATTENED and WINDOWS, “as of 8 p.m.”"
      B: "#boss# ordered the valuation, and has had the bill for the whole village made out to the captain."
    hosts: {record: "On the valuer's clipboard", scan: "On the van's computer"}
changes:
  fitting:
    add: "#boss# placed the order."
    clues:
      B: "#boss# asked for badges that tear off easily, and a second suit, for court."
      C: "The Warden's baton is a transmitter. “One press, and every ship in port must do as you say. Never been used.”"
  beer:
    add: "Three captains were sounded out first."
    clues:
      B: "#boss.possessive# shortlist is headed “Who would be believed to have done it?” The captain won easily."
      C: "“You could order all sixty of our ships about,” says #loser#. “Clause 12. If you could afford the bill.”"
  files:
    add: "#boss# booked the shredder."
    clues:
      A: "The appointment runs from 19:00 to 20:00. Under “reason for leaving” is typed “mirror fell on #village#”."
      B: "The captain's dismissal is already here, with #boss.possessive# letter of shock and disappointment."
  flypast:
    add: "The mirror is in plain view."
    clues:
      A: "The mirror's thrusters are cold. It will hit #village# at eight, and is too heavy for one ship to shift."
      C: "Sixty ships in port could shift the mirror together. Each has a receiver for the Warden's commands."
  presents:
    add: "The mirror's staff have all sent something."
    clues:
      A: "The mirror's engineers have given a hard hat, and a map of #village# marked “Don't be here at eight.”"
      B: "#boss# has given the captain an hour with a very good lawyer. The card says, “Sorry.”"
finale:
  title: "One hour in command"
  with: [boss, elder, master]
  read: "The sun sets, and the sky gets brighter. The guests shade their eyes at something in the east, turning over as it grows. #boss.formal# skips eleven pages of speech, and holds out a baton, at arm's length."
  gm: "#boss# blurts out anything missed. The captain may still decline; #boss# then bolts with the baton, hoping to outrun the bill (ending 1, no test). Sixty ships must obey the baton, grudgingly, at the Warden's expense. Towing the mirror to the sea will destroy the oyster beds. Shooting it will fill the sky with glass, and shut the port."
  approaches:
    - {do: "Lead sixty ships in a tow", skill: pilot, half: "The lines take the strain.", win: "It clears the last chimney: ending 2.", fail: "A line parts."}
    - {do: "Direct sixty ships' fire", skill: shoot, half: "It cracks across.", win: "It bursts into glitter: ending 3.", fail: "The volley glances off."}
  head_start: "For the tow, telling #boss# that the repair requests were right, which earns a flight plan. For the volley, reminding #master# who blocked them (Handout 2). For either, telling #elder# the truth: the villagers shame the ships' crews. Having signed early adds a setback."
  setbacks: ["#master# has twenty ships obey very slowly: the next test is hard.", "#elder# sets off home on a tea trolley; an officer is hurt stopping it."]
  breaks:
    distraction: "#master# stops objecting, and the ships close up"
    sympathy: "#boss# takes off the medals, and starts relaying signals"
    knowhow: "one nudge would make the mirror glide, and buy a minute"
  cost: "A tug is wrecked, and goes on the bill."
  twist: "#master# wants a receipt for each ship. Writing them makes the next test hard; refusing causes a setback."
  move: outsource
  aspects: ["Two Suns", "Sixty Reluctant Ships"]
  leads: ["#boss# calls them to the platform, sounding hunted", "the band has started the captain's march, and the baton is on the platform"]
endings:
  - when: "declines the post"
    then: "#village# becomes a glass pond, while its people watch from the lawn. #boss# is caught and jailed, and the captain is blameless."
    later: "#elder# asks them to help find 900 people a home."
    recap: "At a party on a lawn, #boss.formal# tries to make the captain Warden of an orbiting mirror, just before it falls on #village#, a village emptied for the occasion. The captain declines."
    matter: "help in finding homes for the 900 people of #village#"
    kind: costly
    hook: plea
    role: elder
    fates: {boss: gone}
  - when: "tows it to the sea"
    then: "The village is saved, and the wave takes the oyster beds for good. The captain, Warden for an hour, owes four million #money#."
    later: "#master# has bought the debt, and has errands."
    recap: "#boss.formal# makes the captain Warden of an orbiting mirror, just before it falls on the village of #village#. The crew commandeers sixty ships, at the Warden's expense, and tows it into the sea."
    matter: "four million #money# for towing a falling mirror out to sea"
    kind: peaceful
    hook: debt
    role: master
    fates: {boss: ally, elder: ally}
  - when: "shoots it down"
    then: "The village is saved, under a beautiful ring of glass. No freighter can land for six months, and half never come back. The captain is billed for sixty ships."
    later: "#master# sues for the lost trade."
    recap: "#boss.formal# makes the captain Warden of an orbiting mirror, just before it falls on the village of #village#. The crew commandeers sixty ships, and shoots it to pieces above the port."
    matter: "compensation for six months of lost trade at #capital#"
    kind: costly
    hook: claim
    role: master
    fates: {master: enemy, elder: ally}
  - when: "runs out of time"
    then: "The mirror breaks, and takes both the village and the empty docks. #boss# tells reporters that it was fine at seven."
    later: "#boss# chairs the inquiry."
    recap: "At seven, #boss.formal# hands the captain charge of a worn-out orbiting mirror, which is due to fall on the village of #village# at eight. The crew cannot stop it in time."
    matter: "the failure to stop a mirror from falling on #village#"
    kind: failure
    hook: inquiry
    role: boss
    fates: {boss: enemy, elder: enemy}
off_script:
  "accept, or refuse, at once": "Only taking the baton, at seven, is final."
  "shoot or tow it now": "It takes sixty ships, whose owners won't move without the baton's order."
  "seize the baton": "It works for the Warden alone, and #boss# would sooner run than pay."
  "call for help": "#hq# refers them to the Warden."
  "peel the sticker off Clause 12": "The print comes off with it."
  "mend the thrusters": "The parts take a year."
handouts:
  post:
    title: "Letter of appointment"
    kind: letter
    at: opening
    heading: "Warden of the Mirror, from 19:00 today"
    body:
      - "Clause 1. The Warden gets a hat, a baton and a parking space."
      - "Clause 7. The Warden accepts the Mirror in its present condition, altitude and direction."
      - "Clause 8. The Warden pays for anything that the Mirror touches."
      - "Clause 12. (Covered by a sticker of a balloon.)"
      - "Salary is paid monthly, in arrears."
      - "Incoming Warden to sign here, quickly:"
    signed: "#boss.full#, outgoing"
  letters:
    title: "The repair file"
    kind: log
    at: control
    heading: "Warden's requests for new thrusters"
    body:
      - "| No. | #boss# wrote | Reply |"
      - "| 1 | They will last five years. | Next budget. |"
      - "| 6 | Two years. Please. | #master#, for the shipowners, objects to the tax. |"
      - "| 11 | It will fall, and I shall be blamed. | The Warden on the day is blamed. |"
      - "| Memo | No further requests. Order a cake. | Approved. |"
    clues:
      B: "#boss# stopped asking, and ordered the cake, on learning that blame goes to whoever is Warden on the day."
confidant:
  at: control
  text: "A weary guard asks about #matter#. If #pc# stops to explain, the guards put the cabinet down to listen: no test is needed."
problems:
  1:
    effect: close
    at: control
    text: "#regulation# 9 bars appointees from their office (#there#) before the ceremony, as unlucky. Its door stays locked to them until fooled."
    lift: {do: "Pose as caterers", skill: bluff, win: "It opens.", fail: "It slams; someone is hurt."}
  2:
    effect: clock
    text: "#boss# has lined up two hundred hands for the captain to shake. Unless they escape within two scenes, advance the clock."
    lift: {do: "Duck under the marquee", skill: sneak, win: "Away.", fail: "A crushing grip; someone is hurt."}
  3:
    effect: tax
    at: control
    text: "A passenger from their ship, sunbathing, has drawn a crowd to the hot patch outside the control room (#there#). Until it disperses, getting by advances the clock."
    lift: {do: "Warn the crowd about sunburn", skill: medicine, win: "They roll up their towels.", fail: "Sunstroke; their next test is hard."}
  4:
    effect: tax
    at: control
    text: "The mirror's glare bounces the #transporter# beam. Until it is filtered, reaching the control room (#there#) is a long walk, which advances the clock."
    lift: {do: "Fit a filter", skill: repair, win: "Straight there.", fail: "A #scanner# goes to the moon."}
  5:
    effect: clock
    text: "The ship's collision alarm shrieks on every #communicator#, and won't say why. Unless silenced within two scenes, advance the clock."
    lift: {do: "Trace the circuit", skill: signals, win: "Peace.", fail: "Deafened; their next test is hard."}
borrows: [race, parting-gift]
