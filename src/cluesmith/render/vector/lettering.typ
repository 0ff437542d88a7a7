// A drawing's labels, with one point to each of its millimetres.
#let data = json(bytes(sys.inputs.data))
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt, fill: none)
#set text(font: "Libertinus Serif", top-edge: "baseline", bottom-edge: "baseline", ligatures: false, number-type: "lining")
#let faces = (
  regular: (weight: 600),
  bold: (weight: "bold"),
  italic: (style: "italic", weight: 600),
  mono: (font: "DejaVu Sans Mono"),
  own: (font: (..data.families, "Libertinus Serif"), style: "italic"),
  carved: (font: (..data.families, "Cinzel", "Libertinus Serif"), weight: 650, tracking: 0.04em),
)
// Wider than any label, so that none wraps.
#let room = 4 * data.width * 1pt
#for it in data.labels {
  let (side, shift) = (start: (left, 0), middle: (center, 0.5), end: (right, 1)).at(it.anchor)
  let words = text(it.size * 1pt, fill: rgb(it.colour), ..faces.at(it.face), it.text)
  place(dx: it.x * 1pt - shift * room, dy: it.y * 1pt, block(width: room, align(side, text(dir: if it.is_rtl { rtl } else { ltr }, par(words)))))
}
