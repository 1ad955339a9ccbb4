"""A scenario in words, for its page and for the kit. Every text is plain."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebook.draw.scene import Symbol
from rulebook.games.corners.art.goods import GOODS
from rulebook.games.corners.art.pieces import component, piece
from rulebook.games.corners.facts import facts, quoted, rules_of
from rulebook.games.corners.scenario.file import OwnWords, ScenarioFile
from rulebook.rules.corners import RACES, UNIQUE, UNITS, Kind, Race, Resource
from rulebook.rules.corners.scenario import (
    PRICED,
    BattleCard,
    Disaster,
    Domination,
    Effect,
    Scenario,
    Technology,
    exposed_capitals,
)
from rulebook.text.words import Words

# The open point that each of a scenario's answers settles.
POINTS = {
    "stock_limit": "Q41",
    "battle_cards": "Q29",
    "domination_cards": "Q29",
    "three_races": "Q25",
    "lone_engines": "Q32",
    "engines_aboard": "Q32",
    "shipped_resources": "Q36",
    "last_round": "Q42",
}
GROUPS = {
    "units": [it for it in PRICED if it in UNITS],
    "ordinary": [it for it in PRICED if it not in UNITS | UNIQUE],
    "unique": [it for it in PRICED if it in UNIQUE],
}


@dataclass(frozen=True)
class Face:
    """What a card shows."""

    deck: str
    name: str
    text: str
    symbol: Symbol | None = None
    # The large number on it.
    figure: str = ""
    skulls: int = 0
    race: Race | None = None
    # Whether the scenario gives its name, and its text.
    named: bool = False
    own_text: bool = False


class Price(NamedTuple):
    kind: Kind
    name: str
    # In the order of Resource.
    cost: tuple[int, ...]
    # Each resource that it takes, and the amount in words.
    amounts: list[tuple[Resource, str]]
    # Where it is built or recruited.
    place: str


def scenario_name(words: Words, scenario: ScenarioFile) -> str:
    """Never without a word on whose it is."""
    key = "ours" if scenario.ours else "own"
    return words.say(f"corners_scenario.name.{key}", title=words.pick(scenario.title))


def badge(words: Words, scenario: ScenarioFile) -> str:
    return words.say(f"corners_scenario.badge.{'ours' if scenario.ours else 'own'}")


def exposure(words: Words, rules: Scenario) -> str:
    capitals = dict.fromkeys(
        rules.capital(owner) for _, owner in exposed_capitals(rules, rules_of(words))
    )
    key = "exposed" if capitals else "safe"
    return words.say(
        f"corners_scenario.peace.{key}", places=words.listing(capitals), **quoted(rules_of(words))
    )


def prices(words: Words, rules: Scenario) -> dict[str, list[Price]]:
    def price(kind: Kind) -> Price:
        cost = {it: rules.cost(kind)[it] for it in Resource}
        amounts = [
            (it, words.say(f"corners_scenario.amount.{it}", n=n)) for it, n in cost.items() if n
        ]
        place = words.say(f"corners_scenario.place.{kind}", **quoted(rules_of(words)))
        return Price(kind, words.say(f"corners.piece.{kind}"), tuple(cost.values()), amounts, place)

    return {group: [price(kind) for kind in kinds] for group, kinds in GROUPS.items()}


def answers(words: Words, rules: Scenario) -> list[tuple[str, str]]:
    """Each with its open point."""

    def told(key: str) -> str:
        value = getattr(rules.answers, key)
        option = "" if isinstance(value, int) else f".{value}"
        return words.say(f"corners_scenario.answer.{key}{option}", n=value)

    return [(point, told(key)) for key, point in POINTS.items()]


def faces(words: Words, scenario: ScenarioFile) -> list[Face]:
    """All the cards, deck by deck."""
    rules = scenario.rules
    hands = zip(RACES, rules.battle_cards, strict=True)
    decks = {
        "battle": [_battle(words, card, race) for race, hand in hands for card in hand],
        "domination": [_domination(words, card) for card in rules.dominations],
        "technology": [_technology(words, card) for card in rules.technologies],
        "disaster": [_disaster(words, card) for card in rules.disasters],
    }
    return [
        _in_own_words(words, face, own)
        for name, deck in decks.items()
        for face, own in zip(deck, scenario.own_words[name], strict=True)
    ]


def _in_own_words(words: Words, face: Face, own: OwnWords) -> Face:
    name, text = words.pick(own.name), words.pick(own.text)
    usual = face.text
    if name and face.deck == "domination":
        # Its usual name says when it may be played.
        usual = f"{face.name}. {usual}"
    return replace(
        face, name=name or face.name, text=text or usual, own_text=bool(text), named=bool(name)
    )


def own_texts(words: Words, scenario: ScenarioFile) -> list[str]:
    """The cards whose text the engine cannot follow: each by its name, or else by that text."""
    own = (it for it in faces(words, scenario) if it.own_text)
    return list(dict.fromkeys(it.name if it.named else it.text for it in own))


def cards(words: Words, scenario: ScenarioFile, name: str) -> list[Face]:
    """One deck, in the order by which the referee knows its cards."""
    return [it for it in faces(words, scenario) if it.deck == name]


def deck(words: Words, scenario: ScenarioFile, name: str) -> Counter[Face]:
    return Counter(cards(words, scenario, name))


def _battle(words: Words, card: BattleCard, race: Race) -> Face:
    text = words.say("corners_scenario.card.battle", strength=card.strength, n=card.skulls)
    name = words.say(f"corners_rules.race.{race}")
    return Face("battle", name, text, None, f"+{card.strength}", card.skulls, race)


def _domination(words: Words, card: Domination) -> Face:
    name = words.say(f"corners_scenario.card.side.{card.side or 'any'}")
    text = words.say("corners_scenario.card.domination", n=card.strength)
    return Face("domination", name, text, None, f"−{card.strength}" * bool(card.strength))


def _technology(words: Words, card: Technology) -> Face:
    if card.what is None:
        return Face("technology", words.say("corners_scenario.deck.technology"), "")
    name = words.say(f"corners.piece.{card.what}")
    text = words.say(
        f"corners_scenario.card.technology.{card.what}",
        n=card.bonus,
        **facts(),
        **quoted(rules_of(words)),
    )
    return Face("technology", name, text, component(card.what), f"+{card.bonus}" * bool(card.bonus))


def _disaster(words: Words, card: Disaster) -> Face:
    key = f"{card.effect}.{card.what}" if card.what else card.effect
    text = words.say(f"corners_scenario.card.disaster.{key}", n=card.amount)
    struck = {
        Effect.IDLE_MILLS: piece(Kind.MILL, None),
        Effect.WEAKER_CARDS: GOODS["battle-card"],
        Effect.NO_RECRUITS: piece(Kind.PEASANT, None),
    }
    symbol = component(card.what) if card.what else struck.get(card.effect)
    figure = {Effect.NO_RECRUITS: "×", Effect.NOTHING: ""}.get(card.effect, f"−{card.amount}")
    name = words.say("corners_scenario.deck.disaster")
    return Face("disaster", name, text, symbol, figure)
