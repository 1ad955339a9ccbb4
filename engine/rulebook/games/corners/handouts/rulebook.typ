#import "/paper/prose.typ": *
#show: handout.with(size: 10pt)
// The contents have room for the chapters only.
#show heading.where(level: 2): set heading(outlined: false)
// The tables of sections and of open points are indexes, so on paper their links need page numbers.
#show table: it => {
  show link: to => context [#to #small[(#data.say.page~#locate(to.dest).page())]]
  it
}

// The last chapter is short, and shares the last page with the lines for notes.
#show label("corners/sources.html"): it => { pagebreak(weak: true); it }

#let cover = { picture(data.cover, width: 105mm); small(data.say.cover) }
#booklet(data.chapters, lede: data.say.lede, cover: cover)
