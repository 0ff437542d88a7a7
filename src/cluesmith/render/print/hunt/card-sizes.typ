// Not printed. For each card, the most that can share a page with it; 0 if it needs more than one.

#import "/print/hunt/card.typ": *
#show: sheet

// A number that the author asked for holds while the puzzle is legible. Otherwise a card must give up nothing.
#let will-do(it, count) = {
  let layout = fit(it, count)
  layout != none and (data.is_asked or count <= 2 or (layout.is-whole and layout.scale >= it.comfortable))
}

#context [
  #metadata(data.cards.map(it => (..data.counts, 0).find(count => count == 0 or will-do(it, count)))) <result>
]
