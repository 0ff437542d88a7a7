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
  let scale = if main-figures(it.blocks).len() > 0 { fitting-scale(it.blocks, text-width, room, 1.1 * zoom, 2.2) } else { zoom }
  head
  blocks(it.blocks, scale: if scale == none { 1.6 * zoom } else { scale })
}

#each-sheet(key)
