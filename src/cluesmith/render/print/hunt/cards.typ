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
    // Spare room gets a trail of paws.
    if is-playful and height - height-of(card-body(it, layout, width) + card-footer, width: width) > 20mm {
      place(bottom + right, dy: -height-of(card-footer, width: width) - 1mm, doodle("paws", 9mm))
    }
  }))
}

// A card that no page can hold runs on over as many as it needs.
#let long-card(it) = {
  let figures = main-figures(it.puzzle)
  let scale = if figures.len() > 0 { 2.4 } else { it.comfortable }
  card-body(it, (scale: scale, working: none, aside: none, boxes: false), text-width)
}

#for (number, each) in data.pages.enumerate() {
  // Outside the cut lines, so that no card carries it.
  let label = margin-heading(each.label)
  if each.count == 0 {
    let it = each.cards.first()
    page(
      margin: (rest: margin, bottom: margin + data.footer_room * 1mm),
      background: backdrop(9mm),
      footer: page-foot(label: own(shortened(it.team, 16)) + " " + it.code, numbered: false),
      label + long-card(it),
    )
  } else {
    let count = each.count
    let (width, height) = outer-size(count)
    let cells(..each) = grid(columns: (width,) * grid-of(count).first(), rows: height, ..each)
    page({
      label + cells(..each.cards.map(it => block(width: width, height: height, breakable: false, card(it, count))))
      // In the margin that is cut off, since a card may move to another pile.
      for (at, pile) in each.piles.enumerate() {
        let across = grid-of(count).first()
        let is-left = calc.rem(at, across) == 0
        let words = rotate(if is-left { -90deg } else { 90deg }, reflow: true, box(width: height, align(center, text(9pt, weight: "bold", pile))))
        place(top + if is-left { left } else { right }, dx: if is-left { -4mm } else { 4mm }, dy: calc.quo(at, across) * height, words)
      }
      // On top, since a card's background would hide them.
      place(top + left, pdf.artifact(cells(..each.cards.map(_ => grid.cell(stroke: cut-line, [])))))
    })
  }
}
