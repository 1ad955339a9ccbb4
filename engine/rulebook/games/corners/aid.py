"""The rules on one sheet, for the PDF and for the page that prints a table's own readings."""

from dataclasses import dataclass

from rulebook.book.context import Context
from rulebook.catalog import Clause, Example
from rulebook.draw.scene import Scene, Symbol
from rulebook.games.corners.art.drawings import TRADE_SHIP
from rulebook.games.corners.art.goods import FOOD, SKULL
from rulebook.games.corners.art.marks import SHUFFLE
from rulebook.games.corners.art.pieces import PHASES, banner, component
from rulebook.games.corners.companion import RoundAnswer, round_answer
from rulebook.games.corners.facts import facts, rules_of
from rulebook.games.corners.points import Point, open_points
from rulebook.paper.document import Data, strings
from rulebook.rules import corners
from rulebook.rules.corners import CLOSE_CALLS, RACES, Phase, Race
from rulebook.text.line_breaks import tie_counts

ROUNDS = range(1, 19)
# By section: each entry's symbol, its rules, and the open point whose ruling it quotes.
ENTRIES: dict[str, dict[str, tuple[Symbol, str, str]]] = {
    "goal": {
        "win": (component("castle"), "1", "Q12"),
        "start": (component("player-board"), "3a", ""),
    },
    "orders": {
        "move": (component("action-order"), "4.1c", "Q17"),
        "harvest": (component("sawmill"), "4.1e 10.2", "Q11"),
        "build": (component("build-order"), "4.2a", "Q19"),
        "peace": (component("warrior"), "7.1d", ""),
    },
    "food": {
        "mills": (component("mill"), "5b 6a", "Q22"),
        "surplus": (component("bread"), "5c", "Q20"),
        "deficit": (FOOD, "7.7a", "Q21"),
    },
    "battle": {
        "meet": (component("warrior"), "9.1a", "Q25"),
        "cards": (component("battle-card"), "9.1b", "Q29"),
        "strength": (component("domination-card"), "9.2", "Q26"),
        "losses": (SKULL, "9.3b 9.4b", "Q27"),
    },
    "aftermath": {
        "attacker": (component("warrior"), "9.3a", "Q28"),
        "defender": (component("castle"), "9.4a", "Q2"),
        "peasants": (component("peasant"), "10.1", "Q30"),
    },
    "borders": {
        "wall": (component("wall"), "10.3", ""),
        "gate": (component("gate"), "10.4", "Q31"),
    },
    "sea": {
        "port": (component("port"), "12.1 12.3b", "Q35"),
        "sail": (component("sea-order"), "4.3", ""),
        "cargo": (component("ship"), "12.2 12.3a", "Q36"),
        "trade": (TRADE_SHIP, "11c", "Q38"),
    },
    "technology": {
        "ram": (component("ram"), "13.1b", "Q32"),
        "catapult": (component("catapult"), "13.2b", "Q33"),
        "siege-tower": (component("siege-tower"), "13.3b", ""),
        "warship": (component("warship"), "13.4", ""),
        "large-ship": (component("large-ship"), "13.5", ""),
        "lighthouse": (component("lighthouse"), "13.6b", "Q37"),
        "tower": (component("tower"), "13.7b", "Q34"),
    },
}


@dataclass(frozen=True)
class AidEntry:
    icon: Scene
    title: str
    text: str
    sections: str
    point: Point | None


@dataclass(frozen=True)
class PhaseBox:
    phase: Phase
    icon: Scene
    name: str
    text: str


@dataclass(frozen=True)
class Aid:
    say: Data
    close_calls: list[str]
    banners: dict[Race, Scene]
    entries: dict[str, list[AidEntry]]
    phases: list[PhaseBox]
    # Those of round 1, by the reading of Q15.
    early_phases: dict[str, tuple[Phase, ...]]
    round_points: list[Point]
    rounds: list[RoundAnswer]
    shuffle: Scene
    food: Scene
    battle: Scene


def player_aid(context: Context) -> Aid:
    words, catalog, points = context.words, context.catalog, context.once(open_points)
    say = strings(words, "handout-corners-aid", **facts())

    def entry(name: str, symbol: Symbol, rules: str, point: str) -> AidEntry:
        # An entry sums up a whole section, so it is cited without the letter.
        cited = (catalog.get(Clause, it, "corners").number for it in rules.split())
        sections = ", ".join(number.rstrip("abcdefgh") for number in cited)
        title, text = (tie_counts(say["entry"][name][it]) for it in ("title", "text"))
        return AidEntry(_icon(symbol), title, text, sections, points.get(point))

    def box(phase: Phase) -> PhaseBox:
        name = words.say(f"corners_rules.phase.{phase}")
        return PhaseBox(phase, _icon(PHASES[phase]), name, say["phase"][phase])

    return Aid(
        say=say,
        close_calls=list(CLOSE_CALLS),
        banners={race: _icon(banner(race)) for race in RACES},
        entries={
            section: [entry(name, *it) for name, it in entries.items()]
            for section, entries in ENTRIES.items()
        },
        phases=[box(phase) for phase in Phase],
        early_phases={"ours": corners.phases(1), "a": corners.phases(1, orders_once=True)},
        round_points=[points["Q15"], points["Q16"]],
        rounds=[round_answer(n, rules_of(words)) for n in ROUNDS],
        shuffle=_icon(SHUFFLE),
        food=catalog.get(Example, "corners-deficit").figure(words).panels[0].scene,
        battle=catalog.get(Example, "corners-attack-wins").figure(words).panels[1].scene,
    )


def _icon(symbol: Symbol) -> Scene:
    return Scene.of(symbol, 46)
