#import "/print/hunt/card-pages.typ": page-of-cards
#import "/print/lesson.typ": *
#show: sheet

#let name-of(lookup) = if lookup.first().type == "heading" { section(lookup.first().text, level: 3) }

// A card says how it is solved, unless that takes pictures.
#let teaching(tight) = {
  let lookups = data.lessons.filter(it => it.lookup.len() > 0)
  for (at, it) in lookups.enumerate() { together(if at == 0 { section(gettext("Look-up")) } + name-of(it.lookup) + lookup-body(it.lookup, tight)) }
  for it in data.lessons.filter(it => it.in_short.len() == 0) { together(lesson(it.title, it)) }
}

#for team in data.teams {
  page(footer: page-foot(label: if team != "" { team }, numbered: false), context {
    let head = {
      title-block(data.heading, badge: if team != "" { text(1.15em, weight: 600, font: heading-font, team) })
      flavor(data.flavor, size: 1.25em, below: 3mm)
      align(side, data.rules)
    }
    head + teaching(height-of(head + teaching(false)) > text-height)
  })
  for list in data.lessons.map(it => it.cut_out).filter(list => list.len() > 0) { page(footer: none, blocks(list, at: center)) }
  for each in data.pages {
    let label = margin-heading(gettext("Cut along the dashed lines. Where each card goes is written beside it."))
    page-of-cards(each + (cards: each.cards.map(it => it + (team: team))), label)
  }
}
