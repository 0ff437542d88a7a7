// How to solve a kind of puzzle, at full length or in short; its look-up; and putting such parts on pages.

#import "/print/blocks.typ": *

#let example-panel(example, width) = if example.len() > 0 {
  let inset = 3mm
  block(width: width, breakable: false, inset: inset, radius: radius, stroke: 0.7pt + strong-accent, {
    let inner = width - 2 * inset
    // On one row, if that is not much smaller.
    let row = example.filter(it => it.type == "flow").map(full-length).sum(default: inner)
    let scale = calc.clamp(inner / row - 0.01, calc.min(calc.max(0.62, least-scale(example)), 0.9) * zoom, 0.9 * zoom)
    set text(small)
    blocks(example, width: inner, scale: scale, level: 3, at: center)
  })
}

#let full-lesson(method) = {
  if data.large or method.example.len() == 0 { return steps(method.steps) + example-panel(method.example, text-width) }
  let example-width = 66mm
  let steps-width = text-width - example-width - 4mm
  // Steps that would reach below the example go on in two columns.
  let beside = calc.min(method.steps.len(), 6)
  let rest = method.steps.slice(beside)
  set text(small)
  set par(leading: 0.45em)
  grid(columns: (steps-width, example-width), column-gutter: 4mm, steps(method.steps.slice(0, beside), width: steps-width), example-panel(method.example, example-width))
  if rest.len() > 0 {
    let half = calc.ceil(rest.len() / 2)
    let width = text-width / 2 - 2mm
    block(above: 2mm, grid(columns: (width, width), column-gutter: 4mm, steps(rest.slice(0, half), width: width, start: beside + 1), steps(rest.slice(half), width: width, start: beside + half + 1)))
  }
}

#let lesson(title, method) = if method.steps.len() > 0 { section(title) + full-lesson(method) }

#let without-heading(list) = if list.len() > 0 and list.first().type == "heading" { list.slice(1) } else { list }
#let lookup-body(list, tight) = blocks(without-heading(list), level: 3, at: center, tight: tight)

// Its first heading joins the label, to save a line.
#let lookup-sheet(list, tight: false) = if list.len() > 0 {
  section(gettext("Look-up"), aside: if list.first().type == "heading" { list.first().text } else { "" })
  lookup-body(list, tight)
}

#let cut-out(list) = if list.len() > 0 { new-leaf + blocks(list, at: center) }

// Kept on one page if it fits one.
#let together(body) = if body != none {
  context block(width: 100%, above: 5mm, breakable: height-of(body) > text-height, body)
}

// The parts on as few pages as keep each whole. The tallest find their room first, and each page keeps their order.
#let packed(head, parts) = {
  let gap = 4.5mm
  let pages = ((room: text-height - height-of(head), parts: ()),)
  for (number, height) in parts.map(part => height-of(part) + gap).enumerate().sorted(key: each => -each.last()) {
    let at = pages.position(page => page.room >= height + 0.3mm)
    if at == none {
      at = pages.len()
      pages.push((room: text-height + gap, parts: ()))
    }
    pages.at(at).room -= height
    pages.at(at).parts.push(number)
  }
  pages.enumerate().map(((at, page)) => {
    if at == 0 { head }
    for number in page.parts.sorted() { block(above: gap, width: 100%, parts.at(number)) }
  })
}
