"""A step that is answered with buttons: one right option, or all that fit."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.catalog import Fields, MakeReplies
from rulebook.catalog.replies import Choice, Notes, Outcome, Pick, Picture, Reply, ReplyTable, State
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.text.line_breaks import tie_counts
from rulebook.text.words import Words


class Option(NamedTuple):
    label: str
    # Why it is right or wrong.
    text: str
    clauses: tuple[str, ...]


@dataclass(frozen=True)
class Quiz:
    """A question as the reader sees it, in one language."""

    options: Sequence[Option]
    board: Picture
    # Shown once the answer is right.
    after: Picture | None = None
    notes: Notes = field(default_factory=Notes)
    # For a page with no JavaScript, if not the board itself.
    printed: Scene | None = None


def read_quiz(
    fields: Fields,
    keys: Sequence[str],
    right: Collection[str],
    tell: Callable[[Words], Quiz],
    several: bool = False,
) -> MakeReplies:
    """`keys` are the options as the file writes them, and `right` those that the engine accepts."""
    if len(set(keys)) < len(keys):
        fields.fail(InputError("mistake.corners.option-twice"), "options")
    answer = fields.raw("answer")
    claimed = [str(it) for it in (answer if isinstance(answer, list) else [answer])]
    check = fields.compare if right else fields.claim
    check(
        "answer",
        " | ".join(sorted(claimed)),
        " | ".join(sorted(right)) or InputError("mistake.corners.no-option"),
    )
    return lambda words: _script(tell(words), [key in right for key in keys], several)


def _script(quiz: Quiz, marks: Sequence[bool], several: bool) -> ReplyTable:
    replies, right = {}, []
    for option, good in zip(quiz.options, marks, strict=True):
        label = tie_counts(option.label)
        outcome, board = (Outcome.RIGHT, quiz.after) if good else (Outcome.WRONG, None)
        replies[label] = Reply(outcome, option.text, option.clauses, board)
        if good:
            right.append(label)
    ask: Choice | Pick = Choice(replies)
    answer = " ".join(f"{label}. {replies[label].text}" for label in right)
    if several:
        wrong = {label: reply for label, reply in replies.items() if label not in right}
        ask = Pick(tuple(right), wrong, Reply(Outcome.RIGHT, board=quiz.after), tuple(replies))
    state = State(ask, quiz.board, notes=quiz.notes)
    return ReplyTable((state,), quiz.printed or quiz.board.scene, quiz.board.caption, answer)
