// The site's pages, as paper/prose.py gives them.
#import "figures.typ": *

#let clause-indent = 11mm

// An author's own image, as large as in a browser, but within the room and the page.
#let own-image(part) = context {
  let drawn = image.with(read("/files/" + part.file, encoding: none), alt: if part.alt != "" { part.alt })
  let natural = measure(drawn())
  let pixel = 1in / 96
  let wanted = if "percent" in part { text-width * part.percent / 100 } else if "pixels" in part { part.pixels * pixel } else { natural.width }
  let width = calc.min(wanted, 190mm * (natural.width / natural.height))
  box(layout(room => drawn(width: calc.min(width, room.width))))
}

// A link within the booklet has its paragraph set twice, so only tables, as indexes, are `linked`.
#let inline(parts, linked: false) = for part in parts {
  if type(part) == str { part } else if part.is == "picture" {
    let small = part.picture.height <= 80
    box(baseline: if small { 28% } else { 0% }, picture(part.picture, height: if small { 6mm }))
  } else if part.is == "image" { own-image(part) } else if part.is == "break" { linebreak() } else {
    let body = inline(part.body, linked: linked)
    if part.is == "strong" { strong(body) }
    else if part.is == "emph" { emph(body) }
    else if part.is == "small" { small(body) }
    else if part.is == "badge" { if part.body != ("",) { tag(body) } }
    else if part.is == "code" { box(text(weight: "semibold", body)) }
    else if "://" in part.to { link(part.to, body) }
    else if not linked { body }
    // A link to a page that the booklet lacks is plain text.
    else { context if query(label(part.to)).len() == 1 { link(label(part.to), body) } else { body } }
  }
}

#let prose-table(part, prose) = {
  let sides = (left: left, center: center, right: right)
  let cell(it) = table.cell(
    colspan: it.columns, rowspan: it.rows, breakable: false,
    align: horizon + if it.align == none { left } else { sides.at(it.align) }, prose(it.body, linked: true),
  )
  let columns = (part.head + part.rows).first().map(it => it.columns).sum()
  set text(size: 9.5pt)
  set par(justify: false, leading: 0.48em)
  show table.cell: it => if it.y < part.head.len() { set text(size: 9pt, weight: "bold"); it } else { it }
  block(breakable: part.rows.len() > 8, above: 3.5mm, below: 4mm, table(
    columns: columns, inset: (x: 5pt, y: if part.rows.len() > 8 { 3.2pt } else { 4pt }),
    stroke: (_, y) => (bottom: if y + 1 == part.head.len() { 0.7pt + ink } else { hairline }),
    ..if part.head != () { (table.header(..part.head.flatten().map(cell)),) },
    ..part.rows.flatten().map(cell),
  ))
}

#let has-figures(blocks) = blocks.any(part => part.is in ("figures", "frames", "table"))

#let prose(blocks, unit: usual-unit, room: text-width, linked: false) = for (n, part) in blocks.enumerate() {
  let inner(blocks, indent: 0mm, linked: linked) = prose(blocks, unit: unit, room: room - indent, linked: linked)
  let inline = inline.with(linked: linked)
  let next = blocks.slice(n + 1, calc.min(n + 3, blocks.len())).map(it => it.is).find(it => it != "anchor")
  if part.is == "anchor" [#metadata(none)#label(part.address)]
  else if part.is == "heading" { heading(level: part.level, inline(part.body)) }
  else if part.is == "paragraph" {
    // A line that leads into a list, a table or a figure stays with it.
    if blocks.len() == 1 { inline(part.body) } else {
      let opens = n > 0 and blocks.at(n - 1).is == "heading" and next in ("clause", "heading")
      block(sticky: opens or next in ("list", "legend", "table", "figures", "frames", "notes"), par(inline(part.body)))
    }
  }
  else if part.is == "notes" { block(above: 0.75em, small(inline(part.body))) }
  else if part.is == "figures" { gallery(part.figures, unit: unit * part.at("scale", default: 1), room: room, sticky: next == "notes") }
  else if part.is == "frames" {
    // One or two leave room for their words beside them.
    if part.figures.len() > 2 { frames(part.figures, room: room) } else {
      gallery(part.figures.map(it => (..it, panels: ((..it.panels.first(), label: ""),))), unit: unit, room: room)
    }
  }
  else if part.is == "legend" { legend(part.marks) }
  else if part.is == "table" { prose-table(part, inner) }
  else if part.is == "listing" { block(breakable: false, raw(part.text, block: true)) }
  else if part.is == "aside" { aside(title: part.title, inner(part.body, indent: 3mm)) }
  else if part.is == "list" {
    let listed = (if part.numbered { enum.with(start: part.at("start", default: 1)) } else { list })(..part.items.map(inner.with(indent: 5mm)))
    block(sticky: next == "table" and part.items.len() <= 4, listed)
  }
  else if part.is == "clause" {
    block(breakable: has-figures(part.body), sticky: next in ("figures", "aside"), above: 3.6mm, below: 3.6mm, width: 100%, inset: (left: clause-indent), {
      block(sticky: true, height: 0mm, below: 0mm, move(dx: -clause-indent, text(weight: "bold", fill: gold, part.number)))
      let notes = if part.basis != none and (part.basis.body != ("",) or part.see != ()) { ((is: "notes", body: (part.basis, ..part.see)),) }
      block(above: 0mm, inner(part.body + notes, indent: clause-indent))
    })
  }
  else if part.is == "definitions" {
    set text(size: 9.5pt)
    set par(leading: 0.48em)
    // A short list is a key, to be seen whole.
    block(breakable: part.entries.len() > 4, for entry in part.entries {
      block(breakable: false, grid(
        columns: (36mm, 1fr), column-gutter: 3mm,
        par(justify: false, text(hyphenate: false, strong(inline(entry.term)))), inner(entry.body, indent: 39mm),
      ))
    })
  }
}

// A title, a picture and the contents on the first page; then the chapters, run on.
#let booklet(chapters, lede: none, cover: none, unit: usual-unit) = {
  align(center, {
    if imprint() == none { v(6mm) } else { block(below: 7mm, imprint()) }
    display(42pt, sheet.game)
    block(above: 6mm, ornament(width: 70mm))
    block(above: 5mm, display(20pt, fill: gold, sheet.title))
    if lede != none { block(above: 5mm, width: 150mm, text(size: 11.5pt, style: "italic", fill: soft, lede)) }
  })
  v(1fr)
  align(center, cover)
  v(1fr)
  context {
    let entries = query(heading).filter(it => it.level <= 2 and it.outlined)
    let chapters = ()
    for it in entries { if it.level == 1 { chapters.push((it,)) } else { chapters.last().push(it) } }
    let entry(it, title) = link(it.location(), {
      title
      box(width: 1fr, inset: (x: 1.5mm), line(length: 100%, stroke: (paint: faint, thickness: 0.8pt, dash: "loosely-dotted")))
      str(it.location().page())
    })
    align(center, block(width: 160mm, align(left, for (first, ..rest) in chapters {
      block(above: 3.4mm, below: 2mm, strong(entry(first, display(12pt, first.body))))
      set text(size: 9.5pt)
      if rest != () {
        pad(left: 4mm, grid(
          columns: (1fr, 1fr), column-gutter: 8mm,
          ..rest.chunks(calc.ceil(rest.len() / 2)).map(half => half.map(it => block(spacing: 1.9mm, entry(it, it.body))).join()),
        ))
      }
    })))
  }
  v(3mm)
  pagebreak()
  set par(justify: true)
  show heading: set par(justify: false)
  show heading.where(level: 1): it => block(sticky: true, above: 9mm, below: 4mm, { it; block(above: 3mm, ornament()) })
  for chapter in chapters { prose(chapter, unit: unit) }
  notes(sheet.notes)
}
