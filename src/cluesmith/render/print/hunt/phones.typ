#import "/print/design.typ": *

#let publishing(url) = {
  let address = strong(wrapped(url))
  if url.starts-with("https:") or url.contains("//localhost") or url.contains("//127.") {
    gettext("Publish the contents of the folder {folder} at {url}, and scan one card to try it.", folder: strong("site"), url: address) + " "
  }
  gettext("For a live hunt, start {command} at {url}.", command: strong("cluesmith live hunt.json"), url: address)
}
