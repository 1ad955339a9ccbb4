"""Reads a scenario file. The format is in docs/manual/corners-scenario.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import NamedTuple, NoReturn, TypeVar

from rulebook.catalog import Catalog, Fields, Item, Source
from rulebook.content import HOME
from rulebook.errors import InputError
from rulebook.games.corners.examples.keys import cell_in
from rulebook.games.corners.sample_map import read_goods, read_map
from rulebook.rules.corners import (
    BOX,
    FACTS,
    RACES,
    START,
    UNIQUE,
    BattleSide,
    Cell,
    Goods,
    Kind,
    Map,
    Race,
    Resource,
    Terrain,
    distance,
)
from rulebook.rules.corners.rounds import FIRST_MAIN_ROUND
from rulebook.rules.corners.scenario import (
    ANSWERS,
    PRICED,
    Answers,
    BattleCard,
    Disaster,
    Domination,
    Effect,
    Scenario,
    Technology,
)
from rulebook.saved_text import read_toml
from rulebook.text.words import Translated

T = TypeVar("T")

STARTER = HOME / "diagrams" / "corners" / "starter" / "scenario.toml"
# What the kit has room for.
LONGEST_TITLE, LONGEST_NAME, MOST_ROUNDS, MOST_SKULLS, HIGHEST_FIGURE = 40, 24, 60, 6, 20
LONGEST_TEXT = 120
# Any nearer, and one race's first peasants could take another's only place.
CAPITALS_APART = 3


class OwnWords(NamedTuple):
    """A card's name and text, where the scenario gives them."""

    name: Translated
    # The engine cannot read it, so the playtest ignores it.
    text: Translated


@dataclass(frozen=True, kw_only=True, eq=False)
class ScenarioFile(Item):
    path: Path
    title: Translated
    rules: Scenario
    # By deck, in the order of its cards; the battle cards race by race.
    own_words: Mapping[str, tuple[OwnWords, ...]]

    @property
    def ours(self) -> bool:
        return self.path.resolve() == STARTER


def scenario_in_use(catalog: Catalog) -> ScenarioFile:
    """A table's own, or else our starter."""
    found = catalog.all(ScenarioFile)
    own = [it for it in found if not it.ours] or found
    if len(own) > 1:
        files = ", ".join(str(it.path) for it in own)
        raise InputError("corners_scenario.error.several", files=files)
    if not own:
        raise InputError("corners_scenario.error.none")
    return own[0]


def scenario_at(path: Path, source: Source) -> ScenarioFile:
    """For a file that names it; unknown keys are caught when the catalog reads it."""
    return read_scenario(Fields(read_toml(path), replace(source, path=path)))


def read_scenario(fields: Fields) -> ScenarioFile:
    title = _short_text(fields, "title", LONGEST_TITLE)
    if not any(title.values()):
        _fail(fields, "title", "no_title")
    map, capitals, harbours = _map(fields.table("map"))
    answers = _answers(fields.table("answers"))
    costs, cards = fields.table("costs"), fields.table("cards")
    own: dict[str, tuple[OwnWords, ...]] = {}
    disasters, own["disaster"] = _deck(cards, "disaster", _disaster)
    dominations, own["domination"] = _deck(cards, "domination", _domination)
    hands, own["battle"] = _battle_cards(cards)
    technologies, own["technology"] = _deck(cards, "technology", _technology)
    rules = Scenario(
        map.grid,
        capitals,
        harbours,
        tuple(_cost(costs, kind, answers.stock_limit) for kind in PRICED),
        disasters,
        dominations,
        hands,
        technologies,
        answers,
    )
    path = fields.source.path
    return ScenarioFile(
        id=str(path), game="corners", path=path, title=title, rules=rules, own_words=own
    )


def _map(fields: Fields) -> tuple[Map, tuple[Cell, ...], tuple[Cell, ...]]:
    map = fields.parsed("grid", lambda grid: read_map({"grid": grid}))
    if sum(map.terrain(cell) is Terrain.PLAIN for cell in map.cells) < FACTS.players:
        _fail(fields, "grid", "few_plains", least=FACTS.players)
    homes, coasts = fields.table("capitals"), fields.table("harbours")
    capitals = {race: cell_in(homes, race, map) for race in RACES}
    harbours = {race: cell_in(coasts, race, map) for race in RACES}
    for race, capital in capitals.items():
        if map.is_sea(capital):
            _fail(homes, race, "capital_at_sea", place=capital)
        if all(map.is_sea(cell) for cell in map.beside(capital)):
            _fail(homes, race, "capital_alone", place=capital)
        if not map.is_sea(harbours[race]):
            _fail(coasts, race, "harbour_on_land", place=harbours[race])
    for (_, one), (race, other) in combinations(capitals.items(), 2):
        if distance(one, other) < CAPITALS_APART:
            _fail(homes, race, "capitals_close", one=one, other=other, least=CAPITALS_APART)
    return map, tuple(capitals.values()), tuple(harbours.values())


def _answers(fields: Fields) -> Answers:
    return Answers(
        **{
            key: fields.choice(key, options, None if options[1:] else options[0])
            for key, options in ANSWERS.items()
        },
        stock_limit=_number(fields, "stock_limit", FACTS.technology_price, BOX["coins"]),
        last_round=_number(fields, "last_round", FIRST_MAIN_ROUND, MOST_ROUNDS),
    )


def _cost(fields: Fields, kind: Kind, limit: int) -> Goods:
    if fields.text(kind).strip().lower() in ("free", "бесплатно"):
        return Goods()
    cost = fields.parsed(kind, read_goods)
    if not cost.resources:
        _fail(fields, kind, "no_cost")
    if any(cost[it] > limit for it in Resource):
        _fail(fields, kind, "too_dear", limit=limit)
    return cost


def _deck(
    cards: Fields, name: str, read: Callable[[Fields], T]
) -> tuple[tuple[T, ...], tuple[OwnWords, ...]]:
    deck = [card for entry in cards.tables(name) for card in _copies(entry, read(entry))]
    if len(deck) != BOX[f"{name}-card"]:
        _fail(cards, name, "deck_size", found=len(deck), needed=BOX[f"{name}-card"])
    return tuple(card for card, _ in deck), tuple(words for _, words in deck)


def _copies(entry: Fields, card: T) -> list[tuple[T, OwnWords]]:
    name = _short_text(entry, "name", LONGEST_NAME, optional=True)
    words = OwnWords(name, _short_text(entry, "text", LONGEST_TEXT, optional=True))
    return [(card, words)] * _number(entry, "copies", 1, BOX["disaster-card"], default=1)


def _only_text(entry: Fields, *effects: str) -> bool:
    return entry.has("text") and not any(map(entry.has, effects))


def _battle_cards(cards: Fields) -> tuple[tuple[tuple[BattleCard, ...], ...], tuple[OwnWords, ...]]:
    hands: dict[Race, list[tuple[BattleCard, OwnWords]]] = {race: [] for race in RACES}
    for entry in cards.tables("battle"):
        default = 0 if entry.has("text") else None
        strength = _number(entry, "strength", 0, HIGHEST_FIGURE, default)
        skulls = _number(entry, "skulls", 0, MOST_SKULLS, default)
        copies = _copies(entry, BattleCard(strength, skulls))
        for race in [Race(entry.choice("race", RACES))] if entry.has("race") else RACES:
            hands[race] += copies
    for race, hand in hands.items():
        if len(hand) != (needed := FACTS.battle_cards_per_race):
            _fail(cards, "battle", "hand_size", race=race, found=len(hand), needed=needed)
    own = tuple(words for hand in hands.values() for _, words in hand)
    return tuple(tuple(card for card, _ in hand) for hand in hands.values()), own


def _domination(entry: Fields) -> Domination:
    side = BattleSide(entry.choice("side", list(BattleSide))) if entry.has("side") else None
    if _only_text(entry, "strength"):
        return Domination(0, side)
    return Domination(_number(entry, "strength", 1, HIGHEST_FIGURE), side)


def _technology(entry: Fields) -> Technology:
    if _only_text(entry, "allows", "improves"):
        return Technology(None)
    if entry.has("allows") == entry.has("improves"):
        _fail(entry, "", "technology")
    if entry.has("allows"):
        return Technology(Kind(entry.choice("allows", sorted(UNIQUE))))
    resource = Resource(entry.choice("improves", list(Resource)))
    return Technology(resource, _number(entry, "bonus", 1, HIGHEST_FIGURE))


def _disaster(entry: Fields) -> Disaster:
    if _only_text(entry, "effect"):
        return Disaster(Effect.NOTHING, 1)
    effect = Effect(entry.choice("effect", list(Effect)))
    if effect in (Effect.NO_RECRUITS, Effect.NOTHING):
        return Disaster(effect, 1)
    what: Resource | Kind | None = None
    most = HIGHEST_FIGURE
    if effect is Effect.LOSE:
        what = Resource(entry.choice("resource", list(Resource)))
    elif effect is Effect.FEWER_ORDERS:
        what = Kind(entry.choice("order", ("action", "build", "sea")) + "-order")
        most = START[what]
    return Disaster(effect, _number(entry, "amount", 1, most, 1 if most == 1 else None), what)


def _short_text(fields: Fields, key: str, most: int, optional: bool = False) -> Translated:
    found = fields.translated(key, optional=optional)
    texts = {lang: " ".join(text.split()) for lang, text in found.items()}
    if any(len(text) > most for text in texts.values()):
        _fail(fields, key, "too_long", most=most)
    return texts


def _number(fields: Fields, key: str, least: int, most: int, default: int | None = None) -> int:
    number = fields.number(key, default)
    if not least <= number <= most:
        _fail(fields, key, "range", found=str(number)[:20], least=least, most=most)
    return number


def _fail(fields: Fields, key: str, fault: str, **details: str | int) -> NoReturn:
    fields.fail(InputError(f"corners_scenario.error.{fault}", **details), key)
