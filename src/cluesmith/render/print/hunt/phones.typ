#import "/print/design.typ": *

#let publishing(url) = gettext("Publish the contents of the folder {folder} at {url}, and scan one card to try it.", folder: strong("site"), url: strong(wrapped(url)))
