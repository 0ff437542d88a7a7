#import "blocks.typ": *
#show: sheet.with(footer: none)

// Built once, so that Typst can reuse their layout for every team.
#let teaching = blocks(data.teaching)
#let lookups = data.lookups.map(each => pagebreak() + blocks(each)).join()

#for team in data.teams {
  pagebreak(weak: true)
  set page(footer: align(center, text(9pt * zoom, own(team))))
  title-block(data.heading, under: strong(own(team)))
  flavor(data.flavor)
  section(gettext("How the hunt works"))
  steps((
    gettext("You will be handed your first card. Solve it: its message tells you where to go."),
    gettext("There, take only the card with your team’s name on it. Other teams may be going other ways."),
    gettext(
      "Card {number} leads to the finish. If you are stuck, tell the staff the code in your card’s corner.",
      number: data.count,
    ),
    ..if data.closing { (gettext("One last card waits at the finish."),) },
  ))
  teaching
  lookups
}
