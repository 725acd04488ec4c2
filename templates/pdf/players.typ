// The players' handouts, each on a page of its own. This file is given nothing secret.
#import "prose.typ": *
#import "documents.typ": kinds
#import "sheets.typ": cut-apart

#set document(title: plain(data.title) + ": handouts", date: none)
#set text(font: serif, lang: "en", region: "gb")
#set page(paper: paper)

#for (number, handout) in data.handouts.enumerate(start: 1) {
  let name = [Handout #number · #rich(handout.title)]
  let margin = if handout.sheets == () { 20mm } else { 14mm }
  page(margin: margin, footer: align(right, tag(name, size: 6.5pt, fill: dark)), {
    place(hide(heading(name))) // for the reader's bookmarks
    context {
      let (width, height) = (page.width - 2 * margin, page.height - 2 * margin)
      if handout.sheets != () { cut-apart(handout, width, height) } else {
        let body = {
          set par(leading: 0.7em, spacing: 1.3em)
          kinds.at(handout.kind, default: kinds.report)(handout)
        }
        // Whatever is not written on the page itself sits a little above its middle, to be cut out.
        let loose = handout.kind not in ("orders", "letter")
        if loose { v(1fr) }
        fitted(body, (16pt, 14pt, 12pt, 10pt), width, height - 10mm)
        if loose { v(2fr) }
      }
    }
  })
}
