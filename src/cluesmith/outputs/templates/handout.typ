#import "blocks.typ": *
#show: sheet

#let head = title-block(data.heading) + flavor(data.flavor)
#let caption = if data.caption != "" { align(center, emph(own(data.caption))) }
#let answer = if data.blanks.len() > 0 { heading(level: 2, "Your answer") + blanks(data.blanks) }
#let working(width) = if data.scratch.len() > 0 {
  heading(level: 2, [Your working #text(weight: "regular", style: "italic")[(cell by cell along the path)]])
  blocks(data.scratch, width: width)
}
#let scratch = working(text-width)
#let method = how-to-solve(data.steps)

#context {
  // A figure can use all the room that it gets, so then the example joins the look-up sheet.
  let later = data.puzzle.first().type == "figure"
  let example = if not later { block(breakable: false, above: 6.5mm, blocks(data.example)) }
  // One scale serves the puzzle and its sample, so that their marks compare.
  let (scale, fits) = fill-page(data.puzzle + data.sample, head + caption + scratch + answer + method + example)
  let puzzle = blocks(data.puzzle, scale: scale, grow: true) + caption

  // Where that leaves the figure small, the boxes to work in may fit beside it.
  let (left, right) = (text-width - 104mm, 100mm)
  let beside = if later and not fits and not data.large and data.scratch.len() > 0 {
    let figure = blocks(data.puzzle, width: left, scale: 2) + caption
    grid(columns: (left, right), column-gutter: 4mm, align: horizon, figure, working(right))
  }
  let roomy = beside != none and left >= pictures.at(data.puzzle.first().picture).width * 0.9mm

  head
  // Over several pages, players should meet the method before the long stretches of work.
  if fits {
    puzzle + scratch + answer + method + example
  } else if roomy and height-of(head + beside + answer + method) <= text-height {
    beside + answer + method
  } else if later {
    puzzle + method + scratch + answer
  } else {
    method + example
    if data.steps.len() > 0 and data.puzzle.first().type != "heading" { heading(level: 2, "The puzzle") }
    puzzle + scratch + answer
  }
  blocks(data.sample, scale: scale)
  if data.lookup.len() > 0 {
    pagebreak(weak: true)
    blocks(if later { data.example + data.lookup } else { data.lookup })
  }
}
