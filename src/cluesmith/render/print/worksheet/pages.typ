#import "/print/lesson.typ": *
#show: sheet

#let column-gap = 6mm
#let half-width = (text-width - column-gap) / 2
#let boxes-length(lengths, scale) = (lengths.sum(default: 0) * 1.1 + lengths.len() * 0.55) * design.box * 1mm * scale

// A lone key joins the question's first line.
#let key-of(it) = if it.puzzle.map(each => each.type).sorted() == ("flow", "rules") { it.puzzle.find(each => each.type == "rules") }
#let drawings-of(it) = it.puzzle.filter(is-drawing)
#let natural-width(each) = 2 * inset-of(each) + full-length(each)

// A grid needs cells of 7 mm, and so shrinks less than tiles do.
#let scale-for(it, scale) = calc.max(
  least-scale(it.puzzle),
  if it.working.len() > 0 { calc.max(scale, zoom) } else if main-figures(it.puzzle).len() > 0 { calc.clamp(scale, 0.7 * zoom, zoom) } else { scale },
)

// The scale at which it fits half of the page on one row, or none.
#let half-scale(it, scale) = {
  if it.working.len() > 0 or drawings-of(it).len() != 1 or it.puzzle.any(each => each.type == "passage") { return none }
  let fitting = calc.min(scale-for(it, scale), half-width / natural-width(drawings-of(it).first()) - 0.005)
  if fitting >= scale-for(it, calc.max(0.5 * zoom, 0.66 * scale)) { fitting }
}

#let first-line(number, it) = grid(
  columns: (7.6mm * zoom, 1fr),
  align: horizon,
  numeral(number, rgb(it.colour)),
  {
    let key = key-of(it)
    let tags = (
      if it.kind != "" { tag(it.kind, rgb(it.colour)) },
      if key != none { tag(text(font: label-font, strong(gettext("{label}:", label: key.title)) + " " + key.lines.join("; ")), rgb(it.colour)) },
    ).filter(each => each != none)
    let is-inline = "\n" not in it.prompt and it.prompt not in data.right_to_left
    if not is-inline { own-lines(it.prompt) }
    (..if is-inline and it.prompt != "" { (own(it.prompt),) }, ..tags).join(" " + h(1mm, weak: true))
  },
)

#let answer-place(it, width, scale) = if it.lengths.len() > 0 {
  answer-boxes(it.lengths, scale: scale, width: width, at: left)
} else if not it.is_answered_in_place {
  block(height: 6mm * zoom, width: 100%, stroke: (bottom: 0.6pt + quiet))
}

#let question(number, it, width, scale) = context {
  let puzzle = it.puzzle.filter(each => each != key-of(it))
  let box-scale = calc.clamp(scale, 0.8 * zoom, zoom)
  let top = block(below: 1.8mm, first-line(number, it))
  let rest = if puzzle.len() == 1 and is-drawing(puzzle.first()) { width - natural-width(puzzle.first()) * scale - 4mm } else { 0mm }
  let is-beside = not it.is_answered_in_place and it.working.len() == 0 and rest >= calc.max(boxes-length(it.lengths, box-scale), 35mm)
  if is-beside {
    return top + block(above: 1.8mm, grid(columns: (width - rest, rest), align: bottom, blocks(puzzle, width: width - rest - 3.8mm, scale: scale, at: left), answer-place(it, rest, box-scale)))
  }
  let answer = if not it.is_answered_in_place { block(width: 100%, above: 1.8mm, answer-place(it, width, box-scale)) }
  let working = blocks(it.working, width: width, scale: 0.9 * zoom, at: left)
  // A long message shrinks until its question fits a page.
  let scale-with(others, least) = {
    let words = top + blocks(puzzle, width: width, scale: none, level: 3) + others
    fitting-scale(puzzle, width, text-height - 3mm - height-of(words, width: width), least, scale)
  }
  let roomy = if it.working.len() > 0 { scale-with(working + answer, 0.75 * zoom) }
  top
  blocks(puzzle, width: width, scale: if roomy != none { roomy } else { scale-with(answer, 0.02) }, level: 3, at: left)
  if roomy != none { working }
  answer
}

// In their order, two to a row where both fit.
#let rows-of(list, scale) = {
  let halves = list.map(it => half-scale(it, scale))
  let (rows, at) = ((), 0)
  while at < list.len() {
    let is-pair = at + 1 < list.len() and none not in halves.slice(at, at + 2)
    rows.push(block(breakable: false, width: 100%, spacing: 0mm, if is-pair {
      grid(columns: (half-width,) * 2, column-gutter: column-gap, ..(at, at + 1).map(n => question(n + 1, list.at(n), half-width, halves.at(n))))
    } else {
      let it = list.at(at)
      let most = if it.working.len() > 0 { 1.45 * zoom } else { calc.max(whole-words-scale(it.puzzle, text-width), 0.6 * zoom) }
      question(at + 1, it, text-width, scale-for(it, calc.min(scale, most)))
    }))
    at += if is-pair { 2 } else { 1 }
  }
  rows
}

#let is-short(lesson) = lesson.in_short.len() > 0
#let full-lessons(list) = for it in list { together(lesson(if data.lessons.len() > 1 { it.title } else { gettext("How to solve them") }, it)) }
#let short-lessons = for it in data.lessons.filter(is-short) {
  let title = if data.lessons.len() > 1 { strong(gettext("{label}:", label: it.title)) + " " }
  block(width: 100%, spacing: 1.8mm, text(if data.lessons.len() > 1 { small } else { body-size }, title + it.in_short.join(" ")))
}
#let lookups(tight) = data.lessons.filter(it => it.lookup.len() > 0).map(it => lookup-sheet(it.lookup, tight: tight))
#let pictured = full-lessons(data.lessons.filter(it => not is-short(it)))

#let version(it) = context {
  let badge = if data.several { text(weight: "bold", gettext("Version {letter}", letter: it.letter)) }
  let head(scale) = {
    title-block(data.heading, badge: badge, scale: scale)
    name-line(scale)
    flavor(data.flavor, size: 1em, below: 3mm)
  }
  // From the roomiest to the tightest: the size of the tiles, and whether all else is cut to the bone.
  let layouts = ((1.35, false), (1.15, false), (1.0, false), (0.9, false), (0.9, true), (0.8, true), (0.7, true), (0.62, true), (0.55, true))
  // A lone lesson is given whole, with its example, if the tiles can stay large.
  let has-example = data.lessons.len() == 1 and data.lessons.first().example.len() > 0
  let layouts = (..if has-example { ((1.15, false, true), (1.0, false, true)) }, ..layouts.map(each => (..each, false)))
  let is-done = false
  for (scale, tight, is-whole) in if it.questions.len() <= 16 and pictured == none { layouts } else { () } {
    let (top, rows) = (head(if tight { 0.7 } else { 0.95 }) + if is-whole { full-lessons(data.lessons) } else { short-lessons }, rows-of(it.questions, scale * zoom))
    let bottom = if tight and lookups(true).len() == 1 { lookup-body(data.lessons.find(it => it.lookup.len() > 0).lookup, true) } else { lookups(tight).join() }
    let spare = text-height - (top, ..rows, bottom).map(height-of).sum() - 1mm
    if spare >= (rows.len() + 1) * if tight { 2.6mm } else { 5mm } {
      // A look-up that gave up its name gets it back if there is room.
      let naming = height-of(lookups(true).join()) - height-of(bottom) + 1mm
      if tight and spare - naming >= (rows.len() + 1) * 2.6mm { (bottom, spare) = (lookups(true).join(), spare - naming) }
      top
      for row in rows { v(calc.min(spare / (rows.len() + 1), 14mm), weak: true) + row }
      v(1fr) + block(spacing: 0mm, width: 100%, bottom)
      is-done = true
      break
    }
  }
  if not is-done {
    head(0.9) + if has-example and pictured == none { full-lessons(data.lessons) } else { short-lessons }
    for row in rows-of(it.questions, 0.85 * zoom) { v(5mm, weak: true) + row }
    pictured + lookups(false).map(together).join()
  }
  for lesson in data.lessons { cut-out(lesson.cut_out) }
}

// Each version starts on a new leaf, for printing on both sides.
#for it in data.versions {
  {
    let label = if data.several { context gettext("Version {letter}, page {number}", letter: it.letter, number: counter(page).get().first()) }
    set page(footer: page-foot(label: label, numbered: not data.several))
    counter(page).update(1)
    version(it)
  }
  if data.several { new-leaf }
}
