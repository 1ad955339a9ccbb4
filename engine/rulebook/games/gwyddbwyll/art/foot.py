"""The lines under a board: a sum in the pieces' own coins, a move, the dice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulebook.draw.scene import INK, Group, Paint, Scene, Shape, Text, Use
from rulebook.draw.svg import number
from rulebook.games.gwyddbwyll.art.board import CELL, CLOSE_UP, LETTERING, Window
from rulebook.games.gwyddbwyll.art.marks import DICE
from rulebook.games.gwyddbwyll.art.pieces import coin, outline
from rulebook.rules.gwyddbwyll import Piece, Side

_LINE = 21
# Bright enough for a dark page too.
_RIMS = {Side.LLEU: "#4f9f52", Side.CORANIAID: "#c23a2e"}


class Glyph(NamedTuple):
    """One thing in a line, centred on its origin."""

    shape: Text | Use | None
    width: float


Line = Sequence[Glyph]
GAP = Glyph(None, 7)


def word(text: str, *, strong: bool = False) -> Glyph:
    size = 17 if strong else LETTERING * CLOSE_UP
    return Glyph(Text(0, size * 0.3, text, size, INK, bold=strong), size * sum(map(_ems, text)) + 4)


def strength(piece: Piece) -> Glyph:
    return Glyph(Use(coin(piece.kind.strength), paint=Paint(None, _RIMS[piece.side], 1.8)), 19)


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
        place = f"{number(centre)} {number(top + zoom * (_LINE * row + 12))}"
        foot.append(
            Group(tuple(_set(line, width)), transform=f"translate({place})scale({scale:.3g})")
        )
    height = scene.height + round(zoom * (_LINE * len(lines) + 2))
    return replace(scene, height=height, shapes=(*scene.shapes, *foot), alt=f"{scene.alt} {alt}")


def _set(line: Line, width: float) -> Iterator[Shape]:
    left = -width / 2
    for shape, room in line:
        if shape:
            yield replace(shape, x=shape.x + left + room / 2)
        left += room


def _ems(sign: str) -> float:
    """About: SVG cannot measure text. Cyrillic letters run wider than Latin ones."""
    if sign in " il.,:":
        return 0.26
    return 0.55 if "а" <= sign.lower() <= "я" else 0.5
