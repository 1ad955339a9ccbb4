// The capture rule's plate, and the table of numbers as table_card.py gives it.
#import "/paper/figures.typ": *

// A capture beside a tie, with `words` at their right.
#let plate(drawn, words, unit: 0.3mm) = grid(
  columns: (auto, 1fr), column-gutter: 7mm,
  grid(
    columns: drawn.panels.map(panel => panel-width(panel, unit)), column-gutter: 4mm, align: center,
    ..drawn.panels.map(panel => {
      picture(panel.picture, unit: unit)
      block(above: 1mm, par(leading: 0.4em, text(hyphenate: false, panel.label)))
    }),
  ),
  words,
)

#let summary(totals) = {
  let or-else = text(size: 9pt, style: "italic", fill: soft, totals.say.joint)
  section(totals.say.title, note: totals.say.note)
  table(
    columns: (auto, 13mm, 1fr), align: (x, _) => horizon + if x == 1 { center } else { left },
    inset: (x, y) => (x: 1mm, y: if y == 0 { 1.4mm } else { 1.1mm }),
    table.header(..(totals.say.victim, totals.say.needs, totals.say.groups).map(eyebrow)),
    ..for row in totals.rows {
      // House rules may leave a victim with no way at all.
      let ways = if row.ways == () [—] else { row.ways.map(it => box(it.replace(" ", "\u{200a}"))).join([#h(1mm) #or-else #h(1mm)]) }
      (picture(row.victims, unit: 0.19mm), text(size: 18pt, weight: "bold")[#row.needs], text(size: 11pt, ways))
    },
  )
}
