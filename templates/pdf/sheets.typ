// Character sheets, ship sheets and station cards, laid out to be cut apart.
#import "prose.typ": *
#import "stationery.typ": *

#let sheet(it, group, card) = {
  grid(
    columns: (1fr, auto), column-gutter: 1em, align: horizon,
    {
      text(font: look.display, size: if card { 1.3em } else { 1.6em }, weight: "bold", rich(it.name))
      if it.about != "" { block(above: 0.7em, emph(rich(it.about))) }
    },
    scale(if card { 36% } else { 52% }, reflow: true, look.emblem),
  )
  block(spacing: 0.8em, look.rule)
  scores(it.stats, group, across: if card { 3 } else { 8 }, size: 1.6em, stroke: 0.7pt)
  for item in it.notes { par(note(item)) }
}

// Lines to write on, in whatever room is left.
#let writing-lines(height) = if height > 15mm {
  block(above: 5mm, below: 0mm, tag(size: 6.5pt, fill: dark)[Notes])
  for _ in range(int((height - 8mm) / 7mm)) { block(spacing: 0mm, width: 100%, height: 7mm, stroke: (bottom: 0.4pt + grey)) }
}

// Two rows of sheets to a page where they fit, stretched to fill it. Cards go two to a row.
#let cut-apart(handout, width, height) = {
  set text(size: 10.5pt)
  set par(leading: 0.55em, spacing: 0.8em)
  let card = handout.kind == "cards"
  let (across, inset) = if card { (2, 5mm) } else { (1, 6mm) }
  let tall(body) = measure(text(size: 10.5pt, { set par(leading: 0.55em, spacing: 0.8em); body }), width: width / across - 2 * inset).height

  let preface = if handout.blocks != () or handout.signed != "" {
    block(width: 100%, inset: (bottom: 5mm), {
      block(below: 1em, display(rich(if handout.heading == "" { handout.title } else { handout.heading }), size: 1.3em))
      blocks(handout.blocks)
      if handout.signed != "" { par(emph(rich(handout.signed))) }
    })
  }
  let rows = handout.sheets.map(it => sheet(it, handout.sheets, card)).chunks(across)
  let need(row) = calc.max(..row.map(tall)) + 2 * inset

  let pages = ((rows: (), room: height - 2mm - measure(text(size: 10.5pt, preface), width: width).height),)
  for row in rows {
    if pages.last().rows.len() == 2 or need(row) > pages.last().room { pages.push((rows: (), room: height - 2mm)) }
    pages.last().rows.push(row)
    pages.last().room -= need(row)
  }

  block(below: 0mm, preface)
  for (index, one) in pages.enumerate() {
    if index > 0 and (index > 1 or preface != none or pages.first().rows != ()) { pagebreak(weak: true) }
    for row in one.rows {
      let even = (one.room + one.rows.map(need).sum()) / one.rows.len()
      let level = one.rows.all(other => need(other) <= even)
      let given = calc.max(need(row), calc.min(height / 2, if level { even } else { need(row) + one.room / one.rows.len() }))
      block(spacing: 0mm, grid(
        columns: (1fr,) * across, rows: if given > height { auto } else { given },
        ..row.map(body => grid.cell(stroke: cut, inset: inset, { body; writing-lines(given - 2 * inset - tall(body)) })),
      ))
    }
  }
}
