"""The pieces: figures that grow with their rank, each with its strength on its breast.

Lleu is light on a round base, the Coraniaid dark on an angular one, so that neither needs its
colour. Only the pieces whose capture wins the game wear gold. Each is centred on its origin.
"""

from dataclasses import dataclass
from functools import cache

from rulebook.draw.numerals import numeral
from rulebook.draw.scene import Circle, Group, Paint, Path, Shape, Symbol, Use
from rulebook.games.gwyddbwyll.art.board import LETTERING
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.rules.gwyddbwyll import Piece, Side
from rulebook.text.words import Words

# No piece reaches further from its centre, outline included.
RADIUS = 23

_INLAY = Paint("currentColor", "none")
_SHADE = Paint("#000", "none", opacity=0.16)
_GOLD = Paint("#ffdd5e")
_STEEL = Paint("#f4f1e6", width=1.2)


@dataclass(frozen=True)
class Livery:
    body: str
    outline: str
    # The numeral and the inlay.
    detail: str
    # The path of a base whose top runs from -{half} to {half}.
    base: str


LIVERIES = {
    Side.LLEU: Livery(
        "#78c46a", "#10381f", "#08240f", "M{half} 17a2 2 0 0 1 0 5H-{half}a2 2 0 0 1 0-5z"
    ),
    Side.CORANIAID: Livery("#a51f18", "#3a0906", "#fff6e0", "M-{half} 17H{half}l3 5H-{half}h-3z"),
}


@dataclass(frozen=True)
class _Figure:
    # From back to front.
    shapes: tuple[Shape, ...]
    half_base: int
    # From its centre to its side and to its top, where an arrow would meet them.
    half_width: float
    top: float
    # The centre and the scale of its numeral.
    breast: tuple[float, float, float]


_SWORD = Symbol(
    "champion-sword",
    (
        Path("M-2-15V19l2 5 2-5v-34zM-1.2-23v6h2.4v-6zM-6-17.5h12v2.5H-6z", _STEEL),
        Circle(0, -24, 2, _STEEL),
    ),
)

_FIGURES = {
    # A man in a helm.
    "rycar": _Figure(
        (
            Path("M-5-2H5q4.5 1 4.5 6L8 17H-8L-9.5 4q0-5 4.5-6z"),
            Path("M0-14q6 2.5 6 7.5v4q-6 2.5-12 0v-4q0-5 6-7.5z"),
            Path("M0-14q6 2.5 6 7.5V-2q3.5 1 3.5 6L8 17H5Q8 1 3-3q1-7-3-11", _SHADE),
            Path("M-4-8h8v1.8H1v3h-2v-3h-3z", _INLAY),
        ),
        half_base=7,
        half_width=10.5,
        top=15,
        breast=(0, 8.2, 0.92),
    ),
    # A tower.
    "baron": _Figure(
        (
            Path("M-12-17h5.5v4H-3v-4h6v4h3.5v-4H12v8l-2.5 3 2 23h-23l2-23-2.5-3zM-9.5-6h19"),
            Path("M9-17h3v8l-2.5 3 2 23H8L6.5-4h-16v-2H7l2-3z", _SHADE),
        ),
        half_base=11,
        half_width=13,
        top=18,
        breast=(0, 6, 1.1),
    ),
    # A shield on crossed swords.
    "champion": _Figure(
        (
            *(Group((Use(_SWORD),), transform=f"rotate({turn})") for turn in (-40, 40)),
            Path("M-12-9q7 0 12-4 5 4 12 4V3q0 10-8 15h-8q-8-5-8-15z"),
            Path("M8.5-9.3 12-9V3q0 10-8 15H1q7.5-6 7.5-15z", _SHADE),
        ),
        half_base=11,
        half_width=13,
        top=14,
        breast=(0, 2.5, 1.15),
    ),
    # A crown above a mantle.
    "king": _Figure(
        (
            Path("M-10-4H10q5 8 3.5 21h-27q-1.5-13 3.5-21z"),
            Path("M-10-4H10q5 8 3.5 21H10Q11.5 6 8-2h-19z", _SHADE),
            Path(
                "M-12-4l-6-11.5a2 2 0 1 1 1.5-1L-8-12l7-6.4a2 2 0 1 1 2 0L8-12l8.5-4.5"
                "a2 2 0 1 1 1.5 1L12-4z",
                _GOLD,
            ),
            Path("M0-14l2.5 3.8L0-6.5l-2.5-3.7z", Paint(stroke="none")),
        ),
        half_base=13,
        half_width=15,
        top=RADIUS,
        breast=(0, 6.7, 1.1),
    ),
    # A dragon's head. The dark disc behind it marks it out in grey too.
    "pendragon": _Figure(
        (
            Circle(0, 0, 22.2, Paint("#247a4b")),
            Path(
                "M-10 17Q-12 9-3.5-.5H-7l-6.5 4-2.5-2L-9.5-3-13-3l-1 1.5L-15-3l-3-.5-.5-5 3-2.5"
                " 2 1.5 5-1.5L-5-14.5h4L10.5-18 6-12.5h9.5L11-8l8 3-5.5 2.5"
                "L19 4h-5.5l3 6.5-4-.5v7z",
                Paint(_GOLD.fill, width=1),
            ),
            Path("M-7-8l3-3h4l-2.5 3z", _INLAY),
        ),
        half_base=13,
        half_width=RADIUS,
        top=RADIUS,
        breast=(1.6, 6.3, 1.1),
    ),
}


@cache
def piece_symbol(piece: Piece) -> Symbol:
    """The same in every language: its letter, `initial`, is set beside it."""
    strength = Use(numeral(piece.kind.strength), *_FIGURES[piece.kind.name].breast)
    shapes = (_painted((*_body(piece), strength), piece),)
    return Symbol(piece.letter, shapes, piece.kind.name, LETTERING)


def piece_symbols(words: Words) -> dict[str, Symbol]:
    """By the letter of the notation."""
    return {letter: piece_symbol(piece) for letter, piece in rules_of(words).pieces.items()}


def initial(piece: Piece, words: Words) -> str:
    """Its letter in the reader's language, to stand beside it where there is room."""
    return words.say(f"gwyddbwyll.letter.{piece.kind.name}")


def extent(piece: Piece, across: float, down: float) -> float:
    """How far it reaches from its centre in this direction."""
    figure = _FIGURES[piece.kind.name]
    if not down:
        return figure.half_width
    return figure.top if down < 0 and not across else RADIUS


@cache
def outline(piece: Piece) -> Symbol:
    """With no numeral, so it may be drawn as small as a word."""
    return Symbol(f"{piece.side}-{piece.kind.name}", (_painted(_body(piece), piece),))


def _body(piece: Piece) -> tuple[Shape, ...]:
    base = LIVERIES[piece.side].base.format(half=_FIGURES[piece.kind.name].half_base)
    return Use(_figure(piece.kind.name)), Path(base)


def _painted(shapes: tuple[Shape, ...], piece: Piece) -> Group:
    livery = LIVERIES[piece.side]
    paint = Paint(livery.body, livery.outline, 1.5, rounded=True)
    return Group(shapes, paint, attributes=(("color", livery.detail),))


@cache
def _figure(kind: str) -> Symbol:
    """Shared by the two sides, which paint it."""
    return Symbol(kind, _FIGURES[kind].shapes)
