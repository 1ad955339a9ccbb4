"""The keys that several kinds of example file have."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from rulebook.catalog import Example, Fields, Figure
from rulebook.catalog.fields import Table
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art.board import Window
from rulebook.games.gwyddbwyll.art.panels import comparison
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.rules.gwyddbwyll import (
    PIECES,
    ROLLS,
    Blow,
    Piece,
    Position,
    Rules,
    Square,
    parse_square,
)
from rulebook.text.words import Words

# What is added to the rolls at each attempt to derive something afresh.
_ROLL_SHIFTS = (0, 1, 2, 3, -1, -2)
_SUM = re.compile(r"([0-9]{1,2}(?:\+[0-9]{1,2}){0,3})([<=>][0-9])")
_LETTERS = {
    **PIECES,
    **{
        piece.kind.cyrillic if letter.isupper() else piece.kind.cyrillic.lower(): piece
        for letter, piece in PIECES.items()
    },
}


@dataclass(frozen=True)
class Board:
    position: Position
    # The author's choice of squares to keep in the picture.
    shown: tuple[Square, ...]

    def window(self, needed: Iterable[Square]) -> Window:
        """Without a choice, every piece is shown."""
        return Window.around([*needed, *(self.shown or self.position.pieces())])


def rules_for(fields: Fields) -> Rules:
    """By which a file's claims are checked and its figure is drawn."""
    return rules_of(fields.source.words)


def read_position(fields: Fields) -> Position:
    position = fields.parsed("position", partial(Position.parse, rules=rules_for(fields)))
    fields.show(position.grid())
    return position


def read_board(fields: Fields) -> Board:
    position = read_position(fields)
    shown = fields.each_parsed("show", parse_square) if fields.has("show") else []
    return Board(position, tuple(shown))


def read_occupied(fields: Fields, key: str, position: Position) -> tuple[Square, Piece]:
    square = fields.parsed(key, parse_square)
    piece = position[square]
    if piece is None:
        fields.fail(InputError("mistake.gwyddbwyll.no-piece", square=square), key)
    return square, piece


def read_roll(fields: Fields, key: str = "roll") -> int:
    roll = fields.number(key)
    if roll not in ROLLS:
        fields.fail(
            InputError("mistake.gwyddbwyll.roll", least=ROLLS[0], most=ROLLS[-1], roll=roll), key
        )
    return roll


def other_rolls(table: Table) -> Iterator[Table]:
    """The table as it is, and then with other rolls."""
    return (_shifted(table, by) for by in _ROLL_SHIFTS)


def _shifted(table: Table, by: int) -> Table:
    shifted = dict(table)
    if "roll" in table:
        shifted["roll"] = min(max(table["roll"] + by, ROLLS[0]), ROLLS[-1])
    if "then" in table:
        shifted["then"] = [_shifted(it, by) for it in table["then"]]
    return shifted


def read_pieces(fields: Fields, key: str, text: str) -> list[Piece]:
    """Letters of the notation, such as "k b"; strongest first."""
    letters = re.sub(r"[\s,+]", "", text)
    for letter in letters:
        if letter not in _LETTERS:
            fields.fail(
                InputError("mistake.not-one-of", value=repr(letter), options=" ".join(PIECES)), key
            )
    own = rules_for(fields).pieces
    return sorted(
        (own[_LETTERS[it].letter] for it in letters), key=lambda piece: -piece.kind.strength
    )


def compare_sum(fields: Fields, blow: Blow) -> None:
    """`sum = "3 > 2"`, or written out: "2 + 1 > 2"."""
    typed = fields.text("sum")
    match = _SUM.fullmatch("".join(typed.split()))
    if match is None:
        fields.fail(InputError("mistake.gwyddbwyll.sum", found=repr(typed[:40])), "sum")
    terms = sorted(map(int, match[1].split("+")), reverse=True)
    found = comparison(blow)
    if terms not in ([blow.sum], list(blow.strengths)) or match[2] != "".join(found.split()[-2:]):
        fields.compare("sum", typed, found)


def compare_set(fields: Fields, key: str, claimed: Iterable[str], found: Iterable[str]) -> None:
    """A claim in which order does not count."""
    fields.compare(key, *(", ".join(sorted(it)) or "none" for it in (claimed, found)))


def example(
    fields: Fields, derive: Callable[[Words], Figure], *tags: str, titled: bool = True
) -> Example:
    """The derived figure, with the author's `title` and `note` where the file has them."""
    title, note = (fields.translated(key, optional=True) for key in ("title", "note"))
    changed = rules_for(fields).changes.keys() - {"draw_turns"}
    # Claims vouch for a title, but a note may say more than they do.
    if changed and not fields.source.is_hosts:
        note = {}
        if not titled:
            title = {}

    def figure(words: Words) -> Figure:
        derived = derive(words)
        caption = (*derived.caption, *filter(None, [words.quote(words.pick(note))]))
        return replace(
            derived, title=words.quote(words.pick(title)) or derived.title, caption=caption
        )

    read = Example.read(fields, figure)
    return replace(read, tags=(*read.tags, *tags))
