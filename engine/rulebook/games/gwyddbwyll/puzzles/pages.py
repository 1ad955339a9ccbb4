"""The puzzles in sets, one for each grade and theme, for `each: puzzles`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from rulebook.book.context import Context
from rulebook.book.lesson_export import LessonExport
from rulebook.catalog import Step
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.games.gwyddbwyll.puzzles.puzzle import GRADES, Puzzle
from rulebook.games.gwyddbwyll.puzzles.replies import Working, question, reply_table, working
from rulebook.games.gwyddbwyll.puzzles.task import AIMS, Theme


@dataclass(frozen=True)
class Note:
    """What stands under a puzzle: its link to the lab, and the working of each answer."""

    id: str
    lab: str
    workings: list[Working]


@dataclass
class PuzzleSet:
    id: str
    grade: int
    theme: Theme
    title: str
    store: str
    steps: list[str]
    # Worked out only when the page is written.
    export: Callable[[], LessonExport]
    notes: Callable[[], list[Note]]
    next: "PuzzleSet | None" = None


def puzzle_sets(context: Context) -> list[PuzzleSet]:
    every = context.catalog.all(Puzzle, context.game)
    sets = [
        _set(context, grade, theme, puzzles)
        for grade in GRADES
        for theme in Theme
        if (puzzles := [it for it in every if (it.grade, it.task.theme) == (grade, theme)])
    ]
    for page, following in pairwise(sets):
        page.next = following
    return sets


def _set(context: Context, grade: int, theme: Theme, puzzles: list[Puzzle]) -> PuzzleSet:
    say = context.words.say
    store = f"puzzles:{context.game}"
    return PuzzleSet(
        id=f"{theme}-{grade}",
        grade=grade,
        theme=theme,
        title=say(f"puzzles.title.{grade}", theme=say(f"puzzles.theme.{theme}")),
        store=store,
        steps=[puzzle.id for puzzle in puzzles],
        export=partial(
            LessonExport, context, [_step(context, puzzle) for puzzle in puzzles], store
        ),
        notes=lambda: [_note(context, puzzle) for puzzle in puzzles],
    )


def _step(context: Context, puzzle: Puzzle) -> Step:
    words, task = context.words, puzzle.task
    return Step(
        id=puzzle.id,
        game=puzzle.game,
        script=partial(reply_table, task),
        task={words.lang: question(task, words)},
        hint={words.lang: words.say(f"puzzles.hint.{task.theme}")},
        clauses=("blow",),
    )


def _note(context: Context, puzzle: Puzzle) -> Note:
    task = puzzle.task
    workings = [working(task, it, context.words) for it in task.answers if task.theme in AIMS]
    return Note(puzzle.id, lab_link(task.position, task.roll), workings)
