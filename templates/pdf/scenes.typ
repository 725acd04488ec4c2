// One scene of the booklet: what to read across the top, then what to roll beside what to find.
#import "prose.typ": *

#let tick = box(width: 0.75em, height: 0.75em, baseline: 0.08em, stroke: 0.6pt)
#let hanging(mark, body) = block(spacing: 0.75em, grid(columns: (1.25em, 1fr), mark, body))
#let side-heading(body) = block(above: 1em, below: 0.6em, sticky: true, tag(body, weight: "bold", fill: dark))

#let read-aloud(caption, paragraphs) = block(
  width: 100%, fill: faint, stroke: (left: 2.5pt, rest: 0.4pt), inset: (x: 0.9em, y: 0.75em), spacing: 0.7em,
  for (index, words) in paragraphs.enumerate() {
    par({
      if index == 0 and caption != none [#tag(caption, weight: "bold") #h(0.4em)]
      text(size: 1.04em, style: "italic", rich(words))
    })
  },
)

#let test(one) = hanging(text(size: 0.8em, font: mono, "►"), {
  strong(rich(one.action))
  if one.roll != "" [ (#rich(one.roll))]
  for outcome in one.outcomes {
    block(above: 0.55em, {
      if outcome.label != "" [#text(weight: "semibold", style: "italic")[#rich(outcome.label):] ]
      rich(outcome.text)
    })
  }
})

#let scene-page(episode, scene) = {
  let handout(id) = {
    let index = episode.handouts.position(handout => handout.id == id)
    [*Handout #(index + 1)* (#rich(episode.handouts.at(index).title))]
  }
  let clues = episode.clues.filter(clue => clue.scene == scene.id)
  let given = scene.handouts.filter(id => id not in clues.map(clue => clue.handout))
  let fights = episode.encounters.filter(encounter => encounter.scene == scene.id)
  let present = episode.cast.filter(person => person.id in scene.cast)

  let play = {
    par(rich(scene.text))
    for encounter in fights {
      block(width: 100%, stroke: 0.6pt, inset: 0.6em)[#tag(weight: "bold")[Fight] #h(0.3em) #rich(encounter.text)]
    }
    scene.tests.map(test).join()
  }
  let find = {
    if present != () [#par[*Here:* #present.map(person => person.name).join(", ").]]
    for (index, clue) in clues.enumerate() {
      let unseen = clue.handout != "" and clues.slice(0, index).all(other => other.handout != clue.handout)
      hanging(tick)[*Clue #clue.revelation.* #if unseen [Give them #handout(clue.handout).] #rich(clue.text)]
    }
    for item in scene.notes { par(note(item)) }
    if scene.leads != () { side-heading[Leads] }
    for lead in scene.leads {
      let number = episode.scenes.find(other => other.id == lead.to).number
      block(spacing: 0.6em, grid(
        columns: (2.1em, 1fr),
        link(label("scene:" + lead.to), strong[→#number]),
        [#rich(lead.text)#if lead.toll != "" [ #tag(weight: "bold")[(#lead.toll)]]],
      ))
    }
  }

  let (to-play, to-find) = ((scene.text, fights, scene.tests), (present.map(it => it.name), clues, scene.notes, scene.leads))
  whole((scene.log, scene.read, to-play, to-find), above: 2em, {
    block(width: 100%, below: 0.7em, sticky: true, stroke: (bottom: 1pt), grid(
      columns: (auto, 1fr, auto), column-gutter: 0.7em, align: horizon,
      box(fill: black, width: 7mm, height: 7mm, align(center, text(fill: white, size: 14pt, weight: "bold", str(scene.number)))),
      [#heading(level: 2, rich(scene.title))#label("scene:" + scene.id)],
      tag[#scene.kind · #scene.minutes minutes],
    ))
    if scene == episode.scenes.first() and episode.previously != "" { read-aloud(none, (episode.previously,)) }
    if given != () { par[Give the players #given.map(handout).join(", ", last: " and ").] }
    if scene.log != "" { read-aloud([Log], (scene.log,)) }
    if scene.read != () { read-aloud(none, scene.read) }

    // The two columns are given the widths that leave them about as long as each other.
    let share = 0.22 + 0.55 * bulk(to-play) / calc.max(bulk((to-play, to-find)), 1)
    if bulk(to-find) == 0 { play } else {
      grid(
        columns: (share * 1fr, (1 - share) * 1fr),
        inset: (x, _) => if x == 0 { (right: 0.9em) } else { (left: 0.9em) },
        play, grid.vline(stroke: 0.4pt + grey), find,
      )
    }
  })
}
