// One card of a hunt, and how its puzzle fits it.

#import "/print/blocks.typ": *

#let edge = 11mm
// The room at the foot of a card that is cut into pieces.
#let piece-labels = 9mm * zoom
#let padding = if centred { 6.8mm } else { 4.5mm }
// Columns and rows, by the number of cards to a page.
#let grid-of(count) = ((1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (2, 3)).at(count - 1)
#let outer-size(count) = {
  let (across, down) = grid-of(count)
  ((paper-width - 2 * edge) / across, (paper-height - 2 * edge) / down)
}
#let inner-size(count) = outer-size(count).map(side => side - 2 * padding)

#let story(it, at) = {
  if it.title != "" {
    set par(leading: 0.4em)
    let title = text(16pt * calc.sqrt(zoom), weight: 600, fill: if centred { strong-accent } else { ink }, own-lines(it.title, at: at, font: heading-font, every: 14))
    block(width: 100%, below: 2.8mm, title)
  }
  flavor(it.flavor, size: 1em, below: 2mm, at: at)
}

// A room's card says which lock it opens.
#let beside-its-lock(it) = {
  let name = {
    set par(leading: 0.4em, spacing: 0.45em)
    par(text(small, fill: quiet, gettext("This card opens")))
    par(text(14pt * calc.sqrt(zoom), weight: 600, fill: strong-accent, own(it.lock.station, font: heading-font, every: 14)))
    par(text(small, it.lock.type))
  }
  let lock = (picture(it.lock.picture, 0.85), name)
  if it.title + it.flavor == "" { return align(side, grid(columns: 2, column-gutter: 3mm, align: left + horizon, ..lock)) }
  grid(columns: (1fr, auto, 36mm * zoom), column-gutter: (6mm, 3mm), align: left + horizon, story(it, left), ..lock)
}

#let card-head(it) = {
  let event = text(if data.large { 14pt } else { 9pt }, weight: 600, own(data.heading, font: heading-font, every: 14))
  let name = text(weight: "bold", own(it.team, font: label-font, every: 14)) + if it.code != "" { " " + h(1mm) + text(0.93em, font: mono-font, it.code) }
  let is-banner = design.ornament == "banner"
  let mark = logo(7mm, width: 20mm)
  if is-banner and mark != none { mark = block(fill: paper, radius: 1.5mm, inset: 0.8mm, mark) }
  let cells = (mark, text(fill: if is-banner { on-accent } else { ink }, event)).filter(each => each != none)
  let row = layout(size => {
    let badge = if it.team == "" { [] } else if is-banner { pill(name, fill: paper, colour: ink) } else { pill(name) }
    let badge-width = calc.min(measure(badge).width + 0.2mm, size.width * if data.logo == none { 0.62 } else { 0.5 })
    grid(columns: (auto,) * (cells.len() - 1) + (1fr, badge-width), column-gutter: 2.5mm, align: horizon, ..cells, badge)
  })
  block(
    width: 100%,
    below: 3mm,
    ..if is-banner { (fill: accent, radius: radius, inset: (x: 2.5mm, y: 1.6mm)) } else {
      (stroke: (bottom: if centred { 0.5pt + ink } else { 1.1pt + accent }), inset: (bottom: 2mm))
    },
    row,
  )
  if "lock" in it { block(width: 100%, below: 2.5mm, beside-its-lock(it)) } else { story(it, side) }
}

#let foot-words(it, width, boxes) = {
  if it.caption != "" { align(center, emph(own(it.caption))) }
  let notes = (..if it.kind != "" { (tag(it.kind, rgb(it.colour)) + h(0.8mm),) }, ..it.notes)
  if notes.len() > 0 { block(width: 100%, above: 2.8mm, align(side, text(small, notes.join(" ")))) }
  if it.lengths.len() > 0 {
    block(width: 100%, above: 2.6mm, if boxes or it.rings.len() > 0 or it.is_lock { answer-boxes(it.lengths, scale: if width < 100mm { 0.8 } else { 0.9 } * zoom, width: width, rings: it.rings) } else {
      let lengths = it.lengths.map(str).join(", ")
      align(side, text(small, ngettext("Word length: {lengths}", "Word lengths: {lengths}", it.lengths.len(), lengths: lengths)))
    })
  }
}

#let card-foot(it, width, boxes) = if it.qr == none { foot-words(it, width, boxes) } else {
  let rest = width - size-of(it.qr).first() - 2mm
  let words = if it.has_hints { gettext("Scan for hints, and to check your answer.") } else { gettext("Scan to check your answer.") }
  let scan = block(width: 100%, above: 2mm, align(side, text(small, fill: quiet, words)))
  block(above: 2mm, breakable: false, grid(columns: (rest, 1fr), align: (horizon, right + bottom), foot-words(it, rest, boxes) + scan, picture(it.qr, 1)))
}

#let card-footer = if data.footer != "" {
  block(width: 100%, above: 2mm, align(side, text(if data.large { 14pt } else { 8pt }, fill: quiet, own(data.footer, every: 14))))
}

// What a card keeps besides its puzzle, from most to least. The puzzle is the last thing to give way.
#let trims = (
  (working: true, boxes: true),
  (working: true, boxes: false),
  (working: false, boxes: true),
  (working: false, boxes: false),
)
#let working-scales = (0.95, 0.8, 0.67).map(scale => scale * zoom)

// The boxes to work in go beside the figure or beneath it, whichever leaves it larger.
#let with-working(it, puzzle, width, room, least, most) = {
  let flow = it.working.find(each => each.type == "flow")
  let box-width = size-of(flow.pictures.first()).first() + item-gap
  let layouts = ()
  for small in working-scales {
    let beneath = fitting-scale(puzzle, width, room - drawing-height(flow, width, small) - drawing-gap, least, most)
    let found = if beneath != none { ((scale: beneath, working: small, aside: none),) } else { () }
    let aside = range(1, if it.at("pieces", default: 0) > 1 { 1 } else { 5 }).map(columns => columns * box-width * small).find(aside => (
      aside < width and drawing-height(flow, aside, small) <= room
    ))
    let beside = if aside != none { fitting-scale(puzzle, width - aside - 4mm, room, least, most) }
    if beside != none { found.push((scale: beside, working: small, aside: aside)) }
    if found.len() > 0 { layouts.push(found.sorted(key: each => each.scale).last()) }
  }
  // The largest boxes that cost the figure little.
  layouts.find(each => each.scale >= 0.85 * calc.min(layouts.last().scale, 1.7 * zoom))
}

// The least trimmed layout at which the puzzle is comfortable or, failing that, legible. None if there is no such.
#let fit(it, count) = {
  let (width, height) = inner-size(count)
  if it.at("pieces", default: 0) > 1 { height -= piece-labels }
  let most = if main-figures(it.puzzle).len() > 0 { 2.4 } else { calc.clamp(whole-words-scale(it.puzzle, width), calc.min(it.comfortable, 1.5 * zoom), if "lock" in it { 1.9 } else { 1.5 } * zoom) }
  let room-with(boxes) = {
    let words = card-head(it) + blocks(it.puzzle, width: width, scale: none) + card-foot(it, width, boxes) + card-footer
    height - height-of(words, width: width) - 1mm
  }
  for least in (it.comfortable, it.legible) {
    for trim in trims.filter(trim => not trim.working or it.working.len() > 0) {
      let puzzle = it.puzzle
      let room = room-with(trim.boxes)
      let found = if trim.working { with-working(it, puzzle, width, room, least, most) } else {
        let scale = fitting-scale(puzzle, width, room, least, most)
        if scale != none { (scale: scale, working: none, aside: none) }
      }
      if found != none { return (..found, boxes: trim.boxes, is-whole: trim.boxes and (trim.working or it.working.len() == 0)) }
    }
  }
}

#let card-body(it, layout, width) = {
  card-head(it)
  let working(width) = drawing(it.working.find(each => each.type == "flow"), width, layout.working, at: center)
  if layout.aside == none {
    // The cuts between a card's pieces are measured from its middle.
    blocks(it.puzzle, width: width, scale: layout.scale, at: if it.at("pieces", default: 0) > 1 { center } else { side })
    if layout.working != none { working(width) }
  } else {
    let rest = width - layout.aside - 4mm
    let figure = blocks(it.puzzle.filter(is-drawing), width: rest, scale: layout.scale)
    block(spacing: drawing-gap, grid(columns: (rest, layout.aside), column-gutter: 4mm, align: horizon, figure, working(layout.aside)))
    blocks(without-drawings(it.puzzle), width: width)
  }
  card-foot(it, width, layout.boxes)
}
