"""A lesson file: one stage of a course, with its steps."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial

from rulebook.catalog.fields import Fields, Table
from rulebook.catalog.item import Clause, Item, Mention
from rulebook.catalog.replies import ReplyTable
from rulebook.catalog.revision import Revision, derived, revise
from rulebook.draw.scene import Scene
from rulebook.errors import InputError
from rulebook.mistakes import Mistakes, Unknown
from rulebook.text.words import Translated, Words, fill

# The page that runs through the core steps, and the address of a page's closing card.
CORE, FINISH = "ten-minutes", "finish"

MakeReplies = Callable[[Words], ReplyTable]


@dataclass(frozen=True, kw_only=True, eq=False)
class Step(Item):
    """Its id is its link and the key of the reader's progress."""

    # Makes its `ReplyTable`; games give it by this name.
    script: MakeReplies
    task: Translated
    hint: Translated = field(default_factory=dict)
    # The point to take away, shown once it is solved.
    moral: Translated = field(default_factory=dict)
    # The rules that it teaches.
    clauses: tuple[str, ...] = ()
    core: bool = False
    # In an exam: the id of the step that taught this.
    revise: str = ""

    def tally(self) -> dict[str, int]:
        return {"lesson_steps": 1}

    def mentions(self) -> Iterator[Mention]:
        yield from (Mention("rules", Clause, id, "clauses") for id in self.clauses)
        if self.revise:
            yield Mention("revise", Step, self.revise, "lesson")


@dataclass(frozen=True, kw_only=True, eq=False)
class Stage(Item):
    title: Translated
    summary: Translated
    steps: tuple[Step, ...]
    exam: bool = False
    emblem: Callable[[Words], Scene] | None = None


@dataclass(frozen=True)
class Restating:
    """For a game whose rules may change."""

    # Whether a step's texts, true of it under the standard rules, are true of it under these.
    still_true: Callable[[Step, Step, Words], bool]
    # The rule that it teaches and its task, in the engine's words.
    texts: Callable[[Fields, Words], tuple[str, str]]
    # The forms of a step to try in turn, with something changed that is not its point.
    vary: Callable[[Table], Iterable[Table]]


def read_stage(
    fields: Fields,
    read_script: Callable[[Fields], MakeReplies],
    emblem: Callable[[Words], Scene] | None = None,
    facts: Mapping[str, object] | None = None,
    restating: Restating | None = None,
) -> list[Item]:
    """`read_script` reads the game's own keys of a step; `facts` fill `{names}` in its texts."""
    exam = fields.flag("exam", False)
    source, mistakes = fields.source, Mistakes()
    found: list[Step | Revision] = []
    words_in = cache(partial(Words.load, content=source.content))

    def read(table: Fields) -> Step:
        return _step(table, read_script, {**source.words.facts, **(facts or {})}, exam)

    def derive(table: Fields) -> Iterable[Step]:
        if restating is None:
            return ()

        def restated(variant: Fields) -> Step:
            step = read(variant)
            return _restated(
                step, {it: restating.texts(variant, words_in(it)) for it in source.languages}
            )

        return derived(restated, restating.vary, table)

    def still_true(standard: Step, ours: Step) -> bool:
        return restating is None or restating.still_true(standard, ours, source.words)

    for table in fields.tables("steps"):
        with mistakes.gathered(), table.placing():
            found += revise(table, read, derive, still_true)
            table.finish()
    mistakes.stop_if_any()
    fields.show("")
    steps = [it for it in found if isinstance(it, Step)]
    if not found:
        fields.fail(InputError("mistake.lesson.no-steps"), "steps")
    stage = Stage(
        id=fields.id("-".join(fields.source.path.stem.split())),
        game=fields.source.game,
        order=fields.number("order", 0),
        title=_text(fields, "title", {}),
        summary=_text(fields, "summary", {**source.words.facts, **(facts or {})}),
        steps=tuple(steps),
        exam=exam,
        emblem=emblem,
    )
    if stage.id in (CORE, "index"):
        fields.fail(InputError("mistake.lesson.page-id", id=repr(stage.id)), "id")
    return [stage if steps else Revision.of(Stage, stage.id, stage.game, afresh=False), *found]


def _restated(step: Step, texts: Mapping[str, tuple[str, str]]) -> Step:
    """The core states the rule before the task, an exam not at all, and the rest as a hint."""
    rule = {lang: it[0] for lang, it in texts.items()}
    task = {lang: " ".join(it).strip() if step.core else it[1] for lang, it in texts.items()}
    return replace(step, task=task, hint={} if step.core or step.revise else rule, moral={})


def _step(
    fields: Fields,
    read_script: Callable[[Fields], MakeReplies],
    facts: Mapping[str, object],
    exam: bool,
) -> Step:
    fields.show("")
    step = Step(
        id=fields.id(),
        game=fields.source.game,
        task=_text(fields, "task", facts),
        hint=_text(fields, "hint", facts, optional=True),
        moral=_text(fields, "moral", facts, optional=True),
        clauses=tuple(fields.texts("rules", [])),
        core=fields.flag("core", False),
        revise=fields.text("revise") if exam else "",
        # Kept, since a step is checked, shown in its stage and in the core, and printed.
        script=cache(read_script(fields)),
    )
    if step.id == FINISH:
        fields.fail(InputError("mistake.lesson.card-id", id=repr(FINISH)), "id")
    # In the words of a page, which then finds the table made.
    if flaw := step.script(fields.source.words.with_marks).flaw():
        fields.fail(flaw)
    return step


def _text(
    fields: Fields, key: str, facts: Mapping[str, object], *, optional: bool = False
) -> Translated:
    texts = fields.translated(key, optional=optional)
    if not optional and not any(texts.values()):
        fields.fail(InputError("mistake.empty-text"), key)
    try:
        return {lang: fill(text, facts, lang) for lang, text in texts.items()}
    except KeyError as error:
        fields.fail(Unknown("fact", error.args[0], facts), key)
