"""A whole game: its turns so far, and how it ended."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rulebook.errors import InputError
from rulebook.rules.gwyddbwyll.move import Move
from rulebook.rules.gwyddbwyll.pieces import Piece, Side
from rulebook.rules.gwyddbwyll.position import START, Position
from rulebook.rules.gwyddbwyll.turn import IllegalMove, after, legal_moves
from rulebook.rules.gwyddbwyll.verdict import Reason, Verdict, judge


class Ending(StrEnum):
    CAPTURE = "capture"
    RESIGNATION = "resignation"
    QUIET = "quiet"
    AGREEMENT = "agreement"


@dataclass(frozen=True, slots=True)
class Result:
    ending: Ending
    # None in a draw.
    winner: Side | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    before: Position
    verdict: Verdict

    @property
    def victim(self) -> Piece | None:
        return self.verdict.blow.victim if self.verdict.blow else None

    @property
    def missed(self) -> bool:
        """The roll allowed no move, as opposed to a pass by choice."""
        passed = self.verdict.reason is Reason.PASS
        return passed and not legal_moves(self.before, self.verdict.roll)


@dataclass(frozen=True, slots=True)
class Game:
    """`Game(position)` starts one; each step gives a new game."""

    position: Position = START
    turns: tuple[Turn, ...] = ()
    # Turns in a row without a capture.
    quiet: int = 0
    result: Result | None = None

    @property
    def start(self) -> Position:
        return self.turns[0].before if self.turns else self.position

    def captured(self, side: Side) -> list[Piece]:
        """What this side has lost, in order."""
        return [turn.victim for turn in self.turns if turn.victim and turn.victim.side is side]

    def play(self, roll: int, move: Move | str) -> "Game":
        """Raises IllegalMove with the verdict."""
        self._check_unfinished()
        verdict = judge(self.position, roll, move)
        if not verdict.legal:
            raise IllegalMove(verdict)
        quiet = 0 if verdict.reason is Reason.CAPTURE else self.quiet + 1
        result = None
        if verdict.winner:
            result = Result(Ending.CAPTURE, verdict.winner)
        elif quiet == self.position.rules.draw_turns:
            result = Result(Ending.QUIET)
        turns = (*self.turns, Turn(self.position, verdict))
        return Game(after(self.position, verdict.move), turns, quiet, result)

    def resign(self, side: Side) -> "Game":
        self._check_unfinished()
        return replace(self, result=Result(Ending.RESIGNATION, side.enemy))

    def agree_draw(self) -> "Game":
        self._check_unfinished()
        return replace(self, result=Result(Ending.AGREEMENT))

    def _check_unfinished(self) -> None:
        if self.result:
            raise InputError("record.over", last=len(self.turns))
