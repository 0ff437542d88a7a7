#import "/print/hunt/kit.typ": *
#show: sheet
#show: staff-sheets

#let first(it) = {
  staff-title
  ngettext("There is {count} team.", "There are {count} teams.", it.teams.len()) + " "
  ngettext("Each gets {count} clue, and can win {points}.", "Each gets {count} clues at once, and can win {points}.", it.sites, points: it.points) + " "
  gettext("Nothing needs to be hidden.") + " "
  if it.start != "" { gettext("Start and finish: {place}.", place: strong(wrapped(it.start))) + " " }
  timing(it)
  let stapling = gettext("Staple each team’s leaves together. Its name is at the foot of each page.")
  what-to-print(
    it,
    ("packets.pdf", sides(it.pages, true), stapling + if it.is_sealed { " " + gettext("Fold and tape its hints shut.") }),
    ("staff.pdf", gettext("On one side"), gettext("These sheets hold every answer.")),
  )
  section(gettext("On the day"))
  enum(
    spacing: 0.7em,
    tight: false,
    (gettext("Give each team its packet and a pencil."), ..it.terms).join(" "),
    if it.is_sealed { gettext("When a team comes back, note the time and count its opened hints.") } else {
      gettext("Note each hint that you give, and the time at which each team comes back.")
    },
    gettext("Mark its answer sheet with the key, and type the marks, hints and time into scores.xlsx."),
    gettext("The most points win. Ties go to fewer hints, and then to the earlier return."),
  )
  let (header, ..rows) = filled-columns(
    (gettext("Team"), gettext("Language"), gettext("First clue"), gettext("Then"), gettext("Straight-line distance")),
    it.teams.map(((name, ..rest)) => (short(name), ..rest)),
  )
  let blanks = (gettext("Hints"), gettext("Back at"))
  block(above: 4mm, plain-table(header + blanks, rows.map(row => row + ([], [])), widths: (1fr,) + (auto,) * (header.len() - 1) + (24mm, 28mm), inset: 1.7mm))
}

#let key(it) = block(above: 5mm, breakable: it.rows.len() > 20, {
  section(gettext("Marking key"), aside: it.language)
  plain-table(
    ([], gettext("Site"), gettext("Question"), gettext("Answers that count"), gettext("Points")),
    it.rows.map(((number, site, question, answer, points)) => (strong(number), short(site), wrapped(question), strong(wrapped(answer, every: 14)), points)),
    widths: (auto, 1fr, 2fr, 1.4fr, auto),
    inset: 1.4mm,
  )
})

#let places(it) = if it.map.len() + it.rows.len() > 0 {
  section(gettext("The sites"))
  if it.map.len() > 0 {
    blocks(it.map)
    note(gettext("A sketch, with each clue’s number. The lines join sites that teams walk between, and are not streets."))
  }
  if it.rows.len() > 0 {
    let (header, ..rows) = filled-columns(([], gettext("Site"), gettext("Address"), gettext("Notes")), it.rows)
    block(above: 3mm, plain-table(header, rows.map(row => row.map(wrapped)), widths: (auto, 1fr) + (1.6fr,) * (header.len() - 2)))
  }
}

#set-parts(first: first, key: key, places: places)
