"""Print and play: the board, the tokens and a die."""

from rulebook.book.book import Book
from rulebook.draw.scene import INK, Circle, Paint, Path, Scene, Shape, Text, Use
from rulebook.games.gwyddbwyll.art.board import CELL, GRID, WHOLE, board
from rulebook.games.gwyddbwyll.art.marks import DICE, DIE
from rulebook.games.gwyddbwyll.art.pieces import initial, piece_symbol
from rulebook.games.gwyddbwyll.art.position import describe
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.handouts.material import shown, wording
from rulebook.paper.document import Data
from rulebook.paper.pictures import picture
from rulebook.rules.gwyddbwyll import ROLLS, Piece, Position, Side
from rulebook.text.words import Words

# With its frame the board is then 197 mm wide, which is as much as printers reach on A4.
SQUARE_MM = 22.1
TOKEN_MM = 20
_MARK = "#66532f"


def data(book: Book) -> Data:
    words = book.words
    rules = rules_of(words)
    start = Position.start(rules)
    return {
        "say": wording(book, "board", pieces=len(start.pieces()), square=int(SQUARE_MM)),
        "lede_on_a3": words.say("handout-board.lede", square=int(SQUARE_MM * 297 / 210)),
        "board": picture(_marked_board(start, words)),
        "unit": SQUARE_MM / CELL,
        "token": TOKEN_MM,
        "tokens": [
            {
                "picture": picture(_token(piece, words)),
                "count": rules.armies[piece.side][piece.kind],
            }
            for piece in rules.pieces.values()
        ],
        "faces": [picture(Scene.of(DICE[roll], DIE, str(roll))) for roll in ROLLS],
        "reminders": [shown(book, "pieces"), shown(book, "rolls")],
    }


def _marked_board(start: Position, words: Words) -> Scene:
    marks = [shape for at, piece in start.pieces().items() for shape in _mark(at, piece, words)]
    x, y, width, height = WHOLE.box
    return Scene(width, height, (board(), *marks), describe(start.pieces(), words), x, y)


def _mark(square: str, piece: Piece, words: Words) -> tuple[Shape, Shape]:
    """A letter in the square's corner: a picture would pass for a token all through the game."""
    x, y = (at + 9 for at in GRID.corner(square))
    line = Paint("none", _MARK, 0.45)
    diamond = Path(f"M{x} {y - 7.5}l7.5 7.5-7.5 7.5-7.5-7.5z", line)
    rim = Circle(x, y, 5.8, line) if piece.side is Side.LLEU else diamond
    return rim, Text(x, y + 2.5, initial(piece, words), 7.2, Paint(_MARK))


def _token(piece: Piece, words: Words) -> Scene:
    roll = piece.kind.least_roll
    shapes = (
        Use(piece_symbol(piece), 30, 35),
        Text(52, 12.5, initial(piece, words), 13, INK, bold=True),
        Use(DICE[roll], 7, 7, scale=0.3),
        Text(16.5, 11, "" if roll == ROLLS[-1] else "+", 13, INK, bold=True),
    )
    return Scene(60, 60, shapes, words.say(f"gwyddbwyll.piece.{piece.letter}"))
