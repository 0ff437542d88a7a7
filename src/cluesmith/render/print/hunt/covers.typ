#import "/print/hunt/cover.typ": *
#show: sheet

#let our-rules = (
  gettext("You will be handed your first card. Solve it: its message tells you where to go."),
  gettext("There, take only the card with your team’s name on it. Other teams may be going other ways."),
  gettext("Go on like that until you reach the finish. If you are stuck, tell the staff the code in your card’s corner."),
  ..if data.closing { (gettext("One last card waits at the finish."),) },
)

#let head(team, is-tight) = {
  team-title(team, is-tight)
  if not is-tight { section(gettext("How the hunt works")) }
  set text(if is-tight { small } else { body-size })
  rules-list(our-rules)
  if data.finale != none {
    block(breakable: false, width: 100%, above: 5mm, {
      section(gettext("The finale"))
      gettext("Some letters of your answers are ringed and numbered. Copy each one here, and bring what they spell to the finish.")
      finale-boxes(data.finale)
    })
  }
}

// The whole lessons if they take no more pages than the short ones.
#let pages-for(team) = {
  let with(lessons, is-tight) = packed(head(team, is-tight), lessons-of(team, lessons))
  let is-whole = in-full.all(parts => height-of(parts.join()) < text-height)
  let layouts = (..if is-whole { (with(joined(in-full), false), with(joined(shortened-lessons(false)), false), with(joined(in-short), true)) }, with(in-full, false), with(in-short, true))
  layouts.sorted(key: pages => pages.len()).first()
}

#context {
  let covers = data.teams.map(pages-for)
  // Covers of more than a page are printed on both sides, so each must then start on a new leaf.
  let is-two-sided = data.is_two_sided or covers.any(pages => pages.len() > 1) or data.teams.any(team => cut-outs(team).len() > 0)
  for (team, pages) in data.teams.zip(covers) {
    {
      set page(footer: team-foot(team))
      pages.join(pagebreak(weak: true))
      for list in cut-outs(team) { cut-out(list) }
    }
    if is-two-sided { new-leaf }
  }
}
