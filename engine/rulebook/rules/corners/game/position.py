"""A game at one moment: the map, the cards, the supply, and what is due next."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from rulebook.errors import InputError
from rulebook.rules.corners.facts import START
from rulebook.rules.corners.food import Food
from rulebook.rules.corners.game.choices import PlayCards
from rulebook.rules.corners.game.events import Allowed, Event, Gained, Lost, Meeting
from rulebook.rules.corners.goods import EMPTY, Goods, Resource
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import Kind, Party, Piece
from rulebook.rules.corners.races import RACES, Race
from rulebook.rules.corners.scenario import Effect, Scenario
from rulebook.rules.corners.verdict import Verdict
from rulebook.rules.corners.victory import Hold


class Foul(InputError):
    """A choice that the rules refuse. `verdict` says why, where one act was judged."""

    def __init__(self, why: str | Verdict, **details: str | int) -> None:
        self.verdict = why if isinstance(why, Verdict) else None
        if self.verdict:
            super().__init__("corners_game.foul.refused", rules=", ".join(self.verdict.rules))
        else:
            super().__init__(f"corners_game.foul.{why}", **details)


class GameStep(StrEnum):
    # These wait for a choice.
    SHUFFLE_DOMINATIONS = "shuffle-dominations"
    SHUFFLE_DISASTERS = "shuffle-disasters"
    FIRST_MILL = "first-mill"
    FIRST_PEASANTS = "first-peasants"
    SEND = "send"
    PLAN = "plan"
    ACT = "act"
    FIGHT = "fight"
    PLAY_CARDS = "play-cards"
    RETREAT = "retreat"
    DISBAND = "disband"
    RECRUIT = "recruit"
    BUY = "buy"
    # The referee takes these alone.
    OPEN_ROUND = "open-round"
    DRAW = "draw"
    REVEAL = "reveal"
    PASS_TURN = "pass-turn"
    MEET = "meet"
    SETTLE = "settle"
    COUNT_FOOD = "count-food"
    CLOSE_ROUND = "close-round"


class Due(NamedTuple):
    step: GameStep
    # Means nothing in a step of the whole table.
    race: Race = RACES[0]
    meeting: Meeting | None = None


@dataclass(frozen=True, slots=True)
class Hand:
    """A race's cards, as indexes into the scenario's decks."""

    battle: tuple[int, ...]
    played: tuple[int, ...] = ()
    dominations: tuple[int, ...] = ()
    technologies: tuple[int, ...] = ()
    disaster: int | None = None


class Shipment(NamedTuple):
    addressee: Race
    goods: Goods


@dataclass(frozen=True, slots=True)
class Position:
    scenario: Scenario
    map: Map
    hands: tuple[Hand, ...]
    supply: Goods
    # The shop: domination cards with the top one first, and technologies.
    dominations: tuple[int, ...]
    technologies: tuple[int, ...]
    disasters: tuple[int, ...] = ()
    past_disasters: tuple[int, ...] = ()
    past_dominations: tuple[int, ...] = ()
    shipments: tuple[Shipment, ...] = ()
    # Units and engines where they stood when the orders were revealed: only they may act (Q16).
    ready: tuple[Piece, ...] = ()
    # The attacker's cards, face down until the defender has chosen.
    face_down: PlayCards | None = None
    # The latest food count, in the order of RACES.
    food: tuple[Food, ...] = ()
    # Each captured castle's owner and its captor's stay, in the order of capture.
    holds: tuple[tuple[Race, Hold], ...] = ()
    winner: Race | None = None
    # Empty once the game is over.
    agenda: tuple[Due, ...] = ()
    # All that has happened since the last choice was made.
    events: tuple[Event, ...] = ()
    # The orders of round 1, where they serve for the whole development stage (Q15).
    standing_orders: tuple[Piece, ...] = ()
    # How often the battle being fought has been tied, where a tie is played again (Q26).
    ties: int = 0

    @property
    def over(self) -> bool:
        return not self.agenda

    @property
    def due(self) -> Due:
        return self.agenda[0]

    def hand(self, race: Race) -> Hand:
        return self.hands[RACES.index(race)]

    def hardship(self, race: Race, effect: Effect, what: Kind | None = None) -> int:
        """The amount on the race's disaster of this round, if it has this effect; else 0."""
        drawn = self.hand(race).disaster
        card = None if drawn is None else self.scenario.disasters[drawn]
        return card.amount if card and (card.effect, card.what) == (effect, what) else 0

    def tokens(self, race: Race, order: Kind) -> int:
        return max(0, START[order] - self.hardship(race, Effect.FEWER_ORDERS, order))

    def knows(self, race: Race, building: Kind) -> bool:
        cards = self.scenario.technologies
        return any(cards[it].what is building for it in self.hand(race).technologies)

    def bonus(self, race: Race, resource: Resource) -> int:
        cards = (self.scenario.technologies[it] for it in self.hand(race).technologies)
        return sum(card.bonus for card in cards if card.what is resource)

    def with_hand(self, race: Race, hand: Hand) -> "Position":
        return replace(self, hands=tuple(hand if it is race else self.hand(it) for it in RACES))

    def first(self, *steps: Due) -> "Position":
        return replace(self, agenda=(*steps, *self.agenda))

    def noting(self, event: Event) -> "Position":
        return replace(self, events=(*self.events, event))

    def allowing(self, race: Race, verdict: Verdict) -> "Position":
        """With the verdict's map, if it is a yes."""
        if not verdict.legal:
            raise Foul(verdict)
        events = (*self.events, Allowed(race, verdict))
        return replace(self, map=verdict.after or self.map, events=events)

    def losing(self, pieces: Iterable[Piece]) -> "Position":
        """Only notes them: they are off the map already."""
        lost = tuple(unloaded(pieces))
        return self.noting(Lost(lost)) if lost else self

    def paying(self, race: Race, cost: Goods) -> "Position":
        """Into the supply."""
        stock = self.map.stock(race)
        for it in Resource:
            if stock[it] < cost[it]:
                raise Foul("cannot_pay", resource=it, cost=cost[it], stock=stock[it])
        return replace(self, map=self.map.with_stock(race, stock - cost), supply=self.supply + cost)

    def room(self, race: Race, resource: Resource) -> int:
        """How much the race can take: the supply runs out, and a stock has a limit (Q41)."""
        spare = self.scenario.answers.stock_limit - self.map.stock(race)[resource]
        return max(0, min(spare, self.supply[resource]))

    def gaining(self, race: Race, resource: Resource, amount: int) -> "Position":
        goods = Goods().plus(resource, min(amount, self.room(race, resource)))
        map = self.map.with_stock(race, self.map.stock(race) + goods)
        events = (*self.events, Gained(race, goods))
        return replace(self, map=map, supply=self.supply - goods, events=events)


def unloaded(pieces: Iterable[Piece]) -> list[Piece]:
    """With the units aboard each ship as pieces on its cell."""
    found = []
    for it in pieces:
        if it.cargo is EMPTY:
            found.append(it)
        else:
            crew = Party(it.cargo.peasants, it.cargo.warriors).pieces(it.race, it.place)
            found += [Piece(it.kind, it.race, it.place), *crew]
    return found
