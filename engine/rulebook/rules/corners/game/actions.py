"""Placing orders and carrying them out (4, 7.4, 7.5). The verdicts judge; this keeps accounts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rulebook.rules.corners.building import judge_build
from rulebook.rules.corners.catapult import judge_shot
from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.facts import FACTS
from rulebook.rules.corners.game import choices
from rulebook.rules.corners.game.events import Meeting
from rulebook.rules.corners.game.position import Due, Foul, GameStep, Position, unloaded
from rulebook.rules.corners.goods import Resource
from rulebook.rules.corners.harvest import judge_harvest
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.movement import judge_move
from rulebook.rules.corners.orders import judge_order
from rulebook.rules.corners.pieces import ENGINES, ORDERS, SHIPS, UNIQUE, UNITS, Kind, Piece
from rulebook.rules.corners.races import RACES, Race
from rulebook.rules.corners.rounds import GameStage, stage, turn_order
from rulebook.rules.corners.sailing import judge_sail, judge_sink, judge_summon
from rulebook.rules.corners.scenario import PRICED
from rulebook.rules.corners.shore import judge_boarding, judge_landing

LAND_ORDERS = (Kind.ACTION_ORDER, Kind.BUILD_ORDER)


def order_for(act: choices.Act) -> Kind:
    if isinstance(act, choices.Sail | choices.Summon | choices.Sink):
        return Kind.SEA_ORDER
    return Kind.BUILD_ORDER if isinstance(act, choices.Build) else Kind.ACTION_ORDER


def plan(position: Position, choice: choices.Plan) -> Position:
    race, map = choice.race, position.map
    placed = Counter(order for _, order in choice.orders)
    for cell, order in choice.orders:
        if order not in ORDERS:
            raise Foul("not_an_order", kind=order)
        verdict = judge_order(map, race, order, cell)
        if verdict.after is None:
            raise Foul(verdict)
        if placed[order] > position.tokens(race, order):
            raise Foul("too_many_orders", kind=order, most=position.tokens(race, order))
        map = verdict.after
    idle = {unit.place for unit in map.find(UNITS, race)} - dict(choice.orders).keys()
    if idle and any(placed[order] < position.tokens(race, order) for order in LAND_ORDERS):
        raise Foul("no_order_given", place=min(idle))
    return replace(position, map=map)


def reveal(position: Position, due: Due) -> Position:
    map = position.map
    if map.rules.orders_once and stage(map.round) is GameStage.DEVELOPMENT:
        standing = position.standing_orders
        # An order that its units have left behind has nobody to carry it out.
        map = map.changed(add=[it for it in standing if map.units(it.race, it.place).units])
        position = replace(position, map=map, standing_orders=standing or map.find(ORDERS))
    ready = tuple(unloaded(position.map.find(UNITS | ENGINES | SHIPS)))
    last = turn_order(position.map.round)[-1]
    return replace(position, ready=ready).first(Due(GameStep.PASS_TURN, last))


def pass_turn(position: Position, due: Due) -> Position:
    """To the next race round the table that has an order left (Q16)."""
    waiting = {order.race for order in position.map.find(ORDERS)}
    after = RACES.index(due.race) + 1
    for race in RACES[after:] + RACES[:after]:
        if race in waiting:
            return position.first(Due(GameStep.ACT, race), Due(GameStep.PASS_TURN, race))
    return position


def act(position: Position, choice: choices.Act) -> Position:
    race, origin = choice.race, choice.origin
    skipped = isinstance(choice, choices.Skip)
    orders = position.map.find(ORDERS if skipped else order_for(choice), race, origin)
    if not orders:
        raise Foul("no_such_order", place=origin)
    map = position.map.changed(orders)
    position = replace(position, map=map)
    match choice:
        case choices.Move():
            return _move(position, choice)
        case choices.Harvest():
            return _harvest(position, choice)
        case choices.Build():
            return _build(position, choice)
        case choices.Shoot():
            return _shoot(position, choice)
        case choices.Sail(kind=kind, target=target) | choices.Summon(kind=kind, target=target):
            if kind not in SHIPS:
                raise Foul("not_a_ship", kind=kind)
            judge = judge_sail if isinstance(choice, choices.Sail) else judge_summon
            position = position.allowing(race, judge(map, race, origin, target, kind))
            _require_ready(position, race, origin, [kind])
        case choices.Sink(target=target):
            position = position.allowing(race, judge_sink(map, race, origin, target))
            _require_ready(position, race, origin, [Kind.WARSHIP])
            sunk = _gone(map, position.map, target)
            return position.losing(ship for ship in sunk if ship.race is not race)
    return position


def _move(position: Position, move: choices.Move) -> Position:
    """All the parties move, and only then is there any fighting."""
    race, origin = move.race, move.origin
    meetings: dict[Due, None] = {}
    for target, party in move.parties:
        map = position.map
        map.require(target)
        if min(party.peasants, party.warriors) < 0 or party.engine not in (None, *ENGINES):
            raise Foul("not_a_party")
        if map.is_sea(origin):
            judge = judge_landing
        else:
            judge = judge_boarding if map.is_sea(target) else judge_move
        position = position.allowing(race, judge(map, race, origin, target, party))
        rivals = {unit.race for unit in map.enemies(race, target)}
        if len(rivals) > 1 and position.scenario.answers.three_races == "closed":
            raise Foul("three_races", place=target)
        for rival in filter(rivals.__contains__, turn_order(map.round)):
            meetings[Due(GameStep.MEET, race, Meeting(race, rival, origin, target))] = None
    moved = [it.kind for _, party in move.parties for it in party.pieces(race, origin)]
    _require_ready(position, race, origin, moved)
    return position.first(*meetings, Due(GameStep.SETTLE))


def _harvest(position: Position, harvest: choices.Harvest) -> Position:
    race, cell, map = harvest.race, harvest.origin, position.map
    verdict = judge_harvest(map, race, cell)
    if not (verdict.after and verdict.resource and verdict.count):
        raise Foul(verdict)
    _require_ready(position, race, cell, [Kind.PEASANT])
    # The verdict knows nothing of technologies or the supply, so the goods are counted here.
    position = position.allowing(
        race, replace(verdict, after=replace(map, harvested=verdict.after.harvested))
    )
    amount = verdict.count + position.bonus(race, verdict.resource)
    return position.gaining(race, verdict.resource, amount)


def _build(position: Position, build: choices.Build) -> Position:
    race, origin, kind = build.race, build.origin, build.kind
    if kind not in PRICED or kind in UNITS:
        raise Foul("not_a_building", kind=kind)
    verdict = judge_build(position.map, race, kind, origin, build.place, position.knows(race, kind))
    position = position.allowing(race, verdict)
    by_warriors = kind in UNIQUE and Piece(Kind.WARRIOR, race, origin) in position.ready
    _require_ready(position, race, origin, [Kind.WARRIOR if by_warriors else Kind.PEASANT])
    return position.paying(race, position.scenario.cost(kind))


def _shoot(position: Position, shot: choices.Shoot) -> Position:
    race, map = shot.race, position.map
    position = position.allowing(race, judge_shot(map, race, shot.origin, shot.place, shot.kind))
    _require_ready(position, race, shot.origin, [Kind.WARRIOR, Kind.CATAPULT])
    supply = position.supply.plus(Resource.STONE, FACTS.catapult_stone)
    return replace(position, supply=supply).losing(_gone(map, position.map, shot.place))


def _require_ready(position: Position, race: Race, cell: Cell, kinds: Iterable[Kind]) -> None:
    ready = [it.kind for it in position.ready if it.place == cell and it.race is race]
    for kind in kinds:
        if kind not in ready:
            raise Foul("has_acted", place=cell)
        ready.remove(kind)


def _gone(before: Map, after: Map, place: str) -> Iterable[Piece]:
    return (Counter(before.at(place)) - Counter(after.at(place))).elements()
