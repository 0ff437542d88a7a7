#import "/print/lesson.typ": *
#show: sheet

#let handout(it) = context {
  let head = title-block(it.heading) + flavor(it.flavor)
  let caption = if it.caption != "" { align(center, emph(own(it.caption))) }
  let answer = if it.blanks.len() > 0 { section(gettext("Your answer")) + answer-boxes(it.blanks) }
  let working = blocks(it.working)
  let teaching = lesson(gettext("How to solve it"), it.method)

  // The puzzle takes what these leave of the first page. Each choice moves more of the rest to the next.
  // One scale serves the puzzle and its sample, so that their marks compare.
  let has-figure = main-figures(it.puzzle).len() > 0
  let most = if has-figure { calc.min(..main-figures(it.puzzle).map(each => each.full)) } else if it.puzzle.any(each => each.type == "passage") { 1.1 * zoom } else { 1.5 * zoom }
  let scale-with(others, least, sample: it.sample) = {
    let shown = it.puzzle + sample
    let room = text-height - height-of(head + blocks(shown, scale: none) + caption + others) - 1.5mm
    fitting-scale(shown, text-width, room, calc.min(least * zoom, most), most)
  }
  let with-lesson = scale-with(working + answer + teaching, if has-figure { if most < 2 { 0.95 } else { 2.2 } } else { 0.92 })
  let overleaf = if teaching != none {
    block(width: 100%, above: 4mm, align(side, text(small, fill: quiet, gettext("Find the hidden message. The steps for solving it follow."))))
  }
  let with-working = scale-with(working + answer + overleaf, if has-figure { 1.15 } else { 0.92 })
  let alone = (
    scale-with(answer, 0.92, sample: ()),
    if has-figure { scale-with(none, 0.7, sample: ()) },
    if has-figure { most } else { zoom },
  ).find(scale => scale != none)
  let scale = (with-lesson, with-working, alone).find(scale => scale != none)
  // A short row of tiles grows to fill its one row, but no more.
  let row = it.puzzle.filter(each => each.type == "flow").map(each => each.pictures.map(n => size-of(n).first() + item-gap).sum() + 2 * inset-of(each))
  if row.len() == 1 and row.first() * 0.92 * zoom < text-width { scale = calc.min(scale, text-width / row.first()) }

  head + blocks(it.puzzle, scale: scale) + caption
  if with-working != none { working + answer } else { answer + working }
  if with-lesson == none and with-working != none { overleaf }
  blocks(it.sample, scale: scale)
  together(teaching)
  together(lookup-sheet(it.method.lookup))
}

#each-sheet(handout)
