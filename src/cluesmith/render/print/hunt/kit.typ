// What the staff sheets of every game share.

#import "/print/blocks.typ": *
#import "/print/hunt/finale.typ": finale-boxes
#import "/print/hunt/phones.typ": publishing

#let short = wrapped.with(every: 12)
#let note(body) = block(above: 2mm, text(fill: quiet, body))

#let staff-sheets(body) = {
  set page(footer: page-foot(label: gettext("Revision {number}", number: data.revision), numbered: data.numbered))
  set text(small)
  body
}

#let staff-title = {
  let badge = text(weight: "bold", gettext("Revision {number}", number: data.revision))
  title-block(data.heading, under: gettext("Staff sheets: keep them from the players"), badge: badge, scale: 0.8)
}

#let timing(it) = {
  if it.start_time != "" { gettext("They set off at {time}.", time: it.start_time) + " " }
  if it.minutes > 0 {
    ngettext(
      "Solving takes a team about {count} minute, without walking or riddles. This is an estimate.",
      "Solving takes a team about {count} minutes, without walking or riddles. This is an estimate.",
      it.minutes,
    )
  }
}

#let sides(count, is-two-sided) = {
  let pages = ngettext("{count} page", "{count} pages", count)
  if is-two-sided { gettext("{pages}, on both sides", pages: pages) } else { gettext("{pages}, on one side", pages: pages) }
}

// Each file has its name, how to print it, and what to do with it.
#let what-to-print(it, ..files) = {
  section(gettext("What to print"))
  if it.is_amended { par(strong(gettext("If an earlier revision is printed, print only changes.pdf and these sheets."))) }
  grid(columns: (auto, auto, 1fr), column-gutter: 3mm, row-gutter: 2.2mm, ..files.pos().map(((name, ..rest)) => (tick + code(name), ..rest)).flatten())
  if it.url != "" { par(publishing(it.url)) }
}

#let finales(list) = for (language, boxes) in list {
  block(breakable: false, above: 5mm, section(gettext("The finale"), aside: language) + finale-boxes(boxes, size: 7mm))
}

// Without the columns that are empty.
#let filled-columns(header, rows) = {
  let kept = range(header.len()).filter(at => rows.any(row => row.at(at) != ""))
  (header, ..rows).map(row => kept.map(at => row.at(at)))
}

#let answer(it) = {
  if it.is_first { section(gettext("Answers and hints")) }
  let title-width = 34mm
  block(width: 100%, breakable: it.solutions.len() > 10, spacing: 0mm, inset: (y: 1.8mm), stroke: (bottom: hairline), grid(
    columns: (title-width, 1fr),
    pad(right: 2mm, {
      strong(if it.number != none { str(it.number) + ". " } + short(it.title))
      if it.language != "" { linebreak() + text(fill: quiet, it.language) }
    }),
    {
      set par(spacing: 0.6em)
      par(text(1.08em, font: label-font, weight: "bold", wrapped(it.answer)))
      for words in (..it.remarks, it.finale).filter(words => words != "") { par(wrapped(words)) }
      for (number, hint) in it.hints.enumerate(start: 1) { par(text(fill: quiet, gettext("Hint {number}:", number: number)) + " " + wrapped(hint)) }
      if it.picture != none {
        let (width, height) = size-of(it.picture)
        let least = pictures.at(it.picture).least
        block(spacing: 0mm, picture(it.picture, calc.min(calc.max(least, calc.min(0.62, 58mm / height)), (text-width - title-width) / width)))
      }
      for (codes, words) in it.solutions { par(strong(code(codes.join(" "))) + " " + text(font: label-font, wrapped(words))) }
    },
  ))
}

#let methods(it) = blocks(it.blocks)

// It takes what is left of its page, if that is worth having.
#let log(_) = block(width: 100%, height: 1fr, above: 5mm, layout(size => if size.height > 40mm {
  let count = calc.min(14, calc.floor((size.height - 18mm) / 8mm))
  section(gettext("Hint log"))
  table(
    columns: (1fr, 2fr, 1fr, 1fr, 3.5fr),
    stroke: hairline,
    rows: (auto,) + (8mm,) * count,
    table.header(..(gettext("Time"), gettext("Team"), gettext("Clue"), gettext("Hint"), gettext("Notes")).map(strong)),
    ..([],) * 5 * count,
  )
}))

// A long file is set in batches, one of which may start in the middle of a section.
#let set-parts(..own-parts) = {
  let setters = (answer: answer, methods: methods, log: log) + own-parts.named()
  if data.parts.first().type != "first" { margin-heading(own(data.heading)) }
  for it in data.parts { setters.at(it.type)(it) }
}
