#import "blocks.typ": *
#show: sheet

#title-block(data.heading, under: if data.hints.len() == 0 { gettext("This puzzle has no hints.") } else {
  gettext("Hints: cut them apart, and give them one at a time")
})

#let across = if data.large { 1 } else { 2 }
#let padding = 6mm
#let inner = text-width / across - 2 * padding

#let card(number, hint) = {
  text(small, style: "italic", own(data.heading) + if variant != none { " · " + variant })
  section(gettext("Hint {number}: {title}", number: number, title: hint.title))
  blocks(hint.blocks, width: inner)
}

#context {
  let cards = data.hints.enumerate(start: 1).map(((number, hint)) => card(number, hint))
  grid(
    columns: (1fr,) * across,
    stroke: cut-line,
    inset: padding,
    ..cards.map(card => grid.cell(breakable: false, block(height: calc.max(60mm, height-of(card, width: inner)), card))),
  )
}
