// The house style. A template starts with:
//   #import "/paper/style.typ": *
//   #show: handout
// Text reaches a template only as JSON strings, so it is never read as markup.

#let data = json(bytes(sys.inputs.data))
#let sheet = json(bytes(sys.inputs.sheet))

// Every colour is dark or pale enough to keep its meaning on a black-and-white printer.
#let ink = rgb("#1d1a16")
#let soft = rgb("#575046")
#let gold = rgb("#8a6a1f")
#let faint = rgb("#b9b0a0")
#let tint = rgb("#f4f0e6")
#let hairline = 0.4pt + faint
#let cut-line = (paint: soft, thickness: 0.4pt, dash: "dashed")

#let body-face = "Libertinus Serif"
#let display-face = ("Alegreya", body-face)
#let smallest = 8.5pt

// This area and the footer fit both papers, so a handout has the same pages on each.
#let text-width = 182mm
#let text-height = 252mm

#let display(size, body, ..rest) = text(
  font: display-face, size: size, weight: "bold", hyphenate: false, number-type: "lining", ..rest, body,
)
#let small(body) = text(size: smallest, fill: soft, body)
#let eyebrow(body, fill: soft) = text(
  size: smallest, weight: "semibold", tracking: 0.07em, fill: fill, hyphenate: false, upper(body),
)
#let lozenge(size: 4pt) = box(rotate(45deg, square(size: size, fill: gold, stroke: none)))
#let ornament(width: 100%) = box(width: width, grid(
  columns: (1fr, auto, auto, auto, 1fr), column-gutter: 4pt, align: horizon,
  line(length: 100%, stroke: 0.6pt + gold),
  lozenge(size: 2.6pt), lozenge(size: 4.4pt), lozenge(size: 2.6pt),
  line(length: 100%, stroke: 0.6pt + gold),
))

#let qr-code(target, size) = image(bytes(target.code), format: "svg", width: size, alt: target.shown)

// A host's edition: its title and host, and its logo.
#let edition = sheet.edition.join(" · ", default: "")
#let logo(height) = if sheet.logo != none { image(bytes(sheet.logo), format: "svg", height: height, alt: edition) }
// The same on a cover or a poster.
#let imprint(size: 13pt) = if edition != "" or sheet.logo != none {
  grid(
    columns: 2, column-gutter: if sheet.logo == none or edition == "" { 0mm } else { 4mm },
    align: horizon + if sheet.logo == none { center } else { left },
    logo(size * 3),
    par(leading: 0.55em, sheet.edition.enumerate().map(((n, name)) => {
      if n == 0 { display(size * 1.2, name) } else { text(size: size * 0.85, hyphenate: false, name) }
    }).join(linebreak())),
  )
}

// With --site-url it has the address of the handout's page, and a QR code that leads there.
#let footer = context {
  set text(size: 8pt, fill: soft)
  let target = sheet.at("link", default: none)
  let side = 14mm
  let crest = if sheet.logo == none { 0mm } else { measure(logo(5mm)).width + 1.5mm }
  set par(leading: 0.35em) if edition != ""
  block(width: 100%, inset: (left: crest, right: if target == none { 0mm } else { side + 4mm }), {
    if sheet.logo != none { place(top + left, dx: -crest, dy: -1.2mm, logo(5mm)) }
    let names = [#if edition != "" [#strong(edition) · ]#sheet.game · #sheet.title#if sheet.at("club", default: "") != "" [ · #strong(sheet.club)]]
    let numbers = [#sheet.version#h(5mm)#strong(counter(page).display("1 / 1", both: true))]
    let address = if target != none { link(target.url, text(fill: ink, hyphenate: false, target.shown)) }
    let row = grid.with(columns: (1fr, auto), column-gutter: 8mm)
    // An edition's names may need the whole width.
    let (first, second) = if edition != "" and target != none { (block(names), row(address, numbers)) } else { (row(names, numbers), address) }
    first
    if target != none {
      block(above: if edition == "" { 2mm } else { 0.35em }, second)
      place(top + right, dx: side + 4mm, dy: -2.7mm, qr-code(target, side))
    }
  })
}

#let handout(size: 10.5pt, body) = {
  set document(title: sheet.title, date: none)
  // Letter is the shorter, and the footer's QR code needs room below.
  let (width, height, above) = if sheet.paper == "a4" { (210mm, 297mm, 19mm) } else {
    (8.5in, 11in, if sheet.link == none { 11mm } else { 6mm })
  }
  set page(
    width: width, height: height, footer: footer, footer-descent: 4.5mm,
    margin: (x: (width - text-width) / 2, top: above, bottom: height - above - text-height),
  )
  set text(font: body-face, size: size, lang: sheet.lang, fill: ink)
  set smartquote(enabled: false)
  set par(leading: 0.56em, spacing: 0.85em)
  set list(marker: text(fill: gold, "•"), spacing: 0.7em)
  set enum(numbering: n => display(1em, fill: gold)[#n.], spacing: 0.7em)
  set table(stroke: (_, y) => (bottom: if y == 0 { 0.7pt + ink } else { hairline }), inset: (x: 4pt, y: 4pt))
  show raw: set text(size: smallest)
  show heading: set text(font: display-face, hyphenate: false, number-type: "lining")
  show heading.where(level: 1): set text(size: 20pt)
  show heading.where(level: 1): set block(above: 1.3em, below: 0.65em)
  show heading.where(level: 2): set text(size: size * 1.36)
  show heading.where(level: 2): set block(above: 1.25em, below: 0.6em)
  show heading.where(level: 3): set text(size: size * 1.1)
  show heading.where(level: 3): set block(above: 1.2em, below: 0.55em)
  body
}

// The head of a first page. `art` stands at its right.
#let masthead(title: sheet.title, over: sheet.game, lede: none, art: none) = block(below: 5mm, {
  let crest = if art == none { logo(11mm) }
  grid(
    columns: (1fr, auto), column-gutter: 6mm, align: (left + bottom, right + bottom),
    {
      // The lede runs on under the logo, so that an edition's pages break where ours do.
      context block(width: 100%, inset: (right: if crest == none { 0mm } else { measure(crest).width + 3mm }), {
        let named = (over, ..sheet.edition.slice(0, calc.min(1, sheet.edition.len()))).join(" · ")
        layout(room => eyebrow(if measure(eyebrow(named)).width < room.width { named } else { over }, fill: gold))
        block(above: 2.6mm, par(leading: 0.4em, display(26pt, title)))
      })
      if crest != none { place(top + right, dx: 6mm, dy: -1mm, crest) }
      if lede != none { block(above: 3.4mm, text(size: 11pt, style: "italic", fill: soft, lede)) }
    },
    art,
  )
  block(above: 3mm, ornament())
})

// A heading with a rule running on to the margin; `note` stands at the rule's end.
#let section(title, note: none, outlined: true) = block(sticky: true, above: 5mm, below: 2.8mm, grid(
  columns: (auto, 1fr, auto), column-gutter: (2.5mm, if note in (none, "") { 0mm } else { 2.5mm }), align: horizon,
  heading(level: 2, outlined: outlined, title), line(length: 100%, stroke: 0.6pt + gold), if note != none { small(note) },
))

#let aside(title: none, body) = block(
  width: 100%, breakable: false, inset: (left: 3mm, y: 1mm), stroke: (left: 1.6pt + gold),
  { if title != none { block(below: 0.6em, strong(title)) }; body },
)

#let badge(body, size: 5.4mm) = box(baseline: 22%, circle(
  radius: size / 2, stroke: 0.7pt + ink, inset: 0pt, align(center + horizon, text(size: 9.5pt, weight: "bold", body)),
))

// A line to write on.
#let blank(width) = box(width: width, height: 1em, stroke: (bottom: 0.5pt + soft))

// Ruled lines down to the foot of the page, where enough of it is left.
#let notes(title) = block(height: 1fr, width: 100%, layout(room => if room.height > 45mm {
  v(3mm)
  section(title, outlined: false)
  for _ in range(int((room.height - 15mm) / 8mm)) {
    block(spacing: 0mm, height: 8mm, width: 100%, stroke: (bottom: hairline))
  }
}))

