// What both PDFs share: the data, the type, and the episode's small parts.

#let data = json(bytes(sys.inputs.data))
#let paper = (a4: "a4", letter: "us-letter").at(data.paper)

// These three come with Typst, so they are the same on every machine.
#let serif = "Libertinus Serif"
#let modern = "New Computer Modern"
#let mono = "DejaVu Sans Mono"

#let faint = luma(242)
#let grey = luma(165)
#let dark = luma(70)

// A text is a string, or a list of strings and marked names.
#let spans(value) = if type(value) == array { value } else { (value,) }
#let plain(value) = spans(value).map(span => if type(span) == str { span } else { span.text }).join(default: "")
#let rich(value) = for span in spans(value) {
  if type(span) == str { [#span] } else if span.kind == "ship" { emph(span.text) } else {
    if "episode" in data { link(label(span.id), span.text) } else { span.text }
  }
}

#let capital(words) = if words == "" { "" } else { upper(words.first()) + words.slice(words.first().len()) }
#let stop(words) = if plain(words).ends-with(regex("[.!?:…][”’]?")) { "" } else { "." }
#let tag(body, size: 0.72em, ..rest) = text(font: mono, size: size, style: "normal", tracking: 0.03em, ..rest, upper(body))

#let note(item) = {
  if item.label != "" [#strong[#rich(item.label)#stop(item.label)] ]
  rich(item.text)
}

// The body at the first of the sizes that fits the height, or else at the last.
#let fitted(body, sizes, width, height) = {
  let size = sizes.find(size => measure(text(size: size, body), width: width).height <= height)
  text(size: if size == none { sizes.last() } else { size }, body)
}

// How much text a part of the episode holds. Counting is much quicker than measuring.
#let bulk(part) = if type(part) == str { part.len() } else if type(part) == dictionary { bulk(part.values()) + 20 } else {
  if type(part) == array { part.map(bulk).sum(default: 0) } else { 0 }
}

// Kept on one page, unless what it is made from is so long that it might not fit.
#let whole(source, body, most: 4200, ..rest) = block(width: 100%, breakable: bulk(source) > most, ..rest, body)

// Columns of short cells take what they need, and the wordy ones share the rest.
#let widths(rows) = {
  let longest = range(rows.first().len()).map(i => calc.max(1, ..rows.map(row => plain(row.at(i, default: "")).len())))
  let wordy = calc.min(15, calc.max(..longest))
  longest.map(n => if n < wordy { auto } else { calc.sqrt(n) * 1fr })
}

#let ruled(columns, head, rows, ..rest) = table(
  columns: columns,
  inset: (x: 0.5em, y: 0.45em),
  stroke: (_, y) => (bottom: if y == 0 { 0.8pt } else { 0.4pt + grey }),
  ..rest,
  table.header(..head.map(cell => table.cell(align: bottom, tag(cell, weight: "bold")))),
  ..rows.map(row => range(head.len()).map(i => table.cell(breakable: false, row.at(i, default: [])))).flatten(),
)

#let ruled-rows(rows, ..rest) = ruled(widths(rows), rows.first().map(rich), rows.slice(1).map(row => row.map(rich)), ..rest)
#let bullets(items) = list(tight: false, ..items.map(note))

// A handout's or an appendix's blocks. Each kind of page may set its lists and tables in its own way.
#let blocks(all, items: bullets, rows: ruled-rows, paragraph: par) = for part in all {
  if part.kind == "paragraph" { paragraph(rich(part.text)) } else {
    if part.text != "" { block(sticky: true, strong(rich(part.text))) }
    if part.items != () { items(part.items) }
    if part.rows != () { rows(part.rows) }
  }
}

// Short values in boxes, in even rows. A stat that is wordy for any of the group is a line for all of it.
#let scores(stats, group, across: 6, size: 1.15em, stroke: 0.4pt + grey) = if stats != () {
  let long = group.map(it => it.stats).flatten().filter(stat => plain(stat.text).clusters().len() > 16).map(stat => stat.label)
  let wordy = stats.filter(stat => stats.len() == 1 or stat.label in long)
  let short = stats.filter(stat => stat not in wordy)
  if short != () {
    let count = calc.ceil(short.len() / calc.ceil(short.len() / across))
    block(above: 0.7em, below: 0.8em, grid(
      columns: (1fr,) * count, align: center + top, inset: (x: 0.2em, y: 0.45em), stroke: stroke,
      ..short.map(stat => stack(
        spacing: 0.45em,
        text(size: 0.8em, rich(stat.label)),
        text(size: if plain(stat.text).clusters().len() > 7 { 0.95em } else { size }, weight: "bold", rich(stat.text)),
      )),
    ))
  }
  for stat in wordy { par(note(stat)) }
}
