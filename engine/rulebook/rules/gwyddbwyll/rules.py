"""The numbers and readings that a table may change, as one value."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import NoReturn

from rulebook.errors import InputError
from rulebook.rules.gwyddbwyll import notation
from rulebook.rules.gwyddbwyll.pieces import (
    DRAW_TURNS,
    KINDS,
    PIECES,
    Kind,
    Piece,
    Side,
    beats,
    piece_of,
)
from rulebook.rules.gwyddbwyll.squares import BESIDE, SQUARES

Value = int | bool | str

READINGS = ("helpers_need_roll", "walk_and_strike")
NUMBERS = {"strength": range(1, 10), "speed": range(1, 8), "least_roll": range(1, 7)}
DRAWS = range(10, 1001)


class RulesError(InputError):
    """A wrong house rule; its `place` is the key."""


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """`Rules()` is the standard rules. Make others with `Rules.of`, which checks them."""

    # In the order of KINDS.
    kinds: tuple[Kind, ...] = KINDS
    helpers_need_roll: bool = False
    walk_and_strike: bool = False
    draw_turns: int = DRAW_TURNS
    # On one line, with no side to move.
    set_up: str = "2rbkr2/8/r1RRRR1r/k1RPBR1b/b1RBCR1k/r1RRRR1r/8/2rkbr2"

    @classmethod
    def of(cls, table: Mapping[str, object]) -> Rules:
        """From a table like `{"draw_turns": 60, "king": {"speed": 2}}`; raises RulesError."""
        usual = STANDARD
        _check_keys(table, [*READINGS, "draw_turns", "set_up", *(it.name for it in KINDS)], "")
        rules = cls(
            tuple(_read_kind(kind, table.get(kind.name, {})) for kind in KINDS),
            _flag(table.get("helpers_need_roll", False), "helpers_need_roll"),
            _flag(table.get("walk_and_strike", False), "walk_and_strike"),
            _number(table.get("draw_turns", usual.draw_turns), DRAWS, "draw_turns"),
            _read_set_up(table.get("set_up", usual.set_up)),
        )
        if rules._is_stuck():
            _refuse("set_up", "stuck")
        return usual if rules == usual else rules

    @classmethod
    def parse(cls, text: str) -> Rules:
        """What `str` gives, as records and links carry it."""
        values: dict[str, Value] = {}
        for setting in re.findall("[^ ,;]+", re.sub(" ?= ?", "=", text)):
            key, _, value = setting.partition("=")
            key = key.lower()
            if key not in STANDARD.values:
                _refuse(key[:40], "unknown")
            if key in values:
                _refuse(key, "twice")
            flag = {"true": True, "false": False}.get(value.lower(), value)
            values[key] = int(value) if re.fullmatch("[0-9]{1,9}", value) else flag
        return cls.of(nested(values))

    def __str__(self) -> str:
        """Such as "draw_turns=60 king.speed=2"; empty for the standard rules."""
        return " ".join(
            f"{key}={str(it).lower() if isinstance(it, bool) else it}"
            for key, it in self.changes.items()
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.values == other.values

    def __hash__(self) -> int:
        return hash(tuple(self.values.values()))

    def __repr__(self) -> str:
        return f"Rules.of({self.table()!r})"

    @cached_property
    def values(self) -> Mapping[str, Value]:
        """Every setting, by a key such as "draw_turns" or "king.speed"."""
        return {
            **{key: getattr(self, key) for key in (*READINGS, "draw_turns", "set_up")},
            **{f"{it.name}.{key}": getattr(it, key) for it in self.kinds for key in NUMBERS},
        }

    @cached_property
    def changes(self) -> Mapping[str, Value]:
        """The values that are not the standard ones."""
        return {key: it for key, it in self.values.items() if it != STANDARD.values[key]}

    def table(self) -> dict[str, object]:
        """The changes, as `Rules.of` takes them."""
        return nested(self.changes)

    def kind(self, kind: Kind) -> Kind:
        """With these rules' numbers: `rules.kind(KING).speed`."""
        return self.kinds[KINDS.index(kind)]

    @cached_property
    def pieces(self) -> Mapping[str, Piece]:
        """Like PIECES, with these rules' numbers."""
        return {letter: piece_of(it.side, self.kind(it.kind)) for letter, it in PIECES.items()}

    @cached_property
    def board(self) -> notation.Board:
        """The set-up."""
        return self.own(notation.read_position(self.set_up)[0])

    @cached_property
    def armies(self) -> Mapping[Side, Mapping[Kind, int]]:
        """Like ARMIES; a kind that the set-up lacks counts 0."""
        counts = Counter(self.board)
        return {
            side: {it.kind: counts[it] for it in self.pieces.values() if it.side is side}
            for side in Side
        }

    @cached_property
    def fielded(self) -> tuple[Kind, ...]:
        """The kinds that either army has."""
        return tuple(it for it in self.kinds if any(army.get(it) for army in self.armies.values()))

    def own(self, board: notation.Board) -> notation.Board:
        """The same pieces, with these rules' numbers."""
        pieces = self.pieces
        return tuple(piece and pieces[piece.letter] for piece in board)

    def _is_stuck(self) -> bool:
        """A full board, on which nobody can capture."""
        if None in self.board:
            return False
        at = {square: piece for square, piece in zip(SQUARES, self.board, strict=True) if piece}
        return not any(
            beats((at[it] for it in BESIDE[square] if at[it].side is not victim.side), victim)
            for square, victim in at.items()
        )


STANDARD = Rules()


def nested(values: Mapping[str, object]) -> dict[str, object]:
    """`{"king.speed": 2}` as `{"king": {"speed": 2}}`."""
    kinds: dict[str, dict[str, object]] = {}
    for key, value in values.items():
        kind, dot, number = key.partition(".")
        if dot:
            kinds.setdefault(kind, {})[number] = value
    return {**kinds, **{key: value for key, value in values.items() if "." not in key}}


def _refuse(key: str, code: str, /, **details: str | int) -> NoReturn:
    raise RulesError(f"house.error.{code}", **details).at(key)


def _check_keys(table: Mapping[str, object], known: list[str], within: str) -> None:
    for key in table:
        if key in known:
            continue
        for close in get_close_matches(key.lower(), known, 1):
            _refuse(within + key[:40], "misspelt", close=close)
        _refuse(within + key[:40], "key", known=", ".join(known))


def _read_kind(kind: Kind, table: object) -> Kind:
    if not isinstance(table, Mapping):
        _refuse(kind.name, "table")
    _check_keys(table, list(NUMBERS), f"{kind.name}.")
    strength, speed, least_roll = (
        _number(table.get(key, getattr(kind, key)), span, f"{kind.name}.{key}")
        for key, span in NUMBERS.items()
    )
    return replace(kind, strength=strength, speed=speed, least_roll=least_roll)


def _number(value: object, span: range, key: str) -> int:
    if type(value) is not int or value not in span:
        _refuse(key, "number", least=span[0], most=span[-1])
    return value


def _flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        _refuse(key, "flag")
    return value


def _read_set_up(text: object) -> str:
    if not isinstance(text, str):
        _refuse("set_up", "text")
    try:
        board, side = notation.read_position(text)
    except InputError as error:
        raise RulesError(error.key, **error.details).at("set_up") from None
    if (count := board.count(PIECES["P"])) != 1:
        _refuse("set_up", "pendragons", count=count)
    if PIECES["k"] not in board:
        _refuse("set_up", "kings")
    return notation.write_line(board, side).split()[0]
