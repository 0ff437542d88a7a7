// Hints under flaps. Each page has a leaf to itself, since it is cut.

#import "/print/design.typ": *

#let label-width = 36mm * zoom
#let flap-width = (text-width - label-width) / 2
#let fold-line = (thickness: 0.7pt, dash: "dotted", paint: quiet)

// Its lines keep the hint from showing through.
#let hatching = tiling(size: (2.2mm, 2.2mm), {
  place(line(start: (0%, 0%), end: (100%, 100%), stroke: 0.5pt + quiet))
  place(line(start: (0%, 100%), end: (100%, 0%), stroke: 0.5pt + quiet))
})

#let strip(it) = block(spacing: 0mm, breakable: false, grid(
  columns: (label-width, flap-width, flap-width),
  inset: (x: 2mm, y: 2.6mm),
  align: horizon,
  grid.cell(stroke: (y: hairline), text(small, {
    strong(gettext("Clue {number}", number: it.clue)) + " · " + gettext("Hint {number}", number: it.number)
    if it.cost != "" { linebreak() + text(fill: quiet, gettext("Cost: {cost}", cost: it.cost)) }
  })),
  grid.cell(stroke: (y: hairline, right: fold-line), text(small, own(it.text, every: 14))),
  grid.cell(fill: hatching, stroke: (y: (..cut-line, thickness: 1.1pt, paint: ink), right: (..cut-line, thickness: 1.1pt, paint: ink)), []),
))

#let sealed-hints(team) = if data.sealed.len() > 0 {
  let head = {
    section(gettext("Hints for {team}", team: own(team.name, font: heading-font, every: 14)))
    block(below: 3mm, text(small, gettext("Staff: cut along the dashed lines, fold each patterned flap over its hint, and tape it shut.")))
  }
  let (pages, room) = ((), 0mm)
  for row in data.sealed.map(strip) {
    if height-of(row) > room {
      pages.push(head)
      room = text-height - height-of(head) - 4mm
    }
    pages.last() += row
    room -= height-of(row)
  }
  for each in pages { new-leaf + each }
}
