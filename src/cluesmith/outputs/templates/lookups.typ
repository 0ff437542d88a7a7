// The look-up sheets of a hunt's covers, by themselves.

#import "lesson.typ": *
#show: sheet
#set page(footer: page-foot(numbered: false))

#place(top + left, dy: -6mm, heading(level: 1, text(8.5pt, font: body-font, weight: "regular", fill: quiet, own(data.heading))))
#packed(none, data.lookups.map(lookup-sheet))
