#import "/print/blocks.typ": *
#show: sheet

#let key(it) = context {
  let head = {
    title-block(it.heading, under: gettext("Answer key: keep it from the players"))
    if it.answer != "" { block(width: 100%, fill: if not centred { tint }, stroke: 1pt + strong-accent, radius: radius, inset: 4.5mm, {
      set align(center)
      set text(font: label-font, weight: "bold")
      text(zoom * if it.answer.len() < 120 { 17pt } else { 11pt }, wrapped(it.answer))
      for line in it.remarks { par(text(13pt * zoom, fill: strong-accent, wrapped(line))) }
    }) }
    set text(small)
    if it.message != "" { par[#strong(gettext("Your message:")) #wrapped(it.message)] }
    for notice in it.notices { par[#strong(gettext("Notice:")) #wrapped(notice)] }
    if it.time != "" {
      par[#strong(gettext("Time:")) #it.time. #strong(gettext("Effort:")) #it.effort. #gettext("Verified by decoding the clue.")]
    }
  }
  let room = text-height - height-of(head + blocks(it.blocks, scale: none)) - 3mm
  let scale = if main-figures(it.blocks).len() > 0 { fitting-scale(it.blocks, text-width, room, calc.max(1.1 * zoom, calc.min(least-scale(it.blocks), 1.6)), 2.2) } else { zoom }
  head
  blocks(it.blocks, scale: if scale == none { 1.6 * zoom } else { scale })
}

// Several share their pages. What they have in common is said once, and a picture stands in for a table.
#let keys(sheets) = {
  title-block(sheets.first().heading, under: gettext("Answer key: keep it from the players"))
  set text(small)
  let cells = sheets.map(it => {
    let shown = if it.blocks.any(is-drawing) { it.blocks.filter(each => each.type != "table") } else { it.blocks }
    let shown = shown.filter(each => each.type != "heading" or shown.all(each => each.type != "figure"))
    let figures = main-figures(shown)
    let scale = calc.max(least-scale(shown), 0.62) * zoom
    let is-half = figures.len() > 0 and figures.all(each => size-of(each.picture).first() * scale <= text-width / 2 - 3mm)
    grid.cell(colspan: if is-half { 1 } else { 2 }, breakable: it.answer.len() > 100, {
      section(if it.variant == none { own(it.heading) } else { variant-label(it.variant) })
      for line in (it.answer, ..it.remarks) { par(text(1.15em, font: label-font, weight: "bold", wrapped(line))) }
      blocks(shown, width: if is-half { text-width / 2 - 3mm } else { text-width }, scale: scale, level: 3, at: left)
    })
  })
  grid(columns: (1fr, 1fr), column-gutter: 6mm, row-gutter: 6mm, ..cells)
}

#if data.sheets.len() > 1 { keys(data.sheets) } else { each-sheet(key) }
