#import "/print/hunt/card.typ": *
#show: sheet
#set page(margin: edge, background: none, footer: none)

#let card(it, count) = context {
  let (width, height) = inner-size(count)
  // Sizes were chosen by each site's largest cards, so another could at worst miss by a little.
  let layout = fit(it, count)
  if layout == none { layout = fit(it + (legible: 0.05), count) }
  pdf.artifact(backdrop(3.6mm))
  pad(padding, block(width: width, height: height, {
    card-body(it, layout, width)
    place(bottom, card-footer)
  }))
}

// A card that no page can hold runs on over as many as it needs.
#let long-card(it) = {
  let figures = main-figures(it.puzzle)
  let scale = if figures.len() > 0 { 2.4 } else { it.comfortable }
  card-body(it, (scale: scale, working: none, aside: none, puzzle: it.puzzle, boxes: false), text-width)
}

#for (number, each) in data.pages.enumerate() {
  // Outside the cut lines, so that no card carries it.
  let label = margin-heading(each.label)
  if each.count == 0 {
    let it = each.cards.first()
    page(
      margin: (rest: margin, bottom: margin + data.footer_room * 1mm),
      background: backdrop(9mm),
      footer: page-foot(label: own(it.team) + " " + it.code, numbered: false),
      label + long-card(it),
    )
  } else {
    let count = each.count
    let (width, height) = outer-size(count)
    let cells(..each) = grid(columns: (width,) * grid-of(count).first(), rows: height, ..each)
    page({
      label + cells(..each.cards.map(it => block(width: width, height: height, breakable: false, card(it, count))))
      // On top, since a card's background would hide them.
      place(top + left, pdf.artifact(cells(..each.cards.map(_ => grid.cell(stroke: cut-line, [])))))
    })
  }
}
