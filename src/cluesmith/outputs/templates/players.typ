#import "lesson.typ": *
#show: sheet

// Built once each, so that Typst can reuse their layout for every team that needs the same.
#let lessons = data.lessons.map(it => lesson(it.title, it.method) + blocks(it.sample))
#let lookups = data.lookups.map(lookup-sheet)

// The parts on as few pages as keep each whole: each goes on the last page if it fits, else on any that has room.
#let packed(head, parts) = context {
  let gap = 6mm
  let pages = ((room: text-height - height-of(head), body: head),)
  for part in parts {
    let height = height-of(part) + gap
    let at = range(pages.len()).rev().find(number => pages.at(number).room >= height + 1mm)
    if at == none {
      pages.push((room: text-height + gap - height, body: part))
    } else {
      pages.at(at).room -= height
      pages.at(at).body += block(above: gap, width: 100%, part)
    }
  }
  pages.map(page => page.body).join(pagebreak())
}

#let rules = if data.rules.len() > 0 { data.rules.map(own) } else {
  (
    gettext("You will be handed your first card. Solve it: its message tells you where to go."),
    gettext("There, take only the card with your team’s name on it. Other teams may be going other ways."),
    ngettext(
      "It takes {count} card to reach the finish. If you are stuck, tell the staff the code in your card’s corner.",
      "It takes {count} cards to reach the finish. If you are stuck, tell the staff the code in your card’s corner.",
      data.count,
    ),
    ..if data.closing { (gettext("One last card waits at the finish."),) },
  )
}

#for team in data.teams {
  set page(footer: page-foot(label: own(team.name, every: 14), numbered: false))
  let head = {
    title-block(data.heading, under: text(1.35em, weight: 600, fill: if design.ornament == "banner" { on-accent } else { ink }, own(team.name, font: heading-font)))
    flavor(data.flavor)
    section(gettext("How the hunt works"))
    if rules.len() == 1 { rules.first() } else {
      list(marker: text(fill: strong-accent, weight: "bold")[•], spacing: 0.7em, tight: false, ..rules)
    }
  }
  packed(head, team.lessons.map(number => lessons.at(number)) + lookups)
  pagebreak(weak: true)
}
