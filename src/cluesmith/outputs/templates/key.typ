#import "blocks.typ": *
#show: sheet

#let head = {
  title-block(data.heading, under: strong(gettext("Answer key: keep it from the players")))
  block(width: 100%, stroke: 1.2pt, radius: 1.5mm, inset: 4.5mm, align(
    center,
    text(zoom * if data.answer.len() < 120 { 17pt } else { 11pt }, weight: "bold", wrapped(data.answer)),
  ))
  for line in data.for_staff { align(center, text(13pt * zoom, weight: "bold", wrapped(line))) }
  set text(small)
  if data.message != "" { par[#strong(gettext("Your message:")) #wrapped(data.message)] }
  for notice in data.notices { par[#strong(gettext("Notice:")) #wrapped(notice)] }
  par[#strong(gettext("Effort:")) #data.effort. #gettext("Verified by decoding the clue.")]
}

#context {
  head
  blocks(data.blocks, scale: fill-page(data.blocks, head).first())
}
