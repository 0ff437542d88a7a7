// Name tags to cut out. All of a page's cuts run right across it.
#import "/print/design.typ": *
#set document(title: data.title, date: none, keywords: "Cluesmith")
#set text(font: body-font, fill: quiet, lang: data.language)
#set page(width: paper-width, height: paper-height, margin: (x: 11mm, y: 13mm))

#let (width, height) = ((paper-width - 22mm) / 2, (paper-height - 26mm) / 5)
#let name-tag(number) = {
  let each = pictures.at(number)
  picture(number, calc.min(1.35, (width - 8mm) / (each.width * 1mm), (height - 8mm) / (each.height * 1mm)))
}

#margin-heading(data.title)
#grid(columns: (width,) * 2, rows: height, align: center + horizon, ..data.tags.map(number => grid.cell(stroke: cut-line, breakable: false, name-tag(number))))
