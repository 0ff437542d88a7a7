#import "/print/hunt/cover.typ": *
#import "/print/packet/clues.typ": gutter, in-columns, roominess, sized-clue
#import "/print/packet/sealed.typ": sealed-hints
#show: sheet

#let our-rules = (
  gettext("Each clue hides a message that names a place. Go there, and answer the clue’s question on this sheet."),
  if data.sealed.len() > 0 { gettext("If you are stuck, open a flap on your sheet of hints. The staff will count the open ones.") } else {
    gettext("If you are stuck, ask the staff for a hint.")
  },
)

#let directions(team) = {
  strong(gettext("Start with clue {number}.", number: team.order.first())) + " "
  if data.has_order and team.order.len() > 2 { gettext("This order keeps your walk short: {numbers}.", numbers: team.order.map(str).join(", ")) } else if team.order.len() > 1 {
    gettext("Then take the others in any order.")
  }
}

#let handing-in = if data.start == "" { gettext("At the end, hand this sheet in where you started.") } else {
  gettext("At the end, hand this sheet in here: {place}.", place: strong(own(data.start)))
}

#let answer-table(row-height) = {
  let has-costs = data.questions.first().hint_cost != none
  let header = ([], gettext("Question"), gettext("Your answer"), gettext("Points"), ..if has-costs { (gettext("A hint costs"),) })
  set text(small)
  set par(leading: 0.4em)
  block(above: 3.5mm, table(
    columns: (9mm * zoom, 1.15fr, 1fr, auto, ..if has-costs { (15mm * zoom,) }),
    align: (x, _) => horizon + if x in (1, 2) { left } else { center },
    stroke: (x, y) => (bottom: if y == 0 { 0.8pt + strong-accent } else { hairline }, x: if x == 2 and y > 0 { hairline }),
    inset: (x: 1.5mm, y: 1.1mm),
    table.header(..header.map(strong)),
    ..data.questions.map(it => (
      numeral(it.number, strong-accent, size: 5.4mm * zoom),
      own(it.text),
      block(height: row-height * zoom - 2.2mm),
      it.points,
      ..if has-costs { (it.hint_cost,) },
    )).flatten(),
  ))
}

#let answer-sheet(team, is-tight, row-height) = {
  team-title(team, is-tight)
  text(if is-tight { small } else { body-size }, rules-list(our-rules, directions(team), handing-in))
  answer-table(row-height)
  if data.finale != none {
    block(breakable: false, width: 100%, above: 4mm, {
      text(small, strong(gettext("The finale")) + " (" + data.finale_points + "). " + gettext("Some letters of the clues’ messages are ringed and numbered. Copy each one here."))
      finale-boxes(data.finale, size: if is-tight { 7.5mm } else { 9mm } * calc.sqrt(zoom))
    })
  }
}

// The ways to set the answer sheet and the lessons, from the roomiest to the tightest. Each is a list of pages.
#let fronts-for(team) = {
  if not team.has_front { return ((margin-heading(own(data.heading) + " · " + gettext("New clues for {team}", team: own(team.name))),),) }
  let styles = ((joined(in-full), false, 13mm), (joined(in-short), false, 13mm), (joined(in-short), false, 10.5mm), (joined(in-short), true, 9.5mm), (in-short, true, 7.6mm))
  let fronts = styles.map(((lessons, is-tight, row-height)) => packed(answer-sheet(team, is-tight, row-height), lessons-of(team, lessons)))
  fronts.filter(pages => pages.len() <= fronts.last().len())
}

// The roomiest that takes no more leaves than the tightest.
#let pages-for(team) = {
  let fronts = fronts-for(team).map(pages => (pages: pages, room: text-height - height-of(pages.last()) - gutter - 1mm))
  let with(front, room, keeps-order) = {
    let (first, ..rest) = in-columns(team.clues.map(it => sized-clue(it, room)), front.room, keeps-order)
    (..front.pages.slice(0, -1), front.pages.last() + first, ..rest)
  }
  let leaves(pages) = calc.ceil(pages.len() / 2)
  let fewest = calc.min(..(true, false).map(keeps-order => leaves(with(fronts.last(), roominess.last(), keeps-order))))
  // Nothing is squeezed to get below two leaves.
  let fewest = calc.max(fewest, calc.min(2, leaves(with(fronts.last(), 1.0, true))))
  // The clues give up their order before their comfort.
  let comfortable = roominess.filter(room => room >= 1)
  for (rooms, keeps-order) in ((comfortable, true), (comfortable, false), (roominess.slice(-3, -1), true), (roominess.slice(-3), false)) {
    for front in fronts {
      for room in rooms {
        let pages = with(front, room, keeps-order)
        if leaves(pages) <= fewest { return pages }
      }
    }
  }
}

#context for team in data.teams {
  {
    set page(footer: team-foot(team, is-numbered: true))
    counter(page).update(1)
    pages-for(team).join(pagebreak(weak: true))
    if team.has_front {
      for list in cut-outs(team) { cut-out(list) }
      sealed-hints(team)
    }
  }
  new-leaf
}
