// A packet's clues, in two columns where they fit.

#import "/print/hunt/card.typ": *

#let (gutter, frame-inset) = (4mm, 2.8mm)
#let half-width = (text-width - gutter) / 2
// From the roomiest to the tightest. At 0 a puzzle is as small as is legible, and at 1 it is comfortable.
// Below 0, answer blanks without rings give way to the words' lengths.
#let roominess = (1.6, 1.25, 1.0, 0.5, 0.0, -1)

#let clue-head(it) = {
  let colour = rgb(it.colour)
  block(below: 2.2mm, grid(
    columns: (8mm * zoom, 1fr, auto),
    column-gutter: 1mm,
    align: horizon,
    numeral(it.number, colour),
    {
      if it.title != "" { text(1.1em, weight: 600, own(it.title, font: heading-font, every: 14)) + " " + h(1mm) }
      if it.kind != "" { tag(it.kind, colour) }
    },
    text(small, fill: quiet, it.points + " · " + code(it.code)),
  ))
  flavor(it.flavor, size: small, below: 2mm)
}

#let asked(it) = block(width: 100%, above: 2.6mm, inset: (top: 2mm), stroke: (top: hairline), text(small, {
  text(weight: "bold", fill: strong-accent, gettext("When you get there:")) + " " + own(it.question)
}))

#let clue-body(it, width, scale, has-boxes) = {
  clue-head(it)
  let flow = it.working.find(each => each.type == "flow")
  let working(width) = drawing(flow, width, calc.max(working-scales.last(), least-scale((flow,))), at: center)
  let figure-width = calc.max(0mm, ..main-figures(it.puzzle).map(each => size-of(each.picture).first() * scale + 2 * inset-of(each)))
  if flow != none and figure-width > 0mm and width - figure-width > 80mm * zoom {
    grid(columns: (figure-width + 4mm, 1fr), align: horizon, blocks(it.puzzle.filter(is-drawing), width: figure-width + 0.1mm, scale: scale), working(width - figure-width - 4mm))
    blocks(without-drawings(it.puzzle), width: width)
  } else {
    blocks(it.puzzle, width: width, scale: scale)
    if flow != none { working(width) }
  }
  card-foot(it + (kind: ""), width, has-boxes)
  asked(it)
}

// With its width and height. It takes the whole width of the page only if half will not do.
#let sized-clue(it, room) = {
  let wanted = if room <= 1 { it.legible + calc.max(room, 0) * (it.comfortable - it.legible) } else { room * it.comfortable }
  let within(outer, least) = {
    let width = outer - 2 * frame-inset
    let widest = calc.min(wanted, ..it.puzzle.filter(is-drawing).map(each => widest-scale(each, width)))
    let scale = calc.min(widest, calc.max(whole-words-scale(it.puzzle, width), calc.min(wanted, it.comfortable)))
    if least != none and scale < least { return none }
    // A word stays whole if it can, by shrinking or by taking the whole width.
    let whole = whole-words-scale(it.puzzle, width)
    if whole < scale and whole >= it.legible { scale = whole } else if whole < scale and least != none and room > 0 { return none }
    let framed(scale, breakable) = block(width: outer, inset: frame-inset, radius: radius, stroke: hairline, spacing: 0mm, breakable: breakable, clue-body(it, width, scale, room >= 0))
    let height = height-of(framed(scale, false), width: outer)
    // A large figure shrinks to the page, and long rows of tiles run on over the next.
    let excess = height - text-height + 10mm
    if excess > 0mm and least == none and main-figures(it.puzzle).len() > 0 {
      let tall = size-of(main-figures(it.puzzle).first().picture).last()
      scale = calc.max(calc.min(scale, it.legible, (text-height - 40mm) / tall), scale - excess / tall)
      height = height-of(framed(scale, false), width: outer)
    }
    (body: framed(scale, height > text-height - 10mm), height: height, number: it.number, is-wide: least == none)
  }
  let half = if not data.large { within(half-width, calc.min(wanted, it.comfortable) * 0.999) }
  if half == none or half.height > 0.56 * text-height { return within(text-width, none) }
  // Long words can waste most of a narrow column.
  let wide = if half.height > 70mm and main-figures(it.puzzle).len() == 0 { within(text-width, none) }
  if wide != none and 2 * wide.height < half.height { wide } else { half }
}

// Each in the shorter column. The first page has `room` left. Unless they keep their order, the largest go first, each on
// the first page that has room. A page is a list of bands, each of which is one wide clue or two columns.
#let in-columns(clues, room, keeps-order) = {
  let pages = ((room: room, used: (0mm, 0mm), bands: ()),)
  for it in if keeps-order { clues } else { clues.sorted(key: it => -it.height - if it.is-wide { text-height } else { 0mm }) } {
    let top-on(page) = if it.is-wide { calc.max(..page.used) } else { calc.min(..page.used) }
    let at = range(if keeps-order { pages.len() - 1 } else { 0 }, pages.len()).find(at => top-on(pages.at(at)) + it.height <= pages.at(at).room)
    if at == none {
      at = pages.len()
      pages.push((room: text-height - 0.5mm, used: (0mm, 0mm), bands: ()))
    }
    let (room, used, bands) = pages.at(at)
    if it.is-wide {
      bands.push(((it,),))
      used = (calc.max(..used) + it.height + gutter,) * 2
    } else {
      if bands.len() == 0 or bands.last().len() == 1 { bands.push(((), ())) }
      let column = if used.first() <= used.last() { 0 } else { 1 }
      bands.last().at(column).push(it)
      used.at(column) += it.height + gutter
    }
    pages.at(at) = (room: room, used: used, bands: bands)
  }
  pages.map(page => for band in page.bands {
    let columns = band.map(column => column.sorted(key: it => it.number).map(it => it.body).join(v(gutter)))
    block(above: gutter, below: 0mm, if band.len() == 1 { columns.first() } else { grid(columns: (half-width,) * 2, column-gutter: gutter, ..columns) })
  })
}
