#import "/paper/figures.typ": *
#show: handout
#set text(hyphenate: false)

#grid(
  columns: 100%, align: center, rows: (auto, auto, auto, 1fr, auto, auto), row-gutter: 6mm,
  { if imprint() != none { block(below: 8mm, imprint(size: 16pt)) }; display(64pt, data.name) },
  ornament(width: 70%),
  block(width: 160mm, text(size: 17pt, style: "italic", data.lead)),
  layout(room => {
    picture(data.picture, height: room.height - if data.badge == "" { 0mm } else { 6mm })
    if data.badge != "" { block(above: 2.5mm, tag(data.badge)) }
  }),
  display(31pt, data.text.call),
  grid(
    columns: (auto, 100mm), column-gutter: 9mm, align: left + horizon, inset: (top: 3mm),
    link(data.link.url, qr-code(data.link, 60mm)),
    {
      set text(size: 16pt)
      enum(spacing: 1em, ..data.text.steps.values())
      block(above: 6mm, text(size: 12pt, weight: "bold", data.link.shown))
    },
  ),
)
