#import "/print/hunt/kit.typ": *
#show: sheet
#show: staff-sheets

#let first(it) = {
  staff-title
  ngettext("There is {count} team.", "There are {count} teams.", it.teams) + " "
  ngettext("Each visits {count} site, {finish}.", "Each visits {count} sites, and finishes at {finish}.", it.sites, finish: strong(wrapped(it.finish))) + " "
  timing(it)
  par((gettext("The first team home wins. Type the times and the hints into scores.xlsx, which ranks the teams."), ..it.terms).join(" "))
  what-to-print(
    it,
    ("cards.pdf", sides(it.pages.cards, false), gettext("Cut along the dashed lines. Each card’s pile is named beside it.")),
    ("players.pdf", sides(it.pages.players, it.pages.players > it.teams), gettext("Give each team the sheet with its name, and a pencil.")),
    ("staff.pdf", gettext("On one side"), gettext("Cut the last pages into slips, and take each to its site.")),
  )
  section(gettext("What goes where"))
  let piles = it.piles.map(((letter, site, count, address)) => {
    if site == none { gettext("Pile {letter}: hand out at the start", letter: letter) } else {
      gettext("Pile {letter}: hide at {site}", letter: letter, site: strong(wrapped(site)))
    }
    text(fill: quiet, " · " + ngettext("{count} card", "{count} cards", count) + if address != "" { " · " + wrapped(address) })
  })
  let treasure = gettext("The treasure: put it at {site}", site: strong(wrapped(it.finish)))
  grid(columns: (auto, 1fr) * 2, row-gutter: 2.2mm, ..(..piles, treasure).map(words => (tick, pad(right: 3mm, words))).flatten())
  finales(it.finales)
}

#let overview(it) = {
  section(gettext("Routes and check-in"))
  if it.map.len() > 0 {
    blocks(it.map)
    note(gettext("A sketch, with each site’s pile letter. The lines join sites that teams walk between, and are not streets."))
  }
  let (has-distance, has-handicap, has-time) = it.teams.first().slice(2).map(each => each != "")
  let (header, ..rows) = filled-columns(
    (gettext("Team"), gettext("Language"), gettext("Straight-line distance"), gettext("Handicap"), gettext("Finishes about")),
    it.teams.map(((name, ..rest)) => (short(name), ..rest)),
  )
  if header.len() > 1 {
    let halves = rows.chunks(calc.ceil(rows.len() / if rows.len() in range(6, 61) and header.len() < 5 { 2 } else { 1 }))
    let tables = halves.map(half => plain-table(header, half, widths: (1fr,) + (auto,) * (header.len() - 1)))
    block(above: 4mm, if tables.len() == 1 { tables.first() } else { grid(columns: (1fr, 1fr), column-gutter: 6mm, ..tables) })
    if has-distance and not it.has_start { note(gettext("Distances count from each team’s first site.")) }
    if has-handicap { note(gettext("A handicap is the time that a team’s longer walk takes. Take it off that team’s time, as scores.xlsx does.")) }
    if has-time { note(gettext("Times are estimates of solving and walking.")) }
  }
  block(above: 3mm, sticky: true, gettext("Each stop has the code of the card that leads there. Write the time at which the team reaches it."))
}

#let routes(it) = block(above: 3mm, breakable: it.rows.len() > 12, {
  set text(8.2pt, font: label-font)
  set par(leading: 0.35em)
  table(
    columns: (1fr,) * (it.stops.len() + 1),
    stroke: hairline,
    inset: (x: 0.9mm, top: 1mm, bottom: 3.6mm),
    table.header(..(gettext("Team"), ..it.stops.map(number => gettext("Stop {number}", number: number))).map(name => table.cell(inset: 1.2mm, strong(name)))),
    ..it.rows.map(((team, stops)) => (
      strong(short(team)),
      ..stops.map(((letters, site, time)) => [#short(site) \ #text(fill: quiet, text(font: mono-font, letters) + " " + time)]),
    )).flatten(),
  )
})

#let slip(it) = {
  let name = text(13pt, font: heading-font, weight: 600, if it.site == none { gettext("The start") } else { short(it.site) })
  grid(columns: (1fr, auto), column-gutter: 2mm, name, if it.count > 0 { strong(gettext("Pile {letter}", letter: it.label)) })
  for words in (it.address, it.position).filter(words => words != "") { par(wrapped(words)) }
  if it.message != "" { par(gettext("The message that leads here:") + " " + strong(wrapped(it.message))) }
  if it.notes != "" { block(width: 100%, inset: 2mm, radius: radius, stroke: 0.7pt + strong-accent, wrapped(it.notes)) }
  block(sticky: true, below: 1.5mm, text(fill: strong-accent, weight: "bold", {
    if it.site == none { ngettext("Hand out {count} card, with its team’s cover", "Hand out {count} cards, each with its team’s cover", it.count) } else if it.count > 0 {
      ngettext("Hide {count} card here", "Hide {count} cards here", it.count)
    }
    if it.is_finish { par(gettext("Every team finishes here. Put the treasure here.")) }
  }))
  let (has-time, has-cards) = (it.visits.first().first() != "", it.count > 0)
  let columns = (
    (true, gettext("Team"), 1.2fr, visit => short(visit.at(2))),
    (has-cards, gettext("Card"), auto, visit => tick + code(visit.at(3))),
    (has-time and it.site != none, gettext("Time"), auto, visit => visit.at(0)),
    (has-cards, gettext("Goes on to"), 1.4fr, visit => short(visit.at(4))),
  ).filter(column => column.first())
  if columns.len() > 1 {
    set text(8.8pt)
    plain-table(columns.map(column => column.at(1)), it.visits.map(visit => columns.map(column => column.last()(visit))), widths: columns.map(column => column.at(2)), inset: 0.7mm)
  }
}

#let slips(it) = {
  pagebreak(weak: true)
  let is-long(slip) = slip.visits.len() > 30 or slip.notes.len() > 800
  grid(columns: (1fr, 1fr), inset: 3.5mm, ..it.slips.map(each => grid.cell(stroke: cut-line, breakable: is-long(each), slip(each))))
}

#set-parts(first: first, overview: overview, routes: routes, slips: slips)
