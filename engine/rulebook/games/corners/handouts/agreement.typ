#import "/paper/figures.typ": *
#show: handout.with(size: 10.5pt)
#set par(leading: 0.44em)

#let say = data.say
#let halves = grid.with(columns: (1fr, 1fr), column-gutter: 7mm)
#let number(point) = text(fill: gold, weight: "bold", point.number)

#let mark = box(inset: (x: 1pt), baseline: -1pt, lozenge(size: 4.4pt))

#let option(body) = block(above: 1.8mm, below: 0mm, grid(
  columns: (5mm, 1fr), move(dy: -0.4mm, square(size: 3mm, stroke: 0.7pt + ink)), body,
))
#let question(point) = {
  block(below: 0mm)[#number(point) #strong(point.title)]
  if point.settled { block(above: 1.8mm, below: 0mm, point.ours) } else {
    option[#point.ours~#mark]
    point.others.map(option).join()
  }
}
#let questions(points) = halves(row-gutter: 4.6mm, ..points.map(question))

#masthead(lede: [#say.lede~#mark])
#section(say.close, note: say.close-note)
#questions(data.close)
#section(say.admitted, note: say.admitted-note)
#questions(data.admitted)

#pagebreak()
#let prices(..groups) = table(
  columns: (7mm, 1fr) + (9mm,) * data.resources.len(), rows: 8mm, inset: 0pt,
  align: (x, _) => horizon + if x == 1 { left } else { center },
  stroke: (x, _) => if x < 2 { (bottom: hairline) } else { 0.4pt + soft },
  ..for group in groups.pos() {
    (table.cell(colspan: 2, align: left + horizon, text(size: 9.5pt, strong(say.priced.at(group)))),)
    data.resources.map(it => table.cell(fill: tint, picture(it.icon, width: 6.4mm)))
    for it in data.priced.at(group) {
      (picture(it.icon, width: 6.4mm), pad(left: 1.4mm, it.name)) + (none,) * data.resources.len()
    }
  },
)
#section(say.costs, note: [#say.costs-points #data.costs])
#block(below: 3mm)[
  #say.costs-note #data.resources.map(it => box[#box(baseline: 30%, picture(it.icon, width: 5mm))~#lower(it.name)]).join[, ].
]
#halves(prices("ordinary"), prices("units", "unique"))

#section(say.open)
#for point in data.open {
  block(spacing: 0mm, height: 11.2mm, width: 100%, stroke: (bottom: 0.5pt + soft), inset: (top: 2mm))[#number(point) #point.open]
}

#section(say.players)
#say.players-note
#halves(row-gutter: 4mm, ..data.races.map(race => grid(
  columns: (8mm, 13mm, 1fr), column-gutter: 1.5mm, align: bottom,
  picture(race.icon, width: 8mm), pad(bottom: 1mm, race.name), blank(100%),
)))
