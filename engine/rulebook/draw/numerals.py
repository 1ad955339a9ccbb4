"""Plain digits as strokes: the book's font has a 1 like an I, and a saved SVG has no font."""

from functools import cache

from rulebook.draw.scene import Paint, Path, Symbol

# Each is 12 units tall, centred on its origin.
_STROKES = (
    "M0-6.1C5.2-6.1 5.2 6.1 0 6.1S-5.2-6.1 0-6.1",
    "M-3.3-3.2 1.2-6V6",
    "M-3.6-3.6C-2.6-7 3.8-7 3.6-2.6 3.4 0 0 2.2-3.6 6H4",
    "M-3.4-4.6C0-7.6 4.4-5.6 3-2.2Q2-.5-.8-.5C5.6-.6 5 6.2-.2 6.2Q-2.4 6.2-3.8 4.8",
    "M2.4 6V-6h-.8L-4.6 2.8h9.4",
    "M3.4-6h-6l-.6 5.2C5-3.4 6 6.2-.2 6.2Q-2.4 6.2-3.8 4.8",
    "M2.4-6Q-3.8-5.4-3.8 2.4a3.8 3.8 0 1 0 0-.1",
    "M-4-6h8L-1.2 6",
    "M0-.6a2.9 2.8 0 1 1 .01 0 3.8 3.4 0 1 1-.01 0",
    "M-2.4 6Q3.8 5.4 3.8-2.4a3.8 3.8 0 1 0 0 .1",
)
_PEN = Paint("none", "currentColor", 2.7, rounded=True)
# The size of type whose digits are as tall.
_AS_TYPE = 21


@cache
def numeral(digit: int) -> Symbol:
    """In the `color` of whatever uses it."""
    return Symbol(f"numeral{digit}", (Path(_STROKES[digit], _PEN),), lettering=_AS_TYPE)
