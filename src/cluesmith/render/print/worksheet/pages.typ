#import "/print/lesson.typ": *
#show: sheet

#let (number-width, column-gap) = (8.5mm * zoom, 6mm)
#let row-length(flow, scale) = (flow.pictures.map(n => size-of(n).first() + item-gap).sum() - item-gap) * scale + 2 * inset-of(flow)
#let boxes-length(lengths, scale) = (lengths.sum(default: 0) * 1.1 + lengths.len() * 0.55) * design.box * 1mm * scale

// One row of drawings, with at most a key.
#let is-simple(it) = it.working.len() == 0 and it.puzzle.map(each => each.type).sorted() in (("flow",), ("flow", "rules"))
#let flow-of(it) = it.puzzle.find(each => each.type == "flow")

#let key-pill(it) = box(stroke: 0.6pt + strong-accent, fill: if not centred { tint }, radius: radius, inset: (x: 1.8mm, y: 1.1mm), {
  text(small, font: label-font, strong(gettext("{label}:", label: it.title)) + " " + it.lines.map(box).join("; "))
})

#let answer-place(it, width, scale) = if it.lengths.len() > 0 {
  answer-boxes(it.lengths, scale: scale, width: width, counted: false, at: left)
} else {
  block(height: 6mm * zoom, width: 100%, stroke: (bottom: 0.6pt + quiet))
}

#let simple-question(it, width, scale) = {
  let (flow, key) = (flow-of(it), it.puzzle.find(each => each.type == "rules"))
  let box-scale = calc.min(zoom, scale * 1.15)
  let tiles = row-length(flow, scale)
  let rest = width - tiles - 4mm
  set block(spacing: 1.5mm)
  let is-beside = rest >= calc.max(boxes-length(it.lengths, box-scale), 35mm)
  if it.prompt != "" { block(own-lines(it.prompt)) }
  if is-beside {
    grid(
      columns: (tiles + 4mm, rest),
      align: horizon,
      drawing(flow, tiles + 0.2mm, scale, at: left),
      stack(spacing: 1.2mm, ..(if key != none { key-pill(key) }, answer-place(it, rest, box-scale)).filter(each => each != none)),
    )
  } else {
    let scale = fitting-scale((flow,), width, text-height - 110mm, 0.05, scale)
    block(drawing(flow, width, scale, at: left))
    if key != none { block(key-pill(key)) }
    block(width: 100%, answer-place(it, width, box-scale))
  }
}

#let large-question(it, width) = context {
  let prompt = if it.prompt != "" { block(own-lines(it.prompt)) }
  let answer = block(width: 100%, above: 2mm, answer-place(it, width, 0.85 * zoom))
  let working = blocks(it.working, width: width, scale: 0.9 * zoom, at: left)
  let scale-with(rest, least) = {
    let words = prompt + blocks(it.puzzle, width: width, scale: none, level: 3) + rest
    fitting-scale(it.puzzle, width, text-height - 3mm - height-of(words, width: width), least, zoom * if main-figures(it.puzzle).len() > 0 { 1.45 } else { 0.8 })
  }
  let roomy = scale-with(working + answer, 0.75 * zoom)
  prompt
  blocks(it.puzzle, width: width, scale: if roomy != none { roomy } else { scale-with(answer, 0.02) }, level: 3, at: left)
  if roomy != none { working }
  answer
}

#let questions(list, columns, scale) = {
  let width = (text-width - column-gap * (columns - 1)) / columns - number-width
  let cells = list.enumerate(start: 1).map(((number, it)) => grid.cell(breakable: false, grid(
    columns: (number-width, width),
    numeral(number),
    pad(top: if it.prompt != "" { 1.6mm * zoom } else { 0mm }, if is-simple(it) { simple-question(it, width, scale) } else { large-question(it, width) }),
  )))
  block(above: 4mm, grid(columns: (1fr,) * columns, column-gutter: column-gap, row-gutter: 8mm * (scale / zoom - 0.42), ..cells))
}

#let full-lessons = data.lessons.map(it => together(lesson(it.title, it.method))).join() + section(gettext("Questions"))
// Only the words, for when that gets the questions onto one page.
#let brief-lessons = for it in data.lessons {
  set text(small)
  block(width: 100%, above: 3mm, below: 0mm, inset: 2.4mm, radius: radius, stroke: hairline, {
    set par(leading: 0.4em)
    let each = it.method.steps.map(step-words)
    let rows = calc.ceil(each.len() / 4)
    let across = if data.large { 1 } else { calc.ceil(each.len() / rows) }
    grid(columns: (1fr,) * across, column-gutter: 4mm, row-gutter: 2mm, ..each)
  })
}
#let lookups = data.lessons.map(it => together(lookup-sheet(it.method.lookup))).join()

#let blank-line(label) = grid(columns: (auto, 1fr), column-gutter: 1.5mm, align: bottom, label, line(length: 100%, stroke: 0.6pt + quiet))

#let version(it) = context {
  let badge = if data.several { text(weight: "bold", gettext("Version {letter}", letter: it.letter)) }
  let head = {
    title-block(data.heading, badge: badge, scale: 0.82)
    block(above: 6mm, below: 3.5mm, grid(columns: (2.2fr, 1fr), column-gutter: 6mm, blank-line(gettext("Name")), blank-line(gettext("Date"))))
    flavor(data.flavor, size: 1em, below: 3mm)
  }
  let are-simple = it.questions.all(is-simple)
  let fits-half(scale) = are-simple and it.questions.all(each => (
    row-length(flow-of(each), scale) <= (text-width - column-gap) / 2 - number-width
  ))
  // Columns and scale, from the roomiest to the tightest.
  let layouts = ((1, 1.0), (2, 0.9), (1, 0.8), (2, 0.76), (1, 0.68), (1, 0.6))
    .map(((columns, scale)) => (columns, scale * zoom))
    .filter(((columns, scale)) => columns == 1 or fits-half(scale))
  let page-with(lessons, layout) = head + lessons + questions(it.questions, ..layout)
  let tries = layouts.slice(0, 2).map(layout => (full-lessons, layout)) + layouts.map(layout => (brief-lessons, layout))
  let on-one-page = if are-simple and it.questions.len() <= 14 {
    tries.find(each => height-of(page-with(..each)) <= text-height)
  }
  page-with(..if on-one-page != none { on-one-page } else { (full-lessons, if fits-half(0.9 * zoom) { (2, 0.9 * zoom) } else { (1, 0.8 * zoom) }) })
  lookups
}

// Each version starts on a new leaf, for printing on both sides.
#for it in data.versions {
  let label = if data.several { context gettext("Version {letter}, page {number}", letter: it.letter, number: counter(page).get().first()) }
  set page(footer: page-foot(label: label, numbered: not data.several))
  counter(page).update(1)
  version(it)
  if data.several { pagebreak(weak: true, to: "odd") }
}
