"""A topic's procedure as a strip of pictures. A step may be an example, with its claims checked."""

from collections.abc import Callable
from dataclasses import replace

from rulebook.catalog import Example, Fields, Panel
from rulebook.draw.scene import Scene, Symbol
from rulebook.errors import InputError
from rulebook.games.corners.art.frames import things_scene
from rulebook.games.corners.art.goods import FOOD
from rulebook.games.corners.art.map import map_scene
from rulebook.games.corners.art.pieces import PHASES, component
from rulebook.games.corners.examples.food import read_food
from rulebook.games.corners.examples.keys import Shown, example, map_in, numbered
from rulebook.games.corners.examples.map import read_questions
from rulebook.games.corners.explain import describe
from rulebook.games.corners.facts import facts
from rulebook.mistakes import Unknown
from rulebook.rules import corners
from rulebook.rules.corners import BOX, Phase, Race
from rulebook.rules.corners.rounds import FIRST_MAIN_ROUND
from rulebook.text.words import Words

_KINDS = {"map": read_questions, "food": read_food}
# A step's picture, and the open points that it rests on.
Picture = Callable[[Words], tuple[Scene, tuple[str, ...]]]


def read_procedure(fields: Fields) -> Example:
    tables = fields.tables("steps")
    if not tables:
        fields.fail(InputError("corners.procedure.no-steps"), "steps")
    steps = [(_picture(it), it.translated("title"), it.translated("note")) for it in tables]
    if phases := [it.choice("phase", list(Phase)) for it in tables if it.has("phase")]:
        fields.claim("steps", ", ".join(phases), ", ".join(corners.phases(FIRST_MAIN_ROUND)))
    rulings = fields.texts("rulings", [])
    for it in rulings:
        if f"corners_points.{it}.title" not in fields.source.words.strings:
            fields.fail(InputError("mistake.see", name=repr(it)), "rulings")

    def show(words: Words) -> Shown:
        quoting = replace(words, facts={**words.facts, **facts()})
        panels, rests_on = [], list(rulings)
        for picture, *texts in steps:
            scene, points = picture(words)
            title, text = (quoting.quote(words.pick(it)) for it in texts)
            panels.append(Panel(replace(scene, alt=scene.alt or title), title, text))
            rests_on += points
        return Shown(numbered(panels), [], rests_on)

    return example(fields, show, "map" if any(it.has("map") for it in tables) else "")


def _picture(step: Fields) -> Picture:
    if step.has("kind"):
        return _frame(step, _KINDS[step.choice("kind", _KINDS)](step))
    if step.has("map"):
        map = map_in(step)
        return lambda words: (map_scene(map, describe(words, map)), ())
    if step.has("phase"):
        things = [(PHASES[Phase(step.choice("phase", list(Phase)))], "")]
    else:
        things = step.each_parsed("things", _thing)
    if not 0 < len(things) <= 6:
        step.fail(InputError("corners.procedure.things"), "things")
    return lambda _: (things_scene(things, ""), ())


def _frame(step: Fields, shown: Example) -> Picture:
    """The first picture of its figure, or the last."""
    index = -1 if step.flag("outcome", False) else 0

    def picture(words: Words) -> tuple[Scene, tuple[str, ...]]:
        figure = shown.figure(words)
        return figure.panels[index].scene, figure.cites

    return picture


def _thing(text: str) -> tuple[Symbol, str]:
    """A component, and perhaps the fact that counts it: "coins: technology_price"."""
    name, _, fact = (it.strip() for it in text.partition(":"))
    for typed, known in ((name, [*BOX, "food"]), (fact, ["", *facts()])):
        if typed not in known:
            raise Unknown("key", typed, known)
    symbol = FOOD if name == "food" else component(name, Race.ELVES)
    return symbol, str(facts()[fact]) if fact else ""
