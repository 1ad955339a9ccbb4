"""All that the source leaves to the table: the map, costs, card faces and a few answers."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.rules.corners.battle import BattleSide
from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.facts import COMPONENTS, FACTS
from rulebook.rules.corners.goods import Goods, Resource
from rulebook.rules.corners.map import Map, Terrain
from rulebook.rules.corners.pieces import Kind
from rulebook.rules.corners.races import RACES, Race
from rulebook.rules.corners.readings import STANDARD, Rules
from rulebook.rules.corners.sailing import sea_routes

# All that has a cost, in the source's order. A castle is never built.
PRICED = tuple(
    Kind(it) for part in ("2.2", "2.1", "2.7") for it in COMPONENTS[part] if it != Kind.CASTLE
)


class Effect(StrEnum):
    """What a disaster does to the race that draws it, until the end of the round."""

    LOSE = "lose"
    IDLE_MILLS = "idle-mills"
    FEWER_ORDERS = "fewer-orders"
    WEAKER_CARDS = "weaker-cards"
    NO_RECRUITS = "no-recruits"
    NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class Disaster:
    effect: Effect
    amount: int = 0
    # The resource that is lost, or the kind of order.
    what: Resource | Kind | None = None


@dataclass(frozen=True, slots=True)
class BattleCard:
    strength: int
    skulls: int


@dataclass(frozen=True, slots=True)
class Domination:
    strength: int
    # The only side that may play it, if it does not suit both (9.1b).
    side: BattleSide | None = None


@dataclass(frozen=True, slots=True)
class Technology:
    """It allows a unique building, or adds `bonus` to each harvest of a resource (13)."""

    # None for a card that is only text.
    what: Kind | Resource | None
    bonus: int = 0


@dataclass(frozen=True, slots=True)
class Answers:
    """To the open points that have no default; ANSWERS lists what each may be."""

    three_races: str
    battle_cards: str
    domination_cards: str
    lone_engines: str
    engines_aboard: str
    shipped_resources: str
    # The most of one resource that a race may keep.
    stock_limit: int
    # With no winner at its end, the game is drawn.
    last_round: int


ANSWERS = {
    "three_races": ("in-turn", "closed"),
    "battle_cards": ("when-all-played", "at-once"),
    "domination_cards": ("to-shop", "to-box"),
    "lone_engines": ("captured", "destroyed", "kept"),
    "engines_aboard": ("never",),
    "shipped_resources": ("never",),
}


@dataclass(frozen=True, slots=True)
class Scenario:
    """A card is known by its index in its deck. What belongs to a race is in the order of RACES."""

    grid: tuple[tuple[Terrain, ...], ...]
    capitals: tuple[Cell, ...]
    # Where the trade ship stops (11).
    harbours: tuple[Cell, ...]
    # In the order of PRICED.
    costs: tuple[Goods, ...]
    disasters: tuple[Disaster, ...]
    dominations: tuple[Domination, ...]
    battle_cards: tuple[tuple[BattleCard, ...], ...]
    technologies: tuple[Technology, ...]
    answers: Answers

    def capital(self, race: Race) -> Cell:
        return self.capitals[RACES.index(race)]

    def cost(self, kind: Kind) -> Goods:
        return self.costs[PRICED.index(kind)]

    def battle_card(self, race: Race, card: int) -> BattleCard:
        return self.battle_cards[RACES.index(race)][card]


def exposed_capitals(scenario: Scenario, rules: Rules = STANDARD) -> tuple[tuple[Race, Race], ...]:
    """Each raider, and owner of a capital that its warriors might enter during the peace (Q12).

    It errs on the raider's side: all is free, and a ship waits on every shore.
    """
    if rules.orders_once and not rules.any_unit_captures:
        # Nobody has a warrior until the peace is over.
        return ()
    map = Map(scenario.grid)
    found = []
    for raider in RACES:
        # The first warrior is recruited at the end of round 1.
        reach = {scenario.capital(raider)}
        for _ in range(1, FACTS.development_rounds):
            reach |= {cell for origin in reach for cell in _within_a_round(map, origin)}
        found += [(raider, it) for it in RACES if it != raider and scenario.capital(it) in reach]
    return tuple(found)


def _within_a_round(map: Map, origin: Cell) -> set[Cell]:
    def voyage(port: Cell) -> set[Cell]:
        return {to for to, way in sea_routes(map, port).items() if len(way) <= FACTS.ship_steps + 1}

    def ashore(cells: set[Cell]) -> set[Cell]:
        return {it for cell in cells for it in map.beside(cell) if not map.is_sea(it)}

    if map.is_sea(origin):
        return voyage(origin) | ashore(voyage(origin))
    marched = {origin}
    for _ in range(FACTS.warrior_steps):
        marched |= ashore(marched)
    return marched.union(*(voyage(it) for it in map.beside(origin) if map.is_sea(it)))
