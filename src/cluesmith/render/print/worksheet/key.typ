#import "/print/blocks.typ": *
#show: sheet

#title-block(data.heading, under: gettext("Answer key: keep it from the class"), scale: 0.82)
#set text(small)

// As many versions side by side as their longest answer allows.
#let longest = calc.max(..data.versions.map(it => it.answers.map(lines => lines.first().len())).flatten())
#let across = calc.clamp(calc.floor(text-width / (calc.max(longest, 9) * 2.2mm * zoom + 4mm)), if data.large { 1 } else { 2 }, 6)
#let across = calc.ceil(data.versions.len() / calc.ceil(data.versions.len() / across))
#for versions in data.versions.chunks(across) {
  let count = calc.max(..versions.map(it => it.answers.len()))
  let answer(it, index) = {
    let (first, ..notes) = it.answers.at(index, default: ("",)).map(wrapped.with(every: 16))
    first + notes.map(note => linebreak() + text(fill: quiet, note)).join()
  }
  block(above: 6mm, breakable: count > 20 or longest > 40 or data.large, plain-table(
    (gettext("No."), ..versions.map(it => if data.versions.len() > 1 { gettext("Version {letter}", letter: it.letter) } else { gettext("Answer") })),
    range(count).map(index => (strong(str(index + 1)), ..versions.map(it => [#answer(it, index)]))),
    widths: (auto,) + (1fr,) * versions.len(),
    inset: 1.5mm,
  ))
}
