// The scene map, drawn from the cells that generator/export/layout.py chose.
#import "prose.typ": *

#let arrowhead(tip, from) = {
  let angle = calc.atan2((tip.at(0) - from.at(0)).pt(), (tip.at(1) - from.at(1)).pt())
  let barb(turn) = (tip.at(0) - 5pt * calc.cos(angle + turn), tip.at(1) - 5pt * calc.sin(angle + turn))
  place(curve(fill: black, curve.move(tip), curve.line(barb(24deg)), curve.line(barb(-24deg)), curve.close()))
}

#let tolls(episode, route) = {
  let leads(from, to) = episode.scenes.find(scene => scene.id == from).leads.filter(lead => lead.to == to)
  (leads(route.start, route.end) + leads(route.end, route.start)).map(lead => lead.toll)
}
#let dashes = (closed: "dotted", taxed: "dashed")

#let scene-box(episode, scene, width, height) = {
  let letters = episode.clues.filter(clue => clue.scene == scene.id).map(clue => clue.revelation).dedup().sorted()
  let end = scene.kind in ("opening", "finale")
  let bar = 3.9mm
  set par(leading: 0.3em)
  link(label("scene:" + scene.id), block(
    width: width, height: height, radius: 2pt, clip: true, fill: white, stroke: if end { 1.2pt } else { 0.6pt },
    stack(
      block(width: 100%, height: bar, inset: (x: 3pt), fill: if end { black } else { luma(225) }, align(horizon, {
        set text(size: 6pt, font: mono, fill: if end { white } else { black })
        text(size: 7.5pt, weight: "bold", str(scene.number))
        if width > 21mm or letters == () [ #upper(scene.kind)]
        h(1fr)
        strong(letters.join(default: ""))
      })),
      block(width: 100%, height: height - bar, inset: (x: 2pt), align(center + horizon, fitted(
        rich(scene.title), if width > 21mm { (8.5pt, 7.5pt, 6.5pt) } else { (7pt, 6pt) }, width - 4pt, height - bar - 4pt,
      ))),
    ),
  ))
}

#let scene-map(episode, map, width) = {
  let gap = if map.columns > 6 { 5.5mm } else if map.columns > 4 { 10mm } else { 15mm }
  let wide = calc.min(34mm, (width - gap * (map.columns - 1)) / map.columns)
  let tall = if wide < 26mm { 13.5mm } else { 11.5mm }
  let across = (width - wide) / (map.columns - 1)

  // Rows are squeezed where they hold only passing arrows.
  let level(row) = {
    let filled(half) = map.places.values().any(cell => calc.abs(cell.at(1) - half) < 0.5)
    range(int(row * 4 + 2)).map(i => if filled(i / 4 - 0.375) { tall + 5.5mm } else { 4mm }).sum() / 4
  }
  let top = calc.min(level(0) - 1mm, ..map.places.values().map(cell => level(cell.at(1)) - tall / 2))
  let bottom = calc.max(level(map.rows - 1) + 1mm, ..map.places.values().map(cell => level(cell.at(1)) + tall / 2))
  let centre(cell) = (wide / 2 + cell.at(0) * across, level(cell.at(1)) - top)

  block(width: width, height: bottom - top, {
    for route in map.routes {
      let stops = (map.places.at(route.start), ..route.via, map.places.at(route.end)).map(centre)
      let toll = dashes.keys().find(toll => toll in tolls(episode, route))
      let pen = (thickness: 0.7pt, dash: if toll == none { "solid" } else { dashes.at(toll) })
      let (first, last) = (stops.first(), stops.last())
      let points = if first.at(0) == last.at(0) {
        let edge = if last.at(1) > first.at(1) { tall / 2 } else { -tall / 2 }
        ((first.at(0), first.at(1) + edge), (last.at(0), last.at(1) - edge))
      } else {
        let edge = if last.at(0) > first.at(0) { wide / 2 } else { -wide / 2 }
        // Arrows that share a side leave it apart, each nearer its other end.
        let lean(here, there) = here.at(1) + calc.clamp((there.at(1) - here.at(1)) / 20mm, -1.4, 1.4) * tall * 0.3
        ((first.at(0) + edge, lean(first, stops.at(1))),)
        for (x, y) in stops.slice(1, -1) { ((x - edge, y), (x + edge, y)) }
        ((last.at(0) - edge, lean(last, stops.at(-2))),)
      }
      place(curve(stroke: pen, curve.move(points.first()), ..points.slice(1).map(curve.line)))
      arrowhead(points.last(), points.at(-2))
      if route.both_ways { arrowhead(points.first(), points.at(1)) }
    }
    for scene in episode.scenes {
      let (x, y) = centre(map.places.at(scene.id))
      place(dx: x - wide / 2, dy: y - tall / 2, scene-box(episode, scene, wide, tall))
    }
  })

  let used = map.routes.map(route => tolls(episode, route)).flatten()
  let key(toll, words) = if toll in used {
    h(1em)
    box(baseline: -0.25em, line(length: 6mm, stroke: (thickness: 0.7pt, dash: dashes.at(toll))))
    [ #words]
  }
  block(above: 0.7em, width: 100%, align(right, text(size: 7.5pt, style: "italic", fill: dark, {
    [Letters are the clues in a scene.]
    key("taxed", [Costs extra until the problem is lifted.])
    key("closed", [Closed until the problem is lifted.])
  })))
}
