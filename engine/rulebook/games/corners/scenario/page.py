"""What the scenario's page shows."""

from dataclasses import dataclass, replace

from rulebook.book.context import Context
from rulebook.catalog import Example, Figure, Panel
from rulebook.draw.scene import Scene
from rulebook.games.corners.art.excerpt import overview_scene
from rulebook.games.corners.art.map import Marks
from rulebook.games.corners.art.pieces import component
from rulebook.games.corners.explain import contents
from rulebook.games.corners.scenario import wording
from rulebook.games.corners.scenario.file import ScenarioFile, scenario_in_use
from rulebook.games.corners.scenario.wording import Face, Price
from rulebook.rules.corners import RACES, Map, Resource
from rulebook.rules.corners.game import start
from rulebook.text.words import Words

# A piece overhangs its box a little.
_ICON = 44


@dataclass(frozen=True)
class ScenarioPage:
    ours: bool
    name: str
    badge: str
    map: Example
    prices: dict[str, list[Price]]
    answers: list[tuple[str, str]]
    # Each different card, and its number of copies.
    decks: dict[str, list[tuple[Face, int]]]
    # Each set of battle cards, and the races that have it.
    battle_cards: list[tuple[str, list[Face]]]
    icons: dict[str, Scene]


def scenario_page(context: Context) -> ScenarioPage:
    words, scenario = context.words, scenario_in_use(context.catalog)
    prices = wording.prices(words, scenario.rules)
    things = [*Resource, *(it.kind for group in prices.values() for it in group)]
    hands: dict[tuple[Face, ...], list[str]] = {}
    for race in RACES:
        own = [it for it in wording.deck(words, scenario, "battle").elements() if it.race is race]
        hands.setdefault(
            tuple(replace(it, name=it.name if it.named else "", race=None) for it in own), []
        ).append(words.say(f"corners_story.race.{race}"))
    decks = ("domination", "technology", "disaster")
    return ScenarioPage(
        ours=scenario.ours,
        name=wording.scenario_name(words, scenario),
        badge=wording.badge(words, scenario),
        map=Example(id="corners-scenario", game="corners", figure=lambda it: _map(it, scenario)),
        prices=prices,
        answers=wording.answers(words, scenario.rules),
        decks={name: list(wording.deck(words, scenario, name).items()) for name in decks},
        battle_cards=[(words.listing(races), list(hand)) for hand, races in hands.items()],
        icons={it: Scene.of(component(it), _ICON) for it in things},
    )


def whole_map(words: Words, scenario: ScenarioFile, map: Map, marks: Marks | None = None) -> Scene:
    title = words.pick(scenario.title)
    name = words.say("corners_scenario.map.alt", title=title, columns=map.columns, rows=map.rows)
    return overview_scene(map, " ".join([name, *contents(words, map, map.cells)]), marks)


def _map(words: Words, scenario: ScenarioFile) -> Figure:
    rules = scenario.rules
    scene = whole_map(words, scenario, start(rules).map, Marks(zone=rules.harbours))
    capitals, harbours = (
        dict(zip(RACES, it, strict=True)) for it in (rules.capitals, rules.harbours)
    )
    caption = (
        words.say("corners_scenario.map.capitals", **{str(k): v for k, v in capitals.items()}),
        words.say("corners_scenario.map.harbours", **{str(k): v for k, v in harbours.items()}),
        wording.exposure(words, rules),
    )
    badge = wording.badge(words, scenario)
    return Figure(words.pick(scenario.title), (Panel(scene),), caption, badge=badge)
