// A page of cards to cut apart.

#import "/print/hunt/card.typ": *

// Lines through the puzzle itself, so that each piece has its share. Each piece says whose it is.
#let cuts(it, scale, width, height) = {
  let shown = it.puzzle.find(is-drawing)
  let scale = calc.min(scale, widest-scale(shown, width), shown.at("full", default: scale))
  let length = scale * longest-row(even-rows(shown.widths, width / scale))
  let places = range(1, it.pieces).map(at => width / 2 + (at / it.pieces - 0.5) * length)
  for x in places { place(top + left, dx: x, dy: -padding, pdf.artifact(line(angle: 90deg, length: height + 2 * padding, stroke: cut-line))) }
  for (at, (from, to)) in (0mm, ..places, width).windows(2).enumerate() {
    let words = text(weight: "bold", gettext("Piece {number} of {total}", number: at + 1, total: it.pieces))
    let whose = (shortened(it.lock.station, if it.pieces == 2 { 30 } else { 12 }), it.team).filter(each => each != "").map(own).join(" · ")
    place(bottom + left, dx: from, box(width: to - from, align(center, par(leading: 0.25em, text(8pt * zoom, words + linebreak() + whose)))))
  }
}

#let card(it, count) = context {
  let (width, height) = inner-size(count)
  // Sizes were chosen by each site's largest cards, so another could at worst miss by a little.
  let layout = fit(it, count)
  if layout == none { layout = fit(it + (legible: 0.05), count) }
  pdf.artifact(backdrop(3.6mm))
  pad(padding, block(width: width, height: height, {
    card-body(it, layout, width)
    let is-cut = it.at("pieces", default: 0) > 1
    place(bottom, dy: if is-cut { -piece-labels } else { 0mm }, card-footer)
    if is-cut { cuts(it, layout.scale, width, height) }
    // Spare room gets a trail of paws.
    if is-playful and not is-cut and height - height-of(card-body(it, layout, width) + card-footer, width: width) > 20mm {
      place(bottom + right, dy: -height-of(card-footer, width: width) - 1mm, doodle("paws", 9mm))
    }
  }))
}

#let page-of-cards(each, label) = {
  let count = each.count
  let (width, height) = outer-size(count)
  let cells(..each) = grid(columns: (width,) * grid-of(count).first(), rows: height, ..each)
  page(margin: edge, background: none, footer: none, {
    label + cells(..each.cards.map(it => block(width: width, height: height, breakable: false, card(it, count))))
    // In the margin that is cut off, since a card may move to another pile.
    for (at, pile) in each.piles.enumerate() {
      let across = grid-of(count).first()
      let is-left = calc.rem(at, across) == 0
      let words = rotate(if is-left { -90deg } else { 90deg }, reflow: true, box(width: height, align(center, text(9pt, weight: "bold", pile))))
      place(top + if is-left { left } else { right }, dx: if is-left { -4.6mm } else { 4.6mm }, dy: calc.quo(at, across) * height, words)
    }
    // On top, since a card's background would hide them.
    place(top + left, pdf.artifact(cells(..each.cards.map(_ => grid.cell(stroke: cut-line, [])))))
  })
}
