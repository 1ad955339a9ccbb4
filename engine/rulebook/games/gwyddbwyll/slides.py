"""The master-class as slides: the printed script's words and examples, one board to a slide."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulebook.book.context import Context
from rulebook.catalog import Figure
from rulebook.catalog.example import Shows
from rulebook.draw.scene import Scene
from rulebook.games.gwyddbwyll.art.position import abreast
from rulebook.games.gwyddbwyll.facts import rules_of
from rulebook.games.gwyddbwyll.handouts.master_class import (
    PARTS,
    Part,
    mistakes,
    script,
    skirmishes,
)
from rulebook.games.gwyddbwyll.handouts.material import drawn, holds
from rulebook.paper.document import Data
from rulebook.text.line_breaks import unbroken


@dataclass(frozen=True)
class Slide:
    # Its address, the same in every language.
    name: str
    title: str
    scene: Scene
    # What the room is told, or else what it is asked.
    text: str = ""
    question: str = ""
    # Only on the slide after the one that asks.
    answer: str = ""
    allowed: bool | None = None
    remark: str = ""
    # For the host: what to say or do, each with its cue.
    cues: tuple[tuple[str, str], ...] = ()
    shows: Shows | None = None
    # The rule that its text states, if the reader's house rules may say otherwise.
    clause: str = ""


def master_class(context: Context) -> list[Slide]:
    """The first is the cover. The usual mistakes are put to the room before its first game."""
    say, words = script(context), context.words
    rules = rules_of(words)
    pieces = [it for it in rules.pieces.values() if it in rules.board]
    *lesson, playing = PARTS
    return [
        Slide("start", words.say("gwyddbwyll.name"), abreast(pieces, words, ""), say["lede"]),
        *(slide for part in lesson for slide in _part(part, say, context)),
        *_mistakes(say["mistakes"], context),
        *_part(playing, say, context),
        *_skirmishes(say, context),
    ]


def _part(part: Part, say: Data, context: Context) -> Iterator[Slide]:
    told = say["parts"][part.name]
    wanted = (it for it in (part.hold_up, part.on_screen) if it and holds(context, it))
    figure = drawn(context, next(wanted, "set-up"))
    text = say["posters"][part.hold_up]["text"] if part.hold_up else told["motto"]
    cues = ((say["cue"]["say"], told["say"]),)
    acts = ((say["cue"]["act"], told["act"]),) if "act" in told else ()
    slide = Slide(part.name, told["title"], figure.panels[0].scene, shows=figure.shows)
    yield replace(slide, text=text, clause=part.clause, cues=cues if part.lay_out else cues + acts)
    if figure.steps:
        after = figure.panels[1]
        name = f"{part.name}-played"
        yield replace(slide, name=name, scene=after.scene, text=unbroken(after.text), cues=cues)
    if not part.lay_out:
        asking = replace(slide, question=told["ask"])
        yield from _asked(asking, replace(asking, answer=told["answer"]))
    elif holds(context, part.lay_out):
        asking = replace(slide, question=told["ask"], cues=acts)
        yield from _judged(asking, drawn(context, part.lay_out))


def _mistakes(say: Data, context: Context) -> Iterator[Slide]:
    for id in mistakes(context):
        figure = drawn(context, id)
        asking = Slide(id, say["title"], figure.panels[0].scene, question=say[id]["ask"])
        yield from _judged(asking, figure, say[id]["text"])


def _skirmishes(say: Data, context: Context) -> Iterator[Slide]:
    for id, figure in skirmishes(context).items():
        idea, first = map(unbroken, figure.caption)
        yield Slide(
            f"skirmish-{id}",
            context.words.say("slides.skirmish", title=figure.title),
            figure.panels[0].scene,
            text=idea,
            remark=first,
            cues=((say["cue"]["say"], say["skirmishes"]["text"]),),
            shows=figure.shows,
        )


def _judged(asking: Slide, figure: Figure, remark: str = "") -> Iterator[Slide]:
    """A position's answer is the engine's own, and its picture must not give it away."""
    verdict, *rest = map(unbroken, figure.caption)
    answering = replace(
        asking,
        scene=figure.panels[0].scene,
        answer=verdict,
        allowed=figure.allowed,
        remark=remark or " ".join(rest),
        shows=figure.shows,
    )
    return _asked(replace(asking, scene=figure.unsolved or answering.scene, shows=None), answering)


def _asked(asking: Slide, answering: Slide) -> Iterator[Slide]:
    yield replace(asking, name=f"{asking.name}-question")
    yield replace(answering, name=f"{answering.name}-answer")
