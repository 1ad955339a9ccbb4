#import "summary.typ": *
#show: handout.with(size: 10pt)

#let say = data.say

#masthead(lede: say.lede)
#section(say.rule.title)
#plate(data.plate, text(size: 11.5pt, say.rule.text), unit: 0.25mm)
#summary(data.summary)
#section(say.key)
#legend(data.legend, columns: 4)

// House rules may leave a part with no examples.
#if data.worked != none or data.source != () {
  section(say.source.title, note: say.source.note)
  if data.worked != none { example(data.worked) }
  frames(data.source)
}
#if data.club != () {
  section(say.club.title)
  gallery(data.club, unit: 0.225mm)
}
#if data.champion != () {
  section(say.champion.title, note: say.champion.note)
  frames(data.champion)
}
#if data.failures != () {
  section(say.failures.title, note: say.failures.note)
  gallery(data.failures, unit: 0.225mm)
}

#let victim(it) = block(breakable: false, above: 3mm, below: 0mm, stroke: (bottom: hairline), inset: (bottom: 2.5mm), {
  block(below: 1.5mm, grid(
    columns: 3, column-gutter: 2mm, align: horizon,
    picture(it.picture), display(12pt, it.name), small(it.needs),
  ))
  grid(
    columns: (1fr,) * 6, row-gutter: 2mm, align: center,
    ..it.groups.map(group => {
      picture(group.picture, unit: 0mm)
      block(above: 1mm, inset: (x: 1mm), par(leading: 0.4em)[#text(size: 8.5pt, hyphenate: false, group.name) \ #small(group.roll)])
    }),
  )
})
// The atlas may be taken out and passed round by itself.
#pagebreak(weak: true)
#for (side, title) in say.atlas.sides {
  section(title, note: say.atlas.note)
  data.atlas.filter(it => it.side == side).map(victim).join()
}
#block(above: 4mm, aside(say.atlas.text))
