// The picture that a chat shows for a link. A point is a pixel.
#import "/paper/figures.typ": *
#let (width, height) = data.size.map(it => it * 1pt)
#let margin = 45pt
#let cream = rgb("#fdfaf3")
#set page(width: width, height: height, margin: margin, fill: rgb("#1d4a35"))
#set text(font: body-face, lang: sheet.lang, fill: cream, hyphenate: false)

#grid(
  columns: (1fr, height - 2 * margin), rows: 100%, column-gutter: margin, align: horizon,
  {
    display(88pt, data.name)
    block(above: 34pt, below: 30pt, line(length: 100%, stroke: 3pt + rgb("#c9a650")))
    text(size: if edition == "" { 38pt } else { 30pt }, data.lead)
    if imprint() != none { block(above: 36pt, imprint(size: 26pt)) }
  },
  block(fill: cream, radius: 14pt, inset: 14pt, width: 100%, height: 100%, {
    image(bytes(data.picture.svg), format: "svg", width: 100%, height: 100%, fit: "contain")
    if data.badge != "" {
      place(bottom + right, box(fill: cream, inset: 8pt, text(size: 24pt, fill: ink, data.badge)))
    }
  }),
)
