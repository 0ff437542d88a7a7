// The look-up sheets of a hunt's covers, by themselves.

#import "/print/lesson.typ": *
#show: sheet
#set page(footer: page-foot(numbered: false))

#margin-heading(own(data.heading))
#packed(none, data.lookups.map(lookup-sheet))
