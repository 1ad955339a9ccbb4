"""A game as text: rolls and moves, a turn a line. docs/manual/records.md has the format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rulebook.errors import InputError
from rulebook.rules.gwyddbwyll.game import Ending, Game, Result
from rulebook.rules.gwyddbwyll.move import PASS
from rulebook.rules.gwyddbwyll.pieces import LEADER, ROLLS, Side
from rulebook.rules.gwyddbwyll.position import Position
from rulebook.rules.gwyddbwyll.rules import STANDARD, Rules
from rulebook.rules.gwyddbwyll.turn import IllegalMove
from rulebook.rules.gwyddbwyll.verdict import Verdict
from rulebook.text.folding import folded

VERSION = 1
MAX_TURNS = 10_000
MAX_LENGTH = 1_000_000
MAX_NAME = 60

_SPACES = re.compile("[\x00-\x20\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_TITLE = re.compile(r"(?:gwyddbwyll|гвиддвилл) ?([0-9]+)")
_TURN = re.compile(r"(?:([0-9]+)(?: ?[.)] ?|:? (?=[0-9])))?([0-9]*)(?: ?:)? ?(.*)")
_SIDES = {
    **dict.fromkeys(("lleu", "l", "ллеу", "л"), Side.LLEU),
    **dict.fromkeys(("coraniaid", "c", "кораниайд", "к", "с"), Side.CORANIAID),
}
_HEADINGS = {
    **dict.fromkeys(("lleu", "ллеу"), "lleu"),
    **dict.fromkeys(("coraniaid", "кораниайд"), "coraniaid"),
    **dict.fromkeys(("rules", "правила"), "rules"),
    **dict.fromkeys(("first", "первый ход"), "start"),
    **dict.fromkeys(("position", "позиция"), "start"),
    **dict.fromkeys(("result", "итог", "результат"), "result"),
}
_WINS = ("{} wins", "{} win", "победа {}")
_RESIGNS = ("{} resigns", "{} resign", "{} сдается", "{} сдаются")
# Whether a draw was agreed shows from the turns.
_RESULTS = {
    **dict.fromkeys(("draw", "ничья"), Result(Ending.AGREEMENT)),
    **{
        form.format(name): result
        for name, side in _SIDES.items()
        for forms, result in (
            (_WINS, Result(Ending.CAPTURE, side)),
            (_RESIGNS, Result(Ending.RESIGNATION, side.enemy)),
        )
        for form in forms
    },
}


class RecordError(InputError):
    """A fault on a line. Its details hold the `line`, and the `turn` if the line is one."""

    # Set when the fault is an illegal move: why, and by which rules.
    verdict: Verdict | None = None
    rules: Rules = STANDARD


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    players: Mapping[Side, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str, rules: Rules = STANDARD) -> "Record":
        """Replay a text as people type it; raises InputError, a RecordError if a line is wrong.

        `rules` are for a record that names none.
        """
        record = cls(Game(Position.start(rules)))
        seen: set[str] = set()
        for index, (number, line) in enumerate(_lines(text)):
            place = {"line": number}
            try:
                if index == 0:
                    _check_title(line)
                elif heading := _heading(line):
                    record = _read_heading(record, *heading, seen)
                else:
                    place["turn"] = len(record.game.turns) + 1
                    record = replace(record, game=_read_turn(record.game, line))
            except IllegalMove as illegal:
                verdict = illegal.verdict
                fault = RecordError(
                    "record.illegal", move=str(verdict.move), reason=verdict.reason.value, **place
                )
                fault.verdict, fault.rules = verdict, record.game.position.rules
                raise fault from None
            except InputError as error:
                raise RecordError(error.key, **error.details, **place).at(error.place) from None
        return record

    def __str__(self) -> str:
        game, start = self.game, self.game.start
        lines = [f"Gwyddbwyll {VERSION}"]
        lines += [f"{side.title()}: {name}" for side in Side if (name := self.players.get(side))]
        lines += [f"Rules: {start.rules}"] if start.rules.changes else []
        usual = start.board == start.rules.board
        lines += [f"First: {start.turn.title()}" if usual else f"Position: {start}"]
        for number, turn in enumerate(game.turns, 1):
            move = "" if turn.missed else f" {turn.verdict.move}"
            lines.append(f"{number}. {turn.verdict.roll}{move}")
        if game.result:
            lines.append(f"Result: {_write_result(game.result)}")
        return "\n".join(lines) + "\n"


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines that say something, with their numbers."""
    if len(text) > MAX_LENGTH:
        raise InputError("record.too-long")
    typed = re.split("\r\n|\r|\n", re.sub("[\ufeff\u200b]", "", text))
    # A spreadsheet leaves separators at a line's ends.
    lines = [
        (number, line)
        for number, raw in enumerate(typed, 1)
        if (line := _SPACES.sub(" ", raw).strip(" ,;")) and not line.startswith("#")
    ]
    if not lines:
        raise InputError("record.empty")
    if sum(line[0] in "0123456789" for _, line in lines) > MAX_TURNS:
        raise InputError("record.too-many", limit=MAX_TURNS)
    # All else is read by the rules, wherever they stand.
    title, *rest = lines
    return [
        title,
        *sorted(rest, key=lambda it: _HEADINGS.get(_fold(it[1].split(":")[0])) != "rules"),
    ]


def _fold(text: str) -> str:
    return folded(text).strip(" .")


def _check_title(line: str) -> None:
    title = _TITLE.fullmatch(_fold(line))
    if title is None:
        raise InputError("record.title", text=line[:20])
    if title[1] != str(VERSION):
        raise InputError("record.version", text=title[1][:20])


def _heading(line: str) -> tuple[str, str] | None:
    """A `Name: value` line's name and value. A mistyped turn such as `c3:c4` is not one."""
    name, colon, value = line.partition(":")
    if not colon or re.search("[0-9]", name):
        return None
    if _fold(name) not in _HEADINGS:
        raise InputError("record.heading", text=name.strip(" ")[:20])
    return _HEADINGS[_fold(name)], value.strip(" ")


def _read_heading(record: Record, name: str, value: str, seen: set[str]) -> Record:
    if name in seen:
        raise InputError("record.twice")
    seen.add(name)
    if name == "result":
        return replace(record, game=_read_result(record.game, value) if value else record.game)
    if name == "rules":
        return replace(record, game=Game(Position.start(Rules.parse(value))))
    if name == "start":
        if record.game.turns or record.game.result:
            raise InputError("record.late")
        return replace(record, game=Game(_read_start(value, record.game.position.rules)))
    if len(value) > MAX_NAME:
        raise InputError("record.name", limit=MAX_NAME)
    return replace(record, players={**record.players, Side(name): value}) if value else record


def _read_start(value: str, rules: Rules) -> Position:
    if "/" not in value:
        if _fold(value) not in _SIDES:
            raise InputError("notation.side", text=value[:20])
        return Position.start(rules, _SIDES[_fold(value)])
    position = Position.parse(value, rules)
    if not set(LEADER.values()) <= {piece.kind for piece in position.pieces().values()}:
        raise InputError("record.leaders")
    return position


def _read_turn(game: Game, line: str) -> Game:
    typed = re.sub("[ ,;]+", " ", line.partition("#")[0]).strip(" ")
    match = _TURN.fullmatch(typed)
    if match is None or not match[2]:
        raise InputError("record.turn", text=line[:20])
    number, roll, move = match.groups()
    if number and number.lstrip("0") != str(len(game.turns) + 1):
        raise InputError("record.number", text=number[:20])
    if roll not in map(str, ROLLS):
        raise InputError("notation.roll", text=roll[:20])
    game = game.play(int(roll), move.strip("-–— ") or PASS)
    if not move and not game.turns[-1].missed:
        raise InputError("record.no-move", roll=int(roll))
    return game


def _read_result(game: Game, value: str) -> Game:
    claim = _RESULTS.get(_fold(value))
    if claim is None:
        raise InputError("record.result", text=value[:20])
    if game.result:
        if claim.winner is not game.result.winner:
            raise InputError("record.other-result", last=len(game.turns))
        return game
    if claim.ending is Ending.CAPTURE:
        raise InputError("record.not-won", last=len(game.turns))
    return game.resign(claim.winner.enemy) if claim.winner else game.agree_draw()


def _write_result(result: Result) -> str:
    if result.winner is None:
        return "draw"
    resigned = result.ending is Ending.RESIGNATION
    side = result.winner.enemy if resigned else result.winner
    return f"{side.title()} {'resign' if resigned else 'win'}{'s' if side is Side.LLEU else ''}"
