// A host's logo on white: at its own proportions, or in the middle of a square. A point is a pixel.
#let side = int(sys.inputs.side) * 1pt
#let logo = image.with(read("/" + sys.inputs.file, encoding: none), format: if sys.inputs.ending == ".svg" { "svg" } else { auto })
#set page(width: auto, height: auto, margin: side / 16, fill: white)
#let room = side * 7 / 8

#context {
  let natural = measure(logo())
  let shape = if sys.inputs.square == "yes" { 1 } else { calc.clamp(natural.width / natural.height, 0.5, 3) }
  logo(width: room * shape, height: room, fit: "contain")
}
