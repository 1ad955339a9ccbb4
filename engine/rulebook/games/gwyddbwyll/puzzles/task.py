"""What a puzzle asks, how well each legal move does it, and its idea."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import inf

from rulebook.catalog.replies import Budget
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.odds import (
    FACES,
    Aim,
    Defence,
    defences,
    lucky_faces,
    threats,
    winning_threats,
)
from rulebook.rules.gwyddbwyll import PASS, Blow, Move, Position, after, blow, legal_moves


class Theme(StrEnum):
    CAPTURE = "capture"
    TRAP = "trap"
    SAFE = "safe"
    WIN = "win"


# The themes that look two turns ahead, and the blows that each counts.
AIMS: dict[Theme, Aim] = {Theme.TRAP: threats, Theme.WIN: winning_threats}


@dataclass(frozen=True)
class Task:
    theme: Theme
    position: Position
    roll: int
    # The search raises an InputError once it has weighed so many positions.
    most_tries: int | None = None

    @cached_property
    def _budget(self) -> Budget:
        return Budget(most=self.most_tries or inf)

    @cached_property
    def results(self) -> dict[Move, Position]:
        """After each legal move and the pass."""
        moves = [*legal_moves(self.position, self.roll), PASS]
        return {move: after(self.position, move) for move in moves}

    @cached_property
    def defences(self) -> dict[Move, list[Defence]]:
        """Against each move, in the themes that look two turns ahead."""
        aim, spend = AIMS[self.theme], self._budget.spend
        return {move: defences(it, aim, spend) for move, it in self.results.items()}

    @cached_property
    def chances(self) -> dict[Move, Fraction]:
        """Of doing what is asked, after each move."""
        return {move: self._chance(move) for move in self.results}

    @cached_property
    def best(self) -> Fraction:
        return max(self.chances.values())

    @cached_property
    def answers(self) -> list[Move]:
        return self.moves_with(self.best)

    def moves_with(self, chance: Fraction) -> list[Move]:
        return [move for move, it in self.chances.items() if it == chance]

    def flaw(self) -> InputError | None:
        """Why this is no puzzle, for its author."""
        if not self.best:
            return InputError("mistake.puzzle.unsolvable")
        if PASS in self.answers:
            return InputError("mistake.puzzle.pass")
        if self.theme is Theme.CAPTURE:
            return None
        wins = winning_threats(self.position, self.position.turn)
        if any(move.target in wins for move in self.chances):
            return InputError("mistake.puzzle.won")
        if self.theme is Theme.SAFE and (self.best < 1 or len(self.answers) > 1):
            return InputError("mistake.puzzle.safe", n=len(self.answers) * (self.best == 1))
        return None

    def _chance(self, move: Move) -> Fraction:
        if self.theme is Theme.CAPTURE:
            return Fraction(move.capture)
        position = self.results[move]
        if self.theme is Theme.SAFE:
            self._budget.spend()
            return 1 - Fraction(lucky_faces(threats(position, position.turn)), FACES)
        return sum((defence.chance for defence in self.defences[move]), Fraction(0))


def ideas(task: Task) -> set[str]:
    """One for each answer. They name no squares, so a moved or mirrored copy has the same."""
    return {_idea(task, move) for move in task.answers}


def _idea(task: Task, move: Move) -> str:
    position, side = task.position, task.position.turn
    if task.theme is Theme.CAPTURE:
        return f"takes {_blows([blow(position, move.target)])}"
    deed = (
        f"{position[move.origin]}x{position[move.target]}"
        if move.capture
        else position[move.origin]
    )
    if task.theme is Theme.SAFE:
        return f"{deed} saves {_blows(threats(position, side.enemy).values())}"
    return f"{deed} threatens {_blows(AIMS[task.theme](task.results[move], side).values())}"


def _blows(blows: Iterable[Blow]) -> str:
    named = (f"{it.victim}<{''.join(piece.letter for _, piece in it.attackers)}" for it in blows)
    return " ".join(sorted(named))
