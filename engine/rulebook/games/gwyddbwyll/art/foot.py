"""The lines under a board: a sum or a move, its verdict, and the dice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulebook.draw.scene import (
    INK,
    Circle,
    Group,
    Paint,
    Path,
    Rect,
    Scene,
    Shape,
    Symbol,
    Text,
    Use,
)
from rulebook.draw.svg import number
from rulebook.games.gwyddbwyll.art.board import CELL, CLOSE_UP, LETTERING, Window
from rulebook.games.gwyddbwyll.art.marks import BLACK, DICE
from rulebook.games.gwyddbwyll.art.pieces import outline
from rulebook.rules.gwyddbwyll import Piece

_LINE = 23
_GREEN, _RED = "#1b6b40", "#a8231b"
# In grey, a yes is a dark disc in a solid frame, and a no a bare cross in a broken one.
_TICK = Symbol(
    "yes",
    (
        Circle(0, 0, 6.6, Paint(_GREEN)),
        Path("M-3.2 .3l2.2 2.3 4.1-5", Paint("none", "#fff", 1.7, rounded=True)),
    ),
)
_CROSS = Symbol("no", (Path("M-4-4l8 8m0-8-8 8", Paint("none", _RED, 2.5, rounded=True)),))
_FRAMES = {True: Paint("#dff0d6", _GREEN, 1), False: Paint("#fdeae4", _RED, 1, "3 2")}


class Glyph(NamedTuple):
    """One thing in a line, centred on its origin."""

    shape: Text | Use | Rect | None
    width: float


Line = Sequence[Glyph]
GAP = Glyph(None, 7)


def word(text: str, *, strong: bool = False) -> Glyph:
    size = 17 if strong else LETTERING * CLOSE_UP
    return Glyph(Text(0, 4.8, text, size, INK, bold=strong), size * sum(map(_ems, text)) + 4)


def terms(strengths: Sequence[int]) -> Line:
    """Such as "2 + 1 + 1 =", set close so that four fit under a close-up."""
    signs = [*"+".join(map(str, strengths)), "="]
    set_close = (Glyph(Text(0, 4.8, it, 14.5, INK, bold=it.isdigit()), 8.2) for it in signs)
    return [*set_close, Glyph(None, 3)]


def verdict(line: Line, *, allowed: bool) -> Line:
    """The line in a frame, with a tick or a cross. It has its own ground, so its ink stays dark."""
    inked = [
        it._replace(shape=replace(it.shape, paint=Paint(BLACK)))
        if isinstance(it.shape, Text)
        else it
        for it in line
    ]
    inside = [
        Glyph(None, 4),
        *inked,
        Glyph(Use(_TICK if allowed else _CROSS), 17),
        Glyph(None, 1.5),
    ]
    frame = Rect(0, -10, sum(it.width for it in inside), 20, _FRAMES[allowed], 10 if allowed else 3)
    return [Glyph(frame, 0), *inside]


def die(roll: int) -> Glyph:
    return Glyph(Use(DICE[roll], scale=0.44), 18)


def who(piece: Piece) -> Glyph:
    return Glyph(Use(outline(piece), 1, scale=0.4), 17)


def with_foot(scene: Scene, window: Window, lines: Sequence[Line], alt: str) -> Scene:
    """Each line is centred under the squares, and grows with the board's lettering."""
    middle, top = (window.left + window.right) * CELL / 2, scene.y + scene.height
    zoom = 1 if window.bare else window.lettering / (LETTERING * CLOSE_UP)
    foot = []
    for row, line in enumerate(lines):
        width = sum(sign.width for sign in line)
        scale = min(zoom, scene.width / (width or 1))
        centre = min(middle, scene.x + scene.width - width * scale / 2)
        place = f"{number(centre)} {number(top + zoom * (_LINE * row + 14))}"
        foot.append(
            Group(tuple(_set(line, width)), transform=f"translate({place})scale({scale:.3g})")
        )
    height = scene.height + round(zoom * (_LINE * len(lines) + 4))
    return replace(scene, height=height, shapes=(*scene.shapes, *foot), alt=f"{scene.alt} {alt}")


def _set(line: Line, width: float) -> Iterator[Shape]:
    left = -width / 2
    for shape, room in line:
        if shape:
            yield replace(shape, x=shape.x + left + room / 2)
        left += room


def _ems(sign: str) -> float:
    """About: SVG cannot measure text. Cyrillic letters run wider than Latin ones."""
    if sign in " ilt.,:":
        return 0.26
    return 0.57 if "а" <= sign.lower() <= "я" else 0.5
