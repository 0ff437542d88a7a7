// The picture alone, as large as its page allows.
#import "/print/design.typ": *
#set document(title: data.title, date: none)

#for it in data.sheets {
  let (width, height) = it.page
  let each = pictures.at(it.picture)
  let scale = calc.min((width - 2 * it.margin) / each.width, (height - 2 * it.margin) / each.height)
  page(width: width * 1mm, height: height * 1mm, margin: 0mm, place(center + horizon, picture(it.picture, scale)))
}
