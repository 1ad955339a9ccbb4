"""What a diagram points out, and the die. Each mark differs in shape as well as in colour."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from rulebook.draw.arrow import ArrowStyle, arrow
from rulebook.draw.grid import Point
from rulebook.draw.scene import Circle, Group, Paint, Path, Rect, Shape, Symbol, Use
from rulebook.games.gwyddbwyll.art.board import CLOSE_UP, GRID
from rulebook.games.gwyddbwyll.art.pieces import extent
from rulebook.rules.gwyddbwyll import Piece, Square, distance

DIE = 36
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def _face(roll: int) -> Symbol:
    # A round-capped stroke of next to no length is a dot.
    pips = "".join(f"M{x * 9} {y * 9}h.01" for x, y in _PIPS[roll])
    return Symbol(
        f"die{roll}",
        (
            Rect(-17, -17, 34, 34, Paint("#fffdf6", "#2b2418", 1.8), 7),
            Path(pips, Paint(stroke="#2b2418", width=7, rounded=True, css="pips")),
        ),
    )


DICE = {roll: _face(roll) for roll in _PIPS}


BLUE, BLACK, GOLD = "#1d4e89", "#1f1a12", "#ffcf3f"

# Under the pieces, each centred on its origin.
REACH = Symbol(
    "reach",
    (Rect(-23, -23, 46, 46, Paint("#9dbedd"), 3), Circle(0, 0, 5, Paint(BLUE))),
)
STRIKER = Symbol("striker", (Rect(-23, -23, 46, 46, Paint("#ffe596"), 3),))
HELPER = Symbol("helper", (Rect(-23, -23, 46, 46, Paint("none", "#8a6100", 0.9, "3 2.5"), 3),))
VICTIM = Symbol("victim", (Rect(-23.2, -23.2, 46.4, 46.4, Paint("#f9d5c8", "#7a150e", 1.6), 3),))
# In the middle of an empty square, or in the corner of one that has a piece.
REFUSAL = Symbol(
    "refusal",
    (
        Circle(0, 0, 8, Paint("#fff", BLACK, 1.5)),
        Path("M-3.5-3.5l7 7m0-7-7 7", Paint("none", "#b3140c", 2.6, rounded=True)),
    ),
)


class Way(StrEnum):
    """What an arrow means."""

    MOVE = "move"
    STRIKE = "strike"
    # Adds its strength, but does not strike.
    HELP = "help"
    REFUSED = "refused"


ARROWS = {
    Way.MOVE: ArrowStyle(BLUE, width=3.5, head=10, halo=None),
    Way.STRIKE: ArrowStyle(BLACK, width=2.6, head=6, halo=None),
    Way.HELP: ArrowStyle(BLACK, width=1.4, head=6, hollow=True, halo=None),
    Way.REFUSED: ArrowStyle("#5c5446", width=3, head=9, dash="3 3"),
}


@dataclass(frozen=True, slots=True)
class Arrow:
    path: tuple[Square, ...]
    way: Way = Way.MOVE


@dataclass(frozen=True, slots=True)
class Marks:
    reach: tuple[Square, ...] = ()
    strikers: tuple[Square, ...] = ()
    helpers: tuple[Square, ...] = ()
    victims: tuple[Square, ...] = ()
    # Squares that get a cross.
    refused: tuple[Square, ...] = ()
    # Squares whose pieces are drawn faint.
    faded: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    # Smaller pieces, which leave room for arrows between neighbours.
    roomy: bool = False

    @property
    def piece_scale(self) -> float:
        return CLOSE_UP if self.roomy else 1

    def under(self) -> Iterator[Shape]:
        layers = (
            (REACH, self.reach),
            (HELPER, self.helpers),
            (STRIKER, self.strikers),
            (VICTIM, self.victims),
        )
        for symbol, squares in layers:
            yield from (Use(symbol, *GRID.centre(square)) for square in squares)

    def over(self, occupied: Mapping[Square, Piece]) -> Iterator[Shape]:
        if self.arrows:
            # A page hides these while it plays a capture.
            yield Group(tuple(self._arrow(it, occupied) for it in self.arrows), Paint(css="arrows"))
        for square in self.refused:
            x, y = GRID.centre(square)
            aside, scale = (20, 0.68) if square in occupied else (0, 1)
            yield Use(REFUSAL, x + aside, y - aside, scale)

    def _arrow(self, it: Arrow, occupied: Mapping[Square, Piece]) -> Group:
        points = [GRID.centre(square) for square in it.path]
        first, last = it.path[0], it.path[-1]

        def clear(square: Square, towards: Point) -> float:
            x, y = GRID.centre(square)
            reach = extent(occupied[square], towards[0] - x, towards[1] - y)
            # A slim piece gets no longer an arrow than its fellows.
            return max(reach, 16) * self.piece_scale + 1.2

        start = clear(first, points[1]) if first in occupied else 0
        # Clear of the cross, or of the dot of a square in reach.
        end: float = 11 if it.way is Way.REFUSED else 7
        if last in occupied:
            end = clear(last, points[-2])
            if not self.roomy and first in occupied and distance(first, last) == 1:
                # Neighbours that fill their squares leave no gap.
                start = end = 17
        return arrow(points, ARROWS[it.way], (start, end))
