// The finale's numbered boxes, on a cover or a slip.

#import "/print/design.typ": *

#let finale-boxes(words, size: 9mm * calc.sqrt(zoom), width: text-width) = {
  let letter(it) = text(size * 0.62, font: label-font, weight: "bold", it.letter)
  let cell(it) = if it.number == none { box(height: size + 3.4mm, inset: (top: size * 0.3), letter(it)) } else {
    box(stack(
      spacing: 1.1mm,
      circle(radius: size / 2, inset: 0mm, stroke: 1.1pt + strong-accent, align(center + horizon, letter(it))),
      box(width: size, align(center, text(8pt * calc.sqrt(zoom), font: label-font, weight: "bold", fill: strong-accent, str(it.number)))),
    ))
  }
  let word(cells) = {
    let row = cells.map(cell).join(h(0.9mm, weak: true))
    if cells.len() * (size + 0.9mm) <= width { box(row) } else { row }
  }
  block(width: 100%, above: 3.5mm, align(side, par(leading: 2.6mm, words.map(word).join(h(size * 0.7, weak: true)))))
}
