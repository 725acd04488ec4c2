// How each setting's paperwork looks. All of it is line and light grey, for a black-and-white printer.
#import "prose.typ": *

#let star(points, outer, inner, ..rest) = polygon(..rest, ..range(points * 2).map(i => {
  let (reach, angle) = (if calc.even(i) { outer } else { inner }, 180deg * i / points)
  (outer + reach * calc.sin(angle), outer - reach * calc.cos(angle))
}))
#let layers(size, ..parts) = box(width: size, height: size, parts.pos().map(part => place(center + horizon, part)).join())
#let square-star(points, outer, inner, ..rest) = box(width: outer * 2, height: outer * 2, place(top + left, star(points, outer, inner, ..rest)))

#let stamp(words, angle: -9deg, radius: 2pt) = rotate(angle, box(
  stroke: 2pt + luma(120), radius: radius, inset: 2.5pt,
  box(stroke: 0.6pt + luma(120), radius: radius, inset: 7pt, tag(words, size: 14pt, weight: "bold", fill: luma(120))),
))

#let barcode(words, height: 10mm) = box(stack(dir: ltr, ..range(34).map(i => {
  let code = array(bytes(words + "|")).at(calc.rem(i, words.len() + 1)) + i * 7
  box(width: (calc.rem(code, 3) + 1) * 0.9pt, height: height, fill: if calc.even(i) { black })
})))

#let mug-ring = layers(
  36mm,
  circle(radius: 17mm, stroke: (paint: luma(222), thickness: 3.5pt, cap: "round", dash: (120pt, 14pt, 60pt, 8pt))),
  move(dx: 1mm, dy: 0.7mm, circle(radius: 16.4mm, stroke: (paint: luma(230), thickness: 1.2pt, dash: (70pt, 40pt)))),
)

#let stripes = layout(room => box(width: 100%, height: 3.5mm, clip: true, stroke: 0.6pt, {
  for i in range(int(room.width / 7mm) + 2) {
    place(top + left, dx: i * 7mm - 3.5mm, polygon(fill: dark, (0mm, 3.5mm), (3.5mm, 0mm), (7mm, 0mm), (3.5mm, 3.5mm)))
  }
}))

#let pills = grid(
  columns: (1fr, 5fr, 0.5fr, 2fr), column-gutter: 1.2mm,
  ..((dark, (left: 2mm)), (luma(200), 0mm), (dark, 0mm), (grey, (right: 2mm))).map(((fill, radius)) => {
    rect(width: 100%, height: 3.2mm, fill: fill, radius: radius)
  }),
)

// `face` is for official text and `display` for its headings; `scale` evens out the size of the face.
// `rule` divides a page, `corner` and `edge` frame things, and `mark` is what the office did to its copy.
#let looks = (
  pfleet: (
    face: mono, scale: 0.86, display: serif, corner: 0pt, edge: 1.2pt,
    rule: stack(spacing: 2pt, line(length: 100%, stroke: 2.2pt), line(length: 100%, stroke: 0.6pt)),
    emblem: layers(
      25mm, square-star(20, 12.5mm, 10.8mm, fill: black), circle(radius: 9.6mm, fill: white), circle(radius: 8.6mm, stroke: 0.6pt),
      rotate(7deg, text(font: serif, size: 36pt, weight: "bold", "P")),
    ),
    mark: _ => box(width: 62mm, height: 30mm, {
      place(right + horizon, mug-ring)
      place(left + horizon, stamp[Copy 3 of 2])
    }),
  ),
  starfleet: (
    face: serif, scale: 1, display: modern, corner: 4mm, edge: 1pt,
    rule: pills,
    emblem: layers(
      25mm, circle(radius: 12mm, stroke: 1.2pt), rotate(-28deg, ellipse(width: 21mm, height: 8mm, stroke: 0.7pt)),
      square-star(4, 10.5mm, 2.2mm, fill: black),
    ),
    mark: _ => stack(
      dir: ltr, spacing: 2mm,
      layers(9mm, circle(radius: 4.5mm, stroke: 0.6pt + dark), square-star(4, 3.6mm, 0.9mm, fill: dark)),
      align(horizon, tag(size: 8pt, fill: dark)[Hard copy]),
    ),
  ),
  freeport: (
    face: modern, scale: 0.95, display: mono, corner: 0pt, edge: 2.4pt,
    rule: stripes,
    emblem: layers(
      25mm, ..range(4).map(i => rotate(45deg * i, rect(width: 25mm, height: 1.5mm, radius: 1mm, fill: black))),
      circle(radius: 8.8mm, stroke: 4.5pt), circle(radius: 3.2mm, fill: white, stroke: 3pt),
    ),
    mark: words => stack(dir: ltr, spacing: 5mm, align(horizon, stamp(angle: 6deg, radius: 6mm)[Port copy]), align(horizon, barcode(words))),
  ),
)
#let look = looks.at(data.setting, default: looks.starfleet)

#let display(body, size: 1.5em) = {
  set par(leading: 0.45em, justify: false)
  let narrow = if look.display == mono { 0.9 } else { 1 }
  text(font: look.display, size: size * narrow, weight: "bold", tracking: 0.04em, upper(body))
}
#let official(body) = text(font: look.face, size: look.scale * 1em, body)
#let cut = (paint: grey, thickness: 0.6pt, dash: "dashed")
