"""Squares, moves and boards as text, read as people type them."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NoReturn

from rulebook.errors import InputError
from rulebook.rules.gwyddbwyll.pieces import KINDS, PIECES, Kind, Piece, Side
from rulebook.rules.gwyddbwyll.squares import FILES, INDEX, SIZE, SQUARES, Square

Board = tuple[Piece | None, ...]

MAX_LENGTH = 10_000
# Cyrillic «в» is left out: it looks like b but sits on the d key.
_LATIN_FILES = str.maketrans("абсцдефг", "abccdefg")
_LATIN_PIECES = {
    case(kind.cyrillic): case(kind.letter) for kind in KINDS for case in (str.upper, str.lower)
}
_EMPTY = ".·_-"
_SIDES = {
    **dict.fromkeys(("l", "л", "lleu", "ллеу"), Side.LLEU),
    **dict.fromkeys(("c", "с", "к", "coraniaid", "кораниайд"), Side.CORANIAID),
}
_PASSES = ("pass", "пас", "пропуск")
_MOVE = re.compile(r"(.[0-9])(?:([x×х:*])|[-‐‑‒–—−]*)(.[0-9])")
_INVISIBLE = re.compile("[\ufeff\u200b]")


class NotationError(InputError):
    """Text that is not a square, a move or a possible position."""


def _refuse(code: str, **details: str | int) -> NoReturn:
    raise NotationError(f"notation.{code}", **details)


def _clean(text: str) -> str:
    if len(text) > MAX_LENGTH:
        _refuse("too-long", limit=MAX_LENGTH)
    return _INVISIBLE.sub("", text)


def _squeeze(text: str) -> str:
    return "".join(text.split())


def parse_square(text: str) -> Square:
    square = _squeeze(_clean(text)).lower().translate(_LATIN_FILES)
    if square not in INDEX:
        _refuse("square", text=text.strip()[:20])
    return square


def read_move(text: str) -> tuple[Square, Square, bool] | None:
    """Origin, target and whether it is written as a capture; None for the pass."""
    typed = _squeeze(_clean(text)).lower()
    if typed in _PASSES:
        return None
    match = _MOVE.fullmatch(typed)
    if match is None:
        _refuse("move", text=text.strip()[:20])
    return parse_square(match[1]), parse_square(match[3]), match[2] is not None


def read_position(text: str) -> tuple[Board, Side]:
    """From one line or a grid. Lleu is to move unless the text names the side."""
    text = _clean(text).strip()
    if not text:
        _refuse("empty")
    rows, side = _split_line(text) if "/" in text else _split_grid(text)
    if len(rows) != SIZE:
        _refuse("ranks", count=len(rows))
    letters = "".join(_expand(row, SIZE - index) for index, row in enumerate(rows))
    return _board(letters), side


def _side(word: str) -> Side:
    if word.lower() not in _SIDES:
        _refuse("side", text=word[:20])
    return _SIDES[word.lower()]


def _split_line(text: str) -> tuple[list[str], Side]:
    *rows, last = text.split("/")
    words = last.split()
    side = Side.LLEU
    if len(words) > 1:
        whole_rank = len(_spread("".join(words[:-1]))) >= SIZE
        # After a short rank «к» is a King, not the side to move.
        if whole_rank or (words[-1] in _SIDES and words[-1] not in _LATIN_PIECES):
            side = _side(words.pop())
    return [*map(_squeeze, rows), "".join(words)], side


def _split_grid(text: str) -> tuple[list[str], Side]:
    lines = [line for line in map(_squeeze, re.split("[\r\n]", text)) if line]
    lines = [line for line in lines if line.lower().translate(_LATIN_FILES) != FILES]
    side = Side.LLEU
    if lines and lines[-1].lower() in _SIDES:
        side = _side(lines.pop())
    elif lines and lines[0].lower() in _SIDES:
        side = _side(lines.pop(0))
    if len(lines) != SIZE:
        _refuse("ranks", count=len(lines))
    return [_unlabel(line, SIZE - index) for index, line in enumerate(lines)], side


def _unlabel(line: str, rank: int) -> str:
    """A grid's line without the rank's number at either end."""
    if len(_spread(line)) == SIZE:
        return line
    for label in (line[0], line[-1]):
        if label in "0123456789" and label != str(rank) and len(line) > SIZE:
            _refuse("rank-label", rank=rank, text=label)
    return line.removeprefix(str(rank)).removesuffix(str(rank))


def _spread(row: str) -> str:
    return "".join("." * int(sign) if sign in "123456789" else sign for sign in row)


def _expand(row: str, rank: int) -> str:
    letters = _spread(row)
    if len(letters) != SIZE:
        _refuse("rank-length", rank=rank, count=len(letters))
    return letters


def _board(letters: str) -> Board:
    board: list[Piece | None] = []
    latin: list[Square] = []
    cyrillic: list[Square] = []
    for square, typed in zip(SQUARES, letters, strict=True):
        if typed in _EMPTY:
            board.append(None)
            continue
        letter = _LATIN_PIECES.get(typed, typed)
        if letter not in PIECES and letter.swapcase() not in PIECES:
            _refuse("piece", square=square, text=typed)
        (latin if letter == typed else cyrillic).append(square)
        board.append(PIECES.get(letter))
    if latin and cyrillic:
        odd, usual = sorted((cyrillic, latin), key=len)
        _refuse("alphabets", square=odd[0], other=usual[0])
    for square in latin or cyrillic:
        if board[INDEX[square]] is None:
            _refuse("wrong-side", square=square, text=letters[INDEX[square]])
    return tuple(board)


def check_armies(board: Board, armies: Mapping[Side, Mapping[Kind, int]]) -> None:
    for piece, count in Counter(piece for piece in board if piece).items():
        most = armies[piece.side][piece.kind]
        if count > most:
            where = ", ".join(at for at, it in zip(SQUARES, board, strict=True) if it is piece)
            _refuse(f"army.{piece.letter}", count=count, most=most, squares=where)


def _rows(board: Board) -> list[str]:
    letters = "".join(piece.letter if piece else "." for piece in board)
    return [letters[start : start + SIZE] for start in range(0, len(letters), SIZE)]


def write_line(board: Board, side: Side) -> str:
    line = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(_rows(board)))
    return f"{line} {side[0]}"


def write_grid(board: Board, side: Side) -> str:
    lines = [f"{SIZE - index}  {' '.join(row)}" for index, row in enumerate(_rows(board))]
    return "\n".join([*lines, f"   {' '.join(FILES)}", side[0]])
