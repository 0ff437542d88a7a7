#import "blocks.typ": *
#show: sheet.with(footer: none)

#let (edge, padding) = (data.edge * 1mm, data.padding * 1mm)
#set page(margin: edge)
#let (outer-width, outer-height) = ((paper-width - 2 * edge) / data.across, (paper-height - 2 * edge) / data.down)
#let (width, height) = (outer-width - 2 * padding, outer-height - 2 * padding)

#show heading.where(level: 1): it => text(8.5pt, weight: "regular", it.body)

#let card(it) = context {
  let inner = width / it.shrink
  let body = {
    set align(left)
    block(below: 3.5mm, stroke: (bottom: hairline), inset: (bottom: 2mm), grid(
      columns: (1fr, auto),
      column-gutter: 3mm,
      text(13pt * zoom, weight: "bold", own(it.team)),
      text(11pt * zoom, font: "DejaVu Sans Mono", it.code),
    ))
    if it.title != "" { align(center, block(below: 3mm, text(17pt * calc.sqrt(zoom), weight: "bold", own(it.title)))) }
    if it.flavor != "" { align(center, emph(own(it.flavor))) }
    text(small, blocks(it.blocks, width: inner, scale: it.scale, flows: it.scale))
    if it.caption != "" { align(center, emph(own(it.caption))) }
    if it.lengths.len() > 0 {
      align(center, if it.blanks { blanks(it.lengths, scale: 0.8 * zoom) } else {
        text(small, ngettext("Word length: {lengths}", "Word lengths: {lengths}", it.lengths.len(), lengths: it.lengths.map(str).join(", ")))
      })
    }
  }
  let needed = height-of(body, width: inner)
  let whole = block(width: inner, height: needed, body)
  let shrink = calc.min(it.shrink, height / needed)
  if shrink == 1 { whole } else { place(top + center, scale(shrink * 100%, reflow: true, whole)) }
}

#for (number, each) in data.pages.enumerate() {
  if number > 0 { pagebreak() }
  // Outside the cut lines, so that no card carries it.
  place(top + left, dy: -5mm, heading(level: 1, each.label))
  grid(
    columns: (outer-width,) * data.across,
    rows: outer-height,
    inset: padding,
    ..each.cards.map(it => grid.cell(stroke: cut-line, breakable: false, card(it))),
  )
}
