"""The board in its plaited frame, whole or cut down to a window."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from rulebook.draw.grid import Grid
from rulebook.draw.scene import INK, Group, Paint, Path, Rect, Shape, Symbol, Text, Use
from rulebook.rules.gwyddbwyll.squares import FILES, INDEX, SIZE, Square

CELL = 48
GRID = Grid(SIZE, SIZE, CELL)
FRAME = 22
# Where a window cuts the board there is a thin line, with this much room for it.
CUT = 2

LIGHT, DARK, WOOD, GILT, CREAM = "#fbf3dd", "#e5d1a1", "#43301c", "#d9b45f", "#fff4dc"
OUTLINE = "#a98a4e"
# On a whole board: it is 8 pt when the square is printed 8 mm wide.
LETTERING = 17.5
# A close-up is shown larger, so its pieces and lettering can shrink and leave room for arrows.
CLOSE_UP = 0.76
_CLOSE_SQUARES = 4

# A square's length of three-cord plait. Each stroke comes from under one cord, crosses the
# next and dives under the third.
_CORDS = "M{} 1.6l8-7q5.7-4 11.4 0m-11.4 3.8 8 7q5.7 4 11.4 0"
_PLAIT = Symbol("plait", (Path("".join(_CORDS.format(x) for x in (-29.7, -13.7, 2.3))),))
_LOOSE_END = 7
# A Solomon's knot.
_KNOT = Symbol(
    "knot",
    (Path("M-5 3a3 3 0 0 1 0-6h5M-3-5a3 3 0 0 1 6 0v5M5-3a3 3 0 0 1 0 6H0M3 5a3 3 0 0 1-6 0V0"),),
)


@dataclass(frozen=True, slots=True)
class Window:
    """A block of squares, counted from the top left; `right` and `bottom` lie just outside it."""

    left: int = 0
    top: int = 0
    right: int = SIZE
    bottom: int = SIZE
    # With no coordinates: for a thumbnail from the middle of the board.
    bare: bool = False

    @classmethod
    def around(cls, squares: Iterable[Square], least: int = 3) -> "Window":
        """The smallest that holds the squares and is `least` squares each way."""
        places = [divmod(INDEX[square], SIZE) for square in squares]
        if not places:
            return cls()
        top, bottom = _span([row for row, _ in places], least)
        left, right = _span([column for _, column in places], least)
        return cls(left, top, right, bottom)

    def __contains__(self, square: Square) -> bool:
        row, column = divmod(INDEX[square], SIZE)
        return self.left <= column < self.right and self.top <= row < self.bottom

    @property
    def close(self) -> bool:
        """Whether it is a close-up."""
        return self.right - self.left <= _CLOSE_SQUARES and not self.bare

    @property
    def lettering(self) -> float:
        return LETTERING * CLOSE_UP if self.close else LETTERING

    def margin(self, framed: bool) -> int:
        """The room for a line of coordinates."""
        return FRAME if framed else CUT if self.bare else round(self.lettering) + 3

    @property
    def box(self) -> tuple[int, int, int, int]:
        """The x, y, width and height of its picture, with frame and coordinates."""
        x = self.left * CELL - self.margin(self.left == 0)
        y = self.top * CELL - (CUT if self.top else FRAME)
        right = self.right * CELL + (FRAME if self.right == SIZE else CUT)
        return x, y, right - x, self.bottom * CELL + self.margin(self.bottom == SIZE) - y


WHOLE = Window()


def _span(lines: list[int], least: int) -> tuple[int, int]:
    length = min(SIZE, max(least, max(lines) - min(lines) + 1))
    first = max(0, min(SIZE - length, (min(lines) + max(lines) + 1 - length) // 2))
    return first, first + length


@cache
def board(window: Window = WHOLE) -> Group:
    """Squares, frame and coordinates."""
    coordinates = () if window.bare else _coordinates(window)
    return Group((*_frame(window), *_squares(window), *coordinates))


def _extent(first: int, last: int, rim: int) -> tuple[int, int]:
    """Along one axis: to `rim` past a true edge, and no further than a cut."""
    return first * CELL - (0 if first else rim), last * CELL + (rim if last == SIZE else 0)


def _squares(window: Window) -> Iterator[Shape]:
    left, right = _extent(window.left, window.right, 0)
    top, bottom = _extent(window.top, window.bottom, 0)
    box = (left, top, right - left, bottom - top)
    yield Rect(*box, Paint(LIGHT))
    # Every other file crossed with every other rank: where two stripes meet, they cancel.
    stripes = [f"M{a} {top}H{b}V{bottom}H{a}" for a, b in _stripes(left, right)]
    stripes += [f"M{left} {a}V{b}H{right}V{a}" for a, b in _stripes(top, bottom)]
    yield Group((Path("".join(stripes)),), Paint(DARK), attributes=(("fill-rule", "evenodd"),))
    yield Rect(*box, Paint("none", OUTLINE, 1.5))


def _stripes(start: int, end: int) -> Iterator[tuple[int, int]]:
    for line in range(CELL, SIZE * CELL, 2 * CELL):
        if line < end and line + CELL > start:
            yield max(line, start), min(line + CELL, end)


def _frame(window: Window) -> Iterator[Shape]:
    near, far = -FRAME // 2, SIZE * CELL + FRAME // 2
    columns = [x for x, edge in ((near, window.left == 0), (far, window.right == SIZE)) if edge]
    rows = [y for y, edge in ((near, window.top == 0), (far, window.bottom == SIZE)) if edge]
    if not columns and not rows:
        return
    left, right = _extent(window.left, window.right, FRAME)
    top, bottom = _extent(window.top, window.bottom, FRAME)
    yield Rect(left, top, right - left, bottom - top, Paint(WOOD))
    # The left and the bottom are plain, as they bear the coordinates.
    cords: list[Shape] = [_border(window.left, window.right, near)] if near in rows else []
    if far in columns:
        cords.append(Group((_border(window.top, window.bottom, -far),), transform="rotate(90)"))
    cords += [Use(_CORNER, x, y) for x in columns for y in rows]
    yield Group(tuple(cords), Paint("none", GILT, 2.6))


_CORNER = Symbol(
    "corner", (Rect(-11, -11, 22, 22, Paint(WOOD, width=1)), Use(_KNOT, paint=Paint(width=2)))
)


def _border(first: int, last: int, across: int) -> Use:
    squares = last - first
    if squares == SIZE:
        return Use(_run(squares), 0, across)
    # No corner hides the loose ends at a cut, so the plait shrinks to keep them on the wood.
    scale = squares * CELL / (squares * CELL + 2 * _LOOSE_END)
    return Use(_run(squares), first * CELL + _LOOSE_END * scale, across, scale)


@cache
def _run(squares: int) -> Symbol:
    plaits = (Use(_PLAIT, n * CELL + CELL // 2) for n in range(squares))
    return Symbol(f"plait{squares}", tuple(plaits))


def _coordinates(window: Window) -> Iterator[Shape]:
    half, size = CELL // 2, window.lettering
    bottom, left = window.bottom == SIZE, window.left == 0
    below = window.bottom * CELL + window.margin(bottom) / 2 + (0 if bottom else 1)
    beside = window.left * CELL - window.margin(left) / 2
    files = [(n * CELL + half, below, FILES[n]) for n in range(window.left, window.right)]
    ranks = [(beside, n * CELL + half, str(SIZE - n)) for n in range(window.top, window.bottom)]
    for labels, framed in ((files, bottom), (ranks, left)):
        if framed:
            between = (((x + u) / 2, (y + v) / 2) for (x, y, _), (u, v, _) in pairwise(labels))
            studs = "".join(f"M{x:g} {y - 4:g}l4 4-4 4-4-4" for x, y in between)
            yield Path(studs, Paint(GILT))
        texts = (Text(x, y + size * 0.27, label, size, bold=framed) for x, y, label in labels)
        yield Group(tuple(texts), Paint(CREAM) if framed else INK)
