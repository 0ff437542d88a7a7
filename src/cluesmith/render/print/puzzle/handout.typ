#import "/print/lesson.typ": *
#show: sheet

#let handout(it) = context {
  let (method, figures) = (it.method, main-figures(it.puzzle))
  let head(scale) = title-block(it.heading, scale: scale) + if it.has_name_line { name-line(scale) } + flavor(it.flavor, below: 3mm)
  let task(lines) = if lines.len() > 0 or it.lock != "" { block(width: 100%, below: 3.5mm, align(side, (..lines, it.lock).join(" ").trim())) }
  let caption = if it.caption != "" { align(center, emph(own(it.caption))) }
  let boxes(scale) = if it.blanks.len() > 0 { block(width: 100%, above: 3.5mm, answer-boxes(it.blanks, scale: scale * zoom)) }
  let answer = if it.blanks.len() > 0 { section(gettext("Your answer")) + answer-boxes(it.blanks, scale: 1.1 * zoom) }
  let working(scale) = blocks(it.working, scale: calc.max(scale, least-scale(it.working)) * zoom)
  // Without an example or a look-up, a lesson would only say the first line again.
  let is-told = method.in_short.len() > 0 and method.example.len() + method.lookup.len() == 0
  let teaching = if not is-told { lesson(gettext("How to solve it"), method) }
  let first-line = task(if is-told or method.in_short.len() == 0 { method.in_short } else { method.in_short.slice(0, 1) })

  // One scale serves the puzzle and its sample, so that their marks compare.
  let most = if figures.len() > 0 { calc.min(..figures.map(each => each.full)) } else {
    calc.clamp(whole-words-scale(it.puzzle, text-width), zoom, 1.7 * zoom)
  }
  // `least` is a scale for tiles. For a figure it is the same share of cells of 10 mm.
  let try(before, after, least, sample: it.sample, rest: none) = {
    let shown = it.puzzle + sample
    let least = calc.max(least * zoom * if it.cell > 0 { 10 / it.cell } else { 1 }, least-scale(shown))
    let room = text-height - height-of(before + blocks(shown, scale: none, tight: false) + caption + after.join()) - 1.5mm
    let scale = fitting-scale(shown, text-width, room, calc.min(least, most), most)
    if scale != none { (before: before, after: after, scale: scale, rest: rest) }
  }

  // Everything on one page: with the whole lesson if the puzzle stays large, and else with the method in short.
  let lookup(tight) = lookup-sheet(method.lookup, tight: tight)
  let is-short = method.in_short.len() > 0
  let is-prop = figures.len() > 0 and it.working.len() > 0
  let layout = try(head(1.0) + first-line, (working(1.0) + answer, teaching + lookup(false)), if is-short or teaching == none { 1.05 } else { calc.min(2.2, most * 0.5) })
  for (scale, least) in ((1.0, if is-prop { 0.8 } else { 1.0 }), (0.75, 0.62), (0.62, if is-prop { 0.36 } else { 0.58 })) {
    if layout == none and is-short {
      layout = try(head(calc.max(scale, 0.7)) + task(method.in_short), (working(scale) + boxes(calc.max(scale, 0.85)), lookup(scale < 1)), least)
    }
  }

  // Otherwise the puzzle keeps the first page, with as much else as it has room for.
  let overleaf = if teaching != none { task((gettext("Find the hidden message. The steps for solving it follow."),)) } else { first-line }
  let (before, lessons) = (head(1.0) + overleaf, together(teaching) + together(lookup(false)))
  if layout == none { layout = try(before, (working(1.0) + answer,), if figures.len() > 0 { 1.15 } else { 0.92 }, rest: lessons) }
  if layout == none { layout = try(before, (answer,), 0.92, sample: (), rest: working(1.0) + lessons) }
  if layout == none and figures.len() > 0 { layout = try(before, (none,), 0.01, sample: (), rest: answer + working(1.0) + lessons) }
  if layout == none { layout = (before: before, after: (answer,), scale: if figures.len() > 0 { most } else { zoom }, rest: working(1.0) + lessons) }

  layout.before + blocks(it.puzzle, scale: layout.scale, tight: false) + caption + layout.after.first()
  blocks(it.sample, scale: layout.scale)
  // What is only looked up goes to the foot of the page.
  if layout.after.at(1, default: none) != none { v(1fr) + layout.after.last() }
  layout.rest
  cut-out(method.cut_out)
}

#each-sheet(handout)
