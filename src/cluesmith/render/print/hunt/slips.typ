// Letters of the finale that no card gives any longer.

#import "/print/design.typ": *
#import "/print/hunt/finale.typ": finale-boxes
#show: sheet
#set page(background: none, footer: page-foot(label: gettext("Slips for revision {number}", number: data.revision), numbered: false))
#margin-heading(gettext("Slips: cut along the dashed lines"))

#let across = if data.large or data.letters.first().len() > 8 { 1 } else { 2 }
#grid(
  columns: (1fr,) * across,
  inset: 5mm,
  ..data.teams.map(team => grid.cell(stroke: cut-line, breakable: false, {
    par(text(1.15em, weight: "bold", own(team, font: label-font, every: 14)))
    gettext("The hunt has changed, so here are some letters for the finale. Copy them to your team’s sheet.")
    finale-boxes(data.letters, width: text-width / across - 10mm)
  })),
)
