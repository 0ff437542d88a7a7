#import "/print/blocks.typ": *
#import "/print/hunt/finale.typ": finale-boxes
#import "/print/hunt/phones.typ": publishing
#show: sheet
#set page(footer: page-foot(label: gettext("Revision {number}", number: data.revision), numbered: data.numbered))
#set text(small)

#let short = wrapped.with(every: 12)
#let note(body) = block(above: 2mm, text(fill: quiet, body))

#let first(it) = {
  let badge = text(weight: "bold", gettext("Revision {number}", number: data.revision))
  title-block(data.heading, under: gettext("Staff sheets: keep them from the players"), badge: badge, scale: 0.8)
  ngettext("There is {count} team.", "There are {count} teams.", it.teams) + " "
  ngettext("Each visits {count} site, {finish}.", "Each visits {count} sites, and finishes at {finish}.", it.sites, finish: strong(wrapped(it.finish))) + " "
  if it.start_time != "" { gettext("They set off at {time}.", time: it.start_time) + " " }
  if it.minutes > 0 {
    ngettext(
      "Solving takes a team about {count} minute, without walking or riddles. This is an estimate.",
      "Solving takes a team about {count} minutes, without walking or riddles. This is an estimate.",
      it.minutes,
    )
  }
  section(gettext("What to print"))
  if it.is_amended { par(strong(gettext("If an earlier revision is printed, print only changes.pdf and these sheets."))) }
  let pages(count) = ngettext("{count} page", "{count} pages", count)
  let sides(count, is-two-sided) = if is-two-sided { gettext("{pages}, on both sides", pages: pages(count)) } else { gettext("{pages}, on one side", pages: pages(count)) }
  grid(
    columns: (auto, auto, 1fr),
    column-gutter: 3mm,
    row-gutter: 2.2mm,
    tick + code("cards.pdf"), sides(it.pages.cards, false), gettext("Cut along the dashed lines. Each card’s pile is named beside it."),
    tick + code("players.pdf"), sides(it.pages.players, it.pages.players > it.teams), gettext("Give each team the sheet with its name, and a pencil."),
    tick + code("staff.pdf"), gettext("On one side"), gettext("Cut the last pages into slips, and take each to its site."),
  )
  if it.url != "" { par(publishing(it.url)) }
  section(gettext("What goes where"))
  let piles = it.piles.map(((letter, site, count, address)) => {
    if site == none { gettext("Pile {letter}: hand out at the start", letter: letter) } else {
      gettext("Pile {letter}: hide at {site}", letter: letter, site: strong(wrapped(site)))
    }
    text(fill: quiet, " · " + ngettext("{count} card", "{count} cards", count) + if address != "" { " · " + wrapped(address) })
  })
  let treasure = gettext("The treasure: put it at {site}", site: strong(wrapped(it.finish)))
  grid(columns: (auto, 1fr) * 2, row-gutter: 2.2mm, ..(..piles, treasure).map(words => (tick, pad(right: 3mm, words))).flatten())
  if it.finale != none { block(breakable: false, above: 5mm, section(gettext("The finale")) + finale-boxes(it.finale, size: 7mm)) }
}

#let overview(it) = {
  section(gettext("Routes and check-in"))
  if it.map.len() > 0 {
    blocks(it.map)
    note(gettext("A sketch, with each site’s pile letter. The lines join sites that teams walk between, and are not streets."))
  }
  if it.teams.len() > 0 {
    let (has-distance, has-time) = it.teams.first().slice(1).map(each => each != "")
    let header = (gettext("Team"), ..if has-distance { (gettext("Straight-line distance"),) }, ..if has-time { (gettext("Finishes about"),) })
    let rows = it.teams.map(row => (short(row.first()), ..row.slice(1).filter(each => each != "")))
    let halves = rows.chunks(calc.ceil(rows.len() / if rows.len() in range(6, 61) { 2 } else { 1 }))
    let tables = halves.map(half => plain-table(header, half, widths: (1fr,) + (auto,) * (header.len() - 1)))
    block(above: 4mm, if tables.len() == 1 { tables.first() } else { grid(columns: (1fr, 1fr), column-gutter: 6mm, ..tables) })
    if has-distance and not it.has_start { note(gettext("Distances count from each team’s first site.")) }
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

#let answer(it) = {
  if it.is_first { section(gettext("Answers and hints")) }
  let title-width = 34mm
  block(width: 100%, breakable: it.solutions.len() > 10, spacing: 0mm, inset: (y: 1.8mm), stroke: (bottom: hairline), grid(
    columns: (title-width, 1fr),
    pad(right: 2mm, strong(short(it.title))),
    {
      set par(spacing: 0.6em)
      par(text(1.08em, font: label-font, weight: "bold", wrapped(it.answer)))
      for words in (..it.remarks, it.finale).filter(words => words != "") { par(wrapped(words)) }
      for (number, hint) in it.hints.enumerate(start: 1) { par(text(fill: quiet, gettext("Hint {number}:", number: number)) + " " + wrapped(hint)) }
      if it.picture != none {
        let (width, height) = size-of(it.picture)
        let least = pictures.at(it.picture).least
        block(spacing: 0mm, picture(it.picture, calc.min(calc.max(least, calc.min(0.62, 58mm / height)), (text-width - title-width) / width)))
      }
      for (codes, words) in it.solutions { par(strong(code(codes.join(" "))) + " " + text(font: label-font, wrapped(words))) }
    },
  ))
}

#let methods(it) = blocks(it.blocks)

// It takes what is left of its page, if that is worth having.
#let log(_) = block(width: 100%, height: 1fr, above: 5mm, layout(size => if size.height > 40mm {
  let count = calc.min(14, calc.floor((size.height - 18mm) / 8mm))
  section(gettext("Hint log"))
  table(
    columns: (1fr, 2fr, 1fr, 1fr, 3.5fr),
    stroke: hairline,
    rows: (auto,) + (8mm,) * count,
    table.header(..(gettext("Time"), gettext("Team"), gettext("Card"), gettext("Hint"), gettext("Notes")).map(strong)),
    ..([],) * 5 * count,
  )
}))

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

// A long file is set in batches, one of which may start in the middle of a section.
#if data.parts.first().type != "first" { margin-heading(own(data.heading)) }
#for it in data.parts {
  (first: first, overview: overview, routes: routes, answer: answer, methods: methods, log: log, slips: slips).at(it.type)(it)
}
