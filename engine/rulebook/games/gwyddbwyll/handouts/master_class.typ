#import "/paper/figures.typ": *
#show: handout

#let say = data.say
#let first-picture(drawn, ..size) = picture(drawn.panels.first().picture, ..size)

#masthead(lede: say.lede)
#aside(title: say.before.title, say.before.text)

#let part(it) = {
  let lines = (
    if it.poster != none { (say.cue.hold, [#say.cue.sheet~#strong(str(it.poster)), #data.posters.at(it.poster - 1).title]) },
    (say.cue.say, text(size: 11pt, it.say)),
  )
  // House rules may leave out the position that a part asks about.
  if "answer" in it or it.position != none {
    lines += (
      if "act" in it { (say.cue.act, it.act) },
      (say.cue.ask, strong(it.ask)),
      // A position's answer is the engine's own.
      (say.cue.answer, emph(if it.position == none { it.answer } else { it.position.caption.join(" ") })),
    )
  }
  let cues = grid(
    columns: (22mm, 1fr), row-gutter: 3.4mm,
    ..for (cue, body) in lines.filter(line => line != none) { (pad(top: 0.4mm, eyebrow(cue)), body) },
  )
  block(breakable: false, above: 9mm, {
    section([#text(fill: gold)[#it.start:00]#h(3mm)#it.title], note: it.minutes)
    if it.position == none { cues } else {
      grid(columns: (1fr, auto), column-gutter: 5mm, cues, first-picture(it.position, width: 44mm))
    }
  })
}
#data.parts.map(part).join()

#if data.mistakes != () {
  pagebreak(weak: true)
  section(say.mistakes.title, note: say.mistakes.note)
}
#grid(
  columns: (1fr, 1fr), column-gutter: 6mm, row-gutter: 7mm,
  ..data.mistakes.map(it => grid.cell(breakable: false, grid(
    columns: (auto, 1fr), column-gutter: 3mm,
    first-picture(it.figure, unit: 0.22mm),
    { block(below: 2mm, par(leading: 0.42em, display(11pt, it.title))); [#it.text #small[(#it.rule)]] },
  ))),
)

#block(breakable: false, above: 6mm, {
  section(say.after.title)
  par(data.pace)
  par(say.after.text)
})
#notes(sheet.notes)

#for three in data.skirmishes.chunks(3) {
  pagebreak()
  section(say.skirmishes.title, note: say.skirmishes.note)
  block(below: 4mm, say.skirmishes.text)
  grid(
    columns: (auto, 1fr), column-gutter: 7mm, row-gutter: 4mm, align: horizon,
    ..three.map(it => (
      first-picture(it, width: 70mm),
      { block(below: 3mm, display(16pt, it.title)); it.caption.map(line => par(text(size: 11pt, line))).join() },
    )).flatten(),
  )
}

#for (n, poster) in data.posters.enumerate() {
  pagebreak()
  grid(
    columns: (1fr, auto), align: horizon,
    heading(level: 1, display(40pt, poster.title)), eyebrow[#say.cue.sheet #(n + 1)],
  )
  v(1fr)
  let drawn = poster.figure.panels.first().picture
  align(center, picture(drawn, unit: calc.min(text-width / drawn.width, 192mm / drawn.height)))
  v(1fr)
  // Two lines of about one length, so that no word is left alone.
  let motto = display(24pt, poster.text)
  context align(center, block(width: measure(motto).width / 2 + 22mm, par(leading: 14pt, motto)))
  v(6mm)
}
