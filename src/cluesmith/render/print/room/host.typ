#import "/print/lesson.typ": *
#show: sheet
#set text(small)

#let is-crowded = data.stations.len() > 7
#title-block(data.heading, under: gettext("For the host: keep this from the players"), scale: 0.8)

#enum(
  spacing: 0.6em,
  tight: false,
  gettext("Print cards.pdf on one side. Cut along every dashed line, also those that run through a card."),
  gettext("Write its name on each box, and set its lock. Fill it as the table says, and lock it.") + if data.teams > 1 {
    " " + gettext("There are {count} teams. Give each its own set of boxes, or put every team’s copy into the one box, and have them lock and scramble it again.", count: data.teams)
  },
  ngettext("Hand out the rest, and start the clock: {count} minute.", "Hand out the rest, and start the clock: {count} minutes.", data.minutes)
    + if data.estimate > 0 { " " + gettext("The puzzles take about {count} min, without riddles or searching. This is an estimate.", count: data.estimate) },
  gettext("To reset, fill the boxes again and scramble the locks. Print new cards if these were written on."),
)

#section(gettext("Set up and reset"))
#let items(list) = if list.len() == 0 { text(fill: quiet, gettext("Nothing: add a prize if you like.")) } else {
  grid(columns: (auto, 1fr), row-gutter: 0.55em, ..list.map(words => (tick, own(words))).flatten())
}
#table(
  columns: (if is-crowded { 0mm } else { 19mm }, 1.1fr, 1.2fr, 2.7fr, 16mm * zoom),
  align: (x, _) => horizon + if x in (0, 4) { center } else { left },
  stroke: (_, y) => (bottom: if y == 0 { 0.8pt + strong-accent } else { hairline }),
  inset: (x: 1.4mm, y: if is-crowded { 1mm } else { 1.8mm }),
  table.header(table.cell(colspan: 2, align: left, strong(gettext("Lock"))), ..(gettext("Combination"), gettext("Put inside"), gettext("Locked")).map(strong)),
  ..data.stations.map(it => (
    if not is-crowded { picture(it.picture, calc.min(0.5, 16mm / size-of(it.picture).first())) },
    strong(own(it.name, every: 14)) + if is-crowded { " " } else { linebreak() } + text(fill: quiet, it.lock),
    text(if is-crowded { 1.1em } else { 1.3em }, font: label-font, weight: "bold", it.combination.first()) + for words in it.combination.slice(1) { linebreak() + words },
    items(it.contents),
    text(1.4em, tick),
  )).flatten(),
  table.cell(colspan: 3, align: left, strong(gettext("Hand out at the start"))),
  table.cell(colspan: 2, align: left, items((gettext("The title page, with the look-up, and a pencil"), ..data.start))),
)

#block(breakable: false, above: 5mm, {
  section(gettext("What leads to what"), aside: gettext("An arrow starts at the box that holds the card, or a piece of it."))
  let (width, height) = size-of(data.diagram)
  align(center, picture(data.diagram, calc.min(1.25 * zoom, text-width / width, (text-height - 25mm) / height)))
})

#together({
  section(gettext("Hints"), aside: gettext("Read them out one at a time, in this order."))
  for it in data.stations {
    block(width: 100%, breakable: it.hints.len() > 8, spacing: 0mm, inset: (y: 1.8mm), stroke: (bottom: hairline), grid(
      columns: (34mm, 1fr),
      pad(right: 2mm, strong(own(it.name, every: 12))),
      {
        set par(spacing: 0.6em)
        for (number, hint) in it.hints.enumerate(start: 1) { par(text(fill: quiet, gettext("Hint {number}:", number: number)) + " " + own(hint)) }
        par(text(fill: quiet, gettext("{label}:", label: gettext("Combination"))) + " " + text(font: label-font, strong(it.combination.last()) + if it.working != "" { " (" + wrapped(it.working) + ")" }))
      },
    ))
  }
})
