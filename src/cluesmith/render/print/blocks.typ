// How each block of a guide is set.

#import "/print/design.typ": *

#let size-of(number) = (pictures.at(number).width * 1mm, pictures.at(number).height * 1mm)
#let is-drawing(it) = it.type in ("figure", "flow")
#let main-figures(list) = list.filter(it => it.type == "figure" and it.main)

#let code(letters) = text(font: mono-font, size: 0.9em, letters)
#let tick = box(width: 0.9em, height: 0.9em, baseline: 12%, radius: 0.4mm, stroke: 0.6pt + quiet) + h(0.5em)

#let step-words(step) = {
  if step.lead != "" { text(weight: "bold", step.lead) + " " }
  wrapped(step.text)
}

#let steps(list, width: text-width, pictured: true) = {
  let has-pictures = pictured and list.any(step => step.picture != none)
  let scale = calc.min(0.84 * zoom, width * 0.28 / 25mm)
  grid(
    columns: if has-pictures { (auto, 25mm * scale, 1fr) } else { (auto, 1fr) },
    column-gutter: 2mm,
    row-gutter: if has-pictures { 2.9mm } else { 1.6mm },
    align: horizon,
    ..list.enumerate(start: 1).map(((number, step)) => (
      numeral(number, size: if has-pictures { 5.6mm } else { 4.8mm } * zoom),
      ..if has-pictures { (if step.picture != none { picture(step.picture, scale) },) },
      block(breakable: false, step-words(step)),
    )).flatten(),
  )
}

#let plain-table(header, rows, mono: (), widths: auto, inset: 0.95mm) = {
  set text(font: label-font)
  table(
    columns: if widths == auto { (auto,) * (header.len() - 1) + (1fr,) } else { widths },
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + strong-accent } else { hairline }),
    inset: (left: 1.1mm, right: if header.len() > 2 { 2.6mm } else { 1.1mm }, y: inset * zoom),
    table.header(..header.map(strong)),
    ..rows
      .map(row => row.enumerate().map(((n, cell)) => if n in mono { text(font: mono-font, size: 0.9em, cell) } else { cell }))
      .flatten(),
  )
}

// Side by side, a page's worth at a time, so that each column reads downwards.
#let column-table(it) = {
  set text(if data.large { small } else { 8.8pt })
  let across = if data.large { calc.max(1, calc.floor(it.columns / 1.7)) } else { it.columns }
  if across == 1 { return plain-table(it.header, it.rows, mono: it.mono, inset: 1.2mm) }
  for rows in it.rows.chunks(across * 32) {
    let tables = rows.chunks(calc.ceil(rows.len() / across)).map(rows => plain-table(it.header, rows, mono: it.mono))
    block(breakable: false, grid(columns: (1fr,) * across, column-gutter: 3mm, ..tables))
  }
}

// The length of each row, when items of these lengths wrap at this width.
#let rows-within(lengths, gap, width) = {
  let rows = (-gap,)
  for length in lengths {
    if rows.last() > 0mm and rows.last() + gap + length > width + 0.01mm { rows.push(-gap) }
    rows.last() += gap + length
  }
  rows
}

// The least width that needs no more rows, which makes them as even as they can be.
#let narrowest(lengths, gap, width) = {
  let best = rows-within(lengths, gap, width)
  for _ in range(8) {
    let tighter = rows-within(lengths, gap, calc.max(..best) - 0.1mm)
    if tighter.len() > best.len() or calc.max(..tighter) >= calc.max(..best) { break }
    best = tighter
  }
  calc.max(..best)
}

#let (item-gap, row-gap, drawing-gap, panel-inset) = (1.3mm, 1.7mm, 2.6mm, 2.5mm)
#let inset-of(it) = if it.panel == none { 0mm } else { panel-inset }

// The greatest scale at which a drawing, or each of a flow's, fits this width.
#let widest-scale(it, width) = {
  let numbers = if it.type == "figure" { (it.picture,) } else { it.pictures }
  (width - 2 * inset-of(it)) / calc.max(..numbers.map(n => size-of(n).first()))
}

// Exactly what `drawing` takes, without laying it out.
#let drawing-height(it, width, scale) = {
  let scale = calc.min(scale, widest-scale(it, width))
  2 * inset-of(it) + if it.type == "figure" { size-of(it.picture).last() * scale } else {
    let lengths = it.pictures.map(n => size-of(n).first() * scale)
    let rows = rows-within(lengths, item-gap * scale, width - 2 * inset-of(it)).len()
    (rows * (size-of(it.pictures.first()).last() + row-gap) - row-gap) * scale
  }
}

#let drawing(it, width, scale, at: side) = {
  // With no scale it leaves only its gaps, so that all else can be measured.
  if scale == none { return block(height: 0mm, spacing: drawing-gap) }
  let scale = calc.min(scale, widest-scale(it, width))
  let panel = block.with(fill: if it.panel != none { rgb(it.panel) }, radius: radius, inset: inset-of(it), above: drawing-gap, below: drawing-gap)
  if it.type == "figure" { return align(center, panel(breakable: false, picture(it.picture, scale))) }
  let (gap, lengths) = (item-gap * scale, it.pictures.map(n => size-of(n).first() * scale))
  // Rows that start at the left fill the width, unless that would leave a stray item on the last.
  let inner = width - 2 * inset-of(it)
  let rows = rows-within(lengths, gap, inner)
  let used = if at == left and rows.last() > inner / 4 { calc.max(..rows) } else { narrowest(lengths, gap, inner) }
  align(at, panel(width: used + 2 * inset-of(it) + 0.1mm, {
    set align(left)
    set text(size: 1pt)
    par(leading: row-gap * scale, it.pictures.map(n => box(picture(n, scale))).join(h(gap, weak: true)))
  }))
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
  set text(if data.large { 16pt } else if items.len() <= 16 and width > 150mm { 11.5pt } else { 9.6pt }, font: label-font, weight: "bold")
  let cells = items.map(item => box(tick + item))
  let widest = calc.max(..cells.map(cell => measure(cell).width)) + 3mm
  let rows = calc.ceil(items.len() / calc.max(1, calc.floor(width / widest)))
  let across = calc.ceil(items.len() / rows)
  block(width: 100%, above: 4mm, below: 3mm, align(center, grid(
    columns: (calc.min(width / across, widest + 9mm),) * across,
    row-gutter: 0.75em,
    align: left,
    ..cells,
  )))
}

// `scale` is for flows and the main figure. `level` is that of any headings.
#let blocks(list, width: text-width, scale: zoom, level: 2, at: side) = for (index, it) in list.enumerate() {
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
  } else if it.type == "passage" {
    if it.numbered { numbered-lines(it.lines, width) } else { verse(it.lines, width) }
  } else if it.type == "checklist" {
    checklist(it.items, width)
  } else if it.type == "flow" {
    drawing(it, width, scale, at: at)
  } else if it.type == "figure" {
    drawing(it, width, if scale != none { calc.min(it.full, if it.main { scale } else { zoom }) })
  } else {
    panic("no such block: " + it.type)
  }
}

// The greatest scale from `most` down to `least` at which the list's drawings fit this room, or none.
#let fitting-scale(list, width, room, least, most) = {
  let drawings = list.filter(is-drawing)
  let scale = calc.min(most, ..drawings.map(it => widest-scale(it, width)))
  let fits(scale) = drawings.map(it => drawing-height(it, width, scale)).sum(default: 0mm) <= room
  if scale < least or not fits(least) { return none }
  let (low, high) = (least, scale)
  if fits(high) { return high }
  for _ in range(7) {
    let middle = (low + high) / 2
    if fits(middle) { low = middle } else { high = middle }
  }
  low
}

#let without-drawings(list) = list.filter(it => not is-drawing(it))

// `rings` has the number for each blank that is ringed, by its place from 0.
#let answer-boxes(lengths, scale: zoom, width: text-width, counted: true, at: side, rings: (:)) = {
  let size = design.box * 1mm * scale
  let gap = 0.7mm * scale
  let square = box(width: size, height: size * 1.08, radius: radius * 0.55, stroke: 0.6pt + quiet)
  let ring(numbers) = box(width: size, height: size * 1.08, {
    place(center + horizon, circle(radius: size * 0.53, stroke: 1.4pt + strong-accent))
    let label = text(7.5pt * calc.sqrt(zoom), font: label-font, weight: "bold", fill: strong-accent, numbers.replace(",", ", "))
    place(top + center, dy: size * 1.08 + 0.8mm, box(width: size * 1.15, align(center, par(leading: 0.15em, label))))
  })
  // The numbers hang beneath their rings.
  let hanging = calc.max(0, ..rings.values().map(numbers => numbers.split(",").len())) * 2.5mm * calc.sqrt(zoom)
  let word(start, length) = {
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
  align(at, par(leading: 1.6mm * scale + hanging, {
    words.join(h(size * 0.62, weak: true))
    if counted and lengths.len() <= 24 {
      h(3mm, weak: true)
      box(baseline: -size * 0.3, text(small, fill: quiet, "(" + lengths.map(str).join(",\u{a0}") + ")"))
    }
  }))
  if rings.len() > 0 { v(hanging) }
}
