// How each block of a guide is set.

#import "/print/drawings.typ": *

#let code(letters) = text(font: mono-font, size: 0.93em, letters)
#let tick = box(width: 0.9em, height: 0.9em, baseline: 12%, radius: 0.4mm, stroke: 0.6pt + quiet) + h(0.5em)

#let step-words(step) = {
  if step.lead != "" { text(weight: "bold", step.lead) + " " }
  wrapped(step.text)
}

// Their numbers are plain, so that nobody takes a step for a question.
#let steps(list, width: text-width, start: 1) = {
  let has-pictures = list.any(step => step.picture != none) and width > 70mm * zoom
  grid(
    columns: if has-pictures { (4.6mm * zoom, 25mm * zoom, 1fr) } else { (4.6mm * zoom, 1fr) },
    column-gutter: 1.2mm,
    row-gutter: if has-pictures { 1.8mm } else { 2.4mm },
    align: if has-pictures { horizon } else { top },
    ..list.enumerate(start: start).map(((number, step)) => (
      text(font: heading-font, weight: 600, fill: strong-accent, str(number) + "."),
      ..if has-pictures { (if step.picture != none { picture(step.picture, zoom) },) },
      block(breakable: false, step-words(step)),
    )).flatten(),
  )
}

#let plain-table(header, rows, mono: (), widths: auto, inset: 0.95mm) = {
  set text(font: label-font)
  table(
    columns: if widths == auto { (auto,) * (header.len() - 1) + (1fr,) } else { widths },
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + strong-accent } else { hairline }),
    inset: (left: 0.7mm, right: if header.len() > 2 { 2.6mm } else { 0.5mm }, y: inset * zoom),
    table.header(..header.map(strong)),
    ..rows
      .map(row => row.enumerate().map(((n, cell)) => if n in mono { text(font: mono-font, size: 0.93em, cell) } else { cell }))
      .flatten(),
  )
}

// Side by side, a page's worth at a time, so that each column reads downwards.
#let column-table(it) = {
  set text(if data.large { small } else { 8.8pt })
  let across = if data.large { calc.max(1, calc.floor(it.columns / 1.7)) } else { it.columns }
  if across == 1 { return plain-table(it.header, it.rows, mono: it.mono, inset: 1.2mm) }
  for rows in it.rows.chunks(across * 32) {
    let tables = rows.chunks(calc.ceil(rows.len() / across)).map(rows => plain-table(it.header, rows, mono: it.mono, inset: 0.8mm))
    block(breakable: false, grid(columns: (1fr,) * across, column-gutter: 2mm, ..tables))
  }
}

#let rules(it, sticky: false) = align(side, block(
  breakable: false,
  sticky: sticky,
  fill: if not centred { tint },
  stroke: 0.7pt + strong-accent,
  radius: radius,
  inset: (x: 3mm, y: 2.2mm),
  above: drawing-gap,
  below: drawing-gap,
  text(1.08em, font: label-font, {
    if is-playful { box(baseline: 15%, doodle("key", 1em)) + h(1.5mm) }
    text(weight: "bold", fill: strong-accent, gettext("{label}:", label: it.title)) + [ #h(1mm) ]
    it.lines.map(box).join([; #h(1.5mm)])
  }),
))

#let numbered-lines(lines, width) = align(side, block(
  stroke: if centred { (y: hairline) } else { (left: 1.6pt + accent) },
  inset: (x: 3mm, y: 1.8mm),
  spacing: drawing-gap,
  text(if lines.len() <= 12 and width > 120mm { 1.15em } else { 1em }, grid(
    columns: 2,
    column-gutter: 3mm,
    row-gutter: 0.72em,
    align: (right, left),
    ..lines.enumerate(start: 1).map(((number, line)) => (
      text(font: label-font, weight: "bold", fill: strong-accent, str(number)),
      own(line),
    )).flatten(),
  )),
))

// As large as its longest line allows, since it is all that there is to look at.
#let verse(lines, width) = context {
  let longest = calc.max(1pt, ..lines.map(line => measure(own(line)).width))
  let most = if lines.len() > 12 or lines.join().len() > 400 { 1.1 } else if width > 120mm { 1.9 } else { 1.4 }
  let fitting = 0.97 * width / longest
  set text(1em * if fitting < 0.85 { calc.min(most, 1.3) } else { calc.min(most, fitting) })
  set par(leading: 0.62em)
  block(width: 100%, spacing: 1.2em, own-lines(lines.join("\n"), at: center))
}

#let checklist(items, width) = context {
  let size = if data.large { 16pt } else if items.len() <= 16 and width > 150mm { 11.5pt } else if width > 100mm { 9.6pt } else { 8.8pt }
  let cells = items.map(item => text(size, font: label-font, weight: "bold", box(tick + item)))
  let widest = calc.max(..cells.map(cell => measure(cell).width)) + 2.5mm
  let rows = calc.ceil(items.len() / calc.max(1, calc.floor(width / widest)))
  let across = calc.ceil(items.len() / rows)
  block(width: 100%, above: 3mm, below: 3mm, align(center, grid(
    columns: (calc.min(width / across, widest + 9mm),) * across,
    row-gutter: 0.5em,
    align: left,
    ..cells,
  )))
}

// In columns that read downwards. A group starts a column if that leaves them nearly even.
#let prompts(groups, width) = {
  let count = groups.map(group => group.last().len()).sum()
  set text(if data.large { 16pt } else if count <= 20 and width > 150mm { 10.5pt } else if count <= 36 and width > 100mm { 9.4pt } else { 8.4pt })
  set par(leading: 0.4em)
  let rows = groups.map(((title, items)) => items.enumerate().map(((at, (number, words))) => (
    size: 1.3 + calc.floor(words.len() / if count > 36 { 38 } else { 52 }),
    cells: (
      ..if at == 0 and title != "" { (grid.cell(colspan: 2, align: left, text(1.1em, font: heading-font, weight: 600, fill: strong-accent, title)),) },
      text(font: label-font, weight: "bold", str(number)),
      own(words),
    ),
  ))).flatten()
  let sizes = rows.map(row => row.size)
  let across = if width < 100mm { 1 } else if count > 36 and not data.large { 3 } else { 2 }
  let miss(split, part) = calc.abs(sizes.slice(0, split).sum(default: 0) - sizes.sum() * part / across)
  let natural = groups.first().last().len()
  let splits = range(across + 1).map(part => if miss(natural, part) < 3 and part in range(1, across) and groups.len() > 1 { natural } else {
    range(rows.len(), -1, step: -1).sorted(key: split => miss(split, part)).first()
  })
  let column(rows) = grid(columns: (1.3em, 1fr), column-gutter: 0.5em, row-gutter: if across > 2 { 0.5em } else { 0.62em }, align: (right, left), ..rows.map(row => row.cells).flatten())
  let columns = splits.windows(2).filter(((start, end)) => end > start).map(((start, end)) => column(rows.slice(start, end)))
  block(width: 100%, above: 3.5mm, below: 3.5mm, grid(columns: (1fr,) * columns.len(), column-gutter: 4mm, ..columns))
}

#let blank-line(label) = grid(columns: (auto, 1fr), column-gutter: 1.5mm, align: bottom, label, line(length: 100%, stroke: 0.6pt + quiet))
#let name-line(scale) = block(above: 6.5mm * scale, below: 3mm, grid(columns: (2.2fr, 1fr), column-gutter: 6mm, blank-line(gettext("Name")), blank-line(gettext("Date"))))

// `scale` is for flows and the main figure. `level` is that of any headings.
#let blocks(list, width: text-width, scale: zoom, level: 2, at: side, tight: true) = for (index, it) in list.enumerate() {
  if it.type == "heading" {
    section(it.text, aside: it.aside, level: level)
  } else if it.type == "text" {
    align(if it.centred { center } else { left }, par(wrapped(it.text)))
  } else if it.type == "rules" {
    rules(it, sticky: list.at(index + 1, default: it).type in ("flow", "table"))
  } else if it.type == "steps" {
    steps(it.steps, width: width)
  } else if it.type == "table" {
    column-table(it)
  } else if it.type == "strips" {
    block(width: 100%, spacing: drawing-gap, strips(it, width, least: if tight { 0.5 } else { 0.76 }))
  } else if it.type == "passage" {
    if it.numbered { numbered-lines(it.lines, width) } else { verse(it.lines, width) }
  } else if it.type == "checklist" {
    checklist(it.items, width)
  } else if it.type == "prompts" {
    prompts(it.groups, width)
  } else if it.type == "flow" {
    drawing(it, width, scale, at: at)
  } else if it.type == "figure" {
    drawing(it, width, if scale != none { calc.min(it.full, if it.main { scale } else { zoom }) })
  } else {
    panic("no such block: " + it.type)
  }
}

#let without-drawings(list) = list.filter(it => not is-drawing(it))

// `rings` has the number for each blank that is ringed, by its place from 0.
#let answer-boxes(lengths, scale: zoom, width: text-width, at: side, rings: (:)) = {
  let size = design.box * 1mm * scale
  let gap = 0.7mm * scale
  let square = box(width: size, height: size * 1.08, radius: radius * 0.55, stroke: 0.6pt + quiet)
  let ring(numbers) = box(width: size, height: size * 1.08, {
    place(center + horizon, circle(radius: size * 0.53, stroke: 1.4pt + strong-accent))
    let label = text(8pt * calc.sqrt(zoom), font: label-font, weight: "bold", fill: strong-accent, numbers.replace(",", ", "))
    place(top + center, dy: size * 1.08 + 0.8mm, box(width: size * 1.2, align(center, par(leading: 0.15em, label))))
  })
  // The numbers hang beneath their rings.
  let hanging = calc.max(0, ..rings.values().map(numbers => numbers.split(",").len())) * 2.7mm * calc.sqrt(zoom)
  let word(start, length) = {
    if length == 0 { return box(width: calc.min(width, 11 * size), height: size * 1.08, radius: radius * 0.55, stroke: 0.6pt + quiet) }
    let blanks = if rings.len() == 0 { (square,) * length } else {
      range(start, start + length).map(place => if str(place) in rings { ring(rings.at(str(place))) } else { square })
    }
    let letters = blanks.join(h(gap, weak: true))
    if length * (size + gap) <= width { box(letters) } else { letters }
  }
  let (start, words) = (0, ())
  for length in lengths {
    words.push(word(start, length))
    start += length
  }
  align(at, par(leading: 1.6mm * scale + hanging, words.join(h(size * 0.62, weak: true))))
  if rings.len() > 0 { v(hanging) }
}
