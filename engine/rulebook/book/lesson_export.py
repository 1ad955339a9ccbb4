"""Steps as the player in the browser takes them; the types are in lessons/types.js."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from rulebook.book.context import Context, Link
from rulebook.catalog import Stage, Step
from rulebook.catalog.replies import Board, Choice, Frame, Notes, Pick, Picture, Reply, State
from rulebook.draw import svg
from rulebook.draw.scene import Symbol
from rulebook.errors import InputError

Json = dict[str, Any]


class LessonExport:
    """One page's steps: `data` for the widget, `symbols` for the page, `stills` for <noscript>."""

    def __init__(self, context: Context, steps: Iterable[Step], store: str) -> None:
        """`store` names the progress that these steps count towards."""
        self.symbols: dict[Symbol, None] = {}
        self.stills: list[Json] = []
        self._context = context
        # Most answers share their reply with others, so each is sent once.
        self._replies: dict[Reply, int] = {}
        self._pictures: dict[tuple[str, str], tuple[int, Json]] = {}
        exported = [self._step(step) for step in steps]
        replies = [self._reply(reply) for reply in self._replies]
        cited = {clause for it in (*exported, *replies) for clause in it.get("clauses", ())}
        self.data: Json = {
            "store": store,
            "steps": exported,
            "replies": replies,
            "pictures": [picture for _, picture in self._pictures.values()],
            "citations": {clause: context.citation(clause) for clause in sorted(cited)},
        }

    def _step(self, step: Step) -> Json:
        words = self._context.words
        reply_table = step.script(words)
        solutions = reply_table.solutions()
        texts = {name: words.pick(getattr(step, name)) for name in ("task", "hint", "moral")}
        options = _buttons(reply_table.states[0])
        self.stills.append(
            {
                "id": step.id,
                "script": reply_table,
                "options": options,
                "clauses": step.clauses,
                **texts,
            }
        )
        states = [self._state(it, solutions.get(n, ())) for n, it in enumerate(reply_table.states)]
        taught = step.revise and not self._context.catalog.left_out(Step, step.revise)
        revise = lesson_link(self._context, step.revise) if taught else None
        return _lean(id=step.id, clauses=step.clauses, revise=revise, states=states, **texts)

    def _state(self, state: State, solution: tuple[str, ...]) -> Json:
        ask = state.ask
        return _lean(
            kind=type(ask).__name__.lower(),
            view=self._board(state.board),
            roll=state.roll,
            roller=state.roller,
            notes=_notes(state.notes),
            # A list, since JavaScript would reorder keys such as "3" and "1".
            options=_buttons(state),
            replies={answer: self._pool(reply) for answer, reply in ask.replies.items()},
            solution=solution if isinstance(ask, Pick) else solution[:1],
            at_once=(isinstance(ask, Pick) and ask.at_once) or None,
            solved=self._pool(ask.solved) if isinstance(ask, Pick) else None,
        )

    def _pool(self, reply: Reply) -> int:
        return self._replies.setdefault(reply, len(self._replies))

    def _reply(self, reply: Reply) -> Json:
        return _lean(
            outcome=reply.outcome.value,
            text=reply.text,
            clauses=reply.clauses,
            view=self._board(reply.board),
            frames=[self._frame(frame) for frame in reply.frames],
            notes=_notes(reply.notes),
            state=reply.state,
        )

    def _frame(self, frame: Frame) -> Json:
        board = self._board(frame.board)
        return _lean(path=frame.path, view=board, roll=frame.roll, roller=frame.roller)

    def _board(self, board: Board | None) -> str | int | None:
        if not isinstance(board, Picture):
            return board
        markup, symbols = svg.inline(board.scene)
        self.symbols.update(dict.fromkeys(symbols))
        if (markup, board.caption) not in self._pictures:
            grid, labels = board.grid and asdict(board.grid), dict(board.labels)
            picture = {"svg": markup, "grid": grid, "labels": labels, "caption": board.caption}
            self._pictures[markup, board.caption] = len(self._pictures), picture
        return self._pictures[markup, board.caption][0]


def lesson_link(context: Context, step_id: str) -> Link:
    step = context.catalog.get(Step, step_id, context.game)
    for stage in context.catalog.all(Stage, context.game):
        if step in stage.steps:
            address = f"{stage.game}/course/{stage.id}.html#{step.id}"
            return {"label": context.words.pick(stage.title), "address": address}
    raise InputError("mistake.lesson.no-stage", id=repr(step_id))


def _buttons(state: State) -> tuple[str, ...]:
    if isinstance(state.ask, Pick):
        return state.ask.options
    return tuple(state.ask.replies) if isinstance(state.ask, Choice) else ()


def _notes(notes: Notes) -> Json:
    return _lean(
        marks=dict(notes.marks),
        arrows=[{"path": path, "kind": kind} for path, kind in notes.arrows],
        badges=[{"square": at, "text": text, "kind": kind} for at, text, kind in notes.badges],
    )


def _lean(**values: object) -> Json:
    """Without what is empty; 0 is an index, and stays."""
    return {name: value for name, value in values.items() if value or value == 0}
