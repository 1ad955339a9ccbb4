#import "/paper/figures.typ": *
#show: handout

#let say = data.say
#masthead(lede: if sheet.enlarged { data.lede_on_a3 } else { say.lede })
#v(1fr)
// Wider than the text area, which a `picture` never is.
#let side = data.board.width * data.unit * 1mm
#align(center, box(width: side, image(bytes(data.board.svg), format: "svg", width: side, alt: data.board.alt)))
#v(1fr)
#grid(columns: (1fr, 1fr), column-gutter: 7mm, ..say.start.values().map(it => [#strong(it.title) #it.text]))

#pagebreak()
#section(say.tokens.title, note: say.tokens.note)
#let token = data.token * 1mm
#align(center, grid(
  columns: (token,) * 8, rows: token, stroke: cut-line, align: center + horizon,
  ..for kind in data.tokens { (picture(kind.picture, width: token - 0.6mm),) * kind.count },
))
#block(above: 3mm, say.tokens.text)

// A cross of faces in which opposite ones add up to seven, with a tab on seven of its edges.
#let net(face) = {
  let tab = face * 0.3
  let at(x, y) = (x * face + tab, y * face + tab)
  let folds = ((1, 0, 2), (0, 1, 4), (1, 1, 1), (2, 1, 3), (3, 1, 6), (1, 2, 5))
  // The outline, clockwise; `true` puts a tab on the edge that ends at that corner.
  let corners = (
    (1, 0, false), (2, 0, false), (2, 1, false), (3, 1, true), (4, 1, true), (4, 2, true), (3, 2, true),
    (2, 2, true), (2, 3, false), (1, 3, false), (1, 2, false), (0, 2, true), (0, 1, false), (1, 1, true),
  )
  let outline = ()
  for (n, (x, y, tabbed)) in corners.enumerate() {
    if tabbed {
      let (a, b, _) = corners.at(n - 1)
      let (dx, dy) = (0.3 * (x - a), 0.3 * (y - b))
      outline += (at(a + dx + dy, b + dy - dx), at(x - dx + dy, y - dy - dx))
    }
    outline.push(at(x, y))
  }
  move(dx: -tab, dy: -tab, box(width: 4 * face + tab, height: 3 * face, {
    let place = place.with(top + left)
    place(polygon(fill: tint.darken(6%), stroke: cut-line + (thickness: 0.7pt), ..outline))
    for (x, y, roll) in folds {
      let (dx, dy) = at(x, y)
      place(dx: dx, dy: dy, box(
        width: face, height: face, fill: white, align(center + horizon, picture(data.faces.at(roll - 1), width: face * 0.84)),
      ))
    }
    for (x, y, _) in folds {
      let (dx, dy) = at(x, y)
      place(dx: dx, dy: dy, square(size: face, stroke: hairline))
    }
    place(polygon(stroke: cut-line + (thickness: 0.7pt), ..outline))
  }))
}

// A larger set-up leaves no room to share out, and sends the reminders to a sheet of their own.
#v(3mm)
#v(1fr)
#section(say.die.title)
#v(1mm)
#grid(
  columns: (auto, 1fr), column-gutter: 10mm, align: horizon,
  net(20mm), { enum(..say.die.steps.values()); aside(say.die.instead) },
)

#v(1fr)
#block(breakable: false, grid(
  columns: (1fr, 1fr), stroke: cut-line, inset: 3mm, align: center,
  ..data.reminders.map(it => { figure-title(it); panels(it.panels) }),
))
