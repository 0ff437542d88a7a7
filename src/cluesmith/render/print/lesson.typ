// How to solve a kind of puzzle: its steps with the worked example beside them, and its look-up sheet.

#import "/print/blocks.typ": *

#let example-panel(example, width) = if example.len() > 0 {
  let inset = 3.5mm
  block(width: width, breakable: false, inset: inset, radius: radius, stroke: 0.7pt + strong-accent, {
    let inner = width - 2 * inset
    // As large as the real puzzle, and on one row if that is not much smaller.
    let flows = example.filter(it => it.type == "flow")
    let row = flows.map(it => it.pictures.map(n => size-of(n).first() + item-gap).sum()).sum(default: inner)
    let scale = if inner / row > 0.75 * zoom { calc.min(inner / row, 1.15 * zoom) } else { zoom }
    set text(small)
    blocks(example, width: inner, scale: scale, level: 3, at: center)
  })
}

#let lesson(title, method) = if method.steps.len() > 0 {
  section(title)
  if data.large or method.example.len() == 0 {
    steps(method.steps)
    example-panel(method.example, text-width)
  } else {
    let example-width = 70mm
    let steps-width = text-width - example-width - 5mm
    set text(body-size * 0.94)
    grid(
      columns: (steps-width, example-width),
      column-gutter: 5mm,
      steps(method.steps, width: steps-width),
      example-panel(method.example, example-width),
    )
  }
}

#let lookup-sheet(list) = if list.len() > 0 {
  let first = list.first()
  // Its first heading joins the label, to save a line.
  section(gettext("Look-up sheet"), aside: if first.type == "heading" { first.text } else { "" })
  blocks(if first.type == "heading" { list.slice(1) } else { list }, level: 3, at: center)
}

// Kept on one page if it fits one.
#let together(body) = if body != none {
  context block(width: 100%, above: 6mm, breakable: height-of(body) > text-height, body)
}

// The parts on as few pages as keep each whole: each goes on the last page if it fits, else on any that has room.
#let packed(head, parts) = context {
  let gap = 6mm
  let pages = ((room: text-height - height-of(head), body: head),)
  for part in parts {
    let height = height-of(part) + gap
    let at = range(pages.len()).rev().find(number => pages.at(number).room >= height + 1mm)
    if at == none {
      pages.push((room: text-height + gap - height, body: part))
    } else {
      pages.at(at).room -= height
      pages.at(at).body += block(above: gap, width: 100%, part)
    }
  }
  pages.map(page => page.body).join(pagebreak())
}
