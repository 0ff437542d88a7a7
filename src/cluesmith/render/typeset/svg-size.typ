// Not printed. The width and height that an SVG gives itself.
#let data = json(bytes(sys.inputs.data))
#context [
  #metadata(measure(image(bytes(data.svg), format: "svg")).values().map(side => side.pt())) <result>
]
