#import "blocks.typ": *
#show: sheet

#let code(letters) = text(font: mono-font, size: 0.9em, letters)

#title-block(data.heading, under: gettext("Staff sheets: keep them from the players"))
#set text(small)

#section(gettext("Routes"))
#gettext(
  "Each card’s code is followed by the site that it leads to. Every team finishes at {site}.",
  site: strong(wrapped(data.finish)),
)
#data.time

#let stops = data.routes.first().stops.len()
#for part in range(stops).chunks(calc.ceil(stops / calc.ceil(stops / 7))) {
  plain-table(
    (gettext("Team"), ..part.map(n => gettext("Card {number}", number: n + 1))),
    data.routes.map(route => (
      strong(wrapped(route.team, every: 12)),
      ..part.map(n => [#code(route.stops.at(n).first()) \ #wrapped(route.stops.at(n).last(), every: 13)]),
    )),
    widths: (1fr,) * (part.len() + 1),
    inset: 1.5mm,
  )
}

#section(gettext("Placing the cards"))
#gettext(
  "Each pile’s letter is in the margin of its sheets. Keep the piles apart as you cut, and tick each card as you place it.",
)
#for pile in data.piles {
  block(sticky: true, above: 5mm, text(1.15em, strong({
    if pile.site == none {
      gettext("Pile {letter}: hand out at the start", letter: pile.label)
    } else {
      gettext("Pile {letter}: hide at {site}", letter: pile.label, site: wrapped(pile.site))
    }
  })))
  grid(
    columns: (1fr,) * 4,
    gutter: 2.6mm,
    ..pile.cards.map(((letters, team)) => [#box(width: 0.9em, height: 0.9em, stroke: 0.6pt + ink, radius: 0.4mm, baseline: 12%) #h(1mm) #code(letters) #wrapped(team, every: 14)]),
  )
}

#pagebreak()
#blocks(data.general)
#section(gettext("Answers and hints, by card code"))
#plain-table(
  (gettext("Code"), gettext("Team"), gettext("Found at"), gettext("Leads to"), gettext("Answer"), gettext("Hints")),
  data.answers.map(((letters, team, found, leads, answer, hints)) => (
    strong(code(letters)),
    ..(team, found, leads).map(wrapped.with(every: 12)),
    answer.map(wrapped.with(every: 12)).join(linebreak()),
    hints.map(wrapped.with(every: 14)).join(linebreak()),
  )),
  widths: (auto, 1fr, 1.1fr, 1.1fr, 2.2fr, 2.6fr),
  inset: 1.4mm,
)
