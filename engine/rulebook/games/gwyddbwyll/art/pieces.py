"""The pieces: an emblem on a plinth with its letter, and beside it a coin with its strength.

Lleu is light with a round plinth, the Coraniaid dark with a pointed one, so that neither
needs its colour. Each fills a square of 48 units, centred on its origin.
"""

from dataclasses import dataclass
from functools import cache

from rulebook.draw.scene import Circle, Group, Paint, Path, Shape, Symbol, Text, Use
from rulebook.games.gwyddbwyll.art.board import LETTERING
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.rules.gwyddbwyll import Kind, Piece, Side
from rulebook.text.words import Words

_INLAY = Paint("currentColor", "none")


@dataclass(frozen=True)
class Livery:
    body: str
    outline: str
    # Lettering and the inlay of an emblem.
    detail: str
    plinth: str


LIVERIES = {
    Side.LLEU: Livery(
        "#a5d98a", "#123f27", "#0c3320", "M-11 7H5a7 7 0 0 1 0 15h-16a7 7 0 0 1 0-15z"
    ),
    Side.CORANIAID: Livery("#a8231b", "#3d0a07", "#fff4dc", "M-15 7H9l5 7.5-5 7.5h-24l-5-7.5z"),
}

# Outlines from back to front, then the inlay: helm, tower, crossed swords, crown, dragon.
_EMBLEMS = {
    "rycar": (
        "M0-19l2 3C8-15 11-10 11-4V3l3 5h-28l3-5v-7C-11-10-8-15-2-16z",
        "M-8-6l8 1 8-1-1 4-5 1V5h-4v-6l-5-1zM-.7-14H.7v7H-.7z",
    ),
    "baron": (
        "M-13-21h6v4h4v-4h6v4h4v-4h6v9l-4 3 2 17h-22l2-17-4-3z",
        "M-10-13.5h20v1.5h-20zM-3.5 5v-6q0-4 3.5-6 3.5 2 3.5 6v6z",
    ),
    "champion": (
        "M-15.2-22.7-8.6-20.9 8.8-2.9 11.3-5.4 13.4-3.3 10.1 0.1 17.5 7.5 15 10 7.6 2.6 4.2"
        " 5.9 2.1 3.8 4.6 1.3-13.4-16.1z",
        "M15.2-22.7 8.6-20.9-8.8-2.9-11.3-5.4-13.4-3.3-10.1 0.1-17.5 7.5-15 10-7.6 2.6-4.2"
        " 5.9-2.1 3.8-4.6 1.3 13.4-16.1z",
        "M10.6-18.1-5.5-3.1-4.4-2zM-10.6-18.1-3.1-11.5-4-10.6z",
    ),
    "king": (
        "M-12 8l-5-21a2.5 2.5 0 1 1 2-1l7 7 7-10a2.7 2.7 0 1 1 2 0l7 10 7-7a2.5 2.5"
        " 0 1 1 2 1L12 8z",
        "M-11 2.5h22v2h-22zM0-10l3 5-3 5-3-5zM-10-5l3 2-1 3-3-2zM10-5l1 3-3 2-1-3z",
    ),
    "pendragon": (
        "M-10 8C-9 3-2 2-1-3l-5 1-8 4-3-3 8-5-10 1-2-6 3-4 2 2 7-2 4-4h6l14-3-6 6h10l-5 5 7 3-6 2"
        " 5 6h-5l1 8z",
        "M-8-12l3-3h5l-3 3zM4-12C11-7 10 1 3 5 7 0 8-6 4-12z",
    ),
}


def piece_symbol(piece: Piece, words: Words) -> Symbol:
    return _piece(piece, words.say(f"gwyddbwyll.letter.{piece.kind.name}"), words.lang)


def piece_symbols(words: Words) -> dict[str, Symbol]:
    """By the letter of the notation."""
    return {letter: piece_symbol(piece, words) for letter, piece in rules_of(words).pieces.items()}


@cache
def _piece(piece: Piece, letter: str, lang: str) -> Symbol:
    # Side by side, a letter and a number would read as the name of a square.
    shapes = (
        *_body(piece),
        Text(-3, 20.3, letter, LETTERING, _INLAY, bold=True),
        Use(coin(piece.kind.strength), 14.5),
    )
    return Symbol(f"{piece.letter}{lang}", (_painted(shapes, piece),), piece.kind.name)


@cache
def outline(piece: Piece) -> Symbol:
    """With no lettering, so it may be drawn as small as a word."""
    return Symbol(f"{piece.side}-{piece.kind.name}", (_painted(_body(piece), piece),))


@cache
def coin(strength: int) -> Symbol:
    """Its rim takes the stroke of whatever uses it."""
    number = Text(0, 5.6, str(strength), LETTERING, Paint("#1f1a12", "none"), bold=True)
    return Symbol(f"coin{strength}", (Circle(0, 0, 8.4, Paint("#fffdf6")), number))


def _body(piece: Piece) -> tuple[Shape, ...]:
    return Use(_emblem(piece.kind), -3, 0.7, 0.92), Path(LIVERIES[piece.side].plinth)


def _painted(shapes: tuple[Shape, ...], piece: Piece) -> Group:
    livery = LIVERIES[piece.side]
    paint = Paint(livery.body, livery.outline, 1.5, rounded=True)
    return Group(shapes, paint, attributes=(("color", livery.detail),))


@cache
def _emblem(kind: Kind) -> Symbol:
    """Shared by the two sides, which paint it."""
    *outlines, inlay = _EMBLEMS[kind.name]
    return Symbol(kind.name, (*map(Path, outlines), Path(inlay, _INLAY)))
