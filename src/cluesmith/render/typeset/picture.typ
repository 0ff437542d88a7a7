// One point to a pixel.
#let data = json(bytes(sys.inputs.data))
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt, fill: none)
#place(image(bytes(data.svg), format: "svg", width: 100%, height: 100%, fit: "stretch"))
