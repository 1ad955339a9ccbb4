"""A step as the reader meets it, in one language: states, and a reply to every answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rulebook.draw.grid import Grid
from rulebook.draw.scene import Scene
from rulebook.errors import InputError

PASS = "pass"
# To show that a step has no solution, every line must be tried, and there may be millions.
MOST_TRIES = 20_000


@dataclass
class Budget:
    """Counts the moves that the search for a step's solutions tries."""

    tries: float = 0
    most: float = MOST_TRIES

    def spend(self, tries: float = 1) -> None:
        self.tries += tries
        if self.tries > self.most:
            raise InputError("mistake.lesson.search", most=self.most)


@dataclass(frozen=True, eq=False)
class Picture:
    """A state that Python draws. Groups marked data-piece="b2" in it can be dragged."""

    scene: Scene
    # None for a picture with nothing to tap, such as a sum.
    grid: Grid | None
    # What stands on each square, for screen readers.
    labels: Mapping[str, str] = field(default_factory=dict)
    caption: str = ""


# Text is a position in the notation of a game that has its rules in the browser.
Board = Picture | str


@dataclass(frozen=True)
class Notes:
    """What the board points out; the kinds are those of board/board.js."""

    # Square, kind.
    marks: tuple[tuple[str, str], ...] = ()
    # Path, kind.
    arrows: tuple[tuple[tuple[str, ...], str], ...] = ()
    # Square, text, kind.
    badges: tuple[tuple[str, str, str], ...] = ()


NO_NOTES = Notes()


@dataclass(frozen=True)
class Frame:
    """Something that happens on the board by itself: a roll, a move, or both."""

    # The move's origin and target.
    path: tuple[str, ...] = ()
    # The board after it; a game with rules in the browser leaves it out.
    board: Board | None = None
    roll: int | None = None
    roller: str = ""


class Outcome(StrEnum):
    RIGHT = "right"
    # Good so far: the step goes on.
    ON = "on"
    # Allowed, but not the answer.
    WRONG = "wrong"
    # Against the rules: nothing moves.
    REFUSED = "refused"


@dataclass(frozen=True)
class Reply:
    outcome: Outcome
    # Plain text; a line break starts a new line.
    text: str = ""
    clauses: tuple[str, ...] = ()
    # The board after the answer; a game with rules in the browser leaves it out.
    board: Board | None = None
    # What follows on the board, such as the punishment.
    frames: tuple[Frame, ...] = ()
    # Shown when the frames have played.
    notes: Notes = NO_NOTES
    # The index of the state that ON leads to.
    state: int | None = None


@dataclass(frozen=True)
class Moves:
    """Make a move. Keys are "a1-b1" or PASS; "show me" takes the first that solves soonest.

    A game with rules in the browser lists only the legal moves.
    """

    replies: Mapping[str, Reply]


@dataclass(frozen=True)
class Choice:
    """Press one button. Keys are the buttons' labels."""

    replies: Mapping[str, Reply]


@dataclass(frozen=True)
class Pick:
    """Pick all the right squares, or all the right `options`, and check."""

    right: tuple[str, ...]
    # Why each of the others is wrong.
    replies: Mapping[str, Reply]
    solved: Reply
    # Labels of buttons, which then stand for squares in `right` and `replies`.
    options: tuple[str, ...] = ()
    # Each pick is answered as it is made, with no button to check.
    at_once: bool = False


@dataclass(frozen=True)
class State:
    ask: Moves | Choice | Pick
    board: Board | None = None
    roll: int | None = None
    # Whose die it is.
    roller: str = ""
    notes: Notes = NO_NOTES


@dataclass(frozen=True)
class ReplyTable:
    # The step starts in the first.
    states: tuple[State, ...]
    # For paper and for a page with no JavaScript: the start, what else is given, and the answer.
    scene: Scene | None = None
    given: str = ""
    answer: str = ""

    def solutions(self) -> dict[int, tuple[str, ...]]:
        """For each state that can be solved, the answers that solve it soonest."""
        found: dict[int, tuple[str, ...]] = {}
        while fresh := {
            index: way
            for index, state in enumerate(self.states)
            if index not in found and (way := _way(state, found))
        }:
            found.update(fresh)
        return found

    def flaw(self) -> InputError | None:
        """Why this is no exercise."""
        solved = self.solutions()
        answers = [answer for state in self.states for answer in state.ask.replies.items()]
        if 0 not in solved:
            return InputError("mistake.lesson.unsolvable")
        if any(it.outcome is Outcome.ON and it.state not in solved for _, it in answers):
            return InputError("mistake.lesson.dead-end")
        # One can always pass, so a wrong pass alone makes no exercise.
        if all(it.outcome in (Outcome.RIGHT, Outcome.ON) for key, it in answers if key != PASS):
            return InputError("mistake.lesson.unfailable")
        return None


# Its released name.
Script = ReplyTable


def _way(state: State, solved: Mapping[int, tuple[str, ...]]) -> tuple[str, ...]:
    if isinstance(state.ask, Pick):
        return state.ask.right
    for answer, reply in state.ask.replies.items():
        if reply.outcome is Outcome.RIGHT:
            return (answer,)
        if reply.outcome is Outcome.ON and reply.state is not None and reply.state in solved:
            return (answer, *solved[reply.state])
    return ()
