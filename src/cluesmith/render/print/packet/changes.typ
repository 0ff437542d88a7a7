#import "/print/blocks.typ": *
#import "/print/hunt/phones.typ": publishing
#show: sheet

#{
  set page(footer: page-foot(label: gettext("Changes for revision {number}", number: data.revision), numbered: false))
  let badge = text(weight: "bold", gettext("Revision {number}", number: data.revision))
  title-block(data.heading, under: gettext("Changes: keep this list from the players"), badge: badge)
  if data.since == data.revision { gettext("Nothing has changed. Everything that is printed stays as it is.") } else {
    par(gettext("This list starts from revision {number}. Whatever it does not name stays as it is printed.", number: data.since))
    let tasks = (
      if data.has_pages { gettext("Print this file on both sides.") },
      ..data.tasks.map(wrapped),
      if data.url != "" { publishing(data.url) },
      gettext("Print staff.pdf again, and destroy the staff sheets of earlier revisions."),
      gettext("Mark with the new scores.xlsx."),
    ).filter(task => task != none)
    block(above: 4mm, grid(columns: (auto, 1fr), row-gutter: 2.8mm, ..tasks.map(task => (tick, task)).flatten()))
  }
}
#if data.has_pages { new-leaf }
