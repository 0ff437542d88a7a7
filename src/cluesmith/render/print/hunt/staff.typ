#import "/print/blocks.typ": *
#import "/print/hunt/finale.typ": finale-boxes
#import "/print/hunt/phones.typ": publishing
#show: sheet
#set page(footer: page-foot(label: gettext("Revision {number}", number: data.revision), numbered: data.numbered))
#set text(small)

#let short = wrapped.with(every: 13)
#let new-page = pagebreak(weak: true)
#let page-title(words, badge: none) = new-page + title-block(words, badge: badge, scale: 0.72)
#let note(body) = block(above: 2mm, text(fill: quiet, body))

#let first(it) = {
  let badge = text(weight: "bold", gettext("Revision {number}", number: data.revision))
  title-block(data.heading, under: gettext("Staff sheets: keep them from the players"), badge: badge)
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
  plain-table(
    (gettext("File"), gettext("How many"), gettext("What to do with it")),
    (
      (code("cards.pdf"), gettext("{pages}, once, on one side", pages: pages(it.pages.cards)), gettext("Cut along the dashed lines. Keep the piles apart: each one’s letter is in the margin of its sheets.")),
      (code("players.pdf"), gettext("{pages}, once, on one side", pages: pages(it.pages.players)), gettext("Give each team its own pages, which start with its name, and a pencil.")),
      (code("staff.pdf"), gettext("Once, and once for each helper"), gettext("Take each site’s page there when you hide its cards. Keep the answers and the check-in grid by the phone.")),
    ),
    widths: (auto, 1.15fr, 2fr),
    inset: 1.5mm,
  )
  if it.url != "" { par(publishing(it.url)) }
  section(gettext("What goes where"))
  let has-addresses = it.piles.any(pile => pile.last() != "")
  plain-table(
    (gettext("Pile"), gettext("Cards"), ..if has-addresses { (gettext("Address"),) }),
    it.piles.map(((letter, site, count, address)) => (
      tick + if site == none { gettext("Pile {letter}: hand out at the start", letter: letter) } else {
        gettext("Pile {letter}: hide at {site}", letter: letter, site: wrapped(site))
      },
      str(count),
      ..if has-addresses { (wrapped(address),) },
    )),
    widths: if has-addresses { (1fr, auto, 1fr) } else { (1fr, auto) },
    inset: 1.4mm,
  )
  if it.finale != none { block(breakable: false, section(gettext("The finale")) + finale-boxes(it.finale, size: 7mm)) }
}

#let overview(it) = {
  page-title(gettext("Routes"))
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
  block(above: 5mm, sticky: true, gettext("Each stop has the code of the card that leads there."))
}

#let stop-names(it) = (gettext("Team"), ..it.stops.map(number => gettext("Stop {number}", number: number)))

#let routes(it) = block(above: 3mm, breakable: it.rows.len() > 14, plain-table(
  stop-names(it),
  it.rows.map(((team, stops)) => (
    strong(short(team)),
    ..stops.map(((letters, site, time)) => [#short(site) \ #text(fill: quiet, code(letters) + " " + time)]),
  )),
  widths: (1fr,) * (it.stops.len() + 1),
  inset: 1.3mm,
))

#let site(it) = {
  let badge = if it.count > 0 { text(weight: "bold", gettext("Pile {letter}", letter: it.label)) }
  page-title(if it.site == none { gettext("The start") } else { it.site }, badge: badge)
  set text(body-size)
  if it.address != "" { par(text(1.15em, wrapped(it.address))) }
  if it.position != "" { par(text(fill: quiet, it.position)) }
  if it.message != "" { par(gettext("The message that leads here:") + " " + text(font: label-font, weight: "bold", wrapped(it.message))) }
  if it.notes != "" { block(width: 100%, inset: 3mm, radius: radius, stroke: 0.7pt + strong-accent, wrapped(it.notes)) }
  section(if it.site == none {
    ngettext("Hand out {count} card, with its team’s cover", "Hand out {count} cards, each with its team’s cover", it.count)
  } else if it.count > 0 {
    ngettext("Hide {count} card here", "Hide {count} cards here", it.count)
  } else { gettext("Every team finishes here") })
  let (has-time, has-cards) = (it.visits.first().first() != "", it.count > 0)
  let columns = (
    (true, gettext("Team"), 1.3fr, visit => strong(short(visit.at(2)))),
    (has-cards, gettext("Card"), 0.8fr, visit => tick + code(visit.at(3))),
    (has-time and it.site != none, gettext("Comes about"), 0.9fr, visit => visit.at(0)),
    (it.site != none and not it.is_finish, gettext("As its stop"), 0.8fr, visit => str(visit.at(1))),
    (has-cards, gettext("Goes on to"), 1.5fr, visit => short(visit.at(4))),
  ).filter(column => column.first())
  plain-table(
    columns.map(column => column.at(1)),
    it.visits.map(visit => columns.map(column => column.last()(visit))),
    widths: columns.map(column => column.at(2)),
    inset: if it.visits.len() <= 20 { 2.2mm } else { 1.1mm },
  )
}

#let answer(it) = {
  if it.is_first { page-title(gettext("Answers and hints")) }
  block(breakable: false, sticky: true, above: 5.5mm, {
    section(wrapped(it.title))
    par(text(1.25em, font: label-font, weight: "bold", wrapped(it.answer)))
    for remark in it.remarks { par(strong(wrapped(remark))) }
    if it.finale != "" { par(it.finale) }
    for (number, hint) in it.hints.enumerate(start: 1) {
      block(spacing: 1.8mm, strong(gettext("Hint {number}:", number: number)) + " " + wrapped(hint))
    }
    if it.picture != none {
      let (width, height) = size-of(it.picture)
      block(spacing: 0mm, picture(it.picture, calc.min(0.62, 58mm / height, text-width / width)))
    }
  })
  set text(8.4pt, font: label-font)
  let is-shared = it.solutions.len() == 1
  grid(
    columns: if is-shared { 1fr } else { (auto, 1fr) },
    column-gutter: 3mm,
    row-gutter: 1.5mm,
    ..it.solutions.map(((codes, worked)) => (
      if is-shared { gettext("On the cards {codes}", codes: code(codes.join(" "))) } else {
        strong(code(codes.chunks(4).map(each => each.join(" ")).join("\n")))
      },
      wrapped(worked),
    )).flatten(),
  )
}

#let check-in(it) = {
  if it.is_first {
    page-title(gettext("Check-in"))
    gettext("Write the time at which each team reaches each stop.")
  }
  set text(font: label-font)
  block(above: 4mm, breakable: it.rows.len() > 14, table(
    columns: (1fr,) * (it.stops.len() + 1),
    stroke: hairline,
    inset: (x: 1.3mm, top: 1.3mm, bottom: 6mm),
    table.header(..stop-names(it).map(name => table.cell(inset: 1.5mm, strong(name)))),
    ..it.rows.map(((team, sites)) => (strong(short(team)), ..sites.map(site => text(7.5pt, fill: quiet, short(site))))).flatten(),
  ))
}

#let log = {
  page-title(gettext("Hint log"))
  table(
    columns: (1fr, 2fr, 1fr, 1fr, 3.5fr),
    stroke: hairline,
    rows: (auto,) + (9mm,) * 20,
    table.header(..(gettext("Time"), gettext("Team"), gettext("Card"), gettext("Hint"), gettext("Notes")).map(strong)),
    ..([],) * 100,
  )
}

// A long file is set in batches, one of which may start in the middle of a section.
#let opening = data.parts.first()
#if opening.type == "routes" or not opening.at("is_first", default: true) { margin-heading(own(data.heading)) }
#for it in data.parts {
  if it.type == "methods" { if it.blocks.len() > 0 { page-title(gettext("How the puzzles work")) + blocks(it.blocks) } } else if it.type == "log" { log } else {
    (first: first, overview: overview, routes: routes, site: site, answer: answer, check-in: check-in).at(it.type)(it)
  }
}
