#import "/print/lesson.typ": *
#import "/print/hunt/finale.typ": finale-boxes
#show: sheet

// Built once each, so that Typst can reuse their layout for every team that needs the same.
#let in-full = data.lessons.map(it => (
  if it.sample.len() > 0 { blocks(it.sample) } else { lesson(it.title, it) },
  lookup-sheet(it.lookup),
))
#let in-short = data.lessons.zip(in-full).map(((it, full)) => {
  if it.in_short.len() == 0 { return full }
  let words = text(small, text(font: heading-font, weight: 600, size: 1.15em, fill: strong-accent, it.title) + h(2mm) + it.in_short.join(" "))
  (block(width: 100%, spacing: 2mm, words) + lookup-body(it.lookup, true),)
})

#let rules = if data.rules.len() > 0 { data.rules.map(own) } else {
  (
    gettext("You will be handed your first card. Solve it: its message tells you where to go."),
    gettext("There, take only the card with your team’s name on it. Other teams may be going other ways."),
    gettext("Go on like that until you reach the finish. If you are stuck, tell the staff the code in your card’s corner."),
    ..if data.closing { (gettext("One last card waits at the finish."),) },
  )
}

#let head(team, is-tight) = {
  let name = text(1.15em, weight: 600, own(team.name, font: heading-font, every: 14))
  if team.name.len() <= 24 { title-block(data.heading, badge: name, scale: if is-tight { 0.72 } else { 1.0 }) } else {
    title-block(data.heading, under: name, scale: if is-tight { 0.72 } else { 1.0 })
  }
  flavor(data.flavor, below: 3mm)
  if not is-tight { section(gettext("How the hunt works")) }
  set text(if is-tight { small } else { body-size })
  if rules.len() == 1 { rules.first() } else {
    list(marker: text(fill: strong-accent, weight: "bold")[•], spacing: 0.6em, tight: false, ..rules)
  }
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
  let with(lessons, is-tight) = packed(head(team, is-tight), team.lessons.map(n => lessons.at(n)).flatten().filter(it => it != none))
  // A lesson stays beside its look-up if it can.
  let joined(lessons) = lessons.map(parts => (parts.join(),))
  let is-whole = in-full.all(parts => height-of(parts.join()) < text-height)
  let layouts = (..if is-whole { (with(joined(in-full), false), with(joined(in-short), true)) }, with(in-full, false), with(in-short, true))
  layouts.sorted(key: pages => pages.len()).first()
}

#context {
  let covers = data.teams.map(pages-for)
  // Covers of more than a page are printed on both sides, so each must then start on a new leaf.
  let cut-outs(team) = team.lessons.map(n => data.lessons.at(n).cut_out).filter(list => list.len() > 0)
  let is-two-sided = covers.any(pages => pages.len() > 1) or data.teams.any(team => cut-outs(team).len() > 0)
  for (team, pages) in data.teams.zip(covers) {
    {
      let revision = if data.revision > 1 { " · " + gettext("Revision {number}", number: data.revision) }
      set page(footer: page-foot(label: own(shortened(team.name, 16)) + revision, numbered: false))
      pages.join(pagebreak(weak: true))
      for list in cut-outs(team) { cut-out(list) }
    }
    if is-two-sided { new-leaf }
  }
}
