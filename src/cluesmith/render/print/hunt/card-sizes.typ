// Not printed. For each card, the most that can share a page with it while its puzzle stays legible; else 0.

#import "/print/hunt/card.typ": *
#show: sheet

#context [
  #metadata(data.cards.map(it => (..data.counts, 0).find(count => count == 0 or fit(it, count) != none))) <result>
]
