// What every sheet shares: its data, and the design's page, type and ornaments.
// Strings from `data` are only ever placed, never evaluated, so they stay text.

#import "/print/gettext.typ": plural-from, singular-from

#let data = json(bytes(sys.inputs.data))
#let gettext = singular-from.with(data.messages)
#let ngettext = plural-from.with(data.messages)

#let design = data.design
#let (ink, paper, accent, strong-accent, on-accent, tint) = (
  design.ink, design.paper, design.accent, design.strong, design.on_accent, design.tint,
).map(rgb)
#let palette = if design.palette.len() > 0 { design.palette.map(rgb) } else { (strong-accent,) }
#let quiet = color.mix((ink, 72%), (paper, 28%), space: rgb)
#let hairline = 0.5pt + color.mix((ink, 35%), (paper, 65%), space: rgb)
#let cut-line = (thickness: 0.5pt, dash: "dashed", paint: quiet)
#let radius = design.radius * 1mm
#let centred = design.ornament == "border"
#let is-playful = design.ornament == "banner"
#let side = if centred { center } else { left }

#let zoom = if data.large { 1.45 } else { 1.0 }
#let body-size = if data.large { 16pt } else { design.body_size * 1pt }
// Large print has no small print.
#let small = if data.large { 16pt } else { body-size * 0.88 }
#let margin = design.margin * 1mm
#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let (text-width, text-height) = (paper-width - 2 * margin, paper-height - 2 * margin - data.footer_room * 1mm)

#let fallback = "Libertinus Serif"
// A family whose zero could pass for an eight takes its figures from another.
#let with-figures(family) = (
  ..if family in design.figures { ((name: design.figures.at(family), covers: regex("[0-9]")),) },
  family,
  fallback,
)
#let body-font = with-figures(design.body_font)
#let heading-font = (design.heading_font, fallback)
#let label-font = with-figures(design.label_font)
#let mono-font = "DejaVu Sans Mono"

#let pictures = data.pictures.map(each => (..each, svg: bytes(each.svg)))
#let picture(number, scale) = {
  let each = pictures.at(number)
  image(each.svg, format: "svg", width: each.width * 1mm * scale, height: each.height * 1mm * scale, alt: each.alt)
}

#let height-of(body, width: text-width) = measure(block(width: width, body)).height

// A word too long for any line must break rather than run off the page.
// No regular expression here: Typst would compile and keep one for every call.
#let wrapped(words, every: 24) = {
  if words.len() < every or words.split().all(word => word.len() < every) { return words }
  let breakable(word) = if word.clusters().len() < every { word } else { word.clusters().map(box).join() }
  words.split("\n").map(line => line.split(" ").map(breakable).join(" ")).join(linebreak())
}

// The author's words, in their font if they gave one.
#let own(words, font: body-font, every: 24) = {
  // These marks set a few words right to left within a line that is not.
  let (before, after) = if words in data.right_to_left { ("\u{2067}", "\u{2069}") } else { ("", "") }
  text(font: (..data.families, ..font), [#before#wrapped(words, every: every)#after])
}

// The same as paragraphs of their own, each line in its own direction.
#let own-lines(words, at: start, ..settings) = {
  let lines = words.split("\n")
  if not lines.any(line => line in data.right_to_left) { return align(at, own(words, ..settings)) }
  for line in lines {
    set text(dir: if line in data.right_to_left { rtl } else { ltr })
    block(width: 100%, spacing: 0.6em, align(if at == left { start } else { at }, own(if line == "" { " " } else { line }, ..settings)))
  }
}

#let logo(height, width: 45mm) = if data.logo != none {
  let each = pictures.at(data.logo)
  picture(data.logo, calc.min(height / (each.height * 1mm), width / (each.width * 1mm)))
}

#let diamond(size) = rotate(45deg, square(size: size, fill: accent))

// Parchment within a double border, for a page or a card.
#let backdrop(inset) = if design.ornament == "border" {
  if design.paper != "#ffffff" { place(image("parchment.jpg", width: 100%, height: 100%, fit: "stretch")) }
  for (gap, thickness) in ((0mm, 1pt), (1.1mm, 0.35pt)) {
    place(center + horizon, rect(width: 100% - 2 * (inset + gap), height: 100% - 2 * (inset + gap), stroke: thickness + ink))
  }
  for (x, dx) in ((left, 1), (right, -1)) {
    for (y, dy) in ((top, 1), (bottom, -1)) {
      place(x + y, dx: dx * (inset - 0.6mm), dy: dy * (inset - 0.6mm), diamond(2.3mm))
    }
  }
}

// `label` names the sheet among others of its file. Only a file of one sheet counts its pages.
#let page-foot(label: none, numbered: true) = context {
  set text(size: 8.5pt * zoom, fill: quiet)
  let (number, total) = (counter(page).get().first(), counter(page).final().first())
  let count = if numbered and total > 1 { gettext("{number} of {total}", number: number, total: total) }
  let mark = (label, count).filter(it => it != none).join(" · ")
  let width = calc.min(measure(mark).width + 0.2mm, text-width * 0.3)
  grid(columns: (1fr, width), column-gutter: 4mm, own(data.footer, every: 14), mark)
}

#let shortened(words, most) = if words.clusters().len() > most { words.clusters().slice(0, most - 1).join() + "…" } else { words }

// What follows starts on a new leaf. A back that is left over has nothing on it.
#let new-leaf = {
  set page(background: none, footer: none)
  pagebreak(weak: true, to: "odd")
}

// The playful design's own drawings.
#let doodle(name, height) = pdf.artifact(image("doodles/" + name + ".svg", height: height))

#let variant-label(number) = if number != none { gettext("Variant {number}", number: number) }

#let sheet(body) = {
  set document(title: data.title, date: none, keywords: "Cluesmith")
  set text(font: body-font, size: body-size, fill: ink, lang: data.language, ligatures: false, number-type: "lining")
  set par(leading: 0.55em, spacing: 0.8em)
  set page(
    width: paper-width,
    height: paper-height,
    margin: (rest: margin, bottom: margin + data.footer_room * 1mm),
    background: backdrop(9mm),
    footer: page-foot(),
    footer-descent: 3mm,
  )
  show heading: set text(font: heading-font, weight: 600, size: body-size)
  show heading.where(level: 1): it => it.body
  show heading.where(level: 2): it => block(above: 5mm, below: 2.6mm, sticky: true, width: 100%, {
    let words = text(12pt * calc.pow(zoom, 0.7), fill: strong-accent, it.body)
    let rule = line(length: 100%, stroke: if design.ornament == "banner" { (thickness: 1.6pt, paint: accent, cap: "round", dash: (0.1pt, 4.5pt)) } else { hairline })
    if centred {
      grid(columns: (1fr, auto, 1fr), column-gutter: 3mm, align: horizon + center, rule, words, rule)
    } else {
      grid(columns: (auto, 1fr), column-gutter: 3mm, align: horizon, words, rule)
    }
  })
  show heading.where(level: 3): it => block(above: 3.5mm, below: 2mm, sticky: true, text(1.05em, it.body))
  body
}

#let section(words, aside: "", level: 2) = heading(level: level, {
  words
  if aside != "" { text(font: body-font, size: small, weight: "regular", fill: quiet, " " + h(1mm) + aside) }
})

// In the top margin. A tagged PDF must start with a main heading, even where its first page has no title.
#let margin-heading(body) = place(top + left, dy: -5mm, heading(level: 1, text(8.5pt, font: body-font, weight: "regular", body)))

// A few words that stand out, such as a team's name.
#let pill(body, fill: ink, colour: paper) = if centred {
  box(stroke: 0.6pt + ink, inset: (x: 2.6mm, y: 1.7mm), body)
} else {
  box(fill: fill, radius: 3.4mm, inset: (x: 3.2mm, y: 1.9mm), text(fill: colour, body))
}

// A `scale` under 0.8 is for a crowded page, which gives up its ornament too.
#let title-block(words, under: none, badge: none, scale: 1.0) = block(width: 100%, above: 0pt, below: 4.5mm * scale, {
  let is-long = words.len() > 45
  let size = design.title_size * 1pt * calc.sqrt(zoom) * scale * if is-long { 0.7 } else { 1 }
  let title(colour) = heading(level: 1, {
    set par(leading: 0.4em)
    block(text(size, fill: colour, own-lines(words, at: side, font: heading-font, every: 16)))
  })
  let subtitle = if under != none { block(above: 3mm, text(1.15em, under)) }
  let beside(..cells) = {
    let filled = cells.pos().filter(it => it != none)
    grid(columns: (1fr,) + (auto,) * (filled.len() - 1), column-gutter: 5mm, align: horizon, ..filled)
  }
  if design.ornament == "border" {
    set align(center)
    if data.logo != none { block(below: 3.5mm, logo(14mm * scale)) }
    title(strong-accent) + subtitle
    if scale >= 0.8 or badge != none { block(above: 3.5mm * scale, grid(
      columns: (26mm, auto, 26mm),
      column-gutter: 2.5mm,
      align: horizon,
      line(length: 100%, stroke: 0.5pt + ink),
      if badge == none { diamond(1.7mm) } else { pill(badge) },
      line(length: 100%, stroke: 0.5pt + ink),
    )) }
  } else if design.ornament == "banner" {
    let mark = if data.logo != none { block(fill: paper, radius: 2.5mm, inset: 1.6mm, logo(11mm * scale)) } else {
      // It peeps over the banner's lower edge.
      box(width: 24mm * scale, height: 1mm, place(center + horizon, dy: -0.6mm * scale, doodle("fox", 17mm * scale)))
    }
    block(width: 100%, fill: accent, radius: 5mm, inset: (left: 6mm, right: 4mm, y: 6mm * scale), beside(
      title(on-accent) + text(fill: on-accent, subtitle),
      if badge != none { pill(badge, fill: paper, colour: ink) },
      mark,
    ))
  } else {
    beside(title(ink) + text(fill: quiet, subtitle), if badge != none { pill(badge) }, logo(13mm * scale))
    block(above: 4mm * scale, line(length: 100%, stroke: 1.4pt + accent))
  }
})

#let flavor(words, size: 1.12em, below: 4.5mm, at: side) = if words != "" {
  block(width: 100%, below: below, text(size, style: if centred { "italic" } else { "normal" }, own-lines(words, at: at)))
}

// The name of a question's code, in its colour.
#let tag(words, colour) = box(
  fill: if not centred { color.mix((colour, 20%), (paper, 80%), space: rgb) },
  stroke: if centred { hairline },
  radius: radius,
  inset: (x: 1.8mm),
  outset: (y: 1.1mm),
  text(small, words),
)

// The number of a question.
#let numeral(number, colour, size: 6mm * zoom) = {
  set text(font: heading-font, weight: 600, size: size * if number < 100 { 0.58 } else { 0.48 })
  if centred {
    box(width: size, height: size, align(center + horizon, text(1.25em, font: body-font, fill: colour, str(number) + ".")))
  } else {
    box(width: size, height: size, radius: size / 2, fill: colour, align(center + horizon, text(fill: paper, str(number))))
  }
}

// One file may hold the sheets of several variants. Each then starts on a new leaf, for printing on both sides.
#let each-sheet(make) = for it in data.sheets {
  {
    set page(footer: page-foot(label: variant-label(it.variant), numbered: not data.combined))
    make(it)
  }
  if data.combined { new-leaf }
}
