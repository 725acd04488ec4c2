// The GM's booklet.
#import "prose.typ": *
#import "map.typ": scene-map
#import "scenes.typ": hanging, scene-page, side-heading, tick

#let episode = data.episode

#set document(title: plain(episode.title), date: none)
#set text(font: serif, size: 10pt, lang: "en", region: "gb")
#set par(leading: 0.52em, spacing: 0.8em)
#set page(paper: paper, margin: (x: 16mm, top: 15mm, bottom: 18mm), footer: context {
  set text(fill: dark)
  grid(
    columns: (1fr, auto), column-gutter: 1em,
    tag(size: 6.5pt)[#plain(episode.title) · for the GM only],
    tag(size: 6.5pt, str(here().page())),
  )
})
#show heading.where(level: 1): it => block(
  width: 100%, above: 1.5em, below: 0.8em, sticky: true,
  grid(
    columns: (auto, 1fr), column-gutter: 0.5em, align: horizon,
    text(size: 16pt, smallcaps(it.body)), line(length: 100%, stroke: 2.5pt + grey),
  ),
)
#show heading.where(level: 2): set text(size: 13.5pt)

#let numbers(ids) = episode.scenes.filter(scene => scene.id in ids).map(scene => {
  link(label("scene:" + scene.id), str(scene.number))
}).join(", ")

// Cards two abreast, and an odd one across the page. A row stays on one page, and its cards are as tall as each other.
#let abreast(all, card) = for row in all.chunks(2) {
  whole(row, grid(
    columns: row.map(_ => 1fr).intersperse(4mm),
    ..row.map(it => grid.cell(stroke: (top: 1.5pt, rest: 0.4pt + grey), inset: 0.7em, card(it))).intersperse([]),
  ))
}

// Page one: all of it at a glance, in the largest type that fits.

#let banner(width) = block(width: 100%, below: 1.1em, stroke: (top: 5pt, bottom: 1pt), inset: (top: 4.5mm, bottom: 2.6mm), {
  tag(size: 8pt, weight: "bold")[An episode for #episode.game]
  block(above: 3.4mm, below: 3.8mm, fitted(strong(rich(episode.title)), (32pt, 26pt, 20pt), width, 14mm))
  let players = if episode.players == 1 [1 player] else [#episode.players players]
  emph[About #episode.hours hours · #players · #episode.difficulty difficulty]
  if episode.content != () { emph[ · content: #episode.content.join(", ").replace("-", " ")] }
})

#let imprint = block(above: 1.2em, breakable: false, width: 100%, stroke: (top: 0.4pt + grey), inset: (top: 0.8em), {
  set text(size: 8pt, fill: dark)
  let rolls = episode.rolls
  let problems = if rolls.problems == () [no problem] else [problem #rolls.problems.map(str).join(" and ")]
  [Rolled: arrival #if rolls.inbound [11, then ]#rolls.arrival, complication #rolls.complication, ]
  [meanwhile #rolls.meanwhile, #problems, #rolls.idea.replace("-", " "). ]
  if episode.command != "" {
    if episode.edited [Changed since it was made by ] else [To make it again: ]
    text(font: mono, size: 0.85em, episode.command)
  }
  par(episode.credit)
})

#let glance(width) = {
  banner(width)
  block(below: 1em, text(size: 1.2em, style: "italic", rich(episode.pitch)))
  grid(
    columns: (1.9fr, 1fr), column-gutter: 1em, inset: (x, _) => if x == 1 { 0.7em } else { (y: 0.7em) },
    fill: (x, _) => if x == 1 { faint },
    { side-heading[What is really going on]; rich(episode.truth) },
    { side-heading[The hard choice]; rich(episode.choice) },
  )
  ruled((1fr, auto, 1.5fr), ([The crew must learn], [Clues in], [If they are stuck]), episode.revelations.map(it => (
    [*#it.id.* #rich(it.text)],
    numbers(episode.clues.filter(clue => clue.revelation == it.id).map(clue => clue.scene)),
    rich(it.fallback),
  )))
  block(above: 1.6em, below: 1.2em, breakable: false, scene-map(episode, data.map, width))
  let clock = {
    side-heading(rich(episode.clock_name))
    par(emph(rich(episode.clock_rule)))
    for step in episode.clock {
      block(spacing: 0.65em, grid(columns: (1.2em, 1.1em, 1fr), tick, strong(str(step.number)), rich(step.text)))
    }
  }
  let notes = { side-heading[At the table]; for item in episode.glance { par(note(item)) } }
  if episode.glance == () { clock } else {
    let steps = (episode.clock_rule, episode.clock)
    let share = calc.clamp(bulk(steps) / bulk((steps, episode.glance)), 0.4, 0.66)
    grid(columns: (share * 1fr, (1 - share) * 1fr), column-gutter: 1.6em, clock, notes)
  }
  v(1fr)
  imprint
}

#context {
  let (width, height) = (page.width - 32mm, page.height - 33mm)
  fitted(glance(width), (10.5pt, 9.8pt, 9.2pt, 8.6pt, 8pt), width, height - 4mm)
}
#pagebreak(weak: true)

= Cast

#abreast(episode.cast, person => {
  text(size: 1.2em, weight: "bold", (person.title, person.name).filter(part => part != "").join(" "))
  [ #h(0.3em) #text(size: 0.9em, person.pronouns)]
  block(above: 0.6em, emph({
    if person.people == "" { capital(plain(person.about)) } else [#person.people · #rich(person.about)]
    stop(person.about)
    if person.scenes == () [ Only spoken of.] else [ In #numbers(person.scenes).]
  }))
  let lines = (([Play], person.voice), ([Wants], person.want), ([Hides], person.secret), ([Gives in], person.yields))
  grid(
    columns: (auto, 1fr), column-gutter: 0.6em, row-gutter: 0.65em,
    ..lines.filter(((_, words)) => words != "").map(((name, words)) => (strong(name), rich(words))).flatten(),
  )
})
#if episode.spare_names != () [*Spare names:* #episode.spare_names.join(", ").]

#for scene in episode.scenes { scene-page(episode, scene) }

#whole((episode.endings, episode.closing), above: 2em, [
  = Endings
  #ruled((1fr, 2.2fr, 1.4fr), ([If the crew…], [Then], [And later]), episode.endings.enumerate(start: 1).map(((n, it)) => (
    hanging(strong(str(n)), strong(rich(it.when))), rich(it.then), rich(it.later),
  )))
  #for item in episode.closing { par(note(item)) }
])

#whole(episode.off_script, above: 2em, [
  = If they go off script
  #ruled((1fr, 3.6fr), ([They…], [Then]), episode.off_script.map(it => (strong(rich(it.label)), rich(it.text))))
])

// The appendix: reference, in smaller type.

#set text(size: 9.5pt)

#let stat-block(it, group) = {
  text(size: 1.15em, weight: "bold", rich(it.name))
  if it.about != "" { block(above: 0.6em, emph(rich(it.about))) }
  let wide = calc.odd(group.len()) and it == group.last()
  scores(it.stats.filter(stat => stat.text != ""), group, across: if wide { 9 } else { 5 }, size: 1.05em)
  for item in it.notes { par(note(item)) }
}

#for (index, group) in episode.stat_blocks.map(it => it.group).dedup().enumerate() {
  if index == 0 [= Appendix: stat blocks]
  side-heading(group)
  let members = episode.stat_blocks.filter(it => it.group == group)
  abreast(members, it => stat-block(it, members))
}

#for section in episode.appendix {
  whole(section, most: 2000, above: 2em, { heading(rich(section.title)); blocks(section.blocks) })
}
