#import "/print/blocks.typ": *
#import "/print/hunt/phones.typ": publishing
#show: sheet
#set page(footer: page-foot(label: gettext("Changes for revision {number}", number: data.revision), numbered: false))

#let names(list) = list.map(wrapped).join(", ")

#if data.summary == none { margin-heading(own(data.heading)) } else {
  let it = data.summary
  let badge = text(weight: "bold", gettext("Revision {number}", number: data.revision))
  title-block(data.heading, under: gettext("Changes: keep this list from the players"), badge: badge)
  if it.since == data.revision { gettext("Nothing has changed. Everything that is printed stays as it is.") } else {
    par(gettext("This list starts from revision {number}, as it was printed and placed. Every card that it does not name stays where it is.", number: it.since))
    let tasks = (
      ..it.moves.map(words => strong(wrapped(words))),
      if it.cards.add > 0 { ngettext("Add {count} new card. It follows this list: print it on one side, and cut it out.", "Add {count} new cards. They follow this list: print them on one side, and cut them apart.", it.cards.add) },
      if it.cards.move > 0 { ngettext("Move {count} card.", "Move {count} cards.", it.cards.move) },
      if it.cards.destroy > 0 { ngettext("Destroy {count} card.", "Destroy {count} cards.", it.cards.destroy) },
      if it.covers.len() > 0 { gettext("Give a new cover, from the pages that follow, to these teams, and destroy their old covers and slips: {teams}.", teams: names(it.covers)) },
      if it.slips > 0 { ngettext("Give the slip on the last page to its team.", "Give each of the {count} slips on the last pages to its team.", it.slips) },
      if it.left.len() > 0 { gettext("Destroy the cover of: {teams}.", teams: names(it.left)) },
      ..it.renamed.map(((old, new)) => gettext("{old} is now called {new}. If that is another place, take its cards there.", old: strong(wrapped(old)), new: strong(wrapped(new)))),
      if it.count != none { ngettext("Tell the teams that the hunt has {count} site.", "Tell the teams that the hunt has {count} sites.", it.count) },
      if it.url != "" { publishing(it.url) },
      gettext("Print staff.pdf again, and destroy the staff sheets of earlier revisions."),
    ).filter(task => task != none)
    block(above: 4mm, grid(columns: (auto, 1fr), row-gutter: 2.8mm, ..tasks.map(task => (tick, task)).flatten()))
  }
}

#set text(small)
#for it in data.sites {
  block(above: 6mm, breakable: it.tasks.len() > 30, {
    let aside = if it.is_closed { gettext("closed: leave no card here") } else { gettext("Pile {letter}", letter: it.pile) }
    section(if it.site == none { gettext("The start") } else { wrapped(it.site) }, aside: aside)
    for words in it.about { par(wrapped(words)) }
    plain-table(
      (gettext("Card"), gettext("Team"), gettext("What to do")),
      it.tasks.map(((letters, team, words)) => (tick + code(letters), wrapped(team, every: 14), wrapped(words))),
      widths: (22mm, 1fr, 2fr),
      inset: 1.2mm,
    )
  })
}
