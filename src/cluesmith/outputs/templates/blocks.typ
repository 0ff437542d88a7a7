// What every sheet shares: the page, the type, and how each block of a guide is set.
// Strings from `data` are only ever placed, never evaluated, so they stay text.

#import "gettext.typ": plural-from, singular-from

#let data = json(bytes(sys.inputs.data))
#let gettext = singular-from.with(data.messages)
#let ngettext = plural-from.with(data.messages)
#let zoom = if data.large { 1.45 } else { 1.0 }
#let margin = data.margin * 1mm
#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let (text-width, text-height) = (paper-width - 2 * margin, paper-height - 2 * margin)
#let serif = "Libertinus Serif"
#let hairline = 0.5pt + black
#let cut-line = (thickness: 0.5pt, dash: "dashed")
// Large print has no small print.
#let small = if data.large { 16pt } else { 9.5pt }
#let variant = if data.at("variant", default: none) != none { gettext("Variant {number}", number: data.variant) }
#let pictures = data.pictures.map(each => (..each, svg: bytes(each.svg)))

// A word too long for any line must break rather than run off the page.
// No regular expression here: Typst would compile and keep one for every call.
#let wrapped(words, every: 24) = {
  if words.len() < every or words.split().all(word => word.len() < every) { return words }
  let breakable(word) = if word.clusters().len() < every { word } else { word.clusters().map(box).join() }
  words.split("\n").map(line => line.split(" ").map(breakable).join(" ")).join(linebreak())
}

#let own(words, every: 24) = text(font: (..data.families, serif), wrapped(words, every: every))

#let sheet(body, footer: auto) = {
  set document(title: data.title, date: none)
  set text(font: serif, size: if data.large { 16pt } else { 11pt }, lang: "en", ligatures: false)
  set par(leading: 0.55em, spacing: 0.8em)
  set page(
    width: paper-width,
    height: paper-height,
    margin: margin,
    footer: if footer != auto { footer } else {
      context {
        let (number, total) = (counter(page).get().first(), counter(page).final().first())
        let pages = if total > 1 { gettext("{number} of {total}", number: number, total: total) }
        align(center, text(9pt * zoom, (variant, pages).filter(it => it != none).join(" · ")))
      }
    },
  )
  show heading.where(level: 1): it => block(width: 100%, above: 0pt, below: 3.5mm, {
    set par(leading: 0.4em)
    align(center, text(25pt * calc.sqrt(zoom), weight: "bold", it.body))
  })
  show heading.where(level: 2): it => block(above: 6.5mm, below: 3mm, sticky: true, grid(
    columns: (auto, 1fr),
    column-gutter: 2.5mm,
    align: horizon,
    text(12pt * zoom, weight: "bold", it.body),
    line(length: 100%, stroke: hairline),
  ))
  body
}

#let ornament = block(width: 100%, above: 3mm, below: 4mm, align(center, grid(
  columns: (22mm, auto, 22mm),
  column-gutter: 2mm,
  align: horizon,
  line(length: 100%, stroke: hairline),
  rotate(45deg, square(size: 1.5mm, fill: black)),
  line(length: 100%, stroke: hairline),
)))

#let title-block(words, under: none) = {
  heading(level: 1, own(words))
  if under != none { align(center, text(13pt * zoom, under)) }
  ornament
}

#let section(words, aside: "") = heading(level: 2, {
  words
  if aside != "" { text(weight: "regular", style: "italic", " " + aside) }
})

#let flavor(words, width: 86%) = if words != "" {
  align(center, block(width: width, below: 5mm, text(1.1em, style: "italic", own(words))))
}

#let picture(number, scale) = {
  let each = pictures.at(number)
  image(each.svg, format: "svg", width: each.width * 1mm * scale, height: each.height * 1mm * scale, alt: each.alt)
}

#let steps(lines) = enum(
  numbering: n => strong(str(n) + "."),
  spacing: 0.75em,
  tight: false,
  ..lines.map(wrapped),
)

#let plain-table(header, rows, mono: (), widths: auto, inset: 1.05mm) = table(
  columns: if widths == auto { (auto,) * (header.len() - 1) + (1fr,) } else { widths },
  stroke: (_, y) => (bottom: if y == 0 { 0.7pt } else { 0.25pt + luma(120) }),
  inset: (x: 1.3mm, y: inset * zoom),
  table.header(..header.map(strong)),
  ..rows
    .map(row => row.enumerate().map(((n, cell)) => {
      if n in mono { text(font: "DejaVu Sans Mono", size: 0.88em, cell) } else { cell }
    }))
    .flatten(),
)

// Side by side, a page's worth at a time, so that each column reads downwards.
#let column-table(it) = {
  set text(small)
  let across = if data.large { calc.max(1, calc.floor(it.columns / 1.7)) } else { it.columns }
  if across == 1 { return plain-table(it.header, it.rows, mono: it.mono) }
  for rows in it.rows.chunks(across * 30) {
    let tables = rows.chunks(calc.ceil(rows.len() / across)).map(rows => plain-table(it.header, rows, mono: it.mono))
    block(breakable: false, grid(columns: (1fr,) * across, column-gutter: 3.5mm, ..tables))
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

#let flow(numbers, width, grow, fixed) = {
  // A short puzzle may grow to fill its one row.
  let row = numbers.map(n => pictures.at(n).width + 1.4).sum() * 1mm
  let wanted = if fixed != auto { fixed } else if grow { calc.clamp(width / row, zoom, 1.45) } else { zoom }
  let scale = calc.min(wanted, ..numbers.map(n => width / (pictures.at(n).width * 1mm)))
  let gap = 1.4mm * scale
  let lengths = numbers.map(n => pictures.at(n).width * 1mm * scale)
  align(center, block(width: narrowest(lengths, gap, width) + 0.1mm, above: 3mm, below: 3mm, {
    set align(left)
    par(leading: 1.8mm * scale, numbers.map(n => box(picture(n, scale))).join(h(gap, weak: true)))
  }))
}

#let rules(it, sticky) = align(center, block(
  breakable: false,
  sticky: sticky,
  stroke: 0.9pt,
  radius: 1.5mm,
  inset: (x: 4mm, y: 2.6mm),
  above: 3mm,
  text(1.12em, [#strong(it.title + ":") #h(1.5mm) ] + it.lines.map(box).join([; #h(2mm)])),
))

// `scale` is for the main figure, and `flows` for rows of small drawings.
#let blocks(list, width: text-width, scale: auto, grow: false, flows: auto) = for (index, it) in list.enumerate() {
  if it.type == "heading" {
    section(it.text, aside: it.aside)
  } else if it.type == "text" {
    if it.centred { align(center, par(wrapped(it.text))) } else { par(wrapped(it.text)) }
  } else if it.type == "rules" {
    rules(it, list.at(index + 1, default: it).type in ("flow", "table"))
  } else if it.type == "steps" {
    steps(it.lines)
  } else if it.type == "table" {
    column-table(it)
  } else if it.type == "flow" {
    flow(it.pictures, width, grow and list.filter(it => it.type == "flow").len() == 1, flows)
  } else if it.type == "figure" {
    let most = calc.min(it.full, width / (pictures.at(it.picture).width * 1mm))
    let wanted = if it.main and scale != auto { scale } else { zoom }
    align(center, block(above: 2mm, below: 3mm, picture(it.picture, calc.min(most, wanted))))
  } else {
    panic("no such block: " + it.type)
  }
}

#let height-of(body, width: text-width) = measure(block(width: width, body)).height

#let main-figures(list) = list.filter(it => it.type == "figure" and it.main)

// The scale at which the list's main figure fills what `others` leave of a page, and whether all then fits.
#let fill-page(list, others) = {
  let mains = main-figures(list)
  let room = text-height - height-of(others + blocks(list, scale: 0.001, grow: true)) - 3mm
  if mains.len() == 0 { return (auto, room >= 0mm) }
  let scale = room / mains.map(it => pictures.at(it.picture).height * 1mm).sum()
  let comfortable = calc.min(1.1 * zoom, ..mains.map(it => it.full))
  if scale >= comfortable { (scale, true) } else { (1.6 * zoom, false) }
}

#let blanks(lengths, scale: zoom) = {
  let blank = box(width: 5.6mm * scale, height: 6.5mm * scale, stroke: (bottom: 0.7pt))
  let word(length) = {
    let letters = ((blank,) * length).join(h(1.1mm * scale, weak: true))
    if length <= 12 { box(letters) } else { letters }
  }
  par(leading: 2mm * scale, {
    lengths.map(word).join(h(6mm * scale, weak: true))
    if lengths.len() <= 24 {
      h(4mm, weak: true)
      text(small, "(" + lengths.map(str).join(",\u{a0}") + ")")
    }
  })
}

#let how-to-solve(lines, has-lookup) = if lines.len() > 0 {
  section(gettext("How to solve it"), aside: if has-lookup { gettext("(with the look-up sheet)") } else { "" })
  text(if data.large { 16pt } else { 10.2pt }, steps(lines))
}
