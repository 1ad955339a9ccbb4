"""A position as a picture, with its text alternative."""

from collections.abc import Sequence
from functools import cache, lru_cache

from rulebook.draw.scene import Group, Paint, Scene, Shape, Symbol, Text, Use
from rulebook.draw.svg import standalone
from rulebook.games.gwyddbwyll.art.board import CELL, GRID, WHOLE, Window, board
from rulebook.games.gwyddbwyll.art.marks import Marks
from rulebook.games.gwyddbwyll.art.pieces import initial, piece_symbol
from rulebook.rules.gwyddbwyll import PIECES, NotationError, Piece, Position, Square
from rulebook.text.words import Words

_NO_MARKS = Marks()
_FADED = Paint(opacity=0.3)
_LABEL = Paint("#5a4a2c")
_STEP = 42


def position_scene(
    position: Position,
    words: Words,
    marks: Marks = _NO_MARKS,
    window: Window = WHOLE,
    note: str = "",
) -> Scene:
    """`note` ends the text alternative: say there what the marks show."""
    pieces = position.pieces()
    if window != WHOLE:
        pieces = {square: piece for square, piece in pieces.items() if square in window}
    shapes: list[Shape] = [board(window), *marks.under()]
    if marks.roomy and window.close:
        shapes += (_label(it, square, window.lettering, words) for square, it in pieces.items())
    for square, piece in pieces.items():
        faded = square in marks.faded
        shapes.append(_standing(piece_symbol(piece), square, marks.piece_scale, faded))
    shapes += marks.over(pieces)
    x, y, width, height = window.box
    return Scene(width, height, tuple(shapes), f"{describe(pieces, words)} {note}".strip(), x, y)


def piece_scene(piece: Piece, words: Words) -> Scene:
    """One piece by itself."""
    name = words.say(f"gwyddbwyll.piece.{piece.letter}")
    return Scene(CELL, CELL, (Use(piece_symbol(piece), CELL / 2, CELL / 2),), name)


def abreast(pieces: Sequence[Piece], words: Words, alt: str) -> Scene:
    """A group, shoulder to shoulder."""
    row = (Use(piece_symbol(it), CELL / 2 + _STEP * n, CELL / 2) for n, it in enumerate(pieces))
    return Scene(_STEP * (len(pieces) - 1) + CELL, CELL, tuple(row), alt)


def describe(pieces: dict[Square, Piece], words: Words) -> str:
    """Who stands where: "Pendragon: d5. King: e8, a5." """
    squares: dict[str, list[Square]] = {letter: [] for letter in PIECES}
    for square, piece in pieces.items():
        squares[piece.letter].append(square)
    return " ".join(
        f"{words.say(f'gwyddbwyll.piece.{letter}')}: {', '.join(sorted(found))}."
        for letter, found in squares.items()
        if found
    ) or words.say("gwyddbwyll.empty-board")


def _label(piece: Piece, square: Square, size: float, words: Words) -> Text:
    """Its letter, in the corner that a close-up leaves free."""
    x, y = GRID.centre(square)
    return Text(x - 17.3, y + 20.5, initial(piece, words), size, _LABEL)


@lru_cache(maxsize=2048)
def _standing(symbol: Symbol, square: Square, scale: float, faded: bool) -> Shape:
    use = Use(symbol, *GRID.centre(square), scale)
    return Group((use,), _FADED) if faded else use


_words = cache(Words.load)
PositionOrText = str | Position


def position_svg(text: PositionOrText, lang: str) -> str:
    words = _words(lang)
    try:
        position = Position.parse(text) if isinstance(text, str) else text
    except NotationError as error:
        raise error.worded(words) from None
    return standalone(position_scene(position, words))
