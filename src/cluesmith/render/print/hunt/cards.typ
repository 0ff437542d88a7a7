#import "/print/hunt/card-pages.typ": *
#show: sheet
#set page(margin: edge, background: none, footer: none)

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
    page-of-cards(each, label)
  }
}
