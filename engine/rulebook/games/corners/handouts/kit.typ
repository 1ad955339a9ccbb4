#import "/paper/figures.typ": *
#show: handout.with(size: 10.5pt)
#set par(leading: 0.46em)

#let say = data.say
#let cut = (paint: ink, thickness: 0.4pt, dash: "dashed")
#let drawn(picture, ..size) = image(bytes(picture.svg), format: "svg", ..size)
#let icons = data.icons.pairs().map(((name, it)) => (name, bytes(it.svg))).to-dict()
#let icon(name, size) = image(icons.at(name), format: "svg", width: size, height: size)

// The page numbers are known beforehand, which spares the typesetter a second pass.
#let map-sheets = data.map.sheets.len()
#let first-map = 3
#let first-race = first-map + map-sheets
#let first-buildings = first-race + data.races.len()
#let first-cards = first-buildings + 2
#let card-sheets = data.cards.chunks(16)
#let first-blank = first-cards + card-sheets.len()
#let span(first, count) = if count == 1 [#first] else [#first–#(first + count - 1)]

#let sheet-head(title, note) = {
  pagebreak()
  block(height: 11mm, below: 1.5mm, width: 100%, {
    grid(columns: (1fr, auto), align: horizon, display(14pt, title), if data.badge != "" { tag(data.badge) })
    block(above: 1.8mm, small(note))
  })
}
#let hint(body) = block(above: 3mm, below: 2mm, small(body))

// What to cut first, and set-up.

#masthead(lede: data.scenario)
#aside(say.about-scenario.at(data.whose))

#section(say.cut.title, note: say.cut.note)
#table(
  columns: (auto, 1fr, auto), inset: (x: 4pt, y: 3.4pt),
  table.header(..(say.cut.sheets, say.cut.what, say.cut.when).map(it => text(size: 9.5pt, strong(it)))),
  ..(
    (span(first-map, map-sheets), say.cut.map, say.cut.now),
    (span(first-race, data.races.len()), say.cut.races, say.cut.now),
    (span(first-buildings, 1), say.cut.early, say.cut.now),
    (span(first-cards, 1), say.cut.dominations, say.cut.now),
    (span(first-cards, card-sheets.len()), say.cut.cards, say.cut.main),
    (span(first-buildings + 1, 1), say.cut.late, say.cut.as-needed),
    (span(first-blank, 2), say.cut.blanks, say.cut.never),
  ).flatten(),
)

#section(say.set-up.title)
#let overview = {
  let unit = 62mm / calc.max(data.map.columns, data.map.rows)
  let in-a-row = calc.ceil(data.map.columns / data.map.across)
  box({
    drawn(data.overview, width: unit * data.map.columns)
    for (n, rows) in data.map.sheets.enumerate() {
      place(
        top + left,
        dx: calc.rem(n, in-a-row) * data.map.across * unit, dy: calc.quo(n, in-a-row) * data.map.down * unit,
        rect(
          width: rows.first().len() * unit, height: rows.len() * unit, stroke: 1.2pt + ink, inset: 0pt,
          align(center + horizon, box(fill: white, stroke: 0.6pt + ink, radius: 2pt, inset: 3pt, strong[#(first-map + n)])),
        ),
      )
    }
  })
  block(above: 2mm, small(say.set-up.overview))
}
#grid(columns: (1fr, 62mm), column-gutter: 6mm, enum(..say.set-up.steps.values()), overview)

#section(say.first-round.title)
#enum(..say.first-round.steps.values())

#section(say.main.title)
#say.main.text

// Prices and answers.

#sheet-head(say.prices.title, say.prices.note)
#table(
  columns: (8mm, 1fr) + (15mm,) * data.resources.len() + (52mm,), inset: (x: 2pt, y: 0.5pt),
  rows: (auto, 7mm),
  align: (x, _) => horizon + if x in (1, data.resources.len() + 2) { left } else { center },
  stroke: (x, y) => (bottom: if y == 0 { 0.7pt + ink } else { hairline }),
  [], [],
  ..data.resources.map(it => pad(bottom: 1mm, stack(spacing: 0.6mm, icon(it.icon, 7mm), small(it.name)))),
  [],
  ..for group in data.prices {
    (table.cell(colspan: data.resources.len() + 3, align: left + horizon, fill: tint, strong(group.title)),)
    for it in group.rows {
      (icon(it.icon, 6.4mm), it.name, ..it.cost.map(n => if n > 0 { text(size: 12pt, strong[#n]) } else { text(fill: faint)[·] }), text(size: 9.5pt, it.place))
    }
  },
)
#block(above: 2.5mm, say.prices.shop)
#section(say.answers.title, note: say.answers.note)
#{
  set text(size: 10pt)
  grid(
    columns: (auto, 1fr), column-gutter: 2.5mm, row-gutter: 2.1mm,
    ..for (point, answer) in data.answers { (text(fill: gold, weight: "bold", point), answer) },
  )
}

// The map.

#let cell-side = calc.min(text-width / data.map.across, 238mm / data.map.down)
#let plate(body) = box(fill: white, radius: 2pt, inset: (x: 3pt, y: 2.4pt), body)
#let tiles = data.terrain.pairs().map(((name, it)) => (name, drawn(it, width: cell-side))).to-dict()
#let territory(it) = box(width: cell-side, height: cell-side, {
  place(tiles.at(it.terrain))
  place(top + center, dy: 1.2mm, plate(text(size: 11pt, weight: "bold", it.name)))
  place(bottom + center, dy: -1.2mm, plate(text(size: 9pt, (..it.marks.map(mark => strong(mark.last())), it.label).join(linebreak()))))
  // The other tiles show their resource already. The label has to outlast the scissors.
  if it.terrain == "wood" { place(center + horizon, icon(data.resources.first().icon, 13mm)) }
  if it.terrain != "sea" and it.marks != () and data.badge != "" { place(top + center, dy: 7mm, plate(small(data.badge))) }
  place(rect(width: 100%, height: 100%, stroke: 1pt + ink))
  if it.marks != () { place(center + horizon, stack(dir: ltr, ..it.marks.map(mark => icon(mark.first(), 16mm / calc.sqrt(it.marks.len()))))) }
})
#for rows in data.map.sheets {
  sheet-head([#say.map.title: #rows.last().first().name–#rows.first().last().name], say.map.note)
  grid(columns: rows.first().len(), ..rows.flatten().map(territory))
}

// Each race's board and tokens.

#let token-side = text-width / 10
#let token(it) = box(width: token-side, height: token-side, {
  place(top + center, dy: 0.5mm, icon(it.icon, if " " in it.name { 11.6mm } else { 13.8mm }))
  if it.at("yields", default: none) != none { place(top + right, dx: -0.4mm, dy: 0.4mm, icon(it.yields, 5.4mm)) }
  place(bottom + center, dy: -1.2mm, box(width: token-side, par(leading: 0.22em, text(size: 8pt, tracking: if it.name.clusters().len() > 10 { -0.03em } else { 0em }, it.name.replace(" ", "\n")))))
})
#let tokens(kinds, ..more) = grid(
  columns: (token-side,) * 10, stroke: cut,
  ..kinds.map(it => (token(it),) * it.count).flatten(), ..more,
)
#let step = 10mm
#let track-cell(n, ringed) = grid.cell(
  stroke: 0.5pt + ink, fill: if calc.rem(n, 5) == 0 { tint },
  if ringed { badge([#n], size: 7mm) } else [#n],
)
#let board(race) = block(width: 100%, stroke: cut, inset: (y: 2.5mm), spacing: 0mm, {
  pad(x: 2mm, grid(
    columns: (13mm, auto, 1fr), align: (horizon, horizon, horizon + right), column-gutter: 2mm,
    icon(race.banner, 13mm), display(20pt, race.name), text(size: 9.5pt, pad(left: 8mm, say.board.round)),
  ))
  let label(name, picture) = stack(spacing: 0.2mm, icon(picture, 6.4mm), text(size: 8pt, name))
  let track = grid.with(columns: (20mm,) + (step,) * 16, rows: step + 0.6mm, align: center + horizon)
  block(above: 2mm, track(..for it in data.resources {
    (label(it.name, it.icon),) + data.track.numbers.map(n => track-cell(n, n == it.count)) + ([],) * (16 - data.track.numbers.len())
  }))
  block(above: 1.6mm, pad(left: 20mm, small(if data.track.markers == 1 { say.board.stock } else { say.board.tens })))
  block(above: 3mm, track(
    grid.cell(rowspan: calc.quo(data.food.cells, 16), stack(
      spacing: 2.5mm, strong(say.board.food),
      label(say.board.produced, data.food.markers.first()), label(say.board.eaten, data.food.markers.last()),
    )),
    ..range(data.food.cells).map(n => track-cell(n, n in data.food.start)),
  ))
  block(above: 1.6mm, pad(left: 20mm, small(say.board.food-note)))
})
#for race in data.races {
  sheet-head([#race.name: #say.board.title], say.board.note)
  board(race)
  block(above: 3mm, tokens(race.tokens))
  let markers = data.resources.map(it => (it.icon,) * data.track.markers).flatten() + data.food.markers
  hint(say.board.markers)
  block(above: 2mm, grid(
    columns: (text-width / 18,) * 18, rows: text-width / 18, stroke: cut, align: center + horizon,
    ..(markers + (race.banner,) * (36 - markers.len())).map(it => icon(it, 8.6mm)),
  ))
}

// What belongs to nobody.

#sheet-head(say.early.title, say.early.note)
#tokens(data.early, box(width: token-side, height: token-side, align(center + horizon, circle(radius: 7mm, stroke: 1.4pt + ink, inset: 0pt, text(size: 9pt, strong(say.rounds.marker))))))
#block(above: 4mm, width: 100%, stroke: cut, inset: 3mm, {
  display(12pt, say.rounds.title)
  h(3mm)
  small(say.rounds.note)
  block(above: 2.5mm, grid(
    columns: (1fr,) * if data.rounds.len() > 30 { 15 } else { 10 }, rows: if data.rounds.len() > 30 { 13mm } else { 17mm },
    stroke: 0.5pt + ink, align: center + horizon,
    ..data.rounds.map(it => grid.cell(
      fill: if it.peace { luma(215) },
      stack(spacing: 1mm, strong[#it.number#if it.shuffle [\*]], icon(it.first, 6.5mm)),
    )),
  ))
})

#sheet-head(say.late.title, say.late.note)
#tokens(data.late)
#hint(say.late.barriers)
#let barrier(it) = box(width: text-width / 5, height: 9mm, clip: true, {
  place(left + horizon, dx: 2mm, drawn(data.icons.at(it.icon), width: 20mm))
  place(right + horizon, dx: -2mm, text(size: 8pt, it.name))
})
#grid(columns: 5, stroke: cut, ..data.barriers.map(it => (barrier(it),) * it.count).flatten())
#block(above: 4mm, width: 100%, stroke: cut, inset: 3mm, {
  display(12pt, say.cargo.title)
  block(above: 2mm, small(say.cargo.note))
  block(above: 2.5mm, table(
    columns: (40mm, 40mm) + (1fr,) * data.resources.len(), rows: 7.5mm, inset: 0pt, stroke: 0.4pt + soft, align: center + horizon,
    small(say.cargo.from), small(say.cargo.to), ..data.resources.map(it => icon(it.icon, 6mm)),
    ..([],) * 6 * (data.resources.len() + 2),
  ))
})

// The cards.

#let card-frame(head, body) = box(width: text-width / 4, height: 59.5mm, inset: 2mm, box(
  width: 100%, height: 100%, stroke: 0.8pt + ink, radius: 2mm, inset: 1.6mm, { head; body },
))
#let card(it) = card-frame(
  block(below: 0mm, width: 100%, stroke: (bottom: 0.5pt + ink), inset: (bottom: 1mm), grid(
    columns: (7mm, 1fr), align: horizon, icon(data.decks.at(it.deck).icon, 6.5mm), eyebrow(data.decks.at(it.deck).name, fill: ink),
  )),
  {
    set align(center)
    place(top + center, dy: 9.6mm, box(width: 100%, par(leading: 0.3em, display(if it.name.clusters().len() > 16 { 9pt } else { 12pt }, it.name))))
    place(top + center, dy: 14mm, box(height: 15mm, align(horizon, stack(
      dir: ltr, spacing: 1.5mm,
      ..if it.icon != none { (icon(it.icon, if it.deck == "battle" { 10mm } else { 15mm }),) },
      ..if it.figure != "" { (display(30pt, it.figure),) },
    ))))
    if it.skulls > 0 { place(top + center, dy: 27.6mm, stack(dir: ltr, ..(icon(data.skull, 6.2mm),) * it.skulls)) }
    // A card that is only text has no picture to stand under.
    let text-only = it.icon == none and it.figure == ""
    place(top + center, dy: if it.skulls > 0 { 35mm } else if text-only { 21mm } else { 31mm }, box(width: 100%, par(leading: 0.34em, text(size: if it.text.clusters().len() > 90 and not text-only { 8pt } else { 9pt }, it.text))))
    place(bottom + center, box(width: 44mm, text(size: 8pt, tracking: -0.02em, fill: soft, data.badge)))
  },
)
#let blank-card = card-frame(
  grid(columns: (1fr,) * 4, align: center, ..data.decks.values().map(it => icon(it.icon, 8mm))),
  for dy in (0mm, -7mm, -14mm, -36mm) { place(bottom, dy: dy - 1mm, line(length: 100%, stroke: hairline)) },
)
#let cards(all) = grid(columns: 4, stroke: cut, ..all, ..(blank-card,) * (16 - all.len()))
#for some in card-sheets {
  sheet-head(say.cards.title, say.cards.note)
  cards(some.map(card))
}

// For a scenario of your own.

#sheet-head(say.blank-cards.title, say.blank-cards.note)
#cards(())
#sheet-head(say.blank-map.title, say.blank-map.note)
#grid(
  columns: 2, column-gutter: 3mm,
  grid(columns: (cell-side,) * calc.min(3, data.map.across), rows: (cell-side,) * data.map.down, stroke: 0.8pt + ink),
  stack(spacing: 3mm, ..data.terrain.pairs().map(((name, it)) => stack(spacing: 1.2mm, box(stroke: hairline, drawn(it, width: 24mm)), box(width: 34mm, small(data.terrain-names.at(name)))))),
)
