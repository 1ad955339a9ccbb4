// One figure to a sheet, to be read across a room.
#import "/paper/figures.typ": *
#show: handout
#set text(hyphenate: false)
#set par(leading: 0.42em)

#let gap = 5mm

// `body(size)` at the largest size, from `size` down, at which it is no taller than `most`.
#let fitted(body, size, most) = context {
  let size = size
  while size > 10pt and measure(body(size), width: text-width).height > most { size -= 1pt }
  align(center, body(size))
}

// In as many columns as make them largest.
#let pictures(all) = layout(room => {
  let widest = calc.max(..all.map(it => it.picture.width))
  let tallest = calc.max(..all.map(it => it.picture.height))
  let label-height = if all.len() > 1 and all.any(it => it.label != "") { 12mm } else { 0mm }
  let unit(columns) = calc.min(
    ((room.width + gap) / columns - gap) / widest,
    ((room.height + gap) / calc.ceil(all.len() / columns) - gap - label-height) / tallest,
  )
  let columns = range(1, all.len() + 1).sorted(key: unit).last()
  block(height: room.height, width: 100%, align(center + horizon, grid(
    columns: (1fr,) * columns, gutter: gap, align: center + top,
    ..all.map(it => {
      image(bytes(it.picture.svg), format: "svg", width: it.picture.width * unit(columns), alt: if it.picture.alt != "" { it.picture.alt })
      if label-height > 0mm { block(above: 2mm, height: label-height - 2mm, text(size: if columns > 2 { 10pt } else { 14pt }, it.label)) }
    }),
  )))
})

#for drawn in data.figures {
  pagebreak(weak: true)
  // A yes or a no is all in one picture, and the other steps would only make that smaller.
  let shown = if drawn.steps and drawn.allowed != none { (drawn.panels.at(drawn.opens),) } else { drawn.panels }
  let (verdict, ..rest) = if drawn.caption == () { ("",) } else { drawn.caption }
  let remarks = (..shown.map(it => it.text), ..rest, drawn.footnote).filter(it => it != "")
  fitted(size => {
    heading(level: 1, display(size, drawn.title))
    if drawn.badge != "" { tag(drawn.badge) }
  }, 36pt, 26mm)
  block(height: 1fr, width: 100%, above: 6mm, below: 6mm, pictures(shown))
  fitted(size => block({
    let lesser = calc.max(9pt, size * 0.7)
    block(par(leading: size * 0.5, display(size, verdict)))
    for it in remarks { block(above: lesser * 0.85, par(leading: lesser * 0.5, text(size: lesser, it))) }
    v(3mm)
  }), 26pt, 70mm)
}
