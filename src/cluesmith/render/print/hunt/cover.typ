// What a team is told and taught, on its cover or at the front of its packet.

#import "/print/lesson.typ": *
#import "/print/hunt/finale.typ": finale-boxes

// Built once each, so that Typst can reuse their layout for every team that needs the same.
#let in-full = data.lessons.map(it => (
  if it.sample.len() > 0 { blocks(it.sample) } else { lesson(it.title, it) },
  lookup-sheet(it.lookup),
))
#let shortened-lessons(is-tight) = data.lessons.zip(in-full).map(((it, full)) => {
  if it.in_short.len() == 0 { return full }
  let words = text(small, text(font: heading-font, weight: 600, size: 1.15em, fill: strong-accent, it.title) + h(2mm) + it.in_short.join(" "))
  (block(width: 100%, spacing: 2mm, words) + lookup-body(it.lookup, is-tight),)
})
#let in-short = shortened-lessons(true)

#let team-title(team, is-tight) = {
  let name = text(1.15em, weight: 600, own(team.name, font: heading-font, every: 14))
  if team.name.len() <= 24 { title-block(data.heading, badge: name, scale: if is-tight { 0.72 } else { 1.0 }) } else {
    title-block(data.heading, under: name, scale: if is-tight { 0.72 } else { 1.0 })
  }
  flavor(data.flavor, below: 3mm)
}

// The author's own take the place of `ours`.
#let rules-list(ours, ..more) = {
  let rules = (..if data.rules.len() > 0 { data.rules.map(own) } else { ours }, ..more.pos(), ..data.terms)
  if rules.len() == 1 { rules.first() } else {
    list(marker: text(fill: strong-accent, weight: "bold")[•], spacing: 0.6em, tight: false, ..rules)
  }
}

#let lessons-of(team, lessons) = team.lessons.map(n => lessons.at(n)).flatten().filter(it => it != none)
// A lesson stays beside its look-up if it can.
#let joined(lessons) = lessons.map(parts => (parts.join(),))
#let cut-outs(team) = team.lessons.map(n => data.lessons.at(n).cut_out).filter(list => list.len() > 0)

#let team-foot(team, is-numbered: false) = {
  let revision = if data.revision > 1 { " · " + gettext("Revision {number}", number: data.revision) }
  page-foot(label: own(shortened(team.name, 16)) + revision + if is-numbered { context " · " + str(counter(page).get().first()) }, numbered: false)
}
