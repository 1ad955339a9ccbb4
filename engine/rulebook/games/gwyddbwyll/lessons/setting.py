"""What every step starts from: a position and, once the die has been taught, a roll."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rulebook.catalog import Fields
from rulebook.catalog.replies import Choice, Moves, Notes, Pick, ReplyTable, State
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.lessons.remarks import still
from rulebook.rules.gwyddbwyll import (
    PASS,
    ROLLS,
    Move,
    Position,
    Square,
    legal_moves,
    parse_square,
)
from rulebook.text.words import Words


@dataclass(frozen=True)
class Setting:
    position: Position
    # None hides the die, and lets every piece move.
    shown_roll: int | None

    @classmethod
    def read(cls, fields: Fields) -> "Setting":
        at_start = fields.text("position").strip().lower() == "start"
        position = (
            Position.start(keys.rules_for(fields)) if at_start else keys.read_position(fields)
        )
        fields.show(position.grid())
        return cls(position, keys.read_roll(fields) if fields.has("roll") else None)

    @property
    def roll(self) -> int:
        return self.shown_roll or ROLLS[-1]

    def moves(self) -> list[Move]:
        """Every legal answer. The pass comes with the die."""
        return legal_moves(self.position, self.roll) + ([PASS] if self.shown_roll else [])

    def own(self, fields: Fields, key: str = "piece") -> Square:
        """The square of a piece of the side to move."""
        square, piece = keys.read_occupied(fields, key, self.position)
        if piece.side is not self.position.turn:
            fields.fail(InputError("mistake.gwyddbwyll.not-own", square=square), key)
        return square

    def enemies(self, fields: Fields, key: str = "victim") -> list[Square]:
        squares = read_squares(fields, key)
        for square in squares:
            if square not in self.position.pieces(self.position.turn.enemy):
                fields.fail(InputError("mistake.gwyddbwyll.no-enemy", square=square), key)
        return squares

    def enemy(self, fields: Fields, key: str = "victim") -> Square:
        first, *others = self.enemies(fields, key)
        if others:
            fields.fail(InputError("mistake.gwyddbwyll.one-square"), key)
        return first

    def state(self, ask: Moves | Choice | Pick, notes: Notes, words: Words) -> State:
        roller = words.say(f"gwyddbwyll.side.{self.position.turn}") if self.shown_roll else ""
        return State(ask, str(self.position), self.shown_roll, roller, notes)

    def reply_table(self, states: Iterable[State], answer: str, words: Words) -> ReplyTable:
        reply_table = ReplyTable(tuple(states), answer=answer)
        turn = words.say(f"gwyddbwyll.turn.{self.position.turn}")
        given = words.say("course.given", turn=turn, roll=self.roll) if self.shown_roll else ""
        return replace(
            reply_table, scene=still(self.position, reply_table.states[0].notes, words), given=given
        )


def read_list(fields: Fields, key: str) -> list[str]:
    """`"c4 e4"`, `"c4, e4"` or `["c4", "e4"]`."""
    value = fields.raw(key)
    items = value if isinstance(value, list) else str(value).replace(",", " ").split()
    return [str(item) for item in items] or fields.fail(InputError("mistake.empty"), key)


def read_squares(fields: Fields, key: str) -> list[Square]:
    return [fields.parse(key, parse_square, text) for text in read_list(fields, key)]
