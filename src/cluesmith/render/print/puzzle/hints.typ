#import "/print/lesson.typ": *
#show: sheet

#let across = if data.large { 1 } else { 2 }
#let padding = 4mm
#let inner = text-width / across - 2 * padding

#let card(it, number, hint) = {
  text(small, fill: quiet, (own(it.heading), variant-label(it.variant)).filter(each => each != none).join(" · "))
  block(above: 3mm, below: 0mm, section(gettext("Hint {number}: {title}", number: number, title: hint.title)))
  v(3mm)
  set text(if hint.blocks.any(each => each.type == "steps") { small } else { body-size * 1.08 })
  blocks(hint.blocks, width: inner, scale: if main-figures(hint.blocks).len() > 0 { 1.7 * zoom } else { zoom })
}

// The cards of several variants share their pages.
#let cards = data.sheets.map(it => it.hints.enumerate(start: 1).map(((number, hint)) => card(it, number, hint))).flatten()

#title-block(data.sheets.first().heading, under: if cards.len() == 0 { gettext("This puzzle has no hints.") } else {
  gettext("Hints: print them on one side, cut them apart, and give them one at a time")
})
#context grid(
  columns: (1fr,) * across,
  inset: padding,
  ..cards.map(card => {
    let height = height-of(card, width: inner)
    let is-tall = height > text-height - 2 * padding
    grid.cell(stroke: cut-line, breakable: is-tall, if is-tall { card } else { block(height: calc.max(22mm, height), card) })
  }),
)
#for lookup in data.sheets.map(it => it.lookup).filter(list => list.len() > 0).dedup() {
  together(text(small, fill: quiet, gettext("Give this out with the hint that needs it.")) + lookup-sheet(lookup))
}
