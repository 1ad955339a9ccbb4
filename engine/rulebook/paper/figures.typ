// Pictures and figures, as paper/pictures.py gives them.
#import "style.typ": *

// The length of one unit of a picture at which its smallest text is 8 pt.
#let least-unit(drawn) = if drawn.text == none { 0pt } else { 8.05pt / drawn.text }
#let usual-unit = 0.18mm

// Give one of `unit`, `width` and `height`. It grows rather than show text under 8 pt.
#let picture(drawn, unit: usual-unit, width: none, height: none) = {
  let wanted = if width != none { width / drawn.width } else if height != none { height / drawn.height } else { unit }
  let unit = calc.min(calc.max(wanted, least-unit(drawn)), text-width / drawn.width)
  image(
    bytes(drawn.svg), format: "svg", width: drawn.width * unit, height: drawn.height * unit,
    alt: if drawn.alt != "" { drawn.alt },
  )
}

#let panel-gap = 3mm
#let panel-width(panel, unit) = calc.min(
  panel.picture.width * calc.max(unit, least-unit(panel.picture)), text-width,
)
#let panels-width(panels, unit) = (
  panels.map(panel => panel-width(panel, unit) + panel-gap).sum(default: panel-gap) - panel-gap
)

#let told(all) = all.any(panel => panel.at("text", default: "") != "")

// Side by side, in as many rows as `room` makes it. With `texts`, the panels share the room,
// and each has its sentences under it.
#let panels(all, unit: usual-unit, room: text-width, texts: false) = {
  let rows = ((),)
  for panel in all {
    if rows.last() != () and panels-width(rows.last() + (panel,), unit) > room + 0.01mm { rows.push(()) }
    rows.last().push(panel)
  }
  // Three steps stand where four would, so that the figures of a page line up.
  let share = (room + panel-gap) / (if all.len() > 2 { 4 } else { 2 }) - panel-gap
  stack(spacing: panel-gap, ..rows.map(row => grid(
    columns: {
      let own = row.map(panel => panel-width(panel, unit))
      let shared = own.map(width => calc.max(width, share))
      if texts and shared.sum() + panel-gap * (row.len() - 1) <= room + 0.01mm { shared } else { own }
    },
    column-gutter: panel-gap, align: if texts { left } else { center },
    ..row.map(panel => {
      picture(panel.picture, unit: unit)
      set par(leading: 0.4em, justify: false)
      if texts {
        block(above: 1.2mm, inset: (right: 1mm), text(size: smallest, hyphenate: false)[#if panel.label != "" [#strong(panel.label). ]#panel.text])
      } else if panel.label != "" { block(above: 1.4mm, par(small(panel.label))) }
    }),
  )))
}

#let tag(body) = box(
  inset: (x: 2.5pt), outset: (y: 2pt), radius: 2pt, stroke: 0.4pt + soft, text(size: 8pt, fill: soft, weight: "regular", body),
)

#let figure-title(drawn) = if drawn.title != "" or drawn.badge != "" {
  block(below: 2mm, par(leading: 0.42em, justify: false, {
    display(11pt, drawn.title)
    if drawn.badge != "" [ #tag(drawn.badge)]
  }))
}

#let sentences(all) = {
  set text(size: 9.5pt)
  set par(leading: 0.48em, spacing: 0.7em, justify: false)
  for sentence in all { par(sentence) }
}

#let verdict(drawn) = sentences(drawn.caption.slice(0, calc.min(1, drawn.caption.len())))

// All that follows the verdict, but for what stands under the panels.
#let remarks(drawn) = {
  let own = if drawn.panels.len() == 1 and told(drawn.panels) { (drawn.panels.first().text,) }
  let footnote = if drawn.footnote != "" { (small(drawn.footnote),) }
  sentences(own + drawn.caption.slice(calc.min(1, drawn.caption.len())) + footnote)
}

#let caption(drawn) = { verdict(drawn); remarks(drawn) }

#let in-steps(drawn) = drawn.panels.len() > 1 and told(drawn.panels)
#let room-beside(drawn, unit, room) = not in-steps(drawn) and room - panels-width(drawn.panels, unit) >= 42mm

// All the words stand beside the pictures if `room` allows. If not, the verdict heads them.
#let example(drawn, unit: usual-unit, room: text-width, beside: true) = block(breakable: false, width: 100%, {
  let pictures = panels(drawn.panels, unit: unit, room: room, texts: in-steps(drawn))
  if beside and room-beside(drawn, unit, room) and drawn.caption != () {
    let used = panels-width(drawn.panels, unit)
    grid(columns: (used, 1fr), column-gutter: 4mm, pictures, { v(1mm); figure-title(drawn); caption(drawn) })
  } else {
    figure-title(drawn)
    verdict(drawn)
    block(above: 2.2mm, below: 2.2mm, pictures)
    remarks(drawn)
  }
})

// Two abreast where both are narrow enough, and three where they also have little to say.
// `sticky` keeps the last row with what follows.
#let gallery(examples, unit: usual-unit, room: text-width, sticky: false) = {
  let gutter = 6mm
  let share(n) = (room - gutter * (n - 1)) / n
  let terse(drawn) = not told(drawn.panels) and drawn.caption.sum(default: "").clusters().len() < 50
  let fit(row) = row.len() <= 3 and row.all(drawn => (
    panels-width(drawn.panels, unit) <= share(row.len()) and (row.len() < 3 or terse(drawn))
  ))
  let rows = ()
  for drawn in examples {
    if rows != () and fit(rows.last() + (drawn,)) { rows.last().push(drawn) } else { rows.push((drawn,)) }
  }
  for (n, row) in rows.enumerate() {
    let room = share(row.len())
    let beside = row.len() == 1 or row.all(drawn => room-beside(drawn, unit, room))
    block(breakable: false, sticky: sticky and n + 1 == rows.len(), above: 4.5mm, below: 4mm, grid(
      columns: (1fr,) * row.len(), column-gutter: gutter,
      ..row.map(example.with(unit: unit, room: room, beside: beside)),
    ))
  }
}

// Each figure as its first picture over its title, as many abreast as fit.
#let frames(examples, unit: usual-unit, room: text-width) = {
  let first(drawn) = drawn.panels.first()
  let width(drawn) = panel-width(first(drawn), unit)
  let rows = ()
  for drawn in examples {
    let fits = rows != () and rows.last().len() < 4 and panels-width((..rows.last(), drawn).map(first), unit) <= room
    if fits { rows.last().push(drawn) } else { rows.push((drawn,)) }
  }
  // Quarters of the room where they will do, so that the rows line up.
  let quarter = (room + panel-gap) / 4 - panel-gap
  for row in rows {
    let even = row.all(drawn => width(drawn) <= quarter)
    block(breakable: false, above: 3.5mm, below: 4mm, grid(
      columns: row.map(drawn => if even { quarter } else { width(drawn) / 1mm * 1fr }), column-gutter: panel-gap, align: center,
      ..row.map(drawn => {
        picture(first(drawn).picture, unit: unit)
        block(above: 1mm, par(leading: 0.4em, justify: false, text(size: 9.5pt, hyphenate: false, drawn.title)))
      }),
    ))
  }
}

// Marks, each with a `picture` and its `meaning`.
#let legend(marks, columns: 3) = block(breakable: false, grid(
  columns: (auto, 1fr) * columns, column-gutter: 2mm, row-gutter: 2mm, align: horizon,
  ..for mark in marks {
    (picture(mark.picture, height: 8mm), par(leading: 0.35em, justify: false, text(size: 9pt, mark.meaning)))
  },
))
