"""A game's course as its pages show it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest

from rulebook.book.context import Context
from rulebook.book.lesson_export import LessonExport
from rulebook.catalog import CORE, Stage, Step
from rulebook.draw.scene import Scene


@dataclass(frozen=True, kw_only=True)
class CoursePage:
    """A stage, or the core."""

    id: str
    number: int = 0
    title: str
    summary: str
    exam: bool = False
    emblem: Scene | None = None
    steps: list[str]
    # Called only when the page is written: the handouts list the pages too.
    export: Callable[[], LessonExport]
    next: "CoursePage | None" = None


@dataclass(frozen=True)
class Course:
    # The name of the reader's progress.
    store: str
    # The steps that are marked for it, if any are.
    core: CoursePage | None
    stages: list[CoursePage]


def course(context: Context) -> Course:
    words, store = context.words, f"course:{context.game}"
    stages = context.catalog.all(Stage, context.game)
    pages = [
        CoursePage(
            id=stage.id,
            number=number,
            title=words.pick(stage.title),
            summary=words.pick(stage.summary),
            exam=stage.exam,
            emblem=stage.emblem(words) if stage.emblem else None,
            steps=[step.id for step in stage.steps],
            export=partial(LessonExport, context, stage.steps, store),
        )
        for number, stage in enumerate(stages, 1)
    ]
    marked: list[Step] = [step for stage in stages for step in stage.steps if step.core]
    core = CoursePage(
        id=CORE,
        title=words.say("lesson.core.title"),
        summary=words.say("lesson.core.summary"),
        steps=[step.id for step in marked],
        export=partial(LessonExport, context, marked, store),
    )
    return Course(store, core if marked else None, pages)


def stage_pages(context: Context) -> list[CoursePage]:
    """For `each: stages`."""
    whole = context.once(course)
    pairs = zip_longest(whole.stages, whole.stages[1:])
    pages = [replace(page, next=following) for page, following in pairs]
    return [whole.core, *pages] if whole.core else pages
