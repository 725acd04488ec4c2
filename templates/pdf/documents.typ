// Each kind of handout as the thing it is. Every function takes the handout and gives the page's body.
#import "prose.typ": *
#import "stationery.typ": *

// What follows a heading's first dot goes under it, smaller.
#let head(it) = {
  let (first, ..rest) = plain(if it.heading == "" { it.title } else { it.heading }).split(" · ")
  show regex("\\w+-\\w+"): box
  first
  if rest != () { linebreak(); text(size: 0.72em, weight: "regular", rest.join(" · ")) }
}
#let mark(it) = block(above: 2em, width: 100%, align(right, (look.mark)(plain(it.title))))
#let signed(it, side: left) = if it.signed != "" { block(above: 1.5em, width: 100%, align(side, emph(rich(it.signed)))) }
#let signature(it) = if it.signed != "" {
  block(above: 2.2em, stroke: (bottom: 0.6pt), inset: (bottom: 0.5em, right: 3em), {
    text(font: serif, size: 1.25em, style: "italic", rich(it.signed))
  })
}
#let endorsed(it) = block(above: 1.6em, grid(
  columns: (1fr, auto), column-gutter: 1em, align: horizon, signature(it), (look.mark)(plain(it.title)),
))
#let small-rows(rows, ..rest) = text(size: if rows.first().len() > 3 { 0.78em } else { 0.95em }, ruled-rows(rows, ..rest))
#let boxed-rows(rows) = small-rows(rows, stroke: 0.6pt, inset: 0.6em, fill: (_, y) => if y == 0 { luma(228) })

// Labels in a margin of their own, as in a log or a script.
#let margined(name, ..rest) = items => if items.all(item => item.label == "") {
  grid(columns: 1fr, inset: (y: 0.6em), ..rest, ..items.map(item => rich(item.text)))
} else {
  grid(
    columns: (if items.any(item => plain(item.label).len() > 16) { 30% } else { auto }, 1fr),
    inset: (x, _) => (y: 0.6em, right: if x == 0 { 1.2em } else { 0em }), ..rest,
    ..items.map(item => (name(rich(item.label)), rich(item.text))).flatten(),
  )
}

#let orders(it) = {
  if data.setting == "starfleet" {
    align(center, { look.emblem; block(above: 1em, display(head(it), size: 1.3em)) })
  } else {
    grid(columns: (auto, 1fr), column-gutter: 7mm, align: horizon, look.emblem, display(head(it), size: 1.4em))
  }
  block(above: 1.2em, below: 2.4em, look.rule)
  pad(x: 6mm, { official(blocks(it.blocks, rows: small-rows)); signature(it) })
  v(1fr)
  mark(it)
  look.rule
}

#let letter(it) = pad(x: 9mm, top: 8mm, {
  let (side, ornament) = (pfleet: (center, "❦"), freeport: (right, "⚓")).at(data.setting, default: (left, "✦"))
  align(side, {
    block(text(font: mono, size: 1.6em, fill: dark, ornament))
    block(above: 0.8em, text(size: 1.35em, tracking: 0.03em, smallcaps(head(it))))
    block(above: 0.9em, below: 2.6em, line(length: 40%, stroke: 0.6pt))
  })
  set par(leading: 0.85em, spacing: 1.5em)
  text(font: if data.setting == "starfleet" { modern } else { serif }, style: if data.setting == "freeport" { "italic" } else { "normal" }, {
    blocks(it.blocks, rows: small-rows)
  })
  align(right, signature(it))
})

#let log(it) = {
  let body = {
    display(head(it), size: 1.2em)
    block(above: 0.9em, below: 1.2em, line(length: 100%, stroke: look.edge))
    let entries = margined(strong, stroke: (bottom: 0.4pt + grey))
    official(blocks(it.blocks, items: entries, rows: small-rows))
    signed(it, side: right)
  }
  if data.setting == "starfleet" {
    // A console's readout.
    block(width: 100%, stroke: (left: 6mm + luma(205), y: 2mm + luma(205)), radius: (left: 9mm), inset: (left: 11mm, y: 10mm), body)
  } else if data.setting == "pfleet" {
    // Tractor-feed paper.
    let holes = (paint: grey, thickness: 3.5mm, cap: "round", dash: (array: (0mm, 11mm), phase: 5.5mm))
    grid(
      columns: (5mm, 5mm, 1fr, 5mm, 5mm), stroke: (y: cut),
      [], grid.vline(stroke: holes), [], grid.cell(stroke: (x: cut), inset: (x: 6mm, y: 11mm), body), [], grid.vline(stroke: holes), [],
    )
  } else {
    // A page of a ring-bound book.
    let rings = (paint: dark, thickness: 7mm, dash: (array: (1.2mm, 6mm), phase: 3mm))
    grid(
      columns: (9mm, 1fr), stroke: (y: 0.8pt, right: 0.8pt),
      grid.vline(stroke: rings), grid.cell(stroke: (right: 0.5pt + grey))[], grid.cell(inset: (x: 7mm, y: 11mm), body),
    )
  }
}

#let docket(it) = block(width: 100%, stroke: cut, inset: 4mm, block(width: 100%, stroke: look.edge, radius: look.corner, inset: 6mm, {
  grid(
    columns: (1fr, auto), column-gutter: 6mm, align: horizon,
    display(head(it), size: 1.1em), if data.setting != "freeport" { barcode(plain(it.title)) },
  )
  block(above: 1em, below: 1.2em, look.rule)
  let fields = margined(strong, stroke: (bottom: (thickness: 0.6pt, dash: "dotted")))
  text(font: mono, size: 0.8em, blocks(it.blocks, items: fields, rows: boxed-rows))
  endorsed(it)
}))

#let menu(it) = pad(x: 12mm, block(width: 100%, stroke: look.edge * 1.5, radius: look.corner * 1.5, inset: 2mm, {
  block(width: 100%, stroke: 0.5pt, radius: look.corner, inset: (x: 11mm, y: 15mm), {
    set align(center)
    let ornament = (pfleet: "❦", freeport: "⚓").at(data.setting, default: "✦")
    let flourish = block(spacing: 1.5em, grid(
      columns: (18mm, auto, 18mm), column-gutter: 3mm, align: horizon,
      line(length: 100%, stroke: 0.5pt), text(font: mono, ornament), line(length: 100%, stroke: 0.5pt),
    ))
    let dish(name, about) = block(spacing: 1.4em, {
      if name != "" { block(below: 0.6em, text(size: 1.1em, weight: "bold", smallcaps(rich(name)))) }
      emph(about)
    })
    text(font: look.display, size: 1.6em, head(it))
    flourish
    blocks(
      it.blocks,
      items: items => for item in items { dish(item.label, rich(item.text)) },
      rows: rows => align(left, small-rows(rows, stroke: (bottom: (thickness: 0.6pt, dash: "dotted")), inset: (x: 0.4em, y: 0.8em))),
    )
    flourish
    signed(it, side: center)
  })
}))

#let notice(it) = block(width: 100%, stroke: look.edge * 2.5, radius: look.corner * 2, inset: 12mm, {
  for (x, dx) in ((left, -8mm), (right, 8mm)) { place(top + x, dx: dx, dy: -8mm, circle(radius: 1.7mm, fill: grey, stroke: 0.6pt)) }
  align(center, display(head(it), size: if plain(it.heading).len() > 36 { 1.6em } else { 2.2em }))
  block(spacing: 1.6em, look.rule)
  text(font: if look.face == mono { serif } else { look.face }, size: 1.15em, blocks(
    it.blocks, rows: small-rows, paragraph: words => align(center, par(words)),
  ))
  signed(it, side: center)
})

#let transcript(it) = {
  let letters = array(bytes(plain(it.text) + " "))
  let wave = grid(columns: (1fr,) * 72, align: center + horizon, ..range(72).map(i => {
    rect(width: 1.1mm, radius: 0.5mm, fill: dark, height: 1mm + calc.rem(letters.at(calc.rem(i, letters.len())) * 7, 11) * 1mm)
  }))
  block(width: 100%, stroke: look.edge, radius: look.corner, inset: 5mm, { display(head(it), size: 1.15em); block(above: 0.9em, wave) })
  block(above: 1.8em, inset: (x: 5mm), text(font: mono, size: 0.82em, {
    blocks(it.blocks, items: margined(name => strong(upper(name))), rows: small-rows)
    signed(it)
  }))
  block(above: 2em, look.rule)
  align(center, tag(size: 8pt)[Recording ends])
}

#let report(it) = {
  look.rule
  block(spacing: 1.2em, display(head(it), size: 1.35em))
  block(width: 100%, stroke: 0.6pt, radius: look.corner, inset: 7mm, {
    let fields = margined(name => tag(name, size: 0.8em, weight: "bold"), stroke: (bottom: 0.4pt + grey))
    official(blocks(it.blocks, items: fields, rows: boxed-rows))
    signature(it)
  })
  mark(it)
}

#let scrap(it) = pad(x: 14mm, top: 14mm, bottom: 6mm, {
  let body = {
    if it.heading != "" { block(below: 1.3em, underline(offset: 0.25em, stroke: 0.5pt, strong(rich(it.heading)))) }
    set par(leading: 0.9em)
    text(size: 1.15em, style: if data.setting == "starfleet" { "normal" } else { "italic" }, blocks(it.blocks, rows: small-rows))
    signed(it, side: right)
  }
  if data.setting == "starfleet" {
    // Left on a slate.
    block(width: 100%, stroke: 1.2pt, radius: 7mm, fill: faint, inset: 5mm, {
      block(width: 100%, stroke: 0.5pt, radius: 3mm, fill: white, inset: 9mm, body)
      block(above: 4mm, pad(x: 30%, pills))
    })
  } else {
    // Taped up, or torn off and pinned.
    let taped = data.setting == "pfleet"
    block(width: 100%, stroke: (x: 0.7pt, top: 0.7pt, bottom: if taped { 0.7pt }), inset: (x: 11mm, top: 15mm, bottom: 12mm), {
      if taped { place(top + center, dy: -19mm, rotate(-4deg, rect(width: 38mm, height: 9mm, fill: luma(222)))) } else {
        place(top + center, dy: -11mm, circle(radius: 2.2mm, fill: dark))
      }
      body
      if not taped {
        layout(room => place(dx: -11mm, dy: 12mm, curve(stroke: 0.7pt, ..range(1, 41).map(i => {
          curve.line(((room.width + 22mm) * i / 40, calc.rem(i * (40 - i) * 7, 11) * 0.35mm))
        }))))
      }
    })
  }
})

#let kinds = (
  orders: orders, letter: letter, log: log, docket: docket, menu: menu,
  notice: notice, transcript: transcript, report: report, note: scrap,
)
