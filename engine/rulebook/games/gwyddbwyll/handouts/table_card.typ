#import "summary.typ": *
#show: handout

#let say = data.say
#let first-picture(drawn, ..size) = picture(drawn.panels.first().picture, ..size)
// Each line is keyed by its rule, whose number it cites.
#let rules(lines) = grid(
  columns: (7mm, 1fr), row-gutter: 3.6mm, align: top,
  ..for (id, line) in lines {
    (text(weight: "bold", fill: gold, data.rules.at(id)), [#strong(line.title) #line.text])
  },
)
#let halves = grid.with(columns: (1fr, 1fr), column-gutter: 8mm)

#masthead(lede: text(size: 10.5pt, style: "normal", weight: "bold", fill: ink, say.lede))
#section(say.capture.title)
#plate(data.figures.key-rule, rules(say.capture.rules))
#v(1fr)
#halves(
  { section(say.pieces.title, note: say.pieces.note); first-picture(data.figures.pieces, width: 87mm) },
  { section(say.turn.title); rules(say.turn.rules) },
)
#v(1fr)
#section(say.move.title)
#if data.reach == none {
  rules(say.move.rules)
  v(1fr)
  if data.differences != () {
    section(data.house)
    par(leading: 0.45em, text(size: 9pt, data.differences.join(". ") + "."))
  }
} else {
  grid(
    columns: (auto, 1fr), column-gutter: 8mm, align: horizon,
    first-picture(data.reach),
    { rules(say.move.rules); block(above: 4mm, inset: (left: 7mm), small(say.move.picture)) },
  )
}

#pagebreak()
#grid(
  columns: (82mm, 1fr), column-gutter: 8mm,
  { section(say.set-up.title, note: say.reconstructed); first-picture(data.figures.set-up, width: 82mm) },
  { v(1mm); rules(say.pieces.rules); summary(data.summary) },
)
#v(1fr)
#if data.failures != () {
  section(say.failures)
  frames(data.failures, unit: 0.24mm)
  v(1fr)
}
#section(say.disputes.title, note: say.disputes.note)
#let disputes = say.disputes.rules.pairs()
#halves(..disputes.chunks(calc.ceil(disputes.len() / 2)).map(rules))
