// Figures, and flows of small drawings: how large they can be, and how they are set.

#import "/print/design.typ": *

#let size-of(number) = (pictures.at(number).width * 1mm, pictures.at(number).height * 1mm)
#let is-drawing(it) = it.type in ("figure", "flow")
#let main-figures(list) = list.filter(it => it.type == "figure" and it.main)

// The scale below which some lettering in the list's drawings would be under 8 points.
#let least-scale(list) = calc.max(0, ..list.filter(is-drawing).map(it => it.least))

#let (item-gap, row-gap, drawing-gap, panel-inset) = (1.3mm, 2mm, 2.6mm, 2.5mm)
#let inset-of(it) = if it.panel == none { 0mm } else { panel-inset }
#let length-of(widths) = widths.sum() * 1mm + (widths.len() - 1) * item-gap
// All on one row.
#let full-length(it) = length-of(it.widths.flatten())

// Typst remembers each call of a function. So the functions below take only sizes, which many cards share, and their
// loops call nothing. `widths` are those of a flow's drawings in mm, word by word. A figure is a flow of one.

// The count of drawings and the length of each row, at a scale of 1. A word is broken only if no row could hold it.
#let rows-within(widths, width) = {
  let (gap, width) = (item-gap.mm(), width.mm() + 0.01)
  let (rows, count, used) = ((), 0, -gap)
  for word in widths {
    let is-whole = word.sum() + (word.len() - 1) * gap <= width
    for part in if is-whole { (word,) } else { word.chunks(1) } {
      let length = part.sum() + part.len() * gap
      if count > 0 and used + length > width {
        rows.push((count: count, length: used * 1mm))
        (count, used) = (0, -gap)
      }
      count += part.len()
      used += length
    }
  }
  (..rows, (count: count, length: used * 1mm))
}

#let longest-row(rows) = calc.max(..rows.map(row => row.length))
#let longest-word(widths) = calc.max(..widths.map(length-of))

// As even as they can be, with no more rows and no more broken words.
#let even-rows(widths, width) = {
  let best = rows-within(widths, width)
  for _ in range(if best.len() in range(2, 5) { 6 } else { 0 }) {
    let narrower = longest-row(best) - 0.1mm
    if narrower < longest-word(widths) { break }
    let tighter = rows-within(widths, narrower)
    if tighter.len() > best.len() { break }
    best = tighter
  }
  best
}

// The greatest scale at which a drawing, or each of a flow's, fits this width.
#let widest-scale(it, width) = (width - 2 * inset-of(it)).mm() / calc.max(..it.widths.flatten())

// The greatest at which no word of the list's flows is broken.
#let whole-words-scale(list, width) = calc.min(9, ..list.filter(it => it.type == "flow").map(it => (
  (width - 2 * inset-of(it)) / longest-word(it.widths) - 0.001
)))

// Exactly what `drawing` takes, without laying it out.
#let drawing-height(it, width, scale) = {
  let scale = calc.min(scale, widest-scale(it, width))
  let rows = rows-within(it.widths, (width - 2 * inset-of(it)) / scale).len()
  2 * inset-of(it) + (rows * (it.height * 1mm + row-gap) - row-gap) * scale
}

#let drawing(it, width, scale, at: side) = {
  // With no scale it leaves only its gaps, so that all else can be measured.
  if scale == none { return block(height: 0mm, spacing: drawing-gap) }
  let scale = calc.min(scale, widest-scale(it, width))
  let panel = block.with(fill: if it.panel != none { rgb(it.panel) }, radius: radius, inset: inset-of(it), above: drawing-gap, below: drawing-gap)
  if it.type == "figure" { return align(center, panel(breakable: false, picture(it.picture, scale))) }
  let (rows, start) = (even-rows(it.widths, (width - 2 * inset-of(it)) / scale), 0)
  align(at, panel(width: longest-row(rows) * scale + 2 * inset-of(it) + 0.1mm, for row in rows {
    let images = for number in it.pictures.slice(start, count: row.count) { (picture(number, scale),) }
    align(left, block(spacing: row-gap * scale, stack(dir: ltr, spacing: item-gap * scale, ..images)))
    start += row.count
  }))
}

#let scale-for-sizes(sizes, width, room, least, most) = {
  let scale = calc.min(most, ..sizes.map(it => widest-scale(it, width)))
  let fits(scale) = sizes.map(it => drawing-height(it, width, scale)).sum(default: 0mm) <= room
  if scale < least or not fits(least) { return none }
  let (low, high) = (least, scale)
  if fits(high) { return high }
  for _ in range(7) {
    let middle = (low + high) / 2
    if fits(middle) { low = middle } else { high = middle }
  }
  low
}

// The greatest scale from `most` down to `least` at which the list's drawings fit this room, or none.
#let fitting-scale(list, width, room, least, most) = {
  let sizes = list.filter(is-drawing).map(it => (widths: it.widths, height: it.height, panel: it.panel))
  scale-for-sizes(sizes, width, room, least, most)
}

// Letters above their symbols, in as few bands as keep those clear. A symbol has about the scale `least`.
#let strips(it, width, least: 0.5) = {
  set text(font: label-font)
  let is-named = it.codes.len() > 1
  let names = if is-named { 19mm * zoom } else { 0mm }
  let sizes = it.codes.map(code => {
    let each = code.pictures.filter(n => n != none)
    (width: calc.max(..each.map(n => size-of(n).first())), height: calc.max(..each.map(n => size-of(n).last())))
  })
  let room = if least > 0.5 { 4.6mm } else { 1.8mm }
  let narrowest = calc.max(6mm, ..sizes.map(size => size.width * (least - 0.08) + room)) * zoom
  let bands = calc.ceil(it.letters.len() / calc.max(1, calc.floor((width - names) / narrowest)))
  let across = calc.ceil(it.letters.len() / bands)
  let cell = calc.min((width - names) / across, 2.2 * narrowest)
  let scales = sizes.map(size => calc.min((cell - room) / size.width, (least + 0.14) * zoom))
  for start in range(0, it.letters.len(), step: across) {
    let within(list) = list.slice(start, calc.min(start + across, list.len()))
    align(side, block(breakable: false, spacing: 2.2mm, grid(
      columns: (..if is-named { (names,) }, ..(cell,) * within(it.letters).len()),
      align: (x, _) => if is-named and x == 0 { left + horizon } else { center + horizon },
      inset: (y: 1mm * zoom),
      // A letter has a paler tint of its column, so that nobody reads it with the band above.
      fill: (x, y) => if y > 0 { rgb(it.codes.at(y - 1).tint) } else if x > 0 or not is-named { color.mix((rgb(it.codes.first().tint), 35%), (paper, 65%), space: rgb) },
      // Gaps part the symbols, since a rule could pass for part of one.
      stroke: (x: 1.6pt + paper, y: if is-named { 0.8pt + paper }),
      ..if is-named { ([],) },
      ..within(it.letters).map(letter => text(10.5pt * zoom, weight: "bold", fill: strong-accent, letter)),
      ..it.codes.zip(scales).map(((code, scale)) => (
        ..if is-named { (pad(left: 1mm, par(leading: 0.2em, text(8.2pt * zoom, code.name))),) },
        ..within(code.pictures).map(n => if n != none { picture(n, scale) }),
      )).flatten(),
    )))
  }
}
