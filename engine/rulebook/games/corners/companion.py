"""The table's three questions as data: for --json, and for the companion in the browser."""

from dataclasses import dataclass
from typing import TypedDict

from rulebook.book.context import Context
from rulebook.draw.scene import Scene
from rulebook.games.corners.art.drawings import TRADE_SHIP
from rulebook.games.corners.art.goods import GOODS
from rulebook.games.corners.art.pieces import banner, piece
from rulebook.games.corners.facts import rules_of
from rulebook.games.corners.points import citation, other_reading
from rulebook.games.corners.scenario import wording
from rulebook.games.corners.scenario.file import scenario_in_use
from rulebook.rules import corners
from rulebook.rules.corners import (
    FACTS,
    LIMITS,
    RACES,
    STANDARD,
    START,
    GameStage,
    Kind,
    Race,
    Resource,
    Rules,
)
from rulebook.rules.corners.rounds import FIRST_MAIN_ROUND
from rulebook.rules.corners.scenario import Effect, Scenario


class RoundAnswer(TypedDict):
    round: int
    stage: GameStage
    phases: tuple[corners.Phase, ...]
    order: tuple[Race, ...]
    trade_ship: Race | None
    next_reshuffle: int
    deck_runs_out: bool


def round_answer(round: int, rules: Rules = STANDARD) -> RoundAnswer:
    return {
        "round": round,
        "stage": corners.stage(round),
        "phases": corners.phases(round, rules.orders_once),
        "order": corners.turn_order(round),
        "trade_ship": corners.trade_ship(round),
        "next_reshuffle": corners.next_reshuffle(round),
        "deck_runs_out": corners.deck_runs_out(round),
    }


def food_answer(food: corners.Food) -> dict[str, object]:
    return {
        "produced": food.produced,
        "eaten": food.eaten,
        "balance": food.balance,
        "disband": food.disband,
        "if_bread_counts": {"bread_spent": food.bread_spent, "disband": food.disband_after_bread},
    }


def battle_answer(battle: corners.Battle) -> dict[str, object]:
    return {
        "strength": battle.strength,
        "winner": battle.winner,
        "tie": battle.tie,
        "losses": battle.losses,
        "survivors": battle.survivors,
    }


# The development stage and two laps of the trade ship.
ROUNDS = range(1, 15)


def first_rounds(context: Context) -> list[RoundAnswer]:
    return [round_answer(round, rules_of(context.words)) for round in ROUNDS]


CITED = (
    *("6b", "7.1d", "7.3a", "7.4", "7.5", "7.6", "7.7a", "7.7b", "7.8b", "5c", "11a", "11b"),
    *("9.2", "9.3a", "9.4a", "9.4c", "Q1", "Q2", "Q4", "Q5", "Q14", "Q15", "Q16"),
    *("Q20", "Q21", "Q22", "Q23", "Q26", "Q27", "Q28", "Q39", "Q41"),
)
ICONS = {
    "mills": piece(Kind.MILL, None),
    "peasants": piece(Kind.PEASANT, None),
    "warriors": piece(Kind.WARRIOR, None),
    "bread": GOODS["bread"],
    "ship": TRADE_SHIP,
    "deck": GOODS["disaster-card"],
}


def twin_facts(scenario: Scenario | None = None) -> dict[str, object]:
    """With no scenario, only the box limits a stock."""
    cards = scenario.technologies if scenario else ()
    return {
        "numbers": FACTS.as_dict(),
        "limits": dict(LIMITS),
        "races": RACES,
        "phases": {
            GameStage.DEVELOPMENT: corners.phases(1),
            GameStage.MAIN: corners.phases(FIRST_MAIN_ROUND),
        },
        "orders_once": [corners.phases(n, orders_once=True) for n in range(1, FIRST_MAIN_ROUND)],
        # One supply for the whole table (Q39).
        "common": ("mills", "bread"),
        "start": {"mills": START["mill"], "peasants": START["peasant"], "warriors": 0, "bread": 0},
        "scenario": {
            "stock_limit": scenario.answers.stock_limit if scenario else LIMITS["bread"][1],
            "bread_bonuses": [it.bonus for it in cards if it.what is Resource.BREAD],
        },
    }


@dataclass(frozen=True)
class Companion:
    facts: dict[str, object]
    # A `Link` for each rule and open point, with a close call's `other` reading.
    links: dict[str, dict[str, object]]
    emblems: dict[Race, Scene]
    icons: dict[str, Scene]
    # The scenario in use, and those of its cards that change a food count: the names of its
    # disasters by the mills that they stop, and of its bread technologies.
    scenario: str
    droughts: dict[int, list[str]]
    technologies: list[str]
    # The close calls that it computes.
    follows: tuple[str, ...] = ("Q15", "Q20", "Q26")


def companion(context: Context) -> Companion:
    links = {id: dict(citation(context, id)) for id in CITED}
    # The third close call here, Q20, is worked out under both readings until one is ticked.
    for id in ("Q15", "Q26"):
        if other := other_reading(context.words, id):
            links[id]["other"] = other
    emblems = {race: Scene.of(banner(race), 42) for race in RACES}
    icons = {name: Scene.of(symbol, 42) for name, symbol in ICONS.items()}
    words, scenario = context.words, scenario_in_use(context.catalog)
    rules = scenario.rules
    droughts: dict[int, list[str]] = {}
    for card, face in zip(rules.disasters, wording.cards(words, scenario, "disaster"), strict=True):
        if card.effect is Effect.IDLE_MILLS and face.name not in droughts.get(card.amount, ()):
            droughts.setdefault(card.amount, []).append(face.name)
    shop = zip(rules.technologies, wording.cards(words, scenario, "technology"), strict=True)
    technologies = [face.name for card, face in shop if card.what is Resource.BREAD]
    name = wording.scenario_name(words, scenario)
    return Companion(twin_facts(rules), links, emblems, icons, name, droughts, technologies)
