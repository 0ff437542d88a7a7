#import "blocks.typ": *
#show: sheet

#let head = title-block(data.heading) + flavor(data.flavor)
#let caption = if data.caption != "" { align(center, emph(own(data.caption))) }
#let answer = if data.blanks.len() > 0 { section(gettext("Your answer")) + blanks(data.blanks) }
#let working = blocks(data.working)
#let has-lookup = data.lookup.len() > 0
#let method = how-to-solve(data.steps, has-lookup)

#context {
  // A main figure can use all the room that it gets, so then the example joins any look-up sheet.
  let figures = main-figures(data.puzzle)
  let example-later = figures.len() > 0 and has-lookup
  let example = if not example-later and data.example.len() > 0 {
    block(breakable: false, above: 6.5mm, blocks(data.example))
  }
  // One scale serves the puzzle and its sample, so that their marks compare.
  let (scale, fits) = fill-page(data.puzzle + data.sample, head + caption + working + answer + method + example)
  let puzzle = blocks(data.puzzle, scale: scale, grow: true) + caption

  // Where that leaves the figure small, the boxes to work in may fit beside it.
  let (left, right) = (text-width - 104mm, 100mm)
  let beside = if figures.len() > 0 and not fits and not data.large and data.working.len() > 0 {
    let figure = blocks(data.puzzle, width: left, scale: 2) + caption
    grid(columns: (left, right), column-gutter: 4mm, align: horizon, figure, blocks(data.working, width: right))
  }
  let roomy = beside != none and figures.all(it => left >= pictures.at(it.picture).width * 0.9mm)

  head
  // Over several pages, players should meet the method before the long stretches of work.
  if fits {
    puzzle + working + answer + method + example
  } else if roomy and height-of(head + beside + answer + method + example) <= text-height {
    beside + answer + method + example
  } else if figures.len() > 0 {
    puzzle + method + example + working + answer
  } else {
    method + example
    if data.steps.len() > 0 and data.puzzle.first().type != "heading" { section(gettext("The puzzle")) }
    puzzle + working + answer
  }
  blocks(data.sample, scale: scale)
  if has-lookup {
    pagebreak(weak: true)
    blocks(if example-later { data.example + data.lookup } else { data.lookup })
  }
}
