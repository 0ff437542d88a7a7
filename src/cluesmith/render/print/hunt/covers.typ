#import "/print/lesson.typ": *
#import "/print/hunt/finale.typ": finale-boxes
#show: sheet

// Built once each, so that Typst can reuse their layout for every team that needs the same.
#let lessons = data.lessons.map(it => lesson(it.title, it.method) + blocks(it.sample))
#let lookups = data.lookups.map(lookup-sheet)

#let rules = if data.rules.len() > 0 { data.rules.map(own) } else {
  (
    gettext("You will be handed your first card. Solve it: its message tells you where to go."),
    gettext("There, take only the card with your team’s name on it. Other teams may be going other ways."),
    gettext("Go on like that until you reach the finish. If you are stuck, tell the staff the code in your card’s corner."),
    ..if data.closing { (gettext("One last card waits at the finish."),) },
  )
}

#for team in data.teams {
  set page(footer: page-foot(label: own(team.name, every: 14) + if data.revision > 1 { " · " + gettext("Revision {number}", number: data.revision) }, numbered: false))
  let head = {
    title-block(data.heading, under: text(1.35em, weight: 600, fill: if design.ornament == "banner" { on-accent } else { ink }, own(team.name, font: heading-font)))
    flavor(data.flavor)
    section(gettext("How the hunt works"))
    if rules.len() == 1 { rules.first() } else {
      list(marker: text(fill: strong-accent, weight: "bold")[•], spacing: 0.7em, tight: false, ..rules)
    }
    if data.finale != none {
      section(gettext("The finale"))
      gettext("Some letters of your answers are ringed and numbered. Copy each one here, and bring the phrase to the finish.")
      finale-boxes(data.finale)
    }
  }
  packed(head, team.lessons.map(number => lessons.at(number)) + lookups)
  pagebreak(weak: true)
}
