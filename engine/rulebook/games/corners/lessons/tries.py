"""A try on the map: what a drag means, what the rules say, and the battle that may follow."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebook.games.corners.lessons.pictures import say
from rulebook.games.corners.numerals import numeral
from rulebook.games.corners.summaries import battle_verdict
from rulebook.rules import corners
from rulebook.rules.corners import (
    ENGINES,
    SHIPS,
    UNITS,
    Army,
    Battle,
    BattleSide,
    Cell,
    Kind,
    Map,
    Party,
    Race,
    Verdict,
)
from rulebook.text.line_breaks import in_one_piece
from rulebook.text.words import Words

# One reason may cite a rule for each of several pieces; a lesson links those on its map.
_RULE_OF = {
    "13.1a": Kind.RAM,
    "13.2a": Kind.CATAPULT,
    "13.3a": Kind.SIEGE_TOWER,
    "13.5": Kind.LARGE_SHIP,
}


def origins(map: Map, race: Race) -> list[Cell]:
    return sorted({piece.place for piece in map.find(UNITS | ENGINES | SHIPS, race)})


def party_on(map: Map, race: Race, cell: Cell) -> Party:
    """Everyone there goes together, and takes the siege engine."""
    units = map.units(race, cell)
    engine = next((piece.kind for piece in map.find(ENGINES, race, cell)), None)
    return Party(units.peasants, units.warriors, engine)


def judge_try(map: Map, race: Race, origin: Cell, target: Cell) -> Verdict:
    if map.is_sea(origin):
        return _from_sea(map, race, origin, target)
    party = party_on(map, race, origin)
    if map.find(SHIPS, race, target):
        return corners.judge_boarding(map, race, origin, target, party)
    if party.engine is Kind.CATAPULT and any(it.race is not race for it in map.at(target)):
        return corners.judge_shot(map, race, origin, target)
    return corners.judge_move(map, race, origin, target, party)


def cited(verdict: Verdict, map: Map) -> tuple[str, ...]:
    return tuple(it for it in verdict.rules if it not in _RULE_OF or map.find(_RULE_OF[it]))


def _from_sea(map: Map, race: Race, origin: Cell, target: Cell) -> Verdict:
    if not map.is_sea(target) and any(it.cargo.units for it in map.find(SHIPS, race, origin)):
        return corners.judge_landing(map, race, origin, target)
    prey = target == map.trade_ship or any(
        it.race is not race for it in map.find(SHIPS, place=target)
    )
    if prey and map.find(Kind.WARSHIP, race, origin):
        return corners.judge_sink(map, race, origin, target)
    voyage = corners.judge_sail(map, race, origin, target)
    if voyage.legal or not map.find(Kind.LIGHTHOUSE, race):
        return voyage
    summons = corners.judge_summon(map, race, origin, target)
    return summons if summons.legal else voyage


# Each race's sample cards; the number of warriors comes from the map.
Hands = Mapping[Race, Army]


class Event(NamedTuple):
    """Something that happens on the map by itself."""

    after: Map
    # Empty if nothing moves.
    path: corners.Path = ()
    mover: Race | None = None


@dataclass(frozen=True)
class Encounter:
    # None when there were only peasants to drive out.
    battle: Battle | None
    events: tuple[Event, ...]


def encounter(map: Map, attacker: Race, path: corners.Path, hands: Hands) -> Encounter:
    """The attackers have just come along the path. Whoever retreats makes for their castle."""
    origin, field = path[0], path[-1]
    defender = map.enemies(attacker, field)[0].race
    armies = [map.units(race, field).warriors for race in (attacker, defender)]
    if not armies[1]:
        return Encounter(None, (_flight(map, defender, field),))
    battle = Battle(
        replace(hands[attacker], warriors=armies[0]),
        replace(hands[defender], warriors=armies[1]),
        defender_can_retreat=bool(corners.retreats(map, defender, field)),
        rules=map.rules,
    )
    after = corners.after_battle(map, battle, attacker, defender, origin, field)
    if battle.winner is None and map.rules.tie_replays:
        return Encounter(battle, (Event(after),))
    if battle.winner is None:
        flight = [_flight(after, defender, field)] if battle.defender_can_retreat else []
        return Encounter(battle, (Event(after, path[::-1], attacker), *flight))
    if battle.winner is BattleSide.DEFENDER:
        return Encounter(
            battle, (Event(after, path[::-1] if battle.survivors[0] else (), attacker),)
        )
    fleeing = after.units(defender, field).units
    return Encounter(battle, (_flight(after, defender, field) if fleeing else Event(after),))


def _flight(map: Map, race: Race, field: Cell) -> Event:
    ways = [
        corners.judge_retreat(map, race, field, it) for it in corners.retreats(map, race, field)
    ]
    if not ways:
        return Event(map.changed(map.units(race, field).pieces(race, field)))
    way = min(ways, key=lambda it: it.count or 0)
    return Event(way.after or map, way.path, race)


def battle_story(words: Words, battle: Battle, losses: bool = False) -> str:
    """Both sums, the winner and the loser's fate, short enough for a phone."""
    attack, defence = _sum(battle.attacker, battle.defender), _sum(battle.defender, battle.attacker)
    story = [
        say(words, "sums", attack=attack, defence=defence),
        battle_verdict(words, battle),
    ]
    if losses and battle.winner is BattleSide.ATTACKER and not battle.defender_can_retreat:
        story.append(say(words, "trapped"))
    elif losses and any(battle.losses):
        story.append(say(words, "losses", n=max(battle.losses)))
    return " ".join(story)


def battle_rules(battle: Battle, losses: bool = False) -> tuple[str, ...]:
    trapped = battle.winner is BattleSide.ATTACKER and not battle.defender_can_retreat
    applies = {
        "9.2": True,
        "9.4c": losses and trapped,
        "Q1": battle.attacker.domination or battle.defender.domination,
        "Q26": battle.tie,
        "Q27": losses and not trapped,
    }
    return tuple(rule for rule in applies if applies[rule])


def _sum(army: Army, enemy: Army) -> str:
    less = f" − {enemy.domination}" if enemy.domination else ""
    total = numeral(army.strength_against(enemy))
    return in_one_piece(f"{army.warriors} + {army.card}{less} = {total}")
